//! What the designer asks of a new level's name.

use crate::app::name_entry::NameRequest;
use crate::game_api::Reply;
use crate::sim::level::name::{self, LevelNameError};
use crate::ui::{Catalogue, Text, msg};

/// `taken` holds the folded names of the levels that exist.
pub fn request(taken: Vec<String>, reply: fn(String) -> Reply, catalogue: &Catalogue) -> NameRequest {
    // The number is passed as text, since a name cannot hold the mark that groups digits.
    let mut offers =
        (1_u32..).map(|number| catalogue.string(msg!("designer-name-offer", number = &number.to_string())));
    NameRequest {
        screen_name: "name",
        title: msg!("designer-name-title"),
        offer: offers.find(|offer| !taken.contains(&name::fold(offer))).unwrap_or_default(),
        max_characters: name::MAX_CHARACTERS,
        allows: name::is_name_character,
        objection_to: Box::new(move |name| name::objection(name, &taken).map(explain)),
        reply,
    }
}

pub fn explain(error: LevelNameError) -> Text<'static> {
    match error {
        LevelNameError::Empty => msg!("name-is-empty"),
        LevelNameError::NotLettersAndDigits => msg!("designer-name-characters"),
        LevelNameError::Taken => msg!("designer-name-taken"),
    }
}
