"""What a word says of its complement: that it is so, that it is not, or neither.

*Manage to leave* says that the leaving happened, and *not manage to* that it did not. *Refuse to
leave* says that it did not, and *not refuse to* says nothing. Such a pair of consequences is the
word's signature (Nairn, Condoravdi and Karttunen). A lexicon gives a word its signature by putting
it in a class that is named for the signature and for the complements that the word takes:

    %class prevention.clause.object : refuse, avoid
"""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon, Pattern
from cgneg.lexicon.patterns import Names, PatternIndex, PatternMatch, matcher_of
from cgneg.logic.token_sets import (
    TokenSet,
    count_tokens,
    first_token,
    last_token,
    members,
    token_set,
)
from cgneg.semantics.tagged_sentence import TaggedSentence
from cgneg.values import Frozen


class Factuality(StrEnum):
    """What a sentence says of a thing or an event."""

    ASSERTED = "asserted"
    DENIED = "denied"
    PRESUPPOSED = "presupposed"  # taken for granted, whether the sentence is negated or not
    OPEN = "open"


ASSERTED, DENIED, PRESUPPOSED, OPEN = Factuality


class Complement(StrEnum):
    """The kinds of phrase that a signature can be about."""

    CLAUSE = "clause"  # finite or not; also what an auxiliary, adverb or conjunction stands over
    INFINITIVE = "infinitive"
    OBJECT = "object"  # also the subject of the passive, and the object of the word's preposition
    SUBJECT = "subject"


class Signature(NamedTuple):
    """What follows for a complement when the word over it is asserted, and when it is denied."""

    name: str
    if_asserted: Factuality
    if_denied: Factuality
    entails: bool = True  # if not, the sentence is only taken at its word: *denies fever*

    def follows(self, word: Factuality) -> Factuality:
        """The factuality of the complement, given that of the word."""
        if word == OPEN:
            return PRESUPPOSED if self.if_asserted == PRESUPPOSED else OPEN
        return self.if_denied if word == DENIED else self.if_asserted


SIGNATURES = {
    signature.name: signature
    for signature in (
        Signature("implicative", ASSERTED, DENIED),  # manage to
        Signature("counter-implicative", DENIED, ASSERTED),  # forget to
        Signature("forcing", ASSERTED, OPEN),  # force to
        Signature("hesitation", OPEN, ASSERTED),  # hesitate to
        Signature("prevention", DENIED, OPEN),  # refuse, prevent
        Signature("cessation", DENIED, ASSERTED, entails=False),  # stop: it was so before
        Signature("denial", DENIED, OPEN, entails=False),  # deny, rule out
        Signature("absence", DENIED, ASSERTED),  # lack, absent
        Signature("existence", ASSERTED, DENIED),  # occur, present
        Signature("failure", DENIED, ASSERTED, entails=False),  # the upload failed
        Signature("success", ASSERTED, DENIED, entails=False),  # the upload succeeded
        Signature("evidence", ASSERTED, DENIED, entails=False),  # sign of
        Signature("factive", PRESUPPOSED, PRESUPPOSED),  # know, because
        Signature("counterfactive", DENIED, OPEN),  # pretend
        Signature("report", ASSERTED, OPEN, entails=False),  # say
        Signature("belief", OPEN, OPEN),  # think
        Signature("doubt", OPEN, OPEN),  # doubt
        Signature("wish", OPEN, OPEN),  # hope, try
        Signature("willingness", OPEN, DENIED, entails=False),  # want
        Signature("future", ASSERTED, DENIED, entails=False),  # will
        Signature("ability", OPEN, DENIED),  # can, able
        Signature("inability", DENIED, OPEN),  # unable
        Signature("possibility", OPEN, OPEN),  # perhaps
        Signature("necessity", OPEN, OPEN),  # must, need
        Signature("permission", OPEN, OPEN),  # allow
        Signature("prohibition", OPEN, OPEN),  # forbid
        Signature("condition", OPEN, OPEN),  # if
    )
}


class SignedWord(Frozen, frozen=True):
    """A word or phrase of a sentence, with its signature for one kind of complement."""

    word: TokenSet  # the first run of its pattern: *ontbreekt*
    tokens: TokenSet  # all of the pattern: *ontbreekt … aan*
    signature: Signature
    complement: Complement
    end: int  # the last token of the pattern's last run, wherever that stands: *aan*


_SIGNED = "signed_words"


class SignedPattern(NamedTuple):
    pattern: Pattern
    signature: Signature
    complements: tuple[Complement, ...]


def signed_words(sentence: TaggedSentence) -> tuple[SignedWord, ...]:
    """The words of a sentence that have a signature, from left to right.

    A word has one signature for each kind of complement: that of its longest pattern, and of
    equally long ones that of the pattern whose parts are nearest, and then of the later line.
    A word with a negative affix has the signature of its stem, as its constant in the term is the
    stem: *unable* is `¬able`.
    """
    if _SIGNED not in vars(sentence):  # kept on the sentence, as a cached property would be
        vars(sentence)[_SIGNED] = _find_signed_words(sentence)
    found: tuple[SignedWord, ...] = vars(sentence)[_SIGNED]
    return found


def _find_signed_words(sentence: TaggedSentence) -> tuple[SignedWord, ...]:
    patterns, index = signed_patterns(sentence.lexicon)
    best: dict[tuple[int, Complement], SignedWord] = {}
    for match in sorted(_matches(index, sentence), key=_rank):
        _, signature, complements = patterns[match.number]
        word, tokens, end = match.runs[0], match.tokens, last_token(match.runs[-1])
        for kind in complements:
            best[first_token(word), kind] = SignedWord(word, tokens, signature, kind, end)
    return tuple(best[key] for key in sorted(best))


def signature_of(
    words: Iterable[SignedWord], tokens: TokenSet, *complements: Complement
) -> Signature | None:
    """The signature of the word at `tokens`, for the first of these complements that it takes."""
    own = {word.complement: word.signature for word in words if word.word & tokens}
    return next((own[complement] for complement in complements if complement in own), None)


@lru_cache(16)
def signed_patterns(lexicon: Lexicon) -> tuple[list[SignedPattern], PatternIndex]:
    """The patterns of a lexicon's signature classes, and an index of them in the same order."""
    found = []
    for name, patterns in lexicon.classes.items():
        signature, *complements = name.split(".")
        if signature in SIGNATURES:
            kinds = tuple(kind for kind in Complement if kind in (complements or ["clause"]))
            found += [SignedPattern(pattern, SIGNATURES[signature], kinds) for pattern in patterns]
    return found, PatternIndex(signed.pattern for signed in found)


def _matches(index: PatternIndex, sentence: TaggedSentence) -> list[PatternMatch]:
    """Where the patterns fit. A verb with a particle is not the plain verb: *afzien*, *zien*."""
    names = _names(sentence)
    found = index.find(names, sentence.clause)
    tree = sentence.tree
    if "prt" not in tree.roles:
        return found
    verbs = token_set([tree.heads[i] for i, role in enumerate(tree.roles) if role == "prt"])
    matcher = matcher_of(sentence.lexicon)
    for verb in members(verbs):
        if leaf := tree.leaves[verb]:
            names[verb] -= matcher.names(sentence.tokens[verb].text, leaf.lemma)
    joint = [match for match in index.find(names, sentence.clause) if not match.tokens & ~verbs]
    return [match for match in found if match.tokens & ~verbs] + joint


def _names(sentence: TaggedSentence) -> list[Names]:
    """What patterns may call each token, with a stem in the place of each affixed word."""
    matcher = matcher_of(sentence.lexicon)
    has_particles = "prt" in sentence.tree.roles
    found: list[Names] = list(sentence.names)
    for index, leaf in enumerate(sentence.tree.leaves):
        if leaf and leaf.entry.affix:
            found[index] = matcher.names(leaf.lemma, leaf.lemma, leaf.tag)
        elif has_particles and leaf and leaf.is_verb:  # afzien_van is afzien too
            joined = [name for name in (leaf.lemma, *found[index]) if "_" in name]
            if joined:
                found[index] |= matcher.with_sets(name.rpartition("_")[0] for name in joined)
    return found


def _rank(match: PatternMatch) -> tuple[int, int, int]:
    """Better matches sort later. A part that stands before the first run counts as farther."""
    word, tokens = match.runs[0], match.tokens
    distance = last_token(tokens) - last_token(word) + 3 * (first_token(word) - first_token(tokens))
    return count_tokens(tokens), -distance, match.number
