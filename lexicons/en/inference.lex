# What `cgneg entails` knows of English words, beside their signatures and WordNet.
# docs/entailment.md says what each class does. The lists are model-labelled.
%format 1
%include "quantifiers.lex"

# ---- Grammar words
%set support : be have there get
%set becoming : get become
%set copula : be
%set perfect : have
%set agent : by
%set symmetric : other different
%set comparing : than
%set portion : group number piece slice glass cup bottle plate bite kilo litre liter
%set of : of
%set governed : in from of to with for
%set place : in into inside outside
%set locative : in on at near beside under above behind between inside outside
%set posture : sit stand lie hang sleep
%set on-a-day : on
%set recipient : to
%set reflexive : myself yourself himself herself itself ourselves themselves
%set personal : i you he she we
%set generic-you : you
%set being-anaphor : he she
%set thing-anaphor : it
%set plural-anaphor : they
%set clause-anaphor : it that
%set perceiving : hear see notice know feel believe understand
%set two-party : call phone ring knock shout ask write email text wait wave greet insist visit come help
%set noun-anaphor : one ones
%set one-and-other : some other others most many few one ones first second third left right
%set doing : do
%set of-a-kind : such
%set pointing-back : that
%set dropped-subject : i we he she patient client applicant candidate program system app
%set sexes : he+man she+woman
%set name-of-he : tom john james jack jim joe bob bill ben dan daniel david peter paul mark
%set name-of-he : michael mike matthew andrew adam brian carl charles edward eric felix frank
%set name-of-he : fred george harry henry jacob kevin leo liam luke martin noah oliver omar
%set name-of-he : oscar patrick richard robert ryan simon steve thomas tim victor william ahmed
%set name-of-he : ali carlos raj
%set name-of-she : mary maria anna ann anne alice amy carol claire clara diana elena elizabeth
%set name-of-she : ella emily emma eva grace hannah helen ingrid jane jenny jessica jill julia
%set name-of-she : karen kate laura linda lisa liz lucy maya mia nina nora olivia rachel rose
%set name-of-she : ruth sara sarah sophie sue susan zoe aisha fatima priya
%set ambient : rain snow freeze cold warm hot cool dark light late early quiet busy sunny wet dry time
%set ambient : matter help work_out hurt
%set person : person
%set vague : thing place
%set all-places : everywhere
%set plural-ending : s es
%set verb-ending : s es d ed ing
%set silent-letter : e
%set present-ending : s es
%set gerund-ending : ing
%class gerund : (prevent|stop|keep|bar|block|dissuade|deter|prohibit|refrain) ... (from) NOUN (!of|NOUN)
%class gerund : (instead) (of) NOUN (^), (without|quit|stop|avoid|deny|regret) NOUN (^)
%class gerund : (^) NOUN|VERB.ger (is|was) ... (allowed|permitted|forbidden|prohibited|banned|required)
%set title : mum mom dad grandma grandpa granny patient
%set body-of-people : police staff management parliament congress
%set occasion : time
%relation in on to < at
%relation beside < near

# ---- Words that leave the truth of their clause alone
%class idle : kind|type|sort|kinds|types|sorts (of), at all, whatsoever, either (^), however, indeed, actually, (a) damn|darn (thing), (not|n't) one bit, (not|n't) exactly (ADJ), (a) single, any (ADJ.cmp)
%class idle : (not|n't|never) ... (a) drop|shred|scrap|crumb (of)
%class idle : (not|n't|never) ... (a) word|cent|penny (^), (not|n't|never) ... (a) cent|penny|dime (ADP), (not|n't|never) once, in the least|slightest (^)
%class idle : (none) (of) (the) NUM, (not) (one) (of) (the) NUM, under (no) circumstances
%class idle : (never) ... in (PRON.poss) (life)
%class idle : (nobody|nothing|one|none) other (than), (nobody|nothing|one) else (but|than|except)
%class idle : (at) (no) point|time|stage|moment, (^) so far, (have) ... so far (^), thus far, (^) to date, up to now
%class idle : (there|have) ... (no|any|some) (NOUN|NOUN.pl) left (^)
%set aside : already yet also too even unfortunately fortunately obviously therefore thus
%set aside : moreover finally luckily lol
%set on-denial : clearly evidently temporarily suddenly personally sadly myself
%class beside-denial : <on-denial> (<cue>), <on-denial> (VERB) (not|n't), temporarily (ADJ)
%set interjected : sorry well oh yes yeah nope ok okay hey hmm honestly frankly anyway
%class idle : (^) <interjected> (^), tbh|imo|btw|ngl
%relation already = yet
%relation also = too

# ---- Having and lacking
%set with : with
%set possessing : have
%set containing : contain
%set inside : in
%class has-got : (have|'ve|'s|ai) got (!to|VERB|ADJ|ADP|ADV), (have|ai) (not|n't|nt) got (!to|VERB|ADJ|ADP|ADV)
%class lacking : lack (!of), lacking in, free|devoid|bereft of, free from
%set attending : present absent missing
%set missing : missing lacking
%set at-hand : present
%set averting : prevent avert avoid foil thwart deny rule_out exclude suspect consider
%set inexistent : absent lacking nonexistent
%set attendance-verb : attend
%set attendance-marker : from at in
%set lacking-ending : -free
%set not-lacking : hands-free scot-free

# ---- Time
%set repeating : again
%set continuing : still anymore
%set tenseless : could
%set already : already
%class not-yet : have|be yet to
%class now : now, currently, presently, right now, at present, at the|this moment
%class afterwards : after, afterwards, since
%class earlier : used (to), formerly, previously, (!at) once (VERB.past)
%class upcoming : tomorrow, tonight, soon, later, next

# ---- Modals and attitudes
%set may-be : might maybe perhaps possibly possible
%set probable : probably presumably
%class may-be : may (have|be), may (not) (have|be) (VERB.part|VERB.ger), may (not) (be) (ADJ)
%class cannot-be : inconceivable, out of the question, (be) ruled out (!by), (be) (not|n't) ruled out (!by)
%class must-be : necessarily, inevitable, inevitably, certain (that), must (have)
%class permitting : may (!have|be)
%set modal-noun : permission right need obligation requirement ability
%class permitting : permission|right|authorized|authorised|entitled (to)
%class necessity.clause : obligation|requirement (to)
%class prohibition.clause : forbidden, prohibited, banned
%class permission.clause : allowed, permitted
%class necessity.clause : required, obliged, obligatory, mandatory, compulsory
%class advising : should, ought, supposed (to)
%class nonveridical : almost, nearly, would|'d, according to
%class nonveridical : in (DET|PRON.poss) (story|dream|film|movie|novel), in case of, in theory
%class nonveridical : as far as, is|are|was|were (to) (VERB), about (to)
%class nonveridical : apparently, reportedly, seemingly
%class intensional : seek, look|search|hope|wish|long|wait + for, want, need, imagine, expect, dream
%class intensional : draw, paint, resemble, promise, fear, plan, owe, believe + in
%class replacing : instead of, rather than, in place|lieu of
%class counterfactual : had|would|'d|could|might
%class looking-back : regret|resent (VERB.ger|not|never)
%class far-from : (^) little (do), far from (ADJ|VERB.part)
%class excepting : unless
%set explaining : because so although though whereas
%set explaining : because_of due_to thanks_to despite in_spite_of
%set anterior : before
%set until-word : until till
%set emotive : glad happy proud angry sad afraid deliberately intentionally purposely
%class averse : hate, dislike, detest, allergic, afraid
%set showing : prove mean
%set costing-act : cost earn save spare
%set judging-noun : miracle wonder relief pity shame disgrace scandal surprise disappointment blessing
%set judging-noun : disaster tragedy blunder oversight mystery coincidence achievement
%set misstep : mistake error
%set knowing : know notice realise realize
%set fact-anaphor : that this
%set asked-reason : reason
%set part-of-place : basement cellar attic kitchen room hall corridor floor wing bathroom bedroom lobby
%set part-of-place : centre center district north east south west corner part
%set says-not : deny+say deny+claim
%set against : against
%set takes-against : decide advise opt choose warn
%set stating-verb : say claim state report
%set according : according_to
%set plain-saying : say
%set opposite-result : negative+positive
%set test-shows : show detect reveal
%class tested-for : (negative) for
%set promising : promise assure
%set attempting : manage succeed
%set single-minded : decide choose intend plan
%set contrary-preposition : against+for
%set rules-out : deny+report deny+admit refuse+want refuse+willing refuse+agree decline+agree
%set rules-out : refuse+grant deny+grant decline+want decline+willing refuse+consent
%class forcing.infinitive : see, hear, watch, make

# ---- Any, where it means every: in a plain statement, and after a modal of possibility
%class free-choice : any, anyone|anybody|anything (!but)
%class freely-chosen : (can|could|may) (VERB) any|anyone|anybody|anything

# ---- Verbs with more than one frame, and those that a particle only adds to
%set free-object : play+on+instrument ride+on+animal ride+on+vehicle
%set human-act : sign pay invite call phone inform notify warn read write answer check approve reject
%set human-act : order buy sell rent book steal arrest dismiss appoint elect ask tell report repair
%set human-act : clean submit deliver collect visit thank claim promise discuss consult cancel
%set understood-object : eat drink read smoke write sing cook pay earn steal
%set resultative : away around past back up down off
%set manner-verb : jump swim fly climb crawl ride sail dive roll chop saw rinse eat drink

# ---- Constructions on which no proof may rest
%class content-clause : (case|lie|myth|claim|idea|rumour|rumor|belief|suggestion|theory|fear|hope|notion) that
%set mutual : married engaged related friends neighbours neighbors siblings alike similar equal
%class ambiguous : (and) ... not|n't <mutual> (^)
%class gapping : and (PROPN) (NOUN|DET|NUM|ADJ)
%class ambiguous : (!who|that|which) (VERB) not|n't (VERB) some|someone|somebody|something, not ADJ and ADJ (^)
%class ambiguous : nothing but VERB, few|little|seldom|rarely if any|ever, few|little|seldom|rarely or|to no|never|nothing
%class ambiguous : not|n't ... because ... ";"
%class denied-reason : (not|n't) ... because ... (but) (because|out|from|for|to)

# ---- Adjectives
%class grading : too|as|less|half (ADJ|ADV), (ADJ|ADV) enough
%class excessive : (!only|all) (too) ADJ (to)
%class unique : (the) only
%set privative : former alleged fake false future ex so-called supposed potential possible imaginary
%set privative : counterfeit artificial would-be suspected fictional
%set imitation : toy
%set relative : big large small little tall short long high low fat thin heavy fast slow quick
%set relative : expensive cheap good bad skilful skillful skilled competent experienced strong weak
%set ranking : first second third last only favourite favorite average
%set converse : old+young big+small large+small tall+short high+low heavy+light fast+slow good+bad
%set converse : strong+weak wide+narrow warm+cold rich+poor late+early hard+easy
%class equating : (!half|twice|times|nearly|almost) as|so (ADJ) as
%set complementary-ending : able ible ed
%set ability-ending : able ible
%set ability-of : visible+see edible+eat audible+hear legible+read
%set not-ability : available comfortable reasonable valuable considerable suitable responsible sensible
%set not-ability : possible capable liable viable stable remarkable miserable terrible fashionable favourable
%set receiving : receive
%set gift-verb : give
%set remaining : remain stay go
%class sufficing : ADJ|ADV (enough) (to)
%class until-now : so far, thus far, to date, up to now
%set verb-particle : up out in off down away back over ahead
%set complementary-prefix : non
%set intensifier : very really extremely quite rather completely
%class complementary : untrue, incorrect, impossible, unmarried, unknown, invalid, invisible, unavailable
%class complementary : incomplete, unequal, illegal, immortal, inedible, unpaid, unnecessary, unlocked
%class complementary : inactive, unresponsive, unconscious, inaccurate, unaware, insufficient, inconsistent
%class complementary : irrelevant, unsuccessful, inconclusive, unofficial, indirect, unclear, uncertain

# ---- Contradictories: what is not the one is the other
%relation absent missing = not+present
%relation off = not+on
%relation disabled = not+enabled
%relation disconnected = not+connected
%relation offline = not+online
%relation false = not+true
%relation dead = not+alive
%relation closed shut = not+open
%relation awake = not+asleep
%relation asleep = sleep
%relation innocent = not+guilty

# ---- Contraries that WordNet lacks or has in another sense
%relation inside indoors | outside outdoors
%relation old | young new
%relation warm hot | cold
%relation ill sick | healthy
%relation win | lose
%relation rise increase grow | fall decrease drop shrink
%relation improve | worsen deteriorate
%relation successful = succeed
%relation broken | work
%relation wrong | right correct
%relation disagree | agree
%relation disapprove | approve
%relation dislike hate | like love
%relation distrust | trust
%relation disobey | obey
%relation fail | succeed pass
%relation approve grant accept | reject deny refuse decline
%relation lie sit stand | lie sit stand
%relation dog cat horse cow bird fish rabbit person | dog cat horse cow bird fish rabbit person
%relation man boy | woman girl

# ---- Everyday kinds that WordNet lacks or has in another sense
%set outside-wordnet : human people be have do make get thing cause dolphin biscuit sing bark forget rent travel
%relation dolphin < mammal
%relation biscuit < food
%relation person = people human
%relation boy girl baby toddler < child
%relation son daughter < child
%relation father < man
%relation mother < woman
%relation clothes = clothing
%relation bus train tram < vehicle
%relation juice < drink
%relation suv < car
%relation gull < bird
%relation labrador < dog
%relation tiger whale < mammal
%relation sailboat yacht < boat
%relation library museum tower factory < building
%relation malaria < disease
%relation headache < pain
%relation rose tulip lily daffodil < flower
%relation dog cat < pet
%relation meat bread fruit vegetable < food
%relation own possess < have

# ---- Words that paraphrase each other
%relation injure = hurt
%relation injured = hurt
%relation wound < injure
%relation receive = get
%relation reply = respond answer
%relation phone ring < call
%relation fix = repair mend
%relation sick = ill
%relation finish = complete
%relation delete = remove
%relation notify < inform tell
%relation inform < tell
%relation locate detect < find
%relation show_up = turn_up
%relation show_up arrive < come
%relation take_part = participate
%relation call_off = cancel
%relation turn_down = reject
%relation hand_in = submit
%relation give_up < stop
%relation happen = occur take_place
%relation talk = speak
%relation claim state declare insist < say
%relation reveal demonstrate = show
%relation cancelled canceled | go_ahead take_place happen
%relation refuse = decline
