"""Checking the files and folders of a repository."""

import json
import re

import pytest
from repository_files import (
    NL_PO,
    RIGHT,
    SOURCE,
    WRONG,
    android,
    entry,
    po,
    positions,
    qt,
    srt,
    write,
    xliff_12,
    xliff_20,
)


def test_a_folder_is_checked_as_far_as_it_is_dutch(command):
    write(
        {
            NL_PO: po(entry("Save", ""), entry(above='#: a.py:1\nmsgctxt "menu"\n')),
            "locale/nl/LC_MESSAGES/app.mo": b"\xde\x12\x04\x95\0\0",
            "locale/nl_BE/LC_MESSAGES/app.po": entry("Unknown file", "Bekend bestand"),
            "locale/de/LC_MESSAGES/app.po": po('msgid "broken', language="de"),
            "locale/fr.po": entry(SOURCE, "Non"),
            "locale/pt_BR.xlf": "<xliff><broken",
            "locale/en/LC_MESSAGES/app.po": po(entry(SOURCE, ""), language="en"),
            "locale/en_GB/LC_MESSAGES/app.po": po(entry(SOURCE, SOURCE), language="en_GB"),
            "locale/app.pot": entry(SOURCE, ""),
            "locale/README.md": "Niet doen.",
            "locale/index.ts": "export const a = 1;",
            "locale/package.json": "{broken",
            "locale/pom.xml": "<?xml version='1.0'?><project/>",
            "locale/.cache/nl.po": po(entry()),
            "locale/node_modules/a/nl.po": po(entry()),
            "locale/env/pyvenv.cfg": "",
            "locale/env/nl.po": po(entry()),
        }
    )
    status, output, errors = command("check", "locale")
    assert (status, errors) == (1, "")
    assert positions(output) == [f"{NL_PO}:11", "locale/nl_BE/LC_MESSAGES/app.po:2"]
    assert "\n  unit    menu\n" in output
    assert "2 pairs in 2 files" in output
    assert "4 files in other languages passed over; 2 files without translations" in output


@pytest.mark.parametrize(
    "files",
    [{"a/README": ""}, {"a/de.po": po(entry(), language="de")}, {"a/nl.po": po(entry(target=""))}],
)
def test_a_run_that_checks_nothing_fails(command, files):
    write(files)
    status, output, errors = command("check", "a")
    assert (status, output, "nothing was checked" in errors) == (2, "", True)


def test_two_empty_files_do_not_pass(command):
    write({"a": "", "b": ""})
    assert command("check", "--source", "a", "--target", "b")[0] == 2


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a/b.po", 'msgid "a', "a/b.po, line 1: this is not valid PO"),
        ("a/nl.po", po(entry(), language="de"), "is Dutch by its path"),
        ("a/b.po", po(entry(), language="en"), "should be from Dutch into English"),
        ("a/hr/b.po", po('msgid "a'), "this is not valid PO"),
        ("a/b.xlsx", b"PK\x03\x04broken", "is not an XLSX workbook"),
    ],
)
def test_an_unreadable_file_fails_the_run_and_does_not_stop_it(command, name, content, message):
    write({name: content, "a/z.po": po(entry())})
    status, output, errors = command("check", "a", "missing.json")
    assert (status, positions(output)) == (2, ["a/z.po:6"])
    assert message in errors
    assert "cannot read missing.json" in errors
    assert output.endswith("2 files could not be read\n")


def test_dutch_that_is_not_checked_is_named(command):
    write(
        {"a/z.po": po(entry(target=RIGHT)), "a/nl.yml": "", "a/x/nl.json": "{}", "a/b.csv": "1,2"}
    )
    status, _, errors = command("check", "a")
    assert status == 0
    assert re.findall(r"cgneg: (\S+)", errors) == ["a/b.csv", "a/nl.yml", "a/x/nl.json"]


def test_a_shell_pattern_may_name_anything_and_a_file_counts_once(command):
    write(
        {"nl.po": po(entry()), "de.po": po(entry(), language="de"), "LINGUAS": "nl", "a.mo": b"\0"}
    )
    status, output, _ = command("check", "nl.po", "de.po", "LINGUAS", "a.mo", ".")
    assert (status, positions(output)) == (1, ["nl.po:6"])


@pytest.mark.parametrize("pattern", ["build", "build/", "./build", "bu*/x/*.po", "old.po"])
def test_paths_can_be_excluded(command, pattern):
    write({"nl.po": po(entry(target=RIGHT)), "build/x/old.po": po(entry())})
    assert command("check", ".", "--exclude", pattern)[0] == 0


def test_translations_that_still_need_work_can_be_skipped(command):
    write(
        {
            "a.po": po(entry(above="#, c-format, fuzzy\n"), entry("Open", "Openen")),
            "b.xlf": xliff_12().replace("<target>", '<target state="needs-review-translation">'),
            "c.xlf": xliff_20().replace("<segment>", '<segment state="initial">'),
            "d.ts": qt("", WRONG).replace("<translation>", '<translation type="unfinished">'),
        }
    )
    assert len(positions(command("check", ".")[1])) == 4
    assert command("check", ".", "--skip-fuzzy")[0] == 0


def test_a_copy_of_the_source_is_no_finding(command):
    write({"nl.po": po(entry("File not found", "File not found"))})
    assert command("check", "nl.po")[0] == 0


def test_notes_that_have_no_file_to_go_in_are_refused(command):
    write({"b.csv": f"en,nl\n{SOURCE},{WRONG}"})
    assert "none was checked" in command("check", ".", "--write-findings")[2]


@pytest.mark.parametrize(
    ("source", "target", "make"),
    [
        ("i18n/en.json", "i18n/nl.json", '{{\n"a": "{}"}}'.format),
        ("i18n/en-US/app.json", "i18n/nl-NL/app.json", '{{\n"a": "{}"}}'.format),
        ("l10n/app_en.arb", "l10n/app_nl.arb", '{{\n"a": "{}"}}'.format),
        ("res/values/strings.xml", "res/values-nl-rBE/strings.xml", android),
        ("res/values/strings.xml", "res/values-b+nl+BE/strings.xml", android),
        ("src/text.properties", "src/text_nl_NL.properties", "\na = {}".format),
        ("film/a.en.srt", "film/a.nl.srt", srt),
    ],
)
def test_files_with_one_language_are_paired_by_their_names(command, source, target, make):
    write({source: make(SOURCE), target: make(WRONG)})
    for args in (
        ["."],
        [source],
        [target],
        [source, target],
        ["--source", source, "--target", target],
    ):
        status, output, _ = command("check", *args)
        assert (status, positions(output), ": dropped: " in output) == (1, [f"{target}:2"], True)
    assert positions(command("check", ".", "--lang", "nl")[1]) == [f"{source}:2"]


def test_the_default_file_is_the_source_where_english_has_none_or_is_the_translation(command):
    write(
        {
            "a/t.properties": f"a={SOURCE}",
            "a/t_en.properties": "",
            "a/t_nl.properties": f"a={WRONG}",
        }
    )
    write({"b/values/s.xml": android(RIGHT), "b/values-en/s.xml": android("Delete files.")})
    write({"c/values/s.xml": android(SOURCE), "c/values-en-rGB/s.xml": android("Erase the files.")})
    write({"d/nl.json": json.dumps({SOURCE: WRONG})})
    found = positions(command("check", ".")[1])
    assert found == ["a/t_nl.properties:1", "b/values-en/s.xml:2", "d/nl.json:1"]


def test_keys_are_paired_whatever_their_order_and_the_files_names(command):
    write({"one": json.dumps({"a": SOURCE, "b": "It is open.", "c": "No"}, indent=1)})
    write(
        {"two": json.dumps({"b": "Het is open.", "d": "Nee", "a": RIGHT}, indent=1), "three": "Ja"}
    )
    status, output, _ = command("check", "--source", "one", "--target", "two")
    assert status == 0
    assert output.endswith("1 untranslated passed over; 1 without a source passed over\n")
    assert "cannot be paired" in command("check", "--source", "one", "--target", "three")[2]


def test_errors_come_first_and_fail_on_says_what_fails(command, graded):
    write({"a.po": po(entry("A", "twijfel")), "b.po": po(entry("A", "fout"))})
    assert positions(command("check", ".")[1]) == ["b.po:6", "a.po:6"]
    page = command("check", ".", "--format", "html")[1]
    assert page.index("b.po:6") < page.index("a.po:6")
    statuses = [
        command("check", f, *args)[0]
        for f in ("a.po", "b.po")
        for args in ([], ["--fail-on", "error"])
    ]
    assert statuses == [1, 0, 1, 1]


def test_a_record_has_its_file_and_with_a_finding_its_severity(command):
    write({"a.xlf": xliff_12(), "b.xlf": xliff_20(target=RIGHT)})
    wrong, right = map(json.loads, command("check", ".", "--format", "jsonl")[1].splitlines())
    assert [wrong[name] for name in ("file", "line", "key", "severity")] == [
        "a.xlf",
        4,
        "warn",
        "error",
    ]
    assert (right["file"], "severity" in right) == ("b.xlf", False)
