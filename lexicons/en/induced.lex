# Made by `cgneg train`; NOTICE names its sources.
%format 1
%include "main.lex"
would : ((((np<su>\s[main])/vp[pass]<vc>)/vp[inf]<vc>)/np<su>)/vp[inf]<vc>
what : (((adv/np<pobj>)<rest>\((adv/np<pobj>)<rest>\cp))/s[main]<wh>)/(s[main]^np)<wh>
which : (((adv/np<pobj>)<rest>\cp)/s[main]<wh>)/n<rest>
how : (((adv/np<pobj>)<rest>\cp)/s[main]<wh>)/np<rest>
which : (((adv/np<pobj>)<rest>\rel)/s[main]<wh>)/n<rest>
is : (((np<expl>\s[main])/vp[to]<comp>)/np<expl>)/ap[pred]<pred>
took : (((np<expl>\s[main])/vp[to]<comp>)/np<obj>)/np<iobj>
made : (((np<expl>\s[main])/vp[to]<comp>)/vp[inf]<vc>)/np<obj>
left : (((np<su>\(s[main]^np<iobj>))/prt<prt>)/np<obj>)/np<iobj>
wanted : (((np<su>\s[main])/ap[pred]<pred>)/np<obj>)/np<iobj>
find, made, make, makes : (((np<su>\s[main])/cp<comp>)/ap[pred]<pred>)/np<expl>
keep, made, put, sent : (((np<su>\s[main])/prt<prt>)/np<obj>)/np<iobj>
made : (((np<su>\s[main])/s[main]<comp>)/ap[pred]<pred>)/np<expl>
find, makes : (((np<su>\s[main])/vp[to]<comp>)/ap[pred]<pred>)/np<expl>
have : (((np<su>\s[main])/vp[to]<comp>)/pp<pred>)/np<expl>
which : (((pp/np<pobj>)<rest>\cp)/(s[main]^pp)<wh>)/n<rest>
whose : (((rel/(s[main]^np)<wh>)/n<rest>)/(np<pobj>\np)<rest>)/n<rest>
wanted : (((s[main]^np<su>)/ap[pred]<pred>)/np<obj>)/np<iobj>
keep, made, put, sent : (((s[main]^np<su>)/prt<prt>)/np<obj>)/np<iobj>
has : (((s[q]/cp<comp>)/ap[pred]<pred>)/np<expl>)/vp[pt]<vc>
order : (((vp[inf]^np<iobj>)/prt<prt>)/prt<prt>)/np<obj>
where : ((adv/np<pobj>)<rest>\rel)/s[main]<wh>
which : ((adv/np<pobj>)<rest>\rel)/vp[to]<wh>
has : ((adv<su>\s[main])/vp[ing]<vc>)/np<obj>
which : ((cp/(np<pobj>\adv)<rest>)/s[main]<wh>)/n<rest>
how : ((cp/(s[main]^ap[pred])<wh>)/ap[pred]<rest>)/adv<rest>
how : ((cp/(s[main]^np)<wh>)/n<rest>)/ap[attr]<rest>
that : ((cp/np<obj>)/vp[inf]<vc>)/np<obj>
how : ((cp/s[main]<wh>)/n<rest>)/ap[attr]<rest>
is : ((np<expl>\s[main])/adv<su>)/ap[pred]<pred>
are : ((np<expl>\s[main])/cp<comp>)/np<su>
became, is, s, seems, sounds, was : ((np<expl>\s[main])/cp<su>)/ap[pred]<pred>
boggles, took : ((np<expl>\s[main])/cp<su>)/np<obj>
is, remains, s, was : ((np<expl>\s[main])/cp<su>)/np<pred>
remains : ((np<expl>\s[main])/cp<su>)/vp[to]<vc>
could : ((np<expl>\s[main])/np<obj>)/vp[inf]<vc>
was : ((np<expl>\s[main])/s[main]<su>)/ap[pred]<pred>
s : ((np<expl>\s[main])/s[main]<su>)/np<pred>
is, was : ((np<expl>\s[main])/vp[ing]<comp>)/ap[pred]<pred>
is, s, was : ((np<expl>\s[main])/vp[to]<comp>)/ap[pred]<pred>
cost, takes, took : ((np<expl>\s[main])/vp[to]<comp>)/np<obj>
is, was : ((np<expl>\s[main])/vp[to]<comp>)/np<pred>
wanted : ((np<su>\(s[main]^np<iobj>))/ap[pred]<pred>)/np<obj>
keep, made, put, sent : ((np<su>\(s[main]^np<iobj>))/prt<prt>)/np<obj>
wanted : ((np<su>\(s[main]^np<obj>))/ap[pred]<pred>)/np<iobj>
keep, made, put, sent : ((np<su>\(s[main]^np<obj>))/prt<prt>)/np<iobj>
grew : ((np<su>\(s[main]^np<obj>))/prt<prt>)/prt<prt>
call, called, cut, declare, find, finds, found, get, gets, had, has, have : ((np<su>\s[main])/ap[pred]<pred>)/np<obj>
keep, keeps, leaves, left, made, makes, need, rendered, sets, think : ((np<su>\s[main])/ap[pred]<pred>)/np<obj>
came, turned : ((np<su>\s[main])/ap[pred]<pred>)/prt<prt>
has : ((np<su>\s[main])/cp<comp>)/np<expl>
advises, asked, convince, informed, promise, reassure, tell, tells, told, urged, warned : ((np<su>\s[main])/cp<comp>)/np<iobj>
had, have, identified : ((np<su>\s[main])/cp<comp>)/np<obj>
figure, found, pointed : ((np<su>\s[main])/cp<comp>)/prt<prt>
was : ((np<su>\s[main])/np<comp>)/prt<prt>
made : ((np<su>\s[main])/np<obj>)/ap[pred]<pred>
affords, ask, charge, charged, cost, cut, did, faxed, feed, found, gave, give : ((np<su>\s[main])/np<obj>)/np<iobj>
gives, got, handed, left, made, offered, owes, promise, provided, quoted, runs, send : ((np<su>\s[main])/np<obj>)/np<iobj>
sent, show, showed, sold, taught, tell, tells, throw, told, took, wish : ((np<su>\s[main])/np<obj>)/np<iobj>
called : ((np<su>\s[main])/np<obj>)/np<pred>
ate, blew, bring, brought, build, bulk, called, carried, dropped, getting, handed, keeps : ((np<su>\s[main])/np<obj>)/prt<prt>
kills, licks, looked, make, picked, printed, read, rented, ripped, sent, sets, sorted : ((np<su>\s[main])/np<obj>)/prt<prt>
speed, take, thought, threw, took, tracked, tried, turn, turned : ((np<su>\s[main])/np<obj>)/prt<prt>
will, would : ((np<su>\s[main])/np<obj>)/vp[inf]<vc>
was : ((np<su>\s[main])/np<obj>)/vp[pass]<vc>
has : ((np<su>\s[main])/np<obj>)/vp[pt]<vc>
call, called, consider, considered, considers, declared, made, makes, rated, took : ((np<su>\s[main])/np<pred>)/np<obj>
is : ((np<su>\s[main])/np<su>)/cp<pred>
had, left : ((np<su>\s[main])/pp<pred>)/np<obj>
ask : ((np<su>\s[main])/prt<prt>)/np<iobj>
ate, believe, belong, blew, blow, blows, bring, brought, build, bulk, called, carried : ((np<su>\s[main])/prt<prt>)/np<obj>
carry, chalked, come, dealt, dropped, drops, egg, filters, getting, go, handed, heat : ((np<su>\s[main])/prt<prt>)/np<obj>
hold, hunger, hunted, keeps, kills, knocked, know, licks, live, look, looked, make : ((np<su>\s[main])/prt<prt>)/np<obj>
makes, messed, paid, pay, pick, picked, pointed, printed, pulled, pushed, put, rang : ((np<su>\s[main])/prt<prt>)/np<obj>
read, rented, ripped, seek, sent, set, sets, shut, signed, sleep, sorted, speed : ((np<su>\s[main])/prt<prt>)/np<obj>
spice, spoke, squeezed, step, stood, succumbed, swim, take, takes, tear, tested, thought : ((np<su>\s[main])/prt<prt>)/np<obj>
threw, took, tosses, tracked, trades, tried, turn, turned, worked : ((np<su>\s[main])/prt<prt>)/np<obj>
was : ((np<su>\s[main])/prt<prt>)/vp[pass]<vc>
had : ((np<su>\s[main])/s[main]<comp>)/np<expl>
assured, guarantee, tell, told : ((np<su>\s[main])/s[main]<comp>)/np<iobj>
believe, think : ((np<su>\s[main])/s[main]<comp>)/np<obj>
find, found, turns, was : ((np<su>\s[main])/s[main]<comp>)/prt<prt>
had, heard, helped, let, lets, made, make, makes, see, watched, will, would : ((np<su>\s[main])/vp[inf]<vc>)/np<obj>
is : ((np<su>\s[main])/vp[inf]<vc>)/np<su>
found, got, had, has, have, kept, left, noticed, took : ((np<su>\s[main])/vp[ing]<vc>)/np<obj>
was : ((np<su>\s[main])/vp[ing]<vc>)/np<su>
burst, bust, end, ended, kept, turned : ((np<su>\s[main])/vp[ing]<vc>)/prt<prt>
said : ((np<su>\s[main])/vp[pass]<comp>)/np<obj>
get, got, had, have, need, needed, want, was : ((np<su>\s[main])/vp[pass]<vc>)/np<obj>
was : ((np<su>\s[main])/vp[pass]<vc>)/np<su>
was : ((np<su>\s[main])/vp[pass]<vc>)/prt<prt>
has : ((np<su>\s[main])/vp[pt]<vc>)/np<obj>
leave : ((np<su>\s[main])/vp[to]<comp>)/np<expl>
advise, allow, allowed, allows, ask, asked, caused, convinced, recommend, told, trust, urge : ((np<su>\s[main])/vp[to]<vc>)/np<iobj>
urged : ((np<su>\s[main])/vp[to]<vc>)/np<iobj>
allowed, allows, begs, believe, cautioned, commissioned, consider, considered, divined, enabled, enables, encourage : ((np<su>\s[main])/vp[to]<vc>)/np<obj>
estimate, expected, forbade, forced, forecast, found, got, had, have, helps, leads, leave : ((np<su>\s[main])/vp[to]<vc>)/np<obj>
led, likes, need, needed, needs, obligates, ordered, prefer, recalls, reccomend, recommend, required : ((np<su>\s[main])/vp[to]<vc>)/np<obj>
requires, see, set, spurred, took, urged, want, wanted, wants : ((np<su>\s[main])/vp[to]<vc>)/np<obj>
set, turned : ((np<su>\s[main])/vp[to]<vc>)/prt<prt>
do : ((np<su>\s[q])/vp[inf]<vc>)/np<su>
which, whom : ((pp/np<pobj>)<rest>\(np<rest>\rel))/(s[main]^np)<wh>
wanted : ((s[imp]/ap[pred]<pred>)/np<obj>)/np<iobj>
keep, made, put, sent : ((s[imp]/prt<prt>)/np<obj>)/np<iobj>
has : ((s[main]^adv<su>)/vp[ing]<vc>)/np<obj>
call, called, cut, declare, find, finds, found, get, gets, had, has, have : ((s[main]^np<su>)/ap[pred]<pred>)/np<obj>
keep, keeps, leaves, left, made, makes, need, rendered, sets, think : ((s[main]^np<su>)/ap[pred]<pred>)/np<obj>
came, turned : ((s[main]^np<su>)/ap[pred]<pred>)/prt<prt>
advises, asked, convince, informed, promise, reassure, tell, tells, told, urged, warned : ((s[main]^np<su>)/cp<comp>)/np<iobj>
had, have, identified : ((s[main]^np<su>)/cp<comp>)/np<obj>
figure, found, pointed : ((s[main]^np<su>)/cp<comp>)/prt<prt>
was : ((s[main]^np<su>)/np<comp>)/prt<prt>
was : ((s[main]^np<su>)/np<expl>)/ap[pred]<pred>
affords, ask, charge, charged, cost, cut, did, faxed, feed, found, gave, give : ((s[main]^np<su>)/np<obj>)/np<iobj>
gives, got, handed, left, made, offered, owes, promise, provided, quoted, runs, send : ((s[main]^np<su>)/np<obj>)/np<iobj>
sent, show, showed, sold, taught, tell, tells, throw, told, took, wish : ((s[main]^np<su>)/np<obj>)/np<iobj>
carry, hold, hunted, make, makes, set, takes : ((s[main]^np<su>)/np<obj>)/prt<prt>
call, called, consider, considered, considers, declared, made, makes, rated, took : ((s[main]^np<su>)/np<pred>)/np<obj>
had, left : ((s[main]^np<su>)/pp<pred>)/np<obj>
ask : ((s[main]^np<su>)/prt<prt>)/np<iobj>
ate, believe, belong, blew, blow, blows, bring, brought, build, bulk, called, carried : ((s[main]^np<su>)/prt<prt>)/np<obj>
carry, chalked, come, dealt, dropped, drops, egg, filters, getting, go, handed, heat : ((s[main]^np<su>)/prt<prt>)/np<obj>
hold, hunger, hunted, keeps, kills, knocked, know, licks, live, look, looked, make : ((s[main]^np<su>)/prt<prt>)/np<obj>
makes, messed, paid, pay, pick, picked, pointed, printed, pulled, pushed, put, rang : ((s[main]^np<su>)/prt<prt>)/np<obj>
read, rented, ripped, seek, sent, set, sets, shut, signed, sleep, sorted, speed : ((s[main]^np<su>)/prt<prt>)/np<obj>
spice, spoke, squeezed, step, stood, succumbed, swim, take, takes, tear, tested, thought : ((s[main]^np<su>)/prt<prt>)/np<obj>
threw, took, tosses, tracked, trades, tried, turn, turned, worked : ((s[main]^np<su>)/prt<prt>)/np<obj>
assured, guarantee, tell, told : ((s[main]^np<su>)/s[main]<comp>)/np<iobj>
believe, think : ((s[main]^np<su>)/s[main]<comp>)/np<obj>
find, found, turns, was : ((s[main]^np<su>)/s[main]<comp>)/prt<prt>
had, heard, helped, let, lets, made, make, makes, see, watched, will, would : ((s[main]^np<su>)/vp[inf]<vc>)/np<obj>
found, got, had, has, have, kept, left, noticed, took : ((s[main]^np<su>)/vp[ing]<vc>)/np<obj>
burst, bust, end, ended, kept, turned : ((s[main]^np<su>)/vp[ing]<vc>)/prt<prt>
said : ((s[main]^np<su>)/vp[pass]<comp>)/np<obj>
get, got, had, have, need, needed, want, was : ((s[main]^np<su>)/vp[pass]<vc>)/np<obj>
was : ((s[main]^np<su>)/vp[pass]<vc>)/prt<prt>
has : ((s[main]^np<su>)/vp[pt]<vc>)/np<obj>
advise, allow, allowed, allows, ask, asked, caused, convinced, recommend, told, trust, urge : ((s[main]^np<su>)/vp[to]<vc>)/np<iobj>
urged : ((s[main]^np<su>)/vp[to]<vc>)/np<iobj>
allowed, allows, begs, believe, cautioned, commissioned, consider, considered, divined, enabled, enables, encourage : ((s[main]^np<su>)/vp[to]<vc>)/np<obj>
estimate, expected, forbade, forced, forecast, found, got, had, have, helps, leads, leave : ((s[main]^np<su>)/vp[to]<vc>)/np<obj>
led, likes, need, needed, needs, obligates, ordered, prefer, recalls, reccomend, recommend, required : ((s[main]^np<su>)/vp[to]<vc>)/np<obj>
requires, see, set, spurred, took, urged, want, wanted, wants : ((s[main]^np<su>)/vp[to]<vc>)/np<obj>
set, turned : ((s[main]^np<su>)/vp[to]<vc>)/prt<prt>
gives, guarantees, taught : ((s[main]^vp[ing]<su>)/np<obj>)/np<iobj>
helps, makes : ((s[main]^vp[ing]<su>)/vp[inf]<vc>)/np<obj>
leads : ((s[main]^vp[ing]<su>)/vp[to]<vc>)/np<obj>
is, was : ((s[q]/cp<su>)/ap[pred]<pred>)/np<expl>
is, was : ((s[q]/vp[to]<comp>)/ap[pred]<pred>)/np<expl>
take : ((vp[inf]/vp[to]<comp>)/np<obj>)/np<iobj>
fill : ((vp[inf]^np<iobj>)/prt<prt>)/np<obj>
gives, guarantees, taught : ((vp[ing]<su>\s[main])/np<obj>)/np<iobj>
helps, makes : ((vp[ing]<su>\s[main])/vp[inf]<vc>)/np<obj>
leads : ((vp[ing]<su>\s[main])/vp[to]<vc>)/np<obj>
valuing : ((vp[ing]^np<iobj>)/prt<prt>)/np<obj>
cut : ((vp[pass]^np<obj>)/prt<prt>)/prt<prt>
adn, afnd, an, ans, for, minus, n, plus : (X<conj>\X)/X<cc>
made : (adv/ap[pred]<pred>)/np<obj>
has : (adv<su>\(s[main]^np<obj>))/vp[ing]<vc>
has, reunited, trademarks : (adv<su>\s[main])/np<obj>
is : (adv<su>\s[main])/np<pred>
is : (adv<su>\s[main])/vp[ing]<vc>
has : (adv<su>\s[main])/vp[pt]<vc>
how : (advcl/(s[main]^ap[pred])<wh>)/ap[pred]<rest>
whatever : (advcl/(s[main]^np)<wh>)/n<rest>
how : (advcl/(s[main]^np)<wh>)/np<rest>
before, if, once, that, to, until, whether : (advcl/vp[inf]<vc>)/np<obj>
about, after, as, despite, due, for, from, in, instead, of, over, prior : (advcl/vp[ing]<vc>)/np<obj>
to, with : (advcl/vp[ing]<vc>)/np<obj>
with : (advcl/vp[pass]<vc>)/np<obj>
for : (advcl/vp[to]<vc>)/np<obj>
is : (ap[pred]<pred>\s[main])/cp<su>
are, is, s, was, were : (ap[pred]<pred>\s[main])/np<su>
what, where : (cp/(np<pobj>\pp)<rest>)/(s[main]^pp)<wh>
how : (cp/(s[main]^ap[pred])<wh>)/ap[pred]<rest>
what : (cp/(s[main]^np)<wh>)/(s[main]^np)<wh>
what, whatever, which : (cp/(s[main]^np)<wh>)/n<rest>
how : (cp/(s[main]^np)<wh>)/np<rest>
how : (cp/s[main]<wh>)/adv<rest>
whenever : (cp/s[main]<wh>)/s[main]<wh>
if, that, whether : (cp/vp[inf]<vc>)/np<obj>
for : (cp/vp[to]<vc>)/np<obj>
became, is : (cp<su>\s[main])/ap[pred]<pred>
raises : (cp<su>\s[main])/np<obj>
is : (cp<su>\s[main])/np<pred>
would : (cp<su>\s[main])/vp[inf]<vc>
is : (cp<su>\s[main])/vp[ing]<vc>
has : (cp<su>\s[main])/vp[pt]<vc>
or : (frag<conj>\frag[heavy]$)/s<cc>
what : (np/(s[main]^np)<wh>)/(s[main]^np)<wh>
was : (np<expl>\(s[main]^ap[pred]<pred>))/cp<su>
is : (np<expl>\(s[main]^ap[pred]<pred>))/vp[to]<comp>
takes : (np<expl>\(s[main]^np<obj>))/vp[to]<comp>
s : (np<expl>\s[main])/adv<su>
is, was : (np<expl>\s[main])/ap[pred]<pred>
means, seems : (np<expl>\s[main])/cp<comp>
was : (np<expl>\s[main])/cp<su>
came, serves : (np<expl>\s[main])/np<obj>
is, was : (np<expl>\s[main])/np<pred>
are, is, s, takes, was, were : (np<expl>\s[main])/np<su>
was : (np<expl>\s[main])/pp<pred>
seemed, seems : (np<expl>\s[main])/s[main]<comp>
appears : (np<expl>\s[main])/s[main]<su>
can, could, is, may, might, must, should, will, wo, would : (np<expl>\s[main])/vp[inf]<vc>
sucked : (np<expl>\s[main])/vp[ing]<comp>
is : (np<expl>\s[main])/vp[ing]<vc>
is, was : (np<expl>\s[main])/vp[pass]<vc>
had, has, have : (np<expl>\s[main])/vp[pt]<vc>
costs, helps, sucked : (np<expl>\s[main])/vp[to]<comp>
get : (np<obj>\s[main])/ap[pred]<pred>
say : (np<obj>\s[main])/np<su>
do : (np<obj>\s[main])/vp[inf]<vc>
mixed : (np<obj>\vp[pass])/prt<prt>
to : (np<obj>\vp[to])/vp[inf]<vc>
on : (np<pobj>\adv)/np<pobj>
are, is, r, s, was : (np<pred>\s[main])/np<su>
found : (np<su>\(s[main]^ap[pred]<pred>))/np<obj>
call, called, cut, declare, find, finds, found, get, gets, had, has, have : (np<su>\(s[main]^np<obj>))/ap[pred]<pred>
keep, keeps, leaves, left, made, makes, need, rendered, sets, think : (np<su>\(s[main]^np<obj>))/ap[pred]<pred>
had, have, identified : (np<su>\(s[main]^np<obj>))/cp<comp>
like : (np<su>\(s[main]^np<obj>))/np<expl>
affords, ask, charge, charged, cost, cut, did, faxed, feed, found, gave, give : (np<su>\(s[main]^np<obj>))/np<iobj>
gives, got, handed, left, made, offered, owes, promise, provided, quoted, runs, send : (np<su>\(s[main]^np<obj>))/np<iobj>
sent, show, showed, sold, taught, tell, tells, throw, told, took, wish : (np<su>\(s[main]^np<obj>))/np<iobj>
call, called, consider, considered, considers, declared, made, makes, rated, took : (np<su>\(s[main]^np<obj>))/np<pred>
had, left : (np<su>\(s[main]^np<obj>))/pp<pred>
ate, believe, belong, blew, blow, blows, bring, brought, build, bulk, called, carried : (np<su>\(s[main]^np<obj>))/prt<prt>
carry, chalked, come, dealt, dropped, drops, egg, filters, getting, go, handed, heat : (np<su>\(s[main]^np<obj>))/prt<prt>
hold, hunger, hunted, keeps, kills, knocked, know, licks, live, look, looked, make : (np<su>\(s[main]^np<obj>))/prt<prt>
makes, messed, paid, pay, pick, picked, pointed, printed, pulled, pushed, put, rang : (np<su>\(s[main]^np<obj>))/prt<prt>
read, rented, ripped, seek, sent, set, sets, shut, signed, sleep, sorted, speed : (np<su>\(s[main]^np<obj>))/prt<prt>
spice, spoke, squeezed, step, stood, succumbed, swim, take, takes, tear, tested, thought : (np<su>\(s[main]^np<obj>))/prt<prt>
threw, took, tosses, tracked, trades, tried, turn, turned, worked : (np<su>\(s[main]^np<obj>))/prt<prt>
believe, think : (np<su>\(s[main]^np<obj>))/s[main]<comp>
had, heard, helped, let, lets, made, make, makes, see, watched, will, would : (np<su>\(s[main]^np<obj>))/vp[inf]<vc>
found, got, had, has, have, kept, left, noticed, took : (np<su>\(s[main]^np<obj>))/vp[ing]<vc>
said : (np<su>\(s[main]^np<obj>))/vp[pass]<comp>
get, got, had, have, need, needed, want, was : (np<su>\(s[main]^np<obj>))/vp[pass]<vc>
has : (np<su>\(s[main]^np<obj>))/vp[pt]<vc>
allowed, allows, begs, believe, cautioned, commissioned, consider, considered, divined, enabled, enables, encourage : (np<su>\(s[main]^np<obj>))/vp[to]<vc>
estimate, expected, forbade, forced, forecast, found, got, had, have, helps, leads, leave : (np<su>\(s[main]^np<obj>))/vp[to]<vc>
led, likes, need, needed, needs, obligates, ordered, prefer, recalls, reccomend, recommend, required : (np<su>\(s[main]^np<obj>))/vp[to]<vc>
requires, see, set, spurred, took, urged, want, wanted, wants : (np<su>\(s[main]^np<obj>))/vp[to]<vc>
can : (np<su>\(vp[inf]<vc>\(np<su>\s[main])))/vp[inf]<vc>
as : (np<su>\advcl)/s[main]<body>
said, say : (np<su>\s[main])/adv<comp>
appreciate, recommend : (np<su>\s[main])/adv<obj>
ca : (np<su>\s[main])/adv<pred>
mean : (np<su>\s[main])/ap[pred]<comp>
acted, ai, am, appeared, appears, ar, are, be, became, become, becomes, called : (np<su>\s[main])/ap[pred]<pred>
came, comes, feel, feels, felt, get, gets, go, goes, got, grow, have : (np<su>\s[main])/ap[pred]<pred>
i, in, is, it, keep, look, looked, looking, looks, loom, m, makes : (np<su>\s[main])/ap[pred]<pred>
may, mean, need, r, re, remain, remained, remains, s, said, se, seem : (np<su>\s[main])/ap[pred]<pred>
seems, smells, sounded, sounds, stay, stays, taste, tasted, tastes, think, thought, tried : (np<su>\s[main])/ap[pred]<pred>
turns, used, walked, want, wants, was, we, went, were, where, will, wished : (np<su>\s[main])/ap[pred]<pred>
acknowledges, added, admit, admitted, agree, agreed, agrees, allege, alleged, allowed, announce, announced : (np<su>\s[main])/cp<comp>
anticipates, appreciate, argued, argues, ask, asked, assert, asserted, assume, assumes, assured, began : (np<su>\s[main])/cp<comp>
believe, believed, believes, bet, cares, claimed, claims, concluded, confessed, confirmed, conrfirmed, consider : (np<su>\s[main])/cp<comp>
contend, debates, decide, decided, demonstrated, details, determined, disclosed, discovered, emerged, encouraged, ensured : (np<su>\s[main])/cp<comp>
establish, estimates, expect, explained, explains, fear, feared, feel, feels, felt, figure, find : (np<su>\s[main])/cp<comp>
found, get, heard, hope, indicate, indicated, indicates, insist, instructed, is, joked, keeps : (np<su>\s[main])/cp<comp>
knew, know, knows, learned, learnt, liked, love, mean, means, memorializes, mentioned, need : (np<su>\s[main])/cp<comp>
new, noted, notice, noticed, observed, offers, ordered, posted, pray, predict, proclaimed, propose : (np<su>\s[main])/cp<comp>
protested, proves, question, read, realise, realize, realized, recognize, recognizes, red, released, remarked : (np<su>\s[main])/cp<comp>
replied, reported, reports, resolved, revealed, reveals, said, say, says, see, show, shows : (np<su>\s[main])/cp<comp>
sought, sounds, state, stated, states, stressed, suggest, suggested, suggests, suppose, suspect, swear : (np<su>\s[main])/cp<comp>
sweared, testified, think, thinks, thought, told, underestimate, understand, understands, understood, verifies, was : (np<su>\s[main])/cp<comp>
wish, wonder : (np<su>\s[main])/cp<comp>
are, is, s, was, were : (np<su>\s[main])/cp<pred>
mean, say : (np<su>\s[main])/np<comp>
are, is, puts : (np<su>\s[main])/np<expl>
ask, asked, asks, assure, believes, charged, commanded, emailed, feed, give, notified, offered : (np<su>\s[main])/np<iobj>
pay, pays, reminded, reminds, tell, tells, told, trust, trusted : (np<su>\s[main])/np<iobj>
abandoned, abandoning, accecpt, accelerated, accept, accepted, accompanied, accumulated, accused, accuses, achieved, acquired : (np<su>\s[main])/np<obj>
adapted, add, added, address, addressed, addresses, adds, admired, admit, admitted, adopt, adopted : (np<su>\s[main])/np<obj>
adulterated, affects, affirm, affirmed, affirms, alarmed, alerted, allocated, allowed, amazes, amends, annexed : (np<su>\s[main])/np<obj>
announced, answer, answered, answers, answetred, applaud, applied, applies, apply, appreciate, appreciated, approached : (np<su>\s[main])/np<obj>
approve, approved, are, arm, arrested, ask, asked, assembled, assisted, assumed, assumes, aswered : (np<su>\s[main])/np<obj>
ate, attach, attached, attack, attacked, attacks, attend, attended, attracts, attributed, await, back : (np<su>\s[main])/np<obj>
bake, banned, bans, beared, bears, beat, beats, began, begin, believe, believed, benefits : (np<su>\s[main])/np<obj>
bill, bites, blame, blames, blended, block, bluffed, boasts, bombed, book, booked, bore : (np<su>\s[main])/np<obj>
bought, breathes, brings, broached, brokered, brought, bruised, build, builds, built, buy, ca : (np<su>\s[main])/np<obj>
call, called, calls, calmed, came, can, cancelled, caps, captured, carried, carry, cast : (np<su>\s[main])/np<obj>
caught, cause, caused, ceded, cemented, chairs, challenged, challenging, changed, changes, chanted, charge : (np<su>\s[main])/np<obj>
charged, charges, chased, chases, check, checked, choose, chose, cited, cites, claim, claims : (np<su>\s[main])/np<obj>
cleaned, cleared, closed, clouds, collected, colonised, combines, commit, commits, committed, communicated, compare : (np<su>\s[main])/np<obj>
compared, completed, composed, compounded, comprise, concern, condemn, condemned, conditioned, conduct, confessed, confirmed : (np<su>\s[main])/np<obj>
congratulated, connected, connects, conquered, considering, constitute, constitutes, consume, contacted, contain, contained, contains : (np<su>\s[main])/np<obj>
contradict, contradicted, contributed, contributes, control, controlled, converted, cook, cost, costs, count, cover : (np<su>\s[main])/np<obj>
covered, covers, crave, create, created, creates, cried, criticize, criticized, cross, crossed, crystallizes : (np<su>\s[main])/np<obj>
cut, dated, deals, deceiving, declared, defeated, defeats, defended, defied, defies, define, defines : (np<su>\s[main])/np<obj>
delays, deleted, delivered, demand, demanded, demonstrated, demonstrates, demoted, denied, deny, depicts, describe : (np<su>\s[main])/np<obj>
described, describing, deserve, deserved, deserves, destroyed, detect, detected, determines, detonated, devastated, developed : (np<su>\s[main])/np<obj>
did, dilute, direct, disclose, discouraged, discovered, discuss, discussed, discusses, dislike, dismissed, dismisses : (np<su>\s[main])/np<obj>
dispatch, displeases, disrupt, distinguish, divides, do, does, doing, draft, drafted, dragged, drags : (np<su>\s[main])/np<obj>
dredged, drew, drink, dropped, drove, dung, dwarfed, earn, earned, eat, eats, effected : (np<su>\s[main])/np<obj>
elected, embarrassed, embrace, employ, employs, enables, encourage, encouraged, ended, enjoy, enjoyed, enjoys : (np<su>\s[main])/np<obj>
enter, entered, enters, entertained, envelops, envision, espoused, established, estimate, evacuated, evacuates, evaluate : (np<su>\s[main])/np<obj>
examined, examines, exceeded, exceeds, excluded, executed, expanding, expect, expected, expects, experience, experienced : (np<su>\s[main])/np<obj>
explain, explained, explains, exploded, exploit, expressed, expresses, extend, face, faced, faces, failed : (np<su>\s[main])/np<obj>
fails, fancies, favor, favoured, fax, faxed, feature, features, feed, feeds, feel, feels : (np<su>\s[main])/np<obj>
felt, ferry, fight, fighting, figured, filed, filters, finance, find, finds, finished, finishes : (np<su>\s[main])/np<obj>
firebombed, fit, fits, fixed, fixeded, fled, flew, flies, focuses, follow, followed, follows : (np<su>\s[main])/np<obj>
forbid, forced, forgot, form, formalizes, formatted, formed, formulate, forward, forwarded, fostered, fought : (np<su>\s[main])/np<obj>
found, founded, freed, frequent, fueled, fulfilled, funds, gained, gave, generate, generates, get : (np<su>\s[main])/np<obj>
gets, give, gives, goes, googled, got, governs, grabbed, grant, grants, grasped, greet : (np<su>\s[main])/np<obj>
greeted, grills, gripped, groped, guarantee, guess, guided, guz, had, handle, handled, handles : (np<su>\s[main])/np<obj>
harms, has, hate, hated, hates, hauled, hauls, have, having, heads, hear, heard : (np<su>\s[main])/np<obj>
hears, held, helped, helps, highlight, highlighted, hired, hirier, hit, hoists, hold, holds : (np<su>\s[main])/np<obj>
hope, house, hugs, hurt, identified, identifies, ignored, imagine, imbued, immersed, implies, imported : (np<su>\s[main])/np<obj>
impressed, improved, impugned, include, included, includes, incorporates, increased, increases, influenced, infuse, initials : (np<su>\s[main])/np<obj>
inspected, installed, insulted, integrated, intends, intercepted, interpret, interpreted, interviewed, introduced, introduces, invaded : (np<su>\s[main])/np<obj>
invented, invest, investigated, invited, invoked, involves, irritates, is, isolated, issued, issues, itemized : (np<su>\s[main])/np<obj>
join, joined, justified, justifies, keep, keeps, kept, kicked, killed, knew, know, knows : (np<su>\s[main])/np<obj>
lack, lacked, lacks, laid, laminated, lashed, lauded, launched, launches, lay, lead, leads : (np<su>\s[main])/np<obj>
learn, learned, learns, leave, leaves, led, left, level, leveled, libeled, licking, like : (np<su>\s[main])/np<obj>
liked, likes, link, listed, lists, lives, locate, locked, loose, lose, loses, loss : (np<su>\s[main])/np<obj>
lost, love, loved, loves, made, madea, maintained, maintains, make, makes, making, manages : (np<su>\s[main])/np<obj>
marks, married, marry, mash, mean, means, meant, measure, meet, meets, melt, mention : (np<su>\s[main])/np<obj>
mentioned, met, militarize, mismanaged, miss, missed, monitor, mount, mounted, move, moved, murdered : (np<su>\s[main])/np<obj>
nailed, name, named, narrates, need, needed, needs, neglects, negotiated, new, nominated, noted : (np<su>\s[main])/np<obj>
notes, notice, noticed, observes, obtained, occupied, offended, offer, offered, offers, open, opened : (np<su>\s[main])/np<obj>
operates, oppose, opposed, order, orderd, ordered, organize, outranked, outsourcing, over, overplayed, oversees : (np<su>\s[main])/np<obj>
overtook, own, owned, owns, packed, paid, pardoned, partitioned, passed, paste, pasted, pay : (np<su>\s[main])/np<obj>
payed, pays, penetrates, perceive, perform, performance, performed, permeate, perpetuates, phoned, pick, picks : (np<su>\s[main])/np<obj>
pinched, piqued, place, placed, places, planned, plans, play, played, plays, populate, portends : (np<su>\s[main])/np<obj>
pose, posed, poses, posses, possessed, possesses, post, posted, practice, praise, praised, prank : (np<su>\s[main])/np<obj>
preceded, prefer, preferred, preoccupies, preorder, present, presented, presents, press, pressed, prevent, prevented : (np<su>\s[main])/np<obj>
print, printed, proceed, produced, produces, project, promise, promised, promises, promote, proposed, proposes : (np<su>\s[main])/np<obj>
protects, protested, provide, provided, provides, provoked, published, publishes, pulled, purchased, pursued, push : (np<su>\s[main])/np<obj>
pushed, put, puts, questioned, quoted, raised, raises, ran, rang, reach, reached, reaches : (np<su>\s[main])/np<obj>
read, reads, realises, realized, reassigns, reccomend, receive, received, receives, recieved, recommend, recommended : (np<su>\s[main])/np<obj>
recommends, record, recorded, recovered, recruited, recruits, reduced, reduces, refer, reference, referenced, referred : (np<su>\s[main])/np<obj>
reffered, reflect, reflects, refold, refused, regard, regards, regretted, regulates, reimbursed, reintroduced, rejected : (np<su>\s[main])/np<obj>
relate, released, remained, remember, remembers, remove, removed, renewed, rent, rented, reopened, repeat : (np<su>\s[main])/np<obj>
replaced, replies, report, reported, reports, represent, represented, represents, request, requested, require, requires : (np<su>\s[main])/np<obj>
research, respect, resumed, retained, retook, return, review, revised, revived, revoked, rigged, ripped : (np<su>\s[main])/np<obj>
risk, ruin, ruined, ruins, sacrificed, said, sandwich, sang, satisfy, save, saved, saw : (np<su>\s[main])/np<obj>
say, says, scared, schedule, scheduled, score, scoured, scrub, sealed, secured, see, seek : (np<su>\s[main])/np<obj>
seeks, seems, seen, sees, seized, selected, sell, sells, send, sends, sensed, sent : (np<su>\s[main])/np<obj>
separate, separated, seperates, serve, served, serves, set, sets, shakes, shall, shapes, share : (np<su>\s[main])/np<obj>
shelters, shine, shipped, shoot, shopped, shot, should, shout, show, showcase, showed, shows : (np<su>\s[main])/np<obj>
sighted, signals, signed, signs, slapped, slaughter, slit, sneaks, sold, solicit, solve, spanned : (np<su>\s[main])/np<obj>
speak, spend, spends, spent, spoil, spotted, sprayed, spread, stabbed, staffed, staged, stamp : (np<su>\s[main])/np<obj>
stands, start, started, states, stole, stopped, strengthened, stresses, strike, strips, struck, stuck : (np<su>\s[main])/np<obj>
studied, studies, study, styled, submits, sued, suffer, suffered, suffers, suggest, summarised, summarized : (np<su>\s[main])/np<obj>
supervised, supplied, supplies, support, supported, supports, surpassed, surprised, surrendered, surrenders, surrounds, survived : (np<su>\s[main])/np<obj>
suspend, suspended, switched, swivels, symbolizes, take, takes, talk, tamed, taste, tell, tells : (np<su>\s[main])/np<obj>
tested, thank, thanked, think, thought, threatened, threatens, threw, throw, throws, ticks, till : (np<su>\s[main])/np<obj>
told, tolerate, took, toss, touts, towed, track, tracked, trained, translates, transports, travels : (np<su>\s[main])/np<obj>
treat, treated, treats, tried, tripped, trivialize, trust, trusted, try, turn, turned, twisted : (np<su>\s[main])/np<obj>
type, underestimate, undermines, underscore, underscores, understand, understands, understood, unearths, unzipped, up, upgraded : (np<su>\s[main])/np<obj>
use, used, uses, using, utilizes, valued, values, vaulted, vented, verified, verifies, view : (np<su>\s[main])/np<obj>
visit, visited, visits, visted, voided, waited, waived, walked, want, wanted, wants, warned : (np<su>\s[main])/np<obj>
warrants, was, wash, watch, watched, wave, wear, wears, welcomed, went, were, what : (np<su>\s[main])/np<obj>
wields, wins, wiped, withdraws, won, wonder, wore, worked, works, worries, write, writes : (np<su>\s[main])/np<obj>
wrote, zoom : (np<su>\s[main])/np<obj>
ai, am, are, be, became, become, becomes, being, came, can, do, does : (np<su>\s[main])/np<pred>
is, m, r, remain, remained, remains, s, taken, was, were, will, would : (np<su>\s[main])/np<pred>
ai, am, are, is, m, r, re, s, was, were, where : (np<su>\s[main])/pp<pred>
backed, blow, broke, burned, call, called, came, catch, check, close, come, comes : (np<su>\s[main])/prt<prt>
cuts, drawing, dries, drop, end, ended, found, gave, goes, got, grew, hung : (np<su>\s[main])/prt<prt>
keep, line, lit, live, missed, passes, pick, popped, pulled, pumps, ran, run : (np<su>\s[main])/prt<prt>
screw, screwed, settle, show, showed, showing, shows, signed, sit, sound, speak, stands : (np<su>\s[main])/prt<prt>
started, starts, stepped, sticks, stock, tie, took, topped, turned, warms, went, woke : (np<su>\s[main])/prt<prt>
work : (np<su>\s[main])/prt<prt>
said, say : (np<su>\s[main])/s[imp]<comp>
added, admits, admitted, agree, argue, assume, assumed, believe, believed, believes, bet, claim : (np<su>\s[main])/s[main]<comp>
claimed, confirmed, decided, demanded, demonstrate, demonstrates, discovered, doubt, ensure, equals, expect, explained : (np<su>\s[main])/s[main]<comp>
feel, felt, figure, figured, figures, find, found, granted, guess, guss, hear, heard : (np<su>\s[main])/s[main]<comp>
helps, hope, hopes, imagine, indicated, indicates, insists, keeps, knew, know, knows, leaned : (np<su>\s[main])/s[main]<comp>
learn, learned, makes, mean, means, mentioned, mentions, new, noticed, presume, proclaimed, projects : (np<su>\s[main])/s[main]<comp>
promise, promised, propose, realize, realized, recognize, recommend, remember, requested, ruled, said, saw : (np<su>\s[main])/s[main]<comp>
say, says, see, sees, sez, shows, stated, suggest, suggested, suggests, suppose, suspect : (np<su>\s[main])/s[main]<comp>
suspects, think, thinks, thought, thouhgt, took, understand, warned, wish : (np<su>\s[main])/s[main]<comp>
painted : (np<su>\s[main])/s[main]<obj>
are, is, was : (np<su>\s[main])/s[main]<pred>
asked : (np<su>\s[main])/s[q]<comp>
a, are, ca, can, cold, could, d, go, had, has, help, helped : (np<su>\s[main])/vp[inf]<vc>
helps, is, ll, made, may, might, must, my, shall, shoul, should, to : (np<su>\s[main])/vp[inf]<vc>
was, wil, will, willl, with, wo, woud, would, wud : (np<su>\s[main])/vp[inf]<vc>
include, means, understand : (np<su>\s[main])/vp[ing]<comp>
carries : (np<su>\s[main])/vp[ing]<obj>
am, anticipate, ar, are, art, avoided, backed, began, bothered, considered, continue, defended : (np<su>\s[main])/vp[ing]<vc>
described, enjoy, enjoyed, enjoys, finish, include, is, keep, kept, like, liked, love : (np<su>\s[main])/vp[ing]<vc>
loved, m, r, re, recommend, remember, resisted, risks, s, start, started, stopped : (np<su>\s[main])/vp[ing]<vc>
stops, took, was, wase, were, will : (np<su>\s[main])/vp[ing]<vc>
am, are, be, being, feel, felt, get, gets, getting, got, is, m : (np<su>\s[main])/vp[pass]<vc>
re, remains, s, seems, want, was, were : (np<su>\s[main])/vp[pass]<vc>
as, had, has, hav, have, hvae, s, v, ve, was, would : (np<su>\s[main])/vp[pt]<vc>
means, said, was : (np<su>\s[main])/vp[to]<comp>
accepted, agreed, agrees, aims, appear, appeared, appears, are, asked, attempt, attempted, beg : (np<su>\s[main])/vp[to]<vc>
began, begin, begins, bothers, called, came, ceases, choose, chooses, chose, claimed, claims : (np<su>\s[main])/vp[to]<vc>
comes, continue, continued, continues, dare, decide, decided, decides, demanded, determined, elected, enjoyed : (np<su>\s[main])/vp[to]<vc>
expect, expected, expects, fail, failed, forgot, get, got, had, happen, happens, has : (np<su>\s[main])/vp[to]<vc>
hate, have, helps, hope, hoped, hopes, intend, intended, intends, is, knew, learned : (np<su>\s[main])/vp[to]<vc>
like, likes, looking, love, loved, manage, managed, manged, means, meant, need, needed : (np<su>\s[main])/vp[to]<vc>
needs, neglected, offered, ought, plan, plans, pledged, preceded, prefer, preferred, pretended, pretends : (np<su>\s[main])/vp[to]<vc>
proceeded, promised, promises, propose, recommend, refuse, refused, refuses, regreted, remain, requested, returned : (np<su>\s[main])/vp[to]<vc>
said, say, seeks, seem, seemed, seems, serves, sought, start, started, starts, stops : (np<su>\s[main])/vp[to]<vc>
strive, tend, tended, tends, threaten, threatened, threatens, tried, try, used, wan, want : (np<su>\s[main])/vp[to]<vc>
wanted, wants, was, went, were, will, wish : (np<su>\s[main])/vp[to]<vc>
about, against, for, in, of, towards, with : (pp/vp[ing]<vc>)/np<obj>
with : (pp/vp[pass]<vc>)/np<obj>
for : (pp/vp[to]<vc>)/np<obj>
are, is, was, were : (pp<pred>\s[main])/np<su>
plus : (s<conj>\s$)/frag<cc>
yet : (s<conj>\s$)/s<cc>
call, called, color, cut, declare, find, finds, found, get, gets, had, has : (s[imp]/ap[pred]<pred>)/np<obj>
have, keep, keeps, kept, leave, leaves, left, made, make, makes, need, rendered : (s[imp]/ap[pred]<pred>)/np<obj>
saw, sets, think : (s[imp]/ap[pred]<pred>)/np<obj>
came, turned : (s[imp]/ap[pred]<pred>)/prt<prt>
advises, ask, asked, convince, informed, promise, reassure, show, tell, tells, told, urged : (s[imp]/cp<comp>)/np<iobj>
warned : (s[imp]/cp<comp>)/np<iobj>
had, have, identified : (s[imp]/cp<comp>)/np<obj>
figure, found, pointed : (s[imp]/cp<comp>)/prt<prt>
was : (s[imp]/np<comp>)/prt<prt>
affords, ask, buy, charge, charged, cost, cut, did, do, drop, faxed, feed : (s[imp]/np<obj>)/np<iobj>
found, gave, get, give, gives, got, guarantees, handed, left, made, offered, owes : (s[imp]/np<obj>)/np<iobj>
promise, provide, provided, quoted, runs, save, send, sent, show, showed, sold, taught : (s[imp]/np<obj>)/np<iobj>
tell, tells, throw, told, took, wish : (s[imp]/np<obj>)/np<iobj>
call, check, chef, fill, keep, log, look, measure, put, ramp, send, sketch : (s[imp]/np<obj>)/prt<prt>
start, take, turn, type : (s[imp]/np<obj>)/prt<prt>
find : (s[imp]/np<obj>)/vp[pass]<vc>
call, called, consider, considered, considers, declared, made, make, makes, rated, sign, took : (s[imp]/np<pred>)/np<obj>
had, keep, left : (s[imp]/pp<pred>)/np<obj>
ask : (s[imp]/prt<prt>)/np<iobj>
ate, believe, belong, blew, blow, blows, bring, broke, brought, build, bulk, call : (s[imp]/prt<prt>)/np<obj>
called, carried, carry, chalked, check, chef, come, dealt, dropped, drops, egg, fill : (s[imp]/prt<prt>)/np<obj>
filters, flipped, getting, give, go, handed, heat, hold, hunger, hunted, keep, keeps : (s[imp]/prt<prt>)/np<obj>
kills, knocked, know, let, licks, live, log, look, looked, make, makes, measure : (s[imp]/prt<prt>)/np<obj>
messed, mix, paid, pay, pick, picked, pointed, print, printed, pulled, pushed, put : (s[imp]/prt<prt>)/np<obj>
ramp, rang, read, rented, ripped, seek, send, sent, set, sets, shut, signed : (s[imp]/prt<prt>)/np<obj>
sketch, sleep, sorted, speed, spice, spoke, squeezed, start, step, stood, succumbed, swim : (s[imp]/prt<prt>)/np<obj>
take, takes, tear, tested, thought, threw, throw, took, tosses, tracked, trades, tried : (s[imp]/prt<prt>)/np<obj>
try, turn, turned, type, worked : (s[imp]/prt<prt>)/np<obj>
assured, guarantee, tell, thank, told : (s[imp]/s[main]<comp>)/np<iobj>
believe, think : (s[imp]/s[main]<comp>)/np<obj>
find, found, turns, was : (s[imp]/s[main]<comp>)/prt<prt>
do, had, have, heard, help, helped, helps, let, lets, made, make, makes : (s[imp]/vp[inf]<vc>)/np<obj>
see, watched, will, would : (s[imp]/vp[inf]<vc>)/np<obj>
feel, found, got, had, has, have, imagine, keep, kept, left, noticed, picture : (s[imp]/vp[ing]<vc>)/np<obj>
spend, took : (s[imp]/vp[ing]<vc>)/np<obj>
burst, bust, end, ended, kept, turned : (s[imp]/vp[ing]<vc>)/prt<prt>
said : (s[imp]/vp[pass]<comp>)/np<obj>
find, get, got, had, have, need, needed, want, was : (s[imp]/vp[pass]<vc>)/np<obj>
was : (s[imp]/vp[pass]<vc>)/prt<prt>
has : (s[imp]/vp[pt]<vc>)/np<obj>
advise, allow, allowed, allows, ask, asked, caused, convinced, recommend, told, trust, urge : (s[imp]/vp[to]<vc>)/np<iobj>
urged : (s[imp]/vp[to]<vc>)/np<iobj>
allowed, allows, begs, believe, cautioned, commissioned, consider, considered, divined, enabled, enables, encourage : (s[imp]/vp[to]<vc>)/np<obj>
estimate, expected, forbade, forced, forecast, found, get, got, had, have, help, helps : (s[imp]/vp[to]<vc>)/np<obj>
leads, leave, led, likes, need, needed, needs, obligates, ordered, prefer, recalls, reccomend : (s[imp]/vp[to]<vc>)/np<obj>
recommend, required, requires, see, set, spurred, took, urged, want, wanted, wants : (s[imp]/vp[to]<vc>)/np<obj>
set, turned : (s[imp]/vp[to]<vc>)/prt<prt>
would : (s[imp]<su>\s[main])/vp[inf]<vc>
found, gets, kept, makes, saw : (s[main]/ap[pred]<pred>)/np<obj>
have : (s[main]/cp<comp>)/np<obj>
gives : (s[main]/np<obj>)/np<iobj>
broke : (s[main]/np<obj>)/prt<prt>
are : (s[main]/np<su>)/np<pred>
to : (s[main]/np<su>)/vp[inf]<vc>
flipped, sets : (s[main]/prt<prt>)/np<obj>
thank : (s[main]/s[main]<comp>)/np<iobj>
turns : (s[main]/s[main]<comp>)/prt<prt>
makes : (s[main]/vp[inf]<vc>)/np<obj>
can, does, should : (s[main]/vp[inf]<vc>)/np<su>
noticed : (s[main]/vp[ing]<vc>)/np<obj>
ended : (s[main]/vp[ing]<vc>)/prt<prt>
got, had : (s[main]/vp[pass]<vc>)/np<obj>
took : (s[main]/vp[to]<su>)/np<obj>
to : (s[main]/vp[to]<su>)/vp[inf]<vc>
wanted : (s[main]/vp[to]<vc>)/np<obj>
did : (s[main]<su>\s[main])/np<obj>
is, was : (s[main]<su>\s[main])/np<pred>
helps : (s[main]<su>\s[main])/vp[inf]<vc>
was : (s[main]<su>\s[main])/vp[pass]<vc>
has : (s[main]<su>\s[main])/vp[pt]<vc>
has, reunited, trademarks : (s[main]^adv<su>)/np<obj>
is : (s[main]^adv<su>)/np<pred>
is : (s[main]^adv<su>)/vp[ing]<vc>
has : (s[main]^adv<su>)/vp[pt]<vc>
looked : (s[main]^ap[pred]<pred>)/np<su>
became, is : (s[main]^cp<su>)/ap[pred]<pred>
raises : (s[main]^cp<su>)/np<obj>
is : (s[main]^cp<su>)/np<pred>
would : (s[main]^cp<su>)/vp[inf]<vc>
is : (s[main]^cp<su>)/vp[ing]<vc>
has : (s[main]^cp<su>)/vp[pt]<vc>
are, be, is : (s[main]^np<pred>)/np<su>
said, say : (s[main]^np<su>)/adv<comp>
appreciate, recommend : (s[main]^np<su>)/adv<obj>
ca : (s[main]^np<su>)/adv<pred>
mean : (s[main]^np<su>)/ap[pred]<comp>
acted, ai, am, appeared, appears, ar, are, be, became, become, becomes, called : (s[main]^np<su>)/ap[pred]<pred>
came, comes, feel, feels, felt, get, gets, go, goes, got, grow, have : (s[main]^np<su>)/ap[pred]<pred>
i, in, is, it, keep, look, looked, looking, looks, loom, m, makes : (s[main]^np<su>)/ap[pred]<pred>
may, mean, need, r, re, remain, remained, remains, s, said, se, seem : (s[main]^np<su>)/ap[pred]<pred>
seems, smells, sounded, sounds, stay, stays, taste, tasted, tastes, think, thought, tried : (s[main]^np<su>)/ap[pred]<pred>
turns, used, walked, want, wants, was, we, went, were, where, will, wished : (s[main]^np<su>)/ap[pred]<pred>
acknowledges, added, admit, admitted, agree, agreed, agrees, allege, alleged, allowed, announce, announced : (s[main]^np<su>)/cp<comp>
anticipates, appreciate, argued, argues, ask, asked, assert, asserted, assume, assumes, assured, began : (s[main]^np<su>)/cp<comp>
believe, believed, believes, bet, cares, claimed, claims, concluded, confessed, confirmed, conrfirmed, consider : (s[main]^np<su>)/cp<comp>
contend, debates, decide, decided, demonstrated, details, determined, disclosed, discovered, emerged, encouraged, ensured : (s[main]^np<su>)/cp<comp>
establish, estimates, expect, explained, explains, fear, feared, feel, feels, felt, figure, find : (s[main]^np<su>)/cp<comp>
found, get, heard, hope, indicate, indicated, indicates, insist, instructed, is, joked, keeps : (s[main]^np<su>)/cp<comp>
knew, know, knows, learned, learnt, liked, love, mean, means, memorializes, mentioned, need : (s[main]^np<su>)/cp<comp>
new, noted, notice, noticed, observed, offers, ordered, posted, pray, predict, proclaimed, propose : (s[main]^np<su>)/cp<comp>
protested, proves, question, read, realise, realize, realized, recognize, recognizes, red, released, remarked : (s[main]^np<su>)/cp<comp>
replied, reported, reports, resolved, revealed, reveals, said, say, says, see, show, shows : (s[main]^np<su>)/cp<comp>
sought, sounds, state, stated, states, stressed, suggest, suggested, suggests, suppose, suspect, swear : (s[main]^np<su>)/cp<comp>
sweared, testified, think, thinks, thought, told, underestimate, understand, understands, understood, verifies, was : (s[main]^np<su>)/cp<comp>
wish, wonder : (s[main]^np<su>)/cp<comp>
are, is, s, was, were : (s[main]^np<su>)/cp<pred>
mean, say : (s[main]^np<su>)/np<comp>
ask, asked, asks, assure, believes, charged, commanded, emailed, feed, give, notified, offered : (s[main]^np<su>)/np<iobj>
pay, pays, reminded, reminds, tell, tells, told, trust, trusted : (s[main]^np<su>)/np<iobj>
abandoned, abandoning, accecpt, accelerated, accept, accepted, accompanied, accumulated, accused, accuses, achieved, acquired : (s[main]^np<su>)/np<obj>
adapted, add, added, address, addressed, addresses, adds, admired, admit, admitted, adopt, adopted : (s[main]^np<su>)/np<obj>
adulterated, affects, affirm, affirmed, affirms, alarmed, alerted, allocated, allowed, amazes, amends, annexed : (s[main]^np<su>)/np<obj>
announced, answer, answered, answers, answetred, applaud, applied, applies, apply, appreciate, appreciated, approached : (s[main]^np<su>)/np<obj>
approve, approved, are, arm, arrested, ask, asked, assembled, assisted, assumed, assumes, aswered : (s[main]^np<su>)/np<obj>
ate, attach, attached, attack, attacked, attacks, attend, attended, attracts, attributed, await, back : (s[main]^np<su>)/np<obj>
bake, banned, bans, beared, bears, beat, beats, began, begin, believe, believed, benefits : (s[main]^np<su>)/np<obj>
bill, bites, blame, blames, blended, block, bluffed, boasts, bombed, book, booked, bore : (s[main]^np<su>)/np<obj>
bought, breathes, brings, broached, brokered, brought, bruised, build, builds, built, buy, ca : (s[main]^np<su>)/np<obj>
call, called, calls, calmed, came, can, cancelled, caps, captured, carried, carry, cast : (s[main]^np<su>)/np<obj>
caught, cause, caused, ceded, cemented, chairs, challenged, challenging, changed, changes, chanted, charge : (s[main]^np<su>)/np<obj>
charged, charges, chased, chases, check, checked, choose, chose, cited, cites, claim, claims : (s[main]^np<su>)/np<obj>
cleaned, cleared, closed, clouds, collected, colonised, combines, commit, commits, committed, communicated, compare : (s[main]^np<su>)/np<obj>
compared, completed, composed, compounded, comprise, concern, condemn, condemned, conditioned, conduct, confessed, confirmed : (s[main]^np<su>)/np<obj>
congratulated, connected, connects, conquered, considering, constitute, constitutes, consume, contacted, contain, contained, contains : (s[main]^np<su>)/np<obj>
contradict, contradicted, contributed, contributes, control, controlled, converted, cook, cost, costs, count, cover : (s[main]^np<su>)/np<obj>
covered, covers, crave, create, created, creates, cried, criticize, criticized, cross, crossed, crystallizes : (s[main]^np<su>)/np<obj>
cut, dated, deals, deceiving, declared, defeated, defeats, defended, defied, defies, define, defines : (s[main]^np<su>)/np<obj>
delays, deleted, delivered, demand, demanded, demonstrated, demonstrates, demoted, denied, deny, depicts, describe : (s[main]^np<su>)/np<obj>
described, describing, deserve, deserved, deserves, destroyed, detect, detected, determines, detonated, devastated, developed : (s[main]^np<su>)/np<obj>
did, dilute, direct, disclose, discouraged, discovered, discuss, discussed, discusses, dislike, dismissed, dismisses : (s[main]^np<su>)/np<obj>
dispatch, displeases, disrupt, distinguish, divides, do, does, doing, draft, drafted, dragged, drags : (s[main]^np<su>)/np<obj>
dredged, drew, drink, dropped, drove, dung, dwarfed, earn, earned, eat, eats, effected : (s[main]^np<su>)/np<obj>
elected, embarrassed, embrace, employ, employs, enables, encourage, encouraged, ended, enjoy, enjoyed, enjoys : (s[main]^np<su>)/np<obj>
enter, entered, enters, entertained, envelops, envision, espoused, established, estimate, evacuated, evacuates, evaluate : (s[main]^np<su>)/np<obj>
examined, examines, exceeded, exceeds, excluded, executed, expanding, expect, expected, expects, experience, experienced : (s[main]^np<su>)/np<obj>
explain, explained, explains, exploded, exploit, expressed, expresses, extend, face, faced, faces, failed : (s[main]^np<su>)/np<obj>
fails, fancies, favor, favoured, fax, faxed, feature, features, feed, feeds, feel, feels : (s[main]^np<su>)/np<obj>
felt, ferry, fight, fighting, figured, filed, filters, finance, find, finds, finished, finishes : (s[main]^np<su>)/np<obj>
firebombed, fit, fits, fixed, fixeded, fled, flew, flies, focuses, follow, followed, follows : (s[main]^np<su>)/np<obj>
forbid, forced, forgot, form, formalizes, formatted, formed, formulate, forward, forwarded, fostered, fought : (s[main]^np<su>)/np<obj>
found, founded, freed, frequent, fueled, fulfilled, funds, gained, gave, generate, generates, get : (s[main]^np<su>)/np<obj>
gets, give, gives, goes, googled, got, governs, grabbed, grant, grants, grasped, greet : (s[main]^np<su>)/np<obj>
greeted, grills, gripped, groped, guarantee, guess, guided, guz, had, handle, handled, handles : (s[main]^np<su>)/np<obj>
harms, has, hate, hated, hates, hauled, hauls, have, having, heads, hear, heard : (s[main]^np<su>)/np<obj>
hears, held, helped, helps, highlight, highlighted, hired, hirier, hit, hoists, hold, holds : (s[main]^np<su>)/np<obj>
hope, house, hugs, hurt, identified, identifies, ignored, imagine, imbued, immersed, implies, imported : (s[main]^np<su>)/np<obj>
impressed, improved, impugned, include, included, includes, incorporates, increased, increases, influenced, infuse, initials : (s[main]^np<su>)/np<obj>
inspected, installed, insulted, integrated, intends, intercepted, interpret, interpreted, interviewed, introduced, introduces, invaded : (s[main]^np<su>)/np<obj>
invented, invest, investigated, invited, invoked, involves, irritates, is, isolated, issued, issues, itemized : (s[main]^np<su>)/np<obj>
join, joined, justified, justifies, keep, keeps, kept, kicked, killed, knew, know, knows : (s[main]^np<su>)/np<obj>
lack, lacked, lacks, laid, laminated, lashed, lauded, launched, launches, lay, lead, leads : (s[main]^np<su>)/np<obj>
learn, learned, learns, leave, leaves, led, left, level, leveled, libeled, licking, like : (s[main]^np<su>)/np<obj>
liked, likes, link, listed, lists, lives, locate, locked, loose, lose, loses, loss : (s[main]^np<su>)/np<obj>
lost, love, loved, loves, made, madea, maintained, maintains, make, makes, making, manages : (s[main]^np<su>)/np<obj>
marks, married, marry, mash, mean, means, meant, measure, meet, meets, melt, mention : (s[main]^np<su>)/np<obj>
mentioned, met, militarize, mismanaged, miss, missed, monitor, mount, mounted, move, moved, murdered : (s[main]^np<su>)/np<obj>
nailed, name, named, narrates, need, needed, needs, neglects, negotiated, new, nominated, noted : (s[main]^np<su>)/np<obj>
notes, notice, noticed, observes, obtained, occupied, offended, offer, offered, offers, open, opened : (s[main]^np<su>)/np<obj>
operates, oppose, opposed, order, orderd, ordered, organize, outranked, outsourcing, over, overplayed, oversees : (s[main]^np<su>)/np<obj>
overtook, own, owned, owns, packed, paid, pardoned, partitioned, passed, paste, pasted, pay : (s[main]^np<su>)/np<obj>
payed, pays, penetrates, perceive, perform, performance, performed, permeate, perpetuates, phoned, pick, picks : (s[main]^np<su>)/np<obj>
pinched, piqued, place, placed, places, planned, plans, play, played, plays, populate, portends : (s[main]^np<su>)/np<obj>
pose, posed, poses, posses, possessed, possesses, post, posted, practice, praise, praised, prank : (s[main]^np<su>)/np<obj>
preceded, prefer, preferred, preoccupies, preorder, present, presented, presents, press, pressed, prevent, prevented : (s[main]^np<su>)/np<obj>
print, printed, proceed, produced, produces, project, promise, promised, promises, promote, proposed, proposes : (s[main]^np<su>)/np<obj>
protects, protested, provide, provided, provides, provoked, published, publishes, pulled, purchased, pursued, push : (s[main]^np<su>)/np<obj>
pushed, put, puts, questioned, quoted, raised, raises, ran, rang, reach, reached, reaches : (s[main]^np<su>)/np<obj>
read, reads, realises, realized, reassigns, reccomend, receive, received, receives, recieved, recommend, recommended : (s[main]^np<su>)/np<obj>
recommends, record, recorded, recovered, recruited, recruits, reduced, reduces, refer, reference, referenced, referred : (s[main]^np<su>)/np<obj>
reffered, reflect, reflects, refold, refused, regard, regards, regretted, regulates, reimbursed, reintroduced, rejected : (s[main]^np<su>)/np<obj>
relate, released, remained, remember, remembers, remove, removed, renewed, rent, rented, reopened, repeat : (s[main]^np<su>)/np<obj>
replaced, replies, report, reported, reports, represent, represented, represents, request, requested, require, requires : (s[main]^np<su>)/np<obj>
research, respect, resumed, retained, retook, return, review, revised, revived, revoked, rigged, ripped : (s[main]^np<su>)/np<obj>
risk, ruin, ruined, ruins, sacrificed, said, sandwich, sang, satisfy, save, saved, saw : (s[main]^np<su>)/np<obj>
say, says, scared, schedule, scheduled, score, scoured, scrub, sealed, secured, see, seek : (s[main]^np<su>)/np<obj>
seeks, seems, seen, sees, seized, selected, sell, sells, send, sends, sensed, sent : (s[main]^np<su>)/np<obj>
separate, separated, seperates, serve, served, serves, set, sets, shakes, shall, shapes, share : (s[main]^np<su>)/np<obj>
shelters, shine, shipped, shoot, shopped, shot, should, shout, show, showcase, showed, shows : (s[main]^np<su>)/np<obj>
sighted, signals, signed, signs, slapped, slaughter, slit, sneaks, sold, solicit, solve, spanned : (s[main]^np<su>)/np<obj>
speak, spend, spends, spent, spoil, spotted, sprayed, spread, stabbed, staffed, staged, stamp : (s[main]^np<su>)/np<obj>
stands, start, started, states, stole, stopped, strengthened, stresses, strike, strips, struck, stuck : (s[main]^np<su>)/np<obj>
studied, studies, study, styled, submits, sued, suffer, suffered, suffers, suggest, summarised, summarized : (s[main]^np<su>)/np<obj>
supervised, supplied, supplies, support, supported, supports, surpassed, surprised, surrendered, surrenders, surrounds, survived : (s[main]^np<su>)/np<obj>
suspend, suspended, switched, swivels, symbolizes, take, takes, talk, tamed, taste, tell, tells : (s[main]^np<su>)/np<obj>
tested, thank, thanked, think, thought, threatened, threatens, threw, throw, throws, ticks, till : (s[main]^np<su>)/np<obj>
told, tolerate, took, toss, touts, towed, track, tracked, trained, translates, transports, travels : (s[main]^np<su>)/np<obj>
treat, treated, treats, tried, tripped, trivialize, trust, trusted, try, turn, turned, twisted : (s[main]^np<su>)/np<obj>
type, underestimate, undermines, underscore, underscores, understand, understands, understood, unearths, unzipped, up, upgraded : (s[main]^np<su>)/np<obj>
use, used, uses, using, utilizes, valued, values, vaulted, vented, verified, verifies, view : (s[main]^np<su>)/np<obj>
visit, visited, visits, visted, voided, waited, waived, walked, want, wanted, wants, warned : (s[main]^np<su>)/np<obj>
warrants, was, wash, watch, watched, wave, wear, wears, welcomed, went, were, what : (s[main]^np<su>)/np<obj>
wields, wins, wiped, withdraws, won, wonder, wore, worked, works, worries, write, writes : (s[main]^np<su>)/np<obj>
wrote, zoom : (s[main]^np<su>)/np<obj>
ai, am, are, be, became, become, becomes, being, came, can, do, does : (s[main]^np<su>)/np<pred>
is, m, r, remain, remained, remains, s, taken, was, were, will, would : (s[main]^np<su>)/np<pred>
ai, am, are, is, m, r, re, s, was, were, where : (s[main]^np<su>)/pp<pred>
backed, blow, broke, burned, call, called, came, catch, check, close, come, comes : (s[main]^np<su>)/prt<prt>
cuts, drawing, dries, drop, end, ended, found, gave, goes, got, grew, hung : (s[main]^np<su>)/prt<prt>
keep, line, lit, live, missed, passes, pick, popped, pulled, pumps, ran, run : (s[main]^np<su>)/prt<prt>
screw, screwed, settle, show, showed, showing, shows, signed, sit, sound, speak, stands : (s[main]^np<su>)/prt<prt>
started, starts, stepped, sticks, stock, tie, took, topped, turned, warms, went, woke : (s[main]^np<su>)/prt<prt>
work : (s[main]^np<su>)/prt<prt>
said, say : (s[main]^np<su>)/s[imp]<comp>
added, admits, admitted, agree, argue, assume, assumed, believe, believed, believes, bet, claim : (s[main]^np<su>)/s[main]<comp>
claimed, confirmed, decided, demanded, demonstrate, demonstrates, discovered, doubt, ensure, equals, expect, explained : (s[main]^np<su>)/s[main]<comp>
feel, felt, figure, figured, figures, find, found, granted, guess, guss, hear, heard : (s[main]^np<su>)/s[main]<comp>
helps, hope, hopes, imagine, indicated, indicates, insists, keeps, knew, know, knows, leaned : (s[main]^np<su>)/s[main]<comp>
learn, learned, makes, mean, means, mentioned, mentions, new, noticed, presume, proclaimed, projects : (s[main]^np<su>)/s[main]<comp>
promise, promised, propose, realize, realized, recognize, recommend, remember, requested, ruled, said, saw : (s[main]^np<su>)/s[main]<comp>
say, says, see, sees, sez, shows, stated, suggest, suggested, suggests, suppose, suspect : (s[main]^np<su>)/s[main]<comp>
suspects, think, thinks, thought, thouhgt, took, understand, warned, wish : (s[main]^np<su>)/s[main]<comp>
painted : (s[main]^np<su>)/s[main]<obj>
are, is, was : (s[main]^np<su>)/s[main]<pred>
asked : (s[main]^np<su>)/s[q]<comp>
a, are, ca, can, cold, could, d, go, had, has, help, helped : (s[main]^np<su>)/vp[inf]<vc>
helps, is, ll, made, may, might, must, my, shall, shoul, should, to : (s[main]^np<su>)/vp[inf]<vc>
was, wil, will, willl, with, wo, woud, would, wud : (s[main]^np<su>)/vp[inf]<vc>
include, means, understand : (s[main]^np<su>)/vp[ing]<comp>
carries : (s[main]^np<su>)/vp[ing]<obj>
am, anticipate, ar, are, art, avoided, backed, began, bothered, considered, continue, defended : (s[main]^np<su>)/vp[ing]<vc>
described, enjoy, enjoyed, enjoys, finish, include, is, keep, kept, like, liked, love : (s[main]^np<su>)/vp[ing]<vc>
loved, m, r, re, recommend, remember, resisted, risks, s, start, started, stopped : (s[main]^np<su>)/vp[ing]<vc>
stops, took, was, wase, were, will : (s[main]^np<su>)/vp[ing]<vc>
am, are, be, being, feel, felt, get, gets, getting, got, is, m : (s[main]^np<su>)/vp[pass]<vc>
re, remains, s, seems, want, was, were : (s[main]^np<su>)/vp[pass]<vc>
as, had, has, hav, have, hvae, s, v, ve, was, would : (s[main]^np<su>)/vp[pt]<vc>
means, said, was : (s[main]^np<su>)/vp[to]<comp>
accepted, agreed, agrees, aims, appear, appeared, appears, are, asked, attempt, attempted, beg : (s[main]^np<su>)/vp[to]<vc>
began, begin, begins, bothers, called, came, ceases, choose, chooses, chose, claimed, claims : (s[main]^np<su>)/vp[to]<vc>
comes, continue, continued, continues, dare, decide, decided, decides, demanded, determined, elected, enjoyed : (s[main]^np<su>)/vp[to]<vc>
expect, expected, expects, fail, failed, forgot, get, got, had, happen, happens, has : (s[main]^np<su>)/vp[to]<vc>
hate, have, helps, hope, hoped, hopes, intend, intended, intends, is, knew, learned : (s[main]^np<su>)/vp[to]<vc>
like, likes, looking, love, loved, manage, managed, manged, means, meant, need, needed : (s[main]^np<su>)/vp[to]<vc>
needs, neglected, offered, ought, plan, plans, pledged, preceded, prefer, preferred, pretended, pretends : (s[main]^np<su>)/vp[to]<vc>
proceeded, promised, promises, propose, recommend, refuse, refused, refuses, regreted, remain, requested, returned : (s[main]^np<su>)/vp[to]<vc>
said, say, seeks, seem, seemed, seems, serves, sought, start, started, starts, stops : (s[main]^np<su>)/vp[to]<vc>
strive, tend, tended, tends, threaten, threatened, threatens, tried, try, used, wan, want : (s[main]^np<su>)/vp[to]<vc>
wanted, wants, was, went, were, will, wish : (s[main]^np<su>)/vp[to]<vc>
would : (s[main]^s[imp]<su>)/vp[inf]<vc>
did : (s[main]^s[main]<su>)/np<obj>
is, was : (s[main]^s[main]<su>)/np<pred>
helps : (s[main]^s[main]<su>)/vp[inf]<vc>
was : (s[main]^s[main]<su>)/vp[pass]<vc>
has : (s[main]^s[main]<su>)/vp[pt]<vc>
iis, is, looks, was : (s[main]^vp[ing]<su>)/ap[pred]<pred>
adds, makes : (s[main]^vp[ing]<su>)/np<obj>
are, is, was : (s[main]^vp[ing]<su>)/np<pred>
can, did, does, may, might, must, will, wo, would : (s[main]^vp[ing]<su>)/vp[inf]<vc>
means : (s[main]^vp[ing]<su>)/vp[ing]<comp>
is : (s[main]^vp[ing]<su>)/vp[ing]<vc>
is : (s[main]^vp[ing]<su>)/vp[pass]<vc>
has : (s[main]^vp[ing]<su>)/vp[pt]<vc>
makes : (s[main]^vp[pass]<su>)/ap[pred]<pred>
find : (s[main]^vp[pass]<su>)/np<obj>
is : (s[main]^vp[to]<su>)/ap[pred]<pred>
is : (s[main]^vp[to]<su>)/cp<pred>
breaks, suggests, took : (s[main]^vp[to]<su>)/np<obj>
can, may, to, would : (s[main]^vp[to]<su>)/vp[inf]<vc>
is : (s[main]^vp[to]<su>)/vp[to]<vc>
am, are, is, was, were : (s[q]/ap[pred]<pred>)/np<su>
to : (s[q]/np<expl>)/vp[inf]<vc>
are, can, do, is, was : (s[q]/np<pred>)/np<su>
is : (s[q]/np<pred>)/vp[ing]<su>
are, is, was, were : (s[q]/np<su>)/np<expl>
may, would : (s[q]/np<su>)/vp[inf]<vc>
was : (s[q]/np<su>)/vp[pass]<vc>
have : (s[q]/np<su>)/vp[pt]<vc>
are, is, was : (s[q]/pp<pred>)/np<su>
does, should, would : (s[q]/vp[inf]<vc>)/np<expl>
ca, can, could, may, shoul, should, will, woud, would : (s[q]/vp[inf]<vc>)/np<su>
must : (s[q]/vp[ing]<su>)/vp[inf]<vc>
am, are, is, was, were : (s[q]/vp[ing]<vc>)/np<su>
is : (s[q]/vp[pass]<vc>)/np<expl>
am, are, is, was, were : (s[q]/vp[pass]<vc>)/np<su>
had, has, have, was : (s[q]/vp[pt]<vc>)/np<su>
would : (s[q]/vp[to]<su>)/vp[inf]<vc>
were : (s[q]/vp[to]<vc>)/np<su>
make : (vp[inf]/ap[pred]<pred>)/np<expl>
call, find, get, have, hold, keep, leave, make, making : (vp[inf]/ap[pred]<pred>)/np<obj>
advise, assure, ensure, inform, reassure, remind, show, tell : (vp[inf]/cp<comp>)/np<iobj>
give : (vp[inf]/cp<comp>)/np<obj>
figure, find, rule : (vp[inf]/cp<comp>)/prt<prt>
be : (vp[inf]/cp<su>)/ap[pred]<pred>
make : (vp[inf]/cp<su>)/np<obj>
afford, allow, ask, bring, buy, charge, charger, cost, do, email, feed, get : (vp[inf]/np<obj>)/np<iobj>
give, mail, make, name, offer, owe, save, sell, send, show, showing, take : (vp[inf]/np<obj>)/np<iobj>
tell : (vp[inf]/np<obj>)/np<iobj>
add, beef, blow, bouild, break, bring, buy, check, clean, divy, drag, figure : (vp[inf]/np<obj>)/prt<prt>
fill, finish, free, get, give, grapple, knock, lace, lay, lead, lighten, offer : (vp[inf]/np<obj>)/prt<prt>
originate, partition, pass, pay, pick, puff, pull, put, ratchet, rent, roll, rule : (vp[inf]/np<obj>)/prt<prt>
scare, send, set, shell, single, slow, sort, take, tear, throw, track, try : (vp[inf]/np<obj>)/prt<prt>
turn, ward, win, work, wrap : (vp[inf]/np<obj>)/prt<prt>
find : (vp[inf]/np<obj>)/vp[pass]<vc>
call, consider, find, keep, make, name, rate : (vp[inf]/np<pred>)/np<obj>
get, have, view : (vp[inf]/pp<pred>)/np<obj>
back, blow, break, bring, build, buy, call, change, check, cover, cut, dig : (vp[inf]/prt<prt>)/np<obj>
eat, figure, fill, freak, get, give, have, help, hook, jam, knock, let : (vp[inf]/prt<prt>)/np<obj>
look, make, mix, pass, pawn, pick, prop, pull, put, quiet, ramp, rip : (vp[inf]/prt<prt>)/np<obj>
search, send, set, shoot, slow, speed, stir, stress, sum, take, test, through : (vp[inf]/prt<prt>)/np<obj>
top, track, trot, turn, use, wake, warm, work, wrap : (vp[inf]/prt<prt>)/np<obj>
convince, tell : (vp[inf]/s[main]<comp>)/np<iobj>
let : (vp[inf]/s[main]<comp>)/np<obj>
find : (vp[inf]/s[main]<comp>)/prt<prt>
ask : (vp[inf]/s[q]<comp>)/np<iobj>
allow : (vp[inf]/vp[inf]<vc>)/np<iobj>
force, have, help, leave, let, make, see, watch : (vp[inf]/vp[inf]<vc>)/np<obj>
find, get, have, imagine, keep, leave, see, send, stop, want : (vp[inf]/vp[ing]<vc>)/np<obj>
end, go : (vp[inf]/vp[ing]<vc>)/prt<prt>
find, get, have, keep, leave, like, want : (vp[inf]/vp[pass]<vc>)/np<obj>
be : (vp[inf]/vp[to]<comp>)/ap[pred]<pred>
make, take : (vp[inf]/vp[to]<comp>)/np<obj>
be : (vp[inf]/vp[to]<comp>)/np<pred>
allow, ask, cause, convince, persuade, reccomend, remind, teach, tell, urge, warn : (vp[inf]/vp[to]<vc>)/np<iobj>
beseech, call, compel, enable, encourage, expect, find, force, get, have, help, invite : (vp[inf]/vp[to]<vc>)/np<obj>
like, need, order, permit, pressure, require, train, want : (vp[inf]/vp[to]<vc>)/np<obj>
come, turn : (vp[inf]/vp[to]<vc>)/prt<prt>
say : (vp[inf]^np<iobj>)/np<obj>
cost : (vp[inf]^np<obj>)/cp<su>
feed, get, give, tell : (vp[inf]^np<obj>)/np<iobj>
break, come, count, go, grow, hear, know, learn, look, play, report, scare : (vp[inf]^np<obj>)/prt<prt>
set, step, talk, think, vote, work : (vp[inf]^np<obj>)/prt<prt>
cost : (vp[inf]^np<obj>)/vp[to]<comp>
like, want : (vp[inf]^np<obj>)/vp[to]<vc>
call : (vp[inf]^np<pred>)/np<obj>
bleeding, building, declaring, getting, going, having, keeping, leaving, making, seeing, showing, turning : (vp[ing]/ap[pred]<pred>)/np<obj>
asking, assuring, showing, telling : (vp[ing]/cp<comp>)/np<iobj>
teaching : (vp[ing]/cp<comp>)/np<obj>
pointing : (vp[ing]/cp<comp>)/prt<prt>
becoming : (vp[ing]/cp<su>)/ap[pred]<pred>
bringing, causing, cutting, denying, doing, feeding, finding, getting, giving, making, selling, sending : (vp[ing]/np<obj>)/np<iobj>
showing, teaching, telling, wishing : (vp[ing]/np<obj>)/np<iobj>
acting, blurring, breaking, building, carrying, checking, cleaning, clearing, cutting, driving, easing, fighting : (vp[ing]/np<obj>)/prt<prt>
fleshing, getting, giving, handing, making, mopping, picking, pushing, putting, racking, reigning, setting : (vp[ing]/np<obj>)/prt<prt>
sexing, storing, taking, testing, throwing, trotting, turning, washing : (vp[ing]/np<obj>)/prt<prt>
calling, making, naming : (vp[ing]/np<pred>)/np<obj>
getting, keeping, leaving : (vp[ing]/pp<pred>)/np<obj>
asking : (vp[ing]/prt<prt>)/np<iobj>
bloodying, calling, cutting, giving, looking, making, paying, picking, pointing, propping, pulling, putting : (vp[ing]/prt<prt>)/np<obj>
sending, taking, tearing : (vp[ing]/prt<prt>)/np<obj>
telling : (vp[ing]/s[main]<comp>)/np<iobj>
assisting, having, helping, letting, making, watching : (vp[ing]/vp[inf]<vc>)/np<obj>
feeling : (vp[ing]/vp[ing]<vc>)/np<obj>
getting, having, keeping, making : (vp[ing]/vp[pass]<vc>)/np<obj>
going : (vp[ing]/vp[to]<comp>)/vp[to]<vc>
allowing, asking, causing, convincing, persuading, telling, urging : (vp[ing]/vp[to]<vc>)/np<iobj>
allowing, causing, challenging, enabling, encouraging, forbidding, having, helping, inviting, modifying, wanting : (vp[ing]/vp[to]<vc>)/np<obj>
gives, guarantees, taught : (vp[ing]<su>\(s[main]^np<obj>))/np<iobj>
helps, makes : (vp[ing]<su>\(s[main]^np<obj>))/vp[inf]<vc>
leads : (vp[ing]<su>\(s[main]^np<obj>))/vp[to]<vc>
iis, is, looks, was : (vp[ing]<su>\s[main])/ap[pred]<pred>
adds, makes : (vp[ing]<su>\s[main])/np<obj>
are, is, was : (vp[ing]<su>\s[main])/np<pred>
can, did, does, may, might, must, will, wo, would : (vp[ing]<su>\s[main])/vp[inf]<vc>
means : (vp[ing]<su>\s[main])/vp[ing]<comp>
is : (vp[ing]<su>\s[main])/vp[ing]<vc>
is : (vp[ing]<su>\s[main])/vp[pass]<vc>
has : (vp[ing]<su>\s[main])/vp[pt]<vc>
is : (vp[ing]<vc>\s[q])/np<su>
giving : (vp[ing]^np<obj>)/np<iobj>
dealing, getting, going, looking, paying, picking, referring, resting, searching, speaking, talking, waiting : (vp[ing]^np<obj>)/prt<prt>
working : (vp[ing]^np<obj>)/prt<prt>
headed : (vp[pass]/ap[pred]<pred>)/np<obj>
taken : (vp[pass]/prt<prt>)/np<obj>
considered : (vp[pass]/vp[to]<comp>)/ap[pred]<pred>
set : (vp[pass]/vp[to]<vc>)/prt<prt>
makes : (vp[pass]<su>\s[main])/ap[pred]<pred>
find : (vp[pass]<su>\s[main])/np<obj>
find : (vp[pass]<vc>\s[imp])/np<obj>
are, is : (vp[pass]<vc>\s[q])/np<su>
born, evacuated, gripped, seen, spoken, used : (vp[pass]^np<obj>)/prt<prt>
reported, supposed : (vp[pass]^np<obj>)/vp[to]<vc>
brought, cut, found, left, made : (vp[pt]/ap[pred]<pred>)/np<obj>
taken : (vp[pt]/cp<comp>)/np<expl>
assured, informed, told : (vp[pt]/cp<comp>)/np<iobj>
given, landed, mailed, provided, taught, told : (vp[pt]/np<obj>)/np<iobj>
busted, messed, pulled, put, threw, took, tried, worked : (vp[pt]/np<obj>)/prt<prt>
called, considered, left, made : (vp[pt]/np<pred>)/np<obj>
blown, buttered, struck : (vp[pt]/prt<prt>)/np<obj>
reassured, told : (vp[pt]/s[main]<comp>)/np<iobj>
had, helped : (vp[pt]/vp[inf]<vc>)/np<obj>
been : (vp[pt]/vp[ing]<comp>)/np<pred>
gotten, stopped : (vp[pt]/vp[ing]<vc>)/np<obj>
gone : (vp[pt]/vp[ing]<vc>)/prt<prt>
had : (vp[pt]/vp[pass]<vc>)/np<obj>
been : (vp[pt]/vp[to]<comp>)/ap[pred]<pred>
been : (vp[pt]/vp[to]<comp>)/np<pred>
allowed, asked, instructed, persuaded : (vp[pt]/vp[to]<vc>)/np<iobj>
allowed, commissioned, considered, directed, found, ordered, requested, required : (vp[pt]/vp[to]<vc>)/np<obj>
had : (vp[pt]^np<iobj>)/np<obj>
kept : (vp[pt]^np<obj>)/ap[pred]<pred>
caused, given, left : (vp[pt]^np<obj>)/np<iobj>
come, dealt, dreamed, filled, paid, planned, posted, racked, stayed, worked : (vp[pt]^np<obj>)/prt<prt>
had, seen : (vp[pt]^np<obj>)/vp[pass]<vc>
permitted : (vp[pt]^np<obj>)/vp[to]<vc>
to : (vp[to]/np<obj>)/vp[inf]<vc>
is : (vp[to]<su>\s[main])/ap[pred]<pred>
is : (vp[to]<su>\s[main])/cp<pred>
breaks, suggests, took : (vp[to]<su>\s[main])/np<obj>
can, may, to, would : (vp[to]<su>\s[main])/vp[inf]<vc>
is : (vp[to]<su>\s[main])/vp[to]<vc>
both, either : X/X
a, access, acedraz, agreement, alberta, and, andino, another, appetit, arabes, arte, as : X<flat>\X
b, back, between, board, but, buy, c, cap, case, cent, charged, come : X<flat>\X
comme, communications, conflict, cooked, cordobes, course, d, day, de, deed, del, donald : X<flat>\X
draft, e, ect, educated, energy, ergo, export, expose, fall, five, for, forma : X<flat>\X
four, gisb, going, gpsa, grace, guerre, h, hill, hoc, hub, i, ible : X<flat>\X
igts, ii, iii, in, informed, interconnect, invencion, iridium, is, iv, ive, j : X<flat>\X
juego, kevalam, la, lankan, leigh, letter, liberal, line, luan, mail, many, master : X<flat>\X
mentioned, morning, nam, night, nostrum, o, oct, of, one, oone, opposed, or : X<flat>\X
order, other, out, p, paid, perform, peter, pixel, plenty, power, ppa, priced : X<flat>\X
pricing, propter, r, re, redlined, releases, respect, resume, rights, s, schedule, self : X<flat>\X
show, so, standing, structure, t, tackett, tennessee, than, that, the, then, three : X<flat>\X
time, tipo, to, together, trails, transmission, two, u, uc, ursula, v, vi : X<flat>\X
viii, vu, w, way, well, where, x, xiii, y : X<flat>\X
a, aaaaaggghhhhhh, abnormally, aboard, about, above, abroad, abruptly, absolute, absolutely, absoulutely, abundantly : adv
accidentally, according, accordingly, accurately, across, actively, actually, actualy, actully, acutely, additionally, adequately : adv
admittedly, after, afterward, afterwards, again, aggressively, ago, ah, ahead, aka, alike, all : adv
allegedly, almost, alone, along, alot, already, alright, also, although, altogether, alway, amazing : adv
amazingly, ambitiously, amen, another, any, anymore, anyone, anytime, anyway, anyways, apart, apparently : adv
appartently, appropriately, approx, approximately, aptly, around, arrogantly, as, asap, aside, at, atm : adv
automatically, away, aways, awhile, ay, aye, back, backward, bad, badly, bareback, barely : adv
basically, be, beautifully, before, behind, behold, bellow, below, besides, best, better, between : adv
beyond, blatantly, blindly, bluntly, bon, both, brand, bravely, bravo, briefly, btw, bureaucratically : adv
by, carefully, catastrophically, categorically, centrally, certainly, cheap, cheaply, christ, clear, clearly, cleverly : adv
close, closely, closer, cognitively, collaboratively, collectively, comfortably, compeltly, completely, completly, compositionally, conceivably : adv
concurrently, confidentially, confidently, consequently, considerably, consistantly, consistently, constantly, constitutionally, continually, continuously, conveniently : adv
cool, cordially, correctly, cross, culturally, currently, customarily, daily, damn, deadly, deathly, decidely : adv
decisively, deep, deeply, def, deffenitly, deffly, definately, definetely, definitely, definitively, deliberately, deliciously : adv
democratically, densely, designed, desperately, dhin, differently, dimly, directly, disgustingly, distinctly, do, dodgy : adv
double, doubt, down, downhill, downright, downstairs, dramatically, drastically, each, earlier, early, easier : adv
easily, east, eather, economically, effective, effectively, efficiently, eg, eh, either, electronically, else : adv
elsewhere, elsewise, em, emphatically, enormously, enough, enroute, enthusiastically, entirely, environmentally, equally, er : adv
erm, esp, especially, essentially, eternally, ethnically, etter, eva, even, evenly, eventually, every : adv
everyday, everyone, evidently, ewww, exact, exactly, excellently, exceptionally, exclusively, expectedly, expeditiously, expertly : adv
explicitly, exponentially, extensively, extraordinarily, extremely, extrememly, fabulously, fairly, faithfully, far, farewell, fast : adv
faster, fatally, fcking, feverishly, fifth, finally, financially, fine, fineally, firmly, first, firstly : adv
for, forcibly, forever, formally, former, formerly, forth, fortunately, forward, foward, frankly, freely : adv
freewheeling, frequently, fresh, freshly, friendly, from, front, ftw, fucking, full, fully, functionally : adv
further, furthermore, fyi, gain, generally, genetically, gently, geometrically, ghostly, gladly, good, gradually : adv
great, greatly, greetings, groan, grossly, grrrrrrr, ha, haha, hahaha, hahahaahh, half, halfway : adv
handily, handsomely, hanging, happily, hard, hardly, hardy, harshly, heavily, heck, heh, hehe : adv
hehehe, hell, hello, hence, her, here, hereby, herein, herewith, hey, hi, high : adv
higher, highly, his, historically, hmm, hmmm, hmmmm, hmmmmmm, home, honest, honestly, hoorah : adv
hooray, hopefully, horribly, hot, hourly, however, huh, hungry, i, ideally, idk, ie : adv
if, illegally, immaculately, immediately, immensely, imo, impatiently, important, importantly, imposingly, in, inappropriately : adv
incomplete, incompletely, incorrectly, increasingly, incredibly, indeed, indefinitely, independently, indescriminately, indirectly, indiscriminately, individually : adv
indoors, inevitably, informally, ingeniously, inimitably, initially, inland, inordinately, inside, instantaneously, instead, institutionally : adv
intentionally, internally, intimately, intuitively, ironically, irrespective, it, itself, japanese, jeez, jointly, just : adv
keenly, kind, kinda, kindly, know, knowingly, largely, last, late, lately, later, least : adv
legally, legitimately, less, lightly, like, likely, likewise, ling, literally, literaly, little, live : adv
lmao, lo, local, locally, logistically, lol, lols, long, longer, longest, longtime, loose : adv
loud, loudly, low, luckily, lukewarmly, mainly, manually, markedly, marvelously, maybe, me, meanwhile : adv
mechanicly, medical, mega, mentally, merely, mid, militarily, mindlessly, mm, moderate, monthly, more : adv
moreover, moreso, most, mostly, much, mutually, my, mysteriously, namaskar, narrowly, nary, nationwide : adv
natrually, naturally, near, nearby, nearly, neatly, necessarily, neeeeeeeeeverrrr, nevertheless, newly, next, nice : adv
nicely, non, nonetheless, nope, normally, north, northward, notably, notionally, notoriously, now, nowadays : adv
o, objectively, obviously, occasionally, of, off, officially, offline, often, oh, ohh, ok : adv
okay, omg, on, onboard, once, one, online, only, onpeak, onshore, onwards, oops : adv
openly, orally, ordinarily, originally, other, otherwise, out, outrageously, outside, outsize, over, overall : adv
overly, overnight, overseas, overtime, overwhelmingly, ovr, paid, pakistani, paradoxically, partially, particularly, partly : adv
peacefully, peregrinate, perfectly, perhaps, periodically, permanently, persistently, personally, personaly, physically, pl, plain : adv
pleasantly, please, pleasseee, plllz, pls, plus, plz, politely, politically, poorly, popularly, possible : adv
possibly, post, potentially, practically, precisely, predominantly, preety, preferably, prematurely, presently, presumably, prettty : adv
pretty, previously, primarily, principally, privately, privatly, proactively, probably, probablyl, professional, professionally, profoundly : adv
prolly, promptly, pronto, properly, publicly, purely, purportedly, purposely, pursuant, quick, quicker, quickly : adv
quietly, quite, radiantly, radically, raised, randomly, rapidly, rarely, rather, re, reaaaally, real : adv
really, realy, reasonably, recently, red, regardless, regularly, relative, relatively, relentlessly, religiously, reluctantly : adv
remarkably, repeatedly, reportedly, respectfully, respectively, restfully, rhythmically, right, riiight, rinsed, roflmao, rough : adv
roughly, round, routinely, royally, rrly, rudely, safely, sarcastically, say, scrupulously, second, secondly : adv
secretly, securely, seemingly, seldom, sent, separately, serenely, seriously, severely, sexually, sharp, sheesh : adv
short, shortly, shucks, sigh, significantly, similarly, simple, simplistically, simply, simplz, simultaneously, since : adv
sincerely, slightly, slow, slower, slowly, smoothly, so, socially, solely, some, somehow, someon : adv
someone, someplace, sometime, sometimes, somewhat, soo, soon, sooner, soooo, sooooo, sorely, sorry : adv
sort, south, southwards, spanking, specifically, spitting, sporadically, squarely, sry, steadily, sternly, stil : adv
still, straight, strictly, strikingly, strongly, stuck, sub, subsequently, substantially, successfully, succinctly, succintly : adv
such, suddenly, sufficiently, summarily, super, supposedly, sure, surely, surgically, surprisingly, suspiciously, swiftly : adv
tbh, technically, technologically, temporarily, terribly, than, thankfully, that, the, their, them, thematically : adv
then, theoretically, there, thereafter, thereby, therefore, third, thirdly, this, thoroughly, though, thr : adv
through, thus, tight, tilt, to, together, too, totally, traditionally, truely, truly, twice : adv
ty, typically, ugh, uh, ultimately, umm, ummmm, unanimously, unarguable, unbelievably, underground, underneath : adv
understandably, undoubtedly, unexpectedly, unforchunitly, unfortunalty, unfortunately, uniquely, universally, unquestionably, unspeakably, unusually, unwittingly : adv
up, upstairs, urgently, usally, usually, utterly, vaguely, vehemently, very, veryyy, veryyyy, vice : adv
vigorously, virtually, visa, voluntarily, w, waaaaaaaaaaaaay, warm, warmly, way, weekly, wel, welcome : adv
well, west, whasssup, what, whatever, whatsoever, whereas, whether, whole, wholeheartedly, wholly, wide : adv
widely, wildly, willingly, with, wonderful, wonderfully, worldwide, worse, worst, wow, wrong, ya : adv
yay, yea, yeaa, yeah, yearly, yep, yes, yet, yikes, yo, young, your : adv
yuck, yuk, yum, yup, υes : adv
albeit, as, if, once, than, though, while, whilst, with : adv/adv<body>
about, according, along, as, at, based, besides, compared, depending, except, following, for : adv/adv<pobj>
from, in, inside, instead, next, of, off, on, out, outside, over, save : adv/adv<pobj>
since, such, than, to, until, up : adv/adv<pobj>
about, along, as, based, depending, due, except, geiven, if, in, on, than : adv/advcl<body>
with : adv/advcl<body>
to : adv/ap[attr]<body>
although, as, if, than, until, while, with : adv/ap[pred]<body>
although, if, so, while, with : adv/np<body>
having, provide : adv/np<obj>
a, aboard, aboout, about, above, according, across, admidst, after, against, along, alongside : adv/np<pobj>
amid, among, amongst, and, arond, around, as, aside, at, atop, based, because : adv/np<pobj>
before, behind, below, beneath, besides, between, beyond, btwn, but, by, circa, concerning : adv/np<pobj>
d, despite, do, down, due, during, except, following, for, fot, from, given : adv/np<pobj>
in, including, inside, instead, into, lik, like, minus, near, of, off, on : adv/np<pobj>
onto, opposite, out, outside, over, past, per, post, prior, re, regarding, regardless : adv/np<pobj>
round, since, ta, than, the, then, though, through, throughout, thru, til, till : adv/np<pobj>
to, toward, towards, under, underneath, unlike, until, unto, up, upon, via, w : adv/np<pobj>
within : adv/np<pobj>
out : adv/pp<pobj>
if : adv/s[main]<body>
were, whenever, where, wherever : adv/s[main]<wh>
considered : adv/vp[to]<vc>
s : adv<pobj>\adv
has, reunited, trademarks : adv<su>\(s[main]^np<obj>)
does : adv<su>\s[main]
wherever : advcl/(s[main]^ap[pred])<wh>
what, whatever, who : advcl/(s[main]^np)<wh>
about, after, as, at, for, from, given, in, like, of, on, over : advcl/cp<body>
past, to, upon, with : advcl/cp<body>
by, so, to : advcl/s[imp]<body>
altough, ask, bc, becuse, cause, cos, coz, cus, in, into, it, like : advcl/s[main]<body>
on, re, seince, sice, th, that, then, til, wether, when, whether, whilst : advcl/s[main]<body>
with : advcl/s[main]<body>
why, y : advcl/s[main]<wh>
as, than : advcl/s[q]<body>
so, than, to : advcl/vp[inf]<body>
about, after, against, although, as, at, before, besides, by, despite, due, for : advcl/vp[ing]<body>
from, if, in, instead, into, like, of, on, prior, rather, since, than : advcl/vp[ing]<body>
then, to, toward, towards, upon, while, will, with : advcl/vp[ing]<body>
when : advcl/vp[ing]<wh>
as, for, if, than, though, until : advcl/vp[pass]<body>
when : advcl/vp[pass]<wh>
as, if, in, than : advcl/vp[to]<body>
a, abiding, abnormal, above, absolute, absorbing, academic, accepted, accidental, acclaimed, accompanied, accurate : ap[attr]
accused, achaemenid, acquired, acrylic, actionable, active, actual, added, additional, adept, adjacent, admin : ap[attr]
administrative, adolescent, adorable, adult, advance, advanced, advancing, adverse, advisory, aerial, affected, affectionate : ap[attr]
affluent, affordable, afghan, afore, afraid, african, aged, aggravated, aggregate, aggressive, agonizing, agreed : ap[attr]
agricultural, alarming, alaskan, albanian, alchemical, alcoholic, alexandrine, alike, alleged, alpine, alternate, alternating : ap[attr]
alternative, amazing, ambitious, amended, american, amiable, amicable, amphibious, ample, amusing, analytical, ancient : ap[attr]
anglican, angry, angular, animated, annotated, announce, annoying, annual, anonymous, anti, anticipated, antique : ap[attr]
antiwar, apocalyptic, apparent, appetizing, applicable, approachable, appropriate, approved, approximate, arab, arabian, arakan : ap[attr]
arctic, ardent, argentinian, arial, arid, armed, armored, arriving, arrogant, artificial, artistic, artsy : ap[attr]
aryan, asian, ask, asked, aspirational, assistant, associate, associated, assumed, astronomical, asymmetric, asymmetrical : ap[attr]
atlantic, atomic, atrophied, attached, attended, attributable, audio, auspicious, australian, authentic, authoritarian, authoritative : ap[attr]
authorized, automated, automatic, autonomous, autosomal, available, average, avian, avid, awaited, awesome, awful : ap[attr]
baathist, baby, back, backed, bad, baked, balding, balkan, ballistic, balochi, bangladeshi, bankrupt : ap[attr]
baptist, bare, based, basic, basis, bass, bast, battery, bearded, beautiful, beginning, behavioral : ap[attr]
belgian, bella, beloved, below, beneficent, beneficial, bereaved, best, better, biased, big, bigger : ap[attr]
biggest, bilateral, billion, binding, biochemical, biological, bitter, black, blackened, blacklined, bland, blank : ap[attr]
blessed, blind, blonde, bloody, blooming, blown, blue, boiled, boisterous, bold, bolivar, bomb : ap[attr]
booming, bordering, bored, born, bosnian, botanical, botched, bottom, bouncy, bound, bountiful, brainwashed : ap[attr]
brave, brazilian, breaking, breathtaking, breeding, bridal, brief, bright, brillant, brilliant, british, broad : ap[attr]
broken, brown, brownian, bugless, burdensome, bureaucratic, burning, burrowing, bustling, busy, caged, cajunish : ap[attr]
called, calm, calming, canaanite, canadian, cancerous, canned, capable, capital, captive, carbonated, cardiac : ap[attr]
carefree, careless, caribbean, caring, carribean, casual, catalytic, catastrophic, catholic, causal, cautious, cellular : ap[attr]
celtic, central, ceramic, certain, certainly, certified, challenging, changing, chaotic, charitable, charming, cheap : ap[attr]
cheaper, cheapest, check, checked, cheery, chemical, cherished, chewy, chief, chilean, chineese, chinese : ap[attr]
choice, chosen, christian, chronic, churchy, cinematic, circular, civic, civil, civilian, civilized, classical : ap[attr]
classiest, clean, cleanest, clear, clogged, close, closer, closing, coagulated, coastal, cocked, cognitive : ap[attr]
cohesive, coincidental, cold, collective, colonial, coloured, combined, comfortable, comforting, comic, coming, commercial : ap[attr]
common, commonsense, communal, communicative, communist, communistic, compact, compassionate, compelling, competing, competitive, complete : ap[attr]
completed, complex, comprehensive, concentric, conceptual, concerned, concerted, conciliatory, concrete, concurring, confidential, confirmed : ap[attr]
confiscated, conflicting, congressional, connecting, connective, conquered, conquering, conservative, considerable, consistent, constant, constitutional : ap[attr]
constructive, contaminated, contemplated, contemporary, contentious, continental, continued, contractual, controlled, controversial, convenient, conventional : ap[attr]
conversational, converted, convicted, convince, convincing, convulsed, cooked, cool, coordinated, corporate, correct, corrupt : ap[attr]
corsican, cortical, cosmetic, cosmic, costly, cosy, countless, coupled, covert, cowardly, cozy, cracked : ap[attr]
cramped, crap, crappy, craziest, crazy, created, creative, credible, creme, criminal, crisp, crispy : ap[attr]
critical, crossbred, crowded, crowleyan, crucial, crude, cruel, crushed, crushing, cuban, cubist, cuddly : ap[attr]
cultic, cultural, curious, current, custom, cut, cutaneous, cute, cynical, czech, daily, damaged : ap[attr]
damaging, dangerous, danish, dark, darkened, darker, darkest, dated, dazzling, dead, deadly, dear : ap[attr]
deathly, deceased, decent, dedicated, deemed, deep, deeper, deepest, defend, defending, defensive, deferred : ap[attr]
defined, defining, definite, defrosted, defunctc, degenerate, degenerative, delayed, deliberate, delicate, delicious, demented : ap[attr]
democratic, dense, dental, depressing, derivative, designated, designed, desired, despective, desperate, destroy, destroyed : ap[attr]
destructive, detailed, detected, deteriorating, determined, devastating, developed, devoted, diagnostic, different, difficult, diffrent : ap[attr]
digital, dilapidated, dilute, dining, diplomatic, dire, direct, dirtier, dirty, disastrous, disatisfied, discount : ap[attr]
discounted, discouraging, discourteous, discriminating, disgruntled, disgusting, disparaging, dispersed, displaced, disposable, dissatisfied, dissenting : ap[attr]
distant, distinct, distinctive, distinguished, distinguishing, distracting, diurnal, diverse, divided, divine, diy, domestic : ap[attr]
dominant, dominate, dominated, done, double, down, downsized, downstream, downtown, dramatic, dried, drinking : ap[attr]
driving, drunken, dry, dual, due, dumb, dumbest, dusty, dutch, dwarf, dying, dysfunctional : ap[attr]
eager, earlier, earliest, early, earthly, easiest, east, eastern, easy, eating, ecological, economic : ap[attr]
economical, edible, educated, educational, eerie, effective, effeminate, efficient, egyptian, eight, eighteen, elaborate : ap[attr]
elected, election, electoral, electric, electrical, electronic, electrostatic, elegant, elementary, elevated, eleven, eligible : ap[attr]
elite, email, embarrassing, embedded, emerging, eminent, emitting, emotional, empathetic, empirical, empty, enacted : ap[attr]
encyclopedic, endangered, endless, english, enhanced, enjoyable, enlightened, enormous, enough, enthusiastic, entie, entire : ap[attr]
entitled, environmental, epic, equal, equine, equivalant, escalating, essential, established, estimated, estranged, ethical : ap[attr]
ethnic, european, eventual, every, everyday, evidentary, ex, exact, excellent, exceptional, excess, excessive : ap[attr]
excitatory, excited, exciting, executable, executed, executive, exelent, existent, existential, existing, exotic, expanding : ap[attr]
expansive, expectant, expected, expeditionary, expensive, experienced, explosive, exposed, express, expressionless, exquisite, extended : ap[attr]
extensive, external, extra, extraordinary, extravagant, extreme, fab, fabulous, failed, failing, fair, faithful : ap[attr]
fake, fall, fallujan, false, familiar, famous, fanatic, fancy, fantastic, far, farcical, fascinating : ap[attr]
fascist, fashion, fashioned, fast, faster, fastest, fat, fatal, faulty, favorable, favorite, favourable : ap[attr]
favourite, faxed, feasible, feathered, feathery, fed, federal, feeble, feeding, fellow, female, ferrous : ap[attr]
fertile, festering, festive, few, fewer, fifferent, fifteen, fifth, fifty, filed, filled, final : ap[attr]
financial, find, fine, finest, finished, firm, first, fiscal, fisrt, fitted, five, fixed : ap[attr]
flashy, flat, flavorful, flawless, fleeting, flickering, flipped, floating, fluid, fluorescent, flustered, flying : ap[attr]
focal, focused, foiled, following, fond, forced, foreign, forensic, forged, forgone, formal, former : ap[attr]
formidable, forthcoming, forty, forward, founding, four, fourth, fractional, fraught, freakin, freaky, free : ap[attr]
freelance, freeze, french, frequent, fresh, fried, friendliest, friendly, front, frothing, frozen, frustrated : ap[attr]
fucking, full, fun, functioning, fundamental, fundamentalist, funny, furry, further, fussy, future, gangly : ap[attr]
gargantuan, gastric, gated, gathering, gay, general, generic, genetic, genius, gentle, gentrified, genuine : ap[attr]
geographical, geometric, german, giant, given, glandular, glaring, glitchy, global, glowing, go, going : ap[attr]
gold, golden, good, goofy, gorgeous, governing, governmental, grabbing, gracious, grainy, grand, graphic : ap[attr]
gratifying, gray, great, greater, greatest, greek, green, grieving, grilled, grim, grimy, gross : ap[attr]
grotesque, growing, grown, grueling, guaranteed, gud, guiding, gullible, hack, halal, half, handcrafted : ap[attr]
handicapped, handsome, handwritten, handy, happy, hard, hardcore, hardest, harmless, harmonious, harsh, hawkish : ap[attr]
healthier, healthy, heartless, heartwarming, heavy, hectic, hegemonic, heightened, helpful, helping, hid, hidden : ap[attr]
hierarchical, high, higher, highest, hind, hindu, hippie, hissing, historic, historical, holding, holistic : ap[attr]
holy, homeless, homely, homemade, homosexual, honest, honorable, hookless, hop, hopeless, hopless, hormonal : ap[attr]
horrendous, horrible, horrific, horrifying, hostile, hot, hotter, hottest, hourly, huge, human, humane : ap[attr]
humanitarian, humanoid, humble, hundred, hung, hydroelectric, hyperbolic, hysterical, ice, iconic, ideal, ideological : ap[attr]
idiotic, ignorant, ill, illegal, imaginary, immediate, immense, immigrant, imminent, impeccable, impenetrable, imperial : ap[attr]
imperiled, implicit, implied, important, imported, imposing, impossible, impressionist, imprisoned, improved, inalienable, incited : ap[attr]
inciting, inclusive, incoherent, incompetent, incomplete, inconvenient, incorporated, incorrect, increased, increasing, incredible, incubating : ap[attr]
indefinite, independent, indexed, indian, indie, indigenous, individual, indonesian, indoor, induced, industrial, ineffective : ap[attr]
inevitable, inexpensive, inferior, infinite, inflammatory, influential, informative, ingrown, inhabited, inherent, inhibitory, inhuman : ap[attr]
initial, injured, inner, innermost, innocent, innovative, inquisitive, insatiable, insensitive, inside, insidious, inspired : ap[attr]
inspiring, instant, institutional, instructive, insufficient, insulting, integral, integrated, intellectual, intelligent, intended, intense : ap[attr]
intensive, interactive, intercompany, interesting, interim, intermediary, intermediate, internal, international, interpersonal, interracial, intertwined : ap[attr]
intial, intimate, intractable, intrastate, intrepid, intrinsic, intuitive, invasive, inverted, investigative, involved, iranian : ap[attr]
iraqi, irate, irish, irksome, iron, ironic, irrational, irreconcilable, islamic, israeli, italian, jamaican : ap[attr]
japanese, jewish, jihadi, joint, journalistic, judicial, juicy, junior, k, keen, keeping, kept : ap[attr]
key, kind, kindest, kindly, knowledgeable, known, korean, kosher, kurdish, kuwaiti, lackluster, laid : ap[attr]
landing, landlocked, large, larger, largest, last, lasting, late, later, lateral, latest, latino : ap[attr]
latter, laudatory, lawful, lawless, lax, lazy, lead, leading, leaky, lean, least, lebanese : ap[attr]
left, leftist, legal, legalised, legislative, legit, legitimate, lengthy, less, lesser, level, liberal : ap[attr]
libyan, licensed, lifelong, light, like, likely, limited, linked, liquefied, listed, literary, literate : ap[attr]
little, litttle, liturgical, live, local, localized, locally, logical, logistical, lone, lonely, long : ap[attr]
longer, longest, looking, looming, loose, losing, lost, loud, lousy, lovable, lovely, loving : ap[attr]
lovley, low, lower, lowest, loyal, lucky, lucrative, lunar, luxurious, lying, macedonian, mad : ap[attr]
made, magic, magical, magickal, magnetic, magnificent, main, mainstream, majestic, major, malaysian, male : ap[attr]
malicious, malignant, manifest, manned, manual, many, marital, maritime, marked, married, martial, marvelous : ap[attr]
mass, massive, maternal, mathematical, mature, max, maximum, meager, meanest, meaningful, medical, medieval : ap[attr]
mediocre, mediterranean, medium, megarian, memorable, memorial, mental, mentioned, mere, mesmerizing, mesoamerican, meteoritic : ap[attr]
methodical, methodist, metro, metropolitan, mexican, microscopic, microwaved, mid, middle, midmarket, mighty, migratory : ap[attr]
mild, militant, military, million, minded, mini, minimal, minimum, miniscule, minor, miscellaneous, miserable : ap[attr]
mislabeled, misleading, miss, missing, mistaken, mixed, mm, mobile, moderate, modern, modified, moldovan : ap[attr]
molten, mongolian, monthly, monumental, moral, moravian, more, mormon, mortal, moslem, most, motionless : ap[attr]
mountainous, mounted, mounting, mousey, move, moving, much, muddy, multiple, municipal, murderous, mushy : ap[attr]
musical, muslim, must, mutilated, mutual, mycenaean, mysterious, mystical, mythical, naive, naked, named : ap[attr]
narrow, nasty, nat, natal, national, nationalist, nationwide, native, natural, naval, near, nearby : ap[attr]
nearest, neat, necessary, needed, negative, negotiated, neighboring, neighborly, neighbouring, neoconservative, neonatal, neoplatonic : ap[attr]
nepalese, nervous, net, neurological, new, newborn, newer, newest, newfound, newlywed, next, nice : ap[attr]
nicest, nine, nineteenth, noble, noisy, nonconventional, nondescript, nonessential, nonsensical, nordic, normal, north : ap[attr]
northeastern, northern, northwest, northwestern, norwegian, notable, noticeable, notional, nourishing, nuclear, numbing, numerical : ap[attr]
numerous, nutritional, obsessed, obvious, occasional, occupied, oceanic, odd, off, offensive, official, officiol : ap[attr]
offshore, oily, ok, old, older, oldest, olympic, ominous, on, one, ongoing, online : ap[attr]
only, onward, open, opening, operational, opposite, oppressed, oppressive, optical, optimal, optimistic, orange : ap[attr]
ordinary, organised, organizational, organized, oriental, original, orphaned, orthographic, orwellian, ostensible, other, otherwise : ap[attr]
outcast, outdoor, outer, outgoing, outside, outstanding, outward, over, overall, overbearing, overcooked, overdue : ap[attr]
overland, overlooked, overpriced, overseas, overwhelming, own, owned, packaged, packed, padded, pagen, painful : ap[attr]
pakistani, palestinian, panjsheri, parallel, parental, parisian, parliamentary, parochial, partial, particular, pashtun, passing : ap[attr]
past, patient, pay, payable, paying, pays, peaceful, peak, pending, perfect, permanent, persian : ap[attr]
persistent, personable, personal, personalized, pertinent, perverted, pesky, phenological, philippine, phoenician, physical, picked : ap[attr]
picky, pitched, pivotal, plain, planetary, planned, planning, planted, plastic, pleasant, poignant, poison : ap[attr]
poisonous, polar, political, polygamous, pompous, poor, poorest, popular, populated, populist, ported, portugese : ap[attr]
positive, possible, post, postal, posted, posthumous, postive, postwar, potable, potent, potential, powerful : ap[attr]
practical, precarious, precious, precise, preeminent, preferable, preferential, preferred, pregnant, prehistoric, preliminary, premature : ap[attr]
premier, premium, prepared, preposterous, present, presidential, pressured, pressurized, prestigious, pretend, pretty, prevailing : ap[attr]
preventive, previous, priced, pricey, primary, prime, primitive, printed, prior, private, privileged, pro : ap[attr]
probing, procedural, processed, professional, profitable, profound, prohibited, projected, prominent, promised, promotional, prompt : ap[attr]
proper, proposed, proprietary, protective, proud, proven, proverbial, provincial, provisional, provoking, prudential, prudish : ap[attr]
psychic, psycholical, psychological, public, published, purchased, pure, purple, purported, pyrimidal, quaint, qualified : ap[attr]
quality, quarter, quarterly, quick, quiet, quixotic, rabid, racial, racist, radical, raging, raiding : ap[attr]
rainy, rambling, ramshackle, random, ranging, ranking, rapid, rare, rated, ratty, raw, ready : ap[attr]
real, realistic, rear, reasonable, recent, receptive, recessive, reclining, reclusive, recommended, record, recurrent : ap[attr]
red, rediculous, redlined, reduced, referenced, refreshing, regarded, regional, registered, regrettable, regular, regulated : ap[attr]
regulatory, reimbursable, rejuvenating, related, relaxed, relaxing, released, relentless, relevant, reliable, religious, reluctant : ap[attr]
remaining, remarkable, remote, renegade, renewable, renewed, rental, repeatable, repeated, reported, representative, repressed : ap[attr]
reproductive, republican, reputable, requested, required, residential, resounding, respectable, respected, respective, responsible, restful : ap[attr]
resting, restrictive, resulting, retarded, retired, retiring, retrospective, returned, reverting, revised, revolutionary, rich : ap[attr]
richest, ridiculous, right, rinsed, rising, roadless, roast, roasted, robust, rocky, rolling, roman : ap[attr]
romantic, romatic, rotten, rough, round, routine, royal, rubbing, rude, rudest, ruling, run : ap[attr]
rural, russian, rusted, rustic, s, sacred, sacrococcygeal, sad, sadistic, safe, saintly, salafi : ap[attr]
same, sample, sanded, satanic, satisfactory, satisfied, satisfying, saudi, saving, scared, scary, scented : ap[attr]
scheduled, schizophrenic, scholarly, scientific, scottish, screwed, scriptural, scrummy, sculptural, sealed, search, searching : ap[attr]
seared, seasonal, seasoned, second, secondary, secret, secretive, sectarian, sectorial, secular, secure, see : ap[attr]
seized, select, selective, seminal, senatorial, senior, sensational, sensible, sensitive, separate, seperate, sephardic : ap[attr]
serbian, serious, serving, set, seven, seventeen, several, severe, severly, sexist, sexual, sexy : ap[attr]
shaky, shallow, shameful, shaped, shared, shattered, sheer, shia, shiite, shitty, shocking, shoddy : ap[attr]
short, shredded, siamese, sicilian, sick, side, sight, significant, silent, silk, silky, silly : ap[attr]
silver, similar, simple, simultaneous, sincere, single, singular, sinhala, sinhalese, sinister, sitting, six : ap[attr]
sixteen, sixtieth, sized, sizing, sketchy, skilled, skyrocketing, slant, sleek, slick, sliding, slight : ap[attr]
slightest, slow, slowed, slowest, small, smaller, smallest, smart, smartest, smooth, sniffing, so : ap[attr]
soaring, sociable, social, socialist, societal, soft, solar, sole, solid, solo, soothing, sophisticated : ap[attr]
sour, sourced, south, southasian, southeastern, southern, spacefaring, spacious, spanish, spare, spartan, speaking : ap[attr]
special, specialist, specialized, specific, specified, spectacular, speculative, spicy, spill, spinal, spiritual, split : ap[attr]
spoken, spongy, sponsered, sponsored, sporadic, spot, sq, square, squeaky, sr, sri, stable : ap[attr]
stale, standard, standing, starting, stated, statewide, static, steady, steamed, steep, stereo, stereotypical : ap[attr]
stilted, stolen, stony, straight, straightforward, strange, stranger, strategic, streamside, strengthened, strenuous, stressful : ap[attr]
strict, strong, stronger, strongest, structured, stunning, stupid, subject, subsequent, substantial, substantive, subtle : ap[attr]
suburban, succesfull, successful, succint, such, sudden, sudeten, sufficient, suggested, suitable, summarised, sunni : ap[attr]
sunny, super, superb, superior, supersonic, supporting, supportive, supreme, surest, surgical, surprising, surronding : ap[attr]
surrounded, surrounding, suspected, suspicious, swedish, sweeping, sweet, sworn, synoptic, synthetic, syrian, tactical : ap[attr]
taiwanese, take, talented, talking, tall, taller, tallest, tamil, tangible, tasting, tasty, tearful : ap[attr]
technical, technological, tectonic, teen, teenage, telegraphic, temperate, temporary, ten, tense, tentative, terminated : ap[attr]
terrible, terrifying, territorial, terrorist, texan, thai, thawed, the, theatrical, theocratic, theological, thick : ap[attr]
thin, third, thirteenth, thirty, thorny, thorough, threatened, threatening, three, thrifty, tight, tighter : ap[attr]
timely, timid, tiny, tip, to, top, topographic, torn, total, totalitarian, touch, tough : ap[attr]
touristy, towed, toxic, traceable, traditional, tragic, trained, transactional, transcendent, transcendental, transformational, transit : ap[attr]
transitional, trashy, treat, treated, tremendous, trenchant, tricky, trillion, tripartite, trivial, tropical, troubled : ap[attr]
troubling, true, trusted, trusty, turkish, twelve, twenty, twisted, twitchy, two, typeset, typical : ap[attr]
ulterior, ultimate, unable, unacceptable, unaffected, unavoidable, unbeatable, unbelievable, unborn, uncensored, uncertain, uncommitted : ap[attr]
unconfirmed, unconnected, uncontaminated, unconventional, undeclared, under, undercooked, undercover, undergraduate, underground, underlying, undersized : ap[attr]
understandable, understanding, undesirable, undeveloped, undisputed, unemployed, unethical, uneven, uneventful, unexercised, unexpected, unfair : ap[attr]
unfavourable, unfertilized, unforgivable, unfortunate, unfriendly, unhealthy, unic, uniform, uninspired, uninterrupted, unique, unitary : ap[attr]
united, universal, unknown, unlawful, unlimited, unnamed, unnecessary, unofficial, unpaid, unparalleled, unprecedented, unpretentious : ap[attr]
unpriced, unprocessed, unqualified, unrealistic, unrelated, unrestrained, unrestricted, unscreened, unset, unsociable, unspecified, unsuccessful : ap[attr]
untalented, untouched, untrained, unusual, unwanted, unweaponized, up, upcoming, updated, uplifting, upper, upscale : ap[attr]
upstairs, upturned, urban, urgent, urinary, used, useful, useless, usual, utter, vacuous, valiant : ap[attr]
valid, valuable, vanilla, various, vast, vaunted, vegan, vegetarian, veiled, verbal, veritable, very : ap[attr]
vested, veterinary, viable, vicious, vietnamese, vintage, vintaged, violent, viral, virile, virtual, virtuoso : ap[attr]
virulent, visible, visual, vital, vivid, volcanic, vulnerable, walking, waning, wanted, warm, warmer : ap[attr]
warming, wartime, wasted, waterproof, wavy, weak, wealthy, wee, weekly, weird, weirder, welcome : ap[attr]
west, western, wet, white, whole, wholesale, wholesome, wide, wider, widespread, wild, wildest : ap[attr]
willing, winning, wireless, wise, wonderful, wooden, wordy, working, worldly, worldwide, worrisome, worrying : ap[attr]
worse, worsening, worst, worth, worthless, worthwhile, wreathed, writhing, written, wrong, yearly, yellow : ap[attr]
yound, young, younger, youngest, yummy, zionist, zodiacal : ap[attr]
able, about, above, abrasive, absurd, acceptable, accessible, accomdating, accomodating, accurate, active, addicting : ap[pred]
adequate, adjustable, adorable, advanced, adventurous, affected, affordable, afraid, aged, aggressive, ago, agreeable : ap[pred]
akin, alike, alive, alone, alright, amazed, amazing, american, amused, annoyed, annoying, anonymous : ap[pred]
anxious, apart, apathetic, apologetic, appalled, apparent, applicable, apprehensive, apprised, appropriate, apt, arab : ap[pred]
argumentative, armed, around, arrogant, artistic, asian, astonished, astounding, attached, attentive, attractive, audible : ap[pred]
available, average, awake, aware, away, aweesome, awesome, awful, awol, awsome, back, bad : ap[pred]
badder, bald, bankrupt, bareback, barren, beautiful, below, bent, best, better, big, bigger : ap[pred]
bisexual, bitter, black, blak, bland, blank, bleak, blonde, blue, bolder, bored, boring : ap[pred]
bound, bready, brilll, british, broad, broke, broken, brown, browned, brutal, bullish, burnt : ap[pred]
busier, busy, calm, capable, careful, caring, carless, caucasian, caustic, cautious, central, certain : ap[pred]
challenging, changeable, cheap, cheaper, cheep, childish, chill, chilly, choppy, christian, circulatory, classified : ap[pred]
clean, cleaner, clear, clearer, clinical, close, closed, closer, clueless, cold, colder, colorful : ap[pred]
colourful, combative, comfortable, comfty, comfy, comfyy, committed, common, compact, comparable, compassionate, compatible : ap[pred]
competitive, complete, complex, complicated, complicit, composed, conceivable, concerned, concerning, condescending, confident, confidential : ap[pred]
confused, confusing, conjunct, conscientious, conscious, consistent, contactable, contemporary, content, contrary, convenient, convinced : ap[pred]
cooked, cool, correct, costly, counterproductive, courteous, covered, cozy, cramped, crazy, creative, creepy : ap[pred]
criminal, crippled, critical, crucial, cruel, curious, curly, customary, cute, cynical, damp, dangerous : ap[pred]
dark, darker, dead, decent, deep, defective, defensive, deficient, degenerate, dehydrated, delicate, delicious : ap[pred]
delicous, delighted, delightful, delivered, dependant, dependent, depressed, descriptive, desirable, desparate, desperate, detailed : ap[pred]
detectable, determined, devoid, devoted, devout, different, difficult, digital, dingy, dire, direct, dirty : ap[pred]
disabled, disappeared, disappointed, disappointing, discouraged, discriminatory, discussing, dissatisfied, disturbing, diverse, divided, divorced : ap[pred]
dizzy, doltish, dominant, dominate, done, down, drunk, dry, dubious, due, dumb, dumpy : ap[pred]
dyed, dying, dysfunctional, eager, earlier, early, easier, easiest, easy, edible, eerie, effective : ap[pred]
efficient, electrical, eligible, eloquent, embarrased, embarrassed, embarrassing, empathetic, emphemeral, empty, endless, enjoyable : ap[pred]
enough, enraging, entertained, entertaining, enthusiastic, epic, equal, equivalent, essential, everywhere, evident, evil : ap[pred]
excellant, excellent, excelnt, exceptional, excited, exciting, expensive, experienced, expert, expired, exposed, extinct : ap[pred]
extreme, fab, fabulous, factual, fair, false, familiar, famous, fanfuckingtastic, fantastic, far, farther : ap[pred]
fascinating, fascist, fast, faster, fat, favorable, fed, feeling, fertilized, filling, fine, finest : ap[pred]
finished, first, fit, fixed, flat, flattered, flavored, flawless, flexible, flirty, focused, fond : ap[pred]
forbidden, foremost, formal, fortunate, fragile, free, frequent, fresh, friendlier, friendly, frightening, front : ap[pred]
frustrated, frustrating, full, fun, functional, functioning, fundamental, funny, furious, fussy, fuzzy, gay : ap[pred]
generic, generous, gentel, gentle, genuine, giddy, gimmicky, glad, global, gloomy, golden, gone : ap[pred]
good, graceful, gracious, grand, grateful, greasy, great, greater, greedy, green, grey, grim : ap[pred]
gross, grrrrrrrreeeaaat, guaranteed, guilty, halal, handy, happier, happy, hard, harder, harmless, harsh : ap[pred]
hateful, healthier, healthy, hear, heartbreaking, heartbroken, heavenly, heavy, hectic, helpful, helpfull, here : ap[pred]
hesitant, high, higher, hilly, historical, holy, home, homeless, homey, honest, honorable, hopeful : ap[pred]
horrendous, horrible, hospitable, hot, huge, human, humane, hungry, identical, ignorant, ill, illegal : ap[pred]
immediate, impeccable, imperative, impolite, important, imposing, impossible, impregnable, impressed, impressive, in, inactive : ap[pred]
inappropriate, inclined, incompetent, incorrect, incredible, independent, indifferent, indispensable, indistinguishable, indoors, inevitable, inexpensive : ap[pred]
infected, inferior, infertile, informative, informed, inhalable, injured, inoperable, insane, inseparable, inspiring, instrumental : ap[pred]
insulting, intended, interested, interesting, international, intimidating, intoxicating, intuitive, invalid, involved, irish, irrelevant : ap[pred]
irritated, islamic, islamist, isolated, itchy, japanese, jealous, juicy, justified, keen, key, kind : ap[pred]
knowledgable, knowledge, knowledgeable, known, laden, lame, large, larger, late, laudable, lax, legal : ap[pred]
legit, lengthy, less, lethal, light, lighter, like, likely, limited, limp, linguistic, liquid : ap[pred]
loathe, local, logical, lonely, long, looking, loose, lost, lousy, lovely, loving, low : ap[pred]
lower, lucky, mad, magical, magnificent, manageable, many, marginal, married, marvelous, mathematical, mature : ap[pred]
mean, meaningful, medieval, mediocre, meh, melodramatic, memorable, messy, meticulous, mexican, mild, militant : ap[pred]
minded, minimal, minor, miserable, missing, mistaken, mixed, mod, moderate, modern, moist, monotonous : ap[pred]
monthly, more, moslem, much, muslim, naive, nasty, natural, near, neat, necessary, negative : ap[pred]
nervous, nessasary, net, new, next, nice, nicer, nocturnal, noiseless, noisy, nonexistent, nonjudgmental : ap[pred]
normal, north, nostalgic, noteworthy, now, numerous, numismatic, nuts, obligated, oblivious, obsessed, obtuse : ap[pred]
obvious, occupied, odd, of, offended, official, oily, ok, okay, old, older, ole : ap[pred]
ominous, on, open, opposed, optinal, organised, organized, orginizied, oriented, other, otherwise, out : ap[pred]
outdated, outdoors, outrageous, outside, outstanding, over, overbearing, overcooked, overcrowded, overdue, overpriced, overseas : ap[pred]
overwhelming, packed, painful, painless, par, parallel, paranoid, pashtun, passable, patient, payable, peaceful : ap[pred]
perfect, persistent, personable, personal, persuasive, perverted, phat, phenomenal, phoney, picked, picky, pleasant : ap[pred]
please, pleased, pleasing, pointed, pointless, polite, poor, popular, positive, poss, possible, posted : ap[pred]
precise, predictable, preferable, pregnant, premature, prepared, prescriptive, present, pretty, pricey, pricier, prickly : ap[pred]
principle, private, privileged, probable, professional, progressive, prompt, prone, proof, proofed, proper, protected : ap[pred]
proud, proudest, prudent, punctual, pure, qualified, quick, quiet, quieter, quietest, rambunctious, rampant : ap[pred]
random, rare, rational, reachable, ready, really, reasonable, recessive, recovering, red, rediculous, reflective : ap[pred]
regulated, related, relaxed, relaxing, relevant, reliable, relieved, reluctant, renowned, representative, repulsive, reputable : ap[pred]
respectful, responsible, responsive, retarded, revealing, revolutionary, rewarding, rich, rid, riddled, rideable, ridiculous : ap[pred]
rife, right, rigorous, rocky, romantic, rosy, rough, rude, ruder, run, running, ruthless : ap[pred]
sad, safe, safer, salty, same, satisfactory, satisfied, saudi, scarce, scared, scary, scrumptious : ap[pred]
secondary, secretive, secure, senseless, serious, served, set, settled, sharp, shedding, shipped, shocked : ap[pred]
short, shrewd, shut, shy, sick, significant, silent, silly, silver, similar, simple, simpler : ap[pred]
sized, skeptical, sketchy, skinny, skittish, slanted, slow, slower, small, smaller, smart, smarter : ap[pred]
smashed, smooth, smoother, smug, snooty, so, social, soft, solicitous, solid, somewhere, sooner : ap[pred]
soothing, sorry, sour, south, spacious, special, specific, spectacular, spendy, spicy, splendid, spoiled : ap[pred]
spooky, sporadic, spruce, stable, stale, stellar, sterile, straight, straigthforward, strange, strong, stronger : ap[pred]
stuck, stuffy, stupid, stylish, subject, successful, sufficient, suitable, superb, superior, supple, suppose : ap[pred]
sure, surley, surprised, surprising, sus, suspect, suspicious, sweet, symbolic, sympathetic, symptomatic, tacky : ap[pred]
talented, tall, tame, tasteful, tasteless, tasty, temporary, terrible, terrific, terrified, territorial, thankful : ap[pred]
there, thick, thin, thorough, thrilled, through, tidy, tight, timely, tired, to, together : ap[pred]
tolerable, tolerant, too, tough, toxic, trainable, trained, transatlantic, transferable, transparent, trapped, tremendous : ap[pred]
tricky, troubling, true, ugly, unable, unacceptable, unadvisable, unanswered, unapologetic, unarmed, unassuming, unaware : ap[pred]
unbearable, unbeatable, unbelievable, uncertain, unchanged, unclear, uncomfortable, uncommon, uncommunicative, unconnected, uncooperative, uncut : ap[pred]
undecided, undeniable, under, underground, understanding, underway, undisputed, uneasy, unemployed, unequipped, uneven, unfit : ap[pred]
unhappy, unheard, unheeded, unic, uninteresting, unique, unknown, unlikely, unmanned, unmistakable, unmolested, unneccesary : ap[pred]
unnoticed, unorganized, unpalatable, unpleasant, unpopular, unprecedented, unpredictable, unprofessional, unreachable, unreliable, unresolved, unresponsive : ap[pred]
unsettled, unsolicited, unspoken, unstable, unsteady, unstoppable, unsure, untalented, unthinkable, untrue, untrustworthy, unturned : ap[pred]
unusual, unwilling, up, upbeat, upset, upsetting, use, used, useful, usual, vague, valid : ap[pred]
valuable, varied, vast, vegan, viable, vigilant, violent, viscous, visible, vocal, void, vulnerable : ap[pred]
warm, warmer, wary, wasted, watery, wavy, weak, weird, welcome, welcoming, well, west : ap[pred]
wetter, when, white, whitish, whole, why, wierd, willing, windier, wise, wiser, wonderful : ap[pred]
worht, workable, worn, worried, worrying, worse, worth, worthwhile, worthy, wow, wrong, yes : ap[pred]
young, youthful, yummy, zipped : ap[pred]
telling : ap[pred]/np<iobj>
facilitating, have, having, need : ap[pred]/np<obj>
stuck : ap[pred]/prt<prt>
why : ap[pred]/s[main]<wh>
for, if, that : cp
how, when, where : cp/(s[main]^ap[pred])<wh>
whatever, which : cp/(s[main]^np)<wh>
what, who : cp/(vp[to]^np)<wh>
about, as, at, beyond, for, into, of, on, out, that : cp/cp<body>
that : cp/s[imp]<body>
after, as, beacuse, because, before, in, like, of, on, since, such, though : cp/s[main]<body>
until : cp/s[main]<body>
were, what : cp/s[main]<wh>
to : cp/vp[inf]<body>
why : cp/vp[inf]<wh>
about, for, in, like, of, to : cp/vp[ing]<body>
when : cp/vp[ing]<wh>
as : cp/vp[pass]<body>
whether : cp/vp[to]<body>
how, where : cp/vp[to]<wh>
raises : cp<su>\(s[main]^np<obj>)
amd, and, but, for, or, plus, yet : link
a, aa, abandonment, abbey, aberrations, abilities, ability, abomination, above, absence, absentee, absorption : n
abstraction, absurdity, abundance, abuse, abusers, abuses, abyss, accent, accents, acceptance, access, accessibility : n
accessories, accident, accidents, accommodation, accommodations, accomplices, accomplishment, accomplishments, accord, account, accountabilities, accounting : n
accounts, accumulation, aches, achievement, achievements, acid, acidity, acquaintance, acquisition, acquistion, acronym, act : n
actins, action, actions, activation, activists, activities, activity, actress, acts, acupuncture, acupuncturist, ad : n
ada, adage, adaptation, addict, addiction, addicts, addition, additions, address, addresses, adhd, adherents : n
adjective, adjustment, adjustments, administartion, administration, administrations, administrator, admission, admissions, adn, adolescents, adoption : n
ads, adsl, adult, adulterer, adults, advance, advancement, advancements, advances, advantage, advantaged, advantages : n
advent, adventure, advert, advertisement, advertising, advice, advise, advisers, advisor, advisors, advisory, advocacy : n
advocate, advocates, affair, affairs, affected, affection, affiliate, affiliates, affinity, affliction, afflictions, aficionados : n
after, aftermath, afternoon, aftershocks, age, agencies, agency, agenda, agent, agents, ages, agglomeration : n
aggravation, aggregation, aggregators, aggression, aging, agreement, agreements, aid, aide, aids, ailment, ailments : n
aim, aims, air, airbase, aircraft, airfare, airholes, airlift, airline, airliner, airliners, airlines : n
airpart, airplane, airplanes, airport, airports, airway, alarm, alarms, album, albums, alcohol, alcoholism : n
ale, alert, alerts, algae, alias, alignment, all, allegations, allegiance, allergies, alliance, alliances : n
allies, allocation, allowance, ally, alma, alphabet, altar, alteration, alterations, altercation, alternates, alternative : n
alternatives, altitude, aluminum, alumni, am, amalgam, amateur, amazons, ambassador, ambassadors, ambassadress, ambiance : n
ambience, ambitions, ambulance, ambulances, amended, amendment, amendments, amendmnets, amenities, american, ammonia, ammount : n
ammunition, amnesties, amount, amounts, amp, amplitude, amt, amuse, amusement, analyses, analysis, analyst : n
analysts, ancestry, anchor, andes, angel, angels, anger, angle, animal, animals, animations, annex : n
annexation, anniversary, annotations, annoucement, announcement, annoyance, ans, answer, answers, antenna, anthology, anthrax : n
antibiotics, antipasti, antiques, antiquities, antiquity, antisocialism, ants, anwser, anyting, ap, apartment, apartments : n
aperture, api, apogee, apologies, app, apparatus, appartment, appeal, appeals, appearance, appellation, appendices : n
appetite, appetitie, appetizers, applause, appliance, appliances, applicant, application, applications, appointees, appointment, appointments : n
appologies, appreciation, apprehension, apprentice, approach, approaches, appropriations, appropriators, approval, approvals, approved, apps : n
appy, apron, apse, apso, aquarist, aquarium, aquasafe, aquiriums, ar, arabes, arabists, arancini : n
arbitrators, archipelago, architecture, archive, archives, area, areas, arena, argument, arguments, arm, armament : n
armaments, armature, armatures, armies, armour, arms, army, around, arrangement, arrangements, arrest, arrests : n
arrival, arrogance, arsenals, arsenic, art, artery, arthritis, article, articles, articulating, artifacts, artillery : n
artist, artists, arts, artwork, asbestos, asparagus, aspect, aspects, aspen, aspiration, aspirin, ass : n
assailant, assassin, assassination, assault, assembly, assertaion, assertions, asses, assessment, asset, assets, assignment : n
assignments, assistance, assistant, associate, associates, association, assortment, assumption, assumptions, assurances, astrology, astronauts : n
astronomy, atmosphere, atms, atrocities, atrocity, atrophy, attached, attachment, attachments, attack, attacks, attempt : n
attempts, attendance, attendant, attendees, attention, attitude, attn, attorney, attorneys, attraction, attractions, atty : n
attys, auction, audacity, audience, audiences, audio, audiobooks, audiotape, audit, auhtority, aunt, aunte : n
auspices, author, authorities, authority, authorization, authors, auto, autonomy, autumn, avail, availability, avant : n
ave, avenger, avenues, average, aversion, aviation, avoidance, award, awards, awareness, away, b : n
baba, babies, baby, bac, bachelor, back, backdrop, background, backpacks, backs, backside, backup : n
backyard, bacon, bacteriologist, bad, badge, badger, bag, bagels, baggage, bags, bail, bait : n
baiting, baja, baker, bakeries, bakers, bakery, baking, balance, balances, balancing, balcony, baldness : n
ball, ballerina, ballet, ballot, balloting, ballroom, balls, balsa, ban, banana, bananas, band : n
bands, bandwidth, bang, bank, bankruptcies, bankruptcy, banks, banner, banners, baptism, bar, barbecue : n
barber, barbers, barbershops, barcodes, barcoding, barges, bark, barn, barns, barometers, barrack, barracks : n
barrel, barrels, barrier, bars, bartender, bartenders, base, baseball, basement, bases, bashers, bashing : n
basin, basis, basket, basketball, basking, bass, bat, batch, bath, bathroom, bathrooms, batter : n
batteries, battery, battle, battlefield, battles, bay, bbq, bc, bce, bcf, bday, bdr : n
beach, beaches, beak, beam, beans, bear, beard, bearded, beardies, beards, bears, beast : n
beat, beating, beatings, beats, beauty, beaver, beavers, bed, bedding, bedlam, bedroom, beds : n
beef, beer, beers, bees, begiinning, beginner, beginners, beginning, behalf, behavior, behaviors, behaviour : n
beheading, being, beings, belief, beliefs, believers, bell, belly, belongings, belt, belts, bench : n
benches, benedict, beneficiary, benefit, benefits, best, bet, beta, betta, bettas, beverage, bf : n
bicycle, bid, bidders, big, bike, bikes, bile, bill, billboards, billiard, billing, billions : n
bills, binary, binds, biochemist, biodefense, biography, biolab, biologist, biologists, biology, biosphere, bioweaponeer : n
bird, birdie, birding, birds, birdy, birth, birthdate, birthday, births, bit, bitches, bite : n
bites, biting, bitmap, biz, bjorr, black, blackmail, blackouts, blacksmithing, blackworms, bladder, blade : n
blades, blame, blanket, blanks, blast, blasts, blazes, blend, blessings, blinder, blindfolds, bliss : n
block, blockage, blocks, blog, bloggers, blogosphere, blogs, blood, blossoming, blouse, blouvard, blow : n
blowback, blowdry, blower, blowing, blowout, blows, blue, bluegrass, bluff, blunder, board, boarder : n
boarding, boardroom, boards, boasts, boat, boats, bobber, bodies, body, bodybuilding, bodyguards, bodytalk : n
bodyworker, bogs, bomb, bombast, bomber, bombers, bombing, bombings, bombs, bond, bonding, bonds : n
bones, bonus, boob, book, booking, books, boost, booster, boosters, boot, booth, boots : n
border, borders, boredom, borough, borritos, borrowing, boss, botching, bottle, bottles, bottling, bottom : n
boulevard, bounce, boundaries, boundary, bounds, bout, boutique, boutiques, bowel, bowl, box, boxer : n
boxes, boy, boycott, boyfriend, boys, bozos, bpd, brack, brain, brainer, brainwashing, brakes : n
branch, branches, brand, bras, brase, brass, brats, brave, bravery, breach, breaches, bread : n
break, breakaway, breakdown, breakfast, breakfasts, breaking, breaks, breakthrough, breast, breath, breathing, bredders : n
breed, breeder, breeding, breeeding, breeze, brewery, breyer, breyers, brick, bride, brides, bridge : n
bridges, brief, briefing, brigade, brigades, brightness, brink, brinkmanship, bro, broadband, broccoli, brochure : n
broker, brokerage, bronze, brothel, brother, brothers, brown, browncover, browns, browser, browsing, bruises : n
brumation, brunch, brunt, brush, brushes, brute, bs, buck, bucket, bucks, buddies, buddy : n
budget, budgets, budgie, budgies, buffalo, buffer, buffet, bug, bugs, build, builders, building : n
buildings, buildup, bulb, bulbs, bull, bulletin, bullfights, bullseye, bullshit, bullying, bulwark, bump : n
bumper, bun, bunch, bundle, bungling, burden, burdens, bureau, burger, burgers, burgesses, burglar : n
burglars, burial, burner, burns, burst, bursts, bus, buses, bushes, business, businesses, businessmen : n
buster, bustle, busybodies, butt, butter, butterflies, butterfly, button, buttons, buttresses, butts, buyer : n
buyers, buying, buzzing, c, ca, cab, cabbage, cabin, cabinet, cabinetmaker, cabinets, cabins : n
cable, cabs, cache, caches, cactus, cadmium, cafe, cafes, cafeteria, caffeine, cage, cages : n
cake, cakes, calcium, calculater, calculation, calendar, calendars, calender, calf, calibrations, calico, call : n
calligraphy, calling, calls, calmness, camels, cameos, camera, cameras, camp, campaign, campaigners, campaigning : n
camper, camps, campsite, campus, can, canal, cancellations, cancer, cancers, candidacy, candidate, candidates : n
candidature, candies, candle, candles, candy, canister, cannibals, canoe, canoes, cans, cap, capabilities : n
capability, capacity, cape, capelin, caper, capita, capital, capitalisation, capitalism, capitals, caps, capsules : n
captain, capture, car, carbon, carcinoma, card, cardholders, cards, care, career, careers, caretaker : n
cargo, caricatures, caring, carnival, carotid, carpenter, carpet, carrier, carriers, carrot, carrots, cars : n
carton, cartoon, cartoonists, cartoons, cascade, cascades, case, cases, cash, cashier, cashout, casinos : n
cassettes, cast, casting, castling, casual, casualties, casualty, cat, catalog, catastrophe, catch, categories : n
category, cater, catering, catfish, cats, cattle, caucasians, cauliflower, cause, causes, cavalry, cave : n
caveat, cavies, cavity, cc, cd, cdwr, cease, ceasefire, cec, cehf, ceiling, celebration : n
celebrities, celebrity, celery, cell, cellfone, cellist, cellphones, cells, cement, censorship, census, cent : n
center, centers, centimetre, centre, centres, cents, centuries, century, ceo, cere, cereal, ceremonies : n
ceremony, certainty, certificate, certificates, ces, ceviche, cfc, cge, chain, chains, chair, chairman : n
chairpersons, chairs, chalet, chalkstone, challenge, challenges, chambermaid, chambers, chameleon, champagne, champion, championship : n
chance, chances, chandelier, chandeliers, change, changes, changing, channel, channels, chants, chaos, chapel : n
chapels, chaps, chapter, character, characters, charcoal, charge, chargers, charges, charity, charm, chart : n
charter, chase, chat, chats, chatter, chauvinisms, cheap, cheapest, check, checkerspot, checklists, checkout : n
checks, cheek, cheeks, cheese, chef, chefs, chemical, chemicals, chemises, chemistries, chemistry, cheque : n
cheques, chess, chest, chick, chicken, chickens, chicks, chief, chiefs, chihuahua, child, childbirth : n
childcare, childhood, children, chili, chilly, chimichangas, chinese, chips, chiro, chiropractric, chiros, chloride : n
chlorination, chlorine, chnages, chocolate, choice, choices, choramine, chords, chores, chorion, chorizo, chorus : n
chrisssake, chromatograph, chunk, church, churches, churn, ciac, cichlids, cigar, cigarette, cigarettes, cinema : n
circle, circles, circuit, circularisation, circumstances, cities, citizen, citizens, citizenship, city, civet, civilians : n
civilisations, civilization, claim, claims, clamoring, clan, clarification, clash, clashes, class, classes, classic : n
classics, classification, classmates, clause, clauses, claws, clay, cleaner, cleaners, cleaning, cleanings, cleric : n
clerics, clerk, click, clicker, client, clientelage, clients, cliff, cliffs, climate, climatologies, climatologists : n
climber, climbing, clinic, clip, clips, cloak, clock, cloister, close, closest, closing, closure : n
closures, cloth, clothes, clothing, cloud, clouds, clown, clownloach, club, clubhouse, clubs, clue : n
clues, clumps, cluster, clutter, cm, coach, coal, coalition, coarse, coast, coastal, coastline : n
coastlines, coat, coats, cob, cobalt, cockatiel, cockatiels, cockatoos, cocker, cocktail, coconut, cocoons : n
cod, code, codes, coding, coefficient, coefficients, coffee, coffins, coinage, coincidence, coins, cola : n
cold, coleslaw, collaboration, collaborations, collage, collages, collapse, collar, collateral, colleagues, collectables, collection : n
collectors, college, colleges, collisions, collusion, colonies, colonization, colony, color, coloration, colors, colour : n
colours, column, columnist, com, comb, combat, combatants, combination, combo, combs, comedian, comedians : n
comedy, comers, comfort, comforts, comm, comma, command, commander, commanders, commands, comment, commentary : n
commentators, comments, commercial, commercialization, commercials, commission, commissioners, commitee, commitment, commitments, committee, committment : n
committments, commment, commodity, common, commune, communicated, communication, communications, communique, communities, community, commuter : n
comp, compaction, compaign, companie, companies, companion, companions, company, comparison, comparisons, compassion, compensation : n
competition, complaint, complaints, completion, complex, complexes, complexities, compliance, complications, compliment, compliments, component : n
components, composition, comprehension, compressor, compromise, compulsion, computer, computers, con, concentration, concept, concepts : n
concern, concerns, concert, concerts, conclusion, conclusions, concrete, condemnation, condemnations, condiments, condition, conditioner : n
conditioning, conditions, conditons, condo, condominium, condos, conduct, conduit, conduits, conf, conferees, conference : n
conferences, confession, confidante, confidence, confidentiality, confines, confirm, confirmation, confirmations, confirms, confiscation, conflagration : n
conflict, conflicts, confluence, conformity, confrontation, confusion, conglomerate, congrats, congratulations, congregation, congress, conjunction : n
connection, connections, connoisseur, conquers, conquest, cons, conscience, consciousness, consensus, consequence, consequences, conservation : n
conservationists, conservative, conservatives, conservatory, consideration, considerations, consistency, consolate, console, consolidation, consonant, consortium : n
conspiracy, conspirator, constituency, constitution, constraints, construction, constructions, consulates, consultant, consultants, consulting, consumer : n
consumers, consumption, contact, contacts, container, containers, contaminants, contemporaries, contenders, content, contents, contest : n
contests, context, continent, continents, contingents, contraception, contraceptives, contract, contracting, contraction, contractor, contractors : n
contracts, contrary, contrast, contribution, contributions, contributor, control, controllers, controls, controversy, conundrum, convenience : n
convention, convergence, conversation, conversations, conversion, conversos, converter, convict, conviction, convictions, convience, convo : n
convoys, cookbook, cookie, cookies, cooking, cooperation, coordination, coordinator, cop, copies, copper, copy : n
copying, copyright, cord, core, coreligionists, cork, corking, corn, corner, corners, corns, corporate : n
corporation, corporations, corps, correction, corrections, correlation, correspondence, correspondent, correspondents, corslet, cortex, cory : n
cosmos, cost, costs, costumer, costumes, cottage, cotton, cottonwoods, couch, council, councils, counsel : n
counseling, counsellors, counselor, counselors, count, counter, counterintelligence, counterparties, counterparty, counters, countersignature, countertop : n
counterweight, counties, countries, country, countrymen, countryside, counts, county, coup, couple, couples, coupon : n
coupons, courage, course, courses, court, courtesy, courthouse, courtroom, courts, cousin, cousins, cover : n
coverage, covering, covers, cow, coward, cowboy, coworkers, cows, cp, cpa, cpi, cpim : n
cpys, crab, crack, crackdown, crackpot, craft, crafter, crafts, crap, crapfest, crapload, crash : n
crate, craving, cravings, cream, creation, creativity, creature, creatures, credence, credentials, credibility, credit : n
creditor, creditors, crepe, crest, cretins, crew, crews, crickets, crime, crimes, criminal, criminals : n
crisis, criteria, critic, criticism, critters, croissants, crooks, crop, cropduster, cropdusters, crops, cross : n
crossing, crowd, crowds, crowns, crucible, crude, cruelty, cruise, cruiseline, cruises, crusader, crush : n
crust, crustaceans, cry, csa, ct, cube, cubes, cubism, cuckoo, cucumbers, cue, cues : n
cuisine, culprit, cult, cults, culture, cultures, cup, cups, curator, curb, cure, curfew : n
currency, current, currents, curries, curry, curse, cursor, curtains, curve, curves, cussing, custody : n
custom, customer, customers, customs, cut, cuticle, cuticles, cutlery, cuts, cutter, cv, cyanide : n
cycle, cycles, cycling, cylinders, czar, d, da, dad, daddy, daily, dairies, daisy : n
dale, damage, damn, dance, dancer, dancers, dancewear, dancing, dandelions, dandy, danger, dangerous : n
dangers, daphnia, dark, darkness, darkroom, darling, darn, dash, data, database, databases, datamanager : n
date, dates, dating, daughter, daughters, day, daycare, days, deacon, dead, deadline, deal : n
dealer, dealers, dealership, dealerships, deals, dealship, dean, dears, death, deaths, debate, debit : n
debris, debt, debtors, debts, decade, decades, deceit, decided, decider, decision, decisions, deck : n
decks, declaration, declarations, declinations, decline, decor, decrease, dedication, deed, deeds, deer, defamation : n
default, defaults, defeat, defect, defects, defence, defendant, defendants, defense, defenses, deficiency, deficit : n
definition, definitions, degree, degrees, degu, degus, delay, delays, delegate, deli, delicacy, deliciousness : n
delights, deliveries, delivery, delta, delvery, demand, demands, demise, democracy, demons, demonstration, demonstrations : n
demonstrators, demotion, dempsey, denial, dent, dentist, dentists, denunciation, department, departments, departure, dependence : n
dependency, depiction, depletion, deployments, deposit, deposition, deposits, depot, depression, dept, depth, deputies : n
deputy, derailing, deregulation, derivative, derivatives, descendant, descendants, description, descriptions, desert, deserts, design : n
designer, designers, designs, desire, desisted, desk, desks, despair, desperation, despotism, dessert, desserts : n
destination, destinations, destinies, destiny, destroyer, destruction, detail, details, detainees, detection, detective, detectives : n
detector, detectors, detention, detentions, deterioration, determination, determiner, detractors, developer, developers, development, developments : n
deviation, device, devices, devil, deworming, dh, dhirea, di, dial, dialague, dialects, diamonds : n
diapers, diarheya, diarrhea, diary, dictator, dictators, dictatorship, dictionary, diesel, difference, differences, differential : n
difficulties, difficulty, diffusion, digic, dignitaries, dignitary, dilemma, dilemmas, diligence, dime, dimension, dinasaurs : n
diner, dining, dinner, dinners, dinosaurs, dioxide, dip, diplomacy, diplomat, diplomats, dipole, direction : n
directions, directive, director, directors, directory, dirt, disabilities, disability, disappearance, disappointment, disarming, disaster : n
disasters, disc, dischord, disclaimer, disclosure, disco, discomfort, discontent, discordance, discount, discounts, discourse : n
discovery, discrediting, discrepancy, discretion, discrimination, discussion, discussions, disease, diseases, disgrace, dish, dishes : n
disinformation, disintegration, disk, dislike, dislikes, dismissal, disorder, dispatch, display, displays, disposal, dispute : n
disputes, disregard, disrepair, disruption, dissatisfaction, dissemination, dissents, dissipation, distain, distance, distances, distinction : n
distribution, distributor, district, districts, disunity, diversification, diversion, diversity, dividends, diving, divinity, division : n
divisions, divorce, divorces, dm, dna, do, doberman, doc, dock, docking, docs, doctor : n
doctors, document, documentation, documents, dog, dogs, dogwood, dollar, dollars, dolmens, domain, domains : n
domestic, dominance, domination, donair, donation, donations, dongle, donor, donors, donuts, door, doors : n
doorstep, dope, dose, double, doublethink, doubt, doubts, douchebag, dough, dove, doves, down : n
downfalls, download, downloading, downs, downside, downsizing, downtown, dozens, dpr, draft, drafts, dragon : n
dragons, drama, dramatists, draw, drawer, drawers, drawings, dream, dreams, dregs, dress, dresser : n
dresses, dried, driest, driftwood, drill, drilling, drills, drink, drinking, drinks, drip, drive : n
driver, drivers, drives, driveway, driving, drones, drop, drug, druggy, drugs, drum, drunkest : n
dry, dryer, dryers, drying, dsl, dslr, dualities, duality, duck, ducks, dude, dudes : n
dui, dump, dumpster, duplicity, durability, duration, duress, dust, duster, dusters, dusting, duties : n
duty, dvd, dwarfs, dwellers, dynamic, dynamics, dynasty, dysentery, dyspepsia, e, eagle, ear : n
earldoms, earmuffs, earning, earnings, earth, earthquake, earthquakes, earthworms, ease, easiest, east, eatables : n
eaters, eating, eats, ebook, echelons, eclipse, ecologist, ecology, ecommerce, economics, economists, economy : n
ecosystem, ecosystems, ecp, ect, ed, edge, edges, edit, editing, edition, editor, education : n
educators, eei, ees, eesi, efax, effect, effectiveness, effects, efficiency, effort, efforts, egg : n
eggs, ego, egos, eid, elder, election, elections, electric, electrician, electricity, electrolyte, electronics : n
element, elements, elephant, elephants, elevation, elevator, eligibility, elite, elk, email, emails, embarrassment : n
embassies, embassy, embrace, embroidery, embryo, emergencies, emergency, emirate, emissions, emitters, emoji, emotions : n
empanada, empanadas, empathy, emperor, emperors, emphasis, empire, employee, employees, employer, employment, emptiness : n
ena, enchilada, enchiladas, enchladas, enclosure, encore, encounter, encounters, encouragement, encryption, encyclopedia, end : n
endangered, endeavor, endeavors, endorsements, endowment, ends, eneedle, enemies, enemy, energy, energyphiles, enforcement : n
engagement, engine, engineer, engineering, engineers, enhancement, enjoyment, enlightenment, enovate, enquiries, enrollment, ensemble : n
entered, entering, enterprise, enterprises, entertainment, entery, enthusiasm, enthusiast, enthusiasts, entire, entirety, entities : n
entity, entourage, entrance, entreaty, entree, entry, envelope, envelopes, enviroment, environment, environmental, environmentalists : n
environs, envoy, envy, eol, eos, epc, episode, episodes, epithet, epitome, epm, equality : n
equations, equator, equinoxes, equipment, equity, equivalent, er, era, eras, ereader, erosion, error : n
errors, esa, escalation, escalator, escape, espeakers, essay, essence, establishment, establishments, estate, esteem : n
estimate, estimates, et, eta, etc, ethics, ethnicities, ethnicity, etiquette, ets, etym, euro : n
euros, evacuation, evaluation, evaluations, evening, evenings, event, events, everyday, everyman, everything, evictees : n
evidence, evil, evolution, exam, example, examples, exams, excellence, exception, exceptions, excerpt, excerpts : n
exchange, excitement, exclusion, excuse, excuses, execution, executions, executive, executives, exercises, exhaust, exhaustion : n
exhibit, exhibition, exiled, existence, exit, expansion, expectancy, expectation, expectations, expedition, expeditions, expenditures : n
expense, expenses, experice, experience, experiences, experiment, expert, expertise, experts, expiration, explanation, explanations : n
exploration, explorers, exploring, explosives, exporter, expositions, exposure, exposures, expression, expressionist, ext, extension : n
extensions, extent, exterminator, extinction, extinctions, extra, extract, extraction, extradition, extremist, extremists, eye : n
eyebrows, eyedropper, eyelids, eyes, eyewitnesses, f, fabric, fabrications, facade, face, faces, facilities : n
facility, facsimile, fact, faction, factions, factor, factors, factory, facts, failure, failures, fair : n
faith, fake, fall, fallacy, fallibility, fallout, falls, fam, fame, familiarity, families, family : n
famine, fan, fanaticism, fancy, fans, fantasy, farce, fare, farm, farmer, farmers, farming : n
farmlands, farms, farrier, farriers, fascism, fascist, fascists, fashion, fat, fate, father, fathers : n
fault, fave, favor, favorite, favorites, favour, favours, fax, fear, fears, feasibility, feast : n
feasts, feather, feathers, feats, feature, features, feces, fedayeen, federalization, federation, fee, feed : n
feedback, feeder, feeding, feeds, feel, feeling, feelings, fees, feet, feild, fellow, fellows : n
female, females, feminism, fence, fencing, fender, feng, ferc, ferry, fertilizer, festivals, festivities : n
fever, few, ff, fiction, field, fields, fifteenth, fifth, fight, fighter, fighters, fighting : n
fights, figure, figures, figurines, fiji, file, files, filibuster, filigree, filing, filler, film : n
filming, filmmaker, filmmakers, films, filter, filters, finale, finance, finances, financials, financier, financing : n
finch, finches, find, finding, findings, fine, fines, finger, fingers, finish, finishes, fino : n
fins, fire, firepower, fires, firewall, firewalls, firm, firms, firmware, first, fish, fisheries : n
fishing, fist, fit, fitness, fits, fitters, five, fixation, fixing, fixtures, fjords, flag : n
flags, flair, flakes, flames, flank, flap, flash, flashlight, flashpoints, flat, flatbread, flatfish : n
flats, flavor, flaw, flea, fleece, fleeing, fleet, flesh, flexibility, flexibiltiy, flexible, flight : n
flights, floating, flock, flood, flooding, floods, floor, flooring, florist, flour, flow, flower : n
flowers, flows, fluid, fluids, fly, flyer, flyers, fms, focus, foe, foie, fold : n
folk, folks, follower, followers, following, followings, followup, folly, food, foods, fool, foot : n
football, footer, footwear, force, forces, forearm, forecast, forecasting, forecasts, foreground, foreigner, foreigners : n
forensic, forest, forestry, forger, forgiveness, forkfuls, form, formality, format, forms, formula, forts : n
fortune, forum, forums, fossil, foster, found, foundation, founder, founders, fountain, four, fourth : n
foxes, fps, fraction, fragrance, frame, framework, franchise, fraud, fray, free, freedom, freedoms : n
freeze, freezing, freighter, french, frequency, freshness, freshwater, fridge, friend, friendliness, friends, friendship : n
fries, fritters, frog, front, frontline, frosts, fruit, fruits, frustration, fry, ft, fuel : n
fugitives, fumarase, fumes, fun, function, functional, functionality, functions, fund, fundamentalists, funding, fundraising : n
funds, funeral, fungus, fur, furnace, furnaces, furnishing, furnishings, furniture, fuse, fusions, fuss : n
future, futures, futurism, fx, g, ga, gain, gains, gal, galaxy, gall, galleries : n
gallery, gallon, gambit, gambling, game, games, gaming, gamut, gang, gangland, gap, gaps : n
garage, garch, garden, gardening, gardens, gardneri, garlic, garments, garnishes, garrison, garter, gas : n
gases, gash, gasp, gastroenteritis, gate, gates, gathering, gay, gays, gb, gcp, gda : n
gdp, gear, gearbox, gears, gee, gel, gelceuticals, gem, gemology, gender, gene, genealogy : n
general, generalizations, generals, generating, generation, generations, generator, generators, genes, genetics, genitals, genius : n
geniuses, genocide, gentleman, gentlemen, geography, geology, geopolitics, gerbil, gesture, gestures, gf, gi : n
giant, gifs, gift, gifts, ginger, giraffe, giraffes, girl, girlfriend, girlfriends, girlie, girls : n
gis, gisb, give, given, glands, glass, glasses, glides, glitch, glob, globe, glory : n
glow, glut, gnocchi, go, goal, goals, goat, god, goddesses, gods, godsend, gold : n
golden, golf, golfers, goliath, gondola, good, goodness, goods, gorrilla, gorse, gosh, gouging : n
gouramis, gout, governance, government, governments, governor, governorates, govt, gpa, grace, gradation, grade : n
grades, graduate, graduation, grail, grain, grammar, grams, grandchildren, granddaughters, grandeur, grandma, grandmother : n
grandmothers, grandparents, grandson, grandsons, grandstands, grandure, granite, grant, granting, grants, graphic, graphics : n
gras, grass, grassroots, grave, gravel, gravity, gravy, gray, grazing, grease, great, greatest : n
greatness, green, greenhouse, greens, greeter, greeting, greetings, grenade, grenades, grey, grid, grievance : n
grill, grinder, grindstone, grip, grips, grist, grocer, groceries, grocery, grocerys, grooming, gross : n
ground, grounds, groundwork, group, groups, growth, gtc, gtcs, gtee, guacamole, guality, guarantee : n
guarantees, guaranties, guaranty, guard, guardian, guardians, guards, guardsmen, guarentee, guerilla, guerrilla, guerrillas : n
guess, guest, guestbook, guests, guidance, guide, guidelines, guides, guild, guilds, guilt, guilty : n
guinea, guitar, guitarist, gulf, gun, gunpowder, guns, gurus, gut, guts, guy, guys : n
gym, gymnasiums, h, habit, habitat, habitation, habits, haddock, haemorrhage, hailstorm, hair, haircut : n
haircuts, hairdresser, hairstyles, hairstyling, hairstylist, half, halibut, hall, hallmarks, halls, hallway, halts : n
ham, hamburguers, hammer, hammie, hammocks, hammy, hamster, hamsters, hand, handbag, handcraft, handcuffs : n
handful, handover, hands, hangar, hanging, hangout, happiness, hardliners, hardness, hardware, harm, harmony : n
harness, hash, hassle, hassles, haste, hat, hatred, hats, hauling, haven, havoc, hay : n
hazards, hd, head, headboard, headcount, header, headfones, heading, headline, headlines, headquarters, heads : n
headscarf, headwaters, healing, health, healthcare, healthy, hear, hearing, hearings, heart, heartland, hearts : n
heartwarmer, heat, heater, heather, heating, heaven, heavyweight, heck, hedge, hedging, heebee, heed : n
heel, heels, heifers, height, heights, helicopter, helicopters, hell, helm, helmet, help, hemoglobin : n
hens, herbalist, herbs, herding, heritage, hernia, hero, heroes, herring, hesitations, heterosexuals, heures : n
heyday, hfcs, hh, hiatus, hibachi, hibernation, hickies, hide, hideouts, hides, hiding, hierarchies : n
hifi, high, highest, highlights, hight, highway, hijacker, hijackers, hijinks, hikes, hill, hills : n
hindsight, hints, hippies, hire, hissing, hissy, historian, historians, history, hit, hitch, hitchhiker : n
hnd, hoax, hobby, hockey, hold, holder, holders, holding, holdings, hole, holes, holiday : n
holidaying, holidays, holocaust, home, homeland, homeless, homeopath, homepage, homes, homework, homo, homosexual : n
homosexuality, homosexuals, honesty, honey, honeymoon, honor, hood, hoodie, hoods, hoof, hook, hookers : n
hooptie, hoot, hope, hopelessness, hopes, horizon, horizons, horn, horror, horrors, horse, horseman : n
horsemen, horses, hose, hospital, hospitality, hospitals, hoss, host, hostage, hostages, hostess, hostilities : n
hosts, hotdog, hotel, hotels, hotheads, hotline, hotspots, hour, hours, house, houseboat, household : n
houses, housing, hover, hpl, hr, hrs, html, hub, hubris, hugs, human, humanism : n
humanity, humans, humiliation, hummus, humor, humour, hundred, hundreds, hunger, hunks, hunt, hunters : n
hunting, hurdles, hurricanes, hurry, hurt, husband, husbands, hustle, hutch, hybrid, hybrids, hydration : n
hydrocele, hygiene, hymn, hype, hypocrisy, hypothesis, hysteria, hz, icc, ice, iceberg, icing : n
icon, iconography, icq, icu, id, idea, ideal, ideas, ideation, identification, identity, ideologue : n
ideology, idiot, idiots, ids, ignoramus, ignorance, illegals, illness, illusions, image, images, imagination : n
imbalance, imbalances, immigeration, immigrant, immigrants, immigration, immortality, immunity, impact, impacts, impairment, impediment : n
implementation, implication, implications, importance, imports, imposters, impression, impressive, imprisonment, improvement, in, inability : n
incentive, incentives, inception, inch, incident, incidents, incitement, inclusion, income, incomes, incompetence, inconvenience : n
increase, increases, incredulity, incubation, independence, index, indication, indicators, indices, individual, individuals, industrial : n
industrialist, industries, industry, inequities, inevitable, infant, infantry, infections, inferiority, infertility, infidels, infill : n
infiltrators, infinity, inflation, influence, influenza, influx, info, information, infra, infrastructure, ingredient, ingredients : n
inhabitants, initials, initiative, injection, injuries, injury, injustice, ink, inks, inn, innkeeper, innkeepers : n
innovation, innovations, input, inquiries, inquiry, ins, inscription, insects, inserts, inside, insider, insight : n
insights, insignia, insomnia, inspection, inspector, instability, installation, installations, instance, instances, instant, instinct : n
instincts, institutions, instruction, instructions, instructor, instructors, instrumentation, instruments, insulation, insult, insurance, insurers : n
insurgency, insurgents, intake, integration, integrity, intellect, intellectuals, intelligence, intent, intention, intentions, intents : n
interaction, intercept, interception, interceptor, interconnect, intercourse, interest, interesting, interests, interface, interference, interior : n
intermediary, intern, internationals, internet, interns, interpretation, interrogation, interrogations, interrogators, intersection, intervention, interview : n
interviewer, interviewers, interviews, intestines, intifada, intimacy, into, intolerance, intranet, introduction, introductions, intruder : n
intruders, intrusion, intuition, invasion, invention, inventions, inventory, inversion, investigation, investigations, investigator, investigators : n
investment, investments, investor, investors, invitaion, invitation, invitees, invoice, invoices, invoicing, involvement, ip : n
ipa, iphone, irc, ire, irish, iron, irony, irr, irregularities, irrigation, irritation, isda : n
isdas, islad, islamist, islamists, island, islands, iso, issue, issues, issuing, isthmus, it : n
item, items, itinerary, iv, izakaya, jack, jackass, jacket, jacks, jail, jalapeno, japanese : n
jar, jaw, jaws, jazz, jeans, jerk, jerks, jester, jet, jets, jewellery, jihad : n
jihadis, jihadist, jimmy, job, jobs, jobsite, joe, joints, joke, jokes, journal, journalist : n
journalists, journals, journey, joy, joystick, jpy, judge, judgement, judges, judgment, judgments, jug : n
juggling, jugular, juice, jukebox, jumbo, jump, jungle, junk, junkie, jurisdictions, jurists, jury : n
justice, justification, juvenile, k, kabob, kale, kaoshikii, karma, kb, kebab, kebabs, keep : n
keeping, kennels, kevalam, key, keyboard, keys, keystone, keywords, kg, khaki, kid, kiddies : n
kidnapping, kidnappings, kidney, kido, kids, kill, killer, killers, killie, killies, killifish, killing : n
killings, kiln, kilometers, kilometres, kimberwick, kind, kindergarten, kindness, kinds, kinesiologist, king, kings : n
kisses, kitchen, kits, kitten, kittens, kitty, km, knee, knife, knight, knives, knocks : n
knowledge, knowledgement, knuckle, kosa, kosas, krib, kudos, lab, label, labels, lable, labor : n
laboratory, laborers, labour, labs, labyrinth, lack, ladder, ladies, lady, laffa, lagoon, lakes : n
lamp, land, landers, landing, landline, landlord, landmark, landmines, lands, landscape, landscaper, landscaping : n
lane, lanes, language, languages, lap, lapses, laptop, laptops, largest, lasciviousness, laser, last : n
later, latest, latitudes, latte, latter, laughter, launch, launcher, launchers, launching, laundry, laurels : n
lava, law, lawmakers, lawman, lawnmower, laws, lawsuit, lawyer, lawyers, layer, layers, layoffs : n
layout, lazers, lbs, lc, ld, lead, leader, leaders, leadership, leaderships, leaf, leaflets : n
leafy, league, leak, leakage, leap, leaps, learning, lease, leash, least, leather, leave : n
leaves, lecture, ledger, left, leg, legacy, legal, legend, legions, legislation, legitimacy, legnth : n
legs, leisure, lemonade, lenders, lenght, length, lengths, lens, lesion, lesson, lessons, lethargy : n
letter, letters, lettuce, level, levels, leverage, levies, lhasa, liabilities, liability, liars, libel : n
liberals, liberation, libertarian, liberties, liberty, library, license, licensing, lie, lies, lieutenant, life : n
lifeboat, lifeboats, lifeguard, lifespan, lifespans, lifestyle, lifetime, lifts, light, lightbulb, lighthouse, lighting : n
lightning, lights, like, likelihood, likes, lil, limbo, limbs, limit, limitations, limits, limo : n
limousine, line, lineatus, linens, liner, lines, lingerie, linguists, lining, link, links, lions : n
lip, lipa, lipids, liq, liquidation, liquidations, liquids, liquor, lisp, list, listeners, listening : n
listing, listings, listlessness, lists, literacy, literalist, literature, litgation, lithograph, lithos, litigation, litre : n
litter, litterbox, little, liver, lives, livestock, living, lizards, llc, lme, lng, lo : n
loach, load, loading, loads, loan, lobby, lobbyist, lobbyists, lobster, loc, locals, location : n
locations, lock, locker, locks, lodging, logic, logician, login, logo, loi, lollipops, long : n
longevity, longshoreman, look, lookout, loop, loops, loot, looters, looting, lope, lord, losers : n
loss, losses, lost, lot, lots, lottery, lotus, lounge, lounges, love, lover, lovers : n
lovin, low, lowland, lowlands, loyalty, ls, lsd, lube, luck, luggage, luggages, luna : n
lunatics, lunch, luncheon, lung, lungs, lurking, luv, luxury, lymphoma, lynx, lyrics, m : n
ma, maam, mac, macaws, mach, machine, machinery, machines, macho, macrocosm, mad, madam : n
magazine, magic, magician, maglev, magma, magnesium, magnet, magnitude, mail, mailer, mailing, mailings : n
mails, mainstream, maintenance, maiorum, majeure, majority, maker, making, malaria, male, males, mall : n
malls, mama, man, management, manager, managers, mane, manganese, manhunt, mani, maniac, manicure : n
manifestations, manifold, manikins, mankind, manliness, manner, manners, manoeuvre, mantle, mantra, manual, manufacture : n
manufacturer, manufacturers, manufacturing, manuscript, many, map, maple, mapping, maps, marble, marches, mare : n
margarita, margaritas, margin, marina, marionettes, mark, market, marketer, marketers, marketing, marketplaces, markets : n
markings, marks, marriage, marriages, martyrs, mary, masks, masonic, masquerade, mass, massacre, massage : n
massages, massebot, masses, master, masterminds, match, matches, matching, mate, mater, material, materials : n
mates, math, mathematics, matrix, matter, matters, mattress, maw, max, maximum, mayonnaise, mayor : n
mba, md, mead, meal, meals, mean, meaning, meanings, means, meantime, meanwhile, measure : n
measures, meat, meatball, meats, mechaincs, mechanic, mechanics, mechanism, mechanisms, medal, media, mediation : n
medication, medicine, medics, meditation, medium, meds, meek, meeting, meetings, mega, megaliths, megapixel : n
megapixels, megrim, mein, melting, member, members, membership, membrane, memes, memo, memoir, memoirs : n
memorabilia, memorial, memories, memory, memos, men, menace, menaces, menhirs, menstruation, menu, meowing : n
mercenaries, merchant, merchants, mercury, mercy, merger, mergers, merit, merits, mermaid, mesh, mess : n
message, messages, metabolism, metal, metaphors, metastasis, meter, metering, meters, method, methodology, methods : n
metres, metro, metroplex, mezza, mic, mice, microbiologist, microcomputer, microcosm, microdermabrasions, microns, microphone : n
microwave, mid, middle, midnight, midst, midterm, midterms, migrant, migrants, migration, migrations, mildew : n
mile, mileage, miles, milieu, militants, militarism, military, militiamen, militias, milk, milks, mill : n
millet, milling, million, millions, mimosas, min, minarets, mind, minds, mindset, mine, mineral : n
minerals, mines, miniature, minicab, minimum, minimums, minimunm, mining, minister, ministers, ministries, ministry : n
minorities, minority, mins, minute, minutes, mips, miracle, miracles, mirth, misanthropy, misconception, miscreants : n
misdirection, miseries, misery, misfortune, misinformation, misogyny, miss, missile, missiles, mission, missions, missive : n
misstatements, mist, mistake, mistakes, mistreatment, misunderstanding, mix, mixing, mixture, mlas, mm, mma : n
mmbtu, mmc, mmog, mo, mobilising, mobility, mode, model, modeling, models, modem, moderates : n
moderator, modes, modicum, modus, moisture, mold, mole, molybdenum, mom, moment, moments, mommies : n
mommism, mommy, monarchies, monarchy, money, monies, monkey, monopoly, monotony, monsoon, month, months : n
monument, moo, mood, moon, moorland, moors, moose, mop, mopa, moral, morale, morality : n
morals, morbidity, morcillas, more, morelias, morning, mornings, mortal, mortars, mosque, mosques, mosquito : n
most, motel, mother, motherboard, mothers, motion, motivation, motivations, motive, motives, motor, motorcycle : n
mould, mounds, mountain, mountains, mounting, mourning, mouse, mousse, mouth, mouths, move, movement : n
movements, moves, movie, movies, moving, mpg, mps, mrs, mt, mtle, mtm, much : n
mud, muff, muffs, mujahideen, mujahidin, mullahs, multi, multimillions, multiplayer, multiplex, mumbo, mummy : n
muni, municipalities, municipality, murder, murderer, murderers, murdering, murders, muscle, muscles, muses, museum : n
mush, music, musicals, musician, musicians, musk, mussels, must, muster, mutations, mutilation, mutt : n
mvb, mwh, mysteries, mystery, mysterys, mysticism, myths, naborhood, nachos, nail, nails, naivety : n
nam, name, names, naming, nano, nap, napkin, napkins, narrative, nation, nationalism, nationalist : n
nationalists, nationalities, nationality, nationals, nations, native, natives, natural, nature, nausea, navigation, navy : n
necessities, neck, need, needles, needs, negative, neglect, negligence, negotiating, negotiation, negotiations, negotiator : n
neighbor, neighborhood, neighborhoods, neighbors, neighbourhood, neighbourhoods, neighbours, neocon, neocons, neoconservatives, neon, nephew : n
nerd, nerf, nerve, nerves, nest, net, network, networking, networks, neurology, neuter, new : n
newborn, newcomers, news, newsgroup, newsgroups, newsletter, newspaper, newspapers, next, nice, niche, nickel : n
nicks, nighstand, night, nightgown, nightie, nightlife, nightmare, nights, nigiri, nitrogen, nobility, node : n
noise, noises, nomenclature, nomination, nominee, non, noncombatants, noon, normal, normality, norms, north : n
northeast, northwest, nose, nostrils, notation, notch, note, notepad, notes, notice, notification, notions : n
novel, novels, nudes, nudging, nukes, number, numbers, numero, nun, nuns, nurse, nurses : n
nutrient, nutrients, nvq, nwp, nymex, oatmeal, obedience, obesity, object, objection, objections, objectives : n
objects, obligation, obligations, oblivion, observation, observations, observatory, observers, obsf, obstacles, obstruction, obvious : n
oc, occasion, occasions, occupancy, occupation, occupations, occurrence, ocean, oceans, ocnversation, off, offences : n
offensive, offer, offerings, offers, office, officer, officers, offices, official, officials, offing, offsite : n
offspring, ofos, oil, oilfield, old, oldest, olds, ole, olympic, omnibus, ompany, on : n
once, ones, onesie, onion, onions, online, open, opener, opening, openings, operandi, operas : n
operating, operation, operations, operative, operatives, operator, operators, opinion, opinions, opinon, opinons, opium : n
opossums, opponent, opportunities, opportunity, opposite, opposition, oppositon, ops, optimization, option, optionality, options : n
orbit, orchestra, order, ordering, orders, ordinary, oregano, ores, org, organ, organisation, organisations : n
organism, organization, organizations, organizer, organizing, orginals, orientation, origin, original, origination, origins, ornament : n
orogenies, orphans, orthodontics, orthodontist, os, oscars, osteos, ostrich, other, others, ounce, ounces : n
ouster, ousting, out, outage, outbreak, outbreaks, outcome, outfit, outfits, outgrowth, outing, outlet : n
outlets, outline, outlines, outlook, outposts, output, outputs, outrages, outside, outsiders, oven, overage : n
overcharges, overdose, overflow, overnight, overs, oversight, overstatements, overthrow, overtures, overview, own, owner : n
owners, ownership, oxygen, ozs, p, pa, pace, pack, package, packages, packer, packs : n
pacman, pact, pad, padmasana, paedophilia, page, pager, pages, pain, paint, painter, painting : n
paintings, pair, pairing, pairs, pal, palace, palces, palette, palm, palmistry, palms, pals : n
pan, pancake, pancakes, pancreatitis, panel, panels, panes, panic, panko, panties, pants, paper : n
papers, paperwork, paq, para, parachute, parade, paraded, paradigm, paradise, paragraph, paragraphs, parakeet : n
parakeets, paralegal, parallels, paralysis, parama, parameters, paramilitaries, paramilitary, paraphernalia, parcels, parent, parentheses : n
parents, pariah, parishioners, park, parking, parks, parliament, parmesan, parody, parole, parrot, parrots : n
part, participant, participants, participation, particles, parties, partition, partner, partners, partnership, partnerships, parts : n
party, pass, passages, passcode, passenger, passengers, passes, passing, passion, passport, password, passwords : n
past, pasta, paste, pastor, pasture, pastures, pat, patent, path, pathalias, pathogens, paths : n
patience, patient, patients, patrol, patron, patronage, patrons, pattern, patterns, patties, pause, paw : n
pay, payer, payers, payment, payments, payoff, payout, pdt, pea, peace, peacekeepers, peacekeeping : n
peak, peaks, peanuts, pearl, peasants, peat, pedantry, peddle, peddles, pedi, pedicure, pedicures : n
peels, peer, peiod, pekin, pelham, pen, penalties, penalty, pencil, pending, pendulum, peninsula : n
penny, peopel, people, peoples, pepper, pepperoni, per, percent, percentage, percentages, perception, perceptions : n
perfection, performance, performances, performers, perfume, perfumes, peril, period, periodizing, periods, permission, permit : n
permits, perp, persecution, perseverance, person, personality, persons, perspective, persuasion, pesticides, pet, petard : n
petition, petrol, petroleum, pets, petshoppe, petting, pewter, pgt, ph, phantom, pharaoh, pharmacy : n
phase, phases, phd, phenology, phenomenon, phenophases, philosopher, philosophies, philosophy, pho, phobia, phoebe : n
phone, phones, phonies, phonne, photo, photograph, photographer, photographers, photographs, photography, photos, phrase : n
phrases, phy, physical, physician, physicians, physios, physiotherapists, pi, piano, pic, picket, picketing : n
picks, pickup, pickups, picnic, pics, picture, pictures, pie, piece, pieces, pies, pietists : n
piety, pig, pigeon, pigment, pigs, pilates, piles, pillars, pillow, pilot, pilots, pin : n
pinchers, pinkie, pinkies, pinky, pint, pints, pioneer, pioneers, pipe, pipefitters, pipeline, pipette : n
piping, piranha, pirates, pit, pitch, pixel, pixels, pizza, pizzas, placards, place, places : n
plague, plaice, plain, plains, plaintiffs, plan, plane, planeloads, planes, planet, planetarium, planets : n
plank, planners, planning, plans, plant, plantains, plants, plaster, plastic, plate, plates, platform : n
platforms, platter, play, playboy, player, players, playing, plays, playwrights, pleadings, pleasure, pledge : n
pledging, plenty, plight, plot, plotter, plotters, ploy, plt, plugs, plumber, plumbers, plumbing : n
plunge, plus, plywood, pm, po, poa, pocket, pockets, pod, podium, poem, poetry : n
pogroms, point, points, poison, poisoning, poker, poles, police, policeman, policemen, policies, policy : n
polish, politeness, politician, politicians, politics, poll, pollack, polls, polluter, polluters, pollution, polonium : n
polution, polygamy, polyglot, pony, pool, pools, poop, poor, pop, popcorn, popes, popularity : n
population, populations, populous, popup, porch, pork, port, portals, portion, portions, portrayal, ports : n
pos, poses, position, positions, possession, possibilities, possibility, post, postage, postcards, poster, posterity : n
posters, posting, postings, postor, postponement, posts, pot, potato, potatoes, potatos, potential, potentiality : n
potentials, potpourri, potty, pouch, pound, pounds, poverty, powder, power, powerhead, powers, pp : n
ppl, ppm, pr, practice, practices, praise, praises, prayer, prayers, prc, pre, preacher : n
preachers, precaution, precautions, precision, preconceptions, precursors, predator, predators, predecessors, predictions, predisposition, predominance : n
preference, preferences, pregnancy, prejudice, premise, premises, premium, premiums, preorder, preparation, preparations, preparedness : n
prepayment, prerogative, preschool, preschoolers, prescription, preseason, presence, present, presentation, presentations, presents, presidency : n
president, press, pressure, pressures, prestige, pretense, pretext, pretzel, prevention, preview, previews, prey : n
price, prices, pricing, pride, priest, priests, primaries, prince, princess, principal, principle, principles : n
printers, printing, priorities, priority, prison, prisoner, prisoners, prisons, privacy, privilege, prize, prizes : n
prma, probability, probe, problem, problems, procedure, procedures, proceeding, proceedings, process, processes, processing : n
processor, proclaimers, proconsul, procurement, prod, producer, producers, product, production, productivity, products, profession : n
professional, professionalism, professionals, professor, professors, proficiency, profile, profilers, profit, profits, prognosis, program : n
programme, programmes, programming, programs, progress, progressive, project, projects, proliferation, promise, promises, promotion : n
promotional, prongs, pronunciation, proof, propaganda, propane, properties, property, proponents, proportion, proposal, proposals : n
proposition, proprietors, pros, prosecution, prosecutors, prospect, prosperity, prostitute, protection, protein, protest, protests : n
protocol, provider, providers, province, provinces, provision, provisions, proviso, provocation, provocations, proxies, proximity : n
prs, pry, ps, psa, pse, pseudonym, pst, psychiatrists, psychology, pt, pub, public : n
publication, publications, publisher, publishing, puc, pudding, pull, pullback, pullers, pulse, pump, pumpkin : n
punch, punches, punchline, punctuation, punishment, punishments, punk, pup, pupae, pupils, puppet, puppets : n
puppies, puppy, purchase, purchases, purpose, purposes, purrs, purse, pursuit, push, puts, pvt : n
pwople, px, pyjamas, pyramid, python, pythons, q, qfs, quad, qualifications, qualifier, quality : n
quantity, quarter, quarters, queen, queries, query, quesadillas, queso, quest, question, questionings, questions : n
quiet, quilling, quiz, quo, quote, quotes, r, rabbit, rabbits, rabble, rac, race : n
racecourse, racetrack, racing, racism, rack, radar, radiation, radicals, radio, radiographs, radios, raffle : n
rage, rail, rails, railway, railways, rain, rainbow, rainbows, raincoat, raincoats, rainforest, raiser : n
raising, rally, rallying, ram, ramifications, ramp, ranch, ranchers, range, ranger, rangers, ranges : n
rangoon, rank, ranks, rape, rat, rate, ratepayer, rates, rating, ration, rats, rattling : n
rave, ray, rays, reach, reaches, reaction, reactions, reactor, read, reader, reading, reaffirmation : n
realisation, realities, reality, realm, reappropriation, rear, reason, reasons, reassurance, reball, rebel, rebellion : n
rebels, recalculation, recall, receipt, reception, receptionist, recession, recipe, recipient, recipients, reclamation, recognition : n
recoil, recommendation, recommendations, reconciliation, reconciling, reconnaissance, reconstruction, record, recording, recordkeeping, records, recovery : n
recruiting, recruitment, recruits, rectangle, rector, red, redemption, reduction, reductions, redwood, reef, reel : n
reels, reference, references, referendum, referral, referrals, refills, refineries, refinery, reflection, reflector, reform : n
reformer, refreshment, refrigerator, refugee, refugees, refund, refunds, refurb, refusal, regard, regards, regime : n
regimen, regimes, region, regions, register, registrar, registration, regret, regular, regularity, regulars, regulation : n
regulations, rehab, reiew, reign, reigns, reigon, rein, reins, reintroduction, reiteration, rejection, relation : n
relations, relationship, relationships, relative, relatives, relaxation, release, releases, releif, reliability, reliance, relief : n
religion, religions, relleno, remainder, remains, remark, remarks, remedies, remedy, reminder, remnants, remodel : n
remodeling, removal, renegotiation, renewal, renovation, rent, rental, reopening, reorg, rep, repair, repairs : n
repeal, repeat, repercussions, repition, replacement, replica, reply, report, reporter, reporters, reporting, reports : n
representation, representative, representatives, reprint, reprisal, reps, reptile, reptiles, republic, republics, reputation, request : n
requests, requirement, requirements, rescue, rescuers, research, researchers, resemblance, resemblances, reservation, reservations, reserve : n
reserves, reservoir, residence, residences, residency, resident, residents, resistance, resolution, resolutions, resolver, resort : n
resorts, resource, resources, respect, respects, respondents, response, responses, responsibilities, responsibility, rest, restaurant : n
restaurants, restoration, restraunt, restraunts, restrictions, restructuring, resturant, resturants, resubstantiation, result, results, resume : n
resumes, resupply, retail, retailers, retaliation, retardation, retention, retiree, retirement, retransmission, retreat, retreats : n
retrial, retrospect, return, returnees, returns, revelations, revenge, revenue, revenues, reversal, reversion, review : n
reviewer, reviewers, reviews, revision, revisionist, revisions, revivals, revocation, revolt, revolution, revolutionary, revolutions : n
reward, rewards, rfp, rgds, rhetoric, rhythm, rib, ribbons, ribs, rice, rich, ride : n
rider, riders, rides, riding, rifles, rift, rig, right, righteousness, rights, ring, ringleader : n
ringneck, ringnecks, rings, rip, ripple, rise, rises, risk, risks, riso, risotto, rites : n
rival, rivals, river, rivers, rnr, roaches, road, roadside, robber, robe, robot, robots : n
rock, rocket, rockets, rocks, rodents, rogue, role, roles, roll, rollbacks, rolls, rom : n
romaine, romance, roms, roof, roofing, roofs, room, roomful, rooms, roosters, root, roots : n
rose, rosette, roster, rotation, roughhouse, round, rounds, roundtable, route, routes, routine, row : n
rp, rsvp, rubber, rubbish, rubble, rudeness, rug, rugby, ruin, ruins, rule, ruler : n
rulers, rules, ruling, rumor, rumors, rumours, run, runaround, runflat, runflats, runners, running : n
runoff, runway, rush, ruts, s, saag, saber, saboteurs, sacristy, saddle, sadists, safeguard : n
safest, safety, saga, sail, sailing, sailors, sails, saithe, sake, salad, salads, salary : n
salatim, sale, sales, salesman, salespeople, salesperson, salinization, salmon, salon, salons, salsa, salt : n
saltimboca, saltwater, salvage, same, sample, sampler, samples, sampling, sanctions, sanctuary, sand, sandalwood : n
sandwich, sandwicheering, sandwiches, sanwiches, sap, saplings, sarcasm, sashimi, satay, satellite, satire, satisfaction : n
sauce, sauces, sausage, sausages, saving, savings, saviour, saw, saying, scada, scale, scallop : n
scallops, scam, scammer, scammers, scampi, scan, scandal, scandals, scanning, scare, scarring, scenario : n
scenarios, scene, scenery, scenes, scent, schedule, scheduled, scheduler, schedules, scheduling, scheme, schemes : n
scholars, scholarship, school, schoolchildren, schools, schtick, science, sciences, scientist, scientists, scoop, scooping : n
scope, score, scores, scorn, scorpions, scramble, scrap, scratches, scratching, screams, screen, screening : n
screenshots, screw, screws, script, scripts, scruff, scrutiny, sculpting, sculpture, sculptures, scupltures, sea : n
seafood, seakness, seal, seals, seam, seamstress, seamstresses, seaplanes, search, searches, searching, seas : n
season, seasons, seat, seating, seats, seaview, secession, secessionist, secessionists, seclusion, second, seconds : n
secret, secretaries, secretary, secretions, sect, section, sections, sector, securities, security, see, seed : n
seeds, seeker, seekers, segment, segments, seizure, seizures, selection, selections, self, seller, sellers : n
selling, semicolon, semifreddo, senate, senator, senators, send, sender, sensation, sensations, sense, sensitivity : n
sensor, sensors, sensuality, sentence, sentences, sentencing, sentiment, sentiments, seo, separation, separatists, sequence : n
sercvice, sergeant, series, seriousness, serivce, sermon, serpent, servant, server, servers, service, services : n
serving, session, sessions, set, setback, setoff, sets, setting, settings, settle, settlement, settlements : n
settlers, setup, setups, severity, sewage, sewer, sex, shade, shadow, shallac, sham, shame : n
shampoo, shanks, shape, share, shares, sharing, shastra, shave, shedding, sheds, sheep, sheet : n
sheets, sheik, sheikh, sheikhs, sheisters, shelf, shell, shellac, shelter, shelters, shelves, shepherd : n
sheriff, shields, shift, shifting, shifts, shih, shine, ship, shipbuilding, shipment, shippers, shipping : n
ships, shipyard, shirt, shirts, shit, shitload, shock, shockwaves, shoe, shoes, sholder, shoot : n
shooting, shop, shoppers, shopping, shops, shores, shortage, shortages, shot, shotgun, shots, shoulder : n
shoulders, shovel, show, showdown, shower, showroom, shows, shrapnel, shreds, shrewdness, shrimp, shrines : n
shrink, shrubs, shrug, shu, shui, shura, shuttle, shuttles, sick, sickest, sickness, side : n
sidelines, sidenote, sides, siding, siege, sight, sights, sign, signage, signal, signals, signatories : n
signature, signers, signing, signoff, signoffs, signs, silica, silicon, silicone, silk, silkie, silkies : n
silt, silver, silverware, similarities, simplicity, simulation, simulator, sin, sincerity, singers, single, singles : n
sink, sinking, sinks, sinnel, sins, sir, sirloin, sister, sisters, sit, sitcom, site : n
sites, sitting, situation, situations, sixth, sixties, size, ski, skidoo, skies, skill, skills : n
skimmer, skin, skis, skull, sky, skylight, slam, slang, slats, slave, slavery, slaves : n
sleep, sleepers, sleeping, sleeve, slice, slices, slide, slides, sliver, slogan, slogans, slope : n
slopes, slots, slowest, sludge, slum, smail, smartphone, smartphones, smells, smile, smirk, smog : n
smoke, smokehouse, smoker, smokers, smoking, smorgasbord, sms, smuggling, snack, snacks, snails, snake : n
snakes, snap, snipers, snorkeling, snow, snowboard, snowstorm, snub, soaking, sobriquet, soccer, socialism : n
socialists, socialization, society, soda, sodium, sofa, softener, software, soil, soils, soldier, soldiers : n
sole, solemnity, solicitation, solidarity, solstices, solution, solutions, solving, someday, sommelier, somone, son : n
song, songbook, songs, songwriting, sonny, sons, sonus, sophomore, sort, sorts, soul, souls : n
sound, sounds, soup, soups, source, sources, south, southeast, souvenirs, sovereignty, sp, spa : n
space, spacecraft, spaceflight, spaces, spacewalks, spadework, spam, spaniel, spaniels, spanish, spare, spasms : n
spawning, spay, speadsheet, speak, speaker, speakers, special, specialist, specialists, specials, species, specifications : n
specifics, specimens, speculation, speech, speeches, speed, speeds, spelling, spending, spheres, spice, spices : n
spiel, spies, spike, spikes, spin, spinach, spine, spines, spirit, spirits, spirituality, spite : n
splash, split, splitter, spoilage, spoiler, spokesman, spokesperson, spokeswoman, sponge, sponsorship, spoon, spore : n
spores, sport, sports, spot, spotlight, spots, spouses, sprawl, spray, spraying, sprdopt, spread : n
spreadsheet, spreadsheets, spree, spring, springs, spurs, spurt, spy, spying, squad, squadrons, square : n
squares, squeaks, ss, ssd, sstaff, stabbing, stability, stabilization, stable, stables, stadium, stadiums : n
staff, stage, stages, stain, stairs, stakeholders, stakes, stall, stallions, stalls, stamp, stamps : n
stance, stand, standard, standards, standing, standings, standpoint, stands, staple, staples, star, stardom : n
stare, stars, start, starter, starters, starting, starts, state, stategy, statehood, statement, statements : n
states, static, station, stationery, stations, statistics, statue, statues, status, statute, stay, stays : n
ste, steak, steakhouse, steaks, steam, steel, steer, steering, steers, step, steps, stereo : n
stick, sticker, stickers, stint, stipend, stipulation, stir, stirrups, stl, stock, stockholders, stocking : n
stockings, stockpiles, stocks, stomach, stone, stoner, stones, stooge, stooges, stop, stoplight, stops : n
storage, store, storefront, stores, stories, storm, storms, story, storyboards, stove, strain, straits : n
stranger, strangers, strategies, strategy, straw, strawberries, streak, streaks, stream, streaming, streams, streamside : n
street, streets, strength, stress, stretch, stricken, stride, strife, strike, strikes, striking, string : n
strings, strip, stripes, strippers, strobe, stroke, stronghold, structure, structures, structuring, struggle, stub : n
student, students, studies, studio, studios, study, stuff, stuffs, sturdy, style, stylist, stylists : n
styrofoam, subcontinent, subduction, subject, subjects, submarine, submarines, submission, subparagraph, subpoenas, subscription, subsidiary : n
subsidies, substance, substances, substantiation, substitution, substrate, subterfuge, suburb, suburbs, success, successor, successors : n
suckups, sudden, suffix, sugar, suggestion, suggestions, suicide, suit, suitcase, suitcases, suite, suites : n
sulfur, sulphur, sum, summaries, summary, summer, summit, sump, sums, sun, sundae, sunglasses : n
sunlight, sunrise, sunroom, superheroes, superiority, supermarket, supermarkets, superpower, supervisor, supplement, supplements, supplier : n
suppliers, supplies, supply, support, supporter, supporters, supremacy, surface, surfing, surge, surgeon, surgeons : n
surgery, surplus, surpluses, surprise, surprises, surrender, surroundings, surveillance, survey, surveys, surviellance, survivors : n
sushi, suspect, suspects, suspension, suspicion, sussex, sussexs, suv, svp, swallows, swap, swaps : n
sweat, sweater, sweeper, sweets, sweety, swing, switch, switchboard, swordsmanship, syd, syllable, symbol : n
symbolism, symbols, sympathizers, sympathy, symptoms, synch, synchronization, synthesis, system, systems, t, tab : n
tabby, table, tables, tablet, tablets, tabs, tacos, tactic, tactics, taiga, tail, tailbone : n
tails, take, takeover, taking, tale, talent, tales, talk, talking, talks, talkshow, tallest : n
tandem, tangiers, tank, tanker, tankers, tankmates, tanks, tap, tape, target, targets, tariff : n
task, tasking, taste, tastes, tasting, tastings, tattoo, tattoos, tau, tavern, tax, taxes : n
taxi, taxpayers, tc, tca, tds, tea, teacher, teachers, teaching, teachings, teacup, team : n
teams, tears, tech, technician, technicians, technique, techniques, technologies, technology, teenager, teens, tees : n
teeth, tel, tele, telephone, telephony, television, telltale, temp, temper, temperament, temperance, temperature : n
temperatures, temperment, tempers, template, temple, temples, temptation, tempura, ten, tenacity, tenants, tendencies : n
tennis, tens, tension, tensions, tent, tenterhooks, tenth, teratoma, term, terminal, termination, terms : n
territories, territory, terror, terrorism, terrorist, terrorists, test, testament, testimony, testing, testosterone, tests : n
text, textile, textiles, texting, texts, thai, thaks, thali, thank, thanks, thanx, thawed : n
theater, theaters, theatre, theatres, theeth, theft, theme, themes, theology, theories, theory, theraphy : n
therapies, therapist, therapy, thermometer, these, thesis, thief, thievery, thieves, thigh, thing, things : n
think, thinker, thinking, thinnest, thinset, third, thirst, this, those, thought, thoughts, thousands : n
thread, threat, threatened, threats, three, threshold, throat, throats, throne, thrones, thugs, thumbs : n
thunder, thunderstorms, thx, thyroid, tibco, ticket, tickets, tidbit, tide, tie, tier, ties : n
tile, timber, time, timeframe, timeframes, timelines, times, timesheet, timetable, timing, timings, tin : n
tints, tip, tips, tire, tires, tissue, tissues, title, titles, titts, tks, tm : n
tms, toads, toast, toda, toddler, toe, toenail, toes, tofu, toilet, toilets, toledo : n
toll, tolls, tom, tomatos, tommorow, ton, tongue, tongues, tonite, tonnage, tonnes, tons : n
tool, toolbar, tooling, tools, tooth, toothache, top, topic, topics, torch, tort, tortilla : n
tortillas, torture, total, totals, totes, touch, tour, tourism, tourist, tourists, tournament, tours : n
tow, towel, towels, towing, town, townhouse, towns, township, townspeople, toxins, toy, toys : n
traces, track, tracking, tracks, tract, tractor, trade, trademark, trademarking, tradename, tradeoff, trader : n
traders, trades, trading, tradition, traditions, traffic, traffickers, trafficking, tragedy, trail, trailer, trailers : n
trailor, trails, train, trainees, trainer, trainers, training, trains, traitors, traitress, transaction, transactions : n
transcendence, transcripts, transfer, transferability, transfers, transformation, transformations, transit, transition, transitions, transmission, transmittal : n
transmutation, transport, transportation, transporter, trap, trash, traum, trauma, traumas, travel, traveler, travelers : n
travelguides, traveling, travellers, travelling, travels, tray, treasure, treasurer, treat, treatment, treatments, treats : n
treaty, tree, trees, trend, trends, tress, triage, trial, tribe, tribes, tribune, tributaries : n
tribute, trick, trickle, tricks, tries, trifurcation, trillions, trimmers, trios, trip, triplets, trips : n
trivia, triviality, troopers, troops, trot, trotters, trouble, troubles, trousers, truck, trust, trustee : n
truth, try, tsar, tsunami, tub, tube, tubes, tug, tummy, tumor, tumour, tuna : n
tundra, tune, tuning, tupperwear, turbine, turkey, turkistan, turmoil, turn, turnaround, turnover, turns : n
tutorial, tutoring, tv, tva, tweezers, twilight, twin, twinkies, twinky, two, type, types : n
typo, typos, tyrants, tzu, ubiquity, ubs, ucc, udcs, ufos, uin, ultrasound, umbrella : n
uncertainties, uncertainty, uncle, unconsumables, undercarriage, undercurrents, undergraduate, underground, understaffing, understanding, underwear, undocking : n
unemployent, unemployment, unexpected, uni, uniform, uniforms, unilevel, unimaginable, union, unions, unit, units : n
unity, universe, universes, universiade, universities, university, unlce, unlikely, uno, unwillingness, up, upbringing : n
update, updates, updo, upgrade, upheaval, uppercasing, uprising, ups, upset, uranium, urbanization, urethra : n
urge, urging, urination, urine, url, usage, usb, usd, use, usenet, user, users : n
uses, usual, utensils, uterine, uth, utilitarianism, utilities, utility, uv, uva, uvb, v : n
vaastu, vacancy, vacation, vacations, vaccines, vacuum, vain, validity, valley, valleys, valuation, value : n
values, van, vanilla, vantage, vapor, var, variant, varietal, varieties, variety, vase, vassal : n
vastness, vat, vege, vegetable, vegetables, vegetarian, vegetarians, vegetation, veggie, veggies, vehicle, vehicles : n
veils, vendor, vendors, vengeance, ventilation, ventilator, venture, venue, venues, verdict, vernacular, versailles : n
version, versions, vessel, vessels, vests, vet, veteran, veterans, veterinarian, veto, vets, vhs : n
viability, vial, vibe, vice, vicissitudes, victim, victims, victor, victory, video, videoconference, videos : n
videotape, vietnamese, view, viewers, viewpoint, viewpoints, views, village, villians, vintage, vinyl, violation : n
violations, violence, virility, virtuoso, virus, visa, visas, visibility, vision, visit, visitor, visitors : n
visits, visualisations, visualization, visualizations, vitamins, vm, vocal, vocals, voice, voicemail, voices, void : n
volalatility, volatilities, volatility, volcano, volcanoes, volcanology, vols, volume, volumes, volunteer, volunteering, volunteers : n
vom, vomiting, vote, voters, votes, voting, vp, vulcanology, vulnerability, vulnerable, wa, wading : n
wager, wagon, waist, wait, waiter, waiters, waiting, waitress, waitresses, wake, wakes, walk : n
walking, wall, wallet, walls, walnut, wang, wangs, wantons, war, ward, warehouse, wares : n
warfare, warlord, warlords, warm, warming, warmonger, warmth, warning, warranties, warrants, warranty, warrenty : n
warrior, wars, wash, washer, washes, wasp, waste, wastes, watch, watchers, watching, water : n
waterfalls, waterfront, waters, waterway, watt, wave, way, ways, we, weakest, weakness, wealth : n
weapon, weapons, weasel, weather, web, webmaster, webpage, website, websites, wedding, wedges, weed : n
week, weekday, weekdays, weekend, weekends, weeks, weight, weights, weirdness, welfare, well, wells : n
west, wetlands, whale, whatnot, wheat, wheel, wheeler, wheels, where, whereabouts, while, whim : n
whip, whirlwind, whistleblowing, white, whiteboard, whiting, who, whole, wholes, wholesale, whoopsie, widow : n
width, wife, wifi, wight, wild, wildflowers, wildland, wildlife, wile, will, willingness, willow : n
willows, willpower, wind, windfall, window, windows, winds, windscreen, windsheild, wine, wines, wing : n
wings, winner, winners, winter, winters, wire, wires, wiring, wisdom, wish, wishes, wit : n
witch, witchcraft, witching, withdrawal, withholding, witness, witnesses, wives, wmds, wobblers, wodges, wok : n
wolf, wolves, woman, women, wonder, wonderland, wonders, wontons, wood, woodpeckers, wool, word : n
wording, words, work, worker, workers, workforce, working, workmanship, workout, workpapers, workplace, works : n
worksheet, workshop, workshops, world, worms, worries, worry, worship, worshippers, worst, worth, wound : n
wounded, wounds, wrap, wrath, wreck, wrinkles, writer, writers, writing, writings, wrok, wrong : n
wsi, www, x, xbox, xray, yahoos, yards, yarn, ye, year, years, yell : n
yelling, yes, yoga, yoke, yorkedness, you, young, youngest, youngsteers, youngster, youngsters, youth : n
youths, yr, yrs, yuk, yuppy, z, zealot, zebra, zeroes, zeros, zinc, zodiac : n
zone, zoo, zoom : n
a, able, about, above, accord, active, adequate, afraid, african, after, again, ago : np
agreement, al, alberta, always, american, angry, another, anothers, any, anywere, anywhere, at : np
available, average, away, awhile, b, baba, before, below, best, better, billion, blackline : np
blue, bluish, bn, both, brenner, british, by, c, cheap, chinese, close, co : np
cold, common, confused, constellation, contract, corporate, cos, counter, crappy, crazy, cuban, deja : np
delicious, dg, dhin, dth, during, each, earlier, eastern, easy, eco, either, eleven : np
enough, enron, equivalent, et, everbody, excellent, extraordinary, far, favourable, fewer, fifteen, fifty : np
filipino, first, five, focused, for, foremost, forward, four, free, friendly, from, frustrating : np
full, furious, ga, gas, general, give, good, gpsa, happy, hard, have, hello : np
helpful, here, hers, herself, high, himself, his, hochrenaissance, hundred, hungry, ii, iii : np
impeccable, impressive, in, inexpensive, informative, insecure, is, islamic, italian, itself, iv, jamaican : np
japanese, jordanian, k, kevalam, large, last, late, later, least, left, less, libro : np
little, long, lucky, m, many, mare, mexican, mid, million, mine, mines, mini : np
mm, more, mos, most, motley, much, multi, municipal, my, myself, nine, non : np
now, of, ok, old, on, once, one, orange, original, other, our, ours : np
ourselves, over, palestinian, particlular, particular, perfect, poor, post, ppa, pre, present, primary : np
professional, proposal, proposed, public, questar, rates, ready, real, recruiting, red, redline, reliable : np
retro, rich, rough, rs, rude, rule, s, sanders, satisfactory, secure, semiautomatic, settlement : np
seven, several, short, six, slimy, slow, so, socio, some, someplace, somethin, somewhere : np
ssome, stipulation, subject, such, super, sure, syrian, t, tabors, tasteless, ten, the : np
their, theirs, themselves, then, there, theyy, thirteen, thou, three, ti, tight, total : np
tough, trillion, trinidadian, troubling, twenty, two, u, unknowledgeable, usd, use, usual, vain : np
valuable, vi, vii, w, well, whatever, where, which, wholesale, whoooooo, wht, with : np
workpapers, worse, wounded, wtf, x, ya, ye, yellow, yellowish, yet, your, yours : np
yourself, yourselves, zero, zettel : np
aa, and, another, both, da, dat, dthat, either, he, out, te, teh : np$/n<det>
them, then, ther, there, thes, thier, thy, to, tttthhhhh, ur, whatever, yo : np$/n<det>
you, youre, yuor : np$/n<det>
who, whomever : np/(s[main]^np)<wh>
becuse : np/pp<pobj>
how, what, whatever, when, where, who : np/s[main]<wh>
is : np<expl>\(s[main]^np<obj>)
is : np<expl>\(s[main]^np<pred>)
is : np<expl>\(s[main]^np<su>)
comes, depends, is, looked, seems, sounds, were : np<expl>\s[main]
list : np<obj>\s[imp]
s : np<pobj>\adv
s : np<pobj>\np
from, like, s : np<pobj>\pp
is : np<pred>\s[main]
appreciate, recommend : np<su>\(s[main]^adv<obj>)
am, are, is, it, was, were : np<su>\(s[main]^ap[pred]<pred>)
are, is, was, were : np<su>\(s[main]^cp<pred>)
abandoned, abandoning, accecpt, accelerated, accept, accepted, accompanied, accumulated, accused, accuses, achieved, acquired : np<su>\(s[main]^np<obj>)
adapted, add, added, address, addressed, addresses, adds, admired, admit, admitted, adopt, adopted : np<su>\(s[main]^np<obj>)
adulterated, affects, affirm, affirmed, affirms, alarmed, alerted, allocated, allowed, amazes, amends, annexed : np<su>\(s[main]^np<obj>)
announced, answer, answered, answers, answetred, applaud, applied, applies, apply, appreciate, appreciated, approached : np<su>\(s[main]^np<obj>)
approve, approved, are, arm, arrested, ask, asked, assembled, assisted, assumed, assumes, aswered : np<su>\(s[main]^np<obj>)
ate, attach, attached, attack, attacked, attacks, attend, attended, attracts, attributed, await, back : np<su>\(s[main]^np<obj>)
bake, banned, bans, beared, bears, beat, beats, began, begin, believe, believed, benefits : np<su>\(s[main]^np<obj>)
bill, bites, blame, blames, blended, block, bluffed, boasts, bombed, book, booked, bore : np<su>\(s[main]^np<obj>)
bought, breathes, brings, broached, brokered, brought, bruised, build, builds, built, buy, ca : np<su>\(s[main]^np<obj>)
call, called, calls, calmed, came, can, cancelled, caps, captured, carried, carry, cast : np<su>\(s[main]^np<obj>)
caught, cause, caused, ceded, cemented, chairs, challenged, challenging, changed, changes, chanted, charge : np<su>\(s[main]^np<obj>)
charged, charges, chased, chases, check, checked, choose, chose, cited, cites, claim, claims : np<su>\(s[main]^np<obj>)
cleaned, cleared, closed, clouds, collected, colonised, combines, commit, commits, committed, communicated, compare : np<su>\(s[main]^np<obj>)
compared, completed, composed, compounded, comprise, concern, condemn, condemned, conditioned, conduct, confessed, confirmed : np<su>\(s[main]^np<obj>)
congratulated, connected, connects, conquered, considering, constitute, constitutes, consume, contacted, contain, contained, contains : np<su>\(s[main]^np<obj>)
contradict, contradicted, contributed, contributes, control, controlled, converted, cook, cost, costs, count, cover : np<su>\(s[main]^np<obj>)
covered, covers, crave, create, created, creates, cried, criticize, criticized, cross, crossed, crystallizes : np<su>\(s[main]^np<obj>)
cut, dated, deals, deceiving, declared, defeated, defeats, defended, defied, defies, define, defines : np<su>\(s[main]^np<obj>)
delays, deleted, delivered, demand, demanded, demonstrated, demonstrates, demoted, denied, deny, depicts, describe : np<su>\(s[main]^np<obj>)
described, describing, deserve, deserved, deserves, destroyed, detect, detected, determines, detonated, devastated, developed : np<su>\(s[main]^np<obj>)
did, dilute, direct, disclose, discouraged, discovered, discuss, discussed, discusses, dislike, dismissed, dismisses : np<su>\(s[main]^np<obj>)
dispatch, displeases, disrupt, distinguish, divides, do, does, doing, draft, drafted, dragged, drags : np<su>\(s[main]^np<obj>)
dredged, drew, drink, dropped, drove, dung, dwarfed, earn, earned, eat, eats, effected : np<su>\(s[main]^np<obj>)
elected, embarrassed, embrace, employ, employs, enables, encourage, encouraged, ended, enjoy, enjoyed, enjoys : np<su>\(s[main]^np<obj>)
enter, entered, enters, entertained, envelops, envision, espoused, established, estimate, evacuated, evacuates, evaluate : np<su>\(s[main]^np<obj>)
examined, examines, exceeded, exceeds, excluded, executed, expanding, expect, expected, expects, experience, experienced : np<su>\(s[main]^np<obj>)
explain, explained, explains, exploded, exploit, expressed, expresses, extend, face, faced, faces, failed : np<su>\(s[main]^np<obj>)
fails, fancies, favor, favoured, fax, faxed, feature, features, feed, feeds, feel, feels : np<su>\(s[main]^np<obj>)
felt, ferry, fight, fighting, figured, filed, filters, finance, find, finds, finished, finishes : np<su>\(s[main]^np<obj>)
firebombed, fit, fits, fixed, fixeded, fled, flew, flies, focuses, follow, followed, follows : np<su>\(s[main]^np<obj>)
forbid, forced, forgot, form, formalizes, formatted, formed, formulate, forward, forwarded, fostered, fought : np<su>\(s[main]^np<obj>)
found, founded, freed, frequent, fueled, fulfilled, funds, gained, gave, generate, generates, get : np<su>\(s[main]^np<obj>)
gets, give, gives, goes, googled, got, governs, grabbed, grant, grants, grasped, greet : np<su>\(s[main]^np<obj>)
greeted, grills, gripped, groped, guarantee, guess, guided, guz, had, handle, handled, handles : np<su>\(s[main]^np<obj>)
harms, has, hate, hated, hates, hauled, hauls, have, having, heads, hear, heard : np<su>\(s[main]^np<obj>)
hears, held, helped, helps, highlight, highlighted, hired, hirier, hit, hoists, hold, holds : np<su>\(s[main]^np<obj>)
hope, house, hugs, hurt, identified, identifies, ignored, imagine, imbued, immersed, implies, imported : np<su>\(s[main]^np<obj>)
impressed, improved, impugned, include, included, includes, incorporates, increased, increases, influenced, infuse, initials : np<su>\(s[main]^np<obj>)
inspected, installed, insulted, integrated, intends, intercepted, interpret, interpreted, interviewed, introduced, introduces, invaded : np<su>\(s[main]^np<obj>)
invented, invest, investigated, invited, invoked, involves, irritates, is, isolated, issued, issues, itemized : np<su>\(s[main]^np<obj>)
join, joined, justified, justifies, keep, keeps, kept, kicked, killed, knew, know, knows : np<su>\(s[main]^np<obj>)
lack, lacked, lacks, laid, laminated, lashed, lauded, launched, launches, lay, lead, leads : np<su>\(s[main]^np<obj>)
learn, learned, learns, leave, leaves, led, left, level, leveled, libeled, licking, like : np<su>\(s[main]^np<obj>)
liked, likes, link, listed, lists, lives, locate, locked, loose, lose, loses, loss : np<su>\(s[main]^np<obj>)
lost, love, loved, loves, made, madea, maintained, maintains, make, makes, making, manages : np<su>\(s[main]^np<obj>)
marks, married, marry, mash, mean, means, meant, measure, meet, meets, melt, mention : np<su>\(s[main]^np<obj>)
mentioned, met, militarize, mismanaged, miss, missed, monitor, mount, mounted, move, moved, murdered : np<su>\(s[main]^np<obj>)
nailed, name, named, narrates, need, needed, needs, neglects, negotiated, new, nominated, noted : np<su>\(s[main]^np<obj>)
notes, notice, noticed, observes, obtained, occupied, offended, offer, offered, offers, open, opened : np<su>\(s[main]^np<obj>)
operates, oppose, opposed, order, orderd, ordered, organize, outranked, outsourcing, over, overplayed, oversees : np<su>\(s[main]^np<obj>)
overtook, own, owned, owns, packed, paid, pardoned, partitioned, passed, paste, pasted, pay : np<su>\(s[main]^np<obj>)
payed, pays, penetrates, perceive, perform, performance, performed, permeate, perpetuates, phoned, pick, picks : np<su>\(s[main]^np<obj>)
pinched, piqued, place, placed, places, planned, plans, play, played, plays, populate, portends : np<su>\(s[main]^np<obj>)
pose, posed, poses, posses, possessed, possesses, post, posted, practice, praise, praised, prank : np<su>\(s[main]^np<obj>)
preceded, prefer, preferred, preoccupies, preorder, present, presented, presents, press, pressed, prevent, prevented : np<su>\(s[main]^np<obj>)
print, printed, proceed, produced, produces, project, promise, promised, promises, promote, proposed, proposes : np<su>\(s[main]^np<obj>)
protects, protested, provide, provided, provides, provoked, published, publishes, pulled, purchased, pursued, push : np<su>\(s[main]^np<obj>)
pushed, put, puts, questioned, quoted, raised, raises, ran, rang, reach, reached, reaches : np<su>\(s[main]^np<obj>)
read, reads, realises, realized, reassigns, reccomend, receive, received, receives, recieved, recommend, recommended : np<su>\(s[main]^np<obj>)
recommends, record, recorded, recovered, recruited, recruits, reduced, reduces, refer, reference, referenced, referred : np<su>\(s[main]^np<obj>)
reffered, reflect, reflects, refold, refused, regard, regards, regretted, regulates, reimbursed, reintroduced, rejected : np<su>\(s[main]^np<obj>)
relate, released, remained, remember, remembers, remove, removed, renewed, rent, rented, reopened, repeat : np<su>\(s[main]^np<obj>)
replaced, replies, report, reported, reports, represent, represented, represents, request, requested, require, requires : np<su>\(s[main]^np<obj>)
research, respect, resumed, retained, retook, return, review, revised, revived, revoked, rigged, ripped : np<su>\(s[main]^np<obj>)
risk, ruin, ruined, ruins, sacrificed, said, sandwich, sang, satisfy, save, saved, saw : np<su>\(s[main]^np<obj>)
say, says, scared, schedule, scheduled, score, scoured, scrub, sealed, secured, see, seek : np<su>\(s[main]^np<obj>)
seeks, seems, seen, sees, seized, selected, sell, sells, send, sends, sensed, sent : np<su>\(s[main]^np<obj>)
separate, separated, seperates, serve, served, serves, set, sets, shakes, shall, shapes, share : np<su>\(s[main]^np<obj>)
shelters, shine, shipped, shoot, shopped, shot, should, shout, show, showcase, showed, shows : np<su>\(s[main]^np<obj>)
sighted, signals, signed, signs, slapped, slaughter, slit, sneaks, sold, solicit, solve, spanned : np<su>\(s[main]^np<obj>)
speak, spend, spends, spent, spoil, spotted, sprayed, spread, stabbed, staffed, staged, stamp : np<su>\(s[main]^np<obj>)
stands, start, started, states, stole, stopped, strengthened, stresses, strike, strips, struck, stuck : np<su>\(s[main]^np<obj>)
studied, studies, study, styled, submits, sued, suffer, suffered, suffers, suggest, summarised, summarized : np<su>\(s[main]^np<obj>)
supervised, supplied, supplies, support, supported, supports, surpassed, surprised, surrendered, surrenders, surrounds, survived : np<su>\(s[main]^np<obj>)
suspend, suspended, switched, swivels, symbolizes, take, takes, talk, tamed, taste, tell, tells : np<su>\(s[main]^np<obj>)
tested, thank, thanked, think, thought, threatened, threatens, threw, throw, throws, ticks, till : np<su>\(s[main]^np<obj>)
told, tolerate, took, toss, touts, towed, track, tracked, trained, translates, transports, travels : np<su>\(s[main]^np<obj>)
treat, treated, treats, tried, tripped, trivialize, trust, trusted, try, turn, turned, twisted : np<su>\(s[main]^np<obj>)
type, underestimate, undermines, underscore, underscores, understand, understands, understood, unearths, unzipped, up, upgraded : np<su>\(s[main]^np<obj>)
use, used, uses, using, utilizes, valued, values, vaulted, vented, verified, verifies, view : np<su>\(s[main]^np<obj>)
visit, visited, visits, visted, voided, waited, waived, walked, want, wanted, wants, warned : np<su>\(s[main]^np<obj>)
warrants, was, wash, watch, watched, wave, wear, wears, welcomed, went, were, what : np<su>\(s[main]^np<obj>)
wields, wins, wiped, withdraws, won, wonder, wore, worked, works, worries, write, writes : np<su>\(s[main]^np<obj>)
wrote, zoom : np<su>\(s[main]^np<obj>)
am, are, become, do, does, is, was, were, will : np<su>\(s[main]^np<pred>)
is : np<su>\(s[main]^pp<pred>)
painted : np<su>\(s[main]^s[main]<obj>)
carries : np<su>\(s[main]^vp[ing]<obj>)
was : np<su>\(vp[pass]<vc>\s[main])
abstain, accepted, act, acted, activated, acts, adapted, added, adds, adhear, adjust, admitted : np<su>\s[main]
advanced, advises, agree, agreed, agrees, allowed, am, animated, announced, apologised, apologize, appeared : np<su>\s[main]
appears, applied, applies, apply, appologized, apprenticed, approaches, approved, approves, are, argued, arise : np<su>\s[main]
arose, arrested, arrive, arrived, ask, asked, asks, aspire, assassinated, ate, attended, balked : np<su>\s[main]
be, beams, began, begin, begins, believe, believes, belong, belonged, belongs, beware, bite : np<su>\s[main]
bites, blended, blinked, bloomed, blows, board, booked, born, bounces, box, braced, broke : np<su>\s[main]
buck, burrows, burst, buy, ca, call, called, calls, came, can, care, cared : np<su>\s[main]
cares, carried, cast, caters, caution, cautioned, change, changed, changes, chant, checked, claimed : np<su>\s[main]
clashed, clashes, clicked, close, closed, coincide, coincided, coincides, collaborate, collaborates, collapses, combines : np<su>\s[main]
come, comes, coming, commenced, comment, commented, compares, complain, complained, comply, conceded, concentrate : np<su>\s[main]
concluded, conferred, conflicts, consists, continue, continued, continues, contracted, cooled, cools, costs, could : np<su>\s[main]
counterattacked, crashed, crawls, crept, cried, cries, cut, dances, dates, deals, dealt, declared : np<su>\s[main]
decrease, deliver, delivers, demonstrate, depend, depends, derives, descends, deserted, deserved, details, develop : np<su>\s[main]
develops, did, die, died, dies, differs, digs, dined, disappeared, discriminated, discussed, disintegrated : np<su>\s[main]
disposed, distort, do, does, draw, dress, dried, drive, drool, dropped, drove, eat : np<su>\s[main]
eats, embarked, emerged, emigrated, ended, ends, engage, enrolled, escaped, escaping, evolves, executed : np<su>\s[main]
exhibits, exist, existed, exists, expanded, expected, expired, explains, extended, extends, fades, failed : np<su>\s[main]
fall, falls, faltered, feel, feels, fell, felt, fight, fired, fit, flatten, flew : np<su>\s[main]
flicker, flips, flirted, flocked, flops, flow, flowed, flowered, flows, fly, focus, focuses : np<su>\s[main]
followed, follows, forgotten, founded, fuss, get, gets, giggled, glanced, go, goes, going : np<su>\s[main]
got, graduate, graduated, grew, grinned, gropes, grow, grows, grumble, guess, had, hail : np<su>\s[main]
happen, happened, happens, has, have, headed, hear, heard, help, helped, helps, hid : np<su>\s[main]
hide, hint, hiss, hissed, hisses, hope, hung, hurt, imagined, implicated, implies, imprisoned : np<su>\s[main]
improve, improved, incorporates, increased, increases, indulged, inquired, intends, intensifies, interact, interferes, intermarried : np<su>\s[main]
invests, is, joined, joking, jump, jumps, knew, knocks, know, land, landed, last : np<su>\s[main]
lasted, lasts, laugh, laughs, launched, lead, leaks, learned, leave, led, left, lie : np<su>\s[main]
lied, lies, like, listen, listened, listens, live, lived, lives, located, longs, look : np<su>\s[main]
looked, looks, lost, made, makes, marched, matches, mated, mattered, matters, mature, mean : np<su>\s[main]
means, meet, melded, melting, melts, mentioned, met, migrated, migrates, mocked, morph, morphed : np<su>\s[main]
move, moved, moves, moving, need, needed, noted, notes, object, objects, occur, occurred : np<su>\s[main]
offered, opened, opens, operate, opted, order, originated, originates, paddled, paid, pale, panics : np<su>\s[main]
paraded, parked, participated, pass, passed, passes, pay, performed, pertains, phoned, plan, play : np<su>\s[main]
plays, please, ply, point, pointed, points, popped, pounded, prefer, presided, presides, proceed : np<su>\s[main]
produced, progresses, proliferate, protest, provided, puff, pushed, pushes, qualified, quits, rained, rallied : np<su>\s[main]
ran, rang, ranked, ranks, reach, react, reacts, read, reads, realize, recall, recovered : np<su>\s[main]
reeks, refer, referred, refers, refused, refuses, reigned, relate, relates, releases, relied, remain : np<su>\s[main]
remained, remains, remember, reneged, renigged, replied, reported, reporting, reports, represent, require, requires : np<su>\s[main]
rescheduled, reside, resided, resides, resond, respond, responded, responds, rested, rests, resulted, retired : np<su>\s[main]
return, returned, returns, review, revolves, ride, rides, ripped, rocked, rocks, rode, rolled : np<su>\s[main]
rose, rot, rule, run, runs, rushed, s, said, sailed, sank, sat, saw : np<su>\s[main]
say, says, screamed, scroll, search, searched, see, seem, seems, serve, served, serves : np<su>\s[main]
settled, shake, shooting, shoots, shop, should, show, shows, sink, sinks, sinned, sit : np<su>\s[main]
ski, slammed, sleep, slept, slide, slithers, smacks, smelled, smells, smoked, sniffed, sold : np<su>\s[main]
sound, sounded, sounds, speak, speaks, specializes, spent, spill, spills, spin, split, spoke : np<su>\s[main]
sprang, spread, stand, stands, starred, start, started, starts, stated, states, stay, stayed : np<su>\s[main]
staying, steep, steps, sticks, stood, stop, stopped, stops, struggle, stunk, stuttering, subscribed : np<su>\s[main]
subsides, succeeded, suck, sucked, sucks, suffer, suggests, suppose, surfaced, surrender, surrendered, survived : np<su>\s[main]
swept, switched, sympathise, sympathize, takes, talk, talked, talks, taste, tasted, teaches, testified : np<su>\s[main]
thawed, think, thinks, thought, thrive, thrown, took, towed, trade, trained, trains, transfer : np<su>\s[main]
transferred, translated, transpired, travel, traveled, travelled, tried, tripped, try, turn, turned, type : np<su>\s[main]
understand, united, use, vary, venture, visit, visited, volunteered, vomited, voted, wait, waited : np<su>\s[main]
waits, walk, walked, walks, want, wanted, warned, was, watch, watched, wearies, went : np<su>\s[main]
were, will, wilt, win, winds, wished, withdrew, won, wonder, work, worked, working : np<su>\s[main]
works, worsened, would, writes, wrote : np<su>\s[main]
for, of, than : pp
at, in, out : pp/adv<pobj>
about : pp/advcl<body>
as, though, with : pp/ap[pred]<body>
about, for, of, on : pp/cp<body>
to, whether : pp/np<body>
a, abou, about, above, abt, according, across, after, against, aka, ala, along : pp/np<pobj>
among, amongst, amoung, around, as, astride, at, barring, because, before, behind, below : pp/np<pobj>
beside, besides, between, beyond, board, but, by, concerning, down, due, during, except : pp/np<pobj>
excluding, f, fo, following, for, form, fro, from, in, including, inside, instead : pp/np<pobj>
int, into, is, like, near, nearby, o, of, off, on, onboard, out : pp/np<pobj>
outside, over, past, per, re, regarding, since, such, ta, than, through, throughout : pp/np<pobj>
thru, to, toward, towards, under, unlike, until, up, upon, versus, via, vs : pp/np<pobj>
w, within, worth, x : pp/np<pobj>
with : pp/pp<body>
across, along, based, depending, down, except, for, from, in, inside, next, of : pp/pp<pobj>
off, on, out, outside, over, through, up : pp/pp<pobj>
on : pp/s[main]<pobj>
of : pp/vp[inf]<body>
of : pp/vp[inf]<pobj>
about, after, at, before, for, from, in, instead, like, of, on, over : pp/vp[ing]<body>
prior, regarding, such, to, with : pp/vp[ing]<body>
for, in, of : pp/vp[ing]<pobj>
as : pp/vp[pass]<body>
on : pp/vp[pass]<pobj>
but, except : pp/vp[to]<body>
s : pp<pobj>\pp
being : pp<pred>\vp[ing]
about, across, against, along, apart, around, aside, at, away, back, by, down : prt
for, from, in, into, like, of, off, on, out, over, put, through : prt
to, together, up, upon, with : prt
the, what, whhich : rel/(s[main]^np)<wh>
were, wherein, which : rel/s[main]<wh>
abstain, accepted, act, acted, activated, acts, adapted, added, adds, adhear, adjust, admitted : s[imp]
advanced, advice, advise, advises, agree, agreed, agrees, allowed, am, animated, announced, apologised : s[imp]
apologize, appeared, appears, applied, applies, apply, appologized, apprenticed, approaches, approved, approves, are : s[imp]
argue, argued, arise, arose, arrested, arrive, arrived, ask, asked, asks, aspire, assassinated : s[imp]
ate, attended, avoid, balked, bargain, be, beams, began, begin, begins, believe, believes : s[imp]
belong, belonged, belongs, beware, bite, bites, blended, blinked, bloomed, blows, board, book : s[imp]
booked, born, bounces, box, braced, breathe, broke, buck, burrows, burst, buy, ca : s[imp]
calendar, call, called, calls, came, can, care, cared, cares, carried, cast, caters : s[imp]
caution, cautioned, change, changed, changes, chant, chat, checked, claimed, clashed, clashes, click : s[imp]
clicked, close, closed, coincide, coincided, coincides, collaborate, collaborates, collapses, combines, come, comes : s[imp]
coming, commenced, comment, commented, compares, complain, complained, comply, conceded, concentrate, concluded, conferred : s[imp]
confirm, conflicts, consists, contact, continue, continued, continues, contracted, cooled, cools, costs, could : s[imp]
count, counterattacked, covert, crashed, crawls, crept, cried, cries, cut, dances, dates, deals : s[imp]
dealt, declared, decrease, deliver, delivers, demonstrate, depend, depends, derives, descends, deserted, deserved : s[imp]
details, develop, develops, did, die, died, dies, differs, digs, dined, disappeared, discriminated : s[imp]
discussed, disintegrated, disposed, disregard, distort, do, does, draw, dress, dried, drive, drool : s[imp]
drop, dropped, drove, dry, eat, eats, embarked, emerged, emigrated, ended, ends, engage : s[imp]
enrolled, escaped, escaping, evolves, executed, exhibits, exist, existed, exists, expanded, expected, expired : s[imp]
expires, explain, explains, extended, extends, fades, failed, fall, falls, faltered, feel, feels : s[imp]
fell, felt, fight, figures, fired, fit, flatten, flew, flicker, flips, flirted, flocked : s[imp]
flops, flow, flowed, flowered, flows, fly, focus, focuses, follow, followed, follows, forgive : s[imp]
forgotten, forward, founded, fuss, gasps, get, gets, giggled, glanced, go, goes, going : s[imp]
got, graduate, graduated, grew, grinned, gropes, grow, grows, grumble, guess, had, hail : s[imp]
handle, happen, happened, happens, has, have, head, headed, hear, heard, help, helped : s[imp]
helps, hid, hide, hint, hiss, hissed, hisses, hit, hop, hope, hung, hurt : s[imp]
idk, imagined, implicated, implies, imprisoned, improve, improved, incorporates, increased, increases, indicates, indulged : s[imp]
inquire, inquired, intends, intensifies, interact, interferes, intermarried, introduced, invests, is, joined, joking : s[imp]
jump, jumps, keep, knew, knocks, know, land, landed, last, lasted, lasts, laugh : s[imp]
laughs, launched, lead, leaks, learn, learned, leave, led, left, lie, lied, lies : s[imp]
like, listen, listened, listens, live, lived, lives, located, longs, look, looked, looks : s[imp]
lost, made, makes, marched, marry, matches, mated, mattered, matters, mature, mean, means : s[imp]
meet, melded, melting, melts, mentioned, met, migrated, migrates, mind, mocked, morph, morphed : s[imp]
move, moved, moves, moving, need, needed, note, noted, notes, object, objects, occur : s[imp]
occurred, offered, opened, opens, operate, opted, order, originated, originates, over, paddled, paid : s[imp]
paint, pale, panics, paraded, park, parked, participated, pass, passed, passes, pay, performed : s[imp]
pertains, phoned, plan, play, plays, please, ply, point, pointed, points, poop, popped : s[imp]
pounded, prefer, prepare, presided, presides, print, proceed, produced, progresses, proliferate, protest, provided : s[imp]
provides, puff, pushed, pushes, qualified, quit, quits, rained, rallied, ran, rang, ranked : s[imp]
ranks, reach, react, reacts, read, reads, realize, recall, received, recomend, recommend, recovered : s[imp]
reeks, refer, referred, refers, refused, refuses, reigned, relate, relates, releases, relied, remain : s[imp]
remained, remains, remember, reneged, renigged, replied, reply, reported, reporting, reports, represent, represents : s[imp]
require, requires, rescheduled, research, reside, resided, resides, resond, resort, respond, responded, responds : s[imp]
response, rest, rested, rests, resulted, retire, retired, return, returned, returns, review, revolves : s[imp]
ride, rides, ripped, rise, rocked, rocks, rode, rolled, rolls, rose, rot, rule : s[imp]
run, runs, rushed, s, said, sailed, sank, sat, saw, say, says, schedule : s[imp]
scold, screamed, scroll, search, searched, see, seem, seems, send, serve, served, serves : s[imp]
settled, shake, shooting, shoots, shop, should, show, shows, sink, sinks, sinned, sit : s[imp]
ski, slammed, sleep, slept, slide, slithers, smacks, smelled, smells, smoked, sniffed, sold : s[imp]
sound, sounded, sounds, speak, speaks, specializes, spent, spill, spills, spin, split, spoke : s[imp]
sprang, spread, stand, stands, starred, start, started, starts, stated, states, stay, stayed : s[imp]
staying, steep, steps, stick, sticks, stood, stop, stopped, stops, struggle, stunk, stuttering : s[imp]
subscribed, subsides, succeeded, suck, sucked, sucks, suffer, suggests, suppose, surfaced, surrender, surrendered : s[imp]
survived, swept, switched, sympathise, sympathize, takes, talk, talked, talks, taste, tasted, teaches : s[imp]
testified, thawed, think, thinks, thought, thrive, thrown, took, towed, trade, train, trained : s[imp]
trains, transfer, transferred, translated, transpired, travel, traveled, travelled, tried, tripped, try, turn : s[imp]
turned, type, understand, united, update, use, vary, venture, visit, visited, volunteered, vomited : s[imp]
voted, wait, waited, waits, walk, walked, walks, want, wanted, warned, was, watch : s[imp]
watched, wearies, went, were, will, wilt, win, winds, wished, withdrew, won, wonder : s[imp]
work, worked, working, works, worsened, would, writes, wrote : s[imp]
said, say : s[imp]/adv<comp>
appreciate, recommend : s[imp]/adv<obj>
ca : s[imp]/adv<pred>
mean : s[imp]/ap[pred]<comp>
acted, ai, am, appeared, appears, ar, are, be, became, become, becomes, called : s[imp]/ap[pred]<pred>
came, comes, feel, feels, felt, get, gets, go, goes, got, grow, have : s[imp]/ap[pred]<pred>
i, iis, in, is, it, keep, look, looked, looking, looks, loom, m : s[imp]/ap[pred]<pred>
make, makes, may, mean, need, r, re, remain, remained, remains, retire, s : s[imp]/ap[pred]<pred>
said, se, seem, seems, smelled, smells, sounded, sounds, stay, stays, taste, tasted : s[imp]/ap[pred]<pred>
tastes, think, thought, tried, turns, used, walked, want, wants, was, we, went : s[imp]/ap[pred]<pred>
were, where, will, wished : s[imp]/ap[pred]<pred>
acknowledges, added, admit, admitted, agree, agreed, agrees, allege, alleged, allowed, announce, announced : s[imp]/cp<comp>
anticipates, appreciate, argued, argues, ask, asked, assert, asserted, assume, assumes, assured, began : s[imp]/cp<comp>
believe, believed, believes, bet, cares, claimed, claims, concluded, confessed, confirmed, conrfirmed, consider : s[imp]/cp<comp>
contend, debates, decide, decided, demonstrated, depends, details, determined, disclosed, discovered, emerged, encouraged : s[imp]/cp<comp>
ensure, ensured, establish, estimates, expect, explained, explains, explore, fear, feared, feel, feels : s[imp]/cp<comp>
felt, figure, find, found, get, heard, hope, imagine, include, indicate, indicated, indicates : s[imp]/cp<comp>
insist, instructed, is, joked, keep, keeps, knew, know, knows, learned, learnt, liked : s[imp]/cp<comp>
love, mean, means, memorializes, mentioned, need, new, note, noted, notice, noticed, observed : s[imp]/cp<comp>
offers, ordered, posted, pray, predict, proclaimed, propose, protested, prove, proves, question, read : s[imp]/cp<comp>
realise, realize, realized, recall, recognize, recognizes, red, released, remarked, remember, replied, reported : s[imp]/cp<comp>
reports, resolved, revealed, reveals, said, say, says, see, show, shows, sought, sounds : s[imp]/cp<comp>
state, stated, states, stressed, suggest, suggested, suggests, suppose, suspect, swear, sweared, testified : s[imp]/cp<comp>
think, thinks, thought, told, underestimate, understand, understands, understood, verifies, verify, was, wish : s[imp]/cp<comp>
wonder : s[imp]/cp<comp>
are, is, s, was, were : s[imp]/cp<pred>
mean, say : s[imp]/np<comp>
advise, ask, asked, asks, assure, believe, believes, charged, commanded, email, emailed, feed : s[imp]/np<iobj>
give, notified, notify, offered, pay, pays, remind, reminded, reminds, tell, tells, thank : s[imp]/np<iobj>
told, trust, trusted, write : s[imp]/np<iobj>
abandoned, abandoning, accecpt, accelerated, accept, accepted, accompanied, accumulated, accused, accuses, achieved, acquired : s[imp]/np<obj>
adapted, add, added, address, addressed, addresses, adds, adjust, admired, admit, admitted, adopt : s[imp]/np<obj>
adopted, adopts, adulterated, affects, affirm, affirmed, affirms, alarmed, alerted, allocated, allowed, amazes : s[imp]/np<obj>
amends, annexed, announced, answer, answered, answers, answetred, applaud, applied, applies, apply, appreciate : s[imp]/np<obj>
appreciated, approached, approve, approved, are, arm, arrested, ask, asked, assembled, assisted, assumed : s[imp]/np<obj>
assumes, aswered, ate, attach, attached, attack, attacked, attacks, attend, attended, attracts, attributed : s[imp]/np<obj>
avoid, await, back, bake, banned, bans, beared, bears, beat, beats, began, begin : s[imp]/np<obj>
believe, believed, benefits, bill, bites, blame, blames, blended, block, bluffed, boasts, bombed : s[imp]/np<obj>
book, booked, bore, bought, breaks, breathes, bring, brings, broached, brokered, brought, bruised : s[imp]/np<obj>
build, builds, built, burn, buy, ca, call, called, calls, calmed, came, can : s[imp]/np<obj>
cancelled, capitalize, caps, captured, carried, carry, carve, cast, caught, cause, caused, ceded : s[imp]/np<obj>
cemented, chairs, challenged, challenging, change, changed, changes, chanted, charge, charged, charges, chased : s[imp]/np<obj>
chases, check, checked, choose, chose, cited, cites, claim, claims, clarify, cleaned, cleared : s[imp]/np<obj>
click, climb, close, closed, clouds, collected, colonised, combines, commit, commits, committed, communicated : s[imp]/np<obj>
compare, compared, complete, completed, composed, compounded, comprise, concern, condemn, condemned, conditioned, conduct : s[imp]/np<obj>
confessed, confirm, confirmed, congratulated, connected, connects, conquered, consider, considering, constitute, constitutes, consume : s[imp]/np<obj>
contact, contacted, contain, contained, contains, continue, contradict, contradicted, contributed, contributes, control, controlled : s[imp]/np<obj>
converted, cook, correct, cost, costs, count, cover, covered, covers, crave, create, created : s[imp]/np<obj>
creates, cried, criticize, criticized, cross, crossed, crystallizes, cures, cut, dated, deal, deals : s[imp]/np<obj>
deceiving, declared, defeated, defeats, defended, defied, defies, define, defines, delays, delete, deleted : s[imp]/np<obj>
deliver, deliverd, delivered, demand, demanded, demonstrated, demonstrates, demoted, denied, deny, depicts, describe : s[imp]/np<obj>
described, describing, deserve, deserved, deserves, destroy, destroyed, detect, detected, determines, detonated, devastated : s[imp]/np<obj>
developed, develops, did, dilute, direct, disclose, discouraged, discovered, discuss, discussed, discusses, dislike : s[imp]/np<obj>
dismissed, dismisses, dispatch, displeases, disrupt, distinguish, divides, do, does, doing, download, draft : s[imp]/np<obj>
drafted, drag, dragged, drags, draw, dredged, drew, drink, dropped, drops, drove, dung : s[imp]/np<obj>
dwarfed, earn, earned, eat, eats, effected, elected, email, embarrassed, embrace, employ, employs : s[imp]/np<obj>
enables, encourage, encouraged, ended, enjoy, enjoyed, enjoys, enter, entered, enters, entertained, envelops : s[imp]/np<obj>
envision, espoused, established, estimate, evacuated, evacuates, evaluate, examined, examines, exceeded, exceeds, excluded : s[imp]/np<obj>
executed, exercises, expanding, expect, expected, expects, expense, experience, experienced, explain, explained, explains : s[imp]/np<obj>
exploded, exploit, expressed, expresses, extend, face, faced, faces, failed, fails, fancies, favor : s[imp]/np<obj>
favoured, fax, faxed, feature, features, feed, feeds, feel, feels, felt, ferry, fight : s[imp]/np<obj>
fighting, figured, filed, fill, filters, finance, find, finds, finished, finishes, firebombed, fit : s[imp]/np<obj>
fits, fixed, fixeded, fled, flew, flex, flies, flip, focuses, follow, followed, follows : s[imp]/np<obj>
forbid, forced, forget, forgot, form, formalizes, formatted, formed, formulate, forward, forwarded, fostered : s[imp]/np<obj>
fought, found, founded, freed, frequent, fuck, fueled, fulfilled, funds, gained, gave, generate : s[imp]/np<obj>
generates, get, gets, give, gives, go, goes, google, googled, got, governs, grab : s[imp]/np<obj>
grabbed, grant, grants, grasped, greet, greeted, grills, gripped, groom, groped, guarantee, guess : s[imp]/np<obj>
guided, guz, had, handle, handled, handles, harms, has, hate, hated, hates, hauled : s[imp]/np<obj>
hauls, hav, have, having, heads, hear, heard, hears, held, help, helped, helps : s[imp]/np<obj>
highlight, highlighted, hired, hirier, hit, hoists, hold, holds, hope, house, hugs, hurt : s[imp]/np<obj>
identified, identifies, ignore, ignored, imagine, imbued, immersed, implies, imported, impressed, improved, impugned : s[imp]/np<obj>
include, included, includes, incorporates, increased, increases, influenced, infuse, initials, insert, inspected, installed : s[imp]/np<obj>
insulted, integrated, intends, intercepted, interpret, interpreted, interviewed, introduced, introduces, invaded, invented, invest : s[imp]/np<obj>
investigated, invited, invoked, involves, irritates, is, isolated, issued, issues, itemized, join, joined : s[imp]/np<obj>
justified, justifies, keep, keeps, kept, kicked, kill, killed, knew, know, knows, lack : s[imp]/np<obj>
lacked, lacks, laid, laminated, lashed, lauded, launched, launches, lay, lead, leads, learn : s[imp]/np<obj>
learned, learns, leave, leaves, led, left, level, leveled, libeled, licking, like, liked : s[imp]/np<obj>
likes, link, list, listed, lists, lives, locate, locked, look, loose, lose, loses : s[imp]/np<obj>
loss, lost, love, loved, loves, made, madea, mail, maintained, maintains, make, makes : s[imp]/np<obj>
making, manages, mark, marks, married, marry, mash, mean, means, meant, measure, meet : s[imp]/np<obj>
meets, melt, mention, mentioned, met, militarize, mismanaged, miss, missed, monitor, mount, mounted : s[imp]/np<obj>
move, moved, murdered, nailed, name, named, narrates, need, needed, needs, neglects, negotiated : s[imp]/np<obj>
new, nominated, note, noted, notes, notice, noticed, observes, obtained, occupied, offended, offer : s[imp]/np<obj>
offered, offers, open, opened, operates, oppose, opposed, order, orderd, ordered, organize, outranked : s[imp]/np<obj>
outsourcing, over, overplayed, oversees, overtook, own, owned, owns, packed, paid, pardon, pardoned : s[imp]/np<obj>
partitioned, pass, passed, paste, pasted, pay, payed, pays, penetrates, perceive, perform, performance : s[imp]/np<obj>
performed, permeate, perpetuates, phoned, pick, picks, pinched, piqued, place, placed, places, planned : s[imp]/np<obj>
plans, play, played, plays, poll, populate, portends, pose, posed, poses, posses, possessed : s[imp]/np<obj>
possesses, post, posted, practice, praise, praised, prank, preceded, prefer, preferred, preoccupies, preorder : s[imp]/np<obj>
prepared, present, presented, presents, preserves, press, pressed, prevent, prevented, print, printed, proceed : s[imp]/np<obj>
produced, produces, project, promise, promised, promises, promote, proposed, proposes, prosecute, protect, protects : s[imp]/np<obj>
protested, provide, provided, provides, provoked, published, publishes, pulled, purchased, pursued, push, pushed : s[imp]/np<obj>
put, puts, questioned, quote, quoted, raised, raises, ran, rang, rate, reach, reached : s[imp]/np<obj>
reaches, read, reads, realises, realized, reassigns, recall, reccomend, receive, received, receives, recieved : s[imp]/np<obj>
recommend, recommended, recommends, record, recorded, recovered, recruited, recruits, reduced, reduces, refer, reference : s[imp]/np<obj>
referenced, referred, reffered, reflect, reflects, refold, refused, regard, regards, regretted, regulates, reimbursed : s[imp]/np<obj>
reintroduced, rejected, relate, released, remained, remember, remembers, remove, removed, removes, renewed, rent : s[imp]/np<obj>
rented, reopened, repeat, replace, replaced, replies, report, reported, reports, represent, represented, represents : s[imp]/np<obj>
request, requested, require, requires, research, respect, restored, resumed, retained, retook, return, reunited : s[imp]/np<obj>
review, revised, revived, revoked, rigged, ripped, risk, ruin, ruined, ruins, ruled, rush : s[imp]/np<obj>
sacrificed, said, sandwich, sang, satisfy, save, saved, saw, say, says, scared, schedule : s[imp]/np<obj>
scheduled, score, scoured, scrub, seal, sealed, secured, see, seek, seeks, seems, seen : s[imp]/np<obj>
sees, seized, select, selected, sell, sells, send, sends, sensed, sent, separate, separated : s[imp]/np<obj>
seperates, serve, served, serves, set, sets, shakes, shall, shapes, share, shelters, shine : s[imp]/np<obj>
shipped, shoes, shoot, shopped, shot, should, shout, show, showcase, showed, shows, sighted : s[imp]/np<obj>
sign, signals, signed, signs, skip, slapped, slaughter, slit, sms, sneaks, sold, solicit : s[imp]/np<obj>
solve, spanned, spawn, speak, specify, spend, spends, spent, spoil, spotted, sprayed, spread : s[imp]/np<obj>
stabbed, staffed, staged, stamp, stands, start, started, states, stole, stopped, strengthened, stresses : s[imp]/np<obj>
stretch, strike, strips, struck, stuck, studied, studies, study, styled, submit, submits, sued : s[imp]/np<obj>
suffer, suffered, suffers, suggest, suggests, summarised, summarized, supervised, supplied, supplies, support, supported : s[imp]/np<obj>
supports, surpassed, surprised, surrendered, surrenders, surrounds, survived, suspend, suspended, switched, swivels, symbolizes : s[imp]/np<obj>
take, takes, talk, tamed, taste, tell, tells, test, tested, thank, thanked, think : s[imp]/np<obj>
thought, threatened, threatens, threw, throw, throws, ticks, tighten, till, told, tolerate, took : s[imp]/np<obj>
toss, touts, towed, track, tracked, trademarks, trained, translates, transports, travelled, travels, treat : s[imp]/np<obj>
treated, treats, tried, tripped, trivialize, trust, trusted, try, turn, turned, twisted, type : s[imp]/np<obj>
underestimate, undermines, underscore, underscores, understand, understands, understood, unearths, unzipped, up, update, upgraded : s[imp]/np<obj>
use, used, uses, using, utilizes, valued, values, vaulted, vented, verified, verifies, verify : s[imp]/np<obj>
view, visit, visited, visits, visted, visualize, voided, wait, waited, waived, walk, walked : s[imp]/np<obj>
want, wanted, wants, warned, warrants, was, wash, watch, watched, wave, wear, wears : s[imp]/np<obj>
welcomed, went, were, what, wields, wins, wiped, withdraws, won, wonder, wore, work : s[imp]/np<obj>
worked, works, worries, write, writes, wrote, zoom : s[imp]/np<obj>
ai, am, are, be, became, become, becomes, being, came, can, do, does : s[imp]/np<pred>
is, m, r, remain, remained, remains, s, taken, was, were, will, would : s[imp]/np<pred>
ai, am, are, is, m, r, re, s, was, were, where : s[imp]/pp<pred>
backed, blow, branch, broke, burned, call, called, calm, came, catch, check, checked : s[imp]/prt<prt>
chill, close, come, comes, cuts, drawing, dries, drop, end, ended, filled, found : s[imp]/prt<prt>
gave, go, goes, got, grew, hung, keep, line, lit, live, log, missed : s[imp]/prt<prt>
passes, pick, popped, pulled, pumps, ran, run, save, screw, screwed, settle, show : s[imp]/prt<prt>
showed, showing, shows, signed, sit, sound, speak, stands, started, starts, stepped, sticks : s[imp]/prt<prt>
stock, tie, took, topped, turned, warms, watch, went, woke, work : s[imp]/prt<prt>
said, say : s[imp]/s[imp]<comp>
added, admits, admitted, agree, argue, assume, assumed, believe, believed, believes, bet, claim : s[imp]/s[main]<comp>
claimed, confirmed, decide, decided, demanded, demonstrate, demonstrates, discovered, doubt, ensure, equals, expect : s[imp]/s[main]<comp>
explained, feel, felt, figure, figured, figures, find, found, granted, guess, guss, hear : s[imp]/s[main]<comp>
heard, helps, hope, hoped, hopes, imagine, indicated, indicates, insists, keeps, knew, know : s[imp]/s[main]<comp>
knows, leaned, learn, learned, makes, mean, means, mentioned, mentions, new, note, noticed : s[imp]/s[main]<comp>
presume, proclaimed, projects, promise, promised, propose, realize, realized, recognize, recommend, remember, requested : s[imp]/s[main]<comp>
ruled, said, saw, say, says, see, sees, sez, shows, stated, suggest, suggested : s[imp]/s[main]<comp>
suggests, suppose, suspect, suspects, think, thinks, thought, thouhgt, took, understand, warned, wish : s[imp]/s[main]<comp>
painted : s[imp]/s[main]<obj>
are, is, was : s[imp]/s[main]<pred>
asked : s[imp]/s[q]<comp>
thought : s[imp]/vp[inf]<comp>
a, are, ca, can, cold, come, could, d, did, does, go, had : s[imp]/vp[inf]<vc>
has, help, helped, helps, is, ll, made, may, might, must, my, prepare : s[imp]/vp[inf]<vc>
shall, shoul, should, to, was, wil, will, willl, with, wo, woud, woul : s[imp]/vp[inf]<vc>
would, wud : s[imp]/vp[inf]<vc>
include, means, understand : s[imp]/vp[ing]<comp>
carries : s[imp]/vp[ing]<obj>
am, anticipate, ar, are, art, avoided, backed, began, bothered, consider, considered, continue : s[imp]/vp[ing]<vc>
defended, described, enjoy, enjoyed, enjoys, fear, finish, get, imagine, include, is, keep : s[imp]/vp[ing]<vc>
kept, like, liked, love, loved, m, r, re, recommend, remember, resisted, risks : s[imp]/vp[ing]<vc>
s, start, started, stop, stopped, stops, took, try, was, wase, were, will : s[imp]/vp[ing]<vc>
see : s[imp]/vp[pass]<obj>
am, are, be, being, feel, felt, get, gets, getting, got, is, m : s[imp]/vp[pass]<vc>
re, remains, s, seems, want, was, were : s[imp]/vp[pass]<vc>
as, had, has, hav, have, hvae, s, v, ve, was, would : s[imp]/vp[pt]<vc>
means, said, was : s[imp]/vp[to]<comp>
accepted, agreed, agrees, aims, appear, appeared, appears, are, asked, attempt, attempted, beg : s[imp]/vp[to]<vc>
began, begin, begins, bothers, called, came, ceases, choose, chooses, chose, claimed, claims : s[imp]/vp[to]<vc>
comes, continue, continued, continues, dare, decide, decided, decides, demanded, determined, elected, enjoyed : s[imp]/vp[to]<vc>
expect, expected, expects, fail, failed, forgot, get, got, had, happen, happens, has : s[imp]/vp[to]<vc>
hate, have, helps, hope, hoped, hopes, intend, intended, intends, is, knew, learned : s[imp]/vp[to]<vc>
like, likes, looking, love, loved, manage, managed, manged, means, meant, need, needed : s[imp]/vp[to]<vc>
needs, neglected, offer, offered, ought, plan, plans, pledged, preceded, prefer, preferred, prepare : s[imp]/vp[to]<vc>
pretended, pretends, proceeded, promised, promises, propose, read, recommend, refuse, refused, refuses, regreted : s[imp]/vp[to]<vc>
remain, remember, requested, returned, said, say, seeks, seem, seemed, seems, serves, sought : s[imp]/vp[to]<vc>
start, started, starts, stops, strive, tend, tended, tends, threaten, threatened, threatens, tried : s[imp]/vp[to]<vc>
try, used, wan, want, wanted, wants, was, went, were, will, wish : s[imp]/vp[to]<vc>
asked, ate, call, checked, come, could, depends, dry, expires, feels, felt, figures : s[main]
follow, follows, gasps, get, goes, graduated, happened, helps, idk, introduced, lasts, led : s[main]
lied, listened, look, looked, looks, moved, provides, received, recomend, recommend, response, retired : s[main]
rolls, seems, should, sounded, sounds, stayed, stop, talked, travelled, waited, walked, went : s[main]
works : s[main]
feel, gets, is, looks, smelled, sounds, was, were : s[main]/ap[pred]<pred>
depends, include, know, thought, wonder : s[main]/cp<comp>
thank : s[main]/np<iobj>
adds, adopts, answered, appreciate, brought, called, cures, deliverd, denied, develops, did, discovered : s[main]/np<obj>
do, drops, enjoyed, exercises, gives, got, had, handled, has, hav, have, hired : s[main]/np<obj>
identifies, includes, increases, installed, introduces, like, love, loved, maintains, means, missed, need : s[main]/np<obj>
needs, offers, prepared, preserves, proposes, provided, provides, received, recommend, removes, restored, ruled : s[main]/np<obj>
rush, see, sent, serves, shoes, thank, took, travelled, treat, tried, used, visited : s[main]/np<obj>
want : s[main]/np<obj>
am, is, s, was : s[main]/np<pred>
ask, asked, asks, bloomed, came, come, comes, commented, concluded, continued, did, flows : s[main]/np<su>
is, live, read, said, says, will, wrote : s[main]/np<su>
am, was : s[main]/pp<pred>
checked, comes, filled : s[main]/prt<prt>
claimed, figured, guess, hope, hoped, recommend, said, say, stated, think, thought, wish : s[main]/s[main]<comp>
is : s[main]/s[main]<pred>
thought : s[main]/vp[inf]<comp>
ca, can, could, may, might, must, should, will, wo, woul, would : s[main]/vp[inf]<vc>
am, keep, remember, was : s[main]/vp[ing]<vc>
got, is, was : s[main]/vp[pass]<vc>
had, has, have : s[main]/vp[pt]<vc>
seems : s[main]/vp[to]<su>
called, forgot, had, hope, needs, want, wanted, wants : s[main]/vp[to]<vc>
under : s[main]<pobj>\adv
upon : s[main]<pobj>\pp
are, is : s[main]<pred>\(np<su>\s[main])
did : s[main]<su>\(s[main]^np<obj>)
change : s[main]<su>\s[main]
does : s[main]^adv<su>
abstain, accepted, act, acted, activated, acts, adapted, added, adds, adhear, adjust, admitted : s[main]^np<su>
advanced, advises, agree, agreed, agrees, allowed, am, animated, announced, apologised, apologize, appeared : s[main]^np<su>
appears, applied, applies, apply, appologized, apprenticed, approaches, approved, approves, are, argued, arise : s[main]^np<su>
arose, arrested, arrive, arrived, ask, asked, asks, aspire, assassinated, ate, attended, balked : s[main]^np<su>
be, beams, began, begin, begins, believe, believes, belong, belonged, belongs, beware, bite : s[main]^np<su>
bites, blended, blinked, bloomed, blows, board, booked, born, bounces, box, braced, broke : s[main]^np<su>
buck, burrows, burst, buy, ca, call, called, calls, came, can, care, cared : s[main]^np<su>
cares, carried, cast, caters, caution, cautioned, change, changed, changes, chant, checked, claimed : s[main]^np<su>
clashed, clashes, clicked, close, closed, coincide, coincided, coincides, collaborate, collaborates, collapses, combines : s[main]^np<su>
come, comes, coming, commenced, comment, commented, compares, complain, complained, comply, conceded, concentrate : s[main]^np<su>
concluded, conferred, conflicts, consists, continue, continued, continues, contracted, cooled, cools, costs, could : s[main]^np<su>
counterattacked, crashed, crawls, crept, cried, cries, cut, dances, dates, deals, dealt, declared : s[main]^np<su>
decrease, deliver, delivers, demonstrate, depend, depends, derives, descends, deserted, deserved, details, develop : s[main]^np<su>
develops, did, die, died, dies, differs, digs, dined, disappeared, discriminated, discussed, disintegrated : s[main]^np<su>
disposed, distort, do, does, draw, dress, dried, drive, drool, dropped, drove, eat : s[main]^np<su>
eats, embarked, emerged, emigrated, ended, ends, engage, enrolled, escaped, escaping, evolves, executed : s[main]^np<su>
exhibits, exist, existed, exists, expanded, expected, expired, explains, extended, extends, fades, failed : s[main]^np<su>
fall, falls, faltered, feel, feels, fell, felt, fight, fired, fit, flatten, flew : s[main]^np<su>
flicker, flips, flirted, flocked, flops, flow, flowed, flowered, flows, fly, focus, focuses : s[main]^np<su>
followed, follows, forgotten, founded, fuss, get, gets, giggled, glanced, go, goes, going : s[main]^np<su>
got, graduate, graduated, grew, grinned, gropes, grow, grows, grumble, guess, had, hail : s[main]^np<su>
happen, happened, happens, has, have, headed, hear, heard, help, helped, helps, hid : s[main]^np<su>
hide, hint, hiss, hissed, hisses, hope, hung, hurt, imagined, implicated, implies, imprisoned : s[main]^np<su>
improve, improved, incorporates, increased, increases, indulged, inquired, intends, intensifies, interact, interferes, intermarried : s[main]^np<su>
invests, is, joined, joking, jump, jumps, knew, knocks, know, land, landed, last : s[main]^np<su>
lasted, lasts, laugh, laughs, launched, lead, leaks, learned, leave, led, left, lie : s[main]^np<su>
lied, lies, like, listen, listened, listens, live, lived, lives, located, longs, look : s[main]^np<su>
looked, looks, lost, made, makes, marched, matches, mated, mattered, matters, mature, mean : s[main]^np<su>
means, meet, melded, melting, melts, mentioned, met, migrated, migrates, mocked, morph, morphed : s[main]^np<su>
move, moved, moves, moving, need, needed, noted, notes, object, objects, occur, occurred : s[main]^np<su>
offered, opened, opens, operate, opted, order, originated, originates, paddled, paid, pale, panics : s[main]^np<su>
paraded, parked, participated, pass, passed, passes, pay, performed, pertains, phoned, plan, play : s[main]^np<su>
plays, please, ply, point, pointed, points, popped, pounded, prefer, presided, presides, proceed : s[main]^np<su>
produced, progresses, proliferate, protest, provided, puff, pushed, pushes, qualified, quits, rained, rallied : s[main]^np<su>
ran, rang, ranked, ranks, reach, react, reacts, read, reads, realize, recall, recovered : s[main]^np<su>
reeks, refer, referred, refers, refused, refuses, reigned, relate, relates, releases, relied, remain : s[main]^np<su>
remained, remains, remember, reneged, renigged, replied, reported, reporting, reports, represent, require, requires : s[main]^np<su>
rescheduled, reside, resided, resides, resond, respond, responded, responds, rested, rests, resulted, retired : s[main]^np<su>
return, returned, returns, review, revolves, ride, rides, ripped, rocked, rocks, rode, rolled : s[main]^np<su>
rose, rot, rule, run, runs, rushed, s, said, sailed, sank, sat, saw : s[main]^np<su>
say, says, screamed, scroll, search, searched, see, seem, seems, serve, served, serves : s[main]^np<su>
settled, shake, shooting, shoots, shop, should, show, shows, sink, sinks, sinned, sit : s[main]^np<su>
ski, slammed, sleep, slept, slide, slithers, smacks, smelled, smells, smoked, sniffed, sold : s[main]^np<su>
sound, sounded, sounds, speak, speaks, specializes, spent, spill, spills, spin, split, spoke : s[main]^np<su>
sprang, spread, stand, stands, starred, start, started, starts, stated, states, stay, stayed : s[main]^np<su>
staying, steep, steps, sticks, stood, stop, stopped, stops, struggle, stunk, stuttering, subscribed : s[main]^np<su>
subsides, succeeded, suck, sucked, sucks, suffer, suggests, suppose, surfaced, surrender, surrendered, survived : s[main]^np<su>
swept, switched, sympathise, sympathize, takes, talk, talked, talks, taste, tasted, teaches, testified : s[main]^np<su>
thawed, think, thinks, thought, thrive, thrown, took, towed, trade, trained, trains, transfer : s[main]^np<su>
transferred, translated, transpired, travel, traveled, travelled, tried, tripped, try, turn, turned, type : s[main]^np<su>
understand, united, use, vary, venture, visit, visited, volunteered, vomited, voted, wait, waited : s[main]^np<su>
waits, walk, walked, walks, want, wanted, warned, was, watch, watched, wearies, went : s[main]^np<su>
were, will, wilt, win, winds, wished, withdrew, won, wonder, work, worked, working : s[main]^np<su>
works, worsened, would, writes, wrote : s[main]^np<su>
change : s[main]^s[main]<su>
indicates, represents, suggests : s[main]^vp[ing]<su>
click, seems : s[main]^vp[to]<su>
does : s[q]/adv<su>
are, ca, did, has, was, will : s[q]/np<su>
account, achieve, act, add, adjust, admit, agree, aid, announce, answers, apologize, appear : vp[inf]
apply, approve, argue, arrange, arrive, ask, assist, attend, avoid, backfire, bait, bark : vp[inf]
be, bear, beg, begin, believe, belong, benefit, bet, bite, blackline, blame, bless : vp[inf]
blog, blow, blush, board, boast, bode, book, borrow, bother, box, brainstorm, break : vp[inf]
breathe, breed, bridge, browse, buddy, budge, burn, buy, call, camp, cancel, care : vp[inf]
carry, cater, cease, change, charge, check, circulate, clarify, clash, clean, click, climb : vp[inf]
cling, close, cloud, collapse, come, commence, comment, commit, communicate, compel, compensate, compete : vp[inf]
complain, compound, compromise, concentrate, concur, connect, consent, consider, consist, continue, contract, control : vp[inf]
cook, cooperate, coordinate, cope, copy, correspond, cost, count, court, cover, crash, crumble : vp[inf]
cry, cut, deal, decide, decline, decompose, deliver, depart, depend, deploy, deregulate, deteriorate : vp[inf]
detract, develop, develope, die, differ, dig, digest, diminish, dine, direct, disappear, discuss : vp[inf]
disguise, distribute, dm, do, donate, download, draw, drink, drive, drop, due, dust : vp[inf]
eat, email, emerge, engage, enough, enter, escape, evaporate, excel, execute, exist, expand : vp[inf]
expire, explode, explore, face, fall, fax, feed, feel, fend, fetch, fight, file : vp[inf]
find, fit, flirt, flood, flow, flush, fly, focus, follow, forget, forgive, forward : vp[inf]
function, fungus, gaze, get, go, graduate, graze, groom, grow, happen, hassle, hatch : vp[inf]
have, hear, heat, heel, help, hesitate, hibernate, hide, hold, holiday, hop, hurt : vp[inf]
ideate, identify, imagine, immigrate, implement, improve, include, increase, inform, initial, integrate, interface : vp[inf]
interfere, intrude, invest, is, join, judge, jump, keep, kick, kill, know, knuck : vp[inf]
last, laugh, launch, lay, lead, lean, learn, leave, levy, lie, like, link : vp[inf]
listen, live, load, look, loose, loot, love, mail, make, manage, marry, mate : vp[inf]
matter, meet, mention, merge, migrate, mind, mingle, miss, model, monitor, move, murder : vp[inf]
occur, offer, officiate, on, open, operate, order, organize, overcome, pack, paint, pander : vp[inf]
park, parse, participate, party, pass, paste, pay, plan, play, pledge, point, ponder : vp[inf]
post, postpone, practice, pray, prepare, press, prevail, print, proceed, progress, prosper, puke : vp[inf]
pull, push, put, qualify, race, rally, range, rave, reach, react, read, reapply : vp[inf]
recall, reciprocate, recomend, recommend, reconsider, recover, refer, regenerate, register, regroup, rejuvenate, relate : vp[inf]
relax, remain, remember, reopen, repeat, repent, replace, reply, report, reproduce, resort, respond : vp[inf]
rest, restrain, result, retaliate, return, revise, ride, rise, rock, roll, rot, ruminate : vp[inf]
run, rush, saddle, sail, say, screem, search, seat, see, seem, segueway, seize : vp[inf]
sell, send, serve, settle, share, shatter, shift, ship, shoot, shop, shorten, show : vp[inf]
shower, shrink, side, sign, sink, sit, skip, sleep, slow, smile, smoke, sneak : vp[inf]
sound, sour, spawn, speak, spell, spend, spike, split, spot, spread, squeeze, stand : vp[inf]
stare, start, stay, steal, step, stick, stink, stop, stroll, strut, study, stumble : vp[inf]
subscribe, succeed, suffer, suffocate, summarize, surrender, surv, survive, sweat, switching, take, talk : vp[inf]
tan, tell, terminate, test, testify, text, think, thrive, tie, touch, trade, train : vp[inf]
transact, transfer, translate, travel, treat, try, turn, understand, unsubscribe, use, used, vanish : vp[inf]
vary, venture, verify, versa, vibrate, view, visit, volunteer, vomit, vote, wait, walk : vp[inf]
wander, was, watch, wed, whir, whistle, win, withdraw, wonder, work, worry, write : vp[inf]
explain, know, promise : vp[inf]/adv<comp>
reflect : vp[inf]/adv<obj>
make, remember : vp[inf]/ap[pred]<comp>
appear, be, become, break, browse, come, feel, get, go, hold, look, make : vp[inf]/ap[pred]<pred>
remain, seem, sound, stay, surrender, taste, walk : vp[inf]/ap[pred]<pred>
accept, advance, appear, argue, ascertain, ask, assess, assume, be, believe, check, claim : vp[inf]/cp<comp>
comment, comprehend, conclude, confirm, decide, define, demonstrate, determine, dictate, discover, discuss, do : vp[inf]/cp<comp>
ensure, explain, feel, find, forget, get, guess, hear, hope, hurt, imagine, keep : vp[inf]/cp<comp>
know, learn, love, mean, mind, note, notice, observe, post, propose, prove, realize : vp[inf]/cp<comp>
recommend, refrain, remember, report, represent, research, reveal, say, see, seem, show, state : vp[inf]/cp<comp>
tell, think, treat, understand, wonder : vp[inf]/cp<comp>
be : vp[inf]/cp<pred>
matter : vp[inf]/cp<su>
take : vp[inf]/np<expl>
ask, believe, cc, charge, e, email, feed, notify, pay, provide, reassure, supply : vp[inf]/np<iobj>
tell, trust, warn : vp[inf]/np<iobj>
absent, absorb, abuse, accent, accept, access, accommodate, accomodate, accomplish, accumulate, achieve, acquire : vp[inf]/np<obj>
add, address, adjust, administer, adopt, advance, advertise, advice, affect, afford, aid, allocate : vp[inf]/np<obj>
allot, allow, ally, alter, amaze, amend, analyze, anger, annoy, answer, anticipate, appease : vp[inf]/np<obj>
apply, appreciate, approach, approve, aquire, arrange, arrest, ask, assassinate, assert, assist, associate : vp[inf]/np<obj>
assuage, assume, attach, attack, attain, attend, attract, audit, avoid, ban, bankroll, base : vp[inf]/np<obj>
battle, bear, beat, become, behead, believe, belittle, bite, blame, blend, bless, blur : vp[inf]/np<obj>
board, bomb, book, boost, borrow, brainwash, break, brief, bring, browse, build, bump : vp[inf]/np<obj>
burn, bust, butcher, buy, bypass, calculate, call, cancel, capture, carry, cary, case : vp[inf]/np<obj>
cast, catapult, catch, cause, cease, censor, centralize, change, characterize, charge, check, chew : vp[inf]/np<obj>
choose, circle, ck, claim, clarify, clean, climb, close, collapse, collect, combat, combine : vp[inf]/np<obj>
come, compare, compartmentalize, compensate, complement, complete, compose, conceptualize, condemn, condition, condone, conduct : vp[inf]/np<obj>
conference, confirm, confuse, congratulate, connect, conquer, consider, consolidate, constitute, consult, contact, contain : vp[inf]/np<obj>
contest, continue, contradict, control, convert, cool, copy, correct, cost, count, counter, cover : vp[inf]/np<obj>
crash, crave, create, credit, cripple, cross, curb, cure, customise, customize, cut, decline : vp[inf]/np<obj>
defeat, defend, define, delay, delete, deliver, denote, describe, desert, deserve, design, destroy : vp[inf]/np<obj>
detect, deter, determine, develop, diagnose, dial, disarm, disclose, discover, discredit, discuss, disperse : vp[inf]/np<obj>
disrupt, disseminate, dissolve, distance, distinguish, distribute, do, donate, draft, draw, drink, drive : vp[inf]/np<obj>
drop, dry, dump, duplicate, earn, eat, eating, echo, edit, educate, elect, eliminate : vp[inf]/np<obj>
email, emancipate, embarrass, emit, employ, encircle, encompass, encourage, end, endanger, endorse, engage : vp[inf]/np<obj>
enjoy, enlighten, ensure, enter, entrust, envelop, equal, escape, establish, estimate, evacuate, evaluate : vp[inf]/np<obj>
even, evidence, examine, exceed, exchange, exclude, execute, exhibit, expand, expect, experience, explain : vp[inf]/np<obj>
explode, exploit, explore, export, express, extend, extract, extradite, face, favor, fax, feature : vp[inf]/np<obj>
feed, feel, fertilize, field, fight, file, fill, finalize, find, finesse, finger, finish : vp[inf]/np<obj>
fit, fix, flee, float, fly, follow, fool, foot, force, foresee, forget, forgive : vp[inf]/np<obj>
forgo, form, forward, free, frighten, fuel, fulfil, fulfill, fund, further, gain, gas : vp[inf]/np<obj>
gather, generate, get, give, go, google, grab, grant, grasp, grow, guarantee, guess : vp[inf]/np<obj>
guide, handle, hang, harass, has, hate, haunt, hav, have, hear, heat, hedge : vp[inf]/np<obj>
help, hide, hire, hit, hitch, hold, honor, hose, host, hotpot, hurt, identify : vp[inf]/np<obj>
ignore, imagine, imperil, implement, impose, impress, improve, incite, include, incorporate, increase, induce : vp[inf]/np<obj>
infiltrate, inflame, influence, inhibit, initial, initiate, insert, instigate, intend, interpret, interview, intrigue : vp[inf]/np<obj>
introduce, invade, invent, invest, investigate, invite, involve, iron, issue, join, judge, jump : vp[inf]/np<obj>
justify, keep, kick, kill, kiss, know, land, launch, lay, lead, learn, leave : vp[inf]/np<obj>
let, leverage, liberate, lift, like, limit, list, live, load, lock, lodge, look : vp[inf]/np<obj>
loose, lope, lose, love, lower, ltake, mail, maime, maintain, make, manage, manifest : vp[inf]/np<obj>
manipulate, manufacture, mark, mask, match, mean, measure, meet, melt, mention, merge, mesh : vp[inf]/np<obj>
miss, mitigate, moderate, modify, mold, monitor, mount, move, name, need, norm, notice : vp[inf]/np<obj>
nurture, obtain, occupy, offend, offer, offset, open, operate, oppose, order, organize, out : vp[inf]/np<obj>
outnumber, overcharge, overcome, overlook, overthrow, overwhelm, own, pack, paint, parallel, pass, pause : vp[inf]/np<obj>
pay, penetrate, perform, persue, pester, pet, phone, pick, picket, place, plan, plant : vp[inf]/np<obj>
play, plunder, poison, populate, pose, post, pour, praise, predict, prefer, prefere, prepare : vp[inf]/np<obj>
prescribe, present, preserve, press, prevent, price, print, prize, procure, produce, project, prolong : vp[inf]/np<obj>
promote, propose, protect, protest, prove, provide, provoke, publish, pull, punish, purchace, purchase : vp[inf]/np<obj>
purge, pursue, push, put, question, quote, raid, raise, rally, rate, ratify, reach : vp[inf]/np<obj>
read, realize, reap, receive, recieve, recite, recognize, recognized, recomend, recoment, recommend, reconcile : vp[inf]/np<obj>
reconfirm, reconsider, record, recreate, recruit, redefine, reduce, reestablish, refer, reference, refine, reflect : vp[inf]/np<obj>
reform, refund, refute, regain, regard, register, regret, regulate, rehabilitate, reinvigorate, rekindle, release : vp[inf]/np<obj>
remain, remember, remove, rename, render, rent, reopen, repair, repeal, repeat, replace, replenish : vp[inf]/np<obj>
report, represent, request, require, rescue, resell, reserve, resolve, respect, restore, restrict, resurrect : vp[inf]/np<obj>
retain, retake, retrieve, return, revalue, review, revise, revive, revoke, revolutionize, reward, rewind : vp[inf]/np<obj>
ring, risk, rival, rub, ruin, rule, run, rush, safeguard, sale, salute, satisfy : vp[inf]/np<obj>
save, say, schedule, score, scrape, scratch, screw, scrub, scrutinise, search, seat, secure : vp[inf]/np<obj>
see, seek, select, sell, send, separate, serve, set, settle, shadow, shake, shape : vp[inf]/np<obj>
share, shed, ship, shoot, shoulder, shout, show, shut, sidestep, sieze, sign, signal : vp[inf]/np<obj>
signify, sink, slay, slot, slow, smell, smooth, smuggle, snatch, soften, solicit, solve : vp[inf]/np<obj>
sow, span, spawn, speak, spel, spell, spend, split, spot, spray, spread, squirm : vp[inf]/np<obj>
stabilise, start, starve, state, steal, stem, step, stick, stifle, stop, store, storm : vp[inf]/np<obj>
strain, strengthen, strike, strip, structure, study, style, subdue, submit, subsume, suffer, suggest : vp[inf]/np<obj>
suit, supervise, supplement, support, surprise, survive, suspect, suspend, sustain, tackle, tailor, take : vp[inf]/np<obj>
tame, target, tax, tell, test, thank, think, threaten, throw, tighten, to, tolerate : vp[inf]/np<obj>
topple, torture, touch, tour, trace, track, trade, train, transcend, transfer, transform, translate : vp[inf]/np<obj>
transport, trash, treat, trigger, trot, trust, try, turn, uncover, underscore, understand, undertake : vp[inf]/np<obj>
underwrite, unify, unlock, update, upload, use, utilize, validate, value, vanquish, varnish, veto : vp[inf]/np<obj>
view, violate, visit, voice, vomit, vote, walk, want, warrant, wash, waste, watch : vp[inf]/np<obj>
weaken, weaponize, wear, weather, welcome, wet, wield, win, wind, withdraw, withhold, work : vp[inf]/np<obj>
wrap, write, yield : vp[inf]/np<obj>
be, become, prove, remain, stay : vp[inf]/np<pred>
be : vp[inf]/np<su>
be : vp[inf]/pp<pred>
agree, back, begin, blast, boob, break, brush, call, calm, carry, catch, check : vp[inf]/prt<prt>
choose, climb, clog, come, comply, cough, deal, die, dine, end, escape, fall : vp[inf]/prt<prt>
figure, fill, find, fit, focus, follow, game, get, give, go, grow, hang : vp[inf]/prt<prt>
help, hold, hook, hurry, join, keep, layer, live, look, make, meet, nibble : vp[inf]/prt<prt>
open, order, pack, pair, pass, provide, pull, put, rely, retreat, save, sell : vp[inf]/prt<prt>
show, shut, sign, speak, spread, stand, start, stay, step, stop, suck, switch : vp[inf]/prt<prt>
take, talk, think, travel, visit, walk, wear, work, worry : vp[inf]/prt<prt>
say : vp[inf]/s[imp]<comp>
address, admit, allow, argue, assume, avoid, believe, belive, bet, confirm, counter, demand : vp[inf]/s[main]<comp>
deny, ensure, find, have, hear, help, know, learn, mean, notice, pray, pretend : vp[inf]/s[main]<comp>
prevent, realise, realize, recall, reconsider, reiterate, say, see, seem, suggest, taking, tell : vp[inf]/s[main]<comp>
think, understand, warrant : vp[inf]/s[main]<comp>
be, implied : vp[inf]/s[main]<su>
know : vp[inf]/s[q]<comp>
come, could, go, help, make, would : vp[inf]/vp[inf]<vc>
imagine, trot : vp[inf]/vp[ing]<comp>
advise, avoid, be, begin, continue, enjoy, go, hate, keep, like, mind, recall : vp[inf]/vp[ing]<vc>
recommend, risk, start, stop, suggest, survive, try : vp[inf]/vp[ing]<vc>
be, feel, get : vp[inf]/vp[pass]<vc>
have, of : vp[inf]/vp[pt]<vc>
take : vp[inf]/vp[to]<comp>
afford, appear, attempt, bare, be, begin, care, choose, come, continue, decide, decline : vp[inf]/vp[to]<vc>
dissolve, endevour, expect, forget, get, grow, happen, hav, have, help, hesitate, hope : vp[inf]/vp[to]<vc>
intend, know, learn, like, love, manage, need, offer, prefer, pretend, prove, recommend : vp[inf]/vp[to]<vc>
refuse, remember, seek, seem, start, tend, try, wan, want, wish : vp[inf]/vp[to]<vc>
be, get : vp[inf]^ap[pred]<pred>
trust : vp[inf]^np<iobj>
accept, achieve, add, address, afford, ask, attend, avoid, be, build, buy, charge : vp[inf]^np<obj>
commit, cost, cover, deliver, deploy, deserve, discuss, do, eat, enjoy, expect, face : vp[inf]^np<obj>
find, forget, forward, get, give, had, handle, harm, have, hear, hide, hirier : vp[inf]^np<obj>
hold, ignore, implement, increase, know, lead, learn, like, love, make, mean, meet : vp[inf]^np<obj>
mention, muster, need, notice, pack, pay, prefer, provide, pull, purchase, question, raise : vp[inf]^np<obj>
reach, recommend, say, see, select, send, take, tell, think, trust, try, use : vp[inf]^np<obj>
visit, want, warn, wear, win : vp[inf]^np<obj>
be : vp[inf]^np<pred>
abstaining, accumulating, acting, adding, adhering, agreeing, applying, approved, arguing, arising, arranging, arriving : vp[ing]
articulating, asking, assisting, avoiding, backpedalling, basking, battling, beginning, being, belonging, bending, bidding : vp[ing]
biking, biting, bleeding, blending, blowing, boarding, boasting, booming, bracing, bragging, breaking, breathing : vp[ing]
breeding, brewing, brimming, brokering, bumping, buring, buying, calling, campaigning, camping, canoeing, cantering : vp[ing]
caring, changing, charging, chatting, checking, cheerleading, chirping, circling, clawing, cleaning, clicking, climbing : vp[ing]
close, closing, coming, competing, complaining, concentrating, concluding, concurring, confirming, continuing, contracting, cooperating : vp[ing]
corresponding, creeping, crying, cycling, dancing, dating, dealing, deciding, demanding, depending, developing, dining : vp[ing]
directing, docking, doing, donating, dressing, drilling, drinking, drive, driving, dropping, drving, dusting : vp[ing]
dying, eating, emerging, emptying, ending, enlarging, escaping, expanding, explaining, exploding, failing, falling : vp[ing]
faltering, feeding, fighting, filling, fixing, floating, flocking, flowing, flying, focusing, following, forming : vp[ing]
fuming, gaining, galloping, gaming, getting, giving, gloating, going, golfing, growing, guessing, gunning : vp[ing]
hacking, hanging, happening, heading, hearing, hedging, hiding, hireing, hollering, humming, hunting, hurtling : vp[ing]
improving, increasing, inquiring, interfering, intermarrying, interrupting, intervening, investigating, invoicing, jamming, joining, joking : vp[ing]
judging, jumping, kicking, kidding, knowing, lacking, laughing, leading, leaking, leaning, learning, leaving : vp[ing]
lecturing, listening, living, logging, looking, looming, lying, making, matching, meaning, meeting, meowing : vp[ing]
merging, mimicking, missing, mourning, moving, munching, muttering, negotiating, nesting, obsessing, occurring, oozing : vp[ing]
opening, operating, orbiting, ordering, overflowing, participating, passing, paying, pecking, peeing, peeling, pending : vp[ing]
performing, planning, playin, playing, pointing, posting, proceeding, processing, procreating, protecting, protesting, providing : vp[ing]
railing, ranging, reading, recording, recovering, referring, regressing, relating, relaxing, relocating, relying, remaining : vp[ing]
remarking, reporting, researching, residing, responding, resting, resulting, retiring, returning, riding, rising, rolling : vp[ing]
rooting, rough, running, sailing, saving, saying, scooping, screaming, searching, seeing, sending, serving : vp[ing]
sheeting, shifting, shinning, shivering, shooting, shopping, showing, signing, sinking, sitting, skiing, skyrocketing : vp[ing]
sleeping, smiling, spawning, speaking, specializing, speculating, splitting, standing, starting, starving, staying, stemming : vp[ing]
stepping, stopping, storming, struggling, studying, stumping, succeeding, succumbing, suffering, surging, surprising, swearing : vp[ing]
taking, talking, teething, thinking, touching, toying, trading, training, transitioning, traveling, travelling, treating : vp[ing]
trying, turning, unravelling, ushering, vacationing, viewing, visiting, vomiting, waffling, wagging, waiting, walkin : vp[ing]
walking, warming, watching, wavering, winning, wondering, working, worrying, writing, yelling : vp[ing]
thinking, visiting : vp[ing]/adv<obj>
acting, becoming, being, doing, feeling, getting, going, growing, looking, making, playing, running : vp[ing]/ap[pred]<pred>
asking, assuming, charging, circulating, claiming, concluding, confirming, considering, deciding, declaring, demanding, ensuring : vp[ing]/cp<comp>
expecting, explaining, implying, indicating, insisting, knowing, realizing, ruling, saying, seeing, showing, signaling : vp[ing]/cp<comp>
stating, suggesting, thinking, wandering, warning, wondering, worrying : vp[ing]/cp<comp>
informing, notifying, reminding, telling, trusting : vp[ing]/np<iobj>
abandoning, abolishing, absenting, absorbing, abusing, accepting, accessing, accusing, achieving, acknowledging, acquiring, adapting : vp[ing]/np<obj>
adding, addressing, adjoining, adjusting, advertising, affecting, aiding, alienating, allowing, altering, analysing, announcing : vp[ing]/np<obj>
answering, anticipating, applying, arresting, articulating, asking, assessing, assisting, associating, attaching, attacking, attending : vp[ing]/np<obj>
attributing, authorizing, averaging, avoiding, awaiting, backing, bearing, beating, becoming, bedeviling, biting, blaming : vp[ing]/np<obj>
blogging, blowing, booking, braining, breaking, breeding, bringing, brushing, building, bundling, burning, buying : vp[ing]/np<obj>
calculating, calling, canceling, carrying, casing, casting, causing, celebrating, challenging, changing, chartering, chasing : vp[ing]/np<obj>
checking, choosing, citing, claiming, cleaning, cloaking, closing, collecting, commercializing, commiting, committing, communicating : vp[ing]/np<obj>
comparing, compiling, completing, compounding, compromising, concerning, condemning, conducting, confirming, confronting, considering, constructing : vp[ing]/np<obj>
consulting, consuming, contacting, containing, contradicting, contributing, controlling, converting, coordinating, copying, counting, covering : vp[ing]/np<obj>
crafting, creating, criticising, curating, curbing, curtailing, cutting, damaging, dating, deducting, defending, defining : vp[ing]/np<obj>
deleting, delivering, demanding, denying, depicting, describing, deterring, developing, diagnosing, dialing, dipping, discouraging : vp[ing]/np<obj>
discussing, dismissing, dispersing, disrupting, distracting, distributing, doing, donating, downgrading, drafting, dreading, drinking : vp[ing]/np<obj>
driving, dropping, dumping, dying, eating, eatting, educating, eliminating, enclosing, enjoying, ensuring, entering : vp[ing]/np<obj>
equaling, equating, eschewing, establishing, evacuating, evaluating, examining, excluding, executing, expanding, expecting, expelling : vp[ing]/np<obj>
experiencing, explaining, exploring, extending, facing, failing, fearing, featuring, feeling, fighting, filing, filling : vp[ing]/np<obj>
filming, finalizing, financing, findin, finding, finishing, firing, fixing, flashing, fleeing, flicking, flogging : vp[ing]/np<obj>
flying, following, forbidding, forgetting, formatting, forming, forwarding, fostering, fulfilling, funding, gaining, gathering : vp[ing]/np<obj>
generating, getting, gilding, giving, googling, growing, guaranteeing, guiding, handling, harboring, harbouring, harming : vp[ing]/np<obj>
hating, hauling, have, having, heading, healing, hearing, helping, highlighting, hiring, holding, hosting : vp[ing]/np<obj>
hurling, hurting, identifying, ignoring, implementing, imposing, improving, including, incorporating, increasing, incubating, indicating : vp[ing]/np<obj>
influencing, inspiring, installing, instilling, insulting, interviewing, introducing, invading, investigating, inviting, invoking, involving : vp[ing]/np<obj>
isolating, issuing, joining, judging, justifying, keeping, keying, kidnapping, killing, knocking, knowing, lacking : vp[ing]/np<obj>
launching, laying, leading, learning, leaving, licking, lifting, listing, loosing, losing, loving, mailing : vp[ing]/np<obj>
maintaining, making, managing, manipulating, manufacturing, marking, marrying, massacring, matching, mauling, meaning, meeting : vp[ing]/np<obj>
melting, mentioning, messaging, milking, minimizing, missing, modeling, modelling, modernizing, modifying, mollifying, mounting : vp[ing]/np<obj>
moving, mutilating, naming, needing, negotiating, neighboring, noticing, obeying, obliterating, obtaining, offering, opening : vp[ing]/np<obj>
ordered, ordering, outfitting, outsourcing, overlooking, overseeing, overstating, pacifying, passing, paving, paying, perceiving : vp[ing]/np<obj>
performing, picking, pickling, pinning, placing, planning, playing, pledging, pointing, posing, practicing, preceding : vp[ing]/np<obj>
predicting, preparing, presenting, preserving, pressing, pressuring, preventing, pricing, probing, processing, producing, prohibiting : vp[ing]/np<obj>
promoting, prompting, proposing, protecting, providing, pulling, punishing, purchasing, pursuing, pushing, putting, questioning : vp[ing]/np<obj>
quitting, quizzing, quoting, raising, rating, reaching, reading, realizing, reaping, rearing, rebuilding, receiving : vp[ing]/np<obj>
recommending, reconciling, recording, recreating, redeploying, reducing, referring, reflecting, regading, releasing, removing, renewing : vp[ing]/np<obj>
repeating, replacing, reporting, representing, requesting, requiring, researching, resisting, resolving, respecting, retaking, retiring : vp[ing]/np<obj>
retrofitting, reviewing, revising, revisiting, ridiculing, riding, risking, roaming, ruining, running, saving, saying : vp[ing]/np<obj>
scanning, scaring, scheduling, screening, securing, seeing, seeking, selecting, selling, sending, sensing, separating : vp[ing]/np<obj>
setting, sharing, shooting, showing, signing, smelling, smuggling, soing, sparking, speaking, spending, sponoring : vp[ing]/np<obj>
spouting, staging, starting, stating, stealing, stopping, storing, stretching, striking, stringing, studying, subduing : vp[ing]/np<obj>
submitting, succeeding, sucking, suggesting, suing, supporting, surpassing, surrounding, surveying, swallowing, swearing, tackling : vp[ing]/np<obj>
taking, targeting, targetting, teaching, telling, testing, thinking, throwing, totaling, totalling, touching, tracking : vp[ing]/np<obj>
trading, training, transferring, transmitting, transporting, treating, trying, uncovering, undermining, unloading, updating, upping : vp[ing]/np<obj>
using, usint, utilising, valuing, viewing, violating, visiting, visualizing, voicing, wagin, wanting, warming : vp[ing]/np<obj>
wasting, watching, weakening, wearing, wielding, winging, winning, withdrawing, wrapping, writing, xferring : vp[ing]/np<obj>
becoming, being, quitting : vp[ing]/np<pred>
being : vp[ing]/pp<pred>
blowing, branching, checking, digging, doubling, dressing, finding, following, gearing, going, hanging, hitting : vp[ing]/prt<prt>
holding, lashing, leading, lighting, making, moving, picking, showing, starting, staying, stepping, traveling : vp[ing]/prt<prt>
turning, walking, winding, working : vp[ing]/prt<prt>
admitting, assuming, charging, considering, demanding, going, guessing, helping, hoping, indicating, knowing, meaning : vp[ing]/s[main]<comp>
saying, suggesting, thinking, watching, wondering : vp[ing]/s[main]<comp>
trying : vp[ing]/s[q]<comp>
going : vp[ing]/vp[inf]<vc>
coming : vp[ing]/vp[ing]<comp>
considering, contemplating, enjoying, going, skipping : vp[ing]/vp[ing]<vc>
been, being, getting : vp[ing]/vp[pass]<vc>
having : vp[ing]/vp[pt]<vc>
agreeing, aiming, asking, aspiring, attempting, beginning, bothering, calling, deciding, expecting, getting, going : vp[ing]/vp[to]<vc>
gon, having, helping, hoping, intending, looking, needing, offering, planing, planning, preferring, pretending : vp[ing]/vp[to]<vc>
promising, purporting, refusing, seeking, targeting, tending, threatening, trying, wanting : vp[ing]/vp[to]<vc>
adds, makes : vp[ing]<su>\(s[main]^np<obj>)
indicates, represents, suggests : vp[ing]<su>\s[main]
assuming, awaiting, carrying, converting, describing, doing, facing, getting, having, holding, hosting, meeting : vp[ing]^np<obj>
missing, paying, putting, quoting, referencing, renting, returning, running, saying, seeing, sending, sponsoring : vp[ing]^np<obj>
thinking, using, wondering : vp[ing]^np<obj>
abducted, abused, accepted, accommodated, accompanied, accomplished, accorded, accumulated, accused, achieved, acquired, activated : vp[pass]
added, addressed, adjusted, administered, admitted, adopted, advertised, advised, affected, agreed, aimed, airlifted : vp[pass]
alleged, allied, allocated, allowed, amazed, amplifiaed, announced, answered, anticipated, appalled, applied, appreciated : vp[pass]
apprised, approved, arrayed, arrested, asked, aspected, assassinated, assaulted, assigned, associated, assumed, attached : vp[pass]
attacked, attended, attributed, averted, avoided, awarded, back, backed, baffled, banned, baptized, based : vp[pass]
bathed, beat, befuddled, begun, believed, betrayed, billed, blacklined, blasted, blessed, blown, blurred : vp[pass]
bombed, bonded, booked, born, botn, bought, briefed, broadcast, broken, brought, built, buried : vp[pass]
calculated, called, cancelled, captained, captured, carried, cast, caught, caused, ceded, censored, centered : vp[pass]
certified, challenged, changed, channeled, characterized, charged, chased, cheated, checked, chewed, chosen, circulated : vp[pass]
cited, claimed, cleaned, closed, clubbed, coined, collected, combined, comfortable, commented, committed, compare : vp[pass]
compared, completed, complimented, composed, compounded, comprised, concentrated, conducted, conferenced, confined, confirmed, confiscated : vp[pass]
confused, connected, conned, conquered, considered, constructed, consulted, contacted, contained, contaminated, continued, contrasted : vp[pass]
controlled, cooked, coordinated, copied, counted, coupled, covered, cowritten, cracked, created, credited, criticized : vp[pass]
crossed, crushed, cured, cut, damaged, danced, dashed, dated, debated, decided, declared, declined : vp[pass]
decorated, decoupled, dedicated, defanged, defeated, defiled, defined, delayed, deleted, delivered, deluded, demolished : vp[pass]
demonstrated, deployed, deported, deposited, derived, described, designed, desired, destroyed, detained, determined, detonated : vp[pass]
developed, devoted, diagnosed, dictated, directed, disappointed, disbanded, disclosed, discontinued, discovered, discussed, disenfranchised : vp[pass]
dismembered, dismissed, dispatched, displaced, disrupted, dissolved, distorted, distributed, divided, divorced, documented, domesticated : vp[pass]
dominated, donated, done, downloaded, drafted, dragged, draped, drawn, drenched, dressed, driven, duped : vp[pass]
easy, eaten, eclipsed, educated, effected, elected, eliminated, emailed, embedded, embroidered, employed, enclosed : vp[pass]
endorsed, engaged, enlisted, enriched, enrolled, entitled, equipped, established, estimated, evacuated, evaluated, evidenced : vp[pass]
exceeded, excepted, excluded, executed, exhausted, exhibited, expanded, expected, expelled, experienced, explained, exploited : vp[pass]
exposed, expressed, expulse, extended, extradited, faced, favoured, faxed, feared, featured, fed, fedexed : vp[pass]
filed, filled, filmed, filtered, finalized, financed, fingered, finished, fired, fixed, floated, flooded : vp[pass]
flown, focused, foiled, foisted, folded, followed, forced, forecast, forgone, forgotten, formed, forwarded : vp[pass]
fought, found, founded, freed, frequented, fried, frozen, frustrated, fueled, fulfilled, funded, funneled : vp[pass]
furnished, fused, gained, gathered, geared, generated, given, gleaned, glowing, gone, good, googled : vp[pass]
granted, greeted, grilled, grown, guaranteed, guarded, hampered, handcuffed, handed, handled, hardened, hassled : vp[pass]
heard, heated, held, hidden, highlighted, hit, hogtied, honored, hospitalized, hosted, housed, hung : vp[pass]
hurled, hurt, identified, ignored, illustrated, implemented, implicated, implied, impressed, imprisoned, improved, included : vp[pass]
incorporated, incurred, indicated, infected, influenced, informed, initiated, injured, inspired, installed, instigated, instructed : vp[pass]
insured, intended, intercepted, interpreted, interrupted, interviewed, intrigued, introduced, invented, invested, investigated, invited : vp[pass]
invoiced, involved, invovled, isolated, issued, jerked, joined, judged, kept, kicked, killed, known : vp[pass]
labelled, launched, lead, learned, learnt, led, left, legalised, lifted, limited, lined, linked : vp[pass]
listed, lobbed, located, lofted, lost, loved, lured, made, mailed, maintained, managed, manufactured : vp[pass]
marginalized, marked, married, mauled, maximized, meant, measured, mentioned, met, mired, missed, mitigated : vp[pass]
modified, mollified, monitored, moved, multiplied, murdered, nabbed, nagged, nailed, name, named, needed : vp[pass]
negotiated, nestled, noted, noticed, notified, numbered, observed, obtained, occupied, offended, offered, omitted : vp[pass]
opened, operated, opposed, ordered, oriented, outlined, outperformed, over, overcome, overrun, overtopped, owned : vp[pass]
packed, paid, passed, patronized, perceived, performed, permitted, photographed, picked, placed, planned, played : vp[pass]
populated, posed, posted, postponed, praised, prayed, prearranged, predetermined, prepaid, prepared, presented, priced : vp[pass]
printed, prioritised, privatized, proceeded, proclaimed, profiled, programmed, prohibited, projected, promised, promoted, proposed : vp[pass]
protected, proven, provided, provoked, published, pulled, purchased, pushed, put, quartered, quoted, raised : vp[pass]
ran, raped, rated, rcommended, reached, read, reaffirmed, realistic, received, recognised, recognized, recomended : vp[pass]
recommended, reconciled, recorded, recruited, rectified, recycled, reduced, referenced, referred, reflected, refurbished, registered : vp[pass]
regretted, reimbursed, reintroduced, relaxed, released, remodeled, removed, renovated, repaired, replaced, reported, represented : vp[pass]
reprioritised, reproduced, requested, required, rescheduled, rescoped, reserved, resisted, resolved, respected, restored, restrained : vp[pass]
retracted, returned, revealed, revered, reversed, reviewed, revolted, reworded, ridden, ridiculed, robbed, roiled : vp[pass]
ruined, rumored, run, rushed, sacked, said, saved, scattered, scheduled, scraped, scratched, screened : vp[pass]
seasoned, seated, secured, seen, seized, selected, sent, separated, served, set, settled, shackled : vp[pass]
shaped, shared, shed, sheltered, shipped, shot, shown, shrunk, shunted, sighted, signed, situated : vp[pass]
sized, slated, sliced, smoked, smuggled, soaked, sold, solved, sorted, sought, spared, spayed : vp[pass]
spent, split, spoilt, sponsored, spotted, sprayed, squirelled, stabbed, staffed, stalemated, started, stated : vp[pass]
steamed, stepped, stifled, stolen, stopped, stored, straightened, stranded, strangled, streamed, strengthened, stretched : vp[pass]
studied, subjected, submerged, submitted, sucked, supported, suppressed, surprised, surrounded, surveyed, suspected, switched : vp[pass]
taken, talked, tamed, targeted, taught, taxed, tempered, tempted, terminated, tested, thawed, thrashed : vp[pass]
threatened, thrown, thwarted, tied, timed, told, tormented, tossed, towed, traced, tracked, trademarked : vp[pass]
trained, transferred, transformed, translated, transmitted, transported, trapped, treated, tricky, tried, triggered, troubled : vp[pass]
u, underpinned, understood, undertaken, undervalued, unearthed, unlocked, unreported, updated, upgraded, upraised, used : vp[pass]
ventilated, verified, viewed, visited, waiting, waked, warned, washed, wasted, watched, welcomed, withdrawn : vp[pass]
worked, worth, written : vp[pass]
considered, declared, done, feared, found, kept, labeled, left, made, proven, reported, sent : vp[pass]/ap[pred]<pred>
shot, stacked, turned : vp[pass]/ap[pred]<pred>
advised, announced, asked, assured, determined, estimated, foretold, given, informed, known, notified, published : vp[pass]/cp<comp>
put, reminded, resolved, rumored, said, told, warned : vp[pass]/cp<comp>
acknowledged, alleged, emphasised, noted, said, theorized, thought : vp[pass]/cp<su>
absorbing, accorded, afforded, allowed, assigned, awarded, called, charge, charged, denied, extended, feed : vp[pass]/np<obj>
gifted, give, given, granted, guaranteed, headed, issued, kept, lost, offered, paid, phrased : vp[pass]/np<obj>
quoted, reach, sent, served, shown, sold, titled, visited : vp[pass]/np<obj>
aged, appointed, born, called, considered, dated, declared, elected, made, name, named, nicknamed : vp[pass]/np<pred>
proclaimed, rated, spelled : vp[pass]/np<pred>
trained : vp[pass]/np<su>
kept, left : vp[pass]/pp<pred>
acted, adhered, adjusted, agreed, attended, backed, blown, brought, built, cared, carried, caught : vp[pass]/prt<prt>
checked, cleaned, cleared, closed, contracted, counted, cut, dealt, dueled, filled, fought, freaked : vp[pass]/prt<prt>
frowned, given, handed, hauled, heard, hooked, known, lied, listened, located, made, messed : vp[pass]/prt<prt>
mixed, narrowed, paid, passed, pencilled, phased, picked, pulled, pushed, put, referred, ripped : vp[pass]/prt<prt>
run, sent, set, shut, signed, siphoned, spoken, stamped, straightened, stressed, struck, switched : vp[pass]/prt<prt>
taken, thought, toned, treated, turn, turned, woken, worked, worn, yelled : vp[pass]/prt<prt>
announced, assured, ensured, guaranteed, informed, told : vp[pass]/s[main]<comp>
been, left : vp[pass]/vp[ing]<vc>
been, considered : vp[pass]/vp[pass]<vc>
alleged, allowed, approved, argued, asked, assigned, authorised, believed, concerned, considered, deemed, estimated : vp[pass]/vp[to]<vc>
expected, forced, found, got, guaranteed, instructed, intended, invited, known, made, needed, obligated : vp[pass]/vp[to]<vc>
placed, poised, positioned, prepared, projected, promised, prompted, reported, required, restricted, revealed, saddened : vp[pass]/vp[to]<vc>
said, scheduled, sent, shown, suggested, suppose, supposed, taken, taught, thought, told, trained : vp[pass]/vp[to]<vc>
used : vp[pass]/vp[to]<vc>
find : vp[pass]<su>\(s[main]^np<obj>)
is : vp[pass]<vc>\s[main]
asked, called, told : vp[pass]^np<obj>
applied, arrived, asked, ate, been, begun, burrowed, called, changed, checked, climbed, closed : vp[pt]
collapsed, come, consisted, copied, danced, declined, described, deteriorated, died, dined, discovered, discussed : vp[pt]
distributed, dominated, done, driven, dropped, eaten, eatin, ebbed, engaged, established, evolved, existed : vp[pt]
expanded, expired, fallen, finished, flourished, flown, found, gone, graduated, grown, happened, headed : vp[pt]
heard, improved, increased, inquired, killed, known, launched, learned, led, left, listed, listened : vp[pt]
lived, looked, made, met, migrated, moved, named, occurred, opted, oriented, paid, participated : vp[pt]
pasted, performed, predicted, proved, rampaged, received, referred, related, remained, resigned, resorted, responded : vp[pt]
resulted, retired, returned, revealed, rocketed, run, said, sailed, seen, served, settled, signed : vp[pt]
sold, sounded, spoken, spread, stayed, stemmed, stuck, succeeded, suffered, sunk, survived, switched : vp[pt]
swung, talked, thought, traveled, tumbled, vacationed, vanished, voted, waited, warranted, weakened, withdrawn : vp[pt]
won, worked, written : vp[pt]
questioned : vp[pt]/adv<obj>
became, become, been, frozen, gone, got, gotten, grown, made, proved : vp[pt]/ap[pred]<pred>
acknowledged, announced, argued, considered, decided, determined, forgotten, found, heard, insisted, instructed, known : vp[pt]/cp<comp>
maintained, mentioned, noticed, predicted, proven, read, said, seen, shown, stated : vp[pt]/cp<comp>
asked, notified, told, warned, written : vp[pt]/np<iobj>
abandoned, accumulated, accused, acquired, adapted, added, affected, alerted, altered, amended, amplified, announced : vp[pt]/np<obj>
approved, arrested, asked, attached, attacked, attracted, authorized, backed, begun, bought, brought, called : vp[pt]/np<obj>
captured, carried, caused, changed, chosen, collected, come, confirmed, constituted, contacted, contracted, counted : vp[pt]/np<obj>
covered, cracked, created, crossed, dated, declared, declined, degraded, delighted, denied, destroyed, developed : vp[pt]/np<obj>
devoted, disconnected, discouraged, done, dragged, drawn, dropped, earned, eaten, eliminated, encouraged, enjoyed : vp[pt]/np<obj>
entered, established, exacerbated, excited, expelled, expended, experienced, expressed, extended, facilitated, fallen, favoured : vp[pt]/np<obj>
faxed, felt, filled, finished, followed, formed, fought, found, gagged, gained, given, got : vp[pt]/np<obj>
gotten, gripped, had, handled, hated, hear, heard, held, helped, hindered, hit, hosted : vp[pt]/np<obj>
impressed, improved, included, inked, inserted, instigated, invested, joined, kept, kidnapped, killed, known : vp[pt]/np<obj>
launched, left, liked, lost, made, maintained, meant, melted, mentioned, met, mobilised, modified : vp[pt]/np<obj>
moved, narrowed, nominated, nurtured, offered, opposed, ordered, outbid, overcharged, overcome, owned, paid : vp[pt]/np<obj>
penetrated, played, pledged, plunged, posted, preached, predicted, prevented, produced, promised, provided, purchased : vp[pt]/np<obj>
pursued, pushed, put, questioned, reached, read, reaped, received, recieved, recommended, reduced, reestablished : vp[pt]/np<obj>
referred, regarded, released, requested, reserved, restored, reviewed, revived, said, sapped, saved, secured : vp[pt]/np<obj>
see, seen, sent, set, settled, shared, shot, shown, signed, solved, spared, spent : vp[pt]/np<obj>
started, stopped, struck, studied, submitted, suffered, supplied, supported, taken, talked, tested, thrown : vp[pt]/np<obj>
towed, tracked, trained, treated, tried, triggered, turned, twisted, uncovered, understood, updated, use : vp[pt]/np<obj>
used, utilized, visited, voted, watched, weakened, weighed, worshiped, written, yielded : vp[pt]/np<obj>
become, been, felt : vp[pt]/np<pred>
been : vp[pt]/np<su>
been : vp[pt]/pp<pred>
called, dried, fallen, gone, grown, hung, kept, opened, run, settled, taken, washed : vp[pt]/prt<prt>
confirmed, decided, discovered, felt, indicated, known, overheard, said, seen, shown, stated, suggested : vp[pt]/s[main]<comp>
wished : vp[pt]/s[main]<comp>
helped : vp[pt]/vp[inf]<vc>
tried : vp[pt]/vp[ing]<comp>
avoided, been, begun, considered, finished, proposed, remembered, tried : vp[pt]/vp[ing]<vc>
been : vp[pt]/vp[pass]<vc>
agreed, attempted, begun, bothered, called, come, decided, declined, expected, failed, gotten, had : vp[pt]/vp[to]<vc>
intended, managed, pledged, promised, proven, refused, seemed, tended, tried, tryed, volunteered, vowed : vp[pt]/vp[to]<vc>
wanted : vp[pt]/vp[to]<vc>
become, been : vp[pt]^ap[pred]<pred>
anticipated, approved, attended, become, been, budgeted, chosen, developed, devoted, discussed, done, eaten : vp[pt]^np<obj>
experienced, filed, found, generated, had, heard, incorporated, known, left, listed, lost, made : vp[pt]^np<obj>
manufactured, met, named, needed, noticed, ordered, passed, planned, provided, purchased, raised, ran : vp[pt]^np<obj>
read, received, reserved, returned, said, seen, sent, shown, sown, spent, started, suggested : vp[pt]^np<obj>
supplied, tasted, used, wanted, welcomed, written : vp[pt]^np<obj>
become : vp[pt]^np<pred>
been : vp[pt]^pp<pred>
a, but, na, ot, ta, the, too : vp[to]/vp[inf]<vc>
breaks, suggests, took : vp[to]<su>\(s[main]^np<obj>)
click, seems : vp[to]<su>\s[main]
