//! Chunks of a file in, lines of UTF-8 out.

use std::collections::VecDeque;
use std::io::{self, BufRead, ErrorKind, Read};

use flate2::bufread::MultiGzDecoder;

use super::Problem;
use crate::trace::MAX_LINE_BYTES;

/// Bytes that have arrived. Reading past them would block, until the file has ended.
#[derive(Default)]
struct Arrived {
    bytes: VecDeque<u8>,
    ended: bool,
}

impl BufRead for Arrived {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.bytes.is_empty() && !self.ended {
            return Err(ErrorKind::WouldBlock.into());
        }
        self.bytes.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.bytes.consume(amount);
    }
}

impl Read for Arrived {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.bytes.read(buffer)
    }
}

enum Compression {
    Undecided(Arrived),
    None(Arrived),
    Gzip(Box<MultiGzDecoder<Arrived>>),
}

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
    source: Compression,
    encoding: Option<Encoding>,
    text: Vec<u8>,
    /// Where the next line starts in `text`.
    start: usize,
    /// How much of it is known to hold no line feed.
    searched: usize,
    exhausted: bool,
    /// Whether a gzip stream stopped before its end.
    pub(super) truncated: bool,
}

const READ_BYTES: u64 = 32 << 10;

impl Lines {
    pub(super) fn new() -> Self {
        Self {
            source: Compression::Undecided(Arrived::default()),
            encoding: None,
            text: Vec::new(),
            start: 0,
            searched: 0,
            exhausted: false,
            truncated: false,
        }
    }

    fn arrived(&mut self) -> &mut Arrived {
        match &mut self.source {
            Compression::Undecided(arrived) | Compression::None(arrived) => arrived,
            Compression::Gzip(decoder) => decoder.get_mut(),
        }
    }

    pub(super) fn feed(&mut self, chunk: &[u8]) {
        self.arrived().bytes.extend(chunk);
    }

    pub(super) fn end(&mut self) {
        self.arrived().ended = true;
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
        if let Compression::Undecided(arrived) = &mut self.source {
            if arrived.bytes.len() < 2 && !arrived.ended {
                return Ok(false);
            }
            let arrived = std::mem::take(arrived);
            self.source = if arrived.bytes.iter().take(2).eq(&[0x1f, 0x8b]) {
                Compression::Gzip(Box::new(MultiGzDecoder::new(arrived)))
            } else {
                Compression::None(arrived)
            };
        }
        let source: &mut dyn Read = match &mut self.source {
            Compression::Undecided(arrived) | Compression::None(arrived) => arrived,
            Compression::Gzip(decoder) => decoder,
        };
        self.text.drain(..std::mem::take(&mut self.start));
        let before = self.text.len();
        match source.take(READ_BYTES).read_to_end(&mut self.text) {
            Ok(count) => self.exhausted = count == 0,
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                return Ok(self.text.len() > before);
            }
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
                (self.exhausted, self.truncated) = (true, true);
            }
            Err(error) => return Err(Problem::Gzip(error.to_string())),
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
