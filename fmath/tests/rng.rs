//! The generator's stream, and the evenness of what is drawn from it.

use fmath::Rng;

#[test]
fn the_stream_is_that_of_the_pcg32_demo() {
    let mut rng = Rng::new(42, 54);
    let published = [
        0xa15c_02b7,
        0x7b47_f409,
        0xba1d_3330,
        0x83d2_f293,
        0xbfa4_784b,
        0xcbed_606e,
    ];
    assert_eq!(published.map(|_| rng.next_u32()), published);
    assert_eq!(Rng::from_seed(42), Rng::new(42, 0));
}

/// Each of three equal bins must be within five standard deviations, 408, of its 10,000.
#[track_caller]
fn assert_even(mut bin: impl FnMut(&mut Rng) -> i64) {
    let (mut rng, mut counts) = (Rng::from_seed(1), [0u32; 3]);
    (0..30_000).for_each(|_| counts[bin(&mut rng) as usize] += 1);
    assert!(
        counts.iter().all(|count| count.abs_diff(10_000) < 408),
        "{counts:?}"
    );
}

#[test]
fn ranges_have_no_modulo_bias() {
    // A plain remainder would land in the first third twice as often.
    assert_even(|rng| i64::from(rng.range(i32::MIN, 1 << 30) >> 30) + 2);
}

#[test]
fn directions_are_uniform_along_each_axis() {
    for axis in 0..3 {
        assert_even(|rng| {
            (i64::from(rng.direction3().raw()[axis]) + (1 << 30)) * 3 / ((1 << 31) + 1)
        });
    }
}

#[test]
fn zeroed_memory_is_a_working_generator() {
    let mut rng = Rng::from_raw([0; 4]);
    assert!((0..20).any(|_| rng.below(3) == 2));
}
