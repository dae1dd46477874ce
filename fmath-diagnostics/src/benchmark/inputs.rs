//! Random game-scale inputs, the same on every device.

use fmath::{Angle, FQuat, FVec3, Fixed, Rng, Unit, fixed};

/// How many inputs each operation gets. With a few thousand, the branch predictor learns them.
pub const COUNT: usize = 65_536;

/// [`COUNT`] values of each kind.
pub struct Inputs {
    /// A coordinate within ±500, and a factor within ±8 that is not 0.
    pub scaled: Vec<(Fixed, Fixed)>,
    /// Two coordinates within ±500.
    pub coordinates: Vec<(Fixed, Fixed)>,
    /// Above 0 and below 500.
    pub distances: Vec<Fixed>,
    /// Within ±10.
    pub exponents: Vec<Fixed>,
    /// Any angle.
    pub angles: Vec<Angle>,
    /// Within ±1.
    pub cosines: Vec<Unit>,
    /// Each coordinate within ±500.
    pub points: Vec<FVec3>,
    /// Each component within ±20.
    pub velocities: Vec<FVec3>,
    /// Two unrelated rotations.
    pub rotations: Vec<(FQuat, FQuat)>,
    /// A rotation and a point.
    pub rotated: Vec<(FQuat, FVec3)>,
    /// Two unrelated rotations and a parameter from 0 to 1.
    pub blends: Vec<(FQuat, FQuat, Fixed)>,
}

fn within(rng: &mut Rng, limit: i32) -> Fixed {
    rng.fixed_range(Fixed::from_int(-limit), Fixed::from_int(limit))
}

fn vector(rng: &mut Rng, limit: i32) -> FVec3 {
    FVec3::new(within(rng, limit), within(rng, limit), within(rng, limit))
}

fn rotation(rng: &mut Rng) -> FQuat {
    FQuat::angle_axis(rng.angle(), rng.direction3())
}

fn draw<T>(seed: u64, value: impl Fn(&mut Rng) -> T) -> Vec<T> {
    let mut rng = Rng::from_seed(seed);
    (0..COUNT).map(|_| value(&mut rng)).collect()
}

impl Default for Inputs {
    fn default() -> Self {
        Self {
            scaled: draw(1, |rng| {
                (within(rng, 500), Fixed::from_raw(within(rng, 8).raw() | 1))
            }),
            coordinates: draw(2, |rng| (within(rng, 500), within(rng, 500))),
            distances: draw(3, |rng| rng.fixed_range(Fixed::EPSILON, fixed!(500))),
            exponents: draw(4, |rng| within(rng, 10)),
            angles: draw(5, Rng::angle),
            cosines: draw(6, |rng| Unit::from_raw(rng.next_u32() as i32 >> 1)),
            points: draw(7, |rng| vector(rng, 500)),
            velocities: draw(8, |rng| vector(rng, 20)),
            rotations: draw(9, |rng| (rotation(rng), rotation(rng))),
            rotated: draw(10, |rng| (rotation(rng), vector(rng, 500))),
            blends: draw(11, |rng| {
                (
                    rotation(rng),
                    rotation(rng),
                    rng.fixed_range(Fixed::ZERO, Fixed::ONE),
                )
            }),
        }
    }
}
