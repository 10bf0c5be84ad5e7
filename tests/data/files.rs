//! A file as people save it reads as the clean one does, or is refused with its line and cause.

use proptest::prelude::*;

use crate::{design, read_with, refused};

const FORMULA: &str = "y ~ x + site + (1 | g)";
const CLEAN: &str = "g,y,x,site\n1,0,-0.5,café\n1,1,1.125,bar\n2,1,3,café\n";

#[test]
fn saved_forms_read_as_the_clean_file() {
    let semicolons = CLEAN.replace(',', ";");
    let forms = [
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.trim_end().into(),
        CLEAN.replace('\n', "\n\n  \n,,,\n"),
        CLEAN.replace('\n', ",\n"),
        CLEAN.replace(',', " , "),
        CLEAN.replace(',', "\t"),
        CLEAN.replace(',', "|"),
        CLEAN.replace(',', " "),
        "Trial 7\n  g  y      x  site\n  1  0   -0.5  café\n\t1\t1  1.125  \"bar\" \n  2  1      3  café\n".into(),
        "\"g\"  \"y\"  \"x\"  \"site\"\n1    0    -0.5 café\n1    1    1.125 bar\n2    1    3    café\n".into(),
        // As R prints a data frame.
        "  g y      x site\n1 1 0 -0.500 café\n2 1 1  1.125  bar\n5 2 1  3.000 café\n".into(),
        CLEAN.replace("g,y,x,site", "G,Y,X ,Site"),
        CLEAN.replace('-', "\u{2212}"),
        CLEAN.replacen('é', "e\u{301}", 1),
        CLEAN.replace("\n2,1,3,", "\n2.0,1.0,+.3e1,"),
        CLEAN.replace(",bar", ", \"bar\""),
        CLEAN.replace("-0.5", "\"-0,5\"").replace("1.125", "\"1,125\""),
        format!("Trial 7, by site,,\n# x; y\n\n{CLEAN}"),
        format!("sep=;\n{semicolons}"),
        semicolons.replace('.', ","),
        // R's write.csv, R's write.table, and pandas' to_csv.
        "\"\",\"g\",\"y\",\"x\",\"site\"\n\"1\",1,0,-0.5,\"café\"\n\"2\",1,1,1.125,\"bar\"\n\"3\",2,1,3,\"café\"\n".into(),
        "\"g\" \"y\" \"x\" \"site\"\n\"1\" 1 0 -0.5 \"café\"\n\"2\" 1 1 1.125 \"bar\"\n\"3\" 2 1 3 \"café\"\n".into(),
        ",g,y,x,site\n0,1,False,-0.5,café\n1,1,True,1.125,bar\n2,2,True,3.0,café\n".into(),
        "site,note,x,y,g\ncafé,\"two\nlines\",-0.5,no,1\nbar,5\" tall,1.125,Yes,1\ncafé,,3,YES,2\n".into(),
    ];
    for form in forms {
        assert_eq!(design(&form, FORMULA), design(CLEAN, FORMULA), "{form:?}");
    }
}

#[test]
fn names_match_as_r_changes_them() {
    assert_eq!(
        design("g,y,Body mass\n1,0,7\n", "y ~ Body.mass + (1 | g)").columns()[1],
        "Body.mass"
    );
    assert_eq!(
        design("g,y,x,X\n1,0,7,8\n", "y ~ 0 + X + (1 | g)").rows()[0].covariates[0].to_string(),
        "8"
    );
    refused("g,y,n\n1,0,7\n", "cbind(y, n - y) ~ N + (1 | g)", "d.csv:1: no column \"N\"");
}

#[test]
fn a_repeated_name_is_the_first_column_with_a_remark() {
    let text = "g,trt,y,trt\n1,1,1,none\n1,2,0,guarded\n";
    let read = read_with(text, "y ~ trt + trt.1 + (1 | g)", &Default::default()).unwrap();
    assert_eq!(read.design.columns(), ["(Intercept)", "trt", "trt.1none"]);
    let remark =
        r#"2 columns are named "trt" ("trt", "trt.1" in R); that name stands for the first"#;
    assert_eq!(read.remarks, [remark]);
}

#[test]
fn the_row_names_of_r_do_not_pass_for_another_column() {
    let text = ",x,y\n1,0.5,0\n2,0.5,1\n";
    assert_eq!(design(text, "y ~ x + (1 | X)").groups(), ["1", "2"]);
    refused(text, "y ~ (1 | X)", r#""X" could be any of the columns "", "x""#);
}

#[test]
fn an_empty_cell_of_write_table_is_missing() {
    let text = "\"g\" \"x\" \"y\"\n1  0\n2 5 1\n";
    assert_eq!(design(text, "y ~ x + (1 | g)"), design("g,x,y\n2,5,1\n", "y ~ x + (1 | g)"));
}

#[test]
fn quotes_that_only_text_has_make_a_factor() {
    let formula = "y ~ kids + (1 | g)";
    let from_r = r#""","note","g","y","kids"
"1","say ""hi"", 2","1",0,"3+"
"2","","1",1,"0"
"3","","2",1,NA
"4","","2",1,"1"
"#;
    assert_eq!(design(from_r, formula).columns(), ["(Intercept)", "kids1", "kids3+"]);
    let without_its_word = from_r.replace(",0,", ",NA,");
    assert_eq!(design(&without_its_word, formula).columns(), ["(Intercept)", "kids1"]);
    assert_eq!(design(from_r, "y ~ I(kids == '0') + (1 | g)").rows()[1].covariates[1], 1.into());
    // As `read.csv` has it, quotes round numbers alone change nothing.
    assert_eq!(design(&from_r.replace("3+", "3"), formula).columns()[1], "kids");
    for says_nothing in [
        r#""g","y","kids"|"1","0","3+"|"1","1","0"|"2","1","1""#,
        r#"g,y,kids|1,0,"3+"|1,1,0|2,1,1"#,
        r#"g,y,kids|1,0,"ca. 3,5"|1,1,"0,5"|2,1,"1,5""#,
    ] {
        refused(&says_nothing.replace('|', "\n"), formula, "d.csv:2: column \"kids\"");
    }
}

#[test]
fn broken_files_are_refused_with_line_and_cause() {
    let changed = |old: &str, new: &str| CLEAN.replace(old, new);
    for (text, message) in [
        (String::new(), "d.csv: the file is empty"),
        ("g,y,x,site\n".into(), "no rows below the header"),
        (
            changed("site", "town"),
            "d.csv:1: no column \"site\"; the header has \"g\", \"y\", \"x\", \"town\"",
        ),
        (
            changed("site", "Site,SITE"),
            "d.csv:1: \"site\" could be any of the columns \"Site\", \"SITE\"",
        ),
        ("g y x site\n1 0 2 a\n1 1   b\n".into(), "d.csv:3: this row has 3 fields"),
        (
            "g y x site\n1 0 1 New York\n1 1 0 San Jose\n".into(),
            "d.csv:3: the first row has one more field",
        ),
        ("g y x town\n1 0 1 a\n".into(), "the header has \"g\", \"y\", \"x\", \"town\""),
        (changed("1.125,", ""), "d.csv:3: this row has 3 fields"),
        (changed(".", ","), "d.csv:2: this row has 5 fields"),
        (changed("bar", "\"bar"), "d.csv:3: a quote (\") is not closed"),
        (format!("{CLEAN}Total,1,3.625,bar\n"), "d.csv:5: the last row looks like a total"),
        (changed("1.125", "about 1"), "d.csv:3: column \"x\": \"about 1\" is not a number"),
        (changed("1.125", "#DIV/0!"), "d.csv:3: column \"x\": \"#DIV/0!\" is not a number"),
        (changed("1.125", "inf"), "d.csv:3: column \"x\""),
        (changed("1.125", "1e999999999"), "d.csv:3: column \"x\""),
        (
            changed("1.125", "\"1,125\""),
            "d.csv:3: column \"x\": \"1,125\" could have a decimal mark or",
        ),
        (
            changed("-0.5", "\"-0,5\""),
            "d.csv:3: column \"x\": \"1.125\" could have a decimal mark or",
        ),
        (
            changed("1.125", "\"1,125.5\""),
            "d.csv:3: column \"x\": \"1,125.5\" has a thousands separator",
        ),
        (changed("3,café", "3,Café"), "d.csv:4: column \"site\": \"Café\" looks like \"café\""),
        (changed("\n2,", "\n01,"), "d.csv:4: column \"g\": \"01\" looks like \"1\""),
        (changed("3,café", "3,ｂａｒ"), "d.csv:4: column \"site\": \"ｂａｒ\" looks like \"bar\""),
        (
            "g,y,x,site\n1,0,5 mg,a\n2,1,7.5 mg,b\n".into(),
            "d.csv:2: column \"x\": \"5 mg\" is not a number",
        ),
        (
            "g,y,x,site\n1,0,$5,a\n2,1,$7.5,b\n".into(),
            "d.csv:2: column \"x\": \"$5\" is not a number",
        ),
        (changed("bar", "café"), "site is \"café\" in every row"),
        ("g,y,x,site\n1,0,,a\n2,1,NA,b\n".into(), "column \"x\" has no values"),
    ] {
        refused(&text, FORMULA, message);
    }
}

#[test]
fn a_million_rows_are_the_limit() {
    let text = format!("g,y\n{}", "1,0\n".repeat(1_000_001));
    refused(&text, "y ~ (1 | g)", "d.csv:1000002: the data is past the limit of 1000000 rows");
}

#[test]
fn a_million_rows_have_room_for_a_factor_of_100_levels() {
    let levels: String = (0..100).map(|level| format!("1,0,a{level}\n")).collect();
    let read = design(&format!("g,y,a\n{}", levels.repeat(10_000)), "y ~ a + (1 | g)");
    assert_eq!((read.rows().len(), read.columns().len()), (1_000_000, 100));
}

proptest! {
    #[test]
    fn any_body_gives_a_design_or_names_the_file(body in "([012,,,;.\n\n\r\"e -]|NA|é|\u{feff}|−){0,40}") {
        match read_with(&format!("g,y,x\n{body}"), "y ~ x + (1 | g)", &Default::default()) {
            Ok(read) => prop_assert!(read.design.rows().iter().all(|row| row.trials == 1)),
            Err(message) => prop_assert!(message.starts_with("d.csv:"), "{}", message),
        }
    }
}
