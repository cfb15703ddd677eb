// Give a synset to each of these verbs that is a hypernym in a sense that no source defines.
// Return the placeholders that are no longer needed.
CYPHER replan=skip
UNWIND $verbs AS id
MATCH (verb:Lexgraph {id: id})
USING INDEX SEEK verb:Lexgraph(id)
WITH verb, head([(verb)-[:HAS_PLACEHOLDER {lexgraph: true}]->(synset) | synset]) AS stored,
     EXISTS { (verb)-[link:HYPERNYM_OF {lexgraph: true}]->() WHERE link.sense IS NULL } AS needed
FOREACH (_ IN CASE WHEN needed AND coalesce(stored.name, '') <> verb.lemma THEN [1] ELSE [] END |
  MERGE (synset:Lexgraph {id: 'placeholder:' + verb.id})
  SET synset:Synset, synset += {name: verb.lemma, lang: verb.lang, placeholder: true}
  REMOVE synset:Retired
  MERGE (verb)-[:HAS_PLACEHOLDER {lexgraph: true}]->(synset)
)
RETURN collect(CASE WHEN NOT needed THEN stored.id END) AS obsolete
