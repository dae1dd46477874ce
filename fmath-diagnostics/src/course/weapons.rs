//! A beam, which is a ray, and a thrown ball, which is a swept sphere.

use bytemuck::Zeroable;
use fmath::collision::{Capsule, Hit, LevelHit, Obb, Ray, Sphere};
use fmath::{Angle, FVec3, Fixed, UnitVec3, fixed};

use super::{AGENTS, Agent, Course, DT, Hits, Input, LEVEL, PROJECTILES, Projectile};

/// In metres.
pub const PROJECTILE_RADIUS: Fixed = fixed!(0.15);

const CHEST: FVec3 = FVec3::new(Fixed::ZERO, fixed!(1.3), Fixed::ZERO);
const COOLDOWN: u32 = 30;
const SPREAD: Angle = Angle::from_degrees(2);
const KNOCKBACK_SPEED: Fixed = fixed!(4);

const BEAM_RANGE: Fixed = fixed!(200);
const BEAM_TICKS: u32 = 6;

/// Half a metre a tick, which is more than the ball and the thinnest wall together.
const PROJECTILE_SPEED: Fixed = fixed!(30);
const PROJECTILE_GRAVITY: Fixed = fixed!(5);
const PROJECTILE_LIFE: u32 = 90;

/// Where a shot ends, and in whom.
struct Impact {
    point: FVec3,
    victim: Option<usize>,
}

impl Agent {
    /// Where its shots start, and what others aim at.
    pub fn chest(&self) -> FVec3 {
        self.body.position + CHEST
    }
}

impl Course {
    pub(super) fn fire(&mut self, inputs: &[Input; AGENTS], platform: Obb) -> Hits {
        let mut hits = Hits::default();
        for (index, input) in inputs.iter().enumerate() {
            let target = self.agents[input.target()].chest();
            let agent = &mut self.agents[index];
            agent.beam = agent.beam.saturating_sub(1);
            agent.cooldown = agent.cooldown.saturating_sub(1);
            if agent.cooldown == 0
                && input.holds(Input::BEAM | Input::THROW)
                && let Some(aim) = (target - agent.chest()).try_normalize()
            {
                agent.cooldown = COOLDOWN;
                let aim = self.world.rng.in_cone(aim, SPREAD);
                if input.holds(Input::BEAM) {
                    self.beam(index, aim, platform, &mut hits);
                } else {
                    self.throw(index, aim);
                }
            }
        }
        hits
    }

    fn beam(&mut self, shooter: usize, aim: UnitVec3, platform: Obb, hits: &mut Hits) {
        let from = self.agents[shooter].chest();
        let ray = Ray::new(from, from + aim * BEAM_RANGE);
        let (level, platform) = (LEVEL.cast_ray(ray), ray.cast(platform));
        let impact = self.first_impact(shooter, level, platform, |agent| ray.cast(agent));
        let agent = &mut self.agents[shooter];
        agent.beam = BEAM_TICKS;
        agent.beam_end = impact.as_ref().map_or(ray.to, |impact| impact.point);
        if let Some(impact) = impact {
            self.land(impact, shooter, aim.into(), hits);
        }
    }

    fn throw(&mut self, owner: usize, aim: UnitVec3) {
        if let Some(slot) = self.projectiles.iter_mut().find(|slot| slot.life == 0) {
            *slot = Projectile {
                position: self.agents[owner].chest(),
                velocity: aim * PROJECTILE_SPEED,
                owner: owner as u32,
                life: PROJECTILE_LIFE,
            };
        }
    }

    pub(super) fn move_projectiles(&mut self, platform: Obb) -> Hits {
        let mut hits = Hits::default();
        for slot in 0..PROJECTILES {
            let mut projectile = self.projectiles[slot];
            if projectile.life == 0 {
                continue;
            }
            projectile.velocity.y -= PROJECTILE_GRAVITY * DT;
            let ball = Sphere::new(projectile.position, PROJECTILE_RADIUS);
            let (owner, motion) = (projectile.owner as usize, projectile.velocity * DT);
            let (level, platform) = (LEVEL.cast_sphere(ball, motion), ball.cast(motion, platform));
            let impact =
                self.first_impact(owner, level, platform, |agent| ball.cast(motion, agent));
            projectile.position += motion;
            projectile.life -= 1;
            if let Some(impact) = impact {
                self.land(impact, owner, motion, &mut hits);
                projectile.life = 0;
            }
            // A free slot is all zeros, so that equal games are equal byte for byte.
            self.projectiles[slot] = match projectile.life {
                0 => Projectile::zeroed(),
                _ => projectile,
            };
        }
        hits
    }

    /// The nearest of all that a shot meets. It starts inside its shooter, who is left out.
    fn first_impact(
        &self,
        shooter: usize,
        level: Option<LevelHit>,
        platform: Option<Hit>,
        cast: impl Fn(Capsule) -> Option<Hit>,
    ) -> Option<Impact> {
        let level = level.map(|hit| (hit.fraction, hit.point, None));
        let platform = platform.map(|hit| (hit.fraction, hit.point, None));
        let others = (0..AGENTS).filter(|&index| index != shooter);
        let agents = others.filter_map(|index| {
            let hit = cast(self.agents[index].capsule())?;
            Some((hit.fraction, hit.point, Some(index)))
        });
        // Of equals, `min_by_key` takes the first, so a tie goes the same way on every peer.
        let all = level.into_iter().chain(platform).chain(agents);
        let (_, point, victim) = all.min_by_key(|&(fraction, ..)| fraction)?;
        Some(Impact { point, victim })
    }

    /// A hit scores, and shoves its victim along the ground.
    fn land(&mut self, impact: Impact, shooter: usize, heading: FVec3, hits: &mut Hits) {
        let Some(victim) = impact.victim else {
            hits.scenery += 1;
            return;
        };
        hits.agents += 1;
        if let Some(away) = heading.with_y(Fixed::ZERO).try_normalize() {
            self.agents[victim].velocity += away * KNOCKBACK_SPEED;
        }
        if let Some(shooter) = self.agents.get_mut(shooter) {
            shooter.score = shooter.score.wrapping_add(1);
        }
    }
}
