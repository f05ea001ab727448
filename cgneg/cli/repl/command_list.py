"""The REPL's commands. `Session` has a method for each, named `do_` and the command."""

from difflib import get_close_matches
from typing import NamedTuple

from cgneg.errors import CgnegError


class ReplCommand(NamedTuple):
    """How a command is written, and what it does."""

    takes: str  # its argument; in brackets if that may be left out
    does: str

    @property
    def is_optional(self) -> bool:
        """Whether the argument may be left out."""
        return self.takes.startswith("[")


COMMANDS = {
    "derivation": ReplCommand("[SENTENCE]", "the derivation; without a sentence, of the last one"),
    "parses": ReplCommand("[N]", "the other parses of the last sentence"),
    "choose": ReplCommand("N", "go on with that parse, as for :derivation and :draw"),
    "readings": ReplCommand("[N]", "its scope readings, the likeliest first"),
    "why": ReplCommand("[SENTENCE]", "why it does not parse"),
    "draw": ReplCommand("FILE", "save its picture as .svg, .html or .tex"),
    "view": ReplCommand("[WHAT…]", "in derivations: terms, no-labels, no-features, or the reverse"),
    "calculus": ReplCommand("[on|off]", "with --only: parse in the Lambek calculus"),
    "word": ReplCommand("WORD…", "a word's functors"),
    "prove": ReplCommand("SEQUENT", r"a Lambek proof, as of np, np\s => s"),
    "entails": ReplCommand("A => B", "whether one sentence entails or contradicts another"),
    "add": ReplCommand("ENTRY", "add a line of a lexicon, and parse the last sentence again"),
    "undo": ReplCommand("", "take back the last added line"),
    "entries": ReplCommand("", "the loaded files and the added lines"),
    "save": ReplCommand(
        "[FILE]", "append the added lines to a file; by default the last one loaded"
    ),
    "load": ReplCommand("FILE", "add a lexicon file"),
    "reload": ReplCommand("", "read the loaded files again"),
    "lang": ReplCommand("[NAME]", "switch language; each keeps its own files and lines"),
    "help": ReplCommand("", "this list"),
    "quit": ReplCommand("", "leave; so does Ctrl-D"),
}


def command_named(start: str) -> str:
    """The one command whose name starts like this."""
    match [name for name in COMMANDS if name.startswith(start)]:
        case [name]:
            return name
        case []:
            close = get_close_matches(start, COMMANDS, n=1)
            guess = f"did you mean :{close[0]}? " if close else ""
            raise CgnegError(f"there is no command :{start}; {guess}:help lists them")
        case names:
            raise CgnegError(f":{start} may be {' or '.join(f':{name}' for name in names)}")
