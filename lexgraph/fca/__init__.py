"""Formal concept analysis: contexts, concepts, stability, rules, suggestions."""
