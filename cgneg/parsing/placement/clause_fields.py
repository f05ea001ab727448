"""Where a negation may stand in its clause.

A clause has two brackets. The left one is the finite verb of a main clause, or the word that
opens a subordinate one. The right one is the other verbs, with a particle or a predicative before
them. A negation stands in the middle field, between the two, or else its phrase is all that
precedes the finite verb.
"""

from cgneg.logic.token_sets import first_token
from cgneg.parsing.derivations import Branch, Leaf, Node
from cgneg.parsing.placement.cue_sites import (
    COMPLEMENT,
    LOOSE_ROLES,
    NOMINAL,
    SUBJECT,
    VERBAL,
    CueSite,
    any_of,
    atom_of,
    is_parted,
    is_verb_second,
)
from cgneg.parsing.placement.forefield import spoils_forefield
from cgneg.parsing.placement.right_bracket import closes_middle_field

FORCED = 4.0  # the strain of a derivation that the tagger does not believe in
OPENER_REACH = 5  # the words before a cue among which its clause's opener is looked for


def is_outside_its_fields(site: CueSite) -> bool:
    """Whether the cue stands before the left bracket with more, or after the right one.

    This climbs from the cue, through its own phrase and then through the phrases of its verbs.
    """
    child: Node = site.cue
    has_met_verb = False
    for parent in site.phrases:
        step = parent.step
        if atom_of(parent) not in VERBAL or parent.category.modifies:
            if has_met_verb or _is_embedded(site, parent):
                return False
        elif step.role in LOOSE_ROLES and (has_met_verb or child is parent.dependent):
            return False
        elif child is parent.right:
            if not has_met_verb and _is_prepositional_object(site, child):
                return False
            if closes_middle_field(site, parent):
                return True
            if step.head_left and atom_of(parent) == "s":
                return False  # the finite verb is the left bracket
            has_met_verb = True
        elif not step.head_left:
            if is_verb_second(parent):
                return not has_met_verb and spoils_forefield(site, parent)
            if has_met_verb and step.role != COMPLEMENT:
                return False
            has_met_verb = True
        if _is_marked_infinitive(parent):
            return _is_wrong_complement(site, parent)
        child = parent
    return False


def _is_embedded(site: CueSite, phrase: Branch) -> bool:
    """Whether the cue negates only something inside this phrase: *een niet erg dure auto*."""
    if atom_of(phrase) == "frag" or phrase.step.role in LOOSE_ROLES:
        return True
    modifier = phrase.dependent
    if atom_of(phrase) not in NOMINAL or not modifier.tokens & site.cue.tokens:
        return False
    if modifier is site.cue:
        return atom_of(site.cue) == "n"  # het niet betalen
    opens_modifier = first_token(modifier.tokens) == site.cue.head
    return not ("nominal" in site.own and opens_modifier and phrase.step.head_left)


def _is_prepositional_object(site: CueSite, phrase: Node) -> bool:
    """Whether the cue is in a prepositional phrase, which may follow the verbs: *tot niets*."""
    return "nominal" in site.own and "preposition" in site.opening_kinds(phrase)


def _is_marked_infinitive(phrase: Node) -> bool:
    """Whether this is an infinitive with *te*, which may be a clause of its own."""
    atom = phrase.category.atom
    return atom.name == "vp" and (atom.has("te") or atom.has("om"))


def _is_wrong_complement(site: CueSite, infinitive: Branch) -> bool:
    """Whether the negation brought in a *te* that the verb does not take: *wil niet te komen*."""
    for parent in site.phrases:
        if parent.head == infinitive.head or parent.tokens & infinitive.tokens != infinitive.tokens:
            continue
        is_marked = "te" in site.head_kinds(infinitive) or infinitive.category.atom.has("om")
        if parent.step.role != COMPLEMENT or is_parted(parent) or not is_marked:
            return False
        marks_participle = "te" in site.after and "participle" in site.neighbour(2)
        return marks_participle or "bare-modal" in site.head_kinds(parent)
    return False


def lacks_finite_clause(site: CueSite) -> bool:
    """Whether a clause was read as a mere phrase, to fit the cue in.

    In *De dokter geen antwoord gaf*, *gaf* would be an adjective.
    """
    if atom_of(site.tree) == "s":
        return False
    if _is_plural_clause(site):
        return True
    finite = (word for word in site.words if "finite" in site.kinds(word))
    return not all(_heads_real_clause(site, verb) for verb in finite)


def _is_plural_clause(site: CueSite) -> bool:
    """Whether a plural verb at the end was taken for an infinitive: *Jullie niet luisteren*.

    *De dieren niet voeren* is a command, so the subject must be a pronoun, or the verb be misread.
    """
    last, previous = site.words[-1], site.word(-1)
    if previous is None or "infinitive" not in site.kinds(last):
        return False
    if "person" in site.before:
        return previous is site.words[0]
    return "noun" in site.before and not last.is_verb and "giving" not in site.kinds(last)


def _heads_real_clause(site: CueSite, verb: Leaf) -> bool:
    """Whether a verb heads a main clause, or one that a subordinating word opens."""
    if atom_of(verb) != "s":
        return verb.is_verb and verb.head < site.cue.head  # an infinitive looks like a plural
    if is_verb_second(verb):
        return True
    for phrase in site.phrases_around(verb):
        if atom_of(phrase) in ("rel", "cp"):
            return True
        if atom_of(phrase) != "s":
            return any_of(site.head_kinds(phrase), "opener", "preposition")
    return False


def makes_verb_third(site: CueSite) -> bool:
    """Whether the cue stands between a first phrase and the verb: *Als het regent, niemand komt*.

    A clause with *ook* is no such phrase: *Wat er ook gebeurt, niemand komt*.
    """
    if "pause" not in site.before:
        return False
    if "asking" in site.after and not site.earlier_words:
        return site.is_asked and not site.is_contrasted
    if "finite" not in site.after or not is_verb_second(site.later_words[0]):
        return False
    if "not" in site.own:
        return True
    verbs = [word for word in site.earlier_words if atom_of(word) == "s" and word.is_verb]
    is_subordinate = bool(verbs) and not any(map(is_verb_second, verbs))
    return is_subordinate and not site.has("focus", site.earlier_words)


def follows_last_verb(site: CueSite) -> bool:
    """Whether the cue follows the verb of a subordinate clause, and only a forced parse fits it.

    *Ik ken de man die jij zag niet* is no strain, and *Ik ken een man die eet geen vis* is.
    """
    if "finite" not in site.before or "finite" in site.after:
        return False
    *others, verb = site.earlier_words[-OPENER_REACH:]
    for word in reversed(others):
        kinds = site.kinds(word)
        if any_of(kinds, "finite", "infinitive"):
            return False
        is_relative = "opener" in kinds and (
            not is_verb_second(verb) or site.role_of(word) in ("mod", "app")
        )
        if "conjunction" in kinds:
            return site.strain() > FORCED
        if is_relative:
            return _is_unusual_after_relative(site) and site.strain() > FORCED
    return False


def _is_unusual_after_relative(site: CueSite) -> bool:
    """*Niet* and *nooit* often follow a relative clause, unless that is to part two verbs."""
    is_auxiliary = any_of(site.before, "having", "copula", "bare-modal")
    parts_verbs = is_auxiliary and any_of(site.after, "participle", "infinitive")
    return "nominal" in site.own or parts_verbs or "noun" in site.after


def precedes_weak_pronoun(site: CueSite) -> bool:
    """Whether the cue stands before a pronoun that opens the middle field: *Ik ken niet hem*."""
    if "pronoun" not in site.after or site.is_contrasted:
        return False
    pronoun, further = site.word(1), site.neighbour(2)
    if pronoun is None or ("opener" in further and "conjunction" not in further):
        return False  # niet hij die komt
    if "subject-form" in site.after:
        if "not" in site.own and not site.earlier_words and atom_of(site.tree) == "s":
            return False  # niet ik heb gefaald
        return "adverb" in site.own or "finite" not in further or site.role_of(site.cue) == SUBJECT
    if "nominal" in site.own:
        return False
    if "pause" in further:
        return "weak" in site.after or "reflexive" not in site.after
    is_weak = "weak" in site.after and pronoun.category.is_atomic and "prenominal" not in site.after
    if is_weak and site.has("te", site.later_words):
        return site.role_of(pronoun) == SUBJECT  # not so: vergeet niet me te bellen
    return is_weak
