use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use fmath::collision::BakedLevel;

use crate::bake::{self, Mesh, Rule, Rules};
use crate::output;

/// Turns a glTF, GLB or OBJ model into a level file.
#[derive(clap::Args)]
pub struct Args {
    /// The model.
    file: PathBuf,
    /// The level file to write.
    #[arg(long, value_name = "LEVEL")]
    out: PathBuf,
    /// Metres for each unit of the model, such as 0.01 for centimetres.
    #[arg(long, default_value_t = 1.0, value_parser = scale, allow_negative_numbers = true)]
    scale: f64,
    /// The model has fmath's axes already, so do not mirror it in Z.
    #[arg(long)]
    left_handed: bool,
    /// Sets these bits in the tags of an object or a material. A * in NAME stands for any text.
    #[arg(long, value_name = "NAME=BITS", value_parser = Rule::tag)]
    tag: Vec<Rule>,
    /// Leaves out an object or a material. A * in NAME stands for any text.
    #[arg(long, value_name = "NAME", value_parser = Rule::skip)]
    skip: Vec<Rule>,
}

fn scale(text: &str) -> Result<f64> {
    let scale = text.parse().ok();
    scale
        .filter(|&scale: &f64| scale.is_finite() && scale > 0.0)
        .context("a scale is a number above 0")
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut mesh = Mesh::new(args.scale, !args.left_handed);
    let rules = Rules::new([args.tag, args.skip].concat());
    let sources = bake::read(&args.file, rules, &mut mesh)
        .with_context(|| format!("cannot bake {}", args.file.display()))?;
    ensure!(
        !args
            .out
            .canonicalize()
            .is_ok_and(|out| sources.contains(&out)),
        "{} is part of the model; give --out another name",
        args.out.display()
    );

    let mut file = Vec::new();
    BakedLevel::write(&mesh.vertices, &mesh.triangles, &mesh.tags, &mut file)?;
    let hash = BakedLevel::read(&file)?.content_hash();
    output::write_file(&args.out, |out| Ok(out.write_all(&file)?))?;

    let ends = (mesh.vertices[0], mesh.vertices[0]);
    let (low, high) = (mesh.vertices.iter()).fold(ends, |(low, high), &vertex| {
        (low.min(vertex), high.max(vertex))
    });
    output::print(&format!(
        "{} triangles, {} vertices, {} bytes\nfrom {low} to {high}\ncontent hash {hash:#018x}\n",
        mesh.triangles.len(),
        mesh.vertices.len(),
        file.len(),
    ))?;
    Ok(ExitCode::SUCCESS)
}
