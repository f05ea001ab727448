"""A quick test of whether a sentence could deny anything without a negation word."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING

from cgneg.lexicon.entries import ANY_WORD, PAUSE, Lexicon, Pattern, Place
from cgneg.lexicon.patterns import PatternIndex, matcher_of
from cgneg.semantics.contexts.surface import names_absence
from cgneg.semantics.signatures import DENIED, signed_patterns
from cgneg.text.tokens import is_word

if TYPE_CHECKING:
    from cgneg.parsing.tagger.model import Model

_INFLECTED_TAGS = ("VERB", "VERB.past", "VERB.part", "VERB.ger", "NOUN.pl", "ADJ")
_DENYING_CLASSES = ("denied.no-answer", "denied.absent-noun")
_ABSENCE = "<absent-ending>"  # a name for words such as koortsvrij
_SHORTEST_VERB = 4
_STEM = 4  # the first letters, which the regular forms of a word share


class DenyingWords:
    """Tells without a parse whether a sentence may have a word that denies, such as *ontkent*.

    Tags and lemmas are not known yet, so it may say yes to a sentence that has none.
    """

    def __init__(self, lexicon: Lexicon, model: "Model | None" = None) -> None:
        self._lexicon, self._model, self._matcher = lexicon, model, matcher_of(lexicon)
        signed, _ = signed_patterns(lexicon)
        patterns = [own.pattern for own in signed if own.signature.if_asserted == DENIED]
        for name in _DENYING_CLASSES:
            patterns += lexicon.classes.get(name, ())
        self._index = PatternIndex(dict.fromkeys(map(_without_tags, patterns)))
        keys = {name for pattern in self._index.patterns for name in _rarest_word(pattern)}
        self._particle_verbs = _particle_verbs(keys, lexicon)
        self._keys = frozenset(keys).union(self._particle_verbs, [_ABSENCE])
        places = (place for pattern in self._index.patterns for run in pattern for place in run)
        named = {name for place in places for name in place.choices}
        in_sets = (lexicon.members(name.strip("<>")) for name in named if name.startswith("<"))
        self._stems = {word[:_STEM] for word in named.union(self._particle_verbs, *in_sets)}
        self._names = lru_cache(1 << 13)(self._possible_names)
        self._is_key = lru_cache(1 << 16)(self._may_be_key)

    def may_deny(self, words: Sequence[str]) -> bool:
        """Whether any parse of these folded tokens could have a denying word."""
        if not any(map(self._is_key, words)):
            return False
        names = list(map(self._names, words))
        for index, own in enumerate(names):
            for verb in self._particle_verbs.keys() & own:
                near = words[max(index - 2, 0) :]  # wees … af, and af te wijzen
                whole = [
                    particle + verb for particle in self._particle_verbs[verb] if particle in near
                ]
                names[index] |= self._matcher.with_sets(whole)
        return any(_ABSENCE in own for own in names) or bool(self._index.find(names))

    def _may_be_key(self, word: str) -> bool:
        """Whether a word may be the rarest word of some pattern. Most sentences have none."""
        return not self._keys.isdisjoint(self._names(word))

    def _possible_names(self, word: str) -> frozenset[str]:
        """What a pattern may call a word, under any tag."""
        lemmas = {word}
        if self._model and is_word(word):
            lemmas.update([self._model.guess_lemma(word, tag) for tag in _INFLECTED_TAGS])
            # The model's own lemmas are slow to find, so only for a word that is like a listed one.
            if any(lemma[:_STEM] in self._stems for lemma in lemmas):
                lemmas.update([self._model.lemma_of(word, tag) for tag in _INFLECTED_TAGS])
        if names_absence(word, self._lexicon):
            lemmas.add(_ABSENCE)
        return self._matcher.with_sets(lemmas) | {ANY_WORD if is_word(word) else PAUSE}


def _without_tags(pattern: Pattern) -> Pattern:
    """A pattern that matches wherever this one could, when no word has a tag."""

    def widened(place: Place) -> Place:
        if place.absent:  # any of a word's possible lemmas may be the wrong one
            return place._replace(choices=frozenset())
        has_tag = any(choice[:2].isupper() for choice in place.choices)
        return place._replace(choices=place.choices | {ANY_WORD}) if has_tag else place

    return tuple(tuple(map(widened, run)) for run in pattern)


def _rarest_word(pattern: Pattern) -> frozenset[str]:
    """The choices for the word of a pattern that is likely to be rarest, as it is longest."""
    places = [place.choices for run in pattern for place in run if not place.absent]
    named = [choices for choices in places if choices.isdisjoint({ANY_WORD, PAUSE})]
    return max(named, key=lambda choices: min(map(len, choices)), default=frozenset({ANY_WORD}))


def _particle_verbs(names: Iterable[str], lexicon: Lexicon) -> dict[str, list[str]]:
    """The particles that make a verb one of these names: for *wijzen*, the *af* of *afwijzen*."""
    lemmas = {word for name in names for word in lexicon.members(name.strip("<>")) | {name}}
    particles: dict[str, list[str]] = {}
    for particle, lemma in product(lexicon.members("denied.verb-particle"), lemmas):
        if lemma.startswith(particle) and len(lemma) - len(particle) >= _SHORTEST_VERB:
            particles.setdefault(lemma.removeprefix(particle), []).append(particle)
    return particles
