"""Given XLIFF, PO and TMX files."""

import json
import re

import pytest
from translate.storage import pypo, xliff, xliff2

from cgneg.errors import CgnegError
from cgneg.formats import documents

XLIFF_12 = """<?xml version='1.0' encoding='UTF-8'?>
<!-- één -->
<xliff version='1.2' xmlns='urn:oasis:names:tc:xliff:document:1.2'>
 <file original='a>b' source-language='nl-BE' target-language='en' datatype='html'><body>
  <group>
   <trans-unit id='1'>
    <source>Ik ken <g id='1'>het caf&#233;</g> <bpt id='2'>&lt;b></bpt>niet<ept id='2'/>.</source>
    <target/>
    <note>Van mij.</note>
    <alt-trans><source>Hij komt nooit.</source><target>x</target></alt-trans>
   </trans-unit>
  </group>
  <group translate='no'><trans-unit id='2'><source>Hij komt niet.</source></trans-unit></group>
  <trans-unit id='3'><source><![CDATA[Het regent.]]></source><target>Rain.</target></trans-unit>
  <trans-unit id='4'><source><x id='1'/> slaapt<x id='2' ctype='lb'/>niet.</source></trans-unit>
 </body></file>
</xliff>
"""
XLIFF_20 = """<x:xliff xmlns:x="urn:oasis:names:tc:xliff:document:2.0" version="2.1" srcLang="nl">
 <x:file id="f">
  <x:unit id="1">
   <x:originalData><x:data id="d">&lt;br/></x:data></x:originalData>
   <x:segment><x:source>Ik ken <x:pc id="1">het café</x:pc> niet.</x:source></x:segment>
   <x:ignorable><x:source> </x:source></x:ignorable>
   <x:segment><x:source>Het regent.</x:source><x:target>Rain.</x:target></x:segment>
  </x:unit>
  <x:unit id="2">
   <x:notes>
    <x:note>Van mij.</x:note>
   </x:notes>
   <x:segment><x:source><x:ph id="1"/> slaapt niet.</x:source></x:segment>
  </x:unit>
 </x:file>
</x:xliff>"""
PO = r"""# Een kop.
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"

# Van mij.
#. Van de programmeur.
#: a.c:1
#, fuzzy
#| msgid "Oud"
msgctxt "c"
msgid "Ik ken het "
  "café niet."
msgstr   ""


msgid "Het regent."
msgstr "Rain."
msgid "Hij slaapt niet."
msgid_plural "Zij slapen niet."
msgstr[0] "He"
msgstr[1] "They"

#~ msgid "Hij komt niet."
#~ msgstr "x"
"""
TMX = """<?xml version="1.0"?><!DOCTYPE tmx SYSTEM "tmx14.dtd">
<tmx version="1.4"><header srclang="nl-NL"/><body>
<tu tuid="7"><tuv xml:lang="de"><seg>Nein.</seg></tuv>
<tuv xml:lang="EN-GB"><seg>He is <hi>not</hi>&nbsp;coming.</seg></tuv>
<tuv xml:lang="nl-NL"><seg>Hij komt <bpt i="1">{\\b </bpt>niet<ept i="1">}</ept>.</seg></tuv></tu>
</body></tmx>"""
OURS = re.compile(
    r'\s*<x:notes><x:note category="cgneg".*?</x:notes>|\s*<(x:)?note \w+="cgneg".*?note>'
    r"|#\. cgneg: .*\n"
)
FILES = pytest.mark.parametrize(
    ("text", "name"),
    [(XLIFF_12, "xliff"), (XLIFF_20, "xliff"), (PO, "po")],
    ids=["xliff-1.2", "xliff-2.1", "po"],
)


@pytest.fixture
def annotated(command, tmp_path):
    def run(data, name):
        (path := tmp_path / "file").write_bytes(data)
        assert command("hints", "--all", "-i", path, "-o", path, "--format", name) == (0, "", "")
        return path.read_bytes()

    return run


@FILES
@pytest.mark.parametrize(
    ("encoding", "ending"),
    [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\n")],
)
def test_notes_are_added_once_and_all_else_stays(annotated, text, name, encoding, ending):
    given = text.replace("\n", ending)
    once = annotated(given.encode(encoding), name)
    assert '"niet" negates "ken".' in once.decode(encoding)
    assert OURS.sub("", once.decode(encoding)).encode(encoding) == given.encode(encoding)
    assert annotated(once, name) == once


@FILES
def test_notes_go_when_their_negation_does(annotated, text, name):
    def affirmed(data):
        return re.sub(rb'niet(?!")', b"wel", data)

    stale = affirmed(annotated(text.encode(), name))
    assert annotated(stale, name) == affirmed(text.encode())


@pytest.mark.parametrize(
    ("text", "name", "reader", "counts"),
    [
        (XLIFF_12, "xliff12", xliff.xlifffile, [1, 0, 0, 1]),
        (PO, "po", pypo.pofile, [0, 1, 0, 2, 0]),
    ],
    ids=["xliff", "po"],
)
def test_the_translate_toolkit_finds_the_notes(annotated, text, name, reader, counts):
    units = reader.parsestring(annotated(text.encode(), name)).units
    assert [unit.getnotes().count("negates") for unit in units] == counts
    assert any("Van mij." in unit.getnotes() for unit in units)


def test_notes_come_first_in_a_unit_of_xliff_2(annotated):
    units = xliff2.Xliff2File.parsestring(annotated(XLIFF_20.encode(), "xliff")).units
    firsts = [unit.getunitelement()[0] for unit in units]
    assert [len(first.findall("{*}note")) for first in firsts] == [1, 1, 2]


def test_segments_are_what_a_reader_sees():
    def pairs(text):
        return [(s.source, s.target) for s in documents.read(text.encode(), "file").segments]

    assert pairs(XLIFF_12) == [
        ("Ik ken het café niet.", ""),
        ("Het regent.", "Rain."),
        ("{1} slaapt niet.", ""),
    ]
    assert pairs(PO)[2:] == [("Hij slaapt niet.", "He"), ("Zij slapen niet.", "They")]
    assert pairs(TMX) == [("Hij komt niet.", "He is not\xa0coming.")]


def test_another_format_gets_the_sources(command, tmp_path):
    (path := tmp_path / "a.po").write_text(PO, "utf-8")
    texts = [
        json.loads(line)["text"] for line in command("hints", "--all", "-i", path)[1].splitlines()
    ]
    assert texts == ["Ik ken het café niet.", "Het regent.", "Hij slaapt niet.", "Zij slapen niet."]


def test_a_pipe_may_bring_a_file_or_text(process):
    assert (
        b'#. cgneg: "niet"' in process("hints", "--all", "--format", "po", stdin=PO.encode()).stdout
    )
    done = process("hints", "--all", "--format", "po", stdin=b"Hij komt niet.\r\n")
    assert done.stdout.endswith(b'msgid "Hij komt niet."\nmsgstr ""\n')


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (XLIFF_12[:400], "file, line 10: this is not well-formed XML"),
        ('<!DOCTYPE xliff [<!ENTITY a "aa">]><xliff>&a;</xliff>', "declares the XML entity 'a'"),
        ('<!DOCTYPE tmx [<!ENTITY a SYSTEM "a.txt">]><tmx>&a;</tmx>', "declares the XML entity"),
        ("<xliff>" + "<group>" * 9000, "may nest 100 deep"),
        ("<xliff/>", "has no <file>"),
        ('<?xml version="1.0"?><html/>', "<html> is neither XLIFF nor TMX"),
        (TMX.replace('lang="nl-NL"><seg', 'lang="fr"><seg'), "no text in nl"),
        ('msgid "a"\nmsgstr "b"\n\nmsgid "c\n', "line 4: this is not valid PO"),
        ('msgid "a"\nmsgid_plural "b"\nmsgstr ""\nmsgid "c"', "not valid PO"),
        ('msgid "a"\nmsgstr "b"\n\nmsgid "c"\n', "line 4: this is not valid PO"),
        ('<?xml version="1.0" encoding="klingon"?><xliff/>', "unknown charset 'klingon'"),
        ("Hij komt niet.", "not an XLIFF, PO or TMX file"),
    ],
)
def test_a_bad_file_gets_its_cause(text, message):
    with pytest.raises(CgnegError, match=message):
        documents.read(text.encode(), "file")


@pytest.mark.parametrize(
    "opening",
    [
        "<!-- Exported. -->\n",
        "<!--\n Licence\n\n # of > many < lines\n--> <!-- two -->",
        "<?xml-stylesheet href='a.xsl'?>\n",
        "\n\n<?xml version='1.0'?>\n",
        "<!--" + "\n" * 2000 + "-->",
    ],
    ids=["comment", "comments", "instruction", "blank-lines", "long-comment"],
)
def test_xliff_is_known_whatever_stands_before_its_root(annotated, opening):
    given = opening + XLIFF_20
    once = annotated(given.encode(), "xliff").decode()
    assert (once.count("negates"), OURS.sub("", once)) == (2, given)


def test_po_is_known_after_any_number_of_comments(annotated):
    given = "#\n" * 2000 + PO
    assert OURS.sub("", annotated(given.encode(), "po").decode()) == given


@pytest.mark.parametrize("line", ["<!-- a --> Hij komt niet.", "<b>Niet</b> doen.", "# Kop"])
def test_prose_may_start_with_markup(line):
    assert not documents.is_document([line, "Hij komt niet."])


@pytest.mark.parametrize(
    ("text", "name"),
    [(XLIFF_20, "po"), (XLIFF_20, "jsonl"), (TMX, "xliff"), ("<strings>Niet</strings>", "xliff")],
    ids=["xliff-as-po", "xliff-as-jsonl", "tmx", "other-xml"],
)
def test_a_file_that_cannot_be_annotated_is_not_replaced(command, tmp_path, text, name):
    (path := tmp_path / "file").write_text(text, "utf-8")
    status, _, errors = command("hints", "--all", "-i", path, "-o", path, "--format", name)
    assert (status, "would be replaced" in errors, path.read_text("utf-8")) == (2, True, text)


def test_a_piped_file_is_not_taken_for_prose(process):
    done = process("hints", "--all", stdin=XLIFF_20.encode())
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"standard input is XML" in done.stderr


@pytest.mark.parametrize(("text", "name"), [(XLIFF_12, "xliff"), (PO, "po")], ids=["xliff", "po"])
@pytest.mark.parametrize(
    ("declared", "saved", "word"),
    [
        ("ISO-8859-15", "iso8859-15", "€"),
        ("ISO-8859-2", "iso8859-2", "Łódź"),
        ("macintosh", "mac-roman", "café"),
        ("ISO-8859-1", "cp1252", "z’n"),
        ("ISO-8859-1", "utf-8", "z’n"),
    ],
)
def test_a_declared_charset_is_honoured(annotated, text, name, declared, saved, word):
    given = text.replace("UTF-8", declared).replace("Ik ken", f"Niet {word} maar ik ken")
    once = annotated(given.encode(saved), name).decode(saved)
    assert (
        f"{word} maar ik ken het café" in documents.read(given.encode(saved), "").segments[0].source
    )
    assert (once != given, OURS.sub("", once)) == (True, given)


def test_po_may_have_whatever_gettext_allows():
    text = '#comment\n#=\nmsgid"Niet\u2028doen" # why\nmsgstr\t"Don\'t \\\\"\n\x1a'
    (segment,) = documents.read(text.encode(), "file").segments
    assert (segment.place, segment.source, segment.target) == ("line 1", "Niet doen", "Don't \\")


def test_notes_go_below_an_obsolete_entry(annotated):
    old, new = '#~ msgid "a"\n#~ msgstr "b"\n', 'msgid "Hij komt niet."\nmsgstr ""\n'
    assert annotated((old + new).encode(), "po").decode().startswith(f"{old}#. cgneg: ")
