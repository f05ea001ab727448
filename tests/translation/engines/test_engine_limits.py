"""What external translators refuse or delay, and what is kept when they do."""

import os
import sys
import time
from email.utils import formatdate

import pytest
from mock_engines import KEY, MOVED, RIGHT, SENTENCE, WRONG, said

import cgneg
from cgneg.translation.engines import endpoint


@pytest.mark.parametrize(
    ("header", "seconds"),
    [("7", 7), ("2.5", 2.5), ("9999", 60), ("nan", 0.5), ("-3", 0.5), ("soon", 0.5), ("²", 0.5)],
)
def test_retry_after_in_seconds(via, waits, header, seconds):
    assert via("chat", [(503, b"", header), said("One")], "Een")[:2] == (0, "One\n")
    assert waits == [seconds]


@pytest.mark.parametrize(("ahead", "seconds"), [(30, 30), (-30, 0)])
def test_retry_after_as_a_date(via, waits, ahead, seconds):
    def busy(body):
        return 503, b"", formatdate(time.time() + ahead, usegmt=True)

    assert via("chat", [busy, said("One")], "Een")[:2] == (0, "One\n")
    assert waits == [pytest.approx(seconds, abs=5)]


def test_too_many_requests_are_waited_out_for_over_a_minute(via, waits):
    status, _, errors = via("deepl", [(429, b"")], "Een")
    assert (status, waits) == (2, [10, 20, 40])
    assert "trying again in 10 s" in errors


def test_libretranslate_s_rate_is_run_into_only_once(via, waits):
    served, refusals = [], []

    def limited(body):
        now = sum(waits)
        if sum(now - then < 60 for then in served) >= 3:
            refusals.append(now)
            return 429, {"error": "Slowdown: 3 per 1 minute"}
        served.append(now)
        return {"translatedText": "One"}

    assert via("libretranslate", [limited], *["Een"] * 12)[:2] == (0, "One\n" * 12)
    assert len(refusals) == 1


def test_libretranslate_s_limit_by_the_day_is_not_waited_for(via, waits):
    status, _, errors = via("libretranslate", [(429, {"error": "Slowdown: 9 per 1 day"})], "Een")
    assert (status, waits) == (2, [])
    assert "quota" in errors


def test_libretranslate_s_limit_on_characters_fails_only_those_sentences(via):
    too_long = 400, {"error": "Invalid request: request (4) exceeds text limit (3)"}
    script = [*[too_long] * 6, {"translatedText": "One"}]
    status, output, errors = via("libretranslate", script, *["Twee"] * 6, "Een")
    assert (status, output) == (2, "\n" * 6 + "One\n")
    assert "line 6: " in errors


@pytest.mark.parametrize(("most", "expected"), [(1, (0, RIGHT)), (0, (1, WRONG))])
def test_libretranslate_may_allow_fewer_alternatives(via, most, expected):
    def reply(body):
        wanted = body.get("alternatives", 0)
        if wanted > most:
            return 400, {"error": f"Invalid request: alternatives parameter must be <= {most}"}
        return {"translatedText": WRONG, "alternatives": [RIGHT][:wanted]}

    status, output, _ = via("libretranslate", [reply], SENTENCE)
    assert (status, output.strip()) == expected


@pytest.mark.parametrize(
    ("scheme", "message"), [("socks5", "install httpx[socks]"), ("socks4", "proxy settings")]
)
def test_a_proxy_that_cannot_be_used_is_named_and_not_bypassed(
    via, server, monkeypatch, scheme, message
):
    monkeypatch.setattr(endpoint, "_is_loopback", lambda host: False)
    monkeypatch.setitem(sys.modules, "socksio", None)
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.delenv("OPENAI_API_KEY")
    monkeypatch.setenv("ALL_PROXY", f"{scheme}://me:{KEY}@127.0.0.1:{server.server_port}")
    status, _, errors = via("chat", [said("One")], "Een")
    assert (status, server.asked) == (2, [])
    assert message in errors


@pytest.mark.parametrize(("code", "kept"), [("print('\\n')", []), ("print('\\nTwo')", ["\nTwo\n"])])
def test_a_run_with_a_missing_translation_leaves_its_output_file(piped, tmp_path, code, kept):
    (path := tmp_path / "x").write_text("Een\nTwee\n")
    assert piped(code, "-i", path, "-o", path)[0] == 2
    assert [file.read_text() for file in sorted(tmp_path.iterdir())] == ["Een\nTwee\n", *kept]


def test_a_translator_from_python(server, dutch, capsys):
    server.script = [said(MOVED)]
    (done,) = cgneg.translate(SENTENCE, cgneg.Engine("chat", url=server.url, model="m"))
    assert (done.source, done.english) == (SENTENCE, MOVED)
    assert [finding.verdict for finding in done.findings] == ["moved"]
    assert capsys.readouterr().out == ""
