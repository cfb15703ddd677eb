"""The only code that joins reading, analysis and storage."""
