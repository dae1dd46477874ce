//! Reading a model into a level's vertices, triangles and tags.
//!
//! Floats meet only the four basic operations, in a fixed order. IEEE 754 defines those to the bit,
//! so a model gives the same level on every machine.

mod gltf;
mod mesh;
mod obj;
mod polygon;
mod rules;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

pub use mesh::Mesh;
pub use rules::{Rule, Rules};

const MOST_BYTES: u64 = 2 << 30;

/// Adds a model to `mesh`, and returns the canonical paths of the files that it consists of.
pub fn read(path: &Path, mut rules: Rules, mesh: &mut Mesh) -> Result<Vec<PathBuf>> {
    let bytes = read_file(path)?;
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    ensure!(!bytes.is_empty(), "the file is empty");
    ensure!(
        !bytes.starts_with(b"FMATHLVL"),
        "it is a level file already"
    );
    let mut sources = if bytes.starts_with(b"glTF") {
        gltf::read_binary(&bytes, path, &mut rules, mesh)?
    } else {
        let text = text_of(bytes)?;
        if text.trim_start().starts_with('{') || extension == "gltf" {
            gltf::read(text.as_bytes(), None, path, &mut rules, mesh)?
        } else if extension == "glb" {
            bail!("it does not begin as a GLB file does, so it is damaged or of another kind");
        } else {
            obj::read(&text, &mut rules, mesh)?;
            Vec::new()
        }
    };
    rules.check_all_matched()?;
    ensure!(!mesh.triangles.is_empty(), "it has no triangles");
    sources.extend(path.canonicalize());
    Ok(sources)
}

fn read_file(path: &Path) -> Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    // A pipe has no length to ask for.
    let fits = file.metadata()?.len() <= MOST_BYTES
        && file.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 <= MOST_BYTES;
    ensure!(fits, "the file is larger than the limit of 2 GiB");
    Ok(bytes)
}

/// Bytes that are not UTF-8 are replaced: old exporters leave them in comments and names.
fn text_of(bytes: Vec<u8>) -> Result<String> {
    let mut text = Vec::new();
    DecodeReaderBytesBuilder::new()
        .strip_bom(true)
        .build(bytes.as_slice())
        .read_to_end(&mut text)?;
    drop(bytes);
    Ok(String::from_utf8_lossy(&text).into_owned())
}
