# What English words say of their complement: that it is so, that it is not, or neither.
# A class is named for its signature and for the complements that it takes; docs/denied.md lists
# both. A set holds words that polarity.lex needs too. The classes are model-labelled.
%format 1

# ---- Implicatives: she managed to escape, so she escaped; she did not manage to, so she did not
%class implicative.infinitive : manage, bother, dare, remember (to), get (to), happen, care (to), deign
%class implicative.infinitive : succeed in, get around|round to, take the trouble|time, turn out, venture
%class implicative.infinitive : occur to, think (to), see fit, have the heart|courage|nerve
%class implicative.clause : true, the case, correct (that), turn out

%set neglecting : fail refrain
%class counter-implicative.infinitive : <neglecting>, forget (to), neglect, omit, failure (to)
%class counter-implicative.infinitive : try|attempt + in vain, try|attempt + unsuccessfully
%class counter-implicative.infinitive : (have|be) yet (to)
%class counter-implicative.object : anything but, stop|fall short of
%class counter-implicative.clause : false, untrue, incorrect, lie|myth|misconception|fallacy|nonsense|illusion (that)
%class counter-implicative.object : instead of, rather than, in place|lieu of, as opposed to, far from (ADJ|VERB.ger|VERB.part)
%class counter-implicative.object : refrain|abstain|desist from, skip, omit, forgo|forego|forwent
%class counter-implicative.object : let alone, much less, miss out on, nowhere near, to the exclusion of
%class counter-implicative.object : (everyone|everybody|everything|every|all|always|everywhere) ... except

%class forcing.infinitive : force, compel, persuade, begin, start, continue, keep (VERB.ger), cause
%class forcing.clause : prove, confirm, ensure, establish
%class hesitation.infinitive : hesitate

# ---- What is refused, prevented or called off does not happen
%set refusing : refuse decline
%set preventing : prevent avoid
%class prevention.clause.object : <refusing> (!in|by|from|over), <preventing>, avert
%class prevention.clause.object : refusal (to), refusal|avoidance of, thwart, foil, forestall, preclude
%class prevention.object : (be) declined, reject, turn down, cancel|cancelled|canceled, call off
%class prevention.object : scrap, abort, withhold|withheld, decide|opt|vote against, opt out of
%class prevention.object : prevent|stop|keep|bar|block|dissuade|deter|save|prohibit + from (VERB.ger)
%class prevention.object : escape|dodge|evade (NOUN|ADJ), veto, vote down, block (DET|NOUN), abandon, shelve
%class prevention.object : ward|stave|head|fend off, steer clear of, shy away from, back|pull out of, waive
%class prevention.object : abolish, suspend, eschew, shun, resist (VERB.ger), protect|spare ... from (VERB.ger)
%class prevention.subject : fall through
%class prevention.infinitive : (too) ADJ|ADV + to, escape (VERB.ger)
%class prevention.clause : almost|nearly (VERB), before ... (could)

%class cessation.infinitive : stop|quit|cease (VERB.ger), cease (to), give up (VERB.ger)
%class cessation.object : quit|stop (NOUN|VERB.ger), discontinue, give up (NOUN), cessation|resolution of
%class cessation.subject : resolve (!to|DET|NOUN), disappear, subside, vanish, cease (!to), go away
%class cessation.subject : (be|now|completely) gone (^|now|after|by), clear up, stopped (^)
%class cessation.object : eliminate, eradicate, halt, recover from, wean off|from, get rid of
%class cessation.subject : (be) fixed|cured|over (^), abate, remit, wear off, cleared (^|after|with), in remission

# ---- Denial: the sentence takes the speaker's or the examiner's word for it
%set denying : deny
%class denial.clause.object : <denying>, denial of|that, rule out, rule + out, exclude, refute, disprove
%class denial.object : negative|neg|ve + for, acquit ... of, cleared of, rule out for, unremarkable|clear for, inconsistent with
%class denial.object : debunk, dismiss, disclaim, repudiate, disavow, exonerate ... of
%class denial.clause : debunk, reject (that), dispute (that), contradict (that)

# ---- Absence and presence
%class absence.subject : absent, lacking (!in|NOUN|ADJ|DET), missing (!DET|PRON|PRON.poss), nonexistent|non-existent
%class absence.subject : undetectable, undetected, unavailable, nowhere to be seen|found
%class absence.object : lack, lack|absence|want of, lacking in, free|devoid|void|bereft|clear of, free from
%class absence.object : (be) missing (DET|PRON.poss|NOUN), (be|ran|run) out of (NOUN), rid|cured|deprived of
%class absence.object : sans, zero|nil (NOUN|ADJ), (be) spared, excluding, (^) "(" - ")"
%class absence.object : (be|now|wean|come|remain) off (NOUN)
%class absence.object : exempt|exempted|immune from, empty|barren|stripped|robbed of, minus (DET|NOUN)
%set absent-prefix : non-
%set absent-ending : -free -negative

%class existence.subject : present (!with|DET|PRON|to), exist, existent, occur (!to), happen (!to), take place, arise
%class existence.subject : recur, materialise|materialize, go ahead, ensue, develop (^|in|after|during)
%class existence.object : presence|existence|occurrence|recurrence|development|onset of, perform, administer
%class existence.subject : emerge, break out, show|turn up, come about, in place, forthcoming, return (^)
%class existence.object : carry out, conduct, undertake

# ---- An outcome. It denies its subject, unless that is what had the outcome: the test was negative.
%class failure.subject : fail (!to|NOUN|DET|ADJ|PRON|PRON.poss), unsuccessful (!NOUN), negative|neg (!NOUN|ADJ|about)
%class success.subject : succeed (!in), successful (!NOUN|in)
%set has-outcome : test testing culture result exam examination scan x-ray ct mri pcr biopsy screen
%set has-outcome : screening study workup work-up panel ultrasound imaging radiograph urinalysis swab
%set has-outcome : review system history attempt effort plan experiment engine brake heart kidney
%set has-outcome : marriage business bank crop treatment therapy feedback response reaction answer reply
%set has-outcome : balance attitude effect impact outlook

# ---- Evidence: where there is none of it, the thing is taken to be absent
%class evidence.object : evidence|sign|signs|indication|proof|suggestion|suspicion|concern|finding of|for
%class evidence.object : symptom|trace|hint|feature|stigmata|manifestation|mention|record|report of
%class evidence.object : history|hx|diagnosis|complaint|episode|bout|case|instance|period|attack of, h/o, c/o
%class evidence.object : kind|sort|type|form|area|focus|foci|degree|amount|feeling|sensation|sense of
%class evidence.object : use|intake|consumption of, need|requirement|indication for, in need|possession of
%class evidence.object : suggestive|indicative|diagnostic|typical|characteristic of, consistent|compatible with
%class evidence.object : suspicious|concerning|worrisome|positive|significant|remarkable|notable for
%class evidence.object : complain of|about, suffer from, diagnose|associate|present with, accompany by
%class evidence.object : result in, lead|point to, to suggest|indicate|support, suggesting|indicating
%class evidence.object : come|treat|equip|supply with, start|place|put on, criterion|criteria for
%class evidence.object : allegation|accusation|claim|rumour|rumor of, suggest|indicate, evidence ... of (NOUN|ADJ)
%class evidence.clause : evidence, sign, indication, proof, suggestion, show, suggest, indicate, reveal
%class evidence.clause : demonstrate, seem, appear, look like
%class evidence.infinitive : known|found|noted|seen|shown|felt|thought|believed|reported (to)
%class evidence.subject : visible, evident, apparent, detectable, demonstrable, audible, appreciable
%class evidence.subject : noticeable, identifiable, discernible, measurable, included, in stock, in sight, available, detected

# ---- Factives: their complement is so whether they are denied or not
%set factive : know realise realize notice discover forget remember regret learn aware
%set surprise : surprised amazed astonished shocked sorry regret surprising strange odd
%class factive.clause : <factive>, <surprise>, glad, happy, proud, angry, sad, unaware, admit (that), understand
%class factive.clause : recognise|recognize, acknowledge, matter, mind, a pity|shame, the fact
%class factive.clause : because, since, while, whereas, although, though, after, as, so, when + VERB.past
%class factive.object : improve, reduce, relieve, alleviate, worsen, change, alter, cure, treat, affect
%class factive.object : explain, tolerate, like, love, hate, enjoy, mind, understand, trust, fear, solve
%class factive.object : lower, raise, increase, decrease, control, help, know, allow, permit
%class factive.object : recommend, accept, support, recognise|recognize, underestimate, bother, limit
%class counterfactive.clause : pretend, feign, act as if|though, wish (PRON)

# ---- Reports are taken at their word; beliefs and wishes are not
%class report.clause : say, report, state, tell, mention, note, write, answer, reply, claim, explain, add
%class report.clause : declare, announce, insist, stress, conclude, find, see, hear, observe, mean, endorse
%class report.infinitive : decide, choose, elect, opt
%set doubting : doubt doubtful unlikely
%class belief.clause : think, believe, suppose, imagine, expect, reckon, guess, feel, suspect, assume
%class doubt.clause.object : <doubting>, uncertain, unclear, questionable
%class wish.clause.object : (!able) to rule out, (!able) to exclude, hope, try, attempt, consider, threaten, plan, intend
%set reluctant : unwilling reluctant hard difficult
%class wish.clause : demand, ask, request, recommend, advise, propose, promise, dream, fear, afraid
%class wish.clause : worry, concerned, important, chance (that), risk, make sure, so that, in order
%class wish.infinitive : tell
%class willingness.clause : want, wish (to), willing, would|'d

# ---- Modals
%class future.clause : will|wo|'ll|shall|sha, going (to)
%class ability.clause : can|could|ca, able, capable of, possible (to|for|that), ability
%class ability.object : (!increased|higher|greater|added) risk|danger|chance|possibility|threat of, cause for
%class ability.infinitive : chance|opportunity|way|means (to), get|have ... chance|opportunity (to)
%class ability.infinitive : enough|sufficient ... to
%class ability.subject : possible (^)
%set unable : unable impossible
%class inability.clause : <unable>, incapable of, inability, powerless, unfit
%class inability.subject : impossible (^)
%class possibility.clause : may, might, maybe, perhaps, possibly, probably, likely, presumably
%class possibility.clause : allegedly, supposedly, hopefully, would|'d ... (have) (VERB.part)
%class necessity.clause : must, should, ought, need, have (to), require, oblige, necessary, supposed (to)
%class permission.clause : allow, permit
%set forbidding : forbid prohibit
%class prohibition.clause : <forbidding>, ban
%class condition.clause : if, unless, whenever, provided, providing, lest, in case, in case of, as|so long as, once
%class condition.clause : (^) should (PRON|DET|PROPN|there), (^) suppose|supposing|assuming, when

# ---- Adverbs. A negation picks out one of degree or manner: he does not often come, but he does come.
%set aspect : still yet already anymore longer again
%class degree : often, always, usually, much, well, fast, hard, enough, fully, completely, entirely
%class degree : regularly, daily, long, everywhere, quickly, slowly, properly, correctly, easily, very
%class degree : carefully, loudly, clearly (^), heavily, badly, adequately, sufficiently, necessarily
%class measure : much, many, enough, just, only, merely, fewer|less|more|later than
%class no-longer : no longer
%class sentence-adverb : previous, recent

# ---- Lists, labels and notes
%class no-answer : no|nope|never|nothing|nil|zero|0|not (^), none (!of), n/a, denies|denied (^), -|– (^)
%class no-answer : negative|neg|absent|excluded|missing|refused|declined|quit (^), ruled out (^)
%class no-answer : not|never|nothing present|seen|found|detected|identified|reported|noted|known (^)
%class no-answer : not|never|nothing observed|done|given|performed|applicable|allowed|yet (^), false (^)
%class no-answer : (^) n (^)
%class absent-noun : (!DET|PRON.poss) NOUN (free) (!of|from|to)
%class utterance : claim, allegation, accusation, charge, report, rumour|rumor, story, suggestion
%class utterance : request, offer, invitation, proposal, application, appeal, question, idea, bid, motion
%class outcome : negative|neg
%class speech : say, answer, reply, shout
%class negative-determiner : no, without, neither, nor, not (a|an) (!few|little|lot|bit), not (one)
%class disjunction : let alone, or, nor, and/or, /
%class list-joiner : let alone, or, nor, and/or, /, and, &, as well as
%class turn : but, however, although, though, while, whereas, except, apart|aside from, other than, besides
%class turn : despite, yet (!^), only, just, because, so, yes, otherwise, instead
%class affirming : normal, good, regular, stable, soft (!tissue), clear, alert, positive, intact, present
%class affirming : possible, probable, likely, known, persistent, ongoing, improved, improving
%class affirming : mild, moderate, slight, minimal, some, occasional, still, now, trace, well, full, supple
%class takes-list : between, change, increase, decrease, improvement, worsening, growth, progression, effect
%class circumstance : with, (*) in, (*) for, despite, (due) to, (because) of, after, given

# ---- Function words
%class definite : the, this, that, these, those, PRON.poss
%class shared-article : the, PRON.poss
%class auxiliary : be, have, do, will|wo|'ll
%class active-auxiliary : have
%class participle-as-past : VERB.past
%class having : have, get, take, use, develop, show, reveal, receive
%class finding : see, find, hear, feel, identify, note, detect, observe, show, demonstrate, report
%class finding : visualise|visualize, appreciate, elicit, encounter, document, confirm, discover, reveal
%class finding : identified|noted|seen|visualized|visualised|appreciated|detected|reached|submitted
%class finding : record, prove, establish, diagnose, mention, include, offer, issue, grant, file, raise
%class finding : give, use, prescribe, start, do, make, obtain, receive, provide, specify, supply, take
%class infinitive-marker : to
%class clause-marker : that
%class any : any
%class why : why (did|was|were|have|is|does|are|could|ca)
%class existential : there
%class coming-to-be : be, come, follow
%class speaker : i, we
%class person : patient|pt, client, man, woman, child, mother, father, suspect, defendant, student
%set finite-ending : s ed
