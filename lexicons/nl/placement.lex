# Where a Dutch negation cannot stand, beyond what the categories rule out. A sentence with such
# a negation gets no full parse. docs/grammar.md explains the names in capitals.
%format 1

%set article : de het 't
%set demonstrative : deze dit die dat
%set possessive : mijn m'n jouw je uw z'n onze ons hun jullie
%set personal : ik jij je hij ie zij ze wij we jullie u mij me jou hem 'm hen hun ons zich
%set negative-adverb-word : niet nooit nergens
%set negative-pronoun : niemand niets niks
%set bare-modal : willen kunnen moeten mogen zullen

# ---- Geen is a determiner, and needs a noun that has no other one.
%class misplaced : geen <article>|<demonstrative>|<possessive>|PRON.poss|<personal>|geen|niet|alle|elke|iedere|iemand|iets
%class misplaced : geen ADJ.as.n|VERB.as.n|ADV.as.n|ADP.as.n|PRON.as.n|ADJ.as.np|ADV.as.np|VERB.as.np
%class misplaced : geen ADV ADJ.as.n|ADV.as.n, FUNCTOR.geen.pronoun, <article>|PRON.poss|een geen
%class misplaced : (is|was|zijn|waren|ben|bent) geen ADJ (^), (is|was|zijn|waren|ben|bent) geen ADV ADJ (^)
%class misplaced : FUNCTOR.geen.numeral PROPN|PRON
%class well-placed : er|d'r ... FUNCTOR.geen.pronoun, geen van|der|enkel|enkele|een
%class well-placed : (^|of|als|dan|maar|en|helemaal|liever|bijna|vrijwel) FUNCTOR.geen.pronoun (^|of)
%class well-placed : geen kwaad|gelijk|recht|ander|andere|vreemde|eten|drinken|beter, geen goed (^|doen|aan|voor), je|het|ons|jullie geen (NOUN|ADJ|NUM)

# ---- Niemand and niets are whole noun phrases, and stand before the verbs like any object.
%class misplaced : IS.vp|IS.s.sub <negative-pronoun>|FUNCTOR.geen.determiner|nergens (!IS.s.sub)
%class well-placed : IS.vp|IS.s.sub <negative-pronoun>|geen|nergens ... IS.vp|IS.s.sub
%class misplaced : FUNCTOR.niemand.as.det|FUNCTOR.niets.as.det, (^) niets NOUN.as.n (VERB)
%class misplaced : FUNCTOR.niemand.as.mod|FUNCTOR.niets.as.mod NOUN, ROLE.mod|ROLE.det FUNCTOR.niemand.as.su|FUNCTOR.niets.as.su (IS.s.main)
%class misplaced : FUNCTOR.niemand|FUNCTOR.niets ROLE.mod NOUN (^), FUNCTOR.niemand NOUN.as.n (^)
%class well-placed : ADV|ADJ niemand|niets, niemand|niets ADP|ADV|ADJ|NUM, WANTS.iobj|WANTS.su ... FUNCTOR.niemand.as.iobj|FUNCTOR.niemand.as.su
%class well-placed : FUNCTOR.niemand.as.iobj|FUNCTOR.niemand.as.su NOUN
%class misplaced : <article>|een|PRON.poss niemand|nooit|nergens (NOUN|^)
%class well-placed : het|je|ons|jullie niemand|nooit|nergens

# ---- A main clause has its finite verb second, and a negation does not change that.
%class misplaced : <cue> ... VERB.pres.as.vp.pass|VERB.past.as.vp.pass|VERB.pres.pl.as.vp.pass|VERB.past.pl.as.vp.pass|VERB.inf.as.vp.pass (^)
%class misplaced : (^) <personal> <cue>|niks ... VERB (^), (^) nooit VERB dat|dit|het|die ... !
%class well-placed : <personal> <cue>|niks "," ... VERB, <personal> <cue>|niks CCONJ|SCONJ ... VERB
%class misplaced : SCONJ ROLE.su IS.s.sub <cue> (!IS.s.sub), SCONJ * ROLE.su IS.s.sub <cue> (!IS.s.sub)

# ---- Nee answers, and negates no clause.
%set answer : nee
%class misplaced : VERB|PRON|NOUN nee (!^), VERB PRON|NOUN nee (^), VERB nee (^)
%class well-placed : zeggen|antwoorden|schudden|stemmen|knikken|roepen|verkopen|zijn ... nee, nee (zeggen|schudden|stemmen|tegen|hoor|joh|verkopen)

# ---- Noch joins two like phrases, and zonder needs its object or its infinitive.
%class misplaced : (^) * VERB noch * (^), (^) * * VERB noch * (^), FUNCTOR.zonder.stranded (IS.vp.pt|IS.vp.inf)
%class misplaced : zonder VERB.inf.as.np|VERB.as.n (^)
%class misplaced : zonder niet|geen te|NOUN
%class well-placed : er|daar|hier ... zonder, noch ... noch, kunnen ... zonder

# ---- Niet cannot open a clause by itself, or break up a verb cluster.
%class misplaced : (^) niet VERB.pres|VERB.past|VERB.pres.pl|VERB.past.pl, (^) niet <personal>|het|er IS.s.main
%class misplaced : te <negative-adverb-word>|geen, IS.s.sub|IS.vp FUNCTOR.niet.cluster|FUNCTOR.nooit.cluster (IS.vp.inf|IS.vp.pt|IS.vp.pass)
%class well-placed : (^) niet * ... maar, te niet (doen|gedaan|gaan|gegaan)

# ---- It follows the weak pronouns and the subject, and precedes a direction or a predicative.
%class misplaced : FUNCTOR.niet.final|FUNCTOR.nooit.final|FUNCTOR.niet.cluster|FUNCTOR.nooit.cluster|FUNCTOR.niet.contrast PRON.as.np (^|VERB|ADP|ADV)
%class well-placed : niet|nooit iedereen|alles|veel|iets|iemand|wat|meer|zelf|allemaal|genoeg|dat|dit|elkaar|zichzelf|mezelf|jezelf|alle|allen|zoveel|zoiets|anders|eentje|beide|allebei
%class well-placed : niet PRON ... maar, (",") niet PRON, niet PRON (te), maar|en niet PRON
%class misplaced : naar NOUN|PROPN niet (^), naar * NOUN niet (^)
%class well-placed : (^) naar ... niet (^), NOUN naar ... niet (^), maar|en naar ... niet (^)
%class misplaced : WANTS.pred een NOUN niet (^), WANTS.pred een ADJ NOUN niet (^)

# ---- Before a bare noun or een, the negation is geen.
%class misplaced : FUNCTOR.niet.final|FUNCTOR.niet.contrast NOUN.as.n (^), WANTS.obj niet een NOUN (^)
%class misplaced : ADP FUNCTOR.niet.final|FUNCTOR.niet.cluster|nooit (DET|NOUN|PROPN|PRON.poss), ADP.as.adv FUNCTOR.niet.contrast
%class well-placed : er|daar|waar|hier ... ADP niet|nooit
%class misplaced : niet geen|niet|nooit|niemand|niets (!VERB.inf)
%class well-placed : niet * ... maar, niet * "," maar, (^|maar|en) niet NOUN, niet gelijk

# ---- Negation changes no verb's complement, and takes no auxiliary of its own.
%class misplaced : (<bare-modal>) niet|nooit te, (<bare-modal>) niet om ... te, (<bare-modal>) * niet|nooit te (IS.vp.inf)
%class misplaced : (hoeven) niet IS.vp.inf (^), (^) (PRON|PROPN) (doen) niet IS.vp.inf (^)
%class well-placed : niet|nooit te (ADJ|ADV|veel), niet|nooit te IS.vp.inf ... IS.vp|IS.s.sub
