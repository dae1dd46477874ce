//! The level file: what version 1 holds, and how each kind of bad file is refused.
#![cfg(feature = "alloc")]

use fmath::collision::{
    BakedLevel, Level, LevelError, MAX_TRIANGLES, MAX_VERTICES, Triangle, words_for,
};
use fmath::{FQuat, FVec3, Transform};

/// Made from the layout in the manual by another program. It must open in every later version.
const SAMPLE: &[u8] = include_bytes!("samples/level-v1.bin");
const SAMPLE_HASH: u64 = 0xddc2_f1fe_1b79_0ae2;
const VERTICES: [FVec3; 4] = [
    FVec3::from_raw([-655_360, 0, -655_360]),
    FVec3::from_raw([655_360, 0, -655_360]),
    FVec3::from_raw([655_360, 1, 655_360]),
    FVec3::from_raw([i32::MIN, 98_304, i32::MAX]),
];
const TRIANGLES: [[u32; 3]; 2] = [[0, 2, 1], [0, 3, 2]];
const TAGS: [u32; 2] = [1, 0x8000_0002];

fn file_of(vertices: &[FVec3], triangles: &[[u32; 3]], tags: &[u32]) -> Vec<u8> {
    let mut file = Vec::new();
    BakedLevel::write(vertices, triangles, tags, &mut file).unwrap();
    file
}

fn error_of(file: &[u8]) -> LevelError {
    Level::from_baked(file).unwrap_err()
}

/// The sample with one word changed and its checksum made right again.
fn sample_with(index: usize, word: u32) -> Vec<u8> {
    let mut file = SAMPLE[..SAMPLE.len() - 8].to_vec();
    file[4 * index..][..4].copy_from_slice(&word.to_le_bytes());
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for &word in file.as_chunks().0 {
        hash = (hash ^ u64::from(u32::from_le_bytes(word))).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        hash ^= hash >> 32;
    }
    file.extend(hash.to_le_bytes());
    file
}

#[test]
fn version_1_opens_whole_and_is_what_is_written() {
    let baked = BakedLevel::read(SAMPLE).unwrap();
    assert!(baked.vertices().eq(VERTICES) && baked.triangles().eq(TRIANGLES));
    assert!(baked.tags().eq(TAGS));
    assert_eq!(baked.content_hash(), SAMPLE_HASH);

    let level = Level::from_baked(SAMPLE).unwrap();
    let second = Triangle::new(VERTICES[0], VERTICES[3], VERTICES[2]);
    assert_eq!(level.triangle(1), Some((second, TAGS[1])));
    assert_eq!(level.content_hash(), SAMPLE_HASH);
    assert_eq!(file_of(&VERTICES, &TRIANGLES, &TAGS), SAMPLE);
}

#[test]
fn a_file_loads_from_unaligned_bytes_into_a_callers_buffer() {
    let shifted = [&[0], SAMPLE].concat();
    let baked = BakedLevel::read(&shifted[1..]).unwrap();
    let mut buffer = [-1; words_for(2)];
    assert_eq!(
        Level::build_baked(baked, &mut buffer[1..]).unwrap_err(),
        LevelError::BufferTooSmall {
            needed: words_for(2)
        }
    );
    let level = Level::build_baked(baked, &mut buffer).unwrap();
    assert_eq!(level.content_hash(), SAMPLE_HASH);
}

#[test]
fn no_tags_are_tags_of_zero_and_no_triangles_are_a_level() {
    let file = file_of(&VERTICES, &TRIANGLES, &[]);
    assert_eq!(file, file_of(&VERTICES, &TRIANGLES, &[0, 0]));
    assert!(BakedLevel::read(&file).unwrap().tags().eq([0, 0]));
    let empty = Level::from_baked(&file_of(&[], &[], &[])).unwrap();
    assert_eq!(empty.triangle_count(), 0);
}

#[test]
fn the_content_hash_follows_corners_tags_and_order_alone() {
    let hash = |vertices: &[FVec3], triangles: &[[u32; 3]], tags: &[u32]| {
        Level::with_tags(vertices, triangles, tags)
            .unwrap()
            .content_hash()
    };
    let unshared = [0, 2, 1, 0, 3, 2, 1].map(|index| VERTICES[index]);
    assert_eq!(hash(&unshared, &[[0, 1, 2], [3, 4, 5]], &TAGS), SAMPLE_HASH);
    let level = Level::from_baked(SAMPLE).unwrap();
    let placed = level.placed(Transform::new(FVec3::ONE, FQuat::IDENTITY));
    assert_eq!(placed.only(1).content_hash(), SAMPLE_HASH);

    let mut moved = VERTICES;
    moved[2] = FVec3::from_raw([655_360, 0, 655_360]);
    assert_ne!(hash(&moved, &TRIANGLES, &TAGS), SAMPLE_HASH);
    assert_ne!(hash(&VERTICES, &TRIANGLES, &[1, 2]), SAMPLE_HASH);
    let swapped = hash(
        &VERTICES,
        &[TRIANGLES[1], TRIANGLES[0]],
        &[TAGS[1], TAGS[0]],
    );
    assert_ne!(swapped, SAMPLE_HASH);
}

#[test]
fn every_cut_and_every_flipped_bit_is_refused() {
    for length in 1..SAMPLE.len() {
        let error = error_of(&SAMPLE[..length]);
        assert!(
            matches!(error, LevelError::FileCut { .. }),
            "{length}: {error}"
        );
    }
    for bit in 0..8 * SAMPLE.len() {
        let mut file = SAMPLE.to_vec();
        file[bit / 8] ^= 1 << (bit % 8);
        let error = error_of(&file);
        assert!(
            bit / 8 < 24 || error == LevelError::FileDamaged,
            "{bit}: {error}"
        );
    }
}

#[test]
fn each_bad_file_has_its_own_error() {
    use LevelError::*;
    let (length, expected) = (SAMPLE.len() + 1, SAMPLE.len());
    let most = MAX_VERTICES;
    let cases = [
        (Vec::new(), NotALevelFile),
        (b"v 0 0 0\n".to_vec(), NotALevelFile),
        (
            sample_with(2, 2)[..12].to_vec(),
            NewerVersion { version: 2 },
        ),
        (sample_with(2, 0), FileDamaged),
        (
            sample_with(3, most as u32 + 1),
            TooManyVertices { count: most + 1 },
        ),
        (
            sample_with(3, most as u32),
            FileCut {
                length: expected,
                expected: expected + 12 * (most - 4),
            },
        ),
        (
            sample_with(4, MAX_TRIANGLES as u32 + 1),
            TooManyTriangles {
                count: MAX_TRIANGLES + 1,
            },
        ),
        (
            sample_with(5, 1),
            TagCount {
                tags: 1,
                triangles: 2,
            },
        ),
        (sample_with(6, 0), FileDamaged),
        (
            sample_with(24, 4),
            NoSuchVertex {
                triangle: 1,
                vertex: 4,
                vertices: 4,
            },
        ),
        ([SAMPLE, b"\n"].concat(), FileTooLong { length, expected }),
    ];
    for (file, error) in cases {
        assert_eq!(error_of(&file), error);
    }
    let mut file = Vec::new();
    let refused = BakedLevel::write(&VERTICES[..3], &TRIANGLES, &[], &mut file);
    assert_eq!(
        refused,
        Err(NoSuchVertex {
            triangle: 1,
            vertex: 3,
            vertices: 3
        })
    );
    assert!(file.is_empty());
}
