"""What training learns of word forms: their paradigms, and the endings that give their lemmas."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from os.path import commonprefix
from pathlib import Path
from typing import NamedTuple

from cgneg.files import read_lines
from cgneg.parsing.tagger.features import spelling
from cgneg.parsing.tagger.lemmas import Edit, edit_for, word_class
from cgneg.text.spelling import fold
from cgneg.training.tagger.examples import Labelled

MIN_WORD_COUNT = 3
_UNIMORPH = {"V": "VERB", "ADJ": "ADJ", "N": "NOUN"}


class Form(NamedTuple):
    lemma: str
    form: str
    inflection: str


class KnownForms(NamedTuple):
    words: list[str]
    paradigms: dict[str, list[str]]


def read_unimorph(path: Path) -> Iterator[Form]:
    """The forms that are one word."""
    for line in read_lines(path):
        if line.count("\t") == 2 and " " not in line:
            lemma, form, inflection = line.split("\t")
            yield Form(lemma, fold(form), inflection)


def vocabulary_of(words: Iterable[str], forms: Iterable[Form]) -> KnownForms:
    counts = Counter(map(spelling, words))
    inflections = defaultdict(set)
    for _, form, inflection in forms:
        inflections[form].add(inflection)
    paradigms = defaultdict(list)
    for form, kinds in sorted(inflections.items()):
        paradigms[" ".join(sorted(kinds))].append(form)
    common = sorted(word for word, count in counts.items() if count >= MIN_WORD_COUNT)
    return KnownForms(common, dict(paradigms))


def lemma_edits(words: Iterable[Labelled], forms: Iterable[Form]) -> dict[str, Edit]:
    """The shortest endings that give each known form its lemma; they serve unknown forms too."""
    seen: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for word in words:
        seen[word_class(word.tag or ""), fold(word.form)][fold(word.lemma)] += 2
    for lemma, form, inflection in forms:
        for tag in _unimorph_tags(inflection):
            seen[tag, form][fold(lemma)] += 0 if seen[tag, form] else 1
    lemmas = {key: found.most_common(1)[0][0] for key, found in seen.items()}
    cuts = _usual_cuts(lemmas)
    wanted = {key: _edit(key[1], lemma, cuts.get(key[0], [])) for key, lemma in lemmas.items()}
    edits: dict[str, Edit] = {}
    for length in range(1, max(len(form) for _, form in wanted) + 2):
        votes: dict[str, Counter[Edit]] = defaultdict(Counter)
        for (tag, form), edit in wanted.items():
            if length <= len(form) + 1:
                # An edit may change only what the ending shows, with a letter to spare.
                fits = len(edit[0]) < length
                votes[f"{tag} {('^' + form)[-length:]}"][edit if fits else ("", "", "")] += fits
        for key, counted in votes.items():
            tag, ending = key.split(" ", 1)
            best, count = counted.most_common(1)[0]
            if count and best != edit_for(ending.lstrip("^"), tag, edits):
                edits[key] = best
    return edits


def _unimorph_tags(inflection: str) -> list[str]:
    features = set(inflection.split(";"))
    if "V.PTCP" in features:
        return ["VERB.part"] * ("PST" in features)
    part = _UNIMORPH.get(inflection.split(";")[0], "")
    detail = {"PST": ".past", "V.MSDR": ".ger", "CMPR": ".cmp", "SPRL": ".sup"}
    detail |= {"PL": ".pl"} if part == "NOUN" else {}
    return [part + "".join(tag for name, tag in detail.items() if name in features)] * bool(part)


def _usual_cuts(lemmas: dict[tuple[str, str], str]) -> dict[str, list[str]]:
    """For each word class, the stretches that many of its forms drop: a participle's ge."""
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for (tag, form), lemma in lemmas.items():
        found[tag][_edit(form, lemma, [form[i : i + 2] for i in range(len(form) - 3)])[2]] += 1
    return {
        tag: [c for c, n in cuts.items() if n > cuts.total() / 4] for tag, cuts in found.items()
    }


def _edit(form: str, lemma: str, cuts: list[str]) -> Edit:
    """Change the ending, and drop the stretch that saves most."""
    cut = max(
        ["", *cuts],
        key=lambda cut: len(commonprefix([form.replace(cut, "", 1), lemma])) - bool(cut),
    )
    rest = form.replace(cut, "", 1)
    same = len(commonprefix([rest, lemma]))
    return rest[same:], lemma[same:], cut
