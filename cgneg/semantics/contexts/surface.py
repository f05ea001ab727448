"""A sentence as a row of words: their classes, their neighbours in the tree, and the breaks.

Notes, lists and headlines often get a poor parse. What this file reads off the order of the words
and the punctuation holds for them too.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import compress, count, pairwise

from cgneg.lexicon.cues import SHORTEST_STEM, negates
from cgneg.lexicon.entries import Lexicon
from cgneg.logic.token_sets import (
    NO_TOKENS,
    TokenSet,
    token_range,
    token_set,
    union,
)
from cgneg.parsing.dependencies import ROOT
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.words import FINITE
from cgneg.semantics.contexts.listed_words import PREFIX, listed_words
from cgneg.semantics.tagged_sentence import TaggedSentence
from cgneg.text.spelling import fold
from cgneg.values import kept_property

PAUSE = "PUNCT"  # the class of punctuation, and of what lies beyond either end
NOUNS = frozenset({"NOUN", "PROPN", "X", "NUM", "SYM"})
CONTENT = NOUNS | {"VERB", "ADJ", "ADV"}
AFTER_LABEL = frozenset({":", "=", "-", "--", "–", "—"})
_STOPS = (AFTER_LABEL - {"="}) | {";", ".", "!", "?", "|", "•"}
_CLOSED = frozenset({"PRON", "DET", "INTJ"})  # an unknown word is none of these
_CLASS_OF_ATOM = {"n": "NOUN", "np": "PROPN", "ap": "ADJ"}
_MARGIN = 6  # a list by token has so many pauses after it, so that a look past either end is safe


class Surface:
    """Facts about each token, by its index. An index beyond either end is that of a pause."""

    def __init__(self, sentence: TaggedSentence, knows: Callable[[Leaf], bool]) -> None:
        self.sentence, self._knows = sentence, knows
        self.heads, self.roles = sentence.tree.heads, sentence.tree.roles
        self.leaves, self.size = sentence.tree.leaves, len(sentence.tokens)
        self.texts = [token.text for token in sentence.tokens] + [""] * _MARGIN
        self.tags = [leaf.tag if leaf else PAUSE for leaf in self.leaves] + [PAUSE] * _MARGIN
        self.classes = list(map(_class_of_tag, self.tags))  # NOUN, VERB, ADP and so on
        self.cue_indices: set[int] = set()  # with words such as neither. An affix is no cue here.
        self.affixed: set[int] = set()  # the words that have a negative affix
        for index, leaf in enumerate(self.leaves):
            if leaf is None:
                continue
            if not leaf.tag:
                self.classes[index] = _class_of_category(leaf)
            elif self.classes[index] in _CLOSED and self.is_unknown(index):
                self.classes[index] = "NOUN"
            entry = leaf.entry
            if entry.opens or (entry.term and entry.words and negates(entry)):
                self.cue_indices.add(index)
            elif entry.affix:
                self.affixed.add(index)
        self.cues = token_set(self.cue_indices)
        # For NAME, `listed` has the tokens of the class `denied.NAME`.
        self.listed, self.answers = listed_words(sentence)

    def lemma(self, index: int) -> str:
        leaf = self.leaves[index]
        return fold(leaf.lemma) if leaf else ""

    def is_unknown(self, index: int) -> bool:
        """Whether the tagger could only guess at a word."""
        leaf = self.leaves[index]
        return leaf is not None and leaf.head == index and not self._knows(leaf)

    def is_listed(self, name: str, index: int) -> bool:
        """Whether a token is in a set that the grammar uses too."""
        return fold(self.texts[index]) in self.sentence.lexicon.members(name)

    def has_ending(self, name: str, index: int) -> bool:
        """Whether a token is, or is a compound that ends in, a member of the set `denied.NAME`."""
        lemma, endings = self.lemma(index), self.sentence.lexicon.members(PREFIX + name)
        if lemma in endings or fold(self.texts[index]) in endings:
            return True
        # A short ending would be found by chance: the ct of contact.
        return lemma.endswith(tuple(ending for ending in endings if len(ending) > 3))

    def is_pause(self, index: int) -> bool:
        return self.classes[index] == PAUSE

    def is_finite(self, index: int) -> bool:
        return self.tags[index].startswith(FINITE)

    def is_auxiliary(self, index: int) -> bool:
        """Whether a token is a copula, or a verb that only gives another its tense or voice."""
        if self.classes[index] != "VERB" or index not in self.listed["auxiliary"]:
            return False
        return not self.dependents(index, "obj")

    def is_content(self, index: int) -> bool:
        """Whether a token names a thing, an event or a quality. A verb's particle does so too."""
        if index in self.cue_indices or self.is_auxiliary(index):
            return False
        return self.classes[index] in CONTENT or self.roles[index] == "prt"

    def is_imperative(self, index: int) -> bool:
        """Whether a verb gives a command, and is no note without a subject: *ontkent koorts*."""
        leaf = self.leaves[index]
        if self.classes[index] != "VERB" or leaf is None or leaf.only_states:
            return False
        if not (leaf.is_verb and leaf.category.atom.has("imp")):
            return False
        is_fixed = index in self.listed["list-joiner"] or bool(self.dependents(index, "flat"))
        return not (is_fixed or self.is_unknown(index) or self.is_listed("declarative", index))

    @kept_property
    def absences(self) -> set[int]:
        """The words that say themselves what is absent: *koortsvrij*, *non-smoker*."""
        form_of = _absence_forms(self.sentence.lexicon)
        found = set(self.listed["absent-noun"])
        for index in compress(count(), map(form_of, self.texts)):
            form = form_of(self.texts[index])
            is_attribute = self.classes[index + 1] in NOUNS or self.classes[index + 1] == "ADJ"
            if form == "ending" or (form == "prefix" and not is_attribute):  # non-Hodgkin lymphoma
                found.add(index)
        return found

    def is_instruction(self, index: int) -> bool:
        """Whether a verb is a lone infinitive, which says what to do: *embolie uitsluiten*."""
        stands_alone = self.roles[index] in ("root", "glue") and not self.dependents(index, "su")
        return stands_alone and self.tags[index] == "VERB.inf"

    # ---- The tree

    @kept_property
    def commanded(self) -> TokenSet:
        """The words of the command that the sentence is, without the remarks set beside it."""
        verb = self.roles.index("root")
        if not self.is_imperative(verb):
            return NO_TOKENS
        remarks = union(map(self.subtree, self.dependents(verb, "glue")))
        return self.stretch(verb) & ~remarks

    @kept_property
    def _children(self) -> list[tuple[int, ...]]:
        children: list[tuple[int, ...]] = [()] * self.size
        for index, head in enumerate(self.heads):
            if head != ROOT:
                children[head] += (index,)
        return children

    def dependents(self, index: int, *roles: str) -> Sequence[int]:
        """The words that hang under a word, in one of these roles or else in any."""
        children = self._children[index]
        if not (roles and children):
            return children
        return [i for i in children if self.roles[i] in roles]

    def subtree(self, index: int) -> TokenSet:
        """A word and all that hangs under it."""
        words = [index]
        for word in words:
            if word != index or len(words) == 1:  # a repair may have made a circle of heads
                words += self._children[word]
        return token_set(words)

    def verb_group(self, index: int) -> list[int]:
        """A predicate and the auxiliaries, copulas and modals over it: *uitgesloten worden kan*."""
        group = [index]
        while self.roles[group[-1]] in ("vc", "pred") and (head := self.heads[group[-1]]) != ROOT:
            is_raising = self.lemma(head) in self.sentence.lexicon.members("raising")
            if head in group or not (is_raising or self.classes[head] != "VERB"):
                break
            group.append(head)
        return group

    # ---- Breaks

    def same_stretch(self, first: int, second: int) -> bool:
        """Whether no break stands between two tokens. Nothing is denied across a break."""
        return second in self.stretches[first]

    def stretch(self, index: int) -> TokenSet:
        """The tokens between the breaks on either side of a token."""
        own = self.stretches[index]
        return token_range(own.start, own.stop)

    def between_commas(self, start: int, end: int) -> TokenSet:
        """The tokens from the comma before `start` to the comma at or after `end`."""
        if "," not in self.texts:
            return token_range(0, max(end, self.size))
        while start > 0 and self.texts[start - 1] != ",":
            start -= 1
        while end < self.size and self.texts[end] != ",":
            end += 1
        return token_range(start, end)

    @kept_property
    def stretches(self) -> list[range]:
        """For each token, the indices between the breaks on either side of it."""
        after_stop = set(compress(count(1), map(_STOPS.__contains__, self.texts)))
        possible = sorted((after_stop | self.listed["turn"] | self.cue_indices) - {0, self.size})
        bounds = [0, *filter(self._begins_stretch, possible), self.size]
        stretches: list[range] = []
        for start, end in pairwise(bounds):
            stretches += [range(start, end)] * (end - start)
        return stretches

    def _begins_stretch(self, index: int) -> bool:
        """A break is a stop, a *but*, or a comma or *and* before a new negated phrase."""
        before, after = index - 1, index + 1
        if self.texts[before] in _STOPS:
            return not self._is_inside_phrase(before)
        if index in self.listed["turn"]:
            if self.classes[index] == "CCONJ":
                joins_attributes = self.classes[before] == "ADJ" and self.roles[before] == "mod"
                return not (joins_attributes and self.classes[self.heads[before]] == "NOUN")
            return self.texts[before] == "," and self.texts[after] != ","
        follows_separator = self.texts[before] == "," or before in self.listed["list-joiner"]
        if not (follows_separator and index in self.cue_indices) or self.is_pause(after):
            return False
        return index in self.listed["negative-determiner"] or not self.closes_aside(before)

    def _is_inside_phrase(self, stop: int) -> bool:
        """Whether a mark is part of a word or a range, as in *-ve* and *5 - 10*."""
        if self.texts[stop] != "-":
            return False
        is_range = self.classes[stop - 1] == self.classes[stop + 1] == "NUM"
        return is_range or self.sentence.tokens[stop].end == self.sentence.tokens[stop + 1].start

    def closes_aside(self, comma: int) -> bool:
        """Whether a comma ends an aside: *hij komt, denk ik, niet meer terug*."""
        if self.texts[comma] != ",":
            return False
        opening = next((i for i in range(comma - 1, -1, -1) if self.texts[i] == ","), None)
        if opening is None:
            return False
        is_adverbial = self.classes[opening + 1] in ("SCONJ", "ADP", "ADV")
        return is_adverbial or any(map(self.is_finite, range(opening, comma)))


def names_absence(word: str, lexicon: Lexicon) -> bool:
    """Whether a folded word is a compound with an ending such as *-vrij*."""
    endings = lexicon.members("denied.absent-ending")
    if not word.endswith(tuple(endings)) or word in lexicon.members("unaffixed"):
        return False
    return any(word.endswith(end) and len(word) - len(end) >= SHORTEST_STEM for end in endings)


@lru_cache(16)
def _absence_forms(lexicon: Lexicon) -> Callable[[str], str]:
    """The function that says by what a word names an absence: "prefix", "ending" or ""."""
    prefixes = tuple(lexicon.members("denied.absent-prefix"))
    endings = tuple(lexicon.members("denied.absent-ending"))

    def form_of(text: str) -> str:
        word = fold(text)
        if word.startswith(prefixes):
            return "prefix"
        return "ending" if word.endswith(endings) and names_absence(word, lexicon) else ""

    return lru_cache(1 << 15)(form_of)


@cache
def _class_of_tag(tag: str) -> str:
    """VERB for VERB.past."""
    return tag.partition(".")[0]


def _class_of_category(leaf: Leaf) -> str:
    """The class of a word that no tagger has seen."""
    if leaf.is_verb:
        return "VERB"
    if leaf.category.is_atomic:
        return _CLASS_OF_ATOM.get(leaf.category.atom.name, "")
    return ""
