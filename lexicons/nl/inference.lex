# What `cgneg entails` knows of Dutch words. docs/logic.md says what each class does.
%format 1

%set support : zijn worden hebben er
%set perfect : hebben
%set agent : door
%set of : van
%set compound-head : last
%set vague : ding tijd plaats af een
%set nearness : buurt nabijheid
%set excepting : tenzij
%set collective : groep groepje paar aantal stel stelletje stuk stukje menigte hoop beetje kudde
%set quantity : aantal beetje
%set partitive : sommige enkele veel vele andere meeste
%set place : in op bij naast onder boven achter voor langs aan over door met tussen
%set veridical : omdat doordat aangezien terwijl toen nadat hoewel alhoewel ofschoon want dus zodat
%set nonveridical : bijna vrijwel mogelijk waarschijnlijk vermoedelijk hopelijk zogenaamd schijnbaar
%set nonveridical : volgens eventueel dreigen
%set privative : voormalig vermeend zogenaamd vals nep toekomstig ex
%set with : met
%set having : hebben dragen vasthouden aanhebben ophebben
%set covering : vacht haar huid veer kleding kleren
%set material : goud zilver hout steen baksteen plastic papier karton glas metaal ijzer beton leer
%set appearance : uitzien verven kleuren kleden
%set direction : af op in uit om door rond weg neer voorbij terug mee buiten binnen omhoog omlaag
%set manner : lopen rennen springen klimmen duiken glijden rijden fietsen skien zwemmen racen kruipen
%set manner : wandelen dansen spelen snijden hakken knippen zagen spoelen vegen vuren kijken

%relation of = van
%relation object = op
%relation near = bij
%relation naast tegen langs < bij near
%relation bovenop < op
%relation binnenin < in
%relation named < persoon
%relation plural < groep paar meerdere verschillend
%relation two < twee
%relation veel < beyond_weinig
%relation vaak dikwijls < beyond_zelden

# ---- People
%relation persoon = mens
%relation man vrouw kind volwassene tiener menigte < persoon
%relation menigte team < groep
%relation jongen meisje baby peuter kleuter koter < kind
%relation kind tiener jongeman < jong
%relation peuter baby < klein
%relation kerel vent heer meneer jongeman vader bruidegom cowboy < man
%relation man < kerel
%relation dame = vrouw
%relation mevrouw moeder bruid < vrouw
%relation student leerling leraar lerares dokter kok agent soldaat officier ambtenaar < persoon
%relation speler fietser rijder ruiter motorrijder racer coureur jockey surfer skier < persoon
%relation snowboarder skateboarder schaatser klimmer zwemmer wandelaar loper atleet bokser < persoon
%relation zanger zangeres danser muzikant artiest clown fotograaf schrijver boer bakker < persoon
%relation toerist klant patient buur vriend toeschouwer voetganger cheerleader trainer < persoon
%relation voetballer tennisser basketballer < speler
%relation gitarist pianist violist drummer < muzikant
%relation dokter = arts
%relation chef chef-kok < kok
%relation voetballer = voetbalspeler
%relation gezin < familie

# ---- Animals and plants
%relation hond kat paard koe stier schaap geit varken aap vogel vis konijn muis leeuw tijger < dier
%relation olifant hert beer panda eekhoorn slang kikker schildpad insect kangoeroe kameel < dier
%relation neushoorn krokodil jachtluipaard maki cavia hamster fret das < dier
%relation puppy puppie pup poedel teckel bulldog terrier labrador < hond
%relation kitten poes kater < kat
%relation pony < paard
%relation panda = pandabeer
%relation eend papegaai mus duif kip meeuw < vogel
%relation bek = mond
%relation roos tulp < bloem
%relation eik beuk den < boom
%relation bloem boom < plant

# ---- Things
%relation auto fiets motor bus trein tram vrachtwagen scooter < voertuig
%relation jeep taxi < auto
%relation motor = motorfiets
%relation kano kajak < boot
%relation gitaar piano viool fluit trompet harp drum drumstel keyboard tamboerijn < instrument
%relation fluit trompet < blaasinstrument
%relation vleugel < piano
%relation geweer pistool zwaard < wapen
%relation jachtgeweer < geweer
%relation pop frisbee < speelgoed
%relation speeltje = speelgoed
%relation bal stok speelgoed fles doos < voorwerp
%relation hemd overhemd t-shirt < shirt
%relation shirt overhemd < hemd
%relation jas jurk broek shirt trui uniform kostuum pak outfit zwemkleding < kleding kleren
%relation bikini badpak zwempak zwembroek < zwemkleding
%relation bikini zwempak < badpak
%relation pan = pot
%relation kom = schaal
%relation touw = koord
%relation kei < rots
%relation truc = stunt
%relation foto tekening < afbeelding
%relation hout < houten
%relation goud < gouden
%relation steen < stenen
%relation baksteen < bakstenen
%relation papier < papieren
%relation karton < kartonnen
%relation glas < glazen
%relation metaal < metalen

# ---- Food
%relation appel peer banaan sinaasappel citroen meloen < vrucht fruit
%relation ui wortel tomaat paprika broccoli komkommer courgette aubergine okra aardappel < groente
%relation biefstuk worst kotelet varkenskotelet ham < vlees
%relation champignon < paddenstoel
%relation fruit groente vlees brood kaas pizza rijst noedel ei maaltijd ontbijtgraan < voedsel
%relation voedsel < eten
%relation melk bier wijn frisdrank koffie thee < drank
%relation schijf plak snee reep blok < stuk
%relation schijf = plak

# ---- Places
%relation zee oceaan meer rivier beek vijver zwembad < water waterlichaam
%relation zee = oceaan
%relation lucht = hemel
%relation vloer < grond

%relation straat rijbaan < weg
%relation gazon grasveld < gras
%relation klif = rotswand
%relation circuit = parcours
%relation in+tuin in+park in+veld in+bos in+gras in+sneeuw op+straat op+strand op+gras < buiten
%relation in+kamer in+huis in+gebouw binnenshuis < binnen
%relation buitenshuis < buiten

# ---- Acts and qualities
%relation rennen lopen springen dansen zwemmen rijden < bewegen
%relation wandelen marcheren rennen < lopen
%relation sprinten < rennen
%relation praten = spreken
%relation zeggen < praten
%relation staren bekijken toekijken < kijken
%relation bespelen = spelen
%relation berijden = rijden
%relation besturen < rijden
%relation hakken knippen zagen < snijden
%relation schillen = pellen
%relation gieten = schenken
%relation roeren kloppen < mengen
%relation bakken frituren < koken
%relation opeten verslinden < eten
%relation schoonmaken = reinigen
%relation schoppen = trappen
%relation spetteren = spatten
%relation vechten = knokken
%relation uitvoeren < doen
%relation leggen zetten stoppen < plaatsen doen
%relation plaatsen < leggen zetten
%relation vasthouden < houden hebben
%relation glimlachen < lachen
%relation voetballen = spelen+voetbal
%relation fietsen = rijden+fiets
%relation telefoneren bellen = praten+telefoon
%relation in_de_lucht_springen = springen+lucht
%relation in_de_lucht_springen < springen
%relation beklimmen < klimmen
%relation bestuderen < kijken
%relation kraken < breken
%relation lunchen dineren ontbijten < eten
%relation dartelen stoeien < spelen
%relation achtervolgen < volgen
%relation besturen+motor besturen+motorfiets besturen+auto < rijden
%relation rijden+motor rijden+motorfiets rijden+auto < besturen
%relation jong+vrouw < meisje
%relation jong+man < jongeman
%relation enorm gigantisch reusachtig < groot
%relation vies = vuil
%relation modderig < vuil
%relation blij = vrolijk
%relation lichtbruin donkerbruin < bruin
%relation zwart-wit < zwart wit

%relation leeg | vol
%relation open | dicht gesloten
%relation dood | levend
%relation slapen | wakker
%relation binnen | buiten
%relation groot | klein
%relation oud | jong nieuw
%relation warm heet | koud
%relation nat | droog
%relation rijk | arm
%relation snel | langzaam
%relation ziek | gezond
%relation aanwezig | afwezig
%relation winnen | verliezen
%relation openen | sluiten
%relation aanzetten | uitzetten
%relation stil zwijgen | praten spreken
%relation rusten stilstaan liggen | rennen
