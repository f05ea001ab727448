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
* : adv/s[sub]<than> : λq p.$(that(q), p)
* : advcl/vp[te]<body> : λv p.$(@clause(v(_)), p)
* : advcl/vp[om]<body> : λv p.$(v(_), p)

# ---- Determiners
%alias Det = np$/n<det>
de, het, 't, den, der, des : Det : λn.ιx.n(x)
een, 'n : Det : λn.@some(n)
deze, dit, die, dat : Det : λn.ιx.(n(x) ∧ $(x))
elk, elke, ieder, iedere, alle : Det : λn.@every(n)
sommige, enkele, enige, enig, wat : Det : λn.@some(n)
welk, welke : Det : λn.@which(n)
hoeveel : Det : λn.@which(λx.$(x) ∧ n(x))
hoeveel : np : @which(λx.$(x))
mijn, m'n : Det : λn.ιx.(n(x) ∧ of(x, ik))
jouw, je : Det : λn.ιx.(n(x) ∧ of(x, jij))
uw : Det : λn.ιx.(n(x) ∧ of(x, u))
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
iemand : np : @some(λx.persoon(x))
iets : np : @some(λx.ding(x))
iedereen, eenieder, allen : np : @every(λx.persoon(x))
alles : np : @every(λx.ding(x))
wie : np : @which(λx.persoon(x))
wat : np : @which(λx.ding(x))

# ---- Quantifying and asking adverbs
altijd : adv : λp.at(@every(λx.tijd(x)), p)
ooit : adv : λp.at(@some(λx.tijd(x)), p)
overal : adv : λp.at(@every(λx.plaats(x)), p)
ergens : adv : λp.at(@some(λx.plaats(x)), p)
waar : adv : λp.at(@which(λx.plaats(x)), p)
wanneer : adv : λp.at(@which(λx.tijd(x)), p)
waarom : adv : λp.om(@which(λx.reden(x)), p)
hoelang : adv : λp.during(@which(λx.tijd(x)), p)
hoezo : adv : λp.om(@which(λx.reden(x)), p)
hoe : adv : λp.op(@which(λx.wijze(x)), p)

# ---- Relativisers
die, dat, wat, welke, wie, hetgeen : rel/(s[sub]^np)<wh> : λc x.c(x)
waar, waarin, waarop, waarmee, waarbij, waarvan, waardoor, waarvoor : rel/s[sub]<wh> : λp x.$(x, p)
wie, wat, hetgeen : np/(s[sub]^np)<wh> : λc.ιx.c(x)

# ---- Complementisers
dat : cp/s[sub]<body> : λp.that(p)
of : cp/s[sub]<body> : λp.whether(p)
wie : cp/(s[sub]^np)<wh> : λc.whether(c(@which(λx.persoon(x))))
wat : cp/(s[sub]^np)<wh> : λc.whether(c(@which(λx.ding(x))))
waar, waarom, wanneer, hoe : cp/s[sub]<wh> : λp.$(p)
%alias Subordinator = advcl/s[sub]<body>
omdat, doordat, aangezien, zodat, opdat, als, indien, mits, tenzij : Subordinator : λq p.$(q, p)
hoewel, alhoewel, ofschoon, terwijl, toen, nadat, voordat, totdat : Subordinator : λq p.$(q, p)
zodra, zolang, wanneer, alsof, zoals : Subordinator : λq p.$(q, p)
te : vp[te]/vp[inf]$<vc> : λv.v
om : vp[om]/vp[te]<body> : λv x.@clause(v(x))

# ---- Coordinators: of like categories, and loosely, of a clause with what is left of one
en, maar, doch, & : (X<conj>\X)/X<cc> : λq p.p ∧ q
of, ofwel : (X<conj>\X)/X<cc> : λq p.p ∨ q
want, dus : (X<conj>\X)/X<cc> : λq p.$(q, p)
en, maar, doch : (s[main|q|imp]<conj>\s[closed]$)/s[main|q|imp]<cc> : λq p.p ∧ q
of : (s[main|q|imp]<conj>\s[closed]$)/s[main|q|imp]<cc> : λq p.p ∨ q
en, maar, doch : (s[main|q|imp]<conj>\s[closed]$)/(np\s[main])<cc> : λv p.p ∧ v(_)
of : (s[main|q|imp]<conj>\s[closed]$)/(np\s[main])<cc> : λv p.p ∨ v(_)
en, maar, doch : (s<conj>\s[closed]$)/frag<cc> : λq p.p ∧ @clause(q)
of : (s<conj>\s[closed]$)/frag<cc> : λq p.p ∨ @clause(q)
en, maar, doch : (frag<conj>\frag[heavy]$)/frag<cc> : λq p.p ∧ @clause(q)
en, maar, doch : (frag<conj>\frag[heavy]$)/s[main|q|imp]<cc> : λq p.p ∧ q
of : (frag<conj>\frag[heavy]$)/frag<cc> : λq p.p ∨ @clause(q)

# ---- A polarity item that is one verb
luchten of zien : np<obj>\vp[inf] : λy x.$(x, y)
