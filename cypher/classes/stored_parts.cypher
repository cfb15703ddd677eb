// The concepts of a classification, or the rules of a lexicon, each with the digest that it was last written with.
MATCH (node:Concept|Rule)
WHERE node:Lexgraph AND NOT node:Retired AND $label IN labels(node) AND node.classification = $classification
RETURN collect([node.id, node.digest]) AS nodes
