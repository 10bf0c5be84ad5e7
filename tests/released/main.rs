//! The files of a release still open, whole.

#![cfg(feature = "oracle")]

#[path = "../support/mod.rs"]
mod scratch;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use glmm_oracle::golden;
use scratch::{Run, Scratch};

const RELEASED: &str = "tests/released/format-1";
const CASES: usize = 168;

/// The paths, within the release, of the files in one of its folders.
fn files(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(Path::new(RELEASED).join(folder)).unwrap().map(Result::unwrap);
    (entries.filter(|entry| entry.path().is_file()))
        .map(|entry| format!("{folder}/{}", entry.file_name().display()))
        .collect()
}

impl Scratch {
    fn released() -> Self {
        let copy = Self::new();
        for file in [".", "spec", "spec/data", "golden"].into_iter().flat_map(files) {
            copy.write(&file, fs::read(Path::new(RELEASED).join(&file)).unwrap());
        }
        copy
    }

    fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.program(arguments.split(' ')))
    }
}

#[test]
fn the_goldens_verify_until_a_digit_changes() {
    let copy = Scratch::released();
    copy.run("verify").expect(0, &[&format!("verified {CASES} cases")]);
    let planted = copy.read("golden/skew.yaml").replace("0.41324192828", "0.41324192829");
    copy.write("golden/skew.yaml", planted);
    copy.run("verify").expect(1, &["mean is wrong from digit 11"]);
}

#[test]
fn the_specs_generate_the_same_bytes() {
    let copy = Scratch::released();
    copy.run("generate --out fresh/golden").expect(0, &[]);
    assert_eq!(fs::read_dir(copy.path("fresh/golden")).unwrap().count(), files("golden").len());
    for file in files("golden") {
        let (fresh, stored) = (copy.read(&format!("fresh/{file}")), copy.read(&file));
        let first = fresh.lines().zip(stored.lines()).find(|(a, b)| a != b);
        assert!(fresh == stored, "{file} differs: {first:?}");
    }
}

#[test]
fn the_library_reads_every_case_and_design() {
    let goldens = golden::read_all(&[Path::new(RELEASED).join("golden")]).unwrap();
    let cases = || goldens.iter().flat_map(|golden| golden.cases.iter().map(move |c| (golden, c)));
    assert_eq!(cases().count(), CASES);
    let kinds: BTreeSet<_> = cases().map(|(_, case)| case.kind.to_string()).collect();
    assert_eq!(Vec::from_iter(kinds), ["bias", "fit", "group", "marginal", "model", "working"]);
    let mut designs = BTreeSet::new();
    for (golden, name) in cases().filter_map(|(golden, case)| Some((golden, case.design_name()?))) {
        let stored = fs::read_to_string(Path::new(RELEASED).join("golden").join(name)).unwrap();
        assert_eq!(golden.design(name).unwrap().to_csv(), stored);
        designs.insert(name);
    }
    assert_eq!(designs.len(), files("golden").len() - goldens.len());
}

#[test]
fn every_golden_value_is_exported_and_judged() {
    let copy = Scratch::released();
    copy.write("all.csv", &copy.run("export golden").expect(0, &[]).stdout);
    copy.run("check --golden golden --results all.csv --exact --require-all")
        .expect(0, &[&format!("Cases: {CASES} pass")]);
}

#[test]
fn the_baseline_accepts_what_it_recorded_and_nothing_worse() {
    let copy = Scratch::released();
    let check = "check --golden golden --results results.csv";
    copy.run(check).expect(1, &["variance"]);
    let with_baseline = format!("{check} --baseline baseline.csv");
    copy.run(&with_baseline).expect(0, &[]);

    let results = copy.read("results.csv");
    for (from, to, cause) in [
        ("mean,0.413241928284", "mean,0.4133", "new failure"),
        ("variance,0.8292", "variance,0.9", "lost digits"),
        ("skew/one-success,mean,0.413241928284\n", "", "lost coverage"),
    ] {
        copy.write("results.csv", results.replace(from, to));
        copy.run(&with_baseline).expect(1, &[cause]);
    }
}
