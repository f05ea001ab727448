"""The languages of a file: as it declares them, and otherwise by its words."""

import pytest

ENGLISH, DUTCH, DROPPED = (
    "Do not delete files.",
    "Verwijder geen bestanden.",
    "Verwijder bestanden.",
)
GERMAN, FRENCH = "Die Datei kann nicht gelöscht werden.", "Ne supprimez pas les fichiers."


def po(source, target, **header):
    fields = "".join(f"{name.replace('_', '-')}: {value}\\n" for name, value in header.items())
    return f'msgid ""\nmsgstr "{fields}"\n\nmsgid "{source}"\nmsgstr "{target}"\n'


def xliff_12(source, target, *pairs):
    unit = f"<trans-unit id='1'><source>{source}</source><target>{target}</target></trans-unit>"
    files = (
        f"<file source-language='{one}' target-language='{other}'><body>{unit}</body></file>"
        for one, other in pairs
    )
    return f"<xliff version='1.2'>{''.join(files)}</xliff>"


def xliff_20(source, target, one, other):
    unit = f"<unit><segment><source>{source}</source><target>{target}</target></segment></unit>"
    return f"<xliff srcLang='{one}' trgLang='{other}'><file>{unit}</file></xliff>"


def tmx(source_language, **texts):
    own = "".join(f"<tuv xml:lang='{tag}'><seg>{text}</seg></tuv>" for tag, text in texts.items())
    return f"<tmx><header srclang='{source_language}'/><body><tu>{own}</tu></body></tmx>"


@pytest.fixture
def run(command, tmp_path):
    def on_file(name, text, *args):
        (path := tmp_path / "file").write_text(text, "utf-8")
        return command(name, "-i", path, *args)

    return on_file


@pytest.mark.parametrize(
    "text",
    [
        xliff_12(ENGLISH, DROPPED, ("en", "nl")),
        xliff_12(ENGLISH, DROPPED, ("EN_us", "nl-BE"), ("en-GB", "nld")),
        xliff_12(ENGLISH, DROPPED, ("en", "")),
        xliff_12(ENGLISH, DROPPED, ("und", "und")),
        xliff_20(ENGLISH, DROPPED, "en-US", "nl-NL"),
        po(ENGLISH, DROPPED, Language="nl_BE.UTF-8"),
        po(ENGLISH, DROPPED, X_Source_Language="en_US"),
        po(ENGLISH, DROPPED, Language=""),
        po("Unknown file", "Bekend bestand", Language="nl"),
        po("Niet opslaan", "Save", Language="en"),
        tmx("en-US", nl=DROPPED, en=ENGLISH),
    ],
)
def test_one_unit_is_enough_for_the_direction(run, text):
    status, output, _ = run("check", text)
    assert (status, ": dropped: " in output, ": added: " in output) == (1, True, False)


def test_the_file_tells_the_direction_also_when_a_language_is_given(run):
    assert ": dropped: " in run("check", po(ENGLISH, DROPPED, Language="nl"), "--lang", "nl")[1]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (po(ENGLISH, "Löschen", Language="de_AT"), "German"),
        (po(ENGLISH, "", Language="de"), "German"),
        (po(ENGLISH, "Futa", Language="sw"), "'sw'"),
        (po(ENGLISH, GERMAN), "German"),
        (po(ENGLISH, FRENCH, Language="nl"), "French"),
        (xliff_20(FRENCH, DUTCH, "fr-CA", "nl"), "French"),
        (xliff_12(ENGLISH, DUTCH, ("en", "nl"), ("en", "it")), "Italian"),
        (tmx("en", en=ENGLISH, de=GERMAN), "German"),
        (tmx("de", en=ENGLISH, de=GERMAN), "German"),
    ],
)
def test_a_language_that_cgneg_lacks_is_named(run, text, language):
    status, output, errors = run("check", text)
    assert (status, output) == (2, "")
    assert f"{language}, and cgneg has only Dutch and English" in errors


def test_plain_text_in_a_language_that_cgneg_lacks_is_named(command, tmp_path):
    (source := tmp_path / "a").write_text(GERMAN, "utf-8")
    (target := tmp_path / "b").write_text(ENGLISH)
    status, _, errors = command("check", "--source", source, "--target", target)
    assert (status, f"{source} seems to be in German" in errors) == (2, True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (po("Unknown file", "Bekend bestand"), "its words do not show them"),
        (po("It is the file. " * 20, "Это файл. " * 20), "its words do not show them"),
        (xliff_12(ENGLISH, DUTCH, ("nl", "en")), "but its text seems to be from English"),
    ],
)
def test_what_is_unclear_gets_a_message_and_is_settled_by_the_option(run, text, message):
    status, _, errors = run("check", text)
    assert (status, message in errors) == (2, True)
    status, output, _ = run("check", text, "--lang", "en")
    assert (status != 2, "0 added" in output, "unchecked" in output) == (True, True, False)


def test_two_sides_in_one_language_are_refused(run):
    status, _, errors = run("check", po(ENGLISH, "Do not erase files.", Language="en_GB"))
    assert (status, "seems to be in English" in errors) == (2, True)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (po(ENGLISH, DUTCH, Language="nl"), "po"),
        (po(ENGLISH, GERMAN, Language="de"), "po"),
        (po(ENGLISH, "", Language=""), "po"),
        (po(ENGLISH, "", X_Source_Language="en"), "po"),
        (xliff_20(ENGLISH, "", "en-GB", "ja"), "xliff"),
        (tmx("en", nl=DUTCH, en=ENGLISH), "jsonl"),
    ],
)
def test_hints_follow_the_language_of_the_source(run, text, name):
    status, output, errors = run("hints", text, "--all", "--format", name)
    assert (status, errors) == (0, "")
    assert '"not" negates' in output.replace("\\", "")


@pytest.mark.parametrize(
    ("text", "args", "message"),
    [
        (po(GERMAN, "", X_Source_Language="de"), [], "German, and cgneg has only"),
        (po(FRENCH, ""), [], "French, and cgneg has only"),
        (po("Onbekend bestand", ""), [], "do not show them"),
        (po(ENGLISH, ""), ["--lang", "nl"], "give --lang en"),
        (po(ENGLISH, "", X_Source_Language="en"), ["--lang", "nl"], "give --lang en"),
        (po("Hij komt niet.", "", X_Source_Language="en"), [], "give --lang nl"),
    ],
)
def test_hints_write_nothing_in_the_wrong_language(run, text, args, message):
    status, output, errors = run("hints", text, "--all", "--format", "po", *args)
    assert (status, output, message in errors) == (2, "", True)


def test_the_option_overrules_a_declaration_that_the_words_belie(run):
    text = po("Hij komt niet.", "", X_Source_Language="en")
    assert '"niet" negates' in run("hints", text, "--all", "--format", "po", "--lang", "nl")[1]
