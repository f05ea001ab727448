# Which verb gives a command: see docs/preferences.md.
%format 1
%include "animacy.lex"
%include "phrasal-verbs.lex"

# The form of a command, as the model's list of forms names it; and commands that are not listed so.
%set imperative-form : V;NFIN
%set imperative : be do have let
%set finite-ending : s ed
%set declarative : can ca could may might must shall sha should will wo would

# The tagger reads this in place of a noun that may be a verb: no student smokes.
%set stand-in-verb : knew
%set stand-in-plural-verb : eat
%set subject-opener : the every each this my your his her our their

# People and bodies that WordNet has as things too.
%set animate : agency airline bank board club committee company council court employer firm
%set animate : government hospital jury landlord mechanic ministry police resident school supplier
%set animate : team union
%set verb-form : installs+install installed+install installing+install

# A name may modify the noun after it, so it shows no gapped clause: and Microsoft software.
%set modifying-tag : PROPN

%set anyone : nobody somebody someone everybody everyone

# A list after these and of says what they are of: no sign of fever or cough.
%set needs-of : history sign evidence symptom trace indication risk case report source lack absence

# A phrase that opens with one of these may be an object before an inverted clause.
%set inverting-cue : no not nothing none
%set stand-in-what : what

# What may stand between a subject and its verb.
%set before-verb : never no longer always rarely seldom hardly ever often usually still also only

# After these verbs and to, a noun is an infinitive: did not manage to land.
%set subject-control : manage fail try want refuse decide hope forget need plan intend promise learn
%set subject-control : neglect attempt wish afford bother dare hesitate
%set subject-control : happy glad sorry ashamed afraid ready willing able likely eager proud surprised unable
%set infinitive-marker : to
%set stand-in-infinitive : eat

# These open a clause, which is never the content of a being: it surprised the coach that she won.
%set clause-opener : that whether
