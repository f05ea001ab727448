# A lexicon that does not declare one of these sets gets it from here.
%format 1

%set apostrophe : 's 't 'n 'k 'm 'r 'ns s' x' z'
%set marked-infinitive : te

# What the search with a model needs to know of its word classes, and the feature of a command.
%set finite-tag : VERB.pres VERB.past
%set nonverbal-tag : NOUN ADJ PROPN
%set coordinator-tag : CCONJ
%set commanding : imp
