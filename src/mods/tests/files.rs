//! A mod's files as people save, zip and send them.

use std::io::Write;

use proptest::prelude::*;

use super::package::{from_link, unpack};
use super::*;
use crate::corrupt;

pub fn zip(files: &Files) -> Vec<u8> {
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    for (path, bytes) in files {
        let method = rawzip::CompressionMethod::DEFLATE;
        let (mut entry, config) = archive.new_file(path.as_str()).compression_method(method).start().unwrap();
        let mut plain = config.wrap(std::io::sink());
        plain.write_all(bytes).unwrap();
        entry.write_all(&miniz_oxide::deflate::compress_to_vec(bytes, 1)).unwrap();
        entry.finish(plain.finish().unwrap().1).unwrap();
    }
    archive.finish().unwrap()
}

fn tables(files: Files) -> [Option<crate::sim::modding::ModTables>; 2] {
    let shelf = Shelf::new(vec![slot("another name", files)], None);
    assert_eq!(shelf.entries[0].mistakes, []);
    [shelf.tables(DESCENT), shelf.tables(SORROW)]
}

#[test]
fn the_sample_reads_the_same_however_it_is_saved() {
    let wide =
        |text: &str, unit: fn(u16) -> [u8; 2]| Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(unit));
    type Saving<'a> = &'a dyn Fn(&str, &str) -> (String, Vec<u8>);
    let savings: [Saving<'_>; 7] = [
        &|name, text| (name.into(), format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes()),
        &|name, text| (format!("{name}.txt"), wide(&text.replace('\n', "\r\n"), u16::to_le_bytes)),
        &|name, text| (name.to_uppercase(), wide(text, u16::to_be_bytes)),
        &|name, text| (format!("My Mod/tables/{name}"), text.replace('\n', " \t\r\r").into_bytes()),
        &|name, text| (name.into(), [b"# caf\xe9, in a comment\n", text.as_bytes()].concat()),
        &|name, text| (name.into(), text.replace("\"bat\"", "\"models/Bat.GLB\"").into_bytes()),
        &|name, text| {
            (
                name.into(),
                text.replace("Sets the way", "\"\"Sets the\n    way")
                    .replace("unharmed.\"", "unharmed.\"\"\"")
                    .into_bytes(),
            )
        },
    ];
    let clean = tables(files(&SAMPLE));
    for save in savings {
        assert_eq!(tables(SAMPLE.map(|(name, text)| save(name, text)).into()), clean);
    }
}

#[test]
fn keys_and_words_are_read_in_any_letter_case() {
    let text = "[[Item]]\nName = 'Pin'\nCATEGORY = 'Wand'\nPower = { Shape = 'BOLT', range = 3.0, effects = [{ Magic = 90 }, 'Sleep'] }";
    let item = edition::<Descent>(text).tables.items.rows().last().unwrap();
    assert_eq!(
        format!("{:?} {:?} {:?}", item.category, item.power.shape, item.power.effects),
        "Wand Bolt [Magic(90), Sleep]"
    );
}

#[test]
fn a_file_in_another_encoding_or_under_another_ending_is_named() {
    let told = |name: &str, bytes: &[u8]| Mod::read("m", Ok(vec![(name.into(), bytes.into())])).mistakes[0].to_string();
    assert!(told("a.toml", b"[[class]]\nname = 'caf\xe9'").starts_with("a.toml:2: this line is not UTF-8"));
    assert!(told("a.txt", b"\n[[class]]\nname = 'a'").starts_with("a.txt:2: it is not read"));
    assert_eq!(told("README.txt", b"Hello\n=====\n"), "it has no .toml or .glb file");
}

#[test]
fn a_zip_a_package_and_a_wrapped_link_hold_the_same_mod() {
    let mut zipped = Files::from_iter(files(&SAMPLE).into_iter().map(|(name, bytes)| (format!("top/{name}"), bytes)));
    zipped.extend(files(&[("__MACOSX/top/._class.toml", "\0\0"), ("top/photo.png", "?"), ("top/Fox.glb", "model")]));
    let read = Mod::read("m.zip", unpack("m.zip", &zip(&zipped)));
    assert_eq!(read.models, [("fox".into(), Arc::from(*b"model"))]);
    let link = format!("See https://example.org/{} !", read.link());
    let wrapped = Vec::from_iter(link.as_bytes().chunks(70).flat_map(|line| [b"> ", line, b"\r\n"].concat()));
    let (clean, packages) = (tables(files(&SAMPLE)), [read.package(true), from_link(&wrapped).unwrap().unwrap()]);
    for (package, models) in packages.iter().zip([1, 0]) {
        let files = unpack("", package).unwrap();
        assert_eq!((Mod::read("", Ok(files.clone())).models.len(), tables(files)), (models, clean.clone()));
    }
    assert_eq!(from_link(&link.as_bytes()[..200]), Some(Err(crate::format::Fault::CutShort)));
}

#[test]
fn a_zip_that_swells_or_swarms_is_refused_before_it_is_unpacked() {
    let bomb = zip(&vec![("a.toml".into(), vec![b'#'; 3 << 20])]);
    let used = allocation_counter::measure(|| {
        assert_eq!(unpack("a.zip", &bomb).unwrap_err(), "it is over the limit of 1 MB of text")
    });
    assert!(used.bytes_max < 1 << 20);
    let swarm = zip(&Files::from_iter((0..201).map(|number| (format!("{number}.toml"), Vec::new()))));
    assert!(unpack("a.zip", &swarm).unwrap_err().contains("limit of 200"));
    assert!(unpack("a.zip", &bomb[..100]).unwrap_err().contains("not a whole zip"));
}

proptest! {
    #![proptest_config(corrupt::seeded(60))]

    #[test]
    fn a_damaged_table_is_played_or_named(damage in corrupt::any(), which in 1..4usize) {
        let (name, text) = SAMPLE[which];
        let shelf = Shelf::new(vec![slot("m", vec![(name.into(), damage.apply(text.as_bytes()))])], None);
        let entry = &shelf.entries[0];
        prop_assert!(entry.refusal().is_some() || entry.modes.iter().all(|mode| shelf.tables(*mode).is_some()));
    }

    #[test]
    fn a_damaged_zip_is_refused_or_gives_undamaged_files(damage in corrupt::any()) {
        let clean = files(&SAMPLE);
        for (_, bytes) in unpack("m.zip", &damage.apply(&zip(&clean))).unwrap_or_default() {
            prop_assert!(clean.iter().any(|(_, known)| *known == bytes));
        }
    }
}
