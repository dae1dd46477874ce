//! Turning, running, jumping and bumping.

use fmath::{Angle, FQuat, FVec3, Fixed, UnitVec3, fixed};

use super::{AGENTS, Agent, DT, Events, Input};

/// The distance from the centre to the wall, in metres.
pub const ARENA_RADIUS: Fixed = fixed!(500);
/// Half an agent's width, in metres.
pub const AGENT_RADIUS: Fixed = fixed!(0.5);

/// The part of the way to its target that an agent turns in a tick.
const TURN_RATE: Fixed = fixed!(0.15);
const ACCELERATION: Fixed = fixed!(55);
/// The part of its ground speed that an agent keeps for the next tick.
const DAMPING: Fixed = fixed!(0.9);
const JUMP_SPEED: Fixed = fixed!(8);
const GRAVITY: Fixed = fixed!(22);

pub(super) fn turn_towards(agent: &mut Agent, target: &Agent) {
    let offset = target.position - agent.position;
    let is_overhead = offset.x == Fixed::ZERO && offset.z == Fixed::ZERO;
    if target.is_alive() && !is_overhead {
        let wanted = FQuat::angle_axis(Angle::atan2(offset.x, offset.z), UnitVec3::UP);
        agent.facing = agent.facing.slerp(wanted, TURN_RATE);
    }
}

pub(super) fn advance(agent: &mut Agent, input: Input, events: &mut Events) {
    let axis = |plus, minus| i32::from(input.holds(plus)) - i32::from(input.holds(minus));
    let stick = FVec3::from_ints(
        axis(Input::RIGHT, Input::LEFT),
        0,
        axis(Input::FORWARD, Input::BACK),
    );
    let velocity = &mut agent.velocity;
    if let Some(direction) = stick.try_normalize() {
        *velocity += agent.facing * (direction * (ACCELERATION * DT));
    }
    // Rounding to nearest would leave a small speed for ever.
    velocity.x = velocity.x.mul_toward_zero(DAMPING);
    velocity.z = velocity.z.mul_toward_zero(DAMPING);

    velocity.y -= GRAVITY * DT;
    if input.holds(Input::JUMP) && agent.position.y <= Fixed::ZERO {
        velocity.y = JUMP_SPEED;
        events.jumps += 1;
    }
    agent.position = inside_wall(agent.position + *velocity * DT);
    if agent.position.y <= Fixed::ZERO {
        (agent.position.y, velocity.y) = (Fixed::ZERO, Fixed::ZERO);
    }
}

pub(super) fn inside_wall(position: FVec3) -> FVec3 {
    let ground = FVec3::new(position.x, Fixed::ZERO, position.z);
    if ground.is_within_distance(FVec3::ZERO, ARENA_RADIUS) {
        return position;
    }
    let ground = ground.clamp_length(ARENA_RADIUS);
    FVec3::new(ground.x, position.y, ground.z)
}

/// Moves each overlapping pair apart along the ground, half each.
pub(super) fn push_apart(agents: &mut [Agent; AGENTS], events: &mut Events) {
    let reach = AGENT_RADIUS * 2;
    for second in 1..AGENTS {
        let (earlier, later) = agents.split_at_mut(second);
        let b = &mut later[0];
        for a in earlier {
            if !(a.position.is_within_distance(b.position, reach) && a.is_alive() && b.is_alive()) {
                continue;
            }
            let offset = b.position - a.position;
            let along_ground = FVec3::new(offset.x, Fixed::ZERO, offset.z);
            let direction = along_ground.try_normalize().unwrap_or(UnitVec3::RIGHT);
            let push = direction * ((reach - offset.length()) * Fixed::HALF);
            a.position = inside_wall(a.position - push);
            b.position = inside_wall(b.position + push);
            events.pushes += 1;
        }
    }
}
