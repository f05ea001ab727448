# A fragment of Spanish, whose concord is non-strict. A negative word after the verb is checked by
# one before it: no, or another negative word. No negative word stands before no.
%format 1
%set language : es

%feature negation : plain unchecked checked
%feature person : first third
%feature role : subject object
%feature animacy : human thing

%atom cp : e

# ---- Subjects: before the verb, after it, or unsaid
%rule su : np[subject,plain,person=?p] => s$/vp[plain|checked,person=?p] : λx v.v(x)
%rule su : np[subject,plain,person=?p] => vp[plain|checked,person=?p]\s$ : λx v.v(x)
%alias Subject = s[checked]$/vp[plain|unchecked,third]
%rule su : np[subject,unchecked] => Subject : λx v.@concord(v(x))
%rule su : np[subject,unchecked] => vp[checked,third]\s$ : λx v.@concord(v(x))
%rule unsaid : vp[plain|checked] => s[plain] : λv.v(_)

# ---- Negation
%alias Before = vp[checked]$/vp[plain|unchecked]
no {no} : Before : λv x.@concord(@not(v(x)))
tampoco {tampoco} : Before : λv x.@concord(@not(tambien(v(x))))
tampoco {tampoco.after} : vp[plain|unchecked]$\vp[unchecked]$ : λv x.@not(tambien(v(x)))
nunca, jamás {nunca.before} : Before : λv y.@concord(at(@no(λx.tiempo(x)), v(y)))
nunca, jamás {nunca.after} : vp[plain|unchecked]$\vp[unchecked]$ : λv y.at(@no(λx.tiempo(x)), v(y))
nunca, jamás {nunca.final} : s[checked]\s$ : λp.@concord(at(@no(λx.tiempo(x)), p))
nadie {nadie} : np[subject,human,unchecked,third] : @no(λx.persona(x))
nada {nada} : np[thing,unchecked,third] : @no(λx.cosa(x))
ningún, ninguna {ningun} : np[unchecked,third]$/n : λn.@no(n)
nunca, jamás {nunca.between} : np[subject,unchecked]\Subject : λx v.@concord(at(@no(λy.tiempo(y)), v(x)))

# ---- Noun phrases. A person as object takes a.
yo : np[subject,plain,first]
él, ella, Juan, María, Pedro, Ana : np[subject,human,plain,third]
eso, español : np[thing,plain,third]
alguien : np[subject,human,plain,third] : @some(λx.persona(x))
algo : np[thing,plain,third] : @some(λx.cosa(x))
a : np[object]$/np[subject,human] : λx.x
el, la : np[plain,third]$/n : λn.ιx.n(x)
un, una : np[plain,third]$/n : λn.@some(n)
hombre, mujer, niño, estudiante, amigo : n[human,subject]
libro, manzana, pan, casa, coche : n[thing]
que : (n\n$)/vp[plain|checked,third] : λv n x.n(x) ∧ @clause(v(x))
que : cp/s : λp.that(p)

# ---- Verbs. One with an unchecked object is unchecked itself.
vengo, vine, duermo, como, hablo, trabajo, sé, entiendo : vp[plain,first]
viene, vino, duerme, come, comió, habla, trabaja, llama, llamó, llegó, sabe : vp[plain,third]
ha venido, ha llamado, ha llegado, ha comido : vp[plain,third]
veo, vi, conozco, como, leo, digo, dije, hablo, quiero, tengo, sé, entiendo : vp[first,negation=?n]/np[object,negation=?n]
ve, vio, conoce, come, comió, lee, leyó, dice, dijo, habla, quiere, tiene, sabe, ama : vp[third,negation=?n]/np[object,negation=?n]
digo, dije, creo, sé : vp[plain,first]/cp
dice, dijo, cree, sabe : vp[plain,third]/cp
