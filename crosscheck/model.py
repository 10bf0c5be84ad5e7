"""The kind `model`."""

from functools import cached_property

from flint import arb

from clusters import Data, exact_derivatives
from exact import ball, total
from given import Given, split, variance_of
from groups import Conditional
from rounding import Value, enclosure


class Model:
    def __init__(self, data: Data, given: Given) -> None:
        self.data, self.beta, self.tau2 = data, [ball(value) for value in given["beta"]], variance_of(given)
        self.conditionals = [
            Conditional(cluster.kernel(self.beta, arb(self.tau2)), self.tau2, cluster.left_out(self.beta), 2)
            for cluster in data.clusters
        ]
        self._summaries: dict[tuple[str, int], Value] = {}

    @cached_property
    def derivatives(self) -> dict[str, arb]:
        gradient, hessian = exact_derivatives(self.data, self.beta, arb(self.tau2).sqrt())
        unknowns = list(enumerate([*self.data.columns, "tau"]))
        values = {f"hessian[{a},{b}]": hessian[j, k] for j, a in unknowns for k, b in unknowns}
        return values | {f"gradient[{a}]": gradient[j, 0] for j, a in unknowns}

    def of_group(self, stem: str, group: str) -> Value:
        place, constant = self.data.groups[group]
        if (stem, place) not in self._summaries:
            self._summaries[stem, place] = self.conditionals[place].quantity(stem)
        value = self._summaries[stem, place]
        return constant + enclosure(value) if stem == "log_likelihood" else value

    def __call__(self, name: str) -> Value:
        stem, index = split(name)
        if stem in ("gradient", "hessian"):
            return self.derivatives[name]
        if stem == "binomial_constant":
            return self.data.constant
        if stem == "saturated_log_likelihood":
            return self.data.saturated
        if index and "_agq" not in stem:
            return self.of_group(stem, index)
        parts = zip(self.data.clusters, self.conditionals, strict=True)
        return self.data.constant + total(c.weight * enclosure(each.quantity(stem, index)) for c, each in parts)
