//! Checks the TypeScript types of the values that cross. To write them again:
//! `UPDATE_EXPECT=1 cargo test -p fmath-plots`.

#[path = "../../../fmath-wasm/bindings/src/typescript/declarations.rs"]
mod declarations;

use expect_test::expect_file;
use fmath_precision::{Detail, End, Lead, Reading, Stored, World, plot::Style};
use ts_rs::TypeVisitor;

use self::declarations::Declarations;
use crate::{Catalogue, Measured};

#[test]
fn the_typescript_is_current() {
    let mut types = Declarations::new("web/plots/src/typescript.rs");
    types.visit::<Catalogue>();
    types.visit::<Measured>();
    types.visit::<Style>();
    types.visit::<Detail>();
    types.visit::<World>();
    types.visit::<Stored>();
    types.visit::<End>();
    types.visit::<Reading>();
    types.visit::<Lead>();
    // serde-wasm-bindgen turns `None` into `undefined`, where JSON has `null`.
    let text = types.file("").replace("`null`", "`undefined`");
    expect_file!["../../src/precision/model.generated.ts"].assert_eq(&text);
}
