"""Where the best derivation cannot be right: the sentence weighed anew.

Each function of `_DOUBTS` looks for one kind of fault, and proposes costs that rule it out. It
is called only for a sentence with its trigger, since most sentences have no such fault.
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from operator import attrgetter

import numpy as np

from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.shapes import PARTICLE, RECIPIENT
from cgneg.logic.categories import Category
from cgneg.parsing import (
    complements,
    conjuncts,
    function_words,
    gapping,
    hidden_verbs,
    misread_phrases,
    misread_words,
    time_phrases,
    valency,
)
from cgneg.parsing.antecedents import disagreeing_relativiser
from cgneg.parsing.chart import CATEGORY, HEAD, SOURCE
from cgneg.parsing.costs import GUESS
from cgneg.parsing.dependencies import EXTRAPOSED, FILLER, FLAT
from cgneg.parsing.derivations import Derivation, Node, branches, leaves
from cgneg.parsing.loose_prepositions import preposition_or_particle
from cgneg.parsing.missed_breaks import missed_break
from cgneg.parsing.phrasal_verbs import particle_after_verb
from cgneg.parsing.prepositional_phrases import misattached_phrase
from cgneg.parsing.proposals import NARROW_MARGIN, Doubted, Proposal, attaches, has_role
from cgneg.parsing.rare_words import impossible_class
from cgneg.parsing.rules import COORDINATOR
from cgneg.parsing.sentence_costs import Scored
from cgneg.parsing.subjects import (
    OBJECT,
    SUBJECT,
    plural_after_singular,
    wanted_gap_swap,
    wanted_swap,
)
from cgneg.parsing.telegrams import missed_telegram
from cgneg.parsing.words import NAME

ROUNDS = 3  # the most faults that are mended in one sentence
STRAINED = 1.0  # the cost from which a derivation is far from what the tagger expected
# Triggers that are no role, tag or set.
_ANY, _STRAIN = "any sentence", "a strained derivation"
_NO_SUBJECT, _JOINT = "no subject", "a coordinator or a comma"
_LEMMA, _TAG = attrgetter("lemma"), attrgetter("tag")

_Doubt = Callable[[Doubted], Iterator[Proposal]]


def proposals(doubted: Doubted) -> Iterator[Proposal]:
    """What is worth another search. For most sentences that is nothing."""
    yield from missed_break(doubted)
    derivation = doubted.derivation
    if not derivation.root:
        yield from gapping.missed_gapping(doubted)
        return
    signs = {*doubted.forms, *doubted.tree.roles, *map(_LEMMA, derivation.leaves), _ANY}
    signs.update(map(_TAG, derivation.leaves))
    if doubted.plain_cost >= STRAINED:
        signs.add(_STRAIN)
    if SUBJECT not in signs:
        signs.add(_NO_SUBJECT)
    if COORDINATOR in signs or "," in signs:
        signs.add(_JOINT)
    for trigger, doubt in _triggered_doubts(doubted.lexicon):
        if not trigger.isdisjoint(signs):
            yield from doubt(doubted)


@lru_cache(16)
def _triggered_doubts(lexicon: Lexicon) -> list[tuple[frozenset[str], _Doubt]]:
    """Each doubt with what a sentence must have for it: a set's member, or else the name itself."""
    return [(lexicon.members(name) or frozenset([name]), doubt) for name, doubt in _DOUBTS]


def _swapped_subject(doubted: Doubted) -> Iterator[Proposal]:
    """*Die appel eet Jan niet*: tag the sentence again, with a pronoun for the better subject."""
    if swap := wanted_swap(doubted.tree, doubted.scored.words, doubted.lexicon):
        anew = doubted.scorer.with_stand_in(doubted.scored, swap.subject)
        is_swapped = attaches(swap.subject.head, swap.verb, SUBJECT)
        yield doubted._replace(scored=anew).proposal(is_swapped, NARROW_MARGIN)


def _swapped_gap(doubted: Doubted) -> Iterator[Proposal]:
    """*Wie de aanslag heeft gepleegd*: let the relativiser and the noun phrase change roles."""
    if not doubted.tree.gaps:
        return
    if swap := wanted_gap_swap(doubted.tree, doubted.scored.words, doubted.lexicon):
        anew = doubted.forcing(swap.phrase, swap.head, swap.role)
        for verb in swap.verbs:
            # In the chart, the object of a cluster may hang under any of its verbs.
            anew = anew.freeing(swap.phrase, verb.head, [swap.role])
            anew = anew.offering(verb.head, _like(verb.category))
        yield anew.proposal(attaches(swap.phrase, swap.head, swap.role))


@cache
def _like(category: Category) -> Callable[[Category], bool]:
    """The test for a category's own arguments. It is kept, and so what passes it is kept too."""
    return partial(_has_same_arguments, category)


def _has_same_arguments(one: Category, other: Category) -> bool:
    """Whether two categories differ at most in where their arguments stand."""

    def arguments(category: Category) -> set[tuple[str, Category]]:
        return {(slot.label, slot.category) for slot in category.slots}

    return one.result == other.result and arguments(one) == arguments(other)


def _infinitive_subject(doubted: Doubted) -> Iterator[Proposal]:
    """*Te laat betalen kost geld*: an infinitive is the subject of a verb that takes none."""
    tree = doubted.tree
    first, *_ = doubted.derivation.leaves
    infinitive = next((word for word in doubted.derivation.leaves if word.is_verb), first)
    if not infinitive.category.atom.has("inf") or tree.roles[infinitive.head] not in ("vc", "mod"):
        return
    verb = tree.leaves[tree.heads[infinitive.head]]
    if verb is None or verb.head != infinitive.head + 1 or verb.category.atom.name != "s":
        return
    sets = doubted.lexicon.members
    if verb.lemma not in sets(valency.LISTED) or verb.lemma in sets(valency.BARE_INFINITIVE):
        return
    anew = doubted.offering(verb.head, _has_infinitive_subject)
    for word, head in enumerate(tree.heads):
        if (head, tree.roles[word]) == (verb.head, SUBJECT):
            anew = anew.forcing(word, head, OBJECT)
    anew = anew.forcing(infinitive.head, verb.head, SUBJECT)
    yield anew.proposal(attaches(infinitive.head, verb.head, SUBJECT))


def _has_infinitive_subject(verb: Category) -> bool:
    return any(slot.label == SUBJECT and slot.category.atom.has("inf") for slot in verb.left)


def _missing_subject(doubted: Doubted) -> Iterator[Proposal]:
    """*Dat hij zwijgt, zegt veel*: a verb that cannot command takes the loose clause before it."""
    derivation = doubted.derivation
    if stating := {word.head for word in derivation.leaves if word.only_states}:
        for verb, subject in _subjects_at_hand(derivation, stating):
            anew = doubted._replace(scored=_with_subject(doubted, verb, subject))
            yield anew.proposal(attaches(subject.head, verb, SUBJECT), NARROW_MARGIN)


def _subject_set_off(doubted: Doubted) -> Iterator[Proposal]:
    """*De man, die dronken was, kon niet stoppen*: after such an aside, the verb has a subject."""
    tree = doubted.tree
    for node in branches(doubted.derivation):
        verb = tree.leaves[node.right.head]
        if node.step.role != "glue" or not (verb and verb.is_verb) or _has_subject(verb.category):
            continue
        is_thing = node.left.category.is_atomic and node.left.category.atom.name == "np"
        if (
            is_thing
            and doubted.forms[: verb.head].count(",") > 1
            and verb.category.atom.has("main")
        ):
            anew = doubted.forbidding(verb.head, lambda category: not _has_subject(category))
            yield anew.proposal(attaches(node.left.head, verb.head, SUBJECT))


def _has_subject(verb: Category) -> bool:
    return any(slot.label == SUBJECT for slot in verb.slots)


def _plural_subject(doubted: Doubted) -> Iterator[Proposal]:
    """*… en heeft demonstranten een plek toegewezen*: a plural is no subject of a singular verb."""
    if noun := plural_after_singular(doubted.tree):
        anew = doubted.barring(noun.head, SUBJECT)
        yield anew.proposal(has_role(noun.head, OBJECT, RECIPIENT))


def _subjects_at_hand(derivation: Derivation, verbs: set[int]) -> Iterator[tuple[int, Node]]:
    """Each of these verbs with the loose clause before it."""
    for node in branches(derivation):
        if node.step.role == "glue" and node.right.head in verbs and _is_clausal_thing(node.left):
            yield node.right.head, node.left


def _is_clausal_thing(phrase: Node) -> bool:
    """Whether a phrase could be a subject, and is so long that a comma may follow it."""
    is_thing = phrase.category.is_atomic and phrase.category.atom.name in ("cp", "vp", "np", "n")
    return is_thing and any(word.is_verb for word in leaves(phrase))


def _with_subject(doubted: Doubted, verb: int, subject: Node) -> Scored:
    """The costs with each command of the verb made a statement that takes this subject."""
    scored, scorer = doubted.freeing(subject.head, verb, [SUBJECT]).scored, doubted.scorer
    rows = scored.leaves.copy()
    is_own = rows[:, HEAD] == scored.words.places.index(verb)
    for row in np.flatnonzero(is_own & scorer.commands[rows[:, CATEGORY]]):
        statement = scorer.statement_for(rows[row, CATEGORY], subject.category)
        if statement is not None:
            rows[row, [CATEGORY, SOURCE]] = statement, GUESS
    return scored._replace(leaves=rows)


# Each with its trigger: a role, a tag, or a set of forms or lemmas.
# Those that tag the sentence again come first, since that forgets what the others forbade.
_DOUBTS: tuple[tuple[str, _Doubt], ...] = (
    (_ANY, hidden_verbs.verb_as_noun),
    (_ANY, hidden_verbs.verb_after_being),
    ("infinitive-marker", misread_words.infinitive_as_noun),
    (_NO_SUBJECT, missed_telegram),
    (_ANY, hidden_verbs.verbless_sentence),
    ("having", misread_words.noun_as_verb),
    ("plain-cue", misread_words.noun_as_denied_act),
    (_STRAIN, misread_words.noun_as_infinitive),
    (NAME, misread_words.plural_as_name),
    ("given-name", misread_words.name_as_noun),
    ("remnant-start", misread_phrases.remnant_as_verb),
    ("generic-subject", misread_phrases.dative_as_possessor),
    ("opening-degree", misread_phrases.split_demonstrative),
    *((name, partial(function_words.misread, name)) for name in function_words.DOUBTED_SETS),
    (_STRAIN, impossible_class),
    (COORDINATOR, conjuncts.misread_infinitives),
    (COORDINATOR, conjuncts.clause_as_infinitive),
    (OBJECT, _swapped_subject),
    (",", misread_phrases.denied_object_set_off),
    ("glue", _missing_subject),
    ("glue", _subject_set_off),
    (COORDINATOR, _plural_subject),
    (_ANY, _infinitive_subject),
    ("infinitive-marker", preposition_or_particle),
    (_ANY, valency.misfit_frames),
    (FILLER, _swapped_gap),
    (FLAT, misread_words.article_in_phrase),
    (_JOINT, gapping.missed_gapping),
    ("inverting-cue", misread_phrases.object_before_inversion),
    ("affirming", gapping.missed_remnant),
    ("time", time_phrases.time_inside_noun_phrase),
    (_ANY, misread_phrases.two_phrases_as_one),
    ("infinitive-marker", complements.stray_infinitive),
    (EXTRAPOSED, complements.stray_clause),
    ("clause-opener", complements.clause_of_being),
    ("pobj", complements.object_as_measure),
    ("clause-adverb", misread_phrases.adverb_under_noun),
    (FILLER, disagreeing_relativiser),
    ("time", complements.time_as_object),
    ("spent", complements.amount_as_adverbial),
    (PARTICLE, complements.false_particle),
    ("hidden-particle", complements.missed_particle),
    ("phrasal-particle", particle_after_verb),
    (COORDINATOR, conjuncts.list_after_denial),
    (COORDINATOR, conjuncts.list_of_participles),
    ("needs-of", conjuncts.list_in_object),
    (COORDINATOR, conjuncts.misjoined_conjunct),
    ("pobj", misattached_phrase),
)
