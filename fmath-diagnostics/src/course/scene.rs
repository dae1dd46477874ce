//! The course in the shape that a viewer draws. Values are raw, as in the npm package.

use fmath::Transform;
use serde::Serialize;

use super::{Course, MOVER, Mesh, ORIGIN, PLATFORM_PERIOD, PROJECTILE_RADIUS, platform};
use crate::arena::{ProjectileScene, Xyz, Xyzw};
use crate::game::Game;
use crate::trace::StateHash;

/// What is the same in every game on the course.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CourseLayout {
    /// The `game` of its traces, which has the mover's revision.
    pub game: String,
    /// The middle of the yard's floor.
    #[cfg_attr(feature = "typescript", ts(type = "FVec3"))]
    pub origin: Xyz,
    /// The level's vertices, as raw x, y and z in turn.
    pub vertices: Vec<i32>,
    /// Three indices of vertices for each triangle.
    pub triangles: Vec<u32>,
    /// For each triangle: 1 floor, 2 wall, 4 deck, 8 stairs, 16 ramp, 32 too steep to climb.
    pub tags: Vec<u32>,
    /// Half the platform's size.
    #[cfg_attr(feature = "typescript", ts(type = "FVec3"))]
    pub platform_half_extents: Xyz,
    /// Where the platform is at each tick from 0. The path then repeats.
    pub platform_path: Vec<Pose>,
    /// Of an agent's capsule.
    #[cfg_attr(feature = "typescript", ts(type = "Fixed"))]
    pub agent_radius: i32,
    /// From its feet to the top of its head.
    #[cfg_attr(feature = "typescript", ts(type = "Fixed"))]
    pub agent_height: i32,
    /// Of a ball.
    #[cfg_attr(feature = "typescript", ts(type = "Fixed"))]
    pub projectile_radius: i32,
}

/// A raw `Transform`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Pose {
    /// Of the centre.
    #[cfg_attr(feature = "typescript", ts(type = "FVec3"))]
    pub position: Xyz,
    /// About the centre.
    #[cfg_attr(feature = "typescript", ts(type = "FQuat"))]
    pub rotation: Xyzw,
}

/// Everything that moves on the course, at one tick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CourseScene {
    /// The state's hash.
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub hash: StateHash,
    /// Where the platform is.
    pub platform: Pose,
    /// All eight.
    pub agents: Vec<CourseAgent>,
    /// Those in flight.
    pub projectiles: Vec<ProjectileScene>,
}

/// An agent of the course, to draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CourseAgent {
    /// Of its feet.
    #[cfg_attr(feature = "typescript", ts(type = "FVec3"))]
    pub position: Xyz,
    /// Turns +Z to where it looks.
    #[cfg_attr(feature = "typescript", ts(type = "FQuat"))]
    pub facing: Xyzw,
    /// Whether it stands on something.
    pub grounded: bool,
    /// The two ends of its beam, while that shows.
    #[cfg_attr(feature = "typescript", ts(type = "[FVec3, FVec3] | null"))]
    pub beam: Option<[Xyz; 2]>,
    /// Its hits.
    pub score: u32,
}

impl From<Transform> for Pose {
    fn from(transform: Transform) -> Self {
        Self {
            position: transform.position.into(),
            rotation: transform.rotation.into(),
        }
    }
}

impl Course {
    /// The level, the platform's path and the sizes of things.
    pub fn layout() -> CourseLayout {
        let mesh = Mesh::of_course();
        let path = (0..PLATFORM_PERIOD).map(|tick| platform(tick).to.into());
        CourseLayout {
            game: Self::name(),
            origin: ORIGIN.into(),
            vertices: bytemuck::cast_slice(&mesh.vertices).to_vec(),
            triangles: mesh.triangles.into_flattened(),
            tags: mesh.tags,
            platform_half_extents: platform(0).half_extents.into(),
            platform_path: path.collect(),
            agent_radius: MOVER.radius.raw(),
            agent_height: MOVER.height.raw(),
            projectile_radius: PROJECTILE_RADIUS.raw(),
        }
    }

    /// This state, to draw.
    pub fn scene(&self) -> CourseScene {
        let agents = self.agents.iter().map(|agent| CourseAgent {
            position: agent.body.position.into(),
            facing: fmath::FQuat::angle_axis(agent.yaw, fmath::UnitVec3::UP).into(),
            grounded: agent.body.is_grounded(),
            beam: (agent.beam > 0).then(|| [agent.chest(), agent.beam_end].map(Xyz::from)),
            score: agent.score,
        });
        let in_flight = (0..).zip(&self.projectiles).filter(|(_, p)| p.life > 0);
        let projectiles = in_flight.map(|(id, ball)| ProjectileScene {
            id,
            owner: ball.owner,
            position: ball.position.into(),
            velocity: ball.velocity.into(),
        });
        CourseScene {
            hash: self.hash(),
            platform: platform(self.world.tick).to.into(),
            agents: agents.collect(),
            projectiles: projectiles.collect(),
        }
    }
}
