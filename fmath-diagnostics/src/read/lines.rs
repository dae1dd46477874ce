//! Chunks of a file in, lines of UTF-8 out.

use std::io::{ErrorKind, Read};

use super::Problem;
use super::bytes::Bytes;
use crate::trace::MAX_LINE_BYTES;

/// The standard library decodes these. `encoding_rs` would bring its CJK tables into the wasm.
#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

pub(super) enum Next {
    /// The line is in the caller's buffer.
    Line,
    NeedInput,
    End,
}

/// Inflates only as far as the next line, so that memory does not depend on the ratio.
pub(super) struct Lines {
    source: Bytes,
    encoding: Option<Encoding>,
    text: Vec<u8>,
    /// Where the next line starts in `text`.
    start: usize,
    /// How much of it is known to hold no line feed.
    searched: usize,
    exhausted: bool,
    /// What is wrong with the gzip data after `text`, whose whole lines are read first.
    damage: Option<String>,
    /// Whether a gzip stream stopped before its end.
    pub(super) truncated: bool,
}

const READ_BYTES: u64 = 32 << 10;

impl Lines {
    pub(super) fn new() -> Self {
        Self {
            source: Bytes::new(),
            encoding: None,
            text: Vec::new(),
            start: 0,
            searched: 0,
            exhausted: false,
            damage: None,
            truncated: false,
        }
    }

    pub(super) fn feed(&mut self, chunk: &[u8]) {
        self.source.feed(chunk);
    }

    pub(super) fn end(&mut self) {
        self.source.end();
    }

    /// Replaces `line` with the next one, which may lack its line feed only at the end.
    pub(super) fn next(&mut self, line: &mut Vec<u8>) -> Result<Next, Problem> {
        loop {
            if let Some(encoding) = self.encoding() {
                let rest = &self.text[self.start..];
                let end = encoding.line_end(rest, &mut self.searched);
                let length = end.unwrap_or(rest.len());
                if length / encoding.unit_bytes() > MAX_LINE_BYTES {
                    return Err(Problem::LineTooLong);
                }
                if end.is_some() || self.exhausted {
                    encoding.decode(&rest[..length], line);
                    self.start += length;
                    self.searched = 0;
                    return Ok(if length == 0 { Next::End } else { Next::Line });
                }
            }
            if !self.fill()? {
                return Ok(Next::NeedInput);
            }
        }
    }

    fn encoding(&mut self) -> Option<Encoding> {
        if self.encoding.is_none() && (self.text.len() >= 3 || self.exhausted) {
            let (encoding, mark) = match self.text[..] {
                [0xef, 0xbb, 0xbf, ..] => (Encoding::Utf8, 3),
                [0xff, 0xfe, ..] => (Encoding::Utf16(u16::from_le_bytes), 2),
                [0xfe, 0xff, ..] => (Encoding::Utf16(u16::from_be_bytes), 2),
                _ => (Encoding::Utf8, 0),
            };
            (self.encoding, self.start) = (Some(encoding), mark);
        }
        self.encoding
    }

    /// Adds to `text`, or finds the end. False if it needs another chunk first.
    fn fill(&mut self) -> Result<bool, Problem> {
        if let Some(damage) = &self.damage {
            return Err(Problem::Gzip(damage.clone()));
        }
        self.text.drain(..std::mem::take(&mut self.start));
        let before = self.text.len();
        match (&mut self.source)
            .take(READ_BYTES)
            .read_to_end(&mut self.text)
        {
            Ok(count) => self.exhausted = count == 0,
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                return Ok(self.text.len() > before);
            }
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
                (self.exhausted, self.truncated) = (true, true);
            }
            Err(error) => self.damage = Some(error.to_string()),
        }
        Ok(true)
    }
}

impl Encoding {
    fn unit_bytes(self) -> usize {
        match self {
            Self::Utf8 => 1,
            Self::Utf16(_) => 2,
        }
    }

    /// The length of the first line with its line feed.
    fn line_end(self, text: &[u8], searched: &mut usize) -> Option<usize> {
        let rest = &text[*searched..];
        let found = match self {
            Self::Utf8 => memchr::memchr(b'\n', rest),
            Self::Utf16(unit) => {
                let mut units = rest.as_chunks().0.iter();
                units.position(|&pair| unit(pair) == u16::from(b'\n'))
            }
        };
        let size = self.unit_bytes();
        *searched += found.map_or(rest.len() / size, |index| index + 1) * size;
        found.map(|_| *searched)
    }

    fn decode(self, bytes: &[u8], line: &mut Vec<u8>) {
        line.clear();
        match self {
            Self::Utf8 => line.extend_from_slice(bytes),
            Self::Utf16(unit) => {
                let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
                line.extend_from_slice(String::from_utf16_lossy(&units).as_bytes());
            }
        }
    }
}
