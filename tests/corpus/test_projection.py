import pytest

from cgneg import CgnegError
from cgneg.corpus.annotation import projection, score_files
from cgneg.corpus.annotation.aligned import MAX_WORDS, AlignedPair
from cgneg.corpus.annotation.cue_lists import cue_list
from cgneg.corpus.annotation.projection_methods import Refined, refined_for, word_by_word
from cgneg.formats import sem
from cgneg.formats.pharaoh import links_of


def marked(text, *negations):
    words = text.split()
    spans = (sem.Annotation(*({i: words[i] for i in span} for span in n)) for n in negations)
    return sem.AnnotatedSentence(sem.rows_of(words), tuple(spans))


def projected(method, source, target, links):
    (found,) = method([AlignedPair(source, marked(target), links_of(links))])
    return [[" ".join(span[i] for i in sorted(span)) for span in n] for n in found.negations]


SLEEP = marked("He does not sleep , so I read .", ([2], [0, 1, 3], [3]))


def test_word_by_word_follows_every_link_and_nothing_else():
    found = projected(word_by_word, SLEEP, "Hij slaapt niet , dus", "0-0 1-1 3-1 2-2 2-3 5-4")
    assert found == [["niet ,", "Hij slaapt", "slaapt"]]
    assert projected(word_by_word, SLEEP, "Hij waakt , dus", "5-3") == []


def test_refined_drops_punctuation_and_fills_the_phrase():
    found = projected(Refined(), SLEEP, "Hij slaapt nu niet , dus", "0-0 3-1 2-3 2-4 5-5")
    assert found == [["niet", "Hij slaapt nu", "slaapt"]]


def test_a_parser_mends_the_cue_and_gives_whole_constituents(dutch):
    source = marked("I do not know the old man", ([2], [0, 1, 3, 4, 5, 6], [3]))
    found = projected(Refined(dutch), source, "Ik ken de oude man niet", "0-0 2-1 3-1 6-4")
    assert found == [["niet", "Ik ken de oude man", "ken"]]
    assert projected(Refined(dutch), SLEEP, "Hij is wakker", "0-0 2-2 3-2") == []


def test_each_negation_gets_a_cue_of_its_own():
    source = marked("I never eat , you never drink", ([1], [0, 2], [2]), ([5], [4, 6], [6]))
    found = projected(refined_for("zh"), source, "你 不喝 ， 我 从 不 吃", "0-3 1-5 2-6 4-0 6-1")
    assert found == [["不", "你 喝", "喝"], ["从 不", "我 吃", "吃"]]


def test_a_cue_list_has_phrases_affixes_and_false_cues():
    cues = cue_list(["# German", "nicht", "gar nicht", "*nicht nur", "un-", "-los", "*unter-"])
    words = ["Gar", "nicht", "nicht", "nur", "Nichte", "unklar", "und", "unterwegs", "ratlos"]
    assert cues.find(words) == [{0: "Gar", 1: "nicht"}, {5: "un"}, {8: "los"}]
    with pytest.raises(CgnegError, match="holds no cue"):
        cue_list(["# nothing", "*", "*false"])


@pytest.fixture
def project(command, tmp_path):
    def run(count, target, alignment, *options):
        given = {"source": sem.write(SLEEP) * count, "target": target, "alignment": alignment}
        for name, text in given.items():
            (tmp_path / name).write_text(text, "utf-8")
        status, out, err = command("project", *(f"--{n}={tmp_path / n}" for n in given), *options)
        return status, list(sem.read(out.splitlines())), err

    return run


def test_empty_and_overlong_sentences_keep_their_place(project):
    target = f"\n{'ja ' * (MAX_WORDS + 1)}\nHij slaapt niet\n\n"
    status, found, err = project(3, target, "\n2-0\n0-0 3-1 2-2\n")
    assert (status, [len(sentence.negations) for sentence in found]) == (0, [0, 0, 1])
    assert "sentence 2 has more than 1,000 tokens" in err


def test_reversed_links_and_a_target_in_columns(project):
    target = "1\tNiet\n2\tslapen\n"
    _, (found,), _ = project(1, target, "0-2 1-3", "--reverse", "--target-format=conll")
    assert found.negations == (({0: "Niet"}, {1: "slapen"}, {1: "slapen"}),)


@pytest.mark.parametrize(
    ("target", "alignment", "message"),
    [
        ("a b\nc\n", "0-0\n0-0\n", "source has 1, "),
        ("a b\n", "0-2\n", "line 1: source token 0 is linked to target token 2"),
        ("a b\n", "0:1\n", "line 1: '0:1' is not a link"),
    ],
)
def test_files_that_do_not_fit_are_refused(project, target, alignment, message):
    status, _, err = project(1, target, alignment)
    assert status == 2
    assert message in err


def test_a_cue_is_marked_as_the_text_spells_it():
    words = ["don’t", "ine\u0301gal", "de\u0301faire"]
    found = cue_list(["don't", "inégal", "dé-"]).find(words)
    assert found == [{0: "don’t"}, {1: "ine\u0301gal"}, {2: "de\u0301"}]


def test_project_and_score_from_python(tmp_path, capsys):
    given = {
        "source": sem.write(SLEEP),
        "target": "Hij slaapt niet ,\n",
        "links": "0-0 3-1 2-2 2-3",
    }
    for name, text in given.items():
        (tmp_path / name).write_text(text, "utf-8")
    files = [tmp_path / name for name in given]
    gold = tmp_path / "gold"
    gold.write_text(projection.write_annotation(projection.project(*files)), "utf-8")
    scores = score_files.score(gold, projection.project(*files, method="word"))
    assert scores["cue"]["soft"] == (1, 1, 0)
    assert "cue    soft        0.500   1.000" in score_files.write_scores(scores)
    assert capsys.readouterr() == ("", "")
    with pytest.raises(CgnegError, match="`method` must be"):
        projection.project(*files, method="words")
