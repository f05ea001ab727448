# What `cgneg entails` knows of Dutch words, beside their signatures and WordNet.
# docs/entailment.md says what each class does. The lists are model-labelled.
%format 1
%include "quantifiers.lex"

# ---- Grammar words
%set support : zijn worden hebben er
%set becoming : worden raken
%set copula : zijn
%set perfect : hebben zijn
%set agent : door
%set symmetric : anders ander
%set comparing : dan
%set portion : groep aantal stuk plak snee glas kop kopje fles bord hap slok kilo liter
%set portion : kom schaal pot blik teen schijf stel paar menigte kudde roedel
%set of : van
%set governed : in met aan van tot om voor toe erin ermee eraan ervan ertoe ervoor
%set place : in uit te binnen buiten
%set locative : in op bij naast onder boven achter voor tussen aan binnen buiten
%set posture : zitten staan liggen hangen slapen
%set on-a-day : op
%set recipient : aan
%set reflexive : zich zichzelf
%set personal : ik jij u gij ge hij zij wij jullie men
%set generic-you : jij men
%set being-anaphor : hij zij
%set thing-anaphor : het hij die dat
%set plural-anaphor : zij die
%set clause-anaphor : het dat
%set perceiving : horen zien merken weten voelen geloven begrijpen
%set two-party : bellen opbellen aanbellen kloppen aankloppen roepen vragen schrijven mailen appen wachten
%set two-party : zwaaien groeten aandringen langskomen komen helpen zoeken
%set one-and-other : sommige sommig ene ander andere anderen meeste enkele veel
%set doing : doen
%set of-a-kind : zulk zulke dergelijk dergelijke
%set pointing-back : die dat
%set dropped-subject : ik wij we hij zij ze u patient patiente client cliente meneer mevrouw
%set dropped-subject : kandidaat sollicitant aanvrager verzekerde programma systeem app
%set sexes : hij+man zij+vrouw
%set neuter-article : het dit dat
%set name-of-hij : jan piet kees klaas henk wim joop peter pieter paul mark marc tom tim bas bram
%set name-of-hij : daan sem finn luuk lars lucas levi milan thijs thomas jesse joris joost jeroen
%set name-of-hij : jasper jelle job koen maarten martijn michiel niels ruben rik rob ruud sander
%set name-of-hij : stijn sven teun wouter willem dirk erik frank frits geert gijs hans hugo jos
%set name-of-hij : karel bart ben david dennis mohammed ahmed ali hassan youssef omar emre wout
%set name-of-hij : jens
%set name-of-zij : marie maria anna anne anouk els emma eva sophie sofie sanne saskia sara sarah
%set name-of-zij : lisa lotte laura linda lieke lies lena julia femke fleur floor noor nina nora
%set name-of-zij : iris ilse inge ingrid karin kim marieke marijke marloes maaike mila mieke
%set name-of-zij : monique petra roos tess vera yara zoe esther hanna hanneke jolanda judith
%set name-of-zij : katrien leen fatima aisha amira yasmin
%set ambient : regenen sneeuwen vriezen stormen waaien onweren koud warm heet koel donker licht laat
%set ambient : vroeg stil druk zonnig nat droog glad gaan lukken helpen
%relation jij = u gij ge
%set title : meneer mijnheer mevrouw dhr mw mevr patient patiente client cliente betrokkene verdachte
%set title : opa oma papa mama vader moeder
%set body-of-people : politie kabinet
%set person : persoon
%set vague : ding plaats
%set all-places : overal
%set occasion : tijd
%set compound-head : last
%set plural-ending : s 's en eren
%set verb-ending : t de te den ten en
%set infinitive-ending : en
%set gerund-ending : en
%class gerund : (^) NOUN (is|was) ... (verboden|toegestaan|verplicht|toegelaten)
%class as-if : (doen) ... alsof
%set feminine-ending : es in ster trice euse
%set diminutive-ending : je tje pje jes tjes pjes ke ske eke kes skes
%relation of = van
%relation in op bij naar te aan < at
%relation naast < bij
%relation bovenop < op
%relation binnenin < in

# ---- Words that leave the truth of their clause alone
%class idle : een, soort|type (NOUN|van), wel, toch, helemaal|absoluut|beslist|totaal|zeker|echt (niet|geen|niets|niks|nooit|niemand)
%class idle : nog (nooit|niemand|niets|nergens|geen), (nog) steeds|altijd, ook maar, (geen) enkel|enkele
%set minimiser : snars zier sikkepit jota donder barst moer biet reet flikker sodemieter spat fuck
%set minimiser : mallemoer mieter bliksem sikkepitje lor kloot
%class idle : (geen) <minimiser>, (geen) ene <minimiser>, (geen) ene bal|fluit|zak|klap|steek
%class idle : (er|daar|hier) (geen) bal|fluit|zak|klap|steek (van|aan)
%class idle : ook (niet|geen|nooit), (niet|geen|nooit) ook, (nooit) ofte nimmer, immers, namelijk, echter
%class idle : (geen) druppel|greintje|kruimel|korrel|gram|sprankje|zweem|spatje (NOUN|VERB|^|meer)
%class idle : (geen) woord|cent|stuiver (^|VERB|meer), (geen) rode|rooie cent|duit (^|VERB|meer|ADP), (geen) rode|rooie (cent|duit), (geen) flauw|flauwe, in het geheel (niet|geen)
%class idle : hoegenaamd|volstrekt|compleet (niet|geen|niets|niks)
%class idle : in de verste verte (niet|geen), bij lange na (niet), voor (geen) meter|goud
%class idle : met (geen) (woord), in (geen) geval, onder (geen) beding, op (geen) enkele manier|wijze
%class idle : (geen) keer|moment|seconde (!te), (geen) (enkel|enkele) keer|moment, (niet) een keer (!maar|per|in)
%class idle : (geen|niemand) (van) (de) NUM, (niet) (een) (van) (de) NUM
%class idle : (geen) (van) beide
%class idle : (nooit) van|in (PRON.poss) (leven)
%class idle : (niets|niks|niemand) anders (dan), sprake (van), even (niet|geen), eerlijk gezegd
%class idle : inmiddels, intussen, ondertussen, vooralsnog, tot nu toe, tot op heden, tot dusver|dusverre
%class idle : niet alleen|enkel ... (ook), (niet) bepaald (ADJ)
%set symptom : hoofdpijn buikpijn rugpijn keelpijn oorpijn spierpijn pijn koorts jeuk hoest diarree
%set symptom : misselijkheid duizeligheid benauwdheid kortademigheid hartkloppingen eczeem astma migraine
%class idle : last (van) (<symptom>)
%set filler : ja jawel nou oké ach och oh hé hè hoor joh tja goh zeg kijk luister sorry pardon
%set filler : allee allez amai awel enfin welnee jazeker hallo hoi haha
%class idle : (^) <filler> (^), (^) <filler> <filler> (^), hoor|joh|hè (^)
# After a label or a question, nee is the answer.
%class idle : (^) nee|neen (<comma>|<filler>), (<comma>|<filler>) nee|neen (^)
%set aside : al reeds ook zelfs helaas gelukkig natuurlijk uiteraard eigenlijk dus
%set aside : weeral jammergenoeg inderdaad overigens tenslotte kortom uiteindelijk
%set aside : daarom bovendien trouwens eindelijk
%set on-denial : duidelijk overduidelijk tijdelijk voorlopig zelf maar eenmaal ineens plotseling
%set on-denial : opeens net zomaar nou
%class beside-denial : <on-denial> (<cue>), (nog) lang (niet|geen), tijdelijk|voorlopig (ADJ)
%class idle : gewoon|gewoonweg|simpelweg|domweg|überhaupt|sowieso|werkelijk|heus|eenvoudigweg (<cue>)
%relation al = reeds
%relation aldus = volgens

# ---- Having and lacking
%set with : met
%set possessing : hebben
%set containing : bevatten
%set inside : in
%set lodging : zitten
%set impersonal : ontbreken schorten mankeren
%class lacking : <impersonal> + aan, ontberen, (zijn) ... vrij van, verstoken|gespeend + van
%set lacking-ending : vrij
%set not-lacking : gastvrij vogelvrij kogelvrij
%set attending : aanwezig afwezig absent ontbreken
%set missing : ontbreken
%set at-hand : aanwezig
%set averting : voorkomen vermijden verhinderen verijdelen afwenden ontkennen uitsluiten vermoeden overwegen
%set inexistent : afwezig ontbreken uitblijven
%set attendance-verb : bijwonen
%set attendance-marker : op bij in
%relation beschikken_over = hebben

# ---- Time
%set repeating : weer opnieuw alweer nogmaals
%set continuing : nog
%set already : al
%class now : nu, momenteel, thans, op dit|het moment|ogenblik
%class afterwards : daarna, nadien, sindsdien, na, sinds
%class earlier : vroeger, voorheen, eertijds
%class lasting : al (*) (niet|geen), al (*) (*) (niet|geen), al (<measure>), al (*) (<measure>)
%class lasting : nu, tegenwoordig, sinds, al lang, allang
%class upcoming : morgen, overmorgen, straks, binnenkort, later, vanavond, volgend|volgende

# ---- Modals and attitudes
%set scoping : mogelijk mogelijkerwijs eventueel
%set may-be : misschien wellicht mogelijk mogelijkerwijs eventueel
%set probable : waarschijnlijk vermoedelijk
%class cannot-be : uitgesloten (dat|^|worden|achten), ondenkbaar
%set modal-noun : toestemming toelating recht verplichting plicht noodzaak mogelijkheid
%class permitting : toestemming|toelating|recht|gemachtigd|bevoegd|gerechtigd ... (om|te)
%class necessity.clause : verplichting|plicht|noodzaak (om)
%class must-be : noodzakelijk, noodzakelijkerwijs, onvermijdelijk, per se, zeker (dat)
%class advising : behoren, (zou|zouden) moeten
%class nonveridical : bijna, vrijwel, haast, zou|zouden, volgens, aldus (DET|NOUN|PROPN|PRON.poss), naar verluidt|verluid
%class nonveridical : in (DET|PRON.poss) (verhaal|droom|film|sprookje|roman|fantasie), in geval van
%set eventuality : weer regen storm onweer sneeuw vorst mist brand ziekte pech nood gevaar twijfel
%class nonveridical : in theorie|principe, op papier, naar eigen zeggen, naar (men|ik|het), voor zover, ogenschijnlijk, zogezegd
%class nonveridical : bij (<eventuality>), bij (ADJ) (<eventuality>)
%class nonveridical : (^) bij (!NOUN.pl|DET|PRON|PROPN|ADJ|ADV|NUM|VERB|^)
%class nonveridical : al dan niet, blijkbaar, kennelijk, vast (^), graag, liever
%class intensional : zoeken, wensen, verlangen, willen, nodig, behoeven, verzinnen, dromen, verwachten
%class intensional : tekenen, schilderen, lijken + op, beloven, vrezen, plannen, geloven + in, schuldig
%class far-from : verre van
%class replacing : in plaats van, in de plaats van, i.p.v.|ipv
%class counterfactual : had|hadden|was|waren|zou|zouden
%class looking-back : betreuren|spijten + te hebben|zijn
%class excepting : tenzij
%set explaining : omdat doordat aangezien maar want dus zodat waardoor hoewel alhoewel ofschoon
%set explaining : vanwege wegens dankzij ondanks
%set anterior : voordat alvorens eer vooraleer
%set emotive : blij boos trots fijn erg bang expres opzettelijk bewust toevallig
%class averse : haten, verafschuwen, allergisch, bang, hekel
%set showing : bewijzen aantonen betekenen
%set costing-act : kosten opleveren bezorgen besparen
%set judging-noun : wonder opluchting schande schandaal verrassing teleurstelling tegenvaller meevaller
%set judging-noun : geluk zegen ramp blunder misser stommiteit raadsel toeval prestatie
%set misstep : fout vergissing
%set knowing : weten merken opmerken beseffen doorhebben
%set fact-anaphor : het dat dit
%set deeming : achten
%set asked-reason : reden
%set part-of-place : kelder zolder keuken kamer hal gang zaal lokaal verdieping vleugel badkamer slaapkamer
%set part-of-place : woonkamer trappenhuis kantine centrum wijk buurt noorden oosten zuiden westen hoek deel
%set says-not : ontkennen+zeggen ontkennen+beweren afraden+adviseren afraden+aanraden ontraden+adviseren
%set stating-verb : zeggen beweren verklaren melden stellen
%set according : volgens
%set plain-saying : zeggen
%set opposite-result : negatief+positief
%set test-shows : tonen aantonen uitwijzen
%class tested-for : (negatief) ... voor|op, voor|op ... (negatief)
%set promising : beloven verzekeren
%set attempting : lukken slagen slagen_in
%set single-minded : besluiten beslissen
%set contrary-preposition : tegen+voor
%set with-empty-object : doen+werken
%set rules-out : ontkennen+melden ontkennen+toegeven ontkennen+bekennen weigeren+willen weigeren+bereid
%set rules-out : weigeren+verlenen weigeren+toekennen
%class forcing.infinitive : zien, horen, voelen

# ---- Verbs with more than one frame: bespeelt een viool, speelt op een viool, speelt viool
%set applicative-prefix : be
%set applicative : spelen+op rijden+op klimmen+op schieten+op antwoorden+op varen+op wonen+in
%set applicative : kijken+naar luisteren+naar
%set free-object : spelen+op+muziekinstrument rijden+op+paard rijden+op+motorfiets rijden+in+auto
%set partly : begrijpen snappen geloven merken
%set human-act : tekenen ondertekenen betalen uitnodigen bellen opbellen inlichten informeren waarschuwen
%set human-act : lezen schrijven beantwoorden controleren goedkeuren afkeuren bestellen kopen verkopen
%set human-act : huren reserveren stelen arresteren aanhouden ontslaan benoemen kiezen vragen vertellen
%set human-act : melden repareren schoonmaken invullen indienen bezorgen ophalen bezoeken bedanken
%set human-act : feliciteren claimen beloven bespreken onderzoeken verhoren raadplegen annuleren
%set understood-object : eten drinken lezen roken schrijven zingen koken betalen verdienen stelen
%class implicative.infinitive : bezig

# ---- Who wegrent, rent
%set resultative : weg rond voorbij langs terug omhoog omlaag mee vast los door af op
%set manner-verb : rennen springen zwemmen vliegen klimmen kruipen rijden fietsen varen duiken rollen
%set manner-verb : snijden hakken knippen zagen scheuren schroeven spoelen eten drinken duwen gooien

# ---- Constructions on which no proof may rest
%class content-clause : (idee|gerucht|vermoeden|verwijt|bericht|verhaal) dat
%class content-clause : (leugen|fabel|mythe|misverstand|illusie|bewering|kans) dat
%set mutual : getrouwd verloofd bevriend gescheiden familie vrienden buren broers zussen verwant gelijk
%class ambiguous : (en) ... niet|geen <mutual> (^)
%class ambiguous : weinig|nauwelijks|zelden of|tot geen|niet|nooit|niets
%class ambiguous : niet ... omdat ... ";"
%class denied-reason : (niet) ... omdat|doordat ... (maar) (omdat|doordat|om|van|uit|door|vanwege|wegens)
%class denied-reason : (dat|dit|het) ... (komt|kwam) (niet) doordat
%class gapping : en (PROPN|<personal>) (NOUN|DET|NUM|ADJ)

# ---- Adjectives
%class grading : te|even|zo|minder|half (ADJ), (ADJ) genoeg
%class excessive : (te) ADJ ... (om)
%class unique : (de|het) enige|enigen
%set privative : voormalig vermeend vermeen vermenen zogenaamd vals nep toekomstig ex oud- schijn aanstaand mogelijk
%set privative : potentieel denkbeeldig vermoedelijk gewezen namaak kunst
%set imitation : speelgoed knuffel
%set relative : groot klein lang kort hoog laag dik dun zwaar snel langzaam traag duur goedkoop
%set relative : goed slecht bekwaam ervaren uitstekend sterk zwak breed smal slim
%set ranking : eerste tweede derde laatste enig enige favoriet gemiddeld
%set converse : oud+jong groot+klein lang+kort hoog+laag zwaar+licht snel+langzaam snel+traag dik+dun
%set converse : duur+goedkoop goed+slecht sterk+zwak breed+smal warm+koud rijk+arm laat+vroeg moeilijk+makkelijk
%class equating : zo|even (ADJ) als
%class exactly-as : even (ADJ) (als)
%set complementary-ending : baar
%set ability-ending : baar
%set ability-of : zichtbaar+zien leesbaar+lezen oplosbaar+oplossen bruikbaar+gebruiken
%set not-ability : dankbaar kostbaar blijkbaar vruchtbaar openbaar schijnbaar beschikbaar strafbaar vatbaar
%set receiving : krijgen ontvangen
%set gift-verb : geven
%set remaining : blijven
%class sufficing : ADJ (genoeg) ... (om)
%set verb-particle : mee op af aan uit in door terug weg toe na neer voor
%set complementary-prefix : niet- non-
%class complementary : oneens, ontoegankelijk, onverzekerd, onbevoegd, ongewapend, onbeantwoord, ongeopend
%class complementary : onveranderd, ongewijzigd, ongebruikt, onbemand, onbewaakt, onvoltooid, onafhankelijk
%set colour : rood oranje geel groen blauw paars roze bruin grijs
%set intensifier : erg heel zeer ontzettend enorm nogal tamelijk vrij helemaal volledig
%class complementary : onwaar, onjuist, onmogelijk, ongetrouwd, ongehuwd, onschuldig, onbekend, oneven
%class complementary : ongeldig, onzichtbaar, onbereikbaar, onbeschikbaar, onvolledig, ongelijk, onbewoond
%class complementary : onsterfelijk, oneetbaar, onbruikbaar, onleesbaar, onbetaald, onbeschadigd, onnodig
%class complementary : inactief, onbewust, irrelevant, ongeschikt, onrechtmatig, onwettig, ontoereikend
%class complementary : onduidelijk, onzeker, onbegrijpelijk, onterecht

# ---- Contradictories: what is not the one is the other
%relation afwezig absent ontbreken = not+aanwezig
%relation dood = not+leven
%relation levend = leven
%relation dicht gesloten = not+open
%relation wakker = not+slapen
%relation uit = not+aan
%relation uitgeschakeld = not+ingeschakeld
%relation offline = not+online
%relation mislukken = not+lukken
%relation illegaal = not+legaal
%relation vrijgezel = not+getrouwd

# ---- Contraries that WordNet lacks or has in another sense
%relation leeg | vol
%relation binnen | buiten
%relation oud | jong nieuw
%relation rijk | arm
%relation warm heet | koud
%relation ziek | gezond
%relation duur | goedkoop gratis
%relation winnen | verliezen
%relation stijgen toenemen groeien | dalen afnemen krimpen
%relation verbeteren | verslechteren verergeren
%relation verhogen | verlagen
%relation slagen | zakken
%relation kapot defect | werken functioneren
%relation fout verkeerd | goed juist correct
%relation afgelast geannuleerd afgeblazen | doorgaan
%relation wantrouwen | vertrouwen
%relation mislukken | slagen
%relation slagen < lukken
%relation goedkeuren toekennen accepteren aanvaarden | afkeuren afwijzen weigeren verwerpen
%relation zwijgen | praten spreken
%relation liggen zitten staan | liggen zitten staan
%relation hond kat paard koe vogel vis konijn persoon | hond kat paard koe vogel vis konijn persoon
%relation man jongen | vrouw meisje

# ---- Everyday kinds that WordNet lacks or has in another sense
# Verbs that share a sense there mostly only resemble each other: doden and vermoorden.
%set loose-synonyms : verb
%set outside-wordnet : mens zijn hebben doen maken worden zullen krijgen ding oorzaak
%set outside-wordnet : geweer dolfijn cake villa wijn leerling heet zingen blaffen vergeten lezen reizen gaan
%relation dolfijn < zoogdier
%relation cake < gebak
%relation villa < huis
%relation wijn < alcohol drank
%relation champagne < wijn
%relation leerling < persoon
%relation heet < warm
%relation vermoorden < doden
%relation wandelen < lopen
%relation repareren < herstellen
%relation beginnen = starten
%relation doorgaan = plaatsvinden plaatshebben
%relation kinder = kind
%relation baan = werk
%relation mens = persoon
%relation jongen meisje baby peuter kleuter < kind
%relation vader < man ouder
%relation moeder < vrouw ouder
%relation zoon dochter < kind
%relation gehuwd = getrouwd
%relation dokter = arts
%relation muziekinstrument < instrument
%relation kleren = kleding
%relation agent patient koningin < persoon
%relation koningin dame < vrouw
%relation kerel jongeman < man
%relation kitten < kat
%relation politieagent < agent
%relation bus trein tram < voertuig
%relation wortel ui erwt < groente
%relation tonijn snoek < vis
%relation tijger < zoogdier
%relation sap frisdrank < drank
%relation cola < frisdrank
%relation suv < auto
%relation automobiel = auto
%relation geweer < vuurwapen wapen
%relation labrador < hond
%relation cavia < zoogdier
%relation krokus viooltje hyacint < bloem
%relation mango mandarijn < fruit
%relation radijs < groente
%relation jenever < alcohol drank
%relation zeilboot < boot
%relation zeilschip < schip
%relation racefiets mountainbike < fiets
%relation jeep < auto
%relation bibliotheek station boerderij gevangenis toren museum < gebouw
%relation jurk blouse handschoen sok < kleding
%relation staal < metaal
%relation malaria < ziekte
%relation spek < vlees
%relation laars < schoen
%relation ring < sieraad
%relation fabriek < gebouw
%relation meubel = meubelstuk meubilair
%relation kledingstuk = kleding
%relation roos tulp lelie narcis madelief < bloem
%relation bloem < plant
%relation hond kat < huisdier
%relation vlees brood fruit groente < voedsel eten
%relation praten = spreken
%relation rennen lopen springen dansen zwemmen < bewegen
%relation bezitten < hebben
%relation voetballen = spelen+voetbal
%relation tennissen = spelen+tennis

# ---- Words that paraphrase each other
%relation aantreffen = vinden
%relation arresteren = aanhouden oppakken
%relation ondertekenen = tekenen
%relation bellen = opbellen telefoneren
%relation begrijpen = snappen
%relation beginnen = aanvangen
%relation kopen = aanschaffen
%relation aankomen = arriveren
%relation overlijden = sterven doodgaan
%relation inlichten = informeren
%relation antwoorden < reageren
%relation herhalen benadrukken < zeggen
%relation ontvangen = krijgen
%relation sturen = versturen verzenden zenden opsturen
%relation bezorgen = afleveren
%relation afleveren < leveren
%relation controleren = nakijken checken
%relation inloggen < aanmelden
%relation wissen = verwijderen
%relation functioneren = werken
%relation deelnemen = meedoen
%relation annuleren = afzeggen cancelen
%relation afgelasten = annuleren
%relation beseffen = realiseren
%relation gebruiken = benutten
%relation innemen slikken < gebruiken
%relation braken = overgeven
%relation meedelen = mededelen
%relation moe = vermoeid
%relation boos = kwaad
%relation makkelijk = gemakkelijk eenvoudig
%relation juist = correct
%relation klaar = gereed
%relation kapot = defect stuk
%relation nodig = noodzakelijk
%relation huis < woning
%relation gsm = mobieltje
%relation goesting = zin
%relation weigeren = vertikken
%relation beweren verklaren meedelen vertellen < zeggen
%relation openstaan = open
%relation gemeenteraad < raad
%relation vertonen = tonen
%relation aantonen < tonen
