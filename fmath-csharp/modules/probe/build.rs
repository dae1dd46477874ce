//! Gives the module the checksum of the corpus that its golden hashes are of.

use std::hash::Hasher;

const CORPUS: &str = "../../../corpus/inputs.bin";

fn main() -> std::io::Result<()> {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(&std::fs::read(CORPUS)?);
    println!("cargo::rerun-if-changed={CORPUS}");
    println!("cargo::rustc-env=CORPUS_CHECKSUM={:x}", hasher.finish());
    Ok(())
}
