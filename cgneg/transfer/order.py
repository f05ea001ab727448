"""The tokens of a sentence in English order, by the rules in grammars/."""

import tomllib
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from cgneg.lexicon.spelling import fold
from cgneg.meaning.negations import Negation
from cgneg.parsing.dependencies import FLAT, ROOT, Dependencies
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.tokens import Token
from cgneg.resources import GRAMMARS


class OrderRules(NamedTuple):
    clause: dict[str, list[str]]
    words: dict[str, frozenset[str]]


@cache
def order_rules(language: str) -> OrderRules | None:
    path = GRAMMARS / language / "english-order.toml"
    if not path.exists():
        return None
    rules = tomllib.loads(path.read_text("utf-8"))
    return OrderRules(rules["clause"], {name: frozenset(w) for name, w in rules["words"].items()})


def english_order(
    tokens: Sequence[Token], tree: Dependencies, negations: Sequence[Negation], rules: OrderRules
) -> tuple[int, ...]:
    return tuple(_Orderer(tokens, tree, negations, rules).sentence())


class _Orderer:
    def __init__(
        self,
        tokens: Sequence[Token],
        tree: Dependencies,
        negations: Sequence[Negation],
        rules: OrderRules,
    ) -> None:
        self.tokens, self.tree, self.rules, self.words = tokens, tree, rules, rules.words
        self.heads, self.roles, self.leaves = list(tree.heads), list(tree.roles), tree.leaves
        self.atoms = [
            leaf.category.atom.name if leaf and not leaf.category.modifies else ""
            for leaf in tree.leaves
        ]
        self.below: dict[int, list[int]] = defaultdict(list)
        self.marks: dict[int, list[int]] = defaultdict(list)
        for negation in negations:
            self._raise(negation)
        for i, head in enumerate(self.heads):
            (self.below if self.leaves[i] else self.marks)[head].append(i)
        self.out: list[int] = []

    def sentence(self) -> list[int]:
        for root in self.below[ROOT]:
            self._phrase(root)
        return self.out + self.marks[ROOT]

    def _word(self, i: int) -> str:
        return fold(self.tokens[i].text)

    def _leaf(self, i: int) -> Leaf:
        leaf = self.leaves[i]
        assert leaf
        return leaf

    def _is_verb(self, i: int) -> bool:
        return self.atoms[i] in ("s", "vp") and self.roles[i] != FLAT

    def _raise(self, negation: Negation) -> None:
        """Hang the negation under the highest verb that it negates, unless it is contrastive."""
        cue = [token.number for token in negation.cue]
        verbs = [t.number for t in negation.predicate if self._is_verb(t.number)]
        word = next((i for i in cue if self._word(i) in self.words["negations"]), None)
        if word is None or not verbs or negation.affix:
            return
        at, steps = self._leaf(word).head, 0
        while at != ROOT and not self._is_verb(at):
            contrasts = steps and any(
                h == at and r == "conj" for h, r in zip(self.heads, self.roles, strict=True)
            )
            if at in self.tree.fronted or self.roles[at] in ("su", "conj", "glue") or contrasts:
                return
            at, steps = self.heads[at], steps + 1
        while (
            at != ROOT
            and self.roles[at] == "vc"
            and not set(verbs).isdisjoint(self._chain_above(at))
        ):
            at = self.heads[at]
        while at != ROOT and self.roles[at] == "vc" and self._is_marker(self.heads[at]):
            at = self.heads[at]
        negated = at != ROOT and (at in verbs or self._is_marker(at))
        if negated and self._leaf(word).category.modifier:
            for i in cue:
                self.heads[i], self.roles[i] = at, "neg" if i == word else "beside"

    def _chain_above(self, verb: int) -> list[int]:
        return (
            [self.heads[verb], *self._chain_above(self.heads[verb])]
            if self.roles[verb] == "vc"
            else []
        )

    def _is_marker(self, i: int) -> bool:
        return not self._leaf(i).tag.startswith("VERB") and self._leaf(i).category.atom.has("te")

    def _phrase(self, head: int) -> None:
        marks, below = self.marks.get(head), self.below.get(head)
        if marks:
            self.out += [mark for mark in marks if mark < head]
        if not below:
            self.out.append(head)
        elif self._is_verb(head):
            self._clause(head)
        else:
            for i in sorted([head, *below], key=lambda i: (self._rank(i, head), i)):
                self.out.append(i) if i == head else self._phrase(i)
        if marks:
            self.out += [mark for mark in marks if mark > head]

    def _rank(self, i: int, head: int) -> int:
        """Outside clauses only this moves: what English cannot have before its head."""
        if i >= head:
            return 0 if i == head or self.roles[i] == FLAT else 2
        phrasal = self.atoms[i] in ("adv", "pp") and bool(self._leaf(i).category.right)
        if self.atoms[head] == "n":
            phrasal = self.atoms[i] in ("ap", "vp") and any(
                self._leaf(j).category.right and not self._leaf(j).category.modifies
                for j in self.below.get(i, ())
            )
        return 1 if self.roles[i] == "pobj" or (phrasal and self.atoms[head] in ("n", "ap")) else -1

    def _clause(self, top: int) -> None:
        chain = [top]
        for verb in chain:
            chain += [
                i for i in self.below.get(verb, ()) if self.roles[i] == "vc" and self._is_verb(i)
            ][:1]
        parts: dict[tuple[int, str] | str, list[int]] = defaultdict(list)
        dependents = sorted(i for verb in chain for i in self.below.get(verb, ()) if i not in chain)
        for i in dependents:
            part = self._part(i, top, dependents)
            parts[
                (self.heads[i], part) if part in self.rules.clause["verb"] or part == FLAT else part
            ].append(i)
        self._adjust(top, chain, parts)

        leaf = self._leaf(top)
        finite = self.atoms[top] == "s" and not leaf.category.atom.has("imp")
        auxiliary = finite and (
            leaf.lemma in self.words["copulas"]
            or (len(chain) > 1 and leaf.lemma in self.words["auxiliaries"])
        )
        for part in self.rules.clause["inverted" if self._inverts(top, parts) else "statement"]:
            if part == "auxiliary":
                self.out += [top] * auxiliary
            elif part == "verbs":
                self._verbs(chain, auxiliary, parts)
            else:
                for name in self.rules.clause.get(part, (part,)):
                    for i in parts.get(name, ()):
                        self._phrase(i)

    def _verbs(
        self, chain: list[int], auxiliary: bool, parts: dict[tuple[int, str] | str, list[int]]
    ) -> None:
        for verb in chain:
            if verb != chain[0]:
                self.out += [mark for mark in self.marks.get(verb, ()) if mark < verb]
            for i in parts.get((verb, "neg"), ()):
                self._phrase(i)
            if verb != chain[0] or not auxiliary:
                self.out.append(verb)
            for name in (FLAT, *self.rules.clause["verb"]):
                for i in parts.get((verb, name), ()):
                    self._phrase(i)
            if verb != chain[0]:
                self.out += [mark for mark in self.marks.get(verb, ()) if mark > verb]

    def _adjust(
        self, top: int, chain: list[int], parts: dict[tuple[int, str] | str, list[int]]
    ) -> None:
        """What depends on two parts at once."""
        for i in [
            i for i in parts.get("middle", ()) if self.roles[i] == "neg" and self.heads[i] != top
        ]:
            parts["middle"].remove(i)
            parts[self.heads[i], "neg"].append(i)
        loose = [(name, i) for name in ("fronted", "place") for i in parts.get(name, ())]
        pronouns = [(name, i) for name, i in loose if self._word(i) in self.words["locative"]]
        if not pronouns:
            return
        name, pronoun = pronouns[0]
        exists = (
            self._leaf(chain[-1]).lemma in self.rules.clause["existence"]
            and (chain[-1], "pred") not in parts
        )
        if exists and self._word(pronoun) in self.words["existential"] and "subject" in parts:
            parts[name].remove(pronoun)
            parts[chain[-1], "obj"], parts["subject"] = (
                parts["subject"] + parts[chain[-1], "obj"],
                [pronoun],
            )
        elif "stranded" in parts:
            parts[pronouns[-1][0]].remove(pronouns[-1][1])
            parts["stranded"].append(pronouns[-1][1])

    def _asks(self, i: int) -> bool:
        inside = (j for j in self.below.get(i, ()) if self.atoms[j] not in ("rel", "cp", "s"))
        return (
            self._word(i) in self.words["asking"]
            and i not in self.tree.gaps
            and not self._takes_clause(i)
        ) or any(map(self._asks, inside))

    def _takes_clause(self, i: int) -> bool:
        return any(self.roles[j] in ("wh", "body") for j in self.below.get(i, ()))

    def _inverts(self, top: int, parts: dict[tuple[int, str] | str, list[int]]) -> bool:
        if self._leaf(top).category.atom.has("sub"):
            return False
        if fronted := parts.get("fronted"):
            return any(self._asks(i) or self._word(i) in self.words["inverting"] for i in fronted)
        whole = self.roles[top] in ("root", "conj") and self.tokens[-1].text == "?"
        return whole and self._leaf(top).category.atom.has("q")

    def _part(self, i: int, top: int, siblings: list[int]) -> str:
        role, atom = self.roles[i], self.atoms[i]
        if role == "arg":  # from a lexicon whose slots have no labels
            role = "obj" if any(self.roles[j] == role for j in siblings if j < i) else "su"
        in_front = i in self.tree.fronted or (i < top and self._leaf(top).category.atom.has("main"))
        if role in ("cc", "link", "glue"):
            return "opening" if i < top and (role != "glue" or i <= min(siblings)) else "after"
        if role in ("conj", "remnant"):
            return "after"
        if role == "su":
            late = (
                atom in ("cp", "vp") and i > top and any(self.roles[j] == "expl" for j in siblings)
            )
            return "comp" if late else "subject"
        if role == "expl":
            other = any(self.roles[j] == "su" and self.atoms[j] in ("np", "n") for j in siblings)
            return "obj" if other else "subject"
        if in_front and (role == "mod" or self._asks(i)):
            return "fronted"
        if role == "obj" and self._leaf(i).tag == "PRON" and i not in self.below:
            return "obj" if any(self.roles[j] == "iobj" for j in siblings) else "pronoun"
        if role in self.rules.clause["verb"] or role == FLAT:
            return role
        if role in ("comp", "vc"):
            return "comp"
        if role == "neg" or self._leaf(i).category.modifier:
            return "middle"
        return self._adverbial(i, siblings)

    def _adverbial(self, i: int, siblings: list[int]) -> str:
        leaf, word = self._leaf(i), self._word(i)
        if self.atoms[i] in ("advcl", "vp", "cp", "rel"):
            return "clause"
        if word in self.words["last"] and any(self.roles[j] == "neg" for j in siblings):
            nearest = self._word(min(i + 1, len(self.tokens) - 1))
            if i not in self.below and (
                self.roles[i] == "beside" or nearest not in self.words["middle"]
            ):
                return "last"
        if not self.words["middle"].isdisjoint([word, leaf.lemma]) and not leaf.category.right:
            return "middle"
        objects = [self._leaf(j).lemma for j in self.below.get(i, ()) if self.roles[j] == "pobj"]
        if not self.words["time"].isdisjoint([word, leaf.lemma, *objects]):
            return "time"
        if word in self.words["place"]:
            return "place"
        return "phrase" if objects else "stranded" if leaf.tag == "ADP" else "manner"
