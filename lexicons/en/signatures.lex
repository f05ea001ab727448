# What English words say of their complement: that it is so, that it is not, or neither.
# A class is named for its signature and for the complements that it takes; docs/denied.md lists
# both. A set holds words that polarity.lex needs too. The classes are model-labelled.
%format 1
%include "denied.lex"

# ---- Implicatives: she managed to escape, so she escaped; she did not manage to, so she did not
%set neglecting : fail refrain
%class implicative.infinitive : manage, bother, dare, remember (to), get (to), happen, care (to)
%class implicative.infinitive : deign, succeed in, get around|round to, take the trouble|time
%class implicative.infinitive : turn out, venture, occur to, think (to), see fit
%class implicative.infinitive : have the heart|courage|nerve
%class implicative.clause : true, the case, correct (that), turn out, (a) fact
%class counter-implicative.infinitive : <neglecting>, forget (to), neglect, omit, failure (to)
%class counter-implicative.infinitive : try|attempt + in vain, try|attempt + unsuccessfully
%class counter-implicative.infinitive : (have|be) yet (to), (can|could|ca) (not|n't) help|resist (VERB.ger)
%class counter-implicative.object : anything but, stop|fall short of, instead of, rather than
%class counter-implicative.object : in place|lieu of, as opposed to
%class counter-implicative.object : far from (ADJ|VERB.ger|VERB.part), refrain|abstain|desist from
%class counter-implicative.object : skip, omit, forgo|forego|forwent, let alone, much less
%class counter-implicative.object : miss out on, nowhere near, to the exclusion of
%class counter-implicative.object : (everyone|everybody|everything|every|all|always|everywhere) ... except
%class counter-implicative.clause : false, untrue, incorrect
%class counter-implicative.clause : lie|myth|misconception|fallacy|nonsense|illusion (that)
%class forcing.infinitive : force, compel, persuade, begin, start, continue, keep (VERB.ger), cause
%class forcing.clause : prove, confirm, ensure, establish, obvious, undeniable, indisputable
%class forcing.clause : (be|become) clear
%class hesitation.infinitive : hesitate

# ---- What is refused, prevented or called off does not happen
%set refusing : refuse decline
%set preventing : prevent avoid
%class prevention.clause.object : <refusing> (!in|by|from|over), <preventing>, avert, refusal (to)
%class prevention.clause.object : refusal|avoidance of, thwart, foil, forestall, preclude
%class prevention.object : (be) declined, reject, turn down, cancel|cancelled|canceled, call off
%class prevention.object : scrap, abort, withhold|withheld, decide|opt|vote against, opt out of
%class prevention.object : prevent|stop|keep|bar|block|dissuade|deter|save|prohibit + from (VERB.ger)
%class prevention.object : escape|dodge|evade (NOUN|ADJ), veto, vote down, block (DET|NOUN), abandon
%class prevention.object : shelve, ward|stave|head|fend off, steer clear of, shy away from
%class prevention.object : back|pull out of, waive, abolish, suspend, eschew, shun
%class prevention.object : resist (VERB.ger), protect|spare ... from (VERB.ger)
%class prevention.subject : fall through
%class prevention.infinitive : (too) ADJ|ADV + to, escape (VERB.ger)
%class prevention.clause : almost|nearly (VERB), before ... (could)
%class cessation.infinitive : stop|quit|cease (VERB.ger), cease (to), give up (VERB.ger)
%class cessation.object : quit|stop (NOUN|VERB.ger), discontinue, give up (NOUN)
%class cessation.object : cessation|resolution of, eliminate, eradicate, halt, recover from
%class cessation.object : wean off|from, get rid of
%class cessation.subject : resolve (!to|DET|NOUN), disappear, subside, vanish, cease (!to), go away
%class cessation.subject : (be|now|completely) gone (^|now|after|by), clear up, stopped (^)
%class cessation.subject : (be) fixed|cured|over (^), abate, remit, wear off, cleared (^|after|with)
%class cessation.subject : in remission

# ---- Denial: the sentence takes the speaker's or the examiner's word for it
%set denying : deny
%class denial.clause.object : <denying>, denial of|that, rule out, rule + out, exclude, refute
%class denial.clause.object : disprove
%class denial.object : negative|neg|ve + for, acquit ... of, cleared of, rule out for
%class denial.object : unremarkable|clear for, inconsistent with, debunk, dismiss, disclaim
%class denial.object : repudiate, disavow, exonerate ... of
%class denial.clause : debunk, reject (that), dispute (that), contradict (that)

# ---- Absence and presence
%class absence.subject : absent, lacking (!in|NOUN|ADJ|DET), missing (!DET|PRON|PRON.poss)
%class absence.subject : nonexistent|non-existent, undetectable, undetected, unavailable
%class absence.subject : nowhere to be seen|found
%class absence.object : lack, lack|absence|want of, lacking in, free|devoid|void|bereft|clear of
%class absence.object : free from, (be) missing (DET|PRON.poss|NOUN), (be|ran|run) out of (NOUN)
%class absence.object : rid|cured|deprived of, sans, zero|nil (NOUN|ADJ), (be) spared, excluding
%class absence.object : (^) "(" - ")", (be|now|wean|come|remain) off (NOUN)
%class absence.object : exempt|exempted|immune from, empty|barren|stripped|robbed of
%class absence.object : minus (DET|NOUN)
%class existence.subject : present (!with|DET|PRON|to), exist, existent, occur (!to), happen (!to)
%class existence.subject : take place, arise, recur, materialise|materialize, go ahead, ensue
%class existence.subject : develop (^|in|after|during), emerge, break out, show|turn up, come about
%class existence.subject : in place, forthcoming, return (^)
%class existence.object : presence|existence|occurrence|recurrence|development|onset of, perform
%class existence.object : administer, carry out, conduct, undertake

# ---- An outcome. It denies its subject, unless that is what had the outcome: the test was negative.
%class failure.subject : fail (!to|NOUN|DET|ADJ|PRON|PRON.poss), unsuccessful (!NOUN)
%class failure.subject : negative|neg (!NOUN|ADJ|about)
%class success.subject : succeed (!in), successful (!NOUN|in)

# ---- Evidence: where there is none of it, the thing is taken to be absent
%class evidence.object : evidence|sign|signs|indication|proof|suggestion|suspicion|concern|finding of|for
%class evidence.object : symptom|trace|hint|feature|stigmata|manifestation|mention|record|report of
%class evidence.object : history|hx|diagnosis|complaint|episode|bout|case|instance|period|attack of
%class evidence.object : h/o, c/o
%class evidence.object : kind|sort|type|form|area|focus|foci|degree|amount|feeling|sensation|sense of
%class evidence.object : use|intake|consumption of, need|requirement|indication for
%class evidence.object : in need|possession of
%class evidence.object : suggestive|indicative|diagnostic|typical|characteristic of
%class evidence.object : consistent|compatible with
%class evidence.object : suspicious|concerning|worrisome|positive|significant|remarkable|notable for
%class evidence.object : complain of|about, suffer from, diagnose|associate|present with
%class evidence.object : accompany by, result in, lead|point to, to suggest|indicate|support
%class evidence.object : suggesting|indicating, come|treat|equip|supply with, start|place|put on
%class evidence.object : criterion|criteria for, allegation|accusation|claim|rumour|rumor of
%class evidence.object : suggest|indicate, evidence ... of (NOUN|ADJ)
%class evidence.clause : evidence, sign, indication, proof, suggestion, show, suggest, indicate
%class evidence.clause : reveal, demonstrate, seem, appear, look like
%class evidence.infinitive : known|found|noted|seen|shown|felt|thought|believed|reported (to)
%class evidence.subject : visible, evident, apparent, detectable, demonstrable, audible, appreciable
%class evidence.subject : noticeable, identifiable, discernible, measurable, included, in stock
%class evidence.subject : in sight, available, detected

# ---- Factives: their complement is so whether they are denied or not
%set factive : know realise realize notice discover forget remember regret learn aware
%set surprise : surprised amazed astonished shocked sorry regret surprising strange odd
%class factive.clause : <factive>, <surprise>, glad, happy, proud, angry, sad, unaware, admit (that)
%class factive.clause : understand, recognise|recognize, acknowledge, matter, mind, a pity|shame
%class factive.clause : annoying, unfortunate, regrettable, disappointing, tragic, worrying, alarming
%class factive.clause : remarkable, amazing, funny, ridiculous, outrageous, wonderful, great, nice, lucky
%class factive.clause : annoyed, disappointed, pleased, relieved, grateful, upset, furious, ashamed
%class factive.clause : annoy, bother, surprise, amaze, shock, please, disappoint, upset, resent
%class factive.clause : worry (DET|PRON|PRON.poss|PROPN), (could) (not|n't) prevent (that)
%class factive.clause : the fact, because, since, while, whereas, although, though, after, as, so
%class factive.clause : when + VERB.past
%class factive.object : improve, reduce, relieve, alleviate, worsen, change, alter, cure, treat
%class factive.object : affect, explain, tolerate, like, love, hate, enjoy, mind, understand, trust
%class factive.object : fear, solve, lower, raise, increase, decrease, control, help, know, allow
%class factive.object : permit, recommend, accept, support, recognise|recognize, underestimate
%class factive.object : bother, limit
%class counterfactive.clause : pretend, feign, act as if|though, wish (PRON)

# ---- Reports are taken at their word; beliefs and wishes are not
%set doubting : doubt doubtful unlikely
%set reluctant : unwilling reluctant hard difficult
%class report.clause : say, report, state, tell, mention, note, write, answer, reply, claim, explain
%class report.clause : add, declare, announce, insist, stress, conclude, find, see, hear, observe
%class report.clause : mean, endorse, shout, whisper, mutter, exclaim
%class report.infinitive : decide, choose, elect, opt, agree, consent
%class belief.clause : think, believe, suppose, imagine, expect, reckon, guess, feel, suspect
%class belief.clause : assume
%class doubt.clause.object : <doubting>, uncertain, unclear, questionable
%class wish.clause.object : (!able) to rule out, (!able) to exclude, hope, try, attempt, consider
%class wish.clause.object : threaten, plan, intend
%class wish.clause : demand, ask, request, recommend, advise, propose, promise, dream, fear, afraid
%class wish.clause : worry (that|about), concerned, important, chance (that), risk, make sure, so that, in order
%class wish.infinitive : tell
%class willingness.clause : want, wish (to), willing, would|'d

# ---- Modals
%set unable : unable impossible
%set forbidding : forbid prohibit
%class future.clause : will|wo|'ll|shall|sha, going (to)
%class ability.clause : can|could|ca, able, capable of, possible (to|for|that), ability
%class ability.object : (!increased|higher|greater|added) risk|danger|chance|possibility|threat of
%class ability.object : cause for
%class ability.infinitive : chance|opportunity|way|means (to), get|have ... chance|opportunity (to)
%class ability.infinitive : enough|sufficient ... to
%class ability.subject : possible (^)
%class inability.clause : <unable>, incapable of, inability, powerless, unfit
%class inability.subject : impossible (^)
%class possibility.clause : may, might, maybe, perhaps, possibly, probably, likely, presumably
%class possibility.clause : allegedly, supposedly, hopefully, would|'d ... (have) (VERB.part)
%class necessity.clause : must, should, ought, need, have (to), require, oblige, necessary
%class necessity.clause : supposed (to)
%class permission.clause : allow, permit
%class prohibition.clause : <forbidding>, ban
%class condition.clause : if, unless, whenever, provided, providing, lest, in case, in case of
%class condition.clause : as|so long as, once, (^) should (PRON|DET|PROPN|there)
%class condition.clause : (^) suppose|supposing|assuming, when
