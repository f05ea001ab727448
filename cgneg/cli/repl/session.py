"""What the REPL answers. A method whose name starts with `do_` is a command."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby, islice
from pathlib import Path

from cgneg.analysis import FRAGMENTS, Analysis
from cgneg.cli.repl.command_list import COMMANDS, command_named
from cgneg.cli.standard_error import say, with_options
from cgneg.cli.streams import output
from cgneg.display import terminal
from cgneg.display.outputs import FORMATS, SUMMARISED, write
from cgneg.display.styled_lines import Canvas, as_text, printable
from cgneg.display.text_trees import tree_lines
from cgneg.display.views import USUAL, DerivationView
from cgneg.errors import CgnegError, UsageError, is_debugging
from cgneg.recursion import room_to_recurse
from cgneg.resources import languages
from cgneg.stages import work_out
from cgneg.tally import Fate, tallying
from cgneg.workbench import diagnosis
from cgneg.workbench.scratch_parser import Workbench, workbench

FORMAT_OF_SUFFIX = {format.suffix: name for name, format in FORMATS.items() if format.suffix}
LISTED = 10  # parses or readings, unless a number is given
LISTED_PROOFS = 20
_COUNT = re.compile("[1-9][0-9]{0,5}")
_COMMAND_LINE = re.compile(r":(?P<name>\?|[a-zA-Z]+)(?:\s+(?P<argument>.*))?", re.S)


class Session:
    """A conversation: the parser as it now stands, and the last sentence.

    `screen` gives the terminal's present width, and whether it has colours.
    """

    def __init__(self, bench: Workbench, screen: Callable[[], tuple[int, bool]]) -> None:
        self.bench = bench
        self.screen = screen
        self.view = USUAL
        self.done = False
        self.others: dict[str, Workbench] = {}  # of the languages that were used before
        self.counts: Counter[Fate] = Counter()
        self.last: Analysis | None = None

    def answer(self, line: str) -> None:
        """Obey a command, or analyse a line's sentences. After an error, the session goes on."""
        self.answer_all([line])

    def answer_all(self, lines: Iterable[str]) -> None:
        """Answer lines, up to :quit. The sentences between two commands are parsed together."""
        for command, group in groupby(map(str.strip, lines), _COMMAND_LINE.fullmatch):
            if self.done:
                return
            with self._going_on():
                if command:
                    name = command_named(command["name"].lower().replace("?", "help"))
                    self._obey(name, command["argument"] or "")
                else:
                    self._analyse(group)

    def _analyse(self, lines: Iterable[str]) -> None:
        parser = self.bench.parser
        sentences = [sentence for line in lines for sentence in parser.sentences(line)]
        analyses = parser.parse_batch(sentences)
        if parser.search:
            work_out(SUMMARISED, analyses)
        for analysis in analyses:
            self.last = analysis
            with self._going_on():
                self._summarise(analysis)

    @contextmanager
    def _going_on(self) -> Iterator[None]:
        """Report an error, and let the session go on."""
        try:
            # Each step is a run of its own, or one refused sentence would stop a later :save.
            with tallying() as counts, room_to_recurse:
                yield
            self.counts.update(counts)
        except UsageError as error:
            say(with_options(str(error)))
        except CgnegError as error:
            say(str(error))
        except BrokenPipeError:
            raise
        except OSError as error:
            say(f"{error.filename or 'cannot write'}: {error.strerror}")
        except Exception as error:
            if is_debugging():
                raise
            self.counts[Fate.FAILED] += 1
            say(f"this failed unexpectedly ({type(error).__name__}: {error})")

    def _obey(self, name: str, argument: str) -> None:
        command, method = COMMANDS[name], getattr(self, f"do_{name}")
        if command.takes and (argument or command.is_optional):
            method(argument)
        elif not command.takes and not argument:
            method()
        else:
            raise CgnegError(f"write :{name} {command.takes}".strip())

    def _analysis(self, sentence: str = "") -> Analysis:
        """The analysis of this sentence, or without one, of the last."""
        if sentence:
            self.last = self.bench.parser.parse(sentence)
        if not self.last:
            raise CgnegError("type a sentence first")
        return self.last

    @property
    def _canvas(self) -> Canvas:
        return Canvas(*self.screen())

    def _show(self, lines: Iterable[str]) -> None:
        print(as_text(lines), end="", flush=True)

    def _tell(self, *lines: str) -> None:
        canvas = self._canvas
        self._show(part for line in lines for part in canvas.paragraph([(printable(line), "")]))

    def _rows(self, rows: Iterable[tuple[str, str]]) -> None:
        self._show(self._canvas.table(rows))

    def _summarise(self, analysis: Analysis) -> None:
        advice = [("", ":why explains")] if analysis.status == FRAGMENTS else []
        self._show([*terminal.summary(analysis, self._canvas, advice), ""])

    def _use(self, bench: Workbench, *news: str) -> None:
        """Go on with a changed parser, and show what it makes of the last sentence."""
        last = self.last
        self.bench, self.last = bench, None
        self._tell(*news)
        if last:
            self._summarise(self._analysis(last.text))

    def do_derivation(self, sentence: str) -> None:
        self._show(tree_lines(self._analysis(sentence), self._canvas, self.view))

    def do_parses(self, count: str) -> None:
        parses = self.bench.parser.parses(self._analysis().text)
        self._list("parses", (analysis.formula for analysis in parses), count)

    def do_readings(self, count: str) -> None:
        self._list("readings", self._analysis().readings, count)

    def _list(self, command: str, items: Iterable[str], count: str) -> None:
        if count and not _COUNT.fullmatch(count):
            raise CgnegError(f"write :{command} N, with a number of 1 or more")
        most = int(count or LISTED)
        rows = [(str(i), item) for i, item in enumerate(islice(items, most + 1), 1)]
        if len(rows) > most:
            rows[most] = ("", f":{command} {2 * most} shows more")
        self._rows(rows or [("", "none; :why explains")])

    def do_why(self, sentence: str) -> None:
        self._rows(diagnosis.why(self._analysis(sentence)))

    def do_draw(self, name: str) -> None:
        path = _path(name)
        if not (format := FORMAT_OF_SUFFIX.get(path.suffix.lower())):
            raise CgnegError(f"the file's name must end in {', '.join(FORMAT_OF_SUFFIX)}")
        terms, labels, features = self.view
        with output(path) as file:
            file.write(
                write(self._analysis(), format, terms=terms, labels=labels, features=features)
            )
        self._tell(f"wrote {path}")

    def do_view(self, names: str) -> None:
        wishes = {name.removeprefix("no-"): not name.startswith("no-") for name in names.split()}
        if not wishes.keys() <= set(DerivationView._fields):
            raise CgnegError(
                f"write :view with {', '.join(DerivationView._fields)}, or with no- before one"
            )
        self.view = self.view._replace(**wishes)
        states = (name if on else f"no-{name}" for name, on in self.view._asdict().items())
        self._tell(" ".join(states))

    def do_calculus(self, state: str) -> None:
        if state not in ("", "on", "off"):
            raise CgnegError("write :calculus on, or :calculus off")
        language, files, only, added, _ = self.bench
        lambek = state == "on" if state else self.bench.lambek
        news = "parsing in the Lambek calculus" if lambek else "parsing with the chart"
        if lambek == self.bench.lambek:
            self._tell(news)
        elif only:
            self._use(workbench(language, files, only, added, lambek), news)
        else:
            raise CgnegError("the calculus takes a lexicon of your own: start cgneg with --only")

    def do_choose(self, number: str) -> None:
        if not _COUNT.fullmatch(number):
            raise CgnegError("write :choose N, with a number that :parses lists")
        parses = self.bench.parser.parses(self._analysis().text)
        if not (chosen := next(islice(parses, int(number) - 1, None), None)):
            raise CgnegError(f"there is no parse {number}; :parses lists them")
        self.last = chosen
        self._summarise(chosen)

    def do_word(self, words: str) -> None:
        for word in words.split():
            rows = list(diagnosis.functors(word, self.bench.parser, self.last))
            self._rows(rows or [("unknown", f"{word} has no entry; :add gives it one")])

    def do_prove(self, sequent: str) -> None:
        from cgneg.logic.lambek.proving import prove
        from cgneg.workbench.proof_report import report

        width, _ = self.screen()
        self._tell(*report(prove(sequent, LISTED_PROOFS), width).splitlines())

    def do_entails(self, pair: str) -> None:
        from cgneg.semantics.entailment.verdicts import entails

        parser = self.bench.parser
        sides = [side.strip() for side in re.split(r"=>|⇒|\t|\|", pair)]
        if len(sides) == 1:
            sides = list(parser.sentences(pair))
        if len(sides) != 2 or not all(sides):
            raise CgnegError("write :entails PREMISE => HYPOTHESIS")
        premise, hypothesis = parser.parse_batch(sides)
        verdict = entails(premise, hypothesis)
        self._rows([(verdict.label, verdict.reason)])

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
        path = _path(name) if name else bench.files[-1]
        lines = bench.saved(path)
        with output(path) as file:
            file.writelines(f"{line}\n" for line in lines)
        self.bench = bench.changed(self._files_with(path), ())
        count = len(bench.added)
        self._tell(f"saved {count} {'line' if count == 1 else 'lines'} in {path}")

    def _files_with(self, path: Path) -> tuple[Path, ...]:
        files = self.bench.files
        return files if path.resolve() in map(Path.resolve, files) else (*files, path)

    def do_load(self, name: str) -> None:
        self._use(self.bench.changed(self._files_with(_path(name))), f"loaded {name}")

    def do_reload(self) -> None:
        files = ", ".join(map(str, self.bench.files)) or "the lexicon"
        self._use(self.bench.changed(), f"read {files} again")

    def do_lang(self, name: str) -> None:
        if name and name != self.bench.language:
            chosen = self.others.pop(name, None) or workbench(name)
            self.others[self.bench.language] = self.bench
            self.bench, self.last = chosen, None
        self._tell(f"the language is {self.bench.language} (bundled: {', '.join(languages())})")

    def do_help(self) -> None:
        self._tell("Type a sentence, or a command. The start of its name is enough.")
        rows = ((f":{name} {takes}", does) for name, (takes, does) in COMMANDS.items())
        self._rows(rows)

    def do_quit(self) -> None:
        self.done = True

    def unsaved(self) -> list[str]:
        """The added lines, of any language, that are in no file yet."""
        return [line for bench in (self.bench, *self.others.values()) for line in bench.added]


def _path(name: str) -> Path:
    return Path(name.strip("\"'")).expanduser()
