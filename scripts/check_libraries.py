"""Checks each built-in adapter against its baseline, and the scoreboard against the results.

The R adapters run twice: on the current packages, which .ci/tools.sh installs, and on Debian's.
"""

import argparse
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from difflib import unified_diff
from pathlib import Path
from tempfile import NamedTemporaryFile

import findings
import scoreboard
from findings import Json

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs" / "scoreboard.md"
CURRENT_R = str(ROOT / "target" / "conda" / "bin" / "Rscript")
IN_R, IN_PYTHON = ["lme4", "glmmtmb", "glmmpql"], ["gpboost", "glmm", "scipy"]
# OpenBLAS picks its routines by CPU, and their rounding shows in a value that is mostly noise.
REPEATABLE = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "OPENBLAS_CORETYPE": "Nehalem"}


@dataclass
class Library:
    adapter: str
    debian: bool = False

    def check(self, binary: str, *arguments: str) -> Json:
        interpreters = {"GLMM_ORACLE_RSCRIPT": "Rscript" if self.debian else CURRENT_R}
        environment = os.environ | REPEATABLE | interpreters | {"GLMM_ORACLE_PYTHON": sys.executable}
        command = [binary, "check", "--timeout", "600", "--format", "json", *arguments]
        run = subprocess.run(command, stdout=subprocess.PIPE, env=environment)
        if run.returncode not in (0, 1):
            sys.exit(run.returncode)
        report: Json = json.loads(run.stdout)
        return report

    def warns(self, binary: str, case: str) -> bool:
        """Runs the case again, as `check` keeps stderr only after an error."""
        folder = ROOT / "adapters"
        in_r = [CURRENT_R, str(folder / "protocol.R"), str(folder / f"{self.adapter}.R")]
        adapter = in_r if self.adapter in IN_R else [sys.executable, str(folder / f"{self.adapter}_adapter.py")]
        with NamedTemporaryFile() as log:
            self.check(binary, "--filter", case, "--", "sh", "-c", '"$@" 2> "$0"', log.name, *adapter)
            return b"Warning" in log.read()

    def report(self, binary: str, record: bool) -> Json:
        baseline = ROOT / "tests" / "check" / "baselines" / ("debian" if self.debian else "") / f"{self.adapter}.csv"
        if record:
            baseline.unlink(missing_ok=True)
        option = "--write-baseline" if record else "--baseline"
        report = self.check(binary, "--adapter", self.adapter, option, str(baseline))
        report |= {"adapter": self.adapter, "debian": self.debian}
        if not self.debian:
            for case in findings.failed_fits(report):
                case["warns"] = self.warns(binary, case["case"])
        print(f"{report['implementation']}: {report['verdict']}", flush=True)
        if not report["passed"]:
            print(json.dumps({key: report[key] for key in ("problems", "baseline")}, indent=1))
        return report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="the path of glmm-oracle")
    parser.add_argument("--record", action="store_true", help="write the baselines and the scoreboard")
    arguments = parser.parse_args()
    libraries = [Library(name, debian) for name in IN_R for debian in (False, True)] + [*map(Library, IN_PYTHON)]
    with ThreadPoolExecutor(2) as pool:
        reports = list(pool.map(lambda library: library.report(arguments.binary, arguments.record), libraries))

    faults = [f"{report['implementation']} failed" for report in reports if not report["passed"]]
    faults += findings.faults([report for report in reports if not report["debian"]])
    old = PAGE.read_text(encoding="utf-8")
    new = scoreboard.rewrite(old, reports)
    if arguments.record:
        PAGE.write_text(new, encoding="utf-8")
    elif changes := list(unified_diff(scoreboard.lasting_lines(old), scoreboard.lasting_lines(new), lineterm="")):
        faults += [*changes, "docs/scoreboard.md is out of date: run scripts/record.sh"]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
