"""Coverage of raw Dutch, and the rate of measuring it beside that of parsing alone."""

import time
from itertools import islice

from benchmarks.common import Rows, Setting
from cgneg import Parser
from cgneg.files import read_lines
from cgneg.testing import coverage

SENTENCES = 2000


def measure(setting: Setting) -> Rows:
    lines = list(islice(read_lines(setting.shared / "data/lexical/nl-wikipedia.txt"), SENTENCES))
    parser = Parser()
    found = coverage(lines, parser)  # this also fills the caches, for both timings alike
    for name, share in found.shares.items():
        yield f"{name}, on {SENTENCES:,} sentences of Wikipedia", f"{share:.1%}"
    began = time.process_time()
    sum(1 for _ in parser.parse_many(lines))
    parsed = time.process_time()
    coverage(lines, parser)
    parsing, covering = parsed - began, time.process_time() - parsed
    yield "sentences a second of CPU time", f"{len(lines) / covering:.0f}"
    yield "share of the parser's own rate", f"{parsing / covering:.0%}"
