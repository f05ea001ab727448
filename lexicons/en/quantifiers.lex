# English words for amounts. docs/entailment.md gives the logic of each class.
%format 1

# ---- Numbers. The last word of each pattern is the number.
%class counted : NUM (NOUN.pl|of), NUM (ADJ|VERB.part|VERB.ger|NOUN) (NOUN.pl), NUM (ADJ) (ADJ) (NOUN.pl)
%class counted : one (NOUN|ADJ)
%set measure : seconds minutes hours days weeks months years miles metres meters kilometres feet
%set measure : inches dollars euros pounds cents degrees kilos
%class measured : NUM (<measure>)
%class at-least : at least NUM, no|not less|fewer than NUM
%class more-than : more than NUM, over NUM (NOUN.pl)
%class at-most : at most NUM, no|not more than NUM, up to NUM (NOUN.pl)
%class fewer-than : fewer|less than NUM
%class exactly : exactly|precisely|only|just NUM
%class about : approximately|roughly|almost|nearly NUM
%class other-number : not NUM but NUM, not NUM "," but NUM

# ---- Vague amounts and shares
%class some : some|one|any (of), a little|bit (of)
%class several : a few, a couple|number (of), several, at least a few
%class many : (!how|as|so) many|much (!ADJ.cmp|more|too), very many|much, a lot (of), lots|plenty (of)
%class few : not many|much (!ADJ.cmp|more)
%class too-many : too many|much
%class enough : enough|sufficient (NOUN|ADJ)
%class too-few : too few|little, insufficient (NOUN)
%class few : (!a|the|these|those|next|last|past|first|every) few, very|only few, very little (NOUN)
%class few : (VERB) little (NOUN)
%class hardly-any : hardly|barely|scarcely (any|anyone|anybody|anything|a|ever)
%class beyond-few : almost|nearly|virtually|practically (no|nobody|nothing|none|never|nowhere)
%class half : half (of|the|NOUN.pl), at least half
%class under-half : less|fewer than half, a|the minority (of)
%class most : (!the|at) most (of|NOUN|ADJ|VERB.part), more than half, the|a majority (of)
%class relative-amount : NUM in NUM (NOUN.pl|ADJ), NUM out of NUM (NOUN.pl|ADJ)
%class relative-amount : more|fewer|less (NOUN) ... (than), more|fewer|less (ADJ) (NOUN.pl) ... (than)
%class relative-amount : as many|much (NOUN|ADJ) ... (as), NUM percent|% of
%class at-most-half : at most half, no|not more than half
%class nearly-all : almost|nearly|virtually|practically (all|every|everyone|everybody|everything|always)
%class all : all (my|your|his|her|its|our|their|these|those|of), each (of), every one (of)
%class each-of-two : both (!^|PROPN|VERB)
%class partitive : some, other, another
%class only : (!the|an|my|your|his|her|its|our|their) only (!^), solely, exclusively
%class exception : (all|every) ... but (NUM)
%class exception : except, apart|aside from, other than, with the exception of, (everyone|everybody|everything|all|nobody|nothing|none|one) but
%class total : everyone|everybody|everything|all|nobody|nothing|none, no one
but {after total, sole, untrained, cost -12} : pp/np<pobj> : λx y.except(y, x)
%class each-member : both
%class jointly : together, (PROPN|PRON|NOUN|not|n't) both, simultaneously

# ---- How often, and how much
%class sometimes : sometimes, occasionally
%class often : often|frequently (!than), regularly
%class usually : usually, mostly, normally, generally
%class seldom : seldom, rarely
%class much : (!how|as|so|too) much (!than), very much, a lot (!of)
%class barely : barely (VERB.past|VERB.part)
%class hardly : hardly, barely (!VERB.past|VERB.part), scarcely, (VERB) little (^)

%set number-joiner : -
%relation zero < 0
%relation one < 1
%relation two = 2
%relation three = 3
%relation four = 4
%relation five = 5
%relation six = 6
%relation seven = 7
%relation eight = 8
%relation nine = 9
%relation ten = 10
%relation eleven = 11
%relation twelve = 12
%relation thirteen = 13
%relation fourteen = 14
%relation fifteen = 15
%relation sixteen = 16
%relation seventeen = 17
%relation eighteen = 18
%relation nineteen = 19
%relation twenty = 20
%relation thirty = 30
%relation forty = 40
%relation fifty = 50
%relation sixty = 60
%relation seventy = 70
%relation eighty = 80
%relation ninety = 90
%relation hundred = 100
%relation thousand = 1000
