/* Adds a Rust game's sections, and ca65's segments, to the llvm-mos SDK's layout for NROM.
 * `nespick build` puts the settings that it uses before this text. */

SECTIONS {
    .reserved_zp (NOLOAD) : { . = MAX(ABSOLUTE(.), ZERO_PAGE_START); } >zp
    .reserved_ram (NOLOAD) : { . = MAX(ABSOLUTE(.), RAM_START); } >ram
    .reserved_cartridge_ram (NOLOAD) : { . = MAX(ABSOLUTE(.), CARTRIDGE_RAM_START); } >prg_ram

    /* First, so that a save stays where it is as the game grows. */
    .battery (NOLOAD) : { KEEP(*(SORT_BY_NAME(.battery.*))) KEEP(*(BATTERY)) } >prg_ram
    .cartridge_bss (NOLOAD) : { *(.cartridge_bss.*) } >prg_ram
    .cartridge_data : { *(.cartridge_data.*) } >prg_ram AT>c_readonly
    .zpdata : { *(ZPDATA) } >zp AT>c_readonly
    .tiles : { KEEP(*(SORT_BY_NAME(.tiles.*))) KEEP(*(CHR)) } >chr_rom
}

INCLUDE link.ld

OVERWRITE_SECTIONS {
    .dpcm SAMPLES : { KEEP(*(DPCM)) } >c_readonly
    .vector 0xfffa : { SHORT(startup_nmi) SHORT(_start) SHORT(startup_irq) } >prg_rom
}

startup_zpdata_start = ADDR(.zpdata);
startup_zpdata_size = SIZEOF(.zpdata);
startup_zpdata_load = LOADADDR(.zpdata);
startup_cartridge_data_start = ADDR(.cartridge_data);
startup_cartridge_data_size = SIZEOF(.cartridge_data);
startup_cartridge_data_load = LOADADDR(.cartridge_data);
startup_cartridge_bss_start = ADDR(.cartridge_bss);
startup_cartridge_bss_size = SIZEOF(.cartridge_bss);

/* `main` and each handler get an equal share of the RAM that is left, for a soft stack. */
__stack = RAM_END;
startup_stack_size = (RAM_END - MIN(RAM_END, __heap_start)) / (1 + HAS_NMI + HAS_IRQ);
startup_nmi_stack = RAM_END - startup_stack_size * HAS_NMI;
startup_irq_stack = startup_nmi_stack - startup_stack_size * HAS_IRQ;

ASSERT(__heap_start <= RAM_END, "the variables do not fit in the RAM that is not reserved")
ASSERT(ADDR(.zp) + SIZEOF(.zp) <= ZERO_PAGE_END, "the zero page that is not reserved is too small")
