"""The line protocol of `glmm-oracle check`, for adapters written in Python.

An adapter passes `serve` one function for each kind of case that it can do. The function takes a
`Case` and returns values by quantity, or raises `Skip`. Of values that were not asked for, only the
names are sent, so that a misspelt one is caught.

It gets cases of the logit alone, unless it also passes `families`: `FAMILIES`, or some of them.
"""

import csv
import json
import math
import os
import re
import sys
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Values = dict[str, float]

FAMILIES = ("binomial-logit", "binomial-probit", "binomial-cloglog", "poisson-log")


class Skip(Exception):
    """Raised for a case that the library does not claim to handle."""


@dataclass
class Design:
    """The data of a `model` or `fit` case: one entry a row, and the columns of X by coefficient.

    `response` holds the successes, or else Poisson counts, and then `trials` is all ones.
    """

    group: list[str]
    response: list[int]
    trials: list[int]
    offset: list[float]
    columns: dict[str, list[float]]

    @property
    def successes(self) -> list[int]:
        """The response of a binomial family."""
        return self.response


def label(cell: str) -> str:
    """A label that a spreadsheet would take for a formula is written with an apostrophe in front."""
    bare = cell.lstrip("'")
    is_number = re.fullmatch(r"[+-]([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?", bare) and math.isfinite(float(bare))
    return cell[1:] if re.match(r"'+[-=+@\t\r]", cell) and not is_number else cell


def outcomes(columns: Mapping[str, Any]) -> tuple[list[int], list[int]]:
    """The response and the trials, from the columns of either shape of row."""
    if "count" in columns:
        return [*map(int, columns["count"])], [1] * len(columns["count"])
    return [*map(int, columns["successes"])], [*map(int, columns["trials"])]


@dataclass
class Case:
    """One request."""

    input: dict[str, Any]
    quantities: list[str]

    @property
    def family(self) -> str:
        """One of the families that were passed to `serve`."""
        return str(self.input["family"])

    def rows(self) -> tuple[list[int], list[int], list[float]]:
        """The response, trials and eta of a `group` or a `working` case, as in a `Design`."""
        lists = {key: value if isinstance(value, list) else [value] for key, value in self.input.items()}
        return *outcomes(lists), lists["eta"]

    def indices(self, quantity: str) -> list[str]:
        """The indices asked for: ["5", "25"] for `log_likelihood_agq[5]` and `log_likelihood_agq[25]`."""
        return [name[len(quantity) + 1 : -1] for name in self.quantities if name.startswith(quantity + "[")]

    def design(self) -> Design:
        """Reads the design CSV."""
        with Path(self.input["design"]).open(encoding="utf-8-sig", newline="") as file:
            header, *rows = csv.reader(file)
        table = dict(zip(header, zip(*rows, strict=True), strict=True))
        columns = {name[5:-1]: [*map(float, column)] for name, column in table.items() if name.startswith("beta[")}
        return Design([*map(label, table["group"])], *outcomes(table), [*map(float, table["offset"])], columns)


Handler = Callable[[Case], Values]


def answer(request: dict[str, Any], handlers: Mapping[str, Handler], families: Collection[str]) -> dict[str, Any]:
    """The reply to one request, without its `case`."""
    if request["kind"] not in handlers:
        return {"skip": f"no {request['kind']} cases"}
    if request["input"]["family"] not in families:
        return {"skip": f"no {request['input']['family']} cases"}
    try:
        values = handlers[request["kind"]](Case(request["input"], request["quantities"]))
        asked = {name: float(values[name]) for name in request["quantities"] if name in values}
    except Skip as why:
        return {"skip": str(why)}
    except Exception as error:
        return {"error": f"{type(error).__name__}: {error}"}
    # JSON has no NaN or Inf, so they travel as strings.
    sent = {name: value if math.isfinite(value) else str(value) for name, value in asked.items()}
    return {"values": sent, "unasked": sorted({name.partition("[")[0] for name in values if name not in asked})}


def serve(*, families: Collection[str] = ("binomial-logit",), **handlers: Handler) -> None:
    """Answers requests until stdin closes."""
    # A misspelt family would only be skipped, and the check would pass without it.
    if unknown := [family for family in families if family not in FAMILIES]:
        sys.exit(f"`families` must be a list of some of {', '.join(FAMILIES)}, but it has {unknown}")
    # Whatever a library prints, even from C, goes to stderr and cannot corrupt a reply.
    with os.fdopen(os.dup(1), "w") as replies:
        os.dup2(2, 1)
        for line in sys.stdin.buffer:
            request = json.loads(line)
            reply = answer(request, handlers, families)
            print(json.dumps({"case": request["case"], **reply}), file=replies, flush=True)
