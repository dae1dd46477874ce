//! glTF and GLB: the walk over a scene's nodes.

mod accessor;
mod affine;
mod buffers;
mod document;
mod primitive;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::mesh::{Mesh, check_triangle_count};
use super::rules::{Marks, Rules};
use accessor::Accessor;
use affine::Affine;
use buffers::Buffers;
use document::{Document, Node, item};
use primitive::Primitive;

/// [`read`] for a GLB file.
pub fn read_binary(
    bytes: &[u8],
    path: &Path,
    rules: &mut Rules,
    mesh: &mut Mesh,
) -> Result<Vec<PathBuf>> {
    const HEADER: usize = 12;
    let length = bytes.len();
    let expected = bytes
        .as_chunks()
        .0
        .get(2)
        .map_or(HEADER, |&word| u32::from_le_bytes(word) as usize);
    ensure!(
        length >= expected,
        "the file is cut short: it has {length} bytes, and needs {expected}"
    );
    ensure!(
        expected >= HEADER,
        "the file is damaged: its header gives a length of {expected}"
    );
    let glb = gltf::Glb::from_slice(&bytes[..expected])
        .context("the file is damaged, or is not GLB 2")?;
    read(&glb.json, glb.bin.as_deref(), path, rules, mesh)
}

/// Adds the default scene to `mesh`, and returns the files that the model names.
pub fn read(
    json: &[u8],
    chunk: Option<&[u8]>,
    path: &Path,
    rules: &mut Rules,
    mesh: &mut Mesh,
) -> Result<Vec<PathBuf>> {
    let document = Document::parse(json)?;
    let buffers = Buffers::new(&document, chunk, path);
    let describe = |index: usize| match &document.nodes[index].name {
        Some(name) => format!("node {index} ({name:?})"),
        None => format!("node {index}"),
    };

    // All are counted before any is added, so that too large a model is refused at once.
    let (mut parts, mut triangles) = (Vec::new(), 0_usize);
    let mut is_met = vec![false; document.nodes.len()];
    let roots = document.roots()?.into_iter().rev();
    let mut waiting: Vec<_> = roots
        .map(|root| (root, Affine::IDENTITY, Marks::default()))
        .collect();
    while let Some((index, parent, inherited)) = waiting.pop() {
        let node = item(&document.nodes, "node", index)?;
        ensure!(
            !is_met[index],
            "{} has two parents or is its own ancestor, so the file is damaged",
            describe(index)
        );
        is_met[index] = true;
        let own = match node.matrix {
            Some(matrix) => Affine::from_columns(matrix),
            None => Affine::from_parts(node.translation, node.rotation, node.scale)
                .with_context(|| describe(index))?,
        };
        let (transform, marks) = (
            parent.times(own),
            inherited.and(rules.marks_of(node.name.as_deref())),
        );
        waiting.extend(
            node.children
                .iter()
                .rev()
                .map(|&child| (child, transform, marks)),
        );
        if let Some(part) =
            Part::of(&buffers, node, transform, marks, rules).with_context(|| describe(index))?
        {
            triangles = triangles.saturating_add(part.triangle_count());
            check_triangle_count(triangles)?;
            parts.push((index, part));
        }
    }
    for (index, part) in parts {
        part.add_to(mesh).with_context(|| describe(index))?;
    }
    Ok(buffers.files())
}

/// The triangles of one node.
struct Part<'a> {
    transform: Affine,
    instances: Instances<'a>,
    /// Each with its index in the mesh, and its tag.
    primitives: Vec<(usize, u32, Primitive<'a>)>,
}

impl<'a> Part<'a> {
    fn of(
        buffers: &'a Buffers<'_>,
        node: &Node,
        transform: Affine,
        marks: Marks,
        rules: &mut Rules,
    ) -> Result<Option<Self>> {
        let Some(mesh) = node.mesh else {
            return Ok(None);
        };
        let mesh = item(&buffers.document.meshes, "mesh", mesh)?;
        let marks = marks.and(rules.marks_of(mesh.name.as_deref()));
        let weights = node
            .weights
            .as_deref()
            .or(mesh.weights.as_deref())
            .unwrap_or_default();
        let mut primitives = Vec::new();
        for (index, primitive) in mesh.primitives.iter().enumerate() {
            let material = (primitive.material)
                .map(|material| item(&buffers.document.materials, "material", material.value()));
            let marks = marks.and(
                rules.marks_of(
                    material
                        .transpose()?
                        .and_then(|material| material.name.as_deref()),
                ),
            );
            if !marks.is_skipped {
                let found = Primitive::new(buffers, primitive, weights)
                    .with_context(|| format!("primitive {index}"))?;
                primitives.extend(found.map(|primitive| (index, marks.tag, primitive)));
            }
        }
        if primitives.is_empty() {
            return Ok(None);
        }
        ensure!(
            node.skin.is_none(),
            "its mesh is skinned, and a level stands still; apply the pose, or leave it out with --skip"
        );
        let instances = Instances::of(buffers, node)?;
        Ok(Some(Self {
            transform,
            instances,
            primitives,
        }))
    }

    fn triangle_count(&self) -> usize {
        let counts = self
            .primitives
            .iter()
            .map(|(_, _, primitive)| primitive.triangle_count);
        counts
            .fold(0, usize::saturating_add)
            .saturating_mul(self.instances.count)
    }

    fn add_to(&self, mesh: &mut Mesh) -> Result<()> {
        for instance in 0..self.instances.count {
            let transform = self.transform.times(self.instances.get(instance)?);
            for (index, tag, primitive) in &self.primitives {
                primitive
                    .add_to(mesh, &transform, *tag)
                    .with_context(|| format!("primitive {index}"))?;
            }
        }
        Ok(())
    }
}

/// The copies of a node's mesh under `EXT_mesh_gpu_instancing`. Without that, there is one.
struct Instances<'a> {
    count: usize,
    translations: Option<Accessor<'a, 3>>,
    rotations: Option<Accessor<'a, 4>>,
    scales: Option<Accessor<'a, 3>>,
}

impl<'a> Instances<'a> {
    fn of(buffers: &'a Buffers<'_>, node: &Node) -> Result<Self> {
        let index = |name: &str| {
            node.extensions
                .instancing
                .as_ref()?
                .attributes
                .get(name)
                .copied()
        };
        let translations = index("TRANSLATION")
            .map(|index| Accessor::new(buffers, index))
            .transpose()?;
        let rotations = index("ROTATION")
            .map(|index| Accessor::new(buffers, index))
            .transpose()?;
        let scales = index("SCALE")
            .map(|index| Accessor::new(buffers, index))
            .transpose()?;
        let vectors = translations
            .iter()
            .chain(&scales)
            .map(|accessor| accessor.count);
        let mut counts = vectors.chain(rotations.iter().map(|accessor| accessor.count));
        let count = counts.next().unwrap_or(1);
        ensure!(
            counts.all(|other| other == count),
            "its instances' attributes differ in length"
        );
        Ok(Self {
            count,
            translations,
            rotations,
            scales,
        })
    }

    fn get(&self, index: usize) -> Result<Affine> {
        Affine::from_parts(
            self.translations.as_ref().map(|all| all.get(index)),
            self.rotations.as_ref().map(|all| all.get(index)),
            self.scales.as_ref().map(|all| all.get(index)),
        )
    }
}
