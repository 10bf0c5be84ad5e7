"""A whole data set, real or expected, and the log-likelihoods and estimating equations on it."""

import csv
import math
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations_with_replacement
from pathlib import Path

from flint import arb, arb_mat, arb_poly

from kernel import Kernel, expit, log_choose, total
from posterior import Posterior, Weight
from single import Given, ball, saturated, variance_of

Vector = list[arb]


@dataclass(frozen=True)
class Row:
    """`count` rows with one predictor, of `trials` each; the sums of their successes, and of the squares."""

    x: Vector
    offset: arb
    trials: int
    count: int
    successes: arb
    squares: arb

    def eta(self, beta: Vector) -> arb:
        return self.offset + total([x * coefficient for x, coefficient in zip(self.x, beta, strict=True)])


@dataclass(frozen=True)
class Cluster:
    rows: list[Row]
    successes: int
    weight: arb

    def kernel(self, beta: Vector, tau2: arb) -> Kernel:
        return Kernel(self.successes, [(row.trials * row.count, row.eta(beta)) for row in self.rows], tau2)

    def linear_part(self, beta: Vector) -> arb:
        return total([row.successes * row.eta(beta) for row in self.rows])


@dataclass(frozen=True)
class Data:
    """Each distinct group once, with the number of its copies for a weight."""

    columns: list[str]
    clusters: list[Cluster]
    # Each group's place in `clusters`, and its binomial constant.
    groups: dict[str, tuple[int, arb]]
    saturated: arb

    @property
    def constant(self) -> arb:
        return total([constant for _, constant in self.groups.values()])


def read_design(path: str) -> Data:
    with Path(path).open(newline="", encoding="utf-8") as file:
        header, *lines = csv.reader(file)
    groups: dict[str, list[tuple[str, ...]]] = {}
    for group, *cells in lines:
        groups.setdefault(group, []).append(tuple(cells))
    keys = {group: tuple(sorted(rows)) for group, rows in groups.items()}
    copies = Counter(keys.values())
    places = {key: place for place, key in enumerate(copies)}

    def row(y: str, m: str, offset: str, *x: str) -> Row:
        return Row([ball(value) for value in x], ball(offset), int(m), 1, arb(y), arb(y) ** 2)

    def constant(rows: tuple[tuple[str, ...], ...]) -> arb:
        return total([log_choose(int(cells[1]), int(cells[0])) for cells in rows])

    return Data(
        header[4:],
        [Cluster([row(*r) for r in rows], sum(int(r[0]) for r in rows), arb(n)) for rows, n in copies.items()],
        {group: (places[key], constant(key)) for group, key in keys.items()},
        total([saturated(int(cells[1]), int(cells[2])) for cells in lines]),
    )


def expected_data(given: Given) -> Data:
    """A cluster for each total of each design, weighted by its probability, with the expected counts given that total.

    With r = exp(eta), an outcome's probability is prod C(m, y) r^y times a factor that depends on the total alone.
    """
    beta, tau2 = [ball(given["beta0"]), ball(given["beta1"])], ball(variance_of(given))
    clusters = []
    for design in given["clusters"]:
        m, counts = design["trials"], Counter(map(Fraction, design["x"]))
        etas = {x: beta[0] + beta[1] * ball(x) for x in counts}

        def generating(x: Fraction, power: int, m: int = m, etas: dict[Fraction, arb] = etas) -> arb_poly:
            return arb_poly([y**power * math.comb(m, y) * (y * etas[x]).exp() for y in range(m + 1)])

        def product(rows: Counter[Fraction]) -> arb_poly:
            return math.prod((generating(x, 0) for x in rows.elements()), start=arb_poly([1]))

        everything = product(counts)
        others = {x: product(counts - Counter([x])) for x in counts}
        sums = {x: [count * generating(x, power) * others[x] for power in (1, 2)] for x, count in counts.items()}
        for t in range(m * counts.total() + 1):
            rows = [
                Row([arb(1), ball(x)], arb(0), m, count, sums[x][0][t] / everything[t], sums[x][1][t] / everything[t])
                for x, count in counts.items()
            ]
            factor = Posterior(Cluster(rows, t, arb(1)).kernel(beta, tau2), []).log_integral.exp()
            clusters.append(Cluster(rows, t, ball(design["weight"]) * everything[t] * factor))
    return Data(["beta0", "beta1"], clusters, {}, arb(0))


def approximate_log_likelihood(data: Data, points: int, beta: Vector, tau2: arb) -> arb:
    """By adaptive quadrature with so many points, without the binomial constant. One point is Laplace's formula."""

    def term(cluster: Cluster) -> arb:
        kernel = cluster.kernel(beta, tau2)
        return cluster.linear_part(beta) + (kernel.laplace if points == 1 else kernel.adaptive(points))

    return total([cluster.weight * term(cluster) for cluster in data.clusters])


def exact_log_likelihood(data: Data, beta: Vector, tau2: arb) -> arb:
    if tau2.is_zero():
        return approximate_log_likelihood(data, 1, beta, tau2)
    terms = [(c.weight, c.linear_part(beta), Posterior(c.kernel(beta, tau2), [])) for c in data.clusters]
    return total([weight * (linear + posterior.log_integral) for weight, linear, posterior in terms])


def cluster_derivatives(cluster: Cluster, beta: Vector, tau: arb) -> tuple[arb_mat, arb_mat]:
    """The gradient and Hessian in (beta, tau) by Louis's identity: E score, and Var score + E d score.

    The score given b is sum x (y - m p) for beta and (b^2 - tau^2) / tau^3 for tau, which is linear
    in the terms (p_1, ..., p_r, z, z^2), where b = centre + scale z.
    """
    rows, kernel = cluster.rows, cluster.kernel(beta, tau * tau)
    terms: list[Weight] = [*((0, (i,)) for i in range(len(rows))), (1, ()), (2, ())]

    def times(a: Weight, b: Weight) -> Weight:
        return a[0] + b[0], tuple(sorted(a[1] + b[1]))

    posterior = Posterior(kernel, sorted({*terms, *(times(a, b) for a, b in combinations_with_replacement(terms, 2))}))
    mean, centre, scale, size = posterior.expectation, posterior.centre, posterior.scale, len(beta)
    covariance = arb_mat([[mean[times(a, b)] - mean[a] * mean[b] for a in terms] for b in terms])
    loadings = arb_mat(
        [[-row.trials * row.count * row.x[k] for row in rows] + [arb(0), arb(0)] for k in range(size)]
        + [[arb(0)] * len(rows) + [2 * centre * scale / tau**3, scale**2 / tau**3]]
    )
    gradient = loadings * arb_mat([[mean[term]] for term in terms])
    hessian = loadings * covariance * loadings.transpose()
    for i, row in enumerate(rows):
        x = arb_mat([[value] for value in [*row.x, arb(0)]])
        gradient += x * row.successes
        hessian -= x * x.transpose() * (row.trials * row.count * (mean[0, (i,)] - mean[0, (i, i)]))
    gradient[size, 0] += centre * centre / tau**3 - 1 / tau
    hessian[size, size] -= (3 * gradient[size, 0] + 2 / tau) / tau
    return gradient, hessian


def exact_derivatives(data: Data, beta: Vector, tau: arb) -> tuple[arb_mat, arb_mat]:
    gradient, hessian = arb_mat(len(beta) + 1, 1), arb_mat(len(beta) + 1, len(beta) + 1)
    for cluster in data.clusters:
        first, second = cluster_derivatives(cluster, beta, tau)
        gradient, hessian = gradient + first * cluster.weight, hessian + second * cluster.weight
    return gradient, hessian


class Pql:
    """The left sides of PQL's equations, with each b_j at the root of its own."""

    def __init__(self, data: Data, beta: Vector, tau2: arb, sigma2: arb) -> None:
        size = len(beta)
        self.score = arb_mat(size, 1)
        self.information = arb_mat(size, size)
        # The equation for tau, over tau^4, and the one for sigma.
        self.variance_equation = self.dispersion_equation = arb(0)
        self._restrictions: list[tuple[arb, arb_mat]] = []
        for cluster in data.clusters:
            b, weight = cluster.kernel(beta, tau2 / sigma2).mode, cluster.weight
            residual, precision, a = arb(0), arb(0), arb_mat(size, 1)
            for row in cluster.rows:
                x, eta = arb_mat(size, 1, row.x), row.eta(beta) + b
                fitted = row.trials * expit(eta)
                w = fitted * expit(-eta)
                pearson = (row.squares - 2 * fitted * row.successes + row.count * fitted * fitted) / w
                self.dispersion_equation += weight * (pearson - row.count * sigma2)
                self.score += x * (weight * (row.successes - row.count * fitted))
                self.information += x * x.transpose() * (weight * row.count * w / sigma2)
                residual += (row.successes - row.count * fitted) / sigma2
                precision += row.count * w / sigma2
                a += x * (row.count * w / sigma2)
            shrinkage = 1 / (1 + tau2 * precision)
            self.information -= a * a.transpose() * (weight * tau2 * shrinkage)
            self.variance_equation += weight * (residual * residual - precision * shrinkage)
            self.dispersion_equation += weight * sigma2 * precision * tau2 * shrinkage
            self._restrictions.append((weight, a * shrinkage))

    @cached_property
    def restricted_equation(self) -> arb:
        inverse = self.information.inv()
        return self.variance_equation + total([w * (a.transpose() * inverse * a)[0, 0] for w, a in self._restrictions])
