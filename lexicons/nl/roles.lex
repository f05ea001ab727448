# Which phrase is the subject, and which verb gives a command: see docs/preferences.md.
%format 1
%include "animacy.lex"

# Pronouns that are no subject, and the pronouns that the tagger reads in place of a subject.
%set no-subject : haar mij me jou hem hen ons 'm zich zichzelf elkaar
%set no-object : ik 'k jij hij ie wij we men gij
%set stand-in-subject : hij
%set stand-in-plural-subject : wij

# A singular noun of these may have a plural verb: een aantal mensen komen.
%set collective : aantal paar helft deel meerderheid minderheid procent groep reeks stel hoop boel
%set collective : tiental twintigtal honderdtal duizendtal dozijn miljoen miljard kwart derde rest

# Things that WordNet has as beings first.
%set rather-thing : sirene printer scanner server router monitor wekker oplader laptop computer robot
%set rather-thing : mixer tractor motor sensor timer speaker adapter browser

# People whom WordNet lacks, or has as things too.
%set animate : tweelingzus halfzus schoonzus ambassade consulaat stiefzus chef-kok compagnon
%set animate : abonnee accountant agent apotheker arbeider beheerder bemanning bemanningslid
%set animate : beveiliger bezorger caissiere cardioloog ceo chef cipier collaborateur comite
%set animate : concierge conducteur congreslid controleur criticus cursist debutant delegatie
%set animate : delinquent deurwaarder directrice douanier echtpaar eigenares erfgenaam ex exporteur
%set animate : fan filosofe firma fysiotherapeut gelovige gemeenteraad hacker handhaver helpdesk
%set animate : international internist invaller investeerder juf kamerlid kapper kassiere
%set animate : klantenservice kolonist kosmonaut laborant leidinggevende liefhebber loodgieter
%set animate : luisteraar makelaar meneer mevrouw middenvelder nationalist neuroloog ombudsman
%set animate : omwonende ondergeschikte onderneming ontwikkelaar operator oplichter oppas
%set animate : overlevende pater patient personeelslid pitcher portier presentatrice programmeur
%set animate : provider radioloog receptionist receptioniste rechercheur republikein respondent
%set animate : scherpschutter schipper scholier schoonmaakster senaat serveerster sollicitant
%set animate : staatsman stagiair stagiaire stewardess stichter supporter terrorist therapeut
%set animate : verloofde verloskundige vernieuwer verzorgende vluchteling volgeling winkelier zieke

# Bodies that act as a person does.
%set animate : bedrijf gemeente provincie regering kabinet parlement politie brandweer rechtbank
%set animate : museum ziekenhuis school universiteit ministerie bestuur commissie vakbond partij club
%set animate : verpleegkundige deskundige wezen politiek orkest koor band elftal ploeg team
%set animate : bank leger justitie inspectie directie redactie jury organisatie vereniging stichting

%set animate : verzekeraar college rechter hof fractie coalitie oppositie bond toezichthouder
%set animate : instantie instelling autoriteit fonds supermarkt webwinkel maatschappij fabriek krant
%set animate : zender personeel publiek familie gezin rijk werkgever
%set animate : douane marechaussee marine luchtmacht landmacht kustwacht recherche defensie fiscus
%set animate : keten concern fabrikant producent overheid omroep uitgeverij corporatie waterschap

# Straight after such a modal, this pronoun is the subject, unless a being comes before.
%set generic-subject : je
%set generic-modal : moet mag kan kun

%set inanimate : dat dit alles kosten reden film serie
# A noun of neither set may name one who acts, if it ends in one of these.
%set may-act : er aar ster ist eur ant ent aat oog ier man vrouw in e kamer raad staat dienst krant
%set may-act : stad land dorp wijk regio buurt markt industrie sector branche pers kerk leiding top
%set may-act : heid groep unie bureau instituut centrum huis hotel winkel zaak firma lid club bond
%set may-act : media klas
# Without a determiner, these name food.
%set meat : vis kip kalkoen eend lam konijn zalm haring tonijn kabeljauw paling kreeft wild
%set pointing : die dat dit deze zo'n zulke
%set definite : de het deze die dit dat mijn m'n jouw je uw zijn z'n haar ons onze jullie hun

# What a being does to a thing, and hardly ever a thing to a being. A particle is part of the verb.
%set agentive : aantreffen onderscheppen
%set agentive : eten opeten vreten opvreten drinken opdrinken lusten proeven slikken inslikken roken
%set agentive : koken bakken braden bereiden klaarmaken snijden schillen bestellen serveren plukken
%set agentive : lezen uitlezen voorlezen herlezen schrijven opschrijven herschrijven typen vertalen
%set agentive : tekenen ondertekenen schilderen verven zingen componeren ontwerpen verzinnen
%set agentive : bedenken uitvinden bouwen metselen naaien breien repareren herstellen installeren
%set agentive : planten kopen aankopen verkopen aanschaffen betalen huren verhuren lenen uitlenen
%set agentive : stelen bezitten erven krijgen ontvangen geven weggeven schenken sturen versturen
%set agentive : opsturen winnen verliezen kwijtraken vinden terugvinden zoeken kiezen uitkiezen
%set agentive : verzamelen kennen weten begrijpen snappen geloven vergeten onthouden bestuderen
%set agentive : onderzoeken zien horen ruiken voelen bekijken beluisteren ontdekken opmerken
%set agentive : controleren willen wensen haten waarderen bewonderen vrezen missen verwachten
%set agentive : betreuren zeggen vertellen beweren ontkennen beantwoorden bespreken beloven
%set agentive : voorstellen weigeren accepteren aanvaarden afwijzen goedkeuren afkeuren tegenspreken
%set agentive : vermijden wassen afwassen poetsen schoonmaken strijken opruimen weggooien gooien
%set agentive : bewaren openen sluiten dichtdoen opendoen gebruiken besturen parkeren bezoeken
%set agentive : spelen pakken oppakken inpakken meenemen meebrengen halen ophalen leggen zetten
%set agentive : verstoppen plegen uitvoeren aanrichten organiseren indienen opstellen oprichten
%set agentive : veroorloven aantrekken uittrekken nakomen opvolgen naleven negeren toelichten
%set agentive : uitleggen bekendmaken publiceren aankondigen delen erkennen toegeven herinneren
%set agentive : verwerpen bestrijden betwisten vergoeden terugbetalen financieren innen uitgeven
%set agentive : besteden sparen terugkrijgen terugzien teruggeven aannemen overnemen afmaken
%set agentive : afronden afzeggen annuleren uitstellen intrekken schrappen verlengen invoeren
%set agentive : afschaffen gedogen tolereren pikken verdragen aankunnen oefenen bijwonen kijken
%set agentive : rijden aanzetten uitzetten verbouwen slopen aanleggen plaatsen ophangen neerzetten
%set agentive : opbergen invullen inleveren aanvragen regelen plannen boeken reserveren vieren
%set agentive : uitsluiten overwegen beslissen oplossen voorzien voorspellen merken beseffen
%set agentive : vertrouwen bedoelen menen eisen verdienen scoren produceren ontwikkelen testen
%set agentive : downloaden wissen printen afgelasten afsluiten ontruimen evacueren stilleggen staken
%set agentive : omleiden verzetten afblazen betuigen voorkomen verrichten verwerken uitspreken uiten
%set agentive : verstrekken verlenen toezeggen bekennen verklaren opeisen afleggen claimen
%set agentive : overmaken overhandigen overschrijven terugbetalen afbetalen storten inleveren afgeven
# A thing may do these too, so they count only if its phrase has no plain article.
%set often-agentive : tonen volgen bevestigen herkennen bieden steunen noemen dragen leren nemen
%set often-agentive : verbieden toestaan draaien melden vermelden leveren vervangen bedienen vragen
%set often-agentive : beheersen bepalen hebben
%set often-agentive : maken doen brengen geven
%set plain-article : de het

# The form of a command, as the model's list of forms names it; and commands that are not listed so.
%set imperative-form : V;IMP;SG
%set imperative : wees weest rij snij hou glij
%set finite-ending : t de den te ten

# Few verbs relate two clauses, so the tagger has no category for it: dat p, betekent dat q.
betekent, betekende, bewijst, bewees, impliceert {untrained, cost 3} : (cp<su>\s[main])/cp<comp>

# A noun beside such a negation may be a verb. The tagger then reads one of these in its place.
%set plain-cue : niet nooit
%set stand-in-verb : leest
%set stand-in-plural-verb : kwamen
%set stand-in-command : lees
%set plural-verb-ending : en
%set stand-in-plural-noun : dingen
%set stand-in-noun : koffie

# What opens a clause that a verb does not take may be a coordinator, or open an adverbial.
%set whether-or : of
%set stand-in-coordinator : en
%set before-infinitive : zonder door

# Between a verb and its infinitive, a preposition may turn out to be like one of these.
%set infinitive-marker : te
%set stand-in-adverb : daarom
%set stand-in-particle : af

# In a line without punctuation, a new clause may start at a verb or at one of these.
%set interjection : sorry oke ok haha nee ja

# With a time as its object, such a preposition is seldom part of a noun phrase.
%set dating-preposition : voor na in op sinds tot tijdens vanaf met binnen over

# A fixed phrase does not end in one of these.
%set only-article : de een

%include "frames.lex"
%include "lemmas.lex"
%include "prepositions.lex"

# The predicative after such a word may open a sentence: zo moeilijk was dat tentamen niet.
%set opening-degree : zo heel erg echt
%set stand-in-neuter-noun : boek
%set stand-in-object : mij

# Before je as a subject these verbs have another form, so the je after them is an object.
%set third-person : staat past smaakt bevalt lukt lijkt helpt geeft doet maakt brengt heeft is

# How a noun phrase may open, beside `definite`. Conjuncts tend to open alike.
%set indefinite-opening : een geen
%set quantity-opening : meer minder veel weinig

# Words that the tagger may take for a coordinator, a relativiser or a possessive.
%set particle-or-coordinator : maar
%set belittled : niks niets weinig enkele twee drie vier vijf zes zeven acht negen tien
%set stand-in-modal-particle : even
%set plain-complementiser : dat of
%set clause-opener : dat of
%set object-or-possessive : ons je haar jullie
%set before-bare-infinitive : komen gaan blijven vinden zullen kunnen moeten mogen willen laten

# The tagger reads one of the last two for this word, where it opens an indirect question.
%set amount-question : hoeveel
%set stand-in-which : welke
%set stand-in-what : wat

# A loose infinitive with te belongs to such a verb before it.
%set wants-infinitive : vragen verzoeken oproepen verplichten dwingen adviseren aanraden afraden
%set wants-infinitive : verbieden toestaan helpen uitnodigen overhalen aansporen opdragen beloven
%set wants-infinitive : proberen trachten weigeren besluiten vergeten hopen verwachten overwegen
%set wants-infinitive : dreigen beweren ontkennen voorstellen aanbieden afspreken leren vermijden
%set wants-infinitive : ophouden beginnen durven stimuleren aanmoedigen bevelen sommeren smeken
%set wants-infinitive : beletten verhinderen toezeggen eisen

# A date is an object only of the last verbs, and no time is one of the first.
%set durative : twijfelen aarzelen piekeren nadenken stilzitten
%set durative : slapen werken wachten wonen liggen zitten staan blijven verblijven logeren lopen
%set durative : fietsen wandelen zwemmen sporten trainen reizen vliegen varen praten huilen lachen
%set durative : regenen sneeuwen vriezen staken kamperen pauzeren tennissen voetballen doorwerken
%set durative : overwerken vastzitten stilstaan stilliggen leven
%set dating : maandag dinsdag woensdag donderdag vrijdag zaterdag zondag vorig vorige volgend
%set dating : volgende afgelopen komend komende elk elke ieder iedere
%set dating : deze dit
%set takes-date : hebben kiezen prikken noemen vinden haten halen vergeten herinneren vieren
%set takes-date : afsluiten beginnen openen eindigen plannen overslaan reserveren vrijhouden
%set takes-date : doorbrengen besteden gebruiken beschouwen maken

# These tell how much a verb holds, and make no new verb with it.
%set no-particle : licht sterk fors flink hard zwaar snel langzaam mentaal fout ernstig scherp
%set whereabouts : thuis binnen buiten boven beneden

# Before a noun phrase, these too are said of its clause: alleen Jan kwam.
%set clause-particle : alleen enkel uitsluitend

# With door and an `agentive` verb, these give a cause and no agent.
%set cause-noun : regen regenval storm wind mist sneeuw sneeuwval ijzel gladheid vorst kou hitte
%set cause-noun : droogte onweer noodweer weer weersomstandigheid hoogwater overstroming aardbeving
%set cause-noun : brand ongeluk ongeval aanrijding botsing storing stroomstoring defect lekkage
%set cause-noun : ziekte griep blessure corona pandemie crisis oorlog staking protest drukte file
%set cause-noun : vertraging werkzaamheid werkzaamheden verbouwing tekort personeelstekort gebrek
%set cause-noun : geldgebrek tijdgebrek bezuiniging omstandigheid probleem fout vergissing
%set cause-noun : misverstand toeval dreiging kapot gebroken omgevallen aanhoudend slecht
%set cause-noun : seinstoring wisselstoring computerstoring softwarefout mankement stroomuitval
%set cause-noun : cyberaanval hack bommelding lek gaslek explosie val valpartij knieblessure
%set cause-noun : hamstringblessure enkelblessure schorsing verkoudheid koorts infectie virus
%set cause-noun : hittegolf sneeuwstorm orkaan bosbrand wateroverlast laagwater stijging daling
%set cause-noun : inflatie recessie concurrentie vergrijzing krapte maatregel coronacrisis lockdown
%set cause-noun : ruzie conflict actie blokkade uitbraak zenuwen spanning stress pijn hoofdpijn
%set cause-noun : lawaai herrie geluid

# With these a thing may act on a being, though a being may too: dat middel helpt de patiënt.
%set acting-on-being : helpen beschermen verwonden doden treffen raken bereiken redden genezen wekken
%set acting-on-being : overtuigen afschrikken aanspreken aantrekken afleiden hinderen storen belemmeren
%set acting-on-being : benadelen bevoordelen schaden baten dwingen verplichten bedreigen verlammen
%set acting-on-being : inspireren motiveren stimuleren ontroeren kwetsen beledigen troosten vermaken
%set acting-on-being : verbijsteren verwarren misleiden ontmoedigen vermoeien vervelen uitputten plagen
%set acting-on-being : bezighouden achtervolgen overvallen overweldigen tegenhouden weerhouden vellen
%set acting-on-being : beïnvloeden fascineren intrigeren choqueren bevredigen kalmeren prikkelen
%set acting-on-being : aangrijpen duperen nekken kenmerken typeren sieren betreffen aangaan binden
%set acting-on-being : vrijpleiten passen smaken lukken

# What a thing does to a being: dat kost je een uur.
%set affecting : kosten opleveren besparen schelen bevallen verbazen interesseren overkomen ontgaan
%set affecting : verrassen verwonderen verheugen teleurstellen ergeren irriteren frustreren schokken
%set affecting : verontrusten geruststellen spijten deren boeien dwarszitten opvallen tegenstaan

# After het and before one of these verbs, these words are no nouns.
%set rather-adjective : expres donker koud warm druk stil goed laat vroeg droog nat glad zwaar
%set rather-adjective : fout mis vol recht geheim
%set with-adjective : zijn worden blijven doen vinden maken houden
%set stand-in-adjective : moeilijk

# At the start of a sentence this may open the subject: wanneer hij komt, is onbekend.
%set conjunction-or-question : wanneer
%set stand-in-why : waarom

%set infinitive-end : n
%set third-person-ending : t
%set no-noun-tag : VERB.part

# Nouns that may have a bare noun after them: amounts, containers, groups, kinds and labels.
%set measure-noun : concentratie gehalte percentage niveau uitstoot oogst vangst
%set measure-noun : aantal soort type model merk ras genre hoeveelheid som bedrag dosis portie
%set measure-noun : lading vracht partij voorraad overschot tekort kop mok glas fles kan karaf pot
%set measure-noun : pan bak blik doos zak tas pak krat kist mand emmer vat tank tube schaal kom bord
%set measure-noun : lepel beker koffer container stuk plak snee schijf reep brok klont blok bol rol
%set measure-noun : vel blad laag druppel scheut slok hap snuf vleug teen takje tak bos boeket tros
%set measure-noun : krop streng spoor berg stapel rij reeks serie set stel paar groep team ploeg
%set measure-noun : club klas school kudde zwerm troep bende massa menigte leger stroom golf handvol
%set measure-noun : heleboel verzameling collectie selectie lijst pakket assortiment aanbod
%set measure-noun : generatie lichting delegatie minimum maximum duizend honderd tienduizend dozijn
%set measure-noun : woord naam term begrip thema onderwerp vak les cursus opleiding studie afdeling
%set measure-noun : sector categorie klasse rubriek kleur maat nummer project programma docent
%set measure-noun : leraar hoogleraar student directeur hoofd chef manager wethouder minister
%set measure-noun : woordvoerder specialist examen toets diploma potje partijtje spel ronde baan
%set measure-noun : hectare cent cm km kg diagnose functie optie knop map bestand veld menu tabblad
%set measure-noun : plaats

# With the verbs of the second set, an amount of the first is the direct object.
%set spent : euro dollar cent ton miljoen miljard tijd uur deel helft
%set takes-amount : kosten opleveren besparen schelen geven bieden gunnen betalen lenen schenken
%set takes-amount : vergoeden terugbetalen teruggeven uitkeren kwijtschelden

# A determiner with a relativiser that its noun cannot have.
%set disagreeing : de+dat deze+dat die+dat onze+dat het+die dit+die dat+die

# The first verbs take no om te. Before one of the second, that om is a preposition.
%set without-om : blijken lijken schijnen hoeven durven dreigen
%set with-om : gaan draaien vragen lachen geven bekommeren huilen smeken
%set stand-in-preposition : over

# These take a clause beside the person who is told.
%set telling : vertellen zeggen voorhouden melden meedelen uitleggen beloven verzekeren garanderen
%set telling : verwijten schrijven vragen leren waarschuwen overtuigen informeren antwoorden
%set telling : toezeggen bevestigen wijsmaken toevertrouwen

# After a noun in the middle of a clause, these are said of the verb.
%set clause-adverb : nauwelijks amper zelden vaak meestal soms altijd weer opnieuw voorlopig
%set clause-adverb : inmiddels misschien waarschijnlijk gelukkig helaas eigenlijk graag alsnog nooit

# Adjectives that more often name a person.
%set being-or-adjective : verdachte beklaagde veroordeelde gedupeerde betrokkene deskundige gewonde
%set being-or-adjective : gevangene zieke verpleegkundige
%set stand-in-being : man

# The tagger reads this for a noun that may be an object of its own.
%set stand-in-thing : iets

# After a time, this adds nothing to it: drie dagen lang.
%set after-duration : lang

# A list after these and a preposition says what they are of: geen tekenen van infectie of bloeding.
%set needs-of : teken aanwijzing bewijs spoor symptoom voorgeschiedenis risico kans gebrek geval

# What a thing is made of. These look like plurals.
%set material : glazen leren stoffen stenen ijzeren zilveren koperen bronzen wollen katoenen papieren
%set material : kartonnen rubberen rieten metalen stalen betonnen marmeren zijden linnen bakstenen
%set stand-in-material : houten

# A note may leave out the copula: Server onbereikbaar. These adjectives, or ends of one, name a
# state and no manner. After these verbs a state is no sign of such a note: Blijf bereikbaar.
%set status-ending : baar geldig aanwezig afwezig mogelijk actief bekend leeg vol gereed klaar defect
%set status-ending : offline online beschikbaar afwijkend palpabel toegankelijk compatibel nodig
%set status-ending : rood pijnlijk gevoelig
%set stand-in-topic : bestand
%set takes-state : zijn wezen hebben worden blijven raken lijken blijken schijnen voelen kijken krijgen
%set takes-state : laten houden maken staan liggen zitten komen gaan doen reageren klinken stellen

# At the end of a sentence, these are the particle of a listed verb.
%set making : maken
%set hidden-particle : goed flauw samen los open dicht kapot stil vrij schoon klaar mee terug weg

# The tagger reads this for the first of two joined infinitives.
%set stand-in-bare-infinitive : betalen

# De rest van de dag is a time.
%set time-or-measure : rest
%set time : halfuur halfjaar schooljaar boekjaar semester etmaal
%set time-or-measure : halfuur semester etmaal

# These are a noun as well as a participle. The tagger reads the last word for the participle.
%set noun-or-participle : verzet bericht ontslagen verslagen verboden geboden gebeden gevallen
%set noun-or-participle : gevaren
%set stand-in-participle : verplaatst
