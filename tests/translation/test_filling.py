"""`translate` on PO and XLIFF."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import polib
import pytest
from hypothesis import given
from hypothesis import strategies as st
from translate.storage import xliff

import cgneg
from cgneg.formats.inline import InlineCode
from cgneg.translation.filling import tag_placing
from cgneg.translation.filling.passages import Passage, UnfillableError, cut
from cgneg.translation.filling.text_codes import split_access_key, with_access_key

HEADER = """msgid ""
msgstr ""
"Language: en\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=2; plural=n != 1;\\n"
"""
PO = f"""{HEADER}
# Mine.
#: a.c:1
#, c-format
msgid "Ik ken %s niet.\\n"
msgstr ""

#. cgneg-check: warning: an earlier finding
msgid   "Hij komt."
msgstr  "He  comes."

#| msgid "Oud"
msgctxt "n"
msgid "%d boek"
msgid_plural "%d boeken"
msgstr[0] ""
msgstr[1] ""
""

#~ msgid "Weg"
#~ msgstr ""
"""
FILLED_PO = f"""{HEADER}
# Mine.
#: a.c:1
#, fuzzy, c-format
msgid "Ik ken %s niet.\\n"
msgstr "I do not know %s.\\n"

#. cgneg-check: warning: an earlier finding
msgid   "Hij komt."
msgstr  "He  comes."

#, fuzzy
#| msgid "Oud"
msgctxt "n"
msgid "%d boek"
msgid_plural "%d boeken"
msgstr[0] "%d book"
msgstr[1] "%d books"

#~ msgid "Weg"
#~ msgstr ""
"""
XLIFF_12 = """<?xml version="1.0" encoding="UTF-8"?>
<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
  <file original='a' source-language="nl" datatype="html"><body>
    <trans-unit id="1">
      <source>Ik ken <g id='b'>die man</g> niet.</source>
      <note>Mine.</note>
    </trans-unit>
    <trans-unit id="2">
      <source><x id="p"/> ziet <bpt id="1">&lt;i></bpt>het huis<ept id="1">&lt;/i></ept>.</source>
      <target xml:lang='en' state='new'/>
    </trans-unit>
    <trans-unit id="3" translate="no"><source>Nee</source></trans-unit>
    <trans-unit id="4"><source>Ja</source><target state="final"/></trans-unit>
  </body></file>
</xliff>
"""
REVIEW = 'state="needs-review-translation" state-qualifier="mt-suggestion"'


@pytest.fixture
def run(command, tmp_path, monkeypatch):
    """Translates a file in place; gives the status, the file and the messages."""
    monkeypatch.chdir(tmp_path)

    def on_file(text, *args, encoding="utf-8"):
        Path("file").write_bytes(text.encode(encoding))
        status, _, errors = command("translate", "-i", "file", "-o", "file", *args)
        return status, Path("file").read_bytes().decode(encoding), errors

    return on_file


def answering(*lines, status=0):
    """The options for a translator that gives these lines."""
    output = "".join(f"{line}\n" for line in lines).encode()
    script = f"import sys; sys.stdout.buffer.write({output!r}); sys.exit({status})"
    return "--via", "command", "--command", shlex.join([sys.executable, "-c", script])


def catalogue(*sources):
    return HEADER + "".join(f'\nmsgid "{polib.escape(each)}"\nmsgstr ""\n' for each in sources)


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_catalogue_gets_its_empty_targets_and_nothing_else(run, ending):
    via = answering("I do not know {1}.", "{1} book", "{ 1 } books")
    status, text, errors = run(PO.replace("\n", ending), *via)
    assert (status, text) == (0, FILLED_PO.replace("\n", ending))
    assert "3 filled and marked for review, 0 left empty" in errors
    assert run(text)[:2] == (0, text)


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="needs gettext")
def test_gettext_takes_what_cgneg_fills(run):
    run(PO + '\nmsgid "Hij zegt \\"nee\\".\\n\\nZij komt niet."\nmsgstr ""')
    subprocess.run(["msgfmt", "--check-format", "--use-fuzzy", "-o", "a.mo", "file"], check=True)
    assert re.fullmatch(r'He says "no"\.\n\nShe .*\.', polib.pofile("file")[-1].msgstr)


def test_own_english_keeps_tags_round_their_words(run):
    status, text, _ = run(XLIFF_12, "--formal")
    first = f"\n      <target {REVIEW}>I do not know <g id='b'>that man</g>.</target>"
    second = '<x id="p"/> sees <bpt id="1">&lt;i></bpt>the house<ept id="1">&lt;/i></ept>.'
    expected = XLIFF_12.replace("niet.</source>", f"niet.</source>{first}")
    assert (status, text) == (0, expected.replace("state='new'/>", f"{REVIEW}>{second}</target>"))
    assert xliff.xlifffile.parsestring(text.encode()).units[0].isfuzzy()


def test_xliff_2_gets_a_state_a_language_and_a_note_where_the_check_fails(run):
    source = 'Hij komt <pc id="1">vandaag</pc> niet &amp; zij wel.'
    given = f'<xliff version="2.0" srcLang="nl"><file><unit id="a"><segment><source>{source}</source></segment></unit></file></xliff>'  # noqa: E501
    status, text, errors = run(given, *answering("He comes <g1>today</g1> & she&#39;s <too>."))
    assert status == 1
    assert 'trgLang="en"' in text
    assert '<segment state="initial" subState="cgneg:needs-review">' in text
    assert '<target>He comes <pc id="1">today</pc> &amp; she\'s &lt;too&gt;.</target>' in text
    assert re.search('<note category="cgneg-check"[^>]*>(error|warning): ', text)
    assert re.match("cgneg: file:1: (error|warning): ", errors)


def test_a_translator_gets_stand_ins_and_one_passage_on_a_line(run):
    source = '<p>Open <a href="%(url)s">de\nlijst</a> van {name}.</p>\n  --all   alles'
    _, text, _ = run(catalogue(source), "--via", "command", "--command", "tee sent", "--no-check")
    assert Path("sent").read_text() == "Open <g1>de lijst</g1> van {2}.\nalles\n"
    assert polib.pofile(text)[0].msgstr == source.replace("de\nlijst", "de lijst")


@pytest.mark.parametrize(
    ("source", "english", "why"),
    [
        ("Het is van %s.", "It is his.", "lost or repeated"),
        ("Het is van %s.", "It is {1} {1}.", "lost or repeated"),
        ("Het <b>is <i>er</i></b>.", "It <g1>is <g2>here</g1></g2>.", "do not nest"),
        ("Het is %s van %d.", "It is {2}'s {1}.", "swaps placeholders"),
        ("Het is er.", "It is → here.", "does not fit the charset"),
    ],
)
def test_a_translation_that_would_break_the_program_is_not_written(run, source, english, why):
    given = catalogue(source).replace("UTF-8", "ISO-8859-1")
    status, text, errors = run(given, *answering(english), encoding="latin-1")
    (entry,) = polib.pofile(text)
    assert (status, entry.msgstr, entry.fuzzy) == (1, "", False)
    assert why in entry.comment
    assert "0 filled and marked for review, 1 left empty" in errors


def test_numbered_placeholders_may_change_places(run):
    _, text, _ = run(catalogue("Het is %1$s van %2$d."), *answering("It is {2}'s {1}."))
    assert polib.pofile(text)[0].msgstr == "It is %2$d's %1$s."


def test_what_was_translated_before_a_failure_is_kept_aside(run):
    given = catalogue("Het is er.", "Het is weg.")
    status, text, _ = run(given, *answering("It is here.", status=3))
    assert (status, text) == (2, given)
    assert [entry.msgstr for entry in polib.pofile("file.partial")] == ["It is here.", ""]


@pytest.mark.parametrize(
    ("text", "args", "message"),
    [
        (catalogue("It is not here.").replace(": en", ": nl"), [], "only from Dutch into English"),
        (catalogue("Het is er niet.").replace(": en", ": de"), [], "to be translated into de"),
        ("<tmx><body/></tmx>", [], "only XLIFF and PO are filled"),
        ('{"a": "Het is er."}', [], "is JSON, not plain text"),
        (PO, ["--format", "jsonl"], "comes back in its own format"),
        (PO, [*answering(), "--send", "moses"], "is for plain text"),
    ],
    ids=["into-dutch", "into-german", "tmx", "json", "jsonl", "moses"],
)
def test_what_cannot_be_filled_stays_as_it_is(run, text, args, message):
    status, after, errors = run(text, *args)
    assert (status, after, message in errors) == (2, text, True)
    assert not Path("file.partial").exists()


def test_from_python_the_file_is_not_written(tmp_path, capsys):
    given = catalogue("_Niet opslaan", "Het zijn {n, plural, one {# boek} other {# boeken}}")
    (path := tmp_path / "en.po").write_text(given)
    done = cgneg.fill(path, formal=True)
    assert polib.pofile(done.data.decode())[0].msgstr == "Do _not save"
    assert (done.filled, done.left_empty, "ICU" in done.notes[0].text) == (1, 1, True)
    assert (path.read_text(), capsys.readouterr()) == (given, ("", ""))


@pytest.mark.parametrize(
    ("label", "key"),
    [("Op_slaan", "_s"), ("&Open", "&O"), ("Geen user_name", ""), ("R&D", ""), ("A &amp; B", "")],
)
def test_an_access_key_is_told_from_other_marks(label, key):
    assert split_access_key(label)[1] == key


def test_an_access_key_without_its_letter_takes_the_first():
    assert with_access_key(["Open"], "&x") == ["&Open"]


@pytest.mark.parametrize(
    ("dutch", "expected", "is_sure"),
    [
        ("de kat ziet <g1>de <g2>hond</g2></g1>", "the cat sees <g1>the <g2>dog</g2></g1>.", True),
        ("<g1>de</g1> kat ziet <g2>de</g2> hond", "<g1>the</g1> cat sees <g2>the</g2> dog.", True),
        ("de kat ziet de hond <g1>wel</g1>", "the cat sees the dog.<g1></g1>", False),
    ],
)
def test_tags_go_round_the_translation_of_their_words(dutch, expected, is_sure):
    words = {"de hond": "the dog", "hond": "dog", "de": "the", "wel": "indeed"}
    assert tag_placing.with_tags(dutch, "the cat sees the dog.", words) == (expected, is_sure)


def test_tags_go_round_an_owner_that_has_moved_before_its_noun():
    dutch, words = "de naam van <g1>de gebruiker</g1>", {"de gebruiker": "the user"}
    assert tag_placing.with_tags(dutch, "the user's name", words).text == "<g1>the user</g1>'s name"


def test_tags_keep_their_punctuation_and_their_half_of_a_compound():
    dutch, words = "<g1>pdf</g1>-fout <g2>(5)</g2>", {"pdf": "pdf", "(5)": "(5)"}
    placed = tag_placing.with_tags(dutch, "pdf-error (5)", words)
    assert placed.text == "<g1>pdf</g1>-error <g2>(5)</g2>"


BITS = "boek", " ", ".", "\n\n", "<b>", "</b>", "<br>", "%s", "{1}", "<g1>", "&amp;", "%", "<", "\t"


@given(st.lists(st.sampled_from(BITS), max_size=12).map("".join))
def test_a_message_that_is_cut_and_put_together_is_the_same(message):
    pieces = []
    for part in cut([message]):
        pieces += part.restored(part.text) if isinstance(part, Passage) else [part]
    assert "".join(each.raw if isinstance(each, InlineCode) else each for each in pieces) == message


def test_a_stand_in_that_the_source_lacks_is_refused():
    with pytest.raises(UnfillableError):
        Passage("boek", {}).restored("book {1}")
