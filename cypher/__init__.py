"""Every query, as a commented file that also runs in Neo4j Browser."""
