"""People's decisions: asked for, recorded and applied."""
