//! A screen's view of the wallet, and its way of changing it.

use std::ops::Deref;
use std::sync::Arc;

use super::{Shop, Wallet, Ware};
use crate::engine::content::{FileKind, Revision};
use crate::engine::profile::Profile;
use crate::game_api::Services;
use crate::games::sushi::level::SushiDesign;
use crate::sim::level::Design;

/// It derefs to the wallet as of the last refresh.
#[derive(Clone)]
pub struct WalletAccess {
    pub shop: Arc<Shop>,
    shop_revision: Revision,
    wallet: Wallet,
    /// The profile's section that `wallet` was read from.
    read_from: Option<toml::Table>,
}

impl Deref for WalletAccess {
    type Target = Wallet;

    fn deref(&self) -> &Wallet {
        &self.wallet
    }
}

impl WalletAccess {
    pub fn open(cx: &Services) -> Self {
        let (shop_revision, shop) = (cx.content.revision(), Arc::new(Shop::load(&cx.content)));
        let mut access = Self { shop, shop_revision, wallet: Wallet::default(), read_from: None };
        access.read(cx);
        access.wallet.catch_up(&access.shop, cx.host.unix_time as i64);
        // The first refresh must start from what is stored, to see what there is to save.
        Self { read_from: None, ..access }
    }

    /// Follows the prices, the profile and the clock. Strength that has returned is saved, and so is a clock that was
    /// set back, so that no later change of the clock undoes either.
    pub fn refresh(&mut self, cx: &mut Services) {
        if cx.content.changes(&mut self.shop_revision).is_some_and(|changes| changes.has_kind(FileKind::Data)) {
            self.shop = Arc::new(Shop::load(&cx.content));
        }
        self.read(cx);
        if self.wallet.catch_up(&self.shop, cx.host.unix_time as i64) {
            cx.change_profile(self.edit(cx, |_, _| {}));
        }
    }

    /// Reading allocates only when the profile has changed.
    fn read(&mut self, cx: &Services) {
        let section = cx.profile.games.get(SushiDesign::GAME).map(|record| &record.own);
        if section != self.read_from.as_ref() {
            (self.wallet, self.read_from) = (cx.profile.own(SushiDesign::GAME), section.cloned());
        }
    }

    /// `change` as a change of the profile, for saving together with others.
    pub fn edit<F>(&self, cx: &Services, change: F) -> impl Fn(&mut Profile) + Send + use<F>
    where
        F: Fn(&mut Wallet, &Shop) + Send,
    {
        let (shop, now) = (self.shop.clone(), cx.host.unix_time as i64);
        move |profile| {
            profile.change_own(SushiDesign::GAME, |wallet: &mut Wallet| {
                wallet.catch_up(&shop, now);
                change(wallet, &shop);
            });
        }
    }

    pub fn change(&mut self, cx: &mut Services, change: impl Fn(&mut Wallet, &Shop) + Send + 'static) {
        cx.change_profile(self.edit(cx, change));
        self.refresh(cx);
    }

    pub fn can_afford(&self, ware: Ware) -> bool {
        self.wallet.can_buy(ware, &self.shop)
    }

    /// Buys `ware` if the player can afford it, and says whether they could.
    pub fn buy(&mut self, ware: Ware, cx: &mut Services) -> bool {
        self.refresh(cx);
        let can_buy = self.can_afford(ware);
        cx.sound(if can_buy { "sushi/buy" } else { "ui/denied" });
        if can_buy {
            self.change(cx, move |wallet, shop| wallet.buy(ware, shop));
        }
        can_buy
    }
}
