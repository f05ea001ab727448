"""What stands around a word in a tree of dependencies."""

from cgneg.lexicon.shapes import PARTICLE, VERBAL
from cgneg.parsing.dependencies import ROOT, Dependencies, dependents_of
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.words import NAME

_NOUNS = ("NOUN", NAME)


def is_nominal(word: Leaf) -> bool:
    """Whether a word is a noun or a name, or an adjective that serves as one."""
    is_noun_like = word.tag.startswith("ADJ") and word.category.atom.name in ("n", "np")
    return (is_noun_like or word.tag.startswith(_NOUNS)) and word.category.is_atomic


def is_common_noun(word: Leaf) -> bool:
    """Whether a word has the category of a noun, which may take a determiner."""
    return word.category.is_atomic and word.category.atom.name == "n"


def below(head: int, tree: Dependencies) -> list[Leaf]:
    """The words that hang directly under a word."""
    words = map(tree.leaves.__getitem__, dependents_of(head, tree.heads))
    return [word for word in words if word and word.head != head]


def below_as(role: str, head: int, tree: Dependencies) -> list[Leaf]:
    """The words that hang directly under a word in this role."""
    return [word for word in below(head, tree) if tree.roles[word.head] == role]


def nouns_ending_at(end: int, tree: Dependencies) -> tuple[list[Leaf], Leaf | None]:
    """The nouns whose phrase reaches up to a token, the nearest first; and the verb above them."""
    leaves, heads = tree.leaves, tree.heads
    word, nouns = leaves[end - 1] if end else None, []
    while word and word.head < end and not word.is_verb:
        if is_nominal(word):
            nouns.append(word)
        word = leaves[heads[word.head]] if heads[word.head] != ROOT else None
    return nouns, word if word and word.is_verb else None


def cluster_of(word: int, tree: Dependencies) -> list[Leaf]:
    """The verbs of a word's clause, from the top one to the main one."""
    cluster = [tree.clause_of(word)]
    if VERBAL in tree.roles:
        complements = {tree.heads[i]: i for i, role in enumerate(tree.roles) if role == VERBAL}
        while cluster[-1] in complements:
            cluster.append(complements[cluster[-1]])
    return [leaf for i in cluster if (leaf := tree.leaves[i])]


def whole_verb(verb: Leaf, tree: Dependencies) -> str:
    """A verb's lemma with its particle: *opbellen*."""
    if PARTICLE not in tree.roles:
        return verb.lemma
    particles = (word.lemma for word in below(verb.head, tree) if tree.roles[word.head] == PARTICLE)
    return next(particles, "") + verb.lemma
