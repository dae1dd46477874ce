//! Draws a step of the mover: a body on or near a floor, heading for a ledge, a wall or obstacles.
//! No collision code is used.

use fmath::{Angle, FQuat};

use super::inputs::Inputs;
use crate::{Described, Domain, Operation};

/// Nearly a centimetre, in raw units.
const CM: i128 = 655;
const ONE: i128 = 1 << 30;

/// A point that is written in centimetres ahead of, above and beside the body.
struct Site {
    origin: [i128; 3],
    /// The way ahead, as x and z in fifths.
    ahead: [i128; 2],
}

impl Site {
    fn vector(&self, [ahead, up, aside]: [i128; 3]) -> [i128; 3] {
        let [x, z] = self.ahead;
        [
            (ahead * x - aside * z) * CM / 5,
            up * CM,
            (ahead * z + aside * x) * CM / 5,
        ]
    }

    fn points<const N: usize>(&self, points: [[i128; 3]; N]) -> Vec<i128> {
        let placed = points.map(|point| [0, 1, 2].map(|i| self.origin[i] + self.vector(point)[i]));
        placed.as_flattened().into()
    }
}

/// The arguments of one case.
pub fn case(inputs: &mut Inputs, operation: &Operation) -> Vec<i128> {
    let far = inputs.pick(&[0, 450 << 16, 28_000 << 16]);
    let site = Site {
        origin: [0; 3].map(|_| far * inputs.within(1)),
        ahead: inputs.pick(&[[5, 0], [0, -5], [3, 4], [-4, 3]]),
    };
    let max_slope = Angle::from_degrees(inputs.pick(&[0, 30, 45, 45, 60]))
        .raw()
        .into();
    let mover = [
        inputs.pick(&[20, 40, 40]) * CM,
        180 * CM,
        inputs.pick(&[0, 30, 30, 50]) * CM,
        max_slope,
    ];
    let (lift, ground_kind) =
        inputs.pick(&[(8, 1), (8, 1), (8, 0), (0, 0), (-9000, 0), (30_000, 0)]);
    let [x, y, z] = site.origin;
    let body = [x, y + lift, z, 0, ONE, 0, -lift * ground_kind, ground_kind];
    let length = inputs.pick(&[0, 4, 30, 30, 70, 70, 900]);
    let motion = site.vector([
        length,
        inputs.pick(&[0, -1, -1, -1, -80, 20]),
        inputs.within(length / 2),
    ]);
    let tilt = inputs.pick(&[0, 0, 0, 0, 300, -500, 1500]);
    let floor = site.points([
        [-1000, -tilt, -2000],
        [2000, 2 * tilt, 0],
        [-1000, -tilt, 2000],
    ]);
    let others = if operation.name.contains("among") {
        obstacles(inputs, &site)
    } else {
        ledge_and_wall(inputs, &site)
    };
    [&mover[..], &body, &motion, &floor, &others].concat()
}

fn ledge_and_wall(inputs: &mut Inputs, site: &Site) -> Vec<i128> {
    let (foot, top) = (
        inputs.pick(&[41, 55]),
        inputs.pick(&[5, 20, 30, 31, 50, 300]),
    );
    let crest = foot + inputs.pick(&[0, 0, top / 2]);
    let (lean, closing) = (inputs.pick(&[0, 0, 400, -400]), inputs.pick(&[0, 200, 600]));
    site.points([
        [crest, top, -900],
        [crest, top, 900],
        [2 * foot - crest, -top, 0],
        [crest, top, -900],
        [crest, top, 900],
        [2000, top, 0],
        [-900, 0, 50 + closing],
        [900, 0, 50 - closing],
        [0, 600, 50 + lean],
    ])
}

fn obstacles(inputs: &mut Inputs, site: &Site) -> Vec<i128> {
    let mut near = |up: i128| {
        [
            inputs.pick(&[70, 120, 900]),
            up + inputs.within(20),
            inputs.within(120),
        ]
    };
    let ([x, y, z], [low, _, side], turned) = (near(40), near(0), near(20));
    let capsule = [site.points([[x, y, z], [x, y + 100, z]]), vec![25 * CM]].concat();
    let aabb = site.points([
        [low, -10, side],
        [low + 90, inputs.pick(&[20, 200]), side + 70],
    ]);
    let obb = [
        site.points([turned]),
        vec![20 * CM; 3],
        inputs.value(FQuat::TYPE, Domain::Valid),
    ]
    .concat();
    // The platform bears the body, or comes at it from behind. It may turn by 3.6°.
    let ([x, y], half) = inputs.pick(&[([30, -20], [90, 20, 90]), ([-70, 90], [5, 90, 5])]);
    let shift = [inputs.pick(&[0, 10, 60]), inputs.pick(&[0, 5, -5]), 0];
    let turn = inputs.pick(&[[0, 0, 0, ONE], [0, 1 << 25, 0, 1_073_217_408]]);
    let platform = [
        half.map(|c| c * CM).into(),
        site.points([[x, y, 0]]),
        vec![0, 0, 0, ONE],
        site.points([[x + shift[0], y + shift[1], 0]]),
        turn.into(),
    ];
    [capsule, aabb, obb, platform.concat()].concat()
}
