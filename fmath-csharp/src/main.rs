//! Writes generated C# into a folder, and prints each file's path in it.
//!
//! ```text
//! fmath-csharp package FOLDER WASM    the Unity package's, from a folder of compiled modules
//! fmath-csharp loops FOLDER           the benchmark's
//! ```

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use fmath_csharp::api::Api;
use fmath_csharp::source::File;
use fmath_csharp::{harness, translate, translated};
use heck::ToUpperCamelCase;

/// The modules that have a heap. Each is a folder of `modules/`, and of the package's `Runtime/`.
const INSTANCES: [&str; 2] = ["probe", "trace"];

fn package(api: &Api, modules: &Path) -> Result<Vec<File>> {
    let wasm = |name: &str| {
        fs::read(modules.join(format!("{name}.wasm")))
            .with_context(|| format!("cannot read {name}.wasm"))
    };
    let mut files = api.files()?;
    files.extend(translated::files(api, &wasm("core")?, &wasm("validate")?)?);
    files.push(harness::dispatch(api));
    for name in INSTANCES {
        let folder = name.to_upper_camel_case();
        let class = format!("{folder}Module");
        let head =
            format!("[SkipLocalsInit]\ninternal sealed unsafe partial class {class} : Instance");
        let members = translate::instance(&wasm(name)?, &class)?;
        files.push(File::translated(
            format!("Runtime/{folder}/Generated/{class}.g.cs"),
            &head,
            &members,
        ));
    }
    Ok(files)
}

fn main() -> Result<()> {
    let (api, arguments) = (Api::new()?, Vec::from_iter(env::args().skip(1)));
    let (folder, files) = match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["package", folder, modules] => (folder, package(&api, Path::new(modules))?),
        ["loops", folder] => (folder, vec![harness::loops(&api)]),
        _ => bail!("this is run by `npm run unity:generate` and `npm run bench`"),
    };
    for File { path, text } in files {
        let full = Path::new(folder).join(&path);
        fs::create_dir_all(full.parent().context("a file has no folder")?)?;
        fs::write(full, text)?;
        println!("{path}");
    }
    Ok(())
}
