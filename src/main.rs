#[cfg(target_os = "linux")]
mod huge_pages;

use std::process::ExitCode;
use tenure::{cli, ui};

#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: huge_pages::HugePages = huge_pages::HugePages;

fn main() -> ExitCode {
    cli::main(std::env::args_os(), ui::launch)
}
