// The aspect partners, antonyms and redirects of a language.
MATCH (sense)-[link:HAS_ASPECT_PARTNER|HAS_ANTONYM|REDIRECTS_TO {lexgraph: true}]->(verb)
WHERE verb.lang = $lang
RETURN collect([sense.id, link.kind, verb.id, link.senses]) AS relations
