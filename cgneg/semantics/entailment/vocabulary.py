"""What the constants of one sentence stand for in a box."""

from collections import defaultdict

from cgneg.lexicon.shapes import SOMEONE
from cgneg.logic.terms import Const, Term, subterms
from cgneg.semantics.entailment.drs import NOUN, QUALITY, VERB, Fact, Referent
from cgneg.semantics.tagged_sentence import TaggedSentence
from cgneg.text.spelling import fold

SCARCE = "scarcity", "barely"


class Vocabulary:
    def __init__(self, sentence: TaggedSentence) -> None:
        self.sentence, self.members = sentence, sentence.lexicon.members
        self.licensors: dict[str, int] = defaultdict(int)  # the tokens of each kind
        for tokens, entry in sentence.declared:
            self.licensors[entry.kind] |= tokens
        self.nouns, self.plurals = sentence.marked("NOUN"), sentence.marked("NOUN.pl")
        self.past = sentence.marked("VERB.past", "VERB.past.pl")
        self.compared, self.partitive = sentence.marked("ADJ.cmp"), sentence.marked("<partitive>")

    def licenses(self, head: Const, *kinds: str) -> bool:
        return any(head.tokens & self.licensors[kind] for kind in kinds)

    def lists(self, head: Const, *sets: str) -> bool:
        return any(head.name in self.members(name) for name in sets)

    def is_time(self, head: Const) -> bool:
        """Whether this is the at of a word such as nooit, and no preposition."""
        return head.name == "at" and not head.tokens & self.sentence.marked("at")

    def kind(self, head: Const) -> str:
        is_verb, is_noun = head.tokens & self.sentence.verbs, head.tokens & self.nouns
        return VERB if is_verb else NOUN if is_noun else QUALITY

    def fact(self, head: Const, kind: str, args: tuple[Referent, Referent], around: Term) -> Fact:
        """`around` is the description in which the word stands."""
        name, is_only = fold(head.name), self.licenses(head, "only")
        if self.licenses(head, *SCARCE):
            name = f"beyond_{name}"  # few came: it is not so that more than few did
        elif is_only or self.licenses(head, "superlative"):
            name += self._fingerprint(self.sentence.term if is_only else around)
        elif name == SOMEONE.name:  # what an ellipsis leaves out is not known to be anything else
            name += self._fingerprint(self.sentence.term)
        elif head.tokens & self.compared:
            name += "_more"
        elif kind == NOUN and any(self.lists(x, "privative") for x in _constants(around)):
            name += self._fingerprint(around)
        word = self.sentence.words(head.tokens)
        return Fact(name, kind, args, None, word, bool(head.tokens & self.plurals))

    def _fingerprint(self, term: Term) -> str:
        """What is not monotone holds only beside the very same words."""
        return f"({' '.join(sorted(constant.name for constant in _constants(term)))})"

    def parted(self, verb: Const) -> tuple[Const, ...]:
        """A verb of manner, and the particle that only adds to it: rondlopen is lopen and rond."""
        for particle in sorted(self.members("direction")):
            base = verb.name.removeprefix(particle).removesuffix(f"_{particle}")
            if base != verb.name and base in self.members("manner"):
                added = [Const(particle, verb.type)] * (particle not in self.members("vague"))
                return verb._replace(name=base), *added
        return (verb,)


def _constants(term: Term) -> list[Const]:
    return [part for part in subterms(term) if isinstance(part, Const)]
