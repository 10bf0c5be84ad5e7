"""The kinds `fit` and `bias`.

An estimate is confirmed by Newton's method on the method's equations, started at the golden value.
"""

from collections.abc import Callable
from dataclasses import dataclass

from flint import arb, arb_mat, ctx

from clusters import Data, Pql, Vector, exact_derivatives, expected_data, log_likelihood, read_design
from exact import ball, total
from families import Family
from given import Given, split, variance_of
from rounding import Answer, bits_for, context, rounded_ends

# Values below 10^-(digits + NEGLIGIBLE) are written as 0.
NEGLIGIBLE = 40
MAX_STEPS = 12


def may_vanish(name: str) -> bool:
    """Whether a quantity of a data set is one of those that are written as 0 below 10^-(digits + NEGLIGIBLE)."""
    return not any(word in split(name)[0] for word in ("likelihood", "constant", "variance", "_se"))


def precision(digits: int, by_differences: bool) -> int:
    """Enough for all the digits of a value that is only just not negligible."""
    enough = 2 * digits + NEGLIGIBLE + 15
    return bits_for(enough * 3 // 2 if by_differences else enough)


def step_size() -> arb:
    """A central difference with this step is right to two thirds of the precision, a second one to one third."""
    return arb(2) ** -(ctx.prec // 3)


def moved(point: Vector, *steps: tuple[int, int]) -> Vector:
    """`point`, moved by one step for each (coordinate, sign)."""
    return [value + sum(sign for at, sign in steps if at == k) * step_size() for k, value in enumerate(point)]


def difference_derivatives(f: Callable[[Vector], arb], point: Vector) -> tuple[arb_mat, arb_mat]:
    size, h, middle = len(point), step_size(), f(point)
    up, down = ([f(moved(point, (k, sign))) for k in range(size)] for sign in (1, -1))
    hessian = arb_mat(size, size)
    for j in range(size):
        hessian[j, j] = (up[j] + down[j] - 2 * middle) / (h * h)
        for k in range(j):
            both = f(moved(point, (j, 1), (k, 1))) - up[j] - up[k] + middle
            hessian[j, k] = hessian[k, j] = both / (h * h)
    return arb_mat([[(a - b) / (2 * h)] for a, b in zip(up, down, strict=True)]), hessian


def is_negative_definite(matrix: arb_mat) -> bool:
    minors = [[[-matrix[j, k].mid() for k in range(n)] for j in range(n)] for n in range(1, matrix.nrows() + 1)]
    return all(arb_mat(minor).det() > 0 for minor in minors)


@dataclass(frozen=True)
class Method:
    """A method's equations in the unknowns beta, then tau unless it is fixed at 0, then sigma for pql-mass."""

    name: str
    data: Data
    has_tau: bool

    @property
    def is_pql(self) -> bool:
        return self.name.startswith("pql")

    def unpack(self, point: Vector) -> tuple[Vector, arb, arb]:
        size = len(self.data.columns)
        return point[:size], point[size] if self.has_tau else arb(0), point[-1] if self.name == "pql-mass" else arb(1)

    def pql(self, point: Vector) -> Pql:
        beta, tau, sigma = self.unpack(point)
        return Pql(self.data, beta, tau * tau, sigma * sigma)

    def tau_equation(self, pql: Pql) -> arb:
        return pql.restricted_equation if self.name == "pql-reml" else pql.variance_equation

    def pql_equations(self, point: Vector) -> arb_mat:
        pql = self.pql(point)
        equations = [pql.score[k, 0] for k in range(pql.score.nrows())]
        equations += [self.tau_equation(pql)] * self.has_tau + [pql.dispersion_equation] * (self.name == "pql-mass")
        return arb_mat(len(point), 1, equations)

    def approximation(self, beta: Vector, tau2: arb) -> arb:
        """The method's log-likelihood. That of `exact` is Laplace's, which is right through tau^2."""
        points = int(self.name.split("-")[1]) if self.name.startswith("agq-") else 1
        fisher = self.name.endswith("-fisher")
        return log_likelihood(self.data, beta, tau2, lambda kernel: kernel.adaptive(points, fisher))

    def objective(self, point: Vector) -> arb:
        beta, tau, _ = self.unpack(point)
        return self.approximation(beta, tau * tau)

    def slope_at_boundary(self, point: Vector) -> arb:
        """In tau^2."""
        if self.is_pql:
            return self.tau_equation(self.pql(point))
        return (self.approximation(point, step_size()) - self.approximation(point, arb(0))) / step_size()

    def linearise(self, point: Vector) -> tuple[arb_mat, arb_mat]:
        """The equations' values and their Jacobian."""
        if self.name == "exact" and self.has_tau:
            return exact_derivatives(self.data, point[:-1], point[-1])
        if not self.is_pql:
            return difference_derivatives(self.objective, point)
        values = self.pql_equations(point)
        columns = [(self.pql_equations(moved(point, (k, 1))) - values) / step_size() for k in range(len(point))]
        return values, arb_mat([column.entries() for column in columns]).transpose()

    def solve(self, start: Vector, digits: int) -> tuple[Vector, arb_mat]:
        """The root next to `start`, and the covariance of the estimates there."""
        point = [value.mid() for value in start]
        for _ in range(MAX_STEPS):
            values, jacobian = self.linearise(point)
            step = jacobian.mid().solve(values.mid()).entries()
            point = [(value - change).mid() for value, change in zip(point, step, strict=True)]
            # The error that is left is of the order of the step's square.
            if all(abs(change) < arb(10) ** -(digits + NEGLIGIBLE // 2 + 5) for change in step):
                break
        else:
            raise ArithmeticError("Newton's method does not converge from the golden estimate")
        if self.name != "glm" and not self.has_tau and self.slope_at_boundary(point) > arb(10) ** -digits:
            raise ArithmeticError("the equation for tau points away from the boundary")
        if self.is_pql:
            return point, self.pql(point).information.inv()
        if not is_negative_definite(jacobian):
            raise ArithmeticError("the root is not a maximum")
        return point, self.pql(point).information.inv() if self.name == "glm" else -jacobian.mid().inv()


def write(values: dict[str, arb], names: list[str], digits: int) -> Answer:
    def text(name: str) -> str:
        value = values[name].mid()
        if may_vanish(name) and abs(value) < arb(10) ** -(digits + NEGLIGIBLE):
            return "0"
        # Rounding first to ten more digits puts an estimate that is an exact tie on the tie.
        return str(context(digits).plus(rounded_ends(value, digits + 10)[0]))

    return Answer({name: text(name) for name in names})


def fit(family: Family, design: str, name: str, golden: dict[str, str], names: list[str], digits: int) -> Answer:
    has_tau = golden.get("tau", "0") != "0"
    with ctx.workprec(precision(digits, by_differences=name != "exact" or not has_tau)):
        data = read_design(family, design)
        method = Method(name, data, has_tau)
        unknowns = data.columns + ["tau"] * has_tau + ["sigma"] * (name == "pql-mass")
        point, covariance = method.solve([ball(golden[unknown]) for unknown in unknowns], digits)
        beta, tau, _ = method.unpack(point)
        values = {**dict(zip(unknowns, point, strict=True)), "tau": tau, "tau2": tau * tau}
        for k in range(covariance.nrows()):
            stem, bracket, index = unknowns[k].partition("[")
            values[f"{stem}_se{bracket}{index}"] = covariance[k, k].sqrt()
        conditional = method.pql(point).information.inv()
        for k, column in enumerate(data.columns):
            values[column.replace("beta", "beta_se_conditional", 1)] = conditional[k, k].sqrt()
        with ctx.workprec(bits_for(digits + 20)):
            values["log_likelihood"] = data.constant + log_likelihood(data, beta, tau * tau)
        values["objective"] = values["log_likelihood"] if name == "exact" else data.constant + method.objective(point)
        return write(values, names, digits)


def rough_sigma(data: Data, beta: Vector, tau: arb) -> arb:
    """A `bias` golden has no sigma, so this iterates its equation with the other estimates held."""
    rows, sigma2 = total([cluster.weight * row.count for cluster in data.clusters for row in cluster.rows]), arb(1)
    for _ in range(20):
        sigma2 = (sigma2 + Pql(data, beta, tau * tau, sigma2).dispersion_equation / rows).mid()
    return sigma2.sqrt()


def bias(family: Family, given: Given, golden: dict[str, str], names: list[str], digits: int) -> Answer:
    name, has_tau = given["method"], golden.get("tau") != "0" and given["method"] != "glm"
    with ctx.workprec(precision(digits, by_differences=False)):
        data = expected_data(family, given)
    with ctx.workprec(precision(digits, by_differences=name != "exact" or not has_tau)):
        method = Method(name, data, has_tau)
        truth = {"beta0": ball(given["beta0"]), "beta1": ball(given["beta1"]), "tau": arb(variance_of(given)).sqrt()}
        start = truth | {key: ball(value) for key, value in golden.items()}
        if name == "pql-mass":
            start["sigma"] = rough_sigma(data, [start["beta0"], start["beta1"]], start["tau"])
        unknowns = data.columns + ["tau"] * has_tau + ["sigma"] * (name == "pql-mass")
        point, _ = method.solve([start[unknown] for unknown in unknowns], digits)
        values = {"tau": arb(0), **dict(zip(unknowns, point, strict=True))}
        return write(values | {f"{key}_bias": values[key] - true for key, true in truth.items()}, names, digits)
