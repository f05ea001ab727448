"""`cgneg entails`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from cgneg.cli.options import add_language, add_output, add_workers


def options(command: ArgumentParser) -> None:
    add = command.add_argument
    add("sentences", nargs="*", metavar="SENTENCE", help="a premise and a hypothesis")
    add("-i", "--input", type=Path, metavar="FILE", help="a tab-separated pair on each line")
    add("--explain", action="store_true", help="with pairs on lines, give the reasons too")
    for more in (add_language, add_output, add_workers):
        more(command)
