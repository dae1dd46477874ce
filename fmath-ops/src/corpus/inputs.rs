//! Draws arguments: edges, ties, game-scale and full-range values, and pairs that nearly coincide.
//!
//! Of the core it uses only the generator and normalization, whose results mathematics defines.

use std::array::from_fn;

use fmath::{FQuat, FVec2, FVec3, Rng};

use crate::{Operation, Type};

const MIN: i64 = i32::MIN as i64;
const MAX: i64 = i32::MAX as i64;
const FIXED_ONE: i64 = 1 << 16;
const UNIT_ONE: i64 = 1 << 30;

pub struct Inputs(pub Rng);

/// The kinds of magnitude. The components of a vector mostly share one.
#[derive(Clone, Copy)]
enum Scale {
    Edge,
    FewRaw,
    /// Multiples of a half, a quarter and so on, whose products and quotients land on ties.
    Dyadic,
    NearOne,
    Speed,
    Position,
    AnyMagnitude,
    FullRange,
}

impl Inputs {
    /// The arguments of one case. Lists get `list_length` items.
    pub fn case(&mut self, operation: &Operation, list_length: usize) -> Vec<i64> {
        let mut case = Vec::new();
        let mut previous: Option<(Type, Vec<i64>)> = None;
        for &(name, kind) in &operation.parameters {
            let value = match (&previous, kind) {
                (_, Type::List(&item)) => {
                    let items = (0..list_length).flat_map(|_| self.value(item, name));
                    std::iter::once(list_length as i64).chain(items).collect()
                }
                (Some((same, earlier)), _) if *same == kind && self.one_in(4) => {
                    self.relative(kind, earlier)
                }
                _ => self.value(kind, name),
            };
            case.extend(&value);
            previous = Some((kind, value));
        }
        case
    }

    fn value(&mut self, kind: Type, name: &str) -> Vec<i64> {
        match (kind, name) {
            (Type::Fixed, "t" | "probability" | "dt") if !self.one_in(8) => {
                vec![self.within(FIXED_ONE * 5 / 8) + FIXED_ONE / 2]
            }
            (Type::Fixed, "step" | "radius" | "length" | "tolerance") if !self.one_in(8) => {
                vec![self.words(1)[0].abs().min(MAX)]
            }
            (Type::Int, _) if self.one_in(2) => vec![self.within(400)],
            (Type::Unit, _) if self.one_in(2) => vec![self.within(UNIT_ONE)],
            (Type::Unit, _) if self.one_in(2) => {
                vec![self.pick(&[-UNIT_ONE, UNIT_ONE]) + self.any_magnitude() / 64]
            }
            (Type::Int | Type::Fixed | Type::Unit, _) => self.words(1),
            (Type::Uint, _) => vec![self.words(1)[0] & 0xffff_ffff],
            (Type::Angle, _) => vec![self.angle().into()],
            (Type::AngleDelta, _) => vec![(self.angle() as i32).into()],
            (Type::Vec2, _) => self.words(2),
            (Type::Vec3, _) => self.words(3),
            (Type::Unit2, _) => self.direction(2, name == "any"),
            (Type::Unit3, _) => self.direction(3, name == "any"),
            (Type::Quat, _) => self.direction(4, name == "any"),
            (Type::Rng, _) => (0..4).map(|_| self.0.next_u32().into()).collect(),
            (Type::Text, _) => self.decimal().bytes().map(i64::from).collect(),
            (Type::Wide | Type::Bool | Type::WideVec3 | Type::List(_), _) => {
                unreachable!("{kind} is never an argument")
            }
        }
    }

    /// A value equal or opposite to an earlier argument, or nearly so.
    fn relative(&mut self, kind: Type, earlier: &[i64]) -> Vec<i64> {
        let (sign, spread) = (
            self.pick(&[1, 1, -1]),
            self.pick(&[0, 1, 4, 1 << 10, 1 << 20]),
        );
        let near: Vec<_> = earlier
            .iter()
            .map(|&c| sign * c + self.within(spread))
            .collect();
        let clamped = || near.iter().map(|&c| c.clamp(MIN, MAX)).collect::<Vec<_>>();
        match kind {
            Type::Angle | Type::Uint => vec![near[0] & 0xffff_ffff],
            Type::Unit2 | Type::Unit3 | Type::Quat if spread > 0 => normalized(&clamped()),
            _ => clamped(),
        }
    }

    fn words(&mut self, count: usize) -> Vec<i64> {
        let shared = self.scale();
        (0..count)
            .map(|_| {
                let scale = if self.one_in(6) { self.scale() } else { shared };
                self.word(scale)
            })
            .collect()
    }

    fn scale(&mut self) -> Scale {
        use Scale::*;
        self.pick(&[
            Edge,
            FewRaw,
            Dyadic,
            NearOne,
            Speed,
            Speed,
            Position,
            Position,
            AnyMagnitude,
            FullRange,
        ])
    }

    fn word(&mut self, scale: Scale) -> i64 {
        match scale {
            Scale::Edge => self.pick(&[
                0,
                0,
                1,
                -1,
                FIXED_ONE,
                -FIXED_ONE,
                UNIT_ONE,
                -UNIT_ONE,
                MIN,
                MIN + 1,
                MAX,
                MAX - 1,
            ]),
            Scale::FewRaw => self.within(9),
            Scale::Dyadic => self.within(9) << self.pick(&[13, 14, 15, 15, 16, 17]),
            Scale::NearOne => self.within(2 * FIXED_ONE),
            Scale::Speed => self.within(12 * FIXED_ONE),
            Scale::Position => self.within(500 * FIXED_ONE),
            Scale::AnyMagnitude => self.any_magnitude(),
            Scale::FullRange => (self.0.next_u32() as i32).into(),
        }
    }

    fn angle(&mut self) -> u32 {
        let eighths = self.0.below(8) << 29;
        match self.0.below(6) {
            0 => eighths.wrapping_add(self.within(2) as u32),
            1 => eighths.wrapping_add(self.any_magnitude() as u32),
            2 => self.any_magnitude().unsigned_abs() as u32,
            _ => self.0.next_u32(),
        }
    }

    /// A valid direction or rotation or, if `any` bits will do, often one that is not.
    fn direction(&mut self, count: usize, any: bool) -> Vec<i64> {
        let words = self.words(count);
        if any && self.one_in(3) {
            return words;
        }
        let exact = normalized(&words);
        let nudged: Vec<_> = exact.iter().map(|&c| c + self.within(2)).collect();
        let is_valid =
            (nudged.iter().map(|c| c * c).sum::<i64>() - UNIT_ONE * UNIT_ONE).abs() <= 1 << 32;
        if (any || is_valid) && self.one_in(3) {
            nudged
        } else {
            exact
        }
    }

    fn decimal(&mut self) -> String {
        if self.one_in(12) {
            return self
                .pick(&[
                    "-", ".", "1e", "1,5", "0x10", "1.2.3", "inf", "1e99999", "0e99999",
                    "1e-99999", "-0", "-2", "2",
                ])
                .into();
        }
        let [whole, fraction] = [3, 14].map(|most| {
            let count = self.0.below(most) * self.pick(&[1, 1, 2]);
            (0..count)
                .map(|_| self.0.below(10).to_string())
                .collect::<String>()
        });
        let exponent = if self.one_in(4) {
            format!("e{}", self.within(5))
        } else {
            String::new()
        };
        format!(
            "{}{whole}.{fraction}{exponent}",
            self.pick(&["", "", "-", "+"])
        )
    }

    fn any_magnitude(&mut self) -> i64 {
        i64::from(self.0.next_u32() as i32) >> self.0.below(31)
    }

    fn within(&mut self, limit: i64) -> i64 {
        i64::from(self.0.below((2 * limit + 1) as u32)) - limit
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.0.below(count) == 0
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.below(choices.len() as u32) as usize]
    }
}

fn normalized(words: &[i64]) -> Vec<i64> {
    let word = |i: usize| words[i] as i32;
    let unit: Vec<i32> = match words.len() {
        2 => FVec2::from_raw(from_fn(word))
            .try_normalize()
            .unwrap_or_default()
            .raw()
            .into(),
        3 => FVec3::from_raw(from_fn(word))
            .try_normalize()
            .unwrap_or_default()
            .raw()
            .into(),
        _ => FQuat::from_raw(from_fn(word))
            .try_normalize()
            .unwrap_or_default()
            .raw()
            .into(),
    };
    unit.into_iter().map(i64::from).collect()
}
