# Words that deny, imply or presuppose; modals; quantifiers.
%format 1
