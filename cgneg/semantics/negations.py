"""The negations of a sentence, as read off its term."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from cgneg.lexicon.shapes import PARTICLE
from cgneg.logic.token_sets import members
from cgneg.parsing.dependencies import Dependencies
from cgneg.parsing.derivations import Leaf
from cgneg.semantics.scope.domains import Marks, Reach
from cgneg.text.tokens import Token, is_word

AFFIXAL, CONCORD = "affixal", "concord"
Tokens = tuple[Token, ...]


class Negation(NamedTuple):
    cue: Tokens
    predicate: Tokens
    event: Tokens
    scope: Tokens
    focus: Tokens
    kind: str
    functor: str
    confidence: float = 1.0
    affix: tuple[int, int] | None = None  # its start and end in the text
    host: Tokens = ()  # for an affix, the rest of the noun phrase or clause that its word is in


def marks_of(leaves: tuple[Leaf, ...], is_silent: Callable[[Leaf], bool]) -> Marks:
    verbs = particles = spoken = 0
    for leaf in leaves:
        if leaf.category.result[0] == PARTICLE and not leaf.category.modifier:
            particles |= leaf.tokens
        elif not is_silent(leaf):
            spoken |= leaf.tokens
            verbs |= leaf.tokens * leaf.is_verb
    return Marks(verbs, particles, spoken)


def negation_of(
    reach: Reach,
    tokens: Tokens,
    leaves: tuple[Leaf, ...],
    tree: Dependencies,
    is_cue: Callable[[Leaf], bool],
) -> Negation | None:
    """A constant may carry the tokens of silent words too; the cue is the word that negates."""
    found = [leaf for leaf in leaves if leaf.tokens & reach.cue]
    if not found:
        return None
    leaf = next(filter(is_cue, found), found[0])
    own = leaf.tokens
    if len(markers := list(filter(is_cue, found))) > 1:
        own, reach = sum(marker.tokens for marker in markers), replace(reach, kind=CONCORD)
    if reach.scope == own:  # niet lang geleden: the entry holds its own scope
        own &= -own
    for other in leaves if leaf.category.modifies and leaf.entry.pinned else ():
        if other.entry.name == f"{leaf.entry.name}.first" and other.head < leaf.head:
            own |= other.tokens & reach.scope  # neither … nor

    def listed(bits: int) -> Tokens:
        return tuple([tokens[i] for i in members(bits & ~own)])

    cue, name = tuple([tokens[i] for i in members(own)]), leaf.entry.name or leaf.lemma
    if leaf.entry.affix:
        (prefix, suffix), (_, start, end, _) = leaf.entry.affix, cue[0]
        # An affix is named for the part of it that negates: less.adverb is -lessly.
        negating = len(name.partition(".")[0])
        size = negating if cue[0].text[-suffix:].lower().startswith(name[:negating]) else suffix
        span = (start, start + prefix) if prefix else (end - suffix, end - suffix + size)
        host = listed(reach.host & _stretch(tokens, leaf.head))
        return Negation(cue, cue, cue, cue, (), AFFIXAL, name, affix=span, host=host)
    scope = listed(reach.scope)
    predicate = listed(_lone_noun(leaf.head, tree) or reach.predicate) or scope[-1:]
    return Negation(
        cue, predicate, listed(reach.event), scope, listed(reach.focus), reach.kind, name
    )


def _lone_noun(cue: int, tree: Dependencies) -> int:
    """The noun of geen idee on its own, or of zonder geld: no verb is negated there."""
    heads, roles = tree.heads, tree.roles
    if roles[cue] == "det":
        return (roles[heads[cue]] in ("root", "glue")) << heads[cue]
    leaf = tree.leaves[cue]
    below = (
        enumerate(heads)
        if leaf and not leaf.entry.words[1:] and leaf.category.atom.name in ("adv", "pp")
        else ()
    )
    return sum(1 << i for i, head in below if head == cue and roles[i] == "pobj")


def _stretch(tokens: Tokens, at: int) -> int:
    """Up to the pauses on either side of a word: what those set off is said apart."""
    pauses = [i for text, _, _, i in tokens if not is_word(text)]
    start = max((i for i in pauses if i < at), default=0)
    return (1 << min((i for i in pauses if i > at), default=len(tokens))) - (1 << start)
