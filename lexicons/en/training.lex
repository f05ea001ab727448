# The words that tree surgery needs. Only `cgneg train` reads this file: docs/training.md.
%format 1

%set plain-negation : not
%set verbal-negation : not n't
%set elliptic-verb : is are was were has have had does do did could would should must
%set pro-verb : does do did
%set short-answer : no yes none never
%set article : the a an
%set neuter-subject : it that this
%set subject-form : ing
%set copula : is are was were
%set listing : and or
%set opposing : but and
%set correcting : but
%set chat-spelling : "n't nt" "you u" "are r" "your ur" "because cuz" "please pls"
