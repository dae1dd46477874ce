//! A glTF's arrays of numbers.
//!
//! The `gltf` crate's readers trust a file's counts and types, and know no quantized positions.

use std::array::from_fn;
use std::cell::OnceCell;

use anyhow::{Context, Result, bail, ensure};
use gltf::json::accessor::{ComponentType, GenericComponentType, IndexComponentType};
use gltf::json::validation::Checked::Valid;

use super::buffers::Buffers;
use super::document::item;

/// Elements in a buffer, whose bounds have been checked.
#[derive(Clone, Copy)]
struct Elements<'a> {
    bytes: &'a [u8],
    stride: usize,
    kind: ComponentType,
}

impl Elements<'_> {
    fn get(&self, index: usize, component: usize) -> f64 {
        let bytes = &self.bytes[index * self.stride + component * self.kind.size()..];
        match self.kind {
            ComponentType::I8 => (bytes[0] as i8).into(),
            ComponentType::U8 => bytes[0].into(),
            ComponentType::I16 => i16::from_le_bytes(from_fn(|i| bytes[i])).into(),
            ComponentType::U16 => u16::from_le_bytes(from_fn(|i| bytes[i])).into(),
            ComponentType::U32 => u32::from_le_bytes(from_fn(|i| bytes[i])).into(),
            ComponentType::F32 => f32::from_le_bytes(from_fn(|i| bytes[i])).into(),
        }
    }
}

/// Elements of `N` components, decoded as they are asked for: many primitives may share one accessor.
pub struct Accessor<'a, const N: usize> {
    pub count: usize,
    pub kind: ComponentType,
    is_normalized: bool,
    /// Without these, all are zeros.
    dense: Option<Elements<'a>>,
    /// Which elements are replaced, in rising order, and by what.
    sparse: Option<(&'a [usize], Elements<'a>)>,
}

impl<'a, const N: usize> Accessor<'a, N> {
    pub fn new(buffers: &'a Buffers<'_>, index: usize) -> Result<Self> {
        let accessor = item(&buffers.document.accessors, "accessor", index)?;
        Self::checked(buffers, accessor, &buffers.sparse_indices[index])
            .with_context(|| format!("accessor {index}"))
    }

    fn checked(
        buffers: &'a Buffers<'_>,
        accessor: &gltf::json::Accessor,
        decoded: &'a OnceCell<Vec<usize>>,
    ) -> Result<Self> {
        let (Valid(GenericComponentType(kind)), Valid(shape)) =
            (accessor.component_type, accessor.type_)
        else {
            bail!("its type is unknown");
        };
        ensure!(
            shape.multiplicity() == N,
            "its elements have {} components, and need {N}",
            shape.multiplicity()
        );
        let elements =
            |view: gltf::json::Index<_>, offset, count, kind: ComponentType, width: usize| {
                let (bytes, stride) =
                    buffers.elements(view.value(), offset, count, width * kind.size())?;
                anyhow::Ok(Elements {
                    bytes,
                    stride,
                    kind,
                })
            };
        let count = usize::try_from(accessor.count.0)?;
        let offset = accessor.byte_offset.map_or(0, |offset| offset.0);
        let dense = accessor
            .buffer_view
            .map(|view| elements(view, offset, count, kind, N));
        let sparse = accessor.sparse.as_ref().map(|sparse| {
            let (indices, values, replaced) = (
                &sparse.indices,
                &sparse.values,
                usize::try_from(sparse.count.0)?,
            );
            let Valid(IndexComponentType(index_kind)) = indices.component_type else {
                bail!("the type of its sparse indices is unknown");
            };
            let indices = elements(
                indices.buffer_view,
                indices.byte_offset.0,
                replaced,
                index_kind,
                1,
            )?;
            let is_new = decoded.get().is_none();
            let indices = decoded.get_or_init(|| {
                (0..replaced)
                    .map(|at| indices.get(at, 0) as usize)
                    .collect()
            });
            ensure!(
                !is_new || indices.iter().chain([&count]).is_sorted_by(|a, b| a < b),
                "bad index: its sparse indices must rise, and stay below {count}"
            );
            Ok((
                indices.as_slice(),
                elements(values.buffer_view, values.byte_offset.0, replaced, kind, N)?,
            ))
        });
        Ok(Self {
            count,
            kind,
            is_normalized: accessor.normalized,
            dense: dense.transpose()?,
            sparse: sparse.transpose()?,
        })
    }

    /// Whether the file gives it no values. A compressed mesh's accessors are so.
    pub fn is_blank(&self) -> bool {
        self.dense.is_none() && self.sparse.is_none()
    }

    /// `index` is below the count.
    pub fn get(&self, index: usize) -> [f64; N] {
        let replaced = (self.sparse.as_ref())
            .and_then(|(indices, values)| Some((*values, indices.binary_search(&index).ok()?)));
        let Some((elements, index)) = replaced.or(self.dense.map(|dense| (dense, index))) else {
            return [0.0; N];
        };
        let values = from_fn(|component| elements.get(index, component));
        let one = match self.kind {
            ComponentType::I8 if self.is_normalized => 127.0,
            ComponentType::U8 if self.is_normalized => 255.0,
            ComponentType::I16 if self.is_normalized => 32_767.0,
            ComponentType::U16 if self.is_normalized => 65_535.0,
            _ => return values,
        };
        values.map(|value| (value / one).max(-1.0))
    }
}
