# What Dutch words say of their complement: that it is so, that it is not, or neither.
# A class is named for its signature and for the complements that it takes; docs/denied.md lists
# both. A set holds words that polarity.lex needs too. The classes are model-labelled.
%format 1
%include "denied.lex"

# ---- Implicatives: hij slaagde erin te ontsnappen, so he escaped; hij slaagde er niet in, so not
%set neglecting : nalaten verzuimen
%class implicative.infinitive : slagen, lukken, gelukken, weten + te, durven, wagen, presteren
%class implicative.infinitive : verwaardigen, klaarspelen, zien + kans, nemen + moeite
%class implicative.infinitive : toekomen + aan, opkomen + bij, opbrengen
%class implicative.clause : waar (dat|^), kloppen, blijken, het geval, zo (dat), juist (dat|^)
%class implicative.clause : gebeuren, (een|vaststaand) feit
%class counter-implicative.infinitive : <neglecting>, laten na, vergeten, verzaken, verwaarlozen
%class counter-implicative.infinitive : falen, proberen|trachten|pogen + tevergeefs|vergeefs
%class counter-implicative.infinitive : blijven + in gebreke
%class counter-implicative.clause : onwaar, onjuist
%class counter-implicative.clause : leugen|fabel|fabeltje|mythe|misverstand|misvatting|onzin|illusie (dat)
%class counter-implicative.object : in plaats van, i.p.v.|ipv, in de plaats van, laten + achterwege
%class counter-implicative.object : overslaan, weglaten, verzuimen, verre van, laat staan
%class counter-implicative.object : in tegenstelling tot, mislopen
%class counter-implicative.object : (iedereen|alle|alles|elk|elke|iedere|altijd|overal) ... behalve|uitgezonderd
%class forcing.infinitive : dwingen, noodzaken, overhalen, beginnen, blijven, doorgaan
%class forcing.clause : zorgen + ervoor, zorgen (dat), veroorzaken, bewijzen, aantonen, bevestigen
%class forcing.clause : duidelijk, overduidelijk, onmiskenbaar, evident, vaststaan, bewezen
%class hesitation.infinitive : aarzelen, schromen, twijfelen + te

# ---- What is refused, prevented or called off does not happen
%set refusing : weigeren vertikken
%set preventing : verhinderen beletten vermijden
%class prevention.clause.object : <refusing>, <preventing>, verijdelen, afwenden
%class prevention.clause.object : weigering + om|van|te, afzien + van, ontkomen|ontsnappen + aan
%class prevention.clause.object : weerhouden + van, behoeden + voor, onthouden + zich + van
%class prevention.clause.object : afhouden + van|ervan, weerhouden + ervan, hoeden + voor|ervoor
%class prevention.clause.object : afzien + ervan, voorkomt|voorkwam|voorkwamen + dat
%class prevention.clause.object : voorkomen + worden|hebben|kunnen|weten
%class prevention.clause : tegenhouden, weerhouden, (te) ADJ|veel|weinig ... om
%class prevention.clause : bijna|haast|nagenoeg (!NUM|DET|PRON|ADV|ADJ|NOUN), op een haar na
%class prevention.clause : (had|hadden|was|waren) bijna (de|het|PRON.poss)
%class prevention.clause : voordat|voor|eer ... (kon|konden)
%class prevention.object : afgelasten|afgelast, annuleren, afblazen, afzeggen, schrappen, cancelen
%class prevention.object : afslaan, afwijzen, intrekken, verwerpen, wegstemmen, ontzeggen
%class prevention.object : dwarsbomen, tegenhouden (DET|NOUN), blokkeren, afweren, ontlopen
%class prevention.object : omzeilen, mijdt|meed|gemeden, afbreken, opschorten, weert|weerde|geweerd, uitbannen, afschaffen
%class prevention.object : (NOUN|PRON|PROPN) voorkomt|voorkwam|voorkwamen (NOUN|DET|ADJ)
%class prevention.subject : afketsen, vallen + in het water
%class cessation.infinitive.object : stoppen|ophouden|uitscheiden + met, ophouden + te, afleren
%class cessation.object : staakt|staakte|staakten|gestaakt, stopzetten, verhelpen, uitroeien
%class cessation.object : elimineren, afkicken + van
%class cessation.subject : gestopt (^|sinds|in|na|per), verdwijnen, weggetrokken, overgegaan
%class cessation.subject : geweken, van de baan, van tafel, ten einde, opgeheven, opgeklaard
%class cessation.subject : (zijn|bijna) op (^)
%class cessation.subject : (zijn|nu|inmiddels|weer|helemaal|volledig) over|voorbij|weg (^)
%class cessation.subject : ophouden (^), opgelost (^), in remissie

# ---- Denial: the sentence takes the speaker's or the examiner's word for it
%set denying : ontkennen loochenen
%set excluding : uitsluiten uitgesloten
%class denial.clause.object : <denying>, <excluding>, sluiten + uit, ontkenning van|dat
%class denial.clause : tegenspreken, weerspreken, weerleggen, ontkrachten, logenstraffen
%class denial.clause : bestrijden (dat), afwijzen (dat), verwerpen (dat), betwisten
%class denial.object : weerleggen, ontkrachten, negatief|neg|neg. + voor|op, vrijspreken + van
%class denial.object : tegenspreken, betwisten, negeren (!DET|PRON|PRON.poss|PROPN)
%class denial.object : vrijpleiten + van, onverdacht voor

# ---- Absence and presence
%class absence.subject : ontbreken, ontbrekend|ontbrekende, afwezig|afwezige, absent, uitblijven
%class absence.subject : blijven + achterwege, uitvallen, vervallen (^|wegens|door|vanwege)
%class absence.subject : wegvallen, nihil, ver te zoeken, onvindbaar, onaantoonbaar
%class absence.subject : (NOUN|PROPN) mist|missen (^), zoek (^), onbestaand, onbeschikbaar
%class absence.object : ontbreken + aan, ontbreken van, gebrek aan, gebreke van
%class absence.object : afwezigheid|uitblijven|gemis van|aan, vrij van, verstoken|gespeend + van
%class absence.object : gevrijwaard + van, ontberen, ontdaan van, exclusief|excl. (NOUN), nul (NOUN)
%class absence.object : verlost|genezen|bevrijd + van, bespaard
%class absence.object : missen (NOUN|ADJ|een|elk|elke|iedere), (^) "(" - ")", blanco ... voor
%class absence.object : schorten|schort|mankeren + aan
%class absence.object : vrijgesteld|ontheven|gespaard|ontbloot|beroofd + van, schoon van
%class absence.object : ontstentenis van, buiten (bewustzijn|kennis|gevaar)
%class existence.subject : aanwezig, bestaan (!uit), optreden, plaatsvinden, plaatshebben, voordoen
%class existence.subject : ontstaan, gebeuren, doorgaan (!met), recidiveren, komen + voor (^|in|bij)
%class existence.subject : voorhanden, aan de orde, van toepassing, het geval, uitbreken, opdagen
%class existence.subject : tot stand, terugkomen (^), voorvallen, in het spel, op komst
%class existence.object : sprake + van, aanwezigheid|bestaan|optreden|ontstaan van, komen + tot
%class existence.object : verrichten, uitvoeren, toedienen

# ---- An outcome. It denies its subject, unless that is what had the outcome: de test was negatief.
%class failure.subject : mislukken, falen (^), negatief|neg|neg. (!NOUN|over)
%class success.subject : lukken, gelukken

# ---- Evidence: where there is none of it, the thing is taken to be absent
%class evidence.clause.object : aanwijzing|aanwijzingen|aanw.|aanw|argument|aanknopingspunt + voor|van
%class evidence.clause.object : bewijs|bewijzen|evidentie|indicatie + voor|van
%class evidence.clause.object : teken|tekenen|tekens + van
%class evidence.object : spoor|symptoom|verschijnsel|kenmerk|blijk|signaal|beeld|vorm|soort|zweem van
%class evidence.object : geval|episode|periode|aanval|melding|gevoel|bevinding|uiting van
%class evidence.object : voorgeschiedenis|geschiedenis|verleden|anamnese|historie|diagnose van|met
%class evidence.object : last|hinder|klacht|klachten + van
%class evidence.object : verdenking|vermoeden|suggestie op|van|voor
%class evidence.object : verdacht|suspect|suggestief|positief + voor, bekend + met, klagen + over
%class evidence.object : lijden + aan, wijzen|duiden + op, passen|passend + bij, gepaard + met
%class evidence.object : gebruik|inname van, beschikken + over, leiden + tot, resulteren + in
%class evidence.object : behoefte|nood + aan, noodzaak tot|van|voor, in het bezit van, voorzien van
%class evidence.object : blijken|merken|bespeuren|zien|terugvinden + niets|niks + van
%class evidence.object : criterium|criteria voor, behandelen|starten|uitrusten + met
%class evidence.object : beschuldiging|gerucht|bericht van|over
%class evidence.object : signaal|indruk|rapportage|registratie|vermelding van
%class evidence.clause : aanwijzing, bewijs, teken, sprake, uitwijzen, suggereren, de indruk, lijken
%class evidence.clause : schijnen, uitzien + ernaar, wijzen|duiden + erop
%class evidence.subject : zichtbaar, aantoonbaar, waarneembaar, hoorbaar, detecteerbaar, merkbaar
%class evidence.subject : voelbaar, traceerbaar, meetbaar, bewezen, inbegrepen, meegeleverd
%class evidence.subject : op voorraad, bekend (!met|om|als|bij), beschikbaar, vindbaar
%class evidence.subject : te zien|horen|vinden|bekennen|bespeuren

# ---- Factives: their complement is so whether they are denied or not
%set factive : weten beseffen betreuren merken ontdekken vergeten herinneren realiseren inzien
%set surprise : betreuren verbazen verbaasd verwonderen spijten jammer vreemd raar verrast verbazend
%class factive.clause : <factive>, <surprise>, blij, gelukkig (dat), boos, trots, opvallen, toegeven
%class factive.clause : begrijpen, snappen, doorhebben, erg (dat), fijn, goed (dat), het feit
%class factive.clause : vervelend|spijtig|triest|verdrietig|teleurstellend|teleurgesteld|tragisch|pijnlijk 
%class factive.clause : irritant|ergerlijk|schandalig|belachelijk|absurd|gek|merkwaardig|opmerkelijk 
%class factive.clause : opvallend|frappant|verrassend|verontrustend|zorgelijk|zorgwekkend|bijzonder 
%class factive.clause : leuk|prettig|heerlijk|geweldig|fantastisch|mooi|lief|aardig|attent|knap|dom|stom 
%class factive.clause : opgelucht|dankbaar|verheugd|tevreden|kwaad|woedend|geschokt|zonde|erg|fijn 
%class factive.clause : ergeren, storen, verheugen, verrassen, teleurstellen, schokken, balen, schamen
%class factive.clause : verzwijgen, verbergen, verhinderen|voorkomen|beletten + kon|konden + niet
%class factive.clause : bewust, omdat, doordat, aangezien, terwijl, toen, nadat, hoewel, alhoewel
%class factive.clause : door ... (te), ofschoon, want, dus, zodat, waardoor, sinds, nu (PRON|DET), ondanks, zoals
%class factive.object : verbeteren, verminderen, verlichten, verergeren, veranderen, genezen
%class factive.object : behandelen, beïnvloeden, verklaren, verdragen, lusten, begrijpen, snappen
%class factive.object : haten, vertrouwen, vrezen, waarderen, oplossen, verlagen, verhogen, kennen
%class factive.object : toestaan, aanraden, adviseren, accepteren, ondersteunen, herkennen
%class factive.object : onderschatten, (^) afgezien van
%class counterfactive.clause : doen + alsof, veinzen, voorwenden, inbeelden|verbeelden

# ---- Reports are taken at their word; beliefs and wishes are not
%set doubting : betwijfelen twijfelen
%class report.clause : zeggen, melden, vertellen, aangeven, verklaren, schrijven, antwoorden
%class report.clause : beweren, rapporteren, meedelen, mededelen, benadrukken, concluderen
%class report.clause : vaststellen, constateren, zien, horen, vermelden, weten + laten, stellen
%class report.clause : roepen, fluisteren, schreeuwen, mompelen, aankondigen, bekendmaken, beamen
%class report.clause : betekenen, volgens, uitleggen
%class report.infinitive : besluiten, beslissen, kiezen
%class belief.clause : denken, geloven, vinden, menen, vermoeden, veronderstellen, aannemen
%class belief.clause : verwachten, achten
%class doubt.clause.object : <doubting>, onwaarschijnlijk, twijfelachtig, onzeker, onduidelijk
%class wish.clause.object : hopen, vrezen, proberen, trachten, overwegen, dreigen, van plan
%class wish.clause : eisen, vragen, verzoeken, adviseren, aanraden, voorstellen, beloven, dromen
%class wish.clause : toezeggen, afraden, smeken, opdragen, bevelen, aanbevelen
%class wish.clause : bang, bezorgd, belangrijk, de bedoeling, kans (dat), risico, hoop, opdat
%class wish.clause : zorg (dat|ervoor)
%class willingness.clause : willen, wensen, bereid, zin + om|in

# ---- Modals
%set forbidding : verbieden verboden
%class future.clause : zal|zullen|zul|zult, gaan
%class ability.clause : kunnen, in staat, bekwaam, vermogen, mogelijk (om|dat|te|de|het|^)
%class ability.clause : mogelijk + om
%class ability.object : (!verhoogd|hoger|groter|extra) gevaar|risico|kans|dreiging voor|op|van
%class ability.object : reden|aanleiding tot
%class ability.infinitive : gelegenheid, mogelijkheid, (!de) kans, krijgen|hebben + kans|gelegenheid
%class ability.infinitive : voldoende|genoeg ... om
%class ability.subject : mogelijk (^)
%class inability.clause : onmogelijk, onbekwaam, onmachtig, buiten staat, onvermogen, onmogelijkheid
%class inability.subject : onmogelijk (^)
%class possibility.clause : misschien, wellicht, mogelijk (!om|dat|te|de|het|^), mogelijkerwijs
%class possibility.clause : eventueel, waarschijnlijk, vermoedelijk, hopelijk, zogenaamd, schijnbaar
%class possibility.clause : zou|zouden
%class necessity.clause : moeten, hoeven, behoeven, dienen, behoren, verplicht, verplichten, nodig
%class necessity.clause : noodzakelijk, vereist
%class permission.clause : mogen, toestaan, toegestaan, toelaten, geoorloofd
%class prohibition.clause : <forbidding>, ongeoorloofd
%class condition.clause : als, indien, mits, tenzij, wanneer, zodra, zolang, ingeval
%class condition.clause : in het geval dat, (^) mocht|mochten (PRON|DET|PROPN|er), (^) stel (dat|^)
%class condition.clause : op voorwaarde dat, bij (geen|uitblijven|afwezigheid|ontbreken)
%class condition.clause : in geval van, (^) hoe (ADJ.cmp|ADV.cmp|meer|minder)
