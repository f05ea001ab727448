"""Does a translation deny what its source denies? In come pairs of texts; out come findings.

Read `checking.py` first. It cuts a pair into entries (`help_entries.py`), passes over most of them
by their words alone (`screening.py`), and reads each side of the rest (`side_reading.py`,
`reversals.py`, `shades.py`). It links their words (`bilingual_vocabulary.py`, `linking.py`), gives
each reversal a partner (`matching.py`), and reports those without one (`clashes.py`,
`evidence.py`). `check_api.py` is the public function, and `reports.py` writes its outcome.
"""
