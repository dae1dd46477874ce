//! The corpus file. `corpus/README.md` describes its layout.

use crate::{self as ops, Operation};

const MAGIC: &[u8] = b"FMCORPUS";

/// The version of the file's layout.
pub const VERSION: u32 = 1;

/// The inputs of every operation.
pub struct Corpus<'a> {
    sections: Vec<Section<'a>>,
}

/// The inputs of one operation.
#[derive(Clone, Copy)]
pub struct Section<'a> {
    /// The operation.
    pub operation: &'static Operation,
    /// How many cases it has.
    pub case_count: usize,
    bytes: &'a [u8],
}

/// The inputs of one operation that is known only by its name. A program that computes the results
/// in another language reads these, and so does not link the table.
#[derive(Clone, Copy)]
pub struct NamedCases<'a> {
    /// The operation's name.
    pub name: &'a str,
    /// How many cases it has.
    pub case_count: usize,
    bytes: &'a [u8],
}

/// Why bytes are not a corpus for this build.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CorpusError {
    /// They are some other kind of file.
    #[error("this is not an fmath corpus")]
    NotACorpus,
    /// They have another layout.
    #[error("the corpus has version {0}, and this build reads version {VERSION}")]
    Version(i128),
    /// They end early or hold nonsense.
    #[error("the corpus is cut off or damaged")]
    Damaged,
    /// They are from a build with more operations.
    #[error("the corpus has inputs for {0:?}, which this build lacks")]
    UnknownOperation(String),
}

impl<'a> Corpus<'a> {
    /// Reads a corpus file.
    pub fn parse(bytes: &'a [u8]) -> Result<Self, CorpusError> {
        let section = |named: NamedCases<'a>| {
            let unknown = || CorpusError::UnknownOperation(named.name.into());
            Ok(Section {
                operation: ops::find(named.name).ok_or_else(unknown)?,
                case_count: named.case_count,
                bytes: named.bytes,
            })
        };
        let sections = NamedCases::parse_all(bytes)?.into_iter().map(section);
        Ok(Self {
            sections: sections.collect::<Result<_, _>>()?,
        })
    }

    /// Each operation's inputs, in order of name.
    pub fn sections(&self) -> &[Section<'a>] {
        &self.sections
    }

    /// The inputs of the operation of this name.
    pub fn section(&self, name: &str) -> Option<&Section<'a>> {
        self.sections
            .iter()
            .find(|section| section.operation.name == name)
    }
}

impl<'a> NamedCases<'a> {
    /// Reads a corpus file.
    pub fn parse_all(bytes: &'a [u8]) -> Result<Vec<Self>, CorpusError> {
        let mut bytes = bytes.strip_prefix(MAGIC).ok_or(CorpusError::NotACorpus)?;
        let version = read_number(&mut bytes).ok_or(CorpusError::Damaged)?;
        if version != i128::from(VERSION) {
            return Err(CorpusError::Version(version));
        }
        let count = read_count(&mut bytes).ok_or(CorpusError::Damaged)?;
        let all: Option<_> = (0..count).map(|_| Self::read(&mut bytes)).collect();
        all.filter(|_| bytes.is_empty()).ok_or(CorpusError::Damaged)
    }

    fn read(bytes: &mut &'a [u8]) -> Option<Self> {
        Some(Self {
            name: str::from_utf8(read_block(bytes)?).ok()?,
            case_count: read_count(bytes)?,
            bytes: read_block(bytes)?,
        })
    }

    /// The arguments of each case, as [`Operation::call`] takes them.
    pub fn cases(&self) -> impl Iterator<Item = Vec<i128>> + use<'a> {
        read_cases(self.bytes)
    }
}

impl<'a> Section<'a> {
    /// The arguments of each case, as [`Operation::call`] takes them.
    pub fn cases(&self) -> impl Iterator<Item = Vec<i128>> + use<'a> {
        read_cases(self.bytes)
    }

    /// The line that `fmath eval` prints for each case.
    pub fn answers(&self) -> impl Iterator<Item = String> + use<'a> {
        let operation = self.operation;
        self.cases().map(|case| operation.answer(&case))
    }
}

fn read_cases(mut bytes: &[u8]) -> impl Iterator<Item = Vec<i128>> {
    std::iter::from_fn(move || {
        (0..read_count(&mut bytes)?)
            .map(|_| read_number(&mut bytes))
            .collect()
    })
}

fn read_block<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = read_count(bytes)?;
    bytes.split_off(..length)
}

fn read_count(bytes: &mut &[u8]) -> Option<usize> {
    read_number(bytes)?.try_into().ok()
}

fn read_number(bytes: &mut &[u8]) -> Option<i128> {
    let mut zigzag = 0;
    for shift in (0..128).step_by(7) {
        let &byte = bytes.split_off_first()?;
        zigzag |= u128::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some((zigzag >> 1) as i128 ^ -((zigzag & 1) as i128));
        }
    }
    None
}

fn write_number(bytes: &mut Vec<u8>, number: i128) {
    let mut zigzag = ((number << 1) ^ (number >> 127)) as u128;
    while zigzag >= 0x80 {
        bytes.push(zigzag as u8 | 0x80);
        zigzag >>= 7;
    }
    bytes.push(zigzag as u8);
}

fn write_block(bytes: &mut Vec<u8>, block: &[u8]) {
    write_number(bytes, block.len() as i128);
    bytes.extend(block);
}

/// The file that holds `cases_of` each operation.
pub fn write(cases_of: impl Fn(&Operation) -> Vec<Vec<i128>>) -> Vec<u8> {
    let mut bytes = MAGIC.to_vec();
    write_number(&mut bytes, VERSION.into());
    write_number(&mut bytes, ops::all().len() as i128);
    for operation in ops::all() {
        let (cases, mut block) = (cases_of(operation), Vec::new());
        for case in &cases {
            write_number(&mut block, case.len() as i128);
            case.iter()
                .for_each(|&number| write_number(&mut block, number));
        }
        write_block(&mut bytes, operation.name.as_bytes());
        write_number(&mut bytes, cases.len() as i128);
        write_block(&mut bytes, &block);
    }
    bytes
}
