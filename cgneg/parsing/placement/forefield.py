"""The forefield: the one phrase that precedes the finite verb of a main clause."""

from cgneg.logic.token_sets import first_token
from cgneg.parsing.derivations import Branch, Leaf, Node, head_word
from cgneg.parsing.placement.cue_sites import SUBJECT, CueSite, any_of, is_parted


def spoils_forefield(site: CueSite, clause: Branch) -> bool:
    """Whether the first phrase of a main clause, which holds the cue, cannot stand there.

    The cue must open the phrase, but for a preposition or a word such as *bijna*.
    """
    phrase = clause.left
    leading = (word for word in site.earlier_words if word.tokens & phrase.tokens)
    if not all(any_of(site.kinds(word), "preposition", "focus") for word in leading):
        return not any_of(site.before, "preposition", "pause", "coordinator")
    if "not" in site.own and len(site.cue.entry.words) == 1:
        return not _may_be_fronted_with_not(site)
    if phrase is site.cue and is_parted(clause):
        return True
    return (
        _is_command(site, head_word(clause))
        or _follows_other_phrase(site, clause)
        or _holds_second_phrase(site, clause)
    )


def _may_be_fronted_with_not(site: CueSite) -> bool:
    """Whether *niet* may open a clause with what follows: *niet iedereen*, *niet ver van hier*."""
    if any_of(site.after, "quantifier", "subject-form") or site.is_contrasted:
        return True
    if "partitive" in site.after:
        return "quantifier" in site.neighbour(2)
    is_bare_noun = "noun" in site.after and "name" not in site.after
    return not is_bare_noun and not any_of(site.after, "finite", "weak")


def _is_command(site: CueSite, verb: Leaf) -> bool:
    """Whether the verb is a bare stem with no *ik* or *je* to explain it: *Nooit doe dat*."""
    kinds = site.kinds(verb)
    if "present-singular" not in kinds:
        return False
    following = next((word for word in site.later_words if word.head > verb.head), None)
    subject = site.kinds(following) if following else frozenset()
    if "third-person" not in kinds:
        return "speaker" not in subject
    may_be_stem = "stem-in-t" in kinds and "adverb" in site.own and site.is_exclaimed
    return may_be_stem and "subject-form" not in subject


def _follows_other_phrase(site: CueSite, clause: Branch) -> bool:
    """Whether an adverbial stands before the clause, with no comma: *Helaas niemand kwam*."""
    opens_clause = first_token(clause.tokens) == first_token(site.cue.tokens)
    return opens_clause and not any_of(site.before, "pause", "coordinator", "focus", "interjection")


def _holds_second_phrase(site: CueSite, clause: Branch) -> bool:
    """Whether a noun phrase follows the negative one with nothing to join them: *Niemand ons*."""
    phrase, is_subject = clause.left, clause.step.role == SUBJECT
    if _ends_in_loose_pronoun(site, phrase):
        return True
    for distance, word in enumerate(site.later_words, 1):
        kinds = site.neighbour(distance)
        if not word.tokens & phrase.tokens:
            return False
        if any_of(kinds, "pause", "preposition", "coordinator", "opener"):
            return False
        if any_of(kinds, "pronoun", "article", "prenominal"):
            return not any_of(kinds, "numeral", "also-noun")
        if "name" in kinds and distance > 1 and site.role_of(word) == "app":
            return "name" not in site.neighbour(distance - 1) and "no" in site.own and is_subject
    return False


def _ends_in_loose_pronoun(site: CueSite, phrase: Node) -> bool:
    if not isinstance(phrase, Branch) or not isinstance(phrase.right, Leaf) or is_parted(phrase):
        return False
    is_modifier = phrase.step.head_left and phrase.step.role in ("mod", "app")
    return is_modifier and "pronoun" in site.kinds(phrase.right)
