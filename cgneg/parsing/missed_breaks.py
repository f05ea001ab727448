"""Clauses that chat runs together without punctuation: *sta in de file red het niet*.

Loose clauses join only at a pause, so the parser twists such a line into one clause.
"""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

import numpy as np

from cgneg.parsing.dependencies import ROOT, Dependencies
from cgneg.parsing.proposals import Doubted, Proposal
from cgneg.parsing.tagger.model import Scores

STRAINED = 2.0  # the cost from which a derivation is far from what the tagger expected
LONGEST = 25  # words; each place for a break costs a run of the tagger
TRIED = 2  # breaks, of those that the tagger likes best
MARGIN = 1.0


def missed_break(doubted: Doubted) -> Iterator[Proposal]:
    """Propose a break before a verb, in a negated line that has no capital and no punctuation."""
    words = doubted.scored.words
    is_bare = words.tokens[0].text.islower() and len(words.places) == len(words.tokens)
    if not is_bare or len(words.tokens) > LONGEST or doubted.plain_cost < STRAINED:
        return
    if not any(word.entry.pinned for word in doubted.derivation.leaves):
        return
    breaks = {i for i, is_pause in enumerate(doubted.scored.pauses) if is_pause}
    breaks |= {0, len(words.tokens)}
    starts = [i for i in range(2, len(words.tokens) - 1) if _may_open_clause(i, doubted)]
    tagged = {i: _tagged_apart(sorted(breaks | {i}), doubted) for i in starts if i not in breaks}
    for start in sorted(tagged, key=lambda i: _doubt(tagged[i], doubted))[:TRIED]:
        pauses = doubted.scored.pauses.tolist()
        pauses[start] = True
        anew = doubted._replace(scored=doubted.scorer.weighed(words, tagged[start], pauses))
        yield anew.proposal(partial(_is_parted, start), MARGIN)


def _may_open_clause(word: int, doubted: Doubted) -> bool:
    form, sets = doubted.forms[word], doubted.lexicon.members
    lemma = doubted.model.lemma_of(form, "VERB.pres")
    is_verb = lemma != form and (lemma in sets("listed-verb") or lemma in sets("raising"))
    return is_verb or form in sets("interjection")


def _tagged_apart(breaks: list[int], doubted: Doubted) -> Scores:
    """The scores of the line, with each stretch between two breaks read as a sentence."""
    ranges, texts = list(pairwise(breaks)), doubted.scored.words.texts()
    parts = dict(doubted.model.scores([texts[first:end] for first, end in ranges]))
    return doubted.model.joined(ranges, (parts[i] for i in range(len(ranges))))


def _doubt(scores: Scores, doubted: Doubted) -> float:
    """How unsure the tagger is of the words' categories: the negative log of its best guesses."""
    labels = scores.labels[:, : len(doubted.model.categories)]
    return float(np.log(np.exp(labels - labels.max(1, keepdims=True)).sum(1)).sum())


def _is_parted(start: int, tree: Dependencies) -> bool:
    """Whether the two sides of a break are joined only loosely, and each negation has a verb."""
    for word, head in enumerate(tree.heads):
        crosses = head != ROOT and (word < start) != (head < start)
        if crosses and tree.roles[word] not in ("glue", "conj"):
            return False
    sides = (list(filter(None, side)) for side in (tree.leaves[:start], tree.leaves[start:]))
    return all(
        any(word.is_verb for word in side)
        for side in sides
        if any(word.entry.pinned for word in side)
    )
