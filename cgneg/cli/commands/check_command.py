"""`cgneg check`."""

import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from cgneg.cli import streams
from cgneg.cli.options import add_formats, add_language, add_output, add_workers
from cgneg.cli.standard_error import say, with_options
from cgneg.cli.translator_files import is_overwritten, let_files_tell_language
from cgneg.errors import CgnegError
from cgneg.translation.check.check_api import check, update_baseline, write_findings
from cgneg.translation.check.checking import SEVERITIES, WARNING
from cgneg.translation.check.reports import (
    CHECK_FORMATS,
    MARKING_FORMATS,
    Comparisons,
    write_comparisons,
)

FINDINGS, UNREADABLE = 1, 2  # exit statuses


def options(command: ArgumentParser) -> None:
    add = command.add_argument
    add("paths", nargs="*", type=Path, metavar="PATH", help="files of translations, or folders")
    add("-i", "--input", type=Path, metavar="FILE", help="the same as one PATH; - is stdin")
    add("--source", type=Path, metavar="FILE", help="or the original: lines, keys or subtitles")
    add("--target", type=Path, metavar="FILE", help="and its translation; - is stdin")
    add("--exclude", action="append", default=[], metavar="GLOB", help="pass over such paths")
    add("--skip-fuzzy", action="store_true", help="and translations marked as needing work")
    add("--columns", nargs=2, metavar=("SOURCE", "TARGET"), help="of a table: names or numbers")
    add("--opposites", type=Path, metavar="FILE", help="your own opposite words, in two columns")
    add_formats(command, *CHECK_FORMATS)
    for shared in (add_language, add_output, add_workers):
        shared(command)
    let_files_tell_language(command)
    add = command.add_argument_group("as a gate").add_argument
    add(
        "--fail-on", choices=SEVERITIES, default=WARNING, help="least that gives status 1 (warning)"
    )
    add("--baseline", type=Path, metavar="FILE", help="findings that have been accepted")
    add("--update-baseline", action="store_true", help="accept today's findings in that file")
    add("--write-findings", action="store_true", help="as notes, in the PO and XLIFF files")


def run(args: Namespace) -> int:
    if args.update_baseline and not args.baseline:
        raise CgnegError("--update-baseline needs --baseline FILE")
    comparisons = _checked(args)
    _keep_inputs(args, comparisons)
    if args.update_baseline:
        comparisons = update_baseline(comparisons, args.baseline)
    if args.write_findings:
        comparisons = write_findings(comparisons)
    streams.write(args, write_comparisons(comparisons, args.format))
    inventory = comparisons.inventory
    sys.stdout.flush()
    for message in (*inventory.notices, *inventory.unreadable):
        say(with_options(message))
    if args.format != "text" or args.output:
        print(comparisons.summary(), file=sys.stderr)
    if inventory.unreadable:
        return UNREADABLE
    return 0 if comparisons.passes(args.fail_on) else FINDINGS


def _checked(args: Namespace) -> Comparisons:
    paths = [*args.paths, args.input] if args.input else args.paths
    if bool(paths) == bool(args.source or args.target) or bool(args.source) != bool(args.target):
        raise CgnegError("give files or folders to check, or give --source and --target")
    return check(
        paths or args.source,
        args.target,
        language=args.lang,
        lexicons=args.lexicon,
        only=args.only,
        opposites=args.opposites or (),
        baseline=None if args.update_baseline else args.baseline,
        columns=args.columns,
        exclude=args.exclude,
        skip_fuzzy=args.skip_fuzzy,
        all_negations=args.format in MARKING_FORMATS,
        jobs=partial(streams.run, args),
    )


def _keep_inputs(args: Namespace, comparisons: Comparisons) -> None:
    named = [args.input, args.source, args.target, args.baseline, args.opposites, *args.paths]
    for path in [*named, *comparisons.inventory.read]:
        if is_overwritten(path, args) or (path and path == args.output != Path("-")):
            raise CgnegError(f"the report would replace {path}: give --output another file")
