# Names that are made of ordinary words, as in "hij las Nooit Meer Slapen": see docs/tokens.md.
%format 1

# Words that a title may leave in lower case.
%set minor-word : de het een van en of in op met voor aan bij te tot om uit over naar door der den

# With a capital inside a sentence, these show a name, as does a negation word or one of these tags.
%set ordinary-word : maar en of want dat als omdat meer nog al ook wel is ben zijn voor met naar
%set ordinary-tag : VERB ADV CCONJ SCONJ

# What the tagger reads in place of such a name.
%set stand-in-name : jan

# The names of languages, which are no beings: *Anna spreekt Frans, maar Duits niet*.
%set named-thing : nederlands engels duits frans spaans italiaans portugees russisch pools turks
%set named-thing : arabisch chinees japans koreaans grieks latijn zweeds deens noors fins fries
%set named-thing : hongaars tsjechisch roemeens hebreeuws hindi vlaams afrikaans papiaments
