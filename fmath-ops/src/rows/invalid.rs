//! The operations on rotations again, on rotations that are not valid: peers must agree on damaged
//! state too. `invalid.quat_mul` runs `quat.mul`.

use fmath::{FQuat, QuatSpring, Transform};

use crate::{Cases, Described, Domain, Kind, Operation, Parameter};

const REPEATED: [&str; 24] = [
    "batch.rotate",
    "batch.transform",
    "quat.angle",
    "quat.conjugate",
    "quat.damp",
    "quat.dot",
    "quat.is_same_rotation",
    "quat.mul",
    "quat.neg",
    "quat.nlerp",
    "quat.nlerp_unclamped",
    "quat.rotate",
    "quat.rotate_towards",
    "quat.rotate_unit",
    "quat.slerp",
    "quat.slerp_unclamped",
    "quat.to_angle_axis",
    "quat.to_euler",
    "quat.within_angle",
    "quat_spring.step",
    "transform.inverse_transform_point",
    "transform.mul",
    "transform.relative_to",
    "transform.transform_point",
];

pub fn rows(table: &[Operation]) -> Vec<Operation> {
    let spoiled = |&parameter: &Parameter| match [FQuat::TYPE, QuatSpring::TYPE, Transform::TYPE]
        .contains(&parameter.kind)
    {
        true => Parameter {
            domain: Domain::Invalid,
            ..parameter
        },
        false => parameter,
    };
    let repeated = table.iter().filter(|row| REPEATED.contains(&row.name));
    repeated
        .map(|row| Operation {
            name: format!("invalid.{}", row.name.replace('.', "_")).leak(),
            parameters: row
                .parameters
                .iter()
                .map(spoiled)
                .collect::<Vec<_>>()
                .leak(),
            variant_of: Some(row.name),
            cases: Cases::Count(if row.kind() == Kind::List { 20 } else { 64 }),
            ..*row
        })
        .collect()
}
