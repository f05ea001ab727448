"""`cgneg check`."""

import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from cgneg.cli import streams
from cgneg.cli.options import add_formats, add_language, add_output, add_workers
from cgneg.cli.translator_files import given_parser, is_overwritten, let_files_tell_language
from cgneg.errors import CgnegError
from cgneg.translation.check.check_api import check
from cgneg.translation.check.reports import CHECK_FORMATS, write_comparisons

FINDINGS = 1  # the exit status


def options(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--source", type=Path, metavar="FILE", help="the original, one unit on a line")
    add("--target", type=Path, metavar="FILE", help="its translation, line for line; - is stdin")
    add("-i", "--input", type=Path, metavar="FILE", help="or one XLIFF, PO or TMX file")
    add_formats(command, *CHECK_FORMATS)
    for shared in (add_language, add_output, add_workers):
        shared(command)
    let_files_tell_language(command)


def run(args: Namespace) -> int:
    comparisons = check(*_files(args), language=given_parser(args), jobs=partial(streams.run, args))
    streams.write(args, write_comparisons(comparisons, args.format))
    if args.format != "text" or args.output:
        print(comparisons.summary(), file=sys.stderr)
    return FINDINGS if comparisons.has_findings else 0


def _files(args: Namespace) -> list[Path]:
    if args.input and not (args.source or args.target):
        files = [args.input]
    elif args.source and args.target and not args.input:
        files = [args.source, args.target]
    else:
        raise CgnegError("give --source and --target, or one XLIFF, PO or TMX file with --input")
    for path in files:
        if is_overwritten(path, args):
            raise CgnegError(f"the report would replace {path}: give --output another file")
    return files
