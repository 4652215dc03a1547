//! Draws speed-up against module size as SVG, with one dot for each module.

use std::ops::RangeInclusive;

use super::summary::{KINDS, Row};

const WIDTH: f64 = 640.0;
const HEIGHT: f64 = 340.0;
const LEFT: f64 = 56.0;
const RIGHT: f64 = WIDTH - 30.0;
const TOP: f64 = 44.0;
const BOTTOM: f64 = HEIGHT - 46.0;

/// One for each of [`KINDS`]. They stay apart for readers who are colour-blind.
const COLOURS: [&str; 3] = ["#0072b2", "#009e73", "#e69f00"];

/// A logarithmic axis between two powers of ten.
struct Axis {
    powers: RangeInclusive<i32>,
    start: f64,
    end: f64,
}

impl Axis {
    /// The axis has the power `anchor`, and as many more as the values need.
    fn around(anchor: i32, values: impl Iterator<Item = f64>, start: f64, end: f64) -> Self {
        let (lowest, highest) =
            values.map(f64::log10).fold((anchor, anchor + 1), |(low, high), power| {
                (low.min(power.floor() as i32), high.max(power.ceil() as i32))
            });
        Axis { powers: lowest..=highest, start, end }
    }

    fn place(&self, value: f64) -> f64 {
        let (lowest, highest) = (f64::from(*self.powers.start()), f64::from(*self.powers.end()));
        self.start + (self.end - self.start) * (value.log10() - lowest) / (highest - lowest)
    }

    /// These multiples of each power of ten, with their places.
    fn ticks(&self, multiples: &[f64]) -> impl Iterator<Item = (f64, f64)> {
        let powers = self.powers.clone().map(|power| 10f64.powi(power));
        let values = powers.flat_map(move |power| multiples.iter().map(move |step| step * power));
        values
            .take_while(|&value| value <= 10f64.powi(*self.powers.end()))
            .map(|value| (value, self.place(value)))
    }
}

pub fn draw(rows: &[Row]) -> String {
    let dots = || rows.iter().filter_map(|row| Some((&row.module, row.ratios.cpu?)));
    let sizes = Axis::around(4, dots().map(|(module, _)| module.bytes as f64), LEFT, RIGHT);
    let ratios = Axis::around(0, dots().map(|(_, ratio)| ratio), BOTTOM, TOP);

    let mut elements = vec![
        text(LEFT, 24.0, "start", "Times faster than the faster of llc and llvm-spirv"),
        text((LEFT + RIGHT) / 2.0, HEIGHT - 8.0, "middle", "Size of the module"),
    ];
    for (bytes, x) in sizes.ticks(&[1.0]) {
        let (unit, name) = if bytes < 1e6 { (1e3, "KB") } else { (1e6, "MB") };
        elements.push(format!(r##"<path d="M{x:.1} {TOP}V{BOTTOM}" stroke="#ddd"/>"##));
        elements.push(text(x, BOTTOM + 18.0, "middle", &format!("{} {name}", bytes / unit)));
    }
    for (ratio, y) in ratios.ticks(&[1.0, 2.0, 5.0]) {
        elements.push(format!(r##"<path d="M{LEFT} {y:.1}H{RIGHT}" stroke="#ddd"/>"##));
        elements.push(text(LEFT - 8.0, y + 4.0, "end", &format!("{ratio}×")));
    }
    let mut legend = RIGHT - 200.0;
    for ((kind, is_member), colour) in KINDS.into_iter().zip(COLOURS) {
        let mut members = dots().filter(|(module, _)| is_member(module)).peekable();
        if members.peek().is_some() {
            elements.extend([dot(legend, 20.0, colour), text(legend + 8.0, 24.0, "start", kind)]);
            legend += 75.0;
        }
        elements.extend(members.map(|(module, ratio)| {
            dot(sizes.place(module.bytes as f64), ratios.place(ratio), colour)
        }));
    }
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" font-family="sans-serif" font-size="12">
<rect width="100%" height="100%" fill="white"/>
{}
</svg>
"#,
        elements.join("\n")
    )
}

fn text(x: f64, y: f64, anchor: &str, words: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{words}</text>"#)
}

fn dot(x: f64, y: f64, colour: &str) -> String {
    format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="3" fill="{colour}" opacity=".7"/>"#)
}
