; Counts vertical blanks. It is in assembly because cc65's runtime is not re-entrant.

.export nmi, _blanks

.bss
_blanks: .res 1

.code
nmi:    inc _blanks
        rti
