"""Word pairs by syntactic relation, and their mutual information (Lehmann and Ott)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import log2
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.shapes import PARTICLE, PASSIVE, SUBJECT, VERBAL
from cgneg.parsing.dependencies import FLAT, ROOT, Dependencies
from cgneg.text.spelling import fold
from cgneg.text.tokens import Token

OBJECT, OF_PREPOSITION = "obj", "pobj"
Link = tuple[int, str, int]  # a head, a relation and a dependent, by token
Pair = tuple[str, str, str]  # the same, by lemma


def particles(tree: Dependencies) -> dict[int, int]:
    """For each verb with a separated particle of one word, that particle."""
    return {
        head: i
        for i, (head, role) in enumerate(zip(tree.heads, tree.roles, strict=True))
        if role == PARTICLE and (verb := tree.leaves[head]) and verb.is_verb
        if not any(h == i and r != "punct" for h, r in zip(tree.heads, tree.roles, strict=True))
    }


def whole_lemmas(tokens: Sequence[Token], tree: Dependencies) -> list[str]:
    """By token. A verb has its particle, which then has no lemma, and a word keeps its affix."""
    lemmas = [
        "" if not leaf or leaf.head != i else fold(token.text) if leaf.entry.affix else leaf.lemma
        for i, (token, leaf) in enumerate(zip(tokens, tree.leaves, strict=True))
    ]
    for verb, particle in particles(tree).items():
        lemmas[verb], lemmas[particle] = lemmas[particle] + lemmas[verb], ""
    return lemmas


def links(tree: Dependencies, lexicon: Lexicon) -> Iterator[Link]:
    """What an auxiliary has goes to its main verb, and a relativiser stands for its noun.

    The subject of a passive is an object. A preposition is also the relation between its head
    and its own object.
    """
    heads, roles, leaves = tree.heads, tree.roles, tree.leaves
    raising = lexicon.members("raising")
    handed = {
        heads[i]: i
        for i, role in enumerate(roles)
        if role == VERBAL and (above := leaves[heads[i]])
        if above.lemma in raising or not above.tag.startswith("VERB")
    }

    def linked(head: int, role: str, dependent: int) -> Link:
        while role != VERBAL and handed.get(head, dependent) != dependent:
            head = handed[head]
        passive = role == SUBJECT and (verb := leaves[head]) and verb.category.atom.has(PASSIVE)
        return head, OBJECT if passive else role, dependent

    for i, (head, role) in enumerate(zip(heads, roles, strict=True)):
        if head == ROOT or not leaves[i] or role == FLAT:
            continue
        yield linked(head, role, i)
        if i in tree.gaps and role == "mod":
            yield linked(*tree.gaps[i], head)
        if role == OF_PREPOSITION and heads[head] != ROOT and (preposition := leaves[head]):
            yield linked(heads[head], preposition.lemma, i)


def pairs(tokens: Sequence[Token], tree: Dependencies, lexicon: Lexicon) -> list[Pair]:
    lemmas = whole_lemmas(tokens, tree)
    found = ((lemmas[head], role, lemmas[i]) for head, role, i in links(tree, lexicon))
    return [pair for pair in found if pair[0] and pair[2]]


class PairCounts(NamedTuple):
    """How often two things go together in one relation."""

    joint: Counter[Pair]
    first: Counter[tuple[str, str]]
    second: Counter[tuple[str, str]]
    relation: Counter[str]

    def information(self, pair: Pair) -> float:
        """Pointwise mutual information in bits, among the pairs in the same relation."""
        first, relation, second = pair
        apart = self.first[first, relation] * self.second[relation, second]
        return log2(self.joint[pair] * self.relation[relation] / apart)


def counted(found: Iterable[Pair] | Counter[Pair]) -> PairCounts:
    counts = PairCounts(Counter(found), Counter(), Counter(), Counter())
    for (first, relation, second), times in counts.joint.items():
        counts.first[first, relation] += times
        counts.second[relation, second] += times
        counts.relation[relation] += times
    return counts
