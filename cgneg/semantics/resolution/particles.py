"""Particles that stand with a phrase and speak of its clause.

*Ook Jan kwam* says of his coming that it is so too, and *Bijna niemand kwam* that it is almost so
that nobody came.
"""

from itertools import permutations

from cgneg.lexicon.shapes import BEING
from cgneg.logic import operators as op
from cgneg.logic.queries import (
    is_call,
    is_closed,
    name_of,
    operator_call,
    replaced,
    rewritten,
    tokens_of,
)
from cgneg.logic.terms import NOT, App, Const, E, Lam, T, Term, Var, subterms, type_of
from cgneg.logic.token_sets import first_token, union
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.spine import in_each_clause, is_layer, participants_of, spine_of, stacked


def with_particles_lifted(term: Term, clues: Clues) -> Term:
    """The term in which each particle of a noun phrase is said of what takes that phrase."""

    def change(call: App) -> Term:
        particles = [_particle_of(argument, clues) for argument in call.args]
        if not any(particles) or type_of(call) != T:
            return call
        pairs = zip(call.args, particles, strict=True)
        said = App(call.head, tuple(_bare(each) if found else each for each, found in pairs))
        for particle in filter(None, reversed(particles)):
            said = App(particle, (said,))
        return said

    return rewritten(term, change)


def _particle_of(phrase: Term, clues: Clues) -> Const | None:
    match phrase:
        case App(Const(op.NOT_THIS), (denied,)):  # not even John
            return _particle_of(denied, clues)
        case App(Const(op.SUCH), (noun, Lam(_, App(Const() as word, (App(Const(name), _),))))):
            is_first = word.tokens < tokens_of(noun)
            is_listed = word.name in clues.lexicon.members("clause-particle")
            is_connecting = word.name in clues.lexicon.members("connecting")  # Jan echter kwam
            if name == BEING.name and ((is_first and is_listed) or is_connecting):
                return word
    return None


def _bare(phrase: Term) -> Term:
    assert isinstance(phrase, App)
    noun = phrase.args[0]
    return App(phrase.head, (_bare(noun),)) if is_call(phrase, op.NOT_THIS) else noun


def may_restrict(_: set[str], clues: Clues) -> bool:
    """Whether a word of the set `restricting-particle` stands before a preposition or the like."""
    words = clues.lexicon.members("restricting-particle")
    particles = (at for at, token in enumerate(clues.tokens[:-1]) if token.text.lower() in words)
    return any(clues.tag(word + 1) in ("ADP", "SCONJ") for word in particles)


def with_restrictions_outside(term: Term, clues: Clues) -> Term:
    """The term in which the *alleen* of *geldt alleen voor leden* covers the phrase after it."""

    def change(call: App) -> Term:
        match call:
            case App(Const() as preposition, (phrase, App(Const() as word, (said,)) as inner)):
                is_next = first_token(word.tokens) + 1 == first_token(preposition.tokens)
                is_listed = name_of(inner) in clues.lexicon.members("restricting-particle")
                if is_listed and is_next and is_layer(call) and is_layer(inner):
                    return App(word, (App(preposition, (phrase, said)),))
        return call

    return rewritten(term, change)


def may_have_degree(_: set[str], clues: Clues) -> bool:
    """Whether a word of the set `degree-word` stands before an adjective that is not its head."""
    words, heads = clues.lexicon.members("degree-word"), clues.tree.heads
    degrees = (word for word, token in enumerate(clues.tokens[:-1]) if token.text.lower() in words)
    return any(heads[word] != word + 1 and clues.tag(word + 1)[:3] == "ADJ" for word in degrees)


def with_degrees_outside(term: Term, clues: Clues) -> Term:
    """The term in which the *te* of *knipt het te kort* covers the adjective after it."""

    def change(call: App) -> Term:
        match call:
            case App(Const() as adjective, (App(Const() as word, (said,)) as inner,)):
                is_listed = word.name in clues.lexicon.members("degree-word")
                if not (is_listed and is_layer(call) and is_layer(inner)):
                    return call
                at = first_token(adjective.tokens)
                if at == first_token(word.tokens) + 1 and clues.tag(at).startswith("ADJ"):
                    return App(word, (App(adjective, (said,)),))
        return call

    return rewritten(term, change)


def with_focused_clauses(term: Term, clues: Clues) -> Term:
    """The term in which the *zelfs* of *zelfs als het regent* covers that clause and its host."""
    sets = clues.lexicon.members

    def focuses(particle: App, adjunct: App) -> bool:
        is_next = first_token(tokens_of(particle.head)) + 1 == first_token(tokens_of(adjunct.head))
        is_listed = name_of(particle) in sets("focusing") and is_call(adjunct.args[0], op.CLAUSE)
        return is_next and is_listed and name_of(adjunct) in sets("focused-conjunction")

    def change(clause: Term) -> Term:
        spine = spine_of(clause)
        for particle, adjunct in permutations(spine.layers, 2):
            if focuses(particle, adjunct):
                others = (each for each in spine.layers if each not in (particle, adjunct))
                joint = stacked([adjunct, *others], spine.core)
                return stacked([particle], operator_call(op.CONJUNCT, joint))
        return clause

    return in_each_clause(term, change)


def with_clauses_lifted(term: Term, clues: Clues) -> Term:
    """The term in which a clause with *omdat* or *waardoor* modifies no noun, but its sentence."""

    def change(clause: Term) -> Term:
        for call in subterms(clause):
            match call:
                case App(Const("∧"), (noun, App(Const(op.PHRASE), (App() as adjunct,)))):
                    if _is_stray(adjunct, clues):
                        return stacked([adjunct], replaced(clause, call, noun))
        return clause

    return in_each_clause(term, change)


def _is_stray(adjunct: App, clues: Clues) -> bool:
    is_listed = name_of(adjunct) in clues.lexicon.members("of-main-clause")
    is_clause = is_call(adjunct.args[0], op.CLAUSE) and is_call(adjunct.args[-1], BEING.name)
    return is_listed and is_clause and is_closed(adjunct.args[0])


def without_correlatives(term: Term, clues: Clues) -> Term:
    """The term in which *niet alleen Jan maar ook Piet* is Jan and Piet, and says no more."""
    sets = clues.lexicon.members

    def is_listed(word: Term) -> bool:
        return name_of(word) in sets("not-only") or name_of(word) in sets("also")

    def change(call: App) -> Term:
        match call:
            case App(Const(op.BOTH), sides) if any(_has_word(x, sets("not-only")) for x in sides):
                nouns = tuple(map(without_particle, sides))
                words = tokens_of(call) & ~union(map(tokens_of, nouns))
                return operator_call(op.BOTH, *nouns, tokens=words)
            case App(Const(name) as word, (App(Const() as noun, (Var(),)) as said,)):
                if name in sets("not-only") and clues.tag(first_token(noun.tokens))[:4] == "NOUN":
                    return operator_call(op.EXPLETIVE, word._replace(type=E), said)
        return call

    def without_particle(phrase: Term) -> Term:
        match phrase:
            case App(Const(op.SUCH), (noun, Lam(_, word))) if is_listed(word):
                return noun
        return phrase

    return rewritten(term, change)


def _has_word(phrase: Term, words: frozenset[str]) -> bool:
    match phrase:
        case App(Const(op.SUCH), (_, Lam(_, said))):
            return name_of(said) in words
    return False


def with_supply_ended(term: Term, clues: Clues) -> Term:
    """The term in which *has no more tickets* denies "still has", as *geen … meer* does."""
    further = clues.lexicon.members("further")

    def change(clause: Term) -> Term:
        for phrase in participants_of(clause):
            match phrase:
                case App(Const(op.NO) as no, (Lam(var, App(Const("∧"), (attribute, noun))),)):
                    word = attribute.args[0] if is_call(attribute, op.PHRASE) else attribute
                    if is_call(word, *further):
                        still = Const("still", NOT.type, tokens_of(word.head))
                        return App(still, (replaced(clause, phrase, App(no, (Lam(var, noun),))),))
        return clause

    has_standard = any(clues.is_form(i, "than") for i in range(len(clues.tokens)))
    return term if has_standard else in_each_clause(term, change)
