// All decisions, or those about the definitions in $about, oldest first.
MATCH (decision:Decision)
WHERE decision:Lexgraph AND ($about IS NULL OR decision.definition IN $about)
RETURN properties(decision) AS decision
ORDER BY decision.number
