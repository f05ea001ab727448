"""The kinds of token, as patterns: words, addresses, placeholders, markup and punctuation."""

import re
from functools import cache, lru_cache

from cgneg.text.escapes import unescaped

APOSTROPHE = "['’‘]"
SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"

# Combining accents, soft hyphens and zero-width joiners do not end a word.
_LETTER = r"[\w\u0300-\u036f\u00ad\u200c\u200d\u2060]"
_JOINER = r"(?: [-‐‑'’&/] | (?<=\d) [.,:] (?=\d) | \. (?= [a-z]{2,3} _{0,3} \b ) )"
_ADDRESS = r"""
      (?: https?:// | www\. ) \S* [\w/]
    | \w [\w.+-]{0,63} @ \w [\w.-]* \w
    | (?: [A-Za-z]: | \\\\ \w+ ) \\ (?= \w ) \S* \w         # a Windows path
"""
_PLACEHOLDER = r"""
      % \( [\w.]+ \) [-+\#0]* \d* (?: \.\d+ )? [a-zA-Z]     # Python: %(name)s
    | % [A-Z_]{2,40} % | % < \w+ > [a-z]?                   # Windows: %PATH%; Ruby, gettext
    | (?: % (?= [sdif] \b ) | (?<! \d ) % )                 # printf: %1$s, %-5.2f; Qt: %1
      (?: (?: \d+\$ )? [-+\#0']? (?: \d+ | \* )? (?: \. (?: \d+ | \* ) )?
          (?: hh | ll | [hlLzjt] )? [a-zA-Z@]
        | L? \d{1,2}
      ) (?! [^\W_] )
    | \{\{ [ ]? [\w.|]+ [ ]? \}\}                           # templates: {{ name }}
    | [$%]? \{ [\w.\[\]]* (?: ![rsa] )? (?: : [^\s{}]{0,40} )? \}   # {name!r:>8}, ${HOME}
    | \{ \w+ , [ ]? (?: number | date | time ) [^{}\n]{0,40} \}     # ICU, Java: {0,number}
    | (?<! \w ) \$ [A-Za-z_] \w*                            # shell: $HOME
"""
_MARKUP = r"""
      </ [A-Za-z] [\w:-]* >
    | < [A-Za-z] [\w:-]* [ ]? />
    | < [A-Za-z] [\w:-]* (?: [ ] [\w:-]+ = (?: "[^"<>\n]*" | '[^'<>\n]*' ) )+ [ ]? /? >
    | < (?i: [biups] | em | strong | br | li | code | span | sup | sub | small | mark | tt ) >
    | \\ [a-z]+ \{                                          # LaTeX: \emph{
    | \*{2,3} | ~~
"""
_SILENT = re.compile(rf"{_MARKUP} | \\ [nrt] | _+ | [{SUPERSCRIPTS}]+", re.VERBOSE)
_IS_PLACEHOLDER = re.compile(_PLACEHOLDER, re.VERBOSE)
_WORDLIKE = re.compile(r"[\w%&+=€$£§°]")


@cache
def token_pattern(apostrophes: frozenset[str]) -> re.Pattern[str]:
    """Matches one token.

    `apostrophes` are the words that start with an apostrophe (`'t`), and the endings that
    finish with one (`s'`).
    """
    words = [re.escape(own.removeprefix("'")) for own in apostrophes if own.startswith("'")]
    endings = [re.escape(own.removesuffix("'")) for own in apostrophes if own.endswith("'")]
    elided = "|".join([*sorted(words), r"\d\d"])  # '98
    possessive = "".join(rf"| (?<= {ending} ) ['’] (?= [ ] \w )" for ending in sorted(endings))
    return re.compile(
        rf"""
          [^\W\d_]+ (?= [ ] | $ )                           # the common case first, for speed
        | {_ADDRESS}
        | (?: [^\W\d_] \. ){{2,}}                           # initials: J.P.
        | (?<! \w ) {APOSTROPHE} (?: {elided} ) (?: -\w+ )? (?! [\w'’] )
        | {_PLACEHOLDER}
        | {_MARKUP}
        | (?: \\ (?= [nrt] ) )? \w {_LETTER}* (?: {_JOINER} {_LETTER}+ )*
          (?: - (?= ,? [ ] \w ) {possessive} )?
        | \.{{2,}} | ,, | '' | `` | --+
        | [^\s\u200b\ufeff\u00ad]
        """,
        re.VERBOSE,
    )


@lru_cache(1 << 15)
def is_word(text: str) -> bool:
    """Whether the grammar sees this token. It sees punctuation and markup only as a pause."""
    if text.isascii() and text.isalpha():
        return True
    plain = unescaped(text)
    if _SILENT.fullmatch(plain):
        return False
    return _WORDLIKE.search(plain) is not None or is_placeholder(plain)


def is_placeholder(text: str) -> bool:
    """Whether a program puts something else in this token's place, as for `%s` or `{name}`."""
    return text.startswith(("%", "{", "$")) and _IS_PLACEHOLDER.fullmatch(text) is not None


def is_markup(text: str) -> bool:
    """Whether this token is a tag, a mark of emphasis, an escaped line end or a footnote mark."""
    return _SILENT.fullmatch(text) is not None
