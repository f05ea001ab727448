import pytest


def words(tokens):
    return " ".join(token.text for token in tokens)


@pytest.mark.parametrize(
    ("sentence", "term"),
    [
        (
            "Ik ken de man die jij gisteren zag niet.",
            "¬kennen(ik, ιx.(man(x) ∧ gisteren(zien(jij, x))))",
        ),
        ("Ik kan jou niet horen.", "¬kunnen(horen(ik, jij))"),
        ("Zij belde de dokter niet op.", "¬opbellen(zij, ιx.dokter(x))"),
        (
            "Ik heb de brief niet gelezen die jij schreef.",
            "¬lezen(ik, ιx.(brief(x) ∧ schrijven(jij, x)))",
        ),
        ("Niet iedereen lacht.", "¬∀x.(persoon(x) → lachen(x))"),
        ("Alle honden blaffen niet.", "∀x.(hond(x) → ¬blaffen(x))"),
        ("Niemand rookt en drinkt.", "¬∃x.(persoon(x) ∧ roken(x) ∧ drinken(x))"),
        ("Geen mens is onsterfelijk.", "¬∃x.(mens(x) ∧ ¬sterfelijk(x))"),
        ("Niet Jan maar Piet kwam.", "¬komen(Jan) ∧ komen(Piet)"),
        ("Hij komt vaak niet.", "vaak(¬komen(hij))"),
        ("Omdat het regent, kom ik niet.", "omdat(regenen(het), ¬komen(ik))"),
        ("Slaap je niet?", "question(¬slapen(jij))"),
    ],
)
def test_terms(dutch, sentence, term):
    assert dutch.parse(sentence).formula == term


@pytest.mark.parametrize(
    ("sentence", "cue", "predicate", "event", "scope", "focus", "kind"),
    [
        ("Gisteren sliep hij niet.", "niet", "sliep", "sliep", "Gisteren sliep hij", "", "clausal"),
        (
            "Ik zeg dat hij niet heeft geslapen.",
            "niet",
            "heeft geslapen",
            "geslapen",
            "hij heeft geslapen",
            "",
            "clausal",
        ),
        ("Hij mag niet slapen.", "niet", "mag slapen", "", "Hij mag slapen", "", "clausal"),
        ("Huil niet!", "niet", "Huil", "", "Huil", "", "clausal"),
        ("Als hij niet komt, ga ik.", "niet", "komt", "", "hij komt", "", "clausal"),
        ("Hij is niet ziek.", "niet", "is", "ziek", "Hij is ziek", "", "clausal"),
        (
            "Hij woont hier niet meer.",
            "niet meer",
            "woont",
            "woont",
            "Hij woont hier",
            "",
            "clausal",
        ),
        ("Wij hebben geen auto.", "geen", "hebben", "hebben", "Wij hebben auto", "", "quantifier"),
        (
            "Niet Jan maar Piet kwam.",
            "Niet",
            "kwam",
            "kwam",
            "Jan kwam",
            "Jan",
            "constituent",
        ),
        (
            "Zij koopt een niet erg dure auto.",
            "niet",
            "dure",
            "dure",
            "erg dure",
            "",
            "constituent",
        ),
        (
            "Hij is noch rijk noch beroemd.",
            "noch noch",
            "is",
            "rijk beroemd",
            "Hij is rijk beroemd",
            "",
            "clausal",
        ),
        ("Dat is onmogelijk.", *["onmogelijk"] * 4, "", "affixal"),
    ],
)
def test_what_is_read_off_the_term(dutch, sentence, cue, predicate, event, scope, focus, kind):
    (n,) = dutch.parse(sentence).negations
    assert (*map(words, n[:5]), n.kind) == (cue, predicate, event, scope, focus, kind)


@pytest.mark.parametrize(
    ("sentence", "affix"), [("Hij is ongelukkig.", "on"), ("Hij is dakloos.", "loos")]
)
def test_an_affix_has_its_own_offsets(dutch, sentence, affix):
    assert sentence[slice(*dutch.parse(sentence).negations[0].affix)] == affix


@pytest.mark.parametrize(
    "sentence",
    [
        "Zij is niet alleen slim maar ook aardig.",
        "Hij komt al dan niet met de trein.",
        "Onlangs heb ik een brief ontvangen.",
        "Je komt morgen, niet?",
        "Het is mooi, nietwaar?",
    ],
)
def test_false_cues(dutch, sentence):
    assert dutch.parse(sentence).negations == ()


@pytest.mark.parametrize(
    ("sentence", "negated"),
    [
        ("Wij niet eten vlees.", "eten"),
        ("Zij heeft het boek gelezen niet.", "heeft gelezen"),
        ("Als het regent niet, gaan we fietsen.", "regent"),
        ("Marie nooit belt haar moeder.", "belt"),
        ("Hij belde haar op niet.", "belde op"),
    ],
)
def test_a_misplaced_negation_gives_fragments_that_still_have_a_scope(dutch, sentence, negated):
    analysis = dutch.parse(sentence)
    assert analysis.status == "fragments"
    assert words(analysis.negations[0].predicate) == negated


@pytest.mark.parametrize(
    ("sentence", "order"),
    [
        ("Ik ken de man die jij gisteren zag niet.", "Ik niet ken de man die jij zag gisteren."),
        ("Ik kan jou niet horen.", "Ik kan niet horen jou."),
        ("Zij is niet ziek.", "Zij is niet ziek."),
        ("Gisteren belde hij zijn moeder niet op.", "Gisteren hij niet belde op zijn moeder."),
        (
            "Ik denk dat zij het boek niet heeft gelezen.",
            "Ik denk dat zij heeft niet gelezen het boek.",
        ),
        ("Hij belooft niet te roken.", "Hij belooft niet te roken."),
    ],
)
def test_english_order(dutch, sentence, order):
    assert dutch.parse(sentence).reordered == order
