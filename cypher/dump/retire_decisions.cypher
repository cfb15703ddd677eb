// Keep decisions that a loaded dump lacks, out of force and under other ids. A row is [id, new id].
UNWIND $rows AS row
MATCH (decision:Lexgraph {id: row[0]})
USING INDEX SEEK decision:Lexgraph(id)
SET decision:Retired:ReplacedDecision, decision.id = row[1]
REMOVE decision:Decision
