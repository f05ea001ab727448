"""Finding patterns of words: the one matcher behind `%class`, `%item`, `%licensor` and conditions.

The matcher sees a sentence as a list with, for each token, the names that a pattern may call it:
its form, its lemma, its tag, the sets that it is in. So it works with or without a parse.

    matcher = matcher_of(lexicon)
    names = [matcher.names(word) for word in ["nog", "niet", "klaar"]]
    matcher.in_class("not-yet", names)    # (token_set([0, 1]),)
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from collections.abc import Set as AbstractSet
from functools import cache, lru_cache
from itertools import islice, product, starmap
from typing import NamedTuple

from cgneg.lexicon.cues import cue_words
from cgneg.lexicon.entries import ANY_WORD, CUE_SET, PAUSE, Lexicon, Pattern, Place, Run
from cgneg.logic.token_sets import (
    TokenSet,
    count_tokens,
    first_token,
    last_token,
    token_set,
    union,
)
from cgneg.text.spelling import fold
from cgneg.text.tokens import is_word

MAX_COMBINATIONS = 1000  # of the runs of one pattern, in one sentence
COMMON = 100  # a tag fills a place about as often as this many words do
WIDEST_GAP = 8  # the tokens that `...` may stand for

Names = AbstractSet[str]  # all that a pattern may call one token
ClauseOf = Callable[[int], int]  # gives two tokens the same number if they are in one clause

EDGE = frozenset({PAUSE})  # the names of what stands before the first token and after the last


class PatternMatch(NamedTuple):
    number: int  # of the pattern, in its index
    runs: tuple[TokenSet, ...]  # the tokens of each run, without those in brackets

    @property
    def tokens(self) -> TokenSet:
        return union(self.runs)


class ClassMatch(NamedTuple):
    name: str  # of the class
    tokens: TokenSet


class _Anchor(NamedTuple):
    """The rarest place of a pattern, and what must stand right beside it."""

    number: int  # of the pattern
    choices: frozenset[str]
    before: frozenset[str] | None  # None if anything may stand there
    after: frozenset[str] | None


class PatternIndex:
    """A list of patterns, indexed by their rarest word, so that few of them are ever tried."""

    def __init__(self, patterns: Iterable[Pattern]) -> None:
        self.patterns = tuple(patterns)
        self._needed = [
            [place.choices for run in pattern for place in run if not place.absent]
            for pattern in self.patterns
        ]
        self._anchors: dict[str, list[_Anchor]] = defaultdict(list)
        for anchor in starmap(_anchor_of, enumerate(self.patterns)):
            for name in anchor.choices:
                self._anchors[name].append(anchor)
        self._anchoring = frozenset(self._anchors)
        places = (place for pattern in self.patterns for run in pattern for place in run)
        # Each token of a match has one of these names.
        self.names = frozenset(name for p in places if not p.context for name in p.choices)

    def find(self, names: Sequence[Names], clause_of: ClauseOf | None = None) -> list[PatternMatch]:
        """Every match in a sentence, in the order of the patterns. Matches may overlap.

        With `clause_of`, the runs of `a + b` must stand in one clause; without it, anywhere.
        """
        padded = [EDGE, *names, EDGE]
        anchored = {
            number
            for at, own in enumerate(padded)
            for name in self._anchoring & own
            for number, _, before, after in self._anchors[name]
            if before is None or not before.isdisjoint(padded[at - 1])
            if after is None or not after.isdisjoint(padded[(at + 1) % len(padded)])
        }
        if not anchored:
            return []
        present = EDGE.union(*names)
        return [
            PatternMatch(number, runs)
            for number in sorted(anchored)
            if not any(map(present.isdisjoint, self._needed[number]))
            for runs in _matches(self.patterns[number], padded, clause_of)
        ]


def _anchor_of(number: int, pattern: Pattern) -> _Anchor:
    needed = [(run, at) for run in pattern for at, place in enumerate(run) if not place.absent]
    run, at = min(needed, key=lambda pair: _commonness(pair[0][pair[1]].choices))
    before = after = None
    if at > 0 and not (run[at].after_gap or run[at - 1].absent):
        before = run[at - 1].choices
    if at + 1 < len(run) and not (run[at + 1].after_gap or run[at + 1].absent):
        after = run[at + 1].choices
    return _Anchor(number, run[at].choices, before, after)


def _commonness(choices: Names) -> int:
    """A guess at how often a place is filled: a tag, a pause or `*` is in most sentences."""
    is_common = (name in (ANY_WORD, PAUSE) or name[:2].isupper() for name in choices)
    return len(choices) + COMMON * sum(is_common)


def _matches(
    pattern: Pattern, padded: Sequence[Names], clause_of: ClauseOf | None
) -> list[tuple[TokenSet, ...]]:
    found = [_run_matches(run, padded) for run in pattern]
    if len(pattern) == 1:
        return list(product(*found))
    return [
        runs
        for runs in islice(product(*found), MAX_COMBINATIONS)
        if sum(map(count_tokens, runs)) == count_tokens(union(runs))
        if clause_of is None or len({clause_of(last_token(run)) for run in runs}) == 1
    ]


def _run_matches(run: Run, padded: Sequence[Names]) -> list[TokenSet]:
    """The tokens of each stretch that fits a run. A run may reach one place past either end."""
    found, last = [], len(padded) - 2
    for start in run[0].accepted(padded, 0, len(padded)):
        positions = _positions(run[1:], padded, start + 1)
        if positions is None:
            continue
        placed = zip(run, [start, *positions], strict=True)
        own = [at - 1 for place, at in placed if not place.context and 0 < at <= last]
        if own:
            found.append(token_set(own))
    return found


def _positions(places: Run, padded: Sequence[Names], start: int) -> list[int] | None:
    """Where each of these places stands, from `start` on and with the narrowest gaps, or None."""
    if not places:
        return []
    place = places[0]
    end = start + 1 + (WIDEST_GAP if place.after_gap else 0)
    for at in place.accepted(padded, start, end):
        later = _positions(places[1:], padded, at + 1)
        if later is not None:
            return [at, *later]
    return None


class Matcher:
    """The sets and classes of one lexicon, ready to be matched. Get it from `matcher_of`."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._sets_of: dict[str, list[str]] = defaultdict(list)
        for name, words in [*lexicon.sets.items(), (CUE_SET, cue_words(lexicon))]:
            for word in words:
                self._sets_of[word].append(f"<{name}>")
        self.names = lru_cache(1 << 14)(self._names)
        self.index = cache(self._index)
        self._joint_index = cache(self._joined)

    def _names(self, text: str, lemma: str = "", tag: str = "") -> frozenset[str]:
        """All that a pattern may call a token: `kent`, `kennen`, `VERB.pres`, `VERB`, `*`, sets."""
        own = {fold(text)}
        if lemma:
            word_class = tag.partition(".")[0]
            own |= {fold(lemma), tag, word_class}
        return self.with_sets(own) | {ANY_WORD if is_word(text) else PAUSE}

    def with_sets(self, words: Iterable[str]) -> frozenset[str]:
        """These folded words, and as `<name>` each set that has one of them."""
        own = frozenset(words)
        return own.union(*[self._sets_of[word] for word in own if word in self._sets_of])

    def _index(self, name: str) -> PatternIndex:
        """The patterns of a `%class`, and the members of a `%set` of that name."""
        patterns = list(self._lexicon.classes.get(name, ()))
        if name in self._lexicon.sets or name == CUE_SET:
            patterns.append(_phrase([f"<{name}>"]))
        members = (member.split() for member in sorted(self._lexicon.members(name)))
        patterns += [_phrase(words) for words in members if len(words) > 1]
        return PatternIndex(patterns)

    def in_class(
        self, name: str, names: Sequence[Names], clause_of: ClauseOf | None = None
    ) -> tuple[TokenSet, ...]:
        """The matches of a class or set in a sentence: from left to right, the longest first.

        They may overlap. A name that the lexicon does not declare has none.
        """
        found = {match.tokens for match in self.index(name).find(names, clause_of)}
        return tuple(sorted(found, key=_reading_order))

    def in_classes(
        self, classes: tuple[str, ...], names: Sequence[Names], clause_of: ClauseOf | None = None
    ) -> list[ClassMatch]:
        """The matches of many classes, found in one pass, in the same order as `in_class`."""
        owners, index = self._joint_index(classes)
        found = {ClassMatch(owners[m.number], m.tokens) for m in index.find(names, clause_of)}
        return sorted(found, key=lambda match: (_reading_order(match.tokens), match.name))

    def _joined(self, classes: tuple[str, ...]) -> tuple[list[str], PatternIndex]:
        """One index for the patterns of several classes, after the class of each pattern."""
        pairs = [(name, pattern) for name in classes for pattern in self.index(name).patterns]
        return [name for name, _ in pairs], PatternIndex(pattern for _, pattern in pairs)


def _reading_order(tokens: TokenSet) -> tuple[int, int, TokenSet]:
    return first_token(tokens), -count_tokens(tokens), tokens


def _phrase(words: Iterable[str]) -> Pattern:
    """The pattern of just these neighbouring words."""
    return (tuple(Place(frozenset([word])) for word in words),)


@lru_cache(16)
def matcher_of(lexicon: Lexicon) -> Matcher:
    """The matcher for a lexicon, made once."""
    return Matcher(lexicon)
