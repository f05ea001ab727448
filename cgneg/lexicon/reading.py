"""Reading lexicon files. Each term is checked against its category."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from cgneg.errors import CgnegError, NotationError
from cgneg.files import read_lines
from cgneg.lexicon import declarations
from cgneg.lexicon.entries import GUARDS, Affix, Condition, Entry, Lexicon, Root, Shift
from cgneg.lexicon.line_options import LineOptions
from cgneg.lexicon.nltk.conversion import Converter
from cgneg.lexicon.nltk.steedman import Declarations, is_nltk
from cgneg.lexicon.term_checks import checked, is_schema
from cgneg.logic import notation
from cgneg.logic.categories import SCHEMA, Atom, Category, semantic_type
from cgneg.logic.notation import Signature, Syntax, column, word
from cgneg.logic.terms import Arrow, T, Type
from cgneg.resources import LEXICONS
from cgneg.text.spelling import fold

FORMAT = 1
MAX_INCLUDE_DEPTH = 20
MAX_LINE = 20_000
PAUSES = {"pause": 1, "pauses": 2}


class LexiconLine(NamedTuple):
    text: str
    number: int
    file: str

    def fault(self, reason: str, at: int = 1) -> NotationError:
        return NotationError(reason, at, self.text, self.number, self.file)


class Statement(NamedTuple):
    """A line that was read, and what it added. A line of NLTK's has no tree."""

    line: LexiconLine
    tree: Syntax | None
    added: Sequence[Entry | Shift | Root | Affix]


class Survey(NamedTuple):
    lexicon: Lexicon  # of the lines that have no error
    statements: list[Statement]
    errors: list[NotationError]
    warnings: list[NotationError]


def read_lexicon(paths: Iterable[Path], base: Lexicon | None = None) -> Lexicon:
    """Add files to a lexicon; they may use what it declares."""
    reader = _Reader(base or Lexicon())
    for path in paths:
        reader.read_file(path)
    return _announced(reader)


def lexicon_from_text(text: str, base: Lexicon | None = None, name: str = "<text>") -> Lexicon:
    reader = _Reader(base or Lexicon())
    reader.read(text.splitlines(), Path(name))
    return _announced(reader)


def survey(path: Path, base: Lexicon) -> Survey:
    """Read on past errors, and remember where each thing was said."""
    reader = _Reader(base, tolerant=True)
    reader.read_file(path)
    return Survey(reader.lexicon(), reader.statements, reader.errors, reader.warnings)


def _announced(reader: "_Reader") -> Lexicon:
    for first in reader.warnings[:1]:
        more = f"; `cgneg lint` lists all {len(reader.warnings)}" * bool(reader.warnings[1:])
        print(f"cgneg: {first.file}:{first.line}: {first.reason}{more}", file=sys.stderr)
    return reader.lexicon()


class _Reader:
    """One method for each kind of line in grammars/notation.lark."""

    def __init__(self, base: Lexicon, tolerant: bool = False) -> None:
        self.types, self.attributes = dict(base.atoms), dict(base.attributes)
        self.aliases, self.sets = dict(base.aliases), dict(base.sets)
        self.entries, self.shifts = list(base.entries), list(base.shifts)
        self.roots, self.affixes = list(base.roots), list(base.affixes)
        self.orders, self.semantics = list(base.orders), list(base.semantics)
        self.classes = dict(base.classes)
        self.open: list[Path] = []
        self.done: set[Path] = set()
        self.line, self.tolerant = LexiconLine("", 0, ""), tolerant
        self.statements: list[Statement] = []
        self.errors: list[NotationError] = []
        self.warnings: list[NotationError] = []

    def lexicon(self) -> Lexicon:
        return Lexicon(
            self.types,
            self.attributes,
            self.aliases,
            self.sets,
            tuple(dict.fromkeys(self.entries)),
            tuple(dict.fromkeys(self.shifts)),
            tuple(self.roots),
            tuple(self.affixes),
            tuple(self.orders),
            tuple(self.semantics),
            self.classes,
        )

    def read_file(self, path: Path) -> None:
        if path.resolve() not in self.done:
            self.read(list(read_lines(path)), path)
            self.done.add(path.resolve())

    def read(self, texts: Sequence[str], path: Path) -> None:
        numbered = (LexiconLine(text, number, str(path)) for number, text in enumerate(texts, 1))
        lines = [line for line in numbered if line.text.strip()[:1] not in ("", "#")]
        if is_nltk(texts):
            self._read_nltk(lines)
            return
        self.open.append(path)
        for line in lines:
            with self._at(line):
                tree = notation.syntax(_bounded(line.text), "line")
                added = getattr(self, tree.data)(*tree.children)
                if self.tolerant:
                    self.statements.append(Statement(line, tree, added or ()))
        self.open.pop()

    @contextmanager
    def _at(self, line: LexiconLine) -> Iterator[None]:
        self.line = line
        try:
            with notation.located(*line):
                try:
                    yield
                except RecursionError:
                    raise NotationError("this line is nested too deeply") from None
        except NotationError as error:
            if not self.tolerant:
                raise
            self.errors.append(error)

    def _read_nltk(self, lines: list[LexiconLine]) -> None:
        declared, words = Declarations(), {}
        for line in lines:
            with self._at(line):
                if found := declared.read(_bounded(line.text)):
                    words[line] = found
        in_use = bool(self.entries or self.shifts)
        converter = Converter(list(declared.primitives), list(words.values()), self.types, in_use)
        self.types = converter.types
        self.roots += converter.roots
        for line, found in words.items():
            with self._at(line):
                entries, problem = converter.entries(found)
                self.entries += entries
                self.statements.append(Statement(line, None, entries[:1]))
                if problem:
                    reason = f"these semantics are left out: {problem.reason}"
                    self.warnings.append(line.fault(reason, problem.column))

    def format(self, version: Any) -> None:
        if version != str(FORMAT):
            reason = f"this lexicon has format {version}, and this release reads format {FORMAT}"
            raise NotationError(reason, column(version))

    def include(self, name: Any) -> None:
        path = self.open[-1].parent / word(name)
        try:
            if not path.exists() and (LEXICONS / word(name)).exists():
                path = LEXICONS / word(name)
            if path.resolve() in [parent.resolve() for parent in self.open]:
                raise CgnegError(f"{path.name} includes itself")
            if len(self.open) > MAX_INCLUDE_DEPTH:
                raise CgnegError(f"includes are nested more than {MAX_INCLUDE_DEPTH} deep")
            self.read_file(path)
        except NotationError:
            raise
        except (CgnegError, ValueError, OSError) as error:
            raise NotationError(str(error), column(name)) from None

    def atoms(self, *parts: Any) -> None:
        type_ = notation.written_type(parts[-1])
        for name in parts[:-1]:
            if self.types.setdefault(str(name), type_) != type_ or name == SCHEMA:
                raise NotationError(f"{name} already has another type", column(name))

    def feature_values(self, attribute: Any, *values: Any) -> None:
        for value in values:
            if self.attributes.setdefault(str(value), str(attribute)) != attribute:
                raise NotationError(
                    f"{value} is a value of {self.attributes[value]}", column(value)
                )

    def alias(self, name: Any, category: Syntax) -> None:
        notation.category_of(category, self._signature())
        text = self.line.text.split("=", 1)[1].strip()
        if category.data == "atom" and not category.children[1:]:
            text = self.aliases.get(str(category.children[0]), text)  # so no chain is walked
        if name in (*self.types, SCHEMA) or self.aliases.setdefault(str(name), text) != text:
            raise NotationError(f"{name} already means something else", column(name))

    def word_set(self, name: Any, *words: Any) -> None:
        self.sets[str(name)] = self.sets.get(name, frozenset()) | {fold(word(w)) for w in words}

    def word_class(self, name: Any, phrases: Syntax) -> None:
        added = declarations.patterns(phrases, self.sets)
        self.classes[str(name)] = self.classes.get(name, ()) + added

    def root(self, written: Syntax, term: Syntax | None) -> list[Root]:
        category = self._category(written)
        meaning = checked(term, Arrow(self._type(category), T)) if term else None
        self.roots.append(Root(category, meaning))
        return self.roots[-1:]

    def rule(self, role: Any, options: Syntax | None, *parts: Syntax) -> list[Shift]:
        source, target = (notation.category_of(c, self._signature())[0] for c in parts[:2])
        of_any = source == Category(Atom(SCHEMA))
        if is_schema(target, column(parts[1])) != of_any or (
            not of_any and is_schema(source, column(parts[0]))
        ):
            raise NotationError(r"a rule with X is X => X\X or X => X/X", column(parts[0]))
        if not (target.is_atomic or target.modifier):
            raise NotationError("a rule must give an atom or a modifier", column(parts[1]))
        given = LineOptions(options, (*PAUSES, "untrained", "catch-all"), ("cost", "head"))
        if given.cost() < 0:
            # The search drops a phrase that costs too much, so growing must not make it cheaper.
            raise NotationError("the cost of a rule cannot be negative", given.column)
        pause = max((PAUSES[key] for key in PAUSES if key in given), default=0)
        term = checked(parts[2], Arrow(self._type(source), self._type(target)))
        self.shifts.append(
            Shift(
                str(role),
                source,
                target,
                term,
                pause,
                given.cost(),
                "untrained" in given,
                "catch-all" in given,
                given.text("head"),
            )
        )
        return self.shifts[-1:]

    def affix(
        self, form: Any, options: Syntax | None, written: Syntax, term: Syntax
    ) -> list[Affix]:
        if form.count("-") == 0 or not form.strip("-"):
            raise NotationError("write a prefix as on- and a suffix as -loos", column(form))
        prefix, suffix = ("", form[1:]) if form[0] == "-" else (form[:-1], "")
        given = LineOptions(options, ("any-stem",), ("name", "negating"))
        negating = given.text("negating")
        if negating not in prefix + suffix:
            raise NotationError(f"{negating} is no part of {form}", given.column)
        category = self._category(written)
        meaning = checked(term, self._type(category))
        name = given.text("name") or str(form)
        self.affixes.append(
            Affix(prefix, suffix, category, meaning, name, "any-stem" in given, negating)
        )
        return self.affixes[-1:]

    def order(self, category: Syntax, *labels: Any) -> None:
        self.orders.append((self._category(category), tuple(map(str, labels))))

    def item(self, phrases: Syntax, options: Syntax | None) -> None:
        self.semantics += declarations.items(phrases, options, self.sets)

    def licensor(self, phrases: Syntax, options: Syntax | None) -> None:
        self.semantics += declarations.licensors(phrases, options, self.sets)

    def relation(self, *parts: Any) -> None:
        self.semantics += declarations.relations(parts)

    def entry(
        self,
        phrases: Syntax,
        options: Syntax | None,
        colon: str,
        written: Syntax,
        term: Syntax | None,
    ) -> list[Entry]:
        category, places = notation.category_of(written, self._signature())
        is_schema(category, column(written))
        # A condition without a name is let through, for lint to report.
        given = LineOptions(
            options,
            ("sole", "untrained", "answer", *GUARDS),
            ("name", "lemma", "cost", "opens", *GUARDS),
        )
        sense = Entry(
            words=(),
            category=category,
            term=checked(term, self._type(category), places) if term else None,
            name=given.text("name") or ("answer" if "answer" in given else ""),
            lemma=given.text("lemma"),
            pinned=colon == "::",
            guards=tuple(Condition(*pair) for pair in given.pairs(GUARDS)),
            sole="sole" in given,
            cost=given.cost(),
            untrained="untrained" in given,
            opens=given.text("opens"),
            answer="answer" in given,
        )
        for phrase in phrases.children:
            words = tuple(fold(word(w)) for w in phrase.children)
            self.entries.append(sense._replace(words=words))
        return self.entries[-len(phrases.children) :]

    def _signature(self) -> Signature:
        return Signature(self.types, self.attributes, self.aliases)

    def _category(self, tree: Syntax) -> Category:
        category = notation.category_of(tree, self._signature())[0]
        if is_schema(category, column(tree)):
            raise NotationError("X cannot stand here", column(tree))
        return category

    def _type(self, category: Category) -> Type:
        return semantic_type(category, self.types)


def _bounded(text: str) -> str:
    if len(text) > MAX_LINE:
        raise NotationError(f"a line may have {MAX_LINE:,} characters, and this has {len(text):,}")
    return text
