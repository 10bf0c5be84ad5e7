"""The line protocol of `glmm-oracle check`, for adapters written in Python.

An adapter passes `serve` one function for each kind of case that it can do. The function takes a
`Case` and returns values by quantity, or raises `Skip`. Of values that were not asked for, only the
names are sent, so that a misspelt one is caught.
"""

import csv
import json
import math
import os
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Values = dict[str, float]


class Skip(Exception):
    """Raised for a case that the library does not claim to handle."""


@dataclass
class Design:
    """The data of a `model` or `fit` case: one entry a row, and the columns of X by coefficient."""

    group: list[str]
    successes: list[int]
    trials: list[int]
    offset: list[float]
    columns: dict[str, list[float]]


@dataclass
class Case:
    """One request."""

    input: dict[str, Any]
    quantities: list[str]

    def indices(self, quantity: str) -> list[str]:
        """The indices asked for: ["5", "25"] for `log_likelihood_agq[5]` and `log_likelihood_agq[25]`."""
        return [name[len(quantity) + 1 : -1] for name in self.quantities if name.startswith(quantity + "[")]

    def design(self) -> Design:
        """Reads the design CSV."""
        with Path(self.input["design"]).open(encoding="utf-8-sig", newline="") as file:
            header, *rows = csv.reader(file)
        group, successes, trials, offset, *x = zip(*rows, strict=True)
        columns = {name[5:-1]: list(map(float, column)) for name, column in zip(header[4:], x, strict=True)}
        return Design(list(group), list(map(int, successes)), list(map(int, trials)), list(map(float, offset)), columns)


def answer(request: dict[str, Any], handlers: Mapping[str, Callable[[Case], Values]]) -> dict[str, Any]:
    """The reply to one request, without its `case`."""
    if request["input"]["family"] != "binomial-logit" or request["kind"] not in handlers:
        return {"skip": f"no {request['kind']} cases"}
    if "start" in request["given"]:
        return {"skip": "the case selects a root by its starting point"}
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


def serve(**handlers: Callable[[Case], Values]) -> None:
    """Answers requests until stdin closes."""
    # Whatever a library prints, even from C, goes to stderr and cannot corrupt a reply.
    with os.fdopen(os.dup(1), "w") as replies:
        os.dup2(2, 1)
        for line in sys.stdin.buffer:
            request = json.loads(line)
            print(json.dumps({"case": request["case"], **answer(request, handlers)}), file=replies, flush=True)
