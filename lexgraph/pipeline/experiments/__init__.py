"""Scoring, tuning and training the methods."""
