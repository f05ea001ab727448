import pytest

from cgneg.parser import bundled_parser


def subjects(analysis):
    roles = analysis.dependencies.roles
    return [token.text for token in analysis.tokens if roles[token.number] == "su"]


@pytest.mark.parametrize(
    ("sentence", "subject"),
    [
        ("Hem ken ik niet.", "ik"),
        ("Ons kent de buurman niet.", "buurman"),
        ("Die mannen kent de agent niet.", "agent"),
        ("De directeur bellen de klanten niet.", "klanten"),
        ("Die appel eet Jan niet.", "Jan"),
        ("Dat boek heeft mijn zus geschreven.", "zus"),
        ("De koekjes at de hond op.", "hond"),
        ("De appeltaart heeft oma gebakken.", "oma"),
        ("Die brief wil Jan niet schrijven.", "Jan"),
        ("De auto raakte Jan.", "auto"),
        ("Het nieuws verraste de minister.", "nieuws"),
        ("Het boek kent veel lezers.", "boek"),
        ("De politie zoekt de man.", "politie"),
        ("De leeuw eet de man.", "leeuw"),
    ],
)
def test_case_agreement_and_animacy_choose_the_subject(dutch, sentence, subject):
    assert subjects(dutch.parse(sentence)) == [subject]


def test_the_term_and_the_english_have_the_same_subject(dutch):
    analysis = dutch.parse("Die appel eet Jan niet.")
    assert analysis.formula.startswith("¬eten(Jan, ")
    assert analysis.english.startswith("Jan ")
    assert next(dutch.parses(analysis.text)).formula == analysis.formula


@pytest.mark.parametrize(
    "sentence",
    ["Ontkent pijn.", "Rookt niet.", "Was niet thuis.", "Appt niet terug.", "Moet niet."],
)
def test_a_verb_that_is_no_imperative_states(dutch, sentence):
    assert "command" not in dutch.parse(sentence).formula


@pytest.mark.parametrize(
    "sentence", ["Wees niet bang.", "Ga niet weg.", "Laat dat niet vallen.", "Eet geen zout."]
)
def test_an_imperative_commands(dutch, sentence):
    assert dutch.parse(sentence).formula.startswith("command(")


def test_english_commands_go_by_their_form_too():
    parse = bundled_parser("en").parse
    assert "command" not in parse("Denies fever.").formula
    assert parse("Put it down.").formula.startswith("command(")


def test_a_statement_without_a_subject_is_no_english_command(dutch):
    assert dutch.parse("Rookt niet.").english == "Doesn't smoke."


@pytest.mark.parametrize(
    "sentence",
    ["Dat Jan zwijgt, betekent niet dat hij liegt.", "Dat hij niet komt, verbaast mij niet."],
)
def test_a_clause_at_hand_is_the_subject(dutch, sentence):
    assert dutch.parse(sentence).dependencies.roles[0] == "su"
