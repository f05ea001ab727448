# Nouns by their commonest sense in WordNet, as scripts/animacy.py printed them. See NOTICE.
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
%set animate : bosuil bouwmeester box boxer boy brandweerman branie broeder broer broertje broger
%set animate : broker brompot bros brouwer bruid bruikbaar brulaap buffel buikvin buitenlander
%set animate : buitenlandse buizerd bukken bul buldog bulhond bultrug buma bunzing burgemeester
%set animate : burger buschauffeur butler buttler buuf buur buurman buurvrouw cabaretier caddie
%set animate : cadet cantor captain caracal catcher causeur cavia cellist censor centaur chaeta
%set animate : chalaza chaoot chauffeur cheeta cheetah cheffin chefkok chemicus cherub cheviot chief
%set animate : chirurg chorion christen cicade cicaden civet client clown coach cobra coccus codeur
%set animate : cognaat collabo collega columnist commentator commies commissaris commodore communist
%set animate : componist concurrent consul consument convict correspondent coryfee cosmide coupeur
%set animate : cowboy coyote creool cretin crimineel curator custos cyborg cycloop cynicus dader
%set animate : dager dakloze dalend dalende dalman dame damhert danser dar dashond dealer decaan
%set animate : deelnemer deerne deist dekker democraat demon demoon denier denker derwisj deskundige
%set animate : deugniet dharma diaken dichter dichteres dictator dief diehard dienaar diender
%set animate : dierenarts dietist dijk dikhuid dikkerd dikkop dikzak dingo diplomaat directeur
%set animate : dirigent dirk diva djinn docent docente dochter doctor doder dodo doejong doelman
%set animate : doetje doffer doge dokter dolfijn domheer dominee domkop domoor don donor dons doper
%set animate : double doyen draak drager dreumes drijver drinker drogman dromer drone drosser drost
%set animate : druide drukker drummer dryade duif duifje duiker duivel duivin duts dwaas dweil dwerg
%set animate : dynast echtgenoot echtgenote ecoloog econoom edele edelman editor eega eekhoorn eend
%set animate : eendje eenhoorn eenzaat eenzame eerwaarde egel egghead egoist egotist eigenaar
%set animate : eigenaardige eikel eiser ekster eland elektricien elf elft elitair elp elrits embryo
%set animate : emir emoe engel engerd epifyt epigoon escort escorte estheet eter etnisch eunuch
%set animate : exarch exilium expert ezeltje fakir familielid fanaat fantoom farao farmer fascist
%set animate : fats faun fazant fee feniks feut fielt fien fietser figaro filmmaker filmproducent
%set animate : filosoof flemer flik flikker fluim foelie foetus fokker forel forens fossiel
%set animate : fotograaf freak fret fries friseur functionaris fuut fysicus gaai gaander gaasje
%set animate : gabber gade gaffer galant galbak galgje galwesp gambist gander ganger gannef gans
%set animate : gansje garnaal garoeda gast gastheer gay gebruiker gebuur gedeputeerde geep geest
%set animate : geestelijke gehandicapte geit gek gekko geleerde geliefde gelijke gematigde
%set animate : gemeenteraadslid geneesheer generaal genet genezer genie genius gent geologe geoloog
%set animate : gerbil geslepen gestoorde gestorven getikte getuige gevader gevangene gever gewei
%set animate : gewonde gezant gezel gezelle gibbon gids giebel giechel gier giftand gigolo gipsy
%set animate : giraf giraffe gitarist gluiper gnoe gnoom goalie god godheid godin godslam goedzak
%set animate : goeroe goffer gokker golfer goochelaar goorlap goot gorilla gothic goudvis gouverneur
%set animate : gozer graficus grapjas graver gravin griend griener griet grietje griezel groene
%set animate : grompot grondlegger grootmoeder grootouders grootvader grutto guanaco gymnast haai
%set animate : haan haantje haanvis haas hagedis hagedissen halfbroer halfgod halfwas halfzus hamel
%set animate : hamster handelaar hannes haring hark harpij harpist havik heek heer heerser heiden
%set animate : heihaas heilbot heilige heks held heldin heler heleres hen hengst heraut herbergier
%set animate : herder heren hert hertog hervormde hetero hetzer hinde hippie historicus hobbit
%set animate : hoboist hockeyer hoeder hoef hoempa hoer hoertje hofnar hommel homo hond hoogheid
%set animate : hoogleraar hopen horige hork horzel hospita hostess hufter huiler huisarts huisdier
%set animate : huishen huiskat huisman huismus huisvrouw hulpverlener hummel hun huurder huzaar
%set animate : hyena ibex ibis idioot idool iemker iguana ijlbode ijsbeer imker imme immigrant
%set animate : immuun impala import importeren inbreker incubus industrieel infant ingenieur ingenue
%set animate : inkoper inktvis insect insekt inspecteur intellectueel invite inwoner jabiroe jabroer
%set animate : jachthond jaeger jager jageres jagerin jaguar jak jakhals janhen janker jankerd
%set animate : janmaat jantje japen jengel jezuiet joch jochie jockey jodin jogger joker jong
%set animate : jongedame jongeman jongen jongere jonker jood journalist judas juffer juffie juffrouw
%set animate : jufrouw juk jumbo jurist juriste juut kaaiman kaaskop kabouter kadaver kadi kaketoe
%set animate : kalf kalief kalkoen kameel kamergenoot kampioen kanarie kandidaat kanoer kanselier
%set animate : kantonrechter kap kaper kapitein kapoen kapster karakter karbauw karbouw kardinaal
%set animate : kariboe karkas karper karwei kassier kat katholiek katje kattin kauw keelzak keeper
%set animate : keizer keizerin kelner kenner kentaur kerel kerklid kerkuil ketter keurvorst keutel
%set animate : kever kiep kieuw kievit kiezer kijker kikker kikvors kind kinderjuffrouw kindje
%set animate : kinkel kip kitten kiwi klant klauw kleine kleinkind kleinzoon klerk kleuter klikker
%set animate : klojo kloom klopper kluizenaar kluns kluut knaap knar knecht kneu kneus kneusje
%set animate : kniezer knokker knol knul knurft koala kobbe kobold koe koedoe koekalf koekert
%set animate : koekoek koelie koempel koerier koets kok koken kokhaan kokkel kokken kokkin kol
%set animate : kolonel kolos komiek kompaan kompel konijn koning koningin koolvis koopman koot
%set animate : kopiist korhaan korhoen kornuit koster koter kraai kraak krab krankzinnige kreeft
%set animate : krekel kreng kretijn kriel krijger kril krill krokodil kroonprins kropper
%set animate : kruidendokter kruier kruiper krummel kubist kuiken kuiper kuiser kuiter kunstenaar
%set animate : kunstenares kunstschilder kutwijf kwabaal kwak kwakbol kwakkel kwal kwartel kwastl
%set animate : kwebbel kweker kwezel kwibus laak laat lafaard lakei lam lama lamgat lamia lamprei
%set animate : lamzak landgenoot landman langoor lansier larf larve lasser leb lebmaag leek leenman
%set animate : leerkracht leerling leermeester leeuw leeuwin legator legboor legbuis leghen legkip
%set animate : legster leguaan leider lemming lemur lende leproos leraar lerares lesbi lesbo let
%set animate : leugenaar leukerd leurder leuter leverancier leviet lezer libel libero lid lief
%set animate : liefje lieverd lifter lijger lijp lijpo lijster linkse locator lodde loeder logicus
%set animate : lolita lommerd lomperd longvis loper loser luiaard luierik luilak luim luis luizeei
%set animate : lul lummel lynx lyricus maagd maaier maanvis maarschalk maatje machinist macho madame
%set animate : made maenade mafkees magier magnaat majoor makaak maker makker makreel malloot mama
%set animate : mammie mammoet man manager mandant mandril manen manhoer maniak manke mannen mannetje
%set animate : manoel manxkat maoist maraboe margay markies marlijn marmot marter marxist mastiff
%set animate : matador matrone matroos mecenas medewerker meerdere meerkat meermin meerval mees
%set animate : meester meeuw mefisto meid meidje meier meisje meiske melker melkman menist mens
%set animate : mensaap mensdom mensheid mentor merel merrie messias metser mexicaans microbe midvoor
%set animate : mier mietje mignon migrant mijt mijten mikado militair miljonair min minderjarige
%set animate : mineur minister minnaar minnares misdadiger misogyn mispunt miss misser moa modegek
%set animate : modiste moe moeder moedertaalspreker moeflon moefti moei moella moervos moes moesje
%set animate : mogol mogool mollusk moloch monade monarch mongool monitor monnik monseigneur monster
%set animate : monteur moordenaar mops morgenstond mormel mormoon moslim moslima mossel mot mouter
%set animate : muezzin mug muis muisje muiter mulat mus muse musicus mutant muzikant naaier naaper
%set animate : naaste nabuur nachtwacht najade nakomelingen nalever namaker nandoe napslak nar
%set animate : narwal nathals native natnek natuurkundige nazaat nazi nebbe neef neet neetoor negge
%set animate : neonaat nep nepper nerd nereide nerts netmaag neuroot neutral nicht nichtje niemand
%set animate : nieuwkomer nijdas nimrod ninja nomade non nonkel notaris nozem nudist nuntius nurk
%set animate : nurks ober occulte ocelot octopus odalisk oen oeros oester oetlul officier oger okapi
%set animate : oliebol olifant oma ome omhuld omkoper omoe onager onderminister ondernemer
%set animate : onderwijzer ondier ondode ontdekker ontdekkingsreiziger ontvanger ontwerper oogarts
%set animate : ooi ooievaar oom oompje oorlogsmisdadiger oorworm opa oplader opoe opossum oprichter
%set animate : opruier opvolger organisator organist orka oryx otter oude ouder oudere oudoom oudste
%set animate : oudwijf outcast outlaw overleden overste overwinnaar paard paardrijden pachter padden
%set animate : pafzak pakker paling paljas palurk panda panter pap papa papkind pappa pappie paps
%set animate : papzak para paragon paria parkiet parlementslid partner parvenu pasdame pasja
%set animate : passagier passant passe pastoor pastor patrijs patriot patroonheilige paus pauw
%set animate : pauwhen pedo peerd peiling pekari pelgrim penningmeester persman personage pestkop
%set animate : peter peuter pianist pias piechem pief piel piemel pietlut pik pikker piloot pilot
%set animate : pinguin pion pioneer pionier piot piraat piranha pispaal pitvis plaagal planner
%set animate : pleger pleiter plevier ploeger ploegleider ploert plugger plurk pocher poedel poeet
%set animate : poelier poema poes poesje poete poliep politica politicoloog politicus politieagent
%set animate : politieman pompier pony pooier poon poorter pope poseur postbode potvis poulet prater
%set animate : predikant prefect prelaat premier presentator president presidentschap preut preuts
%set animate : priaap priester prik primaat primus prins prinses printer prior priores procureur
%set animate : producent producer proever prof profeet professional professor profete proleet
%set animate : pronken prooi protege protist provinciaal proxy prutser psych psychiater psycholoog
%set animate : puber puitaal puk pummel pupil puppy purist putter pygmee pyromaan python quaker
%set animate : raadslid raaf rabauw rabbijn racist rader radja rakker rancher ransuil raper rapper
%set animate : rapporteur rare rat ratel rebel rechter rector rectrix redacteur redder redenaar
%set animate : reder ree reebok refugie regent regisseur reiger reiziger rekel rekenmachine rekruut
%set animate : relmuis renbode rendier renmuis renner repel reptiel reptielen reu reus revolutionair
%set animate : ridder rijke risee rivaal rode rodel roek rogvis romanschrijver rooie rotjong rotzak
%set animate : rover rugvin ruimtevaarder ruin ruiter rukker rund runderen rundvee rups sadist saiga
%set animate : saki sappeur sar sardine satan sater saurier scenarioschrijver schaakster schaap
%set animate : schaatser schaker schapen schat scheidsrechter scheikundige schelm schelp schelvis
%set animate : schepen schijnsel schilder schildpad schoenmaker schol schoonvader schout schrijfster
%set animate : schrijver schroef schub schulp schurk scout sculler secretaresse secretaris sekreet
%set animate : seksbom senator senior separatistische seraf sergeant seriemoordenaar serpent serval
%set animate : sexbom sheik sheriff sherpa siamees sijs sikh simpele sint sirene sjah sjamaan sjiiet
%set animate : sjikse sjogoen sjouwer skier slaaf slaafs slachtoffer slager slagman slak slang
%set animate : slanker slaper slavin slet slijter sloerie slons sluiper smid smiecht smient smoel
%set animate : snavel sneb snebbe snijder snip snob snoes snoet snoever snotaap snotolf snuit
%set animate : socialist softie soldaat soldate songwriter sopraan sordino soul spaniel spanjaard
%set animate : specht specialist speler sperwer sphynx spin spinner spion spionne spits spoiler
%set animate : sponsor sponzen spotter spreeuw spreker springer sprinter sprot sprotje spuiter
%set animate : staart staatsburger staatshoofd staflid staker stamvader starter steek stemmer
%set animate : stermol stern steur steward stiefvader stier stinker stoker stomkop stomme streber
%set animate : strijder strip striptekenaar stripverhaal stroper student studente stumper stuntel
%set animate : suffer sujet sukkel sul sultan sweetie syrinx taai taalkundige taddik taling tamboer
%set animate : tandarts tandrad tante tapir teckel teef teek teem tegen tegenstander teler telg
%set animate : tennisspeler termiet terrier terroristische tersel theoloog tiener tijger timmerman
%set animate : tiran titan tobber toddik toekan toerist toeschouwer tolk toneelschrijver toonder
%set animate : tootsie topman topper tor torero totebel tovenaar trainee trainer treuzel trien
%set animate : trimmer troel troela trol troonopvolger trucker trustee tsaar tsarina tuinier tuinman
%set animate : turner tut tutor tweeling typist uier uil uiltje uitkijk uitvinder uitwas
%set animate : uitzendbureau ukkepuk ultra umpire undine uroloog usurpator vaarder vaars vader
%set animate : vaderen vake vakman valk valkenier vamp vampier vandaal vanger vanvalk varaan varken
%set animate : vazal vechter veder vedette vee veearts veeboer veehouder veerman veganistisch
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
%set animate : zetter zeug zeur ziel ziener zionist zoeker zombie zondaar zonnegod zoofiet zoogdier
%set animate : zooloog zoon zoontje zuiper zuiplap zus zusje zuster zwaan zwager zwaluw zwammer
%set animate : zwelger zwemmer zwemster zwerven zwerver zwetser zwijn

%set inanimate : aai aaien aak aalbes aalmoes aalt aambei aan aanbeveling aanblik aanbod aanbrengen
%set inanimate : aandacht aandeel aandoening aanduiding aangezicht aangifte aanhang aanhouding
%set inanimate : aanklacht aankloppen aankomst aankondiging aankoop aanleg aanleiding aanloop
%set inanimate : aanname aannemen aanpak aanpassing aanraking aanranding aanrijding aanslag
%set inanimate : aansluiten aansluiting aanspraak aanstelling aantal aantocht aanval aanvang aanvoer
%set inanimate : aanvraag aanvulling aanwezigheid aanwijzing aanzet aanzien aanzijn aanzoek aar aard
%set inanimate : aardappel aardbei aardbeving aardbol aarde aardgas aarding aarmunt aartjes aas aba
%set inanimate : abaca abacus abasie abaya abc abces abdij abdomen abeel abelmos ablatie ablaut
%set inanimate : ablutie abortus aboulie abrasie abscis abseil absint absolute absurd abuis abvolt
%set inanimate : acacia acajou acantus accent accessoires accijns accordeon accres accu ace acetaat
%set inanimate : aceton acht achter achterdeur achtergrond achterkant achternaam achterste achteruit
%set inanimate : achting achtste achttien achttiende acid acidose acne acre acribie acryl act
%set inanimate : acteren actie actief actine actinium activa activiteit adagio adagium adapter
%set inanimate : addenda adem adenoom ader adhesie adieu adobe advent advertentie advies advokaat
%set inanimate : aegis aerosol afasie afbeelding afbraak afbreken afdak afdrift afdruk affaire
%set inanimate : affiche affiniteit affix affodil afgang afghani afgifte afgod afgrond afgunst
%set inanimate : afkeer afko afkorting aflaat afleiding aflevering afloop afname afreis afrit afruil
%set inanimate : afschaffing afscheid afschot afschuw afslag afsluiting afsplitsing afstand
%set inanimate : afstandsbediening aft afte aftreden aftrek aftrekken afval afvoer afwachten
%set inanimate : afwachting afweer afwezigheid afwijkend afwijking afzet afzetten afzetting agaat
%set inanimate : agenda agogie agonie agonist agressie ahorn aids aikido air airco airmail airport
%set inanimate : ajuin akant akelei akkoord akte aktetas alarm albe album alcohol alexie alfa
%set inanimate : alfabet alfalfa algebra algemeen algoritme alibi alinea alkaan alkali alkanal
%set inanimate : alkoof alkyn allee allegorie allel allergie alliage alliantie allusie alm almacht
%set inanimate : almanak aloe alp alpino alruin alsem altaar alternatief aluin alumina aluminium
%set inanimate : alveole amandel amarant amaril ambacht ambassade amber ambitie ambt ambulance
%set inanimate : amendement amfoor amfora amide amine amnesie ampas ampere ampul amulet amyl amylase
%set inanimate : anafoor anafora anagram analogie analyse analyseren ananas anapest anarchisme
%set inanimate : anatto andijvie anemie anemoon angelus angina angioom angst anijs aniline
%set inanimate : animatiefilm animo anion anjer anker anklet annalen annexatie anode anomaly anomie
%set inanimate : anonimiteit anopsie anorak anoxie ansicht ante antenne antibiotica antiek antigen
%set inanimate : antilichaam antisemitisme antwoord antwoorden anus aorta apartje apathie apatiet
%set inanimate : apenoot apercu aplasie aplomb apocope apoloog apotheek apparaat appartement appel
%set inanimate : appelboom appelsap appeltaart applaus applicatie apraxie april apsis aquaduct
%set inanimate : aquarel aquifer arabesk arak arbeid archief architectuur are area arena argon argot
%set inanimate : argument argwaan aria ariteit aritmie ark arm armband armen armoede armsgat aroma
%set inanimate : arrest arrestatie arseen arterie artrose artwork arve asbak asbest ascese asem
%set inanimate : asepsie asepsis aseptie asfalt asfyxie asiel askam aspect asperge aspirine asse
%set inanimate : assimilatie astaat aster astin astma astrologie astronomie asurn ataxie atelier
%set inanimate : atjar atlas atletiek atol atoom atoombom atoomenergie atoomkern atoomnummer atopie
%set inanimate : atrium atrofie att attaque attest attractie auditie augurk augustus aula aura
%set inanimate : aureool aurora autisme auto autobiografie autobom autobus autocue automatisering
%set inanimate : autonomie autoped autorit autoweg avances avenue aversie avo avocado avond
%set inanimate : avondeten avondje avondmaal avontuur avulsie awoert axilla axioma axon azalea azijn
%set inanimate : azimut azotum azuur baai baaierd baal baaldag baar baard baat baba babbel babybox
%set inanimate : bache backing backup bacon bad baden badge badgoed badjas badkamer badkuip badmode
%set inanimate : badmuts badpak badplaats badzout baffer bagage bagatel bagel bagger bajes bajonet
%set inanimate : bak baken bakkerij bakkes bakkie baklava bakoven bakpan baksel bakspel bakvorm bal
%set inanimate : balans balata balein balie baljurk balk balkon ballast ballet ballon balpen balsa
%set inanimate : balsem balspel balts balzaal balzak bamboe bami ban banaan band bandage bandjes
%set inanimate : banjo bank banket banketbakker bar barak baret baring barium bark barkruk barnsteen
%set inanimate : barrage barrak barrel barst baryon basalt base basgitaar basiliek basis basisch
%set inanimate : basket basketbal basstem bast bat bataat baten batist batje baud bauxiet bazuin
%set inanimate : bebouwing bed bedankt bedding bede bedienen beding bedoeling bedrag bedreiging
%set inanimate : bedrijfsvoering bedrog bedstro bedtijd beeindigen beek beeld beeldhouwkunst beeldje
%set inanimate : beeldscherm been beencel beep beerput beet beetje bef beffen begeleiding begerig
%set inanimate : beginnen beginsel begonia begrafenis begrip begroeting begroting beguine beha
%set inanimate : behandeling behang beheer beheersing behoefte behoeften behuizing beiaard beige
%set inanimate : beignet beitel beits bek bekendheid beker bekken beklag bel belang belangstelling
%set inanimate : belasting belboei belediging beleg beleid belemmering belknop belofte belonen
%set inanimate : beloning beloop belroos belust bemiddeling bemol benadering benaming benen benzeen
%set inanimate : benzine benzinestation beoordeling beperking beraad bereid berekening berg bergkam
%set inanimate : bergpas bergrug bericht beril berk berm bermbom bermuda beroep beroepsonderwijs
%set inanimate : beroerte berouw berrie berst berucht bes bescherming beschrijving beschuldiging
%set inanimate : besef beslissing besluit besnijdenis besogne bespreken bespreking bestaan bestand
%set inanimate : bestek bestel bestelling bestseller bestuderen bestudering besturingssysteem beta
%set inanimate : betaling betekenis betjah betoging beton betoog betrekking betreuren betrokkenheid
%set inanimate : beugel beuk beurt beveiliging bevel bevelen beving bevoegdheid bevolkingsdichtheid
%set inanimate : bevordering bevrijding bewaring beweging bewering bewerking bewijs bewind
%set inanimate : bewondering bewustzijn bezem bezienswaardigheid bezittingen bezoek bezorgdheid
%set inanimate : bezwaar bib bibs biceps bidbank bidet bidon bieb biecht biel biels bieper bier
%set inanimate : biertje bies biest biet bigamie bijbal bijbel bijdrage bijdruk bijenkorf bijhuis
%set inanimate : bijl bijlage bijles bijnaam bijnier bijou bijslag bijstand bijten bijzijn bijzin
%set inanimate : bijzon bik bikini biljart biljet biljoen binding bindmiddel bindsel bingo
%set inanimate : binnenplaats binnenweg binocle bint biochemie biografie biologie bionica biopsie
%set inanimate : bios bioscoop biotechnologie biotest biotiet bips birr biscuit bismut bistro bit
%set inanimate : bitumen blaadje blaar blaas blaasje blad bladtin bladzijde blaf blaffen blaffer
%set inanimate : blamage blast blauw blazer blazoen bleek blein blende blender blessure bleu bleus
%set inanimate : blij blijdschap blijk blik blikje bliksem blimp blinden blister bloed bloedarmoede
%set inanimate : bloedbad bloeddruk bloedgroep bloei bloeitijd bloem bloes bloesem blog blokhak
%set inanimate : blokhut blokje blokkeren blom blond blooper bloot blootje blootstelling blouse
%set inanimate : blues bluffen blunder bluts bobijn bocht bod body boe boedel boeg boei boeien boek
%set inanimate : boeken boekenkast boekenwinkel boeket boekhandel boeking boekje boekrol boel
%set inanimate : boelijn boender boenwas boerde boerderij boeren boerka boete boetiek boezem bof
%set inanimate : bogaard bogie bohrium boiler bokbier bokking boksen bokszak bol bolder bolero
%set inanimate : bolheid bolhoed bolwerk bom bomaanslag bomauto bombardement bombast bon bong
%set inanimate : bongerd bonje bonk bonnet bons bonsai bontjas bontje bonus boodschap boog boom
%set inanimate : boomgaard boon boontje boor boorkop boormal boorput boortje boosheid boot bootee
%set inanimate : boraat bord bordeel border boren borg borgsom boring borium borrel borsjt borst
%set inanimate : borstkanker bosbes bosbouw bosje boson bot botanie boter boterham botser botsing
%set inanimate : bottel boucle boudoir bouquet bourdon bout bouw bouwen bouwval bowl bowlen bowls
%set inanimate : boycot braak braam bractee braille braken branch branche brand brander brandhout
%set inanimate : brandstof brandy brasem bravade breedte breien brein brem bres breuk breve brevier
%set inanimate : brevis bridge brie brief briefje bries brievenbus brij brik briket bril brioche
%set inanimate : brits broche broeds broek brok brokaat brol bromide bromium brommer brongas brons
%set inanimate : bronst brood broodje broom broos brouwerij browser brug bruiloft bruin brul brunch
%set inanimate : buckram budget buffer bugel buggy bui buidel buigen buiging buik buikje buikpijn
%set inanimate : buil buis buisje buit buks bukskin bullen bult bumper bunder bunker bups burcht
%set inanimate : bureau bureaublad buret burg burgeroorlog burgerrechten burgwal burka burqa burrie
%set inanimate : bus busbar business busje buskruit buslijn bussel buste butaan buts buxus byte
%set inanimate : cabaret cabine cabinet cabrio cabriolet cacao cacaoboter cache cachot cachou cactus
%set inanimate : cadans cadeau cadens cadmium caesium cafe cafeine cafetaria cahier caisson cake
%set inanimate : calciet calcium calorie calumet cam camee camelia camera camion campagne canape
%set inanimate : canard cancan candela cannabis cantate cantus canule canvas capaciteit capitulatie
%set inanimate : capotje caprice capsule caput carbid carbide carbon carga cargo caries carnaval
%set inanimate : carrier carriere carter casco case cash cashew cassave casus catalogus catastrofe
%set inanimate : catgut caverne cedel ceder cedille ceel ceintuur celkern celleer cello celstof
%set inanimate : celwand cement census censuur cent centen centimeter centrale ceremonie cerium
%set inanimate : cerumen cervix cesium cessie cesuur cfk chador chain chaos charme cheddar chemie
%set inanimate : chemisch cheque chester chevron chi chicane chiffon chijl chikane chili chintz
%set inanimate : chitine chloor chlorer chocola chocolade chocolademelk choke cholera choline chorus
%set inanimate : chotspe chrisma christendom chronologie chroom cider cijfer cijns cilinder cimbaal
%set inanimate : cinema cipres circuit circus cirium cirkel cirrus citaat citadel citer citeren
%set inanimate : citrien citroen civisme classic claus cliche climax clipart clitoris cloaca cloque
%set inanimate : closet clou clubhuis coander coca cocaine cockpit code codex codicil cognac coitus
%set inanimate : coke cokes col cola collage collant colon colonne coltrui column coma comfort comic
%set inanimate : commentaar commercieel commode communicatie communie communique communisme
%set inanimate : compensatie competitie complex complexiteit compliment complot compositie compost
%set inanimate : compote compromis computer concentratie concentratiekamp concept concert
%set inanimate : concertgebouw conclusie concours conditie condoom conflict confrontatie conge
%set inanimate : conisch connectie consensus constructie consulaat consult consumptie contact
%set inanimate : container context continent contract contrast controle controleren conus conversie
%set inanimate : copula cordiet cornea cornet corona corpus correct correctie corruptie cortege
%set inanimate : cortex corvee cosinus cothurn couch coulomb counter coup couplet courage course
%set inanimate : couvert cover cpu crack cracker cranium crapaud crash crayon creatie creativiteit
%set inanimate : creche credens credit creditcard credo creools crepe cric cricket crime
%set inanimate : criminaliteit crin crisis criterium cruise crunchy crusher crypte cryptogram
%set inanimate : cumaron cupcake cupriet curie curium curry cursief cursor cursus curve cutine cyaan
%set inanimate : cyanose cycloon cynisme cyste cytosol daard daciet dadel daden dading dag dagblad
%set inanimate : dagboek dagbouw dageraad dagster dagwerk dahlia daim dak dakbalk dakgoot dakje
%set inanimate : dakleer dakpan dakraam dakrand dakspar daktuin dal dalasi daling dam damask damast
%set inanimate : dambord damp dampkap damspel damwand dancing dans dansen darm darmpek darts das
%set inanimate : database datief datsja datum dauw davit dbms deal debat debet debiet debuut deca
%set inanimate : decade decaf december decibel decisie decoder decor decreet dedain deeg deegrol
%set inanimate : deel deelname deeltal deeltje deernis default defect defensiebeleid deficit
%set inanimate : definitie degen degout deining deisme deixis dekbed dekking deknaam deksel dekverf
%set inanimate : dekzeil del deler delging delier delta dementie demo democratisering demonstratie
%set inanimate : demotie demper den dengue denim denk deo deportatie depressie derby derde dertien
%set inanimate : dertiende dertig dertigste desem design deskundigheid dessert dessin detail deugd
%set inanimate : deuk deun deur deurbel deurmat deuterium deuvel devoot devotie dia diabetes
%set inanimate : diagnose diagram dialect dialoog diamant diameter diarree dichtbij dichtheid
%set inanimate : dictaat dictee dictie dieet diefstal dienst dienstplicht diensttijd diep diepte
%set inanimate : dierentuin diesel dietiek dieven diftong digraaf dij dijbeen dijstuk dik dikoor
%set inanimate : dildo dilemma dille dimeer dimensie dina diner ding dinges dinsdag diode diorama
%set inanimate : dioxide dioxine dioxyde dip diploma diptiek directie dis disc discant discipline
%set inanimate : disco discografie discotheek discriminatie discus discussie disk display dispuut
%set inanimate : dissel distel divan diversiteit dividend dobbelsteen dobber dobra document
%set inanimate : documentaire doding doedel doeg doei doek doel doelpunt doelstelling doelwit doem
%set inanimate : doemdag doen doerian doezel dofheid dogma doily dok doka dol dolhuis dolik dolk
%set inanimate : dollar dolmen domino domkerk domper donder donderdag dongel dongle donk donker
%set inanimate : donkerblauw donut dood doodslag doodstraf doodtij dooier doolhof doop doorbraak
%set inanimate : doorgang doorn doorslag doorsnee doos dop doren dorheid dorpel dorst dos dosis
%set inanimate : dossier dotatie douane doublet douceur douche down dozijn draad draagas draai
%set inanimate : draaien draaier drab draf dragee dragen dragon drain dram drama drang drank drankje
%set inanimate : dras drempel dreun drie driehoek driekleur dries drietal drijfvermogen drinken
%set inanimate : drinkgeld drinkwater drive droesem droger drol dromen dronk droogte droom drop
%set inanimate : dropje drug druif druiper druk drukken drukpan drukte drukvat drum drup druppel
%set inanimate : dubbel dubbeltje dubnium duel duet duffel dufheid duik duim duin duinpan duister
%set inanimate : duisternis duit duizend dukaat dumping dundoek dunk dupe duppie durf dutje duur
%set inanimate : duurte duvel duw duwbak duwboot duwkar duwtje dvd dwaling dwang dynamo dyne dyspneu
%set inanimate : dysurie ebben ebola eboniet ebtij ecart ecarte ecdysis ecg echec echo echt
%set inanimate : echtscheiding eclips ecloge eczeem edammer edelgas edict eed eelt een eendracht
%set inanimate : eenvoud eenwording eenzaamheid eer eerbetoon eerbied eerlijkheid eetcafe eethoek
%set inanimate : eetlust eettent eetzaal eeuw eeuwfeest eeuwige eeuwigheid efelide effect
%set inanimate : effectenbeurs efficientie egge ego egoisme egotrip eicel eigeel eigendom eigenschap
%set inanimate : eik eiland eilandje eindexamen eis eitje eivorm eiwit ejector ekloge elan elco
%set inanimate : elektra elektriciteit elektron element elementen elfde elfhoek elisie elleboog
%set inanimate : ellende ellips eloge els eluens elutie email embargo embleem embolie emfase emfaze
%set inanimate : emigratie emissie emitter emmer emplooi empyeem emulsie encyclopedie endemie ene
%set inanimate : energie engte enigma enkel enkelspel enkelvoud enquete ent enthousiasme enting
%set inanimate : entree entstof envelop enzym eoliet eon eosine epaulet ephedra epi epidemie epifyse
%set inanimate : epigram epilepsie epiloog episode epitaaf epoch eponiem epos epsilon equatie era
%set inanimate : erbium ereboog erecode erectie ereprijs erezaak erf erfdeel erfenis erfgoed erfstuk
%set inanimate : erg ergernis erkenning erlang ernst ernstig errata erratum ersatz erts ervaring
%set inanimate : erwt erwtensoep esdoorn esp essay essence ester estrade eta etage etalage etappe
%set inanimate : etentje ethaan ethanol etheen ether ethiek ethos ethyn etiket etmaal ets etsen
%set inanimate : etter etteren etui etymon eufonie euforie euro euvel evaluatie evangelie evasie
%set inanimate : evenwicht evolutie examen excerpt excuus executie exegese exemplaar exodus
%set inanimate : experiment experimenteren exploit exploitatie explosie expose expositie extensie
%set inanimate : extreem faam faas fabel fabriek facie faciliteiten factor factuur faeces fagocyt
%set inanimate : fagot faience fakkel falafel faling fallus falset fanfare fantasie fantasy farad
%set inanimate : farce farm farynx fascisme fase fatsoen fatwa favoriet fax feature februari
%set inanimate : federatie feeling feestdag feestje feijoa feit felheid feloek felonie felser femur
%set inanimate : fenol fermate fermion fermium ferry festijn festival festoen feston fetisj fez
%set inanimate : fiasco fiat fiber fibril fibrine fibroom fibrose fibula fiche fictie ficus fiedel
%set inanimate : fiets figuur fik fikken film filmrol filosofie filter finale financien financiering
%set inanimate : fineer finish fiool fissuur fistel fit fithaak fitting fixatie fjord flamme flamoes
%set inanimate : flanel flank flapje flapoor flard flat flatje flatus flauwekul fleer flens fles
%set inanimate : flesje flexie flexuur flirt flits floeem flop floppie floppy floret floss flous
%set inanimate : fluit fluitje fluor flutter fluweel fobie focus foef foefje foerage foezel fok
%set inanimate : fokken foksia fokzeil folder folie folk folklore fondant fonds fondue foneem foniek
%set inanimate : font fontein forint fork format formol formule formulier fornuis fort fortuin
%set inanimate : forward fosfaat fosfor fosgeen fot foto fotocel fotografie foton fototoestel fout
%set inanimate : frame franje frank frase frats fratsen fraude frees fregat freon frequentie fresco
%set inanimate : fresia frictie friet frieten frietjes frigo frisbee frisuur frites frommel frons
%set inanimate : fronsen fronton fruit frutsel ftisis fuchsia fuif fuik fuiknet functie
%set inanimate : functionaliteit furan furlong fusie fust fysica fysiek gaap gaas gaatje gaatjes
%set inanimate : gagel gal gala galei galerie galg galjoen gallium gallon galm galoche galop gamasch
%set inanimate : gambiet game gamma gangpad gaping garage garantie garde gareel garen garotte
%set inanimate : garrote gas gaslamp gasnet gasolie gasoven gastank gastvrijheid gasvorm gat gate
%set inanimate : gateway gauss gave gazeuse geaardheid gebaar gebak gebakje gebarentaal gebazel
%set inanimate : gebed gebedel gebergte gebeuren gebit geblaat geblaf gebler gebod geboorte gebouw
%set inanimate : gebraad gebrek gebrom gebruik gebruiken gebruis gebrul gedaante gedachte gedicht
%set inanimate : geding gedoe gedrag geduld gedwee geel geemmer geer geeuw gefeliciteerd gefemel
%set inanimate : geflirt gefluit gegeven gegil gehaaid gehaast gehakt gehalte gehamer geheel geheim
%set inanimate : gehenna geheugen geheugenverlies gehijg gehoor gehuil geigerteller geintje geiser
%set inanimate : geizer gejaag gejuich gekakel gekef gekerm gekheid gekijf gekkin geklap geklets
%set inanimate : geklooi geknoei geknor gekreun gekte gekwaak gel gelaat gelach gelazer geld
%set inanimate : geldautomaat gelding geldsom geldzak gelegenheid gelei geleide geleidelijk gelijk
%set inanimate : gelijkenis gelijkheid gelijkmaker gelijkspel gelofte geloof gelovig geluid
%set inanimate : geluidshinder geluk gelul gemak gemauw gember gemeen gemeenheid gemeentehuis
%set inanimate : gemiauw gemiddelde gemier gemoed gen genade gender gene geneeskunde geneesmiddel
%set inanimate : genese genocide genoegen genot genre genus geoorloofd gepiep geplaag gepraat geraas
%set inanimate : geratel gerecht gerechtigheid gerechtshof gereedschap gerei gericht gerief geroep
%set inanimate : geronk gerst gerucht geruchten geruis geruzie gerw geschenk geschiedenis geschil
%set inanimate : geschrift geschut gesel gesjilp gesjirp geslacht gesmoes gesnork gesnurk gesp
%set inanimate : gespannen gesprek gestalte gesteldheid gesticht gestiek gesuis getal getalm geteem
%set inanimate : getijde getik getjilp geur gevaar geval gevang gevangenis gevangenschap gevecht
%set inanimate : gevel gevest gevolg gevrij gewaad gewas geweer geweld gewelf gewenste geweten
%set inanimate : gewicht gewillig gewin gewoel gewoonte gezang gezanik gezegde gezeik gezemel gezeur
%set inanimate : gezever gezicht gezichtsvermogen gezoem gezondheid gezondheidszorg gezwam gezwel
%set inanimate : gezwets gezwoeg gierst gieter gietgal gieting gietsel gif gifgas gift gigabit gij
%set inanimate : giller gin ginseng gips girande gis gissing gist gisteren gisting giswerk gitaar
%set inanimate : glaasje glace gladheid glads glans glas glasbak glaswol glazuur glee gletsjer gleuf
%set inanimate : gliacel glider glief glimlach glimlachen glimmer glimp glioom globe gloed gloeien
%set inanimate : glorie glosse glottis glucose gluren gluten gneis gnocchi goal gobelin godsdienst
%set inanimate : goed goederen goederenvervoer goedje goedkeuring goedwil goelasj gok gokhol gokken
%set inanimate : goktent golf golfbaan golflengte gom gombo gomhars gondel gondola gong googol gooi
%set inanimate : gordijn gorgel gort gospel gotspe goud goudbes goulash graad graai graan gracht
%set inanimate : graf grafeem graffiti grafiek grafiet grafmonument grafurn gram grammatica granaat
%set inanimate : graniet grap grappa gras gratie grave gravel gravure gray greep grein grendel
%set inanimate : greppel gretig grief griep gries grieven griffel griffie grijns grijpen grijs
%set inanimate : grijze gril grill grime grind grip gritsel grivna groef groei groen groente
%set inanimate : groenten groet groeve grol grom grommen grond grondslag grondstof grondwet groot
%set inanimate : grootte gros grot grout gruis grutten gruyere guanine guano guave gul gulden
%set inanimate : gulheid gum gummi gunst guts gutsen gymles gymnastiek gympak gyrus haag haak
%set inanimate : haakbus haakjes haal haam haar haarbal haard haardos haarvat haast haat habijt
%set inanimate : hachee hadj hadron haf hafnium hagel hak hakbijl hakbord hakmes hal halfdek halfje
%set inanimate : halfuur halfwaardetijd hall halm halma halo halofyt haloide hals halte halter ham
%set inanimate : hamburger hamer hand handbal handdoek handel handhaving handicap handigs
%set inanimate : handleiding handpop handrem hands handschrift handtas handtekening handvat handvol
%set inanimate : hanekam hangaar hangar hanger hangmat hap hapax hapje harden hardheid hardware
%set inanimate : harem harmonie harmony harp harpoen hars harsgom hart hartaanval harten hartvat
%set inanimate : hasj hasjiesj hassium have haver headset hebzucht hechtenis hectare heden hedjra
%set inanimate : heelal heemst heerlijk heerschappij heersen heester hefboom hefbrug heffing heft
%set inanimate : heg heibel heimwee hek hekel hekelen hekpaal hekwerk helderheid helft helikopter
%set inanimate : heling helium helix helling helm helper helrood hem hemd hemdje hendel hengel
%set inanimate : hengsel henna hennep henry heptaan herberg herdenking herdruk hereniging heresie
%set inanimate : herfst herhalen herhaling herinneren herinnering hernia heroiek heroine herpes
%set inanimate : herrie hersenen hersens herstel hertz heruitgave hervatting herverdeling hervorming
%set inanimate : herziening hesp hetze heup heupkom heuvel hevel hevig hiaat hiel hierna hik hinder
%set inanimate : hindoeisme hinnik hit hitte hittegolf hiv hoax hobby hobo hockey hoed hoedendoos
%set inanimate : hoefijzer hoekzak hoela hoen hoepel hoera hoes hoest hoeve hofje hofstee
%set inanimate : hogedrukgebied hokken holdup hole holmium holster holte homepage homerun hommage
%set inanimate : hommer homoseksualiteit honderd hondje honger hongersnood honig honing honk
%set inanimate : hoofddoek hoofdje hoofdkantoor hoofdletter hoofdpersoon hoofdpijn hoofdstraat
%set inanimate : hoofdstuk hoofdzaak hoogland hoogte hoogtevrees hooi hoop hoopje hoorzitting horeca
%set inanimate : horloge hormoon horror horst hortus hospice hospies host hostie hotel hotline
%set inanimate : houding house hout houtskool houtwol houw hubris hui huif huig huilen huisarrest
%set inanimate : huisbel huisje huistaak huiswerk hulpverlening huls hulsel hulst humeur humor
%set inanimate : hunebed huren hurken hut hutje huur huwelijk hyacint hydraat hydrant hydride
%set inanimate : hygiene hymne hypnose hypo hypotheek hypothese hypoxie icoon icterus ideaal idee
%set inanimate : iden identiteit idioom idylle iep ietsje iglo ijdelheid ijking ijkpunt ijs ijsbaan
%set inanimate : ijsberg ijsco ijshockey ijshut ijsje ijskap ijskast ijstang ijsthee ijstijd ijswand
%set inanimate : ijver ijveren ijzel ijzer ikzucht ilium illusie imkerij immuunsysteem impact
%set inanimate : impasse imperialisme impost impuls inademen inborst inbraak inbreuk incest incident
%set inanimate : incus indeen indelen indeling index indicie indienen indigo indium indruk
%set inanimate : industrialisatie ineptie inertie infamie infarct infectie infix inflatie
%set inanimate : informatica ingang ingebruikneming ingewikkeld ingooi ingredient inhaler inham
%set inanimate : initia initiatief injectienaald inkeep inkeer inkoken inkom inkomen inkomsten
%set inanimate : inkoop inkopen inkt inktgom inktgum inktpot inlage inleg inleiding inlichting
%set inanimate : inmaak inmiddels inning input inrichting inrit inruil insigne inslag inspanning
%set inanimate : inspectie inspiratie inspraak inst installatie instemmen instemming instinct
%set inanimate : instorten instrument insult intake inteelt integratie integriteit intelligentie
%set inanimate : intentie interesse interim interpretatie interview inti intimidatie intocht intrede
%set inanimate : intrekken intrest intrige intro introductie intussen inval inventaris investering
%set inanimate : invloed inwonertal inworp inzending inzet inzicht inzien ion iridium iris iritis
%set inanimate : ironie irritant irritatie isme isolement isomeer isotoop issue istmus ivoor jaagpad
%set inanimate : jaap jaar jacht jack jackpot jacquet jade jadeiet jaloezie jam jammer janboel jank
%set inanimate : januari japon jargon jas jasje jasmijn jaspand jaspis jaszak jat jawoord jazz jeans
%set inanimate : jekker jersey jet jetlag jeton jeugdjaren jeuk jicht jingle job jodide jodium
%set inanimate : joekel joetje jogging joint jojo joke jol jolijt jongeling jonk jota joule journaal
%set inanimate : journalistiek jubileum judo jukbeen jukebox juli juni jupon jurisprudentie jurk jus
%set inanimate : juskom justitie jute juweel juwelen kaag kaai kaak kaantje kaap kaarde kaars kaart
%set inanimate : kaartje kaartspel kaas kaaswei kabaal kabel kabelbaan kachel kade kader kaf kaft
%set inanimate : kaftan kak kakdoos kaki kalabas kalebas kaliber kalium kalk kalksteen kalmte kamer
%set inanimate : kamertemperatuur kamfer kamille kammen kamp kampioenschap kan kanaal kandeel
%set inanimate : kandelaar kandidatenlijst kandidatuur kandij kaneel kanker kano kanon kans kansel
%set inanimate : kanteel kantine kantje kaolien kaon kapel kaphout kaping kapitaal kapmes kapok
%set inanimate : kapotje kappa kapsel kapstok kar karaat karaats karakteristiek karakteristieke
%set inanimate : karamel karaoke karate kardoen karma karmijn karos karpet karton karwij kas kasgeld
%set inanimate : kassa kast kasteel katalysator katern kathedraal kathode katholicisme kation katoen
%set inanimate : katrol kauwen kauwgom kauwgum kaviaar kazemat kazerne kazoo kebab keel keelpijn
%set inanimate : keep keer keerdam keerzij keet kef kei kelder kelk kelvin kenmerk kenmerkend kennel
%set inanimate : keper kepie kerf kerker kerkgebouw kermis kernbom kernenergie kernfusie kernkop
%set inanimate : kernreactor kerrie kers kerst kerstboom kerstdag kervel ketchup ketel ketjap keton
%set inanimate : ketose ketsen ketting keu keuken keuring keurs keus keuze keyboard kief kiekeboe
%set inanimate : kiel kielzog kiem kiemcel kieming kiemwit kier kies kiespijn kiezel kift kijk
%set inanimate : kijkers kijkgat kilheid kilo kilogram kilometer kiloton kilt kilte kimono kin kina
%set inanimate : kinderspel kindertijd kinine kink kiosk kippenvel kismet kist kistje kit kits
%set inanimate : kitsch klaarkomen klacht klad kladje klak klakken klamboe klank klanken klap
%set inanimate : klapbes klaphek klarinet klaroen klaslokaal klauwen klaver klaveren klavier kledder
%set inanimate : kledij kleding kledingstuk kleed klei kleinigheid klemmen klep klepel klepper
%set inanimate : kleren klets kleun kleur klever klier klif klikken klimaat klimmer klimop klimrek
%set inanimate : klingel klinker klip klipper klipvis klis klit klodde klodder kloffie klok klokken
%set inanimate : klonter kloof klooster kloot klop kloppen klos klucht kluif kluis kluisje klusje
%set inanimate : klysma knaak knak knal knaller knalpot knapzak knauw kneibel knevel knie knier
%set inanimate : knietje knieval knijf knik knikker knip knipmes knipoog knobbel knoedel knoert
%set inanimate : knoest knoet knoflook knok knokkel knook knoop knop knot knots knuffel knuppek
%set inanimate : kobalt koebel koebrug koef koek koekje koelkast koemis koepel koeren koestal
%set inanimate : koevoet koffer koffertje koffie kogel kokarde koker kokos kolbak kolen kolf koliek
%set inanimate : kolonisatie kom kombuis komedie komeet komfoor komijn komkommer komma komode kompas
%set inanimate : komst koningschap kont kontgat kontzak kooi kookpan kool kooldioxide koolsla
%set inanimate : koolstof kooltje koon koop koopje koord koorde koorhek koorts kootje kop kopal
%set inanimate : kopbal kopek kopeke kopie kopij koplamp koppijn kopra koprol kopstem koptelefoon
%set inanimate : kopwind kordiet koren korf kornet korpus korrel korset korst korting kortsluiting
%set inanimate : korund korvet kosmos kossem kost kosten kostuum kotelet kots kotter kou koud koude
%set inanimate : kous kousen kout kraag kraal kraam kraan krabbel krabber kracht kram kramp krans
%set inanimate : krapte krat krater krauw krediet kredietkaart kreek kreet krenken krent kreukel
%set inanimate : kreun kribbe kriebel kriek krijg krijsen krijt krijtje krik kristal kritiek krocht
%set inanimate : kroeg kroket krokus krols krombek kromme kromte kroniek kroning kroon kroos kroot
%set inanimate : krop krot kruid kruiden kruik kruim kruimel kruin kruis kruiser kruisje kruispunt
%set inanimate : kruistocht kruit kruk krukas krul kruller krulpen krypton ksi kubus kuch kuil
%set inanimate : kuiltje kukkel kummel kumquat kunde kunne kunst kunsten kunstgeschiedenis kunstje
%set inanimate : kunstschaatsen kunststof kunstvorm kunstwerk kuren kurk kurken kurkuma kurta kus
%set inanimate : kussen kust kuur kwaad kwab kwabbe kwade kwalificatie kwaliteit kwar kwark kwart
%set inanimate : kwartaal kwartfinale kwartje kwarts kwastje kwee kwek kwel kwestie kwets kwijl kwik
%set inanimate : kwint kyaniet kyfose kylix laadbak laagje laagte laagtij laai laan laars laarsje
%set inanimate : laarzen laatstgenoemde lab labda label labelen labiaal labo laboratorium lach
%set inanimate : lachen lachgas lactose lacune ladder lade lading laesie lafbek lafheid lagune lahar
%set inanimate : lak laken laking laklaag lakleer lakmoes lambda lambert lame lamento lamp lamsoor
%set inanimate : lancering lancet landbouw landbouwprodukten landen landing landingsbaan landzij
%set inanimate : lans lap lapkous lapsus laptop lapwerk larie lariks larix larynx las lasagna
%set inanimate : lasagne laser lassen lasso last laster lastpak lat latafel latex latrine laurier
%set inanimate : lava lavabo lavas lawaai lawine laxans lazaret lazuur leasing lectuur led leder lee
%set inanimate : leed leefbaarheid leefnet leeftijd leegte leem leemte leer leervet leest lef leg
%set inanimate : legenda legende legging lei leiboom leiding leidsel leiriem leis lek lekkage lekken
%set inanimate : lekker lekkers lekstok lel lelie lemma lemmer lemmet lengte lening lens lenskap
%set inanimate : lente lepel lepra lepton leren lesgeld lessenaar letbal letsel letter lettergreep
%set inanimate : lettertype leugen leuning leus leut lev level leven levensbeschouwing levensdoel
%set inanimate : levensduur levenslang levensmiddelen levensonderhoud levensstijl lever levering
%set inanimate : lexeem lezen lezing liaan liaison liberalisme libido librium licentie lichaam
%set inanimate : lichaamsdeel lichaamstaal licht lichtjaar lied liedje liefde liefdesbrief lies lift
%set inanimate : ligatie ligbank liggeld lignine lijden lijf lijfje lijk lijkwa lijm lijst lik
%set inanimate : likeur lila limbo limbus limiet limiter limo limoen linde lineaal lingot link
%set inanimate : linnen lino lint lintje linze lip lipemie lipide lipoide lipoom lippijp lire lis
%set inanimate : liter literatuur lithium litouws litteken living livrei lobby loc lochia locker
%set inanimate : locomotief loef loei loeien loeier loempia loep lof loflied lofrede lofwerk lofzang
%set inanimate : log logboek loggia logica logistiek logo lok lokaal lokaas lokroep lolly lommer
%set inanimate : lompen long longbow longe longen lont lood loodwit loog loon loopbaan loophek
%set inanimate : loopje looprek loops lor lorgnon lork lorrie losgeld loss loterij lotie loting
%set inanimate : lotion lotto loyaal lsd lucht luchtdruk luchthaven luchtvaartmaatschappij
%set inanimate : luchtverontreiniging luchtvervuiling luchtvochtigheid lucifer luier luifel luiheid
%set inanimate : luik luikje luimen luister luit lumbago lumen lunatie lunch lupine lus lust luster
%set inanimate : lustre lustrum luteine lux luxatie luxe luzerne lychee lymf lymfe lymfoom lynchen
%set inanimate : lyriek lyrisme lysine lysol lysozym maag maaksel maal maalsel maaltijd maan maand
%set inanimate : maandag maanlicht maanoog maansverduistering maanzee maar maart maas maat maatlat
%set inanimate : maatregel macadam macaron machete macht macis macro macron maffen magazine magenta
%set inanimate : maggi magie magma magneet magnum mahjong mahonie mail mais maispap maizena majem
%set inanimate : makaron makkie makron makroon mal malaise malaria malen malie maltose management
%set inanimate : manchester manchet manco mand mandarijn mandje mandola mangaan mangat mango manie
%set inanimate : manier manieren manifest manifestatie maniok manna mannelijk mannelijkheid manslag
%set inanimate : mansoor mantel manuscript maoisme map marathon marcia maretak margarine marge
%set inanimate : margriet marihuana marimba mark marker marmer mars marteling martini mascara maser
%set inanimate : masker massage massief mast mastaka master mastiek mat match mate materiaal matglas
%set inanimate : matheid matinee matje matrak matras matse mausoleum mauve maxime maxwell mayday
%set inanimate : mazelen mazzel meander medaille mede medelijden medeplichtigheid medewerking
%set inanimate : medezeggenschap media mediaan medicament medicijn meditatie medium medley meekrap
%set inanimate : meel meelij meelpap meer meerderheid meervoud meesterwerk meet meetkunde meg megohm
%set inanimate : mei meiboom meidag meineed meiose melange melasse melk melkkoe melkweg melkwei
%set inanimate : melodie meloen meme memmen memo memorie mengar mengen menger mengsel menhir menie
%set inanimate : mening meningsverschil menora mentaliteit menu menuet mep merci mercurius merendeel
%set inanimate : merg mergel merite merites merk merken mes mesigit mesje mesofyt meson messing mest
%set inanimate : mestcel metaal metafoor metafysica metal meten meteoriet meteorologie meter methaan
%set inanimate : methode metier metriek metro metrostation metten meubel meug miauw mica micro
%set inanimate : microfoon microscoop mictie middag middageten middel middelen middernacht midrasj
%set inanimate : mierik miezer mijl mijn mijngas mijnheer mijter miljard mille millennium millimeter
%set inanimate : milt mimicry mimiek minaret mineraal minimumloon minirok minne minpunt minuut
%set inanimate : mirakel mirre mis misbruik misdaad mise misere miserie mishandeling mishemd miskelk
%set inanimate : mislukking missaal missen mist mistel mistral misverstand mitose mitosis mits mix
%set inanimate : mixage mixer mixture mobiel mobieltje mobile modder mode modem modus moed moederdag
%set inanimate : moedermelk moedertaal moedervlek moedwil moeheid moeilijkheid moeite moeras moerbei
%set inanimate : moerbes moesson moffel mogelijke mogelijkheid mok moker molasse molecuul molen
%set inanimate : molest molton mom moment mond mondeling monding mondvol monisme monocle monocyt
%set inanimate : montage montuur moord moorden mop moraal morel morene mores morfeem morfine morgen
%set inanimate : morille morion morse mortel mortier morzel mos moskee mossen mosterd motet motie
%set inanimate : motor motorfiets motorkap motto mout mouw mouwgat moyenne mozaiek mudra muesli
%set inanimate : muffin mui muide muil muismat mul mulch muls mum mummie munitie munster munt
%set inanimate : munteenheid muon museum musical muskaat musket muskus musli must muts muur muze
%set inanimate : muziek muziekinstrument muzikaal myoom myopie myriade mysterie mythe naad naaf
%set inanimate : naaien naaimachine naakt naald naam naamdag naamval naamwoord nabeeld nacht nachtje
%set inanimate : nadeel nadruk naft nagel naijver najaar naklank nalatigheid naloxon namaak namiddag
%set inanimate : nanacht napalm nappa narcis nasi nasleep nat nationalisme natrium natuurkunde
%set inanimate : natuurschoon nauw nauwkeurigheid navel navolging nawee nawerk nawoord nazorg
%set inanimate : necrose nectar nederlaag neer neerslag neg negen negende negentig neglige neiging
%set inanimate : nek nekhaar nekriem nekstuk nektar nekvel nemesis neon nerf nering nest nestel net
%set inanimate : netbal netel netheid netvlies neuron neurose neus neusgat neuter neutron neutrum
%set inanimate : nevel newton niacine nibble nier niervet niesen niet nieter niets nieuwjaar nieuws
%set inanimate : nieuwsblad nieuwsbrief nieuwsgierigheid niezen nijd nijging nijper nikab nikkel
%set inanimate : niks nimbus niobium nipje nippel nis nitraat nitride nitriet niveau noedel noedels
%set inanimate : noemer noen noest noga nok nokpan noma nonius nonsens nood noodgeval noodlot
%set inanimate : noodrem noodtij noodzaak noorden noorderlicht noordoosten noordwesten noors noot
%set inanimate : nor noria norm notatie notedop notie notitie notulen nougat nous nova noveen
%set inanimate : novelle november novum nuance nubuck nucleon nucleus nudisme nuk nul nulpunt numero
%set inanimate : nummer nut nutatie nylons obelisk objectief oblaat observatie observeren obus
%set inanimate : ocarina oceaan ochtend ochtendgloren octaaf octaan octrooi oculair oculus ode
%set inanimate : odyssee oedeem oefenen oefening oekaze oer oerknal oersted oervorm oestron oever
%set inanimate : offday offensief offer offerte ogenblik ohm okarina oke oker oksel oktober oleine
%set inanimate : olie oliejas oliepak olietanker olieverf olijf olijfolie olm omber omdraaien omega
%set inanimate : omelet omen omgekeerd omgekeerde omikron omloop ommekeer ommetje omschrijven
%set inanimate : omschrijving omslag omvaart omvang omzet onafhankelijkheid onbehagen onbruik
%set inanimate : onderbreking onderdak onderdeel onderdelen onderdrukking ondergang ondergrond
%set inanimate : ondergrondse onderhandeling onderhoud onderscheid onderscheiding ondersteuning
%set inanimate : ondertiteling ondertussen onderverdeling onderwerp onderwijs onderzoek ondeugd
%set inanimate : oneer onenigheid ongeduld ongel ongelijk ongeluk ongemak ongeval ongunst onkruid
%set inanimate : onkunde onmacht onraad onrecht onrust ons onschuld ontbijt ontbinding ontbreken
%set inanimate : ontdekking onteren onterving onthaal ontkenning ontploffing ontrouw ontslag
%set inanimate : ontsnappen ontstaan ontucht ontvangen ontvangst ontvoering ontwapening ontwerp
%set inanimate : ontwikkeling ontzet ontzetting onverwacht onvoldoende onwaarschijnlijk onweer onwel
%set inanimate : onwetendheid onwil onyx onzekerheid onzin oocyt ooft oog oogbol ooghaar ooghoek
%set inanimate : oogje oogkas oogklep ooglens ooglid oogmerk oogpunt oogrijm oogst oogsten oogwenk
%set inanimate : oogwit oor oorbel oordeel oorknop oorlel oorlog oorlogstijd oorring oorveeg oorvijg
%set inanimate : oorzaak oost oosten opaal opbloei opbouw opbrengen opbrengst opdagen opduvel opener
%set inanimate : opening opera operatie operatiekamer opgave opgewekt opgooi ophaal ophanging ophef
%set inanimate : opheffing opheldering opiaat opinie opinieonderzoek opium opkoop oplazer opleiding
%set inanimate : opleveren oplichting oploop oplossing opluchting opmaak opmerkelijke opmerking
%set inanimate : opname oppositie oprijg oproep oproer opschik opschudding opslag opsomming opstaan
%set inanimate : opstand opstanding opstart opstel opstelling opstijgen opstoot optater optica optie
%set inanimate : optiek optimistisch optimum optrede optreden opus opvatting opvoeding opvoering
%set inanimate : opwinding opzet opzicht orakel oranje ordale orde order ordeverstoring ordner
%set inanimate : oregano orexie orgaan organel orgasme orgel origami origineel orkaan osmium osmose
%set inanimate : ossekar otitis otium ouderdom oudheid outfit ouwel ouzo ovaal ovarium ovatie oven
%set inanimate : over overall overeenkomst overeenstemming overgang overheersing overhemd overjas
%set inanimate : overlap overlast overlijden overmacht overname overschot overstroming overtreding
%set inanimate : overtreffen overtuiging overval overvloed overweg overwegen overweging overwinning
%set inanimate : overzicht oxhoofd oxide oxiden oxydans oxyde ozon ozonlaag paars paasei pact pad
%set inanimate : paddel paean paella pagina pagode pak pakhuis pakken pakket pakking pakmand pakstro
%set inanimate : paktouw pal palatum paleis palet pallet palm palmine pamflet pan panacee panache
%set inanimate : pandjes paniek panne pantalon pantser panty papaja papaver papier papieren papil
%set inanimate : papisme paprika paraaf parabel paradox paragraaf paraplu parasol parel pareren
%set inanimate : parese parfait parfum paring parka parket parlementsverkiezingen parodie parsec
%set inanimate : part partje party paruur pas pascal pasje paskwil paspen paspoort paspop passage
%set inanimate : passie passief pasta pastei pastel pastorale pasvorm pat patat pate pateen patella
%set inanimate : patent pathos patina patois patroon pauk pauken pauze pavane paviljoen pax payroll
%set inanimate : peccavi pech pectine pedaal peen peer pees pegel peil peis pek pekel peluw pelvis
%set inanimate : pen pendant penis penning pennoen penny penseel pensioen pension pep peper peppel
%set inanimate : pepsase pepsine peptalk perceel percent percentage pergola periode periodiek perk
%set inanimate : perkament perliet pers persconferentie perser persiflage perspectief persvrijheid
%set inanimate : perzik peseta pessimisme pest pet peterselie petitie petoet petroleum peuk peul
%set inanimate : peultje phi pianino piano pica piccolo pickles picknick picot pidgin piekeren
%set inanimate : pienter piepen pieper pies piesbak piespot pieteit pietsie pietsje pieus pigment
%set inanimate : pigskin pij pijl pijler pijltje pijn pijp pijpen pikdonker pil pilaar pilau pilav
%set inanimate : piment pin pinakel pincet pinda pindakaas pingpong pink pioen pipet pique pis
%set inanimate : pisbak pispot piston pistool pisweg pit pitch pitcher pitstop pixel pizza plaag
%set inanimate : plaat plaatje plaatsing placebo pladijs plafon plafond plag plagen plak plaket
%set inanimate : plaksel plamuur plan planeet planetoide plank planket planning plantkunde plas
%set inanimate : plasma plaspil plastic plataan plateau platenmaatschappij platform platina
%set inanimate : plattegrond plee pleerol pleit plemp plens plenum pleura pleuris plexus plezier
%set inanimate : plicht plint plof plomp plons plooi plooien plop plopper plot plotselinge plu
%set inanimate : pluche pluimes pluis plumeau plunje plus pocket podagra podium poeder poef poen
%set inanimate : poep poesta poets poetsen poezie poging pogrom pointe poise pok poker pokken polder
%set inanimate : polenta polio polis politicologie politiebureau politiek polka poll pollen pols
%set inanimate : pommade pomp pompen pompoen pompon pon pond ponder ponem ponser pont ponton pook
%set inanimate : pool poort poos poosje poot pootje popcorn popje popmuziek populariteit por porem
%set inanimate : porfier porie porno porrei porselein port portaal portal portefeuille portel
%set inanimate : portemonnee portie portiek porto portret pose postcode posten poster postuur
%set inanimate : postzak postzegel pot potas pothoed potlood potspel power pracht prae praktijk pre
%set inanimate : preek prefix prei prelude premie prent presentatie pressie prestatie pret pretext
%set inanimate : pretzel prieel priem prijs prijsindex prijsje prijskaartje prijzen prikkel prikker
%set inanimate : priktol primeur principe print prion priorij prioriteit prisma privaat privacy
%set inanimate : probleem problemen procedure procent proces processor produceren product productie
%set inanimate : produktie proef proefschrift proeve proeven profiel profijt programma
%set inanimate : programmeertaal programmering project prolaps proloog promotie prop propaan
%set inanimate : propaganda propeen propje propjes prostitutie prot protest protestantisme
%set inanimate : protesteren proton prototype proviso proza pruik pruim prul prullenbak pruts psalm
%set inanimate : pseudoniem pseudowetenschap psi psyche psychiatrie psychologie ptss pub pubes pubis
%set inanimate : publicatie publiceren publiciteit puck pudding pudenda puf puin puinhoop puinwal
%set inanimate : puist puistje pukkel pul pull pulp pulsar pump punaise punch punctie punk puntje
%set inanimate : puree purgans purper pus put putgas putsch puzzel pvc pyjama pyloon pyriet qat
%set inanimate : quark quart quilt quiz quota quotum raadsel raam raampje raap rabies race rachel
%set inanimate : rachter racisme racket radar raden radheid radiaal radial radicaal radijs radio
%set inanimate : radioactiviteit radium radius radix radon radslag rafel rafter rag ragtime raid
%set inanimate : rail rakel raket ramee raming ramjet rammei ramp ranch rancho rancune rang range
%set inanimate : ranja rank ransel rap rapier rappel rapport rapsode rasp rassen raster ratio ravijn
%set inanimate : ravioli reaal reactie reactor reagens reagine real realisering realisme realiteit
%set inanimate : rebus recepis recept receptie reces recht rechtspraak rechtszaak recital reclame
%set inanimate : record recreatie rectum recu redding rede reden redenering rederij reductie reef
%set inanimate : reefer reep reet referendum referte reflectie reflex refrein refter regatta regel
%set inanimate : regelen regelmaat regels regen regenboog regenen regenseizoen regenval regime
%set inanimate : register registratie reglement regres regulatie reis rek rekenen rekening rekest
%set inanimate : rekken relaas relativiteitstheorie relief religie rem remake remedie remise remmen
%set inanimate : remmer remming ren renaissance rendement renine renium rennen rente rentree
%set inanimate : repareren replay repliek reprint reprise reputatie requiem research reserveren
%set inanimate : reservoir residu resine resolutie respect respijt respons rest restant restanten
%set inanimate : restaurant restauratie resten restje resultaat resume retina retoriek retour return
%set inanimate : reuk reukvat reukzin reuma reuzel revenu revers revisie revival revolte revolutie
%set inanimate : revue rhenium rho rhodium rib ribbel riblap ribstuk richel richtlijn ricine riedel
%set inanimate : riek riem riet rietje rif rijbaan rijbewijs rijder rijkdom rijksbijdrage rijksweg
%set inanimate : rijm rijmpje rijp rijpad rijpheid rijping rijsbos rijst rijtijd rijweg rijwiel
%set inanimate : rijzen riks riksja ril rimpel rimram ring rinkel riool rips risico risotto rissole
%set inanimate : rit rite ritme rits ritueel ritus rivaliteit rivier rizoom robber robijn robot rock
%set inanimate : rockmuziek rococo rodeo rodium roe roebel roede roekoe roem roemer roep roepia
%set inanimate : roepie roeping roer roerei roest roet roffel rogge rok rokade rokband roken rokerij
%set inanimate : rokken rol rolbaan roldeeg roldeur rolfilm rolkei rollade rollen rolling rolluik
%set inanimate : rolmaat rolroer rolstoel roltrap rom roman romantiek romer rommel romp rondeel
%set inanimate : rondist rondo rondrit rondweg rood roodlof roof rook rookbom rookgat room roomijs
%set inanimate : roos rooster ros rosbief roseola roskam rot rotan rotatie roti rotje rotklus
%set inanimate : rotonde rotzooi route router routine rouw roux roze rozet rozijn rubber rucola rug
%set inanimate : rugby rugpijn rugslag rugtas rugzak rui ruiker ruil ruiling ruim ruimteschip
%set inanimate : ruimtesonde ruimtestation ruimtevaart ruimtevaartuig ruine ruis ruit ruiten
%set inanimate : ruitewisser ruitijd ruk rum rumble run rundvlees rune rust rutiel ruwheid ruwvoer
%set inanimate : ruzie saai sabayon sabbat sabel sabotage saccade sachet sacrum sadisme safari safe
%set inanimate : saffie saffier sage sago saisie sake salade salami salaris saldo salie salmiak
%set inanimate : salon salsa salt salto salvo samba samenhang samenstelling samenvatting samenwerken
%set inanimate : samenwerking samenwerkingsverband samoen samowar sampan sample sandaal sandwich
%set inanimate : sangria sap sapje sarcasme sarcoom sardien sarin sarong satelliet satinet saucijs
%set inanimate : sauna saus sax saxofoon scala scalp scalpel scan scanner schaaf schaak schaakspel
%set inanimate : schaal schaamte schaar schaats schade schadelijk schaduw schaft schakel schakelen
%set inanimate : schaken schalie schalm schandaal schande schans schap schatje schatkist schatting
%set inanimate : schavot schede schedel scheen scheepsbouw scheepvaart scheet scheg scheiding
%set inanimate : scheikunde scheikundig scheil schel scheldwoorden schema schemering schep schepel
%set inanimate : schepping scheren scherm schermen scherp scherts scherzo schets scheur schicht
%set inanimate : schiereiland schietpartij schijf schijn schijt schil schild schilderen schilderij
%set inanimate : schilling schim schimmel schink schip schisma schist schoen schoep schok schoof
%set inanimate : schoorsteen schoot schop schoppen schors schorsing schort schot schots schouder
%set inanimate : schouders schouw schouwburg schram schrank schrap schreef schreeuw schrift
%set inanimate : schrijfmachine schrijftafel schrijfwijze schrijn schrijven schrik schrikken schroom
%set inanimate : schuier schuim schuld schulden schuldig schup schurft schut schuur schwa
%set inanimate : sciencefiction scoop scooter scope score scoren scouting script scrotum scrum
%set inanimate : seconde sectio sediment segment sein seizoen sejour sekse sekwel selder selderij
%set inanimate : selectie seleen semester sensatie sensor sepsis september serail serge serieus
%set inanimate : serif sering server servet service servies sesam sessie sex sextant sextet sextool
%set inanimate : sfeer sfinx shag shagje shampoo shandy shekel shell sherry shirt shock shop shopper
%set inanimate : shrank shunt shuttle siemens siersel sifon sigaar sigaret sigma signaal signet sik
%set inanimate : sikkel silage silt sim simonie simplex sinaasappel sinaasappelsap sinas single
%set inanimate : sinopel sintel sinus sirocco siroop sisal sisser sits situatie sjaal sjabrak sjalot
%set inanimate : sjanker sjekel sjekkie sjoel sjwa skai skeeler skeet skelet skelter sketch ski
%set inanimate : skieen skiff skiffle skistok skiwas sla slaap slaapje slaapkamer slaapzaal slaatje
%set inanimate : slacht slacks slag slagader slagbal slagpin slagzin slalom slapeloosheid slapen
%set inanimate : slaperig slavernij slechte slede slee sleehak sleep sleepboot slepen sleper sleuf
%set inanimate : sleur sleutel slide sliding slijk slijm slijper slikgas slinger slip slobber sloep
%set inanimate : slof slogan slok sloop sloot slop slot slotdag sluier sluimer sluis sluiter
%set inanimate : sluiting smaad smaak smaragd smart smash smeden smeer smegma smelten smeren smering
%set inanimate : smet smidse smiley smoes smoesje smog smok smoking smokkel smook smout smuilen smuk
%set inanimate : smurrie snaar snack snater sneaker snee sneeuw sneeuwen sneeuwpop snelbus snelheid
%set inanimate : snelweg snert snijpunt snijsla snik snipper snit snoek snoep snoer snooker snor
%set inanimate : snorkel snot snowboarden snuif snuiven snurken soap sociaaldemocratie sociologie
%set inanimate : soda sodomie soelaas soep soepkip soepkom soera soes sof sofa sofisme softijs
%set inanimate : software sok sokkel sol soldeer solden solderen solfer solidariteit sollicitatie
%set inanimate : solo som soma somma sonar sonate sonde sonnet sop sopje sorbet sores sorptie
%set inanimate : soundtrack souper souples soutane spa spaak spaan spaargeld spaat spade spagaat
%set inanimate : spaghetti spam spanker spanning spanwijdte spar spat spatel spatie spatje special
%set inanimate : specialiteit specie spectrum speech speed speelfilm speelgoed speeltje speen speer
%set inanimate : speerpunt spektakel spel speld speldje spelen spelling spelonk spelt sperma spet
%set inanimate : spie spiegel spier spieren spies spijker spijkerbroek spijt spijten spijtig spikkel
%set inanimate : spinazie spinde spindel spinel spinnen spint spionage spiraal spirant
%set inanimate : spiritualiteit spit spleet split splits spoed spoel sponde spondee spons spoor
%set inanimate : spoorweg spoorwegen sporen sport spotje spraak spray spreekwoord sprei spreuk
%set inanimate : springen springplank sprint sprits sproet sprong sprookje spruit spruitjes spruw
%set inanimate : spui spuigat spuit spuitje spul spurt sputum spuug spuwsel spyware squash staaf
%set inanimate : staafje staak staal staar staatsgreep stabiliteit stabilo stadhuis stadion stadium
%set inanimate : staf stag stage staket staking stal stamcel stamper stand standaard standbeeld
%set inanimate : standje standpunt stang staniol stank stanza stap stapper start starten stase
%set inanimate : statief statine station stationsgebouw statistiek status statuten statuur steak
%set inanimate : steeg steel steen steiger steilte stek stekel steker stekker stellen stelling stelt
%set inanimate : stem stembus stemming stempel stencil steng stengel steno stenose stent step ster
%set inanimate : stereo sterfte sterkte sternum sterrenbeeld steun steven stibium sticker stickie
%set inanimate : stift stigma stijg stijgen stijging stijl stijlfiguur stijven stikkie stikstof
%set inanimate : stilstand stilte stilton stip stippel stock stoeien stoel stoep stoepa stoet stof
%set inanimate : stoffen stoffer stofjas stofwisseling stok stokvis stola stolp stoma stomen stomp
%set inanimate : stonde stookolie stoom stop stopbad stopcontact stoplicht stopper stopsel storen
%set inanimate : storing storm story stoter stout straal straat straatbeeld straf strafblad
%set inanimate : strafrecht straler straling strand strategie stratus strek strekking stress streven
%set inanimate : striae striem strijd strijken strijkijzer strijkstok strik strikje string stro
%set inanimate : strobed strodak strofe stronk stront stroom stroop strop stropdas stropen strot
%set inanimate : structuur struif struik struma stuc studeren studie studio stuf stuff stuip stuit
%set inanimate : stuitje stuiver stuk stukje stut stuur stuw stuwing styreen subject subsidie succes
%set inanimate : suede suffix suggestie suicide suiker suite suizing sulfa sulfaat sulfer sulfide
%set inanimate : sultane sumo supermarkt suppo support surplus sushi swap switch syllabe symbiose
%set inanimate : symbool symfonie symmetrie synaps synchro syncope syndroom synoniem systeem systole
%set inanimate : syzygie taaipop taak taal taart taartje tab tabak tabberd tableau tabloid taboe
%set inanimate : tachtig taco tactiek taf tahin taifoen taille takel taks tal talg tallium talmen
%set inanimate : taloor tampon tamtam tand tandem tanden tandoor tandpasta tandpijn tang tangens
%set inanimate : tango tangram tank tankstation tannine tantaal tap tapdans tape tapijt tapioca
%set inanimate : tapkast target tarief tarra tartaar tartan tarwe tas tasje tast tastzin tater
%set inanimate : tatoeage tau tauge tauon taverne taxatie taxi taxus tbc techniek techno technologie
%set inanimate : teddy teelbal teelt teen teer teerling teevee teflon tegel tegendeel tegenhanger
%set inanimate : tegenhouden tegenovergestelde tegenpartij tegenslag tegenspraak tegenstelling
%set inanimate : tegenzin teil teint teken tekenfilm tekening tekort tekst tel tele telefax
%set inanimate : telefonie telefoon telefooncel telefoonnummer telefoontje telegraaf telegram
%set inanimate : telescoop teleurstelling televisie televisieprogramma televisieserie telex teller
%set inanimate : telling tellurium telluur telraam telwerk temp tempel temper temperatuur tempex
%set inanimate : tempo tempus tendens tender tenen teneur tengels tennef tennis tenor tensor tent
%set inanimate : tentamen tenue tepaal tepel tequila terbium term termijn terp terpeen terras
%set inanimate : terreur terrine terrorisme terts terugbellen terugkeer terugkomst terugslag
%set inanimate : terugtocht terugtrekking terwijl terzijde terzine tesla test testament testis tet
%set inanimate : tetanus teug teugel teveel textiel textuur theater thee theeei theepot theine
%set inanimate : theisme thema theologie theorie therapie therm thermodynamica thermos these theta
%set inanimate : thijm thorax thorium thriller thulium thymus thyroid tiara tibia tic tichel ticket
%set inanimate : tien tiental tientallen tientje tiet tij tijd tijdbom tijding tijdje tijdlijn
%set inanimate : tijdpad tijdperk tijdschrift tijdstip tijloos tijm tikje tikker tikwerk til tilde
%set inanimate : timbre timer tin tinnef tint tipi tippel tirade tische titaan titel titrage tittel
%set inanimate : tjilpen toast tobogan toccata tocht tochtig tochtje tod toegang toegift toekomst
%set inanimate : toelage toelating toelichting toeloop toenadering toename toendra toenemen
%set inanimate : toepassing toer toerisme toernooi toespraak toestand toestel toestemming toeter
%set inanimate : toetje toetreding toets toetsen toetsenbord toeval toevallig toevloed
%set inanimate : toevluchtsoord toevoeging toevoer toezegging toezicht toffee tofu toga toilet
%set inanimate : toiletpapier token tol tolerantie tolueen tolweg tomaat tombak tombe tombola ton
%set inanimate : tondel toneel toneelstuk tong tongkus tongval tonic tonijn tonnage tonsill tonus
%set inanimate : tooches toog tooi toon toonhoogte toonladder toorn toorts toost topic topjaar
%set inanimate : topologie topos toque toren toriet torn tornado tornooi torpedo tors torsie torso
%set inanimate : totaal totem toto touche toupet touw touwtjespringen toveren toverij toxicum toxine
%set inanimate : traan trachea trachee tractor traditie tragedie tragiek trainen tralie tram trance
%set inanimate : tranche transfer transmissie transparant transport trant trap trapas trapeze
%set inanimate : trapgat trappen trapper trauma travers trawl trawler tred trede tree treffen treil
%set inanimate : treiler trein treinstation trek trekje treknet trekpad trekpleister treksel trema
%set inanimate : tremel tremolo trens trepaan triage trial tribune trick tricot trijp triller trio
%set inanimate : triomf trip tritium trivia trochee troef trofee troffel trog trojka troll trom
%set inanimate : trombus trommel trompet trompetten tronie troon troop troost trope tropie trots
%set inanimate : trottoir trouw truc trucage truck truffel trui truuk truweel tse tsjechisch tsunami
%set inanimate : tuba tucht tui tuigage tuin tuinbed tuinieren tuit tukje tulband tule tulp tumor
%set inanimate : tumult tumulus tuner tunica tuniek tunnel turbine turf turks turnmat tussenkomst
%set inanimate : tutu twaalf twaalfde twee tweeter twiet twijfel twijg twintig twist twostep tyfoid
%set inanimate : tyfoon tyfus ufo ugli uilebal uitbarsting uitbouw uitbreiding uitdaging uitdrukking
%set inanimate : uitduel uiteenzetting uiterlijk uiterste uitgaaf uitgang uitgangspunt uithaal
%set inanimate : uiting uitje uitkering uitkomst uitkoop uitlaat uitleg uitnodigen uitnodiging
%set inanimate : uitoefening uitschakelen uitslag uitspraak uitstapje uitstel uitstellen uitsterven
%set inanimate : uittrekken uitval uitvinding uitvoer uitvoering uitwedstrijd uitweg uitwerking
%set inanimate : uitworp uitzending uitzet uitzetten uitzondering ulster ultimatum umbra umlaut
%set inanimate : uniform universitair universum unster upgrade upsilon uraan uranium ure ureter
%set inanimate : urethra ureum urinaal urine urinoir urn urne usantie usus uterus utopie uur uurwerk
%set inanimate : uveitis uvula vaag vaan vaardigheid vaart vaartuig vaarweg vaarwel vaas vaatje
%set inanimate : vacatie vaccin vaccinatie vacuole vadem vadoek vagina vak vakantie vaktaal vakwerk
%set inanimate : val valblok valbrug valg valhek valhelm valhoek valies valium vallei vallen valreep
%set inanimate : vals valuta valwind van vanaf vanavond vandaag vangen vangnet vangst vanille
%set inanimate : vannacht varen varens variant variete variola varkensstal varkensvlees vast
%set inanimate : vasteland vasten vaststelling vat vatbier vatting vechtpartij vector veda vedel
%set inanimate : veeg veekamp veen veenbes veepest veer veerboot veertien veertiende veertig veest
%set inanimate : veestal veevoer vehikel veiligheid veiling velaar velcro veldbed veldsla veldslag
%set inanimate : veldtocht velg velijn velo velours velvet vena vendel vendu venijn venkel venster
%set inanimate : ventiel veranda verandering veranderlijke verantwoordelijkheid
%set inanimate : verantwoordelijkheidsgevoel verband verbazing verbeelding verbetering verbinden
%set inanimate : verbinding verblijf verbranding verdedigingswerken verdeling verdenking verderf
%set inanimate : verdienste verdiep verdieping verdoving verdrag verdriet verdubbeling
%set inanimate : verduidelijking verdwijning vereiste verenigen verf verfrol vergelijk vergelijking
%set inanimate : vergeven vergiet vergif vergift vergissing vergoeding vergroting vergunning verhaal
%set inanimate : verhoging verhoog verhouding verhoudingen verhuizing verhuur vering verjaardag
%set inanimate : verkeerde verkeerstoren verkiezing verklaring verkoop verkopen verkoudheid verlaat
%set inanimate : verlaging verlangen verleden verlegenheid verleiding verlenging verlet verlichting
%set inanimate : verlies verliezen verlof verloop vermaak vermelding vermijden vermindering
%set inanimate : vermoeden vermoeidheid vermogen vermoorden vermout vernederen vernedering
%set inanimate : vernieling vernietiging vernis vernuft veronderstelling verontwaardiging
%set inanimate : veroordeling veroorzaken verordening verovering verpleegtehuis verplichting verraad
%set inanimate : verrassing verrekijker vers verscheidenheid verschijning verschijnsel verschil
%set inanimate : versie versiering versje verslag verslaving verspillen verspreiding verstand
%set inanimate : verstek versterker versterking verstoring vertaling vertegenwoordiging vertelde
%set inanimate : vertellen verticaal vertier vertigo vertoning vertragen vertraging vertrek
%set inanimate : vertrekken vertrouwd vertrouwen verval vervanging vervelend verven vervoer vervolg
%set inanimate : vervolging vervreemding vervuiling verwaarlozing verwachting verwantschap
%set inanimate : verwarming verwarring verweer verwelkomen verwerven verwijdering verwijl verwijt
%set inanimate : verwijzing verzamelingenleer verzamelnaam verzet verzetsstrijder verzoek verzoening
%set inanimate : verzorgen verzorging vesikel vesper vespers vest vestiging vesting vet vete veter
%set inanimate : vetheid vetlaag veto vetzuur vezel vezels viaduct vibrato vicuna video vier vierde
%set inanimate : viering vierkant vigilie vijfde vijfhonderd vijfje vijftal vijftien vijftig vijg
%set inanimate : vijl vijlsel vijs vijver vijzel villa vilt viltpen vim vin vinding vinger vinkje
%set inanimate : vinyl viola violet violier viool vishaak visie visioen visite vislijn visnet
%set inanimate : visolie visserij vistuig visum vitamine vitrine vivisectie vla vlaag vlaai vlag
%set inanimate : vlaggen vlak vlakgom vlakte vlam vlas vlecht vleder vlees vleet vlerken vlet vleug
%set inanimate : vleugje vliegas vliegbasis vlieger vliegtuig vliegveld vlier vliet vlinderslag
%set inanimate : vloed vloei vloeistof vloek vloer vlok vlot vocht vod vodka voeder voeding voer
%set inanimate : voerbak voering voertuig voetbad voetbal voetballen voeten voetmat voetpad vogeltje
%set inanimate : voile volant voldoening volgen voliere volkslied volksmond volkstelling volley
%set inanimate : volleybal volmacht volt volume volumen volwassenheid vondst vonk vonnis voogdij
%set inanimate : voor voorang vooravond voorbeeld voorbehoud voorbereiding voorbije voorde voordeel
%set inanimate : voordek voordracht voorgeschiedenis voorhof voorhoofd voorhuid voorjaar voorkeur
%set inanimate : voorkomen voorkomend voorlichting voorliefde voornaam voornemen voorouders voorrang
%set inanimate : voorrecht voorspel voorspelling voorsprong voorstel voorstelling voortbestaan
%set inanimate : voortgang voortplanting voortzetting vooruitgang voorval voorwaarde voorzichtig
%set inanimate : vore vork vormen vormgeving vormsel vorst votum vouwmes vraag vraaggesprek vracht
%set inanimate : vrachtauto vrachtwagen vragen vrede vredestijd vrees vreugde vriendelijkheid
%set inanimate : vriendschap vriezer vrijage vrijdag vrijdom vrijen vrijheid vrijlating vrijstelling
%set inanimate : vrijwillig vrille vroom vrouwelijk vrucht vuil vuilnis vuiltje vuist vulhout
%set inanimate : vulkaan vulling vulpen vulsel vulstof vulstuk vulva vuur vuurbol vuurtje vuurwapen
%set inanimate : vuurwerk vuurzee waaier waak waan waanzin waar waarde waardeloos waardering
%set inanimate : waardigheid waarheid waarnemen waarneming waarom waarschijnlijkheid waarschuwing
%set inanimate : waarvoor waas wachten wachtwoord wade wadjan wadjang waf wafel waffel wagen wagon
%set inanimate : wake waken wal walgen walkman walm walmuur walnoot wals wam wan wanbof wand wandaad
%set inanimate : wandelen wandeling wang wangedrag wangen wangzak wanhoop wankel wanorde want
%set inanimate : wantrouwen wapen wapenstilstand war warboel waren warenhuis warmte warnet wartaal
%set inanimate : wartel was wasabi wasbak wasbord wasdag wasdom wasgoed waslap waslijn wasmachine
%set inanimate : wasmand wasteil water waterdamp watermeloen watermolen waterstof waterverplaatsing
%set inanimate : watt wattage watten wattuur webbrowser webcam weber weblog webpagina website wede
%set inanimate : weder wederopbouw wedkamp wedren wedstrijd wee weed weefsel week weekblad weekdag
%set inanimate : weekeinde weekend weelde weemoed weer weergave weersomstandigheden weerspiegeling
%set inanimate : weerstand weeshuis weg wegdek weigering weitas wekelijks weken wekker welbehagen
%set inanimate : weldaad weleer welgang welkom wellington wellust welvaart welving welzijn wen
%set inanimate : wenden wens wereld wereldbeker werelddeel wereldkampioenschap wereldoorlog
%set inanimate : wereldrecord werf werk werkdag werkelijkheid werking werkje werkkamer werkloosheid
%set inanimate : werkman werkpak werkplaats werkstation werkstuk werkweek werkwoord werkzaamheden
%set inanimate : werst wervel west westen western weswege wetboek wetenschap wetgeving weven whisky
%set inanimate : whist wicket wiel wielas wieldop wielrennen wierde wierook wiet wiezen wig wijdte
%set inanimate : wijl wijn wijnkan wijnzak wijs wijsheid wijze wijzer wijziging wijzing wikke wikkel
%set inanimate : wil wilg wille wimpel wimper wimpers winch wind windas winde winding windjak windje
%set inanimate : windmolen window wingerd winkel winkelcentrum winkelen winnen winning winst
%set inanimate : winstpercentage winter wip wipbrug wipwap wirwar wis wisdoek wiskunde wissel
%set inanimate : wisselgeld wisselkoers wit witboek witglas witheid without witje witkalk witlof
%set inanimate : witloof witsel witz wodka woede woef woeker woensdag wok wokken wolk wond wonde
%set inanimate : wonder woning woofer woonark woonhuis woonkamer woord woordenboek woordenschat
%set inanimate : woordspeling wording worging worst worstelen worstje wort wortel wow wraak wrak
%set inanimate : wrat wreedte wreef wrevel wrijving wringer wrok wrong wrongel wulk wurging wurmpje
%set inanimate : xenon xeres xyleem xyleen xylol yam yard yen yoghurt yperiet ypsilon yttrium zaad
%set inanimate : zaadbal zaadbed zaadbol zaadrok zaag zaagbok zaagsel zaaibed zaaien zaak zaal zadel
%set inanimate : zadelen zagerij zak zakdoek zaken zakgeld zakje zakkam zakken zakklep zaklamp
%set inanimate : zakmes zalf zand zandbak zandbed zandweg zandzak zang zardock zate zaterdag zatheid
%set inanimate : zavel zede zeden zee zeebad zeebank zeedijk zeef zeehond zeekant zeekust zeel
%set inanimate : zeelde zeem zeemijl zeen zeep zeepbel zeepbes zeepsop zeer zeerug zeeslag
%set inanimate : zeespiegel zeetong zeewater zeewind zeeziek zefier zege zegel zegen zegge zegging
%set inanimate : zeik zeil zeilen zeis zekerheid zekering zelfbestuur zelfvertrouwen zemel zender
%set inanimate : zenuw zenuwen zeoliet zeper zeperd zeppelin zerk zerpte zes zesde zeshoek zeskant
%set inanimate : zestien zestiende zestig zesvlak zet zeta zethaak zetje zetmeel zetpil zetting
%set inanimate : zeugma zeven zevende zeventien zeventig zever zicht ziekbed ziekenhuis ziekenwagen
%set inanimate : ziekte zienswijze zier zift zifter zigzag zijbeuk zijkant zijl zijn zijrivier
%set inanimate : zijspan zilver zin zink zinker zinkwit zinnen zintuig zirkoon zitbank zitbeen
%set inanimate : zitzak zloty zode zoektocht zoemer zoen zoetje zog zolder zomen zomer zomertijd
%set inanimate : zomp zon zona zondag zonde zondvloed zonlicht zonnebril zonnestelsel zonsondergang
%set inanimate : zonsopgang zoo zool zoom zootje zorg zot zotheid zothuis zotskap zottin zout zouten
%set inanimate : zoutpan zoutvat zucht zuchtje zuiden zuidoosten zuidpool zuidwesten zuiger zuiging
%set inanimate : zuigkap zuignap zuil zuipen zuivel zult zurkel zuur zuurbal zuurstof zuurzak zwaard
%set inanimate : zwaarte zwaartekracht zwabber zwad zwade zwak zwakte zwam zwangerschap zwart zwarte
%set inanimate : zwavel zwavelzuur zweef zweem zweep zweer zweet zwembad zwemdok zwemmen zwempak
%set inanimate : zwendel zwenk zwerk zweving zwier zwijgen zwikkie zwin zwoerd zygote zymose
