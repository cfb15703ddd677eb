// The direct hyponyms of these synsets, with their members as [lemma, number, source, text].
UNWIND $synsets AS parent
MATCH (origin:Lexgraph {id: parent})-[link:HAS_HYPONYM {lexgraph: true}]->(synset)
USING INDEX SEEK origin:Lexgraph(id)
RETURN parent, synset.id AS synset, synset.name AS name, link.score AS score, link.reviewed AS reviewed,
       [(synset)<-[:IN_SYNSET {lexgraph: true}]-(sense)
        | [sense.lemma, sense.number, sense.source, coalesce(sense.gloss, sense.text)]] AS members
