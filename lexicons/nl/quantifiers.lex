# Dutch words for amounts. docs/entailment.md gives the logic of each class.
%format 1

# ---- Numbers. The last word of each pattern is the number.
%set number : nul een twee drie vier vijf zes zeven acht negen tien elf twaalf dertien veertien
%set number : vijftien zestien zeventien achttien negentien twintig dertig veertig vijftig zestig
%set number : zeventig tachtig negentig honderd duizend
%class counted : NUM (NOUN.pl|van), NUM (ADJ|VERB.part|VERB.ger) (NOUN.pl), nul (NOUN)
%class counted : NUM (ADJ) (ADJ) (NOUN.pl)
%set measure : seconde seconden minuut minuten uur uren dag dagen week weken maand maanden jaar jaren
%set measure : meter kilometer centimeter graden euro procent kilo gram liter
%class measured : NUM (<measure>)
%class at-least : minstens|minimaal|tenminste NUM|<number>, ten|op minste NUM|<number>
%class at-least : op zijn|z'n minst NUM|<number>, niet minder dan NUM|<number>
%class more-than : meer dan NUM|<number>, ruim NUM
%class at-most : hoogstens|hooguit|maximaal NUM|<number>, ten hoogste NUM|<number>
%class at-most : op zijn|z'n hoogst|meest NUM|<number>, niet meer dan NUM|<number>
%class fewer-than : minder dan NUM|<number>
%class exactly : precies|exact NUM|<number>, slechts|alleen|enkel NUM, (!^) maar NUM, slechts <number>
%class about : ongeveer|circa|zo'n|bijna NUM
%class other-number : niet NUM|<number> maar NUM, niet NUM|<number> "," maar NUM

# ---- Vague amounts and shares
%set very : heel erg zeer
%class some : een|sommige|sommigen|enkele|enkelen|enige (van), ten minste enkele, een beetje
%class several : een paar|aantal (!^), meerdere, verscheidene, verschillende (NOUN.pl)
%class many : (!hoe|zo|even) veel|vele|velen (!ADJ.cmp|te), <very> veel|vele, een hoop|heleboel, talloze
%class too-many : te veel, teveel
%class enough : genoeg|voldoende (NOUN|ADJ)
%class too-few : te weinig, onvoldoende (NOUN)
%class few : (!een|het) weinig|weinige|weinigen (!dan), <very>|slechts|maar weinig|weinigen
%class hardly-any : nauwelijks|amper (NOUN|iemand|iets|een|enige)
%class beyond-few : bijna|vrijwel|haast|nagenoeg (geen|niemand|niets|niks|nooit|nergens)
%class half : de helft (van), minstens|minimaal de helft, ten minste de helft
%class under-half : minder dan de helft, een|de minderheid (van)
%class most : de|het meeste|meesten, meer dan de helft, de|een meerderheid (van), het merendeel
%class at-most-half : hoogstens|hooguit|maximaal de helft, ten hoogste de helft
%class relative-amount : NUM|<number> op de NUM|<number> (NOUN|ADJ), NUM|<number> op NUM|<number> (NOUN.pl)
%class relative-amount : meer|minder (NOUN) ... (dan), meer|minder (ADJ|VERB.part) (NOUN) ... (dan)
%class relative-amount : evenveel|zoveel (NOUN|ADJ) ... (als), NUM procent|% van
%class nearly-all : bijna|vrijwel|haast|nagenoeg (alle|iedereen|alles|elk|elke|ieder|iedere|altijd|overal)
%class all : al (de|mijn|jouw|je|zijn|haar|onze|hun|uw|die|deze), elk|ieder|elke|iedere (van)
%class each-of-two : beide (!^), allebei de
%class partitive : sommige, enkele, andere, ander
%class only : alleen (!^|zijn|thuis), (!geen) enkel (!^), uitsluitend, louter, slechts (!NUM), alleen maar
%class exception : behalve, uitgezonderd, behoudens, met uitzondering van, (niets|niks|niemand) dan, (niets|niks|niemand) (anders) dan, op (*) (na), op (DET) (*) (na)
%class each-member : allebei, beiden
%class jointly : allebei, samen, tegelijk, tegelijkertijd, gelijktijdig, beiden

# ---- How often, and how much
%class sometimes : soms, af en toe, weleens, wel eens
%class often : vaak|dikwijls (!dan), regelmatig
%class usually : meestal, doorgaans, gewoonlijk
%class seldom : zelden
%class much : (!hoe|zo|even|te) veel (!dan)
%class hardly : nauwelijks, amper, (!een|het|te) weinig (!dan)

%set number-joiner : en
%relation nul < 0
%relation een < 1
%relation twee = 2
%relation drie = 3
%relation vier = 4
%relation vijf = 5
%relation zes = 6
%relation zeven = 7
%relation acht = 8
%relation negen = 9
%relation tien = 10
%relation elf = 11
%relation twaalf = 12
%relation dertien = 13
%relation veertien = 14
%relation vijftien = 15
%relation zestien = 16
%relation zeventien = 17
%relation achttien = 18
%relation negentien = 19
%relation twintig = 20
%relation dertig = 30
%relation veertig = 40
%relation vijftig = 50
%relation zestig = 60
%relation zeventig = 70
%relation tachtig = 80
%relation negentig = 90
%relation honderd = 100
%relation duizend = 1000
