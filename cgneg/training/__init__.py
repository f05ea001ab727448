"""From treebanks to lexicons and models. Only this needs torch."""
