; A small program that uses every construct the reader knows, as a seed for damage.
source_filename = "sample"
target datalayout = "e-m:e-p:16:16-i32:16-i64:16-f32:16-f64:16-a:8-n8:16-S16"
target triple = "msp430-none-elf"

%Pair = type { i8, %Inner }
%Inner = type <{ i16, [3 x i8] }>

@text = private unnamed_addr constant [4 x i8] c"a\00\\z", align 1
@handlers = internal constant [2 x ptr] [ptr @double, ptr @twice], align 2
@pairs = dso_local global [40 x %Pair] zeroinitializer, align 2
@count = internal global <{ i8, ptr }> <{ i8 7, ptr getelementptr inbounds (i8, ptr @text, i16 1) }>, section ".zp", align 1
@twice = internal unnamed_addr alias i8 (i8), ptr @double

define internal fastcc noundef i8 @double(i8 noundef zeroext %0) unnamed_addr #0 {
  %2 = shl nuw i8 %0, 1
  ret i8 %2
}

define internal { i16, i1 } @mix(ptr nonnull align 1 %at, i32 %wide, i5 %odd) #0 {
start:
  %word = load i16, ptr %at, align 1, !noundef !0
  %long = sext i5 %odd to i32
  %third = sdiv i32 %wide, %long
  %turned = call i32 @llvm.fshl.i32(i32 %third, i32 %wide, i32 9)
  %short = trunc i32 %turned to i16
  %scaled = mul i16 %short, 14
  %sum = call { i16, i1 } @llvm.sadd.with.overflow.i16(i16 %word, i16 %scaled)
  ret { i16, i1 } %sum
}

define dso_local void @main() #0 {
start:
  %buffer = alloca [8 x i8], align 2
  call void @llvm.lifetime.start.p0(ptr nonnull %buffer)
  call void @llvm.memset.p0.i16(ptr %buffer, i8 1, i16 8, i1 false)
  call void @llvm.memcpy.p0.p0.i16(ptr %buffer, ptr @text, i16 4, i1 false)
  call void asm sideeffect "", "r,~{memory}"(ptr %buffer)
  br label %loop

loop:
  %index = phi i16 [ 0, %start ], [ %next, %"the end" ]
  %walk = phi ptr [ %buffer, %start ], [ %step, %"the end" ]
  %pad = load volatile i8, ptr inttoptr (i16 16406 to ptr), align 2
  %small = icmp samesign ult i16 %index, 40
  tail call void @llvm.assume(i1 %small)
  %field = getelementptr inbounds %Pair, ptr @pairs, i16 %index, i32 1, i32 0
  switch i8 %pad, label %"the end" [
    i8 1, label %pointer
    i8 -2, label %maths
  ]

pointer:
  %slot = and i16 %index, 1
  %entry = getelementptr inbounds nuw [2 x ptr], ptr @handlers, i16 0, i16 %slot
  %handler = load ptr, ptr %entry, align 2
  %answer = call i8 %handler(i8 %pad)
  %marked = or disjoint i8 %answer, 1
  store i8 %marked, ptr %walk, align 1
  br label %"the end"

maths:
  %odd = trunc i8 %pad to i5
  %both = call { i16, i1 } @mix(ptr %field, i32 -70000, i5 %odd)
  %value = extractvalue { i16, i1 } %both, 0
  %wrapped = extractvalue { i16, i1 } %both, 1
  %held = freeze i1 %wrapped
  %chosen = select i1 %held, i16 sub (i16 0, i16 ptrtoint (ptr @count to i16)), i16 %value
  %shifted = ashr i16 %chosen, %index
  %bits = call i16 @llvm.ctpop.i16(i16 %shifted)
  store i16 %bits, ptr %field, align 1
  fence syncscope("singlethread") seq_cst
  br label %"the end"

"the end":
  %next = add nuw nsw i16 %index, 1
  %step = getelementptr inbounds i8, ptr %walk, i16 1
  %done = icmp eq i16 %next, 8
  br i1 %done, label %stop, label %loop, !llvm.loop !0

stop:
  call void @llvm.trap()
  unreachable
}

define dso_local void @nmi() #0 {
start:
  %handler = load volatile ptr, ptr @handlers, align 2
  %old = load atomic i8, ptr @count monotonic, align 1
  %new = call i8 %handler(i8 %old)
  store i8 %new, ptr @count, align 1
  ret void
}

declare void @llvm.trap()

attributes #0 = { nounwind "target-cpu"="generic" }

!0 = !{}
