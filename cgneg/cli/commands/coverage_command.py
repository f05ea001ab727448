"""`cgneg coverage`."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from functools import partial

from cgneg.cli.options import add_formats, add_text, positive


def _share(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) <= 1:
            return float(text)
    raise ArgumentTypeError(f"{text!r} is not a share between 0 and 1, such as 0.95")


def options(command: ArgumentParser) -> None:
    add_text(command)
    add_formats(command, "text", "json")
    add = command.add_argument
    add(
        "--min",
        type=_share,
        default=0,
        metavar="SHARE",
        help="fail below this share of full parses",
    )
    add("--top", type=positive, default=10, metavar="N", help="list N words that spoil a parse")


def run(args: Namespace) -> int:
    from cgneg.cli import streams
    from cgneg.workbench.coverage import findings, shortfalls, tally

    parser = streams.parser_of(args)
    found = streams.run(args, partial(findings, parser), streams.units(args, parser))
    coverage = tally(found, parser.lexicon)
    record = json.dumps(coverage.record(args.top), ensure_ascii=False) + "\n"
    streams.write(args, [record if args.format == "json" else coverage.report(args.top)])
    faults = shortfalls(coverage, {"full": args.min})
    for fault in faults:
        print(f"cgneg: {fault}", file=sys.stderr)
    return int(bool(faults))
