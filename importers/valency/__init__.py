"""Valency lexicons."""
