"""*Niemand* and *niets*: each is a whole noun phrase, and needs a verb that has room for it."""

from cgneg.parsing.derivations import Leaf, Node, head_word
from cgneg.parsing.placement.cue_sites import (
    NOMINAL,
    OBJECT,
    PREDICATIVE,
    RECIPIENT,
    SUBJECT,
    CueSite,
    any_of,
    atom_of,
    is_parted,
)

LEFT_OVER = ("mod", "extra")  # the roles of a noun phrase that no verb asked for


def serves_as_determiner(site: CueSite) -> bool:
    """Whether *niemand* or *niets*, a whole noun phrase, is joined to another: *niets boek*."""
    after = site.after
    is_partitive = "thing" in site.own and "genitive" in after and "plural" not in after
    if not site.phrases or is_partitive or "preposition" in site.before or "partitive" in after:
        return False  # niets nieuws
    parent = site.phrases[0]
    other = parent.right if parent.left is site.cue else parent.left
    is_joined = atom_of(parent) in NOMINAL and atom_of(other) in NOMINAL
    if is_joined and other.category.is_atomic and not is_parted(parent):
        kinds = site.head_kinds(other)
        return any_of(kinds, "noun", "pronoun") and "quantifier" not in kinds
    if "noun" not in after:
        return False
    if parent.step.role == SUBJECT:
        return "existential" in site.head_kinds(parent) and site.has("counting", site.earlier_words)
    if site.has("perceiving", site.earlier_words) and site.has("infinitive", site.later_words):
        return False  # ik zag niemand koffie drinken
    return "thing" in site.own or not site.has("giving", site.words)


def is_one_argument_too_many(site: CueSite) -> bool:
    """Whether the verb has no place for the cue, or none for the noun phrase beside it."""
    if "preposition" not in site.before and _has_no_place(site):
        return True
    neighbours = (site.word(-1), site.word(1))
    return any(_is_spare(site, word) for word in neighbours if word and atom_of(word) in NOMINAL)


def _has_no_place(site: CueSite) -> bool:
    role, is_thing = site.role_of(site.cue), "thing" in site.own
    if role in LEFT_OVER:
        # Niets may say how much: niets veranderd, niets beter.
        return not is_thing or "determiner" in site.after
    if role == PREDICATIVE:
        return not site.has("copula", site.words) and not site.has("giving", site.words)
    if role not in (OBJECT, RECIPIENT):
        return False
    if not is_thing and _is_in_perfect_with_be(site):
        return not site.has("be-with-object", site.later_words)
    return role == RECIPIENT and not _takes_recipient(site)


def _takes_recipient(site: CueSite) -> bool:
    return any(
        any_of(site.kinds(word), "giving", "be-with-object", "copula") for word in site.words
    )


def _is_spare(site: CueSite, word: Leaf) -> bool:
    """Whether the noun phrase that has this word is a second object, or no argument at all."""
    phrase: Node = word
    for parent in site.phrases_around(word):
        if atom_of(parent) not in NOMINAL:
            break
        phrase = parent
    else:
        return False
    if phrase.tokens & site.cue.tokens or parent.dependent is not phrase or is_parted(parent):
        return False
    role, kinds = parent.step.role, site.head_kinds(phrase)
    if role in LEFT_OVER:
        return any_of(kinds, "noun", "pronoun") and not site.is_time(head_word(phrase))
    if role == PREDICATIVE:
        return "noun" in kinds and not _takes_recipient(site)
    is_cue_object = site.role_of(site.cue) in (OBJECT, RECIPIENT, *LEFT_OVER)
    if role not in (OBJECT, RECIPIENT) or not is_cue_object or "reflexive" in kinds:
        return False
    if "thing" in site.own:
        return "person-object" not in kinds and not site.has("giving", site.words)
    is_given = role == RECIPIENT and "noun" in kinds and word is site.word(-1)  # one gives things
    return is_given or not any(
        any_of(site.kinds(verb), "giving", "perceiving") for verb in site.words
    )


def _is_in_perfect_with_be(site: CueSite) -> bool:
    """Whether the cue is in the perfect of a verb that takes *zijn*, as few with an object do."""
    for phrase in site.phrases:
        if atom_of(phrase) == "s":
            is_perfect = phrase.right.category.atom.has("pt")
            return is_perfect and "copula" in site.head_kinds(phrase)
    return False
