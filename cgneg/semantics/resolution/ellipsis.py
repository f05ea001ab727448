"""Ellipsis: a remnant says what the clause before it says, with its own phrases put in.

*Jan slaapt, maar Marie niet* is slapen(Jan) ∧ ¬slapen(Marie). The copy keeps the tokens of the
words that it repeats, so the second negation has *slaapt* as its predicate.
"""

from collections.abc import Iterator
from typing import NamedTuple

from cgneg.lexicon.shapes import BEING, SOMEONE
from cgneg.logic import operators as op
from cgneg.logic.queries import (
    head_of,
    is_call,
    name_of,
    operator_call,
    replaced,
    rewritten,
    tokens_of,
)
from cgneg.logic.terms import App, Const, E, Lam, T, Term, arrow
from cgneg.logic.token_sets import NO_TOKENS, first_token, last_token
from cgneg.semantics.resolution.clues import Clues, Sort
from cgneg.semantics.resolution.parallels import (
    Setting,
    follows_cue,
    is_parallel,
    is_thing,
    is_time,
    leans_on,
    parallel_of,
    phrase_of_noun_like,
    with_noun_of,
)
from cgneg.semantics.resolution.polar_words import (
    affirmed,
    is_negation,
    is_particle,
    is_polar,
)
from cgneg.semantics.spine import (
    CLAUSES,
    CONNECTIVES,
    is_layer,
    is_predication,
    participants_of,
    spine_of,
    stacked,
    subject_of,
    with_arguments,
)

_DURING = Const("during", arrow(E, T, T))


class _Remnant(NamedTuple):
    """What is said in a clause without a verb of its own."""

    polarity: list[App]  # its negations, and particles such as wel and ook
    adverbials: list[App]
    entities: list[Term]
    predicate: App | None = None  # an adjective or an infinitive, with `_` as its subject


def with_ellipses_filled(term: Term, clues: Clues) -> Term:
    """The term with each `@remnant` completed, where that can be."""
    return rewritten(term, lambda call: _completed(call, clues) or call, at=CONNECTIVES)


def with_remnants_outside(term: Term, _: Clues) -> Term:
    """The term in which an adverbial or a negation before a remnant is of the full clause alone.

    In *vandaag kan ik niet, morgen wel* the first word may have come to stand over both.
    """
    return rewritten(term, _with_remnant_outside)


def _with_remnant_outside(call: App) -> Term:
    joint = call.args[-1]
    if not (is_call(joint, "∧", op.BUT) and is_call(joint.args[1], op.REMNANT) and is_layer(call)):
        return call
    first, remnant = joint.args
    own = tokens_of(call.head) or (
        tokens_of(call.args[0]) if is_call(call, "during") else NO_TOKENS
    )
    if not own or first_token(own) > first_token(tokens_of(remnant)):
        return call
    inside = App(call.head, (*call.args[:-1], first))
    return App(joint.head, (_with_remnant_outside(inside), remnant))


def _completed(joint: App, clues: Clues) -> Term | None:
    """A coordination whose second half is elliptic, as one of two whole clauses."""
    connective = head_of(joint)
    if not (connective and connective.name in CONNECTIVES):
        return None
    first, second = joint.args
    antecedent = last_clause(first)
    if not is_call(second, op.REMNANT) or antecedent is None:
        return None
    if inside := _completed_in_complement(joint, antecedent, clues):
        return inside
    completed = _from_remnants(second.args[0], antecedent, connective, clues)
    if completed is None:
        return None
    whole = first if is_call(first, *CLAUSES) else operator_call(op.CLAUSE, first)
    return App(connective, (whole, completed))


def _completed_in_complement(joint: App, antecedent: Term, clues: Clues) -> Term | None:
    """In *ik weet dat Jan slaapt, maar Marie niet* the remnant is a part of what is known."""
    (first, second), core = joint.args, spine_of(antecedent).core
    if not (isinstance(core, App) and is_call(complement := core.args[-1], "that")):
        return None
    remnant = _taken_apart(second.args[0], clues) if isinstance(second, App) else None
    if not (remnant and remnant.entities) or is_call(remnant.entities[0], "that", "whether"):
        return None
    (inner,), entity = complement.args, remnant.entities[0]
    outer = replaced(antecedent, complement, SOMEONE)
    setting = Setting(corrects=False, comes_first=_is_followed(entity, remnant))
    if not leans_on(entity, last_clause(inner) or inner, outer, setting, clues):
        return None
    both = _completed(App(joint.head, (inner, second)), clues)
    return both and replaced(first, inner, operator_call(op.CLAUSE, both))


def last_clause(term: Term) -> Term | None:
    """The clause that a remnant leans on: the last one with a verb before it."""
    if is_call(term, *CLAUSES, op.ELIDED):
        return last_clause(term.args[0])
    spine = spine_of(term)
    core = spine.core
    if is_call(core, *CONNECTIVES) and is_call(core.args[1], *CLAUSES):
        last = last_clause(core.args[1]) or last_clause(core.args[0])
        return last and spine.around(last)
    is_verbless = name_of(core) in ("mention", SOMEONE.name) or _lacks_subject(core)
    return None if is_verbless else term


def _lacks_subject(core: Term) -> bool:
    """Whether a rule, and no word, made this a sentence by giving it `_` as its subject."""
    return isinstance(core, App) and SOMEONE in core.args


def _from_remnants(said: Term, antecedent: Term, connective: Const, clues: Clues) -> Term | None:
    """The clause for a remnant, or the clauses for a list of them."""
    if is_call(said, *CONNECTIVES) and is_call(said.args[1], op.REMNANT):
        earlier, later = said.args[0], said.args[1].args[0]
        joining = head_of(said) or connective
        first = _from_remnants(earlier, antecedent, connective, clues)
        second = _from_remnants(later, antecedent, joining, clues)
        return first and App(said.head, (first, second or said.args[1]))
    remnant = _taken_apart(said, clues)
    if remnant is None or not _asks_for_completion(remnant, connective):
        return None
    if not remnant.polarity and clues.is_form(first_token(tokens_of(said)) - 1, "explaining-mark"):
        return None  # Kan niet opslaan: geen toegang.
    remnant = _with_times_as_adverbials(remnant, antecedent, clues)
    clause = _filled(remnant, antecedent, connective, clues)
    return clause and _as_clause(clause, said)


def _with_times_as_adverbials(remnant: _Remnant, antecedent: Term, clues: Clues) -> _Remnant:
    """In *Ik kan morgen niet, maar vrijdag wel* Friday takes the place of no noun phrase."""
    if any(clues.sort(each) is Sort.TIME for each in participants_of(antecedent)):
        return remnant
    times = [each for each in remnant.entities if clues.sort(each) is Sort.TIME]
    return remnant._replace(
        entities=[each for each in remnant.entities if each not in times],
        adverbials=[*remnant.adverbials, *(App(_DURING, (time, SOMEONE)) for time in times)],
    )


def _as_clause(filled: Term, said: Term) -> Term:
    return operator_call(op.CLAUSE, operator_call(op.ELIDED, filled, tokens=tokens_of(said)))


def _taken_apart(said: Term, clues: Clues) -> _Remnant | None:
    """The parts of a verbless clause, or None if it has a part that nothing can be done with."""
    remnant = _Remnant([], [], [])
    for part in _parts(said):
        spine = spine_of(part)
        layers, core = list(spine.layers), spine.core
        if is_call(core, "mention"):
            entity, particles = _without_particles(core.args[0], clues)
            remnant.entities.append(entity)
            layers += particles
        elif is_predication(core) and _lacks_subject(core) and not remnant.predicate:
            remnant = remnant._replace(predicate=core)
        elif name_of(core) != SOMEONE.name:
            return None
        for layer in layers:
            (remnant.polarity if is_polar(layer, clues) else remnant.adverbials).append(layer)
    return remnant


def _parts(said: Term) -> Iterator[Term]:
    """The phrases that gapping leaves side by side: *Piet* and *een boek*."""
    spine = spine_of(said)
    core = spine.core
    if is_call(core, "∧") and not tokens_of(core.head) and not is_call(core.args[1], *CLAUSES):
        yield from _parts(spine.around(core.args[0]))
        yield from _parts(core.args[1])
    else:
        yield said


def _without_particles(entity: Term, clues: Clues) -> tuple[Term, list[App]]:
    """*Marie ook* is Marie, and an ook that belongs to the clause."""
    match entity:
        case App(Const(op.SUCH), (inner, Lam(_, said))):
            spine = spine_of(said)
            if is_call(spine.core, BEING.name) and all(is_polar(x, clues) for x in spine.layers):
                inner, particles = _without_particles(inner, clues)
                return inner, [*spine.layers, *particles]
        case App(determiner, (Lam(variable, restrictor),)):
            noun, particles = _noun_without_particles(restrictor, clues)
            return App(determiner, (Lam(variable, noun),)), particles
    return entity, []


def _noun_without_particles(restrictor: Term, clues: Clues) -> tuple[Term, list[App]]:
    """The parser may hang the wel of *haar broer wel* on the noun."""
    if is_call(restrictor, "∧"):
        noun, particles = _noun_without_particles(restrictor.args[0], clues)
        return App(restrictor.head, (noun, restrictor.args[1])), particles
    spine = spine_of(restrictor)
    if all(is_polar(layer, clues) and not is_negation(layer) for layer in spine.layers):
        return spine.core, list(spine.layers)
    return restrictor, []


def _asks_for_completion(remnant: _Remnant, connective: Const) -> bool:
    """After a mere comma a phrase may be an address or an apposition, if it stands alone."""
    phrases = [*remnant.entities, *(each for each in remnant.adverbials if len(each.args) > 1)]
    if connective.tokens or (remnant.entities and len(phrases) > 1):
        return True
    is_denied = any(is_call(entity, op.NO, op.NOT_THIS) for entity in remnant.entities)
    return is_denied or bool(
        remnant.polarity and (remnant.entities or remnant.adverbials or remnant.predicate)
    )


def _filled(remnant: _Remnant, antecedent: Term, connective: Const, clues: Clues) -> Term | None:
    """The antecedent, affirmed, with the remnant's phrases for their parallels."""
    corrects = connective.name == op.BUT and not any(map(is_negation, remnant.polarity))
    if with_object := _with_understood_object(antecedent, remnant, clues):
        said = affirmed(with_object, remnant.entities)
        return stacked([*remnant.polarity, *remnant.adverbials], said)
    clause, taken, own_phrases = antecedent, list[Term](), list[Term]()
    for number, entity in enumerate(remnant.entities):
        comes_first = number == 0 and _is_followed(entity, remnant)
        parallel = parallel_of(entity, antecedent, taken, Setting(corrects, comes_first), clues)
        if parallel is None:
            return None
        taken.append(parallel)
        own_phrases.append(with_noun_of(parallel, entity, clues))
        clause = replaced(clause, parallel, own_phrases[-1])
    adverbials = []
    for adverbial in remnant.adverbials:
        if phrase := phrase_of_noun_like(adverbial, clause, clues):
            clause = replaced(clause, phrase, App(phrase.head, (phrase.args[0], adverbial.args[0])))
        else:
            adverbials.append(adverbial)
    spine = spine_of(affirmed(clause, own_phrases))
    own = {name_of(layer) for layer in remnant.polarity}
    layers = [x for x in spine.layers if not is_particle(x, clues) and name_of(x) not in own]
    if not any(map(is_negation, remnant.polarity)):
        layers = [x for x in layers if not _goes_with_denial(x, antecedent, remnant, clues)]
    core = spine.core
    if remnant.predicate:
        subject = subject_of(antecedent)
        core = replaced(remnant.predicate, SOMEONE, subject or SOMEONE)
        layers = [layer for layer in layers if name_of(layer) in clues.lexicon.members("raising")]
    for adverbial in adverbials:
        parallels = [layer for layer in layers if is_parallel(layer, adverbial, clues)]
        if corrects and not parallels and not is_time(adverbial, clues):
            # In niet in de stad maar op het platteland, the prepositions differ.
            parallels = [x for x in layers if _is_singled_out(x, antecedent, clues)]
        layers = [layer for layer in layers if layer not in parallels]
    return stacked([*remnant.polarity, *adverbials, *layers], core)


def _with_understood_object(clause: Term, remnant: _Remnant, clues: Clues) -> Term | None:
    """In *Hij drinkt, maar geen bier* the beer is the object that the first clause left unsaid."""
    spine = spine_of(clause)
    core = spine.core
    if not (is_predication(core) and len(core.args) == len(remnant.entities) == 1):
        return None
    is_done_to = is_thing(remnant.entities[0], clues) and clues.sort(core.args[0]) is Sort.BEING
    if not is_done_to or name_of(core) not in clues.lexicon.members("understood-object"):
        return None
    return spine.around(with_arguments(core, *core.args, *remnant.entities))


def _goes_with_denial(layer: App, clause: Term, remnant: _Remnant, clues: Clues) -> bool:
    """Whether this is the *nog* of *nog nooit*, or that of *niet meer in Gent, maar in Luik*."""
    if name_of(layer) not in clues.lexicon.members("still") or affirmed(clause, []) == clause:
        return False
    is_own_word = clues.is_form(first_token(tokens_of(layer.head)), "still")
    return is_own_word or not remnant.polarity


def _is_singled_out(layer: App, clause: Term, clues: Clues) -> bool:
    """Whether this is an adverbial directly after the negation of its clause."""
    is_word = name_of(layer)[0] != "@" and name_of(layer) not in clues.lexicon.members("raising")
    return is_word and follows_cue(layer.head, clause) and not is_polar(layer, clues)


def _is_followed(entity: Term, remnant: _Remnant) -> bool:
    """Whether more of the remnant comes after this noun phrase."""
    heads = [layer.head for layer in (*remnant.polarity, *remnant.adverbials)]
    others = [*heads, *remnant.entities, *filter(None, [remnant.predicate])]
    return any(first_token(tokens_of(other)) > last_token(tokens_of(entity)) for other in others)
