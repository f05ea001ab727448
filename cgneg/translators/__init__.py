"""External translators, and the check of what any translator did to a negation."""
