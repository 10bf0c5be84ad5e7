//! Baselines.

use crate::support::Folder;

const RECORDED: &str = "t/b,mode,1\nt/a,variance,1.0003\nt/a,mode,1.000000000000001";

fn recorded() -> Folder {
    let folder = Folder::with_golden(
        30,
        &[("b", "mode: '1'"), ("a", "variance: '1', mode: '1', mean: '1'")],
    );
    folder.check(RECORDED, &[]).expect(1, &[]);
    folder.check(RECORDED, &["--write-baseline", "b.csv"]).expect(0, &["wrote b.csv"]);
    folder
}

#[test]
fn the_file_is_sorted_and_free_of_noise() {
    let expected =
        "case,quantity,status,digits\nt/a,mode,pass,13\nt/a,variance,wrong,3\nt/b,mode,pass,13\n";
    assert_eq!(recorded().read("b.csv"), expected);
}

#[test]
fn only_a_change_for_the_worse_is_red() {
    let folder = recorded();
    for (from, to, code, phrase) in [
        ("", "", 0, "0 worse, 0 better"),
        ("1.000000000000001", "1.0000000000009", 0, "0 worse"),
        ("1.0003", "1.0011", 0, "0 worse"),
        ("1.0003", "1", 0, "t/a variance: was wrong, now passes"),
        ("1.0003", "1.0000003", 0, "t/a variance: gained digits"),
        ("t/b,", "t/a,mean,1\nt/b,", 0, "t/a mean: newly covered"),
        ("t/b,", "t/a,mean,2\nt/b,", 1, "t/a mean: new failure"),
        ("1.000000000000001", "1.1", 1, "t/a mode: new failure"),
        ("1.000000000000001", "1.0000000001", 1, "t/a mode: lost digits: 13 to 10.0"),
        ("1.0003", "1.03", 1, "t/a variance: lost digits"),
        ("1.0003", "NaN", 1, "t/a variance: lost digits"),
        ("t/a,variance,1.0003", "", 1, "t/a variance: lost coverage"),
        ("t/b,mode,1", "", 1, "t/b *: lost coverage"),
    ] {
        folder
            .check(&RECORDED.replacen(from, to, 1), &["--baseline", "b.csv"])
            .expect(code, &[phrase]);
    }
}

#[test]
fn a_filter_narrows_the_baseline_too() {
    let folder = recorded();
    folder.write("b.csv", folder.read("b.csv") + "u/gone,mode,pass,13\n");
    folder.check("t/b,mode,1", &["--baseline", "b.csv", "--filter", "t/b"]).expect(0, &[]);
    folder.check(RECORDED, &["--baseline", "b.csv"]).expect(1, &["u/gone *: lost coverage"]);
}

#[test]
fn a_bad_baseline_is_refused_with_its_line() {
    let folder = recorded();
    folder.check(RECORDED, &["--baseline", "none.csv"]).expect(2, &["none.csv: cannot read"]);
    folder.write("b.csv", folder.read("b.csv").replace("wrong", "fine"));
    folder.check(RECORDED, &["--baseline", "b.csv"]).expect(2, &["b.csv:3: the status `fine`"]);
}

#[cfg(unix)]
#[test]
fn a_known_error_is_excused_and_a_new_one_is_not() {
    let folder = Folder::with_golden(20, &[("a", "mode: '1'"), ("b", "mode: '1'")]);
    let check = |flag, a: &str, b: &str| {
        let script = format!(
            r#"read -r _; echo '{{"case":"t/a",{a}}}'; read -r _; echo '{{"case":"t/b",{b}}}'"#
        );
        folder.run(&["check", "--golden", "golden", flag, "b.csv", "--", "sh", "-c", &script])
    };
    let (good, error) = (r#""values":{"mode":1}"#, r#""error":"no""#);
    check("--write-baseline", good, error).expect(0, &[]);
    check("--baseline", good, error).expect(0, &["0 worse"]);
    check("--baseline", good, good).expect(0, &["errored, now passes"]);
    check("--baseline", error, good).expect(1, &["t/a *: new failure: errored"]);
    check("--baseline", good, r#""values":{"mode":2}"#).expect(1, &["t/b mode: new failure"]);
}
