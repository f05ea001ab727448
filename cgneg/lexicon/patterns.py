"""Finding patterns of words: the one matcher behind `%class`, `%item`, `%licensor` and conditions.

The matcher sees a sentence as a list with, for each token, the names that a pattern may call it:
its form, its lemma, its tag, the sets that it is in. So it works with or without a parse.

    matcher = matcher_of(lexicon)
    names = [matcher.names(word) for word in ["nog", "niet", "klaar"]]
    matcher.in_class("not-yet", names)    # (token_set([0, 1]),)
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import chain, islice, pairwise, product
from typing import NamedTuple

from cgneg.lexicon.cues import cue_words
from cgneg.lexicon.entries import (
    ANY_WORD,
    CUE_SET,
    PAUSE,
    Item,
    Lexicon,
    Pattern,
    Place,
    Relation,
    Run,
)
from cgneg.lexicon.stretches import Places, Stretch, StretchFinder, each_place
from cgneg.logic.token_sets import (
    TokenSet,
    count_tokens,
    first_token,
    last_token,
    moved,
    token_range,
    token_set,
    union,
)
from cgneg.text.spelling import fold
from cgneg.text.tokens import is_word
from cgneg.values import Frozen

MAX_COMBINATIONS = 1000  # of the runs of one pattern, in one sentence
COMMON = 100  # a tag fills a place about as often as this many words do
WIDEST_GAP = 8  # the tokens that `...` may stand for

Names = frozenset[str]  # all that a pattern may call one token
ClauseOf = Callable[[int], int]  # gives two tokens the same number if they are in one clause

EDGE = frozenset({PAUSE})  # the names of what stands before the first token and after the last


class PatternMatch(Frozen, frozen=True):
    number: int  # of the pattern, in its index
    runs: tuple[TokenSet, ...]  # the tokens of each run, without those in brackets
    tokens: TokenSet  # those of all runs


class ClassMatch(NamedTuple):
    name: str  # of the class
    tokens: TokenSet


class _Piece(Frozen, frozen=True):
    """A stretch of a run: all of it, or what lies between its gaps."""

    last_place: Places
    size: int
    own: TokenSet  # those of its places that are not in brackets, counted from 0


class PatternIndex:
    """A list of patterns, ready to be found in one pass over a sentence."""

    def __init__(self, patterns: Iterable[Pattern]) -> None:
        self.patterns = tuple(patterns)
        cut = [[_stretches(run) for run in pattern] for pattern in self.patterns]
        self._finder = StretchFinder(own for runs in cut for run in runs for own in run)
        self._pieces = [[list(map(self._piece, run)) for run in runs] for runs in cut]
        self._needed = [
            union([piece.last_place for run in runs for piece in run]) for runs in self._pieces
        ]
        # A pattern is tried only in a sentence that has its rarest stretch.
        self._anchored: dict[Places, list[int]] = defaultdict(list)
        for number, runs in enumerate(cut):
            rarest = min((own for run in runs for own in run), key=_commonness)
            self._anchored[self._finder.last_place[rarest]].append(number)
        self._anchors = union(self._anchored)
        places = (place for pattern in self.patterns for run in pattern for place in run)
        # Each token of a match has one of these names.
        self.names = frozenset(name for p in places if not p.context for name in p.choices)

    def _piece(self, stretch: Stretch) -> _Piece:
        own = token_set([at for at, place in enumerate(stretch) if not place.context])
        return _Piece(self._finder.last_place[stretch], len(stretch), own)

    def find(self, names: Sequence[Names], clause_of: ClauseOf | None = None) -> list[PatternMatch]:
        """Every match in a sentence, in the order of the patterns. Matches may overlap.

        With `clause_of`, the runs of `a + b` must stand in one clause; without it, anywhere.
        """
        ends = self._finder.ends([EDGE, *names, EDGE])
        present = union(ends.values())
        if not present & self._anchors:
            return []
        numbers: list[int] = []
        for anchor in each_place(present & self._anchors):
            numbers += self._anchored[anchor]
        found, sentence = [], token_range(0, len(names))
        for number in sorted(numbers):
            if self._needed[number] & ~present:
                continue
            by_run = [_run_matches(run, ends, sentence) for run in self._pieces[number]]
            found += _matches(number, by_run, clause_of)
        return found


def _stretches(run: Run) -> list[Stretch]:
    """A run, cut at its gaps."""
    starts = [at for at, place in enumerate(run) if at == 0 or place.after_gap]
    return [run[start:end] for start, end in pairwise([*starts, len(run)])]


def _commonness(stretch: Stretch) -> int:
    """A guess at how often a stretch is found: a tag, a pause or `*` is in most sentences."""
    counts = [
        sum(COMMON if name in (ANY_WORD, PAUSE) or name[:2].isupper() else 1 for name in p.choices)
        for p in stretch
        if not p.absent
    ]
    return min(counts, default=COMMON)


def _matches(
    number: int, by_run: list[list[TokenSet]], clause_of: ClauseOf | None
) -> list[PatternMatch]:
    """The matches of a pattern, from those of each of its runs."""
    if len(by_run) == 1:
        return [PatternMatch(number, (tokens,), tokens) for tokens in by_run[0]]
    return [
        PatternMatch(number, runs, union(runs))
        for runs in islice(product(*by_run), MAX_COMBINATIONS)
        if sum(map(count_tokens, runs)) == count_tokens(union(runs))
        if clause_of is None or len({clause_of(last_token(run)) for run in runs}) == 1
    ]


def _run_matches(run: list[_Piece], ends: dict[int, Places], sentence: TokenSet) -> list[TokenSet]:
    """The tokens of each match of a run. `ends` counts the edge before the sentence as token 0."""
    found = []
    for end, places in ends.items():
        padded = _from_end(run, end, ends) if places & run[0].last_place else None
        if padded and (tokens := moved(padded, -1) & sentence):
            found.append(tokens)
    return found


def _from_end(pieces: list[_Piece], end: int, ends: dict[int, Places]) -> TokenSet | None:
    """The tokens of these pieces, if the first ends here and the others follow it closely."""
    tokens = moved(pieces[0].own, end + 1 - pieces[0].size)
    if len(pieces) == 1:
        return tokens
    earliest = end + pieces[1].size
    for next_end in range(earliest, earliest + WIDEST_GAP + 1):
        if ends.get(next_end, 0) & pieces[1].last_place:
            later = _from_end(pieces[1:], next_end, ends)
            if later is not None:
                return tokens | later
    return None


class Matcher:
    """The sets and classes of one lexicon, ready to be matched. Get it from `matcher_of`."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._names_of_word = _names_by_word(lexicon)
        self._shared = cache(self._names_from)
        self.names = lru_cache(1 << 14)(self._names)
        self.index = cache(self._index)
        self._joint_index = cache(self._joined)

    def _names(self, text: str, lemma: str = "", tag: str = "") -> frozenset[str]:
        """All that a pattern may call a token: `kent`, `kennen`, `VERB.pres`, `VERB`, `*`, sets.

        A form or lemma that no pattern has is left out. So most words share their names with
        many others, and what is worked out for one of them serves them all.
        """
        of_word = self._names_of_word.get
        of_form = of_word(fold(text), ())
        if not lemma:
            return self._shared(of_form, is_word(text))
        return self._shared(of_form + of_word(fold(lemma), ()), is_word(text), tag)

    def _names_from(self, own: tuple[str, ...], is_word: bool, tag: str = "") -> frozenset[str]:
        tags = [tag, tag.partition(".")[0]] if tag else []
        return self.with_sets(tags).union(own, [ANY_WORD if is_word else PAUSE])

    def with_sets(self, words: Iterable[str]) -> frozenset[str]:
        """These folded words, and as `<name>` each set that has one of them."""
        own = frozenset(words)
        return own.union(*filter(None, map(self._names_of_word.get, own)))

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


def _names_by_word(lexicon: Lexicon) -> dict[str, tuple[str, ...]]:
    """For a folded word: itself, if some pattern has it, and as `<name>` each set that it is in."""
    names: dict[str, tuple[str, ...]] = {word: (word,) for word in _words_of_patterns(lexicon)}
    for name, words in [*lexicon.sets.items(), (CUE_SET, cue_words(lexicon))]:
        bracketed = (f"<{name}>",)
        for word in words:
            names[word] = names[word] + bracketed if word in names else bracketed
    return names


def _words_of_patterns(lexicon: Lexicon) -> set[str]:
    """All the names in a lexicon's patterns, and the words of the phrases in its sets."""
    declared = [each for each in lexicon.semantics if not isinstance(each, Relation)]
    patterns = chain([each.pattern for each in declared], *lexicon.classes.values())
    places = [place for pattern in patterns for run in pattern for place in run]
    for item in declared:
        if isinstance(item, Item):
            places += filter(None, (item.unless, item.harmless))
    phrases = [member for members in lexicon.sets.values() for member in members if " " in member]
    return set().union(*[place.choices for place in places], *map(str.split, phrases))


def _reading_order(tokens: TokenSet) -> tuple[int, int, TokenSet]:
    return first_token(tokens), -count_tokens(tokens), tokens


def _phrase(words: Iterable[str]) -> Pattern:
    """The pattern of just these neighbouring words."""
    return (tuple(Place(frozenset([word])) for word in words),)


@lru_cache(16)
def matcher_of(lexicon: Lexicon) -> Matcher:
    """The matcher for a lexicon, made once."""
    return Matcher(lexicon)
