"""What is known of the libraries' failures. Each statement of the scoreboard stands beside the test that shows it."""

import math
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]


@dataclass
class Finding:
    adapter: str
    text: str
    # Whether it explains this wrong value of this case.
    explains: Callable[[Json, Json], bool]

    def cases(self, report: Json) -> list[Json]:
        return [case for case in report["cases"] if any(self.explains(case, value) for value in wrong(case))]


def wrong(case: Json) -> list[Json]:
    return [value for value in case["values"] if value["status"] == "wrong"]


def stem(value: Json) -> str:
    """A quantity without its index, and under one name for both curvatures."""
    return str(value["quantity"].partition("[")[0].removesuffix("_fisher"))


def family(case: Json) -> str:
    return str(case["family"])


def ratio(value: Json) -> float:
    truth = float(value["expected"])
    return abs(float(value["got"]) / truth) if truth else math.inf


def uses_quadrature(case: Json, value: Json) -> bool:
    return stem(value) == "log_likelihood_agq" or case["given"].get("method", "").startswith("agq")


def lacks_constant(case: Json, value: Json) -> bool:
    # `check` can name the constant in a fit only if the corpus has a model of the same data.
    in_fit = stem(value) == "objective" and all(stem(v) not in ("beta", "tau") for v in wrong(case))
    return uses_quadrature(case, value) and (in_fit or "the saturated log-likelihood" in value.get("diagnosis", ""))


def is_standard_error(case: Json, value: Json) -> bool:
    return stem(value).endswith("_se") and case["case"].startswith(("fit/badly-scaled", "fit/nearly-collinear"))


def is_clamped(case: Json, value: Json) -> bool:
    is_poisson_group = family(case) == "poisson-log" and case["kind"] == "group"
    is_below = is_poisson_group and math.exp(float(max(case["given"]["eta"], key=float))) < sys.float_info.epsilon
    return is_below or "clamped" in value.get("diagnosis", "")


def is_nearly_certain(case: Json, value: Json) -> bool:
    truth = float(value["expected"])
    return stem(value) == "log_likelihood_laplace" and abs(truth) < 1e-7 and abs(float(value["got"]) - truth) < 1e-13


NEARLY_CERTAIN = "The log-likelihood of a nearly certain outcome is right to 1e-13, but is itself below 1e-7 in size."

DOCUMENTED = Finding(
    "lme4",
    "With more than one quadrature point, the saturated log-likelihood is left out. **Documented** in `?merMod`, "
    "and harmless to estimates. The other tables leave these values out.",
    lacks_constant,
)

FINDINGS = [
    DOCUMENTED,
    Finding(
        "lme4",
        "On 20,000 groups the quadrature's log-likelihood is infinite, and the fit misses.",
        lambda case, value: case["case"].startswith("field/households") and uses_quadrature(case, value),
    ),
    Finding(
        "lme4",
        "Standard errors are off for badly scaled or nearly collinear covariates. **Documented**: `?convergence` "
        "says that its finite differences can be unreliable, and advises scaling.",
        is_standard_error,
    ),
    Finding(
        "lme4",
        "A tail probability, or a Poisson mean, is clamped at machine epsilon.",
        is_clamped,
    ),
    Finding(
        "lme4",
        "Where a probit outcome is very unlikely at b = 0, the search for the mode can stay there.",
        lambda case, value: family(case) == "binomial-probit" and stem(value) == "mode" and ratio(value) < 1e-3,
    ),
    Finding("lme4", NEARLY_CERTAIN, is_nearly_certain),
    Finding(
        "glmmtmb",
        "Standard errors are NaN for badly scaled covariates.",
        lambda case, value: is_standard_error(case, value) and math.isnan(float(value["got"])),
    ),
    Finding("glmmtmb", NEARLY_CERTAIN, is_nearly_certain),
    Finding(
        "glmmpql",
        "It stops once an iteration moves the linear predictor by under 0.1%, which no argument changes. Tau can then "
        "be 0.1% too small.",
        lambda _, value: stem(value) in ("tau", "tau2") and 0.997 < ratio(value) < 1,
    ),
    Finding(
        "gpboost",
        "The search for the mode stops with 5 to 8 digits, however small `delta_conv_mode_finding` is.",
        lambda _, value: stem(value) in ("mode", "laplace_variance") and value["digits"] >= 5,
    ),
    Finding(
        "gpboost",
        "The search for the mode can stop far off: by more than 1.",
        lambda _, value: stem(value) == "mode" and abs(float(value["got"]) - float(value["expected"])) > 1,
    ),
    Finding("gpboost", NEARLY_CERTAIN, is_nearly_certain),
]


def held_against(report: Json, case: Json) -> list[Json]:
    """The values of a case, less those that differ as the library says they do."""
    excused = [v for v in wrong(case) if report["adapter"] == DOCUMENTED.adapter and DOCUMENTED.explains(case, v)]
    return [value for value in case["values"] if value not in excused]


def has_failed(report: Json, case: Json) -> bool:
    return case["status"] == "errored" or any(value["status"] == "wrong" for value in held_against(report, case))


def failed_fits(report: Json) -> list[Json]:
    return [case for case in report["cases"] if case["kind"] == "fit" and has_failed(report, case)]


def of(report: Json) -> list[Finding]:
    return [finding for finding in FINDINGS if finding.adapter == report["adapter"]]


def faults(reports: list[Json]) -> Iterator[str]:
    """Findings that no longer hold, and failures in ordinary cases that nobody has looked into."""
    for report in reports:
        name = report["implementation"]
        yield from (f"{name} no longer shows this: {f.text}" for f in of(report) if not f.cases(report))
        for case in (case for case in report["cases"] if "ordinary" in case["tags"]):
            explained = all(any(f.explains(case, value) for f in of(report)) for value in wrong(case))
            if case["status"] == "errored" or not explained:
                yield f"{name} fails {case['case']}: mend it with a setting, or give the cause in scripts/findings.py"
