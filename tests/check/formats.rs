//! The reports.

use crate::support::Folder;

const ROWS: &str = "t/fine,mode,1.0000000001\nt/<b>|*x*&,mean,0.5\nt/<b>|*x*&,mode,0.5";

fn folder() -> Folder {
    Folder::with_golden(
        20,
        &[
            ("fine", "mode: '1'"),
            ("<b>|*x*&", "mode: '0.5', mean: '0.6'"),
            ("left", "variance: '1'"),
        ],
    )
}

#[test]
fn text() {
    insta::assert_snapshot!(folder().check(ROWS, &[]).expect(1, &[]).stdout);
}

#[test]
fn markdown() {
    insta::assert_snapshot!(folder().check(ROWS, &["--format", "markdown"]).expect(1, &[]).stdout);
}

#[test]
fn junit_is_red_exactly_when_the_check_is() {
    let folder = folder();
    let run = folder.check(ROWS, &["--format", "junit"]);
    run.expect(
        1,
        &[
            r#"failures="1""#,
            r#"name="&lt;b&gt;|*x*&amp;""#,
            "<skipped",
            "the mode, given as the mean",
        ],
    );
    let run = folder.check(ROWS, &["--format", "junit", "--write-baseline", "b.csv"]);
    assert!(!run.expect(0, &["as in the baseline"]).stdout.contains("<failure"));
    folder
        .check("t/fine,mode,1", &["--format", "junit", "--baseline", "b.csv"])
        .expect(1, &["<failure", "lost coverage"]);
    folder
        .check("t/fine,mode,1\nt/x,mode,1", &["--format", "junit"])
        .expect(1, &["<error", "unknown case"]);
}

#[test]
fn the_page_keeps_text_as_text_and_loads_nothing() {
    let folder = folder();
    folder
        .check(&format!("{ROWS}\n</pre><script>alert(1)</script>,mode,1"), &["--report", "r.html"])
        .expect(1, &[]);
    let page = folder.read("r.html");
    assert!(page.contains("&lt;b&gt;|*x*&amp;") && page.contains("the mode, given as the mean"));
    assert!(
        page.contains(r#"<button type="button" class="red""#),
        "the heat map shows the wrong mean"
    );
    assert_eq!(page.matches("<script").count(), 1);
    assert!(!page.contains("http:") && !page.contains("https:") && !page.contains(" src="));
}

#[test]
fn junit_counts_skips_only_where_jenkins_allows_it() {
    let xml = folder().check(ROWS, &["--format", "junit"]).stdout;
    let root =
        r#"<testsuites name="glmm-oracle check: results.csv" tests="3" failures="1" errors="0">"#;
    assert!(xml.contains(root), "{xml}");
    assert!(xml.contains(r#"<testsuite name="t" tests="3" failures="1" errors="0" skipped="1">"#));
}

#[test]
fn every_format_says_what_was_checked_and_how_strictly() {
    let folder = folder();
    let args = ["--filter", "t/fine", "--tag", "ordinary", "--rtol", "1e-6", "--report", "r.html"];
    let phrases =
        ["1 of 3, by filter t", "fine and tag ordinary", "rtol 1e-6 (in fits 1e-6), atol 0"];
    for format in ["table", "markdown", "junit"] {
        folder.check(ROWS, &[&args[..], &["--format", format]].concat()).expect(0, &phrases);
    }
    assert!(phrases.iter().all(|phrase| folder.read("r.html").contains(phrase)));
    let table = folder.check(ROWS, &args).stdout;
    assert!(table.trim_end().ends_with("0 wrong. Selected: 1 of 3 cases."), "{table}");
    let json = folder.check(ROWS, &[&args[..], &["--format", "json"]].concat()).json();
    assert_eq!((&json["scope"]["selected"], &json["scope"]["total"]), (&1.into(), &3.into()));
}

#[test]
fn diagnosed_failures_do_not_crowd_out_one_that_is_not() {
    let ids: Vec<_> = (0..30).map(|id| format!("c{id}")).collect();
    let cases: Vec<_> =
        ids.iter().map(|id| (id.as_str(), "mode: '1', mean: '1e-9', variance: '1'")).collect();
    let folder = Folder::with_golden(20, &cases);
    let diagnosed: String = ids.iter().map(|id| format!("t/{id},mean,1\n")).collect();
    for variance in ["200", "0.005"] {
        let rows = format!("{diagnosed}t/c3,variance,3\nt/c29,variance,{variance}");
        let run = folder.check(&rows, &["--show", "2"]);
        let first = "Fix first\n 1. variance: wrong, for no known reason (2 failures)\n    t/c29";
        run.expect(
            1,
            &[first, "2. mean: the mode, given as the mean (30 failures)", "Worst cases\n t/c29"],
        );
    }
}

#[test]
fn new_failures_stand_apart_from_accepted_ones() {
    let folder = folder();
    folder.check(ROWS, &["--write-baseline", "b.csv"]).expect(0, &[]);
    let rows = ROWS.replace(",mode,0.5", ",mode,7");
    let run = folder.check(&rows, &["--baseline", "b.csv", "--report", "r.html"]);
    insta::assert_snapshot!(run.expect(1, &[]).stdout);
    let page = folder.read("r.html");
    assert!(page.contains(r#"badge red">new<"#) && page.contains(r#"badge accepted">accepted<"#));
}

#[test]
fn the_map_follows_the_verdict_and_leaves_no_kind_out() {
    let folder = Folder::with_golden(20, &[("a", "mode: '1'")]);
    let cell = |value: &str, rtol| {
        folder.check(&format!("t/a,mode,{value}"), &["--rtol", rtol, "--report", "r.html"]);
        let page = folder.read("r.html");
        page.split(r#"<button type="button" class=""#)
            .nth(1)
            .unwrap()
            .split('>')
            .next()
            .unwrap()
            .to_owned()
    };
    assert!(cell("1.01", "0.1").starts_with("pass"));
    assert!(cell("1.000000000000001", "1e-16").starts_with("red"));
    folder.edit("golden/t.yaml", "kind: group", "kind: bias");
    folder.edit("golden/t.yaml", " eta: ['0.3", " x: ['0.3");
    assert!(cell("2", "0.1").contains("bias: 0.0, fails"));
}

#[test]
fn what_a_library_leaves_out_does_not_bury_what_it_gives() {
    let folder = Folder::new();
    let export = folder.run(&["export", "--builtin", "--filter", "fit/balanced/*"]).stdout;
    folder.write("r.csv", export);
    let run = folder.run(&["check", "--results", "r.csv"]);
    run.expect(0, &["no value for any case of", "Cases not covered\n ", " with no value "]);
    assert!(!run.stdout.contains("skewness") && run.stdout.lines().count() < 75, "{}", run.stdout);
}
