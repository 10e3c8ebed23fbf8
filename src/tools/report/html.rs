//! What the pages have in common. A page fetches nothing, and every text from a log is escaped.

/// `sections` are headings with their markup. The browser itself is told to refuse every request.
pub fn document(heading: &str, subject: &str, introduction: &str, sections: &[(&str, String)], script: &str) -> String {
    let sections = sections.iter().map(|(title, body)| format!("<section><h2>{title}</h2>\n{body}</section>\n"));
    format!(
        "<!doctype html>\n<html lang='en'><head><meta charset='utf-8'><title>Frame times: {}</title>\n\
         <meta name='viewport' content='width=device-width, initial-scale=1'>\n\
         <meta http-equiv='Content-Security-Policy' \
         content=\"default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n\
         <style>\n{}</style></head><body>\n<h1>{heading}</h1>{introduction}\n{}{script}</body></html>\n",
        escaped(subject),
        include_str!("style.css"),
        String::from_iter(sections),
    )
}

pub fn escaped(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    entities.into_iter().fold(text.to_owned(), |text, (sign, entity)| text.replace(sign, entity))
}

/// `name`, after the colour of the line at `index`.
pub fn named(index: usize, name: &str) -> String {
    format!("<span class='key {}'></span>{}", class(index), escaped(name))
}

/// The class that gives the line at `index` its colour. `style.css` has eight, and further lines use them again.
pub fn class(index: usize) -> String {
    format!("run{}", index % 8)
}
