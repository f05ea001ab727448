import pytest

from cgneg import read_category
from cgneg.lexicon.reading import lexicon_from_text
from cgneg.logic.notation import CategoryNames
from cgneg.parsing.rules import Rules

LEXICON = lexicon_from_text("%feature num : sg pl\n%feature clause : main sub")


def category(text):
    return read_category(text, CategoryNames(attributes=LEXICON.attributes))


@pytest.mark.parametrize(
    ("left", "right", "result"),
    [
        ("np", r"np\s", "s"),
        (r"np\s", "np", None),
        ("s/np", "np", "s"),
        ("np", "s/np", None),
        ("np", r"(np\s)/np", "s/np"),
        (r"s/(np\s)", "s/np", None),
        # Features unify.
        ("np[sg]", r"np[pl]\s", None),
        ("np[sg|pl]", r"np[pl]\s", "s"),
        ("np[num=?n]/n[num=?n]", "n[pl]", "np[pl]"),
        ("np[sg]", r"np[num=?n]\(np[num=?n]\s)", r"np[sg]\s"),
        # Only a slot with $ composes, and it may cross.
        ("s/vp", "vp/np", None),
        ("s/vp$", "vp/np", "s/np"),
        (r"(np<su>\s)/vp$", r"np<obj>\vp", r"np<obj>\(np<su>\s)"),
        ("vp/pp", r"vp$\s", "s/pp"),
        # A modifier keeps its host's features and arguments.
        (r"(np\s[main])/np", r"s$\s$", r"(np\s[main])/np"),
        ("s[main]$/s[sub]", "s[sub,pl]", "s[main,pl]"),
        # A gap is passed up until a functor asks for it.
        ("s/vp", "vp^np", "s^np"),
        ("n/(s^np)", "s^np", "n"),
        ("n/(s^np)", "s", None),
        ("(s^np)/vp", "vp^np", None),
        ("np", r"(np*pp)\vp", None),
        ("pp", r"(np*pp)\vp", r"np\vp"),
    ],
)
def test_combination(left, right, result):
    found = [joined for joined, _ in Rules(LEXICON).combine(category(left), category(right))]
    assert found == ([category(result)] if result else [])


def test_coordination_joins_like_categories_only():
    combine = Rules(LEXICON).combine
    ((conjunct, _),) = combine(category(r"(X\X)/X"), category(r"np\s"))
    assert [joined for joined, _ in combine(category(r"np\s"), conjunct)] == [category(r"np\s")]
    assert not combine(category("s/np"), conjunct)


def test_bracketing_of_left_and_right_does_not_matter():
    assert category(r"(np\s)/np") == category(r"np\(s/np)") == category(r"np\s/np")


def test_every_category_of_the_model_reads_back(dutch):
    signature = CategoryNames(dutch.lexicon.atoms, dutch.lexicon.attributes)
    names = dutch.search.model.categories
    assert [str(read_category(name, signature)) for name in names] == names
