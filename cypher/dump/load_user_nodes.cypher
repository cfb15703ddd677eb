// Create users' nodes. A row is [number in the dump, labels, properties].
UNWIND $rows AS row
CREATE (node:LexgraphLoading)
SET node:$(row[1]), node += row[2], node.lexgraph_loading = $checksum + ' ' + toString(row[0])
RETURN collect([row[0], elementId(node)]) AS keys
