// Which senses stand at the top? The roots with the most descendants, and a few hyponyms of each.
// :param limit => 5
MATCH (root:Synset)
WHERE (root)-[:HAS_HYPONYM]->() AND NOT (root)<-[:HAS_HYPONYM]-()
WITH root, COUNT { MATCH (root)-[:HAS_HYPONYM*]->(below) RETURN DISTINCT below } AS descendants
ORDER BY descendants DESC, root.name
LIMIT $limit
RETURN root, descendants, COLLECT {
  MATCH path = (root)-[:HAS_HYPONYM]->(below)
  RETURN path ORDER BY COUNT { (below)-[:HAS_HYPONYM]->() } DESC, below.name LIMIT 4
} AS hyponyms
