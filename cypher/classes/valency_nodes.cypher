// Frames, and verbs that no source defines: the nodes that may be left unused when classes change.
MATCH (node:Frame|Verb)
WHERE node:Lexgraph AND NOT node:Retired AND NOT (node)-[:HAS_DEFINITION]->()
RETURN collect(node.id) AS ids
