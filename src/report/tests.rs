use super::*;
use crate::check::{Changes, Entry, Judged, OtherRoot, Status};
use crate::golden;

#[test]
fn every_format_shows_how_a_passing_case_was_judged() {
    const NOTE: &str = "judged against another proved root, at tau = 13.6200";
    let golden = &golden::builtin().unwrap()[0];
    let case = Judged {
        entry: Entry { name: "s/a", golden, case: golden.cases[0].clone() },
        status: Status::Pass,
        message: String::new(),
        stderr: String::new(),
        values: Vec::new(),
        fit: None,
        other_root: Some(OtherRoot { tau: 13.62, golden_tau: 3.66, gain: None }),
        changes: Changes::default(),
    };
    let scope = Scope {
        goldens: Vec::new(),
        filters: Vec::new(),
        tags: Vec::new(),
        families: Vec::new(),
        has_optional_families: false,
        selected: 1,
        total: 1,
        tolerance: String::new(),
        passed_over: None,
        require_all: false,
        standard: Standard::Tolerance,
    };
    let commands = |_: &Entry| Commands { reproduce: String::new(), truth: None };
    let mut report = Report::new(String::new(), scope, 10, &commands);
    let (mut json, mut junit) = (Json::default(), Junit::default());
    report.add(&case);
    json.add(&report, &case).unwrap();
    junit.add(&report, &case).unwrap();

    let mut printed = [const { Vec::new() }; 5];
    write_text(&report, &mut printed[0]).unwrap();
    write_markdown(&report, &mut printed[1]).unwrap();
    json.write(&report, &mut printed[2]).unwrap();
    junit.write(&report, &mut printed[3]).unwrap();
    printed[4] = to_html(&report).unwrap().into_bytes();
    for text in printed.map(|bytes| String::from_utf8(bytes).unwrap()) {
        assert!(text.contains(NOTE), "{text}");
    }
}
