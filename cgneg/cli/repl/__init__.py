"""The REPL: a session, its commands, and the terminal that it runs in."""
