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
%set prepositional : verloofd+met vergelijkbaar+met gemoeid+met besmet+met gaan+om huilen+om
%set prepositional : rouwen+om treuren+om bedelen+om strijden+om wedden+om voortvloeien+uit
%set prepositional : afleiden+uit opmaken+uit concluderen+uit stammen+uit dateren+uit afkomstig+uit
%set prepositional : oproepen+tot aanzetten+tot verplichten+tot verleiden+tot uitgroeien+tot
%set prepositional : toetreden+tot overgaan+tot benoemen+tot wenden+tot doordringen+tot
%set prepositional : aansporen+tot uitroepen+tot bereid+tot herleiden+tot bekeren+tot strijden+tegen
%set prepositional : demonstreren+tegen optreden+tegen opzien+tegen ingaan+tegen verweren+tegen
%set prepositional : verzekeren+tegen inenten+tegen vaccineren+tegen opwegen+tegen indruisen+tegen
%set prepositional : opkijken+tegen bestand+tegen opgewassen+tegen aansluiten+bij stilstaan+bij
%set prepositional : betrekken+bij betrokken+bij gebaat+bij
%set prepositional : verzekeren+van vergewissen+van kwijten+van afkeren+van afwenden+van
%set prepositional : beschouwen+als bestempelen+als omschrijven+als aanmerken+als betitelen+als
%set prepositional : typeren+als fungeren+als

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
%set noun-preposition : schat+aan aanbod+aan herinnering+aan eerbetoon+aan verslaving+aan reden+tot
%set noun-preposition : oproep+tot poging+tot aanleiding+tot bereidheid+tot recht+tot neiging+tot
%set noun-preposition : toetreding+tot strijd+tegen maatregel+tegen aangifte+tegen
%set noun-preposition : demonstratie+tegen klacht+tegen aanklacht+tegen rechtszaak+tegen
%set noun-preposition : vaccin+tegen medicijn+tegen sanctie+tegen geweld+tegen weerstand+tegen
%set noun-preposition : bescherming+tegen opstand+tegen campagne+tegen boycot+tegen bewijs+tegen
%set noun-preposition : geloof+in inzicht+in investering+in trek+in vervanger+voor opvolger+voor
%set noun-preposition : aandacht+voor respect+voor waardering+voor steun+voor ruimte+voor
%set noun-preposition : verklaring+voor reden+voor alternatief+voor aanwijzing+voor toestemming+voor
%set noun-preposition : angst+voor voorkeur+voor verantwoordelijkheid+voor compensatie+voor
%set noun-preposition : vergoeding+voor draagvlak+voor gevolg+voor consequentie+voor risico+voor
%set noun-preposition : bedreiging+voor interesse+voor plan+voor voorstel+voor aanvraag+voor
%set noun-preposition : talent+voor aanleg+voor rekening+met moeite+met probleem+met gesprek+met
%set noun-preposition : interview+met relatie+met verband+met overleg+met afspraak+met
%set noun-preposition : ontmoeting+met samenwerking+met conflict+met medelijden+met geduld+met
%set noun-preposition : contract+met overeenkomst+met akkoord+met fusie+met verband+tussen
%set noun-preposition : verschil+tussen relatie+tussen samenwerking+tussen conflict+tussen
%set noun-preposition : kloof+tussen oorlog+tussen ruzie+tussen overleg+tussen akkoord+tussen
%set noun-preposition : band+tussen sprake+van gebruik+van misbruik+van afscheid+van afstand+van
%set noun-preposition : zaak+tegen strafzaak+tegen proces+tegen moord+op bombardement+op
%set noun-preposition : onderzoeksproject+naar bezoek+aan machtiging+tot

# Nouns and verbs with a preposition that they often have.
%set noun-attracts : werk+aan bezoek+aan boodschap+aan schade+aan brief+aan eis+aan steun+aan
%set noun-attracts : hulp+aan aandacht+aan verzoek+aan vraag+aan oproep+aan operatie+aan
%set noun-attracts : blessure+aan pijn+aan huis+aan woning+aan werkzaamheid+aan reparatie+aan
%set noun-attracts : onderhoud+aan gift+aan donatie+aan levering+aan verkoop+aan toezegging+aan
%set noun-attracts : belofte+aan bedrag+aan waarde+aan voorraad+aan werkzaamheden+aan deelnemer+aan
%set noun-attracts : advies+aan cadeau+aan gebrek+aan verlies+aan tijd+aan euro+aan miljoen+aan
%set noun-attracts : miljard+aan ton+aan behoefte+aan wond+aan kanker+aan verbouwing+aan
%set noun-attracts : herdenking+aan opdracht+aan rol+aan leven+aan pand+aan villa+aan hotel+aan
%set noun-attracts : terras+aan dag+aan weekend+aan risico+op record+op overwinning+op zege+op
%set noun-attracts : druk+op blik+op vergoeding+op stempel+op statiegeld+op verkeer+op file+op
%set noun-attracts : drukte+op foto+op plek+op plaats+op winkel+op bakker+op hoek+op leven+op
%set noun-attracts : verkoop+op toestand+op situatie+op actie+op titel+op medaille+op winst+op
%set noun-attracts : verlies+op prijs+op tarief+op quotum+op limiet+op rem+op verbod+op aanbod+op
%set noun-attracts : dreiging+op oog+op antwoord+op vervolg+op variant+op trein+naar bus+naar
%set noun-attracts : vlucht+naar reis+naar weg+naar route+naar veerboot+naar boot+naar tram+naar
%set noun-attracts : metro+naar rit+naar tocht+naar vakantie+naar verhuizing+naar vertrek+naar
%set noun-attracts : overstap+naar overgang+naar export+naar uitvoer+naar kaartje+naar ticket+naar
%set noun-attracts : retourtje+naar enkeltje+naar deur+naar trap+naar afslag+naar verbinding+naar
%set noun-attracts : terugkeer+naar uitstapje+naar excursie+naar missie+naar zoeken+naar
%set noun-attracts : transfer+naar lijn+naar pad+naar toegang+naar link+naar brief+naar mail+naar
%set noun-attracts : bericht+naar snelweg+naar fietspad+naar rondreis+naar wandeling+naar
%set noun-attracts : fietstocht+naar cruise+naar uittocht+naar migratie+naar stroom+naar
%set noun-attracts : transport+naar vervoer+naar levering+naar zending+naar honger+naar vraag+naar
%set noun-attracts : behoefte+naar aanloop+naar opmaat+naar doorstroom+naar boek+over film+over
%set noun-attracts : verhaal+over artikel+over rapport+over documentaire+over serie+over
%set noun-attracts : bericht+over nieuws+over vraag+over gesprek+over tentoonstelling+over
%set noun-attracts : lezing+over les+over cursus+over programma+over brief+over grap+over
%set noun-attracts : opmerking+over uitspraak+over zorg+over regel+over wet+over gegeven+over
%set noun-attracts : cijfer+over kennis+over brug+over macht+over beslissing+over presentatie+over
%set noun-attracts : verslag+over werkstuk+over scriptie+over roman+over podcast+over
%set noun-attracts : tip+over vergadering+over bijeenkomst+over petitie+over verklaring+over
%set noun-attracts : mededeling+over melding+over signaal+over tweet+over post+over filmpje+over
%set noun-attracts : reportage+over column+over essay+over toneelstuk+over musical+over lied+over
%set noun-attracts : biografie+over studie+over enquête+over peiling+over analyse+over notitie+over
%set noun-attracts : nota+over motie+over conferentie+over congres+over top+over workshop+over
%set noun-attracts : folder+over campagne+over website+over theorie+over idee+over gedachte+over
%set noun-attracts : leugen+over waarheid+over feit+over statistiek+over getal+over vonnis+over
%set noun-attracts : arrest+over rechtszaak+over geschil+over meningsverschil+over verwarring+over
%set noun-attracts : verontwaardiging+over woede+over frustratie+over teleurstelling+over spijt+over
%set noun-attracts : verdriet+over angst+over belasting+over rente+over btw+over loon+over
%set noun-attracts : viaduct+over tunnel+over vlucht+over uitzicht+over leiding+over regie+over
%set noun-attracts : gezag+over overzicht+over opheldering+over wedstrijd+tegen duel+tegen
%set noun-attracts : finale+tegen nederlaag+tegen overwinning+tegen zege+tegen oorlog+tegen
%set noun-attracts : zaak+tegen middel+tegen actie+tegen pil+tegen prik+tegen vaccinatie+tegen
%set noun-attracts : inenting+tegen verzekering+tegen argument+tegen straf+tegen eis+tegen
%set noun-attracts : onderzoek+tegen beroep+tegen aanpak+tegen optreden+tegen offensief+tegen
%set noun-attracts : stem+tegen petitie+tegen motie+tegen betoging+tegen mars+tegen staking+tegen
%set noun-attracts : wet+tegen regel+tegen verbod+tegen boete+tegen celstraf+tegen verdenking+tegen
%set noun-attracts : beschuldiging+tegen dreigement+tegen bedreiging+tegen aanval+tegen
%set noun-attracts : misdaad+tegen misdrijf+tegen discriminatie+tegen haat+tegen woede+tegen
%set noun-attracts : kritiek+tegen wapen+tegen buffer+tegen dijk+tegen remedie+tegen therapie+tegen
%set noun-attracts : behandeling+tegen tablet+tegen zalf+tegen spray+tegen partij+tegen
%set noun-attracts : kwartfinale+tegen oefenwedstrijd+tegen uitwedstrijd+tegen thuiswedstrijd+tegen
%set noun-attracts : gelijkspel+tegen winst+tegen verlies+tegen doelpunt+tegen goal+tegen
%set noun-attracts : gevecht+tegen uitspraak+in pijn+in gat+in scheur+in lek+in fout+in inbraak+in
%set noun-attracts : daling+in stijging+in verandering+in belang+in aandeel+in rol+in specialist+in
%set noun-attracts : les+in plaats+in plek+in baan+in stap+in doorbraak+in licht+in lamp+in jeugd+in
%set noun-attracts : expert+in deskundige+in handel+in oplichting+in vertraging+in groei+in
%set noun-attracts : afname+in toename+in krimp+in tekort+in verschil+in wijziging+in aanpassing+in
%set noun-attracts : ingreep+in bezuiniging+in staking+in klimaat+in toestand+in drukte+in
%set noun-attracts : veiligheid+in sfeer+in verkeer+in temperatuur+in vlek+in deuk+in barst+in
%set noun-attracts : kuil+in knoop+in foutje+in deelname+in verblijf+in inval+in explosie+in
%set noun-attracts : brand+in schietpartij+in steekpartij+in aardbeving+in oorlog+in verkiezing+in
%set noun-attracts : geld+voor tijd+voor plek+voor plaats+voor budget+voor kaartje+voor kaart+voor
%set noun-attracts : ticket+voor excuus+voor regel+voor wet+voor doel+voor norm+voor eis+voor
%set noun-attracts : cadeau+voor cadeautje+voor recept+voor kandidaat+voor prijs+voor tarief+voor
%set noun-attracts : premie+voor kosten+voor rekening+voor programma+voor regeling+voor toets+voor
%set noun-attracts : examen+voor tentamen+voor cijfer+voor centrum+voor opvang+voor fonds+voor
%set noun-attracts : instituut+voor bureau+voor raad+voor punt+voor locatie+voor aanbod+voor
%set noun-attracts : vervanger+voor opvolger+voor uitnodiging+voor inschrijving+voor termijn+voor
%set noun-attracts : deadline+voor datum+voor voorwaarde+voor richtlijn+voor methode+voor
%set noun-attracts : systeem+voor ontwerp+voor idee+voor tip+voor advies+voor waarschuwing+voor
%set noun-attracts : gevaar+voor symbool+voor voorbereiding+voor behandeling+voor medicijn+voor
%set noun-attracts : vergunning+voor wachttijd+voor markt+voor probleem+voor kans+voor
%set noun-attracts : mogelijkheid+voor aanbesteding+voor opleiding+voor cursus+voor oplader+voor
%set noun-attracts : code+voor wachtwoord+voor sleutel+voor nominatie+voor onderscheiding+voor
%set noun-attracts : beloning+voor boete+voor straf+voor celstraf+voor uitkering+voor toeslag+voor
%set noun-attracts : tegemoetkoming+voor korting+voor bijdrage+voor lening+voor garantie+voor
%set noun-attracts : verzekering+voor quotum+voor grens+voor limiet+voor maximum+voor minimum+voor
%set noun-attracts : leeftijdsgrens+voor drempel+voor criterium+voor protocol+voor verbod+voor
%set noun-attracts : verplichting+voor uitzondering+voor vrijstelling+voor ontheffing+voor
%set noun-attracts : toegang+voor woning+voor huisvesting+voor school+voor club+voor vereniging+voor
%set noun-attracts : stichting+voor instelling+voor kliniek+voor loket+voor meldpunt+voor
%set noun-attracts : platform+voor app+voor website+voor tehuis+voor verblijf+voor
%set noun-attracts : parkeerplaats+voor speeltuin+voor kamer+voor bed+voor voorziening+voor
%set noun-attracts : faciliteit+voor hulp+voor zorg+voor begeleiding+voor training+voor
%set noun-attracts : onderwijs+voor actie+voor campagne+voor inzameling+voor collecte+voor
%set noun-attracts : petitie+voor pleidooi+voor keuze+voor stem+voor selectie+voor loting+voor
%set noun-attracts : kwalificatie+voor reservering+voor boeking+voor afspraak+voor sollicitatie+voor
%set noun-attracts : vacature+voor contract+voor opdracht+voor offerte+voor ingrediënt+voor
%set noun-attracts : materiaal+voor onderdeel+voor batterij+voor verrassing+voor bericht+voor
%set noun-attracts : brief+voor pakket+voor boodschap+voor vraag+voor les+voor uitdaging+voor
%set noun-attracts : tegenvaller+voor klap+voor opsteker+voor mijlpaal+voor primeur+voor
%set noun-attracts : voorbeeld+voor model+voor basis+voor inspiratie+voor signaal+voor teken+voor
%set noun-attracts : herdenking+voor monument+voor stilte+voor jong+met oud+met mens+met persoon+met
%set noun-attracts : man+met vrouw+met kind+met jongen+met meisje+met patiënt+met gezin+met
%set noun-attracts : ouder+met leerling+met student+met jongere+met werknemer+met bedrijf+met
%set noun-attracts : land+met kamer+met tas+met koffer+met doos+met zak+met fles+met pot+met
%set noun-attracts : bord+met brood+met broodje+met boterham+met pannenkoek+met pizza+met koffie+met
%set noun-attracts : thee+met soep+met salade+met vrachtwagen+met envelop+met lijst+met map+met
%set noun-attracts : band+met ongeluk+met ongeval+met botsing+met aanrijding+met incident+met
%set noun-attracts : omgang+met huwelijk+met oorlog+met grens+met handel+met verbinding+met
%set noun-attracts : vergelijking+met kennismaking+met verdrag+met deal+met client+met bezoeker+met
%set noun-attracts : gast+met oudere+met speler+met afvalwater+met product+met team+met groep+met
%set noun-attracts : ploeg+met bus+met auto+met trein+met schip+met boot+met container+met
%set noun-attracts : pakket+met kist+met mand+met schaal+met kop+met glas+met blik+met kar+met
%set noun-attracts : wagen+met tank+met loods+met schuur+met pand+met gebouw+met flat+met
%set noun-attracts : appartement+met tuin+met veld+met bos+met gebied+met wijk+met straat+met
%set noun-attracts : bericht+met brief+met mail+met filmpje+met video+met foto+met boek+met
%set noun-attracts : website+met app+met spandoek+met sticker+met shirt+met jas+met jurk+met
%set noun-attracts : trui+met broek+met schoen+met taart+met cake+met pasta+met rijst+met friet+met
%set noun-attracts : toetje+met yoghurt+met gerecht+met maaltijd+met proef+met experiment+met
%set noun-attracts : test+met fraude+met oplichting+met geknoei+met gedoe+met ervaring+met
%set noun-attracts : affiniteit+met verwantschap+met solidariteit+met vriendschap+met rivaliteit+met
%set noun-attracts : concurrentie+met gevecht+met duel+met confrontatie+met vergadering+met date+met
%set noun-attracts : verkering+met breuk+met scheiding+met hulp+met huishouden+met inwoner+met
%set noun-attracts : bewoner+met klant+met reiziger+met automobilist+met fietser+met huurder+met
%set noun-attracts : eigenaar+met ondernemer+met baby+met hond+met man+uit vrouw+uit jongen+uit
%set noun-attracts : meisje+uit mens+uit kind+uit inwoner+uit vluchteling+uit migrant+uit
%set noun-attracts : toerist+uit student+uit onderzoeker+uit wetenschapper+uit bedrijf+uit
%set noun-attracts : verdachte+uit schilderij+uit werk+uit cijfer+uit gegeven+uit fragment+uit
%set noun-attracts : citaat+uit scène+uit gas+uit olie+uit import+uit invoer+uit vertrek+uit
%set noun-attracts : vriend+uit collega+uit familie+uit gast+uit band+uit ploeg+uit club+uit
%set noun-attracts : wijn+uit product+uit verhaal+uit foto+uit brief+uit loper+uit deelnemer+uit
%set noun-attracts : diefstal+uit bom+uit beeld+uit stuk+uit vondst+uit munt+uit voorwerp+uit
%set noun-attracts : kunstwerk+uit resultaat+uit conclusie+uit informatie+uit opbrengst+uit
%set noun-attracts : inkomsten+uit winst+uit energie+uit stroom+uit warmte+uit lucht+uit hout+uit
%set noun-attracts : vlees+uit fruit+uit groente+uit artiest+uit schrijver+uit kunstenaar+uit
%set noun-attracts : speler+uit renner+uit arts+uit agent+uit bewoner+uit jongere+uit gezin+uit
%set noun-attracts : echtpaar+uit stel+uit ondernemer+uit boer+uit arbeider+uit arbeidsmigrant+uit
%set noun-attracts : asielzoeker+uit bezoeker+uit klant+uit team+uit delegatie+uit vlucht+uit
%set noun-attracts : trein+uit bus+uit schip+uit nieuws+uit bericht+uit steun+uit hulp+uit
%set noun-attracts : kritiek+uit druk+uit concurrentie+uit dreiging+uit uitzetting+uit
%set noun-attracts : ontsnapping+uit terugtrekking+uit toegang+tot verhouding+tot relatie+tot
%set noun-attracts : afstand+tot besluit+tot opdracht+tot verzoek+tot plicht+tot mogelijkheid+tot
%set noun-attracts : strijd+om verzoek+om vraag+om gevecht+om roep+om schade+door overlast+door
%set noun-attracts : wandeling+door reis+door tocht+door rondje+door ronde+door rit+door route+door
%set noun-attracts : weg+door tunnel+door overname+door vertraging+door baan+bij stage+bij
%set noun-attracts : afspraak+bij bezoek+bij storing+bij functie+bij rij+bij klacht+bij protest+bij
%set noun-attracts : verzet+bij onrust+bij twijfel+bij ziekte+bij kanker+bij overgewicht+bij
%set noun-attracts : betrokkenheid+bij rol+bij hulp+bij ontslag+bij reorganisatie+bij staking+bij
%set noun-attracts : wachtlijst+bij wachttijd+bij drukte+bij file+bij inval+bij inbraak+bij
%set noun-attracts : bakker+bij brug+bij werkloosheid+onder armoede+onder onrust+onder onvrede+onder
%set noun-attracts : steun+onder enquête+onder peiling+onder onderzoek+onder populariteit+onder
%set noun-attracts : sterfte+onder paniek+onder nood+onder gebruik+onder eenzaamheid+onder
%set noun-attracts : stress+onder obesitas+onder overgewicht+onder criminaliteit+onder
%set noun-attracts : belangstelling+onder vertrouwen+onder draagvlak+onder uitval+onder
%set noun-attracts : verzuim+onder mens+zonder man+zonder vrouw+zonder kind+zonder
%set noun-attracts : automobilist+zonder bestuurder+zonder koffie+zonder thee+zonder jongere+zonder
%set noun-attracts : product+zonder eten+zonder drinken+zonder brood+zonder gerecht+zonder
%set noun-attracts : auto+zonder fiets+zonder baan+zonder school+zonder klas+zonder discussie+rond
%set noun-attracts : onzekerheid+rond ophef+rond onrust+rond gebied+rond situatie+rond
%set noun-attracts : problemen+rond regel+rond plan+rond beleid+rond maatregel+rond afspraak+rond
%set noun-attracts : gedoe+rond schandaal+rond affaire+rond debat+rond vraag+rond zorg+rond
%set noun-attracts : spanning+rond drukte+rond veiligheid+rond hek+rond muur+rond woonwijk+naast
%set noun-attracts : huis+naast woning+naast terrein+naast weiland+naast perceel+naast
%set noun-attracts : oplichting+via fraude+via bedreiging+via verkoop+via hand+van buurt+van
%set noun-attracts : rand+van kant+van begin+van eind+van einde+van midden+van rest+van deel+van
%set noun-attracts : helft+van kwart+van meerderheid+van eigenaar+van naam+van titel+van uitslag+van
%set noun-attracts : gevolg+van oorzaak+van hoogte+van lengte+van waarde+van inhoud+van bewoner+van
%set noun-attracts : inwoner+van lid+van voorzitter+van directeur+van baas+van ouder+van vader+van
%set noun-attracts : moeder+van zoon+van dochter+van komst+van vertrek+van bouw+van aanleg+van
%set noun-attracts : sluiting+van verkoop+van invoering+van toekomst+van rol+van trein+tussen
%set noun-attracts : bus+tussen verbinding+tussen treinverkeer+tussen verkeer+tussen weg+tussen
%set noun-attracts : snelweg+tussen spoor+tussen spoorlijn+tussen lijn+tussen traject+tussen
%set noun-attracts : route+tussen grens+tussen afstand+tussen wedstrijd+tussen duel+tussen
%set noun-attracts : finale+tussen botsing+tussen aanrijding+tussen gesprek+tussen
%set noun-attracts : onderhandeling+tussen ontmoeting+tussen contact+tussen handel+tussen
%set noun-attracts : spanning+tussen strijd+tussen gevecht+tussen vechtpartij+tussen
%set noun-attracts : onderscheid+tussen keuze+tussen balans+tussen evenwicht+tussen ruimte+tussen
%set noun-attracts : verdeling+tussen overeenkomst+tussen fusie+tussen reiziger+tussen euro+per
%set noun-attracts : dollar+per cent+per procent+per kilometer+per kilo+per liter+per gram+per
%set noun-attracts : bedrag+per prijs+per kosten+per miljoen+per miljard+per onrust+binnen
%set noun-attracts : verdeeldheid+binnen ruzie+binnen conflict+binnen cultuur+binnen functie+binnen
%set noun-attracts : positie+binnen spanning+binnen kritiek+binnen man+achter vrouw+achter
%set noun-attracts : brein+achter bedrijf+achter organisatie+achter idee+achter gedachte+achter
%set noun-attracts : reden+achter motief+achter verhaal+achter waarheid+achter kracht+achter
%set noun-attracts : tuin+achter
%set noun-attracts : chauffeur+van bestuurder+van piloot+van machinist+van kapitein+van
%set noun-attracts : schrijver+van auteur+van maker+van ontwerper+van dader+van slachtoffer+van
%set noun-attracts : getuige+van organisator+van leider+van winnaar+van koper+van verkoper+van
%set noun-attracts : huurder+van beheerder+van tournee+door trektocht+door fietstocht+door
%set noun-attracts : rondreis+door rondleiding+door rondvaart+door optocht+door mars+door
%set noun-attracts : achtervolging+door zoektocht+door vaart+door vlucht+door pad+door fietspad+door
%set noun-attracts : snelweg+door spoorlijn+door lijn+door kanaal+door streep+door sterfte+door
%set noun-attracts : dood+door uitval+door hinder+door verlies+door letsel+door vervuiling+door
%set noun-attracts : uitstoot+door aanval+door mishandeling+door misbruik+door verhuur+aan
%set noun-attracts : uitgave+aan betaling+aan export+aan uitvoer+aan lening+aan subsidie+aan
%set noun-attracts : overdracht+aan uitkering+aan dienst+aan zorg+aan les+aan onderwijs+aan
%set noun-attracts : voorlichting+aan toelichting+aan waarschuwing+aan uitnodiging+aan bericht+aan
%set noun-attracts : mail+aan groet+aan ode+aan hulde+aan compliment+aan excuus+aan dank+aan
%set noun-attracts : trouw+aan toevoeging+aan aanpassing+aan wijziging+aan restauratie+aan
%set noun-attracts : renovatie+aan ingreep+aan defect+aan mankement+aan storing+aan lekkage+aan
%set noun-attracts : letsel+aan verwonding+aan ontsteking+aan infectie+aan tumor+aan
%set noun-attracts : investering+aan kosten+aan omzet+aan schuld+aan boete+aan inkomsten+aan
%set noun-attracts : naam+voor tafel+voor minimumloon+voor loon+voor loonsverhoging+voor
%set noun-attracts : salaris+voor bonus+voor pensioen+voor begroting+voor agenda+voor schema+voor
%set noun-attracts : rooster+voor planning+voor visie+voor strategie+voor beleid+voor maatregel+voor
%set noun-attracts : wetsvoorstel+voor akkoord+voor cao+voor abonnement+voor pas+voor huur+voor
%set noun-attracts : diploma+voor certificaat+voor visum+voor paspoort+voor rijbewijs+voor
%set noun-attracts : licentie+voor huis+voor gebouw+voor zaal+voor ingang+voor route+voor baan+voor
%set noun-attracts : werk+voor functie+voor taak+voor rol+voor personeel+voor vrijwilliger+voor
%set noun-attracts : donor+voor koper+voor sponsor+voor term+voor woord+voor definitie+voor
%set noun-attracts : motief+voor argument+voor aanleiding+voor vaccin+voor middel+voor test+voor
%set noun-attracts : therapie+voor voer+voor voedsel+voor eten+voor kleding+voor speelgoed+voor
%set noun-attracts : spullen+voor apparatuur+voor software+voor machine+voor brandstof+voor
%set noun-attracts : grondstof+voor hoes+voor doos+voor tas+voor mand+voor hok+voor feest+voor
%set noun-attracts : feestje+voor borrel+voor bijeenkomst+voor dag+voor avond+voor wedstrijd+voor
%set noun-attracts : toernooi+voor festival+voor concert+voor workshop+voor wachtrij+voor rij+voor
%set noun-attracts : animo+voor enthousiasme+voor liefde+voor passie+voor gevoel+voor oog+voor
%set noun-attracts : sympathie+voor vrees+voor nadeel+voor voordeel+voor winst+voor verlies+voor
%set noun-attracts : belang+voor betekenis+voor schade+voor last+voor uitkomst+voor
%set noun-attracts : vooruitzicht+voor verwachting+voor prognose+voor voorspelling+voor
%set noun-attracts : weerbericht+voor lijst+voor formulier+voor handleiding+voor instructie+voor
%set noun-attracts : proces+tegen strafzaak+tegen geding+tegen procedure+tegen
%set noun-attracts : vonnis+tegen arrestatiebevel+tegen dagvaarding+tegen claim+tegen beleid+tegen
%set noun-attracts : plan+tegen programma+tegen project+tegen coalitie+tegen front+tegen
%set noun-attracts : verbond+tegen staatsgreep+tegen coup+tegen complot+tegen samenzwering+tegen
%set noun-attracts : aanslag+tegen operatie+tegen actieplan+tegen antistof+tegen antibioticum+tegen
%set noun-attracts : crème+tegen race+tegen match+tegen derby+tegen interland+tegen topper+tegen
%set noun-attracts : treffer+tegen strafschop+tegen race+om wedloop+om wedstrijd+om duel+om
%set noun-attracts : finale+om competitie+om concurrentie+om oorlog+om ruzie+om slag+om smeekbede+om
%set noun-attracts : hek+om muur+om gracht+om ring+om ketting+om dag+na week+na maand+na jaar+na
%set noun-attracts : ochtend+na avond+na nacht+na uur+na periode+na tijd+na leven+na herstel+na
%set noun-attracts : wederopbouw+na nazorg+na chaos+na stilte+na rust+na dodental+na gedrag+tijdens
%set noun-attracts : optreden+tijdens geweld+tijdens rel+tijdens val+tijdens
%set noun-attracts : ongeluk+tijdens fout+tijdens blessure+tijdens weg+over route+over pad+over
%set noun-attracts : tocht+over wandeling+over reis+over rit+over race+over verdeling+over
%set noun-attracts : rapportage+over uitzending+over item+over aflevering+over voorstelling+over
%set noun-attracts : museum+over expositie+over dialoog+over briefing+over toespraak+over
%set noun-attracts : speech+over betoog+over interview+over blog+over app+over berichtgeving+over
%set noun-attracts : waarschuwing+over verdrag+over contract+over richtlijn+over wetsvoorstel+over
%set noun-attracts : voorstel+over plan+over standpunt+over opvatting+over verwachting+over
%set noun-attracts : voorspelling+over gevoel+over enthousiasme+over optimisme+over
%set noun-attracts : tevredenheid+over ergernis+over irritatie+over onrust+over commotie+over
%set noun-attracts : rel+over strijd+over misverstand+over helderheid+over openheid+over
%set noun-attracts : verantwoording+over baas+over toezicht+over beheer+over petitie+met doosje+met
%set noun-attracts : zakje+met potje+met flesje+met bakje+met tasje+met kaart+met kaartje+met
%set noun-attracts : briefje+met formulier+met document+met dossier+met bestand+met usb-stick+met
%set noun-attracts : laptop+met telefoon+met kluis+met portemonnee+met rugzak+met aanhanger+met
%set noun-attracts : trailer+met busje+met tanker+met vliegtuig+met lading+met zending+met
%set noun-attracts : woning+met hotel+met camping+met restaurant+met winkel+met school+met klas+met
%set noun-attracts : gemeente+met stad+met regio+met partij+met organisatie+met
%set noun-attracts : vereniging+met club+met chauffeur+met bestuurder+met passagier+met
%set noun-attracts : verdachte+met dader+met slachtoffer+met vader+met moeder+met stel+met
%set noun-attracts : echtpaar+met meneer+met mevrouw+met dame+met heer+met consument+met burger+met
%set noun-attracts : nederlander+met vluchteling+met asielzoeker+met medewerker+met kandidaat+met
%set noun-attracts : sollicitant+met deelnemer+met telefoongesprek+met sessie+met bijeenkomst+met
%set noun-attracts : avond+met uitzending+met aflevering+met serie+met wedstrijd+met samenhang+met
%set noun-attracts : verschil+met parallel+met combinatie+met koppeling+met link+met weerstand+bij
%set noun-attracts : steun+bij zorg+bij woede+bij onvrede+bij ergernis+bij paniek+bij fout+bij
%set noun-attracts : probleem+bij misstand+bij fraude+bij tekort+bij achterstand+bij chaos+bij
%set noun-attracts : crisis+bij brand+bij ongeluk+bij incident+bij aanslag+bij explosie+bij
%set noun-attracts : demonstratie+bij werknemer+bij medewerker+bij directeur+bij onderzoeker+bij
%set noun-attracts : analist+bij econoom+bij hoogleraar+bij manager+bij woordvoerder+bij
%set noun-attracts : rekening+bij lening+bij hypotheek+bij schuld+bij abonnement+bij verzekering+bij
%set noun-attracts : klachten+bij symptoom+bij depressie+bij stress+bij dementie+bij positie+in
%set noun-attracts : functie+in carrière+in loopbaan+in ervaring+in opleiding+in studie+in
%set noun-attracts : diploma+in cursus+in kampioen+in leider+in marktleider+in pionier+in trend+in
%set noun-attracts : ontwikkeling+in omslag+in wending+in stilte+in pauze+in hoofdrol+in zetel+in
%set noun-attracts : meerderheid+in minderheid+in fractie+in lijn+in opening+in breuk+in storing+in
%set noun-attracts : virus+in bacterie+in stof+in suiker+in zout+in gif+in concentratie+in
%set noun-attracts : gehalte+in ontsteking+in tumor+in kramp+in steek+in storing+op aanrijding+op
%set noun-attracts : ongeluk+op ongeval+op brand+op lek+op schade+op vlek+op kras+op tekst+op
%set noun-attracts : logo+op etiket+op sticker+op bericht+op filmpje+op video+op post+op account+op
%set noun-attracts : profiel+op advertentie+op kanshebber+op vooruitzicht+op mars+op voorschot+op
%set noun-attracts : voorproefje+op parodie+op aanklacht+op inval+op bombardement+op beschieting+op
%set noun-attracts : moord+op poging+op wachttijd+op snelheid+op maximumsnelheid+op ambitie+naar
%set noun-attracts : drang+naar verlangen+naar hang+naar omschakeling+naar transitie+naar
%set noun-attracts : omzetting+naar vertaling+naar promotie+naar degradatie+naar verschuiving+naar
%set noun-attracts : verplaatsing+naar oversteek+naar overtocht+naar veerpont+naar pont+naar
%set noun-attracts : vliegtuig+naar taxi+naar lift+naar pendelbus+naar spoorlijn+naar tunnel+naar
%set noun-attracts : brug+naar kabel+naar leiding+naar pijpleiding+naar aanvoer+naar toevoer+naar
%set noun-attracts : toestroom+naar schoolreis+naar zakenreis+naar werkbezoek+naar telefoontje+naar
%set noun-attracts : burger+uit patiënt+uit leerling+uit docent+uit hoogleraar+uit journalist+uit
%set noun-attracts : zanger+uit zangeres+uit acteur+uit muzikant+uit voetballer+uit sporter+uit
%set noun-attracts : supporter+uit soldaat+uit militair+uit reiziger+uit passagier+uit chauffeur+uit
%set noun-attracts : automobilist+uit fietser+uit tiener+uit jongeman+uit slachtoffer+uit dader+uit
%set noun-attracts : getuige+uit buurman+uit vriendin+uit oom+uit tante+uit neef+uit nicht+uit
%set noun-attracts : arbeidskracht+uit personeel+uit goederen+uit spullen+uit pakket+uit graan+uit
%set noun-attracts : staal+uit kaas+uit bier+uit koffie+uit water+uit afval+uit geld+uit reactie+uit
%set noun-attracts : geluid+uit signaal+uit beelden+uit opname+uit passage+uit zin+uit regel+uit
%set noun-attracts : lied+uit nummer+uit film+uit boek+uit auto+uit meubel+uit gebouw+uit pand+uit
%set noun-attracts : kamp+onder tunnel+onder kelder+onder ruimte+onder grond+onder bodem+onder
%set noun-attracts : leiding+onder aanhang+onder bekendheid+onder woede+onder verzet+onder
%set noun-attracts : weerstand+onder angst+onder verwarring+onder discussie+onder drugsgebruik+onder
%set noun-attracts : alcoholgebruik+onder ziekteverzuim+onder besmetting+onder uitbraak+onder
%set noun-attracts : slachtoffer+onder dode+onder staking+onder campagne+onder dag+zonder
%set noun-attracts : week+zonder leven+zonder wereld+zonder toekomst+zonder land+zonder stad+zonder
%set noun-attracts : woning+zonder kamer+zonder werknemer+zonder leerling+zonder
%set noun-attracts : student+zonder reiziger+zonder migrant+zonder vreemdeling+zonder patiënt+zonder
%set noun-attracts : gezin+zonder route+via omweg+via verbinding+via betaling+via bestelling+via
%set noun-attracts : contact+via communicatie+via smokkel+via handel+via besmetting+via
%set noun-attracts : verspreiding+via mysterie+rond verwarring+rond commotie+rond rel+rond
%set noun-attracts : crisis+rond conflict+rond onderzoek+rond zaak+rond proces+rond campagne+rond
%set noun-attracts : actie+rond activiteit+rond festiviteit+rond tunnel+tussen brug+tussen
%set noun-attracts : pont+tussen veerdienst+tussen vlucht+tussen treinverbinding+tussen
%set noun-attracts : pijpleiding+tussen kabel+tussen muur+tussen hek+tussen deal+tussen
%set noun-attracts : verdrag+tussen afspraak+tussen contract+tussen huwelijk+tussen
%set noun-attracts : vriendschap+tussen vertrouwen+tussen rivaliteit+tussen concurrentie+tussen
%set noun-attracts : communicatie+tussen dialoog+tussen debat+tussen discussie+tussen geschil+tussen
%set noun-attracts : onenigheid+tussen confrontatie+tussen ongelijkheid+tussen samenhang+tussen
%set noun-attracts : vergelijking+tussen tijd+tussen periode+tussen kantoor+met complex+met
%set noun-attracts : toren+met zaal+met

%set verb-attracts : zitten+zonder komen+zonder raken+zonder vallen+zonder kunnen+zonder houden+aan
%set verb-attracts : werken+aan geven+aan vragen+aan vertellen+aan melden+aan verkopen+aan
%set verb-attracts : schenken+aan overdragen+aan uitgeven+aan toevoegen+aan betalen+aan lenen+aan
%set verb-attracts : uitlenen+aan leveren+aan sturen+aan uitleggen+aan beloven+aan laten+aan
%set verb-attracts : tonen+aan voorleggen+aan aanbieden+aan overlaten+aan doorgeven+aan
%set verb-attracts : teruggeven+aan uitreiken+aan toekennen+aan hangen+aan liggen+aan ontbreken+aan
%set verb-attracts : bouwen+aan verhuren+aan verstrekken+aan opdragen+aan uitbesteden+aan
%set verb-attracts : doneren+aan afstaan+aan overhandigen+aan presenteren+aan rapporteren+aan
%set verb-attracts : toezeggen+aan koppelen+aan vastmaken+aan delen+met spreken+met praten+met
%set verb-attracts : bellen+met overleggen+met afspreken+met helpen+met verhogen+met verlagen+met
%set verb-attracts : stijgen+met dalen+met toenemen+met afnemen+met groeien+met verlengen+met
%set verb-attracts : vullen+met betalen+met onderhandelen+met ruilen+met vechten+met verrassen+met
%set verb-attracts : belonen+met bedreigen+met slaan+met steken+met snijden+met beschieten+met
%set verb-attracts : bekogelen+met bestrijden+met misleiden+met lokken+met verslaan+met
%set verb-attracts : uitstellen+met inkorten+met uitbreiden+met verminderen+met winnen+van
%set verb-attracts : verliezen+van krijgen+van kopen+van lenen+van huren+van horen+van leren+van
%set verb-attracts : ontvangen+van erven+van overnemen+van verwachten+van eisen+van vragen+van
%set verb-attracts : halen+van stelen+van afpakken+van weten+van merken+van begrijpen+van
%set verb-attracts : snappen+van vinden+van zeggen+van maken+van vallen+van springen+van
%set verb-attracts : herinneren+van aantrekken+van afsluiten+van aftrekken+van pakken+van
%set verb-attracts : verdrijven+van blazen+van waaien+van rukken+van trekken+van duwen+van
%set verb-attracts : stoten+van gooien+van jagen+van plukken+van tillen+van schrappen+van
%set verb-attracts : verwijderen+van weren+van terugkrijgen+van meekrijgen+van aannemen+van
%set verb-attracts : afnemen+van ophalen+van afhalen+van vernemen+van mogen+van moeten+van wijzen+op
%set verb-attracts : inzetten+op aanspreken+op afgeven+op afkomen+op uitkomen+op terugkomen+op
%set verb-attracts : passen+op drukken+op klikken+op schieten+op slaan+op storten+op ontbieden+op
%set verb-attracts : schatten+op testen+op controleren+op veroveren+op oefenen+op richten+op
%set verb-attracts : gooien+op plakken+op trakteren+op zeggen+over hebben+over gaan+over horen+over
%set verb-attracts : weten+over lezen+over vragen+over leren+over melden+over doen+over dromen+over
%set verb-attracts : inschenken+voor opendoen+voor plaatsen+voor kwalificeren+voor selecteren+voor
%set verb-attracts : nomineren+voor gelden+voor betalen+voor uittrekken+voor
%set verb-attracts : vervangen+voor ruilen+voor inruilen+voor werken+voor koken+voor sluiten+voor
%set verb-attracts : openen+voor opengaan+voor stemmen+voor neerleggen+bij indienen+bij melden+bij
%set verb-attracts : inleveren+bij bestellen+bij kopen+bij omkomen+bij vallen+bij verlengen+tot
%set verb-attracts : uitstellen+tot oplopen+tot stijgen+tot dalen+tot duren+tot verhogen+tot
%set verb-attracts : verlagen+tot terugbrengen+tot verbouwen+tot ombouwen+tot wachten+tot halen+uit
%set verb-attracts : redden+uit bevrijden+uit verwijderen+uit pakken+uit krijgen+uit zetten+uit
%set verb-attracts : komen+uit vallen+uit stappen+uit trekken+uit weren+uit schrappen+uit
%set verb-attracts : verdwijnen+uit ontsnappen+uit vluchten+uit drinken+uit verdrijven+uit jagen+uit
%set verb-attracts : weghalen+uit stelen+uit meenemen+uit gooien+uit sturen+uit vissen+uit
%set verb-attracts : tillen+uit slepen+uit verbannen+uit importeren+uit gaan+naar brengen+naar
%set verb-attracts : sturen+naar rijden+naar fietsen+naar lopen+naar vliegen+naar reizen+naar
%set verb-attracts : verhuizen+naar vertrekken+naar komen+naar verplaatsen+naar verzetten+naar
%set verb-attracts : overbrengen+naar vervoeren+naar meenemen+naar terugkeren+naar vluchten+naar
%set verb-attracts : overmaken+naar stappen+naar rennen+naar wandelen+naar varen+naar
%set verb-attracts : exporteren+naar overstappen+naar afvoeren+naar meegaan+naar lokken+naar
%set verb-attracts : verbannen+naar uitzetten+naar deporteren+naar evacueren+naar slepen+naar
%set verb-attracts : duwen+naar gooien+naar bellen+naar mailen+naar schrijven+naar doorsturen+naar
%set verb-attracts : opsturen+naar terugsturen+naar terugbrengen+naar wijzen+naar zeggen+tegen
%set verb-attracts : botsen+tegen rijden+tegen spelen+tegen verliezen+tegen stemmen+tegen
%set verb-attracts : veranderen+in verdelen+in snijden+in steken+in stoppen+in doen+in opnemen+in
%set verb-attracts : uitdelen+aan verdelen+aan toesturen+aan opsturen+aan overmaken+aan
%set verb-attracts : terugbetalen+aan uitkeren+aan uitbetalen+aan vergoeden+aan afdragen+aan
%set verb-attracts : verliezen+aan kwijtraken+aan toewijzen+aan toevertrouwen+aan gunnen+aan
%set verb-attracts : opleggen+aan voorstellen+aan voorlezen+aan doorverkopen+aan doorspelen+aan
%set verb-attracts : lekken+aan uitleveren+aan overleveren+aan nalaten+aan verklappen+aan
%set verb-attracts : toegeven+aan bekendmaken+aan meedelen+aan schrijven+aan mailen+aan voeren+aan
%set verb-attracts : serveren+aan verlenen+aan bieden+aan voorschrijven+aan adviseren+aan
%set verb-attracts : verdienen+aan overhouden+aan opereren+aan verwonden+aan binden+aan
%set verb-attracts : vastbinden+aan bevestigen+aan ophangen+aan herkennen+aan merken+aan zien+aan
%set verb-attracts : veranderen+aan doen+aan trekken+aan verkorten+met vergroten+met verkleinen+met
%set verb-attracts : krimpen+met oplopen+met zakken+met kelderen+met terugbrengen+met
%set verb-attracts : terugdringen+met overschrijden+met vervroegen+met vertragen+met aanvallen+met
%set verb-attracts : verwonden+met doden+met mishandelen+met neersteken+met neerschieten+met
%set verb-attracts : overvallen+met raken+met bestoken+met besproeien+met blussen+met openbreken+met
%set verb-attracts : forceren+met afsluiten+met versieren+met bedekken+met beladen+met
%set verb-attracts : uitrusten+met aanvullen+met versterken+met mengen+met verbinden+met
%set verb-attracts : financieren+met bekostigen+met compenseren+met steunen+met bijstaan+met
%set verb-attracts : vieren+met bespreken+met doornemen+met uitwisselen+met sluiten+met regeren+met
%set verb-attracts : samenleven+met spelen+met dansen+met eten+met reizen+met komen+met
%set verb-attracts : vervoeren+met afvoeren+met overbrengen+met bedanken+met eren+met bestraffen+met
%set verb-attracts : behandelen+met besmetten+met winnen+met verliezen+met eindigen+met
%set verb-attracts : beantwoorden+met reageren+met onderbouwen+met vergezellen+met compenseren+voor
%set verb-attracts : belonen+voor straffen+voor prijzen+voor bekritiseren+voor aanklagen+voor
%set verb-attracts : behandelen+voor opnemen+voor opereren+voor testen+voor oproepen+voor
%set verb-attracts : aannemen+voor inhuren+voor vragen+voor gebruiken+voor benutten+voor
%set verb-attracts : bestemmen+voor vrijmaken+voor opzijzetten+voor inzamelen+voor ophalen+voor
%set verb-attracts : opwarmen+voor trainen+voor oefenen+voor studeren+voor leren+voor
%set verb-attracts : voorbereiden+voor klaarmaken+voor klaarstaan+voor afsluiten+voor
%set verb-attracts : openstellen+voor verbergen+voor achterhouden+voor verzwijgen+voor passeren+voor
%set verb-attracts : uitschakelen+voor tekenen+voor verkopen+voor kopen+voor overnemen+voor
%set verb-attracts : aanschaffen+voor schorsen+voor afzeggen+voor uitkomen+voor uitwijken+voor
%set verb-attracts : wijken+voor plaatsmaken+voor verlagen+naar verhogen+naar dalen+naar
%set verb-attracts : stijgen+naar zakken+naar oplopen+naar terugschroeven+naar bijstellen+naar
%set verb-attracts : opschuiven+naar doorschuiven+naar verschuiven+naar uitstellen+naar
%set verb-attracts : vervroegen+naar omzetten+naar vertalen+naar omrekenen+naar overschakelen+naar
%set verb-attracts : promoveren+naar degraderen+naar overplaatsen+naar overhevelen+naar
%set verb-attracts : doorsluizen+naar wegsluizen+naar smokkelen+naar transporteren+naar
%set verb-attracts : verschepen+naar afreizen+naar uitwijken+naar emigreren+naar terugvliegen+naar
%set verb-attracts : teruggaan+naar terugrijden+naar doorrijden+naar omleiden+naar leiden+naar
%set verb-attracts : begeleiden+naar dragen+naar trekken+naar schoppen+naar schieten+naar
%set verb-attracts : toesturen+naar versturen+naar doorstromen+naar overslaan+naar verspreiden+naar
%set verb-attracts : uitbreiden+naar terugtrekken+uit terughalen+uit evacueren+uit ontslaan+uit
%set verb-attracts : vrijlaten+uit losmaken+uit wissen+uit knippen+uit scheuren+uit rukken+uit
%set verb-attracts : graven+uit opgraven+uit pompen+uit winnen+uit betrekken+uit invoeren+uit
%set verb-attracts : financieren+uit betalen+uit putten+uit kiezen+uit selecteren+uit vertrekken+uit
%set verb-attracts : terugkeren+uit klimmen+uit springen+uit kruipen+uit ontvoeren+uit wegsturen+uit
%set verb-attracts : houden+uit bannen+uit omzetten+in omtoveren+in opdelen+in
%set verb-attracts : splitsen+in indelen+in hakken+in breken+in scheuren+in vertalen+in inpakken+in
%set verb-attracts : wikkelen+in pompen+in injecteren+in dumpen+in lozen+in opsluiten+in
%set verb-attracts : vastzetten+in inzetten+in verwerken+in vastleggen+in onderdompelen+in slaan+in
%set verb-attracts : schieten+in bijten+in raken+in rijden+in vallen+in springen+in duiken+in
%set verb-attracts : afvuren+op lossen+op botsen+op knallen+op inrijden+op neerstorten+op landen+op
%set verb-attracts : aansluiten+op afstemmen+op aanpassen+op toepassen+op beoordelen+op
%set verb-attracts : selecteren+op afrekenen+op bekritiseren+op aanvallen+op verhalen+op inhouden+op
%set verb-attracts : korten+op overmaken+op bijschrijven+op uitzenden+op publiceren+op delen+op
%set verb-attracts : posten+op uploaden+op vaststellen+op ramen+op begroten+op taxeren+op houden+op
%set verb-attracts : brengen+op overbrengen+op overdragen+op uitoefenen+op onderzoeken+op
%set verb-attracts : screenen+op drinken+op proosten+op verdelen+over verspreiden+over
%set verb-attracts : uitsmeren+over uitstrooien+over gieten+over ondervragen+over verhoren+over
%set verb-attracts : bevragen+over interviewen+over aanspreken+over bijpraten+over voorlichten+over
%set verb-attracts : adviseren+over waarschuwen+over misleiden+over raadplegen+over bellen+over
%set verb-attracts : mailen+over getuigen+over publiceren+over twitteren+over uitweiden+over
%set verb-attracts : ruziemaken+over buigen+over struikelen+over klimmen+over springen+over
%set verb-attracts : heersen+over regeren+over maken+tot verheffen+tot kronen+tot kiezen+tot
%set verb-attracts : verkiezen+tot promoveren+tot omvormen+tot verwerken+tot reduceren+tot
%set verb-attracts : terugdringen+tot opschorten+tot opschuiven+tot zakken+tot groeien+tot
%set verb-attracts : teruglopen+tot komen+tot brengen+tot bewegen+tot inspireren+tot toelaten+tot
%set verb-attracts : rekenen+tot knallen+tegen slaan+tegen schoppen+tegen trappen+tegen duwen+tegen
%set verb-attracts : gooien+tegen leunen+tegen aanrijden+tegen uitkomen+tegen gelijkspelen+tegen
%set verb-attracts : scoren+tegen getuigen+tegen procederen+tegen samenspannen+tegen keren+tegen
%set verb-attracts : inzetten+tegen gebruiken+tegen eisen+tegen uitspreken+tegen roepen+tegen
%set verb-attracts : schreeuwen+tegen liegen+tegen praten+tegen ruilen+tegen inwisselen+tegen
%set verb-attracts : helpen+tegen werken+tegen beveiligen+tegen wapenen+tegen aanvragen+bij
%set verb-attracts : aankloppen+bij terechtkunnen+bij terechtkomen+bij klagen+bij aangeven+bij
%set verb-attracts : afleveren+bij bezorgen+bij brengen+bij afgeven+bij ophalen+bij lenen+bij
%set verb-attracts : huren+bij boeken+bij reserveren+bij solliciteren+bij werken+bij tekenen+bij
%set verb-attracts : aanmelden+bij inschrijven+bij navragen+bij informeren+bij helpen+bij
%set verb-attracts : assisteren+bij overlijden+bij sneuvelen+bij verwonden+bij vaststellen+bij
%set verb-attracts : constateren+bij veroorzaken+bij wekken+bij oproepen+bij voegen+bij optellen+bij
%set verb-attracts : verjagen+van wegsturen+van weghouden+van afhouden+van uitsluiten+van
%set verb-attracts : bevrijden+van redden+van losmaken+van losraken+van afbreken+van afzonderen+van
%set verb-attracts : afsnijden+van isoleren+van verwijten+van terugeisen+van terugvorderen+van
%set verb-attracts : vorderen+van verlangen+van afkijken+van overhouden+van omvallen+van
%set verb-attracts : afvallen+van afglijden+van evacueren+met redden+met ophalen+met wegbrengen+met
%set verb-attracts : takelen+met zien+als gebruiken+als ervaren+als aanwijzen+als erkennen+als
%set verb-attracts : benoemen+als aanstellen+als presenteren+als noemen+als opvolgen+als
%set verb-attracts : inzetten+als afwillen+van

# Verbs that ask for a place, and the prepositions that give one.
%set needs-place : leggen zetten stoppen plaatsen gooien hangen liggen staan zitten wonen belanden
%set needs-place : terechtkomen verblijven neerzetten neerleggen ophangen bewaren verstoppen
%set needs-place : opbergen parkeren plakken schenken gieten smeren storten bevinden logeren
%set needs-place : overnachten opvangen onderbrengen achterlaten aantreffen dumpen lozen neerstorten
%set needs-place : landen stranden opsluiten vastzetten stallen opslaan begraven verbergen planten
%set needs-place : installeren monteren vestigen huisvesten doorbrengen terugvinden aanspoelen
%set needs-place : blijven
%set spatial : in op aan bij onder achter naast tussen boven tegen langs binnen buiten

# Prepositions that a noun seldom has: whatever their object, and with these objects.
%set adverbial-preposition : volgens vanwege wegens ondanks dankzij door gedurende sinds vanaf
%set adverbial-preposition : namens inclusief ongeacht middels behalve om na tijdens via
%set adverbial-phrase : over+algemeen om+reden om+gezondheidsreden om+veiligheidsreden
%set adverbial-phrase : om+privacyreden tegen+betaling tegen+vergoeding tegen+verwachting
%set adverbial-phrase : op+leeftijd op+termijn op+manier op+wijze op+tijd op+moment op+verzoek
%set adverbial-phrase : op+initiatief op+basis op+grond op+last op+kosten op+schaal op+tempo
%set adverbial-phrase : op+voorraad op+slot op+advies op+aanraden op+bevel in+gesprek in+totaal
%set adverbial-phrase : in+principe in+feite in+praktijk in+toekomst in+verleden in+loop in+opdracht
%set adverbial-phrase : in+ruil in+vergelijking in+verband in+tegenstelling in+plaats in+stilte
%set adverbial-phrase : in+geheim in+haast in+paniek in+gevaar in+gebruik in+beslag in+brand
%set adverbial-phrase : in+kaart in+dienst in+behandeling in+acht in+gaten in+steek in+war in+orde
%set adverbial-phrase : met+korting met+spoed met+opzet met+moeite met+succes met+plezier
%set adverbial-phrase : met+meerderheid met+ingang met+behulp met+name met+procent met+nadruk
%set adverbial-phrase : met+klem met+rust met+pensioen met+zekerheid voor+eerst voor+keer
%set adverbial-phrase : voor+zekerheid voor+geval voor+gek naar+verwachting naar+schatting
%set adverbial-phrase : naar+aanleiding naar+zeggen uit+elkaar uit+voorzorg uit+angst uit+protest
%set adverbial-phrase : uit+vrees uit+hand uit+hoofd bij+toeval bij+voorkeur bij+gebrek bij+elkaar
%set adverbial-phrase : bij+uitzondering onder+druk onder+controle onder+leiding onder+invloed
%set adverbial-phrase : onder+voorwaarde onder+begeleiding onder+toezicht onder+dwang onder+water
%set adverbial-phrase : aan+eind aan+einde aan+begin aan+hand aan+licht aan+slag per+ongeluk
%set adverbial-phrase : per+direct per+post per+mail per+brief per+telefoon zonder+toestemming
%set adverbial-phrase : zonder+reden zonder+moeite zonder+succes zonder+overleg zonder+waarschuwing
%set adverbial-phrase : zonder+pardon zonder+twijfel van+harte van+plan van+tevoren van+kracht
%set adverbial-phrase : van+start van+mening met+hulp met+steun met+toestemming met+instemming
%set adverbial-phrase : met+medewerking met+vertraging met+snelheid met+geweld met+voorsprong
%set adverbial-phrase : met+afstand met+gemak met+tegenzin met+trots met+spanning met+verbazing
%set adverbial-phrase : met+ongeloof met+regelmaat met+voorrang met+oog met+uitzondering met+kracht
%set adverbial-phrase : met+weer met+mogelijkheid met+hand met+reden met+recht in+richting in+nacht
%set adverbial-phrase : in+ochtend in+middag in+avond in+weekend in+geval
%set adverbial-phrase : in+instantie in+zin in+opzicht in+mate in+tempo
%set adverbial-phrase : in+fase in+stadium in+etappe in+set in+reactie in+verklaring in+interview
%set adverbial-phrase : in+toelichting in+overleg in+samenwerking in+afwachting in+aanloop in+kader
%set adverbial-phrase : in+aanwezigheid in+afwezigheid in+bijzijn in+openbaar in+donker in+eentje
%set adverbial-phrase : in+beginsel in+ernst in+nood op+afstand op+aandringen
%set adverbial-phrase : op+voorstel op+uitnodiging op+voorwaarde op+heterdaad
%set adverbial-phrase : op+nippertje op+punt op+valreep op+beurt
%set adverbial-phrase : op+voet op+kracht over+lengte over+afstand
%set adverbial-phrase : over+periode over+breedte voor+deel voor+helft voor+rest voor+gelegenheid
%set adverbial-phrase : voor+gemak voor+lol voor+grap voor+duur uit+nood uit+liefde uit+woede
%set adverbial-phrase : uit+wraak uit+frustratie uit+verveling uit+nieuwsgierigheid uit+overtuiging
%set adverbial-phrase : uit+ervaring uit+voorraad uit+schap uit+zak uit+handel uit+roulatie
%set adverbial-phrase : onder+escorte onder+narcose onder+protest onder+bedreiging
%set adverbial-phrase : onder+omstandigheid onder+ede onder+voorbehoud onder+mom onder+naam
%set adverbial-phrase : achter+rug achter+scherm achter+tralie bij+aankomst bij+vertrek
%set adverbial-phrase : bij+terugkomst bij+binnenkomst bij+verstek bij+daglicht
%set adverbial-phrase : zonder+vergunning zonder+probleem zonder+aanleiding zonder+bewijs
%set adverbial-phrase : zonder+uitleg zonder+opgave zonder+medeweten zonder+toezicht zonder+hulp
%set adverbial-phrase : zonder+resultaat van+nature van+dichtbij van+oudsher over+meter
%set adverbial-phrase : over+kilometer

# Verbs that have a direct object or one with a preposition, but not both.
%set either-object : houden zoeken geloven kiezen vertrouwen passen geven leiden rekenen scheiden
%set either-object : veranderen wisselen herstellen volgen schrijven beginnen stoppen
%set either-object : verzekeren afwenden

# Nouns that leave a phrase to the noun that they count.
%set amount-noun : aantal paar tiental honderdtal duizendtal honderd duizend tienduizend miljoen
%set amount-noun : hoeveelheid gram kilo ton liter kuub

# With a time as its object, this belongs to a noun: beelden uit de oorlog.
%set origin-preposition : uit

# A preposition with an object that describes a being.
%set attribute-phrase : met+beperking met+handicap met+uitkering met+inkomen met+achtergrond
%set attribute-phrase : met+migratieachtergrond met+dementie met+kanker met+diabetes met+astma
%set attribute-phrase : met+autisme met+overgewicht met+aandoening met+ziekte met+stoornis
%set attribute-phrase : met+depressie met+allergie met+verslaving met+strafblad met+diploma
%set attribute-phrase : met+baard met+snor met+bril zonder+diploma zonder+papier
%set attribute-phrase : zonder+verblijfsvergunning zonder+ervaring zonder+opleiding

# Any noun may have this preposition.
%set nominal-preposition : van

# With an offence as its object, the preposition gives these verbs their ground.
%set sentencing : eisen+voor vorderen+voor veroordelen+voor straffen+voor bestraffen+voor
%set sentencing : beboeten+voor bekeuren+voor opleggen+voor vervolgen+voor aanklagen+voor
%set sentencing : dagvaarden+voor berechten+voor arresteren+voor aanhouden+voor oppakken+voor
%set sentencing : opsluiten+voor vastzetten+voor vastzitten+voor terechtstaan+voor schorsen+voor
%set sentencing : uitleveren+voor beschuldigen+van verdenken+van betichten+van vrijspreken+van
%set offence : overval moord doodslag diefstal inbraak roof beroving fraude oplichting verduistering
%set offence : witwassen omkoping corruptie afpersing chantage mishandeling verkrachting aanranding
%set offence : misbruik ontucht ontvoering gijzeling bedreiging stalking belediging smaad laster
%set offence : opruiing discriminatie brandstichting vernieling vandalisme heling smokkel
%set offence : drugshandel mensenhandel wapenhandel wapenbezit drugsbezit ontduiking valsheid
%set offence : meineed spionage terrorisme aanslag steekpartij schietpartij geweld geweldpleging
%set offence : misdrijf misdaad overtreding delict plofkraak doping verraad plagiaat racisme
%set offence : intimidatie nalatigheid machtsmisbruik belangenverstrengeling sabotage genocide
%set offence : hacken stroperij

# With a surface as its object, the preposition gives these verbs their source.
%set removing : halen+van weghalen+van verwijderen+van ruimen+van opruimen+van rapen+van oprapen+van
%set removing : vegen+van schrapen+van krabben+van plukken+van pakken+van tillen+van takelen+van
%set removing : slepen+van wegslepen+van trekken+van rukken+van scheuren+van blazen+van spoelen+van
%set removing : vissen+van redden+van weren+van schrappen+van afvoeren+van verdwijnen+van vallen+van
%set removing : stoten+van duwen+van gooien+van rijden+van raken+van sturen+van
%set surface : strand dak bodem grond vloer muur gevel plafond tafel plank straat stoep weg plein
%set surface : spoor rails veld akker berm oever kade markt buis kaart lijst agenda kalender baan
%set surface : rol troon fiets paard trap ladder site website internet

# What one may know or be sure of. A predicate after it draws its phrase: van het plan op de hoogte.
%set state-of-affairs : feit plan voornemen besluit beslissing afspraak regel situatie toestand
%set state-of-affairs : probleem gevaar risico gevolg ernst belang noodzaak nut fout gebrek misstand
%set state-of-affairs : klacht incident ongeluk lek dreiging wijziging verandering ontwikkeling
%set state-of-affairs : nieuws uitslag inhoud bestaan komst vertrek ziekte zwangerschap relatie
%set state-of-affairs : verleden schuld onschuld gelijk kwaad overwinning zege winst succes promotie
%set state-of-affairs : betaling transactie factuur declaratie praktijk

# What has a fixed place, and is one for something else: de dijk bij Tiel.
%set site : huis woning pand gebouw flat appartement villa boerderij schuur loods garage stal kas
%set site : molen toren kasteel paleis kerk moskee synagoge kapel klooster tempel school
%set site : universiteit hogeschool campus crèche kinderdagverblijf opvang ziekenhuis kliniek
%set site : praktijk apotheek tehuis hospice gevangenis kazerne basis bureau kantoor rechtbank
%set site : gerechtshof ambassade consulaat stadhuis ministerie museum theater schouwburg bioscoop
%set site : bibliotheek zaal hal stadion zwembad sportschool baan veld manege winkel supermarkt
%set site : bakkerij slagerij drogisterij kiosk filiaal vestiging markt restaurant café kroeg bar
%set site : snackbar pizzeria hotel camping discotheek casino terras kantine fabriek centrale
%set site : raffinaderij werf mijn magazijn depot laboratorium slachthuis kwekerij brouwerij
%set site : installatie tankstation station halte perron haven luchthaven vliegveld parkeerplaats
%set site : stalling weg straat laan steeg plein pad rotonde kruising kruispunt knooppunt afslag
%set site : afrit oprit spoor overweg wissel brug tunnel viaduct sluis dijk dam kade kanaal gracht
%set site : sloot vijver rivier beek meer plas zee strand kust oever eiland duin berg heuvel dal bos
%set site : park tuin weiland akker terrein gebied zone regio streek provincie gemeente stad dorp
%set site : wijk buurt centrum binnenstad platteland land grens kamp begraafplaats speeltuin plek
%set site : plaats locatie perceel noorden zuiden oosten westen buitenland omgeving rand hoek kant
%set site : ingang uitgang kamer keuken zolder kelder gang verdieping etage balkon dak muur gevel
%set site : raam deur trap lift vloer plafond hek schutting poort kast la lamp kraan verwarming wc
%set site : toilet douche boom struik heg bankje monument standbeeld mast windturbine zonnepaneel
%set site : verkeerslicht stoplicht lantaarnpaal laadpaal riool leiding sporthal snelweg ringweg
%set site : rijksweg autoweg spoorweg fietspad voetpad zebrapad regenwoud woud noordzee tafel bed
%set site : aanrecht vangrail

# What is known by its place too: who lives or works there, what happens there, and how things
# stand.
%set local : inwoner bewoner omwonende bevolking winkelier ondernemer boer teler visser tandarts
%set local : huisarts dokter kapper bakker slager juwelier notaris burgemeester wethouder
%set local : gemeenteraad raad rechter politie brandweer autoriteit regering overheid correspondent
%set local : ambassadeur bedrijf club vereniging instelling brand explosie ontploffing ongeluk
%set local : ongeval aanrijding botsing crash ramp aardbeving overstroming aanslag overval inbraak
%set local : schietpartij steekpartij vechtpartij rel demonstratie betoging protest staking oorlog
%set local : conflict gevecht opstand crisis verkiezing festival concert evenement tentoonstelling
%set local : toernooi kampioenschap wk ek top conferentie situatie toestand veiligheid overlast
%set local : criminaliteit drukte file verkeer werkzaamheden storing lekkage woningnood leegstand
%set local : armoede werkloosheid prijs tarief huur temperatuur waterstand waterpeil luchtkwaliteit
%set local : natuur economie onderwijs zorg vuurwerk
