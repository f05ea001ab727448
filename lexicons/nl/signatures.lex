# What Dutch words say of their complement: that it is so, that it is not, or neither.
# A class is named for its signature and for the complements that it takes; docs/denied.md lists
# both. A set holds words that polarity.lex needs too. The classes are model-labelled.
%format 1

# ---- Implicatives: hij slaagde erin te ontsnappen, so he escaped; hij slaagde er niet in, so not
%class implicative.infinitive : slagen, lukken, gelukken, weten + te, durven, wagen, presteren
%class implicative.infinitive : verwaardigen, klaarspelen, zien + kans, nemen + moeite, toekomen + aan
%class implicative.infinitive : opkomen + bij, opbrengen
%class implicative.clause : waar (dat|^), kloppen, blijken, het geval, zo (dat), juist (dat), gebeuren

%set neglecting : nalaten verzuimen
%class counter-implicative.infinitive : <neglecting>, laten na, vergeten, verzaken, verwaarlozen, falen
%class counter-implicative.infinitive : proberen|trachten|pogen + tevergeefs|vergeefs
%class counter-implicative.infinitive : blijven + in gebreke
%class counter-implicative.clause : onwaar, onjuist, leugen|fabel|fabeltje|mythe|misverstand|misvatting|onzin|illusie
%class counter-implicative.object : in plaats van, i.p.v.|ipv, in de plaats van, laten + achterwege
%class counter-implicative.object : overslaan, weglaten, verzuimen
%class counter-implicative.object : verre van, laat staan, in tegenstelling tot, mislopen
%class counter-implicative.object : (iedereen|alle|alles|elk|elke|iedere|altijd|overal) ... behalve|uitgezonderd

%class forcing.infinitive : dwingen, noodzaken, overhalen, beginnen, blijven, doorgaan
%class forcing.clause : zorgen + ervoor, zorgen (dat), veroorzaken, bewijzen, aantonen, bevestigen
%class hesitation.infinitive : aarzelen, schromen, twijfelen + te

# ---- What is refused, prevented or called off does not happen
%set refusing : weigeren vertikken
%set preventing : verhinderen beletten vermijden
%class prevention.clause.object : <refusing>, <preventing>, verijdelen, afwenden
%class prevention.clause.object : weigering + om|van|te, afzien + van, ontkomen|ontsnappen + aan
%class prevention.clause.object : weerhouden + van, behoeden + voor, onthouden + zich + van
%class prevention.clause : tegenhouden, weerhouden, (te) ADJ|veel|weinig ... om
%class prevention.clause : bijna|haast|nagenoeg (!NUM|DET|PRON|ADV|ADJ|NOUN), op een haar na
%class prevention.clause : voordat|voor|eer ... (kon|konden)
%class prevention.object : afgelasten|afgelast, annuleren, afblazen, afzeggen, schrappen, cancelen
%class prevention.object : afslaan, afwijzen, intrekken
%class prevention.object : verwerpen, wegstemmen, ontzeggen, dwarsbomen, tegenhouden (DET|NOUN), blokkeren
%class prevention.object : afweren, ontlopen, omzeilen, mijden, afbreken
%class prevention.object : opschorten, weren, uitbannen, afschaffen
%class prevention.clause.object : afhouden + van|ervan, weerhouden + ervan, hoeden + voor|ervoor, afzien + ervan
%class prevention.subject : afketsen, vallen + in het water
# Voorkómen is to prevent, and vóórkomen to occur.
%class prevention.clause.object : voorkomt|voorkwam|voorkwamen + dat, voorkomen + worden|hebben|kunnen|weten
%class prevention.object : (NOUN|PRON|PROPN) voorkomt|voorkwam|voorkwamen (NOUN|DET|ADJ)

%class cessation.infinitive.object : stoppen|ophouden|uitscheiden + met, ophouden + te, afleren
%class cessation.object : staakt|staakte|staakten|gestaakt, stopzetten
%class cessation.subject : gestopt (^|sinds|in|na|per), verdwijnen, weggetrokken, overgegaan, geweken
%class cessation.subject : van de baan, van tafel, ten einde, opgeheven, opgeklaard, (zijn|bijna) op (^)
%class cessation.subject : (zijn|nu|inmiddels|weer|helemaal|volledig) over|voorbij|weg (^)
%class cessation.object : verhelpen, uitroeien, elimineren, afkicken + van
%class cessation.subject : ophouden (^), opgelost (^), in remissie

# ---- Denial: the sentence takes the speaker's or the examiner's word for it
%set denying : ontkennen loochenen
%set excluding : uitsluiten uitgesloten
%class denial.clause.object : <denying>, <excluding>, sluiten + uit, ontkenning van|dat
%class denial.clause : tegenspreken, weerspreken, weerleggen, ontkrachten, logenstraffen, bestrijden (dat)
%class denial.object : weerleggen, ontkrachten, negatief|neg|neg. + voor|op, vrijspreken + van
%class denial.clause : afwijzen (dat), verwerpen (dat), betwisten
%class denial.object : tegenspreken, betwisten, negeren (!DET|PRON|PRON.poss|PROPN), vrijpleiten + van, onverdacht voor

# ---- Absence and presence
%class absence.subject : ontbreken, ontbrekend|ontbrekende, afwezig|afwezige, absent, uitblijven
%class absence.subject : blijven + achterwege, uitvallen, vervallen (^|wegens|door|vanwege), wegvallen
%class absence.subject : nihil, ver te zoeken, onvindbaar, onaantoonbaar, (NOUN|PROPN) mist|missen (^)
%class absence.object : ontbreken + aan, ontbreken van, gebrek aan, gebreke van
%class absence.object : afwezigheid|uitblijven|gemis van|aan, vrij van, verstoken|gespeend + van
%class absence.object : gevrijwaard + van, ontberen, ontdaan van, exclusief|excl. (NOUN), nul (NOUN)
%class absence.object : verlost|genezen|bevrijd + van, bespaard, missen (NOUN|ADJ|een|elk|elke|iedere)
%class absence.object : (^) "(" - ")", blanco ... voor
%class absence.object : schorten|mankeren + aan, vrijgesteld|ontheven|gespaard|ontbloot|beroofd + van
%class absence.object : schoon van, ontstentenis van, buiten (bewustzijn|kennis|gevaar)
%class absence.subject : zoek (^), onbestaand, onbeschikbaar
%set absent-prefix : niet- non-
%set absent-ending : vrij vrije -negatief -negatieve

%class existence.subject : aanwezig, bestaan (!uit), optreden, plaatsvinden, plaatshebben, voordoen
%class existence.subject : ontstaan, gebeuren, doorgaan (!met), recidiveren
%class existence.subject : komen + voor (^|in|bij), voorhanden, aan de orde, van toepassing, het geval
%class existence.object : sprake + van, aanwezigheid|bestaan|optreden|ontstaan van, komen + tot
%class existence.object : verrichten, uitvoeren, toedienen
%class existence.subject : uitbreken, opdagen, tot stand, terugkomen (^), voorvallen, in het spel, op komst

# ---- An outcome. It denies its subject, unless that is what had the outcome: de test was negatief.
%class failure.subject : mislukken, falen (^), negatief|neg|neg. (!NOUN|over)
%class success.subject : lukken, gelukken
%set has-outcome : test kweek uitslag onderzoek scan foto echo ct mri pcr biopt resultaat screening
%set has-outcome : sediment anamnese serologie punctie uitstrijkje poging plan experiment oogst huwelijk
%set has-outcome : advies oordeel reactie antwoord saldo stemming sfeer effect invloed recensie balans

# ---- Evidence: where there is none of it, the thing is taken to be absent
%class evidence.clause.object : aanwijzing|aanwijzingen|aanw.|aanw|argument|aanknopingspunt + voor|van
%class evidence.clause.object : bewijs|bewijzen|evidentie|indicatie + voor|van, teken|tekenen|tekens + van
%class evidence.object : spoor|symptoom|verschijnsel|kenmerk|blijk|signaal|beeld|vorm|soort|zweem van
%class evidence.object : geval|episode|periode|aanval|melding|gevoel|bevinding|uiting van
%class evidence.object : voorgeschiedenis|geschiedenis|verleden|anamnese|historie|diagnose van|met
%class evidence.object : last|hinder|klacht|klachten + van, verdenking|vermoeden|suggestie op|van|voor
%class evidence.object : verdacht|suspect|suggestief|positief + voor, bekend + met, klagen + over
%class evidence.object : lijden + aan, wijzen|duiden + op, passen|passend + bij, gepaard + met
%class evidence.object : gebruik|inname van, beschikken + over, leiden + tot, resulteren + in
%class evidence.object : behoefte|nood + aan, noodzaak tot|van|voor, in het bezit van, voorzien van
%class evidence.object : blijken|merken|bespeuren|zien|terugvinden + niets|niks + van, criterium|criteria voor
%class evidence.object : behandelen|starten|uitrusten + met, beschuldiging|gerucht|bericht van|over
%class evidence.clause : aanwijzing, bewijs, teken, sprake, uitwijzen, suggereren, de indruk
%class evidence.clause : lijken, schijnen, uitzien + ernaar, wijzen|duiden + erop
%class evidence.subject : zichtbaar, aantoonbaar, waarneembaar, hoorbaar, detecteerbaar, merkbaar
%class evidence.object : signaal|indruk|rapportage|registratie|vermelding van
%class evidence.subject : voelbaar, traceerbaar, meetbaar, bewezen, inbegrepen, meegeleverd, op voorraad
%class evidence.subject : bekend (!met|om|als|bij), beschikbaar, vindbaar, te zien|horen|vinden|bekennen|bespeuren

# ---- Factives: their complement is so whether they are denied or not
%set factive : weten beseffen betreuren merken ontdekken vergeten herinneren realiseren inzien
%set surprise : betreuren verbazen verbaasd verwonderen spijten jammer vreemd raar verrast verbazend
%class factive.clause : <factive>, <surprise>, blij, gelukkig (dat), boos, trots, opvallen, toegeven
%class factive.clause : begrijpen, snappen, doorhebben, erg (dat), fijn, goed (dat), het feit, bewust
%class factive.clause : omdat, doordat, aangezien, terwijl, toen, nadat, hoewel, alhoewel, ofschoon
%class factive.clause : want, dus, zodat, waardoor, sinds, nu (PRON|DET), ondanks, zoals
%class factive.object : verbeteren, verminderen, verlichten, verergeren, veranderen, genezen
%class factive.object : behandelen, beïnvloeden, verklaren, verdragen, lusten, begrijpen, snappen
%class factive.object : haten, vertrouwen, vrezen, waarderen, oplossen, verlagen, verhogen, kennen
%class factive.object : toestaan, aanraden, adviseren, accepteren, ondersteunen, herkennen, onderschatten
%class factive.object : (^) afgezien van
%class counterfactive.clause : doen + alsof, veinzen, voorwenden, inbeelden|verbeelden

# ---- Reports are taken at their word; beliefs and wishes are not
%class report.clause : zeggen, melden, vertellen, aangeven, verklaren, schrijven, antwoorden, beweren
%class report.clause : rapporteren, meedelen, mededelen, benadrukken, concluderen, vaststellen, constateren
%class report.clause : zien, horen, vermelden, weten + laten, stellen, betekenen, volgens, uitleggen
%class report.infinitive : besluiten, beslissen, kiezen
%set doubting : betwijfelen twijfelen
%class belief.clause : denken, geloven, vinden, menen, vermoeden, veronderstellen, aannemen, verwachten
%class doubt.clause.object : <doubting>, onwaarschijnlijk, twijfelachtig, onzeker, onduidelijk
%class wish.clause.object : hopen, vrezen, proberen, trachten, overwegen, dreigen, van plan
%class wish.clause : eisen, vragen, verzoeken, adviseren, aanraden, voorstellen, beloven, dromen, bang
%class wish.clause : bezorgd, belangrijk, de bedoeling, kans (dat), risico, hoop, opdat, zorg (dat|ervoor)
%class willingness.clause : willen, wensen, bereid, zin + om|in

# ---- Modals
%class future.clause : zal|zullen|zul|zult, gaan
%class ability.clause : kunnen, in staat, bekwaam, vermogen, mogelijk (om|dat|te|de|het|^), mogelijk + om
%class ability.object : (!verhoogd|hoger|groter|extra) gevaar|risico|kans|dreiging voor|op|van, reden|aanleiding tot
%class ability.infinitive : gelegenheid, mogelijkheid, (!de) kans, krijgen|hebben + kans|gelegenheid
%class ability.infinitive : voldoende|genoeg ... om
%class ability.subject : mogelijk (^)
%class inability.clause : onmogelijk, onbekwaam, onmachtig, buiten staat, onvermogen, onmogelijkheid
%class inability.subject : onmogelijk (^)
%class possibility.clause : misschien, wellicht, mogelijk (!om|dat|te|de|het|^), mogelijkerwijs, eventueel, waarschijnlijk
%class possibility.clause : vermoedelijk, hopelijk, zogenaamd, schijnbaar, zou|zouden
%class necessity.clause : moeten, hoeven, behoeven, dienen, behoren, verplicht, verplichten, nodig
%class necessity.clause : noodzakelijk, vereist
%class permission.clause : mogen, toestaan, toegestaan, toelaten, geoorloofd
%set forbidding : verbieden verboden
%class prohibition.clause : <forbidding>, ongeoorloofd
%class condition.clause : als, indien, mits, tenzij, wanneer, zodra, zolang, ingeval, in het geval dat
%class condition.clause : (^) mocht|mochten (PRON|DET|PROPN|er), (^) stel (dat|^), op voorwaarde dat
%class condition.clause : bij (geen|uitblijven|afwezigheid|ontbreken), in geval van

# ---- Adverbs. A negation picks out one of degree or manner: hij komt niet vaak, but he does come.
%set aspect : nog al meer langer weer opnieuw steeds reeds
%class degree : vaak, dikwijls, altijd, meestal, veel, erg, zo, heel, helemaal (!niet|geen), volledig
%class degree : geheel, genoeg, voldoende, regelmatig, dagelijks, lang (!niet), overal
%class measure : veel (NOUN|ADJ|VERB.part), vele, genoeg, voldoende, alleen, enkel (!NOUN|ADJ), slechts, minder|meer|later|eerder dan
%class no-longer : niet meer|langer
%class sentence-adverb : echt, werkelijk, eens, even, direct, meteen, onmiddellijk, eerder, verder
%class sentence-adverb : meer, langer
%class sentence-adverb : absoluut, duidelijk, zeker, natuurlijk, gewoon, eigenlijk, totaal, recent, ooit
%class sentence-adverb : gelukkig, uiteindelijk, definitief, momenteel, actueel, tijdelijk, voorlopig

# ---- Lists, labels and notes
%class no-answer : nee|neen, geen|niet|nooit|niets|niks|nihil|nul|0 (^), n.v.t.|nvt, ontkent|ontkend (^)
%class no-answer : negatief|neg|neg.|afwezig|uitgesloten|ontbreekt|geweigerd|gestopt (^), -|– (^)
%class no-answer : geen|niet|nooit|niets bekend|bekende|aanwezig|gehad|gedaan|meer|toegestaan (^)
%class no-answer : geen|niets gevonden|gezien|gemeld|geconstateerd|vastgesteld (^), niet in bezit, onwaar (^)
%class no-answer : (^) n (^), niet van toepassing, nog|helemaal|absoluut niet|nooit|geen (^)
%class utterance : bewering, beschuldiging, aantijging, aanklacht, bericht, gerucht, verhaal, rapport
%class utterance : verzoek, aanbod, offerte, uitnodiging, voorstel, aanvraag, beroep, vraag, bod, motie
%class outcome : negatief|neg|neg.
%class speech : zeggen, antwoorden, roepen, antwoord
%class negative-determiner : geen, generlei, zonder, noch
%class disjunction : of (!de|het|er|ik|je|u|hij|zij|ze|we), noch, dan wel, danwel, ofwel, en/of, /
%class list-joiner : of (!de|het|er|ik|je|u|hij|zij|ze|we), noch, dan wel, danwel, ofwel, en/of, /, en, &
%class turn : maar, doch, echter, (!dan) wel, hoewel, alhoewel, terwijl, behalve, behoudens, ondanks, want
%class turn : alleen, (!geen) enkel, slechts, uitsluitend, afgezien van, toch, ja, dus, daarom
%class affirming : normaal, goed, gewoon, stabiel, regelmatig, regulair, soepel, helder, alert, positief
%class affirming : mogelijk, waarschijnlijk, bekend, aanhoudend, persisterend, uitsluitend, flink, hevig
%class affirming : licht, mild, matig, gering, veel, wat, enige, beetje, nog, steeds, nu, soms, vaak, aanwezig
%class takes-list : tussen, verandering, toename, afname, verbetering, verslechtering, groei, progressie, effect
%class circumstance : met (!geen), door (!geen), ondanks, wegens, vanwege

# ---- Function words
%class definite : de, het, 't, deze, dit, die, dat, PRON.poss
%class any : enig|enige
%class auxiliary : zijn, worden, hebben, zullen
%class active-auxiliary : hebben
%class having : hebben, krijgen, gebruiken, slikken, ontwikkelen, tonen, vertonen
%class finding : zien, vinden, horen, voelen, aantreffen, aantonen, waarnemen, vaststellen, constateren
%class finding : ontdekken, detecteren, observeren, opmerken, melden, rapporteren, bemerken, terugvinden
%class finding : geven, gebruiken, voorschrijven, starten, doen, maken, ontvangen, opgeven, verstrekken
%class finding : bevestigen, registreren, meten, leveren, meeleveren, bijvoegen, verlenen, nemen, plegen
%class finding : innemen, indienen, bereiken, bewijzen
%class infinitive-marker : te, om
%class clause-marker : dat, alsof
%class why : waarom, hoezo, waardoor
%class existential : er
%class coming-to-be : zijn, komen, volgen, vallen
%class speaker : ik, wij, we
%class person : patient|patiënt|patiënte|pt|pte|cliënt, man, vrouw, kind, meneer|dhr|dhr., mevrouw|mw|mw.
%class person : moeder, vader, verdachte, student, leerling
%set verb-particle : aan af door in mee na om op over tegen terug toe uit voor vrij weg stop
%set finite-ending : t de den te ten
%set unaffixed : gastvrij gastvrije vogelvrij vogelvrije
