"""One module for each command, listed in `COMMANDS` in cli/main.py.

Each has `options(command)`, which declares the options, and `run(args)`, which hands them to a
function of the Python API and writes the result. Read reorder_command.py first.
"""
