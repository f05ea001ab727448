# Positive polarity items: words that are out directly under a negation of their own clause.

# These shun niet, geen, niemand and nooit.
%class positive-item : allerminst, allesbehalve, verre van, nogal, tamelijk, ietwat
%class positive-item : enigszins, best wel
