# What the conversion to Universal Dependencies reads.
%format 1

%set auxiliary : hebben zijn worden zullen kunnen moeten mogen krijgen
%set copula : zijn
%set passive-auxiliary : zijn worden krijgen
%set prepositional-pronoun : er daar hier waar ergens nergens overal d'r
%set marked-infinitive : te
