"""Adverbials that a negation does not reach, and one that makes it reach further.

*Hij speelt niet vanwege een blessure* gives the reason why he does not play. *Jan zingt en danst
niet tegelijk* denies that he does both at once, and not that he dances.
"""

from collections.abc import Callable
from functools import lru_cache

from cgneg.lexicon.entries import Lexicon
from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, name_of, operator_call, replaced, rewritten, tokens_of
from cgneg.logic.terms import App, Const, Term
from cgneg.logic.token_sets import NO_TOKENS, TokenSet, first_token, last_token, members, union
from cgneg.semantics.resolution.clues import Clues, Sort
from cgneg.semantics.spine import (
    CLAUSES,
    in_each_clause,
    participants_of,
    spine_of,
    stacked,
    subject_of,
)

_STORED_NEGATIONS = (op.NOT, op.NO, op.NOT_THIS)

Test = Callable[[App, Term], bool]  # of an adverbial in its clause


def with_adverbials_outside(term: Term, clues: Clues) -> Term:
    """The term in which each adverbial that comments on a negated clause stands over all of it."""

    def comments(layer: App, clause: Term) -> bool:
        sets, name = clues.lexicon.members, name_of(layer)
        if name.startswith("@") or name in sets("raising"):
            return False
        if _dates_an_end(layer, clause, clues) or _is_circumstance(layer, clues):
            return True
        if name == "during":
            return _is_duration(layer.args[0], clues) and _precedes_cue(layer.args[0], clause)
        if clues.has_pair(layer, "comment-phrase"):
            return not _is_denied(layer, clause)
        if name in sets("preceding") or clues.has_pair(layer, "preceding-phrase"):
            return _precedes_cue(layer.head, clause)
        if name in sets("may-comment"):
            return _stands_apart(layer, clause, clues)
        word = first_token(tokens_of(layer.head))
        is_scoping = name in sets("scoping") and name not in sets("commenting")
        if is_scoping or name in sets("degree-word"):
            # The nog of nog lang niet goes along with its neighbour.
            return _precedes_cue(layer.head, clause) and clues.is_form(word + 1, "preceding")
        return name in sets("commenting") or (word >= 0 and clues.is_form(word, "commenting"))

    return _hoisted_in_each_clause(term, comments)


def may_have_adverbial_outside(names: set[str], clues: Clues) -> bool:
    """Whether a term with these constants can have anything for `with_adverbials_outside`."""
    lexicon = clues.lexicon
    if names.isdisjoint(_STORED_NEGATIONS):
        return op.SOME in names and not names.isdisjoint(lexicon.members("may-comment"))
    return "during" in names or not names.isdisjoint(_outscoping_words(lexicon))


@lru_cache(16)
def _outscoping_words(lexicon: Lexicon) -> frozenset[str]:
    pairs = lexicon.members("comment-phrase") | lexicon.members("preceding-phrase")
    nouns = frozenset(pair.partition("+")[2] for pair in pairs)
    sets = ("commenting", "may-comment", "preceding", "still", "circumstantial")
    return nouns.union(*map(lexicon.members, sets))


def _is_denied(phrase: App, clause: Term) -> bool:
    """Whether it is what the negation is about: *niet uit angst*, *is niet altijd in je belang*."""
    start, cue = first_token(tokens_of(phrase.head)), last_token(_cues(clause))
    return start == cue + 1 or (start > cue >= 0 and is_call(spine_of(clause).core, "being"))


def _dates_an_end(layer: App, clause: Term, clues: Clues) -> bool:
    """Whether it is the time in *werkt morgen niet meer*, at which the working has ended."""
    sets, name = clues.lexicon.members, name_of(layer)
    ends = [each.head for each in spine_of(clause).layers if name_of(each) in sets("still")]
    if not ends:
        return False
    cue = first_token(_cues(clause))
    start = first_token(tokens_of(layer.head) or tokens_of(layer.args[0]))
    if not any(last_token(tokens_of(end)) > cue for end in ends):
        return False
    if start >= cue:
        return name in sets("starting")
    if len(layer.args) == 1:
        return name in sets("time")
    is_dating = name == "during" or name in sets("dating-preposition")
    return name in sets("after") or (is_dating and clues.sort(layer.args[0]) is Sort.TIME)


def _is_circumstance(layer: App, clues: Clues) -> bool:
    """Whether it is a cause such as *met al die herrie*. *Met al die mensen* is company."""
    if name_of(layer) not in clues.lexicon.members("circumstantial") or len(layer.args) != 2:
        return False
    words = members(tokens_of(layer.args[0]))
    if not words or any(clues.tag(word) == "NOUN.pl" for word in words):
        return False
    start = words[0]
    is_pointed_at = start + 1 in words and clues.is_form(start + 1, "demonstrative")
    return is_pointed_at and clues.is_form(start, "whole-amount")


def _is_duration(entity: Term, clues: Clues) -> bool:
    """Whether it says how long or how often, as *al jaren* does, and not when."""
    words = members(tokens_of(entity))
    return any(
        clues.tag(i) in ("NOUN.pl", "NUM") or clues.is_form(i, "duration-marker") for i in words
    )


def _precedes_cue(phrase: Term, clause: Term) -> bool:
    return first_token(tokens_of(phrase)) < first_token(_cues(clause))


def _hoisted_in_each_clause(term: Term, is_outside: Test) -> Term:
    return in_each_clause(term, lambda clause: _hoisted(clause, is_outside))


def _hoisted(clause: Term, is_outside: Test) -> Term:
    spine = spine_of(clause)
    outside, inside = list[App](), list[App]()
    for layer in spine.layers:
        is_focus = bool(inside) and is_call(inside[-1], op.NOT_SO)
        (outside if is_outside(layer, clause) and not is_focus else inside).append(layer)
    if not outside:
        return clause
    # A clause that is spoken before them stays over them: als het regent, kom ik echt niet.
    start = min(first_token(tokens_of(x.head) or tokens_of(x.args[0])) for x in outside)
    opening = [x for x in inside if _is_clause_before(x, start)]
    outside, inside = [*opening, *outside], [x for x in inside if x not in opening]
    rest = stacked(inside, spine.core)
    if not (_cues(rest) or _has_indefinite(rest)):
        return clause
    # In a conjunct, and no clause, the negation takes effect but keeps the scope of the whole.
    return stacked(outside, operator_call(op.CONJUNCT, rest))


def _is_clause_before(layer: App, word: int) -> bool:
    return is_call(layer.args[0], op.CLAUSE) and last_token(tokens_of(layer.args[0])) < word


def _stands_apart(phrase: App, clause: Term, clues: Clues) -> bool:
    """Whether it comes before the negation or after a comma, or names a person or a new cause.

    *Het ging niet volgens plan* and *het kwam niet door de regen* deny just their phrase.
    """
    start = first_token(tokens_of(phrase.head))
    if start == 0 or start < first_token(_cues(clause)) or clues.tokens[start - 1].text == ",":
        return True
    is_next = start == last_token(_cues(clause)) + 1 and is_call(phrase.args[0], "ι")
    return clues.sort(phrase.args[0]) is Sort.BEING or (clues.is_cause(phrase) and not is_next)


def _has_indefinite(clause: Term) -> bool:
    """*Volgens Jan heeft zij een hond* does not say that there is such a dog."""
    return any(is_call(each, op.SOME) for each in participants_of(clause))


def _cues(term: Term) -> TokenSet:
    """The tokens of the negations that take effect in this clause."""
    if not isinstance(term, App) or is_call(term, *CLAUSES, op.PHRASE):
        return NO_TOKENS
    own = tokens_of(term.head) if is_call(term, *_STORED_NEGATIONS) else NO_TOKENS
    return own | union(map(_cues, term.args))


def with_advice_outside(term: Term, clues: Clues) -> Term:
    """*Je kunt beter niet gaan* advises not going, and does not say that one cannot go."""
    sets = clues.lexicon.members

    def is_outside(layer: App, clause: Term) -> bool:
        layers = spine_of(clause).layers
        advice = [each for each in layers if name_of(each) in sets("advising")]
        modals = [each for each in layers if name_of(each) in sets("advising-modal")]
        if not (advice and modals and _precedes_cue(advice[0].head, clause)):
            return False
        return layer in (advice[0], modals[0])

    return _hoisted_in_each_clause(term, is_outside)


def with_condition_outside(term: Term, clues: Clues) -> Term:
    """In *Zonder hulp moet de school sluiten* the opening phrase says when the modal holds."""
    modals = clues.lexicon.members("cluster-modal") | clues.lexicon.members("modal-under")

    def change(clause: Term) -> Term:
        spine = spine_of(clause)
        count = next((at for at, x in enumerate(spine.layers, 1) if _is_condition(x, clues)), 0)
        outside, inside = spine.layers[:count], spine.layers[count:]
        if not outside or not any(name_of(layer) in modals for layer in inside):
            return clause
        rest = stacked(inside, spine.core)
        # Whether it stands over a negation is for `with_adverbials_outside` to say.
        if _cues(rest):
            return clause
        # Beside two clauses, a phrase would be in the scope of a negation in either.
        has_clause = any(is_call(layer.args[0], op.CLAUSE) for layer in outside)
        return stacked(outside, operator_call(op.CONJUNCT if has_clause else op.CLAUSE, rest))

    return in_each_clause(term, change)


def _is_condition(phrase: App, clues: Clues) -> bool:
    """Whether it opens the sentence with a word of the set `conditioning`, or gives a reason."""
    if len(phrase.args) != 2:
        return False
    if name_of(phrase) in clues.lexicon.members("over-modal") or clues.is_cause(phrase):
        return True
    words = tokens_of(phrase.head) | tokens_of(phrase.args[0])
    return first_token(words) == 0 and clues.is_form(0, "conditioning")


def with_degrees_joined(term: Term, clues: Clues) -> Term:
    """The term in which *zo vaak* is one adverb, since *vaak* alone would move to its clause.

    If it comes before a negation, it stands over that.
    """
    joined: list[Term] = []

    def change(call: App) -> Term:
        match call:
            case App(Const("by"), (measure, App(Const(name), (_,)) as graded)):
                if name in clues.lexicon.members("gradable"):  # hoe vaak
                    return App(call.head, (measure, operator_call(op.CONJUNCT, graded)))
            case App(Const() as degree, (App(Const() as adverb, (said,)),)) if degree.tokens:
                word = first_token(degree.tokens)
                is_degree = degree.name.isalpha() and not clues.is_form(word, "scoping")
                is_gradable = adverb.name in clues.lexicon.members("gradable")
                if is_gradable and is_degree and _modifies(word, adverb, clues):
                    name, tokens = f"{degree.name}_{adverb.name}", degree.tokens | adverb.tokens
                    joined.append(Const(name, adverb.type, tokens))
                    return App(joined[-1], (said,))
        return call

    def is_outside(layer: App, clause: Term) -> bool:
        return layer.head in joined and _precedes_cue(layer.head, clause)

    return _hoisted_in_each_clause(rewritten(term, change), is_outside)


def _modifies(word: int, adverb: Const, clues: Clues) -> bool:
    return clues.tree.heads[word] == word + 1 == first_token(adverb.tokens)


def with_modals_distributed(term: Term, clues: Clues) -> Term:
    """The term in which a negation among two infinitives reaches the modal that they share.

    *Mag niet rijden en niet fietsen* forbids each. *Kan niet lezen en schrijven* has one *niet*
    for both.
    """
    modals = clues.lexicon.members("modal-under")

    def change(call: App) -> Term:
        match call:
            case App(Const(name), (App(Const(op.SHARED) as mark, (shared, both)),)) if (
                name in modals
            ):
                inside = App(call.head, (both,))
                distributed = change(inside)
                return call if distributed is inside else App(mark, (shared, distributed))
            case App(Const(name) as modal, (App(_, (first, last)) as both,)) if name in modals:
                if is_call(first, op.CONJUNCT) and is_call(last, op.CONJUNCT):
                    return _distributed(modal, both, first.args[0], last.args[0]) or call
        return call

    return rewritten(term, change, at=modals)


def _distributed(modal: Const, both: App, first: Term, last: Term) -> Term | None:
    def joined(*halves: Term) -> Term:
        return App(both.head, tuple(operator_call(op.CONJUNCT, half) for half in halves))

    def is_denied(half: Term) -> bool:
        return is_call(half, op.NOT_SO) or bool(_cues(half))

    if is_denied(last) or (is_denied(first) and is_call(both, op.BUT)):
        return joined(App(modal, (first,)), App(modal, (last,)))
    if is_call(first, op.NOT) and not spine_of(last).layers:
        return App(modal, (App(first.head, (joined(first.args[0], last),)),))
    denied = [each for each in participants_of(first)[1:] if is_call(each, op.NO)]
    if denied and is_call(both, "∨"):  # mag geen vuur stoken of tenten opzetten
        stated = replaced(first, denied[0], operator_call(op.SOME, *denied[0].args))
        cue = tokens_of(denied[0].head)
        return App(modal, (operator_call(op.NOT, joined(stated, last), tokens=cue),))
    return None


def with_joint_verbs(term: Term, clues: Clues) -> Term:
    """The term in which a word such as *tegelijk*, and a negation beside it, cover two verbs."""
    together = clues.lexicon.members("simultaneous")

    def change(call: App) -> Term:
        match call:
            case App(Const("∧"), (App(Const(op.CLAUSE), (first,)), App(Const(op.CLAUSE), (last,)))):
                spine = spine_of(last)
                is_joint = any(name_of(layer) in together for layer in spine.layers)
                is_bare = not spine_of(first).layers
                if is_joint and is_bare and subject_of(first) == subject_of(last):
                    both = (operator_call(op.CONJUNCT, verb) for verb in (first, spine.core))
                    return spine.around(App(call.head, tuple(both)))
        return call

    return rewritten(term, change)
