# Positive polarity items: words that are out directly under a negation of their own clause.

# These shun not, no, nobody and never.
%class positive-item : somewhat, rather (ADJ), pretty (ADJ)
