"""Making a language's table of WordNet senses, which `entails` reads.

WordNet gives *dog* seven senses, and in one of them a dog is a person. So a word is taken in its
commonest sense only. English senses come ranked. Those of another language are ranked by the
English words that the word is most often translated as.
"""

import gzip
import json
import lzma
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from cgneg.errors import CgnegError
from cgneg.parser import Parser
from cgneg.semantics.entailment import wordnet
from cgneg.text.spelling import fold
from cgneg.training.animacy import animacy_lexicon
from cgneg.training.noun_lemmas import noun_lexicon

ENGLISH = "en"
# The senses that a word is taken in: its commonest, and others among its first few that are
# concrete. A *chicken* is meat and a bird, and a *church* an institution and a building.
MOST_OWN = 3
CONCRETE = frozenset({"noun.animal", "noun.plant", "noun.food", "noun.artifact", "noun.substance"})
# The senses that a word can name as the wider of two: its first few, and for a noun also later
# ones in the same field. A violin is an *instrument*, in the sixth sense of that word.
MOST_NAMED, MOST_IN_FIELD = 3, 6
LEAST_SHARE = 0.02  # of the weight of its commonest sense
CLEAR_TRANSLATION = 0.6  # its share of all the translations of a word
UNLISTED = 0.4  # the weight of a sense that only a translation suggests
UNSUPPORTED = 0.001  # of a listed sense that no translation suggests
PERSON = "noun.person"
SEXED = frozenset({PERSON, "noun.animal"})
_CLASSES = {"n": wordnet.NOUN, "v": wordnet.VERB, "r": wordnet.ADVERB}
_TAGS = {
    wordnet.NOUN: "NOUN",
    wordnet.VERB: "VERB",
    wordnet.ADJECTIVE: "ADJ",
    wordnet.ADVERB: "ADV",
}


class Synset(NamedTuple):
    name: str
    field: str  # such as noun.animal
    ranks: Mapping[str, int]  # for each English word, which of its senses this is
    words: list[str]  # in the language of the table
    wider: list[str]
    opposites: list[str]
    weight: float = 0.0  # how common it is as a sense of one word

    @property
    def word_class(self) -> str:
        return _CLASSES.get(self.name[-1], wordnet.ADJECTIVE)


class Headword(NamedTuple):
    lemma: str
    word_class: str


def train_wordnet(
    parser: Parser,
    source: str | PathLike[str],
    output: str | PathLike[str],
    animacy: str | PathLike[str] | None = None,
    nouns: str | PathLike[str] | None = None,
) -> int:
    """Write the table for the parser's language from a file of synsets. Gives its number of words.

    `source` has a synset on each line, as JSON, and may be compressed with xz. `animacy` names a
    file for the lexicon of animate and inanimate nouns, and `nouns` one for that of the others.
    """
    synsets = {synset.name: synset for synset in read_synsets(Path(source), parser.language)}
    ranked = _ranked_senses(synsets, parser)
    if parser.language != ENGLISH:
        ranked = {**dict(_translated(synsets, parser)), **ranked}
    lines = sorted(line.encode() for line in _lines(ranked, synsets, parser))
    Path(output).write_bytes(gzip.compress(b"\n".join(lines), mtime=0))
    if animacy:
        fields = {
            word.lemma: [sense.field for sense in senses]
            for word, senses in ranked.items()
            if word.word_class == wordnet.NOUN
        }
        Path(animacy).write_text(animacy_lexicon(fields, parser), "utf-8")
    if nouns:
        of_nouns = (synset for synset in synsets.values() if synset.word_class == wordnet.NOUN)
        words = (fold(word) for synset in of_nouns for word in synset.words if word.islower())
        Path(nouns).write_text(noun_lexicon(words, parser.lexicon), "utf-8")
    return len(ranked)


def read_synsets(path: Path, language: str) -> Iterator[Synset]:
    """Read a file with a synset on each line, taking the words of one language."""
    with lzma.open(path) if path.suffix == ".xz" else path.open("rb") as file:
        for number, line in enumerate(file, 1):
            try:
                yield _synset(json.loads(line), language)
            except (ValueError, KeyError, TypeError) as error:
                raise CgnegError(f"{path}, line {number}: this is no synset ({error})") from error


def _synset(record: Mapping[str, Any], language: str) -> Synset:
    # A satellite adjective, such as *huge*, is a kind of the one that it is similar to: *large*.
    is_satellite = record["id"].endswith("s")
    wider = record.get("similar" if is_satellite else "hypernyms", [])
    opposites = [synset for _, _, synset in record.get("antonyms", [])]
    words = list(record.get(language, []))
    return Synset(record["id"], record["class"], record[ENGLISH], words, wider, opposites)


def _headword(word: str, synset: Synset) -> Headword | None:
    """The word as a term spells it. Names, and phrases other than *give up*, are left out."""
    most_parts = 2 if synset.word_class == wordnet.VERB else 1
    parts = fold(word).split()
    if not word.islower() or len(parts) > most_parts:
        return None
    return Headword("_".join(parts), synset.word_class)


def _ranked_senses(synsets: Mapping[str, Synset], parser: Parser) -> dict[Headword, list[Synset]]:
    """The common senses of each word, the commonest first."""
    english: dict[Headword, dict[str, float]] = defaultdict(dict)
    listed: dict[Headword, list[Synset]] = defaultdict(list)
    for synset in synsets.values():
        for word, rank in synset.ranks.items():
            english[Headword(word, synset.word_class)][synset.name] = 1 / rank**2
        for word in synset.words:
            if headword := _headword(word, synset):
                listed[headword].append(synset)
    if parser.language == ENGLISH:
        weighed = {word: _english_weights(word, own) for word, own in listed.items()}
    else:
        weighed = {word: _weights(word, own, english, parser) for word, own in listed.items()}
    return {word: _commonest(weights, synsets) for word, weights in weighed.items() if weights}


def _english_weights(word: Headword, listed: list[Synset]) -> dict[str, float]:
    spelt = word.lemma.replace("_", " ")
    return {x.name: 1 / x.ranks[spelt] ** 2 for x in listed if spelt in x.ranks}


def _weights(
    word: Headword,
    listed: list[Synset],
    english: Mapping[Headword, dict[str, float]],
    parser: Parser,
) -> dict[str, float]:
    """How common each sense of a word is, as far as its translations show it."""
    names = {synset.name for synset in listed}
    weights: dict[str, float] = defaultdict(float)
    for translation, share in _translations(word, parser).items():
        senses = english.get(Headword(translation, word.word_class), {})
        for name, weight in senses.items():
            weights[name] += share * weight * (1 if name in names else UNLISTED * weight)
    if len(names) == 1 and (names <= weights.keys() or not weights):
        return dict.fromkeys(names, 1.0)
    if not weights:
        return {x.name: UNSUPPORTED for x in listed if x.field in CONCRETE}
    commonest = max(weights, key=weights.__getitem__)
    return {name: weights.get(name, UNSUPPORTED) for name in (*names, commonest)}


def _translated(
    synsets: Mapping[str, Synset], parser: Parser
) -> Iterator[tuple[Headword, list[Synset]]]:
    """Each word with one clear translation, in the first sense of that. The sense has no weight.

    This stands in for words that WordNet lacks. It tells what they are a kind of, and no more.
    """
    first_senses = {
        Headword(word, synset.word_class): synset
        for synset in synsets.values()
        for word, rank in synset.ranks.items()
        if rank == 1
    }
    classes = {tag: word_class for word_class, tag in _TAGS.items()}
    for key in parser.transfer_rules.dictionary.all_keys():
        lemma, _, tag = key.partition(" ")
        if tag not in classes or not lemma.isalpha():
            continue
        word = Headword(lemma, classes[tag])
        for translation, share in _translations(word, parser).items():
            sense = first_senses.get(Headword(translation, word.word_class))
            if sense and share > CLEAR_TRANSLATION:
                yield word, [sense]


def _translations(word: Headword, parser: Parser) -> Mapping[str, float]:
    entry = parser.transfer_rules.dictionary.get(f"{word.lemma} {_TAGS[word.word_class]}")
    return entry.own if entry else {}


def _commonest(weights: Mapping[str, float], synsets: Mapping[str, Synset]) -> list[Synset]:
    names = sorted(weights, key=lambda name: (-weights[name], name))[:MOST_IN_FIELD]
    return [synsets[name]._replace(weight=weights[name]) for name in names]


def _lines(
    ranked: Mapping[Headword, list[Synset]], synsets: Mapping[str, Synset], parser: Parser
) -> Iterator[str]:
    own = (synset for senses in ranked.values() for synset in _own_senses(senses))
    kept = _with_wider(own, synsets)
    numbers = {name: str(number) for number, name in enumerate(sorted(kept))}

    def column(names: Iterable[str]) -> str:
        return " ".join(dict.fromkeys(numbers[name] for name in names if name in numbers))

    yield wordnet.HEADER
    for name in kept:
        if parents := column(synsets[name].wider):
            yield f"{wordnet.SENSE_MARK}{numbers[name]}\t{parents}"
    for word, senses in ranked.items():
        taken = column(synset.name for synset in _own_senses(senses))
        wider = _with_wider(senses[:1], synsets) - {senses[0].name}  # a *man* is not any person
        names = [x.name for x in _named_senses(word, senses, ranked, parser)]
        named = column(name for name in names if name not in wider)
        is_quality = word.word_class in (wordnet.ADJECTIVE, wordnet.ADVERB)
        opposite = column(senses[0].opposites) if is_quality else ""
        yield f"{word.lemma} {word.word_class}\t{taken}\t{named}\t{opposite}"


def _own_senses(senses: list[Synset]) -> list[Synset]:
    first, *others = senses[:MOST_OWN]
    if first.field == PERSON:
        return [first]
    return [first, *(synset for synset in others if synset.field in CONCRETE)]


def _named_senses(
    word: Headword, senses: list[Synset], ranked: Mapping[Headword, list[Synset]], parser: Parser
) -> list[Synset]:
    if not senses[0].weight:
        return []
    if word.word_class != wordnet.NOUN:
        # Verbs and adjectives share synsets with words that they only resemble.
        return [] if _is_shade(word, senses, ranked) else senses[:1]
    if _is_narrowed(word, ranked, parser):
        return []
    first = senses[0]
    if first.field == PERSON:
        return [first]
    later = (x for x in senses[MOST_NAMED:] if x.field == first.field and x.field in CONCRETE)
    return [x for x in (*senses[:MOST_NAMED], *later) if x.weight >= LEAST_SHARE * first.weight]


def _is_shade(
    word: Headword, senses: list[Synset], ranked: Mapping[Headword, list[Synset]]
) -> bool:
    """Whether a rare adjective shares its sense with a plainer word, as *scarlet* with *red*."""
    if word.word_class != wordnet.ADJECTIVE or len(senses) > 2:
        return False
    first = next(iter(senses[0].words), "")
    plainest = ranked.get(Headword(first, word.word_class), [])
    return len(plainest) > len(senses) and plainest[0] == senses[0]


def _is_narrowed(word: Headword, ranked: Mapping[Headword, list[Synset]], parser: Parser) -> bool:
    """Whether a noun is a feminine or diminutive that shares its synset with its stem.

    WordNet has *lerares* beside *leraar*, but not every teacher may be called that.
    """
    sense = ranked[word][0]
    feminine = parser.lexicon.members("feminine-ending") if sense.field in SEXED else ()
    endings = (*feminine, *parser.lexicon.members("diminutive-ending"))
    if word.word_class != wordnet.NOUN or not word.lemma.endswith(endings):
        return False
    stem = word.lemma[: max(3, len(word.lemma) - 5)]
    others = (fold(other) for other in sense.words)
    return any(other.startswith(stem) and not other.endswith(endings) for other in others)


def _with_wider(start: Iterable[Synset], synsets: Mapping[str, Synset]) -> set[str]:
    found = {synset.name for synset in start}
    waiting = list(found)
    while waiting:
        more = synsets.keys() & set(synsets[waiting.pop()].wider) - found
        found |= more
        waiting += more
    return found
