"""What the REPL answers. A method whose name starts with `do_` is a command."""

import re
import sys
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from importlib import import_module
from itertools import islice
from pathlib import Path

from rich.console import Group, RenderableType
from rich.text import Text

from cgneg.analysis import FRAGMENTS, Analysis
from cgneg.cli.streams import output
from cgneg.display import terminal
from cgneg.errors import CgnegError
from cgneg.resources import languages
from cgneg.workbench import diagnosis
from cgneg.workbench.scratch_parser import Workbench, workbench

# Each command's argument, and what it does.
COMMANDS = {
    "derivation": ("[SENTENCE]", "the derivation; without a sentence, of the last one"),
    "parses": ("[N]", "the other parses of the last sentence"),
    "readings": ("[N]", "its scope readings, the likeliest first"),
    "why": ("[SENTENCE]", "why it does not parse"),
    "draw": ("FILE", "save its picture as .svg, .html or .tex"),
    "word": ("WORD…", "a word's functors"),
    "prove": ("SEQUENT", r"a Lambek proof, as of np, np\s => s"),
    "entails": ("A => B", "whether one sentence entails or contradicts another"),
    "add": ("ENTRY", "add a line of a lexicon, and parse the last sentence again"),
    "undo": ("", "take back the last added line"),
    "entries": ("", "the loaded files and the added lines"),
    "save": ("[FILE]", "append the added lines to a file; by default the last one loaded"),
    "load": ("FILE", "add a lexicon file"),
    "reload": ("", "read the loaded files again"),
    "lang": ("[NAME]", "switch language; each keeps its own files and lines"),
    "help": ("", "this list"),
    "quit": ("", "leave; so does Ctrl-D"),
}
PICTURES = {".svg": "svg", ".html": "html", ".tex": "latex"}
LISTED = 10


class Session:
    def __init__(self, bench: Workbench, screen: Callable[[], tuple[int, bool]]) -> None:
        self.bench, self.screen, self.done = bench, screen, False
        self.others: dict[str, Workbench] = {}
        self.last: Analysis | None = None

    def answer(self, line: str) -> None:
        """Whatever goes wrong here, the session goes on."""
        try:
            self._dispatch(line.strip())
        except CgnegError as error:
            complain(str(error))
        except BrokenPipeError:
            raise
        except OSError as error:
            complain(f"{error.filename or 'cannot write'}: {error.strerror}")
        except Exception as error:
            complain(f"this failed unexpectedly ({type(error).__name__}: {error})")

    def _dispatch(self, line: str) -> None:
        if not (match := re.fullmatch(r":(\?|[a-zA-Z]+)(?:\s+(.*))?", line, re.S)):
            for sentence in self.bench.parser.sentences(line):
                self._summarise(self._analysis(sentence))
            return
        name, argument = _command(match[1].lower().replace("?", "help")), match[2] or ""
        takes = COMMANDS[name][0]
        if bool(argument) != bool(takes) and not takes.startswith("["):
            raise CgnegError(f"write :{name} {takes}".strip())
        getattr(self, f"do_{name}")(*[argument] * bool(takes))

    def _analysis(self, sentence: str = "") -> Analysis:
        if sentence:
            self.last = self.bench.parser.parse(sentence)
        if not self.last:
            raise CgnegError("type a sentence first")
        return self.last

    def _show(self, shown: RenderableType) -> None:
        print(terminal.as_text(shown, *self.screen()), end="", flush=True)

    def _say(self, *lines: str) -> None:
        self._show(Text("\n".join(map(terminal.printable, lines))))

    def _rows(self, rows: Iterable[tuple[str, str]]) -> None:
        self._show(terminal.fields(rows))

    def _summarise(self, analysis: Analysis) -> None:
        rows = [
            *terminal.summary_rows(analysis),
            *[("", ":why explains")] * (analysis.status == FRAGMENTS),
        ]
        self._show(Group(terminal.highlighted(analysis), terminal.fields(rows), Text()))

    def _use(self, bench: Workbench, *news: str) -> None:
        self.bench, last, self.last = bench, self.last, None
        self._say(*news)
        if last:
            self._summarise(self._analysis(last.text))

    def do_derivation(self, sentence: str) -> None:
        self._show(terminal.derivation(self._analysis(sentence)))

    def do_parses(self, count: str) -> None:
        parses = self.bench.parser.parses(self._analysis().text)
        self._list("parses", (analysis.formula for analysis in parses), count)

    def do_readings(self, count: str) -> None:
        self._list("readings", self._analysis().readings, count)

    def _list(self, command: str, items: Iterable[str], count: str) -> None:
        if count and not re.fullmatch("[1-9][0-9]{0,5}", count):
            raise CgnegError(f"write :{command} N, with a number of 1 or more")
        most = int(count or LISTED)
        rows = [(str(i), item) for i, item in enumerate(islice(items, most + 1), 1)]
        rows[most:] = [("", f":{command} {2 * most} shows more")] * (len(rows) > most)
        self._rows(rows or [("", "none; :why explains")])

    def do_why(self, sentence: str) -> None:
        self._rows(diagnosis.why(self._analysis(sentence)))

    def do_draw(self, name: str) -> None:
        if (path := _path(name)).suffix.lower() not in PICTURES:
            raise CgnegError(f"the file's name must end in {', '.join(PICTURES)}")
        format_ = import_module(f"cgneg.display.{PICTURES[path.suffix.lower()]}")
        with output(path) as file:
            file.writelines(format_.document([format_.render(self._analysis())]))
        self._say(f"wrote {path}")

    def do_word(self, words: str) -> None:
        for word in words.split():
            rows = list(diagnosis.functors(word, self.bench.parser, self.last))
            self._rows(rows or [("unknown", f"{word} has no entry; :add gives it one")])

    def do_prove(self, sequent: str) -> None:
        from cgneg.display import proof_trees

        self._say(*proof_trees.render(sequent, self.screen()[0]).text.splitlines())

    def do_entails(self, pair: str) -> None:
        from cgneg.semantics.entailment.verdicts import entails

        parser, sides = self.bench.parser, re.split(r"=>|⇒|\t|\|", pair)
        sides = [side.strip() for side in sides] if sides[1:] else list(parser.sentences(pair))
        if len(sides) != 2 or not all(sides):
            raise CgnegError("write :entails PREMISE => HYPOTHESIS")
        self._rows([entails(*parser.parse_batch(sides))])

    def do_add(self, line: str) -> None:
        self._use(self.bench.changed(added=(*self.bench.added, line)), "added")

    def do_undo(self) -> None:
        if not (added := self.bench.added):
            raise CgnegError("no added line is left to take back")
        self._use(self.bench.changed(added=added[:-1]), f"took back {added[-1]}")

    def do_entries(self) -> None:
        rows = [("file", str(path)) for path in self.bench.files]
        rows += [("added", line) for line in self.bench.added]
        self._rows(rows or [("", "no file is loaded and no line added")])

    def do_save(self, name: str) -> None:
        bench = self.bench
        if not bench.added:
            raise CgnegError("no added line is left to save")
        if not (name or bench.files):
            raise CgnegError("write :save FILE")
        lines = bench.saved(path := _path(name) if name else bench.files[-1])
        with output(path) as file:
            file.writelines(f"{line}\n" for line in lines)
        self.bench = bench.changed(self._files_with(path), ())
        self._say(f"saved {len(bench.added)} line{'s' * bool(bench.added[1:])} in {path}")

    def _files_with(self, path: Path) -> tuple[Path, ...]:
        files = self.bench.files
        return files if path.resolve() in map(Path.resolve, files) else (*files, path)

    def do_load(self, name: str) -> None:
        self._use(self.bench.changed(self._files_with(_path(name))), f"loaded {name}")

    def do_reload(self) -> None:
        self._use(
            self.bench.changed(),
            f"read {', '.join(map(str, self.bench.files)) or 'the lexicon'} again",
        )

    def do_lang(self, name: str) -> None:
        if name and name != self.bench.language:
            chosen = self.others.pop(name, None) or workbench(name)
            self.others[self.bench.language], self.bench, self.last = self.bench, chosen, None
        self._say(f"the language is {self.bench.language} (bundled: {', '.join(languages())})")

    def do_help(self) -> None:
        self._say("Type a sentence, or a command. The start of its name is enough.")
        rows = ((f":{name} {takes}", does) for name, (takes, does) in COMMANDS.items())
        self._rows(rows)

    def do_quit(self) -> None:
        self.done = True

    def unsaved(self) -> list[str]:
        return [line for bench in (self.bench, *self.others.values()) for line in bench.added]


def _command(start: str) -> str:
    match [name for name in COMMANDS if name.startswith(start)]:
        case [name]:
            return name
        case []:
            close = "".join(f"did you mean :{c}? " for c in get_close_matches(start, COMMANDS, 1))
            raise CgnegError(f"there is no command :{start}; {close}:help lists them")
        case names:
            raise CgnegError(f":{start} may be {' or '.join(f':{name}' for name in names)}")


def _path(name: str) -> Path:
    return Path(name.strip("\"'")).expanduser()


def complain(message: str) -> None:
    print("cgneg:", "\n".join(map(terminal.printable, message.split("\n"))), file=sys.stderr)
