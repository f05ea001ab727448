"""A parsed sentence as the transfer rules see it, with each negation under its verb."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from cgneg.lexicon.entries import Lexicon
from cgneg.parsing.dependencies import FLAT, ROOT, Dependencies
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.word_pairs import links, particles, whole_lemmas
from cgneg.parsing.words import spelled
from cgneg.semantics.negations import Negation
from cgneg.text.tokens import Token
from cgneg.transfer.transfer_rules import TransferRules

NEGATION, BESIDE = "neg", "beside"  # the roles of a moved cue's negative word and of its other
STOPS = frozenset(".!?")
_CLOSERS = {"(": ")", "[": "]", '"': '"', "'": "'"}


class Source:
    """Everything is by token index."""

    def __init__(
        self,
        tokens: Sequence[Token],
        tree: Dependencies,
        negations: Sequence[Negation],
        lexicon: Lexicon,
        rules: TransferRules,
    ) -> None:
        self.tokens, self.tree, self.negations = tokens, tree, negations
        self.lexicon, self.rules, self.sets = lexicon, rules, rules.sets
        self.heads, self.roles = list(tree.heads), list(tree.roles)
        self.words = [spelled(token.text) for token in tokens]
        self.atoms = tree.atoms()
        for negation in negations:
            self._raise(negation)
        self.stops = [i for i, word in enumerate(self.words) if word in STOPS]
        if not _CLOSERS.keys().isdisjoint(self.words):
            self._enclose()
        self.below: dict[int, list[int]] = defaultdict(list)
        self.marks: dict[int, list[int]] = defaultdict(list)
        for i, head in enumerate(self.heads):
            (self.below if tree.leaves[i] else self.marks)[head].append(i)

    def leaf(self, i: int) -> Leaf:
        leaf = self.tree.leaves[i]
        assert leaf
        return leaf

    def has(self, i: int, feature: str) -> bool:
        return self.leaf(i).category.atom.has(feature)

    def is_verb(self, i: int) -> bool:
        return self.atoms[i] in ("s", "vp") and self.roles[i] != FLAT

    def is_marker(self, i: int) -> bool:
        """Whether this heads a verb phrase and is no verb, like te and om."""
        takes_verb = any(slot.category.atom.name == "vp" for slot in self.leaf(i).category.slots)
        return self.atoms[i] == "vp" and takes_verb and not self.leaf(i).tag.startswith("VERB")

    def under(self, head: int, *roles: str) -> list[int]:
        return [i for i in self.below.get(head, ()) if self.roles[i] in roles]

    def phrase(self, head: int) -> list[int]:
        """A word and all the words below it."""
        found = [head]
        for i in found:
            found += self.below.get(i, ())
        return sorted(found)

    def ends_in(self, i: int, mark: str) -> bool:
        """Whether this is the first stop after a word."""
        return next((self.words[stop] for stop in self.stops if stop > i), "") == mark

    def apart(self, i: int, j: int) -> bool:
        """Whether two words are in different sentences of one line."""
        return any(min(i, j) < stop < max(i, j) for stop in self.stops)

    def infinite_form(self, i: int) -> str | None:
        """If this opens a clause that has no finite verb in English, the form of its verb."""
        if i == ROOT or not self.under(i, "body"):
            return None
        governed = self.atoms[i] == "cp" and self.heads[i] != ROOT
        return self.rules.infinite.get(self.lemmas[self.heads[i] if governed else i])

    def has_cue(self, head: int) -> bool:
        return any(self.heads[n.cue[0].number] == head for n in self.negations)

    def beside_negation(self, i: int) -> str:
        """`over` or `under`, if the rules have English for the word in that use."""
        cues = [n.cue[0].number for n in self.negations if self.tokens[i] in n.scope]
        for use, holds in (("over", i + 1 in cues), ("under", any(cue < i for cue in cues))):
            if holds and f"{self.words[i]} {use}" in self.rules.words and i not in self.below:
                return use
        return ""

    def experiencer(self, verb: int) -> int | None:
        """The pronoun that is this verb's object and its translation's subject."""
        objects = self.under(verb, "iobj", "obj", "refl")
        pronoun = next((i for i in objects if self.leaf(i).tag == "PRON"), None)
        return (
            pronoun
            if pronoun is not None and self.lemmas[verb] in self.rules.experiencers
            else None
        )

    def _outside(self, start: int, end: int) -> list[int]:
        return [i for i, leaf in enumerate(self.tree.leaves) if leaf and not start < i < end]

    def _enclose(self) -> None:
        """Brackets and quotes go with what they enclose, where that is one phrase."""
        opened: list[int] = []
        for end, word in enumerate(self.words):
            if opened and _CLOSERS[self.words[opened[-1]]] == word:
                inside = [i for i in range(opened[-1], end) if self.tree.leaves[i]]
                tops = [i for i in inside if self.heads[i] not in inside]
                start = opened.pop()
                if tops and not any(self.heads[i] in inside for i in self._outside(start, end)):
                    self.heads[start], self.heads[end] = tops[0], tops[-1]
            elif word in _CLOSERS:
                opened.append(end)

    @cached_property
    def lemmas(self) -> list[str]:
        return whole_lemmas(self.tokens, self.tree)

    @cached_property
    def particles(self) -> dict[int, int]:
        return particles(self.tree)

    @cached_property
    def partners(self) -> list[list[str]]:
        """`obj>vraag` is an object of this word; `obj<stellen` is a word that has it as one."""
        found: list[list[str]] = [[] for _ in self.tokens]
        names = [lemma or word for lemma, word in zip(self.lemmas, self.words, strict=True)]
        for head, role, i in links(self.tree, self.lexicon):
            found[head] += f"{role}>{names[i]}", f"{role}>"
            found[i] += f"{role}<{names[head]}", f"{role}<"
        return found

    def _raise(self, negation: Negation) -> None:
        """Hang the negation under the highest verb that it negates, unless it is contrastive."""
        heads, roles = self.heads, self.roles
        cue = [token.number for token in negation.cue]
        verbs = [t.number for t in negation.predicate if self.is_verb(t.number)]
        word = next((i for i in cue if self.words[i] in self.sets["negations"]), None)
        if word is None or not verbs or negation.affix:
            return
        if self.leaf(word).category.atom.has("main"):  # it stands before the finite verb
            return
        at, steps = self.leaf(word).head, 0
        while at != ROOT and not self.is_verb(at):
            contrasts = steps and (at, "conj") in zip(heads, roles, strict=True)
            if at in self.tree.fronted or roles[at] in ("su", "conj", "glue") or contrasts:
                return
            at, steps = heads[at], steps + 1
        while at != ROOT and roles[at] == "vc" and not set(verbs).isdisjoint(self._above(at)):
            at = heads[at]
        while at != ROOT and roles[at] == "vc" and self.is_marker(heads[at]):
            at = heads[at]
        if at != ROOT and self.is_marker(at) and not set(verbs) & self._governed(at):
            at = verbs[0]  # vergeet niet te bellen
        if at != ROOT and (at in verbs or self.is_marker(at)):
            for i in cue:
                heads[i], roles[i] = at, NEGATION if i == word else BESIDE

    def _governed(self, verb: int) -> set[int]:
        below = (i for i, head in enumerate(self.heads) if head == verb and self.is_verb(i))
        return {verb}.union(*map(self._governed, below))

    def _above(self, verb: int) -> list[int]:
        """The verbs that govern this one."""
        head = self.heads[verb]
        return [head, *self._above(head)] if self.roles[verb] == "vc" else []
