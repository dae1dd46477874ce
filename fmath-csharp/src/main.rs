//! `fmath-csharp WASM PACKAGE`: writes the generated C# into a package, from a folder of compiled modules,
//! and prints each file's path in it.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use fmath_csharp::api::Api;
use fmath_csharp::source::File;
use fmath_csharp::{harness, translate, translated};
use heck::ToUpperCamelCase;

/// The modules that have a heap. Each is a folder of `modules/`, and of the package's `Runtime/`.
const INSTANCES: [&str; 2] = ["probe", "trace"];

fn main() -> Result<()> {
    let [modules, package] = &Vec::from_iter(env::args_os().skip(1).map(PathBuf::from))[..] else {
        bail!("usage: fmath-csharp WASM PACKAGE");
    };
    let wasm = |name: &str| {
        fs::read(modules.join(format!("{name}.wasm")))
            .with_context(|| format!("cannot read {name}.wasm"))
    };
    let api = Api::new()?;
    let mut files = api.files()?;
    files.extend(translated::files(&api, &wasm("core")?, &wasm("validate")?)?);
    files.extend(harness::files(&api));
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
    for File { path, text } in files {
        let full = package.join(&path);
        fs::create_dir_all(full.parent().unwrap_or(package))?;
        fs::write(full, text)?;
        println!("{path}");
    }
    Ok(())
}
