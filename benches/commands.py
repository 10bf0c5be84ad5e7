"""Time the other commands, with all cores.

python benches/commands.py
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from scaling import ordinary_groups
from timing import arguments, measure, print_header, print_row, write_spec

# Answers each request at once, from a results file, so that the time is that of the protocol.
REPLAY = """
import collections, csv, json, sys
values = collections.defaultdict(dict)
for row in csv.DictReader(open(sys.argv[1])):
    values[row["case"]][row["quantity"]] = row["value"]
for line in sys.stdin:
    case = json.loads(line)["case"]
    print(json.dumps({"case": case, "values": values[case]}), flush=True)
"""


def main() -> None:
    binary = arguments(__doc__).parse_args().binary

    def export(file: Path, source: str | Path) -> Path:
        file.write_bytes(subprocess.check_output([binary, "export", source, "--format", "csv"]))
        return file

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        spec, golden = write_spec(folder / "many.yaml", 20, ordinary_groups(7700)), folder / "golden"
        subprocess.run([binary, "generate", spec, "--out", golden], check=True, capture_output=True)
        corpus, many = export(folder / "corpus.csv", "--builtin"), export(folder / "many.csv", golden)
        group = ["group", "--successes", 1, "--eta", 0]
        pairs = ["bias", "--x", "0,1", "--beta0", -1, "--beta1", 1]
        fifty = ["bias", "--x", "-1..0.96 by 0.04", "--beta0", -1, "--beta1", 1]
        picture = ["--out", folder / "picture.svg"]
        commands: dict[str, list[object]] = {
            "`verify --builtin`": ["verify", "--builtin"],
            "`eval group`, one success, 1,000 digits": ["eval", *group, "--tau", 1, "--digits", 1000],
            "`eval marginal`, 300 digits": ["eval", "marginal", "--eta", 1, "--tau", 2, "--digits", 300],
            "`eval bias`, `pql-ml`, 50 different rows, 20 digits": [
                *["eval", *fifty, "--tau", 1, "--method", "pql-ml", "--digits", 20]
            ],
            "`eval bias`, `laplace`, pairs, 300 digits": [
                *["eval", *pairs, "--tau", 1, "--method", "laplace", "--digits", 300]
            ],
            "`check --results`, the corpus": ["check", "--results", corpus],
            "`check --results`, 100,100 values": ["check", "--golden", golden, "--results", many],
            "`check`, the corpus over the protocol": ["check", "--", sys.executable, "-c", REPLAY, corpus],
            "`plot group`, tau = 1000": ["plot", *group, "--tau", 1000, *picture],
            "`plot marginal`, tau = 1000": ["plot", "marginal", "--tau", 1000, *picture],
            "`plot bias`, pairs": ["plot", *pairs, *picture],
            "`plot bias`, 50 different rows": ["plot", *fifty, *picture],
        }
        print_header("Whole commands", "command", "seconds")
        for name, command in commands.items():
            print_row(name, f"{measure([binary, *command]).seconds:.2f}")


if __name__ == "__main__":
    main()
