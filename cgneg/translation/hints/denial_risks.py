"""Words that deny, such as *ontkennen* and *uitgesloten*, under a negation or over one."""

from functools import lru_cache

from cgneg.lexicon.entries import Lexicon
from cgneg.logic.token_sets import first_token
from cgneg.parsing.dependencies import ROOT
from cgneg.semantics.negations import Negation, Tokens
from cgneg.semantics.signatures import (
    DENIED,
    Complement,
    Signature,
    SignedWord,
    signed_patterns,
    signed_words,
)
from cgneg.translation.hints.repetition_risks import is_predicated
from cgneg.translation.hints.risk_kinds import HintedSentence, Risk, RiskKind, Variety

_NEGATIVE_SIGNATURES = "doubt", "hesitation", "prohibition"  # beside those that deny
_WARDING_SIGNATURES = "prevention", "prohibition"  # after these, speech adds an idle negation
_DISPUTING_SIGNATURES = "denial", "doubt"
_CLAUSE_ROLES = "comp", "vc", "body"


def denying_word(negation: Negation, sentence: HintedSentence) -> Risk | None:
    """A word such as *ontkennen* or *uitgesloten* is what the cue negates."""
    cue, suspects = negation.cue[-1].number, _suspects(negation.scope, sentence)
    for i in suspects:
        token = sentence.tokens[i]
        if token not in negation.predicate and not is_predicated(i, negation, sentence):
            continue
        if i != cue and (_is_listed(i, sentence) or _negative_signature(i, sentence)):
            return sentence.risk(RiskKind.DENYING_WORD, i)
    return None


def denied_negation(negation: Negation, sentence: HintedSentence) -> Risk | None:
    """The negated clause is what a word denies or wards off: *voorkom dat het niet nat wordt*."""
    tree, cue = sentence.tree, negation.cue[0].number
    clause = negation.predicate[0].number if negation.predicate else ROOT
    if clause == ROOT or tree.roles[clause] not in _CLAUSE_ROLES:
        return None
    governor = tree.heads[clause]
    while tree.roles[governor] in _CLAUSE_ROLES and not _is_governor(governor, negation, sentence):
        governor = tree.heads[governor]
    if governor > cue or sentence.tokens[governor] in negation.predicate:
        return None
    if sentence.lemma(governor) in sentence.frames.warding:
        return sentence.risk(RiskKind.EXPLETIVE, governor)
    is_suspect = _suspects((sentence.tokens[governor],), sentence)
    signature = _negative_signature(governor, sentence) if is_suspect else None
    if signature and signature.name in _WARDING_SIGNATURES:
        return sentence.risk(RiskKind.EXPLETIVE, governor)
    if signature and signature.name in _DISPUTING_SIGNATURES:
        return sentence.risk(RiskKind.DENYING_WORD, governor, Variety.DENIED)
    return None


def _is_governor(word: int, negation: Negation, sentence: HintedSentence) -> bool:
    """Whether a word above the negated verbs is a verb itself, and not *dat*, *om* or *te*."""
    return sentence.tag(word).startswith("VERB") and sentence.tokens[word] not in negation.predicate


def _suspects(tokens: Tokens, sentence: HintedSentence) -> list[int]:
    """Those of the tokens that may deny, as far as can be told without matching any pattern."""
    names, tree = _denying_names(sentence.lexicon, sentence.frames.denying), sentence.tree
    found, has_particle = [], "prt" in tree.roles
    for token in tokens:
        i = token.number
        if leaf := tree.leaves[i]:
            lemma = sentence.whole_lemma(i) if has_particle and leaf.is_verb else leaf.lemma
            if lemma in names or leaf.lemma in names or sentence.words[i] in names:
                found.append(i)
    return found


@lru_cache(16)
def _denying_names(lexicon: Lexicon, others: frozenset[str]) -> frozenset[str]:
    """The forms and lemmas that the pattern of a negative signature may start with."""
    names = set(others)
    patterns, _ = signed_patterns(lexicon)
    for pattern, signature, _ in patterns:
        if _is_negative(signature):
            first = next(place for place in pattern[0] if not (place.context or place.absent))
            names.update(first.choices, *(lexicon.members(x.strip("<>")) for x in first.choices))
    return frozenset(names)


def _is_listed(word: int, sentence: HintedSentence) -> bool:
    return sentence.whole_lemma(word) in sentence.frames.denying


def _is_negative(signature: Signature) -> bool:
    return signature.if_asserted == DENIED or signature.name in _NEGATIVE_SIGNATURES


def _negative_signature(word: int, sentence: HintedSentence) -> Signature | None:
    """The signature by which a word denies in this sentence, if it does."""
    for signed in signed_words(sentence.analysis.sentence):
        if first_token(signed.word) == word and _denies(signed, sentence):
            return signed.signature
    return None


def _denies(signed: SignedWord, sentence: HintedSentence) -> bool:
    word = first_token(signed.word)
    leaf = sentence.tree.leaves[word]
    if leaf is None or sentence.is_code(word) or not _is_negative(signed.signature):
        return False
    if leaf.category.atom.name == "n" and signed.complement == Complement.CLAUSE:
        return False  # the noun in geen haast is not the adverb "almost"
    if signed.complement == Complement.INFINITIVE:  # dat vergeet ik nooit has none
        return not sentence.frames.markers.isdisjoint(sentence.words[word:])
    if signed.signature.name == "cessation" and signed.complement == Complement.SUBJECT:
        return False  # niet opgelost is as plain in any language
    return leaf.is_verb or not sentence.is_idiom(word)
