# The playground's targets. The top Makefile includes this.

WEB   := tools/playground
NPM   := npm --prefix $(WEB) --silent
WASM  := wasm32-unknown-unknown
# It may be built by another Rust than the rest, so it has a folder of its own.
CROSS := $(or $(CARGO_TARGET_DIR),target)/cross

.PHONY: playground serve web-packages web-tools lint-playground test-playground bench-playground picture-playground

web-packages:
	@dev/setup.sh node npm
	@cmp -s $(WEB)/package-lock.json $(WEB)/node_modules/.installed || \
		{ $(NPM) ci --ignore-scripts --loglevel=error && cp $(WEB)/package-lock.json $(WEB)/node_modules/.installed; }

playground: web-packages
	@dev/setup.sh cc
	dev/with-target.sh $(WASM) cargo rustc --locked --profile web -p nespick-playground \
		--crate-type cdylib --target $(WASM) --target-dir $(CROSS)
	rm -rf build/playground
	$(NPM) run bundle
	cp $(CROSS)/$(WASM)/web/nespick_playground.wasm build/playground/engine.wasm
	$(NPM) run licences

serve: playground
	$(NPM) run serve

lint-playground: web-packages
	$(NPM) run lint

web-tools: playground tools
	@[ -n "$$CHROMIUM" ] || command -v google-chrome >/dev/null || dev/setup.sh chromium
	$(NPM) run tools

bench-playground picture-playground: %-playground: web-tools
	$(NPM) run $*

test-playground: test-in-chromium test-in-firefox

test-in-%: web-tools
	@[ $* = chromium ] || [ -n "$$FIREFOX" ] || command -v firefox >/dev/null || dev/setup.sh firefox-esr
	TEST_BROWSER=$* $(NPM) test
