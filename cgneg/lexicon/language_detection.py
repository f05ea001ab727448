"""Knowing a sentence that is in another language than the lexicon."""

from collections.abc import Sequence

from cgneg.lexicon.entries import Lexicon

PREFIX = "words-"
FEWEST, SHARE = 2, 0.3  # of its words must be the other language's common ones


class Languages:
    def __init__(self, lexicon: Lexicon, own: str) -> None:
        self.lexicon = lexicon
        self.own = lexicon.members(PREFIX + own)
        named = (name for name in lexicon.sets if name.startswith(PREFIX) and name != PREFIX + own)
        self.others = {name.removeprefix(PREFIX): lexicon.members(name) for name in named}

    def refusal(self, folded: Sequence[str], size: int) -> str | None:
        """If these tokens, `size` of them words, are clearly in another language, which."""
        if self.own and self.own.isdisjoint(folded):
            for language, common in self.others.items():
                found = [word for word in folded if word in common]
                if len(set(found)) >= FEWEST and len(found) >= SHARE * size:
                    name = min(self.lexicon.members(f"name-{language}"), default=language).title()
                    return f"this looks like {name}: use --lang {language}"
        return None
