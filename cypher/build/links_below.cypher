// The synsets that have an accepted link to one of these.
UNWIND $synsets AS high
MATCH (origin:Lexgraph {id: high})<-[:IN_SYNSET {lexgraph: true}]-(definition)<-[:HAS_DEFINITION]-()
      -[link:HYPERNYM_OF {sense: definition.id, lexgraph: true}]->()
USING INDEX SEEK origin:Lexgraph(id)
MATCH (target:Lexgraph {id: link.definition})-[:IN_SYNSET {lexgraph: true}]->(low)
USING INDEX SEEK target:Lexgraph(id)
RETURN collect(DISTINCT {low: low.id}) AS links
