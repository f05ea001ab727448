"""The check as a gate on a repository: which files, which findings count, and where they go.

In come paths; out go the pairs in them, and afterwards baselines, notes and SARIF. Read
`gathering.py` first: it decides what each file is. Whether a pair is right is decided in `check/`.
"""
