"""A screenshot of a made-up app."""

from dataclasses import dataclass

from .common import Colour, Dice, mix
from .fonts import Face, families
from .paper import printed_face
from .sheet import Position, Sheet

ACCENTS: list[Colour] = [
    (40, 100, 220),
    (0, 125, 200),
    (20, 140, 100),
    (130, 70, 200),
    (215, 120, 20),
    (0, 135, 145),
]
WRONG = (225, 50, 60)


@dataclass
class Theme:
    page: Colour
    cell: Colour
    text: Colour
    accent: Colour
    thin: Colour
    thick: Colour


def theme(dice: Dice) -> Theme:
    accent = dice.near(dice.pick(ACCENTS), 12)
    if dice.chance(0.4):
        cell, text, accent = dice.grey(0, 65, 6), dice.grey(175, 255), mix(accent, (255, 255, 255), 0.35)
        if min(cell) > 35 and dice.chance(0.5):
            return Theme(mix(cell, (0, 0, 0), 0.6), cell, text, accent, mix(cell, (0, 0, 0), 0.5), (0, 0, 0))
    else:
        cell, text = dice.pick([(255, 255, 255), dice.grey(225, 255, 7)]), dice.grey(0, 85, 8)
    page = dice.pick(
        [cell, cell, mix(cell, text, 0.08), dice.near(mix(cell, accent, dice.between(0, 1)), 10)]
    )
    thick = mix(cell, text if dice.chance(0.8) else accent, dice.between(0.45, 1))
    return Theme(page, cell, text, accent, mix(cell, thick, dice.between(0.18, 0.7)), thick)


def screen(dice: Dice, position: Position, held_out: bool, has_cages: bool) -> Sheet:
    colours, face = theme(dice), printed_face(dice, held_out)
    cell = dice.pick([dice.whole(30, 64), dice.whole(40, 125 if held_out else 80)])
    # Cropped to the grid, a phone, or a window.
    left, top, right, bottom = dice.pick(
        [(0, 0, 0, 0), (0.3, 0.3, 0.3, 0.3), (0.2, 2.5, 0.2, 5), (1.5, 1.5, 6, 1)]
    )
    style = dice.pick(["lines"] * 6 + ["open", "boxes", "dashes", "tiles", "tiles"])
    gap = dice.between(0.04, 0.16) if style == "tiles" else 0
    size = round((9 + 2 * gap + left + right) * cell), round((9 + 2 * gap + top + bottom) * cell)
    sheet = Sheet(size, (round(left * cell), round(top * cell)), cell, colours.page)
    sheet.gap = gap
    sheet.clutter(dice, face, colours.text)
    sheet.fill(-0.5, -0.5, 10, 10, colours.page)
    keys(dice, sheet, face, colours, is_beside=right > bottom)

    digits = [given or entry for given, entry in zip(position.givens, position.entries, strict=True)]
    fills, inverted = highlights(dice, position, digits, colours)
    inset, radius = (dice.between(0.02, 0.05), dice.between(0, 0.18)) if style == "tiles" else (0, 0)
    sheet.fill(0, 0, 9, 9, colours.thin)
    has_discs = style in ("dashes", "boxes") and dice.chance(0.5)
    for place, fill in enumerate(fills):
        y, x = divmod(place, 9)
        sheet.fill(
            x + inset, y + inset, 1 - 2 * inset, 1 - 2 * inset, colours.cell if has_discs else fill, radius
        )
        if has_discs:
            sheet.fill(x + 0.08, y + 0.08, 0.84, 0.84, fill, 0.42)
    if has_cages:
        tints = [dice.near(mix(colours.cell, colours.text, 0.15), 20) for _ in range(5)]
        sheet.cages(
            dice,
            face,
            mix(colours.text, colours.cell, dice.between(0, 0.4)),
            tints if dice.chance(0.25) else None,
        )
    if style != "tiles":
        rule(dice, sheet, colours, style)
    if dice.chance(0.25):
        x, y, width = dice.whole(0, 8), dice.whole(0, 8), dice.between(0.03, 0.08)
        for edge in (width / 2, 1 - width / 2):
            sheet.line((x + edge, y), (x + edge, y + 1), width, colours.accent)
            sheet.line((x, y + edge), (x + 1, y + edge), width, colours.accent)
    write(dice, sheet, position, face, colours, inverted, held_out)
    return sheet


def keys(dice: Dice, sheet: Sheet, face: Face, colours: Theme, is_beside: bool) -> None:
    start, side, has_frames = (
        dice.between(9.4, 11),
        dice.between(0.9, 1.4) if is_beside else 1,
        dice.chance(0.6),
    )
    for key in range(9):
        x, y = (start + key % 3 * side, 1 + key // 3 * side) if is_beside else (key, start)
        if has_frames:
            sheet.fill(x + 0.04, y + 0.04, side - 0.08, side - 0.08, colours.thin, 0.1)
        sheet.stamp(face.masks[key + 1], x + side / 2, y + side / 2, 0.55, colours.accent)


def highlights(
    dice: Dice, position: Position, digits: list[int], colours: Theme
) -> tuple[list[Colour], list[int]]:
    """The colour of each cell, and the cells so strong that their digits are in the paper's colour."""
    fills = [colours.cell] * 81

    def shade(cells: list[int], colour: Colour, share: float) -> None:
        for cell in cells:
            fills[cell] = mix(fills[cell], colour, share)

    if dice.chance(0.2):
        shade(
            [cell for cell in range(81) if (cell // 27 + cell % 9 // 3) % 2],
            colours.text,
            dice.between(0.04, 0.14),
        )
    elif dice.chance(0.25):
        shade([cell for cell in range(81) if position.givens[cell]], colours.text, dice.between(0.06, 0.2))
    if dice.chance(0.3):
        return fills, []
    chosen = dice.whole(0, 80)

    def houses(cell: int) -> set[tuple[int, int]]:
        return {(0, cell // 9), (1, cell % 9), (2, cell // 27 * 3 + cell % 9 // 3)}

    if dice.chance(0.7):
        shade(
            [cell for cell in range(81) if houses(cell) & houses(chosen)],
            colours.accent,
            dice.between(0.06, 0.18),
        )
    same = [cell for cell in range(81) if cell == chosen or digits[cell] == digits[chosen] != 0]
    if dice.chance(0.25):
        shade(same, colours.accent, 1)
        return fills, same
    shade(same, dice.pick([colours.accent, colours.accent, (250, 210, 20)]), dice.between(0.2, 0.4))
    return fills, []


def rule(dice: Dice, sheet: Sheet, colours: Theme, style: str) -> None:
    thin = max(dice.between(0.008, 0.035), 1 / sheet.cell)
    thick, short = thin * dice.between(1, 3), dice.between(0.1, 0.22)
    for line in [] if style == "boxes" else [1, 2, 4, 5, 7, 8]:
        spans = [(part + short, part + 1 - short) for part in range(9)] if style == "dashes" else [(0, 9)]
        for start, end in spans:
            sheet.line((line, start), (line, end), thin, colours.thin)
            sheet.line((start, line), (end, line), thin, colours.thin)
    for line in [0, 3, 6, 9] if style == "lines" or (style != "open" and dice.chance(0.5)) else [3, 6]:
        sheet.line((line, 0), (line, 9), thick, colours.thick)
        sheet.line((0, line), (9, line), thick, colours.thick)


def write(
    dice: Dice,
    sheet: Sheet,
    position: Position,
    face: Face,
    colours: Theme,
    inverted: list[int],
    held_out: bool,
) -> None:
    height, drop = dice.pick([dice.between(0.27, 0.45), *[dice.between(0.4, 0.68)] * 3]), dice.about(0.025)
    family = next(faces for faces in families("print", held_out) if faces[0].family == face.family)
    own = face if dice.chance(0.7) else family[0]
    own_colour = dice.pick([colours.accent] * 5 + [mix(colours.text, colours.cell, 0.35), colours.text])
    notes, note_height = dice.pick([0, 0, 0.3, 1]), min(0.25, height * dice.between(0.33, 0.55))
    note_height = max(note_height, 0.14)
    note_colour = dice.pick([colours.accent, colours.text, mix(colours.text, colours.cell, 0.4)])
    pitch, are_centred = dice.between(0.27, 0.33), dice.chance(0.2)
    for place, (given, entry) in enumerate(zip(position.givens, position.entries, strict=True)):
        x, y = place % 9 + 0.5, place // 9 + 0.5
        if given or entry:
            colour = colours.text if given else WRONG if dice.chance(0.02) else own_colour
            colour = colours.cell if place in inverted else colour
            sheet.stamp((face if given else own).masks[given or entry], x, y + drop, height, colour)
            sheet.truth.digit[place], sheet.truth.pen[place], sheet.truth.height[place] = (
                given or entry,
                0,
                height,
            )
        elif dice.chance(notes):
            digits = dice.some(range(1, 10), dice.pick([1, 2, 2, 2, 3, 3, 4, 5, 6, 9]))
            colour = colours.cell if place in inverted else note_colour
            if are_centred:
                sheet.number(own.masks.__getitem__, digits, x, y, note_height, colour)
            for digit in [] if are_centred else digits:
                across, down = (digit - 1) % 3 - 1, (digit - 1) // 3 - 1
                sheet.stamp(own.masks[digit], x + pitch * across, y + pitch * down, note_height, colour)
            if digits == [5] or (are_centred and len(digits) == 1):
                # Alone, it looks like a small digit. The reader tells by the height of the others.
                sheet.truth.digit[place], sheet.truth.height[place] = digits[0], note_height
