"""Whether a prepositional phrase after a noun belongs to that noun, an earlier one, or the verb.

In *Het theater kampt sinds de pandemie met tekorten* the tagger can hardly choose. The lexicon
gives each possible head a merit, and the phrase moves if it gains more merit than the move costs.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.shapes import OBJECT, PREDICATE
from cgneg.parsing.dependencies import FLAT, Dependencies
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.proposals import Doubted, Proposal
from cgneg.parsing.surroundings import below, cluster_of, is_nominal, nouns_ending_at, whole_verb
from cgneg.parsing.tagger.lemmatiser import tails
from cgneg.parsing.time_phrases import is_date
from cgneg.parsing.word_classes import PLURAL
from cgneg.parsing.words import NAME

# Merits, on the scale of costs. Half of the tagger's wrong choices win by less than 2.5.
DECIDES, GOVERNS, ATTRACTS, SITED, LEANS = 12.0, 6.0, 4.0, 3.0, 2.0
OTHER_CATEGORY = 4.0  # what the preposition may pay besides, for the category that suits its head
# Verbs with a preposition, and the objects with which that preposition is theirs, and its merit.
_TELLING_OBJECTS = (("sentencing", "offence", DECIDES), ("removing", "surface", GOVERNS))


class _Phrase(NamedTuple):
    """A prepositional phrase, and the heads that it can have."""

    preposition: Leaf
    its_object: str  # a lemma
    is_named: bool  # whether that object is a name
    nouns: list[Leaf]  # those whose phrase ends just before it, the nearest first
    verbs: list[Leaf]  # those of its clause, from the top one to the main one


class _Attraction:
    """How strongly words draw each preposition, by the sets of one lexicon."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._members = lexicon.members
        self._nouns = _merits(lexicon, "noun-attracts", "noun-preposition")
        self._verbs = _merits(lexicon, "verb-attracts", "prepositional")
        self._drawn_by = lru_cache(1 << 14)(self._drawn_by_noun)
        self._is_in = lru_cache(1 << 14)(self._has_noun)

    def _drawn_by_noun(self, noun: str) -> dict[str, float]:
        """A compound goes by its last part."""
        parts = filter(None, map(self._nouns.get, reversed([noun, *tails(noun)])))
        return {preposition: merit for part in parts for preposition, merit in part.items()}

    def _has_noun(self, name: str, noun: str) -> bool:
        """Whether a set has the noun, or the last part of it."""
        return not self._members(name).isdisjoint([noun, *tails(noun)])

    def of_noun(self, noun: Leaf, phrase: _Phrase, doubted: Doubted) -> float:
        sets, preposition = self._members, phrase.preposition.lemma
        pair = f"{preposition}+{phrase.its_object}"
        merit = self._drawn_by(noun.lemma).get(preposition, 0.0)
        if pair in sets("adverbial-phrase"):
            has_article = doubted.forms[phrase.preposition.head + 1] in sets("definite-article")
            return merit if merit == GOVERNS and has_article else -GOVERNS  # kritiek op de manier
        if _is_year(noun) and preposition not in sets("dating-preposition"):
            return -ATTRACTS
        if noun.lemma in sets("amount-noun") and noun is not phrase.nouns[0]:
            return -ATTRACTS  # het aantal meldingen van fraude
        if pair in sets("attribute-phrase") and noun.lemma in sets("animate"):
            return GOVERNS + LEANS  # helpt mensen met een beperking
        if _has_another(noun, phrase.preposition, doubted.tree):
            return -LEANS  # de gegevens van klanten van een winkel
        if preposition in sets("nominal-preposition"):
            is_time = noun.lemma in sets("time") and phrase.its_object in sets("surface")
            return -LEANS if is_time else max(merit, LEANS)
        if phrase.its_object in sets("time") and preposition in sets("dating-preposition"):
            return 0.0  # time_phrases.py sees to these
        if phrase.its_object in sets("time") and preposition in sets("origin-preposition"):
            return ATTRACTS
        if is_date(noun, doubted) and doubted.tree.roles[noun.head] == "mod":
            return -ATTRACTS  # was afgelopen nacht voor niemand plek
        if merit < GOVERNS and preposition in sets("spatial"):
            return self._of_located(noun, merit, phrase, doubted.tree)
        if merit:
            return merit
        return -ATTRACTS if preposition in sets("adverbial-preposition") else 0.0

    def _of_located(self, noun: Leaf, listed: float, phrase: _Phrase, tree: Dependencies) -> float:
        """The merit of a noun for a phrase that may give a place. `listed` is that of the pair."""
        is_site = self._is_in("site", noun.lemma)
        if not (phrase.is_named or self._is_in("site", phrase.its_object)):
            is_recipient = self._is_in("animate", phrase.its_object)  # verhuurt woningen aan hen
            return 0.0 if is_site and is_recipient else listed
        is_being, is_plural = self._is_in("animate", noun.lemma), noun.tag.endswith(PLURAL)
        if is_being and not (is_plural or is_site or listed or phrase.is_named):
            return -LEANS  # trof de verdachte in een weiland aan
        are_residents = is_being and is_plural and phrase.is_named  # klanten in Twente
        has_place = is_site or are_residents or self._is_in("local", noun.lemma)
        if noun is not phrase.nouns[0]:
            return LEANS if has_place else 0.0
        if is_site and tree.roles[noun.head] == "pobj":
            return ATTRACTS + 1  # one place narrows another: via een raam op zolder
        return max(listed, SITED) if has_place else listed

    def of_verb(self, phrase: _Phrase, tree: Dependencies) -> float:
        """A verb draws a preposition only if it has no other like it."""
        sets, preposition, verb = self._members, phrase.preposition, phrase.verbs[-1]
        if phrase.its_object in sets("time"):
            return 0.0
        whole, named = whole_verb(verb, tree), phrase.its_object
        for verbs, objects, its_merit in _TELLING_OBJECTS:
            is_listed = f"{whole}+{preposition.lemma}" in sets(verbs)
            if is_listed and self._is_in(objects, named):
                return its_merit
        merit = self._verbs.get(whole, {}).get(preposition.lemma)
        if not (merit or (whole in sets("needs-place") and preposition.lemma in sets("spatial"))):
            return -LEANS if preposition.lemma in sets("nominal-preposition") else 0.0
        words = [x for each in phrase.verbs for x in below(each.head, tree) if x is not preposition]
        others = {word.lemma for word in words if word.category.right}
        roles = {tree.roles[word.head] for word in words}
        has_object = OBJECT in roles
        if not merit:
            is_placed = PREDICATE in roles or not others.isdisjoint(sets("spatial"))
            return 0.0 if is_placed else ATTRACTS if has_object else GOVERNS
        is_full = preposition.lemma in others or (has_object and whole in sets("either-object"))
        if is_full:
            return 0.0
        return merit + LEANS if merit == GOVERNS and not has_object else merit

    def awaiting_predicate(self, phrase: _Phrase, tree: Dependencies) -> Leaf | None:
        """The later predicate that lacks such a phrase: *van de fraude op de hoogte*."""
        sets, preposition = self._members, phrase.preposition
        is_fact = any(phrase.its_object in sets(name) for name in ("state-of-affairs", "offence"))
        if not is_fact or f"{phrase.nouns[0].lemma}+{preposition.lemma}" in sets("noun-attracts"):
            return None
        words = below(phrase.verbs[-1].head, tree)
        predicate = next((word for word in words if tree.roles[word.head] == "pred"), None)
        if not predicate or predicate.head < preposition.head:
            return None
        own = below(predicate.head, tree)
        name = "_".join(x.lemma for x in (predicate, *own) if _is_part_of(predicate, x, tree))
        if preposition.lemma not in self._verbs.get(name, ()):
            return None
        others = [word for word in (*words, *own) if word is not preposition]
        is_full = any(
            word.lemma.endswith(preposition.lemma) or word.category.atom.name in ("cp", "vp")
            for word in others
        )
        return None if is_full else predicate


def _has_another(noun: Leaf, preposition: Leaf, tree: Dependencies) -> bool:
    """Whether a noun has an earlier phrase with the same preposition."""
    earlier = (word for word in below(noun.head, tree) if word.head < preposition.head)
    return any(word.lemma == preposition.lemma for word in earlier)


def _is_part_of(first: Leaf, word: Leaf, tree: Dependencies) -> bool:
    return word is first or tree.roles[word.head] == FLAT


def _merits(lexicon: Lexicon, attracting: str, governing: str) -> dict[str, dict[str, float]]:
    """For each word in two sets of pairs such as `verbod+op`, the merit of each preposition."""
    merits: dict[str, dict[str, float]] = defaultdict(dict)
    for name, merit in ((attracting, ATTRACTS), (governing, GOVERNS)):
        for word, _, preposition in (pair.rpartition("+") for pair in lexicon.members(name)):
            merits[word][preposition] = merit
    return dict(merits)


@lru_cache(16)
def _attraction_of(lexicon: Lexicon) -> _Attraction:
    return _Attraction(lexicon)


def misattached_phrase(doubted: Doubted) -> Iterator[Proposal]:
    """Propose that a prepositional phrase hangs under a word that draws it more."""
    tree = doubted.tree
    if not doubted.lexicon.members("noun-attracts"):
        return
    attraction = _attraction_of(doubted.lexicon)
    for word in [i for i, role in enumerate(tree.roles) if role == "pobj"]:
        phrase = _phrase_around(word, tree)
        if phrase and (len(phrase.nouns) > 1 or phrase.verbs):
            yield from _moves(phrase, attraction, doubted)
        if phrase and phrase.preposition.category.atom.name == "adv":
            yield from _with_own_category(phrase, doubted)


def _phrase_around(its_object: int, tree: Dependencies) -> _Phrase | None:
    """The phrase with this object, if it follows a noun."""
    start = tree.heads[its_object]
    preposition, named = tree.leaves[start], tree.leaves[its_object]
    before = tree.leaves[start - 1] if start > 0 else None
    if not (before and preposition and named and (is_nominal(before) or _is_year(before))):
        return None
    if tree.roles[start] != "mod" or not preposition.category.right:
        return None
    nouns, verb = nouns_ending_at(start, tree)
    nouns = [before, *nouns] if _is_year(before) else nouns
    verbs = cluster_of(verb.head, tree) if verb else []
    if verbs and verbs[0].head > start and _is_second(verbs[0]):
        verbs = []  # before the finite verb there is room for one phrase only
    return _Phrase(preposition, named.lemma, named.tag == NAME, nouns, verbs) if nouns else None


def _is_year(word: Leaf) -> bool:
    return word.tag == "NUM" and len(word.lemma) == len("2030") and word.lemma.isdigit()


def _is_second(verb: Leaf) -> bool:
    return verb.category.atom.name == "s" and not verb.category.atom.has("sub")


def _with_own_category(phrase: _Phrase, doubted: Doubted) -> Iterator[Proposal]:
    """A phrase that stays under a noun is said of the thing, and is no adverb of that noun."""
    word = phrase.preposition.head
    heads = (doubted.tree.heads[word],)
    if any(noun.head in heads for noun in phrase.nouns):
        yield _under(heads, phrase, doubted).proposal(_hangs_under(word, heads), OTHER_CATEGORY)


def _moves(phrase: _Phrase, attraction: _Attraction, doubted: Doubted) -> Iterator[Proposal]:
    """A proposal for each head that has more merit than the present one, the best first."""
    tree, word = doubted.tree, phrase.preposition.head
    merits: dict[tuple[int, ...], float] = {
        (noun.head,): attraction.of_noun(noun, phrase, doubted) for noun in phrase.nouns
    }
    if phrase.verbs:
        verbs = tuple(verb.head for verb in phrase.verbs)
        if predicate := attraction.awaiting_predicate(phrase, tree):
            merits[*verbs, predicate.head] = DECIDES
        else:
            merits[verbs] = attraction.of_verb(phrase, tree)
    present = next((merit for heads, merit in merits.items() if tree.heads[word] in heads), None)
    if present is None or present == max(merits.values()):
        return
    present_cost = doubted.scored.arc_cost(word, tree.heads[word])
    for heads in sorted(merits, key=merits.__getitem__, reverse=True):
        if merits[heads] == GOVERNS and _is_listed_object(heads[0], phrase, doubted):
            return  # the term gives the phrase to that noun, and needs no other search
        gain = merits[heads] - present
        cost = min(doubted.scored.arc_cost(word, head) for head in heads) - present_cost
        if gain > max(cost, 0):
            anew = _under(heads, phrase, doubted)
            yield anew.proposal(_hangs_under(word, heads), gain + OTHER_CATEGORY)


def _is_listed_object(word: int, phrase: _Phrase, doubted: Doubted) -> bool:
    """Whether a word is the object of the phrase's verb, and is itself listed with it."""
    tree, preposition, noun = doubted.tree, phrase.preposition, doubted.tree.leaves[word]
    if not noun or (tree.roles[word], tree.heads[word]) != (OBJECT, tree.heads[preposition.head]):
        return False
    return f"{noun.lemma}+{preposition.lemma}" in doubted.lexicon.members("noun-preposition")


def _under(heads: tuple[int, ...], phrase: _Phrase, doubted: Doubted) -> Doubted:
    """The costs under which the phrase can only have one of these heads."""
    word = phrase.preposition.head
    kind = "pp" if any(noun.head in heads for noun in phrase.nouns) else "adv"
    return doubted.confining(word, heads).forbidding(word, lambda own: own.atom.name != kind)


def _hangs_under(word: int, heads: tuple[int, ...]) -> Callable[[Dependencies], bool]:
    return lambda tree: tree.heads[word] in heads
