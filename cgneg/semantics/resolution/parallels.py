"""Finding the phrase in a full clause that a remnant stands in for.

In *Jan drinkt koffie, maar Marie niet* the parallel of *Marie* is *Jan*; with *thee* for
*Marie* it is *koffie*.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cgneg.lexicon.shapes import SOMEONE
from cgneg.logic import operators as op
from cgneg.logic.queries import head_of, is_call, name_of, tokens_of
from cgneg.logic.terms import App, Const, E, Lam, Term, Var, subterms, type_of
from cgneg.logic.token_sets import NO_TOKENS, TokenSet, first_token, last_token, union
from cgneg.semantics.resolution.clues import Clues, Sort
from cgneg.semantics.resolution.polar_words import is_negative_adverb, is_polar
from cgneg.semantics.spine import CLAUSES, participants_of, spine_of, subject_of

# What speaks for a parallel. Case decides, and a tie goes by word order.
BOTH_CLAUSES, CASE, SINGLED_OUT, SAME_SORT = 16.0, 8.0, 3.0, 2.0
SAME_DETERMINER, BOTH_NAMES, BOTH_OWNED, NO_PRONOUNS, LIKELY_PLACE = 1.0, 0.75, 0.75, 0.6, 0.5
_WRAPPERS = (op.SUCH, op.NOT_THIS, op.BOTH, op.EITHER)  # their first argument is the phrase
_KINDS = ("NOUN", "ADJ", "VERB")  # the tags of words that say what kind of thing is counted
_YEAR = re.compile(r"(1[0-9]|20)[0-9][0-9]")


class Setting(NamedTuple):
    """How a remnant is joined to its clause."""

    corrects: bool  # it affirms, after maar, what takes the place of something denied
    comes_first: bool  # it precedes its own niet or wel, or another remnant, as a subject does


def parallel_of(
    remnant: Term, clause: Term, taken: Sequence[Term], setting: Setting, clues: Clues
) -> Term | None:
    """The noun phrase of the clause that is most like the remnant, apart from those `taken`."""
    likenesses = _likenesses(remnant, clause, taken, setting, clues)
    return max(likenesses, key=lambda each: (likenesses[each], tokens_of(each)), default=None)


def leans_on(remnant: Term, inner: Term, outer: Term, setting: Setting, clues: Clues) -> bool:
    """Whether the remnant has as good a parallel in a complement as in the clause round it."""
    inside, outside = (_likenesses(remnant, x, (), setting, clues).values() for x in (inner, outer))
    return bool(inside) and max(inside) >= max(outside, default=0)


def _likenesses(
    remnant: Term, clause: Term, taken: Sequence[Term], setting: Setting, clues: Clues
) -> dict[Term, float]:
    subject = subject_of(clause)
    candidates = [each for each in dict.fromkeys(_participants(clause)) if each not in taken]
    word = clues.head_word(remnant)
    if _determiner(remnant) == op.NO and not (setting.comes_first or taken):
        # In "Hij hoest, geen koorts" nothing is left out: the fever is simply denied.
        sort = clues.sort(remnant)
        candidates = [each for each in candidates if clues.sort(each) is sort]

    weak = clues.lexicon.members("anticipating")  # het cannot be set against anything
    candidates = [each for each in candidates if each == subject or name_of(each) not in weak]
    # A noun that no set has may well name a person if it has an owner: haar compagnon.
    is_owned = _is_owned(remnant, clues)
    has_sort = not is_owned or clues.sort(remnant) is not Sort.THING or is_thing(remnant, clues)
    if clues.sort(remnant) is not Sort.TIME:
        candidates = [each for each in candidates if clues.sort(each) is not Sort.TIME]

    def likeness(candidate: Term) -> float:
        is_subject = candidate == subject
        is_denied = follows_cue(candidate, clause) or is_call(candidate, op.NO, op.NOT_THIS)
        is_like = _is_indefinite(candidate) == _is_indefinite(remnant)
        # A definite phrase before its wel is a new subject: "geen hond, maar Sofie wel".
        replaces_denied = is_denied and (is_like or not setting.comes_first)
        is_kept = is_call(candidate, op.NO) and not replaces_denied
        # A thing hardly ever takes the place of a being that acts.
        is_agent = is_subject and clues.sort(candidate) is Sort.BEING
        is_unlikely = is_agent and has_sort and clues.sort(remnant) is not Sort.BEING
        reasons = (
            (BOTH_CLAUSES, all(is_call(each, "that", "whether") for each in (candidate, remnant))),
            (CASE, clues.is_in(word, "nominative" if is_subject else "accusative")),
            (SINGLED_OUT, setting.corrects and replaces_denied),
            (SAME_SORT, has_sort and clues.sort(candidate) is clues.sort(remnant) and not is_kept),
            (SAME_DETERMINER, is_like),
            (BOTH_OWNED, is_owned and _is_owned(candidate, clues)),
            (BOTH_NAMES, clues.is_name(candidate) and clues.is_name(remnant)),
            (NO_PRONOUNS, not _is_pronoun(candidate, clues) and not _is_pronoun(remnant, clues)),
            (LIKELY_PLACE, is_subject == setting.comes_first and not is_unlikely),
        )
        return sum(weight for weight, holds in reasons if holds)

    return {candidate: likeness(candidate) for candidate in candidates}


def _is_owned(entity: Term, clues: Clues) -> bool:
    return clues.tag(first_token(tokens_of(entity))) == "PRON.poss"


def is_thing(entity: Term, clues: Clues) -> bool:
    """Whether a noun names a thing, and does not merely lack in the lexicon's sets."""
    word = clues.head_word(entity)
    if word is None or not clues.tag(word).startswith("NOUN"):
        return False
    is_listed = clues.is_in(word, "inanimate") or not clues.lexicon.members("inanimate")
    return is_listed and clues.sort(entity) is Sort.THING


def _participants(term: Term) -> Iterator[Term]:
    """The noun phrases of a clause, its infinitives' too, but not those inside other phrases."""
    if not isinstance(term, App) or is_call(term, *CLAUSES):
        return
    args = term.args[1:] if is_call(term, op.EXPLETIVE) or is_negative_adverb(term) else term.args
    for argument in args:
        if isinstance(argument, Lam):
            body = argument.body
            yield from _participants(body.args[0] if is_call(body, op.CLAUSE) else body)
        elif type_of(argument) != E:
            yield from _participants(argument)
        elif not isinstance(argument, Var) and name_of(argument) != SOMEONE.name:
            yield argument


def follows_cue(phrase: Term, clause: Term) -> bool:
    """Whether a phrase starts directly after the last plain negation of its clause."""
    cues = _cues(clause)
    return bool(cues) and first_token(tokens_of(phrase)) == last_token(cues) + 1


def _cues(term: Term) -> TokenSet:
    """The tokens of the plain negations of a clause."""
    if not isinstance(term, App) or is_call(term, *CLAUSES):
        return NO_TOKENS
    own = tokens_of(term.head) if is_call(term, op.NOT, op.NOT_SO) else NO_TOKENS
    return own | union(map(_cues, term.args))


def _determiner(entity: Term) -> str:
    while is_call(entity, *_WRAPPERS):
        entity = entity.args[0]
    return name_of(entity)


def _is_pronoun(entity: Term, clues: Clues) -> bool:
    word = clues.head_word(entity)
    return word is not None and clues.tag(word) == "PRON"


def _is_indefinite(entity: Term) -> bool:
    return _determiner(entity) in (op.SOME, op.NO)


def is_parallel(layer: App, adverbial: App, clues: Clues) -> bool:
    """Whether the remnant's adverbial takes the place of this one of the antecedent.

    *Naar Brugge* takes that of *naar Gent*, and *morgen* that of *vandaag*.
    """
    head = head_of(layer)
    if not head or head.name[0] == "@" or head.name in clues.lexicon.members("raising"):
        return False
    if is_time(layer, clues) or is_time(adverbial, clues):
        return is_time(layer, clues) and is_time(adverbial, clues)
    if len(layer.args) > 1 or len(adverbial.args) > 1:
        return head.name == name_of(adverbial)
    return not is_polar(layer, clues)


def is_time(adverbial: App, clues: Clues) -> bool:
    if len(adverbial.args) == 1:
        return name_of(adverbial) in clues.lexicon.members("time")
    match adverbial.args[0]:
        case App(_, (Lam(_, App(Const(noun))),)) if noun in clues.lexicon.members("occasion"):
            return True  # altijd, ooit
        case Const(name) if _YEAR.fullmatch(name):
            return True
    return clues.is_in(clues.head_word(adverbial.args[0]), "time")


def phrase_of_noun_like(adverbial: App, clause: Term, clues: Clues) -> App | None:
    """The phrase of a noun whose place a remnant takes: *geen pijn in de rug, wel in de nek*."""
    layers = spine_of(clause).layers
    if len(adverbial.args) != 2 or any(is_parallel(layer, adverbial, clues) for layer in layers):
        return None
    sort = clues.sort(adverbial.args[0])
    for noun_phrase in participants_of(clause)[::-1]:
        for part in subterms(noun_phrase):
            match part:
                case App(Const(name), (Var(), its_object)) if name == name_of(adverbial):
                    is_alike = (clues.sort(its_object) is Sort.TIME) == (sort is Sort.TIME)
                    if type_of(its_object) == E and is_alike:
                        return part
    return None


def with_noun_of(parallel: Term, remnant: Term, clues: Clues) -> Term:
    """*Geen enkele* for *drie boeken* is about books: it takes the noun, without its amount."""
    if not (is_call(remnant, op.NO) and is_call(parallel, op.SOME)):
        return remnant
    words, (restrictor,) = tokens_of(remnant), parallel.args
    is_alone = words == tokens_of(remnant.head)
    if not (is_alone and clues.is_form(first_token(words), "partitive-pronoun")):
        return remnant
    assert isinstance(restrictor, Lam)
    noun = restrictor.body
    if is_call(noun, "∧") and not clues.tag(last_token(tokens_of(noun.args[0]))).startswith(_KINDS):
        noun = noun.args[1]
    return App(remnant.head, (Lam(restrictor.var, noun),))
