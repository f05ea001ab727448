"""The steps from treebanks to a lexicon and a model. Every random choice is seeded."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from time import monotonic
from typing import NamedTuple

import torch

from cgneg.errors import CgnegError
from cgneg.files import read_lines
from cgneg.lexicon.entries import Lexicon
from cgneg.logic.categories import Category
from cgneg.parsing.rules import Rules
from cgneg.parsing.tagger.features import BUCKETS, Features
from cgneg.parsing.words import tokeniser
from cgneg.resources import language_folder
from cgneg.training.tagger.examples import (
    Labelled,
    Labels,
    Sentence,
    convert,
    derivation_of,
    labels_of,
    trained_lexicon,
)
from cgneg.training.tagger.fitting import LEARNING_RATE, Dataset, accuracy, dataset, fit, progress
from cgneg.training.tagger.forms import Form, read_unimorph, vocabulary_of
from cgneg.training.tagger.model_files import ModelFiles, remove_model
from cgneg.training.tagger.network import Network, Size
from cgneg.training.tagger.recipes import Recipe, Report, TrainedModel
from cgneg.training.tagger.restoring import read_earlier, restore
from cgneg.training.tagger.surgery.grafts import grafted
from cgneg.training.tagger.surgery.relatives import with_relatives
from cgneg.training.tagger.surgery.reshaping import reshaped
from cgneg.training.tagger.surgery.retyping import as_chat, chat_spellings
from cgneg.training.tagger.targets import Targets, likeliest, targets_of
from cgneg.training.tagger.teacher import Teacher
from cgneg.training.treebanks.any_treebank import is_held_out, read_treebank

# Export adds two units to each layer, and multiples of 16 run fastest.
SIZE = Size(embedding=128, hidden=142, layers=3, arc=128, label=160, dropout=0.15)
DROPOUT_WITHOUT_RAW = 0.3  # trees alone are few, and are soon learned by heart
RESTART_RATE = 1.5e-3  # of learning, from an earlier model
RAW_LENGTHS = range(3, 61)
CHECKPOINT, CHECKPOINT_SECONDS = "unfinished", 300


class _Trees(NamedTuple):
    """The treebanks as labelled sentences."""

    learned: list[Sentence]
    reshaped: list[Sentence]  # by surgery on the learned ones
    held_out: list[Sentence]
    phrases: set[Category]  # those in the derivations of the learned and reshaped sentences
    derived: int

    @property
    def total(self) -> int:
        return len(self.learned) + len(self.held_out)


def follow(recipe: Recipe, report: Report) -> TrainedModel:
    """Train as the recipe says. All input is read first, so that a fault in it shows at once."""
    language = language_folder(recipe.language)
    lexicon = trained_lexicon(language)
    rules = Rules(lexicon)
    earlier = read_earlier(language_folder(recipe.start_from)) if recipe.start_from else None
    forms = read_unimorph(recipe.forms) if recipe.forms else []
    raw = [sentence for path in recipe.raw for sentence in _raw(path, recipe.column, lexicon)]
    trees = _read_trees(recipe.treebanks, rules)
    report(f"{trees.derived / trees.total:.1%} of {trees.total:,} trees convert to derivations")
    labels = labels_of([*trees.learned, *trees.reshaped], lexicon)
    if not labels.categories:
        raise CgnegError("too few trees convert to derivations to learn any category from")
    try:
        recipe.output.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CgnegError(f"cannot make the folder {recipe.output}: {error.strerror}") from None

    with _seeded(recipe.jobs):
        from_trees, from_raw = _taught(recipe, trees, raw, labels, forms, report)
    operated = _operated(trees, [likeliest(sentence, labels) for sentence in from_raw], rules)
    targets = [*from_trees, *from_raw, *targets_of(operated, labels)]
    report(f"learning from {sum(len(sentence.words) for sentence in targets):,} tokens")

    # Surgery repeats words, so its sentences do not count towards a word's own embedding row.
    text = (word.form for sentence in (*trees.learned, *raw) for word in sentence)
    short_forms = (form for short in chat_spellings(lexicon).values() for form in short)
    vocabulary = vocabulary_of(text, forms, always=short_forms)
    features = Features(*vocabulary)
    words = [word for sentence in trees.learned for word in sentence]
    files = ModelFiles(words, trees.phrases, vocabulary, forms, lexicon, language)
    tests = dataset(targets_of(trees.held_out, labels), features)
    with _seeded(recipe.jobs):
        size = SIZE if raw else SIZE._replace(dropout=DROPOUT_WITHOUT_RAW)
        network = Network(BUCKETS + len(vocabulary.words), labels, size)
        if earlier:
            restore(network, vocabulary.words, earlier)
            report(progress(0, recipe.epochs, accuracy(network, tests)))
        _learn(network, dataset(targets, features), tests, files, recipe, report)
        return TrainedModel(recipe.output, trees.total, trees.derived, accuracy(network, tests))


def _raw(path: Path, column: int, lexicon: Lexicon) -> Iterator[Sentence]:
    """The sentence in one column of each line; in the last, if the line has too few."""
    tokenise = tokeniser(lexicon)
    for line in read_lines(path):
        cells = line.split("\t")
        tokens = tokenise(cells[min(column, len(cells)) - 1])
        if len(tokens) in RAW_LENGTHS:
            yield tuple(Labelled(token.text) for token in tokens)


def _read_trees(paths: Sequence[Path], rules: Rules) -> _Trees:
    learned, held_out, phrases, derived = [], [], set[Category](), 0
    for name, tree in (named for path in paths for named in read_treebank(path)):
        converted = convert(tree, rules)
        if converted.phrases is not None:
            derived += 1
        if is_held_out(name):
            held_out.append(converted.sentence)
        else:
            learned.append(converted.sentence)
            phrases.update(converted.phrases or ())
    if not learned and not held_out:
        raise CgnegError(f"no trees in {', '.join(map(str, paths)) or 'treebanks'}")
    made = reshaped(learned, rules, Random(0))
    for sentence in made:
        phrases.update(derivation_of(sentence, rules).phrases or ())
    return _Trees(learned, made, held_out, phrases, derived)


def _taught(
    recipe: Recipe,
    trees: _Trees,
    raw: Sequence[Sentence],
    labels: Labels,
    forms: Sequence[Form],
    report: Report,
) -> tuple[list[Targets], list[Targets]]:
    """The targets of the trees and of the raw text. A teacher guesses the labels that they lack."""
    learned, made = targets_of(trees.learned, labels), targets_of(trees.reshaped, labels)
    if not recipe.teacher:
        return [*learned, *made], []
    report(f"encoding the trees with {recipe.teacher}")
    teacher = Teacher(recipe.teacher, [*learned, *made], labels, forms)
    teacher.learn(targets_of(trees.held_out, labels), recipe.teacher_epochs, report)
    report(f"labelling {len(raw):,} raw sentences")
    return [*teacher.label(learned), *made], teacher.label(targets_of(raw, labels))


def _operated(trees: _Trees, raw: Sequence[Sentence], rules: Rules) -> list[Sentence]:
    """The surgery that follows the teacher, since it also draws on the text that it labelled."""
    natural = [*trees.learned, *raw]
    made = reshaped(raw, rules, Random(0))
    return [
        *made,
        *grafted(trees.learned, rules.lexicon, Random(0)),
        *with_relatives(natural, rules.lexicon, Random(0)),
        *as_chat([*natural, *trees.reshaped, *made], rules.lexicon, Random(0)),
    ]


def _learn(
    network: Network,
    data: Dataset,
    tests: Dataset,
    files: ModelFiles,
    recipe: Recipe,
    report: Report,
) -> None:
    """Fit the network and write the model. Until then, keep a usable one in a subfolder."""
    checkpoint = recipe.output / CHECKPOINT
    began = saved = monotonic()
    rate = RESTART_RATE if recipe.start_from else LEARNING_RATE
    for epoch in fit(network, data, recipe.epochs, rate):
        report(progress(epoch, recipe.epochs, accuracy(network, tests)))
        if epoch < recipe.epochs and monotonic() - saved > CHECKPOINT_SECONDS:
            files.write(network, checkpoint)
            saved = monotonic()
    files.write(network, recipe.output)
    if saved != began:
        remove_model(checkpoint)


@contextmanager
def _seeded(threads: int) -> Iterator[None]:
    """Seed torch and set its threads, and leave both as they were for the calling program."""
    before = torch.get_num_threads()
    torch.set_num_threads(threads)
    try:
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(0)
            yield
    finally:
        torch.set_num_threads(before)
