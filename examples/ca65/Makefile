NESPICK ?= nespick
BUILD ?= build

$(BUILD)/catch.nes: uxrom.cfg $(BUILD)/startup.o $(BUILD)/catch.o $(BUILD)/nespick.o
	ld65 -o $@ --dbgfile $(BUILD)/catch.dbg -C $^

$(BUILD)/%.o: %.s $(BUILD)/nespick.s
	ca65 -g -I $(BUILD) -o $@ $<

$(BUILD)/nespick.o: $(BUILD)/nespick.s
	ca65 -g -o $@ $<

$(BUILD)/nespick.s: catch.toml
	$(NESPICK) export $< --out $(BUILD)
