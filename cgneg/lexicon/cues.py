"""What a cue is: a word, a phrase or an affix whose term negates.

No list names the cues of a language. They follow from the terms of its entries and from its
`%affix` lines, so a negation word that a user adds is a cue everywhere.
"""

from collections.abc import Callable
from functools import lru_cache

from cgneg.lexicon.entries import ANY_WORD, Affix, Entry, Lexicon
from cgneg.logic import operators

SHORTEST_STEM = 3


def negates(entry: Entry) -> bool:
    """Whether an entry's term has a negation in it."""
    return entry.term is not None and not operators.NEGATIONS.isdisjoint(entry.constants)


@lru_cache(16)
def cue_phrases(lexicon: Lexicon) -> frozenset[tuple[str, ...]]:
    """The folded words of each entry that negates: `("niet",)`, `("nog", "niet")`."""
    first_words = {entry.words[0] for entry in lexicon.entries if negates(entry)} - {ANY_WORD}
    entries = (entry for word in first_words for entry in lexicon.in_force(word))
    return frozenset(entry.words for entry in entries if negates(entry))


@lru_cache(16)
def cue_words(lexicon: Lexicon) -> frozenset[str]:
    """The folded words that can negate on their own: *niet*, *geen*, *zonder*. This is `<cue>`."""
    return frozenset(words[0] for words in cue_phrases(lexicon) if len(words) == 1)


@lru_cache(16)
def phrases_without_cue(lexicon: Lexicon) -> frozenset[frozenset[str]]:
    """The words of each phrase that negates without a cue word, such as *far from*.

    *By no means* is not among them, since it has *no*.
    """
    alone = cue_words(lexicon)
    return frozenset(frozenset(words) for words in cue_phrases(lexicon) if alone.isdisjoint(words))


def affixes_of(word: str, lexicon: Lexicon, is_known: Callable[[str], bool]) -> tuple[Affix, ...]:
    """The negative affixes that a folded word may have. `is_known` says which stems are words."""
    if word in lexicon.members("unaffixed"):
        return ()
    return tuple(affix for affix in lexicon.affixes if _has_affix(word, affix, lexicon, is_known))


def _has_affix(word: str, affix: Affix, lexicon: Lexicon, is_known: Callable[[str], bool]) -> bool:
    if not (word.startswith(affix.prefix) and word.endswith(affix.suffix)):
        return False
    stem = affix.stem(word)
    if len(stem) < SHORTEST_STEM:
        return False
    if affix.prefix in lexicon.members("unproductive"):
        # A known stem proves nothing here: intense is not "not tense".
        if word.startswith(tuple(lexicon.members("affixed"))):
            return True
    elif is_known(stem):
        return True
    if affix.prefix and word.startswith(tuple(lexicon.members("false-prefix"))):
        return False
    return affix.any_stem or stem.endswith(tuple(lexicon.members("stem-ending")))


def affix_span(entry: Entry, start: int, end: int) -> tuple[int, int]:
    """The characters that negate, in an affixed word that runs from `start` to `end`.

    That is the whole affix, or the part that `{negating less}` names: the *less* of *carelessly*.
    """
    assert entry.affix, "only an entry that an affix made has such a span"
    prefix, suffix = entry.affix
    affix_start = start if prefix else end - suffix
    first, last = entry.negating or (0, prefix or suffix)
    return affix_start + first, affix_start + last
