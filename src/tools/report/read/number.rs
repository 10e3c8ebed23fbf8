//! Numbers as tools write them, and as spreadsheets in any country save them again.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DecimalMark {
    Point,
    Comma,
}

impl DecimalMark {
    /// The only mark with which `text` is a number. `1,250` is one with either, and tells nothing.
    pub fn shown_by(text: &str) -> Option<Self> {
        match (Self::Point.read(text), Self::Comma.read(text)) {
            (Some(_), None) => Some(Self::Point),
            (None, Some(_)) => Some(Self::Comma),
            _ => None,
        }
    }

    /// Thousands may be parted by the other mark, a space or an apostrophe.
    pub fn read(self, text: &str) -> Option<f64> {
        let (mark, other) = if self == Self::Point { ('.', ',') } else { (',', '.') };
        let (whole, fraction) = text.split_once(mark).unwrap_or((text, ""));
        let mut groups = whole.split([other, ' ', '\'', '’']);
        let first = groups.next()?;
        let is_grouped = first.len() < whole.len();
        let begins_well = (1..=3).contains(&first.len()) && !first.starts_with('0');
        if is_grouped
            && !(begins_well && groups.all(|group| group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit())))
        {
            return None;
        }
        let number: f64 = if !is_grouped && (self == Self::Point || whole.len() == text.len()) {
            text.parse().ok()?
        } else {
            format!("{}.{fraction}", whole.replace([other, ' ', '\'', '’'], "")).parse().ok()?
        };
        (0.0..1e18).contains(&number).then_some(number)
    }
}
