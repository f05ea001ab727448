# The other closed classes of English. These functors always enter the chart, beside the tagger's.
%format 1

# ---- Determiners
%alias Det = np$/n<det>
the : Det : λn.ιx.n(x)
a, an, some, any : Det : λn.@some(n)
this, that, these, those : Det : λn.ιx.(n(x) ∧ $(x))
every, each, all, all the, all of the : Det : λn.@every(n)
either : Det : λn.@some(n)
last, next {untrained, cost -1, before period, not-after noun-opening} : np$/n<mod> : λn.ιx.($(x) ∧ n(x))
%set period : night week weekend month year season summer winter spring autumn time
%set period : monday tuesday wednesday thursday friday saturday sunday
%set noun-opening : the a my your his her its our their 's this that very one
few if any, little if any {untrained, cost -20} : Det : λn.@some(λx.$(x) ∧ n(x))
or {untrained, sole, after scant, before no-noun} :: X\X : λp.p
%class no-noun : no *
%set scant : few little
no {no.determiner, untrained, sole, after few-or, before word} :: (np/n)\(Det) : λd n.@or(d(n), @no(n))
%class few-or : few|little or
%class or-no : or no *
another : Det : λn.@some(λx.other(x) ∧ n(x))
both : Det : λn.ιx.(n(x) ∧ $(x))
which, what : Det : λn.@which(n)
my : Det : λn.ιx.(n(x) ∧ of(x, i))
your : Det : λn.ιx.(n(x) ∧ of(x, you))
ur {untrained, cost -2} : Det : λn.ιx.(n(x) ∧ of(x, you))
ur {untrained, sole, cost -10, before predicate-opening} : s[main]/np<pred> : λx.@auxiliary(you = x)
ur {untrained, sole, cost -10, before predicate-opening} : s[main]/ap[pred]<pred> : λa.@auxiliary(a(you))
ur {untrained, sole, cost -10, before predicate-opening} : s[main]/vp[ing]<vc> : λv.@auxiliary(v(you))
%set predicate-opening : not never no so too a an the my
his : Det : λn.ιx.(n(x) ∧ of(x, he))
her : Det : λn.ιx.(n(x) ∧ of(x, she))
its : Det : λn.ιx.(n(x) ∧ of(x, it))
our : Det : λn.ιx.(n(x) ∧ of(x, we))
their : Det : λn.ιx.(n(x) ∧ of(x, they))
's : np<pobj>\np : λx.x

# ---- Pronouns
there {untrained, sole, after tag-verb, before question-mark} :: np : $
is, are, was, were {untrained, cost -8, lemma be, after comma, before there-tag} : s[q]/np<su>
%class there-tag : there ?, n't there ?
%class tag-verb : "," is|are|was|were|has|have|will, "," is|are|was|were|has|have|wo n't|nt
i, me : np : i
he, him : np : he
she, her : np : she
we, us : np : we
they, them : np : they
yesterday, today, tomorrow, tonight :: np : $
mine {not-after noun-opening} : np : ιx.of(x, i)
yours : np : ιx.of(x, you)
hers : np : ιx.of(x, she)
ours : np : ιx.of(x, we)
theirs : np : ιx.of(x, they)
you, it, this, that, these, those : np : $
someone, somebody, anyone, anybody : np : @some(λx.person(x))
anyone, anybody {after edge, before free-choosing, not-since negative, not-along question-mark} : np : @every(λx.person(x))
%set free-choosing : who that with can could may will would
something, anything : np : @some(λx.thing(x))
everyone, everybody : np : @every(λx.person(x))
all {not-after at} : np : @every(λx.thing(x))
%set at : at after above
everything : np : @every(λx.thing(x))
who, whom : np : @which(λx.person(x))
some, any, either : np : @some(λx.thing(x))
both, each {before of} : np : @every(λx.thing(x))
most, many, few, several {before of} : np : @some(λx.$(x))
others {untrained, cost -0.5, not-after noun-opening} : np : @some(λx.other(x))
those {before who} : np : @every(λx.person(x))
%set who : who
what : np : @which(λx.thing(x))
one {after no} : n : λx.person(x)
%set no : no

# ---- Quantifying and asking adverbs
always : adv : λp.at(@every(λx.time(x)), p)
everywhere : adv : λp.at(@every(λx.place(x)), p)
somewhere, anywhere : adv : λp.at(@some(λx.place(x)), p)
where : adv : λp.at(@which(λx.place(x)), p)
when : adv : λp.at(@which(λx.time(x)), p)
why : adv : λp.for(@which(λx.reason(x)), p)
how : adv : λp.in(@which(λx.way(x)), p)
how {untrained, cost -0.5} : adv$/adv : λa p.by(@which(λx.degree(x)), a(p))
how {untrained, cost -0.5} : ap$/ap : λa y.by(@which(λx.degree(x)), a(y))
where : ap[pred] : λy.at(y, @which(λx.place(x)))
how : ap[pred] : λy.in(y, @which(λx.way(x)))

in the least, in the slightest {untrained, cost -12, since negative} : adv : λp.$(p)

# ---- The do of negations, questions and emphasis adds no constant.
do, does, did : (np<su>\s[main])/vp[inf]<vc> : λv x.v(x)
do, does, did : (np<expl>\s[main])/vp[inf]<vc> : λv x.v(x)
do, does, did : (s[main]^np<su>)/vp[inf]<vc> : λv x.v(x)
do, does, did : (s[q]/vp[inf]<vc>)/np<su> : λx v.v(x)
do, does, did : s[main]/vp[inf]<vc> : λv.v(_)
do : s[imp]/vp[inf]<vc> : λv.v(_)

# Nor does Mary: the noun phrase is the subject.
do, does, did {untrained, cost -3, after inverting, before last-phrase} : s[q]/np<su>
do, does, did {untrained, cost -10, lemma do, after denying-too, before last-phrase} : s[q]/np<su>
%set denying-too : nor neither
am, is, are, was, were {untrained, sole, lemma be, after inverting, before last-phrase} : s[q]/np<su>
has, have, had {untrained, sole, cost -12, lemma have, after inverting, before last-phrase} : s[q]/np<su>
had {untrained, cost -6, after edge, before named-subject, along comma} : (s[q]/vp[pt]<vc>)/np<su>
had {untrained, cost -6, after edge, before inverted-subject, along comma} : (s[q]/vp[pt]<vc>)/np<su>
%class edge : ^
%class named-subject : * not|never|been|known, the|my|his|her|our|their|your * not|never|been|known
%set inverted-subject : i you he she we they
%set inverting : nor neither so
so {untrained, sole, after joining, before inverted-phrase} :: s[main]$/s[q] : λp.$(p)
%set joining : and
%class inverted-phrase : am|is|are|was|were * ^, am|is|are|was|were the|my|his|her|our|their|your * ^
%class last-phrase : * ^, the|my|his|her|our|their|your * ^

to : vp[to]/vp[inf]<vc> : λv.v
to : vp[to] : λx.@stranded($(x))

# ---- Modals of two words
had better, 'd better {untrained, cost -14, lemma had_better} : (np<su>\s[main])/vp[inf]<vc> : λv x.$(v(x))
would rather, 'd rather {untrained, cost -14, lemma would_rather} : (np<su>\s[main])/vp[inf]<vc> : λv x.$(v(x))
have, has, had : (np<su>\s[main])/vp[to]<vc> : λv x.have_to(v(x))
have, has, had : (s[main]^np<su>)/vp[to]<vc> : λv x.have_to(v(x))
have : vp[inf]/vp[to]<vc> : λv x.have_to(v(x))
had : vp[pt]/vp[to]<vc> : λv x.have_to(v(x))
having : vp[ing]/vp[to]<vc> : λv x.have_to(v(x))
going, gon : vp[ing]/vp[to]<vc> : λv x.going_to(v(x))
used : (np<su>\s[main])/vp[to]<vc> : λv x.used_to(v(x))
use {untrained, cost -4, after negative, before infinitive-marker} : vp[inf]/vp[to]<vc> : λv x.used_to(v(x))

need {untrained, sole, cost -8, before not-and-more} : (np<su>\s[main])/vp[inf]<vc>
%class not-and-more : not|n't (!only|just|a|an|the|one)

would rather, 'd rather {untrained, cost -14, before inverted-subject, lemma would_rather} : (np<su>\s[main])/s[main]<comp> : λp x.$(x, that(p))
have, has, had, is, are {before yet-to} : (np<su>\s[main])/vp[to]<vc> : λv x.@auxiliary(v(x))
yet {after have-or-be, before infinitive-marker} : adv : λp.yet_to(p)
%class yet-to : yet to
%set have-or-be : have has had is are

# Where may cannot give leave, it says what might be so.
may {before guessed} : (np<su>\s[main])/vp[inf]<vc> : λv x.might(v(x))
%class guessed : never, not have|know|like|want|agree|need|realise|realize|seem|look|sound|matter
%class guessed : not happen|last|exist|work|even|always|necessarily, not be able|aware|true|enough|the|a|an|as

pleads, pleaded, pled {untrained, cost -4, before plea} : (np<su>\s[main])/ap[pred]<pred>
pleaded, pled {untrained, cost -4, before plea} : vp[pt]/ap[pred]<pred>
plead {untrained, cost -4, before plea} : vp[inf]/ap[pred]<pred>
%class plea : guilty|innocent, not guilty

# Let's go is a command to ourselves, and nobody lets anything.
let {before proposing} : (s[imp]/vp[inf]<vc>)/np<obj> : λx v.@auxiliary(v(x))
%set proposing : 's us

# Have got is have.
got {lemma have, after has} : vp[pt]/np<obj>
got {lemma have, after has} : vp[pt]/vp[to]<vc> : λv x.have_to(v(x))
%class has : have|has|'ve|'s, have|has|ai n't|nt|not, have|has <subject-pronoun>, have|has n't <subject-pronoun>

# ---- Relativisers
who, whom, which, that : rel/(s[main]^np)<wh> : λc x.c(x)
where, when, why, that : rel/s[main]<wh> : λp x.at(x, p)
whose : (rel/(s[main]^np)<wh>)/n<rest> : λn c x.c(ιy.(n(y) ∧ of(y, x)))
which, whom : (adv/np<pobj>)<rest>\(rel/s[main]<wh>) : λa p x.a(x, p)
what : np/(s[main]^np)<wh> : λc.ιx.c(x)
whoever :: np/(s[main]^np)<wh> : λc.@every(c)
whoever :: advcl/(s[main]^np)<wh> : λc p.$(c(@some(λx.person(x))), p)
whoever {before pause} :: np : @some(λx.person(x))
whatever : np/(s[main]^np)<wh> : λc.@every(c)

# ---- Complementisers
that : cp/s[main]<body> : λp.that(p)
that {untrained, sole, after opening-preposition, before inverted-subject} : np : $
about, of, for, with, to, on, from {untrained, sole, cost -4, after edge, before that-and-subject} : (s$/s$)/np<pobj> : λx p.$(x, p)
%class opening-preposition : (^) about|of|for|with|to|on|from
%class that-and-subject : that i|you|he|she|we|they
that {untrained, cost -2, after edge, not-before finite-auxiliary} : np/s[main]<body> : λp.that(p)
that {untrained, cost -16, after edge, before subject-start, not-along comma} : (s[main]$/(np\s[main]))/s[main]<body> : λp v.v(that(p))
%set subject-start : i you he she it we they there the a my your his her our their nobody no
just because {untrained, cost -16, after edge, along not-mean} : np/s[main]<body> : λp.that(p)
%class not-mean : n't|not mean|make
why {untrained, cost -6, after edge, before subject-start, not-along question-mark, not-along comma} : np/s[main]<wh> : λp.whether(@clause(for(@which(λx.reason(x)), p)))
how {untrained, cost -6, after edge, before subject-start, not-along question-mark, not-along comma, along finite-auxiliary} : np/s[main]<wh> : λp.whether(@clause(in(@which(λx.way(x)), p)))
whether {untrained, cost -4, after edge, not-along comma} : np/s[main]<body> : λp.whether(p)
if {untrained, sole, after not-knowing} :: cp/s[main]<body> : λp.whether(p)
%set not-knowing : idk dunno
whether, if : cp/s[main]<body> : λp.whether(p)
who, whom : cp/(s[main]^np)<wh> : λc.whether(c(@which(λx.person(x))))
what : cp/(s[main]^np)<wh> : λc.whether(c(@which(λx.thing(x))))
where : cp/s[main]<wh> : λp.whether(@clause(at(@which(λx.place(x)), p)))
when : cp/s[main]<wh> : λp.whether(@clause(at(@which(λx.time(x)), p)))
why : cp/s[main]<wh> : λp.whether(@clause(for(@which(λx.reason(x)), p)))
how : cp/s[main]<wh> : λp.whether(@clause(in(@which(λx.way(x)), p)))
how {untrained} : (cp/s[main]<wh>)/adv<rest> : λa p.whether(@clause(by(@which(λx.degree(x)), a(p))))
which, what {untrained} : (cp/(s[main]^np)<wh>)/n<rest> : λn c.whether(c(@which(n)))
where : cp/(s[main]^ap[pred])<wh> : λc.whether(c(λy.at(y, @which(λx.place(x)))))
how : cp/(s[main]^ap[pred])<wh> : λc.whether(c(λy.in(y, @which(λx.way(x)))))
how {untrained, cost -2} : (cp/(s[main]^ap[pred])<wh>)/ap[pred]<rest> : λa c.whether(c(λy.by(@which(λx.degree(x)), a(y))))
how much, how many {untrained, cost -4, not-after edge} : cp/(s[main]^np)<wh> : λc.whether(c(@which(λx.$(x))))
how much, how many {untrained, cost -4, not-after edge} : (cp/(s[main]^np)<wh>)/n<rest> : λn c.whether(c(@which(λx.$(x) ∧ n(x))))
# A question with an infinitive leaves its subject unsaid.
who, whom : cp/(vp[to]^np)<wh> : λc.whether(@clause(c(@which(λx.person(x)), _)))
what : cp/(vp[to]^np)<wh> : λc.whether(@clause(c(@which(λx.thing(x)), _)))
which, what {untrained} : (cp/(vp[to]^np)<wh>)/n<rest> : λn c.whether(@clause(c(@which(n), _)))
where : cp/vp[to]<wh> : λv.whether(@clause(at(@which(λx.place(x)), v(_))))
when : cp/vp[to]<wh> : λv.whether(@clause(at(@which(λx.time(x)), v(_))))
how : cp/vp[to]<wh> : λv.whether(@clause(in(@which(λx.way(x)), v(_))))
whether {untrained, cost -1} : cp/vp[to]<body> : λv.whether(@clause(v(_)))
# For gives an infinitive its subject: it is hard for us to come.
for : (cp/vp[to]<vc>)/np<obj> : λx v.that(@clause(v(x)))
for : (pp/vp[to]<vc>)/np<obj> : λx v y.for(y, that(@clause(v(x))))
for : (advcl/vp[to]<vc>)/np<obj> : λx v p.purpose(that(@clause(v(x))), p)
whatever : advcl/(s[main]^np)<wh> : λc p.regardless(@clause(c(@which(λx.thing(x)))), p)
%alias Subordinator = advcl/s[main]<body>
because, since, as, if, unless, although, though, while, whereas, for : Subordinator : λq p.$(q, p)
after, once, lest, so, provided : Subordinator : λq p.$(q, p)
when, whenever, where : advcl/s[main]<wh> : λq p.$(q, p)
before, until, till : Subordinator : λq p.$(q, p)
# A negation takes scope over these clauses.
than : Subordinator : λq p.$(that(q), p)
as {since equative} : Subordinator : λq p.$(that(q), p)
%set equative : as so such

# What is left undone may be a noun phrase, a verb phrase or an adverbial.
rather than {untrained, sole, cost -12} : (s$\s$)/np<pobj> : λx p.$(x, p)
rather than {untrained, sole, cost -12} : (s$/s$)/np<pobj> : λx p.$(x, p)
rather than {untrained, sole, cost -12} : (s$\s$)/vp[ing|inf]<body> : λv p.$(that(@clause(v(_))), p)
rather than {untrained, sole, cost -12} : (s$/s$)/vp[ing|inf]<body> : λv p.$(that(@clause(v(_))), p)
rather than, instead of {untrained, sole, cost -16, before preposition, since word} : (X<conj>\X)/X<cc> : λq p.$(q, p)
rather than, instead of {untrained, sole, cost -14, before preposition, since word} : (s<conj>\s$)/frag<cc> : λq p.p ∧ @remnant($(q))
%class far-from : rather than (ADP), instead of (ADP)
rather than, instead of {untrained, sole, before preposition} : adv/adv<pobj> : λa p.a($(p))
%set preposition : to in on at for with by from

# I think not: the complement is a bare polarity, and the thinking is not denied.
not {not.elliptic, untrained, sole, after opinion, before pause} :: s$\s$ : λp.namely(that(@clause(@not(_))), p)
no {false.word, untrained, sole, after saying, before pause} :: np : $
%set saying : say says said saying
%set opinion : think thinks thought hope hopes hoped guess suppose believe believes fear expect afraid

# ---- Coordinators: of like categories, and loosely, of a clause with what is left of one
and, & : (X<conj>\X)/X<cc> : λq p.p ∧ q
but, yet : (X<conj>\X)/X<cc> : λq p.@but(p, q)
but {untrained, sole, after total} : (np<conj>\np$)/np<cc> : λy x.@such(x, λz.except(z, y))
also {untrained, cost -1, after contrasting, since restricting} : np$/np : λx.x
but {after any-one} : pp/np<pobj> : λx y.except(y, x)
%set any-one : anything anyone anybody
anything but {untrained, cost -26, after be-form, before word} : ap$/ap : λa x.$(a(x))
%set be-form : am is are was were be been 's 're 'm
%class far-from : (be) anything but
as well as : (X<conj>\X)/X<cc> : λq p.p ∧ q
or : (X<conj>\X)/X<cc> : λq p.p ∨ q
and, but : (s<conj>\s$)/s<cc> : λq p.p ∧ q
or : (s<conj>\s$)/s<cc> : λq p.p ∨ q
and : (s<conj>\s$)/frag<cc> : λq p.p ∧ @remnant(q)
but : (s<conj>\s$)/frag<cc> : λq p.@but(p, @remnant(q))
or : (s<conj>\s$)/frag<cc> : λq p.p ∨ @remnant(q)
and, but : (frag<conj>\frag[heavy]$)/frag<cc> : λq p.p ∧ @remnant(q)
and, but : (frag<conj>\frag[heavy]$)/s<cc> : λq p.p ∧ q
let alone {untrained, cost -20, after comma, since negative} : (s<conj>\s$)/frag<cc> : λq p.p ∧ @remnant($(q))
though, although, albeit {untrained, cost -14, before plain-not} : (s<conj>\s$)/frag<cc> : λq p.p ∧ @remnant(q)
just, only, merely {untrained, cost -6, after comma, since plain-not, before correction} : (X<conj>\X)/X<cc> : λq p.@but(p, q)
much {untrained, cost -3, after but-not, before pause} : adv
%class but-not : but not, but not so|very|too
%set correcting : just only merely
%set plain-not : not n't
%class correction : * ^, a|an * ^
or : (frag<conj>\frag[heavy]$)/frag<cc> : λq p.p ∨ @remnant(q)

# ---- Ever goes with the verb after it, and so leaves a relative clause that ends before it.
ever :: Preverbal : λp.at(@some(λx.time(x)), p)
ever :: Infinite : λv y.at(@some(λx.time(x)), v(y))
ever :: ap$/ap : λa y.at(@some(λx.time(x)), a(y))
ever {before no-verb} :: adv : λp.at(@some(λx.time(x)), p)
ever {after than} :: np : @some(λx.time(x))
%set no-verb : . "," ! ? ; ":" - -- "\"" ) again before since so after and or but if when that to
%set no-verb : a an the any anything anyone my your his her our their in on at for with by of as more
%set no-verb : i you he she it we they there here

# ---- After no, these nouns have a whole clause, which lacks nothing: no way he can finish.
way {untrained, cost -5, after no, before inverted-subject} : n/s[main]<comp> : λp x.$(x) ∧ @clause(in(x, p))
wonder, doubt, chance, sign, evidence {untrained, cost -5, after no, before inverted-subject} : n/s[main]<comp> : λp x.$(x) ∧ x = that(p)

# ---- In take place and take part, the noun is a particle.
place, part {untrained, sole, cost -1, after taking, not-before of} :: prt
takes, took, take {untrained, cost -1, before taken-part} : (np<su>\s[main])/prt<prt>
takes, took, take {untrained, cost -1, before taken-part} : (s[main]^np<su>)/prt<prt>
take {untrained, cost -1, before taken-part} : vp[inf]/prt<prt>
taken {untrained, cost -1, before taken-part} : vp[pt]/prt<prt>
taking {untrained, cost -1, before taken-part} : vp[ing]/prt<prt>
%class taken-part : place|part (!of)
%set taking : take takes took taken taking
