"""Further entries for an NLTK word, which do what NLTK does by type raising and composition."""

from collections.abc import Iterator, Mapping, Sequence

from cgneg.lexicon.entries import Entry, Lexicon
from cgneg.lexicon.nltk.steedman import Functor, Steedman
from cgneg.lexicon.shapes import shape_term
from cgneg.lexicon.term_checks import permuted
from cgneg.logic.categories import SCHEMA, Category, Slot, semantic_type
from cgneg.logic.evaluation import normalise
from cgneg.logic.terms import App, Term, Type, abstract, fresh

NO_COMPOSITION = ","  # on a slash


class Deriver:
    """Derives only the entries that some category of the lexicon can use."""

    def __init__(self, categories: Sequence[Category], types: Mapping[str, Type]) -> None:
        self._types = types
        gaps = (_missing(slot) for category in categories for slot in category.slots)
        self._gap_atoms = {gap.category.atom.name for gap in gaps if gap}
        # Composition gives nothing new unless something coordinates what it makes.
        self._tails: list[Category] = []
        if any(category.atom.name == SCHEMA for category in categories):
            forward = (c for c in categories if c.right and not c.left)
            tails = dict.fromkeys(Category(c.result, right=c.right[-1:]) for c in forward)
            self._tails = [tail for tail in tails if not tail.modifies]

    def derived(self, entry: Entry, written: Steedman) -> list[Entry]:
        """The further entries for one entry, whose category NLTK has as `written`."""
        return [*self._with_gaps(entry, written), *self._composed(entry, written)]

    def _with_gaps(self, entry: Entry, written: Steedman) -> Iterator[Entry]:
        """NLTK builds the S/NP of a relative clause by raising and composition; here it is s^np.

        So a word that takes an S/NP also takes an s^np, and a verb may leave its NP as a gap.
        """
        category = entry.category
        if not self._gap_atoms or category.atom.name == SCHEMA:
            return
        left, right = tuple(map(_gapped, category.left)), tuple(map(_gapped, category.right))
        if (left, right) != (category.left, category.right):
            yield entry._replace(category=category._replace(left=left, right=right))
        for place, slash in enumerate(_forward_slashes(written)):
            wanted = category.right[place].category
            may_move = wanted.is_atomic and wanted.atom.name in self._gap_atoms
            if may_move and NO_COMPOSITION not in slash:
                yield self._extracted(entry, place)

    def _extracted(self, entry: Entry, place: int) -> Entry:
        """The entry with one of its right arguments as a gap, which its term takes last."""
        category = entry.category
        others = category.right[:place] + category.right[place + 1 :]
        order = [other for other in range(len(category.slots)) if other != place]
        return entry._replace(
            category=category._replace(right=others, gap=category.right[place]),
            term=permuted(self._term(entry), [*order, place]),
        )

    def _composed(self, entry: Entry, written: Steedman) -> Iterator[Entry]:
        """Forward composition as Geach's rule: X/Y is also (X/Z)/(Y/Z)."""
        category = entry.category
        slash = next(_forward_slashes(written), NO_COMPOSITION)
        if NO_COMPOSITION in slash or not category.right[0].category.is_atomic:
            return
        nearest, *further = category.right
        for tail in self._tails:
            if tail.atom.name != nearest.category.atom.name:
                continue
            taken = tail._replace(result=nearest.category.atom)
            function = fresh(semantic_type(taken, self._types))
            argument = fresh(semantic_type(tail.right[0].category, self._types))
            body = App(self._term(entry), (App(function, (argument,)),))
            yield entry._replace(
                category=category._replace(right=(Slot(taken), *tail.right, *further)),
                term=normalise(abstract([function, argument], body)),
            )

    def _term(self, entry: Entry) -> Term:
        return entry.term or shape_term(entry.category, Lexicon(self._types))


def _forward_slashes(category: Steedman) -> Iterator[str]:
    """The forward slashes with their restrictions, the outermost first."""
    while isinstance(category, Functor):
        if category.is_forward:
            yield category.slash
        category = category.result


def _missing(slot: Slot) -> Slot | None:
    """The NP of an argument S/NP; None for an argument of any other shape."""
    wanted = slot.category
    if wanted.left or len(wanted.right) != 1:
        return None
    (missing,) = wanted.right
    return missing if missing.category.is_atomic and missing.category.atom != wanted.atom else None


def _gapped(slot: Slot) -> Slot:
    """An argument S/NP as s^np; any other as it is."""
    gap = _missing(slot)
    return slot._replace(category=Category(slot.category.result, gap=gap)) if gap else slot
