"""`cgneg train-transfer`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from cgneg.cli.commands.train_command import report
from cgneg.cli.options import add_language
from cgneg.cli.streams import parser_of
from cgneg.training.extra import training_extra


def options(command: ArgumentParser) -> None:
    add = command.add_argument
    add("corpora", nargs="+", type=Path, help="a sentence, a tab and its English on each line")
    add("-o", "--output", type=Path, required=True, metavar="FOLDER", help="where the tables go")
    add("--dictionary", type=Path, metavar="FILE", help="Wiktionary's word pairs, English first")
    add("--wordnet", type=Path, metavar="FILE", help="a WordNet synset on each line, as JSON")
    add_language(command)


def run(args: Namespace) -> None:
    with training_extra():
        from cgneg.training.transfer.learning import train_transfer

        train_transfer(
            args.corpora,
            args.output,
            dictionary=args.dictionary,
            wordnet=args.wordnet,
            parser=parser_of(args),
            report=report,
        )
