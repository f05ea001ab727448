# Classes of Dutch words, by lemma. docs/lexicon.md says what each class does.
%format 1

%set raising : hebben zijn worden zullen kunnen moeten mogen willen hoeven behoeven durven gaan
%set raising : komen blijven lijken blijken schijnen dienen behoren plegen dreigen
%set raising : staan zitten liggen lopen hangen vallen weten raken

# After these finite verbs, a negation at the start of their infinitive negates them.
%set lifting : vergeten aarzelen schromen verzuimen nalaten weigeren lukken slagen durven wagen
%set lifting : wensen beginnen ophouden stoppen vermogen helpen krijgen horen

# First in a sentence without a subject, these forms give no command: kan niet wachten.
%set declarative : kan kun moet mag wil zal zou ben is was heeft had hoeft maakt klopt lukt werkt
%set declarative : gaat komt lijkt helpt past weet snap ken spijt kost baat

%set nonfactual : question command whether als indien if mits tenzij alsof zodra opdat purpose
%set nonfactual : zullen kunnen moeten mogen willen hoeven behoeven durven dienen misschien wellicht

%set scoping : vaak soms meestal dikwijls weer opnieuw ook zelfs misschien waarschijnlijk wellicht
%set scoping : zeker helaas gelukkig natuurlijk blijkbaar kennelijk eigenlijk toch echter dus
%set scoping : daarom bovendien immers namelijk trouwens vermoedelijk hopelijk uiteraard nog steeds
%set scoping : allemaal allebei opzettelijk expres bewust echt werkelijk beslist absoluut gewoon
%set scoping : helemaal totaal volstrekt bijna haast vrijwel nagenoeg liever liefst voorlopig
%set scoping : alsjeblieft alstublieft sowieso simpelweg schijnbaar inderdaad
%set scoping : uiteindelijk opeens ineens plotseling daardoor hierdoor desondanks niettemin nochtans
%set scoping : derhalve zodoende vooral tenslotte overigens voortaan vooralsnog doorgaans gewoonlijk
%set scoping : normaliter zogenaamd wederom alweer toevallig evenwel daarentegen nou altijd
%set scoping : hoogstwaarschijnlijk vanzelfsprekend feitelijk klaarblijkelijk ongetwijfeld allang
%set scoping : eveneens tevens daarnaast desalniettemin kortom althans heus telkens alsnog eindelijk

# Those of them that may have a word of degree, which must not be left behind: niet zo vaak.
%set gradable : vaak dikwijls waarschijnlijk zeker bewust gezegd gesproken

%set modal : willen
%set modal-under : hoeven behoeven mogen kunnen durven zullen gaan dreigen
%set modal-over : moeten dienen behoren
%set neg-raising : denken geloven vinden menen verwachten vermoeden veronderstellen hopen willen
%set neg-raising : lijken schijnen aannemen aanraden adviseren voorstellen waarschijnlijk achten
%set amount : veel weinig meerdere verschillende verscheidene
%set positive : iemand iets sommige enkele ergens ooit
# A phrase with one of these speaks of some among others, and so stays over a later negation.
%set picking-out : iemand iets sommig sommige enkel enkele enig enige weinig bepaald zeker ander
%set picking-out : meerdere verschillend verscheiden paar aantal deel helft ding

# The clause of these conjunctions has two readings: over a negation, and under it.
%set conjunction-over : omdat doordat purpose
%set bearing-text : staan luiden
%set answer-word : nee neen ja
%set reason-noun : reden oorzaak aanleiding motief
%set conjunction-under : voordat voor alvorens eer vooraleer tot totdat

# Verbs that add no predicate of their own.
%set tense-auxiliary : hebben zijn worden
%set progressive : aan  # is aan het werken
%set existential : er
%set awaiting : nog_niet
%set explaining-mark : ":" ";" "(" "-" "–" "—"

# Pronouns that may announce a clause further on, and particles that only affirm or add.
%set anticipating : het
%set polarity-particle : wel ook

# Pronouns by their case, and those that name a person.
%set nominative : ik jij hij wij we ie
%set accusative : mij me jou hem hen hun ons
%set animate : ik jij je hij ie zij ze wij we jullie u men mij me jou hem haar hen hun ons
%set animate : persoon wie

# Verbs that take a quotation.
%set reporting : zeggen beweren vertellen vragen antwoorden roepen schreeuwen fluisteren schrijven
%set reporting : melden stellen verklaren uitleggen toelichten toevoegen vervolgen benadrukken
%set reporting : betogen denken geloven vinden menen vermoeden hopen vrezen verwachten beloven
%set reporting : waarschuwen klagen zuchten mompelen lachen grappen reageren concluderen berichten
%set reporting : twitteren opmerken toegeven erkennen bevestigen voorspellen schatten besluiten
%set reporting : herhalen verzuchten aangeven verzekeren tweeten onthullen aankondigen meedelen
%set reporting : bekennen aanvullen mopperen snauwen gillen stamelen constateren oordelen citeren
%set reporting : bekendmaken duidelijkmaken laten_weten mededelen rapporteren signaleren onderstrepen
%set reporting : bezweren zweren beklemtonen brullen bepalen beslissen vonnissen voorrekenen toezeggen
%set reporting : beamen verduidelijken claimen eisen adviseren aanvoeren volhouden terugblikken
%set reporting : samenvatten relativeren becijferen berekenen vaststellen ontdekken weten

# Verbs whose subject may be the clause before them: …, blijkt uit cijfers.
%set showing-source : blijken staan volgen
%set reporting-stem : maken laten  # of maakte bekend and laat weten

# A noun phrase is an adverbial only if it names a time or a measure.
%set time : seconde minuut kwartier uur uurtje dag nacht ochtend morgen middag avond week weekend
%set time : weekeinde maand kwartaal seizoen jaar eeuw decennium tijd tijdje poos poosje moment
%set time : ogenblik periode keer maal zomer winter lente herfst voorjaar najaar vakantie kerst
%set time : kerstmis pasen begin eind einde medio half maandag dinsdag woensdag donderdag vrijdag
%set time : zaterdag zondag januari februari maart april mei juni juli augustus september oktober
%set time : november december vandaag gisteren eergisteren overmorgen vanochtend vanmorgen vanmiddag
%set time : vanavond vannacht nu straks toen later vroeger vroeg meteen 's_ochtends 's_morgens
%set time : 's_middags 's_avonds 's_nachts overdag
%set time-or-measure : seconde minuut kwartier uur uurtje dag nacht ochtend morgen middag avond week
%set time-or-measure : weekend weekeinde maand kwartaal seizoen jaar eeuw decennium tijd tijdje poos
%set time-or-measure : poosje moment ogenblik periode keer maal zomer winter lente herfst voorjaar
%set time-or-measure : najaar vakantie kerst kerstmis pasen begin eind einde medio half maandag
%set time-or-measure : dinsdag woensdag donderdag vrijdag zaterdag zondag januari februari maart
%set time-or-measure : april mei juni juli augustus september oktober november december vandaag
%set time-or-measure : gisteren eergisteren overmorgen vanochtend vanmorgen vanmiddag vanavond
%set time-or-measure : vannacht nu straks toen later vroeger vroeg meteen 's_ochtends 's_morgens
%set time-or-measure : 's_middags 's_avonds 's_nachts overdag meter kilometer centimeter millimeter
%set time-or-measure : mijl kilo gram ton liter procent graad euro dollar gulden frank beetje stuk
%set time-or-measure : stap eind kant weg rondje plaats punt leven zin ronde rit reis wedstrijd
%set time-or-measure : helft deel paar veel weinig meer minder wat iets niets niks alles allemaal
%set time-or-measure : allebei beiden zelf NUM -avond -ochtend -middag -nacht -dag -jaar -seizoen
%set time-or-measure : -meter
%set temporal-preposition : op in om voor tot over

# Verbs and adjectives with the preposition of their object: denken+aan gives denken_aan(x, y).
%set prepositional : denken+aan twijfelen+aan lijden+aan deelnemen+aan wennen+aan herinneren+aan
%set prepositional : voldoen+aan beginnen+aan meedoen+aan bijdragen+aan ergeren+aan hechten+aan
%set prepositional : ontsnappen+aan danken+aan wijten+aan besteden+aan meewerken+aan toekomen+aan
%set prepositional : wachten+op rekenen+op letten+op hopen+op lijken+op reageren+op antwoorden+op
%set prepositional : vertrouwen+op verheugen+op concentreren+op aandringen+op abonneren+op
%set prepositional : baseren+op richten+op ingaan+op voorbereiden+op stemmen+op trots+op boos+op
%set prepositional : jaloers+op verliefd+op dol+op gek+op kwaad+op houden+van genieten+van
%set prepositional : dromen+van afhangen+van beschuldigen+van verdenken+van overtuigen+van
%set prepositional : profiteren+van schrikken+van uitgaan+van afzien+van afwijken+van
%set prepositional : verschillen+van scheiden+van getuigen+van afhankelijk+van zeker+van bewust+van
%set prepositional : praten+over spreken+over nadenken+over denken+over klagen+over schrijven+over
%set prepositional : vertellen+over beschikken+over beslissen+over twijfelen+over discussiëren+over
%set prepositional : oordelen+over verbazen+over onderhandelen+over liegen+over zwijgen+over
%set prepositional : tevreden+over luisteren+naar kijken+naar zoeken+naar verlangen+naar vragen+naar
%set prepositional : streven+naar verwijzen+naar ruiken+naar smaken+naar informeren+naar
%set prepositional : uitkijken+naar benieuwd+naar nieuwsgierig+naar zorgen+voor kiezen+voor
%set prepositional : waarschuwen+voor bedanken+voor danken+voor schamen+voor interesseren+voor
%set prepositional : pleiten+voor vrezen+voor slagen+voor zakken+voor bang+voor
%set prepositional : verantwoordelijk+voor geschikt+voor allergisch+voor geloven+in slagen+in
%set prepositional : investeren+in resulteren+in vergissen+in geïnteresseerd+in trouwen+met
%set prepositional : stoppen+met ophouden+met beginnen+met doorgaan+met bemoeien+met vergelijken+met
%set prepositional : instemmen+met omgaan+met samenwerken+met feliciteren+met dreigen+met
%set prepositional : tevreden+met blij+met bezig+met getrouwd+met vragen+om lachen+om geven+om
%set prepositional : bekommeren+om smeken+om verzoeken+om bestaan+uit blijken+uit voortkomen+uit
%set prepositional : leiden+tot behoren+tot besluiten+tot dwingen+tot beperken+tot veroordelen+tot
%set prepositional : protesteren+tegen verzetten+tegen beschermen+tegen vechten+tegen horen+bij
%set prepositional : passen+bij passen+op

# A preposition that is one word with the er which announces its clause: zorgt ervoor dat.
%set pronominal : eraan+aan erin+in ernaar+naar erom+om erop+op erover+over ertegen+tegen eruit+uit
%set pronominal : ervan+van ervoor+voor ermee+met ertoe+tot erachter+achter erbij+bij
%set announcing : uitzien+naar komen+achter

# What an adjective drops before it names a constant: grotere is groter.
%set adjective-ending : e

# Forms that are constants of their own, and not their lemma.
%set own-constant : meer minder meeste minste meest minst liever liefst eerder wezen ouderen jongeren
%set own-constant : sommige sprake ene

# Verbs that have no passive, and make their perfect with zijn.
%set unaccusative : komen gaan blijven worden zijn gebeuren sterven overlijden vallen stijgen dalen
%set unaccusative : groeien zakken zinken krimpen verdwijnen verschijnen ontstaan slagen mislukken
%set unaccusative : lukken vertrekken arriveren ontsnappen vluchten schrikken ontploffen exploderen
%set unaccusative : barsten bezwijken afhaken aankomen afvallen afnemen toenemen opstaan opstappen
%set unaccusative : aftreden terugkeren terugkomen thuiskomen omkomen meegaan weggaan uitgaan
%set unaccusative : doorgaan ingaan opgroeien instorten uitbreken uitvallen omvallen verdwalen
%set unaccusative : verongelukken blijken slinken rijzen emigreren afstuderen bevallen verslapen
%set unaccusative : inslapen ontwaken flauwvallen vastlopen aflopen verlopen weglopen overstappen
%set unaccusative : langskomen binnenkomen voorkomen opkomen

# Verbs whose participle with zijn tells of a change, and of no agent: de prijs is verdubbeld.
%set alternating : verdubbelen verdrievoudigen verviervoudigen halveren veranderen verbeteren
%set alternating : verminderen vermeerderen verergeren verzwakken stabiliseren kelderen smelten
%set alternating : bevriezen ontdooien afkoelen opwarmen verdampen bederven slijten verslijten
%set alternating : genezen herstellen verdrinken verhongeren stikken kantelen scheuren beginnen
%set alternating : starten stoppen eindigen verhuizen trouwen scheiden landen botsen crashen
%set perfect-of-change : zijn
%set only-passive : worden

# With these, an infinitive with te is a passive under a modal: de afstand is te meten.
%set modal-passive : zijn vallen
%set passive-modal : kunnen
%set ease : moeilijk makkelijk gemakkelijk lastig eenvoudig goed slecht nauwelijks amper

# Verbs that add nothing to a fronted verb: gelezen heb ik het niet, werken doet hij niet.
%set verb-support : hebben zijn doen

# Verbs whose object is the subject of their infinitive.
%set object-control : dwingen verbieden verzoeken bevelen gebieden aanraden afraden toestaan
%set object-control : verplichten overtuigen overhalen aansporen uitnodigen aanmoedigen opdragen
%set object-control : smeken beletten verhinderen adviseren oproepen vragen helpen
%set object-control : toelaten manen aanmanen sommeren gelasten uitdagen stimuleren motiveren
%set object-control : aanzetten machtigen ontraden aanbevelen instrueren verleiden nopen noodzaken

# An infinitive with om is the complement of these, and of those above, and else a purpose.
%set purpose-marker : om
%set subject-control : beloven besluiten proberen trachten pogen weigeren vergeten aanbieden
%set subject-control : afspreken voorstellen overwegen dreigen toezeggen voornemen schamen aarzelen
%set subject-control : nalaten verzuimen vermijden leren van_plan in_staat bereid verplicht gewend
%set subject-control : ophouden hopen durven op_het_punt geneigd gedwongen

# At the start of the infinitive of such a verb, a phrase with one of these is said of that verb:
# probeert al maanden te stoppen.
%set of-governor : al steeds gisteren eergisteren vorig vorige afgelopen onlangs tevergeefs vergeefs

# The infinitive after these verbs is their subject, which het announces: het lukt me te slapen.
%set clausal-subject : lukken gelukken mislukken bevallen meevallen tegenvallen lonen spijten baten
%set clausal-subject : kosten duren vergen uitmaken schelen interesseren boeien

# An adjective with one of these takes such an infinitive too: oud genoeg om te stemmen.
%set sufficiency : genoeg voldoende te

# Nouns that such an infinitive belongs to, also from afar: ik heb geen tijd gehad om te koken.
%set purposeful : tijd zin kans reden gelegenheid mogelijkheid manier moeite moed recht toestemming
%set purposeful : opdracht eis plan poging neiging behoefte aanleiding bevoegdheid verzoek besluit lust
%set purposeful : energie puf noodzaak voorstel oproep advies intentie doel bedoeling taak ambitie

# Adjectives with an object: is zijn telefoon kwijt. That of eens is an empty het.
%set transitive-adjective : kwijt waard zat beu gewend schuldig machtig bijster rijk eens oneens
%set takes-empty-object : eens oneens

# A pronoun for a thing is no indirect object: vraag het hem.
%set thing-pronoun : het dat dit

# A phrase that opens its sentence with one of these is an object, if the verb has none.
%set asking-object : wat hoeveel

# A clause that opens with its verb is a condition if it has one of these verbs, or dan follows.
%set conditional-verb : mocht mochten
%set consequence : dan
%class condition.clause : (<comma>) dan

# Prepositions whose phrase is never negated with its clause, and those whose phrase is not if it
# stands apart from the negation.
%set commenting : vanwege wegens ondanks dankzij aldus ongeacht gezien waarom hoezo
%set may-comment : volgens door als_gevolg_van ten_gevolge_van in_tegenstelling_tot

# A preposition with a noun that makes a reason or a comment. It never gives a verb its object.
%set comment-phrase : per+ongeluk per+abuis met+opzet met+reden uit+angst uit+principe uit+voorzorg
%set comment-phrase : uit+vrees uit+protest uit+respect uit+schaamte uit+beleefdheid uit+gewoonte
%set comment-phrase : tot+verbazing tot+spijt tot+schrik tot+verrassing tot+opluchting tot+ergernis
%set comment-phrase : tot+teleurstelling voor+zekerheid voor+veiligheid bij+gebrek over+algemeen
%set comment-phrase : in+algemeen in+principe in+feite in+werkelijkheid in+praktijk naar+verwachting
%set comment-phrase : naar+mening naar+schatting naar+zeggen naar+verluiden om+reden
%set comment-phrase : om+veiligheidsreden om+gezondheidsreden om+privacyreden om+privéreden
%set comment-phrase : uit+overweging uit+veiligheidsoverweging uit+privacyoverweging
%set comment-phrase : uit+kostenoverweging uit+solidariteit uit+onvrede uit+geldgebrek in+belang
%set comment-phrase : op+advies op+verzoek op+aanraden op+last ter+bescherming
%set preceding : met_het_oog_op in_verband_met naar_aanleiding_van omwille omwille_van op_grond_van
%set preceding : in_het_belang_van op_advies_van op_verzoek_van op_last_van bij_gebrek_aan

# These stand over a negation that follows them, and so does a time with a marker: al jaren niet.
%set preceding : sinds sedert lang urenlang dagenlang wekenlang maandenlang jarenlang alleen al
%set preceding : voor_het_eerst tot_nu_toe tot_dusver nog_altijd per_ongeluk met_opzet in_principe
%set preceding : over_het_algemeen in_het_algemeen in_feite naar_verwachting naar_verluidt
%set duration-marker : al hele heel

# With such a modal, these adverbs advise, and keep a negation under them: je kunt beter niet gaan.
%set advising-modal : kunnen
%set advising : beter best

# Adverbs that are said of two verbs together.
%set simultaneous : tegelijk tegelijkertijd gelijktijdig

# Before a noun phrase these speak of its clause: ook Jan, bijna niemand.
%set clause-particle : ook zelfs vooral juist bijna haast vrijwel nagenoeg helemaal
%set clause-particle : met_name onder_meer onder_andere onder_anderen al
%set connecting : echter daarentegen evenwel immers trouwens bijvoorbeeld  # also after it
# These cover the prepositional phrase after them: geldt alleen voor leden.
%set restricting-particle : alleen enkel slechts uitsluitend pas
%set preceding : tot
%set commenting : sorry pardon excuus
%set prepositional : kampen+met debatteren+over veroordelen+tot winnen+van verliezen+van

# A time that is all these verbs have is their object: eist zes jaar.
%set time-object : eisen krijgen kosten vergen nemen verspillen besteden
%set costing : kosten
%set prepositional : stuiten+op op_zoek+naar op_zoek_gaan+naar akkoord+met rondkomen+van spreken+van

# A noun with the preposition of its object, which the parser may give to the verb.
%set noun-preposition : verbod+op recht+op kans+op kritiek+op antwoord+op reactie+op invloed+op
%set noun-preposition : toezicht+op aanval+op aanslag+op uitzicht+op onderzoek+naar vraag+naar
%set noun-preposition : zoektocht+naar akkoord+over afspraak+over informatie+over klacht+over
%set noun-preposition : discussie+over debat+over duidelijkheid+over twijfel+over besluit+over
%set noun-preposition : behoefte+aan gebrek+aan tekort+aan hekel+aan bijdrage+aan einde+aan
%set noun-preposition : toegang+tot bezwaar+tegen protest+tegen verzet+tegen vertrouwen+in zin+in
%set noun-preposition : interesse+in belangstelling+voor begrip+voor oplossing+voor bewijs+voor
%set noun-preposition : contact+met ervaring+met ruzie+met verstand+van last+van spijt+van
%set noun-preposition : accijns+op belasting+op heffing+op korting+op rente+op bezuiniging+op
%set noun-preposition : controle+op jacht+op wachtlijst+voor vergunning+voor subsidie+voor
%set noun-preposition : spraak+van

# The aspect of niet meer. A time before it, or a phrase with one of `after`, dates the end.
%set still : nog
%set after : na
%set starting : sinds sedert met_ingang_van
%set preceding : vanaf met_ingang_van
%set of-governor : sinds sedert urenlang dagenlang wekenlang maandenlang jarenlang

# These cover the adjective after them: knipt het te kort.
%set degree-word : te heel erg zeer nogal tamelijk ontzettend

# The object of these is a place: waar kom je vandaan?
%set directional : vandaan heen naartoe

# With a phrase after it, this ranges over what that phrase names: geen van de gasten.
%set partitive-pronoun : geen

# Someone else does what the infinitive of this verb says: laat zijn fiets repareren.
%set causative : laten
# With it, a thing undergoes what these verbs say, and so it does with those of `agentive`.
%set commissioned : slopen bouwen verbouwen schilderen verven repareren maken knippen wassen keuren
%set commissioned : bezorgen onderzoeken controleren vervangen plaatsen aanleggen isoleren testen
%set commissioned : verwijderen weghalen ophalen opknappen installeren drukken ontwerpen taxeren
%set commissioned : nakijken ontruimen afbreken renoveren uitvoeren
%set commissioned : schoonmaken zetten trekken kappen snoeien vertalen zien horen
# A person or an animal undergoes these too.
%set treatment : vaccineren inenten opereren behandelen onderzoeken testen keuren controleren dopen
%set treatment : arresteren oppakken verwijderen vervangen steriliseren castreren chippen vermoorden

# With a participle this verb makes a passive of the recipient: krijgt een brief toegestuurd.
%set recipient-passive : krijgen

# A clause at the end of the sentence says what such a noun holds: de kans is groot dat.
%set content-noun : kans risico gevaar angst vrees hoop indruk idee gevoel verwachting voorwaarde
%set content-noun : mogelijkheid bewijs aanwijzing vermoeden gerucht bericht nieuws feit vraag eis
%set content-noun : garantie zekerheid conclusie overtuiging gedachte belofte melding signaal geluk
%set content-noun : reden pech verdenking bewering afspraak speculatie

# Verbs whose indefinite object need not exist, some with what their subject is to do with it.
%set opaque : zoeken+vinden zoeken_naar+vinden willen+hebben eisen verlangen+krijgen
%set opaque : verlangen_naar+hebben vragen_om+krijgen verwachten voorspellen uitsluiten vrezen
%set opaque : hopen_op rekenen_op pleiten_voor streven_naar aandringen_op dreigen_met overwegen
%set opaque : waarschuwen_voor vrezen_voor voorkomen nodig_hebben+hebben op_zoek_naar+vinden
%set forecasting : verwachten voorspellen vrezen vrezen_voor waarschuwen_voor rekenen_op hopen_op
%set future : morgen overmorgen vanavond vannacht vanmiddag straks binnenkort

# Before its noun, a phrase with one of these may give a place: heeft op school een aanval gehad.
%set locative : in op

# A preposition and a bare noun that are one adverb. A * is any noun.
%set fixed-adverbial : op+tijd te+voet met+opzet in+principe in+feite op+slot
%set fixed-adverbial : in+orde van+harte met+spoed op+voorraad op+voorhand na+afloop uit+voorzorg
%set fixed-adverbial : op+pad op+gang in+paniek op+termijn in+totaal met+name bij+voorkeur
%set fixed-adverbial : per+* naar+verwachting naar+schatting naar+huis naar+bed
%set fixed-adverbial : op+vakantie op+reis op+bezoek op+visite op+weg op+peil op+schema op+komst
%set fixed-adverbial : op+dieet op+slag op+zoek in+slaap in+bad in+bed in+werking in+omloop in+gevaar
%set fixed-adverbial : in+gebruik in+dienst in+beslag in+brand in+aanmerking in+kaart in+stand
%set fixed-adverbial : in+actie in+première in+beroep in+gesprek in+bedrijf in+aanbouw in+zicht
%set fixed-adverbial : in+strijd in+twijfel in+opspraak in+hechtenis in+staking in+vervulling
%set fixed-adverbial : onder+controle onder+druk onder+water onder+vuur met+pensioen met+rust
%set fixed-adverbial : met+verlof met+succes met+plezier met+moeite aan+tafel aan+boord aan+land
%set fixed-adverbial : van+kracht van+start van+belang van+toepassing van+streek van+slag van+nature
%set fixed-adverbial : tot+stand tot+slot uit+huis uit+bed buiten+gebruik buiten+werking buiten+adem
%set fixed-adverbial : te+koop te+huur bij+toeval bij+nacht op+rij in+bloei in+nood in+leven
%set fixed-adverbial : in+contact in+conflict in+botsing in+opstand in+verzet in+overleg in+zwang
%set fixed-adverbial : in+trek in+functie in+training in+therapie in+coma in+quarantaine
%set fixed-adverbial : in+bezit in+beeld in+gang in+werk in+dekking in+voorarrest in+bewaring
%set fixed-adverbial : in+vrijheid in+veiligheid in+stilte in+lockdown in+productie in+aantocht
%set fixed-adverbial : op+straat op+school op+kantoor op+tafel op+zee op+zolder op+voorsprong
%set fixed-adverbial : op+achterstand op+gewicht op+temperatuur op+koers op+stap op+kamers
%set fixed-adverbial : op+heterdaad op+afstand op+instorten op+non-actief naar+school naar+kantoor
%set fixed-adverbial : naar+zee van+school van+huis van+tafel van+baan van+mening aan+zee
%set fixed-adverbial : aan+huis aan+bod aan+kop onder+zeil onder+arrest onder+invloed onder+toezicht
%set fixed-adverbial : onder+curatele buiten+levensgevaar buiten+kennis buiten+westen buiten+spel
%set fixed-adverbial : buiten+beeld met+kerst met+pasen met+pinksteren met+vakantie rond+middernacht
%set fixed-adverbial : om+middernacht na+middernacht uit+zicht uit+beeld van+zee

# These show whether a bare plural subject speaks of a kind, or of some who do one thing.
%set habitual : vaak meestal doorgaans gewoonlijk altijd zelden dikwijls
%set one-occasion : vandaag morgen overmorgen vanochtend vanmorgen vanmiddag vanavond vannacht straks
%set one-occasion : maandag dinsdag woensdag donderdag vrijdag zaterdag zondag deze dit volgend komend
%set singular-article : een
%set number-noun : tiental honderd duizend tienduizend honderdduizend miljoen miljard
%set stative : krijgen kosten bevatten bezitten vormen verdienen betalen dragen kennen gebruiken
%set stative : verwachten vrezen

# The clause after this word is stated, also after a command or a question.
%set giving-reason : want

# Such a preposition, amount and demonstrative give a cause: met al die herrie.
%set circumstantial : met door na
%set whole-amount : al
%set demonstrative : die dat dit deze

# Set off at an end of the sentence, these stand over all of it. A closing particle needs no comma.
%set interjection : ja nee neen jawel jazeker nou oké oke ok okay ach och oh o ah aha hé hee hey hè
%set interjection : hoor joh tja goh jee jeetje jemig oei oeps au bah hm nu zeg kijk luister goed
%set interjection : prima best mooi zo toch sorry pardon excuus alsjeblieft alstublieft graag bedankt
%set interjection : dankjewel dankuwel hallo hoi dag doei goedemorgen goedemiddag goedenavond welkom
%set interjection : welterusten gefeliciteerd verdorie verdomme helaas natuurlijk tuurlijk echt
%set interjection : trouwens enfin afijn welnee wauw hoera jammer gelukkig inderdaad precies
%set interjection : amai amaai allee allez awel awèl ocharme ochot ai oef oesje zenne jawadde merci
%set interjection : tjonge sjonge tjongejonge goeiemorgen goeiemiddag goeienavond goeiedag
%set interjection : gossie jakkes getver gatver hèhè hehe poeh pff foei hup hoppa ziezo joepie oeh
%set interjection : potverdorie potverdikke verdikke verdraaid verrek hemeltje jeminee wow ha ho
%set closing-particle : hoor joh hè
%set commenting : nee ja jawel joh hoor ach och tja oké nee_hoor ja_hoor welnee goh

# Words for the person who is spoken to. A name is one only beside an `interlocutor` or a command.
%set address : meneer mevrouw mam mama mamma pap papa pappa moeder vader oma opa schat schatje
%set address : lieverd liefje lieve beste jongen jongens meid meiden meisje kind kinderen man mensen
%set address : dames heren dokter juf juffrouw meester buurman buurvrouw vriend vrienden ober agent
%set address : kerel mijnheer
%set interlocutor : ik jij je jou jouw u uw jullie we wij me mij

# A sentence that opens with this, and is no question, may be an exclamation.
%set exclamative : wat

# A free relative with this states a rule: wie te laat komt, betaalt.
%set generic-pronoun : wie

# After these verbs, a clause with this pronoun names a thing: doe wat je moet doen.
%set free-relative-pronoun : wat
%set takes-no-question : doen krijgen geven nemen pakken kopen verkopen eten drinken maken hebben
%set takes-no-question : geloven gebruiken betalen meenemen brengen halen dragen oogsten bereiken
%set takes-no-question : vinden willen houden bewaren opeten teruggeven verdienen herhalen menen

# With these, an opening clause with wie or wat is a question: wie het deed, is niet bekend.
%set takes-question : bekend duidelijk zeker weten zeggen vertellen onderzoeken uitzoeken
%set takes-question : bekendmaken achterhalen vaststellen onthullen uitmaken verklappen

# Words that take a standard with dan, beside those tagged as comparatives; those that take als.
%set comparative : meer minder liever eerder anders ander andere
%set equative : zoveel evenveel dezelfde hetzelfde

# Before a number, a measure or a fraction, these are said of that amount: bijna de helft.
%set rounding : bijna haast ruim ongeveer circa zowat krap amper nauwelijks precies zeker minstens
%set rounding : minimaal maximaal hooguit hoogstens slechts maar al pas nog alweer gemiddeld zo'n
%set rounding : maar_liefst ten_minste tenminste meer_dan minder_dan vrijwel
%set loose-rounding : bijna ruim ongeveer circa maar slechts minstens minimaal maximaal hooguit
%set fraction : helft kwart derde vijfde tiende driekwart meerderheid miljoen miljard
%set small-number : twee drie vier vijf zes zeven acht negen tien
%set ratio : op
%set range : tussen
%set rounding-adjective : zeker ruim krap precies exact maximaal minimaal gemiddeld dik goed

# Words that give an amount without a noun, the degrees that they may have, and those for "each".
%set vague-amount : veel weinig meer minder zoveel genoeg enkel enkele enkelen sommige sommigen velen
%set amount-degree : te zo heel erg even best vrij zeer nogal behoorlijk ontzettend veel
%set vague-amount : tientallen honderden duizenden tienduizenden miljoenen
%set counting-noun : aantal percentage aandeel hoeveelheid
%set share : niemand helft kwart derde meerderheid
%set each : ieder elk iedere elke

# Before a cluster of verbs, a manner or a place is said of the verb under these modals. The
# adverbs of `of-modal` are not.
%set cluster-modal : kunnen moeten mogen willen hoeven zullen durven
%set of-modal : graag makkelijk gemakkelijk moeilijk mogelijk onmogelijk verplicht dringend
%set of-modal : nodig wettelijk officieel eindelijk direct voortdurend behalve tijdens na

# One of the first set, directly before one of the second, covers that clause and its host.
%set focusing : ook zelfs alleen enkel slechts pas vooral juist zeker
%set focused-conjunction : als wanneer indien omdat doordat toen nadat al

# An adjective with this ending is said of the pronoun before it.
%set takes-adjective : iets niets niks
%set partitive-ending : s
%set thing : ding  # what such a pronoun ranges over
%set has-that-ending : mis los vies boos vers fris grijs gratis wijs dwaas serieus zinloos nutteloos

# A verb and a preposition with which er names nothing: ik kom eraan.
%set empty-pronoun : komen+aan komen+bij krijgen+bij zien+uit being+over doen+toe gaan+vandoor

# With such a verb and noun, het announces the noun's infinitive: het heeft geen zin om te klagen.
%set judging : hebben+zin hebben+nut =+bedoeling =+kunst =+plan =+idee =+moeite =+gewoonte =+taak

# A command may name one of these as its subject: gaat u zitten.
%set commanded : jij u jullie

# A question word before one of these belongs to the clause after it: wat denk je dat het kost?
%set bridging : denken vinden verwachten hopen geloven willen vermoeden schatten zeggen

# These stand over a modal, unless their noun is a procedure: moet volgens plan gaan.
%set over-modal : volgens vanwege wegens ondanks dankzij nauwelijks amper
%set procedure : plan schema regel recept voorschrift afspraak protocol boekje methode procedure

# After a comma, a phrase with one of these is said of the verb over an infinitive.
%set of-main-clause : omdat doordat aangezien hoewel al terwijl nadat toen want waardoor waarna
%set of-main-clause : ondanks vanwege wegens dankzij

# Words that open a relative clause about a part of its noun: het huis waarvan het dak lekt.
%set relative-of : waarvan wie
%set definite-article : de het

# Before a noun phrase, these and the ook after them only join: niet alleen Jan maar ook Piet.
%set not-only : niet_alleen niet_enkel niet_slechts

# With an adjective between them, these two are one adverb: zo snel mogelijk.
%set utmost-opening : zo
%set utmost : mogelijk

# A bare plural stays generic before the clause of these: kinderen geloven dat hij bestaat.
%set believing : denken geloven vinden menen weten hopen

# After an amount of time, this noun is part of it: in een jaar tijd.
%set measured-time : tijd

# At the end of a sentence, this names who said all of it.
%set attributing : aldus

# At the start of a sentence, a phrase with one of these says when or why a modal holds.
%set conditioning : zonder bij na door vanwege wegens ondanks dankzij

# Without a verb, these make an order, and a prohibition with a place: geen schoenen op de bank!
%set requesting : graag alstublieft alsjeblieft
%set opens-prohibition : niet geen
%set place-marker : in op aan bij boven onder langs rond naast achter

# A verb with an adjective that tells what its object becomes. The first set has the verbs.
%set resulting : verven schilderen kleuren spuiten lakken melden zetten draaien knippen snijden
%set resulting : hakken malen koken bakken vegen poetsen wrijven schrobben schudden slaan verklaren
%set result-degree : te heel erg wat iets ietsje helemaal veel zo
%set resultative : verven+rood verven+groen verven+blauw verven+geel verven+wit verven+zwart
%set resultative : verven+grijs verven+bruin verven+roze verven+paars verven+oranje verven+blond
%set resultative : schilderen+rood schilderen+groen schilderen+blauw schilderen+geel schilderen+wit
%set resultative : schilderen+zwart schilderen+grijs schilderen+bruin schilderen+roze
%set resultative : schilderen+paars schilderen+oranje schilderen+blond kleuren+rood kleuren+groen
%set resultative : kleuren+blauw kleuren+geel kleuren+wit kleuren+zwart kleuren+grijs kleuren+bruin
%set resultative : kleuren+roze kleuren+paars kleuren+oranje kleuren+blond spuiten+rood
%set resultative : spuiten+groen spuiten+blauw spuiten+geel spuiten+wit spuiten+zwart spuiten+grijs
%set resultative : spuiten+bruin spuiten+roze spuiten+paars spuiten+oranje spuiten+blond lakken+rood
%set resultative : lakken+groen lakken+blauw lakken+geel lakken+wit lakken+zwart lakken+grijs
%set resultative : lakken+bruin lakken+roze lakken+paars lakken+oranje lakken+blond melden+ziek
%set resultative : melden+beter zetten+hoger zetten+lager zetten+harder zetten+zachter zetten+warmer
%set resultative : zetten+kouder zetten+recht zetten+scheef draaien+hoger draaien+lager
%set resultative : draaien+harder draaien+zachter knippen+kort knippen+korter snijden+fijn
%set resultative : snijden+klein hakken+fijn hakken+klein malen+fijn koken+gaar koken+zacht
%set resultative : koken+hard bakken+gaar bakken+bruin bakken+goudbruin bakken+knapperig
%set resultative : vegen+schoon vegen+droog poetsen+schoon wrijven+droog wrijven+schoon
%set resultative : schrobben+schoon schudden+wakker slaan+bewusteloos verklaren+failliet
%set resultative : verklaren+schuldig verklaren+ongeldig verklaren+onbewoonbaar

# An adverbial that ends its clause, and so is all of a remnant: *niet vandaag, wel morgen*.
%class last-adverbial : <preposition> * (^), <preposition> * * (^), <preposition> * * * (^), <time> (^)

# Words that give a reason, of which one may correct another.
%set reason-word : omdat doordat vanwege wegens dankzij

# Modals that may repeat an earlier infinitive, and may also stand on their own: ik kan niet.
%set pro-verb : kunnen willen mogen hoeven durven moeten
%set free-modal : kunnen willen mogen hoeven durven moeten
%set referring : hij zij
%set scoping : nauwelijks amper

# Prepositions before the hearer of a reporting verb.
%set to-hearer : aan tegen tegenover

# Verbs with a predicative, whose subject is never a clause.
%set finding : vinden achten noemen
