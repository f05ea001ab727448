"""Common words that the tagger takes for another word with the same spelling."""

from collections.abc import Callable, Iterator
from functools import cache

from cgneg.lexicon.shapes import OBJECT, PARTICLE, RECIPIENT, SUBJECT, VERBAL
from cgneg.logic.categories import Category
from cgneg.parsing import valency
from cgneg.parsing.dependencies import FRONT, Dependencies
from cgneg.parsing.proposals import NARROW_MARGIN, Doubted, Proposal, attaches, has_role
from cgneg.parsing.rules import COORDINATOR
from cgneg.parsing.surroundings import below, cluster_of, whole_verb
from cgneg.parsing.words import PARTICIPLE, PLURAL_NOUN


def misread(name: str, doubted: Doubted) -> Iterator[Proposal]:
    """Look at each word that is in this set of `DOUBTED_SETS`."""
    members = doubted.lexicon.members(name)
    for word, form in enumerate(doubted.forms):
        if form in members and doubted.tree.leaves[word]:
            yield from DOUBTED_SETS[name](word, doubted)


def _particle_as_coordinator(word: int, doubted: Doubted) -> Iterator[Proposal]:
    """*Geef de hond maar geen snoep*: with no comma or denial before it, *maar* joins nothing."""
    tree = doubted.tree
    conjunct = tree.leaves[tree.heads[word]]
    if tree.roles[word] != COORDINATOR or not conjunct or not tree.leaves[word - 1]:
        return
    earlier = list(filter(None, tree.leaves[:word]))
    if conjunct.is_verb or any(x.entry.pinned for x in earlier):
        return
    sets, later = doubted.lexicon.members, doubted.forms[word + 1 :]
    is_command = earlier[0].is_verb and later[-1] != "?"
    is_amount = later[0] in sets("belittled") or conjunct.lemma in sets("collective")
    if is_command or is_amount:
        anew = doubted.reading(word, "stand-in-modal-particle")
        anew = anew.forbidding(word, lambda category: category.atom.name != "adv")
        yield anew.proposal(has_role(word, "mod"), NARROW_MARGIN)


def _amount_question(word: int, doubted: Doubted) -> Iterator[Proposal]:
    """*Het is niet bekend hoeveel mensen er waren*: the tagger has seldom seen *hoeveel* so."""
    leaf, following = doubted.tree.leaves[word], doubted.tree.leaves[word + 1 :][:1]
    is_direct = "?" in doubted.forms and word < 2
    if is_direct or not leaf or (leaf.category.atom.name == "cp" and leaf.entry.term):
        return
    has_noun = any(own and own.tag.startswith(("NOUN", "ADJ")) for own in following)
    anew = doubted.reading(word, "stand-in-which" if has_noun else "stand-in-what")
    anew = anew.writing(
        word, lambda own: own.atom.name == "cp" and (len(own.slots) > 1) == has_noun
    )
    yield anew.proposal(_opens_clause(word))


def _opens_clause(word: int) -> Callable[[Dependencies], bool]:
    return lambda tree: tree.roles[word] in ("su", "comp", "mod", "extra", "pobj")


def _complementiser_with_gap(word: int, doubted: Doubted) -> Iterator[Proposal]:
    """*Het probleem is dat niemand betaalt*: *dat* is no question word, and stands for nothing."""
    leaf = doubted.tree.leaves[word]
    if leaf and word == 0 and leaf.category.atom.name == "advcl":
        yield from _fronted_clause(doubted)
    if leaf and word in doubted.tree.gaps and leaf.category.atom.name == "cp":
        anew = doubted.forbidding(word, lambda own: any(slot.category.gap for slot in own.slots))
        yield anew.proposal(lambda tree: word not in tree.gaps)


def _fronted_clause(doubted: Doubted) -> Iterator[Proposal]:
    """*Dat hij liegt, had ik niet verwacht*: the clause is the complement that its verb lacks."""
    tree = doubted.tree
    verb = cluster_of(tree.heads[0], tree)[-1]
    is_free = {slot.label for slot in verb.category.slots} <= {SUBJECT, PARTICLE, RECIPIENT}
    if is_free and whole_verb(verb, tree) in doubted.lexicon.members(valency.CLAUSE):
        anew = doubted.writing(0, lambda own: own.atom.name == "cp")
        anew = anew.offering(verb.head, _with_clausal_gap(verb.category))
        yield (
            anew.forcing(0, verb.head, "comp")
            .freeing(0, tree.heads[0], [FRONT])
            .proposal(has_role(0, "comp"))
        )


@cache
def _with_clausal_gap(verb: Category) -> Callable[[Category], bool]:
    """The test for a category like a verb's own, that lacks a clause."""

    def is_fit(own: Category) -> bool:
        lacks_clause = own.gap is not None and own.gap.category.atom.name == "cp"
        return lacks_clause and (own.result, own.slots[:-1]) == (verb.result, verb.slots)

    return is_fit


def _object_as_possessor(word: int, doubted: Doubted) -> Iterator[Proposal]:
    """*Komt bij ons eten*, *doe de deur achter je dicht*: the last word belongs to the verb."""
    tree, sets, last = doubted.tree, doubted.lexicon.members, word + 1
    if (tree.heads[word], tree.roles[word]) != (last, "det") or tree.roles[last] != "pobj":
        return
    is_last = not any(tree.leaves[last + 1 : last + 2])
    if not is_last:
        return
    verb = cluster_of(word, tree)[-1]
    takes_one = verb.category.atom.name == "s" and verb.lemma in sets("before-bare-infinitive")
    is_infinitive = takes_one and doubted.forms[last] in sets(valency.LISTED)
    if is_infinitive or doubted.forms[last] + verb.lemma in sets(valency.LISTED):
        anew = doubted.reading(word, "stand-in-object")
        yield anew.proposal(has_role(last, VERBAL, PARTICLE, "pred"), NARROW_MARGIN)


def _preposition_as_marker(word: int, doubted: Doubted) -> Iterator[Proposal]:
    """*Het bleek om loos alarm te gaan*: *om* is the verb's own, and *blijken* takes no *om te*."""
    tree, sets = doubted.tree, doubted.lexicon.members
    marker, governor = tree.leaves[word], tree.leaves[tree.heads[word]]
    if not (marker and marker.is_verb and governor and governor.lemma in sets("without-om")):
        return
    later = filter(None, tree.leaves[word + 1 :])
    if any(verb.is_verb and verb.lemma in sets("with-om") for verb in later):
        anew = doubted.reading(word, "stand-in-preposition")
        yield anew.proposal(has_role(word + 1, "det", "pobj", "mod", "num"), NARROW_MARGIN)


def _pronoun_as_article(word: int, doubted: Doubted) -> Iterator[Proposal]:
    """*Dat hij het expres deed*, *als het donker wordt*: before the verb, the two are apart."""
    tree, sets, article = doubted.tree, doubted.lexicon.members, word - 1
    if (tree.heads[article], tree.roles[article]) != (word, "det") or tree.heads[word] != word + 1:
        return
    is_pronoun = doubted.forms[article] in sets("anticipating")
    if is_pronoun and cluster_of(word, tree)[-1].lemma in sets("with-adjective"):
        anew = doubted.reading(word, "stand-in-adjective")
        yield anew.proposal(has_role(article, SUBJECT, OBJECT), NARROW_MARGIN)


def _question_as_adverbial(word: int, doubted: Doubted) -> Iterator[Proposal]:
    """*Wanneer hij komt, is niet bekend*: the clause is the subject that its verb lacks."""
    tree, leaf = doubted.tree, doubted.tree.leaves[word]
    if word > 0 or not leaf or leaf.category.atom.name != "advcl":
        return
    verb = tree.clause_of(tree.heads[word])
    if not any(tree.roles[own.head] == SUBJECT for own in below(verb, tree)):
        anew = doubted.reading(word, "stand-in-why")
        yield anew.proposal(has_role(word, SUBJECT), NARROW_MARGIN)


def _being_as_adjective(word: int, doubted: Doubted) -> Iterator[Proposal]:
    """*Dat de verdachte geld aannam*: the two are apart, if the verb then gets its object."""
    tree, following = doubted.tree, word + 1
    if (tree.heads[word], tree.roles[word]) != (following, "mod") or tree.roles[
        following
    ] != SUBJECT:
        return
    verbs = cluster_of(following, tree)
    has_object = any(tree.roles[x.head] == OBJECT for verb in verbs for x in below(verb.head, tree))
    if not has_object and doubted.forms[word - 1] in doubted.lexicon.members("definite"):
        anew = doubted.reading(word, "stand-in-being")
        yield anew.proposal(has_role(following, OBJECT), 1.0)


def _material_as_noun(word: int, doubted: Doubted) -> Iterator[Proposal]:
    """*Leren schoenen*: straight before a noun, such a word says what that is made of."""
    leaf, following, *_ = *doubted.tree.leaves[word : word + 2], None
    if not (leaf and following and leaf.tag.startswith("NOUN")):
        return
    sets = doubted.lexicon.members
    if following.tag == "NOUN":  # twee glazen wijn, but een glazen deur
        is_one = doubted.forms[word - 1] in sets("singular-article")
        is_made = is_one or leaf.lemma not in sets("measure-noun")
    else:
        singular = doubted.model.lemma_of(doubted.forms[word + 1], PLURAL_NOUN)
        is_made = singular != doubted.forms[word + 1] and singular in sets("inanimate")
    if is_made:
        anew = doubted.reading(word, "stand-in-material")
        yield anew.proposal(attaches(word, word + 1, "mod"), 0.0)


def _noun_or_participle(word: int, doubted: Doubted) -> Iterator[Proposal]:
    """*Is verzet naar vrijdag* has a participle, and *vreest gedwongen ontslagen* a noun."""
    tree, sets = doubted.tree, doubted.lexicon.members
    leaf, before = tree.leaves[word], tree.leaves[word - 1] if word else None
    if not (leaf and before):
        return
    if leaf.tag.startswith("NOUN") and tree.roles[word] == "pred":
        verb = doubted.model.lemma_of(doubted.forms[word], PARTICIPLE)
        pairs = [f"{verb}+{own.lemma}" for own in below(word, tree)]
        if pairs and sets("verb-attracts").issuperset(pairs):
            anew = doubted.reading(word, "stand-in-participle")
            yield anew.proposal(has_role(word, VERBAL), NARROW_MARGIN)
    elif leaf.category.atom.name == before.category.atom.name == "adv" and before.tag == PARTICIPLE:
        anew = doubted.reading(word, "stand-in-plural-noun")
        yield anew.proposal(has_role(word, SUBJECT, OBJECT), NARROW_MARGIN)


def _object_as_subject(word: int, doubted: Doubted) -> Iterator[Proposal]:
    """*Stuur me die offerte door*: such a pronoun is no subject, so the verb before it commands."""
    tree, verb = doubted.tree, doubted.derivation.leaves[0]
    if (tree.heads[word], tree.roles[word]) != (verb.head, SUBJECT) or doubted.forms[-1] == "?":
        return
    labels = frozenset(slot.label for slot in verb.category.slots)
    role = RECIPIENT if OBJECT in labels else OBJECT
    anew = doubted.offering(verb.head, _command_with(labels - {SUBJECT} | {role}))
    yield anew.forcing(word, verb.head, role).proposal(has_role(word, role))


@cache
def _command_with(labels: frozenset[str]) -> Callable[[Category], bool]:
    """The test for the category of a command with just these arguments."""
    return lambda own: own.atom.has("imp") and {slot.label for slot in own.slots} == labels


DOUBTED_SETS = {
    "noun-or-participle": _noun_or_participle,
    "material": _material_as_noun,
    "no-subject": _object_as_subject,
    "being-or-adjective": _being_as_adjective,
    "purpose-marker": _preposition_as_marker,
    "rather-adjective": _pronoun_as_article,
    "conjunction-or-question": _question_as_adverbial,
    "particle-or-coordinator": _particle_as_coordinator,
    "amount-question": _amount_question,
    "plain-complementiser": _complementiser_with_gap,
    "object-or-possessive": _object_as_possessor,
}
