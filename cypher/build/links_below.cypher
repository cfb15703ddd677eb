// The synsets that have an accepted link to one of these.
UNWIND $synsets AS high
MATCH (:Lexgraph {id: high})<-[:IN_SYNSET {lexgraph: true}]-(definition)<-[:HAS_DEFINITION]-()
      -[link:HYPERNYM_OF {sense: definition.id, lexgraph: true}]->()
MATCH (:Lexgraph {id: link.definition})-[:IN_SYNSET {lexgraph: true}]->(low)
RETURN collect(DISTINCT {low: low.id}) AS links
