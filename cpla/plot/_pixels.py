"""Frames as small pictures with a palette."""

import io

import numpy as np
from PIL import Image

PICTURE_BYTES = 31_000  # so that the frames of a whole run stay under 3 MB in a notebook
MOST_COLOURS, FEWEST_COLOURS, EXACT_COLOURS = 200, 32, 40


class Packer:
    """Makes PNGs of at most `PICTURE_BYTES` on average. A crowded film gives up colours, and then pixels."""

    def __init__(self) -> None:
        self._colours, self._scale, self._spare = MOST_COLOURS, 1.0, 2 * PICTURE_BYTES

    def png(self, picture: Image.Image) -> bytes:
        self._spare += PICTURE_BYTES
        while True:
            size, content = (round(self._scale * picture.width), round(self._scale * picture.height)), io.BytesIO()
            with_palette(picture.resize(size, Image.Resampling.BILINEAR), self._colours).save(content, "PNG")
            if content.tell() <= self._spare:
                self._spare -= content.tell()
                return content.getvalue()
            if self._colours == FEWEST_COLOURS:
                self._scale *= min(0.9, (PICTURE_BYTES / content.tell()) ** 0.5)
            self._colours = FEWEST_COLOURS


def with_palette(picture: Image.Image, colours: int = MOST_COLOURS) -> Image.Image:
    """The commonest colours stay exact, since Pillow's quick method alone merges the pale regions with the page."""
    rough = picture.quantize(colours, Image.Quantize.FASTOCTREE)
    pixels = np.asarray(picture.convert("RGBX")).view("<u4")[..., 0] & 0xFFFFFF
    values, counts = np.unique(pixels[::5, ::5], return_counts=True)
    common = values[np.argsort(-counts)[:EXACT_COLOURS]]
    places = np.zeros(2**24, np.uint8)
    places[common] = colours + np.arange(len(common))
    result = Image.fromarray(np.maximum(places.take(pixels), np.asarray(rough)))
    exact = common.astype("<u4").view(np.uint8).reshape(-1, 4)[:, :3]
    result.putpalette(bytes(rough.getpalette() or ()).ljust(3 * colours, b"\0")[: 3 * colours] + exact.tobytes())
    return result
