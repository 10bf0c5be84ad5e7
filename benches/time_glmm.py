"""Print the seconds and the tau of the `glmm` package, with POINTS quadrature points, on the design of glmer.R.

python time_glmm.py DESIGN POINTS
"""

import sys
import timeit
from functools import partial

import glmm
import pandas


def main() -> None:
    data = pandas.read_csv(sys.argv[1], dtype={"group": str})
    formula = " + ".join(["y ~ 0", *data.columns[3:], "(1 | group)"])
    fit = partial(glmm.fit, data, formula, "binomial", weights=data["trials"].to_numpy(float), nagq=int(sys.argv[2]))
    tau = fit().tau2[0] ** 0.5
    print(min(timeit.repeat(fit, number=1, repeat=2)), tau)


if __name__ == "__main__":
    main()
