"""Nltk."""
