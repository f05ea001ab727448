# English, as written by hand. The open classes are in induced.lex and in the model.
%format 1
%set language : en
%include "../../grammars/en/signature.lex"
%include "../../grammars/en/rules.lex"
%include "../../grammars/en/shapes.lex"
%include "../../grammars/languages.lex"
%include "negation.lex"
%include "affixes.lex"
%include "closed.lex"
%include "classes.lex"
%include "tokens.lex"
%include "universal.lex"
%include "signatures.lex"
%include "polarity.lex"
%include "positive.lex"
