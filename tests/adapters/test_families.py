"""An adapter gets the families that it names, and no others. Needs glmm-oracle on the path."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
STARTER, RELEASED = ROOT / "adapters" / "starter", ROOT / "tests" / "released" / "format-1"
SUITES = ["skew", "probit", "cloglog", "poisson"]


def check(folder: Path, adapter: Path, change: tuple[str, str] = ("", "")) -> dict[str, list[dict[str, str]]]:
    """The ordinary cases of a suite of each family, as today's protocol helper serves them to the adapter."""
    text = adapter.read_text(encoding="utf-8")
    assert change[0] in text
    (folder / adapter.name).write_text(text.replace(*change), encoding="utf-8")
    shutil.copy(ROOT / "adapters" / f"protocol{adapter.suffix}", folder)
    command = [sys.executable] if adapter.suffix == ".py" else ["Rscript", "protocol.R"]
    filters = [f"--filter={suite}/*" for suite in SUITES]
    arguments = ["check", *filters, "--tag=ordinary", "--format=json", "--", *command, adapter.name]
    cases = json.loads(subprocess.run(["glmm-oracle", *arguments], cwd=folder, stdout=subprocess.PIPE).stdout)["cases"]
    return {suite: [case for case in cases if case["case"].startswith(suite + "/")] for suite in SUITES}


def passing(suites: dict[str, list[dict[str, str]]]) -> list[str]:
    """The suites in which some case passes. None may fail."""
    assert not [case for cases in suites.values() for case in cases if case["status"] in ("wrong", "errored")]
    return [suite for suite, cases in suites.items() if any(case["status"] == "pass" for case in cases)]


@pytest.mark.parametrize("adapter", ["python/adapter.py", "r/adapter.R"])
def test_an_adapter_that_names_no_family_gets_the_logit_alone(tmp_path: Path, adapter: str) -> None:
    assert passing(check(tmp_path, RELEASED / adapter)) == ["skew"]


@pytest.mark.parametrize("adapter", ["adapter.py", "adapter.R"])
def test_the_starter_takes_every_family(tmp_path: Path, adapter: str) -> None:
    assert passing(check(tmp_path, STARTER / adapter)) == SUITES


@pytest.mark.parametrize(
    ("adapter", "change"),
    [
        ("adapter.py", ("families=FAMILIES", 'families=["poisson-log"]')),
        ("adapter.R", ('"binomial-logit", "binomial-probit", "binomial-cloglog", ', "")),
    ],
)
def test_an_adapter_can_leave_out_the_logit(tmp_path: Path, adapter: str, change: tuple[str, str]) -> None:
    assert passing(check(tmp_path, STARTER / adapter, change)) == ["poisson"]


def test_a_misspelt_family_stops_the_adapter(tmp_path: Path) -> None:
    (tmp_path / "adapter.R").write_text('families <- c("binomial-logit", "poisson")\n', encoding="utf-8")
    in_python = "import protocol; protocol.serve(families=['binomial-logit', 'poisson'])"
    for command in (["Rscript", "protocol.R", str(tmp_path / "adapter.R")], [sys.executable, "-B", "-c", in_python]):
        run = subprocess.run(command, cwd=ROOT / "adapters", input="", capture_output=True, text=True)
        assert run.returncode != 0
        assert "poisson-log, but it has" in run.stderr
