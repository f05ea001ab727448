# How the text is cut into tokens and sentences.
%format 1
%include "spellings.lex"
%include "names.lex"
%include "roles.lex"

# Where the tokeniser cuts: any word before these endings, or just these words.
%set contraction : +n't +'s +'re +'ve +'ll +'d +'m +' can+not gon+na wan+na got+ta
%set contraction : do+nt does+nt did+nt is+nt are+nt was+nt were+nt has+nt have+nt had+nt ai+nt
%set contraction : ca+nt wo+nt could+nt would+nt should+nt must+nt need+nt
%set abbreviation : mr. mrs. ms. dr. prof. st. jr. sr. gen. col. capt. lt. sgt. gov. sen. rep. rev.
%set abbreviation : inc. ltd. co. corp. dept. vs. etc. approx. fig. vol. pp. cf. mt. ave. tel.
%set abbreviation : jan. feb. apr. jun. jul. aug. sep. sept. oct. nov. dec.

# Words that start with an apostrophe, and the endings of a possessive that finishes with one.
%set apostrophe : 's 't 'n 'm s' x' z'
