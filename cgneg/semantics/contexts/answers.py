"""Labels and questions that are answered with a no: *Bloedtransfusie: nee*, *Smokes? Never*."""

from typing import NamedTuple

from cgneg.logic.token_sets import NO_TOKENS, TokenSet, first_token, last_token, token_set
from cgneg.semantics.contexts.noun_groups import group_around, words_of
from cgneg.semantics.contexts.participants import has_outcome, list_before
from cgneg.semantics.contexts.surface import AFTER_LABEL, NOUNS, Surface

_BEFORE_ANSWER = AFTER_LABEL | {"?", "(", "[", "|", "→"}


class Answer(NamedTuple):
    word: TokenSet
    denied: TokenSet


def negative_answers(surface: Surface) -> list[Answer]:
    """Each answer that says no, with the words of the label or question before it."""
    answers = []
    for word in surface.answers:
        if _ends_question(surface, word):
            continue
        last = first_token(word) - 1
        while surface.texts[last] in _BEFORE_ANSWER:
            last -= 1
        marks = [surface.texts[i] for i in range(last + 1, first_token(word))]
        if last < 0 or (surface.is_pause(last) and surface.texts[last] != ")"):
            continue
        denied = _asked(surface, last) if "?" in marks else _label(surface, word, last, bool(marks))
        if denied:
            answers.append(Answer(word, denied))
    return answers


def _ends_question(surface: Surface, word: TokenSet) -> bool:
    """Whether the seeming answer is asked for, or is one choice on a form: *ja/nee*."""
    return surface.texts[last_token(word) + 1] in ("?", "/")


def _label(surface: Surface, answer: TokenSet, last: int, has_mark: bool) -> TokenSet:
    """The nouns of the label that ends at `last`. Without a mark after it, it has no verb."""
    if surface.texts[last] == ")":
        last = next((i for i in range(last, 0, -1) if surface.texts[i] == "("), 1) - 1
    if not surface.is_content(last):
        return NO_TOKENS
    groups = list_before(surface, last)
    if not groups:
        return NO_TOKENS
    start = groups[0].start
    stands_alone = surface.is_pause(start - 1) or start - 1 in surface.listed["turn"]
    if not has_mark:
        first_verb = start if first_token(answer) in surface.cue_indices else start + 1  # kom niet
        has_verb = any(surface.is_finite(i) for i in range(first_verb, last + 1))
        is_clause = has_verb or surface.classes[first_token(answer)] == "VERB"
        is_bare = stands_alone and start == groups[0].first
        if is_clause or not is_bare or surface.classes[last] not in NOUNS | {"VERB"}:
            return NO_TOKENS
    elif not stands_alone and not surface.texts[start][0].isupper():
        return _asked(surface, last)  # Patient smokes: no
    if first_token(answer) in surface.listed["outcome"]:
        groups = [group for group in groups if not has_outcome(surface, group)]
    return words_of(groups)


def _asked(surface: Surface, last: int) -> TokenSet:
    """The words that a question ending at `last` asks about: not the definite nouns."""
    first = last
    while first > 0 and surface.same_stretch(first - 1, last) and surface.texts[first - 1] != ",":
        first -= 1
    words = [i for i in range(first, last + 1) if surface.is_content(i)]
    if any(i in surface.listed["speech"] for i in words):
        return NO_TOKENS
    return token_set(i for i in words if _is_at_issue(surface, i))


def _is_at_issue(surface: Surface, index: int) -> bool:
    if surface.classes[index] not in NOUNS:
        return surface.classes[index] != "ADV"
    group = group_around(surface, index)
    return (
        not (group and (group.is_definite or group.is_name))
        and index not in surface.listed["person"]
    )
