"""The REPL: typed lines come in, and analyses for people go out.

Read session.py first. command_list.py names the commands, and line_editor.py is the prompt.
"""
