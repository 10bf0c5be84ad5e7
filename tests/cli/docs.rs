//! The examples of the manual work.

use crate::project::{PAIRS, Project};

const FORMATS: &str = include_str!("../../docs/formats.md");
const COMMANDS: &str = include_str!("../../docs/commands.md");

fn blocks(page: &str, language: &str) -> Vec<String> {
    let page = page.replace("\r\n", "\n");
    let blocks =
        page.split("```").filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'));
    blocks.map(str::to_owned).collect()
}

#[test]
fn the_specs_generate() {
    let project = Project::new();
    let row = |(i, line): (usize, &str)| {
        let (patient, state) =
            (i / 2, if line.split(',').nth(1) == Some("1") { "infected" } else { "clear" });
        format!("{patient},{state},{},{}\n", ["placebo", "drug"][patient % 2], i % 2)
    };
    let rows: String = PAIRS.lines().skip(1).enumerate().map(row).collect();
    project.write("spec/data/trial.csv", format!("patient,state,arm,month\n{rows}"));
    let specs = blocks(FORMATS, "yaml");
    project.write("spec/first.yaml", &specs[0]);
    project.write("spec/second.yaml", &specs[1]);
    project.run("generate").success();
}

#[test]
fn the_commands_run_and_print_what_is_shown() {
    let project = Project::new();
    project.write("spec/data/matched_pairs.csv", PAIRS);
    let (command, output) = blocks(COMMANDS, "console")[0]
        .split_once('\n')
        .map(|(a, b)| (a.to_owned(), b.to_owned()))
        .unwrap();
    assert_eq!(project.run(command.trim_start_matches("$ glmm-oracle ")).success(), output);
    for command in blocks(COMMANDS, "sh")[0].lines() {
        project.run(command.trim_start_matches("glmm-oracle ")).success();
    }
}

#[test]
fn the_golden_is_what_its_spec_gives() {
    let project = Project::new();
    let case = "{id: one-success, tags: [ordinary], group: {successes: 1, eta: 0, tau: 1}, quantities: [mode, mean, skewness]}";
    project.write(
        "spec/sparse.yaml",
        format!("format: 1\ntitle: Sparse groups\ndigits: 20\ncases: [{case}]"),
    );
    project.run("generate").success();
    assert_eq!(project.read("golden/sparse.yaml"), blocks(FORMATS, "yaml")[2]);
}
