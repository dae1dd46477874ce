//! A step among obstacles, which cross in the input.

use fmath::collision::{Body, LevelPlatform, Mover, Obstacles, Step};
use fmath::{FVec3, Transform};

use crate::levels::Handle;
use crate::{input, words};

/// The input holds the mover, the body and the motion, and then each list. A level platform is its
/// handle and its two transforms. It stores the report, and then the body.
#[unsafe(no_mangle)]
extern "C" fn mover_step_among(
    handle: &Handle,
    own_capsule: usize,
    capsules: usize,
    aabbs: usize,
    obbs: usize,
    platforms: usize,
    level_platforms: usize,
) {
    input::with(|mut input| {
        let (mover, mut body, motion): (Mover, Body, FVec3) =
            (input.take(1)[0], input.take(1)[0], input.take(1)[0]);
        let obstacles = Obstacles {
            capsules: input.take(capsules),
            own_capsule: (own_capsule < capsules).then_some(own_capsule),
            aabbs: input.take(aabbs),
            obbs: input.take(obbs),
            platforms: input.take(platforms),
            level_platforms: &[],
        };
        let level_platform = |_| {
            let address = input.take::<u32>(1)[0] as usize;
            // SAFETY: JavaScript writes only the handles of levels that it still holds.
            let level: &Handle = unsafe { &*std::ptr::with_exposed_provenance(address) };
            let [from, to] = input.take::<[Transform; 2]>(1)[0];
            LevelPlatform::new(level, from, to)
        };
        let level_platforms = &Vec::from_iter((0..level_platforms).map(level_platform));
        let step = mover.step_among(
            handle,
            &Obstacles {
                level_platforms,
                ..obstacles
            },
            &mut body,
            motion,
        );
        let mut at = 0;
        words::store::<Step>(step, &mut at);
        words::store::<Body>(body, &mut at);
    });
}
