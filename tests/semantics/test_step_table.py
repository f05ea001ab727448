"""Which steps of resolution a sentence gets."""

import pytest

from cgneg.semantics.resolution.step_table import ResolutionStep, StepTable


def unchanged(term, _):
    return term


ALWAYS = ResolutionStep(unchanged)
QUOTING = ResolutionStep(unchanged, ("@aside @subject", "<reporting>"))
PROPOSING = ResolutionStep(unchanged, ("^<causative>",))


@pytest.mark.parametrize(
    ("names", "steps"),
    [
        ({"slapen"}, [ALWAYS]),
        ({"@aside"}, [ALWAYS]),
        ({"zeggen", "laten"}, [ALWAYS]),
        ({"@subject", "zeggen"}, [QUOTING, ALWAYS]),
        ({"@aside", "melden", "^laten"}, [QUOTING, ALWAYS, PROPOSING]),
    ],
)
def test_a_step_is_taken_if_each_of_its_needs_is_met(dutch, names, steps):
    table = StepTable([QUOTING, ALWAYS, PROPOSING], dutch.lexicon)
    assert table.steps_for(names) == steps
