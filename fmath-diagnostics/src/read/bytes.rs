//! Chunks of a file in, its bytes out, inflated if it is gzip.

use std::collections::VecDeque;
use std::io::{self, BufRead, ErrorKind, Read};

use flate2::bufread::GzDecoder;

/// More zeros than any gzip stream has in a row, since a stored block holds 65,535 bytes.
const MAX_ZEROS_KEPT: usize = 1 << 17;
/// The most zeros that a whole file ends with: those of an empty gzip member.
const MAX_FINAL_ZEROS: usize = 9;
/// A member ends with its length, in four bytes.
const MAX_ZEROS_IN_A_LENGTH: usize = 3;
/// The inflater drops what it made of a piece that holds damage, so pieces are small.
const PIECE_BYTES: usize = 128;

/// Bytes that have arrived. Reading past them would block, until the file has ended.
///
/// After a power cut, a file system may pad a file with zeros. They would inflate to text that was
/// never written, so zeros are held back until something follows them.
#[derive(Default)]
struct Arrived {
    bytes: VecDeque<u8>,
    held_zeros: usize,
    ended: bool,
    member_has_text: bool,
    was_padded: bool,
}

impl Arrived {
    fn extend(&mut self, chunk: &[u8]) {
        let last = chunk.iter().rposition(|&byte| byte != 0);
        let (data, zeros) = chunk.split_at(last.map_or(0, |last| last + 1));
        if !data.is_empty() {
            self.release_zeros(MAX_ZEROS_KEPT);
            self.bytes.extend(data);
        }
        self.held_zeros = self.held_zeros.saturating_add(zeros.len());
    }

    fn release_zeros(&mut self, limit: usize) {
        let count = std::mem::take(&mut self.held_zeros).min(limit);
        self.bytes.resize(self.bytes.len() + count, 0);
    }

    /// Whether only the final zeros are left.
    fn is_spent(&self) -> bool {
        self.ended && self.bytes.is_empty()
    }

    fn release_final_zeros(&mut self) {
        if self.is_spent() {
            self.was_padded |= self.held_zeros > MAX_ZEROS_IN_A_LENGTH;
            self.release_zeros(MAX_FINAL_ZEROS);
        }
    }
}

/// The inflater's way in. A member that has text ends with a length that is not zero, so its
/// compressed data never needs the final zeros.
impl BufRead for Arrived {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if !self.member_has_text {
            self.release_final_zeros();
        }
        if self.bytes.is_empty() && !self.ended {
            return Err(ErrorKind::WouldBlock.into());
        }
        let bytes = self.bytes.fill_buf()?;
        Ok(&bytes[..bytes.len().min(PIECE_BYTES)])
    }

    fn consume(&mut self, amount: usize) {
        self.bytes.consume(amount);
    }
}

/// The way in for plain text and for a gzip trailer.
impl Read for Arrived {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.release_final_zeros();
        self.fill_buf()?;
        self.bytes.read(buffer)
    }
}

enum Stage {
    Undecided(Arrived),
    Plain(Arrived),
    Member(Box<GzDecoder<Arrived>>),
    /// After a whole gzip member, which another may follow.
    AfterMember(Arrived),
}

/// Reads like a file, but with `WouldBlock` when it needs another chunk, and `UnexpectedEof` if a
/// gzip stream stops before its end.
pub(super) struct Bytes(Stage);

impl Bytes {
    pub(super) fn new() -> Self {
        Self(Stage::Undecided(Arrived::default()))
    }

    fn arrived(&mut self) -> &mut Arrived {
        match &mut self.0 {
            Stage::Undecided(arrived) | Stage::Plain(arrived) | Stage::AfterMember(arrived) => {
                arrived
            }
            Stage::Member(decoder) => decoder.get_mut(),
        }
    }

    pub(super) fn feed(&mut self, chunk: &[u8]) {
        self.arrived().extend(chunk);
    }

    pub(super) fn end(&mut self) {
        self.arrived().ended = true;
    }
}

impl Read for Bytes {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let member = |arrived| Stage::Member(Box::new(GzDecoder::new(arrived)));
        loop {
            let next: fn(Arrived) -> Stage = match &mut self.0 {
                Stage::Undecided(arrived) if arrived.bytes.len() < 2 && !arrived.ended => {
                    return Err(ErrorKind::WouldBlock.into());
                }
                Stage::Undecided(arrived) if arrived.bytes.iter().take(2).eq(&[0x1f, 0x8b]) => {
                    member
                }
                Stage::Undecided(_) => Stage::Plain,
                Stage::Plain(arrived) => return arrived.read(buffer),
                Stage::Member(decoder) => {
                    let outcome = decoder.read(buffer);
                    let arrived = decoder.get_mut();
                    match outcome {
                        Ok(0) => arrived.member_has_text = false,
                        // Padding stood in for the rest of the member.
                        _ if arrived.was_padded => return Err(ErrorKind::UnexpectedEof.into()),
                        Ok(count) => {
                            arrived.member_has_text = true;
                            return Ok(count);
                        }
                        Err(error) => return Err(error),
                    }
                    Stage::AfterMember
                }
                Stage::AfterMember(arrived) => {
                    while arrived.bytes.pop_front_if(|byte| *byte == 0).is_some() {}
                    if arrived.is_spent() {
                        return Ok(0);
                    }
                    arrived.fill_buf()?;
                    member
                }
            };
            self.0 = next(std::mem::take(self.arrived()));
        }
    }
}
