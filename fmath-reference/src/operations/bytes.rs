//! The byte encoding of every stored type.

use fmath_ops::Type;

use crate::exact::{wrap, wrap_signed};

pub fn encode(words: &[i128]) -> Vec<i128> {
    let bytes = |&word: &i128| [0, 1, 2, 3].map(|place| wrap(word) / 256_i128.pow(place) % 256);
    words.iter().flat_map(bytes).collect()
}

pub fn decode(kind: &'static Type, bytes: &[i128]) -> Vec<i128> {
    let numbers = bytes
        .chunks(4)
        .map(|bytes| bytes.iter().rfold(0, |high, byte| high * 256 + byte));
    let signed = numbers.zip(kind.words());
    signed
        .map(|(number, word)| {
            if word.is_signed() {
                wrap_signed(number)
            } else {
                number
            }
        })
        .collect()
}
