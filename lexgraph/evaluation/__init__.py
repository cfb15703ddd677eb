"""Scores, tuning and plots."""
