"""The context of each content word: what stands over it, and what the sentence then says of it.

A word's factuality is worked out from the top of the reading down. The sentence as a whole is
asserted, and each governor on the way passes that on, reverses it or leaves it open. In *zij
slaagde er niet in te ontsnappen*, *niet* denies *slagen*, and a denied *slagen* denies *ontsnappen*.

A negation is not about all the nouns in its scope: *no change in orthopnea* does not deny
orthopnea. So a noun is denied only by a word that has it as its complement.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cgneg.logic.terms import E, Term
from cgneg.logic.token_sets import (
    NO_TOKENS,
    TokenSet,
    contains,
    count_tokens,
    first_token,
    members,
    single,
    token_set,
)
from cgneg.parsing.dependencies import ROOT
from cgneg.semantics.contexts import frames
from cgneg.semantics.contexts.answers import negative_answers
from cgneg.semantics.contexts.complements import Attachment, attachments, indefinite_arguments
from cgneg.semantics.contexts.frames import Frame, Occurrence
from cgneg.semantics.contexts.governors import (
    NEGATES,
    Effect,
    Effects,
    Governor,
    GovernorKind,
    kind_of,
)
from cgneg.semantics.contexts.negated import Negated
from cgneg.semantics.contexts.surface import NOUNS, Surface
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


class Context(NamedTuple):
    """A content word, what the sentence says of it, and the words that stand over it."""

    token: Token
    factuality: Factuality
    governors: tuple[Governor, ...]  # outermost first


class _Standing(NamedTuple):
    """A factuality, and the governors that led to it."""

    factuality: Factuality = ASSERTED
    governors: tuple[Governor, ...] = ()

    def under(self, effects: Iterable[Effect]) -> "_Standing":
        factuality, governors = self
        for signature, governor in effects:
            factuality = signature.follows(factuality)
            if governor and governor not in governors:
                governors += (governor,)
        return _Standing(factuality, governors)

    def being(self, factuality: Factuality) -> "_Standing":
        return _Standing(factuality, self.governors)


def contexts_of(sentence: TaggedSentence, reading: Term) -> tuple[Context, ...]:
    """The context of each content word, in order. The reading has its `@clause` marks."""
    judge = _Judge(sentence, reading)
    return tuple(
        Context(token, *judge.as_reported(token.number))
        for token in sentence.tokens
        if judge.surface.is_content(token.number)
    )


class _Judge:
    """Works out the standing of each token of one reading, once."""

    def __init__(self, sentence: TaggedSentence, reading: Term) -> None:
        self._occurrences = frames.occurrences(reading)
        self._negated = Negated(sentence, self._occurrences)
        self.surface = self._negated.surface
        self._signed = signed_words(sentence)
        self._effects = Effects(self.surface, self._signed)
        self._attachments = attachments(self.surface, self._signed)
        self._answers = negative_answers(self.surface)
        self._known: dict[int, _Standing] = {}
        self._denied_with: dict[int, TokenSet] = {}

    def as_reported(self, token: int) -> _Standing:
        """A word with a negative affix is judged whole: *onaardig* asserts unkindness."""
        standing, surface = self._standing(token), self.surface
        if surface.is_affixed(token):
            affix = self._effects.governed(single(token), GovernorKind.NEGATION, "¬", NEGATES)
            return standing.under([affix]).being(standing.factuality)
        if standing.factuality != OPEN and self._negated.names_absence(token):
            return standing.under([Effect(NEGATES)])
        return standing

    def _standing(self, token: int) -> _Standing:
        if token not in self._known:
            self._known[token] = _Standing()  # in case two words are each other's complement
            self._known[token] = self._judge(token)
        return self._known[token]

    def _judge(self, token: int) -> _Standing:
        for word, denied in self._answers:
            if contains(denied, token):
                answer = self._effects.governed(word, GovernorKind.NEGATION, "¬", NEGATES)
                return _Standing().under([answer])
        own = self._by_reading(token)
        if (cue := self._negated.determiner_of(token)) is not None:
            own = self._after_cue(cue)
        for attachment in self._attachments:
            if not attachment.is_clause and contains(attachment.complement, token):
                passed = self._inside(attachment)
                if passed.factuality == DENIED:
                    return passed
                is_reversed = attachment.signature.if_asserted == DENIED
                if is_reversed or own.factuality != DENIED:
                    own = own if own.factuality == PRESUPPOSED else passed
                    if is_reversed:
                        return passed
        if own.factuality != DENIED:
            for predicate in self._predicates_over(token):
                return predicate
        return own

    def _by_reading(self, token: int) -> _Standing:
        """The standing that the term gives a word. Of several places, a denying one counts."""
        places = self._occurrences.get(token)
        if not places:
            head = self.surface.heads[token]
            above = _Standing() if head == ROOT else self._standing(head)
            is_verb = self.surface.word_class(token) == "VERB"
            return above if is_verb or above.factuality != DENIED else above.being(OPEN)
        standings = [self._at(token, place) for place in places[:_MOST_PLACES]]
        return next((x for x in standings if x.factuality == DENIED), standings[0])

    def _at(self, token: int, place: Occurrence) -> _Standing:
        path = [frame for frame in reversed(place.path) if self._negated.reaches(frame, token)]
        standing = self._down(token, path)
        if standing.factuality == DENIED:
            if self._negated.is_focus(token, path):
                return standing
            if place.constant.type == E and not self._is_remark(token):
                return standing.being(PRESUPPOSED)
            return standing if self._is_predicate(token, path) else standing.being(OPEN)
        if self._negated.is_focus(token, path):
            cue = self._negated.focusing_cue(token, path)
            return self._after_cue(cue) if cue is not None else standing
        if place.constant.type == E and self.surface.word_class(token) == "PROPN":
            return standing.being(PRESUPPOSED)
        if standing.factuality == ASSERTED and any(f.kind == frames.ALTERNATIVE for f in path):
            return standing.being(OPEN)
        return standing

    def _down(self, token: int, path: list[Frame]) -> _Standing:
        """Follow a path from the top, or from the word whose clause the token is in."""
        start = _Standing()
        holders = [a for a in self._attachments if a.is_clause and contains(a.complement, token)]
        if holders:
            holder = min(holders, key=lambda attachment: count_tokens(attachment.complement))
            outer = {f.number for place in self._occurrences.get(holder.head, ()) for f in place.path}
            start, path = self._inside(holder), self._within(holder, path, outer)
        return start.under(effect for frame in path for effect in self._effects.of(frame))

    @staticmethod
    def _within(holder: Attachment, path: list[Frame], outer: set[int]) -> list[Frame]:
        """The part of a path that begins at the first frame made by a word of the clause."""
        for number, frame in enumerate(path):
            tokens = frame.head.tokens
            is_inner = tokens and not tokens & ~holder.complement and frame.number not in outer
            if is_inner and frame.kind != frames.CLAUSE:
                return path[number:]
        return []

    def _inside(self, attachment: Attachment) -> _Standing:
        """The standing of a word's complement."""
        head, surface = attachment.head, self.surface
        standing = self._standing(head)
        if surface.is_affixed(head):
            affix = self._effects.governed(single(head), GovernorKind.NEGATION, "¬", NEGATES)
            standing = standing.under([affix])
        signature = self._effects.as_meant(attachment.signature, head)
        word = self._effects.governed(attachment.word, kind_of(signature), surface.lemma(head), signature)
        return standing.under([word])

    def _after_cue(self, cue: int) -> _Standing:
        """The standing of what a cue such as *geen* is about."""
        place = self._occurrences[cue][0]
        path = [f for f in reversed(place.path) if self._negated.reaches_cue(f, cue)]
        negation = self._effects.governed(single(cue), GovernorKind.NEGATION, "¬", NEGATES)
        return self._down(cue, path).under([negation])

    def _is_remark(self, token: int) -> bool:
        return False

    def _is_predicate(self, token: int, path: list[Frame]) -> bool:
        """Whether a denial that reaches a word is about it: it is not so for *gisteren*."""
        surface = self.surface
        if surface.word_class(token) == "ADV" and surface.roles[token] not in ("pred", "prt"):
            return surface.is_in("degree", token) or surface.is_cue(token - 1)
        return True

    def _predicates_over(self, token: int) -> Iterator[_Standing]:
        """The standing of each denied predicate that takes this word along with it."""
        surface = self.surface
        if surface.word_class(token) == "VERB" and surface.roles[token] in ("root", "vc"):
            return
        for predicate in self._candidates:
            if predicate != token and contains(self._arguments(predicate), token):
                standing = self._standing(predicate)
                if standing.factuality == DENIED and surface.same_stretch(predicate, token):
                    yield standing

    @property
    def _candidates(self) -> list[int]:
        surface = self.surface
        taken = token_set(
            first_token(word.word) for word in self._signed if word.complement == Complement.OBJECT
        )
        return [
            i
            for i in range(surface.size)
            if surface.word_class(i) == "VERB" or surface.roles[i] == "pred"
            if not contains(taken, i)
        ]

    def _arguments(self, predicate: int) -> TokenSet:
        if predicate not in self._denied_with:
            self._denied_with[predicate] = indefinite_arguments(self.surface, predicate)
        return self._denied_with[predicate]


_MOST_PLACES = 16
