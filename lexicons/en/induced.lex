# Made by `cgneg train`; NOTICE names its sources.
%format 1
%include "main.lex"
would : ((((np<su>\s[main])/vp[pass]<vc>)/vp[inf]<vc>)/np<su>)/vp[inf]<vc>
which : (((adv/np<pobj>)<rest>\cp)/s[main]<wh>)/n<rest>
made : (((np<expl>\s[main])/vp[to]<comp>)/vp[inf]<vc>)/np<obj>
find : (((np<su>\s[main])/cp<comp>)/ap[pred]<pred>)/np<expl>
made : (((np<su>\s[main])/prt<prt>)/np<obj>)/np<iobj>
made : (((s[main]^np<su>)/prt<prt>)/np<obj>)/np<iobj>
how : ((cp/(s[main]^ap[pred])<wh>)/ap[pred]<rest>)/adv<rest>
how : ((cp/(s[main]^np)<wh>)/n<rest>)/ap[attr]<rest>
that : ((cp/np<obj>)/vp[inf]<vc>)/np<obj>
became, is, sounds : ((np<expl>\s[main])/cp<su>)/ap[pred]<pred>
is, remains : ((np<expl>\s[main])/cp<su>)/np<pred>
is : ((np<expl>\s[main])/vp[ing]<comp>)/ap[pred]<pred>
is, s : ((np<expl>\s[main])/vp[to]<comp>)/ap[pred]<pred>
cost : ((np<expl>\s[main])/vp[to]<comp>)/np<obj>
is : ((np<expl>\s[main])/vp[to]<comp>)/np<pred>
made : ((np<su>\(s[main]^np<iobj>))/prt<prt>)/np<obj>
made : ((np<su>\(s[main]^np<obj>))/prt<prt>)/np<iobj>
grew : ((np<su>\(s[main]^np<obj>))/prt<prt>)/prt<prt>
call, called, declare, find, found, gets, had, have, keeps, leaves, left, made : ((np<su>\s[main])/ap[pred]<pred>)/np<obj>
came, turned : ((np<su>\s[main])/ap[pred]<pred>)/prt<prt>
has : ((np<su>\s[main])/cp<comp>)/np<expl>
told : ((np<su>\s[main])/cp<comp>)/np<iobj>
have, identified : ((np<su>\s[main])/cp<comp>)/np<obj>
found, pointed : ((np<su>\s[main])/cp<comp>)/prt<prt>
cost, faxed, gave, give, gives, made, send, sent, show, taught, tell, wish : ((np<su>\s[main])/np<obj>)/np<iobj>
called : ((np<su>\s[main])/np<obj>)/np<pred>
bring, brought, bulk, keeps, looked, make, sent, sets, take, thought, took, tracked : ((np<su>\s[main])/np<obj>)/prt<prt>
call, called, declared, took : ((np<su>\s[main])/np<pred>)/np<obj>
is : ((np<su>\s[main])/np<su>)/cp<pred>
believe, bring, brought, bulk, called, come, egg, hold, hunted, keeps, know, looked : ((np<su>\s[main])/prt<prt>)/np<obj>
make, makes, pay, picked, pushed, put, sent, sets, take, tear, thought, took : ((np<su>\s[main])/prt<prt>)/np<obj>
tracked : ((np<su>\s[main])/prt<prt>)/np<obj>
told : ((np<su>\s[main])/s[main]<comp>)/np<iobj>
had, heard, let, made, makes : ((np<su>\s[main])/vp[inf]<vc>)/np<obj>
have : ((np<su>\s[main])/vp[ing]<vc>)/np<obj>
end, kept, turned : ((np<su>\s[main])/vp[ing]<vc>)/prt<prt>
get, had : ((np<su>\s[main])/vp[pass]<vc>)/np<obj>
ask, asked, convinced : ((np<su>\s[main])/vp[to]<vc>)/np<iobj>
allowed, allows, believe, cautioned, commissioned, considered, forbade, forced, found, have, leave, need : ((np<su>\s[main])/vp[to]<vc>)/np<obj>
set, spurred, took, urged, want, wanted, wants : ((np<su>\s[main])/vp[to]<vc>)/np<obj>
do : ((np<su>\s[q])/vp[inf]<vc>)/np<su>
which, whom : ((pp/np<pobj>)<rest>\(np<rest>\rel))/(s[main]^np)<wh>
made : ((s[imp]/prt<prt>)/np<obj>)/np<iobj>
call, called, declare, find, found, gets, had, have, keeps, leaves, left, made : ((s[main]^np<su>)/ap[pred]<pred>)/np<obj>
came, turned : ((s[main]^np<su>)/ap[pred]<pred>)/prt<prt>
told : ((s[main]^np<su>)/cp<comp>)/np<iobj>
have, identified : ((s[main]^np<su>)/cp<comp>)/np<obj>
found, pointed : ((s[main]^np<su>)/cp<comp>)/prt<prt>
cost, faxed, gave, give, gives, made, send, sent, show, taught, tell, wish : ((s[main]^np<su>)/np<obj>)/np<iobj>
hold, hunted, make, makes : ((s[main]^np<su>)/np<obj>)/prt<prt>
call, called, declared, took : ((s[main]^np<su>)/np<pred>)/np<obj>
believe, bring, brought, bulk, called, come, egg, hold, hunted, keeps, know, looked : ((s[main]^np<su>)/prt<prt>)/np<obj>
make, makes, pay, picked, pushed, put, sent, sets, take, tear, thought, took : ((s[main]^np<su>)/prt<prt>)/np<obj>
tracked : ((s[main]^np<su>)/prt<prt>)/np<obj>
told : ((s[main]^np<su>)/s[main]<comp>)/np<iobj>
had, heard, let, made, makes : ((s[main]^np<su>)/vp[inf]<vc>)/np<obj>
have : ((s[main]^np<su>)/vp[ing]<vc>)/np<obj>
end, kept, turned : ((s[main]^np<su>)/vp[ing]<vc>)/prt<prt>
get, had : ((s[main]^np<su>)/vp[pass]<vc>)/np<obj>
ask, asked, convinced : ((s[main]^np<su>)/vp[to]<vc>)/np<iobj>
allowed, allows, believe, cautioned, commissioned, considered, forbade, forced, found, have, leave, need : ((s[main]^np<su>)/vp[to]<vc>)/np<obj>
set, spurred, took, urged, want, wanted, wants : ((s[main]^np<su>)/vp[to]<vc>)/np<obj>
gives : ((s[main]^vp[ing]<su>)/np<obj>)/np<iobj>
leads : ((s[main]^vp[ing]<su>)/vp[to]<vc>)/np<obj>
is : ((s[q]/cp<su>)/ap[pred]<pred>)/np<expl>
is : ((s[q]/vp[to]<comp>)/ap[pred]<pred>)/np<expl>
take : ((vp[inf]/vp[to]<comp>)/np<obj>)/np<iobj>
fill : ((vp[inf]^np<iobj>)/prt<prt>)/np<obj>
gives : ((vp[ing]<su>\s[main])/np<obj>)/np<iobj>
leads : ((vp[ing]<su>\s[main])/vp[to]<vc>)/np<obj>
afnd, n, plus : (X<conj>\X)/X<cc>
has, reunited : (adv<su>\s[main])/np<obj>
is : (adv<su>\s[main])/np<pred>
whatever : (advcl/(s[main]^np)<wh>)/n<rest>
about, despite, instead, with : (advcl/vp[ing]<vc>)/np<obj>
with : (advcl/vp[pass]<vc>)/np<obj>
for : (advcl/vp[to]<vc>)/np<obj>
are, is, was, were : (ap[pred]<pred>\s[main])/np<su>
how : (cp/(s[main]^ap[pred])<wh>)/ap[pred]<rest>
what, whatever, which : (cp/(s[main]^np)<wh>)/n<rest>
how : (cp/(s[main]^np)<wh>)/np<rest>
how : (cp/s[main]<wh>)/adv<rest>
that, whether : (cp/vp[inf]<vc>)/np<obj>
for : (cp/vp[to]<vc>)/np<obj>
became : (cp<su>\s[main])/ap[pred]<pred>
raises : (cp<su>\s[main])/np<obj>
would : (cp<su>\s[main])/vp[inf]<vc>
or : (frag<conj>\frag[heavy]$)/s<cc>
what : (np/(s[main]^np)<wh>)/(s[main]^np)<wh>
was : (np<expl>\(s[main]^ap[pred]<pred>))/cp<su>
is : (np<expl>\(s[main]^ap[pred]<pred>))/vp[to]<comp>
s : (np<expl>\s[main])/adv<su>
was : (np<expl>\s[main])/ap[pred]<pred>
seems : (np<expl>\s[main])/cp<comp>
is, was : (np<expl>\s[main])/np<pred>
are, is, s, was, were : (np<expl>\s[main])/np<su>
could, is, must, should, will, would : (np<expl>\s[main])/vp[inf]<vc>
is, was : (np<expl>\s[main])/vp[pass]<vc>
had, has, have : (np<expl>\s[main])/vp[pt]<vc>
sucked : (np<expl>\s[main])/vp[to]<comp>
do : (np<obj>\s[main])/vp[inf]<vc>
to : (np<obj>\vp[to])/vp[inf]<vc>
are, is : (np<pred>\s[main])/np<su>
call, called, declare, find, found, gets, had, have, keeps, leaves, left, made : (np<su>\(s[main]^np<obj>))/ap[pred]<pred>
have, identified : (np<su>\(s[main]^np<obj>))/cp<comp>
cost, faxed, gave, give, gives, made, send, sent, show, taught, tell, wish : (np<su>\(s[main]^np<obj>))/np<iobj>
call, called, declared, took : (np<su>\(s[main]^np<obj>))/np<pred>
believe, bring, brought, bulk, called, come, egg, hold, hunted, keeps, know, looked : (np<su>\(s[main]^np<obj>))/prt<prt>
make, makes, pay, picked, pushed, put, sent, sets, take, tear, thought, took : (np<su>\(s[main]^np<obj>))/prt<prt>
tracked : (np<su>\(s[main]^np<obj>))/prt<prt>
had, heard, let, made, makes : (np<su>\(s[main]^np<obj>))/vp[inf]<vc>
have : (np<su>\(s[main]^np<obj>))/vp[ing]<vc>
get, had : (np<su>\(s[main]^np<obj>))/vp[pass]<vc>
allowed, allows, believe, cautioned, commissioned, considered, forbade, forced, found, have, leave, need : (np<su>\(s[main]^np<obj>))/vp[to]<vc>
set, spurred, took, urged, want, wanted, wants : (np<su>\(s[main]^np<obj>))/vp[to]<vc>
acted, am, appeared, appears, are, be, became, feel, feels, felt, get, gets : (np<su>\s[main])/ap[pred]<pred>
grow, have, i, is, look, looked, looks, m, makes, mean, need, r : (np<su>\s[main])/ap[pred]<pred>
remain, remained, s, se, seem, seems, sounds, taste, think, walked, want, was : (np<su>\s[main])/ap[pred]<pred>
went, were, will, wished : (np<su>\s[main])/ap[pred]<pred>
added, allege, alleged, allowed, announce, announced, argues, assert, assume, assumes, assured, began : (np<su>\s[main])/cp<comp>
believe, believed, believes, bet, claims, confirmed, conrfirmed, demonstrated, estimates, expect, explained, felt : (np<su>\s[main])/cp<comp>
heard, hope, indicate, is, joked, know, knows, learned, notice, offers, proclaimed, proves : (np<su>\s[main])/cp<comp>
red, released, remarked, reported, reports, resolved, revealed, reveals, said, say, show, sought : (np<su>\s[main])/cp<comp>
suggest, suggested, suggests, think, thought, underestimate, understood, was, wonder : (np<su>\s[main])/cp<comp>
are, is, was : (np<su>\s[main])/cp<pred>
are : (np<su>\s[main])/np<expl>
asks, tells, told : (np<su>\s[main])/np<iobj>
accecpt, accepted, accompanied, add, added, adds, admired, admitted, adopt, adopted, alarmed, alerted : (np<su>\s[main])/np<obj>
allowed, annexed, announced, answered, answers, appreciate, arrested, assembled, ate, attach, attack, attacked : (np<su>\s[main])/np<obj>
attracts, back, banned, beat, began, believe, bluffed, bombed, bore, breathes, brings, built : (np<su>\s[main])/np<obj>
call, called, calmed, can, captured, carried, caused, ceded, challenged, changed, changes, chanted : (np<su>\s[main])/np<obj>
charge, chased, check, checked, chose, cites, cleared, clouds, collected, colonised, combines, commits : (np<su>\s[main])/np<obj>
committed, composed, concern, condemn, condemned, confessed, connects, conquered, constitutes, contain, contains, contradicted : (np<su>\s[main])/np<obj>
contributed, control, controlled, converted, cook, costs, covered, crave, create, created, creates, cried : (np<su>\s[main])/np<obj>
criticize, criticized, crossed, declared, defeated, defies, delays, deleted, delivered, demand, demanded, demonstrated : (np<su>\s[main])/np<obj>
demoted, described, deserved, destroyed, determines, detonated, devastated, developed, did, direct, discovered, discuss : (np<su>\s[main])/np<obj>
discussed, discusses, dismisses, divides, do, does, doing, drafted, dredged, drew, earn, eat : (np<su>\s[main])/np<obj>
embrace, employs, encourage, enjoy, enjoyed, enjoys, entertained, espoused, established, evacuated, evacuates, evaluate : (np<su>\s[main])/np<obj>
examined, exceeds, excluded, expects, exploit, expresses, face, faced, faces, faxed, feature, features : (np<su>\s[main])/np<obj>
ferry, filed, find, finds, finishes, firebombed, fit, fixed, fled, flew, follow, followed : (np<su>\s[main])/np<obj>
forced, form, formalizes, formed, forwarded, fostered, fought, found, founded, freed, gained, gave : (np<su>\s[main])/np<obj>
get, gets, give, gives, got, grants, gripped, guess, had, has, have, having : (np<su>\s[main])/np<obj>
held, helped, highlighted, hired, holds, hope, house, identified, imagine, immersed, implies, impressed : (np<su>\s[main])/np<obj>
improved, include, included, includes, influenced, integrated, interpreted, introduced, invaded, invest, involves, issued : (np<su>\s[main])/np<obj>
justified, keeps, kept, killed, knew, know, knows, lack, lacked, laid, launched, learn : (np<su>\s[main])/np<obj>
learned, leaves, led, left, level, leveled, like, listed, lives, locate, lose, lost : (np<su>\s[main])/np<obj>
love, loved, loves, made, maintained, make, makes, marks, married, mean, means, meant : (np<su>\s[main])/np<obj>
measure, mention, met, mismanaged, monitor, mounted, moved, name, named, narrates, need, needed : (np<su>\s[main])/np<obj>
needs, nominated, notes, obtained, occupied, offer, offers, open, opened, operates, oppose, order : (np<su>\s[main])/np<obj>
outranked, overtook, own, owned, packed, paid, pardoned, partitioned, passed, picks, pinched, piqued : (np<su>\s[main])/np<obj>
placed, play, played, populate, posed, posses, possessed, post, praise, praised, prank, prefer : (np<su>\s[main])/np<obj>
preoccupies, preorder, presented, press, prevented, printed, produced, promised, promote, proposed, provide, provided : (np<su>\s[main])/np<obj>
provides, provoked, purchased, pursued, put, puts, raised, raises, ran, reach, reached, read : (np<su>\s[main])/np<obj>
receive, received, recommend, record, recorded, recovered, recruits, reduced, reduces, referenced, referred, refused : (np<su>\s[main])/np<obj>
regretted, regulates, reintroduced, rejected, relate, released, remained, remember, remove, removed, repeat, replaced : (np<su>\s[main])/np<obj>
reports, represent, represented, represents, require, requires, resumed, retained, retook, revised, revoked, ruin : (np<su>\s[main])/np<obj>
ruined, said, sang, satisfy, saved, saw, say, says, scared, schedule, scheduled, score : (np<su>\s[main])/np<obj>
see, seek, seen, sell, sells, send, sent, separated, served, set, shakes, shall : (np<su>\s[main])/np<obj>
share, shine, shoot, shot, show, showed, shows, sighted, spent, spotted, sprayed, spread : (np<su>\s[main])/np<obj>
staffed, staged, start, started, stole, strengthened, stresses, strike, struck, suffer, suffered, summarised : (np<su>\s[main])/np<obj>
supplied, supports, surrendered, surrenders, survived, suspend, switched, take, takes, tells, threatened, told : (np<su>\s[main])/np<obj>
took, treat, treated, tried, trivialize, try, turned, underscore, underscores, understood, unearths, upgraded : (np<su>\s[main])/np<obj>
use, used, using, utilizes, visit, visited, visted, waived, walked, want, wants, warned : (np<su>\s[main])/np<obj>
was, watched, wear, welcomed, went, wiped, withdraws, won, wonder, worked, works, worries : (np<su>\s[main])/np<obj>
write, wrote : (np<su>\s[main])/np<obj>
am, are, became, becomes, is, m, r, remained, s, was, were : (np<su>\s[main])/np<pred>
am, are, is, m, r, re, s, was, were : (np<su>\s[main])/pp<pred>
broke, burned, call, called, came, check, drawing, grew, lit, ran, showed, shows : (np<su>\s[main])/prt<prt>
signed, started, starts, tie, topped : (np<su>\s[main])/prt<prt>
argue, assume, assumed, believe, believes, decided, demanded, demonstrate, doubt, equals, felt, figured : (np<su>\s[main])/s[main]<comp>
found, granted, helps, hope, hopes, keeps, knew, know, makes, mean, means, mentioned : (np<su>\s[main])/s[main]<comp>
mentions, noticed, presume, projects, realized, remember, ruled, said, say, says, suggest, suggested : (np<su>\s[main])/s[main]<comp>
suppose, think, thinks, thought, understand, warned, wish : (np<su>\s[main])/s[main]<comp>
is : (np<su>\s[main])/s[main]<pred>
ca, can, could, d, has, helped, is, ll, may, might, must, my : (np<su>\s[main])/vp[inf]<vc>
shall, shoul, should, to, was, will, wo, would : (np<su>\s[main])/vp[inf]<vc>
include : (np<su>\s[main])/vp[ing]<comp>
carries : (np<su>\s[main])/vp[ing]<obj>
am, anticipate, are, backed, began, described, enjoyed, enjoys, finish, include, is, keep : (np<su>\s[main])/vp[ing]<vc>
liked, love, m, r, risks, started, stops, took, was, were, will : (np<su>\s[main])/vp[ing]<vc>
are, be, get, got, is, re, remains, s, seems, was, were : (np<su>\s[main])/vp[pass]<vc>
had, has, have, v, ve, was : (np<su>\s[main])/vp[pt]<vc>
was : (np<su>\s[main])/vp[to]<comp>
agreed, aims, appears, are, attempted, began, begin, begins, bothers, came, chose, claimed : (np<su>\s[main])/vp[to]<vc>
continue, continued, continues, decided, enjoyed, expects, get, got, had, happen, happens, has : (np<su>\s[main])/vp[to]<vc>
hate, have, helps, hope, hopes, intended, is, like, looking, love, meant, need : (np<su>\s[main])/vp[to]<vc>
needed, needs, ought, plan, plans, pledged, preferred, promised, promises, propose, refuse, refused : (np<su>\s[main])/vp[to]<vc>
requested, returned, seeks, seem, seemed, seems, serves, started, starts, stops, strive, tend : (np<su>\s[main])/vp[to]<vc>
tended, tends, threaten, threatened, tried, try, used, wan, want, wanted, wants, were : (np<su>\s[main])/vp[to]<vc>
will, wish : (np<su>\s[main])/vp[to]<vc>
about, for, of, towards : (pp/vp[ing]<vc>)/np<obj>
for : (pp/vp[to]<vc>)/np<obj>
are, was : (pp<pred>\s[main])/np<su>
call, called, declare, find, found, gets, had, have, keeps, kept, leaves, left : (s[imp]/ap[pred]<pred>)/np<obj>
made, makes : (s[imp]/ap[pred]<pred>)/np<obj>
came, turned : (s[imp]/ap[pred]<pred>)/prt<prt>
told : (s[imp]/cp<comp>)/np<iobj>
have, identified : (s[imp]/cp<comp>)/np<obj>
found, pointed : (s[imp]/cp<comp>)/prt<prt>
ask, cost, do, drop, faxed, gave, give, gives, made, send, sent, show : (s[imp]/np<obj>)/np<iobj>
taught, tell, wish : (s[imp]/np<obj>)/np<iobj>
keep, look, type : (s[imp]/np<obj>)/prt<prt>
find : (s[imp]/np<obj>)/vp[pass]<vc>
call, called, declared, took : (s[imp]/np<pred>)/np<obj>
believe, bring, brought, bulk, called, check, come, egg, hold, hunted, keep, keeps : (s[imp]/prt<prt>)/np<obj>
know, look, looked, make, makes, mix, pay, picked, pushed, put, sent, sets : (s[imp]/prt<prt>)/np<obj>
take, tear, thought, throw, took, tracked, type : (s[imp]/prt<prt>)/np<obj>
told : (s[imp]/s[main]<comp>)/np<iobj>
do, had, have, heard, let, made, make, makes : (s[imp]/vp[inf]<vc>)/np<obj>
have, keep, noticed : (s[imp]/vp[ing]<vc>)/np<obj>
end, kept, turned : (s[imp]/vp[ing]<vc>)/prt<prt>
find, get, had : (s[imp]/vp[pass]<vc>)/np<obj>
ask, asked, convinced : (s[imp]/vp[to]<vc>)/np<iobj>
allowed, allows, believe, cautioned, commissioned, considered, forbade, forced, found, get, have, leads : (s[imp]/vp[to]<vc>)/np<obj>
leave, need, set, spurred, took, urged, want, wanted, wants : (s[imp]/vp[to]<vc>)/np<obj>
would : (s[imp]<su>\s[main])/vp[inf]<vc>
gets, kept, makes : (s[main]/ap[pred]<pred>)/np<obj>
have : (s[main]/cp<comp>)/np<obj>
sets : (s[main]/prt<prt>)/np<obj>
makes : (s[main]/vp[inf]<vc>)/np<obj>
should : (s[main]/vp[inf]<vc>)/np<su>
noticed : (s[main]/vp[ing]<vc>)/np<obj>
took : (s[main]/vp[to]<su>)/np<obj>
wanted : (s[main]/vp[to]<vc>)/np<obj>
was : (s[main]<su>\s[main])/np<pred>
helps : (s[main]<su>\s[main])/vp[inf]<vc>
was : (s[main]<su>\s[main])/vp[pass]<vc>
has : (s[main]<su>\s[main])/vp[pt]<vc>
has, reunited : (s[main]^adv<su>)/np<obj>
is : (s[main]^adv<su>)/np<pred>
became : (s[main]^cp<su>)/ap[pred]<pred>
raises : (s[main]^cp<su>)/np<obj>
would : (s[main]^cp<su>)/vp[inf]<vc>
acted, am, appeared, appears, are, be, became, feel, feels, felt, get, gets : (s[main]^np<su>)/ap[pred]<pred>
grow, have, i, is, look, looked, looks, m, makes, mean, need, r : (s[main]^np<su>)/ap[pred]<pred>
remain, remained, s, se, seem, seems, sounds, taste, think, walked, want, was : (s[main]^np<su>)/ap[pred]<pred>
went, were, will, wished : (s[main]^np<su>)/ap[pred]<pred>
added, allege, alleged, allowed, announce, announced, argues, assert, assume, assumes, assured, began : (s[main]^np<su>)/cp<comp>
believe, believed, believes, bet, claims, confirmed, conrfirmed, demonstrated, estimates, expect, explained, felt : (s[main]^np<su>)/cp<comp>
heard, hope, indicate, is, joked, know, knows, learned, notice, offers, proclaimed, proves : (s[main]^np<su>)/cp<comp>
red, released, remarked, reported, reports, resolved, revealed, reveals, said, say, show, sought : (s[main]^np<su>)/cp<comp>
suggest, suggested, suggests, think, thought, underestimate, understood, was, wonder : (s[main]^np<su>)/cp<comp>
are, is, was : (s[main]^np<su>)/cp<pred>
asks, tells, told : (s[main]^np<su>)/np<iobj>
accecpt, accepted, accompanied, add, added, adds, admired, admitted, adopt, adopted, alarmed, alerted : (s[main]^np<su>)/np<obj>
allowed, annexed, announced, answered, answers, appreciate, arrested, assembled, ate, attach, attack, attacked : (s[main]^np<su>)/np<obj>
attracts, back, banned, beat, began, believe, bluffed, bombed, bore, breathes, brings, built : (s[main]^np<su>)/np<obj>
call, called, calmed, can, captured, carried, caused, ceded, challenged, changed, changes, chanted : (s[main]^np<su>)/np<obj>
charge, chased, check, checked, chose, cites, cleared, clouds, collected, colonised, combines, commits : (s[main]^np<su>)/np<obj>
committed, composed, concern, condemn, condemned, confessed, connects, conquered, constitutes, contain, contains, contradicted : (s[main]^np<su>)/np<obj>
contributed, control, controlled, converted, cook, costs, covered, crave, create, created, creates, cried : (s[main]^np<su>)/np<obj>
criticize, criticized, crossed, declared, defeated, defies, delays, deleted, delivered, demand, demanded, demonstrated : (s[main]^np<su>)/np<obj>
demoted, described, deserved, destroyed, determines, detonated, devastated, developed, did, direct, discovered, discuss : (s[main]^np<su>)/np<obj>
discussed, discusses, dismisses, divides, do, does, doing, drafted, dredged, drew, earn, eat : (s[main]^np<su>)/np<obj>
embrace, employs, encourage, enjoy, enjoyed, enjoys, entertained, espoused, established, evacuated, evacuates, evaluate : (s[main]^np<su>)/np<obj>
examined, exceeds, excluded, expects, exploit, expresses, face, faced, faces, faxed, feature, features : (s[main]^np<su>)/np<obj>
ferry, filed, find, finds, finishes, firebombed, fit, fixed, fled, flew, follow, followed : (s[main]^np<su>)/np<obj>
forced, form, formalizes, formed, forwarded, fostered, fought, found, founded, freed, gained, gave : (s[main]^np<su>)/np<obj>
get, gets, give, gives, got, grants, gripped, guess, had, has, have, having : (s[main]^np<su>)/np<obj>
held, helped, highlighted, hired, holds, hope, house, identified, imagine, immersed, implies, impressed : (s[main]^np<su>)/np<obj>
improved, include, included, includes, influenced, integrated, interpreted, introduced, invaded, invest, involves, issued : (s[main]^np<su>)/np<obj>
justified, keeps, kept, killed, knew, know, knows, lack, lacked, laid, launched, learn : (s[main]^np<su>)/np<obj>
learned, leaves, led, left, level, leveled, like, listed, lives, locate, lose, lost : (s[main]^np<su>)/np<obj>
love, loved, loves, made, maintained, make, makes, marks, married, mean, means, meant : (s[main]^np<su>)/np<obj>
measure, mention, met, mismanaged, monitor, mounted, moved, name, named, narrates, need, needed : (s[main]^np<su>)/np<obj>
needs, nominated, notes, obtained, occupied, offer, offers, open, opened, operates, oppose, order : (s[main]^np<su>)/np<obj>
outranked, overtook, own, owned, packed, paid, pardoned, partitioned, passed, picks, pinched, piqued : (s[main]^np<su>)/np<obj>
placed, play, played, populate, posed, posses, possessed, post, praise, praised, prank, prefer : (s[main]^np<su>)/np<obj>
preoccupies, preorder, presented, press, prevented, printed, produced, promised, promote, proposed, provide, provided : (s[main]^np<su>)/np<obj>
provides, provoked, purchased, pursued, put, puts, raised, raises, ran, reach, reached, read : (s[main]^np<su>)/np<obj>
receive, received, recommend, record, recorded, recovered, recruits, reduced, reduces, referenced, referred, refused : (s[main]^np<su>)/np<obj>
regretted, regulates, reintroduced, rejected, relate, released, remained, remember, remove, removed, repeat, replaced : (s[main]^np<su>)/np<obj>
reports, represent, represented, represents, require, requires, resumed, retained, retook, revised, revoked, ruin : (s[main]^np<su>)/np<obj>
ruined, said, sang, satisfy, saved, saw, say, says, scared, schedule, scheduled, score : (s[main]^np<su>)/np<obj>
see, seek, seen, sell, sells, send, sent, separated, served, set, shakes, shall : (s[main]^np<su>)/np<obj>
share, shine, shoot, shot, show, showed, shows, sighted, spent, spotted, sprayed, spread : (s[main]^np<su>)/np<obj>
staffed, staged, start, started, stole, strengthened, stresses, strike, struck, suffer, suffered, summarised : (s[main]^np<su>)/np<obj>
supplied, supports, surrendered, surrenders, survived, suspend, switched, take, takes, tells, threatened, told : (s[main]^np<su>)/np<obj>
took, treat, treated, tried, trivialize, try, turned, underscore, underscores, understood, unearths, upgraded : (s[main]^np<su>)/np<obj>
use, used, using, utilizes, visit, visited, visted, waived, walked, want, wants, warned : (s[main]^np<su>)/np<obj>
was, watched, wear, welcomed, went, wiped, withdraws, won, wonder, worked, works, worries : (s[main]^np<su>)/np<obj>
write, wrote : (s[main]^np<su>)/np<obj>
am, are, became, becomes, is, m, r, remained, s, was, were : (s[main]^np<su>)/np<pred>
am, are, is, m, r, re, s, was, were : (s[main]^np<su>)/pp<pred>
broke, burned, call, called, came, check, drawing, grew, lit, ran, showed, shows : (s[main]^np<su>)/prt<prt>
signed, started, starts, tie, topped : (s[main]^np<su>)/prt<prt>
argue, assume, assumed, believe, believes, decided, demanded, demonstrate, doubt, equals, felt, figured : (s[main]^np<su>)/s[main]<comp>
found, granted, helps, hope, hopes, keeps, knew, know, makes, mean, means, mentioned : (s[main]^np<su>)/s[main]<comp>
mentions, noticed, presume, projects, realized, remember, ruled, said, say, says, suggest, suggested : (s[main]^np<su>)/s[main]<comp>
suppose, think, thinks, thought, understand, warned, wish : (s[main]^np<su>)/s[main]<comp>
is : (s[main]^np<su>)/s[main]<pred>
ca, can, could, d, has, helped, is, ll, may, might, must, my : (s[main]^np<su>)/vp[inf]<vc>
shall, shoul, should, to, was, will, wo, would : (s[main]^np<su>)/vp[inf]<vc>
include : (s[main]^np<su>)/vp[ing]<comp>
carries : (s[main]^np<su>)/vp[ing]<obj>
am, anticipate, are, backed, began, described, enjoyed, enjoys, finish, include, is, keep : (s[main]^np<su>)/vp[ing]<vc>
liked, love, m, r, risks, started, stops, took, was, were, will : (s[main]^np<su>)/vp[ing]<vc>
are, be, get, got, is, re, remains, s, seems, was, were : (s[main]^np<su>)/vp[pass]<vc>
had, has, have, v, ve, was : (s[main]^np<su>)/vp[pt]<vc>
was : (s[main]^np<su>)/vp[to]<comp>
agreed, aims, appears, are, attempted, began, begin, begins, bothers, came, chose, claimed : (s[main]^np<su>)/vp[to]<vc>
continue, continued, continues, decided, enjoyed, expects, get, got, had, happen, happens, has : (s[main]^np<su>)/vp[to]<vc>
hate, have, helps, hope, hopes, intended, is, like, looking, love, meant, need : (s[main]^np<su>)/vp[to]<vc>
needed, needs, ought, plan, plans, pledged, preferred, promised, promises, propose, refuse, refused : (s[main]^np<su>)/vp[to]<vc>
requested, returned, seeks, seem, seemed, seems, serves, started, starts, stops, strive, tend : (s[main]^np<su>)/vp[to]<vc>
tended, tends, threaten, threatened, tried, try, used, wan, want, wanted, wants, were : (s[main]^np<su>)/vp[to]<vc>
will, wish : (s[main]^np<su>)/vp[to]<vc>
would : (s[main]^s[imp]<su>)/vp[inf]<vc>
was : (s[main]^s[main]<su>)/np<pred>
helps : (s[main]^s[main]<su>)/vp[inf]<vc>
was : (s[main]^s[main]<su>)/vp[pass]<vc>
has : (s[main]^s[main]<su>)/vp[pt]<vc>
is : (s[main]^vp[ing]<su>)/ap[pred]<pred>
adds, makes : (s[main]^vp[ing]<su>)/np<obj>
are, is, was : (s[main]^vp[ing]<su>)/np<pred>
may, will, would : (s[main]^vp[ing]<su>)/vp[inf]<vc>
has : (s[main]^vp[ing]<su>)/vp[pt]<vc>
is : (s[main]^vp[to]<su>)/ap[pred]<pred>
is : (s[main]^vp[to]<su>)/cp<pred>
suggests, took : (s[main]^vp[to]<su>)/np<obj>
are, is : (s[q]/ap[pred]<pred>)/np<su>
is, was : (s[q]/np<pred>)/np<su>
are, is : (s[q]/np<su>)/np<expl>
may, would : (s[q]/np<su>)/vp[inf]<vc>
was : (s[q]/np<su>)/vp[pass]<vc>
is : (s[q]/pp<pred>)/np<su>
does, would : (s[q]/vp[inf]<vc>)/np<expl>
can, could, shoul, should, will, would : (s[q]/vp[inf]<vc>)/np<su>
are, is, were : (s[q]/vp[ing]<vc>)/np<su>
is : (s[q]/vp[pass]<vc>)/np<expl>
are, is, was, were : (s[q]/vp[pass]<vc>)/np<su>
has, have, was : (s[q]/vp[pt]<vc>)/np<su>
make : (vp[inf]/ap[pred]<pred>)/np<expl>
find, keep, leave, make : (vp[inf]/ap[pred]<pred>)/np<obj>
tell : (vp[inf]/cp<comp>)/np<iobj>
figure : (vp[inf]/cp<comp>)/prt<prt>
be : (vp[inf]/cp<su>)/ap[pred]<pred>
afford, bring, buy, charge, email, feed, get, give, name, save, send : (vp[inf]/np<obj>)/np<iobj>
add, blow, bring, check, clean, figure, free, pull, put, rule, set, sort : (vp[inf]/np<obj>)/prt<prt>
take, win, work : (vp[inf]/np<obj>)/prt<prt>
call, consider, make : (vp[inf]/np<pred>)/np<obj>
view : (vp[inf]/pp<pred>)/np<obj>
blow, build, buy, call, fill, freak, get, give, have, look, mix, pass : (vp[inf]/prt<prt>)/np<obj>
pick, put, rip, search, set, shoot, slow, stir, take, work, wrap : (vp[inf]/prt<prt>)/np<obj>
tell : (vp[inf]/s[main]<comp>)/np<iobj>
let : (vp[inf]/s[main]<comp>)/np<obj>
allow : (vp[inf]/vp[inf]<vc>)/np<iobj>
have, help, leave, let, make, watch : (vp[inf]/vp[inf]<vc>)/np<obj>
get, have, stop : (vp[inf]/vp[ing]<vc>)/np<obj>
go : (vp[inf]/vp[ing]<vc>)/prt<prt>
get, have : (vp[inf]/vp[pass]<vc>)/np<obj>
be : (vp[inf]/vp[to]<comp>)/ap[pred]<pred>
take : (vp[inf]/vp[to]<comp>)/np<obj>
allow, ask, convince : (vp[inf]/vp[to]<vc>)/np<iobj>
encourage, find, force, get, have, invite, need, order, want : (vp[inf]/vp[to]<vc>)/np<obj>
come, turn : (vp[inf]/vp[to]<vc>)/prt<prt>
cost : (vp[inf]^np<obj>)/cp<su>
break, come, count, look, set, vote : (vp[inf]^np<obj>)/prt<prt>
cost : (vp[inf]^np<obj>)/vp[to]<comp>
call : (vp[inf]^np<pred>)/np<obj>
building, getting, leaving, making, turning : (vp[ing]/ap[pred]<pred>)/np<obj>
teaching : (vp[ing]/cp<comp>)/np<obj>
finding, giving, sending : (vp[ing]/np<obj>)/np<iobj>
carrying, checking, easing, getting, giving, mopping, pushing, taking, turning : (vp[ing]/np<obj>)/prt<prt>
making : (vp[ing]/np<pred>)/np<obj>
keeping : (vp[ing]/pp<pred>)/np<obj>
giving, making, picking, putting, sending : (vp[ing]/prt<prt>)/np<obj>
assisting : (vp[ing]/vp[inf]<vc>)/np<obj>
getting : (vp[ing]/vp[pass]<vc>)/np<obj>
asking, urging : (vp[ing]/vp[to]<vc>)/np<iobj>
allowing, causing, helping, inviting, modifying : (vp[ing]/vp[to]<vc>)/np<obj>
gives : (vp[ing]<su>\(s[main]^np<obj>))/np<iobj>
leads : (vp[ing]<su>\(s[main]^np<obj>))/vp[to]<vc>
is : (vp[ing]<su>\s[main])/ap[pred]<pred>
adds, makes : (vp[ing]<su>\s[main])/np<obj>
are, is, was : (vp[ing]<su>\s[main])/np<pred>
may, will, would : (vp[ing]<su>\s[main])/vp[inf]<vc>
has : (vp[ing]<su>\s[main])/vp[pt]<vc>
looking, picking, referring, searching, talking : (vp[ing]^np<obj>)/prt<prt>
taken : (vp[pass]/prt<prt>)/np<obj>
considered : (vp[pass]/vp[to]<comp>)/ap[pred]<pred>
find : (vp[pass]<vc>\s[imp])/np<obj>
are, is : (vp[pass]<vc>\s[q])/np<su>
reported, supposed : (vp[pass]^np<obj>)/vp[to]<vc>
brought, left, made : (vp[pt]/ap[pred]<pred>)/np<obj>
told : (vp[pt]/cp<comp>)/np<iobj>
given, landed, mailed, provided, taught : (vp[pt]/np<obj>)/np<iobj>
put, threw, worked : (vp[pt]/np<obj>)/prt<prt>
stopped : (vp[pt]/vp[ing]<vc>)/np<obj>
had : (vp[pt]/vp[pass]<vc>)/np<obj>
been : (vp[pt]/vp[to]<comp>)/ap[pred]<pred>
allowed, asked, instructed, persuaded : (vp[pt]/vp[to]<vc>)/np<iobj>
allowed, considered, requested : (vp[pt]/vp[to]<vc>)/np<obj>
come, paid, worked : (vp[pt]^np<obj>)/prt<prt>
is : (vp[to]<su>\s[main])/ap[pred]<pred>
is : (vp[to]<su>\s[main])/cp<pred>
suggests, took : (vp[to]<su>\s[main])/np<obj>
both, either : X/X
a, andino, appetit, arabes, as, between, but, case, charged, come, comme, communications : X<flat>\X
cooked, cordobes, course, d, de, donald, draft, e, energy, ergo, five, for : X<flat>\X
gisb, gpsa, grace, guerre, hill, hoc, i, ible, ii, iii, in, informed : X<flat>\X
iridium, is, iv, la, night, nostrum, of, one, oone, opposed, or, order : X<flat>\X
other, p, perform, plenty, power, ppa, priced, propter, s, show, structure, t : X<flat>\X
tackett, than, that, the, then, three, tipo, to, v, vi, vu, well : X<flat>\X
x : X<flat>\X
a, abnormally, about, above, absolutely, accordingly, accurately, across, actively, actually, acutely, after : adv
afterwards, again, ago, ahead, all, allegedly, almost, alone, along, already, also, alway : adv
amazing, amazingly, anymore, anytime, anyway, anyways, apart, apparently, approximately, aptly, around, as : adv
asap, aside, at, away, aways, aye, back, basically, be, before, bellow, below : adv
besides, best, better, between, beyond, blatantly, bon, both, bravo, briefly, btw, by : adv
carefully, catastrophically, certainly, cheap, cheaply, clearly, close, closely, closer, collaboratively, comfortably, completely : adv
concurrently, confidentially, consequently, constitutionally, continuously, correctly, cross, culturally, currently, daily, damn, deadly : adv
deathly, deep, deeply, definately, definetely, definitely, definitively, designed, directly, distinctly, do, dodgy : adv
double, down, drastically, earlier, early, easily, effective, eh, either, electronically, else, elsewhere : adv
em, enormously, enough, entirely, equally, er, erm, especially, essentially, eva, even, eventually : adv
every, everyone, ewww, exactly, exceptionally, expeditiously, extensively, extremely, extrememly, fairly, far, fast : adv
fatally, fifth, finally, fine, firmly, first, for, forcibly, forever, former, formerly, forth : adv
forward, foward, frankly, freewheeling, frequently, friendly, front, fully, further, furthermore, fyi, generally : adv
gently, good, great, greatly, greetings, hahaha, half, hard, hardly, hardy, heavily, heck : adv
heh, hell, hello, hence, here, hereby, herein, hey, hi, highly, home, honest : adv
honestly, hooray, hopefully, however, huh, hungry, ideally, idk, ie, if, illegally, immediately : adv
importantly, in, increasingly, incredibly, indeed, independently, indoors, ingeniously, inimitably, initially, inordinately, inside : adv
instead, intentionally, japanese, just, kind, kinda, kindly, know, largely, late, later, least : adv
legally, legitimately, less, lightly, like, likely, literally, live, lmao, logistically, lol, lols : adv
long, longer, longtime, luckily, lukewarmly, mainly, maybe, meanwhile, mega, merely, mindlessly, monthly : adv
more, moreover, most, mostly, much, nary, natrually, naturally, near, nearly, necessarily, nevertheless : adv
newly, next, nonetheless, nope, normally, north, notionally, now, obviously, of, off, officially : adv
often, oh, ok, okay, on, onboard, once, online, only, openly, originally, other : adv
otherwise, out, outside, outsize, over, overall, overnight, paid, partially, particularly, perfectly, perhaps : adv
persistently, personally, plain, pleasantly, please, pleasseee, plllz, pls, plz, possible, possibly, potentially : adv
practically, predominantly, preety, preferably, presumably, prettty, pretty, previously, primarily, principally, privately, proactively : adv
probably, probablyl, promptly, pronto, properly, publicly, purposely, quickly, quietly, quite, radically, rapidly : adv
rarely, rather, real, really, reasonably, recently, regularly, relentlessly, reportedly, respectively, right, roflmao : adv
round, safely, scrupulously, seldom, separately, seriously, shortly, significantly, simple, simply, simplz, since : adv
sincerely, slightly, slowly, smoothly, so, socially, someone, someplace, sometimes, somewhat, soon, sooner : adv
soooo, sooooo, sorely, sorry, south, southwards, spanking, specifically, sry, steadily, still, straight : adv
strictly, strongly, subsequently, successfully, such, suddenly, super, sure, surgically, surprisingly, suspiciously, technically : adv
technologically, temporarily, thankfully, that, the, then, theoretically, there, thereafter, therefore, thoroughly, though : adv
thr, through, thus, to, together, too, totally, traditionally, truly, twice, ty, typically : adv
uh, ultimately, umm, underground, underneath, unforchunitly, unfortunately, unusually, up, usually, utterly, vaguely : adv
very, veryyy, veryyyy, vigorously, way, weekly, welcome, well, west, what, whatever, wide : adv
widely, wonderful, worldwide, worst, wow, ya, yay, yeah, yep, yes, yet, young : adv
yuck, yuk, yum, yup, υes : adv
if, than, while, with : adv/adv<body>
according, along, as, based, compared, depending, following, from, next, of, on, out : adv/adv<pobj>
such, than, until : adv/adv<pobj>
as, geiven, on, than : adv/advcl<body>
as, if, until : adv/ap[pred]<body>
although, if : adv/np<body>
aboout, about, according, across, admidst, after, against, along, alongside, among, arond, around : adv/np<pobj>
as, at, because, before, behind, below, besides, between, by, d, despite, down : adv/np<pobj>
due, during, except, following, for, from, given, in, including, inside, instead, into : adv/np<pobj>
like, near, of, off, on, onto, opposite, outside, over, past, per, prior : adv/np<pobj>
regarding, regardless, since, ta, than, through, throughout, to, toward, towards, under, underneath : adv/np<pobj>
unlike, until, up, upon, via, within : adv/np<pobj>
whenever : adv/s[main]<wh>
s : adv<pobj>\adv
has, reunited : adv<su>\(s[main]^np<obj>)
whatever : advcl/(s[main]^np)<wh>
about, of, on, past, to, with : advcl/cp<body>
so : advcl/s[imp]<body>
altough, bc, cos, in, into, like, that, when, whether : advcl/s[main]<body>
why : advcl/s[main]<wh>
to : advcl/vp[inf]<body>
about, after, against, although, as, at, before, besides, by, despite, for, from : advcl/vp[ing]<body>
in, instead, of, on, prior, rather, than, to, upon, while, with : advcl/vp[ing]<body>
when : advcl/vp[ing]<wh>
as, if, than : advcl/vp[pass]<body>
when : advcl/vp[pass]<wh>
in : advcl/vp[to]<body>
a, above, absorbing, accepted, acclaimed, accompanied, accurate, achaemenid, active, actual, additional, adept : ap[attr]
administrative, adolescent, advancing, adverse, affectionate, affluent, affordable, afghan, african, aged, aggregate, aggressive : ap[attr]
agricultural, alarming, alaskan, alcoholic, alexandrine, alpine, alternate, alternative, amazing, american, amiable, amicable : ap[attr]
ample, ancient, anglican, angry, angular, annual, apparent, applicable, appropriate, arab, ardent, argentinian : ap[attr]
arial, arid, armed, arrogant, artificial, artistic, artsy, asian, ask, asked, associate, astronomical : ap[attr]
atlantic, attached, auspicious, australian, authentic, automatic, autosomal, available, average, avid, awesome, awful : ap[attr]
bad, balkan, baptist, bare, based, basic, bass, bast, beautiful, behavioral, belgian, beloved : ap[attr]
best, better, big, bigger, biggest, bilateral, billion, bitter, black, blacklined, bland, blank : ap[attr]
blessed, blonde, blooming, blue, booming, bordering, born, botanical, botched, bound, bountiful, brave : ap[attr]
breaking, breathtaking, bright, brillant, brilliant, british, broken, brown, brownian, bureaucratic, busy, canaanite : ap[attr]
canadian, cancerous, captive, carbonated, carefree, careless, caribbean, casual, catholic, celtic, central, certain : ap[attr]
changing, chaotic, charming, cheap, cheapest, checked, cheery, chemical, chief, chilean, chinese, chosen : ap[attr]
christian, chronic, cinematic, civic, civil, classical, clean, clear, clogged, close, closing, coagulated : ap[attr]
coastal, cognitive, cold, colonial, combined, comfortable, comic, coming, commercial, common, communal, communicative : ap[attr]
communist, compact, compelling, complete, completed, comprehensive, conceptual, concurring, confidential, connecting, connective, conquered : ap[attr]
conquering, considerable, constant, contemporary, continental, continued, controlled, convenient, conventional, conversational, converted, cool : ap[attr]
corporate, correct, corsican, cortical, costly, cosy, coupled, covert, cowardly, crappy, crazy, creative : ap[attr]
creme, critical, crucial, cuddly, cultic, cultural, curious, current, custom, cut, cute, czech : ap[attr]
daily, danish, dark, dazzling, dead, deadly, dear, deceased, decent, dedicated, deep, deepest : ap[attr]
defending, deferred, definite, defunctc, degenerative, delicious, demented, democratic, dental, depressing, designated, destructive : ap[attr]
detailed, developed, devoted, different, diffrent, digital, dilapidated, dining, direct, discount, discriminating, disparaging : ap[attr]
dispersed, displaced, dissenting, distinctive, diverse, divided, divine, domestic, dominant, done, downsized, dumb : ap[attr]
dutch, earlier, earliest, early, easiest, east, eastern, easy, economic, economical, edible, educated : ap[attr]
effective, efficient, egyptian, eight, eighteen, elaborate, electric, electrical, elementary, eleven, email, emotional : ap[attr]
empathetic, english, enhanced, enlightened, enormous, enough, entire, entitled, environmental, epic, escalating, essential : ap[attr]
established, estimated, estranged, ethnic, european, eventual, everyday, ex, exact, excellent, exceptional, excess : ap[attr]
excessive, excitatory, excited, exciting, executed, executive, exelent, existential, existing, expansive, expectant, expensive : ap[attr]
experienced, exposed, express, extended, external, extra, extraordinary, extravagant, extreme, fab, fabulous, failing : ap[attr]
fair, famous, fantastic, far, fascinating, fast, faster, fatal, favorite, fed, federal, fellow : ap[attr]
female, festering, festive, few, fewer, fifferent, fifteen, fifty, final, financial, find, fine : ap[attr]
finest, first, fisrt, fitted, five, fixed, flat, floating, fluid, foiled, following, forced : ap[attr]
foreign, forensic, forgone, former, formidable, forty, founding, four, fourth, fractional, free, freelance : ap[attr]
french, frequent, fresh, fried, friendliest, friendly, front, frozen, fucking, full, fun, fundamental : ap[attr]
fundamentalist, funny, furry, further, future, gargantuan, gay, general, genetic, genius, geometric, german : ap[attr]
giant, given, glitchy, global, golden, good, gorgeous, governing, grainy, grand, gratifying, great : ap[attr]
greater, greatest, greek, green, grieving, grilled, gross, growing, guiding, hack, handcrafted, happy : ap[attr]
hard, harmless, harmonious, harsh, hawkish, healthy, heavy, helpful, helping, hid, hidden, high : ap[attr]
higher, highest, hind, historic, historical, holy, homeless, homely, honest, hop, hormonal, horrible : ap[attr]
hostile, hot, hottest, huge, human, humanitarian, humanoid, hydroelectric, ice, ideal, idiotic, illegal : ap[attr]
imaginary, immediate, immigrant, imminent, imperial, implied, important, imported, improved, incompetent, incomplete, increased : ap[attr]
increasing, incredible, independent, indian, indie, indigenous, individual, indonesian, indoor, induced, industrial, inevitable : ap[attr]
inexpensive, inflammatory, influential, informative, inherent, inhibitory, initial, inner, innocent, inside, inspiring, institutional : ap[attr]
insufficient, integrated, intellectual, intended, intense, intensive, interactive, interesting, interim, international, intertwined, intimate : ap[attr]
intrastate, intrepid, intrinsic, investigative, involved, iranian, iraqi, irish, irksome, islamic, israeli, italian : ap[attr]
japanese, joint, judicial, k, keen, kept, key, kind, kindest, knowledgeable, known, korean : ap[attr]
lackluster, landing, large, larger, largest, last, late, later, lateral, latest, latter, laudatory : ap[attr]
lawful, lead, leading, least, lebanese, left, leftist, legal, legislative, legitimate, lengthy, less : ap[attr]
level, liberal, light, like, likely, limited, linked, literary, little, live, local, locally : ap[attr]
logical, lonely, long, looking, loose, lovable, lovely, loving, lovley, low, lower, lowest : ap[attr]
lucrative, lunar, luxurious, macedonian, mad, made, magic, main, major, male, malicious, many : ap[attr]
marital, martial, mass, massive, mathematical, maximum, meaningful, medical, medieval, mediocre, mediterranean, megarian : ap[attr]
mental, mentioned, mesmerizing, mesoamerican, meteoritic, metro, metropolitan, mexican, middle, mighty, migratory, mild : ap[attr]
militant, military, million, minded, minimum, miniscule, minor, miss, mixed, mobile, modern, mongolian : ap[attr]
monthly, moral, moravian, more, mortal, most, mounted, move, much, muddy, multiple, mushy : ap[attr]
musical, muslim, mutual, mycenaean, mystical, mythical, named, narrow, natal, national, native, natural : ap[attr]
near, nearby, neat, necessary, negative, neighbouring, nervous, net, new, newlywed, next, nice : ap[attr]
nicest, nine, noble, nonessential, normal, north, northern, northwestern, norwegian, notable, noticeable, nuclear : ap[attr]
numerous, obvious, oceanic, official, officiol, offshore, oily, ok, old, older, oldest, olympic : ap[attr]
on, one, online, only, open, opening, operational, optical, orange, ordinary, organizational, oriental : ap[attr]
original, orphaned, ostensible, other, otherwise, outer, outgoing, outstanding, over, overall, overdue, overpriced : ap[attr]
overseas, overwhelming, own, owned, pakistani, palestinian, parallel, parliamentary, particular, past, peaceful, perfect : ap[attr]
permanent, persian, persistent, personable, personal, perverted, phoenician, physical, planetary, pleasant, political, pompous : ap[attr]
poor, popular, positive, possible, post, posthumous, postwar, potential, powerful, practical, precarious, precious : ap[attr]
precise, preeminent, preferable, preferential, prehistoric, preliminary, premier, premium, present, presidential, prevailing, previous : ap[attr]
primary, prime, prior, private, privileged, professional, profound, prominent, promised, promotional, prompt, proper : ap[attr]
proposed, protective, provincial, provisional, provoking, public, published, pure, qualified, quality, quick, quiet : ap[attr]
racist, radical, raiding, rainy, rambling, random, rapid, rare, rated, raw, ready, real : ap[attr]
rear, reasonable, recent, recommended, record, recurrent, red, redlined, regarded, regular, regulatory, related : ap[attr]
relaxed, relaxing, reliable, religious, reluctant, remaining, remarkable, remote, renewable, rental, republican, respectable : ap[attr]
respected, respective, resting, restrictive, resulting, retiring, retrospective, reverting, revised, rich, right, rising : ap[attr]
roadless, roman, romantic, rough, routine, royal, ruling, run, russian, rustic, sacrococcygeal, safe : ap[attr]
salafi, same, sample, satisfactory, satisfying, scary, scented, scheduled, scholarly, scientific, scottish, sculptural : ap[attr]
searching, seasonal, second, secondary, secret, sectorial, secular, secure, select, senior, sensible, sensitive : ap[attr]
separate, sephardic, serbian, serious, serving, seven, seventeen, several, sexist, sexual, sexy, shaky : ap[attr]
shared, sheer, shiite, shocking, short, siamese, sick, significant, silky, similar, simple, sincere : ap[attr]
single, sinister, six, sixtieth, sized, skilled, sleek, slight, slightest, slow, small, smaller : ap[attr]
smart, social, socialist, soft, solar, solid, sophisticated, south, southasian, southern, spanish, special : ap[attr]
specialized, specific, speculative, spicy, spiritual, spoken, spot, square, stale, standard, standing, starting : ap[attr]
static, steady, steep, stereo, stereotypical, stolen, straight, strange, stranger, strong, stronger, stunning : ap[attr]
stupid, subsequent, substantial, suburban, succesfull, successful, such, sudden, sudeten, suitable, sunni, super : ap[attr]
superior, surronding, surrounding, suspected, swedish, sweet, synoptic, tactical, talented, talking, tallest, tasting : ap[attr]
tasty, technical, tectonic, teen, telegraphic, temperate, ten, tense, terminated, terrible, territorial, terrorist : ap[attr]
thai, the, theatrical, thick, third, thirteenth, thirty, three, timid, tiny, tip, top : ap[attr]
topographic, total, touch, tough, toxic, traceable, traditional, transformational, transit, tremendous, trenchant, troubling : ap[attr]
true, turkish, twenty, twitchy, two, typeset, typical, ulterior, ultimate, unable, unbelievable, unborn : ap[attr]
uncensored, unconfirmed, unconventional, under, undercooked, undercover, underground, underlying, undesirable, undeveloped, unethical, uneventful : ap[attr]
unfertilized, unic, unique, united, unofficial, unpretentious, unqualified, unrelated, unrestricted, untrained, upcoming, uplifting : ap[attr]
upper, upturned, urban, urgent, useful, useless, usual, various, vast, vegetarian, veiled, verbal : ap[attr]
viable, violent, visible, vital, vivid, volcanic, warm, wartime, waterproof, weekly, weird, west : ap[attr]
western, white, whole, wholesale, wide, wild, wildest, willing, winning, wise, wonderful, wooden : ap[attr]
working, worrisome, worrying, worst, worth, writhing, wrong, yellow, yound, young, younger, yummy : ap[attr]
zodiacal : ap[attr]
able, about, absurd, acceptable, accessible, accurate, active, affordable, agreeable, alike, alive, alone : ap[pred]
amazed, amazing, apprised, appropriate, apt, armed, around, arrogant, artistic, asian, attentive, available : ap[pred]
average, away, aweesome, awesome, awful, awsome, back, bad, bankrupt, beautiful, below, best : ap[pred]
better, big, black, bland, blank, bready, brilll, broke, browned, bullish, busy, capable : ap[pred]
careful, caustic, central, certain, cheap, cheep, chilly, clean, clear, clinical, close, closed : ap[pred]
closer, clueless, cold, combative, committed, common, compact, comparable, complete, complicated, composed, concerned : ap[pred]
confident, confused, confusing, conjunct, contactable, contemporary, contrary, convenient, convinced, cool, correct, counterproductive : ap[pred]
courteous, cozy, cramped, crazy, criminal, curious, customary, cute, dangerous, dead, decent, deep : ap[pred]
deficient, delicious, delightful, delivered, dependent, desperate, determined, devoid, devoted, devout, different, difficult : ap[pred]
direct, dirty, disabled, disappointed, disappointing, discussing, divided, dizzy, dominant, done, down, drunk : ap[pred]
dry, due, dumpy, dying, easy, efficient, embarrassed, empathetic, emphemeral, endless, enough, enraging : ap[pred]
entertaining, epic, equal, essential, excellent, excelnt, excited, exciting, expensive, fab, factual, fair : ap[pred]
familiar, fantastic, far, farther, fascist, fast, fat, fertilized, filling, fine, finished, first : ap[pred]
flat, flattered, flavored, fond, foremost, free, frequent, fresh, friendly, frustrated, fun, fussy : ap[pred]
fuzzy, gay, genuine, glad, gone, good, gracious, grateful, greasy, great, green, guaranteed : ap[pred]
happier, happy, hard, hateful, healthy, hear, heavenly, helpful, helpfull, here, hesitant, high : ap[pred]
hilly, holy, homeless, horrendous, horrible, hospitable, hot, huge, illegal, important, impossible, impregnable : ap[pred]
impressed, in, inappropriate, inclined, incorrect, indistinguishable, inexpensive, infertile, interested, interesting, invalid, involved : ap[pred]
irish, irritated, islamic, juicy, key, kind, knowledgable, knowledgeable, laden, large, larger, late : ap[pred]
legit, less, like, likely, linguistic, liquid, loathe, long, looking, loose, lost, lousy : ap[pred]
loving, low, lower, lucky, mad, manageable, many, marvelous, mathematical, mean, mediocre, meh : ap[pred]
mexican, militant, minded, miserable, moist, more, much, muslim, naive, nasty, neat, necessary : ap[pred]
new, nice, nicer, nocturnal, noisy, north, nostalgic, noteworthy, now, numismatic, nuts, obsessed : ap[pred]
obvious, odd, of, oily, ok, okay, old, older, on, open, organized, orginizied : ap[pred]
out, outdated, outrageous, outside, outstanding, over, overpriced, painless, parallel, passable, perfect, perverted : ap[pred]
pleasant, pleased, polite, popular, poss, possible, predictable, pregnant, premature, present, pricey, pricier : ap[pred]
professional, prompt, prone, proofed, proper, proud, proudest, quick, rare, rational, ready, reasonable : ap[pred]
relaxed, reliable, relieved, reluctant, responsible, responsive, retarded, rewarding, rich, rid, ridiculous, rife : ap[pred]
right, rocky, rude, ruder, run, running, sad, safe, safer, satisfied, saudi, scarce : ap[pred]
scary, serious, set, short, silly, simple, sized, skinny, slow, slower, small, so : ap[pred]
soft, solid, sooner, sorry, specific, spendy, splendid, sporadic, stale, straigthforward, strong, stuck : ap[pred]
stuffy, stylish, subject, successful, sufficient, superb, supple, suppose, sure, surprised, suspicious, symbolic : ap[pred]
symptomatic, tacky, tasty, terrible, terrific, terrified, there, thorough, tidy, tight, timely, tired : ap[pred]
to, together, tough, toxic, transparent, trapped, true, unable, unacceptable, unadvisable, unanswered, unarmed : ap[pred]
unassuming, unaware, unbelievable, unchanged, unclear, uncomfortable, uncommunicative, uncooperative, undisputed, unfit, unhappy, unic : ap[pred]
unknown, unlikely, unnoticed, unpopular, unprecedented, unprofessional, unreliable, unsettled, unsolicited, unstoppable, unsure, untrustworthy : ap[pred]
unwilling, up, upbeat, useful, vague, violent, viscous, vocal, vulnerable, warm, wasted, weak : ap[pred]
weird, welcome, welcoming, well, why, willing, wise, wonderful, worried, worrying, worse, worth : ap[pred]
worthy, wrong, yes, young : ap[pred]
having : ap[pred]/np<obj>
why : ap[pred]/s[main]<wh>
for, that : cp
where : cp/(s[main]^ap[pred])<wh>
as, at, of, on : cp/cp<body>
after, beacuse, because, of, though : cp/s[main]<body>
to : cp/vp[inf]<body>
about, for, like, to : cp/vp[ing]<body>
as : cp/vp[pass]<body>
whether : cp/vp[to]<body>
how, where : cp/vp[to]<wh>
raises : cp<su>\(s[main]^np<obj>)
amd, and, but, or, plus, yet : link
a, abandonment, abbey, abilities, ability, above, absentee, acceptance, access, accessibility, accident, accommodation : n
accomplices, accomplishments, account, accounting, accounts, aches, achievement, acid, acquisition, act, action, actions : n
activation, activities, activity, actress, acts, ad, adage, addition, address, addresses, adhd, adherents : n
adjective, adjustment, adjustments, administartion, administration, administrations, administrator, admission, ads, adulterer, adults, advancement : n
advantage, advantages, advent, advertisement, advertising, advice, advisory, advocacy, affair, affairs, affection, affiliate : n
affliction, afflictions, after, aftermath, afternoon, age, agencies, agency, agenda, agent, agents, ages : n
agglomeration, aggression, aging, agreement, agreements, aid, aide, air, aircraft, airfare, airlift, airline : n
airlines, airpart, airplane, airplanes, airport, alarm, album, albums, alcohol, alias, all, allegiance : n
allergies, alliance, alliances, allies, allowance, alphabet, altar, alteration, altercation, alternates, alternative, alternatives : n
altitude, am, amateur, amazons, ambassadors, ambassadress, ambience, ambitions, amendment, amendments, amenities, amount : n
amounts, amp, amplitude, amt, analysis, analyst, analysts, ancestry, anchor, andes, angel, animal : n
animals, animations, annex, anniversary, annotations, annoucement, announcement, annoyance, ans, answer, answers, antenna : n
anthology, antiquity, apartment, app, appeal, appearance, appetitie, applause, appliances, appointment, appologies, approach : n
approval, apse, apso, aquarium, arabes, arabists, architecture, archive, area, areas, argument, arguments : n
arm, arms, army, arrangement, arrest, arrests, arrival, art, article, articles, artifacts, artillery : n
artist, artists, arts, ass, assassination, assault, assembly, assertaion, asses, assessment, asset, assistant : n
associate, associates, association, assortment, assurances, astrology, astronauts, atmosphere, atms, attachments, attack, attacks : n
attempt, attempts, attendant, attendees, attention, attitude, attn, attorney, attractions, attys, auction, audience : n
audiences, audiobooks, auhtority, aunt, author, authorities, authority, authors, auto, ave, avenues, average : n
aviation, awards, away, babies, baby, bachelor, back, backdrop, background, backup, backyard, bacon : n
bad, badger, bag, bagels, baiting, baker, balances, balancing, ball, ballroom, balls, ban : n
bananas, band, bands, bang, bank, banks, banner, banners, baptism, bar, barbers, bark : n
barn, barrack, barracks, barrel, barrier, bartender, base, basement, bases, basin, basis, basketball : n
basking, bass, bath, bathroom, battery, battle, battlefield, battles, bc, bce, bcf, beach : n
beam, bear, beast, beatings, beauty, bed, bedding, bedroom, beef, beer, beers, begiinning : n
beginning, behalf, behavior, behaviour, beheading, being, belief, beliefs, belongings, belt, belts, benches : n
benefit, benefits, best, bet, bf, bid, big, bike, bile, bill, billboards, billions : n
bills, biography, biology, bird, birding, birds, birth, birthday, births, bit, bitches, bite : n
bjorr, bladder, blame, blanket, blanks, blast, blasts, blazes, blinder, bliss, block, blockage : n
blocks, blog, bloggers, blogs, blood, blouse, blouvard, blue, bluegrass, board, boat, boats : n
bodies, body, bodybuilding, bogs, bomb, bombing, bombings, bonding, bonds, bonus, book, booking : n
books, booster, boosters, border, borders, boredom, borough, borrowing, botching, bottle, bottles, bottling : n
bottom, boundaries, boundary, bowl, box, boy, boycott, boyfriend, boys, bpd, brain, branch : n
branches, brand, breach, breaches, bread, break, breakfast, breakfasts, breakthrough, breeding, breyer, brick : n
bride, bridge, bridges, broccoli, broker, bronze, brother, brothers, browser, browsing, brush, brushes : n
brute, buck, bucks, buddies, budget, buffalo, buffer, buffet, bugs, build, building, buildings : n
bullshit, bullying, bulwark, bump, bumper, bunch, burdens, bureau, burger, burgesses, burial, bursts : n
bus, buses, business, businesses, businessmen, button, buttresses, butts, buyer, c, cab, cabinet : n
cabinetmaker, cabins, cable, cabs, cache, cadmium, cafe, cafeteria, caffeine, cage, cakes, calcium : n
calculation, calendar, calibrations, call, calligraphy, calls, cameos, camera, cameras, camp, campaign, campaigners : n
canal, cancers, candidacy, candidate, candidature, candles, candy, canoe, canoes, cap, capabilities, capability : n
capita, capital, capitalisation, capitalism, car, carbon, card, cardholders, cards, care, career, caretaker : n
cargo, caricatures, carnival, carpenter, carrier, cars, cartoon, cartoonists, cartoons, case, cases, cash : n
cassettes, casual, cat, catalog, catastrophe, category, catering, catfish, cats, cattle, cause, causes : n
cavalry, caveat, cavity, cd, cdwr, cease, celebration, celebrities, cell, cellist, cellphones, cells : n
censorship, census, center, cents, century, ceremonies, ceremony, certainty, certificate, certificates, ces, ceviche : n
chain, chains, chairman, chalet, chalkstone, challenge, challenges, chameleon, champagne, champion, championship, chance : n
change, changes, channel, chapels, character, characters, charge, chargers, charges, charity, chart, charter : n
chat, chatter, cheapest, check, checklists, checks, cheese, chemises, chemistry, chick, chicken, chief : n
chihuahua, child, children, chilly, chips, choice, choices, chorizo, chorus, chunk, church, churches : n
churn, cichlids, cigar, cigarettes, cinema, circuit, circumstances, cities, citizen, citizens, city, civilians : n
civilisations, civilization, claim, claims, clan, clash, clashes, class, classics, classification, clause, cleanings : n
cleric, clerics, click, client, clients, cliff, cliffs, climate, climatologies, climatologists, climbing, clinic : n
clock, cloister, closest, closing, closure, closures, clothes, clothing, clouds, clown, clownloach, club : n
clubs, clue, clues, clutter, coach, coal, coalition, coarse, coast, coastlines, coat, cobalt : n
cockatiel, cockatiels, cockatoos, cocker, cocoons, cod, code, codes, coefficient, coefficients, coffee, coinage : n
coins, cola, cold, coleslaw, collaborations, collapse, colleagues, collectables, collection, collectors, college, colonies : n
colony, color, coloration, colors, colour, colours, column, combat, combatants, combination, comedy, comfort : n
command, commander, commanders, commands, comment, comments, commercial, commercialization, commercials, commission, commment, commune : n
communicated, communication, communications, communique, communities, community, commuter, compaction, compaign, companie, companies, companion : n
companions, company, comparison, compensation, competition, complaint, complaints, completion, component, composition, compromise, compulsion : n
computer, computers, concept, concern, concerns, concert, conclusions, condition, conditions, condo, condos, conference : n
confidence, confidentiality, confirm, conflict, confrontation, congratulations, conjunction, connection, connections, conquers, conquest, consequences : n
conservationists, conservative, conservatives, conservatory, consideration, consolate, console, consolidation, consonant, conspiracy, constituency, construction : n
constructions, consultant, consulting, consumer, consumers, contact, containers, contaminants, content, contest, contests, context : n
continent, continents, contingents, contraception, contraceptives, contract, contractor, contracts, contrast, contribution, contributions, control : n
controls, convenience, convention, convergence, conversation, conversion, convictions, convo, cookie, cooperation, coordinator, copies : n
copper, copy, copying, corn, corner, corporate, corporation, correction, corrections, correlation, corslet, cortex : n
cory, cost, costs, cottage, cotton, couch, council, councils, counsel, counsellors, count, counterparties : n
counterparty, countries, country, countryside, counts, county, coup, couple, coupons, course, court, courtesy : n
courthouse, courtroom, courts, cousin, cousins, cover, covering, covers, cow, coward, cowboy, cpa : n
cpi, crab, crack, crackpot, craft, crap, crash, craving, cream, creation, credentials, credit : n
crew, crimes, criminal, crisis, critic, criticism, crop, crops, crossing, crowd, crowds, crude : n
cruise, crush, crust, cubes, cubism, cues, culture, cultures, cup, cups, curator, currency : n
curries, curry, curve, custom, customer, customers, customs, cut, cuticle, cutter, cv, cycle : n
czar, dairies, dance, dancing, darling, dash, data, database, date, daughter, daughters, day : n
days, dead, deal, dealer, dealership, deals, death, deaths, debate, debit, debris, debt : n
decade, decades, deceit, decider, decision, decisions, declaration, declinations, decline, decor, dedication, deeds : n
defeat, defence, defense, defenses, deficiency, deficit, definition, degree, delay, delicacy, delivery, delta : n
demand, demands, demonstration, demonstrations, demonstrators, demotion, dent, dentist, dentists, department, departure, dependence : n
depletion, deposits, depression, depth, derivatives, descendant, descendants, description, desert, deserts, design, designer : n
designers, desire, desk, desks, dessert, destruction, detail, details, development, developments, device, dhirea : n
dial, dialects, diamonds, diary, dictionary, diesel, difference, differences, differential, diffusion, digic, dilemma : n
dilemmas, dimension, diner, dining, dinner, dinosaurs, diplomacy, dipole, direction, director, directors, directory : n
disabilities, disability, disaster, disasters, disc, disco, discomfort, discordance, discount, discounts, discourse, discovery : n
discretion, discrimination, discussion, discussions, disease, dishes, dislike, dismissal, disorder, display, displays, disputes : n
disruption, dissemination, dissents, distance, distinction, distribution, distributor, district, districts, disunity, diversity, division : n
divisions, dm, dna, doberman, doctor, doctors, document, dog, dogs, dollar, dollars, dolmens : n
domain, dominance, domination, donair, donation, donors, donuts, door, doors, dose, doubt, douchebag : n
download, downtown, dozens, dpr, draft, drafts, drama, dramatists, dream, dreams, dress, drink : n
drinking, drinks, drive, driver, drivers, drones, druggy, drum, dryers, ducks, dude, dui : n
dump, dumpster, duration, dust, duties, duty, dvd, dynasty, earldoms, earnings, easiest, east : n
ebook, echelons, economics, economists, economy, ecosystem, ecosystems, ect, edge, edges, editing, edition : n
editor, education, efax, effect, effects, efficiency, effort, efforts, egg, eggs, election, elections : n
electrician, electricity, element, elements, elephant, elevation, elevator, elite, email, emails, embarrassment, embassy : n
embroidery, emergency, emissions, emitters, emoji, empanada, empanadas, emperor, emperors, emphasis, empire, employee : n
employees, employer, emptiness, enchiladas, encore, encouragement, encryption, encyclopedia, end, endeavors, endowment, enemies : n
enemy, energy, enforcement, engagement, engine, engineer, enhancement, enrollment, enterprise, entertainment, enthusiast, enthusiasts : n
entirety, entities, entree, entry, environment, environmental, environs, envoy, epc, episode, episodes, equator : n
equinoxes, equipment, equity, equivalent, era, eras, erosion, error, escalation, escape, essay, estate : n
esteem, estimate, estimates, etc, ethnicities, etym, euro, euros, evacuation, evening, event, events : n
everyday, everyman, evidence, example, examples, exams, excellence, excerpt, exchange, excitement, excuses, execution : n
executive, executives, exercises, exhibition, exiled, existence, expectations, expedition, expeditions, expenditures, expenses, experience : n
experiment, expert, experts, explanations, exploration, expression, extension, extent, extinction, extremists, eye, eyebrows : n
eyes, f, fabric, facade, face, facilities, facility, facsimile, fact, factions, factor, factors : n
factory, facts, fair, fall, fallacy, families, family, famine, fans, fare, farmer, farmers : n
farming, fascism, fascist, fascists, fat, fate, father, fault, fave, favor, favorite, favorites : n
favour, fax, feasibility, feasts, feather, feathers, feats, feature, features, feces, federalization, fee : n
feed, feedback, feel, feeling, feelings, fees, feet, female, females, fence, fencing, fender : n
feng, ferry, fertilizer, few, ff, fiction, field, fields, fifth, fight, fighters, fighting : n
fights, figure, figures, figurines, file, files, filibuster, film, filmmakers, films, filters, finale : n
finance, financier, financing, finding, findings, fine, fines, finishes, fire, firewall, firm, firmware : n
first, fish, fjords, flag, flags, flair, flames, flap, flash, flavor, fleet, flexibility : n
flight, flights, floods, floor, flour, flower, flowers, fms, focus, folk, folks, follower : n
followers, following, food, foods, footer, force, forces, forecasting, foreigner, foreigners, forensic, forest : n
form, format, forms, formula, forts, fortune, forum, forums, found, foundation, founder, four : n
fraction, fragrance, frame, framework, fraud, freedom, freedoms, freshness, freshwater, friend, friends, friendship : n
fries, frog, front, frontline, fruit, fuel, fun, function, fundamentalists, funds, funeral, fur : n
furnishing, future, futures, gal, galaxy, gallery, gallon, game, games, garage, garch, garden : n
garter, gas, gathering, gays, gb, gear, gem, gemology, gender, general, generals, generation : n
generator, generators, geniuses, gentleman, geography, geology, giant, gifs, gift, gifts, girl, girlfriends : n
girls, gisb, glass, glides, glory, goal, goals, goat, gods, gold, golf, golfers : n
goliath, gondola, good, goods, gorrilla, gouramis, governance, government, governments, governor, grace, gradation : n
grades, grain, grammar, grandmother, grandstands, granite, grassroots, grave, gravity, grazing, greatest, greens : n
grid, grievance, grill, grocer, grocery, grooming, ground, grounds, groundwork, group, groups, growth : n
guality, guarantee, guaranties, guaranty, guard, guardians, guards, guerrilla, guerrillas, guest, guestbook, guests : n
guide, guidelines, guild, guitar, guitarist, gulf, gurus, guy, guys, gym, h, habit : n
habitat, hair, haircut, hairdresser, hairstyles, half, hall, hallmarks, ham, hamburguers, hammer, hamster : n
hamsters, hand, handful, handover, hands, hangout, happiness, hardware, hassle, haste, hat, head : n
headfones, headlines, headquarters, heads, headscarf, headwaters, health, hear, hearing, hearings, heart, heartland : n
heartwarmer, heat, hedge, heels, height, heights, helicopter, helicopters, hell, helm, helmet, help : n
hemoglobin, heritage, heroes, heterosexuals, heures, hfcs, hibachi, hides, hifi, high, highlights, highway : n
hijackers, hijinks, hills, hire, historians, history, hit, hitchhiker, hobby, holiday, holidays, home : n
homeland, homes, honey, honeymoon, hook, hoot, hope, hopes, horizon, horseman, horsemen, horses : n
hose, hospital, hospitality, hospitals, host, hostage, hotdog, hotel, hour, hours, house, houseboat : n
housing, hover, hpl, hr, hrs, hub, hubris, humanism, humanity, humans, hundreds, hunting : n
hurricanes, hurt, husband, hymn, hype, hypothesis, hysteria, ice, iconography, id, idea, ideas : n
identification, identity, idiot, idiots, image, images, imbalance, immigrants, immigration, immortality, impact, impacts : n
impairment, impediment, implications, importance, imports, impression, imprisonment, inability, incentive, inch, incident, incidents : n
income, incompetence, inconvenience, increase, increases, independence, index, indication, individual, individuals, industry, infill : n
influence, influenza, info, information, infra, infrastructure, ingredient, ingredients, inhabitants, initials, injection, injuries : n
ink, inquiry, ins, inscription, inside, insignia, installation, installations, instance, institutions, instruction, instructors : n
instruments, insurance, integration, integrity, intellectuals, intelligence, intent, intention, intercept, interest, interests, interface : n
interior, intern, internationals, internet, interpretation, interrogation, intersection, intervention, interview, invasion, inventions, inventory : n
investigation, investigator, investment, investments, investor, investors, invitation, invoice, invoices, involvement, iphone, irc : n
ire, iron, irr, irrigation, isdas, islad, island, islands, iso, issue, issues, issuing : n
isthmus, item, items, jackass, jacket, jail, jeans, jets, jewellery, jihad, job, jobs : n
joe, joke, jokes, journalist, journalists, journey, joy, judge, judges, jukebox, jump, jungle : n
jurists, jury, justification, k, kabob, kebab, kebabs, keyboard, kidnapping, kids, kilometers, kind : n
king, kings, kisses, kitchen, kits, kitten, kittens, km, knight, knowledge, knowledgement, knuckle : n
krib, kudos, lab, label, laboratory, labour, lack, ladder, ladies, lady, lagoon, lakes : n
lamp, land, landers, landing, landline, landmark, lands, landscape, landscaper, landscaping, language, languages : n
laptop, laptops, last, latter, laughter, launch, launchers, law, lawmakers, lawnmower, lawsuit, lawyer : n
layoffs, ld, lead, leader, leaders, leadership, league, leak, leap, learning, leather, leaves : n
leg, legacy, legions, legislation, legitimacy, legnth, legs, lenders, lenght, length, lengths, lens : n
lesson, lessons, letter, letters, level, levels, levies, lhasa, liberation, liberties, liberty, library : n
licensing, life, lifestyle, lifetime, lifts, light, lighthouse, lightning, lights, likelihood, limitations, limits : n
limo, limousine, line, linens, lines, lingerie, lining, link, links, liquids, list, listing : n
lists, literacy, literature, litigation, litre, litter, little, lives, livestock, living, lng, loach : n
loan, lobby, lobbyists, locals, location, locations, logic, logician, lollipops, look, loops, lord : n
loss, lost, lot, lots, lounge, lounges, love, lovin, low, lowland, lowlands, loyalty : n
ls, luck, luggage, luggages, lunch, lung, lungs, lurking, luxury, lynx, macaws, machine : n
machinery, macho, mad, magazine, maglev, magma, mail, mailing, maiorum, majority, maker, making : n
malaria, male, males, mall, man, management, manager, mane, manganese, mani, manicure, manner : n
mantle, manufacturer, manuscript, many, map, maps, marble, margarita, margin, marina, mark, market : n
marketer, marketplaces, markets, markings, marriage, mass, massacre, massage, massages, massebot, masses, master : n
matches, material, materials, mates, matter, matters, mattress, mayonnaise, mayor, md, mead, meal : n
meals, mean, meaning, means, meantime, measure, measures, meat, meats, mechanic, mechanisms, medal : n
media, medicine, medics, medium, meeting, meetings, megaliths, megapixels, megrim, member, members, memes : n
memo, memoir, memoirs, memorabilia, memorial, memories, memory, men, menhirs, menu, merchants, merit : n
mermaid, mess, message, messages, metal, meters, method, methodology, metro, mic, microdermabrasions, middle : n
midnight, mile, miles, military, militiamen, militias, million, millions, minarets, mind, mineral, minerals : n
mining, minister, ministries, ministry, minorities, mins, minute, minutes, mips, misery, miss, missile : n
missions, mistake, mistakes, mlas, mm, mmbtu, mmog, mobility, mode, model, modeling, models : n
mold, molybdenum, moment, monarchies, money, monkey, monsoon, month, months, monument, mood, moon : n
moose, mopa, moral, morals, morcillas, more, morning, mortal, most, mother, motherboard, mothers : n
motion, motive, motorcycle, mould, mountain, mountains, mourning, mouth, move, movement, movements, movie : n
movies, moving, mps, mrs, mujahideen, multi, mummy, municipality, murder, muses, museum, music : n
musicals, musician, must, mutations, mystery, naborhood, nachos, nail, name, names, nap, narrative : n
nation, nationalism, nationality, nations, nature, nausea, navy, neck, need, needs, neglect, negotiations : n
neighborhood, neighbourhood, neighbours, neocon, neoconservatives, nephew, nerd, nerves, net, network, networks, new : n
newcomers, news, newsgroup, newsgroups, newspaper, newspapers, next, nice, nickel, night, nightgown, nightie : n
nights, nobility, noise, nominee, noncombatants, noon, north, northwest, nose, notation, notch, note : n
notes, notice, notification, notions, novels, nukes, number, numbers, nuns, nutrient, nymex, obesity : n
objects, obligations, oblivion, observations, observatory, obvious, oc, occasion, occasions, occupation, occurrence, ocean : n
oceans, off, offences, offensive, offer, offerings, offers, office, officer, officers, offices, official : n
officials, offing, offspring, oil, old, olympic, ompany, on, ones, onion, opener, opening : n
operas, operating, operation, operations, operators, opinion, opinions, opium, opponent, opportunities, opportunity, opposition : n
ops, optimization, option, options, orchestra, order, orders, ores, organ, organisation, organization, organizations : n
organizer, origin, original, origins, orogenies, orthodontics, oscars, other, others, ounces, out, outbreak : n
outcome, outfit, outlook, outposts, output, outputs, outside, oversight, own, owner, owners, oxygen : n
p, package, packages, pacman, pact, pad, page, pager, pages, pain, paint, painting : n
paintings, pair, pairing, pairs, palm, palmistry, palms, pancakes, panels, panties, paper, papers : n
parade, paragraph, parakeets, parallels, paralysis, paramilitaries, parcels, park, parking, parrots, part, participants : n
participation, particles, parties, partner, parts, party, pass, passages, passengers, passport, password, passwords : n
past, pastor, patience, patient, patients, patrol, pattern, patterns, pause, pay, payment, payments : n
peace, peak, peaks, pearl, peat, pedi, pedicure, peiod, penalties, penalty, pencil, peninsula : n
penny, peopel, people, peoples, pepper, percent, percentages, performance, performances, period, permission, permit : n
persecution, person, personality, persons, pet, petition, petrol, pets, ph, phantom, pharaoh, pharmacy : n
phases, phenomenon, philosopher, phone, phones, photo, photographer, photographers, photography, photos, phrase, physician : n
physicians, pi, piano, picnic, pics, picture, pictures, piece, pieces, pies, pietists, piety : n
pig, pigment, pilates, pilot, pilots, pinchers, pint, pints, piranha, pizza, pizzas, placards : n
place, places, plaice, plain, plains, plaintiffs, plan, plane, planet, planetarium, plank, planning : n
plans, plant, plantains, plants, plastic, plate, platform, play, playboy, player, players, playing : n
plays, playwrights, pleasure, pledge, pledging, plenty, plot, ploy, plumbers, plumbing, plus, pm : n
po, pockets, pod, poem, poetry, pogroms, point, points, police, policy, politeness, politicians : n
politics, poll, pollack, polls, pollution, polonium, polyglot, pool, popularity, population, populations, pork : n
portals, portion, portions, portrayal, ports, pos, position, positions, possession, possibilities, possibility, post : n
postcards, poster, posters, posting, postor, posts, pot, potato, potatoes, potential, potentials, power : n
powers, pr, practice, practices, prayer, precautions, precision, precursors, predators, predecessors, predominance, preference : n
premise, preparation, prepayment, prerogative, preschool, prescription, presence, present, presentation, presentations, presidency, president : n
press, pressure, prestige, pretext, prevention, price, prices, pricing, primaries, prince, princess, principle : n
principles, printing, priorities, priority, prisoners, privacy, prize, prizes, prma, problem, problems, procedure : n
process, processing, processor, proconsul, producer, producers, product, production, productivity, products, professional, professionalism : n
professionals, professor, profits, program, programme, progress, progressive, project, projects, promise, promises, promotion : n
promotional, proof, propaganda, properties, property, proposal, proposition, protection, protein, protest, protests, providers : n
province, provision, provisions, proxies, proximity, ps, psa, pse, psychology, pub, public, publication : n
publishing, pudding, punchline, punishment, punishments, pup, pupae, pupils, puppet, puppy, purchase, purpose : n
purposes, purrs, pvt, px, pyjamas, q, qualifier, quality, quantity, quarters, quest, question : n
questionings, questions, quotes, r, rabbit, rabbits, rac, race, racecourse, racetrack, radar, radicals : n
radio, raffle, rail, railway, rain, rainbows, raincoat, raincoats, rainforest, rally, ram, ramp : n
range, ranges, ranks, rat, rate, rates, rating, reach, reaches, reaction, reader, realisation : n
reality, realm, reason, reasons, rebellion, rebels, receipt, receptionist, recipe, recipient, reclamation, recognition : n
reconstruction, record, recording, recordkeeping, records, recovery, recruiting, redemption, reduction, reductions, reel, reels : n
reference, references, referendum, referrals, refills, refineries, refinery, reform, refugee, refugees, refund, refusal : n
regard, regards, regime, regimen, region, regions, register, registration, regret, rehab, reiew, reign : n
reigns, relations, relationship, relationships, relatives, relaxation, release, releases, releif, reliance, relief, religion : n
remains, remedies, remedy, reminder, removal, repair, repairs, repeal, repeat, replacement, reply, report : n
reporters, reports, representative, representatives, reprint, reptiles, republic, reputation, request, requests, requirements, rescue : n
research, researchers, resemblances, reserve, residence, resident, residents, resistance, resolution, resolver, resort, resorts : n
resource, resources, respect, response, responses, responsibilities, responsibility, rest, restaurant, restaurants, restraunt, restraunts : n
resturant, resturants, result, results, resume, retail, retaliation, retiree, retransmission, retreat, return, revelations : n
revenge, reversion, review, reviews, revisionist, revivals, revolt, revolution, revolutionary, rfp, rhetoric, rib : n
rice, rich, ride, rift, rig, right, rights, ring, ringleader, ringneck, ringnecks, rings : n
rip, ripple, rise, risk, risks, rites, rival, rivals, river, rivers, road, robot : n
rock, rocket, rockets, role, rolls, roof, room, rooms, rose, roster, route, routes : n
row, rsvp, rubber, rubbish, rug, rugby, ruin, ruins, rule, ruler, rules, ruling : n
rumors, runoff, runway, rush, saag, sadists, safety, sail, sails, salad, salary, sale : n
sales, salinization, salon, saltwater, same, sample, samples, sanctuary, sand, sandwich, sandwicheering, sandwiches : n
sarcasm, satellite, satire, sauce, sauces, sausage, sausages, saving, savings, scada, scale, scan : n
scandal, scarring, scenario, scene, scenes, schedules, scheme, scholars, school, schoolchildren, schools, science : n
sciences, scientists, scope, score, scores, scorpions, scrap, screen, screening, screenshots, script, scripts : n
sculpture, sculptures, scupltures, sea, seafood, seakness, seam, seamstress, seaplanes, search, searching, seas : n
season, seasons, seat, seating, seats, seaview, second, seconds, secret, secretary, section, sections : n
sector, securities, security, see, seed, seeds, seizure, selection, self, seller, sellers, selling : n
senate, sender, sensation, sense, sensuality, separation, sequence, series, sermon, server, servers, service : n
services, sessions, set, setback, setting, settle, settlement, settlements, settlers, severity, sewer, sex : n
shame, shape, share, shares, sharing, shastra, sheep, sheet, sheikh, shelf, shellac, shifts : n
ship, shipbuilding, shipping, ships, shirt, shirts, shit, shitload, shock, shockwaves, shoes, shooting : n
shop, shoppers, shops, shores, shortage, shots, shoulders, show, shower, shows, shrimp, shui : n
shuttle, shuttles, side, siding, siege, sights, sign, signals, signs, silica, silicon, silicone : n
silk, silt, silver, similarities, simplicity, simulator, sin, sincerity, singers, single, sink, sins : n
sister, site, sites, sitting, situation, situations, sixth, size, ski, skidoo, skill, skills : n
skis, sky, slam, slave, sleeve, slice, slide, slides, slogan, slogans, slope, slopes : n
sludge, smartphone, smartphones, smile, smog, smoke, smokehouse, smoker, smoking, snack, snipers, snow : n
snowboard, soccer, socialists, society, software, soil, soils, soldiers, sole, solicitation, solidarity, solstices : n
solution, solutions, somone, son, song, songbook, songs, songwriting, sort, soul, source, sources : n
south, space, spaceflight, spam, spaniel, spaniels, spasms, speakers, specials, species, specimens, speculation : n
speech, speed, speeds, spending, spike, spirit, spite, spoiler, spokesman, spokeswoman, sponsorship, sport : n
sports, spot, spotlight, sprawl, spread, spreadsheet, spreadsheets, spring, spy, squad, square, squares : n
stabbing, stables, staff, stage, stages, stakeholders, stallions, stance, stand, standard, standards, standing : n
stands, staple, star, stars, starting, state, statehood, statement, statements, states, station, stations : n
statistics, statue, statues, status, statute, stay, stays, ste, steakhouse, steaks, steel, step : n
steps, stereo, stick, stickers, stipulation, stir, stock, stocking, stockings, stockpiles, stone, stones : n
stop, stoplight, storage, store, stores, stories, storm, storms, story, storyboards, strain, straits : n
strangers, strategy, straw, strawberries, stream, streaming, street, strength, strike, strikes, striking, string : n
strip, structure, structures, struggle, student, students, studio, study, stuff, style, subduction, subject : n
subjects, submission, subsidiary, subsidies, substitution, subterfuge, suburb, suburbs, success, successor, suckups, sugar : n
suggestion, suggestions, suite, sulphur, summary, summer, summit, sundae, sunglasses, sunrise, superheroes, supermarket : n
supermarkets, supplement, supplements, supplies, support, supporters, surface, surfing, surge, surgery, surprise, surprises : n
surroundings, surveillance, survey, surviellance, sushi, suspect, suspects, suspension, svp, swap, sweater, swordsmanship : n
syd, syllable, synchronization, system, systems, tab, tabby, table, tables, tablet, tacos, taiga : n
tail, tailbone, take, taking, talent, talk, talks, tallest, tangiers, tank, tanks, tap : n
target, targets, tariff, task, taste, tastes, tattoos, tax, taxes, taxpayers, tea, teacher : n
teachers, teaching, teachings, teacup, team, tears, tech, technicians, technique, techniques, technology, teenager : n
teeth, telephone, television, telltale, temp, temperament, temperatures, template, temple, temptation, tennis, tens : n
tensions, tenterhooks, teratoma, term, terminal, termination, terms, territories, territory, terror, terrorism, terrorist : n
terrorists, test, text, textile, textiles, texts, thai, thali, thank, thanks, theater, theatre : n
theme, themes, theology, theories, theory, therapist, these, thing, things, thinker, third, those : n
thought, thoughts, thousands, threat, three, throne, thrones, thumbs, thunder, thunderstorms, thx, ticket : n
tickets, tide, tier, ties, time, timelines, times, timesheet, timing, timings, tip, tissue : n
tissues, title, toads, toll, ton, tongue, tonite, tons, tool, toolbar, tools, tooth : n
top, torch, tort, tortillas, torture, total, totals, touch, tour, tourism, tourists, tournament : n
towels, town, towns, townspeople, toys, traces, track, tracks, trade, tradeoff, trader, traders : n
trading, tradition, traffic, tragedy, trail, trails, train, trainees, trainer, training, trains, transaction : n
transfer, transformations, transit, transition, transitions, transmittal, transport, transportation, transporter, trap, traum, travel : n
traveler, travelers, travellers, travelling, treasure, treasurer, treatment, treatments, treaty, tree, trees, trend : n
trial, tribune, tribute, tries, trip, trips, trivia, troopers, troops, trouble, trust, truth : n
try, tsunami, tubes, tummy, tumor, tumour, tune, turn, turnaround, tutoring, tv, tva : n
twinky, two, type, types, ubiquity, ubs, ultrasound, uncertainties, undercarriage, understanding, unemployment, uniforms : n
unimaginable, union, unions, unit, units, universes, universiade, universities, university, up, update, upset : n
uranium, urbanization, urge, url, usage, usb, usd, use, usenet, users, uses, utilities : n
uv, uvb, vaastu, vacation, vacuum, vain, valley, valleys, valuation, value, values, vantage : n
var, variant, variety, vase, vassal, vat, vege, vegetables, vegetation, vehicle, vendor, vendors : n
venue, vernacular, version, vet, veteran, vhs, vice, vicissitudes, victim, victor, victory, video : n
videos, view, viewpoint, views, village, villians, vinyl, violence, virtuoso, vision, visit, visitors : n
visits, vm, vocal, voice, voicemail, volalatility, volatility, volcano, volcanoes, volcanology, volume, vote : n
voters, votes, voting, vulcanology, wait, waiting, waitress, wake, walk, walking, wall, walls : n
war, ward, wares, warfare, warming, warrants, warranty, wars, wash, wasp, waste, watching : n
water, waterfront, waters, waterway, wave, way, ways, weakness, wealth, weapon, weapons, weasel : n
weather, web, webmaster, website, websites, wedding, weed, week, weekdays, weekend, weekends, weeks : n
weight, wells, west, wetlands, whale, wheat, wheels, while, whip, whirlwind, who, whole : n
wholesale, widow, wife, wifi, wildlife, will, willow, willpower, wind, window, winds, windscreen : n
wine, wing, wings, winner, winners, winter, wish, witch, witchcraft, witching, withdrawal, withholding : n
witness, witnesses, wolf, wolves, woman, women, wonder, wonders, wool, word, words, work : n
workers, working, workout, workplace, works, worksheet, world, worries, worst, worth, wrap, writer : n
writers, writing, wrok, x, year, years, yell, youngest, youth, yrs, yuk, yuppy : n
z, zeroes, zinc, zodiac, zone, zoo, zoom : n
a, able, african, again, angry, another, anothers, any, available, average, b, before : np
best, billion, blue, bluish, bn, both, c, chinese, confused, constellation, corporate, crazy : np
deja, each, easy, either, enough, far, favourable, fewer, fifty, five, focused, foremost : np
four, free, furious, general, good, gpsa, happy, here, herself, himself, ii, iii : np
islamic, italian, itself, iv, jordanian, last, later, least, little, many, mare, mexican : np
million, mine, mini, more, mos, most, much, municipal, my, myself, nine, now : np
of, old, one, other, palestinian, particular, post, ppa, redline, retro, s, secure : np
several, short, slow, some, somewhere, ssome, subject, such, super, sure, syrian, ten : np
the, their, themselves, then, there, theyy, thirteen, three, tight, troubling, twenty, two : np
u, vi, vii, where, which, wtf, x, ya, yellowish, yet, your, yourself : np
zero, zettel : np
and, another, both, da, either, he, out, them, there, thier, tttthhhhh, ur : np$/n<det>
whatever, you : np$/n<det>
who : np/(s[main]^np)<wh>
what, whatever, where : np/s[main]<wh>
is : np<expl>\(s[main]^np<obj>)
is : np<expl>\(s[main]^np<su>)
is, seems, were : np<expl>\s[main]
s : np<pobj>\adv
s : np<pobj>\np
s : np<pobj>\pp
is : np<pred>\s[main]
are, is : np<su>\(s[main]^ap[pred]<pred>)
was : np<su>\(s[main]^cp<pred>)
accecpt, accepted, accompanied, add, added, adds, admired, admitted, adopt, adopted, alarmed, alerted : np<su>\(s[main]^np<obj>)
allowed, annexed, announced, answered, answers, appreciate, arrested, assembled, ate, attach, attack, attacked : np<su>\(s[main]^np<obj>)
attracts, back, banned, beat, began, believe, bluffed, bombed, bore, breathes, brings, built : np<su>\(s[main]^np<obj>)
call, called, calmed, can, captured, carried, caused, ceded, challenged, changed, changes, chanted : np<su>\(s[main]^np<obj>)
charge, chased, check, checked, chose, cites, cleared, clouds, collected, colonised, combines, commits : np<su>\(s[main]^np<obj>)
committed, composed, concern, condemn, condemned, confessed, connects, conquered, constitutes, contain, contains, contradicted : np<su>\(s[main]^np<obj>)
contributed, control, controlled, converted, cook, costs, covered, crave, create, created, creates, cried : np<su>\(s[main]^np<obj>)
criticize, criticized, crossed, declared, defeated, defies, delays, deleted, delivered, demand, demanded, demonstrated : np<su>\(s[main]^np<obj>)
demoted, described, deserved, destroyed, determines, detonated, devastated, developed, did, direct, discovered, discuss : np<su>\(s[main]^np<obj>)
discussed, discusses, dismisses, divides, do, does, doing, drafted, dredged, drew, earn, eat : np<su>\(s[main]^np<obj>)
embrace, employs, encourage, enjoy, enjoyed, enjoys, entertained, espoused, established, evacuated, evacuates, evaluate : np<su>\(s[main]^np<obj>)
examined, exceeds, excluded, expects, exploit, expresses, face, faced, faces, faxed, feature, features : np<su>\(s[main]^np<obj>)
ferry, filed, find, finds, finishes, firebombed, fit, fixed, fled, flew, follow, followed : np<su>\(s[main]^np<obj>)
forced, form, formalizes, formed, forwarded, fostered, fought, found, founded, freed, gained, gave : np<su>\(s[main]^np<obj>)
get, gets, give, gives, got, grants, gripped, guess, had, has, have, having : np<su>\(s[main]^np<obj>)
held, helped, highlighted, hired, holds, hope, house, identified, imagine, immersed, implies, impressed : np<su>\(s[main]^np<obj>)
improved, include, included, includes, influenced, integrated, interpreted, introduced, invaded, invest, involves, issued : np<su>\(s[main]^np<obj>)
justified, keeps, kept, killed, knew, know, knows, lack, lacked, laid, launched, learn : np<su>\(s[main]^np<obj>)
learned, leaves, led, left, level, leveled, like, listed, lives, locate, lose, lost : np<su>\(s[main]^np<obj>)
love, loved, loves, made, maintained, make, makes, marks, married, mean, means, meant : np<su>\(s[main]^np<obj>)
measure, mention, met, mismanaged, monitor, mounted, moved, name, named, narrates, need, needed : np<su>\(s[main]^np<obj>)
needs, nominated, notes, obtained, occupied, offer, offers, open, opened, operates, oppose, order : np<su>\(s[main]^np<obj>)
outranked, overtook, own, owned, packed, paid, pardoned, partitioned, passed, picks, pinched, piqued : np<su>\(s[main]^np<obj>)
placed, play, played, populate, posed, posses, possessed, post, praise, praised, prank, prefer : np<su>\(s[main]^np<obj>)
preoccupies, preorder, presented, press, prevented, printed, produced, promised, promote, proposed, provide, provided : np<su>\(s[main]^np<obj>)
provides, provoked, purchased, pursued, put, puts, raised, raises, ran, reach, reached, read : np<su>\(s[main]^np<obj>)
receive, received, recommend, record, recorded, recovered, recruits, reduced, reduces, referenced, referred, refused : np<su>\(s[main]^np<obj>)
regretted, regulates, reintroduced, rejected, relate, released, remained, remember, remove, removed, repeat, replaced : np<su>\(s[main]^np<obj>)
reports, represent, represented, represents, require, requires, resumed, retained, retook, revised, revoked, ruin : np<su>\(s[main]^np<obj>)
ruined, said, sang, satisfy, saved, saw, say, says, scared, schedule, scheduled, score : np<su>\(s[main]^np<obj>)
see, seek, seen, sell, sells, send, sent, separated, served, set, shakes, shall : np<su>\(s[main]^np<obj>)
share, shine, shoot, shot, show, showed, shows, sighted, spent, spotted, sprayed, spread : np<su>\(s[main]^np<obj>)
staffed, staged, start, started, stole, strengthened, stresses, strike, struck, suffer, suffered, summarised : np<su>\(s[main]^np<obj>)
supplied, supports, surrendered, surrenders, survived, suspend, switched, take, takes, tells, threatened, told : np<su>\(s[main]^np<obj>)
took, treat, treated, tried, trivialize, try, turned, underscore, underscores, understood, unearths, upgraded : np<su>\(s[main]^np<obj>)
use, used, using, utilizes, visit, visited, visted, waived, walked, want, wants, warned : np<su>\(s[main]^np<obj>)
was, watched, wear, welcomed, went, wiped, withdraws, won, wonder, worked, works, worries : np<su>\(s[main]^np<obj>)
write, wrote : np<su>\(s[main]^np<obj>)
are, is, was, were : np<su>\(s[main]^np<pred>)
carries : np<su>\(s[main]^vp[ing]<obj>)
acts, added, adds, admitted, advanced, advises, agree, agreed, allowed, animated, announced, apologize : np<su>\s[main]
appeared, appears, applied, applies, are, arise, arrested, arrive, arrived, asks, attended, balked : np<su>\s[main]
beams, began, begins, belong, belongs, beware, bloomed, booked, box, buck, burst, buy : np<su>\s[main]
ca, called, came, can, care, cares, caters, caution, change, changed, claimed, clashed : np<su>\s[main]
closed, coincide, collaborates, collapses, come, comes, coming, commented, complained, comply, conceded, conferred : np<su>\s[main]
consists, continue, continues, cools, crashed, dates, declared, decrease, deliver, depend, derives, deserved : np<su>\s[main]
develops, did, die, died, differs, discriminated, discussed, disintegrated, disposed, do, does, drive : np<su>\s[main]
drove, emerged, emigrated, ended, ends, engage, enrolled, escaped, exhibits, expanded, explains, extended : np<su>\s[main]
feel, feels, fell, felt, fired, fit, flew, flow, flowed, fly, forgotten, founded : np<su>\s[main]
get, go, goes, got, graduated, grew, gropes, grows, happened, happens, have, headed : np<su>\s[main]
hear, helps, hide, improved, increased, increases, intends, intensifies, interact, intermarried, invests, is : np<su>\s[main]
joined, knew, knocks, know, land, last, lasted, lasts, laughs, launched, lead, led : np<su>\s[main]
left, lied, lies, like, listens, live, lived, lives, look, looked, looks, lost : np<su>\s[main]
made, makes, marched, mated, matters, mean, meet, met, mocked, morphed, moved, moving : np<su>\s[main]
needed, notes, occur, offered, opened, originates, participated, pass, pay, performed, pertains, plan : np<su>\s[main]
play, ply, presided, presides, produced, protest, pushes, qualified, quits, rained, rallied, ran : np<su>\s[main]
ranks, react, read, reads, recovered, refer, referred, refused, reigned, relate, relied, remained : np<su>\s[main]
remains, remember, reneged, reported, reports, requires, reside, resided, resides, rests, resulted, retired : np<su>\s[main]
returned, rolled, rose, runs, rushed, said, sailed, sank, sat, say, says, searched : np<su>\s[main]
see, serves, shake, shows, sinned, sleep, smelled, smells, sounds, speak, speaks, specializes : np<su>\s[main]
spent, spin, spoke, stands, starred, started, starts, stated, stayed, staying, steps, stood : np<su>\s[main]
struggle, subscribed, succeeded, suck, sucked, sucks, suppose, surrendered, sympathise, talked, talks, taste : np<su>\s[main]
tasted, think, thought, thrown, took, towed, travel, travelled, tried, united, vary, venture : np<su>\s[main]
visit, volunteered, voted, wait, waits, walk, walked, walks, want, was, went, were : np<su>\s[main]
will, work, worked, working, works, worsened, wrote : np<su>\s[main]
than : pp
about : pp/advcl<body>
as, with : pp/ap[pred]<body>
of, on : pp/cp<body>
to, whether : pp/np<body>
about, above, across, after, against, along, among, around, as, at, barring, because : pp/np<pobj>
before, behind, below, between, beyond, but, by, concerning, down, during, except, excluding : pp/np<pobj>
f, following, for, from, in, including, inside, instead, int, into, is, like : pp/np<pobj>
near, nearby, of, off, on, onboard, outside, over, per, re, regarding, since : pp/np<pobj>
such, ta, than, through, throughout, to, toward, towards, under, unlike, up, upon : pp/np<pobj>
via, w, within : pp/np<pobj>
with : pp/pp<body>
along, based, for, inside, of, out, through, up : pp/pp<pobj>
of : pp/vp[inf]<pobj>
about, at, for, in, instead, of, on, prior, to : pp/vp[ing]<body>
for, in, of : pp/vp[ing]<pobj>
s : pp<pobj>\pp
being : pp<pred>\vp[ing]
about, across, along, apart, at, away, back, down, for, from, in, into : prt
of, off, on, out, over, through, to, up, upon, with : prt
what : rel/(s[main]^np)<wh>
were, which : rel/s[main]<wh>
acts, added, adds, admitted, advanced, advice, advise, advises, agree, agreed, allowed, animated : s[imp]
announced, apologize, appeared, appears, applied, applies, are, arise, arrested, arrive, arrived, ask : s[imp]
asks, attended, avoid, balked, beams, began, begins, belong, belongs, beware, bloomed, booked : s[imp]
box, buck, burst, buy, ca, call, called, came, can, care, cares, cast : s[imp]
caters, caution, change, changed, claimed, clashed, click, closed, coincide, collaborates, collapses, come : s[imp]
comes, coming, commented, complained, comply, conceded, conferred, consists, continue, continues, cools, count : s[imp]
covert, crashed, dates, declared, decrease, deliver, depend, depends, derives, deserved, develops, did : s[imp]
die, died, differs, discriminated, discussed, disintegrated, disposed, disregard, do, does, drive, drop : s[imp]
drove, emerged, emigrated, ended, ends, engage, enrolled, escaped, exhibits, expanded, explain, explains : s[imp]
extended, feel, feels, fell, felt, fired, fit, flew, flow, flowed, fly, forgotten : s[imp]
forward, founded, get, go, goes, got, graduated, grew, gropes, grows, handle, happened : s[imp]
happens, have, headed, hear, help, helps, hide, hop, idk, improved, increased, increases : s[imp]
intends, intensifies, interact, intermarried, introduced, invests, is, joined, keep, knew, knocks, know : s[imp]
land, last, lasted, lasts, laughs, launched, lead, led, left, lied, lies, like : s[imp]
listened, listens, live, lived, lives, look, looked, looks, lost, made, makes, marched : s[imp]
marry, mated, matters, mean, meet, met, mocked, morphed, moved, moving, needed, note : s[imp]
notes, occur, offered, opened, originates, participated, pass, pay, performed, pertains, plan, play : s[imp]
ply, poop, presided, presides, produced, protest, pushes, qualified, quits, rained, rallied, ran : s[imp]
ranks, react, read, reads, received, recomend, recommend, recovered, refer, referred, refused, reigned : s[imp]
relate, relied, remained, remains, remember, reneged, reply, reported, reports, requires, reside, resided : s[imp]
resides, respond, response, rests, resulted, retire, retired, returned, rolled, rose, run, runs : s[imp]
rushed, said, sailed, sank, sat, say, says, schedule, searched, see, serves, shake : s[imp]
shows, sinned, sleep, smelled, smells, sounds, speak, speaks, specializes, spent, spin, spoke : s[imp]
stands, starred, started, starts, stated, stay, stayed, staying, steps, stick, stood, struggle : s[imp]
subscribed, succeeded, suck, sucked, sucks, suppose, surrendered, sympathise, talked, talks, taste, tasted : s[imp]
think, thought, thrown, took, towed, travel, travelled, tried, united, update, vary, venture : s[imp]
visit, volunteered, voted, wait, waits, walk, walked, walks, want, was, went, were : s[imp]
will, work, worked, working, works, worsened, wrote : s[imp]
acted, am, appeared, appears, are, be, became, feel, feels, felt, get, gets : s[imp]/ap[pred]<pred>
grow, have, i, is, look, looked, looks, m, make, makes, mean, need : s[imp]/ap[pred]<pred>
r, remain, remained, retire, s, se, seem, seems, smelled, sounds, taste, think : s[imp]/ap[pred]<pred>
walked, want, was, went, were, will, wished : s[imp]/ap[pred]<pred>
added, allege, alleged, allowed, announce, announced, argues, assert, assume, assumes, assured, began : s[imp]/cp<comp>
believe, believed, believes, bet, claims, confirmed, conrfirmed, demonstrated, estimates, expect, explained, felt : s[imp]/cp<comp>
heard, hope, indicate, is, joked, know, knows, learned, note, notice, offers, proclaimed : s[imp]/cp<comp>
proves, red, released, remarked, remember, reported, reports, resolved, revealed, reveals, said, say : s[imp]/cp<comp>
see, show, sought, suggest, suggested, suggests, think, thought, underestimate, understood, was, wonder : s[imp]/cp<comp>
are, is, was : s[imp]/cp<pred>
advise, ask, asks, email, notify, tells, told, trust, write : s[imp]/np<iobj>
accecpt, accepted, accompanied, add, added, adds, admired, admitted, adopt, adopted, alarmed, alerted : s[imp]/np<obj>
allowed, annexed, announced, answered, answers, appreciate, arrested, ask, assembled, ate, attach, attack : s[imp]/np<obj>
attacked, attracts, back, banned, beat, began, believe, bluffed, bombed, bore, breathes, bring : s[imp]/np<obj>
brings, built, burn, buy, call, called, calmed, can, captured, carried, carve, caused : s[imp]/np<obj>
ceded, challenged, changed, changes, chanted, charge, chased, check, checked, chose, cites, clarify : s[imp]/np<obj>
cleared, clouds, collected, colonised, combines, commits, committed, compare, complete, composed, concern, condemn : s[imp]/np<obj>
condemned, confessed, connects, conquered, constitutes, contact, contain, contains, contradicted, contributed, control, controlled : s[imp]/np<obj>
converted, cook, costs, covered, crave, create, created, creates, cried, criticize, criticized, crossed : s[imp]/np<obj>
deal, declared, defeated, defies, delays, delete, deleted, delivered, demand, demanded, demonstrated, demoted : s[imp]/np<obj>
denied, described, deserved, destroyed, determines, detonated, devastated, developed, did, direct, discovered, discuss : s[imp]/np<obj>
discussed, discusses, dismisses, divides, do, does, doing, drafted, dredged, drew, drink, earn : s[imp]/np<obj>
eat, email, embrace, employs, encourage, enjoy, enjoyed, enjoys, entertained, espoused, established, evacuated : s[imp]/np<obj>
evacuates, evaluate, examined, exceeds, excluded, expect, expects, exploit, expresses, face, faced, faces : s[imp]/np<obj>
faxed, feature, features, ferry, filed, fill, find, finds, finishes, firebombed, fit, fixed : s[imp]/np<obj>
fled, flew, follow, followed, forced, form, formalizes, formed, forward, forwarded, fostered, fought : s[imp]/np<obj>
found, founded, freed, gained, gave, get, gets, give, gives, google, got, grants : s[imp]/np<obj>
gripped, guess, had, has, have, having, held, helped, highlighted, hired, holds, hope : s[imp]/np<obj>
house, identified, imagine, immersed, implies, impressed, improved, include, included, includes, influenced, installed : s[imp]/np<obj>
integrated, interpreted, introduced, invaded, invest, involves, issued, join, justified, keeps, kept, killed : s[imp]/np<obj>
knew, know, knows, lack, lacked, laid, launched, learn, learned, leaves, led, left : s[imp]/np<obj>
level, leveled, like, list, listed, lives, locate, lose, lost, love, loved, loves : s[imp]/np<obj>
made, maintained, make, makes, marks, married, mean, means, meant, measure, mention, met : s[imp]/np<obj>
mismanaged, monitor, mounted, moved, name, named, narrates, need, needed, needs, nominated, notes : s[imp]/np<obj>
obtained, occupied, offer, offers, open, opened, operates, oppose, order, outranked, overtook, own : s[imp]/np<obj>
owned, packed, paid, pardoned, partitioned, passed, pay, picks, pinched, piqued, placed, play : s[imp]/np<obj>
played, populate, posed, posses, possessed, post, praise, praised, prank, prefer, preoccupies, preorder : s[imp]/np<obj>
presented, press, prevented, printed, produced, promised, promote, proposed, provide, provided, provides, provoked : s[imp]/np<obj>
purchased, pursued, put, puts, raised, raises, ran, reach, reached, read, receive, received : s[imp]/np<obj>
recommend, record, recorded, recovered, recruits, reduced, reduces, referenced, referred, refused, regretted, regulates : s[imp]/np<obj>
reintroduced, rejected, relate, released, remained, remember, remove, removed, repeat, replaced, reports, represent : s[imp]/np<obj>
represented, represents, require, requires, resumed, retained, retook, return, reunited, revised, revoked, ruin : s[imp]/np<obj>
ruined, ruled, said, sang, satisfy, save, saved, saw, say, says, scared, schedule : s[imp]/np<obj>
scheduled, score, see, seek, seen, sell, sells, send, sent, separated, served, serves : s[imp]/np<obj>
set, shakes, shall, share, shine, shoot, shot, show, showed, shows, sighted, sign : s[imp]/np<obj>
spent, spotted, sprayed, spread, staffed, staged, start, started, stole, strengthened, stresses, strike : s[imp]/np<obj>
struck, suffer, suffered, suggests, summarised, supplied, support, supports, surrendered, surrenders, survived, suspend : s[imp]/np<obj>
switched, take, takes, tells, thank, threatened, told, took, travelled, treat, treated, tried : s[imp]/np<obj>
trivialize, try, turned, type, underscore, underscores, understood, unearths, update, upgraded, use, used : s[imp]/np<obj>
using, utilizes, verify, visit, visited, visted, waived, walked, want, wants, warned, was : s[imp]/np<obj>
watched, wear, welcomed, went, wiped, withdraws, won, wonder, work, worked, works, worries : s[imp]/np<obj>
write, wrote : s[imp]/np<obj>
am, are, became, becomes, is, m, r, remained, s, was, were : s[imp]/np<pred>
am, are, is, m, r, re, s, was, were : s[imp]/pp<pred>
branch, broke, burned, call, called, came, check, checked, comes, drawing, go, grew : s[imp]/prt<prt>
lit, ran, showed, shows, signed, started, starts, tie, topped : s[imp]/prt<prt>
argue, assume, assumed, believe, believes, decided, demanded, demonstrate, doubt, equals, felt, figured : s[imp]/s[main]<comp>
found, granted, helps, hope, hopes, keeps, knew, know, makes, mean, means, mentioned : s[imp]/s[main]<comp>
mentions, noticed, presume, projects, realized, recommend, remember, ruled, said, say, says, suggest : s[imp]/s[main]<comp>
suggested, suppose, think, thinks, thought, understand, warned, wish : s[imp]/s[main]<comp>
is : s[imp]/s[main]<pred>
ca, can, come, could, d, did, does, has, helped, helps, is, ll : s[imp]/vp[inf]<vc>
may, might, must, my, shall, shoul, should, to, was, will, wo, woul : s[imp]/vp[inf]<vc>
would : s[imp]/vp[inf]<vc>
include : s[imp]/vp[ing]<comp>
carries : s[imp]/vp[ing]<obj>
am, anticipate, are, backed, began, described, enjoyed, enjoys, finish, get, include, is : s[imp]/vp[ing]<vc>
keep, liked, love, m, r, remember, risks, start, started, stop, stops, took : s[imp]/vp[ing]<vc>
try, was, were, will : s[imp]/vp[ing]<vc>
are, be, get, got, is, re, remains, s, seems, was, were : s[imp]/vp[pass]<vc>
had, has, have, v, ve, was : s[imp]/vp[pt]<vc>
was : s[imp]/vp[to]<comp>
agreed, aims, appears, are, attempted, began, begin, begins, bothers, called, came, chose : s[imp]/vp[to]<vc>
claimed, continue, continued, continues, decided, enjoyed, expects, forgot, get, got, had, happen : s[imp]/vp[to]<vc>
happens, has, hate, have, helps, hope, hopes, intended, is, like, looking, love : s[imp]/vp[to]<vc>
meant, need, needed, needs, ought, plan, plans, pledged, preferred, promised, promises, propose : s[imp]/vp[to]<vc>
refuse, refused, remember, requested, returned, seeks, seem, seemed, seems, serves, started, starts : s[imp]/vp[to]<vc>
stops, strive, tend, tended, tends, threaten, threatened, tried, try, used, wan, want : s[imp]/vp[to]<vc>
wanted, wants, were, will, wish : s[imp]/vp[to]<vc>
depends, feels, get, happened, idk, introduced, led, lied, listened, looks, received, recomend : s[main]
recommend, response, retired, sounds, stayed, walked : s[main]
feel, gets, is, smelled, sounds, was : s[main]/ap[pred]<pred>
thought : s[main]/cp<comp>
answered, appreciate, called, denied, did, do, enjoyed, got, has, installed, like, love : s[main]/np<obj>
loved, need, needs, recommend, ruled, sent, serves, thank, took, travelled, want : s[main]/np<obj>
is, s, was : s[main]/np<pred>
asks, bloomed, comes, commented, did, is, read, said, says, will, wrote : s[main]/np<su>
am, was : s[main]/pp<pred>
checked, comes : s[main]/prt<prt>
hope, recommend, say, think, thought : s[main]/s[main]<comp>
is : s[main]/s[main]<pred>
ca, could, may, will, wo, woul, would : s[main]/vp[inf]<vc>
keep, remember, was : s[main]/vp[ing]<vc>
was : s[main]/vp[pass]<vc>
has : s[main]/vp[pt]<vc>
called, forgot, hope, wanted, wants : s[main]/vp[to]<vc>
upon : s[main]<pobj>\pp
change : s[main]<su>\s[main]
acts, added, adds, admitted, advanced, advises, agree, agreed, allowed, animated, announced, apologize : s[main]^np<su>
appeared, appears, applied, applies, are, arise, arrested, arrive, arrived, asks, attended, balked : s[main]^np<su>
beams, began, begins, belong, belongs, beware, bloomed, booked, box, buck, burst, buy : s[main]^np<su>
ca, called, came, can, care, cares, caters, caution, change, changed, claimed, clashed : s[main]^np<su>
closed, coincide, collaborates, collapses, come, comes, coming, commented, complained, comply, conceded, conferred : s[main]^np<su>
consists, continue, continues, cools, crashed, dates, declared, decrease, deliver, depend, derives, deserved : s[main]^np<su>
develops, did, die, died, differs, discriminated, discussed, disintegrated, disposed, do, does, drive : s[main]^np<su>
drove, emerged, emigrated, ended, ends, engage, enrolled, escaped, exhibits, expanded, explains, extended : s[main]^np<su>
feel, feels, fell, felt, fired, fit, flew, flow, flowed, fly, forgotten, founded : s[main]^np<su>
get, go, goes, got, graduated, grew, gropes, grows, happened, happens, have, headed : s[main]^np<su>
hear, helps, hide, improved, increased, increases, intends, intensifies, interact, intermarried, invests, is : s[main]^np<su>
joined, knew, knocks, know, land, last, lasted, lasts, laughs, launched, lead, led : s[main]^np<su>
left, lied, lies, like, listens, live, lived, lives, look, looked, looks, lost : s[main]^np<su>
made, makes, marched, mated, matters, mean, meet, met, mocked, morphed, moved, moving : s[main]^np<su>
needed, notes, occur, offered, opened, originates, participated, pass, pay, performed, pertains, plan : s[main]^np<su>
play, ply, presided, presides, produced, protest, pushes, qualified, quits, rained, rallied, ran : s[main]^np<su>
ranks, react, read, reads, recovered, refer, referred, refused, reigned, relate, relied, remained : s[main]^np<su>
remains, remember, reneged, reported, reports, requires, reside, resided, resides, rests, resulted, retired : s[main]^np<su>
returned, rolled, rose, runs, rushed, said, sailed, sank, sat, say, says, searched : s[main]^np<su>
see, serves, shake, shows, sinned, sleep, smelled, smells, sounds, speak, speaks, specializes : s[main]^np<su>
spent, spin, spoke, stands, starred, started, starts, stated, stayed, staying, steps, stood : s[main]^np<su>
struggle, subscribed, succeeded, suck, sucked, sucks, suppose, surrendered, sympathise, talked, talks, taste : s[main]^np<su>
tasted, think, thought, thrown, took, towed, travel, travelled, tried, united, vary, venture : s[main]^np<su>
visit, volunteered, voted, wait, waits, walk, walked, walks, want, was, went, were : s[main]^np<su>
will, work, worked, working, works, worsened, wrote : s[main]^np<su>
change : s[main]^s[main]<su>
did, was : s[q]/np<su>
account, act, agree, announce, appear, apply, argue, ask, attend, backfire, be, benefit : vp[inf]
bet, blame, blog, blow, bode, borrow, bother, box, breathe, bridge, browse, call : vp[inf]
cancel, change, charge, check, clarify, click, climb, close, collapse, come, comment, compete : vp[inf]
compound, compromise, concentrate, connect, consent, continue, cook, cooperate, crumble, deal, decide, deliver : vp[inf]
depend, deploy, die, differ, dig, disappear, discuss, distribute, dm, do, draw, drink : vp[inf]
drive, drop, eat, email, emerge, enter, execute, expand, explode, fall, feel, find : vp[inf]
fit, flood, flow, fly, forget, forgive, forward, gaze, get, go, graduate, grow : vp[inf]
happen, hatch, have, hear, heat, help, hurt, imagine, intrude, jump, keep, kick : vp[inf]
kill, know, knuck, laugh, launch, lead, leave, levy, lie, like, live, load : vp[inf]
look, love, mail, matter, meet, mind, model, move, occur, offer, pack, pander : vp[inf]
parse, participate, party, pay, play, pledge, ponder, pray, proceed, prosper, put, reach : vp[inf]
react, read, recomend, recommend, refer, relate, relax, remain, remember, respond, return, revise : vp[inf]
rise, rock, rot, rush, say, search, seat, see, seem, sell, send, serve : vp[inf]
ship, shop, sink, sit, sleep, speak, spend, stand, start, stay, steal, stick : vp[inf]
stroll, study, subscribe, suffer, summarize, survive, take, talk, tan, tell, think, tie : vp[inf]
travel, try, unsubscribe, use, vibrate, view, vote, wait, walk, was, withdraw, wonder : vp[inf]
work, worry, write : vp[inf]
know : vp[inf]/adv<comp>
reflect : vp[inf]/adv<obj>
remember : vp[inf]/ap[pred]<comp>
appear, be, become, break, feel, get, go, look, make, remain, seem, sound : vp[inf]/ap[pred]<pred>
stay, surrender : vp[inf]/ap[pred]<pred>
advance, appear, argue, assume, be, believe, check, comment, decide, ensure, forget, get : vp[inf]/cp<comp>
know, learn, love, mean, post, realize, refrain, represent, reveal, say, see, seem : vp[inf]/cp<comp>
think, understand : vp[inf]/cp<comp>
believe, cc, charge, email, notify, tell, trust : vp[inf]/np<iobj>
abuse, accept, access, accomodate, accomplish, achieve, add, advance, advertise, advice, aid, allow : vp[inf]/np<obj>
alter, answer, anticipate, appreciate, aquire, arrest, ask, assassinate, assist, associate, attend, audit : vp[inf]/np<obj>
avoid, ban, become, behead, believe, blame, blur, book, boost, bring, browse, build : vp[inf]/np<obj>
bump, burn, buy, calculate, call, capture, carry, cary, catch, cause, change, charge : vp[inf]/np<obj>
check, clean, close, collapse, complement, confirm, congratulate, connect, consider, consolidate, contact, contain : vp[inf]/np<obj>
continue, cool, correct, counter, crash, crave, create, cross, cure, defend, define, delete : vp[inf]/np<obj>
design, destroy, detect, determine, develop, discover, discredit, discuss, dissolve, distance, distribute, do : vp[inf]/np<obj>
draw, drink, drive, drop, earn, eat, edit, educate, elect, encompass, end, enjoy : vp[inf]/np<obj>
enlighten, enter, entrust, establish, estimate, exchange, execute, expand, expect, explain, explore, export : vp[inf]/np<obj>
extend, extract, face, feel, fertilize, field, fight, find, finish, fit, fix, follow : vp[inf]/np<obj>
forgive, form, forward, free, fulfill, fund, gain, generate, get, give, grasp, grow : vp[inf]/np<obj>
guide, handle, have, hear, help, hire, hitch, hold, hose, host, imagine, implement : vp[inf]/np<obj>
improve, include, increase, induce, inflame, influence, inhibit, initiate, intend, interpret, interview, introduce : vp[inf]/np<obj>
invest, involve, issue, join, judge, jump, justify, keep, kick, kill, know, land : vp[inf]/np<obj>
launch, lay, learn, leave, let, liberate, lift, like, limit, list, lose, love : vp[inf]/np<obj>
maime, make, mark, match, mean, measure, meet, miss, mitigate, mold, mount, move : vp[inf]/np<obj>
need, norm, notice, occupy, offer, open, operate, out, parallel, pass, pause, pay : vp[inf]/np<obj>
phone, pick, place, play, post, praise, prefer, prepare, present, prevent, produce, project : vp[inf]/np<obj>
protect, prove, provide, provoke, pull, punish, purchase, pursue, put, question, quote, raise : vp[inf]/np<obj>
rally, reach, read, receive, recognize, recognized, recoment, recommend, record, reduce, refer, reflect : vp[inf]/np<obj>
reform, reinvigorate, release, remain, remember, remove, rename, replace, replenish, report, represent, rescue : vp[inf]/np<obj>
resolve, respect, restore, return, revolutionize, rival, rule, run, safeguard, satisfy, save, say : vp[inf]/np<obj>
score, screw, scrutinise, secure, see, seek, sell, send, serve, set, settle, shake : vp[inf]/np<obj>
shape, share, shoot, show, sidestep, signify, slay, slot, slow, snatch, solve, spend : vp[inf]/np<obj>
spot, start, stop, store, strengthen, study, subdue, submit, suggest, supervise, support, surprise : vp[inf]/np<obj>
survive, suspect, suspend, sustain, tackle, take, tax, tell, test, thank, think, throw : vp[inf]/np<obj>
torture, trace, track, transform, transport, treat, trigger, trust, try, turn, uncover, unlock : vp[inf]/np<obj>
upload, use, vanquish, varnish, view, visit, want, waste, watch, wear, welcome, win : vp[inf]/np<obj>
work : vp[inf]/np<obj>
be, become : vp[inf]/np<pred>
be : vp[inf]/np<su>
be : vp[inf]/pp<pred>
blast, boob, break, brush, catch, check, deal, die, fall, focus, follow, get : vp[inf]/prt<prt>
grow, hook, join, make, meet, order, pass, pull, sell, shut, sign, spread : vp[inf]/prt<prt>
suck, talk, walk, wear, work : vp[inf]/prt<prt>
admit, believe, counter, ensure, have, hear, help, know, notice, pretend, say, see : vp[inf]/s[main]<comp>
think : vp[inf]/s[main]<comp>
implied : vp[inf]/s[main]<su>
help : vp[inf]/vp[inf]<vc>
avoid, be, begin, continue, go, keep, like, mind, recommend, risk, start, stop : vp[inf]/vp[ing]<vc>
survive, try : vp[inf]/vp[ing]<vc>
be, get : vp[inf]/vp[pass]<vc>
have : vp[inf]/vp[pt]<vc>
afford, attempt, dissolve, expect, forget, get, grow, hav, have, hesitate, intend, know : vp[inf]/vp[to]<vc>
like, love, manage, need, prefer, seem, start, try, want, wish : vp[inf]/vp[to]<vc>
be, get : vp[inf]^ap[pred]<pred>
trust : vp[inf]^np<iobj>
achieve, buy, commit, deploy, do, eat, expect, find, get, harm, have, like : vp[inf]^np<obj>
love, mean, meet, pack, prefer, provide, pull, purchase, say, send, take, think : vp[inf]^np<obj>
trust, want, wear : vp[inf]^np<obj>
be : vp[inf]^np<pred>
acting, applying, asking, avoiding, beginning, being, boarding, bracing, breaking, brewing, brokering, calling : vp[ing]
campaigning, charging, cheerleading, cleaning, climbing, coming, competing, concurring, contracting, corresponding, crying, dancing : vp[ing]
dating, dealing, doing, donating, dressing, driving, dying, emptying, explaining, fixing, floating, flocking : vp[ing]
focusing, following, fuming, getting, going, growing, guessing, gunning, happening, heading, hearing, hireing : vp[ing]
hunting, kidding, leaking, leaving, lecturing, listening, living, looking, lying, making, meaning, meeting : vp[ing]
mimicking, moving, muttering, obsessing, occurring, opening, operating, passing, paying, planning, playin, playing : vp[ing]
protesting, providing, railing, ranging, recording, regressing, remarking, responding, returning, rising, running, saying : vp[ing]
screaming, seeing, shivering, sitting, sleeping, specializing, speculating, starting, staying, stemming, stopping, storming : vp[ing]
struggling, studying, suffering, surging, surprising, talking, thinking, training, transitioning, traveling, turning, ushering : vp[ing]
vacationing, viewing, waffling, waiting, walking, wavering, winning, wondering, working, worrying : vp[ing]
thinking : vp[ing]/adv<obj>
becoming, being, getting, going, running : vp[ing]/ap[pred]<pred>
assuming, charging, considering, ensuring, explaining, insisting, saying, seeing, suggesting, warning, wondering : vp[ing]/cp<comp>
notifying, reminding, telling, trusting : vp[ing]/np<iobj>
accepting, accusing, acquiring, adapting, adding, addressing, advertising, allowing, analysing, announcing, answering, anticipating : vp[ing]/np<obj>
applying, associating, attending, avoiding, beating, becoming, bedeviling, blowing, breaking, bringing, brushing, building : vp[ing]/np<obj>
buying, calculating, calling, carrying, casting, celebrating, chasing, cloaking, closing, collecting, commercializing, commiting : vp[ing]/np<obj>
comparing, compiling, completing, compounding, condemning, considering, containing, contributing, controlling, converting, covering, creating : vp[ing]/np<obj>
curtailing, cutting, dating, deducting, demanding, depicting, describing, diagnosing, dipping, distributing, doing, eating : vp[ing]/np<obj>
enjoying, ensuring, entering, eschewing, establishing, evacuating, evaluating, excluding, expecting, experiencing, explaining, extending : vp[ing]/np<obj>
facing, fearing, fighting, filming, findin, finding, firing, fixing, flicking, following, forbidding, gaining : vp[ing]/np<obj>
getting, gilding, giving, googling, handling, have, having, hearing, helping, holding, imposing, including : vp[ing]/np<obj>
incorporating, indicating, influencing, inspiring, installing, investigating, inviting, involving, issuing, joining, keeping, keying : vp[ing]/np<obj>
killing, knocking, lacking, launching, laying, learning, leaving, listing, losing, making, managing, manipulating : vp[ing]/np<obj>
meeting, modelling, modifying, moving, naming, needing, offering, opening, outsourcing, overlooking, overseeing, overstating : vp[ing]/np<obj>
passing, paying, picking, placing, planning, playing, pledging, preceding, predicting, preparing, presenting, pressing : vp[ing]/np<obj>
preventing, pricing, producing, prohibiting, promoting, prompting, protecting, providing, pushing, quoting, raising, reading : vp[ing]/np<obj>
recording, reducing, reflecting, removing, renewing, replacing, reporting, resisting, resolving, retiring, reviewing, revising : vp[ing]/np<obj>
revisiting, running, securing, seeing, seeking, selling, sending, sharing, soing, sparking, spending, staging : vp[ing]/np<obj>
starting, submitting, succeeding, sucking, suggesting, suing, supporting, surpassing, surrounding, surveying, swearing, taking : vp[ing]/np<obj>
targeting, teaching, thinking, totaling, tracking, transferring, transmitting, transporting, treating, uncovering, upping, using : vp[ing]/np<obj>
usint, violating, visiting, visualizing, wanting, watching, weakening, wearing, winning, withdrawing, writing : vp[ing]/np<obj>
becoming, being, quitting : vp[ing]/np<pred>
being : vp[ing]/pp<pred>
blowing, branching, digging, dressing, going, lashing, lighting, staying, stepping, turning : vp[ing]/prt<prt>
considering, guessing, helping, indicating, saying : vp[ing]/s[main]<comp>
considering, contemplating : vp[ing]/vp[ing]<vc>
being : vp[ing]/vp[pass]<vc>
having : vp[ing]/vp[pt]<vc>
bothering, calling, deciding, expecting, going, gon, having, helping, hoping, looking, offering, planning : vp[ing]/vp[to]<vc>
refusing, seeking, threatening, trying : vp[ing]/vp[to]<vc>
adds, makes : vp[ing]<su>\(s[main]^np<obj>)
describing, doing, missing, putting, referencing, saying, using : vp[ing]^np<obj>
abducted, accepted, accompanied, accomplished, accorded, accumulated, accused, acquired, activated, added, administered, allied : vp[pass]
amplifiaed, announced, anticipated, appalled, applied, appreciated, approved, arrested, asked, aspected, assumed, attached : vp[pass]
attacked, baptized, based, beat, billed, blacklined, blessed, blown, bombed, born, brought, built : vp[pass]
buried, calculated, cancelled, captained, carried, cast, caused, ceded, centered, certified, changed, charged : vp[pass]
chosen, cited, claimed, cleaned, closed, clubbed, commented, committed, compare, compared, completed, composed : vp[pass]
conducted, confirmed, conquered, considered, constructed, contained, contaminated, controlled, cooked, cowritten, created, credited : vp[pass]
cut, dashed, dated, debated, declared, dedicated, defeated, defined, delivered, demolished, deposited, derived : vp[pass]
described, desired, destroyed, developed, dictated, directed, disappointed, disbanded, discontinued, discovered, discussed, dispatched : vp[pass]
disrupted, divided, divorced, domesticated, donated, done, downloaded, drawn, duped, easy, eclipsed, educated : vp[pass]
elected, embedded, embroidered, employed, endorsed, enlisted, enriched, equipped, established, estimated, evidenced, exceeded : vp[pass]
excluded, executed, exhibited, expanded, expected, expelled, exposed, expressed, favoured, filled, filmed, finalized : vp[pass]
financed, finished, fixed, floated, flown, foiled, followed, forced, forgone, forgotten, formed, forwarded : vp[pass]
fought, found, founded, freed, frequented, fried, fueled, funded, gathered, generated, given, googled : vp[pass]
granted, greeted, grilled, grown, guarded, hardened, hassled, heard, held, hit, honored, hosted : vp[pass]
hurt, implied, imprisoned, incorporated, influenced, informed, injured, inspired, instructed, intercepted, interpreted, interviewed : vp[pass]
introduced, invested, investigated, involved, issued, jerked, joined, kicked, killed, known, labelled, launched : vp[pass]
lead, led, left, legalised, lifted, listed, located, lofted, lost, loved, lured, made : vp[pass]
marginalized, marked, married, measured, mired, missed, moved, named, needed, negotiated, noted, observed : vp[pass]
occupied, offended, opened, opposed, oriented, over, picked, planned, played, posted, postponed, praised : vp[pass]
prepared, presented, proclaimed, profiled, prohibited, promised, promoted, proposed, protected, provided, provoked, published : vp[pass]
purchased, put, quoted, raised, realistic, received, recognized, recomended, recommended, recorded, recycled, reduced : vp[pass]
referred, reflected, refurbished, relaxed, released, removed, renovated, replaced, reported, represented, required, reserved : vp[pass]
resolved, respected, returned, revered, reversed, roiled, run, sacked, said, scheduled, secured, seen : vp[pass]
selected, sent, separated, served, set, settled, shaped, shared, shed, shipped, shot, shrunk : vp[pass]
sighted, signed, situated, slated, smoked, sold, sorted, spared, spent, sprayed, stated, steamed : vp[pass]
stolen, stopped, studied, submitted, surprised, switched, taken, talked, targeted, tempered, tempted, tested : vp[pass]
thrown, thwarted, tied, timed, told, tossed, trained, transformed, transported, treated, tricky, tried : vp[pass]
troubled, u, understood, undertaken, unearthed, unlocked, upgraded, used, verified, viewed, visited, watched : vp[pass]
welcomed, withdrawn, written : vp[pass]
considered, declared, done, left, sent, turned : vp[pass]/ap[pred]<pred>
asked, estimated, foretold, given, informed, notified, rumored, said, told : vp[pass]/cp<comp>
emphasised, theorized, thought : vp[pass]/cp<su>
accorded, afforded, awarded, charged, denied, given, offered, phrased, reach, sent, sold : vp[pass]/np<obj>
aged, born, called, considered, dated, declared, name, named, proclaimed, spelled : vp[pass]/np<pred>
acted, attended, blown, brought, built, cared, carried, cleaned, cut, filled, fought, frowned : vp[pass]/prt<prt>
hooked, known, listened, located, made, messed, paid, pencilled, run, sent, shut, stressed : vp[pass]/prt<prt>
switched, taken, thought, turned, yelled : vp[pass]/prt<prt>
guaranteed, told : vp[pass]/s[main]<comp>
left : vp[pass]/vp[ing]<vc>
alleged, allowed, authorised, believed, concerned, considered, expected, forced, found, got, intended, made : vp[pass]/vp[to]<vc>
needed, placed, poised, said, sent, shown, suppose, supposed, taken, used : vp[pass]/vp[to]<vc>
asked, called, told : vp[pass]^np<obj>
asked, been, begun, called, changed, checked, climbed, closed, collapsed, come, danced, described : vp[pt]
discussed, dominated, dropped, eaten, ebbed, engaged, evolved, existed, fallen, gone, grown, heard : vp[pt]
launched, looked, moved, opted, oriented, predicted, proved, remained, resulted, returned, rocketed, run : vp[pt]
said, sailed, settled, sold, spoken, stayed, succeeded, sunk, survived, thought, tumbled, voted : vp[pt]
warranted, won, worked, written : vp[pt]
become, been, frozen, grown : vp[pt]/ap[pred]<pred>
acknowledged, argued, decided, insisted, instructed, known, predicted, said, shown, stated : vp[pt]/cp<comp>
told : vp[pt]/np<iobj>
acquired, added, announced, arrested, asked, attached, attacked, caused, changed, constituted, covered, cracked : vp[pt]/np<obj>
created, dated, degraded, delighted, denied, developed, done, dropped, enjoyed, exacerbated, expelled, expended : vp[pt]/np<obj>
expressed, finished, followed, fought, found, given, got, gotten, had, hated, heard, held : vp[pt]/np<obj>
hit, joined, kept, killed, known, launched, left, lost, made, maintained, opposed, ordered : vp[pt]/np<obj>
played, pledged, posted, predicted, produced, pushed, received, reduced, released, secured, seen, sent : vp[pt]/np<obj>
settled, shot, shown, spared, spent, started, stopped, studied, submitted, supported, taken, trained : vp[pt]/np<obj>
tried, turned, updated, use, used, utilized, visited, voted, weakened, written : vp[pt]/np<obj>
become, been : vp[pt]/np<pred>
been : vp[pt]/np<su>
been : vp[pt]/pp<pred>
dried, fallen, grown, washed : vp[pt]/prt<prt>
confirmed, decided, discovered, indicated, known, said, shown, suggested, wished : vp[pt]/s[main]<comp>
been, begun, tried : vp[pt]/vp[ing]<vc>
been : vp[pt]/vp[pass]<vc>
agreed, begun, decided, expected, failed, had, intended, managed, proven, refused, tried, volunteered : vp[pt]/vp[to]<vc>
become : vp[pt]^ap[pred]<pred>
anticipated, approved, been, developed, done, eaten, experienced, found, had, heard, known, met : vp[pt]^np<obj>
read, seen, shown, tasted : vp[pt]^np<obj>
na, ta : vp[to]/vp[inf]<vc>
suggests, took : vp[to]<su>\(s[main]^np<obj>)
