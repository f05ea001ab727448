"""The words that a sentence denies, and a quick test of whether it could deny any."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from cgneg.lexicon.entries import ANY_WORD, Lexicon, Pattern, Place
from cgneg.lexicon.patterns import PatternIndex, matcher_of
from cgneg.semantics.contexts.surface import names_absence
from cgneg.semantics.contexts.word_contexts import Context
from cgneg.semantics.signatures import DENIED, signed_patterns
from cgneg.text.tokens import Token

Lemmatiser = Callable[[str, str], str]  # from a folded word and a tag

_INFLECTED_TAGS = ("VERB", "VERB.past", "VERB.part", "VERB.ger", "NOUN.pl", "ADJ")
_ABSENCE = "<absent-ending>"  # a name for words such as koortsvrij
_SHORTEST_PARTICLE, _SHORTEST_VERB = 2, 4


def denied_words(contexts: Iterable[Context]) -> tuple[Token, ...]:
    """The content words whose thing or event the sentence says is absent, or does not happen."""
    return tuple(context.token for context in contexts if context.factuality == DENIED)


class DenyingWords:
    """Tells without a parse whether a sentence may have a word that denies, such as *ontkent*.

    Tags and lemmas are not known yet, so it may say yes to a sentence that has none.
    """

    def __init__(self, lexicon: Lexicon, lemma_of: Lemmatiser | None = None) -> None:
        self._lexicon, self._lemma_of, self._matcher = lexicon, lemma_of, matcher_of(lexicon)
        signed, _ = signed_patterns(lexicon)
        patterns = [own.pattern for own in signed if own.signature.if_asserted == DENIED]
        patterns += lexicon.classes.get("no-answer", ())
        self._index = PatternIndex(dict.fromkeys(map(_without_tags, patterns)))
        self._particle_verbs = _particle_verbs(self._index.names, lexicon)
        self._names = lru_cache(1 << 15)(self._possible_names)

    def may_deny(self, words: Sequence[str]) -> bool:
        """Whether any parse of these folded tokens could have a denying word."""
        names = [self._names(word) for word in words]
        present = frozenset().union(*names)
        if _ABSENCE in present:
            return True
        for verb in self._particle_verbs.keys() & present:
            whole = {lemma for particle, lemma in self._particle_verbs[verb] if particle in words}
            if also := self._matcher.with_sets(whole):
                names = [own | also if verb in own else own for own in names]
        return bool(self._index.find(names))

    def _possible_names(self, word: str) -> frozenset[str]:
        """What a pattern may call a word, under any tag."""
        lemmas = [self._lemma_of(word, tag) for tag in _INFLECTED_TAGS] if self._lemma_of else []
        names = self._matcher.names(word) | self._matcher.with_sets(lemmas)
        return names | {_ABSENCE} if names_absence(word, self._lexicon) else names


def _without_tags(pattern: Pattern) -> Pattern:
    """A pattern that matches wherever this one could, when no word has a tag."""

    def widened(place: Place) -> Place:
        if place.absent:  # any of a word's possible lemmas may be the wrong one
            return place._replace(choices=frozenset())
        has_tag = any(choice[:2].isupper() for choice in place.choices)
        return place._replace(choices=place.choices | {ANY_WORD}) if has_tag else place

    return tuple(tuple(map(widened, run)) for run in pattern)


def _particle_verbs(names: Iterable[str], lexicon: Lexicon) -> dict[str, list[tuple[str, str]]]:
    """Each way to read a lemma as a particle and a verb: for *wijzen*, *af* and *afwijzen*."""
    lemmas = {word for name in names for word in lexicon.members(name.strip("<>")) | {name}}
    found: dict[str, list[tuple[str, str]]] = {}
    for lemma in sorted(lemmas):
        for cut in range(_SHORTEST_PARTICLE, len(lemma) - _SHORTEST_VERB + 1):
            found.setdefault(lemma[cut:], []).append((lemma[:cut], lemma))
    return found
