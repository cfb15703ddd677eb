"""Fetching, starting and stopping the private Neo4j."""
