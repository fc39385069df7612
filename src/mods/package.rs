//! The ways in which a mod's files arrive as one: a zip, a lone file, or our own package, which is what a link holds.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::{CompressionMethod, ZipArchive};

use super::Files;
use crate::format::{self, Fault};
use crate::replay::link;
use crate::sim::modding::MAX_TABLE_BYTES;

pub const ENDING: &str = ".delvemod";
const MAX_FILES: usize = 200;
/// Of every kind, so that a vast folder or zip is refused before it has all been looked through.
const MAX_ENTRIES: usize = 5000;
const MAX_PATH_LETTERS: usize = 200;
pub const MAX_BYTES: usize = format::MOD.max_bytes;

#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    Tables,
    /// Layouts, if it has any.
    Text,
    Model,
}

impl FileKind {
    /// Notepad adds `.txt` to the name that it is given.
    pub fn of(path: &str) -> Option<Self> {
        let path = path.to_ascii_lowercase();
        let endings =
            [(".toml", Self::Tables), (".toml.txt", Self::Tables), (".txt", Self::Text), (".glb", Self::Model)];
        let kind = endings.into_iter().find(|(ending, _)| path.ends_with(ending)).map(|(_, kind)| kind);
        kind.filter(|_| !path.split('/').any(is_hidden))
    }
}

/// What editors, version control and macOS leave among a person's files.
pub fn is_hidden(name: &str) -> bool {
    (name.starts_with('.') && ![".", ".."].contains(&name)) || name.eq_ignore_ascii_case("__MACOSX")
}

/// Whether a file of this name can only be meant as a mod.
pub fn is_mod(name: &str) -> bool {
    let lower = name.to_ascii_lowercase();
    lower.ends_with(".zip") || lower.ends_with(ENDING) || FileKind::of(name) == Some(FileKind::Tables)
}

/// Collects a mod's files, and refuses the one that would break a limit before it is read.
#[derive(Default)]
pub struct Collector {
    pub files: Files,
    entries: usize,
    /// Of tables, and of everything.
    bytes: [usize; 2],
}

impl Collector {
    pub fn count_entry(&mut self) -> Result<(), String> {
        self.entries += 1;
        if self.entries > MAX_ENTRIES { Err(format!("it holds over {MAX_ENTRIES} files and folders")) } else { Ok(()) }
    }

    /// `read` is asked for at most `size` bytes, and only if the file is of use.
    pub fn add(&mut self, path: &str, size: u64, read: impl FnOnce() -> Result<Vec<u8>, String>) -> Result<(), String> {
        self.count_entry()?;
        let path = printable(&path.replace('\\', "/"), MAX_PATH_LETTERS);
        let Some(kind) = FileKind::of(&path) else { return Ok(()) };
        let size = size.min(MAX_BYTES as u64 + 1) as usize;
        self.bytes = [self.bytes[0] + if kind == FileKind::Model { 0 } else { size }, self.bytes[1] + size];
        match self.bytes {
            _ if self.files.len() >= MAX_FILES => Err(format!("it is over the limit of {MAX_FILES} tables and models")),
            [tables, _] if tables > MAX_TABLE_BYTES => Err(Fault::over_size(MAX_TABLE_BYTES, " of text").to_string()),
            [_, all] if all > MAX_BYTES => Err(Fault::over_size(MAX_BYTES, "").to_string()),
            _ => read().map_err(|why| format!("{path}: {why}")).map(|bytes| self.files.push((path, bytes))),
        }
    }
}

/// A name from outside, fit to be shown anywhere.
pub fn printable(name: &str, most_letters: usize) -> String {
    name.chars().filter(|letter| !crate::sim::modding::is_invisible(*letter)).take(most_letters).collect()
}

/// The error reads as the end of "cannot use NAME: …".
pub fn unpack(name: &str, bytes: &[u8]) -> Result<Files, String> {
    let mut collector = Collector::default();
    if bytes.len() > MAX_BYTES {
        return Err(Fault::over_size(MAX_BYTES, "").to_string());
    } else if bytes.starts_with(b"PK") || name.to_ascii_lowercase().ends_with(".zip") {
        unzip(bytes, &mut collector)?;
    } else if FileKind::of(name).is_some() {
        collector.add(name, bytes.len() as u64, || Ok(bytes.into()))?;
    } else {
        let mut rest = format::MOD.unwrap(bytes).map_err(|fault| fault.to_string())?;
        while !rest.is_empty() {
            let ((path, size, deflated), after): ((String, u32, Vec<u8>), _) =
                format::take(rest).map_err(|fault| fault.to_string())?;
            collector.add(&path, size.into(), || inflate(&deflated, size.into()))?;
            rest = after;
        }
    }
    Ok(collector.files)
}

fn inflate(deflated: &[u8], size: u64) -> Result<Vec<u8>, String> {
    decompress_to_vec_with_limit(deflated, size as usize).map_err(|_| "it is damaged".into())
}

fn unzip(bytes: &[u8], collector: &mut Collector) -> Result<(), String> {
    let damaged = |_| "it is not a whole zip; zip the mod's folder again".to_owned();
    let archive = ZipArchive::from_slice(bytes).map_err(damaged)?;
    let mut entries = archive.entries();
    while let Some(entry) = entries.next_entry().map_err(damaged)? {
        let size = entry.uncompressed_size_hint();
        collector.add(&String::from_utf8_lossy(entry.file_path().as_bytes()), size, || {
            let stored = archive.get_entry(entry.wayfinder()).map_err(damaged)?.data();
            let contents = match entry.compression_method() {
                CompressionMethod::STORE if stored.len() as u64 == size => Ok(stored.to_vec()),
                CompressionMethod::DEFLATE => inflate(stored, size),
                _ => Err(String::new()),
            };
            let contents = contents.ok().filter(|contents| rawzip::crc32(contents) == entry.crc32());
            contents.ok_or("it is damaged, has a password, or is packed in some way other than deflate".into())
        })?;
    }
    Ok(())
}

pub fn pack<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let entry = |(path, bytes): (&str, &[u8])| format::encode(&(path, bytes.len() as u32, compress_to_vec(bytes, 6)));
    format::MOD.wrap(&Vec::from_iter(files.into_iter().flat_map(entry)))
}

/// The package in a text, if that holds a link to a mod.
pub fn from_link(bytes: &[u8]) -> Option<Result<Vec<u8>, Fault>> {
    let text = (!format::REPLAY.marks(bytes)).then(|| link::text_of(bytes))?;
    link::MOD.is_in(&text).then(|| link::MOD.read(&text, |package| Ok(package.to_vec())))
}
