//! Generates the core's lookup tables, in integers only, and checks those compiled in.

mod real;

use std::fmt::Write;
use std::sync::LazyLock;

use fmath::internals::tables;
use num_bigint::BigInt;
use real::{div, int, mul, sqrt};

static TAU: LazyLock<BigInt> = LazyLock::new(|| real::atan(&int(1)) * 8);

type Row = Vec<i64>;

#[derive(Clone, Copy)]
enum Shape {
    Quadratics,
    Cubics {
        slope_shift: u32,
        slope: &'static str,
    },
    /// The value at the start of each segment.
    Values,
}

fn rows_of<const N: usize>(rows: &[[i64; N]]) -> Vec<Row> {
    rows.iter().map(|row| row.to_vec()).collect()
}

fn values_of(values: &[u64]) -> Vec<Row> {
    values.iter().map(|&value| vec![value as i64]).collect()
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

const TABLES: [Table; 10] = [
    Table {
        name: "SIN",
        holds: "sin(x quarter turns)",
        segments: 256,
        fraction_bits: 46,
        shape: Shape::Cubics {
            slope_shift: 0,
            slope: "i64",
        },
        function: |x| real::sin(&(mul(&x, &TAU) / 4)),
        compiled: || rows_of(&tables::SIN.rows()),
    },
    Table {
        name: "ATAN",
        holds: "atan(x) in turns",
        segments: 256,
        fraction_bits: 51,
        shape: Shape::Cubics {
            slope_shift: 9,
            slope: "u32",
        },
        function: |x| div(&real::atan(&x), &TAU),
        compiled: || rows_of(&tables::ATAN.rows()),
    },
    Table {
        name: "ACOS",
        holds: "acos(x) / √(1 - x) in turns",
        segments: 128,
        fraction_bits: 48,
        shape: Shape::Cubics {
            slope_shift: 0,
            slope: "i64",
        },
        function: |x| div(&real::acos(&x), &mul(&sqrt(&(int(1) - x)), &TAU)),
        compiled: || rows_of(&tables::ACOS.rows()),
    },
    Table {
        name: "SQRT",
        holds: "√x from x = 1/4",
        segments: 128,
        fraction_bits: 37,
        shape: Shape::Cubics {
            slope_shift: 0,
            slope: "u32",
        },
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
        holds: "1 / √x + 2^-21 from x = 1/4",
        segments: 128,
        fraction_bits: 30,
        shape: Shape::Quadratics,
        function: |x| {
            if x < int(1) / 4 {
                int(0)
            } else {
                div(&int(1), &sqrt(&x)) + (int(1) >> 21)
            }
        },
        compiled: || rows_of(&tables::RSQRT.rows()),
    },
    Table {
        name: "EXP_QUARTERS",
        holds: "e^(22.5x - 12)",
        segments: 90,
        fraction_bits: 47,
        shape: Shape::Values,
        function: |x| div(&real::exp(&(x * 45 / 2)), &real::exp(&int(12))),
        compiled: || values_of(&tables::EXP_QUARTERS),
    },
    Table {
        name: "EXP_MIDDLE",
        holds: "e^(x / 4) - 1",
        segments: 128,
        fraction_bits: 64,
        shape: Shape::Values,
        function: |x| real::exp(&(x / 4)) - int(1),
        compiled: || values_of(&tables::EXP_MIDDLE),
    },
    Table {
        name: "EXP_FINE",
        holds: "e^(x / 512) - 1",
        segments: 128,
        fraction_bits: 64,
        shape: Shape::Values,
        function: |x| real::exp(&(x / 512)) - int(1),
        compiled: || values_of(&tables::EXP_FINE),
    },
    Table {
        name: "LN",
        holds: "ln(1 + x)",
        segments: 32,
        fraction_bits: 40,
        shape: Shape::Cubics {
            slope_shift: 0,
            slope: "i64",
        },
        function: |x| real::ln(&(int(1) + x)),
        compiled: || rows_of(&tables::LN.rows()),
    },
];

fn upper_root(x: BigInt) -> BigInt {
    if x < int(1) / 4 { int(0) } else { sqrt(&x) }
}

fn floor(value: &BigInt, bits: u32) -> i64 {
    i64::try_from(value >> (real::BITS - bits)).expect("a coefficient fits 64 bits")
}

impl Table {
    fn rows(&self) -> Vec<Row> {
        (0..self.segments)
            .map(|segment| self.fit(segment))
            .collect()
    }

    fn rounded(&self, value: &BigInt) -> i64 {
        floor(
            &(value + (int(1) >> (self.fraction_bits + 1))),
            self.fraction_bits,
        )
    }

    /// The polynomial in u, from 0 to 1 across the segment, through its Chebyshev nodes.
    fn fit(&self, segment: i64) -> Row {
        // Four times the square of each positive node, on a scale from -1 to 1.
        let (squares, middle, slope_shift) = match self.shape {
            Shape::Quadratics => (vec![int(3)], Some(int(0)), 0),
            Shape::Values => {
                let value = (self.function)(int(segment) / self.segments);
                return vec![self.rounded(&value)];
            }
            Shape::Cubics { slope_shift, .. } => (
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

        let mut row: Row = coefficients.iter().map(|c| self.rounded(c)).collect();
        // Rounding the slope up offsets the truncated product that is added to it.
        row[1] = floor(&coefficients[1], self.fraction_bits - slope_shift) + 1;
        row
    }
}

/// The text of the core's `kernel/tables.rs`.
pub fn source() -> String {
    let mut text = String::from(
        "//! Written by `fmath generate-lut`. Do not edit.\n//!\n//! A row is the polynomial for one segment of x from 0 to 1, or the value at its start.\n\nuse super::cubics::Cubics;\nuse super::quadratics::Quadratics;\n",
    );
    for table in &TABLES {
        let segments = table.segments;
        let (kind, open, close) = match table.shape {
            Shape::Quadratics => ("Quadratics".into(), "Quadratics::new([".into(), "])"),
            Shape::Cubics { slope_shift, slope } => (
                format!("Cubics<{segments}, {slope_shift}, {slope}>"),
                format!("Cubics::<_, _, {slope}>::new(["),
                "])",
            ),
            Shape::Values => (format!("[u64; {segments}]"), "[".into(), "]"),
        };
        let _ = writeln!(text, "\n/// {}, in Q{}.", table.holds, table.fraction_bits);
        let _ = writeln!(text, "pub static {}: {kind} = {open}", table.name);
        for row in table.rows() {
            let _ = match row[..] {
                [value] => writeln!(text, "    {value},"),
                _ => writeln!(text, "    {row:?},"),
            };
        }
        let _ = writeln!(text, "{close};");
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
    use tables::{
        ACOS, ATAN, EXP_FINE, EXP_MIDDLE, EXP_QUARTERS, LN, RSQRT, SHORT_SQRT, SIN, SQRT,
    };
    size_of_val(&SIN)
        + size_of_val(&ATAN)
        + size_of_val(&ACOS)
        + size_of_val(&SQRT)
        + size_of_val(&SHORT_SQRT)
        + size_of_val(&RSQRT)
        + size_of_val(&EXP_QUARTERS)
        + size_of_val(&EXP_MIDDLE)
        + size_of_val(&EXP_FINE)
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
