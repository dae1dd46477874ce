//! Generates the core's lookup tables, in integers only, and checks those compiled in.

mod real;

use std::fmt::Write;
use std::sync::LazyLock;

use fmath::internals::tables;
use num_bigint::BigInt;
use real::{div, int, mul, sqrt};

static TAU: LazyLock<BigInt> = LazyLock::new(|| real::atan(&int(1)) * 8);
static LN_2: LazyLock<BigInt> = LazyLock::new(|| real::ln(&int(2)));

type Row = Vec<i64>;

#[derive(Clone, Copy)]
enum Shape {
    Quadratics,
    Cubics { slope_shift: u32 },
}

fn rows_of<const N: usize>(rows: &[[i64; N]]) -> Vec<Row> {
    rows.iter().map(|row| row.to_vec()).collect()
}

struct Table {
    name: &'static str,
    holds: &'static str,
    segments: i64,
    fraction_bits: u32,
    shape: Shape,
    /// The function, of a position from 0 to 1 across the table.
    function: fn(BigInt) -> BigInt,
    compiled: fn() -> Vec<Row>,
}

const TABLES: [Table; 8] = [
    Table {
        name: "SIN",
        holds: "sin(x quarter turns)",
        segments: 256,
        fraction_bits: 46,
        shape: Shape::Cubics { slope_shift: 0 },
        function: |x| real::sin(&(mul(&x, &TAU) / 4)),
        compiled: || rows_of(&tables::SIN.rows()),
    },
    Table {
        name: "ATAN",
        holds: "atan(x) in turns",
        segments: 256,
        fraction_bits: 51,
        shape: Shape::Cubics { slope_shift: 9 },
        function: |x| div(&real::atan(&x), &TAU),
        compiled: || rows_of(&tables::ATAN.rows()),
    },
    Table {
        name: "ACOS",
        holds: "acos(x) / √(1 - x) in turns",
        segments: 128,
        fraction_bits: 48,
        shape: Shape::Cubics { slope_shift: 0 },
        function: |x| div(&real::acos(&x), &mul(&sqrt(&(int(1) - x)), &TAU)),
        compiled: || rows_of(&tables::ACOS.rows()),
    },
    Table {
        name: "SQRT",
        holds: "√x from x = 1/4",
        segments: 128,
        fraction_bits: 37,
        shape: Shape::Cubics { slope_shift: 0 },
        function: upper_root,
        compiled: || rows_of(&tables::SQRT.rows()),
    },
    Table {
        name: "SHORT_SQRT",
        holds: "√x from x = 1/4",
        segments: 128,
        fraction_bits: 32,
        shape: Shape::Quadratics,
        function: upper_root,
        compiled: || rows_of(&tables::SHORT_SQRT.rows()),
    },
    Table {
        name: "RSQRT",
        holds: "1 / √x from x = 1/4",
        segments: 128,
        fraction_bits: 30,
        shape: Shape::Quadratics,
        function: |x| {
            if x < int(1) / 4 {
                int(0)
            } else {
                div(&int(1), &sqrt(&x))
            }
        },
        compiled: || rows_of(&tables::RSQRT.rows()),
    },
    Table {
        name: "EXP2",
        holds: "2^x",
        segments: 64,
        fraction_bits: 44,
        shape: Shape::Cubics { slope_shift: 8 },
        function: |x| real::exp(&mul(&x, &LN_2)),
        compiled: || rows_of(&tables::EXP2.rows()),
    },
    Table {
        name: "LN",
        holds: "ln(1 + x)",
        segments: 32,
        fraction_bits: 40,
        shape: Shape::Cubics { slope_shift: 0 },
        function: |x| real::ln(&(int(1) + x)),
        compiled: || rows_of(&tables::LN.rows()),
    },
];

fn upper_root(x: BigInt) -> BigInt {
    if x < int(1) / 4 { int(0) } else { sqrt(&x) }
}

impl Table {
    fn rows(&self) -> Vec<Row> {
        (0..self.segments)
            .map(|segment| self.fit(segment))
            .collect()
    }

    /// The polynomial in u, from 0 to 1 across the segment, through its Chebyshev nodes.
    fn fit(&self, segment: i64) -> Row {
        // Four times the square of each positive node, on a scale from -1 to 1.
        let (squares, middle, slope_shift) = match self.shape {
            Shape::Quadratics => (vec![int(3)], Some(int(0)), 0),
            Shape::Cubics { slope_shift } => (
                vec![int(2) + sqrt(&int(2)), int(2) - sqrt(&int(2))],
                None,
                slope_shift,
            ),
        };
        let signed = squares
            .iter()
            .flat_map(|square| [sqrt(square), -sqrt(square)])
            .chain(middle);
        let nodes: Vec<BigInt> = signed.map(|node| (node + int(2)) / 4).collect();
        let values = nodes
            .iter()
            .map(|u| (self.function)((int(segment) + u) / self.segments));
        let coefficients = real::interpolate(&nodes, values.collect());

        let floor = |value: &BigInt, bits: u32| {
            i64::try_from(value >> (real::BITS - bits)).expect("a coefficient fits 64 bits")
        };
        let mut row: Row = coefficients
            .iter()
            .map(|c| (floor(c, self.fraction_bits + 1) + 1) >> 1)
            .collect();
        // Rounding the slope up offsets the truncated product that is added to it.
        row[1] = floor(&coefficients[1], self.fraction_bits - slope_shift) + 1;
        row
    }
}

/// The text of the core's `kernel/tables.rs`.
pub fn source() -> String {
    let mut text = String::from(
        "//! Written by `fmath generate-lut`. Do not edit.\n//!\n//! A row is the polynomial for one segment of x from 0 to 1.\n\nuse super::cubics::Cubics;\nuse super::quadratics::Quadratics;\n",
    );
    for table in &TABLES {
        let (kind, parameters) = match table.shape {
            Shape::Quadratics => ("Quadratics", String::new()),
            Shape::Cubics { slope_shift } => {
                ("Cubics", format!("<{}, {slope_shift}>", table.segments))
            }
        };
        let _ = writeln!(text, "\n/// {}, in Q{}.", table.holds, table.fraction_bits);
        let _ = writeln!(
            text,
            "pub static {}: {kind}{parameters} = {kind}::new([",
            table.name
        );
        for row in table.rows() {
            let _ = writeln!(text, "    {row:?},");
        }
        text.push_str("]);\n");
    }
    text
}

/// The names of the tables in this build that differ from freshly generated ones.
pub fn wrong_tables() -> Vec<&'static str> {
    TABLES
        .iter()
        .filter(|table| table.rows() != (table.compiled)())
        .map(|table| table.name)
        .collect()
}

/// The bytes that the tables take in a build.
pub fn size() -> usize {
    use tables::{ACOS, ATAN, EXP2, LN, RSQRT, SHORT_SQRT, SIN, SQRT};
    size_of_val(&SIN)
        + size_of_val(&ATAN)
        + size_of_val(&ACOS)
        + size_of_val(&SQRT)
        + size_of_val(&SHORT_SQRT)
        + size_of_val(&RSQRT)
        + size_of_val(&EXP2)
        + size_of_val(&LN)
}

#[test]
fn the_tables_are_current_and_small() {
    assert!(
        source() == include_str!("../../../fmath/src/kernel/tables.rs"),
        "run `fmath generate-lut`"
    );
    assert!(size() <= 24_000);
}
