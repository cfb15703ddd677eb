"""The private server and Neo4j Browser."""
