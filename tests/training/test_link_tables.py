import json

import pytest

from cgneg.errors import CgnegError
from cgneg.training.link_tables import train_links
from cgneg.translation.check.link_table import read_links

SYNSETS = [
    {"id": "1-a", "class": "adj.all", "en": {"damp": 1}, "nl": ["klammig"]}
    | {"antonyms": [["damp", "arid", "2-a"]]},
    {"id": "2-a", "class": "adj.all", "en": {"arid": 1}, "antonyms": [["arid", "damp", "1-a"]]},
    {
        "id": "3-n",
        "class": "noun.person",
        "en": {"aunt": 1},
        "antonyms": [["aunt", "uncle", "4-n"]],
    },
    {"id": "4-n", "class": "noun.person", "en": {"uncle": 1}},
]


@pytest.fixture
def sources(tmp_path):
    texts = {
        "wordnet.jsonl": "\n".join(map(json.dumps, SYNSETS)),
        "dictionary.txt": "wobble {v} (to sway) :: zwiebelen",
        "forms.tsv": "klammig\tklammige\tADJ;DEF",
        "verbs.jsonl": '{"forms": ["zwiebel", "zwiebelt", "zwiebelen", "gezwiebeld"]}',
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text + "\n")
    return [tmp_path / name for name in texts]


def test_the_table_has_forms_translations_and_opposites(sources, tmp_path):
    train_links(*sources, tmp_path / "links.tsv.gz")
    tables = read_links(tmp_path / "links.tsv.gz")
    dutch, english = tables["nl"].entry, tables["en"].entry
    assert dutch("gezwiebeld").lemmas == ("zwiebelen",)
    assert dutch("klammige").lemmas == ("klammig",)
    assert (dutch("zwiebelen").close, dutch("klammig").loose) == (("wobble",), ("damp",))
    assert (english("damp").opposite, english("aunt").opposite) == (("arid",), ())


def test_translations_are_learned_from_texts_that_agree_in_their_negations(sources, tmp_path):
    things = {"kat": "cat", "hond": "dog", "vis": "fish", "koe": "cow"}
    lines = [f"{dutch} flotsen\tfrob {english}" for dutch, english in things.items()]
    lines += [f"{dutch} niet blubben\t{english} misses" for dutch, english in things.items()]
    lines += [f"{dutch}\t{english}" for dutch, english in things.items()]
    (parallel := tmp_path / "parallel.tsv").write_text("\n".join(lines))
    train_links(*sources, tmp_path / "links.tsv.gz", parallel)
    dutch = read_links(tmp_path / "links.tsv.gz")["nl"].entry
    assert (dutch("flotsen").close, dutch("blubben").close) == (("frob",), ())


def test_a_file_of_another_kind_is_refused(sources, tmp_path):
    wordnet, dictionary, forms, verbs = sources
    with pytest.raises(CgnegError, match="does not have JSON on each line"):
        train_links(dictionary, wordnet, forms, verbs, tmp_path / "links.tsv.gz")
