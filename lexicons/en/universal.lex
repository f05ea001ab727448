# What the conversion to Universal Dependencies reads, and what the search reads.
%format 1

%set auxiliary : be have do will would shall should can could may might must
%set copula : be
%set passive-auxiliary : be get
%set marked-infinitive : to

# What the search with a model needs to know of its word classes, and the feature of a command.
%set finite-tag : VERB.pres VERB.past
%set nonverbal-tag : NOUN ADJ PROPN
%set coordinator-tag : CCONJ
%set commanding : imp
