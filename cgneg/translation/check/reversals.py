"""Finding what reverses a meaning in one sentence, and which words stand under each such thing.

Which words those are comes from the sentence's contexts. Since a short or broken sentence often
gets a poor parse, the words that directly follow count too.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from cgneg.analysis import FULL, Analysis
from cgneg.formats.spans import PARTS, Stretch, part_of
from cgneg.logic.token_sets import TokenSet, members
from cgneg.semantics.contexts.governors import Governor, GovernorKind
from cgneg.semantics.contexts.word_contexts import Context
from cgneg.semantics.negations import Negation
from cgneg.semantics.signatures import DENIED
from cgneg.translation.check import classes
from cgneg.translation.check.bilingual_vocabulary import BilingualVocabulary
from cgneg.translation.check.segments import (
    CONTENT,
    Reversal,
    ReversalKind,
    SegmentWord,
    Spans,
)
from cgneg.translation.check.shades import UNSHADED, Respect, Shade, Shades, shades_of
from cgneg.translation.hints.messages import negated, quotation
from cgneg.values import kept_property

_KIND_OF_CLASS = {
    **dict.fromkeys(classes.DENYING, ReversalKind.DENIAL),
    **dict.fromkeys(classes.EXCEPTING, ReversalKind.EXCEPTION),
    classes.MAXIMUM: ReversalKind.LIMIT,
    **dict.fromkeys(classes.HINTING, ReversalKind.HINT),
}
SURE = 0.8  # the least confidence of a negation whose predicate is trusted
_ALWAYS_DENYING = classes.STRONG, classes.HARDLY, classes.PROHIBITION
_DENYING_NOTHING = classes.EITHER_WAY, classes.ECHO, classes.ONLY, classes.HARMLESS
_QUOTES = frozenset("\"'`‘’“”«»„")
_CODE = re.compile(r" (?:--?|[./$%])\w")
_GLOSS = re.compile(r"['\"’”] \($")  # what comes before the translation of a value: 'never' (nooit)


def spans_of(negation: Negation, sentence: Analysis, offset: int) -> Spans:
    """The characters of a negation's cue, predicate and scope, if its sentence starts there."""
    return {
        part: [
            Stretch(offset + start, offset + end)
            for start, end in part_of(negation, part, sentence.tokens)
        ]
        for part in PARTS
    }


class ReversalFinder:
    """Reads one sentence. A token's number in the sentence, plus `first`, is its place."""

    def __init__(
        self,
        sentence: Analysis,
        words: Sequence[SegmentWord],
        phrases: Sequence[tuple[str, TokenSet]],
        vocabulary: BilingualVocabulary,
        first: int,
    ) -> None:
        self._sentence, self._words, self._phrases = sentence, words, phrases
        self._vocabulary, self._first = vocabulary, first

    def reversals(self) -> Iterator[Reversal]:
        """The negations, then the denying phrases, then the affixed words. No word is in two."""
        taken: set[int] = set()
        for numbers, negation in self._cues():
            taken.update(numbers)
            yield self._negation(numbers, negation)
        for numbers, kind in self._denying_phrases():
            if taken.isdisjoint(numbers):
                taken.update(numbers)
                yield self._phrase(numbers, kind)
        for number, word in enumerate(self._words):
            if number in taken or classes.HARMLESS in word.classes:
                continue
            if word.senses.stem and not word.text.isupper():
                yield self._phrase((number,), ReversalKind.AFFIX)
            elif word.senses.is_negative and word.weight == CONTENT:
                yield self._phrase((number,), ReversalKind.HINT)

    # ---- Negations

    def _cues(self) -> Iterator[tuple[tuple[int, ...], Negation | None]]:
        """The tokens of each negation, cue first; and the cue words that the parser passed."""
        free = {i for i, word in enumerate(self._words) if self._is_cue(word)}
        leaves = self._sentence.dependencies.leaves
        for negation in self._sentence.negations:
            numbers = sorted((token.number for token in negation.cue), key=lambda i: i not in free)
            leaf = leaves[numbers[0]]
            is_answer = leaf and leaf.entry.answer and self._ends_passage(numbers[0])
            if not (negation.affix or is_answer) and self._words[numbers[0]].senses.lemmas:
                yield tuple(numbers), negation
            free.difference_update(numbers)
        yield from (((number,), None) for number in sorted(free))

    def _ends_passage(self, number: int) -> bool:
        rest = self._sentence.text[self._sentence.tokens[number].end :]
        return not (self._following(number) or _CODE.match(rest))

    def _is_cue(self, word: SegmentWord) -> bool:
        return word.senses.word in self._vocabulary.cues

    def _negation(self, numbers: tuple[int, ...], negation: Negation | None) -> Reversal:
        cue = numbers[0]
        under = self._under(numbers)
        following = self._following(max(i for i in numbers if i <= cue + 1))
        focus = {*following, *self._denied(numbers)}
        reach = {context.token.number for context in under}
        description = f"{self._quoted(numbers)} negates something"
        if negation:
            predicate = [token.number for token in negated(negation)]
            focus.update(token.number for token in negation.focus)
            if not negation.focus:
                focus.update(predicate)
            reach.update(predicate, (token.number for token in negation.scope))
            if predicate:
                description = f"{self._quoted(numbers)} negates {self._quoted(predicate)}"
        if following and self._words[self._span_of(cue).start].text != ")":
            focus.intersection_update(self._span_of(cue))
        elif remnant := self._remnant(cue, focus):
            focus = remnant
        is_not_only = classes.NOT_ONLY in self._words[cue].classes
        return Reversal(
            ReversalKind.NEGATION,
            words=tuple(self._first + number for number in numbers),
            focus=self._places(focus),
            reach=self._places(reach | focus),
            description=description,
            spans=spans_of(negation, self._sentence, self._offset)
            if negation
            else self._spans(numbers, focus),
            shades=self._shades(cue, [c for c in under if c.token.number in focus]),
            is_optional=self._is_figurative(cue) or not (negation or is_not_only),
            is_sure=bool(negation and negation.confidence >= SURE and self._is_whole),
            expression=self._expression(cue),
        )

    def _remnant(self, cue: int, focus: set[int]) -> set[int]:
        """The nouns of a passage whose verb is that of an earlier one: *…, de winst niet*."""
        passage = self._words[cue].passage
        own = [i for i, word in enumerate(self._words) if word.passage == passage]
        content = {i for i in own if self._words[i].weight == CONTENT}
        is_elided = any(i < own[0] for i in focus) and all(self._words[i].is_noun for i in content)
        return content if is_elided else set()

    def _expression(self, cue: int) -> tuple[int, ...]:
        """The places of the other words of the fixed expression that a cue is in."""
        senses = self._words[cue].senses
        if not senses.expression:
            return ()
        words = senses.expression.split()
        start = cue - words.index(senses.word)
        return tuple(self._first + i for i in range(start, start + len(words)) if i != cue)

    def _span_of(self, cue: int) -> range:
        """From the start of a cue's passage to the next *but*: *met water, niet met melk*."""
        later = range(cue, len(self._words))
        end = next((i for i in later if classes.CONTRASTING in self._words[i].classes), later.stop)
        return range(self._words[cue].passage - self._first, end)

    @property
    def _is_whole(self) -> bool:
        """Whether it has a full parse, and no code that may have misled the parser."""
        is_prose = all(word.senses.lemmas or not word.weight for word in self._words)
        return is_prose and self._sentence.status == FULL

    def _is_figurative(self, cue: int) -> bool:
        """Whether a cue denies nothing new, or is only named: *or not*, the value *'none'*."""
        word, text = self._words[cue], self._sentence.text
        token = self._sentence.tokens[cue]
        before, after = text[token.start - 1 : token.start], text[token.end :].lstrip("-")[:1]
        is_quoted = {before, after} <= _QUOTES or _GLOSS.search(text, 0, token.start) is not None
        return is_quoted or not word.classes.isdisjoint(_DENYING_NOTHING)

    def _shades(self, cue: int, about: Sequence[Context]) -> Shades:
        """From the words of the cue's passage, and the mood of the words that it is about."""
        if classes.CONNECTIVE in self._words[cue].classes:  # without: the modal is outside it
            return UNSHADED
        passage = self._words[cue].passage
        near = [
            (self._first + number, word.classes)
            for number, word in enumerate(self._words)
            if word.passage == passage
        ]
        kinds = {governor.kind for context in about for governor in context.governors}
        return shades_of(near, is_command=GovernorKind.COMMAND in kinds)

    # ---- Denying words

    def _denying_phrases(self) -> Iterator[tuple[tuple[int, ...], ReversalKind]]:
        found = [(members(own), _KIND_OF_CLASS.get(name)) for name, own in self._phrases]
        for kind in ReversalKind:
            for numbers, own in found:
                if own is kind and classes.HARMLESS not in self._words[numbers[0]].classes:
                    yield tuple(numbers), kind

    def _phrase(self, numbers: tuple[int, ...], kind: ReversalKind) -> Reversal:
        start = max(numbers, key=lambda number: self._words[number].weight)
        word = self._words[start]
        focus = set(self._following(numbers[-1]))
        reach = {i for i, other in enumerate(self._words) if other.passage == word.passage}
        is_optional = kind is ReversalKind.HINT
        if kind is ReversalKind.DENIAL:
            denied = self._denied(numbers)
            is_optional = not denied and word.classes.isdisjoint(_ALWAYS_DENYING)
            if is_optional and word.senses.stem:
                return self._phrase(numbers, ReversalKind.AFFIX)
            focus.update(denied)
            reach.update(context.token.number for context in self._under(numbers))
        if kind is ReversalKind.AFFIX or not focus:
            focus.add(word.head - self._first)
        focus.difference_update(numbers)
        about = f" {self._quoted(focus)}" if focus else " something"
        own = [(self._first + number, self._words[number].classes) for number in numbers]
        shades = {**self._shades(start, []), Respect.MODAL: shades_of(own)[Respect.MODAL]}
        if classes.CESSATION in word.classes:  # what stopped is no longer so
            own_time = shades[Respect.TIME]
            shades[Respect.TIME] = own_time._replace(shades=own_time.shades | {Shade.NO_LONGER})
        return Reversal(
            kind,
            words=tuple(self._first + number for number in dict.fromkeys([start, *numbers])),
            focus=self._places(focus),
            reach=self._places(reach | focus),
            description=self._quoted(numbers) + _DOES[kind].format(about),
            spans=self._spans(numbers, focus),
            shades=shades,
            is_optional=is_optional,
            is_sure=self._is_whole,
        )

    # ---- What stands under a word

    @kept_property
    def _by_governor(self) -> dict[int, list[Context]]:
        """For each token, the contexts in which it is a governor."""
        found: dict[int, list[Context]] = {}
        forms = [word.senses.word for word in self._words]
        if not (self._sentence.negations or self._sentence.grammar.may_deny(forms)):
            return found  # which saves working out the contexts
        for context in self._sentence.contexts:
            for number in {t.number for governor in context.governors for t in governor.tokens}:
                found.setdefault(number, []).append(context)
        return found

    def _under(self, numbers: Iterable[int]) -> list[Context]:
        return [context for number in numbers for context in self._by_governor.get(number, ())]

    def _denied(self, numbers: Sequence[int]) -> list[int]:
        """The words that are denied, and of whose reversing governors this is the nearest."""

        def is_nearest(governors: Sequence[Governor]) -> bool:
            reversing = [own for own in governors if own.signature.if_asserted == DENIED]
            return bool(reversing) and any(
                token.number in numbers for token in reversing[-1].tokens
            )

        denied = (context for context in self._under(numbers) if context.factuality == DENIED)
        return [context.token.number for context in denied if is_nearest(context.governors)]

    def _following(self, number: int) -> list[int]:
        """The first content word after a token, unless its passage ends first."""
        passage = self._words[number].passage
        for later in range(number + 1, len(self._words)):
            if self._words[later].passage != passage:
                break
            if self._words[later].weight == CONTENT:
                return [later]
        return []

    @property
    def _offset(self) -> int:
        return self._words[0].start - self._sentence.tokens[0].start

    def _places(self, numbers: Iterable[int]) -> frozenset[int]:
        return frozenset(self._first + number for number in numbers)

    def _quoted(self, numbers: Iterable[int]) -> str:
        return quotation([self._sentence.tokens[i] for i in sorted(numbers)], self._sentence)

    def _spans(self, cue: Iterable[int], predicate: Iterable[int]) -> Spans:
        def stretches(numbers: Iterable[int]) -> list[Stretch]:
            return [Stretch(self._words[i].start, self._words[i].end) for i in sorted(numbers)]

        return {"scope": [], "predicate": stretches(predicate), "cue": stretches(cue)}


_DOES = {
    ReversalKind.DENIAL: " denies{}",
    ReversalKind.EXCEPTION: " makes an exception of{}",
    ReversalKind.LIMIT: " sets an upper limit",
    ReversalKind.AFFIX: " is negative",
    ReversalKind.HINT: " is negative",
}
