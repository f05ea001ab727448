# English negation. These words are pinned (::): they have these functors and no others, and all
# of them always enter the chart.
%format 1

%alias Finite = s$\s$               # after the finite verb, or after its inverted subject
%alias Preverbal = s$/s$            # before the finite verb
%alias Infinite = vp$/vp$           # before an infinitive or participle
%alias Front = s[main]$/s[q]        # with inversion
%alias Remnant = frag[light]\frag$  # why not

# ---- not
n't, nt, 't {not.finite} :: Finite : λp.@not(p)
not {not.finite, not-after let-us} :: Finite : λp.@not(p)
not {not.infinite} :: Infinite : λv x.@not(v(x))
not {not.predicate} :: ap$/ap[pred] : λa x.@not(a(x))
not {not.predicate} :: pp$/pp : λa x.@not(a(x))
not {not.modifier} :: ap$/ap[attr] : λa x.@not(a(x))
not {not.quantifier, before quantifier} :: np$/np : λx.@not-this(x)
not {not.contrast} :: np$/np : λx.@not-this(x)
not {not.contrast} :: adv$/adv : λa p.@not-so(a(p))
not {not.contrast} :: advcl$/advcl : λa p.@not-so(a(p))
not {not.contrast} :: cp$/cp : λx.@not-this(x)
not {not.elliptic} :: Remnant : λp.@not(p)
not {not.elliptic} :: frag[bare] : @not(_)
if not {not.elliptic, before pause} :: advcl : λp.if(@clause(@not(_)), p)

if not for {not.elliptic, untrained, cost -16} :: advcl/np<pobj> : λx p.if(@clause(@not(being(x))), p)

%set let-us : "let 's" "let us"
%set quantifier : every everyone everybody everything all each both many much a one

# Not paying is a crime: the gerund is negated, and the clause is not.
not {not.gerund, untrained, cost -1, after clause-start, not-along contrasting} :: np$/vp[ing] : λv.that(@clause(@not(v(_))))
%class clause-start : ^, that|because|and
%set contrasting : but

# Only an auxiliary takes not after it: in "regrets not calling" it goes with the gerund.
not {not.infinite, untrained, cost -3, not-after auxiliary-phrase, after word, before word} :: Infinite : λv x.@not(v(x))
%set finite-auxiliary : am is are was were be been 's 're 'm do does did have has had 've 'd 'll
%set finite-auxiliary : can could will would shall should may might must need dare ought
%class auxiliary-phrase : <finite-auxiliary>, <finite-auxiliary> *, <finite-auxiliary> * *
%class auxiliary-phrase : <finite-auxiliary> * * *

# After a verb of judging, not is part of the verdict: found him not guilty.
not {not.predicate, untrained, sole, after judged, before word, not-before infinitive-marker} :: ap$/ap[pred] : λa x.@phrase(@not(a(x)))
%set judging-verb : plead pleads pleaded pled pleading found deemed declared ruled judged considered
%class judged : <judging-verb>, <judging-verb> him|her|them

# ---- Contrast. X, not Y is one coordinator, for any like categories.
not {not.contrast, untrained, cost -5, after comma, before word, not-along contrasting, not-before restricting} :: (X<conj>\X)/X<cc> : λq p.p ∧ @not(q)
not {not.contrast, untrained, cost -5, after comma, not-along contrasting, not-before restricting, not-before conjunction-over, not-since parenthesis, before short-phrase} :: (s<conj>\s$)/frag<cc> : λq p.p ∧ @remnant(@not(q))
not {not.contrast, untrained, cost -4, after comma, not-before restricting, not-since parenthesis, before short-phrase} :: adv$/adv : λa p.p ∧ @remnant(@not-so(a(_)))
not {not.contrast, untrained, cost -8, after comma, before even, since negative} :: (s<conj>\s$)/frag<cc> : λq p.p ∧ @remnant(@not(q))
%set even : even
%class parenthesis : "," ... ","
%class short-phrase : * ^, * * ^, * * * ^, * * * * ^
%set comma : ","
%set restricting : only just merely even
%class word : *

# In not Y but X, not takes Y alone.
not {not.contrast, untrained, cost -4, before corrected, not-before restricting, not-after do} :: np$/np : λx.@not-this(x)
not {not.contrast, untrained, cost -4, before corrected, not-before restricting, not-after do} :: ap$/ap : λa x.@not(a(x))
not {not.contrast, untrained, cost -4, before corrected, not-before restricting, not-after do} :: pp$/pp : λa x.@not(a(x))
not {not.contrast, untrained, cost -4, before corrected, not-before restricting, not-after do} :: adv$/adv : λa p.@not-so(a(p))
not {not.contrast, untrained, cost -4, before corrected, not-before restricting, not-after do} :: advcl$/advcl : λa p.@not-so(a(p))
not {not.contrast, untrained, cost -4, before corrected, not-before restricting, not-after do} :: vp[ing]$/vp[ing] : λv x.@not(v(x))
%set do : do does did can could will would
%set subject-pronoun : i you he she it we they there that this
%class corrected : * but (!<subject-pronoun>), * * but (!<subject-pronoun>), * * * but (!<subject-pronoun>)
%class corrected : * "," but (!<subject-pronoun>), * * "," but (!<subject-pronoun>), * * * "," but (!<subject-pronoun>)
%class corrected : because ... but because

# ---- In a measure phrase, not denies the measure and no more: not very long ago.
not {not.modifier, untrained, cost -6, before measure-phrase, not-after be} :: adv$/adv : λa p.how(λx.¬a(being(x)), p)
%set intensifier : so very too that
%set extent : long much far
%set point-in-time : ago after afterwards later earlier before
%class measure-phrase : <extent> <point-in-time>, <intensifier> <extent> <point-in-time>
%class measure-phrase : far (from|away)
%set be : is was 's be been

# ---- A second negation that only stresses the first: I don't know nothing.
no {no.emphatic, untrained, sole, after denied-verb, not-before pause} :: np$/n<det> : λn.@no(λx.@echo(n(x)))
nothing {nothing.emphatic, untrained, sole, after denied-verb} :: np : @no(λx.@echo(thing(x)))
nobody {nobody.emphatic, untrained, sole, after denied-verb} :: np : @no(λx.@echo(person(x)))
nowhere {nowhere.emphatic, untrained, sole, after denied-verb} :: adv : λp.at(@no(λx.@echo(place(x))), p)
%class denied-verb : do|does|did|ai n't|nt *, ai n't|nt

# ---- After a negation, anymore is the "still" that it denies.
anymore {untrained, cost -2} :: Finite : λp.still(p)
anymore {untrained, cost -2} :: vp$\vp$ : λv x.still(v(x))
anymore {untrained, cost -2, sole, before pause, since contracted-not, not-since denied-infinitive} :: Finite : λp.still(p)
anymore {untrained} :: frag$\frag$ : λp.still(p)
anymore {untrained} :: frag[bare] : still(_)
anymore {untrained, cost 2, before word} :: np$/n<det> : λn.@some(λx.more(x) ∧ n(x))
any longer {untrained, cost -2, since negative} : Finite : λp.still(p)
any longer {untrained, cost -2, since negative} : vp$\vp$ : λv x.still(v(x))
%set contracted-not : n't nt
%class denied-infinitive : not to, to not
any more {untrained, cost -2, since negative, before pause} : Finite : λp.still(p)
any more {untrained, cost -2, since negative, before pause} : vp$\vp$ : λv x.still(v(x))

# ---- Cues of more words
no longer {no-longer, not-before than} :: Finite : λp.@not(still(p))
no longer {no-longer, not-before than} :: Preverbal : λp.@not(still(p))
no longer {no-longer, not-before than} :: Infinite : λv x.@not(still(v(x)))
no longer {no-longer, not-before than} :: ap$/ap : λa x.@not(still(a(x)))
by no means, in no way, on no account {by-no-means} :: adv : λp.@not(p)

%set than : than

# ---- Chat has one word for I don't know.
idk {not.fused, untrained, cost -2} :: s[main] : @not(know(i))
idk, dunno {not.fused, untrained, cost -6} :: s[main]/cp<comp> : λc.@not(know(i, c))
idk, dunno {not.fused, untrained, cost -1} :: s[main]/np<obj> : λx.@not(know(i, x))
dunno {not.fused, untrained} :: s[main] : @not(know(i))
dunno {not.fused, untrained, cost -2} :: np<su>\s[main] : λx.@not(know(x))
dunno {not.fused, untrained, cost -7} :: (np<su>\s[main])/cp<comp> : λc x.@not(know(x, c))
dunno {not.fused, untrained, cost -2} :: (np<su>\s[main])/np<obj> : λy x.@not(know(x, y))

# ---- Negative quantifiers
no {no.determiner} :: np$/n<det> : λn.@no(n)
no {no.degree} :: ap$/ap : λa x.@not(a(x))
no {no.degree} :: adv$/adv : λa p.@not-so(a(p))
no {no.degree} :: np$/np : λx.@not-this(x)
nobody, no-one, noone {nobody} :: np[neg] : @no(λx.person(x))
nothing, nought {nothing} :: np[neg] : @no(λx.thing(x))
none {none} :: np[neg] : @no(λx.thing(x))
none {none.degree, before degree, sole} :: ap$/ap : λa x.@not(a(x))
%set degree : too the

# An answer denies what was asked, and nothing in its own sentence.
no {no.answer, answer, before pause, sole} :: frag[bare] : ¬_
no {no.answer, answer, untrained, cost -8, after colon, before pause, sole} :: frag$\frag$ : λp.¬@clause(p)
no {no.answer, answer, untrained, cost -9, after colon, before pause, sole} :: np\frag[heavy]$ : λx.¬@clause(being(x))
%set colon : ":"
no {no.answer, answer, untrained, sole, after edge, before nominative} :: s$/s$ : λp.@clause(¬_) ∧ p
no {no.answer, answer} :: frag[bare] : ¬_
%set pause : "," . ! ? ; ":" - -- — … ... "''" "\""

# ---- Negative adverbs
never {never} :: Finite : λp.at(@no(λx.time(x)), p)
never {never} :: Preverbal : λp.at(@no(λx.time(x)), p)
never {never} :: Infinite : λv y.at(@no(λx.time(x)), v(y))
never {never.fronted} :: Front : λp.at(@no(λx.time(x)), p)
never {never.fronted, after pause, before inversion, sole} :: Front : λp.at(@no(λx.time(x)), p)
never {never.modifier} :: ap$/ap : λa y.at(@no(λx.time(x)), a(y))
never {never.modifier} :: adv$/adv : λa p.at(@no(λx.time(x)), a(p))
never {never.elliptic} :: frag[bare] : at(@no(λx.time(x)), _)
nowhere {nowhere} :: adv : λp.at(@no(λx.place(x)), p)
nowhere {nowhere} :: ap[pred] : λy.at(@no(λx.place(x)), being(y))
nowhere {nowhere, untrained, cost -5, before infinitive-marker, after be-form} :: ap[pred]/vp[to]<vc> : λv y.at(@no(λx.place(x)), v(y))
nowhere {nowhere} :: np : @no(λx.place(x))

%set inversion : am may might must has had is are was were does did will would shall should can could
%set inversion : "have i" "have we" "have you" "have they" "do i" "do we" "do you" "do they"

# Little or no is two determiners for one noun. A pin cancels the entries above it.
few, little {untrained, sole, before or-no} :: np$/n<det> : λn.@some(λx.$(x) ∧ n(x))

# Other negative openings invert their clause too, and ask nothing: at no point did he lie.
at, in, on, under {untrained, sole, cost -1, after edge, before denied-opening} : Front/np<pobj> : λx p.$(x, p)
little, rarely, seldom {untrained, sole, cost -1, after edge, before inversion} : Front : λp.$(p)
%class denied-opening : no point|time|stage|moment|circumstances|case|event|occasion|condition <inversion>

# ---- without
without {without.adverbial} :: adv/np<pobj> : λx p.how(λy.¬with(y, x), p)
without {without.attribute} :: pp/np<pobj> : λx y.¬with(y, x)
without {without.gerund} :: advcl/vp[ing]<body> : λv p.@while(@clause(@not(v(@subject))), p)
without {without.gerund} :: pp/vp[ing]<body> : λv x.@clause(@not(v(x)))
without {without.gerund} :: (advcl/vp[ing|pass]<vc>)/np<obj> : λx v p.@while(@clause(@not(v(x))), p)
without {without.gerund, untrained, cost -9, before own-subject} :: (advcl/vp[ing]<vc>)/np<obj> : λx v p.@while(@clause(@not(v(x))), p)
%class own-subject : anyone|anybody|someone|anything|me|him|us|them *, * being, * * being, * * * being
without {without.stranded} :: adv : λp.how(λy.¬with(y, _), p)

# With no coat is without a coat: the negation stays in the phrase.
with {before no} : adv/np<pobj> : λx p.how(λy.@phrase($(y, x)), p)
with {before no} : pp/np<pobj> : λx y.@phrase($(y, x))

# ---- neither and nor
# In "did not eat nor drink" there is one negation, and nor is an or under it.
nor {nor, not-since negative} :: (X<conj>\X)/X<cc> : λq p.@not(p ∨ q)
nor {false.concord, since negative, not-before inversion} :: (X<conj>\X)/X<cc> : λq p.p ∨ q
nor {nor, since neither} :: (X<conj>\X)/X<cc> : λq p.@not(p ∨ q)
neither {nor.first, opens nor, along nor} :: X/X : λp.p
neither {neither.determiner, not-along nor} :: np$/n<det> : λn.@no(n)
neither {neither.pronoun, not-along nor} :: np[neg] : @no(λx.thing(x))
neither {nor.fronted, not-along nor} :: Front : λp.@not(p)
nor {nor.fronted} :: Front : λp.@not(p)
neither {neither.elliptic, not-along nor} :: adv : λp.@not(p)
neither {neither.elliptic, untrained, cost -2, not-along nor, after word, before pause} :: Remnant : λp.@not(p)
nor {nor.clause} :: (s<conj>\s$)/s<cc> : λq p.p ∧ @clause(¬q)
nor {nor.elliptic} :: (s<conj>\s$)/frag<cc> : λq p.p ∧ @remnant(@not(q))
nor {nor.elliptic} :: frag$/frag : λp.@not(p)
%set negative : not n't no never nobody nothing none without
%set nor : nor
%set neither : neither

# ---- False cues
not only, not merely {false.not-only, sole} :: adv : λp.$(p)
not only, not merely {false.not-only, untrained, cost -6, sole, after edge, before inversion} :: Front : λp.p
not only, not merely {false.not-only, sole} :: X/X : λp.p
not just, not simply {false.not-only, along also, sole} :: adv : λp.$(p)
whether or not {false.whether} :: cp/s[main]<body> : λp.whether(p)
whether or not {false.whether} :: advcl/s[main]<body> : λq p.$(q, p)
whether or not {false.whether, untrained, before infinitive-marker} :: cp/vp[to]<body> : λv.whether(@clause(v(_)))
or not {false.whether, untrained, cost -8, since whether, not-after whether, before clause-end} :: s$\s$ : λp.p
%class clause-end : ^, <finite-auxiliary>, depends|makes|remains
not {false.whether, after or, before pause, sole} :: frag[bare] : otherwise
no doubt {false.certainly, cost -6, not-after doubt-verb} :: adv : λp.$(p)
without doubt, without a doubt {false.certainly, sole} :: adv : λp.$(p)
no matter what {false.regardless, untrained, cost -20} :: advcl/(s[main]^np)<wh> : λc p.regardless(@clause(c(@which(λx.thing(x)))), p)
no matter who {false.regardless, untrained, cost -20} :: advcl/(s[main]^np)<wh> : λc p.regardless(@clause(c(@which(λx.person(x)))), p)
no matter where {false.regardless, untrained, cost -20} :: advcl/s[main]<wh> : λq p.regardless(@clause(at(@which(λx.place(x)), q)), p)
no matter how {false.regardless, untrained, cost -20} :: (advcl/s[main]<wh>)/adv<rest> : λa q p.regardless(@clause(by(@which(λx.degree(x)), a(q))), p)
no matter how {false.regardless, untrained, cost -20} :: (advcl/(s[main]^ap[pred])<wh>)/ap[pred]<rest> : λa c p.regardless(@clause(c(λy.by(@which(λx.degree(x)), a(y)))), p)
no matter how {false.regardless, untrained, cost -20, before nominative} :: advcl/s[main]<wh> : λq p.regardless(@clause(in(@which(λx.way(x)), q)), p)
not to mention {false.and, untrained, cost -16, after comma} :: (X<conj>\X)/X<cc> : λq p.p ∧ q
no sooner {false.no-sooner, untrained, cost -12, after edge, before inversion} :: Front : λp.$(p)
none other than {false.none-other, sole} :: np$/np : λx.x
none the less {false.nevertheless, sole} :: adv : λp.$(p)
no {false.number, before number-sign, sole} :: n : λx.number(x)
n't, nt {false.tag, after tag-opening, before tag-ending, sole} :: Finite : λp.p
not {false.tag, after tag-subject, before question-mark, sole} :: Finite : λp.p

%set also : also but too
%set or : or
%set whether : whether
%class doubt-verb : absolutely|really|simply|certainly|almost
%class doubt-verb : have|has|had|'ve|leave|leaves|left, there is|was|'s, is|was there, there * be|been
%set number-sign : ". 1" ". 2" ". 3" ". 4" ". 5" ". 6" ". 7" ". 8" ". 9" ". 10"
%set question-mark : ?
%set tag-subject : i you he she it we they there
%set tag-opening : ", is" ", are" ", was" ", were" ", do" ", does" ", did" ", has" ", have" ", had"
%set tag-opening : ", ca" ", could" ", wo" ", would" ", sha" ", should" ", must" ", might" ", ai"
%set tag-ending : "i ?" "you ?" "he ?" "she ?" "it ?" "we ?" "they ?" "there ?" "you think"
%set tag-ending : "i ," "you ," "he ," "she ," "it ," "we ," "they ," "there ,"
%set tag-ending : "i ." "you ." "he ." "she ." "it ." "we ." "they ." "there ."

# ---- The bounds of a scope: docs/scope.md
%class circumstance : (*) when|whenever|since|while|after|as|if|unless, (*) had (<subject-pronoun>)
%set dash : -- — – ;
%class afterthought : <dash>
%class resuming : (<comma>) and|but|for|or|so|yet
%class comment : surely, certainly, however, indeed, perhaps, probably, evidently, apparently
%class comment : fortunately, unfortunately, obviously, therefore, moreover, nevertheless, anyhow, anyway
%class comment : of course, at any rate, in any case, after all (^), for example|instance, in fact, by the way
%class comment : (^|and|but) then|yet|still, (^) now|why|well|again|oh|besides (^), (^|but) at least
%class comment : (^) sir|madam (^)
