"""`translate --via`, against commands and loopback servers of the tests' own."""

import html
import json
import time

import pytest
from mock_engines import KEY, MOVED, RIGHT, SENTENCE, VARIABLES, WRONG, said, shouted

from cgneg.errors import CgnegError
from cgneg.translation.engines import endpoint
from cgneg.translation.engines.deepl import MAX_BYTES, DeepL, host_for
from cgneg.translation.engines.requests import Request


@pytest.mark.parametrize(
    ("send", "sent"),
    [
        ("original", "Hij komt niet."),
        ("reordered", "Hij niet komt."),
        ("moses", "<zone> Hij <zone> niet komt </zone> </zone> ."),
    ],
)
def test_a_command_gets_what_the_user_chooses(piped, send, sent):
    code = "for line in sys.stdin: print('>', line.strip())"
    done = piped(code, "--no-check", "--send", send, "", "Hij komt niet.", " ", "Ja")
    assert done == (0, f"\n> {sent}\n\n> Ja\n", "")


def test_text_is_no_part_of_the_command(command, tmp_path):
    text = f"$(touch {tmp_path}/a); `touch {tmp_path}/b`"
    assert command("translate", "--via", "command", "--command", "cat", text)[1] == text + "\n"
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("code", "kept", "message"),
    [
        ("print('one')", "", "was given 2 lines and gave back 1"),
        ("print('a\\nb\\nc')", "", "was given 2 lines and gave back 3"),
        ("print('one\\ntw', end=''); sys.exit(3)", "one\n", "ended with status 3"),
        ("print('one\\ntwo'); sys.exit(3)", "one\ntwo\n", "ended with status 3"),
        ("print('one', flush=True); time.sleep(60)", "one\n", "did not finish in 1 s"),
        ("print('\\ntwo')", "\ntwo\n", "line 1: the translator gave no text"),
        ("sys.stdout.buffer.write(b'\\xe9\\ntwo')", "\ntwo\n", "line 1: the command's output"),
    ],
)
def test_a_failing_command(piped, code, kept, message):
    status, output, errors = piped(code, "--timeout", 1, "Een", "Twee")
    assert (status, output) == (2, kept)
    assert message in errors


def test_chat_gets_the_original_and_the_hint(via, server):
    reply = said(f"<think>Hm.</think>\n{RIGHT.replace(' ', chr(10))}\n")
    assert via("chat", [reply], SENTENCE)[:2] == (0, RIGHT + "\n")
    ((path, authorisation, body),) = server.asked
    assert (path, authorisation) == ("/v1/chat/completions", f"Bearer {KEY}")
    assert set(body) == {"model", "messages"}
    assert '"niet" negates "ken"' in body["messages"][0]["content"]
    assert body["messages"][0]["content"].endswith(SENTENCE)


def test_a_plain_negation_has_a_hint_only_if_all_are_asked_for(via, server):
    for args in [], ["--all"]:
        via("chat", [said("He is <b>not</b> coming.")], "Hij komt <b>niet</b>.", *args)
    without, with_all = (body["messages"][0]["content"] for *_, body in server.asked)
    assert ('"niet" negates "komt"' in without, '"niet" negates "komt"' in with_all) == (
        False,
        True,
    )
    assert with_all.endswith("Hij komt <b>niet</b>.")


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (said(None), "its content is null"),
        (said(None, refusal="No."), "the model refused: No."),
        (said("I know the", "length"), "broke off its reply"),
        (said("I know the", "model_length"), "broke off its reply (model_length)"),
        (said("I know the", "error"), "broke off its reply (error)"),
        (said("I know the", "insufficient_system_resource"), "broke off its reply"),
        (said("<think>The user wants"), "gave no text"),
        (said([{"type": "thinking", "thinking": []}]), "gave no text"),
        ((400, {"error": {"code": "context_length_exceeded", "message": "Long"}}), "400: Long"),
    ],
)
def test_a_sentence_without_a_reply_shifts_nothing(via, reply, message):
    status, output, errors = via("chat", [reply, said("Two")], "Een", "Twee")
    assert (status, output) == (2, "\nTwo\n")
    assert "line 1: " in errors
    assert message in errors


def test_a_translator_that_answers_nothing_is_given_up(via, server):
    assert "on 5 sentences in a row" in via("chat", [said(None)], *["Een"] * 50)[2]
    assert len(server.asked) < 10


def test_deepl_instructions_are_for_one_sentence(via, server):
    lines = ["Ja.", "Goed.", SENTENCE, *["Ja."] * 60]
    assert via("deepl", [shouted], "--no-check", *lines)[1] == "\n".join(lines).upper() + "\n"
    assert {asked[:2] for asked in server.asked} == {("/v2/translate", f"DeepL-Auth-Key {KEY}")}
    bodies = [body for *_, body in server.asked]
    assert [len(body["text"]) for body in bodies] == [2, 1, 47, 13]
    assert ["custom_instructions" in body for body in bodies] == [False, True, False, False]
    assert bodies[1]["custom_instructions"][0].startswith('"niet" negates "ken"')


def test_deepl_requests_stay_within_its_limits(server):
    server.script = [shouted]
    deepl = DeepL(endpoint.Endpoint(server.url + "/v2/", "v2/translate", VARIABLES[1], 9, 1), "nl")
    long = [Request("", "a" * size) for size in (MAX_BYTES // 2, MAX_BYTES // 2, MAX_BYTES)]
    replies = list(deepl.translate([*long, Request("", "a", ["word " * 99] * 12)]))
    assert [bool(reply.error) for reply in replies] == [False, False, True, False]
    assert [(path, len(b["text"])) for path, _, b in server.asked] == [("/v2/translate", 1)] * 3
    assert [len(note) <= 300 for note in server.asked[2][2]["custom_instructions"]] == [True] * 10
    assert ("free" in host_for("a:fx"), "free" in host_for("a")) == (True, False)


def test_libretranslate_gets_plain_text(via, server):
    assert via("libretranslate", [{"translatedText": RIGHT}], SENTENCE) == (0, RIGHT + "\n", "")
    body = {"q": SENTENCE, "source": "nl", "target": "en", "format": "text", "api_key": KEY}
    assert server.asked == [("/translate", None, body)]


@pytest.mark.parametrize(
    ("kind", "reply", "tries", "message"),
    [
        ("deepl", (456, {"message": "Quota exceeded"}), 1, "quota at 127.0.0.1"),
        ("deepl", (529, b""), 4, "HTTP 529 (tried 4 times)"),
        ("deepl", {"translations": []}, 1, "given 1 texts and gave back 0"),
        ("chat", (429, {"error": {"code": "insufficient_quota"}}), 1, "is spent"),
        ("chat", (401, {"error": {"message": f"Bad key {KEY}"}}), 1, "check OPENAI_API_KEY"),
        ("chat", {"choices": None}, 1, "has no choices"),
        ("chat", None, 1, "null or not JSON"),
        ("libretranslate", (400, {"error": f"No {KEY}\x1b"}), 1, "HTTP 400: No ***\n"),
        ("libretranslate", b"<html>", 1, "not JSON"),
        ("libretranslate", {"translatedText": None}, 1, "gave no text"),
    ],
)
def test_a_failing_server(via, server, kind, reply, tries, message):
    status, _, errors = via(kind, [reply], "Een")
    assert (status, len(server.asked)) == (2, tries)
    assert message in errors


def test_a_passing_failure_is_tried_again(via):
    assert via("chat", [(503, b""), (500, b""), said("One")], "Een") == (0, "One\n", "")


def test_a_silent_server_is_not_waited_for(server):
    server.script = [lambda body: time.sleep(0.3)]
    with pytest.raises(CgnegError, match=r"did not answer in 0\.1 s \(tried 2 times\)"):
        endpoint.Endpoint(server.url, "translate", VARIABLES[2], 0.1, 2).post({}, {})


def test_what_was_translated_is_kept_beside_the_old_output(via, tmp_path):
    (path := tmp_path / "out").write_text("good")
    for first in "One", "Uno":
        errors = via("chat", [said(first), (402, b"")], "-o", path, "Een", "Twee")[2]
    assert f"to line 1, is in {path}.partial.1" in errors
    files = {file.name: file.read_text() for file in tmp_path.iterdir()}
    assert files == {"out": "good", "out.partial": "One\n", "out.partial.1": "Uno\n"}


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["chat"], "needs --url and --model"),
        (["command"], "needs --command"),
        (["deepl"], "DEEPL_AUTH_KEY"),
        (["deepl", "--send", "reordered"], "needs the original"),
        (["libretranslate", "--url", "nothing"], "starts with http"),
    ],
)
def test_bad_usage(command, monkeypatch, args, message):
    monkeypatch.delenv("DEEPL_AUTH_KEY", raising=False)
    status, _, errors = command("translate", "Een", "--via", *args)
    assert status == 2
    assert message in errors


def test_a_key_leaves_the_machine_only_encrypted(server, monkeypatch):
    monkeypatch.setattr(endpoint, "_is_loopback", lambda host: False)
    with pytest.raises(CgnegError, match="unencrypted"):
        endpoint.Endpoint(server.url, "translate", VARIABLES[2], 1, 0)


def test_a_finding_is_put_to_the_translator_once(via, server):
    status, output, errors = via("chat", [said(WRONG), said(RIGHT)], SENTENCE)
    assert (status, output) == (0, RIGHT + "\n")
    assert f"asked again after an error in “{WRONG}”" in errors
    assert "took the second answer" in errors
    first, second = (body["messages"][0]["content"] for *_, body in server.asked)
    assert "An earlier translation was wrong" in second.replace(first, "")


def test_what_still_fails_is_flagged(via, server):
    status, output, errors = via("chat", [said(WRONG)], "--format", "jsonl", SENTENCE)
    record = json.loads(output)
    assert (status, record["english"], record["verdict"]) == (1, WRONG, "dropped")
    assert record["first_try"]["english"] == WRONG
    assert "and kept it\ncgneg: line 1: dropped: " in errors
    assert len(server.asked) == 2


def test_a_warning_is_no_reason_to_ask_again(via, server):
    answers = [said("The shop is not open."), said("The shop is closed.")]
    status, output, errors = via("chat", answers, "De winkel is nog niet open.")
    assert (status, output, len(server.asked)) == (1, "The shop is not open.\n", 1)
    assert "line 1: changed: " in errors


def test_the_first_answer_outlives_a_failed_second_try(via):
    status, output, errors = via("chat", [said(WRONG), (402, b"")], SENTENCE)
    assert (status, output) == (2, WRONG + "\n")
    assert "on asking again, the quota" in errors


def test_an_alternative_that_passes_is_preferred(via):
    def reply(body):
        others = {"alternatives": ["I know the man.", RIGHT]} if "alternatives" in body else {}
        return {"translatedText": WRONG} | others

    assert via("libretranslate", [reply], SENTENCE)[:2] == (0, RIGHT + "\n")


def test_a_command_is_checked_too(piped):
    assert piped(f"print({MOVED!r})", SENTENCE)[:2] == (1, MOVED + "\n")


@pytest.mark.parametrize(
    "reply",
    [
        said("It means one.\n</think>\n\nOne"),
        said("<think>Write </think> now? No.</think>One"),
        said("[THINK]Hm.[/THINK]One", None),
        said("One", "eos"),
        said("One\ud83d\x1b"),
        said(
            [
                {"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]},
                {"type": "text", "text": "O"},
                {"type": "text", "text": "ne"},
            ]
        ),
    ],
)
@pytest.mark.parametrize("to_file", [False, True])
def test_only_the_answer_of_a_model_is_written(via, tmp_path, reply, to_file):
    if to_file:
        assert via("chat", [reply], "Een", "-o", tmp_path / "out") == (0, "", "")
        assert (tmp_path / "out").read_text() == "One\n"
    else:
        assert via("chat", [reply], "Een") == (0, "One\n", "")


def test_a_closing_tag_in_the_source_is_translated_with_it(via):
    reply = said("Hm.</think>Type </think> here")
    assert via("chat", [reply], "Typ </think> hier")[1] == "Type </think> here\n"


UNTRANSLATED = {
    "en.po": f'msgid ""\nmsgstr "Language: en\\n"\n\nmsgid "{SENTENCE}"\nmsgstr ""\n',
    "en.xlf": '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">'
    '<file original="a" source-language="nl" datatype="plaintext"><body>'
    f'<trans-unit id="1"><source>{SENTENCE}</source></trans-unit></body></file></xliff>',
}


@pytest.mark.parametrize("name", UNTRANSLATED)
@pytest.mark.parametrize(
    ("second", "outcome"), [(RIGHT, "took the second answer"), (WRONG, "kept it")]
)
def test_a_filled_file_notes_that_the_translator_was_asked_again(
    command, server, tmp_path, name, second, outcome
):
    (path := tmp_path / name).write_text(UNTRANSLATED[name], "utf-8")
    server.script = [said(WRONG), said(second)]
    engine = "--via", "chat", "--url", f"{server.url}/v1", "--model", "m"
    status, _, _ = command("translate", *engine, "-i", path, "-o", path)
    filled = html.unescape(path.read_text("utf-8"))
    assert (status, len(server.asked)) == (1, 2)
    assert f"asked again after an error in “{WRONG}”" in filled
    assert f"and {outcome}" in filled
    assert f'msgstr "{second}"' in filled or f">{second}</target>" in filled
