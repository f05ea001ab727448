"""From derivations to terms, and what is read off them."""
