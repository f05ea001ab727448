"""From text to derivations."""
