# What a Dutch phrase may serve as. A rule's name is the role that the phrase then has.
%format 1

# ---- Whole sentences
%root s[main]
%root s[q] : λp.question(@clause(p))
%root s[imp] : λp.command(@clause(p))
%root frag[light|heavy|bare]

# ---- One atom as another
# The small cost makes bare conjuncts coordinate as nouns, under one determiner.
%rule bare {cost 0.01} : n => np : λn.@some(n)
%rule alone : np => frag[light] : λx.mention(x)
%rule alone {cost 0.01} : ap => frag[light] : λa.a(_)
%rule alone : pp => frag[light] : λa.a(_)
%rule alone : adv => frag[light] : λa.a(_)
%rule alone : vp => frag[heavy] : λv.v(_)
%rule alone : rel => frag[heavy] : λr.r(_)
%rule alone {catch-all, cost 3} : cp => frag[heavy] : λx.mention(x)
%rule alone : advcl => frag[heavy] : λa.a(_)

# Notes and headlines leave the copula out: lever niet vergroot.
%rule su {untrained} : np => frag[light]$/ap[pred] : λx a.a(x)
%rule su {untrained} : np => frag[heavy]$/vp[pass] : λx v.v(x)

# ---- Verb second: one phrase before a verb-first clause
%rule front : adv => s[main]$/s[q] : λa.a
%rule front : advcl => s[main]$/s[q] : λa.a
%rule front {head time-or-measure} : np[pos] => s[main]$/s[q] : λx p.during(x, p)
%rule front : vp => s[main]$/s[q] : λv p.purpose(@clause(v(@subject)), p)
%rule front {catch-all} : pp => s[main]$/s[q] : λa p.how(a, p)
%rule front : np => s[main]$/(s[q]^np) : λx c.c(x)
%rule front : cp => s[main]$/(s[q]^cp) : λx c.c(x)
%rule front : ap => s[main]$/(s[q]^ap) : λa c.c(a)
%rule front : pp => s[main]$/(s[q]^pp) : λa c.c(a)
%rule front : prt => s[main]$/(s[q]^prt) : λa c.c(a)
%rule front : vp => s[main]$/(s[q]^vp) : λv c.c(v)

# ---- Adverbials. After the verbs of its clause, nothing negative may stand.
%rule mod : adv => s[main|q|imp,open]$\s$ : λa.a
%rule mod : adv[pos] => s$\s$ : λa.a
%rule mod : adv => s$/s[sub]$ : λa.a
%rule mod : adv[pos] => vp$\vp$ : λa v x.a(v(x))
%rule mod : adv => vp$/vp$ : λa v x.a(v(x))
%rule mod {head time-or-measure} : np => s[main|q|imp,open]$\s$ : λx p.during(x, p)
%rule mod {head time-or-measure} : np[pos] => s$\s$ : λx p.during(x, p)
%rule mod {head time-or-measure} : np => s$/s[sub]$ : λx p.during(x, p)
%rule mod {head time-or-measure} : np[pos] => vp$\vp$ : λy v x.during(y, v(x))
%rule mod {head time-or-measure} : np => vp$/vp$ : λy v x.during(y, v(x))

# A clause closes the middle field, unless it is set off on both sides.
%rule mod : advcl => s[main|q|imp]$\s[closed]$ : λa.a
%rule mod {pauses} : advcl => s[main|q|imp]$\s$ : λa.a
%rule mod : advcl => s[sub]$\s$ : λa.a
%rule mod : advcl => s$/s[sub]$ : λa.a
%rule mod : advcl => vp$\vp$ : λa v x.a(v(x))
%rule mod : advcl => vp$/vp$ : λa v x.a(v(x))
%rule mod : vp[pos] => s[main|q|imp]$\s[closed]$ : λv p.purpose(@clause(v(@subject)), p)
%rule mod {pauses} : vp => s[main|q|imp]$\s$ : λv p.purpose(@clause(v(@subject)), p)
%rule mod : vp[pos] => s[sub]$\s$ : λv p.purpose(@clause(v(@subject)), p)
%rule mod : vp[pass|om] => s$/s[sub]$ : λv p.purpose(@clause(v(@subject)), p)
%rule mod : vp[pos] => vp$\vp$ : λw v x.purpose(@clause(w(@subject)), v(x))
%rule mod : vp[pass|om] => vp$/vp$ : λw v x.purpose(@clause(w(@subject)), v(x))

# ---- Extraposition. A relative clause or a pp is linked to its noun, if there is one.
%rule extra : rel => s[main|q|imp]$\s[closed]$ : λr p.how(r, p)
%rule extra : rel => s[sub]$\s$ : λr p.how(r, p)
%rule extra : rel => vp$\vp$ : λr v x.how(r, v(x))
%rule extra : pp[pos] => s$\s$ : λr p.how(r, p)
%rule extra : pp[pos] => vp$\vp$ : λr v x.how(r, v(x))
%rule extra : cp[pos] => s[main|q|imp]$\s[closed]$ : λc p.namely(c, p)
%rule extra : cp[pos] => s[sub]$\s$ : λc p.namely(c, p)
%rule extra : cp[pos] => vp$\vp$ : λc v x.namely(c, v(x))
%rule extra : vp[te|om,pos] => s[main|q|imp]$\s[closed]$ : λw p.how(λy.@clause(w(y)), p)
%rule extra : vp[te|om,pos] => s[sub]$\s$ : λw p.how(λy.@clause(w(y)), p)
%rule extra : vp[te|om,pos] => vp$\vp$ : λw v x.how(λy.@clause(w(y)), v(x))
%rule extra {catch-all, cost 3} : np[pos] => s[main|q|imp]$\s[closed]$ : λc p.namely(c, p)
%rule extra {catch-all, cost 3} : np[pos] => s[sub]$\s$ : λc p.namely(c, p)
%rule extra {catch-all, cost 3} : np[pos] => vp$\vp$ : λc v x.namely(c, v(x))

# ---- Inside a noun phrase
%rule mod : ap => n$/n : λa n x.@phrase(a(x)) ∧ n(x)
%rule num : ap => n$/n : λa n x.a(x) ∧ n(x)
%rule mod : vp[te|pt|pass] => n$/n : λv n x.@phrase(v(x)) ∧ n(x)
%rule mod : np[pos] => n$/n : λy n x.of(x, y) ∧ n(x)
%rule mod : adv[pos] => n$/n : λa n x.a(n(x))
%rule mod : np[pos] => np$/np : λz x.@such(x, λy.of(y, z))
%rule det : np => np$/n : λy n.ιx.(n(x) ∧ of(x, y))
%rule mod : adv => np$/np : λa x.@such(x, λy.a(being(y)))
%rule mod : pp[pos] => n\n$ : λa n x.n(x) ∧ a(x)
%rule mod : pp[pos] => np\np$ : λa x.@such(x, a)
%rule mod : rel => n\n$ : λr n x.n(x) ∧ r(x)
%rule mod : rel => np\np$ : λr x.@such(x, r)
%rule mod : ap[pos] => n\n$ : λa n x.n(x) ∧ @phrase(a(x))
%rule mod : ap[pos] => np\np$ : λa x.@such(x, λy.@phrase(a(y)))
# In tijd om te koken, it is not the time that cooks.
%rule mod : vp[te|om,pos] => n\n$ : λv n x.n(x) ∧ for(x, that(@clause(v(_))))
%rule mod : vp[te|om,pos] => np\np$ : λv x.@such(x, λy.for(y, that(@clause(v(_)))))
%rule mod : vp[pos] => n\n$ : λv n x.n(x) ∧ @clause(v(x))
%rule mod : vp[pos] => np\np$ : λv x.@such(x, λy.@clause(v(y)))
%rule mod : adv[pos] => n\n$ : λa n x.a(n(x))
%rule mod : adv[pos] => np\np$ : λa x.@such(x, λy.a(being(y)))
%rule mod : advcl => n\n$ : λa n x.n(x) ∧ @phrase(a(being(x)))
%rule mod : advcl => np\np$ : λa x.@such(x, λy.@phrase(a(being(y))))
%rule mod : cp[pos] => n\n$ : λc n x.n(x) ∧ x = c
%rule mod : cp[pos] => np\np$ : λc x.@such(x, λy.y = c)
%rule mod : np[pos] => n\n$ : λy n x.n(x) ∧ of(x, y)
%rule mod : np[pos] => np\np$ : λz x.@such(x, λy.of(y, z))
%rule app : np[pos] => n\n$ : λy n x.n(x) ∧ x = y
%rule app : np[pos] => np\np$ : λz x.@such(x, λy.y = z)

# ---- Inside other phrases
%rule mod : adv => ap$/ap : λm a x.m(a(x))
%rule mod : adv[pos] => ap\ap$ : λm a x.m(a(x))
%rule mod : np => ap$/ap : λy a x.by(y, a(x))
%rule mod : advcl => ap\ap$ : λm a x.m(a(x))
%rule mod : cp[pos] => ap\ap$ : λc a x.namely(c, a(x))
%rule mod : vp[te|om,pos] => ap\ap$ : λv a x.how(λy.@clause(v(y)), a(x))
%rule mod : adv => adv$/adv : λm a p.m(a(p))
%rule mod : adv[pos] => adv\adv$ : λm a p.m(a(p))
%rule mod : np => adv$/adv : λy a p.by(y, a(p))
%rule mod : np[pos] => adv\adv$ : λy a p.by(y, a(p))
%rule mod {catch-all} : rel => adv\adv$ : λr a p.how(r, a(p))
%rule mod : advcl => adv\adv$ : λm a p.m(a(p))
%rule mod : cp[pos] => adv\adv$ : λc a p.namely(c, a(p))
%rule mod : vp[te|om,pos] => adv\adv$ : λv a p.how(λy.@clause(v(y)), a(p))
%rule mod : adv => pp$/pp : λm a x.m(a(x))
%rule mod : adv[pos] => pp\pp$ : λm a x.m(a(x))
%rule mod : np => pp$/pp : λy a x.by(y, a(x))
%rule mod : adv => advcl$/advcl : λm a p.m(a(p))
%rule mod : np => advcl$/advcl : λy a p.by(y, a(p))
%rule mod : adv => prt$/prt : λm a p.m(a(p))

# ---- Lists: a conjunct with a comma and no conjunction
%rule conj {pause} : X => X\X : λq p.p ∧ q

# ---- Loose parts join only at punctuation, or everything would parse.
%rule link : link => s$/s[main|q|imp] : λa.a
%rule link : link => frag$/frag : λa.a
%rule glue {pause} : s[main|q|imp] => s[main|q|imp]$\s[closed]$ : λq p.p ∧ @aside(q)
%rule glue {pauses} : s[main|q|imp] => s$\s$ : λq p.p ∧ @aside(q)
%rule glue {pause} : s[main|q|imp] => s[sub]$\s$ : λq p.p ∧ @aside(q)
%rule glue {pause} : s[main|q|imp] => s$/s$ : λq p.@aside(q) ∧ p
%rule glue {pause} : s[main|q|imp] => vp$\vp$ : λq v x.v(x) ∧ @aside(q)
%rule glue {pause} : s[main|q|imp] => vp$/vp$ : λq v x.@aside(q) ∧ v(x)
%rule glue {pause} : s[main|q|imp] => np\np$ : λq x.@such(x, λy.@aside(q))
%rule glue {pause} : s[main|q|imp] => frag\frag[heavy]$ : λq p.p ∧ @aside(q)
%rule glue {pause} : frag => s[main|q|imp]$\s[closed]$ : λq p.p ∧ @remnant(q)
%rule glue {pauses} : frag => s$\s$ : λq p.p ∧ @remnant(q)
%rule glue {pause} : frag => s[sub]$\s$ : λq p.p ∧ @remnant(q)
%rule glue {pause} : s[main|q|imp] => frag[heavy]$/frag : λq p.@aside(q) ∧ p
%rule glue {pause} : np\s[main] => s[main|q|imp]$\s[closed]$ : λv p.p ∧ @clause(v(@subject))
%rule glue {pauses} : frag[light|heavy|gapped] => s$/s$ : λq p.@clause(q) ∧ p
%rule glue {pause} : frag[light|heavy|gapped] => s$/s[main|q|imp] : λq p.@clause(q) ∧ p
%rule glue {pause} : frag => frag\frag[heavy]$ : λq p.p ∧ @remnant(q)
%rule glue {pause} : frag[light|heavy|gapped] => frag$/frag : λq p.@clause(q) ∧ p
# Als het regent dan blijf ik thuis.
%rule glue : advcl => s$/s[main] : λa.a
%rule glue {pause, untrained} : advcl => s$/s[q|imp] : λa.a
%rule glue {pause, untrained} : adv[pos] => s[main|q|imp]$\s[closed]$ : λa.a
%rule glue {pause, untrained} : adv[pos] => s$/s[main|q|imp] : λa.a
# What gapping leaves, as in "en Piet een boek", is no sentence by itself.
%rule remnant : frag[light] => frag[light|gapped]\frag[gapped]$ : λq p.p ∧ q
%rule remnant : adv => frag[light]\frag$ : λa.a
