"""One module for each command, with `options(command)` and `run(args)`."""
