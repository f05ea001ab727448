"""One side of a translation pair: its words, clauses and negations, across its sentences."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cgneg.analysis import Analysis
from cgneg.formats.markup import untagged
from cgneg.formats.spans import PARTS, Stretch, part_of
from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.lookup import negates
from cgneg.parsing.dependencies import ROOT
from cgneg.parsing.words import words_of
from cgneg.semantics.negations import Negation
from cgneg.semantics.scope.domains import CLAUSAL
from cgneg.text.spelling import fold
from cgneg.text.tokens import Token
from cgneg.transfer.dictionary import translations
from cgneg.translation.check.paraphrases import PAUSE, Wordings, occurrences, wordings_of
from cgneg.translation.hints.messages import negated, quotation, quoted

ENGLISH = "en"
CONTENT, LIGHT, SLIGHT = 1.0, 0.5, 0.2  # how much a link between two such words says
_OPEN = "NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "X", ""
_WEIGHTS = dict.fromkeys(_OPEN, CONTENT) | {"PRON": LIGHT, "AUX": LIGHT}
COGNATE = 5  # letters in which two long words must begin alike
_SOUNDS = str.maketrans("kzy", "csi")
Spans = dict[str, list[Stretch]]  # of cue, predicate and scope


class SegmentWord(NamedTuple):
    start: int
    end: int
    names: frozenset[str]  # its form and its lemma
    senses: frozenset[str]  # English stems
    weight: float
    head: int
    clause: int  # the highest word of its clause


class Denial(NamedTuple):
    """A negation, by the places of words in its side."""

    cue: int
    core: frozenset[int]  # what is negated
    next: int | None  # the content word that the cue stands before
    last: int | None  # if there is none, the one that it follows
    scope: frozenset[int]
    clause: int
    stem: frozenset[str] | None  # for an affix, the senses of the rest of its word
    optional: bool  # in an idiom, which a translation may render with no negation
    says: str
    spans: Spans


class Side(NamedTuple):
    wordings: Wordings
    words: list[SegmentWord]
    denials: list[Denial]
    implicit: list[list[int]]  # the phrases that deny, and are no negation to the parser


def side_of(text: str, sentences: Sequence[Analysis], language: str) -> Side:
    side, text, at = Side(wordings_of(language), [], [], []), untagged(text), 0
    for sentence in sentences:
        at = text.find(sentence.text, at)
        reader = _SegmentReader(sentence, side.wordings, at, len(side.words))
        side.words.extend(reader.words)
        side.denials.extend(reader.denials())
        side.implicit.extend(reader.implicit())
        at += len(sentence.text)
    return side


class _SegmentReader:
    """One sentence, which starts at character `at` and word `first` of its side."""

    def __init__(self, sentence: Analysis, wordings: Wordings, at: int, first: int) -> None:
        self.sentence, self.wordings, self.at, self.first = sentence, wordings, at, first
        self.tree, self.parser = sentence.dependencies, sentence.parser
        self.cue_words = cue_words(self.parser.lexicon)
        self.forms = words_of(sentence.tokens).folded
        roles = enumerate(self.tree.roles)
        self.particles = {self.tree.heads[i]: self.forms[i] for i, role in roles if role == "prt"}
        self.words = [self._word(token) for token in sentence.tokens]
        self.names = [word.names for word in self.words]
        self.cues = {t.number for n in sentence.negations if not n.affix for t in n.cue}

    def _word(self, token: Token) -> SegmentWord:
        i = token.number
        form, leaf, head = self.forms[i], self.tree.leaves[i], self.tree.heads[i]
        plain = leaf and leaf.tokens == 1 << i and not leaf.entry.affix
        lemma = fold(leaf.lemma) if leaf and plain else form
        names = frozenset([form, lemma, self.particles.get(i, "") + lemma])
        weight = _WEIGHTS.get(leaf.tag.partition(".")[0], SLIGHT) if leaf else 0.0
        if form in self.cue_words:
            weight = min(weight, SLIGHT)
        elif lemma in self.parser.lexicon.members("raising"):
            weight = min(weight, LIGHT)
        linkable = leaf and form not in self.cue_words  # or a cue would vouch for its own place
        return SegmentWord(
            self.at + token.start,
            self.at + token.end,
            names | self.wordings.variants(form) if leaf else frozenset([form, PAUSE]),
            _senses(names, self.parser.language) if linkable else frozenset(),
            weight,
            self.first + (i if head == ROOT else head),
            self.first + self._clause(i),
        )

    def _clause(self, i: int) -> int:
        heads, roles, leaves = self.tree.heads, self.tree.roles, self.tree.leaves
        while heads[i] != ROOT and roles[i] not in ("glue", "conj"):
            if (leaf := leaves[i]) and leaf.is_verb and roles[i] not in ("vc", "cc"):
                break
            i = heads[i]
        return i

    def _places(self, tokens: Iterable[Token]) -> frozenset[int]:
        return frozenset(self.first + token.number for token in tokens)

    def denials(self) -> Iterator[Denial]:
        idioms = {i for found in occurrences(self.wordings.idioms, self.names) for i in found}
        for negation in self.sentence.negations:
            yield self._denial(negation, negation.cue[0].number in idioms)
        for cue, rest in occurrences(self.wordings.compounds, self.names):
            if cue not in self.cues:
                yield self._like_an_affix(cue, rest, self.words[rest].senses)
        for i, form in enumerate(self.forms):
            if english := self.wordings.implied.get(form):
                yield self._like_an_affix(i, i, frozenset([wordings_of(ENGLISH).stem(english)]))

    def _denial(self, negation: Negation, in_idiom: bool) -> Denial:
        words, sentence, first = self.words, self.sentence, self.first
        numbers = [token.number for token in negation.cue]
        cue = next((i for i in numbers if self.forms[i] in self.cue_words), numbers[0])
        core = self._places([*negated(negation), *negation.focus])
        after = self._content(range(max(i for i in numbers if i <= cue + 1) + 1, len(words)))
        before = self._content(range(numbers[0] - 1, -1, -1)) if after is None else None
        clause = words[cue].clause
        if clause == first + cue and not negation.affix:  # a fragment on its own
            clause = words[cue if after is None else after - first].clause
        if after is not None and words[after - first].clause == clause:
            core |= {after}
        if negation.kind == CLAUSAL:  # before an infinitive it may well belong to the verb above
            core |= {clause}
        stem, says = None, quotation(negation.cue, sentence)
        if negation.affix and (leaf := self.tree.leaves[cue]):
            stem = _senses(frozenset([fold(leaf.lemma)]), self.parser.language)
            core, says = self._places(negation.cue), f"{says} is negative"
        else:
            what = negation.predicate and quotation(negated(negation), sentence)
            says += f" negates {what or 'something'}"
        spans = {
            part: [(self.at + a, self.at + b) for a, b in part_of(negation, part, sentence.tokens)]
            for part in PARTS
        }
        is_answer = negation.functor.endswith(".answer")
        return Denial(
            first + cue,
            frozenset(i for i in core if words[i - first].clause == clause) or core,
            after,
            before,
            self._places(negation.scope),
            clause,
            stem,
            in_idiom or is_answer,
            says,
            spans,
        )

    def _content(self, places: range) -> int | None:
        """The first content word, unless the phrase ends before it."""
        for i in places:
            if self.forms[i] in ",;:.!?()" or self.names[i] & self.wordings.connectives:
                break
            if self.words[i].weight == CONTENT:
                return self.first + i
        return None

    def _like_an_affix(self, cue: int, rest: int, stem: frozenset[str]) -> Denial:
        """Not only denies nothing of its clause, yet it is not the same as only."""
        start, word, place = self.words[cue].start, self.words[rest], self.first + rest
        says = quoted(self.sentence.text[start - self.at : word.end - self.at])
        says += " is negative" if cue < rest else " implies a negation"
        spans = {"scope": [], "predicate": [], "cue": [(start, word.end)]}
        own = frozenset([place])
        return Denial(place, own, None, None, own, word.clause, stem, False, says, spans)

    def implicit(self) -> Iterator[list[int]]:
        """A cue word that negates nothing counts too: the two parsers may judge otherwise."""
        harmless = {i for found in occurrences(self.wordings.harmless, self.names) for i in found}
        affixes = self.parser.lookup.affixes
        idle = ([i] for i, form in enumerate(self.forms) if form in self.cue_words or affixes(form))
        for found in (*occurrences(self.wordings.denials, self.names), *idle):
            if found[0] not in self.cues and found[0] not in harmless:
                yield [self.first + i for i in found]


@lru_cache(4)
def cue_words(lexicon: Lexicon) -> frozenset[str]:
    return frozenset(e.words[0] for e in lexicon.entries if not e.words[1:] and negates(e))


@lru_cache(1 << 16)
def _senses(names: frozenset[str], language: str) -> frozenset[str]:
    """A name, a number or a loan word stands for itself."""
    english = {*names, *(word for name in names for word in translations(language, name))}
    cognates = (f"~{name[:COGNATE].translate(_SOUNDS)}" for name in names if name[COGNATE:])
    return frozenset([*map(wordings_of(ENGLISH).stem, english), *cognates])
