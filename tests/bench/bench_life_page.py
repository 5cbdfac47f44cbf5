"""How the Life page feels: frames while panning and zooming, and how soon Stop answers."""

from gridarium.life import LifeSettings, new_pattern, write_pattern

# Wheel and drag on every frame, for some seconds, and count the frames that were really painted.
PAN_AND_ZOOM = """async (seconds) => {
  const board = document.getElementById("board");
  const { left, top, width, height } = board.getBoundingClientRect();
  const generation = () => +document.querySelector("[data-testid=generation]").dataset.value;
  let [painted, longest, seen] = [0, 0, ""];
  new PerformanceObserver((tasks) => {
    for (const task of tasks.getEntries()) longest = Math.max(longest, task.duration);
  }).observe({ type: "longtask" });
  const [start, first] = [performance.now(), generation()];
  while (performance.now() < start + 1000 * seconds) {
    const turn = ((await new Promise(requestAnimationFrame)) - start) / 1000;
    const at = { clientX: left + width / 2 + 200 * Math.cos(3 * turn), clientY: top + height / 2 };
    board.dispatchEvent(new PointerEvent("pointermove", { ...at, pointerId: 1 }));
    board.dispatchEvent(new WheelEvent("wheel", { ...at, deltaY: turn % 4 < 2 ? -12 : 12 }));
    painted += board.dataset.view !== seen;
    seen = board.dataset.view;
  }
  return [painted / seconds, (generation() - first) / seconds, longest];
}"""

# From the click until the button has gone, which is when Python has answered.
STOP = """async () => {
  const stop = document.querySelector("[data-testid=stop]");
  if (!stop) return null;
  const start = performance.now();
  stop.click();
  while (stop.isConnected) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""
SOUP = "life?columns=4096&seed=1"
WAITS_MS = (50, 170, 400, 900, 1500)


def run(bench):
    with bench.visit(SOUP) as visitor:
        visitor.page.mouse.move(500, 400)
        visitor.page.mouse.down(button="right")
        frames, generations, longest = visitor.page.evaluate(PAN_AND_ZOOM, 8)
        visitor.page.mouse.up(button="right")
        bench.table(
            "Panning and zooming while a 4096x4096 soup runs",
            ["Frames a second", "Generations a second", "Longest main-thread task"],
            [
                [
                    f"{frames:.1f}",
                    f"{generations:.0f}",
                    f"{longest:.0f} ms" if longest else "under 50 ms",
                ]
            ],
        )
        rows = [[name, *_waits(visitor, route, begin)] for name, route, begin in _long_work()]
    bench.table("From pressing Stop to its answer", ["While", "Tries", "Slowest"], rows)


def _long_work():
    soup = new_pattern(LifeSettings("soup", columns=4096))
    big = {
        "name": "soup",
        "mimeType": "text/plain",
        "buffer": write_pattern(soup.after(30)).encode(),
    }
    chaos = "life?columns=512&seed=1&edges=none&engine=hashlife&rule=B34/S34"
    return [
        ("a 4096x4096 soup jumps", SOUP, lambda visitor: visitor.enter("go-to", "10^9")),
        ("HashLife leaps 10^12 into chaos", chaos, lambda visitor: visitor.enter("go-to", "10^12")),
        (
            "rabbits are identified",
            "life?pattern=rabbits",
            lambda visitor: visitor.reveal("identify").click(),
        ),
        ("a 4096x4096 soup is saved", SOUP, lambda visitor: visitor.reveal("save-rle").click()),
        (
            f"{len(big['buffer']) / 1e6:.0f} MB of RLE opens",
            "life?pattern=block",
            lambda visitor: visitor["open-file"].set_input_files(big),
        ),
    ]


def _waits(visitor, route, begin):
    waits = []
    for pause in WAITS_MS:
        visitor.open("cat")  # Each try starts afresh: a soup that has settled jumps at once.
        visitor.open(f"{route}&generations=0")
        begin(visitor)
        visitor["stop"].wait_for()
        visitor.page.wait_for_timeout(pause)
        waits.append(visitor.page.evaluate(STOP))
    stopped = [wait for wait in waits if wait is not None]
    return len(stopped), f"{max(stopped):.0f} ms"
