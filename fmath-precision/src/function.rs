//! The functions that can be measured, and what each one's axis means.

use serde::{Deserialize, Serialize};

use crate::reference::{FIXED, TURN, UNIT};

/// A measured function. Each is laid along one axis of raw integers, its inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "FunctionName"))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "named after the operations")]
pub enum Function {
    Sin,
    Atan2,
    Sqrt,
    Cos,
    Tan,
    Asin,
    Acos,
    Exp,
    Ln,
    Normalize,
    Rotate,
}

/// How errors are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Units {
    /// In steps of the result's type.
    Raw,
    /// In degrees, metres or plain numbers.
    Real,
}

/// What a raw integer stands for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Quantity {
    /// The core's type.
    pub type_name: &'static str,
    /// The real value of 1 raw.
    pub step: f64,
    /// What follows a real value: `°`, ` m` or nothing.
    pub suffix: &'static str,
}

impl Quantity {
    pub(crate) const FIXED: Self = Self::new("Fixed", 1.0 / FIXED, "");
    pub(crate) const UNIT: Self = Self::new("Unit", 1.0 / UNIT, "");
    pub(crate) const ANGLE: Self = Self::new("Angle", 360.0 / TURN, "°");
    pub(crate) const ANGLE_DELTA: Self = Self::new("AngleDelta", 360.0 / TURN, "°");
    const METRES: Self = Self::new("Fixed", 1.0 / FIXED, " m");

    const fn new(type_name: &'static str, step: f64, suffix: &'static str) -> Self {
        Self {
            type_name,
            step,
            suffix,
        }
    }

    /// The size of 1 raw in these units.
    pub fn scale(self, units: Units) -> f64 {
        match units {
            Units::Raw => 1.0,
            Units::Real => self.step,
        }
    }

    /// The name of these units, for an axis or a column.
    pub fn unit_name(self, units: Units) -> &'static str {
        match (units, self.suffix) {
            (Units::Raw, _) => "raw",
            (_, "°") => "degrees",
            (_, " m") => "metres",
            _ => "real",
        }
    }
}

/// Inputs from one to another, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Span {
    /// The first.
    pub from: i64,
    /// The last.
    pub to: i64,
}

impl Span {
    /// How many inputs it holds.
    pub fn count(self) -> u64 {
        self.to.abs_diff(self.from) + 1
    }

    /// The inputs that are in both.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let (from, to) = (self.from.max(other.from), self.to.min(other.to));
        (from <= to).then_some(Self { from, to })
    }
}

/// All that is known of a function without measuring it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Spec {
    /// Such as `sin`.
    #[cfg_attr(feature = "typescript", ts(as = "Function"))]
    pub name: &'static str,
    /// Its name in `fmath eval`.
    pub operation: &'static str,
    /// What the axis shows.
    pub axis: &'static str,
    /// The type of the axis.
    pub input: Quantity,
    /// The type of the result, or of each component.
    pub output: Quantity,
    /// The whole axis.
    pub domain: Span,
    /// For a function of several numbers, how those that the axis leaves open are chosen. Such a
    /// function is never measured exhaustively.
    pub drawn: Option<&'static str>,
    /// Whether no error may pass 0.5 raw.
    pub is_correctly_rounded: bool,
    /// Where the true result is beyond the range of its type.
    pub saturated: Vec<Span>,
}

impl Function {
    /// All of them, the most asked for first.
    pub const ALL: [Self; 11] = [
        Self::Sin,
        Self::Atan2,
        Self::Sqrt,
        Self::Cos,
        Self::Tan,
        Self::Asin,
        Self::Acos,
        Self::Exp,
        Self::Ln,
        Self::Normalize,
        Self::Rotate,
    ];

    /// Describes it.
    pub fn spec(self) -> Spec {
        use Quantity as Q;
        let span = |from, to| Span { from, to };
        let largest = i32::MAX.into();
        let angles = (Q::ANGLE, span(0, u32::MAX.into()));
        let units = (Q::UNIT, span(-1 << 30, 1 << 30));
        let fixed = |from, to| (Q::FIXED, span(from, to));
        let lengths = |from| (Q::METRES, span(from, 2048 << 16));
        let (name, operation, axis, (input, domain), output) = match self {
            Self::Sin => ("sin", "trig.sin", "Angle", angles, Q::UNIT),
            Self::Cos => ("cos", "trig.cos", "Angle", angles, Q::UNIT),
            Self::Tan => ("tan", "trig.tan", "Angle", angles, Q::FIXED),
            Self::Atan2 => ("atan2", "trig.atan2", "Direction", angles, Q::ANGLE),
            Self::Asin => ("asin", "trig.asin", "Sine", units, Q::ANGLE_DELTA),
            Self::Acos => ("acos", "trig.acos", "Cosine", units, Q::ANGLE),
            Self::Sqrt => ("sqrt", "fixed.sqrt", "Input", fixed(0, largest), Q::FIXED),
            Self::Exp => (
                "exp",
                "fixed.exp",
                "Input",
                fixed(-16 << 16, 16 << 16),
                Q::FIXED,
            ),
            Self::Ln => ("ln", "fixed.ln", "Input", fixed(1, largest), Q::FIXED),
            Self::Normalize => ("normalize", "vec3.normalize", "Length", lengths(1), Q::UNIT),
            Self::Rotate => ("rotate", "quat.rotate", "Distance", lengths(0), Q::METRES),
        };
        let drawn = match self {
            Self::Atan2 => Some("a point 1 m to 2048 m away in each direction"),
            Self::Normalize => Some("a random direction at each length"),
            Self::Rotate => Some("a random rotation and direction at each distance"),
            _ => None,
        };
        let saturated = match self {
            Self::Tan => [1 << 30, 3 << 30]
                .map(|pole| {
                    span(
                        self.last_saturated(pole, pole - (1 << 29)),
                        self.last_saturated(pole, pole + (1 << 29)),
                    )
                })
                .into(),
            Self::Exp => vec![span(self.last_saturated(domain.to, 0), domain.to)],
            _ => Vec::new(),
        };
        let is_correctly_rounded = self != Self::Rotate;
        Spec {
            name,
            operation,
            axis,
            input,
            output,
            domain,
            drawn,
            is_correctly_rounded,
            saturated,
        }
    }

    /// Bisects between an input that saturates and one that does not.
    fn last_saturated(self, mut inside: i64, mut outside: i64) -> i64 {
        while inside.abs_diff(outside) > 1 {
            let middle = inside.midpoint(outside);
            if self.saturates(self.truth(&[middle])[0]) {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        inside
    }
}
