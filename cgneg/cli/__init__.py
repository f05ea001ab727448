"""The commands and the REPL. They hold no logic of their own."""
