//! What two peers must agree on before they simulate together.

use core::fmt;
use core::hint::black_box;

use crate::{Angle, FQuat, FVec3, Fixed, Unit};

/// The version of the number formats and their encoding.
pub const FORMAT_VERSION: u32 = 2;

/// Four values to exchange in a handshake, and to store at the start of a replay or a snapshot.
///
/// ```
/// use fmath::SessionHeader;
///
/// let ours = SessionHeader::new(0x1a2b_3c4d, 60);
/// let theirs = SessionHeader::from_le_bytes(SessionHeader::new(0x1a2b_3c4d, 30).to_le_bytes());
/// let mismatch = ours.check(theirs).unwrap_err();
/// assert_eq!(mismatch.to_string(), "tick rate differs: ours is 60, theirs is 30");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "bytemuck", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[repr(C)]
pub struct SessionHeader {
    /// The [`FORMAT_VERSION`] of the build.
    pub format_version: u32,
    /// The [`math_fingerprint`] computed on the device.
    pub math_fingerprint: u32,
    /// The game's own build, such as the first eight hex digits of its commit.
    pub build_id: u32,
    /// Ticks a second.
    pub tick_rate: u32,
}

impl SessionHeader {
    /// The header of this build on this device.
    pub fn new(build_id: u32, tick_rate: u32) -> Self {
        Self {
            format_version: FORMAT_VERSION,
            math_fingerprint: math_fingerprint(),
            build_id,
            tick_rate,
        }
    }

    /// A build id for a game that counts versions: of its network protocol, of its simulation, and
    /// a hash of its content, such as levels and tuning data.
    ///
    /// Changing only one version, or only one half of the hash, always changes the id. Any other
    /// change does too, but for one chance in 2^32.
    ///
    /// ```
    /// use fmath::SessionHeader;
    ///
    /// const BUILD_ID: u32 = SessionHeader::build_id(3, 17, 0x9e37_79b9_7f4a_7c15);
    /// let header = SessionHeader::new(BUILD_ID, 60);
    /// assert_ne!(header.build_id, SessionHeader::build_id(3, 18, 0x9e37_79b9_7f4a_7c15));
    /// ```
    pub const fn build_id(
        protocol_version: u32,
        simulation_version: u32,
        content_hash: u64,
    ) -> u32 {
        // MurmurHash3 (x86, 32 bits, seed 0), in which each step is one to one.
        let words = [
            protocol_version,
            simulation_version,
            content_hash as u32,
            (content_hash >> 32) as u32,
        ];
        let (mut hash, mut i) = (0u32, 0);
        while i < words.len() {
            hash ^= words[i]
                .wrapping_mul(0xcc9e_2d51)
                .rotate_left(15)
                .wrapping_mul(0x1b87_3593);
            hash = hash
                .rotate_left(13)
                .wrapping_mul(5)
                .wrapping_add(0xe654_6b64);
            i += 1;
        }
        hash ^= 16;
        hash = (hash ^ (hash >> 16)).wrapping_mul(0x85eb_ca6b);
        hash = (hash ^ (hash >> 13)).wrapping_mul(0xc2b2_ae35);
        hash ^ (hash >> 16)
    }

    /// The header with these values, in the order of its fields.
    pub const fn from_raw(
        [format_version, math_fingerprint, build_id, tick_rate]: [u32; 4],
    ) -> Self {
        Self {
            format_version,
            math_fingerprint,
            build_id,
            tick_rate,
        }
    }

    /// The values, in the order of the fields.
    pub const fn raw(self) -> [u32; 4] {
        [
            self.format_version,
            self.math_fingerprint,
            self.build_id,
            self.tick_rate,
        ]
    }

    /// Whether a peer with header `theirs` may start.
    ///
    /// # Errors
    ///
    /// The first of the four values that differs.
    pub const fn check(self, theirs: Self) -> Result<(), HeaderMismatch> {
        let (ours, theirs) = (self.raw(), theirs.raw());
        if ours[0] != theirs[0] {
            Err(HeaderMismatch::FormatVersion {
                ours: ours[0],
                theirs: theirs[0],
            })
        } else if ours[1] != theirs[1] {
            Err(HeaderMismatch::MathFingerprint {
                ours: ours[1],
                theirs: theirs[1],
            })
        } else if ours[2] != theirs[2] {
            Err(HeaderMismatch::BuildId {
                ours: ours[2],
                theirs: theirs[2],
            })
        } else if ours[3] != theirs[3] {
            Err(HeaderMismatch::TickRate {
                ours: ours[3],
                theirs: theirs[3],
            })
        } else {
            Ok(())
        }
    }
}

/// The value in which two [`SessionHeader`]s differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "`ours` and `theirs` need no words")]
pub enum HeaderMismatch {
    /// The builds use different number formats.
    FormatVersion { ours: u32, theirs: u32 },
    /// One of the devices computes wrong results.
    MathFingerprint { ours: u32, theirs: u32 },
    /// The peers run different builds of the game.
    BuildId { ours: u32, theirs: u32 },
    /// The peers tick at different rates.
    TickRate { ours: u32, theirs: u32 },
}

impl fmt::Display for HeaderMismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, ours, theirs) = match *self {
            Self::FormatVersion { ours, theirs } => ("format version", ours, theirs),
            Self::MathFingerprint { ours, theirs } => ("math fingerprint", ours, theirs),
            Self::BuildId { ours, theirs } => ("build id", ours, theirs),
            Self::TickRate { ours, theirs } => ("tick rate", ours, theirs),
        };
        write!(f, "{name} differs: ours is {ours}, theirs is {theirs}")
    }
}

impl core::error::Error for HeaderMismatch {}

/// Inputs of the fingerprint. Frozen: a change would part every new build from every old one.
/// In each row the angle, the sine, the exponent and the logarithm's input lie next to a tie, so
/// that the least error shows, and the wide paths run too.
const QUESTIONS: [[i32; 7]; 4] = [
    [
        206_848_527,
        395_150_032,
        -481_090,
        849_842_931,
        32_768_000,
        -1_234_567,
        7_654_321,
    ],
    [
        880_941_751,
        724_312_842,
        -772_243,
        1_953_400_416,
        -20_971_521,
        29_360_129,
        -3,
    ],
    [
        910_534_847,
        753_175_139,
        -615_095,
        1_182_954_663,
        98_305,
        -32_767,
        -31_457_281,
    ],
    [345_436_443, 834_361_306, 121_065, 1_981_378_567, -1, -2, 3],
];

/// A hash of this device's answers to a frozen set of questions, computed at each call.
///
/// The answers are defined by mathematics, so the fingerprint is the same for every right build
/// and every version of this library. A miscompiled build is likely to show.
pub fn math_fingerprint() -> u32 {
    // FNV-1a over the little-endian answers.
    let mut hash = 0x811c_9dc5_u32;
    // The optimizer must not answer for the device.
    for question in black_box(&QUESTIONS) {
        for byte in answers(*question)
            .iter()
            .flat_map(|answer| answer.to_le_bytes())
        {
            hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        }
    }
    hash
}

fn answers([angle, sine, exponent, positive, x, y, z]: [i32; 7]) -> [i32; 20] {
    let (angle, sine) = (Angle::from_raw(angle as u32), Unit::from_raw(sine));
    let [exponent, positive] = [exponent, positive].map(Fixed::from_raw);
    let vector = FVec3::from_raw([x, y, z]);
    let rotation = FQuat::from_raw([x, y, z, exponent.raw()]).normalize();
    let [dx, dy, dz] = vector.normalize().raw();
    let [qx, qy, qz, qw] = (rotation * rotation).raw();
    let [rx, ry, rz] = (rotation * FVec3::from_raw([z, x, y])).raw();
    [
        (vector.x * exponent).raw(),
        (vector.y / exponent).raw(),
        positive.sqrt().raw(),
        exponent.exp().raw(),
        positive.ln().raw(),
        angle.sin().raw(),
        angle.tan().raw(),
        sine.asin().raw(),
        Angle::atan2(vector.y, vector.x).raw() as i32,
        vector.length().raw(),
        dx,
        dy,
        dz,
        qx,
        qy,
        qz,
        qw,
        rx,
        ry,
        rz,
    ]
}
