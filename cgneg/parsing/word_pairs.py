"""Word pairs by syntactic relation, and their mutual information (Lehmann and Ott)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import log2
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.shapes import PARTICLE, PASSIVE, SUBJECT, VERBAL
from cgneg.parsing.dependencies import FLAT, ROOT, Dependencies
from cgneg.parsing.derivations import Leaf
from cgneg.text.spelling import fold
from cgneg.text.tokens import Token

OBJECT, OF_PREPOSITION = "obj", "pobj"
Link = tuple[int, str, int]  # a head, a relation and a dependent, by token
Pair = tuple[str, str, str]  # the same, by lemma


def particles(tree: Dependencies) -> dict[int, int]:
    """For each verb with a separated particle of one word, that particle."""
    if PARTICLE not in tree.roles:
        return {}
    arcs = list(zip(tree.heads, tree.roles, strict=True))
    with_dependents = {head for head, role in arcs if role != "punct"}
    return {
        head: token
        for token, (head, role) in enumerate(arcs)
        if role == PARTICLE and token not in with_dependents
        if (verb := tree.leaves[head]) and verb.is_verb
    }


def whole_lemmas(
    tokens: Sequence[Token], tree: Dependencies, lexicon: Lexicon | None = None
) -> list[str]:
    """Each token's lemma, with its negative affix. A particle has none, but is in its verb's.

    It comes first (*aannemen*), unless the lexicon's `particle-place` is `last` (*give_up*).
    """
    lemmas = [_lemma(token, leaf) for token, leaf in zip(tokens, tree.leaves, strict=True)]
    comes_last = lexicon is not None and "last" in lexicon.members("particle-place")
    for verb, particle in particles(tree).items():
        stem, added = lemmas[verb], lemmas[particle]
        lemmas[verb], lemmas[particle] = f"{stem}_{added}" if comes_last else added + stem, ""
    return lemmas


def _lemma(token: Token, leaf: Leaf | None) -> str:
    if not leaf or leaf.head != token.number:
        return ""
    return fold(token.text) if leaf.entry.affix else leaf.lemma


def links(tree: Dependencies, lexicon: Lexicon) -> Iterator[Link]:
    """The dependencies between words, as they matter to meaning.

    What an auxiliary has goes to its main verb, and a relativiser stands for its noun. The subject
    of a passive is an object. A preposition is also the relation between its head and its object.
    """
    heads, leaves = tree.heads, tree.leaves
    complements = _complements_of_auxiliaries(tree, lexicon)

    def link(head: int, role: str, dependent: int) -> Link:
        while role != VERBAL and head in complements and complements[head] != dependent:
            head = complements[head]
        is_passive = role == SUBJECT and (verb := leaves[head]) and verb.category.atom.has(PASSIVE)
        return head, OBJECT if is_passive else role, dependent

    for token, (head, role) in enumerate(zip(heads, tree.roles, strict=True)):
        if head == ROOT or not leaves[token] or role == FLAT:
            continue
        yield link(head, role, token)
        if token in tree.gaps and role == "mod":
            owner, gap_role = tree.gaps[token]
            yield link(owner, gap_role, head)
        if role == OF_PREPOSITION and heads[head] != ROOT and (preposition := leaves[head]):
            yield link(heads[head], preposition.lemma, token)


def _complements_of_auxiliaries(tree: Dependencies, lexicon: Lexicon) -> dict[int, int]:
    """For each raising verb, and each marker of an infinitive, the verb that it takes."""
    raising = lexicon.members("raising")
    return {
        head: token
        for token, (head, role) in enumerate(zip(tree.heads, tree.roles, strict=True))
        if role == VERBAL and (above := tree.leaves[head])
        if above.lemma in raising or not above.tag.startswith("VERB")
    }


def pairs(tokens: Sequence[Token], tree: Dependencies, lexicon: Lexicon) -> list[Pair]:
    """The `links` of a sentence, by lemma: `("stellen", "obj", "vraag")`."""
    lemmas = whole_lemmas(tokens, tree, lexicon)
    return [
        (lemmas[head], role, lemmas[dependent])
        for head, role, dependent in links(tree, lexicon)
        if lemmas[head] and lemmas[dependent]
    ]


class PairCounts(NamedTuple):
    """How often each pair occurs, each word on either side of a relation, and each relation."""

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
    """Count pairs, and each of their halves."""
    counts = PairCounts(Counter(found), Counter(), Counter(), Counter())
    for (first, relation, second), times in counts.joint.items():
        counts.first[first, relation] += times
        counts.second[relation, second] += times
        counts.relation[relation] += times
    return counts
