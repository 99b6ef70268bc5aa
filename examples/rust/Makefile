NESPICK ?= nespick
BUILD ?= build

# Cargo knows what is out of date.
.PHONY: rom
rom:
	$(NESPICK) build . --out $(BUILD)/catch.nes
