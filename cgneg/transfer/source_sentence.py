"""A parsed sentence as the transfer rules see it, with each negation under its verb."""

from collections.abc import Sequence
from functools import lru_cache

from cgneg.lexicon.entries import Lexicon
from cgneg.logic.categories import Atom
from cgneg.logic.terms import Term
from cgneg.parsing.dependencies import FLAT, ROOT, Dependencies
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.word_pairs import links, particles, whole_lemmas
from cgneg.parsing.words import standard_forms
from cgneg.semantics.negations import Negation
from cgneg.text.tokens import Token
from cgneg.transfer.operator_order import OperatorOrder
from cgneg.transfer.rehanging import (
    OPENING_MARKS,
    attach_brackets,
    hang_under_verb,
    lift_also,
    lift_stranded,
)
from cgneg.transfer.remnants import remnants_in
from cgneg.transfer.transfer_rules import TransferRules
from cgneg.values import kept_property

# Sentences of more tokens than this are more formal, so their choices are learned apart.
SHORT_SENTENCE = 12
SENTENCE_ENDS = frozenset(".!?")
VERBAL_ATOMS = "s", "vp"

ByHead = dict[int, list[int]]


def _by_head(heads: list[int], leaves: Sequence[Leaf | None]) -> tuple[ByHead, ByHead]:
    """Return the words under each head, and the punctuation marks."""
    words: ByHead = {}
    marks: ByHead = {}
    for i, head in enumerate(heads):
        kind = marks if leaves[i] is None else words
        if head in kind:
            kind[head].append(i)
        else:
            kind[head] = [i]
    return words, marks


@lru_cache(1 << 10)
def _features(atom: Atom) -> frozenset[str]:
    return frozenset(values[0] for _, values in atom.features if atom.has(values[0]))


class Source:
    """The Dutch sentence. Every list here is by token, and every int is a token's index.

    `words` are the tokens as they are looked up. `heads` and `roles` are the dependencies. `atoms`
    says what each word's phrase is, such as `s`, `np` or `adv`, and `tags` has its word class.
    `below` has the words under each head, and `marks` the punctuation.
    """

    def __init__(
        self,
        tokens: Sequence[Token],
        tree: Dependencies,
        negations: Sequence[Negation],
        reading: Term,
        lexicon: Lexicon,
        rules: TransferRules,
    ) -> None:
        self.tokens, self.tree, self.negations = tokens, tree, negations
        self.lexicon, self.rules, self.sets = lexicon, rules, rules.sets
        self.words = standard_forms(tokens, tree.leaves)
        self.heads, self.roles = list(tree.heads), list(tree.roles)
        self.atoms = tree.atoms()
        self.tags = [leaf.tag if leaf else "" for leaf in tree.leaves]
        self.sentence_ends = [i for i, word in enumerate(self.words) if word in SENTENCE_ENDS]
        self.reading = OperatorOrder(reading)
        self.has_locative = not self.sets["locative"].isdisjoint(self.words)
        self._has_particle = "prt" in self.roles
        if not OPENING_MARKS.isdisjoint(self.words):
            attach_brackets(self)
        self.below, self.marks = _by_head(self.heads, tree.leaves)
        self.remnants = remnants_in(self)
        for negation in negations:
            for token in negation.cue:
                if self.words[token.number] in self.sets["negations"] and not negation.affix:
                    hang_under_verb(self, token.number, negation)
                    break
        if self.has_locative:
            lift_stranded(self)
        if self.words and self.words[0] in self.sets["also"]:
            lift_also(self)

    @kept_property
    def lemmas(self) -> list[str]:
        """Each token's lemma. A verb has its particle: *belt … op* is *opbellen*."""
        return whole_lemmas(self.tokens, self.tree)

    def lemma(self, word: int) -> str:
        """Return one of the `lemmas`, where possible without working them all out."""
        leaf = self.tree.leaves[word]
        if leaf and leaf.head == word and not (leaf.entry.affix or self._has_particle):
            return leaf.lemma
        return self.lemmas[word]

    @kept_property
    def particles(self) -> dict[int, int]:
        """For each verb with a separated particle, that particle."""
        return particles(self.tree)

    @kept_property
    def partners(self) -> list[list[str]]:
        """Each word's syntactic partners, with and without the other word.

        In *een vraag stellen*, the verb has `obj>vraag` and `obj>`. The noun has `obj<stellen` and
        `obj<`.
        """
        found: list[list[str]] = [[] for _ in self.tokens]
        names = [lemma or word for lemma, word in zip(self.lemmas, self.words, strict=True)]
        for head, role, dependent in links(self.tree, self.lexicon):
            found[head] += f"{role}>{names[dependent]}", f"{role}>"
            found[dependent] += f"{role}<{names[head]}", f"{role}<"
        return found

    @property
    def register(self) -> list[str]:
        """The partner that every choice in a long sentence has."""
        return ["long"] if len(self.tokens) > SHORT_SENTENCE else []

    def leaf(self, i: int) -> Leaf:
        """Return a word's leaf in the derivation."""
        leaf = self.tree.leaves[i]
        assert leaf, "punctuation has no leaf"
        return leaf

    def is_punctuation(self, i: int) -> bool:
        return self.tree.leaves[i] is None

    def is_cue(self, i: int) -> bool:
        """Whether the table `negations` renders this word, and not the dictionary."""
        return i in self.cues

    @kept_property
    def cues(self) -> frozenset[int]:
        """The tokens of the entries that the table `negations` renders."""
        table = self.rules.negations
        entries = ((i, leaf.entry) for i, leaf in enumerate(self.tree.leaves) if leaf)
        return frozenset(
            i
            for i, entry in entries
            if (entry.name in table or "_".join(entry.words) in table) and not entry.affix
        )

    def word_before(self, i: int) -> str:
        return self.words[i - 1] if i > 0 else ""

    def word_after(self, i: int) -> str:
        return self.words[i + 1] if i + 1 < len(self.words) else ""

    def has(self, i: int, feature: str) -> bool:
        """Whether a word's category has a feature, such as `main`, `sub` or `inf`."""
        return feature in self.features(i)

    def features(self, i: int) -> frozenset[str]:
        """Return the settled features of what a word's category yields."""
        return _features(self.leaf(i).category.atom)

    def is_plural(self, i: int) -> bool:
        return self.tags[i].endswith(".pl")

    def is_past(self, i: int) -> bool:
        return ".past" in self.tags[i]

    def is_verb(self, i: int) -> bool:
        """Whether a word heads a clause or a verb phrase. Markers count as verbs."""
        return self.atoms[i] in VERBAL_ATOMS and self.roles[i] != FLAT

    def is_marker(self, i: int) -> bool:
        """Whether a word heads a verb phrase but is no real verb, like *te* and *om*."""
        if self.atoms[i] != "vp" or self.tags[i].startswith("VERB"):
            return False
        return any(slot.category.atom.name == "vp" for slot in self.leaf(i).category.slots)

    def under(self, head: int, *roles: str) -> list[int]:
        """Return the dependents of a word that have one of these roles."""
        if head not in self.below:  # as for most words
            return []
        found = []
        for i in self.below[head]:  # a comprehension is slower, for the few that there are
            if self.roles[i] in roles:
                found.append(i)
        return found

    def phrase(self, head: int) -> list[int]:
        """Return a word and all the words below it, in order."""
        found = [head]
        for i in found:
            found += self.below.get(i, ())
        return sorted(found)

    def holds_clause(self, head: int) -> bool:
        """Whether there is a finite verb anywhere in a phrase."""
        return head in self.below and any(self.atoms[i] == "s" for i in self.phrase(head))

    def in_question(self, i: int) -> bool:
        """Whether the sentence that a word stands in ends in a question mark."""
        for end in self.sentence_ends:
            if end > i:
                return self.words[end] == "?"
        return False

    def in_different_sentences(self, i: int, j: int) -> bool:
        """Whether the line has several sentences, and one ends between these two words."""
        ends = self.sentence_ends
        return len(ends) > 1 and any(min(i, j) < end < max(i, j) for end in ends)

    def is_verb_second(self, verb: int) -> bool:
        """Whether a finite verb follows the first phrase of a main clause."""
        if self.has(verb, "main"):
            return True
        return any(
            i < verb and self.tree.clause_of(self.tree.heads[i]) == verb for i in self.tree.fronted
        )

    def has_cue(self, head: int) -> bool:
        """Whether a negation hangs directly under a word."""
        return any(self.heads[negation.cue[0].number] == head for negation in self.negations)

    def use_beside_negation(self, i: int) -> str:
        """Name the use of a word that has English of its own near a negation, or give "".

        It is `over` just before the cue: *ook niet* gives *not … either*. It is `under` later in
        the scope: *geen geld meer* gives *no money anymore*. That use may name its cue:
        `under-nooit`. It is `remnant` at the end of one that is not negated: *Piet ook*, Piet too.
        """
        if i in self.below:
            return ""
        if (remnant := self.remnants.get(self.heads[i])) and i in remnant.particles:
            return "remnant" if remnant.negation is None else "over"
        if self.words[i] not in self.rules.uses:  # as for most words
            return ""
        cues = [n.cue[0].number for n in self.negations if self.tokens[i] in n.scope]
        if i + 1 in cues and f"{self.words[i]} over" in self.rules.words:
            return "over"
        if f"{self.words[i]} under" not in self.rules.words:
            return ""
        earlier = [self.words[cue] for cue in cues if cue < i]
        for use in (f"under-{cue}" for cue in earlier):
            if f"{self.words[i]} {use}" in self.rules.words:
                return use
        return "under" if earlier or self.leaf(i).category.modifier else ""

    def nonfinite_form(self, opener: int) -> str | None:
        """Return the English verb form for a clause that loses its tense, given its first word.

        After *willen*, *dat hij komt* becomes *him to come*, so that *dat* gives TO.
        """
        if opener == ROOT or not self.under(opener, "body"):
            return None
        is_complement = self.atoms[opener] == "cp" and self.heads[opener] != ROOT
        governor = self.heads[opener] if is_complement else opener
        return self.rules.infinite.get(self.lemma(governor))

    def experiencer(self, verb: int) -> int | None:
        """Return the object that is the subject in English: *me* in *het spijt me*, I am sorry."""
        if self.lemma(verb) not in self.rules.experiencers:
            return None
        objects = self.under(verb, "iobj", "obj", "refl")
        return next((i for i in objects if self.tags[i] == "PRON"), None)
