"""Frames as small pictures with a palette."""

import io

import numpy as np
from PIL import Image

PICTURE_BYTES = 32_000  # so that the frames of a whole run stay under 3 MB in a notebook
EXACT_COLOURS = 40


def small_png(picture: Image.Image) -> bytes:
    """A crowded picture gives up colours, and then pixels, until it is small enough."""
    colours, scale = 200, 1.0
    while True:
        size, content = (round(scale * picture.width), round(scale * picture.height)), io.BytesIO()
        with_palette(picture.resize(size, Image.Resampling.BILINEAR), colours).save(content, "PNG")
        if (excess := content.tell() / PICTURE_BYTES) <= 1:
            return content.getvalue()
        colours, scale = 32, scale * (1 if colours > 32 and excess < 1.5 else min(0.9, excess**-0.5))


def with_palette(picture: Image.Image, colours: int = 200) -> Image.Image:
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
