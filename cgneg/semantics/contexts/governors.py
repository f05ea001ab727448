"""What each frame of a reading does to the words inside it."""

from enum import StrEnum
from typing import NamedTuple

from cgneg.logic.terms import AND, NOT
from cgneg.logic.token_sets import TokenSet, first_token, members
from cgneg.semantics.contexts import frames
from cgneg.semantics.contexts.complements import subject_of
from cgneg.semantics.contexts.frames import Frame
from cgneg.semantics.contexts.surface import Surface
from cgneg.semantics.signatures import (
    ASSERTED,
    DENIED,
    OPEN,
    PRESUPPOSED,
    SIGNATURES,
    Complement,
    Signature,
    SignedWord,
    signature_of,
)
from cgneg.text.tokens import Token


class GovernorKind(StrEnum):
    NEGATION = "negation"  # niet, geen, zonder, on-; the answer nee
    QUANTIFIER = "quantifier"  # elke, altijd
    MODAL = "modal"  # kan, moet, misschien, unable
    ASPECT = "aspect"  # nog, al
    ADVERB = "adverb"  # vaak and snel, where a negation picks them out
    EMBEDDING = "embedding"  # zeggen, weigeren, aanwijzing voor
    CONDITION = "condition"  # als
    QUESTION = "question"
    COMMAND = "command"


class Governor(NamedTuple):
    """A word that stands over another, and bears on what the sentence says of that."""

    tokens: tuple[Token, ...]  # none for the mood of a question or a command
    kind: GovernorKind
    name: str  # its constant in the term: ¬, ∀, kunnen
    signature: Signature

    def __str__(self) -> str:
        return " ".join(token.text for token in self.tokens) or self.name


class Effect(NamedTuple):
    """What a frame does. A frame that no word makes, such as a restrictor, has no governor."""

    signature: Signature
    governor: Governor | None = None


NEGATES = Signature("negation", DENIED, ASSERTED)
PASSES = Signature("transparent", ASSERTED, DENIED)
SETS_ASIDE = Signature("aside", ASSERTED, OPEN)  # a denial is not about what is inside
OPENS = Signature("opaque", OPEN, OPEN)
PRESUPPOSES = Signature("presupposing", PRESUPPOSED, PRESUPPOSED)
_SPARES = Signature("sparing", ASSERTED, ASSERTED)

_MODALS = frozenset(
    {"future", "ability", "inability", "possibility", "necessity", "permission", "prohibition"}
) | {"willingness"}
_OF_CONJUNCTIONS = ("factive", "condition")


def kind_of(signature: Signature) -> GovernorKind:
    """The kind of governor that a word with this signature is."""
    if signature.name == "condition":
        return GovernorKind.CONDITION
    return GovernorKind.MODAL if signature.name in _MODALS else GovernorKind.EMBEDDING


class Effects:
    """The effects of the frames of one reading."""

    def __init__(self, surface: Surface, signed: tuple[SignedWord, ...]) -> None:
        self._surface, self._signed = surface, signed
        self._known: dict[int, tuple[Effect, ...]] = {}

    def of(self, frame: Frame) -> tuple[Effect, ...]:
        """What a frame does, outermost first. *Niet iedereen* does two things, and most do none."""
        if frame.number not in self._known:
            self._known[frame.number] = self._find(frame)
        return self._known[frame.number]

    def governed(self, tokens: TokenSet, kind: GovernorKind, name: str, signature: Signature) -> Effect:
        """The effect of the word at these tokens."""
        own = tuple(self._surface.sentence.tokens[i] for i in members(tokens))
        return Effect(signature, Governor(own, kind, name, signature))

    def as_meant(self, signature: Signature, word: int) -> Signature:
        """The speaker's own belief is taken at its word: *I do not think that it is broken*."""
        subject = subject_of(self._surface, word) if signature.name == "belief" else None
        if subject is not None and self._surface.is_in("speaker", subject):
            return signature._replace(if_asserted=ASSERTED, if_denied=DENIED, entails=False)
        return signature

    def _find(self, frame: Frame) -> tuple[Effect, ...]:
        if frame.kind == frames.LOGICAL:
            return self._logical(frame)
        effect = None
        match frame.kind:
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
            case frames.ASIDE:
                effect = self._aside(frame)
            case frames.OPERAND:
                effect = self._operand(frame)
        return (effect,) if effect else ()

    def _by(self, frame: Frame, kind: GovernorKind, signature: Signature) -> Effect:
        return self.governed(frame.head.tokens, kind, frame.head.name, signature)

    def _logical(self, frame: Frame) -> tuple[Effect, ...]:
        meanings = {"¬": (GovernorKind.NEGATION, NEGATES), "∀": (GovernorKind.QUANTIFIER, SETS_ASIDE)}
        return tuple(
            self.governed(frame.head.tokens, meanings[sign][0], sign, meanings[sign][1])
            for sign in frame.signs
            if sign in meanings
        )

    def _question(self, frame: Frame) -> Effect | None:
        """Word order alone makes no question: *Kan het bestand niet openen*."""
        is_asked = any(token.text == "?" for token in self._surface.sentence.tokens)
        if frame.head.tokens or is_asked:
            return self._by(frame, GovernorKind.QUESTION, OPENS)
        return None

    def _subordinate(self, frame: Frame) -> Effect:
        if frame.head.name in ("∧", "∨"):
            return Effect(_SPARES)
        signature = signature_of(self._signed, frame.head.tokens, Complement.CLAUSE) or OPENS
        return self._by(frame, kind_of(signature), signature)

    def _aside(self, frame: Frame) -> Effect | None:
        if frame.head.name == "purpose":
            return Effect(OPENS)
        if self._is_verb(frame):
            return self._embedding(frame, Complement.INFINITIVE, Complement.CLAUSE)
        return Effect(SETS_ASIDE)

    def _embedding(self, frame: Frame, *complements: Complement) -> Effect | None:
        """The effect of a word that takes a clause. Without a signature it leaves that open."""
        head, word = frame.head, first_token(frame.head.tokens)
        if not head.tokens or head.name in ("=", "∧"):
            return Effect(OPENS if head.name in ("purpose", "=") else SETS_ASIDE)
        if signature := signature_of(self._signed, head.tokens, *complements):
            return self._by(frame, kind_of(signature), self.as_meant(signature, word))
        if head.name in self._surface.sentence.lexicon.members("raising"):
            return None
        return self._by(frame, GovernorKind.EMBEDDING, OPENS)

    def _operand(self, frame: Frame) -> Effect | None:
        head = frame.head
        if not head.tokens:
            return self._mood(frame)
        if self._is_verb(frame):
            return self._embedding(frame, Complement.INFINITIVE, Complement.CLAUSE)
        signature = signature_of(self._signed, head.tokens, Complement.CLAUSE)
        if head.type == AND.type:  # the main clause of a conjunction
            if signature == SIGNATURES["condition"]:
                return self._by(frame, GovernorKind.CONDITION, signature)
            return Effect(_SPARES) if signature == SIGNATURES["factive"] else None
        if head.type != NOT.type:
            return None
        if signature and signature.name not in _OF_CONJUNCTIONS:
            return self._by(frame, kind_of(signature), signature)
        if head.name in self._surface.sentence.lexicon.members("aspect"):
            return self._by(frame, GovernorKind.ASPECT, PASSES)
        if self._is_picked_out(first_token(head.tokens)):
            return self._by(frame, GovernorKind.ADVERB, SETS_ASIDE)
        return None

    def _mood(self, frame: Frame) -> Effect | None:
        if frame.head.name == "if":
            return self._by(frame, GovernorKind.CONDITION, SIGNATURES["condition"])
        if frame.head.name == "command" and not self._drops_its_subject():
            return self._by(frame, GovernorKind.COMMAND, OPENS)
        return None

    def _drops_its_subject(self) -> bool:
        """Whether a seeming command is a note without its subject: *Ontkent koorts*."""
        surface = self._surface
        verb = surface.roles.index("root")
        form, lemma = surface.text(verb).lower(), surface.lemma(verb)
        endings = surface.sentence.lexicon.members("finite-ending")
        is_inflected = any(form.endswith(x) and x not in lemma[-3:] for x in endings)
        return is_inflected or surface.is_in("declarative", verb)

    def _is_verb(self, frame: Frame) -> bool:
        return bool(frame.head.tokens & self._surface.sentence.verbs)

    def _is_picked_out(self, adverb: int) -> bool:
        """Whether a negation would be about this adverb, not its verb: *rijdt niet snel*."""
        surface = self._surface
        if surface.word_class(surface.heads[adverb]) != "VERB" or not surface.cues:
            return False
        if first_token(surface.cues) > adverb or surface.is_in("sentence-adverb", adverb):
            return False
        follows_cue = surface.is_cue(adverb - 1) or surface.is_in("degree", adverb - 1)
        is_manner = surface.word_class(adverb) == "ADJ" and follows_cue
        return is_manner or surface.is_in("degree", adverb)
