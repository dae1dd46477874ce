//! The method of one binding: its export's statements, between C#'s arguments and C#'s results.

use std::collections::BTreeMap;

use anyhow::Result;
use fmath_ops::types::ALL_TYPES;
use fmath_ops::{Shape, Type, Word};
use heck::ToUpperCamelCase;

use super::prologue::{Prologue, carrier_name};
use crate::api::{
    Api, Argument, INLINE, Leaf, Names, RETURNED, Role, Signature, leaves, word_name,
};
use crate::bindings::{Binding, Pass, carriers};
use crate::translate::{Entry, Translator, method};

/// The stack's page and the tables'.
const OWN_PAGES: usize = 2;
/// `Pages.Count`.
const ALL_PAGES: usize = 128;

/// The assignment that takes the place of each import of `result`.
fn results(names: &Names, signature: &Signature) -> BTreeMap<String, String> {
    if signature
        .returned
        .is_some_and(|kind| kind.shape == Shape::Text)
    {
        return BTreeMap::from([(
            "text".to_owned(),
            format!("{RETURNED} = Pages.Text(m, {{a}}, {{b}});"),
        )]);
    }
    let fields = signature
        .results
        .iter()
        .flat_map(|(name, kind)| leaves(names, name, kind));
    let assignment = |(slot, Leaf { path, word })| {
        let value = match word {
            Word::Bool => "{ca}".to_owned(),
            _ if word_name(word) == carrier_name(word) => "{a}".to_owned(),
            _ => format!("({}){{a}}", word_name(word)),
        };
        (
            format!("{}_{slot}", carriers(word)[0]),
            format!("{path} = {value};"),
        )
    };
    fields.enumerate().map(assignment).collect()
}

fn head(names: &Names, name: &str, signature: &Signature) -> String {
    let parameters = signature
        .arguments
        .iter()
        .map(|argument| argument.declared(names, true));
    format!(
        "internal static {} {name}({})",
        signature.returns(names),
        Vec::from_iter(parameters).join(", ")
    )
}

/// The table's type for a number with no struct around it.
fn bare(word: Word) -> &'static Type {
    let found = ALL_TYPES
        .iter()
        .find(|kind| kind.shape == Shape::Scalar(word));
    found.expect("the table begins with its primitives")
}

/// The same with no small struct among its values, and the statements that call that.
///
/// A runtime passes such a struct in registers, by way of memory: it writes 4 bytes at a time and reads 8,
/// which stalls the processor. On Mono that took two thirds of a sine's time.
fn unwrapped(names: &Names, name: &str, signature: &Signature) -> (Signature, Vec<String>) {
    let (mut inner, mut passed) = (signature.clone(), Vec::new());
    for argument in &mut inner.arguments {
        passed.push(match &leaves(names, &argument.name, argument.kind)[..] {
            [only] if argument.role == Role::Given(Pass::Value) => {
                argument.kind = bare(only.word);
                only.path.clone()
            }
            _ => format!("{}{}", argument.modifier(), argument.name),
        });
    }
    let call = |passed: &[String]| format!("{name}({})", passed.join(", "));
    let Some(kind) = signature.returned else {
        return (inner, vec![call(&passed) + ";"]);
    };
    let mut lines = vec![format!("{} {RETURNED};", names.of(kind))];
    match &leaves(names, RETURNED, kind)[..] {
        [only] if kind.shape != Shape::Text => {
            inner.returned = Some(bare(only.word));
            for (_, kind) in inner
                .results
                .iter_mut()
                .filter(|(name, _)| name == RETURNED)
            {
                *kind = bare(only.word);
            }
            lines.push(format!("{} = {};", only.path, call(&passed)));
        }
        fields @ [_, _, ..] if fields.len() <= 4 => {
            inner.returned = None;
            inner.arguments.push(Argument {
                name: RETURNED.to_owned(),
                kind,
                role: Role::Out,
            });
            passed.push("out var _filled".to_owned());
            lines.push(call(&passed) + ";");
            lines.extend(fields.iter().map(|Leaf { path, .. }| {
                format!("{path} = {};", path.replacen(RETURNED, "_filled", 1))
            }));
        }
        _ => return (inner, vec![format!("return {};", call(&passed))]),
    }
    lines.push(format!("return {RETURNED};"));
    (inner, lines)
}

fn statements(
    api: &Api,
    translator: &Translator<'_>,
    binding: &Binding,
    signature: &Signature,
    is_inlined: bool,
) -> Result<Vec<String>> {
    let (names, function) = (&api.names, translator.export(&binding.export())?);
    let (needs, stack) = (translator.needs(function), translator.stack_bytes(function));
    let Prologue {
        first: mut lines,
        pins,
        checks,
        values,
    } = Prologue::of(names, &signature.arguments);
    let pages = if binding.borrows() {
        ALL_PAGES
    } else {
        OWN_PAGES
    };
    let open = format!(
        "byte* _frame = stackalloc byte[{}]; m = Pages.Open(_frame, {pages}, {stack});",
        8 * pages + stack
    );
    if binding.borrows() {
        lines.push(format!("byte** m; {open}"));
    } else if needs.pages {
        lines.push("byte** m = null;".to_owned());
    }
    if needs.stack {
        lines.push(format!("int sp = Pages.Margin + {stack};"));
    }
    if needs.site {
        let spelling = names.spellings(binding).first();
        let name = spelling.map_or(binding.name.to_owned(), |first| {
            format!("{}.{}", first.owner, first.name)
        });
        lines.push(format!(
            "var site = new Site(\"{name}\", fMathValidationKind.{});",
            names.domain_kind(binding)
        ));
    }
    lines.extend(
        signature
            .returned
            .map(|kind| format!("{} {RETURNED};", names.of(kind))),
    );
    let entry = Entry {
        results: results(names, signature),
        exit: signature
            .returned
            .map_or("return;".to_owned(), |_| format!("return {RETURNED};")),
        open: (!binding.borrows()).then(|| format!("if (m == null) {{ {open} }}")),
        is_inlined,
    };
    // Every argument is read first, as a result may be the same variable.
    let body = [
        checks,
        values,
        translator.statements(function, Some(&entry))?,
    ]
    .concat();
    Ok(match binding.borrows() {
        true => [
            lines,
            pins,
            vec!["{".to_owned()],
            body,
            vec!["}".to_owned()],
        ]
        .concat(),
        false => [lines, body].concat(),
    })
}

pub fn entry(api: &Api, translator: &Translator<'_>, binding: &Binding) -> Result<String> {
    let (names, signature, name) = (
        &api.names,
        Signature::of(binding),
        binding.export().to_upper_camel_case(),
    );
    let inlined =
        |lines: &[String]| INLINE.to_owned() + &method(&head(names, &name, &signature), lines);
    if binding.is_copy {
        return Ok(inlined(&[match signature.returned {
            Some(kind) => format!("return Raw.Read<{}>(bytes);", names.of(kind)),
            None => "Raw.Write(value, bytes);".to_owned(),
        }]));
    }
    let function = translator.export(&binding.export())?;
    if translator.is_short(function) && !translator.needs(function).pages && !binding.borrows() {
        return Ok(inlined(&statements(
            api, translator, binding, &signature, true,
        )?));
    }
    let inner_name = format!("{name}_");
    let (inner, call) = unwrapped(names, &inner_name, &signature);
    Ok(inlined(&call)
        + &method(
            &head(names, &inner_name, &inner),
            &statements(api, translator, binding, &inner, false)?,
        ))
}
