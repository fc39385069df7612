#![allow(dead_code,unused_imports,unused_macros)] mod model; mod render; mod assets; mod stage; mod ui; mod platform; mod cli; pub use cli::run as run_command_line;
