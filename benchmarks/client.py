"""How light and quick the table is in Chromium with no GPU: `python -m benchmarks.client`."""

import io
import random
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

from PIL import Image

from tests.support.chromium import chromium, open_page, sit
from tests.support.clients import ok
from tests.support.processes import eventually
from tests.support.server import Server

SQUARES = (60, 40)
TOKENS = 300
FRAMES = 240
LATENCY = 0.15
PORTRAITS = ("goblin-head", "orc-head", "skeleton", "wolf-head", "ogre", "bandit")

CODE = """performance.getEntriesByType("resource")
    .filter(({ name }) => /\\.(js|css)$/.test(name))
    .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)"""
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


def report(what: str, figure: str, target: str = "") -> None:
    print(f"| {what} | {figure} | {target} |", flush=True)


def processor_seconds(page: Any) -> float:
    """Used by the whole browser. Unlike the clock, this ignores other work on the machine."""
    session = page.context.browser.new_browser_cdp_session()
    return sum(each["cpuTime"] for each in session.send("SystemInfo.getProcessInfo")["processInfo"])


def measure_panning(page: Any) -> None:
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
        report(what, figure, "" if copy_only else "60")
    page.mouse.move(720, 450)
    page.mouse.up(button="middle")


def measure_idling(page: Any) -> None:
    page.wait_for_timeout(1500)
    page.evaluate("costs.length = 0")
    page.wait_for_timeout(3000)
    report("frames drawn in 3 idle seconds", page.evaluate("costs.length"), "0")


def hold_back(socket: Any) -> None:
    server = socket.connect_to_server()

    def pass_on(text: str) -> None:
        time.sleep(LATENCY)
        server.send(text)

    socket.on_message(pass_on)


def measure_pointing(page: Any, player: Any, network: str) -> None:
    """From a move of the pointer to the frame that answers it, on the player's own turn."""
    open_table(page, player)
    page.evaluate(FIRST_FRAME)
    left, top, side = map(float, page.locator(".board").get_attribute("data-grid").split())
    x, y = player.view()["creatures"]["c0"]["at"]
    for what in ("hovering", "dragging a token"):
        page.mouse.move(left + (x + 0.5) * side, top + (y + 0.5) * side)
        if what != "hovering":
            page.mouse.down()
        waits = []
        for step in range(20):
            page.mouse.move(left + (x + 1.5 + step % 5) * side, top + (y + step // 5) * side)
            waits.append(page.evaluate("answered"))
        report(f"{what}, {network}", f"{statistics.median(waits):.0f} ms to the frame")


def main() -> None:
    faults: list[str] = []
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "site") as server,
        chromium() as browser,
    ):
        gm, player = crowded_table(server)
        print("| measure | result | target |\n| --- | --- | --- |")
        for who, seat in (
            ("the GM", gm),
            ("a spectator", gm.invite("Sam", "spectator")),
            ("a player", player),
        ):
            page = open_page(browser, faults)
            open_table(page, seat)
            report(
                f"compressed code for {who}",
                f"{page.evaluate(CODE) / 1000:.0f} kB",
                "120 kB" if seat is player else "",
            )
            if seat is player:
                measure_panning(page)
                measure_idling(page)
            page.context.close()
        gm.do("start_combat", order=["c0", "c5"])
        for network in ("on loopback", f"with {LATENCY * 1000:.0f} ms added"):
            page = open_page(browser, faults)
            if network != "on loopback":
                page.route_web_socket("**/ws/**", hold_back)
            measure_pointing(page, player, network)
            page.context.close()
    if faults:
        raise RuntimeError("\n".join(faults))


if __name__ == "__main__":
    main()
