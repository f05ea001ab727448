"""How much of a sentence is commanded or asked, where its clauses differ in that."""

from cgneg.lexicon.shapes import SOMEONE, THAT
from cgneg.logic import operators as op
from cgneg.logic.queries import constant_names, is_call, name_of, operator_call, replaced, tokens_of
from cgneg.logic.terms import NOT, App, Const, Lam, Term
from cgneg.logic.token_sets import contains, first_token, last_token, members
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.spine import CLAUSES, is_predication, spine_of

COMMAND, QUESTION = "command", "question"
_FINITE = ("VERB.pres", "VERB.past")


def as_command(said: Term) -> Term:
    """The command to make this so."""
    return App(Const(COMMAND, NOT.type), (operator_call(op.CLAUSE, said),))


def may_have_two_moods(names: set[str], clues: Clues) -> bool:
    """Whether the sentence ends in ? or !, opens with its verb, or has a loosely joined clause."""
    roles = clues.tree.roles
    is_marked = clues.tokens[-1].text in ("?", "!") or roles[0] == "root"
    return is_marked or op.ASIDE in names or "glue" in roles


def with_moods_apart(term: Term, clues: Clues) -> Term:
    """The term in which each of two clauses has its own mood.

    *Kom binnen, de deur is open* commands the first and states the second, and *Het regent, ga je
    mee?* asks only the second.
    """
    has_mood = is_call(term, COMMAND, QUESTION)
    spine = spine_of(_bare(term.args[0]) if isinstance(term, App) and has_mood else term)
    joint = spine.core
    if not (is_call(joint, "∧", op.BUT) and any(is_call(x, *CLAUSES) for x in joint.args)):
        return term
    if spine.layers and all(is_call(side, *CLAUSES) for side in joint.args):
        return term
    # The layers belong to the host, since an aside may interrupt that anywhere.
    sides = [side if is_call(side, *CLAUSES) else spine.around(side) for side in joint.args]
    moods = [_mood_of(side, clues) for side in sides]
    if moods[0] == moods[1] or any(map(_is_remnant, sides)):
        return term
    if name_of(term) == QUESTION and QUESTION not in moods:
        return term
    return App(joint.head, tuple(map(in_mood, moods, sides)))


def has_inner_question(_: set[str], clues: Clues) -> bool:
    """Whether a question mark stands before the end of the line."""
    return any(token.text == "?" for token in clues.tokens[:-1])


def with_opening_question(term: Term, clues: Clues) -> Term:
    """*Heeft het huis een tuin? Nee.* does not state what it asks."""
    joint = _bare(term.args[0]) if is_call(term, QUESTION) else term
    if not (is_call(joint, "∧") and any(is_call(x, op.CONJUNCT, *CLAUSES) for x in joint.args)):
        return term
    first, second = (x.args[0] if is_call(x, op.CONJUNCT) else x for x in joint.args)
    end = last_token(tokens_of(first)) + 1
    is_asked = end < len(clues.tokens) - 1 and clues.tokens[end].text == "?"
    if not is_asked or not {COMMAND, QUESTION, op.WHICH}.isdisjoint(constant_names(first)):
        return term
    return App(joint.head, (in_mood(QUESTION, first), _as_answer(second, _bare(first), clues)))


def _as_answer(reply: Term, asked: Term, clues: Clues) -> Term:
    """A bare *nee* or *ja*, said of what was asked. After a negated question it is unclear."""
    spine, words = spine_of(_bare(reply)), members(tokens_of(reply))
    is_bare = name_of(spine.core) == SOMEONE.name and len(words) == 1
    is_negated = not constant_names(asked).isdisjoint((op.NOT, op.NO, "¬"))
    if not is_bare or is_negated or not clues.is_form(words[0], "answer-word"):
        return reply
    repeated = operator_call(op.ELIDED, asked, tokens=tokens_of(reply))
    return operator_call(op.CLAUSE, spine.around(operator_call(op.CLAUSE, repeated)))


def _is_remnant(clause: Term) -> bool:
    """Whether it has no verb of its own, and so the mood of the clause before it."""
    return is_call(clause, op.REMNANT) or is_call(_bare(clause), op.ELIDED)


def _bare(clause: Term) -> Term:
    return clause.args[0] if is_call(clause, *CLAUSES) else clause


def _mood_of(clause: Term, clues: Clues) -> str:
    """`command` or `question` if the clause opens with such a verb, and else nothing."""
    if _is_bare_infinitive(_bare(clause), clues):
        return COMMAND
    words = tokens_of(clause)
    verb = clues.tree.leaves[first_token(words)] if words else None
    if verb is None or not verb.is_verb or verb.only_states:
        return ""
    if verb.category.atom.has("imp"):
        return COMMAND
    if _commands_hearer(verb.head, clues) and _follows_comma(verb.head, clues):
        return COMMAND
    is_asked = clues.tokens[-1].text == "?" and last_token(words) + 2 >= len(clues.tokens)
    return QUESTION if verb.category.atom.has("q") and is_asked else ""


def _follows_comma(word: int, clues: Clues) -> bool:
    return word > 0 and clues.tokens[word - 1].text == ","


def _commands_hearer(verb: int, clues: Clues) -> bool:
    """Whether the clause that this verb opens is like *ga jij maar* or *gaat u zitten*."""
    if verb + 2 >= len(clues.tokens) or clues.tokens[-1].text not in (".", "!"):
        return False
    leaf = clues.tree.leaves[verb]
    is_present = leaf is not None and leaf.is_verb and leaf.tag.startswith("VERB.pres")
    return is_present and clues.is_form(verb + 1, "commanded")


def with_polite_command(term: Term, clues: Clues) -> Term:
    """*Gaat u zitten* is a command, though it names its subject."""
    if not _commands_hearer(0, clues) or is_call(term, COMMAND, "if"):
        return term
    if any(token.text in (",", "?") for token in clues.tokens):  # a condition, or a question
        return term
    said = _bare(term.args[0]) if is_call(term, QUESTION) else term
    return as_command(said)


def in_mood(mood: str, clause: Term) -> Term:
    """The clause as a `command` or a `question`; without a mood, as a statement."""
    whole = operator_call(op.CLAUSE, _bare(clause))
    return operator_call(op.CLAUSE, App(Const(mood, NOT.type), (whole,))) if mood else whole


def with_reason_outside(term: Term, clues: Clues) -> Term:
    """*Blijf binnen, want het regent* states its reason, and a question with *want* does too."""
    match term:
        case App(Const("command" | "question") as mood, (App(Const(op.CLAUSE), (said,)),)):
            if isinstance(said, App) and name_of(said) in clues.lexicon.members("giving-reason"):
                *reason, host = said.args
                clause = host if is_call(host, op.CLAUSE) else operator_call(op.CLAUSE, host)
                return App(said.head, (*reason, App(mood, (clause,))))
    return term


def with_proposal(term: Term, clues: Clues) -> Term:
    """*Laten we niet gaan* is a command to ourselves not to go, and nobody lets anything."""
    spine = spine_of(_bare(term.args[0]) if is_call(term, COMMAND) else term)
    match spine.core:
        case App(Const(name, _, verb), (Const() as subject, Lam(doer, said))):
            is_opening = contains(verb, 0) and clues.is_form(1, "nominative")
            if is_opening and name in clues.lexicon.members("causative"):
                proposed = spine.around(replaced(_bare(said), doer, subject))
                clause = operator_call(op.AUXILIARY, proposed, tokens=verb)
                return as_command(clause)
    return term


def with_infinitive_as_command(term: Term, clues: Clues) -> Term:
    """*Niet aankomen!* forbids. The parser has such an infinitive as a thing, or on its own."""
    said = _bare(term)
    if is_call(said, "mention") and is_call(said.args[0], THAT.name):
        said = _bare(said.args[0].args[0])
    if any(leaf and leaf.tag.startswith(_FINITE) for leaf in clues.tree.leaves):
        return term
    if is_call(term, COMMAND) or not _is_bare_infinitive(said, clues):
        return term
    return as_command(said)


def _is_bare_infinitive(said: Term, clues: Clues) -> bool:
    """Whether this is an infinitive with no subject, no marker and no verb over it."""
    core = spine_of(said).core
    if not is_predication(core) or name_of(core.args[0]) != SOMEONE.name:
        return False
    verb = first_token(tokens_of(core.head))
    has_verb = any(clues.tag(x).startswith("VERB") for x in members(tokens_of(said)) if x < verb)
    return clues.tag(verb) == "VERB.inf" and not has_verb
