"""The negations of a sentence, as read off its term."""

from collections.abc import Callable
from typing import NamedTuple

from cgneg.lexicon.cues import affix_span
from cgneg.logic.token_sets import (
    NO_TOKENS,
    TokenSet,
    first_token,
    members,
    single,
    token_set,
    union,
)
from cgneg.parsing.dependencies import Dependencies
from cgneg.parsing.derivations import Leaf
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.scope.domains import Reach
from cgneg.semantics.scope_bounds import host_of_affix, statement
from cgneg.text.tokens import Token

AFFIXAL, CONCORD = "affixal", "concord"

Tokens = tuple[Token, ...]


class Negation(NamedTuple):
    """One negation. docs/commands.md says what each field holds."""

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


def negation_of(reach: Reach, clues: Clues, negates: Callable[[Leaf], bool]) -> Negation | None:
    """The negation whose ¬ has this reach; None if a rule, and no word, brought that ¬."""
    tokens, tree = clues.tokens, clues.tree
    # A constant may carry the tokens of silent words too. The cue is the word that negates.
    words = [leaf for i in members(reach.cue) if (leaf := tree.leaves[i]) and leaf.head == i]
    if not words:
        return None
    markers = list(filter(negates, words)) or words[:1]
    leaf = markers[0]
    cue = _cue(markers, reach, tree)

    def spelt(indices: TokenSet, without: TokenSet = cue) -> Tokens:
        return tuple([tokens[i] for i in members(indices & ~without)])

    own, functor = spelt(cue, NO_TOKENS), leaf.entry.name or leaf.lemma
    if leaf.entry.affix:
        span = affix_span(leaf.entry, own[0].start, own[0].end)
        host = spelt(host_of_affix(reach.host, leaf.head, clues))
        return Negation(own, own, own, own, (), AFFIXAL, functor, affix=span, host=host)
    scope = spelt(statement(reach.scope, reach.predicate & reach.scope | cue, clues))
    predicate = spelt(_lone_noun(leaf.head, tree) or reach.predicate) or scope[-1:]
    kind = CONCORD if len(markers) > 1 else reach.kind
    return Negation(own, predicate, spelt(reach.event), scope, spelt(reach.focus), kind, functor)


def _cue(markers: list[Leaf], reach: Reach, tree: Dependencies) -> TokenSet:
    """The words that negate, with the one that announces them: the neither of a nor."""
    cue, leaf = union(marker.tokens for marker in markers), markers[0]
    if reach.scope == cue:  # an entry of several words that holds its own scope
        return single(first_token(cue))
    for other in filter(None, tree.leaves[: leaf.head]):
        if other.entry.opens and other.entry.opens == leaf.entry.name:
            cue |= other.tokens & (reach.scope | reach.excluded)
    return cue


def _lone_noun(cue: int, tree: Dependencies) -> TokenSet:
    """The noun of *geen idee* on its own, or of *zonder geld*: no verb is negated there."""
    heads, roles, leaf = tree.heads, tree.roles, tree.leaves[cue]
    if roles[cue] == "det":
        return single(heads[cue]) if roles[heads[cue]] in ("root", "glue") else NO_TOKENS
    if leaf and leaf.category.atom.name == "np" and _takes_noun(leaf):
        return single(heads[cue])  # an infinitive that was taken for a noun: niet inenten
    if leaf and len(leaf.entry.words) < 2 and leaf.category.atom.name in ("adv", "pp"):
        return token_set(i for i, head in enumerate(heads) if head == cue and roles[i] == "pobj")
    return NO_TOKENS


def _takes_noun(leaf: Leaf) -> bool:
    return [slot.category.atom.name for slot in leaf.category.right] == ["n"]
