"""How light and quick the table is in Chromium with no GPU: `python -m benchmarks.client`."""

import io
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from PIL import Image

from benchmarks.report import Row, report, times
from tests.support.chromium import MOST_KB, chromium, code_loaded, open_page, sit, without_cache
from tests.support.clients import ok
from tests.support.processes import eventually
from tests.support.server import Server

SQUARES = (60, 40)
TOKENS = 300
FRAMES = 240
LATENCY = 0.15
PORTRAITS = ("goblin-head", "orc-head", "skeleton", "wolf-head", "ogre", "bandit")

# Reading a pixel makes the browser finish the frame's drawing, which it would otherwise put off.
COUNT_FRAMES = """
    window.costs = [];
    window.plainFrame = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (paint) => plainFrame((now) => {
        const start = performance.now();
        paint(now);
        document.querySelector(".board")?.getContext("2d").getImageData(0, 0, 1, 1);
        costs.push(performance.now() - start);
    });
"""
# The mouse's button is really down; its moves are sent from the page so that there is one a frame.
SWEEP = """async ([frames, copyOnly]) => {
    const board = document.querySelector(".board");
    const copy = Object.assign(document.createElement("canvas"), { width: 1600, height: 1100 });
    copy.getContext("2d", { alpha: false }).drawImage(board, 0, 0);
    costs.length = 0;
    const start = await new Promise(plainFrame);
    let now = start;
    for (let frame = 0; frame < frames; frame++) {
        const clientX = 720 + 400 * Math.sin(frame / 20);
        const clientY = 450 + 250 * Math.sin(frame / 31);
        const move = new PointerEvent("pointermove", { pointerId: 1, clientX, clientY });
        if (copyOnly) requestAnimationFrame(() => board.getContext("2d").drawImage(copy, -9, 0));
        else board.dispatchEvent(move);
        now = await new Promise(plainFrame);
    }
    return [1000 * frames / (now - start), costs];
}"""
WATCH = """async (frames) => {
    const start = await new Promise(plainFrame);
    let now = start;
    for (let frame = 0; frame < frames; frame++) now = await new Promise(plainFrame);
    return 1000 * frames / (now - start);
}"""
FIRST_FRAME = """
    addEventListener("pointermove", ({ timeStamp }) => {
        const before = costs.length;
        window.answered = new Promise((done) => plainFrame(() => setTimeout(() =>
            done(costs.length > before ? performance.now() - timeStamp : Infinity))));
    });
"""


def crowded_table(server: Server) -> tuple[Any, Any]:
    """A pictured map with pillars, on which the party sees 300 tokens through fog."""
    gm, dice = server.campaign(), random.Random(1)
    width, height = SQUARES
    saved = io.BytesIO()
    noise = Image.effect_noise((width * 8, height * 8), 40).resize((width * 70, height * 70))
    noise.convert("RGB").save(saved, "JPEG")
    file = (f"hall [{width}x{height}].jpg", saved.getvalue())
    gm.do("show_scene", scene=ok(gm.post("scenes/", files={"file": file}))["id"])
    pillars = [
        (x, y) for x in range(2, width, 3) for y in (*range(2, 11, 3), *range(30, height, 3))
    ]
    walls = [{"id": f"{x}-{y}", "from": [x, y], "to": [x + 1, y + 0.5]} for x, y in pillars]
    gm.do("edit_walls", put=walls)
    places = dice.sample([(x, y) for x in range(14, 46) for y in range(12, 28)], TOKENS)
    places.sort(key=lambda place: abs(place[0] - 30) + abs(place[1] - 20))
    adding = [
        {
            "type": "add_creature",
            "id": f"c{number}",
            "side": "party" if number < 5 else "foes",
            "at": at,
            "sheet": {"name": f"Token {number}", "portrait": f"icon:{dice.choice(PORTRAITS)}"},
        }
        for number, at in enumerate(places)
    ]
    gm.do("batch", commands=adding)
    player = gm.invite("Pat")
    gm.do("assign", target="c0", seat=player.number)
    eventually(lambda: gm.get("tiles/0/0/0/").status_code == 200)
    if len(player.view()["creatures"]) != TOKENS:
        raise RuntimeError("The party does not see every token.")
    return gm, player


def open_table(page: Any, seat: Any) -> None:
    page.add_init_script(COUNT_FRAMES)
    sit(page, seat)
    page.wait_for_load_state("networkidle")
    page.wait_for_timeout(1500)


def processor_seconds(page: Any) -> float:
    """Used by the whole browser. Unlike the clock, this ignores other work on the machine."""
    session = page.context.browser.new_browser_cdp_session()
    return sum(each["cpuTime"] for each in session.send("SystemInfo.getProcessInfo")["processInfo"])


def measure_panning(page: Any) -> Iterator[Row]:
    page.mouse.move(720, 450)
    page.mouse.down(button="middle")
    for what, copy_only in (
        ("floor: one picture copied", True),
        (f"panning, {TOKENS} tokens and fog", False),
    ):
        before = processor_seconds(page)
        rate, costs = page.evaluate(SWEEP, [FRAMES, copy_only])
        used = 1000 * (processor_seconds(page) - before) / FRAMES
        usual, slow = statistics.median(costs), statistics.quantiles(costs, n=20)[-1]
        figure = f"{rate:.0f} frames a second; {used:.1f} ms of processor a frame; "
        figure += f"drawn in {usual:.1f} ms, 95% within {slow:.1f} ms"
        yield Row(what, figure) if copy_only else Row(what, figure, "60", round(rate) >= 60)
    page.mouse.move(720, 450)
    page.mouse.up(button="middle")


def measure_idling(page: Any) -> Row:
    page.wait_for_timeout(1500)
    page.evaluate("costs.length = 0")
    page.wait_for_timeout(3000)
    drawn = page.evaluate("costs.length")
    return Row("frames drawn in 3 idle seconds", str(drawn), "0", drawn == 0)


def watch(page: Any, what: str, frames: int = FRAMES) -> Row:
    before = processor_seconds(page)
    rate = page.evaluate(WATCH, frames)
    used = 1000 * (processor_seconds(page) - before) / frames
    figure = f"{rate:.0f} frames a second; {used:.1f} ms of processor a frame"
    return Row(what, figure, "60", round(rate) >= 60)


def measure_liveliness(page: Any, gm: Any) -> Iterator[Row]:
    for weather in ("rain", "snow", "mist", "embers"):
        gm.do("set_weather", weather=weather)
        page.locator(f"[aria-label='Weather: {weather}']").wait_for()
        yield watch(page, weather)
    gm.do("set_weather", weather=None)
    gm.do("roll", dice="12d20")
    page.locator(".dice-thrown").wait_for()
    yield watch(page, "12 dice tumbling", 45)
    page.locator(".dice-thrown").wait_for(state="detached")
    harm = {"do": "damage", "dice": "1", "damage_type": "fire"}
    blast = {"name": "blast", "area": {"shape": "cone", "feet": 60}, "outcomes": [harm]}
    page.evaluate("costs.length = 0")
    gm.do("place", id="mage", side="party", at=[13, 20], sheet={"name": "Mage", "powers": [blast]})
    page.evaluate(WATCH, 90)
    longest = page.evaluate("Math.max(...costs)")
    yield Row("the fog repainted for a new hero", f"the longest frame takes {longest:.0f} ms")
    gm.do("power", actor="mage", power="blast", square=[12, 20])
    yield watch(page, "a cone of fire, 60 feet long", 60)
    page.locator(".board[aria-busy=false]").wait_for()


def hold_back(socket: Any) -> None:
    server = socket.connect_to_server()

    def pass_on(text: str) -> None:
        time.sleep(LATENCY)
        server.send(text)

    socket.on_message(pass_on)


def time_pointing(page: Any, player: Any) -> dict[str, float]:
    """From a move of the pointer to the frame that answers it, on the player's own turn."""
    open_table(page, player)
    page.evaluate(FIRST_FRAME)
    left, top, side = map(float, page.locator(".board").get_attribute("data-grid").split())
    x, y = player.view()["creatures"]["c0"]["at"]
    medians = {}
    for what in ("a hover", "a drag"):
        page.mouse.move(left + (x + 0.5) * side, top + (y + 0.5) * side)
        if what == "a drag":
            page.mouse.down()
        waits = []
        for step in range(20):
            page.mouse.move(left + (x + 1.5 + step % 5) * side, top + (y + step // 5) * side)
            waits.append(page.evaluate("answered"))
        medians[what] = statistics.median(waits)
    page.context.close()
    return medians


def measure_weight(page: Any, who: str) -> Row:
    size = sum(code_loaded(page).values())
    row = Row(f"compressed code for {who}", f"{size:.0f} kB")
    return row._replace(target=f"{MOST_KB} kB", met=size <= MOST_KB) if who == "a player" else row


def measure(server: Server, new_page: Callable[[], Any]) -> Iterator[Row]:
    gm, player = crowded_table(server)
    seats = {"the GM": gm, "a spectator": gm.invite("Sam", "spectator"), "a player": player}
    for who, seat in seats.items():
        open_table(page := without_cache(new_page()), seat)
        yield measure_weight(page, who)
        if seat is player:
            yield from measure_panning(page)
            yield from measure_liveliness(page, gm)
            yield measure_idling(page)
        page.context.close()
    gm.do("start_combat", order=["c0", "c5"])
    near = time_pointing(new_page(), player)
    distant = new_page()
    distant.route_web_socket("**/ws/**", hold_back)
    for what, took in time_pointing(distant, player).items():
        far = f"from {what} to the frame, with {LATENCY * 1000:.0f} ms added"
        yield times(far, took, near[what], "on loopback", 2)


def main() -> int:
    faults: list[str] = []
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "site") as server,
        chromium() as browser,
    ):
        status = report(measure(server, lambda: open_page(browser, faults)))
    if faults:
        raise RuntimeError("\n".join(faults))
    return status


if __name__ == "__main__":
    raise SystemExit(main())
