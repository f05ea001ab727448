"""`cgneg train-wordnet`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from cgneg.cli.options import add_language
from cgneg.cli.standard_error import say
from cgneg.cli.streams import parser_of


def options(command: ArgumentParser) -> None:
    add = command.add_argument
    add("synsets", type=Path, help="a WordNet synset on each line, as JSON")
    add("-o", "--output", type=Path, required=True, metavar="FILE", help="where the table goes")
    add("--animacy", type=Path, metavar="FILE", help="also write the sets of animate nouns")
    add("--nouns", type=Path, metavar="FILE", help="also write the set of the other nouns")
    add_language(command)


def run(args: Namespace) -> None:
    from cgneg.training.wordnet_tables import train_wordnet

    words = train_wordnet(parser_of(args), args.synsets, args.output, args.animacy, args.nouns)
    say(f"wrote the senses of {words:,} words")
