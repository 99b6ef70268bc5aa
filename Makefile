# make            build the ROM, run it, print picks and cycles, save a screenshot
# make rom        build build/nespick.nes; TOOLCHAIN=mos makes build/nespick-mos.nes with llvm-mos
# make test       run every test but the browsers'; ROM=path runs the cartridge's tests on that ROM instead
# make bench      measure cycles and bytes beside the baselines, and time the command
# make figures    rewrite the checked-in table of cycles, and the tables in the docs
# make runs       check fair32's longest runs from all its states, which takes minutes
# make ir         rewrite the checked-in IR that the export is made from
# make pictures   rewrite the screenshots in docs/images
# make play       open the ROM in Mesen or FCEUX
# make playground build the web page into build/playground; make serve also shows it
# make test-playground  test that page in Chromium and Firefox

TOOLCHAIN ?= stock
CARTRIDGE := $(if $(filter mos,$(TOOLCHAIN)),build/nespick-mos.nes,build/nespick.nes)

# One selection of packages throughout, so that cargo builds each dependency once.
BUILD := cargo build --locked --workspace --bins
BIN   := $(or $(CARGO_TARGET_DIR),target)/debug

ifeq ($(filter stock mos,$(TOOLCHAIN)),)
$(error TOOLCHAIN must be stock or mos, not "$(TOOLCHAIN)")
endif

.PHONY: run rom tools test bench figures runs ir pictures play clean

run: rom tools
	@$(BIN)/demo $(CARTRIDGE) report build/nespick.png

rom: tools
	$(BIN)/nespick build rom --toolchain $(TOOLCHAIN) --out $(CARTRIDGE)

tools:
	@dev/setup.sh cc ca65
	$(BUILD)

test:
	@dev/setup.sh cc ca65 llvm-as dasm acme 64tass gnugo fceux xvfb-run xauth
ifdef ROM
	NESPICK_ROM="$(ROM)" cargo test --locked -p nespick-emulator-tests --test rom
else
	cargo test --locked --workspace
endif

bench: tools
	$(BIN)/bench
	cargo bench --locked -p nespick-cli --bench export_time
	$(MAKE) bench-playground

figures: tools
	$(BIN)/bench --refresh

runs:
	RUSTFLAGS=-Ctarget-cpu=native cargo run --locked --release -p nespick-bench --target-dir target/native -- runs

ir:
	NESPICK_REWRITE_IR=1 cargo test --locked --workspace --test generic_ir

pictures: rom tools
	$(BIN)/demo $(CARTRIDGE) pictures docs/images
	$(MAKE) picture-playground

play: rom
	@for emulator in Mesen mesen fceux /usr/games/fceux; do \
		if command -v $$emulator >/dev/null; then exec $$emulator "$(CURDIR)/$(CARTRIDGE)"; fi; \
	done; \
	echo "Neither Mesen nor FCEUX is on the PATH. Install one, or open $(CARTRIDGE) yourself." >&2; \
	exit 1

clean:
	rm -rf build target $(WEB)/node_modules $(WEB)/target

include tools/playground/playground.mk
