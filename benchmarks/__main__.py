"""Measure cgneg on the corpora and print the figures of docs/benchmarks.md."""

import argparse
import compileall
import importlib
from pathlib import Path

from benchmarks.common import Setting, cgneg
from cgneg.resources import PACKAGE

HERE = Path(__file__).parent
HELPERS = "common", "planted_faults"
PARTS = sorted(path.stem for path in HERE.glob("[a-z]*.py") if path.stem not in HELPERS)

if __name__ == "__main__":
    cli = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    cli.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)} (default: all)")
    cli.add_argument(
        "--shared", type=Path, default=Path("../shared"), help="the corpora and scorers"
    )
    cli.add_argument("--spacy", type=Path, help="a Python that has spaCy and nl_core_news_md")
    args = cli.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        cli.error(f"no such part: {', '.join(unknown)}")
    if not (args.shared / "tools").is_dir():
        cli.error(f"{args.shared} does not hold the corpora and scorers: name them with --shared")
    compileall.compile_dir(PACKAGE, quiet=1)  # as pip does when it installs the package
    cgneg("parse", "Hij komt niet.")  # the one-off compilation
    for part in args.parts or PARTS:
        print(f"\n{part}")
        for name, value in importlib.import_module(f"benchmarks.{part}").measure(
            Setting(args.shared, args.spacy)
        ):
            print(f"  {name:<58} {value}", flush=True)
