"""An auxiliary with only a subject repeats the verb phrase of an earlier clause.

*Tom can swim, but Mary can't* is can(swim(Tom)) ∧ ¬can(swim(Mary)). A question tag repeats
nothing, and is left out.
"""

from cgneg.lexicon.shapes import BEING
from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, name_of, operator_call, replaced, rewritten, tokens_of
from cgneg.logic.terms import AND, App, Const, Lam, Term
from cgneg.logic.token_sets import first_token, last_token
from cgneg.semantics.resolution.clues import Clues, Sort
from cgneg.semantics.resolution.ellipsis import last_clause
from cgneg.semantics.resolution.moods import QUESTION, in_mood
from cgneg.semantics.resolution.parallels import is_parallel, is_time
from cgneg.semantics.resolution.polar_words import affirmed, is_negation, is_particle, is_polar
from cgneg.semantics.spine import (
    CLAUSES,
    CONNECTIVES,
    Spine,
    is_layer,
    participants_of,
    spine_of,
    stacked,
    subject_of,
)

_INFINITE = ("VERB.inf", "VERB.part", "VERB.ger")
_PLAIN = ("VERB.inf", "VERB.pres", "VERB.past")  # what no form of be can repeat


def with_verb_phrases_filled(term: Term, clues: Clues) -> Term:
    """The term with each `@stranded` auxiliary completed, where that can be."""

    def change(joint: App) -> Term:
        if not (isinstance(joint.head, Const) and joint.head.type == AND.type):
            return joint
        earlier, later = sorted(joint.args, key=_verb_of)
        is_shared = _shares_verb(earlier, later, joint, clues)
        if is_shared:
            earlier, later = later, earlier
        is_asked = _is_asked(later, clues)
        if is_asked and not _has_new_subject(later, earlier, clues):
            return earlier
        antecedent = last_clause(earlier) if is_shared or _may_lean(later, joint, clues) else None
        completed = antecedent and _completed(later, antecedent, clues)
        if completed is None:
            return joint
        whole, completed = earlier, in_mood(QUESTION, completed) if is_asked else completed
        if is_call(joint, *CONNECTIVES) and not is_call(earlier, *CLAUSES):
            whole = operator_call(op.CLAUSE, earlier)
        return App(joint.head, tuple(completed if x is later else whole for x in joint.args))

    return rewritten(term, change)


def _opened(clause: Term) -> Spine:
    """The spine of a clause, through the marks of its edge."""
    spine = spine_of(clause)
    return _opened(spine.around(spine.core.args[0])) if is_call(spine.core, *CLAUSES) else spine


def _verb_of(clause: Term) -> int:
    """The index of a clause's main predicate, or of the first word if it has none."""
    return first_token(tokens_of(_predicate(clause)) or tokens_of(clause))


def _predicate(clause: Term) -> Term:
    core = _opened(clause).core
    return core.head if isinstance(core, App) else core


def _is_stranded(spine: Spine) -> bool:
    return any(is_call(layer, op.STRANDED) for layer in spine.layers)


def _shares_verb(first: Term, second: Term, joint: App, clues: Clues) -> bool:
    """Whether the first leans on the second, as in *he cannot and will not come*."""
    own, other = _opened(first), _opened(second)
    if not (is_call(joint, "∧", "∨") and _is_stranded(own)) or _is_stranded(other):
        return False
    has_modal = any(name_of(layer) in clues.lexicon.members("pro-verb") for layer in other.layers)
    is_alike = any(map(is_negation, own.layers)) == any(map(is_negation, other.layers))
    return has_modal and is_alike and subject_of(own.core) == subject_of(other.core)


def _is_asked(clause: Term, clues: Clues) -> bool:
    """Whether this is an auxiliary and then a pronoun, after a comma: *…, didn't they?*"""
    spine, verb = _opened(clause), _verb_of(clause)
    subject = subject_of(spine.core)
    if not (_is_stranded(spine) and subject and clues.tokens[verb - 1].text == ","):
        return False
    pronoun = first_token(tokens_of(subject))
    return pronoun > verb and clues.is_form(pronoun, "tag-subject")


def _may_lean(clause: Term, joint: App, clues: Clues) -> bool:
    """A `free-modal` does so only in a contrast or a condition: not in *dus ik kan niet*."""
    sets = clues.lexicon.members
    is_free = name_of(_predicate(clause)) in sets("free-modal")
    return not is_free or is_call(joint, op.BUT) or name_of(joint) in sets("nonfactual")


def _has_new_subject(asked: Term, earlier: Term, clues: Clues) -> bool:
    """Whether it is the true question of *I don't smoke, do you?*, and no tag."""
    pronouns = {name_of(subject_of(_opened(x).core) or x) for x in (asked, earlier)}
    return len(pronouns & clues.lexicon.members("personal")) == 2


def _completed(clause: Term, antecedent: Term, clues: Clues) -> Term | None:
    """The clause with its verb phrase filled in, or that of its complement: *if you want to*."""
    spine = _opened(clause)
    if _is_stranded(spine):
        said = _repeated(spine, antecedent, clues)
        elided = said and operator_call(op.ELIDED, said, tokens=tokens_of(clause))
        is_whole = is_call(spine_of(clause).core, *CLAUSES)
        return operator_call(op.CLAUSE, elided) if elided and is_whole else elided
    last = spine.core.args[-1] if isinstance(spine.core, App) else spine.core
    if isinstance(last, Lam):
        meant = _meant_clause(antecedent, subject_of(spine.core) or last.var, clues)
        inner = _completed(last.body, meant, clues)
        return inner and replaced(clause, last.body, inner)
    if is_call(last, "that", "whether"):
        inner = _completed(last.args[0], antecedent, clues)
        return inner and replaced(clause, last.args[0], inner)
    return None


def _repeated(own: Spine, antecedent: Term, clues: Clues) -> Term | None:
    """The antecedent's verb phrase, with this clause's subject, auxiliary and adverbials."""
    subject = subject_of(own.core)
    adverbials = [x for x in own.layers if not is_call(x, op.STRANDED, op.AUXILIARY)]
    if subject is None or clues.tag(_verb_of(own.core)) in _INFINITE:
        return None  # in "nothing to do" the verb is no auxiliary
    if not all(_leaves_gap(layer, own.core, clues) for layer in adverbials):
        return None
    repeated = _meant_clause(antecedent, subject, clues)
    former = subject_of(repeated)
    if former is None:
        return None
    if name_of(own.core) in clues.lexicon.members("free-modal"):
        is_infinitive = clues.tag(last_token(tokens_of(_predicate(repeated)))) == "VERB.inf"
        if not is_infinitive or clues.sort(subject) is not Sort.BEING:
            return None  # in "het regent, maar ik kan niet" no verb is left out
    copy = spine_of(affirmed(replaced(repeated, former, subject), [subject]))
    is_copula = is_call(own.core, BEING.name)
    is_plain_verb = clues.tag(last_token(tokens_of(_predicate(copy.core)))) in _PLAIN
    has_auxiliary = any(is_call(layer, op.AUXILIARY) for layer in copy.layers)
    if _is_stranded(copy) or (is_copula and is_plain_verb and not has_auxiliary):
        return None
    kept = [x for x in copy.layers if not _is_replaced(x, adverbials, clues)]
    return stacked(adverbials, _with_auxiliary(own.core, Spine(tuple(kept), copy.core), clues))


def _leaves_gap(layer: App, auxiliary: Term, clues: Clues) -> bool:
    """Whether the auxiliary still lacks something beside this. In *Mary is here* it does not."""
    if is_polar(layer, clues) or not is_call(auxiliary, BEING.name):
        return True
    return not is_call(layer.args[0], *CLAUSES) and is_time(layer, clues)


def _is_replaced(layer: App, adverbials: list[App], clues: Clues) -> bool:
    """Whether a layer of the antecedent is left out of its copy."""
    if is_particle(layer, clues) or (is_layer(layer) and is_call(layer.args[0], *CLAUSES)):
        return True
    others = (each for each in adverbials if not is_polar(each, clues))
    return any(is_parallel(layer, other, clues) for other in others)


def _with_auxiliary(auxiliary: Term, phrase: Spine, clues: Clues) -> Term:
    """The verb phrase under this auxiliary, which takes the place of any other modal."""
    sets = clues.lexicon.members
    modals = sets("free-modal") or sets("pro-verb") & sets("nonfactual")
    name = name_of(auxiliary)
    words = tokens_of(_predicate(auxiliary))
    layers = [x for x in phrase.layers if name_of(x) == name or name_of(x) not in modals]
    said = stacked(layers, phrase.core)
    if name in modals and name not in map(name_of, layers):
        return App(Const(name, op.TYPES[op.AUXILIARY], words), (said,))
    return operator_call(op.AUXILIARY, said, tokens=words)


def _meant_clause(antecedent: Term, subject: Term, clues: Clues) -> Term:
    """The clause to repeat: its complement, if the subject is someone whom it has named.

    *I wanted to go, but I couldn't* is about going, and *…, but Ann didn't* about wanting.
    """
    core = spine_of(antecedent).core
    last = core.args[-1] if isinstance(core, App) else core
    if isinstance(last, Lam):
        complement, named = replaced(last.body, last.var, subject), participants_of(core)
    elif is_call(last, "that", "whether"):
        complement, named = last.args[0], participants_of(last.args[0])[:1]
    else:
        return antecedent
    if not any(_may_be_same(subject, other, clues) for other in named):
        return antecedent
    return _meant_clause(last_clause(complement) or complement, subject, clues)


def _may_be_same(pronoun: Term, earlier: Term, clues: Clues) -> bool:
    word = clues.head_word(earlier)
    is_noun = word is not None and clues.tag(word).startswith(("NOUN", "PROPN"))
    if is_noun:
        return pronoun == earlier or name_of(pronoun) in clues.lexicon.members("referring")
    return isinstance(pronoun, Const) and pronoun.name == name_of(earlier)
