// The synset of each of these definitions that still exists.
UNWIND $ids AS id
MATCH (:Lexgraph {id: id})-[:IN_SYNSET {lexgraph: true}]->(synset)
RETURN id AS definition, synset.id AS synset
