"""Which words each negation word is about, and how far it is trusted to reach.

The term says what stands under a negation. In a note or a list the parser may hang a whole remark
under it by mistake, so the reach ends where the punctuation shows that a new remark begins.
"""

from cgneg.logic.token_sets import NO_TOKENS, TokenSet, members, single, token_range, token_set
from cgneg.semantics.contexts.noun_groups import (
    NounGroup,
    end_of_modifiers,
    group_around,
    group_at,
    list_from,
    words_of,
)
from cgneg.semantics.contexts.surface import NOUNS, Surface
from cgneg.values import Frozen

_PREDICATES = frozenset({"VERB", "ADJ"})


class CueReach(Frozen, frozen=True):
    targets: TokenSet  # the words that it picks out: *koorts* in *geen koorts*
    reach: TokenSet  # the words for which its place in the term counts
    is_determiner: bool = False  # it takes nouns, like *geen* and *zonder*
    is_of_note: bool = False  # it stands in a remark without a verb: *lever niet vergroot*


def cue_reaches(surface: Surface) -> dict[int, CueReach]:
    """The reach of each negation word, by its token."""
    return {cue: _reach_of(surface, cue) for cue in members(surface.cues)}


def _reach_of(surface: Surface, cue: int) -> CueReach:
    is_whole_answer = (
        cue in surface.listed["no-answer"] and cue + 1 not in surface.listed["no-answer"]
    )
    if is_whole_answer and surface.texts[cue - 1] == ":":  # smoking: no  fever: yes
        return CueReach(NO_TOKENS, NO_TOKENS)
    if cue + 1 in surface.listed["measure"]:  # niet minder dan honderd mensen kwamen
        return CueReach(single(cue + 1), single(cue + 1))
    if nouns := _nouns_after(surface, cue):
        return CueReach(words_of(nouns), _reach_of_determiner(surface, cue, nouns), True)
    if contrasted := _contrasted(surface, cue):
        return CueReach(contrasted, contrasted)
    if predicate := _predicate_of_note(surface, cue):
        return CueReach(predicate, predicate, is_of_note=True)
    return CueReach(NO_TOKENS, surface.stretch(cue) & _reach_in_clause(surface, cue))


def _nouns_after(surface: Surface, cue: int) -> list[NounGroup]:
    """The list that follows *geen*, *zonder* or *noch*."""
    is_determiner = surface.roles[cue] == "det" or cue in surface.listed["negative-determiner"]
    if not (is_determiner or surface.dependents(cue, "pobj")):
        return []
    groups = list_from(surface, group_at(surface, cue + 1))
    joins_nouns = surface.classes[cue] == "CCONJ" and surface.classes[cue - 1] in NOUNS
    if groups and joins_nouns and (before := group_around(surface, cue - 1)):
        return [before, *groups]
    return groups


def _reach_of_determiner(surface: Surface, cue: int, nouns: list[NounGroup]) -> TokenSet:
    """*Geen* denies its verb too, but not in *geen thee maar koffie* or *left with no money*."""
    if cue - 1 in surface.listed["circumstance"] or _has_counterpart(
        surface, nouns[-1].end, "NOUN"
    ):
        return words_of(nouns)
    return surface.stretch(cue) & surface.between_commas(cue, nouns[-1].end)


def _contrasted(surface: Surface, cue: int) -> TokenSet:
    """The words of *Y* in *X, niet Y* and in *niet Y maar X*."""
    start = cue + 1
    while surface.classes[start] == "ADP" and start not in surface.cue_indices:
        start += 1
    groups = list_from(surface, group_at(surface, start))
    if not groups:
        return NO_TOKENS
    end = end_of_modifiers(surface, groups[-1])
    opens_stretch = cue == 0 or not surface.same_stretch(cue - 1, cue)
    is_afterthought = (opens_stretch or cue - 1 in surface.listed["turn"]) and surface.is_pause(end)
    if is_afterthought or _has_counterpart(surface, end, _phrase_class(surface, cue + 1)):
        return words_of(groups)
    return NO_TOKENS


def _has_counterpart(surface: Surface, end: int, phrase_class: str) -> bool:
    """Whether *maar* follows, with a phrase of this class that is no clause of its own."""
    joiner = end + 1 if surface.texts[end] == "," else end
    if not surface.is_listed("contrasting", joiner):
        return False
    start = joiner + 2 if joiner + 1 in surface.listed["turn"] else joiner + 1
    if start >= surface.size or _phrase_class(surface, start) != phrase_class:
        return False
    if not any(map(surface.is_finite, range(start))):  # niet Jan maar Piet komt
        return True
    rest = [i for i in members(surface.stretch(start)) if i >= start]
    return not any(surface.is_finite(i) or i in surface.listed["turn"] for i in rest)


def _phrase_class(surface: Surface, start: int) -> str:
    """The class of the phrase that a word begins; NOUN for any noun phrase."""
    word_class = surface.classes[start]
    is_attribute = word_class == "ADJ" and surface.classes[start + 1] in NOUNS
    return "NOUN" if is_attribute or word_class in NOUNS | {"DET", "PRON"} else word_class


def _predicate_of_note(surface: Surface, cue: int) -> TokenSet:
    """The adjective or participle that ends a remark with no auxiliary: *lever niet vergroot*."""
    last = cue + 1
    while surface.classes[last] == "ADV":
        last += 1
    is_predicate = surface.classes[last] == "ADJ" or surface.tags[last] == "VERB.part"
    goes_on = surface.tags[last] == "VERB.part" and surface.classes[last + 1] == "ADP"
    if not (is_predicate and (goes_on or surface.is_pause(last + 1))):
        return NO_TOKENS
    before = [
        i for i in members(surface.stretch(cue) & surface.between_commas(cue, cue)) if i < cue
    ]
    for index in before:
        is_verb = surface.is_finite(index) and (index != before[0] or surface.is_auxiliary(index))
        if is_verb or surface.classes[index] == "SCONJ":
            return NO_TOKENS
    if (
        surface.classes[cue] == "PRON"
        or last in surface.cue_indices
        or surface.texts[last + 1] == "!"
    ):
        return NO_TOKENS
    return token_range(cue + 1, last + 1)


def _reach_in_clause(surface: Surface, cue: int) -> TokenSet:
    """Past a comma, *niet* reaches only into a clause under its verb, or a list with *of*."""
    reach = surface.between_commas(cue, cue)
    own = members(reach)
    has_predicate = not _PREDICATES.isdisjoint(surface.classes[own[0] : own[-1] + 1])
    if not has_predicate or surface.closes_aside(own[0] - 1):
        return token_range(0, surface.size)
    if len(own) == surface.size:
        return reach
    later = range(own[-1] + 1, surface.size)
    if not surface.listed["disjunction"].isdisjoint(later):
        reach |= token_set(later)
    for index in own:
        for complement in surface.dependents(index, "comp", "vc", "pred"):
            if surface.classes[complement] in ("SCONJ", "ADP", "PART") or complement > own[-1]:
                reach |= surface.subtree(complement)
    return reach
