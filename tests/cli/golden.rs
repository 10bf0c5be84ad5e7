//! Reading goldens: by serde, in pieces, in other layouts, and with what a later version may write.

use glmm_oracle::golden::{self, Golden, Origin};

use crate::project::{ONE_SUCCESS, Project};

fn parse(text: &str) -> Result<Golden, String> {
    Golden::parse(Origin::File("g".into()), text).map_err(|error| error.to_string())
}

/// A golden whose cases take six lines each, from line 4.
fn many(count: usize) -> String {
    let case = |id| {
        format!(
            "- id: c{id}\n  kind: marginal\n  digits: 5\n  given: {{eta: '0.1', tau: '1e-12'}}\n  \
             input: {{eta: '0.1'}}\n  values: {{shift: '1e-400'}}\n"
        )
    };
    "format: 1\nsuite: s\ncases:\n".to_owned() + &(0..count).map(case).collect::<String>()
}

#[test]
fn serde_reads_what_was_written() {
    for stored in golden::corpus().unwrap() {
        let text = std::fs::read_to_string(format!("golden/{}.yaml", stored.suite)).unwrap();
        let read: Golden = serde_yaml::from_str(&text).unwrap();
        assert_eq!(read.cases, stored.cases);
        let mut written = String::new();
        golden::write_header(&mut written, &read.suite, read.title.as_deref());
        read.cases.iter().for_each(|case| golden::write_case(&mut written, case));
        assert!(written == text, "{}", read.suite);
        assert!(read.design("any.csv").unwrap_err().cause.contains("`origin`"));

        // This sorts the keys, which puts `kind` after `given`.
        let json = serde_json::to_value(&read).unwrap();
        let sorted = parse(&serde_yaml::to_string(&json).unwrap()).unwrap();
        assert!(serde_json::to_value(sorted).unwrap() == json, "{}", read.suite);
    }
}

#[test]
fn a_number_without_quotes_keeps_its_digits() {
    let text = many(1).replace("0.1", "0.10000000000000000000001");
    let bare = text.replace('\'', "");
    assert_eq!(parse(&bare), parse(&text));
    assert_eq!(parse(&bare).unwrap().cases[0].values["shift"].as_str(), "1e-400");
    let of_unknown_shape = bare.replace("tau:", "later:");
    assert!(parse(&of_unknown_shape).unwrap_err().contains("in quotes"));
}

#[test]
fn a_long_file_is_read_whole_in_any_layout() {
    let text = many(40_000);
    let read = parse(&text).unwrap();
    assert_eq!(read.cases, serde_yaml::from_str::<Golden>(&text).unwrap().cases);
    assert_eq!(read.cases.len(), 40_000);
    let indented = text.replace("\n ", "\n   ").replace("\n-", "\n  -").replace('\n', "\r\n");
    let reordered =
        text.replace("suite: s\n", "") + "later:\n" + &"- 1\n".repeat(100_000) + "suite: s";
    for other in [indented, reordered, serde_json::to_string(&read).unwrap()] {
        assert!(parse(&other).unwrap() == read);
    }
}

#[test]
fn a_fault_is_named_with_its_line_however_late() {
    let (good, last) = (many(5_000), many(1).split_once("cases:\n").unwrap().1.replace("c0", "z"));
    for (from, to, error) in [
        ("1e-400", "half", "g:30009: values.shift: `half` is not a number"),
        ("1e-400", "1/2", "g:30009: values.shift: `1/2` is not a decimal"),
        ("shift", "a: '1', a", "g:30009: values: the key `a` is repeated"),
        ("tau:", "<<:", "g:30007: given: a golden takes no merge key"),
        ("'1e-12'", "x", "g:30007: given.tau: `x` is not a number"),
        ("id: z", "id: c7", "g:30004: the id `c7` is repeated"),
        ("digits: 5", "digits: 0", "g:30004: `digits` must be in 1..1000"),
        ("{shift: '1e-400'}", "", "g:30004: the case has no `values`"),
        ("400'}", "400'", "while parsing a flow mapping at line 30009"),
    ] {
        let found = parse(&(good.clone() + &last.replace(from, to))).unwrap_err();
        assert!(found.contains(error), "{found}");
    }
    assert!(parse(&good.replace("format: 1", "format: 2")).unwrap_err().contains("upgrade"));
    assert!(parse(&many(0)).unwrap_err().contains("`cases` is missing or empty"));
}

#[test]
fn aliases_copy_no_more_than_their_limit() {
    let copies = |count| {
        let lists = format!("a: &a [{}], b: [{}], tau", "1,".repeat(1_000), "*a,".repeat(count));
        parse(&many(1).replace("tau", &lists))
    };
    assert_eq!(copies(400).unwrap().cases[0].given.get("b").unwrap().items().len(), 400);
    assert!(copies(600).unwrap_err().contains("aliases expand"));
}

#[test]
fn a_reader_ignores_keys_that_it_does_not_know() {
    let project = Project::generated(&format!("- {{id: a, {ONE_SUCCESS}}}"));
    let text = project.read("golden/s.yaml").replace("  kind:", "  later: [1.5, {a: b}]\n  kind:")
        + "footer: 1\n";
    let read = parse(&text).unwrap();
    assert_eq!(read.cases, project.golden().cases);
    assert_eq!(read.cases[0].value("mode"), Some(0.4010581375));
}

#[test]
fn an_unknown_kind_or_family_is_passed_over_but_never_verified() {
    for (from, to, cause) in [
        ("kind: group\n", "kind: nested\n  facts: 0.5\n", "unknown kind `nested`"),
        ("binomial-logit", "nbinom2-log, beta0: {a: 0.5}", "unknown family `nbinom2-log`"),
    ] {
        let project =
            Project::generated(&format!("- {{id: a, {ONE_SUCCESS}}}\n- {{id: b, {ONE_SUCCESS}}}"));
        let whole = project.read("golden/s.yaml");
        project.edit("golden/s.yaml", "  facts: {symmetric: false, skew: right}\n", "");
        project.edit("golden/s.yaml", from, to);
        let read = project.golden();
        assert_eq!((&*read.cases[0].id, &*read.passed_over[0].cause), ("b", cause));

        let notice = format!("passed over 1 case that this version cannot read (s/a: {cause})");
        project.run("verify").fails(1, &notice);
        project.run("verify --filter s/b").fails(1, &notice);
        let export = project.run("export");
        assert!(export.stderr.contains(&notice) && !export.success().contains("s/a"));

        // In another layout and with no case that can be read, it is still the suite's golden.
        project
            .write("golden/s.yaml", "---\n".to_owned() + &whole.replace("kind: group", "kind: x"));
        project.run("generate").success();
        assert_eq!(project.read("golden/s.yaml"), whole);
    }
}
