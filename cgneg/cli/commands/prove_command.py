"""`cgneg prove`."""

from argparse import ArgumentParser, Namespace

from cgneg.cli.options import add_output, positive


def options(command: ArgumentParser) -> None:
    add = command.add_argument
    add("sequent", help=r"such as 'np, (np\s)/np, np => s'; a*b is a product")
    add("--max", type=positive, default=100, metavar="N", help="up to N proofs (default: 100)")
    add_output(command)


def run(args: Namespace) -> int:
    from cgneg.cli.streams import screen, write
    from cgneg.display.proof_trees import render

    report = render(args.sequent, screen(args)[0], args.max)
    write(args, [report.text])
    return 0 if report.proved else 1
