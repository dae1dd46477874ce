//! `eval`, `hash`, `write-corpus`, `generate-lut` and `verify-lut`, run outside the checkout.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, thread};

const GOLDEN: &str = include_str!("../../golden/operations.txt");

fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fmath"));
    command.current_dir(folder).args(arguments);
    command
}

/// The exit code, standard output and standard error.
fn run(folder: &Path, arguments: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let output = assert_cmd::Command::from_std(command(folder, arguments))
        .write_stdin(input)
        .output()
        .unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, errors)
}

fn eval(input: impl Into<Vec<u8>>) -> (i32, String, String) {
    run(&std::env::temp_dir(), &["eval"], input)
}

#[test]
fn eval_answers_each_call_and_goes_on_after_a_bad_one() {
    let (code, out, errors) = eval(&b"fixed.mul 98304 32768\nnope 1\nfixed.mul 1\nfixed.abs 1.5\ntrig.sin -1\nfixed.abs \xff\nfixed.parse 1,5\nvec2.normalize 0 0"[..]);
    assert_eq!(
        (code, out.as_str()),
        (0, "49152\nerror\nerror\nerror\nerror\nerror\nerror\nnone\n")
    );
    let reasons = [
        "line 2: no operation",
        "fixed.mul a:fixed b:fixed",
        "not a raw integer",
        "out of range for u32",
        "line 6",
        "decimal mark",
    ];
    assert_eq!(errors.lines().count(), reasons.len());
    assert!(
        errors
            .lines()
            .zip(reasons)
            .all(|(line, reason)| line.contains(reason)),
        "{errors}"
    );
}

#[test]
fn eval_reads_files_as_people_save_them() {
    let text = "\u{feff}fixed.parse 1.5\r\n\r\n# a note\r\n  fixed.add\t1  2 \r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into(), utf16] {
        assert_eq!(eval(bytes), (0, "98304\n3\n".into(), String::new()));
    }
}

#[test]
fn eval_refuses_an_endless_line_and_goes_on() {
    let (_, out, errors) = eval("1".repeat(17 << 20) + "\nfixed.abs -1\n");
    assert_eq!(
        (out.as_str(), errors.as_str()),
        (
            "error\n1\n",
            "fmath: line 1: the line is longer than 16 MiB\n"
        )
    );
}

#[test]
fn eval_answers_at_once_and_ends_quietly_on_a_closed_pipe() {
    let mut child = command(&std::env::temp_dir(), &["eval"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut answer) = (child.stdin.take().unwrap(), String::new());
    writeln!(input, "fixed.add 1 2").unwrap();
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut answer)
        .unwrap();
    assert_eq!(answer, "3\n");
    thread::spawn(move || (0..100_000).try_for_each(|_| writeln!(input, "fixed.add 1 2")));
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn hash_prints_golden_and_names_what_differs() {
    let folder = tempfile::tempdir().unwrap();
    let (code, out, _) = run(folder.path(), &["hash"], "");
    assert_eq!((code, out.as_str()), (0, GOLDEN));

    let line = GOLDEN
        .lines()
        .find(|line| line.starts_with("trig.sin "))
        .unwrap();
    fs::write(
        folder.path().join("other"),
        GOLDEN.replace(line, &format!("trig.sin {:064}", 0)),
    )
    .unwrap();
    let (code, _, errors) = run(folder.path(), &["hash", "--golden", "other"], "");
    assert_eq!(
        (code, errors.as_str()),
        (1, "These differ from golden: overall, trig.sin\n")
    );

    let (code, _, errors) = run(folder.path(), &["hash", "--golden", "missing"], "");
    assert_eq!((code, errors.lines().count()), (2, 1));
}

#[test]
fn generated_files_equal_those_in_the_checkout() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        run(folder.path(), &["write-corpus", "--out", "corpus"], "").0,
        0
    );
    assert!(
        fs::read(folder.path().join("corpus")).unwrap()
            == include_bytes!("../../corpus/inputs.bin")
    );
    assert!(
        run(folder.path(), &["generate-lut"], "").1
            == include_str!("../../fmath/src/kernel/tables.rs")
    );
    assert_eq!(run(folder.path(), &["verify-lut"], "").0, 0);
}

#[test]
fn the_corpus_as_text_is_input_for_eval() {
    let folder = tempfile::tempdir().unwrap();
    run(
        folder.path(),
        &["write-corpus", "--text", "--out", "calls"],
        "",
    );
    let (_, answers, _) = eval(fs::read(folder.path().join("calls")).unwrap());
    let corpus = fmath_ops::corpus::Corpus::built_in();
    assert!(
        corpus
            .sections()
            .iter()
            .flat_map(|section| section.answers())
            .eq(answers.lines())
    );
}

#[test]
fn the_examples_in_the_manual_are_right() {
    let (_, section) = include_str!("../../docs/cli.md")
        .split_once("## eval")
        .unwrap();
    let rows = section
        .lines()
        .filter(|line| line.starts_with("| `"))
        .map(|row| row.split('`').collect::<Vec<_>>());
    let (calls, answers): (Vec<_>, Vec<_>) = rows.map(|cells| (cells[1], cells[3])).unzip();
    assert_eq!(calls.len(), 8);
    assert_eq!(eval(calls.join("\n")).1, answers.join("\n") + "\n");
}
