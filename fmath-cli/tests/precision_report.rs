//! `fmath precision-report`, as a user runs it.

use std::fs;

use assert_cmd::Command;

fn report() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fmath"));
    command.args(["precision-report", "--samples", "1024"]);
    command
}

#[test]
fn json_has_the_figures_of_each_function() {
    let output = report().args(["--format", "json"]).assert().success();
    let json: serde_json::Value = serde_json::from_slice(&output.get_output().stdout).unwrap();
    let sine = &json["functions"][0];
    assert_eq!(
        (&json["version"], &sine["operation"], &sine["inputsRun"]),
        (&1.into(), &"trig.sin".into(), &1024.into())
    );
    assert!((0.49..=0.5).contains(&sine["fmath"]["max"].as_f64().unwrap()));
}

#[test]
fn the_page_links_to_its_plots_from_its_own_folder() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("pages")).unwrap();
    report()
        .current_dir(&folder)
        .args(["--out", "pages/report.md", "--plots", "my plots (1)"])
        .assert()
        .success();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(read("pages/report.md").contains("](../my%20plots%20%281%29/sin.svg)"));
    assert!(read("my plots (1)/sin.svg").contains("Sampled: 1,024 of 4,294,967,296 inputs"));
}
