# English scope, negative polarity items, and the licensors whose terms are opaque. The strengths
# are model-labelled. docs/polarity.md explains the notation.
%format 1
%include "inference.lex"

# ---- Verbs and determiners, by how they take scope
%set modal : may
%set modal-under : can could need dare
%set modal-only-over : must should ought might
%set neg-raising : think believe suppose imagine expect reckon guess feel want wish intend plan
%set neg-raising : seem appear likely probable advise
%set contrasting : but
%set amount : many much few several
%set positive : some someone somebody something somewhere

# ---- Words that the patterns below name. The sets of verbs are in signatures.lex.
%set any : any anyone anybody anything anywhere anyplace
%set free-choice : can could may will would 'll 'd ca wo command almost nearly virtually practically
%set free-choice : free welcome allowed case rate event means ready whatever
%set unsaid : question conditional universal superlative
%set indirect : question conditional universal superlative comparative only

# ---- Licensors. Those with a logical term (not, no, never, without, every, …) need no line.
%licensor (!a|the|these|those|next|last|past|first|every) few, (^|VERB|very) little (NOUN|ADP|^) {scarcity, downward}
%licensor rarely, seldom, at most, no|not more than (NUM) {scarcity, downward}
%licensor not many|much|often {scarcity, downward}
%licensor hardly, barely, scarcely {barely, downward}
%licensor (!the|not|an|my|your|his|her|its|our|their) only, (!not) merely|solely {only, downward}
%licensor (the|my|your|his|her|its|our|their|'s) only, (^) all (PRON|that) {only, anti-additive, phrase}
%licensor if|unless|whenever|provided|lest, as|so long as {conditional, anti-additive, subordinate}
%licensor (^) should (PRON|DET|PROPN) {conditional, anti-additive, phrase}
%licensor before {adversative, anti-additive, phrase}
%licensor those (who|that), (^) NOUN.pl (who|that) {universal, anti-additive, phrase}
%licensor (the|very|'s|PRON) ADJ.sup|ADV.sup, (the) first|last|most|least {superlative, anti-additive, phrase}
%licensor than, as (ADJ|ADV) as, too (ADJ|ADV) + to {comparative, anti-additive, phrase}
%licensor fewer|less than (NUM) {scarcity, downward}
%licensor <doubting>, <denying>, <refusing>, <reluctant>, <unable> {adversative, anti-additive, phrase}
%licensor <forbidding>, <preventing>, <neglecting>, lack, reject {adversative, anti-additive, phrase}
%licensor <surprise> {adversative, downward, phrase}

# ---- Indefinites. Any also offers a free choice, and ever also means always.
%item <any> {weak, harmless <free-choice>}
%item <any> (who|that|which|else|with), any (*) (who|that|which|other) {weak, harmless}
%item (!for) ever (!since|so|after|more|ADJ.cmp|increasing|growing|changing) {weak}
%item (than|as|first|ADJ.sup) ever, (first|ADJ.sup) (*) ever (^) {weak, harmless}
%item at all (^|ADP|SCONJ|CCONJ|ADJ|ADV|VERB), whatsoever, in the least|slightest {weak}
%item anymore, any more (^), any longer {weak, rejects <indirect>, accepts question}
%item (!^|CCONJ) yet (^) {weak, rejects conditional|universal, unless ADJ.sup}
%item much + care|like|mind, all that (ADJ), (VERB) much (^), (VERB) long (^) {weak, harmless}

# ---- Strong items want a negation in their own clause.
%item (!^|ADP|CCONJ) either (^) {strong, rejects <indirect>, accepts scarcity|barely}
%item in ages|weeks|months|years|decades {strong, rejects <unsaid>, accepts barely, harmless}
%item one|a bit + like|care|mind|matter, half bad {superstrong, harmless}

# ---- Verbs
%item need (not|n't) (VERB), need (VERB.inf) {weak, rejects universal, harmless}
%item budge, can|could + fathom|abide {weak}
%item can|could + stand|bear|stomach, can|could + help + but, dare (VERB.inf), bother (to|VERB.ger) {weak, harmless}
%item (would|'d|do|does|did) * mind, care (to|for) {weak, harmless}

# ---- Minimisers. A rhetorical question will do for them too.
%item lift|raise a finger, sleep a wink, bat an eye|eyelid, move a muscle {strong, accepts question|barely|only}
%item give a damn|hoot|toss|fig|shit|fuck, hold a candle to, breathe a word {strong, accepts question|barely|only}
%item a red cent, a living soul, one iota, a whit, a shred of, hurt a fly {strong, accepts question|barely|only}
%item the faintest|foggiest|slightest idea|clue, have a clue, in a million years {strong, accepts question|barely|only}
%item touch + with a ten-foot pole, so much as (VERB|a) {strong, accepts question|barely|only}
