//! A diff in a URL: `BASE#/replay?diff=2.DATA`, where 2 is the version and `DATA` is JSON,
//! compressed with zlib and written in URL-safe base64.

mod abridge;
mod additions;
mod payload;

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};

use super::{Diff, devices, verdict};
use abridge::{Detail, abridge};
use additions::Additions;
use payload::Payload;

/// Where `npm start` serves the dashboard.
pub const DEFAULT_BASE: &str = "http://127.0.0.1:5173/";
/// The longest link, which fits a chat message.
pub const MAX_LINK_CHARS: usize = 2000;
/// The version of the link format that is written, and the newest that is read.
pub const VERSION: u32 = 2;

const MAX_INFLATED_BYTES: usize = 256 << 10;

/// Why a link cannot be made or opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum LinkError {
    #[error("the base must be an address such as {DEFAULT_BASE}, with no spaces")]
    BadBase,
    #[error(
        "no link of {MAX_LINK_CHARS} characters can hold this diff; shorten the base address or \
         compare fewer devices"
    )]
    NoRoom,
    #[error("this is not a link to a diff")]
    NotALink,
    #[error("the link is of version {0}, and this fmath reads up to {VERSION}; upgrade fmath")]
    NewerVersion(u32),
    #[error("the link is cut off or damaged; ask for it again, and copy all of it")]
    Damaged,
    #[error("the link holds more data than any real one, so it was not opened")]
    TooLarge,
}

/// A link of at most [`MAX_LINK_CHARS`] to the dashboard at `base`, whose own fragment is
/// dropped. If not everything fits, it coarsens the charts, and then keeps the first differences
/// and counts the rest.
pub fn encode(diff: &Diff, base: &str) -> Result<String, LinkError> {
    let base = base.split('#').next().unwrap_or(base);
    if !base.contains("://") || base.contains(|c: char| c.is_whitespace() || c.is_control()) {
        return Err(LinkError::BadBase);
    }
    let diff = abridge::essentials(diff);
    let attempt = |detail, rows| {
        let kept = abridge(&diff, detail, rows);
        let json = serde_json::to_vec(&(Payload::new(&kept), Additions::new(&kept))).ok()?;
        let mut zlib = ZlibEncoder::new(Vec::new(), Compression::best());
        zlib.write_all(&json).ok()?;
        let data = URL_SAFE_NO_PAD.encode(zlib.finish().ok()?);
        let link = format!("{base}#/replay?diff={VERSION}.{data}");
        (link.len() <= MAX_LINK_CHARS && json.len() <= MAX_INFLATED_BYTES).then_some(link)
    };
    let rows = abridge::rows(&diff);
    if let Some(link) = Detail::CHARTED.iter().find_map(|&d| attempt(d, rows)) {
        return Ok(link);
    }
    for detail in Detail::BARE {
        let mut fits = rows.min(1);
        let Some(mut link) = attempt(detail, fits) else {
            continue;
        };
        let mut too_many = rows + 1;
        while fits + 1 < too_many {
            let middle = fits.midpoint(too_many);
            match attempt(detail, middle) {
                Some(longer) => (fits, link) = (middle, longer),
                None => too_many = middle,
            }
        }
        return Ok(link);
    }
    Err(LinkError::NoRoom)
}

/// Opens a whole link, or the value of its `diff` parameter.
///
/// The result has no positions, agreeing operations or operation hashes, and has lanes and
/// growth only as finely as they fitted, which [`Diff::coarse_charts`] tells.
pub fn decode(link: &str) -> Result<Diff, LinkError> {
    let fragment = link.trim().rsplit('#').next().unwrap_or(link);
    let mut parameters = fragment.split(['?', '&']);
    let value = parameters
        .find_map(|p| p.strip_prefix("diff="))
        .unwrap_or(fragment);
    let (version, data) = value.split_once('.').unwrap_or((value, ""));
    let version = match version.parse() {
        Ok(version @ 1..=VERSION) => version,
        Ok(newer) if newer > VERSION => return Err(LinkError::NewerVersion(newer)),
        _ if value.is_empty() => return Err(LinkError::Damaged),
        _ => return Err(LinkError::NotALink),
    };
    if data.len() > MAX_LINK_CHARS {
        return Err(LinkError::TooLarge);
    }
    // A full stop or a bracket from the sentence around the link often comes along.
    let data = data.trim_end_matches(['.', ',', ')', '>', '=']);
    let zlib = URL_SAFE_NO_PAD.decode(data).or(Err(LinkError::Damaged))?;
    let mut json = Vec::new();
    let mut inflated = ZlibDecoder::new(&zlib[..]).take(MAX_INFLATED_BYTES as u64 + 1);
    inflated
        .read_to_end(&mut json)
        .or(Err(LinkError::Damaged))?;
    if json.len() > MAX_INFLATED_BYTES {
        return Err(LinkError::TooLarge);
    }
    let mut diff = restore(version, &json).ok_or(LinkError::Damaged)?;
    devices::make_labels_unique(&mut diff.devices);
    verdict::explain(&mut diff);
    Ok(diff)
}

fn restore(version: u32, json: &[u8]) -> Option<Diff> {
    let (payload, added): (Payload, Option<Additions>) = match version {
        1 => (serde_json::from_slice(json).ok()?, None),
        _ => serde_json::from_slice(json).ok()?,
    };
    let mut diff = payload.into_diff()?;
    match added {
        Some(added) => added.restore(&mut diff)?,
        None => additions::infer(&mut diff),
    }
    Some(diff)
}
