import pytest

from cgneg import NotationError
from cgneg.lexicon.reading import LexiconWarning, lexicon_from_text

PLAIN = r"""
# The first primitive is the sentence.
:- S, NP, N, VP
Det :: NP/N
Aux :: S\NP[sg]/VP   # a family
a => Det
Kim => NP[sg]
owls => NP[pl]
owl => N
hoot --> S\NP[pl]
hoots ==> S\NP[sg]
can => Aux
must => Aux
hear => VP/NP
feed => VP/NP
that => (N\N)/(S/NP)
and => var\.,var/.,var
"""
MEANINGFUL = r"""
:- S, NP, N
Kim => NP {kim}
Lee => NP {lee}
sees => (S\NP)/NP {\x y.see(y, x)}
hears => S/NP\NP {\x y.hear(x, y)}
sleeps => S\NP {\x.sleep(x)}
never => (S\NP)/(S\NP) {\P x.-P(x)}
every => (S/(S\NP))/N {\P Q.all x.(P(x) -> Q(x))}
owl => N {\x.owl(x)}
and => var\.,var/.,var {\P Q x.(P(x) & Q(x))}
"""


@pytest.mark.parametrize(
    ("sentence", "status"),
    [
        ("Kim hoots", "full"),
        ("owls hoot", "full"),
        ("Kim can feed a owl", "full"),
        ("Kim can feed a owl that Kim must hear", "full"),
        ("Kim can hear and must feed owls", "full"),
        ("Kim hoot", "fragments"),
        ("hoots Kim", "fragments"),
        ("a owl hoots", "fragments"),  # in NLTK too, NP[sg] does not take a bare NP
    ],
)
def test_slashes_families_features_and_composition(toy, sentence, status):
    assert toy(PLAIN).parse(sentence).status == status


@pytest.mark.parametrize(
    ("sentence", "term"),
    [
        ("Kim sees Lee", "see(kim, lee)"),
        ("Kim hears Lee", "hear(kim, lee)"),
        ("every owl sleeps", "∀x.(owl(x) → sleep(x))"),
        ("Kim sleeps and sees Lee", "see(kim, lee) ∧ sleep(kim)"),
        ("Kim never sleeps", "¬sleep(kim)"),
    ],
)
def test_semantics_are_typed_and_kept(toy, sentence, term):
    assert toy(MEANINGFUL).parse(sentence).formula == term


def test_semantics_that_have_no_type_are_left_out_with_a_warning(toy, capsys):
    with pytest.warns(LexiconWarning, match="<text>:12: these semantics are left out"):
        parser = toy(MEANINGFUL + r"loops => S\NP {\x.x(x)}")
    assert parser.parse("Kim loops").formula == "loops(kim)"
    assert capsys.readouterr().err == ""


def test_a_fault_has_its_place():
    with pytest.raises(NotationError, match="2:10: PP is neither"):
        lexicon_from_text(":- S, NP\nto => NP/PP")


def test_the_command_shows_the_warning_as_its_own_message(command, tmp_path):
    (path := tmp_path / "a.ccg").write_text(MEANINGFUL + r"loops => S\NP {\x.x(x)}")
    status, _, errors = command("parse", "--only", "--lexicon", path, "Kim loops")
    assert (status, f"cgneg: {path}:12: these semantics are left out" in errors) == (0, True)
