"""`cgneg lint`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from cgneg.cli.options import add_language, add_output


def options(command: ArgumentParser) -> None:
    add = command.add_argument
    add("files", nargs="+", type=Path, metavar="LEXICON", help="a file, or a language")
    add("--strict", action="store_true", help="fail on warnings too")
    add_language(command)
    add_output(command)


def run(args: Namespace) -> int:
    from cgneg.cli.streams import write
    from cgneg.workbench.lint.faults import ERROR
    from cgneg.workbench.lint.linting import lint, report

    setting = args.lang, args.lexicon, args.only, args.lambek
    found = [fault for path in args.files for fault in lint(path, *setting)]
    write(args, (f"{line}\n" for line in report(found)))
    return 1 if any(args.strict or fault.severity == ERROR for fault in found) else 0
