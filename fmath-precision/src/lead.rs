//! Which of two errors is the smaller, by the one rule that plots and sentences share.

use serde::Serialize;

/// A kind of number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Fixed point.
    Fmath,
    /// Floating point.
    F32,
}

/// The side with the smaller error.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Lead {
    /// Which it is.
    pub side: Side,
    /// How many times larger the other's error is. None if this side's is 0.
    pub times: Option<f64>,
}

/// Compares two magnitudes. Within a tenth it is a draw, or sampling alone would pick the winner.
pub fn lead(fmath: f64, float: f64) -> Option<Lead> {
    let (side, smaller, larger) = if fmath < float {
        (Side::Fmath, fmath, float)
    } else {
        (Side::F32, float, fmath)
    };
    (smaller * 1.1 < larger).then(|| Lead {
        side,
        times: (smaller > 0.0).then(|| larger / smaller),
    })
}
