import csv
from collections import Counter

import pytest

from cgneg import CgnegError
from cgneg.corpus.mining import association, mining_reports
from cgneg.corpus.mining.association import Contingency
from cgneg.corpus.mining.candidates import ranked
from cgneg.corpus.mining.collocations import collocations
from cgneg.corpus.mining.lemma_counts import GradeCounts, LemmaCounts, count
from cgneg.corpus.mining.miners import mine_npi, mine_pairs
from cgneg.corpus.mining.occurrences import CLASSIC, MINIMAL, REGULAR, graded_clauses
from cgneg.lexicon.reading import lexicon_from_text

SONDERLICH = Contingency(879, 982, 1_457_334, 5_767_297)


def counts_of(profiles, overall):
    by_chain = {chain: GradeCounts(*times) for chain, times in profiles.items()}
    return LemmaCounts(by_chain, GradeCounts(*overall))


def test_lichtes_table_for_sonderlich():
    assert SONDERLICH.table == ((879, 103), (1_456_455, 4_309_860))
    assert SONDERLICH.ratio == pytest.approx(0.895, abs=5e-4)
    (a, b), (c, d) = SONDERLICH.table
    closed_form = (a + b + c + d) * (a * d - b * c) ** 2 / ((a + b) * (c + d) * (a + c) * (b + d))
    assert association.chi_squared(SONDERLICH.table) == pytest.approx(closed_form)
    assert association.g_squared(SONDERLICH.table) == pytest.approx(1819.2, abs=0.5)


def test_the_other_statistics():
    assert association.average_precision("a", set("abcdefghijklmnop")) == 0.0625
    assert association.average_precision("axbyc", set("abc")) == pytest.approx(
        (1 + 2 / 3 + 0.6) / 3
    )
    assert association.z_scores([4, 0], [1, 3]) == [2, -2]
    assert association.z_scores([1], [1]) == association.z_scores([1], []) == [0]
    assert association.deviance_ratio(782, 878, 0.6) == pytest.approx(782 / 878 - 0.6)
    assert association.chi_squared([[0, 0], [3, 4]]) == association.g_squared([[2, 2], [1, 1]]) == 0


def test_profiles_give_signs_and_strengths():
    profiles = {(f"w{i}",): [300, 60 + i % 5, 20, 20 - i % 5] for i in range(60)}
    profiles |= {("mals",): [0, 99, 1, 0], ("ziel",): [1, 20, 80, 0], ("ooit",): [9, 20, 20, 60]}
    first, second, third, *rest = ranked(counts_of(profiles, [3000, 600, 200, 200]))
    assert [(c.chain[0], c.signs, c.strength) for c in (first, second, third)] == [
        ("mals", ("++", "-", "--"), "superstrong"),
        ("ziel", ("--", "++", "--"), "strong"),
        ("ooit", ("--", "o", "++"), "weak"),
    ]
    assert third.z > 2.58 > rest[0].z


def test_a_word_that_shuns_negation_ranks_last_by_any_measure():
    counts = counts_of({("al",): [900, 0, 0, 0], ("ooit",): [1, 9, 0, 0]}, [1500, 500, 0, 0])
    for measure in "ratio", "chi2", "g2", "chi2-relative", "g2-relative":
        assert [c.chain for c in ranked(counts, measure)] == [("ooit",), ("al",)]


def test_chains_find_an_item_of_inconspicuous_words():
    text = [dict.fromkeys(["oog", "dicht", "doen"], CLASSIC)] * 20
    text += [{"oog": 0}, {"dicht": 0}, {"doen": 0}, {"zien": 0}] * 40 + [{"x": 0}] * 400
    assert ranked(count(text, 10))[0].contingency.ratio < 0.5
    ranking = ranked(count(iter(text), 10, chains=True))
    assert [c.chain for c in ranking if len(c.chain) > 1] == [ranking[0].chain]
    assert (ranking[0].chain, ranking[0].profile) == (("dicht", "doen", "oog"), (0, 20, 0, 0))


def test_the_cut_off_grows_with_the_text():
    clause = {f"w{i}": 0 for i in range(100)}
    assert [count([clause] * times).cut_off for times in (0, 10, 2500)] == [3, 3, 5]


def test_a_recurring_sentence_gives_few_chains():
    text = [{f"w{i}": CLASSIC for i in range(40)}] * 10 + [{"x": 0}] * 500
    assert len(count(text, 10, chains=True).profiles) < 400


def test_candidates_load_as_a_lexicon():
    profiles = {(f"w{i}",): [90, 10, 0, 0] for i in range(60)}
    profiles |= {("a|b", '"#{', "+"): [0, 10, 0, 0], ("bijster",): [0, 10, 0, 0]}
    text = mining_reports.write_candidates(ranked(counts_of(profiles, [900, 100, 0, 0])), "lexicon")
    items = lexicon_from_text(text).semantics
    words = [[word for (place,) in item.pattern for word in place.choices] for item in items]
    assert words == [["a|b", '"#{', "+"], ["bijster"]]


def grades(parser, text, whole=False):
    return {k: v for clause in graded_clauses(parser.parse(text), whole) for k, v in clause.items()}


def test_grades_follow_logical_scope(dutch):
    assert grades(dutch, "Hij komt niet.") == {"hij": CLASSIC, "komen": CLASSIC}
    assert grades(dutch, "Niemand slaapt.") == {"slapen": REGULAR}
    assert grades(dutch, "Slaapt hij?")["slapen"] == MINIMAL
    narrow = "Hij heeft een niet erg dure auto."
    assert (grades(dutch, narrow)["auto"], grades(dutch, narrow, whole=True)["auto"]) == (
        0,
        CLASSIC,
    )
    assert grades(dutch, "") == {}


def test_domain_sensitivity():
    ask, play, rest = ("stellen", "obj", "vraag"), ("spelen", "obj", "rol"), ("zien", "su", "ik")
    texts = [Counter({ask: 10, play: 5, rest: 5}), Counter({play: 5, rest: 15})]
    first, second = collocations(texts, 2, ["obj"], by_sensitivity=True)
    assert first == (*ask, (10, 0), 1, pytest.approx(40 / 3))
    assert second == (*play, (5, 5), 1, 0)


def test_mine_npi(command, tmp_path):
    text, known = tmp_path / "text", tmp_path / "known"
    text.write_text("Je hoeft niet te komen.\nJe wilt komen.\n\n" * 70)
    known.write_text("Hoeven\nbijster\n")
    status, out, _ = command("mine", "npi", "-i", text, "--lines", "--known", known)
    assert (status, out.splitlines()[1].split()[:5]) == (0, ["1", "hoeven", "70", "70", "1.000"])
    assert out.endswith("average precision 0.500; 1 of 2 known items reach the cut-off\n")
    assert "nothing occurs 3 times" in command("mine", "npi", "Hij komt niet.")[2]


def test_mine_pairs_keeps_separable_verbs_whole(command, tmp_path):
    first, second = tmp_path / "a", tmp_path / "b"
    first.write_text("Hij belt zijn moeder op. Hij leest een boek.")
    second.write_text("Hij wil zijn moeder opbellen.")
    options = "--min-count=2", "--relation=obj", "--format=tsv", "-j2"
    out = command("mine", "pairs", "-i", first, second, *options)[1]
    (row,) = csv.DictReader(out.splitlines(), dialect="excel-tab")
    assert (row["head"], row["dependent"], row[str(first)]) == ("opbellen", "moeder", "1")
    assert "--input" in command("mine", "pairs", first, second)[2]
    assert "has no --chains" in command("mine", "pairs", "--chains")[2]


def test_mining_from_python_takes_running_text_a_file_or_sentences(dutch, tmp_path):
    sentences = ["Je hoeft niet te komen.", "Je wilt komen."] * 3
    (path := tmp_path / "text").write_text(" ".join(sentences))
    for text in (sentences, " ".join(sentences), path):
        ranking = mine_npi(text, parser=dutch)
        assert (ranking.candidates[0].chain, ranking.candidates[0].profile.classic) == (
            ("hoeven",),
            3,
        )
    found = mine_pairs(
        "Hij leest een boek.", "Ik lees een boek.", parser=dutch, min_count=2, relations="obj"
    )
    header, row = mining_reports.write_collocations(found, "tsv").splitlines()
    assert header.endswith("text1\ttext2")
    assert row.startswith("lezen\tobj\tboek\t2")
    with pytest.raises(CgnegError, match="`measure` must be one of mi, chi2"):
        mine_pairs(sentences, measure="ratio")


def test_a_refused_sentence_is_reported_and_the_rest_is_counted(dutch):
    with pytest.warns(UserWarning, match="sentence 1 is not counted"):
        ranking = mine_npi(["ja " * 500, "Hij komt niet."], parser=dutch, min_count=1)
    assert [c.chain for c in ranking.candidates] == [("hij",), ("komen",)]
