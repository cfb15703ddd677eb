"""The fitted models: small neural networks, kept as plain JSON."""

import json
from dataclasses import dataclass
from functools import cache
from importlib import resources
from pathlib import Path
from typing import Any

import numpy as np

from ...errors import InputError
from ...files import StrPath, replacing
from .arrays import CHUNK, Array, Columns

FORMAT = 1


@dataclass(frozen=True)
class Network:
    """One layer of rectified units over named features. It gives log-odds."""

    features: tuple[str, ...]
    hidden: Array
    bias: Array
    output: Array
    intercept: float

    def __call__(self, columns: Columns) -> Array:
        missing = sorted(set(self.features) - set(columns))
        if missing:
            raise InputError(f"The weights need a feature that lexgraph lacks: {missing[0]}. Run `train` again.")
        size = len(columns[self.features[0]])
        result = np.empty(size)
        hidden, bias, output = (layer.astype(np.float32) for layer in (self.hidden, self.bias, self.output))
        for start in range(0, size, CHUNK):
            rows = np.array([columns[name][start : start + CHUNK] for name in self.features], np.float32).T
            units = rows @ hidden
            units += bias
            result[start : start + CHUNK] = np.maximum(units, 0, out=units) @ output
        return result + self.intercept

    def to_json(self) -> dict[str, Any]:
        return {
            "features": dict(zip(self.features, self.hidden.tolist(), strict=True)),
            "bias": self.bias.tolist(),
            "output": self.output.tolist(),
            "intercept": self.intercept,
        }

    @classmethod
    def from_json(cls, data: Any) -> "Network":
        hidden = np.array(list(data["features"].values()), np.float64)
        bias, output = np.array(data["bias"], np.float64), np.array(data["output"], np.float64)
        intercept = float(data["intercept"])
        if hidden.ndim != 2 or not hidden.shape[1:] == bias.shape == output.shape:
            raise ValueError("its layers differ in size")
        if not np.isfinite(hidden.sum() + bias.sum() + output.sum() + intercept):
            raise ValueError("a weight is not a number")
        return cls(tuple(data["features"]), hidden, bias, output, intercept)


def probability(odds: Array) -> Array:
    """Turn log-odds into probabilities."""
    return np.asarray(0.5 + 0.5 * np.tanh(odds / 2))


@dataclass(frozen=True)
class Weights:
    """All that the ranker has learnt."""

    links: Network
    senses: Network
    parses: Network | None = None
    """Corrects the odds of links by what a parser finds."""
    by_sense: bool = False
    """Whether the gold standard linked senses. Then meanings compete, and not only verbs."""

    def save(self, path: StrPath) -> None:
        """Write the file that ``--weights`` reads."""
        networks = {name: network.to_json() for name, network in vars(self).items() if isinstance(network, Network)}
        text = json.dumps({"format": FORMAT, "by_sense": self.by_sense, **networks}, separators=(",", ":"))
        with replacing(path) as scratch:
            scratch.write_text(text.replace('],"', '],\n"') + "\n", encoding="utf-8")

    @classmethod
    def load(cls, path: StrPath) -> "Weights":
        """Read a file that ``save`` wrote."""
        try:
            data = json.loads(Path(path).read_bytes())
            if data["format"] != FORMAT:
                raise ValueError(f"its format is {data['format']}, not {FORMAT}")
            parses = Network.from_json(data["parses"]) if "parses" in data else None
            links, senses = Network.from_json(data["links"]), Network.from_json(data["senses"])
            return cls(links, senses, parses, bool(data.get("by_sense")))
        except OSError as error:
            raise InputError(f"Cannot read the weights {path}: {error.strerror}. Check --weights.") from error
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise InputError(f"{path} holds no ranker's weights ({error}). Give a file that `train` wrote.") from error


@cache
def shipped(lang: str) -> Weights:
    """The weights of a language, or the language-neutral ones where it has none of its own."""
    folder = resources.files(__package__) / "weights"
    own = folder / f"{lang}.json"
    with resources.as_file(own if own.is_file() else folder / "neutral.json") as path:
        return Weights.load(path)
