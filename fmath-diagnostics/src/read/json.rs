//! Parses JSON as other languages write it, and names the key of a value that it refuses.

use serde::Deserialize;

use super::Problem;

/// Keys of 32 bits, which C# and Java write signed.
const BIT_PATTERNS: [&[u8]; 6] = [
    b"format_version",
    b"math_fingerprint",
    b"build_id",
    b"tick_rate",
    b"seed",
    b"id",
];

/// What serde refused, and under which key.
pub(super) type Error = serde_path_to_error::Error<serde_json::Error>;

pub(super) fn parse<'a, T: Deserialize<'a>>(text: &'a [u8]) -> Result<T, Error> {
    let (mut json, mut track) = (
        serde_json::Deserializer::from_slice(text),
        serde_path_to_error::Track::new(),
    );
    let value = T::deserialize(serde_path_to_error::Deserializer::new(
        &mut json, &mut track,
    ));
    let value = value.and_then(|value| json.end().map(|()| value));
    value.map_err(|error| Error::new(track.path(), error))
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let (path, error) = (error.path(), error.inner());
        // serde counts lines from the start of the value; `ReadError` has the file's line.
        let text = error.to_string();
        let message = text.rsplit_once(" at line ").map_or(&*text, |(m, _)| m);
        Self::Json {
            message: match error.is_data() {
                false => format!("not valid JSON: {message}"),
                true if path.iter().len() == 0 => message.to_owned(),
                true => format!("in \"{path}\", {message}"),
            },
            column: error.column(),
        }
    }
}

/// The same JSON with whole numbers such as `100.0` and `1e2` as integers, and with bit patterns
/// unsigned. Spaces make up for shorter numbers, so that errors keep their columns.
pub(super) fn respell_numbers(text: &[u8]) -> Vec<u8> {
    let mut respelled = Vec::with_capacity(text.len());
    let (mut rest, mut key) = (text, &[][..]);
    while let Some(&first) = rest.first() {
        let is_number = matches!(first, b'-' | b'0'..=b'9');
        let length = match first {
            b'"' => string_length(rest),
            _ if is_number => rest
                .iter()
                .take_while(|b| b"+-.eE0123456789".contains(b))
                .count(),
            _ => 1,
        };
        let token;
        (token, rest) = rest.split_at(length);
        match is_number
            .then(|| integer(token, BIT_PATTERNS.contains(&key)))
            .flatten()
        {
            Some(integer) => respelled.extend(format!("{integer:<0$}", length.min(64)).bytes()),
            None => respelled.extend_from_slice(token),
        }
        match token {
            [b'"', name @ .., b'"'] => key = name,
            [b',' | b'[' | b'{'] => key = &[],
            _ => {}
        }
    }
    respelled
}

fn string_length(text: &[u8]) -> usize {
    let mut place = 1;
    while let Some(&byte) = text.get(place) {
        place += 1 + usize::from(byte == b'\\');
        if byte == b'"' {
            break;
        }
    }
    place.min(text.len())
}

/// The integer that a number stands for, if it is spelled in another way.
fn integer(token: &[u8], is_bit_pattern: bool) -> Option<i64> {
    if token.iter().all(u8::is_ascii_digit) {
        return None;
    }
    // Past 2^53 a float does not say which integer was meant.
    let number: f64 = serde_json::from_slice(token).ok()?;
    let whole =
        (number.fract() == 0.0 && number.abs() < 2_f64.powi(53)).then_some(number as i64)?;
    Some(match i32::try_from(whole) {
        Ok(signed) if is_bit_pattern => signed.cast_unsigned().into(),
        _ => whole,
    })
}
