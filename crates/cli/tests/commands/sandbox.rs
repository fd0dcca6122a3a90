//! An empty working folder to run the binary in.

use std::collections::BTreeMap;
use std::path::PathBuf;

use sha2::{Digest, Sha256};

pub const BINARY: &str = env!("CARGO_BIN_EXE_daybook");

pub type Row = BTreeMap<String, String>;

pub struct Sandbox(tempfile::TempDir);

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
    pub progress: String,
}

pub fn rows(csv: &str) -> Vec<Row> {
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}

impl Run {
    fn of(output: std::process::Output) -> Run {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        // Whether work lasts long enough for these depends on the machine.
        let (progress, others): (String, String) =
            stderr.split_inclusive('\n').partition(|line| line.starts_with("progress: "));
        Run { status: output.status.code().unwrap_or(-1), stdout, stderr: others, progress }
    }
}

impl Sandbox {
    pub fn new() -> Sandbox {
        Sandbox(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn run_with(&self, arguments: &[&str], stdin: &[u8]) -> Run {
        let mut command = assert_cmd::Command::new(BINARY);
        Run::of(
            command.current_dir(self.path("")).args(arguments).write_stdin(stdin).output().unwrap(),
        )
    }

    /// Runs a command line whose arguments have no spaces in them.
    pub fn run(&self, line: &str) -> Run {
        self.run_with(&line.split(' ').collect::<Vec<_>>(), b"")
    }

    /// Runs a shell script in which `daybook` is the binary.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Run {
        let mut command = std::process::Command::new("sh");
        command.args(["-c", &script.replace("daybook", "\"$0\""), BINARY]);
        Run::of(command.current_dir(self.path("")).output().unwrap())
    }

    /// What a command that must succeed prints.
    pub fn stdout(&self, line: &str) -> String {
        let run = self.run(line);
        assert_eq!(run.status, 0, "{line}: {}", run.stderr);
        run.stdout
    }

    /// The same, where the `last` argument has spaces in it.
    pub fn printed(&self, line: &str, last: &str) -> String {
        let run = self.run_with(&Vec::from_iter(line.split(' ').chain([last])), b"");
        assert_eq!(run.status, 0, "{line} {last}: {}", run.stderr);
        run.stdout
    }

    /// What a command that must be refused says.
    pub fn refusal(&self, line: &str) -> String {
        let run = self.run(line);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{line}");
        run.stderr
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn table(&self, name: &str) -> Vec<Row> {
        rows(&self.read(name))
    }

    /// The checksum of each file directly inside a folder.
    pub fn checksums(&self, folder: &str) -> BTreeMap<String, String> {
        let entries = std::fs::read_dir(self.path(folder)).unwrap().map(Result::unwrap);
        let checksum = |path| format!("{:x}", Sha256::digest(std::fs::read(path).unwrap()));
        (entries.filter(|entry| entry.path().is_file()))
            .map(|entry| (entry.file_name().into_string().unwrap(), checksum(entry.path())))
            .collect()
    }

    pub fn file_names(&self, folder: &str) -> String {
        self.checksums(folder).into_keys().collect::<Vec<_>>().join(" ")
    }
}
