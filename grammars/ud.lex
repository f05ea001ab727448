# The grammar for a language that is trained on Universal Dependencies: that of English, without
# its words. Most of its modifier rules allow either side of the head.
%format 1
%include "en/signature.lex"
%include "en/rules.lex"
%include "en/shapes.lex"
