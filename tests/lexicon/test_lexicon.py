import pytest

from cgneg import CgnegError, NotationError, Parser
from cgneg.lexicon.reading import lexicon_from_text, read_lexicon


def meanings(parser, sentence):
    return sorted(analysis.formula for analysis in parser.parses(sentence))


def test_aliases_comments_senses_and_multiwords(toy):
    parser = toy(
        r"""
        %format 1
        %alias IV = np\s   # a comment
        Jan, "O'Neill", New York : np
        valt : IV : λx.vallen(x)
        valt : IV : λx.sneuvelen(x)
        """
    )
    assert meanings(parser, "New York valt") == ["sneuvelen(new_york)", "vallen(new_york)"]
    assert meanings(parser, "New, York valt") == []


def test_a_term_takes_arguments_as_its_category_is_written(toy):
    parser = toy(
        "a, b : np\n" + r"f : (np\s)/np : λy x.f(x, y)" + "\n" + r"g : np\(s/np) : λx y.g(x, y)"
    )
    assert meanings(parser, "a f b") == ["f(a, b)"]
    assert meanings(parser, "a g b") == ["g(a, b)"]


def test_an_entry_with_no_term_gets_one_from_its_shape(toy):
    assert meanings(toy("a, b : np\n" + r"ziet : (np\s)/np"), "a ziet b") == ["ziet(a, b)"]


def test_includes_are_relative_and_read_once(tmp_path):
    (tmp_path / "sub").mkdir()
    (tmp_path / "sub/a.lex").write_text("%atom q : t\na : q")
    (tmp_path / "main.lex").write_text('%include "sub/a.lex"\n%include "sub/a.lex"\nb : q')
    assert [entry.words for entry in read_lexicon([tmp_path / "main.lex"]).entries] == [
        ("a",),
        ("b",),
    ]


def test_an_include_cycle_is_refused(tmp_path):
    (tmp_path / "a.lex").write_text('%include "b.lex"')
    (tmp_path / "b.lex").write_text('\n%include "a.lex"')
    with pytest.raises(NotationError, match=r"b\.lex:2:10: a\.lex includes itself"):
        read_lexicon([tmp_path / "a.lex"])


def test_an_error_gives_file_line_and_caret():
    with pytest.raises(NotationError) as caught:
        lexicon_from_text("a : np\n" + r"slaapt : np\s : λx.x", name="mine.lex")
    assert str(caught.value).splitlines() == [
        "mine.lex:2:20: this has type e, but t is needed here",
        r"  slaapt : np\s : λx.x",
        "                     ^",
    ]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("%format 2", "format 2"),
        ("a : nq", "unknown atom nq"),
        ("a : np/", "ends too early"),
        ("a np", "ends too early"),
        ("a : np : @nonsense", "unknown operator"),
        ("a {before} : np[x,y]", "second value"),
        ("a {colour red} : np", "unknown option"),
        ('%include "missing.lex"', "cannot read"),
        ("%alias np = s", "already means"),
        ("%atom np : t", "another type"),
    ],
)
def test_faults_are_named(line, reason):
    with pytest.raises(NotationError, match=reason):
        lexicon_from_text(line)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_lexicon_as_editors_save_it(tmp_path, encoding):
    path = tmp_path / "mine.lex"
    path.write_bytes("België\t:\u00a0np\r\nbestaat : np\\s\r\n".encode(encoding))
    assert Parser(lexicons=[path], only=True).parse("België bestaat").status == "full"


def test_a_pin_overrules_the_tagger(tmp_path, dutch):
    path = tmp_path / "pin.lex"
    path.write_text("fietsen :: n : λx.rijwiel(x)\n", "utf-8")
    assert "rijwiel" not in dutch.parse("Wij willen fietsen.").formula
    assert "rijwiel" in Parser(lexicons=[path]).parse("Wij willen fietsen.").formula


def test_an_added_sense_takes_the_place_of_the_guessed_one(tmp_path):
    path = tmp_path / "more.lex"
    path.write_text("bank : n : λx.sofa(x)\n", "utf-8")
    assert Parser(lexicons=[path]).parse("De bank staat hier.").formula == "hier(staan(ιx.sofa(x)))"


def test_only_needs_a_lexicon():
    with pytest.raises(CgnegError, match="needs a lexicon"):
        Parser(only=True)


def test_costs_and_training_flags():
    lexicon = lexicon_from_text(
        "a {cost -2.5, untrained} : np\nb : np\n"
        "%rule bare {cost 3, untrained, catch-all, head time} : n => np : λn.@some(n)"
    )
    assert [(entry.cost, entry.untrained) for entry in lexicon.entries] == [
        (-2.5, True),
        (0, False),
    ]
    (rule,) = lexicon.shifts
    assert (rule.cost, rule.untrained, rule.catch_all, rule.head_set) == (3, True, True, "time")
    trained = lexicon.without_untrained()
    assert ([entry.words for entry in trained.entries], trained.shifts) == ([("b",)], ())
