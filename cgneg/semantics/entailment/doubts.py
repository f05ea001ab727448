"""The signs that a term may not mean what its sentence does. No proof may rest on such a term."""

from cgneg.lexicon.shapes import BEING
from cgneg.logic.operators import CLAUSE
from cgneg.logic.queries import constant_names, is_call, tokens_of
from cgneg.logic.terms import App, Const, Lam, Term, constants_in, subterms
from cgneg.logic.token_sets import contains, first_token, last_token, union
from cgneg.parsing.catch_alls import caught_phrases
from cgneg.parsing.derivations import Derivation
from cgneg.semantics.entailment.drs import Tense
from cgneg.semantics.entailment.omissions import MOODS, drops_its_subject
from cgneg.semantics.entailment.pruning import SharedReading
from cgneg.semantics.entailment.to_drs.term_parts import (
    THAT,
    conjuncts,
    first_argument,
    is_individual,
    is_negated,
    is_unsaid,
    restrictor_of,
    spine,
    without_clause_mark,
)
from cgneg.semantics.entailment.to_drs.verb_groups import VerbGroups
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.resolution.exclamations import EXCLAMATION
from cgneg.semantics.signatures import signed_words
from cgneg.semantics.tagged_sentence import TaggedSentence
from cgneg.text.spelling import fold

STRAY = "with"  # the catch-all for a word that fits no place of its clause
ASKING = ("question", "which")


def doubt_about(sentence: TaggedSentence, derivation: Derivation, reading: Term) -> str | None:
    """Why a reading cannot be trusted, if there is a reason. It follows *the premise*."""
    if not derivation.root:
        return "was parsed only in fragments"
    if _has_caught_cue(sentence, derivation, reading):
        return "has a negation in a phrase that fits no place in its clause"
    if any(_is_inert_cue(part, sentence) for part in subterms(reading)):
        return "has a negation that negates nothing"
    words = constants_in(reading)
    unspoken = {word.name for word in words if not word.tokens}
    if STRAY in unspoken:
        return "has a word that fits no place in its clause"
    has_question_mark = any(token.text == "?" for token in sentence.tokens)
    if has_question_mark and all(word.name not in ASKING for word in words):
        return "is a question"
    said = without_clause_mark(reading)
    if is_call(said, EXCLAMATION) and is_call(without_clause_mark(said.args[0]), "¬"):
        return "is an exclamation, whose negation may only stress it"
    if any(map(_is_described_universal, subterms(reading))):
        return "has a description that is said to be each of many things"
    if unspoken.isdisjoint(MOODS) and _opens_with_condition(sentence, reading):
        return "may open with a condition that has no conjunction"
    if _splits_joint_denial(sentence, reading):
        return "may deny only that two things go together"
    if _asserts_denied_reason(sentence, reading):
        return "may deny a reason, and not its main clause"
    lists = union(word.tokens for word in words if word.name == "and")
    if any(match & lists for match in sentence.in_class("exception")):
        return "has an exception that was read as part of a list"
    *earlier, _ = map(without_clause_mark, conjuncts(said))
    if any(is_call(x, "mention") and is_call(x.args[0], THAT) for x in earlier):
        return "opens with a clause that fits no place in the sentence"
    # A name and a noun that stand side by side in a list were taken for a compound.
    if "of" in unspoken and any(match & lists for match in sentence.in_class("gapping")):
        return "may leave out the verb of its second clause"
    complements = union(word.tokens for word in words if word.name == THAT)
    if any(not match & complements for match in sentence.in_class("content-clause")):
        return "may have a clause that says what is claimed, and not which claim"
    if matches := sentence.in_class("ambiguous"):
        return f"has more than one meaning, because of “{sentence.words(matches[0])}”"
    return None


def doubt_about_pair(one: SharedReading, other: SharedReading) -> str | None:
    """Why two sentences may not be about the same thing, if there is a reason."""
    if _is_about_another(one, other) or _is_about_another(other, one):
        return "one sentence leaves out its subject, which need not be that of the other"
    if _is_of_another_time(one, other) or _is_of_another_time(other, one):
        return "the two sentences may speak of different times"
    return None


def _is_about_another(one: SharedReading, other: SharedReading) -> bool:
    """Whether one sentence leaves out its subject, and the other has one that would be said.

    *Rookt niet* may be about the patient or the speaker, but not about Marie or everyone.
    """
    subject = first_argument(other.term)
    if not drops_its_subject(one) or subject is None or is_unsaid(subject):
        return False
    sentence = other.sentence
    clues = Clues(sentence.tokens, sentence.tree, sentence.lexicon)
    word = clues.head_word(restrictor_of(subject, other.term) or subject)
    return not clues.is_in(word, "dropped-subject")


def _is_of_another_time(one: SharedReading, other: SharedReading) -> bool:
    """Whether one sentence only says that there is none of a thing, and the other is not of then.

    What exists has no tense in a box. So the prover cannot tell *there was* from *there is*, and
    takes *the fever is gone* to say that there is a fever.
    """
    if not _only_says_what_exists(one):
        return False
    is_denied_elsewhere = is_negated(one.term) and BEING.name not in constant_names(other.term)
    if not is_denied_elsewhere and not _only_says_what_exists(other):
        return False
    signatures = {word.signature.name for word in signed_words(other.sentence)}
    if "denial" in signatures:  # what has been ruled out is not there now
        return False
    return "cessation" in signatures or not _tense(one) & _tense(other)


def _only_says_what_exists(reading: SharedReading) -> bool:
    *layers, predicate = spine(reading.term)
    plain = "¬", "∃", CLAUSE, *reading.sentence.lexicon.members("continuing")
    if reading.sentence.verbs & ~VerbGroups(reading.sentence).of(predicate):
        return False
    return is_call(predicate, BEING.name) and all(is_call(x, *plain) for x in layers)


def _tense(reading: SharedReading) -> Tense:
    verbs = VerbGroups(reading.sentence)
    return verbs.tense(verbs.of(reading.term), Tense.TIMELESS)


def _has_caught_cue(sentence: TaggedSentence, derivation: Derivation, reading: Term) -> bool:
    """Whether a negation heads a phrase that only a catch-all could place."""
    cues = sentence.marked("<cue>")
    if not cues or not sentence.verbs:
        return False
    forms = [fold(token.text) for token in sentence.tokens]
    caught = caught_phrases(derivation, reading, forms, sentence.lexicon)
    return any(contains(cues, phrase.head) for phrase in caught)


def _is_inert_cue(term: Term, sentence: TaggedSentence) -> bool:
    """Whether a word such as *no* was taken for a determiner of no known meaning."""
    match term:
        case App(Const(name, _, tokens), (Lam(),)) if name.isascii() and is_individual(term):
            return bool(tokens & sentence.marked("<cue>"))
    return False


def _is_described_universal(term: Term) -> bool:
    """Whether this is one individual that is said to be each of many: `ιx.∀y.(koe(y) → x = y)`."""
    match term:
        case App(Const("ι"), (Lam(_, App(Const("∀"), (Lam(_, App(_, (_, scope))),))),)):
            return any(is_call(part, "=") for part in conjuncts(scope))
    return False


def _opens_with_condition(sentence: TaggedSentence, reading: Term) -> bool:
    """Whether a clause that starts with its verb is just joined to another: *Regent het, …*."""
    first = sentence.tree.leaves[0]
    if first is None or not first.is_verb or not first.tag.startswith(("VERB.pres", "VERB.past")):
        return False
    has_second_clause = 0 <= first_token(sentence.marked(",")) < last_token(sentence.verbs)
    return has_second_clause and is_call(without_clause_mark(reading), "∧")


def _splits_joint_denial(sentence: TaggedSentence, reading: Term) -> bool:
    """Whether one conjunct has all of a *not together*, as in *rookt en drinkt niet samen*."""
    jointly = union(sentence.in_class("jointly"))
    if not jointly:
        return False
    for part in subterms(reading):
        if is_call(part, "∧") and tokens_of(part.head) and not tokens_of(part.args[0]) & jointly:
            cues = (tokens_of(x.head) for x in subterms(part.args[-1]) if is_call(x, "¬"))
            is_denied = any(first_token(cue) < last_token(jointly) for cue in cues)
            if is_denied and tokens_of(part.args[-1]) & jointly:
                return True
    return False


def _asserts_denied_reason(sentence: TaggedSentence, reading: Term) -> bool:
    """Whether the *because* of *not because …, but out of …* stands over its negation."""
    denied = union(sentence.in_class("denied-reason"))
    return bool(denied) and any(
        isinstance(part, App) and tokens_of(part.head) & denied and is_negated(part.args[-1])
        for part in subterms(reading)
    )
