//! The `daybook` binary.

fn main() -> std::process::ExitCode {
    daybook_cli::main(std::env::args_os()).into()
}
