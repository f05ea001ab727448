import json
import re
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cgneg import CgnegError, Parser
from cgneg.transfer.dictionary import translations


@pytest.mark.parametrize(
    ("dutch_text", "english"),
    [
        (
            "Ik ken de man die jij gisteren zag niet.",
            "I do not know the man (that )?you saw yesterday.",
        ),
        ("Ik ken de man die jij niet zag.", "I know the man (that )?you did not see."),
        ("Hij werkt niet.", "He does not work."),
        ("Wij werkten niet.", "We did not work."),
        ("Ik kan jou niet horen.", "I cannot hear you."),
        ("Zij is niet ziek.", "She is not (sick|ill)."),
        ("Wees niet bang!", "Do not be (afraid|scared)!"),
        ("Fiets niet!", "Do not (cycle|ride a \\w+)!"),
        ("Niet roken!", "Do not smoke!"),
        ("Laten we niet wachten.", "Let us not wait."),
        ("Slaapt hij niet?", "Does he not sleep\\?"),
        ("Waarom lach je niet?", "Why do you not (laugh|smile)\\?"),
        ("Hij woont hier niet meer.", "He no longer lives here."),
        ("Zij is nog niet gekomen.", "She (has|did) not come yet."),
        ("Hij hoeft niet te komen.", "He need not come."),
        ("Je mag hier niet roken.", "You may not smoke here."),
        ("Zij heeft geen auto.", "She (has no|does not have a) car."),
        ("Niemand heeft iets gezien.", "No( one|body) (has seen|saw) anything."),
        ("Nooit heb ik iets gestolen.", "Never (have I stolen|did I steal) anything."),
        ("Niet iedereen kan zwemmen.", "Not every(one|body) can swim."),
        ("Vergeet niet te bellen.", "Do not forget to call."),
        ("Ik probeer niet te lachen.", "I try not to (laugh|smile)."),
        ("Ik wil niet dat hij komt.", "I do not want him to come."),
        ("Hij vertrok zonder iets te zeggen.", "He left without saying anything."),
        ("Noch Jan noch Piet komt.", "Neither Jan nor Piet comes."),
        ("Er is geen melk.", "There is no milk."),
        ("Hij stelt een vraag.", "He asks a question."),
        ("Wij nemen een besluit.", "We make a decision."),
        ("Wij nemen de trein.", "We take the train."),
    ],
)
def test_english(dutch, dutch_text, english):
    assert re.fullmatch(english, dutch.parse(dutch_text).rendering(formal=True).text)


def test_a_far_negation_contracts_like_a_near_one(dutch):
    assert dutch.parse("Ik ken de man niet.").english == "I don't know the man."
    assert dutch.parse("Ik ken de man die daar woont niet.").english.startswith("I don't know")


def test_unknown_words_pass_through_and_are_listed(command):
    _, out, _ = command("translate", "--format", "jsonl", "Ik zie de xrompel van Jan niet.")
    record = json.loads(out)
    assert "xrompel" in record["english"]
    assert record["unknown"] == ["xrompel"]


def test_variants_differ_and_come_best_first(dutch):
    analysis = dutch.parse("Hij heeft geen boek gelezen.")
    found = list(islice(analysis.variants(), 6))
    assert found[0].text == analysis.english
    assert len({variant.text for variant in found}) == 6
    assert [v.weight for v in found] == sorted((v.weight for v in found), reverse=True)


def test_each_line_gives_one_line(process):
    done = process("translate", "--lines", "--n-best", 3, stdin=b"Hij komt niet.\n\n?\nJa.\n")
    assert done.stdout.count(b"\n") == 4


def test_a_language_without_rules_is_refused():
    with pytest.raises(CgnegError, match="no rules"):
        _ = Parser("fr").parse("Jean ne dort pas.").english


WORDS = "ik hij de een man boek ken heeft gelezen niet geen nooit niets te om dat er is wil , ? ( )"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=12))
def test_no_negation_is_lost_or_added_whatever_the_words(dutch, words):
    analysis = dutch.parse(" ".join(words))
    english = analysis.rendering(formal=True).text
    negators = re.findall(r"\b(?:not|cannot|no|never|nothing|none)\b", english)
    leaves = analysis.derivation.leaves
    idle = sum(leaf.entry.name.endswith((".emphatic", ".exclamative", ".tag")) for leaf in leaves)
    assert len(negators) == sum(word in ("niet", "geen", "nooit", "niets") for word in words) - idle
    assert sorted(analysis.order) == list(range(len(analysis.tokens)))


def test_translations_of_a_lemma():
    assert "know" in translations("nl", "kennen")
    assert translations("nl", "xqzv") == frozenset()
