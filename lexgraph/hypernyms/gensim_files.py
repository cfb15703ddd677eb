"""Vectors saved in gensim's own format, which is a pickle with its large arrays in files beside it."""

import pickle
from pathlib import Path
from typing import Any

import numpy as np
from gensim import utils
from gensim.models import KeyedVectors

# A pickle can run any code that it names. These are all the names that vector models need.
_HARMLESS = {
    "gensim": "KeyedVectors Word2VecKeyedVectors EuclideanKeyedVectors FastTextKeyedVectors Vocab CompatVocab "
    "Word2Vec Word2VecVocab Word2VecTrainables FastText FastTextVocab FastTextTrainables call_on_class_only",
    "numpy": "ndarray dtype scalar _reconstruct _frombuffer __RandomState_ctor __randomstate_ctor "
    "__bit_generator_ctor RandomState MT19937 SeedSequence __pyx_unpickle_SeedSequence",
    "builtins": "hash int object set",
    "__builtin__": "hash int long object set",
    "collections": "defaultdict OrderedDict",
    "copyreg": "_reconstructor",
    "copy_reg": "_reconstructor",
    "_codecs": "encode",
}


class _Saved:
    """Holds the attributes of any of gensim's classes, some of which later releases dropped."""


class _Inspector(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        package = module.partition(".")[0]
        if name not in _HARMLESS.get(package, "").split():
            raise ValueError(f"it would run {module}.{name}, which is no part of a vector model")
        return _Saved if package == "gensim" else super().find_class(module, name)


def read(name: str) -> Any:
    """The KeyedVectors of a saved model.

    gensim 4 refuses fastText models from before 2019, whose letter sequences it hashes differently. Their whole
    words are still good, so they are read like any other model's.
    """
    with utils.open(name, "rb") as file:
        saved = vars(_Inspector(file, encoding="latin1").load())
    vectors, prefix = (vars(saved["wv"]), f"{name}.wv") if "wv" in saved else (saved, name)
    if vectors.get("compatible_hash"):
        model = utils.SaveLoad.load(name)
        return getattr(model, "wv", model)
    rows = _matrix(vectors, prefix)
    model = KeyedVectors(rows.shape[1])
    model.vectors = rows
    model.index_to_key = vectors.get("index_to_key") or vectors["index2word"]
    model.key_to_index = {key: index for index, key in enumerate(model.index_to_key)}
    if len(rows) < len(model.index_to_key):
        raise ValueError("it lists more words than it has vectors")
    return model


def _matrix(vectors: dict[str, Any], prefix: str) -> Any:
    for attribute in ("vectors", "syn0"):
        if vectors.get(attribute) is not None:
            return vectors[attribute]
        if attribute in vectors.get("__numpys", ()):
            packed = Path(f"{prefix}.{attribute}.npz")
            return np.load(packed)["val"] if packed.exists() else np.load(packed.with_suffix(".npy"), mmap_mode="r")
    raise ValueError("it holds no word vectors")
