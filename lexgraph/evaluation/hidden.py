"""Scores on what was hidden from a valency lexicon: frames, and verbs' thematic roles."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean, pstdev

import numpy as np

from ..errors import InputError
from ..fca import roles, rules, suggestions
from ..fca.context import Context
from ..fca.ranking import hide
from ..progress import track
from ..valency import Entries, VerbClass
from ..words import fold

HIDDEN_VERBS = 0.3


@dataclass(frozen=True)
class HiddenScore:
    """How many of a method's suggestions were hidden frames: means over the draws."""

    method: str
    suggestions: float
    right: float
    precision: float
    spread: float
    """The standard deviation of the precision."""


@dataclass(frozen=True)
class RoleScore:
    """How well the roles of hidden verbs were proposed: means over the draws."""

    method: str
    verbs: float
    precision: float
    recall: float
    f1: float


def score_hidden_frames(context: Context, draws: int, top: int, seed: int) -> list[HiddenScore]:
    """Hide one frame of 30% of the verbs that have several, and count the hidden pairs among the suggestions."""
    truth = context.entries()
    if (context.table.sum(axis=1) >= 2).sum() < 2:
        raise InputError("Too few verbs have two frames, so none can be hidden. Use a larger lexicon.")
    random = np.random.default_rng(seed)
    results = defaultdict(list)
    for _ in track(range(draws), "Hiding frames", unit="draws"):
        damaged = Context.of(replace(context, table=hide(context.table, random)).entries())
        mined = rules.against(rules.mine(damaged), damaged)
        applicable = suggestions.select(mined, "applicability", suggestions.PAPER_RULES)
        for method, found in {
            f"{suggestions.PAPER_RULES} most applicable rules": suggestions.by_rules(applicable, damaged),
            "all rules, by confidence": suggestions.by_rules(mined, damaged, top),
            "ranker": suggestions.by_ranking(damaged, None, top),
        }.items():
            results[method].append((len(found), sum(one.frame in truth[one.verb] for one in found)))
    scores = []
    for method, counts in results.items():
        precisions = [right / made if made else 0.0 for made, right in counts]
        made, right = map(fmean, zip(*counts, strict=True))
        scores.append(HiddenScore(method, made, right, fmean(precisions), pstdev(precisions)))
    return scores


def score_hidden_roles(classes: Sequence[VerbClass], known: Entries, draws: int, seed: int) -> list[RoleScore]:
    """Hide the roles of 30% of the verbs that both lexicons have, and propose them from the other verbs."""
    shared = sorted({fold(verb) for one in classes for verb in one.verbs} & known.keys())
    if len(shared) < 5:
        raise InputError(f"The lexicons share {len(shared)} verbs, too few to hide any. Check their languages.")
    random = np.random.default_rng(seed)
    results = defaultdict(list)
    for _ in range(draws):
        hidden = set(random.choice(shared, round(HIDDEN_VERBS * len(shared)), replace=False).tolist())
        seen = {verb: known[verb] for verb in shared if verb not in hidden}
        commonest = roles.proposed(roles.shares(list(seen), seen))
        by_class = roles.roles_by_class(classes, seen, hidden)
        for method, guesses in {"commonest roles": {}, "classes": by_class}.items():
            pairs = [(set(guesses.get(verb, commonest)), known[verb]) for verb in hidden]
            right = sum(len(guess & true) for guess, true in pairs)
            made, wanted = (sum(map(len, side)) or 1 for side in zip(*pairs, strict=True))
            results[method].append((len(hidden), right / made, right / wanted, 2 * right / (made + wanted)))
    return [RoleScore(method, *map(fmean, zip(*rows, strict=True))) for method, rows in results.items()]
