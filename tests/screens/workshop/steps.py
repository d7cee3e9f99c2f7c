PIT = "rooms:\n  - name: Pit\n    kind: trap\n    damage: 2\n    copies: 10\n"


def workshop(app, game="boss-monster"):
    app.click("Workshop")
    app.click(("game", game))
    return app.scene
