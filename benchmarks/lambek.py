"""Parsing in the Lambek calculus: CPU time for sentences whose words have three senses each."""

import random
import time
from collections import Counter
from collections.abc import Callable
from statistics import median

from benchmarks.common import Rows, Setting
from cgneg import Parser
from cgneg.lexicon.reading import lexicon_from_text

SENTENCES = {15: 100, 30: 20}  # how many of each length
LEXICON = r"""
John, Mary : np
John, Mary : s/(np\s) : λP.P($)
John, Mary : n
everyone, someone : s/(np\s) : λP.∀x.($(x) → P(x))
everyone, someone : (s/np)\s : λP.∀x.($(x) → P(x))
everyone, someone : ((np\s)/np)\(np\s) : λR y.∀x.($(x) → R(x, y))
the : np/n : λn.ιx.n(x)
the : (s/(np\s))/n : λn P.∃x.(n(x) ∧ P(x))
the : ((s/np)\s)/n : λn P.∃x.(n(x) ∧ P(x))
man, dog, walks, sees : n
man, dog, walks, sees, thinks : (np\s)/np
man, dog, old : n/n : λn x.n(x) ∧ $(x)
walks, sees, thinks : np\s
thinks : (np\s)/s
old : n
old : ap
that : (n\n)/(s/np) : λP n x.n(x) ∧ P(x)
that : (n\n)/(np\s) : λP n x.n(x) ∧ P(x)
that : np
with : (n\n)/np : λy n x.n(x) ∧ with(x, y)
with : ((np\s)\(np\s))/np : λy P x.by(y, P(x))
with : pp/np
never : (np\s)/(np\s) : λP x.@not(P(x))
never : s/s : λp.@not(p)
never : (n/n)/(n/n) : λA n x.n(x) ∧ ¬A(n, x)
and : (X\X)/X : λq p.p ∧ q
and : (np\np)/np : λy x.@and(x, y)
and : s/s : λp.p
"""
# What the sentences are drawn from. A name in capitals is a phrase, and a bar divides words.
PHRASES = {
    "S": ["NP VP", "NP VP", "NP TV and NP TV NP"],
    "NP": ["John|Mary", "everyone|someone", "the N", "the N"],
    "N": ["man|dog", "man|dog", "old N", "N that VP", "N that NP TV", "N with John|Mary"],
    "VP": ["walks", "TV NP", "TV NP", "thinks S", "never VP", "VP with John|Mary", "VP and VP"],
    "TV": ["sees|walks"],
}


def sentence(size: int, draw: random.Random) -> list[str]:
    """A sentence of this many words."""
    while True:
        words, waiting = [], ["S"]
        while waiting and len(words) + len(waiting) <= size:
            first = waiting.pop()
            if first in PHRASES:
                waiting += reversed(draw.choice(PHRASES[first]).split())
            else:
                words.append(draw.choice(first.split("|")))
        if len(words) == size and not waiting:
            return words


def _timed(job: Callable[[str], object], texts: list[str]) -> str:
    times = []
    for text in texts:
        began = time.process_time()
        job(text)
        times.append(1000 * (time.process_time() - began))
    times.sort()
    slow = times[len(times) * 95 // 100 - 1]
    return f"median {median(times):.0f} ms, 95% within {slow:.0f}, slowest {times[-1]:.0f}"


def measure(setting: Setting) -> Rows:
    lexicon = lexicon_from_text(LEXICON)
    assert {len(entries) for entries in lexicon.by_word.values()} == {3}
    parser, draw = Parser(lexicons=[lexicon], only=True, lambek=True), random.Random(0)
    parser.parse("John never walks")
    for size, count in SENTENCES.items():
        texts = [" ".join(sentence(size, draw)) for _ in range(count)]
        statuses: Counter[str] = Counter()

        def parse(text: str, statuses: Counter[str] = statuses) -> None:
            statuses[parser.parse(text).status] += 1

        yield f"{size} words, `parse`", _timed(parse, texts)
        yield f"{size} words, statuses", dict(statuses)
        if size == 15:
            yield "15 words, first of `parses`", _timed(lambda t: next(parser.parses(t)), texts)
            shuffled = [" ".join(draw.sample(text.split(), size)) for text in texts]
            yield "15 words, shuffled, `parse`", _timed(parser.parse, shuffled)
