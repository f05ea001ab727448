"""Parsing one sentence again, with a leaning towards the parse of another.

The parser sees each sentence alone, so it may attach a word one way in the premise and another way
in the hypothesis. The second search makes it cheaper for a word to hang under the same word as in
the other sentence. It never trades a subject for an object: *the dog bites the man* is not *the man
bites the dog*.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from cgneg.lexicon.shapes import OBJECT, RECIPIENT, SUBJECT
from cgneg.logic.terms import constants_in
from cgneg.parsing.dependencies import Dependencies, dependencies
from cgneg.parsing.derivations import Derivation
from cgneg.semantics.interpretation import interpret
from cgneg.text.spelling import fold

if TYPE_CHECKING:
    from cgneg.analysis import Analysis


LEANING = 4.0  # what it costs a word to hang anywhere else than in the other sentence
_CONTENT = ("NOUN", "PROPN", "VERB", "ADJ")
_GUESSED = frozenset({"during", "how", "namely", "mention", "with", "of", "=", "at"})
_ARGUMENTS = frozenset({SUBJECT, OBJECT, RECIPIENT})


class _WantedArc(NamedTuple):
    word: int
    head: int
    role: str


def parsed_alike(
    premise: "Analysis", hypothesis: "Analysis"
) -> Iterator[tuple["Analysis", "Analysis"]]:
    """The pair with either sentence parsed after the example of the other, where that differs."""
    if not _has_all_words_of_other(premise, hypothesis):
        return
    if guided := _guided(hypothesis, premise):
        yield premise, guided
    if guided := _guided(premise, hypothesis):
        yield guided, hypothesis


def _guided(own: "Analysis", guide: "Analysis") -> "Analysis | None":
    derivation = _guided_derivation(own, guide)
    if derivation is None:
        return None
    meaning = interpret(derivation, own.tokens, own.grammar.composer)
    guided = replace(own, derivation=derivation, meaning=meaning)
    return guided if guided.readings and _guesses(guided) <= _guesses(own) else None


def _guesses(analysis: "Analysis") -> Counter[str]:
    """The relations in a term that no word expresses. A forced parse has more of them."""
    words = constants_in(analysis.meaning.term)
    return Counter(word.name for word in words if not word.tokens and word.name in _GUESSED)


def _guided_derivation(own: "Analysis", guide: "Analysis") -> Derivation | None:
    """A derivation that has more of the guide's attachments than the likeliest, if one is near."""
    search, tree = own.grammar.search, own.dependencies
    wanted = list(_attachments_of(guide, own))
    if search is None or not _missing(wanted, tree):
        return None
    (scored,) = search.score([own.grammar.words(own.tokens)])
    arcs, roles = scored.arcs.copy(), scored.roles.copy()
    places = {token: place for place, token in enumerate(scored.words.places)}
    for word, head, role in wanted:
        if word in places and head in places:
            arcs[places[word]] += LEANING
            arcs[places[word], places[head]] -= LEANING
            if role in search.model.roles:
                roles[places[word]] += LEANING
                roles[places[word], search.model.roles.index(role)] -= LEANING
    found = search.best(scored._replace(arcs=arcs, roles=roles)).derivation
    if not found.root:
        return None
    new = dependencies(found, len(own.tokens))
    is_nearer = len(_missing(wanted, new)) < len(_missing(wanted, tree))
    return found if is_nearer and not _trades_arguments(tree, new) else None


def _has_all_words_of_other(one: "Analysis", other: "Analysis") -> bool:
    """Whether either sentence has each noun, verb and adjective of the other."""
    first, second = _content_words(one), _content_words(other)
    return _are_among(first, second) or _are_among(second, first)


def _content_words(analysis: "Analysis") -> list[set[str]]:
    """The form and the lemma of each noun, verb and adjective that is no auxiliary."""
    auxiliaries = analysis.grammar.lexicon.members("support")
    return [
        {fold(analysis.tokens[leaf.head].text), leaf.lemma}
        for leaf in analysis.derivation.leaves
        if leaf.tag.startswith(_CONTENT)
        and leaf.entry.term is None
        and leaf.lemma not in auxiliaries
    ]


def _are_among(words: list[set[str]], others: list[set[str]]) -> bool:
    known = set().union(*others)
    return all(word & known for word in words)


def _attachments_of(guide: "Analysis", own: "Analysis") -> Iterator[_WantedArc]:
    """The guide's attachments between words that each sentence has once, by the own tokens."""
    here, there = _single_words(own), _single_words(guide)
    shared = {there[form]: here[form] for form in here.keys() & there.keys()}
    tree = guide.dependencies
    for index, word in shared.items():
        if tree.heads[index] in shared and tree.roles[index] != "punct":
            yield _WantedArc(word, shared[tree.heads[index]], tree.roles[index])


def _single_words(analysis: "Analysis") -> dict[str, int]:
    forms = [fold(token.text) for token in analysis.tokens]
    counts = Counter(forms)
    return {form: index for index, form in enumerate(forms) if counts[form] == 1}


def _missing(wanted: list[_WantedArc], tree: Dependencies) -> list[_WantedArc]:
    return [x for x in wanted if (tree.heads[x.word], tree.roles[x.word]) != (x.head, x.role)]


def _trades_arguments(old: Dependencies, new: Dependencies) -> bool:
    """Whether a word is one argument in the one tree, and another argument in the other."""
    pairs = zip(old.roles, new.roles, strict=True)
    return any(one != other and {one, other} <= _ARGUMENTS for one, other in pairs)
