"""*Niet A maar B* denies A alone, also where the parser put *niet* outside the two phrases.

*Hij is niet boos op jou, maar op mij* says that he is angry with me.
"""

from collections.abc import Container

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
from cgneg.logic.terms import App, Const, E, Term
from cgneg.logic.token_sets import contains, first_token, last_token
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.resolution.polar_words import is_particle
from cgneg.semantics.spine import (
    in_each_clause,
    is_layer,
    is_predication,
    participants_of,
    spine_of,
    stacked,
)


def with_corrections_affirmed(term: Term, clues: Clues) -> Term:
    """The term in which a negation over both halves of a `@but` is left on the first."""
    return rewritten(term, lambda call: _with_first_entity_denied(call, clues) or _corrected(call))


def _with_first_entity_denied(call: App, clues: Clues) -> Term | None:
    """*Zegt niet dat het fout is, maar dat het beter kan* denies the first of the two."""
    if is_call(call, op.NOT_THIS) and is_call(call.args[0], op.BOTH):
        return denied_entity(call.head, call.args[0], clues)
    if not is_call(call, op.NOT):
        return None
    cue, (said,) = tokens_of(call.head), call.args
    for joined in participants_of(said):
        if is_call(joined, op.BOTH) and last_token(cue) + 1 == first_token(tokens_of(joined)):
            first, second = joined.args
            if clues.is_form(first_token(tokens_of(joined.head)), "contrasting"):
                denied = operator_call(op.NOT_THIS, first, tokens=cue)
                return replaced(said, joined, App(joined.head, (denied, second)))
    return None


def denied_entity(negation: Term, entity: Term, clues: Clues) -> Term:
    """The entity under its `@not-this`. In *niet Jan maar Piet* that is of the first alone."""
    if is_call(entity, op.BOTH):
        first, second = entity.args
        if clues.is_form(first_token(tokens_of(entity.head)), "contrasting"):
            return App(entity.head, (App(negation, (first,)), second))
    return App(negation, (entity,))


def _corrected(call: App) -> Term:
    match call:
        case App(Const(op.NOT) as cue, (App(Const(op.SHARED) as mark, (shared, joint)),)):
            inner = _with_first_denied(cue, joint)
            return App(mark, (shared, inner)) if inner else call
        case App(Const(op.NOT) as cue, (joint,)):
            return _with_first_denied(cue, joint) or call
        case App(Const(op.SHARED), (shared, App(Const(op.BUT) as but, (first, second)))):
            cues = [layer for layer in spine_of(shared).layers if _is_negation(layer)]
            if len(cues) == 1 and is_call(second, op.CONJUNCT):
                return App(but, (first, _without_negation(second.args[0], cues[0])))
        case App(Const(op.SHARED) as mark, (App(Const(op.NOT) as cue, (said,)) as shared, joint)):
            # Niet van voetbal of van tennis: the shared negation is said once, of both phrases.
            return App(cue, (App(mark, (said, replaced(joint, shared, said))),))
        case App(Const("purpose"), (App(Const(op.CLAUSE), (aims,)), App(Const(op.NOT), _))):
            return _with_first_aim_denied(call, aims) or call
    return call


def _with_first_aim_denied(call: App, aims: Term) -> Term | None:
    """*Hij zeilt niet om te winnen, maar om te ontspannen* says that he sails."""
    negated = call.args[1]
    if not (is_call(aims, op.BUT) and is_call(negated, op.NOT)):
        return None
    halves = [aim for aim in aims.args if is_call(aim, op.CONJUNCT)]
    if len(halves) != len(aims.args):
        return None
    first, second = (App(call.head, (*aim.args, *negated.args)) for aim in halves)
    denied = operator_call(op.NOT_SO, first, tokens=tokens_of(negated.head))
    return App(aims.head, tuple(operator_call(op.CONJUNCT, half) for half in (denied, second)))


def _is_negation(layer: App) -> bool:
    return is_call(layer, op.NOT, op.NOT_SO)


def _with_first_denied(cue: Const, joint: Term) -> Term | None:
    match joint:
        case App(Const(op.BUT) as but, (App(Const(op.CONJUNCT) as mark, (first,)), second)):
            if cue.tokens < tokens_of(but) and not any(map(_is_negation, spine_of(first).layers)):
                return App(but, (App(mark, (_denied(cue, first),)), second))
    return None


def _denied(cue: Const, half: Term) -> Term:
    """The half under its negation, which a contrast keeps over a clause with *omdat*."""
    is_reason = is_layer(half) and is_call(half.args[0], op.CLAUSE)
    return operator_call(op.NOT_SO, half, tokens=cue.tokens) if is_reason else App(cue, (half,))


def _without_negation(clause: Term, negation: App) -> Term:
    """The second half, which shares a negated clause: without that, and what it singled out."""
    spine = spine_of(clause)
    dropped = [negation, *negation.args] if is_call(negation, op.NOT_SO) else [negation]
    cue = tokens_of(negation.head)  # which the nog of niet meer has too
    layers = [x for x in spine.layers if x not in dropped and tokens_of(x.head) != cue]
    return operator_call(op.CONJUNCT, stacked(layers, spine.core))


def without_one_sided_particle(term: Term, clues: Clues) -> Term:
    """In *wel paniek, maar geen schade* the *wel* is for the first phrase, and not for both.

    That of *geen vlees, maar wel vis* says nothing of the noun.
    """

    def change(call: App) -> Term:
        if is_call(call, op.SHARED):
            return _with_particle_in_first(call, clues)
        particle, clause = head_of(call), call.args[-1]
        if not (particle and len(call.args) == 1 and is_particle(call, clues)):
            return call
        word = last_token(particle.tokens) + 1
        is_of_noun = is_predication(clause) and contains(tokens_of(clause.head), word)
        is_one_sided = (is_of_noun and clues.tag(word).startswith("NOUN")) or any(
            is_call(each, op.BOTH)
            and is_call(each.args[1], op.NO, op.NOT_THIS)
            and first_token(tokens_of(each)) == first_token(particle.tokens) + 1
            for each in participants_of(clause)
        )
        if not is_one_sided:
            return call
        return operator_call(op.EXPLETIVE, particle._replace(type=E), clause)

    return rewritten(term, change)


def _with_particle_in_first(call: App, clues: Clues) -> Term:
    """*Stopt wel in Delft, maar niet in Gouda*: the halves share the verb, and not its *wel*."""
    shared, joint = call.args
    particles = [layer for layer in spine_of(shared).layers if is_particle(layer, clues)]
    if not (particles and is_call(joint, op.BUT) and is_call(joint.args[1], op.CONJUNCT)):
        return call
    first, second = joint.args[0], joint.args[1]
    if not any(map(_is_negation, spine_of(second.args[0]).layers)):
        return call
    return App(joint.head, (first, replaced(second, particles[0], particles[0].args[-1])))


def with_reasons_corrected(term: Term, clues: Clues) -> Term:
    """*Stopte niet vanwege het geld, maar omdat ze ziek was* says that she stopped."""
    reasons = clues.lexicon.members("reason-word")

    def change(call: App) -> Term:
        first, second = call.args
        if not (is_call(second, op.REMNANT) and name_of(second.args[0]) in reasons):
            return call
        layers, core = spine_of(first.args[0] if is_call(first, op.CLAUSE) else first)
        cue = next(filter(_is_negation, layers), None)
        wrong = next((layer for layer in layers if name_of(layer) in reasons), None)
        right = second.args[0]
        if not (cue and wrong and is_layer(right)) or tokens_of(wrong.head) < tokens_of(cue.head):
            return call
        said = stacked([layer for layer in layers if layer not in (cue, wrong)], core)
        denied = operator_call(op.NOT_SO, stacked([wrong], said), tokens=tokens_of(cue.head))
        stated = operator_call(op.ELIDED, stacked([right], said), tokens=tokens_of(right))
        return App(call.head, tuple(operator_call(op.CLAUSE, half) for half in (denied, stated)))

    outside = in_each_clause(term, lambda clause: _with_reason_outside(clause, reasons))
    return rewritten(outside, change, at=(op.BUT,))


def _with_reason_outside(clause: Term, reasons: Container[str]) -> Term:
    """The parser may join the second reason to the clause that gives the first."""
    for layer in spine_of(clause).layers:
        match layer.args[0]:
            case App(Const(op.CLAUSE), (App(Const(op.BUT), (given, second)) as joint,)):
                is_reason = is_call(second, op.REMNANT) and name_of(second.args[0]) in reasons
                if is_reason and name_of(layer) in reasons:
                    return App(joint.head, (replaced(clause, joint, given), second))
    return clause
