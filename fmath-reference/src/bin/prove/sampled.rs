//! The functions of several arguments, on random inputs and on inputs built to lie next to a tie.

use std::f64::consts::TAU;

use fastrand::Rng;
use fmath::{Angle, FQuat, FVec2, FVec3, Fixed, internals};
use fmath_reference::real::Real;
use fmath_reference::{elementary, exact, ideal, near_tie};

use crate::tally::{self, Tally, UNDECIDED, share_of_margin};

const RANDOM_INPUTS: u64 = 100_000_000;
const NEAR_TIES: u64 = 1_000_000;
const JOBS: u64 = 1000;
/// A built input counts as next to a tie only within this many raw units of one.
const NEAR: f64 = 1.0 / (1 << 20) as f64;

/// For arguments and their true value, the share of its margin that the fast path uses.
type MarginUsed<const N: usize, const M: usize> = fn([i32; N], [f64; M]) -> f64;

/// A function of `N` raw arguments with `M` results.
pub struct Sampled<const N: usize, const M: usize> {
    core: fn([i32; N]) -> [i64; M],
    /// The true value in `f64`.
    near: fn([f64; N]) -> [f64; M],
    /// The correctly rounded value.
    rounded: fn(&[i128]) -> Vec<i128>,
    /// The true value in multiprecision.
    exact: fn(&[i128]) -> Vec<Real>,
    margin_used: Option<MarginUsed<N, M>>,
    near_tie: fn(&mut Rng) -> [i32; N],
}

impl<const N: usize, const M: usize> Sampled<N, M> {
    /// Checks random inputs: a third each of full range, game scale and any magnitude.
    pub fn random(&self, label: &str) -> Tally {
        tally::run(label, JOBS, |job, tally| {
            let mut rng = Rng::with_seed(job);
            for index in 0..RANDOM_INPUTS / JOBS {
                let arguments = loop {
                    let arguments = std::array::from_fn(|_| {
                        rng.i32(..) >> [0, 6, rng.u32(..32)][index as usize % 3]
                    });
                    if arguments != [0; N] {
                        break arguments;
                    }
                };
                let (results, truth) = self.evaluate(arguments, tally);
                let is_clearly_right =
                    (0..M).all(|i| (results[i] as f64 - truth[i]).abs() < 0.5 - UNDECIDED);
                if !is_clearly_right {
                    self.judge(arguments, results, tally);
                }
            }
        })
    }

    /// Checks built inputs, keeping only those that multiprecision finds next to a tie.
    pub fn near_ties(&self, label: &str) -> Tally {
        tally::run(label, JOBS, |job, tally| {
            let mut rng = Rng::with_seed(job);
            let goal = tally.inputs + NEAR_TIES / JOBS;
            while tally.inputs < goal {
                let arguments = (self.near_tie)(&mut rng);
                let exact = (self.exact)(&arguments.map(i128::from));
                let is_near =
                    |value: &Real| ((value - Real::int(value.floor())).to_f64() - 0.5).abs() < NEAR;
                if exact.iter().any(is_near) {
                    let (results, truth) = self.evaluate(arguments, tally);
                    truth
                        .iter()
                        .zip(&exact)
                        .for_each(|(&truth, exact)| tally.audit(truth, exact.to_f64()));
                    self.judge(arguments, results, tally);
                }
            }
        })
    }

    fn evaluate(&self, arguments: [i32; N], tally: &mut Tally) -> ([i64; M], [f64; M]) {
        let truth = (self.near)(arguments.map(f64::from));
        if let Some(margin_used) = self.margin_used {
            tally.use_margin(margin_used(arguments, truth));
        }
        tally.inputs += 1;
        ((self.core)(arguments), truth)
    }

    fn judge(&self, arguments: [i32; N], results: [i64; M], tally: &mut Tally) {
        let expected = (self.rounded)(&arguments.map(i128::from));
        tally.judged_exactly += 1;
        if expected != results.map(i128::from) {
            tally.fail(|| format!("{arguments:?} gives {results:?}, not {expected:?}"));
        }
    }
}

fn saturated(value: f64) -> f64 {
    value.clamp(i32::MIN.into(), i32::MAX.into())
}

fn norm<const N: usize>(vector: [f64; N]) -> f64 {
    vector.iter().map(|c| c * c).sum::<f64>().sqrt()
}

/// Angles are compared as signed. Half a turn reads as negative, which `f64` leaves undecided.
pub const ATAN2: Sampled<2, 1> = Sampled {
    core: |[y, x]| {
        [Angle::atan2(Fixed::from_raw(y), Fixed::from_raw(x))
            .to_signed()
            .raw()
            .into()]
    },
    near: |[y, x]| [y.atan2(x) * (exact::TURN as f64 / TAU)],
    rounded: |a| vec![exact::wrap_signed(elementary::atan2(a[0], a[1]).round())],
    exact: |a| vec![elementary::atan2(a[0], a[1])],
    margin_used: Some(|[y, x], [truth]| {
        let (height, width) = (y.unsigned_abs(), x.unsigned_abs());
        let quarter_turn = (exact::TURN / 4) as f64;
        let from_an_axis = (truth - (truth / quarter_turn).round() * quarter_turn).abs();
        share_of_margin(
            internals::atan(height.min(width), height.max(width)),
            from_an_axis,
        )
    }),
    near_tie: near_tie::atan2,
};

pub const DIV: Sampled<2, 1> = Sampled {
    core: |[a, b]| [(Fixed::from_raw(a) / Fixed::from_raw(b)).raw().into()],
    near: |[a, b]| [saturated(a * 65536.0 / b)],
    rounded: |a| vec![exact::quotient(a[0] << 16, a[1])],
    exact: |a| vec![Real::ratio(a[0] << 16, a[1])],
    margin_used: None,
    near_tie: near_tie::div,
};

const fn length<const N: usize>(core: fn([i32; N]) -> [i64; 1]) -> Sampled<N, 1> {
    Sampled {
        core,
        near: |vector| [saturated(norm(vector))],
        rounded: |vector| {
            vec![exact::saturate(exact::round_sqrt(exact::dot(
                vector, vector,
            )))]
        },
        exact: |vector| vec![elementary::saturated(ideal::length(&ideal::reals(vector)))],
        margin_used: None,
        near_tie: near_tie::length,
    }
}

pub const LENGTH_2D: Sampled<2, 1> = length(|v| [FVec2::from_raw(v).length().raw().into()]);
pub const LENGTH_3D: Sampled<3, 1> = length(|v| [FVec3::from_raw(v).length().raw().into()]);

const fn normalize<const N: usize>(core: fn([i32; N]) -> [i64; N]) -> Sampled<N, N> {
    Sampled {
        core,
        near: |vector| vector.map(|c| c / norm(vector) * exact::UNIT_ONE as f64),
        rounded: |vector| exact::normalize(vector).expect("the vector is not zero"),
        exact: |vector| ideal::unit(vector).iter().map(|c| c.scaled(30)).collect(),
        margin_used: Some(|vector, truth| {
            // An odd factor gives the path for long vectors the same direction with low bits set.
            let long = internals::normalize_long(vector.map(|c| i64::from(c) * 1_162_261_467));
            let shares = [internals::normalize(vector), long].map(|estimates| {
                (0..N)
                    .map(|i| share_of_margin(estimates[i], truth[i]))
                    .fold(0.0, f64::max)
            });
            shares[0].max(shares[1])
        }),
        near_tie: near_tie::normalize,
    }
}

pub const NORMALIZE_2D: Sampled<2, 2> =
    normalize(|v| FVec2::from_raw(v).normalize().raw().map(i64::from));
pub const NORMALIZE_3D: Sampled<3, 3> =
    normalize(|v| FVec3::from_raw(v).normalize().raw().map(i64::from));
pub const NORMALIZE_4D: Sampled<4, 4> =
    normalize(|q| FQuat::from_raw(q).normalize().raw().map(i64::from));
