//! The spinner, on a pseudo-terminal that util-linux's `script` provides.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use crate::project::{PAIRS, PROGRAM, Project, Run};

/// `fit`, kept waiting for its data.
const SLOW_FIT: &str =
    "(sleep 3; cat d.csv) | \"$ORACLE\" fit /dev/stdin 'y ~ x + (1 | group)' -m glm";

fn shell(project: &Project, program: &str, arguments: &[&str]) -> Command {
    project.write("d.csv", PAIRS);
    let mut command = Command::new(program);
    command.args(arguments).current_dir(project.path("."));
    command.envs([("ORACLE", PROGRAM), ("TERM", "xterm"), ("SHELL", "/bin/sh")]);
    command
}

fn on_terminal(project: &Project, line: &str) -> Child {
    let mut script = shell(project, "script", &["--quiet", "--command", line, "/dev/null"]);
    script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

fn screen_of(line: &str) -> String {
    let project = Project::new();
    let mut child = on_terminal(&project, line);
    let _keyboard = child.stdin.take();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
}

#[test]
fn a_slow_fit_shows_the_time_and_clears_it_before_the_result() {
    let screen = screen_of(SLOW_FIT);
    let (before, after) = screen.rsplit_once("\x1b[2K").unwrap();
    assert!(before.contains("working, 00:00:01"), "{screen:?}");
    assert!(after.starts_with("y ~ x") && !after.contains("working"), "{screen:?}");
}

#[test]
fn slow_evals_and_plots_show_the_time() {
    for arguments in [
        "eval bias --x 0,1 --trials 500 --beta0 -1 --beta1 1 --tau 9 --method agq-99 --digits 1000",
        "plot bias --x 0..9 --trials 100 --beta0 -1 --beta1 1 --method agq-99,agq-199 --out p.svg",
    ] {
        let project = Project::new();
        let line = format!("exec env --default-signal \"$ORACLE\" {arguments} --jobs 1");
        let mut child = on_terminal(&project, &line);
        let mut frames = BufReader::new(child.stdout.as_mut().unwrap()).split(b'\r');
        let is_shown =
            frames.any(|frame| String::from_utf8_lossy(&frame.unwrap()).contains("working, "));
        assert!(is_shown, "{arguments}");
        const CONTROL_C: &[u8] = b"\x03";
        child.stdin.as_ref().unwrap().write_all(CONTROL_C).unwrap();
        child.wait().unwrap();
    }
}

#[test]
fn a_quick_run_and_a_pipe_get_no_spinner() {
    let screen = screen_of("\"$ORACLE\" eval working --successes 1 --eta 0 --quantities weight");
    assert_eq!(screen, "weight  0.25\r\n");
    let piped = Run::of(&mut shell(&Project::new(), "sh", &["-c", SLOW_FIT]));
    assert_eq!((piped.code, &*piped.stderr), (0, ""));
}
