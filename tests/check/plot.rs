//! `plot`.

use crate::support::Folder;

fn draw(flags: &str) -> String {
    let folder = Folder::new();
    let args: Vec<_> =
        ["plot"].into_iter().chain(flags.split(' ')).chain(["--out", "p.svg"]).collect();
    folder.run(&args).expect(0, &[]);
    folder.read("p.svg")
}

#[test]
fn a_group_shows_its_proved_mode_and_mean() {
    let svg = draw("group --successes 1 --trials 1 --eta 0 --tau 1");
    assert!(svg.starts_with(r#"<svg width="900""#));
    for label in ["mode 0.4011", "mean 0.4132", "prior", "Gaussian"] {
        assert!(svg.contains(label), "{label}");
    }
}

#[test]
fn extreme_inputs_give_curves() {
    for flags in [
        "group --successes 1 --trials 1 --eta -1000 --tau 1e-12",
        "group --successes 300000000 --trials 1000000000 --eta 1000 --tau 1000",
        "group --successes 0 --trials 1 --eta 1000 --tau 1000",
        "marginal --tau 0",
        "marginal --tau 100 --eta 1000 --orders 4,40 --beta1 0",
        "bias --x 0,1 --beta0 -1 --beta1 1 --tau 1 --method pql-ml,glm",
    ] {
        let svg = draw(flags);
        let longest = svg
            .lines()
            .filter(|line| line.starts_with("<polyline"))
            .map(|line| line.matches(',').count())
            .max();
        assert!(longest >= Some(10) && !svg.contains("NaN"), "{flags}");
    }
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    let folder = Folder::new();
    let group = ["plot", "group", "--successes", "1", "--eta", "0", "--tau"];
    folder.run(&[&group[..], &["0", "--out", "p.svg"]].concat()).expect(2, &["point mass"]);
    folder.run(&[&group[..], &["1", "--out", "p.png"]].concat()).expect(2, &[".svg"]);
    assert!(!folder.path("p.svg").exists() && !folder.path("p.png").exists());
}
