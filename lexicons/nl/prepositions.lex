# Which word a prepositional phrase belongs to, by lemma: see docs/preferences.md.
%format 1

# Verbs and adjectives with the preposition of their object, beside those of classes.lex.
%set prepositional : gewend+aan verslaafd+aan gehecht+aan schuldig+aan deelhebben+aan onttrekken+aan
%set prepositional : ontkomen+aan vasthouden+aan aanpassen+aan overlijden+aan sterven+aan
%set prepositional : bezwijken+aan ontlenen+aan toeschrijven+aan blootstellen+aan onderwerpen+aan
%set prepositional : wijden+aan grenzen+aan sleutelen+aan voorafgaan+aan tegemoetkomen+aan
%set prepositional : meebetalen+aan inboeten+aan storen+aan gebonden+aan vooruitlopen+op
%set prepositional : bezuinigen+op besparen+op mikken+op hameren+op anticiperen+op inspelen+op
%set prepositional : aansturen+op beroepen+op focussen+op terugblikken+op terugkijken+op toezien+op
%set prepositional : solliciteren+op mopperen+op schelden+op trakteren+op betrappen+op gokken+op
%set prepositional : jagen+op azen+op neerkomen+op neerkijken+op duiden+op berusten+op attenderen+op
%set prepositional : zuinig+op gesteld+op woedend+op gericht+op gebaseerd+op voorbereid+op
%set prepositional : aangewezen+op alert+op op_de_hoogte+van balen+van walgen+van bijkomen+van
%set prepositional : herstellen+van genezen+van betichten+van vrijspreken+van voorzien+van
%set prepositional : beroven+van weerhouden+van afraken+van afstappen+van afstammen+van
%set prepositional : onderscheiden+van distantiëren+van wemelen+van bevallen+van veranderen+van
%set prepositional : wisselen+van ruilen+van overtuigd+van afkomstig+van verzekerd+van afbrengen+van
%set prepositional : ontdoen+van verlossen+van opknappen+van uitrusten+van afblijven+van
%set prepositional : piekeren+over zeuren+over mopperen+over roddelen+over kletsen+over ruziën+over
%set prepositional : overleggen+over vergaderen+over stemmen+over informeren+over inlichten+over
%set prepositional : aarzelen+over opscheppen+over opwinden+over verwonderen+over ontfermen+over
%set prepositional : uitlaten+over waken+over berichten+over speculeren+over inzitten+over
%set prepositional : peinzen+over filosoferen+over meepraten+over meebeslissen+over ontevreden+over
%set prepositional : bezorgd+over ongerust+over enthousiast+over boos+over verbaasd+over
%set prepositional : teleurgesteld+over optimistisch+over somber+over kritisch+over verdeeld+over
%set prepositional : snakken+naar hunkeren+naar staren+naar zwaaien+naar solliciteren+naar
%set prepositional : speuren+naar vernoemen+naar doorverwijzen+naar omkijken+naar
%set prepositional : terugverlangen+naar gluren+naar gissen+naar vechten+voor strijden+voor
%set prepositional : ijveren+voor inzetten+voor inspannen+voor inschrijven+voor aanmelden+voor
%set prepositional : afmelden+voor opkomen+voor instaan+voor opdraaien+voor terugdeinzen+voor
%set prepositional : behoeden+voor verontschuldigen+voor excuseren+voor uitnodigen+voor
%set prepositional : oppassen+voor uitkijken+voor sparen+voor boeten+voor zwichten+voor
%set prepositional : vluchten+voor openstaan+voor aansprakelijk+voor gevoelig+voor kwetsbaar+voor
%set prepositional : vatbaar+voor dankbaar+voor ongeschikt+voor immuun+voor bestemd+voor
%set prepositional : bedoeld+voor verdiepen+in specialiseren+in voorzien+in uitblinken+in
%set prepositional : berusten+in uitmonden+in toestemmen+in volharden+in verstrikt+in
%set prepositional : teleurgesteld+in gespecialiseerd+in te_maken_hebben+met te_maken_krijgen+met
%set prepositional : worstelen+met sukkelen+met stroken+met overeenkomen+met overeenstemmen+met
%set prepositional : samenhangen+met samenvallen+met fuseren+met concurreren+met experimenteren+met
%set prepositional : bezighouden+met verwarren+met combineren+met associëren+met confronteren+met
%set prepositional : verzoenen+met volstaan+met meeleven+met opschieten+met afrekenen+met
%set prepositional : flirten+met samenwonen+met klaar+met ontevreden+met bevriend+met vertrouwd+met
%set prepositional : verloofd+met vergelijkbaar+met gemoeid+met besmet+met huilen+om rouwen+om
%set prepositional : treuren+om bedelen+om strijden+om wedden+om voortvloeien+uit afleiden+uit
%set prepositional : opmaken+uit concluderen+uit stammen+uit dateren+uit afkomstig+uit oproepen+tot
%set prepositional : aanzetten+tot verplichten+tot verleiden+tot uitgroeien+tot toetreden+tot
%set prepositional : overgaan+tot benoemen+tot wenden+tot doordringen+tot aansporen+tot
%set prepositional : uitroepen+tot bereid+tot herleiden+tot bekeren+tot strijden+tegen
%set prepositional : demonstreren+tegen optreden+tegen opzien+tegen ingaan+tegen verweren+tegen
%set prepositional : verzekeren+tegen inenten+tegen vaccineren+tegen opwegen+tegen indruisen+tegen
%set prepositional : opkijken+tegen bestand+tegen opgewassen+tegen aansluiten+bij stilstaan+bij
%set prepositional : betrekken+bij betrokken+bij gebaat+bij

# Nouns with the preposition of their object, beside those of classes.lex.
%set noun-preposition : beroep+op aanspraak+op overval+op inbreuk+op aanvulling+op uitzondering+op
%set noun-preposition : effect+op impact+op grip+op greep+op vat+op commentaar+op voorsprong+op
%set noun-preposition : achterstand+op voorbereiding+op zicht+op visie+op kijk+op hoop+op toeslag+op
%set noun-preposition : btw+op embargo+op moratorium+op wraak+op nadruk+op focus+op garantie+op
%set noun-preposition : patent+op monopolie+op raketaanval+op cyberaanval+op heimwee+naar
%set noun-preposition : verwijzing+naar studie+naar speurtocht+naar zoekactie+naar zorg+over
%set noun-preposition : overleg+over onenigheid+over ruzie+over conflict+over onduidelijkheid+over
%set noun-preposition : onzekerheid+over zekerheid+over mening+over oordeel+over uitleg+over
%set noun-preposition : advies+over voorlichting+over zeggenschap+over controle+over
%set noun-preposition : uitsluitsel+over ophef+over onvrede+over kritiek+over referendum+over
%set noun-preposition : stemming+over onderhandeling+over deal+over compromis+over
%set noun-preposition : overeenstemming+over gerucht+over detail+over deelname+aan overschot+aan
%set noun-preposition : schat+aan aanbod+aan herinnering+aan eerbetoon+aan verslaving+aan oproep+tot
%set noun-preposition : poging+tot aanleiding+tot bereidheid+tot recht+tot neiging+tot
%set noun-preposition : toetreding+tot strijd+tegen maatregel+tegen aangifte+tegen
%set noun-preposition : demonstratie+tegen klacht+tegen aanklacht+tegen rechtszaak+tegen
%set noun-preposition : vaccin+tegen medicijn+tegen sanctie+tegen geweld+tegen weerstand+tegen
%set noun-preposition : bescherming+tegen opstand+tegen campagne+tegen boycot+tegen bewijs+tegen
%set noun-preposition : geloof+in inzicht+in investering+in trek+in aandacht+voor respect+voor
%set noun-preposition : waardering+voor steun+voor ruimte+voor verklaring+voor reden+voor
%set noun-preposition : alternatief+voor aanwijzing+voor toestemming+voor angst+voor voorkeur+voor
%set noun-preposition : verantwoordelijkheid+voor compensatie+voor vergoeding+voor draagvlak+voor
%set noun-preposition : gevolg+voor consequentie+voor risico+voor bedreiging+voor interesse+voor
%set noun-preposition : plan+voor voorstel+voor aanvraag+voor talent+voor aanleg+voor rekening+met
%set noun-preposition : moeite+met probleem+met gesprek+met interview+met relatie+met verband+met
%set noun-preposition : overleg+met afspraak+met ontmoeting+met samenwerking+met conflict+met
%set noun-preposition : medelijden+met geduld+met contract+met overeenkomst+met akkoord+met
%set noun-preposition : fusie+met verband+tussen verschil+tussen relatie+tussen samenwerking+tussen
%set noun-preposition : conflict+tussen kloof+tussen oorlog+tussen ruzie+tussen overleg+tussen
%set noun-preposition : akkoord+tussen band+tussen sprake+van gebruik+van misbruik+van afscheid+van
%set noun-preposition : afstand+van

# Nouns and verbs with a preposition that they often have.
%set noun-attracts : bezoek+aan boodschap+aan schade+aan brief+aan eis+aan steun+aan hulp+aan
%set noun-attracts : aandacht+aan verzoek+aan vraag+aan oproep+aan operatie+aan blessure+aan
%set noun-attracts : pijn+aan huis+aan woning+aan werkzaamheid+aan reparatie+aan onderhoud+aan
%set noun-attracts : gift+aan donatie+aan levering+aan verkoop+aan toezegging+aan belofte+aan
%set noun-attracts : risico+op record+op overwinning+op zege+op druk+op blik+op vergoeding+op
%set noun-attracts : stempel+op trein+naar bus+naar vlucht+naar reis+naar weg+naar route+naar
%set noun-attracts : veerboot+naar boot+naar tram+naar metro+naar rit+naar tocht+naar vakantie+naar
%set noun-attracts : verhuizing+naar vertrek+naar overstap+naar overgang+naar export+naar
%set noun-attracts : uitvoer+naar kaartje+naar ticket+naar retourtje+naar enkeltje+naar deur+naar
%set noun-attracts : trap+naar afslag+naar verbinding+naar terugkeer+naar uitstapje+naar
%set noun-attracts : excursie+naar missie+naar zoeken+naar transfer+naar lijn+naar pad+naar
%set noun-attracts : toegang+naar link+naar boek+over film+over verhaal+over artikel+over
%set noun-attracts : rapport+over documentaire+over serie+over bericht+over nieuws+over vraag+over
%set noun-attracts : gesprek+over tentoonstelling+over lezing+over les+over cursus+over
%set noun-attracts : programma+over brief+over grap+over opmerking+over uitspraak+over zorg+over
%set noun-attracts : regel+over wet+over gegeven+over cijfer+over kennis+over brug+over macht+over
%set noun-attracts : beslissing+over presentatie+over verslag+over college+over werkstuk+over
%set noun-attracts : scriptie+over roman+over podcast+over tip+over vergadering+over
%set noun-attracts : bijeenkomst+over wedstrijd+tegen duel+tegen finale+tegen nederlaag+tegen
%set noun-attracts : overwinning+tegen zege+tegen oorlog+tegen zaak+tegen middel+tegen actie+tegen
%set noun-attracts : pil+tegen prik+tegen vaccinatie+tegen inenting+tegen verzekering+tegen
%set noun-attracts : argument+tegen straf+tegen eis+tegen onderzoek+tegen beroep+tegen aanpak+tegen
%set noun-attracts : optreden+tegen offensief+tegen stem+tegen uitspraak+in pijn+in gat+in scheur+in
%set noun-attracts : lek+in fout+in inbraak+in daling+in stijging+in verandering+in belang+in
%set noun-attracts : aandeel+in rol+in specialist+in les+in plaats+in plek+in baan+in stap+in
%set noun-attracts : doorbraak+in geld+voor tijd+voor plek+voor plaats+voor budget+voor kaartje+voor
%set noun-attracts : kaart+voor ticket+voor excuus+voor regel+voor wet+voor doel+voor norm+voor
%set noun-attracts : eis+voor cadeau+voor cadeautje+voor recept+voor kandidaat+voor prijs+voor
%set noun-attracts : tarief+voor premie+voor kosten+voor rekening+voor programma+voor regeling+voor
%set noun-attracts : toets+voor examen+voor tentamen+voor cijfer+voor centrum+voor opvang+voor
%set noun-attracts : fonds+voor instituut+voor bureau+voor raad+voor punt+voor locatie+voor
%set noun-attracts : aanbod+voor vervanger+voor opvolger+voor uitnodiging+voor inschrijving+voor
%set noun-attracts : termijn+voor deadline+voor datum+voor voorwaarde+voor richtlijn+voor
%set noun-attracts : methode+voor systeem+voor ontwerp+voor idee+voor tip+voor advies+voor
%set noun-attracts : waarschuwing+voor gevaar+voor symbool+voor voorbereiding+voor behandeling+voor
%set noun-attracts : medicijn+voor vergunning+voor wachttijd+voor markt+voor probleem+voor kans+voor
%set noun-attracts : mogelijkheid+voor aanbesteding+voor opleiding+voor cursus+voor oplader+voor
%set noun-attracts : code+voor wachtwoord+voor sleutel+voor mens+met persoon+met man+met vrouw+met
%set noun-attracts : kind+met jongen+met meisje+met patiënt+met gezin+met ouder+met leerling+met
%set noun-attracts : student+met jongere+met werknemer+met bedrijf+met land+met kamer+met tas+met
%set noun-attracts : koffer+met doos+met zak+met fles+met pot+met bord+met brood+met broodje+met
%set noun-attracts : boterham+met pannenkoek+met pizza+met koffie+met thee+met soep+met salade+met
%set noun-attracts : vrachtwagen+met envelop+met lijst+met map+met band+met ongeluk+met ongeval+met
%set noun-attracts : botsing+met aanrijding+met incident+met omgang+met huwelijk+met oorlog+met
%set noun-attracts : grens+met handel+met verbinding+met vergelijking+met kennismaking+met
%set noun-attracts : verdrag+met deal+met man+uit vrouw+uit jongen+uit meisje+uit mens+uit kind+uit
%set noun-attracts : inwoner+uit vluchteling+uit migrant+uit toerist+uit student+uit onderzoeker+uit
%set noun-attracts : wetenschapper+uit bedrijf+uit verdachte+uit schilderij+uit werk+uit cijfer+uit
%set noun-attracts : gegeven+uit fragment+uit citaat+uit scène+uit gas+uit olie+uit import+uit
%set noun-attracts : invoer+uit vertrek+uit vriend+uit collega+uit familie+uit gast+uit band+uit
%set noun-attracts : ploeg+uit club+uit wijn+uit product+uit verhaal+uit foto+uit brief+uit
%set noun-attracts : toegang+tot verhouding+tot relatie+tot afstand+tot besluit+tot opdracht+tot
%set noun-attracts : verzoek+tot plicht+tot mogelijkheid+tot strijd+om verzoek+om vraag+om
%set noun-attracts : gevecht+om roep+om schade+door overlast+door wandeling+door reis+door
%set noun-attracts : tocht+door rondje+door ronde+door rit+door route+door weg+door tunnel+door
%set noun-attracts : overname+door dood+door vertraging+door baan+bij stage+bij afspraak+bij
%set noun-attracts : bezoek+bij ongeluk+bij storing+bij functie+bij werkloosheid+onder armoede+onder
%set noun-attracts : onrust+onder onvrede+onder steun+onder enquête+onder peiling+onder
%set noun-attracts : onderzoek+onder populariteit+onder sterfte+onder paniek+onder mens+zonder
%set noun-attracts : man+zonder vrouw+zonder kind+zonder automobilist+zonder bestuurder+zonder
%set noun-attracts : koffie+zonder thee+zonder jongere+zonder discussie+rond onzekerheid+rond
%set noun-attracts : ophef+rond onrust+rond gebied+rond situatie+rond problemen+rond regel+rond

%set verb-attracts : houden+aan werken+aan geven+aan vragen+aan vertellen+aan melden+aan
%set verb-attracts : verkopen+aan schenken+aan overdragen+aan uitgeven+aan toevoegen+aan betalen+aan
%set verb-attracts : lenen+aan uitlenen+aan leveren+aan sturen+aan uitleggen+aan beloven+aan
%set verb-attracts : laten+aan tonen+aan voorleggen+aan aanbieden+aan overlaten+aan doorgeven+aan
%set verb-attracts : teruggeven+aan uitreiken+aan toekennen+aan hangen+aan liggen+aan ontbreken+aan
%set verb-attracts : bouwen+aan delen+met spreken+met praten+met bellen+met overleggen+met
%set verb-attracts : afspreken+met helpen+met verhogen+met verlagen+met stijgen+met dalen+met
%set verb-attracts : toenemen+met afnemen+met groeien+met verlengen+met vullen+met betalen+met
%set verb-attracts : onderhandelen+met ruilen+met vechten+met verrassen+met belonen+met
%set verb-attracts : bedreigen+met winnen+van verliezen+van krijgen+van kopen+van lenen+van
%set verb-attracts : huren+van horen+van leren+van ontvangen+van erven+van overnemen+van
%set verb-attracts : verwachten+van eisen+van vragen+van halen+van stelen+van afpakken+van weten+van
%set verb-attracts : merken+van begrijpen+van snappen+van vinden+van zeggen+van maken+van vallen+van
%set verb-attracts : springen+van herinneren+van aantrekken+van wijzen+op inzetten+op aanspreken+op
%set verb-attracts : afgeven+op afkomen+op uitkomen+op terugkomen+op passen+op drukken+op klikken+op
%set verb-attracts : schieten+op slaan+op storten+op ontbieden+op schatten+op testen+op
%set verb-attracts : controleren+op veroveren+op zeggen+over hebben+over gaan+over horen+over
%set verb-attracts : weten+over lezen+over vragen+over leren+over melden+over doen+over dromen+over
%set verb-attracts : gelden+voor betalen+voor uittrekken+voor reserveren+voor vervangen+voor
%set verb-attracts : ruilen+voor inruilen+voor werken+voor koken+voor sluiten+voor openen+voor
%set verb-attracts : opengaan+voor stemmen+voor neerleggen+bij indienen+bij melden+bij inleveren+bij
%set verb-attracts : bestellen+bij kopen+bij omkomen+bij vallen+bij verlengen+tot uitstellen+tot
%set verb-attracts : oplopen+tot stijgen+tot dalen+tot duren+tot verhogen+tot verlagen+tot
%set verb-attracts : terugbrengen+tot verbouwen+tot ombouwen+tot wachten+tot halen+uit redden+uit
%set verb-attracts : bevrijden+uit verwijderen+uit pakken+uit krijgen+uit zetten+uit komen+uit
%set verb-attracts : vallen+uit stappen+uit trekken+uit weren+uit schrappen+uit verdwijnen+uit
%set verb-attracts : ontsnappen+uit vluchten+uit drinken+uit gaan+naar brengen+naar sturen+naar
%set verb-attracts : rijden+naar fietsen+naar lopen+naar vliegen+naar reizen+naar verhuizen+naar
%set verb-attracts : vertrekken+naar komen+naar verplaatsen+naar verzetten+naar overbrengen+naar
%set verb-attracts : vervoeren+naar meenemen+naar terugkeren+naar vluchten+naar overmaken+naar
%set verb-attracts : stappen+naar rennen+naar wandelen+naar varen+naar exporteren+naar
%set verb-attracts : overstappen+naar afvoeren+naar meegaan+naar zeggen+tegen botsen+tegen
%set verb-attracts : rijden+tegen spelen+tegen verliezen+tegen stemmen+tegen veranderen+in
%set verb-attracts : verdelen+in snijden+in steken+in stoppen+in doen+in opnemen+in

# Verbs that ask for a place, and the prepositions that give one.
%set needs-place : leggen zetten stoppen plaatsen gooien hangen liggen staan zitten wonen belanden
%set needs-place : terechtkomen verblijven neerzetten neerleggen ophangen bewaren verstoppen
%set needs-place : opbergen parkeren plakken schenken gieten smeren storten bevinden logeren
%set needs-place : overnachten opvangen onderbrengen achterlaten aantreffen
%set spatial : in op aan bij onder achter naast tussen boven tegen langs binnen buiten

# Prepositions that a noun seldom has: whatever their object, and with these objects.
%set adverbial-preposition : volgens vanwege wegens ondanks dankzij door gedurende sinds vanaf
%set adverbial-preposition : namens ongeacht middels behalve
%set adverbial-phrase : over+algemeen over+wereld op+termijn op+manier op+wijze op+tijd op+moment
%set adverbial-phrase : op+verzoek op+initiatief op+basis op+grond op+last op+kosten op+schaal
%set adverbial-phrase : op+tempo op+voorraad op+slot op+advies op+aanraden op+bevel in+totaal
%set adverbial-phrase : in+principe in+feite in+praktijk in+toekomst in+verleden in+loop in+opdracht
%set adverbial-phrase : in+ruil in+vergelijking in+verband in+tegenstelling in+plaats in+stilte
%set adverbial-phrase : in+geheim in+haast in+paniek in+gevaar in+gebruik in+beslag in+brand
%set adverbial-phrase : in+kaart in+dienst in+behandeling in+acht in+gaten in+steek in+war in+orde
%set adverbial-phrase : met+spoed met+opzet met+moeite met+succes met+plezier met+meerderheid
%set adverbial-phrase : met+ingang met+behulp met+name met+procent met+nadruk met+klem met+rust
%set adverbial-phrase : met+pensioen met+zekerheid voor+eerst voor+keer voor+zekerheid voor+geval
%set adverbial-phrase : voor+gek naar+verwachting naar+schatting naar+aanleiding naar+zeggen
%set adverbial-phrase : uit+voorzorg uit+angst uit+protest uit+vrees uit+hand uit+hoofd bij+toeval
%set adverbial-phrase : bij+voorkeur bij+gebrek bij+elkaar bij+uitzondering onder+druk
%set adverbial-phrase : onder+controle onder+leiding onder+invloed onder+voorwaarde
%set adverbial-phrase : onder+begeleiding onder+toezicht onder+dwang onder+water aan+eind aan+einde
%set adverbial-phrase : aan+begin aan+hand aan+licht aan+slag per+ongeluk per+direct per+post
%set adverbial-phrase : per+mail per+brief per+telefoon zonder+toestemming zonder+reden
%set adverbial-phrase : zonder+moeite zonder+succes zonder+overleg zonder+waarschuwing zonder+pardon
%set adverbial-phrase : zonder+twijfel van+harte van+plan van+tevoren van+kracht van+start
%set adverbial-phrase : van+mening

# Verbs that have a direct object or one with a preposition, but not both.
%set either-object : houden zoeken geloven kiezen vertrouwen passen geven leiden rekenen scheiden
%set either-object : veranderen wisselen herstellen volgen schrijven beginnen stoppen

# Nouns that leave a phrase to the noun that they count.
%set counting-noun : aantal paar tiental honderdtal duizendtal honderd duizend tienduizend miljoen
%set counting-noun : hoeveelheid

# Any noun may have this preposition.
%set nominal-preposition : van
