# The words that tree surgery needs. Only `cgneg train` reads this file: docs/training.md.
%format 1

%set plain-negation : niet
%set affirming : wel
%set short-answer : nee neen ja geen niet
%set article : de het een
%set demonstrative : die dat deze dit
%set nominative : ik hij wij we men
%set neuter-subject : het dat dit
%set subject-form : inf
%set copula : is zijn was waren wordt worden werd werden
%set listing : en of
%set opposing : maar en
%set correcting : maar
%set chat-spelling : "niet ni" "niet nie" "mijn mn" "zijn zn" "dat da" "wat wa" "ik k" "het t"
%set chat-spelling : "even ff" "niets niks" "een n"
