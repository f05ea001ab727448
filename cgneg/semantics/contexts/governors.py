"""What each frame of a reading does to the words inside it."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from cgneg.logic.terms import AND, NOT
from cgneg.logic.token_sets import TokenSet, contains, first_token, last_token, members
from cgneg.semantics.contexts import frames
from cgneg.semantics.contexts.frames import Frame
from cgneg.semantics.contexts.participants import is_attribute, subject_of
from cgneg.semantics.contexts.surface import Surface
from cgneg.semantics.signatures import (
    ASSERTED,
    DENIED,
    OPEN,
    PRESUPPOSED,
    SIGNATURES,
    Complement,
    Factuality,
    Signature,
    SignedWord,
    signature_of,
)
from cgneg.text.tokens import Token
from cgneg.values import Frozen


class GovernorKind(StrEnum):
    NEGATION = "negation"  # niet, geen, zonder, on-; the answer nee
    QUANTIFIER = "quantifier"  # elke, altijd
    MODAL = "modal"  # kan, moet, misschien, unable
    ASPECT = "aspect"  # nog, al
    ADVERB = "adverb"  # vaak and snel, where a negation picks them out
    EMBEDDING = "embedding"  # zeggen, weigeren, aanwijzing voor, omdat
    CONDITION = "condition"  # als
    QUESTION = "question"
    COMMAND = "command"


class Governor(NamedTuple):
    """A word that stands over another, and bears on what the sentence says of that."""

    tokens: tuple[Token, ...]  # none for the mood of a question or a command
    kind: GovernorKind
    name: str  # its constant or lemma: ¬, ∀, kunnen
    signature: Signature

    def __str__(self) -> str:
        return " ".join(token.text for token in self.tokens) or self.name


class Effect(Frozen, frozen=True):
    """What a frame does. A frame that no word makes, such as a restrictor, has no governor."""

    signature: Signature
    governor: Governor | None = None


class Standing(Frozen, frozen=True):
    """A factuality, and the governors that led to it. A whole sentence is asserted."""

    factuality: Factuality = ASSERTED
    governors: tuple[Governor, ...] = ()

    def under(self, effects: Iterable[Effect]) -> "Standing":
        """The standing of what is inside these effects, the outermost first."""
        factuality, governors = self.factuality, self.governors
        for effect in effects:
            factuality = effect.signature.follows(factuality)
            if effect.governor and effect.governor not in governors:
                governors += (effect.governor,)
        return Standing(factuality, governors)

    def being(self, factuality: Factuality) -> "Standing":
        return Standing(factuality, self.governors)


# The signatures of logical words, and of frames that no word of the lexicon makes.
NEGATES = Signature("negation", DENIED, ASSERTED)
PASSES = Signature("transparent", ASSERTED, DENIED)
SETS_ASIDE = Signature("aside", ASSERTED, OPEN)  # a denial says nothing of what is inside
SPARES = Signature("sparing", ASSERTED, ASSERTED)  # a denial is of something else
OPENS = Signature("opaque", OPEN, OPEN)
PRESUPPOSES = Signature("presupposing", PRESUPPOSED, PRESUPPOSED)

_KIND_OF_SIGNATURE = {
    "condition": GovernorKind.CONDITION,
    **dict.fromkeys(("future", "ability", "inability", "willingness"), GovernorKind.MODAL),
    **dict.fromkeys(("possibility", "necessity", "permission", "prohibition"), GovernorKind.MODAL),
}
_PURPOSES = ("purpose", "for")  # the constants of *om te*, with a verb and with a noun
_CONDITION, _FACTIVE = SIGNATURES["condition"], SIGNATURES["factive"]


class Effects:
    """The effects of the frames and words of one reading."""

    def __init__(self, surface: Surface, signed: tuple[SignedWord, ...]) -> None:
        self._surface, self._signed = surface, signed
        self._known: dict[int, tuple[Effect, ...]] = {}

    def along(self, descent: Iterable[Frame]) -> list[Effect]:
        """What these frames do, in order. That of *niet iedereen* does two things; most do none."""
        effects: list[Effect] = []
        for frame in descent:
            if frame.kind == frames.CLAUSE:
                continue
            if frame.number not in self._known:
                self._known[frame.number] = self._find(frame)
            effects += self._known[frame.number]
        return effects

    def negation(self, tokens: TokenSet) -> Effect:
        return self._effect(tokens, GovernorKind.NEGATION, "¬", NEGATES)

    def signed(self, tokens: TokenSet, head: int, signature: Signature) -> Effect:
        """The effect of a signed word. The speaker's own belief is taken at its word."""
        kind = _KIND_OF_SIGNATURE.get(signature.name, GovernorKind.EMBEDDING)
        subject = subject_of(self._surface, head) if signature.name == "belief" else None
        if subject is not None and subject in self._surface.listed["speaker"]:
            signature = signature._replace(if_asserted=ASSERTED, if_denied=DENIED, entails=False)
        return self._effect(tokens, kind, self._surface.lemma(head), signature)

    def hedges_before(self, cue: int) -> list[Effect]:
        """The *indien* or *mogelijk* that stands before a cue in the same remark."""
        surface = self._surface
        if not self._signed:
            return []
        remark = surface.stretch(cue) & surface.between_commas(cue, cue)
        hedges = []
        for word in self._signed:
            last = last_token(word.word)
            if word.signature == _CONDITION:
                is_hedge = surface.classes[last] == "SCONJ" or last == cue - 1
            else:
                is_adverb = surface.roles[last] == "mod" and not is_attribute(surface, last)
                is_hedge = word.signature.name == "possibility" and (is_adverb or last == cue - 1)
            if is_hedge and last < cue and contains(remark, last):
                hedges.append(self.signed(word.word, last, word.signature))
        return hedges

    def can_be_denied(self, token: int) -> bool:
        """Whether a denial that reaches a word is about it. It is not about *gisteren*."""
        surface = self._surface
        if surface.classes[token] != "ADV" or surface.roles[token] in ("pred", "prt"):
            return True
        return self._is_picked_out(token) or token - 1 in surface.cue_indices

    def _effect(
        self, tokens: TokenSet, kind: GovernorKind, name: str, signature: Signature
    ) -> Effect:
        own = tuple([self._surface.sentence.tokens[i] for i in members(tokens)])
        return Effect(signature, Governor(own, kind, name, signature))

    def _by(self, frame: Frame, kind: GovernorKind, signature: Signature) -> Effect:
        return self._effect(frame.head.tokens, kind, frame.head.name, signature)

    def _by_signature(self, frame: Frame, signature: Signature) -> Effect:
        verbs = frame.head.tokens & self._surface.sentence.verbs
        content = [i for i in members(verbs or frame.head.tokens) if self._surface.is_content(i)]
        head = content[0] if content else first_token(frame.head.tokens)
        return self.signed(frame.head.tokens, head, signature)

    def _find(self, frame: Frame) -> tuple[Effect, ...]:
        effect = None
        match frame.kind:
            case frames.LOGICAL:
                return tuple(self._sign(frame, sign) for sign in frame.signs if sign in "¬∀")
            case frames.DEFINITE:
                effect = Effect(PRESUPPOSES)
            case frames.RESTRICTOR:
                effect = Effect(SETS_ASIDE)
            case frames.QUESTION:
                effect = self._question(frame)
            case frames.SUBORDINATE:
                effect = self._subordinate(frame)
            case frames.COMPLEMENT:
                effect = self._embedding(frame, Complement.CLAUSE)
            case frames.ASIDE | frames.OPERAND if frame.head.tokens & self._surface.sentence.verbs:
                effect = self._embedding(frame, Complement.INFINITIVE, Complement.CLAUSE)
            case frames.ASIDE:
                effect = Effect(OPENS if frame.head.name in _PURPOSES else SETS_ASIDE)
            case frames.OPERAND:
                effect = self._modifier(frame) if frame.head.tokens else self._mood(frame)
        return (effect,) if effect else ()

    def _sign(self, frame: Frame, sign: str) -> Effect:
        """The effect of the ¬ or the ∀ of a logical word."""
        tokens, cues = frame.head.tokens, self._surface.cues
        if sign == "¬":
            return self.negation(tokens & cues or tokens)
        return self._effect(tokens & ~cues or tokens, GovernorKind.QUANTIFIER, sign, SETS_ASIDE)

    def _question(self, frame: Frame) -> Effect | None:
        """Word order alone makes no question: *Kan het bestand niet openen*."""
        surface = self._surface
        if 0 in surface.listed["why"]:  # why did you not call? takes for granted that you did not
            return None
        is_asked = any(token.text == "?" for token in surface.sentence.tokens)
        if frame.head.tokens or is_asked:
            return self._by(frame, GovernorKind.QUESTION, OPENS)
        return None

    def _subordinate(self, frame: Frame) -> Effect:
        if frame.head.name in ("∧", "∨"):
            return Effect(SPARES)
        signature = signature_of(self._signed, frame.head.tokens, Complement.CLAUSE)
        return self._by_signature(frame, signature or OPENS)

    def _embedding(self, frame: Frame, *complements: Complement) -> Effect | None:
        """The effect of a word that takes a clause.

        Without a signature it is taken to report a that-clause, and to leave an infinitive open.
        """
        head, surface = frame.head, self._surface
        if not head.tokens or head.name in ("=", "∧"):
            return Effect(OPENS if head.name in _PURPOSES else SETS_ASIDE)
        if signature := signature_of(self._signed, head.tokens, *complements):
            return self._by_signature(frame, signature)
        if frame.kind == frames.COMPLEMENT:
            return self._by(frame, GovernorKind.EMBEDDING, SIGNATURES["report"])
        verb = first_token(head.tokens & surface.sentence.verbs)
        is_copula = not surface.dependents(verb, "vc", "comp")  # looks ill
        if is_copula or head.name in surface.sentence.lexicon.members("raising"):
            return None
        return self._by(frame, GovernorKind.EMBEDDING, OPENS)

    def _modifier(self, frame: Frame) -> Effect | None:
        """The effect of an adverb, or of a conjunction on its main clause."""
        head = frame.head
        alone = [word for word in self._signed if word.tokens == word.word]
        signature = signature_of(alone, head.tokens, Complement.CLAUSE)
        if head.type == AND.type and signature == _CONDITION:
            return self._by_signature(frame, signature)
        if head.type == AND.type and signature == _FACTIVE:  # not because he is ill
            return Effect(SPARES)
        if head.type != NOT.type:
            return None
        if signature and signature not in (_CONDITION, _FACTIVE):
            return self._by_signature(frame, signature)
        if head.name in self._surface.sentence.lexicon.members("denied.aspect"):
            return self._by(frame, GovernorKind.ASPECT, PASSES)
        adverb = first_token(head.tokens)
        is_of_verb = self._surface.classes[self._surface.heads[adverb]] == "VERB"
        if is_of_verb and self._is_picked_out(adverb):
            return self._by(frame, GovernorKind.ADVERB, SETS_ASIDE)
        return None

    def _mood(self, frame: Frame) -> Effect | None:
        if frame.head.name == "if":
            return self._by(frame, GovernorKind.CONDITION, _CONDITION)
        return (
            self._by(frame, GovernorKind.COMMAND, OPENS) if frame.head.name == "command" else None
        )

    def _is_picked_out(self, adverb: int) -> bool:
        """Whether a negation would be about this adverb, and not its verb: *rijdt niet snel*."""
        surface = self._surface
        follows_a_cue = 0 <= first_token(surface.cues) < adverb
        if not follows_a_cue or adverb in surface.listed["sentence-adverb"]:
            return False
        is_adjacent = adverb - 1 in surface.cue_indices or adverb - 1 in surface.listed["degree"]
        is_manner = surface.classes[adverb] == "ADJ" and is_adjacent
        return is_manner or adverb in surface.listed["degree"]
