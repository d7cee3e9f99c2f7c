"""What a seat is asked, and the labels of its answers."""

from ..engine.effects.declaring import Declaring
from ..engine.effects.picks import BuildingNow, Discarding, Giving, PuttingBack, Sacrificing, Search
from ..engine.effects.resolving import Claiming, Trigger
from ..engine.phases.bait import Voting
from ..engine.phases.beginning import Drawing
from ..engine.phases.set_up import ChoosingBoss, FirstRoom, Mulligan
from ..engine.phases.windows import Window
from ..model import verbs
from ..model.cards import Family
from ..model.moves import Act, Decision, Moment, Move
from ..model.places import NEW_STACK, Zone
from ..model.selectors import Relation
from ..model.state import GameState, Use, Visit
from ..model.triggers import When
from .cards import ability_text, part_text
from .grammar import a, bare, opening, plural, sentence, some, the_hero
from .names import Names, names_for
from .phrases import sort_name, written

_ACT = "Cast a spell or use an ability?"
_PAYING: dict[type, str] = {
    verbs.DiscardAsCost: "discard",
    verbs.Show: "show",
    verbs.Destroy: "destroy",
    verbs.Deactivate: "deactivate",
    verbs.PickUp: "take back",
    verbs.Flip: "flip",
}
_DECLINING = {
    Declaring: "No",
    BuildingNow: "Don't build",
    Search: "Take nothing",
    FirstRoom: "Build nothing",
    Trigger: "None",
    Mulligan: "Keep this hand",
    Drawing: "Draw nothing",
    Voting: "Don't vote",
}


def prompt_text(table: GameState, seat: int) -> str:
    return " ".join(filter(None, prompt_lines(table, seat)))


def prompt_lines(table: GameState, seat: int) -> tuple[str, str]:
    """The prompt's first sentence, and any more."""
    question = table.question
    if isinstance(question, Window):
        return _window(table, seat, question)
    if isinstance(question, Declaring) and question.prompt(table, seat).kind is Decision.MAY:
        card, ability = question.use.card, question.use.ability
        whole = not ability.part and ability.when is not When.THEN
        return f"Use {card}?", ability_text(ability, card.kind.family) if whole else part_text(
            ability
        )
    if isinstance(question, Mulligan):
        return "Take a mulligan?", "You show this hand, shuffle it back and draw a new one."
    if isinstance(question, Voting):
        hero = f"{question.hero}, with {question.hero.kind.health} health,"
        return f"Vote for who gets {question.hero}.", f"{hero} goes to the one with the most votes."
    if isinstance(question, Claiming):
        old = table.players[seat].ready[0]
        use = f"Use {old} now, or flip" if table.moves[0].act is Act.USE else "Flip"
        return "Only one item may be face up.", f"{use} one of them face down."
    return _request(table, seat), ""


def _request(table: GameState, seat: int) -> str:  # noqa: C901
    match question := table.question:
        case Declaring():
            return _declaring(table, question)
        case PuttingBack(_, sort, count, Use(card=source)):
            return (
                f"{source}: put {count} of the {plural(sort_name(sort))} just drawn under the deck."
            )
        case Discarding(_, sort, count, use):
            cards = some(count, sort_name(sort))
            return f"{use.card}: discard {cards}." if use else f"Discard {cards}, face down."
        case Sacrificing(_, sort, use, strongest):
            which = " with the most damage" * strongest
            return f"{use.card}: destroy one of your {plural(sort_name(sort))}{which}."
        case Giving(use, sort, rival, onto):
            boss, card = table.players[rival].boss, a(sort_name(sort))
            task = f"place {card} on {onto}, for {boss}" if onto else f"give {card} to {boss}"
            return f"{use.card}: {task}."
        case Trigger(use) if use.seat != seat:
            return f"{use.card}: choose one. It is worded for {table.players[use.seat].boss}."
        case Trigger(use):
            return f"{use.card}: choose one."
        case Drawing(optional=True):
            return "Machinations: you gained no soul this turn, so you may draw a card."
        case BuildingNow(use, sort, name, must):
            build = "build" if must else "you may build"
            return f"{use.card}: {build} {name or a(sort_name(sort))} now, face up."
        case Search(use):
            return f"{use.card}: {_searching(table, question)}."
        case Drawing():
            return f"{question.prompt(table, seat).source}: draw a room, or a spell instead?"
        case ChoosingBoss():
            return "Choose your boss."
    assert isinstance(question, FirstRoom)
    if len(table.moves) == 1:
        return "You hold no ordinary room to start with."
    if table.players[seat].dungeon:
        return "Build a room before the first turn."
    return "Build your first room, beside your boss."


def _searching(table: GameState, search: Search) -> str:
    sort = sort_name(search.sort)
    if not any(move.card for move in table.moves):
        return f"there is no {sort} to take"
    cards = some(search.count, sort)
    heroes = search.sort.family is Family.HERO
    if search.as_souls:
        return f"add {cards} to your souls"
    return f"bring {cards} to your entrance" if heroes else f"take {cards}"


def _declaring(table: GameState, question: Declaring) -> str:
    use, ability = question.use, question.use.ability
    selector = ability.choices[len(use.targets)]
    wanted = "a rival" if selector.relation is Relation.AHEAD else written(selector)
    for verb in ability.cost:
        if selector in verb.selectors().values() or selector.slot in getattr(verb, "slots", ()):
            wanted += f" to {_PAYING.get(type(verb), 'give up')}"
    optional = question.is_optional(table)
    return f"{use.card}: {'you may ' * optional}choose {wanted}."


def occasion(table: GameState, seat: int) -> str:
    """When the seat is asked, if it is in a window."""
    if not isinstance(window := table.question, Window):
        return ""
    situation = _situation(table, seat, window)
    return f"When {situation}" if situation else "In your Build step"


def _situation(table: GameState, seat: int, window: Window) -> str:
    """A clause, which is empty in the seat's own Build step."""
    names = names_for(table, seat)
    if about := window.about:
        verb = "casts" if about.is_spell else "uses"
        return f"{table.players[about.seat].boss} {verb} {about.card}"
    active = table.players[window.seats[0]]
    whose = names.whose(active.seat)
    if table.visit:
        return _in_room(table.visit, names)
    if window.moment is Moment.ENTRANCE:
        who = the_hero(active.entrance[0]) if active.entrance else "no hero"
        return f"{who} is at {whose} entrance"
    return "" if active.seat == seat else f"it is {whose} Build step"


def _window(table: GameState, seat: int, window: Window) -> tuple[str, str]:
    if situation := _situation(table, seat, window):
        reply = "Cancel it?" if window.moment is Moment.CANCEL else "Act before it resolves?"
        return sentence(situation), reply if window.about else _ACT
    acts = {move.act for move in table.moves}
    if Act.BUILD in acts:
        more = ", cast a spell or use an ability" if Act.USE in acts else ""
        return f"Build a room{more}.", ""
    done = "Your room is placed." if table.placed else "You have no room that can be built."
    return done, _ACT if Act.USE in acts else ""


def whereabouts(visit: Visit, names: Names) -> str:
    return sentence(_in_room(visit, names))


def _in_room(visit: Visit, names: Names) -> str:
    room = bare(visit.room or "dungeon")
    return f"{the_hero(visit.hero)} is in {names.whose(visit.seat)} {room}"


def button_label(table: GameState, move: Move) -> str:
    """For a move that names no card or seat."""
    question = table.question
    if move.act is not Act.PASS:
        parts = isinstance(question, Trigger) and question.parts
        return part_text(parts[move.ability].ability)[:-1] if parts else opening(move.text)
    if isinstance(question, Window) and question.is_build_step_of(table, table.asked):
        return "End your step" if table.placed else "Build nothing"
    return _DECLINING.get(type(question), "Pass")


def move_verb(move: Move) -> str:
    """The word that its notation starts with, such as "Cast"."""
    return opening(move.text.split()[0])


def move_label(table: GameState, move: Move, names: Names) -> str:
    if move.seat is not None:
        verb = "Vote for" if isinstance(table.question, Voting) else "Choose"
        return f"{verb} {'yourself' if move.seat == names.you else names.of(move.seat)}"
    if move.card is None or move.place is None:
        return button_label(table, move)
    seat = move.place.seat
    if move.act is Act.BUILD and seat is not None:
        stacks = {stack.id: stack.room for stack in table.players[seat].dungeon}
        where = "as a new room" if move.slot == NEW_STACK else f"on {stacks[move.slot or 0]}"
        return f"{move.card} {where}"
    if move.act is Act.PICK and move.place.zone is Zone.DUNGEON and seat is not None:
        return f"{move_verb(move)} {move.card} in {names.whose(seat)} dungeon"
    if move.act is Act.PICK and move.card.kind.family is Family.HERO:
        where = "at" if move.place.zone is Zone.ENTRANCE else "in"
        return f"{move_verb(move)} {move.card} {where} {names.place(move.place)}"
    if move.card.kind.family is Family.ITEM and move.act is Act.USE:
        return opening(move.text)
    return f"{move_verb(move)} {move.card}"
