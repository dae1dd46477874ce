//! A state in the shape that a viewer draws. Values are raw, as in the npm package.

use fmath::{FQuat, FVec3};
use serde::Serialize;

use super::Arena;
use crate::trace::StateHash;

/// Everything to draw for one tick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Scene {
    /// The state's hash.
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub hash: StateHash,
    /// All eight, dead or alive.
    pub agents: Vec<AgentScene>,
    /// Those in flight.
    pub projectiles: Vec<ProjectileScene>,
}

/// An agent to draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AgentScene {
    /// Of its feet.
    #[cfg_attr(feature = "typescript", ts(type = "FVec3"))]
    pub position: Xyz,
    /// Turns +Z to where it looks.
    #[cfg_attr(feature = "typescript", ts(type = "FQuat"))]
    pub facing: Xyzw,
    /// A raw `Fixed`.
    #[cfg_attr(feature = "typescript", ts(type = "Fixed"))]
    pub health: i32,
    /// False while it waits to respawn.
    pub alive: bool,
    /// Whether to show its attack cone.
    pub swinging: bool,
    /// Its kills.
    pub score: u32,
}

/// A projectile to draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ProjectileScene {
    /// Its id in a trace.
    pub id: u32,
    /// The agent that fired it.
    pub owner: u32,
    /// Where it is.
    #[cfg_attr(feature = "typescript", ts(type = "FVec3"))]
    pub position: Xyz,
    /// In metres a second.
    #[cfg_attr(feature = "typescript", ts(type = "FVec3"))]
    pub velocity: Xyz,
}

/// A raw [`FVec3`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[allow(missing_docs, reason = "components")]
pub struct Xyz {
    pub x: i32,
    pub y: i32,
    pub z: i32,
}

/// A raw [`FQuat`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[allow(missing_docs, reason = "components")]
pub struct Xyzw {
    pub x: i32,
    pub y: i32,
    pub z: i32,
    pub w: i32,
}

impl From<FVec3> for Xyz {
    fn from(vector: FVec3) -> Self {
        let [x, y, z] = bytemuck::cast(vector);
        Self { x, y, z }
    }
}

impl From<FQuat> for Xyzw {
    fn from(rotation: FQuat) -> Self {
        let [x, y, z, w] = bytemuck::cast(rotation);
        Self { x, y, z, w }
    }
}

impl Arena {
    /// This state, to draw.
    pub fn scene(&self) -> Scene {
        let agents = self.agents.iter().map(|agent| AgentScene {
            position: agent.position.into(),
            facing: agent.facing.into(),
            health: agent.health.raw(),
            alive: agent.is_alive(),
            swinging: agent.swing > 0,
            score: agent.score,
        });
        let in_flight = (0..).zip(&self.projectiles).filter(|(_, p)| p.life > 0);
        let projectiles = in_flight.map(|(id, projectile)| ProjectileScene {
            id,
            owner: projectile.owner,
            position: projectile.position.into(),
            velocity: projectile.velocity.into(),
        });
        Scene {
            hash: self.hash(),
            agents: agents.collect(),
            projectiles: projectiles.collect(),
        }
    }
}
