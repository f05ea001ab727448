"""A quick test that two sentences have nothing to do with each other, which saves drawing them.

Each proof uses something that one sentence predicates, such as its verb, and a word of the other
sentence that is a kind of it, a wider word, or an opposite. Most pairs of sentences in prose have
no such two words, even if they speak of the same people.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from cgneg.logic.queries import head_of
from cgneg.logic.terms import App, Const, Lam, Term, Var, constants_in, subterms
from cgneg.logic.token_sets import last_token
from cgneg.semantics.entailment.drs import Kind
from cgneg.semantics.entailment.knowledge import Knowledge
from cgneg.semantics.entailment.to_drs.fact_names import FactNames
from cgneg.semantics.entailment.to_drs.known_lemmas import (
    lacked_noun,
    verb_of_ability,
    with_known_lemmas,
)
from cgneg.semantics.entailment.to_drs.term_parts import (
    BINDERS,
    GENERIC,
    is_formula,
    is_individual,
    restrictor_and_scope,
)
from cgneg.semantics.tagged_sentence import TaggedSentence
from cgneg.text.spelling import fold

# These say little by themselves, and so do prepositions. In *there is a dog*, *Rex is a dog* and
# *Rex is in a kennel*, it is the noun that counts.
EMPTY_PREDICATES = frozenset({"being", "mention", "="})
_EMPTY_SETS = ("copula", "locative", "of", "with")


class Keyword(NamedTuple):
    name: str
    kind: Kind


class Keywords(NamedTuple):
    """The words of a sentence, in each form that they may have as a fact."""

    predicated: frozenset[Keyword]
    used: frozenset[Keyword]  # anywhere in the sentence
    names: frozenset[str]  # of those
    written: tuple[str, ...]  # those that it predicates, as it spells them


def keywords_of(sentence: TaggedSentence, reading: Term) -> Keywords:
    """The keywords of one reading."""
    sentence, reading = with_known_lemmas(sentence, reading)
    naming = FactNames(sentence)
    forms = {head: _forms(head, naming, sentence) for head in constants_in(reading)}
    empty = EMPTY_PREDICATES.union(*map(sentence.lexicon.members, _EMPTY_SETS))
    predicates = list(_predicates(reading, {}, empty))
    used = frozenset(form for own in forms.values() for form in own)
    return Keywords(
        frozenset(form for head in predicates for form in forms[head]),
        used,
        frozenset(word.name for word in used),
        tuple(_spelling(head, sentence) for head in predicates if head.tokens and forms[head]),
    )


def may_bear(one: Keywords, other: Keywords, knowledge: Knowledge) -> bool:
    """Whether what either sentence predicates is related to any word of the other.

    Two sentences that share half the words of the shorter always may: *smoking is forbidden* and
    *smoking is allowed* clash through their modals, and parses that differ may be made to agree.
    """
    if 2 * len(one.names & other.names) >= min(len(one.names), len(other.names)):
        return True
    return _meets(one, other, knowledge) or _meets(other, one, knowledge)


def _meets(one: Keywords, other: Keywords, knowledge: Knowledge) -> bool:
    if not one.predicated or any(knowledge.partners(x.name) & other.names for x in one.predicated):
        return True
    return any(
        first.kind is second.kind and knowledge.are_related(first.name, second.name, first.kind)
        for first, second in product(one.predicated, other.used)
    )


def _predicates(term: Term, restrictors: dict[Var, Term], empty: frozenset[str]) -> Iterator[Const]:
    """The main predicate of each clause that is not inside a noun phrase."""
    match term:
        case Lam(_, body):
            yield from _predicates(body, restrictors, empty)
        case Const():
            yield term
        case App(Const(name) as binder, (Lam(var, body),)) if name in BINDERS:
            restrictor, scope = restrictor_and_scope(binder, body)
            yield from _predicates(scope, {**restrictors, var: restrictor or scope}, empty)
        case App(Const() as head, (*_, last) as args):
            if head.name in empty and is_individual(last):
                yield from _names_of(last, restrictors)
            elif is_formula(term) and not is_formula(last):
                yield head
            for argument in args:
                if not is_individual(argument):
                    yield from _predicates(argument, restrictors, empty)


def _names_of(phrase: Term, restrictors: dict[Var, Term]) -> Iterator[Const]:
    """What a noun phrase calls its own referent: its name, or its nouns and adjectives."""
    match phrase:
        case Var() if phrase in restrictors:
            for part in subterms(restrictors[phrase]):
                if isinstance(part, App) and part.args == (phrase,) and (head := head_of(part)):
                    yield head
        case App(Const("ι"), (Lam(var, body),)):
            yield from _names_of(var, {var: body})
        case App(_, members):
            for member in members:
                yield from _names_of(member, restrictors)
        case Const():
            yield phrase


def _forms(head: Const, naming: FactNames, sentence: TaggedSentence) -> list[Keyword]:
    """The name of a constant, its parts if it is as *denken_aan*, and a participle's own form."""
    if not head.name[0].isalnum() or head.name in ("ι", GENERIC):
        return []
    name, kind = naming.name(head), naming.kind(head)
    forms = [Keyword(name, kind)]
    if noun := lacked_noun(name, sentence.lexicon):
        forms.append(Keyword(noun, Kind.NOUN))
    if verb := verb_of_ability(name, sentence.lexicon):
        forms.append(Keyword(verb, Kind.VERB))
    if "_" in name:
        forms.append(Keyword(name.rpartition("_")[0], kind))
    if kind is Kind.VERB and head.tokens & naming.tagged("VERB.part"):
        forms.append(Keyword(fold(_spelling(head, sentence)), Kind.QUALITY))
    return forms


def _spelling(head: Const, sentence: TaggedSentence) -> str:
    return sentence.tokens[last_token(head.tokens)].text
