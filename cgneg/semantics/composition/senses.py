"""What a word contributes to a term: its entry's term, or the one that its category implies."""

from typing import NamedTuple

from cgneg.lexicon.cues import negates
from cgneg.lexicon.entries import Entry, Lexicon
from cgneg.lexicon.shapes import PLAIN, VERB_SETS, VerbKind, shape_term, verb_kind
from cgneg.logic import operators as op
from cgneg.logic.categories import SCHEMA
from cgneg.logic.evaluation import Program, program
from cgneg.logic.queries import constant_names
from cgneg.parsing.derivations import Leaf
from cgneg.semantics.composition.coordination import schema_program


class Sense(NamedTuple):
    """An entry's term, compiled, and what is known of it."""

    entry: Entry  # held, so that no other entry gets its identity
    run: Program  # takes the word's lemma and tokens, and gives its value
    constants: frozenset[str]
    is_silent: bool  # it adds nothing to the term, so another word must remember its tokens
    negates: bool


class Senses:
    """The senses of one lexicon. Each is worked out when a sentence first has it."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        verbs = {lemma for name in VERB_SETS for lemma in lexicon.members(name)}
        self._kinds = {lemma: verb_kind(lemma, lexicon) for lemma in verbs}
        # By the entry's identity, since hashing it would walk its whole term.
        self._known: dict[tuple[int, VerbKind], Sense] = {}

    def of(self, leaf: Leaf) -> Sense:
        """The sense that a word has in a derivation."""
        kind = self._kinds.get(leaf.lemma, PLAIN)
        key = id(leaf.entry), kind
        if key not in self._known:
            self._known[key] = self._compiled(leaf.entry, kind)
        return self._known[key]

    def _compiled(self, entry: Entry, kind: VerbKind) -> Sense:
        term = entry.term or shape_term(entry.category, self._lexicon, kind)
        is_schema = entry.category.atom.name == SCHEMA
        run = schema_program(term, self._lexicon) if is_schema else program(term)
        constants = constant_names(term)
        return Sense(entry, run, constants, constants <= {op.CLAUSE}, negates(entry))
