"""What the benchmarks share: timing a command, writing a spec and printing a table."""

import argparse
import json
import os
import subprocess
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LOGIT, POISSON = "binomial-logit", "poisson-log"
FAMILIES = [LOGIT, "binomial-probit", "binomial-cloglog", POISSON]


@dataclass(frozen=True, order=True)
class Cost:
    seconds: float
    megabytes: float


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--binary", type=Path, default=ROOT / "target/release/glmm-oracle")
    return parser


def run_once(command: Sequence[object]) -> Cost:
    """The wall time and the peak memory of a command, which must succeed. Memory reads no less than Python's own."""
    start = time.perf_counter()
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        messages = process.stderr.read().decode() if process.stderr else ""
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"{process.args!r} failed:\n{messages}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1024)


def measure(command: Sequence[object]) -> Cost:
    """The best of three runs, or one run if that takes over two seconds."""
    first = run_once(command)
    return first if first.seconds > 2 else min(first, run_once(command), run_once(command))


def write_spec(file: Path, digits: int, cases: Iterable[dict[str, object]]) -> Path:
    with file.open("w") as spec:
        spec.write(f"format: 1\ntitle: Benchmark\ndigits: {digits}\ncases:\n")
        spec.writelines(f"- {json.dumps({'id': f'case-{number}', **case})}\n" for number, case in enumerate(cases))
    return file


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_header(title: str, *names: str) -> None:
    print(f"\n{title}\n")
    print_row(*names)
    print_row("---", *["---:"] * (len(names) - 1))
