"""Lines are wrapped and coloured as rich would do it."""

from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from cgneg import write
from cgneg.display.styled_lines import Canvas, as_text

TEXTS = st.text("ab λ∧é漢", max_size=60)
WIDTHS = st.integers(2, 25)


@given(TEXTS, WIDTHS)
def test_a_paragraph_breaks_where_rich_breaks_it(text, width):
    expected = [line.plain for line in Text(text).wrap(Console(), width, overflow="fold")]
    assert as_text(Canvas(width).paragraph([(text, "")])) == as_text(expected)


@given(TEXTS, TEXTS, WIDTHS)
def test_colour_adds_only_escape_codes(first, second, width):
    line = [(first, "bold red"), (second, "")]
    coloured = [Text.from_ansi(each).plain for each in Canvas(width, True).paragraph(line)]
    assert as_text(coloured) == as_text(Canvas(width).paragraph(line))


@given(TEXTS, WIDTHS)
def test_no_line_of_a_tree_is_wider_than_the_screen(text, width):
    lines = Canvas(width).indented("│ ├ ", "│ │     ", [(text, "green")])
    assert max(cell_len(line.rstrip()) for line in lines) <= width


def test_a_style_goes_on_after_a_break():
    lines = Canvas(5, True).paragraph([("ab ", ""), ("cd ef", "bold")])
    assert lines == ["ab \x1b[1mcd\x1b[0m", "\x1b[1mef\x1b[0m"]


def test_a_value_goes_on_in_its_column_and_is_made_harmless():
    lines = Canvas(20).table([("term", "one two\x1b[0m three")])
    assert lines == ["term       one two", "           [0m three"]


def test_a_negative_affix_is_red_inside_its_underlined_word(dutch):
    first_line, *_ = write(dutch.parse("Hij is ongelukkig."), colour=True).splitlines()
    assert "\x1b[1;4;31mon\x1b[0m\x1b[1;4;36mgelukkig\x1b[0m" in first_line
