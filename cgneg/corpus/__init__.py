"""Work on many sentences at once."""
