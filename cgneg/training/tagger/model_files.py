"""The files that training leaves: the model, and the induced lexicon."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import torch

from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.reading import FORMAT as LEXICON_FORMAT
from cgneg.logic.categories import Category
from cgneg.parsing.tagger.features import Features
from cgneg.parsing.tagger.model import DESCRIPTION, FORMAT, NETWORK
from cgneg.resources import LEXICONS
from cgneg.text.spelling import fold
from cgneg.training.tagger.examples import Labelled, Labels
from cgneg.training.tagger.export import export
from cgneg.training.tagger.forms import Form, KnownForms, lemma_edits
from cgneg.training.tagger.network import Network
from cgneg.training.tagger.verb_orders import variants

INDUCED, MAIN = "induced.lex", "main.lex"
WORDS_ON_A_LINE = 12
SAMPLES, SAMPLE_WORDS = 300, 20  # the stretches of text from which export finds its ranges


class ModelFiles(NamedTuple):
    """All that goes into a model's folder besides the network's weights."""

    words: Sequence[Labelled]  # of the trees that were learned from
    phrases: Iterable[Category]
    vocabulary: KnownForms
    forms: Sequence[Form]
    lexicon: Lexicon
    language: Path  # the folder of that lexicon

    def write(self, network: Network, folder: Path) -> None:
        """Write the three files. A folder with no main.lex gets one that includes the language."""
        folder.mkdir(parents=True, exist_ok=True)
        export(network, self._sample(), folder / NETWORK)
        _write_lines(folder / DESCRIPTION, [self._description(network.labels)])
        _write_lines(folder / INDUCED, _induced_lexicon(self.words, self.lexicon))
        if not (folder / MAIN).exists():
            bundled = self.language.parent == LEXICONS.resolve()
            base = self.language.name if bundled else self.language.as_posix()
            include = f"%include {json.dumps(f'{base}/{MAIN}')}"
            _write_lines(folder / MAIN, [f"%format {LEXICON_FORMAT}", include])

    def _sample(self) -> list[torch.Tensor]:
        features, text = Features(*self.vocabulary), [word.form for word in self.words]
        starts = range(0, len(text), max(len(text) // SAMPLES, 1))
        return [torch.tensor(features(text[i : i + SAMPLE_WORDS])).long() for i in starts]

    def _description(self, labels: Labels) -> str:
        description = {
            "format": FORMAT,
            "categories": [str(category) for category in labels.categories],
            "open": labels.open_count,
            "phrases": sorted(str(phrase) for phrase in self.phrases if not phrase.modifies),
            "roles": labels.roles,
            "tags": labels.tags,
            "words": self.vocabulary.words,
            "paradigms": self.vocabulary.paradigms,
            "lemmas": lemma_edits(self.words, self.forms),
        }
        return json.dumps(description, ensure_ascii=False, separators=(",", ":"))


def remove_model(folder: Path) -> None:
    """Remove the files that `ModelFiles.write` makes, and the folder if it then is empty."""
    for name in (NETWORK, DESCRIPTION, INDUCED, MAIN):
        (folder / name).unlink(missing_ok=True)
    with suppress(OSError):
        folder.rmdir()


def _write_lines(path: Path, lines: Iterable[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8")


def _induced_lexicon(words: Iterable[Labelled], lexicon: Lexicon) -> Iterator[str]:
    """The lines that give each word its categories in the trees, in every verb order."""
    members = defaultdict(set)
    for word, seen in {(fold(w.form), w.category) for w in words if w.tag != "PROPN"}:
        if seen and word.isalpha() and not lexicon.pins(word):
            entries = lexicon.by_word.get(word, ())
            written = {entry.category for entry in entries if len(entry.words) == 1}
            for category in {seen, *variants(seen, lexicon)} - written:
                members[str(category)].add(word)
    yield "# Made by `cgneg train`; NOTICE names its sources."
    yield f"%format {LEXICON_FORMAT}"
    yield f'%include "{MAIN}"'
    for name in sorted(members):
        listed = sorted(members[name])
        for start in range(0, len(listed), WORDS_ON_A_LINE):
            yield f"{', '.join(listed[start : start + WORDS_ON_A_LINE])} : {name}"
