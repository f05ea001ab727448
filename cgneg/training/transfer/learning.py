"""`cgneg train-transfer`: word choice and the weights of the transfer rules, from parallel text."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import log
from pathlib import Path
from typing import NamedTuple

from cgneg.analysis import FULL
from cgneg.errors import CgnegError
from cgneg.files import read_lines
from cgneg.parser import Parser
from cgneg.training.transfer import bitext
from cgneg.training.transfer.alignment import align
from cgneg.training.transfer.translations import Aligned, units
from cgneg.training.transfer.weights import Observed, weights_of
from cgneg.transfer import choices, dictionary
from cgneg.transfer.choices import Chooser, Site, Table
from cgneg.transfer.draft import Draft
from cgneg.transfer.english import completed
from cgneg.transfer.inflection import inflected, lemma
from cgneg.transfer.orthography import text_of
from cgneg.transfer.source_sentence import Source
from cgneg.transfer.transfer_rules import DICTIONARY, WEIGHTS, TransferRules

DICTIONARY_COUNT = 1.1  # a word's dictionary entries together weigh as so many occurrences
LONGEST_TRIED = 16  # tokens, of a sentence whose variants are tried against its reference
FEWEST_TRIALS = 3
Entries = Mapping[str, Counter[str]]
Priors = dict[str, dict[str, float]]


class TranslatedSentence(NamedTuple):
    source: Source
    reference: str
    words: dict[int, str]  # what the alignments say of each token


def train_transfer(
    corpora: Sequence[Path],
    output: Path,
    *,
    dictionary: Path | None = None,
    parser: Parser | None = None,
    report: Callable[[str], None] = lambda line: None,
) -> None:
    """Learn word choice and the weights of the transfer rules, and write them to `output`."""
    wiktionary, parser = dictionary, parser or Parser()
    entries = bitext.read_wiktionary(wiktionary) if wiktionary else {}
    examples = examples_of(parser, [pair for path in corpora for pair in _pairs(path)], entries)
    report(f"aligned {len(examples):,} pairs; trying the variants of each rule")
    words, variants = observations(examples, entries)
    output.mkdir(parents=True, exist_ok=True)
    tried = Counter(choice.key for choice in variants)
    tables = {
        DICTIONARY: weights_of(words, priors_of(words, entries, examples)),
        WEIGHTS: weights_of(choice for choice in variants if tried[choice.key] >= FEWEST_TRIALS),
    }
    for name, table in tables.items():
        (output / name).write_text(choices.written(table), "utf-8")
        report(f"wrote {len(table):,} entries to {output / name}")


def _pairs(path: Path) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(read_lines(path), 1):
        if line.strip() and "\t" not in line:
            raise CgnegError(f"{path}, line {number}: no tab between the Dutch and the English")
        if line.strip():
            yield line.split("\t")[0], line.split("\t")[1]


def examples_of(
    parser: Parser, pairs: Sequence[tuple[str, str]], entries: Entries
) -> list[TranslatedSentence]:
    """Only pairs with as many negation words on each side: no word may learn to hide one."""
    rules = parser.transfer_rules._replace(weights=Table(), dictionary=Table())
    drafts, references = [], []
    for analysis, (_, english) in zip(parser.parse_many(nl for nl, _ in pairs), pairs, strict=True):
        words = bitext.english_words(english, rules)
        negators = sum(word.lower() in rules.sets["negators"] for word in words)
        if analysis.status == FULL and negators == sum(not n.affix for n in analysis.negations):
            drafts.append(Draft(analysis.source(rules), Chooser()))
            references.append((english, bitext.without_support(words)))
    cases = bitext.usual_cases(words for _, words in references)
    listed = [(key.split()[0], english) for key in entries for english in entries[key]]
    links = align(
        [[d.source.lemmas[i] or d.source.words[i] for i in units(d)] for d in drafts]
        + [[dutch] for dutch, _ in listed],
        [[*map(bitext.stem, words)] for _, words in references]
        + [[*map(bitext.stem, english.split())] for _, english in listed],
    )
    found = []
    for draft, (english, words), both in zip(drafts, references, links, strict=False):
        cased = [cases.get(word.lower(), word.lower()) for word in words]
        found.append(
            TranslatedSentence(
                draft.source, english, dict(Aligned(draft, cased, *both).translations())
            )
        )
    return found


def observations(
    examples: Sequence[TranslatedSentence], entries: Entries
) -> tuple[list[Observed], list[Observed]]:
    """Of words, as aligned; and of each rule, the variants that come closest to the reference."""
    words, variants = list[Observed](), list[Observed]()
    for example in examples:
        source = example.source
        forced: dict[Site, str] = {}
        if len(source.tokens) <= LONGEST_TRIED:
            variants += _trials(example, forced)
        draft = completed(Draft(source, Chooser(forced), example.words))
        for i, key in draft.keys.items():
            if i in example.words:
                words.append(Observed(key, draft.partners(i), [example.words[i]]))
                if not key.endswith((dictionary.VERB, dictionary.NAME)):
                    words.append(Observed(f"{source.words[i]} *", (), [example.words[i]]))
    return _credible(words, entries), variants


def _credible(words: list[Observed], entries: Entries) -> list[Observed]:
    """What was aligned only once is mostly a slip, if it is a phrase or the dictionary differs.

    Names are translated only as the dictionary has them.
    """
    seen = Counter((key, best[0]) for key, _, best in words)

    def is_credible(key: str, english: str) -> bool:
        listed = entries.get(key, ())
        if english in listed or key.endswith(dictionary.NAME):
            return english in listed
        if seen[key, f"be {english}"] and lemma(english, "ADJ"):
            return False  # be right, with its first word unaligned
        return seen[key, english] > 1 or not (listed or " " in english)

    return [word for word in words if is_credible(word.key, word.best[0])]


def _trials(example: TranslatedSentence, forced: dict[Site, str]) -> Iterator[Observed]:
    """Settle the choices one by one, and leave the best in `forced`."""
    source, rules = example.source, example.source.rules
    wanted = _ngrams(example.reference, rules), _ngrams(example.reference, None)

    def closeness(chooser: Chooser, contracts: bool) -> float:
        text = text_of(completed(Draft(source, chooser, example.words)), contracts)
        found = _ngrams(text, None if contracts else rules)
        return (found & wanted[contracts]).total() / (
            found.total() + wanted[contracts].total() or 1
        )

    for contracts in (False, True):
        current = closeness(chooser := Chooser(forced, record=True), contracts)
        while site := next((site for site in chooser.points if site not in forced), None):
            key, partners, shares, chosen = chooser.points[site]
            tried = {v: Chooser({**forced, site: v}, record=True) for v in shares if v != chosen}
            scores = {chosen: current} | {v: closeness(c, contracts) for v, c in tried.items()}
            current = max(scores.values())
            best = [variant for variant, score in scores.items() if score == current]
            if len(best) < len(scores):
                yield Observed(key, list(partners()), best)
            forced[site], chooser = best[0], tried.get(best[0], chooser)


def _ngrams(text: str, rules: TransferRules | None) -> Counter[tuple[str, ...]]:
    words = ["", *(word.lower() for word in bitext.english_words(text, rules))]
    return Counter(tuple(words[i : i + n]) for n in (1, 2, 3) for i in range(len(words) - n + 1))


def priors_of(
    words: list[Observed], entries: Entries, examples: Sequence[TranslatedSentence]
) -> Priors:
    """The dictionary's, common English words first. A plural also learns from its singular."""
    usage = Counter(bitext.stem(w) for e in examples for w in bitext.english_words(e.reference))
    negators = examples[0].source.sets["negators"] if examples else frozenset()

    def scaled(scores: Mapping[str, float]) -> dict[str, float]:
        return {word: DICTIONARY_COUNT * x / sum(scores.values()) for word, x in scores.items()}

    priors = {
        key: scaled(scores)
        for key, listed in entries.items()
        if (
            scores := {
                word: n * log(3 + usage[word]) / len(word.split()) ** 2
                for word, n in listed.items()
                if negators.isdisjoint(word.split())
            }
        )
    }
    singulars = weights_of((w._replace(partners=()) for w in words), priors)
    for key in {w.key for w in words if w.key.endswith(" NOUN.pl")}:
        if singular := singulars.get(key.removesuffix(".pl")):
            priors[key] = scaled({inflected(next(iter(singular.own)), "NNS"): 1})
    return priors
