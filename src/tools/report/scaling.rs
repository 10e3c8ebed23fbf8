//! The page of a scaling run: one plot, and one table.

use super::charts::{ChartAxis, chart, x, y};
use super::html::{class, document, escaped, named};
use crate::measuring::scaling::Scaling;

pub fn scaling_page(scene: &str, scaling: &Scaling) -> String {
    let (names, rows) = scaling.table();
    let head = String::from_iter(names.iter().map(|name| format!("<th>{}</th>", escaped(name))));
    let rows = rows.iter().map(|cells| {
        format!("<tr>{}</tr>\n", String::from_iter(cells.iter().map(|cell| format!("<td>{}</td>", escaped(cell)))))
    });
    let errors = scaling.rows.iter().filter_map(|row| row.error.as_deref());
    let errors = String::from_iter(errors.map(|error| format!("<p><small>{}</small></p>", escaped(error))));
    let table = format!("<table><tr>{head}</tr>\n{}</table>{errors}", String::from_iter(rows));
    let legend = scaling.over.get(1).into_iter().flat_map(|second| {
        second
            .values
            .iter()
            .enumerate()
            .map(|(index, value)| named(index, &format!("{} {value}", second.option)) + "&emsp;")
    });
    let plot = format!("<p>{}</p>{}", String::from_iter(legend), plot(scaling));
    let heading = format!("How {} scales", escaped(scene));
    document(&heading, scene, "", &[("Mean frame time", plot), ("Figures", table)], "")
}

/// The first option's values stand evenly along the plot. A whisker goes from the fastest run to the slowest.
fn plot(scaling: &Scaling) -> String {
    let (first, timed) = (&scaling.over[0], scaling.rows.iter().filter(|row| row.mean_ms.is_some()));
    let up = ChartAxis::up_to(timed.map(|row| row.range().1).fold(0.0, f64::max), 5.0);
    let share_of = |index: usize| (index as f64 + 0.5) / first.values.len() as f64;
    let lines = scaling.rows.chunks(first.values.len()).enumerate().map(|(line, rows)| {
        let (mut points, mut marks) = (String::new(), String::new());
        for (index, row) in rows.iter().enumerate() {
            let Some(mean) = row.mean_ms else { continue };
            let [middle, low, high] = [mean, row.range().0, row.range().1].map(|time| y(time / up.top));
            let across = x(share_of(index));
            points += &format!("{across:.1},{middle:.1} ");
            marks += &format!(
                "<path class='line' d='M{across:.1},{low:.1}V{high:.1}m-4,0h8M{across:.1},{low:.1}m-4,0h8'/>\
                 <circle cx='{across:.1}' cy='{middle:.1}' r='3.5'><title>{mean:.3} ms</title></circle>"
            );
        }
        format!("<g class='{}'><polyline class='line thick' points='{points}'/>{marks}</g>", class(line))
    });
    let across = first.values.iter().enumerate().map(|(index, value)| (escaped(value), share_of(index)));
    chart("Scaling", (across.collect(), &escaped(&first.option)), (&up, "Milliseconds"), &String::from_iter(lines))
}
