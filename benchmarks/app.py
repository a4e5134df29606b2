"""The app's speed, on a real 1400×900 window under Xvfb, against matplotlib drawing the same picture.

Each measurement runs in a process of its own, as `python -m benchmarks.app NAME`.
"""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

SONAR = Path(__file__).resolve().parents[2] / "shared" / "data" / "sonar.csv"
PLAYBACK_SECONDS = 2.0
XVFB = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1000x24", "env", "QT_QPA_PLATFORM=xcb"]


class Bench:
    """A window set up as the app sets it up, with settings of its own."""

    def __init__(self, folder: str) -> None:
        from cpla.gui.launch import start_qt, tune_interpreter
        from cpla.gui.views.window import Window
        from PySide6.QtCore import QSettings

        self.folder = Path(folder)
        self.app, _ = start_qt()
        self.window = Window(QSettings(f"{folder}/settings.ini", QSettings.Format.IniFormat))
        self.session = self.window.session
        self.painted: Any = None
        self.window.picture.painted.connect(lambda: setattr(self, "painted", self.window.picture.drawing))
        self.window.resize(1400, 900)
        self.window.start()
        self.window.show()
        tune_interpreter(self.app)

    @property
    def pages(self) -> list[str]:
        panels = self.window.tabs.panels.values()
        return [f"{panel.name}/{page.name}".rstrip("/") for panel in panels for page in panel.pages]

    def until(self, condition: Callable[[], object]) -> None:
        from PySide6.QtCore import QEventLoop

        while not condition():
            self.app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            if self.window.banner.isVisible() and self.window.banner.is_error:
                raise RuntimeError(self.window.banner.message.text())

    def settle(self) -> None:
        self.until(lambda: self.window.settled)

    def load_noisy(self, n: int) -> None:
        from cpla.gui.model.recipes import Recipe

        self.session.pause()
        self.window.opener.load(Recipe(n=n, noise=0.1))
        self.settle()


def launch(bench: Bench) -> float:
    bench.until(lambda: bench.painted)
    return time.time()


def playback(bench: Bench, n: str) -> list[float]:
    """Different updates painted a second, under each page of each panel in turn."""
    bench.load_noisy(int(n))
    bench.session.go_to(10_000)
    bench.session.set_speed(1000)
    bench.settle()
    rates = []
    for page in bench.pages:
        bench.session.show_panel(page)
        bench.session.seek(0)
        bench.settle()
        bench.session.play()
        rates.append(_rate_of_new_frames(bench))
    return rates


def _rate_of_new_frames(bench: Bench) -> float:
    shown, started = set(), time.perf_counter()
    bench.until(lambda: shown.add(bench.painted.shot.frame.update) or time.perf_counter() > started + PLAYBACK_SECONDS)
    return (len(shown) - 1) / (time.perf_counter() - started)


def peer(bench: Bench, n: str) -> list[float]:
    """Frames a second for matplotlib in a Qt window of the picture's size: redrawn whole, and blitted."""
    import numpy as np
    from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
    from matplotlib.figure import Figure

    bench.load_noisy(int(n))
    rows, trace, size = bench.session.experiment.points.training, bench.session.fit.trace, bench.window.picture.size()
    bench.window.hide()
    canvas = FigureCanvasQTAgg(Figure())
    canvas.resize(size)
    axes, ends = canvas.figure.add_subplot(xlim=(-1.2, 1.2), ylim=(-1.2, 1.2), aspect="equal"), np.array([-1.2, 1.2])
    dots = {"linestyle": "", "marker": "s", "markersize": 1.5, "markeredgewidth": 0}
    for sign in (-1, 1):
        axes.plot(*rows.X[rows.y == sign].T, **dots)
    moving = [axes.fill([0], [0], alpha=0.1)[0], *axes.plot([], [], "k", **dots), *axes.plot([], [], "k")]
    canvas.show()

    def rate(draw: Callable[[], None]) -> float:
        started, update = time.perf_counter(), 0
        while time.perf_counter() < started + PLAYBACK_SECONDS:
            update += 1
            model = trace.model_at(1 + update % len(trace))
            line = np.column_stack([ends, -(model.w[0] + model.w[1] * ends) / model.w[2]])
            moving[0].set_xy([*line, (1.2, 1.2), (-1.2, 1.2)])
            moving[1].set_data(*rows.X[model.predict(rows.X) != rows.y].T)
            moving[2].set_data(*line.T)
            draw()
            bench.app.processEvents()
        return update / (time.perf_counter() - started)

    def blit() -> None:
        canvas.restore_region(background)
        for artist in moving:
            axes.draw_artist(artist)
        canvas.blit(axes.bbox)

    whole = rate(canvas.draw)
    for artist in moving:
        artist.set_animated(True)
    canvas.draw()
    background = canvas.copy_from_bbox(axes.bbox)
    return [whole, rate(blit)]


def jump(bench: Bench) -> float:
    """The slowest of 50 jumps, from the command to the painted picture."""
    import random

    bench.session.pause()
    bench.window.opener.open(str(SONAR))
    bench.settle()
    slowest = 0.0
    for update in random.Random(0).sample(range(bench.session.available), 50):
        started = time.perf_counter()
        bench.session.seek(update)
        bench.until(lambda update=update: bench.painted.shot.frame.update == update)
        slowest = max(slowest, time.perf_counter() - started)
        bench.settle()
    return slowest


def freezes(bench: Bench, path: str) -> dict[str, float]:
    """The longest wait of a 1 ms timer during each kind of work."""
    from dataclasses import replace

    from PySide6.QtCore import Qt, QTimer

    window, session, beats = bench.window, bench.session, []
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: beats.append(time.perf_counter()))
    bench.until(lambda: bench.painted)
    timer.start()
    session.pause()
    window.paths.to_save = lambda kind, ending: str(bench.folder / f"out{ending}")
    work = {
        "loading": [lambda: window.opener.open(path)],
        "training": [lambda: session.change(replace(session.experiment, algorithm="pocket")), session.jump_to_end],
        "analysing": [partial(session.show_panel, page) for page in bench.pages],
        "exporting": [window.commands[name].trigger for name in ("png", "svg", "gif", "model", "data_csv", "save")],
    }
    longest = {}
    for name, steps in work.items():
        beats[:] = [time.perf_counter()]
        for step in steps:
            step()
            bench.settle()
        longest[name] = max(
            later - earlier for earlier, later in zip(beats, [*beats[1:], time.perf_counter()], strict=True)
        )
    return longest


def memory(bench: Bench) -> list[float]:
    """Peak bytes, and the updates made, once a run that can never end has paused."""
    import resource

    bench.load_noisy(1000)
    bench.session.jump_to_end()
    bench.settle()
    return [resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024, bench.session.available]


def _measure(*arguments: object) -> Any:
    # The shell notes the time once Xvfb is up, just before Python starts.
    command = [
        *XVFB,
        "sh",
        "-c",
        'date +%s.%N; exec "$@"',
        "sh",
        sys.executable,
        "-m",
        __spec__.name,
        *map(str, arguments),
    ]
    started, result = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines()
    return json.loads(result) - float(started) if arguments[0] == "launch" else json.loads(result)


def _row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    import numpy as np

    import cpla

    _row("Work", "App", "matplotlib, redrawn", "matplotlib, blitted")
    _row(*["---"] * 4)
    for n in (100_000, 1_000_000):
        rate = min(_measure("playback", n))
        peers = [f"{other:.1f} (app {rate / other:.1f}×)" for other in _measure("peer", n)]
        _row(f"Playback, {n:,} points, slowest panel", f"{rate:.0f} frames/s", *peers)
    if SONAR.exists():
        _row("Slowest of 50 jumps in sonar's run", f"{1000 * _measure('jump'):.0f} ms", "", "")
    _row("Launch to first frame, best of 3", f"{min(_measure('launch') for _ in range(3)):.2f} s", "", "")
    with tempfile.TemporaryDirectory() as folder:
        table = np.column_stack(list(cpla.datasets.separable(1_000_000, noise=0.1, rng=0)))
        np.savetxt(f"{folder}/million.csv", table, fmt="%.6g", delimiter=",")
        for work, seconds in _measure("freezes", f"{folder}/million.csv").items():
            _row(f"Longest freeze, {work} 1,000,000 points", f"{1000 * seconds:.0f} ms", "", "")
    peak, updates = _measure("memory")
    _row(f"Peak memory, paused at {updates:,} updates", f"{peak / 1e6:.0f} MB", "", "")


if __name__ == "__main__":
    measurements = {each.__name__: each for each in (launch, playback, peer, jump, freezes, memory)}
    with tempfile.TemporaryDirectory() as scratch:
        opened = Bench(scratch)
        print(json.dumps(measurements[sys.argv[1]](opened, *sys.argv[2:])))
        opened.window.close()
