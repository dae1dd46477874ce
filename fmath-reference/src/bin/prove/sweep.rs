//! Runs a function of one argument on every input, a block at a time.

use fmath::internals::Estimate;
use fmath_reference::real::Real;

use crate::tally::{self, Tally, UNDECIDED, share_of_margin};

/// Inputs in a block. No function turns round or jumps inside one, except at its very ends.
pub const BLOCK: i64 = 1 << 16;

/// A function of the core, and what to judge it by.
pub struct Sweep<Core, Near, FastPath> {
    /// The least of its 2^32 inputs.
    pub first: i64,
    pub core: Core,
    /// The true value in multiprecision.
    pub exact: fn(i128) -> Real,
    /// For the start of a block, the true value in `f64` by offset into that block.
    pub near: Near,
    /// For an input and its true value: the fast path's estimate, and what that should equal.
    pub fast_path: FastPath,
    /// Whether the function rises (1) or falls (-1) over the block that starts here.
    pub slope: fn(i64) -> i64,
    /// Inputs followed by a jump against the slope.
    pub poles: &'static [i64],
}

impl<Core, Near, InBlock, FastPath> Sweep<Core, Near, FastPath>
where
    Core: Fn(i64) -> i64 + Sync,
    Near: Fn(i64) -> InBlock + Sync,
    InBlock: Fn(f64) -> f64,
    FastPath: Fn(i64, f64) -> Option<(Estimate, f64)> + Sync,
{
    /// Checks every input.
    pub fn run(&self, label: &str) -> Tally {
        let blocks = (1 << 32) / BLOCK as u64;
        tally::run(label, blocks, |block, tally| {
            self.block(self.first + block as i64 * BLOCK, tally)
        })
    }

    fn block(&self, start: i64, tally: &mut Tally) {
        let (near, slope) = ((self.near)(start), (self.slope)(start));
        let last = start + BLOCK - 1;
        let mut margin_used = -1.0;
        let mut previous = (self.core)(self.first.max(start - 1));
        // The step into the block belongs to the slope of the block before.
        let mut slope_into = (self.slope)(self.first.max(start - BLOCK));
        for input in start..start + BLOCK {
            let result = (self.core)(input);
            let truth = near((input - start) as f64);
            let is_clearly_right = (result as f64 - truth).abs() < 0.5 - UNDECIDED;
            // The end of a block is where `near` is least accurate, so it is always audited.
            if !is_clearly_right || input == last {
                self.judge(input, result, truth, tally);
            }
            if let Some((estimate, truth)) = (self.fast_path)(input, truth) {
                let share = share_of_margin(estimate, truth);
                if share > margin_used {
                    margin_used = share;
                }
            }
            if (result - previous) * slope_into < 0 {
                self.step_back(input - 1, tally);
            }
            (previous, slope_into) = (result, slope);
        }
        tally.inputs += BLOCK as u64;
        if margin_used >= 0.0 {
            tally.use_margin(margin_used);
        }
    }

    #[cold]
    fn step_back(&self, after: i64, tally: &mut Tally) {
        if !self.poles.contains(&after) {
            tally.out_of_order += 1;
            tally
                .example
                .get_or_insert_with(|| format!("not monotonic after input {after}"));
        }
    }

    #[cold]
    #[inline(never)]
    fn judge(&self, input: i64, result: i64, truth: f64, tally: &mut Tally) {
        // A plain miss needs no multiprecision, which keeps a run on a broken core short.
        if (result as f64 - truth).abs() > 0.5 + UNDECIDED {
            return tally.fail(|| format!("input {input} gives {result} for {truth}"));
        }
        let exact = (self.exact)(input.into());
        tally.judged_exactly += 1;
        tally.audit(truth, exact.to_f64());
        if exact.round() != result.into() {
            tally.fail(|| format!("input {input} gives {result}, not {}", exact.round()));
        }
    }
}

#[cfg(test)]
mod tests {
    use fmath::Fixed;
    use fmath_reference::elementary;

    use super::*;

    /// Sweeps one block of the square root, with `fault` added to the result for one input.
    fn sqrt_block(faulty_input: i64, fault: i64, estimate_error: i64) -> Tally {
        let sweep = Sweep {
            first: 0,
            core: |x: i64| {
                let root = i64::from(Fixed::from_raw(x as i32).sqrt().raw());
                root + fault * i64::from(x == faulty_input)
            },
            exact: elementary::sqrt,
            near: |start: i64| move |offset: f64| (start as f64 + offset).sqrt() * 256.0,
            fast_path: |_, truth: f64| {
                let value = (truth * 1024.0) as i64 + estimate_error;
                Some((
                    Estimate {
                        value,
                        spare_bits: 10,
                        margin: 8,
                    },
                    truth,
                ))
            },
            slope: |_| 1,
            poles: &[],
        };
        let mut tally = Tally::default();
        sweep.block(faulty_input / BLOCK * BLOCK, &mut tally);
        tally
    }

    /// Its root is 2^-19 raw under a tie, too near for `f64` to be trusted with.
    const NEAR_TIE: i64 = 65537;

    #[test]
    fn a_right_block_passes() {
        assert_eq!(sqrt_block(NEAR_TIE, 0, 0).failure(), None);
    }

    #[test]
    fn the_wrong_side_of_a_near_tie_fails() {
        let tally = sqrt_block(NEAR_TIE, 1, 0);
        assert_eq!(
            tally.failure().unwrap(),
            "input 65537 gives 65537, not 65536"
        );
    }

    #[test]
    fn a_step_backwards_fails() {
        let tally = sqrt_block(1 << 30, 1, 0);
        assert_eq!((tally.wrong, tally.out_of_order), (1, 1));
    }

    #[test]
    fn an_estimate_outside_its_margin_fails() {
        assert!(
            sqrt_block(NEAR_TIE, 0, 10)
                .failure()
                .unwrap()
                .contains("margin")
        );
    }
}
