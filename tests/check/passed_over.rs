//! Cases that only a later version can read.

use crate::support::Folder;

#[test]
fn a_check_tells_of_them_and_keeps_their_baseline_rows() {
    for (from, to) in [("kind: group", "kind: nested"), ("binomial-logit", "nbinom2-log")] {
        let folder = Folder::with_golden(20, &[("a", "mode: '1'"), ("b", "mode: '2'")]);
        folder.write("r.csv", "case,quantity,value\nt/a,mode,1\nt/b,mode,2\n");
        let check = |more: &[&str]| {
            folder.run(&[&["check", "--golden", "golden", "--results", "r.csv"], more].concat())
        };
        check(&["--write-baseline", "b.csv", "--require-all"]).expect(0, &[]);
        let baseline = folder.read("b.csv");
        folder.write("golden/t.yaml", folder.read("golden/t.yaml").replacen(from, to, 1));

        let notice = "passed over 1 case";
        assert!(check(&[]).expect(0, &["1 of 1 compared"]).stdout.contains(notice));
        let scope = &check(&["--format", "json"]).json()["scope"];
        assert!(scope["passed_over"].as_str().unwrap().contains(notice));
        check(&["--require-all"]).expect(1, &["all cases are required"]);
        check(&["--require-all", "--filter", "t/b"]).expect(0, &[]);
        check(&["--filter", "t/a"]).expect(2, &[notice]);
        check(&["--baseline", "b.csv"]).expect(0, &[notice]);
        check(&["--write-baseline", "b.csv"]).expect(0, &[notice]);
        assert_eq!(folder.read("b.csv"), baseline);
    }
}
