"""UDPipe in a process of its own, because a damaged model crashes the interpreter that loads it.

``parse MODEL INPUT`` reads a JSON list of texts and prints each one's CoNLL-U as a line of JSON. INPUT is UDPipe's
name for their format. ``train MODEL`` reads a JSON object with ``conllu`` and the options of the three stages.
"""

import json
import sys
from pathlib import Path

from ufal.udpipe import InputFormat, Model, Pipeline, ProcessingError, Sentence, Sentences, Trainer


def parse(model_path: str, input_format: str) -> None:
    texts = json.load(sys.stdin)
    model = Model.load(model_path)
    if model is None:
        sys.exit("it is damaged, or is not a UDPipe 1 model")
    pipeline = Pipeline(model, input_format, Pipeline.DEFAULT, Pipeline.DEFAULT, "conllu")
    error = ProcessingError()
    for text in texts:
        parsed = pipeline.process(text, error)
        if error.occurred():
            sys.exit(error.message)
        print(json.dumps(parsed))


def train(model_path: str) -> None:
    job = json.load(sys.stdin)
    reader, sentences, error = InputFormat.newConlluInputFormat(), Sentences(), ProcessingError()
    reader.setText(job["conllu"])
    while reader.nextSentence(sentence := Sentence(), error):
        sentences.push_back(sentence)
    if not error.occurred():
        stages = job["tokenizer"], job["tagger"], job["parser"]
        model = Trainer.train("morphodita_parsito", sentences, Sentences(), *stages, error)
    if error.occurred():
        sys.exit(error.message)
    Path(model_path).write_bytes(model)


if __name__ == "__main__":
    if sys.argv[1] == "parse":
        parse(*sys.argv[2:])
    else:
        train(*sys.argv[2:])
