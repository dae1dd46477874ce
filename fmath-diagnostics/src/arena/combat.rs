//! Melee, projectiles and death.

use bytemuck::Zeroable;
use fmath::{Angle, FVec3, Fixed, UnitVec3, fixed};

use super::{AGENTS, Agent, Arena, DT, Events, Input, PROJECTILES, Projectile};

/// An agent's health when it spawns.
pub const MAX_HEALTH: Fixed = fixed!(100);
/// How far a swing reaches, in metres.
pub const MELEE_RANGE: Fixed = fixed!(2.5);
/// How far to each side of the facing a swing reaches.
pub const MELEE_HALF_ANGLE: Angle = Angle::from_degrees(45);

const MELEE_DAMAGE: Fixed = fixed!(14);
const MELEE_COOLDOWN: u32 = 36;
const SWING_TICKS: u32 = 10;
const KNOCKBACK_SPEED: Fixed = fixed!(9);

const PROJECTILE_DAMAGE: Fixed = fixed!(8);
const PROJECTILE_COOLDOWN: u32 = 45;
const PROJECTILE_SPEED: Fixed = fixed!(30);
const PROJECTILE_LIFE: u32 = 70;
/// More than half of a projectile's step, so that none passes through an agent.
const PROJECTILE_REACH: Fixed = fixed!(0.8);
const CHEST: FVec3 = FVec3::from_ints(0, 1, 0);

const RESPAWN_TICKS: u32 = 120;

impl Arena {
    pub(super) fn attack(&mut self, index: usize, input: Input, events: &mut Events) {
        let agent = &mut self.agents[index];
        agent.swing = agent.swing.saturating_sub(1);
        agent.cooldown = agent.cooldown.saturating_sub(1);
        if !agent.is_alive() || agent.cooldown > 0 {
            return;
        }
        if input.holds(Input::SHOOT) {
            self.shoot(index);
        } else if input.holds(Input::MELEE) {
            self.swing(index, events);
        }
    }

    fn swing(&mut self, index: usize, events: &mut Events) {
        let agent = &mut self.agents[index];
        (agent.cooldown, agent.swing) = (MELEE_COOLDOWN, SWING_TICKS);
        let (position, forward) = (agent.position, agent.facing * UnitVec3::FORWARD);
        for victim in (0..AGENTS).filter(|&victim| victim != index) {
            let other = &mut self.agents[victim];
            if other.is_alive()
                && position.is_within_distance(other.position, MELEE_RANGE)
                && let Some(direction) = (other.position - position).try_normalize()
                && forward.is_within_angle(direction, MELEE_HALF_ANGLE)
            {
                other.velocity += direction * KNOCKBACK_SPEED;
                events.melee_hits += 1;
                self.hurt(victim, index, MELEE_DAMAGE, events);
            }
        }
    }

    fn shoot(&mut self, index: usize) {
        let agent = &mut self.agents[index];
        if let Some(slot) = self.projectiles.iter_mut().find(|slot| slot.life == 0) {
            agent.cooldown = PROJECTILE_COOLDOWN;
            *slot = Projectile {
                position: agent.position + CHEST,
                velocity: agent.facing * UnitVec3::FORWARD * PROJECTILE_SPEED,
                owner: index as u32,
                life: PROJECTILE_LIFE,
            };
        }
    }

    pub(super) fn advance_projectiles(&mut self, events: &mut Events) {
        for slot in 0..PROJECTILES {
            let projectile = &mut self.projectiles[slot];
            if projectile.life == 0 {
                continue;
            }
            projectile.position += projectile.velocity * DT;
            projectile.life -= 1;
            let (at_feet, owner) = (projectile.position - CHEST, projectile.owner as usize);
            let is_hit = |&(index, agent): &(usize, &Agent)| {
                agent.position.is_within_distance(at_feet, PROJECTILE_REACH)
                    && agent.is_alive()
                    && index != owner
            };
            let victim = self.agents.iter().enumerate().find(is_hit).map(|hit| hit.0);
            if victim.is_some() || projectile.life == 0 {
                // A free slot is all zeros, so that equal games are equal byte for byte.
                *projectile = Projectile::zeroed();
            }
            if let Some(victim) = victim {
                events.projectile_hits += 1;
                self.hurt(victim, owner, PROJECTILE_DAMAGE, events);
            }
        }
    }

    fn hurt(&mut self, victim: usize, attacker: usize, damage: Fixed, events: &mut Events) {
        let agent = &mut self.agents[victim];
        agent.health -= damage * self.world.rng.fixed_range(fixed!(0.75), fixed!(1.25));
        if agent.health > Fixed::ZERO {
            return;
        }
        (agent.health, agent.velocity) = (Fixed::ZERO, FVec3::ZERO);
        agent.respawn = RESPAWN_TICKS;
        self.world.deaths = self.world.deaths.wrapping_add(1);
        events.deaths += 1;
        if let Some(attacker) = self.agents.get_mut(attacker) {
            attacker.score = attacker.score.wrapping_add(1);
        }
    }
}
