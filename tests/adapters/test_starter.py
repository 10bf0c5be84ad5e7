"""The way from `init` to a green job, in both languages. Needs glmm-oracle on the path."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

ADAPTERS = Path(__file__).parents[2] / "adapters"


@pytest.fixture(params=["python", "r"])
def adapter(request: pytest.FixtureRequest, tmp_path: Path) -> Path:
    subprocess.run(["glmm-oracle", "init", "my oracle", "--language", request.param], cwd=tmp_path, check=True)
    return next(tmp_path.glob("*/adapter.*"))


def edit(file: Path, old: str, new: str) -> None:
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


def only_fit(adapter: Path) -> None:
    edit(adapter, *(("group=group, ", "") if adapter.suffix == ".py" else ("\ngroup <-", "\nunused <-")))


def job(adapter: Path, *arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(["sh", adapter.with_name("check.sh"), *arguments], capture_output=True, text=True)


def verdict(adapter: Path, *arguments: str) -> tuple[int, str]:
    run = job(adapter, *arguments)
    print(run.stderr, run.stdout)
    return run.returncode, run.stdout.splitlines()[-1]


GREEN = (0, "PASS: check.sh")


def test_a_library_that_only_fits_is_green(adapter: Path) -> None:
    # Real fitters stand in for the user's.
    shutil.copy(ADAPTERS / {".py": "glmm_adapter.py", ".R": "glmmpql.R"}[adapter.suffix], adapter)
    if adapter.suffix == ".R":
        # Under these two links, glmmPQL stops short of three digits.
        edit(adapter, '"binomial-probit", "binomial-cloglog", ', "")
    assert verdict(adapter) == GREEN


def test_a_crlf_checkout_is_green(adapter: Path) -> None:
    only_fit(adapter)
    assert verdict(adapter, "--write-baseline", "baseline.csv") == GREEN
    for file in filter(Path.is_file, adapter.parent.rglob("*")):
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    assert verdict(adapter) == GREEN


def test_a_wrong_fit_is_red_until_it_is_recorded(adapter: Path) -> None:
    only_fit(adapter)
    edit(adapter, "sqrt(", "sqrt(2 * ")
    assert verdict(adapter) == (1, "FAIL: check.sh, on the cases of spec/ and the built-in corpus")
    assert verdict(adapter, "--write-baseline", "baseline.csv") == GREEN
    assert verdict(adapter) == GREEN
    adapter.with_name("own-baseline.csv").unlink()
    job(adapter, "--filter", "fit/offsets*", "--write-baseline", "baseline.csv")
    assert verdict(adapter) == (1, "FAIL: check.sh, on the cases of spec/")


def test_a_bad_spec_ends_in_a_failure(adapter: Path) -> None:
    edit(adapter.parent / "spec" / "starter.yaml", "digits:", "digit:")
    assert verdict(adapter) == (2, "FAIL: check.sh")


def test_a_misspelt_quantity_is_red_in_a_clean_json_report(adapter: Path) -> None:
    edit(adapter, "laplace_variance", "laplace_var")
    run = job(adapter, "--filter", "skew/one-success", "--format", "json")
    assert run.returncode == 1
    assert "has no quantity `laplace_var`" in json.loads(run.stdout)["problems"][0]


def test_a_case_with_a_start_is_asked_like_any_other(adapter: Path) -> None:
    edit(adapter.parent / "spec" / "starter.yaml", "fit: {data", "fit: {start: {tau: 1}, data")
    edit(adapter, "sqrt(", "sqrt(2 * ")
    assert "the cases of spec/" in verdict(adapter)[1]
