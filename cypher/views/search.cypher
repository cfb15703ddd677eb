// Senses whose folded headword or definition contains $text: that very headword, then headwords, then definitions.
CALL () {
  MATCH (definition:Definition)
  USING TEXT INDEX definition:Definition(key)
  WHERE definition.key CONTAINS $text AND definition.lang IN $langs AND definition:Lexgraph AND NOT definition:Retired
  WITH definition, split(definition.key, ' | ')[0] AS headword
  RETURN definition.lemma AS lemma, definition.number AS number, definition.source AS source, definition.lang AS lang,
         coalesce(definition.gloss, definition.text) AS definition,
         CASE WHEN headword = $text THEN 0 WHEN headword STARTS WITH $text THEN 1
              WHEN headword CONTAINS $text THEN 2 ELSE 3 END AS rank
  UNION ALL
  UNWIND $langs AS lang
  MATCH (verb:Lexgraph {id: lang + ':' + $text})
  USING INDEX SEEK verb:Lexgraph(id)
  WHERE NOT verb:Retired AND NOT (verb)-[:HAS_DEFINITION]->()
  RETURN verb.lemma AS lemma, '' AS number, '' AS source, lang, '' AS definition, 0 AS rank
}
WITH lemma, number, source, lang, definition
ORDER BY rank, lemma, source, toFloat(number), number
LIMIT $limit
RETURN lemma, number, source, lang, definition
