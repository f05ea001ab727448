"""Does a phrase-based system translate negation better from Dutch in English word order?

One system is trained twice. eflomal aligns; NLTK extracts phrases from the union of both
directions, models English with trigrams and decodes. The weights are Moses's defaults, untuned.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import exp, log

from nltk.lm import WittenBellInterpolated
from nltk.lm.preprocessing import padded_everygram_pipeline
from nltk.translate import PhraseTable, StackDecoder
from nltk.translate.phrase_based import phrase_extraction
from sacrebleu import BLEU
from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a

from benchmarks.common import Rows, Setting, cgneg, share, table
from cgneg.training.transfer.alignment import align

PHRASE_WEIGHT, ENGLISH_WEIGHT, DISTORTION_WEIGHT, WORD_BONUS, PHRASE_BONUS = 0.2, 0.5, 0.3, 1, 0.2
LONGEST_SENTENCE, LONGEST_PHRASE = 30, 4
OPTIONS, STACK = 4, 10  # translations of a phrase and hypotheses in a stack: these bound memory
UNSEEN = 1e-7  # the chance of a word that the language model has not met
NEAR = 3  # words after a cue
STEM = 4  # letters by which two words count as the same
CUE = re.compile(r"not|no|never|nobody|nothing|none|nowhere|neither|nor|cannot|without|\w+n't")
LIGHT = re.compile(r"\W+|a|an|the|to|be|been|have|any|i|you|he|she|it|we|they|one|very|so|that")

Words = list[str]
Phrase = tuple[str, ...]
_split = Tokenizer13a()


def measure(setting: Setting) -> Rows:
    training = table(setting.shared / "data/parallel/tatoeba-train.tsv")
    training = [row for row in training if max(map(len, map(_words, row[:2]))) <= LONGEST_SENTENCE]
    suite = table(setting.shared / "suites/scope.tsv")
    tests = {
        "negated dev": table(setting.evaluation("tatoeba-negated-dev.tsv")),
        "scope suite": [(re.sub(r"[<\[{]\d? ?|[>\]}]", "", row[0]), row[1]) for row in suite],
    }
    english = [_words(row[1]) for row in training]
    model = WittenBellInterpolated(3)
    model.fit(*padded_everygram_pipeline(3, english))
    for order, prepare in ("plain", _plain), ("reordered", _reordered):
        sources = {name: prepare(rows) for name, rows in tests.items()}
        wanted = {phrase for own in sources.values() for words in own for phrase in _phrases(words)}
        decoder = _decoder(_phrase_table(prepare(training), english, wanted), model)
        for name, rows in tests.items():
            outputs = [decoder.translate(words) for words in sources[name]]
            for figure, value in _figures(outputs, [row[1] for row in rows]):
                yield f"{name}, {order} Dutch: {figure}", value


def _words(text: str) -> Words:
    return _split(text.lower().replace("’", "'")).split()


def _plain(rows: Sequence[Sequence[str]]) -> list[Words]:
    return [_words(row[0]) for row in rows]


def _reordered(rows: Sequence[Sequence[str]]) -> list[Words]:
    output = cgneg("reorder", "--lines", lines=(row[0] for row in rows)).output
    return [_words(line) for line in output.removesuffix("\n").split("\n")]


def _phrases(words: Words) -> Iterator[Phrase]:
    for start in range(len(words)):
        yield from (tuple(words[start : start + n + 1]) for n in range(LONGEST_PHRASE))


class _PhraseCounts:
    """What an aligned corpus says of the translation of words and of the `wanted` phrases."""

    def __init__(self, dutch: list[Words], english: list[Words], wanted: set[Phrase]) -> None:
        self.wanted = wanted
        self.translations: dict[Phrase, Counter[Phrase]] = defaultdict(Counter)
        self.english_phrases: Counter[Phrase] = Counter()
        self.links: Counter[tuple[str, str]] = Counter()  # an unlinked word is linked to ""
        aligned = zip(dutch, english, align(dutch, english), strict=True)
        for source, target, (forward, reverse) in aligned:
            links = sorted(forward | reverse)
            self._count_words(source, target, links)
            self._count_phrases(source, target, links)
        self.dutch_words, self.english_words = Counter(), Counter()
        for (dutch_word, english_word), times in self.links.items():
            self.dutch_words[dutch_word] += times
            self.english_words[english_word] += times

    def _count_words(self, source: Words, target: Words, links: list[tuple[int, int]]) -> None:
        in_source, in_target = {i for i, _ in links}, {j for _, j in links}
        self.links.update((source[i], target[j]) for i, j in links)
        self.links.update((word, "") for i, word in enumerate(source) if i not in in_source)
        self.links.update(("", word) for j, word in enumerate(target) if j not in in_target)

    def _count_phrases(self, source: Words, target: Words, links: list[tuple[int, int]]) -> None:
        extracted = phrase_extraction(" ".join(source), " ".join(target), links)
        for source_range, target_range, *_ in extracted:
            phrase = tuple(source[slice(*source_range)])
            translation = tuple(target[slice(*target_range)])
            # NLTK's own limit on length cuts target phrases short, so long ones are dropped here.
            if len(phrase) <= LONGEST_PHRASE and len(translation) <= LONGEST_PHRASE + 2:
                self.english_phrases[translation] += 1
                if phrase in self.wanted:
                    self.translations[phrase][translation] += 1

    def score(self, phrase: Phrase, translation: Phrase) -> float:
        """Combine relative frequency and lexical weight, each in both directions."""
        options = self.translations[phrase]
        times = options[translation]
        chances = [times / options.total(), times / self.english_phrases[translation]]
        for english in translation:
            chances.append(
                max(self.links[dutch, english] / self.dutch_words[dutch] for dutch in (*phrase, ""))
            )
        for dutch in phrase:
            owners = (*translation, "")
            chances.append(
                max(self.links[dutch, word] / self.english_words[word] for word in owners)
            )
        return PHRASE_WEIGHT * sum(map(log, chances)) + PHRASE_BONUS


def _phrase_table(dutch: list[Words], english: list[Words], wanted: set[Phrase]) -> PhraseTable:
    """Keep the best translations of each wanted phrase. An unknown word passes through."""
    counts, phrases = _PhraseCounts(dutch, english, wanted), PhraseTable()
    for phrase, options in counts.translations.items():
        scored = [(counts.score(phrase, translation), translation) for translation in options]
        for score, translation in sorted(scored, reverse=True)[:OPTIONS]:
            phrases.add(phrase, translation, score)
    for phrase in wanted.difference(counts.translations):
        if len(phrase) == 1:
            phrases.add(phrase, phrase, 0.0)
    return phrases


class _EnglishModel:
    """A language model as NLTK's decoder asks for it, with the bonus for each word."""

    def __init__(self, model: WittenBellInterpolated, phrases: PhraseTable) -> None:
        self.phrases = phrases
        self.after = lru_cache(1 << 19)(
            lambda word, context: ENGLISH_WEIGHT * log(model.score(word, context) or UNSEEN)
        )

    def _score(self, before: Phrase, words: Phrase) -> float:
        whole = before + words
        places = range(len(before), len(whole))
        return sum(self.after(whole[i], whole[max(i - 2, 0) : i]) + WORD_BONUS for i in places)

    def probability(self, source: Phrase) -> float:
        """Score a Dutch phrase by its best English, for the decoder's estimate of what is left."""
        return self._score((), self.phrases.translations_for(source)[0].trg_phrase)

    def probability_change(self, hypothesis, phrase: Phrase) -> float:
        return self._score(("<s>", "<s>", *hypothesis.translation_so_far())[-2:], phrase)


def _decoder(phrases: PhraseTable, model: WittenBellInterpolated) -> StackDecoder:
    decoder = StackDecoder(phrases, _EnglishModel(model, phrases))
    decoder.stack_size, decoder.distortion_factor = STACK, exp(-DISTORTION_WEIGHT)
    return decoder


def _figures(outputs: list[Words], references: list[str]) -> Rows:
    lines = [" ".join(words) for words in outputs]
    yield "BLEU", f"{BLEU(lowercase=True, force=True).corpus_score(lines, [references]).score:.1f}"
    pairs = zip(outputs, map(_words, references), strict=True)
    negated = [(output, wanted) for output, wanted in pairs if _after_cues(wanted)]
    yield "negation lost", share(not _after_cues(output) for output, _ in negated)
    verdicts = (_is_misplaced(*pair) for pair in negated)
    yield "misplaced", share(verdict for verdict in verdicts if verdict is not None)


def _after_cues(words: Words) -> list[Words]:
    """Return for each cue the stems of the content words that follow it."""
    return [
        [word[:STEM] for word in words[i + 1 :] if not LIGHT.fullmatch(word)]
        for i, cue in enumerate(words)
        if CUE.fullmatch(cue)
    ]


def _is_misplaced(output: Words, reference: Words) -> bool | None:
    """Whether the reference's first word after a cue fails to come soon after a cue in the output.

    No parser judges this. It is None where the output lacks a cue or that word: another fault.
    """
    stems, found = {word[:STEM] for word in output}, _after_cues(output)
    negated = [after[0] for after in _after_cues(reference) if after and after[0] in stems]
    if not (negated and found):
        return None
    return not all(any(stem in after[:NEAR] for after in found) for stem in negated)
