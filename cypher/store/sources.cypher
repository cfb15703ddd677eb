// The dictionaries and valency lexicons, and how each was built.
MATCH (source:Source)
WHERE source:Lexgraph AND NOT source:Retired
RETURN source.name AS name, source.kind AS kind, source.lang AS lang, source.finished AS finished,
       source.method AS method, source.threshold AS threshold, source.options AS options
ORDER BY name
