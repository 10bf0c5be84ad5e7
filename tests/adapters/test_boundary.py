"""Tight tolerances do a library no harm where tau is 0. Needs glmm-oracle on the path."""

import shutil
import subprocess
from pathlib import Path

import pytest

# Simulated data, on which a tight nlminb leaves glmmTMB without standard errors.
SPEC = """\
format: 1
cases:
  - id: no-spread
    fit: {data: no_spread.csv, formula: "cbind(y, n - y) ~ x + a + (1 | g)", method: laplace}
    expect: {status: boundary}
"""


@pytest.mark.parametrize("adapter", ["lme4", "glmmtmb", "gpboost"])
def test_a_fit_on_the_boundary_passes(tmp_path: Path, adapter: str) -> None:
    shutil.copy(Path(__file__).with_name("no_spread.csv"), tmp_path)
    (tmp_path / "boundary.yaml").write_text(SPEC, encoding="utf-8")
    subprocess.run(["glmm-oracle", "generate", "boundary.yaml"], cwd=tmp_path, check=True)
    check = subprocess.run(["glmm-oracle", "check", "--golden", "golden", "--adapter", adapter], cwd=tmp_path)
    assert check.returncode == 0
