"""A quick test of whether a sentence could deny anything without a negation word."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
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
        places = (place for pattern in self._index.patterns for run in pattern for place in run)
        named = {name for place in places for name in place.choices}
        in_sets = (lexicon.members(name.strip("<>")) for name in named if name.startswith("<"))
        lemmas = named.union(*in_sets)
        self._particle_verbs = _particle_verbs(lemmas, lexicon)
        self._wanted = frozenset(lemmas.union(self._particle_verbs))
        self._search = model.lemmatiser.search_for(self._wanted) if model else None
        self._absent_endings = tuple(lexicon.members("denied.absent-ending"))
        self._names = lru_cache(1 << 16)(self._possible_names)
        self._with_sets = cache(self._matcher.with_sets)  # so that like words share their names

    def may_deny(self, words: Sequence[str]) -> bool:
        """Whether any parse of these folded tokens could have a denying word."""
        names = list(map(self._names, words))
        present = frozenset().union(*names)
        if _ABSENCE in present:
            return True
        for verb in present & self._particle_verbs.keys():
            for particle in self._particle_verbs[verb].intersection(words):
                whole = self._matcher.with_sets([particle + verb])
                for index, own in enumerate(names):
                    if verb in own and particle in words[max(index - 2, 0) :]:
                        names[index] |= whole  # wees … af, and af te wijzen
        return bool(self._index.find(names))

    def _possible_names(self, word: str) -> frozenset[str]:
        """What the patterns may call a word, under any tag."""
        lemmas = {word}
        # The model's own lemmas are slow to find, so only for a word that may have a wanted one.
        may_be_wanted = self._search and not self._wanted.isdisjoint(self._search(word) - lemmas)
        if self._model and may_be_wanted:
            lemmas.update([self._model.lemma_of(word, tag) for tag in _INFLECTED_TAGS])
        names = {*self._wanted.intersection(lemmas), ANY_WORD if is_word(word) else PAUSE}
        if word.endswith(self._absent_endings) and names_absence(word, self._lexicon):
            names.add(_ABSENCE)
        return self._with_sets(frozenset(names))


def _without_tags(pattern: Pattern) -> Pattern:
    """A pattern that matches wherever this one could, when no word has a tag."""

    def widened(place: Place) -> Place:
        if place.absent:  # any of a word's possible lemmas may be the wrong one
            return place._replace(choices=frozenset())
        has_tag = any(choice[:2].isupper() for choice in place.choices)
        return place._replace(choices=place.choices | {ANY_WORD}) if has_tag else place

    return tuple(tuple(map(widened, run)) for run in pattern)


def _particle_verbs(lemmas: Iterable[str], lexicon: Lexicon) -> dict[str, frozenset[str]]:
    """The particles that make a verb one of these lemmas: for *wijzen*, the *af* of *afwijzen*."""
    particles: dict[str, frozenset[str]] = {}
    for particle, lemma in product(lexicon.members("denied.verb-particle"), lemmas):
        if lemma.startswith(particle) and len(lemma) - len(particle) >= _SHORTEST_VERB:
            verb = lemma.removeprefix(particle)
            particles[verb] = particles.get(verb, frozenset()) | {particle}
    return particles
