"""`scripts/install` among stand-in programs, with a PATH and a HOME of its own."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
REAL_PROGRAMS = ["cat", "cp", "cut", "dirname", "env", "make", "mkdir", "sed", "sh", "true"]
OLD, NEW = "cargo 1.63.0", "cargo 1.999.0"

# Like rustup's installer, this edits the profile unless it is told not to.
RUSTUP_INIT = """
bin=${CARGO_HOME:-$HOME/.cargo}/bin
mkdir -p "$bin"
cp "$HOME/../toolchain/cargo" "$HOME/../toolchain/rustup" "$bin"
case "$*" in
    *--no-modify-path*) ;;
    *) echo "export PATH=\\"$bin:\\$PATH\\"" >> "$HOME/.profile" ;;
esac
"""


class Machine:
    """A system with a C compiler, curl and apt-get, whose user is not root and has no sudo."""

    def __init__(self, folder):
        self.folder = folder
        self.home = folder / "my home"
        self.home.mkdir()
        self.environment = {"HOME": str(self.home), "PATH": str(folder / "bin")}
        self.program("bin/id", "echo 1000")
        self.program("bin/cc", "")
        self.program("bin/apt-get", "")
        self.program("bin/curl", 'cat "$HOME/../rustup-init"')
        self.program("toolchain/cargo", f"echo {NEW}")
        self.program("toolchain/rustup", "")
        (folder / "rustup-init").write_text(RUSTUP_INIT)
        (folder / "calls").touch()
        for name in REAL_PROGRAMS:
            (folder / "bin" / name).symlink_to(shutil.which(name))

    def program(self, name, body):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f'#!/bin/sh\necho "{path.name} $*" >> "$HOME/../calls"\n{body}\n')
        path.chmod(0o755)

    def remove(self, *names):
        for name in names:
            (self.folder / "bin" / name).unlink()

    def shell(self, command, status=0):
        ended = subprocess.run(
            ["/bin/sh", "-c", command],
            cwd=ROOT,
            env=self.environment,
            capture_output=True,
            text=True,
            check=False,
        )
        assert ended.returncode == status, ended.stderr
        return (ended.stdout + ended.stderr).strip()

    def calls(self, program):
        lines = (self.folder / "calls").read_text().splitlines()
        return [line for line in lines if line.split()[0] == program]


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def advised_command(output):
    (command,) = (line.strip() for line in output.splitlines() if line.startswith("    "))
    return command


@pytest.mark.parametrize("has_old_cargo", [False, True], ids=["no cargo", "old cargo"])
@pytest.mark.parametrize("cargo_home", [None, "elsewhere"])
def test_after_make_both_the_open_shell_and_a_new_one_find_cargo(
    machine, has_old_cargo, cargo_home
):
    if has_old_cargo:
        machine.program("bin/cargo", f"echo {OLD}")
    if cargo_home:
        machine.environment["CARGO_HOME"] = str(machine.folder / cargo_home)
    advice = advised_command(machine.shell("make rust"))
    assert machine.shell(f"{advice}; cargo --version") == NEW
    assert machine.shell('. "$HOME/.profile"; cargo --version') == NEW
    assert machine.shell(f"{advice}; make rust") == ""
    assert len(machine.calls("curl")) == 1


@pytest.mark.parametrize("command", ["make rust", "scripts/install rust"])
def test_a_shadowed_rustup_is_used_and_pointed_out(machine, command):
    machine.program("bin/cargo", f"echo {OLD}")
    machine.program("my home/.cargo/bin/cargo", f"echo {NEW}")
    machine.environment["PATH"] += f":{machine.home}/.cargo/bin"
    assert machine.shell(f"{advised_command(machine.shell(command))}; cargo --version") == NEW
    assert machine.calls("curl") == []


def test_a_recent_cargo_of_the_system_is_left_alone(machine):
    machine.program("bin/cargo", f"echo {NEW}")
    machine.remove("curl")
    assert machine.shell("make rust") == ""
    assert list(machine.home.iterdir()) == []


def test_an_old_rust_of_rustups_is_updated(machine):
    machine.program("bin/cargo", f"echo {OLD}")
    machine.program("bin/rustup", 'cp "$HOME/../toolchain/cargo" "$HOME/../bin"')
    machine.shell("make rust")
    assert machine.calls("rustup") == ["rustup update stable"]
    assert machine.calls("curl") == []


def test_an_old_default_toolchain_is_named_and_not_replaced(machine):
    machine.program("bin/cargo", f"echo {OLD}")
    machine.program("bin/rustup", "")
    output = machine.shell("scripts/install rust", status=1)
    assert f"{machine.folder}/bin/cargo is older" in output
    assert "rustup default stable" in output
    assert machine.calls("rustup") == ["rustup update stable"]


def test_a_failed_download_is_named(machine):
    machine.program("bin/curl", "exit 6")
    assert "Cannot download rustup" in machine.shell("scripts/install rust", status=1)


@pytest.mark.parametrize(("sudo", "cause"), [(None, "there is no sudo"), ("exit 1", "refused")])
def test_without_root_every_missing_package_is_named_in_one_command(machine, sudo, cause):
    machine.remove("cc", "curl")
    if sudo:
        machine.program("bin/sudo", sudo)
    output = machine.shell("scripts/install rust", status=1)
    assert cause in output
    assert advised_command(output).endswith("apt-get install build-essential curl ca-certificates")
    assert machine.calls("apt-get") == []


@pytest.mark.parametrize("user", [0, 1000])
def test_root_installs_directly_and_another_user_through_sudo(machine, user):
    machine.program("bin/id", f"echo {user}")
    machine.program("bin/sudo", 'exec "$@"')
    machine.shell("scripts/install graphviz")
    assert machine.calls("apt-get")[-1].endswith(" graphviz")
    assert bool(machine.calls("sudo")) == (user != 0)


def test_a_failure_of_apt_names_the_packages(machine):
    machine.program("bin/id", "echo 0")
    machine.program("bin/apt-get", "exit 100")
    assert "Cannot install graphviz: apt-get" in machine.shell("scripts/install graphviz", status=1)


def test_without_apt_the_packages_are_named(machine):
    machine.remove("apt-get")
    assert "packages: python3 python3-venv" in machine.shell("scripts/install python", status=1)


@pytest.mark.parametrize(
    ("has_coq", "has_library"), [(False, False), (True, False), (True, True)], ids=str
)
def test_coq_is_installed_unless_its_library_is_there_too(machine, has_coq, has_library):
    machine.program("bin/id", "echo 0")
    if has_coq:
        machine.program("bin/coqc", 'echo "$HOME/coq"')
    if has_library:
        library = machine.home / "coq/user-contrib/mathcomp/ssreflect"
        library.mkdir(parents=True)
        (library / "all_ssreflect.vo").touch()
    machine.shell("scripts/install coq")
    calls = machine.calls("apt-get")
    assert any(call.endswith(" coq libcoq-mathcomp-ssreflect") for call in calls) != has_library


def test_lints_without_rustup_are_named(machine):
    machine.program("bin/cargo", "exit 101")
    assert "rustfmt and clippy" in machine.shell("scripts/install lints", status=1)
