"""External translators: sentences with their hints go out, and checked English comes back.

Read requests.py first: it has the `Translator` protocol, which chat.py, deepl.py, libre.py and
shell_command.py follow. driving.py runs one of them and checks its replies. A new kind of
translator needs a module, a line in `KINDS` in settings.py, and a case in connecting.py.
"""
