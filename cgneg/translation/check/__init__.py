"""Did a translation keep each negation? In come pairs of texts; out comes a verdict on each.

Read `checking.py` first. It reads each side (`segments.py`), links their words (`linking.py`),
pairs their negations (`matching.py`), and excuses those that are left if the other side has an
equivalent wording (`equivalents.py`, `paraphrases.py`). `check_api.py` is the public function, and
`reports.py` writes its outcome.
"""
