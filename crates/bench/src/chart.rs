//! The README's chart: our speed as a multiple of the best peer's.

use std::fmt::Write;

use anyhow::{Context, Result};

use crate::race::Times;

const LEFT: f64 = 130.0;
const LONGEST: f64 = 520.0;
const BAR: f64 = 16.0;
const COLOURS: [&str; 3] = ["#9a9a9a", "#56b4e9", "#005a9e"];

pub fn svg(rows: &[(String, Times)], ours: &[&str; 2]) -> Result<String> {
    let multiples =
        |times: &Times| times.best_peer().map(|peer| [1.0, peer / times.ours[0], peer / times.ours[1]]);
    let bars: Vec<_> = rows
        .iter()
        .map(|(_, times)| multiples(times))
        .collect::<Option<_>>()
        .context("a chart needs a peer")?;
    let scale = LONGEST / bars.as_flattened().iter().copied().fold(1.0, f64::max);
    let top = |row: usize| 70.0 + row as f64 * 4.0 * BAR;

    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='720' height='{}' font-family='sans-serif' font-size='13'>\n\
         <rect width='100%' height='100%' fill='white'/>\n\
         <text x='16' y='26' font-size='16' font-weight='bold'>Puzzles a second on one core, as a multiple of the fastest other solver</text>\n",
        top(rows.len())
    );
    for (index, name) in ["Fastest other solver", ours[0], ours[1]].into_iter().enumerate() {
        let x = LEFT + 180.0 * index as f64;
        writeln!(svg, "<rect x='{x}' y='42' width='12' height='12' fill='{}'/>", COLOURS[index])?;
        writeln!(svg, "<text x='{}' y='53'>{name}</text>", x + 18.0)?;
    }
    for (row, ((name, _), bars)) in rows.iter().zip(bars).enumerate() {
        let name = name.replace('&', "&amp;").replace('<', "&lt;");
        writeln!(
            svg,
            "<text x='{}' y='{}' text-anchor='end'>{name}</text>",
            LEFT - 10.0,
            top(row) + 1.75 * BAR
        )?;
        for (index, multiple) in bars.into_iter().enumerate() {
            let (y, width) = (top(row) + index as f64 * BAR, (multiple * scale).round());
            writeln!(
                svg,
                "<rect x='{LEFT}' y='{y}' width='{width}' height='{}' fill='{}'/>",
                BAR - 2.0,
                COLOURS[index]
            )?;
            writeln!(svg, "<text x='{}' y='{}'>{multiple:.1}x</text>", LEFT + width + 6.0, y + 12.0)?;
        }
    }
    Ok(svg + "</svg>\n")
}
