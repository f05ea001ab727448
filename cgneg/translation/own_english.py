"""cgneg's own English, one line for each sentence."""

from itertools import islice

from cgneg.analysis import Analysis
from cgneg.formats import jsonl


def line(analysis: Analysis, n: int = 1, formal: bool = False) -> str:
    """Several variants stand on one line, each after its weight, with tabs between."""
    if n == 1:
        return analysis.rendering(formal).text + "\n"
    variants = islice(analysis.variants(formal), n)
    return "\t".join(f"{v.weight:.3g}\t{v.text}" for v in variants if v.text) + "\n"


def record(analysis: Analysis, n: int = 1, formal: bool = False) -> str:
    best = analysis.rendering(formal)
    found = {"english": best.text, "unknown": [token.text for token in best.unknown]}
    variants = islice(analysis.variants(formal), n)
    listed = (
        {"variants": [{"english": v.text, "weight": v.weight} for v in variants]} if n > 1 else {}
    )
    return jsonl.line(jsonl.record(analysis) | found | listed)
