// Everything that is linked to these definitions.
UNWIND $ids AS id
MATCH (verb)-[:HAS_DEFINITION {lexgraph: true}]->(definition:Lexgraph {id: id})-[:IN_SYNSET {lexgraph: true}]->(synset)
RETURN id,
  [(synset)<-[:IN_SYNSET {lexgraph: true}]-(other) WHERE other <> definition
   | [other.lemma, other.number, other.source]] AS synset,
  [(synset)-[:HAS_HYPONYM {lexgraph: true}]->(below) | below.name] AS hyponyms,
  [(definition)-[link:HAS_SYNONYM|HAS_ANTONYM|HAS_ASPECT_PARTNER|REDIRECTS_TO {lexgraph: true}]->(other)
   | [link.kind, other.lemma]] AS relations,
  COLLECT {
    MATCH (definition)-[link:SUGGESTS {lexgraph: true}]->(high)
    OPTIONAL MATCH (sense:Lexgraph {id: link.sense})
    USING INDEX SEEK sense:Lexgraph(id)
    RETURN {lemma: high.lemma, link: properties(link), sense: properties(sense)}
  } AS candidates,
  COLLECT {
    MATCH (verb)<-[link:HYPERNYM_OF {definition: id, lexgraph: true}]-(high)
    OPTIONAL MATCH (sense:Lexgraph {id: link.sense})
    USING INDEX SEEK sense:Lexgraph(id)
    RETURN {lemma: high.lemma, link: properties(link), sense: properties(sense)}
  } AS links
