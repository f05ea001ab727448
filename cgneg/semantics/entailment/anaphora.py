"""Pronouns that point back within their sentence: *the hostel is cheap, but it has no kitchen*.

A pronoun is resolved only if just one noun before it could be meant.
"""

from collections.abc import Iterator
from itertools import chain, product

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
    if len(fitting) > 1:
        parallel = {clues.head_word(x) for x in _in_same_place(pronoun, term)}
        fitting = [noun for noun in fitting if noun in parallel]
    if len(fitting) != 1 or _may_be_someone_new(pronoun, fitting[0], term, clues):
        return None
    phrases = (x for x in subterms(term) if is_individual(x) and not variables(x))
    own = (x for x in phrases if not tokens_of(x) & pronoun.tokens and not is_call(x, "and", "or"))
    candidates = chain(own, _introduced(term, clues))
    return next((x for x in candidates if clues.head_word(x) == fitting[0]), None)


def _in_same_place(pronoun: Const, term: Term) -> Iterator[Term]:
    """What has a pronoun's place with the same verb: *the fair was not moved; it was moved …*."""
    for own, other in product(_calls_with(pronoun, term), subterms(term)):
        if not isinstance(own.head, Const) or not is_call(other, own.head.name):
            continue
        if len(own.args) == len(other.args) and all(map(is_individual, other.args)):
            yield other.args[own.args.index(pronoun)]


def _may_be_someone_new(pronoun: Const, noun: int, term: Term, clues: Clues) -> bool:
    """Whether a sentence may have a second person, whom *he* or *she* is.

    It may if it has that pronoun before, or a verb with someone at its other end (*the doctor
    called, but he did not answer*), or a reaction (*the baby cried, but she did not hear it*).
    """
    sets, start = clues.lexicon.members, first_token(pronoun.tokens)
    if pronoun.name not in sets("being-anaphor") or clues.tag(noun).endswith(".pl"):
        return False
    if clues.tag(noun) == "PROPN" and clues.is_form(noun, f"name-of-{pronoun.name}"):
        return False
    earlier = (x for x in constants_in(term) if 0 <= first_token(x.tokens) < start)
    if any(x.name == pronoun.name and _is_beside(x, noun, term, clues) for x in earlier):
        return True
    reacts = any(
        isinstance(x, Const) and x.name in sets("clause-anaphor")
        for call in _calls_with(pronoun, term)
        if is_call(call, *sets("perceiving"))
        for x in call.args
    )
    opens_clause = any(first_argument(x) == pronoun for x in conjuncts(without_clause_mark(term)))
    is_answered = any(clues.is_in(word, "two-party") for word in range(start))
    return reacts or (opens_clause and is_answered)


def _is_beside(pronoun: Const, noun: int, term: Term, clues: Clues) -> bool:
    """Whether a pronoun comes before a noun or shares its verb, and so is another individual."""
    fellows = {clues.head_word(x) for x in _fellow_arguments(pronoun, term)}
    return first_token(pronoun.tokens) < noun or noun in fellows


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
    if clues.tag(noun) == "PROPN" and noun and clues.tree.roles[noun - 1] == "det":
        return True  # with a determiner, it may name anything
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
