# Classes of English words, by lemma. docs/lexicon.md says what each class does.
%format 1

%set raising : be have do will would shall should can could may might must ought need dare
%set raising : seem appear happen tend go get become remain use

%set nonfactual : question command whether if unless provided purpose lest
%set nonfactual : will would shall should can could may might must ought need dare maybe perhaps

%set scoping : often sometimes usually again also even maybe perhaps probably certainly surely
%set scoping : unfortunately fortunately apparently obviously actually however therefore thus
%set scoping : moreover hopefully still deliberately intentionally purposely almost nearly
%set scoping : so definitely clearly evidently undoubtedly sadly luckily frankly honestly consequently

# Those of them that may have a word of degree, which must not be left behind: not very often.
%set gradable : often probably

%set particle-place : last

# The clause of these conjunctions has two readings: over a negation, and under it.
%set conjunction-over : because
%set answer-word : no yes
%set reason-noun : reason cause motive
%set further : more  # no more tickets
%set conjunction-under : before until till

# Verbs that add no predicate of their own, and those that can stand for a whole verb phrase.
%set tense-auxiliary : be have get
%set pro-verb : do be have can could will would shall should may might must
%set existential : there

# Pronouns that may announce a clause further on, and particles that only affirm or add.
%set anticipating : it
%set polarity-particle : too also either so

# Pronouns by their case, and those that name a person.
%set nominative : i he she we they
%set accusative : me him her us them
%set animate : i you he she we they me him her us them person

# Verbs that take a quotation.
%set reporting : say claim tell ask answer reply cry shout whisper write report state explain add
%set reporting : continue argue think believe suppose suspect hope fear expect promise warn complain
%set reporting : sigh mutter joke conclude note remark admit confirm predict insist exclaim observe
%set reporting : tweet

# A noun phrase is an adverbial only if it names a time or a measure.
%set time : second minute hour day night morning afternoon evening week weekend month quarter season
%set time : year century decade time while moment period summer winter spring autumn fall christmas
%set time : monday tuesday wednesday thursday friday saturday sunday january february march april
%set time : may june july august september october november december today yesterday tomorrow
%set time : tonight now then later soon
%set time-or-measure : second minute hour day night morning afternoon evening week weekend month
%set time-or-measure : quarter season year century decade time while moment period summer winter
%set time-or-measure : spring autumn fall christmas monday tuesday wednesday thursday friday
%set time-or-measure : saturday sunday january february march april may june july august september
%set time-or-measure : october november december today yesterday tomorrow tonight now then later
%set time-or-measure : soon mile meter metre kilometer kilometre foot inch yard pound percent degree
%set time-or-measure : dollar bit lot little way step place deal home all both each myself yourself
%set time-or-measure : himself herself itself ourselves themselves life NUM
%set temporal-preposition : on in at for after

# Verbs and adjectives with the preposition of their object: wait+for gives wait_for(x, y).
%set prepositional : think+about think+of talk+about speak+about speak+of care+about worry+about
%set prepositional : complain+about dream+about dream+of know+about forget+about listen+to speak+to
%set prepositional : talk+to belong+to refer+to respond+to reply+to object+to agree+to lead+to
%set prepositional : apply+to contribute+to react+to wait+for look+for ask+for search+for pay+for
%set prepositional : care+for hope+for apply+for vote+for look+at laugh+at stare+at smile+at aim+at
%set prepositional : look+after depend+on rely+on count+on insist+on focus+on concentrate+on
%set prepositional : comment+on believe+in succeed+in participate+in result+in invest+in agree+with
%set prepositional : deal+with cope+with comply+with interfere+with suffer+from benefit+from
%set prepositional : recover+from differ+from consist+of approve+of afraid+of proud+of aware+of
%set prepositional : fond+of capable+of interested+in responsible+for satisfied+with married+to
%set prepositional : allergic+to

# A clause that opens with one of these verbs is a condition, if it is no question.
%set conditional-verb : had were should
%class condition.clause : (^) had|were|should (PRON|DET|PROPN|NOUN|there)

# Adverbials that are never negated with their clause, and one that is not if it stands apart.
%set commenting : because_of due_to owing_to thanks_to despite in_spite_of however why
%set may-comment : according_to

# Before a noun phrase these speak of its clause: even Tom, almost nobody.
%set clause-particle : also even almost nearly

# Set off at an end of the sentence, these stand over all of it.
%set interjection : yes yeah well oh ah hey hi hello okay ok please sorry thanks look listen wow alas

# Words for the person who is spoken to. A name is one only beside an `interlocutor` or a command.
%set address : sir madam mum mom dad darling dear honey guys folks boys girls doctor
%set interlocutor : i me you your we us

# Pronouns that may stand for a noun phrase of an earlier clause.
%set referring : he she it they

# Modals of two words.
%set raising : have_to going_to used_to had_better would_rather
%set pro-verb : going_to used_to
%set nonfactual : going_to used_to
%set modal-only-over : had_better would_rather
%class advising : had|'d better
%class willingness.clause : would|'d rather

# docs/terms.md says how these sets shape a term.
%set own-constant : over under out later
%set sufficiency : enough too
%set clausal-subject : matter take cost hurt
%set explaining-mark : ":" ";" "(" "-" "--" "–" "—"
%set transitive-adjective : worth
%class far-from : let alone
%set preceding : only like except_for apart_from
%set commenting : tbh imo imho btw
%set commenting : unlike contrary_to let_alone of_course unfortunately fortunately
%set comment-phrase : in+fact of+course for+example for+instance in+opinion in+view to+surprise
%set preceding-phrase : by+mistake on+purpose in+general for+reason for+year for+month for+week
%set preceding-phrase : for+day for+time in+case as+result to+date
%set partitive-pronoun : none neither some any either both each all
%set causative : let
%set purposeful : time reason chance opportunity way right need plan attempt permission courage
%set scoping : hardly barely scarcely
%set preceding : really simply just please absolutely totally at_first at_least so_far thus_far
%set stressing : really simply just absolutely totally
%class idle : <stressing> (<cue>), <stressing> (<finite-auxiliary>|ca|wo) (not|n't)
%set focusing : even only
%set focused-conjunction : if when though
%set fixed-phrase : at_all at_least at_most at_first at_last at_once a_bit a_little a_lot a_little_bit
%set fixed-phrase : in_any_case at_any_rate on_the_other_hand by_the_way after_all in_the_least
%set fixed-adverbial : on+time in+time on+purpose by+accident by+chance by+mistake in+fact of+course
%set fixed-adverbial : for+example for+instance in+general in+public in+person at+home at+present
%set fixed-adverbial : in+advance for+free for+sure in+vain by+heart on+foot per+*

# After these verbs a clause with what names a thing, and asks nothing.
%set free-relative-pronoun : what
%set takes-no-question : do get give take buy sell eat drink make believe use pay bring like want
%set takes-no-question : love hate need keep find deserve mean

# Nouns whose clause tells their content, also without that: a shame you couldn't come.
%set content-noun : shame pity wonder miracle fact idea chance doubt evidence sign proof hope feeling
%set content-noun : impression guarantee indication suggestion risk possibility surprise secret

%set prepositional : take_part+in hand+in hand+over fill+in turn+in give+in look+into run+into come+across get+over
%set prepositional : hear+of hear+about hear+from call+for account+for stand+for allow+for long+for
%set prepositional : stick+to appeal+to admit+to adhere+to amount+to attend+to happen+to lie+to
%set prepositional : apologize+to apologise+to apologize+for apologise+for ask+about lie+about
%set prepositional : disagree+with argue+with compete+with bother+with engage+in specialize+in
%set prepositional : decide+on agree+on disapprove+of dispose+of die+of good+at bad+at mad+at
%set prepositional : angry+with angry+at happy+with pleased+with familiar+with sure+of sure+about
%set prepositional : ashamed+of tired+of guilty+of scared+of worried+about ready+for eligible+for
%set prepositional : suitable+for used+to accustomed+to similar+to different+from involved+in

# After one of these, a reporting verb's object is its hearer: "No," he told the court.
%set closing-quote : "\"" "”" "''"

# Words that give a reason, of which one may correct another.
%set reason-word : because because_of due_to owing_to thanks_to

# Prepositions before the hearer of a reporting verb.
%set to-hearer : to

# Modals whose negation denies two conjuncts together: you can't come and not pay.
%set joint-modal : can could

# Verbs whose object is the subject of their infinitive.
%set object-control : forbid allow permit force order tell ask urge advise persuade encourage invite
%set object-control : warn remind require expect

# Nouns with which it announces an infinitive: it is an offence not to answer.
%set judging : =+offence =+offense =+crime =+sin =+mistake =+pleasure =+shame =+pity =+honour =+honor
%set judging : =+relief =+challenge =+waste =+privilege =+joy =+struggle
