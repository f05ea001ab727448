"""How likely a negation's predicate is right, and the attachment that competes with it."""

from math import exp

import numpy as np

from cgneg.parsing import costs
from cgneg.parsing.derivations import Derivation, heads_of
from cgneg.parsing.search import Scored, Search
from cgneg.semantics.negations import Negation

SURE = 0.98  # above this, by the head scores alone, no rival is looked for
MARGIN = 5.0  # a rival that costs this much more is none
STEEPNESS = 0.7
# What remains wrong when no attachment is in doubt, in a full parse and in fragments.
CEILING, CEILING_IN_FRAGMENTS = 0.99, 0.85


def assess(
    negation: Negation,
    verbs: int,
    best: Derivation,
    cost: float,
    scored: Scored,
    search: Search,
    may_search: bool,
) -> tuple[float, Derivation | None]:
    """The head scores decide where they are sure. Elsewhere the grammar is asked for a rival."""
    ceiling = CEILING if best.root else CEILING_IN_FRAGMENTS
    places, cue = scored.words.places, negation.cue[0].number
    predicate = {token.number for token in negation.predicate}
    if cue in predicate or not predicate:
        return ceiling, None
    # The te of an infinitive is no part of the predicate, but a negation may hang under it.
    scope = {token.number for token in negation.scope}
    predicate |= {
        x.head for x in best.leaves if x.is_verb and not verbs & x.tokens and x.head in scope
    }
    verdicts = [1 if i in predicate else 0 if verbs >> i & 1 else -1 for i in places]
    reached = costs.reaches(scored.chances, np.array(verdicts, np.float32)).tolist()
    chance = dict(zip(places, reached, strict=False))
    if chance[cue] >= SURE or not (best.root and may_search):
        return ceiling * min(chance[cue], 1), None

    heads = heads_of(best)
    path = [next((token.number for token in negation.cue if token.number in heads), cue)]
    while path[-1] not in predicate and path[-1] in heads:
        path.append(heads[path[-1]])
    if path[-1] not in predicate or len(path) < 2:
        governs = any(heads.get(word) == cue for word in scope)  # as zonder does
        return ceiling * (SURE if governs else max(chance[cue], 0.5)), None
    weakest = min(path[:-1], key=lambda word: chance[word] / max(chance[heads[word]], 1e-6))
    banned = [word for word in places if chance[word] > 0.5 or word == heads[weakest]]
    rival, its_cost = search.without(scored, weakest, banned, cost + MARGIN)
    if not rival.root:
        return ceiling * SURE, None
    return ceiling / (1 + exp(-STEEPNESS * (its_cost - cost))), rival
