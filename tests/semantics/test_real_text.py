"""Text as people bring it, and input past the limits."""

import json
import unicodedata

import pytest

CLEAN = "Z'n café is 's avonds niet open."
TEXT = f"Ik ken de man die jij gisteren zag niet.\n{CLEAN}\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["hints", "reorder", "translate"])
def test_encodings_and_line_ends(dutch, command, tmp_path, name, encoding):
    (clean := tmp_path / "clean.txt").write_text(TEXT, "utf-8")
    (saved := tmp_path / "saved.txt").write_text(TEXT, encoding, newline="\r\n")
    assert command(name, "-i", saved) == command(name, "-i", clean)


@pytest.mark.parametrize(
    "typed",
    [
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace("'", "’"),
        CLEAN.replace("avonds", "a\u00advonds"),
        CLEAN.replace("niet", "níét"),
        CLEAN.replace("niet", "nie"),
        CLEAN.replace("niet", "\x1b[01;31mniet\x1b[m"),
        CLEAN.upper(),
        CLEAN.lower().rstrip("."),
        f"• {CLEAN} 😅",
    ],
)
def test_typing_changes_neither_the_predicate_nor_the_offsets(dutch, typed):
    analysis = dutch.parse(typed)
    assert [[t.text.lower() for t in n.predicate] for n in analysis.negations] == [["is"]]
    assert all(typed[t.start : t.end] == t.text for t in analysis.tokens)


def test_the_sentences_of_one_line_keep_their_own_negations(dutch):
    analysis = dutch.parse("Het regent niet. De man die daar woont slaapt. Hij werkt niet.")
    assert [[t.text for t in n.predicate] for n in analysis.negations] == [["regent"], ["werkt"]]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("I do not know the man.", "looks like English"),
        ("niet " * 500, "400 tokens"),
        ("niet " + "a" * 5000, "2,000 characters"),
    ],
)
def test_a_refusal_names_its_cause_and_the_batch_goes_on(command, line, cause):
    status, out, err = command("hints", "--lines", line, "Hij komt niet.")
    assert [json.loads(record)["status"] for record in out.splitlines()] == ["refused", "full"]
    assert (status, cause in err, "line 1" in err) == (0, True, True)


def test_a_chat_without_stops_is_read_line_by_line(dutch):
    assert list(dutch.sentences(["ik kom niet"] * 2500)) == ["ik kom niet"] * 2500
    assert list(dutch.sentences(["Ik ken de man", "niet."])) == ["Ik ken de man\nniet."]


def test_dutch_that_quotes_english_is_parsed(dutch):
    assert dutch.parse("Hij zingt I will always love you niet.").negations


def test_a_line_without_end_is_refused(command, tmp_path):
    (path := tmp_path / "long.txt").write_text("Ja.\n" + "a " * 5_000_100)
    status, _, err = command("hints", "-i", path)
    assert (status, "line 2" in err) == (2, True)


def test_a_pdf_is_named(command, tmp_path):
    (path := tmp_path / "a.pdf").write_bytes(b"%PDF-1.4\n%\xe2\xe3\n1 0 obj\n")
    status, _, err = command("parse", "-i", path)
    assert (status, "pdf" in err) == (2, True)


@pytest.mark.parametrize(
    ("sentence", "predicate"),
    [
        ("Vergeet het gas niet uit te doen.", "Vergeet"),
        ("Het lukte hem niet meer de deur te openen.", "lukte"),
        ("Ik denk nog niet aan stoppen.", "denk"),
        ("Wij kennen het lied dat zij zingt en speelt niet.", "kennen"),
        ("Geen idee waar mijn sleutels zijn.", "idee"),
        ("Het beroep wordt niet-ontvankelijk verklaard.", "niet-ontvankelijk"),
    ],
)
def test_predicates_in_other_registers(dutch, sentence, predicate):
    assert [" ".join(map(str, n.predicate)) for n in dutch.parse(sentence).negations] == [predicate]


def test_a_dropped_subject_gives_no_question_or_command(dutch):
    assert dutch.parse("Weet ik niet.").formula == "¬weten(ik)"
    assert dutch.parse("Kan niet wachten!").formula == "¬kunnen(wachten(_))"


def test_readings_of_a_double_negation_with_a_bare_operator(dutch):
    assert list(dutch.parse("Je zou ze niet niet leuk weg vinden.").readings)
