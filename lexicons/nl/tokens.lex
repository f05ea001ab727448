# How the text is cut into tokens and sentences.
%format 1
%include "spellings.lex"
%include "names.lex"
%include "roles.lex"

%set abbreviation : dr. drs. mr. ir. ing. prof. ds. dhr. mevr. mw. mej. jhr. mgr. st. sint. jr. sr.
%set abbreviation : bijv. bv. blz. nr. nrs. art. ca. evt. resp. incl. excl. vgl. zgn. tel. pag. fig.
%set abbreviation : jan. feb. mrt. apr. jun. jul. aug. sep. sept. okt. nov. dec. max. min. mln. mld.
%set abbreviation : afd. hfdst. vs. nl. jl. ong. gem. chr. etc. enz. mrs. ms. no. vol. red. fl.

# Words that start with an apostrophe, and the endings of a possessive that finishes with one.
%set apostrophe : 's 't 'n 'k 'm 'r 'ns s' x' z'
