// The accepted links of these synsets' senses, each with the synset that it leads to.
CYPHER replan=skip
UNWIND $synsets AS low
MATCH (origin:Lexgraph {id: low})<-[:IN_SYNSET {lexgraph: true}]-(definition)<-[:HAS_DEFINITION]-()
      <-[link:HYPERNYM_OF {definition: definition.id, lexgraph: true}]-(verb)
USING INDEX SEEK origin:Lexgraph(id)
MATCH (target:Lexgraph {id: coalesce(link.sense, verb.id)})-[:IN_SYNSET|HAS_PLACEHOLDER {lexgraph: true}]->(high)
USING INDEX SEEK target:Lexgraph(id)
RETURN collect(link {.score, .reviewed, .pruned, low, high: high.id, verb: verb.id, key: elementId(link)}) AS links
