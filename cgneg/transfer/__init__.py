"""From an analysis towards English."""
