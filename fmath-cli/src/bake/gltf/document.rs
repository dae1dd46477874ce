//! The parts of a glTF's JSON that a level needs. The rest, such as textures, cannot stop a bake.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use gltf::json;
use serde::Deserialize;

/// Beginnings of the names of extensions that are read here, or that change only how a model looks.
const UNDERSTOOD: [&str; 8] = [
    "KHR_mesh_quantization",
    "EXT_mesh_gpu_instancing",
    "KHR_materials_",
    "KHR_texture_",
    "EXT_texture_",
    "MSFT_texture_",
    "KHR_lights_",
    "EXT_lights_",
];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Document {
    asset: Asset,
    extensions_required: Vec<String>,
    scene: Option<usize>,
    scenes: Vec<Scene>,
    pub nodes: Vec<Node>,
    pub meshes: Vec<json::Mesh>,
    pub materials: Vec<Material>,
    pub accessors: Vec<json::Accessor>,
    pub buffer_views: Vec<json::buffer::View>,
    pub buffers: Vec<json::Buffer>,
}

#[derive(Default, Deserialize)]
struct Asset {
    version: String,
}

#[derive(Deserialize)]
struct Scene {
    #[serde(default)]
    nodes: Vec<usize>,
}

#[derive(Deserialize)]
pub struct Material {
    pub name: Option<String>,
}

/// The `gltf` crate's node has 32-bit floats, which at 400 m are coarser than a level.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Node {
    pub name: Option<String>,
    pub children: Vec<usize>,
    pub mesh: Option<usize>,
    pub skin: Option<usize>,
    pub weights: Option<Vec<f32>>,
    pub matrix: Option<[f64; 16]>,
    pub translation: Option<[f64; 3]>,
    pub rotation: Option<[f64; 4]>,
    pub scale: Option<[f64; 3]>,
    pub extensions: NodeExtensions,
}

#[derive(Default, Deserialize)]
pub struct NodeExtensions {
    #[serde(rename = "EXT_mesh_gpu_instancing")]
    pub instancing: Option<Instancing>,
}

#[derive(Deserialize)]
pub struct Instancing {
    pub attributes: BTreeMap<String, usize>,
}

/// An item that the file names by its index.
pub fn item<'a, T>(items: &'a [T], kind: &str, index: usize) -> Result<&'a T> {
    let count = items.len();
    items.get(index).with_context(|| {
        format!("bad index: there is no {kind} {index}, since the file has {count}")
    })
}

impl Document {
    pub fn parse(json: &[u8]) -> Result<Self> {
        let document: Self = match serde_json::from_slice(json) {
            Err(error) if error.is_eof() => bail!("the file is cut short: {error}"),
            parsed => parsed.context("the file is damaged, or is not glTF 2")?,
        };
        let version = &document.asset.version;
        ensure!(
            version.starts_with("2."),
            "it is not glTF 2: its asset.version is {version:?}"
        );
        for name in &document.extensions_required {
            ensure!(
                !name.ends_with("_compression"),
                "its meshes are compressed with {name:?}, which is not supported; export it without compression"
            );
            ensure!(
                UNDERSTOOD.iter().any(|start| name.starts_with(start)),
                "it needs the extension {name:?}, which is not supported"
            );
        }
        Ok(document)
    }

    /// The nodes of the default scene, or else of the first, or else those with no parent.
    pub fn roots(&self) -> Result<Vec<usize>> {
        if self.scene.is_some() || !self.scenes.is_empty() {
            return Ok(item(&self.scenes, "scene", self.scene.unwrap_or(0))?
                .nodes
                .clone());
        }
        let mut is_root = vec![true; self.nodes.len()];
        for &child in self.nodes.iter().flat_map(|node| &node.children) {
            item(&self.nodes, "node", child)?;
            is_root[child] = false;
        }
        Ok((0..is_root.len()).filter(|&node| is_root[node]).collect())
    }
}
