"""Export five public data sets from R, prove their maximum-likelihood estimates, and print them as Markdown.

FOLDER receives the data, the spec and the golden file.
"""

import argparse
import shutil
import subprocess
from pathlib import Path
from typing import Any

import yaml

HERE = Path(__file__).parent


def section(case: dict[str, Any], fit: dict[str, Any]) -> str:
    values = case["values"]
    coding = [f"A success is `{fit['success']}`."] if "success" in fit else []
    coding += [f"The reference of `{column}` is `{levels[0]}`." for column, levels in fit.get("levels", {}).items()]
    lines = [f"## {case['id']}", "", " ".join([case["note"], *coding]), "", f"    {fit['formula']}", ""]
    lines += ["| | estimate | standard error |", "|---|---|---|"]
    for column in [name[5:-1] for name in values if name.startswith("beta[")]:
        lines.append(f"| `{column}` | {values[f'beta[{column}]']} | {values[f'beta_se[{column}]']} |")
    lines += [f"| tau | {values['tau']} | {values['tau_se']} |", f"| log-likelihood | {values['log_likelihood']} | |"]
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--binary", default="glmm-oracle")
    options = parser.parse_args()
    folder = options.folder
    folder.mkdir(parents=True, exist_ok=True)
    subprocess.run(["Rscript", HERE / "export_public.R", folder], check=True)
    spec = Path(shutil.copy(HERE / "public.yaml", folder))
    subprocess.run([options.binary, "generate", spec, "--out", folder / "golden"], check=True, stdout=2)
    asked, proved = (yaml.safe_load(file.read_bytes())["cases"] for file in (spec, folder / "golden" / spec.name))
    print("\n\n".join(section(case, question["fit"]) for case, question in zip(proved, asked, strict=True)))


if __name__ == "__main__":
    main()
