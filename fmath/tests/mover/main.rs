//! The mover's promises, each in scenes of its own at 30, 60 and 240 ticks a second.

mod game;
mod ghosts;
mod mesh;
mod others;
mod rest;
mod roam;
mod rollback;
mod slopes;
mod solid;
mod steps;
