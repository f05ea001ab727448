"""The function `train`: what it takes and gives. Importing this does not load torch."""

from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from cgneg.errors import UsageError
from cgneg.training.extra import training_extra

Location = str | PathLike[str]
Report = Callable[[str], None]


class Recipe(NamedTuple):
    """The arguments of `train`, checked."""

    treebanks: Sequence[Path]
    output: Path
    language: str
    epochs: int
    forms: Path | None
    teacher: str | None
    teacher_epochs: int
    raw: Sequence[Path]
    column: int
    start_from: str | None
    jobs: int


class TrainedModel(NamedTuple):
    """What `train` made, and how well it does."""

    folder: Path  # for `Parser(folder)`
    trees: int  # how many were read
    derived: int  # how many of them the grammar gives a derivation
    accuracy: dict[str, float]  # on the held-out trees: heads, categories, roles and tags, 0 to 1


def train(
    treebanks: Location | Sequence[Location],
    output: Location,
    *,
    language: Location = "nl",
    epochs: int = 30,
    forms: Location | None = None,
    teacher: Location | None = None,
    teacher_epochs: int = 16,
    raw: Location | Sequence[Location] = (),
    column: int = 1,
    start_from: Location | None = None,
    jobs: int = 1,
    report: Report | None = None,
) -> TrainedModel:
    """Train a lexicon and a model on treebanks, and write them to the folder `output`.

    `language` names the written lexicon and rules to train for. `forms` is a file of word forms in
    UniMorph columns. `teacher` names a pretrained encoder, with whose help the sentences in
    `column` of the `raw` files are labelled. `start_from` is a language or folder whose model gives
    the first weights. `jobs` is the number of threads. `report` is called with each line of
    progress. docs/training.md explains them all. This needs the extra [train].
    """
    numbers = {"epochs": epochs, "teacher_epochs": teacher_epochs, "column": column, "jobs": jobs}
    for name, number in numbers.items():
        if number < 1:
            raise UsageError(f"`{name}` must be 1 or more, not {number}")
    if raw and not teacher:
        raise UsageError("`raw` needs a `teacher` to label it")
    recipe = Recipe(
        treebanks=_paths(treebanks),
        output=Path(output),
        language=str(language),
        epochs=epochs,
        forms=Path(forms) if forms else None,
        teacher=str(teacher) if teacher else None,
        teacher_epochs=teacher_epochs,
        raw=_paths(raw),
        column=column,
        start_from=str(start_from) if start_from else None,
        jobs=jobs,
    )
    with training_extra():
        from cgneg.training.tagger.pipeline import follow

        return follow(recipe, report or (lambda line: None))


def _paths(given: Location | Sequence[Location]) -> list[Path]:
    return [Path(given)] if isinstance(given, str | PathLike) else [Path(x) for x in given]
