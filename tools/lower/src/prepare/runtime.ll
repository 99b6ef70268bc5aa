; Runtime helpers, with a blank line between each. BITS stands for 8, 16, 32, 64 or 128.

define internal iBITS @rt.mulBITS(iBITS %first, iBITS %second) {
start:
  br label %step
step:
  %addend = phi iBITS [ %first, %start ], [ %doubled, %next ]
  %factor = phi iBITS [ %second, %start ], [ %halved, %next ]
  %sum = phi iBITS [ 0, %start ], [ %product, %next ]
  %odd = trunc iBITS %factor to i1
  br i1 %odd, label %add, label %next
add:
  %added = add iBITS %sum, %addend
  br label %next
next:
  %product = phi iBITS [ %sum, %step ], [ %added, %add ]
  %doubled = shl iBITS %addend, 1
  %halved = lshr iBITS %factor, 1
  %done = icmp eq iBITS %halved, 0
  br i1 %done, label %end, label %step
end:
  ret iBITS %product
}

; After k steps the remainder has at most k bits, so shifting it never overflows.
define internal iBITS @rt.udivBITS(iBITS %dividend, iBITS %divisor) {
start:
  br label %step
step:
  %bits = phi iBITS [ %dividend, %start ], [ %quotient, %next ]
  %rest = phi iBITS [ 0, %start ], [ %remainder, %next ]
  %left = phi i8 [ BITS, %start ], [ %fewer, %next ]
  %trial = call iBITS @llvm.fshl.iBITS(iBITS %rest, iBITS %bits, iBITS 1)
  %shifted = shl iBITS %bits, 1
  %short = icmp ult iBITS %trial, %divisor
  br i1 %short, label %next, label %fits
fits:
  %reduced = sub iBITS %trial, %divisor
  %marked = or iBITS %shifted, 1
  br label %next
next:
  %quotient = phi iBITS [ %shifted, %step ], [ %marked, %fits ]
  %remainder = phi iBITS [ %trial, %step ], [ %reduced, %fits ]
  %fewer = add i8 %left, -1
  %done = icmp eq i8 %fewer, 0
  br i1 %done, label %end, label %step
end:
  ret iBITS %quotient
}

define internal iBITS @rt.uremBITS(iBITS %dividend, iBITS %divisor) {
start:
  br label %step
step:
  %bits = phi iBITS [ %dividend, %start ], [ %quotient, %next ]
  %rest = phi iBITS [ 0, %start ], [ %remainder, %next ]
  %left = phi i8 [ BITS, %start ], [ %fewer, %next ]
  %trial = call iBITS @llvm.fshl.iBITS(iBITS %rest, iBITS %bits, iBITS 1)
  %shifted = shl iBITS %bits, 1
  %short = icmp ult iBITS %trial, %divisor
  br i1 %short, label %next, label %fits
fits:
  %reduced = sub iBITS %trial, %divisor
  br label %next
next:
  %quotient = phi iBITS [ %shifted, %step ], [ %shifted, %fits ]
  %remainder = phi iBITS [ %trial, %step ], [ %reduced, %fits ]
  %fewer = add i8 %left, -1
  %done = icmp eq i8 %fewer, 0
  br i1 %done, label %end, label %step
end:
  ret iBITS %remainder
}

define internal iBITS @rt.sdivBITS(iBITS %dividend, iBITS %divisor) {
start:
  %signs = xor iBITS %dividend, %divisor
  %top = call iBITS @llvm.abs.iBITS(iBITS %dividend, i1 false)
  %bottom = call iBITS @llvm.abs.iBITS(iBITS %divisor, i1 false)
  %size = udiv iBITS %top, %bottom
  %negative = icmp slt iBITS %signs, 0
  %negated = sub iBITS 0, %size
  %result = select i1 %negative, iBITS %negated, iBITS %size
  ret iBITS %result
}

define internal iBITS @rt.sremBITS(iBITS %dividend, iBITS %divisor) {
start:
  %top = call iBITS @llvm.abs.iBITS(iBITS %dividend, i1 false)
  %bottom = call iBITS @llvm.abs.iBITS(iBITS %divisor, i1 false)
  %size = urem iBITS %top, %bottom
  %negative = icmp slt iBITS %dividend, 0
  %negated = sub iBITS 0, %size
  %result = select i1 %negative, iBITS %negated, iBITS %size
  ret iBITS %result
}

define internal iBITS @rt.shlBITS(iBITS %value, i8 %count) {
start:
  br label %test
test:
  %result = phi iBITS [ %value, %start ], [ %shifted, %step ]
  %left = phi i8 [ %count, %start ], [ %fewer, %step ]
  %done = icmp eq i8 %left, 0
  br i1 %done, label %end, label %step
step:
  %shifted = shl iBITS %result, 1
  %fewer = add i8 %left, -1
  br label %test
end:
  ret iBITS %result
}

define internal iBITS @rt.lshrBITS(iBITS %value, i8 %count) {
start:
  br label %test
test:
  %result = phi iBITS [ %value, %start ], [ %shifted, %step ]
  %left = phi i8 [ %count, %start ], [ %fewer, %step ]
  %done = icmp eq i8 %left, 0
  br i1 %done, label %end, label %step
step:
  %shifted = lshr iBITS %result, 1
  %fewer = add i8 %left, -1
  br label %test
end:
  ret iBITS %result
}

define internal iBITS @rt.ashrBITS(iBITS %value, i8 %count) {
start:
  br label %test
test:
  %result = phi iBITS [ %value, %start ], [ %shifted, %step ]
  %left = phi i8 [ %count, %start ], [ %fewer, %step ]
  %done = icmp eq i8 %left, 0
  br i1 %done, label %end, label %step
step:
  %shifted = ashr iBITS %result, 1
  %fewer = add i8 %left, -1
  br label %test
end:
  ret iBITS %result
}

define internal i8 @rt.ctpopBITS(iBITS %value) {
start:
  br label %test
test:
  %rest = phi iBITS [ %value, %start ], [ %smaller, %step ]
  %count = phi i8 [ 0, %start ], [ %counted, %step ]
  %done = icmp eq iBITS %rest, 0
  br i1 %done, label %end, label %step
step:
  %below = add iBITS %rest, -1
  %smaller = and iBITS %rest, %below
  %counted = add i8 %count, 1
  br label %test
end:
  ret i8 %count
}

define internal i8 @rt.ctlzBITS(iBITS %value) {
start:
  br label %test
test:
  %rest = phi iBITS [ %value, %start ], [ %smaller, %step ]
  %count = phi i8 [ BITS, %start ], [ %counted, %step ]
  %done = icmp eq iBITS %rest, 0
  br i1 %done, label %end, label %step
step:
  %smaller = lshr iBITS %rest, 1
  %counted = add i8 %count, -1
  br label %test
end:
  ret i8 %count
}

define internal iBITS @rt.bitreverseBITS(iBITS %value) {
start:
  br label %step
step:
  %rest = phi iBITS [ %value, %start ], [ %shifted, %step ]
  %built = phi iBITS [ 0, %start ], [ %result, %step ]
  %left = phi i8 [ BITS, %start ], [ %fewer, %step ]
  %bit = and iBITS %rest, 1
  %room = shl iBITS %built, 1
  %result = or iBITS %room, %bit
  %shifted = lshr iBITS %rest, 1
  %fewer = add i8 %left, -1
  %done = icmp eq i8 %fewer, 0
  br i1 %done, label %end, label %step
end:
  ret iBITS %result
}

define internal void @rt.memcpy(ptr %first, ptr %second, i16 %length) {
start:
  br label %test
test:
  %at = phi ptr [ %first, %start ], [ %at.next, %step ]
  %other = phi ptr [ %second, %start ], [ %other.next, %step ]
  %left = phi i16 [ %length, %start ], [ %fewer, %step ]
  %done = icmp eq i16 %left, 0
  br i1 %done, label %end, label %step
step:
  %byte = load i8, ptr %other
  store i8 %byte, ptr %at
  %at.next = getelementptr i8, ptr %at, i16 1
  %other.next = getelementptr i8, ptr %other, i16 1
  %fewer = add i16 %left, -1
  br label %test
end:
  ret void
}

; What `write_volatile` of a struct or an array becomes.
define internal void @rt.volatile_copy(ptr %first, ptr %second, i16 %length) {
start:
  br label %test
test:
  %at = phi ptr [ %first, %start ], [ %at.next, %step ]
  %other = phi ptr [ %second, %start ], [ %other.next, %step ]
  %left = phi i16 [ %length, %start ], [ %fewer, %step ]
  %done = icmp eq i16 %left, 0
  br i1 %done, label %end, label %step
step:
  %byte = load volatile i8, ptr %other
  store volatile i8 %byte, ptr %at
  %at.next = getelementptr i8, ptr %at, i16 1
  %other.next = getelementptr i8, ptr %other, i16 1
  %fewer = add i16 %left, -1
  br label %test
end:
  ret void
}

define internal void @rt.memset(ptr %first, i8 %byte, i16 %length) {
start:
  br label %test
test:
  %at = phi ptr [ %first, %start ], [ %at.next, %step ]
  %left = phi i16 [ %length, %start ], [ %fewer, %step ]
  %done = icmp eq i16 %left, 0
  br i1 %done, label %end, label %step
step:
  store i8 %byte, ptr %at
  %at.next = getelementptr i8, ptr %at, i16 1
  %fewer = add i16 %left, -1
  br label %test
end:
  ret void
}

define internal i16 @rt.memcmp(ptr %first, ptr %second, i16 %length) {
start:
  br label %test
test:
  %at = phi ptr [ %first, %start ], [ %at.next, %step ]
  %other = phi ptr [ %second, %start ], [ %other.next, %step ]
  %left = phi i16 [ %length, %start ], [ %fewer, %step ]
  %done = icmp eq i16 %left, 0
  br i1 %done, label %end, label %compare
compare:
  %byte = load i8, ptr %at
  %against = load i8, ptr %other
  %same = icmp eq i8 %byte, %against
  br i1 %same, label %step, label %differ
differ:
  %less = icmp ult i8 %byte, %against
  %order = select i1 %less, i16 -1, i16 1
  ret i16 %order
step:
  %at.next = getelementptr i8, ptr %at, i16 1
  %other.next = getelementptr i8, ptr %other, i16 1
  %fewer = add i16 %left, -1
  br label %test
end:
  ret i16 0
}

; rt.memcpy goes upwards, so it serves when the bytes move down.
define internal void @rt.memmove(ptr %to, ptr %from, i16 %length) {
start:
  %down = icmp ult ptr %to, %from
  br i1 %down, label %upwards, label %downwards
upwards:
  call void @llvm.memcpy(ptr %to, ptr %from, i16 %length, i1 false)
  ret void
downwards:
  %to.end = getelementptr i8, ptr %to, i16 %length
  %from.end = getelementptr i8, ptr %from, i16 %length
  br label %test
test:
  %at = phi ptr [ %to.end, %downwards ], [ %at.next, %step ]
  %other = phi ptr [ %from.end, %downwards ], [ %other.next, %step ]
  %done = icmp eq ptr %at, %to
  br i1 %done, label %end, label %step
step:
  %at.next = getelementptr i8, ptr %at, i16 -1
  %other.next = getelementptr i8, ptr %other, i16 -1
  %byte = load i8, ptr %other.next
  store i8 %byte, ptr %at.next
  br label %test
end:
  ret void
}

define internal void @rt.trap() {
start:
  br label %stay
stay:
  br label %stay
}
