// lexgraph's links on these nodes.
UNWIND $ids AS id
MATCH (:Lexgraph {id: id})-[link:!RETIRED {lexgraph: true}]-()
RETURN collect(DISTINCT elementId(link)) AS keys
