# What the conversion to Universal Dependencies reads, and what the search reads.
%format 1

%set auxiliary : hebben zijn worden zullen kunnen moeten mogen krijgen
%set copula : zijn
%set passive-auxiliary : zijn worden krijgen
%set prepositional-pronoun : er daar hier waar ergens nergens overal d'r
%set marked-infinitive : te

# What the search with a model needs to know of its word classes, and the feature of a command.
%set finite-tag : VERB.pres VERB.past
%set nonverbal-tag : NOUN ADJ PROPN
%set coordinator-tag : CCONJ
%set commanding : imp
