# Names that are made of ordinary words, as in "she saw No Country For Old Men": see docs/tokens.md.
%format 1
%include "../../grammars/given-names.lex"

# Words that a title may leave in lower case.
%set minor-word : a an the of and or but in on at to for by with from as is 's n't

# With a capital inside a sentence, these show a name, as does a negation word or one of these tags.
%set ordinary-word : but and or if that for with more again is are was be
%set ordinary-tag : VERB ADV CCONJ SCONJ

# What the tagger reads in place of such a name.
%set stand-in-name : john

# Given names that may also open a sentence as a word: *Mark all as read*, *Will it rain?*
%set name-or-word : ad amber bill bo cliff dawn don ed eve ferry floor frank grace grant greet guy
%set name-or-word : harm hazel iris jade jet job joke lien lies lore marina mark mats max mo pat penny
%set name-or-word : ray rob rose ruby said senna sue ties ton toon trees violet ward will
%set name-or-word : faith hope joy
%set given-name : faith hope joy
