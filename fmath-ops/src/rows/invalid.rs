//! The operations on rotations again, on rotations that are not valid: peers must agree on damaged
//! state too. `invalid.quat_mul` runs `quat.mul`.

use fmath::FQuat;

use crate::{Cases, Described, Domain, Kind, Operation, Parameter};

const REPEATED: [&str; 17] = [
    "batch.rotate",
    "batch.transform",
    "quat.angle",
    "quat.conjugate",
    "quat.dot",
    "quat.is_same_rotation",
    "quat.mul",
    "quat.neg",
    "quat.nlerp",
    "quat.rotate",
    "quat.rotate_towards",
    "quat.rotate_unit",
    "quat.slerp",
    "quat.slerp_unclamped",
    "quat.to_angle_axis",
    "quat.to_euler",
    "quat.within_angle",
];

pub fn rows(table: &[Operation]) -> Vec<Operation> {
    let spoiled = |&parameter: &Parameter| match parameter.kind == FQuat::TYPE {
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
