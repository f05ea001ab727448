"""`cgneg train`: from a treebank to a lexicon and a model. Every random choice is seeded."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeVar

import torch

from cgneg.cache import folder as cache_folder
from cgneg.errors import CgnegError
from cgneg.files import read_lines
from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.loading import load_lexicon
from cgneg.logic.categories import Category
from cgneg.parsing.rules import Rules
from cgneg.parsing.tagger.features import BUCKETS, Features
from cgneg.resources import LEXICONS, language_folder
from cgneg.text.tokens import tokenise
from cgneg.training.tagger import model_files, surgery
from cgneg.training.tagger.encoder import encode
from cgneg.training.tagger.examples import (
    Labelled,
    Sentence,
    convert,
    examples_of,
    labels_of,
    likeliest,
)
from cgneg.training.tagger.fitting import fit, labelled_by, prepared
from cgneg.training.tagger.forms import read_unimorph, vocabulary_of
from cgneg.training.tagger.network import Network, Size
from cgneg.training.tagger.relatives import with_relatives
from cgneg.training.treebanks.any_treebank import is_held_out, read_treebank

Item = TypeVar("Item")
# Export adds two units to each layer, and multiples of 16 run fastest.
STUDENT = Size(embedding=128, hidden=142, layers=3, arc=128, label=160, dropout=0.15)
TEACHER = Size(embedding=384, hidden=256, layers=2, arc=256, label=256, dropout=0.3)
TEACHER_EPOCHS, TEACHER_WORDS = 16, 2_500_000  # a small treebank gets more epochs, up to this
RAW_LENGTHS = range(3, 61)


class Recipe(NamedTuple):
    treebanks: Sequence[Path]
    output: Path
    language: str = "nl"
    epochs: int = 30
    forms: Path | None = None  # UniMorph
    teacher: str | None = None  # a pretrained encoder's name
    raw: Sequence[Path] = ()  # text for the teacher to label
    threads: int = 1
    column: int = 1  # of the raw text, where it is tab-separated


def train(recipe: Recipe, report: Callable[[str], None]) -> None:
    if recipe.raw and not recipe.teacher:
        raise CgnegError("--raw needs a --teacher to label it")
    torch.manual_seed(0)
    torch.set_num_threads(recipe.threads)
    folder = language_folder(recipe.language)
    lexicon = load_lexicon(folder)
    forms = list(read_unimorph(recipe.forms)) if recipe.forms else []
    raw = [list(_raw(path, recipe.column, lexicon)) for path in recipe.raw]
    sentences, held, phrases = _converted(recipe.treebanks, Rules(lexicon), report)
    recipe.output.mkdir(parents=True, exist_ok=True)

    def split(items: Sequence[Item]) -> list[list[Item]]:
        return [
            [x for x, h in zip(items, held, strict=True) if h == side] for side in (False, True)
        ]

    learned, held_out = split(sentences)
    words = [word for sentence in learned for word in sentence]
    labels = labels_of(learned, lexicon)
    if not labels.categories:
        raise CgnegError("too few trees convert to derivations to learn any category from")
    vocabulary = vocabulary_of((w.form for part in (learned, *raw) for s in part for w in s), forms)
    features, rows = Features(*vocabulary), BUCKETS + len(vocabulary.words)
    examples, tests = examples_of(learned, labels), examples_of(held_out, labels)

    if name := recipe.teacher:
        report(f"encoding the sentences with {name}")
        vectors, *raw_vectors = (
            encode([[w.form for w in s] for s in part], name, cache_folder())
            for part in (sentences, *raw)
        )
        data, test = (
            prepared(e, features, v) for e, v in zip((examples, tests), split(vectors), strict=True)
        )
        teacher = Network(rows, labels, TEACHER._replace(context=vectors[0].shape[1]))
        fit(
            teacher,
            data,
            test,
            min(max(TEACHER_EPOCHS, TEACHER_WORDS // len(words)), recipe.epochs),
            lambda line: report(f"teacher, {line}"),
        )
        examples = labelled_by(teacher, data)
        for part, context in zip(raw, raw_vectors, strict=True):
            examples += labelled_by(teacher, prepared(examples_of(part, labels), features, context))

    simple = [*learned, *(likeliest(example, labels) for example in examples[len(learned) :])]
    examples += examples_of(surgery.operate(learned, lexicon, Random(0)), labels)
    examples += examples_of(with_relatives(simple, lexicon, Random(0)), labels)
    student = Network(
        rows, labels, STUDENT if recipe.raw else STUDENT._replace(dropout=TEACHER.dropout)
    )
    fit(student, prepared(examples, features), prepared(tests, features), recipe.epochs, report)
    model_files.write_model(
        recipe.output, student, labels, vocabulary, words, phrases, forms, lexicon
    )
    base = folder.name if folder.parent == LEXICONS.resolve() else folder.as_posix()
    model_files.write_lexicon(recipe.output, words, lexicon, f"{base}/main.lex")
    report(f"wrote {recipe.output}: use it with --lang {recipe.output}")


def _converted(
    paths: Sequence[Path], rules: Rules, report: Callable[[str], None]
) -> tuple[list[Sentence], list[bool], set[Category]]:
    """The sentences, whether each is set aside, and the categories of the others' phrases."""
    sentences, held, phrases, derived = [], [], set[Category](), 0
    for name, tree in (pair for path in paths for pair in read_treebank(path)):
        sentence, own = convert(tree, rules)
        sentences.append(sentence)
        held.append(is_held_out(name))
        derived += own is not None
        phrases |= own if own and not held[-1] else set()
    if not sentences:
        raise CgnegError(f"no trees in {', '.join(map(str, paths))}")
    report(f"{derived / len(sentences):.1%} of {len(sentences):,} trees convert to derivations")
    return sentences, held, phrases


def _raw(path: Path, column: int, lexicon: Lexicon) -> Iterator[Sentence]:
    """A sentence on each line, or in one column of it."""
    sets = lexicon.members("abbreviation"), lexicon.members("contraction")
    for line in read_lines(path):
        if len(tokens := tokenise(line.split("\t")[:column][-1], *sets)) in RAW_LENGTHS:
            yield tuple(Labelled(token.text) for token in tokens)
