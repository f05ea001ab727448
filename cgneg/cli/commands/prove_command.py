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
    from cgneg.logic.lambek.proving import prove
    from cgneg.workbench.proof_report import report

    found = prove(args.sequent, args.max)
    width, _ = screen(args)
    write(args, [report(found, width)])
    return 0 if found.proved else 1
