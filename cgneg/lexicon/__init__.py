"""Reading lexicons and looking words up."""
