//! Marginal probabilities, their Taylor series, and the working response.

use glmm_oracle::{Marginal, Row, Working};

use super::*;

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_marginal_probability_has_pirjol_s_closed_form(spread in sixteenths(1, 160)) {
        let marginal = Marginal::new(eta(-spread * spread), tau(spread));
        assert_close(value(&marginal, "marginal_probability") * real(spread * spread / 2.0).exp(), real(0.5));
    }

    #[test]
    fn averaging_flattens_the_curve(e in sixteenths(-160, 160), spread in sixteenths(1, 160)) {
        let [marginal, mirrored] = [e, -e].map(|e| Marginal::new(eta(e), tau(spread)).with_slope(exact(-3)));
        let (m, factor) = (value(&marginal, "marginal_probability"), value(&marginal, "slope_factor"));
        prop_assert!(factor > 0 && factor < 1);
        assert_close(value(&marginal, "slope"), factor.clone() * -3);
        assert_close(value(&mirrored, "marginal_probability"), 1 - m.clone());
        assert_close(value(&marginal, "shift"), (m.clone() / (1u8 - m.clone())).ln() - e);
        // Two successes in two trials have likelihood E p^2.
        let both = glmm_oracle::Group::binomial(2, 2, &e.to_string(), &spread.to_string()).unwrap();
        let second = value(&both, "log_likelihood").exp();
        assert_close(value(&marginal, "probability_variance"), second.clone() - m.clone().square());
        assert_close(factor, (m.clone() - second) / &m / (1 - m));
    }

    #[test]
    fn halving_tau_shrinks_each_taylor_error_by_its_order(e in sixteenths(1, 96), order in (0..8u32).prop_map(|half| 2 * half)) {
        let [wide, narrow] = ["2e-6", "1e-6"].map(|spread| Marginal::new(eta(e), tau(spread)).with_orders(vec![order]).unwrap());
        let series_error = |m: &Marginal| real(text(m, &format!("taylor_probability[{order}]"), 130)) - real(text(m, "marginal_probability", 130));
        prop_assert!(((series_error(&wide) / series_error(&narrow)).to_f64() / 2f64.powi(order as i32 + 2) - 1.0).abs() < 1e-6);
        for stem in ["probability", "logit", "shift", "slope_factor", "slope"] {
            let name = format!("taylor_{stem}_error");
            prop_assert!(((value(&wide, &name) / value(&narrow, &name)).to_f64() - 16.0).abs() < 1e-5, "{name}");
        }
    }

    #[test]
    fn the_working_response_has_mean_eta_and_variance_one_over_the_weight(m in 1..8u64, e in sixteenths(-96, 96)) {
        let p = (1u8 + real(-e).exp()).recip();
        let (mut mean, mut square, mut chance) = (real(0), real(0), (0..m).fold(real(1), |product, _| product * (1 - p.clone())));
        for y in 0..=m {
            let response = value(&Working::new(Row::new(y, m, eta(e)).unwrap()), "response");
            mean += chance.clone() * &response;
            square += chance.clone() * (response - e).square();
            chance = chance * &p / (1 - p.clone()) * (m - y) / (y + 1);
        }
        let working = Working::new(Row::new(0, m, eta(e)).unwrap());
        assert_close(mean, value(&working, "response_mean"));
        assert_close(square.clone(), value(&working, "response_variance"));
        assert_close(square.recip(), value(&working, "weight"));
    }
}

#[test]
fn exact_values_are_exact() {
    let centred = Marginal::new(eta(0), tau(3)).with_slope(exact(0));
    for name in [
        "marginal_logit",
        "shift",
        "taylor_probability_error",
        "taylor_logit_error",
        "slope",
        "taylor_slope_error",
    ] {
        assert_eq!(text(&centred, name, 40), "0", "{name}");
    }
    // 1 - 9/4, a tie at two digits.
    assert_eq!(text(&centred, "taylor_slope_factor", 2), "-1.2");

    let fixed = Marginal::new(eta("0.25"), tau(0));
    assert_eq!(
        ["marginal_logit", "slope_factor", "taylor_probability_error"]
            .map(|name| text(&fixed, name, 1)),
        ["0.2", "1", "0"]
    );
}
