# Dutch negation. These words are pinned (::): they have these functors and no others, and all
# of them always enter the chart.
%format 1

%alias Middle = s[main|q|imp,open]$\s$      # after the finite verb, before the middle field closes
%alias Final = s$/s[sub]$                   # before the verbs of a verb-final clause
%alias Infinite = vp[neg]$/vp$              # before an infinitive or participle
%alias Front = s[main]$/s[q]
%alias Remnant = frag[light|gapped]\frag$   # ik niet

# ---- niet
niet {niet.final} :: Middle : λp.@not(p)
niet {niet.cluster} :: Final : λp.@not(p)
niet {niet.cluster} :: Infinite : λv x.@not(v(x))
niet {niet.predicate} :: ap[neg]$/ap[pred] : λa x.@not(a(x))
niet {niet.predicate} :: pp[neg]$/pp : λa x.@not(a(x))
niet {niet.modifier} :: ap[neg]$/ap[attr] : λa x.@not(a(x))
niet {niet.nominal, after neuter-article, along genitive} :: n$/n : λn x.¬n(x)
niet {niet.contrast, not-after preposition} :: np[neg]$/np : λx.@not-this(x)
niet {niet.quantifier, before quantifier} :: np[neg]$/np : λx.@not-this(x)
niet {niet.contrast, after preposition, along contrasting} :: np[neg]$/np : λx.@not-this(x)
niet {niet.contrast} :: adv[neg]$/adv : λa p.@not-so(a(p))
niet {niet.contrast} :: advcl$/advcl : λa p.@not-so(a(p))
niet {niet.elliptic} :: Remnant : λp.@not(p)
niet {niet.elliptic} :: frag[bare] : @not(_)

niet {niet.elliptic, untrained, cost -6, after added-phrase, before edge, since negative} :: Remnant : λp.@not(p)
# In kan niet en wil niet komen, each niet goes with its own modal.
niet {niet.final, untrained, sole, after second-modal} :: Middle : λp.@not(p)
%class second-modal : niet en|of kan|kunnen|kon|konden|wil|willen|wilde|wilden|mag|mogen|mocht|zal|zullen
%class added-phrase : en * ook, en * * ook

lang {untrained, sole, before negated-quantifier} : np$/np : λx.x
%class negated-quantifier : niet alle|iedereen|alles|elk|elke|ieder|iedere

%set neuter-article : het
%set genitive : van
%set contrasting : maar doch
%set quantifier : iedereen ieder iedere elk elke alle alles allen al allemaal veel vele velen
%set preposition : om aan bij door in met naar op over tegen uit van voor
%set quantifier : meer minder eenieder beide beiden weinig weinigen een één

# Niet betalen is strafbaar: the infinitive is negated, and the clause is not.
niet {niet.infinitive, untrained, cost -1, after clause-start, not-along contrasting, not-before quantifier, before subject-infinitive} :: np$/n : λn.that(@clause(@not(n(_))))
niet {niet.infinitive, untrained, cost -1, after clause-start, not-along contrasting, not-before quantifier, before subject-infinitive} :: np$/vp[inf] : λv.that(@clause(@not(v(_))))
%class clause-start : ^, dat|want|omdat
%class subject-infinitive : * *

# ---- Contrast. X, niet Y is one coordinator, for any like categories.
niet {niet.contrast, untrained, cost -6, after comma, not-before second-cue-word, not-since parenthesis, before word, not-along contrasting} :: (X<conj>\X)/X<cc> : λq p.p ∧ @not(q)
niet {niet.contrast, untrained, cost -5, after comma, not-before second-cue-word, not-since parenthesis, before short-phrase} :: adv$/adv : λa p.p ∧ @remnant(@not-so(a(_)))
niet {niet.contrast, untrained, cost -5, after comma, not-before second-cue-word, not-since parenthesis, before short-phrase} :: ap[neg]$/ap : λa x.@not(a(x))
niet {niet.contrast, untrained, cost -5, after comma, not-before second-cue-word, not-since parenthesis, before short-phrase} :: np[neg]$/np : λx.@not-this(x)
%class parenthesis : "," ... ","
%class word : *
%class short-phrase : * ^, * * ^, * * * ^, * * * * ^

# In niet Y maar X, niet takes Y alone, and maar is the coordinator and no adverb.
niet {niet.contrast, untrained, cost -4, before corrected, not-before second-cue-word} :: np[neg]$/np : λx.@not-this(x)
niet {niet.contrast, untrained, cost -4, before corrected, not-before second-cue-word} :: ap[neg]$/ap : λa x.@not(a(x))
niet {niet.contrast, untrained, cost -4, before corrected, not-before second-cue-word} :: pp[neg]$/pp : λa x.@not(a(x))
niet {niet.contrast, untrained, cost -4, before corrected, not-before second-cue-word} :: adv[neg]$/adv : λa p.@not-so(a(p))
niet {niet.contrast, untrained, cost -4, before corrected, not-before second-cue-word} :: advcl$/advcl : λa p.@not-so(a(p))
maar {untrained, cost -4, after denied-phrase, not-before clause-opening} : (X<conj>\X)/X<cc> : λq p.@but(p, q)
maar {untrained, cost -8, after denied-word, not-after restricting, before short-phrase, not-before clause-opening} : (X<conj>\X)/X<cc> : λq p.@but(p, q)
maar {untrained, cost -8, after denied-word, not-after restricting, before short-phrase, not-before clause-opening} : (s<conj>\s[closed]$)/frag<cc> : λq p.@but(p, @remnant(q))
%class denied-word : niet *
%set restricting : alleen enkel ook zo eens zelfs
%set subject-pronoun : ik jij hij zij ze wij we jullie u men er het dat
%class clause-opening : <subject-pronoun>, ook
%class corrected : * maar (!<subject-pronoun>), * * maar (!<subject-pronoun>), * * * maar (!<subject-pronoun>)
%class corrected : * "," maar (!<subject-pronoun>), * * "," maar (!<subject-pronoun>), * * * "," maar (!<subject-pronoun>)
%class corrected : omdat|doordat|om ... maar omdat|doordat|om
%class denied-phrase : niet *, niet * *, niet * * *
%set second-cue-word : alleen enkel slechts meer langer eens

# ---- In a measure phrase, niet denies the measure and no more: niet erg lang geleden.
niet {niet.modifier, untrained, cost -6, before measure-phrase} :: adv$/adv : λa p.how(λx.¬a(being(x)), p)
%set degree : zo erg heel al zeer bijster
%set extent : lang veel ver kort
%set point-in-time : geleden daarna erna na nadien later eerder daarvoor ervoor tevoren voordien nadat
%class measure-phrase : <extent> <point-in-time>, <degree> <extent> <point-in-time>
%class measure-phrase : <degree> <degree>|te <extent> <point-in-time>
niet {niet.modifier, untrained, cost -2, after clause-start, before distance, not-along contrasting} :: adv$/adv : λa p.how(λx.¬a(being(x)), p)
%class distance : ver|zelden|zonder, <degree> ver

# ---- In niet of nauwelijks, niet is one of two adverbs.
niet {niet.modifier, untrained, sole, before or-hardly} :: adv[neg]/adv : λa p.@conjunct(@not(p)) ∨ @conjunct(a(p))
of {untrained, sole, after plain-cue-word, before hardly-so} :: adv$/adv : λa.a
nooit {nooit.final, untrained, sole, after seldom-or} :: adv : λp.at(@no(λx.tijd(x)), p)
%class seldom-or : zelden of
of {untrained, sole, after seldom-word, before never} :: (X<conj>\X)/X<cc> : λq p.p ∨ q
%set seldom-word : zelden
%set never : nooit
# Weinig of geen, in either order, is two determiners for one noun.
of {untrained, sole, after few-or-no, before few-or-no, not-before last-word} :: X/X : λp.p
of {untrained, sole, after few-or-no, before no-word, not-before last-word} :: X\X : λp.p
geen {geen.determiner, untrained, sole, before or-few} :: (np[neg]$/n<det>)/(np/n) : λd n.@or(@no(n), d(n))
geen {geen.determiner, untrained, sole, after few-or, before word} :: (np/n)\(np[neg]$/n<det>) : λd n.@or(d(n), @no(n))
weinig {untrained, sole, before or-no} :: np$/n<det> : λn.@some(λx.$(x) ∧ n(x))
weinig, nauwelijks, amper {untrained, sole, after no-or, before word} :: np$/n<det> : λn.@some(λx.weinig(x) ∧ n(x))
%class or-few : of weinig|nauwelijks|amper *
%set few-or-no : geen weinig nauwelijks amper
%class or-no : of geen *
%class few-or : weinig of
%class no-or : geen of
%set plain-cue-word : niet
%class hardly-so : nauwelijks|amper|onvoldoende|zelden, te laat|weinig, niet goed|tijdig|volledig
%class or-hardly : of nauwelijks|amper|onvoldoende|zelden, of te laat|weinig, of niet goed|tijdig|volledig

# ---- A second negation that only stresses the first: nooit geen geld, nooit nie.
geen {geen.emphatic, untrained, sole, after negative-word} :: np$/n<det> : λn.@no(λx.@echo(n(x)))
niet {niet.emphatic, untrained, sole, after negative-adverb} :: Middle : λp.@not(@echo(p))
niet {niet.emphatic, untrained, sole, after negative-adverb} :: Final : λp.@not(@echo(p))
niet {niet.emphatic, untrained, sole, after negative-adverb} :: Infinite : λv x.@not(@echo(v(x)))
nergens {nergens.emphatic, untrained, sole, after negative-word} :: adv : λp.@pronoun(@no(λx.@echo(ding(x))), at(@no(λx.@echo(plaats(x))), p))
niets, niks {niets.emphatic, untrained, sole, after negative-word, not-before than} :: np : @no(λx.@echo(ding(x)))
niemand {niemand.emphatic, untrained, sole, after negative-word} :: np : @no(λx.@echo(persoon(x)))
niks geen, niets geen {geen.emphatic, untrained, cost -12} :: np[neg]$/n<det> : λn.@no(n)
%class negative-word : nooit|nergens, nooit|nergens meer
%class negative-adverb : nooit|nergens|niks, nooit|nergens|niks meer
%set than : dan anders

# ---- After a negative word, meer is the "still" that it denies: nooit meer, geen auto meer.
meer {untrained, cost -3, since negative, not-along than} : Middle : λp.nog(p)
meer {untrained, cost -3, since negative, not-along than, not-after preposition} : Final : λp.nog(p)
meer {untrained, cost -3, since negative, not-along than, not-after preposition} : vp$/vp$ : λv x.nog(v(x))
meer {untrained, cost -3, since denied-degree, before edge} : Middle : λp.nog(p)
meer {untrained, cost -8, since negative, before contrasting} : Middle : λp.nog(p)
%class denied-degree : niet zo|erg|heel *, niet lang|goed|vaak|ver|normaal|leuk|nodig|veilig|mogelijk|geldig|welkom|boos|ziek|bang|thuis|open
%class negative : nooit|nimmer|geen|niemand|niets|niks|nergens|amper|nauwelijks

# ---- Cues of two words
niet meer {niet-meer.final, not-before than} :: Middle : λp.@not(nog(p))
niet langer {niet-meer.final, not-along than} :: Middle : λp.@not(nog(p))
niet meer {niet-meer.cluster, not-before than} :: Final : λp.@not(nog(p))
niet langer {niet-meer.cluster, not-along than} :: Final : λp.@not(nog(p))
niet meer {niet-meer.cluster, not-before than} :: Infinite : λv x.@not(nog(v(x)))
niet langer {niet-meer.cluster, not-along than} :: Infinite : λv x.@not(nog(v(x)))
nog niet {nog-niet.final} :: Middle : λp.@not(al(p))
nog niet {nog-niet.cluster} :: Final : λp.@not(al(p))
nog niet {nog-niet.cluster} :: Infinite : λv x.@not(al(v(x)))
nog niet {niet.elliptic, untrained, before edge} :: Remnant : λp.@not(al(p))
niet meer {niet.elliptic, untrained, before edge} :: Remnant : λp.@not(nog(p))
nog niet {nog-niet.final, untrained, cost -6, after agreed-on, before agreeing-word} :: Middle : λp.@not(al(p))
%class agreed-on : het, het er
%class agreeing-word : eens over|met
niet eens {niet-eens.final, not-before agreeing-verb} :: Middle : λp.@not(zelfs(p))
niet eens {niet-eens.cluster, not-before agreeing-verb} :: Final : λp.@not(zelfs(p))
niet eens {niet-eens.cluster, not-before agreeing-verb} :: Infinite : λv x.@not(zelfs(v(x)))
niet eens {niet-eens.final, untrained, cost -6, after edge, before word, not-before preposition} :: np[neg]$/np : λx.@not-this(@such(x, λy.zelfs(being(y))))
%class agreeing-verb : ben|bent|is|zijn|was|waren|worden|werden|geworden met|over|^

%set than : dan als

# ---- Negative quantifiers
geen, generlei {geen.determiner} :: np[neg]$/n<det> : λn.@no(n)
geen {geen.pronoun} :: np[neg] : @no(λx.ding(x))
geen enkele, geen enkel, geen een {geen.pronoun, untrained, cost -8, before edge} :: np[neg] : @no(λx.ding(x))
geen {geen.numeral, not-before partitive-van} :: np[neg]$/np : λx.@not-this(x)
niemand {niemand} :: np[neg] : @no(λx.persoon(x))
niemands {niemand.possessive} :: np[neg]$/n<det> : λn.ιx.(n(x) ∧ of(x, @no(λy.persoon(y))))
niets, niks {niets} :: np[neg] : @no(λx.ding(x))

# After a plural subject, this says of each that the clause does not hold.
geen van beiden, geen van beide, geen van tweeën {geen.floating, untrained, cost -10, since plural-pronoun, not-before edge} :: Middle : λp.allebei(@conjunct(@not(p)))
geen van allen, geen van drieën {geen.floating, untrained, cost -10, since plural-pronoun, not-before edge} :: Middle : λp.allemaal(@conjunct(@not(p)))
geen van beiden, geen van beide, geen van tweeën {geen.floating, untrained, cost -10, after plural-object} :: Infinite : λv x.allebei(@conjunct(@not(v(x))))
geen van beiden, geen van beide, geen van tweeën {geen.floating, untrained, cost -10, after plural-object} :: Final : λp.allebei(@conjunct(@not(p)))
%class plural-pronoun : en * hebben|zijn|kunnen|willen|hadden|waren|konden|wilden|weten|wisten
%set plural-object : ze hen ons jullie we wij zij
%class plural-pronoun : we|wij|jullie, ze|zij hebben|zijn|kunnen|willen|hadden|waren|konden|wilden|weten|wisten

# ---- Negative adverbs stand where niet does, and also before the finite verb.
nooit, nimmer {nooit.final} :: Middle : λp.at(@no(λx.tijd(x)), p)
nooit, nimmer {nooit.cluster} :: Final : λp.at(@no(λx.tijd(x)), p)
nooit, nimmer {nooit.cluster} :: Infinite : λv y.at(@no(λx.tijd(x)), v(y))
nooit, nimmer {nooit.fronted} :: Front : λp.at(@no(λx.tijd(x)), p)
nooit, nimmer {nooit.fronted} :: adv\Front : λa p.a(at(@no(λx.tijd(x)), p))
nooit, nimmer {nooit.modifier} :: ap[neg]$/ap : λa y.at(@no(λx.tijd(x)), a(y))
nooit, nimmer {nooit.modifier} :: adv[neg]$/adv : λa p.at(@no(λx.tijd(x)), a(p))
nooit, nimmer {nooit.elliptic} :: Remnant : λp.at(@no(λx.tijd(x)), p)
nooit, nimmer {nooit.elliptic} :: frag[bare] : at(@no(λx.tijd(x)), _)
nooit ofte nimmer, nooit of te nimmer {nooit.stressed, untrained, sole} :: adv[neg] : λp.at(@no(λx.tijd(x)), p)
nergens {nergens} :: adv[neg] : λp.@pronoun(@no(λx.ding(x)), at(@no(λx.plaats(x)), p))
# Anna heeft niet betaald, evenmin als Bram.
evenmin {geenszins, untrained, sole, cost -1, after comma, before like, since any-negative} :: (s<conj>\s[closed]$)/frag<cc> : λq p.p ∧ @remnant(@not(q))
als {untrained, sole, cost -1, after neither} :: np$/np : λx.x
als {untrained, sole, cost -1, after neither} :: adv$/adv : λa.a
net zomin als, net zo min als, zomin als {geenszins, untrained, cost -32, after comma, since any-negative, before preposition} :: (s<conj>\s[closed]$)/frag<cc> : λq p.p ∧ @remnant(@not(q))
net zomin als, net zo min als, zomin als {geenszins, untrained, cost -24, after comma, since any-negative, not-before preposition} :: adv/np<than> : λx p.p ∧ @remnant(@not(mention(x)))
# With no negation before them, these deny both: Anna rookt net zomin als Bram.
evenmin als, net zomin als, net zo min als, zomin als {geenszins, untrained, cost -16, not-since any-negative, not-along any-negative} :: adv/np<than> : λx p.@not(p) ∧ @remnant(@not(mention(x)))
evenmin {geenszins, untrained, cost -14, before edge, after second-phrase, since any-negative} :: Remnant : λp.@not(p)
%class second-phrase : en *, en * *, en * * *
%set like : als
%class neither : "," evenmin
geenszins, allerminst, allesbehalve, evenmin, geeneens {geenszins} :: adv[neg] : λp.@not(p)
in genen dele {geenszins, untrained, cost -20} :: adv[neg] : λp.@not(p)

# ---- As the answer to a label, nee denies all of it: Allergieën: nee.
nee, neen {nee.answer, answer, untrained, cost -10, after colon, before edge} : frag$\frag$ : λp.¬@clause(p)
nee, neen {nee.answer, answer, untrained, cost -11, after colon, before edge} : np\frag[heavy]$ : λx.¬@clause(being(x))
nee, neen {nee.answer, answer, untrained, sole, cost -12, after question-mark, before edge, not-before comma} : frag[bare] : ¬_
ja {untrained, cost -10, after colon, before edge} : frag$\frag$ : λp.$(@clause(p))
%set colon : ":"

# ---- zonder
zonder {zonder.adverbial} :: adv/np<pobj> : λx p.how(λy.¬met(y, x), p)
zonder {zonder.attribute} :: pp/np<pobj> : λx y.¬met(y, x)
zonder {zonder.infinitive} :: advcl/vp[te]<body> : λv p.@while(@clause(@not(v(@subject))), p)
zonder {zonder.stranded, not-before complementiser} :: adv : λp.how(λy.¬met(y, _), p)
zonder dat {zonder.clause} :: advcl/s[sub]<body> : λq p.@while(@clause(¬q), p)
zonder {zonder.clause} :: advcl/cp<body> : λc p.@while(@clause(@not(so(c))), p)
%set complementiser : dat te de het een enig enige

# ---- noch
noch {noch, not-after denied-conjunct, not-since denied-list, not-after covered-conjunct} :: (X<conj>\X)/X<cc> : λq p.@not(p ∨ q)
# After a denied phrase, noch is "and not". After zonder or niemand it is an "or" under that word.
noch {noch, after denied-conjunct} :: (X<conj>\X)/X<cc> : λq p.p ∧ @not(q)
noch {noch, since denied-list} :: (X<conj>\X)/X<cc> : λq p.p ∧ @not(q)
noch {noch.emphatic, after covered-conjunct, not-after denied-conjunct} :: (X<conj>\X)/X<cc> : λq p.p ∨ q
%set denying-word : niet geen nooit
%class denied-conjunct : <denying-word> *, <denying-word> * ","
%class denied-conjunct : <denying-word> <preposition>|de|het|een|zo|erg|enkel|enkele|meer *, <denying-word> <preposition>|de|het|een|zo|erg|enkel|enkele|meer * ","
%class denied-conjunct : geen * *, geen ... ",", geen * <preposition> *
%class denied-list : <denying-word> * noch, <denying-word> * "," noch
%class covered-conjunct : zonder *, niemand *, niemand * *
noch {noch.first, opens noch} :: X/X : λp.p
noch {noch.clause} :: (s<conj>\s[closed]$)/s[q]<cc> : λq p.p ∧ @clause(¬q)
%set nor : noch
noch {noch.elliptic, not-along nor} :: (s<conj>\s[closed]$)/frag<cc> : λq p.p ∧ @remnant(@not(q))

# ---- Affixes. $ is the stem.
%affix on- {on.adjective} : ap : λx.¬$(x)
%affix on- {on.adverb} : adv : λp.how(λx.¬$(x), p)
%affix on- {on.noun} : n : λx.¬$(x)
%affix -loos {loos.adjective, any-stem} : ap : λx.¬met(x, @some(λy.$(y)))
%affix -loze {loos.adjective, any-stem} : ap : λx.¬met(x, @some(λy.$(y)))
%affix -loos {loos.adverb, any-stem} : adv : λp.how(λx.¬met(x, @some(λy.$(y))), p)
%affix niet-- {niet.prefix, any-stem} : ap : λx.¬$(x)
%affix niet-- {niet.prefix, any-stem} : n : λx.¬$(x)
%affix niet-- {niet.prefix, any-stem} : adv : λp.how(λx.¬$(x), p)
%affix non-- {niet.prefix, any-stem} : ap : λx.¬$(x)
%affix non-- {niet.prefix, any-stem} : n : λx.¬$(x)

# A stem must be a known word, or end like this in a word that does not start like that.
%set stem-ending : baar bare lijk lijke heid
%set false-prefix : onder ont

# ---- False cues
%set unaffixed : onlangs ongeveer onder onderlinge onderling ondergronds ondergrondse ondertussen
%set unaffixed : ondanks online onze ons onmiddellijk onmiddellijke ontzettend ontzettende onwijs
%set unaffixed : onweer onkosten onkruid ongeluk ongelukken ongeval ongevallen onraad onmens ondier
%set unaffixed : onlusten onthaal ongedierte onverlaat onbenul onnozel onnozele onguur onstuimig
%set unaffixed : ongelooflijk ongelofelijk ontelbare ontvankelijk ontvankelijke ontvlambaar
%set unaffixed : ontvlambare onderscheidelijk ontplofbaar ontplofbare ondeugend ondeugende ondanks
%set unaffixed : ongedaan bloos bloze loos loze kloos ontvangen ontwikkeld ontwikkelde ontzet

al dan niet, al of niet, wel of niet {false.whether} :: adv : λp.$(p)
niet alleen, niet enkel, niet slechts {false.not-only, along also} :: adv : λp.$(p)
niet, niet waar {false.tag, after comma, before question-mark, sole} :: frag[bare] : nietwaar
niet {false.exclamative, untrained, sole, since exclaiming, along exclamation-mark, before totality} :: adv : λp.@not(@echo(p))
niet {false.exclamative, untrained, sole, since exclaiming, after wel} :: adv : λp.@not(@echo(p))
niet {false.exclamative, untrained, sole, since exclamation, not-since new-clause, along exclamation-mark} :: adv : λp.@not(@echo(p))
of niet soms, of niet dan {false.tag, untrained, cost -20, after comma, before question-mark} :: s$\s$ : λp.p
nietwaar {false.tag} :: frag[heavy] : $
zonder meer, zonder twijfel {false.certainly} :: adv : λp.$(p)
het niets {false.nothingness} : np : ιx.niets(x)

%set comma : ","
%set question-mark : ?
%set exclamation-mark : !
%set exclaiming : wat hoe hoeveel wie
%class exclamation : (^) wat (!ik|jij|je|hij|zij|ze|wij|we|u|jullie|men|er|de|het), (^) hoeveel, (^) hoe (!kan|kun|kunnen|kon|durf|durft|komt|zo)
%class new-clause : ",", als, (!heeft|hebben|had|hadden|is|zijn|was|waren|kan|kunnen|kost) dat|die
%set totality : allemaal al
%set wel : wel
%set also : ook maar tevens bovendien eveneens zelfs
