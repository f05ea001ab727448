"""A clause after a comma that gives the source of what went before.

In *De huren stijgen, blijkt uit cijfers* the first clause is the subject of *blijkt*. In *…, laat
hij weten* it is the complement. The parser finds no subject for either verb.
"""

from cgneg.lexicon.shapes import SOMEONE, THAT
from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, is_closed, name_of, operator_call, rewritten, tokens_of
from cgneg.logic.terms import App, Const, Lam, Term, subterms
from cgneg.logic.token_sets import first_token, last_token
from cgneg.semantics.resolution.clues import Clues, has_complement
from cgneg.semantics.spine import (
    CLAUSES,
    is_layer,
    is_predication,
    participants_of,
    spine_of,
    with_arguments,
)

_UNSAID = (SOMEONE.name, op.SUBJECT)
_OBJECTS = ("accusative", "thing-pronoun")


def with_source_outside(term: Term, clues: Clues) -> Term:
    """The term in which the verb of such a clause takes all that precedes it."""
    halves = _halves(term)
    if halves is None:
        return term
    host, source = halves[0], spine_of(halves[1])
    if not is_predication(source.core) or any(is_call(x, op.NOT) for x in source.layers):
        return term
    core = _with_predicative(source.core)
    if has_complement(core) or not _lacks_subject(core, host):
        return term
    sets, others = clues.lexicon.members, core.args[1:]
    is_shown = name_of(core) in sets("showing-source") and not others
    is_said = name_of(core) in sets("reporting") and others and _is_speaker(others[0], clues)
    if not (is_shown or is_said) or not _follows_comma(core, clues):
        return term
    content = App(THAT, (operator_call(op.CLAUSE, host),))
    return source.around(with_arguments(core, *others, content))


def with_attribution_outside(term: Term, clues: Clues) -> Term:
    """The term in which a closing *aldus de politie* takes all that precedes it."""
    source = next((x for x in subterms(term) if is_layer(x) and _attributes(x, term, clues)), None)
    if source is None:
        return term

    def change(call: App) -> Term:
        match call:
            case App(Const("∧"), (host, App(Const(name), (Const(SOMEONE.name),)))) if (
                name in CLAUSES
            ):
                return host
        return call.args[-1] if call.head == source.head else call

    return App(source.head, (source.args[0], operator_call(op.CLAUSE, rewritten(term, change))))


def _attributes(phrase: App, term: Term, clues: Clues) -> bool:
    if name_of(phrase) not in clues.lexicon.members("attributing") or len(phrase.args) != 2:
        return False
    is_last = last_token(tokens_of(phrase.args[0])) == last_token(tokens_of(term))
    is_apart = not clues.tokens[first_token(tokens_of(phrase.head)) - 1].text.isalpha()
    return is_last and is_apart and is_closed(phrase.args[0])


def _halves(term: Term) -> tuple[Term, Term] | None:
    """The two clauses, in their order, that nothing but a comma joins."""
    spine = spine_of(term.args[1] if is_call(term, op.SHARED) else term)
    joint = spine.core
    if not is_call(joint, "∧") or tokens_of(joint.head):
        return None
    first, second = (x.args[0] if is_call(x, *CLAUSES) else spine.around(x) for x in joint.args)
    is_whole = not spine.layers or not all(is_call(x, *CLAUSES) for x in joint.args)
    return (first, second) if is_whole else None


def _lacks_subject(core: App, host: Term) -> bool:
    subject = core.args[0]
    return name_of(subject) in _UNSAID or subject in participants_of(host)


def _follows_comma(core: App, clues: Clues) -> bool:
    """Whether there is a comma before the verb, or before the *zo* of *zo blijkt*."""
    verb = first_token(tokens_of(core.head))
    return "," in (token.text for token in clues.tokens[max(verb - 2, 0) : verb])


def _with_predicative(core: App) -> App:
    """*Maakte bekend* as one verb."""
    match core:
        case App(Const() as verb, (*others, Lam(_, App(Const() as adjective, (_,))))):
            name, tokens = adjective.name + verb.name, adjective.tokens | verb.tokens
            return with_arguments(App(Const(name, verb.type, tokens), ()), *others)
    return core


def _is_speaker(entity: Term, clues: Clues) -> bool:
    """It is not in a true command, such as *…, laat het me weten*."""
    word = clues.head_word(entity)
    return word is not None and not any(clues.is_form(word, x) for x in _OBJECTS)
