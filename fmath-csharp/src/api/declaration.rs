//! What a type has before its operations: fields, constructors, constants and equality.

use fmath_ops::{Field, Shape, Type, Word};

use super::members::INLINE;
use super::names::{Class, camel, word_name};
use super::{Api, constants, leaves};
use crate::source::braced;

/// Unity's serializer sees only fields that are public, or marked with an attribute of the engine's.
const HIDDEN: &str = "/// <summary>Public only for Unity's serializer.</summary>\n[EditorBrowsable(EditorBrowsableState.Never)]\n";

pub fn summary(text: &str) -> String {
    format!("/// <summary>{text}</summary>\n")
}

fn scalar(name: &str, word: Word, has_compare: bool) -> Vec<String> {
    let raw = word_name(word);
    let mut parts = vec![
        format!("{HIDDEN}public {raw} _raw;\n"),
        summary("The integer that is stored.")
            + &format!("public readonly {raw} RawValue => _raw;\n"),
        summary("The value that is stored as this integer.")
            + INLINE
            + &braced(
                &format!("public static {name} FromRaw({raw} raw)"),
                &format!("{name} value;\nvalue._raw = raw;\nreturn value;"),
            ),
    ];
    let relations = [
        ("<", "less than"),
        ("<=", "at most"),
        (">", "greater than"),
        (">=", "at least"),
    ];
    parts.extend(relations.map(|(symbol, words)| {
        summary(&format!("Whether <c>a</c> is {words} <c>b</c>."))
            + &format!("{INLINE}public static bool operator {symbol}({name} a, in {name} b) => a._raw {symbol} b._raw;\n")
    }));
    if !has_compare {
        parts.push(format!("/// <inheritdoc/>\npublic readonly int CompareTo({name} other) => _raw.CompareTo(other._raw);\n"));
    }
    parts.push(format!(
        "/// <inheritdoc/>\npublic readonly int CompareTo(object other) =>\n    other is null ? 1 : other is {name} value \
         ? CompareTo(value) : throw new ArgumentException(\"It is no {name}.\", nameof(other));\n"
    ));
    parts
}

fn composite(api: &Api, class: &Class, kind: &'static Type, fields: &[Field]) -> Vec<String> {
    let (names, name) = (&api.names, &class.name);
    let mut parts = Vec::new();
    for field in fields {
        let (doc, kind, field) = (
            api.docs.of_field(kind, field),
            names.of(field.kind),
            camel(field.name),
        );
        parts.push(match class.is_sealed {
            true => format!("{HIDDEN}public {kind} _{field};\n\n{doc}public readonly {kind} {field} => _{field};\n"),
            false => format!("{doc}public {kind} {field};\n"),
        });
    }
    let listed = |each: &dyn Fn(&Field, String) -> String, between: &str| {
        Vec::from_iter(fields.iter().map(|field| each(field, camel(field.name)))).join(between)
    };
    if !class.is_sealed {
        let parameters = listed(
            &|field, name| format!("{} {name}", names.of(field.kind)),
            ", ",
        );
        let assignments = listed(&|_, name| format!("this.{name} = {name};"), "\n");
        parts.push(
            summary("The value with these fields.")
                + INLINE
                + &braced(&format!("public {name}({parameters})"), &assignments),
        );
    }
    if class.is_static || class.is_sealed {
        let raw = word_name(kind.first_word());
        let (doc, method) = match kind.is_unit_length() {
            true => (
                "The value that is stored as these integers, whatever its length.",
                "FromRawUnchecked",
            ),
            false => ("The value that is stored as these integers.", "FromRaw"),
        };
        let head = format!(
            "public static {name} {method}({})",
            listed(&|_, name| format!("{raw} {name}"), ", ")
        );
        let places = leaves(names, "value", kind).into_iter().zip(fields);
        let assignments = String::from_iter(
            places.map(|(leaf, field)| format!("{} = {};\n", leaf.path, camel(field.name))),
        );
        parts.push(
            summary(doc)
                + INLINE
                + &braced(&head, &format!("{name} value;\n{assignments}return value;")),
        );
    }
    parts
}

/// `fields` are the names that hold a value.
fn equality(name: &str, fields: &[String]) -> [String; 5] {
    let same =
        Vec::from_iter(fields.iter().map(|field| format!("a.{field} == b.{field}"))).join(" && ");
    let hash = match fields {
        [only] => format!("{only}.GetHashCode()"),
        _ => fields.iter().fold("0".to_owned(), |hash, field| {
            format!("HashCodes.Mix({hash}, {field}.GetHashCode())")
        }),
    };
    [
        summary("Whether they have the same bits.")
            + &format!(
                "{INLINE}public static bool operator ==({name} a, in {name} b) => {same};\n"
            ),
        summary("Whether any bit differs.")
            + &format!(
                "{INLINE}public static bool operator !=({name} a, in {name} b) => !(a == b);\n"
            ),
        format!("/// <inheritdoc/>\npublic readonly bool Equals({name} other) => this == other;\n"),
        format!(
            "/// <inheritdoc/>\npublic readonly override bool Equals(object other) => other is {name} value && this == value;\n"
        ),
        format!("/// <inheritdoc/>\npublic readonly override int GetHashCode() => {hash};\n"),
    ]
}

/// The type's head and first members. `has` says whether an operation gives it a member that starts so.
pub fn declare(
    api: &Api,
    class: &Class,
    kind: &'static Type,
    has: &dyn Fn(&str) -> bool,
) -> (String, Vec<String>) {
    let name = &class.name;
    let (ordered, mut parts, fields, text) = match kind.shape {
        Shape::Struct(fields) => {
            let hidden = if class.is_sealed { "_" } else { "" };
            let is_vector = fields[0].name == "x";
            let shown = fields
                .iter()
                .map(|field| camel(field.name))
                .map(|field| match is_vector {
                    true => format!("{{{field}}}"),
                    false => format!("{field}: {{{field}}}"),
                });
            let stored = fields
                .iter()
                .map(|field| format!("{hidden}{}", camel(field.name)));
            let text = format!("({})", Vec::from_iter(shown).join(", "));
            (
                String::new(),
                composite(api, class, kind, fields),
                stored.collect(),
                text,
            )
        }
        _ => (
            format!(", IComparable<{name}>, IComparable"),
            scalar(name, kind.first_word(), has(&format!("CompareTo({name})"))),
            vec!["_raw".to_owned()],
            "{_raw} raw".to_owned(),
        ),
    };
    if kind.is_stored() {
        parts.push(
            summary("How many bytes it is stored in.")
                + &format!("public const int ByteCount = {};\n", 4 * kind.width()),
        );
    }
    parts.extend(constants::of(&api.names, kind.name));
    parts.extend(equality(name, &fields));
    if !has("ToString(") {
        parts.push(format!("/// <inheritdoc/>\npublic readonly override string ToString() => FormattableString.Invariant($\"{text}\");\n"));
    }
    (
        format!("partial struct {name} : IEquatable<{name}>{ordered}"),
        parts,
    )
}
