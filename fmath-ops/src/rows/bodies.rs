//! The rows for making and reading what the mover takes and gives.

use crate::prelude::*;

operations! {
    "mover.create"(radius: Fixed, height: Fixed) -> Mover = Mover::new;
    "mover.capsule"(mover: Mover, position: FVec3) -> Capsule = Mover::capsule => mover.capsule(position);
    "body.at"(feet: FVec3) -> Body = Body::at;
    "body.is_grounded"(body: Body as AnyBits) -> bool = Body::is_grounded => body.is_grounded();
    "platform.obb"(platform: Platform) -> Obb = Platform::obb => platform.obb();
    "step.is_grounded"(step: Step as AnyBits) -> bool = Step::is_grounded => step.is_grounded();
    "step.hit_wall"(step: Step as AnyBits) -> bool = Step::hit_wall => step.hit_wall();
    "step.hit_ceiling"(step: Step as AnyBits) -> bool = Step::hit_ceiling => step.hit_ceiling();
    "step.is_stuck"(step: Step as AnyBits) -> bool = Step::is_stuck => step.is_stuck();
}
