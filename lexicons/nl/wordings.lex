# What `cgneg check` knows of Dutch, beside the signatures and quantifiers of the language. It reads
# this file on top of the lexicon; the parser does not. docs/check-method.md says how each class is
# used. The lists are model-labelled.
%format 1

# ---- Words and their parts
%set check-inflection : e en er ere s 's n "heden heid" "eren" "t en" "d en" "de en" "te en" "end en" "ende en"
# The last two letters of a stem before an ending, and without one: mappen, map; grote, groot.
%set check-respelling : "bb b" "dd d" "ff f" "gg g" "kk k" "ll l" "mm m" "nn n"
%set check-respelling : "pp p" "rr r" "ss s" "tt t" "ad aad" "ag aag" "ak aak" "al aal"
%set check-respelling : "am aam" "an aan" "ap aap" "ar aar" "at aat" "av aaf" "az aas" "ed eed"
%set check-respelling : "eg eeg" "ek eek" "el eel" "em eem" "en een" "ep eep" "er eer" "et eet"
%set check-respelling : "ev eef" "ez ees" "od ood" "og oog" "ok ook" "ol ool" "om oom" "on oon"
%set check-respelling : "op oop" "or oor" "ot oot" "ov oof" "oz oos" "ud uud" "ug uug" "uk uuk"
%set check-respelling : "ul uul" "um uum" "un uun" "up uup" "ur uur" "ut uut" "uv uuf" "uz uus"
%set check-respelling : "iv if" "iz is" "jv jf" "jz js" "lv lf" "lz ls" "rv rf" "rz rs"
%set check-irregular : "ben zijn" "bent zijn" "is zijn" "was zijn" "waren zijn" "geweest zijn" "wees zijn"
%set check-irregular : "kan kunnen" "kun kunnen" "kunt kunnen" "kon kunnen" "konden kunnen"
%set check-irregular : "hebt hebben" "doet doen" "gaat gaan" "mocht mogen" "wou willen"
%set check-cognate : "abel able" "ibel ible" "ief ive" "ieve ive" "eel al" "ele al" "atie ation"
%set check-derivation : -baar -bare -ing -ingen -heid ge-d ge-t ge-de ge-te ge- her-
%set unaffixed : debuggen
%set check-negating : on
%set check-reversing : on ont de mis niet- geen- nooit-
%set check-infinitive-ending : en aan oen
%set check-particle : aan af achter bij binnen buiten dicht door goed in mee na neer om op open over
%set check-particle : samen terug toe uit vast voor weg los tegen plaats vrij thuis overeen voort
%set check-joining : of en "/"
%set check-splitting : te
%set check-purpose : om
# What may follow a particle in its clause.
%set check-tail : aan als bij dan dat die door en in maar met na naar of om omdat op over te tenzij
%set check-tail : terwijl tijdens tot van via voor voordat wanneer want zodat zodra zonder indien

%set check-function-word : de het een er te dat die dit deze daar hier dan toch ook wel nog al meer
%set check-function-word : waarna eens maar even zo nu dus echter alstublieft alsjeblieft a.u.b. weer zich
%set check-function-word : ik je jij u hij zij ze we wij jullie men me mij hem haar ons hen hun uw
%set check-preposition : van met naar tot via onder tijdens per als tussen
%class check-light : zijn, hebben, worden, zullen, kunnen, moeten, mogen, hoeven, willen, dienen, gaan
%class check-light : doen, laten, iets, iemand, alles, iedereen, ooit
%class check-connective : en, maar, of, want, omdat, als (!NOUN|ADJ|PROPN), indien, wanneer, toen, terwijl
%class check-connective : hoewel, zodat, tenzij, mits, voordat, nadat, totdat, zodra, zolang, doordat
%class check-connective : aangezien, (NOUN|PROPN|PRON) die|wie, (!^) dat (!NOUN), waarin|waarbij|waarvan
%class check-connective : waarop|waarvoor|waarmee|waardoor|waar, zonder, behalve, dus (PRON|DET)
%class check-listing : of, noch, ","
%class check-alternative : of, noch, evenmin, ook niet (^)

# ---- Words that deny, beyond those that signatures.lex has
%class check-strong : mislukken (!NOUN), verzuimen, nalaten, onmogelijk
%class failure.subject : mislukken
%class prevention.object : weigeren, vermijden|mijden, voorkomen (!in|bij|^)
%class check-hardly : nauwelijks, amper, ternauwernood, zelden
%class exception : exclusief|excl., met uitzondering van, op ... na (^), afgezien van
%class excepting : tenzij
%set check-comparative : minder lager korter jonger kleiner eerder
%class check-maximum : hoogstens|hooguit|maximaal|uiterlijk, ten hoogste, <check-comparative> dan
%class check-maximum : <check-comparative> (zijn|worden) dan
%class check-maximum : onder|beneden (NUM), onder|beneden (de) (NUM)
%class check-minimum : minstens|minimaal|tenminste, ten minste, meer|hoger|langer|ouder|groter dan
%class check-minimum : meer|hoger|langer|ouder|groter (zijn|worden) dan
%class check-minimum : boven|vanaf (NUM|de), op zijn vroegst

%class failure.object : fout, probleem, moeite
%class prevention.object : onderdrukken, negeren, afblijven, uitstellen
%class prevention.clause : nog ... te|moeten, (te) ADJ
%class cessation.object : ongedaan, uit ... halen, weghalen, opheffen, afbouwen, verwijderen
%class absence.object : buiten (!^), niet-, ongeacht, anders|ander, weinig, minder (ADJ), zo min, tekort, achterwege
%class absence.subject : (zijn) op|op. (^), op (zijn) (^), weg (^), kwijt
%class check-harmless : een weinig, exclusief (voor), (een) enkel, enkele, min of meer, onder andere

# ---- Only, and what makes the same of a negation: niet … behalve
%class check-only : alleen, slechts, enkel, uitsluitend, louter, pas, eerst, (!^) maar (NUM|een), enige, mits
%class check-only : niets dan, niets|niet|niemand anders dan, niemand|niets minder (dan)
%class check-exceptive : behalve, tenzij, dan, zonder, voordat, totdat, voor, buiten, uitgezonderd
%class check-until : tot, totdat
%class check-not-until : (!DET|PRON.poss|ADJ|van) pas
%class check-request : alstublieft, alsjeblieft, gelieve, a.u.b.
%class check-also : ook, tevens, bovendien, eveneens, zelfs

# ---- Shades of a negation
%class check-over-negation : moeten, dienen, behoren, horen + te, verplicht|verplichten (om|zich|niet)
%class check-over-negation : (niet) aanraden|aanbevelen, bedoeling, zou|zouden
%class necessity.clause : vereisen, noodzaak, verplichting, gehouden, onnodig, overbodig, optioneel
%class permission.clause : toestemming, bevoegd, gerechtigd, recht
%class ability.clause : lukken, (niet) mogelijk, slagen
%class possibility.clause : kan|kunnen zijn dat
%class check-no-modal : (niet) mogelijk (ADJ), vereiste|verplichte|nodige|noodzakelijke|mogelijke
%class check-no-modal : toegestane|onnodige|overbodige|optionele|bevoegde|vereisten
%set check-universal : alle alles allen allemaal iedereen ieder iedere elk elke altijd overal
%set check-universal : volledig geheel helemaal compleet volkomen noodzakelijkerwijs
%class check-not-all : niet <check-universal>, niet ADP|DET|<check-preposition>|<check-particle> <check-universal>
%class check-not-all : niet al (DET|PRON), niet in het|zijn geheel
%class check-not-all : nooit helemaal|volledig|geheel
%class check-not-all : niet per se|definitie, sommige|sommigen|soms|deels ... (<cue>), (!geen) enkele ... (<cue>)
%class check-not-much : niet veel|vaak|dikwijls, niet zo|erg|heel veel|vaak
%class check-not-much : bijna|vrijwel|haast|nagenoeg niet
%class check-none : nooit|nimmer|niemand|niets|niks|nergens|geen|geenszins
%class check-none : helemaal|totaal|absoluut|volstrekt niet
%class check-not-only : niet alleen|enkel|slechts|uitsluitend
%class check-not-yet : nog (niet|geen|niets|niks|niemand|nergens), nog (steeds|altijd) (niet|geen)
%class check-not-yet : nog ... (niet|geen), vooralsnog, voorlopig, tot nu|dusver
%class check-no-longer : (<cue>) ... meer (!dan|NOUN|ADJ), (niet) meer|langer (!dan), voortaan

# Dutch adds these to a negation far more freely than English does.
%class check-filler : nog, meer

# ---- Negations that deny nothing new
%class check-either-way : al dan niet, wel of niet|geen, of niet ^, of niet soms, zo niet (^)
%class check-either-way : niet waar "?", is het niet "?", wel niet
%set check-break : "," ";" ":" "." "..." "…" "-" "--" "–" "—" "("
%class check-echo : (<check-break>) ook|zeker|vooral|zelfs niet

# ---- What fixed expressions mean
%relation niet+kwalijk = excuseren pardon sorry
%relation geen+dank niets+te+danken = welkom
%relation geen+zorgen = gerust
%relation maakt+niet+uit maken+niet+uit = ongeacht
%relation geen+wonder zonder+meer zonder+twijfel zonder+enige+twijfel = zeker natuurlijk
%relation niet+in+de+laatste+plaats niet+het+minst niet+in+het+minst = vooral
%relation om+niet+te+zeggen om+maar+niet+te+spreken = zelfs
%relation voor+niets = gratis tevergeefs
%relation het+niets = leegte
%relation zonder+ophouden = voortdurend
%relation niet+weg+te+denken = onmisbaar
%relation als+geen+ander als+nooit+tevoren = best
%relation niet+lang+geleden niet+zo+lang+geleden = onlangs
%relation niet+veel+later niet+lang+daarna = kort spoedig
%relation scheelde+niet+veel = bijna

# ---- Opposites that no English word's opposites give
%set check-opposable : ja nee neen voor na voordat nadat boven onder binnen buiten eens behalve meer minder kunnen
%set check-opposable : inclusief exclusief aan uit even oneven
%relation ja | nee neen
