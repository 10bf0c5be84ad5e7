"""Print the seconds and the tau of the `glmm` package, with POINTS quadrature points, on the design of glmer.R.

python time_glmm.py DESIGN FAMILY POINTS
"""

import sys
import timeit
from functools import partial

import glmm
import pandas


def main() -> None:
    data = pandas.read_csv(sys.argv[1], dtype={"group": str})
    formula = " + ".join(["y ~ 0", *data.columns[4:], "(1 | group)"])
    family, link = sys.argv[2].split("-")
    weights = data["trials"].to_numpy(float) if family == "binomial" else None
    offset = data["offset"].to_numpy(float) if data["offset"].any() else None
    fit = partial(glmm.fit, data, formula, family, link=link, weights=weights, offset=offset, nagq=int(sys.argv[3]))
    tau = fit().tau2[0] ** 0.5
    print(min(timeit.repeat(fit, number=1, repeat=2)), tau)


if __name__ == "__main__":
    main()
