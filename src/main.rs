fn main() -> std::process::ExitCode {
    kermes::run()
}
