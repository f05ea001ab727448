"""Categories and terms. Nothing here knows a language."""
