# The nouns that animacy.lex leaves out, as `cgneg train-wordnet` wrote them. See NOTICE.
%format 1

%set noun : aalscholver aambeeldsbeentje aambeien aamborstigheid aanbeeldsbeentje aanbrenger
%set noun : aandachtigheid aandenken aandrijfas aandrijving aaneenrijging aangeklaagde aangenaamheid
%set noun : aanhalen aanhaling aanhang aanhangsel aanhankelijkheid aankomsthal aankondiger
%set noun : aankruisen aanlenging aanlokkelijkheid aanminnigheid aanmoediging aannemen aanpak
%set noun : aanplanting aanprijzing aanrander aanschaf aanschaffing aanslibbing aansprakelijkheid
%set noun : aanstellerij aanstrepen aantasting aantijging aantrekkelijkheid aantrekking
%set noun : aanvaardbaarheid aanvalligheid aanvechting aanvliegen aanvoerweg aanvrager aanvullend
%set noun : aanwas aanwensel aanwonenden aanzegger aanzwellend aarde aardeweg aardigheid
%set noun : aardwetenschappen aarzeling aas abandonnement abattoir abbreviatie abdicatie
%set noun : abdominoplastie abductie abductor abecedarium aberratie abiogenesis abiotrofie
%set noun : abiturient ablactatie ablatief abolitie abolitionist abonnee aboriginal aborteur
%set noun : abortivum abracadabra abrikoos abruptheid abscissie abseilen absentie absolutie
%set noun : absolutist absorbantie absorbens abstinent abstinentie abstract abstractheid absurditeit
%set noun : academicus academie academielid acanthus acaricide acceleratie accentuatie acceptant
%set noun : acceptatie accessoire accident acclamatie acclimatisatie accommodatie accompagnement
%set noun : accoucheur accountancy accountant accreditatie accreditief accumulator accuratesse
%set noun : accusatie acephalia acetabulum acetonurie achromasie achromatopsie achteloosheid
%set noun : achterafstraatje achterbak achterdek achterdocht achtererf achterham achterhandsbeentje
%set noun : achterhoede achterligger achterlijke achterlijkheid achterste achtervoegsel
%set noun : achtervolging achterzak achterzetsel acidimetrie acognosie acquisitie acromegalie
%set noun : acroniem acrostichon actie actievoerder actinide actinometrie actualisatie actualiteit
%set noun : actuaris acupressuur acustica adaptatie addendum additief adductie adel ademhaling
%set noun : adenitis adenopathie adenosine adept aderlating adherent adhesief adjectief adjudant
%set noun : adjuvans administrateur administratie administrator admiraliteit adolescentie adrenaline
%set noun : adres adressant adstringens advectie adventisten adverteerder advocatuur adynamie
%set noun : aerobics aerodynamische aeroliet aeronaut aeronautica aeronautiek aestheticus aetiologie
%set noun : afbakening afbranden afbrokkeling afdankertje afdrijven afdrijving affect affectatie
%set noun : affectie affilieren affirmatie affricaat afgelasting afgeleefdheid afgelegen
%set noun : afgescheidene afgevaardige afgevallene afgietseldiertje afgoderij afgrenzing afgunstig
%set noun : afhankelijkheid afhankelijks afkeurder afknapper afkondiging afkoopsom afkorter
%set noun : afleidingsmanoeuver aflossing afneming afperking afpersing afrodisiacum afrolook
%set noun : afronden afschaduwing afschaffer afscheidingsproducten afschrijving afschrikking
%set noun : afschuining afschurving afslijting afsluiten afsnijden afspraakje afspreken afstammeling
%set noun : afstamming afstandelijkheid afstapje afstemmen afsterving afstotelijkheid afstraffing
%set noun : aftakeling aftakking aftellen aftrekking afvaardiging afvalbak afvallige afvalligheid
%set noun : afvalput afvinken afvoerder afwasser afweging afwezendheid afwezige afwijkeling afwijken
%set noun : afwijkend afzetsel afzichtelijkheid afzweerder agent agentuur agglomeratie agglutinine
%set noun : agglutinogeen aggregaat aggregatie agitatie agitator agnosie agnosticus agreatie
%set noun : agressieveling agressiviteit agressor agrimonie agrologie agronomie agronoom
%set noun : airconditioner airconditioning akkefietje akker akoestiek aktentas alambiek albumine
%set noun : albuminurie alchimie alcoholica alcoholicus alcoholiste aldehyde alertheid
%set noun : alfawetenschappen algerijns alias alimentatie alkalimetrie alkaliteit alkaloide alkalose
%set noun : alledaagsheid alleenstaande allegaartje allegretto allemande allergeen allergologie
%set noun : allerheiligen allernieuwst alliantie alligator allomorf allopathie allspice alluvium
%set noun : alopecie alpenden alpenroosje alpinist alpinopet alteratie alternantie alternator
%set noun : altruist alveolitis alvleessap alwetendheid alzheimer amalgaam amalgamatie amaretto
%set noun : ambachtslui ambachtsman ambassadrice ambiance ambiguiteit ambrosia ambtenarij ambtshalve
%set noun : amenorroe americium amethist amethyst ametrie amfibie amfibieen amfibrache amfibrachys
%set noun : ammoniak ammoniakgas ammonificatie ammonium amnestie amniocentese amortisatie amourette
%set noun : amoxicilline ampersand amputatie amsterdammertje amusement amusementshal amygdala
%set noun : anaconda anafylaxie analecta analecten analgeticum analiste analyser anamnese
%set noun : anaplasmose anarchie anarchist anastomose anatomie andersdenkende andersvalide
%set noun : andragogiek androgeen androgynie androide androsteron anekdote anencefalie anesthesie
%set noun : anesthesiologie anesthesist aneurysma angelologie angiopathie anglicaans anglofiel
%set noun : angstwekkend anhedonie animositeit annihilator anniversarium annuiteit annulatie
%set noun : anonymus anorexia ansjovis antecedent antecedenten antenne anthelminthicum antheridium
%set noun : anthofylliet antibioticum antichambre anticoagulant anticonceptiepil anticonceptivum
%set noun : antidepressivum antidotum antifonarium antifoon antigeen antihistaminicum antilogie
%set noun : antilope antimonium antimoon antinomie antipathie antipathy antipode antipsychoticum
%set noun : antipyrine antiquiteit antisemiet antisepticum antivries antoniem antonimie antonymie
%set noun : antraciet antracose antrax antropofaag antropologie antropometrie antroponiem apartheid
%set noun : apatride apekop apenkop aperitief apex aplanaat apogeum apologeet apologetica
%set noun : apologetiek apoplexie apoptose apostrof apotheker apotheose apparaatje apparatsjik
%set noun : apparitie appartamentje appelbol appeljam appelsien appendectomie appendicitis appendix
%set noun : appetijt applicatuur appreciatie approach aprilvis aquamarijn aquarium arbeider
%set noun : arbitratie arboretum archaeopteryx archegonium archeologie archesporium archipel
%set noun : archivaris archiveren argeloosheid argilliet arginine argumenteren arimetica aristocraat
%set noun : aristocratie aritmetica armadillo armee armlastige armoe armoedigheid arrangement
%set noun : arrangeren arrivist arrogantie arsenaal arsenicum artefact artiestenfoyer artikel
%set noun : artisjok artisticiteit artritis artroscopie artsenij artsenijbereider asbelt asbestose
%set noun : ascariasis aseksualiteit asfyxiatie asparagus aspartaam aspirateur aspiratie aspiraties
%set noun : aspirator aspirientje assemblage assembler assisenhof assistentie associatie associeren
%set noun : assonantie assortiment assumptie assyriologie astatium asterisk asteroide asthenie
%set noun : astmapatient astmaticus astmatisch astrocyten astrolabium astrometrie astronautiek
%set noun : asymmetrie asymptoot asyndeton ataraxie atelectase atheiste atheromatose atonaliteit
%set noun : atrazine atropine attentaat attentie attestatie attitude attributie attribuut aubergine
%set noun : audientie audiologie audiometrie auditorium augurk augustijn auscultatie auspicien
%set noun : ausputzer autarkie authenticatie authenticiteit autoclaaf autocraat autocratie
%set noun : autodidact automatenhal automatiek autopsie autoriteit autosoom autostrade autotomie
%set noun : aveu aviateur aviatiek avionica avond avondje avondstond avontuurtje axiologie ayatollah
%set noun : baan babbeltje babyboomer babydoll babysitter baccarat bacchanaal backgammon background
%set noun : bacteriologie badinage bagatelle baguette bakeliet baker bakermat bakkebaarden bal
%set noun : balalaika balanitis baldadigheid baldakijn balie ballastbed ballerino balletdanseres
%set noun : balletje balletrokje ballistiek ballotage ballpoint balorigheid balsemien balustrade
%set noun : banaliteit bandeloosheid banderilla banderol bandopnemer bangerik bangheid bangmakerij
%set noun : bankconto bankieren bankzitter banneling baptisterium barakken barbecue barbituraat
%set noun : barenswee bargoens bariumpap barmhartigheid baronesse baronie barricade barriere
%set noun : barriererif barsheid bas baseline basement basidiomycete basilica basilicum
%set noun : basilicumblaadjes basilisk basisengels basofiel basserool bassin bastonnade bataljon
%set noun : bathyscaaf batikken batterij bazin beat beauty bed bedaardheid bedachtzaamheid bedankje
%set noun : beddenpan beddepan bedektzadigen bedelarij bedelman bedeltje bedenking bedenksel
%set noun : bediener bediening bedoeien bedoening bedotterij bedrevenheid bedrieger bedriegerij
%set noun : bedrieglijkheid bedrijfstak bedrijvigheid bedroefdheid bedruktheid bedstede beduvelarij
%set noun : beeindiging beeld beeldhouwen beeltenis beendervet beenhouwerij beenlichaampje beest
%set noun : beestachtigheid begaafdheid begeerte begenadiging begin beginneling beginnelinge
%set noun : beginner beginnetje begrenzing begrijpelijkheid begunstigde begunstiger behaaglijkheid
%set noun : behangsel beheerder beheersbaarheid beheksing behendigheid beheptheid behinderd
%set noun : behoedzaamheid behoeftigheid behoud behoudenis behulpzaamheid bek bekabeling bekeerling
%set noun : bekendheid bekendmaking bekentenis bekertje bekken bekleedsel beklemtoning beklimming
%set noun : beklimmming beknelling beknoptheid beknotting bekoorlijkheid bekrachtiging bekrompenheid
%set noun : bekwaamheid belangrijkheid belastbaarheid belasting belastinginner belastingplichtige
%set noun : belastingwet beledigen beleefdheid belegeraar beleidsbepaler belevenis beleving
%set noun : belezenheid belichaming believen belijdenis belladonna bellefleur belletje bellettrie
%set noun : beluchter beluchting bemanning bemanningslid bemanninslid bemerking bemesting
%set noun : beminnelijkheid bemoediging benadrukking benauwdheid benauwenis bende benedendek
%set noun : benedictijn benedictijner benedictines benepenheid benthos benul benutting benzedrine
%set noun : benzocaine benzodiazepine beoefenaar bepaaldheid beperktheid beplanking beplanting
%set noun : beproeving beraadslaging beraadslagingen berberis berechting beregening bereidheid
%set noun : bereidwillig bereidwilligheid bereik bereikbaarheid berenvel bergingswerken bergkam
%set noun : bergmeertje bergtop beriberi berichtgeving berkelium berlinerbol bermudashort
%set noun : beroemdheid beroepshalve beroepsmatig beroerdigheid beroerling berouwen beroving
%set noun : bertillonnage beruchtheid berusting beryllium bes beschadiging beschaving bescheid
%set noun : beschermeling beschermingskap beschieting beschikbaarheid beschimpingen beschonkene
%set noun : beschouwing beschuit beschuldiger besje beslagname beslistheid beslommeringen
%set noun : besluiteloosheid besmetting besnoeiing besognes besproeiing bestaansminimum
%set noun : bestendigheid bestialiteit bestiarium bestoking bestorming bestraffing bestrating
%set noun : bestuiving betaaldag betakeling betegeling beteugelen betoelaging betoneren betoverend
%set noun : betrekkelijkheid betrekking betrouwbaarheid betrouwen betwisting beugeltas beukennootje
%set noun : beukenootje beurs beurskrach beuzelarij bevaarbaarheid bevalligheid bevalling
%set noun : beveiliging bevel bevelvoerder beverrat bevlieging bevloeiing bevochtiger bevolking
%set noun : bevrediging bevriezing bevruchting bewaarder bewaking beweeglijkheid bewegingloosheid
%set noun : bewindvoerder bewolking bewoordingen bewusteloosheid bewustmaking bezegeling bezetenheid
%set noun : bezieling bezigheid bezinksel bezit bezitter bezoek bezoeking bezoldiging bezonnenheid
%set noun : bezorging bezuiniging bezwijming bibliofiel bibliografie bibliothecaris bidonville
%set noun : biennale bierviltje bieslook bietser bifocale bigotterie bijenwas bijkeukens
%set noun : bijkomstigheid bijltjesdag bijprodukt bijscholing bijschrijving bijval bijvoegsel
%set noun : bijziendheid bijzonderheid bikkeler bil biljartbal biljartzak billijkheid binnenbad
%set noun : binnendringer binnenoor binnenpad binnenste binnenvelder binnenzak binomium
%set noun : bioluminiscentie biometrie bioom biotoop biowetenschappen bisamrat bisdom biseksueel
%set noun : bitsheid bitterheid bivak blaag bladenman bladrollers blankheid blasfemie blastoderm
%set noun : blastula blauwbol blauwsel bleekheid blefaritis blijheid blind blindeman blindheid
%set noun : blitzkrieg blizzard blocnote bloedcel bloedlichaampje bloedplaatjes bloedstolsel
%set noun : bloedvat bloedwei bloeirijkheid bloem bloembak bloembed bloemenman bloemetje
%set noun : bloemisterij bloemkooloor bloempap bloempje bloempot bloemzak blok blond blondine
%set noun : blunder blunderaar bochel bodem bodempje bodemschatten bodybuilder boeddhist boeddhiste
%set noun : boef boefje boekbinderij boekentas boekerij boekhouden boekweit boel boeltje boemeltje
%set noun : boerenlul boernoes boetedoening bolderkar bollebof bolleboos bolletje bolsjewist
%set noun : bombarde bombardon bommetje bond bondgenote bondigheid bongo bonificatie bonnetje bons
%set noun : bont boodschappentas boord boordevol boordsel boosdoener booswicht bootsman bordelaise
%set noun : bordenwasser bordenwisser borderel borduursel borg borreluur borstkas borstvin borstzak
%set noun : bos bosgod bosje bosschage bot botanica botanicus botervat botervet botterik bottleneck
%set noun : bougainvillea bouillon boulevard boulimie bourgeoisie bout boutonniere bouwer bouwkas
%set noun : bouwkundige bouwvalligheid bovendek bovenste braadpan braadvet braafheid braaksel
%set noun : braakwekkend braambes brabbelen braderie bradycardie braguette brancard branche
%set noun : brandassurantie brandbaarheid brandblusser branderij brandsingel brandstofcel brandweg
%set noun : brandzwammen branieschopper bravoure breedsprakerigheid breekbaarheid breviatuur
%set noun : briefing brigantijn brinkmanship broccoli brochette brochure broed broeden broederij
%set noun : broederlijkheid broeders broedsel broeibak broeikas broeikasgas broekpak broekrok brok
%set noun : brokstukken bron bronchiolitis bronchitis brongebieden broosheid brouwsel bruidegom
%set noun : bruidsbed bruikbaarheid bruinvis brutaaltje brutaliteit bruuskheid bruut bruutheid
%set noun : buddyseat buideldieren buidelrat buigbaarheid buigzaamheid buikspreken buikvoetigen
%set noun : buitenaards buitenaf buitenbeentje buitenissigheid buitenkansje buitensporigheid
%set noun : buitenvelder buitenwipper bulk bulldozer bullebak bullekop bulletin bultenaar bundel
%set noun : bungalow bureau bureaucraat bureaucratie burgerij burgerlijkheid burgerman burgerzin
%set noun : bursitis businessclass buurt cachexie cadeaubon cafeetje cakewalk calamiteit
%set noun : calcificatie calcitonine calculator calendarium calibratie californium callcenter
%set noun : calorimetrie camembert cameraman camouflage campingbedje campus cancerologie canon
%set noun : canonisatie cantharel canticum cantorij canulatie caoutchouc capaciteiten capacitor
%set noun : capibara capillair capitatie cappuccino capriolen capsicum capuchon carambola caravan
%set noun : carbolineum carbonaat carboniseren carburateur carburator carcinogeen carcinoom
%set noun : cardanische cardialgie cardinaliteit cardiologie cargadoor carillon carnaubawas carotine
%set noun : carrageen carre carrousel cartografie casework cassatie cassette cassiere cast
%set noun : castagnetten castratie casuaris cataclysme catacombe cataforese catalepsie cataract
%set noun : catatonie catecheet catechisant catechisatie catechismus catechumeen categorie
%set noun : categoriseren cateraar catharsis cathechumeen causaliteit cavalcade cavalerie
%set noun : cefalosporine cel celebrant celibatair cellofaan cellulitis celluloid cellulose cenotaaf
%set noun : censureren centennium centralisatie centraliteit centrifuge centriole centrum centurie
%set noun : centurio cerebellum certificaat cerussief chabaziet chagrijn chalcedon chalcedoon
%set noun : champagne chantage chanteur chaperon chaperonne chapiter charcuterie charlatan
%set noun : charleston charmeren chartreuse chateaubriand chauvinist chef cheilitis chemicalie
%set noun : chemicalien chemicien chenille cherimoya cherubijn chiasma chiasme chicanes chicaneur
%set noun : chihuahua chiliade chillen chimere chimpansee chinchilla chipolata chirologie
%set noun : chiromantie chiropodist chiropraxie chirurgie chlooramfenicol chloorhexidine chloreren
%set noun : chloride chloroform chlorofyl chlorophyl chlorose chocolaatje chocoladebonbon chocomel
%set noun : cholecystectomie cholesterol chordofoon choreografie choroidea chrestomathie
%set noun : christenheid chromatide chromatografie chromiet chromium chromosoom chrysoliet cichorei
%set noun : cie cigarillo cigarrillo cilinderkop cinematografie cinnaber circulaire circulatie
%set noun : circumflex cisterne citroenmelisse citroensap city civetkat civilisatie clade claim
%set noun : clairvoyance clairvoyant clan classicus classificatie claudicatio clausule clavecimbel
%set noun : clavecinist claviatuur clavicula clematis clementie cleresie clienteel climatologie
%set noun : clinicus cloacadieren clochard closetpot clusterbom coalitie cocktail cocotte
%set noun : codificatie coefficient coffeine cognitie cohabitatie cohabitation coherentie cohesie
%set noun : cohort coiffeur coiffure coincidentie colchicine collaborateur collageen collectant
%set noun : collecte collectie collectief collectioneur collectivisatie collectivum college
%set noun : collimator colloide collusie colonoscopie colossus colostrum combattant combine
%set noun : comediant comestibles comite commanderij commando commerce commercial commercie
%set noun : commissielid communauteit commune communiste communiteit commutator compactheid
%set noun : compagnie compagnon compascuum compatibiliteit compendium comperatief competentie
%set noun : compilatie compiler complement complementair complementeren complicatie complice
%set noun : compliciteit componiste composiet compressor comptabiliteit computeren computerisatie
%set noun : computerwetenschappen concentratie conceptie concertina concessionaris concierge
%set noun : concilie conclaaf concordaat concordantie concrement concubinaat concurent concurrentie
%set noun : condensaat condensator condiment conditietraining conditionaliteit condoleance
%set noun : condoleantie conducteur conductie conductiviteit conductrice confectiepop conferencier
%set noun : conferentie confessie confetti confidentie confirmatie confiscatie confiseur confiture
%set noun : confituur conformiteit confrere confrerie conga congestie conglomeraat congregatie
%set noun : congreslid congruentie conifeer conjectuur conjunctief conjunctiva conjunctivitis
%set noun : conjunctuur conjuratie connaisseur connectie connectiviteit connector conniventie
%set noun : connoisseur conservatief conservatieveling conservator conservatorium conserveren
%set noun : considerans consideratie consigne consistentie consistorie consolidatie consomme
%set noun : consonant consorten consortium conspiratie constantheid constellatie constipatie
%set noun : constituent constitutie constructeur construeren consulent consultant consultatie
%set noun : contanten contemplatie context continentie contingentie continuiteit continuum contouren
%set noun : contrabande contrabas contraceptie contraceptief contraceptivum contractuur
%set noun : contradictorisch contrasigneren contreie contreien contribuant contributie controleur
%set noun : controverse contusie conurbatie convalescentie convectie convenant convenientie
%set noun : conventie convergentie conversatie convexiteit convictie convocatie convulsie coordinaat
%set noun : coordinator coordineren coprofagie coproliet coprologie copulatie copyright cordialiteit
%set noun : corduroy coreopsis cornedbeef coronaal corpus correctheid correspondentie corridor
%set noun : corrosie corticosteroid corticotrofine cortisol coulance coulisse counselor country
%set noun : courant courgette courtisane courtoisie couverture coven crack creatine creatuur
%set noun : crediteur crematie crematorium creme crepitatie crescendo cretonne crew criminologie
%set noun : crinoline criticus croissant crucifix cryptografie cryptorchidie culdoscopie cultivar
%set noun : cultuur culverin cumulatie cumulus cunnilingus curatief curettage curiositeit curiosum
%set noun : curriculum cyanogeen cyanotypie cybernetica cybernetika cycloide cyclorama cyclus
%set noun : cypriotisch cyprisch cyrillisch cysteine cystitis cytologie daad daadloosheid
%set noun : dactylologie dactylus dada dagdagelijks dagloner dagopvang dakloosheid dakspant
%set noun : dalmatier damesslipje dankbaarheid dankbetuiging dankjewe dapperheid darmspoeling
%set noun : darmstadtium das data deadline debiteur debugger debutant decadentie decaeder decatlon
%set noun : decennium deceptie decharge declamator declaratie decollete decongestivum dedicatie
%set noun : deelhebber deelneming defaitist defecatie defenestratie defensie defensief deficientie
%set noun : deflatie deftigheid degenere degraderen dehiscentie dehydratie dek deken delen deletie
%set noun : delict delikaat deling delirium demarcatie demarkatie demasque democratie demografie
%set noun : demologie demonstratief demoralisatie demoscopie denationalisatie denkertje dennenbos
%set noun : densiteit denunciatie deodorant deoxyribose departement depilatorium deponie deportatie
%set noun : deposant deposito depreciatie depressieve depressiviteit deprivatie deputatie
%set noun : deraillement derailleur derivaat derivatie dermatitis dermatologie dermatomyositis
%set noun : derriere derstigste dertigtal derving desambiguatie descendent descendentie
%set noun : desensibilisatie deserteur desertie desideratum designer desktop deskundologie
%set noun : destalinisatie destillatie destilleerderij destructie detachement detail detectie
%set noun : detective detector detentie determinant determinator detonator deugdelijkheid
%set noun : deugdzaamheid deurwaarder deuteron devaluatie deviatie deviezen dewarvat dexamethason
%set noun : dextrose diabeticus diabetisch diaeresis diafragma diagnostiek diagonaal dialectiek
%set noun : dialectologie dialysator dialyse diapason diaspora diastole diatomee diatomeeen diazepam
%set noun : dichotomie dictatuur dictionaire dictum didactiek dienares dienst dienstbaarheid
%set noun : dienstneming dienstplichtige dienstweigeraar diepvries diepvriesprodukt dier dieresis
%set noun : dierkundige dietetiek dieverij diffamatie differentiatie difterie difteritis digestie
%set noun : digestief dignitaris digniteit dikkopje dikte dilettant diligence dimensionaliteit
%set noun : diminutief diner ding dingetje dingsigheidje dinosaurus diocees diocese diplodocus
%set noun : diplomatie directheid directief directielid directiviteit directorium directory
%set noun : directrice disambiguatie discipel discobar disconto discordantie discount discrepantie
%set noun : discretie disculpatie discuswerpen diskette dispensatie dispenser disposable dissertatie
%set noun : dissident dissimilatie dissociatie dissonant distantie distillateur distillatie
%set noun : distilleerderij distinctie distinctief distributie distributiebon distributiebonnen
%set noun : district dithyrambe dithyrambos diureticum divanbed divergentie diversen diverticulitis
%set noun : divertimento dociliteit doctoraat doctrine documentatie dodelijkheid dodenbezweerder
%set noun : dodenkop dodenmis dodenweg doedelzak doel doelloosheid doeltreffendheid doelwit doema
%set noun : doemsdag doen doerak dogmaticus dogmatiek doktersassistente dolleman dombo domein
%set noun : domesticatie domheid domicili dominantie dommigheid dompelbad donateur donderbus
%set noun : donderkop donderpad donkerheid donkerte dood doodgegaan doodsadders doodsbed doodskop
%set noun : doofheid doopsel doopsgezinde doopvont doordenken doordouwer doordringbaarheid
%set noun : doorgangsweg doorlaatbaarheid doorlatendheid doorlooppuntjes doorn doorsijpelen
%set noun : doorstroombaarheid doortastenheid dorentje dorp dorpeling dot douairiere douane doublure
%set noun : douceurtje douchecel douchekop downtime doxologie draagbed draagzak draaierij draaihek
%set noun : draaiing draaitol dracunculiasis dragonder drainage dramatiek dramaturg dramaturgie
%set noun : drankhol drankske drankzuchtige draverij dreiging dressoir dressuur driejaarlijks
%set noun : drieling driestheid driewieler drift driftbui driftkop drijfgas drijfnet drijfsijssie
%set noun : droefenis droefheid droes drogeren drogisterij drol drom dromedaris dronkelap dronkeman
%set noun : droogdok droogheid drooghut droogkap droogkuis droogrek droogzwierder droplul druif
%set noun : druiloor druivenat druivennat druivensap druivesap druk drukdoenerij drukkerij drukte
%set noun : drums drumstokje druppeltje dualiteit dubbel dubbelhartigheid dubbelheid
%set noun : dubbelzinnigheid duidelijkheid duikelend duinenrij duiten duivelbanner duivelbezweerder
%set noun : duivelskunstenarij duivenhok duivenkot duiventil duizeligheid duizeling duizendste
%set noun : duizendtal duizendvoud duo duodenum duplicaat duplikaat duratief duurzaamheid dwaasheid
%set noun : dwangsom dwarslat dwarsligger dwarsweg dweper dweperij dwergpinscher dwingelandij
%set noun : dynamiet dynastie dysartrie dyscalculie dysenterie dysergie dysfagie dysforie dyslexie
%set noun : dysmenorroe dyspepsie dysplasie dysprosium dysthymie dystopie ecclesiologie echelon
%set noun : echinokokkose echocardiografie echografie echolalia echolalie echolokatie echtbreker
%set noun : echtheid eclecticus eclectisch ecliptica ecologie econometrie economie edelmoedigheid
%set noun : edelweiss editie eeg eenelementig eenentwintigen eenheid eenmalig eenpersoonsbed
%set noun : eenstemmigheid eentonigheid eenvoudigheid eenwieler eenzaadlobbigen eenzelvigheid
%set noun : eerbaarheid eerbiediging eerloosheid eerstejaars eerzaamheid eetbaarheid eetstokje
%set noun : eetstokjes efedrine effectiviteit effector effluent egalitair egelantier egelskop
%set noun : egocentrisch egotripper egyptologie eierdopje eigenares eigengereidheid eigenheid
%set noun : eigenstook eigenzinnigheid eilander eind einde eindigheid eindprodukt einsteinium eitje
%set noun : ejaculatie elasticiteit elastiek elastiekje electie electrocutie elegance elegantie
%set noun : elegie elektriciteitsnet elektrocardiografie elektrocutie elektroforese elektrokutie
%set noun : elektrolyse elektrolyt elektrolytisch elektronica elektrostatica elektrum element
%set noun : elephantiasis elitaire elite elizabethaans elleboogbuiger ellipsoide elocutie eloquentie
%set noun : emaillak emancipatie emballage embonpoint embryologie emeticum emfyseem emigrant
%set noun : eminentie emiraat emmentaler emolumenten emoticon emotie empathie emulatie emulgator
%set noun : encefalitis encefalocele encefalopathie enclave encryptie end endocarditis endocarp
%set noun : endocarpium endocrinologie endodontie endogamie endometrium endorfine endoscopie
%set noun : endosperm enema engagement enkeling enkelkettinkje enormiteit ensemble ent entelechie
%set noun : entente enteritis entertainment enthalpie enthousiast entiteit entomologie entrecote
%set noun : entreehal entrepot entrepreneur entresol enumeratie enveloppe environments epanalepsis
%set noun : epanodos epicykels epidemiologie epidemisch epididymis epifanie epigastrium epigrafie
%set noun : epiphenomena episcopaat episiotomie epistaxis epistemologie epitafium epitheel epitheton
%set noun : epitome equaliser equalizer equator equatoriaal equinox equivalent eradiatie
%set noun : erfelijkheid erfgename ergonomie erkentelijkheid ermitage erosie erotiek eruditie
%set noun : eruptie erysipelas erythropoiesie erythropoiesis erytrocyt erytrocyten erytropoese
%set noun : erytropoetine escalatie escapade escapist eschatologie escorteren escudo esculaap
%set noun : eskimohut espadrille esplanade espresso espressobar espressokopje essayist essentialia
%set noun : essentie estafette esthetica estheticienne estheticus esthetisch estouffade estuarium
%set noun : etablissement eten ethernet ethologie etiologie etiquette etniciteit etnografie
%set noun : etnologie etter etterbak ettertje etterzak etymologie eucalyptus eucharistie eugenetiek
%set noun : eukaryoten euphonium eurithmy euthanasie evacuatie evenaar evenement evenredigheid
%set noun : eventualiteit evenwijdigheid evidentie evocatie exaltatie examinandus excentriciteit
%set noun : excentrieke excentriekeling exceptie exces excitatie excrement excrementen excuberantie
%set noun : excursie executant executeur executiepeleton exentriekeling exercitie exhumatie
%set noun : existentie exoftalmus exogamie exorcist expansie expectorans expedient expertise
%set noun : expiratie explicatie explicietheid exploitant explosief expo exponent exponentieel
%set noun : exporteur exportprodukt exposant expressionist expressionistisch expressiviteit
%set noun : expressweg exsudaat extase externaat extincteur extinctie extirpatie extraatje
%set noun : extralegaal extrapolatie extravagantie extravasaat extremistisch extremiteit extrovertie
%set noun : extrusie ezel ezelachtigheid ezelsbruggetje ezelskop ezelsvel fabeltje fabriekshal
%set noun : fabrikaat facade facet faciliteit facsimile factotum faculteit faecalien fagocytose
%set noun : faiblesse faillisement fairway falanx falsaris falsificatie familie fan fanaticus
%set noun : fanatiekeling fanerogaam fantasma fantasmagorie farandol farandole farizeeer farmaceut
%set noun : farmacologie farmacon farmacopee faryngitis fasciste fastfood fatsoenlijkheid fauna
%set noun : fauteuil fautsoen fecalien feest feestdis feestelijkheid feestvierder feil feilbaarheid
%set noun : feitelijkheid felicitatie femelarij femininum feminist feministe feministisch
%set noun : fenolftaleine fenomeen fenomenologie fenylalanine fermentatie feromoon ferritine
%set noun : fertilisatie festiviteit fetisjist fibrillatie fibrillen fierheid fieselemie fietsenrek
%set noun : fietstas figurant figuratie figuur fijnheid fijnzinnigheid filament filatelie file
%set noun : filiaal filistijn film filologie filosofe filteren filtraat filtratie financier finish
%set noun : firewall firma firmament fiscaliteit fiscus flageolet flamenco flamingo flank flapuit
%set noun : flashlight flater flatulentie flauwerik flebitis flegmasie flessegas flesselikker
%set noun : flessengas flessentrekkerij flexibiliteit flic flikflooier flinkerd flinkheid flirt
%set noun : flirtation floorshow florentine florijn flotatie flottielje fluctuatie flugelhorn
%set noun : fluiditeit fluisteraar fluitist fluoresceine fluorescentie fluoride foedraal
%set noun : folliculitis follikel folteraar folteren fondantje fonetiek fonkeling fonologie fontanel
%set noun : fonteintje fontenel fooi fopperij foreest formaline formaliteit formatie fornuis
%set noun : fortificatie forum fosforescentie fotometrie fragiliteit fragment fragmentatie
%set noun : framboesia framboos framework franchise francium franje fransozen frater freelancer
%set noun : freestyle frenologie fricandeau fricassee fricatief frietkot frigiditeit frik frisheid
%set noun : friteuse frivoliteit froefroe front frontispice fructose frugaliteit fruitmacedoine
%set noun : fruitsap frustratie frutseltje fuchsine fullereen fund fundament fungicide funiculaire
%set noun : furie furunkel fut futiliteit futloosheid fycologie fylacterion fylakterion fysiografie
%set noun : fysiologie fysionomie fytofaag fytologie gaanderij gabapentine gabardine gadolinium
%set noun : gaffelbok gage galanterie galerij galgeaas galgenaas galigaan galligheid gang gangetje
%set noun : ganglion gangreen ganzerik gapperij gardenia garderobe garibaldi garneersel garnituur
%set noun : gasoline gastrectomie gastritis gastronome gastronomie gastronoom gastroscopie gat
%set noun : gatenmetiel gatlikker gazet gazon geabonneerde geadresseerde geamputeerde gearresteerde
%set noun : gebakkelei gebbetje gebelgdheid gebeneficieerde gebeurde gebeurtenis gebeuzel gebied
%set noun : gebladerte gebochelde gebondenheid geboortedag geborene gebrabbel gebrekkigheid
%set noun : gebruikmaking gecastreerde gecommitteerde gedaagde gedachtenis gedeelte gedegenereerde
%set noun : gedelegeerde gedenkdag gedeprimeerdheid gedetineerde gedierte gedraging gedragingen
%set noun : gedrevene gedrocht gedweeheid geengageerdheid geestdriftig geestdrijverij geestelijken
%set noun : geestesprodukt geesteswetenschappen geestigheid geexamineerde geflikflooi gegadigde
%set noun : gegeven gegevens gegoochel gegrinnik gehakketak gehaktbal gehandicapt geheimpje
%set noun : geheimzinnigheid gehemelte geheugensteuntje gehoor gehoorbeentje gehoorweg
%set noun : gehoorzaamheid gehucht geil geilheid geinterviewde geinverteerde geitebok geitebreier
%set noun : geitenbok geitenbreier geitenoog geitenvel geiteoog geitevel gejaagdheid gekibbel
%set noun : gekkenpraat gekkigheid gekras gekrioel gekunsteldheid gelaedeerde gelatenheid gelatine
%set noun : geldigheid geldkauri geldzorgen geleedpotige geleedpotigen geleerdheid geleidingshek
%set noun : geletterdheid gelid gelidbeentje gelijkberechtiging gelijkmaking gelijkmoedigheid
%set noun : gelijknamig gelijktijdigheid gelijkvormigheid geloofsverzaker gelovige geluksroes
%set noun : gemaaktheid gemachtigde gemakkelijkheid gemalin gemanierdheid gemartel gemeentelid
%set noun : gemekker gemenebest gemenerik gemis gemoedelijkheid gemompel gems genadeloosheid
%set noun : gendarme genealogie geneeskrachtig geneeskundige genegenheid geneigdheid generalisatie
%set noun : generaliteit generatie generator genereusheid genetica geneticus geneugte geneuzel
%set noun : genezeres genezing genialiteit genitalien genitief genitivus genodigde genoegzaamheid
%set noun : genoffel genoom gentiaan gentleman genus geodesie geoefendheid geografie geologie
%set noun : geometrie geowetenschappen gepastheid gepeddel gepensioneerde gepeupel geplogenheid
%set noun : geraamte geraaskal gerammel geranium gerechtigheid gerekwireerde gereserveerdheid
%set noun : gereutel geriatrie gerichtheid geriefelijkheid gerieflijkheid geringheid geritsel
%set noun : germanist germanium gerontocratie gerstenat gerundium geschal geschenkbon gescherptheid
%set noun : geschiedenis geschiedkundige geschiedschrijving geschiktheid geschrijf geschuifel gesel
%set noun : geseling gesjoemel geslachtscel geslepenheid geslotenheid gespuis geste gesteente
%set noun : gesternte gestommel geteisem getijden getortel getrippel getrouwheid getto getuigenis
%set noun : getuigenverhoor geul geurtje gevaarlijkheid gevatheid gevechtstas gevederte
%set noun : gevoeglijkheid gevoel gevoelen gevoeligheid gevogelte gevolg gevolgtrekking
%set noun : gevolmachtigde gevorderdheid gewas gewauwel gewelddadigheid geweldenaar geweldloosheid
%set noun : geweldpleging gewenning gewervelde gewetenloosheid gewichtheffer gewichtigheid
%set noun : gewichtloosheid gewiekstheid gewilligheid gewoon gewoonlijkheid gewricht gewrichtskom
%set noun : gewriemel gewrocht gezag gezagvoerder gezelligheid gezin gezindheid gezwindheid
%set noun : gezwollenheid gezworene gezworenen ghostwriter gierigheid gieterij giftigheid gigant
%set noun : gijzeling gijzelnemer gilde gingivitis gipsplaten giro gitariste gladdigheid gladiator
%set noun : glasblazerij glasnost glaucoom glazenspoeler glazuursel glimmerik glissando glooiing
%set noun : glos glossarium gluiperd gluurder glyceride glycerine glycogeen glycolyse glyptiek gob
%set noun : goddelijkheid goddeloze godendom godenspijs godloochenaar godsdienstig godsdienstzin
%set noun : godsvruchtig godvrezend godvruchtigheid godzalig goed goedendag goedgelovigheid goedheid
%set noun : goedkeuren goedvinden goeierd goeverneur golfbreker golfkam golftop gonadotrofine gondel
%set noun : goniometrie gonorroe goochelarij goochelen goochemerd goodwill gootsteengat gordel
%set noun : gorgelen gorgonzola gortemetiel gouddelver goudmijntje gouvernement gouw graaf graat
%set noun : gradatie gradient grafdelver grafologie grammaire grammaticus grammofoon granaatscherven
%set noun : granulocyt grappigheid grasmat graspol gratenvis gratificatie grauwtje graveren
%set noun : gravimetrie gravitatie graviton greintje grenadine grens gretigheid gribus griezelig
%set noun : griffel griffioen grimeersel grisaille groenteman groentje groep grofheid grondigheid
%set noun : grondlasten grondsop grondtal groothartigheid grootheid grootheidswaanzinnig grootje
%set noun : grootmoedigheid grootsheid grossier gruwelijkheid gruwzaamheid guerrilla guillotine
%set noun : gulzigheid gym gymnasium gymnaste haagbos haakje haaksheid haalbaarheid haard
%set noun : haarkloverij haarknipper haarlok haarnetje haarvatennet haatdragendheid habbekrats
%set noun : habiliteit habitat habitus hacienda hagelbol hagelbui hagiografie halfheid halfprodukt
%set noun : halfrond halfslachtigheid halfvocaal halfvrije halitose hallucinogeen hallucinogenen
%set noun : haloform halogeen halogeenalkanen halogenide hals halsstarrigheid halte hamsteraar
%set noun : handbreed handdoekrekje handdoekrol handel handelbaarheid handeltje handigheid handjevol
%set noun : handlanger handsbal handschift handwerksman handwortelbeentje hanenkam hanenpoten
%set noun : hanepoten hangertje happening hardlijvigheid hardliner hardnekkigheid haringnet
%set noun : harlekijn harmonica harmonium harnas harpiste hart hartediefje hartelap hartelijkheid
%set noun : hartenbreker hartendiefje hartenjagen hartenlap hartfalen hartje hartkloppingen
%set noun : hartstochtelijkheid hatelijkheid hausmacher have haven havendam havermoutpap
%set noun : havervlokken havervlokkenpap haverzak hazenlip headhunter hebbelijkheid hebberigheid
%set noun : hebzuchtigheid hechting hedonist heem heengaan heengegaan heerlijkheid heesheid
%set noun : heftigheid hegemonie hei heide heidendom heiigheid heil heiligdag heiligdom heiligedag
%set noun : heiligendag heiligheid heiliging heilzaam heimelijkheid heir hekel hekje hekserij
%set noun : heksernij hel heldencultus heldendicht helderziende helderziendheid heldhaftigheid
%set noun : heliosis helper hematologie hematurie hemel hemelbed hemelbestormer hemelbol hemeldak
%set noun : hemeralopie hemiplegie hemiplegische hemodynamiek hemofilie hemoglobine hemolyse
%set noun : hemorragie hendiadys hengstenbal heparine hepatitis heptagoon heraldiek herassurantie
%set noun : herbebossing herbicide herdenkingsdag herderin herderinnetje herediteit heremiet
%set noun : herkansing herkauwer herkenning herleving hermafrodiet hermandad hermeneutiek hermitage
%set noun : hernemen herniatie hernieuwing herpetologie herrieschopper herrijzenis herscholing
%set noun : hersenbreker hersencel hersenpan hersenspinsel hertebok hertenbok hertenpad hertepad
%set noun : hertogdom hertogin herunterladen hervormer heterodoxie heterofiel heterofiet
%set noun : heterogenesis heterogeniteit heteroseksueel heuristiek heuveltje heuveltop hevigheid
%set noun : hexaeder hexagoon hielenlikker hielenlikkerij hier hierarchie hiernamaals highbrow
%set noun : hinderen hindernis hindoeistisch hinkelen hinniken hip hippisch hirsuties histologie
%set noun : historie historiografie hobbel hobbezak hobbyist hobgoblin hoedanigheid hoedenpen
%set noun : hoedepen hoefbevangenheid hoefdieren hoek hoekje hoenderhok hoenderkoet hoepelrok
%set noun : hoerenkot hoererij hof hoffelijkheid hofstede hol holdingcompany holletje holografie
%set noun : holoniem holtedieren holtor homeopathie homilie hominidae homofiel homofilie homofonie
%set noun : homofoob homofoon homogenaat homogeniteit homologatie homologie homoniem homoseksueel
%set noun : homoseksuele homp hondachtige hondehok hondelul hondenfokkerij hondenhok hondenlul
%set noun : honderdman honderdste hondsdagen hondsdolheid hongerlijder hongerloontje honingbij
%set noun : honingdas honingkliertje honingpot honingschubje honnepon honneponnie honorarium hoofd
%set noun : hoofddek hoofdvak hoofdweg hoofdzin hoofsheid hoogdravendheid hooghartigheid
%set noun : hoogspanningsnet hoogtezon hoogtijdagen hooiopper hooligan hoop hoorbaarheid hoorn
%set noun : hoornaar hoorntje hoosbui hopeloosheid horde horen horigheid horizon horizont horologie
%set noun : hortensia hospitium hostiliteit hotemetoot hotpants houdbaarheid houder houtkrullen
%set noun : houtsingel houwer houwitser hovaardij hoveling hovenieren hovercraft hts hub huichelarij
%set noun : huid huis huishouden huishoudkundige huishoudwetenschappen huismiddeltje huiswarming
%set noun : huiszoeking huizen huldiging hulp hulpje humaniora humanist humanoide huttenkase
%set noun : huttentut huurling huwelijksbed hybride hydratatie hydraulica hydrazine hydrocortison
%set noun : hydrofyt hydrogeen hydrogenium hydrografie hydrokraking hydrologie hydrolysaat hydrolyse
%set noun : hydrometrie hydropathie hydropsie hydrostatica hypallage hyperbaton hyperbool
%set noun : hypercalciurie hypercholesterolemie hyperemie hyperesthesie hyperglykemie hyperhidrose
%set noun : hyperhidrosis hyperoniem hyperparathyroidie hyperplasie hypertensie hypertext
%set noun : hyperthermie hypertonie hypertrofie hypervolemie hypnolepsie hypnoticum hypnotiseur
%set noun : hypochonder hypocrisie hypofyse hypofysectomie hypoglycemie hypoglykemie hyponiem
%set noun : hyponymie hyposomnie hypotensie hypotenusa hypothermie hypothyreoidie hypotrofie
%set noun : hysterectomie hysterie hysterotomie ibuprofen ichtyologie iconoclasme iconografie
%set noun : iconologie idealiteit identificatie identiteiten ideologie idiolect idiosyncrasie
%set noun : idiotie idolatrie iets iezegrim ignorant ignorantie ijsbreker ijsklontje ijveraar
%set noun : illegaliteit illusionist illustratie illustrator imam imbeciel imbeciliteit imitatie
%set noun : imitator immanentie immersie immobilia immobilien immortelle immunisatie immuniteit
%set noun : immunofluoresentie immunoglobuline immunologie immunosuppressivum immuunsuppressivum
%set noun : impedantie impediment impertinentie impetigo implantaat implementatie implosie
%set noun : importantie importeur impressionist impulsiviteit inademing inanitie inauguratie
%set noun : inbeslagneming inblikken inbreng incantatie incentive inchecken increment indemnisatie
%set noun : indemniteit indescretie indexatie indicatie indicatief indicator individu indolentie
%set noun : indringer indringers indringsters inductie induratie industrializatie industrie
%set noun : industrietak ineenstorting infanterie infanticide infantiel infatuatie inferno
%set noun : infiniteit infinitief influenza informant informaticus ingeburgerde ingetogenheid
%set noun : ingeving ingewande ingewanden ingewekene ingewijde ingewikkeldheid ingezetene inhalatie
%set noun : inhalator inhaligheid inhibitor inhoud inhoudsloosheid initialisatie initiatie
%set noun : initiatiefnemer initiator injectie inkerving inkomhal inktuitwisser inktwisser inkuilen
%set noun : inlijving inname innemendheid innovativiteit inoculatie inperking inquisiteur inquisitie
%set noun : inruiler inschikkelijkheid inschrijving insecteneters insectenkundige insecticide
%set noun : insectologie insektologie insertie insider insinuatie insolentie insolventie inspecient
%set noun : inspectrice inspicient inspringing installateur instantiatie instigatie instructeur
%set noun : instructie instrument instrumentarium instrumentist instuif insuline insultatie
%set noun : integraal intellect intelligentsia intendant intensie intensiteit interceptie
%set noun : interceptor intercom interdependentie interface interferentie interferon interieur
%set noun : interimaris interleukine intermezzo internaat internationaal internodium
%set noun : interoperabiliteit interpellatie interpolatie interregnum interrogatief interruptie
%set noun : interruptor intertrigo interval interventie interviewer intimiteit intoneur intoxicant
%set noun : intoxicatie intramurale intrekking intrigant introspectie intubatie intuitie inundatie
%set noun : invalide inventarisatie inventie inventiviteit investeerder invitatie inviteren
%set noun : invoerder invoeren inwendige inwijkeling inwilliging inwisselbaarheid inzakking
%set noun : inzameling inzinking inzittende ionisatie irradiatie irredentistisch irrigatie islam
%set noun : isocyanaat isogamie isolatie isolator isometrie item iteratie iteratief jaardag
%set noun : jaargetij jaarling jachtmes jagerstas jaloersheid jammeraar jankepot januskop jarretel
%set noun : jarretelle jas jeneverbes jeugd jeugdigheid jeugdpuistjes jodendom joekel jojo
%set noun : jongelieden jongeling jongelui jongensjaren jongeren jongleur jovialiteit judicatuur
%set noun : judicium juf juistheid junctie jungle junglemes junior junioren junkfood junta jurylid
%set noun : justificatie juveniel juweeltje kaalgeknipt kaalheid kaantjes kaardebol kaarsenpit
%set noun : kaarsepit kaarsvet kaartjesknipper kabeljauw kabelnet kabelweg kacheltje kader kaderlid
%set noun : kaffer kajuitbed kakadoris kakement kakkerij kakkerlak kakofonie kalender kalenderdag
%set noun : kalfskop kalfsvel kalle kalligrafie kam kameleon kamer kamerjas kamerling kamertje kamp
%set noun : kampeerbus kampong kanalisatie kanarieneuker kandidate kanjer kankeraar kankerlijer
%set noun : kankerverwekkend kankerwijf kanon kanonnade kanselarij kant kantelen kanton kantoor
%set noun : kantoorartikelen kantoorpik kanunnik kapitaalsverschaffer kapitaalverschaffer
%set noun : kapitalistisch kapiteel kapittel kapper kapucijn karabijn karavanserai karbonade
%set noun : karbonkel kardemom kardinaliteit kariatide karigheid karikatuur karmeliet karmelietes
%set noun : kartel kartelen kartonnen kasseiweg kastanje kaste kastelein kasteloze kasuaris katafalk
%set noun : katalepsie katalyse katamaran katapult kater katoentje kattebak kattekop kattenbak
%set noun : kattenkop kavel kaveling kazerne kazuifel keelklepje kegelbal kegeltje kegelvormig kei
%set noun : keldergat kelerelijder kelerelijer kennis kennismaking kennisneming keppeltje keramiek
%set noun : keratine keratinisatie keratitis keratoacanthoom keratose kerk kerkgezangen kerkhof
%set noun : kerkhymnen kerkslavisch kerkverlater kermis kern kernlichaampje kernsmelting kerosine
%set noun : kerstbal ketelbinkie keteldal ketoembar ketonurie ketterij keukenrol keukentje keur
%set noun : keuzemogelijkeheid kidnapper kiem kiemplantje kiepelton kiesheid kieskeurigheid
%set noun : kikkerbilletjes kikkerdril kikkervisje kikvorsman kinbaardje kinderachtig kinderbed
%set noun : kinderjaren kinderlokker kinderopvang kinderpek kinderpraat kinderzitje kinematica
%set noun : kinesiatrie kinesiologie kinesthesie kinetica kinnebak kinnesinne kippeboutje
%set noun : kippenboutje kippenhok kippenren kippevel kippigheid kiskassen kit kitchenette
%set noun : klaagdicht klaarheid klabak klandizie klankgat klankwet klarinettist klas klassieken
%set noun : klavechord klavecimbel klavecinist klaviatuur klavieren kleineren kleinigheid kleintje
%set noun : kleinzerigheid kleptomane klerelijer kletskop kletspraat kletteraar kleurling kleursel
%set noun : kleurtje kleverigheid kliek kliekjes klier klif klim klimatologie klimmer kling
%set noun : klodderaar kloekheid kloekmoedigheid klokgelui klokkenluider klokspijs klomp klompvis
%set noun : klont kloon kloosterling klootzak kloris kloterij kluit kluizenaarshut klungel
%set noun : klusjesman kluwen knabbeltje knapperd kneedbaarheid kneedbom kneep kneuterigheid
%set noun : kneuzing knevelarij knickerbocker kniesoor knipmutsje knipogen knipperen knoedel knoeier
%set noun : knoeierij knoflookteentje knokkels knolletje knoop knoopsgat knorrepot knuffelen knuppel
%set noun : koalabeertje koddebeier koddigheid koeienbel koekenpan koekepan koeling koenheid koer
%set noun : koers koeterwaals koetjeboe kofferbak koffiebar koffiecreamer koffiedik koffiekop
%set noun : koffiekopje koffielepeltje koffiepot kogelgat kogellager kogelpen kogelvis koine
%set noun : kokerrok kolchoz kolder kolengas kolom kolomnist koloniaal kolonie komaf komediant
%set noun : komiekeling kommaneuker kommer komondor komposiet konijnehok konijnenhok konkelarij
%set noun : konsoorten kont kontlikker koolrabi koolzuurgas koop koopvaardij koorgestoelte
%set noun : koosnaampje koper koppel koppelen koppeling koppensneller koppigheid koppotigen koraal
%set noun : koraalmalve koraalrif kordon korenaar koriander kornoelje korporaal korps korreligheid
%set noun : korstmos kortademigheid kortheid kortstondigheid kortzichtigheid kosmetica kosmogonie
%set noun : kosmografie kosmologie kosmonaut kosmopoliet kosteres kraaienpootjes kraaiepootjes
%set noun : kraambed kraan krachtloosheid krachtpatser krakeling kraker krankzinnigheid kransje
%set noun : krant krantekop krantenknipsel krantenkop krantenstalletje kreeftachtigen kreek krenking
%set noun : krentenweger kreupele kreupelheid krieuwel krijgertje krijgsgod krijgshaftigheid
%set noun : krijgsman krijgsmaterieel krijgswet krimp kring kristallisatie kristallografie
%set noun : krokodillebek krokodillenbek krokodillentranen kromming kronkeling kroonluchter krop
%set noun : kruidenrekje kruiderij kruim kruimel kruin kruis kruisbek kruisbes kruisiging kruising
%set noun : kruiskop kruisverhoor kruisweg kudde kuif kuiperij kuisheid kuit kul kundigheid kunnen
%set noun : kunstprodukt kunstrijden kunstwol kunstzinnigheid kussentje kut kutje kuttekop kuttenkop
%set noun : kwaaddoener kwaadsprekerij kwaal kwadrant kwadratuur kwakzalver kwakzalverij kwaliteit
%set noun : kwantisatie kwantiteit kwartet kwartiel kwartier kwashiorkor kwast kwatongerij kwatrijn
%set noun : kwatsch kweek kwekerij kwelling kwestbaarheid kwetsbaarheid kwetsing kwetsuur kwezelarij
%set noun : kwintessens kwintet kwispedoor kwitantie laag laagdrempeligheid laagheid laar
%set noun : laatdunkendheid laatheid labbekak labiliteit labyrint labyrintitis lacrosse lady
%set noun : laevulose lafbek lafhartigheid lagertransporteren laksheid lamantijn laminaat
%set noun : laminectomie lamlendigheid lammeling lammetje lammetjespap lampekap lampenkap lampenpit
%set noun : lampepit lampetkan land landbouwproducten landbouwprodukt landelijkheid landerigheid
%set noun : landerijen landje landloperij landouwen landverhuizer landverhuizerin langarmaap
%set noun : langarmapen langdradigheid langlaufen langsligger langstlevende langzaamheid lanoline
%set noun : lantaarn lanthanide lanthanium laparoscopie laparotomie lapidarium lapjeskat lappenpop
%set noun : lapzwans laryngitis last lasteraar lasthebber lastpak lateralisatie lateraliteit
%set noun : latifundium laudanum laudatie laudatio laurierbes lavement lawaaischopper lawrencium
%set noun : laxatief lebferment lecithine lector lectuurbak lediging leegheid leen leenhulde leer
%set noun : leesbaarheid leesplankje leeuwenbek leeuwerik legaat legalisatie legatie legerstede
%set noun : legger legioen legionair legislatuur legitimatie legitimiteit legsel leidsman
%set noun : leishmaniasis lekkerbek lekkernij lekstralen lelijkerd lelijkheid lener lenigheid
%set noun : leniging lenitief lenteevening lepelvol lepidocrociet lepidopterologie les lesbienne
%set noun : lethargie letterbak letteren letterkundige leucotomie leugenachtigheid leugentje
%set noun : leukemie leukocyt leuteraar leuterpraat leuze leven levendigheid levensheid levenswandel
%set noun : levenswetenschappen leverantie levermos levertjes levitatie lexicografie lexicologie
%set noun : lexicon lezenaar lezers libellen liberaal librettist libretto lichamelijkheid licht
%set noun : lichtgelovigheid lichtgeraaktheid lichtheid lichting lichtnet lichtpen lichtquantum
%set noun : lichtzinnigheid lidocaine liederlijkheid liefdadigheid liefdesbetuiging liefelijkheid
%set noun : liefhebber liefhebberij liefkozing lieflijkheid liefste lieftalligheid lier lieveling
%set noun : lieverdje liflafje liga ligament ligatuur ligging lij lijdensweg lijftogt lijkbezorger
%set noun : lijkschouwing lijn lijnental lijnwaad lijsterbes lijzij likkepot lilangeni limerick
%set noun : limiet limitatie limnologie limousin limousine linesman lingerie linguist linguistiek
%set noun : linie links linksheid linoleum liposuctie liquidatie liquidator liquiditeit lisdodde
%set noun : list lithologie litoraal liturgie lobbes lobbyist lobotomie localiteit locatie locatief
%set noun : locus lofbetuiging lofdicht lofprijzing loganbes loge logopedist lokaaltje lokalisatie
%set noun : lokaliteit lokkertje lokspijs lol lomperik lompheid longitude longpatient loo loods
%set noun : looierij loonstrookje loop lorejas losbandigheid loslippigheid losraking lossnijden lot
%set noun : lottrekking lovertje loyaliteit luchtacrobatiek luchtbed luchtbel luchtdrukrem luchten
%set noun : luchthartigheid luchtigheid luchtledig luchtverfrisser luchtverversing luchtzak
%set noun : luciditeit lucifer luciferdoosje lucifersdoosje lucullus lui luisteraar luizenei
%set noun : lulletje luminantie lusteloosheid lutetium luxaflex lyceum lymfangitis lymfocyt lysosoom
%set noun : maag maagdelijkheid maakbaarheid maan maandstonden maanlander maat maatschappij
%set noun : macadamia macaroni macedonisch maceratie machiavellistisch machine machinerie machinery
%set noun : machinevoerder machismo macht machteloosheid machtiging machtsverheffen macrocefalie
%set noun : macrocosmos macrocytose macrofaag macrofagen macrospore madrigaal maffia mafia magerheid
%set noun : magistratuur magnesia magnesiet magnesium magnetisatie magnetiseur magneton magnetron
%set noun : magnolia maisonnette majesteit majoraan majoriteit makelaardij malacologie malentendu
%set noun : malheur malnutritie malversatie mam mamma mammografie mandaat mandarijn mandarijntje
%set noun : mandataris mandator mandoline mandragora manege manganium mangistan mangoest mangoeste
%set noun : manhaftigheid manicure maniertje manifestant manifestatie maning manipulatie mankement
%set noun : manmoedigheid mannequin manschappen mantelkap mantelzak mantilla mantisse manubrium
%set noun : manufacturen manufacturier maquillage mare marechaussee marginaliteit marinade marine
%set noun : marionet marjolein marketing markiezin markt marktdag marokijn marqueterie marsepein
%set noun : marshmallow marskramer martelares martelarij martelen marterachtigen mascotte masker
%set noun : maskerade masochist massa masseur masseuse mastitis mastocyt masturbatie materialisatie
%set noun : materie materniteit mathematica mathematicus matigheid matiging matriarch matrimonium
%set noun : matrix matrozenpak maturiteit mayonaise mecanicien mechanica mechanicien mechanicus
%set noun : mechaniek mechanisatie meconium medailleur medaillon mededinger mededinging mededogen
%set noun : medeondertekenen medeplichtige medevoelen mediateur medicijnen medicijnman medicus
%set noun : medium meedogendheid meedogenloosheid meegaand meegaandheid meenemer meenemertje meent
%set noun : meerderjarige meerderjarigheid meerduidigheid meerjarig meerkoet meerstemmigheid
%set noun : meertalig meertalige meertraps meesteres meesterkok meet meeting meetkundige meetlat
%set noun : meewarigheid meezingen mefoxine megafoon megaton meierij meinedige meisjesjaren
%set noun : meisjesogen meitnerium melaatse melaatsheid melanine melanoom melatonine melkkoe
%set noun : melodiek mem membraan memoires memorabilia memorandum memoriseren menagerie menarche
%set noun : mendelevium mendicant mengeling mengprodukt menigte meningitis meniscus menorragie
%set noun : mensachtige mensachtigen menselijkheid mensen menslievendheid menstruatie meridiaan
%set noun : mesalliance mescaline mesencephalon mesenterium metaboliet metalepsis metalloide
%set noun : metallurg metallurgie metamorfose meteoor meteoroide meteoroliet meter methadon methanol
%set noun : methionine methodiek methodist methylfenidaat meting metoiken metoniem metonymia
%set noun : metonymie metrologie metronoom metselen meubelwas meubilair meute meutes microcefalie
%set noun : microdot micronutrienten microscopie microspore middaguren middaguur midden middenoor
%set noun : middenrif middernachtzon midzomerdag miereneuker mierenneuker miesgasser miezeren
%set noun : migraine mijnenveger mikmak mildheid milicien milieu military militie miljardair
%set noun : miljoenste milkshake millibar millimicron mindere minderheid minderjarigheid
%set noun : mindervalide mineralogie miniaturisatie miniatuur minimumlijder minirokje minkukel
%set noun : minoriteit minotauros minotaurus minstreel minuskel minuutje minzaamheid misdadig
%set noun : misdadigheid misdrijf mishagen mislukkeling mismoedigheid misnoegdheid misnoegen
%set noun : misogaam misogijn misogynie mispickel misselijkheid missie missigit missionaris
%set noun : mistletoe mistroostigheid mitrailleur mnemoniek mobilisatie mobiliteit mobilofoon
%set noun : mocassin modaliteit modderaar modderbad model modelleur moderator modernist moderniteit
%set noun : modificatie modinette modulatie moedeloosheid moedercel moederkloek moederneuker
%set noun : moedjahedien moeial moeiteloosheid moer moerasgas moeraskat mof mogendheid mokkakopje
%set noun : mol molaliteit molecule molenaar molentje molestatie molybdeen momentje monarchie
%set noun : monarchist mondharmonika mondhygienist mondigheid monnikskap monnikspij monochromie
%set noun : monocraat monocratie monogamie monografie monoliet mononucleosis monopoly monosemie
%set noun : monotonie monstertje monstrans monstrum monstruositeit monument mooidoener mooipraterij
%set noun : moonwalk mopperaar moraliteit moratorium morbiditeit morfologie morgenkrieken
%set noun : mortaliteit mortelbak mortificatie mortuarium mosdiertje mosdiertjes moskstraumen
%set noun : mosterdgas motief motivatie motorcross mottenbal moussaka mousseline mozzarella
%set noun : mucoviscidose muggennet muiterij muizeval mulattin multiplex multiplicator munterij
%set noun : murmureerder musculatuur musicienne musketier muskietennet muskusos muskusrat mutageen
%set noun : mutagenesis mutatie muze muziekles muzikaliteit mycetologie mycologie mydriasis
%set noun : myocardiet myopathie myriade mysticus mystiek mystificatie mythologie myxomatose
%set noun : naaktheid naaktzadige naaktzadigen naaldhak naaldoog naambordje naamgeving naamloosheid
%set noun : naaperij naarling naarstigheid nabijheid nabootser nabootsing nabumeton nachtbel
%set noun : nachtbraker nachtegaal nachtevening nachtpitje nachtpon nadir nafcilline nagellak
%set noun : naiveteit naiviteit nakomeling naleving nandrolon narcissus narcolepsie narigheid
%set noun : narrenkap nasalisatie natie nationaliteit natriumbenzoaat nattigheid naturalisatie
%set noun : naturisten natuur natuurwetenschappen natuurwol naumachia nauwgezetheid navelstaren
%set noun : navigatie navigator navorsing naweeen nazoeken necessiteit necrofilie necrologie
%set noun : necrologium necropsie nectarine nederigheid nee neen neerslachtigheid nefologie
%set noun : nefrectomie negatie negativist negenoog negenste negental negorij negrospiritual neiging
%set noun : nematoda neodymium neodynium neonatologie neonatus neoplasie neopreen neptunium
%set noun : neringdoende nero nervositeit nest net netenkop neurofibromatose neuropathie neuroticus
%set noun : neurowetenschappen neus neusbeentje neuscatarre neutralisatie neutraliseren neutraliteit
%set noun : neutrino neutronenbom neutropenie nevel nevelblusser nevelbom nevelvat nevenman
%set noun : nevenprodukt nevenrol nicotine niemendalletje nietdeug nietigheid nietsnut nieuweling
%set noun : nieuwigheid nieuwjaarsdag nieuwkomeling nieuwlichter nieuwsberichten nieuwsgaarder
%set noun : nieuwtje nijpverhoor nijverheid nirwana nissenhut nitrificatie nitrogeen nitwit nobelium
%set noun : nokkenas nomen nomenclatuur nominatief nonnenkap nonnetje nooddruft noorderling
%set noun : normaalziendheid normalisatie normaliteit norsheid nosologie nostalgie nota notabele
%set noun : notebook notenplukker notificatie nouveaute noviciaat noviteit nri nuchterheid nucleolus
%set noun : nucleonica nucleoside nucleotide nukkigheid nul numerologie numismatiek nummertje
%set noun : nummuliet nutteloosheid nuttiging oase obductie obesitas object objectie objectiviteit
%set noun : obligaat obligatist obsceniteit obscuriteit observant observantie observator
%set noun : observatorium obstipatie obstructie occident occlusief occupatie oceanide oceanografie
%set noun : oceanologie ochlocratie ochtendjas ochtendkrieken ochtendstond octet octogoon odeur
%set noun : oelewapper oenologie oestrogeen oeuvre offerande offertorium officiaal official
%set noun : oftalmiatrie olibanum olielampje oliepalme oliestook oligarch oligarchie oligofrenie
%set noun : olympiade omarming ombudsman omgeving omheining omhelzing omissie omkoopbaarheid
%set noun : omkoopsom omkoperij omlijning ommezwaai omnipracticus omscholing omsingeling
%set noun : omstandigheid omstreken omvormer omwikkelen omzeiling omzichtigheid omzwervingen
%set noun : onaangepaste onaantastbaarheid onafheid onanie onbaatzuchtigheid onbedorvenheid
%set noun : onbeduidendheid onbeheerdheid onbeholpenheid onbehoorlijkheid onbehouwenheid
%set noun : onbenulligheid onberispelijkheid onbeschaafdheid onbeschaamdheid onbeschoftheid
%set noun : onbesuisdheid onbetamelijkheid onbevangenheid onbevoegde onbeweegbaarheid onchocerciasis
%set noun : oncologie ondedisciplineerdheid onderarm onderbed onderbewuste onderbroekelol
%set noun : onderbroekenlol onderdaan onderdane onderdanen onderdek onderdompeling ondergaan
%set noun : ondergeschikte ondergrondse onderhoudsbedrijven onderhoudsman onderkam onderleggertje
%set noun : onderlijnen onderneming ondernemingszin onderonsje onderontwikkeld onderricht onderrok
%set noun : ondersoorten onderste ondersteuner ondervrager ondervraging onderwijzeres onderworpen
%set noun : onderworpenheid onderzeeer onderzij onderzoeking ondeugendheid ondraaglijkheid
%set noun : ondubbelzinnig ondulator oneffenheid oneirodynie onervarenheid onevenwichtigheid
%set noun : ongedurigheid ongegeneerdheid ongeletterde ongelijksoortigheid ongelovigheid
%set noun : ongelukkigheid ongeluksbrenger ongenaakbaarheid ongerijmdheid ongerustheid ongewenstheid
%set noun : ongrijpbaarheid onlogische onmetelijkheid onmin onnatuurlijkheid onomatopee
%set noun : ononderscheidbaarheid onoverwinnelijkheid onpasselijkheid onrechtzinnigheid onreinheid
%set noun : onschendbaarheid onstuimigheid ontastbaarheid ontastbare ontberingen ontboezeming
%set noun : ontbossing ontduiking onteigening ontharder ontheemde onthoudingsverschijnselen
%set noun : onthulling ontkalking ontmoediger ontmoediging ontmoeting ontneming ontoereikendheid
%set noun : ontologie ontruiming ontsmetting ontsteltenis ontuchtige ontuchtigheid ontvankelijkheid
%set noun : ontvlambaarheid ontvoerder ontvolking ontwenningsverschijnselen ontwijkend ontwikkeling
%set noun : ontzag ontzilting ontzuiling onverdraaglijke onverdraagzame onverenigbaarheid
%set noun : onvermijdelijkheid onversaagdheid onverschilligheid onverschrokkenheid
%set noun : onverslaagbaarheid onverstoorbaarheid onvervaardheid onverwachtheid onverwoestbaarheid
%set noun : onverzettelijke onverzettelijkheid onvolkomenheid onvoltooidheid onvolwassen onweersbui
%set noun : onwilligheid onzelfzuchtigheid onzijdig onzuiverheid oogheelkundige ooglapje oomzegger
%set noun : oor oord oordeelsdag oordopje oorheelkundige oorkonde oorlapje oorlelletje oorlogsgod
%set noun : oorlogskas oorlogsmaterieel oorlogswet oorlogzoeken oorsuizen opblazen opdondertje
%set noun : opeenstapeling opeenvolging openbaarheid openbaarmaking openhartigheid openheid opera
%set noun : operateur operator operette opgaaf opgeloste opgetogenheid opgewondenheid opgraving
%set noun : ophemeling ophitsing opkikkertje opklimming opknapper oplettendheid opleving oplichter
%set noun : oplichterij oplosbaarheid opmerkzaamheid oponthoud oppepper opperdek oppervlakkigheid
%set noun : opponent opportunist opportuniste opportuniteit oproerkraaier oproerling opruiing
%set noun : opruiming opscheppen opschepperij opschorten opschortende opschorting opschuiven
%set noun : opsommen opsonine opstapeling opstapje opstrijkmes opstructie optellen opticien
%set noun : optimalisatie optometrie opulentie opvarende opvliegendheid opvoedkundige opvoeren
%set noun : opwaarderen opwekking opwelling opzichter orangeade oratie orchestratie orde
%set noun : ordeloosheid ordening ordentelijkheid order ordinale ordinarius ordonnantie organismen
%set noun : orgie orientatie originaliteit origine orkestbak orkestra ornament ornithologie
%set noun : ornitologie orthodontie orthodontist orthodoxie orthografie orthoklaas orthopedie
%set noun : orthopedist orthopeed ortopedist oscillatie oscillator ossenkar ossificatie ossuarium
%set noun : ostensorium osteocyt osteopathie osteoporose osteotomie otologie ouderejaars ouderen
%set noun : ouderling oudgediende oudheidkundige outillage outsider ouverture ouwe ovariectomie
%set noun : overblijfsel overblijfselen overbodigheid overbrenging overbruggen overbuikheid
%set noun : overdenken overdenking overdienstigheid overdraagbaarheid overdrijving overgooier
%set noun : overhandigen overhandiging overhuiving overkill overlating overledene overleg overleggen
%set noun : overleving overmeesteren overmoedigheid overpeinzing overschrijving overspannenheid
%set noun : overspelige overstapje overstapkandidaten overtolligheid overuren overvaller
%set noun : oververhitting oververzadiging overvloeiing overweldiger overwicht ovulatie oxidatie
%set noun : oxiderende oxydatie oxymoron oxytocine paal paar paardachtigen paardedek paardelul
%set noun : paardenbreedten paardendek paardenfokkerij paardenlul paaschlam pacht pachtsom
%set noun : pacificatie pacifist pad paganist page paillette pak paladijn palankijn palaver
%set noun : paleologie paletmes palimpsest palingachtigen palissade palissander palladium palliatief
%set noun : palpatie pamflettist pancreas pancreatitis pand pandemie pandemisch pandemonium
%set noun : pandnemer pandoer paneel panel panlikker pannelap pannelikker pannenlap pannenlikker
%set noun : panorama pantheon pantoffel pantoffeldiertje pantomime papiermes papierpap papillot
%set noun : papyrusrol paraatheid parabool paracentese paracetamol parachute parachutist
%set noun : parachutiste parade paradepaardje paradepas paradigma parafernalia paraffine parafilie
%set noun : parafine paragnost paraleipsis parallelepipedum parallellepipedum parallellie
%set noun : parallellisatie parallelweg paralyse paralysie parameters parapente paraplegie
%set noun : parasailing parasiet parcours pardelkat pardessus parenteel paresthesie parfumerie
%set noun : parfumeur parisienne pariteit pariteitsbit park parkinson parmenides parmezaan
%set noun : parochiaan parochianen parochie parodontitis parodontium parool parterre participant
%set noun : participatie partijbonze partijdigheid partikel partitie partitief partituur partizaan
%set noun : partizane partnership pasgetrouwde pasodoble passendheid passingshot passiviteit
%set noun : password pasteurisatie pastiche pastille pastinaak pastoraat pastorie pastorij pater
%set noun : pathogeen pathologie patience patissier patria patriarch patricier patrimonie
%set noun : patrimonium patronage patrones patroontas patrouille pats peacenik pectoraal pecunia
%set noun : pedaalas pedagogiek pedanterie pederast pediater pediatrie pedicure pedofiel pedofilie
%set noun : peepshow peer pegels pegulanten peignoir pelgrimage pellagra pellekes peloton pels
%set noun : penicilline penitentie pennelikker pennenzak penningen penologie pens pensionaat
%set noun : pentagoon pentatlon peperoni percentiel perceptie percolator percussie percussionist
%set noun : perfectibiliteit perfectie perforator performance pericard pericarditis pericardium
%set noun : periferie perigeum perikel perikelen perineum peristaltiek peritonitis permafrost
%set noun : perseveratie persienne persistentie persjongens personeel personeelslid personen
%set noun : personificatie persoonlijkheid persoonsbeveiliger persuasie perverseling peso pessarium
%set noun : pest pesterij pesticide pestilentie petitfour petitionnement petrefact petrificatie pets
%set noun : peuteraar phaethon phlogiston pianoforte picaro piccalilly piccolo piek piekeraar
%set noun : piekeren pier pierement pieterman pieterselie pietjesneuker pietluttigheid pijnboompit
%set noun : pijniging pijnstiller pijpekop pijpenkop pijpenrager pijpenrek pijperager pijpewisser
%set noun : pikantheid piket pil pilsener ping pinksteren piperine pippeling pirouette pissebed
%set noun : pisser pistache pistolet pistooltje pitcher pituitrine pizzeria plaag plaatgraveur
%set noun : plaats plaatsigheid placemat placenta plagiaat plagiaris plagiator plaisanterie plakkaat
%set noun : plamuursel planetarium plankton plant plantage planten plantenwas plantewas plantsoen
%set noun : plas plasmide plasminogeen plasmodium plasser plasticbom plastiek platheid platitude
%set noun : plattelander platvis platwormen plaveisel plaza plebejer plebisciet plechtigheid
%set noun : plectrum pleegouders pleidooi plein pleisteraar plek plensbui pleochroime pleonasme
%set noun : plesbisciet pleurislijder pleuritis pleurodelinae plichtpleging plichtsverzaker ploegman
%set noun : ploeteraar plok plombeersel plomperd plooibaarheid pluim pluimage pluimbal pluimbos
%set noun : pluimpje pluimstrijker pluimstrijkerij pluimvee pluk plunderaar plunderen pluralis
%set noun : pluraliteit pluriformiteit plusfour plutocraat plutocratie plutonium pneumectomie
%set noun : pneumoconiose pneumonie poelepetaat poetslap pokerface pokkenlijder pokkenlijer pol
%set noun : polarisatie polemiek poleposition polichinel poliomyelitis politiecel politieker
%set noun : pollinose pollinosis pollutie polo polonium polsteren poltergeist polydactylie polyeder
%set noun : polyfonie polyfrasie polygamie polyglot polyglotte polygoon polygynie polyhistor
%set noun : polymerisatie polymorf polymorfie polynoom polysemie polytheen pomerans pomologie
%set noun : pompadoer pontifex pontificaat pool poot pop popeline poppenkasterij poppetje
%set noun : popularisatie populatie poreusheid pornografie portable portee portemonnaie portfolio
%set noun : portier portiere portofoon portret positie positivist positron posologie post postament
%set noun : postbezorger postcheck postelein posterieur posterij posterijen postiljon postscriptum
%set noun : pot potentaat potentiaal potentie potentieel potpourri potterij pourparlers praal
%set noun : praatje praatshow praeputium praeteritio prairie praktijk pram praseodymium preambule
%set noun : precautie precedent preciesheid precipitatie precisie predatie predator predikaat
%set noun : predikatie prediker prediking prednison prefabricatie preferentie preludium preparaat
%set noun : preponderantie presentie presentje preservatief prestige pretentie pretorium preutsheid
%set noun : preventie priesteres prijsbederf prikkelbaarheid prikkelend prikkeling prikkertje
%set noun : primaten primetime primitief primitieveling primitieven primitiviteit prinsemarij
%set noun : prioraat prismoide privilege probeersel problematiek proces proctitis procuratie
%set noun : productiviteit produktiviteit proefneming profesioneel professie profetie proficiat
%set noun : profiel profilax profiteur profylacticum profylaxe progestageen prognose prognostica
%set noun : prognostiek programmatuur programmeur progressie projectie projectiel projector prolepse
%set noun : prolepsis proletariaat proliferatie promenade promesse promethium prominent
%set noun : promiscuiteit promoting propaedeuse propagatie propeller proponent proprieteit
%set noun : proprioceptie prorogatie prosodie prospect prospectus prosperiteit prostituee protease
%set noun : protectoraat proteine proteolyse protestant protozoa proviand providentie provisorisch
%set noun : provisorium provocateur pruillip pruilmondje pruimedant pruimensap pruimesap prulletje
%set noun : psefologie psittacosis psoriasis psyche psychedelicum psychokinese psychometrie
%set noun : psychopaat psychose pterygium puberteit publicistiek publiek publikatie pueblo puikje
%set noun : puls pulsatie punctuur punt puntdicht purgatie purgatief purgatorium puritein puttings
%set noun : puzzelrit pyelonefritis pyrolyse quaestor quaestrix quarantaine quaternion quatsch
%set noun : quattrocento quintool quisling quorum quotatie quote quotient raad raadgeving
%set noun : raadselachtigheid raadsman raadzaamheid raam raapstelen rabarber rabat rabdomant
%set noun : raccordement rachitis radeloosheid raderdiertje radiator radicalen radiesthesist
%set noun : radiografie radiologie radiopeiler radioscopie raffinaderij raffineren rage ragnarok
%set noun : raketsla rally ram ramadan rand rantsoen ranzigheid rapportage rapsodie rapunzel
%set noun : rariteit ras raspaardje rassenonlusten rassenrelletjes ratatouille ratelslangen
%set noun : ratificatie rationalisatie rationaliteit ratjetoe raudauwer rauwheid razernij reactant
%set noun : realisatie realiteitszin reanimatie reassurantie rebellie receiver recensie recentie
%set noun : receptie receptionist receptor receptuur recherche rechercheur rechte rechterzij
%set noun : rechtlijnigheid rechts rechtschapenheid rechtsomkeert rechtspleging rechtvaardiging
%set noun : rechtvleugeligen recidive recidivist recitatief reclamefilmpje reclameman recommandatie
%set noun : recreant recrement rectificatie rectoraat recuperatie recursie recyclage recycling
%set noun : redactielid rede redelijkheid reden redeneren rederij redres reductiebon redundantie
%set noun : reduplicatie reeks referent referentie reflectant reflexief regeling
%set noun : regenboogkleurigheid regenbui regenjas regeringsloosheid regicide regie regio reglement
%set noun : regressie regulator rehabilitatie rei reiniging rejectie rekenkundige rekenplichtigheid
%set noun : rekstrookje rekwirant rekwisiet relatie relativiteit relaxatie relevantie relevatie
%set noun : religieus religieuze religiositeit relikwie relschopper reminder reminiscentie
%set noun : remplacant remuneratie rendabiliteit rendiermos renegaat rentabiliteit reologie
%set noun : reparateur reparatie repertoire repertorium reporter representant reprimande reprobatie
%set noun : requisitoir reservaat reservatie reserve reservist residentie resistentie resoluutheid
%set noun : resonantie resonator resorcinol respiratie respondent responsabiliteit ressentiment
%set noun : ressource restaurateur restrictie resumptie resusaap reticentie retinitis retorica
%set noun : retraite retrieval retrospectief retrospectieve reumatiek reumatologie reuzenrad reuzin
%set noun : revalidatie revalorisatie revaluatie revanche revelatie revenuen revolver revolvertas
%set noun : rhombencephalon rhyoliet ribbemoos riboflavine richting ridderlijkheid riesling rietgors
%set noun : rigiditeit rij rijk rijksdaalder rijksdag rijkskas rijmelarij rijzweepje rikketik rimboe
%set noun : rimpeling ringetje rinitis rinkelbom rinoceros rinolalie rioolgas rioolput rioolrat ris
%set noun : rist ritmiek rits ritseling rivierbed robbedoes robbenvel robotica robuustheid roddel
%set noun : roddelpraat rododendron rodopsine roeier roekeloosheid roentgenium roeper roerdomp
%set noun : roerigheid roggemik rok rollager rolwieltje romance romancier romanticus rommelhok
%set noun : rompslomp rondborstigheid rondbrenger ronde rondingen rondje rondreizend rontgenologie
%set noun : rontgenstralen roodborstje roodharige rookvang roomkannetje roosteren ros rosarium
%set noun : rosmarijn rot rots rotsklimmen rottigheid roulatie roulette route rouwdouw rouwdouwer
%set noun : rozemarijn rozenbed rubbertje rubidium rudiment rug rugbybal ruimte ruimtelijkheid
%set noun : ruimtepak ruimtependel ruimtevaartuigen ruis ruitenwisser ruiterij ruiterpad
%set noun : runderachtigen runderlap runderlapje rusteloosheid rusticiteit rustloosheid rutenium
%set noun : ruthenium rutherfordium saaiheid sabbatical saboteren saboteur saccharide saccharose
%set noun : sacharide sacharine sacharose sacherijn sacrament sacristie saffiaantje saffloer
%set noun : saffraan saillantie salamander salamanders salespromotion saliniteit salmonella
%set noun : salmoniak saltatie salubriteit saluutschoten samarium samendrukking samengroeien
%set noun : samenhangendheid samenleving samenscholing samensmelting samentrekkend samentrekking
%set noun : samenvatter samenvloeiing samenvoeging samenwonen samenzweerder samoerai samovaar
%set noun : sanatorium sanhedrin sanitair sannie sappigheid sarabande sarcofaag satiricus
%set noun : saturnalien savanne saxofonist scalpeermes scandium scarabee scarlatina scatologie
%set noun : scenario scene scenerie scepticus schaafkrullen schaafsel schaakmat schaamlip
%set noun : schaamlippen schaapskop schaarste schadelijkheid schaduw schakeling schakelingen
%set noun : schaking schalmei schandelijkheid schapenwol schapewol schapraai schardijn schare
%set noun : scharrel schatter schattigheid schavuit scheefheid scheefte scheeftrekking scheelheid
%set noun : scheelkijken scheelzien scheepsbel scheerling scheermes scheet scheidenheid scheider
%set noun : scheids scheldkanonade schellak schelpvis schema schemer schenden schenker schenking
%set noun : schennis schepper scheprad schepsel schermer schermutseling scherpheid scherpte
%set noun : scherpzinnigheid scheurwol scheut schibbolet schichtigheid schietgat schietlap schietmot
%set noun : schijf schijfrem schijntje schijter schijterd schikking schilddak schilderskam schilfer
%set noun : schillen schipbreukeling schipper schipperaar schippertje schitteren schizofrenie
%set noun : schlemiel schnabbel schnitzel schnorkel schobbejak schoeiing schoeisel schoelie schoelje
%set noun : schoendop schoener schoenlapper schoffel schoffie schokbreker schokkerig schommeling
%set noun : schone schooier schoolbel schoolbus schooldag schooljaren schooljuf schooltas schoolvos
%set noun : schoonheid schoonheidsspecialiste schoonmaak schoonzus schoorsteengat schorremorrie
%set noun : schortje schotelvod schouderophalen schoudertas schraalheid schraapmes
%set noun : schraapzuchtigheid schrab schrabber schranderheid schrapmes schrapnel schreefloos
%set noun : schreeuwer schrijfsel schrijverij schrikkeldag schubvleugeligen schuchterheid schuifla
%set noun : schuimbad schuimkop schuimpje schuimsel schuinte schuiver schuldeloosheid schuldenaar
%set noun : schuldige schunnigheid schurkenrol schutdek schutter schuttersvis schutting schuurvel
%set noun : scleritis sclerose scoliose scrabble scrambler scribent scriptie scriptorium scrupules
%set noun : sculptuur seaborgium secondant secondje secretariaat secretarie secretie sector
%set noun : secularisatie securiteit sedativum sedimentatie seductie seersucker seismologie
%set noun : seizoensgebonden seks seksualiteit sektarier sekte selderie selectiviteit selenium
%set noun : selenologie selfgovernment semafoon semanticus seminar seminarie semioticus semiotiek
%set noun : semiprofessionele senaat senebladeren senioriteit sensibiliteit sensitiviteit
%set noun : sensualiteit sententie separatist sepioliet septet sequentie serafijn serenade
%set noun : serendipiteit sereniteit serie seringen sermoen sermontaine serologie serotonine
%set noun : serpeling servisch servokroatisch set sexe sexualiteit sfincter shantoeng shigellose
%set noun : shiitake shilling showbizz sibbe sibilant sibille sidderaal sierlijkheid siesta
%set noun : sigareknipper sigarenknipper sigarenpeukje sigarenschaartje sigarepeukje sigareschaartje
%set noun : sigarettepeukje sightseeing signalement significantie significatie sijsjeslijmer
%set noun : silicaat silicium silicone siliconen silicose simpliciteit simulatie singleton
%set noun : singularis sinologie sinterklaas sinusitis site situatie sjablone sjamberloek sjeik
%set noun : sjibbolet sjoelbak sjouter skinhead skyline slaafsheid slaapapneu slaapdeuntje slaapkop
%set noun : slaaploosheid slaapmutsje slaappil slaapzak slabbetje slachten slachterij slachtvee
%set noun : slagerij slagersmes slaghoedje slangegif slangekop slangenbezweerder slangengif
%set noun : slangenkop slaperigheid slapheid slappeling slapte slavenhaler slechterik sleepnet slenk
%set noun : sleutelgat slibberigheid slier sliert slijmbal slijmdiertje slijmerd slijtage slijterij
%set noun : slimheid slimmeling slimmerd slimmerik slimmigheid slimmigheidje slingerarm
%set noun : slingerblijde slinksheid slipper slippertje sloper slotsom sluipweg sluitingsuur slum
%set noun : slums slurf slurfdieren sluwheid smaakcel smaakzin smak smartlap smederij smeedbaarheid
%set noun : smeerder smeerkees smeerlap smeerlapperij smeersel smeerseltje smeervet smelterij
%set noun : smeltkroes smerigheid smeris smetstofdragers smoothie smorrebrod smulpaap
%set noun : snaarinstrumenten snackbar snede sneeuwbal sneeuwbui sneeuwhut sneeuwruimer sneeuwval
%set noun : sneeuwwit snibbigheid snikkel snoeimes snoek snol snor snufferd snufje snuifje
%set noun : snuisterij snuisterijen soberheid socialisatie socialiste societeit sociopaat sodemiet
%set noun : soepelheid soeverein soevereiniteit softdrink softenon soiree soldaatje soldeersel
%set noun : solemniteit solenoide soliditeit solitair sollicitant solstitium solvabiliteit
%set noun : solvatatie solvatie somatotrofine somatotropine somberheid somberte sommatie sommeren
%set noun : sonatine sonoriteit soort soortgenoten soporatief sorteren sotternie souffleur souplesse
%set noun : sousafoon sousmain souterrain souvenir sovjet spaanplaatgas spaarder spaarpot
%set noun : spaarzaamheid spadrille spalk span spantrib spareribs spasme spasmodermie spasticiteit
%set noun : specerij specialisatie species specificatie specificiteit specimen spectrometrie
%set noun : spectroscopie speculatie speculum speeksel speelbal speelerf speelhal speelhol
%set noun : speelmakkertje speelman speelpop speelsheid spelbederver spelbreker spelleke spelletje
%set noun : spelshow spermacel spermacide spermatozoide speurder spiegeling spierballen spiercel
%set noun : spijbelen spijsbal spijsvet spijtbetuiging spillekort spinachtige spinnen spinnetje
%set noun : spionnetje spiraaltje spirocheet spirometrie spitsheid spitsuur splenectomie splijten
%set noun : splinter splintertangetje splitpen splitsen splitsing spoetnik sponning spons
%set noun : spontaneiteit spontaniteit spook spookachtig spookdiertjes spoorraadje sporangium
%set noun : sporthal sportiviteit sportman sporttas spot spotlight spraakvervormer spraakzaamheid
%set noun : sprakeloosheid sprankje spreadsheet spreekgestoelte spreider sprekerd springbok
%set noun : springkop springlat springmes sprinkler sproutje spuitbus spulletjes spuugbak spuuglok
%set noun : spuwbakje squashhal staak staalwol staander staartbeentje staartvin staat staatloze
%set noun : staatskas staatsman staatsruif stabilisatie stabilisator stad stadsvernieuwing
%set noun : stafylokok stagflatie stagiair stakeholders staketsel stakingsbreker stal stalagmiet
%set noun : stalhouderij stalling stam staminee stammenee standvastige stanniool stapel stapelbed
%set noun : stapelwolken starheid starthek station statistica statisticus stearine stedelingen
%set noun : steedsheid steekkar steekmug steelpan steen steenbik steenbok steenbreek steenkoolgas
%set noun : steentje steenuil steenweg steenwol steganografie stekel stekelbes stekelhuidigen
%set noun : stekeligheid stel stellage stelletje stelliet stellingname stelpend stelsel stembanden
%set noun : stempeling stengelui steniging ster stereoscopie sterfbed sterilisatie sterilisator
%set noun : steriliteit sterneusmol steroide sterrendom sterrenkundige sterretje sterveling
%set noun : steunbetuiging stevigheid stewardess stichter stiefzus stiekemerd stiel stierenvechten
%set noun : stijfheid stijfkop stijfsel stiletto stimulatie stiptheid stipulatie stoeterij
%set noun : stoffeerder stofhoos stofzuigen stoichiometrie stokerij stokpaardje stolling stomatitis
%set noun : stomheid stommeling stommerd stommerik stommigheid stommiteit stompzinnigheid stoofpot
%set noun : stookbak stookgat stoornis stoot stootzak stormdek stormram stort stortbad stortbak
%set noun : stortbui stortgat stotteraar stotteren stouterd stouterik stoutheid stoutmoedigheid
%set noun : straalbreking straaltje straatschender straatveger straatverbod straatweg strafcel
%set noun : straffeloos straffeloosheid strafkolonist stramien strandbal strandvonderij strateeg
%set noun : stratigrafie streek streepje strekdam stremsel strengheid stridulatie strijdigheid
%set noun : strijdkrachten strijdlustigheid strijksel stripper striptease stripteasedanseres
%set noun : stripteaseuse stroefheid stroming strontium strontje strooier strooisel stroomnet
%set noun : stroopbal strooplikker strootje stroperigheid stroperij strotklepje strubbeling
%set noun : strubbelingen struweel strychnine studerende studiebol stugheid stuiptrekking stukadoor
%set noun : stuntvliegen stupiditeit stut stuurhut stuurman stuurpen stuwadoor subjectiviteit
%set noun : sublimatie submediant subrogatie subsistentie substantie substantief substituant
%set noun : substitutie subtiliteit sudderlap sufferd sufferig suffocatie suffragaan sufkop
%set noun : suicidant suikerpatient suite suizeling sukkeldrafje sulligheid sultanaat superieur
%set noun : superintendent superioriteit superlatief superplie superstar supervisor supplement
%set noun : supplementair suppletie supplicatie supporter suppositoir suprematie surprise surrogaat
%set noun : surveillance surveillant susceptibiliteit suspensie suspensoir suspicie swastika swing
%set noun : sycofant syllabus symboliek sympathisant symposium synagoge synchroniciteit synchronie
%set noun : synchroon syndactylie syndicaat synecdoche synergie synesthesie synode synonymie
%set noun : synopsis synovitis syntaxis synthesizer systematiek taaiheid taaleigen taalwetenschappen
%set noun : taart tabakszak tabel tabernakel tablatuur taboeret tabouleh tabulator tachtiger
%set noun : tachtigste tachycardie tact tacticus tactiliteit tadelrob taekwondo tafel tafereel
%set noun : tailleur tak takelage takkenbos taks talent taliban talisman talkshow tamarinde
%set noun : tamboerijn tamp tampeloeres tandbederf tandenfee tandprotheticus tantalium tantieme
%set noun : tapperij tarantella tarantula tarweaar tautologie taveerne taxateur taxidermie taxon
%set noun : taxonomie teamwork technetium techneut technicus technieker technocraat technocratie
%set noun : tederheid tee teenager teerhheid tegenbod tegendraadse tegengestelde tegengif
%set noun : tegenovergesteld tegenstaan tegenstrever tegenvaller tegenwicht tegenwoordigheid
%set noun : tegenzet tekenaap tekenaar tekenares tekenpen tekortkoming tektoniek telefoonnet
%set noun : telegraferen telegrafie telekinese telemetrie telencephalon teleologie telepaat
%set noun : telepathie teleportatie televisiefeuilleton televisieshow telewerken teling temperament
%set noun : tempoera temporisatie tenaciteit tendentie tendinitis teneergeslagenheid tenietdoening
%set noun : tennisbal teratogeen teratologie terdoodbrenging teringlijder terminologie terpentijn
%set noun : terrein territorialiteit territorium terrorisatie terroristisch terugdeinzen
%set noun : terugdringing teruggetrokkenheid terughoudendheid terugkaatsing terugneming terugtraprem
%set noun : terugval testikel testimonium testosteron tetrahydrocannabinol tetralogie tetraplegie
%set noun : teutoons tevredenheid tewaterlating tewerkgestelde textiel thalamus thalassemie thallium
%set noun : theekopje theelepeltje thematiek theodicee theodoliet theofanie theorema theoreticus
%set noun : theosofie therapeutisch thermiek thermisch thermistor thermometrie thesaurie thesaurus
%set noun : thesis thoracentese thoracotomie thuis tiende tienerjaren tierelantijn tierelantijntjes
%set noun : tierlantijntjes tijd tijdeijkheid tijdloosheid tijdopneming tijdschriftenbak tijdvak
%set noun : tijdverdrijf tijgerin tijgermug tik tikkeltje tikker tikkertje tinctuur tinneroy
%set noun : tinnitus tip tirailleur tirannie titaan titanium titelrol titratie titularis tjaptjoi
%set noun : tjet tobberij tochtgat tochtlatten tocoferol toediening toef toegangshek toegangsweg
%set noun : toegankelijkheid toegeeflijkheid toegevend toekenning toelaatbaarheid toenemend
%set noun : toepasbaarheid toepasselijkheid toeriste toerusting toeschrijving toespeling toespijs
%set noun : toet toetsenist toevalligheid toevalstreffer toevoegsel toewijzen tofu toiletartikelen
%set noun : toiletpot tomahawk tomatensap tomatesap tomografie tonaliteit toneeltje tong tongfilet
%set noun : tonnetje tonsilectomie tonsillitis top topografie toponiem torment tortilla tortuur
%set noun : totalisator totaliteit totstandbrenging totstandkoming touchscreen tour tournedos
%set noun : tournesol tourniquet tovenares tovenarij toverkol toxiciteit toxicologie toxoplasmose
%set noun : tra traagheid traangas tracheotomie trainen trainingspak traktaat traktatie traktement
%set noun : trammelant trampoline tranquilizer tranquillizer transductie transept transformator
%set noun : transistor translatie transmitter transpiratie transplantaat transplantatie transposon
%set noun : transvestie trap trapezium trapezoide trappenhal trassant traumatologie traverse
%set noun : travestie trawlnet trazodon trechter treilnet treiteraar trekkebekkerij trekker
%set noun : trekkershut tremplin tremulant trend tres treurdicht treurigheid treurnis triangulatie
%set noun : triazine tribade tribunaal triceratops trichine trichinose tricyclische triestheid
%set noun : trigeminus trigonometrie triktrak trilhaardiertje triljoen trilling trilogie trimaran
%set noun : triomfator triool triptiek trits triumviraat trochaeus trocheus troebelen troebelheid
%set noun : troebeling troep troepen troglodiet trombocytopenie trombolyse trombone trombonist
%set noun : trombose trommelrem trommelvel trompetist trompettist troostloosheid tropen tros
%set noun : troubadour troubles trouvere trouwdag trouweloze trut truttebol tryptofaan tubeless
%set noun : tuberculose tuberculoselijder tuberculosepatient tuchtloosheid tuig tuinder tuinderij
%set noun : tuinlieden tuitmondje tularemie turbojet turbulentie turf turkoois tussendoortje
%set noun : tussenhersen tussenkop tussenvoeging tussenvoegsel tussenwerpsel tuttebel tuttifrutti
%set noun : tuut twaalfuurtje tweebaansweg tweede tweedejaars tweejarig tweepersoonsbed
%set noun : tweeslachtigheid tweespalt tweetal tweetalige tweetaligheid tweevleugeligen tweezitter
%set noun : twinstigste twitteren tyfuslijer type typografie tyrannie uilebal uilenbal uitademing
%set noun : uitbanning uitbater uitblinker uitbuiter uitbundigheid uitdagen uitdijing uitdossing
%set noun : uitdragerij uitdrijving uitdroging uiterlijkheid uiterste uitgangsverbod uitgaven
%set noun : uitgebreidheid uitgestrektheid uitgewekene uitgifte uitglijder uitholling uithuizing
%set noun : uitjouwen uitlaatgas uitlaatgassen uitlijning uitloging uitlokker uitlokking uitlopen
%set noun : uitmuntendheid uitpersen uitputting uitreiken uitroeiing uitrusting uitschelden
%set noun : uitsluitsel uitspansel uitspatting uitsteeksel uitstorting uitstrijkje uitvaardigen
%set noun : uitvaardiging uitvaller uitverkorene uitvloeisel uitvoerbaarheid uitvoerder
%set noun : uitvoerverbod uitwerpsel uitwerpselen uitwijkeling uitwijkelinge uitwisselbaarheid
%set noun : uitwissing uitzaaiing uitzenden uitzichtloosheid uitzonderlijkheid ultramarijn
%set noun : unanimiteit underdog understatement unie unificatie uniformiteit unit unitarier
%set noun : universaliteit ununbium ununhexium ununpentium ununquadium ununtrium uppercut
%set noun : urbanisatie urethritis urgentie urineafdrijvend urineren urologie utensilien utiliteit
%set noun : vaagheid vaalt vaandel vaandrig vaatwasser vacature vacht vacuum vademecum vaderdag
%set noun : vadertje vak vaklui valentie valeriaan validiteit valkerij valserik valsheid valsmunter
%set noun : valsspelerij valutadag vampirella vanadium vangertje vanilleijs vanilline varensman
%set noun : variabele variabiliteit variantie variatie varieteit varkensfilet varkensfokkerij
%set noun : varkenshok varkenshouderij varkenskot vasculitis vasectomie vaseline vastberadenheid
%set noun : vastendag vastheid vasthoudendheid vastigheid vatbaarheid vaudeville vector vederbal
%set noun : vederbos vederdos veefokkerij veehouderij veeleisendheid veelheid veelmannerij
%set noun : veelomvattend veeltalige veelvoud veelvraat veelwijverij veelzijdigheid veenbessap veer
%set noun : veertigste veertigtal veganiste vegetabilien vegetatie veiligheidspal veinzerij vel veld
%set noun : velletje vendetta vendutie ventilatie ventilator ventrikel verademing veranderlijkheid
%set noun : verarming verbanning verbening verbindingsweg verbintenis verbloeming verbluffing
%set noun : verbondenheid verborgenheid verbrasser verbrokkeling verbruik verbum verdagen verdaging
%set noun : verdamper verdediging verdeeldheid verdelger verdichting verdichtsel verdiener
%set noun : verdoemenis verdomme verdorvenheid verdraagzaamheid verdrievoudiging verdrijving
%set noun : verdringing verdrukten verduisteraar verdunner verdunning verduurzaming verdwaasdheid
%set noun : verdwazing vereenvoudiging vereenzelviging vereerder vereeuwiging vereffenaar
%set noun : vereffening verengelsing verfijning verfraaiing verfrissing vergaarbak vergankelijkheid
%set noun : vergasser vergassing vergeetachtigheid vergelijkbaarheid vergenoegdheid vergetelheid
%set noun : vergetelput vergiffenis vergiftigen vergiftiging verglazer verglazing vergroter
%set noun : verguldsel verhakking verhalend verhanging verhaspeling verhemelte verheugenis
%set noun : verhevenheid verheviging verificateur verificatie verjonging verkalking verkavelen
%set noun : verkeerslichten verkeersweg verkenning verkiesbaarheid verkiezingen verkiezingsdag
%set noun : verkleining verkondiger verkondiging verkoopbaarheid verkrachten verkwisting verlakkerij
%set noun : verlamming verlangend verlating verliefdheid verlinker verlokking verloochenaar
%set noun : verloochening verloofde verloskundige verlosser verlossing verloving verluchting
%set noun : vermakelijkheid vermaner vermeerderen vermenging vermenigvuldigen vermenigvuldiger
%set noun : vermenigvuldiging vermetelheid vermicelli vermiculiet vermiljoen verminking vermissing
%set noun : vermoeienis vermomming vernauwing verneukerij vernielal vernieler verontrusting
%set noun : veroorzaker veroorzaking verpleegkundige verpleging verpozing verrekking verrichten
%set noun : verrijken verrijzenis verruiming verrukking verschansing verscheurdheid verschoppeling
%set noun : verschrikkelijkheid verschrikking verschuiven verschuiving versierder versieren
%set noun : versierselen versificatie versimpeling verslaafde verslaafdheid verslagenheid
%set noun : verslaggeving versliegeraar versmalling versmelting versneller versnelling
%set noun : versnellingsbak versoepeling versperren verspieder verspiller verspilling verspreken
%set noun : verspreking verstaanbaarheid verstajem verstekbak verstekeling verstening versterving
%set noun : versteviging verstijving verstikking verstoppertje verstoptheid verstotene verstoting
%set noun : verstrikking verstrooien verstrooiing verstuiken verstuiking verstuiving vertakking
%set noun : verte vertebraat vertegenwoordiging verteren verticaliteit vertolker vertrager
%set noun : vertroosting vertrouwelijkheid vertrouweling vertrouwelinge verukken vervaardiging
%set noun : vervagen vervaging vervaldag vervalsen vervalser vervalsing verveling ververij
%set noun : vervloeking vervluchtigen vervoeging vervoerder vervreemden vervuiler verwaandheid
%set noun : verwatenheid verweerder verwelking verwelkoming verwensing verwerpelijkheid
%set noun : verwestersing verwevenheid verwijfd verwijfdheid verwikkeling verwoesting verworpeling
%set noun : verworpene verworpenheid verworvenheid verwringing verzachten verzachtend verzadigdheid
%set noun : verzaking verzakking verzameling verzegeling verzekeraar verzelfstandiging verzenlijmer
%set noun : verzet verziendheid verzinsel verzoeking verzoener verzuchting verzuiling verzuim
%set noun : verzuimen verzwakking verzwijging vestiaire vestibule vestiging vestingwal veterinair
%set noun : vetkussentjes vettigheid vibrafoon vibratie vibrator victorie victualie victualien
%set noun : vierbaansweg viertal viezerik viezigheid vijand vijandelijkheid vijandigheid vijf
%set noun : vijfling vijfwouter vijgenmat vin vinaigrette vindicatie vindingrijkheid vingertop
%set noun : vinificatie violatie viooltje virginaal virologie virulentie viscositeit visionair
%set noun : visitatie visiteur visserman visserslatijn visualisatie vitaliteit vitiligo vitterij
%set noun : vlak vlakheid vlam vlammenzee vleerhonden vleespen vleierij vlek vliegdek vliegenmepper
%set noun : vlieger vliegerij vliegtickets vlierbes vliesvleugeligen vlinderdas vlinderpop
%set noun : vloeibaarheid vloeimap vloermat vloot vlucht vluchtigheid vluchtregistrator
%set noun : vluchtsimulator vluggertje vlugheid vocabulaire vocabularium vocatief vochtigheid
%set noun : vochtweger voederbak voedsel voedselrestenvermaler voet voetbeentje voetenbanksien
%set noun : voetwortelbeentje vogelbad vogelpik vogeltje vogelverschrikker vogelvrije volbrenging
%set noun : volgeling volgzaamheid volhardendheid volk volkenkundige volksmenner volksmennerij
%set noun : volksraadpleging volledigheid volmaaktheid volontair volstrektheid voltage voltooiing
%set noun : volumetrie volwasseneneducatie vonkje voorafje voorgeborchte voorgerechten voorhangsel
%set noun : voorhersen voorhoede vooringenomenheid voorkoming voorlaatst voorlichter voorlijkheid
%set noun : vooronder voorschoolse voorspelbaarheid voorspeller voortbrengsel voortplantingsorganen
%set noun : voortreffelijkheid voortvloeisel voortvluchtige vooruitziendheid voorvoegsel voorwendsel
%set noun : voorwerp voorzaat voorzegger voorzetsel voorzichtigheid voorzienigheid voorziening
%set noun : voorzienining vorderen vorderingen vorm vorming vormlijkheid vorst vorstendom vorstin
%set noun : vorstpan vossegat vossehol vossenbes vossengat vouw vraagbaak vragenbus vredekus
%set noun : vredeskus vredigheid vreemdheid vreemdsoortig vreetbui vrekkigheid vriendschappelijkheid
%set noun : vriendschapsbanden vriesvak vrijbuiter vrijbuiterij vrijgevig vrijgevigheid
%set noun : vrijmetselarij vrijmoedigheid vrijpostigheid vrijzinnigheid vrind vrindje vrolijkheid
%set noun : vroomheid vrouwelijkheid vrouwenhating vrucht vruchtbaarheid vruchtensap vruchtesap
%set noun : vuiligheid vuilnisbak vuilnisbelt vuilnisman vuilspuiterij vulcanisatie vulcanologie
%set noun : vulgarisatie vulkanologie vuurbaak vuurgevechten vuurpeleton vuurvliegje waaghalzerij
%set noun : waaksheid waakzaamheid waarachtigheid waardebepaler waardeloosheid waaromtrent
%set noun : waarzegger waarzeggerij wacht wad wagenmenner wagneriaans wallabie walvisachtigen
%set noun : wandelpad wangetje wankelbaarheid wankeling wanordelijkheid wanprodukt wapen wapening
%set noun : wapenrusting warande washandje wasserette wasserij wassing wat waterbak waterbed
%set noun : waterdam waterfitter watergas watergetij waterhoos waterkan waterlander waterlanders
%set noun : waterleidingnet watermot waterpas waterski waterskien waterspuwer waterstofbom
%set noun : waterstofion waterval watervlo watervlooien watervogels waterweg waterzak watje
%set noun : watjekouw web wedde wederkerend wederrechtelijkheid weduwnaar weegbree weeklagen
%set noun : weelderigheid weer weerbarstigheid weerkaatsing weerkundige weerspannigheid weerzin weg
%set noun : wegbereider wegeltje wegennet weggeven weggevertje wegjaging wegkwijning weglating
%set noun : wegmoffelen wei weide weifeling weinigje weirdo wel welbespraaktheid weldadigheid
%set noun : weldoener wellevendheid welluidendheid welslagen welsprekendheid welvarendheid
%set noun : welvoeglijkheid welwillendheid wendbaarheid wenk wenkbrauw wensdenken wenselijkheid
%set noun : wentelteefje wereld wereldbol wereldzee werkelijkheidszin werkeloosheid werkman
%set noun : werktuigkundige werkzaamheid werkzoekende werveling werving weshalve westerling
%set noun : westsaksisch wet weten wetteloosheid wettigheid wezen wezenlijkheid whiplash whodunnit
%set noun : wichelroeden wieg wielrennerij wierookstokje wierookvat wijfjeskat wijfjesvos wijk
%set noun : wijkbezorger wijnmaken wijnmakerij wijvenpraat wijwaterbakje wiking wild wildebras
%set noun : wildernis willoosheid wimper windglijder windhoos windsingel winkelwagentje winnares
%set noun : winstcijfers winstgevendheid winterkoninkje wippertje wispelturigheid wisseling wittiger
%set noun : witwassen woekeraar woelmuizen woestenij woestheid woestijn woestijnkat woestijnrat wol
%set noun : wolframiet wolkendek wolvin wonder woonschuit woonstede woonstee wordprocessing
%set noun : workaholic worp wortel worteltje woud wraakneming wrakstukken wreedheid wrijfwas
%set noun : wroeging xanthine xanthoma xanthoom xeranthemum xerofiet xeroftalmie xerografie xylofoon
%set noun : zaaddodend zaag zaaien zaailing zaak zaakgelastigde zaakje zachtheid zadeldak zadeldek
%set noun : zadelmakerij zadeltas zak zakelijkheid zakflacon zakjapanner zakkenrollerij zakkenvuller
%set noun : zakkenwasser zakratte zakrekenmachientje zaligheid zaligmaking zanghulde zanikpot
%set noun : zebrapad zedelijkheid zedeloosheid zedenbederf zedendelinquent zedigheid zeebreker
%set noun : zeepbakje zeepvlokken zeeroofdieren zeeroverij zeevruchten zegellak zegening zeilbootje
%set noun : zekerheid zeldzaamheid zelfbewustheid zelfhelp zelfingenomenheid zelfontplooiing
%set noun : zelfrijzend zelfstandigheid zelfverzekerd zelfverzekerdheid zelfvoldaanheid zemel zenit
%set noun : zenuwachtigheid zenuwcel zenuwgas zenuwinstorting zenuwpatient zestigplusser zetel
%set noun : zeventigtal zevenvoudige zever zeveraar zichtbaarheid ziek zieke ziekelijkheid zieken
%set noun : ziekenverzorger zielzorger zieneres zigeuner zigeunerin ziggoerat zigzaggen zijde zijtak
%set noun : zilverdas zilverling zilverrug zilversmelt zilvervisje zindelijkheidstraining
%set noun : zinloosheid zinnelijkheid zinspeling zioniste zirkonium zitting zoden zoetheid
%set noun : zoethoudertje zoetigheid zoetje zondebok zondeloosheid zonderling zondigheid zone
%set noun : zonnebloempit zonnecel zonnecultus zonnedag zonnedak zonnegas zonnepit zonneweg
%set noun : zonnewende zoofilie zooi zoologie zoom zoonosis zootje zorgeloosheid zot zottenpraat
%set noun : zotternij zottigheid zouterij zoutziederij zucchini zuiderling zuigeling zuignapje
%set noun : zuinigheid zuipschuit zuivelprodukt zuiveraar zwaantje zwaardvis zwaarheid
%set noun : zwaarlijvigheid zwakheid zwakkeling zwakzinnigheid zwarte zwarthemden zwartmakerij
%set noun : zwavelstokje zweepdiertje zwelling zwendelarij zwerfkat zwerfkei zwerm zwezerik
%set noun : zwijgzaamheid zwijnehok zwijnenhok zwijnenpan zwijnjak zwijntje zwik zwoeger
