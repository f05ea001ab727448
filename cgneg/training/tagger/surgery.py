"""New training sentences, cut from old ones, for the shapes that a treebank hardly has."""

from collections.abc import Iterator, Sequence
from random import Random

from cgneg.lexicon.entries import Lexicon
from cgneg.text.spelling import fold
from cgneg.text.tokens import is_word
from cgneg.training.tagger.examples import Labelled, Sentence

LONGEST = 25  # words, of a sentence that is operated on
LONGEST_GRAFT = 10


def operate(sentences: Sequence[Sentence], lexicon: Lexicon, random: Random) -> Iterator[Sentence]:
    short = [s for s in sentences if len(s) <= LONGEST]
    cues = [w for s in short for w in s if _is_cue(w, lexicon)]
    finals = [w for w in cues if w.category and w.category.left and w.category.atom.name == "s"]
    clauses: dict[tuple[str | None, str], list[Sentence]] = {}
    for sentence in sentences:
        for noun, clause in _relative_clauses(sentence):
            clauses.setdefault(_agreement(sentence, noun), []).append(clause)

    for sentence in short:
        if random.random() < 0.08:
            yield _as_typed(sentence)
        if cues and random.random() < 0.12:
            # A stray negation must not talk the tagger into other categories for its neighbours.
            stray = Labelled(random.choice(cues).form.lower())
            yield insert(sentence, random.randint(1, max(len(sentence) - 1, 1)), (stray,), None)
        if finals and random.random() < 0.5:
            sentence = _negated(sentence, random.choice(finals), lexicon)
        for i in range(1, len(sentence)):
            donors = clauses.get(_agreement(sentence, i - 1))
            if donors and _is_cue(sentence[i], lexicon) and sentence[i - 1].head != i:
                yield insert(sentence, i, random.choice(donors), i - 1)


def _is_cue(word: Labelled, lexicon: Lexicon) -> bool:
    pinned = lexicon.pins(fold(word.form))
    return pinned and word.role == "mod" and word.category is not None and word.category.modifier


def _is_noun(word: Labelled) -> bool:
    return word.category is not None and word.category.atom.name == "n"


def below(sentence: Sentence, top: int) -> list[int]:
    found = [top]
    for i in found:
        found += [j for j, word in enumerate(sentence) if word.head == i]
    return sorted(found)


def _relative_clauses(sentence: Sentence) -> Iterator[tuple[int, Sentence]]:
    for i, word in enumerate(sentence):
        if word.category and word.category.atom.name == "rel" and word.role == "mod":
            span = below(sentence, i)
            start, end = span[0], span[-1] + 1
            if (
                word.head is not None
                and end - start <= LONGEST_GRAFT
                and _is_noun(sentence[word.head])
            ):
                yield word.head, piece(sentence, start, end, i)


def piece(sentence: Sentence, start: int, end: int, top: int) -> Sentence:
    """A phrase on its own, with the word at `top` as its root."""
    return tuple(
        w if w.head is None else w._replace(head=-1 if i == top else w.head - start)
        for i, w in enumerate(sentence[start:end], start)
    )


def _agreement(sentence: Sentence, noun: int) -> tuple[str | None, str]:
    """Nouns that share this take the same relative pronoun."""
    determiners = (fold(w.form) for w in sentence if w.head == noun and w.role == "det")
    return sentence[noun].tag, next(determiners, "")


def insert(sentence: Sentence, at: int, phrase: Sentence, head: int | None) -> Sentence:
    """Put in a phrase, whose own root hangs under the word that then is at `head`."""

    def shifted(word: Labelled) -> Labelled:
        moves = word.head is not None and word.head >= at
        return word._replace(head=(word.head or 0) + len(phrase)) if moves else word

    placed = (
        w if w.head is None else w._replace(head=head if w.head < 0 else w.head + at)
        for w in phrase
    )
    return (*map(shifted, sentence[:at]), *placed, *map(shifted, sentence[at:]))


def _negated(sentence: Sentence, cue: Labelled, lexicon: Lexicon) -> Sentence:
    """End a simple verb-second clause in a negation, if it ends in a noun phrase."""
    last = max((i for i, word in enumerate(sentence) if is_word(word.form)), default=0)
    verb = sentence[last].head
    category = None if verb is None or verb < 0 else sentence[verb].category
    if not category or sentence[last].role not in ("su", "obj"):
        return sentence
    second = any(map(category.atom.has, lexicon.members("bracketed")))
    if not second or any(slot.category.atom.name != "np" for slot in category.slots):
        return sentence
    return insert(sentence, last + 1, (cue._replace(head=-1),), verb)


def _as_typed(sentence: Sentence) -> Sentence:
    """No capitals and no final stop."""
    end = len(sentence) - (len(sentence) > 1 and not is_word(sentence[-1].form))
    return tuple(word._replace(form=word.form.lower()) for word in sentence[:end])
