//! Writes a change into a file's own text, so that comments, layout and whatever was not understood all stay.

use std::fmt::Write;

use toml_edit::{DocumentMut, Item, RawString, Table, TableLike};

use super::reader::meaning;
use crate::base::Problem;

pub struct EditedText {
    pub text: String,
    /// The change needed the place of a value that had not been understood. That value is now a comment.
    pub replaced_a_bad_value: bool,
}

/// Writes a change into `text`. `before` is what was understood of `text`, and `after` is what that has become. Both
/// are as the program writes them.
pub fn edit(text: &str, before: &str, after: &str) -> Result<EditedText, Problem> {
    let parse = |text: &str| text.parse::<DocumentMut>().map_err(Problem::new);
    let (mut document, before, after) = (parse(text)?, parse(before)?, parse(after)?);
    let mut editor = TextEditor::default();
    editor.table(document.as_table_mut(), before.as_table(), after.as_table());
    let mut text = document.to_string();
    if !text.ends_with('\n') {
        text.push('\n');
    }
    Ok(EditedText { text: text + &editor.comments, replaced_a_bad_value: editor.replaced_a_bad_value })
}

#[derive(Default)]
struct TextEditor {
    /// Comments whose lines are gone. They go at the end of the file.
    comments: String,
    replaced_a_bad_value: bool,
}

impl TextEditor {
    fn table(&mut self, table: &mut dyn TableLike, before: &dyn TableLike, after: &dyn TableLike) {
        for (key, old) in before.iter().filter(|(key, _)| !after.contains_key(key)) {
            self.remove(table, key, old);
        }
        for (key, new) in after.iter() {
            let old = before.get(key);
            if old.is_some_and(|old| meaning(old) == meaning(new)) {
                continue;
            }
            // An empty list that gains tables takes their usual spelling, with a header for each.
            if new.is_array_of_tables() && table.get(key).and_then(Item::as_array).is_some_and(|list| list.is_empty()) {
                self.remove(table, key, &toml_edit::value(toml_edit::Array::new()));
            }
            match table.get_mut(key) {
                Some(item) => self.item(key, item, old, new),
                None => _ = table.insert(key, unplaced(new.clone())),
            }
        }
    }

    fn item(&mut self, key: &str, item: &mut Item, old: Option<&Item>, new: &Item) {
        if let (Some(table), Some(after)) = (item.as_table_like_mut(), new.as_table_like()) {
            return self.table(table, old.and_then(Item::as_table_like).unwrap_or(&Table::new()), after);
        }
        if let (Some(_), Some(after)) = (elements(item), elements(new)) {
            return self.list(item, &old.and_then(elements).unwrap_or_default(), &after);
        }
        let written = meaning(item);
        if written == meaning(new) {
            return;
        }
        if old.map(meaning) != Some(written) {
            self.replaced_a_bad_value = true;
            self.comment_out("Replaced by a save", key, item);
        }
        match (item.as_value_mut(), new.clone().into_value()) {
            (Some(value), Ok(mut replacement)) => {
                *replacement.decor_mut() = value.decor().clone();
                *value = replacement;
            }
            _ => {
                self.keep_comments(item);
                *item = unplaced(new.clone());
            }
        }
    }

    /// Removes what was understood as `old`. A table or a list stays if it holds anything else.
    fn remove(&mut self, table: &mut dyn TableLike, key: &str, old: &Item) {
        let Some(item) = table.get_mut(key) else { return };
        let is_spent = if let (Some(inner), Some(before)) = (item.as_table_like_mut(), old.as_table_like()) {
            self.table(inner, before, &Table::new());
            inner.is_empty()
        } else if let (Some(_), Some(before)) = (elements(item), elements(old)) {
            self.list(item, &before, &[]);
            elements(item).is_some_and(|left| left.is_empty())
        } else {
            meaning(item) == meaning(old)
        };
        if is_spent {
            self.keep_comment(table.key(key).and_then(|key| key.leaf_decor().prefix()));
            table.remove(key).iter().for_each(|item| self.keep_comments(item));
        }
    }

    /// Each element that stays keeps its own text. Those that were not understood go last.
    fn list(&mut self, item: &mut Item, before: &[Item], after: &[Item]) {
        let (old, new) = (Vec::from_iter(before.iter().map(meaning)), Vec::from_iter(after.iter().map(meaning)));
        let (mut understood, mut others) = (Vec::new(), Vec::new());
        for element in elements(item).unwrap_or_default() {
            let written = meaning(&element);
            match old.iter().position(|old| differences(old, &written) == 0) {
                Some(index) => understood.push((index, element)),
                None => others.push(element),
            }
        }
        let mut list = Vec::new();
        for (wanted, fresh) in new.iter().zip(after) {
            let is_same = |&(index, _): &(usize, Item)| old[index] == *wanted;
            // An element counts as edited if one value differs, as when a score has been given another name.
            let is_edited = |&(index, _): &(usize, Item)| {
                wanted.is_table() && !new.contains(&old[index]) && differences(wanted, &old[index]) == 1
            };
            let found = understood.iter().position(is_same).or_else(|| understood.iter().position(is_edited));
            list.push(found.map(|place| understood.remove(place)).map_or_else(
                || fresh.clone(),
                |(index, mut element)| {
                    self.item("", &mut element, Some(&before[index]), fresh);
                    element
                },
            ));
        }
        for (index, element) in &understood {
            self.keep_comments(element);
            for (key, inner) in element.as_table_like().into_iter().flat_map(TableLike::iter) {
                if old[*index].get(key) != Some(&meaning(inner)) {
                    self.comment_out("From an entry that was moved or removed", key, inner);
                }
            }
        }
        list.append(&mut others);

        match item.as_array_mut() {
            Some(array) => {
                array.clear();
                for mut value in list.into_iter().filter_map(|element| element.into_value().ok()) {
                    // Unless the value has a line of its own, its spaces depend on its new place.
                    let decor = [value.decor().prefix(), value.decor().suffix()];
                    if !decor.into_iter().filter_map(|raw| raw?.as_str()).any(|text| text.contains('\n')) {
                        value.decor_mut().clear();
                    }
                    array.push_formatted(value);
                }
            }
            None if list.is_empty() || !list.iter().all(Item::is_table_like) => {
                *item = toml_edit::value(toml_edit::Array::from_iter(
                    list.into_iter().filter_map(|element| element.into_value().ok()),
                ));
            }
            None => {
                let tables = list.into_iter().filter_map(|element| element.into_table().ok());
                *item = unplaced(Item::ArrayOfTables(tables.collect()));
            }
        }
    }

    fn comment_out(&mut self, reason: &str, key: &str, item: &Item) {
        let value = item.clone().into_value().map(|value| value.decorated("", "").to_string()).unwrap_or_default();
        for line in format!("{reason}: {} = {value}", key.escape_debug()).lines() {
            let _ = writeln!(self.comments, "# {line}");
        }
    }

    fn keep_comments(&mut self, item: &Item) {
        if let Some(decor) = item.as_value().map(|value| value.decor()).or(item.as_table().map(Table::decor)) {
            self.keep_comment(decor.prefix());
            self.keep_comment(decor.suffix());
        }
        if let Some(table) = item.as_table_like() {
            for (key, inner) in table.iter() {
                self.keep_comment(table.key(key).and_then(|key| key.leaf_decor().prefix()));
                self.keep_comments(inner);
            }
        }
        elements(item).iter().flatten().for_each(|element| self.keep_comments(element));
        self.keep_comment(item.as_array().map(|array| array.trailing()));
        self.keep_comment(item.as_inline_table().map(|table| table.trailing()));
    }

    fn keep_comment(&mut self, decor: Option<&RawString>) {
        let lines = decor.and_then(RawString::as_str).unwrap_or_default().lines().map(str::trim);
        lines.filter(|line| line.starts_with('#')).for_each(|line| _ = writeln!(self.comments, "{line}"));
    }
}

/// The elements of `item` if it is a list, in either of TOML's two spellings.
fn elements(item: &Item) -> Option<Vec<Item>> {
    match item {
        Item::ArrayOfTables(tables) => Some(tables.iter().cloned().map(Item::Table).collect()),
        _ => Some(item.as_array()?.iter().cloned().map(Item::Value).collect()),
    }
}

/// How many of the single values in `part` are otherwise in `whole`. Lists may be read in part, so they do not count.
fn differences(part: &toml::Value, whole: &toml::Value) -> usize {
    match part.as_table() {
        Some(table) => table.iter().filter(|(key, value)| !value.is_array() && whole.get(key) != Some(value)).count(),
        None => usize::from(part != whole),
    }
}

/// `item` without the positions that its tables had in another text, so that each follows the table before it.
fn unplaced(mut item: Item) -> Item {
    fn clear(item: &mut Item) {
        let tables = match item {
            Item::Table(table) => vec![table],
            Item::ArrayOfTables(tables) => tables.iter_mut().collect(),
            Item::Value(_) | Item::None => return,
        };
        for table in tables {
            table.set_position(None);
            table.iter_mut().for_each(|(_, inner)| clear(inner));
        }
    }
    clear(&mut item);
    item
}
