"""Nouns with their attributes, and lists of them, found by word class and punctuation.

What is said of the first noun of a list is said of all: *denies fever, chills or night sweats*.
A parser seldom gets such a list right in a note, so it is read off the words themselves.
"""

from cgneg.logic.token_sets import TokenSet, token_range, union
from cgneg.semantics.contexts.surface import CONTENT, NOUNS, Surface
from cgneg.values import Frozen

_QUOTES = frozenset("\"'‘’“”„")
_ARGUMENTS = ("su", "obj", "iobj")


class NounGroup(Frozen, frozen=True):
    """A noun with what stands before it: *any acute chest pain*."""

    start: int  # of its determiners
    first: int  # its first word after them
    end: int  # the index after its last word
    is_definite: bool  # it has an article such as *the*
    is_name: bool

    @property
    def words(self) -> TokenSet:
        return token_range(self.first, self.end)


def words_of(groups: list[NounGroup]) -> TokenSet:
    return union(group.words for group in groups)


def group_at(surface: Surface, start: int) -> NounGroup | None:
    """The noun group that begins at this token, if one does."""
    first = start
    while _is_determiner(surface, first) or surface.texts[first] in _QUOTES:
        first += 1
    if not _is_plain_word(surface, first):
        return None
    end = first + 1
    while _continues(surface, first, end):
        end += 1
    is_definite = not surface.listed["definite"].isdisjoint(range(start, first))
    return NounGroup(start, first, end, is_definite, start == first and _is_name(surface, end - 1))


def group_around(surface: Surface, noun: int) -> NounGroup | None:
    """The noun group that this word is part of."""
    start = noun
    while _may_precede(surface, start - 1, noun):
        start -= 1
    groups = (group_at(surface, index) for index in range(start, noun + 1))
    return next((group for group in groups if group and group.end > noun), None)


def list_from(surface: Surface, first: NounGroup | None) -> list[NounGroup]:
    """A noun group and those that are listed after it.

    All that comes before an *or* is listed. A comma or an *and* may also begin a new remark, so
    after these only bare nouns are: *no fever, chills*, but not *no fever, good appetite*.
    """
    if first is None:
        return []
    listed = [first]
    doubtful: list[NounGroup] = []  # they are listed only if an or follows
    is_closed = False  # by a joiner, after which a comma begins something new
    while step := _next_item(surface, doubtful[-1] if doubtful else listed[-1]):
        joiner, item = step
        # In no acute, displaced fracture the comma stands between two attributes.
        completes = not doubtful and not _has_noun(surface, listed[-1]) and _has_noun(surface, item)
        doubtful.append(item)
        is_disjunction = joiner is not None and joiner in surface.listed["disjunction"]
        are_bare = all(_is_bare(surface, group, first) for group in doubtful)
        if is_disjunction or completes or (are_bare and (joiner is not None or not is_closed)):
            listed, doubtful = listed + doubtful, []
        elif joiner is not None:
            break
        is_closed |= joiner is not None and surface.texts[joiner] != "/"
    return listed


def list_around(surface: Surface, noun: int) -> list[NounGroup]:
    """The whole list that a word is part of: also what stands before it, if a joiner shows so."""
    own = group_around(surface, noun)
    if own is None:
        return []
    found = _unbroken_list(surface, own)
    if not any(_is_joined(surface, group) for group in found[1:]):
        found = [own]
    found = max(found, list_from(surface, own), key=len)
    for start in range(own.start - 1, -1, -1):
        if not surface.same_stretch(start, noun) or surface.is_auxiliary(start):
            break
        if surface.is_pause(start - 1) and (first := group_at(surface, start)):
            longer = _unbroken_list(surface, first)
            has_own = any(group.first <= noun < group.end for group in longer)
            if has_own and any(_is_joined(surface, group) for group in longer[1:]):
                found = longer
    return found


def end_of_modifiers(surface: Surface, group: NounGroup) -> int:
    """Where the prepositional phrases and brackets after a noun group end."""
    index = group.end
    while True:
        if surface.texts[index] in _QUOTES:
            index += 1
        elif surface.texts[index] == "(":
            closing = (i for i in range(index, surface.size) if surface.texts[i] == ")")
            index = next(closing, surface.size) + 1
        elif surface.classes[index] == "ADP" and not _is_function_word(surface, index):
            after = index + 2 if surface.classes[index + 1] == "ADP" else index + 1
            inner = group_at(surface, after)
            if inner is None:
                return index
            index = inner.end
        else:
            return index


def _unbroken_list(surface: Surface, first: NounGroup) -> list[NounGroup]:
    """The noun groups that follow each other with only commas and joiners between them."""
    groups = [first]
    while step := _next_item(surface, groups[-1]):
        groups.append(step[1])
        if _is_joined(surface, groups[-1]) and surface.texts[groups[-1].start - 1] != "/":
            break
    return groups


def _is_joined(surface: Surface, group: NounGroup) -> bool:
    return group.start - 1 in surface.listed["list-joiner"]


def _next_item(surface: Surface, group: NounGroup) -> tuple[int | None, NounGroup] | None:
    """The joiner after a group, or None for a mere comma, and the group that follows it."""
    separator = index = end_of_modifiers(surface, group)
    if surface.texts[index] == ",":
        index += 1
    joiner = index if index in surface.listed["list-joiner"] else None
    while index in surface.listed["list-joiner"]:
        index += 1
    if index == separator:
        return None
    repeats_preposition = surface.texts[index].lower() == surface.texts[group.start - 1].lower()
    if repeats_preposition and surface.classes[index] == "ADP":
        index += 1
    item = group_at(surface, index)
    if item is None or _begins_clause(surface, item, joiner):
        return None
    if joiner == separator > group.end and _joins_modifier(surface, group, item):
        return None
    return joiner, item


def _begins_clause(surface: Surface, item: NounGroup, joiner: int | None) -> bool:
    """Whether a seeming item begins with a verb. A lone one is often a noun: *hoest*, *rubs*."""
    if surface.classes[item.start] != "VERB":
        return False
    is_alone = item.end == item.start + 1
    ends_here = surface.is_pause(item.end) or item.end in surface.listed["list-joiner"]
    if joiner is not None and joiner in surface.listed["disjunction"]:
        return surface.classes[item.end] in ("DET", "PRON")
    if surface.is_finite(item.start):
        return joiner is not None or not (is_alone and ends_here)
    return surface.tags[item.start] != "VERB.part" and bool(surface.dependents(item.start, "obj"))


def _joins_modifier(surface: Surface, group: NounGroup, item: NounGroup) -> bool:
    """Whether *C* in *A of B or C* goes with *B*: *no fracture of the tibia or fibula*."""
    if end_of_modifiers(surface, item) > item.end or surface.texts[group.end] == "(":
        return False
    takes_list = any(i in surface.listed["takes-list"] for i in (group.end - 1, group.end))
    if item.is_definite or takes_list:
        return True
    return group.end + 1 in surface.listed["shared-article"] and item.start == item.first


def _is_bare(surface: Surface, group: NounGroup, first: NounGroup) -> bool:
    """Whether a group is only the name of a thing, and so no remark of its own."""
    if group.is_definite or group.is_name:
        return first.is_definite or first.is_name
    if group.start < group.first and first.start == first.first:
        return group.start in surface.listed["any"]
    words = range(group.first, group.end)
    if any(i in surface.listed["affirming"] or surface.classes[i] == "NUM" for i in words):
        return False
    is_misread = surface.is_finite(group.first) or surface.classes[group.first] == "ADV"
    if not (_has_noun(surface, group) or (is_misread and len(words) == 1)):
        return False
    after = end_of_modifiers(surface, group)
    is_label = surface.texts[after] in (":", "+", "=")
    return not is_label and (surface.is_pause(after) or after in surface.listed["list-joiner"])


def _has_noun(surface: Surface, group: NounGroup) -> bool:
    words = range(group.first, group.end)
    return any(surface.classes[i] in NOUNS or surface.tags[i] == "VERB.ger" for i in words)


def _is_name(surface: Surface, index: int) -> bool:
    """A name has a capital, but is no abbreviation such as *CVA*.

    The first word of a note has a capital too, so it counts only if it is known and a verb follows.
    """
    text = surface.texts[index]
    has_capital = text[:1].isupper() and text[1:].islower() and text.isalpha()
    opens = index == 0 or surface.texts[index - 1] == ":"
    may_be_noun = opens and (surface.is_unknown(index) or not surface.is_finite(index + 1))
    return has_capital and not may_be_noun and surface.classes[index] == "PROPN"


def _is_determiner(surface: Surface, index: int) -> bool:
    if index in surface.cue_indices:
        return False
    if surface.classes[index] == "PRON":  # zijn, veel; the enkel of geen enkel
        is_attribute = (
            surface.roles[index] in ("det", "mod", "num") and surface.heads[index] > index
        )
        follows_determiner = index - 1 in surface.listed["negative-determiner"]
        return (is_attribute or follows_determiner) and not surface.is_pause(index + 1)
    return surface.classes[index] == "DET"


def _is_function_word(surface: Surface, index: int) -> bool:
    is_listed = index in surface.listed["turn"] or index in surface.listed["list-joiner"]
    return is_listed or index in surface.cue_indices


def _is_plain_word(surface: Surface, index: int) -> bool:
    if surface.classes[index] not in CONTENT or _is_function_word(surface, index):
        return False
    return not (surface.classes[index] == "VERB" and index in surface.listed["auxiliary"])


def _continues(surface: Surface, first: int, index: int) -> bool:
    """Whether a token belongs to the noun group whose words so far run from `first` up to it."""
    if surface.classes[index] == "PART":  # the 's of Crohn's disease
        return surface.texts[index][:1] in _QUOTES
    if not _is_plain_word(surface, index):
        return False
    nouns = [i for i in range(first, index) if surface.classes[i] in NOUNS]
    if not nouns:
        has_verb = any(surface.tags[i] == "VERB.inf" for i in range(first, index))
        return not (has_verb and surface.classes[index] == "VERB")
    if surface.classes[index] in NOUNS:
        is_other_argument = surface.roles[index] in _ARGUMENTS and surface.heads[nouns[-1]] < first
        return not (is_other_argument and surface.roles[nouns[-1]] != "mod")
    if surface.tags[index] == "VERB.ger":  # difficulty breathing
        return surface.is_pause(index + 1) or index + 1 in surface.listed["list-joiner"]
    is_attribute = surface.classes[index] == "ADJ" or surface.tags[index] == "VERB.part"
    return is_attribute and surface.heads[index] == index + 1 == surface.heads[nouns[-1]]


def _may_precede(surface: Surface, index: int, noun: int) -> bool:
    """Whether a word before a noun may be a determiner or attribute of it."""
    if _is_determiner(surface, index):
        return True
    if not _is_plain_word(surface, index):
        return False
    is_nominal = surface.classes[index] in NOUNS or surface.classes[index] == "ADJ"
    return index < surface.heads[index] <= noun or (is_nominal and surface.roles[index] == "root")
