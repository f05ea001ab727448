# The Dutch words that tell what a negation or a denying word is about, also in a note or a list.
# docs/denied.md says what each class does.
%format 1

# ---- Lists. A turn ends one; an affirming word makes a noun a remark of its own.
%class denied.negative-determiner : geen, generlei, zonder, noch
%class denied.list-joiner : laat staan
%class denied.list-joiner : of (!de|het|er|ik|je|u|hij|zij|ze|we), noch, dan wel, danwel, ofwel
%class denied.list-joiner : en/of, /, en, &
%class denied.disjunction : of (!de|het|er|ik|je|u|hij|zij|ze|we), noch, dan wel, danwel, ofwel
%class denied.disjunction : en/of, /
%class denied.turn : maar, doch, echter, (!dan) wel, hoewel, alhoewel, terwijl, behalve, behoudens
%class denied.turn : ondanks, want, alleen, (!geen) enkel, slechts, uitsluitend, afgezien van, toch
%class denied.turn : ja, dus, daarom
%class denied.affirming : normaal, goed, gewoon, stabiel, regelmatig, regulair, soepel, helder
%class denied.affirming : alert, positief, mogelijk, waarschijnlijk, bekend, aanhoudend
%class denied.affirming : persisterend, uitsluitend, flink, hevig, licht, mild, matig, gering, veel
%class denied.affirming : wat, enige, beetje, nog, steeds, nu, soms, vaak, aanwezig
%class denied.takes-list : tussen, verandering, toename, afname, verbetering, verslechtering, groei
%class denied.takes-list : progressie, effect

# ---- Answers to a label or a question. A minus sign is one only where others like it show so.
%set colon : ":" =
%set minus : - –
%set plus : "+"
%class denied.no-answer : (<colon>) <minus>|0|n (^), "(" <minus> ")", <minus> (^) ... (<plus>)
%class denied.no-answer : (<plus>) ... <minus> (^)
%class denied.no-answer : nee|neen, geen|niet|nooit|niets|niks|nihil|nul (^), n.v.t.|nvt
%class denied.no-answer : ontkent|ontkend (^)
%class denied.no-answer : negatief|neg|neg.|afwezig|uitgesloten|ontbreekt|geweigerd|gestopt (^)
%class denied.no-answer : geen|niet|nooit|niets bekend|bekende|aanwezig|gehad|gedaan|meer|toegestaan (^)
%class denied.no-answer : geen|niets gevonden|gezien|gemeld|geconstateerd|vastgesteld (^)
%class denied.no-answer : niet in bezit, onwaar (^), niet van toepassing
%class denied.no-answer : nog|helemaal|absoluut niet|nooit|geen (^)
%class denied.no-answer : (<colon>) geen (*) (<colon>), (<colon>) geen (*) (*) (<colon>)
%class denied.outcome : negatief|neg|neg.
%class denied.speech : zeggen, antwoorden, roepen, antwoord

# ---- What is there even if it is negative, fails or is refused
%set denied.has-outcome : test kweek uitslag onderzoek scan foto echo ct mri pcr biopt resultaat
%set denied.has-outcome : screening sediment anamnese serologie punctie uitstrijkje poging plan
%set denied.has-outcome : experiment oogst huwelijk advies oordeel reactie antwoord saldo stemming
%set denied.has-outcome : sfeer effect invloed recensie balans
%class denied.person : patient|patiënt|patiënte|pt|pte|cliënt, man, vrouw, kind, meneer|dhr|dhr.
%class denied.person : mevrouw|mw|mw., moeder, vader, verdachte, student, leerling
%class denied.utterance : bewering, beschuldiging, aantijging, aanklacht, bericht, gerucht, verhaal
%class denied.utterance : rapport, verzoek, aanbod, offerte, uitnodiging, voorstel, aanvraag, beroep
%class denied.utterance : vraag, bod, motie

# ---- Words that name an absence themselves
%set denied.absent-ending : vrij vrije -negatief -negatieve
%set denied.absent-prefix : niet- non-
%set unaffixed : gastvrij gastvrije vogelvrij vogelvrije

# ---- What a negation picks out, and what it leaves alone
%class denied.degree : vaak, dikwijls, altijd, meestal, veel, erg, zo, heel, helemaal (!niet|geen)
%class denied.degree : volledig, geheel, genoeg, voldoende, regelmatig, dagelijks, lang (!niet)
%class denied.degree : overal
%class denied.measure : veel (NOUN|ADJ|VERB.part), vele, genoeg, voldoende, alleen
%class denied.measure : enkel (!NOUN|ADJ), slechts, minder|meer|later|eerder dan
%class denied.sentence-adverb : echt, werkelijk, eens, even, direct, meteen, onmiddellijk, eerder
%class denied.sentence-adverb : verder, meer, langer, absoluut, duidelijk, zeker, natuurlijk, gewoon
%class denied.sentence-adverb : eigenlijk, totaal, recent, ooit, gelukkig, uiteindelijk, definitief
%class denied.sentence-adverb : momenteel, actueel, tijdelijk, voorlopig
%set denied.aspect : nog al meer langer weer opnieuw steeds reeds
%class denied.no-longer : niet meer|langer
%class denied.circumstance : met (!geen), door (!geen), ondanks, wegens, vanwege
%class denied.why : waarom, hoezo, waardoor

# ---- Verbs whose denial is about their subject too, or about a name
%class denied.finding : zien, vinden, horen, voelen, aantreffen, aantonen, waarnemen, vaststellen
%class denied.finding : constateren, ontdekken, detecteren, observeren, opmerken, melden
%class denied.finding : rapporteren, bemerken, terugvinden, geven, gebruiken, voorschrijven, starten
%class denied.finding : doen, maken, ontvangen, opgeven, verstrekken, bevestigen, registreren, meten
%class denied.finding : leveren, meeleveren, bijvoegen, verlenen, nemen, plegen, innemen, indienen
%class denied.finding : bereiken, bewijzen
%class denied.having : hebben, krijgen, gebruiken, slikken, ontwikkelen, tonen, vertonen
%class denied.coming-to-be : zijn, komen, volgen, vallen

# ---- Function words
%class denied.definite : de, het, 't, deze, dit, die, dat, PRON.poss
%class denied.any : enig|enige
%class denied.speaker : ik, wij, we
%class denied.auxiliary : zijn, worden, hebben, zullen
%class denied.active-auxiliary : hebben
%class denied.infinitive-marker : te, om
%class denied.clause-marker : dat, alsof
%set denied.verb-particle : aan af door in mee na om op over tegen terug toe uit voor vrij weg stop
