"""The output formats of `cgneg parse`, `cgneg.write` and the REPL's :draw.

To add a format, write a module with `render(analysis) -> str` and give it a line in `FORMATS`. If
its sentences need a file round them, the module also has `document(pieces) -> Iterator[str]`.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from importlib import import_module
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from cgneg.display.views import USUAL, DerivationView
from cgneg.errors import UsageError
from cgneg.stages import work_out

if TYPE_CHECKING:
    from cgneg.analysis import Analysis, Written
    from cgneg.parser import Parser, Unit

Render = Callable[["Analysis"], str]
PICTURE_NAMES = "derivation", "scope"
_RECORDED = "denied", "order", "polarity_items", "formula"  # properties of an analysis
SUMMARISED = *_RECORDED, "english"


class OutputFormat(NamedTuple):
    """Where a format is written. The module is imported only when the format is used."""

    module: str
    function: str = "render"
    options: tuple[str, ...] = ()  # the keyword arguments that the function takes
    suffix: str = ""  # of a file that the REPL can draw in this format
    keeps_columns: bool = False  # whether its `document` takes CoNLL input, as `given`
    needs_terms: bool = True  # if not, it shows only the syntax and the negations
    reads: tuple[str, ...] = ()  # the properties of each analysis that take long to work out


FORMATS = {
    "text": OutputFormat(
        "cgneg.display.terminal", options=("width", "colour", "view"), reads=SUMMARISED
    ),
    "jsonl": OutputFormat(
        "cgneg.formats.jsonl",
        function="full",
        reads=_RECORDED,
    ),
    "conllu": OutputFormat("cgneg.formats.conllu", keeps_columns=True, needs_terms=False),
    "svg": OutputFormat("cgneg.display.svg", options=("picture", "view"), suffix=".svg"),
    "html": OutputFormat("cgneg.display.html", options=("view",), suffix=".html", reads=SUMMARISED),
    "latex": OutputFormat("cgneg.display.latex", options=("picture", "view"), suffix=".tex"),
}


class Writer(NamedTuple):
    """A format with its options: `render` writes a sentence, and `document` joins those."""

    render: Render
    document: Callable[..., Iterator[str]]


def writer(
    format: str,
    picture: str | None = None,
    width: int = 80,
    colour: bool = False,
    view: DerivationView = USUAL,
) -> Writer:
    """Load a format. The arguments are those of `write`."""
    if format not in FORMATS:
        raise UsageError(f"`format` must be one of {', '.join(FORMATS)}, not {format!r}")
    chosen = FORMATS[format]
    if picture and "picture" not in chosen.options:
        drawing = [name for name, other in FORMATS.items() if "picture" in other.options]
        raise UsageError(f"`picture` needs `format` {' or '.join(drawing)}")
    if picture and picture not in PICTURE_NAMES:
        raise UsageError(f"`picture` must be {' or '.join(PICTURE_NAMES)}, not {picture!r}")
    if view.terms and "view" not in chosen.options:
        showing = [name for name, other in FORMATS.items() if "view" in other.options]
        raise UsageError(f"`terms` needs `format` {' or '.join(showing)}")
    given = {"view": view, "picture": picture or "derivation", "width": width, "colour": colour}
    options = {name: given[name] for name in chosen.options}
    module = import_module(chosen.module)
    render = partial(getattr(module, chosen.function), **options)
    return Writer(render, getattr(module, "document", iter))


def write(
    analyses: "Analysis | Iterable[Analysis]",
    format: str = "text",
    *,
    picture: str | None = None,
    width: int = 80,
    colour: bool = False,
    terms: bool = False,
    labels: bool = True,
    features: bool = True,
) -> str:
    """One analysis or several, as the text that `cgneg parse --format` writes.

    `picture` is what svg and latex draw: "derivation", the default, or "scope". `width` and
    `colour` are for the format text. With `terms`, a derivation shows the term of each word and
    phrase; `labels` and `features` can be turned off.
    """
    from cgneg.analysis import Analysis, rendered

    chosen = writer(format, picture, width, colour, DerivationView(terms, labels, features))
    if isinstance(analyses, str):
        raise UsageError("`analyses` takes what a parser returns, not text: call cgneg.parse first")
    several = [analyses] if isinstance(analyses, Analysis) else analyses
    return "".join(chosen.document(rendered(chosen.render, each).text for each in several))


class Job(NamedTuple):
    """Parses a batch and writes it out in one process, so that no analysis has to travel."""

    parser: "Parser"
    render: Render
    n_best: int = 1
    needs_terms: bool = True  # these two are as in `OutputFormat`
    reads: tuple[str, ...] = ()

    def __call__(self, batch: list["Unit"]) -> list["Written"]:
        from cgneg.analysis import rendered

        analyses = list(self.parser.analyses(batch, terms=self.needs_terms))
        if self.parser.search:  # without a model, a summary has no English
            work_out(self.reads, analyses)
        return [rendered(self._with_runners_up, best) for best in analyses]

    def _with_runners_up(self, best: "Analysis") -> str:
        if self.n_best == 1 or not best.derivation.root:
            return self.render(best)
        others = islice(self.parser.parses((best.text, best.tokens)), 1, self.n_best)
        return "".join(map(self.render, (best, *others)))
