// What the llvm-mos SDK needs from the cartridge that Rust cannot say.

#include <ines.h>

MAPPER_PRG_ROM_KB(32);
MAPPER_CHR_ROM_KB(8);
MAPPER_USE_VERTICAL_MIRRORING;
INES_TIMING_MULTIREGION;

void on_nmi(void);

// The SDK puts `nmi` straight in the vector, so it must save what it uses and end with RTI.
// It is too short for a second NMI to arrive while it runs.
__attribute__((interrupt_norecurse)) void nmi(void) { on_nmi(); }
