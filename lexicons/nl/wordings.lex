# How Dutch says what another language says with a negation. `cgneg check` reads this file on top
# of the language; the parser does not. docs/check.md says how each class is used.
%format 1

# Punctuation that sets off an afterthought. Unlike ^, it does not match the start of a sentence.
%set check-break : "," ";" ":" "." "..." "…" "-" "--" "–" "—" "("

# Words that deny without a cue. One of them excuses a negation in whose place it stands.
%class check-denial : falen, mislukken, zakken, ontbreken, gebrek, tekort, missen, mis, nalaten
%class check-denial : verzuimen, weigeren, weigering, ontkennen, afwijzen, verwerpen, afzien
%class check-denial : vermijden, mijden, voorkomen, verhinderen, beletten, weerhouden, verbieden
%class check-denial : verboden, verbod, stoppen, ophouden, staken, opgeven, afgelasten, annuleren
%class check-denial : afschaffen, uitsluiten, uitgesloten, negeren, overslaan, vergeten, verzwijgen
%class check-denial : zwijgen, twijfelen, betwijfelen, twijfel, hekel, haten, oneens, wantrouwen
%class check-denial : afwezig, afwezigheid, leeg, vrij van, kwijt, kapot, defect, verkeerd, fout
%class check-denial : vals, onzin, ongelijk, tevergeefs, vergeefs, verre van, allesbehalve
%class check-denial : blijven ... af, afblijven, te ... om, nauwelijks, amper, ternauwernood, zelden
%class check-denial : weinig, minder, moeilijk, slecht, tenzij, behalve, in plaats van, ongeacht
%class check-denial : ondanks, evenmin, nul, pas, alleen, slechts, enkel, uitsluitend, louter
%class check-denial : buiten, hoogstens, hooguit, uiterlijk, maximaal, minstens, anders, "-vrij"

# Phrases in which such a word denies nothing.
%class check-harmless : niet alleen, een weinig, min of meer

# Phrases whose cue needs no counterpart in the other language.
%class check-idiom : niet kwalijk, geen dank, niets te danken, niets dan, niets anders dan
%class check-idiom : niet anders dan, niemand anders dan, niemand minder, niets minder
%class check-idiom : niet minder dan, niet in de laatste plaats, niet het minst, niet in het minst
%class check-idiom : niet voor niets, voor niets, het niets, geen wonder, zonder meer
%class check-idiom : zonder twijfel, zonder enige twijfel, zonder uitzondering, zonder ophouden
%class check-idiom : al dan niet, wel of niet, of niet ^, of niet soms, wel niet, zo niet
%class check-idiom : niet waar "?", is het niet "?", niet weg te denken, niet weinig, niet zelden
%class check-idiom : als geen ander, als nooit tevoren, niet lang geleden, niet zo lang geleden
%class check-idiom : niet veel later, niet lang daarna, <check-break> ook niet
%class check-idiom : <check-break> zeker niet, <check-break> vooral niet, <check-break> zelfs niet
%class check-idiom : om niet te zeggen, scheelde niet veel, om maar niet te spreken

# Two words that count as a negative affix on the second: they deny nothing of their clause.
%class check-compound : niet alleen, niet enkel, niet slechts

# A word, and the English word that renders it only under a negation: pas is not until.
%set check-implied : "pas until"

# One negation reaches over these words.
%set check-alternative : of noch evenmin

# These words end the phrase that follows a cue.
%set check-connective : en maar of want omdat als toen terwijl hoewel die dat
