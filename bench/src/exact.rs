//! True values in `f64`, to measure every contender's error against.

use fmath::FQuat;
use glam::DQuat;

pub fn rotation(rotation: FQuat) -> DQuat {
    DQuat::from_array(rotation.to_f64()).normalize()
}

/// glam's own `slerp` is not used, because it takes shortcuts.
pub fn slerp(from: DQuat, to: DQuat, t: f64) -> DQuat {
    let to = if from.dot(to) < 0.0 { -to } else { to };
    let angle = 2.0 * (to - from).length().atan2((to + from).length());
    (from * ((1.0 - t) * angle).sin() + to * (t * angle).sin()) / angle.sin()
}

/// The largest difference between two lists of components.
pub fn apart<const N: usize>(a: [f64; N], b: [f64; N]) -> f64 {
    a.iter()
        .zip(b)
        .map(|(a, b)| (a - b).abs())
        .fold(0.0, f64::max)
}
