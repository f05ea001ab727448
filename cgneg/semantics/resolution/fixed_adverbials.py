"""Words that are one adverb: *op tijd* speaks of no time in particular, nor *per week* of weeks."""

from collections import defaultdict
from functools import lru_cache

from cgneg.lexicon.entries import Lexicon
from cgneg.logic import operators as op
from cgneg.logic.queries import is_call, rewritten, tokens_of
from cgneg.logic.terms import NOT, PROPERTY, App, Const, Term, constants_in
from cgneg.logic.token_sets import last_token, single, union
from cgneg.semantics.resolution.clues import Clues
from cgneg.semantics.resolution.pair_sets import has_pair, pairs_of
from cgneg.semantics.spine import is_layer, modifies_sentence
from cgneg.text.spelling import fold

ANY_NOUN = "*"


def may_have_fixed_adverbial(names: set[str], clues: Clues) -> bool:
    """Whether a term with these constants can have anything for `with_fixed_adverbials`."""
    by_noun = pairs_of(clues.lexicon, "fixed-adverbial", by_last=True)
    return has_pair(names, by_noun) or not names.isdisjoint(by_noun.get(ANY_NOUN, ()))


def with_fixed_adverbials(term: Term, clues: Clues) -> Term:
    """The term in which each pair of that set is one constant, if its noun stands alone."""

    def change(call: App) -> Term:
        match call:
            case App(Const() as head, (App(Const(op.SOME)) as noun, said)):
                adverb = _joined(head, noun, clues) if modifies_sentence(head.type) else None
                return App(adverb, (said,)) if adverb else call
            case App(Const() as head, (subject, App(Const(op.SOME)) as noun)):
                adverb = _joined(head, noun, clues)  # is op peil
                return App(adverb._replace(type=PROPERTY), (subject,)) if adverb else call
        return call

    return rewritten(term, change, at=pairs_of(clues.lexicon, "fixed-adverbial"))


def _joined(preposition: Const, noun: Term, clues: Clues) -> Const | None:
    word = last_token(preposition.tokens) + 1
    if tokens_of(noun) != single(word) or clues.spelt(preposition.tokens) != preposition.name:
        return None  # the met of zonder is no such preposition
    form, pairs = fold(clues.tokens[word].text), clues.lexicon.members("fixed-adverbial")
    if pairs.isdisjoint(f"{preposition.name}+{each}" for each in (form, ANY_NOUN)):
        return None
    return Const(f"{preposition.name}_{form}", NOT.type, preposition.tokens | single(word))


def may_have_fixed_phrase(_: set[str], clues: Clues) -> bool:
    """Whether the sentence has the words of a member of the set `fixed-phrase`."""
    texts, by_word = [token.text for token in clues.tokens], _phrases_by_word(clues.lexicon)
    if by_word.keys().isdisjoint(texts):
        return False
    spelt = fold("_".join(texts))
    return any(phrase in spelt for word in by_word.keys() & texts for phrase in by_word[word])


@lru_cache(16)
def _phrases_by_word(lexicon: Lexicon) -> dict[str, list[str]]:
    """The fixed phrases by their longest word, which is likely to be their rarest."""
    found = defaultdict(list)
    for phrase in lexicon.members("fixed-phrase"):
        word = max(reversed(phrase.split("_")), key=len)
        found[word].append(phrase)
        found[word.capitalize()].append(phrase)
    return dict(found)


def with_fixed_phrases(term: Term, clues: Clues) -> Term:
    """The term in which *een beetje* or *op eigen kracht* is one adverb, and names no thing."""

    def change(call: App) -> Term:
        if len(call.args) != 2 or not is_layer(call) or is_call(call, op.SHARED):
            return call
        words = tokens_of(call.head) | tokens_of(call.args[0])
        name = clues.spelt(words)
        if name in clues.lexicon.members("fixed-phrase") and not is_call(call.args[0], op.NO):
            return App(Const(name, NOT.type, words), call.args[1:])
        return call

    return rewritten(term, change)


def with_utmost_degrees(term: Term, clues: Clues) -> Term:
    """The term in which *zo snel mogelijk* is one word, and says of nothing that it is possible."""
    sets = clues.lexicon.members
    texts = [fold(token.text) for token in clues.tokens]
    for start, (first, last) in enumerate(zip(texts, texts[2:], strict=False)):
        if first in sets("utmost-opening") and last in sets("utmost"):
            term = _with_utmost_degree(term, start + 1, clues)
    return term


def _with_utmost_degree(term: Term, adjective: int, clues: Clues) -> Term:
    sides = (single(adjective - 1), single(adjective + 1))
    words = union([*sides, single(adjective)])

    def change(call: App) -> Term:
        own = tokens_of(call.head)
        if own == single(adjective) and isinstance(call.head, Const):
            return App(call.head._replace(name=clues.spelt(words), tokens=words), call.args)
        return call.args[0] if own in sides and is_layer(call) and len(call.args) == 1 else call

    joined = rewritten(term, change)
    constants = [each.tokens for each in constants_in(joined) if each.tokens & words]
    return joined if set(constants) == {words} else term
