// Which verb classes are the most stable? Those of each classification, and the order among them.
// :param limit => 20
MATCH (class:Concept)
WHERE class.rank <= $limit AND class:Lexgraph AND NOT class:Retired
RETURN class, COLLECT {
  MATCH path = (class)-[:HAS_SUBCONCEPT]->(below) WHERE below.rank <= $limit RETURN path
} AS subclasses
ORDER BY class.classification, class.rank
