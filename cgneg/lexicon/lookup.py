"""Finding the written entries and the negative affixes in a sentence."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import groupby, repeat
from operator import attrgetter

from cgneg.lexicon import cues
from cgneg.lexicon.conditions import Guard, Surroundings, edge_names, guard_for
from cgneg.lexicon.entries import ANY_WORD, Affix, Condition, Entry, Lexicon
from cgneg.lexicon.patterns import Matcher, Names, matcher_of
from cgneg.logic.categories import Category, unify
from cgneg.logic.evaluation import LEMMA, normalise
from cgneg.logic.terms import Const, Term, Var, map_leaves, type_of
from cgneg.values import Frozen, kept_property

Match = tuple[int, Entry]  # an entry, after the number of the word at which it starts
_WORDS_AND_CONDITIONS = attrgetter("words", "guards")


class _Senses(Frozen, frozen=True):
    """The entries in force that begin with one word, the latest first."""

    plain: tuple[Entry, ...]
    conditional: tuple[Entry, ...]  # those that depend on the word's neighbours
    guarded: tuple[Entry, ...]  # those of them that are this word alone
    second_words: frozenset[str]  # of the others


class Lookup:
    """A lexicon, ready for sentences. `is_known` says which stems of affixed words are words.

    `derives_words` is for a lexicon without a model: an affixed word that has no entry then gets
    those of its stem.
    """

    def __init__(
        self, lexicon: Lexicon, is_known: Callable[[str], bool], derives_words: bool = False
    ) -> None:
        self.lexicon, self._is_known = lexicon, is_known
        self._derived = lru_cache(1 << 12)(self._derived_senses) if derives_words else None
        self._senses = {
            word: _senses_of(lexicon.in_force(word)) for word in lexicon.by_word if word != ANY_WORD
        }
        self._cues, self._cue_phrases = cues.cue_words(lexicon), cues.phrases_without_cue(lexicon)
        self._prefixes = tuple({affix.prefix for affix in lexicon.affixes if affix.prefix})
        self._suffixes = tuple({affix.suffix for affix in lexicon.affixes if affix.suffix})
        self.affixes = lru_cache(1 << 15)(self._affixes)
        self.affixed = cache(_affixed)
        self._guards = cache(self._guards_for)
        self.is_adverbial_cue = lru_cache(1 << 12)(self._is_adverbial_cue)

    def entries(self, word: str) -> tuple[Entry, ...]:
        """The entries in force that begin with a folded word, those to prefer first."""
        senses = self._senses.get(word) or (self._derived and self._derived(word))
        return senses.conditional + senses.plain if senses else ()

    def matches(self, tokens: Sequence[str], places: Sequence[int]) -> list[Match]:
        """The entries that start at each word, those to prefer first.

        `tokens` are folded, and `places` has the indices of those that are words.
        """
        found: list[Match] = []
        surroundings = None
        following = [*tokens[1:], ""]
        for number, start in enumerate(places):
            senses = self._senses.get(tokens[start])
            if senses is None and self._derived:
                senses = self._derived(tokens[start])
            if senses is None:
                continue
            fitting = senses.guarded
            if following[start] in senses.second_words:
                fitting = tuple(
                    e for e in senses.conditional if _stands_at(e, tokens, places, number)
                )
            entries = senses.plain
            if fitting:
                surroundings = surroundings or Surroundings(self._matcher, self._edge, tokens)
                entries = self._in_surroundings(fitting, entries, surroundings, start)
            found += zip(repeat(number), entries)
        return found

    def _in_surroundings(
        self,
        conditional: tuple[Entry, ...],
        plain: tuple[Entry, ...],
        surroundings: Surroundings,
        start: int,
    ) -> tuple[Entry, ...]:
        """Those of a word's entries that count where it stands."""
        fitting: list[Entry] = []
        for (words, conditions), alike in groupby(conditional, _WORDS_AND_CONDITIONS):
            if surroundings.satisfy(self._guards(conditions), start, start + len(words)):
                fitting += alike
        if not fitting:
            return plain
        return tuple([entry for entry in fitting if entry.sole]) or (*fitting, *plain)

    def _guards_for(self, conditions: tuple[Condition, ...]) -> list[Guard]:
        """The conditions, ready to be tested. Those on a neighbour are quickest, and come first."""
        guards = [guard_for(condition, self._matcher) for condition in conditions]
        return sorted(guards, key=lambda guard: guard.position not in ("before", "after"))

    @kept_property
    def _matcher(self) -> Matcher:
        return matcher_of(self.lexicon)

    @kept_property
    def _edge(self) -> Names:
        return edge_names(self._matcher)

    def _derived_senses(self, word: str) -> _Senses | None:
        """The senses of *ongelukkig*, from the affix *on-* and the entries of *gelukkig*."""
        derived = [
            _with_stem(word, affix, entry)
            for affix in self.affixes(word)
            for entry in self.lexicon.in_force(affix.stem(word))
            if takes_affix(entry, affix)
        ]
        return _senses_of(derived) if derived else None

    def may_negate(self, words: Sequence[str]) -> bool:
        """Whether any parse of these folded words could hold a negation."""
        if not self._cues.isdisjoint(words) or any(map(set(words).issuperset, self._cue_phrases)):
            return True
        return any(map(self.affixes, words))

    def _is_adverbial_cue(self, word: str) -> bool:
        """Whether a word negates a clause as its modifier, like *niet* and unlike *geen*."""
        if word not in self._cues:
            return False
        categories = (entry.category for entry in self.entries(word) if len(entry.words) == 1)
        return any(c.modifier and c.atom.name == "s" and c.slots[0].composes for c in categories)

    def _affixes(self, word: str) -> tuple[Affix, ...]:
        """The negative affixes that a folded word may have."""
        if word.startswith(self._prefixes) or word.endswith(self._suffixes):
            return cues.affixes_of(word, self.lexicon, self._is_known)
        return ()

    def affix(self, word: str, category: Category) -> Affix | None:
        """The negative affix that a folded word has when it is of this category, if any."""
        if not category.is_atomic:
            return None
        own = (a for a in self.affixes(word) if a.category.atom.name == category.atom.name)
        return next(own, None)


def _senses_of(entries: Sequence[Entry]) -> _Senses:
    latest_first = entries[::-1]
    conditional = tuple(entry for entry in latest_first if entry.is_conditional)
    return _Senses(
        plain=tuple(entry for entry in latest_first if not entry.is_conditional),
        conditional=conditional,
        guarded=tuple(entry for entry in conditional if len(entry.words) == 1),
        second_words=frozenset(entry.words[1] for entry in conditional if len(entry.words) > 1),
    )


def _stands_at(entry: Entry, tokens: Sequence[str], places: Sequence[int], number: int) -> bool:
    """Whether an entry's words stand from this word on, with no punctuation between them."""
    size = len(entry.words)
    if size == 1:
        return True
    start, last = places[number], number + size - 1
    if tuple(tokens[start : start + size]) != entry.words:
        return False
    return last < len(places) and places[last] == start + size - 1


def takes_affix(entry: Entry, affix: Affix) -> bool:
    """Whether an entry can be the stem of an affixed word."""
    return len(entry.words) == 1 and unify(affix.category, entry.category, {}, {})


def _with_stem(word: str, affix: Affix, stem: Entry) -> Entry:
    """The entry of an affixed word. Where the types allow, `$` is the stem's own term."""
    own = stem.term

    def filled(leaf: Var | Const) -> Term:
        is_stem = isinstance(leaf, Const) and leaf.name == LEMMA
        return own if own and is_stem and leaf.type == type_of(own) else leaf

    return _affixed(stem.category, affix)._replace(
        words=(word,),
        term=normalise(map_leaves(affix.term, filled)),
        lemma=stem.lemma or stem.words[0],
        guards=stem.guards,
    )


def _affixed(category: Category, affix: Affix) -> Entry:
    """The entry that an affix gives to a word of this category."""
    negating = None
    if affix.negating:
        first = (affix.prefix or affix.suffix).index(affix.negating)
        negating = (first, first + len(affix.negating))
    lengths = (len(affix.prefix), len(affix.suffix))
    return Entry((), category, affix.term, affix.name, affix=lengths, negating=negating)
