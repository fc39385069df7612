//! The real window under Xvfb, driven by real key presses and judged by its status and its pixels.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::{Running, game};

/// Only a bound on a hang: every wait is for something to happen.
const PATIENCE: Duration = Duration::from_secs(180);

struct Desktop {
    game: Running,
    _server: Running,
    display: String,
    window: String,
    log: Receiver<String>,
    /// What it logged besides its status.
    said: String,
}

impl Desktop {
    fn play(home: &Path, flags: &[&str]) -> Self {
        Self::start(game(), home, flags)
    }

    fn start(mut command: Command, home: &Path, flags: &[&str]) -> Self {
        let mut server = Command::new("Xvfb");
        server
            .args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Running(server.spawn().expect("Xvfb, which ./dev test installs"));
        let display = format!(":{}", BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
        command
            .args(["--quality", "low"])
            .env("ASHEN_DELVE_HOME", home)
            .args(flags)
            .env("DISPLAY", &display)
            // The game looks for a screen reader on this bus, and must play on when there is none.
            .env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", home.join("no-bus").display()))
            .env("RUST_LOG", "status=trace,ashen_delve=warn");
        let mut game = Running(command.stderr(Stdio::piped()).spawn().unwrap());
        let (sender, log) = channel();
        let lines = BufReader::new(game.0.stderr.take().unwrap()).lines();
        std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));

        let mut desktop = Self { game, _server: server, display, window: String::new(), log, said: String::new() };
        desktop.until("a first frame", |_| true);
        desktop.window = desktop.xdotool("search --name ^Ashen.Delve$").trim().to_owned();
        desktop.xdotool("windowsize WINDOW 640 360 windowfocus --sync WINDOW");
        desktop
    }

    fn run(&self, program: &str, line: &str) -> Vec<u8> {
        let output = Command::new(program)
            .args(line.replace("WINDOW", &self.window).split(' '))
            .env("DISPLAY", &self.display)
            .output();
        let output = output.unwrap_or_else(|error| panic!("{program}, which ./dev test installs: {error}"));
        assert!(output.status.success(), "{program} {line}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    fn xdotool(&self, line: &str) -> String {
        String::from_utf8(self.run("xdotool", line)).unwrap()
    }

    /// Presses keys in a menu, once it has been shown for long enough to take them.
    fn answer(&mut self, menu: &str, keys: &str) -> Value {
        let status = self.until(menu, |status| status["menu"] == menu && status["ready"] == true);
        self.xdotool(&format!("key {keys}"));
        status
    }

    fn lose_focus(&self) {
        let root = self.xdotool("search --maxdepth 0 --name .*");
        self.xdotool(&format!("windowfocus {}", root.trim()));
    }

    fn picture(&self) -> image::RgbImage {
        image::load_from_memory(&self.run("import", "-silent -window WINDOW png:-")).unwrap().into_rgb8()
    }

    fn until(&mut self, what: &str, happened: impl Fn(&Value) -> bool) -> Value {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let line = self.log.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            let line = line.unwrap_or_else(|error| panic!("waiting for {what}: {error}\n{}", self.said));
            match serde_json::from_str(&line) {
                Ok(status) if happened(&status) => return status,
                Ok(_) => assert!(Instant::now() < deadline, "{what} never came: {line}"),
                Err(_) => self.said += &line,
            }
        }
    }
}

/// What the game said last, once it has ended by itself and without an error.
fn last_status(mut desktop: Desktop) -> Option<Value> {
    let (mut last, deadline) = (None, Instant::now() + PATIENCE);
    while let Ok(line) = desktop.log.recv_timeout(PATIENCE) {
        last = serde_json::from_str(&line).ok().or(last);
        assert!(Instant::now() < deadline, "it did not quit");
    }
    assert_eq!(desktop.log.try_recv(), Err(std::sync::mpsc::TryRecvError::Disconnected), "it did not quit");
    let status = desktop.game.0.wait().unwrap();
    assert!(status.success(), "{status}");
    last
}

fn tells(status: &Value, words: &str) -> bool {
    status["notice"].as_str().is_some_and(|notice| notice.contains(words))
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// Bright golden pixels round the hero, where only a slash puts many.
fn golden_pixels(picture: &image::RgbImage) -> usize {
    let around = image::imageops::crop_imm(picture, 220, 110, 200, 160).to_image();
    around.pixels().filter(|pixel| pixel[0] > 225 && pixel[1] > 150 && pixel[2] < 150).count()
}

#[test]
fn real_keys_move_the_hero_and_strike_then_pause_quit_and_return() {
    let home = tempfile::tempdir().unwrap();
    let mut desktop = Desktop::play(home.path(), &["--seed", "1"]);
    let waiting = desktop.until("some frames", |status| number(&status["frames"]) > 20.0);
    assert!(waiting["waiting"] == true && waiting["t"] == 0.0);
    let before = desktop.picture();

    desktop.xdotool("keydown d");
    desktop.until("a run to the right", |status| number(&status["hero"][0]) > 2.0);
    desktop.xdotool("keyup d");
    let after = desktop.picture();
    let scrolled = before.pixels().zip(after.pixels()).filter(|(a, b)| a[1].abs_diff(b[1]) > 12).count();
    assert!(scrolled > before.len() / 3 / 5, "the ground should have moved under the camera");

    // A slash is brief, so it is looked for over several swings.
    let calm = golden_pixels(&after);
    desktop.xdotool("keydown space");
    assert!((0..150).any(|_| golden_pixels(&desktop.picture()) > calm + 120), "no slash was seen");
    desktop.until("an orc to be hurt", |status| {
        status["orcs"].as_array().unwrap().iter().any(|orc| number(&orc[3]) < 28.0) || status["gold"] != 0
    });
    desktop.xdotool("keyup space key Escape");

    let paused = desktop.until("the pause menu", |status| status["menu"] == "pause");
    desktop.xdotool("windowsize --sync WINDOW 300 1 windowsize --sync WINDOW 500 700");
    let resized = desktop.until("the menu to settle at the new size", |status| {
        status["idle"] == true && number(&status["buttons"][0][0]) == 250.0
    });
    assert_eq!(resized["t"], paused["t"]);
    let [x, y] = [0, 1].map(|axis| number(&resized["buttons"].as_array().unwrap().last().unwrap()[axis]));
    desktop.xdotool(&format!("mousemove --window WINDOW {x:.0} {y:.0} sleep 0.5 click 1"));
    let silence = std::iter::repeat_with(|| desktop.log.recv_timeout(PATIENCE)).find_map(Result::err);
    assert_eq!(silence, Some(std::sync::mpsc::RecvTimeoutError::Disconnected), "it did not quit");
    assert!(desktop.game.0.wait().unwrap().success());
    assert!(!desktop.said.contains("GPU error"), "{}", desktop.said);

    let returned = Desktop::play(home.path(), &[]).until("the home screen", |status| status["menu"] == "home");
    assert_eq!(returned["hash"], paused["hash"]);
}

#[test]
fn a_replay_given_on_the_command_line_plays_to_its_hash_and_can_be_copied_and_saved() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("run.delve");
    let summary = game().args(["sim", "--seconds", "3", "--record"]).arg(&file).output().unwrap().stdout;
    let summary: Value = serde_json::from_slice(&summary).unwrap();
    let mut desktop = Desktop::play(home.path(), &[file.to_str().unwrap()]);
    desktop.until("the replay's end", |status| status["watching"] == true && status["hash"] == summary["hash"]);
    desktop.xdotool("key Escape");
    desktop.answer("pause", "Tab Tab Tab Tab Return");
    desktop.until("the menu", |status| status["menu"] == "share" && status["ready"] == true);
    for (keys, notice) in [("key Tab Tab Return", "Saved as"), ("key Up Up Return", "Copied a code")] {
        desktop.xdotool(keys);
        desktop.until(notice, |status| tells(status, notice) && status["ready"] == true);
    }
    assert_eq!(std::fs::read(home.path().join("exports/chamber-1.delve")).unwrap(), std::fs::read(file).unwrap());
    let link = String::from_utf8(desktop.run("xclip", "-selection clipboard -out")).unwrap();
    assert_eq!(
        serde_json::from_slice::<Value>(&game().args(["verify", &link]).output().unwrap().stdout).unwrap(),
        summary
    );
    assert!(link.contains("Ctrl+V") && !link.contains("127.0.0.1"), "{link}");
    desktop.xdotool("key Escape");
    desktop.answer("pause", "Escape");
    desktop.answer("viewer", "BackSpace");
    desktop.answer("home", "ctrl+v");
    desktop.until("the pasted run", |status| status["watching"] == true);
}

#[test]
fn a_replay_is_raced_from_the_command_line_and_a_picture_and_a_clip_are_saved() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("run.delve");
    game().args(["sim", "--seed", "7", "--seconds", "5", "--record"]).arg(&file).output().unwrap();
    let mut desktop = Desktop::play(home.path(), &["--race", file.to_str().unwrap()]);
    desktop.until("the race", |status| status["racing"] == true && status["seed"] == "7" && status["ready"] == true);
    desktop.xdotool("key space");
    desktop.until("play", |status| number(&status["t"]) > 0.2);
    desktop.xdotool("key Escape");
    desktop.answer("pause", "F8");
    desktop.until("the picture", |status| tells(status, ".png"));
    desktop.xdotool("key F9");
    desktop.until("the clip", |status| tells(status, ".gif"));
    let files = std::fs::read_dir(home.path().join("exports")).unwrap();
    let mut heads = Vec::from_iter(files.map(|file| std::fs::read(file.unwrap().path()).unwrap()[..4].to_vec()));
    heads.sort();
    assert_eq!(heads, [b"GIF8", b"\x89PNG"]);
}

#[test]
fn other_layouts_move_by_place_a_bad_model_is_named_and_losing_focus_pauses() {
    let home = tempfile::tempdir().unwrap();
    let mut desktop = Desktop::play(home.path(), &["--seed", "1", "--hero", "absent.glb"]);
    desktop.until("the notice", |status| tells(status, "absent.glb"));
    // Keys 40 and 25 are in the places of D and W, and type E and Z on these layouts.
    desktop.run("setxkbmap", "us -variant dvorak");
    desktop.xdotool("keydown 40");
    desktop.until("a run to the right", |status| number(&status["hero"][0]) > 1.0);
    desktop.xdotool("keyup 40");
    desktop.run("setxkbmap", "fr");
    desktop.xdotool("keydown 25");
    desktop.until("a run upward", |status| number(&status["hero"][1]) < -1.0);

    desktop.lose_focus();
    let paused = desktop.until("the pause menu", |status| status["menu"] == "pause");
    desktop.xdotool("keyup 25 windowfocus --sync WINDOW key Escape");
    let resumed = desktop.until("play", |status| number(&status["t"]) > number(&paused["t"]) + 0.3);
    assert_eq!(resumed["hero"], paused["hero"]);
}

#[test]
fn real_keys_make_a_character_of_the_descent_then_change_mode_and_dash_in_the_sorrow() {
    let home = tempfile::tempdir().unwrap();
    let mut desktop = Desktop::play(home.path(), &["--mode", "descent", "--seed", "1"]);
    for menu in ["class", "background", "modifier", "view"] {
        desktop.answer(menu, "Return");
    }
    let start = desktop.until("the first floor", |status| status["menu"].is_null() && status["ready"] == true);
    desktop.xdotool("key v l period");
    desktop.until("a step and a wait", |status| {
        status["turn"] == 2 && number(&status["hero"][0]) == number(&start["hero"][0]) + 1.0
    });

    desktop.xdotool("key Escape");
    desktop.answer("pause", "Tab Tab Return");
    desktop.answer("home", "Tab Tab Return");
    let limbo = desktop.until("Limbo", |status| status["realm"] == "Limbo" && status["menu"].is_null());
    desktop.xdotool("key Shift_L");
    desktop.until("a dash", |status| (number(&status["hero"][1]) - number(&limbo["hero"][1])).abs() > 2.0);
}

#[test]
fn a_text_box_takes_the_clipboard_by_the_v_of_the_players_own_layout() {
    let home = tempfile::tempdir().unwrap();
    let mut desktop = Desktop::play(home.path(), &["--seed", "1"]);
    // No letter is typed by itself, so only the X server can tell the game that key 60 is V.
    desktop.run("setxkbmap", "us -variant dvorak");
    desktop.lose_focus();
    desktop.xdotool("windowfocus --sync WINDOW");
    desktop.answer("pause", "Tab Tab Tab Tab Return");
    desktop.answer("options", "Return");
    desktop.answer("Play", "Down Down Down Down Return");
    desktop.answer("typing", "ctrl+60");
    desktop.until("the notice", |status| tells(status, "holds no text"));

    let name = home.path().join("name.txt");
    std::fs::write(&name, "Zoë\n").unwrap();
    let mut xclip = Command::new("xclip");
    xclip.args(["-quiet", "-selection", "clipboard"]).arg(name).env("DISPLAY", &desktop.display);
    let mut owner = Running(xclip.stderr(Stdio::piped()).spawn().unwrap());
    // It speaks once it owns the clipboard.
    let mut said = BufReader::new(owner.0.stderr.take().unwrap()).lines();
    said.next().unwrap().unwrap();
    desktop.xdotool("key ctrl+60");
    desktop.until("the name", |status| status["draft"] == "Zoë");
}

#[test]
fn a_signal_saves_the_run_to_its_last_tick_and_quits() {
    for signal in ["TERM", "INT", "HUP"] {
        let home = tempfile::tempdir().unwrap();
        let mut desktop = Desktop::play(home.path(), &["--seed", "1"]);
        desktop.xdotool("key space");
        let playing = desktop.until("play", |status| number(&status["t"]) > 0.1);
        // A closing terminal sends two.
        let kill = format!("kill -{signal} {0}; kill -{signal} {0}", desktop.game.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let last = last_status(desktop).unwrap_or(playing);
        let saves = String::from_utf8(game().arg("saves").arg(home.path()).output().unwrap().stdout).unwrap();
        assert!(saves.contains(last["hash"].as_str().unwrap()), "{signal}: {last}\n{saves}");
    }
}

#[test]
fn a_window_that_is_put_away_lets_the_speaker_go_until_it_returns() {
    // ALSA's default device becomes a pipe, which ends when the game closes it.
    let home = tempfile::tempdir().unwrap();
    let (pipe, config) = (home.path().join("speaker"), home.path().join("alsa.conf"));
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    std::fs::write(&config, format!("pcm.default {{ type file; file {pipe:?}; slave.pcm {{ type null }} }}")).unwrap();
    let (sender, is_playing) = channel();
    std::thread::spawn(move || {
        while let Ok(mut speaker) = std::fs::File::open(&pipe) {
            _ = sender.send(true);
            while speaker.read_exact(&mut [0; 8192]).is_ok() {
                std::thread::sleep(Duration::from_millis(20));
            }
            _ = sender.send(false);
        }
    });
    let mut command = game();
    command.env("ALSA_CONFIG_PATH", config);
    let mut desktop = Desktop::start(command, home.path(), &["--seed", "1"]);
    desktop.xdotool("key space");
    desktop.until("play", |status| number(&status["t"]) > 0.1);
    assert_eq!(is_playing.recv_timeout(PATIENCE), Ok(true));
    // As a window manager does, to minimise it or to change workspace.
    desktop.xdotool("windowunmap --sync WINDOW");
    assert_eq!(is_playing.recv_timeout(PATIENCE), Ok(false));
    desktop.xdotool("windowmap --sync WINDOW");
    assert_eq!(is_playing.recv_timeout(PATIENCE), Ok(true));
    desktop.until("the pause menu", |status| status["menu"] == "pause");
}
