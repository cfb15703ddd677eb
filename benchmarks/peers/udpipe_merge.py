"""The peer of `build`: parse with UDPipe, take the infinitives that have dependents, and write with batched MERGE.

usage: udpipe_merge.py DICTIONARY.tsv MODEL.udpipe URI     (the password is in NEO4J_PASSWORD)
"""

import csv
import os
import sys
from pathlib import Path

from neo4j import GraphDatabase
from ufal.udpipe import Model, Sentence

dictionary, model_path, uri = sys.argv[1:]
model = Model.load(model_path)
tokenizer = model.newTokenizer("presegmented")
rows = []
with Path(dictionary).open(encoding="utf-8", newline="") as file:
    for number, row in enumerate(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)):
        sentence = Sentence()
        tokenizer.setText(row["definition"])
        tokenizer.nextSentence(sentence)
        model.tag(sentence, Model.DEFAULT)
        model.parse(sentence, Model.DEFAULT)
        found = [word.lemma for word in sentence.words if "VerbForm=Inf" in word.feats and len(word.children)]
        rows.append({"id": number, "lemma": row["lemma"], "text": row["definition"], "hypernyms": found})

with GraphDatabase.driver(uri, auth=("neo4j", os.environ["NEO4J_PASSWORD"])) as driver:
    driver.execute_query("CREATE CONSTRAINT IF NOT EXISTS FOR (v:PeerVerb) REQUIRE v.lemma IS UNIQUE")
    driver.execute_query("CREATE CONSTRAINT IF NOT EXISTS FOR (d:PeerDefinition) REQUIRE d.id IS UNIQUE")
    for start in range(0, len(rows), 2000):
        driver.execute_query(
            """UNWIND $rows AS row
            MERGE (verb:PeerVerb {lemma: row.lemma})
            MERGE (definition:PeerDefinition {id: row.id}) SET definition.text = row.text
            MERGE (verb)-[:HAS_DEFINITION]->(definition)
            WITH verb, row UNWIND row.hypernyms AS lemma
            MERGE (hypernym:PeerVerb {lemma: lemma})
            MERGE (hypernym)-[:HYPERNYM_OF {method: 'infs'}]->(verb)""",
            rows=rows[start : start + 2000],
        )
