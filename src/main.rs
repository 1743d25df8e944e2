use std::process::ExitCode;
use tenure::{cli, ui};

fn main() -> ExitCode {
    cli::main(std::env::args_os(), ui::launch)
}
