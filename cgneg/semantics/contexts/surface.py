"""A sentence as a row of words: their classes, their neighbours in the tree, and the breaks.

Notes, lists and headlines often get a poor parse. What this file reads off the order of the words
and the punctuation holds for them too.
"""

from functools import cached_property, lru_cache
from itertools import accumulate

from cgneg.lexicon.cues import SHORTEST_STEM, negates
from cgneg.lexicon.entries import Lexicon
from cgneg.logic.token_sets import (
    NO_TOKENS,
    TokenSet,
    contains,
    members,
    single,
    token_range,
    token_set,
    union,
)
from cgneg.parsing.dependencies import ROOT
from cgneg.parsing.derivations import Leaf
from cgneg.semantics.tagged_sentence import TaggedSentence
from cgneg.text.spelling import fold

PAUSE = "PUNCT"  # the class of punctuation, and of what lies beyond either end
NOUNS = frozenset({"NOUN", "PROPN", "X", "NUM", "SYM"})
CONTENT = NOUNS | {"VERB", "ADJ", "ADV"}
FINITE = ("VERB.pres", "VERB.past")
AFTER_LABEL = frozenset({":", "=", "-", "--", "–", "—"})
_STOPS = (AFTER_LABEL - {"="}) | {";", ".", "!", "?", "|", "•"}
_PREFIX = "denied."
_CLASS_OF_ATOM = {"n": "NOUN", "np": "PROPN", "ap": "ADJ"}


class Surface:
    """Facts about each token, by its index. An index beyond either end is that of a pause."""

    def __init__(self, sentence: TaggedSentence, unknown: TokenSet) -> None:
        self.sentence, self.unknown = sentence, unknown
        self.heads, self.roles = sentence.tree.heads, sentence.tree.roles
        self.leaves = sentence.tree.leaves
        self.size = len(sentence.tokens)
        self.cues = token_set(i for i, leaf in enumerate(self.leaves) if leaf and _negates(leaf))
        self._classes = [_word_class(leaf) for leaf in self.leaves]
        for index in members(unknown):  # an unknown word is no pronoun or article
            if self._classes[index] in ("PRON", "DET", "INTJ"):
                self._classes[index] = "NOUN"
        self._members: dict[str, TokenSet] = {}  # of each class of denied.lex, by its short name
        for name, tokens in sentence.in_classes(_own_classes(sentence.lexicon)):
            short = name.removeprefix(_PREFIX)
            self._members[short] = self._members.get(short, NO_TOKENS) | tokens

    def text(self, index: int) -> str:
        return self.sentence.tokens[index].text if 0 <= index < self.size else ""

    def word_class(self, index: int) -> str:
        """NOUN, VERB, ADP and so on."""
        return self._classes[index] if 0 <= index < self.size else PAUSE

    def tag(self, index: int) -> str:
        leaf = self.leaves[index] if 0 <= index < self.size else None
        return leaf.tag if leaf else ""

    def lemma(self, index: int) -> str:
        leaf = self.leaves[index]
        return fold(leaf.lemma) if leaf else ""

    def is_in(self, name: str, index: int) -> bool:
        """Whether a token is part of a match of the class `denied.NAME`, of denied.lex."""
        return name in self._members and index >= 0 and contains(self._members[name], index)

    def is_listed(self, name: str, index: int) -> bool:
        """Whether a token is in a set that the grammar uses too."""
        return fold(self.text(index)) in self.sentence.lexicon.members(name)

    def has_ending(self, name: str, index: int) -> bool:
        """Whether a token is, or is a compound that ends in, a member of the set `denied.NAME`."""
        lemma, endings = self.lemma(index), self.sentence.lexicon.members(_PREFIX + name)
        if lemma in endings or fold(self.text(index)) in endings:
            return True
        # A short ending would be found by chance: the ct of contact.
        return lemma.endswith(tuple(ending for ending in endings if len(ending) > 3))

    def is_cue(self, index: int) -> bool:
        return index >= 0 and contains(self.cues, index)

    def is_pause(self, index: int) -> bool:
        return self.word_class(index) == PAUSE

    def is_finite(self, index: int) -> bool:
        return self.tag(index).startswith(FINITE)

    def is_affixed(self, index: int) -> bool:
        leaf = self.leaves[index]
        return bool(leaf and leaf.entry.affix)

    def is_auxiliary(self, index: int) -> bool:
        """Whether a token is a copula, or a verb that only gives another its tense or voice."""
        if self.word_class(index) != "VERB" or not self.is_in("auxiliary", index):
            return False
        return not self.dependents(index, "obj")

    def is_content(self, index: int) -> bool:
        """Whether a token names a thing, an event or a quality. A verb's particle does so too."""
        if self.is_cue(index) or self.is_auxiliary(index):
            return False
        return self.word_class(index) in CONTENT or self.roles[index] == "prt"

    def names_absence(self, index: int) -> bool:
        """Whether a word says itself that its first part is absent: *koortsvrij*, *pain-free*."""
        word, lexicon = fold(self.text(index)), self.sentence.lexicon
        if word.startswith(
            tuple(lexicon.members("denied.absent-prefix"))
        ):  # not in non-Hodgkin lymphoma
            return self.word_class(index + 1) not in NOUNS | {"ADJ"}
        return names_absence(word, lexicon) or self.is_in("absent-noun", index)

    def is_imperative(self, index: int) -> bool:
        """Whether a verb gives a command, and is no note without a subject: *ontkent koorts*."""
        leaf = self.leaves[index]
        if not (leaf and leaf.is_verb and leaf.category.atom.has("imp")):
            return False
        form, lemma = fold(self.text(index)), self.lemma(index)
        endings = self.sentence.lexicon.members("denied.finite-ending")
        is_inflected = any(form.endswith(end) and end not in lemma[-3:] for end in endings)
        is_guessed = contains(self.unknown, index) or bool(self.dependents(index, "flat"))
        return not (is_inflected or is_guessed or self.is_listed("declarative", index))

    def is_instruction(self, index: int) -> bool:
        """Whether a verb is a lone infinitive, which says what to do: *embolie uitsluiten*."""
        stands_alone = self.roles[index] in ("root", "glue") and not self.dependents(index, "su")
        return stands_alone and self.tag(index) == "VERB.inf"

    # ---- The tree

    @cached_property
    def commanded(self) -> TokenSet:
        """The words of the command that the sentence is, without the remarks set beside it."""
        verb = self.roles.index("root")
        if not self.is_imperative(verb):
            return NO_TOKENS
        remarks = union(map(self.subtree, self.dependents(verb, "glue")))
        return self.stretch(verb) & ~remarks

    @cached_property
    def _children(self) -> list[list[int]]:
        children: list[list[int]] = [[] for _ in self.heads]
        for index, head in enumerate(self.heads):
            if head != ROOT:
                children[head].append(index)
        return children

    def dependents(self, index: int, *roles: str) -> list[int]:
        """The words that hang under a word, in one of these roles or else in any."""
        return [i for i in self._children[index] if not roles or self.roles[i] in roles]

    def subtree(self, index: int) -> TokenSet:
        """A word and all that hangs under it."""
        tokens, waiting = NO_TOKENS, [index]
        while waiting:
            if not contains(tokens, word := waiting.pop()):
                tokens |= single(word)
                waiting += self._children[word]
        return tokens

    def verb_group(self, index: int) -> list[int]:
        """A predicate and the auxiliaries, copulas and modals over it: *uitgesloten worden kan*."""
        group = [index]
        while self.roles[group[-1]] in ("vc", "pred") and (head := self.heads[group[-1]]) != ROOT:
            is_raising = self.lemma(head) in self.sentence.lexicon.members("raising")
            if head in group or not (is_raising or self.word_class(head) != "VERB"):
                break
            group.append(head)
        return group

    # ---- Breaks

    def same_stretch(self, first: int, second: int) -> bool:
        """Whether no break stands between two tokens. Nothing is denied across a break."""
        return self._stretches[first] == self._stretches[second]

    def stretch(self, index: int) -> TokenSet:
        """The tokens between the breaks on either side of a token."""
        return token_set(i for i in range(self.size) if self.same_stretch(i, index))

    def between_commas(self, start: int, end: int) -> TokenSet:
        """The tokens from the comma before `start` to the comma at or after `end`."""
        while start > 0 and self.text(start - 1) != ",":
            start -= 1
        while end < self.size and self.text(end) != ",":
            end += 1
        return token_range(start, end)

    @cached_property
    def _stretches(self) -> list[int]:
        return list(accumulate(int(self._begins_stretch(i)) for i in range(self.size)))

    def _begins_stretch(self, index: int) -> bool:
        """A break is a stop, a *but*, or a comma or *and* before a new negated phrase."""
        before, after = index - 1, index + 1
        if self.text(before) in _STOPS:
            return not self._is_inside_phrase(before)
        if self.is_in("turn", index):
            if self.word_class(index) == "CCONJ":
                joins_attributes = self.word_class(before) == "ADJ" and self.roles[before] == "mod"
                return not (joins_attributes and self.word_class(self.heads[before]) == "NOUN")
            return self.text(before) == "," and self.text(after) != ","
        follows_separator = self.text(before) == "," or self.is_in("list-joiner", before)
        if not (follows_separator and self.is_cue(index)) or self.is_pause(after):
            return False
        return self.is_in("negative-determiner", index) or not self.closes_aside(before)

    def _is_inside_phrase(self, stop: int) -> bool:
        """Whether a mark is part of a word or a range, as in *-ve* and *5 - 10*."""
        if self.text(stop) != "-":
            return False
        is_range = self.word_class(stop - 1) == self.word_class(stop + 1) == "NUM"
        return is_range or self.sentence.tokens[stop].end == self.sentence.tokens[stop + 1].start

    def closes_aside(self, comma: int) -> bool:
        """Whether a comma ends an aside: *hij komt, denk ik, niet meer terug*."""
        if self.text(comma) != ",":
            return False
        opening = next((i for i in range(comma - 1, -1, -1) if self.text(i) == ","), None)
        if opening is None:
            return False
        is_adverbial = self.word_class(opening + 1) in ("SCONJ", "ADP", "ADV")
        return is_adverbial or any(map(self.is_finite, range(opening, comma)))


def names_absence(word: str, lexicon: Lexicon) -> bool:
    """Whether a folded word is a compound with an ending such as *-vrij*."""
    endings = lexicon.members("denied.absent-ending")
    if not word.endswith(tuple(endings)) or word in lexicon.members("unaffixed"):
        return False
    return any(word.endswith(end) and len(word) - len(end) >= SHORTEST_STEM for end in endings)


@lru_cache(16)
def _own_classes(lexicon: Lexicon) -> tuple[str, ...]:
    return tuple(name for name in lexicon.classes if name.startswith(_PREFIX))


def _negates(leaf: Leaf) -> bool:
    """Whether a word is a negation word, or opens one as *neither* does. An affix is none."""
    entry = leaf.entry
    return bool(entry.words) and not entry.affix and (bool(entry.opens) or negates(entry))


def _word_class(leaf: Leaf | None) -> str:
    """The class that the tagger gave a word; without a tagger, that of its category."""
    if leaf is None:
        return PAUSE
    if leaf.tag:
        return leaf.tag.partition(".")[0]
    if leaf.is_verb:
        return "VERB"
    return _CLASS_OF_ATOM.get(leaf.category.atom.name, "") if leaf.category.is_atomic else ""
