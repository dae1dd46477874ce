//! An ordinary game loop around one body, which checks after every step that the body is clear.

use fmath::collision::{Body, Level, Mover, Obstacles, Step};
use fmath::{Angle, FVec3};

use crate::mesh::{Mesh, Metres, Site, fixed};

/// What a game does about falling.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gravity {
    /// It adds to a speed that is reset on the ground.
    Gathering,
    /// It moves down at 3 m/s.
    Constant,
    /// It does not press a body that is on the ground.
    OnlyInAir,
}

#[derive(Clone, Copy, Debug)]
pub struct Setup {
    pub rate: f64,
    pub gravity: Gravity,
    pub site: Site,
}

/// Each tick rate, way of falling and heading. A release build takes every combination.
pub fn setups() -> Vec<Setup> {
    let mut all = Vec::new();
    for (i, rate) in [30.0, 60.0, 240.0].into_iter().enumerate() {
        for (j, gravity) in [Gravity::Constant, Gravity::Gathering, Gravity::OnlyInAir]
            .into_iter()
            .enumerate()
        {
            for (k, degrees) in [45, 0, 203, 90, 17, 331].into_iter().enumerate() {
                let origin = FVec3::from_ints(400, -3, 400) * fixed([0.0, 1.0, 75.0][k % 3]);
                let site = Site {
                    origin,
                    yaw: Angle::from_degrees(degrees),
                };
                if !cfg!(debug_assertions) || (i == j && j == k) {
                    all.push(Setup {
                        rate,
                        gravity,
                        site,
                    });
                }
            }
        }
    }
    all
}

pub struct Game<'a> {
    pub setup: Setup,
    pub level: Level<&'a [i32]>,
    pub mover: Mover,
    pub body: Body,
    pub step: Step,
    pub upward: f64,
}

/// What a stretch of ticks was like.
#[derive(Debug)]
pub struct Stretch {
    pub lowest: f64,
    pub highest: f64,
    pub ticks_in_air: u32,
    /// The sum of the horizontal motions, as they were rounded.
    pub asked: Metres,
    pub moved: Metres,
}

/// Plays a scene in each setup, with a body of 0.4 m by 1.8 m that climbs 0.3 m and 45°.
pub fn play(mesh: &Mesh, scene: impl Fn(&mut Game<'_>)) {
    for setup in setups() {
        let mut words = Vec::new();
        let level = mesh.level(&setup.site, &mut words);
        let (mover, body) = (
            Mover::new(fixed(0.4), fixed(1.8)),
            Body::at(setup.site.origin),
        );
        scene(&mut Game {
            setup,
            level,
            mover,
            body,
            step: Step::NONE,
            upward: 0.0,
        });
    }
}

/// Asserts, and on failure says where the body is and in which setup.
#[macro_export]
macro_rules! check {
    ($game:expr, $holds:expr $(, $shown:expr)*) => {
        assert!($holds, "{} at {:?} with {:?}\n{:?}\n{:?}", stringify!($holds), $game.feet(), ($(&$shown,)*), $game.setup, $game.step)
    };
}

impl Game<'_> {
    pub fn feet(&self) -> Metres {
        self.setup.site.local(self.body.position)
    }

    pub fn put(&mut self, feet: Metres) {
        (self.body, self.upward) = (Body::at(self.setup.site.point(feet)), 0.0);
    }

    /// Puts the body on the ground below.
    pub fn stand(&mut self, above: Metres) {
        self.put(above);
        self.shift([0.0, -20.0, 0.0]);
        check!(self, self.body.is_grounded());
    }

    pub fn shift(&mut self, motion: Metres) {
        self.shift_among(&Obstacles::NONE, motion);
    }

    pub fn shift_among(&mut self, obstacles: &Obstacles<'_>, motion: Metres) {
        self.step = self.mover.step_among(
            &self.level,
            obstacles,
            &mut self.body,
            self.setup.site.vector(motion),
        );
        check!(
            self,
            self.step.is_stuck()
                || !self
                    .level
                    .overlaps_capsule(self.mover.capsule(self.body.position))
        );
        check!(self, self.step.is_grounded() == self.body.is_grounded());
    }

    /// One tick at a horizontal velocity. It jumps at `jump` m/s if it can.
    pub fn tick_among(&mut self, obstacles: &Obstacles<'_>, [x, z]: [f64; 2], jump: f64) {
        let (rate, is_grounded) = (self.setup.rate, self.body.is_grounded());
        self.upward = match self.setup.gravity {
            _ if is_grounded && jump > 0.0 => jump,
            Gravity::Constant if self.upward <= 0.0 => -3.0,
            Gravity::OnlyInAir if is_grounded => 0.0,
            _ if is_grounded || self.step.hit_ceiling() => {
                self.upward.min(0.0) * f64::from(!is_grounded) - 10.0 / rate
            }
            _ => self.upward - 10.0 / rate,
        };
        self.shift_among(obstacles, [x / rate, self.upward / rate, z / rate]);
    }

    pub fn hop(&mut self, velocity: [f64; 2], jump: f64, seconds: f64) -> Stretch {
        let (start, ticks) = (self.feet(), (seconds * self.setup.rate).ceil());
        let (mut lowest, mut highest, mut ticks_in_air) = (f64::MAX, f64::MIN, 0);
        for _ in 0..ticks as u32 {
            self.tick_among(&Obstacles::NONE, velocity, jump);
            (lowest, highest) = (lowest.min(self.feet()[1]), highest.max(self.feet()[1]));
            ticks_in_air += u32::from(!self.body.is_grounded());
        }
        let site = self.setup.site;
        let motion = site.vector([
            velocity[0] / self.setup.rate,
            0.0,
            velocity[1] / self.setup.rate,
        ]);
        let asked = site.local(site.origin + motion).map(|c| c * ticks);
        let moved = std::array::from_fn(|i| self.feet()[i] - start[i]);
        Stretch {
            lowest,
            highest,
            ticks_in_air,
            asked,
            moved,
        }
    }

    pub fn walk(&mut self, velocity: [f64; 2], seconds: f64) -> Stretch {
        self.hop(velocity, 0.0, seconds)
    }

    /// Keeps pushing, and checks that the body stands and that no bit of it changes.
    #[track_caller]
    pub fn check_still(&mut self, velocity: [f64; 2]) {
        self.walk(velocity, 4.0 / self.setup.rate);
        let before = self.body;
        for _ in 0..12 {
            self.tick_among(&Obstacles::NONE, velocity, 0.0);
            check!(
                self,
                self.body.position == before.position && self.body.is_grounded(),
                velocity,
                before,
                self.body
            );
        }
    }
}

pub fn tan(degrees: f64) -> f64 {
    degrees.to_radians().tan()
}
