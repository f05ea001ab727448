# What an English phrase may serve as. A rule's name is the role that the phrase then has.
%format 1

# ---- Whole sentences
%root s[main]
%root s[q] : λp.question(@clause(p))
%root s[imp] : λp.command(@clause(p))
%root frag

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

# Notes and headlines leave the copula out: liver not enlarged.
%rule su {untrained} : np => frag[heavy]$/ap[pred] : λx a.a(x)
%rule su {untrained} : np => frag[heavy]$/vp[pass] : λx v.v(x)
%rule su {untrained} : np => frag[heavy]$/vp[ing] : λx v.v(x)

# ---- Fronting: why did he go, what did he see, that I know
%rule front : adv => s[main]$/s[q] : λa.a
%rule front : advcl => s[main]$/s[q] : λa.a
%rule front {head time-or-measure} : np[pos] => s[main]$/s[q] : λx p.during(x, p)
%rule front : np => s[main]$/(s[main|q]^np) : λx c.c(x)
%rule front : cp => s[main]$/(s[main|q]^cp) : λx c.c(x)
%rule front : ap => s[main]$/(s[main|q]^ap) : λa c.c(a)
%rule front : pp => s[main]$/(s[main|q]^pp) : λa c.c(a)

# ---- Adverbials. A negation takes scope over a clause in that(…), and not over a bare @clause.
%rule mod : adv => s$\s$ : λa.a
%rule mod : adv => s$/s$ : λa.a
%rule mod : adv => vp$\vp$ : λa v x.a(v(x))
%rule mod : adv => vp$/vp$ : λa v x.a(v(x))
%rule mod {head time-or-measure} : np[pos] => s$\s$ : λx p.during(x, p)
%rule mod {head time-or-measure} : np[pos] => s$/s$ : λx p.during(x, p)
%rule mod {head time-or-measure} : np[pos] => vp$\vp$ : λy v x.during(y, v(x))
%rule mod {head time-or-measure} : np[pos] => vp$/vp$ : λy v x.during(y, v(x))
%rule mod : advcl => s$\s$ : λa.a
%rule mod : advcl => s$/s$ : λa.a
%rule mod : advcl => vp$\vp$ : λa v x.a(v(x))
%rule mod : advcl => vp$/vp$ : λa v x.a(v(x))
%rule mod : vp[to] => s$\s$ : λv p.purpose(that(@clause(v(@subject))), p)
%rule mod : vp[to] => s$/s$ : λv p.purpose(@clause(v(@subject)), p)
%rule mod : vp[to] => vp$\vp$ : λw v x.purpose(that(@clause(w(@subject))), v(x))
%rule mod : vp[ing|pass] => s$\s$ : λv p.while(that(@clause(v(@subject))), p)
%rule mod : vp[ing|pass] => s$/s$ : λv p.while(@clause(v(@subject)), p)
%rule mod : vp[ing|pass] => vp$\vp$ : λw v x.while(that(@clause(w(x))), v(x))
%rule mod : ap[pred] => s$\s$ : λa p.while(that(@clause(a(@subject))), p)
%rule mod {pause} : ap[pred] => s$/s$ : λa p.while(@clause(a(@subject)), p)
%rule mod : ap[pred] => vp$\vp$ : λa v x.while(that(@clause(a(x))), v(x))
%rule mod : s[q] => s$\s$ : λq p.if(@clause(q), p)
%rule mod : s[q] => vp$\vp$ : λq v x.if(@clause(q), v(x))
%rule mod : s[main] => s$\s$ : λq p.namely(that(@clause(q)), p)
%rule mod : s[main] => vp$\vp$ : λq v x.namely(that(@clause(q)), v(x))

# ---- Extraposition. A relative clause or a pp is linked to its noun, if there is one.
%rule extra : rel => s$\s$ : λr p.how(r, p)
%rule extra : rel => vp$\vp$ : λr v x.how(r, v(x))
%rule extra : pp => s$\s$ : λr p.how(r, p)
%rule extra : pp => vp$\vp$ : λr v x.how(r, v(x))
%rule extra : cp => s$\s$ : λc p.namely(c, p)
%rule extra : cp => vp$\vp$ : λc v x.namely(c, v(x))

# ---- Inside a noun phrase
%rule mod : ap => n$/n : λa n x.@phrase(a(x)) ∧ n(x)
%rule num : ap[attr] => n$/n : λa n x.a(x) ∧ n(x)
%rule mod : np => n$/n : λy n x.of(x, y) ∧ n(x)
%rule mod : adv => n$/n : λa n x.a(n(x))
%rule mod : np => np$/np : λz x.@such(x, λy.of(y, z))
%rule mod : ap[attr] => np$/np : λa x.@such(x, λy.@phrase(a(y)))
%rule det : np => np$/n : λy n.ιx.(n(x) ∧ of(x, y))
%rule mod : adv => np$/np : λa x.@such(x, λy.a(being(y)))
%rule mod : pp => n\n$ : λa n x.n(x) ∧ a(x)
%rule mod : pp => np\np$ : λa x.@such(x, a)
%rule mod : rel => n\n$ : λr n x.n(x) ∧ r(x)
%rule mod : rel => np\np$ : λr x.@such(x, r)
%rule mod : ap => n\n$ : λa n x.n(x) ∧ @phrase(a(x))
%rule mod : ap => np\np$ : λa x.@such(x, λy.@phrase(a(y)))
# In time to cook, it is not the time that cooks.
%rule mod : vp[to] => n\n$ : λv n x.n(x) ∧ for(x, that(@clause(v(_))))
%rule mod : vp[to] => np\np$ : λv x.@such(x, λy.for(y, that(@clause(v(_)))))
%rule mod : vp => n\n$ : λv n x.n(x) ∧ @clause(v(x))
%rule mod : vp => np\np$ : λv x.@such(x, λy.@clause(v(y)))
%rule mod : adv => n\n$ : λa n x.a(n(x))
%rule mod : adv => np\np$ : λa x.@such(x, λy.a(being(y)))
%rule mod : advcl => n\n$ : λa n x.n(x) ∧ @phrase(a(being(x)))
%rule mod : advcl => np\np$ : λa x.@such(x, λy.@phrase(a(being(y))))
%rule mod : cp => n\n$ : λc n x.n(x) ∧ x = c
%rule mod : cp => np\np$ : λc x.@such(x, λy.y = c)
%rule mod : np => n\n$ : λy n x.n(x) ∧ of(x, y)
%rule mod : np => np\np$ : λz x.@such(x, λy.of(y, z))
%rule app : np => n\n$ : λy n x.n(x) ∧ x = y
%rule app : np => np\np$ : λz x.@such(x, λy.y = z)

# Contact relatives: the man you saw, the day you came.
%rule mod : s[main]^np => n\n$ : λc n x.n(x) ∧ @clause(c(x))
%rule mod : s[main]^np => np\np$ : λc x.@such(x, λy.@clause(c(y)))
%rule mod : s[main] => n\n$ : λp n x.n(x) ∧ @clause(at(x, p))
%rule mod : s[main] => np\np$ : λp x.@such(x, λy.@clause(at(y, p)))

# ---- Inside other phrases
%rule mod : adv => ap$/ap : λm a x.m(a(x))
%rule mod : adv => ap\ap$ : λm a x.m(a(x))
%rule mod : np => ap$/ap : λy a x.by(y, a(x))
%rule mod : np => ap\ap$ : λy a x.by(y, a(x))
%rule mod {catch-all} : ap[attr] => ap$/ap : λb a x.how(b, a(x))
%rule mod {catch-all} : pp => ap\ap$ : λb a x.how(b, a(x))
%rule mod : advcl => ap\ap$ : λm a x.m(a(x))
%rule mod : cp => ap\ap$ : λc a x.namely(c, a(x))
%rule mod : s[main] => ap\ap$ : λp a x.namely(that(@clause(p)), a(x))
%rule mod : vp[to|ing] => ap\ap$ : λv a x.how(λy.@clause(v(y)), a(x))
%rule mod : adv => adv$/adv : λm a p.m(a(p))
%rule mod : adv => adv\adv$ : λm a p.m(a(p))
%rule mod : np => adv$/adv : λy a p.by(y, a(p))
%rule mod : np => adv\adv$ : λy a p.by(y, a(p))
%rule mod {catch-all} : rel => adv\adv$ : λr a p.how(r, a(p))
%rule mod {catch-all} : pp => adv\adv$ : λr a p.how(r, a(p))
%rule mod : advcl => adv\adv$ : λm a p.m(a(p))
%rule mod : cp => adv\adv$ : λc a p.namely(c, a(p))
%rule mod : vp[to] => adv\adv$ : λv a p.how(λy.@clause(v(y)), a(p))
%rule mod : adv => pp$/pp : λm a x.m(a(x))
%rule mod : adv => pp\pp$ : λm a x.m(a(x))
%rule mod : np => pp$/pp : λy a x.by(y, a(x))
%rule mod : adv => advcl$/advcl : λm a p.m(a(p))
%rule mod : np => advcl$/advcl : λy a p.by(y, a(p))
%rule mod : adv => prt$/prt : λm a p.m(a(p))

# ---- Lists: a conjunct with a comma and no conjunction
%rule conj {pause} : X => X\X : λq p.p ∧ q

# ---- Loose parts join only at punctuation, or everything would parse.
%rule link : link => s$/s : λa.a
%rule link : link => frag$/frag : λa.a
%rule glue {pause} : s => s$\s$ : λq p.p ∧ @aside(q)
%rule glue {pause} : s => s$/s$ : λq p.@aside(q) ∧ p
%rule glue {pause} : s => vp$\vp$ : λq v x.v(x) ∧ @aside(q)
%rule glue {pause} : s => vp$/vp$ : λq v x.@aside(q) ∧ v(x)
%rule glue {pause} : s => np\np$ : λq x.@such(x, λy.@aside(q))
%rule glue {pause} : s => frag\frag[heavy]$ : λq p.p ∧ @aside(q)
%rule glue {pause} : s => frag[heavy]$/frag : λq p.@aside(q) ∧ p
%rule glue {pause} : frag => s$\s$ : λq p.p ∧ @remnant(q)
%rule glue {pause} : frag => s$/s$ : λq p.@clause(q) ∧ p
%rule glue {pause} : frag => frag\frag[heavy]$ : λq p.p ∧ @remnant(q)
%rule glue {pause} : frag => frag$/frag : λq p.@clause(q) ∧ p
%rule remnant {untrained, cost 9} : frag[light] => frag[light|gapped]\frag[gapped]$ : λq p.p ∧ q
%rule glue {pauses} : frag => np\np$ : λq x.@such(x, λy.@clause(q))
