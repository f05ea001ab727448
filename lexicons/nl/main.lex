# Dutch, as written by hand. The open classes are in induced.lex and in the model.
%format 1
%set language : nl
%include "../../grammars/nl/signature.lex"
%include "../../grammars/nl/rules.lex"
%include "../../grammars/languages.lex"
%include "negation.lex"
%include "placement.lex"
%include "closed.lex"
%include "classes.lex"
%include "phrases.lex"
%include "tokens.lex"
%include "universal.lex"
%include "signatures.lex"
%include "polarity.lex"
%include "positive.lex"
%include "inference.lex"
