"""The context of each content word: what stands over it, and what the sentence then says of it.

A word's factuality is worked out from the top of the reading down. The sentence as a whole is
asserted, and each governor on the way passes that on, reverses it or leaves it open. In *zij
slaagde er niet in te ontsnappen*, *niet* denies *slagen*, and that denies *ontsnappen*.

A negation is not about every noun in its scope: *no change in orthopnea* does not deny orthopnea.
So a noun is denied only by a word that takes it: *geen*, *nee*, *ontkent*, or a denied verb.
"""

from collections.abc import Callable
from typing import NamedTuple

from cgneg.logic.terms import Term
from cgneg.logic.token_sets import (
    TokenSet,
    contains,
    count_tokens,
    first_token,
    members,
    single,
    union,
)
from cgneg.parsing.dependencies import ROOT
from cgneg.parsing.derivations import Leaf
from cgneg.semantics.contexts.answers import negative_answers
from cgneg.semantics.contexts.attachments import Attachment, attachments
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
from cgneg.semantics.contexts.trusted_paths import Descent, TrustedPaths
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
from cgneg.values import kept_property

Knows = Callable[[Leaf], bool]  # whether the lexicon or the model has met a word

_HEDGES = ("possibility", "necessity", "permission", "condition")


class Context(NamedTuple):
    """A content word, what the sentence says of it, and the words that stand over it."""

    token: Token
    factuality: Factuality
    governors: tuple[Governor, ...]  # outermost first


def contexts_of(sentence: TaggedSentence, reading: Term, knows: Knows) -> tuple[Context, ...]:
    """The context of each content word, in order.

    The reading has its `@clause` marks.
    """
    judge = _Judge(Surface(sentence, knows), reading)
    words = [token for token in sentence.tokens if judge.surface.is_content(token.number)]
    standings = zip(words, [judge.whole_word(word.number) for word in words], strict=True)
    return tuple([Context(word, own.factuality, own.governors) for word, own in standings])


def denied_words(sentence: TaggedSentence, reading: Term, knows: Knows) -> tuple[Token, ...]:
    """The content words whose context is DENIED. Only those that can be so are judged."""
    surface = Surface(sentence, knows)
    if not _has_denial(surface):
        return ()
    return tuple([sentence.tokens[i] for i in _Judge(surface, reading).denied()])


def _has_denial(surface: Surface) -> bool:
    """Whether a sentence has any word that negates or denies. Most have none."""
    if surface.cues or surface.affixed or surface.answers or surface.absences:
        return True
    return any(word.signature.if_asserted == DENIED for word in signed_words(surface.sentence))


def _outermost_first(attachment: Attachment) -> int:
    return -count_tokens(attachment.complement)


class _Judge:
    """Works out the standing of each token of one reading, once."""

    def __init__(self, surface: Surface, reading: Term) -> None:
        self.surface = surface
        self._paths = TrustedPaths(self.surface, reading)
        signed = signed_words(surface.sentence)
        self._effects = Effects(self.surface, signed)
        self._attachments = attachments(self.surface, signed)
        self._answers = negative_answers(self.surface)
        self._known: dict[int, Standing] = {}
        self._arguments: dict[int, TokenSet] = {}
        # The words that may be denied, but for the nouns that go along with a denied verb.
        denying = union([word.word for word in signed if word.signature.if_asserted == DENIED])
        answered = union([answer.denied for answer in self._answers])
        self._deniable = self._paths.deniable(denying).union(members(answered))
        for attachment in sorted(self._attachments, key=_outermost_first):
            if self._may_deny(attachment):
                self._deniable.update(members(attachment.complement))

    def _may_deny(self, attachment: Attachment) -> bool:
        """The *zegt* of *hij zegt dat …* denies nothing, unless it is denied itself."""
        head = attachment.head
        if not attachment.is_clause or self.surface.classes[head] != "VERB":
            return True
        signature = attachment.signature
        is_denying = signature.if_asserted == DENIED or signature.name == "evidence"
        return is_denying or head in self._deniable or head in self.surface.affixed

    def denied(self) -> list[int]:
        """The indices of the content words that are denied, in order."""
        suspects = self._deniable | self.surface.absences
        for predicate in self._predicates:
            if self._standing(predicate).factuality == DENIED:
                suspects.update(members(self._arguments_of(predicate)))
        words = filter(self.surface.is_content, sorted(suspects))
        return [token for token in words if self.whole_word(token).factuality == DENIED]

    def whole_word(self, token: int) -> Standing:
        """The standing of a word with its affixes: *onaardig* is asserted, *koortsvrij* denied."""
        standing = self._standing(token)
        if standing.factuality == ASSERTED and self._paths.is_one_alternative(token):
            standing = standing.being(OPEN)
        if token in self.surface.absences:
            return standing.under([Effect(NEGATES)])
        if token in self.surface.affixed:
            return self._negated(standing, single(token)).being(standing.factuality)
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
                return self._negated(Standing(), answer.word)
        standing = self._by_cue(token) or self._by_term(token)
        for attachment in self._attachments:
            if not attachment.is_clause and contains(attachment.complement, token):
                passed = self._inside(attachment)
                is_denying_word = attachment.signature.if_asserted == DENIED
                if passed.factuality == DENIED or is_denying_word:
                    return passed
                if standing.factuality == ASSERTED:
                    standing = passed
        if standing.factuality == DENIED:
            return standing
        return self._by_verb(token) or standing

    # ---- From the term

    def _by_term(self, token: int) -> Standing:
        """Of a word's places in the term a denying one counts: *Jan slaapt niet, Marie wel*."""
        standings = [self._down(token, descent) for descent in self._paths.to_word(token)]
        if not standings:
            return self._by_head(token)
        standing = next((own for own in standings if own.factuality == DENIED), standings[0])
        if self.surface.is_imperative(token):
            return standing.being(OPEN)
        if self._paths.is_individual(token) and not self.surface.is_auxiliary(token):
            return standing.being(PRESUPPOSED)
        if standing.factuality == DENIED and not self._effects.can_be_denied(token):
            return standing.being(OPEN)
        return standing

    def _by_head(self, token: int) -> Standing:
        """A word that the term does not have stands as its head does, but only a verb is denied."""
        head = self.surface.heads[token]
        if head == ROOT or self.surface.is_pause(token):
            return Standing()
        standing = self._standing(head)
        is_spared = standing.factuality == DENIED and self.surface.classes[token] != "VERB"
        return standing.being(OPEN) if is_spared else standing

    def _down(self, token: int, descent: Descent) -> Standing:
        """Go down from the top, or else from the signed word whose clause the token is in."""
        start = Standing()
        holders = [a for a in self._attachments if a.is_clause and contains(a.complement, token)]
        if holders:
            holder = min(holders, key=lambda attachment: count_tokens(attachment.complement))
            start = self._inside(holder)
            descent = self._paths.inside(holder.complement, holder.head, descent)
        return start.under(self._effects.along(descent))

    # ---- From the word that takes it

    def _by_cue(self, token: int) -> Standing | None:
        """The standing of a word that a negation picks out: *geen koorts*, *niet Piet*.

        What stands between the cue and its verb may leave it open: *mag geen koffie drinken*.
        """
        cue = self._paths.cue_that_picks(token)
        if cue is None:
            return None
        over_verb = self._effects.along(self._paths.to_verb_of(cue))
        hedges = [effect for effect in over_verb if effect.signature.name in _HEDGES]
        standing = self._negated(self._down(cue, self._paths.to_cue(cue)), single(cue))
        return standing.under(hedges or self._effects.hedges_before(cue))

    def _inside(self, attachment: Attachment) -> Standing:
        """The standing of a signed word's complement."""
        head = attachment.head
        standing = self._standing(head)
        if attachment.signature.name == "evidence" and standing.factuality != DENIED:
            standing = self._by_described_noun(attachment) or standing
        if head in self.surface.affixed:
            standing = self._negated(standing, single(head))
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
        return is_only_negated and any(
            i in self.surface.listed["circumstance"] for i in prepositions
        )

    def _is_achieved(self, word: Attachment, standing: Standing) -> bool:
        """Whether *can* says that it was done: *we can rule out X*, *kon een val voorkomen*."""
        if not standing.governors or any(g.signature.name != "ability" for g in standing.governors):
            return False
        is_past = any(self.surface.tags[i].startswith("VERB.past") for i in range(word.head))
        return is_past or word.signature.name == "denial"

    def _by_described_noun(self, evidence: Attachment) -> Standing | None:
        """In *no findings to suggest pneumonia*, *suggest* is denied along with the findings."""
        noun = described_noun(self.surface, evidence.head, first_token(evidence.word))
        if noun is None:
            return None
        if noun in self.surface.cue_indices:  # nothing to suggest
            return self._negated(Standing(), single(noun))
        standing = self._standing(noun)
        return standing if standing.factuality == DENIED else None

    def _by_verb(self, token: int) -> Standing | None:
        """The standing of a denied predicate that takes this noun along: *did not take aspirin*."""
        role, word_class = self.surface.roles[token], self.surface.classes[token]
        if word_class == "VERB" and role in ("root", "vc", "body", "wh"):
            return None
        for predicate in self._predicates:
            if predicate != token and contains(self._arguments_of(predicate), token):
                standing = self._standing(predicate)
                if standing.factuality == DENIED:
                    return standing
        return None

    def _arguments_of(self, predicate: int) -> TokenSet:
        if predicate not in self._arguments:
            self._arguments[predicate] = indefinite_arguments(self.surface, predicate)
        return self._arguments[predicate]

    @kept_property
    def _predicates(self) -> list[int]:
        """The predicates that may be denied, unless their signature speaks for their object."""
        surface = self.surface
        signed = {word.head for word in self._attachments if not word.is_clause}
        return [
            index
            for index in sorted(self._deniable)
            if surface.classes[index] == "VERB" or surface.roles[index] == "pred"
            if index not in signed
        ]

    def _negated(self, standing: Standing, cue: TokenSet) -> Standing:
        return standing.under([self._effects.negation(cue)])
