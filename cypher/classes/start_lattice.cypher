// The Cypher engine's first draft of a concept: every verb, and the attributes that all have.
// $rows are the distinct sets of attributes, as sorted numbers, and $weights their numbers of verbs.
WITH reduce(shared = $rows[0], row IN $rows | [attribute IN shared WHERE attribute IN row]) AS intent
CREATE (:Lexgraph:ConceptDraft:OpenDraft {
  id: 'draft', intent: intent, extent: range(0, size($rows) - 1), support: reduce(sum = 0, one IN $weights | sum + one)
})
