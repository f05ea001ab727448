"""`cgneg train-links`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from cgneg.cli.standard_error import say


def options(command: ArgumentParser) -> None:
    add = command.add_argument
    add("wordnet", type=Path, help="a WordNet synset on each line, as JSON")
    add("dictionary", type=Path, help="Wiktionary's word pairs, English first")
    add("forms", type=Path, help="Dutch word forms, as UniMorph has them")
    add("verbs", type=Path, help="the forms of a Dutch verb on each line, as JSON")
    add("--parallel", type=Path, metavar="FILE", help="Dutch, a tab and English on each line")
    add("-o", "--output", type=Path, required=True, metavar="FILE", help="where the table goes")


def run(args: Namespace) -> None:
    from cgneg.training.link_tables import train_links

    sources = args.wordnet, args.dictionary, args.forms, args.verbs
    words = train_links(*sources, args.output, args.parallel)
    say(f"wrote the links of {words:,} words")
