//! Start-up code and linker configuration for nespick's ROMs.
