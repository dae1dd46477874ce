//! The stored types as trace fields. They are written into `fmath-diagnostics`, so that a game that
//! records need not compile this crate. `npm run generate` writes the file.

use fmath_ops::types::ALL_TYPES;
use fmath_ops::{Shape, Type};

fn pascal_case(name: &str) -> String {
    name.split('_')
        .map(|word| word[..1].to_uppercase() + &word[1..])
        .collect()
}

/// How each number is read, and the suffix that names it.
fn components(kind: &Type, suffix: &str) -> Vec<String> {
    let Shape::Struct(fields) = kind.shape else {
        let scalar = if kind.is_stored() {
            pascal_case(kind.name)
        } else {
            format!("{:?}", kind.first_word())
        };
        return vec![format!("{scalar} {suffix:?}")];
    };
    // Released traces number the generator's words.
    let name = |index: usize| {
        if kind.name == "rng" {
            index.to_string()
        } else {
            fields[index].name.to_owned()
        }
    };
    (0..fields.len())
        .flat_map(|i| components(fields[i].kind, &format!("{suffix}.{}", name(i))))
        .collect()
}

#[test]
fn the_trace_field_types_are_current() {
    let (mut scalars, mut types) = (String::new(), String::new());
    for kind in ALL_TYPES.iter().filter(|kind| kind.is_stored()) {
        let (variant, rust) = (pascal_case(kind.name), kind.rust);
        if let Shape::Scalar(word) = kind.shape {
            scalars += &format!(
                "                {variant} = {rust}, signed {};\n",
                word.is_signed()
            );
        }
        types += &format!(
            "                {variant} = {rust} [{}];\n",
            components(kind, "").join(", ")
        );
    }
    let text = format!(
        "//! Written by `npm run generate` from the types in `fmath-ops`. Do not edit.

/// Gives another macro the core's stored scalars, and then each stored type with its numbers.
#[rustfmt::skip]
macro_rules! with_core_types {{
    ($then:ident) => {{
        $then! {{
            scalars {{\n{scalars}            }}
            types {{\n{types}            }}
        }}
    }};
}}
"
    );
    expect_test::expect_file!["../../../fmath-diagnostics/src/trace/core_types.rs"]
        .assert_eq(&text);
}
