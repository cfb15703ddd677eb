"""The graph as files: wordnets, tables and dumps."""
