from pathlib import Path

import pytest

from cgneg.formats.bilingual import Segment
from cgneg.parser import Parser, bundled_parser
from cgneg.translation.check import check_api
from cgneg.translation.check.checking import checker_for

SENTENCE = "Ik ken de man die jij gisteren zag niet."
RIGHT = "I do not know the man that you saw yesterday."
MOVED = "I know the man that you did not see yesterday."
CASES = f"""
{SENTENCE} | {RIGHT} | ok
{SENTENCE} | {MOVED} | moved
{SENTENCE} | I know the man that you saw yesterday. | dropped
Het regent. | It is raining. | ok
Het regent. | It isn't raining. | added
Hij komt niet. | He isn&#39;t coming. | ok
Hij komt niet. |  | dropped
Hij komt <b>niet</b>. | He is <a href='no'>coming</a>. | dropped
Hij komt niet. Zij slaapt. | He is coming. She is not sleeping. | moved
Hij zegt dat de deur niet open is. | He does not say that the door is open. | moved
Wij hebben geen hond en zij heeft geen kat. | We have no dog and she has a cat. | dropped
Waarom kwam hij niet? | Why did he come? | dropped
Zij heeft niet iets gekocht. | She bought nothing. | ok
Hij vertrok zonder jas. | He left with a coat. | dropped
De kamer is niet bekend. | The room is unknown. | ok
De kamer is onbekend. | The room is not known. | ok
De kamer is onbekend. | The room is known. | dropped
Dat is niet onmogelijk. | That is possible. | ok
Dat is niet onmogelijk. | That is impossible. | dropped
Hij heeft de brief niet gestuurd. | He failed to send the letter. | ok
Het plan is niet mislukt. | The plan has failed. | dropped
Zij heeft geen geld. | She lacks money. | ok
Zij kon niet slapen. | She was unable to sleep. | ok
Helaas is hij niet thuis. | Unfortunately, he is at home. | dropped
Hij slaapt nauwelijks. | He does not sleep much. | ok
De vraag is niet makkelijk. | The question is difficult. | ok
De vraag is niet moeilijk. | The question is difficult. | dropped
Ik denk niet dat hij komt. | I think that he will not come. | ok
Hij kan niet werken. | He is too ill to work. | ok
Hij kan niet werken. | He wants to work too. | dropped
Wij hebben geen thee en geen koffie. | We have no tea or coffee. | ok
Hij is niet alleen rijk maar ook oud. | He is both rich and old. | ok
Hij is niet alleen rijk maar ook oud. | He is only rich but also old. | dropped
Hij kwam pas gisteren. | He did not come until yesterday. | ok
De winkel opent pas om negen uur. | The shop opens until nine o'clock. | dropped
Roken is verboden. | No smoking. | ok
De arts raadt vliegen af. | The doctor advises against flying. | ok
Het apparaat werkt niet meer. | The device has stopped working. | ok
Weinig klanten klagen. | Many customers complain. | dropped
Aarzel niet om te bellen. | Do not call. | dropped
De man die koorts had, kreeg geen pillen. | The man who had no fever was given pills. | moved
Neem me niet kwalijk. | Excuse me. | ok
Nee, ik slaap. | No, I am sleeping. | ok
Het is koud, toch? | It is cold, isn't it? | ok
{"niet " * 500} | not | unchecked
{"Hij komt niet. " * 101} | not | unchecked
{"Ja. " * 1001} | not | unchecked
"""
ERRORS = """
U mag hier niet parkeren. | You do not have to park here. | changed
Niet alle kinderen slapen. | No children are sleeping. | changed
De winkel is nog niet open. | The shop is no longer open. | changed
Zij heeft een hond maar geen kat. | She has a cat but no dog. | moved
De brief is verstuurd. | Unable to send the letter. | added
Het huis is ongeschikt voor kinderen. | The house is suitable for children. | dropped
Schakel het alarm uit. | Turn on the alarm. | changed
Wij komen, tenzij het regent. | We will come if it rains. | dropped
Neem hoogstens twee appels. | Take at least two apples. | changed
Ja | No | changed
"""
FROM_ENGLISH = """
Failed to open the file | Kan het bestand niet openen | None
Failed to open the file | Openen van het bestand is mislukt | None
Failed to open the file | Openen van het bestand is gelukt | error
Failed to open the file | Kan het bestand openen | error
Do use the cache | De cache niet gebruiken | error
There are no active users. Why not add one? | Er zijn actieve gebruikers. Voeg er een toe. | error
There are no users. Why not add one? | Er zijn geen gebruikers. Voeg er een toe. | None
The value must be True or None. | De waarde moet True of None zijn. | None
-nt needs a file | '-nt' heeft een bestand nodig | None
Unpublish the page | Trek de publicatie van de pagina in | None
You have no messages. | Je hebt nog geen berichten. | None
You have no messages yet. | Je hebt geen berichten. | warning
Unable to create a required folder | Kan een vereiste map niet aanmaken | None
Unable to resolve the name | Kan de naam niet herleiden | None
No | Geen | None
Invalid path | Geldige locatie | error
Flags to disable | Uit te schakelen vlaggen | None
The options are mutually exclusive | De opties gaan niet samen | None
The options are mutually exclusive | De opties gaan samen | error
Why not add one? | Waarom voeg je er een toe? | error
Why not add one? | Waarom voeg je er niet een toe? | None
The value is too large | De waarde is niet te groot | error
Could not resolve the name | Kon de naam vinden | error
The printer has no paper left. | Het papier van de printer is op. | None
No files remaining | Een bestand over | error
Error: failed to load the file | Fout: kan het bestand niet laden | None
fork | fork() is mislukt | warning
Please install the tools | De hulpmiddelen zijn niet geïnstalleerd | warning
%sNo rule for this target | %sEr is geen regel voor dit doel | None
It must not contain slashes and spaces | Het mag geen strepen en geen spaties bevatten | None
Use 'never' or 'always' | Gebruik 'never' (nooit) of 'always' (altijd) | None
Deinterlace | De-interlace | None
Please unpack part 1 first! | Pak eerst deel 1 uit! | None
Used when there is no .project file | Gebruikt als er geen bestand .project is | None
Disable an extension | Schakel een uitbreiding uit | None
Unable to load or save the history | Kan de geschiedenis niet laden noch opslaan | None
Custom sans-serif font | Aangepast schreefloos lettertype | None
Failed to mark the thread as ignored | Markeren van de conversatie om te negeren is gelukt | error
Enable or disable the camera | De camera in of uit te schakelen | None
Disables Wi-Fi, Bluetooth and radio | Schakelt wifi, bluetooth en radio uit | None
No to all | Nee op alles | None
The inode has @n mode. | De inode heeft een ongeldige modus. | None
No newline at end of file | Geen regeleindeteken (LF) aan einde van bestand | None
Set the input and output speed | De in- en uitvoersnelheid instellen | None
Cannot combine block and unblock | 'block' en 'unblock' gaan niet samen | None
`%s': cannot unbind | Kan %s niet ontkoppelen | None
Audio output failed | Audio-invoer mislukt | error
The format is a date. | Het onjuiste formaat is een datum. | error
It contains invalid character(s) | Het bevat geldig(e) teken(s) | error
The name has at most 8 letters | De naam heeft meer dan 8 letters | error
The name has at most 8 letters | De naam heeft niet meer dan 8 letters | None
It is not saved if it has not changed | Het wordt alleen opgeslagen als het gewijzigd is | None
"""


@pytest.fixture(scope="module")
def checker(dutch):
    return checker_for(dutch)


@pytest.mark.parametrize("case", CASES.strip().splitlines(), ids=lambda case: case[:80])
def test_verdicts(checker, case):
    source, target, verdict = case.split(" | ")
    assert checker.check([Segment("", source, target)])[0].verdict == verdict


def test_a_users_lexicon_adds_to_the_wordings_and_to_neg_raising(tmp_path):
    sources = ["Hij bedankt ervoor te komen.", "Ik gok niet dat hij komt."]
    targets = ["He does not come.", "I gamble that he does not come."]
    (path := tmp_path / "a.lex").write_text(
        "%class prevention.infinitive : bedankt ervoor\n%set neg-raising : gok\n"
    )
    for parser, is_ok in ("nl", False), (Parser("nl", [path]), True):
        found = check_api.check(sources, targets, language=parser)
        assert [comparison.verdict == "ok" for comparison in found] == [is_ok, is_ok]


def compared(checker, source, target):
    (comparison,) = checker.check([Segment("", source, target)])
    return comparison


@pytest.mark.parametrize("case", ERRORS.strip().splitlines())
def test_a_clash_between_linked_words_is_an_error(checker, case):
    source, target, verdict = case.split(" | ")
    comparison = compared(checker, source, target)
    assert (comparison.verdict, comparison.severity) == (verdict, "error")


@pytest.mark.parametrize("case", FROM_ENGLISH.strip().splitlines())
def test_messages_of_programs(case):
    source, target, severity = case.split(" | ")
    assert str(compared(checker_for(bundled_parser("en")), source, target).severity) == severity


def test_the_reason_says_what_each_side_means(checker):
    reason = compared(checker, "U mag niet rijden.", "You do not have to drive.").reason
    assert reason == (
        'the source forbids ("mag niet");'
        ' the translation only says that it is not needed ("not have")'
    )


def test_the_reason_for_a_move_between_nouns_names_them(checker):
    texts = "Hij heeft koorts maar geen pijn.", "He has pain but no fever."
    assert compared(checker, *texts).reason == (
        '"geen" negates "pijn", but in the translation "no" negates "fever"'
    )


def test_a_negation_whose_words_have_no_link_is_a_warning_after_the_errors(checker):
    source = "De kat zwalpt niet. Het water is veilig."
    found = compared(checker, source, "The cat slumbers. The water is unsafe.").findings
    assert [(f.verdict, f.severity) for f in found] == [("added", "error"), ("dropped", "warning")]


def test_the_options_in_a_table_are_read_one_by_one():
    source = "  -a, --all      do not hide files\n  -n, --no-sort  show the size\n"
    right = "  -a, --all      bestanden niet verbergen\n  -n, --no-sort  de grootte tonen\n"
    checker = checker_for(bundled_parser("en"))
    assert compared(checker, source, right).verdict == "ok"
    assert compared(checker, source, right.replace("niet ", "")).severity == "error"


def test_a_negation_is_not_answered_by_that_of_another_option():
    source = "  -a  do not sort the files\n  -b  sort the files\n"
    swapped = "  -a  de bestanden sorteren\n  -b  de bestanden niet sorteren\n"
    dropped, added = compared(checker_for(bundled_parser("en")), source, swapped).findings
    (cue,) = added.target["cue"]
    assert (dropped.verdict, added.verdict) == ("dropped", "added")
    assert swapped[cue.start : cue.end] == "niet"


def test_negations_in_step_are_parsed_only_if_all_negations_are_wanted(checker):
    texts = (
        "Wij hebben geen hond en de kamer is onbekend.",
        "We have no dog and the room is unknown.",
    )
    marked, quick = (
        compared(checker, *texts),
        compared(checker._replace(all_negations=False), *texts),
    )
    assert (marked.verdict, len(marked.source), len(marked.target)) == ("ok", 2, 2)
    assert (quick.verdict, len(quick.source), len(quick.target)) == ("ok", 0, 0)


@pytest.mark.parametrize("pair", [("Freeze", "confirm"), ("bevriezen", "bevestigen")])
def test_a_users_opposites_may_be_in_either_language(dutch, pair):
    texts = "De wijziging bevriezen", "Confirm the change"
    assert compared(checker_for(dutch), *texts).verdict == "ok"
    assert compared(checker_for(dutch, frozenset([pair])), *texts).verdict == "changed"


def test_most_pairs_that_were_written_to_mislead_are_caught(checker):
    lines = (Path(__file__).parent / "check_pairs.tsv").read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    false_alarms = [row for row in rows if compared(checker, row[1], row[2]).findings]
    missed = [row for row in rows if not compared(checker, row[1], row[3]).findings]
    assert len(false_alarms) <= 0.01 * len(rows), false_alarms
    assert len(missed) <= 0.03 * len(rows), missed
