"""Check that PyYAML reads each golden as the JSON file of the same stem, types included."""

import json
import sys
from pathlib import Path

import yaml


def main(files: list[Path]) -> None:
    for file in files:
        loaded = yaml.safe_load(file.read_text(encoding="utf-8"))
        exported = json.loads(file.with_suffix(".json").read_text(encoding="utf-8"))
        # In Python True == 1, so equal reprs say more than equal values.
        if repr(loaded) != repr(exported):
            sys.exit(f"PyYAML reads {file} differently")
    print(f"PyYAML reads {len(files)} goldens unchanged")


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
