//! The quantities of each kind, in the order of a golden file. `docs/quantities.md` defines them.
//!
//! Neighbours that share an index are listed together for each of its values.

use super::Index::{At, Coefficient, Group, None, Order, Parameter, ParameterPair, Points};
use super::Parity::{ByParameters, Complement, Even, Odd};
use super::Quantity;
use super::quantity::{opt_in, standard};

const LAPLACE: &str = "Laplace's approximation";
const AGQ: &str = "adaptive quadrature";
const TAYLOR: &str = "Taylor's approximation";

/// The quantities of one kind, as a type. A formula matches on it, so none can be forgotten.
pub(crate) trait Listed: Copy + 'static {
    /// In the order of their entries.
    const ALL: &'static [Self];
}

macro_rules! quantities {
    ($table:ident, $kind:ident { $($variant:ident: $entry:expr,)* }) => {
        pub(super) const $table: &[Quantity] = &[$($entry),*];

        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum $kind { $($variant),* }

        impl Listed for $kind {
            const ALL: &'static [Self] = &[$(Self::$variant),*];
        }
    };
}

quantities!(
    GROUP,
    OfGroup {
        Mode: standard("mode", None, Odd),
        Mean: standard("mean", None, Odd),
        MeanMinusMode: standard("mean_minus_mode", None, Odd),
        Variance: standard("variance", None, Even),
        Skewness: standard("skewness", None, Odd),
        ExcessKurtosis: standard("excess_kurtosis", None, Even),
        Curvature: standard("curvature", None, Even),
        ThirdDerivative: standard("third_derivative", None, Odd),
        LaplaceVariance: standard("laplace_variance", None, Even)
            .approximating("variance", LAPLACE),
        LogLikelihood: standard("log_likelihood", None, Even),
        Laplace: standard("log_likelihood_laplace", None, Even)
            .approximating("log_likelihood", LAPLACE),
        Agq: standard("log_likelihood_agq", Points, Even).approximating("log_likelihood", AGQ),
        Constant: standard("binomial_constant", None, Even),
        Saturated: standard("saturated_log_likelihood", None, Even),
        Density: standard("density", At, Even),
        LogDensity: standard("log_density", At, Even),
        Score: standard("score", At, Odd),
        CurvatureAt: standard("curvature", At, Even),
        ThirdDerivativeAt: standard("third_derivative", At, Odd),
        LaplaceVarianceFisher: opt_in("laplace_variance_fisher", None, Even)
            .approximating("variance", LAPLACE),
        LaplaceFisher: opt_in("log_likelihood_laplace_fisher", None, Even)
            .approximating("log_likelihood", LAPLACE),
        AgqFisher: opt_in("log_likelihood_agq_fisher", Points, Even)
            .approximating("log_likelihood", AGQ),
    }
);

quantities!(
    MARGINAL,
    OfMarginal {
        Probability: standard("marginal_probability", None, Complement),
        Logit: standard("marginal_logit", None, Odd),
        Shift: standard("shift", None, Odd),
        SlopeFactor: standard("slope_factor", None, Even),
        Slope: standard("slope", None, Even),
        ConditionalProbability: standard("conditional_probability", None, Complement),
        ProbabilityVariance: standard("probability_variance", None, Even),
        TaylorProbability: standard("taylor_probability", None, Complement)
            .approximating("marginal_probability", TAYLOR),
        TaylorShift: standard("taylor_shift", None, Odd).approximating("shift", TAYLOR),
        TaylorLogit: standard("taylor_logit", None, Odd).approximating("marginal_logit", TAYLOR),
        TaylorSlopeFactor: standard("taylor_slope_factor", None, Even)
            .approximating("slope_factor", TAYLOR),
        TaylorSlope: standard("taylor_slope", None, Even).approximating("slope", TAYLOR),
        ProbabilityError: standard("taylor_probability_error", None, Odd),
        ShiftError: standard("taylor_shift_error", None, Odd),
        LogitError: standard("taylor_logit_error", None, Odd),
        SlopeFactorError: standard("taylor_slope_factor_error", None, Even),
        SlopeError: standard("taylor_slope_error", None, Even),
        Series: standard("taylor_probability", Order, Complement)
            .approximating("marginal_probability", TAYLOR),
    }
);

quantities!(
    WORKING,
    OfWorking {
        Eta: standard("eta", None, Odd),
        Probability: standard("probability", None, Complement),
        Weight: standard("weight", None, Even),
        Response: standard("response", None, Odd),
        ResponseMean: standard("response_mean", None, Odd),
        ResponseVariance: standard("response_variance", None, Even),
    }
);

quantities!(
    MODEL,
    OfModel {
        LogLikelihood: standard("log_likelihood", None, Even),
        Laplace: standard("log_likelihood_laplace", None, Even)
            .approximating("log_likelihood", LAPLACE),
        Agq: standard("log_likelihood_agq", Points, Even).approximating("log_likelihood", AGQ),
        Constant: standard("binomial_constant", None, Even),
        Saturated: standard("saturated_log_likelihood", None, Even),
        Gradient: standard("gradient", Parameter, ByParameters).or_negligible(),
        Hessian: standard("hessian", ParameterPair, ByParameters).or_negligible(),
        Mode: standard("mode", Group, Odd).or_negligible(),
        Mean: standard("mean", Group, Odd).or_negligible(),
        Variance: standard("variance", Group, Even),
        LaplaceVariance: standard("laplace_variance", Group, Even)
            .approximating("variance", LAPLACE),
        GroupLogLikelihood: standard("log_likelihood", Group, Even),
        LaplaceVarianceFisher: opt_in("laplace_variance_fisher", Group, Even)
            .approximating("variance", LAPLACE),
        LaplaceFisher: opt_in("log_likelihood_laplace_fisher", None, Even)
            .approximating("log_likelihood", LAPLACE),
        AgqFisher: opt_in("log_likelihood_agq_fisher", Points, Even)
            .approximating("log_likelihood", AGQ),
    }
);

quantities!(
    FIT,
    OfFit {
        Beta: standard("beta", Coefficient, Odd).or_negligible(),
        Tau: standard("tau", None, Even),
        Tau2: standard("tau2", None, Even),
        Sigma: standard("sigma", None, Even),
        BetaSe: standard("beta_se", Coefficient, Even),
        TauSe: standard("tau_se", None, Even),
        LogLikelihood: standard("log_likelihood", None, Even),
        Objective: standard("objective", None, Even),
        BetaSeConditional: opt_in("beta_se_conditional", Coefficient, Even),
    }
);

quantities!(
    BIAS,
    OfBias {
        Beta0: standard("beta0", None, Odd).or_negligible(),
        Beta1: standard("beta1", None, Odd).or_negligible(),
        Tau: standard("tau", None, Even),
        Beta0Bias: standard("beta0_bias", None, Odd).or_negligible(),
        Beta1Bias: standard("beta1_bias", None, Odd).or_negligible(),
        TauBias: standard("tau_bias", None, Even).or_negligible(),
    }
);
