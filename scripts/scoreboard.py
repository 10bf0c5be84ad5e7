"""Makes the tables of docs/scoreboard.md from the reports of `check`. scripts/check_libraries.py calls it."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from statistics import median

import findings
from findings import Json, family, stem

MARKER = "<!-- scripts/record.sh writes the rest of this page. -->\n"
TIERS = ["ordinary", "hard", "extreme"]
FAMILIES = {
    "binomial-logit": "logit",
    "binomial-probit": "probit",
    "binomial-cloglog": "cloglog",
    "poisson-log": "Poisson",
}
QUANTITIES = {
    "mode": "mode",
    "laplace_variance": "1/curvature",
    "log_likelihood_laplace": "Laplace",
    "log_likelihood_agq": "AGQ",
}


def table(title: str, header: list[str], rows: Iterable[Sequence[object]]) -> str:
    all_rows: list[Sequence[object]] = [header, ["---"] * len(header), *rows]
    lines = ["| " + " | ".join(map(str, row)) + " |" for row in all_rows]
    return f"\n## {title}\n\n" + "\n".join(lines) + "\n"


def name(report: Json) -> str:
    return ("ours, on " if report["adapter"] == "scipy" else "") + str(report["implementation"])


def by_family(reports: list[Json]) -> Iterator[Json]:
    """Each report in parts, one for each family that the library has."""
    for report in reports:
        for full, short in FAMILIES.items():
            part = report | {"family": short, "cases": [case for case in report["cases"] if family(case) == full]}
            if attempted(part, ["group", "model", "fit"]):
                yield part


def attempted(report: Json, kinds: list[str]) -> list[Json]:
    return [c for c in report["cases"] if c["kind"] in kinds and c["status"] in ("pass", "wrong", "errored")]


def digits(values: Iterable[Json], key: str) -> str:
    """The median and, in brackets, the worst."""
    # A golden of a few digits cannot tell how many more a value has.
    found = [v[key] for v in values if key in v and not v["all_digits"]]
    return f"{math.floor(median(found) * 10) / 10} ({math.floor(min(found) * 10) / 10})" if found else ""


def values_of(report: Json, tier: str, quantity: str) -> list[Json]:
    return [v for case in of_tier(report, tier) for v in findings.held_against(report, case) if stem(v) == quantity]


def of_tier(report: Json, tier: str) -> list[Json]:
    return [case for case in attempted(report, ["group", "model"]) if tier in case["tags"]]


def given_parameters(reports: list[Json], tier: str) -> Iterator[list[object]]:
    for report in by_family(reports):
        if cases := of_tier(report, tier):
            # All are judged on the same three quantities, so that covering more costs nothing.
            shared = list(QUANTITIES)[:3]
            wrong = sum(any(v["status"] == "wrong" and stem(v) in shared for v in case["values"]) for case in cases)
            errored = sum(case["status"] == "errored" for case in cases)
            yield [
                name(report),
                report["family"],
                len(cases),
                wrong,
                errored,
                *(digits(values_of(report, tier, q), "digits") for q in QUANTITIES),
            ]


def methods(ours: Json) -> Iterator[list[object]]:
    for report in by_family([ours]):
        curvatures = (
            {False: "observed", True: "Fisher's"} if report["family"] in ("probit", "cloglog") else {False: "both"}
        )
        for (is_fisher, curvature), tier in product(curvatures.items(), TIERS):
            columns = (values_of(report, tier, quantity) for quantity in list(QUANTITIES)[1:])
            chosen = ([v for v in values if ("_fisher" in v["quantity"]) == is_fisher] for values in columns)
            yield [report["family"], curvature, tier, *(digits(values, "method_digits") for values in chosen)]


def one_digit(value: float) -> str:
    """Rounded twice, so that 10 is not written 1e+01."""
    return f"{float(f'{value:.1g}'):g}"


def fits(reports: list[Json]) -> Iterator[list[object]]:
    for report in by_family(reports):
        by_method: dict[str, list[Json]] = {}
        for case in attempted(report, ["fit"]):
            by_method.setdefault(re.sub(r"\d+", "K", case["given"]["method"]), []).append(case)
        for method, cases in by_method.items():
            cells: list[object] = [name(report), report["family"], method, len(cases)]
            for stems in (("beta", "tau"), ("beta_se", "tau_se"), ("objective",)):
                given = [[v["status"] for v in findings.held_against(report, c) if stem(v) in stems] for c in cases]
                cells.append(sum("wrong" in statuses for statuses in given) if any(given) else "")
            cells.append(sum(case["status"] == "errored" for case in cases))
            for key in ("implementation_error", "method_error", "shortfall"):
                found = [c["fit"][key] for c in cases if c.get("fit", {}).get(key) is not None]
                cells.append(f"{one_digit(median(found))} ({one_digit(max(found))})" if found else "")
            yield cells


def overview(reports: list[Json]) -> Iterator[list[object]]:
    for report in by_family(reports):
        cases = attempted(report, ["group", "model", "fit"])
        by_tier = [[findings.has_failed(report, case) for case in cases if tier in case["tags"]] for tier in TIERS]
        cells = [f"{sum(failed)} of {len(failed)}" if failed else "" for failed in by_tier]
        yield [name(report) + (", Debian 12's" if report["debian"] else ""), report["family"], *cells]


def causes(reports: list[Json]) -> Iterator[list[object]]:
    for report in reports:
        for finding in findings.of(report):
            if cases := finding.cases(report):
                ordinary = [case for case in cases if "ordinary" in case["tags"]]
                families = ", ".join(short for full, short in FAMILIES.items() if full in map(family, cases))
                example = f"`{(ordinary or cases)[0]['case']}`"
                yield [name(report), finding.text, families, len(cases), len(ordinary), example]


def failed_fits(reports: list[Json]) -> Iterator[list[object]]:
    for report in reports:
        for case in findings.failed_fits(report):
            wrong = {f"`{stem(v)}`": None for v in findings.held_against(report, case) if v["status"] == "wrong"}
            yield [name(report), f"`{case['case']}`", ", ".join(wrong) or "an error", "yes" if case["warns"] else "no"]


def rewrite(page: str, all_reports: list[Json]) -> str:
    """The page, with new tables."""
    reports = [report for report in all_reports if not report["debian"]]
    page = page.split(MARKER)[0] + MARKER
    page += table("Groups, models and fits that fail", ["library", "family", *TIERS], overview(all_reports))
    header = ["library", "finding", "families", "cases", "ordinary ones", "for example"]
    page += table("Findings", header, causes(reports))
    header = ["library", "family", "cases", "wrong", "errored", *QUANTITIES.values()]
    for tier in TIERS:
        page += table(f"At given parameters: {tier} cases", header, given_parameters(reports, tier))
    ours = next(report for report in reports if report["adapter"] == "scipy")
    header = ["family", "curvature", "cases", *list(QUANTITIES.values())[1:]]
    page += table("The methods' own error", header, methods(ours))
    header = [
        "library",
        "family",
        "method",
        "fits",
        "wrong estimate",
        "wrong standard error",
        "wrong objective",
        "errored",
    ]
    page += table("Fits", [*header, "implementation error", "method error", "shortfall"], fits(reports))
    return page + table("Fits that fail", ["library", "case", "what is wrong", "does it warn?"], failed_fits(reports))


def lasting_lines(page: str) -> list[str]:
    """The page without its medians and worsts, which rounding moves from one machine to the next."""
    return re.sub(r"\| \S+ \(\S+\)(?= \|)", "|", page).splitlines()
