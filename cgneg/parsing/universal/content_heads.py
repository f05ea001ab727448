"""Turning a tree so that content words are the heads.

In a derivation, a preposition, an auxiliary or a relative pronoun is the head of what it takes.
In Universal Dependencies it hangs under that word.
"""

from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.shapes import PASSIVE
from cgneg.logic.categories import Atom
from cgneg.parsing.defaults import members_or_default
from cgneg.parsing.dependencies import FILLER, FLAT, ROOT, Dependencies, dependents_of
from cgneg.parsing.derivations import Leaf

CLAUSAL = frozenset({"s", "vp", "cp", "rel", "advcl"})
# The roles through which a stranded preposition may reach up to its pronoun.
_TRANSPARENT = ("vc", "pred", "obj", FILLER, "su")
_TAKEN = frozenset({FILLER, "pobj", "body", "than", "vc", "pred"})  # by a function word


class ContentTree:
    """The dependencies after the turn. All lists are by token."""

    def __init__(self, tree: Dependencies, lexicon: Lexicon) -> None:
        self.original = tree
        self._lexicon, self._adverbs = lexicon, lexicon.members("prepositional-pronoun")
        self._words: dict[int, Leaf] = {i: leaf for i, leaf in enumerate(tree.leaves) if leaf}
        self.heads, self.roles, self.atoms = list(tree.heads), list(tree.roles), tree.atoms()
        self.parts = list(map(self._part_of_speech, tree.leaves))
        self.function_words: dict[int, str] = {}  # each with its relation

        adverbials = [word for word in self._words if self.roles[word] == "mod"]
        over_verbs = {self.heads[word] for word in self._words if self.roles[word] == "vc"}
        for word in adverbials:
            if self.heads[word] in over_verbs:
                self._lower_adverbial(word)
        for word in adverbials:
            if self.parts[word] == "ADP" and self._words[word].category.is_atomic:
                self._attach_stranded(word)
        takers = {self.heads[word] for word in self._words if self.roles[word] in _TAKEN}
        for word in sorted(sorted(takers), key=self._depth, reverse=True):
            self._demote(word)

    def has_function_word(self, head: int, relation: str) -> bool:
        """Whether a function word hangs under this word in this relation."""
        return relation in map(self.function_words.get, dependents_of(head, self.heads))

    def _part_of_speech(self, leaf: Leaf | None) -> str:
        if leaf is None:
            return "PUNCT"
        return "ADV" if leaf.lemma in self._adverbs else leaf.tag.partition(".")[0] or "X"

    def _is_in(self, word: int, set_name: str) -> bool:
        return self._words[word].lemma in self._lexicon.members(set_name)

    def _atom(self, word: int) -> Atom:
        return self._words[word].category.atom

    def _depth(self, word: int) -> int:
        depth = 0
        while word != ROOT:
            word, depth = self.heads[word], depth + 1
        return depth

    def _is_under(self, word: int, top: int) -> bool:
        while word not in (top, ROOT):
            word = self.heads[word]
        return word == top

    def _below(self, head: int, *roles: str) -> list[int]:
        """The content words that hang under a word in one of these roles."""
        found = []
        for word in dependents_of(head, self.heads):
            if self.roles[word] in roles and word not in self.function_words:
                found.append(word)
        return found

    def _lower_adverbial(self, word: int) -> None:
        """Move an adverbial from the top of a verb cluster down to its main verb.

        It does not enter an infinitive that is a clause of its own, as in *probeert te slapen*.
        """
        markers = members_or_default(self._lexicon, "marked-infinitive")
        cluster = self._below(self.heads[word], "vc")
        while cluster:
            verb = cluster.pop(0)
            is_marked = any(map(self._atom(verb).has, markers))
            if is_marked and not self._is_in(self.heads[verb], "raising"):
                return
            self.heads[word] = verb
            cluster += self._below(verb, "vc")

    def _attach_stranded(self, word: int) -> None:
        """Hang a preposition that has no object under its pronoun: *er … op*."""
        above = self.heads[word]
        while above != ROOT:
            near = self._below(above, "mod")
            if self._below(above, FILLER):
                near.append(above)
            pronouns = [i for i in near if i < word and self._is_in(i, "prepositional-pronoun")]
            if pronouns and not self._is_under(pronouns[-1], word):
                self.heads[word], self.function_words[word] = pronouns[-1], "case"
                return
            above = self.heads[above] if self.roles[above] in _TRANSPARENT else ROOT

    def _demote(self, word: int) -> None:
        """If this is a function word, hang it under the content word that it takes."""
        if FILLER in self.roles and (clauses := self._below(word, FILLER)):
            self._embed(word, clauses[0])
        elif objects := self._below(word, "pobj", "body", "than"):
            taken = objects[-1]
            is_clause = self.atoms[taken] in CLAUSAL or self.roles[taken] != "pobj"
            self._swap(word, taken, "mark" if is_clause else "case")
        elif verbs := self._below(word, "vc"):
            self._demote_before_verb(word, verbs[0])
        elif self._is_in(word, "copula") and (predicates := self._below(word, "pred")):
            self.parts[word] = "AUX"
            self._swap(word, predicates[0], "cop")

    def _demote_before_verb(self, word: int, verb: int) -> None:
        if self.parts[word] != "VERB":
            self._swap(word, verb, "mark")
        elif self._is_in(word, "auxiliary") and not self.has_function_word(verb, "mark"):
            is_passive = self._atom(verb).has(PASSIVE) and self._is_in(word, "passive-auxiliary")
            self.parts[word] = "AUX"
            self._swap(word, verb, "aux:pass" if is_passive else "aux")

    def _swap(self, function: int, content: int, relation: str) -> None:
        self._promote(content, function)
        self.function_words[function] = relation

    def _promote(self, word: int, head: int) -> None:
        """Give a word the place, the role and the dependents of its head."""
        for token in dependents_of(head, self.heads):
            stays = self.roles[token] == FLAT or self.function_words.get(token) == "case"
            if token != word and not stays:
                self.heads[token] = word
        self.heads[word], self.roles[word] = self.heads[head], self.roles[head]
        self.heads[head] = word
        if self.atoms[head] in CLAUSAL:
            self.atoms[word] = self.atoms[head]

    def _embed(self, pronoun: int, clause: int) -> None:
        """Move a relative pronoun or question word, with its phrase, to its gap in the clause."""
        owner, role = self.original.gaps.get(pronoun, (clause, "mod"))
        while owner in self.function_words:
            owner = self.heads[owner]
        rest = self._below(pronoun, "rest")
        stranded = [word for word in self.function_words if self.heads[word] == pronoun]
        self._promote(clause, pronoun)

        top = next((word for word in rest if self.parts[word] != "ADP"), pronoun)
        for word in {pronoun, *rest, *stranded} - {top}:
            self.heads[word] = top
            if self.parts[word] == "ADP":
                self.function_words[word] = "case"
            else:
                self.function_words[word] = "det" if self.parts[top] == "NOUN" else "advmod"
        self.function_words.pop(top, None)
        self.heads[top] = owner if self._is_under(owner, clause) else clause
        self.roles[top], self.atoms[top] = role, "np"
