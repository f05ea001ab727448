# Dutch negative polarity items, and the licensors whose terms are opaque. The strengths are
# model-labelled. docs/polarity.md explains the notation.
%format 1

# ---- Words that the patterns below name. The sets of verbs are in signatures.lex.
%set indefinite : iets iemand ergens even enig enige enigszins ooit eventjes éénmaal eens
%set minimal : cent woord moment seconde minuut ogenblik keer vinger stap beetje greintje spoor
%set minimal : druppel kik blik traan fractie millimeter centimeter enkel enkele
%set least : minste geringste kleinste
%set lost : spoor weg
%set tender : vlees biefstuk kip lam lamsvlees kalfsvlees steak gras regen bui sla groente asperge
%set tender : filet varkenshaas lapje rundvlees kipfilet blad blaadje weide bakken koken stoven eten
%set fluff : trui stof wol navel filter droger jas kleed tapijt
%set aired : kamer huis dekbed kleren kleding beddengoed hart raam woning slaapkamer
%set amounts : veel euro geld tijd stuk slok
%set taboo : bal barst fluit moer donder flikker zak reet sodemieter lor steek klap hol biet
%set indifferent : begrijpen snappen schelen interesseren uitmaken aantrekken geloven uitvoeren aangaan

# ---- Licensors. Those with a logical term (niet, geen, nooit, zonder, elk, …) need no line.
%licensor (!een|het) weinig|weinigen, zelden {scarcity, downward}
%licensor nauwelijks, amper, ternauwernood {barely, downward}
%licensor hoogstens, hooguit, ten hoogste, maximaal {scarcity, downward}
%licensor niet veel|vele|velen|vaak|dikwijls, moeilijk (*), kwalijk (VERB.inf) {scarcity, downward}
%licensor onmogelijk (*), geen (enkel|enkele|een) {negation, anti-additive}
%licensor (!niet) alleen (*), (!niet|geen) enkel (*), uitsluitend, louter {only, anti-additive}
%licensor (!niet) slechts, (!^) maar (*), (!^) pas|eerst (*) {only, downward}
%licensor (de|het) enige|enigen, (^) alles (wat) {only, anti-additive, phrase}
%licensor als|indien|wanneer|mits|zodra|zolang|tenzij {conditional, anti-additive, subordinate}
%licensor voor|voordat|alvorens|eer|vooraleer|alsof {adversative, anti-additive, subordinate}
%licensor (^) mocht|mochten (PRON|DET|PROPN|er) {conditional, anti-additive, phrase}
%licensor wie, degene|degenen|diegenen, (^) NOUN.pl (die) {universal, anti-additive, phrase}
%licensor ADJ.sup, eerste|laatste|meest|minst {superlative, anti-additive, phrase}
%licensor (!^) dan + ADJ.cmp|meer|minder|liever|eerder|anders {comparative, anti-additive, phrase}
%licensor minder dan (NUM) {scarcity, downward}
%licensor te (ADJ|veel|weinig) + om {comparative, anti-additive, phrase}
%licensor <doubting>, <denying>, <excluding>, <refusing> {adversative, anti-additive, phrase}
%licensor <forbidding>, <preventing>, <neglecting>, voorkomen {adversative, anti-additive, phrase}
%licensor <surprise> (dat|^) {adversative, downward, phrase}

# Many idioms want something plainly negative, and these licensors are not.
%set unsaid : question conditional universal superlative
%set indirect : question conditional universal superlative comparative only

# ---- Verbs
%item (!NUM|de|een|zijn|hun|met|van|op) hoeven|hoef, hoeft|hoefde|hoefden|gehoeven|gehoefd {weak, rejects <unsaid>}
%item behoeven + te {weak, rejects <unsaid>}
%item kunnen + uitstaan, kunnen + uit (te) staan, kunnen + verkroppen, kunnen + (!DET|ADP) velen (^) {weak}
%item kunnen + luchten of zien, kunnen + luchten noch zien {strong, rejects <indirect>}
%item kunnen + luchten {weak, unless <aired>}
%item kunnen + schelen, kunnen + bommen, kunnen + aarden, kunnen + bolwerken {weak, harmless <amounts>}
%item kunnen + tippen + aan, te harden, te pruimen, te stuiten {weak}
%item kunnen + verhelpen, kunnen + laten + het, kunnen + wachten + om {weak, harmless}
%item taalt|taalde|taalden|getaald + naar, maalt|maalde|maalden + om, deren|deert|deerde {weak}
%item boteren + tussen, baten|baat + mogen, reppen + over|van {weak, harmless}
%item hout + snijden + argument|kritiek|redenering, voor mogelijk + houden {weak, harmless}

# ---- Ook maar and the other indefinites. Ooit also means once, and enig some.
%set even : ook zelfs
maar {after even, before indefinite, sole, untrained} : adv : λp.$(p)    # here it joins nothing
%item ook maar, zelfs maar {strong, accepts question|distant, harmless}
%item ook|zelfs maar <indefinite>, ook|zelfs maar (ADP) <indefinite> {strong, accepts question|distant}
%item ook|zelfs maar (een|1) {strong, accepts question|distant, harmless zijn|blijven}
%item ook|zelfs maar (een|1) <minimal>, ook|zelfs maar de|het <least> {strong, accepts question|distant}
%item ooit, (!de|het|DET) enig|enigerlei, enige (NOUN) {weak, harmless}
%item wie|wat|waar|hoe|wanneer dan ook, welk|welke * dan ook {weak, harmless}
%item noemenswaardig|noemenswaardige|noemenswaard, een sterveling, een levende ziel {weak}

# ---- Adjectives and adverbs
%item bijster {strong, rejects <indirect>, unless <lost>}
%item mals|malse {superstrong, unless <tender>}
%item pluis {superstrong, unless <fluff>}
%item voor de poes, voor een kleintje vervaard, op zijn|haar|hun|mijn|je mondje + vallen {superstrong}
%item voor een gat + vangen, over een nacht ijs, in de koude|kouwe kleren {superstrong}
%item (niet) van gisteren {superstrong, harmless}
%item in de haak {weak, harmless}
%item veel soeps, om over naar huis te schrijven {weak, rejects universal}
%item in het minst, in de verste verte, voor een meter + deugen|kloppen, bij lange na {strong}
%item een twee drie, zo nauw + nemen, zo'n vaart + lopen, in jaren|tijden|eeuwen {strong, harmless}

# ---- Minimisers. A rhetorical question will do for them too.
%item (geen|een) oog + dichtdoen|dichtgedaan, (geen|een) oog + dicht + doen {strong, accepts question|barely}
%item (geen|een) vinger|poot + uitsteken|uitgestoken, (geen|een) vin + verroeren {strong, accepts question|barely}
%item (geen|een) spier + vertrekken, (geen|een) hand + uitsteken + om {strong, accepts question|barely}
%item (geen|een) mond + opendoen, (geen|een) kik + geven, (geen|een) krimp + geven {strong, accepts question|barely}
%item (geen|een) vlieg + kwaad, (geen|een) haar + krenken, (geen|een) strobreed|strobreedte {strong, accepts question|barely}
%item (geen|een) touw + vastknopen|vast, (geen|een) hand voor ogen, (geen|een) haan + kraaien + naar {strong, accepts question|barely}
%item (geen|een) speld + tussen, (geen|een) spaan + heel, (geen|een) been om op te staan {strong, accepts question|barely}
%item (geen|een) rode|rooie cent|duit, (geen|een) greintje|zier|sikkepit|snars|jota {strong, accepts question|barely}
%item (geen|een) <taboo> + <indifferent>, (geen|een) haar beter, (geen|een) cent te makken {strong, accepts question|barely}
%item (geen|een) hond|kip|kat|mens|ziel + te bekennen, (geen|een) duimbreed {strong, accepts question|barely}
%item (geen|een) blad voor de|zijn|haar mond, (geen|een) flauw benul {strong, accepts question|barely}
%item (geen|een) boodschap + aan + hebben, (geen|een) zoden|zode aan de dijk {weak, harmless}
