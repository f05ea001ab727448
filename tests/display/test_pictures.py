import shutil
import subprocess
from textwrap import dedent
from xml.etree import ElementTree

import pytest

from cgneg.display import figures, html, outputs
from cgneg.display.views import DerivationView

SENTENCE = "Ik ken de man die jij gisteren zag niet."
HOSTILE = r"Hij zegt <script>x</script> ]]> \input{a} 5% a_b & $ # ~ 漢 " + "\x1b niet."
SVG = "{http://www.w3.org/2000/svg}"


def with_terms(analysis):
    return figures.derivation(analysis, DerivationView(terms=True))


def test_the_shade_lies_under_the_scope_and_not_under_the_cue(dutch):
    shapes = figures.derivation(dutch.parse("Ik weet dat hij het niet ziet.")).shapes
    shades = [shape for shape in shapes if isinstance(shape, figures.ShadedBox)]
    top = [shape for shape in shapes if isinstance(shape, figures.Label) and shape.y < 1]
    shaded = [word.text for word in top if any(0 < word.x - s.x < s.width for s in shades)]
    assert shaded == ["hij", "het", "ziet"]
    assert [(w.text, w.kind) for w in top[-2:]] == [("niet", "cue"), ("ziet", "predicate")]


@pytest.mark.parametrize("picture", [figures.derivation, figures.scope_graph, with_terms])
@pytest.mark.parametrize("sentence", [SENTENCE, "Wij niet eten vlees.", "Niemand ziet alles."])
def test_no_text_overlaps_or_leaves_the_picture(dutch, picture, sentence):
    figure, rows = picture(dutch.parse(sentence)), {}
    for label in (shape for shape in figure.shapes if isinstance(shape, figures.Label)):
        left = label.x - label.align * len(label.text)
        rows.setdefault(label.y, []).append((left, left + len(label.text)))
    assert rows
    for y, row in rows.items():
        edges = [0, *(edge for span in sorted(row) for edge in span), figure.width]
        assert edges == sorted(edges)
        assert y < figure.height


@pytest.mark.parametrize("picture", outputs.PICTURE_NAMES)
def test_several_sentences_make_one_svg(command, picture):
    given = "--format", "svg", "--picture", picture, "--lines"
    root = ElementTree.fromstring(command("parse", *given, SENTENCE, HOSTILE, "", "a " * 500)[1])
    tops = [int(inner.get("y")) for inner in root]
    assert (len(tops), sorted(set(tops))) == (4, tops)
    assert "<script>" in root[1].find(f"{SVG}title").text


def test_a_page_needs_no_other_file_and_keeps_text_as_text(command):
    page = command("parse", "--format", "html", SENTENCE, HOSTILE)[1]
    assert page.count("<section") == 2
    assert "&lt;script&gt;" in page
    assert not any(part in page for part in ("<script", "href=", "src=", "\x1b"))


def test_an_analysis_draws_itself_in_a_notebook(dutch):
    analysis = dutch.parse(SENTENCE)
    assert analysis._repr_html_() == html.render(analysis)


def test_latex_keeps_text_as_text(command):
    source = command("parse", "--format", "latex", HOSTILE)[1]
    assert r"\input" not in source
    assert r"{a\_b}" in source


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_latex_compiles(command, tmp_path):
    letters = "".join(map(chr, range(0xA1, 0x180)))
    given = "--format", "latex", "--lines", "-o", tmp_path / "a.tex"
    command("parse", *given, SENTENCE, HOSTILE, letters, "De man slaapt en " * 90)
    assert_compiles(tmp_path / "a.tex")


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_the_latex_of_a_proof_compiles(toy, tmp_path):
    lexicon = r"""
    tout : s/(np\s) : λP.∀x.P(x)
    parle : (np\s)/pp
    au : (pp/np)*(np/n) : pair(λy x.à(x, y), λn.ιx.n(x))
    garçon : n
    tout : (s/np)\s : λP.∀x.P(x)
    aime : (np\s)/np
    """
    parser = toy(dedent(lexicon), lambek=True)
    proofs = parser.parse_batch(["tout parle au garçon", "tout aime tout"])
    (tmp_path / "a.tex").write_text(outputs.write(proofs, "latex", terms=True), "utf-8")
    assert all(each.proof for each in proofs)
    assert_compiles(tmp_path / "a.tex")


def assert_compiles(path):
    line = ["pdflatex", "-interaction=nonstopmode", "-draftmode", path.name]
    done = subprocess.run(line, cwd=path.parent, capture_output=True, errors="replace")
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize("format", ["text", "svg", "html", "latex"])
def test_the_term_of_each_step_is_shown_on_request(toy, format):
    lexicon = "%feature f : a b\nJan : np[a]\nslaapt : np<su>\\s\nniet : s[b]$\\s$ : λp.¬p"
    for lambek in (False, True):
        analysis = toy(lexicon, lambek=lambek).parse("Jan slaapt niet")
        assert "x.slaapt(x)" not in outputs.write(analysis, format)
        assert "x.slaapt(x)" in outputs.write(analysis, format, terms=True)


def test_labels_and_features_can_be_turned_off(command):
    tree = command("parse", "--no-labels", "--no-features", SENTENCE)[1].partition("\ns\n")[2]
    assert "niet  s\\s  niet.final" in tree
    assert not set(tree) & set("[<$")
    assert "--terms needs --format" in command("parse", "--terms", "--format=jsonl", SENTENCE)[2]


def test_a_rule_shows_the_term_that_it_gives(toy):
    parser = toy("%rule bare : n => np : λn.@some(n)\nhonden : n\nblaffen : np\\s")
    assert ">@some(λx.honden(x))<" in outputs.write(
        parser.parse("honden blaffen"), "svg", terms=True
    )
