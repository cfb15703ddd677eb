// Users' nodes that are linked to lexgraph's, or that an unfinished load has marked.
CALL () {
  MATCH (own:Lexgraph)--(node)
  WHERE NOT (node:Lexgraph AND node.id IS :: STRING NOT NULL)
  RETURN node
  UNION
  MATCH (node:LexgraphLoading)
  RETURN node
}
RETURN collect(elementId(node)) AS keys
