"""All the faults of a lexicon file: what the reader refuses, and what loads but cannot be meant."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from lark import Tree

from cgneg.errors import NotationError
from cgneg.lexicon.entries import ANY_WORD, GUARDS, Entry, Lexicon, Root, Shift
from cgneg.lexicon.lookup import Lookup
from cgneg.lexicon.reading import Statement, Survey, survey
from cgneg.logic.categories import SCHEMA, Atom, Category, Slot, unify_atoms
from cgneg.logic.notation import Signature, column, read_category

ERROR, WARNING = "error", "warning"


class Fault(NamedTuple):
    severity: str
    place: NotationError

    def __str__(self) -> str:
        at = self.place
        reason = f"{self.severity}: {at.reason}"
        return str(NotationError(reason, at.column, at.text, at.line, at.file))


def lint(
    path: Path, base: Lexicon | None, is_word: Callable[[str], bool], guessed: Sequence[str] = ()
) -> list[Fault]:
    """The faults of a file added to `base`, where a model gives the categories `guessed`."""
    found = survey(path, base or Lexicon())
    errors = [*found.errors, *_unknown_sets(found)]
    warnings = [*found.warnings, *_duplicates(found), *_unused(found, is_word)]
    # Where no feature is declared, values exclude each other, which may be all that is wanted.
    (errors if found.lexicon.attributes else warnings).extend(_undeclared_features(found))
    warnings += _stranded(found, guessed)
    faults = [Fault(ERROR, at) for at in errors] + [Fault(WARNING, at) for at in warnings]
    return sorted(faults, key=lambda f: (f.place.file, f.place.line, f.place.column))


def _perhaps(name: str, known: Iterable[str]) -> str:
    return "".join(f" (did you mean {close}?)" for close in get_close_matches(name, list(known), 1))


def _undeclared_features(found: Survey) -> Iterator[NotationError]:
    values = found.lexicon.attributes
    told: set[str] = set()
    for line, tree, _ in found.statements:
        for node in tree.iter_subtrees() if tree else ():
            parts: list[Any] = node.children
            if node.data == "variable" and (name := parts[0]) not in values.values():
                reason = f"undeclared feature {name}{_perhaps(name, set(values.values()))}"
                yield line.fault(f"{reason}: declare it with %feature", column(name))
            for name in parts if node.data == "values" else ():
                if name not in values and (values or name not in told):
                    told.add(name)
                    reason = f"undeclared feature value {name}{_perhaps(name, values)}"
                    yield line.fault(f"{reason}: declare it with %feature", column(name))


def _unknown_sets(found: Survey) -> Iterator[NotationError]:
    sets = {*found.lexicon.sets, *found.lexicon.classes, "cue"}
    for line, tree, _ in found.statements:
        for option in tree.find_data("option") if tree else ():
            key, name = option.children[0], option.children[-1]
            if key in GUARDS and not option.children[1:]:
                yield line.fault(f"{key} needs the name of a %set", column(key))
            elif key in GUARDS and name not in sets:
                yield line.fault(
                    f"no %set is named {name}{_perhaps(str(name), sets)}", column(name)
                )


def _added(found: Survey) -> Iterator[tuple[Statement, object, int]]:
    """Each thing that a line adds, with the column of its word."""
    for statement in found.statements:
        tree = statement.tree
        phrases = tree.children[0].children if tree and tree.data == "entry" else ()
        for i, thing in enumerate(statement.added):
            yield statement, thing, column(phrases[i]) if phrases else _indent(statement)


def _indent(statement: Statement) -> int:
    text = statement.line.text
    return len(text) - len(text.lstrip()) + 1


def _duplicates(found: Survey) -> Iterator[NotationError]:
    first: dict[object, tuple[Statement, int]] = {}
    for statement, thing, at in _added(found):
        key = thing._replace(name="") if isinstance(thing, Entry) else thing
        if (earlier := first.setdefault(key, (statement, at))) != (statement, at):
            (_, number, file), line = earlier[0].line, statement.line
            place = f"line {number}" if file == line.file else f"{file}:{number}"
            yield line.fault(f"duplicate: {place} says the same", at)


def _unused(found: Survey, is_word: Callable[[str], bool]) -> Iterator[NotationError]:
    lookup = Lookup(found.lexicon, lambda word: False)
    in_force = cache(lambda word: frozenset(lookup.entries(word)))
    for statement, entry, at in _added(found):
        if not isinstance(entry, Entry) or (word := entry.words[0]) == ANY_WORD:
            continue
        if not is_word(word):
            yield statement.line.fault(f"never used: {word} is punctuation, and only a pause", at)
        elif found.lexicon.pins(word) and entry not in in_force(word):
            yield statement.line.fault(f"never used: a later entry pins {word} with ::", at)


def _signed(category: Category, gives: bool = True) -> Iterator[tuple[Atom, bool]]:
    """Each atom, and whether the category gives it or wants it. A modifier gives nothing new."""
    if isinstance(category.result, Category):
        yield from _signed(category.result, gives)
    elif not category.modifier:
        yield category.result, gives
    for slot in category.slots:
        yield from _signed(slot.category, not gives)


def _atoms(thing: object) -> list[tuple[Atom, bool]]:
    if isinstance(thing, Root):
        signed = list(_signed(thing.category, False))
    elif isinstance(thing, Shift):
        signed = [*_signed(thing.source, False), *_signed(thing.target)]
    else:
        signed = list(_signed(thing)) if isinstance(thing, Category) else []
    return [pair for pair in signed if pair[0].name != SCHEMA]


def _is_modifier(category: Category) -> bool:
    return category.modifier or category.slots == (Slot(Category(category.result)),)


def _stranded(found: Survey, guessed: Sequence[str]) -> Iterator[NotationError]:
    """In a sentence, each atom that is wanted meets one that is given (van Benthem's count)."""
    lexicon = found.lexicon
    categories = {entry.category for entry in lexicon.entries}
    for text in guessed:
        with suppress(NotationError):  # its features may stand on a line that has an error
            categories.add(read_category(text, Signature(None, lexicon.attributes)))
    roots = lexicon.roots or (Root(Category(Atom("s")), None),)
    partners: dict[tuple[str, bool], set[Atom]] = defaultdict(set)
    for thing in (*(c for c in categories if not _is_modifier(c)), *lexicon.shifts, *roots):
        for atom, gives in _atoms(thing):
            partners[atom.name, gives].add(atom)
    modifiers = [c for c in (*categories, *(s.target for s in lexicon.shifts)) if c.modifier]
    for atom, host in ((c.atom, c.slots[0].category.atom) for c in modifiers):
        if not unify_atoms(atom, host, {}, {}):  # it uses its host up, as any functor does
            partners[atom.name, True].add(atom)
            partners[host.name, False].add(host)
    for atom in (c.atom for c in modifiers):  # a modifier may change its host's features
        if atom.features and partners[atom.name, True]:
            partners[atom.name, True].add(atom)

    @cache
    def is_met(atom: Atom, gives: bool) -> bool:
        return any(unify_atoms(atom, other, {}, {}) for other in partners[atom.name, not gives])

    for statement in found.statements:
        for thing in statement.added[:1]:
            if isinstance(thing, Entry) and thing.words == (ANY_WORD,):
                continue
            own = _atoms(thing.category if isinstance(thing, Entry) else thing)
            for atom, gives in [pair for pair in own if not is_met(*pair)][:1]:
                why = f"nothing takes {atom}" if gives else f"nothing gives {atom}"
                yield statement.line.fault(f"can never combine: {why}", _column(statement, atom))


def _column(statement: Statement, atom: Atom) -> int:
    tree = statement.tree or Tree("line", [])
    written = (column(node) for node in tree.find_data("atom") if node.children[0] == atom.name)
    return min(written, default=_indent(statement))
