"""The job of `cgneg train-transfer`: word choice and rule weights, from parallel text."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from cgneg.analysis import FULL
from cgneg.errors import CgnegError
from cgneg.grammar import PathName
from cgneg.parser import Parser
from cgneg.training.transfer import bitext
from cgneg.training.transfer.alignment import align
from cgneg.training.transfer.bitext import ParallelLine
from cgneg.training.transfer.translations import linked_translations
from cgneg.training.transfer.trials import TranslatedSentence, best_variants
from cgneg.training.transfer.weights import Observed, weights_of
from cgneg.training.transfer.wiktionary import ListedTranslations, read_wiktionary
from cgneg.training.transfer.word_links import WordLinks, tokens_to_align
from cgneg.training.transfer.word_lists import WordLists
from cgneg.training.transfer.word_weights import dictionary_weights, observed_words
from cgneg.training.wordnet_tables import read_synsets
from cgneg.transfer.choices import Chooser, Site, TransferTable, Weights, table_text
from cgneg.transfer.draft import Draft
from cgneg.transfer.transfer_rules import DICTIONARY_FILE, WEIGHTS_FILE, TransferRules
from cgneg.transfer.word_order import Layout

LONGEST_TRIED = 28  # tokens, of a sentence whose variants are tried against its reference
FEWEST_TRIALS = 3  # a rule that the corpus shows less often gets no weights


class _UsablePair(NamedTuple):
    draft: Draft  # of the Dutch, laid out but not yet translated
    reference: str
    english_words: list[str]  # uncontracted, and without the do of do-support


def train_transfer(
    corpora: PathName | Iterable[PathName],
    output: PathName,
    *,
    dictionary: PathName | None = None,
    wordnet: PathName | None = None,
    parser: Parser | None = None,
    report: Callable[[str], None] = lambda line: None,
) -> list[Path]:
    """Learn word choice and the weights of the transfer rules, and return the two files written.

    Each of the `corpora` has a Dutch sentence, a tab and its English on each line. `dictionary` is
    a file of Wiktionary's word pairs, and `wordnet` one of synsets, as `train_wordnet` reads. The
    tables go into the folder `output`. `parser` is the Dutch one unless given, and `report` is told
    of progress. This needs the extra `[train]`.
    """
    parser = parser or Parser()
    rules = parser.transfer_rules._replace(weights=TransferTable(), dictionary=TransferTable())
    paths = [corpora] if isinstance(corpora, str | PathLike) else corpora
    lines = [line for path in paths for line in bitext.read_corpus(Path(path))]
    listed = read_wiktionary(Path(dictionary), rules) if dictionary else {}
    synsets = read_synsets(Path(wordnet), parser.language) if wordnet else ()
    lists = WordLists(listed, synsets, rules)
    pairs = list(_usable_pairs(parser, rules, lines))
    if not pairs:
        raise CgnegError(
            f"none of the {len(lines):,} pairs can be used: each needs Dutch that parses in full,"
            " then a tab, then English with as many negation words"
        )
    folder = _made_folder(Path(output))  # now, and not after minutes of work
    sentences = _aligned(pairs, listed)
    report(f"aligned {len(sentences):,} pairs; trying the variants of each rule")
    written = []
    for name, table in _learned_tables(sentences, lists, rules).items():
        (folder / name).write_text(table_text(table), "utf-8")
        report(f"wrote {len(table):,} entries to {folder / name}")
        written.append(folder / name)
    return written


def _made_folder(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CgnegError(f"cannot make the folder {folder}: {error.strerror}") from None
    return folder


def _usable_pairs(
    parser: Parser, rules: TransferRules, lines: Sequence[ParallelLine]
) -> Iterator[_UsablePair]:
    """Yield the pairs that parse in full and have as many negation words on each side.

    From any other pair, a word could learn to add or to hide a negation.
    """
    analyses = parser.parse_many(line.dutch for line in lines)
    for analysis, line in zip(analyses, lines, strict=True):
        words = bitext.uncontracted_words(line.english, rules)
        in_english = sum(word.lower() in rules.sets["negators"] for word in words)
        in_dutch = sum(not negation.affix for negation in analysis.negations)
        if analysis.status == FULL and in_english == in_dutch:
            draft = Draft(Layout(analysis.source(rules), Chooser()))
            yield _UsablePair(draft, line.english, bitext.without_do_support(words, rules))


def _aligned(pairs: Sequence[_UsablePair], listed: ListedTranslations) -> list[TranslatedSentence]:
    """Align the lemmas of each pair, and read each Dutch word's English off the links."""
    dutch = [_lemmas_to_align(pair.draft) for pair in pairs]
    english = [[bitext.stem(word) for word in pair.english_words] for pair in pairs]
    # Each listed translation joins the corpus as a tiny sentence pair, which guides the aligner.
    for key, translations in listed.items():
        word, _, _ = key.partition(" ")
        for translation in translations:
            dutch.append([word])
            english.append([bitext.stem(part) for part in translation.split()])
    spellings = bitext.usual_spellings(pair.english_words for pair in pairs)
    sentences = []
    for pair, (forward, reverse) in zip(pairs, align(dutch, english), strict=False):
        words = [spellings.get(word.lower(), word.lower()) for word in pair.english_words]
        by_token = linked_translations(WordLinks(pair.draft, words, forward, reverse))
        sentences.append(TranslatedSentence(pair.draft.source, pair.reference, by_token))
    return sentences


def _lemmas_to_align(draft: Draft) -> list[str]:
    source = draft.source
    return [source.lemmas[i] or source.words[i] for i in tokens_to_align(draft)]


def _learned_tables(
    sentences: Sequence[TranslatedSentence], lists: WordLists, rules: TransferRules
) -> dict[str, dict[str, Weights]]:
    """Return the dictionary and the weights of the rules, each under the name of its file."""
    words: list[Observed] = []
    variants: list[Observed] = []
    for sentence in sentences:
        settled: dict[Site, str] = {}
        if len(sentence.source.tokens) <= LONGEST_TRIED:
            shown, settled = best_variants(sentence)
            variants += shown
        words += observed_words(sentence, settled)
    trials = Counter(choice.key for choice in variants)
    references = (bitext.english_words(sentence.reference) for sentence in sentences)
    usage = Counter(bitext.stem(word) for reference in references for word in reference)
    return {
        DICTIONARY_FILE: dictionary_weights(words, lists, usage, rules),
        WEIGHTS_FILE: weights_of(c for c in variants if trials[c.key] >= FEWEST_TRIALS),
    }
