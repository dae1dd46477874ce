//! `from_fn` and `map` for one to four components, always inlined and unrolled.
//!
//! The standard ones are loops behind a call. With a longer body they stay so, and the components go
//! through memory. And a pair that crosses a call is packed into one integer, which outlives inlining.

/// The array of `component(0)`, `component(1)` and so on.
#[inline(always)]
pub fn build<T: Copy, const N: usize>(component: impl Fn(usize) -> T) -> [T; N] {
    const { assert!(N <= 4) };
    let mut array = [component(0); N];
    if N > 1 {
        array[1] = component(1);
    }
    if N > 2 {
        array[2] = component(2);
    }
    if N > 3 {
        array[3] = component(3);
    }
    array
}

pub trait Each<T, const N: usize> {
    /// The array of `function` of each component.
    fn each<U: Copy>(self, function: impl Fn(T) -> U) -> [U; N];
}

impl<T: Copy, const N: usize> Each<T, N> for [T; N] {
    #[inline(always)]
    fn each<U: Copy>(self, function: impl Fn(T) -> U) -> [U; N] {
        build(
            #[inline(always)]
            |i| function(self[i]),
        )
    }
}
