//! `fOperations`: each operation on raw numbers, as `fmath eval` has it. `Call.cs` is the other half.

use fmath_ops::types::ALL_TYPES;
use fmath_ops::{Operation, Shape, Type};
use heck::ToUpperCamelCase;

use crate::api::{Api, Argument, RETURNED, Role, Signature, camel};
use crate::bindings::{Binding, Failure, Pass};
use crate::source::{File, braced};

/// The method of `Call` that reads a value.
fn reader(kind: &Type) -> String {
    format!("Take{}", kind.name.to_upper_camel_case())
}

/// The methods that read and write a type that has a file, by its public members.
fn conversions(api: &Api, kind: &'static Type) -> Option<String> {
    let class = api.names.declared_class(kind)?;
    let (name, raw) = (&class.name, format!("Take{:?}()", kind.first_word()));
    let (read, write) = match kind.shape {
        Shape::Struct(fields) => {
            let each = |text: &dyn Fn(&fmath_ops::Field) -> String, between| {
                Vec::from_iter(fields.iter().map(text)).join(between)
            };
            let read = match class.is_sealed {
                true if kind.is_unit_length() => {
                    format!("{name}.FromRawUnchecked({})", each(&|_| raw.clone(), ", "))
                }
                true => format!("{name}.FromRaw({})", each(&|_| raw.clone(), ", ")),
                false => format!("new {name}({})", each(&|field| take(api, field.kind), ", ")),
            };
            (
                read,
                each(&|field| format!("Give(value.{});", camel(field.name)), " "),
            )
        }
        _ => (
            format!("{name}.FromRaw({raw})"),
            "Give(value.RawValue);".to_owned(),
        ),
    };
    Some(format!(
        "internal {name} {}() => {read};\ninternal void Give({name} value) {{ {write} }}\n",
        reader(kind)
    ))
}

fn take(api: &Api, kind: &Type) -> String {
    match api.names.class(kind) {
        Some(class) if class.is_declared => format!("{}()", reader(kind)),
        _ => format!("Take{:?}()", kind.first_word()),
    }
}

fn operation(api: &Api, operation: &Operation, binding: &Binding) -> String {
    let signature = Signature::of(binding);
    let (mut lines, mut lists) = (Vec::new(), Vec::new());
    let is_bytes = operation.kind() == fmath_ops::Kind::Bytes;
    let mut first_list = None;
    for (index, Argument { name, kind, role }) in signature.arguments.iter().enumerate() {
        let (type_name, taken) = (api.names.of(kind), format!("call.{}", take(api, kind)));
        let byte_count = || format!("{}.ByteCount", api.names.spellings(binding)[0].owner);
        let value = match *role {
            Role::Out => continue,
            Role::Given(Pass::Value | Pass::Changed) => taken,
            Role::Given(Pass::Text) => "call.TakeText()".to_owned(),
            Role::Given(Pass::Level) => "call.TakeLevel()".to_owned(),
            Role::Given(Pass::Slice) if is_bytes => {
                format!("call.TakeItems({}, from => from.TakeU8())", byte_count())
            }
            Role::Given(_) if is_bytes => format!("new byte[{}]", byte_count()),
            // It stands for a list that the operation returns.
            Role::Given(_) if index >= operation.parameters.len() => {
                format!("new {type_name}[{}.Length]", first_list.unwrap_or(name))
            }
            Role::Given(_) => {
                first_list.get_or_insert(name);
                format!(
                    "call.TakeItems(call.TakeU32(), from => from.{})",
                    take(api, kind)
                )
            }
        };
        lines.push(format!("var {name} = {value};"));
        if *role == Role::Given(Pass::ChangedSlice) {
            lists.extend((!is_bytes).then(|| format!("call.Give({name}.Length);")));
            lists.push(format!("foreach (var item in {name}) call.Give(item);"));
        }
    }
    lines.push("call.EndArguments();".to_owned());
    let passed = |argument: &Argument| {
        format!(
            "{}{}{}",
            argument.modifier(),
            if argument.role == Role::Out {
                "var "
            } else {
                ""
            },
            argument.name
        )
    };
    let call = api.names.spellings(binding)[0]
        .call(&Vec::from_iter(signature.arguments.iter().map(passed)));
    lines.push(
        signature
            .returned
            .map_or(format!("{call};"), |_| format!("var {RETURNED} = {call};")),
    );
    let mut results = signature.results.iter();
    if binding.failure == Failure::False {
        results.next();
        lines.push(format!("if (!{RETURNED}) {{ call.GiveNone(); return; }}"));
    }
    lines.extend(results.map(|(name, _)| format!("call.Give({name});")));
    let head = format!(
        "private static void {}(Call call)",
        binding.export().to_upper_camel_case()
    );
    braced(&head, &[lines, lists].concat().join("\n"))
}

/// The file, for the probe.
pub fn file(api: &Api) -> File {
    let (mut names, mut cases, mut methods) = (String::new(), String::new(), Vec::new());
    for (index, row) in fmath_ops::all().iter().enumerate() {
        let runs = row.variant_of.unwrap_or(row.name);
        names += &format!("\"{}\",\n", row.name);
        cases += &format!(
            "case {index}: {}(call); break;\n",
            runs.to_upper_camel_case()
        );
        // A scene has no binding, and its method is written by hand.
        let binding = api.bindings.iter().find(|binding| binding.name == row.name);
        methods.extend(binding.map(|binding| operation(api, row, binding)));
    }
    let takes_text = |(_, row): &(usize, &Operation)| {
        row.parameters
            .iter()
            .any(|each| each.kind.shape == Shape::Text)
    };
    let with_text = fmath_ops::all()
        .iter()
        .enumerate()
        .filter(takes_text)
        .map(|(index, _)| index.to_string());
    let members = [
        braced("private static readonly string[] names =", &names)
            .trim_end()
            .to_owned()
            + ";\n",
        format!(
            "private static bool TakesText(int index) => index is {};\n",
            Vec::from_iter(with_text).join(" or ")
        ),
        braced(
            "private static void Run(int index, Call call)",
            &braced("switch (index)", &cases),
        ),
        methods.join("\n"),
    ];
    let conversions =
        Vec::from_iter(ALL_TYPES.iter().filter_map(|kind| conversions(api, kind))).join("\n");
    let text = braced(
        "public static partial class fOperations",
        &members.join("\n"),
    ) + "\n"
        + &braced("internal sealed partial class Call", &conversions);
    File::readable(
        "Runtime/Probe/Generated/Operations.g.cs".to_owned(),
        &[],
        Some("fMath.Diagnostics"),
        &text,
    )
}
