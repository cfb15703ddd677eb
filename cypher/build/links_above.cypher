// The accepted links of these synsets' senses, each with the synset that it leads to.
UNWIND $synsets AS low
MATCH (:Lexgraph {id: low})<-[:IN_SYNSET {lexgraph: true}]-(definition)<-[:HAS_DEFINITION]-()
      <-[link:HYPERNYM_OF {definition: definition.id, lexgraph: true}]-(verb)
MATCH (:Lexgraph {id: coalesce(link.sense, verb.id)})-[:IN_SYNSET|HAS_PLACEHOLDER {lexgraph: true}]->(high)
RETURN collect(link {.score, .reviewed, .pruned, low, high: high.id, verb: verb.id, key: elementId(link)}) AS links
