"""One file per language: tagging, and tables of linguistic rules."""
