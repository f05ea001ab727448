"""English that says what the Dutch says. The cases are model-labelled."""

import re

import pytest

from cgneg.transfer.cognates import cognate, possible_lemmas
from cgneg.transfer.dictionary import entry
from cgneg.transfer.transfer_rules import rules_of

OPERATORS = [
    ("Hij heeft veel boeken niet gelezen.", "There are (many|a lot of) books that he .* not read"),
    ("Veel boeken heeft hij niet gelezen.", "There are (many|a lot of) books that he .* not read"),
    ("Hij heeft niet veel boeken gelezen.", "He .* not read (many|a lot of) books"),
    ("Ik heb iets niet begrepen.", "There is something that I .* not"),
    ("Hij heeft alle boeken niet gelezen.", "not read any books"),
    ("Er waren zo veel mensen dat niet iedereen toegang kon krijgen.", "not every(one|body) could"),
    ("Zij heeft het opzettelijk niet gedaan.", "deliberately .*not"),
    ("Zij heeft het niet opzettelijk gedaan.", "not .*deliberately"),
    ("Hij kan waarschijnlijk niet komen.", "probably cannot"),
    ("Hij moest niet lachen.", "was not supposed to"),
]
CONSTRUCTIONS = [
    ("Zij zingt maar danst niet.", "sings but does not dance"),
    ("Hij komt niet vandaag maar morgen.", "not .*today but tomorrow"),
    ("Hij komt morgen, niet vandaag.", "comes tomorrow, not today"),
    ("Hij is arts, geen verpleger.", "doctor, not a nurse"),
    ("Jan slaapt, maar Marie niet.", "but Marie does not"),
    ("Jan slaapt niet, maar Marie wel.", r"but Marie does\."),
    ("Jan kan zwemmen, maar Piet niet.", "but Piet cannot"),
    ("De kinderen zijn moe, maar de ouders niet.", "the parents are not"),
    ("Hij rookt niet en zij ook niet.", "and she does not either"),
    ("Vandaag werk ik, maar morgen niet.", "but not tomorrow"),
    ("Ik hoop van niet.", "I hope not"),
    ("Jan noch Piet is gekomen.", "Neither Jan nor Piet"),
    ("Zij rookt noch drinkt.", "neither smokes nor drinks"),
    ("Ik wil geen van beide.", r"(neither|not want either)\."),
    ("Hij komt nooit meer.", "never comes again"),
    ("Ik heb geen geld meer.", "money (anymore|left)"),
    ("Jan heeft nooit geen geld.", "never has any money"),
    ("Zonder jouw hulp had ik het nooit gered.", "would never have"),
    ("Als ik het had geweten, was ik niet gekomen.", "If I had known.*, I would not have come"),
    ("Er is nergens over gesproken.", "^Nothing was"),
    ("Er wordt hier niet gerookt.", "People do not smoke"),
    ("Kan het bestand niet openen.", "^Cannot open the file"),
    ("Dat mag niet.", "is not allowed"),
    ("Winnen is niet onmogelijk.", "^Winning"),
    ("Hij is niet te bereiken.", "cannot be reached"),
    ("Waarschijnlijk komen niet veel bezoekers.", "^Probably not many"),
    ("Had hij maar niet gelogen.", "^If only he had not lied"),
    ("Met een paraplu was je niet nat geworden.", "would not have"),
    ("Als zij er was geweest, was dit niet gebeurd.", "had been (there|here)"),
    ("Wij willen deelnemen als lid, en niet via een omweg.", "We want to .* and not via"),
    ("Zo niet, dan bellen we u.", "^If not"),
    ("Zij drinkt thee en hij koffie.", "and he coffee"),
    ("Er is niets mis met hem.", "^There is nothing wrong"),
    ("Nu blijkt dat ze gelijk hadden.", "it turns out"),
    ("Maakt u zich geen zorgen.", "^Do not worry"),
    ("Ik kan het niet alleen.", "cannot do it"),
    ("Waarom geef je me niet wat ik wil?", "give me"),
    ("Hij heeft geen van de boeken gelezen.", "(none|any) of the books"),
    ("Mijn moeder deed niets dan huilen.", "nothing but"),
    ("Zij is totaal niet eerlijk.", "not honest at all"),
    ("Ik heb vorig jaar geen dokter gezien.", "did not see|saw no"),
    ("Hij woont sinds mei in Gent.", "has lived"),
    ("Hij is in 1980 geboren.", "was born"),
    ("Hij moet in 1980 geboren zijn.", "have been born"),
    ("De vogels zijn niet weggevlogen.", "(have not flown|did not fly)"),
    ("Wat hij zei, was niet waar.", "said was not"),
    ("Ik betaal de schulden van mijn zoon niet.", "my son's debts"),
    ("Hij is niet goed in het bewaren van geheimen.", "good at keeping secrets"),
    ("Ook Tom heeft gebeld.", "^Tom (has )?also"),
    ("Ik heb nog nooit zo'n verhaal gehoord.", "such a story"),
    ("Zij is niet zo lang als haar broer.", "not as tall as"),
]
WORDS = [
    ("De stad ligt op 50 km afstand.", "50 km"),
    ("Het pakket weegt 2,5 kg.", r"2\.5 kg"),
    ("Hij werd 21e.", "21st"),
    ("Ik zoek Anna niet.", "look for Anna"),
    ("Dat is een onbekende fout.", "unknown error"),
    ("De 37-jarige zanger komt op 1 oktober.", "37-year-old .* 1 October"),
    ("De kinderen zijn niet opgestaan.", "(get|got|gotten|stand|stood) up"),
    ("De keeper heeft de bal niet tegengehouden.", "not stop"),
    ("Fleur was op tijd, maar Kees niet.", "^Fleur"),
    ("Je bent niet op de hoogte van het laatste nieuws.", "aware of the"),
    ("Het bestand config.yaml bestaat niet.", r"config\.yaml"),
    ("Kan bestand '%s' niet lezen.", "'%s'"),
    ("Vincent van Gogh woonde niet in Utrecht.", "Vincent van Gogh"),
    ("Er zijn twee versies.", "two versions"),
    ("Neem geen dubbele dosis.", "double dose"),
    ("De verhuurder komt niet.", "landlord"),
    ("Zij werkt niet als lid van de raad.", "as a member"),
    ("Ik reken niet op hem.", "count on him"),
    ("Hij drinkt thee in plaats van koffie.", "instead of coffee"),
]


@pytest.mark.parametrize(("text", "pattern"), OPERATORS + CONSTRUCTIONS + WORDS)
def test_the_english_has(dutch, text, pattern):
    assert re.search(pattern, dutch.parse(text).rendering(formal=True).text)


def test_reorder_keeps_an_object_over_its_negation(dutch):
    words = dutch.parse("Hij heeft veel boeken niet gelezen.").reordered.split()
    assert words.index("veel") < words.index("niet")


def test_an_adverb_does_not_move_behind_a_phrase_that_holds_a_clause(dutch):
    text = (
        "De club heeft zelfs een reservaat geopend waar acht van de tien soorten nu rustig leven."
    )
    words = dutch.parse(text).reordered.split()
    assert words.index("zelfs") < words.index("waar")


def test_in_formal_text_however_opens_the_sentence_and_a_quotation_holds_its_comma(dutch):
    however = "De opkomst was in de meeste steden van het land echter veel lager dan verwacht."
    assert dutch.parse(however).english.startswith("However, the")
    quoted = '"Wij hebben de wedstrijd van gisteren niet goed gespeeld", zei de trainer vandaag.'
    assert '," ' in dutch.parse(quoted).english


def test_an_unknown_word_is_found_by_its_lemma_or_its_english_spelling():
    rules = rules_of("nl")
    assert "lawine" in possible_lemmas("lawines", "NOUN", rules)
    assert "verzenden" in possible_lemmas("verzonden", "VERB", rules)
    assert cognate("specialisatie", "NOUN", rules) == "specialization"
    assert cognate("xrompelatie", "NOUN", rules) is None


def test_the_bundled_senses_do_not_overrule_a_dictionary_of_ones_own(tmp_path):
    (tmp_path / "english-words.tsv").write_text(
        '# cgneg transfer table, format 1\nverhuurder NOUN\t[{"lessor":1.0},{}]\n'
    )
    assert next(iter(entry("verhuurder NOUN", rules_of("nl")).own)) == "landlord"
    assert entry("verhuurder NOUN", rules_of("nl", tmp_path)).own == {"lessor": 1.0}


def test_a_lexicon_alone_shows_no_english(command, tmp_path):
    (path := tmp_path / "toy.lex").write_text("%format 1\nJan : np\nslaapt : np\\s\n")
    _, out, _ = command("parse", "--only", "--lexicon", path, "Jan slaapt")
    assert "slaapt" in out
    assert "english" not in out
