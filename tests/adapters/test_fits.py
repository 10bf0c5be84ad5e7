"""A library that finds a true maximum passes, wherever that is. Needs glmm-oracle on the path."""

import json
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
FITS = HERE.parent / "cli" / "fits"


def check(folder: Path, adapter: str, data: Path, formula: str, status: str) -> int:
    fit = {"data": str(data), "formula": formula, "method": "laplace"}
    spec = {"format": 1, "cases": [{"id": "a", "fit": fit, "expect": {"status": status}}]}
    (folder / "s.yaml").write_text(json.dumps(spec), encoding="utf-8")
    subprocess.run(["glmm-oracle", "generate", "s.yaml"], cwd=folder, check=True)
    return subprocess.run(["glmm-oracle", "check", "--golden", "golden", "--adapter", adapter], cwd=folder).returncode


@pytest.mark.parametrize("adapter", ["lme4", "glmmtmb", "gpboost"])
def test_a_fit_on_the_boundary_passes(tmp_path: Path, adapter: str) -> None:
    # Simulated data, on which a tight nlminb leaves glmmTMB without standard errors.
    assert check(tmp_path, adapter, HERE / "no_spread.csv", "cbind(y, n - y) ~ x + a + (1 | g)", "boundary") == 0


@pytest.mark.parametrize("adapter", ["lme4", "glmmtmb"])
def test_the_maximum_near_the_start_passes(tmp_path: Path, adapter: str) -> None:
    assert check(tmp_path, adapter, FITS / "two_maxima.csv", "y ~ z0 + z1 + age2 + arm3 + (1 | g)", "interior") == 0


def test_another_maximum_than_the_golden_s_passes(tmp_path: Path) -> None:
    assert check(tmp_path, "glmmtmb", FITS / "constant_groups.csv", "cbind(s, f) ~ x + (1 | id)", "interior") == 0
