//! What C# calls each type and each binding: the Rust name in C#'s style, unless `names.txt` has another.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use fmath_ops::types::ALL_TYPES;
use fmath_ops::{Property, Shape, Type, Word};
use heck::{ToLowerCamelCase, ToUpperCamelCase};

use crate::bindings::{Binding, Failure, Pass};

/// A C# type.
pub struct Class {
    /// The family of its operations, which is its name in the table.
    pub family: String,
    /// Its C# name.
    pub name: String,
    /// It is not in the namespace `fMath`.
    pub is_global: bool,
    /// Its operations are static methods.
    pub is_static: bool,
    /// Its fields can only be read.
    pub is_sealed: bool,
    /// It is a struct, and no static class.
    pub is_value: bool,
    /// Its fields are generated too.
    pub is_declared: bool,
}

/// A kind of member.
#[derive(Clone, Copy, PartialEq)]
#[allow(missing_docs, reason = "`names.txt` explains them")]
pub enum Form {
    Static,
    Method,
    Property,
    Operator { is_swapped: bool },
    Constructor,
}

/// One public member that runs a binding.
pub struct Spelling {
    /// The C# name of its type.
    pub owner: String,
    /// Its name, or its symbol.
    pub name: String,
    /// Its kind.
    pub form: Form,
}

/// All the names.
#[derive(Default)]
pub struct Names {
    classes: BTreeMap<String, Class>,
    spellings: BTreeMap<String, Vec<Spelling>>,
    domain_kinds: BTreeMap<String, String>,
}

/// A parameter's or a field's name.
pub fn camel(name: &str) -> String {
    if name == "base" {
        "@base".to_owned()
    } else {
        name.to_lower_camel_case()
    }
}

impl Class {
    fn new(family: &str, name: &str, flags: &[&str]) -> Self {
        let kind = ALL_TYPES.iter().find(|kind| kind.name == family);
        Self {
            family: family.to_owned(),
            name: name.to_owned(),
            is_global: flags.contains(&"global"),
            is_static: flags.contains(&"static"),
            is_sealed: flags.contains(&"sealed"),
            is_value: kind.is_some() || flags.contains(&"struct"),
            is_declared: kind.is_some_and(|kind| !is_primitive(kind)),
        }
    }
}

/// Rust names its primitives in lower case.
fn is_primitive(kind: &Type) -> bool {
    kind.rust.starts_with(char::is_lowercase) || matches!(kind.rust, "Ordering" | "Bits")
}

fn parse(text: &str, class: Option<&Class>) -> Option<Spelling> {
    let (owner, text) = match text.split_once(':') {
        Some(parts) => parts,
        None => (class?.name.as_str(), text),
    };
    let form = match text {
        "new" => Form::Constructor,
        _ if text.ends_with("()") => Form::Method,
        _ if text.starts_with('.') => Form::Property,
        _ if text.starts_with(char::is_alphabetic) => Form::Static,
        _ => Form::Operator {
            is_swapped: text.ends_with('~'),
        },
    };
    Some(Spelling {
        owner: owner.to_owned(),
        name: text.trim_matches(['.', '(', ')', '~']).to_owned(),
        form,
    })
}

/// The spelling that follows from the Rust function.
fn usual(binding: &Binding, class: &Class) -> String {
    let rust = binding
        .function
        .rsplit([':', '.', ' '])
        .next()
        .unwrap_or_default();
    let name = match rust {
        "add" => return "+".into(),
        "sub" | "neg" => return "-".into(),
        "mul" => return "*".into(),
        "div" => return "/".into(),
        "rem" => return "%".into(),
        "new" => return "new".into(),
        "cmp" => return ".CompareTo()".into(),
        "fmt" => return ".ToString()".into(),
        "to_le_bytes" => return ".WriteBytes()".into(),
        "from_le_bytes" => "from_bytes",
        "from_str" => "parse",
        "approx_eq" => "approximately",
        "index" => "component",
        "index_mut" => "with_component",
        other => other,
    };
    let mut name = name
        .replace("f64", "double")
        .replace("f32", "float")
        .to_upper_camel_case();
    if binding
        .result
        .is_some_and(|kind| matches!(kind.shape, Shape::Array(..)))
    {
        name += "s";
    }
    if binding.failure == Failure::False && !name.starts_with("Try") {
        name.insert_str(0, "Try");
    }
    let is_own = (binding.parameters.first())
        .is_some_and(|first| first.kind.name == class.family && first.pass != Pass::Slice);
    let reads_as_method = ["To", "With", "Pack"]
        .iter()
        .any(|start| name.starts_with(start));
    match name.starts_with("Is") && binding.parameters.len() == 1 {
        true => format!(".{name}"),
        false if is_own && (reads_as_method || !class.is_static) => format!(".{name}()"),
        false => name,
    }
}

impl Names {
    /// Reads `names.txt`.
    pub fn read(text: &str, bindings: &[Binding]) -> Result<Self> {
        let mut names = Self::default();
        for kind in ALL_TYPES
            .iter()
            .filter(|kind| !is_primitive(kind) && !kind.properties.contains(&Property::Tuple))
        {
            names.classes.insert(
                kind.name.to_owned(),
                Class::new(kind.name, &format!("f{}", kind.rust), &[]),
            );
        }
        let mut given = BTreeMap::new();
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            match Vec::from_iter(line.split_whitespace())[..] {
                [] => {}
                ["type", family, name, ref flags @ ..] => {
                    names
                        .classes
                        .insert(family.to_owned(), Class::new(family, name, flags));
                }
                [name, ref words @ ..] => {
                    ensure!(
                        bindings.iter().any(|binding| binding.name == name),
                        "names.txt: there is no {name}"
                    );
                    ensure!(
                        given.insert(name, words.to_vec()).is_none(),
                        "names.txt has {name} twice"
                    );
                }
            }
        }
        for binding in bindings {
            let class = names.classes.get(binding.family());
            let usual_word = class.map(|class| usual(binding, class)).unwrap_or_default();
            let mut spellings = Vec::new();
            for &word in given.get(binding.name).unwrap_or(&vec![&usual_word]) {
                if let Some(kind) = word.strip_prefix('!') {
                    names.domain_kinds.insert(binding.export(), kind.to_owned());
                } else if word != "internal" {
                    let missing =
                        || format!("{} has no C# name: give it one in names.txt", binding.name);
                    spellings.push(parse(word, class).with_context(missing)?);
                }
            }
            if spellings.is_empty() && fmath_ops::find(binding.name).is_some() {
                bail!("{} is in the table, so it must be public", binding.name);
            }
            for Spelling { owner, .. } in &spellings {
                ensure!(
                    names.classes().any(|class| class.name == *owner),
                    "names.txt: there is no type {owner}"
                );
            }
            names.spellings.insert(binding.export(), spellings);
        }
        Ok(names)
    }

    /// Every type that has a file.
    pub fn classes(&self) -> impl Iterator<Item = &Class> {
        self.classes.values()
    }

    /// The C# type of a type of the table, unless it is one of C#'s own.
    pub fn class(&self, kind: &Type) -> Option<&Class> {
        self.classes.get(kind.name)
    }

    /// The same, if it is a struct whose fields are generated.
    pub fn declared_class(&self, kind: &Type) -> Option<&Class> {
        self.class(kind).filter(|class| class.is_declared)
    }

    /// A binding's members. The first is the one that tests and benchmarks call.
    pub fn spellings(&self, binding: &Binding) -> &[Spelling] {
        &self.spellings[&binding.export()]
    }

    /// The `fMathValidationKind` of an input outside a binding's domain.
    pub fn domain_kind(&self, binding: &Binding) -> &str {
        self.domain_kinds
            .get(&binding.export())
            .map_or("InvalidArgument", String::as_str)
    }

    /// The C# name of a type.
    pub fn of(&self, kind: &Type) -> &str {
        match (self.class(kind), &kind.shape) {
            (Some(class), _) => &class.name,
            (None, Shape::Text) => "string",
            (None, _) => word_name(kind.first_word()),
        }
    }
}

/// The C# type of one number.
pub fn word_name(word: Word) -> &'static str {
    match word {
        Word::Bool => "bool",
        Word::I8 => "sbyte",
        Word::U8 => "byte",
        Word::I16 => "short",
        Word::U16 => "ushort",
        Word::I32 => "int",
        Word::U32 => "uint",
        Word::I64 => "long",
        Word::U64 => "ulong",
        Word::I128 => "fInt128",
        Word::F32 => "float",
        Word::F64 => "double",
    }
}
