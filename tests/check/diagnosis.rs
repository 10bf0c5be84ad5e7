//! Wrong values that are something else.

use glmm_oracle::golden::Golden;

use crate::support::Folder;

#[test]
fn each_known_mistake_is_named_and_nothing_else_is() {
    let spec = "- {id: g, group: {successes: 3, trials: 10, eta: 1, tau: 2, agq: [3]}}\n\
                - {id: m, marginal: {eta: -1.5, tau: 3}}\n\
                - {id: tail, group: {successes: 1, trials: 1, eta: -40, tau: 0.01}}\n\
                - {id: far, group: {successes: 1, trials: 1, eta: 1000, tau: 8}}\n";
    let folder = Folder::with_spec(spec, &[]);
    let golden = Golden::read(folder.path("golden/t.yaml")).unwrap();
    let [g, m] = [0, 1].map(|index| {
        let case = &golden.cases[index];
        move |quantity: &str| case.value(quantity).unwrap()
    });
    let (laplace, constant) = (g("log_likelihood_laplace"), g("binomial_constant"));
    for (row, value, words) in [
        ("g,mean", g("mode"), "the mode, given as the mean"),
        ("g,variance", -1.0 / g("curvature"), "1/curvature, given as the variance"),
        (
            "g,log_likelihood",
            laplace,
            "Laplace's approximation (log_likelihood_laplace), given as exact",
        ),
        (
            "g,log_likelihood",
            g("log_likelihood") - 120_f64.ln(),
            "the binomial constant is dropped",
        ),
        (
            "g,log_likelihood_agq[3]",
            g("log_likelihood_agq[3]") - g("saturated_log_likelihood"),
            "the saturated",
        ),
        ("g,log_likelihood_laplace", -2.0 * laplace, "the deviance"),
        (
            "g,log_likelihood",
            constant - laplace,
            "as exact, the binomial constant is dropped, the sign is flipped",
        ),
        ("g,skewness", -g("skewness"), "the sign is flipped"),
        ("g,mode", g("mode") / 2.0, "b/tau, given as b"),
        ("m,marginal_probability", m("taylor_probability"), "Taylor's approximation"),
        ("m,slope", m("taylor_slope"), "Taylor's approximation"),
        ("m,marginal_probability", 1.0 / (1.0 + 1.5_f64.exp()), "the median"),
        ("tail,log_likelihood_laplace", -36.0437, "clamped"),
        ("far,mode", 64.0 * f64::EPSILON, "clamped"),
        ("far,log_likelihood_laplace", -33.0 * f64::EPSILON, "clamped"),
        ("far,mode", 1e-15, ""),
        ("g,mean", g("mode") * 1.001, ""),
        ("g,mode", g("mode") * 1.0000001, ""),
        ("g,mode", f64::INFINITY, ""),
    ] {
        let json = folder
            .check(&format!("t/{row},{value:e}"), &["--format", "json"])
            .expect(1, &[])
            .json();
        let diagnosis = json["diagnoses"][0]["what"].as_str().unwrap_or("");
        assert!(
            diagnosis.contains(words) && diagnosis.is_empty() == words.is_empty(),
            "{row}: {diagnosis}"
        );
    }
}
