from functools import cache

import pytest

from cgneg import Parser

parser = cache(Parser)

# Each sentence with the cues of each of its negations.
GRAMMATICAL = {
    "fr": {
        "Jean dort.": [],
        "Jean ne dort pas.": ["ne pas"],
        "Je n'aime pas Marie.": ["n' pas"],
        "Ne dors pas !": ["Ne pas"],
        "Il ne mange pas de pain.": ["ne pas de"],
        "Personne ne vient.": ["Personne ne"],
        "Personne ne dit jamais rien.": ["Personne ne jamais rien"],
        "Il n’a rien vu.": ["n’ rien"],
        "Je ne veux voir personne.": ["ne personne"],
        "Marie ne lit plus aucun livre.": ["ne plus aucun"],
        "Je ne dis pas qu'il ne vient pas.": ["ne pas", "ne pas"],
        "Je ne connais pas l'homme qui ne dort jamais.": ["ne pas", "ne jamais"],
    },
    "es": {
        "Vino Juan.": [],
        "Juan no vino.": ["no"],
        "No vino nadie.": ["No nadie"],
        "Nadie vino.": ["Nadie"],
        "Nadie nunca vino.": ["Nadie nunca"],
        "No vino tampoco.": ["No tampoco"],
        "Nadie vio nada.": ["Nadie nada"],
        "No veo nunca a nadie.": ["No nunca nadie"],
        "No vino nadie nunca.": ["No nadie nunca"],
        "María no leyó ningún libro.": ["no ningún"],
        "Nunca dice nada.": ["Nunca nada"],
        "No dije que no vino nadie.": ["No", "no nadie"],
    },
    "pl": {
        "Jan czyta książkę.": [],
        "Jan nie czyta książki.": ["nie"],
        "Nie pracuj!": ["Nie"],
        "Nikt nie przyszedł.": ["Nikt nie"],
        "Nie przyszedł nikt.": ["Nie nikt"],
        "Nie widzę nikogo.": ["Nie nikogo"],
        "Nikt nigdy nic nie mówi.": ["Nikt nigdy nic nie"],
        "Nikt nie wie, że Jan nie śpi.": ["Nikt nie", "nie"],
    },
    "af": {
        "Hy het gekom.": [],
        "Hy kom nie.": ["nie"],
        "Hy het nie gekom nie.": ["nie nie"],
        "Ek ken nie die man nie.": ["nie nie"],
        "Niemand het gekom nie.": ["Niemand nie"],
        "Sy het nooit niks gesê nie.": ["nooit niks nie"],
    },
}
STARRED = {
    "fr": "Jean ne dort|Jean dort pas|Jean pas dort ne|Personne vient|Personne ne vient pas"
    "|Je ne vois pas personne|Je ne vois Marie pas|Je vois rien|Jean ne ne dort pas|Je ne dort pas"
    "|Jean ne dort pas pas|Je ne dis que Marie vient pas",
    "es": "Vino nadie|Nadie no vino|Juan vio nada|Juan no no vino|No Juan vino|Nunca no vino"
    "|Juan vino nunca|No veo nadie|Vino no",
    "pl": "Nikt przyszedł|Przyszedł nikt|Widzę nikogo|Jan nigdy śpi|Nie nikt przyszedł"
    "|Jan nie czyta książkę|Jan czyta książki|Jan nie nic mówi|Jan nie nie śpi|Jan śpi nie",
    "af": "Hy het nie gekom|Hy het gekom nie|Hy kom nie nie|Niemand kom|Ek sien niks"
    "|Hy nie kom nie",
}


@pytest.mark.parametrize(
    ("language", "text"),
    [(language, text) for language, own in GRAMMATICAL.items() for text in own],
)
def test_the_markers_of_a_clause_are_one_negation(language, text):
    cues = GRAMMATICAL[language][text]
    analyses = list(parser(language).parses(text))
    assert analyses
    for analysis in analyses:
        assert [" ".join(map(str, n.cue)) for n in analysis.negations] == cues
        assert [n.kind == "concord" for n in analysis.negations] == [" " in cue for cue in cues]
        assert analysis.formula.count("¬") == len(cues)


@pytest.mark.parametrize(
    ("language", "text"),
    [(language, text) for language, own in STARRED.items() for text in own.split("|")],
)
def test_a_marker_that_is_not_checked_gives_no_parse(language, text):
    analysis = parser(language).parse(text)
    assert (analysis.status, analysis.unknown) == ("fragments", ())


def test_later_negative_words_are_existential():
    analysis = parser("es").parse("Nadie vio nada.")
    assert analysis.formula == "¬∃x.(persona(x) ∧ ∃y.(cosa(y) ∧ vio(x, y)))"
    assert parser("es").parse("No vino nadie").formula == parser("es").parse("Nadie vino").formula


def test_the_record_has_the_verb_and_the_clause():
    (negation,) = parser("fr").parse("Je dis que Jean ne voit pas Marie.").negations
    assert [str(token) for token in negation.predicate] == ["voit"]
    assert [str(token) for token in negation.scope][-3:] == ["Jean", "voit", "Marie"]


def test_dutch_has_no_concord(dutch):
    analysis = dutch.parse("Niemand komt niet.")
    assert (len(analysis.negations), analysis.formula.count("¬")) == (2, 2)
