//! `plot`.

use std::collections::HashSet;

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
fn labels_are_those_of_the_family() {
    for (flags, labels) in [
        (
            "group --family binomial-probit --successes 1 --eta 0",
            ["observed curvature", "expected curvature"],
        ),
        ("marginal --family binomial-cloglog", ["probability", "slope of the cloglog"]),
        ("marginal --family poisson", ["log of the mean count", "family = poisson-log"]),
    ] {
        let svg = draw(&format!("{flags} --tau 1"));
        assert!(
            labels.iter().all(|label| svg.contains(label)) && !svg.contains("logit"),
            "{flags}"
        );
    }
}

#[test]
fn extreme_inputs_give_curves() {
    for flags in [
        "group --successes 1 --trials 1 --eta -1000 --tau 1e-12",
        "group --successes 300000000 --trials 1000000000 --eta 1000 --tau 1000",
        "group --successes 0 --trials 1 --eta 1000 --tau 1000",
        "group --family binomial-cloglog --successes 1 --eta 50 --tau 1000",
        "group --family binomial-probit --successes 0 --eta 50 --tau 1",
        "group --family poisson --count 1000000000 --eta -50 --tau 1000",
        "marginal --tau 0",
        "marginal --family binomial-cloglog --tau 100 --eta 50 --orders 4",
        "marginal --family binomial-cloglog --tau 1e-12",
        "marginal --family binomial-probit --tau 100 --eta -50",
        "marginal --family poisson --tau 1000 --eta 50 --orders 40",
        "marginal --family poisson --tau 0 --eta -50",
        "bias --family binomial-probit --x 0,1 --beta0 -1 --beta1 1 --tau 1 --method laplace-fisher",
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

/// The value of an attribute of an element.
fn attribute<'a>(element: &'a str, name: &str) -> &'a str {
    element.split(&format!(" {name}=\"")).nth(1).unwrap().split('"').next().unwrap()
}

/// The heights of each solid curve.
fn solid_curves(svg: &str) -> Vec<Vec<i64>> {
    let heights = |line| {
        let mut points: Vec<_> = attribute(line, "points").split_whitespace().collect();
        points.dedup();
        points
            .iter()
            .map(|point| point.split_once(',').unwrap().1.parse().unwrap())
            .collect::<Vec<_>>()
    };
    let lines = svg.lines().filter(|line| line.starts_with("<polyline"));
    lines.map(heights).filter(|heights| heights.len() > 90).collect()
}

#[test]
fn the_slope_is_one_smooth_dip_however_small_tau_is() {
    let dip = |tau| solid_curves(&draw(&format!("marginal --tau {tau}"))).remove(1);
    // To first order the dip only scales with tau^2, and the axis with it.
    let limit = dip("0.01");
    assert!(limit.iter().collect::<HashSet<_>>().len() > 45);
    for tau in ["0.003", "1e-7", "1e-12"] {
        let pairs = dip(tau).into_iter().zip(&limit);
        assert!(pairs.map(|(own, other)| (own - other).abs()).max() <= Some(2), "{tau}");
    }
}

#[test]
fn an_axis_title_stands_clear_of_long_numbers() {
    let svg = draw("marginal --tau 0.2 --beta1 -0.0123");
    let texts: Vec<_> = svg.split("<text").skip(1).collect();
    let x = |text: &str| attribute(text, "x").parse::<f64>().unwrap();
    let size = |text: &str| attribute(text, "font-size").parse::<f64>().unwrap();
    let title = texts.iter().find(|text| text.contains("slope of the logit")).unwrap();
    let numbers: Vec<_> = texts.iter().filter(|text| text.contains("\n-0.012")).collect();
    assert!(numbers.len() > 2);
    for number in numbers {
        // No common sans-serif has digits wider than 0.64 em.
        let width = 0.64 * size(number) * number.lines().nth(1).unwrap().len() as f64;
        assert!(x(title) + size(title) < x(number) - width, "{number}");
    }
}

#[test]
fn each_entry_of_a_legend_has_a_pen_of_its_own() {
    let methods = "exact,laplace,pql-ml,pql-mass,glm,agq-2,agq-3,agq-4,agq-5,glm";
    for (flags, entries) in [
        (format!("bias --x 0,1 --beta0 -1 --beta1 1 --tau 1 --method {methods}"), 9),
        ("marginal --tau 1 --orders 2,4,6,8,10,12,14,16".into(), 10),
    ] {
        let svg = draw(&flags);
        // The legend comes first, and the dashes of an entry stand before its label.
        let swatches = svg.split("</text>").skip(2).take(entries).map(|entry| {
            let dashes: Vec<_> =
                entry.lines().filter(|line| line.starts_with("<polyline")).collect();
            let ends = attribute(dashes[0], "points").split([' ', ',']).step_by(2).take(2);
            let ends: Vec<i32> = ends.map(|x| x.parse().unwrap()).collect();
            (attribute(dashes[0], "stroke"), dashes.len(), ends[1] - ends[0])
        });
        assert_eq!(swatches.collect::<HashSet<_>>().len(), entries, "{flags}");
    }
}

#[test]
fn a_picture_says_what_it_leaves_out() {
    let bias = "bias --x 0,1 --beta0 -1 --beta1 1";
    let tiny = draw(&format!("{bias} --tau 1e-11 --method laplace,glm"));
    for words in ["laplace (not drawn)", "Nothing is drawn for laplace at any tau here (no proof"] {
        assert!(tiny.contains(words), "{words}");
    }
    let glm = draw(&format!("{bias} --method glm"));
    assert!(glm.contains("glm does not estimate tau") && !glm.contains("\nbias of tau"));
    assert!(draw(&format!("{bias} --tau 1 --method glm,pql-ml")).contains("\nbias of tau"));
    assert!(
        draw("group --successes 900 --trials 1000 --eta -9 --tau 1")
            .contains("The prior is too low")
    );
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    let folder = Folder::new();
    let group = ["plot", "group", "--successes", "1", "--eta", "0", "--tau"];
    folder.run(&[&group[..], &["0", "--out", "p.svg"]].concat()).expect(2, &["point mass"]);
    folder.run(&[&group[..], &["1", "--out", "p.png"]].concat()).expect(2, &[".svg"]);
    folder
        .run(&["plot", "marginal", "--tau", "1", "--beta1", "1e400", "--out", "p.svg"])
        .expect(2, &["beta1"]);
    assert!(!folder.path("p.svg").exists() && !folder.path("p.png").exists());
}
