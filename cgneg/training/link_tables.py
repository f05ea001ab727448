"""Making the table of translations and opposites by which the check links words."""

import json
import lzma
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise
from os import PathLike
from pathlib import Path
from typing import Any

from cgneg.errors import CgnegError
from cgneg.files import read_lines
from cgneg.lexicon.entries import Lexicon
from cgneg.parser import Parser, bundled_parser
from cgneg.resources import LEXICONS
from cgneg.text.spelling import fold
from cgneg.training.learned_links import Texts, learned_links
from cgneg.training.tagger.forms import read_unimorph
from cgneg.training.transfer.wiktionary import read_wiktionary
from cgneg.training.wordnet_links import Words, is_plain, opposites_in, sharing_a_sense
from cgneg.transfer.dictionary import ABSORBS, ANY_CLASS, INFLECTED_CLASSES, OPEN_CLASSES
from cgneg.translation.check.bilingual_vocabulary import (
    english_stem,
    vocabulary_of,
)
from cgneg.translation.check.link_table import LinkEntry, write_links
from cgneg.translation.check.opposites import written_opposites
from cgneg.translation.check.wordings import bundled_wordings
from cgneg.translation.direction import DUTCH, ENGLISH

USUAL_SHARE, RARE_SHARE = 0.15, 0.02  # the least share of a word's translations for each
LEARNED_USUAL = 0.25  # the least share of its occurrences in parallel text
FEWEST_LINKS = 2
INFINITIVE = 2  # where it stands among the forms of a verb, at the earliest
WRITTEN = LEXICONS / DUTCH / "translations.txt"
_REGULAR_ENDINGS = "s", "es", "ed", "ing"

PathName = str | PathLike[str]
Lemmas = Mapping[str, set[str]]


def train_links(
    wordnet: PathName,
    dictionary: PathName,
    forms: PathName,
    verbs: PathName,
    output: PathName,
    parallel: PathName | None = None,
) -> int:
    """Write the link table for Dutch and English, and give the number of its words.

    `wordnet` has a synset on each line, as JSON, and may be compressed with xz. `dictionary` has
    Wiktionary's word pairs, `forms` is a UniMorph file, and `verbs` has the `forms` of a verb on
    each line, as JSON. To these it adds the bundled translations: those that `train_transfer`
    learned, and the written ones. More are learned from the `parallel` text, which has a Dutch
    text, a tab and its English on each line.
    """
    synsets = {synset["id"]: synset for synset in _records(Path(wordnet), "id")}
    close, rare = _translations(Path(dictionary), bundled_parser(DUTCH))
    opposite, loosely_opposite = opposites_in(synsets)
    loose, synonyms = sharing_a_sense(synsets.values())
    for word, own in rare.items():
        loose[word] |= own
    lemmas = _lemmas(Path(forms), Path(verbs))
    _add_bundled(bundled_parser(DUTCH), lemmas, close, loose)
    known = {*opposite, *loosely_opposite}.union(*close.values(), *loose.values())
    forms_of_english = _english_lemmas(known)
    if parallel is not None:
        texts = _parallel_words(Path(parallel), lemmas, forms_of_english, close)
        _learn(texts, opposite, lemmas, close, loose)
    translated = {*close, *loose}
    lemmas = defaultdict(
        set, {f: own & translated for f, own in lemmas.items() if own & translated}
    )
    dutch = {
        word: _entry(lemmas[word], close[word], loose[word] - close[word])
        for word in {*lemmas, *close, *loose}
    }
    english = {
        word: _entry(
            forms_of_english[word],
            (),
            synonyms[word] & known,
            opposite[word],
            loosely_opposite[word] & known,
        )
        for word in {*known, *forms_of_english}
    }
    write_links(Path(output), {DUTCH: dutch, ENGLISH: english})
    return len(dutch) + len(english)


def _entry(*columns: Iterable[str]) -> LinkEntry:
    return LinkEntry(*(tuple(sorted(column)) for column in columns))


def _records(path: Path, field: str) -> list[dict[str, Any]]:
    """The JSON object on each line of a file. Each must have this field."""
    with lzma.open(path) if path.suffix == ".xz" else path.open("rb") as file:
        try:
            records = [json.loads(line) for line in file]
        except (ValueError, lzma.LZMAError) as error:
            raise CgnegError(f"{path} does not have JSON on each line: {error}") from error
    if not all(isinstance(record, dict) and field in record for record in records):
        raise CgnegError(f"each line of {path} must be a JSON object with the field {field!r}")
    return records


def _lemmas(forms: Path, verbs: Path) -> Words:
    """For each inflected form, its lemmas."""
    pairs = [(form.form, form.lemma) for form in read_unimorph(forms)]
    for verb in _records(verbs, "forms"):
        own = [fold(form) for form in verb["forms"] if isinstance(form, str)]
        if infinitive := next((form for form in own[INFINITIVE:] if form.endswith("n")), None):
            pairs += [(form, infinitive) for form in own]
    found: Words = defaultdict(set)
    for form, lemma in pairs:
        if lemma != form and is_plain(form):
            found[form].add(lemma)
    return found


def _english_lemmas(known: set[str]) -> Words:
    """The lemmas of the forms that no ending gives away: *found*, *stopped*, *children*."""
    from lemminflect import getAllInflections

    found: Words = defaultdict(set)
    for lemma in filter(str.isalpha, known):
        for forms in getAllInflections(lemma).values():
            for form in set(forms) - {lemma}:
                found[form].add(lemma)
    return defaultdict(
        set, {form: own for form, own in found.items() if not _is_regular(form, own)}
    )


def _is_regular(form: str, lemmas: set[str]) -> bool:
    return all(form.removeprefix(lemma.removesuffix("e")) in _REGULAR_ENDINGS for lemma in lemmas)


def _translations(dictionary: Path, parser: Parser) -> tuple[Words, Words]:
    """The usual translations of each word, and the rare ones: Wiktionary's and the written ones."""
    listed = {
        key: {english: count / own.total() for english, count in own.items()}
        for key, own in read_wiktionary(dictionary, parser.transfer_rules).items()
    }
    usual, rare = _by_share(listed)
    for line in read_lines(WRITTEN):
        word, colon, translations = line.partition(": ")
        if colon and not line.startswith("#"):
            usual[word].update(translations.strip().split(", "))
    return usual, rare


def _by_share(shares: Mapping[str, Mapping[str, float]]) -> tuple[Words, Words]:
    """Sort translations into usual and rare ones. A key is a word and its word class."""
    usual: Words = defaultdict(set)
    rare: Words = defaultdict(set)
    for key, own in shares.items():
        word, _, _ = key.rpartition(" ")
        for english, share in own.items():
            if share >= RARE_SHARE and is_plain(word) and is_plain(english):
                (usual if share >= USUAL_SHARE else rare)[word].add(fold(english))
    return usual, rare


def _add_bundled(parser: Parser, lemmas: Words, close: Words, loose: Words) -> None:
    """Add what `train_transfer` learned. Some of that rests on one sentence, and is wrong.

    So for a word that has other translations, one is close only if another source has it too.
    """
    usual, rare = _by_share(_learned(parser))
    translated = {word for word, own in close.items() if own}
    for word, own in usual.items():
        is_new = word not in translated and not lemmas.get(word)
        close[word] |= own if is_new else own & loose[word]
        loose[word] |= own
    for word, own in rare.items():
        loose[word] |= own


def _learned(parser: Parser) -> dict[str, dict[str, float]]:
    """The share of each translation of each word, less those that need a second Dutch word."""
    table = parser.transfer_rules.dictionary
    word_classes = {*OPEN_CLASSES, *INFLECTED_CLASSES, ANY_CLASS}
    return {
        key: {english: share for english, share in weights.own.items() if ABSORBS not in english}
        for key in table
        if key.rpartition(" ")[-1] in word_classes and (weights := table.get(key))
    }


def _parallel_words(parallel: Path, dutch: Lemmas, english: Lemmas, known: Words) -> list[Texts]:
    """The lemmas of each pair of texts in which both or neither have a negation.

    The others would mislead: *missing* does not translate the *gevonden* of *niet gevonden*.
    """
    source, target = (vocabulary_of(bundled_parser(language)) for language in (DUTCH, ENGLISH))
    inflected = {form: own for form, own in dutch.items() if form not in known}
    texts = []
    for number, line in enumerate(read_lines(parallel), 1):
        text, tab, translation = line.partition("\t")
        if not tab:
            raise CgnegError(f"{parallel}, line {number}: expected Dutch, a tab and English")
        own, theirs = source.forms.folded(text), target.forms.folded(translation)
        if source.cues.isdisjoint(own) == target.cues.isdisjoint(theirs):
            joined = _with_particles(own, source.lexicon, dutch, known)
            texts.append((_lemmatised(joined, inflected), _lemmatised(theirs, english)))
    return texts


def _learn(texts: list[Texts], antonyms: Words, lemmas: Lemmas, usual: Words, rare: Words) -> None:
    """Add the translations that these texts show, but none that opposes a known one."""
    vocabularies = [vocabulary_of(bundled_parser(language)) for language in (DUTCH, ENGLISH)]
    small = set().union(*(own.cues | own.grammar_words for own in vocabularies))
    opposed = _by_stem([antonyms, written_opposites(bundled_wordings(ENGLISH))])
    known = {word: set(map(english_stem, own)) for word, own in usual.items()}
    for link in learned_links(texts):
        if link.times < FEWEST_LINKS or not small.isdisjoint([link.word, link.translation]):
            continue
        meant = (known.get(own, ()) for own in [link.word, *lemmas.get(link.word, ())])
        if not all(map(opposed[english_stem(link.translation)].isdisjoint, meant)):
            continue
        shares = link.share_of_word, link.share_of_translation
        is_main = max(shares) >= LEARNED_USUAL
        is_regular = link.times > FEWEST_LINKS and min(shares) >= RARE_SHARE
        if is_main and is_regular and link.share_of_word >= USUAL_SHARE / 2:
            usual[link.word].add(link.translation)
        elif is_main or is_regular:
            rare[link.word].add(link.translation)


def _by_stem(tables: Iterable[Words]) -> Words:
    """Join tables of English words, with each word cut to its stem."""
    found: Words = defaultdict(set)
    for table in tables:
        for word, others in table.items():
            found[english_stem(word)].update(map(english_stem, others))
    return found


def _with_particles(tokens: list[str], lexicon: Lexicon, lemmas: Lemmas, known: Words) -> list[str]:
    """Join each verb to its particle: *schakel … in* is *enable*, and *schakelen* is not."""
    particles = [
        token
        for token, following in pairwise([*tokens, "."])
        if token in lexicon.members("check-particle")
        if not following.isalnum() or following in lexicon.members("check-splitting")
    ]

    def joined(token: str) -> str:
        verbs = (own + verb for own in particles for verb in [token, *lemmas.get(token, ())])
        return min((verb for verb in verbs if verb in known), default=token)

    return list(map(joined, tokens))


def _lemmatised(tokens: Iterable[str], lemmas: Lemmas) -> frozenset[str]:
    """The words of a text. A form that has only one lemma gives way to that."""
    words = (token for token in tokens if len(token) > 1 and is_plain(token))
    return frozenset(
        min(lemmas[word]) if len(lemmas.get(word, ())) == 1 else word for word in words
    )
