//! The statements that make an export's parameters of C#'s.

use fmath_ops::Word;

use crate::api::{Argument, Leaf, Names, Role, leaves, word_name};
use crate::bindings::{Pass, carriers};

/// The C# type of the wasm value that carries a field.
pub fn carrier_name(word: Word) -> &'static str {
    match carriers(word)[0] {
        "i32" => "int",
        "i64" => "long",
        _ => word_name(word),
    }
}

#[derive(Default)]
pub struct Prologue {
    /// What comes before the spans are pinned.
    pub first: Vec<String>,
    pub pins: Vec<String>,
    pub checks: Vec<String>,
    pub values: Vec<String>,
}

impl Prologue {
    fn value(&mut self, kind: &str, text: String) {
        self.values
            .push(format!("{kind} v{} = {text};", self.values.len()));
    }

    fn field(&mut self, Leaf { path, word }: Leaf) {
        let carrier = carrier_name(word);
        self.value(
            carrier,
            match word {
                Word::Bool => format!("{path} ? 1 : 0"),
                Word::U32 | Word::U64 => format!("({carrier}){path}"),
                _ => path,
            },
        );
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

    pub fn of(names: &Names, arguments: &[Argument]) -> Self {
        let (mut prologue, mut spans) = (Self::default(), Vec::new());
        for Argument { name, kind, role } in arguments {
            match *role {
                Role::Out => {}
                Role::Given(Pass::Value | Pass::Changed) => {
                    leaves(names, name, kind)
                        .into_iter()
                        .for_each(|leaf| prologue.field(leaf));
                }
                Role::Given(Pass::Text) => {
                    prologue
                        .first
                        .push(format!("ReadOnlySpan<byte> _utf8 = Raw.OfText({name});"));
                    prologue.lend("_utf8", "byte");
                }
                Role::Given(Pass::Level) => {
                    prologue
                        .first
                        .push(format!("ReadOnlySpan<int> _words = {name}.words;"));
                    prologue
                        .first
                        .push(format!("fLevel.View _view = {name}.view;"));
                    prologue.lend("_words", "int");
                    prologue.value(
                        "int",
                        "Pages.Map(m, &_view, sizeof(fLevel.View))".to_owned(),
                    );
                }
                Role::Given(pass) => {
                    let (extent, is_written) = (
                        prologue.lend(name, names.of(kind)),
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
        prologue
    }
}
