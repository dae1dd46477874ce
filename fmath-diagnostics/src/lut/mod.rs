//! Generates the core's lookup tables, in integers only, and checks those compiled in.

mod real;

use std::fmt::Write;
use std::sync::LazyLock;

use fmath::internals::tables;
use num_bigint::BigInt;
use real::{div, int, mul, sqrt};

static TAU: LazyLock<BigInt> = LazyLock::new(|| real::atan(&int(1)) * 8);
static LN_2: LazyLock<BigInt> = LazyLock::new(|| real::ln(&int(2)));

type Row = [i64; 4];

struct Table {
    name: &'static str,
    holds: &'static str,
    segments: i64,
    fraction_bits: u32,
    slope_shift: u32,
    /// The function, of a position from 0 to 1 across the table.
    function: fn(BigInt) -> BigInt,
    compiled: fn() -> Vec<Row>,
}

const TABLES: [Table; 7] = [
    Table {
        name: "SIN",
        holds: "sin(x quarter turns)",
        segments: 256,
        fraction_bits: 46,
        slope_shift: 0,
        function: |x| real::sin(&(mul(&x, &TAU) / 4)),
        compiled: || tables::SIN.rows().into(),
    },
    Table {
        name: "ATAN",
        holds: "atan(x) in turns",
        segments: 256,
        fraction_bits: 51,
        slope_shift: 9,
        function: |x| div(&real::atan(&x), &TAU),
        compiled: || tables::ATAN.rows().into(),
    },
    Table {
        name: "ACOS",
        holds: "acos(x) / √(1 - x) in turns",
        segments: 128,
        fraction_bits: 48,
        slope_shift: 0,
        function: |x| div(&real::acos(&x), &mul(&sqrt(&(int(1) - x)), &TAU)),
        compiled: || tables::ACOS.rows().into(),
    },
    Table {
        name: "SQRT",
        holds: "√x from x = 1/4",
        segments: 128,
        fraction_bits: 37,
        slope_shift: 0,
        function: |x| if x < int(1) / 4 { int(0) } else { sqrt(&x) },
        compiled: || tables::SQRT.rows().into(),
    },
    Table {
        name: "RSQRT",
        holds: "1 / √x from x = 1/4",
        segments: 64,
        fraction_bits: 32,
        slope_shift: 0,
        function: |x| {
            if x < int(1) / 4 {
                int(0)
            } else {
                div(&int(1), &sqrt(&x))
            }
        },
        compiled: || tables::RSQRT.rows().into(),
    },
    Table {
        name: "EXP2",
        holds: "2^x",
        segments: 64,
        fraction_bits: 44,
        slope_shift: 8,
        function: |x| real::exp(&mul(&x, &LN_2)),
        compiled: || tables::EXP2.rows().into(),
    },
    Table {
        name: "LN",
        holds: "ln(1 + x)",
        segments: 64,
        fraction_bits: 40,
        slope_shift: 0,
        function: |x| real::ln(&(int(1) + x)),
        compiled: || tables::LN.rows().into(),
    },
];

impl Table {
    fn rows(&self) -> Vec<Row> {
        (0..self.segments)
            .map(|segment| self.fit(segment))
            .collect()
    }

    /// The cubic through the segment's Chebyshev nodes. With v from -1 to 1 across the segment they
    /// are ±√(2 ± √2) / 2, and the even part d0 + d2·v² and the odd part (d1 + d3·v²)·v are each a
    /// line in v², through two points. Then v = 2u - 1.
    fn fit(&self, segment: i64) -> Row {
        let at = |v: BigInt| (self.function)((int(2 * segment + 1) + v) / (2 * self.segments));
        let squares = [1, -1].map(|sign| (int(2) + sqrt(&int(2)) * sign) / 4);
        let [(even_outer, odd_outer), (even_inner, odd_inner)] = squares.each_ref().map(|square| {
            let node = sqrt(square);
            let (right, left) = (at(node.clone()), at(-&node));
            ((&right + &left) / 2, div(&(right - left), &node) / 2)
        });
        let line = |outer: BigInt, inner: BigInt| {
            let slope = div(&(outer - &inner), &(&squares[0] - &squares[1]));
            (inner - mul(&slope, &squares[1]), slope)
        };
        let ((d0, d2), (d1, d3)) = (line(even_outer, even_inner), line(odd_outer, odd_inner));
        let c0 = d0 - &d1 + &d2 - &d3;
        let (c1, c2, c3) = (d1 * 2 - &d2 * 4 + &d3 * 6, d2 * 4 - &d3 * 12, d3 * 8);
        let half_units = |value: BigInt, bits: u32| {
            i64::try_from(value >> (real::BITS - bits - 1)).expect("a coefficient fits 64 bits")
        };
        let [c0, c2, c3] = [c0, c2, c3].map(|c| (half_units(c, self.fraction_bits) + 1) >> 1);
        // Rounding the slope up offsets the truncated product that is added to it.
        let c1 = (half_units(c1, self.fraction_bits - self.slope_shift) >> 1) + 1;
        [c0, c1, c2, c3]
    }
}

/// The text of the core's `kernel/tables.rs`.
pub fn source() -> String {
    let mut text = String::from(
        "//! Written by `fmath generate-lut`. Do not edit.\n//!\n//! A row is the cubic for one segment of x from 0 to 1.\n\nuse super::cubics::Cubics;\n",
    );
    for table in &TABLES {
        let Table {
            name,
            holds,
            fraction_bits,
            slope_shift,
            ..
        } = table;
        let rows = table.rows();
        let _ = writeln!(text, "\n/// {holds}, in Q{fraction_bits}.");
        let _ = writeln!(
            text,
            "pub static {name}: Cubics<{}, {slope_shift}> = Cubics::new([",
            rows.len()
        );
        for row in rows {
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
    use tables::{ACOS, ATAN, EXP2, LN, RSQRT, SIN, SQRT};
    size_of_val(&SIN)
        + size_of_val(&ATAN)
        + size_of_val(&ACOS)
        + size_of_val(&SQRT)
        + size_of_val(&RSQRT)
        + size_of_val(&EXP2)
        + size_of_val(&LN)
}
