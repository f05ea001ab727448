# What each verb takes, as `cgneg train-frames` wrote it from Alpino's lexicon. See NOTICE.
%format 1

%set announcing : aandringen+op aankomen+op aansporen+tot aansturen+op aanzetten+tot afbrengen+van
%set announcing : afzien+van balen+van bedanken+voor beleven+aan bepalen+bij bepalen+tot
%set announcing : beperken+tot beroemen+op beroepen+op beschuldigen+van besluiten+tot bestaan+in
%set announcing : bestaan+uit betichten+van bewegen+tot bezighouden+met bijdragen+tot blijkgeven+van
%set announcing : blijven+bij brengen+tot broeden+op danken+voor denken+aan denken+over dienen+tot
%set announcing : doelen+op doen+aan doen+over draaien+om dreigen+met dromen+van dwingen+tot
%set announcing : eindigen+met engageren+tot gaan+om gaan+over genieten+van gokken+op hameren+op
%set announcing : hechten+aan hoeden+voor houden+van hunkeren+naar ijveren+voor inrichten+op
%set announcing : instellen+op instemmen+met kiezen+voor klaarstaan+voor klagen+over koketteren+met
%set announcing : komen+tot krijgen+aan leiden+tot lenen+tot lenen+voor letten+op leven+met
%set announcing : liggen+in lukken+in malen+om mikken+op nadenken+over neigen+naar neigen+tot
%set announcing : noodzaken+tot nopen+tot ontkomen+aan openstaan+voor opteren+voor opzien+tegen
%set announcing : overgaan+tot overhalen+tot overtuigen+van passen+voor peinzen+over piekeren+over
%set announcing : pleiten+voor porren+voor proberen+aan raken+van rekenen+op richten+op schamen+over
%set announcing : schamen+voor schermen+met schrikken+van slagen+in snakken+naar spreken+over
%set announcing : staan+op stemmen+voor stimuleren+tot strekken+tot streven+naar terugdeinzen+voor
%set announcing : terugschrikken+van terugschrikken+voor toekomen+aan toeleggen+op toerusten+op
%set announcing : toerusten+voor toestemmen+in trainen+in uitgaan+van uitkomen+voor uitnodigen+tot
%set announcing : vechten+voor verbinden+tot verdenken+van vergewissen+van verheugen+op
%set announcing : veroordelen+tot verplichten+tot vertrouwen+op vinden+in vlassen+op voelen+voor
%set announcing : volstaan+met voorbereiden+op voorstaan+op waarschuwen+tegen waarschuwen+voor
%set announcing : wachten+voor waken+over waken+voor weerhouden+van werken+aan wijzen+op worden+van
%set announcing : zeggen+voor zien+in zinnen+op zinspelen+op zorgen+voor

%set listed-verb : aaien aanbanjeren aanbelanden aanbelangen aanbellen aanbenen aanbesteden
%set listed-verb : aanbetalen aanbevelen aanbidden aanbieden aanbinden aanblaffen aanblazen
%set listed-verb : aanblijven aanblikken aanboren aanbotsen aanbouwen aanbranden aanbreken
%set listed-verb : aanbrengen aandenderen aandienen aandikken aandobberen aandoen aandouwen
%set listed-verb : aandraaien aandragen aandraven aandribbelen aandrijven aandringen aandrukken
%set listed-verb : aandruppelen aanduiden aandurven aanduwen aaneenrijgen aaneensluiten aanfietsen
%set listed-verb : aanfladderen aanflitsen aanfloepen aangaan aangapen aangespen aangeven aangieren
%set listed-verb : aanglibberen aanglijden aangolven aangooien aangrijnzen aangrijpen aangroeien
%set listed-verb : aanhaken aanhalen aanhangen aanharken aanhechten aanheffen aanhikken aanhinken
%set listed-verb : aanhobbelen aanhoeven aanhollen aanhoren aanhouden aanhuppelen aanijlen aanjagen
%set listed-verb : aankaarten aankachelen aankijken aanklagen aanklampen aanklauteren aankleden
%set listed-verb : aankletsen aankleven aanklikken aankloppen aanknagen aanknippen aanknopen
%set listed-verb : aankoeken aankoersen aankomen aankondigen aankopen aankrijgen aankruipen
%set listed-verb : aankruisen aankuieren aankweken aanlanden aanlaten aanleggen aanlengen aanleren
%set listed-verb : aanleunen aanleveren aanlichten aanliggen aanlijmen aanlijnen aanlokken aanlopen
%set listed-verb : aanlullen aanmaken aanmanen aanmarcheren aanmatigen aanmelden aanmengen aanmeren
%set listed-verb : aanmerken aanmeten aanmodderen aanmoedigen aanmoeten aanmogen aanmonsteren
%set listed-verb : aannaaien aannemen aanpakken aanpappen aanpassen aanpeddelen aanpikken aanplakken
%set listed-verb : aanplanten aanploeteren aanporren aanpraten aanprijzen aanprikken aanracen
%set listed-verb : aanraden aanraken aanranden aanrazen aanreiken aanreizen aanrekenen aanrennen
%set listed-verb : aanrichten aanrijden aanritsen aanroeien aanroepen aanroeren aanrollen
%set listed-verb : aanrolschaatsen aanrommelen aanrukken aanschaatsen aanschaffen aanschakelen
%set listed-verb : aanscherpen aanscheuren aanschieten aanschouwen aanschrijven aanschuifelen
%set listed-verb : aanschuiven aanschurken aansjezen aansjokken aansjouwen aanskaten aanskeeleren
%set listed-verb : aanslaan aanslaapwandelen aanslalommen aansleeen aanslenteren aanslepen
%set listed-verb : aanslibben aanslingeren aansloffen aansluipen aansluiten aansmeren aansnellen
%set listed-verb : aansnijden aansnoeren aanspannen aanspelen aanspijkeren aanspoelen aansporen
%set listed-verb : aanspreken aanspringen aansprinten aanstaan aanstampen aanstappen aanstaren
%set listed-verb : aansteken aanstellen aansterken aanstippen aanstomen aanstommelen aanstormen
%set listed-verb : aanstoten aanstoven aanstrepen aanstrijken aanstuiteren aanstuiven aansturen
%set listed-verb : aansukkelen aantasten aantekenen aantikken aantonen aantrappen aantreden
%set listed-verb : aantreffen aantrekken aanvaarden aanvallen aanvangen aanvaren aanvatten
%set listed-verb : aanvechten aanvegen aanvinken aanvliegen aanvoelen aanvoeren aanvragen aanvreten
%set listed-verb : aanvriezen aanvullen aanvuren aanwaaien aanwakkeren aanwandelen aanwenden
%set listed-verb : aanwerven aanwijzen aanwippen aanwrijven aanzeggen aanzeilen aanzetten aanzien
%set listed-verb : aanzitten aanzoeken aanzoeven aanzuigen aanzuiveren aanzwalken aanzwalpen
%set listed-verb : aanzwellen aanzwemmen aanzwengelen aanzwetsen aanzweven aarden aarzelen abonneren
%set listed-verb : aborteren absorberen abstraheren accelereren accentueren accepteren
%set listed-verb : acclimatiseren achten achterblijven achterhalen achterhouden achterkomen
%set listed-verb : achterlaten achterliggen achterlopen achternajagen achternazitten
%set listed-verb : achteroverdrukken achteroverleunen achterstaan achterstellen achteruitdeinzen
%set listed-verb : achteruitgaan achteruitlopen achteruitrijden achtervolgen acteren actievoeren
%set listed-verb : activeren actualiseren adelen ademen ademhalen administreren adopteren adoreren
%set listed-verb : adresseren adstrueren adverteren adviseren advwonen afbakenen afbakken afbeelden
%set listed-verb : afbekken afbellen afbestellen afbetalen afbeulen afbijten afbinden afbladderen
%set listed-verb : afblaffen afblazen afblijven afbluffen afblussen afboeken afbollen afbouwen
%set listed-verb : afbranden afbreken afbrengen afbrokkelen afbuigen afchecken afdalen afdammen
%set listed-verb : afdanken afdekken afdingen afdoen afdouwen afdraaien afdragen afdreigen afdrijven
%set listed-verb : afdrogen afdruipen afdrukken afduwen afdwalen afdweilen afdwingen afficheren
%set listed-verb : affirmeren affluiten afgaan afgelasten afgespen afgeven afgieten afglijden
%set listed-verb : afgooien afgraven afgrazen afgrendelen afgrenzen afhaken afhakken afhalen
%set listed-verb : afhameren afhandelen afhangen afhappen afhaspelen afhelpen afhoren afhouden
%set listed-verb : afhouwen afhuren afjagen afjakkeren afkaarten afkaderen afkalven afkammen
%set listed-verb : afkappen afkeren afketsen afkeuren afkicken afkijken afkitten afkleden afklemmen
%set listed-verb : afkletsen afklokken afkloppen afkluiven afknabbelen afknakken afknallen afknappen
%set listed-verb : afknellen afknijpen afknippen afknokken afknopen afkoelen afkoersen afkolven
%set listed-verb : afkomen afkondigen afkopen afkorten afkrabben afkraken afkuisen afladen
%set listed-verb : aflammeren aflassen aflasten aflaten afleggen afleiden afleren afleveren aflezen
%set listed-verb : aflikken aflopen aflossen afluisteren afmaaien afmaken afmarcheren afmatten
%set listed-verb : afmelden afmeren afmeten afmoeten afmogen afmonteren afnaaien afnemen afnokken
%set listed-verb : afpakken afpassen afpeigeren afpellen afpersen afpeuteren afpijlen afpikken
%set listed-verb : afplaggen afplakken afplatten afpoeieren afpraten afprijzen afprinten afraden
%set listed-verb : afraffelen afraken afranselen afratelen afreageren afreizen afrekenen afremmen
%set listed-verb : africhten afrijden afritsen afroepen afroken afrollen afromen afrommelen afronden
%set listed-verb : afrossen afruilen afruimen afrukken afscannen afschaffen afschakelen afschampen
%set listed-verb : afscharrelen afschaven afscheiden afschepen afscheppen afscheren afschermen
%set listed-verb : afscheuren afschieten afschilderen afschillen afschrapen afschrijven afschrikken
%set listed-verb : afschroeven afschudden afschuimen afschuiven afserveren afslaan afslachten
%set listed-verb : afslanken afslepen afslijpen afslijten afsloven afsluiten afsmeken afsmelten
%set listed-verb : afsnauwen afsnijden afsnoepen afsnuffelen afspatten afspelen afspetteren
%set listed-verb : afspeuren afsplitsen afspoelen afsponzen afspreken afstaan afstammen afstappen
%set listed-verb : afstaren afsteken afstellen afstemmen afstempelen afsterven afstevenen afstijgen
%set listed-verb : afstoffen afstomen afstompen afstoppen afstormen afstorten afstoten afstraffen
%set listed-verb : afstralen afstrepen afstrijken afstropen afstruinen afstuderen afstuiten afsturen
%set listed-verb : afsurfen aftaaien aftakelen aftakken aftappen aftasten aftekenen aftellen
%set listed-verb : aftikken aftimmeren aftobben aftoetsen aftoppen aftrappen aftreden aftrekken
%set listed-verb : aftroeven aftroggelen aftuigen afvaardigen afvallen afvangen afvaren afvegen
%set listed-verb : afvijlen afvinken afvissen afvlaggen afvlakken afvloeien afvoeren afvragen
%set listed-verb : afvuren afwaaien afwaarderen afwachten afwassen afwateren afwegen afweken
%set listed-verb : afwenden afwennen afwentelen afweren afwerken afwerpen afweten afwijken afwijzen
%set listed-verb : afwikkelen afwimpelen afwisselen afwissen afwrijven afzagen afzakken afzeggen
%set listed-verb : afzeiken afzetten afzien afzinken afzoeken afzonderen afzuigen afzwaaien
%set listed-verb : afzwakken afzwenken afzweren afzwerven afzwetsen ageren alarmeren ambieren
%set listed-verb : amenderen amputeren amuseren analyseren analyzeren animeren ankeren annexeren
%set listed-verb : annuleren anticiperen antwoorden apaiseren apartzetten aperitieven appelleren
%set listed-verb : appen applaudiseren applaudisseren apprecieren arbeiden arbitreren archiveren
%set listed-verb : argumenteren arrangeren arresteren arriveren articuleren assembleren assimileren
%set listed-verb : assisteren associeren attaqueren attenderen automatiseren autorijden autoriseren
%set listed-verb : avanceren avonturieren azen babbelen babysitten baden badmintonnen bagatelliseren
%set listed-verb : baggeren bakenen bakeren bakkeleien bakken balanceren balen balken ballen
%set listed-verb : balsemen banen banjeren bankieren bannen barbecuen baren barricaderen barsten
%set listed-verb : baseren basketballen bassen baten bazelen bazuinen beademen beamen beangstigen
%set listed-verb : beantwoorden beargumenteren beboeten bebossen beboteren bebouwen becijferen
%set listed-verb : becommentarieren beconcurreren bedanken bedaren bedekken bedelen bedelven
%set listed-verb : bedenken bederven bedienen bedijken bedingen bediscussieren bedisselen bedoelen
%set listed-verb : bedonderen bedotten bedragen bedreigen bedriegen bedrijven bedrinken bedroeven
%set listed-verb : bedruipen bedrukken bedruppelen beduiden beduimelen beduvelen bedwelmen bedwingen
%set listed-verb : beedigen beeindigen beeldhouwen beerven beesten beetgrijpen beetpakken beffen
%set listed-verb : begaan begeleiden begenadigen begeren begeven begieten begiftigen beginnen
%set listed-verb : beglazen begluren begraven begrazen begrenzen begrijpen begroeien begroeten
%set listed-verb : begroten begunstigen behagen behalen behandelen behangen behappen behartigen
%set listed-verb : beheersen beheksen behelpen behelsen behelzen beheren behoeden behoeven behoren
%set listed-verb : behouden beiden beieren beijveren beinvloeden beitelen beitsen bejagen bejegenen
%set listed-verb : bejubelen bekabelen bekampen bekendgeraken bekendmaken bekendraken bekendstaan
%set listed-verb : bekennen bekeren bekeuren bekijken bekken bekladden beklagen bekleden beklemmen
%set listed-verb : beklemtonen beklijven beklimmen beklinken bekloppen beknellen beknibbelen
%set listed-verb : beknotten bekoelen bekogelen bekokstoven bekomen bekommeren bekopen bekoren
%set listed-verb : bekorten bekostigen bekrachtigen bekrassen bekreunen bekrimpen bekritiseren
%set listed-verb : bekronen bekruipen bekvechten bekwamen beladen belagen belanden belangen belasten
%set listed-verb : belasteren belazeren beledigen belegeren beleggen belemmeren belenen beletten
%set listed-verb : beleven belichamen belichten beliegen believen belijden bellen beloeren belonen
%set listed-verb : belopen beloven beluisteren bemachtigen bemalen bemannen bemerken bemesten
%set listed-verb : bemiddelen beminnen bemoedigen bemoeien bemoeilijken bemonsteren benadelen
%set listed-verb : benaderen benadrukken benauwen benemen benen benevelen bengelen benieuwen
%set listed-verb : benijden benodigen benoemen benutten beoefenen beogen beoordelen bepalen
%set listed-verb : bepantseren beperken beplakken beplanten bepleiten bepraten beproeven
%set listed-verb : beraadslagen beraden beramen berechten beredderen beredeneren bereiden bereiken
%set listed-verb : bereizen berekenen bergen berichten berijden berispen beroemen beroepen beroeren
%set listed-verb : berokkenen berouwen beroven berusten beschadigen beschaduwen beschamen beschaven
%set listed-verb : beschermen bescheuren beschieten beschijnen beschikken beschilderen beschimmelen
%set listed-verb : beschimpen beschouwen beschrijven beschuldigen beschutten beseffen beslaan
%set listed-verb : beslechten beslissen besluipen besluiten besmeren besmetten besmeuren besnijden
%set listed-verb : besnuffelen besodemieteren bespannen besparen bespelen bespeuren bespieden
%set listed-verb : bespioneren bespoedigen bespotten bespreken besprenkelen bespringen besproeien
%set listed-verb : bespugen bespuiten bespuwen bestaan besteden bestelen bestellen bestemmen
%set listed-verb : bestempelen bestendigen besterven bestieren bestijgen bestoken bestormen
%set listed-verb : bestraffen bestralen bestrijden bestrijken bestrooien bestuderen bestuiven
%set listed-verb : besturen betalen betamen betasten betegelen betekenen beteren beteugelen
%set listed-verb : betichten betitelen betogen betonen betoveren betrachten betrappen betreden
%set listed-verb : betreffen betrekken betreuren betrouwen betten betuigen betuttelen betwijfelen
%set listed-verb : betwisten beuken beulen beunen beuren bevallen bevangen bevaren bevatten
%set listed-verb : bevechten beveiligen bevelen beven bevestigen bevinden bevissen bevlekken
%set listed-verb : bevloeien bevochtigen bevoelen bevolken bevoordelen bevoorraden bevoorrechten
%set listed-verb : bevorderen bevragen bevredigen bevreemden bevrienden bevriezen bevrijden
%set listed-verb : bevroeden bevruchten bevuilen bewaarheiden bewaken bewandelen bewapenen bewaren
%set listed-verb : bewateren bewegen bewenen beweren bewerken bewerkstelligen bewieroken bewijzen
%set listed-verb : bewolken bewonderen bewonen bezaaien bezatten bezegelen bezeilen bezeren bezetten
%set listed-verb : bezichtigen bezielen bezien bezigen bezighouden bezijmen bezingen bezinken
%set listed-verb : bezinnen bezitten bezoedelen bezoeken bezoldigen bezondigen bezorgen bezuinigen
%set listed-verb : bezuipen bezuren bezwangeren bezwaren bezweren bezweten bezwijken bibberen bidden
%set listed-verb : biechten bieden bietsen biggelen bijbabbelen bijbenen bijbestellen bijbetalen
%set listed-verb : bijbeunen bijblijven bijboeken bijbouwen bijbrengen bijdraaien bijdragen
%set listed-verb : bijdrukken bijeenbedelen bijeenbrengen bijeenhouden bijeenkomen bijeenrijven
%set listed-verb : bijeenroepen bijeenscharrelen bijeensprokkelen bijgeven bijgewinnen bijhalen
%set listed-verb : bijhangen bijhouden bijkletsen bijkleuren bijklussen bijkomen bijkopen bijkrijgen
%set listed-verb : bijleggen bijleren bijliggen bijlopen bijpassen bijpraten bijschaven bijschenken
%set listed-verb : bijschnabbelen bijscholen bijschrijven bijschuiven bijslijpen bijsloffen
%set listed-verb : bijsluiten bijsnijden bijsnoeien bijspijkeren bijspringen bijsprokkelen bijstaan
%set listed-verb : bijsteken bijstellen bijstiften bijstrooien bijsturen bijtanken bijtekenen
%set listed-verb : bijtellen bijten bijtreden bijtrekken bijvallen bijverdienen bijverzekeren
%set listed-verb : bijvijlen bijvoederen bijvoegen bijvoeren bijvullen bijwerken bijwinnen bijwonen
%set listed-verb : bijzetten bijzwetsen biljarten billijken binden binnenblijven binnenbrengen
%set listed-verb : binnendragen binnendringen binnengaan binnengeraken binnenglippen binnenhalen
%set listed-verb : binnenhouden binnenknallen binnenkomen binnenkoppen binnenkrijgen binnenlaten
%set listed-verb : binnenleiden binnenloodsen binnenlopen binnenperen binnenregenen binnenrijden
%set listed-verb : binnenrijven binnenroepen binnensijpelen binnenslepen binnensluipen
%set listed-verb : binnensmokkelen binnensneeuwen binnenspringen binnenstappen binnenstormen
%set listed-verb : binnenstromen binnentikken binnentrappen binnentreden binnentrekken binnenvallen
%set listed-verb : binnenwaaien binnenwerken binnenwippen biologeren bitsen bivakkeren bladderen
%set listed-verb : bladeren blaffen blaken blakeren blancheren blaten blazen bleken blenden bleren
%set listed-verb : blesseren bliepen blieven blijken blijkgeven blijmaken blijven blikken blikkeren
%set listed-verb : bliksemen blinddoeken blinderen blindstaren blinken bloeden bloeien bloezen
%set listed-verb : bloggen blokken blokkeren blootgeven blootleggen blootstaan blootstellen blowen
%set listed-verb : blozen bluffen blunderen blussen boeien boeken boekstaven boemelen boenen boeren
%set listed-verb : boeten boetseren boffen bogen bokken boksen bollen bolwerken bombarderen bomen
%set listed-verb : bommen bonjouren bonken bonzen boomen borduren boren borgen borrelen borstelen
%set listed-verb : boteren botsen bottelen botvieren bouwen bovendrijven bovenkomen bowlen boxen
%set listed-verb : boycotten brabbelen braden brainstormen braken brallen branden brandmerken breien
%set listed-verb : breken brengen bridgen briefen briesen brieven broeden broeien brokkelen brokken
%set listed-verb : brommen bronzen brouilleren brouwen bruinen bruisen brullen bruskeren bruuskeren
%set listed-verb : budgetteren buffelen buigen buitelen buitenkomen buitensluiten buitenzetten
%set listed-verb : buitmaken bukken bulderen bulken bundelen bungelen bussen buurten calculeren
%set listed-verb : camoufleren cancelen canvassen capituleren carjacken cashen casten castreren
%set listed-verb : categoriseren celebreren censureren centraliseren centreren certificeren
%set listed-verb : chanteren chargeren charteren chatten checken chillen chinezen chippen choqueren
%set listed-verb : cijferen circuleren cirkelen citeren claimen classificeren clonen coachen coaten
%set listed-verb : coderen collaboreren collecteren combineren commanderen commiteren committeren
%set listed-verb : communiceren compenseren compileren complementeren completeren compliceren
%set listed-verb : complimenteren componeren comprimeren compromitteren concentreren concipieren
%set listed-verb : concluderen concretiseren concurreren condenseren conditioneren condoleren
%set listed-verb : configureren confisqueren conflicteren conformeren confronteren congresseren
%set listed-verb : conserveren consolideren constateren constitueren construeren consulteren
%set listed-verb : consumeren contacteren continueren contracteren contrasteren controleren
%set listed-verb : converseren converteren coordineren copieren copuleren corresponderen corrigeren
%set listed-verb : corrumperen counselen counteren coveren crashen creeren cremeren creperen
%set listed-verb : cricketten criminaliseren cronen crossen culmineren cultiveren cumuleren
%set listed-verb : daarlaten dagdromen dagen dagvaarden dalen dammen dampen danken dankzeggen dansen
%set listed-verb : darren dartelen darten daten dateren daveren deactiveren dealen debatteren
%set listed-verb : debiteren deblokkeren debuteren decanteren decentraliseren decideren decimeren
%set listed-verb : declameren declareren decoderen decoreren decreteren deelnemen definieren
%set listed-verb : degenereren degraderen deinen deinstalleren deinzen dekken delegeren delen
%set listed-verb : deleten delgen delven demarreren dementeren demilitariseren democratiseren
%set listed-verb : demoniseren demonstreren demonteren demoraliseren dempen denderen denken
%set listed-verb : depanneren deponeren deporteren deppen deprimeren deputeren dereguleren deren
%set listed-verb : derven desavoueren deselecteren deserteren desinfecteren desintegreren
%set listed-verb : destabiliseren destilleren detacheren detailleren detecteren determineren
%set listed-verb : detineren detoneren deugen deuken deutereren devalueren diagnosticeren
%set listed-verb : diagnostiseren dichtdoen dichtdraaien dichten dichtgaan dichtkitten dichtklappen
%set listed-verb : dichtknallen dichtknijpen dichtknopen dichtplakken dichtslaan dichtslibben
%set listed-verb : dichtsneeuwen dichttimmeren dichttrekken dicteren dienen dienstdoen dieten
%set listed-verb : differentieren digitaliseren dijen dikteren dimmen dineren dingen diplomeren
%set listed-verb : dippen dirigeren disciplineren discrimineren discussieren diskussieren
%set listed-verb : diskwalificeren dissen distantieren distilleren distingeren distribueren
%set listed-verb : diversificeren dobbelen dobberen doceren documenteren doden doelen doemen doen
%set listed-verb : doffen dokken dokteren dokumenteren dolen dollen domineren dommelen dompelen
%set listed-verb : donderen doneren doodbijten doodbloeden dooddrukken doodgaan doodhongeren
%set listed-verb : doodknuppelen doodlopen doodmaken doodmartelen doodrijden doodschieten
%set listed-verb : doodschrikken doodslaan doodsteken doodvallen doodverklaren doodvriezen
%set listed-verb : doodzwijgen dooien doorbellen doorberekenen doorbetalen doorbeuken doorbijten
%set listed-verb : doorbladeren doorboeken doorboren doorbranden doorbreken doorbrengen doorbrieven
%set listed-verb : doordenken doordraaien doordrammen doordraven doordrenken doordrijven doordringen
%set listed-verb : doordrukken doordruppelen doorfaxen doorflitsen doorgaan doorgeven doorgolven
%set listed-verb : doorgraven doorgroeien doorgroeven doorgronden doorhakken doorhalen doorkerven
%set listed-verb : doorklieven doorklinken doorkneden doorknippen doorkoken doorkomen doorkoppen
%set listed-verb : doorkrassen doorkrijgen doorkruisen doorkuieren doorladen doorlaten doorleiden
%set listed-verb : doorleven doorleveren doorlezen doorlichten doorlinken doorlopen doormailen
%set listed-verb : doormaken doormeten doornemen doorneuzen doornummeren doorontwikkelen
%set listed-verb : doorplaatsen doorploegen doorpompen doorpraten doorprikken doorreizen doorrekenen
%set listed-verb : doorrijden doorroeren doorroesten doorrotten doorsakkeren doorschemeren
%set listed-verb : doorschenken doorscheppen doorscheuren doorschieten doorschrappen doorschuiven
%set listed-verb : doorseinen doorsijpelen doorslaan doorslikken doorsluizen doorsmeren doorsnijden
%set listed-verb : doorsnuffelen doorspartelen doorspatelen doorspekken doorspelen doorspitten
%set listed-verb : doorspoelen doorspreken doorstaan doorsteken doorstomen doorstorten doorstoten
%set listed-verb : doorstralen doorstrepen doorstromen doorstruinen doorsturen doortelefoneren
%set listed-verb : doortikken doortrekken doorverbinden doorverhuren doorverkopen doorvertalen
%set listed-verb : doorvertellen doorverwijzen doorvlechten doorvliegen doorvlooien doorvoelen
%set listed-verb : doorvoeren doorvorsen doorvriezen doorwaden doorwarmen doorweken doorwerken
%set listed-verb : doorworstelen doorwroeten doorzagen doorzenden doorzetten doorzeven doorzien
%set listed-verb : doorzoeken doorzwemmen dopen doppen doseren dotteren doubleren douchen douwen
%set listed-verb : doven downloaden draaien dragen draineren dralen dramatiseren drammen draperen
%set listed-verb : draven dreggen dreigen dreinen drenken drentelen dresseren dreunen dribbelen
%set listed-verb : drijven drillen dringen drinken drogen drogeren dromen drommen droogleggen
%set listed-verb : droogvallen droppen druipen drukken drukmaken drummen druppelen druppen dubbelen
%set listed-verb : dubbelklikken dubben duchten duelleren duidelijkmaken duiden duikelen duiken
%set listed-verb : duimen duizelen dulden dumpen dunken dunnen duperen dupliceren duren durven
%set listed-verb : dutten duwen dwalen dwarrelen dwarsbomen dwarsen dwarsliggen dwarszetten
%set listed-verb : dwarszitten dweilen dwepen dwingen ebben echoen editen editten eerbiedigen
%set listed-verb : effectueren effektueren effenen egaliseren eigenmaken eindigen eisen ekskuseren
%set listed-verb : elimineren emailen emanciperen emigreren emmeren emotioneren engageren ensceneren
%set listed-verb : enten enteren entertainen enthousiasmeren eren ergeren erkennen eruitzien ervaren
%set listed-verb : erven escaleren escorteren etaleren eten etiketteren etsen etteren evacueren
%set listed-verb : evalueren evangeliseren evenaren evolueren examineren excelleren excuseren
%set listed-verb : executeren expanderen experimenteren expliciteren exploderen exploiteren
%set listed-verb : exploreren exporteren exposeren extraheren extrapoleren fabriceren faciliteren
%set listed-verb : faken falen faliciteren fantaseren fascineren faseren faxen feesten feestvieren
%set listed-verb : feliciteren fielden fietsen figureren fijnhakken fijnmalen fijnsnijden fikken
%set listed-verb : fiksen fileren filmen filosoferen filteren filtreren financieren fingeren
%set listed-verb : finishen fitnessen fixen fixeren fladderen flakkeren flamberen flaneren flankeren
%set listed-verb : flansen flappen flapperen flatteren flauwvallen flemen flessen flexibiliseren
%set listed-verb : flikken flikkeren flippen flipperen flirten flitsen floepen flonkeren floppen
%set listed-verb : floreren flossen fluctueren fluisteren fluiten fnuiken focussen foeteren fohnen
%set listed-verb : fokken folderen followen folteren fonkelen foppen forceren forensen forenzen
%set listed-verb : formaliseren formatteren formeren formuleren fotograferen fouilleren fourneren
%set listed-verb : foutgaan frapperen frauderen freewheelen frekwenteren frequenteren friemelen
%set listed-verb : frituren frobelen frommelen fronsen fruiten frummelen frunniken frustreren
%set listed-verb : frutselen fuiven fulmineren functioneren funderen fungeren fuseren fusilleren
%set listed-verb : gaan gadeslaan gakken galmen galopperen gamen gapen gappen garanderen garen
%set listed-verb : garneren gebaren gebeuren gebieden gebruiken gebruikmaken gedenken gedijen
%set listed-verb : gedogen gedragen geeuwen geheimhouden gehoorzamen geilen geiten gekscheren
%set listed-verb : gelasten gelden geleiden gelieven gelijken gelijkkomen gelijkkrijgen gelijkmaken
%set listed-verb : gelijkspelen gelijkstaan gelijkstellen gelijktrekken gelijkzetten geloven
%set listed-verb : gelukken gelukwensen generaliseren generen genereren genezen genieten geraken
%set listed-verb : gereedkomen gereedmaken gerieven geruststellen geschieden geselen gespen
%set listed-verb : gesticuleren gestikuleren getroosten getuigen geuren gevallen gevangenhouden
%set listed-verb : gevangennemen gevangenzetten gevangenzitten geven gevoelen gewaarnemen
%set listed-verb : gewaarworden gewagen gewinnen gidsen giechelen gieren gieten gijzelen gillen
%set listed-verb : gireren gissen gisten glaceren gladstrijken glanzen glazuren glibberen glijden
%set listed-verb : glimlachen glimmen glinsteren glippen glitteren globaliseren gloeien glooien
%set listed-verb : gloren glorieren glunderen gluren gniffelen gnuiven goeddoen goeddunken goedgaan
%set listed-verb : goedkeuren goedkomen goedmaken goedpraten goedvinden gokken golfen golven gommen
%set listed-verb : gonzen goochelen googelen googleen gooien gorgelen gourmetten graaien grabbelen
%set listed-verb : grappen grasduinen grauwen graven graveren grazen grendelen grenzen grienen
%set listed-verb : grieven griezelen griffen grijnzen grijpen grijzen grillen grinniken grissen
%set listed-verb : groeien groepen groeperen groeten grollen grommen grondelen gronden grondvesten
%set listed-verb : grootbrengen grossieren gruwelen gruwen gulpen gummen gunnen gutsen gymen haasten
%set listed-verb : hacken hagelen haken hakkelen hakken halen hallucineren halthouden halveren
%set listed-verb : hameren hamsteren handballen handelen handhaven handicappen hangen hannesen
%set listed-verb : hanteren haperen happen harden hardlopen hardmaken harken harmonieren
%set listed-verb : harmoniseren harsen haten havenen hechten heengaan heenkijken heenlopen
%set listed-verb : heenpraten heenschilderen heensnellen heensturen heenwalsen heenzenden heersen
%set listed-verb : heffen heien heiligen hekelen helen hellen helpen hengelen herademen herbeginnen
%set listed-verb : herbekijken herbeleven herbenoemen herbergen herbevestigen herbewapenen
%set listed-verb : herbezinnen herbouwen herbronnen herbruiken herdenken herdrukken herenigen
%set listed-verb : hergebruiken hergeven hergroeperen herhalen herijken herinneren herkansen
%set listed-verb : herkauwen herkennen herkeuren herkiezen herkrijgen herleiden herleven herlezen
%set listed-verb : hernemen hernieuwen hernoemen herontdekken heropenen heropleven heroveren
%set listed-verb : heroverwegen herpakken herplaatsen herrijzen herroepen herscheppen herschikken
%set listed-verb : herschrijven herspelen herstarten herstellen herstructureren hertekenen hertellen
%set listed-verb : hertrouwen hervallen hervatten herverdelen herverzekeren hervinden hervormen
%set listed-verb : herwinnen herzien heten heugen heulen hevelen highlighten hijgen hijsen hikken
%set listed-verb : hinderen hinkelen hinken hinniken hinten hippen hobbelen hockeyen hoeden hoepelen
%set listed-verb : hoesten hoeven hokken hollen honen hongeren honkballen honoreren hooghouden
%set listed-verb : hooien hopen hoppen horen horten hossen hosten hotsen houden houwen huichelen
%set listed-verb : huilen huishouden huisvesten huiveren huizen huldigen hullen hummen hunkeren
%set listed-verb : huppelen huppen huren hurken husselen huwen hypnotiseren hypothekeren idealiseren
%set listed-verb : identificeren ijken ijlen ijsberen ijshockeyen ijveren ijzelen ijzen illustreren
%set listed-verb : imiteren immuniseren implanteren implementeren impliceren imponeren importeren
%set listed-verb : improviseren inademen inbakeren inbedden inbeelden inbellen inbeuken inbinden
%set listed-verb : inblazen inblikken inboeken inboeten inboezemen inbotsen inbouwen inbreken
%set listed-verb : inbrengen inburgeren incalculeren incasseren inchecken incorporeren indalen
%set listed-verb : indammen indekken indelen indenken indeuken indiceren indienen indijken indikken
%set listed-verb : individualiseren indoctrineren indoen indoezelen indommelen indouwen indringen
%set listed-verb : indrinken indruisen indrukken induceren induiken industrialiseren indutten
%set listed-verb : induwen ineenkrimpen ineenschrompelen ineenslaan ineenstorten ineenzakken
%set listed-verb : ineenzijgen inenten infecteren infiltreren influisteren informeren ingaan
%set listed-verb : ingeraken ingeven ingewinnen ingieten ingooien ingraven ingrijpen inhaken
%set listed-verb : inhakken inhalen inhaleren inhameren inhangen inhouden inhuldigen inhuren
%set listed-verb : initieren injecteren inkaderen inkakken inkapselen inkasseren inkerven inkijken
%set listed-verb : inklappen inklaren inkleden inklemmen inkleuren inklinken inkloppen inknijpen
%set listed-verb : inkoken inkomen inkopen inkoppen inkorten inkorven inkrassen inkrimpen inkruisen
%set listed-verb : inkten inkuilen inkwartieren inkwasten inladen inlassen inlasten inlaten inleggen
%set listed-verb : inleiden inleven inleveren inlezen inlichten inlijsten inlijven inloggen inlopen
%set listed-verb : inlossen inloten inluiden inluizen inlullen inmixen innaaien innemen innen
%set listed-verb : innestelen innoveren inoefenen inpakken inpalmen inparkeren inpassen inpeperen
%set listed-verb : inperken inpikken inplakken inplannen inplanten inpluggen inpolderen inpompen
%set listed-verb : inpraten inprenten inprijzen inprikken inregelen inregenen inreizen inrekenen
%set listed-verb : inrichten inrijden inroepen inrollen inroosteren inruilen inruimen inrukken
%set listed-verb : inscannen inschakelen inschalen inschatten inschenken inschepen inscheuren
%set listed-verb : inschieten inschikken inschoppen inschreeuwen inschrijven inschuiven inseinen
%set listed-verb : insinueren inslaan inslapen inslikken insluimeren insluiten insmeren insneeuwen
%set listed-verb : insnijden inspannen inspecteren inspelen inspinnen inspireren insplitsen
%set listed-verb : inspreken inspringen inspuiten instaan installeren instandblijven instandhouden
%set listed-verb : instappen insteken instellen instemmen instijgen instinken institutionaliseren
%set listed-verb : instoppen instorten instoten instrijken instromen instrooien instrueren
%set listed-verb : instuderen insturen integreren intekenen intensiveren interen interesseren
%set listed-verb : interneren internetten interpreteren interrumperen intervenieren interviewen
%set listed-verb : intikken intimideren intimmeren intoetsen intomen intrappen intreden intrekken
%set listed-verb : intrigeren introduceren introeven intuinen intypen invallen invangen invechten
%set listed-verb : inventariseren inverdienen inveren investeren invetten inviteren invlechten
%set listed-verb : invliegen invoegen invoeren involgen invorderen invriezen invullen inwandelen
%set listed-verb : inwerken inwerpen inweven inwijden inwikkelen inwilligen inwinnen inwisselen
%set listed-verb : inwonen inwrijven inzaaien inzakken inzamelen inzegenen inzenden inzepen inzetten
%set listed-verb : inzien inzingen inzinken inzitten inzoemen inzoomen inzweren ioniseren ironiseren
%set listed-verb : irrigeren irriteren isoleren jagen jakkeren jammen jammeren janken jassen jatten
%set listed-verb : jengelen jennen jeuken jodelen joelen joggen joinen jojoen jokken jongen
%set listed-verb : jongleren jouwen jubelen judoen juichen jureren juridiseren jutten kaalknippen
%set listed-verb : kaalscheren kaarten kaartlezen kaartspelen kaatsen kabbelen kachelen kaderen
%set listed-verb : kafferen kakelen kaken kakken kalen kalken kalmeren kalven kammen kampen kamperen
%set listed-verb : kanaliseren kandideren kankeren kanoen kantelen kanten kapen kapitaliseren
%set listed-verb : kapittelen kapotgooien kapotlopen kapotmaken kapotslaan kapotvriezen kappen
%set listed-verb : kapseizen karakteriseren kastijden katten kauwen kayakken keepen keffen kegelen
%set listed-verb : kelderen kelen kenbaarmaken kenmerken kennen kennismaken kennisnemen kenschetsen
%set listed-verb : kenteren keren kerken kermen kerstenen kerven keten ketenen ketsen keuren
%set listed-verb : keurmerken keuvelen kibbelen kicken kidnappen kieken kiemen kienen kiepen
%set listed-verb : kieperen kieren kietelen kiezen kijken kijven kikken killen kirren kisten kitten
%set listed-verb : klaarkomen klaarleggen klaarliggen klaarmaken klaarspelen klaarstaan klaarstomen
%set listed-verb : klaarzetten kladden klagen klakken klampen klappen klapperen klappertanden
%set listed-verb : klapwieken klaren klasseren klateren klauteren klauwen klaverjassen kleden kleien
%set listed-verb : kleineren klemmen klemrijden klemzetten klemzitten kleppen klepperen kletsen
%set listed-verb : kletteren kleumen kleunen kleuren kleven klieren klieven klikken klimmen
%set listed-verb : klingelen klinken klissen klitten klokken klonen kloneren klonteren klooien
%set listed-verb : kloppen klossen kloten klotsen kloven kluisteren kluiven klunen klungelen klussen
%set listed-verb : knabbelen knagen knakken knallen knappen knapperen knarsen knarsetanden knechten
%set listed-verb : kneden knellen knerpen knetteren kneuzen knevelen knielen kniezen knijpen
%set listed-verb : knikkebollen knikken knikkeren knipogen knippen knipperen knisperen knoeien
%set listed-verb : knokken knopen knorren knotten knuffelen knuppelen knutselen koderen koelen
%set listed-verb : koeren koersen koesteren kogelen koken koketteren kokhalzen kokkerellen kolken
%set listed-verb : koloniseren kolven komen konkelen kopen kopieren koppelen koppen korfballen
%set listed-verb : korten kortwieken kosten kotsen kraaien krabbelen krabben kraken krassen krenken
%set listed-verb : kreperen kreuken kreunen kriebelen krijgen krijsen krijten krikken krimpen
%set listed-verb : kringelen krioelen kristalliseren kritiseren krommen kronen kronkelen kruiden
%set listed-verb : kruien kruipen kruisen kruisigen krullen kuchen kuieren kuisen kukelen kuren
%set listed-verb : kussen kutten kwaken kwakkelen kwakken kwalificeren kwalijknemen kwantificeren
%set listed-verb : kwartetten kwebbelen kweken kwekken kwelen kwellen kwetsen kwetteren kwijlen
%set listed-verb : kwijnen kwijten kwijtschelden kwispelen laaien labelen lachen laden laken lakken
%set listed-verb : lallen lamleggen lammeren lanceren landen langlaufen langsbrengen langsdenderen
%set listed-verb : langsfietsen langsflitsen langsgaan langsgeven langskomen langskrijgen
%set listed-verb : langskuieren langslopen langsrazen langsrijden langsscheuren langssturen
%set listed-verb : langstrekken langsvliegen langswippen lappen larderen lassen lastigvallen laten
%set listed-verb : lauweren laven laveren lazeren leasen ledigen leegdrinken leeggooien leeghalen
%set listed-verb : leegkiepen leegknijpen leeglopen leegpompen leegroven leegstaan leegstromen
%set listed-verb : legaliseren legen legeren leggen legitimeren leiden lekken lekrijden lekslaan
%set listed-verb : lenen lengen lenigen lepelen leren lesgeven lessen letten leunen leuren leuteren
%set listed-verb : leven leveren lezen liberaliseren lichten liefkozen liegen lieren liften liggen
%set listed-verb : lijden lijken lijmen lijnen lijsten liken likkebaarden likken likwideren
%set listed-verb : limiteren linken linksafslaan liquideren lispelen lobben lobbieen lobbyen
%set listed-verb : localiseren loeien loenzen loeren logen logenstraffen logeren loggen lokaliseren
%set listed-verb : lokken lonen lonken loochenen loodsen looien lopen losbarsten losbranden
%set listed-verb : losbreken losgooien loshangen losknopen loskomen loskoppelen loskrijgen loslaten
%set listed-verb : loslopen losmaken lospeuteren lospulken losraken losritsen losroeren losrukken
%set listed-verb : losscheuren lossen losslaan losstaan lostrillen lostroggelen losweken loswurmen
%set listed-verb : loten louteren loven lozen luchten luiden luieren luisteren luizen lukken lullen
%set listed-verb : lummelen lunchen lurken lusten luwen lynchen maaien machtigen mailen maken makken
%set listed-verb : malen managen manen mangelen manifesteren manipuleren manken mankeren
%set listed-verb : manoeuvreren marcheren marginaliseren marineren markeren marketen martelen
%set listed-verb : maskeren masseren masteren masturberen matchen matigen matsen matten mauwen
%set listed-verb : maximaliseren meanderen mechaniseren medebrengen mededelen mediteren meebeslissen
%set listed-verb : meebetalen meeblazen meebrengen meebrullen meedelen meedenken meedingen
%set listed-verb : meediscussieren meedoen meedraaien meedragen meeeten meegaan meegenieten meegeven
%set listed-verb : meehelpen meehockeyen meeijshockeyen meekijken meekoken meekomen meekrijgen
%set listed-verb : meeleven meeleveren meeliften meelopen meeluisteren meemaken meenemen meepakken
%set listed-verb : meepikken meepraten meeprofiteren meerappen meeregeren meereizen meerekenen
%set listed-verb : meerijden meeroken meeslepen meesleuren meesmuilen meespelen meespreken
%set listed-verb : meestemmen meestermaken meestrijden meesturen meesudderen meetellen meetrainen
%set listed-verb : meetrekken meetrillen meetronen meevallen meevaren meevechten meevieren meevoelen
%set listed-verb : meevoeren meewegen meewerken meezeulen meezingen meezitten meezuigen mekkeren
%set listed-verb : melden melken memoreren menen mengen mennen menstrueren meppen meren mergen
%set listed-verb : merken mesten meten metselen meubileren miauwen middelen mieren miezeren migreren
%set listed-verb : mijden mijmeren mikken milderen mimen minachten minderen minimaliseren minnen
%set listed-verb : misbegrijpen misbruiken misdoen misdragen misgaan misgokken misgooien misgrijpen
%set listed-verb : misgunnen mishagen mishandelen miskennen miskijken miskleunen misknallen
%set listed-verb : miskogelen misleiden mislopen mislukken mismaken misperen misprijzen misrekenen
%set listed-verb : misschieten missen misslaan misstaan mistasten misten mistrappen misverstaan
%set listed-verb : misvormen misvuren mixen mobiliseren modderen modelleren moderniseren moeien
%set listed-verb : moeten moffelen mogen mokken molesteren mollen mompelen monitoren monkelen
%set listed-verb : monopoliseren monsteren monteren moorden mopperen moraliseren morrelen morren
%set listed-verb : morsen motiveren motregenen motten mousseren muilkorven muizen mummelen munten
%set listed-verb : murmelen musiceren naaien naapen naastbesluiten naastdouwen naastduwen
%set listed-verb : naastknallen naastkoppen naastmikken naastschieten naasttikken naasttrappen
%set listed-verb : nababbelen nabauwen nabeschilderen nabeven nabibberen nablaten nablijven
%set listed-verb : nablussen nabootsen nabouwen nadenderen nadenken naderen nadoen nadragen
%set listed-verb : nadreunen naechoen nagaan nagalmen nagelen nagenieten nageven nagonzen nahijgen
%set listed-verb : nahouden naijlen najagen nakaarten naken nakijken nakletsen naklinken nakomen
%set listed-verb : nakreunen nalaten naleven nalezen nalopen namaken namelden namokken napapegaaien
%set listed-verb : napluizen napraten napruttelen nareizen narekenen naroepen nasakkeren naschokken
%set listed-verb : naschreeuwen naslaan nasmeulen naspelen naspringen nasputteren nastaren nastreven
%set listed-verb : nasturen nasudderen nasynchroniseren natafelen natekenen natellen nationaliseren
%set listed-verb : natmaken natollen natrappen natrekken natreuren natrillen naturaliseren natypen
%set listed-verb : navertellen navigeren navlooien navoelen navolgen navragen nawijzen nawuiven
%set listed-verb : nazeggen nazinderen nazwaaien nazwetsen neerbuigen neerdalen neerdrukken
%set listed-verb : neergooien neerhalen neerhangen neerhurken neerkijken neerklappen neerkletteren
%set listed-verb : neerknallen neerknielen neerkomen neerlaten neerleggen neerpennen neerplanten
%set listed-verb : neerplenzen neerploffen neerpoten neerregenen neersabelen neerschieten
%set listed-verb : neerschrijven neerslaan neersteken neerstorten neerstrijken neertellen neervallen
%set listed-verb : neervlijen neerzetten neerzijgen neerzitten negeren neigen nekken nemen neppen
%set listed-verb : nestelen nesten netten netwerken neuken neurieen neurien neutraliseren neuzen
%set listed-verb : niesen niezen nijgen nijpen niksen nippen nivelleren noden nodigen noemen
%set listed-verb : nomineren noodzaken nopen normaliseren normeren noteren notuleren nuanceren
%set listed-verb : nummeren nuttigen objectiveren objektiveren obsederen observeren octroieren
%set listed-verb : oefenen offeren offreren ogen olien omarmen ombinden omboeken ombouwen ombrengen
%set listed-verb : ombuigen omcirkelen omdijken omdoen omdopen omdouwen omdraaien omduwen omfietsen
%set listed-verb : omgaan omgespen omgeven omgooien omhakken omhalen omhangen omheinen omhelzen
%set listed-verb : omhoogschieten omhullen omkatten omkegelen omkeren omkiepen omkieperen omkijken
%set listed-verb : omklappen omkleden omklemmen omkomen omkopen omleggen omleiden omliggen omlijnen
%set listed-verb : omlijsten omlopen ommuren omploegen ompraten omprijzen omreizen omrekenen
%set listed-verb : omrijden omringen omroepen omroeren omrollen omruilen omschakelen omscheppen
%set listed-verb : omscholen omschoppen omschrijven omschudden omsingelen omslaan omsluiten omsmeden
%set listed-verb : omsmelten omspannen omspelen omspitten omspoelen omspringen omstrengelen omstuwen
%set listed-verb : omtikken omtoveren omtrekken omtuimelen omvallen omvaren omvatten omverhalen
%set listed-verb : omverlopen omverrijden omverstoten omverwerpen omvliegen omvormen omwaaien
%set listed-verb : omwenden omwerken omwikkelen omwisselen omwoelen omwringen omzagen omzeilen
%set listed-verb : omzetten omzien omzomen onderbelichten onderbetalen onderbinden onderbouwen
%set listed-verb : onderbreken onderbrengen onderdoen onderdompelen onderdoorgaan onderdrukken
%set listed-verb : onderduiken ondergaan ondergedokenzitten ondergraven onderhandelen onderhouden
%set listed-verb : onderkennen onderkladden onderkomen onderkotsen onderliggen onderlijnen
%set listed-verb : onderlopen ondermijnen ondernemen onderrichten onderschatten onderscheiden
%set listed-verb : onderscheppen onderschrijven ondersneeuwen onderstellen ondersteunen onderstrepen
%set listed-verb : ondertekenen ondertitelen ondertunnelen onderuithalen onderuitschoffelen
%set listed-verb : onderuitzakken ondervangen onderverdelen ondervinden ondervragen onderwaarderen
%set listed-verb : onderwerpen onderwijzen onderzitten onderzoeken ontaarden ontberen ontbieden
%set listed-verb : ontbijten ontbinden ontbloten ontbossen ontbranden ontbreken ontcijferen
%set listed-verb : ontdekken ontdoen ontdooien ontduiken onteigenen onteren onterven ontfermen
%set listed-verb : ontfutselen ontgaan ontgelden ontginnen ontglippen ontgoochelen ontgrendelen
%set listed-verb : ontgroeien ontgroenen onthaasten onthalen ontharen onthechten ontheffen
%set listed-verb : ontheiligen onthoofden onthouden onthullen onthutsen ontkalken ontkennen
%set listed-verb : ontketenen ontkiemen ontkleden ontkomen ontkoppelen ontkrachten ontkurken
%set listed-verb : ontladen ontlasten ontleden ontlenen ontlokken ontlopen ontluiken ontluisteren
%set listed-verb : ontmaagden ontmannen ontmantelen ontmaskeren ontmenselijken ontmijnen ontmoedigen
%set listed-verb : ontmoeten ontnemen ontnuchteren ontpitten ontploffen ontplooien ontpoppen
%set listed-verb : ontraadselen ontraden ontrafelen ontregelen ontrieven ontroeren ontrollen
%set listed-verb : ontruimen ontrukken ontschieten ontsieren ontslaan ontsluieren ontsluiten
%set listed-verb : ontsmetten ontsnappen ontspannen ontspinnen ontsporen ontspringen ontspruiten
%set listed-verb : ontstaan ontsteken ontstelen ontstellen ontstemmen ontstijgen onttakelen
%set listed-verb : onttrekken onttronen ontvallen ontvangen ontveinzen ontvellen ontvlammen
%set listed-verb : ontvluchten ontvoeren ontvolgen ontvouwen ontvreemden ontvrienden ontwaarden
%set listed-verb : ontwaken ontwapenen ontwaren ontwarren ontwateren ontwerpen ontwijken ontwikkelen
%set listed-verb : ontworstelen ontwortelen ontwrichten ontzeggen ontzenuwen ontzetten ontzien
%set listed-verb : ontzilten onweren oogsten oordelen oorlogvoeren oormerken opbaggeren opbaren
%set listed-verb : opbellen opbergen opbeuren opbiechten opblazen opblijven opblinken opbloeien
%set listed-verb : opboksen opbollen opborrelen opbotsen opbouwen opboxen opbranden opbreken
%set listed-verb : opbrengen opdagen opdekken opdelen opdienen opdiepen opdirken opdissen opdoeken
%set listed-verb : opdoemen opdoen opdoffen opdonderen opdraaien opdragen opdraven opdreggen
%set listed-verb : opdreunen opdrijven opdringen opdrinken opdrogen opdrukken opduikelen opduiken
%set listed-verb : opdweilen opeenklemmen opeenvolgen opeisen openbaren openbarsten openblijven
%set listed-verb : openbloeien openbreken opendoen opendraaien openen opengaan opengooien openhakken
%set listed-verb : openhouden openklappen openlaten openmaken openrijten openscheuren openschuiven
%set listed-verb : openslaan opensperren openspringen openstaan openstellen opentrekken openvallen
%set listed-verb : openvouwen openzetten operationaliseren opereren opeten opfladderen opflakkeren
%set listed-verb : opfleuren opflikkeren opfokken opfrissen opgaan opgebruiken opgeilen
%set listed-verb : opgeslotenzitten opgeven opgloeien opgooien opgraven opgroeien ophalen ophangen
%set listed-verb : opheffen ophelderen ophemelen ophijsen ophitsen ophoepelen ophoesten ophoeven
%set listed-verb : ophogen ophokken ophopen ophoren ophouden opjagen opjutten opkalefateren opkijken
%set listed-verb : opkikkeren opklappen opklaren opklateren opklimmen opkloppen opknappen opknippen
%set listed-verb : opkomen opkopen opkrabbelen opkrassen opkrikken opkroppen opkuisen opkweken
%set listed-verb : oplaaien opladen oplappen oplaten oplazeren opleggen opleiden oplepelen opletten
%set listed-verb : opleuken opleven opleveren oplezen oplichten oplijnen oplikken oplopen oplossen
%set listed-verb : opluchten opluisteren opmaken opmarcheren opmerken opmeten opmonteren opnaaien
%set listed-verb : opnemen opnoemen opofferen oppakken oppassen oppeppen opperen oppeuzelen oppiepen
%set listed-verb : oppikken opplakken oppleuren oppoetsen oppoken oppompen opporren oppotten
%set listed-verb : opproppen oprakelen opraken oprapen oprekken oprichten oprijden oprijzen oproepen
%set listed-verb : oproken oprollen oprotten opruien opruimen oprukken opschalen opscharrelen
%set listed-verb : opschepen opscheppen opschieten opschonen opschorten opschrijven opschrikken
%set listed-verb : opschroeven opschudden opschuiven opsieren opslaan opslokken opslorpen opsluiten
%set listed-verb : opslurpen opsmukken opsnuiven opsodemieteren opsommen opsouperen opsparen
%set listed-verb : opspatten opspelden opspelen opspeuren opsplitsen opsporen opspringen opspuiten
%set listed-verb : opstaan opstapelen opstappen opstarten opsteken opstellen opstijgen opstijven
%set listed-verb : opstoken opstomen opstoten opstrijken opstropen opstuiven opsturen opstuwen
%set listed-verb : optakelen optassen optekenen optellen opteren optillen optimaliseren optornen
%set listed-verb : optreden optrekken optrommelen optuigen optutten opvallen opvangen opvatten
%set listed-verb : opvegen opveren opvertellen opvijzelen opvissen opvlammen opvliegen opvoeden
%set listed-verb : opvoeren opvolgen opvorderen opvouwen opvragen opvreten opvriezen opvrijen
%set listed-verb : opvrolijken opvullen opwaaien opwaarderen opwachten opwakkeren opwarmen opwegen
%set listed-verb : opwekken opwellen opwerken opwerpen opwervelen opwinden opwippen opzadelen
%set listed-verb : opzeggen opzenden opzetten opzien opzijblijven opzijleggen opzijzetten opzitten
%set listed-verb : opzoeken opzouten opzuigen opzwellen opzwepen orakelen ordenen oren oreren
%set listed-verb : organiseren orienteren orkestreren outen ouwehoeren overbelasten overbesluiten
%set listed-verb : overblijven overbluffen overboeken overborrelen overbrengen overbrieven
%set listed-verb : overbruggen overdekken overdenken overdoen overdonderen overdouwen overdragen
%set listed-verb : overdrijven overduwen overeenkomen overeenstemmen overerven overgaan overgeven
%set listed-verb : overgieten overhaasten overhalen overhandigen overhangen overheersen overhellen
%set listed-verb : overhevelen overhoophalen overhoopliggen overhoren overhouden overkappen
%set listed-verb : overklappen overklassen overknallen overkoepelen overkoken overkomen overkopen
%set listed-verb : overkoppen overladen overlappen overlaten overleggen overleven overleveren
%set listed-verb : overlezen overlijden overlopen overmaken overmannen overmeesteren overmikken
%set listed-verb : overmoeten overmogen overnachten overnemen overplaatsen overplanten overpompen
%set listed-verb : overreden overreiken overrijden overroepen overrompelen overrulen overschaduwen
%set listed-verb : overschakelen overschatten overscheppen overschieten overschilderen
%set listed-verb : overschreeuwen overschrijden overschrijven overslaan oversluiten oversnijden
%set listed-verb : overspannen overspelen overspoelen overspringen overspuiten overstappen
%set listed-verb : oversteken overstelpen overstemmen overstijgen overstorten overstralen
%set listed-verb : overstromen oversturen overtekenen overtijen overtikken overtrappen overtreden
%set listed-verb : overtreffen overtrekken overtroeven overtuigen overtypen overvallen overvaren
%set listed-verb : overvleugelen overvliegen overvloeien overvoeren overvragen overwaaien
%set listed-verb : overwaarderen overwegen overweldigen overwerken overwinnen overwinteren
%set listed-verb : overwoekeren overzenden overzetten overzien overzomeren paaien paardrijden
%set listed-verb : pachten pacificeren paffen pakken palen panikeren pantseren papegaaien pappen
%set listed-verb : paraderen parafraseren parelen paren pareren parfumeren parkeren parodieren
%set listed-verb : parsen participeren passen passeren pasteuriseren patenteren patrouilleren
%set listed-verb : pauzeren peddelen peilen peinzen peizen pellen pendelen penetreren pennen
%set listed-verb : pensioneren peperen peren perfectioneren performen permitteren persen
%set listed-verb : personifieren pesten peuren peuteren peuzelen pezen picknicken pieken piekeren
%set listed-verb : pielen piepelen piepen piercen piesen pijlen pijnigen pijpen pikken pingelen
%set listed-verb : pingen pingpongen pinken pinnen pionieren pissen pitchen pitten plaatsen
%set listed-verb : plaatsgrijpen plaatsmaken plaatsnemen plaatsvinden plagen plaggen plakken
%set listed-verb : plamuren plannen planten plassen platbellen platbombarderen platbranden
%set listed-verb : platdrukken platleggen plattrappen plaveien playbacken plegen pleisteren pleiten
%set listed-verb : plengen plenzen pletten pleuren plezieren ploegen ploeteren ploffen plonzen
%set listed-verb : plooien pluggen pluimen pluizen plukken plunderen plussen pochen pocheren
%set listed-verb : poedelen poederen poeieren poepen poetsen poffen pogen pokeren polariseren
%set listed-verb : polderen polijsten politiseren polsen pompen poneren poolen poorten popelen
%set listed-verb : populariseren porren portretteren poseren positioneren posten posteren postuleren
%set listed-verb : postvatten poten potten prakken prakkiseren praktiseren prangen praten preciseren
%set listed-verb : prediken predikken prefereren preken preluderen prenten prepareren presenteren
%set listed-verb : presideren pressen presteren pretenderen prevaleren prevelen priemen prijken
%set listed-verb : prijsgeven prijzen prikkelen prikken primeren printen privatiseren proberen
%set listed-verb : procederen proclameren produceren proefdraaien proefrijden proesten proeven
%set listed-verb : professionaliseren profeteren profileren profiteren prognotiseren programmeren
%set listed-verb : projecteren proklameren prolifereren prolongeren promoten promoveren pronken
%set listed-verb : proosten propageren proppen prostitueren protesteren provoceren pruilen pruimen
%set listed-verb : prutsen pruttelen puberen publiceren puffen puilen puinruimen pulken pulseren
%set listed-verb : punten punteren puren pureren pushen putten puzzelen raadplegen raakbesluiten
%set listed-verb : raakgokken raakgooien raakknallen raakkogelen raakkoppen raakmikken raakperen
%set listed-verb : raakschieten raaktikken raaktrappen raakvuren raaskallen racen raden
%set listed-verb : radicaliseren rafelen raffelen raffineren raken ramen rammelen rammen
%set listed-verb : randomiseren rangeren rangschikken ranselen rapen rappen rapporteren raspen
%set listed-verb : ratelen ratificeren rationaliseren ravotten razen reageren realiseren reanimeren
%set listed-verb : rebelleren recenseren rechercheren rechten rechtigen rechtsafslaan rechtstaan
%set listed-verb : rechttrekken rechtvaardigen rechtzetten reciteren reclameren reconstrueren
%set listed-verb : recreeren recruteren rectificeren recupereren recyclen redden redderen
%set listed-verb : redekavelen redeneren redetwisten redigeren redirecten redoubleren reduceren
%set listed-verb : refereren reflecteren reformeren regelen regenen regeren regisseren registreren
%set listed-verb : reguleren rehabiliteren reiken reikhalzen reilen reinigen reintegreren reizen
%set listed-verb : rekenen rekken rekruteren relateren relativeren relaxen releveren rellen
%set listed-verb : remigreren remixen remmen renderen rennen renoveren rentenieren reorganiseren
%set listed-verb : repareren repatrieren repeteren repliceren reppen representeren reproduceren
%set listed-verb : reserveren resetten resoneren respecteren ressorteren restaureren resten resteren
%set listed-verb : restitueren restylen resulteren resumeren retireren retourneren retweeten
%set listed-verb : reutelen revalideren revancheren revatiliseren reviseren revitaliseren revolteren
%set listed-verb : richten ridderen ridiculiseren rieken rijden rijgen rijmen rijpen rijten rijzen
%set listed-verb : rillen rimpelen ringeloren ringen rinkelen riposteren rippen riskeren risqueren
%set listed-verb : rissen ritselen ritsen rochelen rocken roddelen rodelen roderen roeien roemen
%set listed-verb : roepen roerbakken roeren roesten roezemoezen roffelen roken rollen rolschaatsen
%set listed-verb : romantiseren rommelen rondbazuinen rondbellen rondbrengen ronddelen ronddolen
%set listed-verb : ronddraaien ronddragen ronddraven ronddrijven ronddwalen ronden rondfietsen
%set listed-verb : rondgaan rondhangen rondkijken rondkomen rondkrijgen rondkruipen rondleiden
%set listed-verb : rondlopen rondneuzen rondpompen rondreizen rondrennen rondrijden rondscharrelen
%set listed-verb : rondschnabbelen rondsjouwen rondslenteren rondslingeren rondsloffen rondsluipen
%set listed-verb : rondspoken rondstrooien rondsturen rondtrekken rondvaren rondvliegen rondwandelen
%set listed-verb : rondwaren rondzitten rondzwalken rondzwalpen rondzwemmen rondzwerven rondzweven
%set listed-verb : ronken ronselen rooien roosteren rossen roteren rotten rotzooien rouleren rouwen
%set listed-verb : roven royeren rubriceren rugbyen ruiken ruilen ruimen ruineren ruisen ruiten
%set listed-verb : rukken runnen rusten ruzieen ruzien sabbelen sabelen saboteren sakkeren salueren
%set listed-verb : samenballen samenbrengen samendrommen samengaan samengroepen samenhangen
%set listed-verb : samenklitten samenklonteren samenknijpen samenkomen samenleven samenpakken
%set listed-verb : samenpersen samensmeden samensmelten samenspannen samenspelen samenstampen
%set listed-verb : samenstellen samentrekken samenvallen samenvatten samenvloeien samenvoegen
%set listed-verb : samenwerken samenwonen sampelen sanctioneren saneren sarren savoureren scanderen
%set listed-verb : scannen schaatsen schadeloosstellen schaden schaduwen schaffen schaften schakelen
%set listed-verb : schaken schalen schallen schamen schampen schamperen scharen scharnieren
%set listed-verb : scharrelen schateren schaterlachen schatten schaven scheepgaan scheiden scheiten
%set listed-verb : schelden schelen schellen schemeren schenden schenken schepen scheppen scheren
%set listed-verb : schermen scherpen schertsen schetsen schetteren scheuren schieten schiften
%set listed-verb : schijnen schijten schikken schilderen schillen schimmelen schimpen schipperen
%set listed-verb : schitteren schmieren schminken schnabbelen schoeien schoffelen schofferen
%set listed-verb : schokken schokschouderen scholen schommelen schonen schooien schoollopen
%set listed-verb : schoonboenen schoonhouden schoonmaken schoonvegen schoppen schorsen schorten
%set listed-verb : schouwen schragen schrapen schrappen schreeuwen schreien schrijden schrijnen
%set listed-verb : schrijven schrikken schrobben schroeien schroeven schrokken schromen schrompelen
%set listed-verb : schuddebuiken schudden schuifelen schuilen schuilgaan schuilhouden schuimen
%set listed-verb : schuiven schuldigmaken schuren schurken schutten schutteren schuwen scoren
%set listed-verb : scouten screenen scrollen sealen seinen seksen selecteren seponeren serveren
%set listed-verb : settelen shockeren shoppen showen sidderen sieren signaleren signeren sijpelen
%set listed-verb : simuleren sippen sissen situeren sjezen sjoelen sjoemelen sjokken sjorren sjouwen
%set listed-verb : skanderen skateboarden skaten skeeleren skien skippen skypen slaan slaapwandelen
%set listed-verb : slachten slachtofferen slagen slaken slalommen slapen slechten sleeen slenteren
%set listed-verb : slepen sleuren sleutelen slibben slijmen slijpen slijten slikken slingeren
%set listed-verb : slinken slippen slissen slobberen sloffen slokken slopen slorpen sloven sluimeren
%set listed-verb : sluipen sluiten sluizen slurpen smachten smaken smakken smalen smeden smeken
%set listed-verb : smelten smeren smeulen smijten smoezen smokkelen smoren smsen smullen smurfen
%set listed-verb : snacken snakken snappen snateren snauwen sneeuwen snellen snelwandelen sneren
%set listed-verb : snerpen sneuvelen sneven snijden snikken snipperen snoeien snoepen snoeren
%set listed-verb : snoeven snorren snotteren snuffelen snuffen snuiten snuiven snurken socialiseren
%set listed-verb : sodemieteren soebatten soezen soigneren solderen soleren sollen solliciteren
%set listed-verb : somberen sommeren sonderen soppen sorteren souperen spacen spammen spannen sparen
%set listed-verb : sparren spartelen spatelen spatten specialiseren specificeren speculeren speechen
%set listed-verb : spekken spekuleren spelden spelen spellen spenderen spenen sperren spetteren
%set listed-verb : speuren spieden spiegelen spieken spietsen spijbelen spijkeren spijten spijzen
%set listed-verb : spinnen spioneren spitsen spitten splijten splitsen splitten spoeden spoelen
%set listed-verb : spoken sponsoren sporen sporten spotten sprankelen spreiden spreken sprenkelen
%set listed-verb : springen sprinten sproeien sprokkelen spruiten spugen spuien spuiten spurten
%set listed-verb : sputteren spuwen squashen staan stabiliseren stagneren staken stalken stallen
%set listed-verb : stamelen stammen stampen stampvoeten standaardiseren standhouden stangen stapelen
%set listed-verb : stappen staren starten stationeren staven steggelen steigeren steken stekken
%set listed-verb : stelen stellen stelpen stemmen stempelen stenigen steppen steriliseren sterken
%set listed-verb : sterven steunen stevenen stichten stieren stiften stigmatiseren stijgen stijven
%set listed-verb : stikken stileren stilhouden stilleggen stillen stilliggen stilstaan stilvallen
%set listed-verb : stilzetten stilzitten stilzwijgen stimuleren stinken stippelen stippen stipuleren
%set listed-verb : stoeien stoelen stoffen stofzuigen stoken stokken stollen stomen stommelen
%set listed-verb : stompen stoppen stopzetten storen stormen stormlopen storten stortregenen stoten
%set listed-verb : stotteren stouwen stoven straffen stralen stranden streamen strekken strelen
%set listed-verb : stremmen strengelen strepen stressen streven stribbelen striemen strijden
%set listed-verb : strijken strikken strippen stroken stromen strompelen strooien stroomlijnen
%set listed-verb : stropen structureren struikelen struinen struktureren studeren stuiptrekken
%set listed-verb : stuiten stuiteren stuiven stuken stuklopen stukslaan stulpen stuntelen stunten
%set listed-verb : sturen stutten stuwen sublimeren subsidieren substitueren sudderen suffen
%set listed-verb : suggereren suizen sukkelen supporteren surfen surveilleren sussen swingen swipen
%set listed-verb : switchen symboliseren sympathiseren sympatiseren synchroniseren systematiseren
%set listed-verb : tackelen tafelen tafeltennissen takelen talen talmen tanen tangen tanken tapen
%set listed-verb : tappen tarten tasten tatoeeren taxeren taxien teedrinken tegelen tegemoetgaan
%set listed-verb : tegemoetglimmen tegemoetkijken tegemoetkomen tegemoetlopen tegemoetrijden
%set listed-verb : tegemoetschallen tegemoetstralen tegemoettreden tegemoetwaaien tegemoetwalmen
%set listed-verb : tegemoetzien tegengaan tegenhouden tegenkomen tegenoverstellen tegenprikken
%set listed-verb : tegenpruttelen tegenrichten tegenscoren tegenspartelen tegenspreken
%set listed-verb : tegensputteren tegenstaan tegenstemmen tegenstribbelen tegenvallen tegenwerken
%set listed-verb : tegenwerpen tegenwringen tegenzitten teisteren tekeergaan tekenen tekortdoen
%set listed-verb : tekortkomen tekortschieten telefoneren telegraferen telen teleurstellen
%set listed-verb : teleurstemmen tellen teloorgaan temen temmen temperen temporiseren tenderen
%set listed-verb : tengoedekomen tenietdoen tenietgaan tennissen tenonderbrengen tenondergaan
%set listed-verb : tentoonhangen tentoonspreiden tentoonstaan tentoonstellen terechtbrengen
%set listed-verb : terechtkomen terechtstaan terechtstellen terechtwijzen teren tergen terneerslaan
%set listed-verb : terroriseren terugappen terugbellen terugbetalen terugbezorgen terugbitsen
%set listed-verb : terugblikken terugbrengen terugdeinzen terugdenken terugdoen terugdraaien
%set listed-verb : terugdrijven terugdringen terugdrukken terugeisen terugfluiten teruggaan
%set listed-verb : teruggeven teruggewinnen teruggrijpen teruggroeten terughalen terugherkennen
%set listed-verb : terughoren terughouden terugkaatsen terugkeren terugkijken terugknokken
%set listed-verb : terugkomen terugkopen terugkoppelen terugkrabbelen terugkrijgen terugleggen
%set listed-verb : teruglezen teruglokken teruglopen terugmailen terugmoeten terugmogen terugnemen
%set listed-verb : terugpakken terugplaatsen terugreizen terugrijden terugroepen terugschakelen
%set listed-verb : terugschieten terugschrijven terugschrikken terugschroeven terugslaan
%set listed-verb : terugsluizen terugspelen terugspoelen terugspringen terugstorten terugsturen
%set listed-verb : terugtreden terugtrekken terugvallen terugvechten terugverdienen terugveren
%set listed-verb : terugverlangen terugveroveren terugverwijzen terugvinden terugvliegen
%set listed-verb : terugvloeien terugvoeren terugvorderen terugvragen terugwerken terugwerpen
%set listed-verb : terugwijken terugwijzen terugwinnen terugzakken terugzeggen terugzetten terugzien
%set listed-verb : terugzwemmen testen tetteren tevredenstellen teweegbrengen tewerkgaan
%set listed-verb : tewerkstellen tewerkzetten theedrinken theologiseren thuisbezorgen thuisblijven
%set listed-verb : thuisbrengen thuishoren thuishouden thuiskomen thuislaten thuissturen thuisvoelen
%set listed-verb : tienen tieren tijdrekken tijgen tikken tillen timen timmeren tinkelen tintelen
%set listed-verb : tinten tippelen tippen toasten tobben tochten toebedelen toebedenken toebehoren
%set listed-verb : toebereiden toebijten toebitsen toeblaffen toeblijken toebrengen toedekken
%set listed-verb : toedelen toedenken toedichten toedienen toedoen toedraaien toedragen toeeigenen
%set listed-verb : toefaxen toefluisteren toegaan toegeven toeglanzen toeglimlachen toegooien
%set listed-verb : toegrauwen toegrijnzen toegroeien toehappen toehoren toehouden toejuichen
%set listed-verb : toekennen toekeren toekijken toeklappen toeknijpen toeknikken toekomen toekrijgen
%set listed-verb : toelachen toelaten toeleggen toelichten toelijken toelopen toeluisteren toemeten
%set listed-verb : toenaaien toenemen toepassen toereiken toerekenen toeren toeroepen toerusten
%set listed-verb : toeschieten toeschijnen toeschreeuwen toeschrijven toeschuiven toesissen toeslaan
%set listed-verb : toeslingeren toesnauwen toesnellen toesnijden toespelen toespitsen toespreken
%set listed-verb : toestaan toestappen toesteken toestemmen toestoppen toestromen toesturen
%set listed-verb : toetakelen toetasten toeteren toetreden toetrekken toetsen toevallen toeven
%set listed-verb : toevertrouwen toevoegen toevoeren toewaaien toewapperen toewensen toewerken
%set listed-verb : toewerpen toewijden toewijzen toewuiven toezeggen toezenden toezien toezingen
%set listed-verb : toezwaaien tokkelen tolereren tolken tollen toneelspelen tonen tongen tongzoenen
%set listed-verb : tooien toosten toppen torenen tornen torpederen torsen totaliseren totstandkomen
%set listed-verb : toucheren touren touwtrekken toveren traceren trachten tracteren traden trainen
%set listed-verb : traineren trakteren tranen transcenderen transcriberen transformeren transpireren
%set listed-verb : transplanteren transporteren traplopen trappelen trappen treden treffen treiteren
%set listed-verb : trekken treuren treuzelen triggeren trillen trimmen triomferen trippelen trippen
%set listed-verb : troeven trommelen tronen troosten trotseren trouwen tsjirpen tuchtigen tuffen
%set listed-verb : tuimelen tuinen tuinieren tuiten turen turnen turven tussenkomen tutoyeren tutten
%set listed-verb : tweeten twijfelen twinkelen twisten twitteren typen typeren uitademen uitbaggeren
%set listed-verb : uitbalanceren uitbannen uitbarsten uitbaten uitbazuinen uitbecijferen uitbeelden
%set listed-verb : uitbenen uitbesteden uitbetalen uitbijten uitblazen uitblijven uitblinken
%set listed-verb : uitbloeien uitblussen uitbollen uitbotten uitbouwen uitbraken uitbranden
%set listed-verb : uitbreiden uitbreken uitbrengen uitbroeden uitbuiken uitbuiten uitchecken
%set listed-verb : uitdagen uitdelen uitdenken uitdeuken uitdienen uitdiepen uitdijen uitdoen
%set listed-verb : uitdokteren uitdossen uitdoven uitdraaien uitdragen uitdrijven uitdrogen
%set listed-verb : uitdruipen uitdrukken uitdunnen uiteenlopen uiteenrijten uiteenspatten
%set listed-verb : uiteenvallen uiteenzetten uiten uitfaseren uitfilteren uitflappen uitflitsen
%set listed-verb : uitfloepen uitfluiten uitfoeteren uitgaan uitgeven uitgieren uitgieten uitgillen
%set listed-verb : uitglijden uitgommen uitgooien uitgraven uitgroeien uitgummen uithakken uithalen
%set listed-verb : uithangen uitharden uithijgen uithoesten uithollen uithonen uithongeren uithoren
%set listed-verb : uithouden uithouwen uithuilen uithuwelijken uitjammeren uitjoelen uitjouwen
%set listed-verb : uitkafferen uitkakken uitkammen uitkappen uitkeren uitkienen uitkiezen uitkijken
%set listed-verb : uitklappen uitklaren uitkleden uitkloppen uitknijpen uitknippen uitknokken
%set listed-verb : uitkoken uitkomen uitkopen uitkotsen uitkramen uitkrijsen uitkrijten
%set listed-verb : uitkristalliseren uitlachen uitladen uitlaten uitleggen uitleiden uitlekken
%set listed-verb : uitlenen uitlepelen uitleven uitleveren uitlezen uitlichten uitlijnen uitlogen
%set listed-verb : uitloggen uitlokken uitlopen uitloten uitloven uitluiden uitmaken uitmalen
%set listed-verb : uitmelken uitmesten uitmeten uitmogen uitmonden uitmoorden uitmunten uitnemen
%set listed-verb : uitnodigen uitoefenen uitonderhandelen uitpakken uitpassen uitpersen uitpijlen
%set listed-verb : uitpikken uitplanten uitplassen uitpluizen uitpoepen uitponden uitpraten
%set listed-verb : uitprikken uitprinten uitproberen uitproesten uitpuffen uitpuilen uitputten
%set listed-verb : uitpuzzelen uitraken uitrangeren uitreiken uitreizen uitrekenen uitrekken
%set listed-verb : uitrichten uitrijden uitroeien uitroepen uitroken uitrollen uitruilen uitruimen
%set listed-verb : uitrukken uitrusten uitschakelen uitschateren uitscheiden uitscheien uitschelden
%set listed-verb : uitschenken uitscheppen uitscheuren uitschieten uitschijnen uitschoppen
%set listed-verb : uitschrapen uitschreeuwen uitschrijven uitschudden uitschuiven uitschuren
%set listed-verb : uitselecteren uitserveren uitslaan uitslapen uitslijten uitsloven uitsluipen
%set listed-verb : uitsluiten uitsmeren uitsnijden uitsparen uitspelen uitspinnen uitspitten
%set listed-verb : uitsplitsen uitspoelen uitspoken uitspreiden uitspreken uitspringen uitspugen
%set listed-verb : uitspuiten uitspuwen uitstaan uitstallen uitstappen uitstaren uitsteken
%set listed-verb : uitstellen uitsterven uitstijgen uitstippelen uitstomen uitstorten uitstoten
%set listed-verb : uitstralen uitstrekken uitstrijken uitstromen uitstrooien uitstulpen uitsturen
%set listed-verb : uitswingen uittekenen uittellen uitteren uittesten uittikken uittillen uittorenen
%set listed-verb : uittrappen uittreden uittrekken uittypen uitvaardigen uitvallen uitvangen
%set listed-verb : uitvaren uitvechten uitvegen uitventen uitverdedigen uitvergroten uitverkiezen
%set listed-verb : uitverkopen uitvieren uitvinden uitvinken uitvissen uitvlaggen uitvlakken
%set listed-verb : uitvliegen uitvlooien uitvoegen uitvoeren uitvogelen uitvouwen uitvragen
%set listed-verb : uitvreten uitwaaien uitwaaieren uitwasemen uitwassen uitwegen uitweiden uitwerken
%set listed-verb : uitwerpen uitwijden uitwijken uitwijzen uitwisselen uitwissen uitwoeden
%set listed-verb : uitwrijven uitwringen uitwuiven uitzaaien uitzagen uitzeilen uitzenden uitzetten
%set listed-verb : uitzieken uitzien uitzingen uitzitten uitzoeken uitzonderen uitzoomen uitzuigen
%set listed-verb : uitzwaaien uitzwermen uitzwerven unfollowen uniformeren updaten upgraden uploaden
%set listed-verb : urineren vaccineren vagen valideren vallen vandaanhalen vandoorgaan vangen vapen
%set listed-verb : varen varieren vastbijten vastbinden vastdouwen vastduwen vasten vastgrijpen
%set listed-verb : vasthangen vasthouden vastketenen vastkitten vastklampen vastklemmen vastklinken
%set listed-verb : vastklitten vastknopen vastleggen vastliggen vastlijmen vastlopen vastmaken
%set listed-verb : vastnagelen vastpakken vastpinnen vastplakken vastroesten vaststaan vaststellen
%set listed-verb : vasttapen vastvriezen vastwurmen vastzetten vastzitten vatten vechten vegen
%set listed-verb : veilen veiligstellen veinzen velen vellen venten ventileren veraangenamen
%set listed-verb : verachten verafgoden verafschuwen veranderen verankeren verantwoorden verarmen
%set listed-verb : verbannen verbasteren verbazen verbeelden verbergen verbeteren verbieden
%set listed-verb : verbijsteren verbijten verbinden verbitteren verbleken verblijden verblijven
%set listed-verb : verblikken verblinden verbloemen verblozen verbluffen verborgenhouden verbouwen
%set listed-verb : verbranden verbrassen verbreden verbreiden verbreken verbrijzelen verbrodden
%set listed-verb : verbroederen verbrokkelen verbruien verbruiken verbuigen verchromen verdagen
%set listed-verb : verdampen verdedigen verdelen verdelgen verdenken verderfietsen verdergaan
%set listed-verb : verderkuieren verderlullen verderrijden verderven verderzetten verdichten
%set listed-verb : verdienen verdiepen verdikken verdisconteren verdiskonteren verdobbelen verdoemen
%set listed-verb : verdoen verdoezelen verdommen verdonkeremanen verdonkeren verdorren verdoven
%set listed-verb : verdraaien verdragen verdrieten verdrijven verdringen verdrinken verdrogen
%set listed-verb : verdrukken verdubbelen verduidelijken verduisteren verdunnen verduren
%set listed-verb : verduurzamen verdwalen verdwazen verdwijnen veredelen vereenvoudigen vereenzamen
%set listed-verb : vereenzelvigen vereeuwigen vereffenen vereisen veren verenen verengen verenigen
%set listed-verb : vereren verergeren verfijnen verfilmen verflauwen verfoeien verfomfaaien
%set listed-verb : verfraaien verfransen verfrissen verfrommelen vergaan vergaderen vergallen
%set listed-verb : vergalopperen vergapen vergaren vergassen vergasten vergelden vergelen
%set listed-verb : vergelijken vergemakkelijken vergen vergenoegen vergeten vergeven vergewissen
%set listed-verb : vergezellen vergieten vergiftigen vergissen vergisten verglijden vergoeden
%set listed-verb : vergoelijken vergokken vergooien vergrendelen vergrijpen vergrijzen vergroeien
%set listed-verb : vergroten verguizen vergulden vergunnen verhaasten verhakkelen verhalen
%set listed-verb : verhandelen verhangen verhapstukken verharden verharen verhaspelen verheerlijken
%set listed-verb : verheffen verhelderen verhelen verhelpen verheugen verhevigen verhinderen
%set listed-verb : verhitten verhoeden verhogen verhongeren verhopen verhoren verhouden verhuizen
%set listed-verb : verhullen verhuren verifieren verijdelen verjagen verjaren verjongen verkankeren
%set listed-verb : verkassen verkennen verkeren verkerven verketteren verkiezen verkijken verkillen
%set listed-verb : verklanken verklappen verklaren verkleden verkleinen verkleumen verkleuren
%set listed-verb : verklikken verkloten verknallen verkneukelen verknippen verknoeien verkokeren
%set listed-verb : verkolen verkommeren verkondigen verkopen verkorten verkrachten verkrampen
%set listed-verb : verkrappen verkreukelen verkrijgen verkroppen verkruimelen verkwanselen
%set listed-verb : verkwikken verkwisten verlagen verlammen verlangen verlaten verleggen verleiden
%set listed-verb : verlekkeren verlenen verlengen verleren verlevendigen verlichten verliezen
%set listed-verb : verlijden verlijmen verlinken verloederen verlokken verloochenen verlopen
%set listed-verb : verlossen verloten verloven verluchten verluchtigen verluiden verlustigen
%set listed-verb : vermageren vermaken vermalen vermanen vermannen vermarken vermarkten vermeerderen
%set listed-verb : vermeien vermelden vermengen vermenigvuldigen vermijden verminderen verminken
%set listed-verb : vermissen vermoeden vermoeien vermogen vermommen vermoorden vermorzelen vermurwen
%set listed-verb : vernauwen vernederen vernederlandsen vernemen verneuken vernevelen vernielen
%set listed-verb : vernietigen vernieuwen vernissen vernoemen veronachtzamen veronderstellen
%set listed-verb : verongelukken verontreinigen verontrusten verontschuldigen verontwaardigen
%set listed-verb : veroordelen veroorloven veroorzaken verorberen verordonneren verouderen veroveren
%set listed-verb : verpachten verpakken verpanden verpatsen verpauperen verpersoonlijken verpesten
%set listed-verb : verpieteren verplaatsen verplanten verplegen verpletteren verplichten verpoppen
%set listed-verb : verpotten verpozen verprutsen verpulveren verraden verrassen verregenen
%set listed-verb : verrekenen verrekken verremmen verrichten verrijden verrijken verrijzen verroeren
%set listed-verb : verroesten verrotschelden verrotten verruilen verruimen verrukken verruwen
%set listed-verb : versagen verschaffen verschakelten verschalen verschalken verschansen verschepen
%set listed-verb : verscherpen verscheuren verschieten verschijnen verschillen verschonen
%set listed-verb : verschralen verschrikken verschroeien verschrompelen verschuilen verschuiven
%set listed-verb : versieren versimpelen versjouwen verslaan verslapen verslappen verslaven
%set listed-verb : verslechteren verslepen versleutelen verslijten verslikken verslinden
%set listed-verb : verslingeren versloffen verslonzen versluieren versmaden versmallen versmelten
%set listed-verb : versnellen versnijden versnipperen versnoepen versoberen versoepelen verspelen
%set listed-verb : versperren verspillen versplinteren verspreiden verspreken verspringen verstaan
%set listed-verb : verstappen verstarren verstedelijken verstellen verstenen versterken versterven
%set listed-verb : verstevigen verstieren verstijven verstikken verstillen verstoffen verstoken
%set listed-verb : verstommen verstoppen verstoren verstoten verstouten verstouwen verstrakken
%set listed-verb : verstrekken verstrengelen verstrijken verstrikken verstrooien verstuiken
%set listed-verb : versturen versuffen vertakken vertalen vertederen vertegenwoordigen vertekenen
%set listed-verb : vertellen verteren vertikken vertillen vertimmeren vertoeven vertolken vertonen
%set listed-verb : vertragen vertrappen vertrekken vertroebelen vertroetelen vertrouwen vertwijfelen
%set listed-verb : vervaardigen vervagen vervallen vervalsen vervangen vervatten verveelvoudigen
%set listed-verb : vervelen vervellen verven verversen vervlakken vervlechten vervliegen vervloeien
%set listed-verb : vervloeken vervluchtigen vervoegen vervoeren vervolgen vervolledigen vervolmaken
%set listed-verb : vervormen vervreemden vervroegen vervuilen vervullen verwaaien verwaardigen
%set listed-verb : verwaarlozen verwachten verwarmen verwarren verwateren verwedden verweken
%set listed-verb : verwekken verwelken verwelkomen verwennen verwensen verweren verwerkelijken
%set listed-verb : verwerken verwerpen verwerven verwesteren verweven verwezenlijken verwijden
%set listed-verb : verwijderen verwijten verwijzen verwikkelen verwilderen verwisselen verwittigen
%set listed-verb : verwoesten verwonden verwonderen verwoorden verworden verwringen verzachten
%set listed-verb : verzadigen verzakelijken verzaken verzakken verzamelen verzanden verzegelen
%set listed-verb : verzeilen verzekeren verzelfstandigen verzenden verzengen verzetten verzieken
%set listed-verb : verzilten verzilveren verzinken verzinnen verzitten verzoeken verzoenen verzorgen
%set listed-verb : verzuchten verzuimen verzuipen verzuren verzwakken verzwaren verzwelgen
%set listed-verb : verzwijgen verzwikken verzwinden vestigen vetmesten vetoen vibreren vieren
%set listed-verb : vigeren vijlen vijzelen villen vinden vingeren viseren vissen visualiseren vitten
%set listed-verb : vlaggen vlammen vlamvatten vlassen vlechten vleien vlekken vliegen vliegeren
%set listed-verb : vlijen vloeien vloeken vloeren vloggen vlooien vlotten vlottrekken vluchten
%set listed-verb : voeden voederen voegen voelen voeren voetballen vogelen volbouwen volbrengen
%set listed-verb : voldoen voleindigen volgen volhangen volharden volhouden volladen volleren
%set listed-verb : volleyballen volleyen vollopen volmaken volpompen volproppen volschelden
%set listed-verb : volschrijven volspammen volspelen volstaan volstouwen volstromen voltooien
%set listed-verb : voltrekken volvoeren volzitten vonken vonnissen voorafgaan voorbehouden
%set listed-verb : voorbereiden voorbestemmen voorbijgaan voorbijkomen voorbijkuieren voorbijlopen
%set listed-verb : voorbijrijden voorbijschieten voorbijsnellen voorbijsprinten voorbijstreven
%set listed-verb : voorbijtrekken voorblijven voordoen voordragen voordringen voorgaan voorgeleiden
%set listed-verb : voorgeven voorhouden voorkomen voorlangsbesluiten voorleggen voorleiden voorlezen
%set listed-verb : voorlichten voorliegen voorliggen voornemen vooronderstellen vooroplopen
%set listed-verb : vooropstaan vooropstellen vooropzetten voorrekenen voorrijden voorschieten
%set listed-verb : voorschotelen voorschrijven voorspelen voorspellen voorspiegelen voorstaan
%set listed-verb : voorstellen voorstemmen voortbestaan voortbewegen voortborduren voortbouwen
%set listed-verb : voortbrengen voortdouwen voortdrijven voortduren voortduwen voortgaan voortkomen
%set listed-verb : voortleven voortmaken voortoveren voortplanten voortrekken voortrollen
%set listed-verb : voortslepen voortslingeren voortspruiten voortstuwen voorttrekken voortvloeien
%set listed-verb : voortwerken voortzetten vooruitblikken vooruitdenken vooruitgaan vooruithelpen
%set listed-verb : vooruitkijken vooruitkomen vooruitlopen vooruitschuiven vooruitspelen
%set listed-verb : vooruitspoelen vooruitzien voorvallen voorverwarmen voorvoelen voorwenden
%set listed-verb : voorzeggen voorzetten voorzien voorzitten vorderen vormen vormgeven vorsen vouwen
%set listed-verb : vragen vreemdgaan vreten vrezen vriezen vrijafgeven vrijafkrijgen vrijafnemen
%set listed-verb : vrijen vrijgeven vrijhouden vrijkomen vrijkrijgen vrijlaten vrijmaken vrijnemen
%set listed-verb : vrijpleiten vrijschelden vrijspelen vrijspreken vrijstaan vrijstellen vrijwaren
%set listed-verb : vuilmaken vullen vuren waaien waaieren waarborgen waarderen waarmaken waarnemen
%set listed-verb : waarschuwen wachten waden wagen waggelen waken wakkeren wakkerhouden wakkermaken
%set listed-verb : wakkerschudden walgen walmen walsen wandelen wanen wanhopen wankelen wantrouwen
%set listed-verb : wapenen wappen wapperen waren warmen warmlopen wasemen wassen wateren watertanden
%set listed-verb : waxen wedden wederoptreden wedervaren wedijveren weeklagen weergalmen weergeven
%set listed-verb : weerhouden weerkaatsen weerkeren weerklinken weerleggen weerlichten weerspiegelen
%set listed-verb : weerspreken weerstaan weerzien wegbecijferen wegbenen wegbergen wegbezuinigen
%set listed-verb : wegblazen wegblijven wegbranden wegbrengen wegcijferen wegdeemsteren wegdenken
%set listed-verb : wegdoen wegdoezelen wegdooien wegdouwen wegdraaien wegdragen wegdrijven
%set listed-verb : wegdrukken wegduiken wegduwen wegebben wegen wegfladderen weggaan weggeven
%set listed-verb : wegglijden wegglimlachen weggommen weggooien weggummen weghakken weghalen
%set listed-verb : weghappen weghonen weghouden wegjagen wegkapen wegkijken wegklappen wegknipperen
%set listed-verb : wegkomen wegkopen wegkoppen wegkrijgen wegkruipen wegkwijnen weglachen weglaten
%set listed-verb : wegleggen wegleiden weglekken weglokken weglopen wegmasseren wegmoffelen wegnemen
%set listed-verb : wegpesten wegpinken wegpoetsen wegpompen wegredeneren wegregenen wegrennen
%set listed-verb : wegrijden wegrollen wegrotten wegrukken wegschenken wegscheppen wegscheren
%set listed-verb : wegschieten wegschuiven wegsijpelen wegslaan wegslepen wegsluipen wegsluizen
%set listed-verb : wegsmelten wegsnijden wegsnoepen wegspelen wegspoelen wegspringen wegsteken
%set listed-verb : wegstemmen wegsterven wegstoppen wegstouwen wegstrepen wegstromen wegstuiven
%set listed-verb : wegsturen wegtakelen wegtikken wegtrekken wegtroggelen wegvagen wegvallen
%set listed-verb : wegvegen wegvijlen wegvlakken wegvliegen wegvloeien wegvluchten wegvoeren
%set listed-verb : wegwandelen wegwegen wegwerken wegwerpen wegwimpelen wegwuiven wegzagen wegzakken
%set listed-verb : wegzeilen wegzetten wegzijgen wegzinken wegzuigen wegzwijmelen weiden weifelen
%set listed-verb : weigeren weken wekken welgevallen wellen welven wemelen wenden wenen wenken
%set listed-verb : wennen wensen wentelen weren werken werpen wervelen werven weten wettigen weven
%set listed-verb : wiebelen wieden wiegelen wiegen wieken wielrennen wijden wijken wijsmaken wijten
%set listed-verb : wijzen wijzigen wikkelen wikken wimpelen winden winkelen winnen winteren wippen
%set listed-verb : wisselen wissen witten witwassen woeden woekeren woelen wokken wolken wonden
%set listed-verb : wonen worden worstelen wortelen wraken wreken wriemelen wrijven wrikken wringen
%set listed-verb : wroeten wuiven wurgen wurmen zaaien zadelen zagen zakendoen zakken zalven zaniken
%set listed-verb : zappen zegenen zegevieren zeggen zeiken zeilen zekeren zemen zenden zepen zetelen
%set listed-verb : zetten zeulen zeuren zeven zeveren zieden zieken ziekmelden zieltogen zien
%set listed-verb : zigzaggen zijgen zinderen zingen zinken zinnen zinspelen zitten zoekbrengen
%set listed-verb : zoeken zoekraken zoemen zoenen zoeten zoeven zogen zomeren zondigen zonnebaden
%set listed-verb : zonnen zoomen zorgdragen zorgen zouten zuchten zuigen zuipen zuiveren zwaaien
%set listed-verb : zwabberen zwalken zwalpen zwammen zwartmaken zwelgen zwellen zwemen zwemmen
%set listed-verb : zwengelen zwenken zwepen zweren zwermen zwerven zweten zwetsen zweven zwichten
%set listed-verb : zwiepen zwieren zwijgen zwijmelen zwijnen zwikken zwoegen

%set takes-bare-infinitive : aanblijven aandoen aanvoelen afleiden beginnen bekendstaan bestaan
%set takes-bare-infinitive : betrekken blijken blijven brengen citeren concluderen dateren
%set takes-bare-infinitive : destilleren dienen dienstdoen distilleren doen drinken durven eindigen
%set takes-bare-infinitive : figureren flappen functioneren fungeren gaan gelden geraken geven
%set takes-bare-infinitive : gewinnen halen hangen helpen heten hoeven horen houwen kiezen kleuren
%set takes-bare-infinitive : klinken knippen komen krijgen laten leren liggen lijken lopen luiden
%set takes-bare-infinitive : maken moeten mogen nemen ogen ontheffen ontslaan ontspringen
%set takes-bare-infinitive : ontspruiten ontstaan ontwaken ontzetten opbouwen opmaken opschrikken
%set takes-bare-infinitive : optreden optrekken opwekken oren overkomen overlaten peuren puren
%set takes-bare-infinitive : putten raken regenen resulteren rieken ruiken ruimen samenstellen
%set takes-bare-infinitive : schijnen slaan smaken spelen spreken springen spruiten staan stammen
%set takes-bare-infinitive : stampen stemmen storten stoten toeschijnen treden trekken uittreden
%set takes-bare-infinitive : uitvallen uitwerken vallen verkeren verklaren verliezen verlossen
%set takes-bare-infinitive : vervaardigen vinden vliegen voelen volgen voorkomen voortkomen
%set takes-bare-infinitive : voortspruiten voortvloeien vormen vragen vriezen wegdenken wegvoeren
%set takes-bare-infinitive : werken weten winnen worden zien zitten

%set takes-clause : aanbevelen aanbieden aandoen aandringen aanduiden aandurven aangaan aangeven
%set takes-clause : aanhalen aanhikken aanhoren aanhouden aankaarten aankijken aanklagen aankomen
%set takes-clause : aankondigen aanleren aanmerken aanmoedigen aannemen aanpraten aanprijzen
%set takes-clause : aanraden aanrekenen aanschouwen aansporen aanspreken aanstaan aanstippen
%set takes-clause : aansturen aantekenen aantonen aanvaarden aanvoelen aanvoeren aanvullen aanwijzen
%set takes-clause : aanwrijven aanzeggen aanzien aarzelen accepteren achten achterhalen acteren
%set takes-clause : ademen adverteren adviseren afbrengen afdoen afdwingen afficheren afhangen
%set takes-clause : afhoren afkappen afkeuren afkomen afleiden aflezen afmeten afnemen afraden
%set takes-clause : afschrikken afspreken aftasten aftekenen afvragen afwachten afwegen afweren
%set takes-clause : afzien analyseren antwoorden appen apprecieren argumenteren attenderen
%set takes-clause : bakkeleien balen baren bassen baten bazelen beamen beantwoorden beargumenteren
%set takes-clause : becijferen bedanken bedenken bedingen bediscussieren bedoelen bedroeven beduiden
%set takes-clause : beeindigen beginnen begrijpen begroeten behagen behappen behelsen behelzen
%set takes-clause : behoeven behoren beinvloeden bekendgeraken bekendmaken bekendraken bekendstaan
%set takes-clause : bekennen bekijken beklagen beklemmen beklemtonen beknellen bekomen bekommeren
%set takes-clause : bekrachtigen bekritiseren bekvechten beledigen belemmeren beletten beleven
%set takes-clause : belijden bellen beloven beluisteren bemerken benaderen benadrukken benauwen
%set takes-clause : benieuwen beogen beoordelen bepalen bepleiten beraadslagen beraden beredeneren
%set takes-clause : bereiken berekenen berichten berispen beroemen beroepen berokkenen berouwen
%set takes-clause : berusten beschouwen beschrijven beschuldigen beseffen beslissen besluiten
%set takes-clause : bespeuren bespreken bestaan bestempelen bestrijden bestuderen betamen betekenen
%set takes-clause : betichten betitelen betogen betrappen betreffen betreuren betuigen betwijfelen
%set takes-clause : betwisten bevallen bevatten bevelen bevestigen bevorderen bevreemden bevroeden
%set takes-clause : beweren bewerken bewerkstelligen bewijzen bezien bezinnen bezorgen bezweren
%set takes-clause : bidden bieden bijblijven bijbrengen bijdragen bijhouden bijkomen bijstaan
%set takes-clause : bijvoegen billijken bitsen blaffen bleren blijken blijkgeven blijven bloggen
%set takes-clause : bluffen boeien boffen bommen brabbelen brallen breken brengen briesen broeden
%set takes-clause : brommen brullen bulderen camoufleren checken choqueren citeren claimen
%set takes-clause : commanderen communiceren complimenteren concluderen confronteren constateren
%set takes-clause : controleren corrigeren dagdromen dagen danken dateren debatteren declameren
%set takes-clause : decreteren definieren delen demonstreren denken deprimeren deren destilleren
%set takes-clause : dichten dichtknijpen dicteren dienen discussieren diskussieren doceren doelen
%set takes-clause : doen dollen doorbreken doordringen doorgeven doorklinken doorkrijgen doorpraten
%set takes-clause : doorsakkeren doorzien draaien dragen drammen dreigen dreunen dringen dromen
%set takes-clause : drukken drukmaken dubben duidelijkmaken duiden duimen duizelen dulden dunken
%set takes-clause : duren dwarsbomen dwarszitten dwepen echoen eindigen eisen emailen emanciperen
%set takes-clause : emmeren emotioneren engageren ergeren erkennen eruitzien ervaren etaleren
%set takes-clause : evenaren excuseren expliciteren fabriceren fantaseren fascineren feliciteren
%set takes-clause : filosoferen fixeren flappen flatteren flemen fluisteren foeteren forceren
%set takes-clause : formaliseren formuleren frapperen frustreren fulmineren funderen gaan gadeslaan
%set takes-clause : galmen garanderen gebaren gebeuren gebieden gedenken gedogen geeuwen gekscheren
%set takes-clause : gelasten gelden geloven generen genieten geruststellen getuigen gevallen geven
%set takes-clause : gevoelen gewaarnemen gewaarworden giechelen gillen gissen glimlachen glunderen
%set takes-clause : gniffelen gnuiven goedkeuren goedmaken goedpraten goedvinden gokken gooien
%set takes-clause : grappen grauwen grieven grijnzen grinniken grommen gunnen hakkelen halen
%set takes-clause : hallucineren hameren handicappen hangen hardmaken haten hechten heiligen hekelen
%set takes-clause : helpen herbekijken herbevestigen herdenken herhalen herinneren herleiden
%set takes-clause : hernemen heroverwegen herroepen hervatten heten heugen hijgen hinderen hinten
%set takes-clause : hoeden hoeven honen honoreren hopen horen houden huilen hunkeren ijveren
%set takes-clause : illustreren imiteren impliceren imponeren improviseren inbeelden inboezemen
%set takes-clause : inbouwen inbrengen incalculeren indenken indiceren indrukken induceren
%set takes-clause : influisteren informeren ingieten inhouden inlassen inlichten inluiden innemen
%set takes-clause : inpeperen inperken inprenten inrichten inroepen inschatten insinueren insluiten
%set takes-clause : inspannen inspecteren inspreken instaan instellen instemmen intensiveren
%set takes-clause : interesseren interpreteren interrumperen intimideren intrigeren inventariseren
%set takes-clause : invoegen invoeren invullen inwrijven inzetten inzien inzitten irriteren jammeren
%set takes-clause : janken jengelen joelen jokken jubelen juichen kalmeren kapotmaken karakteriseren
%set takes-clause : kenbaarmaken kenmerken kennisnemen kenschetsen kermen keuvelen kibbelen kiezen
%set takes-clause : kijken kirren klaarstaan klagen klinken kloppen knagen knarsetanden knijpen
%set takes-clause : knikken knopen knorren koeren koketteren komen koppen kosten kraaien krenken
%set takes-clause : kreunen krijgen krijsen kritiseren kuchen kwalijknemen kwetsen kwetteren lachen
%set takes-clause : lanceren lappen laten leggen legitimeren leiden lekken leren letten leven lezen
%set takes-clause : liegen liggen lijden lijken lispelen logenstraffen lonen loochenen lopen
%set takes-clause : loslaten loven luiden lukken mailen maken manen mangelen mankeren maskeren
%set takes-clause : medebrengen mededelen meebrengen meedelen meediscussieren meegeven meehelpen
%set takes-clause : meekrijgen meemaken meerappen meesmuilen meespelen meevallen meewegen meewerken
%set takes-clause : melden memoreren menen merken meten mijmeren mikken mimen minimaliseren
%set takes-clause : miskennen misleiden moeten mogen mokken mompelen monkelen mopperen morren
%set takes-clause : motiveren mummelen murmelen nadenken nadragen nagaan nageven nakijken nalaten
%set takes-clause : nalezen napraten naroepen nasakkeren naschreeuwen natellen natrekken navertellen
%set takes-clause : navragen neerdrukken neerkomen neerleggen negeren nemen neutraliseren nivelleren
%set takes-clause : noemen normaliseren noteren nuanceren obsederen ogen omkeren omlijnen omroepen
%set takes-clause : omschrijven omvatten omverwerpen omzeilen onderbouwen onderbreken ondergraven
%set takes-clause : onderhouden onderkennen onderlijnen onderschatten onderscheiden onderschrijven
%set takes-clause : onderstellen ondersteunen onderstrepen ondertekenen ondervangen ondervinden
%set takes-clause : ondervragen onderwijzen onderzoeken ontbreken ontdekken onteren ontgaan
%set takes-clause : ontglippen ontgoochelen onthouden onthullen onthutsen ontkennen ontketenen
%set takes-clause : ontkomen ontkrachten ontlasten ontmaskeren ontmoedigen ontnuchteren ontregelen
%set takes-clause : ontroeren ontschieten ontsieren ontsluieren ontsnappen ontstellen ontstemmen
%set takes-clause : ontveinzen ontwaren ontwrichten ontzeggen ontzenuwen ontzetten oordelen opbellen
%set takes-clause : opbiechten opbrengen opdragen opdreunen opdrijven opeisen openbaren openen
%set takes-clause : openlaten openrijten openstaan opfokken opgaan opgeven ophalen opheffen
%set takes-clause : ophelderen ophitsen ophouden opjagen opkijken opkomen opletten opleveren
%set takes-clause : opluchten opmaken opmerken opnemen oppassen oppeppen opperen oppikken oppoetsen
%set takes-clause : oproepen opscheppen opschrijven opslokken opslorpen opsommen optekenen optellen
%set takes-clause : optrekken opvallen opvangen opvatten opvoeren opvrolijken opwekken opwerpen
%set takes-clause : opwinden opzien opzoeken opzwepen orakelen oren oreren organiseren overbelasten
%set takes-clause : overblijven overbluffen overbrengen overbrieven overbruggen overdenken
%set takes-clause : overdonderen overdrijven overeenkomen overkomen overlaten overleggen overleveren
%set takes-clause : overrompelen overschaduwen overschrijden overstelpen overstijgen overtreffen
%set takes-clause : overtuigen overvallen overvaren overvleugelen overwegen overweldigen overzien
%set takes-clause : pareren passen peilen peinzen peizen permitteren piekeren piepen pikken pingen
%set takes-clause : plagen plannen pleiten plezieren pochen polariseren polsen poneren postuleren
%set takes-clause : praten preciseren prediken predikken prefereren preken pretenderen prevelen
%set takes-clause : prijsgeven prijzen prikkelen proberen proesten proeven profeteren profiteren
%set takes-clause : prognotiseren promoten proosten propageren protesteren provoceren pruilen
%set takes-clause : pruttelen publiceren puffen raaskallen raden raken ramen rappen rapporteren
%set takes-clause : ratelen razen reageren realiseren rechtvaardigen reciteren reclameren
%set takes-clause : reconstrueren redeneren reduceren reflecteren regelen regenen registreren
%set takes-clause : rekenen relateren relativeren releveren repeteren repliceren respecteren
%set takes-clause : resulteren retweeten richten rieken rijmen riposteren riskeren roepen
%set takes-clause : roezemoezen rondbazuinen ronken ruiken sakkeren samenhangen samenvatten
%set takes-clause : sanctioneren scanderen schallen schamen schamperen schateren schatten schelden
%set takes-clause : schelen scheppen schermen schertsen schetsen schieten schijnen schikken schimpen
%set takes-clause : schokken schokschouderen schorten schouwen schreeuwen schrijven schrikken
%set takes-clause : schudden schuilen screenen seinen shockeren showen sieren signaleren simuleren
%set takes-clause : sippen sissen skanderen slaan slagen slikken smaken smalen smeken smsen snakken
%set takes-clause : snappen snauwen sneren snerpen snikken snoeven snuiven somberen spannen
%set takes-clause : speculeren spelden spelen spijten spotten spreken springen staan stabiliseren
%set takes-clause : stamelen steken stellen stemmen sterken steunen stilhouden stilstaan stimuleren
%set takes-clause : stipuleren storen stotteren stralen strekken strelen streven strijden
%set takes-clause : structureren struktureren stuiten suggereren sussen symboliseren taxeren
%set takes-clause : tegengaan tegenhouden tegenkomen tegenpruttelen tegenspreken tegensputteren
%set takes-clause : tegenvallen tegenwerken tegenwerpen tekenen telefoneren telegraferen
%set takes-clause : teleurstellen tellen temen temperen tengoedekomen terneerslaan terugappen
%set takes-clause : terugbitsen terugblikken terugkrijgen terugmailen terugnemen terugroepen
%set takes-clause : terugschrijven terugzeggen testen tetteren teweegbrengen tieren tillen tippen
%set takes-clause : toebedelen toebijten toebitsen toeblaffen toebrengen toedenken toefluisteren
%set takes-clause : toegeven toegrauwen toejuichen toekijken toelaten toelichten toeroepen
%set takes-clause : toeschijnen toeschreeuwen toesissen toesnauwen toestaan toestemmen toetsen
%set takes-clause : toevertrouwen toevoegen toewensen toezeggen toezien tolereren tonen trainen
%set takes-clause : transcenderen treffen trekken treuren troosten turven tweeten twijfelen twisten
%set takes-clause : twitteren typen typeren uitbarsten uitbazuinen uitbeelden uitbrengen uitbuiten
%set takes-clause : uitdraaien uitdragen uitdrukken uiteenzetten uiten uitgaan uithangen uitkienen
%set takes-clause : uitkijken uitkomen uitkrijten uitlachen uitlaten uitleggen uitlekken uitlokken
%set takes-clause : uitlopen uitmaken uitmeten uitproberen uitputten uitpuzzelen uitrekenen
%set takes-clause : uitrichten uitroepen uitschakelen uitschijnen uitsluiten uitspreken uitstaan
%set takes-clause : uitstralen uittellen uittesten uitvallen uitvinden uitvissen uitvlooien
%set takes-clause : uitvogelen uitwijzen uitzien uitzoeken uniformeren vallen vasthouden vastleggen
%set takes-clause : vaststaan vaststellen vatten vechten veinzen velen ventileren verachten
%set takes-clause : verafschuwen veranderen verantwoorden verbazen verbeelden verbergen verbeteren
%set takes-clause : verbieden verbijsteren verbijten verbinden verbitteren verblijden verblinden
%set takes-clause : verbloemen verbluffen verbreden verbreken verdedigen verdelen verdenken
%set takes-clause : verdergaan verderven verdienen verdisconteren verdiskonteren verdoezelen
%set takes-clause : verdommen verdragen verdrieten verdringen verduidelijken vereenvoudigen
%set takes-clause : vereffenen vereisen verenen verenigen verergeren verfraaien vergemakkelijken
%set takes-clause : vergen vergeten vergeven vergewissen vergoeden vergoelijken vergroten vergulden
%set takes-clause : verhaasten verhalen verharden verhelen verheugen verhevigen verhinderen
%set takes-clause : verhitten verhoeden verhogen verhopen verhullen verifieren verijdelen verkeren
%set takes-clause : verklappen verklaren verkleinen verkondigen verkopen verkorten verkrijgen
%set takes-clause : verkroppen verlangen verlengen verlevendigen verlichten verliezen verlossen
%set takes-clause : verluiden vermageren vermaken vermanen vermelden vermijden verminderen vermoeden
%set takes-clause : vermoeien vermurwen vernemen veronderstellen verontrusten verontschuldigen
%set takes-clause : veroordelen veroorloven veroorzaken verordonneren verplichten verraden verrassen
%set takes-clause : verrichten verrijken verruimen verrukken verscherpen verscheuren verschillen
%set takes-clause : versluieren verstaan versterken verstevigen verstoppen verstoren verstouten
%set takes-clause : verstrooien vertalen vertederen vertekenen vertellen verteren vertonen vertragen
%set takes-clause : vertroebelen vertrouwen vervelen vervloeken vervolgen vervolmaken vervreemden
%set takes-clause : vervroegen vervullen verwachten verwarren verwedden verweren verwerken verwerven
%set takes-clause : verwijderen verwijten verwijzen verwilderen verwittigen verwoesten verwonderen
%set takes-clause : verwoorden verzachten verzekeren verzetten verzinnen verzoeken verzoenen
%set takes-clause : verzuchten verzuren verzwakken verzwijgen vestigen vieren vinden vloeken voegen
%set takes-clause : voelen voeren volgen volhouden volmaken volstaan vonnissen voorbereiden
%set takes-clause : voorbijgaan voordoen voordragen voorhouden voorkomen voorleggen voorliegen
%set takes-clause : voornemen vooronderstellen vooropstaan vooropstellen voorrekenen voorschrijven
%set takes-clause : voorspellen voorspiegelen voorstaan voorstellen voortgaan voortkomen
%set takes-clause : voortvloeien vooruitblikken vooruitzien voorvoelen voorwenden voorzeggen
%set takes-clause : voorzien vorderen vragen vreten vrezen vriezen waarborgen waarderen waarmaken
%set takes-clause : waarnemen waarschuwen wachten waken wanen wedden weergeven weerklinken
%set takes-clause : weerleggen weerspiegelen weerspreken wegcijferen wegjagen weglaten wegmoffelen
%set takes-clause : wegnemen wegsteken wegwimpelen wekken wenken wennen wensen werken werpen weten
%set takes-clause : wijsmaken wijten wijzen winden worden wreken wrijven zaaien zaniken zeggen
%set takes-clause : zeiken zetten zeuren zien zingen zinnen zinspelen zitten zoeken zoemen
%set takes-clause : zorgdragen zorgen zuchten zwammen zweren zwijmelen

%set takes-infinitive : aanbevelen aanbieden aandoen aandringen aanduiden aandurven aangaan aangeven
%set takes-infinitive : aankomen aankondigen aanleren aanmanen aanmoedigen aanporren aanprijzen
%set takes-infinitive : aanraden aanschrijven aansporen aansturen aantekenen aantonen aanvaarden
%set takes-infinitive : aanvangen aanzetten aanzoeken aarzelen achten adviseren afbrengen aflaten
%set takes-infinitive : afraden afschrikken afspreken afzien ambieren antwoorden balen baren baten
%set takes-infinitive : bedanken bedoelen bedroeven beduiden beginnen behagen behoeven behoren
%set takes-infinitive : beijveren bekendmaken bekennen beklagen beklemmen beklemtonen beledigen
%set takes-infinitive : belemmeren beletten beleven believen beloven bemoedigen benadrukken benauwen
%set takes-infinitive : beogen beoordelen bepalen beperken bepleiten beproeven berichten beroemen
%set takes-infinitive : beroepen beschouwen beschuldigen beslissen besluiten bestaan bestempelen
%set takes-infinitive : bestrijden betichten betogen betreuren bevallen bevelen bevestigen bewegen
%set takes-infinitive : beweren bewijzen bezielen bezighouden bezweren bidden bijdragen blijken
%set takes-infinitive : blijkgeven blijven brengen broeden choqueren claimen commanderen constateren
%set takes-infinitive : danken denken deren dienen doelen doen doorgaan draaien dreigen dromen
%set takes-infinitive : drukken duidelijkmaken duren durven dwarsbomen dwingen eindigen eisen
%set takes-infinitive : emotioneren engageren ergeren erkennen fascineren fluisteren gaan garanderen
%set takes-infinitive : gebaren gebieden gedogen gelasten gelieven geloven gelukken generen genieten
%set takes-infinitive : getuigen geven gewaarworden goedvinden gokken grieven gunnen haasten halen
%set takes-infinitive : hameren hangen haten hechten helpen herbeginnen herbevestigen herhalen
%set takes-infinitive : herinneren herroepen hervatten heten heugen hinderen hoeden hoeven hopen
%set takes-infinitive : horen houden hunkeren ijveren inbeelden influisteren ingeven inhouden
%set takes-infinitive : inpeperen inrichten insinueren inspannen inspireren instellen instemmen
%set takes-infinitive : instrueren interesseren intrigeren invoegen invullen inwrijven inzetten
%set takes-infinitive : inzien irriteren kapotmaken kenbaarmaken kenmerken kiezen klaarstaan klagen
%set takes-infinitive : koketteren komen kosten krassen krenken krijgen kwetsen laten leggen leiden
%set takes-infinitive : lenen leren letten leven liggen lijken lispelen lonen lopen loslaten lukken
%set takes-infinitive : machtigen maken malen manen mededelen meedelen meegeven meehelpen meekrijgen
%set takes-infinitive : meevallen melden menen mikken moeten motiveren nadenken nalaten neigen nemen
%set takes-infinitive : nodigen noemen noodzaken nopen noteren obsederen onderkennen onderstellen
%set takes-infinitive : onderstrepen ondervinden ontdekken onthullen onthutsen ontkennen ontkomen
%set takes-infinitive : ontraden ontregelen ontroeren ontstellen ontstemmen ontzetten opbiechten
%set takes-infinitive : opbrengen opdragen opeisen openbaren openstaan opfokken opgaan opgeven
%set takes-infinitive : ophitsen ophouden opjagen opjutten opkomen opleggen opmaken opmerken
%set takes-infinitive : oppassen oppeppen opperen opporren oproepen opschrijven opteren optrommelen
%set takes-infinitive : opvatten opvrolijken opwekken opwerpen opzien opzwepen overbelasten
%set takes-infinitive : overbrengen overdonderen overeenkomen overgaan overhalen overlaten overreden
%set takes-infinitive : overrompelen overstelpen overtuigen overvallen overwegen overweldigen passen
%set takes-infinitive : peinzen permitteren piekeren pikken plegen pleiten pogen popelen porren
%set takes-infinitive : prefereren presteren pretenderen prikkelen proberen propageren provoceren
%set takes-infinitive : publiceren pushen raken rapporteren rechtigen rekenen repliceren resten
%set takes-infinitive : richten riskeren risqueren roepen rondbazuinen schamen scheppen schermen
%set takes-infinitive : schijnen schreeuwen schrijven schrikken schromen schuwen seinen shockeren
%set takes-infinitive : sieren simuleren sissen slaan slagen slikken smeken snakken sommeren spijten
%set takes-infinitive : spreken staan stamelen steken stellen stemmen steunen stimuleren stoppen
%set takes-infinitive : storen stotteren strekken streven suggereren tegenvallen tengoedekomen
%set takes-infinitive : terugdeinzen terugschrijven terugschrikken toebedelen toedenken
%set takes-infinitive : toefluisteren toegeven toekomen toelaten toeleggen toeroepen toerusten
%set takes-infinitive : toeschijnen toestaan toestemmen toestromen toevoegen toewensen toezeggen
%set takes-infinitive : tonen trachten trainen uitbazuinen uitdagen uitgaan uitgeven uitkijken
%set takes-infinitive : uitkomen uitnodigen uitroepen uitsluiten vallen vastleggen vaststellen
%set takes-infinitive : vechten veinzen ventileren verbazen verbeelden verbergen verbieden
%set takes-infinitive : verbijsteren verbinden verbitteren verbluffen verdenken verdienen
%set takes-infinitive : verdoezelen verdommen verdraaien verdragen verdrieten vereenvoudigen
%set takes-infinitive : vereisen verenen verenigen vergeten vergewissen vergulden vergunnen verhelen
%set takes-infinitive : verheugen verhinderen verhopen verhullen verkiezen verklappen verklaren
%set takes-infinitive : verkondigen verkrijgen verkroppen verlangen verleiden verlichten verlokken
%set takes-infinitive : vermaken vermelden vermijden vermoeden vermogen vermurwen veronderstellen
%set takes-infinitive : verontrusten veroordelen veroorloven verordonneren verpletteren verplichten
%set takes-infinitive : verraden verscheuren versluieren verstoren verstouten verstrooien vertederen
%set takes-infinitive : vertellen vertikken vertragen vertrouwen vervelen verwaardigen verwachten
%set takes-infinitive : verwarren verwijten verwonderen verzachten verzaken verzekeren verzetten
%set takes-infinitive : verzoeken verzuimen verzwijgen vinden vlassen voelen voeren volhouden
%set takes-infinitive : volstaan voorbereiden voorbestemmen voorgeven voorhouden voorkomen
%set takes-infinitive : voorleggen voornemen voorschrijven voorspiegelen voorstaan voorstellen
%set takes-infinitive : voortgaan voorwenden voorzetten vragen vrezen vrijstaan waarborgen
%set takes-infinitive : waarschuwen wachten wagen waken wanen weerhouden weglaten weigeren wenken
%set takes-infinitive : wensen werken weten wijsmaken wijzen worden zeggen zetten zien zinnen
%set takes-infinitive : zinspelen zitten zoeken zorgen zweren

%set takes-predicative : aanbevelen aanbidden aanblijven aandoen aanduiden aanhalen aankondigen
%set takes-predicative : aanmelden aanmerken aanprijzen aanroepen aanspreken aanstellen aantreffen
%set takes-predicative : aanvaarden aanvoelen aanvoeren aanwijzen aanzien aanzoeken achten
%set takes-predicative : achterkomen achterstaan afbeelden afdoen afficheren afgaan afmelden
%set takes-predicative : afschilderen afwijzen bakken bedanken bedoelen beedigen behandelen behouden
%set takes-predicative : bekendstaan bekijken benoemen beoordelen beredeneren beschouwen beschrijven
%set takes-predicative : bestemmen bestempelen betalen betitelen betonen beuken bevinden bijliggen
%set takes-predicative : bijten blazen blijken blijven boeken bombarderen braden brandmerken brengen
%set takes-predicative : casten categoriseren classificeren concurreren definieren deppen dienen
%set takes-predicative : dienstdoen doen dopen draaien drijven drinken drukken eindigen ergeren
%set takes-predicative : erkennen eruitzien ervaren eten figureren frituren fruiten functioneren
%set takes-predicative : fungeren gaan gebruiken gedragen gelden geraken geven gieten gooien grillen
%set takes-predicative : hakken hangen hanteren helpen herbenoemen herleiden herscheppen heten
%set takes-predicative : hoeven houden identificeren inrichten inschatten inschrijven installeren
%set takes-predicative : instellen interpreteren inzien jagen kalken kandideren kappen
%set takes-predicative : karakteriseren kenmerken kennen kiezen kleuren klinken kloppen knagen
%set takes-predicative : knijpen knippen koken komen krijgen kronen kwalificeren labelen lachen
%set takes-predicative : lakken lanceren laten leggen leven leveren liggen lijken lopen luiden
%set takes-predicative : lullen maken markeren meekrijgen melden mesten misbruiken moeten mogen
%set takes-predicative : neerzetten nemen noemen nomineren noteren ogen ombouwen omschrijven
%set takes-predicative : omtoveren omvormen onthalen opgeven opleiden oproepen opstellen optreden
%set takes-predicative : opvatten opvoeren opvolgen opwerpen oren overkomen peinzen pieken piekeren
%set takes-predicative : plaatsen plamuren plooien plukken poeieren poetsen poffen positioneren
%set takes-predicative : praten presenteren prijzen prikken proclameren profileren promoveren raken
%set takes-predicative : rammen ranselen reageren regenen registreren rekenen rennen rieken rijden
%set takes-predicative : roemen rollen roosteren ruiken schelden scheren schetsen scheuren schieten
%set takes-predicative : schijnen schilderen schoppen schrikken schroeven schudden schuiven situeren
%set takes-predicative : slaan smaken smijten snijden snipperen spatten spelen spijkeren sporten
%set takes-predicative : springen sprinten spuiten spurten staan staren steken stellen stemmen
%set takes-predicative : stempelen stomen storten stoten stoven strijken sturen sudderen tekenen
%set takes-predicative : tellen tentoonstellen tillen tippen toeblijken toegaan toelijken toepassen
%set takes-predicative : toerekenen toeschijnen tonen trainen trappen treden trekken uitgeven
%set takes-predicative : uitkomen uitleggen uitpakken uitroepen uitschelden uitschrijven uitvallen
%set takes-predicative : uitverkiezen uitwerken uitzien vallen vastleggen vegen veranderen vergaan
%set takes-predicative : verkeren verkiezen verklaren verkleden vermelden vermommen veronderstellen
%set takes-predicative : verslijten vertalen verven vieren vijzelen vinden vliegen vloeken voelen
%set takes-predicative : voeren voordoen voordragen voorkomen voorstaan voorstellen vouwen vragen
%set takes-predicative : vreten vriezen waarnemen wanen wassen werken weten woelen worden worstelen
%set takes-predicative : wrijven wroeten zagen zetten zeuren zien zitten zuigen zuipen

%set takes-two-objects : aanbevelen aanbieden aanbinden aandoen aandraaien aanduiden aangaan
%set takes-two-objects : aangespen aangeven aangooien aanjagen aankleven aankomen aanleggen aanleren
%set takes-two-objects : aanleveren aanmatigen aanmeten aannaaien aanpraten aanraden aanreiken
%set takes-two-objects : aanrekenen aanschaffen aanschrijven aansmeren aanspelen aanspreken aanstaan
%set takes-two-objects : aantonen aantrekken aanvoeren aanwaaien aanwijzen aanwrijven aanzeggen
%set takes-two-objects : aanzetten aanzien adviseren afbijten afgaan afhakken afhouwen afkijken
%set takes-two-objects : afkopen afleggen afleren aflikken aflopen afnemen afpakken afplakken
%set takes-two-objects : afraden afrijden afrukken afschieten afsluiten afsnijden afstaan afsteken
%set takes-two-objects : afstropen aftappen aftrekken aftroggelen afvangen afvragen afwennen
%set takes-two-objects : afzeggen afzetten amputeren antwoorden bakken banen baren baten bedenken
%set takes-two-objects : bedroeven bedrukken beduiden beginnen behagen behoren beinvloeden
%set takes-two-objects : bekendmaken bekennen beklagen beklemmen beknellen bekomen bekruipen
%set takes-two-objects : belangen beledigen belemmeren beletten believen beloven bemoeilijken
%set takes-two-objects : benauwen benemen benieuwen bereiden bereiken berekenen berichten beroeren
%set takes-two-objects : berokkenen berouwen beseffen besparen besterven betalen betamen betonen
%set takes-two-objects : betuigen betwisten bevallen bevechten bevelen bevestigen bevreemden
%set takes-two-objects : bewijzen bezielen bezorgen bezweren bidden bieden bijblijven bijbrengen
%set takes-two-objects : bijschenken bijschrijven bijspijkeren bijspringen bijstaan blijken blijven
%set takes-two-objects : blokkeren boeien bommen bonzen boren branden breken brengen brommen
%set takes-two-objects : choqueren compenseren creeren dagen debiteren demonstreren denken deren
%set takes-two-objects : dichten dicteren dienen doen doorbellen doorbetalen doorgeven doorsnijden
%set takes-two-objects : doorspelen doorstorten doorverkopen doorvertellen douwen draaien dromen
%set takes-two-objects : drukken duidelijkmaken duiden duizelen dunken duren duwen dwarsbomen
%set takes-two-objects : dwarszetten dwarszitten eigenmaken emailen emanciperen emotioneren ergeren
%set takes-two-objects : eten fantaseren fascineren faxen flatteren flikken fluisteren forceren
%set takes-two-objects : frapperen frustreren gaan garanderen gebeuren gebieden gelasten gelden
%set takes-two-objects : gelukken generen geruststellen geschieden getroosten geven gieren gieten
%set takes-two-objects : glippen goeddoen goeddunken gooien graven grieven grissen groeien gunnen
%set takes-two-objects : halen hallucineren handicappen hangen heiligen helpen hergeven herhalen
%set takes-two-objects : herinneren heugen hijgen hinderen hoesten houden implanteren imponeren
%set takes-two-objects : inbeelden inblazen inboezemen indenken indrinken indrukken influisteren
%set takes-two-objects : ingeven ingieten inhameren inpeperen inperken inplanten inpompen inprenten
%set takes-two-objects : inschenken inschreeuwen inspreken inspuiten interesseren intimideren
%set takes-two-objects : intrigeren invallen inwrijven irriteren jagen jeuken kalmeren kammen
%set takes-two-objects : kapotmaken kenbaarmaken keuren kijken kloppen komen kopen kosten krabben
%set takes-two-objects : krenken kussen kwalijknemen kwetsen kwijtschelden langsgeven lappen laten
%set takes-two-objects : leggen lenen leren lesgeven leveren lezen liggen lijken lonen lopen lukken
%set takes-two-objects : mailen maken mankeren medebrengen mededelen meebrengen meedelen meegeven
%set takes-two-objects : meesturen meevallen meezitten melden misdoen misgunnen mishagen misleiden
%set takes-two-objects : misstaan moeten nadoen nadragen nageven nalaten naroepen nasturen
%set takes-two-objects : navertellen nazeggen neerdrukken nemen noemen obsederen offreren ombinden
%set takes-two-objects : omdoen omdraaien omgespen omhangen omverwerpen onderbinden onderdoen
%set takes-two-objects : onderhouden ondersteunen ondervangen onderwijzen ontbreken onteren
%set takes-two-objects : ontfutselen ontgaan ontglippen ontgoochelen ontgroeien onthouden onthullen
%set takes-two-objects : onthutsen ontlokken ontnemen ontraden ontroeren ontrollen ontrukken
%set takes-two-objects : ontschieten ontsieren ontsluieren ontsnappen ontspringen ontspruiten
%set takes-two-objects : ontstelen ontstellen ontstemmen ontstijgen onttrekken ontvallen ontveinzen
%set takes-two-objects : ontvluchten ontvouwen ontworstelen ontwrichten ontzeggen ontzenuwen
%set takes-two-objects : ontzetten opbiechten opbreken opdienen opdragen opdringen opdrukken opeisen
%set takes-two-objects : openbaren openen opengaan openlaten openrijten opfokken opgaan opgeven
%set takes-two-objects : opheffen ophitsen ophouden opjagen opleggen opleveren opluchten oppeppen
%set takes-two-objects : opplakken oppoetsen oproepen opslokken opslorpen opspelden opsturen
%set takes-two-objects : optrekken opvallen opvoeren opvrolijken opwekken opwerpen opzeggen opzwepen
%set takes-two-objects : overbelasten overblijven overbluffen overbrengen overbruggen overdoen
%set takes-two-objects : overdonderen overdragen overhandigen overhevelen overkomen overladen
%set takes-two-objects : overlaten overleveren overmaken overnemen overreiken overrompelen
%set takes-two-objects : overschaduwen overschrijden oversnijden overstelpen overstijgen overtreffen
%set takes-two-objects : overvallen overvleugelen overweldigen passen permitteren plagen plezieren
%set takes-two-objects : poederen polariseren praten prenten presenteren prijsgeven prikkelen
%set takes-two-objects : proppen provoceren raden raken rammen rapporteren realiseren rechtigen
%set takes-two-objects : rechtvaardigen redden reduceren reiken relativeren resten resteren rijten
%set takes-two-objects : rijzen roepen roesten rukken sanctioneren scheiden schelen schenken
%set takes-two-objects : scheppen scheren schetsen scheuren schieten schijnen schikken schilderen
%set takes-two-objects : schokken schoppen schrijven schudden schuiven serveren shockeren showen
%set takes-two-objects : sieren slaan slingeren smaken smeken snellen snoeren snuiten sparen spatten
%set takes-two-objects : spelden spelen spijten splitsen spoelen spreken springen spugen spuiten
%set takes-two-objects : staan stabiliseren staren steken stellen sterken stijgen stimuleren stoppen
%set takes-two-objects : storen storten stoten strekken stromen strooien structureren struktureren
%set takes-two-objects : stuiten sturen suggereren tegemoetgaan tegemoetglimmen tegemoetkijken
%set takes-two-objects : tegemoetkomen tegemoetlopen tegemoetrijden tegemoetschallen tegemoetstralen
%set takes-two-objects : tegemoettreden tegemoetwaaien tegemoetwalmen tegenspreken tegenstaan
%set takes-two-objects : tegenvallen tegenwerken tegenwerpen tekortdoen telefoneren teleurstellen
%set takes-two-objects : teleurstemmen tengoedekomen terneerslaan terugbetalen terugbezorgen
%set takes-two-objects : teruggeven terugschrijven terugsturen thuisbezorgen thuissturen toebedelen
%set takes-two-objects : toebedenken toebehoren toebijten toebrengen toedelen toedenken toedichten
%set takes-two-objects : toedienen toedraaien toedragen toeeigenen toefaxen toefluisteren toegeven
%set takes-two-objects : toegooien toegrauwen toekennen toekeren toeknijpen toekomen toelaten
%set takes-two-objects : toelichten toemeten toereiken toerekenen toeroepen toeschijnen
%set takes-two-objects : toeschreeuwen toeschrijven toeschuiven toeslaan toeslingeren toesnauwen
%set takes-two-objects : toespelen toestaan toesteken toestoppen toestromen toesturen toeteren
%set takes-two-objects : toevallen toevertrouwen toevoegen toewaaien toewapperen toewensen toewerpen
%set takes-two-objects : toewijzen toewuiven toezeggen toezenden toezwaaien tonen toveren
%set takes-two-objects : transcenderen treffen trekken troosten typeren uitbetalen uitbreken
%set takes-two-objects : uitbrengen uitdelen uitdraaien uithangen uitkeren uitkomen uitleggen
%set takes-two-objects : uitlenen uitmaken uitputten uitreiken uitrichten uitrukken uitschakelen
%set takes-two-objects : uitschieten uitslaan uitsluiten uitsteken uittrekken uitvegen uitwissen
%set takes-two-objects : uitwrijven uniformeren vallen vandaanhalen vegen veranderen verantwoorden
%set takes-two-objects : verbazen verbeelden verbeteren verbieden verbijsteren verbitteren
%set takes-two-objects : verblijden verblinden verbluffen verbreden verdelen verderven verdommen
%set takes-two-objects : verdrieten verdringen vereenvoudigen vereffenen vereisen verenen verenigen
%set takes-two-objects : verergeren verfraaien vergaan vergallen vergelden vergemakkelijken vergen
%set takes-two-objects : vergeven vergoeden vergroten vergulden vergunnen verhaasten verharden
%set takes-two-objects : verhelen verheugen verhevigen verhinderen verhitten verhuren verijdelen
%set takes-two-objects : verklappen verklaren verkleinen verkopen verkorten verlenen verlengen
%set takes-two-objects : verlevendigen verlichten verlossen vermageren vermaken vermijden
%set takes-two-objects : verminderen vermoeien vermurwen verontrusten verontschuldigen veroorloven
%set takes-two-objects : veroorzaken veroveren verpanden verpesten verpletteren verplichten verraden
%set takes-two-objects : verrassen verrijken verrotten verruimen verrukken verschaffen verscherpen
%set takes-two-objects : verscheuren verschijnen versperren versterken verstevigen verstoren
%set takes-two-objects : verstrekken verstrooien vertederen vertekenen vertellen vertragen
%set takes-two-objects : vertroebelen vervelen vervolmaken vervreemden vervroegen verwarren
%set takes-two-objects : verwerven verwijderen verwijten verwilderen verwoesten verwonderen
%set takes-two-objects : verzachten verzekeren verzuren verzwakken verzwijgen vliegen voeden voeren
%set takes-two-objects : voldoen volmaken volschelden voorbehouden voorbijgaan voorbijsprinten
%set takes-two-objects : voordoen voorhouden voorkomen voorleggen voorleiden voorlezen voorliegen
%set takes-two-objects : voornemen voorrekenen voorschieten voorschotelen voorschrijven voorspellen
%set takes-two-objects : voorspiegelen voorstaan voorstellen voortoveren vooruitgaan voorzeggen
%set takes-two-objects : voorzetten vormen vragen vrijafgeven vrijgeven vrijschelden vrijstaan
%set takes-two-objects : vullen waarborgen wachten wassen wedervaren wegjagen weigeren wensen werken
%set takes-two-objects : werpen wijsmaken wijzen wissen worden wrijven wuiven zagen zakken zeggen
%set takes-two-objects : zenden zetten zeuren zinken zinnen zitten zoenen zwaaien zweren zwijgen

%set takes-zijn : aanbanjeren aanbelanden aanbenen aanblijven aanbotsen aanbranden aanbreken
%set takes-zijn : aandikken aandraven aandribbelen aandruppelen aanfladderen aanflitsen aanfloepen
%set takes-zijn : aangaan aangieren aanglibberen aanglijden aangolven aangroeien aanhinken
%set takes-zijn : aanhobbelen aanhollen aanhuppelen aanijlen aankachelen aanklauteren aankoeken
%set takes-zijn : aankoersen aankomen aankruipen aankuieren aanlanden aanlopen aanmarcheren
%set takes-zijn : aanpeddelen aanracen aanraken aanrazen aanreizen aanrennen aanrijden aanroeien
%set takes-zijn : aanrollen aanrolschaatsen aanrukken aanschaatsen aanschakelen aanscheuren
%set takes-zijn : aanschieten aanschuifelen aanschuiven aansjezen aansjokken aansjouwen aanskaten
%set takes-zijn : aanskeeleren aanslaan aanslaapwandelen aanslalommen aansleeen aanslenteren
%set takes-zijn : aanslibben aanslingeren aansloffen aansluipen aansluiten aansnellen aanspannen
%set takes-zijn : aanspoelen aansporen aanspringen aansprinten aanstappen aansterken aanstomen
%set takes-zijn : aanstommelen aanstormen aanstoten aanstuiteren aanstuiven aansukkelen aantreden
%set takes-zijn : aantrekken aanvangen aanvaren aanvliegen aanvriezen aanwaaien aanwakkeren
%set takes-zijn : aanwandelen aanwippen aanzeilen aanzetten aanzitten aanzoeven aanzwalken
%set takes-zijn : aanzwalpen aanzwellen aanzwemmen aanzwengelen aanzweven acclimatiseren
%set takes-zijn : achterblijven achterkomen achteruitdeinzen achteruitgaan achteruitlopen
%set takes-zijn : achteruitrijden afbladderen afblijven afbranden afbreken afbrokkelen afbuigen
%set takes-zijn : afdalen afdraaien afdrijven afdruipen afdwalen afgaan afglijden afkalven afkeren
%set takes-zijn : afketsen afkicken afknakken afknappen afkoelen afkoersen afkomen aflopen
%set takes-zijn : afmarcheren afnemen afnokken afplatten afraken afreizen afrijden afrollen afrossen
%set takes-zijn : afscharrelen afschieten afschuiven afslaan afslijten afsmelten afspatten
%set takes-zijn : afspetteren afspoelen afstaan afstammen afstappen afsteken afsterven afstevenen
%set takes-zijn : afstijgen afstompen afstormen afstoten afstralen afstuderen afstuiten aftaaien
%set takes-zijn : aftakelen aftakken aftreden aftrekken afvallen afvaren afvloeien afwaaien afwijken
%set takes-zijn : afzakken afzetten afzwaaien afzwakken afzwenken arriveren avanceren bakken
%set takes-zijn : banjeren barsten bedaren bederven beginnen bekendgeraken bekendraken beklijven
%set takes-zijn : bekoelen bekomen belanden benen beschadigen beschimmelen beslaan besterven beteren
%set takes-zijn : betrekken bevallen bevriezen bewolken bezijmen bezinken bezwijken bijbenen
%set takes-zijn : bijblijven bijdraaien bijeenkomen bijkomen bijlopen bijschuiven bijspringen
%set takes-zijn : bijtreden bijtrekken bijvallen binnenblijven binnendringen binnengaan
%set takes-zijn : binnengeraken binnenglippen binnenkomen binnenlopen binnenrijden binnensijpelen
%set takes-zijn : binnensluipen binnensneeuwen binnenspringen binnenstappen binnenstormen
%set takes-zijn : binnenstromen binnentreden binnentrekken binnenvallen binnenwaaien binnenwippen
%set takes-zijn : bladderen bleken blijken blijven boemelen boeren bonzen borrelen botsen
%set takes-zijn : bovendrijven bovenkomen branden breken bruinen buigen buitelen buitenkomen
%set takes-zijn : condenseren conflicteren crashen creperen crossen dalen dateren decimeren
%set takes-zijn : degenereren degraderen deinzen demarreren democratiseren denderen deserteren
%set takes-zijn : desintegreren devalueren dichtgaan dichtklappen dichtslaan dichtslibben
%set takes-zijn : dichtsneeuwen dichttrekken dijen dimmen dommelen donderen doodbloeden doodgaan
%set takes-zijn : doodlopen doodschrikken doodvallen doodvriezen doorbranden doorbreken doordraven
%set takes-zijn : doordrijven doordringen doordruppelen doorgaan doorgolven doorgroeien doorkomen
%set takes-zijn : doorkuieren doorlopen doorreizen doorrijden doorroesten doorrotten doorscheuren
%set takes-zijn : doorschieten doorschuiven doorsijpelen doorslaan doorstomen doorstoten doorstromen
%set takes-zijn : doortrekken doorvliegen doven draaien draven drentelen dribbelen drijven dringen
%set takes-zijn : drogen drommen droogvallen druipen druppelen druppen duikelen duiken dwarrelen
%set takes-zijn : eindigen emigreren escaleren evolueren expanderen exploderen fietsen filteren
%set takes-zijn : finishen fladderen flappen flauwvallen flexibiliseren flikkeren flitsen floepen
%set takes-zijn : floppen foutgaan fuseren gaan galopperen gebeuren gelijkkomen gelukken genezen
%set takes-zijn : geraken gereedkomen geschieden gewaarworden gieren glibberen glijden glippen
%set takes-zijn : goedgaan goedkomen golven grijzen groeien gulpen gutsen halveren hangen harden
%set takes-zijn : heengaan heenlopen heensnellen helen hellen herbeginnen herbezinnen herleven
%set takes-zijn : herrijzen herstarten herstellen hertrouwen hervallen hinkelen hinken hobbelen
%set takes-zijn : hollen huppelen huppen huwen ijlen inbotsen inburgeren indalen indikken indoezelen
%set takes-zijn : indommelen indringen indruisen induiken indutten ineenkrimpen ineenschrompelen
%set takes-zijn : ineenstorten ineenzakken ineenzijgen infiltreren ingaan ingeraken inkakken
%set takes-zijn : inklappen inklinken inkoken inkomen inkrimpen inloggen inlopen inreizen inrichten
%set takes-zijn : inrijden inrukken inschakelen inscheuren inschieten inschikken inschuiven inslaan
%set takes-zijn : inslapen insluimeren insneeuwen inspreken inspringen inspuiten instandblijven
%set takes-zijn : instappen instijgen instinken institutionaliseren instorten instromen integreren
%set takes-zijn : intensiveren intreden intrekken intuinen invallen inveren invliegen involgen
%set takes-zijn : inzakken inzinken kachelen kalmeren kantelen kanten kapotvriezen kapseizen
%set takes-zijn : kayakken kelderen kenteren keren kerven ketsen kiemen kieperen klaarkomen klappen
%set takes-zijn : klauteren klauwen kletsen kletteren kleuren klimmen klitten klonteren klossen
%set takes-zijn : klotsen klunen knakken knallen knappen knielen knijpen knikken koelen koersen
%set takes-zijn : komen korten krabbelen kreperen krimpen kringelen kristalliseren krommen kronkelen
%set takes-zijn : kruipen kuieren kukelen kwakken laaien landen langsdenderen langsfietsen
%set takes-zijn : langsflitsen langsgaan langskomen langskuieren langslopen langsrazen langsrijden
%set takes-zijn : langsscheuren langstrekken langsvliegen langswippen lazeren leeglopen leegstromen
%set takes-zijn : legeren lekken lekrijden lekslaan lichten lieren liften liggen linksafslaan
%set takes-zijn : logeren loggen lopen losbarsten losbranden losbreken loskomen loslopen losraken
%set takes-zijn : losrukken losslaan lukken luwen marcheren meegaan meekomen meeliften meelopen
%set takes-zijn : meereizen meerijden meetrekken meevallen meevaren migreren minderen misgaan
%set takes-zijn : mislopen mislukken moeten muizen nablijven naderen nagaan nakomen nalopen nareizen
%set takes-zijn : naspringen naturaliseren navolgen neerbuigen neerdalen neerhurken neerklappen
%set takes-zijn : neerkomen neerploffen neerschieten neerslaan neerstorten neerstrijken neervallen
%set takes-zijn : neerzijgen ombuigen omdraaien omfietsen omgaan omhoogschieten omkeren omkiepen
%set takes-zijn : omklappen omkomen omlopen omreizen omrijden omrollen omschakelen omslaan
%set takes-zijn : omspringen omtrekken omtuimelen omvallen omvaren omvliegen omwaaien onderdoorgaan
%set takes-zijn : onderduiken ondergaan onderkomen onderlopen ondersneeuwen onderuitzakken ontaarden
%set takes-zijn : ontbranden ontdooien ontgaan ontglippen ontgroeien ontgroenen ontkiemen ontkomen
%set takes-zijn : ontleden ontlopen ontluiken ontmenselijken ontploffen ontrollen ontschieten
%set takes-zijn : ontsnappen ontspannen ontsporen ontspringen ontspruiten ontstaan ontsteken
%set takes-zijn : ontstellen ontstijgen ontvallen ontvlammen ontvluchten ontwaken opblijven
%set takes-zijn : opbloeien opbollen opborrelen opbotsen opbranden opbreken opdagen opdoemen
%set takes-zijn : opdonderen opdraaien opdraven opdrijven opdringen opdrogen opduiken opeenvolgen
%set takes-zijn : openbarsten openblijven openbloeien openbreken opengaan openklappen openschuiven
%set takes-zijn : openslaan openspringen openvallen openvouwen opfladderen opflakkeren opfleuren
%set takes-zijn : opflikkeren opfrissen opgaan opgroeien ophelderen ophoepelen ophouden opkikkeren
%set takes-zijn : opklaren opklimmen opknappen opkomen opkrabbelen opkrassen oplaaien oplazeren
%set takes-zijn : opleven oplopen oplossen opmarcheren opmonteren opraken oprijden oprijzen oprollen
%set takes-zijn : oprotten oprukken opschieten opschrikken opschuiven opslaan opsodemieteren
%set takes-zijn : opspatten opspringen opspuiten opstaan opstappen opstarten opsteken opstijgen
%set takes-zijn : opstijven opstomen opstuiven optreden optrekken opvallen opveren opvlammen
%set takes-zijn : opvliegen opvolgen opvriezen opwaaien opwakkeren opwarmen opwellen opwerken
%set takes-zijn : opzetten opzijblijven opzwellen overblijven overborrelen overdrijven overeenkomen
%set takes-zijn : overerven overgaan overhellen overkoken overkomen overlijden overlopen
%set takes-zijn : overschakelen overschieten overslaan overspringen overstappen oversteken
%set takes-zijn : overstromen overtrekken overvaren overvliegen overvloeien overwaaien passeren
%set takes-zijn : peddelen penetreren pensioneren peren piepen ploegen ploeteren ploffen plonzen
%set takes-zijn : politiseren proefrijden promoveren puilen racen radicaliseren rafelen raken rammen
%set takes-zijn : razen rechtsafslaan rechtstaan reizen rekken remigreren rennen resteren
%set takes-zijn : revalideren rijden rijpen rijzen rimpelen roeien roesten rollen rolschaatsen
%set takes-zijn : ronddraaien ronddrijven rondfietsen rondgaan rondkomen rondkruipen rondlopen
%set takes-zijn : rondreizen rondrennen rondrijden rondsloffen rondsluipen rondtrekken rondvaren
%set takes-zijn : rondvliegen rondwandelen rondwaren rondzwalken rondzwalpen rossen rukken sabelen
%set takes-zijn : samenballen samendrommen samengaan samenklitten samenklonteren samenkomen
%set takes-zijn : samensmelten samentrekken samenvallen samenvloeien schaatsen schakelen scharen
%set takes-zijn : scharrelen scheepgaan scheiden scheren scheuren schieten schiften schimmelen
%set takes-zijn : schoollopen schrijden schrikken schrompelen schuifelen schuilgaan schuiven
%set takes-zijn : sijpelen sjezen sjokken sjouwen skaten skeeleren skien slaan slaapwandelen slagen
%set takes-zijn : slalommen slapen sleeen slenteren slibben slijten slingeren slinken slippen
%set takes-zijn : sloffen sluimeren sluipen sluiten smakken smelten smoren snellen sneuvelen snorren
%set takes-zijn : socialiseren sodemieteren spatten spelen splijten splitten spoeden spoelen sporen
%set takes-zijn : springen sprinten spruiten spuiten stabiliseren stagneren stammen stappen starten
%set takes-zijn : stationeren steken sterven stevenen stieren stijgen stijven stikken stilvallen
%set takes-zijn : stinken stokken stollen stomen stommelen stoppen stormen storten stoten stoven
%set takes-zijn : stralen stranden stremmen strijken stromen strompelen struikelen struinen stuiten
%set takes-zijn : stuiteren stuiven stuklopen stukslaan suizen sukkelen switchen tegemoetgaan
%set takes-zijn : tegemoetkomen tegemoetlopen tegemoetrijden tegemoetstralen tegemoettreden
%set takes-zijn : tegemoetwaaien tegengaan tegenkomen tegenvallen tekeergaan tekortkomen
%set takes-zijn : tekortschieten teloorgaan tengoedekomen tenietgaan tenondergaan terechtkomen
%set takes-zijn : terugdeinzen terugdrijven teruggaan terugkaatsen terugkeren terugkomen
%set takes-zijn : terugkrabbelen teruglopen terugreizen terugrijden terugschakelen terugschrikken
%set takes-zijn : terugslaan terugspringen terugtreden terugtrekken terugvallen terugveren
%set takes-zijn : terugvliegen terugvloeien terugwijken terugzakken terugzwemmen tewerkgaan
%set takes-zijn : thuisblijven thuiskomen tijgen toeblijken toegaan toegroeien toekomen toelopen
%set takes-zijn : toenemen toeschieten toesnellen toestappen toestromen toetreden toevallen tollen
%set takes-zijn : tornen totstandkomen transformeren trappen treden trekken trippelen trouwen tuffen
%set takes-zijn : tuimelen tuinen tussenkomen uitbarsten uitblijven uitbloeien uitbotten uitbranden
%set takes-zijn : uitbreken uitdijen uitdoven uitdraaien uitdrijven uitdrogen uitdruipen uiteenlopen
%set takes-zijn : uiteenspatten uiteenvallen uitflappen uitflitsen uitfloepen uitgaan uitglijden
%set takes-zijn : uitgroeien uithangen uitharden uitkakken uitkijken uitklappen uitkoken uitkomen
%set takes-zijn : uitkristalliseren uitlekken uitloggen uitlopen uitmonden uitpakken uitpuilen
%set takes-zijn : uitraken uitreizen uitrekken uitrijden uitroeien uitrukken uitschakelen
%set takes-zijn : uitschieten uitschuiven uitslaan uitslijten uitsluipen uitspoelen uitspreken
%set takes-zijn : uitspringen uitstappen uitsterven uitstijgen uitstomen uitstorten uitstoten
%set takes-zijn : uitstralen uitstromen uittreden uittrekken uitvallen uitvaren uitvliegen uitvouwen
%set takes-zijn : uitwaaien uitwasemen uitwerken uitwijken uitzeilen uitzetten uitzwermen vallen
%set takes-zijn : vandoorgaan varen varieren vastklitten vastlopen vastplakken vastroesten
%set takes-zijn : vastvriezen veranderen verarmen verbasteren verbeteren verbitteren verbleken
%set takes-zijn : verblijven verbranden verbreden verbroederen verbrokkelen verdampen verderfietsen
%set takes-zijn : verdergaan verderkuieren verderrijden verdikken verdonkeren verdorren verdoven
%set takes-zijn : verdraaien verdrieten verdrinken verdrogen verdubbelen verduisteren verdunnen
%set takes-zijn : verdwalen verdwazen verdwijnen vereenzamen veren verengen verenigen verergeren
%set takes-zijn : verflauwen verfomfaaien verfransen vergaan vergaderen vergassen vergelen
%set takes-zijn : vergemakkelijken vergeten verglijden vergrijzen vergroeien verharden verharen
%set takes-zijn : verhelderen verhevigen verhongeren verhuizen verjaren verjongen verkeren verkillen
%set takes-zijn : verklaren verkleumen verkleuren verkolen verkommeren verkorten verkreukelen
%set takes-zijn : verkruimelen verkwikken verlammen verleren verlevendigen verliezen verlopen
%set takes-zijn : verluiden vermageren verminderen vernauwen verongelukken verouderen verpauperen
%set takes-zijn : verpieteren verpulveren verregenen verrekken verrijzen verroesten verrotten
%set takes-zijn : verruimen verschalen verscherpen verschieten verschijnen verschralen verschrikken
%set takes-zijn : verschroeien verschrompelen verschuiven verslaan verslappen verslechteren
%set takes-zijn : verslijten versmallen versmelten versnellen versnipperen versoberen versplinteren
%set takes-zijn : verspringen verstarren verstedelijken verstenen versterven verstijven verstikken
%set takes-zijn : verstillen verstoffen verstommen verstrakken verstrijken versuffen vertederen
%set takes-zijn : verteren vertimmeren vertragen vertrekken vervagen vervallen verveelvoudigen
%set takes-zijn : vervellen vervlakken vervliegen vervloeien vervluchtigen vervreemden vervuilen
%set takes-zijn : verwaaien verwateren verweken verwelken verweren verwerkelijken verwesteren
%set takes-zijn : verwilderen verwisselen verworden verzakelijken verzakken verzamelen verzanden
%set takes-zijn : verzeilen verzengen verzieken verzilten verzinken verzuipen verzuren verzwakken
%set takes-zijn : verzwaren verzwinden vliegen vloeien vluchten volgen volhangen vollopen volstromen
%set takes-zijn : voorafgaan voorbijgaan voorbijkomen voorbijkuieren voorbijlopen voorbijschieten
%set takes-zijn : voorbijsnellen voorbijsprinten voorbijstreven voorbijtrekken voorblijven
%set takes-zijn : voordringen voorgaan voorkomen voorrijden voortgaan voortkomen voortspruiten
%set takes-zijn : voortvloeien vooruitgaan vooruitkomen vooruitlopen voorvallen vorderen vreemdgaan
%set takes-zijn : vriezen vrijkomen waaien waden waggelen wandelen wankelen waren warmlopen wasemen
%set takes-zijn : wederoptreden wedervaren weerkaatsen weerkeren wegbenen wegblijven wegdeemsteren
%set takes-zijn : wegdoezelen wegdraaien wegdrijven wegduiken wegebben wegfladderen weggaan
%set takes-zijn : wegglijden wegkomen wegkruipen wegkwijnen weglekken weglopen wegrennen wegrijden
%set takes-zijn : wegrollen wegrotten wegscheren wegschieten wegschuiven wegsijpelen wegslaan
%set takes-zijn : wegsluipen wegsmelten wegspoelen wegspringen wegsterven wegstuiven wegtrekken
%set takes-zijn : wegvallen wegvliegen wegvloeien wegvluchten wegwandelen wegzakken wegzeilen
%set takes-zijn : wegzijgen wegzinken weken wellen wennen wentelen wijken wippen woelen worden
%set takes-zijn : wortelen zakken zeilen zetelen zetten zijgen zinken zoekraken zoeten zoeven
%set takes-zijn : zwalken zwalpen zwellen zwemmen zwenken zwermen zweven zwichten zwieren

%set unaccusative : aanbelanden aanblijven aangroeien aankomen aanwaaien aanzwellen achterblijven
%set unaccusative : achterkomen afknakken afkomen afraken afsmelten afsterven aftakelen afwaaien
%set unaccusative : arriveren barsten bekendgeraken bekendraken beklijven bekoelen belanden
%set unaccusative : beschimmelen besterven bijblijven bijeenkomen bijkomen binnenblijven
%set unaccusative : binnenglippen binnenkomen binnenwaaien blijken blijven bovenkomen buitenkomen
%set unaccusative : doodvallen doorroesten doorrotten droogvallen flauwvallen gebeuren gelukken
%set unaccusative : geraken geschieden glippen goedkomen groeien herleven herrijzen indutten
%set unaccusative : ineenschrompelen inkomen instandblijven invallen kiemen kieperen klaarkomen
%set unaccusative : komen kreperen laaien langskomen losbarsten loskomen losraken lukken meekomen
%set unaccusative : meevallen mislukken nablijven neerkomen neervallen omkomen omtuimelen omvallen
%set unaccusative : omwaaien onderkomen ontaarden ontbranden ontglippen ontkiemen ontploffen
%set unaccusative : ontsporen ontspruiten ontstaan ontvlammen ontwaken opblijven openbarsten
%set unaccusative : openblijven openvallen opgroeien opkomen oplaaien opleven opraken oprijzen
%set unaccusative : oprotten opvallen opwakkeren opzijblijven opzwellen overblijven overkomen
%set unaccusative : overlijden overwaaien resteren rijzen rondkomen rondwaren samenkomen samenvallen
%set unaccusative : schrikken schrompelen slagen slinken sneuvelen spruiten stilvallen stollen
%set unaccusative : stranden tegenvallen tengoedekomen terechtkomen terugkomen terugschrikken
%set unaccusative : terugvallen thuisblijven thuiskomen toegroeien toekomen totstandkomen tuimelen
%set unaccusative : tussenkomen uitbarsten uitblijven uiteenvallen uitgroeien uitharden uitkomen
%set unaccusative : uitkristalliseren uitlekken uitraken uitsterven uitvallen vallen vastroesten
%set unaccusative : verbleken verdwalen verdwazen verdwijnen vereenzamen verflauwen vergaan vergelen
%set unaccusative : verglijden vergrijzen vergroeien verjaren verkleumen verkleuren verkommeren
%set unaccusative : verlopen verongelukken verouderen verpauperen verpieteren verregenen verrijzen
%set unaccusative : verroesten verrotten verschalen verspringen verstedelijken versterven verstillen
%set unaccusative : verstoffen verstrijken vervallen vervellen vervliegen vervloeien vervluchtigen
%set unaccusative : verwateren verwelken verweren verwesteren verzakelijken verzakken verzanden
%set unaccusative : verzilten verzinken vooruitkomen voorvallen vrijkomen wegblijven wegdeemsteren
%set unaccusative : wegkomen wegkwijnen wegrotten wegsmelten wegsterven wegvallen wennen wortelen
%set unaccusative : zoekraken zwichten

%set verb-form : aai+aaien aanbel+aanbellen aanbelde+aanbellen aanbelden+aanbellen aanbelt+aanbellen
%set verb-form : aanbliezen+aanblazen aandik+aandikken aandikt+aandikken aandikten+aandikken
%set verb-form : aandouw+aanduwen aandouwde+aanduwen aandouwden+aanduwen aandouwt+aanduwen
%set verb-form : aangaat+aangaan aangebeden+aanbidden aangebonden+aanbinden aangedikt+aandikken
%set verb-form : aangedouwd+aanduwen aangedribbeld+aandribbelen aangehikt+aanhikken
%set verb-form : aangehoefd+aanhoeven aangekeken+aankijken aangekleefd+aankleven
%set verb-form : aangekoerst+aankoersen aangelegen+aanliggen aangemaand+aanmanen
%set verb-form : aangemoedigd+aanmoedigen aangenaaid+aannaaien aangepeddeld+aanpeddelen
%set verb-form : aangeroeid+aanroeien aangeroerd+aanroeren aangeslagen+aanslaan
%set verb-form : aangeslalomd+aanslalommen aangesmeerd+aansmeren aangestoofd+aanstoven
%set verb-form : aangestormd+aanstormen aangestoten+aanstoten aangewend+aanwenden
%set verb-form : aangeworven+aanwerven aangezoefd+aanzoeven aangezwalpt+aanzwalpen
%set verb-form : aangezweefd+aanzweven aangolf+aangolven aangolft+aangolven aanholden+aanhollen
%set verb-form : aanjoeg+aanjagen aankloeg+aanklagen aankloegen+aanklagen aankoeten+aankoeken
%set verb-form : aanlaat+aanlaten aanlig+aanliggen aanligt+aanliggen aanloop+aanlopen
%set verb-form : aanmat+aanmeten aanmaten+aanmeten aanport+aanporren aanreik+aanreiken
%set verb-form : aanreken+aanrekenen aanren+aanrennen aanried+aanraden aanrieden+aanraden
%set verb-form : aanslaat+aanslaan aanslalomt+aanslalommen aanspeel+aanspelen aansprint+aansprinten
%set verb-form : aanstiet+aanstoten aanstieten+aanstoten aanteken+aantekenen aanvaarde+aanvaren
%set verb-form : aanwoeien+aanwaaien aanzit+aanzitten aard+aarden achtergelegen+achterliggen
%set verb-form : achterlig+achterliggen achterligt+achterliggen achternagezeten+achternazitten
%set verb-form : achternajoeg+achternajagen achteruitgedeinsd+achteruitdeinzen ademde+ademen
%set verb-form : adverteert+adverteren afbaken+afbakenen afbel+afbellen afbelde+afbellen
%set verb-form : afbelden+afbellen afbelt+afbellen afbestelde+afbestellen afbliezen+afblazen
%set verb-form : afdouw+afduwen afdouwde+afduwen afdouwden+afduwen afdouwt+afduwen
%set verb-form : afgebeten+afbijten afgebogen+afbuigen afgebonden+afbinden afgedaan+afdoen
%set verb-form : afgedongen+afdingen afgedouwd+afduwen afgegraven+afgraven afgehaspeld+afhaspelen
%set verb-form : afgeholpen+afhelpen afgekaderd+afkaderen afgekeken+afkijken afgekit+afkitten
%set verb-form : afgekloven+afkluiven afgekoerst+afkoersen afgenaaid+afnaaien afgenomen+afnemen
%set verb-form : afgeperst+afpersen afgeplagd+afplaggen afgeprijsd+afprijzen afgereden+afrijden
%set verb-form : afgerost+afrossen afgescand+afscannen afgeschaafd+afschaven afgescheept+afschepen
%set verb-form : afgeschermd+afschermen afgesloofd+afsloven afgestempeld+afstempelen
%set verb-form : afgestormd+afstormen afgestoten+afstoten afgestraald+afstralen afgesurfd+afsurfen
%set verb-form : afgetakt+aftakken afgetuigd+aftuigen afgevlagd+afvlaggen afgewimpeld+afwimpelen
%set verb-form : afgezeken+afzeiken afgezogen+afzuigen afgezonken+afzinken afgroef+afgraven
%set verb-form : afgroeven+afgraven afhieuw+afhouwen afhieuwen+afhouwen afjoeg+afjagen
%set verb-form : afkeer+afkeren afkit+afkitten afkitte+afkitten afkitten+afkitten afkloof+afkluiven
%set verb-form : afkloven+afkluiven afkolf+afkolven afkolft+afkolven afkuis+afkuisen
%set verb-form : afkuist+afkuisen aflaat+aflaten afmaten+afmeten afpel+afpellen afpelde+afpellen
%set verb-form : afpelden+afpellen afpelt+afpellen afplag+afplaggen afplagde+afplaggen
%set verb-form : afplagden+afplaggen afplagt+afplaggen afplat+afplatten afprint+afprinten
%set verb-form : afreken+afrekenen afrem+afremmen afremde+afremmen afremden+afremmen afremt+afremmen
%set verb-form : afried+afraden afrieden+afraden afrost+afrossen afscan+afscannen
%set verb-form : afschiep+afscheppen afschiepen+afscheppen afschoor+afscheren afschoren+afscheren
%set verb-form : afsteven+afstevenen afstevent+afstevenen afstiet+afstoten afstieten+afstoten
%set verb-form : afstropen+afstropen afsurfde+afsurfen afsurfden+afsurfen afteken+aftekenen
%set verb-form : aftel+aftellen aftelde+aftellen aftelden+aftellen aftelt+aftellen afvlag+afvlaggen
%set verb-form : afvlagde+afvlaggen afvlagden+afvlaggen afvlagt+afvlaggen afweer+afweren
%set verb-form : afwen+afwennen afwoeien+afwaaien afzeek+afzeiken afzeik+afzeiken afzeken+afzeiken
%set verb-form : afzonken+afzinken afzwoor+afzweren afzworen+afzweren applaudiseer+applaudisseren
%set verb-form : applaudiseerde+applaudisseren applaudiseerden+applaudisseren
%set verb-form : applaudiseert+applaudisseren applaudiseren+applaudisseren autogereden+autorijden
%set verb-form : avonturier+avonturieren baal+balen baan+banen baat+baten babysit+babysitten
%set verb-form : babysitte+babysitten babysitten+babysitten badminton+badmintonnen
%set verb-form : badmintonde+badmintonnen badmintonden+badmintonnen badmintont+badmintonnen
%set verb-form : baken+bakenen balk+balken ban+bannen bande+bannen banden+bannen banjer+banjeren
%set verb-form : bankier+bankieren bant+bannen barbecue+barbecuen barbecuede+barbecuen
%set verb-form : barbecueden+barbecuen barbecuet+barbecuen bast+bassen bazuin+bazuinen bedden+bedden
%set verb-form : bedient+bedienen bedierven+bederven bedroog+bedriegen bef+beffen beft+beffen
%set verb-form : begroef+begraven begroeven+begraven behangen+behangen behelsen+behelzen
%set verb-form : behoeft+behoeven beits+beitsen bejegen+bejegenen bejegend+bejegenen beker+bekeren
%set verb-form : bekloeg+beklagen bekloegen+beklagen belogen+beliegen beloop+belopen
%set verb-form : bemoeilijkt+bemoeilijken bengel+bengelen benijd+benijden beoefent+beoefenen
%set verb-form : bereden+berijden bereikt+bereiken bereis+bereizen bereist+bereizen beried+beraden
%set verb-form : berieden+beraden beschut+beschutten beschutte+beschutten beschutten+beschutten
%set verb-form : beslist+beslissen bespied+bespieden bespuit+bespuiten bespuuw+bespuwen
%set verb-form : bespuuwd+bespuwen bespuuwde+bespuwen bespuuwden+bespuwen bespuuwt+bespuwen
%set verb-form : bestelde+bestellen bestelt+bestellen bet+betten betekent+betekenen betoog+betogen
%set verb-form : beul+beulen beurt+beuren bevangen+bevangen bevriend+bevrienden
%set verb-form : bewaarheid+bewaarheiden bewolkt+bewolken bezonken+bezinken bezwangerd+bezwangeren
%set verb-form : bezwijm+bezijmen bezwijmd+bezijmen bezwijmde+bezijmen bezwijmden+bezijmen
%set verb-form : bezwijmt+bezijmen bijbestelde+bijbestellen bijeengebedeld+bijeenbedelen
%set verb-form : bijeengerijfd+bijeenrijven bijgelegen+bijliggen bijgeschaafd+bijschaven
%set verb-form : bijgewin+bijwinnen bijgewinnen+bijwinnen bijgewint+bijwinnen bijgewon+bijwinnen
%set verb-form : bijgewonnen+bijwinnen bijlag+bijliggen bijlig+bijliggen bijligt+bijliggen
%set verb-form : bijteken+bijtekenen bijtel+bijtellen bijtelde+bijtellen bijtelden+bijtellen
%set verb-form : bijtelt+bijtellen biljart+biljarten binnengeloodst+binnenloodsen
%set verb-form : binnengeraakt+binnengeraken binnengerijfd+binnenrijven binnengestormd+binnenstormen
%set verb-form : binnenlaat+binnenlaten binnentreedt+binnentreden binnenwoeien+binnenwaaien
%set verb-form : blaat+blaten bler+bleren bliezen+blazen bloes+bloezen bloest+bloezen blog+bloggen
%set verb-form : boei+boeien boeit+boeien boen+boenen boeren+boeren boezem+boezemen bok+bokken
%set verb-form : bomt+bommen boomen+boomen borrel+borrelen bot+botten boter+boteren botten+botten
%set verb-form : bowl+bowlen box+boksen boxen+boksen boxt+boksen boxte+boksen boxten+boksen
%set verb-form : breidt+breiden bridge+bridgen briefen+briefen briefte+briefen brieften+briefen
%set verb-form : brokken+brokken bruin+bruinen bruinde+bruinen bruinden+bruinen bruskeer+bruuskeren
%set verb-form : bruskeerde+bruuskeren bruskeerden+bruuskeren bruskeert+bruuskeren
%set verb-form : bruskeren+bruuskeren buffel+buffelen buik+buiken burger+burgeren buurt+buurten
%set verb-form : canvas+canvassen cash+cashen chill+chillen chip+chippen chipt+chippen
%set verb-form : cijfer+cijferen coach+coachen coacht+coachen coat+coaten coatte+coaten
%set verb-form : coatten+coaten counter+counteren cover+coveren cricket+cricketten dar+darren
%set verb-form : deal+dealen dealde+dealen dealden+dealen dealt+dealen dept+deppen deugt+deugen
%set verb-form : deuk+deuken dichtgedaan+dichtdoen dichtgekit+dichtkitten dichtgeklapt+dichtklappen
%set verb-form : dichtkit+dichtkitten dichtkitte+dichtkitten dichtkitten+dichtkitten dieet+dieten
%set verb-form : dienstgedaan+dienstdoen dient+dienen diep+diepen diept+diepen diepte+diepen
%set verb-form : diete+dieten dieten+dieten dij+dijen dijt+dijen dik+dikken dikt+dikken
%set verb-form : dikten+dikken dip+dippen dipt+dippen dirk+dirken dis+dissen dobber+dobberen
%set verb-form : docht+dunken dochten+dunken doek+doeken doem+doemen dok+dokken dokter+dokteren
%set verb-form : dol+dollen dolde+dollen dolden+dollen dolt+dollen doodgebeten+doodbijten
%set verb-form : doodgereden+doodrijden dook+duiken doop+dopen doorbel+doorbellen
%set verb-form : doorbelde+doorbellen doorbelden+doorbellen doorbelt+doorbellen
%set verb-form : doorgebeten+doorbijten doorgebriefd+doorbrieven doorgedacht+doordenken
%set verb-form : doorgegraven+doorgraven doorgeleid+doorleiden doorgenummerd+doornummeren
%set verb-form : doorgeroerd+doorroeren doorgerot+doorrotten doorgesmeerd+doorsmeren
%set verb-form : doorgespit+doorspitten doorgestoten+doorstoten doorgestraald+doorstralen
%set verb-form : doorgewarmd+doorwarmen doorgezonden+doorzenden doorgolf+doorgolven
%set verb-form : doorgolft+doorgolven doormat+doormeten doormaten+doormeten doorschiep+doorscheppen
%set verb-form : doorschiepen+doorscheppen doorspeel+doorspelen doorspit+doorspitten
%set verb-form : doorspitte+doorspitten doorspitten+doorspitten doorstiet+doorstoten
%set verb-form : doorstieten+doorstoten dos+dossen dost+dossen douw+duwen douwde+duwen douwden+duwen
%set verb-form : douwt+duwen dreg+dreggen dregde+dreggen dregden+dreggen drom+drommen dromde+drommen
%set verb-form : dromden+drommen dromt+drommen drop+droppen drum+drummen drumde+drummen
%set verb-form : drumden+drummen drumt+drummen drup+druppen dunk+dunken dunkt+dunken
%set verb-form : dwarsgelegen+dwarsliggen dwarsgezeten+dwarszitten dwarslig+dwarsliggen
%set verb-form : dwarsligt+dwarsliggen dwarst+dwarsen edit+editten edite+editten editen+editten
%set verb-form : editte+editten editten+editten eer+eren effen+effenen eigengemaakt+eigenmaken
%set verb-form : eist+eisen email+emailen entertaint+entertainen erf+erven erkent+erkennen
%set verb-form : eruitziet+eruitzien ets+etsen fietst+fietsen fijngemaald+fijnmalen flans+flansen
%set verb-form : flanst+flansen fohn+fohnen forens+forensen forensde+forensen forensden+forensen
%set verb-form : forenst+forensen forenzen+forensen freewheel+freewheelen freewheelde+freewheelen
%set verb-form : freewheelden+freewheelen freewheelt+freewheelen frequenteer+frekwenteren
%set verb-form : frequenteerde+frekwenteren frequenteerden+frekwenteren frequenteert+frekwenteren
%set verb-form : frequenteren+frekwenteren frommel+frommelen frons+fronsen fronst+fronsen
%set verb-form : fruit+fruiten frutsel+frutselen fuif+fuiven fuifde+fuiven fuifden+fuiven gaap+gapen
%set verb-form : gaat+gaan geaard+aarden geadverteerd+adverteren geaperitiefd+aperitieven
%set verb-form : geapplaudiseerd+applaudisseren gebaald+balen gebabysit+babysitten
%set verb-form : gebadmintond+badmintonnen gebarbecued+barbecuen gebed+bedden gebeden+bidden
%set verb-form : gebeeldhouwd+beeldhouwen gebet+betten gebeten+bijten gebeterd+beteren
%set verb-form : gebillijkt+billijken geblaat+blaten gebleekt+bleken geblend+blenden
%set verb-form : gebliefd+blieven gebomd+bommen geborgen+bergen geboxt+boksen
%set verb-form : gebrainstormd+brainstormen gebridget+bridgen gebriefd+brieven gebrieft+briefen
%set verb-form : gebroeid+broeien gebruikgemaakt+gebruikmaken gebruikt+gebruiken
%set verb-form : gebruskeerd+bruuskeren gebuikt+buiken gecijferd+cijferen gecloond+clonen
%set verb-form : gecoacht+coachen gecoat+coaten gecoverd+coveren gecroond+cronen
%set verb-form : gedagvaard+dagvaarden gedard+darren gedeald+dealen gedeinsd+deinzen gedicht+dichten
%set verb-form : gediept+diepen gedij+gedijen gedijkt+dijken gedijt+gedijen gedikt+dikken
%set verb-form : gedocht+dunken gedold+dollen gedongen+dingen gedost+dossen gedouwd+duwen
%set verb-form : gedraagt+gedragen gedribbeld+dribbelen gedromd+drommen gedrumd+drummen
%set verb-form : gedubbeld+dubbelen geduld+dulden gedupeerd+duperen gedwarst+dwarsen geedit+editten
%set verb-form : geeerbiedigd+eerbiedigen geenthousiasmeerd+enthousiasmeren geeuw+geeuwen
%set verb-form : gefaket+faken gefield+fielden gefleemd+flemen gefnuikt+fnuiken gefocused+focussen
%set verb-form : geforensd+forensen gefreewheeld+freewheelen gefrequenteerd+frekwenteren
%set verb-form : gefuifd+fuiven gegaart+garen gegidst+gidsen gegild+gillen gegnuifd+gnuiven
%set verb-form : gegomd+gommen gegoogeld+googleen gegoogled+googleen gegoten+gieten
%set verb-form : gegourmet+gourmetten gegriefd+grieven gegrift+griffen gegrijsd+grijzen
%set verb-form : gegrossierd+grossieren gegruweld+gruwelen gegumd+gummen gegymd+gymen
%set verb-form : gehannest+hannesen geharst+harsen gehaspeld+haspelen geheimgehouden+geheimhouden
%set verb-form : gehikt+hikken gehockeyd+hockeyen gehoefd+hoeven gehoepeld+hoepelen gehold+hollen
%set verb-form : gehoogd+hogen gehoond+honen gehopt+hoppen gehumd+hummen gehuwelijkt+huwelijken
%set verb-form : geijsd+ijzen geijshockeyd+ijshockeyen geinkt+inkten gejend+jennen gejogt+joggen
%set verb-form : gejojood+jojoen gejongd+jongen gejudood+judoen gekaald+kalen gekaderd+kaderen
%set verb-form : gekanood+kanoen gekeept+keepen gekegeld+kegelen geketend+ketenen gekeven+kijven
%set verb-form : gekijfd+kijven gekit+kitten geklaard+klaren geklapt+klappen geklauwd+klauwen
%set verb-form : gekleefd+kleven gekleid+kleien gekletterd+kletteren gekleumd+kleumen
%set verb-form : gekliefd+klieven geklingeld+klingelen geklist+klissen geklit+klitten
%set verb-form : geklommen+klimmen gekloofd+kloven gekloot+kloten gekloven+kluiven gekluund+klunen
%set verb-form : geknerpt+knerpen geknisperd+knisperen gekogeld+kogelen gekorven+kerven
%set verb-form : gekreten+krijten gekringeld+kringelen gekroond+kronen gekukeld+kukelen
%set verb-form : gekwakt+kwakken gekwartierd+kwartieren gekwast+kwasten gelakt+lakken
%set verb-form : gelanglauft+langlaufen gelazerd+lazeren geleasd+leasen geleast+leasen
%set verb-form : gelegerd+legeren geleiden+geleiden geleidt+geleiden gelenigd+lenigen
%set verb-form : gelepeld+lepelen gelijkgekomen+gelijkkomen gelijkgekregen+gelijkkrijgen
%set verb-form : gelijkgemaakt+gelijkmaken gelijkgespeeld+gelijkspelen gelijkgestaan+gelijkstaan
%set verb-form : gelijkgesteld+gelijkstellen gelijkgetrokken+gelijktrekken gelijkgezet+gelijkzetten
%set verb-form : gelijkspeel+gelijkspelen geliket+liken gellikebaard+likkebaarden gelobbied+lobbyen
%set verb-form : gelobbyd+lobbyen gelogt+loggen geloochend+loochenen geloodst+loodsen geloond+lonen
%set verb-form : gelukgewenst+gelukwensen gelukte+gelukken gemaald+malen gemankd+manken
%set verb-form : gemarket+marketen gemasterd+masteren gematcht+matchen gemeanderd+meanderen
%set verb-form : gemend+mennen gemest+mesten gemind+minnen gemoedigd+moedigen gemonitord+monitoren
%set verb-form : gemurmeld+murmelen genazen+genezen genet+netten geniesd+niesen geniest+niesen
%set verb-form : genodigd+nodigen genummerd+nummeren geout+outen gepaald+palen geparset+parsen
%set verb-form : gepeddeld+peddelen gepepen+pijpen geperformd+performen geperkt+perken
%set verb-form : geperst+persen gepeurd+peuren gepield+pielen gepiepeld+piepelen gepind+pinnen
%set verb-form : gepingd+pingen gepingeld+pingelen gepingpongd+pingpongen gepit+pitten
%set verb-form : gepitcht+pitchen geplagd+plaggen geplamuurd+plamuren geplengd+plengen
%set verb-form : geplozen+pluizen geplugd+pluggen gepoedeld+poedelen gepoederd+poederen
%set verb-form : gepolitiseerd+politiseren gepolst+polsen gepoold+poolen geprangd+prangen
%set verb-form : geprest+pressen geprijkt+prijken geprijsd+prijzen gepromoot+promoten
%set verb-form : gepruild+pruilen gepruimd+pruimen gerafeld+rafelen gerechtigd+rechtigen
%set verb-form : gereedgekomen+gereedkomen gereedgemaakt+gereedmaken geretweet+retweeten
%set verb-form : gerief+gerieven gerijfd+rijven gerimpeld+rimpelen geringd+ringen gerocheld+rochelen
%set verb-form : geroeid+roeien geroerd+roeren geroken+ruiken geroofd+roven gerost+rossen
%set verb-form : gerot+rotten gerugbied+rugbyen gerugbyd+rugbyen geruzied+ruzieen gesampeld+sampelen
%set verb-form : gesard+sarren gescand+scannen geschaafd+schaven gescheden+scheien gescheld+schellen
%set verb-form : geschermd+schermen geschikt+schikken geschimmeld+schimmelen geschimpt+schimpen
%set verb-form : geschokschouderd+schokschouderen geschoond+schonen geschouwd+schouwen
%set verb-form : geschuddebuikt+schuddebuiken geschut+schutten gescout+scouten gescreend+screenen
%set verb-form : geseald+sealen geskateboard+skateboarden geskypet+skypen geslalomd+slalommen
%set verb-form : geslecht+slechten geslist+slissen gesloofd+sloven geslorpt+slorpen geslurpt+slurpen
%set verb-form : gesmaald+smalen gesneefd+sneven gesnerpt+snerpen gesnipperd+snipperen
%set verb-form : gesnoefd+snoeven gesnopen+snappen gesodemieterd+sodemieteren gesomd+sommen
%set verb-form : gespard+sparren gespeecht+speechen gespied+spieden gespiegeld+spiegelen
%set verb-form : gespijsd+spijzen gespit+spitten gesplit+splitten gespogen+spugen gesponnen+spinnen
%set verb-form : gestameld+stamelen gestekt+stekken gestelpt+stelpen gestempeld+stempelen
%set verb-form : gestenigd+stenigen gesteven+stijven gestierd+stieren gestijfd+stijven
%set verb-form : gestoofd+stoven gestormd+stormen gestoten+stoten gestraald+stralen
%set verb-form : gestreamd+streamen gestribbeld+stribbelen gestuiptrekt+stuiptrekken gestuukt+stuken
%set verb-form : gesurfd+surfen geswipet+swipen geswitcht+switchen getaald+talen getapet+tapen
%set verb-form : getegeld+tegelen getemd+temmen getoast+toasten getoefd+toeven getogen+tijgen
%set verb-form : getongd+tongen getooid+tooien getorend+torenen getourd+toeren
%set verb-form : getouwtrekt+touwtrekken getsjirpt+tsjirpen getweet+tweeten geupgraad+upgraden
%set verb-form : gevangengehouden+gevangenhouden gevangengezet+gevangenzetten gevapet+vapen
%set verb-form : geveinsd+veinzen gevetood+vetoen gevild+villen gevit+vitten gevlagd+vlaggen
%set verb-form : gevlast+vlassen gevleid+vleien gevlekt+vlekken gevliegderd+vliegeren
%set verb-form : gevlogd+vloggen gevogeld+vogelen gevolleyd+volleyen gevorst+vorsen gevreeen+vrijen
%set verb-form : gevrijd+vrijen gevrijwaard+vrijwaren gewaad+waden gewaakt+waken gewaard+waren
%set verb-form : gewaargeworden+gewaarworden gewarmd+warmen gewed+wedden geweerlicht+weerlichten
%set verb-form : geweid+weiden gewied+wieden gewikt+wikken gewimpeld+wimpelen gewin+winnen
%set verb-form : gewinnen+winnen gewint+winnen gewon+winnen gewonden+winden geworven+werven
%set verb-form : gewoven+wuiven gewuifd+wuiven gezapt+zappen gezeefd+zeven gezeemd+zemen
%set verb-form : gezegen+zijgen gezeken+zeiken gezekerd+zekeren gezigzagd+zigzaggen gezoden+zieden
%set verb-form : gezoefd+zoeven gezond+zonnen gezonnen+zinnen gezoomd+zoomen gezwalpt+zwalpen
%set verb-form : gezweefd+zweven gezweemd+zwemen gezwermd+zwermen gezwikt+zwikken gezwolgen+zwelgen
%set verb-form : gids+gidsen gil+gillen gilden+gillen gilt+gillen gis+gissen giste+gissen
%set verb-form : glazuur+glazuren glimlacht+glimlachen gnuifde+gnuiven gnuifden+gnuiven
%set verb-form : goeddocht+goeddunken goeddochten+goeddunken goedgedaan+goeddoen
%set verb-form : goedgedocht+goeddunken goedgevonden+goedvinden gom+gommen gomt+gommen
%set verb-form : googel+googleen googelde+googleen googelen+googleen googelt+googleen
%set verb-form : google+googleen googlede+googleen googleden+googleen googleen+googleen
%set verb-form : googlet+googleen goot+gieten grief+grieven griezel+griezelen grif+griffen
%set verb-form : grift+griffen grijs+grijzen gril+grillen grill+grillen groef+graven groeven+graven
%set verb-form : grol+grollen grond+gronden grondel+grondelen gruwel+gruwelen gruwelde+gruwelen
%set verb-form : gruwelden+gruwelen gruwelt+gruwelen gum+gummen gumde+gummen gumden+gummen
%set verb-form : gumt+gummen haak+haken hannes+hannesen hannest+hannesen hanneste+hannesen
%set verb-form : hannesten+hannesen hars+harsen harst+harsen harste+harsen harsten+harsen
%set verb-form : haven+havenen havende+havenen havenden+havenen havent+havenen
%set verb-form : heengekeken+heenkijken heiden+heien herbonde+herbronnen herbron+herbronnen
%set verb-form : herbrond+herbronnen herbronden+herbronnen herbront+herbronnen herkent+herkennen
%set verb-form : herkoos+herkiezen herschiep+herscheppen herschiepen+herscheppen herspeel+herspelen
%set verb-form : hieuw+houwen hieuwen+houwen hik+hikken hip+hippen hipt+hippen hockey+hockeyen
%set verb-form : hockeyde+hockeyen hockeyden+hockeyen hockeyt+hockeyen hoepel+hoepelen hol+hollen
%set verb-form : holde+hollen holden+hollen holt+hollen hooi+hooien hop+hoppen hopt+hoppen
%set verb-form : hopte+hoppen hopten+hoppen hort+horten houw+houwen hum+hummen humde+hummen
%set verb-form : humden+hummen humt+hummen ijs+ijzen ijshockey+ijshockeyen ijshockeyde+ijshockeyen
%set verb-form : ijshockeyden+ijshockeyen ijshockeyt+ijshockeyen ijzel+ijzelen inbed+inbedden
%set verb-form : inbedde+inbedden inbedden+inbedden inbedt+inbedden inbel+inbellen inbelde+inbellen
%set verb-form : inbelden+inbellen inbelt+inbellen inbliezen+inblazen inbrak+inbreken indik+indikken
%set verb-form : indikt+indikken indikten+indikken indouw+induwen indouwde+induwen indouwden+induwen
%set verb-form : indouwt+induwen ineengezegen+ineenzijgen ineenzegen+ineenzijgen inent+inenten
%set verb-form : ingebed+inbedden ingebonden+inbinden ingedacht+indenken ingedijkt+indijken
%set verb-form : ingedikt+indikken ingedoken+induiken ingedouwd+induwen ingegraven+ingraven
%set verb-form : ingekaderd+inkaderen ingekeken+inkijken ingeklaard+inklaren ingeklapt+inklappen
%set verb-form : ingekorven+inkerven ingekwartierd+inkwartieren ingekwast+inkwasten
%set verb-form : ingelezen+inlezen ingelogt+inloggen ingenaaid+innaaien ingeperkt+inperken
%set verb-form : ingeplugd+inpluggen ingeraakt+ingeraken ingescand+inscannen ingescheept+inschepen
%set verb-form : ingeschikt+inschikken ingesmeerd+insmeren ingespind+inspinnen ingesponnen+inspinnen
%set verb-form : ingestoten+instoten ingewin+inwinnen ingewinnen+inwinnen ingewint+inwinnen
%set verb-form : ingewon+inwinnen ingeworpen+inwerpen ingezongen+inzingen ingezonken+inzinken
%set verb-form : ingroef+ingraven ingroeven+ingraven inkt+inkten inkte+inkten inkten+inkten
%set verb-form : inkwast+inkwasten inlaat+inlaten inlogte+inloggen inlogten+inloggen
%set verb-form : inplug+inpluggen inplugde+inpluggen inplugden+inpluggen inplugt+inpluggen
%set verb-form : inprent+inprenten inreken+inrekenen inscan+inscannen inspeel+inspelen
%set verb-form : inspinde+inspinnen inspinden+inspinnen inspon+inspinnen insponnen+inspinnen
%set verb-form : inspuit+inspuiten instiet+instoten instieten+instoten instond+instaan
%set verb-form : inteken+intekenen intypte+intypen intypten+intypen inzonken+inzinken
%set verb-form : inzoom+inzoomen inzoomde+inzoomen inzoomden+inzoomen inzoomt+inzoomen
%set verb-form : inzwoor+inzweren inzworen+inzweren jam+jammen jen+jennen jende+jennen jenden+jennen
%set verb-form : jengel+jengelen jent+jennen jodoot+judoen joeg+jagen jogte+joggen jogten+joggen
%set verb-form : join+joinen joint+joinen jojoode+jojoen jojooden+jojoen jojoot+jojoen judo+judoen
%set verb-form : juicht+juichen kaalschoor+kaalscheren kaalschoren+kaalscheren kaap+kapen
%set verb-form : kaartspeel+kaartspelen kachel+kachelen kano+kanoen kanoot+kanoen kant+kanten
%set verb-form : kapsel+kapselen kauw+kauwen keef+kijven keel+kelen keep+keepen keept+keepen
%set verb-form : keepte+keepen keepten+keepen kef+keffen keft+keffen kegel+kegelen
%set verb-form : kennisgenomen+kennisnemen kerf+kerven ketende+ketenen ketenden+ketenen keven+kijven
%set verb-form : kien+kienen kier+kieren kikker+kikkeren kill+killen kit+kitten kitte+kitten
%set verb-form : klaargelegen+klaarliggen klaarlig+klaarliggen klaarligt+klaarliggen
%set verb-form : klaarspeel+klaarspelen klak+klakken klapper+klapperen klauw+klauwen klei+kleien
%set verb-form : kleit+kleien klem+klemmen klemgereden+klemrijden klemgezeten+klemzitten
%set verb-form : klepper+klepperen kleun+kleunen klingel+klingelen klis+klissen klit+klitten
%set verb-form : klitte+klitten klitten+klitten kloeg+klagen kloegen+klagen kloot+kloten
%set verb-form : klos+klossen kluif+kluiven kluun+klunen kluunde+klunen kluunden+klunen
%set verb-form : kluunt+klunen knak+knakken knikker+knikkeren knisper+knisperen knisperde+knisperen
%set verb-form : knisperden+knisperen knispert+knisperen knok+knokken knot+knotten koek+koeken
%set verb-form : koeten+koeken kogel+kogelen kokkerel+kokkerellen kokkerelde+kokkerellen
%set verb-form : kokkerelden+kokkerellen kondigt+kondigen kraam+kramen kreet+krijten krijt+krijten
%set verb-form : krik+krikken kroon+kronen kroonde+kronen kroonden+kronen krul+krullen kust+kussen
%set verb-form : kut+kutten kuur+kuren kwak+kwakken kwakkel+kwakkelen kwakt+kwakken kwakte+kwakken
%set verb-form : kwakten+kwakken kwalijkgenomen+kwalijknemen kwast+kwasten kwebbel+kwebbelen
%set verb-form : kwek+kwekken kwel+kwellen label+labelen lacht+lachen lak+lakken lakt+lakken
%set verb-form : lakte+lakken lakten+lakken langlauf+langlaufen langlauft+langlaufen
%set verb-form : langlaufte+langlaufen langlauften+langlaufen langsgereden+langsrijden
%set verb-form : langskomt+langskomen langsliep+langslopen langsliepen+langslopen lauwerden+lauweren
%set verb-form : leas+leasen leasde+leasen leasden+leasen least+leasen leaste+leasen leasten+leasen
%set verb-form : leeggeroofd+leegroven leent+lenen leger+legeren legerde+legeren legt+leggen
%set verb-form : lekgereden+lekrijden lepel+lepelen leuter+leuteren lijf+lijven lijm+lijmen
%set verb-form : likkebaarde+likkebaarden likkebaarden+likkebaarden link+linken lob+lobben
%set verb-form : lobbiede+lobbyen lobbieden+lobbyen lobbieen+lobbyen lobbiet+lobbyen lobby+lobbyen
%set verb-form : lobbyde+lobbyen lobbyden+lobbyen lobbyt+lobbyen loens+loenzen logte+loggen
%set verb-form : logten+loggen lok+lokken lokaliseer+localiseren lokaliseerde+localiseren
%set verb-form : lokaliseerden+localiseren lokaliseert+localiseren lokaliseren+localiseren
%set verb-form : loot+loten losgeroerd+losroeren losliep+loslopen losliepen+loslopen luis+luizen
%set verb-form : lul+lullen maakt+maken market+marketen marketen+marketen markette+marketen
%set verb-form : marketten+marketen master+masteren match+matchen matcht+matchen maten+meten
%set verb-form : medegedeeld+mededelen meeat+meeeten meeaten+meeeten meebliezen+meeblazen
%set verb-form : meegedaan+meedoen meegedacht+meedenken meegedongen+meedingen meegegeten+meeeten
%set verb-form : meegehockeyd+meehockeyen meegeholpen+meehelpen meegeijshockeyd+meeijshockeyen
%set verb-form : meegekeken+meekijken meegereden+meerijden meegevochten+meevechten
%set verb-form : meegewogen+meewegen meegezeten+meezitten meegezogen+meezuigen meegezongen+meezingen
%set verb-form : meehockey+meehockeyen meehockeyde+meehockeyen meehockeyden+meehockeyen
%set verb-form : meehockeyt+meehockeyen meeijshockey+meeijshockeyen meeijshockeyde+meeijshockeyen
%set verb-form : meeijshockeyden+meeijshockeyen meeijshockeyt+meeijshockeyen meent+menen
%set verb-form : meereis+meereizen meereist+meereizen meetel+meetellen meetelde+meetellen
%set verb-form : meetelden+meetellen meetelt+meetellen meetraint+meetrainen men+mennen mende+mennen
%set verb-form : menden+mennen ment+mennen merkt+merken mest+mesten mimede+mimen mimeden+mimen
%set verb-form : mimet+mimen min+minnen minde+minnen minden+minnen misdragen+misdragen
%set verb-form : misgekogeld+miskogelen misliep+mislopen misliepen+mislopen misreken+misrekenen
%set verb-form : misschiet+misschieten moei+moeien moffel+moffelen mond+monden mondt+monden
%set verb-form : monitor+monitoren monitorde+monitoren monitorden+monitoren monitort+monitoren
%set verb-form : mot+motten naastdouw+naastduwen naastdouwde+naastduwen naastdouwden+naastduwen
%set verb-form : naastdouwt+naastduwen naastgedouwd+naastduwen nablaat+nablaten nadeden+nadoen
%set verb-form : nageblaat+nablaten nagedaan+nadoen nagekeken+nakijken nagel+nagelen
%set verb-form : nageplozen+napluizen nagewezen+nawijzen nagewoven+nawuiven nagewuifd+nawuiven
%set verb-form : najoeg+najagen nalaat+nalaten naploos+napluizen naplozen+napluizen
%set verb-form : nareken+narekenen naspeel+naspelen nateken+natekenen natel+natellen
%set verb-form : natelde+natellen natelden+natellen natelt+natellen natypte+natypen natypten+natypen
%set verb-form : nawoof+nawuiven nawoven+nawuiven nawuifde+nawuiven nawuifden+nawuiven
%set verb-form : neergebogen+neerbuigen neergekeken+neerkijken neergeklapt+neerklappen
%set verb-form : neergekletterd+neerkletteren neergepend+neerpennen neergezegen+neerzijgen
%set verb-form : neergezeten+neerzitten neerpen+neerpennen neerpende+neerpennen
%set verb-form : neerpenden+neerpennen neerpent+neerpennen neervlij+neervlijen neervlijt+neervlijen
%set verb-form : neerzegen+neerzijgen nept+neppen nest+nesten net+netten neurieen+neurien
%set verb-form : neurien+neurien neuriet+neurien nies+niesen niesde+niesen niesden+niesen
%set verb-form : niest+niesen niesten+niesen niezen+niesen niks+niksen nok+nokken nood+noden
%set verb-form : noodzaak+noodzaken notueleer+notuleren nummer+nummeren oefent+oefenen
%set verb-form : omdouw+omduwen omdouwde+omduwen omdouwden+omduwen omdouwt+omduwen
%set verb-form : omgebonden+ombinden omgedijkt+omdijken omgedouwd+omduwen omgekegeld+omkegelen
%set verb-form : omgekeken+omkijken omgeklapt+omklappen omgelegen+omliggen omgeprijsd+omprijzen
%set verb-form : omgereden+omrijden omgeroerd+omroeren omgeschept+omscheppen omgespit+omspitten
%set verb-form : omgewend+omwenden omlig+omliggen omligt+omliggen omreken+omrekenen
%set verb-form : omschiep+omscheppen omschiepen+omscheppen omspeel+omspelen omspit+omspitten
%set verb-form : omspitte+omspitten omspitten+omspitten omstrengeld+omstrengelen omvaart+omvaren
%set verb-form : omvergestoten+omverstoten omvergeworpen+omverwerpen omverstiet+omverstoten
%set verb-form : omverstieten+omverstoten omwoeien+omwaaien omzoomd+omzomen
%set verb-form : ondergebonden+onderbinden ondergelegen+onderliggen ondergezeten+onderzitten
%set verb-form : ondergroef+ondergraven ondergroeven+ondergraven onderlig+onderliggen
%set verb-form : onderligt+onderliggen onderschat+onderschatten ondertunnel+ondertunnelen
%set verb-form : ondertunneld+ondertunnelen ondertunnelde+ondertunnelen ondertunnelden+ondertunnelen
%set verb-form : ondertunnelt+ondertunnelen ondervraagd+ondervragen ondervraagde+ondervragen
%set verb-form : ontdekt+ontdekken ontkent+ontkennen ontkleed+ontkleden ontkleedde+ontkleden
%set verb-form : ontkleedden+ontkleden ontkleedt+ontkleden ontleent+ontlenen ontpit+ontpitten
%set verb-form : ontpitte+ontpitten ontpitten+ontpitten ontried+ontraden ontrieden+ontraden
%set verb-form : ontsnapt+ontsnappen ontspon+ontspinnen ontsponnen+ontspinnen ontvel+ontvellen
%set verb-form : ontveld+ontvellen ontvelde+ontvellen ontvelden+ontvellen ontvelt+ontvellen
%set verb-form : ontvriend+ontvrienden ontzet+ontzetten opaten+opeten opbliezen+opblazen
%set verb-form : opbox+opboksen opboxen+opboksen opboxt+opboksen opboxte+opboksen opboxten+opboksen
%set verb-form : opdreg+opdreggen opdregde+opdreggen opdregden+opdreggen opeis+opeisen
%set verb-form : opeist+opeisen opengeklapt+openklappen opengereten+openrijten openlaat+openlaten
%set verb-form : openstond+openstaan opent+openen opgebaard+opbaren opgebeurd+opbeuren
%set verb-form : opgeboxt+opboksen opgediept+opdiepen opgedoken+opduiken opgegraven+opgraven
%set verb-form : opgehesen+ophijsen opgehoefd+ophoeven opgehoepeld+ophoepelen opgehoogd+ophogen
%set verb-form : opgekeken+opkijken opgeklaard+opklaren opgeklapt+opklappen opgeklommen+opklimmen
%set verb-form : opgelazerd+oplazeren opgelepeld+oplepelen opgenaaid+opnaaien opgereden+oprijden
%set verb-form : opgerekt+oprekken opgerezen+oprijzen opgerot+oprotten opgescheept+opschepen
%set verb-form : opgeschept+opscheppen opgeschoond+opschonen opgeslorpt+opslorpen
%set verb-form : opgeslurpt+opslurpen opgesodemieterd+opsodemieteren opgesomd+opsommen
%set verb-form : opgespeld+opspelden opgesteven+opstijven opgestijfd+opstijven opgestoten+opstoten
%set verb-form : opgetast+optassen opgetuigd+optuigen opgevreeen+opvrijen opgevrijd+opvrijen
%set verb-form : opgewarmd+opwarmen opgewogen+opwegen opgezeten+opzitten opgezonden+opzenden
%set verb-form : opgroef+opgraven opgroeven+opgraven opjoeg+opjagen opkoop+opkopen opkuis+opkuisen
%set verb-form : opkuist+opkuisen oplazer+oplazeren opmat+opmeten opmaten+opmeten oppept+oppeppen
%set verb-form : opport+opporren opruit+opruien opsmuk+opsmukken opsomt+opsommen opspeel+opspelen
%set verb-form : opspuit+opspuiten opsteef+opstijven opsteven+opstijven opstiet+opstoten
%set verb-form : opstieten+opstoten opstoot+opstoten opstropen+opstropen optast+optassen
%set verb-form : opteken+optekenen optel+optellen optelde+optellen optelden+optellen optelt+optellen
%set verb-form : opvree+opvrijen opvreeen+opvrijen opvrij+opvrijen opvrijt+opvrijen
%set verb-form : opwoeien+opwaaien orakel+orakelen ouwehourt+ouwehoeren overblijft+overblijven
%set verb-form : overbrug+overbruggen overbrugd+overbruggen overbrugde+overbruggen
%set verb-form : overbrugden+overbruggen overbrugt+overbruggen overdouw+overduwen
%set verb-form : overdouwde+overduwen overdouwden+overduwen overdouwt+overduwen
%set verb-form : overgebriefd+overbrieven overgedouwd+overduwen overgeklapt+overklappen
%set verb-form : overgestraald+overstralen overgezonden+overzenden overhel+overhellen
%set verb-form : overhelde+overhellen overhelden+overhellen overhelt+overhellen
%set verb-form : overhoopgelegen+overhoopliggen overhooplig+overhoopliggen
%set verb-form : overhoopligt+overhoopliggen overhoudt+overhouden overklast+overklassen
%set verb-form : overreik+overreiken overschiep+overscheppen overschiepen+overscheppen
%set verb-form : overspeel+overspelen overspuit+overspuiten overtij+overtijen overtijd+overtijen
%set verb-form : overtijdde+overtijen overtijdden+overtijen overtijt+overtijen overtypte+overtypen
%set verb-form : overtypten+overtypen overwoeien+overwaaien paardgereden+paardrijden palm+palmen
%set verb-form : pantser+pantseren pap+pappen parel+parelen parset+parsen peep+pijpen peis+peizen
%set verb-form : pen+pennen pep+peppen pepen+pijpen peper+peperen pept+peppen perk+perken
%set verb-form : pers+persen piel+pielen pies+piesen pik+pikken pin+pinnen pinde+pinnen
%set verb-form : pinden+pinnen pingpong+pingpongen pink+pinken pint+pinnen pionier+pionieren
%set verb-form : pit+pitten pitch+pitchen pitcht+pitchen pitte+pitten pitten+pitten
%set verb-form : plaatsgenomen+plaatsnemen plag+plaggen plagde+plaggen plagden+plaggen plagt+plaggen
%set verb-form : plamuur+plamuren plat+platten platbel+platbellen platbelde+platbellen
%set verb-form : platbelden+platbellen platbelt+platbellen platten+platten pleister+pleisteren
%set verb-form : plezier+plezieren plons+plonzen ploos+pluizen plozen+pluizen plug+pluggen
%set verb-form : plugde+pluggen plugden+pluggen plugt+pluggen pluis+pluizen plus+plussen
%set verb-form : poedel+poedelen poeier+poeieren poep+poepen pols+polsen pond+ponden pook+poken
%set verb-form : pool+poolen poolde+poolen poolden+poolen poolt+poolen pot+potten prak+prakken
%set verb-form : predikken+prediken prent+prenten pres+pressen prest+pressen presten+pressen
%set verb-form : pretendeert+pretenderen priem+priemen proefgereden+proefrijden pruim+pruimen
%set verb-form : puzzel+puzzelen raakgekogeld+raakkogelen raakt+raken rafel+rafelen rakel+rakelen
%set verb-form : ransel+ranselen recyclede+recyclen recycleden+recyclen recyclet+recyclen
%set verb-form : redt+redden reef+rijven regent+regenen reik+reiken reikt+reiken rekent+rekenen
%set verb-form : ren+rennen retweet+retweeten retweette+retweeten retweetten+retweeten
%set verb-form : retylden+restylen ried+raden rieden+raden riek+ruiken rieken+ruiken riekt+ruiken
%set verb-form : riekte+ruiken riekten+ruiken rijdt+rijden rijt+rijten rimpel+rimpelen rock+rocken
%set verb-form : rodel+rodelen roer+roeren roffel+roffelen rondbel+rondbellen rondbelde+rondbellen
%set verb-form : rondbelden+rondbellen rondbelt+rondbellen rondgekeken+rondkijken
%set verb-form : rondgereden+rondrijden rondgewaard+rondwaren rondgezeten+rondzitten
%set verb-form : rondgezwalpt+rondzwalpen rondgezweefd+rondzweven rondren+rondrennen roof+roven
%set verb-form : room+romen rost+rossen rot+rotten rotzooi+rotzooien rugbiede+rugbyen
%set verb-form : rugbieden+rugbyen rugby+rugbyen rugbyde+rugbyen rugbyden+rugbyen rugbyt+rugbyen
%set verb-form : ruzie+ruzieen ruziede+ruzieen ruzieden+ruzieen ruzieen+ruzieen ruzien+ruzieen
%set verb-form : ruziet+ruzieen sabel+sabelen samengeklit+samenklitten samengeperst+samenpersen
%set verb-form : samenklit+samenklitten samenklitte+samenklitten samenklitten+samenklitten
%set verb-form : samenspeel+samenspelen sar+sarren sart+sarren scan+scannen schaaf+schaven
%set verb-form : schat+schatten schee+scheien schel+schellen schelde+schellen schelt+schellen
%set verb-form : schendt+schenden schets+schetsen schiep+scheppen schiepen+scheppen
%set verb-form : schimmel+schimmelen schmink+schminken schond+schenden schonden+schenden
%set verb-form : schoonboen+schoonboenen schoor+scheren schors+schorsen schort+schorten
%set verb-form : schouw+schouwen schrijn+schrijnen schroef+schroeven schuim+schuimen schut+schutten
%set verb-form : scout+scouten screen+screenen screende+screenen screenden+screenen screent+screenen
%set verb-form : seal+sealen sealde+sealen sealden+sealen sealt+sealen shop+shoppen sip+sippen
%set verb-form : sipt+sippen sjoel+sjoelen skip+skippen skipt+skippen skype+skypen skypete+skypen
%set verb-form : skypeten+skypen skypte+skypen skypten+skypen slalom+slalommen slalomt+slalommen
%set verb-form : sleur+sleuren slib+slibben slijm+slijmen slip+slippen slobber+slobberen
%set verb-form : smuk+smukken smurf+smurfen snater+snateren snipper+snipperen soebat+soebatten
%set verb-form : soes+soezen soest+soezen sol+sollen solden+sollen som+sommen somt+sommen sop+soppen
%set verb-form : spar+sparren sparde+sparren sparden+sparren spart+sparren speech+speechen
%set verb-form : speecht+speechen speen+spenen speld+spelden spiegel+spiegelen spit+spitten
%set verb-form : spitte+spitten spitten+spitten split+splitten splitte+splitten splitten+splitten
%set verb-form : spoed+spoeden spogen+spugen spon+spinnen sponnen+spinnen spoog+spugen spot+spotten
%set verb-form : sprint+sprinten spurt+spurten squash+squashen staaf+staven staat+staan
%set verb-form : stapt+stappen steef+stijven stek+stekken stekt+stekken stekte+stekken
%set verb-form : stekten+stekken stelt+stellen stempel+stempelen step+steppen stept+steppen
%set verb-form : stevende+stevenen stevenden+stevenen stevent+stevenen stier+stieren stiet+stoten
%set verb-form : stieten+stoten stilgelegen+stilliggen stilgezeten+stilzitten stillig+stilliggen
%set verb-form : stilligt+stilliggen stippel+stippelen stoom+stomen stoot+stoten stopt+stoppen
%set verb-form : storm+stormen stream+streamen streamde+streamen streamden+streamen streamt+streamen
%set verb-form : strem+stremmen stremde+stremmen stremden+stremmen stremt+stremmen stress+stressen
%set verb-form : stroop+stropen stropen+stropen stukte+stuken stukten+stuken stulp+stulpen
%set verb-form : stuuk+stuken stuukt+stuken sukkel+sukkelen surfde+surfen surfden+surfen sust+sussen
%set verb-form : swipete+swipen swipeten+swipen switch+switchen switcht+switchen taai+taaien
%set verb-form : taan+tanen takel+takelen tang+tangen tape+tapen tapete+tapen tapeten+tapen
%set verb-form : taxi+taxien taxiet+taxien teer+teren tegel+tegelen tegelde+tegelen tegelden+tegelen
%set verb-form : tegemoetgegaan+tegemoetgaan tegemoetgekomen+tegemoetkomen
%set verb-form : tegemoetgelopen+tegemoetlopen tegemoetgeschald+tegemoetschallen
%set verb-form : tegemoetgestraald+tegemoetstralen tegemoetgetreden+tegemoettreden
%set verb-form : tegemoetgewaaid+tegemoetwaaien tegemoetgewalmd+tegemoetwalmen
%set verb-form : tegemoetgezien+tegemoetzien tegemoetwoeien+tegemoetwaaien tegengegaan+tegengaan
%set verb-form : tegengehouden+tegenhouden tegengeprikt+tegenprikken tegengeprutteld+tegenpruttelen
%set verb-form : tegengericht+tegenrichten tegengescoord+tegenscoren tegengesparteld+tegenspartelen
%set verb-form : tegengesputterd+tegensputteren tegengestaan+tegenstaan tegengestemd+tegenstemmen
%set verb-form : tegengestribbeld+tegenstribbelen tegengevallen+tegenvallen tegengewerkt+tegenwerken
%set verb-form : tegengeworpen+tegenwerpen tegengewrongen+tegenwringen
%set verb-form : tegenovergesteld+tegenoverstellen tegenstond+tegenstaan teken+tekenen
%set verb-form : tekent+tekenen tekortgedaan+tekortdoen telden+tellen telt+tellen tem+temmen
%set verb-form : temde+temmen temden+temmen temper+temperen temt+temmen tenietgedaan+tenietdoen
%set verb-form : tentoonstond+tentoonstaan terechtgewezen+terechtwijzen terugeis+terugeisen
%set verb-form : terugeist+terugeisen teruggedaan+terugdoen teruggedacht+terugdenken
%set verb-form : teruggedeinsd+terugdeinzen teruggegroet+teruggroeten teruggekeken+terugkijken
%set verb-form : teruggereden+terugrijden teruggeweken+terugwijken teruggewezen+terugwijzen
%set verb-form : teruggewin+terugwinnen teruggewinnen+terugwinnen teruggewint+terugwinnen
%set verb-form : teruggewon+terugwinnen teruggewonnen+terugwinnen teruggeworpen+terugwerpen
%set verb-form : terugspeel+terugspelen theologiseerde+theologiseren thuislaat+thuislaten
%set verb-form : tien+tienen tijdgerekt+tijdrekken tikt+tikken timede+timen timeden+timen
%set verb-form : timet+timen toast+toasten toeeigen+toeeigenen toegebeten+toebijten
%set verb-form : toegedaan+toedoen toegedacht+toedenken toegedicht+toedichten toegekeken+toekijken
%set verb-form : toegeklapt+toeklappen toegeleken+toelijken toegenaaid+toenaaien
%set verb-form : toegeworpen+toewerpen toegewoven+toewuiven toegewuifd+toewuiven
%set verb-form : toegezonden+toezenden toegezongen+toezingen toeken+toekennen toeloop+toelopen
%set verb-form : toemat+toemeten toematen+toemeten toer+toeren toereik+toereiken toeval+toevallen
%set verb-form : toevoer+toevoeren toewoeien+toewaaien toewoof+toewuiven toewoven+toewuiven
%set verb-form : toewuifde+toewuiven toewuifden+toewuiven togen+tijgen tol+tollen tolt+tollen
%set verb-form : toneelspeel+toneelspelen toog+tijgen tooi+tooien toom+tomen toren+torenen
%set verb-form : torende+torenen torenden+torenen torent+torenen torn+tornen tors+torsen tour+toeren
%set verb-form : tourde+toeren tourden+toeren touren+toeren tourt+toeren traint+trainen
%set verb-form : treuzel+treuzelen trip+trippen triptedn+trippen troef+troeven
%set verb-form : trouwtrekt+touwtrekken tussenkomt+tussenkomen tut+tutten tweet+tweeten
%set verb-form : tweette+tweeten tweetten+tweeten uitban+uitbannen uitbliezen+uitblazen
%set verb-form : uitbouw+uitbouwen uitdij+uitdijen uitdijt+uitdijen uitdost+uitdossen
%set verb-form : uiteengereten+uiteenrijten uitgebeten+uitbijten uitgebuikt+uitbuiken
%set verb-form : uitgedaan+uitdoen uitgedacht+uitdenken uitgediept+uitdiepen uitgedost+uitdossen
%set verb-form : uitgegild+uitgillen uitgegomd+uitgommen uitgegraven+uitgraven uitgegumd+uitgummen
%set verb-form : uitgehoond+uithonen uitgehuwelijkt+uithuwelijken uitgeklaard+uitklaren
%set verb-form : uitgeklapt+uitklappen uitgekreten+uitkrijten uitgekrijst+uitkrijsen
%set verb-form : uitgelepeld+uitlepelen uitgelogt+uitloggen uitgeloofd+uitloven uitgemaald+uitmalen
%set verb-form : uitgemolken+uitmelken uitgenomen+uitnemen uitgeperst+uitpersen
%set verb-form : uitgeplozen+uitpluizen uitgerekt+uitrekken uitgeroeid+uitroeien
%set verb-form : uitgescheden+uitscheien uitgeslagen+uitslaan uitgesloofd+uitsloven
%set verb-form : uitgesmeerd+uitsmeren uitgespind+uitspinnen uitgespit+uitspitten
%set verb-form : uitgespogen+uitspugen uitgesponnen+uitspinnen uitgestoten+uitstoten
%set verb-form : uitgestraald+uitstralen uitgetorend+uittorenen uitgevlagd+uitvlaggen
%set verb-form : uitgevogeld+uitvogelen uitgeweid+uitweiden uitgewezen+uitwijzen uitgewogen+uitwegen
%set verb-form : uitgeworpen+uitwerpen uitgewoven+uitwuiven uitgewuifd+uitwuiven
%set verb-form : uitgezeten+uitzitten uitgeziekt+uitzieken uitgezogen+uitzuigen
%set verb-form : uitgezongen+uitzingen uitgezwermd+uitzwermen uitgil+uitgillen uitgilden+uitgillen
%set verb-form : uitgilt+uitgillen uitgomt+uitgommen uitgroef+uitgraven uitgroeven+uitgraven
%set verb-form : uitgum+uitgummen uitgumde+uitgummen uitgumden+uitgummen uitgumt+uitgummen
%set verb-form : uithieuw+uithouwen uithieuwen+uithouwen uitholden+uithollen uitkien+uitkienen
%set verb-form : uitkoop+uitkopen uitlaat+uitlaten uitlogte+uitloggen uitlogten+uitloggen
%set verb-form : uitloop+uitlopen uitmat+uitmeten uitmaten+uitmeten uitmunt+uitmunten
%set verb-form : uitploos+uitpluizen uitplozen+uitpluizen uitprint+uitprinten uitreik+uitreiken
%set verb-form : uitreken+uitrekenen uitschee+uitscheien uitscheet+uitscheien uitschiep+uitscheppen
%set verb-form : uitschiepen+uitscheppen uitspeel+uitspelen uitspinde+uitspinnen
%set verb-form : uitspinden+uitspinnen uitspit+uitspitten uitspitte+uitspitten uitspitten+uitspitten
%set verb-form : uitspogen+uitspugen uitspon+uitspinnen uitsponnen+uitspinnen uitspoog+uitspugen
%set verb-form : uitspuit+uitspuiten uitstiet+uitstoten uitstieten+uitstoten uitteken+uittekenen
%set verb-form : uittel+uittellen uittelde+uittellen uittelden+uittellen uittelt+uittellen
%set verb-form : uittoren+uittorenen uittorende+uittorenen uittorenden+uittorenen
%set verb-form : uittorent+uittorenen uittypte+uittypen uittypten+uittypen uitvlag+uitvlaggen
%set verb-form : uitvlagde+uitvlaggen uitvlagden+uitvlaggen uitvlagt+uitvlaggen uitwas+uitwassen
%set verb-form : uitwist+uitwissen uitwisten+uitwissen uitwoeien+uitwaaien uitwoof+uitwuiven
%set verb-form : uitwoven+uitwuiven uitwuifde+uitwuiven uitwuifden+uitwuiven uitzit+uitzitten
%set verb-form : uitzoom+uitzoomen uitzoomde+uitzoomen uitzoomden+uitzoomen uitzoomt+uitzoomen
%set verb-form : vapete+vapen vapeten+vapen vastdouw+vastduwen vastdouwde+vastduwen
%set verb-form : vastdouwden+vastduwen vastdouwt+vastduwen vastgebeten+vastbijten
%set verb-form : vastgebonden+vastbinden vastgedouwd+vastduwen vastgeketend+vastketenen
%set verb-form : vastgekit+vastkitten vastgeklit+vastklitten vastgelegen+vastliggen
%set verb-form : vastgepind+vastpinnen vastgetapet+vasttapen vastgezeten+vastzitten
%set verb-form : vastkit+vastkitten vastkitte+vastkitten vastkitten+vastkitten vastklit+vastklitten
%set verb-form : vastklitte+vastklitten vastklitten+vastklitten vastlig+vastliggen
%set verb-form : vastligt+vastliggen vastpinde+vastpinnen vastpinden+vastpinnen vaststaat+vaststaan
%set verb-form : vasttapete+vasttapen vasttapeten+vasttapen vat+vatten veraangenaamd+veraangenamen
%set verb-form : verban+verbannen verborgengehouden+verborgenhouden verbrod+verbrodden
%set verb-form : verbrodde+verbrodden verbrodden+verbrodden verbrodt+verbrodden verderf+verderven
%set verb-form : verdient+verdienen verdierven+verderven verdort+verdorren verdragen+verdragen
%set verb-form : verdriet+verdrieten verdroot+verdrieten verdroten+verdrieten vereen+verenen
%set verb-form : vereffen+vereffenen vereist+vereisen vergenoegd+vergenoegen vergewist+vergewissen
%set verb-form : vergewisten+vergewissen vergroot+vergroten verguld+vergulden verhangen+verhangen
%set verb-form : verjoeg+verjagen verkil+verkillen verkild+verkillen verkilde+verkillen
%set verb-form : verkilden+verkillen verkilt+verkillen verkof+verkerven verkorven+verkerven
%set verb-form : verleent+verlenen verliest+verliezen verloofd+verloven verloofde+verloven
%set verb-form : verlost+verlossen verluidt+verluiden vernis+vernissen verpakt+verpakken
%set verb-form : verplaatst+verplaatsen verreed+verrijden verregend+verregenen verrem+verremmen
%set verb-form : verremde+verremmen verremden+verremmen verremt+verremmen verried+verraden
%set verb-form : verrieden+verraden verschaft+verschaffen verschakel+verschakelten
%set verb-form : verschakeld+verschakelten verschakelde+verschakelten verschakelden+verschakelten
%set verb-form : verschakelt+verschakelten verslingerd+verslingeren versober+versoberen
%set verb-form : verspeel+verspelen versprongen+verspringen versteen+verstenen verstiet+verstoten
%set verb-form : verstieten+verstoten verstomt+verstommen verstoutte+verstouten
%set verb-form : verstrengeld+verstrengelen vertolkt+vertolken vertroebeld+vertroebelen
%set verb-form : vertroeteld+vertroetelen verwed+verwedden verwedde+verwedden verwedden+verwedden
%set verb-form : verwedt+verwedden verweer+verweren verwoeien+verwaaien verwordt+verworden
%set verb-form : verworf+verwerven verzak+verzakken verzakt+verzakken verzakte+verzakken
%set verb-form : verzakten+verzakken verzeten+verzitten verzikt+verzwikken verzonken+verzinken
%set verb-form : vet+vetten veto+vetoen vetoot+vetoen vijl+vijlen vijzel+vijzelen vil+villen
%set verb-form : vilde+villen vilden+villen vilt+villen vit+vitten vitte+vitten vitten+vitten
%set verb-form : vlas+vlassen vlast+vlassen vleit+vleien vlij+vlijen vlijt+vlijen vloek+vloeken
%set verb-form : vlog+vloggen vlogde+vloggen vlogden+vloggen vlogt+vloggen vlot+vlotten
%set verb-form : vogel+vogelen volgezeten+volzitten volley+volleyen volleyde+volleyen
%set verb-form : volleyden+volleyen volleyt+volleyen volmaakt+volmaken volspeel+volspelen
%set verb-form : vonnis+vonnissen voorbijgereden+voorbijrijden voorbijsprint+voorbijsprinten
%set verb-form : voorgelegen+voorliggen voorgespiegeld+voorspiegelen voorgewend+voorwenden
%set verb-form : voorgezeten+voorzitten voorlig+voorliggen voorligt+voorliggen voorspeel+voorspelen
%set verb-form : voorstel+voorstellen voorstelde+voorstellen voortdouw+voortduwen
%set verb-form : voortdouwde+voortduwen voortdouwden+voortduwen voortdouwt+voortduwen
%set verb-form : voortgedouwd+voortduwen vooruitgedacht+vooruitdenken vooruitgeholpen+vooruithelpen
%set verb-form : vooruitkomen+vooruitkomen vooruitspeel+vooruitspelen voorval+voorvallen
%set verb-form : voorzegden+voorzeggen voorzit+voorzitten vorst+vorsen vorste+vorsen vree+vrijen
%set verb-form : vreeen+vrijen vrij+vrijen vrijafgenomen+vrijafnemen vrijgenomen+vrijnemen
%set verb-form : vrijkomt+vrijkomen vrijspeel+vrijspelen vrijstaat+vrijstaan vrijt+vrijen vuur+vuren
%set verb-form : vuurde+vuren waak+waken wedden+wedden wegbliezen+wegblazen wegdouw+wegduwen
%set verb-form : wegdouwde+wegduwen wegdouwden+wegduwen wegdouwt+wegduwen weggeborgen+wegbergen
%set verb-form : weggecijferd+wegcijferen weggedaan+wegdoen weggedacht+wegdenken
%set verb-form : weggedoken+wegduiken weggedouwd+wegduwen weggegomd+weggommen weggegumd+weggummen
%set verb-form : weggehoond+weghonen weggekeken+wegkijken weggeklapt+wegklappen weggereden+wegrijden
%set verb-form : weggerot+wegrotten weggewimpeld+wegwimpelen weggewogen+wegwegen
%set verb-form : weggeworpen+wegwerpen weggewoven+wegwuiven weggewuifd+wegwuiven
%set verb-form : weggezegen+wegzijgen weggezonken+wegzinken weggomt+weggommen weggum+weggummen
%set verb-form : weggumde+weggummen weggumden+weggummen weggumt+weggummen wegjoeg+wegjagen
%set verb-form : weglaat+weglaten wegren+wegrennen wegschiep+wegscheppen wegschiepen+wegscheppen
%set verb-form : wegschoor+wegscheren wegschoren+wegscheren wegspeel+wegspelen wegwoof+wegwuiven
%set verb-form : wegwoven+wegwuiven wegwuifde+wegwuiven wegwuifden+wegwuiven wegzegen+wegzijgen
%set verb-form : wegzonken+wegzinken welgevallen+welgevallen wend+wenden werf+werven werkt+werken
%set verb-form : wied+wieden wiek+wieken wielren+wielrennen wimpel+wimpelen winter+winteren
%set verb-form : woeien+waaien wok+wokken woklt+wolken woof+wuiven woven+wuiven wraak+wraken
%set verb-form : wuifde+wuiven wuifden+wuiven zadel+zadelen zalf+zalven zanik+zaniken zanikt+zaniken
%set verb-form : zanikte+zaniken zap+zappen zapt+zappen zapte+zappen zapten+zappen zeek+zeiken
%set verb-form : zeem+zemen zeep+zepen zeik+zeiken zeken+zeiken zetelt+zetelen zied+zieden
%set verb-form : zigzag+zigzaggen zigzagde+zigzaggen zigzagden+zigzaggen zigzagt+zigzaggen
%set verb-form : zinspeel+zinspelen zonde+zonnen zonken+zinken zont+zonnen zoom+zoomen zoomde+zoomen
%set verb-form : zoomden+zoomen zoomt+zoomen zwakte+zwakken zwam+zwammen zweef+zweven zweem+zwemen
%set verb-form : zwenk+zwenken zwier+zwieren zwijn+zwijnen zwoor+zweren

# After a negation, these may end a clause: de man die niet groet.
acht, baat, barst, bast, bedankt, bericht {untrained, cost -1, after plain-cue} : s[sub]^np<su>
besluit, beurt, biecht, biljart, boycot {untrained, cost -1, after plain-cue} : s[sub]^np<su>
bronst, buit, cricket, dieet, fluit, fruit {untrained, cost -1, after plain-cue} : s[sub]^np<su>
gist, groet, haast, haat, heft, hoest, host {untrained, cost -1, after plain-cue} : s[sub]^np<su>
inkt, jat, joint, kaart, keet, kist, klit {untrained, cost -1, after plain-cue} : s[sub]^np<su>
kloot, knot, kost, krijt, kruit, kust, leest {untrained, cost -1, after plain-cue} : s[sub]^np<su>
lift, lijst, loot, lucht, lust, mat, mest {untrained, cost -1, after plain-cue} : s[sub]^np<su>
mist, munt, naakt, ontbijt, ontzet, oogst {untrained, cost -1, after plain-cue} : s[sub]^np<su>
pit, pleit, poort, port, prent, print, put {untrained, cost -1, after plain-cue} : s[sub]^np<su>
recht, rest, rijst, roest, ruit, rust, schaft {untrained, cost -1, after plain-cue} : s[sub]^np<su>
schijt, schort, schut, slacht, spat, spelt {untrained, cost -1, after plain-cue} : s[sub]^np<su>
spijt, spint, spit, split, sport, sprint {untrained, cost -1, after plain-cue} : s[sub]^np<su>
spuit, spurt, start, stelt, stift, stuit {untrained, cost -1, after plain-cue} : s[sub]^np<su>
tast, teelt, test, tint, toast, tocht, toost {untrained, cost -1, after plain-cue} : s[sub]^np<su>
troost, tuit, twist, vaart, vast, vat {untrained, cost -1, after plain-cue} : s[sub]^np<su>
verdriet, vergiet, verlaat, verwijt, vet {untrained, cost -1, after plain-cue} : s[sub]^np<su>
vilt, vlecht, vlot, wit, zet, zout, zucht {untrained, cost -1, after plain-cue} : s[sub]^np<su>
zweet {untrained, cost -1, after plain-cue} : s[sub]^np<su>
acht, baat, barst, bast, bedankt, bericht {untrained, cost -1, after plain-cue} : np<su>\s[sub]
besluit, beurt, biecht, biljart, boycot {untrained, cost -1, after plain-cue} : np<su>\s[sub]
bronst, buit, cricket, dieet, fluit, fruit {untrained, cost -1, after plain-cue} : np<su>\s[sub]
gist, groet, haast, haat, heft, hoest, host {untrained, cost -1, after plain-cue} : np<su>\s[sub]
inkt, jat, joint, kaart, keet, kist, klit {untrained, cost -1, after plain-cue} : np<su>\s[sub]
kloot, knot, kost, krijt, kruit, kust, leest {untrained, cost -1, after plain-cue} : np<su>\s[sub]
lift, lijst, loot, lucht, lust, mat, mest {untrained, cost -1, after plain-cue} : np<su>\s[sub]
mist, munt, naakt, ontbijt, ontzet, oogst {untrained, cost -1, after plain-cue} : np<su>\s[sub]
pit, pleit, poort, port, prent, print, put {untrained, cost -1, after plain-cue} : np<su>\s[sub]
recht, rest, rijst, roest, ruit, rust, schaft {untrained, cost -1, after plain-cue} : np<su>\s[sub]
schijt, schort, schut, slacht, spat, spelt {untrained, cost -1, after plain-cue} : np<su>\s[sub]
spijt, spint, spit, split, sport, sprint {untrained, cost -1, after plain-cue} : np<su>\s[sub]
spuit, spurt, start, stelt, stift, stuit {untrained, cost -1, after plain-cue} : np<su>\s[sub]
tast, teelt, test, tint, toast, tocht, toost {untrained, cost -1, after plain-cue} : np<su>\s[sub]
troost, tuit, twist, vaart, vast, vat {untrained, cost -1, after plain-cue} : np<su>\s[sub]
verdriet, vergiet, verlaat, verwijt, vet {untrained, cost -1, after plain-cue} : np<su>\s[sub]
vilt, vlecht, vlot, wit, zet, zout, zucht {untrained, cost -1, after plain-cue} : np<su>\s[sub]
zweet {untrained, cost -1, after plain-cue} : np<su>\s[sub]
