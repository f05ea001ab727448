# Terms for any word of a category, where the category's shape would give a worse one.
%format 1

* : prt : λp.p
* : X<flat>\X : λp.p
* : X/X : λp.p
* : link : λp.$(@clause(p))
* : np$/n<det> : λn.$(n)
* : np<pobj>\np : λx.x
* : adv/adv<pobj> : λa p.$(@named(a(_)), p)
* : vp[to]/vp[inf]<vc> : λv.v
* : rel/(s[main]^np)<wh> : λc x.c(x)
* : np/(s[main]^np)<wh> : λc.ιx.c(x)
* : advcl/vp[ing]<body> : λv p.$(that(@clause(v(@subject))), p)
* : advcl/vp[pass]<body> : λv p.$(that(@clause(v(_))), p)
* : advcl/vp[to]<body> : λv p.$(that(@clause(v(_))), p)
* : pp/vp[ing]<body> : λv x.$(x, that(@clause(v(_))))
* : advcl/s[main]<body> : λq p.$(that(q), p)
