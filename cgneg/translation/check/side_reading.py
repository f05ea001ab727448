"""From the analyses of a text's sentences to the `Side` that the check compares."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from cgneg.analysis import Analysis
from cgneg.formats.markup import untagged
from cgneg.formats.spans import PARTS, Stretch, part_of
from cgneg.lexicon.cues import cue_words
from cgneg.logic.token_sets import single
from cgneg.parser import Parser
from cgneg.parsing.dependencies import ROOT
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.words import words_of
from cgneg.semantics.negations import Negation
from cgneg.semantics.scope.domains import CLAUSAL
from cgneg.text.spelling import fold
from cgneg.text.tokens import Token
from cgneg.transfer.dictionary import translations
from cgneg.translation.check import paraphrases
from cgneg.translation.check.paraphrases import Wordings, english_stem, wordings_of
from cgneg.translation.check.segments import (
    CONTENT,
    LIGHT,
    PUNCTUATION,
    SLIGHT,
    Denial,
    SegmentWord,
    Side,
    Spans,
)
from cgneg.translation.hints.messages import negated, quotation, quoted

_CONTENT_TAGS = "NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "X", ""
_WEIGHTS = dict.fromkeys(_CONTENT_TAGS, CONTENT) | {"PRON": LIGHT, "AUX": LIGHT}
_PHRASE_ENDS = frozenset(",;:.!?()")
COGNATE = 5  # two longer words that begin with so many like letters may be linked
_LIKE_LETTERS = str.maketrans("kzy", "csi")


def side_of(text: str, sentences: Sequence[Analysis], parser: Parser) -> Side:
    """Join the analyses of a text's sentences into one side."""
    side = Side(wordings_of(parser.language, parser.lexicon), [], [], [])
    visible, offset = untagged(text), 0
    for sentence in sentences:
        offset = visible.find(sentence.text, offset)
        reader = _SentenceReader(sentence, parser, side.wordings, offset, len(side.words))
        side.words.extend(reader.words)
        side.denials.extend(reader.denials())
        side.implicit.extend(reader.implicit())
        offset += len(sentence.text)
    return side


class _SentenceReader:
    """Reads one sentence, which starts at character `offset` and at place `first` of its side.

    A token's number in the sentence, plus `first`, is its place.
    """

    def __init__(
        self, sentence: Analysis, parser: Parser, wordings: Wordings, offset: int, first: int
    ) -> None:
        self.sentence, self.parser, self.wordings = sentence, parser, wordings
        self.offset, self.first = offset, first
        self.tree = tree = sentence.dependencies
        self.cue_words = cue_words(parser.lexicon)
        self.forms = words_of(sentence.tokens).folded
        self.particles = {
            tree.heads[i]: self.forms[i] for i, role in enumerate(tree.roles) if role == "prt"
        }
        self.words = [self._word(token) for token in sentence.tokens]
        self.names = [word.names for word in self.words]
        self.cues = {
            token.number
            for negation in sentence.negations
            if not negation.affix
            for token in negation.cue
        }

    def _word(self, token: Token) -> SegmentWord:
        i = token.number
        form, leaf, head = self.forms[i], self.tree.leaves[i], self.tree.heads[i]
        has_own_lemma = leaf and leaf.tokens == single(i) and not leaf.entry.affix
        lemma = fold(leaf.lemma) if leaf and has_own_lemma else form
        lemmas = frozenset([form, lemma, self.particles.get(i, "") + lemma])
        # A cue is not linked, or it would vouch for its own place.
        is_linkable = leaf and form not in self.cue_words
        return SegmentWord(
            start=self.offset + token.start,
            end=self.offset + token.end,
            names=self.wordings.names(form, lemmas),
            senses=_senses(lemmas, self.parser.language) if is_linkable else frozenset(),
            weight=self._weight(leaf, form, lemma) if leaf else PUNCTUATION,
            head=self.first + (i if head == ROOT else head),
            clause=self.first + self.tree.clause_of(i),
        )

    def _weight(self, leaf: Leaf, form: str, lemma: str) -> float:
        if form in self.cue_words:
            return SLIGHT
        word_class, _, _ = leaf.tag.partition(".")
        weight = _WEIGHTS.get(word_class, SLIGHT)
        return min(weight, LIGHT) if lemma in self.parser.lexicon.members("raising") else weight

    def _word_at(self, place: int) -> SegmentWord:
        return self.words[place - self.first]

    def _places(self, tokens: Iterable[Token]) -> frozenset[int]:
        return frozenset(self.first + token.number for token in tokens)

    def _tokens_in(self, class_name: str) -> set[int]:
        return {i for found in self.wordings.occurrences(class_name, self.names) for i in found}

    def denials(self) -> Iterator[Denial]:
        """The parser's negations, and the wordings that count as a negative affix."""
        idioms = self._tokens_in(paraphrases.IDIOM)
        for negation in self.sentence.negations:
            yield self._denial(negation, in_idiom=negation.cue[0].number in idioms)
        for cue, *_, rest in self.wordings.occurrences(paraphrases.COMPOUND, self.names):
            if cue not in self.cues:
                yield self._like_an_affix(cue, rest, self.words[rest].senses, "is negative")
        for i, form in enumerate(self.forms):
            if english := self.wordings.implied.get(form):
                stem = frozenset([english_stem(english)])
                yield self._like_an_affix(i, i, stem, "implies a negation")

    def _denial(self, negation: Negation, in_idiom: bool) -> Denial:
        numbers = [token.number for token in negation.cue]
        cue = next((i for i in numbers if self.forms[i] in self.cue_words), numbers[0])
        cue_end = max(i for i in numbers if i <= cue + 1) + 1
        following = self._content_word(range(cue_end, len(self.words)))
        preceding = self._content_word(reversed(range(numbers[0]))) if following is None else None
        clause = self.words[cue].clause
        stands_alone = clause == self.first + cue and not negation.affix
        if stands_alone and following is not None:
            clause = self._word_at(following).clause
        leaf, stem = self.tree.leaves[cue], None
        if negation.affix and leaf:
            stem = _senses(frozenset([fold(leaf.lemma)]), self.parser.language)
        is_answer = bool(leaf and leaf.entry.answer)
        return Denial(
            cue=self.first + cue,
            negated=self._negated(negation, clause, following),
            following=following,
            preceding=preceding,
            scope=self._places(negation.scope),
            clause=clause,
            stem=stem,
            optional=in_idiom or is_answer,
            description=self._description(negation),
            spans=self._spans(negation),
        )

    def _negated(self, negation: Negation, clause: int, following: int | None) -> frozenset[int]:
        """The places of the words whose translation should be negated too."""
        if negation.affix:
            return self._places(negation.cue)
        places = self._places([*negated(negation), *negation.focus])
        if following is not None and self._word_at(following).clause == clause:
            places |= {following}
        if negation.kind == CLAUSAL:  # before an infinitive it may well belong to the verb above
            places |= {clause}
        in_clause = frozenset(place for place in places if self._word_at(place).clause == clause)
        return in_clause or places

    def _description(self, negation: Negation) -> str:
        cue = quotation(negation.cue, self.sentence)
        if negation.affix:
            return f"{cue} is negative"
        if not negation.predicate:
            return f"{cue} negates something"
        return f"{cue} negates {quotation(negated(negation), self.sentence)}"

    def _spans(self, negation: Negation) -> Spans:
        return {
            part: [
                Stretch(self.offset + start, self.offset + end)
                for start, end in part_of(negation, part, self.sentence.tokens)
            ]
            for part in PARTS
        }

    def _content_word(self, numbers: Iterable[int]) -> int | None:
        """The place of the first content word among these tokens, unless the phrase ends first."""
        for i in numbers:
            if self.forms[i] in _PHRASE_ENDS or self.names[i] & self.wordings.connectives:
                break
            if self.words[i].weight == CONTENT:
                return self.first + i
        return None

    def _like_an_affix(self, start: int, last: int, stem: frozenset[str], remark: str) -> Denial:
        """Treat a phrase as a negated word: *not only* denies no clause, but it is not *only*."""
        tokens, place = self.sentence.tokens, self.first + last
        text = self.sentence.text[tokens[start].start : tokens[last].end]
        cue = Stretch(self.words[start].start, self.words[last].end)
        return Denial(
            cue=place,
            negated=frozenset([place]),
            following=None,
            preceding=None,
            scope=frozenset([place]),
            clause=self.words[last].clause,
            stem=stem,
            optional=False,
            description=f"{quoted(text)} {remark}",
            spans={"scope": [], "predicate": [], "cue": [cue]},
        )

    def implicit(self) -> Iterator[list[int]]:
        """The places of each phrase that denies without being a negation.

        A cue word that negates nothing here counts too, as the other side's parser may have
        judged its translation otherwise.
        """
        excluded = self.cues | self._tokens_in(paraphrases.HARMLESS)
        possible_cues = [
            (i,)
            for i, form in enumerate(self.forms)
            if form in self.cue_words or self.parser.lookup.affixes(form)
        ]
        for phrase in [*self.wordings.occurrences(paraphrases.DENIAL, self.names), *possible_cues]:
            if phrase[0] not in excluded:
                yield [self.first + i for i in phrase]


@lru_cache(1 << 16)
def _senses(lemmas: frozenset[str], language: str) -> frozenset[str]:
    """What links a word to the other side: its translations, and its own spelling.

    The spelling links names, numbers and loan words, and by its first letters cognates.
    """
    english = {*lemmas, *(word for lemma in lemmas for word in translations(language, lemma))}
    starts = (lemma[:COGNATE].translate(_LIKE_LETTERS) for lemma in lemmas if len(lemma) > COGNATE)
    return frozenset([*map(english_stem, english), *(f"~{start}" for start in starts)])
