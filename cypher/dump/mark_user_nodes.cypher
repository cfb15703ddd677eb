// Note which of a dump's nodes these existing ones are, for a load that has to resume. A row is [number, element id].
UNWIND $rows AS row
MATCH (node)
WHERE elementId(node) = row[1]
SET node:LexgraphLoading, node.lexgraph_loading = $checksum + ' ' + toString(row[0])
