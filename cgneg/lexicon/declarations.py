"""Reading the lines that declare polarity items, licensors and relations between words."""

from collections.abc import Collection, Iterator, Mapping
from itertools import product
from typing import Any

from cgneg.errors import NotationError
from cgneg.lexicon.entries import (
    ANY_WORD,
    CLASSES,
    KINDS,
    NEEDS,
    RANGES,
    Declared,
    Item,
    Pattern,
    Place,
    Relation,
)
from cgneg.logic.notation import Syntax, column, word
from cgneg.text.spelling import fold

Sets = Mapping[str, frozenset[str]]
APART = "+"
MAX_RELATED = 10_000


def items(phrases: Syntax, options: Syntax | None, sets: Sets) -> Iterator[Item]:
    given = _options(options, (*NEEDS, "harmless"), ("accepts", "rejects", "unless", "harmless"))
    accepts, rejects = (_kinds(given.get(key), sets) for key in ("accepts", "rejects"))
    unless, harmless = (
        _place(given[key] or ANY_WORD, sets) if key in given else None
        for key in ("unless", "harmless")
    )
    strength = _one_of(NEEDS, given, options) or "weak"
    for phrase in phrases.children:
        yield Item(_pattern(phrase, sets), strength, accepts, rejects, unless, harmless)


def licensors(phrases: Syntax, options: Syntax | None, sets: Sets) -> Iterator[Declared]:
    kinds = KINDS[:-1]  # any licensor may be distant
    given = _options(options, (*kinds, *CLASSES, *RANGES), ())
    kind, negativity, range_ = (_one_of(x, given, options) for x in (kinds, CLASSES, RANGES))
    if not (kind and negativity):
        reason = "a licensor needs a kind and a class, as in {scarcity, downward}"
        raise NotationError(reason, column(options or phrases))
    for phrase in phrases.children:
        yield Declared(_pattern(phrase, sets), kind, negativity, range_ or RANGES[0])


def relations(parts: tuple[Any, ...]) -> Iterator[Relation]:
    """`a b < c`: each is a kind of c. `a = b`: of each other. `a | b`: they exclude each other."""
    signs = [i for i, part in enumerate(parts) if part.type == "WORD" and part in ("<", "=", "|")]
    if len(signs) != 1 or signs[0] in (0, len(parts) - 1):
        raise NotationError("write words on both sides of one <, = or |", column(parts[0]))
    at, words = signs[0], [fold(word(part)) for part in parts]
    if at * (len(parts) - at) > MAX_RELATED:
        raise NotationError(f"a line may relate {MAX_RELATED:,} pairs of words", column(parts[0]))
    for first, second in product(words[:at], words[at + 1 :]):
        yield Relation(first, parts[at] == "|", second)
        if parts[at] == "=":
            yield Relation(second, False, first)


def _options(tree: Syntax | None, flags: Collection[str], keys: Collection[str]) -> dict[str, Any]:
    found = {}
    for option in tree.children if tree else ():
        key, value = [*option.children, None][:2]
        if key not in (keys if value else flags):
            choices = ", ".join([*flags, *(f"{name} …" for name in keys)])
            raise NotationError(f"unknown option {key}: choose from {choices}", column(option))
        found[str(key)] = value
    return found


def _one_of(names: Collection[str], given: Collection[str], options: Syntax | None) -> str:
    chosen = [name for name in names if name in given]
    if options and chosen[1:]:
        raise NotationError(f"choose one of {' and '.join(chosen)}", column(options))
    return "".join(chosen)


def _kinds(written: Any, sets: Sets) -> frozenset[str]:
    choices = _place(written, sets).choices if written else ()
    kinds = frozenset(k for c in choices for k in (sets[c[1:-1]] if _is_set(c) else [c]))
    if unknown := kinds.difference(KINDS):
        reason = f"{min(unknown)} is no kind of licensor: choose from {', '.join(KINDS)}"
        raise NotationError(reason, column(written))
    return kinds


def _pattern(phrase: Syntax, sets: Sets) -> Pattern:
    runs: list[list[Place]] = [[]]
    for part in phrase.children:
        if part == APART:
            runs.append([])
        else:
            runs[-1].append(_place(part, sets))
    if any(all(place.context for place in run) for run in runs):
        reason = f"each side of a {APART} needs a word outside brackets, and so does the whole"
        raise NotationError(reason, column(phrase))
    return tuple(map(tuple, runs))


def _place(written: Any, sets: Sets) -> Place:
    if written.startswith('"'):
        return Place(frozenset([fold(word(written))]))
    context = written.startswith("(") and written.endswith(")")
    absent = context and written[1] == "!"
    choices = (written[1 + absent : -1] if context else written).split("|")
    for choice in choices:
        if _is_set(choice) and choice[1:-1] not in sets:
            raise NotationError(f"unknown set {choice}: declare it with %set", column(written))
    # A tag is in capitals, as in ADJ.sup.
    kept = (c if _is_set(c) or (c[1:] and c[:2].isupper()) else fold(c) for c in choices)
    return Place(frozenset(kept), context, absent)


def _is_set(choice: str) -> bool:
    return choice.startswith("<") and choice.endswith(">")
