# The Dutch examples of S. M. Edelenbos, "I know the man you saw yesterday not" (Leiden, 2016), with
# its numbers. It stands alone, and works with the chart and in the Lambek calculus.
# dutch.suite has the sentences. To use it, write %include "edelenbos/dutch.lex".
%format 1

%feature case : nom acc
%feature reach : single universal
%feature form : main inverted sub imperative infinitive participle
# After a verb at the end of the clause there is no place left for niet.
%feature field : open closed
%atom pred : e -> t

%root s[main]
%root s[imperative] : λp.command(@clause(p))
%set nonfactual : command

# ---- Negation: one functor for each place of niet. None stands before a finite verb, so (28d) is out.
niet {niet.final} : s[main|imperative,open]$\s$ : λp.@not(p)
niet {niet.cluster} : (np[acc]\vp[infinitive])/(np[acc]\vp[infinitive]) : λv y x.@not(v(y, x))
niet {niet.quantifier} : np[single]/np[universal] : λx.@not-this(x)
niemand {niemand} : np[single] : @no(λx.persoon(x))
nooit {nooit} : s[main,closed]$/s[inverted]$ : λp.@not(ooit(p))

# ---- Noun phrases
ik, jij, hij : np[nom,single]
jou {lemma jij} : np[acc,single]
Hans, Kees : np[single]
iedereen : np[universal] : @every(λx.persoon(x))
iets : np[single] : @some(λx.ding(x))
man, buurman, gras, weekend, boek, tafel, fiets : n
de, het : np[single]/n : λn.ιx.n(x)
een : pred/n : λn.n
leuke : n/n : λn x.n(x) ∧ leuk(x)

# ---- Verbs in second place
%alias Clause = np[nom]<su>\s[main,open]
fietst {lemma fietsen} : Clause
loopt {lemma lopen} : Clause
werk {lemma werken} : Clause
ken {lemma kennen} : Clause/np[acc]<obj>
hoor {lemma horen} : Clause/np[acc]<obj>
vindt : Clause/(np[acc]*pred) : λy P x.vinden(x, P(y))
kan {lemma kunnen} : (np[nom]<su>\s[main,closed])/vp[infinitive]<vc> : λv x.kunnen(v(x))
heb : (s[inverted]/vp[participle]<vc>)/np[nom]<su> : λx v.@auxiliary(v(x))

# ---- (29): the imperative has no subject
fiets {lemma fietsen} : s[imperative,open] : fietsen(_)

# ---- Verbs at the end. Leggen is Hendriks's functor with a product.
koken : vp[infinitive]
horen : np[acc]<obj>\vp[infinitive] : λy x.horen(x, y)
gestolen : np[acc]<obj>\vp[participle] : λy x.stelen(x, y)
leggen : (np[acc]*pp)\vp[infinitive] : λy P x.leggen(x, y, P(y))

# ---- (1): the relative pronoun stands where the object would, left of the subject
%alias Relative = np[nom]<su>\(np[acc]<obj>\s[sub])
zag {lemma zien} : Relative : λx y.zien(x, y)
gisteren : Relative/Relative : λv x y.gisteren(v(x, y))
die : (n\n)/(np[acc]\s[sub]) : λv n x.n(x) ∧ v(x)

# ---- Adverbials
goed : vp[infinitive]/vp[infinitive] : λv x.goed(v(x))
op, in : (s[main,open]$\s$)/np[acc] : λx p.$(x, p)
op : pp/np[acc] : λy x.op(x, y)
