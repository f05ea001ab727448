# Where a Dutch negation cannot stand, beyond what the categories rule out. A sentence with such
# a negation gets no full parse. docs/grammar.md explains the names in capitals.
%format 1

%set article : de het 't
%set demonstrative : deze dit die dat
%set personal : ik jij je hij ie zij ze wij we jullie u mij me jou hem 'm hen hun ons zich
%set subject-form : ik jij hij wij we ie
%set singular-object-form : mij me jou hem
%set negative-adverb-word : niet nooit nergens
%set negative-pronoun : niemand niets niks
%set bare-modal : willen kunnen moeten mogen zullen
%set separable : open dicht mee op uit aan af toe weg terug door in over na neer langs vast los

# ---- Geen is a determiner, and needs a noun that has no other one.
%class misplaced : geen <article>|<demonstrative>|PRON.poss|<personal>|geen|niet|alle|elke|iedere|iemand|iets|niemand|niets
%class misplaced : geen ADJ.as.n|VERB.as.n|ADV.as.n|ADP.as.n|PRON.as.n|ADJ.as.np|ADV.as.np|VERB.as.np
%class misplaced : geen ADV ADJ.as.n|ADV.as.n, <article>|PRON.poss|een geen
%class misplaced : (zijn|worden|blijven) geen ADJ (^), (zijn|worden|blijven) geen ADV ADJ (^)
%class misplaced : FUNCTOR.geen.numeral PROPN|PRON, FUNCTOR.geen.pronoun
%class well-placed : er|d'r ... FUNCTOR.geen.pronoun, geen van|der (!<singular-object-form>), geen enkel|enkele|een
%class well-placed : (^|of|als|dan|maar|en|helemaal|liever|bijna|vrijwel) FUNCTOR.geen.pronoun (^|of)
%class well-placed : geen kwaad|gelijk|recht|ander|andere|vreemde|heilige|eten|drinken|beter
%class well-placed : geen goed (^|doen|aan|voor), je|het|ons|jullie geen (NOUN|ADJ|NUM)
%class misplaced : NUM geen NOUN, geen meer NOUN
%class well-placed : ADP|NOUN NUM geen

# ---- Niemand and niets are whole noun phrases, and stand before the verbs like any object.
%class misplaced : IS.vp|IS.s.sub <negative-pronoun>|FUNCTOR.geen.determiner|nergens (!IS.s.sub)
%class well-placed : (IS.vp|IS.s.sub) <negative-pronoun>|geen|nergens ... IS.vp|IS.s.sub
%class misplaced : FUNCTOR.niemand.as.det|FUNCTOR.niets.as.det, (^) <negative-pronoun> NOUN (VERB)
%class misplaced : FUNCTOR.niemand.as.mod|FUNCTOR.niets.as.mod NOUN, (VERB) <negative-pronoun> NOUN (^)
%class misplaced : ROLE.mod|ROLE.det FUNCTOR.niemand.as.su|FUNCTOR.niets.as.su (IS.s.main)
%class well-placed : (ADV|ADJ) niemand|niets, FUNCTOR.niemand.as.iobj|FUNCTOR.niemand.as.su NOUN (!VERB)
%class misplaced : <article>|een|PRON.poss niemand|nooit|nergens (NOUN|^), (^) <demonstrative> <negative-adverb-word> NOUN
%class well-placed : het|je|ons|jullie|haar|hun niemand|nooit|nergens, niemands

# A verb that closes a clause of its own is not the one that the negation should precede.
%class well-placed : (ENDS.rel) <cue>, (ENDS.advcl) <cue> (!^)

# ---- A main clause has its finite verb second, and a subordinate one has it last.
%class misplaced : <cue> ... VERB.pres.as.vp.pass|VERB.past.as.vp.pass|VERB.pres.pl.as.vp.pass|VERB.past.pl.as.vp.pass|VERB.inf.as.vp.pass (^)
%class misplaced : (^) <personal> <cue> ... VERB (^), (^) nooit VERB <demonstrative>|het ... !
%class well-placed : <personal> <cue> "," ... VERB, <personal> <cue> CCONJ|SCONJ ... VERB
%class misplaced : (^) <negative-pronoun>|nooit|nergens <subject-form> VERB, (^) ADV.as.advcl|NOUN.as.advcl PRON <cue>
%class misplaced : SCONJ ROLE.su IS.s.sub <cue> (!IS.s.sub), SCONJ * ROLE.su IS.s.sub <cue> (!IS.s.sub)

# A subject and a negation, and then only a last verb, are a subordinate clause without its opener.
%class misplaced : (^) <article>|<demonstrative> ROLE.mod <cue> ... IS.vp.inf|IS.s.sub|VERB.as.n|VERB.as.ap (^)
%class misplaced : (^) <article>|<demonstrative> ROLE.mod geen NOUN * (^)
%class misplaced : (^) niemand|niets <article>|<demonstrative>|PRON.poss NOUN VERB|IS.ap (^)

# A fronted negation is the one phrase before the verb.
%class misplaced : (^) nooit|nergens meer <personal> IS.s.main, (^) ADP geen NOUN <personal> IS.s.main
%class misplaced : (^) niemand|niets <personal> IS.s.main

# ---- Nee answers, and negates no clause.
%set answer : nee
%class misplaced : VERB|PRON|NOUN nee (!^), VERB PRON|NOUN nee (^), VERB nee (^), (^) nee VERB (^)
%class well-placed : zeggen|antwoorden|schudden|stemmen|knikken|roepen|verkopen ... nee, zijn nee (^)
%class well-placed : nee (zeggen|schudden|stemmen|tegen|hoor|joh|verkopen)

# ---- Noch joins two like phrases, and zonder needs its object or its infinitive.
%class misplaced : (^) * VERB noch * (^), (^) * * VERB noch * (^), FUNCTOR.noch.first
%class misplaced : FUNCTOR.zonder.stranded (IS.vp.pt|IS.vp.inf), zonder niet|geen te|NOUN
%class misplaced : zonder VERB.inf.as.np|VERB.as.n|VERB.inf (^)
%class well-placed : er|daar|hier ... zonder, noch ... noch|en, kunnen ... zonder, zonder eten|drinken|ophouden|aarzelen|nadenken

# ---- Niet cannot open a clause by itself, or break up a verb cluster.
%class misplaced : (^) niet VERB.pres|VERB.past|VERB.pres.pl|VERB.past.pl, (^) niet <personal>|het|er IS.s.main
%class misplaced : te (<cue>), IS.s.sub.WANTS.vc|IS.vp.WANTS.vc FUNCTOR.niet.cluster|FUNCTOR.nooit.cluster (IS.vp.inf|IS.vp.pt|IS.vp.pass)
%class well-placed : (^) niet * ... maar, te niet (doen|gaan)
%class misplaced : IS.s.main niet|nooit ROLE.refl, IS.s.main mee <negative-pronoun>
%class misplaced : IS.s.main|IS.s.q meer nooit|niet, IS.s.main om ... te IS.vp.inf niet|nooit (^)

# ---- It follows the weak pronouns, and precedes a particle, a direction or a predicative.
%class misplaced : FUNCTOR.niet.final|FUNCTOR.nooit.final|FUNCTOR.niet.cluster|FUNCTOR.nooit.cluster|FUNCTOR.niet.contrast <personal>|het|er (^|VERB|ADP|ADV)
%class well-placed : niet PRON ... maar, (^) niet PRON, maar|en niet PRON, niet PRON (te), niet|nooit het|je|ons (ADV|VERB.inf)
%class misplaced : naar NOUN|PROPN niet|nooit (^), naar * NOUN niet|nooit (^), <separable> niet|nooit (^)
%class well-placed : nu toe niet, (^) naar ... niet (^), NOUN naar ... niet (^), maar|en|"," ... niet|nooit (^)
%class misplaced : WANTS.pred een NOUN niet (^), WANTS.pred een ADJ NOUN niet (^)
%class misplaced : ADP FUNCTOR.niet.final|FUNCTOR.niet.cluster|nooit (DET|NOUN|PROPN|PRON.poss), ADP.as.adv FUNCTOR.niet.contrast
%class well-placed : er|daar|waar|hier ... ADP niet|nooit, om niet|nooit ... te

# ---- Before a bare noun or een, the negation is geen, and it is said once.
%class misplaced : FUNCTOR.niet.final|FUNCTOR.niet.contrast NOUN.as.n (^), WANTS.obj niet een NOUN (^)
%class misplaced : niet geen|niet|nooit|niemand|niets (!VERB.inf)
%class well-placed : niet * ... maar, niet * "," maar, (^|maar|en) niet NOUN, niet gelijk

# ---- Negation changes no verb's complement, and takes no auxiliary of its own.
%class misplaced : (<bare-modal>) niet|nooit|niets|niemand te, (<bare-modal>) niet om ... te, (<bare-modal>) * niet|nooit te (IS.vp.inf)
%class misplaced : niet|nooit te VERB.part, (hoeven) niet IS.vp.inf (^), (^) (PRON|PROPN) (doen) niet IS.vp.inf (^)
%class well-placed : niet|nooit te (ADJ|ADV|veel), niet|nooit te IS.vp.inf ... IS.vp|IS.s.sub
