# Which verb gives a command: see docs/preferences.md.
%format 1
%include "animacy.lex"

# The form of a command, as the model's list of forms names it; and commands that are not listed so.
%set imperative-form : V;NFIN
%set imperative : be do have let
%set finite-ending : s ed
%set declarative : can ca could may might must shall sha should will wo would

# The tagger reads this in place of a noun that may be a verb: no student smokes.
%set stand-in-verb : knew
%set subject-opener : the every each this my your his her our their

# After these verbs and to, a noun is an infinitive: did not manage to land.
%set subject-control : manage fail try want refuse decide hope forget need plan intend promise learn
%set subject-control : neglect attempt wish afford bother dare hesitate
%set subject-control : happy glad sorry ashamed afraid ready willing able likely eager proud surprised
%set infinitive-marker : to
%set stand-in-infinitive : eat
