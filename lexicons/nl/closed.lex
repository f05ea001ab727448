# The other closed classes of Dutch. These functors always enter the chart, beside the tagger's.
%format 1

# ---- Terms for any word of a category
* : prt : λp.p
* : X<flat>\X : λp.p
* : X/X : λp.p
* : link : λp.$(@clause(p))
* : np$/n<det> : λn.$(n)
* : vp[te]/vp[inf]$<vc> : λv.v
* : vp[om]/vp[te]<body> : λv x.@clause(v(x))
* : vp[om]/vp[te]<than> : λv x.@clause(v(x))
* : adv/adv<pobj> : λa p.$(@named(a(_)), p)
* : pp/adv<pobj> : λa x.$(x, @named(a(_)))
* : adv/adv<body> : λa p.$(@named(a(_)), p)
* : adv/adv<than> : λa p.$(@named(a(_)), p)
* : adv/s[sub]<than> : λq p.$(that(q), p)
* : advcl/vp[te]<body> : λv p.$(@clause(v(@subject)), p)
* : advcl/vp[om]<body> : λv p.$(v(@subject), p)

# ---- Determiners
%alias Det = np$/n<det>
de, het, 't, den, der, des : Det : λn.ιx.n(x)
een, 'n : Det : λn.@some(n)
deze, dit, die, dat : Det : λn.ιx.(n(x) ∧ $(x))
elk, elke, ieder, iedere, alle : Det : λn.@every(n)
sommige, enkele, enkel, enige, enig, wat : Det : λn.@some(n)
een paar, een aantal, een beetje, een stel {untrained, cost -1, not-before preposition} : Det : λn.@some(λx.$(x) ∧ n(x))
zo'n, zulk, zulke, meerdere, verscheidene, verschillende {untrained} : Det : λn.@some(λx.$(x) ∧ n(x))
genoeg, zoveel, evenveel : Det : λn.@some(λx.$(x) ∧ n(x))
iemands, andermans : Det : λn.ιx.(n(x) ∧ of(x, @some(λy.persoon(y))))
ieders : Det : λn.ιx.(n(x) ∧ of(x, @every(λy.persoon(y))))
diens : Det : λn.ιx.(n(x) ∧ of(x, die))
wiens : Det : λn.ιx.(n(x) ∧ of(x, @which(λy.persoon(y))))
al {untrained, cost -1, before definite-plural, not-before time-phrase} : np$/np : λx.@every(λy.of(y, x))
al {untrained, cost -4, after circumstantial, before neuter-demonstrative} : np$/np : λx.@such(x, λy.$(y))
%set neuter-demonstrative : dat dit
%set definite-plural : die deze mijn jouw uw zijn haar onze jullie hun
%class time-phrase : * hele|heel
welk, welke : Det : λn.@which(n)
wat voor, wat voor een {untrained, cost -4, after edge, along question-mark} : Det : λn.@which(n)
hoeveel : Det : λn.@which(λx.$(x) ∧ n(x))
hoeveel {untrained, cost -2} : Det : λn.@which(λx.$(x) ∧ n(x))
hoeveel : np : @which(λx.$(x))
mijn, m'n : Det : λn.ιx.(n(x) ∧ of(x, ik))
jouw, je : Det : λn.ιx.(n(x) ∧ of(x, jij))
uw : Det : λn.ιx.(n(x) ∧ of(x, u))
# In Jan rookt niet, zijn broers wel, zijn is no verb. A pin cancels the entries above it.
zijn {untrained, sole, after remnant-start, not-before no-noun, before owned-remnant, since any-polarity, not-along question-mark} :: Det : λn.ιx.(n(x) ∧ of(x, hij))
zijn {untrained, sole, after having, before adverb-or-noun} :: Det : λn.ιx.(n(x) ∧ of(x, hij))
%set adverb-or-noun : enkel
%set no-noun : de het een die dat deze dit er ze zij we wij jullie ook zo
%class owned-remnant : * wel|niet ^, beide|twee|drie|eigen|oudste|jongste|andere * wel|niet ^
%class any-polarity : <cue>, wel
zijn, z'n : Det : λn.ιx.(n(x) ∧ of(x, hij))
haar, d'r, hun : Det : λn.ιx.(n(x) ∧ of(x, zij))
ons, onze : Det : λn.ιx.(n(x) ∧ of(x, wij))
jullie : Det : λn.ιx.(n(x) ∧ of(x, jullie))

# ---- Pronouns
ik, 'k, mij, me : np : ik
jij, je, jou : np : jij
hij, ie, hem, 'm : np : hij
zij, ze, haar, hen, hun : np : zij
wij, we, ons : np : wij
het, 't : np : het
u, jullie, men, zich, zichzelf, elkaar, dit, dat, die, deze : np : $
opa, oma, papa, mama {untrained, cost -0.5, not-after noun-opening} : np : $
%set noun-opening : de een geen die deze mijn jouw je uw zijn haar onze jullie hun
mijne {untrained, cost -2} : n : λx.of(x, ik)
jouwe {untrained, cost -2} : n : λx.of(x, jij)
uwe {untrained, cost -2} : n : λx.of(x, u)
zijne {untrained, cost -2, after definite-article} : n : λx.of(x, hij)
hare, hunne {untrained, cost -2, after definite-article} : n : λx.of(x, zij)
iemand : np : @some(λx.persoon(x))
sommigen, enkelen : np : @some(λx.persoon(x))
velen, weinigen, anderen : np : @some(λx.$(x) ∧ persoon(x))
ouderen : np : @some(λx.ouderen(x))
jongeren : np : @some(λx.jongeren(x))
nee, ja {untrained, cost -2, after saying, before edge} : np : $
nee, ja {untrained, cost -2, before saying} : np : $
%set saying : zeg zegt zeggen zei zeiden gezegd
een, twee, drie, vier, vijf, zes {untrained, cost -1, before partitive-van} : np : @some(λx.$(x))
zeven, acht, negen, tien {untrained, cost -1, before partitive-van} : np : @some(λx.$(x))
van {untrained, cost -6, after partitive-pronoun} : pp/np<pobj> : λy x.$(x, y)
%class partitive-van : van de|deze|die|mijn|jouw|je|uw|zijn|haar|onze|ons|jullie|hun|hen
andere {untrained, cost -6, after remnant-start, before last-polarity} : np : @some(λx.ander(x))
%set remnant-start : "," maar en
iets : np : @some(λx.ding(x))
iedereen, eenieder, allen : np : @every(λx.persoon(x))
alles : np : @every(λx.ding(x))
wie : np : @which(λx.persoon(x))
wat {after asking-place} : np : @which(λx.ding(x))
wat {not-after asking-place} : np : @some(λx.ding(x))
%class asking-place : ^, en|maar|of|want|dus|niet|wie|nou, ^ <preposition>

# ---- Quantifying and asking adverbs
altijd : adv : λp.at(@every(λx.tijd(x)), p)
altijd {untrained, sole, after still} : adv : λp.$(p)
toe {untrained, cost -8, after until-now} : adv\adv : λa.a
tot {untrained, cost -4, before now-on} : adv/adv<pobj> : λa p.$(@named(a(_)), p)
%class now-on : nu|nog toe
%class until-now : tot nu|nog
ooit : adv : λp.at(@some(λx.tijd(x)), p)
overal : adv : λp.@pronoun(@every(λx.ding(x)), at(@every(λx.plaats(x)), p))
ergens : adv : λp.@pronoun(@some(λx.ding(x)), at(@some(λx.plaats(x)), p))
waar : adv : λp.@pronoun(@which(λx.ding(x)), at(@which(λx.plaats(x)), p))
wanneer : adv : λp.at(@which(λx.tijd(x)), p)
waarom : adv : λp.om(@which(λx.reden(x)), p)
hoelang : adv : λp.during(@which(λx.tijd(x)), p)
hoezo : adv : λp.om(@which(λx.reden(x)), p)
hoe : adv : λp.op(@which(λx.wijze(x)), p)
hoe {untrained, cost -4, before faring} : adv : λp.op(@which(λx.wijze(x)), p)
%set faring : gaat ging gingen
hoe : ap[pred] : λy.op(@which(λx.wijze(x)), being(y))
hoe {untrained, cost -0.5} : adv$/adv : λa p.by(@which(λx.mate(x)), a(p))
hoe {untrained, cost -0.5} : ap$/ap : λa y.by(@which(λx.mate(x)), a(y))

# ---- R-pronouns. Each is the object of a preposition further on, or else an adverb of place.
er, d'r {untrained} : adv : λp.@pronoun(het, @expletive(er, p))
daar {untrained} : adv : λp.@pronoun(dat, $(p))
hier {untrained} : adv : λp.@pronoun(dit, $(p))
aan, achter, bij, door, in, na, naar, naast, om {untrained, since r-pronoun} : adv : λp.$(@gap, p)
onder, op, over, tegen, tussen, uit, van, voor, boven {untrained, since r-pronoun} : adv : λp.$(@gap, p)
tegenover, overheen, doorheen, omheen, tegenaan, vanaf {untrained, cost -4, since r-pronoun} : adv : λp.$(@gap, p)
mee {untrained, since r-pronoun, lemma met} : adv : λp.$(@gap, p)
toe {untrained, since r-pronoun, lemma tot} : adv : λp.$(@gap, p)
heen {untrained, since r-pronoun, lemma naar} : adv : λp.$(@gap, p)
# After a phrase with one of these, heen and vandaan close that phrase: door het bos heen.
%class path-opener : door, om, over, langs, onder, achter, tussen, bij, uit
heen, naartoe {untrained, cost -4, since r-pronoun, not-since path-opener, lemma naar} : adv : λp.$(@gap, p)
vandaan {untrained, cost -4, since r-pronoun, not-since path-opener, lemma van} : adv : λp.$(@gap, p)
%set r-pronoun : er d'r daar hier waar ergens nergens overal

# The same, written as one word.
eraan {untrained} : adv : λp.aan(het, p)
daaraan, hieraan {untrained} : adv : λp.aan(dat, p)
waaraan {untrained, not-after comma} : adv : λp.aan(@which(λx.ding(x)), p)
waaraan {untrained} : rel/s[sub]<wh> : λp x.aan(x, p)
erachter {untrained} : adv : λp.achter(het, p)
daarachter, hierachter {untrained} : adv : λp.achter(dat, p)
waarachter {untrained, not-after comma} : adv : λp.achter(@which(λx.ding(x)), p)
waarachter {untrained} : rel/s[sub]<wh> : λp x.achter(x, p)
erbij {untrained} : adv : λp.bij(het, p)
daarbij, hierbij {untrained} : adv : λp.bij(dat, p)
waarbij {untrained, not-after comma} : adv : λp.bij(@which(λx.ding(x)), p)
waarbij {untrained} : rel/s[sub]<wh> : λp x.bij(x, p)
erdoor {untrained} : adv : λp.door(het, p)
waardoor {untrained, not-after comma} : adv : λp.door(@which(λx.ding(x)), p)
waardoor {untrained, cost -4, after comma} : advcl/s[sub]<wh> : λq p.$(q, p)
waardoor {untrained} : rel/s[sub]<wh> : λp x.door(x, p)
erin {untrained} : adv : λp.in(het, p)
daarin, hierin {untrained} : adv : λp.in(dat, p)
waarin {untrained, not-after comma} : adv : λp.in(@which(λx.ding(x)), p)
waarin {untrained} : rel/s[sub]<wh> : λp x.in(x, p)
ernaar {untrained} : adv : λp.naar(het, p)
daarnaar, hiernaar {untrained} : adv : λp.naar(dat, p)
waarnaar {untrained, not-after comma} : adv : λp.naar(@which(λx.ding(x)), p)
waarnaar {untrained} : rel/s[sub]<wh> : λp x.naar(x, p)
eronder {untrained} : adv : λp.onder(het, p)
daaronder, hieronder {untrained} : adv : λp.onder(dat, p)
waaronder {untrained, not-after comma} : adv : λp.onder(@which(λx.ding(x)), p)
waaronder {untrained} : rel/s[sub]<wh> : λp x.onder(x, p)
erop {untrained} : adv : λp.op(het, p)
daarop, hierop {untrained} : adv : λp.op(dat, p)
waarop {untrained, not-after comma} : adv : λp.op(@which(λx.ding(x)), p)
waarop {untrained} : rel/s[sub]<wh> : λp x.op(x, p)
erover {untrained} : adv : λp.over(het, p)
daarover, hierover {untrained} : adv : λp.over(dat, p)
waarover {untrained, not-after comma} : adv : λp.over(@which(λx.ding(x)), p)
waarover {untrained} : rel/s[sub]<wh> : λp x.over(x, p)
ertegen {untrained} : adv : λp.tegen(het, p)
daartegen, hiertegen {untrained} : adv : λp.tegen(dat, p)
waartegen {untrained, not-after comma} : adv : λp.tegen(@which(λx.ding(x)), p)
waartegen {untrained} : rel/s[sub]<wh> : λp x.tegen(x, p)
ertussen {untrained} : adv : λp.tussen(het, p)
daartussen, hiertussen {untrained} : adv : λp.tussen(dat, p)
waartussen {untrained, not-after comma} : adv : λp.tussen(@which(λx.ding(x)), p)
waartussen {untrained} : rel/s[sub]<wh> : λp x.tussen(x, p)
eruit {untrained} : adv : λp.uit(het, p)
daaruit, hieruit {untrained} : adv : λp.uit(dat, p)
waaruit {untrained, not-after comma} : adv : λp.uit(@which(λx.ding(x)), p)
waaruit {untrained} : rel/s[sub]<wh> : λp x.uit(x, p)
ervan {untrained} : adv : λp.van(het, p)
daarvan, hiervan {untrained} : adv : λp.van(dat, p)
waarvan {untrained, not-after comma} : adv : λp.van(@which(λx.ding(x)), p)
waarvan {untrained} : rel/s[sub]<wh> : λp x.van(x, p)
ervoor {untrained} : adv : λp.voor(het, p)
waarvoor {untrained, not-after comma} : adv : λp.voor(@which(λx.ding(x)), p)
waarvoor {untrained} : rel/s[sub]<wh> : λp x.voor(x, p)
ermee {untrained} : adv : λp.met(het, p)
daarmee, hiermee {untrained} : adv : λp.met(dat, p)
waarmee {untrained, not-after comma} : adv : λp.met(@which(λx.ding(x)), p)
waarmee {untrained} : rel/s[sub]<wh> : λp x.met(x, p)
ertoe {untrained} : adv : λp.tot(het, p)
daartoe, hiertoe {untrained} : adv : λp.tot(dat, p)
waartoe {untrained, not-after comma} : adv : λp.tot(@which(λx.ding(x)), p)
waartoe {untrained} : rel/s[sub]<wh> : λp x.tot(x, p)
erheen {untrained} : adv : λp.naar(het, p)
daarheen, hierheen {untrained} : adv : λp.naar(dat, p)
waarheen {untrained, not-after comma} : adv : λp.naar(@which(λx.ding(x)), p)
waarheen {untrained} : rel/s[sub]<wh> : λp x.naar(x, p)

# ---- Relativisers
die, dat, wat, welke, wie, hetgeen : rel/(s[sub]^np)<wh> : λc x.c(x)
waar : rel/s[sub]<wh> : λp x.@pronoun(x, at(x, p))
# A relative clause that is about its whole sentence: hij kwam te laat, wat jammer was.
wat, hetgeen {untrained, after comma} : advcl/(s[sub]^np)<wh> : λc p.p ∧ c(dat)
wie, wat, hetgeen : np/(s[sub]^np)<wh> : λc.ιx.c(x)
wie, welke : ((adv/np<pobj>)<rest>\rel)/s[sub]<wh> : λp a x.a(x, p)
wie : ((adv/np<pobj>)<rest>\rel)/np<wh> : λy a x.a(x, being(y))
wiens, wier : (rel/(s[sub]^np)<wh>)/n<rest> : λn c x.c(ιy.(n(y) ∧ of(y, x)))
wiens, wier : (((adv/np<pobj>)<rest>\rel)/s[sub]<wh>)/n<rest> : λn p a x.a(ιy.(n(y) ∧ of(y, x)), p)

# ---- Wat je ook zegt, ik blijf.
wat {untrained, cost -3, before conceding} : advcl/(s[sub]^np)<wh> : λc p.regardless(@clause(c(@which(λx.ding(x)))), p)
wie {untrained, cost -3, before conceding} : advcl/(s[sub]^np)<wh> : λc p.regardless(@clause(c(@which(λx.persoon(x)))), p)
waar {untrained, cost -3, before conceding} : advcl/s[sub]<wh> : λq p.regardless(@clause(at(@which(λx.plaats(x)), q)), p)
hoe {untrained, cost -3, before conceding-degree} : (advcl/s[sub]<wh>)/adv<rest> : λa q p.regardless(@clause(by(@which(λx.mate(x)), a(q))), p)
hoe {untrained, cost -3, before conceding-degree} : (advcl/(s[sub]^ap[pred])<wh>)/ap[pred]<rest> : λa c p.regardless(@clause(c(λy.by(@which(λx.mate(x)), a(y)))), p)
%class conceding : <subject-pronoun>|je ook * "," <subject-pronoun>|je|de|niemand, <subject-pronoun>|je ook * * "," <subject-pronoun>|je|de|niemand
%class conceding-degree : * * ook, * * * ook

# ---- Hoe ouder je wordt, hoe minder je slaapt.
hoe {untrained, cost -6, along second-degree} : (advcl/s[sub]<wh>)/adv<rest> : λa q p.$(@clause(a(q)), p)
hoe {untrained, cost -6, along second-degree} : (advcl/(s[sub]^ap[pred])<wh>)/ap[pred]<rest> : λa c p.$(c(a), p)
hoe {untrained, cost -6, along second-degree} : (advcl/(s[sub]^np)<wh>)/np<rest> : λx c p.$(c(x), p)
hoe {untrained, cost -9, after comma, since first-degree} : (s[main]/s[sub]<wh>)/adv<rest> : λa q.a(q)
hoe {untrained, cost -9, after comma, since first-degree} : (s[main]/(s[sub]^ap[pred])<wh>)/ap[pred]<rest> : λa c.c(a)
hoe {untrained, cost -9, after comma, since first-degree} : (s[main]/(s[sub]^np)<wh>)/np<rest> : λx c.c(x)
hoe {untrained, cost -15, after comma, since first-degree, before last-word} : s[main]/adv<rest> : λa.a(_)
%class last-word : * ^
%class first-degree : (^) hoe (!het|de|dat|je|ik|hij|zij|ze|we|wij|gaat|is|was|kan|kun|komt|moet|laat|lang|vaak)
%class second-degree : "," hoe

# ---- After some denials, of is neither "or" nor "whether". A pin cancels the entries above it.
of {untrained, sole, after no-sooner, before subject-opening} :: advcl/s[main]<body> : λq p.p ∧ q
of {untrained, sole, after near-miss, before subject-opening} :: advcl/s[main]<body> : λq p.p ∧ @clause(bijna(q))
%class no-sooner : duurde|duurt niet lang, duurde|duurt niet lang meer
%class no-sooner : was|waren|had|hadden nauwelijks|amper *
%class no-sooner : was|waren nog niet binnen|buiten|weg|thuis|vertrokken|begonnen|uitgesproken
%class near-miss : scheelde|scheelt niet veel, scheelde|scheelt weinig, scheelde|scheelt maar weinig

# ---- Complementisers
dat : cp/s[sub]<body> : λp.that(p)
# A noun that takes de cannot have dat for its relative pronoun.
dat {untrained, cost -4, after noun-with-clause} : cp/s[sub]<body> : λp.that(p)
%set noun-with-clause : leugen waarheid bewering mening indruk gedachte hoop vrees angst kans schande
%set noun-with-clause : conclusie verwachting overtuiging mededeling belofte eis voorwaarde illusie
of : cp/s[sub]<body> : λp.whether(p)
wie : cp/(s[sub]^np)<wh> : λc.whether(c(@which(λx.persoon(x))))
wie : ((adv/np<pobj>)<rest>\cp)/s[sub]<wh> : λp a.whether(@clause(a(@which(λx.persoon(x)), p)))
welk, welke : (((adv/np<pobj>)<rest>\cp)/s[sub]<wh>)/n<rest> : λn p a.whether(@clause(a(@which(n), p)))
hoeveel {untrained, cost -9, after opening-preposition, not-along question-mark} : (((adv/np<pobj>)<rest>\cp)/s[sub]<wh>)/n<rest> : λn p a.whether(@clause(a(@which(λx.$(x) ∧ n(x)), p)))
%class opening-preposition : ^ <preposition>, bekend|onbekend|duidelijk|onduidelijk|zeggen|niet <preposition>
welk, welke : cp/(s[sub]^np)<wh> : λc.whether(c(@which(λx.ding(x))))
hoe : cp/(s[sub]^ap[pred])<wh> : λc.whether(c(λy.op(@which(λx.wijze(x)), being(y))))
wat {untrained, cost -6, before infinitive-marker} : cp/(vp[te]^np)<wh> : λc.whether(@clause(c(@which(λx.ding(x)), _)))
hoe : cp/vp[te]<wh> : λv.whether(@clause(op(@which(λx.wijze(x)), v(_))))
hoeveel : cp/(s[sub]^np)<wh> : λc.whether(c(@which(λx.$(x))))
hoeveel : cp/s[sub]<wh> : λp.whether(@clause(by(@which(λx.$(x)), p)))
hoeveel : np/s[sub]<wh> : λp.whether(@clause(by(@which(λx.$(x)), p)))
wat : cp/(s[sub]^np)<wh> : λc.whether(c(@which(λx.ding(x))))
waar : cp/s[sub]<wh> : λp.whether(@clause(@pronoun(@which(λx.ding(x)), at(@which(λx.plaats(x)), p))))
wanneer : cp/s[sub]<wh> : λp.whether(@clause(at(@which(λx.tijd(x)), p)))
waarom : cp/s[sub]<wh> : λp.whether(@clause(om(@which(λx.reden(x)), p)))
hoe : cp/s[sub]<wh> : λp.whether(@clause(op(@which(λx.wijze(x)), p)))
waar : np/s[sub]<wh> : λp.ιx.@clause(@pronoun(x, at(x, p)))
wanneer : np/s[sub]<wh> : λp.whether(@clause(at(@which(λx.tijd(x)), p)))
waarom : np/s[sub]<wh> : λp.whether(@clause(om(@which(λx.reden(x)), p)))
hoe : np/s[sub]<wh> : λp.whether(@clause(op(@which(λx.wijze(x)), p)))
hoe {untrained} : (cp/s[sub]<wh>)/adv<rest> : λa p.whether(@clause(by(@which(λx.mate(x)), a(p))))
hoe {untrained} : (cp/(s[sub]^ap[pred])<wh>)/ap[pred]<rest> : λa c.whether(c(λy.by(@which(λx.mate(x)), a(y))))
welk, welke {untrained} : (cp/(s[sub]^np)<wh>)/n<rest> : λn c.whether(c(@which(n)))
%class subject-opening : <subject-pronoun>, de|een|die|deze|dit|je|mijn|zijn|haar
hoeveel {untrained, cost -1, before subject-opening} : cp/(s[sub]^np)<wh> : λc.whether(c(@which(λx.$(x))))
hoeveel {untrained, before subject-opening} : cp/s[sub]<wh> : λp.whether(@clause(by(@which(λx.$(x)), p)))
hoeveel {untrained, cost -6, not-before subject-opening, not-after edge} : (cp/(s[sub]^np)<wh>)/n<rest> : λn c.whether(c(@which(λx.$(x) ∧ n(x))))
hoeveel {untrained, cost -6, after edge, not-along question-mark, not-before subject-opening} : (cp/(s[sub]^np)<wh>)/n<rest> : λn c.whether(c(@which(λx.$(x) ∧ n(x))))
hoeveel {untrained} : (cp/(s[sub]^np)<wh>)/n<rest> : λn c.whether(c(@which(λx.$(x) ∧ n(x))))
waaraan {untrained, cost -4, after asking} : cp/s[sub]<wh> : λp.whether(@clause(aan(@which(λx.ding(x)), p)))
waardoor {untrained, cost -4, after asking} : cp/s[sub]<wh> : λp.whether(@clause(door(@which(λx.ding(x)), p)))
waarin {untrained, cost -4, after asking} : cp/s[sub]<wh> : λp.whether(@clause(in(@which(λx.ding(x)), p)))
waarmee {untrained, cost -4, after asking} : cp/s[sub]<wh> : λp.whether(@clause(met(@which(λx.ding(x)), p)))
waarnaar {untrained, cost -4, after asking} : cp/s[sub]<wh> : λp.whether(@clause(naar(@which(λx.ding(x)), p)))
waarop {untrained, cost -4, after asking} : cp/s[sub]<wh> : λp.whether(@clause(op(@which(λx.ding(x)), p)))
waarover {untrained, cost -4, after asking} : cp/s[sub]<wh> : λp.whether(@clause(over(@which(λx.ding(x)), p)))
waarvan {untrained, cost -4, after asking} : cp/s[sub]<wh> : λp.whether(@clause(van(@which(λx.ding(x)), p)))
waarvoor {untrained, cost -4, after asking} : cp/s[sub]<wh> : λp.whether(@clause(voor(@which(λx.ding(x)), p)))
waarheen {untrained, cost -4, after asking} : cp/s[sub]<wh> : λp.whether(@clause(naar(@which(λx.ding(x)), p)))
%class asking : duidelijk|onduidelijk|bekend|onbekend|benieuwd|weet|weten|wist|wisten|onderzoekt|onderzoeken|onderzocht
%class asking : weet|weten|wist|wisten nog|ook|echt niet
%class asking : weet|weten|wist|wisten|snap|snapt|begrijp|begrijpt niet, vraag|vraagt|vroeg * af
# The same questions as a subject: Waardoor dat komt, is onbekend.
waaraan {after edge, not-along question-mark} : cp/s[sub]<wh> : λp.whether(@clause(aan(@which(λx.ding(x)), p)))
waardoor {after edge, not-along question-mark} : cp/s[sub]<wh> : λp.whether(@clause(door(@which(λx.ding(x)), p)))
waarin {after edge, not-along question-mark} : cp/s[sub]<wh> : λp.whether(@clause(in(@which(λx.ding(x)), p)))
waarmee {after edge, not-along question-mark} : cp/s[sub]<wh> : λp.whether(@clause(met(@which(λx.ding(x)), p)))
waarnaar {after edge, not-along question-mark} : cp/s[sub]<wh> : λp.whether(@clause(naar(@which(λx.ding(x)), p)))
waarop {after edge, not-along question-mark} : cp/s[sub]<wh> : λp.whether(@clause(op(@which(λx.ding(x)), p)))
waarover {after edge, not-along question-mark} : cp/s[sub]<wh> : λp.whether(@clause(over(@which(λx.ding(x)), p)))
waarvan {after edge, not-along question-mark} : cp/s[sub]<wh> : λp.whether(@clause(van(@which(λx.ding(x)), p)))
waarvoor {after edge, not-along question-mark} : cp/s[sub]<wh> : λp.whether(@clause(voor(@which(λx.ding(x)), p)))
waarheen {after edge, not-along question-mark} : cp/s[sub]<wh> : λp.whether(@clause(naar(@which(λx.ding(x)), p)))
%alias Subordinator = advcl/s[sub]<body>
omdat, doordat, aangezien, zodat, opdat, als, indien, mits, tenzij : Subordinator : λq p.$(q, p)
hoewel, alhoewel, ofschoon, terwijl, toen, nadat, voordat, totdat : Subordinator : λq p.$(q, p)
zodra, zolang, wanneer, alsof, zoals : Subordinator : λq p.$(q, p)
te : vp[te]/vp[inf]$<vc> : λv.v
om : vp[om]/vp[te]<body> : λv x.@clause(v(x))

# Ik denk van niet: the complement is a bare polarity, and the thinking is not denied.
van {untrained, sole, cost -4, before last-polarity} : adv/frag<pobj> : λq p.namely(that(@clause(q)), p)
%class last-polarity : niet|wel ^

# ---- Coordinators: of like categories, and loosely, of a clause with what is left of one
en, & : (X<conj>\X)/X<cc> : λq p.p ∧ q
maar, doch : (X<conj>\X)/X<cc> : λq p.@but(p, q)
als {untrained, since both} : (X<conj>\X)/X<cc> : λq p.p ∧ q
alsmede, alsook, evenals, plus {untrained} : (X<conj>\X)/X<cc> : λq p.p ∧ q
%set both : zowel
of {untrained, cost -4, after edge, along either} : np$/np : λx.x
%class either : of de|het|een|mijn|zijn|haar
of, ofwel : (X<conj>\X)/X<cc> : λq p.p ∨ q
want, dus : (X<conj>\X)/X<cc> : λq p.$(q, p)
en, maar, doch : (s[main|q|imp]<conj>\s[closed]$)/s[main|q|imp]<cc> : λq p.p ∧ q
of : (s[main|q|imp]<conj>\s[closed]$)/s[main|q|imp]<cc> : λq p.p ∨ q
en, maar, doch : (s[main|q|imp]<conj>\s[closed]$)/(np\s[main])<cc> : λv p.p ∧ v(@subject)
of : (s[main|q|imp]<conj>\s[closed]$)/(np\s[main])<cc> : λv p.p ∨ v(@subject)
en : (s<conj>\s[closed]$)/frag<cc> : λq p.p ∧ @remnant(q)
maar, doch : (s<conj>\s[closed]$)/frag<cc> : λq p.@but(p, @remnant(q))
of : (s<conj>\s[closed]$)/frag<cc> : λq p.p ∨ @remnant(q)
en, maar, doch : (frag<conj>\frag[heavy]$)/frag<cc> : λq p.p ∧ @remnant(q)
en, maar, doch : (frag<conj>\frag[heavy]$)/s[main|q|imp]<cc> : λq p.p ∧ q
of : (frag<conj>\frag[heavy]$)/frag<cc> : λq p.p ∨ @remnant(q)
laat staan {untrained, cost -20, after comma} : (s<conj>\s[closed]$)/frag<cc> : λq p.p ∧ @remnant($(q))
%class far-from : laat staan
%set commenting : laat_staan
in plaats van {untrained, cost -24, before preposition, since word} : (X<conj>\X)/X<cc> : λq p.$(q, p)
in plaats van {untrained, cost -22, before preposition, since word} : (s<conj>\s[closed]$)/frag<cc> : λq p.p ∧ @remnant($(q))
%class far-from : in plaats van (ADP)
als wel, dan wel {untrained, cost -20, since not-so-much} : (X<conj>\X)/X<cc> : λq p.@but(p, q)
%class not-so-much : niet zozeer
# Niet in Gent, wel in Luik. A pin cancels the entries above it.
wel {untrained, sole, cost -1, after comma, since any-negative, before last-adverbial} :: (s<conj>\s[closed]$)/frag<cc> : λq p.@but(p, @remnant(q))
wel {untrained, sole, cost -1, after comma, since any-negative, before last-adverbial} :: (frag<conj>\frag[heavy]$)/frag<cc> : λq p.@but(p, @remnant(q))
ook, zelfs {untrained, cost -8, after comma, before plain-cue-word, since any-negative} : (s<conj>\s[closed]$)/frag<cc> : λq p.p ∧ @remnant($(q))
alleen, enkel, slechts {untrained, cost -8, after comma, before that-word, since any-negative} : (s<conj>\s[closed]$)/frag<cc> : λq p.@but(p, @remnant(q))
alleen, enkel, slechts {untrained, cost -8, after comma, since any-negative, before last-word} : (X<conj>\X)/X<cc> : λq p.@but(p, q)
%set correcting : alleen enkel slechts
zij het {untrained, cost -20, after comma, not-before that-word} : (s<conj>\s[closed]$)/frag<cc> : λq p.p ∧ @remnant(q)
%set that-word : dat
%class any-negative : <cue>
# At the end of a remnant these belong to its clause, and not to its noun: maar zijn broer wel.
wel {untrained, cost -3, before edge, after hedge, since any-negative} : Remnant : λp.$(p)
%set hedge : misschien waarschijnlijk mogelijk zeker vast
wel {untrained, before edge, since any-negative} : Remnant : λp.$(p)
# After a denial, of wel only asks for an answer, and the ook of en ook geen adds nothing.
of wel {untrained, cost -16, after comma, before question-mark, since any-negative} : s$\s$ : λp.p
ook {untrained, cost -1, after adding, before no-word} : np$/np : λx.x
%set adding : en ","
%set no-word : geen
%set affirming : wel
# In hij drinkt, maar niet veel, the amount is an adverb.
veel, weinig {untrained, cost -3, after but-not, before edge} : adv
%class but-not : maar niet, maar niet zo|erg|te
# Geen pijn, wel koorts.
wel {untrained, cost -4, after comma, since any-negative} : (X<conj>\X)/X<cc> : λq p.@but(p, q)

# ---- Software says what it cannot do without naming itself: Kan het bestand niet openen.
kan, kon {untrained, cost -9, after edge, not-since free-relative, not-before spoken-subject, not-along question-mark} : s[main]/vp[inf]<vc> : λv.$(v(_))
%class edge : ^
%class free-relative : ^ wie|wat, ook|alleen|zelfs|maar|en wie
%set spoken-subject : ik jij je hij zij ze wij we u men er ie niet

# ---- A particle of two words: niets te maken hebben met
te maken {untrained, cost 1, since having} : prt
te maken {untrained, before to-have} : prt
te maken {untrained, cost -4, since having, after amount-pronoun} : prt
te maken {untrained, cost -4, since having, before with-word} : prt
%set with-word : met
%set amount-pronoun : niets niks iets weinig veel alles
te weten {untrained, cost -4, before coming} : prt
te horen {untrained, cost -4, before getting} : prt
te horen {untrained, cost -4, since getting, before clause-end} : prt
%class clause-end : ^, dat
%class getting : krijgen|krijgt|krijg|kreeg|kregen|gekregen
%class coming : komen|komt|kom|kwam|kwamen|gekomen, te|zal|zou|kan|wil|is|ben komen|gekomen
%set having : heb hebt heeft hebben had hadden gehad krijg krijgt krijgen kreeg kregen gekregen
%class to-have : te hebben, <having>

# ---- A polarity item that is one verb
luchten of zien : np<obj>\vp[inf] : λy x.$(x, y)

# ---- Parts of a period: eind dit jaar, begin maart.
eind, begin, medio {untrained, cost -4, before period, not-after noun-opening} : adv/np<pobj> : λx p.$(x, p)
%class period : dit|deze|vorig|vorige|volgend|volgende jaar|week|maand|seizoen|eeuw

# ---- A participle that is a preposition, and a phrase that is a particle
gezien {untrained, cost -6, after edge, before noun-opening, lemma gezien} : adv/np<pobj> : λx p.$(x, p)
onder anderen {untrained, cost -3} : adv : λp.$(p)

# ---- Thanks, set off by commas
dank je, dank u, dank je wel, dank u wel {untrained, cost -9, after thanks-edge, before thanks-edge} : frag[heavy] : danken(ik, jij)
dank je, dank u, dank je wel, dank u wel {untrained, cost -9, after thanks-edge, before thanks-for} : frag[heavy]/adv : λa.a(danken(ik, jij))
bedankt {untrained, cost -6, after thanks-edge, before thanks-for} : frag[heavy]/adv : λa.a(bedanken(ik, jij))
%set thanks-for : voor
%class thanks-edge : ^, ",", nee|ja

# ---- A duration keeps its plural.
urenlang {untrained, cost -1, lemma urenlang} : adv : λp.$(p)
wekenlang {untrained, cost -1, lemma wekenlang} : adv : λp.$(p)

# ---- Words that the tagger knows only as an auxiliary or a pronoun
was {untrained, cost -4, after edge, before washed, not-along question-mark, lemma wassen} : s[imp]/np<obj>
was {untrained, cost -8, after laundry-article, lemma was} : n
%set laundry-article : de vuile schone
%set washed : je jullie uw
haar {untrained, cost -6, after owner-of-hair} : n
%set owner-of-hair : haar mijn m'n z'n jouw
# In het niet eens worden, eens is what the two become.
eens {untrained, cost -5, since agreed-thing, before agreeing} : ap[pred]
%set agreed-thing : het
%class agreeing : worden|geworden|werden|zijn|waren|geweest, te worden|zijn
haar {untrained, cost -6, after groomed} : n
%class groomed : kam|was|borstel|verf|knip|föhn|droog je
# In ga maar vast, vast is alvast, and no particle.
vast {untrained, cost -5, after urging, not-since fastening, lemma alvast} : adv
%set urging : maar
%set fastening : hou houd houdt houden bind binden plak plakken grijp klem

# ---- Before the name of a body, het is the article: meldt het CBS.
het {untrained, cost -6, before neuter-body} : Det : λn.ιx.n(x)
%set neuter-body : cbs cpb scp pbl knmi kmi rivm uwv coa cbr cda anp imf ioc amc umc umcg lumc niod
%set neuter-body : nibud ncsc nfi cjib ad nrc fd wodc rijk

# ---- With achten or houden, these participles are predicatives: acht bewezen dat.
bewezen, aangetoond, uitgesloten {untrained, cost -8, since deeming} : ap[pred]
%set deeming : acht achten achtte achtten
gesloten, geopend {untrained, cost -8, before keeping} : ap[pred]
%class keeping : houden|blijven|gehouden|gebleven, te houden|blijven

# ---- Het eens zijn, with other phrases in between
eens {untrained, cost -9, since agreeing-copula, before agreed-about} : ap[pred]
%class agreeing-copula : ben|bent|is|zijn|was|waren|wordt|worden|werd|werden|raakt|raken|raakte|raakten het
%set agreed-about : over met

# ---- With er, this is the particle of gaan: is er met de buit vandoor gegaan.
vandoor {untrained, cost -6, since r-pronoun} : adv : λp.$(@gap, p)

# ---- With zijn, te spreken is an adjective: is niet te spreken over het plan.
te spreken {untrained, cost -24, after pleased} : ap[pred]
%set be : ben bent is zijn was waren
%set of-pleasure : er daar hier helemaal totaal bepaald absoluut echter ook nog ik hij zij ze we wij men
%class pleased : <be> niet|zeer|erg|slecht, <be> <of-pleasure> niet|zeer|erg|slecht
%class pleased : <be> <of-pleasure> <of-pleasure> niet|zeer|erg|slecht, <be> de|het * niet|zeer|erg
%class pleased : <be> ... niet|zeer|erg|slecht over
%set prepositional : te_spreken+over

# ---- After an article or an owner, enkel is the ankle.
enkel {untrained, cost -8, after owner-of-ankle} : n
%class owner-of-ankle : de|mijn|m'n|z'n|jouw|uw|linker|rechter, <preposition>|<having> zijn|haar|je

# ---- After a clause about ik, heb gives no command: ik kom niet, heb geen zin.
heb {untrained, cost -5, after comma, since speaker} : (np<su>\s[main])/np<obj>
heb {untrained, cost -5, after comma, since speaker} : (np<su>\s[main])/vp[pt]<vc>
%set speaker : ik 'k
