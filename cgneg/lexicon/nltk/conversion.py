"""The words of an NLTK CCG lexicon as entries: Lambek's slash order, features, and typed terms."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache

from cgneg.errors import NotationError
from cgneg.lexicon.entries import Entry, Lexicon, Root
from cgneg.lexicon.nltk.steedman import (
    VARIABLE,
    Functor,
    NltkWord,
    Primitive,
    Steedman,
    primitives_in,
    term_syntax,
)
from cgneg.lexicon.shapes import SOMEONE, shape_term
from cgneg.lexicon.term_checks import checked, permuted
from cgneg.logic.categories import SCHEMA, Atom, Category, Slot, semantic_type
from cgneg.logic.evaluation import normalise
from cgneg.logic.notation import Signature, Syntax, category_of, syntax
from cgneg.logic.terms import PROPERTY, App, E, Lam, T, Term, Type, arrow, fresh
from cgneg.text.spelling import fold

PLAIN = "plain"  # the feature of a primitive that has no subscripts, where that matters
NO_COMPOSITION = ","
TYPES = (E, PROPERTY, T, arrow(PROPERTY, T), arrow(T, T), arrow(E, E, T))  # a primitive may have
MAX_TRIED = 200  # words, in the search for those types

_X = Primitive(VARIABLE)
_SCHEMAS = {"X\\X/X": "(X<conj>\\X)/X<cc>", "X/X": "X/X", "X\\X": "X\\X"}


class Converter:
    """If the `known` types are `in_use`, they stay; otherwise the semantics decide them."""

    def __init__(
        self,
        primitives: list[str],
        words: Sequence[NltkWord],
        known: Mapping[str, Type],
        in_use: bool,
    ) -> None:
        lowered = [name.lower() for name in primitives]
        clash = len(set(lowered)) < len(lowered)
        self.atoms = {
            p: p + "_" * (p == SCHEMA) if clash else low
            for p, low in zip(primitives, lowered, strict=True)
        }
        names = list(self.atoms.values())
        self.types = dict.fromkeys(names, E) | dict.fromkeys(names[:1], T) | dict(known)
        self.roots = [Root(Category(Atom(name)), None) for name in names[:1]]
        self._given: dict[str, set[frozenset[str]]] = defaultdict(set)
        self._asked: set[str] = set()
        for word in words:
            result, *wanted = primitives_in(word.category)
            self._given[result.name].add(result.subscripts)
            self._asked |= {name for name, subscripts in wanted if subscripts}
        self._read, self._syntax = cache(self._category), cache(term_syntax)
        categories = list(self._categories(words))
        slots = [slot for category in categories for slot in category.slots]
        self._gaps = {gap.category.atom.name for slot in slots if (gap := _missing(slot))}
        # Composition gives nothing new unless something takes, or coordinates, what it makes.
        coordinates = any(category.atom.name == SCHEMA for category in categories)
        tails = (
            Category(c.result, right=c.right[-1:]) for c in categories if c.right and not c.left
        )
        self._tails = [c for c in dict.fromkeys(tails) if coordinates and not c.modifies]
        free = [name for name in names[1:] if name != "s" and not (in_use and name in known)]
        self._choose_types(free, [word for word in words if word.semantics][:MAX_TRIED])

    def entries(self, word: NltkWord) -> tuple[list[Entry], NotationError | None]:
        """With the reason why its semantics cannot be used, if they cannot."""
        found: list[Entry] = []
        problem = None
        for written in self._instances(word.category):
            entry = Entry((fold(word.text),), self._read(written)[0])
            try:
                entry = entry._replace(term=self._term(written, word.semantics))
            except NotationError as error:
                problem = error
            found += [entry, *self._extracted(entry, written), *self._composed(entry, written)]
        return found, problem

    def _instances(self, category: Steedman) -> list[Steedman]:
        """A `var` that is no coordinator or modifier stands for each primitive in turn."""
        if _schema(category) or _X not in primitives_in(category):
            return [category]
        return [_with_variable(category, Primitive(name)) for name in self.atoms]

    def _categories(self, words: Sequence[NltkWord]) -> Iterator[Category]:
        for written in dict.fromkeys(c for word in words for c in self._instances(word.category)):
            with suppress(NotationError):  # told when the word's entries are asked for
                yield self._read(written)[0]

    def _category(self, category: Steedman) -> tuple[Category, tuple[int, ...]]:
        text = _schema(category) or self._lambek(category, given=True)
        return category_of(syntax(text, "category"), Signature())

    def _lambek(self, category: Steedman, given: bool) -> str:
        if isinstance(category, Primitive):
            values = "|".join(self._values(category, given))
            return self.atoms[category.name] + f"[{values}]" * bool(values)
        result, argument = self._lambek(category[0], given), self._lambek(category[2], False)
        return f"({result}/{argument})" if category.slash[0] == "/" else f"({argument}\\{result})"

    def _values(self, primitive: Primitive, given: bool) -> list[str]:
        """NLTK takes an argument that has at least the subscripts that are asked for."""
        name, own = primitive
        if not own and not (given and name in self._asked):
            return []
        sets = [own] if given else [own, *(other for other in self._given[name] if own < other)]
        values = ("_".join(sorted(subscripts)) or PLAIN for subscripts in sets)
        return ["_" * value[0].isdigit() + value for value in values]

    def _term(self, written: Steedman, semantics: str) -> Term | None:
        if not semantics:
            return None
        (category, places), tree = self._read(written), self._syntax(semantics)
        if category.atom.name == SCHEMA:
            return _of_sentences(tree, sum(1 for _ in primitives_in(written)) - 1)
        return checked(tree, semantic_type(category, self.types), places)

    def _choose_types(self, free: list[str], words: list[NltkWord]) -> None:
        """NLTK's terms have no types. Change one primitive's at a time, while more terms fit."""

        def misfits() -> list[NltkWord]:
            return [word for word in words if not self._fits(word)]

        worst = misfits()
        while worst:
            best, start = (worst, self.types), self.types
            suspects = {self.atoms.get(p.name) for w in worst for p in primitives_in(w.category)}
            for name in (name for name in free if name in suspects):
                for type_ in TYPES:
                    self.types = start | {name: type_}
                    if any(map(self._fits, worst)) and len(left := misfits()) < len(best[0]):
                        best = left, self.types
            worst, self.types = best
            if self.types is start:
                return

    def _fits(self, word: NltkWord) -> bool:
        try:
            self._term(self._instances(word.category)[0], word.semantics)
        except (NotationError, RecursionError):
            return False
        return True

    def _extracted(self, entry: Entry, written: Steedman) -> Iterator[Entry]:
        """NLTK builds the S/NP of a relative clause by raising and composition; here it is s^np."""
        category = entry.category
        if not self._gaps or category.atom.name == SCHEMA:
            return
        gapped = category._replace(
            left=tuple(map(_gapped, category.left)), right=tuple(map(_gapped, category.right))
        )
        if gapped != category:
            yield entry._replace(category=gapped)
        right, last = category.right, len(category.slots) - 1
        for i, slash in enumerate(_forward_slashes(written)):
            wanted = right[i].category
            if wanted.is_atomic and wanted.atom.name in self._gaps and NO_COMPOSITION not in slash:
                term = entry.term or shape_term(category, Lexicon(self.types))
                yield entry._replace(
                    category=category._replace(right=right[:i] + right[i + 1 :], gap=right[i]),
                    term=permuted(term, [*range(i), *range(i + 1, last + 1), i]),
                )

    def _composed(self, entry: Entry, written: Steedman) -> Iterator[Entry]:
        """Forward composition as Geach's rule: X/Y is also (X/Z)/(Y/Z)."""
        category, slash = entry.category, next(_forward_slashes(written), NO_COMPOSITION)
        if NO_COMPOSITION in slash or not category.right[0].category.is_atomic:
            return
        wanted = category.right[0].category.atom
        for tail in (tail for tail in self._tails if tail.atom.name == wanted.name):
            taken = tail._replace(result=wanted)
            function = fresh(semantic_type(taken, self.types))
            last = fresh(semantic_type(tail.right[0].category, self.types))
            term = entry.term or shape_term(category, Lexicon(self.types))
            yield entry._replace(
                category=category._replace(right=(Slot(taken), *tail.right, *category.right[1:])),
                term=normalise(Lam(function, Lam(last, App(term, (App(function, (last,)),))))),
            )


def _schema(category: Steedman) -> str | None:
    slashes = ""
    while isinstance(category, Functor) and category.argument == _X:
        slashes = f"{category.slash[0]}X{slashes}"
        category = category.result
    return _SCHEMAS.get("X" + slashes) if category == _X else None


def _with_variable(category: Steedman, value: Primitive) -> Steedman:
    if isinstance(category, Primitive):
        return value if category == _X else category
    result, slash, argument = category
    return Functor(_with_variable(result, value), slash, _with_variable(argument, value))


def _forward_slashes(category: Steedman) -> Iterator[str]:
    while isinstance(category, Functor):
        yield from [category.slash] * (category.slash[0] == "/")
        category = category.result


def _missing(slot: Slot) -> Slot | None:
    """The NP of an argument S/NP."""
    wanted = slot.category
    lone = len(wanted.right) == 1 and not wanted.left and wanted.right[0].category.is_atomic
    return wanted.right[0] if lone and wanted.right[0].category.atom != wanted.atom else None


def _gapped(slot: Slot) -> Slot:
    gap = _missing(slot)
    return slot._replace(category=Category(slot.category.result, gap=gap)) if gap else slot


def _of_sentences(tree: Syntax, conjuncts: int) -> Term:
    """NLTK's users write `and` for verbs, \\P Q x.(P(x) & Q(x)); a schema is for sentences."""
    errors = []
    for arity in range(4):
        type_ = arrow(*[E] * arity, T)
        try:
            term = checked(tree, arrow(*[type_] * conjuncts, type_))
        except NotationError as error:
            errors.append(error)
            continue
        sentences = [fresh(T) for _ in range(conjuncts)]
        constant: list[Term] = list(sentences)
        for _ in range(arity):
            constant = [Lam(fresh(E), body) for body in constant]
        term = App(term, (*constant, *[SOMEONE] * arity))
        for sentence in reversed(sentences):
            term = Lam(sentence, term)
        return normalise(term)
    raise errors[0]
