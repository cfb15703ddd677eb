// lexgraph's links on these nodes.
UNWIND $ids AS id
MATCH (origin:Lexgraph {id: id})-[link:!RETIRED {lexgraph: true}]-()
USING INDEX SEEK origin:Lexgraph(id)
RETURN collect(DISTINCT elementId(link)) AS keys
