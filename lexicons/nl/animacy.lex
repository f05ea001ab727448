# Nouns by their commonest sense in WordNet, as `cgneg train-wordnet` wrote them. See NOTICE.
%format 1

%set animate : aal aaltjes aandeelhouder aanhanger aanklager aannemer aanvaller aanvoerder aanwezige
%set animate : aap aapje aartsbisschop aartsvader aasdier aaseter aasgier abalone abdis abt acoliet
%set animate : acteur activist actrice adder adelaar adjunct adviseur advocaat advocate
%set animate : afgestudeerde afgevaardigde afmaker afnemer aforist agente agnaat agnaten agoeti
%set animate : agoog albino alg alge algen alk alpaca alt altist amateur ambassadeur ambtenaar amice
%set animate : amman amnion amoebe analist angel animus anoa anti apin apostel ara arapaho arbiter
%set animate : architect arend arrestant arrive artiest arts asceet aspis assistent astronaut
%set animate : astronoom atheist atleet attache augur auguren auteur automobilist autoriteiten ava
%set animate : avatar avonturier axolotl baars baas babe baboe baby babysit back bacterie bacterien
%set animate : bakker bakvis baljuw ballerina balletdanser ballingschap bandiet bangerd banjer
%set animate : bankier banshee barbaar barbeel barbier bard bariton barman baron barones baviaan
%set animate : beagle beambte bear beatnik bebe bedelaar bediende bedrijfsleider beeldhouwer beer
%set animate : beesten beestje bejaarde bekende bekje beklaagde belager belijder beller beloega
%set animate : beminde bengel benjamin benoemde beramer berger berin beroeps beschermheer
%set animate : beschuldigde beslag bestuurder bestuurslid betaler betoger beul bevelhebber bever
%set animate : bewaker bewindsman bewonderaar bewoner bezetter bezoeker bidder bieder bief big bij
%set animate : bijter bikkel bikker binder bink bioloog bisschop bitch bizar bizon blijver blower
%set animate : boa bob bobby bobo bode boeddha boekenwurm boekhouder boeman boer boerin bok bokje
%set animate : bokser bolkop bolle bollie bomma bompa bondspresident bonobo boodschapper bosmuis
%set animate : bosuil botje bouwmeester box boxer boy brak brandweerman branie brasem broeder broer
%set animate : broertje broger broker brompot bros brouwer bruid bruikbaar brulaap buffel buikvin
%set animate : buitenlander buitenlandse buizerd bukken bul buldog bulhond bultrug buma bunzing
%set animate : burgemeester burger buschauffeur butler buttler buuf buur buurman buurvrouw
%set animate : cabaretier caddie cadet cantor captain caracal catcher causeur cavia cellist censor
%set animate : centaur chaeta chalaza chaoot chauffeur cheeta cheetah cheffin chefkok chemicus
%set animate : cherub cheviot chief chirurg chorion christen cicade cicaden civet client clown coach
%set animate : cobra coccus codeur cognaat collabo collega columnist commentator commies commissaris
%set animate : commodore communist componist concurrent consul consument convict correspondent
%set animate : coryfee cosmide coupeur cowboy coyote creool cretin crimineel curator custos cyborg
%set animate : cycloop cynicus dader dager dakloze dalend dalende dalman dame damhert danser dar
%set animate : dashond dealer decaan deelnemer deerne deist dekker democraat demon demoon denier
%set animate : denker derwisj deskundige deugniet dharma diaken dichter dichteres dictator dief
%set animate : diehard dienaar diender dierenarts dietist dijk dikhuid dikkerd dikkop dikzak dingo
%set animate : diplomaat directeur dirigent dirk diva djinn docent docente dochter doctor doder dodo
%set animate : doejong doelman doetje doffer doge dokter dolfijn domheer dominee domkop domoor don
%set animate : donor dons doper double doyen draak drager dreumes drijver drinker drogman dromer
%set animate : drone drosser drost druide drukker drummer dryade duif duifje duiken duiker duivel
%set animate : duivin duts dwaas dweil dwerg dynast echtgenoot echtgenote ecoloog econoom edele
%set animate : edelman editor eega eekhoorn eend eendje eenhoorn eenzaat eenzame eerwaarde egel
%set animate : egghead egoist egotist eigenaar eigenaardige eikel eiser ekster eland elektricien elf
%set animate : elft elitair elp elrits embryo emir emoe engel engerd epifyt epigoon escort escorte
%set animate : estheet eter etnisch eunuch exarch exilium expert ezeltje fakir familielid fanaat
%set animate : fantoom farao farmer fascist fats faun fazant fee feniks feut fielt fien fietser
%set animate : figaro filmmaker filmproducent filosoof flemer flik flikker fluim foelie foetus
%set animate : fokker forel forens fossiel fotograaf freak fret fries friseur functionaris fuut
%set animate : fysicus gaai gaander gaasje gabber gade gaffer galant galbak galgje galwesp gambist
%set animate : gander ganger gannef gans gansje garnaal garoeda gast gastheer gay gazelle gebruiker
%set animate : gebuur gedeputeerde geep geest geestelijke gehandicapte geit gek gekko geleerde
%set animate : geliefde gelijke gematigde gemeenteraadslid geneesheer generaal genet genezer genie
%set animate : genius gent geologe geoloog gerbil geslepen gestoorde gestorven getikte getuige
%set animate : gevader gevangene gever gewei gewonde gezant gezel gezelle gibbon gids giebel giechel
%set animate : gier giftand gigolo gipsy giraf giraffe gitarist gluiper gnoe gnoom goalie god
%set animate : godheid godin godslam goedzak goeroe goffer gokker golfer goochelaar goorlap goot
%set animate : gorilla gothic goudvis gouverneur gozer graficus grapjas graver gravin griend griener
%set animate : griet grietje griezel groene grompot grondel grondlegger grootmoeder grootouders
%set animate : grootvader grutto guanaco gymnast haai haan haantje haanvis haas hagedis hagedissen
%set animate : halfbroer halfgod halfwas halfzus hamel hamster handelaar hannes haring hark harpij
%set animate : harpist havik heek heer heerser heiden heihaas heilbot heilige heks held heldin heler
%set animate : heleres hen hengst heraut herbergier herder heren hert hertog hervormde hetero hetzer
%set animate : hinde hippie historicus hobbit hoboist hockeyer hoeder hoef hoempa hoen hoentje hoer
%set animate : hoertje hofnar hommel homo hond hoogheid hoogleraar hop hopen horige hork horzel
%set animate : hospita hostess hufter huiler huisarts huisdier huishen huiskat huisman huismus
%set animate : huisvrouw hulpverlener hummel hun huurder huzaar hyena ibex ibis idioot idool iemker
%set animate : iguana ijlbode ijsbeer imker imme immigrant immuun impala import importeren inbreker
%set animate : incubus industrieel infant ingenieur ingenue inkoper inktvis insect insekt inspecteur
%set animate : intellectueel invite inwoner jabiroe jabroer jachthond jaeger jager jageres jagerin
%set animate : jaguar jak jakhals janhen janker jankerd janmaat jantje japen jengel jezuiet joch
%set animate : jochie jockey jodin jogger joker jong jongedame jongeman jongen jongere jonker jonkie
%set animate : jood journalist judas juffer juffie juffrouw jufrouw juk jumbo jurist juriste jutter
%set animate : juut kaaiman kaaskop kabouter kadaver kadi kaketoe kalf kalief kalkoen kameel
%set animate : kamergenoot kampioen kanarie kandidaat kanoer kanselier kantonrechter kap kaper
%set animate : kapitein kapoen kapster karakter karbauw karbouw kardinaal kariboe karkas karper
%set animate : karwei kassier kat katholiek katje kattin kauw keelzak keeper keikop keizer keizerin
%set animate : kelner kenner kentaur kerel kerklid kerkuil ketter keurvorst keutel kever kiep kieuw
%set animate : kievit kiezer kijker kikker kikvors kind kinderjuffrouw kindje kinkel kip kitten kiwi
%set animate : klant klauw kleine kleinkind kleinzoon klerk kleuter klikker klojo kloom klopper
%set animate : kluizenaar kluns kluut knaap knar knecht kneu kneus kneusje kniezer knokker knol knul
%set animate : knurft knutten koala kobbe kobold koe koedoe koekalf koekert koekoek koelie koempel
%set animate : koerier koets kok koken kokhaan kokkel kokken kokkin kol kolonel kolos komiek kompaan
%set animate : kompel konijn koning koningin koolvis koopman koot kopiist kopstuk korhaan korhoen
%set animate : kornuit koster koter kraai kraak krab krankzinnige kreeft krekel kreng kretijn kriel
%set animate : krijger kril krill krokodil kroonprins kropper kruidendokter kruier kruiper krummel
%set animate : kubist kuiken kuiper kuiser kuiter kunstenaar kunstenares kunstschilder kutwijf
%set animate : kwabaal kwak kwakbol kwakkel kwal kwartel kwastl kwebbel kweker kwezel kwibus laak
%set animate : laat lafaard lakei lam lama lamgat lamia lamprei lamzak landgenoot landman langoor
%set animate : lansier larf larve lasser leb lebmaag leek leenman leerkracht leerling leermeester
%set animate : leeuw leeuwin legator legboor legbuis leghen legkip legster leguaan leider lemming
%set animate : lemur lende leproos leraar lerares lesbi lesbo let leugenaar leukerd leurder leuter
%set animate : leverancier leviet lezer libel libero lid lief liefje liervis lieverd lifter lijger
%set animate : lijp lijpo lijster linkse lintvis locator lodde loeder logicus lolita lommerd lomperd
%set animate : longvis loper los loser luiaard luierik luilak luim luis luizeei lul lummel lynx
%set animate : lyricus maagd maaier maanvis maarschalk maatje machinist macho madame made maenade
%set animate : mafkees magier magnaat majoor makaak maker makker makreel malloot mama mammie mammoet
%set animate : man manager mandant mandril manen manhoer maniak manke mannen mannetje manoel manxkat
%set animate : maoist maraboe margay markies marlijn marmot marter marxist mastiff matador matrone
%set animate : matroos mecenas medewerker meerdere meerkat meermin meerval mees meester meeuw
%set animate : mefisto meid meidje meier meisje meiske melker melkman menist mens mensaap mensdom
%set animate : mensheid mentor merel merrie messias metser mexicaans microbe midvoor mier mietje
%set animate : mignon migrant mijt mijten mikado militair miljonair min minderjarige mineur minister
%set animate : minnaar minnares misdadiger misogyn mispunt miss misser moa modegek modiste moe
%set animate : moeder moedertaalspreker moeflon moefti moei moella moervos moes moesje mogol mogool
%set animate : mollusk moloch monade monarch mongool monitor monnik monseigneur monster monteur
%set animate : moordenaar mops morgenstond mormel mormoon moslim moslima mossel mot mouter muezzin
%set animate : mug muis muisje muiter mulat mus muse musicus mutant muzikant naaier naaper naaste
%set animate : nabuur nachtwacht najade nakomelingen nalever namaker nandoe napslak nar narwal
%set animate : nathals native natnek natuurkundige nazaat nazi nebbe neef neet neetoor negge neonaat
%set animate : nep nepper nerd nereide nerts netmaag neuroot neutral nicht nichtje niemand
%set animate : nieuwkomer nijdas nimf nimrod ninja nomade non nonkel notaris nozem nudist nuntius
%set animate : nurk nurks ober occulte ocelot octopus odalisk oen oeros oester oetlul officier oger
%set animate : okapi oliebol olifant oma ome omhuld omkoper omoe onager onderminister ondernemer
%set animate : onderwijzer ondier ondode ontdekker ontdekkingsreiziger ontvanger ontwerper oogarts
%set animate : ooi ooievaar oom oompje oorlogsmisdadiger oorworm opa oplader opoe opossum oprichter
%set animate : opruier opvolger organisator organist orka oryx otter oude ouder oudere oudoom oudste
%set animate : oudwijf outcast outlaw overleden overste overwinnaar paard paardrijden pachter padden
%set animate : pafzak pakker paling paljas palurk panda panter pap papa papkind pappa pappie paps
%set animate : papzak para paragon paria parkiet parlementslid partner parvenu pasdame pasja
%set animate : passagier passant passe pastoor pastor patrijs patriot patroonheilige paus pauw
%set animate : pauwhen pedo peerd peiling pekari pelgrim penningmeester persman personage pestkop
%set animate : peter peuter pianist pias piechem pief piel piemel piet pietje pietlut pik pikker
%set animate : piloot pilot pinguin pion pioneer pionier piot pipa piraat piranha pispaal pitvis
%set animate : plaagal planner pleger pleiter plevier ploeger ploegleider ploert plugger plurk
%set animate : pocher poedel poeet poelier poema poes poesje poete poliep politica politicoloog
%set animate : politicus politieagent politieman pompier pony pooier poon poorter pope poseur
%set animate : postbode potvis poulet praam prater predikant prefect prelaat premier presentator
%set animate : president presidentschap preut preuts priaap priester prik primaat primus prins
%set animate : prinses printer prior priores procureur producent producer proever prof profeet
%set animate : professional professor profete proleet pronken prooi protege protist provinciaal
%set animate : proxy prutser psych psychiater psycholoog puber puitaal puk pummel pup pupil puppy
%set animate : purist putter pygmee pyromaan python quaker raadslid raaf rabauw rabbijn racist rader
%set animate : radja rakker rancher ransuil raper rapper rapporteur rare rat ratel rebel rechter
%set animate : rector rectrix redacteur redder redenaar reder ree reebok refugie regent regisseur
%set animate : reiger reiziger rekel rekenmachine rekruut relmuis renbode rendier renmuis renner
%set animate : repel reptiel reptielen reu reus revolutionair ridder rijke risee rivaal rob rode
%set animate : rodel roek rogvis romanschrijver rooie rotjong rotzak rover rugvin ruimtevaarder ruin
%set animate : ruiter rukker rund runderen rundvee rups sadist saiga saki sappeur sar sardine satan
%set animate : sater saurier scenarioschrijver schaakster schaap schaatser schaker schapen schat
%set animate : scheidsrechter scheikundige schelm schelp schelvis schepen schijnsel schilder
%set animate : schildpad schoenmaker schoft schol schoonvader schout schrijfster schrijver schroef
%set animate : schub schulp schurk scout sculler secretaresse secretaris sekreet seksbom senator
%set animate : senior separatistische seraf sergeant seriemoordenaar serpent serval sexbom sheik
%set animate : sheriff sherpa siamees sijs sikh simpele sint sirene sjah sjamaan sjiiet sjikse
%set animate : sjogoen sjouwer skier slaaf slaafs slachtoffer slager slagman slagpen slak slang
%set animate : slanker slaper slavin slet slijter sloerie slons sluiper smid smiecht smient smoel
%set animate : snavel sneb snebbe snijder snip snob snoes snoet snoever snotaap snotolf snuit
%set animate : socialist softie soldaat soldate songwriter sopraan sordino soul spaniel spanjaard
%set animate : specht specialist speler sperwer sphynx spin spinner spion spionne spits spoiler
%set animate : sponsor sponzen spotter spreeuw spreker spriet springer sprinter sprot sprotje
%set animate : spuiter staart staatsburger staatshoofd staflid staker stamvader starter steek
%set animate : stemmer stermol stern steur steward stiefvader stier stilet stinker stoker stomkop
%set animate : stomme streber strijder strip striptekenaar stripverhaal stroper student studente
%set animate : stumper stuntel suffer sujet sukkel sul sultan sweetie syrinx taai taalkundige taddik
%set animate : taling tamboer tandarts tandrad tante tapir teckel teef teek teem tegen tegenstander
%set animate : teler telg tennisspeler termiet terrier terroristische tersel theoloog tiener tijger
%set animate : timmerman tiran titan tobber toddik toekan toerist toeschouwer tolk toneelschrijver
%set animate : toonder tootsie topman topper tor torero totebel tovenaar trainee trainer trekgat
%set animate : treuzel trien trimmer troel troela trol troonopvolger trucker trustee tsaar tsarina
%set animate : tuinier tuinman turner tut tutor tweeling typist uier uil uiltje uitkijk uitvinder
%set animate : uitwas uitzendbureau ukkepuk ultra umpire undine uroloog usurpator vaarder vaars
%set animate : vader vaderen vake vakman valk valkenier vamp vampier vandaal vanger vanvalk varaan
%set animate : varken vazal vechter veder vedette vee veearts veeboer veehouder veerman veganistisch
%set animate : vegetarier vegetarisch veinzer veldheer vels ven vennoot vent venter
%set animate : verantwoordelijke verdachte verdediger verkoopster verkoper verliezer verloofd
%set animate : veroordeelde veroveraar verpleegster vertaler vertegenwoordiger verwant veteraan
%set animate : vetzak veulen vicepresident viking vilder vinder vink vinvis violist virtuoos virus
%set animate : vis visboer vissen visser viswijf vitter vlaskam vlaskop vleermuizen vleier vlerk
%set animate : vleugel vlieg vlinder vlo voeler voetballer vogel volder volger voller volwassene
%set animate : vondeling voogd voogdes voorbijganger voorganger voorloper voorman voorn voorouder
%set animate : voorstander voorwaarts voorzitter vorser vos voyeur vreemd vreemde vreemdeling vrek
%set animate : vreten vriend vriendin vriendinnetje vriendje vrijer vrijgezel vrijwilliger vrouw
%set animate : vrouwenhater vuilak vuilik waanzinnige waard waardin waarnemer wachter waker walging
%set animate : walkure wallaby walrus walvis wandelaar wants wasbeer weduwe weerman wees weetal welp
%set animate : welpje wereldburger werkbij werker werkgever werknemer werper werver wesp
%set animate : wetenschapper wetgever wethouder wever wezel wiek wielrenner wier wieren wijfje
%set animate : wijting wilde winnaar winner wisent wiskundige witvis woerd wolf wombat woordvoerder
%set animate : woordvoerster worger worm wout wreker wulp wurger wurm wyvern yeti yup yuppie zaagbek
%set animate : zaaier zageman zager zakenman zalm zandkat zanger zangeres zanik zaniker zatlap zeboe
%set animate : zebra zeeegel zeegod zeekat zeekoe zeekoet zeelt zeeman zeemeermin zeeoor zeepok
%set animate : zeester zeewier zeezalm zegsman zeiker zeikerd zeiler zeilvis zelf zeloot zemelap
%set animate : zetter zeug zeur ziel ziener zij zionist zoeker zombie zondaar zonnegod zoofiet
%set animate : zoogdier zooloog zoon zoontje zuiper zuiplap zus zusje zuster zwaan zwager zwaluw
%set animate : zwammer zwelger zwemmer zwemster zwerven zwerver zwetser zwijn

%set inanimate : aai aaien aak aalbes aalmoes aalt aambei aan aanbeveling aanblik aanbod aanbrengen
%set inanimate : aandacht aandeel aandoening aanduiding aangezicht aangifte aanhouding aanklacht
%set inanimate : aankloppen aankondiging aankoop aanleg aanloop aanname aanpassing aanraking
%set inanimate : aanranding aanrijding aanslag aansluiten aansluiting aanspraak aantal aantocht
%set inanimate : aanval aanvang aanvoer aanvraag aanvulling aanwezigheid aanwijzing aanzet aanzien
%set inanimate : aanzijn aanzoek aar aard aardappel aardbei aardbeving aardbol aardgas aarding
%set inanimate : aarmunt aartjes aba abaca abacus abasie abaya abc abces abdij abdomen abeel abelmos
%set inanimate : ablatie ablaut ablutie abortus aboulie abrasie abscis abseil absint absolute absurd
%set inanimate : abuis abvolt acacia acajou acantus accent accessoires accijns accordeon accres accu
%set inanimate : ace acetaat aceton acht achter achterdeur achtergrond achterkant achternaam
%set inanimate : achteruit achting achtste achttien achttiende acid acidose acne acre acribie acryl
%set inanimate : act acteren actief actine actinium activa activiteit adagio adagium adapter addenda
%set inanimate : adem adenoom ader adhesie adieu adobe advent advertentie advies advokaat aegis
%set inanimate : aerosol afasie afbeelding afbraak afbreken afdak afdrift afdruk afdrukken affaire
%set inanimate : affiche affiniteit affix affodil afgang afghani afgifte afgod afgrond afgunst
%set inanimate : afkeer afko afkorting aflaat afleiding aflevering afloop afname afreis afrit afruil
%set inanimate : afschaffing afscheid afscheiding afschot afschuw afslag afsluiting afsplitsing
%set inanimate : afstand afstandsbediening aft afte aftreden aftrek aftrekken afval afvoer afwachten
%set inanimate : afwachting afweer afwezigheid afwijking afzet afzetten afzetting agaat agenda
%set inanimate : agogie agonie agonist agrafe agressie ahorn aids aikido air airco airmail airport
%set inanimate : ajuin akant akelei aks akst akte aktetas alarm albast albe album alcohol alexie
%set inanimate : alfa alfabet alfalfa algebra algemeen algoritme alibi alinea alkaan alkali alkanal
%set inanimate : alkeen alkoof alkyn allee allegorie allel allergie alliage allusie alm almacht
%set inanimate : almanak aloe alp alpino alruin alsem altaar alternatief aluin alumina aluminium
%set inanimate : alveole amandel amarant amaril ambassade amber ambitie ambt ambulance amendement
%set inanimate : amfoor amfora amide amine amnesie ampas ampere ampul amulet amyl amylase anafoor
%set inanimate : anafora anagram analogie analyse analyseren ananas anapest anarchisme anatto
%set inanimate : andijvie anemie anemoon angelus angina angioom angst anijs aniline animatiefilm
%set inanimate : animo anion anjer anker anklet annalen annexatie anode anomaly anomie anonimiteit
%set inanimate : anopsie anorak anoxie ansicht ante antibiotica antiek antigen antilichaam
%set inanimate : antisemitisme antwoord antwoorden anus aorta apartje apathie apatiet apenoot apercu
%set inanimate : aplasie aplomb apocope apoloog apotheek apparaat apparatuur appartement appel
%set inanimate : appelboom appelsap appeltaart applaus applicatie apraxie april apsis aquaduct
%set inanimate : aquarel aquifer arabesk arak arbeid archief architectuur arduin are area arena
%set inanimate : argon argot argument argwaan aria ariteit aritmie ark arm armband armen armoede
%set inanimate : armsgat aroma arrest arrestatie arseen arterie artillerie artrose artwork arve
%set inanimate : asbak asbest ascese asem asepsie asepsis aseptie asfalt asfyxie asiel askam aspect
%set inanimate : asperge aspirine asse assimilatie astaat aster astin astma astrologie astronomie
%set inanimate : asurn ataxie atelier atjar atlas atletiek atol atoom atoombom atoomenergie
%set inanimate : atoomkern atoomnummer atopie atrium atrofie att attaque attest auditie augustus
%set inanimate : aula aura aureool aurora autisme auto autobiografie autobom autobus autocue
%set inanimate : automatisering autonomie autoped autorit autoweg avances avenue aversie avo avocado
%set inanimate : avondmaal avontuur avulsie awoert axilla axioma axon azalea azijn azimut azotum
%set inanimate : azuur baai baaierd baal baaldag baar baard baat baba babbel babybox bache backing
%set inanimate : backup bacon bad baden badge badgoed badjas badkamer badkuip badmode badmuts badpak
%set inanimate : badplaats badstof badzout baffer bagatel bagel bagger bajes bajonet bak baken
%set inanimate : bakkerij bakkes bakkie baklava bakoven bakpan baksel bakspel bakvorm balans balata
%set inanimate : balein balg baljurk balk balkon ballast ballet ballon balpen balsa balsem balspel
%set inanimate : balts balzaal balzak bamboe bami ban banaan bandage bandje bandjes banjo banket
%set inanimate : bankje bar barak baret baring barium bark barkruk barnsteen barrage barrak barrel
%set inanimate : barst baryon basalt base basgitaar basiliek basis basisch basket basketbal basstem
%set inanimate : bast bastion bat bataat baten batist batje baud bauxiet bazaar bazuin bebouwing
%set inanimate : bedankt bedding bede bedienen beding bedoeling bedrag bedreiging bedrijfsvoering
%set inanimate : bedrog bedstro bedtijd beeindigen beek beeldhouwkunst beeldje beeldscherm been
%set inanimate : beencel beep beerput beet beetje bef beffen begerig beginnen beginsel begonia
%set inanimate : begrafenis begrip begroeting begroting beguine beha behandeling behang beheer
%set inanimate : beheersing behoefte behoeften behuizing beiaard beige beignet beitel beits beker
%set inanimate : beklag bel belang belangstelling belboei belediging beleg beleid belemmering
%set inanimate : belknop belofte belonen beloning beloop belroos belust bemiddeling bemol benadering
%set inanimate : benaming benen benzeen benzine benzinestation beoordeling beperking beraad bereid
%set inanimate : berekening berg berghok berging bergpas bergrug bericht beril berk berm bermbom
%set inanimate : bermuda beroep beroepsonderwijs beroerte berouw berrie berst berucht bescherming
%set inanimate : beschot beschrijving beschuldiging besef beslissing besluit besnijdenis besogne
%set inanimate : bespreken bespreking bestaan bestand bestek bestel bestelling bestseller bestuderen
%set inanimate : bestudering besturingssysteem beta betaling betekenis betjah betoging beton betoog
%set inanimate : betreuren betrokkenheid beugel beuk beurt bevelen beving bevoegdheid
%set inanimate : bevolkingsdichtheid bevordering bevrijding bewaring beweging bewering bewerking
%set inanimate : bewijs bewind bewondering bewustzijn bezem bezienswaardigheid bezittingen
%set inanimate : bezorgdheid bezwaar bib bibs biceps bidbank bidet bidon bieb biecht biel biels
%set inanimate : bieper bier biertje bies biest biet bigamie bijbal bijbel bijdrage bijdruk
%set inanimate : bijenkorf bijhuis bijl bijlage bijles bijnaam bijnier bijou bijslag bijstand bijten
%set inanimate : bijvoet bijzijn bijzin bijzon bik bikini biljart biljet biljoen binding bindmiddel
%set inanimate : bindsel bingo binnenplaats binnenweg binocle bint biochemie biografie biologie
%set inanimate : bionica biopsie bios bioscoop biotechnologie biotest biotiet bips birr biscuit
%set inanimate : bismut bistro bit bitumen blaadje blaar blaas blaasje blad bladtin bladzijde blaf
%set inanimate : blaffen blaffer blamage blast blauw blazer blazoen bleek blein blende blender
%set inanimate : blessure bleu bleus blij blijdschap blijk blik blikje bliksem blimp blinden blister
%set inanimate : bloed bloedarmoede bloedbad bloeddruk bloedgroep bloei bloeitijd bloes bloesem blog
%set inanimate : blokhak blokhut blokje blokkeren blom blooper bloot blootje blootstelling blouse
%set inanimate : blubber blues bluffen bluts board bobijn bobslee bocht bod body boe boedel boeg
%set inanimate : boei boeien boek boeken boekenwinkel boeket boekhandel boeking boekje boekrol
%set inanimate : boelijn boender boenwas boerde boerderij boeren boerka boete boetiek boezem bof
%set inanimate : bogaard bogie bohrium boiler bokbier bokking boksen bokszak bol bolder bolero
%set inanimate : bolheid bolhoed bolster bom bomaanslag bomauto bombardement bombast bon bong
%set inanimate : bongerd bonje bonk bonnet bonsai bontjas bontje bonus boodschap boodschappen boog
%set inanimate : boom boomgaard boon boontje boor boorkop boormal boorput boortje boosheid boot
%set inanimate : bootee boraat bord bordeel border boren borgsom boring borium borrel borsjt borst
%set inanimate : borstkanker bosbes bosbouw boson botanie boter boterham botser botsing bottel
%set inanimate : boucle boudoir bouquet bourdon bouw bouwen bouwval bouwwerk bowl bowlen bowls
%set inanimate : boycot braak braam bractee braille braken branch brand brander brandhout brandstof
%set inanimate : brandy bravade break breedte breidel breien brein brem bres breuk breve brevier
%set inanimate : brevis bridge brie brief briefje bries brievenbus brij brik briket bril brioche
%set inanimate : brits broche broeds broek broekje brokaat brol bromide bromium brommer brongas
%set inanimate : brons bronst brood broodje broom broos brouwerij browser brug bruiloft bruin brul
%set inanimate : brunch buckram budget buffer buffet bugel buggy bui buidel buigen buiging buik
%set inanimate : buikje buikpijn buil buis buisje buit buks bukskin bullen bult bumper bunder bunker
%set inanimate : bups burcht bureaublad buret burg burgeroorlog burgerrechten burgwal burka burqa
%set inanimate : burrie bus busbar business busje buskruit bussel buste butaan buts buxus byte
%set inanimate : cabaret cabine cabinet cabrio cabriolet cacao cacaoboter cache cachot cachou cactus
%set inanimate : cadans cadeau cadens cadmium caesium cafe cafeine cafetaria cahier caisson cake
%set inanimate : calciet calcium calorie calumet cam camee camelia camera camion campagne canape
%set inanimate : canard cancan candela cannabis cantate cantus canule canvas capaciteit cape
%set inanimate : capitulatie capotje caprice capsule caput carbid carbide carbon carga cargo caries
%set inanimate : carnaval carrier carriere carter casco case cash cashew casino cassave casus
%set inanimate : catalogus catastrofe catgut caverne cedel ceder cedille ceel ceintuur celkern
%set inanimate : celleer cello celstof celwand cement census censuur cent centen centimeter centrale
%set inanimate : ceremonie cerium cerumen cervix cesium cessie cesuur cfk chador chain chaos charme
%set inanimate : chassis cheddar chemie chemisch cheque chester chevron chi chicane chiffon chijl
%set inanimate : chikane chili chintz chitine chloor chlorer chocola chocolade chocolademelk choke
%set inanimate : cholera choline chorus chotspe chrisma christendom chronologie chroom ciborie cider
%set inanimate : cijfer cijns cilinder cimbaal cinema cipres circuit circus cirium cirkel cirrus
%set inanimate : citaat citadel citer citeren citrien citroen civisme classic claus cliche climax
%set inanimate : clipart clitoris cloaca cloque closet clou clubhuis coander coca cocaine cockpit
%set inanimate : code codex codicil cognac coitus coke cokes col cola collage collant colon colonne
%set inanimate : coltrui column coma comfort comic commentaar commercieel commode communicatie
%set inanimate : communie communique communisme compensatie competitie complex complexiteit
%set inanimate : compliment complot compositie compost compote compromis computer concentratiekamp
%set inanimate : concept concert concertgebouw conclusie concours conditie condoom conflict
%set inanimate : confrontatie conge conisch consensus console constructie consulaat consult
%set inanimate : consumptie container continent contract contrast controle controleren conus convent
%set inanimate : conversie copula cordiet cornea cornet corona correct correctie corruptie corsage
%set inanimate : cortege cortex corvee cosinus cothurn couch coulomb counter coup coupe couplet
%set inanimate : courage course couvert cover cpu cracker cranium crapaud crash crayon creatie
%set inanimate : creativiteit creche credens credit creditcard credo creools crepe cric cricket
%set inanimate : crime criminaliteit crin crisis criterium croquet cruise crunchy crusher crypte
%set inanimate : cryptogram cumaron cup cupcake cupriet curie curium curry cursief cursor cursus
%set inanimate : curve cutine cyaan cyanide cyanose cycloon cyclotron cynisme cyste cytosol daard
%set inanimate : daciet dadel daden dading dag dagblad dagboek dagbouw dageraad dagster dagwerk
%set inanimate : dahlia daim dak dakbalk dakgoot dakje dakleer dakpan dakraam dakrand dakspar
%set inanimate : daktuin dal dalasi daling dam damask damast dambord damp dampkap damspel damwand
%set inanimate : dancing dans dansen darm darmpek darts database datief datsja datum dauw davit dbms
%set inanimate : deal debat debet debiet debuut deca decade decaf december decibel decisie decoder
%set inanimate : decor decreet dedain deeg deegrol deel deelname deeltal deeltje deernis default
%set inanimate : defect defensiebeleid deficit definitie degen degout deining deisme deixis dekbed
%set inanimate : dekking deknaam deksel dekverf dekzeil del deler delging delier delta dementie demo
%set inanimate : democratisering demonstratie demotie demper den dengue denim denk deo depot
%set inanimate : depressie derby derde derrie dertien dertiende dertig dertigste desem design
%set inanimate : deskundigheid dessert dessin deugd deuk deun deur deurbel deurmat deuterium deuvel
%set inanimate : devies devoot devotie dia diabetes diadeem diagnose diagram dialect dialoog diamant
%set inanimate : diameter diarree dichtbij dichtheid dictaat dictee dictie dieet diefstal
%set inanimate : dienstplicht diensttijd diep diepte dierentuin diesel dietiek dieven diftong
%set inanimate : digraaf dij dijbeen dijstuk dik dikoor dildo dilemma dille dimeer dimensie dina
%set inanimate : dinges dinsdag diode diorama dioxide dioxine dioxyde dip diploma diptiek dis disc
%set inanimate : discant discipline disco discografie discotheek discriminatie discus discussie disk
%set inanimate : display dispuut dissel distel divan diversiteit dividend dobbelsteen dobber dobra
%set inanimate : document documentaire doding doedel doeg doei doek doelpunt doelstelling doem
%set inanimate : doemdag doerian doezel dofheid dogma doily dok doka dol dolhuis dolik dolk dollar
%set inanimate : dolmen dom domino domkerk domper donder donderdag dongel dongle donk donker
%set inanimate : donkerblauw donut doodslag doodstraf doodtij dooier doolhof doop doorbraak doorgang
%set inanimate : doorslag doorsnee doos dop doren dorheid dorpel dorst dos dosis dossier dotatie
%set inanimate : doublet douceur douche down dozijn draad draagas draai draaien draaier drab dracht
%set inanimate : draf dragee dragen dragon drain dram drama drang drank drankje dras drek drempel
%set inanimate : dreun dreutel drie driehoek driekleur dries drietal drijfvermogen drinken drinkgeld
%set inanimate : drinkwater drive droesem droger drogist dromen dronk droogte droom drop dropje drug
%set inanimate : druiper drukken drukpan drukvat drum drup druppel dubbeltje dubnium duel duet
%set inanimate : duffel dufheid duik duim duin duinpan duister duisternis duit duizend dukaat
%set inanimate : dumping dundoek dunk dupe duppie durf dutje duur duurte duvel duw duwbak duwboot
%set inanimate : duwkar duwtje dvd dwaling dwang dynamo dyne dyspneu dysurie ebben ebola eboniet
%set inanimate : ebtij ecart ecarte ecdysis ecg echec echo echt echtscheiding eclips ecloge eczeem
%set inanimate : edammer edelgas edict eed eelt een eendracht eenvoud eenwording eenzaamheid eer
%set inanimate : eerbetoon eerbied eerlijkheid eetcafe eethoek eethuis eetlust eettent eetzaal eeuw
%set inanimate : eeuwfeest eeuwige eeuwigheid efelide effect effectenbeurs efficientie egge ego
%set inanimate : egoisme egotrip eicel eierdop eigeel eigendom eik eiland eilandje eindexamen eis
%set inanimate : eivorm eiwit ejector ekloge elan elco elektra elektriciteit elektromotor elektron
%set inanimate : elementen elfde elfhoek elisie elleboog ellende ellips eloge els eluens elutie
%set inanimate : email embargo embleem embolie emfase emfaze emigratie emissie emitter emmer emplooi
%set inanimate : empyeem emulsie encyclopedie endemie ene energie engte enigma enkel enkelspel
%set inanimate : enkelvoud enquete enthousiasme enting entree entstof envelop enzym eoliet eon
%set inanimate : eosine epaulet ephedra epi epidemie epifyse epigram epilepsie epiloog episode
%set inanimate : epitaaf epoch eponiem epos epsilon equatie era erbium ereboog erecode erectie
%set inanimate : ereprijs erezaak erf erfdeel erfenis erfgoed erfstuk erg ergernis erkenning erker
%set inanimate : erlang ernst ernstig errata erratum ersatz erts ervaring erwt erwtensoep esdoorn
%set inanimate : esp essay essence ester estrade eta etage etalage etappe etentje ethaan ethanol
%set inanimate : etheen ether ethiek ethos ethyn etiket etmaal ets etsen etteren etui etymon eufonie
%set inanimate : euforie euro euvel evaluatie evangelie evasie evenwicht evolutie examen excerpt
%set inanimate : excuus executie exegese exemplaar exodus experiment experimenteren exploit
%set inanimate : exploitatie explosie expose extensie extract extreem faam faas fabel fabriek facie
%set inanimate : faciliteiten factor factuur faeces fagocyt fagot faience fakkel falafel faling
%set inanimate : fallus falset fanfare fantasie fantasy farad farce farm farynx fascisme fase
%set inanimate : fatsoen fatwa fax feature februari feces federatie feeling feestdag feestje feijoa
%set inanimate : feit felheid feloek felonie felser femur fenol fermate fermion fermium ferry
%set inanimate : festijn festival festoen feston fetisj fez fiasco fiat fiber fibril fibrine fibroom
%set inanimate : fibrose fibula fiche fictie ficus fiedel fiets fik fikken filmrol filosofie filter
%set inanimate : finale financien financiering fineer fiool fissuur fistel fit fithaak fitting
%set inanimate : fixatie fjord flamme flamoes flanel flap flapje flapoor flard flat flatje flatus
%set inanimate : flauwekul fleer flens fles flesje flexie flexuur flits floeem flop floppie floppy
%set inanimate : floret floss flous fluit fluitje fluor flutter fluweel fobie focus foef foefje
%set inanimate : foerage foezel fohn fok fokken foksia fokzeil folder folie folk folklore fondant
%set inanimate : fonds fondue foneem foniek font fontein foor forint fork format formol formule
%set inanimate : formulier fort fortuin forward fosfaat fosfor fosgeen fot foto fotocel fotografie
%set inanimate : foton fototoestel foulard fout frame frank frase frats fratsen fraude frees fregat
%set inanimate : freon frequentie fresco fresia frictie friet frieten frietje frietjes frigo fris
%set inanimate : frisbee frisuur frites frommel frons fronsen fronton fruit frutsel ftisis fuchsia
%set inanimate : fuif fuik fuiknet functie functionaliteit furan furlong fusie fust fysica fysiek
%set inanimate : gaap gaas gaatje gaatjes gadget gaffel gagel gal gala galei galerie galg galjoen
%set inanimate : gallium gallon galm galoche galop gamasch gambiet game gamma gangpad gaping garage
%set inanimate : garantie gard garde gareel garen garotte garrote gas gaslamp gasnet gasolie gasoven
%set inanimate : gastank gastvrijheid gasvorm gate gateway gauss gave gazeuse geaardheid gebaar
%set inanimate : gebak gebakje gebarentaal gebazel gebed gebedel gebergte gebeuren gebit geblaat
%set inanimate : geblaf gebler gebod geboorte gebouw gebraad gebrek gebrom gebruik gebruiken gebruis
%set inanimate : gebrul gedaante gedachte gedicht geding gedoe gedrag geduld gedwee geel geemmer
%set inanimate : geer geeuw gefeliciteerd gefemel geflirt gefluit gegil gehaaid gehaast gehakt
%set inanimate : gehalte gehamer geheel geheim gehenna geheugen geheugenverlies gehijg gehuil
%set inanimate : geigerteller geintje geiser geizer gejaag gejuich gekakel gekef gekerm gekheid
%set inanimate : gekijf gekkin geklap geklets geklooi geknoei geknor gekreun gekte gekwaak gel
%set inanimate : gelaat gelach gelazer geld geldautomaat gelding geldsom geldtas geldzak gelegenheid
%set inanimate : gelei geleide geleidelijk gelijk gelijkenis gelijkheid gelijkmaker gelijkspel
%set inanimate : gelofte geloof gelovig geluid geluidshinder geluk gelul gemaal gemak gemauw gember
%set inanimate : gemeen gemeenheid gemeentehuis gemiauw gemiddelde gemier gemoed gen genade gender
%set inanimate : gene geneeskunde geneesmiddel genese genocide genoegen genot genre geoorloofd
%set inanimate : gepiep geplaag gepraat geraas geratel gerechtshof gerei gericht gerief geroep
%set inanimate : geronk gerst gerucht geruchten geruis geruzie gerw geschenk geschil geschrift
%set inanimate : geschut gesjilp gesjirp gesmoes gesnork gesnurk gesp gespannen gesprek gestalte
%set inanimate : gestel gesteldheid gesticht gestiek gesuis getal getalm geteem getijde getik
%set inanimate : getjilp geur gevaar geval gevang gevangenis gevangenschap gevecht gevel gevest
%set inanimate : gevrij gewaad geweer geweld gewelf gewenste geweten gewicht gewillig gewin gewoel
%set inanimate : gewoonte gezang gezanik gezegde gezeik gezemel gezeur gezever gezicht
%set inanimate : gezichtsvermogen gezoem gezondheid gezondheidszorg gezwam gezwel gezwets gezwoeg
%set inanimate : gierst gieter gietgal gieting gietsel gif gifgas gift gigabit gij giller gin
%set inanimate : ginseng gips girande gis gissing gist gisteren gisting giswerk git gitaar glaasje
%set inanimate : glace gladheid glads glans glas glasbak glaswol glazuur glee gletsjer gleuf gliacel
%set inanimate : glider glief glimlach glimlachen glimmer glimp glioom globe gloed gloeien glorie
%set inanimate : glosse glottis glucose gluren gluten glycol gneis gnocchi goal gobelin godsdienst
%set inanimate : goederen goederenvervoer goedje goedkeuring goedwil goelasj gok gokhol gokkast
%set inanimate : gokken goktent golf golfbaan golflengte gom gombo gomhars gondola gong googol gooi
%set inanimate : gordijn gorgel gort gospel gotspe goud goudbes goulash graad graai graan gracht
%set inanimate : graf grafeem graffiti grafiek grafiet grafmonument grafurn gram grammatica granaat
%set inanimate : graniet grap grappa gras gratie grave gravel gravure gray greep grein grendel
%set inanimate : greppel gres gretig grief griep gries grieven griffie grijns grijpen grijs grijze
%set inanimate : gril grill grime grind grip gritsel grivna groef groei groen groente groenten groet
%set inanimate : groeve grog grol grom grommen grond grondslag grondstof grondwet groot grootte gros
%set inanimate : grot grout gruis grutten gruwel gruyere guanine guano guave gul gulden gulheid gum
%set inanimate : gummi gunst guts gutsen gymles gymnastiek gympak gyrus haag haak haakbus haakjes
%set inanimate : haal haam haar haarbal haardos haarvat haast haat habijt hachee hadj hadron haf
%set inanimate : hafnium hagel hak hakbijl hakbord hakmes hal halfdek halfje halfuur halfwaardetijd
%set inanimate : hall halm halma halo halofyt haloide halster halter ham hamburger hamer hand
%set inanimate : handbal handdoek handhaving handicap handigs handleiding handpop handrem hands
%set inanimate : handschrift handtas handtekening handvat handvol hanekam hangaar hangar hanger
%set inanimate : hangmat hap hapax hapje harden hardheid hardware harem harmonie harmony harp
%set inanimate : harpoen hars harsgom hartaanval harten hartvat hasj hasjiesj hassium haver headset
%set inanimate : hebzucht hechtenis hectare heden hedjra heelal heemst heerlijk heerschappij heersen
%set inanimate : heester hefboom hefbrug heffing heft heg heibel heiblok heimwee hek hekelen hekpaal
%set inanimate : hekwerk helderheid helft helikopter heling helium helix helling helm helrood hem
%set inanimate : hemd hemdje hendel hengel hengsel henna hennep henry heptaan herberg herdenking
%set inanimate : herdruk hereniging heresie herfst herhalen herhaling herinneren herinnering hernia
%set inanimate : heroiek heroine herpes herrie hersenen hersens herstel hertz heruitgave hervatting
%set inanimate : herverdeling hervorming herziening hesp hetze heup heupkom heuvel hevel hevig hiaat
%set inanimate : hiel hierna hijs hik hinder hindoeisme hinnik hit hitte hittegolf hiv hoax hobby
%set inanimate : hobo hockey hoed hoedendoos hoefijzer hoekzak hoela hoepel hoera hoes hoest hoeve
%set inanimate : hofje hofstee hoge hogedrukgebied hok hokje hokken holdup hole holmium holster
%set inanimate : holte home homepage homerun hommage hommer homoseksualiteit honderd hondje honger
%set inanimate : hongersnood honig honing honk hoofddoek hoofdje hoofdkantoor hoofdletter
%set inanimate : hoofdpersoon hoofdpijn hoofdstraat hoofdstuk hoofdzaak hoogland hoogte hoogtevrees
%set inanimate : hooi hoopje hoorzitting horeca horloge hormoon horror horst hortus hospice hospies
%set inanimate : host hostie hotel hotline houding house hout houtskool houtwol houvast houw houweel
%set inanimate : hubris hui huif huig huilen huisarrest huisbel huisjas huisje huistaak huiswerk
%set inanimate : hulpverlening huls hulsel hulst humeur humor humus hunebed huren hurken hut hutje
%set inanimate : huur huwelijk hyacint hydraat hydrant hydride hygiene hymne hypnose hypo hypotheek
%set inanimate : hypothese hypoxie icoon icterus ideaal idee iden identiteit idioom idylle iep
%set inanimate : ietsje iglo ijdelheid ijking ijkpunt ijs ijsbaan ijsberg ijsco ijshockey ijshut
%set inanimate : ijsje ijskap ijskast ijstang ijsthee ijstijd ijswand ijver ijveren ijzel ijzer
%set inanimate : ikzucht ilium illusie imkerij immuunsysteem impact impasse imperialisme impost
%set inanimate : impuls inademen inborst inbraak inbreuk incest incident incus indeen indelen
%set inanimate : indeling index indicie indienen indigo indium indruk industrialisatie ineptie
%set inanimate : inertie infamie infarct infectie infix inflatie informatica infrastructuur ingang
%set inanimate : ingebruikneming ingewikkeld ingooi ingredient inhaler inham initia initiatief
%set inanimate : injectienaald inkeep inkeer inkoken inkom inkomen inkomsten inkoop inkopen inkt
%set inanimate : inktgom inktgum inktpot inlage inleg inleiding inmaak inmiddels inning inpakken
%set inanimate : input inrit inruil insigne inslag inspanning inspiratie inspraak inst installatie
%set inanimate : instemmen instemming instinct instorten insult intake inteelt integratie
%set inanimate : integriteit intelligentie intentie interesse interim interpretatie interview inti
%set inanimate : intimidatie intocht intrede intrekken intrest intrige intro introductie intussen
%set inanimate : inval inventaris investering inwonertal inworp inzending inzet inzicht inzien ion
%set inanimate : iridium iris iritis ironie irritant irritatie isme isolement isomeer isotoop issue
%set inanimate : istmus ivoor jaagpad jaap jaar jacht jack jackpot jacquet jade jadeiet jaloezie jam
%set inanimate : jammer janboel jank januari japon jargon jasje jasmijn jaspand jaspis jaszak jat
%set inanimate : jawoord jazz jeans jekker jersey jet jetlag jeton jeugdjaren jeuk jicht jingle job
%set inanimate : jodide jodium joetje jogging joint joke jol jolijt jonk jota joule journaal
%set inanimate : journalistiek jubileum judo jukbeen jukebox juli juni jupon jurisprudentie jurk jus
%set inanimate : juskom jute jutezak juweel juwelen kaag kaai kaak kaan kaantje kaap kaarde kaars
%set inanimate : kaart kaartje kaas kaaswei kabaal kabel kabelbaan kachel kade kaf kaft kaftan kak
%set inanimate : kakdoos kaki kalabas kalebas kaliber kalium kalk kalksteen kalmte kamertemperatuur
%set inanimate : kamfer kamille kammen kampioenschap kamrad kamwiel kan kanaal kandeel kandelaar
%set inanimate : kandidatenlijst kandidatuur kandij kaneel kanker kano kans kansel kanteel kantine
%set inanimate : kantje kaolien kaon kapel kaphout kaping kapitaal kapmes kapok kapotje kappa kapsel
%set inanimate : kapstok kar karaat karaats karaf karakteristiek karakteristieke karamel karaoke
%set inanimate : karate kardoen karma karmijn karos karpet karton karwij kas kasgeld kassa kast
%set inanimate : kasteel kastje katalysator katern kathedraal kathode katholicisme kation katoen
%set inanimate : katrol kauwen kauwgom kauwgum kaviaar kazemat kazoo kebab keel keelpijn keep keer
%set inanimate : keerdam keerzij keet kef kegel kelder kelk kelvin kenmerk kenmerkend kennel keper
%set inanimate : kepie kerf kerker kerkgebouw kernbom kernenergie kernfusie kernkop kernreactor
%set inanimate : kerrie kers kerst kerstboom kerstdag kervel ketchup ketel ketjap keton ketose
%set inanimate : ketsen ketting keu keuken keuring keurs keus keuze keyboard kief kiekeboe kiel
%set inanimate : kielzog kiemcel kieming kiemwit kier kies kiespijn kiezel kif kift kijk kijkers
%set inanimate : kijkgat kilheid kilo kilogram kilometer kiloton kilt kilte kimono kin kina
%set inanimate : kinderspel kindertijd kinine kink kiosk kippenvel kismet kist kistje kits kitsch
%set inanimate : klaarkomen klacht klad kladje klak klakken klamboe klank klanken klap klapbes
%set inanimate : klaphek klapper klarinet klaroen klaslokaal klassieker klauwen klaver klaveren
%set inanimate : klavier kledder kledij kleding kledingstuk kleed kleedje klei klem klemmen klep
%set inanimate : klepel klepper kleren klets kleun kleur klever klikken klimaat klimop klimrek
%set inanimate : klingel kliniek klink klinker klip klipper klipvis klis klit klodde klodder kloffie
%set inanimate : klok klokje klokken klonter kloof klooster kloot klop kloppen klos klucht kluif
%set inanimate : kluis kluisje klusje klysma knaak knak knal knaller knalpot knapzak knauw kneibel
%set inanimate : knevel knie knier knietje knieval knijf knijper knik knikker knip knipmes knipoog
%set inanimate : knobbel knoert knoest knoet knoflook knok knokkel knook knop knopje knot knots
%set inanimate : knuffel knuppek kobalt koebel koebrug koef koek koekje koelkast koelte koemis
%set inanimate : koepel koeren koestal koevoet koffer koffertje koffie kogel kokarde koker kokos
%set inanimate : kolbak kolen kolf koliek kolk kolonisatie kom kombuis komedie komeet komfoor komijn
%set inanimate : komkommer komma komode kompas komst koningschap kontgat kontzak konvooi kooi
%set inanimate : kookpan kool kooldioxide koolsla koolstof kooltje koon koopje koord koorde koorhek
%set inanimate : koorts kootje kop kopal kopbal kopek kopeke kopie kopij koplamp koppijn kopra
%set inanimate : koprol kopstem koptelefoon kopwind kordiet koren korf kornet korpus korrel korset
%set inanimate : korst korting kortsluiting korund korvet kosmos kossem kost kosten kostuum kot
%set inanimate : kotelet kots kotter kou koud koude kous kousen kousje kout kraag kraal kraam
%set inanimate : krabbel krabber kram kramp krans krapte krat krater krauw krediet kredietkaart
%set inanimate : kreet krenken krent kreukel kreun krib kribbe kriebel kriek krijg krijsen krijt
%set inanimate : krijtje krik kristal kritiek krocht kroeg kroket krokus krols krombek kromme kromte
%set inanimate : kroniek kroning kroon kroos kroot krot kruid kruiden kruik kruiser kruisje
%set inanimate : kruistocht kruit kruk krukas krul kruller krulpen krypton ksi kubus kuch kuil
%set inanimate : kuiltje kukkel kummel kumquat kunde kunne kunst kunsten kunstgeschiedenis kunstje
%set inanimate : kunstschaatsen kunststof kunstvorm kunstwerk kuras kuren kurk kurken kurkuma kurta
%set inanimate : kus kussen kust kuur kwaad kwab kwabbe kwade kwalificatie kwar kwark kwart kwartaal
%set inanimate : kwartfinale kwartje kwarts kwastje kwee kwek kwel kwestie kwets kwijl kwik kwint
%set inanimate : kyaniet kyfose kylix laadbak laagje laagte laagtij laai laan laars laarsje laarzen
%set inanimate : laatstgenoemde lab labda label labelen labiaal labo laboratorium lach lachen
%set inanimate : lachgas lactose lacune ladder lade lading laesie lafheid lagune lahar lak laken
%set inanimate : laking laklaag lakleer lakmoes lambda lambert lame lamento lamp lamsoor lancering
%set inanimate : lancet landbouwprodukten landen landing landingsbaan landzij lans lap lapkous
%set inanimate : lapsus laptop lapwerk larie lariks larix larynx las lasagna lasagne laser lassen
%set inanimate : lasso laster lat latafel latex latrine latwerk laurier lava lavabo lavas lawaai
%set inanimate : lawine laxans lazaret lazuur leasing lectuur led leder lee leed leefbaarheid
%set inanimate : leefnet leeftijd leegte leem leemte leervet leest lef leg legenda legende legging
%set inanimate : lei leiboom leidsel leiriem leis lek lekkage lekken lekker lekkers lekstok lel
%set inanimate : lelie lemma lemmer lemmet lengte lening lens lenskap lente lepel lepra lepton leren
%set inanimate : lesgeld lessenaar letbal letsel letter lettergreep lettertype leugen leuning leus
%set inanimate : leut lev level levensbeschouwing levensdoel levensduur levenslang levensmiddelen
%set inanimate : levensonderhoud levensstijl lever levering lexeem lezen lezing liaan liaison
%set inanimate : liberalisme libido librium licentie lichaamsdeel lichaamstaal lichtjaar lichtje
%set inanimate : lied liedje liefde liefdesbrief lies lift ligatie ligbank liggeld lignine lijden
%set inanimate : lijf lijfje lijk lijkwa lijm lijst lik likeur lila limbo limbus limiter limo limoen
%set inanimate : linde lineaal lingot link linkervleugel linnen lino lint lintje linze lip lipemie
%set inanimate : lipide lipoide lipoom lippijp lire lis liter literatuur lithium litouws litteken
%set inanimate : living livrei lob lobby loc lochia locker locomotief loef loei loeien loeier
%set inanimate : loempia loep lof loflied lofrede lofwerk lofzang log logboek loggia logica
%set inanimate : logistiek logo lok lokaal lokaas lokroep lolly lommer lompen long longbow longe
%set inanimate : longen lont lood loodwit loog loon loopbaan loophek loopje looprek loops loot lor
%set inanimate : lorgnet lorgnon lork lorrie losgeld loss loterij lotie loting lotion lotto lounge
%set inanimate : lover loyaal lsd lucht luchtdruk luchthaven luchtvaartmaatschappij
%set inanimate : luchtverontreiniging luchtvervuiling luchtvochtigheid luier luifel luiheid luik
%set inanimate : luikje luimen luister luit lumbago lumen lunatie lunch lupine lus lust luster
%set inanimate : lustre lustrum luteine lux luxatie luxe luzerne lychee lymf lymfe lymfoom lynchen
%set inanimate : lyriek lyrisme lysine lysol lysozym maaksel maal maalsel maaltijd maand maandag
%set inanimate : maanlicht maanoog maansverduistering maanzee maar maart maas maatlat maatregel
%set inanimate : macadam macaron machete macis macro macron maffen magazine magenta maggi magie
%set inanimate : magma magneet magnum mahjong mahonie mail mais maispap maizena majem makaron makkie
%set inanimate : makron makroon mal malaise malaria malen malie maltose management manchester
%set inanimate : manchet manco mand mandje mandola mangaan mangat mango manie manier manieren
%set inanimate : manifest maniok manna mannelijk mannelijkheid manslag mansoor mantel manuscript
%set inanimate : maoisme map marathon marcia maretak margarine marge margriet marihuana marimba mark
%set inanimate : marker marmer mars marteling martini mascara maser massage massief mast mastaka
%set inanimate : master mastiek mat match mate materiaal matglas matheid matinee matje matrak matras
%set inanimate : matse matwerk mausoleum mauve maxime maxwell mayday mazelen mazzel meander medaille
%set inanimate : mede medelijden medeplichtigheid medewerking medezeggenschap media mediaan
%set inanimate : medicament medicijn meditatie medley meekrap meel meelij meelpap meer meerderheid
%set inanimate : meervoud meesterwerk meetkunde meg megohm mei meiboom meidag meineed meiose melange
%set inanimate : melasse melk melkweg melkwei melodie meloen meme memmen memo memorie mengar mengen
%set inanimate : menger mengsel menhir menie mening meningsverschil menora mentaliteit menu menuet
%set inanimate : mep merci mercurius merendeel merg mergel merite merites merk merken mes mesigit
%set inanimate : mesje mesofyt meson messing mest mestcel metaal metafoor metafysica metal meten
%set inanimate : meteoriet meteorologie methaan methode metier metriek metro metrostation metten
%set inanimate : meubel meug miauw mica micro microfoon microscoop mictie middag middageten middel
%set inanimate : middelen middernacht midrasj mierik miezer mijl mijn mijngas mijter miljard mille
%set inanimate : millennium millimeter milt mimicry mimiek minaret mineraal minimumloon minirok
%set inanimate : minne minpunt minuut mirakel mirre mis misbruik misdaad mise misere miserie
%set inanimate : mishandeling mishemd miskelk mislukking missaal missen mist mistel mistral
%set inanimate : misverstand mitose mitosis mits mix mixage mixer mixture mobiel mobieltje mobile
%set inanimate : modder mode modem module modulus modus moed moederdag moedermelk moedertaal moedwil
%set inanimate : moeheid moeilijkheid moeite moeras moerbei moerbes moesson moffel mogelijke
%set inanimate : mogelijkheid mok moker molasse molecuul molen molest molton mom moment mond
%set inanimate : mondeling monding mondvol monisme monocle monocyt montage montuur moord moorden
%set inanimate : moot mop moraal morel morene mores morfeem morfine morgen morille morion morse
%set inanimate : mortel mortier morzel mos moskee mossen mosterd motet motie motor motorfiets
%set inanimate : motorkap motto mout mouw mouwgat moyenne mozaiek mudra muesli muffin mui muide muil
%set inanimate : muismat mul mulch muls mum mummie munitie munster munt munteenheid muon museum
%set inanimate : musical muskaat musket muskus musli must muts muur muziek muziekinstrument muzikaal
%set inanimate : myoom myopie mysterie mythe naad naaf naaien naaimachine naakt naald naam naamdag
%set inanimate : naamval naamwoord nabeeld nacht nachtje nadeel nadruk naft nagel naijver najaar
%set inanimate : naklank nalatigheid naloxon namaak namiddag nanacht napalm nappa narcis nasi
%set inanimate : nasleep nat nationalisme natrium natuurkunde natuurschoon nauw nauwkeurigheid navel
%set inanimate : navolging nawee nawerk nawoord nazorg necrose nectar nederlaag neer neerslag neg
%set inanimate : negen negende negentig neglige negotie nek nekhaar nekriem nekstuk nektar nekvel
%set inanimate : nemesis neon nerf nering nestel netbal netel netheid netvlies neuron neurose
%set inanimate : neusgat neuter neutron neutrum newton niacine nibble nier niervet niesen niet
%set inanimate : nieter niets nieuwjaar nieuws nieuwsblad nieuwsbrief nieuwsgierigheid niezen nijd
%set inanimate : nijging nijper nikab nikkel niks nimbus niobium nipje nippel nis nitraat nitride
%set inanimate : nitriet nitril niveau noedel noedels noemer noen noest noga nok nokpan noma nonius
%set inanimate : nonsens nood noodgeval noodlot noodrem noodtij noodzaak noorden noorderlicht
%set inanimate : noordoosten noordwesten noors noot nop nor noria norm notatie notedop notie notitie
%set inanimate : notulen nougat nous nova noveen novelle november novum nuance nubuck nucleon
%set inanimate : nucleus nudisme nuk numero nummer nut nutatie nylon nylons obelisk objectief oblaat
%set inanimate : observatie observeren obus ocarina oceaan ochtend ochtendgloren octaaf octaan
%set inanimate : octrooi oculair oculus ode odyssee oedeem oefenen oefening oekaze oer oerknal
%set inanimate : oersted oervorm oestron oever offday offensief offer offerte office ogenblik ogief
%set inanimate : ohm okarina oke oker oksel oktober oleine olie oliejas oliepak olietanker olieverf
%set inanimate : olijf olijfolie olm omber omdraaien omega omelet omen omgekeerd omgekeerde omikron
%set inanimate : ommekeer ommetje omnibus omroep omschrijven omschrijving omslag omvaart omvang
%set inanimate : omzet onafhankelijkheid onbehagen onbruik onderbreking onderdak onderdelen
%set inanimate : onderdrukking ondergang ondergrond onderhandeling onderhoud onderscheid
%set inanimate : onderscheiding ondersteuning ondertiteling ondertussen onderverdeling onderwerp
%set inanimate : onderwijs onderzoek oneer onenigheid ongeduld ongel ongelijk ongeluk ongemak
%set inanimate : ongeval ongunst onkruid onkunde onmacht onraad onrecht onrust ons onschuld ontbijt
%set inanimate : ontbinding ontbreken ontdekking onteren onterving onthaal ontkenning ontlasting
%set inanimate : ontploffing ontrouw ontslag ontsnappen ontstaan ontsteking ontucht ontvangen
%set inanimate : ontvangst ontvoering ontwapening ontwerp ontzet ontzetting onverwacht onvoldoende
%set inanimate : onwaarschijnlijk onweer onwel onwetendheid onwil onyx onzekerheid onzin oocyt ooft
%set inanimate : oog oogbol ooghaar ooghoek oogje oogkas oogklep ooglens ooglid oogmerk oogpunt
%set inanimate : oogrijm oogst oogsten oogwenk oogwit oorbel oordeel oorknop oorlel oorlog
%set inanimate : oorlogstijd oorring oorveeg oorvijg oost oosten opaal opbloei opbouw opbrengen
%set inanimate : opbrengst opdagen opduvel opener opening operatie operatiekamer opgave opgewekt
%set inanimate : opgooi ophaal ophanging ophef opheffing opheldering opiaat opinie opinieonderzoek
%set inanimate : opium opkoop oplazer opleiding opleveren oplichting oplossing opluchting opmaak
%set inanimate : opmerkelijke opmerking opname oprijg oprit oproep oproer opschik opschudding opslag
%set inanimate : opslagplaats opsmuk opsomming opstaan opstand opstanding opstap opstart opstel
%set inanimate : opstijgen opstoot optater optica optie optiek optimistisch optimum optrede optreden
%set inanimate : opus opvatting opvoeding opvoering opwinding opzet opzicht orakel oranje ordale
%set inanimate : ordeverstoring ordner oregano orexie orgaan organel orgasme orgel origami origineel
%set inanimate : orkaan osmium osmose ossekar otitis otium ouderdom oudheid oudje outfit ouwel ouzo
%set inanimate : ovaal ovarium ovatie oven over overall overeenstemming overgang overheersing
%set inanimate : overhemd overjas overlap overlast overlijden overmacht overname overschot
%set inanimate : overstroming overtreding overtreffen overtuiging overval overvloed overweg
%set inanimate : overwegen overweging overwinning overzicht oxhoofd oxide oxiden oxydans oxyde ozon
%set inanimate : ozonlaag paars paasei pact paddel paddestoel paean paella pagina pagode pakhuis
%set inanimate : pakje pakken pakket pakking pakmand pakstro paktouw pal palatum palet pallet palm
%set inanimate : palmine pamflet pan panacee panache pandjes paniek panne pantalon pantser panty
%set inanimate : papaja papaver papier papieren papil papisme paprika papyrus paraaf parabel paradox
%set inanimate : paragraaf paraplu parasol parel pareren parese parfait parfum paring parka parket
%set inanimate : parlementsverkiezingen parodie parsec part partje party paruur pas pascal pasje
%set inanimate : paskwil paspen paspoort paspop passage passer passie passief pasta pastei pastel
%set inanimate : pastorale pasvorm pat patat patatje pate pateen patella patent pathos patina patois
%set inanimate : patroon pauk pauken pauze pavane paviljoen pax payroll peccavi pech pectine pedaal
%set inanimate : peen pees pegel peil peis pek pekel peluw pelvis pen pendant penis penning pennoen
%set inanimate : penny penseel pensioen pension pep peper peppel pepsase pepsine peptalk percent
%set inanimate : percentage pergola periode periodiek perk perkament perliet pers persconferentie
%set inanimate : perser persiflage perspectief persvrijheid perzik peseta pessimisme pet peterselie
%set inanimate : petitie petoet petroleum peuk peul peultje peut phi pianino piano pianola pica
%set inanimate : pickles picknick picot pidgin pienter piepen pieper pies piesbak piespot pieta
%set inanimate : pieteit pietsie pietsje pieus pigment pigskin pij pijl pijler pijltje pijn pijp
%set inanimate : pijpen pijpje pikdonker pilaar pilau pilav pils piment pin pinakel pincet pinda
%set inanimate : pindakaas pingpong pink pioen pipet pique pis pisbak pispot piston pistool pisweg
%set inanimate : pit pitch pitstop pixel pizza plaat plaatje plaatsing placebo pladijs plafon
%set inanimate : plafond plag plagen plak plaket plakker plaksel plamuur plan planeet planetoide
%set inanimate : plank planket planning plantkunde plasma plaspil plastic plataan plateau
%set inanimate : platenmaatschappij platform platina plattegrond plavuis plee pleerol pleister pleit
%set inanimate : plemp plens plenum pleura pleuris plexus plezier plicht plint plof plomp plons
%set inanimate : plooi plooien plop plopper plot plotselinge plu pluche pluimes pluis plumeau plunje
%set inanimate : plus pocket podagra podium poeder poef poeier poen poep poesta poets poetsen poezie
%set inanimate : poging pogrom pointe poise pok poker pokken polder polei polenta polio polis
%set inanimate : politicologie politiebureau politiek polka poll pollen pols pommade pomp pompen
%set inanimate : pompoen pompon pon pond ponder ponem ponser pont ponton pook poort poos poosje
%set inanimate : pootje popcorn popje popmuziek populariteit por porem porfier porie porno porrei
%set inanimate : porselein port portaal portal portefeuille portel portemonnee portie portiek porto
%set inanimate : pose postcode posten poster postuur postzak postzegel potas pothoed potje potlood
%set inanimate : potspel power pracht prae pre preek prefix prei prelude premie prent presentatie
%set inanimate : pressie prestatie pret pretext pretzel prieel priem prijs prijsindex prijsje
%set inanimate : prijskaartje prijzen prikkel prikker priktol primeur principe print prion priorij
%set inanimate : prioriteit prisma privaat privacy probleem problemen procedure procent processor
%set inanimate : produceren product productie produktie proef proefje proefschrift proeve proeven
%set inanimate : profijt programma programmeertaal programmering project prolaps proloog prop
%set inanimate : propaan propaganda propeen propje propjes prostitutie prot protest protestantisme
%set inanimate : protesteren proton prototype proviso proza pruik pruim prul prullenbak prut pruts
%set inanimate : psalm pseudoniem pseudowetenschap psi psychiatrie psychologie ptss pub pubes pubis
%set inanimate : publicatie publiceren publiciteit puck pudding pudenda puf puin puinhoop puinwal
%set inanimate : puist puistje pukkel pul pull pulp pulsar pulver pump punaise punch punctie punk
%set inanimate : puntje puree purgans purper pus put putgas putsch puzzel pvc pyjama pyloon pyriet
%set inanimate : qat quark quart quilt quiz quota quotum raadsel raampje raap rabies race rachel
%set inanimate : rachter racisme racket rad radar raden radheid radiaal radial radicaal radijs radio
%set inanimate : radioactiviteit radium radius radix radon radslag rafel rafter rag ragout ragtime
%set inanimate : raid rail rakel raket ramee raming ramjet rammei ramp ranch rancho rancune rang
%set inanimate : range ranja rank ransel rap rapier rappel rapport rapsode rasp rassen raster ratio
%set inanimate : ravijn ravioli rayon reaal reactie reactor reagens reagine real realisering
%set inanimate : realiteit rebus recepis recept reces recht rechtspraak rechtszaak recital reclame
%set inanimate : record recreatie rectum recu redding redenering reductie reef reefer reep reet
%set inanimate : referendum referte reflectie reflex refrein refter regatta regel regelen regels
%set inanimate : regen regenboog regenen regenseizoen regenval regime register registratie regres
%set inanimate : regulatie reis rek rekenen rekening rekest rekken relaas relativiteitstheorie
%set inanimate : relief religie reling rem remake remedie remise remmen remmer remming ren
%set inanimate : renaissance renbaan rendement renine renium rennen rente rentree repareren replay
%set inanimate : replica repliek reprint reprise reputatie requiem research reserveren reservoir
%set inanimate : residu resine resolutie respect respijt respons ressort rest restant restanten
%set inanimate : restaurant restauratie resten restje resultaat resume retina retoriek retour return
%set inanimate : reuk reukvat reukzin reuma reuzel revenu revers revisie revival revolte revolutie
%set inanimate : revue rhenium rho rhodium rib ribbel riblap ribstuk richel richtlijn ricine riedel
%set inanimate : riek riem riet rietje rif rijbaan rijbewijs rijder rijkdom rijksbijdrage rijksweg
%set inanimate : rijm rijmpje rijp rijpad rijpheid rijping rijs rijsbos rijst rijtijd rijweg rijwiel
%set inanimate : rijzen riks riksja ril rimpel rimram ring rinkel riool rips risico risotto rissole
%set inanimate : rit rite ritme ritueel ritus rivaliteit rivier rizoom robber robijn robot rock
%set inanimate : rockmuziek rococo rodeo rodium roe roebel roede roekoe roem roemer roep roepia
%set inanimate : roepie roeping roer roerei roest roet roffel rogge rokade rokband roken rokerij
%set inanimate : rokken rol rolbaan roldeeg roldeur rolfilm rolkei rollade rollen roller rolling
%set inanimate : rolluik rolmaat rolroer rolstoel roltrap rom roman romantiek romer rommel romp
%set inanimate : rondeel rondist rondo rondrit rondsel rondweg rood roodlof roof rook rookbom
%set inanimate : rookgat room roomijs roos rooster rosbief roseola roskam rotan rotatie roti rotje
%set inanimate : rotklus rotonde rotzooi router routine rouw roux roze rozet rozijn rubber rucola
%set inanimate : rugby rugpijn rugslag rugstuk rugtas rugzak rui ruiker ruil ruiling ruim
%set inanimate : ruimteschip ruimtesonde ruimtestation ruimtevaart ruimtevaartuig ruine ruit ruiten
%set inanimate : ruitewisser ruitijd ruitje ruk rum rumble run rundvlees rune rust rutiel ruwheid
%set inanimate : ruwvoer ruzie saai sabayon sabbat sabel sabotage saccade sachet sacrum sadisme
%set inanimate : safari safe saffie saffier sage sago saisie sake salade salami salaris saldo salie
%set inanimate : salmiak salon salsa salt salto salvo samba samenhang samenstelling samenvatting
%set inanimate : samenwerken samenwerking samoen samowar sampan sample sandaal sandwich sangria sap
%set inanimate : sapje sarcasme sarcoom sardien sarin sarong satelliet satijn satinet saucijs sauna
%set inanimate : saus sax saxofoon scala scalp scalpel scan scanner scepter schaaf schaak schaamte
%set inanimate : schaar schaats schade schadelijk schaft schakel schakelen schaken schalie schalm
%set inanimate : schandaal schande schans schap schatje schatkist schatting schavot schede schedel
%set inanimate : scheen scheepsbouw scheepvaart scheg scheiding scheikunde scheikundig scheil schel
%set inanimate : scheldwoorden schemering schep schepel schepje schepping scheren scherf scherm
%set inanimate : schermen scherp scherts scherzo schets scheur schicht schiereiland schietpartij
%set inanimate : schijn schijt schil schild schilderen schilderij schilling schim schimmel schink
%set inanimate : schip schisma schist schmink schoen schoep schok schoof schoor schoorsteen schoot
%set inanimate : schop schoppen schors schorsing schort schot schotel schots schouder schouders
%set inanimate : schouw schouwburg schram schrank schrap schreef schreeuw schrift schrijfmachine
%set inanimate : schrijftafel schrijfwijze schrijn schrijven schrik schrikken schroom schroot
%set inanimate : schuier schuim schuld schulden schuldig schup schurft schut schuur schwa
%set inanimate : sciencefiction scoop scooter scope score scoren scouting script scrotum scrum
%set inanimate : seconde sectie sectio sediment segment sein seizoen sejour sekse sekwel selder
%set inanimate : selderij selectie seleen semester sensatie sensor sepia sepsis september serail
%set inanimate : serge serieus serif sering serre serum server servet service servies sesam sessie
%set inanimate : sex sextant sextet sextool sfeer sfinx shag shagje shampoo shandy shekel shell
%set inanimate : sherry shirt shit shock shop shopper shrank shunt shuttle siemens sieraad siersel
%set inanimate : sifon sigaar sigaret sigma signaal signet sik sikkel silage silo silt sim simonie
%set inanimate : simplex sinaasappel sinaasappelsap sinas single sinopel sintel sinus sirocco siroop
%set inanimate : sisal sisser sits sjaal sjabrak sjalot sjanker sjekel sjekkie sjoel sjwa skai
%set inanimate : skeeler skeet skelet skelter sketch ski skieen skiff skiffle skistok skiwas sla
%set inanimate : slaap slaapje slaapkamer slaapzaal slaatje slacht slacks slag slagader slagbal
%set inanimate : slagpin slagzin slakken slalom slapeloosheid slapen slaperig slavernij slechte
%set inanimate : slede slee sleehak sleep sleepboot slemp slepen sleper sleuf sleur sleutel slib
%set inanimate : slide sliding slijk slijm slijper slik slikgas slinger slip slobber sloep slof
%set inanimate : slogan slok sloop sloot slop slot slotdag sluier sluimer sluis sluiter sluiting
%set inanimate : smaad smaak smaakje smaragd smart smash smeden smeer smegma smelten smeren smering
%set inanimate : smet smidse smiley smoes smoesje smog smok smoking smokkel smook smout smuilen smuk
%set inanimate : smurrie snaar snack snater sneaker snee sneeuw sneeuwen sneeuwpop snelbus snelheid
%set inanimate : snelweg snert snijpunt snijsla snik snipper snit snoep snoer snooker snorkel snot
%set inanimate : snowboarden snuif snuiter snuiven snurken soap sociaaldemocratie sociologie soda
%set inanimate : sodomie soelaas soep soepkip soepkom soera soes sof sofa sofisme softijs software
%set inanimate : sok sokkel sol soldeer solden solderen solfer solidariteit sollicitatie solo som
%set inanimate : soma somma sonar sonate sonde sonnet sop sopje sorbet sores sorptie souffle
%set inanimate : soundtrack souper souples soutane spa spaak spaan spaargeld spaat spade spagaat
%set inanimate : spaghetti spam spanker spanning spanwijdte spar spat spatel spatie spatje speaker
%set inanimate : special specialiteit specie spectrum speech speed speelfilm speelgoed speeltje
%set inanimate : speen speer speerpunt spektakel spel speld speldje spelen spelling spelonk spelt
%set inanimate : sperma spet spie spiegel spier spieren spies spiets spijker spijkerbroek spijt
%set inanimate : spijten spijtig spikkel spil spinazie spinde spindel spinel spint spionage spiraal
%set inanimate : spirant spiritualiteit spit spleet split splits spoed spoel sponde spondee spoor
%set inanimate : spoorweg spoorwegen sporen sport sporter spotje spraak spray spreekwoord sprei
%set inanimate : spreuk springen springplank sprint sprits sproet sprong sprookje spruitjes spruw
%set inanimate : spui spuigat spuit spuitje spul spullen spurt sputum spuug spuwsel spyware squash
%set inanimate : staaf staafje staal staar staatsgreep stabiliteit stabilo stadhuis stadion stadium
%set inanimate : staf stag stage staket staking stamcel stamper stand standaard standbeeld stander
%set inanimate : standje stang staniol stank stanza stap stapper start starten stase statief statine
%set inanimate : stationsgebouw statistiek status statuten statuur steak steeg steel steiger steilte
%set inanimate : stek steker stekker stekkie stellen stelling stelt stem stembus stemming stempel
%set inanimate : stencil steng stengel steno stenose stent step stereo sterfte sterkte sternum
%set inanimate : sterrenbeeld steun steven stibium stick sticker stickie stift stigma stijg stijgen
%set inanimate : stijging stijl stijlfiguur stijven stikkie stikstof stilstand stilte stilton stip
%set inanimate : stippel stock stoeien stoel stoep stoepa stoet stof stoffen stoffer stofjas
%set inanimate : stofwisseling stok stokvis stola stolp stoma stomen stomp stonde stookolie stoom
%set inanimate : stop stopbad stopcontact stoplicht stoppel stoppen stopper stopsel storen storing
%set inanimate : storm story stoter stout straal straat straatbeeld straf strafblad strafrecht
%set inanimate : straler straling strand strategie stratus strek strekking streng stress streven
%set inanimate : striae striem strijd strijken strijkijzer strijkstok strik strikje string stro
%set inanimate : strobed strodak strofe stronk stront stroom stroop strop stropdas stropen strot
%set inanimate : structuur struif struik struma stuc studeren studie studio stuf stuff stuip stuit
%set inanimate : stuitje stuiver stuk stukje stulp stuur stuw stuwdam stuwing styreen subject
%set inanimate : subsidie succes suede suffix suggestie suicide suiker suizing sukade sulfa sulfaat
%set inanimate : sulfer sulfide sultane sumo supermarkt suppo support surplus sushi swap sweater
%set inanimate : switch syllabe symbiose symbool symfonie symmetrie synaps synchro syncope syndroom
%set inanimate : synoniem systeem systole syzygie taaipop taak taal taartje tab tabak tabberd
%set inanimate : tableau tablet tabloid taboe tachtig taco tactiek taf tahin taifoen taille takel
%set inanimate : tal talg talk tallium talmen taloor tampon tamtam tand tandem tanden tandoor
%set inanimate : tandpasta tandpijn tang tangens tango tangram tank tankstation tannine tantaal tap
%set inanimate : tapdans tape tapijt tapioca tapkast target tarief tarra tartaar tartan tarwe tas
%set inanimate : tasje tast tastzin tater tatoeage tau tauge tauon taverne taxatie taxi taxus tbc
%set inanimate : techniek techno technologie teddy teelbal teelt teen teer teerling teevee teflon
%set inanimate : tegel tegendeel tegenhanger tegenhouden tegenovergestelde tegenslag tegenspraak
%set inanimate : tegenstelling tegenzin teil teint teken tekenfilm tekening tekort tekst tel tele
%set inanimate : telefax telefonie telefoon telefooncel telefoonnummer telefoontje telegraaf
%set inanimate : telegram telescoop teleurstelling televisie televisieprogramma televisieserie telex
%set inanimate : teller telling tellurium telluur telraam telwerk temp tempel temper temperatuur
%set inanimate : tempex tempo tempus tendens tender tenen teneur tengels tennef tennis tenor tensor
%set inanimate : tent tentamen tenue tepaal tepel tequila terbium term termijn terminal terp terpeen
%set inanimate : terras terreur terrine terrorisme terts terugbellen terugkeer terugkomst terugslag
%set inanimate : terugtocht terugtrekking terwijl terzijde terzine tesla test testament testis tet
%set inanimate : tetanus tetra teug teugel teveel textuur theater thee theeei theepot theine theisme
%set inanimate : thema theologie theorie therapie therm thermodynamica thermos these theta thijm
%set inanimate : thorax thorium thriller thulium thymus thyroid tiara tibia tic tichel ticket tien
%set inanimate : tiental tientallen tientje tiet tij tijdbom tijding tijdje tijdlijn tijdpad
%set inanimate : tijdperk tijdschrift tijdstip tijloos tijm tikje tikwerk til tilde timbre timer tin
%set inanimate : tinnef tint tipi tippel tirade tische titel titrage tittel tjilpen toast tobbe
%set inanimate : tobogan toccata tocht tochtig tochtje tod toddy toegang toegift toekomst toelage
%set inanimate : toelating toelichting toeloop toenadering toename toendra toenemen toepassing toer
%set inanimate : toerisme toernooi toespraak toestemming toeter toetje toetreding toets toetsen
%set inanimate : toetsenbord toeval toevallig toevloed toevluchtsoord toevoeging toevoer toezegging
%set inanimate : toezicht toffee toga toilet toiletpapier token tol tolerantie tolueen tolweg tomaat
%set inanimate : tombak tombe tombola ton tondel toneel toneelstuk tongkus tongval tonic tonijn
%set inanimate : tonnage tonsill tonus tooches toog tooi toom toon toonhoogte toonladder toorn
%set inanimate : toorts toost topaas topic topjaar topologie topos toque toren toriet torn tornado
%set inanimate : tornooi torpedo tors torsie torso totaal totem toto touche toupet touw
%set inanimate : touwtjespringen toveren toverij toxicum toxine traan trachea trachee tractor
%set inanimate : traditie tragedie tragiek trailer tralie tram trance tranche transfer transmissie
%set inanimate : transparant transport trant trapas trapeze trapgat trappen trapper trauma travers
%set inanimate : trawant trawl trawler tred trede tree treffen treil treiler trein treinstation trek
%set inanimate : trekje treknet trekpad treksel trema tremel tremolo trens trepaan triage trial
%set inanimate : tribune trick tricot trijp triller trio triomf trip tritium trivia trochee troef
%set inanimate : trofee troffel trog trojka troll trom trombus trommel trompet trompetten tronie
%set inanimate : troon troop troost trope tropie trots trottoir trouw truc trucage truck truffel
%set inanimate : trui truuk truweel tse tsjechisch tsunami tuba tucht tui tuigage tuin tuinbed
%set inanimate : tuinieren tuit tukje tulband tule tulp tumor tumult tumulus tuner tunica tuniek
%set inanimate : tunnel turbine turks turnmat tussenkomst tutu twaalf twaalfde twee tweeter twiet
%set inanimate : twijfel twijg twintig twist twostep tyfoid tyfoon tyfus ufo ugli uitbarsting
%set inanimate : uitbouw uitbreiding uitdaging uitdrukking uitduel uiteenzetting uiterlijk uitgaaf
%set inanimate : uitgang uitgangspunt uithaal uiting uitje uitkering uitkomst uitkoop uitlaat uitleg
%set inanimate : uitloop uitnodigen uitnodiging uitoefening uitschakelen uitslag uitspraak uitstapje
%set inanimate : uitstel uitstellen uitsterven uittrekken uitval uitvinding uitvoer uitvoering
%set inanimate : uitwedstrijd uitweg uitwerking uitworp uitzending uitzet uitzetten uitzondering
%set inanimate : ulster ultimatum umbra umlaut uniform universitair universum unster upgrade upsilon
%set inanimate : uraan uranium ure ureter urethra ureum urinaal urine urinoir urn urne usantie usus
%set inanimate : uterus utopie uur uurwerk uveitis uvula vaag vaan vaardigheid vaart vaartje
%set inanimate : vaartuig vaarweg vaarwel vaas vaatje vacatie vaccin vaccinatie vacuole vadem vadoek
%set inanimate : vagina vakantie vaktaal vakwerk val valblok valbrug valg valhek valhelm valhoek
%set inanimate : valies valium vallei vallen valreep vals valuta valwind van vanaf vanavond vandaag
%set inanimate : vangen vangnet vangst vanille vannacht varen varens variant variete variola
%set inanimate : varkensstal varkensvlees vast vasteland vasten vaststelling vat vatbier vatting
%set inanimate : vechtpartij veda vedel veeg veekamp veekoek veem veen veenbes veepest veerboot
%set inanimate : veertien veertiende veertig veest veestal veevoer vehikel veiligheid veiling velaar
%set inanimate : velcro veldbed veldsla veldslag veldtocht velg velijn velo velours velvet vena
%set inanimate : vendel vendu venijn venkel venster ventiel veranda verandering veranderlijke
%set inanimate : verantwoordelijkheid verantwoordelijkheidsgevoel verband verbazing verbeelding
%set inanimate : verbetering verbinden verbinding verbranding verdedigingswerken verdeling
%set inanimate : verdenking verderf verdienste verdiep verdieping verdoving verdrag verdriet
%set inanimate : verdubbeling verduidelijking verdwijning vereiste verenigen verf verfrol vergelijk
%set inanimate : vergelijking vergeven vergiet vergif vergift vergissing vergoeding vergroting
%set inanimate : vergunning verhaal verhoging verhoog verhoudingen verhuizing verhuur vering
%set inanimate : verjaardag verkeerde verkeerstoren verkiezing verklaring verkoop verkopen
%set inanimate : verkoudheid verlaat verlaging verlangen verleden verlegenheid verleiding verlenging
%set inanimate : verlet verlichting verlies verliezen verlof vermaak vermelding vermijden
%set inanimate : vermindering vermoeden vermoeidheid vermogen vermoorden vermout vernederen
%set inanimate : vernedering vernieling vernietiging vernis vernuft veronderstelling
%set inanimate : verontwaardiging veroordeling veroorzaken verordening verpleegtehuis verplichting
%set inanimate : verraad verrassing verrekijker vers verscheidenheid verschijning verschil versie
%set inanimate : versiering versje verslag verslaving verspillen verspreiding verstand verstek
%set inanimate : versterker versterking verstoring vertaling vertelde vertellen verticaal vertier
%set inanimate : vertigo vertoning vertragen vertraging vertrek vertrekken vertrouwd vertrouwen
%set inanimate : verval vervanging vervelend verven vervoer vervolg vervolging vervreemding
%set inanimate : vervuiling verwaarlozing verwachting verwantschap verwarming verwarring verweer
%set inanimate : verwelkomen verwerven verwijdering verwijl verwijt verwijzing verzamelingenleer
%set inanimate : verzamelnaam verzoek verzoening verzorgen verzorging vesikel vesper vespers vest
%set inanimate : vesting vet vete veter vetheid vetlaag veto vetzuur vezel vezels viaduct vibrato
%set inanimate : vicuna video vier vierde viering vierkant vigilie vijfde vijfhonderd vijfje vijftal
%set inanimate : vijftien vijftig vijg vijl vijlsel vijs vijver vijzel villa vilt viltpen vim
%set inanimate : vinding vinger vinkje vinyl viola violet violier viool viscose vishaak visie
%set inanimate : visioen visite vislijm vislijn visnet visolie visserij vistuig visum vitamine
%set inanimate : vitrine vivisectie vla vlaag vlaai vlag vlaggen vlakgom vlakte vlas vlecht vleder
%set inanimate : vlees vleet vlerken vlet vleug vleugje vliegas vliegbasis vliegtuig vliegveld vlier
%set inanimate : vlies vliet vlinderslag vloed vloei vloeistof vloek vloer vlok vlot vlotter vocht
%set inanimate : vod vodka voeder voeding voer voerbak voering voetbad voetbal voetballen voeten
%set inanimate : voetmat voetpad voile volant voldoening volgen voliere volkslied volksmond
%set inanimate : volkstelling volley volleybal volmacht volt volume volumen volwassenheid vondst
%set inanimate : vonk vonnis voogdij voor voorang vooravond voorbeeld voorbehoud voorbereiding
%set inanimate : voorbije voorde voordek voordracht voorgeschiedenis voorhof voorhoofd voorhuid
%set inanimate : voorjaar voorkeur voorkomen voorkomend voorlichting voorliefde voornaam voornemen
%set inanimate : voorouders voorrang voorrecht voorspel voorspelling voorsprong voorstel
%set inanimate : voorstelling voortbestaan voortgang voortplanting voortzetting vooruitgang voorval
%set inanimate : voorwaarde voorzichtig vore vork vormen vormgeving vormsel votum vouwmes vraag
%set inanimate : vraaggesprek vracht vrachtauto vrachtwagen vragen vrede vredestijd vrees vreugde
%set inanimate : vriendelijkheid vriendschap vriezer vrijage vrijdag vrijdom vrijen vrijheid
%set inanimate : vrijlating vrijstelling vrijwillig vrille vroom vrouwelijk vuil vuilnis vuiltje
%set inanimate : vuist vulhout vulkaan vulling vulpen vulsel vulstof vulstuk vulva vuur vuurbol
%set inanimate : vuurtje vuurwapen vuurwerk vuurzee waaier waak waan waanzin waar waarde waardeloos
%set inanimate : waardering waardigheid waarheid waarnemen waarneming waarom waarschijnlijkheid
%set inanimate : waarschuwing waarvoor waas wachten wachtwoord wade wadjan wadjang waf wafel waffel
%set inanimate : wagen wagon waka wake waken wal walgen walkman walm walmuur walnoot wals wam
%set inanimate : wambuis wan wanbof wand wandaad wandelen wandeling wang wangedrag wangen wangzak
%set inanimate : wanhoop wankel wanorde want wantrouwen wapenstilstand war warboel waren warenhuis
%set inanimate : warmte warnet wartaal wartel was wasabi wasbak wasbord wasdag wasdom wasgoed waslap
%set inanimate : waslijn wasmachine wasmand wasteil water waterdamp watermeloen watermolen waterstof
%set inanimate : waterverplaatsing watt wattage watten wattuur webbrowser webcam weber weblog
%set inanimate : webpagina website wede weder wederik wederopbouw wedkamp wedren wedstrijd wee weed
%set inanimate : weefsel week weekblad weekdag weekeinde weekend weelde weemoed weergave
%set inanimate : weersomstandigheden weerspiegeling weerstand weeshuis wegdek weidmes weigering
%set inanimate : weimes weitas wekelijks weken wekker welbehagen weldaad weleer welkom wellington
%set inanimate : wellust welvaart welving welzijn wen wenden wens wereldbeker werelddeel
%set inanimate : wereldkampioenschap wereldoorlog wereldrecord werf werk werkdag werkelijkheid
%set inanimate : werking werkje werkkamer werkloosheid werkpak werkplaats werkstation werkstuk
%set inanimate : werkweek werkwoord werkzaamheden werst wervel west westen western weswege wetboek
%set inanimate : wetgeving weven whisky whist wicket wiel wielas wieldop wielrennen wierde wierook
%set inanimate : wiet wiezen wig wijdte wijl wijn wijnkan wijnzak wijs wijsheid wijze wijzer
%set inanimate : wijziging wijzing wikke wikkel wil wilg wille wimpel wimpers winch wind windas
%set inanimate : winde winding windjak windje windmolen window wingerd winkel winkelen winnen
%set inanimate : winning winst winstpercentage winter wip wipbrug wipwap wirwar wis wisdoek wiskunde
%set inanimate : wissel wisselgeld wisselkoers wit witboek witglas witgoud witheid without witje
%set inanimate : witkalk witlof witloof witsel witz wodka woede woef woeker woensdag wok wokken wolk
%set inanimate : wolvet wond wonde woning woofer woonark woonhuis woonkamer woord woordenboek
%set inanimate : woordenschat woordspeling wording worging worst worstelen worstje wort wow wraak
%set inanimate : wrak wrat wreedte wreef wrevel wrijving wringer wrok wrong wrongel wulk wurging
%set inanimate : wurmpje xenon xeres xerox xyleem xyleen xylol yam yard yen yoghurt yperiet ypsilon
%set inanimate : yttrium zaad zaadbal zaadbed zaadbol zaadrok zaagbok zaagsel zaaibed zaal zadel
%set inanimate : zadelen zagerij zakdoek zaken zakgeld zakje zakkam zakken zakklep zaklamp zakmes
%set inanimate : zalf zand zandbak zandbed zandweg zandzak zang zardock zate zaterdag zatheid zavel
%set inanimate : zede zeden zee zeebad zeebank zeedijk zeef zeegras zeekust zeel zeelde zeem zeemijl
%set inanimate : zeen zeep zeepbel zeepbes zeepsop zeer zeerug zeeslag zeespiegel zeetong zeewater
%set inanimate : zeewind zeeziek zefier zege zegel zegen zegge zegging zeik zeil zeilen zeis
%set inanimate : zekering zelfbestuur zelfvertrouwen zender zenuw zenuwen zeoliet zeper zeperd
%set inanimate : zeppelin zerk zerpte zes zesde zeshoek zeskant zestien zestiende zestig zesvlak zet
%set inanimate : zeta zethaak zetje zetmeel zetpil zetting zeugma zeven zevende zeventien zeventig
%set inanimate : zicht ziekbed ziekenhuis ziekenwagen ziekte zienswijze zier zift zifter zigzag
%set inanimate : zijbeuk zijkant zijl zijn zijrivier zijspan zijweg zilver zin zink zinker zinkwit
%set inanimate : zinnen zintuig zirkoon zitbank zitbeen zitzak zloty zode zoektocht zoemer zoen zog
%set inanimate : zolder zomen zomer zomertijd zomp zon zona zondag zonde zondvloed zonlicht
%set inanimate : zonnebril zonnestelsel zonnetje zonsondergang zonsopgang zoo zool zorg zotheid
%set inanimate : zothuis zotskap zottin zout zouten zoutpan zoutvat zucht zuchtje zuiden zuidoosten
%set inanimate : zuidpool zuidwesten zuiger zuiging zuigkap zuignap zuil zuipen zuivel zult zurkel
%set inanimate : zuur zuurbal zuurstof zuurzak zwaard zwaarte zwaartekracht zwabber zwad zwade zwak
%set inanimate : zwakte zwam zwangerschap zwart zwavel zwavelzuur zweef zweem zweep zweer zweet
%set inanimate : zwembad zwemdok zwemmen zwempak zwendel zwenk zwerk zweving zwier zwijgen zwikkie
%set inanimate : zwin zwoerd zygote zymose
