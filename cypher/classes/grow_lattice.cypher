// Find the concepts just under some open drafts, and the order between them. Repeated until no draft is open.
// A step adds an attribute and closes the result. It is kept if the closure gains no earlier attribute, and it is a
// cover if the closure lacks the attributes of all the other steps that are kept.
MATCH (concept:OpenDraft)
WITH concept LIMIT $batch
REMOVE concept:OpenDraft
WITH concept, concept.intent AS own
CALL (concept, own) {
  UNWIND concept.extent AS row
  UNWIND [attribute IN $rows[row] WHERE NOT attribute IN own] AS attribute
  WITH attribute, collect(row) AS extent, sum($weights[row]) AS support
  WHERE support >= $min_support OR $rare_steps
  WITH attribute, extent, support,
       reduce(shared = $rows[extent[0]], row IN tail(extent) | [one IN shared WHERE one IN $rows[row]]) AS intent
  WHERE attribute = head([one IN intent WHERE NOT one IN own])
  WITH collect({attribute: attribute, extent: extent, support: support, intent: intent}) AS steps,
       collect(attribute) AS added
  UNWIND steps AS step
  RETURN step, single(attribute IN added WHERE attribute IN step.intent) AS is_cover
}
MERGE (below:Lexgraph {id: reduce(id = 'draft', attribute IN step.intent | id + ':' + toString(attribute))})
ON CREATE SET below:ConceptDraft, below.intent = step.intent, below.support = step.support,
              below.extent = CASE WHEN step.support >= $min_support THEN step.extent ELSE [] END, below:OpenDraft
CREATE (concept)-[:DRAFT_STEP {attribute: step.attribute, is_cover: is_cover}]->(below)
WITH count(*) AS steps
RETURN COUNT { (:OpenDraft) } AS open
