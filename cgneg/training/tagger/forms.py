"""What training learns of word forms: their paradigms, and the endings that give their lemmas."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from os.path import commonprefix
from pathlib import Path
from typing import NamedTuple

from cgneg.errors import CgnegError
from cgneg.files import read_lines
from cgneg.parsing.tagger.features import spelling
from cgneg.parsing.tagger.lemmas import Edit, edit_for, word_class
from cgneg.text.spelling import fold
from cgneg.training.tagger.examples import Labelled

MIN_WORD_COUNT = 3  # of a word that gets an embedding row of its own
USUAL_CUT = 0.25  # the share of a word class's forms that must drop a stretch
NO_EDIT: Edit = ("", "", "")
WORD_START = "^"
_PARTS_OF_SPEECH = {"V": "VERB", "ADJ": "ADJ", "N": "NOUN"}
_INFLECTIONS = {"PST": ".past", "V.MSDR": ".ger", "CMPR": ".cmp", "SPRL": ".sup"}


class Form(NamedTuple):
    """A line of a UniMorph file: werken, gewerkt, V.PTCP;PST."""

    lemma: str
    form: str
    inflection: str


class KnownForms(NamedTuple):
    words: list[str]  # those with an embedding row of their own
    paradigms: dict[str, list[str]]  # for each set of inflections, the forms that have just those


class _ClassedForm(NamedTuple):
    word_class: str
    form: str


def read_unimorph(path: Path) -> list[Form]:
    """Read the forms that are one word."""
    rows = (line.split("\t") for line in read_lines(path) if " " not in line)
    forms = [Form(*row) for row in rows if len(row) == len(Form._fields)]
    if not forms:
        raise CgnegError(f"{path} has no line with a lemma, a form and features, parted by tabs")
    return [form._replace(form=fold(form.form)) for form in forms]


def vocabulary_of(
    words: Iterable[str], forms: Iterable[Form], always: Iterable[str] = ()
) -> KnownForms:
    """Collect the common `words` and those of `always`, and group the forms by inflection."""
    counts = Counter(map(spelling, words))
    inflections = defaultdict(set)
    for _, form, inflection in forms:
        inflections[form].add(inflection)
    paradigms = defaultdict(list)
    for form, kinds in sorted(inflections.items()):
        paradigms[" ".join(sorted(kinds))].append(form)
    common = {word for word, count in counts.items() if count >= MIN_WORD_COUNT}
    return KnownForms(sorted(common.union(always)), dict(paradigms))


def lemma_edits(words: Iterable[Labelled], forms: Iterable[Form]) -> dict[str, Edit]:
    """Find the shortest endings that give each known form its lemma; they serve new forms too.

    A key is a word class and an ending, such as "VERB.part kt". A longer ending is listed only
    where most of its forms need another edit than the shorter ones give.
    """
    lemmas = _usual_lemmas(words, forms)
    cuts = _usual_cuts(lemmas)
    wanted = {key: _edit(key.form, lemma, cuts[key.word_class]) for key, lemma in lemmas.items()}
    edits: dict[str, Edit] = {}
    longest = max(len(WORD_START + key.form) for key in wanted)
    for length in range(1, longest + 1):
        for (kind, ending), votes in _votes(wanted, length).items():
            ((best, count),) = votes.most_common(1)
            if count and best != edit_for(ending.lstrip(WORD_START), kind, edits):
                edits[f"{kind} {ending}"] = best
    return edits


def _usual_lemmas(words: Iterable[Labelled], forms: Iterable[Form]) -> dict[_ClassedForm, str]:
    """Each form's commonest lemma in the treebank, or else its first in the list of forms."""
    seen: dict[_ClassedForm, Counter[str]] = defaultdict(Counter)
    for word in words:
        seen[_ClassedForm(word_class(word.tag or ""), fold(word.form))][fold(word.lemma)] += 1
    lemmas = {key: max(counts, key=counts.__getitem__) for key, counts in seen.items()}
    for lemma, form, inflection in forms:
        if tag := _unimorph_tag(inflection):
            lemmas.setdefault(_ClassedForm(tag, form), fold(lemma))
    return lemmas


def _votes(
    wanted: Mapping[_ClassedForm, Edit], length: int
) -> dict[tuple[str, str], Counter[Edit]]:
    """For each word class and ending of this length, count the edits that its forms want."""
    votes: dict[tuple[str, str], Counter[Edit]] = defaultdict(Counter)
    for (kind, form), edit in wanted.items():
        marked = WORD_START + form
        if length <= len(marked):
            counted = votes[kind, marked[-length:]]
            taken_off, _, _ = edit
            # An edit may change only what the ending shows, with a letter to spare.
            if len(taken_off) < length:
                counted[edit] += 1
            else:
                counted.setdefault(NO_EDIT, 0)
    return votes


def _unimorph_tag(inflection: str) -> str | None:
    """The word class for UniMorph's features: V;PST gives VERB.past."""
    features = inflection.split(";")
    if "V.PTCP" in features:
        return "VERB.part" if "PST" in features else None
    part = _PARTS_OF_SPEECH.get(features[0])
    if part is None:
        return None
    details = _INFLECTIONS | {"PL": ".pl"} if part == "NOUN" else _INFLECTIONS
    return part + "".join(detail for name, detail in details.items() if name in features)


def _usual_cuts(lemmas: Mapping[_ClassedForm, str]) -> dict[str, list[str]]:
    """For each word class, the stretches that many of its forms drop: a participle's ge."""
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for (kind, form), lemma in lemmas.items():
        _, _, cut = _edit(form, lemma, list(_letter_pairs(form)))
        found[kind][cut] += 1
    return {
        kind: [cut for cut, count in cuts.items() if count > USUAL_CUT * cuts.total()]
        for kind, cuts in found.items()
    }


def _letter_pairs(form: str) -> Iterator[str]:
    """The stretches of two letters that have at least two more after them."""
    return (form[i : i + 2] for i in range(len(form) - 3))


def _edit(form: str, lemma: str, cuts: Sequence[str]) -> Edit:
    """Drop the stretch that brings the form nearest to its lemma, then change the ending."""

    def gain(cut: str) -> int:
        shared = len(commonprefix([form.replace(cut, "", 1), lemma]))
        return shared - 1 if cut else shared  # a cut must win more than one letter

    cut = max(["", *cuts], key=gain)
    rest = form.replace(cut, "", 1)
    same = len(commonprefix([rest, lemma]))
    return rest[same:], lemma[same:], cut
