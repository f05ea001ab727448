"""Pronouns that point back within their sentence: *the hostel is cheap, but it has no kitchen*.

A pronoun is resolved only if just one noun before it could be meant.
"""

from collections.abc import Iterator
from itertools import chain

from cgneg.lexicon.shapes import SUBJECT
from cgneg.logic.queries import is_call, replaced, tokens_of
from cgneg.logic.terms import AND, IOTA, PROPERTY, App, Const, E, Lam, Term, constants_in, subterms
from cgneg.logic.token_sets import first_token, single
from cgneg.semantics.entailment import omissions
from cgneg.semantics.entailment.drs import Kind
from cgneg.semantics.entailment.knowledge import PHRASE, knowledge_of
from cgneg.semantics.entailment.pruning import SharedReading
from cgneg.semantics.entailment.to_drs.term_parts import (
    conjuncts,
    first_argument,
    is_formula,
    is_individual,
    spine,
    variables,
    without_clause_mark,
)
from cgneg.semantics.resolution.clues import Clues, Sort


def resolved(own: SharedReading, other: SharedReading) -> SharedReading | None:
    """The reading with its gaps filled and its pronouns resolved, if it has any that can be."""
    clues = Clues(own.sentence.tokens, own.sentence.tree, own.sentence.lexicon)
    term = omissions.filled_in(own, other, clues)
    for pronoun in _pronouns(term, other.term, clues):
        if phrase := _antecedent(pronoun, term, clues):
            term = replaced(term, pronoun, phrase)
    return None if term == own.term else own._replace(term=term)


def _pronouns(term: Term, other: Term, clues: Clues) -> list[Const]:
    """The pronouns of the third person. With both *he* and *she* about, neither is resolved."""
    sets = clues.lexicon.members
    names = {word.name for word in (*constants_in(term), *constants_in(other))}
    wanted = sets("thing-anaphor") | sets("plural-anaphor") | sets("being-anaphor")
    if len(names & sets("being-anaphor")) > 1:
        wanted -= sets("being-anaphor")
    words = (x for x in constants_in(term) if x.name in wanted and x.type == E and x.tokens)
    return [word for word in words if not _is_empty(word, term, clues)]


def _is_empty(pronoun: Const, term: Term, clues: Clues) -> bool:
    """Whether this may be the *it* of *it is cold*, which points to nothing."""
    if pronoun.name not in clues.lexicon.members("clause-anaphor"):
        return False
    ambient = clues.lexicon.members("ambient")
    return any(
        call.args[0] == pronoun
        and (is_call(call, "=", *ambient) or not all(map(is_individual, call.args)))
        for call in _calls_with(pronoun, term)
        if not is_formula(call.args[-1])
    )


def _calls_with(phrase: Term, term: Term) -> list[App]:
    return [part for part in subterms(term) if isinstance(part, App) and phrase in part.args]


def _antecedent(pronoun: Const, term: Term, clues: Clues) -> Term | None:
    """The name or description that a pronoun must stand for."""
    taken = {clues.head_word(x) for x in _fellow_arguments(pronoun, term)}
    nouns = (x for x in _nouns_before(first_token(pronoun.tokens), clues) if x not in taken)
    fitting = [noun for noun in nouns if _agrees(pronoun, noun, clues)]
    if len(fitting) != 1 or _may_be_someone_new(pronoun, fitting[0], term, clues):
        return None
    phrases = (x for x in subterms(term) if is_individual(x) and not variables(x))
    own = (x for x in phrases if not tokens_of(x) & pronoun.tokens and not is_call(x, "and", "or"))
    candidates = chain(own, _introduced(term, clues))
    return next((x for x in candidates if clues.head_word(x) == fitting[0]), None)


def _may_be_someone_new(pronoun: Const, noun: int, term: Term, clues: Clues) -> bool:
    """*The doctor called, but he did not answer* may well be about two people.

    So may *he* after a name that is not known to be a man's.
    """
    if clues.tag(noun) == "PROPN":
        return not clues.is_form(noun, f"name-of-{pronoun.name}")
    opens_clause = any(first_argument(x) == pronoun for x in conjuncts(without_clause_mark(term)))
    is_personal = pronoun.name in clues.lexicon.members("being-anaphor")
    return opens_clause and is_personal and clues.tree.roles[noun] == SUBJECT


def _introduced(term: Term, clues: Clues) -> Iterator[Term]:
    """*That quote*, if the first of two clauses asserts that there is *a quote*."""
    for part in spine(next(conjuncts(without_clause_mark(term)))):
        if is_call(part, "¬"):
            return
        match part:
            case App(Const("∃"), (Lam(var, App(Const("∧"), (restrictor, _))),)):
                if variables(restrictor) == {var}:
                    for word in sorted(clues.lexicon.members("pointing-back")):
                        restrictor = App(AND, (restrictor, App(Const(word, PROPERTY), (var,))))
                    yield App(IOTA, (Lam(var, restrictor),))


def _fellow_arguments(pronoun: Const, term: Term) -> Iterator[Term]:
    """What a pronoun cannot be: *Tom saw him* and *Tom sat beside him* are about two people."""
    for call in _calls_with(pronoun, term):
        yield from filter(is_individual, call.args)
        if is_formula(call.args[-1]):
            *_, predicate = spine(call)
            yield from filter(is_individual, predicate.args if isinstance(predicate, App) else ())


def _nouns_before(end: int, clues: Clues) -> Iterator[int]:
    """The heads of the noun phrases before a token, apart from those that name a time."""
    for index, leaf in enumerate(clues.tree.leaves[:end]):
        if leaf and leaf.head == index and omissions.is_nominal(index, clues):
            head = clues.tree.heads[index]
            is_part = abs(head - index) == 1 and omissions.is_nominal(head, clues)
            is_bare = clues.tag(index) == "NOUN" and clues.tag(index - 1) == "ADP"  # naar huis
            if not is_part and not is_bare and not clues.is_in(index, "time"):
                yield index


def _agrees(pronoun: Const, noun: int, clues: Clues) -> bool:
    """Whether a pronoun fits a noun in number, in being a person or not, and in known sex."""
    sets = clues.lexicon.members
    if clues.tag(noun).endswith(".pl"):
        return pronoun.name in sets("plural-anaphor")
    if clues.tag(noun) == "PROPN" or clues.sort(Const("", E, single(noun))) is Sort.BEING:
        return pronoun.name in sets("being-anaphor") and _may_have_sex_of(pronoun, noun, clues)
    may_be_person = pronoun.name in sets("being-anaphor")
    return pronoun.name in sets("thing-anaphor") and not (may_be_person and _is_neuter(noun, clues))


def _is_neuter(noun: int, clues: Clues) -> bool:
    articles = (index for index, head in enumerate(clues.tree.heads) if head == noun)
    return any(clues.is_form(index, "neuter-article") for index in articles)


def _may_have_sex_of(pronoun: Const, noun: int, clues: Clues) -> bool:
    """Whether a noun or a name is not known to have the other sex."""
    leaf, knowledge = clues.tree.leaves[noun], knowledge_of(clues.lexicon)
    if leaf is None or leaf.tag == "PROPN":
        others = clues.lexicon.members("being-anaphor") - {pronoun.name}
        return not any(clues.is_form(noun, f"name-of-{other}") for other in others)
    pairs = (pair.partition(PHRASE) for pair in clues.lexicon.members("sexes"))
    sexes = (sex for word, _, sex in pairs if word != pronoun.name)
    return not any(knowledge.is_kind_of(leaf.lemma, Kind.NOUN, x, Kind.NOUN) for x in sexes)
