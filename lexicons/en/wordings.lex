# How English says what another language says with a negation. `cgneg check` reads this file on top
# of the language; the parser does not. docs/check.md says how each class is used.
%format 1

# Punctuation that sets off an afterthought. Unlike ^, it does not match the start of a sentence.
%set check-break : "," ";" ":" "." "..." "…" "-" "--" "–" "—" "("

# Words that deny without a cue. One of them excuses a negation in whose place it stands.
%class check-denial : fail, failure, lack, unable, neglect, omit, refuse, refusal, decline, deny
%class check-denial : reject, refrain, abstain, avoid, prevent, forbid, prohibit, ban, bar from
%class check-denial : keep from, keep ... from, deprive, stop, cease, quit, give up, discontinue
%class check-denial : cancel, call off, abolish, expire, exclude, exempt, ignore, overlook, skip
%class check-denial : miss, forget, withhold, doubt, doubtful, dislike, disagree, disagreement
%class check-denial : disapprove, disobey, disregard, disbelieve, distrust, mistrust, disallow
%class check-denial : dissatisfied, displeased, dishonest, disabled, disconnect, disappear
%class check-denial : dissimilar, misunderstand, malfunction, hate, oppose, reluctant, loath
%class check-denial : ignorant, ignorance, oblivious, indifferent, absent, absence, devoid, empty
%class check-denial : void, vacant, free of, free from, short of, out of, run out, sold out
%class check-denial : drop out, used up, gone, lose, broken, wrong, false, mistaken, nonsense
%class check-denial : beyond, far from, away from, keep off, stay off, stay away, keep out
%class check-denial : keep away, stay out, anything but, yet to, remain to be, too ... to, hardly
%class check-denial : barely, scarcely, rarely, seldom, little, few, less, least, unless, lest
%class check-denial : except, other than, rather than, instead, regardless, neither, none, zero
%class check-denial : in vain, only, sole, solely, merely, outside, poorly, insufficient, unlike
%class check-denial : unlikely, unaware, eliminate, deficient, wary, long way, long before
%class check-denial : first time, than ever, at most, up to, maximum, still to, "no-", "out-"
%class check-denial : "-free"

# Phrases in which such a word denies nothing.
%class check-harmless : a few, a little, at least, the little, more or less, next few, last few
%class check-harmless : past few, first few

# Phrases whose cue needs no counterpart in the other language.
%class check-idiom : no matter, no doubt, no wonder, no sooner, no time, no thanks, no thank you
%class check-idiom : no less, no fewer, no later than, no end, no stranger, not least
%class check-idiom : not to mention, not to say, not until, not ... until, not ... till, not ... unless
%class check-idiom : not ... except, nothing but, nothing ... but, nothing more than, nothing less than
%class check-idiom : nothing short of, for nothing, to nothing, say nothing of, none other
%class check-idiom : no other than, none but, no one but, nobody but, second to none, no choice but
%class check-idiom : no option but, not help, not but, <check-break> not even, if not, not wait to
%class check-idiom : not hesitate, never mind, not worry, not ... matter, if not ... then
%class check-idiom : whether ... or not, or not ^, more often than not, without doubt, without a doubt
%class check-idiom : without fail, without question, without exception, without delay
%class check-idiom : without saying, without further, like never, as never, never before, not stand
%class check-idiom : not long ago

# Two words that count as a negative affix on the second: they deny nothing of their clause.
%class check-compound : not only, not just, not merely, not simply

# One negation reaches over these words.
%set check-alternative : or nor neither

# These words end the phrase that follows a cue.
%set check-connective : and but or because if when while although since which who

# Either word of a pair, negated, may be rendered by the other. Dutch words reach these pairs
# through the bilingual lexicon.
%set check-opposites : "good bad" "good poor" "well badly" "well ill" "well sick" "healthy sick"
%set check-opposites : "right wrong" "correct wrong" "true false" "true wrong" "real fake"
%set check-opposites : "easy difficult" "easy hard" "simple difficult" "easily difficulty"
%set check-opposites : "big small" "large small" "great small" "large minor" "serious minor"
%set check-opposites : "serious mild" "long short" "long brief" "long shortly" "long soon"
%set check-opposites : "long recently" "far near" "far close" "far nearby" "high low" "tall short"
%set check-opposites : "deep shallow" "wide narrow" "thick thin" "heavy light" "strong weak"
%set check-opposites : "fast slow" "quick slow" "early late" "old young" "old new" "rich poor"
%set check-opposites : "expensive cheap" "safe dangerous" "clean dirty" "dry wet" "full empty"
%set check-opposites : "open closed" "open shut" "warm cold" "hot cold" "light dark" "loud quiet"
%set check-opposites : "noise quiet" "talk quiet" "speak silent" "say silent" "say quiet"
%set check-opposites : "sound silence" "move still" "happy sad" "beautiful ugly" "pretty ugly"
%set check-opposites : "polite rude" "smart stupid" "clever stupid" "interesting boring"
%set check-opposites : "same different" "same differ" "equal different" "like different"
%set check-opposites : "alike different" "same other" "present absent" "home out" "home away"
%set check-opposites : "alive dead" "live dead" "awake asleep" "sleep awake" "married single"
%set check-opposites : "guilty innocent" "public private" "common rare" "often rare" "usual strange"
%set check-opposites : "normal strange" "normal odd" "sure doubt" "certain doubt" "clear vague"
%set check-opposites : "enough short" "remember forget" "sure forget" "accept refuse" "allow forbid"
%set check-opposites : "allow prevent" "agree differ" "agree object" "succeed fail" "pass fail"
%set check-opposites : "win lose" "find lose" "catch miss" "like hate" "stand hate" "love hate"
%set check-opposites : "continue stop" "keep stop" "stay leave" "work down" "work break"
%set check-opposites : "listen ignore" "worry relax" "pay free" "cost free" "busy free"
%set check-opposites : "effort easily" "trouble easily" "difficulty easily" "problem easily"
%set check-opposites : "stop continuously" "stop constantly" "end forever" "change same"
%set check-opposites : "change remain" "necessary optional" "hear silence" "always sometimes"

# An ending, and what the lemma has in its place. They are tried where the tagger may miss a lemma.
%set check-inflection : s es ed "ed e" "ied y" "ies y" ing "ing e"

# Words that differ only in these endings count as one when the two sides are linked.
%set check-ending : ations ation ments ment ances ance ence ness ings ing ions ion ity ers er ed ies
%set check-ending : es s ably able ible ive ally al ly ent ant e y
