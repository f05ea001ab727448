"""The words of an NLTK CCG lexicon as entries: Lambek's slash order, features, and typed terms."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache

from cgneg.errors import NotationError
from cgneg.lexicon.entries import Entry, Root
from cgneg.lexicon.nltk.derived_entries import Deriver
from cgneg.lexicon.nltk.steedman import (
    VARIABLE,
    Functor,
    NltkWord,
    Primitive,
    Steedman,
    primitives_in,
    term_syntax,
)
from cgneg.lexicon.shapes import SOMEONE
from cgneg.lexicon.term_checks import checked
from cgneg.logic.categories import SCHEMA, Atom, Category, semantic_type
from cgneg.logic.evaluation import normalise
from cgneg.logic.notation import CategoryNames, WrittenCategory, category_of
from cgneg.logic.syntax_trees import Syntax, syntax
from cgneg.logic.terms import PROPERTY, App, E, T, Term, Type, abstract, arrow, fresh
from cgneg.text.spelling import fold

PLAIN = "plain"  # the feature of a primitive that has no subscripts, where that matters
TYPES = (E, PROPERTY, T, arrow(PROPERTY, T), arrow(T, T), arrow(E, E, T))  # a primitive may have
MAX_TRIED = 200  # words, in the search for those types
MAX_ARITY = 3  # of the verbs that a coordinator's semantics may be written for

Types = dict[str, Type]  # of each atom

_VAR = Primitive(VARIABLE)
_SCHEMAS = {"X\\X/X": "(X<conj>\\X)/X<cc>", "X/X": "X/X", "X\\X": "X\\X"}


class Converter:
    """Converts the words of one lexicon.

    NLTK's primitives have no types. If the `known` types are `in_use` by other entries, they stay;
    otherwise the words' semantics decide them. The outcome is in `types`.
    """

    def __init__(
        self,
        primitives: list[str],
        words: Sequence[NltkWord],
        known: Mapping[str, Type],
        in_use: bool,
    ) -> None:
        self._atoms = _atom_names(primitives)
        self._given: dict[str, set[frozenset[str]]] = defaultdict(set)  # subscripts, on results
        self._asked: set[str] = set()  # the primitives that some argument has with subscripts
        for word in words:
            result, *wanted = primitives_in(word.category)
            self._given[result.name].add(result.subscripts)
            self._asked |= {primitive.name for primitive in wanted if primitive.subscripts}
        self._read, self._syntax = cache(self._category), cache(term_syntax)

        atoms = list(self._atoms.values())
        start, others = atoms[:1], atoms[1:]
        self.roots = [Root(Category(Atom(name)), None) for name in start]
        guess = dict.fromkeys(atoms, E) | dict.fromkeys(start, T) | dict(known)
        free = [name for name in others if name != "s" and not (in_use and name in known)]
        meaningful = [word for word in words if word.semantics][:MAX_TRIED]
        self.types = self._best_types(guess, free, meaningful)
        self._deriver = Deriver(list(self._categories(words)), self.types)

    def entries(self, word: NltkWord) -> tuple[list[Entry], NotationError | None]:
        """A word's entries, and the reason why its semantics are left out, if they are."""
        found: list[Entry] = []
        problem = None
        for written in self._instances(word.category):
            entry = Entry((fold(word.text),), self._read(written).category)
            try:
                entry = entry._replace(term=self._term(written, word.semantics, self.types))
            except NotationError as error:
                problem = error
            found += [entry, *self._deriver.derived(entry, written)]
        return found, problem

    def _instances(self, category: Steedman) -> list[Steedman]:
        """A `var` that is no coordinator or modifier stands for each primitive in turn."""
        if _schema(category) or _VAR not in primitives_in(category):
            return [category]
        return [_with_variable(category, Primitive(name)) for name in self._atoms]

    def _categories(self, words: Sequence[NltkWord]) -> Iterator[Category]:
        """The words' categories, each once."""
        for written in dict.fromkeys(c for word in words for c in self._instances(word.category)):
            with suppress(NotationError):  # told when the word's entries are asked for
                yield self._read(written).category

    def _category(self, category: Steedman) -> WrittenCategory:
        text = _schema(category) or self._lambek(category, is_result=True)
        return category_of(syntax(text, "category"), CategoryNames())

    def _lambek(self, category: Steedman, is_result: bool) -> str:
        """A category in Lambek's notation: `S\\NP` gives `(np\\s)`."""
        if isinstance(category, Primitive):
            atom, values = self._atoms[category.name], self._values(category, is_result)
            return f"{atom}[{'|'.join(values)}]" if values else atom
        result = self._lambek(category.result, is_result)
        argument = self._lambek(category.argument, is_result=False)
        return f"({result}/{argument})" if category.is_forward else f"({argument}\\{result})"

    def _values(self, primitive: Primitive, is_result: bool) -> list[str]:
        """The feature values for a primitive's subscripts: one value for each set of them.

        NLTK takes an argument that has at least the subscripts that are asked for, so an argument
        also allows each larger set that some word gives.
        """
        name, own = primitive
        if is_result:
            return [_feature_value(own)] if own or name in self._asked else []
        if not own:
            return []
        larger = (other for other in self._given[name] if own < other)
        return [_feature_value(subscripts) for subscripts in (own, *larger)]

    def _term(self, written: Steedman, semantics: str, types: Types) -> Term | None:
        if not semantics:
            return None
        (category, places), tree = self._read(written), self._syntax(semantics)
        if category.atom.name == SCHEMA:
            return _of_sentences(tree, conjuncts=len(list(primitives_in(written))) - 1)
        return checked(tree, semantic_type(category, types), places)

    def _best_types(self, types: Types, free: list[str], words: list[NltkWord]) -> Types:
        """Change the type of one free atom at a time, for as long as more terms then fit."""
        misfits = self._misfits(words, types)
        while misfits:
            best, fewest = types, misfits
            for changed in self._changes(types, free, misfits):
                left = self._misfits(words, changed)
                if len(left) < len(fewest):
                    best, fewest = changed, left
            if best is types:
                break
            types, misfits = best, fewest
        return types

    def _changes(self, types: Types, free: list[str], misfits: list[NltkWord]) -> Iterator[Types]:
        """The changes of one atom's type that mend at least one of these words."""
        suspects = {self._atoms.get(p.name) for w in misfits for p in primitives_in(w.category)}
        changes = (types | {name: type_} for name in free if name in suspects for type_ in TYPES)
        return (changed for changed in changes if any(self._fits(w, changed) for w in misfits))

    def _misfits(self, words: list[NltkWord], types: Types) -> list[NltkWord]:
        return [word for word in words if not self._fits(word, types)]

    def _fits(self, word: NltkWord, types: Types) -> bool:
        try:
            self._term(self._instances(word.category)[0], word.semantics, types)
        except (NotationError, RecursionError):
            return False
        return True


def _atom_names(primitives: list[str]) -> dict[str, str]:
    """The atom for each primitive: its name in lower case, unless two would then be the same."""
    lowered = {name: name.lower() for name in primitives}
    if len(set(lowered.values())) == len(lowered):
        return lowered
    return {name: f"{name}_" if name == SCHEMA else name for name in primitives}


def _feature_value(subscripts: frozenset[str]) -> str:
    """One name for a set of subscripts: `sg_third`. A name may not start with a digit."""
    name = "_".join(sorted(subscripts)) or PLAIN
    return f"_{name}" if name[0].isdigit() else name


def _schema(category: Steedman) -> str | None:
    """The category with X for a modifier or coordinator of `var`; None for any other."""
    slashes = ""
    while isinstance(category, Functor) and category.argument == _VAR:
        slashes = f"{category.slash[0]}X{slashes}"
        category = category.result
    return _SCHEMAS.get("X" + slashes) if category == _VAR else None


def _with_variable(category: Steedman, value: Primitive) -> Steedman:
    """The category with a primitive in the place of each `var`."""
    if isinstance(category, Primitive):
        return value if category == _VAR else category
    result, slash, argument = category
    return Functor(_with_variable(result, value), slash, _with_variable(argument, value))


def _of_sentences(tree: Syntax, conjuncts: int) -> Term:
    """The term of a schema, which is for sentences, from semantics that may be for verbs.

    NLTK's users write `and` as \\P Q x.(P(x) & Q(x)). Giving that verbs which ignore their
    arguments yields λp q.p ∧ q.
    """
    errors = []
    for arity in range(MAX_ARITY + 1):
        verb = arrow(*[E] * arity, T)
        try:
            term = checked(tree, arrow(*[verb] * conjuncts, verb))
        except NotationError as error:
            errors.append(error)
            continue
        sentences = [fresh(T) for _ in range(conjuncts)]
        verbs = [abstract([fresh(E) for _ in range(arity)], sentence) for sentence in sentences]
        return normalise(abstract(sentences, App(term, (*verbs, *[SOMEONE] * arity))))
    raise errors[0]
