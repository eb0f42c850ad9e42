"""Every screen and dialog can be read and hit at each size, in both languages."""

import json

from emptychair.coach import drills
from tests.browser.harness import assert_accessible, button, call, cookie, link
from tests.browser.layout.sweep import LONG_NAME
from tests.browser.shell.test_pages import MOVE_TO
from tests.browser.tamna import scenes as tamna
from tests.browser.tamna.player import TamnaPlayer
from tests.browser.vale import scenes as vale
from tests.browser.vale.test_companion import STORED
from tests.server.positions import about_to_win, about_to_win_vale, bot_offering

PASSWORD = "open sesame"
BOARD = ".tamna-stage"
# Any sentence as long as a reason.
REASON = {"key": "shell.resign.alone", "args": {}}


def go(page, path):
    """Move within the client, which costs less than loading it again."""
    if page.url == "about:blank":
        page.goto(path)
    else:
        page.evaluate(MOVE_TO, path)


def sit(page, server, game, others=(), **room):
    record = game.record() if hasattr(game, "record") else game
    room = server.stage(record, {0: cookie(page), **dict(others)}, bytes(32), **room)
    go(page, f"/r/{room}")
    page.locator('.tamna[data-busy="false"], .vale-table[aria-busy="false"]').wait_for()
    return room


def ask_for_hints(page, moves):
    """The coach has tests of its own, and thinking is slow."""
    hints = [{"move": move, "chance": 0.3, "why": REASON} for move in moves[:3]]
    page.route("**/hint", lambda route: route.fulfill(json={"hints": hints}))
    button(page, "Hint").click()


def test_pages(page, server, sweep):
    def as_if_not_compiled(route):
        route.fulfill(json=route.fetch().json() | {"thinks_less": True})

    server.stage(tamna.find_early(tamna.can()).record(), {0: cookie(page)})
    page.route("**/api/lobby", as_if_not_compiled, times=1)
    go(page, "/")
    sweep(page, "home", ".listing")
    sweep.dialog(page, "give up", button(page, "Resign"))
    go(page, "/new/tamna")
    page.get_by_label("Or any target").select_option("17")
    sweep(page, "tamna set-up with house rules", "text=needs unlimited pieces")
    for screen, path, ready in [
        ("vale set-up", "/new/vale", ".vale-custom"),
        ("companion set-up", "/companion", ".companion-setup"),
        ("course", "/drills/tamna", ".drill-course"),
        ("upload", "/replay", ".coach-drop"),
        ("no such page", "/nowhere", ".failure"),
    ]:
        go(page, path)
        page.locator(ready).first.wait_for()
        page.locator("details").evaluate_all("all => all.forEach((each) => each.open = true)")
        sweep(page, screen, ready)
    for game, parts in {"tamna": "rules levels controls", "vale": "rules automa cards"}.items():
        for part in parts.split():
            go(page, f"/help/{game}/{part}")
            sweep(page, f"{game} {part}", f'[aria-current="page"][href$="{part}"]')


def test_accounts(page, visit, server, sweep):
    visit.allow("status of 401")
    record, move = about_to_win()
    room = server.stage(record, {0: cookie(page)})
    server.visitor(token=cookie(page)).connect(room).play(move)
    go(page, "/profile")
    sweep.dialog(page, "sign in", button(page, "Sign in").first)
    call(page, "POST", "/api/account", {"name": "Ann", "password": PASSWORD})
    page.reload()
    sweep(page, "profile", ".history li")
    sweep.dialog(page, "change password", button(page, "Change password"))
    sweep.dialog(page, "delete account", page.locator("main .danger"))

    elsewhere = server.visitor()
    elsewhere.ok("POST", "/api/account/sign-in", {"name": "Ann", "password": PASSWORD})
    change = {"password": PASSWORD, "new_password": PASSWORD}
    elsewhere.ok("POST", "/api/account/password", change)
    page.reload()
    sweep(page, "signed out", "dialog[open]")


def test_waiting_rooms(page, server, sweep):
    seats = [{"kind": "open"}, {"kind": "open"}, {}]
    room = call(page, "POST", "/api/rooms", {"game": "tamna", "seats": seats})
    server.visitor(LONG_NAME).room(room, "join")
    go(page, f"/r/{room['id']}")
    sweep(page, "waiting room", ".invitation")
    sweep.dialog(page, "remove a player", page.locator('[data-kind="person"] .button'))
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    page.set_viewport_size({"width": 360, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.evaluate("document.documentElement.style.fontSize = ''")

    other = server.visitor("Bo")
    other.connect(other.ok("POST", "/api/quick-play", {"game": "vale"}))
    go(page, "/")
    button(page, "Quick play").last.click()
    sweep(page, "countdown", "[role=timer]")


def test_tamna_practice_and_hints(page, server, sweep):
    game = tamna.find_early(lambda game: True, bots="easy")
    sit(page, server, game, kind="practice")
    sweep(page, "tamna practice", ".tamna-tip", in_sight=[BOARD, ".tamna-tip"])
    sit(page, server, game)
    ask_for_hints(page, tamna.legal(game, "settle")[::9])
    sweep(page, "tamna hints", ".hints li", in_sight=[BOARD, ".hints h2"])
    button(page.locator(".hints"), "Close").click()
    page.locator('[data-spot="settle 30"]').tap()
    sweep(page, "tamna placing", ".tamna-sheet", in_sight=[BOARD, "[data-send]"])


def hold_every_card(page):
    """No game deals one player all five kinds, so they are added to what the server sends."""
    kinds = ("general", "point", "plenty", "monopoly", "roads")
    card = {"count": 2, "fresh": 0, "playable": True, "why_not": None}

    def deal(text):
        frame = json.loads(text)
        if position := frame.get("position"):
            position["players"][0]["cards"] = [{**card, "card": kind} for kind in kinds]
        return json.dumps(frame)

    def relay(socket):
        socket.connect_to_server().on_message(lambda text: socket.send(deal(text)))

    page.route_web_socket("**/*", relay)


def test_tamna_turn_and_its_dialogs(page, server, sweep):
    hold_every_card(page)
    sit(page, server, tamna.find_early(tamna.can("road", "bank")))
    player = TamnaPlayer(page, touch=True)
    page.locator(".tamna-readings summary").click()
    page.locator(".tamna-frame").evaluate("frame => frame.scrollTo(0, 0)")
    sweep(page, "tamna turn", ".tamna-readings li", in_sight=[BOARD, '[data-action="end"]'])
    for name in ("General", "Point card", "Year of Plenty", "Monopoly", "Road Building"):
        assert name in page.locator(".tamna-hand").inner_text()
    for control in ("offer", "bank", "plenty", "monopoly", "general"):
        player.press(f'[data-action="{control}"], .tamna-hand [data-card="{control}"]')
        if control in ("offer", "plenty"):
            player.press('[data-picker="take"] [aria-disabled="false"] >> nth=0')
        assert_accessible(page, ".tamna-sheet")
        sweep(page, f"tamna {control}", ".tamna-sheet", in_sight=["[data-send]"])
        page.keyboard.press("Escape")


def test_tamna_questions(page, server, sweep):
    sit(page, server, tamna.find_early(tamna.at("discard")))
    sweep(page, "tamna discard", ".tamna-sheet", in_sight=["[data-send]"])
    assert_accessible(page, ".tamna-sheet")
    game = tamna.find_early(tamna.can_rob_either)
    sit(page, server, game)
    page.locator(f'[data-spot="{tamna.contested_robbery(game).rpartition(" ")[0]}"]').tap()
    sweep(page, "tamna victim", "[data-victim]", in_sight=["[data-victim]"])
    sit(page, server, bot_offering())
    sweep(page, "tamna answer", "[data-answer]", in_sight=['[data-answer="decline"]'])
    assert_accessible(page, ".tamna-sheet")


def test_offer_chat_and_help(page, server, sweep):
    other = server.visitor(LONG_NAME)
    house_rules = {"target": 20, "unlimited_pieces": True, "friendly_dokkaebi": True}
    game = tamna.find_early(tamna.can("road"), humans=(0, 1), **house_rules)
    other.connect(sit(page, server, game, {1: other}, timer=3600))
    TamnaPlayer(page, touch=True).play("offer clay for basalt to 1")
    assert page.locator(".tamna-points").get_by_text("/20").first.is_visible()
    sweep(page, "own offer, under house rules", "[data-answer]", in_sight=["[data-answer]"])
    page.locator('[data-answer="withdraw"]').tap()
    button(page, "Chat").click()
    page.get_by_role("textbox").fill("Good luck, and mind the Dokkaebi!")
    page.keyboard.press("Enter")
    sweep(page, "chat and clock", ".chat-text")
    names = page.locator(".tamna-player-name").all()
    assert names[1].bounding_box()["height"] == names[2].bounding_box()["height"]
    sweep.dialog(page, "help", page.locator(".bar-narrow"))


def test_settings_and_fair_dice(page, sweep):
    # A staged game has no secret to show.
    room = call(page, "POST", "/api/rooms", {"game": "vale", "pace": "instant", "start": True})
    page.set_viewport_size({"width": 1366, "height": 650})
    go(page, f"/r/{room['id']}")
    sweep.dialog(page, "fair dice", page.locator(".bar .muted-button"))
    button(page, "Settings").click()
    page.locator("dialog summary").last.wait_for()
    page.locator("details").evaluate_all("all => all.forEach((each) => each.open = true)")
    sweep(page, "settings", "text=for anyone to watch")
    sweep.dialog(page, "resign", button(page, "Resign"), "dialog .danger + .button")


def winning_move(game):
    """A short game has a short log, which is much quicker to measure."""
    builds = tamna.legal(game, "city") + tamna.legal(game, "settle")
    return builds and tamna.position(game)["players"][0]["points"]["total"] == 4 and builds[0]


def test_endings_and_the_coach(page, server, sweep):
    call(page, "PATCH", "/api/me", {"name": LONG_NAME})
    other, (record, move) = server.visitor("Bo"), about_to_win_vale()
    room = sit(page, server, record, {1: other})
    server.visitor(token=cookie(page)).connect(room).play(move)
    page.locator("dialog.ending").wait_for()
    other.room(room, "rematch")
    sweep(page, "vale ending with a rematch", "text=Join the rematch")
    link(page, "Replay").click()
    sweep(page, "vale replay", ".coach-table .vale-table", in_sight=[".bar .button .bar-label"])

    game = tamna.find(winning_move, target=5)
    record = game.record()
    sit(page, server, record)
    TamnaPlayer(page, touch=True).play(winning_move(game))
    sweep(page, "tamna ending", "dialog.ending")

    page.route("**/review*", lambda route: route.fulfill(**crowded_review(record)))
    link(page, "Review").click()
    sweep(page, "review", ".coach-flag")
    button(page, "Show").first.click()
    sweep(page, "tamna replay", ".coach-caption b")
    sweep.dialog(page, "play on", button(page, "Play on from here"))


def crowded_review(record):
    """Return a review whose mistakes follow one another at once."""
    roads = [(n, made.move) for n, made in enumerate(record.moves, 1) if "road " in made.move]
    mistake = {"better": "settle 12", "chance": 0.4, "loss": 0.1, "noise": 0.01, "why": REASON}
    review = {
        "type": "review",
        "seat": 0,
        "decisions": 40,
        "chart": [{"number": n, "chances": [0.4, 0.3, 0.2, 0.1]} for n in (0, len(record.moves))],
        "mistakes": [{"number": number, "played": road, **mistake} for number, road in roads[:3]],
        "luck": [{"produced": 52, "expected": 47.5, "blocked": 3}] * 4,
        "missed": [],
    }
    return {"body": f"data: {json.dumps(review)}\n\n", "content_type": "text/event-stream"}


def test_vale(page, server, sweep):
    def hunts_horned_salamander(game):
        return "mark horned_salamander" in vale.legal(game, "mark")

    def is_crowded(game):
        players = vale.position(game)["players"]
        held = len(players[0]["hand"]) >= 5 and len(players[0]["area"]) >= 4
        return held and vale.legal(game, "sell") and vale.legal(game, "summon")

    game = vale.find(hunts_horned_salamander, solo=True)
    sit(page, server, game, kind="practice")
    sweep(page, "vale practice", ".vale-tip", in_sight=[".vale-tip"])
    sit(page, server, game)
    ask_for_hints(page, vale.legal(game, "mark"))
    sweep(page, "vale hints", ".hints li", in_sight=[".hints h2"])

    sit(page, server, vale.find(is_crowded, seats=4))
    sweep(page, "vale turn", ".vale-settle", in_sight=[".vale-dock"])
    sweep.dialog(page, "vale discards", page.locator(".vale-pile .vale-slot button"))
    page.locator(".vale-hand .vale-ready").first.tap()
    assert_accessible(page, ".vale-inspector")
    held = {"within": ".vale-inspector", "in_sight": [".vale-inspector .primary"]}
    sweep(page, "vale card", ".vale-inspector", **held)

    for kind in ("discard", "keep"):
        sit(page, server, vale.find(vale.asked(kind), seats=3))
        sweep(page, f"vale {kind}", f".vale-choice-{kind}", in_sight=[".vale-choice h2"])


def test_drills(page, sweep):
    go(page, "/drills/tamna/block/2")
    sweep(page, "drill on the island", "[data-spot]", in_sight=[".drill-question"])
    sweep.dialog(page, "drill's tip", page.locator(".drill-tip"))
    sweep.dialog(page, "drill's link", page.locator('.bar [title*="link" i]'))
    spots = page.locator("[data-spot]").evaluate_all("all => all.map((each) => each.dataset.spot)")
    solution = drills.find("tamna", "block", 2).drill.solution
    page.locator(f'[data-spot="{next(spot for spot in spots if spot not in solution)}"]').click()
    sweep(page, "drill's verdict", ".drill-verdict", in_sight=[".drill-buttons"])
    go(page, "/drills/tamna/request/1")
    sweep(page, "drill with choices", "[data-choice]", in_sight=[".drill-buttons"])
    go(page, "/drills/vale/from_30/1")
    sweep(page, "drill in Vale", ".vale-table", in_sight=[".drill-question"])


def test_companion(page, sweep):
    game = call(page, "POST", "/api/companions", {"options": STORED["options"]})
    screens = {4: "cards", 6: "marking", 11: "turn", 12: "score", 13: "fast hunt"}
    screens |= {44: "tie", 45: "ending"}
    for number, step in enumerate(STORED["steps"], 1):
        change = {"id": str(number), "version": number - 1, "step": step}
        call(page, "POST", f"/api/companions/{game['id']}/steps", change)
        if number in screens:
            page.goto(f"/companion/{game['id']}")
            sweep(page, f"companion {screens[number]}", f'.companion[data-steps="{number}"]')
        if number == 11:
            opener = page.get_by_role("button", name="Change your score")
            sweep.dialog(page, "companion correction", opener)
            button(page, "Settings").click()
            sweep.dialog(page, "companion deletion", page.locator("dialog .danger"))
