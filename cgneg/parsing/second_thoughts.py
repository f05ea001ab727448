"""Where the best derivation has the wrong subject or none: the sentence weighed anew."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from cgneg.parsing.chart import CATEGORY, HEAD, SOURCE
from cgneg.parsing.costs import GUESS, IMPOSSIBLE
from cgneg.parsing.dependencies import Dependencies, dependencies
from cgneg.parsing.derivations import Derivation, Node, branches, leaves
from cgneg.parsing.sentence_costs import Scored, SentenceScorer
from cgneg.parsing.subjects import SUBJECT, wanted_swap

MARGIN = 4.0  # what the new derivation may cost more than the old one


class Proposal(NamedTuple):
    """Costs under which a search should give a verb another subject."""

    scored: Scored
    verb: int
    subject: int

    def is_met_by(self, derivation: Derivation) -> bool:
        tree = dependencies(derivation, len(self.scored.words.tokens))
        return (tree.heads[self.subject], tree.roles[self.subject]) == (self.verb, SUBJECT)


def proposals(
    derivation: Derivation, tree: Dependencies, scored: Scored, scorer: SentenceScorer
) -> Iterator[Proposal]:
    """What is worth another search. For most sentences that is nothing."""
    if swap := wanted_swap(tree, scored.words, scorer.lexicon):
        anew = scorer.with_stand_in(scored, swap.subject)
        yield Proposal(anew, swap.verb, swap.subject.head)
    if stating := {word.head for word in derivation.leaves if word.only_states}:
        for verb, subject in _subjects_at_hand(derivation, stating):
            anew = _with_subject(scored, verb, subject, scorer)
            yield Proposal(anew, verb, subject.head)


def _subjects_at_hand(derivation: Derivation, verbs: set[int]) -> Iterator[tuple[int, Node]]:
    """Each of these verbs with the loose clause before it: *Dat hij zwijgt, zegt veel*."""
    for node in branches(derivation):
        if node.step.role == "glue" and node.right.head in verbs and _is_clausal_thing(node.left):
            yield node.right.head, node.left


def _is_clausal_thing(phrase: Node) -> bool:
    """Whether a phrase could be a subject, and is so long that a comma may follow it."""
    is_thing = phrase.category.is_atomic and phrase.category.atom.name in ("cp", "vp", "np", "n")
    return is_thing and any(word.is_verb for word in leaves(phrase))


def _with_subject(scored: Scored, verb: int, subject: Node, scorer: SentenceScorer) -> Scored:
    """The costs with each command of the verb made a statement that takes this subject."""
    place, rows = scored.words.places.index, scored.leaves.copy()
    leaf_costs, arcs, roles = scored.leaf_costs.copy(), scored.arcs.copy(), scored.roles.copy()
    is_command = (rows[:, HEAD] == place(verb)) & scorer.commands[rows[:, CATEGORY]]
    for row in np.flatnonzero(is_command):
        statement = scorer.statement_for(rows[row, CATEGORY], subject.category)
        if statement is None:
            leaf_costs[row] = IMPOSSIBLE
        else:
            rows[row, [CATEGORY, SOURCE]] = statement, GUESS
    arcs[place(subject.head), place(verb)] = 0
    roles[place(subject.head), scorer.role_column(SUBJECT)] = 0
    return scored._replace(leaves=rows, leaf_costs=leaf_costs, arcs=arcs, roles=roles)
