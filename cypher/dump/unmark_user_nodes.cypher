// Take the marks of a load off users' nodes.
MATCH (node:LexgraphLoading)
REMOVE node:LexgraphLoading, node.lexgraph_loading
