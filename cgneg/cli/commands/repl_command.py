"""`cgneg repl`."""

import sys
from argparse import ArgumentParser, Namespace
from functools import partial

from cgneg.cli.options import add_language
from cgneg.cli.standard_error import say
from cgneg.tally import note


def options(command: ArgumentParser) -> None:
    add_language(command)
    command.set_defaults(output=None, input=None, sentences=[])


def run(args: Namespace) -> None:
    from cgneg.batches import CHUNK, chunks
    from cgneg.cli.repl.session import Session
    from cgneg.cli.streams import output, readiness, screen
    from cgneg.files import read_lines
    from cgneg.workbench.scratch_parser import workbench

    with output(None):
        bench = workbench(args.lang, tuple(args.lexicon), args.only, lambek=args.lambek)
        session = Session(bench, partial(screen, args))
        if sys.stdin.isatty() and sys.stdout.isatty():
            from cgneg.cli.repl.line_editor import converse

            converse(session)
        else:
            for lines in chunks(read_lines(None), readiness(args), CHUNK):
                session.answer_all(lines)
                if session.done:
                    break
            for fate, sentences in session.counts.items():  # a script is judged as any run is
                note(fate, sentences)
    if unsaved := session.unsaved():
        say("\n".join(["these added lines are not saved:", *unsaved]))
