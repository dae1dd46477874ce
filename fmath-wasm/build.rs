//! Writes the raw exports of the main module, or of collision's, from the table of operations.

use std::path::PathBuf;
use std::{env, fs};

use fmath_ops::types::ALL_TYPES;
use fmath_ops::{Kind, Operation, Parameter, Shape, Type, Word};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let exported = || {
        fmath_ops::all()
            .iter()
            .filter(|operation| is_exported(operation))
    };
    let result_words = |operation: &Operation| operation.outputs().map(memory_words).sum::<usize>();
    // Exports written by hand store up to two values.
    let widest = ALL_TYPES
        .iter()
        .copied()
        .map(memory_words)
        .max()
        .unwrap_or(0);
    let most = exported().map(result_words).fold(2 * widest, usize::max);
    let mut source = format!("pub const RESULT_WORDS: usize = {most};\n");
    source.extend(exported().map(export));
    let scalars = ALL_TYPES
        .iter()
        .filter(|kind| kind.is_stored() && matches!(kind.shape, Shape::Scalar(_)));
    source.extend(
        scalars
            .filter(|_| !is_collision())
            .map(|kind| stored_export(kind)),
    );
    fs::write(
        PathBuf::from(env::var("OUT_DIR")?).join("operations.rs"),
        source,
    )?;
    // It is run again whenever it is compiled again, which is when it or the table changes.
    println!("cargo::rerun-if-env-changed=OUT_DIR");
    Ok(())
}

fn is_collision() -> bool {
    env!("CARGO_PKG_NAME") == "fmath-wasm-collision"
}

/// Text and lists go through memory, by exports written by hand. JavaScript has no `f32`, and makes
/// its own numbers and bytes from raw values.
fn is_exported(operation: &Operation) -> bool {
    let takes_f64 = |parameter: &Parameter| parameter.kind.words().contains(&Word::F64);
    match operation.kind() {
        _ if operation.is_collision() != is_collision() => false,
        _ if operation.is_scene => false,
        Kind::Math => operation.variant_of.is_none(),
        Kind::Float => operation.parameters.iter().any(takes_f64),
        Kind::Text | Kind::List | Kind::Bytes => false,
    }
}

/// Reads the type's text in tuning data. It compiles only if the core says how the type is stored as text.
fn stored_export(kind: &Type) -> String {
    format!(
        "#[unsafe(no_mangle)]\nextern \"C\" fn {}_stored(length: usize) -> usize {{ crate::text::stored::<{}>(length) }}\n",
        kind.name, kind.rust,
    )
}

/// How many 32-bit words a value takes among the results.
fn memory_words(kind: &'static Type) -> usize {
    kind.words()
        .iter()
        .map(|word| word.bits().div_ceil(32) as usize)
        .sum()
}

fn rust_name(kind: &Type) -> String {
    match kind.shape {
        Shape::Array(item, length) => format!("[{}; {length}]", rust_name(item)),
        _ => kind.rust.to_owned(),
    }
}

/// The wasm parameters that carry one number, and the expression that makes it of them.
fn carriers(name: &str, word: Word) -> (String, String) {
    match word {
        Word::F64 => (format!("{name}: f64"), format!("{name}.to_bits().into()")),
        Word::I64 | Word::U64 => (format!("{name}: i64"), format!("{name}.into()")),
        Word::I128 => (
            format!("{name}: u64, {name}_high: i64"),
            format!("i128::from({name}_high) << 64 | i128::from({name})"),
        ),
        _ => (format!("{name}: i32"), format!("{name}.into()")),
    }
}

fn export(operation: &Operation) -> String {
    let (mut signature, mut reads, mut loans, mut changed) =
        (Vec::new(), String::new(), String::new(), String::new());
    for &Parameter {
        name,
        kind,
        is_changed,
        ..
    } in operation.parameters
    {
        if kind.is_handle() {
            signature.push(format!("{name}: &crate::levels::Handle"));
            continue;
        }
        let words = kind.words().into_iter().enumerate();
        let (own, numbers): (Vec<_>, Vec<_>) = words
            .map(|(i, word)| carriers(&format!("{name}_{i}"), word))
            .unzip();
        signature.extend(own);
        let (kind, mutable) = (rust_name(kind), if is_changed { "mut " } else { "" });
        reads += &format!(
            "let {mutable}{name} = words::read::<{kind}>(&[{}]);",
            numbers.join(", ")
        );
        if is_changed {
            loans += &format!("let {name} = &mut {name};");
            changed += &format!("words::store::<{kind}>({name}, &mut at);");
        }
    }
    let result = operation.result.map_or("()".to_owned(), rust_name);
    let is_one_word = operation
        .result
        .is_some_and(|kind| matches!(kind.shape, Shape::Scalar(word) if word.bits() <= 32));
    let (returns, deliver) = if operation.is_optional || operation.is_fallible {
        assert!(
            changed.is_empty(),
            "{} is optional and changes an argument",
            operation.name
        );
        ("-> bool", format!("words::store_some::<{result}>(result)"))
    } else if is_one_word && changed.is_empty() {
        ("-> i32", format!("words::word::<{result}>(result)"))
    } else if operation.result.is_some() {
        (
            "",
            format!("let mut at = 0; words::store::<{result}>(result, &mut at); {changed}"),
        )
    } else {
        ("", format!("let ((), mut at) = (result, 0); {changed}"))
    };
    let reports = operation.reports.map_or(String::new(), |reports| {
        format!("#[cfg(feature = \"validate\")] let _reported = {reports};")
    });
    format!(
        "#[unsafe(no_mangle)]\nextern \"C\" fn {}({}) {returns} {{\n    {reads}\n    {reports}\n    \
         let result = {{ {loans} {} }};\n    {deliver}\n}}\n",
        operation.name.replace('.', "_"),
        signature.join(", "),
        operation.expression,
    )
}
