"""Polarity items, and the licensors that have a word in their logical scope."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from cgneg.lexicon.entries import CLASSES, DOWNWARD, NEEDS, NONVERIDICAL, Declared, Item
from cgneg.logic.terms import AND, Const, Term, members, subterms
from cgneg.meaning import contexts
from cgneg.meaning.contexts import Frame, Path
from cgneg.meaning.patterns import Found, Sentence
from cgneg.meaning.storage import WHICH, position_of
from cgneg.parsing.tokens import Token

READINGS = 24  # an item is licensed if it is in one of so many readings
NEG_RAISING, DISTANT = "neg-raising", "distant"
Tokens = tuple[Token, ...]


class Licensor(NamedTuple):
    tokens: Tokens
    kind: str  # one of cgneg.lexicon.entries.KINDS
    negativity: str  # Zwarts's class: one of cgneg.lexicon.entries.CLASSES
    through: str = ""  # NEG_RAISING or DISTANT, if it stands in a higher clause

    def __str__(self) -> str:
        return _words(self.tokens)


class PolarityItem(NamedTuple):
    tokens: Tokens
    strength: str
    licensor: Licensor | None
    licensed: bool
    reason: str


class _Reach(NamedTuple):
    licensor: Licensor
    obstacle: str  # what keeps it from the word, if anything


def licensors_of(
    sentence: Sentence, reading: Callable[[], Term]
) -> tuple[tuple[Licensor, ...], ...]:
    """For each token, the licensors that reach it, nearest first."""
    if not _may_license(sentence):
        return ((),) * len(sentence.tokens)
    scopes = _Scopes(sentence, reading())
    reaching = (
        [[x for x, obstacle in reaches if not obstacle] for reaches in scopes.over(1 << i)] or [[]]
        for i in range(len(sentence.tokens))
    )
    return tuple(tuple(x for x in one if all(x in r for r in rest)) for one, *rest in reaching)


def _may_license(sentence: Sentence) -> bool:
    constants = (part for part in subterms(sentence.term) if isinstance(part, Const))
    is_logical = any(c.name in "¬∀" or contexts.kind_of(c) == contexts.QUESTION for c in constants)
    return is_logical or bool(sentence.declared) or any(t.text == "?" for t in sentence.tokens)


def polarity_items(sentence: Sentence, readings: Iterable[Term]) -> tuple[PolarityItem, ...]:
    waiting = sentence.items
    judged: dict[Found, PolarityItem] = {}
    for reading in islice(readings, READINGS if waiting else 0):
        scopes = _Scopes(sentence, reading)
        for found, item in waiting:
            verdict = _judged(found, item, scopes)
            if verdict.licensed or found not in judged:
                judged[found] = verdict
        if not (waiting := [pair for pair in waiting if not judged[pair[0]].licensed]):
            break
    for found, item in waiting:
        if sentence.has(item.harmless):
            del judged[found]
    return tuple(judged.values())


def _judged(found: Found, item: Item, scopes: "_Scopes") -> PolarityItem:
    """Every occurrence of the words of one run must be licensed."""
    tokens, complaints = scopes.tokens(found.tokens), []
    for run in found.runs:
        chosen = []
        for reaches in scopes.over(run):
            faults = [(x, obstacle or _mismatch(item, x)) for x, obstacle in reaches]
            chosen.append(next((x for x, fault in faults if not fault), None))
            complaints += [fault for _, fault in faults] if not chosen[-1] else []
        if chosen and all(chosen) and (by := chosen[0]):
            how = ", ".join([by.kind, by.negativity, *filter(None, [by.through])])
            return PolarityItem(tokens, item.strength, by, True, f"licensed by {by} ({how})")
    reason = complaints[0] if complaints else scopes.elsewhere()
    return PolarityItem(tokens, item.strength, None, False, reason)


def _mismatch(item: Item, licensor: Licensor) -> str:
    """Why an item does not accept a licensor that reaches it, if it does not."""
    is_distant = licensor.through == DISTANT
    if licensor.kind in item.rejects:
        return f"it does not accept {licensor} ({licensor.kind})"
    needed = NEEDS[item.strength]
    is_strong = CLASSES.index(licensor.negativity) >= CLASSES.index(needed)
    if not (is_strong or licensor.kind in item.accepts):
        return f"it needs an {needed} licensor, and {licensor} is only {licensor.negativity}"
    reaches_far = needed == NONVERIDICAL or DISTANT in item.accepts
    if is_distant and (DISTANT in item.rejects or not reaches_far):
        return f"{licensor} stands in a higher clause, whose verb is not neg-raising"
    return ""


def _words(tokens: Tokens) -> str:
    return " ".join(token.text for token in tokens)


class _Scopes:
    """The licensors of one reading."""

    def __init__(self, sentence: Sentence, reading: Term) -> None:
        self.sentence, self.paths = sentence, contexts.paths(reading)
        self.declared = sentence.declared
        self.verbs = sum(1 << i for i, x in enumerate(sentence.tree.leaves) if x and x.is_verb)
        # A declared licensor stays where it combined; it holds for the frame round it.
        self.placed: dict[int, list[tuple[int, Declared]]] = {}
        for tokens, entry in self.declared:
            for frame in self._ranges(tokens, entry):
                self.placed.setdefault(frame.number, []).append((tokens, entry))
        self.mark = sum(1 << t.number for t in sentence.tokens[-2:] if t.text == "?")
        names = {part.name for part in subterms(reading) if isinstance(part, Const)}
        has_tag = any(token.text == "," for token in sentence.tokens)
        self.asks = self.mark and not has_tag and names.isdisjoint([contexts.QUESTION, WHICH.name])

    def tokens(self, bits: int) -> Tokens:
        return tuple([self.sentence.tokens[i] for i in members(bits)])

    def over(self, run: int) -> list[list[_Reach]]:
        """For each constant of these tokens, the licensors over it, nearest first."""
        return [
            list(self._climb(token, run, path))
            for token in members(run)
            for _, path in self.paths.get(token, ())
            if not any(frame.head.tokens & run and frame.kind == contexts.LOGICAL for frame in path)
        ]

    def elsewhere(self) -> str:
        for token in self.paths:
            for licensor, _ in (reach for reaches in self.over(1 << token) for reach in reaches):
                return f"it is outside the scope of {licensor}"
        return "there is no licensor"

    def _ranges(self, tokens: int, entry: Declared) -> Iterator[Frame]:
        kinds = {contexts.CLAUSE}
        if entry.range == "phrase":
            kinds |= {contexts.RESTRICTOR, contexts.DEFINITE}
        heads = [pair for token in members(tokens) for pair in self.paths.get(token, ())]
        # Not maar as a conjunction, wie as a question word, or what has a logical term.
        if entry.range == "subordinate" or any(
            head.type == AND.type or head.name in ("¬", WHICH.name, "whether") for head, _ in heads
        ):
            return
        for _, path in heads[:1]:
            yield from islice((frame for frame in path if frame.kind in kinds), 1)

    def _climb(self, token: int, own: int, path: Path) -> Iterator[_Reach]:
        obstacles: list[tuple[str, int]] = []  # with the last position from which each one counts
        through, members_of = "", self.sentence.lexicon.members

        def reach(tokens: int, kind: str, negativity: str, start: int = 0) -> _Reach:
            licensor = Licensor(self.tokens(tokens or self.mark or 1), kind, negativity, through)
            found = (
                f"{what} stands between it and {licensor}" for what, at in obstacles if at > start
            )
            return _Reach(licensor, next(found, ""))

        for frame in path:
            head, end = frame.head, len(self.sentence.tokens) + 1
            for tokens, entry in self.placed.get(frame.number, ()):
                is_verb = self.verbs >> token & 1 and entry.range == "clause"
                if not tokens & own and (is_verb or token >= position_of(tokens)):
                    found = reach(tokens, entry.kind, entry.negativity, position_of(tokens))
                    # What such a word governs is its own, also if that is a clause.
                    near = found.licensor._replace(through="")
                    yield found._replace(licensor=near) if entry.range == "phrase" else found
            words = _words(self.tokens(head.tokens))
            if named := self._licensor(frame):
                yield reach(*named)
            if frame.kind == contexts.LOGICAL and not named and _has(frame.context, "∀"):
                obstacles.append((f"the universal {words}", position_of(head.tokens)))
            elif frame.kind == contexts.DEFINITE:
                obstacles.append(("a definite description", end))
            elif frame.kind == contexts.SUBORDINATE:
                obstacles.append(("the edge of its own clause", end))
            elif frame.kind == contexts.COMPLEMENT and head.name in members_of("factive"):
                obstacles.append((f"the factive {words}", end))
            elif frame.kind == contexts.COMPLEMENT and through != DISTANT:
                through = NEG_RAISING if head.name in members_of(NEG_RAISING) else DISTANT
        if self.asks:
            yield reach(self.mark, contexts.QUESTION, NONVERIDICAL)

    def _licensor(self, frame: Frame) -> tuple[int, str, str] | None:
        """A logical word's class is computed; a declared one holds only where that is weaker."""
        tokens = frame.head.tokens
        declared = [(bits, entry) for bits, entry in self.declared if bits & tokens]
        if frame.kind == contexts.QUESTION:
            return tokens, contexts.QUESTION, NONVERIDICAL
        if frame.kind == contexts.SUBORDINATE:
            own = (pair for pair in declared if pair[1].range == "subordinate")
            return next(((bits, entry.kind, entry.negativity) for bits, entry in own), None)
        if frame.kind != contexts.LOGICAL:
            return None
        from cgneg.meaning.algebra import negativity

        if not (computed := negativity(frame.context)):
            return None
        for bits, entry in declared:
            if entry.negativity == DOWNWARD:
                return bits, entry.kind, DOWNWARD
        return tokens, "negation" if _has(frame.context, "¬") else "universal", computed


def _has(term: Term, name: str) -> bool:
    return any(isinstance(part, Const) and part.name == name for part in subterms(term))
