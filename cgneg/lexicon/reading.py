"""Reading lexicon files. Each term is checked against its category."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from cgneg.errors import CgnegError, NotationError
from cgneg.files import read_lines
from cgneg.lexicon.entries import GUARDS, Affix, Entry, Lexicon, Root, Shift
from cgneg.lexicon.spelling import fold
from cgneg.logic import notation, operators
from cgneg.logic.categories import SCHEMA, Category, semantic_type
from cgneg.logic.evaluation import normalise
from cgneg.logic.notation import Signature, Syntax, column, word
from cgneg.logic.terms import App, Arrow, Lam, T, Term, Type, arrow, fresh, unfold
from cgneg.resources import LEXICONS

FORMAT = 1
MAX_INCLUDE_DEPTH = 20
PAUSES = {"pause": 1, "pauses": 2}


def read_lexicon(paths: Iterable[Path], base: Lexicon | None = None) -> Lexicon:
    """Add files to a lexicon; they may use what it declares."""
    reader = _Reader(base or Lexicon())
    for path in paths:
        reader.read_file(path)
    return reader.lexicon()


def lexicon_from_text(text: str, base: Lexicon | None = None, name: str = "<text>") -> Lexicon:
    reader = _Reader(base or Lexicon())
    reader.read(text.splitlines(), Path(name))
    return reader.lexicon()


class _Reader:
    """One method for each kind of line in grammars/notation.lark."""

    def __init__(self, base: Lexicon) -> None:
        self.types, self.attributes = dict(base.atoms), dict(base.attributes)
        self.aliases, self.sets = dict(base.aliases), dict(base.sets)
        self.entries, self.shifts = list(base.entries), list(base.shifts)
        self.roots, self.affixes = list(base.roots), list(base.affixes)
        self.orders = list(base.orders)
        self.open: list[Path] = []
        self.done: set[Path] = set()
        self.line = ""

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
        )

    def read_file(self, path: Path) -> None:
        if path.resolve() not in self.done:
            self.read(list(read_lines(path)), path)
            self.done.add(path.resolve())

    def read(self, lines: Iterable[str], path: Path) -> None:
        self.open.append(path)
        for number, self.line in enumerate(lines, 1):
            if self.line.strip()[:1] not in ("", "#"):
                with notation.located(self.line, number, str(path)):
                    tree = notation.syntax(self.line, "line")
                    getattr(self, tree.data)(*tree.children)
        self.open.pop()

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
        except (CgnegError, ValueError) as error:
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
        self._category(category)
        text = self.line.split("=", 1)[1].strip()
        if name in (*self.types, SCHEMA) or self.aliases.setdefault(str(name), text) != text:
            raise NotationError(f"{name} already means something else", column(name))

    def word_set(self, name: Any, *words: Any) -> None:
        self.sets[str(name)] = self.sets.get(name, frozenset()) | {fold(word(w)) for w in words}

    def root(self, written: Syntax, term: Syntax | None) -> None:
        category = self._category(written)
        meaning = self._term(term, Arrow(self._type(category), T)) if term else None
        self.roots.append(Root(category, meaning))

    def rule(self, role: Any, options: Syntax | None, *parts: Syntax) -> None:
        source, target = map(self._category, parts[:2])
        if not (target.is_atomic or target.modifier):
            raise NotationError("a rule must give an atom or a modifier", column(parts[1]))
        pause = max((PAUSES[key] for key in self._options(options, *PAUSES)), default=0)
        term = self._term(parts[2], Arrow(self._type(source), self._type(target)))
        self.shifts.append(Shift(str(role), source, target, term, pause))

    def affix(self, form: Any, options: Syntax | None, written: Syntax, term: Syntax) -> None:
        if form.count("-") == 0 or not form.strip("-"):
            raise NotationError("write a prefix as on- and a suffix as -loos", column(form))
        prefix, suffix = ("", form[1:]) if form[0] == "-" else (form[:-1], "")
        given, category = self._options(options, "name", "any-stem"), self._category(written)
        meaning = self._term(term, self._type(category))
        name = given.get("name", str(form))
        self.affixes.append(Affix(prefix, suffix, category, meaning, name, "any-stem" in given))

    def order(self, category: Syntax, *labels: Any) -> None:
        self.orders.append((self._category(category), tuple(map(str, labels))))

    def entry(
        self,
        phrases: Syntax,
        options: Syntax | None,
        colon: str,
        written: Syntax,
        term: Syntax | None,
    ) -> None:
        category, places = notation.category_of(written, self._signature())
        given = self._options(options, "name", "lemma", "sole", *GUARDS)
        guards = tuple(pair for pair in given.items() if pair[0] in GUARDS)
        details = (
            given.get("name", ""),
            given.get("lemma", ""),
            colon == "::",
            guards,
            "sole" in given,
        )
        meaning = self._permuted(term, self._type(category), places) if term else None
        for phrase in phrases.children:
            words = tuple(fold(word(w)) for w in phrase.children)
            self.entries.append(Entry(words, category, meaning, *details))

    def _signature(self) -> Signature:
        return Signature(self.types, self.attributes, self.aliases)

    def _category(self, tree: Syntax) -> Category:
        return notation.category_of(tree, self._signature())[0]

    def _type(self, category: Category) -> Type:
        return semantic_type(category, self.types)

    def _term(self, tree: Syntax, type_: Type) -> Term:
        return normalise(notation.term_of(tree, type_, operators.TYPES))

    def _permuted(self, tree: Syntax, type_: Type, places: tuple[int, ...]) -> Term:
        """A term takes its arguments as its category is written; the chart has one fixed order."""
        types, result = unfold(type_)
        variables = [fresh(argument) for argument in types]
        order = [
            *sorted(range(len(places)), key=places.__getitem__),
            *range(len(places), len(types)),
        ]
        term = self._term(tree, arrow(*(types[i] for i in order), result))
        term = App(term, tuple(variables[i] for i in order)) if order else term
        for variable in reversed(variables):
            term = Lam(variable, term)
        return normalise(term)

    def _options(self, tree: Syntax | None, *allowed: str) -> dict[str, str]:
        """`{niet.final, before quantifier}`: a lone word is a flag, or else the entry's name."""
        found = {}
        for option in tree.children if tree else ():
            key, *value = map(str, option.children)
            if not value and key not in allowed and "name" in allowed:
                key, value = "name", [key]
            if key not in allowed:
                reason = f"unknown option {key}: choose from {', '.join(allowed)}"
                raise NotationError(reason, column(option))
            found[key] = "".join(value)
        return found
