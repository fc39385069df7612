//! A mod from its files: the manifest, the trees of tables, and the models.

use super::package::{self, FileKind, printable};
use super::{Files, Mistake, Mod};
use crate::replay::link;
use crate::ruleset::RULESETS;
use crate::sim::data::{Flaw, Node, Place, Value};
use crate::sim::modding::{MAX_NAME_LETTERS, model_name};
use crate::sim::sorrow::tables::parse_layouts;

/// They stand under `[mod]`, or at the head of any file.
const MANIFEST_KEYS: [&str; 5] = ["name", "version", "author", "text", "description"];
const MAX_ABOUT_LETTERS: usize = 200;
/// Beyond these, a file's other unknown tables are not each worth a line.
const MAX_MISTAKES: usize = 40;

impl Mod {
    /// `called` is its folder's or file's name. Files are read in the order of their names.
    pub fn read(called: &str, files: Result<Files, String>) -> Self {
        let stem = called.rsplit_once('.').filter(|_| package::is_mod(called)).map_or(called, |(stem, _)| stem);
        let mut read = Self { name: printable(stem, MAX_NAME_LETTERS), ..Self::default() };
        let mut files = files.unwrap_or_else(|why| {
            read.note("", why.into(), false);
            Vec::new()
        });
        files.sort_unstable_by_key(|(path, _)| (path.to_lowercase(), path.clone()));
        for (path, bytes) in files {
            match FileKind::of(&path) {
                Some(FileKind::Model) => read.models.push((model_name(&path), bytes.into())),
                Some(kind) => read.add_text(path, &bytes, kind),
                None => {}
            }
        }
        if read.mistakes.iter().all(|it| it.is_warning) && read.trees.is_empty() && read.models.is_empty() {
            read.note("", String::from("it has no .toml or .glb file").into(), false);
        }
        read
    }

    fn note(&mut self, file: &str, flaw: Flaw, is_warning: bool) {
        self.mistakes.push(Mistake { file: file.into(), flaw, is_warning });
    }

    fn add_text(&mut self, path: String, bytes: &[u8], kind: FileKind) {
        let text = link::text_of(bytes).trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let number = self.texts.len() as u16 + 1;
        let line_that = |fits: fn(&str) -> bool| text.lines().position(fits).map(|line| Place::new(number, line + 1));
        let is_title =
            |line: &str| line.strip_prefix('=').is_some_and(|rest| rest.trim().starts_with(char::is_alphabetic));
        let undecoded = line_that(|line| !line.starts_with(['#', ';']) && line.contains(['\u{fffd}', '\0']));
        let tree = match (kind, undecoded) {
            (FileKind::Text, _) if line_that(is_title).is_none() => {
                let heading = line_that(|line| line.starts_with("[["));
                let why = "it is not read, since its name does not end in .toml";
                return heading.into_iter().for_each(|at| self.note(&path, Flaw::at(at, why), true));
            }
            (_, Some(at)) => Err(Flaw::at(at, "this line is not UTF-8; save the file with the encoding UTF-8")),
            (FileKind::Text, _) => Ok(parse_layouts(&text, number)),
            _ => Node::parse(&text, number),
        };
        let tree = tree.unwrap_or_else(|flaw| {
            self.note(&path, flaw, false);
            Node::default()
        });
        let tree = self.sort_out(&path, tree);
        self.trees.push(tree);
        self.texts.push((path, text));
    }

    /// Takes the manifest out of a file, and leaves only tables that some mode knows.
    fn sort_out(&mut self, path: &str, mut tree: Node) -> Node {
        let mut manifest = tree.take("mod").unwrap_or_default();
        for key in MANIFEST_KEYS {
            tree.take(key).into_iter().for_each(|node| manifest.set(key, node));
        }
        self.read_manifest(path, &manifest);
        let tables = Vec::from_iter(RULESETS.iter().flat_map(|mode| mode.mod_vocabulary.keys()));
        let Value::Table(entries) = &mut tree.value else { return tree };
        for (key, node) in entries.iter_mut().filter(|(key, _)| !tables.contains(&&**key)).take(MAX_MISTAKES) {
            let is_ours = RULESETS.iter().flat_map(|mode| (mode.own_files)()).any(|file| file.has(key));
            let flaw = match &**key {
                _ if is_ours => format!("a mod cannot change the table {key}").into(),
                "perk" => String::from("a perk follows its class's [[class]], as [[class.perk]]").into(),
                _ => Flaw::unknown("table", key, &tables),
            };
            // So that the mistakes within it are found too.
            flaw.misspelt.iter().filter(|_| !node.items().is_empty()).for_each(|words| key.clone_from(&words[1]));
            self.note(path, flaw.or_at(node.at), false);
        }
        tree
    }

    fn read_manifest(&mut self, path: &str, manifest: &Node) {
        for (key, node) in
            manifest.entries().iter().filter(|(key, _)| !MANIFEST_KEYS.contains(&&**key)).take(MAX_MISTAKES)
        {
            self.note(path, Flaw::unknown("such key of a manifest as", key, &MANIFEST_KEYS).or_at(node.at), true);
        }
        let [name, version, author, text, description] = MANIFEST_KEYS.map(|key| {
            let words = manifest.get(key).map(|node| node.text().map_or_else(|| node.to_string(), String::from));
            Some(Vec::from_iter(words?.split_whitespace()).join(" ")).filter(|words| !words.is_empty())
        });
        name.into_iter().for_each(|name| self.name = printable(&name, MAX_NAME_LETTERS));
        let about =
            [text.or(description), version.map(|it| format!("Version {it}.")), author.map(|it| format!("By {it}."))];
        if about.iter().any(Option::is_some) {
            self.about = printable(&Vec::from_iter(about.into_iter().flatten()).join(" "), MAX_ABOUT_LETTERS);
        }
    }

    pub(super) fn mistake(&self, flaw: Flaw, is_warning: bool) -> Mistake {
        let file = usize::from(flaw.at.file).checked_sub(1).and_then(|place| self.texts.get(place));
        let at = if file.is_some() { flaw.at } else { Place::default() };
        Mistake { file: file.map(|(name, _)| name.clone()).unwrap_or_default(), flaw: Flaw { at, ..flaw }, is_warning }
    }

    /// The whole of it as one file.
    pub fn package(&self, with_models: bool) -> Vec<u8> {
        // Its name may have been its folder's.
        let manifest = format!("name = {}", Node::from(&*self.name));
        let models = Vec::from_iter(self.models.iter().map(|(name, bytes)| (format!("{name}.glb"), bytes)));
        let models = models.iter().filter(|_| with_models).map(|(path, bytes)| (&**path, &***bytes));
        let texts =
            self.texts.iter().filter(|(path, _)| path != NAME_FILE).map(|(path, text)| (&**path, text.as_bytes()));
        package::pack([(NAME_FILE, manifest.as_bytes())].into_iter().chain(texts).chain(models))
    }

    /// What follows the page's address in a link that brings its tables.
    pub fn link(&self) -> String {
        link::MOD.fragment(&self.package(false))
    }
}

const NAME_FILE: &str = "!name.toml";
