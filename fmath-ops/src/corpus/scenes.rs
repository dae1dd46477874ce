//! Draws shapes that lie together. On a small lattice many touch exactly, or are parallel or
//! collapsed, and a nudge of 1 raw makes those miss by a hair. No collision code is used.

use fmath::collision::Obb;
use fmath::{FVec3, Fixed};

use super::inputs::Inputs;
use crate::{Described, Domain, Operation, Shape, Type};

struct Scene<'a> {
    inputs: &'a mut Inputs,
    origin: [i128; 3],
    /// The lattice's spacing, and how far a coordinate may lie off it.
    spacing: i128,
    jitter: i128,
}

/// The arguments of one case.
pub fn case(inputs: &mut Inputs, operation: &Operation) -> Vec<i128> {
    let far = inputs.pick(&[0, 0, 0, 450 << 16, 28_000 << 16]);
    let spacing = inputs.pick(&[
        1,
        40,
        1 << 12,
        1 << 15,
        1 << 16,
        20 << 16,
        1000 << 16,
        10_000 << 16,
    ]);
    let mut scene = Scene {
        origin: [0; 3].map(|_| far * inputs.within(1)),
        jitter: inputs.pick(&[0, 0, 1, spacing / 2]),
        spacing,
        inputs,
    };
    let parameters = operation.parameters.iter();
    parameters
        .flat_map(|parameter| scene.value(parameter.kind, parameter.domain))
        .collect()
}

impl Scene<'_> {
    fn coordinate(&mut self, origin: i128, steps: i128) -> i128 {
        let number = origin + steps * self.spacing + self.inputs.within(self.jitter);
        number.clamp(i32::MIN.into(), i32::MAX.into())
    }

    fn vector(&mut self, origin: [i128; 3], reach: i128) -> Vec<i128> {
        // Many lie in one of the axes' planes, where faces are flat and rays run along them.
        let flat = self.inputs.within(3) + 3;
        let component = |axis: usize| {
            let steps = if axis as i128 == flat {
                0
            } else {
                self.inputs.within(reach)
            };
            self.coordinate(origin[axis], steps)
        };
        [0, 1, 2].map(component).into()
    }

    fn size(&mut self) -> i128 {
        let steps = self.inputs.pick(&[0, 1, 1, 2, 3]);
        self.coordinate(0, steps)
    }

    fn value(&mut self, kind: &'static Type, domain: Domain) -> Vec<i128> {
        match kind.shape {
            _ if kind == FVec3::TYPE && domain == Domain::Offset => self.vector([0; 3], 6),
            _ if kind == FVec3::TYPE => self.vector(self.origin, 2),
            _ if kind == Fixed::TYPE => vec![self.size()],
            Shape::Struct([center, _, rotation]) if kind == Obb::TYPE => {
                let half_extents = [0; 3].map(|_| self.size()).into();
                [
                    self.value(center.kind, domain),
                    half_extents,
                    self.value(rotation.kind, domain),
                ]
                .concat()
            }
            Shape::Struct(fields) if !kind.is_unit_length() => fields
                .iter()
                .flat_map(|field| self.value(field.kind, domain))
                .collect(),
            Shape::List(item) => {
                let count = self.inputs.pick(&[1, 3, 6, 12]);
                std::iter::once(count)
                    .chain((0..count).flat_map(|_| self.value(item, domain)))
                    .collect()
            }
            _ if kind == u32::TYPE => vec![self.inputs.pick(&[0, 0, 1, 5])],
            Shape::Array(item, length) => {
                (0..length).flat_map(|_| self.value(item, domain)).collect()
            }
            _ => self.inputs.value(kind, domain),
        }
    }
}
