"""The context of each content word: what stands over it, and what the sentence then says of it.

A word's factuality is worked out from the top of the reading down. The sentence as a whole is
asserted, and each governor on the way passes that on, reverses it or leaves it open. In *zij
slaagde er niet in te ontsnappen*, *niet* denies *slagen*, and that denies *ontsnappen*.

A negation is not about every noun in its scope: *no change in orthopnea* does not deny orthopnea.
So a noun is denied only by a word that takes it: *geen*, *nee*, *ontkent*, or a denied verb.
"""

from functools import cached_property
from typing import NamedTuple

from cgneg.logic.terms import E, Term
from cgneg.logic.token_sets import (
    TokenSet,
    contains,
    count_tokens,
    first_token,
    single,
    union,
)
from cgneg.parsing.dependencies import ROOT
from cgneg.semantics.contexts import frames
from cgneg.semantics.contexts.answers import negative_answers
from cgneg.semantics.contexts.complements import Attachment, attachments
from cgneg.semantics.contexts.cue_reach import cue_reaches
from cgneg.semantics.contexts.frames import Frame, Occurrence
from cgneg.semantics.contexts.governors import (
    NEGATES,
    Effect,
    Effects,
    Governor,
    GovernorKind,
    Standing,
)
from cgneg.semantics.contexts.participants import described_noun, indefinite_arguments
from cgneg.semantics.contexts.surface import Surface
from cgneg.semantics.signatures import (
    ASSERTED,
    DENIED,
    OPEN,
    PRESUPPOSED,
    Complement,
    Factuality,
    signed_words,
)
from cgneg.semantics.tagged_sentence import TaggedSentence
from cgneg.text.tokens import Token

MOST_PLACES = 16  # of one word in a reading; a long list may copy its verb far more often
_UNSETTLING = ("possibility", "necessity", "permission", "condition")


class Context(NamedTuple):
    """A content word, what the sentence says of it, and the words that stand over it."""

    token: Token
    factuality: Factuality
    governors: tuple[Governor, ...]  # outermost first


def contexts_of(sentence: TaggedSentence, reading: Term, unknown: TokenSet) -> tuple[Context, ...]:
    """The context of each content word, in order.

    The reading has its `@clause` marks. The tagger has only guessed at the `unknown` words.
    """
    judge = _Judge(sentence, reading, unknown)
    return tuple(
        Context(token, *judge.whole_word(token.number))
        for token in sentence.tokens
        if judge.surface.is_content(token.number)
    )


class _Judge:
    """Works out the standing of each token of one reading, once."""

    def __init__(self, sentence: TaggedSentence, reading: Term, unknown: TokenSet) -> None:
        self._places = frames.occurrences(reading)
        self.surface = Surface(sentence, unknown)
        signed = signed_words(sentence)
        self._effects = Effects(self.surface, signed)
        self._reaches = cue_reaches(self.surface)
        self._attachments = attachments(self.surface, signed)
        self._answers = negative_answers(self.surface)
        self._known: dict[int, Standing] = {}
        self._arguments: dict[int, TokenSet] = {}

    def whole_word(self, token: int) -> Standing:
        """*Onaardig* asserts unkindness, under its own affix; *koortsvrij* denies fever."""
        standing = self._standing(token)
        if standing.factuality == ASSERTED and self._is_one_alternative(token):
            standing = standing.being(OPEN)
        if self.surface.names_absence(token):
            return standing.under([Effect(NEGATES)])
        if self.surface.is_affixed(token):
            return standing.under([self._effects.negation(single(token))]).being(
                standing.factuality
            )
        return standing

    def _standing(self, token: int) -> Standing:
        if token not in self._known:
            self._known[token] = Standing()  # in case two words take each other
            self._known[token] = self._judge(token)
        return self._known[token]

    def _judge(self, token: int) -> Standing:
        """The word that takes a token decides on it. Without one, its place in the term does."""
        for answer in self._answers:
            if contains(answer.denied, token):
                return Standing().under([self._effects.negation(answer.word)])
        standing = self._by_cue(token) or self._by_term(token)
        for attachment in self._attachments:
            if not attachment.is_clause and contains(attachment.complement, token):
                passed = self._inside(attachment)
                if DENIED in (passed.factuality, attachment.signature.if_asserted):
                    return passed
                if standing.factuality == ASSERTED:
                    standing = passed
        return standing if standing.factuality == DENIED else self._by_verb(token) or standing

    # ---- From the term

    def _by_term(self, token: int) -> Standing:
        """Of a word's places in the term a denying one counts: *Jan slaapt niet, Marie wel*."""
        standings = [self._at(token, place) for place in self._places.get(token, [])[:MOST_PLACES]]
        if standings:
            return next((own for own in standings if own.factuality == DENIED), standings[0])
        head = self.surface.heads[token]
        above = Standing() if head == ROOT or self.surface.is_pause(token) else self._standing(head)
        is_spared = above.factuality == DENIED and self.surface.word_class(token) != "VERB"
        return above.being(OPEN) if is_spared else above

    def _at(self, token: int, place: Occurrence) -> Standing:
        surface = self.surface
        path = [frame for frame in reversed(place.path) if self._counts(frame, token)]
        standing = self._down(token, path)
        if surface.is_imperative(token):
            return standing.being(OPEN)
        if place.constant.type == E and not surface.is_auxiliary(token):
            return standing.being(PRESUPPOSED)
        if standing.factuality == DENIED and not self._effects.can_be_denied(token):
            return standing.being(OPEN)
        return standing

    def _is_one_alternative(self, token: int) -> bool:
        """Whether a word stands on only one side of an *or*."""
        is_copied = len(self._places.get(token, ())) > 1
        return not is_copied and any(f.kind == frames.ALTERNATIVE for f in self._path_of(token))

    def _counts(self, frame: Frame, token: int) -> bool:
        """Whether a frame counts for a token inside it, or the parser may have put it there."""
        word = frame.head.tokens
        if frame.kind == frames.LOGICAL and "¬" in frame.signs:
            reach = self._reaches.get(first_token(word & self.surface.cues))
            return reach is not None and contains(reach.reach, token)  # an affix has none
        if word:
            is_question = frame.kind == frames.QUESTION
            return is_question or self.surface.same_stretch(first_token(word), token)
        return frame.head.name != "command" or contains(self.surface.commanded, token)

    def _down(self, token: int, path: list[Frame]) -> Standing:
        """Follow a path from the top, or else from the signed word whose clause the token is in."""
        start = Standing()
        holders = [a for a in self._attachments if a.is_clause and contains(a.complement, token)]
        if holders:
            holder = min(holders, key=lambda attachment: count_tokens(attachment.complement))
            start, path = self._inside(holder), self._below(holder, path)
        return start.under(effect for frame in path for effect in self._effects.of(frame))

    def _below(self, holder: Attachment, path: list[Frame]) -> list[Frame]:
        """The rest of a path, from the first frame that a word of the holder's clause makes."""
        outer = {f.number for place in self._places.get(holder.head, ()) for f in place.path}
        for depth, frame in enumerate(path):
            word = frame.head.tokens
            is_inner = not word & ~holder.complement if word else frame.kind == frames.RESTRICTOR
            if is_inner and frame.number not in outer:
                return path[depth:]
        return []

    # ---- From the word that takes it

    def _by_cue(self, token: int) -> Standing | None:
        """The standing of a word that a negation picks out: *geen koorts*, *niet Piet*."""
        for cue, reach in self._reaches.items():
            if contains(reach.targets, token):
                above = [f for f in reversed(self._path_of(cue)) if self._is_over(f, cue)]
                standing = self._down(cue, above).under([self._effects.negation(single(cue))])
                return standing.under(self._unsettling(cue))
        return None

    def _is_over(self, frame: Frame, cue: int) -> bool:
        """Whether a frame counts for a cue. Two *no*s in a list do not cancel each other."""
        word = frame.head.tokens
        if frame.kind == frames.RESTRICTOR or (
            frame.kind == frames.LOGICAL and contains(word, cue)
        ):
            return False
        if self._reaches[cue].ignores_mood and frame.kind in (frames.OPERAND, frames.ASIDE):
            return False
        other = self._reaches.get(first_token(word & self.surface.cues))
        if other and other.is_determiner and self.surface.word_class(cue) != "ADP":
            return False
        return self._counts(frame, cue)

    def _unsettling(self, cue: int) -> list[Effect]:
        """What leaves a noun open despite its *geen*: *mag geen koffie*, *indien geen koorts*."""
        surface = self.surface
        noun = surface.heads[cue]
        verb = surface.heads[noun] if noun != ROOT and surface.roles[cue] == "det" else ROOT
        between = [
            effect
            for frame in self._path_of(verb)
            if self._counts(frame, cue)
            for effect in self._effects.of(frame)
            if effect.signature.name in _UNSETTLING
        ]
        is_main = verb != ROOT and surface.roles[noun] in ("su", "obj")
        return (between if is_main else []) or self._effects.hedges_before(cue)

    def _inside(self, attachment: Attachment) -> Standing:
        """The standing of a signed word's complement."""
        head = attachment.head
        standing = self._standing(head)
        if attachment.signature.name == "evidence" and standing.factuality != DENIED:
            standing = self._by_described_noun(attachment) or standing
        if self.surface.is_affixed(head):
            standing = standing.under([self._effects.negation(single(head))])
        if standing.factuality == OPEN and self._is_mere_circumstance(head, standing):
            standing = Standing()
        if standing.factuality == OPEN and self._is_achieved(attachment, standing):
            standing = standing.being(ASSERTED)
        if attachment.kind == Complement.OBJECT and self.surface.is_instruction(head):
            standing = standing.being(OPEN)
        return standing.under([self._effects.signed(attachment.word, head, attachment.signature)])

    def _is_mere_circumstance(self, noun: int, standing: Standing) -> bool:
        """Whether a negation leaves a noun alone: *lack* in *did not open for lack of staff*."""
        kinds = {governor.kind for governor in standing.governors}
        is_only_negated = kinds <= {GovernorKind.NEGATION, GovernorKind.MODAL, GovernorKind.ASPECT}
        prepositions = (noun, self.surface.heads[noun])
        return is_only_negated and any(self.surface.is_in("circumstance", i) for i in prepositions)

    def _is_achieved(self, word: Attachment, standing: Standing) -> bool:
        """Whether *can* says that it was done: *we can rule out X*, *kon een val voorkomen*."""
        if not standing.governors or any(g.signature.name != "ability" for g in standing.governors):
            return False
        is_past = any(self.surface.tag(i).startswith("VERB.past") for i in range(word.head))
        return is_past or word.signature.name == "denial"

    def _by_described_noun(self, evidence: Attachment) -> Standing | None:
        """In *no findings to suggest pneumonia*, *suggest* is denied along with the findings."""
        noun = described_noun(self.surface, evidence.head, first_token(evidence.word))
        if noun is None:
            return None
        if self.surface.is_cue(noun):  # nothing to suggest
            return Standing().under([self._effects.negation(single(noun))])
        standing = self._standing(noun)
        return standing if standing.factuality == DENIED else None

    def _by_verb(self, token: int) -> Standing | None:
        """The standing of a denied predicate that takes this noun along: *did not take aspirin*."""
        if self.surface.is_finite(token) and self.surface.roles[token] == "root":
            return None
        for predicate in self._predicates:
            if predicate == token:
                continue
            if predicate not in self._arguments:
                self._arguments[predicate] = indefinite_arguments(self.surface, predicate)
            if contains(self._arguments[predicate], token):
                standing = self._standing(predicate)
                if standing.factuality == DENIED:
                    return standing
        return None

    @cached_property
    def _predicates(self) -> list[int]:
        """The verbs and predicates whose signature does not speak for their object."""
        surface = self.surface
        signed = union(single(a.head) for a in self._attachments if not a.is_clause)
        return [
            index
            for index in range(surface.size)
            if surface.word_class(index) == "VERB" or surface.roles[index] == "pred"
            if not contains(signed, index)
        ]

    def _path_of(self, token: int) -> frames.Path:
        places = self._places.get(token)
        return places[0].path if places else ()
