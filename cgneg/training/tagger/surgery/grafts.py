"""Sentences with a negation in a hard place: astray, at the end, or after a relative clause."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon
from cgneg.text.spelling import fold
from cgneg.text.tokens import is_word
from cgneg.training.tagger.examples import Labelled, Sentence
from cgneg.training.tagger.surgery.splicing import alone, dependents, insert, phrase_at
from cgneg.training.treebanks.trees import ROOT

LONGEST, LONGEST_GRAFT = 25, 10  # in tokens: of a sentence, and of a relative clause put into it
STRAY, FINAL = 0.12, 0.5  # how often a sentence gets a negation in such a place


class Agreement(NamedTuple):
    """Nouns that share this take the same relative pronoun."""

    tag: str | None
    determiner: str


def grafted(sentences: Sequence[Sentence], lexicon: Lexicon, random: Random) -> Iterator[Sentence]:
    """Graft negations and relative clauses from some sentences into others."""
    short = [sentence for sentence in sentences if len(sentence) <= LONGEST]
    cues = [word for sentence in short for word in sentence if _is_cue(word, lexicon)]
    finals = [w for w in cues if w.category and w.category.left and w.category.atom.name == "s"]
    relatives = _relative_clauses(sentences)
    for sentence in short:
        if cues and random.random() < STRAY:
            # A stray negation must not talk the tagger into other categories for its neighbours.
            stray = Labelled(random.choice(cues).form.lower())
            yield insert(sentence, random.randint(1, max(len(sentence) - 1, 1)), (stray,), ROOT)
        if finals and random.random() < FINAL:
            sentence = _negated(sentence, random.choice(finals), lexicon)
        for cue in range(1, len(sentence)):
            noun = cue - 1
            donors = relatives.get(_agreement(sentence, noun))
            if donors and _is_cue(sentence[cue], lexicon) and sentence[noun].head != cue:
                yield insert(sentence, cue, random.choice(donors), noun)


def _is_cue(word: Labelled, lexicon: Lexicon) -> bool:
    pinned = lexicon.pins(fold(word.form))
    return pinned and word.role == "mod" and word.category is not None and word.category.modifier


def _heads(word: Labelled, atom: str) -> bool:
    return word.category is not None and word.category.atom.name == atom


def _relative_clauses(sentences: Sequence[Sentence]) -> dict[Agreement, list[Sentence]]:
    """The short relative clauses, by the kind of noun that they follow."""
    found = defaultdict(list)
    for sentence in sentences:
        for i, word in enumerate(sentence):
            if word.head is None or word.role != "mod" or not _heads(word, "rel"):
                continue
            clause = phrase_at(sentence, i)
            if len(clause) <= LONGEST_GRAFT and _heads(sentence[word.head], "n"):
                found[_agreement(sentence, word.head)].append(clause)
    return found


def _agreement(sentence: Sentence, noun: int) -> Agreement:
    determiners = (fold(sentence[i].form) for i in dependents(sentence, noun, "det"))
    return Agreement(sentence[noun].tag, next(determiners, ""))


def _negated(sentence: Sentence, cue: Labelled, lexicon: Lexicon) -> Sentence:
    """End a simple verb-second clause in a negation, if it ends in a noun phrase."""
    last = max((i for i, word in enumerate(sentence) if is_word(word.form)), default=0)
    verb = sentence[last].head
    if verb is None or verb == ROOT or sentence[last].role not in ("su", "obj"):
        return sentence
    category = sentence[verb].category
    if not category or not any(map(category.atom.has, lexicon.members("bracketed"))):
        return sentence
    if any(slot.category.atom.name != "np" for slot in category.slots):
        return sentence
    return insert(sentence, last + 1, alone(cue, "mod"), verb)
