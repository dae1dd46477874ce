//! The level as it grows: points are scaled, mirrored, rounded and shared here.

use std::collections::HashMap;

use anyhow::{Result, anyhow, ensure};
use fmath::FVec3;
use fmath::collision::MAX_TRIANGLES;

pub struct Mesh {
    pub vertices: Vec<FVec3>,
    pub triangles: Vec<[u32; 3]>,
    pub tags: Vec<u32>,
    index_of: HashMap<FVec3, u32>,
    scale: f64,
    mirrors_z: bool,
}

/// Refuses a model before the work is done, given how many triangles it is known to have so far.
pub fn check_triangle_count(count: usize) -> Result<()> {
    ensure!(
        count <= MAX_TRIANGLES,
        "it has more triangles than the limit of {MAX_TRIANGLES}"
    );
    Ok(())
}

impl Mesh {
    pub fn new(scale: f64, mirrors_z: bool) -> Self {
        Self {
            vertices: Vec::new(),
            triangles: Vec::new(),
            tags: Vec::new(),
            index_of: HashMap::new(),
            scale,
            mirrors_z,
        }
    }

    /// Where a point of the model lies in the level.
    pub fn place(&self, point: [f64; 3]) -> Result<FVec3> {
        ensure!(
            !point.iter().any(|c| c.is_nan()),
            "the point {point:?} has a coordinate that is not a number (NaN)"
        );
        let [x, y, z] = point.map(|c| c * self.scale);
        FVec3::from_f64([x, y, if self.mirrors_z { -z } else { z }]).map_err(|_| {
            anyhow!(
                "the point {:?} is out of range: a level ends 32,768 m from the origin; \
                 if the model is not in metres, give --scale",
                [x, y, z]
            )
        })
    }

    /// Adds a triangle whose corners are in the model's order.
    pub fn add(&mut self, [a, b, c]: [FVec3; 3], tag: u32) {
        // A mirror would turn (b - a) × (c - a) inward.
        let corners = if self.mirrors_z { [a, c, b] } else { [a, b, c] };
        let triangle = corners.map(|corner| {
            *self.index_of.entry(corner).or_insert_with(|| {
                self.vertices.push(corner);
                self.vertices.len() as u32 - 1
            })
        });
        self.triangles.push(triangle);
        self.tags.push(tag);
    }
}
