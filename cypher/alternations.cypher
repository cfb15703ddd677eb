// Which frames alternate? The rules that `lexgraph rules --store` wrote: verbs with the IF frames tend to have the THEN
// frames. Those that the most verbs follow come first.
// :param limit => 12
MATCH (rule:Rule)
WHERE rule:Lexgraph AND NOT rule:Retired AND rule.lift > 1
WITH rule ORDER BY rule.support DESC, rule.confidence DESC, rule.name LIMIT $limit
RETURN rule.name AS rule, rule.support AS support, rule.confidence AS confidence, rule.lift AS lift,
       COLLECT { MATCH path = (rule)-[:IF|THEN]->() RETURN path } AS frames
