"""Mining polarity items from the raw Dutch of Wikipedia, Tatoeba and NTREX, and its speed."""

import gc
from collections import Counter, deque
from itertools import chain
from time import process_time

from benchmarks.common import Rows, Setting, table
from cgneg import Parser
from cgneg.corpus.mining.association import average_precision
from cgneg.corpus.mining.candidates import MEASURES, ranked
from cgneg.corpus.mining.collocations import collocations
from cgneg.corpus.mining.lemma_counts import count
from cgneg.corpus.mining.occurrences import graded_clauses
from cgneg.formats import jsonl
from cgneg.parsing.word_pairs import pairs

TIMED, ROUNDS = 1200, 3  # the quickest round counts
# Model-labelled, before any ranking was seen: polarity items, or the telling word of one.
KNOWN = """hoeven behoeven ooit enig uberhaupt bijster mals pluis uitstaan luchten schelen bommen
deren talen verkroppen tippen boteren dichtdoen noemenswaardig sterveling benul flauw greintje zier
snars jota sikkepit cent kik"""


def measure(setting: Setting) -> Rows:
    data = setting.shared / "data"
    files = "lexical/nl-wikipedia.txt", "parallel/tatoeba-train.tsv", "parallel/ntrex.tsv"
    lines = [row[0] for name in files for row in table(data / name)]
    texts = {"true scope": [], "whole clauses": []}
    for analysis in Parser("nl").parse_many(lines):
        texts["true scope"] += graded_clauses(analysis)
        texts["whole clauses"] += graded_clauses(analysis, whole_clauses=True)
    yield "sentences", len(lines)
    for name, found in texts.items():
        counts = count(found)
        known = {(lemma,) for lemma in KNOWN.split()} & counts.profiles.keys()
        rankings = {way: [c.chain for c in ranked(counts, way)] for way in MEASURES}
        yield f"{name}: lemmas; known items among them", f"{len(counts.profiles)}; {len(known)}"
        yield f"{name}: cut-off", counts.cut_off
        yield f"{name}: rank of hoeven", rankings["ratio"].index(("hoeven",)) + 1
        for way, ranking in rankings.items():
            yield f"{name}: average precision by {way}", f"{average_precision(ranking, known):.3f}"
        yield f"{name}: the first ten", " ".join(lemma for (lemma,) in rankings["ratio"][:10])
    yield from _rates(lines[:: len(lines) // TIMED])


def _rates(lines: list[str]) -> Rows:
    """Time each job against parsing with nothing asked of the analyses. Start-up is left out."""

    def seconds(job) -> float:
        began = process_time()
        job(parser.parse_many(lines))
        return process_time() - began

    gc.set_threshold(50_000)  # as the command does
    parser = Parser("nl")
    jobs = {
        "parsing": lambda analyses: deque(analyses, 0),
        "parse --format jsonl": lambda analyses: deque(map(jsonl.full, analyses), 0),
        "mine npi": lambda analyses: ranked(
            count(chain.from_iterable(map(graded_clauses, analyses)))
        ),
        "mine pairs": lambda analyses: collocations(
            [Counter(p for a in analyses for p in pairs(a.tokens, a.dependencies, parser.lexicon))],
            3,
        ),
    }
    rounds = [[seconds(job) for job in jobs.values()] for _ in range(ROUNDS)]
    times = dict(zip(jobs, map(min, *rounds), strict=True))
    for name, taken in times.items():
        yield (
            f"{name}: sentences a second",
            f"{len(lines) / taken:.0f} ({times['parsing'] / taken:.0%})",
        )
