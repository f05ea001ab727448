"""Which verb a negative adverb goes with in English.

The parser hangs *niet* under the word that it stands by. English puts *not* at the highest verb
that it negates: in *omdat hij niet kan komen*, that is *kan*. This decides only the word order;
what the negation means is settled in cgneg/semantics/scope.
"""

from collections.abc import Collection
from typing import TYPE_CHECKING

from cgneg.parsing.dependencies import ROOT
from cgneg.semantics.negations import Negation

if TYPE_CHECKING:
    from cgneg.transfer.source_sentence import Source


def verb_for_cue(source: "Source", word: int, negation: Negation) -> int | None:
    """Return the verb that a negative word moves to, or None if it stays where it is."""
    negated = [token.number for token in negation.predicate if source.is_verb(token.number)]
    is_fronted = source.has(word, "main")  # nooit heb ik …, never have I …
    if not negated or is_fronted:
        return None
    verb = _nearest_verb(source, source.leaf(word).head)
    if verb is None:
        return None
    verb = _highest_negated(source, verb, negated)
    if source.is_marker(verb) and _verbs_from(source, verb).isdisjoint(negated):
        return negated[0]  # in vergeet niet te bellen, niet stands by te but negates vergeet
    return verb if verb in negated or source.is_marker(verb) else None


def opens_conjunct(source: "Source", word: int) -> bool:
    """Whether a cue follows the conjunction of a phrase without a verb: *en niet via Jan*."""
    if word == 0 or source.roles[word - 1] != "cc":
        return False
    conjunct = source.heads[word - 1]
    return conjunct > word and not source.is_verb(conjunct)


def is_afterthought(source: "Source", word: int, negation: Negation) -> bool:
    """Whether a cue opens a contrast that follows its clause: *hij komt morgen, niet vandaag*."""
    phrase = source.heads[word]
    if source.word_before(word) != "," or phrase < word:
        return False
    is_clause = source.atoms[phrase] == "advcl" or source.is_marker(phrase)  # …, niet om te eten
    if source.is_verb(phrase) and not is_clause:
        return False
    verb = source.heads[phrase]
    is_adverbial = source.roles[phrase] == "mod" and ROOT < verb < word and source.is_verb(verb)
    return is_adverbial and (is_clause or negation.kind == "constituent")


def _nearest_verb(source: "Source", cue: int) -> int | None:
    """Climb from a cue to its verb. It stays in a subject, a fronted phrase or a contrast."""
    at = cue
    while at != ROOT and not source.is_verb(at):
        if at in source.tree.fronted or source.roles[at] in ("su", "conj", "glue", "remnant"):
            return None
        if at != cue and _has_conjunct(source, at):  # niet Jan maar Piet
            return None
        at = source.heads[at]
    return None if at == ROOT else at


def _has_conjunct(source: "Source", word: int) -> bool:
    return (word, "conj") in zip(source.heads, source.roles, strict=True)


def _highest_negated(source: "Source", verb: int, negated: Collection[int]) -> int:
    """Climb a chain of verbs to the highest that is negated, and on past any *te* above that."""
    governor = verb
    while source.roles[governor] == "vc":
        governor = source.heads[governor]
        if governor in negated:
            verb = governor
    while source.roles[verb] == "vc" and source.is_marker(source.heads[verb]):
        verb = source.heads[verb]
    return verb


def _verbs_from(source: "Source", verb: int) -> set[int]:
    """Return a verb, the verbs that depend on it, and so on down."""
    verbs = {verb}
    for i, head in enumerate(source.heads):
        if head == verb and source.is_verb(i):
            verbs |= _verbs_from(source, i)
    return verbs


def stands_for_clause(source: "Source", cue: int) -> bool:
    """Whether a cue ends its clause and stands for another: *ik hoop van niet*, I hope not."""
    if f"{source.word_before(cue)} {source.words[cue]}" not in source.sets["pro-clauses"]:
        return False
    if source.tags[cue - 1] != "ADP" and cue > 1:  # dat is zo niet
        return False
    is_last = cue + 1 == len(source.words) or source.is_punctuation(cue + 1)
    has_locative = not source.sets["locative"].isdisjoint(source.words[:cue])
    has_object = has_locative or any(i != cue for i in source.under(cue - 1, "pobj"))
    return is_last and not has_object and source.heads[cue - 1] not in (cue, ROOT)
