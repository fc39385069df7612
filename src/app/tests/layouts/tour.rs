//! Lays a screen out at each size, by keyboard and by touch, and gathers its faults.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use glam::UVec2;
use image::{RgbaImage, imageops};

use super::faults::faults;
use crate::app::Game;
use crate::input::{Command, Device};
use crate::render::tests::gpu;
use crate::render::{Offscreen, Preset, Quality};
use crate::ui::Screen;

const SIZES: [(u32, u32); 4] = [(320, 568), (390, 664), (844, 390), (1366, 650)];
const NOTICE: &str = "You have the controls. This run is unranked, and earns nothing.";
const MOST_ITEMS: usize = 60;

/// The four sizes, and then the odder windows: a small phone on its side, the least roomy layout, a tablet and notches.
fn windows() -> Vec<Screen> {
    let plain = |size: (u32, u32)| Screen::plain(size.into());
    let odd = [
        plain((568, 320)),
        plain((960, 540)),
        plain((768, 1024)),
        Screen { insets: [0.0, 47.0, 0.0, 34.0], ..plain((390, 844)) },
        Screen { insets: [47.0, 0.0, 47.0, 21.0], ..plain((844, 390)) },
    ];
    SIZES.map(plain).into_iter().chain(odd).collect()
}

/// It fails the test as it is dropped, with every fault that it met.
pub struct Tour {
    pub is_whole: bool,
    /// Each with the sizes at which it shows.
    faults: BTreeMap<String, Vec<String>>,
    /// The beginnings of texts that may be cut short.
    pub unbounded: Vec<String>,
}

impl Tour {
    /// Each screen opens at the four sizes. It is searched through on the smallest, and in one window that its name picks.
    pub fn sample() -> Self {
        Self { is_whole: false, faults: BTreeMap::new(), unbounded: Vec::new() }
    }

    pub fn whole() -> Self {
        Self { is_whole: true, faults: BTreeMap::new(), unbounded: Vec::new() }
    }

    /// The world stands still throughout. The second pass is in the plain typeface, with a screen reader listening.
    #[track_caller]
    pub fn visit(&mut self, name: &str, menu: Option<&str>, game: &mut Game) {
        self.visit_once(name, menu, game);
        with_aids(game, |game| self.visit_once(&format!("plain {name}"), menu, game));
    }

    #[track_caller]
    fn visit_once(&mut self, name: &str, menu: Option<&str>, game: &mut Game) {
        let (notices, windows) = (std::mem::take(&mut game.notices), windows());
        let picked = 1 + name.bytes().map(usize::from).sum::<usize>() % (windows.len() - 1);
        for (index, screen) in windows.iter().enumerate() {
            let is_searched = self.is_whole || index == 0 || (index == picked && !game.settings.plain_typeface);
            if !is_searched && index >= SIZES.len() {
                continue;
            }
            settle(game, screen);
            for device in [Device::Touch, Device::Pad, Device::Keyboard] {
                game.controls.device = device;
                let modal = game.interface.drawn.modal;
                lay_out(game, screen);
                if game.interface.drawn.modal != modal {
                    settle(game, screen);
                }
                assert_eq!(game.interface.menu_name(), menu, "{name}");
                self.check(name, game, screen);
            }
            if is_searched {
                self.walk(name, game, screen);
                game.notices.tell(NOTICE.into());
                game.notices.pass_time(1.0);
                lay_out(game, screen);
                self.check(&format!("{name}, with a notice"), game, screen);
                game.notices = Default::default();
            }
        }
        save_sheet_if_asked(name, game);
        game.notices = notices;
    }

    /// A screen as it stands, at the four sizes or in every window.
    pub fn glance(&mut self, name: &str, game: &mut Game) {
        self.look_over(name, game, &[game.interface.focus()]);
    }

    /// For a menu whose items Tab does not go through.
    pub fn visit_each(&mut self, name: &str, items: RangeInclusive<usize>, game: &mut Game) {
        self.look_over(name, game, &Vec::from_iter(items.rev()));
        save_sheet_if_asked(name, game);
    }

    fn look_over(&mut self, name: &str, game: &mut Game, items: &[usize]) {
        self.look_over_once(name, game, items);
        with_aids(game, |game| self.look_over_once(&format!("plain {name}"), game, items));
    }

    fn look_over_once(&mut self, name: &str, game: &mut Game, items: &[usize]) {
        game.controls.commands.clear();
        for screen in windows().iter().take(if self.is_whole { usize::MAX } else { SIZES.len() }) {
            settle(game, screen);
            for item in items {
                game.interface.set_focus(*item);
                lay_out(game, screen);
                self.check(name, game, screen);
            }
        }
    }

    /// Gives the focus to each item in turn, which brings up every page and every item's details.
    fn walk(&mut self, name: &str, game: &mut Game, screen: &Screen) {
        let first = game.interface.focus();
        for _ in (0..MOST_ITEMS).filter(|_| game.interface.drawn.modal.is_some()).collect::<Vec<_>>() {
            game.controls.commands.push(Command::Cycle { onward: true });
            drop(game.compose(screen));
            self.check(name, game, screen);
            if game.interface.focus() == first {
                break;
            }
        }
    }

    fn check(&mut self, name: &str, game: &Game, screen: &Screen) {
        let may_shorten = |text: &str| self.unbounded.iter().any(|start| text.starts_with(start));
        let mut found = faults(&game.interface.drawn, &game.controls.zones.buttons, screen, &may_shorten);
        if game.interface.narrator.is_heard {
            let controls = game.interface.drawn.controls(&game.controls);
            let is_nameless = controls.iter().any(|control| !control.name.contains(char::is_alphanumeric));
            found.extend(is_nameless.then(|| "a control has no name for a screen reader".into()));
        }
        for fault in found {
            let is_known = self.faults.contains_key(&format!("{}: {fault}", name.trim_end_matches(", with a notice")));
            let name = if is_known { name.trim_end_matches(", with a notice") } else { name };
            let sizes = self.faults.entry(format!("{name}: {fault}")).or_default();
            let notch = if screen.insets == [0.0; 4] { "" } else { " notched" };
            let size = format!("{}×{}{notch}", screen.pixels.x, screen.pixels.y);
            sizes.extend((!sizes.contains(&size)).then_some(size));
        }
    }
}

impl Drop for Tour {
    fn drop(&mut self) {
        let faults =
            String::from_iter(self.faults.iter().map(|(fault, sizes)| format!("\n{fault}, at {}", sizes.join(", "))));
        assert!(faults.is_empty() || std::thread::panicking(), "{faults}");
    }
}

fn with_aids(game: &mut Game, look: impl FnOnce(&mut Game)) {
    game.settings.plain_typeface = true;
    game.interface.narrator.set_heard(true);
    look(game);
    game.settings.plain_typeface = false;
    game.interface.narrator.set_heard(false);
}

/// A panel opens in one frame, and the HUD gives way to it in the next.
pub fn settle(game: &mut Game, screen: &Screen) {
    game.build_scene(screen);
    (0..3).for_each(|_| lay_out(game, screen));
}

/// A second later, over the same scene.
fn lay_out(game: &mut Game, screen: &Screen) {
    game.interface.pass_time(1.0);
    drop(game.lay_out_interface(screen));
}

/// The four sizes side by side in `target/sheets`, the largest at half its size. The phones are played by touch.
fn save_sheet_if_asked(name: &str, game: &mut Game) {
    if !std::env::var("SHEETS").is_ok_and(|wanted| wanted.split(',').any(|start| name.starts_with(start))) {
        return;
    }
    let mut sheet = RgbaImage::new(1566, 720);
    if std::env::var_os("SHEET_NOTICE").is_some() {
        game.notices.tell(NOTICE.into());
        game.notices.pass_time(1.0);
    }
    for (size, (left, top)) in SIZES.map(UVec2::from).into_iter().zip([(0, 0), (326, 0), (722, 0), (722, 395)]) {
        let is_desktop = size.x > 1000;
        game.controls.device = if is_desktop { Device::Keyboard } else { Device::Touch };
        settle(game, &Screen::plain(size));
        let overlay = game.compose_still(&Screen::plain(size));
        let mut offscreen = Offscreen::new(gpu(), size, Quality { preset: Preset::Low, render_scale: 0.6 });
        offscreen.draw(&game.scene, &game.models, Some(overlay));
        let picture = offscreen.picture().unwrap();
        let picture = if is_desktop { imageops::thumbnail(&picture, size.x / 2, size.y / 2) } else { picture };
        imageops::replace(&mut sheet, &picture, left, top);
    }
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("target/sheets");
    std::fs::create_dir_all(&folder).unwrap();
    sheet.save(folder.join(format!("{}.png", name.replace(' ', "-")))).unwrap();
}
