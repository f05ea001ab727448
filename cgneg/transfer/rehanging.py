"""Giving words the heads that they have in English, before the sentence is laid out."""

from bisect import insort
from typing import TYPE_CHECKING

from cgneg.parsing.dependencies import ROOT
from cgneg.semantics.negations import Negation
from cgneg.transfer.cue_hosts import (
    is_afterthought,
    opens_conjunct,
    stands_for_clause,
    verb_for_cue,
)
from cgneg.transfer.operator_order import subject_under

if TYPE_CHECKING:
    from cgneg.transfer.source_sentence import Source

# The roles of the words of a cue that has moved to its verb: in niet meer, niet is the NEGATION
# and meer is BESIDE it.
NEGATION, BESIDE = "neg", "beside"
LEADING = "leading"  # the role of a negation that goes before its phrase: not everyone
_CLOSING_MARKS = {"(": ")", "[": "]", '"': '"', "'": "'"}
OPENING_MARKS = frozenset(_CLOSING_MARKS)


def _hang(source: "Source", i: int, head: int, role: str) -> None:
    """Give a word another head."""
    if head != (old := source.heads[i]):
        source.below[old].remove(i)
        if not source.below[old]:
            del source.below[old]
        insort(source.below.setdefault(head, []), i)
    source.heads[i], source.roles[i] = head, role


def hang_under_verb(source: "Source", word: int, negation: Negation) -> None:
    """Make an adverb such as *niet* a dependent of the verb that English will negate."""
    if stands_for_clause(source, word):
        _hang(source, word, word - 1, "pobj")
        return
    if is_afterthought(source, word, negation):
        source.roles[source.heads[word]] = "remnant"
        return
    if opens_conjunct(source, word):
        if source.is_verb(source.heads[word]):  # the parser gave it to the first half
            _hang(source, word, source.heads[word - 1], "mod")
        return
    verb = verb_for_cue(source, word, negation)
    if verb is None:
        return
    is_plain = len(negation.cue) == 1 and source.words[word] in source.sets["polar"]
    if is_plain and (subject := subject_under(source, word, verb)) is not None:
        _hang(source, word, subject, LEADING)
        return
    leaves = source.tree.leaves
    for token in negation.cue:
        if leaves[token.number] is leaves[word]:  # and not the geen of nooit geen
            _hang(source, token.number, verb, NEGATION if token.number == word else BESIDE)


def lift_stranded(source: "Source") -> None:
    """Give the verb what its adjective has of *nergens … voor*, as in *nergens bang voor*."""
    for i, head in enumerate(source.heads):
        if source.tags[i] != "ADP" or i in source.below or head == ROOT:
            continue
        if source.roles[head] == "pred" and source.roles[i] == "mod" and head < i:
            locatives = source.sets["locative"]
            pronouns = [j for j in source.under(head, "mod") if source.words[j] in locatives]
            for j in (i, *pronouns):
                _hang(source, j, source.heads[head], "mod")


def lift_also(source: "Source") -> None:
    """Give the verb the *ook* that opens its subject: *ook Jan komt*, Jan also comes."""
    subject = source.heads[0]
    if subject != ROOT and source.roles[subject] == "su" and not source.negations:
        _hang(source, 0, source.heads[subject], BESIDE)


def attach_brackets(source: "Source") -> None:
    """Hang brackets and quotes under what they enclose, so that they move with it."""
    opened: list[int] = []
    for i, word in enumerate(source.words):
        if opened and word == _CLOSING_MARKS[source.words[opened[-1]]]:
            _attach_pair(source, opened.pop(), i)
        elif word in _CLOSING_MARKS:
            opened.append(i)


def _attach_pair(source: "Source", opening: int, closing: int) -> None:
    """Attach two marks to the words between them, unless a word outside depends on those."""
    words = [i for i, leaf in enumerate(source.tree.leaves) if leaf]
    inside = {i for i in words if opening < i < closing}
    tops = [i for i in sorted(inside) if source.heads[i] not in inside]
    if tops and not any(source.heads[i] in inside for i in words if i not in inside):
        source.heads[opening], source.heads[closing] = tops[0], tops[-1]
