"""`cgneg repl`."""

import sys
from argparse import ArgumentParser, Namespace
from functools import partial

from cgneg.cli.options import add_language


def options(command: ArgumentParser) -> None:
    add_language(command)
    command.set_defaults(output=None)


def run(args: Namespace) -> None:
    from cgneg.cli.repl.session import Session, complain
    from cgneg.cli.streams import output, screen
    from cgneg.files import read_lines
    from cgneg.workbench.scratch_parser import workbench

    with output(None):
        bench = workbench(args.lang, tuple(args.lexicon), args.only)
        session = Session(bench, partial(screen, args))
        if sys.stdin.isatty() and sys.stdout.isatty():
            from cgneg.cli.repl.line_editor import converse

            converse(session)
        else:
            for line in read_lines(None):
                session.answer(line)
                if session.done:
                    break
    if unsaved := session.unsaved():
        complain("\n".join(["these added lines are not saved:", *unsaved]))
