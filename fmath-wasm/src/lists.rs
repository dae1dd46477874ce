//! Operations on one whole list, which lies in the scratch memory.

use bytemuck::must_cast_slice_mut;
use fmath::Rng;

use crate::scratch;
use crate::words::store;

/// If there is an index, stores it and then the generator.
#[unsafe(no_mangle)]
extern "C" fn rng_weighted_index(a: u32, b: u32, c: u32, d: u32, count: usize) -> bool {
    let (mut rng, mut at) = (Rng::from_raw([a, b, c, d]), 0);
    let index = scratch::with(|scratch| {
        let weights: &[u32] = must_cast_slice_mut(&mut scratch.words);
        rng.weighted_index(weights.get(..count)?)
    });
    store::<u32>(index.unwrap_or(0) as u32, &mut at);
    store::<Rng>(rng, &mut at);
    index.is_some()
}
