//! Writes the raw exports of the main module from the table of operations, and the table's
//! signatures, from which `fmath-wasm/build/` writes the TypeScript.

use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use fmath_ops::{self as ops, Operation, Type};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut exports, mut table) = (String::new(), String::new());
    for operation in ops::all() {
        let rust = operation.rust.replace('\n', " ");
        writeln!(table, "{}\t{rust}", operation.signature())?;
        exports.extend(export(operation));
    }
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("operations.rs"), exports)?;
    fs::write(folder.join("operations.tsv"), table)?;
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}

/// The number of 32-bit words in an argument. Text and lists go through memory instead.
fn width(kind: Type) -> Option<usize> {
    match kind {
        Type::Text | Type::List(_) => None,
        Type::Vec2 | Type::Unit2 => Some(2),
        Type::Vec3 | Type::Unit3 => Some(3),
        Type::Quat | Type::Rng => Some(4),
        _ => Some(1),
    }
}

/// `None` for the operations on text and lists, whose exports are written by hand.
fn export(operation: &Operation) -> Option<String> {
    let (mut words, mut arguments) = (Vec::new(), Vec::new());
    for &(name, kind) in &operation.parameters {
        let own: Vec<_> = (0..width(kind)?).map(|i| format!("{name}_{i}")).collect();
        arguments.push(format!("FromWords::from_words([{}])", own.join(", ")));
        words.extend(own.iter().map(|word| format!("{word}: i32")));
    }
    let is_one_word =
        |&kind| width(kind) == Some(1) && !matches!(kind, Type::Wide | Type::WideVec3);
    let (returns, deliver) = match &operation.results[..] {
        [Type::Text] => return None,
        _ if operation.is_optional => ("-> bool", "store_some"),
        [only] if is_one_word(only) => ("-> i32", "word"),
        _ => ("", "store"),
    };
    let (name, rust) = (operation.name.replace('.', "_"), operation.rust);
    let (words, arguments) = (words.join(", "), arguments.join(", "));
    Some(format!(
        "#[unsafe(no_mangle)]\nextern \"C\" fn {name}({words}) {returns} {{\n    \
         let operation = {rust};\n    {deliver}(operation({arguments}))\n}}\n"
    ))
}
