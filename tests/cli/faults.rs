//! Kills, full disks, closed pipes, and input that would exhaust memory.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use crate::project::{ONE_SUCCESS, PROGRAM, Project, Run, spec};

const MANY: &str = "- {id: many, group: {successes: 1, eta: 0}, grid: {tau: 1..2 by 0.00001}}";

/// A project with one golden, and a spec that has since grown large.
fn outgrown() -> Project {
    let project = Project::generated(&format!("- {{id: a, {ONE_SUCCESS}}}"));
    project.write("spec/s.yaml", spec(MANY));
    project
}

fn generate_under(project: &Project, limit: &str) -> Run {
    let script = format!("{limit} && exec \"$0\" generate --jobs 2");
    Run::of(Command::new("sh").args(["-c", &script, PROGRAM]).current_dir(project.path(".")))
}

/// Signals `generate` once it has written part of the new golden.
fn signal_midway(project: &Project, signal: &str) {
    // The tests themselves may be running with signals ignored.
    let mut command = Command::new("env");
    command.args(["--default-signal", PROGRAM, "generate", "--jobs", "1"]);
    let mut child = command.current_dir(project.path(".")).stderr(Stdio::null()).spawn().unwrap();
    let has_begun = || {
        let mut entries = fs::read_dir(project.path("golden")).unwrap().flatten();
        entries.any(|entry| entry.path().join("s.yaml").metadata().is_ok_and(|file| file.len() > 0))
    };
    while !has_begun() {
        assert!(child.try_wait().unwrap().is_none(), "generate ended before it could be stopped");
        thread::sleep(Duration::from_millis(5));
    }
    Run::of(Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())])).success();
    assert!(!child.wait().unwrap().success());
}

#[test]
fn a_kill_leaves_the_old_golden_whole_and_valid() {
    let project = outgrown();
    let before = project.read("golden/s.yaml");
    signal_midway(&project, "KILL");
    assert_eq!(project.read("golden/s.yaml"), before);
    project.write("spec/s.yaml", spec(&format!("- {{id: a, {ONE_SUCCESS}}}")));
    project.run("verify").success();
}

#[test]
fn a_request_to_stop_leaves_nothing_behind() {
    let project = outgrown();
    let before = project.contents("golden");
    signal_midway(&project, "TERM");
    assert_eq!(project.contents("golden"), before);
}

#[test]
fn a_write_that_fails_leaves_nothing_behind() {
    let project = outgrown();
    let before = project.contents("golden");
    generate_under(&project, "trap '' XFSZ && ulimit -f 100")
        .fails(2, "golden/s.yaml: cannot write");
    assert_eq!(project.contents("golden"), before);
}

#[test]
fn a_closed_pipe_is_quiet_and_hides_no_failure() {
    let project = Project::generated(&format!("- {{id: a, {ONE_SUCCESS}}}"));
    let unread = |arguments| {
        let (_, writer) = io::pipe().unwrap();
        Run::of(project.command(arguments).stdout(writer))
    };
    for arguments in
        ["export", "export --format json", "verify", "eval working --successes 1 --eta 0"]
    {
        assert_eq!(unread(arguments).to_string(), "exit 0", "{arguments}");
    }
    project.edit("golden/s.yaml", "0.4010581375", "0.4010581376");
    unread("verify").fails(1, "1 difference");
    project.write("split.csv", "g,y,x\n1,0,0\n1,1,1\n2,0,0\n2,1,1\n");
    unread("fit split.csv 'y ~ x + (1 | g)'").fails(3, "exact, laplace, pql-ml: ");
}

#[test]
fn input_that_would_exhaust_memory_is_refused_at_once() {
    let level = |i: usize| format!("&a{i} [{}]", vec![format!("*a{}", i - 1); 9].join(", "));
    let bomb = format!(
        "- {{id: a, tags: [&a0 [x], {}]}}",
        (1..20).map(level).collect::<Vec<_>>().join(", ")
    );
    let formula = format!("y ~ {}x{} + (1 | g)", "(".repeat(100_000), ")".repeat(100_000));
    let cases = [
        (bomb, "aliases expand"),
        (format!("- {}", "[".repeat(100_000)), "s.yaml:4: "),
        (
            format!("- {{id: a, fit: {{data: d.csv, formula: '{formula}', method: glm}}}}"),
            "s.yaml:4: ",
        ),
        ("- {id: a, marginal: {}, grid: {eta: 0..1000, tau: 0..999}}".into(), "10^6 cases"),
        ("- {id: a, marginal: {eta: 0}, grid: {tau: 0..1 by 1e-1000}}".into(), "10^6 cases"),
        (
            "- {id: a, marginal: {eta: 0}, grid: {tau: 0..1 by 2e-6}, reflect: true}".into(),
            "10^6 cases",
        ),
        (
            "- {id: a, group: {successes: 1, eta: 0, tau: 1, at: [0..1 by 1e-12]}}".into(),
            "10^6 numbers",
        ),
        ("- {id: a, marginal: {eta: 1e999999999, tau: 1}}".into(), "out of range"),
        (
            format!("- {{id: a, marginal: {{eta: 0.{}, tau: 1}}}}", "3".repeat(1_000_000)),
            "1100 digits",
        ),
    ];
    for (cases, cause) in cases {
        let (project, start) = (Project::with_cases(&cases), Instant::now());
        generate_under(&project, "ulimit -v 1000000").fails(2, cause);
        assert!(start.elapsed() < Duration::from_secs(10), "{cause}");
    }
}
