//! The Rust source of the exports, for `modules/core`.
//!
//! An export takes numbers, and gives each number of its results to an import of its own, such as
//! `result.i32_2` for the third. The translation turns those calls into assignments.

use std::collections::BTreeSet;

use fmath_ops::{Shape, Type, Word};

use super::{Binding, Failure, Parameter, Pass, carriers};

fn rust_name(kind: &Type) -> String {
    match kind.shape {
        Shape::Array(item, length) => format!("[{}; {length}]", rust_name(item)),
        _ => kind.rust.to_owned(),
    }
}

/// The export's parameters for an argument, and the statement that makes the argument of them.
fn receive(&Parameter { name, kind, pass }: &Parameter) -> (Vec<String>, String) {
    let rust = rust_name(kind);
    let slice = |item: &str| {
        vec![
            format!("{name}: Lent<{item}>"),
            format!("{name}_length: usize"),
        ]
    };
    let lent = format!("{name}.slice({name}_length)");
    match pass {
        Pass::Slice => (slice(&rust), format!("let {name} = {lent};")),
        Pass::ChangedSlice => (
            slice(&rust),
            format!("let {name} = {name}.slice_mut({name}_length);"),
        ),
        Pass::Text => (
            slice("u8"),
            format!("let {name} = str::from_utf8({lent}).unwrap_or_default();"),
        ),
        Pass::Level => (
            [slice("i32"), vec![format!("{name}_view: &levels::View")]].concat(),
            format!("let {name} = &{name}_view.of({lent});"),
        ),
        Pass::Value | Pass::Changed => {
            let (mut parameters, mut numbers) = (Vec::new(), Vec::new());
            for word in kind.words() {
                let [first, second] =
                    [0, 1].map(|next| format!("{name}_{}", parameters.len() + next));
                numbers.push(match word {
                    Word::I128 => {
                        format!("i128::from({second}) << 64 | i128::from({first} as u64)")
                    }
                    Word::F32 | Word::F64 => format!("{first}.to_bits().into()"),
                    _ => format!("{first}.into()"),
                });
                parameters.extend(
                    [first, second]
                        .iter()
                        .zip(carriers(word))
                        .map(|(name, kind)| format!("{name}: {kind}")),
                );
            }
            let mutable = if pass == Pass::Changed { "mut " } else { "" };
            (
                parameters,
                format!(
                    "let {mutable}{name} = read::<{rust}>(&[{}]);",
                    numbers.join(", ")
                ),
            )
        }
    }
}

/// The imports that take results, as they are used.
#[derive(Default)]
struct Results {
    used: BTreeSet<(&'static str, usize)>,
    next: usize,
}

impl Results {
    /// The statements that give each number of the array `numbers`.
    fn give(&mut self, words: &[Word], numbers: &str) -> String {
        let mut text = format!("let given = {numbers};");
        for (index, &word) in words.iter().enumerate() {
            for (half, &carrier) in carriers(word).iter().enumerate() {
                let number = format!("(given[{index}] >> {}) as _", 64 * half);
                let number = if word.is_float() {
                    format!("{carrier}::from_bits({number})")
                } else {
                    number
                };
                text += &format!("{carrier}_{}({number});", self.next);
                self.used.insert((carrier, self.next));
                self.next += 1;
            }
        }
        text
    }
}

fn export(binding: &Binding, results: &mut Results) -> String {
    results.next = 0;
    let (parameters, reads): (Vec<_>, String) = binding.parameters.iter().map(receive).unzip();
    let changed = || {
        binding
            .parameters
            .iter()
            .filter(|parameter| parameter.pass == Pass::Changed)
    };
    let loans = String::from_iter(
        changed().map(|Parameter { name, .. }| format!("let {name} = &mut {name};")),
    );
    let numbers = |kind: &'static Type| format!("numbers::<{}, {}>", rust_name(kind), kind.width());
    let mut deliver = match binding.failure {
        Failure::BadArgument => "let result = or_throw(result, false);".to_owned(),
        Failure::BadFormat => "let result = or_throw(result, true);".to_owned(),
        Failure::False => results.give(&[Word::Bool], "[i128::from(result.is_some())]"),
        Failure::Never => String::new(),
    };
    deliver += &match binding.result {
        None => "let () = result;".to_owned(),
        Some(Type {
            shape: Shape::Text, ..
        }) => "give_text(&result);".to_owned(),
        Some(kind) if binding.failure == Failure::False => results.give(
            &kind.words(),
            &format!("result.map_or([0; _], {})", numbers(kind)),
        ),
        Some(kind) => results.give(&kind.words(), &format!("{}(result)", numbers(kind))),
    };
    for &Parameter { name, kind, .. } in changed() {
        deliver += &results.give(&kind.words(), &format!("{}({name})", numbers(kind)));
    }
    let reports = binding.reports.map_or(String::new(), |reports| {
        format!("#[cfg(feature = \"validate\")] let _reported = {reports};")
    });
    format!(
        "#[unsafe(no_mangle)]\nextern \"C\" fn {}({}) {{\n    {reads}\n    {reports}\n    \
         let result = {{ {loans} {} }};\n    {deliver}\n}}\n",
        binding.export(),
        parameters.concat().join(", "),
        binding.expression,
    )
}

/// Every export, and the imports that they use.
pub fn source() -> String {
    let mut results = Results::default();
    let exports = String::from_iter(
        super::all()
            .iter()
            .filter(|binding| !binding.is_copy)
            .map(|binding| export(binding, &mut results)),
    );
    let import =
        |(kind, slot): &(&str, usize)| format!("    safe fn {kind}_{slot}(value: {kind});\n");
    let imports = String::from_iter(results.used.iter().map(import));
    format!(
        "#[link(wasm_import_module = \"result\")]\nunsafe extern \"C\" {{\n{imports}}}\n{exports}"
    )
}
