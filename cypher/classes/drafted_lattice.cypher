// The drafts that have enough verbs, each with its steps.
MATCH (concept:ConceptDraft)
WHERE concept.support >= $min_support
RETURN concept.id AS id, concept.intent AS intent, concept.support AS support,
       [(concept)-[step:DRAFT_STEP]->(below) | [step.attribute, below.id, below.support, step.is_cover]] AS steps
