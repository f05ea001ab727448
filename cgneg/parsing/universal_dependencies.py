"""Universal Dependencies from a derivation: the content word takes its function word's place."""

from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon
from cgneg.parsing.dependencies import FLAT, ROOT, Dependencies
from cgneg.parsing.derivations import Leaf

_RELATIONS = {
    "su": "nsubj",
    "obj": "obj",
    "iobj": "iobj",
    "refl": "expl:pv",
    "expl": "expl",
    "pred": "xcomp",
    "vc": "xcomp",
    "comp": "ccomp",
    "prt": "compound:prt",
    "det": "det",
    "num": "nummod",
    "app": "appos",
    "cc": "cc",
    "link": "cc",
    "conj": "conj",
    "glue": "parataxis",
    "remnant": "orphan",
    "punct": "punct",
    "root": "root",
}
_NOMINAL = {"NOUN", "PROPN", "PRON", "NUM", "X", "SYM"}
_CLAUSAL = {"s", "vp", "cp", "rel", "advcl"}


class Universal(NamedTuple):
    heads: list[int]  # token indices, or ROOT
    relations: list[str]
    parts: list[str]  # of speech


def universal(tree: Dependencies, lexicon: Lexicon) -> Universal:
    return _Conversion(tree, lexicon).run()


class _Conversion:
    def __init__(self, tree: Dependencies, lexicon: Lexicon) -> None:
        self.tree, self.members = tree, lexicon.members
        self.heads, self.roles = list(tree.heads), list(tree.roles)
        self.parts = [(leaf.tag.split(".")[0] or "X") if leaf else "PUNCT" for leaf in tree.leaves]
        self.atoms = tree.atoms()
        for i, leaf in enumerate(tree.leaves):
            if leaf and leaf.lemma in self.members("prepositional-pronoun"):
                self.parts[i] = "ADV"
        self.settled: dict[int, str] = {}
        self.words = [i for i, leaf in enumerate(tree.leaves) if leaf]

    def run(self) -> Universal:
        for i in self.words:
            self._lower_adverbial(i)
        for i in self.words:
            self._strand(i)
        for i in sorted(self.words, key=self._depth, reverse=True):
            self._demote(i)
        if not self.words and self.heads:
            self.heads, self.roles[0] = [ROOT] + [0] * len(self.heads[1:]), "root"
        relations = [self.settled.get(i) or self._relation(i) for i in range(len(self.heads))]
        return Universal(self.heads, relations, self.parts)

    def _leaf(self, i: int) -> Leaf:
        leaf = self.tree.leaves[i]
        assert leaf
        return leaf

    def _depth(self, i: int) -> int:
        return 0 if i == ROOT else 1 + self._depth(self.heads[i])

    def _below(self, head: int, *roles: str) -> list[int]:
        return [
            i
            for i in self.words
            if self.heads[i] == head and self.roles[i] in roles and i not in self.settled
        ]

    def _is_under(self, i: int, top: int) -> bool:
        return i == top or (i != ROOT and self._is_under(self.heads[i], top))

    def _lower_adverbial(self, i: int) -> None:
        """The derivation hangs adverbials on a verb cluster as a whole."""
        if self.roles[i] != "mod" or self.heads[i] == ROOT:
            return
        for verb in (chain := self._below(self.heads[i], "vc")):
            if self._leaf(verb).category.atom.has("te") and self._leaf(
                self.heads[verb]
            ).lemma not in self.members("raising"):
                return
            self.heads[i] = verb if verb != i else self.heads[i]
            chain += self._below(verb, "vc")

    def _strand(self, i: int) -> None:
        """In "er … op" the preposition belongs to the pronoun."""
        if self.parts[i] != "ADP" or self.roles[i] != "mod" or not self._leaf(i).category.is_atomic:
            return
        at = self.heads[i]
        while at != ROOT:
            near = [*self._below(at, "mod"), *([at] if self._below(at, "wh") else [])]
            pronouns = [
                j
                for j in near
                if j < i and self._leaf(j).lemma in self.members("prepositional-pronoun")
            ]
            if pronouns and not self._is_under(pronouns[-1], i):
                self.heads[i], self.settled[i] = pronouns[-1], "case"
                return
            at = self.heads[at] if self.roles[at] in ("vc", "pred", "obj", "wh", "su") else ROOT

    def _swap(self, function: int, content: int, relation: str) -> None:
        for i, head in enumerate(self.heads):
            stays = self.roles[i] == FLAT or self.settled.get(i) == "case"
            if head == function and i != content and not stays:
                self.heads[i] = content
        self.heads[content], self.roles[content] = self.heads[function], self.roles[function]
        self.heads[function], self.settled[function] = content, relation
        self.atoms[content] = (
            self.atoms[function] if self.atoms[function] in _CLAUSAL else self.atoms[content]
        )

    def _demote(self, i: int) -> None:
        lemma = self._leaf(i).lemma
        if found := self._below(i, "wh"):
            self._embed(i, found[0])
        elif found := self._below(i, "pobj", "body", "than"):
            clausal = self.atoms[found[-1]] in _CLAUSAL or self.roles[found[-1]] != "pobj"
            self._swap(i, found[-1], "mark" if clausal else "case")
        elif found := self._below(i, "vc"):
            form = self._leaf(found[0]).category.atom
            if self.parts[i] != "VERB":
                self._swap(i, found[0], "mark")
            elif lemma in self.members("auxiliary") and not self._is_marked(found[0]):
                passive = form.has("pass") and lemma in self.members("passive-auxiliary")
                self.parts[i] = "AUX"
                self._swap(i, found[0], "aux:pass" if passive else "aux")
        elif lemma in self.members("copula") and (found := self._below(i, "pred")):
            self.parts[i] = "AUX"
            self._swap(i, found[0], "cop")

    def _is_marked(self, verb: int) -> bool:
        return any(
            self.heads[i] == verb and relation == "mark" for i, relation in self.settled.items()
        )

    def _embed(self, wh: int, body: int) -> None:
        """A relativiser or question word, with its phrase, goes into the clause that it opens."""
        owner, role = self.tree.gaps.get(wh, (body, "mod"))
        while owner in self.settled:
            owner = self.heads[owner]
        rest, stranded = (
            self._below(wh, "rest"),
            [i for i in self.words if self.heads[i] == wh and i in self.settled],
        )
        self._swap(wh, body, "")
        del self.settled[wh]
        nouns = [i for i in rest if self.parts[i] != "ADP"]
        top = nouns[0] if nouns else wh
        for i in {wh, *rest, *stranded} - {top}:
            self.heads[i] = top
            self.settled[i] = (
                "case"
                if self.parts[i] == "ADP"
                else "det"
                if self.parts[top] == "NOUN"
                else "advmod"
            )
        self.heads[top], self.roles[top] = (owner if self._is_under(owner, body) else body), role
        self.atoms[top] = "np"

    def _relation(self, i: int) -> str:
        role, part, head = self.roles[i], self.parts[i], self.heads[i]
        clausal = self.atoms[i] in _CLAUSAL
        if role == FLAT:
            return "flat" if self.parts[head] in _NOMINAL else "fixed"
        if role == "su":
            passive = any(
                self.heads[j] == head and r == "aux:pass" for j, r in self.settled.items()
            )
            return ("csubj" if clausal else "nsubj") + ":pass" * passive
        if role == "det" and (part in ("NOUN", "PROPN") or self._leaf(i).tag.endswith(".poss")):
            return "nmod:poss"
        if role == "num" and part != "NUM":
            return "det"
        if role in _RELATIONS:
            return _RELATIONS[role]
        host = self.tree.leaves[head]
        adnominal = self.parts[head] in _NOMINAL and bool(
            host and host.category.atom.name in ("n", "np")
        )
        adnominal = adnominal and self.heads[i] == head and self.atoms[self.tree.heads[i]] != "s"
        if clausal:
            return "acl:relcl" if self.atoms[i] == "rel" else "acl" if adnominal else "advcl"
        if part in _NOMINAL:
            return "nmod" if adnominal else "obl"
        return "amod" if adnominal else "advmod"
