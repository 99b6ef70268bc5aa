// The parts of a Rust game's start-up that the llvm-mos SDK takes in C. `nespick build` defines the
// settings that this tests.

#include <ines.h>
#include <string.h>

MAPPER_PRG_ROM_KB(32);
INES_TIMING_MULTIREGION;

#if HAS_TILES
MAPPER_CHR_ROM_KB(8);
#else
MAPPER_CHR_ROM_KB(0);
MAPPER_CHR_RAM_KB(8);
#endif

#if VERTICAL_MIRRORING
MAPPER_USE_VERTICAL_MIRRORING;
#else
MAPPER_USE_HORIZONTAL_MIRRORING;
#endif

#if HAS_BATTERY
MAPPER_PRG_NVRAM_KB(8);
MAPPER_USE_BATTERY;
#elif HAS_CARTRIDGE_RAM
MAPPER_PRG_RAM_KB(8);
#endif

// `leaf` says that a handler in assembly calls no Rust, which may then keep its locals at fixed addresses.
#if CALLS_BACK
#define HANDLER(name) void name(void)
#else
#define HANDLER(name) __attribute__((leaf)) void name(void)
#endif

// Not `interrupt_norecurse`, whose locals get wrong addresses in SDK 23.0.1 (llvm-mos bug 566).
#if HAS_NMI
HANDLER(nmi);
__attribute__((interrupt)) void startup_saving_nmi(void) { nmi(); }
#endif

#if HAS_IRQ
HANDLER(irq);
__attribute__((interrupt)) void startup_saving_irq(void) { irq(); }
#endif

#define AREA(name) extern char name##_start[], name##_size[], name##_load[]
AREA(startup_zpdata);
AREA(startup_cartridge_data);
AREA(startup_cartridge_bss);

// Sets the variables that the SDK knows nothing of.
void startup_variables(void) {
#if HAS_ZPDATA
    memcpy(startup_zpdata_start, startup_zpdata_load, (size_t)startup_zpdata_size);
#endif
#if HAS_CARTRIDGE_VARIABLES
    memcpy(startup_cartridge_data_start, startup_cartridge_data_load, (size_t)startup_cartridge_data_size);
    memset(startup_cartridge_bss_start, 0, (size_t)startup_cartridge_bss_size);
#endif
}
