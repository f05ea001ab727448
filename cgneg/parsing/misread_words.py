"""Words that the tagger puts in the wrong class: a verb as a noun, an article in a fixed phrase."""

from collections.abc import Iterator
from functools import partial
from itertools import dropwhile, islice, pairwise

from cgneg.lexicon.shapes import PASSIVE, SUBJECT, VERBAL
from cgneg.parsing.dependencies import FLAT, Dependencies
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.proposals import NARROW_MARGIN, Doubted, Proposal, attaches
from cgneg.parsing.surroundings import below
from cgneg.parsing.telegrams import is_topic_of_telegram
from cgneg.parsing.words import NAME

LONGEST_SUBJECT = 5  # words, with the verb after it
_SINGULAR_FORMS = ("3;SG", "PST")  # how the model's list of forms ends the names of those
PRESENT, PLURAL_PAST, PLURAL_NOUN = "VERB.pres", "VERB.past.pl", "NOUN.pl"
NOUN = "NOUN"
_OPEN = ("NOUN", "ADJ", "VERB.inf")
LONGEST_FRAGMENT = 8  # words
MOST_TRIED = 3  # words of a fragment; each costs a run of the tagger
STRAINED = 1.5  # the cost from which a fragment is in doubt


def verb_as_noun(doubted: Doubted) -> Iterator[Proposal]:
    """*Fiets niet!*: a noun that leaves a negation without a verb may be that verb.

    The sentence is tagged again with a word in its place that can only be a verb.
    """
    if not doubted.lexicon.members("plain-cue").isdisjoint(doubted.forms):
        yield from _as_verbs(_nouns_at_cues(doubted), doubted, margin=0.0)
    if doubted.derivation.root and doubted.derivation.root.category.atom.name == "frag":
        yield from _as_verbs(_after_subject(doubted), doubted, NARROW_MARGIN)


def _as_verbs(nouns: Iterator[Leaf], doubted: Doubted, margin: float) -> Iterator[Proposal]:
    for noun in nouns:
        stand_ins = _verbs_like(noun, doubted)
        if stand_ins and not is_topic_of_telegram(noun, doubted):
            anew = doubted.reading(noun.head, stand_ins)
            yield anew.proposal(partial(is_finite, noun.head), margin)


def _nouns_at_cues(doubted: Doubted) -> Iterator[Leaf]:
    """The bare nouns that a negation precedes or hangs under. A remnant is none of them."""
    tree, cues = doubted.tree, doubted.lexicon.members("plain-cue")
    for cue in [i for i, form in enumerate(doubted.forms) if form in cues]:
        above = tree.heads[cue]
        near = {cue + 1, above, tree.heads[above]}
        first, *later = doubted.derivation.leaves
        for leaf in [first, *(word for word in later if word.head > cue)]:
            if leaf.head in near and _is_noun(leaf) and not _has_determiner(leaf.head, tree):
                yield leaf


def _after_subject(doubted: Doubted) -> Iterator[Leaf]:
    """In a sentence with a full stop and no finite verb, the words that may follow its subject.

    That subject names a being, as in *No student smokes*, or opens with a word such as *the*.
    *No heart murmurs* has neither.
    """
    leaves, sets = doubted.derivation.leaves, doubted.lexicon.members
    if doubted.forms[-1] != "." or any(
        word.category.atom.name == "s" and word.is_verb for word in leaves
    ):
        return
    is_definite = doubted.forms[0] in sets("subject-opener")
    for before, word in pairwise(leaves[:LONGEST_SUBJECT]):
        is_last = word is leaves[-1]
        if is_last:
            is_subject = _is_noun(before) and before.lemma in sets("animate")
        else:
            is_subject = is_definite and _agrees(word, before, doubted)
        may_be_verb = _is_noun(word) or (word.category.atom.has(PASSIVE) and not is_last)
        if is_subject and may_be_verb and before.head + 1 == word.head and before is not leaves[0]:
            yield word


def verb_after_being(doubted: Doubted) -> Iterator[Proposal]:
    """*Most tenants mop floors*: a word that agrees with the being before it is its verb.

    That holds if the sentence has no other verb, or an adverb such as *never* stands between them.
    """
    adverbs, forms = doubted.lexicon.members("before-verb"), doubted.forms
    if not adverbs or forms[-1] != ".":
        return
    leaves, subject = doubted.derivation.leaves, _opening_being(doubted)
    if not subject:
        return
    later = [word for word in leaves if word.head > subject.head]
    word, *rest = [*dropwhile(lambda word: forms[word.head] in adverbs, later), None]
    is_noun = subject.tag.startswith(NOUN)
    if not word or None in doubted.tree.leaves[subject.head : word.head]:
        return
    if is_noun and not any(rest):
        return  # Customer reviews.
    has_verb = any(is_finite(own.head, doubted.tree) for own in leaves)
    is_participle = word.category.atom.has(PASSIVE) and (
        _has_phrasal_particle(word, doubted) if is_noun else any(rest)
    )
    is_misread = is_participle or word.tag.startswith((NOUN, "ADJ"))
    if is_misread and (word is not later[0] or not has_verb) and _agrees(word, subject, doubted):
        stand_ins = _verbs_like(word, doubted)
        if stand_ins and subject.tag == PLURAL_NOUN and not is_participle:
            stand_ins = "stand-in-plural-verb"
        if stand_ins:
            anew = doubted.reading(word.head, stand_ins)
            yield anew.proposal(partial(is_finite, word.head), NARROW_MARGIN)


def _opening_being(doubted: Doubted) -> Leaf | None:
    """The first noun of a sentence if it is a being's, or an opening given name or *nobody*."""
    leaves, sets = doubted.derivation.leaves, doubted.lexicon.members
    first, form = leaves[0], doubted.forms[leaves[0].head]
    if form in sets("anyone") or (first.tag == NAME and first.lemma.lower() in sets("given-name")):
        return first
    noun = next((word for word in leaves[:LONGEST_SUBJECT] if word.tag.startswith(NOUN)), None)
    return noun if noun and noun.lemma in sets("animate") else None


def _has_phrasal_particle(verb: Leaf, doubted: Doubted) -> bool:
    return f"{verb.lemma}+{doubted.forms[verb.head + 1]}" in doubted.lexicon.members("phrasal-verb")


def _agrees(word: Leaf, subject: Leaf, doubted: Doubted) -> bool:
    """Whether a word could be the finite verb of this noun. In *the skin color* it cannot."""
    inflections = doubted.model.features.inflections(doubted.forms[word.head])
    is_singular = any(own.endswith(_SINGULAR_FORMS) for own in inflections)
    return is_singular or subject.tag.endswith(".pl")


def verbless_sentence(doubted: Doubted) -> Iterator[Proposal]:
    """*Ruim je kamer eens op*: a strained or long fragment may have a hidden finite verb."""
    root, leaves = doubted.derivation.root, doubted.derivation.leaves
    if not root or root.category.atom.name != "frag" or doubted.forms[-1] not in (".", "!"):
        return
    definite = doubted.lexicon.members("definite")
    is_long = len(leaves) > LONGEST_FRAGMENT or SUBJECT in doubted.tree.roles
    is_suspect = is_long and doubted.forms[0] in definite  # a note leaves out its article too
    has_verb = any(word.is_verb and word.category.atom.name == "s" for word in leaves)
    if definite and not has_verb and (is_suspect or doubted.plain_cost >= STRAINED):
        words = (word for word in leaves if word.tag.startswith(_OPEN))
        yield from islice(_as_verbs(words, doubted, NARROW_MARGIN * is_suspect), MOST_TRIED)


def plural_as_name(doubted: Doubted) -> Iterator[Proposal]:
    """*Deskundigen twijfelen*: the capital of a sentence's first word makes no name of a plural."""
    first, tree = doubted.derivation.leaves[0], doubted.tree
    if first.tag != NAME or tree.roles[first.head] != SUBJECT or below(first.head, tree):
        return
    form, verb = doubted.forms[first.head], tree.leaves[tree.heads[first.head]]
    if not (
        verb
        and doubted.forms[verb.head].endswith(tuple(doubted.lexicon.members("plural-verb-ending")))
    ):
        return
    if form.isalpha() and doubted.model.lemma_of(form, PLURAL_NOUN) != form:
        anew = doubted.reading(first.head, "stand-in-plural-noun")
        yield anew.proposal(partial(_has_noun_at, first.head), NARROW_MARGIN)


def name_as_noun(doubted: Doubted) -> Iterator[Proposal]:
    """*Fleur en Daan komen*: a given name without a determiner is a whole noun phrase."""
    first = doubted.derivation.leaves[0]
    is_given = doubted.forms[first.head] in doubted.lexicon.members("given-name")
    if is_given and first.tag == NAME and _is_noun(first):
        anew = doubted.reading(first.head, "stand-in-name")
        yield anew.proposal(lambda tree: not _has_noun_at(first.head, tree), NARROW_MARGIN)


def noun_as_infinitive(doubted: Doubted) -> Iterator[Proposal]:
    """*Gooien dertig kilo eten weg*: a bare infinitive is no adverbial, so it is a noun there."""
    tree = doubted.tree
    for word in doubted.derivation.leaves:
        if word.tag != "VERB.inf" or tree.roles[word.head] != "mod" or not word.is_verb:
            continue
        head, before = tree.leaves[tree.heads[word.head]], tree.leaves[word.head - 1]
        sets = doubted.lexicon.members
        if before and _is_noun(before) and before.lemma not in sets("time-or-measure"):
            continue  # that noun may be its object: houdt van talen leren
        if head and head.is_verb and head.lemma not in sets("raising"):
            anew = doubted.reading(word.head, "stand-in-noun")
            yield anew.proposal(partial(_has_noun_at, word.head), 0.0)


def noun_as_verb(doubted: Doubted) -> Iterator[Proposal]:
    """*Hebben genoeg slaapplekken*: *hebben* takes an infinitive only if that has a verb itself."""
    tree, sets = doubted.tree, doubted.lexicon.members
    for word in doubted.derivation.leaves:
        is_bare = word.category.is_atomic and word.category.atom.has("inf")
        is_had = is_bare and doubted.forms[tree.heads[word.head]] in sets("having")
        if is_had and word.lemma not in sets("listed-verb"):
            anew = doubted.reading(word.head, "stand-in-plural-noun")
            yield anew.proposal(partial(_has_noun_at, word.head), NARROW_MARGIN)


def _has_noun_at(word: int, tree: Dependencies) -> bool:
    leaf = tree.leaves[word]
    return leaf is not None and _is_noun(leaf)


def infinitive_as_noun(doubted: Doubted) -> Iterator[Proposal]:
    """*Did not manage to land*: after a verb that takes an infinitive, *to* is no preposition."""
    sets, tree = doubted.lexicon.members, doubted.tree
    if not sets("stand-in-infinitive"):
        return
    for verb, marker, word in zip(tree.leaves, doubted.forms[1:], tree.leaves[2:], strict=False):
        is_asked_for = verb and not _is_noun(verb) and verb.lemma in sets("subject-control")
        if is_asked_for and marker in sets("infinitive-marker") and word and _is_noun(word):
            anew = doubted.reading(word.head, "stand-in-infinitive")
            yield anew.proposal(attaches(word.head, word.head - 1, VERBAL), NARROW_MARGIN)


def _is_noun(word: Leaf) -> bool:
    return word.category.is_atomic and word.category.atom.name == "n"


def _has_determiner(noun: int, tree: Dependencies) -> bool:
    return (noun, "det") in zip(tree.heads, tree.roles, strict=True)


def _verbs_like(noun: Leaf, doubted: Doubted) -> str | None:
    """The set with a verb for the tagger to read, if the noun is spelt as a finite verb."""
    form, model = doubted.forms[noun.head], doubted.model
    lemmas = {model.lemma_of(form, tag) for tag in (PRESENT, PLURAL_PAST)}
    is_listed = not lemmas.isdisjoint(doubted.lexicon.members("listed-verb"))
    if not (is_listed or any(own.startswith("V") for own in model.features.inflections(form))):
        return None
    if noun.head == doubted.scored.words.places[0]:
        return "stand-in-command"
    is_singular = not form.endswith(tuple(doubted.lexicon.members("plural-verb-ending")))
    return "stand-in-verb" if is_singular else "stand-in-plural-verb"


def is_finite(word: int, tree: Dependencies) -> bool:
    """Whether a word is the finite verb of a clause."""
    leaf = tree.leaves[word]
    return leaf is not None and leaf.is_verb and leaf.category.atom.name == "s"


def article_in_phrase(doubted: Doubted) -> Iterator[Proposal]:
    """*Op de markt*: a fixed phrase does not end in an article whose noun stands outside it."""
    tree = doubted.tree
    articles = doubted.lexicon.members("only-article")
    for word, role in enumerate(tree.roles[:-1]):
        is_last = role == FLAT and tree.roles[word + 1] != FLAT
        if is_last and doubted.forms[word] in articles and tree.heads[word] < word:
            anew = doubted.forbidding(word, lambda category: category.atom.name == "X")
            yield anew.proposal(partial(_is_determiner, word), NARROW_MARGIN)


def _is_determiner(word: int, tree: Dependencies) -> bool:
    return tree.roles[word] == "det"
