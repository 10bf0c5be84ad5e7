"""An implementation of every quantity on Arb, for `glmm-oracle check --exact`.

    glmm-oracle check --exact --require-all --golden DIR -- python crosscheck/arb_adapter.py DIR

It shares no code and no quadrature rule with the oracle. It replies with its own correctly rounded values.
DIR is read only for `fit` and `bias` cases, whose golden estimates are where Newton's method starts.
After DIR may come a file, which gets a line for each case that is undecided or has a presumed zero or tie.
"""

import json
import sys
from functools import cache
from pathlib import Path
from typing import Any

import yaml

import estimates
from clusters import read_design
from families import FAMILIES
from groups import Group
from model import Model
from rounding import Answer, round_all
from rows import Marginal, Working

SINGLE: dict[str, type[Group | Marginal | Working]] = {"group": Group, "marginal": Marginal, "working": Working}


@cache
def golden_values(file: Path) -> dict[str, dict[str, str]]:
    return {case["id"]: case["values"] for case in yaml.safe_load(file.read_text(encoding="utf-8"))["cases"]}


def answer(request: dict[str, Any], folder: Path) -> Answer:
    kind, given, names, digits = (request[key] for key in ("kind", "given", "quantities", "digits"))
    family, design = FAMILIES[request["input"]["family"]], request["input"].get("design")
    negligible: dict[str, int | None] = dict.fromkeys(names, family.negligible)
    if kind in SINGLE:
        return round_all(lambda: SINGLE[kind](family, given, names), negligible, digits)
    if kind == "model":
        negligible |= dict.fromkeys(filter(estimates.may_vanish, names), estimates.NEGLIGIBLE)
        return round_all(lambda: Model(read_design(family, design), given), negligible, digits, estimates.NEGLIGIBLE)
    suite, case = request["case"].split("/", 1)
    golden = golden_values(folder / f"{suite}.yaml")[case]
    if kind == "fit":
        return estimates.fit(family, design, given["method"], golden, names, digits)
    return estimates.bias(family, given, golden, names, digits)


def note(case: str, outcome: str, detail: str) -> None:
    if len(sys.argv) > 2:
        with Path(sys.argv[2]).open("a", encoding="utf-8") as file:
            print(case, outcome, detail, sep="\t", file=file)


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "golden")
    for line in sys.stdin:
        request = json.loads(line)
        try:
            result = answer(request, folder)
            reply: dict[str, object] = {"values": result.values}
            if result.presumed:
                note(request["case"], "presumed", " ".join(result.presumed))
        except ArithmeticError as error:
            reply = {"error": str(error)}
            note(request["case"], "undecided", str(error))
        print(json.dumps({"case": request["case"], **reply}), flush=True)


if __name__ == "__main__":
    main()
