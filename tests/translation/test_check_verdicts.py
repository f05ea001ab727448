import pytest

from cgneg.formats.bilingual import Segment
from cgneg.parser import Parser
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
Hij kwam pas gisteren. | He came until yesterday. | dropped
Neem me niet kwalijk. | Excuse me. | ok
Nee, ik slaap. | No, I am sleeping. | ok
Het is koud, toch? | It is cold, isn't it? | ok
{"niet " * 500} | not | unchecked
{"Hij komt niet. " * 101} | not | unchecked
{"Ja. " * 1001} | not | unchecked
"""


@pytest.fixture(scope="module")
def checker(dutch):
    return checker_for(dutch)


@pytest.mark.parametrize("case", CASES.strip().splitlines(), ids=lambda case: case[:80])
def test_verdicts(checker, case):
    source, target, verdict = case.split(" | ")
    assert checker.check([Segment("", source, target)])[0].verdict == verdict


def test_a_users_lexicon_adds_to_the_wordings_and_to_neg_raising(tmp_path):
    sources = ["Hij verdomt het te komen.", "Ik gok niet dat hij komt."]
    targets = ["He does not come.", "I bet that he does not come."]
    (path := tmp_path / "a.lex").write_text(
        "%class check-denial : verdomt het\n%set neg-raising : gok\n"
    )
    for parser, is_ok in ("nl", False), (Parser("nl", [path]), True):
        found = check_api.check(sources, targets, language=parser)
        assert [comparison.verdict == "ok" for comparison in found] == [is_ok, is_ok]
