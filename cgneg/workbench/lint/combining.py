"""Finding lines that can never be part of a sentence.

In a sentence, each atom that is wanted meets one that is given (van Benthem's count). So a line
is of no use if it wants an atom that nothing gives, or gives one that nothing wants.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from cgneg.errors import NotationError
from cgneg.lexicon.building import Addition
from cgneg.lexicon.entries import ANY_WORD, Entry, Lexicon, Root, Shift
from cgneg.lexicon.reading import Statement, Survey
from cgneg.logic.categories import SCHEMA, Atom, Category, Slot, unify_atoms
from cgneg.logic.syntax_trees import column


class _AtomUse(NamedTuple):
    atom: Atom
    given: bool  # or else wanted


def never_combining(found: Survey, guessed: Sequence[Category]) -> Iterator[NotationError]:
    """A warning for each such line. `guessed` has the categories that a model may give."""
    partners: dict[tuple[str, bool], set[Atom]] = defaultdict(set)
    for use in _all_uses(found.lexicon, guessed):
        partners[use.atom.name, use.given].add(use.atom)

    @cache
    def is_met(use: _AtomUse) -> bool:
        others = partners[use.atom.name, not use.given]
        return any(unify_atoms(use.atom, other, {}, {}) for other in others)

    for statement in found.statements:
        if not statement.added:
            continue
        # The entries of one line share their category, so the first speaks for all.
        unmet = next((use for use in _uses_of(statement.added[0]) if not is_met(use)), None)
        if unmet:
            why = f"nothing takes {unmet.atom}" if unmet.given else f"nothing gives {unmet.atom}"
            yield statement.line.fault(f"can never combine: {why}", _column(statement, unmet.atom))


def _all_uses(lexicon: Lexicon, guessed: Sequence[Category]) -> list[_AtomUse]:
    """Every atom that the lexicon or the model gives or wants."""
    categories = {part.category for entry in lexicon.entries for part in lexicon.parts_of(entry)}
    categories.update(guessed)
    uses = [use for own in categories if not _is_modifier(own) for use in _signed(own)]
    rules: list[Addition] = [*lexicon.shifts, *lexicon.sentence_roots]
    for rule in rules:
        uses += _uses_of(rule)
    targets = (shift.target for shift in lexicon.shifts)
    return _with_modifiers(uses, [own for own in (*categories, *targets) if own.modifier])


def _with_modifiers(uses: Iterable[_AtomUse], modifiers: Sequence[Category]) -> list[_AtomUse]:
    """Add what modifiers give: most give nothing new, but some change their host."""
    found = list(uses)
    for modifier in modifiers:
        host = modifier.slots[0].category.atom
        if not unify_atoms(modifier.atom, host, {}, {}):  # it uses its host up, as any functor does
            found += [_AtomUse(modifier.atom, given=True), _AtomUse(host, given=False)]
    given = {use.atom.name for use in found if use.given}
    changed = (m.atom for m in modifiers if m.atom.features and m.atom.name in given)
    return found + [_AtomUse(atom, given=True) for atom in changed]


def _uses_of(addition: Addition) -> list[_AtomUse]:
    """The atoms that a line gives and wants. An affix and the entries of `*` only lend a term."""
    if isinstance(addition, Root):
        return [*_signed(addition.category, given=False)]
    if isinstance(addition, Shift):
        return [*_signed(addition.source, given=False), *_signed(addition.target)]
    if isinstance(addition, Entry) and addition.words != (ANY_WORD,):
        return [*_signed(addition.category)]
    return []


def _signed(category: Category, given: bool = True) -> Iterator[_AtomUse]:
    """Each atom but X, and whether the category gives it. A modifier's result is its host's."""
    if isinstance(category.result, Category):
        yield from _signed(category.result, given)
    elif not category.modifier and category.result.name != SCHEMA:
        yield _AtomUse(category.result, given)
    for slot in category.slots:
        yield from _signed(slot.category, not given)


def _is_modifier(category: Category) -> bool:
    """Whether it is marked as a modifier, or has the form a/a."""
    return category.modifier or category.slots == (Slot(Category(category.result)),)


def _column(statement: Statement, atom: Atom) -> int:
    """Where an atom is first written in a line; if an alias hides it, the line's start."""
    nodes = statement.tree.find_data("atom") if statement.tree else []
    name = atom.name.lower()
    written = (column(node) for node in nodes if str(node.children[0]).lower() == name)
    return min(written, default=statement.line.first_column)
