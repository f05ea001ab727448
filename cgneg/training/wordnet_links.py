"""What the link table takes from WordNet: the words that share a sense, and the opposites."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from cgneg.text.spelling import fold
from cgneg.translation.direction import DUTCH, ENGLISH

COMMON_SENSE, USUAL_SENSE = 2, 4  # the last of a word's ranked senses that count as such
LONGEST_PHRASE = 2  # words
# A father is not what remains when a mother is denied.
_WITHOUT_OPPOSITES = frozenset({"noun.person", "noun.animal", "noun.body", "noun.plant"})
_THINGS = frozenset(
    f"noun.{field}" for field in ("location", "event", "object", "artifact", "group", "substance")
)  # whose antonyms count only loosely: downtown, uptown

Synset = dict[str, Any]
Words = dict[str, set[str]]


def is_plain(phrase: str) -> bool:
    """Whether it is a word, or a short phrase such as *turn off*."""
    parts = phrase.replace("-", "").split()
    return 0 < len(parts) <= LONGEST_PHRASE and all(map(str.isalpha, parts))


def _english(synset: Synset, last_rank: int) -> set[str]:
    """The English words that have this synset as one of their first senses."""
    ranked = synset[ENGLISH].items()
    return {
        word for word, rank in ranked if rank <= last_rank and word.islower() and is_plain(word)
    }


def sharing_a_sense(synsets: Iterable[Synset]) -> tuple[Words, Words]:
    """The English words that share a sense with each Dutch word, and with each English one."""
    of_dutch: Words = defaultdict(set)
    of_english: Words = defaultdict(set)
    for synset in synsets:
        for word in filter(is_plain, synset.get(DUTCH, ())):
            of_dutch[fold(word)] |= _english(synset, USUAL_SENSE)
        synonyms = _english(synset, COMMON_SENSE)
        for word in synonyms:
            of_english[word] |= synonyms - {word}
    return of_dutch, of_english


def opposites_in(synsets: Mapping[str, Synset]) -> tuple[Words, Words]:
    """WordNet's antonyms; and more loosely, the words that are like a word's antonyms."""
    direct: Words = defaultdict(set)
    loose: Words = defaultdict(set)
    for synset in synsets.values():
        if synset["class"] in _WITHOUT_OPPOSITES:
            continue
        for word, antonym, name in synset.get("antonyms", ()):
            if name not in synsets:
                continue
            other = synsets[name]
            is_usual = word in _english(synset, USUAL_SENSE) and synset["class"] not in _THINGS
            if is_usual and antonym in _english(other, USUAL_SENSE):
                direct[word].add(antonym)
            own, theirs = _with_similar(synset, synsets), _with_similar(other, synsets)
            for one in filter(is_plain, {word, *_english(synset, USUAL_SENSE)}):
                loose[one] |= {antonym, *theirs}
            for one in own:
                loose[one] |= {antonym, *_english(other, COMMON_SENSE)}
    return direct, loose


def _with_similar(synset: Synset, synsets: Mapping[str, Synset]) -> set[str]:
    """The words of a synset, and for an adjective those that are like it: *huge* for *large*."""
    similar = (synsets[name] for name in synset.get("similar", ()) if name in synsets)
    return _english(synset, USUAL_SENSE).union(*(_english(own, COMMON_SENSE) for own in similar))
