"""What a word contributes to a term: its entry's term, or the one that its category implies."""

from cgneg.lexicon.cues import negates
from cgneg.lexicon.entries import Entry, Lexicon
from cgneg.lexicon.shapes import PLAIN, VERB_SETS, VerbKind, shape_term, verb_kind
from cgneg.logic import operators as op
from cgneg.logic.categories import SCHEMA
from cgneg.logic.evaluation import LEMMA, Program, normalise, program
from cgneg.logic.queries import constant_names
from cgneg.logic.terms import App, Const, E, Term
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.words import NAME
from cgneg.semantics.composition.coordination import schema_program
from cgneg.values import Frozen


class Sense(Frozen, frozen=True):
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
        self._known: dict[tuple[int, VerbKind, bool], Sense] = {}

    def of(self, leaf: Leaf) -> Sense:
        """The sense that a word has in a derivation."""
        kind = self._kinds.get(leaf.lemma, PLAIN)
        key = id(leaf.entry), kind, leaf.tag == NAME
        return self._known.get(key) or self._known.setdefault(key, self._compiled(leaf, kind))

    def _as_possessor(self, name: Leaf) -> Term | None:
        """The term of *Toms* as a determiner, by the rule that makes one of a noun phrase."""
        rules = (shift for shift in self._lexicon.shifts if shift.role == "det")
        rule = next(rules, None)
        is_determiner = [slot.label for slot in name.category.slots] == ["det"]
        if not (rule and name.tag == NAME and is_determiner):
            return None
        return normalise(App(rule.term, (Const(LEMMA, E),)))

    def _compiled(self, leaf: Leaf, kind: VerbKind) -> Sense:
        entry = leaf.entry
        is_noun = entry.category.atom.name == "n"  # the noun wezen is no copula
        term = entry.term or self._as_possessor(leaf)
        term = term or shape_term(entry.category, self._lexicon, PLAIN if is_noun else kind)
        is_schema = entry.category.atom.name == SCHEMA
        run = schema_program(term, self._lexicon) if is_schema else program(term)
        constants = constant_names(term)
        return Sense(entry, run, constants, constants <= {op.CLAUSE}, negates(entry))
