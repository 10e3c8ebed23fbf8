fn main() -> std::process::ExitCode {
    popcade::run()
}
