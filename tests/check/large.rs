//! Files that are read in pieces give what they would give whole.

use crate::support::Folder;

const CASES: usize = 3_000;

fn folder() -> Folder {
    let ids: Vec<_> = (0..CASES).map(|id| format!("c{id}")).collect();
    let cases: Vec<_> = ids.iter().map(|id| (id.as_str(), "mode: '0.5', mean: '2'")).collect();
    Folder::with_golden(20, &cases)
}

/// Over 9 MB, with a title, decimal commas, and a remark of two lines in every row. A case's rows are far apart.
fn results(line_end: &str) -> String {
    let remark = format!("\"{}{line_end}\"\"quoted\"\"\"", "x".repeat(1_500));
    let rows = ["mode;0,5", "mean;2"].map(|value| {
        (0..CASES).map(|id| format!("t/c{id};{value};{remark}{line_end}")).collect::<String>()
    });
    format!("My results{line_end}case;quantity;value;remark{line_end}{}", rows.concat())
}

#[test]
fn a_long_results_file_is_read_whole_and_keeps_its_line_numbers() {
    let folder = folder();
    let check =
        || folder.run(&["check", "--golden", "golden", "--results", "r.csv", "--require-all"]);
    let last_line = 3 + 4 * CASES;
    for line_end in ["\n", "\r\n", "\r"] {
        folder.write("r.csv", results(line_end));
        check().expect(0, &["6000 of 6000 compared"]);
        for (row, code, cause) in [
            ("t/c0;mode;0,5;", 1, "`mode` of t/c0 is given twice"),
            ("t/c0;mode;half;", 2, "`half` is not a number"),
            ("t/c0", 2, "this row has 1 field"),
        ] {
            folder.write("r.csv", results(line_end) + row);
            check().expect(code, &[&format!("r.csv:{last_line}: {cause}")]);
        }
    }
}

#[test]
fn files_are_read_in_any_encoding_and_key_order() {
    let folder = Folder::with_golden(20, &[("é", "mode: '1'")]);
    let golden = folder.read("golden/t.yaml").replace("suite: t\n", "") + "suite: t\n";
    let utf16 = |text: &str| {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()
    };
    folder.write("golden/t.yaml", utf16(&golden));
    folder.write("r.csv", utf16("case,quantity,value\nt/é,mode,1\n"));
    let check = || folder.run(&["check", "--golden", "golden", "--results", "r.csv"]);
    check().expect(0, &["1 of 1 compared"]);
    folder.write("golden/t.yaml", [golden.as_bytes(), b"title: caf\xE9\n"].concat());
    check().expect(2, &["t.yaml:12: not valid UTF-8"]);
}

#[test]
fn a_case_too_large_to_hold_is_refused() {
    let folder = Folder::with_golden(20, &[("a", "mode: '1'")]);
    let remarks = format!("  # {}\n", "x".repeat(1_000)).repeat(100_000);
    folder.edit("golden/t.yaml", "  facts:", &(remarks + "  facts:"));
    folder.run(&["export"]).expect(2, &["a case is past the limit of 100 MB"]);
}
