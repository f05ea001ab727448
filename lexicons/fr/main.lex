# A fragment of written French. ne and a second marker check each other, and neither stands alone.
%format 1
%set language : fr
%set contraction : n'+ j'+ l'+ d'+ qu'+ c'+

# A phrase with pas is denied, and one with another negative word is unchecked, until ne has
# checked it. A predicate whose ne has found nothing is waiting for a negative subject.
%feature negation : plain unchecked denied waiting checked
%feature person : first second third we you they imperative
%feature form : finite infinitive participle
%feature field : open closed

# pas stands before these arguments of the finite verb.
%set bracketed : finite
%set bracket : np vp ap cp

%atom cp : e

%root s
%root vp[imperative,plain|checked] : λv.command(@clause(v(_)))
%set nonfactual : command

# ---- Subjects
%rule su : np[plain,person=?p] => s$/vp[finite,plain|checked,person=?p] : λx v.v(x)
%rule su : np[unchecked] => s$/vp[waiting,third] : λx v.v(x)

# ---- Negation
ne, n' {ne} : vp[checked]$/vp[finite,unchecked|denied] : λv x.@concord(@not(v(x)))
ne, n' {ne.after-subject} : vp[waiting]$/vp[finite,plain|unchecked] : λv x.@concord(@not(v(x)))
pas, point {pas} : vp[finite,plain,open]$\vp[denied]$ : λv x.@not(v(x))
pas de, pas d' {pas.determiner} : np[denied]$/n : λn.@no(n)
%alias Adverb = vp[finite,plain|unchecked,open]$\vp[unchecked]$
jamais {jamais} : Adverb : λv y.at(@no(λx.temps(x)), v(y))
plus {plus} : Adverb : λv x.@not(encore(v(x)))
personne {personne} : np[unchecked,third] : @no(λx.personne(x))
rien {rien} : np[unchecked,third] : @no(λx.chose(x))
rien {rien.before-verb} : vp[unchecked]$/(vp[infinitive|participle]/np) : λv y.v(@no(λx.chose(x)), y)
aucun, aucune {aucun} : np[unchecked,third]$/n : λn.@no(n)

# ---- Noun phrases
je, j' : np[plain,first] : je
tu : np[plain,second]
nous : np[plain,we]
vous : np[plain,you]
ils, elles : np[plain,they]
il, elle, on, cela, Jean, Marie, Pierre, Paul, français : np[plain,third]
le, la, l' : np[plain,third]$/n : λn.ιx.n(x)
un, une : np[plain,third]$/n : λn.@some(n)
homme, femme, enfant, étudiant, ami, chat, chien, livre, pomme, pain, maison, voiture : n
qui : (n\n$)/vp[finite,plain|checked,third] : λv n x.n(x) ∧ @clause(v(x))
que, qu' : cp/s : λp.that(p)
malade, ici, là, content : ap

# ---- Verbs. One with an unchecked argument is unchecked itself.
dors, viens, pars, mange, parle, travaille, fume, sais, comprends : vp[finite,plain,first]
dors, viens, pars, manges, parles, travailles, fumes, sais, comprends : vp[finite,plain,second]
dort, vient, part, mange, parle, travaille, fume, sait, comprend : vp[finite,plain,third]
dormons, venons, mangeons, parlons, savons : vp[finite,plain,we]
dormez, venez, mangez, parlez, savez : vp[finite,plain,you]
dorment, viennent, mangent, parlent, savent : vp[finite,plain,they]
dors, viens, mange, parle, dormez, venez, mangez, parlez : vp[finite,plain,imperative]
dormir, venir, partir, manger, parler : vp[infinitive,plain]
dormi, mangé, parlé, compris, venu, venue, parti, partie : vp[participle,plain]

vois, aime, connais, mange, lis, dis, sais, parle, comprends, veux, ai : vp[finite,first,negation=?n]/np[negation=?n]
vois, aimes, connais, manges, lis, dis, sais, parles, comprends, veux, as : vp[finite,second,negation=?n]/np[negation=?n]
voit, aime, connaît, mange, lit, dit, sait, parle, comprend, veut, a : vp[finite,third,negation=?n]/np[negation=?n]
voyons, aimons, connaissons, mangeons : vp[finite,we,negation=?n]/np[negation=?n]
voyez, aimez, connaissez, mangez : vp[finite,you,negation=?n]/np[negation=?n]
voient, aiment, connaissent, mangent : vp[finite,they,negation=?n]/np[negation=?n]
voir, aimer, manger, lire, dire : vp[infinitive,negation=?n]/np[negation=?n]
vu, aimé, mangé, lu, dit, compris : vp[participle,negation=?n]/np[negation=?n]

dis, pense, crois, sais : vp[finite,plain,first]/cp
dit, pense, croit, sait : vp[finite,plain,third]/cp
suis : vp[finite,plain,first]/ap : λa x.$(a(x))
est : vp[finite,plain,third]/ap : λa x.$(a(x))
ai, suis : vp[finite,first,negation=?n]/vp[participle,negation=?n] : λv x.$(v(x))
a, est : vp[finite,third,negation=?n]/vp[participle,negation=?n] : λv x.$(v(x))
veux, peux : vp[finite,first,negation=?n]/vp[infinitive,negation=?n] : λv x.$(v(x))
veut, peut : vp[finite,third,negation=?n]/vp[infinitive,negation=?n] : λv x.$(v(x))
