//! The corpus and the golden hashes are what their generators give.

use fmath_ops as ops;
use fmath_ops::corpus::{self, Corpus, CorpusError, Hashes, HashesError};

#[test]
fn the_corpus_is_current_and_small() {
    assert!(
        corpus::generate() == corpus::BYTES,
        "run `fmath write-corpus --out corpus/inputs.bin`"
    );
    assert!(corpus::BYTES.len() <= 2_000_000);
}

#[test]
fn every_operation_runs_and_gives_its_golden_hash() {
    let corpus = Corpus::built_in();
    for operation in ops::all() {
        let section = corpus.section(operation.name).expect(operation.name);
        assert_eq!(section.cases().count(), section.case_count);
        let answers: std::collections::HashSet<_> = section.answers().collect();
        assert!(
            answers.len() > 1,
            "every case of {} gives {answers:?}",
            operation.name
        );
    }
    assert_eq!(
        Hashes::compute(&corpus).differences(&Hashes::golden()),
        [""; 0]
    );
}

#[test]
fn a_damaged_corpus_is_refused() {
    let error = |bytes: &[u8]| Corpus::parse(bytes).err();
    assert_eq!(error(b"{}"), Some(CorpusError::NotACorpus));
    assert_eq!(error(b"FMCORPUS\x04"), Some(CorpusError::Version(2)));
    assert_eq!(
        error(b"FMCORPUS\x02\x02\x02x\0\0"),
        Some(CorpusError::UnknownOperation("x".into()))
    );
    for length in (8..corpus::BYTES.len()).step_by(9973) {
        assert_eq!(error(&corpus::BYTES[..length]), Some(CorpusError::Damaged));
    }
}

#[test]
fn a_list_of_hashes_reads_however_it_was_saved() {
    let golden = Hashes::golden();
    let lines = golden
        .0
        .iter()
        .rev()
        .map(|(name, hash)| format!("  {name}\t{}\r\n\r\n", hash.to_uppercase()));
    assert_eq!(lines.collect::<String>().parse(), Ok(golden.clone()));
    assert_eq!(
        "\nfixed.add 12".parse::<Hashes>(),
        Err(HashesError::BadLine(2))
    );
    assert_eq!("# nothing".parse::<Hashes>(), Err(HashesError::Empty));
    let wrong_overall = golden
        .to_string()
        .replace(&golden.overall(), &"0".repeat(64));
    assert_eq!(
        wrong_overall
            .parse::<Hashes>()
            .unwrap()
            .differences(&golden),
        ["overall"]
    );
}
