//! Tolerances, and results files.

use crate::support::Folder;

#[track_caller]
fn judge(digits: u32, truth: &str, args: &[&str], passing: &[&str], failing: &[&str]) {
    let folder = Folder::with_golden(digits, &[("a", &format!("mode: '{truth}'"))]);
    for (code, values) in [(0, passing), (1, failing)] {
        for value in values {
            let run = folder.check(&format!("t/a,mode,{value}"), args);
            assert_eq!(run.code, code, "{value} for {truth}: {}{}", run.stdout, run.stderr);
        }
    }
}

#[test]
fn the_default_tolerance_is_relative() {
    judge(40, "2", &[], &["2", "2.00000002", "1.99999998"], &["2.00000002000000000001", "-2", "0"]);
    judge(40, "1.4e-11", &[], &["1.400000001e-11"], &["-1.4e-11", "0", "1.4001e-11"]);
    judge(40, "1.4e-11", &["--atol", "1e-10"], &["0"], &["1e-9"]);
    judge(40, "2", &["--rtol", "0.1"], &["2.2"], &["2.21"]);
}

#[test]
fn no_special_value_passes_for_a_finite_one() {
    let special = ["NaN", "nan", "Inf", "-inf", "Infinity", "NA", "", "1e999999999999999999999"];
    judge(40, "2", &["--rtol", "1e6"], &[], &special);
    judge(40, "0", &[], &[], &special);
}

#[test]
fn only_what_is_as_small_passes_where_a_double_underflows() {
    judge(40, "0", &[], &["0", "-0.0", "1e-8"], &["1.1e-8"]);
    judge(
        40,
        "1.5e-434",
        &[],
        &["0", "-0.0", "5e-324", "2.2e-308"],
        &["-9e-9", "2.2e-16", "1e-300"],
    );
    judge(40, "1.5e-434", &["--atol", "1e-15"], &["2.2e-16"], &["1e-9"]);
    judge(40, "3e-310", &[], &["3.0000000000000e-310", "0"], &["3e-308"]);
    judge(40, "1.5e-300", &[], &["1.5e-300"], &["0"]);
}

#[test]
fn inf_of_the_right_sign_passes_where_a_double_overflows() {
    judge(40, "-1.5e434", &[], &["-Inf", "-1.5e434"], &["Inf", "NaN", "-1.7e308"]);
    judge(40, "-1.5e434", &["--exact"], &["-15e433"], &["-Inf"]);
}

#[test]
fn half_a_unit_of_the_last_digit_is_always_allowed() {
    judge(4, "0.4011", &[], &["0.40105813754"], &["0.40104"]);
    // Trailing zeros are not written, but they count.
    judge(
        4,
        "0.4",
        &["--exact"],
        &["0.40005", "0.39995"],
        &["0.400050000000000000000000000001", "0.41"],
    );
}

#[test]
fn exact_reads_every_digit_at_any_exponent() {
    let start = format!("1.{}", "3".repeat(998));
    let with = |end: &str| format!("{start}{end}e-400000");
    judge(
        1000,
        &with("4"),
        &["--exact"],
        &[&with("4"), &with("45"), &with("35")],
        &[&with("5"), &with("4501"), "0"],
    );
    judge(40, "0", &["--exact"], &["0", "0e5"], &["1e-400000"]);
}

#[test]
fn a_negligible_value_may_be_anything_below_its_threshold() {
    let folder = Folder::with_golden(10, &[("a", "mode: '0'")]);
    folder.write("golden/t.yaml", folder.read("golden/t.yaml") + "  negligible: [mode]\n");
    folder.check("t/a,mode,-9e-51", &["--exact"]).expect(0, &[]);
    folder.check("t/a,mode,2e-50", &["--exact"]).expect(1, &[]);
}

#[test]
fn digits_are_the_log_relative_error() {
    let folder =
        Folder::with_golden(40, &[("a", "mode: '200', mean: '0', variance: '3', skewness: '1'")]);
    let rows = "t/a,mode,200.002\nt/a,mean,1e-12\nt/a,variance,3\nt/a,skewness,50";
    let json = folder.check(rows, &["--format", "json"]).json();
    for (index, digits) in [5.0, 12.0, 16.0, 0.0].into_iter().enumerate() {
        assert!(
            (json["cases"][0]["values"][index]["digits"].as_f64().unwrap() - digits).abs() < 1e-9,
            "{json}"
        );
    }
}

#[test]
fn a_file_that_says_too_much_or_nothing_is_red() {
    let folder = Folder::with_golden(20, &[("a", "mode: '1', mean: '2'"), ("b", "mode: '1'")]);
    folder.check("t/a,mode,1", &[]).expect(0, &["1 pass", "1 not covered", "1 of 3 compared"]);
    folder.check("t/a,mode,1", &["--require-all"]).expect(1, &["t/a has no value for `mean`"]);
    folder.check("t/a,mode,1\nt/c,mode,1", &[]).expect(1, &["results.csv:3: unknown case `t/c`"]);
    folder
        .check("t/a,mode,1\nt/a,moed,1", &[])
        .expect(1, &["results.csv:3: t/a has no quantity `moed`"]);
    folder.check("t/a,mode,1\nt/a,mode,1", &[]).expect(1, &["results.csv:3", "given twice"]);
    folder.check("t/a,mode,1", &["--filter", "t/b"]).expect(1, &["no value was compared"]);
    folder.check("t/a,mode,1\nt/b,mode,7", &["--filter", "t/a"]).expect(0, &[]);
    folder.check("t/a,mode,1", &["--filter", "u/*"]).expect(2, &["no case is selected"]);
    folder
        .check("t/a,mode,1", &["--filter", "t/a", "--filter", "u/*"])
        .expect(2, &["no case matches `u/*`"]);
    folder.write("mine.py", "print(1)");
    for flag in ["--write-baseline", "--report"] {
        folder
            .check("t/a,mode,1", &[flag, "mine.py"])
            .expect(2, &["mine.py: will not be overwritten"]);
    }
    assert_eq!(folder.read("mine.py"), "print(1)");
    folder.check("t/a,mode,one", &[]).expect(2, &["results.csv:2: `one` is not a number"]);
    folder.check("t/a,mode,1", &["--rtol", "-1"]).expect(2, &["negative"]);
    folder.check("t/a,mode,1", &["--rtol", "inf"]).expect(2, &["not a number"]);
    folder.check("t/a,mode,1", &["--report", "./results.csv"]).expect(2, &["also uses it"]);
}

#[test]
fn a_file_from_a_spreadsheet_is_read_like_a_clean_one() {
    let folder = Folder::with_golden(20, &[("a", "mode: '-0.25'")]);
    folder.write(
        "r.csv",
        "\u{feff}My results\r\n\r\nValue;Case;Quantity\r\n-0,25;t/a;mode\r\n;;\r\n",
    );
    folder
        .run(&["check", "--golden", "golden", "--exact", "--results", "r.csv"])
        .expect(0, &["1 of 1 compared"]);
}

#[test]
fn a_closed_pipe_leaves_the_verdict_as_it_is() {
    let folder = Folder::with_golden(20, &[("a", "mode: '1'")]);
    for (value, code) in [(1, 0), (2, 1)] {
        folder.write("r.csv", format!("case,quantity,value\nt/a,mode,{value}\n"));
        for format in ["table", "json", "markdown", "junit"] {
            let (reader, writer) = std::io::pipe().unwrap();
            drop(reader);
            let mut command = folder.program([
                "check",
                "--golden",
                "golden",
                "--results",
                "r.csv",
                "--format",
                format,
            ]);
            let run = crate::support::Run::of(command.stdout(writer));
            assert_eq!((run.code, run.stderr.as_str()), (code, ""), "{format}");
        }
    }
}

#[test]
fn a_golden_too_short_for_the_tolerance_is_never_passed_in_silence() {
    let folder = Folder::with_golden(2, &[("a", "mode: '1'")]);
    let check = |args: &[&str]| folder.check("t/a,mode,1.049", args);
    check(&["--rtol", "1e-12"]).expect(1, &["t/a has `digits: 2`, too few", "0 wrong"]);
    check(&[]).expect(0, &["1 value passed by a golden with too few digits", "Cautions: 1."]);
    for args in [&["--rtol", "0.01"][..], &["--exact"], &["--rtol", "0"]] {
        assert!(!check(args).expect(0, &[]).stdout.contains("aution"), "{args:?}");
    }
}
