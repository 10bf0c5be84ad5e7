//! `init`. CI runs the adapters that it writes.

use crate::support::Folder;

#[test]
fn the_starter_spec_generates() {
    let folder = Folder::new();
    folder.run(&["init", "a: #b"]).expect(0, &["adapter.py"]);
    folder.run(&["generate", "a: #b/spec"]).expect(0, &[]);
    assert!(folder.read("golden/starter.yaml").contains("0.40105813754154703565"));
    let workflow: serde_yaml::Value =
        serde_yaml::from_str(&folder.read("a: #b/workflow.yml")).unwrap();
    assert_eq!(workflow["jobs"]["check"]["steps"][3]["working-directory"], "./a: #b");
}

#[test]
fn nothing_is_overwritten() {
    let folder = Folder::new();
    folder.write("check.sh", "mine");
    folder.run(&["init", ".", "--language", "r"]).expect(2, &["check.sh: already exists"]);
    assert_eq!(folder.read("check.sh"), "mine");
    assert!(!folder.path("spec").exists() && !folder.path("adapter.R").exists());
}
