//! One row of a grid: bare, spaced, framed, or in fields.

use crate::format::csv::{self, Splitter};
use crate::format::text::{Line, Span, has_words};
use crate::format::value::{Slot, Value, is_blank};

/// A line with more cells than this is a whole puzzle or a part of one, and not a row.
pub(in crate::format) const LONGEST: usize = 16;
/// The same for fields, since a sheet may have empty columns around its grid.
pub(in crate::format) const WIDEST: usize = 60;
/// A row that has lost two cells is still meant as one. With fewer it is a date, a number or a list of something else.
pub(in crate::format) const FEWEST: usize = 7;
/// The side of the smallest Sudoku. Its rows are recognised, to be refused with their size.
const SMALLEST: usize = 4;
/// A row's name, such as `A` or `r1`, has no more characters.
const NAME: usize = 2;
/// Bytes in a row. Nine of numpy's floats, or of framed candidates, take a tenth.
const MOST_BYTES: usize = 4096;
/// Signs in the shortest horizontal line, Markdown's `---`.
const SHORTEST_RULE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) enum Style {
    /// `53..7....`
    Bare,
    /// `5 3 . . 7 . . . .` or `53. .7. ...`
    Spaced,
    /// `| 5 3 . | . 7 . | . . . |`
    Boxes,
    /// Boxes of different sizes.
    UnevenBoxes,
    /// `| 5 | 3 |   |`, with or without the outer bars.
    Bars { outer: bool },
    /// `5,3,,,7,,,,`
    Fields,
    /// `[5, 3, 0, 0, 7, 0, 0, 0, 0]`
    List,
}

#[derive(Clone, Debug)]
pub(in crate::format) struct Row {
    pub(in crate::format) line: u64,
    pub(in crate::format) style: Style,
    pub(in crate::format) slots: Vec<Slot>,
    /// Whether a rule is drawn under it.
    pub(in crate::format) underlined: bool,
    /// How many grids side by side it is a row of.
    pub(in crate::format) grids: usize,
    /// The words before it on its line.
    pub(in crate::format) margin: Option<Box<str>>,
}

impl Row {
    pub(in crate::format) fn new(line: u64, style: Style, slots: Vec<Slot>) -> Self {
        Self { line, style, slots, underlined: false, grids: 1, margin: None }
    }

    pub(in crate::format) fn values(&self) -> impl Iterator<Item = &Value> + Clone {
        self.slots.iter().map(|slot| &slot.value)
    }

    /// Whether it is `,,,,,,,,`: a row without givens, or the space between two things in a sheet.
    pub(in crate::format) fn is_void(&self) -> bool {
        self.style == Style::Fields && self.values().all(|value| *value == Value::Empty)
    }

    /// The one sign that fills a row such as `---------`, which may as well be part of the frame.
    pub(in crate::format) fn filler(&self) -> Option<&Value> {
        let first = self.values().next()?;
        let can_frame = matches!(first, Value::Empty | Value::Blank(b'-' | b'_' | b'*'));
        (can_frame
            && !matches!(self.style, Style::Fields | Style::List)
            && self.values().all(|value| value == first))
        .then_some(first)
    }

    /// Where the row's numbering of the columns starts, if it could be one: 1 to 9, or 0 to 8.
    pub(in crate::format) fn numbering(&self) -> Option<usize> {
        let start = self.values().position(|value| *value != Value::Empty)?;
        let (numbers, rest) = self.slots[start..].split_at_checked(9)?;
        let is_alone = self.style != Style::Bare && rest.iter().all(|slot| slot.value == Value::Empty);
        (is_alone && counts_up(numbers.iter().map(|slot| &slot.value))).then_some(start)
    }

    /// Whether enough of it is cells for it to be a row, if perhaps a damaged one.
    pub(in crate::format) fn is_plausible(&self) -> bool {
        let texts = self.values().filter(|value| value.is_text()).count();
        // A third may be slips. In a 16x16 grid, up to half are the letters that stand for 10 to 16.
        self.slots.len() >= SMALLEST
            && (texts == 0
                || self.slots.len() >= FEWEST && texts * 3 <= self.slots.len()
                || self.slots.len() == LONGEST && texts * 2 <= LONGEST)
    }

    /// Whether most of its words are nine cells: the rows of a puzzle, and not the candidates of one row.
    pub(in crate::format) fn is_nine_rows(&self) -> bool {
        let is_row = |value: &&Value| matches!(value, Value::Marks(_, text) | Value::Text(text) if text.len() == 9 && &**text != "123456789");
        self.slots.len() >= 9 && 2 * self.values().filter(is_row).count() > 9
    }
}

pub(in crate::format) fn counts_up<'a>(values: impl Iterator<Item = &'a Value> + Clone) -> bool {
    [0, 1]
        .into_iter()
        .any(|first| values.clone().zip(first..).all(|(value, number)| *value == Value::Digit(number)))
}

/// Whether `text` only opens or closes a block of code in a post or a program.
pub(in crate::format) fn is_markup(text: &str) -> bool {
    text.starts_with("```") && !text.contains(|c: char| c.is_ascii_digit())
        || text == "\"\"\""
        || TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(text))
}

const TAGS: [&str; 6] = ["[code]", "[/code]", "<pre>", "</pre>", "<code>", "</code>"];

/// Whether `text` is a horizontal line, or a piece of a frame.
pub(in crate::format) fn is_rule(text: &str) -> bool {
    text.trim_start_matches(['>', ' ']).bytes().all(|byte| b"-=+_*~|.:'`!, \t".contains(&byte))
        && text.bytes().filter(|byte| b"-=+_*~".contains(byte)).count() >= SHORTEST_RULE
}

/// The row in `span` of the line, if it is meant as one.
pub(in crate::format) fn read(line: &Line<'_>, span: Span, splitter: &mut Splitter) -> Option<Row> {
    if span.len() > MOST_BYTES {
        return None;
    }
    let span = without_wrapping(line, span);
    let text = &line.text()[span.clone()];
    let bars = text.bytes().filter(|&byte| is_bar(byte)).count();
    let (style, slots) = match csv::delimiter(text, &csv::CELL_DELIMITERS) {
        Some((delimiter, count))
            if count >= FEWEST && bars < 2 || count >= SMALLEST - 1 && delimiter != b'\t' =>
        {
            (Style::Fields, in_fields(line, span, delimiter, splitter)?)
        }
        _ if bars >= FEWEST => between_bars(line, span, bars),
        _ if bars >= 2 => in_boxes(line, span)?,
        _ => in_words(line, past_name(line, span))?,
    };
    let row = Row::new(line.number, style, slots);
    let longest = if style == Style::Fields { WIDEST } else { LONGEST + 1 };
    let is_ruled_off = is_rule(text) && (row.slots.len() != 9 || row.values().any(Value::is_text));
    (row.is_plausible() && row.slots.len() <= longest && !is_ruled_off).then_some(row)
}

fn is_bar(byte: u8) -> bool {
    matches!(byte, b'|' | b'!' | b':')
}

/// `span` without the name that a single bar parts from its row: `A | 5 3 .`.
fn past_name(line: &Line<'_>, span: Span) -> Span {
    let is_name = |text: &str| text.trim().len() <= NAME || is_row_name(text.trim());
    match line.text()[span.clone()].split_once('|') {
        Some((name, _)) if is_name(name) => span.start + name.len() + 1..span.end,
        Some((cells, name)) if is_name(name) => span.start..span.start + cells.len(),
        _ => span,
    }
}

/// `span` without what a post or a program puts around a row: `> `, `[code]`, `Row 1:`, `grid = "`, `# note`,
/// or the dash of a list in YAML.
fn without_wrapping(line: &Line<'_>, Span { mut start, mut end }: Span) -> Span {
    let text = line.text();
    if let Some(comment) = [" # ", " // "].iter().filter_map(|sign| text[start..end].find(sign)).min()
        && !text[start + comment..end].contains('|')
    {
        end = start + comment;
    }
    for tag in TAGS.iter().chain(&["> ", "> ", "<br>"]) {
        start += text[start..end]
            .get(..tag.len())
            .filter(|head| head.eq_ignore_ascii_case(tag))
            .map_or(0, str::len);
        end -= text[start..end]
            .get((end - start).saturating_sub(tag.len())..)
            .filter(|tail| tail.eq_ignore_ascii_case(tag))
            .map_or(0, str::len);
    }
    if let Some((name, _)) = text[start..end].split_once([':', '='])
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" _".contains(&byte))
        && (has_words(name)
            || (1..=NAME).contains(&name.trim().len()) && text[start..end].matches(':').count() == 1)
    {
        start += name.len() + 1;
    }
    if let Some(item) = text[start..end].trim().strip_prefix("- ").map(str::trim_start)
        && (item.starts_with(['"', '\'', '`']) || item.len() == 9 && !item.contains(' '))
    {
        start = start + text[start..end].trim_end().len() - item.len();
    }
    let quoted = line.trim(start..end, &[' ', '\t', '(', ')', '+', ',', ';', '\\']);
    let inner = line.trim(quoted.clone(), &['"', '\'', '`']);
    let unquoted = &text[inner.clone()];
    if inner != quoted
        && !unquoted.contains(['"', '\'', '`'])
        && !unquoted.contains([',', ';', '\t'])
        && unquoted.len() >= FEWEST
    {
        return inner.start..inner.start + unquoted.trim_end_matches("\\n").len();
    }
    start..end
}

fn in_fields(line: &Line<'_>, span: Span, delimiter: u8, splitter: &mut Splitter) -> Option<Vec<Slot>> {
    let fields = splitter.split(&line.text()[span.clone()], delimiter).ok()?;
    let slot = |field: &csv::Field| {
        let mut slot = Slot::read(line, span.start + field.span.start..span.start + field.span.end);
        // Where semicolons part the fields, the comma is the decimal mark.
        if let [digit @ b'0'..=b'9', b',', zeros @ ..] = field.text().as_bytes()
            && zeros.iter().all(|&byte| byte == b'0')
        {
            slot.value = Value::Digit(digit - b'0');
        }
        slot
    };
    let slots: Vec<Slot> = fields.iter().map(slot).collect();
    // A title has as many fields as a row, but more words than digits.
    let (mut words, mut cells) = (0, 0);
    for (slot, field) in slots.iter().zip(&fields) {
        match slot.value {
            Value::Empty => {}
            Value::Text(_) | Value::Marks(..) if is_row_name(field.text()) => {}
            Value::Text(_) if field.text().len() > NAME => words += 1,
            Value::Marks(..)
                if field.text().len() > NAME && fields.iter().any(|field| field.text().is_empty()) =>
            {
                words += 1
            }
            _ => cells += 1,
        }
    }
    (words == 0 || cells > words).then_some(slots)
}

/// `r1` or `Row 1`.
pub(super) fn is_row_name(text: &str) -> bool {
    let name = text.strip_suffix(|c: char| c.is_ascii_digit()).map(|name| name.trim_end_matches([' ', '_']));
    name.is_some_and(|name| name.eq_ignore_ascii_case("r") || name.eq_ignore_ascii_case("row"))
}

fn between_bars(line: &Line<'_>, span: Span, bars: usize) -> (Style, Vec<Slot>) {
    let text = line.text();
    let mut parts: Vec<Span> = line.split(span.clone(), is_bar).collect();
    let is_empty = |part: &Span| text[part.clone()].trim().is_empty();
    let is_closed = is_empty(&parts[0]) && is_empty(&parts[bars]);
    // Where cells are padded, `||` is a thick bar and not an empty cell.
    if text[span].contains(" || ") && !(is_closed && matches!(bars, 10 | 11)) {
        let last = parts[bars].clone();
        parts = parts
            .iter()
            .enumerate()
            .filter(|&(index, part)| index == 0 || *part == last || !part.is_empty())
            .map(|(_, part)| part.clone())
            .collect();
    }
    let outer = parts.len() != 9;
    if outer {
        parts.pop_if(|part| is_empty(part));
        if parts.first().is_some_and(is_empty) {
            parts.remove(0);
        }
    }
    (Style::Bars { outer }, parts.into_iter().map(|part| Slot::read(line, part)).collect())
}

fn in_boxes(line: &Line<'_>, span: Span) -> Option<(Style, Vec<Slot>)> {
    let text = line.text();
    let parts: Vec<Span> = line.split(span, is_bar).collect();
    let content = |part: &Span| text[part.clone()].trim().len();
    let is_doubled = |index: usize| parts[index].is_empty() && (1..parts.len() - 1).contains(&index);
    let parts: Vec<Span> =
        (0..parts.len()).filter(|&index| !is_doubled(index)).map(|index| parts[index].clone()).collect();
    // Outside the frame stand the row's name and the poster's notes.
    let boxes = match parts.as_slice() {
        [first, all, last]
            if content(first).max(content(last)) <= NAME
                && content(all) >= 9
                && line.words(all.clone()).count() > 3
                || parts[1].len() == 9 && first.is_empty() && last.is_empty() =>
        {
            return in_words(line, all.clone());
        }
        [name, boxes @ ..]
            if boxes.len() == 3 && content(name) <= NAME && name.len() < boxes[0].len().max(4) - 1 =>
        {
            boxes
        }
        [boxes @ .., last] if boxes.len() == 3 && content(last) == 0 => boxes,
        [name, boxes @ ..] if boxes.len() == 3 && content(name) <= NAME => boxes,
        [name, boxes @ .., _]
            if boxes.len() >= 3 && (content(name) <= NAME || is_row_name(text[name.clone()].trim())) =>
        {
            boxes
        }
        boxes => boxes,
    };
    let cells: Vec<Vec<Slot>> = boxes.iter().map(|part| box_cells(line, part.clone())).collect();
    if cells.len() == 3 && cells.iter().all(|cells| cells.len() == 3) {
        return Some((Style::Boxes, cells.concat()));
    }
    if let Some(slots) = by_position(line, boxes) {
        return Some((Style::Boxes, slots));
    }
    (!boxes.iter().any(|part| has_words(&text[part.clone()]))).then(|| (Style::UnevenBoxes, cells.concat()))
}

fn box_cells(line: &Line<'_>, part: Span) -> Vec<Slot> {
    // Brackets set givens apart where there is no colour: `5 [3][2]`.
    let words: Vec<Span> =
        line.split(part, |byte| b" \t[]".contains(&byte)).filter(|word| !word.is_empty()).collect();
    if words.len() == 1 {
        return characters(line, &words);
    }
    let mut slots = whole_words(line, &words);
    for (slot, word) in slots.iter_mut().zip(&words) {
        let is_bracketed =
            line.text()[..word.start].ends_with('[') && line.text()[word.end..].starts_with(']');
        slot.value = slot.value.clone().marked(is_bracketed.then_some(true));
    }
    slots
}

/// Three boxes of one width where a space is a blank, so that only its position says which cell a digit is in.
fn by_position(line: &Line<'_>, boxes: &[Span]) -> Option<Vec<Slot>> {
    /// A box's width, the place of its first cell, and the step to the next.
    const SPACINGS: [(usize, usize, usize); 9] =
        [(3, 0, 1), (5, 0, 2), (5, 1, 1), (6, 0, 2), (6, 1, 2), (7, 1, 2), (9, 1, 3), (11, 1, 4), (13, 2, 4)];
    let [first, middle, last] = boxes else { return None };
    let (text, width) = (line.text().as_bytes(), middle.len());
    // Without an outer frame the outer margins may be missing.
    let (open_left, open_right) = (first.start == 0, last.end == text.len());
    if !open_left && first.len() != width || !open_right && last.len() != width {
        return None;
    }
    SPACINGS.iter().filter(|spacing| spacing.0 == width).find_map(|&(_, margin, step)| {
        let starts = [(first.end + margin).checked_sub(width)?, middle.start + margin, last.start + margin];
        let places: Vec<usize> =
            starts.iter().flat_map(|start| [0, 1, 2].map(|cell| start + cell * step)).collect();
        let fits =
            |offset: usize| text[offset] == b' ' || places.contains(&offset) && !is_blank(text[offset]);
        let slot = |&offset: &usize| Slot::read(line, offset.min(text.len())..(offset + 1).min(text.len()));
        boxes.iter().cloned().flatten().all(fits).then(|| places.iter().map(slot).collect())
    })
}

fn in_words(line: &Line<'_>, span: Span) -> Option<(Style, Vec<Slot>)> {
    let text = &line.text()[span.clone()];
    if text.len() == 9 && text.contains(' ') && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9')) {
        return Some((Style::Bare, span.map(|offset| Slot::read(line, offset..offset + 1)).collect()));
    }
    let words: Vec<Span> = line.words(span).collect();
    if words.len() >= FEWEST {
        return Some((Style::Spaced, whole_words(line, &words)));
    }
    let named = usize::from(words.len() > 1 && is_row_name(&line.text()[words[0].clone()]));
    let (name, groups) = words.split_at(named);
    if groups.iter().any(|word| has_words(&line.text()[word.clone()])) {
        return None;
    }
    let slots = [whole_words(line, name), characters(line, groups)].concat();
    // Digits in ragged groups are pencil marks, however many they add up to.
    let is_even = groups.iter().rev().take(3).all(|word| word.len() == 3) || groups.last()?.len() >= 9;
    if !is_even && groups.len() > 1 && !slots.iter().any(|slot| slot.value.is_written_blank()) {
        return Some((Style::Spaced, whole_words(line, &words)));
    }
    Some((if words.len() == 1 { Style::Bare } else { Style::Spaced }, slots))
}

fn whole_words(line: &Line<'_>, words: &[Span]) -> Vec<Slot> {
    let text = |word: &Span| &line.text()[word.clone()];
    // Where a dot is a blank, `3.` is two cells that lost their space, and not a float.
    let has_dots = words.iter().any(|word| text(word) == ".");
    let read = |word: &Span| match has_dots && text(word).contains('.') {
        true => characters(line, std::slice::from_ref(word)),
        false => vec![Slot::read(line, word.clone())],
    };
    words.iter().flat_map(read).collect()
}

/// A slot for each character of `words`, or for `+` and a digit.
fn characters(line: &Line<'_>, words: &[Span]) -> Vec<Slot> {
    let mut slots = Vec::with_capacity(9);
    for word in words {
        let mut start = word.start;
        while start < word.end {
            let is_entry = matches!(line.text().as_bytes()[start..word.end], [b'+', b'1'..=b'9', ..]);
            let end = start + 1 + usize::from(is_entry);
            let mut slot = Slot::read(line, start..end);
            if slot.value == Value::Empty {
                slot.value = Value::Text(line.text()[start..end].into());
            }
            slots.push(slot);
            start = end;
        }
    }
    slots
}
