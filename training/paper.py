"""A puzzle in a newspaper or a book, perhaps worked in pen."""

from PIL import Image, ImageChops, ImageDraw, ImageOps

from .common import Colour, Dice, mix
from .fonts import Face, families
from .hand import Writer
from .sheet import Position, Sheet

PENS: list[Colour] = [
    (25, 25, 30),
    (30, 45, 150),
    (50, 70, 170),
    (100, 100, 105),
    (140, 140, 145),
    (170, 40, 45),
]
INKS: list[Colour] = [(200, 50, 50), (30, 70, 150), (20, 110, 70), (100, 100, 100)]


def printed_face(dice: Dice, held_out: bool) -> Face:
    faces = dice.pick(families("print", held_out))
    usual = [face for face in faces if not face.is_italic and 400 <= face.weight <= 700]
    return dice.pick(usual if usual and dice.chance(0.75) else faces)


def paper(dice: Dice, position: Position, held_out: bool, has_cages: bool, damaged: int = 0) -> Sheet:
    cell, white = dice.whole(44, 58), dice.grey(205, 252, 6)
    sheet = Sheet((12 * cell, 12 * cell), (3 * cell // 2, 3 * cell // 2), cell, white)
    face, ink = printed_face(dice, held_out), dice.grey(5, 70)
    sheet.clutter(dice, face, ink)
    sheet.fill(-0.4, -0.4, 9.8, 9.8, white)
    if dice.chance(0.3):
        show_through(dice, sheet, printed_face(dice, held_out), mix(white, ink, dice.between(0.04, 0.16)))
    if has_cages:
        tints = [dice.near(mix(white, ink, 0.15), 22) for _ in range(5)]
        sheet.cages(dice, face, ink, tints if dice.chance(0.25) else None)
    rule(dice, sheet, ink if dice.chance(0.85) else dice.pick(INKS), white)

    colour = ink if dice.chance(0.85) else dice.near(dice.pick(INKS), 15)
    height, squeeze, dx, dy = (
        dice.between(0.4, 0.76),
        dice.between(0.85, 1.12),
        dice.about(0.015),
        dice.about(0.035),
    )
    for place, digit in enumerate(position.givens):
        if digit:
            y, x = divmod(place, 9)
            sheet.stamp(face.masks[digit], x + 0.5 + dx, y + 0.5 + dy, height, colour, squeeze)
            sheet.truth.digit[place], sheet.truth.pen[place], sheet.truth.height[place] = digit, 0, height
    if dice.chance(0.04):
        diagonal, width = mix(ink, white, dice.between(0, 0.7)), dice.whole(1, 3)
        for ends in [((0, 0), (9, 9)), ((9, 0), (0, 9))]:
            film = Image.new("RGB", sheet.image.size, "white")
            ImageDraw.Draw(film).line([sheet.pixel(*end) for end in ends], diagonal, width)
            sheet.image = ImageChops.darker(sheet.image, film)
    if any(position.entries):
        work(dice, sheet, position, held_out, white)
    for _ in range(dice.pick([0, 0, 10, 40])):
        size = dice.between(0.02, 0.08)
        sheet.fill(
            dice.between(0, 9), dice.between(0, 9), size, size, mix(white, ink, dice.between(0.2, 0.9)), size
        )
    tint(dice, sheet, position)
    for _ in range(damaged):
        sheet.damage(dice, face, colour)
    return sheet


def tint(dice: Dice, sheet: Sheet, position: Position) -> None:
    colour = dice.grey(165, 240, dice.pick([2, 20]))
    film = Sheet(sheet.image.size, sheet.corner, sheet.cell, (255, 255, 255))
    boxes = [cell for cell in range(81) if (cell // 27 + cell % 9 // 3) % 2]
    givens = [cell for cell in range(81) if position.givens[cell]]
    for cell in dice.pick([[], [], [], [], boxes, givens, dice.some(range(81), 5)]):
        film.fill(cell % 9, cell // 9, 1, 1, colour)
    sheet.image = ImageChops.multiply(sheet.image, film.image)


def show_through(dice: Dice, sheet: Sheet, face: Face, colour: Colour) -> None:
    dx, dy, height = dice.about(0.25), dice.about(0.25), dice.between(0.3, 0.7)
    for cell in dice.some(range(81), 40):
        mask = ImageOps.mirror(face.masks[dice.whole(0, 9)])
        sheet.stamp(mask, cell % 9 + 0.5 + dx, cell // 9 + 0.5 + dy, height, colour)


def rule(dice: Dice, sheet: Sheet, ink: Colour, white: Colour) -> None:
    thin = dice.between(0.012, 0.05)
    thick, pale = thin * dice.between(1.5, 3) + 0.01, mix(ink, white, dice.pick([0, 0, 0.3, 0.55]))
    for line in sorted(range(10), key=lambda line: line % 3 == 0):
        width, colour = (thin, pale) if line % 3 else (thick, ink)
        sheet.line((line, 0), (line, 9), width, colour)
        sheet.line((0, line), (9, line), width, colour)


def work(dice: Dice, sheet: Sheet, position: Position, held_out: bool, white: Colour) -> None:
    """The player's digits and notes, and what is left of those that were rubbed out."""
    face = dice.pick(dice.pick(families("hand", held_out))[:2]) if held_out or dice.chance(0.4) else None
    writer, pen = Writer(dice, face), dice.near(dice.pick(PENS), 12)
    size, notes, rubbed = dice.between(0.42, 0.8), dice.pick([0, 0.2, 0.7]), dice.pick([0, 0, 0.2])
    written: dict[int, Image.Image] = {}

    def small(digit: int) -> Image.Image:
        return written[digit] if digit in written else written.setdefault(digit, writer.write(digit))

    for place, digit in enumerate(position.entries):
        y, x = divmod(place, 9)
        if position.givens[place]:
            continue
        if dice.chance(rubbed):
            faint = mix(white, pen, dice.between(0.06, 0.2))
            sheet.stamp(
                small(dice.whole(1, 9)), x + 0.5 + dice.about(0.1), y + 0.5 + dice.about(0.1), size, faint
            )
        if dice.chance(notes * (0.3 if digit else 1)):
            digits = dice.some(range(1, 10), dice.pick([1, 2, 2, 2, 3, 3, 4]))
            height = dice.between(0.16, min(0.72 * size, 0.28 if digit or len(digits) == 1 else 0.45))
            room = max(0.0, 0.42 - 0.36 * height * len(digits))
            down = (
                dice.pick([0.1, 0.1, 0.12, 0.88 - height, 0.1 if digit else dice.between(0.1, 0.35)])
                + height / 2
            )
            sheet.number(small, digits, x + 0.5 + dice.between(-room, room), y + down, height, pen)
        if digit:
            height = min(0.92, size * dice.between(0.87, 1.13))
            centre = x + 0.5 + dice.about(0.06), y + 0.5 + dice.about(0.055)
            mask = writer.write(digit)
            sheet.stamp(mask, *centre, height, mix(pen, white, dice.between(0, 0.15)))
            if dice.chance(0.04):
                sheet.stamp(mask, centre[0] + dice.about(0.03), centre[1] + dice.about(0.03), height, pen)
            sheet.truth.digit[place], sheet.truth.pen[place], sheet.truth.height[place] = digit, 1, height
