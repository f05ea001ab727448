"""Figures as TikZ pictures, each on a page of its own size. A picture needs no macro of ours."""

import re
from collections.abc import Iterable, Iterator

from cgneg.analysis import Analysis
from cgneg.display.figures import DrawnShape, Label, ShadedBox, Stroke, figure_of
from cgneg.display.views import USUAL, DerivationView

CELL, ROW = 0.54, 1.9  # in em
LARGEST = 1400  # em; TeX has no dimension past 16,383 points
_HEAD = r"""\documentclass{article}
\usepackage[T1]{fontenc}
\IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}
\usepackage{tikz}
\ifdefined\pdfpagewidth\else\let\pdfpagewidth\pagewidth\let\pdfpageheight\pageheight\fi
\newsavebox\drawing
\newenvironment{page}{\begin{lrbox}{\drawing}}{\end{lrbox}%
  \global\pdfpagewidth\wd\drawing \global\pdfpageheight\ht\drawing \shipout\box\drawing}
\hoffset-1in \voffset-1in
\begin{document}
"""
_STYLES = {
    "cue": r", font=\bfseries, text=red!70!black",
    "predicate": r", font=\bfseries, text=blue!60!black",
    "rule": r", font=\scriptsize",
    "note": r", font=\small",
    "term": r", font=\itshape",
}
_ANCHORS = {0: "base west", 0.5: "base", 1: "base east"}
_SIGNS = {
    "λ": r"\lambda",
    "ι": r"\iota",
    "¬": r"\neg",
    "∧": r"\wedge",
    "∨": r"\vee",
    "→": r"\rightarrow",
    "∃": r"\exists",
    "∀": r"\forall",
    "•": r"\bullet",
    "<": "<",
    ">": ">",
}
_ESCAPES = {
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    **{sign: "\\" + sign for sign in "#$%&_{}"},
    **{sign: f"${name}$" for sign, name in _SIGNS.items()},
    **{sign: sign + "{}" for sign in "-,'`!?"},  # which would otherwise form ligatures
}
# What pdfLaTeX can set without further packages.
_SETTABLE = re.compile("(?![ĦħĸĿŀŉŦŧ])[ -~¡-ž‘’‚“”„–—…€]")
_IN_CATEGORY = {
    "•": r"\bullet ",
    "\\": r"\backslash ",
    "^": r"{\uparrow}",
    "$": r"\$",
    "[": "_{",
    "]": "}",
}


def _escaped(text: str) -> str:
    """Make text inert. A character that cannot be set is shown by its code point."""
    return "".join(
        _ESCAPES.get(c) or (c if _SETTABLE.match(c) else rf"{{\tiny U+{ord(c):04X}}}") for c in text
    )


def _category(text: str) -> str:
    """Set a category as mathematics, with its features as subscripts."""

    def piece(match: re.Match[str]) -> str:
        if match.group() in _IN_CATEGORY:
            return _IN_CATEGORY[match.group()]
        before = text[: match.start()]
        is_feature = before.count("[") > before.count("]")
        font = r"\scriptsize\itshape" if is_feature else r"\itshape"
        return rf"\mbox{{{font} {_escaped(match.group())}}}"

    return "$" + re.sub(r"\w+|[\\^$•\[\]]", piece, text) + "$"


def _command(shape: DrawnShape) -> str:
    at = f"({shape.x:.2f},{shape.y:.2f})"
    match shape:
        case ShadedBox(width=width, height=height):
            fill = "blue!60!cyan, opacity=0.15, rounded corners=2pt"
            return rf"\fill[{fill}] {at} rectangle +({width:.2f},{height:.2f});"
        case Stroke(to_x=x, to_y=y):
            return rf"\draw {at} -- ({x:.2f},{y:.2f});"
        case Label(text=text, kind=kind, align=align):
            shown = _category(text) if kind == "category" else _escaped(text)
            return rf"\node[anchor={_ANCHORS[align]}{_STYLES.get(kind, '')}] at {at} {{{shown}}};"


def render(analysis: Analysis, picture: str = "derivation", view: DerivationView = USUAL) -> str:
    """One sentence's picture, as a page."""
    figure = figure_of(analysis, picture, view)
    scale = min(1, LARGEST / max(CELL * figure.width, ROW * figure.height))
    units = f"x={CELL * scale:.3f}em, y=-{ROW * scale:.3f}em, inner sep=0"
    if scale < 1:
        units += f", nodes={{scale={scale:.2f}}}"
    lines = (
        r"\begin{page}",
        rf"\begin{{tikzpicture}}[{units}]",
        rf"\path (0,0) rectangle ({figure.width:.2f},{figure.height:.2f});",
        *map(_command, figure.shapes),
        r"\end{tikzpicture}",
        "\\end{page}\n",
    )
    return "\n".join(lines)


def document(pieces: Iterable[str]) -> Iterator[str]:
    """The document round the pages."""
    yield _HEAD
    yield from pieces
    yield "\\end{document}\n"
