"""A card's text, put together from its verbs' clauses."""

from collections.abc import Sequence

from tabletop.core.errors import listed

from ...text.grammar import opening
from .ability import Limit, When
from .amounts import Lead
from .verb import Clause, Verb, Voice

_MAY = "you may "
_OCCASIONS = {
    When.CAST: "",
    When.ACTIVATED: "",
    When.ALWAYS: "",
    When.LEVEL_UP: "",
    When.BUILT: "when you build this room",
    When.HERO_ENTERS: "when a hero enters this room",
    When.ROOM_DESTROYED: "when another of your rooms is destroyed",
}


def ability_text(
    when: When,
    limit: Limit | None,
    only_if: Lead | None,
    phase: str | None,
    cost: Sequence[Verb],
    steps: Sequence[Verb],
    *,
    may: bool,
    paid: frozenset[str],
) -> str:
    voice = Voice(standing=when is When.ALWAYS, paid=paid)
    occasion = _OCCASIONS.get(when, f"when {when}")
    if limit is Limit.ONCE_A_HERO:
        occasion = "when a hero enters this room for the first time in a turn"
    if voice.standing:
        sentences = (_joined([verb.english(voice)], may=False) for verb in steps)
        return " ".join(f"{opening(sentence)}." for sentence in sentences)
    free = when is When.ACTIVATED and not cost
    lead_in = [
        "once a turn" if limit is Limit.ONCE_A_TURN else "",
        f"in the {opening(phase)} phase" if phase else "",
        occasion,
        f"if {only_if.english()}" if only_if else "",
    ]
    effect = _joined([verb.english(voice) for verb in steps], may=(may and not cost) or free)
    if cost:
        price = listed(
            (f"{each.verb} {each.rest}" for each in (v.english(voice) for v in cost)), "and"
        )
        effect = f"{_MAY if may else ''}{price}: {effect}"
    text = opening(", ".join([*filter(None, lead_in), effect]))
    return f"Level Up: {text}." if when is When.LEVEL_UP else f"{text}."


def _joined(clauses: list[Clause], *, may: bool) -> str:
    text, last = "", None
    for clause in clauses:
        verb = clause.verb + ("s" if clause.subject and not may else "")
        # Each "of your choice" is a choice of its own.
        same_subject = last and clause.subject == last.subject and "choice" not in clause.subject
        if last and same_subject and clause.verb == last.verb == "draw":
            text += f" and {clause.rest}"
        else:
            subject = f"have {clause.subject}" if may and clause.subject else clause.subject
            if last and last.subject and not subject and not verb.startswith(_MAY):
                subject = "you"
            words = [", then" if last else "", "" if same_subject else subject, verb, clause.rest]
            text += " ".join(filter(None, words))
        last = clause
    return _MAY + text if may and not text.startswith(_MAY) else text
