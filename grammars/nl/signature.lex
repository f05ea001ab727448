# The atoms and features of Dutch. s, np, n, vp, ap, pp and adv are built in.
%format 1

%atom cp : e                # dat hij komt, of hij komt, wie er komt
%atom rel : e -> t          # die jij zag
%atom advcl : t -> t        # omdat hij komt
%atom prt : t -> t          # the aan of aannemen
%atom link : t -> t         # a sentence's opening maar
%atom frag : t              # a phrase with no finite verb, said on its own

# Verb second; verb first, as in a question or after a fronted phrase; imperative; verb final.
%feature clause : main q imp sub
%feature field : open closed
%feature form : inf pt pass te om
%feature use : attr pred
%feature polarity : pos neg
%feature weight : light heavy gapped bare

# A verb-second clause has a middle field, where niet stands. It is closed once the finite verb
# has taken one of these arguments.
%set bracketed : main q imp
%set bracket : vp prt cp ap pp s

# What a sentence seldom is if it ends in a question mark, in a full stop, or in niet.
%set unlike-question : imp
%set unlike-statement : q heavy
%set unlike-denial : light

# The features in which conjuncts must agree.
%set agreeing : clause form

# Verb forms that make a clause of their own, unless a raising verb takes them.
%set infinitive-clause : te

# The verb forms with which an auxiliary only gives tense or voice, and those that tell of an event.
%set auxiliary-form : pt pass inf
%set episodic-form : pt

# Where a finite verb (*) has its arguments. Training gives each frame in all these orders.
%order s[main] : su * refl iobj obj pred prt vc comp
%order s[q] : * su refl iobj obj pred prt vc comp
%order s[imp] : * refl iobj obj pred prt vc comp
%order s[sub] : su refl iobj obj pred prt * vc comp
%order s[sub] : su refl iobj obj pred prt vc * comp
