"""Rate, start and memory beside spaCy; time against length; the exhaustive search beside NLTK."""

import re
import resource
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import cycle, islice, pairwise
from multiprocessing import Pool, TimeoutError
from random import Random
from statistics import median
from typing import NamedTuple

from benchmarks.common import CGNEG, Rows, Setting, cgneg, run, table
from cgneg import Parser
from cgneg.lexicon.reading import lexicon_from_text

CUE = re.compile(r"\b(niet|geen|nooit|niets|niemand|nergens)\b", re.IGNORECASE)
REPEATS = 3
TITLE = "Ik ken de man die jij gisteren zag niet."
ON_PROSE = "hints", "parse --format conllu", "parse --format jsonl", "translate", "parse"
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


class Timing(NamedTuple):
    rate: float  # units a second
    start: float  # seconds to the first answer
    megabytes: float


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
    """They take turns, and each figure is the median. A rate leaves out the start."""
    ordinary = prose(setting)
    pairs = ["\t".join(pair) for pair in pairwise(ordinary)]
    on_prose = {name: (f"{name} --lines", ordinary) for name in ON_PROSE}
    on_prose |= {"REPL, piped": ("repl", ordinary), "entails, pairs": ("entails", pairs)}
    for lines, jobs in (
        (negated(setting), {"hints": ("hints --lines", negated(setting))}),
        (ordinary, on_prose),
    ):
        turns: dict[str, list[Timing]] = defaultdict(list)
        for _ in range(REPEATS):
            for name, (command, given) in jobs.items():
                turns[name].append(_timing([*CGNEG, *command.split()], given))
            if setting.spacy:
                turns["spaCy"].append(_timing(setting.baseline, lines))
        medians = {
            name: Timing(*map(median, zip(*own, strict=True))) for name, own in turns.items()
        }
        words = sum(len(line.split()) for line in lines) / len(lines)
        yield f"{len(lines)} sentences of {words:.1f} words", "a second; s to start; peak MB"
        for name, own in medians.items():
            shown = f"{own.rate:.0f}; {own.start:.2f}; {own.megabytes:.0f}"
            if peer := medians.get("spaCy"):
                shown += f"   ({own.rate / peer.rate:.2f}x; {own.start / peer.start:.2f}x)"
            yield f"  {name}", shown


def _timing(command: Sequence[str], lines: list[str]) -> Timing:
    one = "\t".join([TITLE] * len(lines[0].split("\t")))
    start, whole = run(command, [one]), run(command, lines)
    return Timing(len(lines) / (whole.seconds - start.seconds), start.seconds, whole.megabytes)


def _corpora(setting: Setting) -> Rows:
    lines = negated(setting) * 5
    one, two = (cgneg("hints", "--lines", "-j", n, lines=lines, cores=n).seconds for n in (1, 2))
    yield f"-j 2 against -j 1, {len(lines):,} sentences, start included", f"{one / two:.2f}x"
    for size in (10_000, 100_000):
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
