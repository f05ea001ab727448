"""The tense of a verb with its auxiliaries. The term leaves it out, so it is read from the tags."""

from cgneg.logic.queries import head_of, is_call
from cgneg.logic.terms import Term
from cgneg.logic.token_sets import NO_TOKENS, TokenSet
from cgneg.semantics.entailment.drs import Tense
from cgneg.semantics.entailment.to_drs.term_parts import spine
from cgneg.semantics.tagged_sentence import TaggedSentence

_SETS = ("support", "perfect", "tenseless", "present-ending")


class VerbGroups:
    """The verb forms of one sentence."""

    def __init__(self, sentence: TaggedSentence) -> None:
        self._all = sentence.verbs
        self.participles = self.auxiliaries = NO_TOKENS
        self._past = self._present = self._perfect = NO_TOKENS
        self._events = NO_TOKENS  # the participles that are not used as plain adjectives
        self._undecided = NO_TOKENS  # forms that may be past or present: put, read, could
        support, perfect, tenseless, present = map(sentence.lexicon.members, _SETS)
        infinitive = min(sentence.lexicon.members("infinitive-ending"), default="")
        for leaf in sentence.tree.leaves:
            if leaf is None:
                continue
            if leaf.lemma in support:
                self.auxiliaries |= leaf.tokens
            if not leaf.tag.startswith("VERB"):
                continue
            if leaf.lemma in perfect:
                self._perfect |= leaf.tokens
            is_finite_participle = leaf.tag == "VERB.part" and leaf.category.atom.name == "s"
            is_past = leaf.tag.startswith("VERB.past") or is_finite_participle  # a wrong tag
            form = sentence.tokens[leaf.head].text
            is_inflected = any(form == leaf.lemma + ending for ending in present)
            looks_present = is_inflected or leaf.lemma in (form, form + infinitive)
            if leaf.lemma in tenseless or (is_past and looks_present):
                self._undecided |= leaf.tokens
            elif is_past:
                self._past |= leaf.tokens
            elif leaf.tag.startswith("VERB.pres"):
                self._present |= leaf.tokens
            elif leaf.tag == "VERB.part":
                self.participles |= leaf.tokens
                if leaf.is_verb or leaf.entry.affix:
                    self._events |= leaf.tokens

    def of(self, clause: Term) -> TokenSet:
        """The tokens of the main verb of a clause, and of its auxiliaries."""
        tokens = NO_TOKENS
        for part in spine(clause):
            if is_call(part, "∧", "∨"):
                tokens |= self.of(part.args[0])
            elif head := head_of(part):
                tokens |= head.tokens
        return tokens & self._all

    def is_finite(self, clause: Term) -> bool:
        return bool(self.of(clause) & (self._past | self._present | self._undecided))

    def is_perfect(self, verbs: TokenSet) -> bool:
        """Whether a verb group is in the present perfect."""
        return bool(verbs & self._events and verbs & self._perfect & self._present)

    def tense(self, verbs: TokenSet, inherited: Tense, is_state: bool = False) -> Tense:
        """The tense of a verb group. A participle after *have* is past, unless it names a state."""
        if verbs & self._past:
            return Tense.PAST
        if verbs & self._undecided:
            return Tense.PAST | Tense.PRESENT
        if verbs & self._events and verbs & self._perfect and not is_state:
            return Tense.PAST
        if verbs and not verbs & ~self._events and inherited is Tense.PRESENT and not is_state:
            return Tense.PAST | Tense.PRESENT  # a note without its auxiliary: niets gevonden
        return Tense.PRESENT if verbs & self._present else inherited
