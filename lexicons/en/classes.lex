# Classes of English words, by lemma. docs/lexicon.md says what each class does.
%format 1

%set raising : be have do will would shall should can could may might must ought need dare
%set raising : seem appear happen tend go get become remain use

%set nonfactual : question command whether if unless provided purpose lest
%set nonfactual : will would shall should can could may might must ought need dare maybe perhaps

%set scoping : often sometimes usually again also even maybe perhaps probably certainly surely
%set scoping : unfortunately fortunately apparently obviously actually however therefore thus
%set scoping : moreover hopefully still

%set particle-place : last

# Where the tokeniser cuts: any word before these endings, or just these words.
%set contraction : +n't +'s +'re +'ve +'ll +'d +'m +' can+not gon+na wan+na got+ta
%set contraction : do+nt does+nt did+nt is+nt are+nt was+nt were+nt has+nt have+nt had+nt ai+nt
%set contraction : ca+nt wo+nt could+nt would+nt should+nt must+nt need+nt

%set abbreviation : mr. mrs. ms. dr. prof. st. jr. sr. gen. col. capt. lt. sgt. gov. sen. rep. rev.
%set abbreviation : inc. ltd. co. corp. dept. vs. etc. approx. fig. vol. pp. cf. mt. ave. tel.
%set abbreviation : jan. feb. apr. jun. jul. aug. sep. sept. oct. nov. dec.

# For Universal Dependencies.
%set auxiliary : be have do will would shall should can could may might must
%set copula : be
%set passive-auxiliary : be get
