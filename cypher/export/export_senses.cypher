// The senses of a language. One row of lists costs the driver least.
MATCH (sense:Definition)-[:IN_SYNSET {lexgraph: true}]->(synset)
WHERE sense.lang = $lang
RETURN collect([sense.id, sense.lemma, sense.source, sense.number, sense.text, sense.gloss, sense.labels,
                sense.examples, sense.aspect, synset.id]) AS senses
