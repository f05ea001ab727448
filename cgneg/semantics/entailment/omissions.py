"""What a sentence leaves out, filled in: a clause, a noun, or its subject."""

from functools import partial
from typing import NamedTuple

from cgneg.lexicon.shapes import SOMEONE, SUBJECT, THAT
from cgneg.logic.queries import constant_names, is_call, replaced, rewritten, tokens_of
from cgneg.logic.terms import (
    AND,
    IOTA,
    NOT,
    PROPERTY,
    App,
    Const,
    E,
    Lam,
    T,
    Term,
    Var,
    arrow,
    fresh,
    map_leaves,
    subterms,
)
from cgneg.logic.token_sets import NO_TOKENS, TokenSet, contains, first_token
from cgneg.semantics.entailment.pruning import SharedReading
from cgneg.semantics.entailment.to_drs.fact_names import unspoken_verb
from cgneg.semantics.entailment.to_drs.term_parts import (
    BINDERS,
    WHETHER,
    conjuncts,
    first_argument,
    is_individual,
    is_unsaid,
    restrictor_and_scope,
    spine,
    variables,
    without_clause_mark,
)
from cgneg.semantics.entailment.to_drs.verb_groups import VerbGroups
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.signatures import PRESUPPOSED, Complement, signature_of, signed_words

MOODS = ("question", "command")


class _PlainPhrase(NamedTuple):
    """A noun phrase that has nothing but adjectives and a noun."""

    restrictor: Term
    var: Var
    words: list[Const]  # without the *one* of *the blue one*


def filled_in(own: SharedReading, other: SharedReading, clues: Clues) -> Term:
    """The term of one sentence with what it leaves out. Only a subject comes from the other."""
    term = _with_nouns(_with_clause(own), clues)
    term = _with_what_is_explained(term, own)
    if not own.sentence.verbs & ~own.sentence.marked("VERB.part"):
        term = _with_articles(term, other.term, clues)
    if not own.sentence.verbs and (subject := _likely_subject(other)):
        term = rewritten(term, partial(_label_with_subject, subject, clues))
    if drops_its_subject(own) and (subject := _likely_subject(other)):
        return rewritten(term, partial(_with_subject, subject, own.sentence.marked("VERB.part")))
    return term


def _with_what_is_explained(term: Term, own: SharedReading) -> Term:
    """Who asks *why the pump failed*, or whether you know why, takes for granted that it did."""
    asked = without_clause_mark(term)
    if not is_call(asked, "question", "which"):
        return term
    verbs = VerbGroups(own.sentence)
    for part in subterms(asked):
        match part:
            case App(Const("which"), (Lam(_, App(Const("∧"), (noun, App(_, (_, clause))))),)):
                is_reason = is_call(noun, *own.sentence.lexicon.members("asked-reason"))
                if is_reason and verbs.is_finite(clause) and not variables(clause):
                    return App(AND, (clause, term))
    return term


def _with_articles(note: Term, other: Term, clues: Clues) -> Term:
    """*Backup not started* is about *the backup*, if the other sentence speaks of that."""
    described = [constant_names(x.args[0]) for x in subterms(other) if is_call(x, IOTA.name)]
    for clause in conjuncts(without_clause_mark(note)):
        match without_clause_mark(clause):
            case App(Const("∃", _, tokens), (Lam(var, App(Const("∧"), (noun, said))),)) as bare:
                head = clues.head_word(noun)
                is_singular = head is not None and clues.tag(head) == "NOUN"
                if not tokens and is_singular and constant_names(noun) in described:
                    note = replaced(note, bare, replaced(said, var, App(IOTA, (Lam(var, noun),))))
    return note


def _label_with_subject(subject: Term, clues: Clues, call: App) -> Term:
    """A label of a form, said of someone: *pregnant: no*, or *licence present: no*."""
    sets = clues.lexicon.members
    match call:
        case App(Const() as word, (Const() as gap,)) if is_unsaid(gap):
            if word.tokens and clues.tag(first_token(word.tokens)) == "ADJ":
                return App(word._replace(type=PROPERTY), (subject,))
        case App(Const() as word, (Var() as thing,)) if word.name in sets("at-hand"):
            return App(unspoken_verb(min(sets("possessing")), 2), (subject, thing))
    return call


def _with_subject(subject: Term, participles: TokenSet, call: App) -> Term:
    """A predicate with a subject in the place of its unsaid one, unless it may be a passive."""
    if not is_unsaid(call.args[0]) or tokens_of(call.head) & participles:
        return call
    return App(call.head, (subject, *call.args[1:]))


def drops_its_subject(reading: SharedReading) -> bool:
    """Whether a sentence is a statement such as *Rookt niet* or *not in the office*."""
    subject, sentence = first_argument(reading.term), reading.sentence
    if subject is None or not is_unsaid(subject) or SUBJECT in sentence.tree.roles:
        return False
    opens_with_verb = contains(sentence.verbs, 0) or not sentence.verbs
    return opens_with_verb and not is_call(without_clause_mark(reading.term), *MOODS)


def _likely_subject(reading: SharedReading) -> Term | None:
    """A sentence's subject, if it is one that notes and chat leave out: *I*, *the patient*."""
    subject = first_argument(reading.term)
    match subject:
        case Const(name) | App(Const("ι"), (Lam(_, App(Const(name), (_,))),)):
            if subject and name in reading.sentence.lexicon.members("dropped-subject"):
                return map_leaves(subject, _without_tokens)
    return None


def _without_tokens(leaf: Var | Const) -> Term:
    return leaf._replace(tokens=NO_TOKENS) if isinstance(leaf, Const) else leaf


def _with_clause(own: SharedReading) -> Term:
    """*He tried to call but failed*, with the first clause's infinitive in the second too."""
    match without_clause_mark(own.term):
        case App(Const("∧"), (first, second)):
            *_, predicate = spine(second)
            clause = _complement(first, own.sentence.verbs)
            if isinstance(predicate, App) and clause and not variables(clause):
                return replaced(own.term, predicate, _completed(predicate, clause, own))
            if isinstance(predicate, App) and not clause:
                return replaced(own.term, predicate, _with_fact(predicate, first, own))
    return own.term


def _with_fact(predicate: App, fact: Term, own: SharedReading) -> Term:
    """The *noticed* of *he left and nobody noticed*, with the first clause for what is noticed."""
    sets = own.sentence.lexicon.members
    word, (knower, *objects) = predicate.head, predicate.args
    if not isinstance(word, Const) or word.name not in sets("knowing") or is_unsaid(knower):
        return predicate
    if not all(isinstance(x, Const) and x.name in sets("fact-anaphor") for x in objects):
        return predicate
    has_question = not constant_names(fact).isdisjoint({WHETHER, *sets("two-party")})
    if has_question or tokens_of(fact) & own.sentence.marked("<neuter-article>"):
        return predicate  # it may be the answer, or a noun, that is known
    return App(word._replace(type=arrow(E, E, T)), (knower, App(THAT, (fact,))))


def _complement(clause: Term, verbs: TokenSet) -> Term | None:
    """The clause under a clause's verb, with its subject."""
    *layers, predicate = spine(clause)
    for layer in layers:
        if isinstance(layer, App) and tokens_of(layer.head) & verbs:  # wilde komen
            return layer.args[-1]
    match predicate:
        case App(_, (*_, doer, Lam(var, body))) if is_individual(doer):
            return replaced(body, var, doer)
        case App(_, (*_, last)) if is_call(last, THAT.name):
            return last.args[0]
    return None


def _completed(predicate: App, clause: Term, own: SharedReading) -> Term:
    """A predicate with a clause in the place of its *it*, or of nothing, if it takes one."""
    sets, word = own.sentence.lexicon.members, predicate.head
    said = [x for x in predicate.args if not is_unsaid(x)]
    doers = [x for x in said if not (isinstance(x, Const) and x.name in sets("clause-anaphor"))]
    if not isinstance(word, Const) or not all(_is_alike(x, clause) for x in doers):
        return predicate
    if word.name in sets("doing") and len(doers) == 1 and len(said) == 2:  # deed het niet
        return App(word._replace(name=min(sets("perfect")), type=NOT.type), (clause,))
    signed = signed_words(own.sentence)
    if signature_of(signed, word.tokens, Complement.INFINITIVE):  # forgot to, and not forgot that
        if VerbGroups(own.sentence).is_finite(clause):
            return predicate
        args: tuple[Term, ...] = (*(doers or [SOMEONE]), Lam(fresh(E), clause))
        return App(word._replace(type=arrow(E, PROPERTY, T)), args[-2:])
    signature = signature_of(signed, word.tokens, Complement.CLAUSE)
    if signature and signature.if_asserted != PRESUPPOSED:  # a guess must not become a fact
        args = (*doers, App(THAT, (clause,)))
        return App(word._replace(type=arrow(*(E for _ in args), T)), args)
    return predicate


def _is_alike(doer: Term, clause: Term) -> bool:
    """Whether a phrase has the words of a clause's subject."""
    subject = first_argument(clause)
    return subject is not None and constant_names(doer) == constant_names(subject)


def is_nominal(word: int, clues: Clues) -> bool:
    return word >= 0 and clues.tag(word).startswith(("NOUN", "PROPN"))


def _with_nouns(term: Term, clues: Clues) -> Term:
    """Give *the second* and *others* the noun of the one phrase that they contrast with."""
    unattached = (i for i, role in enumerate(clues.tree.roles) if role not in ("mod", "det"))
    if not any(_may_contrast(index, clues) for index in unattached):
        return term
    if "=" in constant_names(term):  # who *is the eldest* has a noun of their own
        return term
    phrases = [x for part in subterms(term) if (x := _plain_phrase(part, clues))]
    nouns = {noun.name: noun for _, _, words in phrases for noun in words if _is_noun(noun, clues)}
    for restrictor, var, words in phrases:
        if len(words) == 1 and _may_contrast(start := first_token(words[0].tokens), clues):
            rivals = _contrasting_nouns(start, clues)
            if len(rivals) == 1 and (noun := nouns.get(min(rivals))):
                filled = App(AND, (App(words[0], (var,)), App(noun, (var,))))
                term = replaced(term, restrictor, filled)
    return term


def _plain_phrase(term: Term, clues: Clues) -> _PlainPhrase | None:
    match term:
        case App(Const(name) as binder, (Lam(var, body),)) if name in ("ι", *BINDERS):
            restrictor = body if name == "ι" else restrictor_and_scope(binder, body)[0]
        case _:
            return None
    if restrictor is None:
        return None
    words = []
    for part in conjuncts(restrictor):
        match part:
            case App(Const() as word, (own,)) if own == var and word.tokens:
                if word.name not in clues.lexicon.members("noun-anaphor"):
                    words.append(word)
            case _:
                return None
    return _PlainPhrase(restrictor, var, words)


def _is_noun(word: Const, clues: Clues) -> bool:
    is_other = word.name in clues.lexicon.members("one-and-other")
    return is_nominal(first_token(word.tokens), clues) and not is_other


def _may_contrast(word: int, clues: Clues) -> bool:
    return clues.tag(word).startswith(("ADJ", "NUM")) or clues.is_in(word, "one-and-other")


def _contrasting_nouns(end: int, clues: Clues) -> set[str]:
    """The nouns before a token that have an adjective or an amount: *first server*, *some men*."""
    leaves = clues.tree.leaves
    return {
        leaf.lemma
        for index, leaf in enumerate(leaves[:end])
        if leaf and index and is_nominal(index, clues) and clues.tree.heads[index - 1] == index
        if _may_contrast(index - 1, clues)
    }
