"""The digits of fonts, as masks."""

import io
import re
import subprocess
import tarfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import tomllib
from PIL import Image, ImageDraw, ImageFont

from .common import WORK, is_held_out

# Of a face's tallest digits, in pixels.
HEIGHT = 64
STYLES = re.compile(r"-latin-([3-9]00-normal|[47]00-italic)\.woff$")


@dataclass(frozen=True)
class Face:
    family: str
    weight: int
    is_italic: bool
    # For 0 to 9. They are equally high, so an old-style digit still hangs below the others.
    masks: tuple[Image.Image, ...]


@cache
def families(kind: str, held_out: bool) -> list[list[Face]]:
    """The faces of each family of a kind, `print` or `hand`, that is for measuring or else for training."""
    packages = tomllib.loads(Path(__file__).with_name("fonts.toml").read_text())[kind]
    return [faces(package) for package in packages if is_held_out(package.split("@")[0], 5) == held_out]


def faces(package: str) -> list[Face]:
    family, version = package.split("@")
    path = WORK / "fonts" / f"fontsource-{family}-{version}.tgz"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run(["npm", "pack", "--silent", f"@fontsource/{package}"], cwd=path.parent, check=True)
    found = []
    with tarfile.open(path) as archive:
        for member in archive:
            if (style := STYLES.search(member.name)) and (file := archive.extractfile(member)):
                weight, slant = style[1].split("-")
                found.append(Face(family, int(weight), slant == "italic", masks(file.read())))
    return sorted(found, key=lambda face: (face.is_italic, face.weight))


def masks(file: bytes) -> tuple[Image.Image, ...]:
    def rows(font: ImageFont.FreeTypeFont) -> tuple[float, float]:
        boxes = [font.getbbox(digit) for digit in "123456789"]
        return min(box[1] for box in boxes), max(box[3] for box in boxes)

    top, bottom = rows(ImageFont.truetype(io.BytesIO(file), 100))
    font = ImageFont.truetype(io.BytesIO(file), 100 * HEIGHT / (bottom - top))

    def mask(digit: str) -> Image.Image:
        image = Image.new("L", (3 * HEIGHT, HEIGHT))
        ImageDraw.Draw(image).text((HEIGHT, -rows(font)[0]), digit, 255, font)
        left, _, right, _ = image.getbbox() or (0, 0, 1, 1)
        return image.crop((left, 0, right, HEIGHT))

    return tuple(mask(digit) for digit in "0123456789")
