# What `cgneg entails` knows of Dutch words. docs/logic.md says what each class does.
%format 1

%set support : zijn worden hebben er
%set perfect : hebben
%set agent : door
%set of : van
%set compound-head : last
%set vague : ding tijd plaats
%set excepting : tenzij
%set gradable : drie
%set collective : groep groepje paar aantal stel stelletje stuk stukje menigte hoop beetje bos team
%set partitive : sommige enkele veel vele andere meeste
%set place : in op bij naast onder boven achter voor langs aan over door met tussen
%set veridical : omdat doordat aangezien terwijl toen nadat hoewel alhoewel ofschoon want dus zodat
%set nonveridical : bijna vrijwel mogelijk waarschijnlijk vermoedelijk hopelijk zogenaamd schijnbaar
%set nonveridical : volgens eventueel dreigen
%set privative : voormalig vermeend zogenaamd vals nep toekomstig ex

%relation of = van
%relation named < persoon
%relation veel < beyond_weinig
%relation vaak dikwijls < beyond_zelden

%relation persoon = mens
%relation man vrouw kind volwassene tiener < persoon
%relation jongen meisje baby peuter kleuter < kind
%relation kerel vent heer meneer jongeman vader < man
%relation dame mevrouw moeder < vrouw
%relation student leraar lerares dokter arts kok agent soldaat speler fietser rijder ruiter < persoon
%relation zanger zangeres danser muzikant schrijver boer bakker toerist klant patient buur < persoon
%relation hond kat paard koe schaap geit varken aap vogel vis konijn muis leeuw tijger olifant < dier
%relation hert beer eekhoorn slang kikker schildpad insect < dier
%relation puppy pup poedel < hond
%relation kitten poes kater < kat
%relation eend papegaai mus duif kip < vogel
%relation auto fiets motor motorfiets bus trein tram vrachtwagen scooter < voertuig
%relation gitaar piano viool fluit trompet harp drum keyboard < instrument
%relation appel peer banaan sinaasappel citroen < vrucht fruit
%relation ui wortel tomaat paprika broccoli komkommer < groente
%relation fruit groente vlees brood kaas aardappel pizza rijst < voedsel
%relation roos tulp < bloem
%relation eik beuk < boom
%relation rennen lopen springen dansen zwemmen < bewegen
%relation wandelen < lopen
%relation praten = spreken
%relation dokter = arts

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
%relation zitten | staan
