"""Negations that stand where a verb-second language does not allow them.

The categories are coarse, and the tagger finds some reading for any word. So *Hij is geen ziek*
combines, with *ziek* as a noun. A derivation comes in, and out goes the fault that one of its
negations has, if any. Read `placement_faults.py` first: it lists the faults. `clause_fields.py`
finds those in the clause, with `forefield.py` and `right_bracket.py`, and `negative_phrases.py`
and `negative_pronouns.py` those in the phrase. They all look at a `CueSite`, and get their words
from the lexicon.
"""

from cgneg.parsing.placement.placement_faults import has_misplaced_cue, placement_fault

__all__ = ["has_misplaced_cue", "placement_fault"]
