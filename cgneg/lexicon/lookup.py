"""Finding the written entries and the negative affixes in a sentence."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import repeat

from cgneg.lexicon.entries import ANY_WORD, Affix, Entry, Lexicon
from cgneg.logic import operators
from cgneg.logic.categories import Category
from cgneg.logic.terms import Const, subterms

SHORTEST_STEM = 3
CONTEXT = (1, 2)  # a member of a guard's set is so many neighbouring tokens
EDGE = "."  # what stands before the first token and after the last


Match = tuple[int, Entry]  # with the word at which it starts


class Lookup:
    def __init__(self, lexicon: Lexicon, is_known: Callable[[str], bool]) -> None:
        self.lexicon, self._is_known = lexicon, is_known
        self._own = {word: _in_force(entries) for word, entries in lexicon.by_word.items()}
        self._own.pop(ANY_WORD, None)
        self._prefixes = tuple({affix.prefix for affix in lexicon.affixes} - {""})
        self._suffixes = tuple({affix.suffix for affix in lexicon.affixes} - {""})
        self.affixes = lru_cache(1 << 15)(self._affixes)
        self.affixed = cache(_affixed)
        self.is_cue = cache(self._is_cue)
        self.is_adverbial_cue = lru_cache(1 << 12)(self._is_adverbial_cue)

    def entries(self, word: str) -> tuple[Entry, ...]:
        return sum(self._own.get(word, ()), ())

    def matches(self, tokens: Sequence[str], places: Sequence[int]) -> list[Match]:
        """The entries that start at each word, those to prefer first. `places` says which of the
        folded tokens are words.
        """
        found: list[Match] = []
        for i, place in enumerate(places):
            if (word := tokens[place]) in self._own:
                special, plain = self._own[word]
                if not special:
                    found += zip(repeat(i), plain)
                    continue
                fitting = [
                    entry
                    for entry in special
                    if (last := i + len(entry.words) - 1) < len(places)
                    and places[last] - place == last - i
                    and self._fits(entry, tokens, place)
                ]
                sole = [entry for entry in fitting if entry.sole]
                found += [(i, entry) for entry in sole or (*fitting, *plain)]
        return found

    def _fits(self, entry: Entry, words: Sequence[str], start: int) -> bool:
        end = start + len(entry.words)
        if tuple(words[start:end]) != entry.words:
            return False
        for guard, name in entry.guards:
            absent = self.lexicon.members(name).isdisjoint(_context(guard, words, start, end))
            if absent != guard.startswith("not-"):
                return False
        return True

    def may_negate(self, words: Sequence[str]) -> bool:
        """Whether any parse of these words could hold a negation."""
        return any(self.affixes(w) or (w in self._own and self.is_cue(w)) for w in words)

    def _is_cue(self, word: str) -> bool:
        """The by of "by no means" is none: its no is enough to find that cue."""

        def alone(other: str) -> bool:
            return any(negates(entry) for entry in self.entries(other) if not entry.words[1:])

        return any(negates(e) and not any(map(alone, e.words[1:])) for e in self.entries(word))

    def _is_adverbial_cue(self, word: str) -> bool:
        """Whether the word negates a clause as its modifier, like niet and unlike geen or nor."""
        modifiers = (
            e.category for e in self.entries(word) if e.category.modifier and not e.words[1:]
        )
        return self.is_cue(word) and any(
            c.atom.name == "s" and c.slots[0].composes for c in modifiers
        )

    def _affixes(self, word: str) -> tuple[Affix, ...]:
        marked = word.startswith(self._prefixes) or word.endswith(self._suffixes)
        if not marked or word in self.lexicon.members("unaffixed"):
            return ()
        return tuple(
            affix
            for affix in self.lexicon.affixes
            if word.startswith(affix.prefix) and word.endswith(affix.suffix)
            if len(stem_of(word, affix)) >= SHORTEST_STEM and self._has_affix(word, affix)
        )

    def _has_affix(self, word: str, affix: Affix) -> bool:
        """A known stem proves nothing for an unproductive prefix: intense is not "not tense"."""
        members, stem = self.lexicon.members, stem_of(word, affix)
        if affix.prefix in members("unproductive"):
            proven = word.startswith((*members("affixed"),))
        else:
            proven = self._is_known(stem)
        false = bool(affix.prefix) and word.startswith((*members("false-prefix"),))
        return proven or (
            not false and (affix.any_stem or stem.endswith((*members("stem-ending"),)))
        )

    def affix(self, word: str, category: Category) -> Affix | None:
        found = (a for a in self.affixes(word) if a.category.atom.name == category.atom.name)
        return next(found, None) if category.is_atomic else None


def _context(guard: str, words: Sequence[str], start: int, end: int) -> Sequence[str]:
    if guard.endswith("before"):
        return [" ".join(words[end : end + n]) or EDGE for n in CONTEXT]
    if guard.endswith("after"):
        return [" ".join(words[max(start - n, 0) : start]) or EDGE for n in CONTEXT]
    return words[end:] if guard.endswith("along") else words[:start]


def _affixed(category: Category, affix: Affix) -> Entry:
    return Entry((), category, affix.term, affix.name, affix=(len(affix.prefix), len(affix.suffix)))


def stem_of(word: str, affix: Affix) -> str:
    return word[len(affix.prefix) : len(word) - len(affix.suffix)]


def negates(entry: Entry) -> bool:
    constants = (t.name for t in subterms(entry.term) if isinstance(t, Const)) if entry.term else ()
    return not operators.NEGATIONS.isdisjoint(constants)


def _in_force(entries: tuple[Entry, ...]) -> tuple[tuple[Entry, ...], tuple[Entry, ...]]:
    """Those that depend on their neighbours, and the rest; later ones first.

    A pin cancels the word's earlier entries that do not pin.
    """
    pins = [i for i, entry in enumerate(entries) if entry.pinned and len(entry.words) == 1]
    kept = [e for i, e in enumerate(entries) if e.pinned or e.words[1:] or not pins or i > pins[-1]]
    special = tuple(entry for entry in kept[::-1] if entry.guards or entry.words[1:])
    return special, tuple(entry for entry in kept[::-1] if not (entry.guards or entry.words[1:]))
