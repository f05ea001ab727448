"""The kinds of risk, and a sentence as those who look for them see it."""

from enum import StrEnum
from typing import NamedTuple

from cgneg.analysis import Analysis
from cgneg.parsing.dependencies import ROOT
from cgneg.parsing.derivations import Leaf
from cgneg.semantics.negations import Tokens
from cgneg.text.spelling import fold
from cgneg.text.tokens import is_word
from cgneg.translation.hints.hint_frames import frames_of


class RiskKind(StrEnum):
    """The name of a risk, as the JSON record has it."""

    EMPHATIC = "emphatic"  # nooit geen geld
    EXPLETIVE = "expletive"  # wat heb ik niet gezien!
    DOUBLE = "double"  # niemand die hem niet kent
    DENYING_WORD = "denying-word"  # niet uitgesloten
    ELLIPSIS = "ellipsis"  # maar Marie niet
    MODAL = "modal"  # mag niet
    FAR = "far"  # ik ken de man die jij zag niet
    QUANTIFIER = "quantifier"  # veel boeken niet
    TWO_READINGS = "two-readings"  # niet … omdat
    INFINITIVE = "infinitive"  # beloofde niet te komen
    DOUBT = "doubt"


class Variety(StrEnum):
    """A case of a risk that needs a wording of its own."""

    USUAL = "usual"
    SPOKEN = "spoken"  # a double negation that speech may mean as one: niemand heeft niets gezien
    DENIED = "denied"  # the denying word stands over the negation: ontkent dat hij niet betaalde
    CORRECTED = "corrected"  # another reason follows: niet omdat …, maar omdat …
    UNSAID = "unsaid"  # what the remnant repeats is not in the sentence: zo niet


class Risk(NamedTuple):
    kind: RiskKind
    words: Tokens  # the other words that it is about: the modal, the quantifier, the other verb
    lemma: str = ""  # of the first of those
    variety: Variety = Variety.USUAL


class HintedSentence:
    """An analysis, with what most finders ask of it. `words` are the folded tokens."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis, self.tokens = analysis, analysis.tokens
        self.tree, self.lexicon = analysis.dependencies, analysis.grammar.lexicon
        self.frames = frames_of(analysis.grammar.language)
        self.words = [fold(token.text) for token in self.tokens]

    def risk(self, kind: RiskKind, word: int, variety: Variety = Variety.USUAL) -> Risk:
        """A risk that is about one other word."""
        return Risk(kind, (self.tokens[word],), self.lemma(word), variety)

    def word(self, i: int) -> str:
        """A folded token, or "" beyond either end of the sentence."""
        return self.words[i] if 0 <= i < len(self.words) else ""

    def lemma(self, i: int) -> str:
        leaf = None if i == ROOT else self.tree.leaves[i]
        return leaf.lemma if leaf else ""

    def whole_lemma(self, verb: int) -> str:
        """A verb's lemma with its particle: *afraden* for *raadt … af*."""
        return "".join([*(self.words[i] for i in self.under(verb, "prt")), self.lemma(verb)])

    def tag(self, i: int) -> str:
        leaf = None if i == ROOT else self.tree.leaves[i]
        return leaf.tag if leaf else ""

    def under(self, head: int, *roles: str) -> list[int]:
        """The dependents of a word that have one of these roles."""
        tree = self.tree
        return [i for i, own in enumerate(tree.heads) if own == head and tree.roles[i] in roles]

    def is_verb(self, i: int) -> bool:
        leaf = None if i == ROOT else self.tree.leaves[i]
        return leaf is not None and leaf.is_verb

    def is_finite(self, i: int) -> bool:
        leaf = self.tree.leaves[i]
        return leaf is not None and is_finite_verb(leaf)

    def has_pause(self, start: int, end: int) -> bool:
        """Whether there is punctuation from `start` up to `end`."""
        return not all(map(is_word, self.words[start:end]))

    def is_code(self, i: int) -> bool:
        """Whether a word has a capital inside its sentence, as the values None and False have."""
        if i == 0 or not self.tokens[i].text.istitle():
            return False
        return is_word(self.words[i - 1]) or self.words[i - 1] in ",(`"

    def is_idiom(self, i: int) -> bool:
        """Whether the word before it takes its force away: *at all*, *nog altijd*, *te veel*."""
        return self.word(i - 1) in self.frames.unquantifying


def is_finite_verb(leaf: Leaf) -> bool:
    return leaf.is_verb and leaf.category.atom.name == "s"
