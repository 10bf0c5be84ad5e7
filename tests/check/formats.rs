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
    insta::assert_snapshot!(folder().check(ROWS, &[]).expect(1, &[]).out);
}

#[test]
fn markdown() {
    insta::assert_snapshot!(folder().check(ROWS, &["--format", "markdown"]).expect(1, &[]).out);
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
    assert!(!run.expect(0, &["as in the baseline"]).out.contains("<failure"));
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
    assert!(page.contains(r#"class="shade0""#), "the heat map shows the wrong mean");
    assert_eq!(page.matches("<script").count(), 1);
    assert!(!page.contains("http:") && !page.contains("https:") && !page.contains(" src="));
}
