"""The files that training leaves: the model, and the induced lexicon."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

import torch

from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.reading import FORMAT as LEXICON_FORMAT
from cgneg.logic.categories import Category
from cgneg.parsing.tagger.features import Features
from cgneg.parsing.tagger.model import DESCRIPTION, FORMAT, NETWORK
from cgneg.text.spelling import fold
from cgneg.training.tagger.examples import Labelled, Labels, open_categories
from cgneg.training.tagger.export import export
from cgneg.training.tagger.forms import Form, KnownForms, lemma_edits
from cgneg.training.tagger.induction import variants
from cgneg.training.tagger.network import Network

INDUCED = "induced.lex"
WORDS_ON_A_LINE = 12
SAMPLES = 300


def write_model(
    folder: Path,
    network: Network,
    labels: Labels,
    vocabulary: KnownForms,
    words: Sequence[Labelled],
    phrases: Iterable[Category],
    forms: Sequence[Form],
    lexicon: Lexicon,
) -> None:
    closed = {word.category for word in words} - open_categories(words, lexicon)
    description = {
        "format": FORMAT,
        "categories": [str(category) for category in labels.categories],
        "open": sum(category not in closed for category in labels.categories),
        "phrases": sorted(str(phrase) for phrase in phrases if not phrase.modifies),
        "roles": labels.roles,
        "tags": labels.tags,
        "words": vocabulary.words,
        "paradigms": vocabulary.paradigms,
        "lemmas": lemma_edits(words, forms),
    }
    features, text = Features(*vocabulary), [word.form for word in words]
    starts = range(0, len(text), max(len(text) // SAMPLES, 1))
    export(
        network, [torch.tensor(features(text[i : i + 20])).long() for i in starts], folder / NETWORK
    )
    compact = json.dumps(description, ensure_ascii=False, separators=(",", ":"))
    (folder / DESCRIPTION).write_text(compact + "\n", "utf-8")


def write_lexicon(folder: Path, words: Iterable[Labelled], lexicon: Lexicon, base: str) -> None:
    """Each word's categories as the treebank has them, and as the lexical rule varies them.

    A folder with no main.lex gets one that includes `base`, the written lexicon.
    """
    found = defaultdict(set)
    for word, seen in {(fold(w.form), w.category) for w in words if w.tag != "PROPN"}:
        if seen and word.isalpha() and not lexicon.pins(word):
            written = [
                entry.category for entry in lexicon.by_word.get(word, ()) if not entry.words[1:]
            ]
            for category in {seen, *variants(seen, lexicon)}.difference(written):
                found[str(category)].add(word)
    lines = ["# Made by `cgneg train`; NOTICE names its sources.", f"%format {LEXICON_FORMAT}"]
    lines.append('%include "main.lex"')
    if not (main := folder / "main.lex").exists():
        main.write_text(f"%format {LEXICON_FORMAT}\n%include {json.dumps(base)}\n", "utf-8")
    for name, members in sorted(found.items()):
        listed = sorted(members)
        for at in range(0, len(listed), WORDS_ON_A_LINE):
            lines.append(f"{', '.join(listed[at : at + WORDS_ON_A_LINE])} : {name}")
    (folder / INDUCED).write_text("\n".join(lines) + "\n", "utf-8")
