# What the conversion to Universal Dependencies reads.
%format 1

%set auxiliary : be have do will would shall should can could may might must
%set copula : be
%set passive-auxiliary : be get
%set marked-infinitive : to
