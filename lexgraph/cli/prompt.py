"""Review at a prompt, one question at a time."""

from __future__ import annotations

from collections.abc import Sequence

import lexgraph

from .rendering import decision_line

_KEYS = "[y]es  [n]o  [p] other hypernym  [j] synonyms  [x] split  [g]loss  [c]omment  [s]kip  [u]ndo  [q]uit"
_STATUS = {"accepted": "in the taxonomy", "candidate": "under the threshold", "cycle": "cut from a cycle"}


def confirm(decisions: Sequence[lexgraph.Decision]) -> None:
    """Say what was recorded."""
    for each in decisions:
        print(f"Decision {each.number}: {lexgraph.Address(each.lemma, each.sense, each.source)}: {decision_line(each)}")
    if not decisions:
        print("That already stands.")


def ask(graph: lexgraph.Graph, questions: Sequence[lexgraph.Question], who: str | None) -> None:
    """Put the questions until they or the input end. Each answer is stored at once."""
    if not questions:
        print("Nothing is left to review.")
    answered: list[tuple[int, list[lexgraph.Decision]]] = []
    place = 0
    while place < len(questions):
        question = questions[place]
        review = lexgraph.Review(graph, who=who, lang=question.hyponym.lang)
        _present(question, f"{place + 1}/{len(questions)}")
        try:
            key = input(f"{_KEYS}\n> ").strip().lower()[:1]
            if key == "q":
                return
            if key == "u" and answered:
                place, made = answered.pop()
                confirm(review.undo(*(each.number for each in made)))
            elif (decisions := _answer(review, question, key)) is not None:
                confirm(decisions)
                answered += [(place, decisions)] * bool(decisions)
                place += key in "ynpj"
            place += key == "s"
        except (lexgraph.InputError, lexgraph.NotFoundError) as error:
            print(error)
        except EOFError:
            return


def _present(question: lexgraph.Question, count: str) -> None:
    score = "" if question.score is None else f", score {question.score:.2f}"
    print(f"\n{count}  ({_STATUS[question.status]}{score}, {question.descendants} descendants)")
    print(f"  {question.address}  {question.marked}")
    print(
        f"  {question.hypernym}  {question.hypernym_sense.sense.text if question.hypernym_sense else '(not defined)'}"
    )
    print(f"  Is it true that {question.test}?")


def _answer(review: lexgraph.Review, question: lexgraph.Question, key: str) -> list[lexgraph.Decision] | None:
    low, high = str(question.address), str(question.hypernym)
    match key:
        case "y":
            return review.accept(low, high)
        case "n":
            return review.reject(low, high)
        case "p":
            return review.repoint(low, input("The right hypernym: "), old=question.hypernym.lemma)
        case "j":
            return review.join(low, high)
        case "x":
            return review.split(low)
        case "g":
            return review.reword(low, input("The new gloss: "))
        case "c":
            return review.comment(low, input("Comment: "))
    return None
