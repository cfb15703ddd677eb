"""How particular dictionaries lay out an article."""
