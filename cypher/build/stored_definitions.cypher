// A language's definitions, each with its synset.
MATCH (definition:Definition)
WHERE definition.lang = $lang AND definition:Lexgraph AND NOT definition:Retired
RETURN properties(definition) AS definition, EXISTS { (definition)<-[:HAS_DEFINITION]-() } AS attached,
       head([(definition)-[:IN_SYNSET {lexgraph: true}]->(synset) | synset.id]) AS synset
