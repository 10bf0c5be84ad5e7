"""Each adapter finds every group under its own label, among rows in no order. Needs glmm-oracle on the path."""

import csv
import json
import os
import subprocess
from pathlib import Path

import pytest

# Some pairs differ only to a reader that takes them for text, and some get an apostrophe in the design file.
LABELS = ["NA", "007", "7", "7.0", "TRUE", "Łódź", "東京", 'a, "b"', "x[1]", "#1", "'t Zand"]
LABELS += ["=1+1", "'=1+1", "@a", "-1", "'-1", "-1e999", "-1_0", "-0x1", "+inf"]
SPEC = """\
format: 1
digits: 20
cases:
  - id: model
    model: {data: data.csv, formula: &formula "cbind(y, n - y) ~ größe + (1 | factor(g))", beta: [-0.5, 0.25], tau: 1}
  - id: fit
    fit: {data: data.csv, formula: *formula}
    grid: {method: [exact, laplace, pql-ml]}
"""
# A data set's NA is a missing value, so that label goes in afterwards.
STAND_IN = "not-available"


@pytest.fixture(scope="module")
def golden(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("labels")
    labels = [STAND_IN if label == "NA" else label for label in LABELS]
    # Groups have one to three rows, and no two rows of a group are neighbours.
    rows = [(g, (5 * i) % 7 + visit, 9, (i + visit) % 4) for visit in range(3) for i, g in enumerate(labels)]
    with (folder / "data.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("g", "y", "n", "größe"), *rows[:20], *rows[34:20:-1], *rows[40::3]])
    (folder / "labels.yaml").write_text(SPEC, encoding="utf-8")
    subprocess.run(["glmm-oracle", "generate", "labels.yaml"], cwd=folder, check=True)
    for path in (folder / "golden").iterdir():
        path.write_bytes(path.read_bytes().replace(STAND_IN.encode(), b"NA"))
    return folder / "golden"


@pytest.mark.parametrize(
    ("adapter", "locale"),
    [("lme4", "C"), *((name, "C.UTF-8") for name in ["glmmtmb", "glmmpql", "gpboost", "glmm", "scipy"])],
)
def test_every_group_is_found(golden: Path, adapter: str, locale: str) -> None:
    command = ["glmm-oracle", "check", "--golden", str(golden), "--adapter", adapter, "--format", "json"]
    report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, env=os.environ | {"LC_ALL": locale}).stdout)
    assert report["passed"], [case for case in report["cases"] if case["status"] in ("wrong", "errored")]
    # A value under a wrong name would be dropped, not failed.
    compared = {value["quantity"] for case in report["cases"] for value in case["values"]}
    assert "beta[größe]" in compared
    if adapter not in ("glmmpql", "glmm"):
        assert {f"mode[{label}]" for label in LABELS} <= compared
