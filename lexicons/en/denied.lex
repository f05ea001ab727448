# The English words that tell what a negation or a denying word is about, also in a note or a list.
# docs/denied.md says what each class does.
%format 1

# ---- Lists. A turn ends one; an affirming word makes a noun a remark of its own.
%class denied.negative-determiner : no, without, neither, nor, not (a|an) (!few|little|lot|bit)
%class denied.negative-determiner : not (one)
%class denied.list-joiner : let alone, or, nor, and/or, /, and, &, as well as
%class denied.disjunction : let alone, or, nor, and/or, /
%class denied.turn : but, however, although, though, while, whereas, except, apart|aside from
%class denied.turn : other than, besides, despite, yet (!^), only, just, because, so, yes, otherwise
%class denied.turn : instead
%class denied.affirming : normal, good, regular, stable, soft (!tissue), clear, alert, positive
%class denied.affirming : intact, present, possible, probable, likely, known, persistent, ongoing
%class denied.affirming : improved, improving, mild, moderate, slight, minimal, some, occasional
%class denied.affirming : still, now, trace, well, full, supple
%class denied.takes-list : between, change, increase, decrease, improvement, worsening, growth
%class denied.takes-list : progression, effect
%class denied.shared-article : the, PRON.poss

# ---- Answers to a label or a question. A minus sign is one only where others like it show so.
%set colon : ":" =
%set minus : - –
%set plus : "+"
%class denied.no-answer : (<colon>) <minus>|0|n (^), "(" <minus> ")", <minus> (^) ... (<plus>)
%class denied.no-answer : (<plus>) ... <minus> (^)
%class denied.no-answer : no|nope|never|nothing|nil|zero|not (^), none (!of), n/a
%class denied.no-answer : denies|denied (^)
%class denied.no-answer : negative|neg|absent|excluded|missing|refused|declined|quit (^)
%class denied.no-answer : ruled out (^)
%class denied.no-answer : not|never|nothing present|seen|found|detected|identified|reported|noted|known (^)
%class denied.no-answer : not|never|nothing observed|done|given|performed|applicable|allowed|yet (^)
%class denied.no-answer : false (^)
%class denied.no-answer : (<colon>) no (*) (<colon>), (<colon>) no (*) (*) (<colon>)
%class denied.outcome : negative|neg
%class denied.speech : say, answer, reply, shout

# ---- What is there even if it is negative, fails or is refused
%set denied.has-outcome : test testing culture result exam examination scan x-ray ct mri pcr biopsy
%set denied.has-outcome : screen screening study workup work-up panel ultrasound imaging radiograph
%set denied.has-outcome : urinalysis swab review system history attempt effort plan experiment
%set denied.has-outcome : engine brake heart kidney marriage business bank crop treatment therapy
%set denied.has-outcome : feedback response reaction answer reply balance attitude effect impact
%set denied.has-outcome : outlook
%class denied.person : patient|pt, client, man, woman, child, mother, father, suspect, defendant
%class denied.person : student
%class denied.utterance : claim, allegation, accusation, charge, report, rumour|rumor, story
%class denied.utterance : suggestion, request, offer, invitation, proposal, application, appeal
%class denied.utterance : question, idea, bid, motion

# ---- Words that name an absence themselves
%set denied.absent-ending : -free -negative
%set denied.absent-prefix : non-
%class denied.absent-noun : (!DET|PRON.poss) NOUN (free) (!of|from|to)

# ---- What a negation picks out, and what it leaves alone
%class denied.degree : often, always, usually, much, well, fast, hard, enough, fully, completely
%class denied.degree : entirely, regularly, daily, long, everywhere, quickly, slowly, properly
%class denied.degree : correctly, easily, very, carefully, loudly, clearly (^), heavily, badly
%class denied.degree : adequately, sufficiently, necessarily
%class denied.measure : much, many, enough, just, only, merely, fewer|less|more|later than
%class denied.sentence-adverb : previous, recent
%set denied.aspect : still yet already anymore longer again
%class denied.no-longer : no longer
%class denied.circumstance : with, (*) in, (*) for, despite, (due) to, (because) of, after, given
%class denied.why : why (did|was|were|have|is|does|are|could|ca)

# ---- Verbs whose denial is about their subject too, or about a name
%class denied.finding : see, find, hear, feel, identify, note, detect, observe, show, demonstrate
%class denied.finding : report, visualise|visualize, appreciate, elicit, encounter, document
%class denied.finding : confirm, discover, reveal
%class denied.finding : identified|noted|seen|visualized|visualised|appreciated|detected|reached|submitted
%class denied.finding : record, prove, establish, diagnose, mention, include, offer, issue, grant
%class denied.finding : file, raise, give, use, prescribe, start, do, make, obtain, receive, provide
%class denied.finding : specify, supply, take
%class denied.having : have, get, take, use, develop, show, reveal, receive
%class denied.coming-to-be : be, come, follow

# ---- Function words
%class denied.definite : the, this, that, these, those, PRON.poss
%class denied.any : any
%class denied.speaker : i, we
%class denied.auxiliary : be, have, do, will|wo|'ll
%class denied.active-auxiliary : have
%class denied.participle-as-past : VERB.past
%class denied.infinitive-marker : to
%class denied.clause-marker : that
