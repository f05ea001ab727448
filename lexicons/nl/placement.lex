# The words in the conditions on where a Dutch negation may stand, which docs/grammar.md lists.
# A member is a form, a verb's lemma, an -ending, or one of the tagger's word classes in "<>".
%format 1

# ---- The negation words. Each of the first seven sets has its own conditions.
%set place-not : niet
%set place-never : nooit nimmer nergens
%set place-no : geen
%set place-nobody : niemand niets niks
%set place-answer : nee
%set place-nor : noch
%set place-without : zonder
%set place-adverb : niet nooit nimmer nergens
%set place-nominal : geen niemand niets niks
%set place-thing : niets niks

# ---- Verb forms
%set place-finite : "<VERB.pres>" "<VERB.pres.pl>" "<VERB.past>" "<VERB.past.pl>"
%set place-present-singular : "<VERB.pres>"
%set place-third-person : -t is kan mag wil zal
%set place-stem-in-t : -ten                   # laat is both a stem and a third person
%set place-infinitive : "<VERB.inf>"
%set place-participle : "<VERB.part>" "<VERB.ger>"
%set place-te : te
%set place-support : doet doe deed deden

# ---- Verbs, by what they take
%set place-bare-modal : willen kunnen moeten mogen zullen
%set place-copula : zijn worden blijven lijken
%set place-existential : zijn staan liggen hangen zitten komen bestaan rijden
%set place-placing : zetten leggen stoppen gooien plaatsen
%set place-having : hebben
%set place-perceiving : zien horen
%set place-motion : gaan komen lopen rijden fietsen vliegen reizen verhuizen rennen vertrekken
%set place-motion : willen moeten mogen
%set place-saying : zeggen antwoorden schudden stemmen knikken roepen verkopen schreeuwen antwoord ja
# These take two noun phrases after their subject.
%set place-giving : geven doen laten vertellen vragen bieden brengen sturen schenken gunnen lenen
%set place-giving : betalen verkopen leren bezorgen kosten beloven wensen verwijten opleveren
%set place-giving : vinden noemen maken tonen weigeren schrijven aanbieden verschaffen verlenen
%set place-giving : zeggen schelen interesseren uitmaken verbieden toestaan uitleggen melden gunnen
%set place-giving : voorschrijven opleggen ontzeggen besparen aandoen voorstellen aanraden
# These have zijn in the perfect, and yet an object.
%set place-be-with-object : tegenkomen vergeten kwijtraken verliezen volgen naderen passeren nagaan
%set place-be-with-object : opvallen lukken ontgaan overkomen gebeuren bevallen blijken bijblijven
%set place-be-with-object : meevallen tegenvallen ontschieten afvallen aanvliegen voorgaan gaan komen
# With these, zonder needs no object: ik kan niet zonder.
%set place-stranding : kunnen zitten doen er daar hier waar

# ---- What opens a clause
%set place-conjunction : "<SCONJ>"
%set place-opener : "<SCONJ>" om die dat wie wat waar wanneer waarom hoe welke welk hoeveel
%set place-asking : wie wat waar wanneer waarom hoe welke welk hoeveel
%set place-coordinator : "<CCONJ>" als dan
%set place-but : maar doch
%set place-interjection : "<INTJ>"
# These may precede a negation before the finite verb: bijna niemand kwam.
%set place-focus : nog ook bijna vrijwel haast helemaal absoluut zelfs werkelijk echt zeker lang
%set place-focus : vooral praktisch nagenoeg totaal dus

# ---- What ends the middle field, and what only looks as if it did
%set place-particle : "<ADP>" open dicht mee af toe weg terug neer los heen vooruit
%set place-particle-only : mee af toe weg terug neer
%set place-place : buiten binnen boven beneden
%set place-direction : naar
%set place-manner : goed hard snel lekker mooi leuk graag slecht schoon kapot klaar vol leeg
%set place-adverb-only : "<ADV>" vaak graag
%set place-until : toe                         # tot nu toe, af en toe
%set place-predicative : thuis
%set place-source : uit om tot
%set place-left-over : over
%set place-so : zo
%set place-sentence-adverb : natuurlijk waarschijnlijk eigenlijk absoluut echt gewoon duidelijk
%set place-sentence-adverb : blijkbaar kennelijk zeker helemaal totaal beslist werkelijk vermoedelijk
%set place-sentence-adverb : hopelijk gelukkig uiteindelijk eerst lang voorlopig vaak meestal eerder
%set place-sentence-adverb : tijdelijk voldoende tenminste gegarandeerd bepaald
%set place-anymore : meer

# ---- Pronouns. A weak one stands at the start of the middle field.
%set place-pronoun : ik jij je hij ie zij ze wij we jullie u mij me jou hem 'm haar hen hun ons
%set place-pronoun : 'r d'r 'k zich het 't er dat dit men elkaar mezelf jezelf zichzelf
%set place-weak : ik jij je hij ie zij ze wij we mij me jou hem 'm 'r d'r 'k ons zich het 't er men
%set place-subject-form : ik hij ie we wij jij men
%set place-person : ik jij hij zij ze wij we jullie u
%set place-person-object : me mij je jou hem haar ons jullie u hen hun zich elkaar mezelf jezelf zichzelf
%set place-speaker : ik je jij
%set place-reflexive : zich elkaar mezelf jezelf zichzelf
%set place-counting : er d'r

# ---- Noun phrases. An article is always a determiner, and the other determiners need not be.
%set place-noun : "<NOUN>" "<PROPN>"
%set place-plural-noun : "<NOUN.pl>"
%set place-single : enkele
%set place-neuter : het 't
%set place-name : "<PROPN>"
%set place-article : de een 'n mijn m'n jouw uw onze z'n elke iedere
%set place-determiner : "<DET>" "<PRON.poss>" de het 't deze dit die dat mijn jouw uw onze
%set place-demonstrative : deze dit die dat
%set place-prenominal : "<DET>" "<PRON.poss>"
%set place-indefinite : een enkele enkel
%set place-quantifier : alle elke elk ieder iedere iedereen iemand iets alles allen veel vele velen
%set place-quantifier : meer minder genoeg weinig
%set place-numeral : "<NUM>" enkel enkele een
%set place-adjective : "<ADJ>"
%set place-inflected : -e
%set place-genitive : -s
%set place-degree : zo erg heel al zeer te bijster helemaal eens
%set place-preposition : "<ADP>" der
%set place-partitive : van der
%set place-plural : "<NOUN.pl>" "<NUM>" -en ons jullie hun ze beide alle deze u
# Nouns that the tagger takes for something else, and those that are half of a verb.
%set place-also-noun : kwaad gelijk recht ander fout haar nee wezen eten drinken ophouden aarzelen nadenken
%set place-good : goed
%set place-verb-part : plaats deel gebruik akkoord piano gitaar auto
