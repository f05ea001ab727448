"""What is denied: spans judged right, and what working that out costs."""

import time

from benchmarks.common import Rows, Setting, share, table
from cgneg import Parser

SAMPLE = 2000  # sentences of running text


def measure(setting: Setting) -> Rows:
    parsers = {language: Parser(language) for language in ("nl", "en")}
    for path in (setting.shared / "suites/denied.tsv", setting.evaluation("negex-dev.tsv")):
        judged = []
        for language, marked, *_ in table(path):
            text, spans = setting.tool("score_suites").spans(marked)
            (analysis,) = parsers[language].analyses([text], skip=True)
            judged += [(gold, analysis.denies(start, end)) for start, end, gold in spans]
        yield f"{path.name}: spans right", share(gold == found for gold, found in judged)
        both = sum(gold and found for gold, found in judged)
        either = sum(gold + found for gold, found in judged)
        yield "  F1 of the denied spans", round(200 * both / either, 1)
    yield from _cost(parsers["nl"], setting)


def _cost(parser: Parser, setting: Setting) -> Rows:
    text = (setting.shared / "data/lexical/nl-wikipedia.txt").read_text("utf-8")
    began = time.process_time()
    analyses = parser.parse_batch(text.splitlines()[:SAMPLE], skip=True)
    parsed = time.process_time()
    denying = [bool(analysis.denied) for analysis in analyses]
    spent = (time.process_time() - parsed) / (parsed - began)
    yield "Wikipedia: sentences that hints parses", share(a.status != "skipped" for a in analyses)
    yield "  sentences that deny something", share(denying)
    yield "  time for `denied`, beside the time to parse", f"{spent:.0%}"
