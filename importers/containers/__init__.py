"""File formats that hold articles."""
