//! Where the program's words go on Windows. It is built to have no console of its own, so that playing opens none.

use std::io::{stderr, stdout};
use std::os::windows::io::AsRawHandle;

use filedescriptor::{FileDescriptor, StdioDescriptor};

/// Prints from now on to the terminal that started the program, if one did. With none, a panic gets a message box.
pub fn attach() {
    // Attaching can replace the standard handles, even those that the shell led to a file or a pipe.
    let given = [
        (StdioDescriptor::Stdout, FileDescriptor::dup(&stdout())),
        (StdioDescriptor::Stderr, FileDescriptor::dup(&stderr())),
    ];
    if winsafe::AttachConsole(winsafe::PidParent::Parent).is_ok() {
        for (stream, handle) in given {
            if let Some(handle) = handle.ok().filter(|handle| !handle.as_raw_handle().is_null()) {
                // The console's own handle stays open, since both streams may share it.
                std::mem::forget(FileDescriptor::redirect_stdio(&handle, stream));
            }
        }
    }
    if !has_stderr() {
        std::panic::set_hook(Box::new(|panic| show_if_unseen(&format!("The game crashed: it {panic}"))));
    }
}

/// Shows an error in a message box, unless it could be printed.
pub fn show_if_unseen(error: &str) {
    if !has_stderr() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Ashen Delve").set_description(error).show();
    }
}

fn has_stderr() -> bool {
    !stderr().as_raw_handle().is_null()
}
