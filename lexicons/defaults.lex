# A lexicon that does not declare one of these sets gets it from here. docs/lexicon.md explains them.
%format 1

%set apostrophe : 's 't 'n 'k 'm 'r 'ns s' x' z'
%set marked-infinitive : te
