"""Rate, start and memory beside spaCy; time against length; the exhaustive search beside NLTK."""

import re
import resource
import time
from collections.abc import Callable
from itertools import cycle, islice
from multiprocessing import Pool, TimeoutError
from random import Random
from statistics import median

from benchmarks.common import Rows, Setting, cgneg, run, table
from cgneg import Parser
from cgneg.lexicon.reading import lexicon_from_text

CUE = re.compile(r"\b(niet|geen|nooit|niets|niemand|nergens)\b", re.IGNORECASE)
REPEATS = 5
NLTK_SECONDS, NLTK_BYTES = 30, 4 << 30  # its chart would take all the memory there is
PREPOSITIONS = r"""
ik : np
zie : (np\s)/np
de : np/n
man, hond : n
met : (n\n)/np
met : ((np\s)\(np\s))/np
"""
FOR_NLTK = r"""
:- S, NP, N
ik => NP
zie => (S\NP)/NP
de => NP/N
man => N
hond => N
met => (N\N)/NP
met => ((S\NP)\(S\NP))/NP
"""


def prose(setting: Setting) -> list[str]:
    """Sentences that no model was trained on."""
    texts = [row[0] for row in table(setting.evaluation("flores-mt-dev.tsv"))[1:]]
    for name in ("nl-alpino-dev.conllu", "nl-lassysmall-dev.conllu"):
        texts += re.findall(r"^# text = (.*)$", setting.evaluation(name).read_text("utf-8"), re.M)
    return list(dict.fromkeys(texts))


def negated(setting: Setting) -> list[str]:
    more = (setting.shared / "data/lexical/nl-wikipedia.txt").read_text("utf-8").splitlines()
    more += [row[0] for row in table(setting.shared / "data/parallel/ntrex.tsv")]
    return [text for text in dict.fromkeys(prose(setting) + more) if CUE.search(text)]


def seconds(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def measure(setting: Setting) -> Rows:
    yield from _beside_spacy(setting)
    yield from _corpora(setting)
    yield from _lengths(setting)
    yield from _beside_nltk()


def _beside_spacy(setting: Setting) -> Rows:
    """The two take turns, and each figure is the median."""
    one = ["Ik ken de man die jij gisteren zag niet."]
    dev = setting.tool("score_scope").read_gold(setting.evaluation("negation-dev.jsonl"))
    for name, lines in (
        ("negated prose", negated(setting)),
        ("negation-dev", [r["text"] for r in dev]),
    ):
        mine, theirs = [], []
        for _ in range(REPEATS):
            start, whole = (cgneg("hints", "--lines", lines=given) for given in (one, lines))
            mine.append(
                (len(lines) / (whole.seconds - start.seconds), start.seconds, whole.megabytes)
            )
            if setting.spacy:
                start, whole = (run(setting.baseline, given) for given in (one, lines))
                theirs.append((float(whole.errors.split()[-2]), start.seconds, whole.megabytes))
        words = sum(len(line.split()) for line in lines) / len(lines)
        yield f"{name}: {len(lines)} sentences of {words:.1f} words", ""
        for i, what in enumerate(("sentences a second", "seconds to the first answer", "peak MB")):
            own, other = (median(row[i] for row in rows) if rows else 0 for rows in (mine, theirs))
            yield (
                f"  {what}",
                f"{own:.2f}" + (f"; spaCy {other:.2f}; {own / other:.2f}x" if other else ""),
            )


def _corpora(setting: Setting) -> Rows:
    lines = negated(setting) * 15
    one, two = (cgneg("hints", "--lines", "-j", n, lines=lines, cores=n).seconds for n in (1, 2))
    yield f"-j 2 against -j 1, {len(lines):,} sentences, start included", f"{one / two:.2f}x"
    for size in (10_000, 1_000_000):
        # Every line has a word of its own, so that no cache can hide growth.
        texts = (f"{text} x{i}" for i, text in zip(range(size), cycle(prose(setting))))
        done = cgneg("hints", "--lines", "-o", "/dev/null", lines=texts)
        yield f"hints on {size:,} lines of prose", f"{done.seconds:.0f} s, {done.megabytes:.0f} MB"


def _lengths(setting: Setting) -> Rows:
    parser, random = Parser(), Random(0)
    stream = " ".join(text.rstrip(".") + "," for text in negated(setting)).split()
    parser.parse("Hij komt niet.")
    for length in (5, 10, 20, 50, 100, 200):
        own = [text for text in prose(setting) if len(text.split()) == length][:30]
        run_on = [" ".join(stream[at : at + length]) for at in range(0, 30 * 200, 200)]
        shuffled = [" ".join(random.sample(stream, length)) for _ in range(10)]
        shown = []
        for name, texts in (("prose", own if len(own) > 9 else run_on), ("shuffled", shuffled)):
            times = [1000 * seconds(lambda text=text: parser.parse(text).formula) for text in texts]
            shown.append(f"{name} {median(times):.1f} (worst {max(times):.0f})")
        yield f"ms for one sentence of {length} words", "; ".join(shown)


def _chain(length: int) -> str:
    return " ".join(["ik zie de man", *islice(cycle(["met de hond"]), (length - 2) // 3)])


def _nltk_seconds(sentence: str, rules: str) -> float:
    from nltk.ccg import chart, lexicon

    resource.setrlimit(resource.RLIMIT_AS, (NLTK_BYTES, NLTK_BYTES))
    parser = chart.CCGChartParser(lexicon.fromstring(FOR_NLTK), getattr(chart, rules))
    return seconds(lambda: next(iter(parser.parse(sentence.split()))))


def _beside_nltk() -> Rows:
    """NLTK with its default rules, and with application alone, which is its fastest."""
    parser = Parser(lexicons=[lexicon_from_text(PREPOSITIONS)], only=True)
    for sentence in map(_chain, (5, 10, 15, 20, 25, 30)):
        mine = median(
            seconds(lambda text=sentence: next(parser.parses(text)).formula) for _ in range(REPEATS)
        )
        shown = [f"{1000 * mine:.1f}"]
        for rules in ("DefaultRuleSet", "ApplicationRuleSet"):
            with Pool(1) as pool:
                try:
                    theirs = pool.apply_async(_nltk_seconds, [sentence, rules]).get(NLTK_SECONDS)
                    shown.append(f"{rules} {1000 * theirs:.1f} ({theirs / mine:.0f}x)")
                except (TimeoutError, MemoryError, ValueError):  # the last: past a million nodes
                    shown.append(f"{rules} no parse")
        yield f"ms to the first parse of {len(sentence.split())} words, --only", "; ".join(shown)


def rate(command: str, lines: list[str], *options: str) -> float:
    """Sentences a second through the command, without its start."""
    one, whole = (cgneg(command, "--lines", *options, lines=x).seconds for x in (lines[:1], lines))
    return len(lines) / (whole - one)
