// These verbs, each with its senses as [definition, synset id].
UNWIND $ids AS id
MATCH (verb:Lexgraph {id: id})
USING INDEX SEEK verb:Lexgraph(id)
WHERE NOT verb:Retired
RETURN id, verb.lemma AS lemma, verb.lang AS lang,
       [(verb)-[:HAS_DEFINITION {lexgraph: true}]->(definition)-[:IN_SYNSET {lexgraph: true}]->(synset)
        | [properties(definition), synset.id]] AS senses,
       head([(verb)-[:HAS_PLACEHOLDER {lexgraph: true}]->(synset) | synset.id]) AS placeholder
