//! The types that text reads otherwise than field by field. Each goes through a plain struct of the
//! same name, so a binary format sees only the fields.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::is_binary;
use crate::text::stored::{Literal, unit_length};
use crate::{FQuat, FloatError, Rng, SessionHeader, Unit, UnitVec2, UnitVec3};

/// Marked as raw in text if its whole is not valid, since reading would otherwise normalize it.
impl Serialize for Literal<Unit> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_raw && !is_binary::<S::Error>(serializer.is_human_readable()) {
            serializer.collect_str(&format_args!("{}raw", self.value.raw()))
        } else {
            self.value.serialize(serializer)
        }
    }
}

macro_rules! unit_length {
    ($($Type:ident $name:literal: $($axis:ident)+;)+) => {$(const _: () = {
        #[derive(Serialize, Deserialize)]
        #[serde(rename = $name, expecting = "a direction or rotation with named components")]
        struct Components {
            $($axis: Literal<Unit>),+
        }

        impl Serialize for $Type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let is_raw = !self.is_valid();
                Components { $($axis: Literal { value: self.$axis(), is_raw }),+ }.serialize(serializer)
            }
        }

        /// Decimals whose length is not 1 are normalized. Raw integers are not checked.
        impl<'de> Deserialize<'de> for $Type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let Components { $($axis),+ } = Components::deserialize(deserializer)?;
                unit_length([$($axis),+]).map(Self::from_raw).ok_or_else(|| D::Error::custom(FloatError::ZeroLength))
            }
        }
    };)+};
}

unit_length! {
    UnitVec2 "UnitVec2": x y;
    UnitVec3 "UnitVec3": x y z;
    FQuat "FQuat": x y z w;
}

/// Reads `Some(value)` from the value alone, which RON would not do unasked.
fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    field: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

/// Text may also hold the npm package's four signed words.
impl<'de> Deserialize<'de> for Rng {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Rng")]
        struct Binary {
            words: [u32; 4],
        }

        #[derive(Default, Deserialize)]
        #[serde(
            rename = "Rng",
            rename_all = "camelCase",
            default,
            expecting = "struct Rng"
        )]
        struct Text {
            #[serde(deserialize_with = "present")]
            words: Option<[u32; 4]>,
            #[serde(deserialize_with = "present")]
            state_low: Option<i32>,
            #[serde(deserialize_with = "present")]
            state_high: Option<i32>,
            #[serde(deserialize_with = "present")]
            increment_low: Option<i32>,
            #[serde(deserialize_with = "present")]
            increment_high: Option<i32>,
        }

        if is_binary::<D::Error>(deserializer.is_human_readable()) {
            return Binary::deserialize(deserializer).map(|binary| Self::from_raw(binary.words));
        }
        let text = Text::deserialize(deserializer)?;
        let halves = [
            text.state_low,
            text.state_high,
            text.increment_low,
            text.increment_high,
        ];
        match (text.words, halves) {
            (Some(words), [None, None, None, None]) => Ok(Self::from_raw(words)),
            (None, [Some(a), Some(b), Some(c), Some(d)]) => {
                Ok(Self::from_raw([a, b, c, d].map(i32::cast_unsigned)))
            }
            _ => Err(D::Error::custom(
                "an Rng has either `words`, or `stateLow`, `stateHigh`, `incrementLow` and `incrementHigh`",
            )),
        }
    }
}

/// Text may also hold the npm package's names, which are in camelCase.
impl<'de> Deserialize<'de> for SessionHeader {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Apart from `Text`, because some binary formats count aliases as fields.
        #[derive(Deserialize)]
        #[serde(remote = "SessionHeader", rename = "SessionHeader")]
        struct Binary {
            format_version: u32,
            math_fingerprint: u32,
            build_id: u32,
            tick_rate: u32,
        }

        #[derive(Deserialize)]
        #[serde(remote = "SessionHeader", rename = "SessionHeader")]
        struct Text {
            #[serde(alias = "formatVersion")]
            format_version: u32,
            #[serde(alias = "mathFingerprint")]
            math_fingerprint: u32,
            #[serde(alias = "buildId")]
            build_id: u32,
            #[serde(alias = "tickRate")]
            tick_rate: u32,
        }

        if is_binary::<D::Error>(deserializer.is_human_readable()) {
            Binary::deserialize(deserializer)
        } else {
            Text::deserialize(deserializer)
        }
    }
}
