"""The job of `cgneg project`: carry negation annotation over to a translation."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Literal

from cgneg.batches import mapped
from cgneg.corpus.annotation.aligned import AlignedFiles, read_pairs
from cgneg.corpus.annotation.projection_methods import refined_for, word_by_word
from cgneg.errors import UsageError
from cgneg.formats import sem
from cgneg.grammar import PathName


def project(
    source: PathName,
    target: PathName,
    alignment: PathName,
    *,
    language: str | None = None,
    cues: PathName | None = None,
    method: Literal["refined", "word"] = "refined",
    target_format: Literal["text", "conll"] = "text",
    reverse: bool = False,
    jobs: int = 1,
    scheduler: str | None = None,
    warn: Callable[[str], None] = warnings.warn,
) -> Iterator[sem.AnnotatedSentence]:
    """Mark the negations of `source` in its translation `target`, sentence by sentence.

    `source` is a file in *SEM 2012 columns. `target` has a sentence on each line, or is in columns
    if `target_format` is "conll". `alignment` has a line of links for each sentence, such as
    `0-0 3-1`; with `reverse`, each link names the target token first.

    The method "word" only follows the links. "refined" checks the cues and takes whole phrases,
    with the parser or the bundled cues of `language`, and with the list in the file `cues`.
    `warn` is told of each sentence that is past the limits and so is left unmarked.
    """
    if method not in ("refined", "word"):
        raise UsageError(f"`method` must be 'refined' or 'word', not {method!r}")
    if target_format not in ("text", "conll"):
        raise UsageError(f"`target_format` must be 'text' or 'conll', not {target_format!r}")
    files = AlignedFiles(
        Path(source), Path(target), Path(alignment), target_format == "conll", reverse
    )
    pairs = read_pairs(files, warn)
    if method == "word":
        return mapped(word_by_word, pairs, jobs, scheduler)
    refined = refined_for(language, Path(cues) if cues else None)
    return mapped(refined.__call__, pairs, jobs, scheduler)


def write_annotation(sentences: Iterable[sem.AnnotatedSentence]) -> str:
    """Write annotated sentences in *SEM 2012 columns."""
    return "".join(map(sem.write, sentences))
