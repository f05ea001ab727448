"""Words for amounts, such as *fewer than three* and *most*, and the phrases that they count.

In the term they are ordinary constants, wherever the parse put them. So they are found by their
tokens, and each is given to the noun phrase that it stands in front of.

An amount is two bounds: a size that some group reaches, and a size that none does. Its
monotonicity follows from that. The first bound is upward in both arguments, unless it is a share
of the noun's own total; the second is downward; an amount with both is neither.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from cgneg.lexicon.patterns import ClassMatch
from cgneg.logic.queries import is_call, tokens_of
from cgneg.logic.terms import App, Const, Lam, Term, subterms
from cgneg.logic.token_sets import (
    NO_TOKENS,
    TokenSet,
    contains,
    count_tokens,
    first_token,
    last_token,
    members,
    single,
    token_range,
    union,
)
from cgneg.semantics.entailment import counts
from cgneg.semantics.entailment.knowledge import Knowledge
from cgneg.semantics.entailment.to_drs.term_parts import (
    BINDERS,
    is_individual,
    restrictor_and_scope,
)
from cgneg.semantics.tagged_sentence import TaggedSentence
from cgneg.text.spelling import fold

ANY = ""  # the size of a group of one or more
ONLY, HARDLY, BOTH = "only", "hardly", "each-of-two"
COUNTED, MEASURED = "counted", "measured"  # three dogs are also two, but three o'clock is not two


class Amount(NamedTuple):
    name: str  # of its class
    tokens: TokenSet
    reached: str | None  # a group of this size has the property
    unreached: str | None  # no group of this size has it


class _Bounds(NamedTuple):
    reached: str | None = None
    unreached: str | None = None


def _size(number: int) -> str:
    return ANY if number == 1 else str(number)


_OF_NUMBERS: dict[str, Callable[[int], _Bounds]] = {
    MEASURED: lambda n: _Bounds(f"{counts.JUST}{n}"),
    COUNTED: lambda n: _Bounds(_size(n)) if n else _Bounds(None, ANY),
    "at-least": lambda n: _Bounds(_size(n) if n else None),
    "more-than": lambda n: _Bounds(_size(n + 1)),
    "at-most": lambda n: _Bounds(None, _size(n + 1)),
    "fewer-than": lambda n: _Bounds(None, _size(n)),
    "exactly": lambda n: _Bounds(_size(n) if n else None, _size(n + 1)),
    "about": lambda n: _Bounds(f"about {n}", f"well over {n}"),
}
_OF_NOUNS = {
    "some": _Bounds(ANY),
    "several": _Bounds("2"),
    "many": _Bounds(counts.MANY),
    "too-many": _Bounds(counts.TOO_MANY),
    "enough": _Bounds(counts.ENOUGH),
    "too-few": _Bounds(None, counts.ENOUGH),
    "few": _Bounds(None, counts.MANY),
    "hardly-any": _Bounds(None, counts.BEYOND_FEW),
    "beyond-few": _Bounds(counts.BEYOND_FEW),
    "half": _Bounds(counts.HALF),
    "under-half": _Bounds(None, counts.HALF),
    "most": _Bounds(counts.MOST),
    "at-most-half": _Bounds(None, counts.MOST),
    "nearly-all": _Bounds(counts.NEARLY_ALL),
    "all": _Bounds(counts.ALL),
    BOTH: _Bounds(counts.ALL),
    ONLY: _Bounds(),
}
_OF_OCCASIONS = {
    "sometimes": _Bounds(ANY),
    "often": _Bounds(counts.MANY),
    "usually": _Bounds(counts.MOST),
    "seldom": _Bounds(None, counts.BEYOND_FEW),
    "much": _Bounds(counts.MANY),
    HARDLY: _Bounds(None, counts.BEYOND_FEW),
    "barely": _Bounds(ANY, counts.BEYOND_FEW),
}
DEGREES = ("much", HARDLY, "barely")  # these say how much, and the other adverbs how often
_RELATIVE = "relative-amount"  # one in five; more … than
_CORRECTED = "other-number"  # not three but four
CLASSES = (_CORRECTED, *_OF_NUMBERS, *_OF_NOUNS, *_OF_OCCASIONS, _RELATIVE)


class Amounts(NamedTuple):
    """The amounts of a sentence."""

    of_phrases: dict[TokenSet, Amount]  # by the `phrase_tokens` of what each counts
    adverbs: list[Amount]
    tokens: TokenSet  # of those that count a phrase
    individuals: TokenSet = NO_TOKENS  # the counted phrases that the term binds with no quantifier

    def of(self, phrase: Term) -> Amount | None:
        return self.of_phrases.get(phrase_tokens(phrase)) if self.of_phrases else None


def phrase_tokens(term: Term) -> TokenSet:
    """The words of a noun phrase: of an individual's term, or of a quantifier's restrictor."""
    match term:
        case App(Const(name) as head, (Lam(_, body),)) if name in BINDERS:
            restrictor, _ = restrictor_and_scope(head, body)
            return NO_TOKENS if restrictor is None else tokens_of(restrictor) | head.tokens
        case App() | Const() if is_individual(term):
            return tokens_of(term)
    return NO_TOKENS


def amounts_in(
    sentence: TaggedSentence, reading: Term, matches: Sequence[ClassMatch], knowledge: Knowledge
) -> Amounts:
    """Find the amounts. Of those that overlap the longest wins, and then one that has a phrase."""
    candidates = list(_candidates(sentence, matches, knowledge))
    if not candidates:
        return Amounts({}, [], NO_TOKENS)
    candidates.sort(
        key=lambda x: (-count_tokens(x.tokens), x.name in _OF_OCCASIONS, x.name == COUNTED)
    )
    phrases: dict[TokenSet, Term] = {}
    for part in subterms(reading):
        if isinstance(part, App | Const):
            phrases.setdefault(phrase_tokens(part), part)
    of_phrases: dict[TokenSet, Amount] = {}
    adverbs = []
    taken = counting = NO_TOKENS
    for amount in candidates:
        if amount.tokens & taken:
            continue
        if amount.name in _OF_OCCASIONS:
            adverbs.append(amount)
            taken |= amount.tokens
        elif (phrase := _counted(amount, phrases, sentence)) and phrase not in of_phrases:
            of_phrases[phrase] = amount
            taken |= amount.tokens
            counting |= amount.tokens
    unbound = (phrase for phrase in of_phrases if not is_call(phrases[phrase], *BINDERS))
    return Amounts(of_phrases, adverbs, counting, union(unbound))


def _candidates(
    sentence: TaggedSentence, matches: Sequence[ClassMatch], knowledge: Knowledge
) -> Iterator[Amount]:
    measures = union(tokens for name, tokens in matches if name == MEASURED)
    for name, tokens in matches:
        if name in _OF_NUMBERS or name == _CORRECTED:
            words = (fold(sentence.tokens[index].text) for index in members(tokens))
            numbers = list(map(knowledge.number_of, words))
            if bounds := _of_numbers(name, numbers, bool(tokens & measures)):
                yield Amount(name, tokens, *bounds)
        elif name == _RELATIVE:
            said = fold(sentence.words(tokens))
            yield Amount(name, tokens, counts.RELATIVE + said, counts.BEYOND_RELATIVE + said)
        elif bounds := _OF_NOUNS.get(name) or _OF_OCCASIONS.get(name):
            yield Amount(name, tokens, *bounds)


def _of_numbers(name: str, numbers: list[int | None], is_measure: bool) -> _Bounds | None:
    """The bounds of an amount that ends in a number, given the value of each of its words."""
    *others, number = numbers
    if number is None:
        return None
    if name == _CORRECTED:
        denied = next(filter(None, others), 1)
        return _Bounds(f"{counts.PRECISELY}{number}", f"{counts.PRECISELY}{denied}")
    bounds = _OF_NUMBERS[name](number)
    is_exact = is_measure and name == "exactly"
    return bounds._replace(reached=f"{counts.JUST}{number}") if is_exact else bounds


def _counted(amount: Amount, phrases: dict[TokenSet, Term], sentence: TaggedSentence) -> TokenSet:
    """The phrase that an amount counts: the largest that begins with it or right after it."""
    start, end = first_token(amount.tokens), last_token(amount.tokens)
    anchor = single(end) | single(end + 1)
    if amount.name == ONLY:  # werkt alleen op maandag; only drinks tea
        anchor = token_range(end + 1, end + 2 + _skipped_by_only(end + 1, sentence))
    around = [phrase for phrase in phrases if phrase & anchor]
    starting = [phrase for phrase in around if first_token(phrase) >= start]
    if starting:
        return max(starting, key=count_tokens)
    innermost = min(around, key=count_tokens, default=NO_TOKENS)
    if amount.name == ONLY or not innermost or not is_call(phrases[innermost], *BINDERS):
        return NO_TOKENS  # in *the three dogs*, three is one more quality
    earlier = [index for index in members(innermost) if index < start]
    return innermost if len(earlier) == 1 else NO_TOKENS  # geen drie honden


def _skipped_by_only(start: int, sentence: TaggedSentence) -> int:
    """How many words may stand between *only* and its phrase: two in *only open on Monday*."""
    if contains(sentence.marked("ADJ", "VERB"), start) and contains(
        sentence.marked("ADP"), start + 1
    ):
        return 2
    return 1 if contains(sentence.marked("ADP", "VERB"), start) else 0
