"""Makes any Boss Monster move with the mouse or the keyboard, by what is on the screen."""

from tabletop.games.boss_monster.model.moves import Act
from tabletop.games.boss_monster.model.places import NEW_STACK, Zone
from tabletop.games.boss_monster.text.prompts import button_label
from tabletop.games.boss_monster.ui.buttons import use_verb


def control_of(app, view, move):
    """The key of the control that stands for the move's card, seat or button."""
    if move.seat is not None:
        return "boss", move.seat
    if ("option", move.text) in app.controls:
        return "option", move.text
    if move.card is None:
        return button_label(view.table, move)
    for key in app.controls:
        if key[0] == "pick" and key[1][:2] == move.place[:2] and key[2] == move.card.id:
            return key
    if move.card.kind.family == "item":
        return "item", move.card.id
    if move.card.kind.health:
        return "hero", move.card.id
    return {
        Zone.HAND: ("hand", move.card.id),
        Zone.DUNGEON: ("room", move.place.stack),
        Zone.BOSS: ("boss", move.place.seat),
    }.get(move.place.zone)


def slot_of(move):
    return ("slot", NEW_STACK) if move.slot == NEW_STACK else ("room", move.slot)


def moves_made(table):
    """With the parts of a half-made choice, which are not yet in the match."""
    return [step.move for step in table.match.steps] + table.client.parts


def make(app, table, move, work):
    """`work` presses a control: `app.click` or `app.tab_to`."""
    made = len(moves_made(table))
    press_controls(app, table.board, move, work, lambda: len(moves_made(table)) > made)
    assert moves_made(table)[made] == str(move)
    app.wait()


def press_controls(app, board, move, work, is_made):
    view = board.view
    key = control_of(app, view, move)
    while key not in app.controls and "tray" in app.controls:
        assert app.controls["tray"].scroll(150), f"{move} is not in the tray."
        app.frame()
        key = control_of(app, view, move)
    while key not in app.controls and "hand" in app.controls:
        assert app.controls["hand"].scroll(95), f"{move} is not in the hand."
        app.frame()
    assert key in app.controls, f"{move} is not on the screen."
    if key[0] == "hand" and "hand" in app.controls:
        app.controls["hand"].scroll(app.controls[key].box.y - app.controls["hand"].box.y)
        app.frame()
    if key[0] == "pick":
        app.controls.get("tray") and app.controls["tray"].scroll(app.controls[key].box.y - 100)
        app.frame()
    work(key)
    if move.card and board.choosing.to_mark:
        others = [each for each in app.controls if each[0] == "hand" and each != key]
        for other in others[: board.choosing.to_mark - 1]:
            work(other)
        work("Discard them")
    elif move.act is Act.BUILD:
        work(slot_of(move))
    elif move.act is Act.USE and not is_made():
        work(("option", move.text) if board.choosing.abilities else f"{use_verb(move.card)} it")
