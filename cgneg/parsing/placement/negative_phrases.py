"""What a negation may stand beside, inside its own phrase."""

from itertools import takewhile

from cgneg.parsing.derivations import Leaf, head_word
from cgneg.parsing.placement.cue_sites import (
    NOMINAL,
    OBJECT,
    PAUSE,
    PREDICATIVE,
    PREPOSITIONAL_OBJECT,
    RECIPIENT,
    SUBJECT,
    VERBAL,
    CueSite,
    any_of,
    atom_of,
    is_parted,
)
from cgneg.parsing.rules import COORDINATOR

DETERMINED = ("determiner", "pronoun", "quantifier")  # these open a noun phrase that is complete
PARTITIVE_REACH = 8  # the words after *geen* among which the plural of *geen van …* stands
SAYING_REACH = 5  # the words after *nee* among which a verb such as *zeggen* may stand

# ---- Any negation


def splits_phrase(site: CueSite) -> bool:
    """Whether the cue parts *te*, a determiner or a preposition from what it belongs with."""
    before, previous = site.before, site.word(-1)
    if previous is None or "te" in before:
        return previous is not None
    if "particle-only" in before and "nominal" in site.own:
        return bool(previous.category.right) and not previous.is_verb  # nam mee niets
    if "preposition" in before:
        return "adverb" in site.own and _splits_prepositional_phrase(site, previous)
    if "article" in before and previous.category.is_atomic:
        is_numeral = "numeral" in before and _has_counting_er(site) and "noun" not in site.after
        return not is_numeral  # ik heb er een niet gezien
    if "article" in before or _is_inside_noun_phrase(site, previous):
        # It may negate an attribute, or an infinitive: een niet erg dure auto, het niet betalen.
        return "no" in site.own or any_of(site.after, "noun", "pause", "finite")
    return False


def _splits_prepositional_phrase(site: CueSite, preposition: Leaf) -> bool:
    if preposition.is_verb or not preposition.category.right or site.is_contrasted:
        return False
    if site.role_of(site.cue) == PREPOSITIONAL_OBJECT:
        return not any_of(site.before, "partitive", "direction", "source")  # van niet, naar nergens
    return not any_of(site.after, "adjective", "degree", "participle", "infinitive", "quantifier")


def _is_inside_noun_phrase(site: CueSite, previous: Leaf) -> bool:
    """Whether the word before the cue is a determiner or an attribute of the noun after it."""
    before = site.before
    is_attribute = "adjective" in before and "inflected" in before
    if not (is_attribute or any_of(before, "determiner", "numeral")) or "focus" in before:
        return False
    if "noun" in site.after and _is_cut_off(site, previous, is_attribute):
        return True
    shared = next(phrase for phrase in site.phrases if phrase.tokens & previous.tokens)
    return atom_of(shared) in NOMINAL and not shared.step.head_left


def _is_cut_off(site: CueSite, previous: Leaf, is_attribute: bool) -> bool:
    """Whether a word that belongs to the noun after the cue got some other part in the clause."""
    if is_attribute:
        is_nominal = "article" in site.neighbour(-2) and site.role_of(previous) != SUBJECT
        if is_nominal and "adverb" in site.own:
            return True
        return atom_of(previous) == "adv" and "sentence-adverb" not in site.before
    if "numeral" in site.before and "plural-noun" in site.after:
        return not any_of(site.neighbour(-2), "preposition", "noun") and "adverb" in site.own
    if "adverb" in site.own:
        if "neuter" in site.before and "plural-noun" not in site.after:
            return site.role_of(previous) != SUBJECT and not site.has("giving", site.words)
        return "prenominal" in site.before
    if "no" not in site.own or "determiner" not in site.before:
        return False
    role = site.role_of(previous)
    is_second_object = role == RECIPIENT or (role == OBJECT and "having" in site.neighbour(-2))
    return is_second_object and not site.has("giving", site.words)


def is_doubled(site: CueSite) -> bool:
    """Whether *niet* stands right before another negation, or a cue after its own *meer*."""
    if "not" in site.own and any_of(site.after, "adverb", "nominal"):
        return not site.is_contrasted and "infinitive" not in site.neighbour(2)
    return "anymore" in site.before and "finite" in site.neighbour(-2)


def modifies_noun_phrase(site: CueSite) -> bool:
    """Whether a negative adverbial was read as part of the subject: *In geen geval u mag roken*."""
    for phrase in site.phrases:
        if atom_of(phrase) in VERBAL:
            return False
        if atom_of(phrase) in NOMINAL and phrase.dependent is site.cue and "adverb" in site.own:
            return not is_parted(phrase) and not _is_amount(site.head_kinds(phrase))
        is_modifier = not phrase.step.head_left and phrase.left.tokens & site.cue.tokens
        if is_modifier and atom_of(phrase) == "np" and atom_of(phrase.left) == "adv":
            head = site.head_kinds(phrase)
            return "person" in head if "without" in site.own else not _is_amount(head)
    return False


def _is_amount(kinds: frozenset[str]) -> bool:
    return any_of(kinds, "quantifier", "numeral")


# ---- Niet


def replaces_determiner(site: CueSite) -> bool:
    """Whether *niet* stands before an indefinite argument, where *geen* belongs: *niet tijd*."""
    after = site.after
    if not any_of(after, "noun", "indefinite") or any_of(after, "name", "also-noun"):
        return False
    if site.cue.entry.words[-1] != site.form or site.is_contrasted:
        return False  # niet meer tijd
    if site.has("te", site.later_words):
        return False  # vergeet niet brood te kopen
    if "infinitive" in site.neighbour(2) and site.has("bare-modal", site.earlier_words):
        return False  # ik wil niet mensen vermaken
    if "verb-part" in after and not site.has("having", site.earlier_words):
        return False
    for phrase in site.phrases_around(site.later_words[0]):
        if atom_of(phrase) in NOMINAL:
            continue
        if "noun" in after:
            return phrase.step.role in (OBJECT, PREDICATIVE, SUBJECT) and atom_of(phrase) != "ap"
        return phrase.step.role == OBJECT and "having" in site.head_kinds(phrase)
    return "noun" in after


def precedes_single(site: CueSite) -> bool:
    """Whether an adverb stands for the *geen* of *geen enkele*: *nergens enkele trein*."""
    noun = site.neighbour(2) if "single" in site.after else PAUSE
    return "noun" in noun and "plural-noun" not in noun


def takes_auxiliary(site: CueSite) -> bool:
    """Whether *doen* supports the negation, as *do* does in English: *Hij doet niet werken*."""
    return "support" in site.before and "infinitive" in site.after and "pause" in site.neighbour(2)


# ---- Geen


def lacks_bare_noun(site: CueSite) -> bool:
    """Whether *geen* stands before anything but a noun that has no other determiner."""
    after = site.after
    if site.cue.category.is_atomic:
        return not _may_stand_alone(site)
    if any_of(after, "numeral", "pause"):
        return False
    if "also-noun" in after and "prenominal" not in after:
        return False
    if "anymore" in after and _has_counting_er(site):
        return False
    if _is_adverb_before_noun(site):
        return True
    if "adjective" in after and site.is_capitalised(site.later_words[0]):
        return False  # geen Frans
    if any_of(after, *DETERMINED, "preposition", "adverb", "nominal"):
        return True
    return not _is_noun(site, head_word(site.phrases[0].right))


def _is_adverb_before_noun(site: CueSite) -> bool:
    """Whether the next word cannot modify the noun after it: *geen vaak vis*.

    An adjective that may be an adverb has an ending before a plural: *geen echte vrienden*.
    """
    after = site.after
    if not any_of(after, "adverb-only", "sentence-adverb", "manner") or "inflected" in after:
        return False
    noun = site.neighbour(2)
    return "plural-noun" in noun or ("noun" in noun and "adverb-only" in after)


def _is_noun(site: CueSite, head: Leaf) -> bool:
    """Whether the word that *geen* was joined to can be its noun."""
    kinds = site.kinds(head)
    if any_of(kinds, "noun", "also-noun") or site.is_capitalised(head):
        return head is site.word(1) or not any_of(site.neighbour(2), *DETERMINED)
    if "adjective" in site.after and head is site.word(2) and _may_be_noun(site, head):
        return True  # geen levend wezen
    if "infinitive" in kinds:
        return site.has("copula", site.earlier_words)  # er is geen ontkomen aan
    if "adjective" not in kinds:
        return "noun" in site.after
    return "inflected" in kinds or ("good" in kinds and site.has("giving", site.words))


def _may_be_noun(site: CueSite, word: Leaf | None) -> bool:
    """Whether a word can be a noun, whatever the tagger says."""
    return word is not None and (site.is_listed_noun(word) or "also-noun" in site.kinds(word))


def _may_stand_alone(site: CueSite) -> bool:
    """Whether *geen* has its noun elsewhere: *ik heb er geen*, *geen van ons*, *weinig of geen*."""
    before, after = site.before, site.after
    if "partitive" in after:
        is_definite = "noun" not in site.neighbour(2)
        phrase = takewhile(lambda word: not word.is_verb, site.later_words[1:PARTITIVE_REACH])
        return is_definite and site.has("plural", phrase)
    if "coordinator" in before or any_of(after, "coordinator", "noun", "numeral"):
        return True
    if "adjective" in after:
        return "noun" in site.neighbour(2)
    if "noun" in before:
        return False
    if not site.has("finite", site.earlier_words):
        return "pause" in after
    if "preposition" in after and site.later_words[0].category.is_atomic:
        return "left-over" in after and "pause" in site.neighbour(2)  # else er is its object
    return _has_counting_er(site) and not any_of(after, "determiner", "pronoun", "degree")


def _has_counting_er(site: CueSite) -> bool:
    """Whether *er* stands for the noun. The *er* that opens a sentence does not."""
    return site.has("counting", site.earlier_words[1:])


# ---- Nee, noch and zonder


def answers_inside_clause(site: CueSite) -> bool:
    """Whether *nee* stands in a clause that does not report it: *Hij heeft nee auto*."""
    if any_of(site.before, "pause", "coordinator", "interjection", "article", "no"):
        return False
    if "saying" in site.head_kinds(site.phrases[0]) or site.has("answer", site.earlier_words):
        return False
    return not site.has("saying", site.earlier_words[-2:] + site.later_words[:SAYING_REACH])


def joins_nothing(site: CueSite) -> bool:
    """Whether *noch* opens a pair that has no second *noch*: *Zij is noch blij*."""
    is_coordinator = any(slot.label == COORDINATOR for slot in site.cue.category.right)
    opens_pair = not is_coordinator and "pause" not in site.before
    return opens_pair and not site.has("nor", site.earlier_words + site.later_words)


def lacks_object(site: CueSite) -> bool:
    """Whether *zonder* lacks its object, or the *te* of its infinitive: *zonder betalen*."""
    if site.cue.category.is_atomic:
        has_noun = "noun" in site.after or _may_be_noun(site, site.word(1))
        return not has_noun and not site.has("stranding", site.words)
    is_bare = "infinitive" in site.after and "also-noun" not in site.after
    return "not" in site.after or (is_bare and "pause" in site.neighbour(2))
