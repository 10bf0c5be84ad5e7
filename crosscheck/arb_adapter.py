"""An implementation of every quantity on Arb, for `glmm-oracle check --exact`.

    glmm-oracle check --exact --require-all --golden DIR -- python crosscheck/arb_adapter.py DIR

It shares no code and no quadrature rule with the oracle. It replies with its own correctly rounded values.
DIR is read only for `fit` and `bias` cases, whose golden estimates are where Newton's method starts.
"""

import json
import sys
from functools import cache
from pathlib import Path
from typing import Any

import yaml

import estimates
from rounding import round_all
from single import Group, Marginal, Working

SINGLE: dict[str, type[Group | Marginal | Working]] = {"group": Group, "marginal": Marginal, "working": Working}


@cache
def golden_values(file: Path) -> dict[str, dict[str, str]]:
    return {case["id"]: case["values"] for case in yaml.safe_load(file.read_text(encoding="utf-8"))["cases"]}


def answer(request: dict[str, Any], folder: Path) -> dict[str, str]:
    kind, given, names, digits = (request[key] for key in ("kind", "given", "quantities", "digits"))
    if kind in SINGLE:
        return round_all(lambda: SINGLE[kind](given, names), names, digits)
    if kind == "model":
        return estimates.model(request["input"]["design"], given, names, digits)
    suite, case = request["case"].split("/", 1)
    golden = golden_values(folder / f"{suite}.yaml")[case]
    if kind == "fit":
        return estimates.fit(request["input"]["design"], given["method"], golden, names, digits)
    return estimates.bias(given, golden, names, digits)


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "golden")
    for line in sys.stdin:
        request = json.loads(line)
        try:
            reply: dict[str, object] = {"values": answer(request, folder)}
        except ArithmeticError as error:
            reply = {"error": str(error)}
        print(json.dumps({"case": request["case"], **reply}), flush=True)


if __name__ == "__main__":
    main()
