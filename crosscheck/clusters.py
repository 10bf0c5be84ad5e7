"""A whole data set, real or expected, and the log-likelihoods and estimating equations on it."""

import csv
import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, reduce
from itertools import combinations_with_replacement, product
from pathlib import Path

from flint import arb, arb_mat, arb_poly

from exact import ball, total
from families import Family
from given import Given, variance_of
from kernel import Kernel
from posterior import Posterior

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
    """`successes` has a whole number for each row. With a canonical link, only their sum matters."""

    family: Family
    rows: list[Row]
    successes: list[int]
    weight: arb

    def kernel(self, beta: Vector, tau2: arb) -> Kernel:
        rows = [(y, row.trials * row.count, row.eta(beta)) for y, row in zip(self.successes, self.rows, strict=True)]
        return Kernel(self.family, rows, tau2)

    def left_out(self, beta: Vector) -> arb:
        """The part of the log-likelihood that depends on beta but is not in the kernel."""
        return total(row.successes * row.eta(beta) for row in self.rows if self.family.is_canonical)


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


def read_design(family: Family, path: str) -> Data:
    with Path(path).open(newline="", encoding="utf-8") as file:
        header, *lines = csv.reader(file)
    groups: dict[str, list[tuple[str, ...]]] = {}
    if not family.is_binomial:
        header, *lines = [[group, count, "1", *rest] for group, count, *rest in [header, *lines]]
    for group, *cells in lines:
        groups.setdefault(group, []).append(tuple(cells))
    keys = {group: tuple(sorted(rows)) for group, rows in groups.items()}
    copies = Counter(keys.values())
    places = {key: place for place, key in enumerate(copies)}

    def row(y: str, m: str, offset: str, *x: str) -> Row:
        return Row([ball(value) for value in x], ball(offset), int(m), 1, arb(y), arb(y) ** 2)

    def cluster(rows: tuple[tuple[str, ...], ...], weight: int) -> Cluster:
        return Cluster(family, [row(*cells) for cells in rows], [int(cells[0]) for cells in rows], arb(weight))

    constants = {key: total(family.constant(int(cells[0]), int(cells[1])) for cells in key) for key in copies}
    return Data(
        header[4:],
        [cluster(rows, weight) for rows, weight in copies.items()],
        {group: (places[key], constants[key]) for group, key in keys.items()},
        total(family.saturated(int(cells[1]), int(cells[2])) for cells in lines),
    )


def pooled_outcomes(m: int, counts: Counter[Fraction], tilts: dict[Fraction, arb]) -> list[tuple[arb, list[Row]]]:
    """For each total of the rows in `counts`: the sum of prod C(m, y) exp(y tilt) over its outcomes, and the rows
    with their expected successes under those weights.
    """

    def generating(x: Fraction, power: int) -> arb_poly:
        return arb_poly([y**power * math.comb(m, y) * (y * tilts[x]).exp() for y in range(m + 1)])

    def together(rows: Counter[Fraction]) -> arb_poly:
        return math.prod((generating(x, 0) for x in rows.elements()), start=arb_poly([1]))

    everything = together(counts)
    others = {x: together(counts - Counter([x])) for x in counts}
    sums = {x: [count * generating(x, power) * others[x] for power in (1, 2)] for x, count in counts.items()}

    def row(x: Fraction, t: int) -> Row:
        return Row(
            [arb(1), ball(x)], arb(0), m, counts[x], sums[x][0][t] / everything[t], sums[x][1][t] / everything[t]
        )

    return [(everything[t], [row(x, t) for x in counts]) for t in range(m * counts.total() + 1)]


def expected_data(family: Family, given: Given) -> Data:
    """A cluster for each value of a design's sufficient totals, weighted by its probability.

    A canonical link has one total, and leaves exp(y eta) out of the kernel. Another has a total for each distinct x.
    """
    beta, tau2 = [ball(given["beta0"]), ball(given["beta1"])], arb(variance_of(given))
    clusters = []
    for design in given["clusters"]:
        counts = Counter(map(Fraction, design["x"]))
        tilts = {x: beta[0] + beta[1] * ball(x) if family.is_canonical else arb(0) for x in counts}
        pools = [counts] if family.is_canonical else [Counter({x: count}) for x, count in counts.items()]
        for outcome in product(*(enumerate(pooled_outcomes(design["trials"], pool, tilts)) for pool in pools)):
            rows, successes, weight = [], [], ball(design["weight"])
            for t, (ways, pooled) in outcome:
                rows += pooled
                successes += [t] + [0] * (len(pooled) - 1)
                weight *= ways
            cluster = Cluster(family, rows, successes, weight)
            clusters.append(replace(cluster, weight=weight * log_integral(cluster.kernel(beta, tau2)).exp()))
    return Data(["beta0", "beta1"], clusters, {}, arb(0))


def log_integral(kernel: Kernel) -> arb:
    return kernel.log_likelihood(arb(0)) if kernel.tau2.is_zero() else Posterior(kernel).moments(0)[0]


def log_likelihood(data: Data, beta: Vector, tau2: arb, integral: Callable[[Kernel], arb] = log_integral) -> arb:
    """Without the binomial constant."""
    return total(c.weight * (c.left_out(beta) + integral(c.kernel(beta, tau2))) for c in data.clusters)


def cluster_derivatives(cluster: Cluster, beta: Vector, tau: arb) -> tuple[arb_mat, arb_mat]:
    """The gradient and Hessian in (beta, tau) by Louis's identity: E score, and Var score + E d score.

    Given b = centre + scale z, the factors have a score s in beta. That in tau is (b^2 - tau^2) / tau^3. So both
    follow from the expected products of the entries of (s, 1, z, z^2).
    """
    kernel, size = cluster.kernel(beta, tau * tau), len(beta)
    xs = [cluster.rows[term.row].x for term in kernel.terms]
    pairs = list(combinations_with_replacement(range(size + 3), 2))
    firsts = arb_mat([[term.power * x[k] for term, x in zip(kernel.terms, xs, strict=True)] for k in range(size)])
    seconds = arb_mat([[firsts[j, i] * x[k] if k < size else 0 for i, x in enumerate(xs)] for j, k in pairs])

    def products(b: arb, z: arb) -> list[arb]:
        slopes = [factor.slopes(eta + b) for factor, _, eta, _ in kernel.terms]
        scores = firsts * arb_mat(len(xs), 1, [whole + rest for whole, rest, _ in slopes])
        bends = seconds * arb_mat(len(xs), 1, [bend for _, _, bend in slopes])
        entries = [*scores.entries(), arb(1), z, z * z]
        return [entries[j] * entries[k] - bend for (j, k), bend in zip(pairs, bends.entries(), strict=True)]

    if tau.is_zero():
        centre, scale, means = arb(0), arb(0), products(arb(0), arb(0))
    else:
        posterior = Posterior(kernel)
        centre, scale = posterior.centre, posterior.scale
        loading = reduce(arb.max, (value.abs_upper() for x in xs for value in x), arb(1))
        _, means = posterior.expect(lambda z: products(centre + scale * z, z), len(pairs), loading)
    second = arb_mat(size + 3, size + 3)
    for (j, k), mean in zip(pairs, means, strict=True):
        second[j, k] = second[k, j] = mean
    first = arb_mat([[second[j, size]] for j in range(size + 3)])

    scores = arb_mat([[int(j == k < size) for k in range(size + 3)] for j in range(size + 1)])
    if not tau.is_zero():
        scores[size, size + 1], scores[size, size + 2] = 2 * centre * scale / tau**3, scale**2 / tau**3
    gradient, hessian = scores * first, scores * (second - first * first.transpose()) * scores.transpose()
    if cluster.family.is_canonical:
        for row in cluster.rows:
            gradient += arb_mat([[value] for value in [*row.x, arb(0)]]) * row.successes
    if tau.is_zero():
        slope, information = kernel.slopes(arb(0))
        hessian[size, size] = slope * slope - information
    else:
        gradient[size, 0] += centre * centre / tau**3 - 1 / tau
        hessian[size, size] -= (3 * gradient[size, 0] + 2 / tau) / tau
    return gradient, hessian


def exact_derivatives(data: Data, beta: Vector, tau: arb) -> tuple[arb_mat, arb_mat]:
    gradient, hessian = arb_mat(len(beta) + 1, 1), arb_mat(len(beta) + 1, len(beta) + 1)
    for cluster in data.clusters:
        first, second = cluster_derivatives(cluster, beta, tau)
        gradient, hessian = gradient + first * cluster.weight, hessian + second * cluster.weight
    return gradient, hessian


def linearised(family: Family, row: Row, u: arb) -> tuple[arb, arb, arb]:
    """The sums of the score in eta, of Fisher's weight and of Pearson's term.

    The residual y - m p is written as y q - k p, where k is m - y, or for a count 1.
    """
    p, q = family.chances(u)
    gain, m, bounded = family.gain(u, p, q), row.trials, int(family.is_binomial)
    failures, mixed = m * row.count - bounded * row.successes, m * row.successes - bounded * row.squares
    failure_squares = m * failures - bounded * mixed
    odds_term = arb(0) if failure_squares.is_zero() else failure_squares * p / q
    pearson = (row.squares * q / p - 2 * mixed + odds_term) / m
    return (row.successes * q - failures * p) * gain, row.count * m * p * q * gain * gain, pearson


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
                x, (score, w, pearson) = arb_mat(size, 1, row.x), linearised(cluster.family, row, row.eta(beta) + b)
                self.dispersion_equation += weight * (pearson - row.count * sigma2)
                self.score += x * (weight * score)
                self.information += x * x.transpose() * (weight * w / sigma2)
                residual += score / sigma2
                precision += w / sigma2
                a += x * (w / sigma2)
            shrinkage = 1 / (1 + tau2 * precision)
            self.information -= a * a.transpose() * (weight * tau2 * shrinkage)
            self.variance_equation += weight * (residual * residual - precision * shrinkage)
            self.dispersion_equation += weight * sigma2 * precision * tau2 * shrinkage
            self._restrictions.append((weight, a * shrinkage))

    @cached_property
    def restricted_equation(self) -> arb:
        inverse = self.information.inv()
        return self.variance_equation + total([w * (a.transpose() * inverse * a)[0, 0] for w, a in self._restrictions])
