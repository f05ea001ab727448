"""The files that a repository has, for the tests of the gate."""

import re
from pathlib import Path

from cgneg.formats.acceptance import code_of

SOURCE, RIGHT, WRONG = "Do not delete files.", "Verwijder geen bestanden.", "Verwijder bestanden."

CODE = code_of(SOURCE, WRONG)

NL_PO = "locale/nl/LC_MESSAGES/app.po"


def po(*entries, language="nl"):
    return "\n".join([f'msgid ""\nmsgstr ""\n"Language: {language}\\n"\n', *entries])


def entry(source=SOURCE, target=WRONG, above=""):
    return f'{above}msgid "{source}"\nmsgstr "{target}"\n'


def xliff_12(note="", target=WRONG):
    return f"""<xliff version="1.2"><file source-language="en" target-language="nl"><body>
  <trans-unit id="warn">
    <source>{SOURCE}</source>
    <target>{target}</target>{note}
  </trans-unit>
</body></file></xliff>"""


def xliff_20(note="", target=WRONG):
    return f"""<xliff version="2.0" srcLang="en" trgLang="nl"><file>
  <unit id="warn">{f"<notes>{note}</notes>" if note else ""}<segment>
    <source>{SOURCE}</source>
    <target>{target}</target>
  </segment></unit>
</file></xliff>"""


def write(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())


def positions(output):
    return re.findall(r"^(\S+:\d+): (?:error|warning)", output, re.MULTILINE)


def android(text):
    return f'<resources>\n<string name="a">{text}</string></resources>'


def srt(text):
    return f"1\n00:00:01,000 --> 00:00:02,000\n{text}\n"


def qt(comment, target):
    return f"""<TS language="nl"><context><name>A</name><message><source>{SOURCE}</source>
<translatorcomment>{comment}</translatorcomment><translation>{target}</translation>
</message></context></TS>"""
