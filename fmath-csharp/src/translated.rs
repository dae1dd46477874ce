//! The internal class `RustCore`: each export of the core as a method on C#'s types, and what they call.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use fmath_ops::{Shape, Word};
use heck::ToUpperCamelCase;

use crate::api::{Api, Argument, Leaf, RETURNED, Role, Signature, leaves, word_name};
use crate::bindings::{Binding, Pass, carriers};
use crate::source::File;
use crate::translate::{Entry, Memory, Translator, method};

/// The stack's page and the tables'.
const OWN_PAGES: usize = 2;
/// `Pages.Count`.
const ALL_PAGES: usize = 128;

/// The C# type of the wasm value that carries a field.
fn carrier_name(word: Word) -> &'static str {
    match carriers(word)[0] {
        "i32" => "int",
        "i64" => "long",
        _ => word_name(word),
    }
}

/// The statements that make the export's parameters of C#'s.
#[derive(Default)]
struct Prologue {
    pins: Vec<String>,
    checks: Vec<String>,
    values: Vec<String>,
}

impl Prologue {
    fn value(&mut self, kind: &str, text: String) {
        self.values
            .push(format!("{kind} v{} = {text};", self.values.len()));
    }

    /// Pins and maps a span, and gives the C# for its start and its bytes.
    fn lend(&mut self, span: &str, item: &str) -> String {
        let start = format!("_start{}", self.pins.len());
        self.pins.push(format!(
            "fixed ({item}* {start} = &MemoryMarshal.GetReference({span}))"
        ));
        let extent = format!("{start}, (long){span}.Length * sizeof({item})");
        self.value("int", format!("Pages.Map(m, {extent})"));
        self.value("int", format!("{span}.Length"));
        extent
    }

    fn of(api: &Api, signature: &Signature) -> (Vec<String>, Self) {
        let (mut before, mut prologue, mut spans) = (Vec::new(), Self::default(), Vec::new());
        for Argument { name, kind, role } in &signature.arguments {
            match *role {
                Role::Out => {}
                Role::Given(Pass::Value | Pass::Changed) => {
                    for Leaf { path, word } in leaves(&api.names, name, kind) {
                        let carrier = carrier_name(word);
                        prologue.value(
                            carrier,
                            match word {
                                Word::Bool => format!("{path} ? 1 : 0"),
                                Word::U32 | Word::U64 => format!("({carrier}){path}"),
                                _ => path,
                            },
                        );
                    }
                }
                Role::Given(Pass::Text) => {
                    before.push(format!("ReadOnlySpan<byte> _utf8 = Raw.OfText({name});"));
                    prologue.lend("_utf8", "byte");
                }
                Role::Given(Pass::Level) => {
                    before.push(format!(
                        "ReadOnlySpan<int> _words = {name}.words; fLevel.View _view = {name}.view;"
                    ));
                    prologue.lend("_words", "int");
                    prologue.value(
                        "int",
                        "Pages.Map(m, &_view, sizeof(fLevel.View))".to_owned(),
                    );
                }
                Role::Given(pass) => {
                    let (extent, is_written) = (
                        prologue.lend(name, api.names.of(kind)),
                        pass == Pass::ChangedSlice,
                    );
                    for (other, _) in spans
                        .iter()
                        .filter(|&&(_, other_is_written)| is_written || other_is_written)
                    {
                        prologue
                            .checks
                            .push(format!("Pages.KeepApart({other}, {extent});"));
                    }
                    spans.push((extent, is_written));
                }
            }
        }
        (before, prologue)
    }
}

/// The assignment that takes the place of each import of `result`.
fn results(api: &Api, signature: &Signature) -> BTreeMap<String, String> {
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
        .flat_map(|(name, kind)| leaves(&api.names, name, kind));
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

fn entry(api: &Api, translator: &Translator<'_>, binding: &Binding) -> Result<String> {
    let (names, signature) = (&api.names, Signature::of(binding));
    let function = translator.export(&binding.export())?;
    let (needs, stack) = (translator.needs(function), translator.stack_bytes(function));
    let (mut lines, prologue) = Prologue::of(api, &signature);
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
        let name = names
            .spellings(binding)
            .first()
            .map_or(binding.name.to_owned(), |first| {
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
    let statements = translator.statements(
        function,
        Some(&Entry {
            results: results(api, &signature),
            exit: signature
                .returned
                .map_or("return;".to_owned(), |_| format!("return {RETURNED};")),
            open: (!binding.borrows()).then(|| format!("if (m == null) {{ {open} }}")),
        }),
    )?;
    // Every argument is read first, as a result may be the same variable.
    let body = [prologue.checks, prologue.values, statements].concat();
    match binding.borrows() {
        true => lines.extend(
            [
                prologue.pins,
                vec!["{".to_owned()],
                body,
                vec!["}".to_owned()],
            ]
            .concat(),
        ),
        false => lines.extend(body),
    }
    let is_inlined = translator.is_short(function) && !needs.pages && !binding.borrows();
    let parameters = Vec::from_iter(
        signature
            .arguments
            .iter()
            .map(|argument| argument.declared(names, true)),
    )
    .join(", ");
    let head = format!(
        "{}internal static {} {}({parameters})",
        if is_inlined {
            "[MethodImpl(MethodImplOptions.AggressiveInlining)]\n"
        } else {
            ""
        },
        signature.returns(names),
        binding.export().to_upper_camel_case()
    );
    Ok(method(&head, &lines))
}

/// Each member by its file and its name.
type Members = BTreeMap<(&'static str, String), String>;

fn members(api: &Api, wasm: &[u8]) -> Result<Members> {
    let translator = Translator::new(wasm, Memory::Lent)?;
    let (mut members, mut called) = (Members::new(), Vec::new());
    for binding in &api.bindings {
        let kinds = binding
            .parameters
            .iter()
            .map(|parameter| parameter.kind)
            .chain(binding.result);
        let is_collision = kinds
            .flat_map(|kind| kind.properties)
            .any(|each| *each == fmath_ops::Property::Collision);
        let file = if is_collision { "Collision" } else { "Math" };
        members.insert((file, binding.export()), entry(api, &translator, binding)?);
        called.extend(translator.callees(translator.export(&binding.export())?));
    }
    members.extend(
        translator
            .methods(called)?
            .into_iter()
            .map(|(name, text)| (("Functions", name), text)),
    );
    let (address, data) = translator.data();
    ensure!(
        address >> 24 == 1,
        "the data must lie in the second page, and is at {address:#x}"
    );
    let origin = format!("internal static readonly byte* Origin = Pages.Pin(Data) - {address};\n");
    members.insert(("Tables", String::new()), format!("{data}\n{origin}"));
    Ok(members)
}

/// The files for the core's module, built without `validate` and with it. What is the same in both stands once.
pub fn files(api: &Api, plain: &[u8], validating: &[u8]) -> Result<Vec<File>> {
    let (plain, validating) = (members(api, plain)?, members(api, validating)?);
    let mut texts = BTreeMap::<_, Vec<_>>::new();
    for key in std::collections::BTreeSet::from_iter(plain.keys().chain(validating.keys())) {
        texts
            .entry(key.0)
            .or_default()
            .push(match (plain.get(key), validating.get(key)) {
                (Some(plain), Some(validating)) if plain == validating => plain.clone(),
                (Some(plain), Some(validating)) => {
                    format!("#if !FMATH_VALIDATE\n{plain}#else\n{validating}#endif\n")
                }
                (Some(plain), None) => format!("#if !FMATH_VALIDATE\n{plain}#endif\n"),
                (None, validating) => format!(
                    "#if FMATH_VALIDATE\n{}#endif\n",
                    validating.map_or("", String::as_str)
                ),
            });
    }
    let file = |(name, members): (&str, Vec<String>)| {
        let class = format!(
            "internal static unsafe partial class {}",
            if name == "Tables" { name } else { "RustCore" }
        );
        File::translated(
            format!("Runtime/Core/Translated/{name}.g.cs"),
            &class,
            &members.join("\n"),
        )
    };
    Ok(texts.into_iter().map(file).collect())
}
