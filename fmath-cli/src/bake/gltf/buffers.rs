//! A glTF's bytes: its binary chunk, data URIs, and files in its own folder or below.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use percent_encoding::percent_decode_str;

use super::document::{Document, item};

pub struct Buffers<'a> {
    pub document: &'a Document,
    chunk: Option<&'a [u8]>,
    model: &'a Path,
    /// A buffer is read when it is first needed, so one of animations or images may be missing.
    loaded: Vec<OnceCell<Cow<'a, [u8]>>>,
    /// Each accessor's sparse indices, decoded once however many nodes use it.
    pub sparse_indices: Vec<OnceCell<Vec<usize>>>,
}

impl<'a> Buffers<'a> {
    pub fn new(document: &'a Document, chunk: Option<&'a [u8]>, model: &'a Path) -> Self {
        let loaded = vec![OnceCell::new(); document.buffers.len()];
        Self {
            document,
            chunk,
            model,
            loaded,
            sparse_indices: vec![OnceCell::new(); document.accessors.len()],
        }
    }

    /// The canonical paths of the files that it names.
    pub fn files(&self) -> Vec<PathBuf> {
        let uris = self
            .document
            .buffers
            .iter()
            .filter_map(|buffer| buffer.uri.as_deref());
        uris.flat_map(|uri| self.file_of(uri)).collect()
    }

    fn file_of(&self, uri: &str) -> Result<PathBuf> {
        const ONLY_BESIDE: &str =
            "buffers are read only from the model's own folder and those below it";
        ensure!(
            !uri.contains(':'),
            "it is a URL or has a drive, and {ONLY_BESIDE}"
        );
        let name = percent_decode_str(uri).decode_utf8()?.replace('\\', "/");
        let stays_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        ensure!(Path::new(&name).components().all(stays_inside), ONLY_BESIDE);
        let folder = self.model.with_file_name(".").canonicalize()?;
        let file = folder.join(name).canonicalize()?;
        ensure!(
            file.starts_with(folder),
            "it is a link that leads elsewhere, and {ONLY_BESIDE}"
        );
        ensure!(file.is_file(), "it is not a file");
        Ok(file)
    }

    fn load(&self, index: usize, uri: Option<&str>) -> Result<Cow<'a, [u8]>> {
        let Some(uri) = uri else {
            let chunk = self.chunk.filter(|_| index == 0);
            return Ok(chunk.context("it has no URI and no binary chunk")?.into());
        };
        let bytes = if uri.starts_with("data:") {
            let (_, digits) = uri
                .split_once(";base64,")
                .context("its data URI is not base64")?;
            let bytes = BASE64_STANDARD_NO_PAD.decode(digits.trim_end_matches('='));
            bytes.context("its data URI is cut or damaged")?
        } else {
            let bytes = self
                .file_of(uri)
                .and_then(|file| crate::bake::read_file(&file));
            bytes.with_context(|| format!("cannot read {uri:?}"))?
        };
        Ok(bytes.into())
    }

    fn buffer(&self, index: usize) -> Result<&[u8]> {
        let buffer = item(&self.document.buffers, "buffer", index)?;
        if let Some(bytes) = self.loaded[index].get() {
            return Ok(bytes);
        }
        let bytes = self
            .load(index, buffer.uri.as_deref())
            .with_context(|| format!("buffer {index}"))?;
        let (length, expected) = (bytes.len() as u64, buffer.byte_length.0);
        ensure!(
            length >= expected,
            "buffer {index} is cut short: it has {length} bytes, and needs {expected}"
        );
        Ok(self.loaded[index].get_or_init(|| bytes))
    }

    /// The bytes of `count` elements of `size` bytes in a view, and the step from one to the next.
    pub fn elements(
        &self,
        view: usize,
        offset: u64,
        count: usize,
        size: usize,
    ) -> Result<(&[u8], usize)> {
        let found = item(&self.document.buffer_views, "buffer view", view)?;
        let start = found.byte_offset.map_or(0, |offset| offset.0);
        let bytes = slice(
            self.buffer(found.buffer.value())?,
            start,
            found.byte_length.0,
        )
        .with_context(|| {
            format!("buffer view {view} runs past the end of its buffer, so the file is damaged")
        })?;
        let stride = found
            .byte_stride
            .map(|stride| stride.0)
            .filter(|&stride| stride != 0)
            .unwrap_or(size);
        ensure!(
            stride >= size,
            "buffer view {view} has a stride of {stride} for elements of {size} bytes"
        );
        let length = count
            .checked_sub(1)
            .map_or(0, |last| last.saturating_mul(stride).saturating_add(size));
        let bytes = slice(bytes, offset, length as u64).with_context(|| {
            format!("it runs past the end of buffer view {view}, so the file is damaged")
        })?;
        Ok((bytes, stride))
    }
}

fn slice(bytes: &[u8], start: u64, length: u64) -> Option<&[u8]> {
    bytes
        .get(usize::try_from(start).ok()?..)?
        .get(..usize::try_from(length).ok()?)
}
