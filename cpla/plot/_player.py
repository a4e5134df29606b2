"""The animation's player: a piece of HTML that needs no kernel, no network and no extension."""

import json
from base64 import b64encode
from html import escape

from .._results.display import NO_MATHS

PAGE_START = '<!DOCTYPE html>\n<meta charset="utf-8">\n<meta name="generator" content="cpla animation">\n'

# Common fonts lack the symbols for these, so they are drawn.
_PLAY, _PAUSE = "M3 1l10 6-10 6z", "M2 1h4v12H2zM8 1h4v12H8z"
_BACK, _FORWARD = "M1 1h2v12H1zM13 1v12L4 7z", "M11 1h2v12h-2zM1 1v12l9-6z"

# It finds its players by class and not by id, so one output may be shown any number of times on a page.
_SCRIPT = """
for (const player of document.querySelectorAll(".cpla-player")) {
  if (player.isReady) continue;
  player.isReady = true;
  const part = name => player.querySelector(`[data-part=${name}]`);
  const frames = JSON.parse(player.dataset.frames), slider = part("slider"), last = frames.length - 1;
  let timer = null;
  const show = index => {
    slider.value = index;
    const frame = frames[slider.value];
    part("picture").src = frame.picture;
    part("picture").alt = part("caption").textContent = frame.caption;
    slider.setAttribute("aria-valuetext", frame.caption);
  };
  const setPlaying = isPlaying => {
    clearTimeout(timer);
    timer = isPlaying ? setTimeout(advance, frames[slider.value].pause / part("speed").value) : null;
    part("play").querySelector("path").setAttribute("d", player.dataset[isPlaying ? "pause" : "play"]);
    part("play").title = part("play").ariaLabel = isPlaying ? "Pause" : "Play";
  };
  const advance = () => { show(+slider.value + 1); setPlaying(slider.value < last && player.isConnected); };
  const step = change => { setPlaying(false); show(+slider.value + change); };
  part("play").onclick = () => {
    if (timer === null && slider.value == last) show(0);
    setPlaying(timer === null);
  };
  part("back").onclick = () => step(-1);
  part("forward").onclick = () => step(1);
  slider.oninput = () => step(0);
  player.onkeydown = event => event.key.startsWith("Arrow") && event.stopPropagation();
  show(0);
}
"""


def player_html(pictures: list[bytes], captions: list[str], pauses: list[int], width: int) -> str:
    """The pictures are PNG. Where scripts do not run, it shows the last one."""
    sources = [f"data:image/png;base64,{b64encode(picture).decode()}" for picture in pictures]
    frames = [
        {"picture": source, "caption": caption, "pause": pause}
        for source, caption, pause in zip(sources, captions, pauses, strict=True)
    ]
    speeds = "".join(f"<option value={speed}{' selected' * (speed == 1)}>{speed}×</option>" for speed in (0.5, 1, 2, 4))
    return (
        f'<div class="cpla-player {NO_MATHS}" style="max-width:{width}px" data-play="{_PLAY}" data-pause="{_PAUSE}" '
        f'data-frames="{escape(json.dumps(frames))}">'
        f'<img data-part="picture" src="{sources[-1]}" alt="The result of the run" style="width:100%;display:block">'
        '<div style="display:flex;gap:6px;align-items:center;margin:6px 0">'
        f"{_button('back', 'Step back', _BACK)}{_button('play', 'Play', _PLAY)}"
        f"{_button('forward', 'Step forward', _FORWARD)}"
        f'<input data-part="slider" type="range" min="0" max="{len(frames) - 1}" value="{len(frames) - 1}" '
        'aria-label="Frame" style="flex:1;min-width:0">'
        f'<select data-part="speed" aria-label="Speed">{speeds}</select></div>'
        '<div data-part="caption" style="white-space:pre-line;min-height:5.6em;font:14px/1.4 sans-serif">'
        f"{escape(captions[-1])}</div></div><script>{_SCRIPT}</script>"
    )


def _button(part: str, title: str, shape: str) -> str:
    return (
        f'<button type="button" data-part="{part}" title="{title}" aria-label="{title}" '
        'style="padding:6px 12px;line-height:0;cursor:pointer">'
        f'<svg width="14" height="14" viewBox="0 0 14 14"><path d="{shape}" fill="currentColor"/></svg></button>'
    )
