import json

import pytest

from cgneg import Parser, train_frames
from cgneg.errors import CgnegError

VERBS = [
    {
        "forms": ["zwiebel", "zwiebelt", "zwiebelen", "gezwobbeld", "zwiebelde", "zwiebelden"],
        "frames": {"h": ["intransitive", "part_np_vp_obj1(op)", "er_pp_vp(in)"]},
    },
    {
        "forms": ["knerp", "knerpt", "[knerpen,knarpen]", "geknerpt", "knerpte", "knerpten"],
        "frames": {"unacc": ["intransitive"], "h": ["sbar"]},
    },
]


def test_each_verb_is_in_the_sets_of_its_frames(tmp_path):
    source, output = tmp_path / "verbs.jsonl", tmp_path / "frames.lex"
    source.write_text("".join(json.dumps(verb) + "\n" for verb in VERBS))
    assert train_frames(source, output) == 4
    members = Parser(lexicons=[output], only=True).lexicon.members
    assert members("takes-clause") == members("unaccusative") == {"knerpen", "knarpen"}
    assert members("takes-infinitive") == {"zwiebelen", "opzwiebelen"}
    assert members("announcing") == {"zwiebelen+in"}
    assert "gezwobbeld+zwiebelen" in members("verb-form")


@pytest.mark.parametrize("line", ["zwiebelen", "[]", '{"forms": ["zwiebel"], "frames": {}}'])
def test_a_line_that_is_no_verb_is_refused_with_its_place(tmp_path, line):
    source = tmp_path / "verbs.jsonl"
    source.write_text(f"{json.dumps(VERBS[0])}\n{line}\n")
    with pytest.raises(CgnegError, match=r"verbs\.jsonl:2: expected a JSON object"):
        train_frames(source, tmp_path / "frames.lex")
