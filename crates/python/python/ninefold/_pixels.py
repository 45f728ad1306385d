"""Telling an array of pixels from an array of puzzles, and making bytes of it."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native

_NARROWEST = 64
"""No grid can be made out in a picture with a shorter side, and no board has so many rows."""
_LARGEST_DIGIT = 25
_SAMURAI_CELLS = 369
_PLAIN_MODES = ("L", "LA", "RGB", "RGBA", "I", "I;16", "I;16B", "I;16L", "F")
"""Those of Pillow whose numbers are brightnesses, and no inks or places in a palette."""


def pixels_of(source: Any, any_size: bool) -> NDArray[np.uint8] | None:
    """The pixels by row, column and channel, or None if `source` is no picture."""
    if all(hasattr(type(source), name) for name in ("__array_interface__", "convert")):
        _native.check_size(*source.size)
        array = np.asarray(source if source.mode in _PLAIN_MODES else source.convert("RGBA"))
    elif hasattr(source, "__array__") and _is_shape_of_picture(getattr(source, "shape", ()), any_size):
        array = np.asarray(source)
        array = np.moveaxis(array, 0, 2) if len(array) < _NARROWEST else array
        _native.check_size(array.shape[1], array.shape[0])
        if array.dtype.kind not in "buif" or (array.ndim == 2 and not _has_shades(array)):
            return None
    else:
        return None
    return np.ascontiguousarray(np.atleast_3d(_bytes(array)))


def _is_shape_of_picture(shape: tuple[int, ...], any_size: bool) -> bool:
    match tuple(shape):
        case (height, width, 1 | 2 | 3 | 4) | (1 | 2 | 3 | 4, height, width):
            return min(height, width) >= _NARROWEST
        case (height, width) if height >= _NARROWEST and width >= _NARROWEST:
            is_board = width == _SAMURAI_CELLS or math.isqrt(width) ** 2 == width <= _LARGEST_DIGIT**2
            return not (is_board if any_size else width == 81)
    return False


def _has_shades(array: NDArray[Any]) -> bool:
    """Rows of digits with a cell missing, or an id beside them, are puzzles and get the error for those."""
    brightest = array.max(axis=0)
    is_unit = array.dtype.kind in "bf" and brightest.max() < 2
    return bool(is_unit or np.mean(brightest > _LARGEST_DIGIT) > 0.1)


def _bytes(array: NDArray[Any]) -> NDArray[np.uint8]:
    if array.dtype == np.uint8 or array.size == 0:
        return array.astype(np.uint8, copy=False)
    least, most = float(array.min()), float(array.max())
    # Resampling leaves floats a little outside their range, and 16 bits often hold only 10 or 12.
    white = 1 if most < 2 else max(most, 255)
    if not -0.25 * white <= least <= most < 2**16:
        raise ValueError(f"expected pixels from 0 to 1, 255 or 65535, found {least:g} to {most:g}")
    pixels = np.empty(array.shape, np.uint8)
    # Row by row, since the whole as floats would take many times the memory.
    for row, shades in zip(pixels, array, strict=True):
        row[...] = np.clip(shades.astype(np.float32) * (255 / white) + 0.5, 0, 255)
    return pixels
