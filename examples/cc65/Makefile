NESPICK ?= nespick
BUILD ?= build

$(BUILD)/catch.nes: nrom.cfg $(addprefix $(BUILD)/,startup.o nmi.o catch.o nespick.o)
	ld65 -o $@ --dbgfile $(BUILD)/catch.dbg -C $^ none.lib

$(BUILD)/catch.s: catch.c $(BUILD)/nespick.s
	cc65 -g -Oirs -I $(BUILD) -o $@ $<

$(BUILD)/%.o: $(BUILD)/%.s
	ca65 -g -o $@ $<

$(BUILD)/%.o: %.s $(BUILD)/nespick.s
	ca65 -g -o $@ $<

$(BUILD)/nespick.s: catch.toml
	$(NESPICK) export $< --out $(BUILD)
