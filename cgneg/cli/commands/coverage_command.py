"""`cgneg coverage`."""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from functools import partial

from cgneg.cli.options import add_formats, add_text, positive
from cgneg.cli.standard_error import say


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
    from cgneg.workbench.coverage import cover_batch, total_coverage

    # The two halves of `coverage`, with the command line's workers and progress bar between them.
    parser = streams.parser_of(args)
    sentences = streams.run(args, partial(cover_batch, parser), streams.units(args, parser))
    coverage = total_coverage(sentences, parser.lexicon)
    if args.format == "json":
        streams.write(args, [json.dumps(coverage.record(args.top), ensure_ascii=False), "\n"])
    else:
        streams.write(args, [coverage.report(args.top)])
    shortfalls = coverage.shortfalls({"full": args.min})
    for shortfall in shortfalls:
        say(shortfall)
    return 1 if shortfalls else 0
