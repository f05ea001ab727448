"""Tables, Qt catalogues, keyed files and subtitles."""

import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

from cgneg.errors import CgnegError
from cgneg.formats import documents, keyed, monolingual, table_rows
from cgneg.formats.file_names import language_in
from cgneg.formats.monolingual import Monolingual
from cgneg.formats.translation_tables import TableChoice, read_table

NL, EN = "Nee, hij komt niet.", "No, he is not coming."


def texts(document):
    return [(segment.source, segment.target) for segment in document.segments]


def table(content, **choice):
    data = content if isinstance(content, bytes) else content.encode()
    return read_table(data, "file", TableChoice(**choice))


def workbook(**sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        f'nl,en\n"{NL}","{EN}"',
        f"\ufeffNederlands;Engels\r\n{NL};{EN}\r\n;\r\n",
        f"sep=;\nid;nl-NL;de;English (US);nl status\n1;{NL};Nein;{EN};ok",
        f"Our texts, 2024\n\nSource file\tTarget text\tSource text\na.c\t{EN}\t{NL}",
        f'Bron, Vertaling\n"{NL}", "{EN}"',
        f"source|text_nl|text_en\nweb|{NL}|{EN}",
        f"Source\tde\ten\n{NL}\tNein\t{EN}",
        f"{NL}\t{EN}",
        f"{NL};{EN}",
        f"12\t{NL}\t{EN}\tok",
        f"nl\ten\n{NL}\t{EN}".encode("utf-16"),
    ],
)
def test_a_table_is_read_as_people_save_it(content):
    assert texts(table(content)) == [(NL, EN)]


def test_a_row_has_its_line_and_its_key():
    document = table('Key,en,nl\na,"One\ntwo","Een ""2"""\n\nb,No,Nee')
    assert [(each.line, each.key, each.target) for each in document.segments] == [
        (2, "a", 'Een "2"'),
        (5, "b", "Nee"),
    ]
    assert (document.source_languages, document.target_languages) == ({"en"}, {"nl"})


def test_a_quote_in_tab_separated_text_may_be_text():
    assert texts(table('nl\ten\n"Nee," zei hij.\t"No\nJa\tYes')) == [
        ('"Nee," zei hij.', '"No'),
        ("Ja", "Yes"),
    ]


def test_the_user_can_choose_the_columns_and_the_original():
    assert texts(table("a,b,c\nx,y,z", columns=["C", "a"])) == [("z", "x")]
    assert texts(table("x,y,z", columns=[3, "1"])) == [("z", "x")]
    assert texts(table("en,nl\nNo,Nee", original="nl")) == [("Nee", "No")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (f"nl,en\n{NL},{EN}", "line 2: more cells than the header"),
        ('nl,en\na,b\n"Nee,No\nJa,Yes', "line 3: this is not valid CSV"),
        ("id,nl\nsave,Niet opslaan", "has no header that shows"),
        (f"nl\n{NL}", "has no header that shows"),
        ("a b;c d;e f", "has no header that shows"),
        ("menu.save,Niet opslaan\nmenu.open,Openen", "has no header that shows"),
        ("", "has no header that shows"),
    ],
)
def test_a_table_that_is_unclear_is_refused(content, message):
    with pytest.raises(CgnegError, match=message):
        table(content)


def test_each_sheet_with_a_header_is_read_in_one_direction():
    data = workbook(
        Help=[["Fill in", "the rest"]],
        Menu=[["Title"], [], [None, "ID", "nl", "en"], [None, 7, "Nee_x000D_", "No"]],
        Errors=[["en", "nl"], [EN, NL], [404, None]],
    )
    document = table(data)
    assert texts(document) == [("Nee", "No"), (NL, EN), ("", "404")]
    assert [(each.line, each.key) for each in document.segments[:2]] == [
        (4, "Menu: 7"),
        (2, "Errors"),
    ]


def with_sheet(change):
    given, changed = zipfile.ZipFile(io.BytesIO(workbook(A=[["nl", "en"], [NL, EN]]))), io.BytesIO()
    with zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in given.namelist():
            content = given.read(name)
            archive.writestr(name, change(content) if name.endswith("sheet2.xml") else content)
    return changed.getvalue()


def test_a_sheet_may_declare_a_wrong_size():
    assert texts(table(with_sheet(lambda xml: xml.replace(b"A1:B2", b"A1:A1")))) == [(NL, EN)]


def test_a_workbook_that_would_swell_is_refused(monkeypatch):
    with pytest.raises(CgnegError, match="not an XLSX workbook that can be read"):
        table(with_sheet(lambda xml: b'<!DOCTYPE a [<!ENTITY a "aa">]>' + xml))
    monkeypatch.setattr(table_rows, "MAX_UNPACKED", 100_000)
    with pytest.raises(CgnegError, match="may unpack to 100,000 bytes"):
        table(with_sheet(lambda xml: xml + b" " * 100_000))


def test_qt():
    text = """<!DOCTYPE TS><TS language="nl_NL" sourcelanguage="en"><context><name>Main</name>
<message><source>Do &amp;not save</source><translation>&amp;Niet opslaan</translation></message>
<message><source>Old</source><translation type="vanished">Oud</translation></message>
<message numerus="yes" id="n"><source>%n file(s)</source><translation>
<numerusform>%n bestand</numerusform><numerusform>%n bestanden</numerusform></translation></message>
</context></TS>"""
    document = documents.read(text.encode(), "file")
    assert [(each.line, each.key, each.source, each.target) for each in document.segments] == [
        (2, "Main", "Do not save", "Niet opslaan"),
        (5, "n", "%n file(s)", "%n bestand"),
        (5, "n", "%n file(s)", "%n bestanden"),
    ]
    assert (document.source_languages, document.target_languages) == ({"en"}, {"nl"})


def test_json_gives_each_text_with_its_line():
    text = r"""{"@@locale": "nl", "n": [1, null, "a \"[\" b"],
"menu": {"description":
  "Shown"},
"hi": {"description": "Do not translate", "message": "Hoi"},
"list": [{"id": "x", "translation": "Nee"}], "@hi": {"a": "b"},
"last": "\u00e9"}"""
    assert keyed.read_json(text.encode(), "file") == {
        "n.2": ('a "[" b', 1),
        "menu.description": ("Shown", 3),
        "hi.message": ("Hoi", 4),
        "list.x.translation": ("Nee", 5),
        "last": ("é", 6),
    }


def test_properties():
    text = "# a=b\r\na : Don''t \\\r\n   go\r\n\r\nb\\ c=caf\\u00e9 é"
    assert keyed.read_properties(text.encode("latin-1"), "file") == {
        "a": ("Don't go", 2),
        "b c": ("café é", 5),
    }


def test_android():
    text = r"""<resources xmlns:xliff="x"><color name="c">#fff</color>
<string name="a">Don\'t <b>"go"</b>\n<xliff:g id="n">%1$s</xliff:g></string>
<string name="b" translatable="false">No</string><string name="r">@string/a</string>
<plurals name="p"><item quantity="one">\u00e9én</item></plurals>
<string-array name="l"><item><![CDATA[<i>Nee</i>]]></item></string-array></resources>"""
    assert keyed.read_android(text.encode(), "file") == {
        "a": ("Don't go\n%1$s", 2),
        "r": ("", 3),
        "p[one]": ("één", 4),
        "l[0]": ("<i>Nee</i>", 5),
    }


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (keyed.read_json, '{\n"a": "b",}', "file, line 2: this is not valid JSON"),
        (keyed.read_json, "[" * 100_000, "may nest 100 deep"),
        (keyed.read_properties, "\na=\\u12", "file, line 2: "),
        (
            keyed.read_android,
            '<!DOCTYPE r [<!ENTITY a "b">]><resources/>',
            "declares the XML entity",
        ),
    ],
    ids=["json", "deep", "properties", "entity"],
)
def test_a_bad_keyed_file_gets_its_cause(read, text, message):
    with pytest.raises(CgnegError, match=message):
        read(text.encode(), "file")


def srt(*cues):
    def time(seconds):
        return f"00:00:{seconds:06.3f}".replace(".", ",")

    numbered = enumerate(cues, 1)
    return "".join(
        f"{n}\n{time(start)} --> {time(end)}\n{text}\n\n" for n, (start, end, text) in numbered
    )


def by_time(source, target):
    files = Monolingual("a", source.encode()), Monolingual("b", target.encode())
    return monolingual.read_pair(monolingual.SUBTITLES, *files)


def test_subtitles_are_paired_by_time_and_sentences_stay_whole():
    source = srt(
        (1, 2, "[music]"),
        (3, 6, "<i>No.</i>\nGo away."),
        (7, 9, "I do not know the man..."),
        (9, 11, "...that you saw."),
    )
    target = srt(
        (3.1, 4, "Nee."), (4, 6.2, "Ga weg."), (7, 9, "Ik ken de man"), (9, 11, "die je zag niet.")
    )
    document = by_time(source, target)
    assert texts(document) == [
        ("[music]", ""),
        ("No. Go away.", "Nee. Ga weg."),
        ("I do not know the man that you saw.", "Ik ken de man die je zag niet."),
    ]
    assert (document.segments[2].line, document.segments[2].key) == (10, "00:00:07")


def test_subtitles_may_be_in_two_formats():
    vtt = "WEBVTT\n\nintro\n00:01.000 --> 00:02.000 line:0\n<v Jo>No &amp; go\n\nNOTE not this\n"
    ass = (
        "[Script Info]\nScriptType: v4.00+\n[V4+ Styles]\n[Events]\n"
        "Comment: 0,0:00:01.00,0:00:02.00,Default,,0,0,0,,niet dit\n"
        "Dialogue: 0,0:00:01.00,0:00:02.00,Default,,0,0,0,,{\\i1}Nee,\\Nga\n"
    )
    (segment,) = by_time(vtt, ass).segments
    assert (segment.source, segment.target, segment.line) == ("No & go", "Nee, ga", 6)


def test_subtitles_that_are_out_of_step_or_damaged_are_refused():
    source, late = (srt(*((t + by, t + by + 3, "A.") for t in range(0, 40, 4))) for by in (0, 1.5))
    with pytest.raises(CgnegError, match="the times of a and b do not match"):
        by_time(source, late)
    with pytest.raises(CgnegError, match="b, line 6: these times cannot be read"):
        by_time(source, source.replace("00:00:04,000", "00:04"))
    with pytest.raises(CgnegError, match="b is not a valid file of SubRip"):
        by_time(source, "Nee.")


@pytest.mark.parametrize(
    ("path", "language"),
    [
        ("locale/nl_BE/LC_MESSAGES/app.po", "nl"),
        ("po/pt_BR.po", "pt"),
        ("i18n/messages.de.xlf", "de"),
        ("res/values-fr-rCA/strings.xml", "fr"),
        ("nl/de.po", "de"),
        ("de/app_nl.ts", "nl"),
        ("src/ui/online.po", ""),
        ("texts/kosten-en-baten.po", ""),
    ],
)
def test_the_language_in_a_path(path, language):
    assert language_in(Path(path)) == language
