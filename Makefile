# Each target installs what it needs. docs/development.md describes them.

# Rustup comes first, so that an old cargo of the system cannot shadow it.
export PATH := $(or $(CARGO_HOME),$(HOME)/.cargo)/bin:$(PATH)
BENCHES := --manifest-path benches/Cargo.toml
# The benchmarks take the workspace's profiles, so they time what is shipped and reuse its builds.
SHARED := --config Cargo.toml --target-dir target
PYTHON := .venv/bin/python
PYTEST := DAYBOOK=target/debug/daybook $(PYTHON) -m pytest -q

.PHONY: census build calculator test test-slow lint bench check-spreadsheets check-page check-cluster check-facts check-outcomes check-example check-install check-recount check-proof check-latex check-python bench-page bench-python rust debug

census: build
	target/release/daybook census --xlsx --report

build: rust
	cargo build --release --locked

calculator: rust
	scripts/calculator

test: rust
	cargo test --locked

test-slow: rust
	cargo test --locked -- --ignored --skip every_recorded_

lint: rust .venv/installed
	scripts/install lints
	cargo fmt --check --all
	cargo fmt --check $(BENCHES)
	cargo clippy --locked --workspace --all-targets -- -D warnings
	cargo clippy --all-targets $(BENCHES) $(SHARED) -- -D warnings
	RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps --lib
	$(PYTHON) -m ruff check .
	$(PYTHON) -m ruff format --check .
	$(PYTHON) -m mypy --strict --exclude 'test_|conftest|checks/page' scripts crates/python/daybook

# One benchmark alone: make bench BENCH=census, or make bench-python
bench: build $(if $(BENCH),,bench-page bench-python)
	scripts/install time
	DAYBOOK=$(CURDIR)/target/release/daybook cargo bench $(BENCHES) $(SHARED) $(BENCH:%=--bench %)

bench-page: build .venv/installed
	scripts/install chromium
	DAYBOOK=target/release/daybook $(PYTHON) benches/page.py

# The peer is under the AGPL, so it has an environment of its own. It needs anywidget without saying so.
bench-python: rust
	scripts/install python
	python3 -m venv target/bench-venv
	target/bench-venv/bin/pip install -q . cgt-py==0.11.0 anywidget
	target/bench-venv/bin/python benches/python.py

check-spreadsheets: debug .venv/installed
	scripts/install libreoffice
	$(PYTEST) scripts/checks/test_spreadsheets.py

check-page: debug .venv/installed
	scripts/install chromium firefox graphviz
	$(PYTEST) scripts/checks/page

check-cluster: debug .venv/installed
	$(PYTEST) scripts/cluster

check-install: .venv/installed
	$(PYTEST) scripts/checks/test_install.py

check-latex: debug .venv/installed
	scripts/install latex
	$(PYTEST) scripts/checks/test_latex.py

check-recount: debug .venv/installed
	scripts/install c++
	$(PYTEST) scripts/checks/test_recount.py scripts/checks/test_recount_misere.py scripts/checks/test_recount_censuses.py

check-proof:
	scripts/install coq
	scripts/proof/check

# The wheel is built from the source distribution, so that a file which that lacks is missed here.
check-python: debug .venv/installed
	rm -rf target/python
	$(PYTHON) -m maturin sdist --out target/python
	tar -xmzf target/python/*.tar.gz --strip-components=1 --one-top-level=target/python/source
	cd target/python/source && CARGO_TARGET_DIR=$(CURDIR)/target \
		$(CURDIR)/$(PYTHON) -m maturin build --quiet --profile dev --out ..
	$(PYTHON) -m pip install -q --force-reinstall --no-deps target/python/*.whl
	$(PYTHON) -m mypy.stubtest daybook._native
	$(PYTEST) crates/python/tests

check-facts: rust
	FACTS=$(abspath $(FACTS)) cargo test --locked --test commands peer -- --ignored --nocapture

check-outcomes: rust
	OUTCOMES=$(abspath $(OUTCOMES)) cargo test --locked --test commands recorded_outcome -- --ignored --nocapture

check-example: rust
	cargo run --locked --example euclid

# The tests' build includes the binary, so the checks share it.
debug: rust
	cargo test --locked --no-run

rust:
	@scripts/install rust

.venv/installed: scripts/checks/requirements.txt scripts/cluster/requirements.txt
	scripts/install python
	python3 -m venv .venv
	$(PYTHON) -m pip install -q $(^:%=-r %)
	touch $@
