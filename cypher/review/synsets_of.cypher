// The synset of each of these definitions that still exists.
UNWIND $ids AS id
MATCH (origin:Lexgraph {id: id})-[:IN_SYNSET {lexgraph: true}]->(synset)
USING INDEX SEEK origin:Lexgraph(id)
RETURN id AS definition, synset.id AS synset
