# The atoms and features of English, and of any language that is trained on Universal
# Dependencies. s, np, n, vp, ap, pp and adv are built in.
%format 1

%atom cp : e                # that he comes, whether he comes, who comes
%atom rel : e -> t          # whom you saw
%atom advcl : t -> t        # because he comes
%atom prt : t -> t          # the up of give up, and a stranded preposition
%atom link : t -> t         # a sentence's opening but
%atom frag : t              # a phrase with no finite verb, said on its own

# Subject first, also when embedded; auxiliary first; imperative.
%feature clause : main q imp
%feature form : inf pt pass ing to
%feature use : attr pred
%feature polarity : pos neg  # nothing and nobody are no adverbials, as last week is
%feature weight : light heavy gapped bare

# What a sentence seldom is if it ends in a full stop.
%set unlike-statement : q

# The features in which conjuncts must agree.
%set agreeing : clause form

# Verb forms that make a clause of their own, unless a raising verb takes them.
%set infinitive-clause : to ing

# The verb forms with which an auxiliary only gives tense or voice, and those that tell of an event.
%set auxiliary-form : pt pass ing
%set episodic-form : pt ing

# Where a finite verb (*) has its arguments. Training gives each frame in all these orders.
%order s[main] : su * iobj obj prt pred vc comp
%order s[imp] : * iobj obj prt pred vc comp
