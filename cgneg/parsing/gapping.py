"""Gapping that the tagger missed: in *Zij drinkt thee en hij koffie* there is no "hij koffie".

The treebank has few such clauses, so the tagger makes one phrase of what is left of the second.
"""

from collections.abc import Iterator
from functools import partial

from cgneg.lexicon.cues import cue_words
from cgneg.logic.categories import Category
from cgneg.parsing.dependencies import FLAT, ROOT, Dependencies
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.proposals import Doubted, Proposal, attaches
from cgneg.parsing.rules import CONJUNCT, COORDINATOR
from cgneg.parsing.words import NAME

REMNANT = "remnant"  # the role of a later phrase in a gapped clause, under its first
GLUE = "glue"  # the role of a clause that only a comma joins to another
REMNANT_MARGIN = 25.0  # the words leave little doubt, and the tagger is often far off


def missed_gapping(doubted: Doubted) -> Iterator[Proposal]:
    """Propose a gapped clause where a coordinator or a comma has a new subject and no verb."""
    tree, forms = doubted.tree, doubted.forms
    joints = (i for i, role in enumerate(tree.roles) if role == COORDINATOR or forms[i] == ",")
    joint = max(joints, default=None)
    if joint is None or REMNANT in tree.roles:
        return
    later = [leaf for leaf in doubted.derivation.leaves if leaf.head > joint]
    subject = next((word for word in later if not _opens_noun_phrase(word, tree)), None)
    verbs = [word for word in later if word.is_verb and not _is_given_name(word, doubted)]
    verb = _last_finite_verb(tuple(x for x in doubted.derivation.leaves if x.head < joint))
    if subject is None or verb is None or verbs:
        return
    start = subject.head + 1
    has_particle = not doubted.lexicon.members("focusing").isdisjoint(forms[start:][:1])
    phrase = _phrase_at(start + 1 if has_particle else start, tree)
    if phrase is None or not _is_new_subject(subject, phrase, verb, doubted):
        return
    if forms[joint] != ",":
        anew = (
            doubted.forbidding(joint, lambda category: not _takes_remnant(category))
            .forcing(joint, subject.head, COORDINATOR)
            .forcing(subject.head, verb.head, CONJUNCT)
        )
    elif phrase.tag == "ADP" and subject.tag.startswith("NOUN"):
        return  # sprak Jan van Philips, de vader van Piet
    else:
        anew = doubted.forcing(subject.head, verb.head, GLUE)
    anew = anew.forbidding(phrase.head, _is_phrase_of_noun)
    anew = anew.forcing(phrase.head, subject.head, REMNANT)
    if has_particle:
        anew = anew.forcing(start, phrase.head, "mod")
    yield anew.proposal(attaches(phrase.head, subject.head, REMNANT))


def _opens_noun_phrase(word: Leaf, tree: Dependencies) -> bool:
    return tree.roles[word.head] == "det" or (word.category.atom.has("attr") and word.tag != "NUM")


def _is_given_name(word: Leaf, doubted: Doubted) -> bool:
    is_capitalised = doubted.scored.words.tokens[word.head].text.istitle()
    return is_capitalised and doubted.forms[word.head] in doubted.lexicon.members("given-name")


def missed_remnant(doubted: Doubted) -> Iterator[Proposal]:
    """*Utrecht krijgt wel geld, Zwolle en Assen niet*: a clause that ends against the one before.

    One half has a negation and the other *wel*, and the second has no verb.
    """
    forms, sets = doubted.forms, doubted.lexicon.members
    last = doubted.derivation.leaves[-1]
    if "," not in forms[: last.head - 1] or is_polarity_of_remnant(last.category):
        return
    comma = max(i for i, form in enumerate(forms[: last.head - 1]) if form == ",")
    polarities = sets("affirming"), cue_words(doubted.lexicon)
    if not any(
        forms[last.head] in own and not other.isdisjoint(forms[:comma])
        for own, other in (polarities, polarities[::-1])
    ):
        return
    first = [word for word in doubted.derivation.leaves if word.head < comma]
    second = [word for word in doubted.derivation.leaves if word.head > comma]
    verb = _last_finite_verb(tuple(first))
    if not verb or any(word.is_verb for word in second) or forms[last.head - 1] == ",":
        return
    anew, own = doubted.writing(last.head, is_polarity_of_remnant), [x.head for x in second]
    for word in second:
        anew = anew.confining(word.head, [*own, verb.head]).freeing(word.head, verb.head, [GLUE])
        anew = anew.forbidding(word.head, _takes_remnant)
    for word in second[:-1]:
        anew = anew.freeing(last.head, word.head, ["mod"])
    anew = anew.forbidding(own[0], _is_phrase_of_noun)
    yield anew.proposal(partial(_has_remnant_at, last.head), REMNANT_MARGIN)


def _is_phrase_of_noun(category: Category) -> bool:
    return category.atom.name == "pp"


def is_polarity_of_remnant(category: Category) -> bool:
    """Whether this is the category of the *niet* in *maar Marie niet*."""
    return category.atom.name == "frag" and bool(category.left)


def _has_remnant_at(word: int, tree: Dependencies) -> bool:
    leaf = tree.leaves[word]
    return leaf is not None and is_polarity_of_remnant(leaf.category)


def _last_finite_verb(leaves: tuple[Leaf, ...]) -> Leaf | None:
    finite = (word for word in reversed(leaves) if word.is_verb and word.category.atom.name == "s")
    return next(finite, None)


def _phrase_at(start: int, tree: Dependencies) -> Leaf | None:
    """The head of the phrase that starts at a token, unless that continues a name."""
    head = start
    following = tree.leaves[head] if head < len(tree.leaves) else None
    if following is None:
        return None
    if tree.roles[head] == FLAT:  # de leraar de ring
        last = tree.leaves[head + 1] if head + 1 < len(tree.leaves) else None
        return last if following.tag == "DET" and last and last.tag.startswith("NOUN") else None
    while tree.heads[head] != ROOT and tree.heads[head] >= start:
        head = tree.heads[head]
    return tree.leaves[head]


def _is_new_subject(word: Leaf, phrase: Leaf, verb: Leaf, doubted: Doubted) -> bool:
    """Whether a word is a pronoun that can only be a subject, or names a being as the subject does.

    The latter must have a noun phrase after it, or the preposition that the first clause has too.
    """
    tree, forms, sets = doubted.tree, doubted.forms, doubted.lexicon.members
    is_noun_phrase = phrase.category.atom.name in ("n", "np")
    if forms[word.head] in sets("nominative"):
        return is_noun_phrase or phrase.tag == "ADP"
    subjects = (
        leaf
        for leaf in doubted.derivation.leaves
        if (tree.heads[leaf.head], tree.roles[leaf.head]) == (verb.head, "su")
    )
    if not (_is_being(word, doubted) and any(_is_being(leaf, doubted) for leaf in subjects)):
        return False
    if forms[word.head - 1] in sets("indefinite-opening"):
        return False  # opent een kantoor in Gent en een fabriek in Luik
    conjunct = tree.leaves[tree.heads[word.head]]
    has_article = forms[word.head + 1] in sets("plain-article")
    if word.tag != NAME and not has_article and conjunct and _is_being(conjunct, doubted):
        return False  # de vader van Jan en de moeder van Piet
    following = tree.leaves[word.head + 1]
    is_open = following is not None and following.tag.startswith(("NOUN", "ADJ", NAME))
    may_modify = word.tag.lower() in sets("modifying-tag") and is_open
    if may_modify and forms[word.head] not in sets("given-name"):
        return False  # sells hardware and Microsoft software
    if phrase.tag == "ADP":
        return forms[phrase.head] in forms[verb.head : word.head]
    if is_noun_phrase and forms[word.head + 1] in cue_words(doubted.lexicon):
        return True  # en Marloes niets
    return phrase.tag.startswith("NOUN") and (word.tag == NAME or phrase.head > word.head + 1)


def _is_being(word: Leaf, doubted: Doubted) -> bool:
    if doubted.forms[word.head] in doubted.lexicon.members("time-or-measure"):
        return False  # in January or February of 2001
    if word.tag.startswith("ADJ"):  # de jongste
        return doubted.forms[word.head - 1] in doubted.lexicon.members("plain-article")
    is_name = word.tag == NAME or _is_given_name(word, doubted)
    return is_name or word.lemma in doubted.lexicon.members("animate")


def _takes_remnant(coordinator: Category) -> bool:
    wanted = [slot.category.atom.name for slot in coordinator.right]
    return coordinator.atom.name == "s" and wanted == ["frag"]
