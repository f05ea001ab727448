"""The right bracket: the verbs at the end of a clause, and what clings to them.

That is a particle, a direction or a predicative. The parser may have read any of these as an
adverbial, so its word counts as well as its role.
"""

from cgneg.parsing.derivations import Branch, Leaf, Node, leaves
from cgneg.parsing.placement.cue_sites import (
    COMPLEMENT,
    LOOSE_ROLES,
    NOMINAL,
    OBJECT,
    PARTICLE,
    PREDICATIVE,
    SUBJECT,
    CueSite,
    Kinds,
    any_of,
    atom_of,
    is_parted,
    is_verb_second,
)


def closes_middle_field(site: CueSite, phrase: Branch) -> bool:
    """Whether the left half of a verb's phrase has the right bracket. The cue is in the other."""
    left, right = phrase.left, phrase.right
    if is_parted(phrase) or (atom_of(right) in ("cp", "rel", "advcl") and site.is_contrasted):
        return False
    if not phrase.step.head_left:
        return _is_bracket(site, phrase)
    if not is_verb_second(left):
        return True
    while isinstance(left, Branch) and left.step.head_left:
        if left.step.role not in LOOSE_ROLES and _is_bracket(site, left) and not is_parted(left):
            return True
        left = left.left
    return False


def _is_bracket(site: CueSite, phrase: Branch) -> bool:
    """Whether the dependent in a verb's phrase belongs in the right bracket, or after it."""
    part, role = phrase.dependent, phrase.step.role
    if role == SUBJECT or part.category.modifies:
        return False
    if role in (PARTICLE, COMPLEMENT) or atom_of(part) == "cp":
        return True
    kinds, is_word = site.head_kinds(part), isinstance(part, Leaf)
    if atom_of(part) in NOMINAL and _ends_in_particle(site, part):
        return "pause" in site.after
    if atom_of(part) in NOMINAL and not (is_word and "adjective" in kinds):
        return "adverb" in site.own and _is_predicative_noun(site, phrase)
    if atom_of(part) == "vp" or "participle" in kinds or _ends_in_infinitive(site, part):
        return _is_own_verb(site, phrase, kinds)
    if is_word and "particle" in kinds:
        return not any_of(kinds, "place", "without", "partitive")
    if _ends_in_particle(site, part):
        return True
    if "direction" in kinds:
        return _is_direction(site, phrase)
    if "preposition" in kinds:
        return "pause" in site.after and "placing" in site.head_kinds(phrase)
    return any_of(kinds, "adjective", "predicative") and _is_predicative_adjective(
        site, phrase, kinds
    )


def _is_direction(site: CueSite, phrase: Branch) -> bool:
    """Whether a phrase with *naar* completes a verb of motion: *gaat naar huis niet*.

    A demonstrative makes it the topic, which may come earlier: *ik ga naar dat feest niet*.
    """
    if not any_of(site.after, "pause", "motion") or "motion" not in site.head_kinds(phrase):
        return False
    return not site.has("demonstrative", leaves(phrase.dependent))


def _ends_in_infinitive(site: CueSite, part: Node) -> bool:
    """Whether a phrase ends in an infinitive that stands right before the cue."""
    verb = site.word(-1) if "infinitive" in site.before else None
    return verb is not None and verb.is_verb and bool(verb.tokens & part.tokens)


def _ends_in_particle(site: CueSite, part: Node) -> bool:
    """Whether a prepositional phrase took in the particle before the cue: *bij de poort uit*."""
    if "particle" not in site.before or any_of(site.before, "place", "until", "partitive"):
        return False
    particle = site.word(-1)
    return (
        particle is not None and particle.category.is_atomic and bool(particle.tokens & part.tokens)
    )


def _is_own_verb(site: CueSite, phrase: Branch, kinds: Kinds) -> bool:
    """Whether a verb that was read as an adverbial is one of the clause's own."""
    if "participle" not in kinds:
        return atom_of(phrase.dependent) != "advcl"
    if not any_of(site.head_kinds(phrase), "copula", "having", "bare-modal"):
        return False
    if phrase.dependent is site.word(-1) and "adjective" not in site.neighbour(-2):
        return "sentence-adverb" not in kinds
    return any_of(site.after, "pause", "finite", "infinitive")  # not so: heeft eerlijk gezegd geen


def _is_predicative_adjective(site: CueSite, phrase: Branch, kinds: Kinds) -> bool:
    """Whether an adjective completes the verb: *is ziek niet*, *zingt goed niet*.

    One with *zo* may precede the negation: *het is zo erg niet*.
    """
    if "sentence-adverb" in kinds or "so" in site.opening_kinds(phrase.dependent):
        return False
    if phrase.step.role == PREDICATIVE:
        return True
    if "manner" in kinds:
        return any_of(site.after, "pause", "opener", "participle", "infinitive")
    return any_of(site.after, "pause", "opener") and "copula" in site.head_kinds(phrase)


def _is_predicative_noun(site: CueSite, phrase: Branch) -> bool:
    """Whether a noun phrase says what one is or has: *is een arts niet*, *heeft tijd niet*.

    A definite one may precede a negation that ends the clause: *hij is de dader niet*.
    """
    is_last, part = "pause" in site.after, phrase.dependent
    if not (is_last or "finite" in site.before) or phrase.step.role not in (PREDICATIVE, OBJECT):
        return False
    verb, opening = site.head_kinds(phrase), site.opening_kinds(part)
    is_bare = "noun" in opening and "name" not in opening and "determiner" not in site.neighbour(-2)
    if is_bare or "indefinite" in opening:
        return any_of(verb, "copula", "having")
    return "copula" in verb and not is_last and isinstance(part, Branch)
