"""Runs every built-in adapter and rewrites the tables of docs/scoreboard.md.

Usage: python scripts/scoreboard.py [path of glmm-oracle]
"""

import json
import math
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import Any

PAGE = Path(__file__).parent.parent / "docs" / "scoreboard.md"
MARKER = "<!-- scripts/scoreboard.py writes the rest of this page. -->\n"
ADAPTERS = ["lme4", "glmmtmb", "glmmpql", "gpboost", "glmm", "scipy"]
TIERS = ["ordinary", "hard", "extreme"]
QUANTITIES = {
    "mode": "mode",
    "laplace_variance": "1/curvature",
    "log_likelihood_laplace": "Laplace",
    "log_likelihood_agq": "AGQ",
}

Json = dict[str, Any]


def check(binary: str, adapter: str) -> Json:
    run = subprocess.run([binary, "check", "--adapter", adapter, "--format", "json"], stdout=subprocess.PIPE)
    if run.returncode not in (0, 1):
        sys.exit(run.returncode)
    report: Json = json.loads(run.stdout)
    if adapter == "scipy":
        report["implementation"] = f"ours, on {report['implementation']}"
    return report


def table(title: str, header: list[str], rows: Iterable[Sequence[object]]) -> str:
    all_rows: list[Sequence[object]] = [header, ["---"] * len(header), *rows]
    lines = ["| " + " | ".join(map(str, row)) + " |" for row in all_rows]
    return f"\n## {title}\n\n" + "\n".join(lines) + "\n"


def attempted(report: Json, kinds: list[str]) -> list[Json]:
    return [c for c in report["cases"] if c["kind"] in kinds and c["status"] in ("pass", "wrong", "errored")]


def digits(cases: list[Json], quantity: str, key: str) -> str:
    """The median and, in brackets, the worst."""
    values = [v for case in cases for v in case["values"] if v["quantity"].split("[")[0] == quantity and key in v]
    # A golden of a few digits cannot tell how many more a value has.
    found = [v[key] for v in values if not v["all_digits"]]
    return f"{math.floor(median(found) * 10) / 10} ({math.floor(min(found) * 10) / 10})" if found else ""


def of_tier(report: Json, tier: str) -> list[Json]:
    return [case for case in attempted(report, ["group", "model"]) if tier in case["tags"]]


def given_parameters(reports: list[Json], tier: str) -> Iterator[list[object]]:
    for report in reports:
        if cases := of_tier(report, tier):
            # All are judged on the same three quantities, so that covering more costs nothing.
            shared = list(QUANTITIES)[:3]
            wrong = sum(
                any(v["status"] == "wrong" and v["quantity"].split("[")[0] in shared for v in case["values"])
                for case in cases
            )
            errored = sum(case["status"] == "errored" for case in cases)
            yield [
                report["implementation"],
                len(cases),
                wrong,
                errored,
                *(digits(cases, q, "digits") for q in QUANTITIES),
            ]


def fits(reports: list[Json]) -> Iterator[list[object]]:
    for report in reports:
        by_method: dict[str, list[Json]] = {}
        for case in attempted(report, ["fit"]):
            method = case["given"]["method"]
            by_method.setdefault("agq-K" if method.startswith("agq") else method, []).append(case)
        for method, cases in by_method.items():
            cells: list[object] = [report["implementation"], method, len(cases)]
            for family in (("beta", "tau"), ("beta_se", "tau_se"), ("objective",)):
                given = [[v["status"] for v in c["values"] if v["quantity"].split("[")[0] in family] for c in cases]
                cells.append(sum("wrong" in statuses for statuses in given) if any(given) else "")
            cells.append(sum(case["status"] == "errored" for case in cases))
            for key in ("implementation_error", "method_error", "shortfall"):
                found = [c["fit"][key] for c in cases if c.get("fit", {}).get(key) is not None]
                cells.append(f"{median(found):.1g} ({max(found):.1g})" if found else "")
            yield cells


def main() -> None:
    reports = [check(sys.argv[1] if len(sys.argv) > 1 else "glmm-oracle", adapter) for adapter in ADAPTERS]
    page = PAGE.read_text(encoding="utf-8").split(MARKER)[0] + MARKER
    header = ["library", "cases", "wrong", "errored", *QUANTITIES.values()]
    for tier in TIERS:
        page += table(f"At given parameters: {tier} cases", header, given_parameters(reports, tier))
    methods = [[t, *(digits(of_tier(reports[-1], t), q, "method_digits") for q in list(QUANTITIES)[1:])] for t in TIERS]
    page += table("The methods' own error", ["cases", *list(QUANTITIES.values())[1:]], methods)
    header = ["library", "method", "fits", "wrong estimate", "wrong standard error", "wrong objective", "errored"]
    page += table("Fits", [*header, "implementation error", "method error", "shortfall"], fits(reports))
    diagnoses = [
        [r["implementation"], d["cases"], d["what"], f"`{d['example']}`"] for r in reports for d in r["diagnoses"]
    ]
    page += table("Diagnoses", ["library", "cases", "diagnosis", "for example"], diagnoses)
    PAGE.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
