"""Lambek."""
