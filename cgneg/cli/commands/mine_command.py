"""`cgneg mine npi` and `cgneg mine pairs`."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cgneg.cli.options import add_formats, add_text, positive
from cgneg.cli.standard_error import say
from cgneg.errors import CgnegError

if TYPE_CHECKING:
    from cgneg.parser import Parser, Unit

SHOWN = 50  # rows of a table for the eye
MEASURES = {"npi": ["ratio", "chi2", "g2", "chi2-relative", "g2-relative"], "pairs": ["mi", "chi2"]}
FOREIGN_OPTIONS = {"npi": ["relation"], "pairs": ["chains", "whole_clauses", "known"]}


def options(command: ArgumentParser) -> None:
    add = command.add_argument
    add("what", choices=list(MEASURES), help="polarity-item candidates, or word pairs")
    add_text(command, several=True)
    add_formats(command, "text", "tsv", "lexicon")
    add("--min-count", type=positive, metavar="N", help="cut-off (npi: by size; pairs: 3)")
    add("--top", type=positive, metavar="N", help=f"how many to list (text: {SHOWN}, else all)")
    choices = "; ".join(f"{what}: {', '.join(names)}" for what, names in MEASURES.items())
    add("--measure", metavar="NAME", help=f"what to rank by, by default the first ({choices})")
    add = command.add_argument_group("npi").add_argument
    add("--chains", action="store_true", help="lemma chains too, for multiword items")
    add("--whole-clauses", action="store_true", help="count a licensor's clause, not its scope")
    add("--known", type=Path, metavar="FILE", help="give the average precision for these items")
    add = command.add_argument_group("pairs").add_argument
    add("--relation", action="append", metavar="NAME", help="only this one: obj, su, mod, …")


def run(args: Namespace) -> None:
    from cgneg.cli.streams import parser_of, write

    _check_options(args)
    _check_inputs(args)
    args.measure = args.measure or MEASURES[args.what][0]
    if not args.top and args.format == "text":
        args.top = SHOWN
    mine = _mine_npi if args.what == "npi" else _mine_pairs
    write(args, mine(args, parser_of(args)))


def _check_options(args: Namespace) -> None:
    """Refuse an option that belongs to the other kind of mining."""
    for name in FOREIGN_OPTIONS[args.what]:
        if getattr(args, name):
            raise CgnegError(f"mine {args.what} has no --{name.replace('_', '-')}")
    if args.what == "pairs" and args.format == "lexicon":
        raise CgnegError("mine pairs has no --format lexicon")
    if args.measure not in (None, *MEASURES[args.what]):
        raise CgnegError(f"mine {args.what} ranks by {', '.join(MEASURES[args.what])}")


def _check_inputs(args: Namespace) -> None:
    """Refuse a missing file now, and not after an hour on the files before it."""
    if len(args.sentences) > 1 and all(map(os.path.isfile, args.sentences)):
        raise CgnegError(f"these are files: read them with --input {' '.join(args.sentences)}")
    for path in args.input or ():
        if path != Path("-") and not path.exists():
            raise CgnegError(f"cannot read {path}: there is no such file")


def _texts(args: Namespace, parser: "Parser") -> Iterator[Iterator["Unit"]]:
    """Yield the sentences of each input, which draw a progress bar as they are read."""
    from cgneg.cli import streams

    for path in args.input or [None]:
        own = Namespace(**vars(args) | {"input": path, "jobs": 1, "scheduler": None})
        yield streams.run(own, list, streams.units(own, parser))


def _shared_arguments(args: Namespace, parser: "Parser") -> dict[str, Any]:
    from cgneg.cli import jobs

    return {
        "parser": parser,
        "measure": args.measure,
        "jobs": args.jobs,
        "scheduler": args.scheduler,
        "on_refusal": partial(jobs.report, args),
    }


def _mine_npi(args: Namespace, parser: "Parser") -> Iterator[str]:
    from cgneg.corpus.mining.miners import mine_npi
    from cgneg.corpus.mining.mining_reports import evaluation, known_items, write_candidates
    from cgneg.files import read_lines

    known = known_items(read_lines(args.known), str(args.known)) if args.known else None
    ranking = mine_npi(
        *_texts(args, parser),
        min_count=args.min_count,
        chains=args.chains,
        whole_clauses=args.whole_clauses,
        **_shared_arguments(args, parser),
    )
    if not ranking.candidates:
        _say_nothing_found(ranking.min_count)
    yield write_candidates(ranking.candidates[: args.top], args.format)
    if known and args.format == "text":
        yield f"\n{evaluation(ranking.candidates, known)}\n"
    elif known:
        print(evaluation(ranking.candidates, known), file=sys.stderr)


def _mine_pairs(args: Namespace, parser: "Parser") -> Iterator[str]:
    from cgneg.corpus.mining.miners import PAIR_CUT_OFF, mine_pairs
    from cgneg.corpus.mining.mining_reports import write_collocations

    min_count = args.min_count or PAIR_CUT_OFF
    found = mine_pairs(
        *_texts(args, parser),
        min_count=min_count,
        relations=args.relation or (),
        **_shared_arguments(args, parser),
    )
    if not found:
        _say_nothing_found(min_count)
    names = [str(path) for path in args.input or ()]
    yield write_collocations(found[: args.top], args.format, names)


def _say_nothing_found(min_count: int) -> None:
    say(f"nothing occurs {min_count} times: give more text, or a lower --min-count")
