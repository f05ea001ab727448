"""`cgneg score`."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from cgneg.cli.options import add_formats, add_output

MEASURES = "precision", "recall", "f1"


def options(command: ArgumentParser) -> None:
    add = command.add_argument
    add("gold", type=Path, metavar="GOLD", help="the right answers, in *SEM 2012 columns")
    add("system", type=Path, metavar="SYSTEM", help="the same tokens; - is standard input")
    add("--no-punctuation", action="store_true", help="leave punctuation out of every span")
    add_formats(command, "text", "json")
    add_output(command)


def run(args: Namespace) -> None:
    from cgneg.cli.streams import write
    from cgneg.corpus.annotation.scoring import Score, score
    from cgneg.display import tables
    from cgneg.formats import sem
    from cgneg.formats.parallel import in_step

    pairs = in_step(*((path, sem.read_file(path)) for path in (args.gold, args.system)))
    scores = score(pairs, punctuation=not args.no_punctuation)
    if args.format == "json":
        record = {
            part: {way: {m: getattr(counts, m) for m in MEASURES} for way, counts in ways.items()}
            for part, ways in scores.items()
        }
        write(args, [json.dumps(record) + "\n"])
    else:
        rows = (
            (part, way, *(getattr(counts, m) for m in MEASURES), *counts)
            for part, ways in scores.items()
            for way, counts in ways.items()
        )
        write(args, [tables.aligned([("span", "match", *MEASURES, *Score._fields), *rows])])
