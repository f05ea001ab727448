"""Reading patterns, and the lines that declare polarity items, licensors and word relations."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from lark import Token

from cgneg.errors import NotationError
from cgneg.lexicon.entries import (
    ANY_WORD,
    CLASSES,
    CUE_SET,
    KINDS,
    LICENSOR_KINDS,
    NEEDS,
    RANGES,
    Declared,
    Item,
    Pattern,
    Place,
    Relation,
)
from cgneg.lexicon.line_options import LineOptions
from cgneg.logic.syntax_trees import Syntax, column, tokens_in, word
from cgneg.text.spelling import fold

Sets = Mapping[str, frozenset[str]]
APART = "+"  # between the runs of a pattern
GAP = "..."  # between two words of a run, for a few tokens
MAX_GAPS = 3
MAX_PATTERN = 50  # words
KIND_OF, SAME, EXCLUDES = "<", "=", "|"
MAX_RELATED = 10_000


def items(phrases: Syntax, written: Syntax | None, sets: Sets) -> Iterator[Item]:
    """The polarity items of an `%item` line."""
    options = LineOptions(
        written, flags=(*NEEDS, "harmless"), keys=("accepts", "rejects", "unless", "harmless")
    )
    strength = options.one_of(NEEDS) or "weak"
    accepts = _kinds(options.token("accepts"), sets)
    rejects = _kinds(options.token("rejects"), sets)
    unless = _companion(options, "unless", sets)
    harmless = _companion(options, "harmless", sets)
    for pattern in patterns(phrases, sets):
        yield Item(pattern, strength, accepts, rejects, unless, harmless)


def licensors(phrases: Syntax, written: Syntax | None, sets: Sets) -> Iterator[Declared]:
    """The licensors of a `%licensor` line."""
    options = LineOptions(written, flags=(*LICENSOR_KINDS, *CLASSES, *RANGES), keys=())
    kind, negativity = options.one_of(LICENSOR_KINDS), options.one_of(CLASSES)
    reach = options.one_of(RANGES) or "clause"
    if not (kind and negativity):
        reason = "a licensor needs a kind and a class, as in {scarcity, downward}"
        raise NotationError(reason, column(written or phrases))
    for pattern in patterns(phrases, sets):
        yield Declared(pattern, kind, negativity, reach)


def relations(parts: Sequence[Token]) -> Iterator[Relation]:
    """The relations of a `%relation` line.

    `a b < c`: each is a kind of c. `a = b`: of each other. `a | b`: they exclude each other.
    """
    signs = [i for i, part in enumerate(parts) if _is_sign(part)]
    if len(signs) != 1 or signs[0] in (0, len(parts) - 1):
        raise NotationError("write words on both sides of one <, = or |", column(parts[0]))
    at = signs[0]
    words = [fold(word(part)) for part in parts]
    left, sign, right = words[:at], parts[at], words[at + 1 :]
    if len(left) * len(right) > MAX_RELATED:
        raise NotationError(f"a line may relate {MAX_RELATED:,} pairs of words", column(parts[0]))
    for first, second in product(left, right):
        yield Relation(first, sign == EXCLUDES, second)
        if sign == SAME:
            yield Relation(second, False, first)


def _is_sign(part: Token) -> bool:
    return part.type == "WORD" and part in (KIND_OF, SAME, EXCLUDES)


def _companion(options: LineOptions, key: str, sets: Sets) -> Place | None:
    """The word that `unless` or `harmless` asks for in the sentence. Without one, any will do."""
    if key not in options:
        return None
    written = options.token(key)
    return _place(written, sets) if written else Place(frozenset([ANY_WORD]))


def _kinds(written: Token | None, sets: Sets) -> frozenset[str]:
    """The kinds of licensor in `question|barely`, or in a `<set>` of them."""
    if written is None:
        return frozenset()
    kinds: set[str] = set()
    for choice in _place(written, sets).choices:
        kinds |= sets.get(choice[1:-1], {choice}) if _is_set(choice) else {choice}
    if unknown := kinds.difference(KINDS):
        reason = f"{min(unknown)} is no kind of licensor: choose from {', '.join(KINDS)}"
        raise NotationError(reason, column(written))
    return frozenset(kinds)


def patterns(phrases: Syntax, sets: Sets) -> tuple[Pattern, ...]:
    """The patterns that stand between the commas of a line."""
    return tuple(_pattern(phrase, sets) for phrase in phrases.children)


def _pattern(phrase: Syntax, sets: Sets) -> Pattern:
    parts = tokens_in(phrase)
    if len(parts) > MAX_PATTERN or sum(part == GAP for part in parts) > MAX_GAPS:
        reason = f"a pattern may have {MAX_PATTERN} words and {MAX_GAPS} gaps"
        raise NotationError(reason, column(phrase))
    runs: list[list[Place]] = [[]]
    for before, part, after in zip([APART, *parts], parts, [*parts[1:], APART], strict=False):
        if part == APART:
            runs.append([])
        elif part != GAP:
            runs[-1].append(_place(part, sets)._replace(after_gap=before == GAP))
        elif before == APART or after in (APART, GAP):
            reason = f'{GAP} stands between two words; for the token itself, write "{GAP}"'
            raise NotationError(reason, column(part))
    if any(all(place.context for place in run) for run in runs):
        reason = f"each side of a {APART} needs a word outside brackets, and so does the whole"
        raise NotationError(reason, column(phrase))
    return tuple(map(tuple, runs))


def _place(written: Token, sets: Sets) -> Place:
    """One word of a pattern: `a|b`, `(a|b)`, `(!a|b)`, or in quotes just that word."""
    if written.type == "STRING":
        return Place(frozenset([fold(word(written))]))
    context = written.startswith("(") and written.endswith(")")
    absent = context and written.startswith("(!")
    inside = written[1:-1].removeprefix("!") if context else str(written)
    choices = inside.split("|")
    for choice in filter(_is_set, choices):
        if choice[1:-1] not in sets and choice[1:-1] != CUE_SET:
            raise NotationError(f"unknown set {choice}: declare it with %set", column(written))
    names = (choice if _is_set(choice) or is_tag(choice) else fold(choice) for choice in choices)
    return Place(frozenset(names), context, absent)


def is_tag(choice: str) -> bool:
    """Whether a word of a pattern is a tag, which starts with two capitals: `ADJ`, `ADJ.sup`."""
    return len(choice) > 1 and choice[:2].isupper() and not _is_set(choice)


def _is_set(choice: str) -> bool:
    return choice.startswith("<") and choice.endswith(">")
