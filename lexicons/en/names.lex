# Names that are made of ordinary words, as in "she saw No Country For Old Men": see docs/tokens.md.
%format 1

# Words that a title may leave in lower case.
%set minor-word : a an the of and or but in on at to for by with from as is 's n't

# With a capital inside a sentence, these show a name, as does a negation word or one of these tags.
%set ordinary-word : but and or if that for with more again is are was be
%set ordinary-tag : VERB ADV CCONJ SCONJ

# What the tagger reads in place of such a name.
%set stand-in-name : john
