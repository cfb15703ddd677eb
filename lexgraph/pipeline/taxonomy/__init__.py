"""From dictionaries to the stored taxonomy."""
