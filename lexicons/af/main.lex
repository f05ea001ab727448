# A fragment of Afrikaans. A closing nie checks the negative words of its clause. Several of those
# give one negation, as in the spoken language.
%format 1
%set language : af

# A phrase with the first nie is denied, and one with another negative word is unchecked.
%feature negation : plain unchecked denied checked
%feature frame : intransitive transitive copula auxiliary participle infinitive
%feature field : open closed

# After a finite verb, the first nie stands before these arguments.
%set bracketed : transitive copula auxiliary
%set bracket : np vp ap

%root s[plain|checked]

# ---- Subjects
%alias Finite = vp[intransitive|transitive|copula|auxiliary]
%rule su : np[plain] => s$/Finite : λx v.v(x)
%rule su : np[unchecked] => s[unchecked]$/vp[intransitive|transitive|copula|auxiliary,plain|unchecked] : λx v.v(x)

# ---- Negation. Where the two nie's would meet, one does the work of both.
nie {nie.closing} : s[unchecked|denied]\s[checked]$ : λp.@concord(@not(p))
nie {nie.single} : s[intransitive|transitive,plain]\s[checked]$ : λp.@not(p)
nie {nie.first} : vp[transitive|copula,plain,open]$\vp[denied]$ : λv x.@not(v(x))
nie {nie.first} : vp[denied]$/vp[participle|infinitive,plain]$ : λv x.@not(v(x))
nooit {nooit} : vp[intransitive|transitive|copula,plain|unchecked,open]$\vp[unchecked]$ : λv y.at(@no(λx.tyd(x)), v(y))
nooit {nooit} : vp[unchecked]$/vp[participle|infinitive,plain|unchecked]$ : λv y.at(@no(λx.tyd(x)), v(y))
niemand {niemand} : np[unchecked] : @no(λx.persoon(x))
niks {niks} : np[unchecked] : @no(λx.ding(x))
geen {geen} : np[unchecked]$/n : λn.@no(n)

# ---- Noun phrases
ek, my, jy, jou, hy, hom, sy, haar, ons, hulle, dit, Jan, Piet, Marie, Afrikaans : np[plain]
die : np[plain]$/n : λn.ιx.n(x)
'n : np[plain]$/n : λn.@some(n)
man, vrou, kind, boek, appel, geld, hond, huis : n
siek, hier, moeg, bly : ap

# ---- Verbs. One with an unchecked argument is unchecked itself.
kom, slaap, eet, lees, werk, praat, weet, verstaan : vp[intransitive,plain]
sien, ken, eet, lees, het, praat, weet, sê, verstaan : vp[transitive,negation=?n]/np[negation=?n]
is, was : vp[copula,plain]/ap : λa x.$(a(x))
het : vp[auxiliary,negation=?n]/vp[participle,negation=?n] : λv x.$(v(x))
kan, sal, wil, moet : vp[auxiliary,negation=?n]/vp[infinitive,negation=?n] : λv x.$(v(x))
gekom, geslaap, geëet, gewerk : vp[participle,plain]
gesien, geken, geëet, gelees, gesê : np[negation=?n]\vp[participle,negation=?n]
kom, slaap, eet, lees, werk, praat : vp[infinitive,plain]
sien, eet, lees, praat, sê : np[negation=?n]\vp[infinitive,negation=?n]
