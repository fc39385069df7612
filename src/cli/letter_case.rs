//! Commands, flags and their keywords may be typed in any letter case. Paths, links and addresses keep theirs.

use std::ffi::OsString;

/// Lowers the names of the commands and flags among a program's arguments, and leaves the rest.
pub fn lower_names(mut command: &clap::Command, arguments: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let mut arguments: Vec<_> = arguments.into_iter().collect();
    for argument in arguments.iter_mut().skip(1) {
        let name = argument.to_ascii_lowercase();
        match command.find_subcommand(&name) {
            Some(inner) => command = inner,
            None if name == "help" && command.has_subcommands() => {}
            None => break,
        }
        *argument = name;
    }
    for argument in arguments.iter_mut().skip(1).take_while(|argument| *argument != "--") {
        *argument = match argument.to_str() {
            Some("-H") => "-h".into(),
            Some("-v") => "-V".into(),
            Some(flag) if flag.starts_with("--") => {
                let (name, value) = flag.split_at(flag.find('=').unwrap_or(flag.len()));
                (name.to_ascii_lowercase() + value).into()
            }
            _ => continue,
        };
    }
    arguments
}

/// A flag's parser, from one that knows only lower case.
pub fn any_case<T, E>(parse: fn(&str) -> Result<T, E>) -> impl Fn(&str) -> Result<T, E> + Clone {
    move |text| parse(&text.to_lowercase())
}
