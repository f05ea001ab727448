"""`cgneg mine npi` and `cgneg mine pairs`."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from cgneg.cli.options import add_formats, add_text, positive
from cgneg.errors import CgnegError

if TYPE_CHECKING:
    from cgneg.display.tables import Table
    from cgneg.parser import Parser

Found = TypeVar("Found")
SHOWN = 50
PAIR_CUT_OFF = 3
MEASURES = {"npi": ["ratio", "chi2", "g2", "chi2-relative", "g2-relative"], "pairs": ["mi", "chi2"]}
FOREIGN = {"npi": ["relation"], "pairs": ["chains", "whole_clauses", "known"]}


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

    _check(args)
    args.measure = args.measure or MEASURES[args.what][0]
    args.top = args.top or (SHOWN if args.format == "text" else None)
    write(args, (_items if args.what == "npi" else _pairs)(args, parser_of(args)))


def _check(args: Namespace) -> None:
    foreign = [f"--{name.replace('_', '-')}" for name in FOREIGN[args.what] if getattr(args, name)]
    foreign += ["--format lexicon"] * (args.what == "pairs" and args.format == "lexicon")
    if foreign:
        raise CgnegError(f"mine {args.what} has no {foreign[0]}")
    if args.measure not in (None, *MEASURES[args.what]):
        raise CgnegError(f"mine {args.what} ranks by {', '.join(MEASURES[args.what])}")
    if args.sentences[1:] and all(map(os.path.isfile, args.sentences)):
        raise CgnegError(f"these are files: read them with --input {' '.join(args.sentences)}")
    for path in args.input or ():  # now, and not after an hour on the files before it
        if path != Path("-") and not path.exists():
            raise CgnegError(f"cannot read {path}: there is no such file")


def _texts(
    args: Namespace, parser: "Parser", job: Callable[[Any], list[tuple[list[Found], str]]]
) -> Iterator[Iterator[Found]]:
    """For each input, all that the job finds in its sentences."""
    from cgneg.cli import jobs, streams

    for path in args.input or [None]:
        own = Namespace(**vars(args) | {"input": path})
        results = jobs.reported(own, streams.run(own, job, streams.units(own, parser)))
        yield (item for found in results for item in found)


def _items(args: Namespace, parser: "Parser") -> Iterable[str]:
    from cgneg.corpus.mining import candidates, mining_reports, occurrences
    from cgneg.files import read_lines

    known = args.known and mining_reports.known_items(read_lines(args.known), str(args.known))
    texts = _texts(args, parser, occurrences.Reduction(parser, args.whole_clauses).__call__)
    counts = candidates.count(chain.from_iterable(texts), args.min_count, args.chains)
    ranking = candidates.ranked(counts, args.measure)
    if args.format == "lexicon":
        yield from mining_reports.entries(ranking[: args.top])
    else:
        table = mining_reports.candidate_table(ranking[: args.top], args.format == "tsv")
        yield _written(args, table, counts.cut_off)
    if known and args.format == "text":
        yield f"\n{mining_reports.evaluation(ranking, known)}\n"
    elif known:
        print(mining_reports.evaluation(ranking, known), file=sys.stderr)


def _pairs(args: Namespace, parser: "Parser") -> Iterable[str]:
    from cgneg.corpus.mining import mining_reports
    from cgneg.corpus.mining.collocations import Pairing, collocations

    texts = [Counter(text) for text in _texts(args, parser, Pairing(parser).__call__)]
    cut_off, names = args.min_count or PAIR_CUT_OFF, list(map(str, args.input or ()))
    found = collocations(texts, cut_off, args.relation or (), args.measure == "chi2")
    yield _written(args, mining_reports.pair_table(found[: args.top], names), cut_off)


def _written(args: Namespace, table: "Table", cut_off: int) -> str:
    from cgneg.display import tables

    if not table[1:]:
        reason = f"nothing occurs {cut_off} times: give more text, or a lower --min-count"
        print(f"cgneg: {reason}", file=sys.stderr)
    return tables.tsv(table) if args.format == "tsv" else tables.aligned(table)
