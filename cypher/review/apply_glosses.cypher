// Set or clear reviewers' wordings. A row is [definition id, gloss or null].
UNWIND $rows AS row
MATCH (definition:Lexgraph {id: row[0]})
USING INDEX SEEK definition:Lexgraph(id)
WHERE NOT definition:Retired AND coalesce(definition.gloss, '') <> coalesce(row[1], '')
SET definition.gloss = row[1]
