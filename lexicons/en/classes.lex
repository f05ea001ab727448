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
