"""Definitions to scored candidates, senses and synsets."""
