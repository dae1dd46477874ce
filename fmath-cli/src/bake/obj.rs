//! Wavefront OBJ.
//!
//! `tobj` is given only positions and faces. So a level needs no material library, and nothing that
//! is only drawn, such as a colour or a texture coordinate, can stop a bake.

use std::fmt::Write;

use anyhow::{Context, Result, anyhow, bail, ensure};
use tobj::{LoadError, LoadOptions};

use super::mesh::{Mesh, check_triangle_count};
use super::polygon;
use super::rules::{Marks, Rules};

/// The format's statements that say nothing of a polygon's place.
const IGNORED: &str = "vt vn vp vc s l p mtllib maplib usemap mg lod bevel c_interp d_interp \
    shadow_obj trace_obj ctech stech cstype deg bmat step curv curv2 parm trim hole scrv sp end con";

/// The faces from one `o`, `g` or `usemtl` to the next.
struct Part {
    first_line: usize,
    marks: Marks,
}

/// A file as `tobj` gets it. Each statement keeps its line, and each part's name is its index.
#[derive(Default)]
struct Geometry {
    text: String,
    parts: Vec<Part>,
    /// Of the current object, group and material.
    marks: [Marks; 3],
    triangles: usize,
}

impl Geometry {
    fn of(text: &str, rules: &mut Rules) -> Result<Self> {
        let (mut geometry, mut statement) = (Self::default(), String::new());
        geometry.parts.push(Part {
            first_line: 1,
            marks: Marks::default(),
        });
        for (line, number) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
            let line = line.trim();
            if !line.starts_with('#') {
                statement.extend([line.trim_end_matches('\\'), " "]);
            }
            // A backslash goes on to the next line, but not in a comment, a name or a path.
            let keyword = statement.split_whitespace().next();
            let is_text = line.contains('#') || matches!(keyword, Some("o" | "usemtl" | "mtllib"));
            if is_text || !line.ends_with('\\') {
                geometry
                    .add(&statement, number, rules)
                    .with_context(|| format!("line {number}"))?;
                statement.clear();
            }
            geometry.text.push('\n');
        }
        ensure!(
            statement.is_empty(),
            "the file is cut short: its last line ends in a backslash"
        );
        Ok(geometry)
    }

    fn add(&mut self, statement: &str, line: usize, rules: &mut Rules) -> Result<()> {
        let mut words = statement.split_whitespace();
        let Some(keyword) = words.next() else {
            return Ok(());
        };
        let name = statement[keyword.len()..].trim();
        let numbers = words.clone().take_while(|word| !word.starts_with('#'));
        match keyword {
            "v" => {
                // What follows is a colour, or a weight that only curves use.
                self.text.push('v');
                for number in numbers.take(3) {
                    ensure!(
                        !is_nan(number),
                        "a vertex has a coordinate that is not a number (NaN)"
                    );
                    self.text.extend([" ", number]);
                }
                return Ok(());
            }
            "f" => {
                self.text.push('f');
                let mut corners = 0;
                for corner in numbers {
                    let position = corner.split('/').next().filter(|index| !index.is_empty());
                    self.text
                        .extend([" ", position.context("a face's corner names no vertex")?]);
                    corners += 1;
                }
                ensure!(
                    corners >= 3,
                    "a face has {corners} corners, so the file is cut or damaged"
                );
                if !self.marks.iter().any(|marks| marks.is_skipped) {
                    self.triangles += corners - 2;
                }
                return check_triangle_count(self.triangles);
            }
            "o" => self.marks[..2].copy_from_slice(&[rules.marks_of([name]), Marks::default()]),
            "g" => self.marks[1] = rules.marks_of(words.chain([name])),
            "usemtl" => self.marks[2] = rules.marks_of([name]),
            "surf" => bail!("free-form surfaces are not supported; export them as polygons"),
            _ if IGNORED.split(' ').any(|known| known == keyword) => return Ok(()),
            _ => bail!(
                "{:?} is no OBJ statement, so the file is damaged, or is not glTF, GLB or OBJ",
                String::from_iter(keyword.chars().take(20))
            ),
        }
        write!(self.text, "o {}", self.parts.len())?;
        let marks = self.marks.into_iter().fold(Marks::default(), Marks::and);
        self.parts.push(Part {
            first_line: line,
            marks,
        });
        Ok(())
    }

    /// Explains an error that `tobj` met with `unread` bytes to go.
    fn explain(&self, error: LoadError, unread: usize) -> anyhow::Error {
        let lines = self.text[..self.text.len() - unread].lines();
        let last = lines.clone().count();
        match error {
            LoadError::PositionParseError => {
                anyhow!(
                    "line {last}: a vertex needs three numbers, such as 1.5, so the file is cut or damaged"
                )
            }
            LoadError::FaceParseError => {
                anyhow!("line {last}: a face has an index that is not a whole number")
            }
            // It says this only at the end of a part, so the face is looked for here.
            LoadError::FaceVertexOutOfBounds => {
                let is_vertex = |line: &&str| line.starts_with('v');
                let (count, mut before) = (lines.clone().filter(is_vertex).count(), 0);
                let bad = lines.zip(1..).find_map(|(line, number)| {
                    before += usize::from(is_vertex(&line));
                    let mut indices = line.strip_prefix("f ")?.split(' ').flat_map(str::parse::<i64>);
                    let bad = indices.find(|&index| index == 0 || !(-(before as i64)..=count as i64).contains(&index))?;
                    Some(anyhow!("line {number}: bad index: a face names vertex {bad}, and those before it are 1 to {before}"))
                });
                bad.unwrap_or_else(|| error.into())
            }
            _ => anyhow!("line {last}: {error}"),
        }
    }
}

/// As C libraries print it: `nan`, `-nan(ind)`, `1.#QNAN` or `-1.#IND`.
fn is_nan(number: &str) -> bool {
    let is_mark = |part: &[u8]| part.eq_ignore_ascii_case(b"nan") || part == b"IND";
    number.as_bytes().windows(3).any(is_mark)
}

pub fn read(text: &str, rules: &mut Rules, mesh: &mut Mesh) -> Result<()> {
    let geometry = Geometry::of(text, rules)?;
    let mut unread = geometry.text.as_bytes();
    let (models, _) = tobj::load_obj_buf(&mut unread, &LoadOptions::default(), |_| {
        Ok(Default::default())
    })
    .map_err(|error| geometry.explain(error, unread.len()))?;
    for model in models {
        let part = &geometry.parts[model.name.parse().unwrap_or(0)];
        if !part.marks.is_skipped {
            add_faces(&model.mesh, part.marks.tag, mesh)
                .with_context(|| format!("in the faces from line {}", part.first_line))?;
        }
    }
    Ok(())
}

fn add_faces(faces: &tobj::Mesh, tag: u32, mesh: &mut Mesh) -> Result<()> {
    let positions = faces.positions.as_chunks().0.iter();
    let points = positions
        .map(|&point| mesh.place(point))
        .collect::<Result<Vec<_>>>()?;
    // There are no arities if all faces are triangles.
    let (mut arities, mut indices) = (faces.face_arities.iter(), &faces.indices[..]);
    while let Some(face) = indices.split_off(..arities.next().map_or(3, |&arity| arity as usize)) {
        let corners: Vec<_> = face.iter().map(|&index| points[index as usize]).collect();
        for triangle in polygon::triangles_of(&corners)? {
            mesh.add(triangle, tag);
        }
    }
    Ok(())
}
