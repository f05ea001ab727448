# Names that are made of ordinary words, as in "hij las Nooit Meer Slapen": see docs/tokens.md.
%format 1
%include "../../grammars/given-names.lex"

# Words that a title may leave in lower case.
%set minor-word : de het een van en of in op met voor aan bij te tot om uit over naar door der den

# With a capital inside a sentence, these show a name, as does a negation word or one of these tags.
%set ordinary-word : maar en of want dat als omdat meer nog al ook wel is ben zijn voor met naar
%set ordinary-tag : VERB ADV CCONJ SCONJ

# What the tagger reads in place of such a name.
%set stand-in-name : jan

%set given-name : an

# Given names that may also open a sentence as a word: *Toon uw pas*, *Ben ziek*.
%set name-or-word : ad ben bo ed elke erin ernst ferry frans job ken lee leen lies lieve lieven ma
%set name-or-word : max mo ton toon tuur violet will don ava jet joke riet trees amber jade dean

# What may stand between a given name and a surname: *Roos de Bakker*.
%set surname-particle : de den der het 't ten ter van

# The names of languages, which are no beings: *Anna spreekt Frans, maar Duits niet*.
%set named-thing : nederlands engels duits frans spaans italiaans portugees russisch pools turks
%set named-thing : arabisch chinees japans koreaans grieks latijn zweeds deens noors fins fries
%set named-thing : hongaars tsjechisch roemeens hebreeuws hindi vlaams afrikaans papiaments
