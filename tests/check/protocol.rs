//! Commands that behave and misbehave, written in sh.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::support::{Folder, Run};

/// Answers every case rightly, except that it runs `misbehaviour` for `t/b`.
fn script(misbehaviour: &str) -> String {
    format!(
        r#"reply() {{ printf '{{"case":"%s",%s}}\n' "$name" "$1"; }}
        good() {{ reply '"values":{{"mode":1}}'; }}
        while read -r line; do
          name=${{line#*:\"}}; name=${{name%%\"*}}
          if [ "$name" = t/b ]; then {misbehaviour}; else good; fi
        done"#
    )
}

fn folder() -> Folder {
    Folder::with_golden(30, &[("a", "mode: '1'"), ("b", "mode: '1'"), ("c", "mode: '1'")])
}

fn check(folder: &Folder, args: &[&str], script: &str) -> Run {
    folder.run(&[&["check", "--golden", "golden"], args, &["--", "sh", "-c", script]].concat())
}

fn eventually(what: &str, condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(20), "never: {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Makes the pipe `alive`, and returns a wait until all that have opened it for writing have ended.
fn watch_grandchild(folder: &Folder) -> impl FnOnce() + use<> {
    assert!(Command::new("mkfifo").arg(folder.path("alive")).status().unwrap().success());
    let path = folder.path("alive");
    let reader = std::thread::spawn(move || std::fs::read(path));
    move || eventually("the grandchild ends", || reader.is_finished())
}

#[test]
fn the_request_has_exact_and_double_inputs() {
    let folder = folder();
    check(&folder, &[], &script(r#"printf '%s' "$line" >request; good"#)).expect(0, &["3 pass"]);
    let expected = r#"{"case":"t/b","kind":"group","digits":30,"given":{"successes":[1],"trials":[3],"eta":["1/3"],"tau":"2"},"input":{"family":"binomial-logit","successes":[1],"trials":[3],"eta":[0.3333333333333333],"tau":2.0,"tau2":4.0},"quantities":["mode"]}"#;
    assert_eq!(folder.read("request"), expected);
}

#[test]
fn the_five_results_stay_distinct() {
    for (reply, code, count) in [
        (r#""values":{"mode":"1.0"}"#, 0, "3 pass"),
        (r#""values":{"mode":1.1}"#, 1, "1 wrong, 0 errored"),
        (r#""values":{"mode":"NaN"}"#, 1, "1 wrong, 0 errored"),
        (r#""values":{"mode":null}"#, 1, "1 wrong, 0 errored"),
        (r#""error":"no luck""#, 1, "0 wrong, 1 errored"),
        (r#""skip":"not mine""#, 0, "1 skipped, 0 not covered"),
        (r#""values":{}"#, 0, "0 skipped, 1 not covered"),
    ] {
        check(&folder(), &[], &script(&format!("reply '{reply}'"))).expect(code, &[count]);
    }
}

#[test]
fn a_json_number_keeps_all_its_digits() {
    let almost = script(r#"reply '"values":{"mode":1.0000000000000000000000001}'"#);
    check(&folder(), &["--exact"], &almost).expect(1, &["25.0"]);
}

#[test]
fn a_broken_reply_fails_its_case_and_the_run_goes_on() {
    for (misbehaviour, message) in [
        ("echo last words >&2; exit 3", "stderr: last words"),
        ("exit 0", "ended without a reply"),
        ("kill -9 $$", "signal: 9"),
        ("sleep 100 & exit 4", "exit status: 4"),
        ("name=t/a; good", "for another case, `t/a`"),
        ("echo loading; good", "print messages to stderr"),
        (r#"reply '"values":{"mode":NaN}'"#, "send them as strings"),
        (r#"reply '"values":{"mode":[1]}'"#, "`[1]` is not a number"),
        (r#"reply '"value":{"mode":1}'"#, "exactly one of"),
        (r#"reply '"values":{"mode":1},"error":"but"'"#, "errored: but"),
        (r#"printf '\377\n'"#, "not a reply"),
        ("yes", "not a reply"),
        ("cat /dev/zero", "bytes long"),
    ] {
        check(&folder(), &[], &script(misbehaviour))
            .expect(1, &["2 pass, 0 wrong, 1 errored", message]);
    }
}

#[test]
fn a_hang_is_timed_out_even_while_it_floods() {
    for hang in ["sleep 100", "yes >&2", "yes ''"] {
        check(&folder(), &["--timeout", "2"], &script(hang))
            .expect(1, &["2 pass, 0 wrong, 1 errored", "within 2 s"]);
    }
}

#[test]
fn faults_of_the_run_are_red_and_never_recorded() {
    for (script, message) in [
        (script(r#"reply '"values":{"mode":1,"mode":1}'"#), "given twice"),
        (script(r#"reply '"values":{"mode":1,"median":1}'"#), "no quantity `median`"),
        (script("good") + "; name=t/c; good", "after its last reply the command wrote"),
        (script("good") + "; echo teardown >&2; exit 1", "teardown"),
        (
            script("good").replace(r#""values":{"mode":1}"#, r#""skip":"no""#),
            "no value was compared",
        ),
        ("true".to_owned(), "no value was compared"),
    ] {
        let folder = folder();
        check(&folder, &[], &script).expect(1, &[message]);
        check(&folder, &["--write-baseline", "b.csv"], &script).expect(1, &["did not write"]);
        assert!(!folder.path("b.csv").exists());
    }
}

#[test]
fn a_command_that_never_replies_is_not_restarted_for_ever() {
    let ids: Vec<_> = (0..50).map(|id| format!("c{id}")).collect();
    let folder = Folder::with_golden(
        20,
        &ids.iter().map(|id| (id.as_str(), "mode: '1'")).collect::<Vec<_>>(),
    );
    check(&folder, &[], "echo >>starts").expect(1, &["50 errored", "never replied"]);
    assert_eq!(folder.read("starts").len(), 10);
    folder
        .run(&["check", "--golden", "golden", "--", "./missing"])
        .expect(2, &["cannot start `./missing`"]);
}

#[test]
fn no_process_is_left_behind() {
    for (then, code) in [("good", 0), ("exit 1", 1), ("sleep 100", 1)] {
        let folder = folder();
        let ended = watch_grandchild(&folder);
        let script = script(&format!("exec 3>alive; sleep 100 & {then}"));
        check(&folder, &["--timeout", "2"], &script).expect(code, &[]);
        ended();
    }
}

#[test]
fn an_interrupt_ends_the_command_too() {
    let folder = folder();
    let ended = watch_grandchild(&folder);
    let script = script("exec 3>alive; touch started; sleep 100");
    let mut command = folder.program(["check", "--golden", "golden", "--", "sh", "-c", &script]);
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    eventually("the command starts", || folder.path("started").exists());
    Run::of(Command::new("sh").args(["-c", &format!("kill {}", child.id())])).expect(0, &[]);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    ended();
}

#[test]
fn the_printed_command_reproduces_the_failure() {
    let folder = Folder::with_golden(20, &[("a", "mode: '1'"), ("it's [b] $HOME*", "mode: '2'")]);
    folder.write("adapter.sh", script("good"));
    let json = folder
        .run(&["check", "--golden", "golden", "--format", "json", "--", "sh", "adapter.sh"])
        .json();
    folder.run_printed(&json["cases"][1]["reproduce"]).expect(1, &["0 pass, 1 wrong"]);
}

#[test]
fn a_missing_package_is_reported_with_its_install_command() {
    for (adapter, variable, interpreter, advice) in [
        ("lme4", "GLMM_ORACLE_RSCRIPT", "false", r#"install.packages(c("lme4", "jsonlite"))"#),
        ("glmmtmb", "GLMM_ORACLE_RSCRIPT", "./missing", "Install R"),
        ("gpboost", "GLMM_ORACLE_PYTHON", "false", "-m pip install gpboost"),
    ] {
        let folder = folder();
        let mut command = folder.program(["check", "--golden", "golden", "--adapter", adapter]);
        Run::of(command.env(variable, interpreter)).expect(2, &[advice]);
    }
}
