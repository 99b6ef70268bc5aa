; Compiled from this folder by `make ir`. Do not edit.
target datalayout = "e-m:e-p:16:16-i32:16-i64:16-f32:16-f64:16-a:8-n8:16-S16"
target triple = "msp430-unknown-none-elf"
@anon.9c206d789e396932f7e647c58a19f73a.0 = private unnamed_addr constant [3 x i8] c"\FF\FF\FE", align 1

define dso_local noundef i8 @add_bytes(i8 noundef %value, i8 noundef %min) unnamed_addr #0 {
start:
  %_0.i = add i8 %min, %value
  ret i8 %_0.i
}

define dso_local noundef i16 @add_words(i16 noundef %value, i16 noundef %min) unnamed_addr #0 {
start:
  %_0.i = add i16 %min, %value
  ret i16 %_0.i
}

define dso_local noundef ptr @advance(ptr noundef readnone captures(ret: address, provenance) %field, i16 noundef %offset) unnamed_addr #0 {
start:
  %_0.i = getelementptr inbounds nuw i8, ptr %field, i16 %offset
  ret ptr %_0.i
}

define dso_local noundef i8 @at_most(i8 noundef %value, i8 noundef %max) unnamed_addr #0 {
start:
  %..i = tail call noundef i8 @llvm.umin.i8(i8 %max, i8 %value)
  ret i8 %..i
}

define dso_local noundef i8 @bag_next(ptr noalias noundef nonnull align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1, ptr noalias noundef align 1 captures(none) dereferenceable(1) %at, i1 noundef zeroext %no_repeat, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_7.i = load i8, ptr %at, align 1
  %_0.i.i5 = zext i8 %_7.i to i16
  %_6.i.i15 = icmp samesign ugt i16 %items.1, %_0.i.i5
  tail call void @llvm.assume(i1 %_6.i.i15)
  %_0.i.i16 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i5
  %_0.i11 = load i8, ptr %_0.i.i16, align 1
  %2 = icmp eq i8 %_7.i, 0
  %3 = trunc i16 %items.1 to i8
  %left.sroa.0.0.i = select i1 %2, i8 %3, i8 %_7.i
  %refills.sroa.0.0.i = and i1 %no_repeat, %2
  %_0.i.i = zext i1 %refills.sroa.0.0.i to i8
  %_10.i = sub i8 %left.sroa.0.0.i, %_0.i.i
  %_0.i.i3 = zext i8 %_10.i to i16
  %_0.i1.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i3
  %4 = getelementptr inbounds i8, ptr %_0.i1.i, i16 -1
  %_0.i4 = load i8, ptr %4, align 1
  %_0.i2 = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i
bb1.i.i:
  %_0.i14 = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i14, %_0.i4
  %_6.i.i = icmp ult i8 %value.i.i, %_10.i
  br i1 %_6.i.i, label %_ZN7nespick5range4rule14below_by_table17h1d1be0f5aa803fedE.exit, label %bb4.i.i
bb4.i.i:
  br i1 %_0.i2, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i.i.backedge
_ZN7nespick5range4rule14below_by_table17h1d1be0f5aa803fedE.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %chosen.i = add i8 %value.i.i.lcssa, %_0.i.i
  %5 = add i8 %left.sroa.0.0.i, -1
  store i8 %5, ptr %at, align 1
  %_0.i.i1.i = zext i8 %chosen.i to i16
  %_6.i.i17 = icmp samesign ugt i16 %items.1, %_0.i.i1.i
  tail call void @llvm.assume(i1 %_6.i.i17)
  %_0.i.i18 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i1.i
  %_0.i9 = load i8, ptr %_0.i.i18, align 1
  %_0.i.i.i = zext i8 %5 to i16
  %_6.i.i19 = icmp samesign ugt i16 %items.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i19)
  %_0.i.i20 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i.i
  %_0.i = load i8, ptr %_0.i.i20, align 1
  store i8 %_0.i, ptr %_0.i.i18, align 1
  store i8 %_0.i9, ptr %_0.i.i20, align 1
  ret i8 %_0.i11
}

define dso_local void @bag_open(ptr noalias noundef nonnull align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1, ptr noalias noundef writeonly align 1 captures(none) dereferenceable(1) initializes((0, 1)) %at, i1 noundef zeroext %counts, ptr noalias noundef nonnull readonly align 1 captures(none) %openers.0, i16 noundef range(i16 0, -32768) %openers.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %len.i = trunc i16 %items.1 to i8
  %top.i = add i8 %len.i, -1
  store i8 %top.i, ptr %at, align 1
  %allowed.i = trunc i16 %openers.1 to i8
  %_7.i = add i8 %allowed.i, -1
  %_3.i.i = lshr i8 %_7.i, 1
  %2 = or i8 %_3.i.i, %_7.i
  %_4.i3.i = lshr i8 %2, 2
  %3 = or i8 %_4.i3.i, %2
  %_7.i4.i = lshr i8 %3, 4
  %_0.i5.i = or i8 %_7.i4.i, %3
  %_2.i.i = and i8 %_0.i5.i, -31
  %_0.i.i = icmp ugt i8 %_2.i.i, %_7.i
  br label %bb1.i.i
bb1.i.i:
  %_0.i = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i, %_0.i5.i
  %_6.not.i.i = icmp ugt i8 %value.i.i, %_7.i
  br i1 %_6.not.i.i, label %bb4.i.i, label %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit
bb4.i.i:
  br i1 %_0.i.i, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i.i.backedge
_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %_8.i = icmp eq i8 %len.i, %allowed.i
  br i1 %_8.i, label %_ZN7nespick4list4rule11draw_opener17ha5e0bbb784d4f752E.exit, label %bb3.i
bb3.i:
  %_0.i.i1 = zext i8 %value.i.i.lcssa to i16
  %_6.i.i = icmp samesign ugt i16 %openers.1, %_0.i.i1
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i15 = getelementptr inbounds nuw i8, ptr %openers.0, i16 %_0.i.i1
  %_0.i10 = load i8, ptr %_0.i.i15, align 1
  br label %_ZN7nespick4list4rule11draw_opener17ha5e0bbb784d4f752E.exit
_ZN7nespick4list4rule11draw_opener17ha5e0bbb784d4f752E.exit:
  %_0.sroa.0.0.i = phi i8 [ %_0.i10, %bb3.i ], [ %value.i.i.lcssa, %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit ]
  br i1 %counts, label %bb2.i, label %bb5.i
bb5.i:
  %_14.i = sub i8 %top.i, %_0.sroa.0.0.i
  %_0.i.i1.i = zext i8 %_14.i to i16
  %_6.i.i16 = icmp samesign ugt i16 %items.1, %_0.i.i1.i
  tail call void @llvm.assume(i1 %_6.i.i16)
  %_0.i.i17 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i1.i
  %_0.i8 = load i8, ptr %_0.i.i17, align 1
  %_0.i.i.i = zext i8 %top.i to i16
  %_6.i.i18 = icmp samesign ugt i16 %items.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i18)
  %_0.i.i19 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i.i
  %_0.i6 = load i8, ptr %_0.i.i19, align 1
  store i8 %_0.i6, ptr %_0.i.i17, align 1
  store i8 %_0.i8, ptr %_0.i.i19, align 1
  br label %_ZN7nespick3bag4rule4open17h4e6e387525cd5047E.exit
bb2.i:
  %_0.i.i3 = zext i8 %top.i to i16
  %_0.i.i22 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i3
  store i8 %_0.sroa.0.0.i, ptr %_0.i.i22, align 1
  %_12.i = sub i8 %top.i, %_0.sroa.0.0.i
  %_0.i.i2 = zext i8 %_12.i to i16
  %_0.i.i23 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i2
  store i8 0, ptr %_0.i.i23, align 1
  br label %_ZN7nespick3bag4rule4open17h4e6e387525cd5047E.exit
_ZN7nespick3bag4rule4open17h4e6e387525cd5047E.exit:
  ret void
}

define dso_local noundef i8 @bag_peek(ptr noalias noundef nonnull readonly align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1, ptr noalias noundef readonly align 1 captures(none) dereferenceable(1) %at) unnamed_addr #2 {
start:
  %_3 = load i8, ptr %at, align 1
  %_0.i.i = zext i8 %_3 to i16
  %_6.i.i = icmp samesign ugt i16 %items.1, %_0.i.i
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i2 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i
  %_0.i = load i8, ptr %_0.i.i2, align 1
  ret i8 %_0.i
}

define dso_local void @balancer_alternate(ptr noalias noundef writeonly align 1 captures(none) dereferenceable(3) initializes((0, 3)) %balancer, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #1 {
start:
  tail call void @llvm.memcpy.p0.p0.i16(ptr noundef nonnull align 1 dereferenceable(3) %balancer, ptr noundef nonnull align 1 dereferenceable(3) @anon.9c206d789e396932f7e647c58a19f73a.0, i16 3, i1 false)
  %_0.i.i = tail call noundef i8 %0() #16
  %_7.i = and i8 %_0.i.i, 1
  %2 = icmp eq i8 %_7.i, 0
  br i1 %2, label %bb6.i, label %_ZN7nespick8balancer8Balancer5reset17hf9425a1a3903bbd2E.exit
bb6.i:
  store i8 0, ptr %balancer, align 1
  br label %_ZN7nespick8balancer8Balancer5reset17hf9425a1a3903bbd2E.exit
_ZN7nespick8balancer8Balancer5reset17hf9425a1a3903bbd2E.exit:
  ret void
}

define dso_local noundef range(i8 0, 2) i8 @balancer_next(ptr noalias noundef align 1 captures(none) dereferenceable(3) %balancer, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_4.i = getelementptr inbounds nuw i8, ptr %balancer, i16 1
  %_5.i = getelementptr inbounds nuw i8, ptr %balancer, i16 2
  %_7.i.i = load i8, ptr %balancer, align 1
  %_10.i.i = load i8, ptr %_5.i, align 1
  br label %bb1.i.i
bb1.i.i:
  %_0.i = tail call noundef i8 %0() #16
  %_6.i.i = icmp ult i8 %_0.i, %_7.i.i
  br i1 %_6.i.i, label %bb3.i.i, label %bb4.i.i
bb4.i.i:
  %_9.not.i.i = icmp ult i8 %_0.i, %_10.i.i
  br i1 %_9.not.i.i, label %bb10.i.i, label %bb5.i.i, !prof !w2000.1
bb3.i.i:
  %_6.i.i.lcssa = phi i1 [ %_6.i.i, %bb1.i.i ]
  %_8.i.i = load i8, ptr %_4.i, align 1
  %2 = sub i8 %_7.i.i, %_8.i.i
  br label %_ZN7nespick8balancer8Balancer4next17h64330d78fe82c9f2E.exit
bb10.i.i:
  %_6.i.i.lcssa17 = phi i1 [ %_6.i.i, %bb5.i.i ], [ %_6.i.i, %bb4.i.i ]
  %_14.i.i = load i8, ptr %_4.i, align 1
  %3 = add i8 %_14.i.i, %_7.i.i
  br label %_ZN7nespick8balancer8Balancer4next17h64330d78fe82c9f2E.exit
bb5.i.i:
  %_12.not.i.i = icmp eq i8 %_0.i, %_10.i.i
  br i1 %_12.not.i.i, label %bb10.i.i, label %bb7.i.i
bb7.i.i:
  tail call void %1() #16
  br label %bb1.i.i
_ZN7nespick8balancer8Balancer4next17h64330d78fe82c9f2E.exit:
  %_6.i.i18 = phi i1 [ %_6.i.i.lcssa17, %bb10.i.i ], [ %_6.i.i.lcssa, %bb3.i.i ]
  %storemerge.i.i = phi i8 [ %3, %bb10.i.i ], [ %2, %bb3.i.i ]
  store i8 %storemerge.i.i, ptr %balancer, align 1
  %_0.i.i = zext i1 %_6.i.i18 to i8
  ret i8 %_0.i.i
}

define dso_local void @balancer_reset(ptr noalias noundef writeonly align 1 captures(none) dereferenceable(3) %balancer, i8 noundef %cap, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #1 {
start:
  %_4.i = icmp ugt i8 %cap, 1
  br i1 %_4.i, label %bb2.i.i, label %bb3.i
bb3.i:
  tail call void @llvm.memcpy.p0.p0.i16(ptr noundef nonnull align 1 dereferenceable(3) %balancer, ptr noundef nonnull align 1 dereferenceable(3) @anon.9c206d789e396932f7e647c58a19f73a.0, i16 3, i1 false)
  %_0.i.i = tail call noundef i8 %0() #16
  %_7.i = and i8 %_0.i.i, 1
  %2 = icmp eq i8 %_7.i, 0
  br i1 %2, label %bb6.i, label %_ZN7nespick8balancer8Balancer5reset17hf9425a1a3903bbd2E.exit
bb7.i.i:
  %spare.sroa.0.1.i.i.lcssa = phi i8 [ %spare.sroa.0.1.i.i, %bb6.i.i ]
  %negated.sroa.0.1.i.i.lcssa = phi i8 [ %negated.sroa.0.1.i.i, %bb6.i.i ]
  %_0.i7.i.i = sub i8 0, %negated.sroa.0.1.i.i.lcssa
  %_16.i.i = and i8 %cap, 1
  %3 = icmp eq i8 %_16.i.i, 0
  br i1 %3, label %_ZN7nespick8balancer8Balancer8with_cap17hc04c717848b3ecc0E.exit.i, label %bb10.i.i
bb2.i.i:
  %negated.sroa.0.010.i.i = phi i8 [ %negated.sroa.0.1.i.i, %bb6.i.i ], [ 0, %start ]
  %spare.sroa.0.09.i.i = phi i8 [ %spare.sroa.0.1.i.i, %bb6.i.i ], [ 1, %start ]
  %rounds.sroa.0.08.i.i = phi i8 [ %8, %bb6.i.i ], [ 7, %start ]
  %_6.i.i = shl i8 %spare.sroa.0.09.i.i, 1
  %4 = or disjoint i8 %_6.i.i, 1
  %5 = shl i8 %negated.sroa.0.010.i.i, 1
  %_7.not.i.i = icmp ult i8 %4, %cap
  br i1 %_7.not.i.i, label %bb6.i.i, label %bb3.i.i
bb10.i.i:
  %6 = zext i8 %_0.i7.i.i to i16
  br label %_ZN7nespick8balancer8Balancer8with_cap17hc04c717848b3ecc0E.exit.i
bb3.i.i:
  %7 = sub nuw i8 %4, %cap
  %_0.i.i.i = add i8 %5, -1
  br label %bb6.i.i
bb6.i.i:
  %spare.sroa.0.1.i.i = phi i8 [ %7, %bb3.i.i ], [ %4, %bb2.i.i ]
  %negated.sroa.0.1.i.i = phi i8 [ %_0.i.i.i, %bb3.i.i ], [ %5, %bb2.i.i ]
  %8 = add nsw i8 %rounds.sroa.0.08.i.i, -1
  %9 = icmp eq i8 %8, 0
  br i1 %9, label %bb7.i.i, label %bb2.i.i
_ZN7nespick8balancer8Balancer8with_cap17hc04c717848b3ecc0E.exit.i:
  %_15.sroa.0.0.i.i = phi i16 [ %6, %bb10.i.i ], [ 0, %bb7.i.i ]
  %full.i.i = xor i8 %spare.sroa.0.1.i.i.lcssa, -1
  %_13.i.i = zext i8 %full.i.i to i16
  %twice.i.i = add nuw nsw i16 %_15.sroa.0.0.i.i, %_13.i.i
  %_18.i.i = lshr i16 %twice.i.i, 1
  %_17.i.i = trunc nuw i16 %_18.i.i to i8
  %_19.i.i = sub i8 -2, %spare.sroa.0.1.i.i.lcssa
  store i8 %_17.i.i, ptr %balancer, align 1
  %_5.sroa.4.0.self.sroa_idx.i = getelementptr inbounds nuw i8, ptr %balancer, i16 1
  store i8 %_0.i7.i.i, ptr %_5.sroa.4.0.self.sroa_idx.i, align 1
  %_5.sroa.5.0.self.sroa_idx.i = getelementptr inbounds nuw i8, ptr %balancer, i16 2
  store i8 %_19.i.i, ptr %_5.sroa.5.0.self.sroa_idx.i, align 1
  br label %_ZN7nespick8balancer8Balancer5reset17hf9425a1a3903bbd2E.exit
bb6.i:
  store i8 0, ptr %balancer, align 1
  br label %_ZN7nespick8balancer8Balancer5reset17hf9425a1a3903bbd2E.exit
_ZN7nespick8balancer8Balancer5reset17hf9425a1a3903bbd2E.exit:
  ret void
}

define dso_local void @balancer_set(ptr noalias noundef writeonly align 1 captures(none) dereferenceable(3) initializes((0, 3)) %state, i8 noundef %threshold, i8 noundef %step, i8 noundef %highest) unnamed_addr #3 {
start:
  store i8 %threshold, ptr %state, align 1
  %0 = getelementptr inbounds nuw i8, ptr %state, i16 1
  store i8 %step, ptr %0, align 1
  %1 = getelementptr inbounds nuw i8, ptr %state, i16 2
  store i8 %highest, ptr %1, align 1
  ret void
}

define dso_local noundef i8 @call_for_instance(ptr noundef nonnull readonly captures(none) %routine, i8 noundef %instance) unnamed_addr #1 {
start:
  %_0 = tail call noundef i8 %routine(i8 undef, i8 noundef %instance) #16
  ret i8 %_0
}

define dso_local noundef i8 @call_routine(ptr noundef nonnull readonly captures(none) %routine) unnamed_addr #1 {
start:
  %_0 = tail call noundef i8 %routine() #16
  ret i8 %_0
}

define dso_local noundef range(i8 0, 2) i8 @chance_next(i16 noundef %threshold, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #1 {
start:
  %.sroa.0.0.extract.trunc.i = trunc i16 %threshold to i8
  %.sroa.4.0.extract.shift.i = lshr i16 %threshold, 8
  %.sroa.4.0.extract.trunc.i = trunc nuw i16 %.sroa.4.0.extract.shift.i to i8
  %_0.i = tail call noundef i8 %0() #16
  %_7.i = icmp slt i16 %threshold, 0
  br i1 %_7.i, label %bb3.i, label %bb11.i
bb11.i:
  %_11.i = icmp ugt i8 %_0.i, %.sroa.4.0.extract.trunc.i
  br i1 %_11.i, label %_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit, label %bb13.i, !prof !w2000.1
bb3.i:
  %_8.i = icmp ult i8 %_0.i, %.sroa.4.0.extract.trunc.i
  br i1 %_8.i, label %_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit, label %bb5.i
bb13.i:
  %_13.not.i = icmp eq i8 %_0.i, %.sroa.4.0.extract.trunc.i
  br i1 %_13.not.i, label %bb16.i, label %_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit
bb16.i:
  tail call void asm sideeffect "", "~{memory}"() #16
  br label %_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit.sink.split
bb5.i:
  %_9.i = icmp eq i8 %_0.i, %.sroa.4.0.extract.trunc.i
  br i1 %_9.i, label %bb6.i, label %_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit
bb6.i:
  tail call void asm sideeffect "", "~{memory}"() #16
  br label %_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit.sink.split
_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit.sink.split:
  %_0.i2 = tail call noundef i8 %0() #16
  %2 = icmp ult i8 %_0.i2, %.sroa.0.0.extract.trunc.i
  %3 = zext i1 %2 to i8
  br label %_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit
_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit:
  %_0.sroa.0.0.shrunk.i = phi i8 [ 1, %bb13.i ], [ 0, %bb11.i ], [ 1, %bb3.i ], [ 0, %bb5.i ], [ %3, %_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit.sink.split ]
  ret i8 %_0.sroa.0.0.shrunk.i
}

define dso_local noundef i8 @choose_next(ptr noalias noundef nonnull readonly align 1 captures(none) %entries.0, i16 noundef range(i16 0, -32768) %entries.1, i8 noundef %0, i1 noundef zeroext %1, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %2, ptr noundef nonnull readonly captures(none) %3) unnamed_addr #1 {
start:
  %_12 = trunc i16 %entries.1 to i8
  %4 = icmp eq i8 %_12, 0
  br i1 %4, label %_ZN7nespick5slice11choose_rule5short17h2a89e55aa17cd8c5E.exit.thread, label %bb2.i
bb7.i:
  %found.sroa.0.1.i.lcssa = phi i8 [ %found.sroa.0.1.i, %bb6.i ]
  %.not = icmp eq i8 %found.sroa.0.1.i.lcssa, 0
  br i1 %.not, label %_ZN7nespick5slice11choose_rule5short17h2a89e55aa17cd8c5E.exit.thread, label %bb9.i
bb2.i:
  %end.sroa.0.0.i23 = phi i8 [ %_10.i, %bb6.i ], [ %_12, %start ]
  %found.sroa.0.0.i22 = phi i8 [ %found.sroa.0.1.i, %bb6.i ], [ 0, %start ]
  %_10.i = add i8 %end.sroa.0.0.i23, -1
  %_0.i.i.i = zext i8 %_10.i to i16
  %_6.i.i.i = icmp samesign ugt i16 %entries.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i2.i = getelementptr inbounds nuw i8, ptr %entries.0, i16 %_0.i.i.i
  %_0.i.i = load i8, ptr %_0.i.i2.i, align 1
  %_4.i = and i8 %_0.i.i, %0
  %5 = icmp eq i8 %_4.i, 0
  %_0.i = xor i1 %1, %5
  br i1 %_0.i, label %bb4.i, label %bb6.i
bb9.i:
  %6 = icmp eq i16 %masks.1, 0
  br i1 %6, label %bb2.i.i, label %bb1.i.i
bb2.i.i:
  %_5.i.i = add i8 %found.sroa.0.1.i.lcssa, -1
  %_3.i.i.i = lshr i8 %_5.i.i, 1
  %7 = or i8 %_3.i.i.i, %_5.i.i
  %_4.i2.i.i = lshr i8 %7, 2
  %8 = or i8 %_4.i2.i.i, %7
  %_7.i.i.i = lshr i8 %8, 4
  %_0.i.i.i3 = or i8 %_7.i.i.i, %8
  %_0.i4.i.i = icmp samesign ugt i16 %entries.1, 32
  br label %bb1.i.i.i
bb1.i.i.i:
  %_0.i10.i.i = tail call noundef i8 %2() #16
  %value.i.i.i = and i8 %_0.i10.i.i, %_0.i.i.i3
  %_6.i.i.i4 = icmp ult i8 %value.i.i.i, %found.sroa.0.1.i.lcssa
  br i1 %_6.i.i.i4, label %bb12.i.preheader, label %bb4.i.i.i
bb4.i.i.i:
  br i1 %_0.i4.i.i, label %bb5.i.i.i, label %bb1.i.i.i.backedge
bb5.i.i.i:
  tail call void %3() #16
  br label %bb1.i.i.i.backedge
bb1.i.i.i.backedge:
  br label %bb1.i.i.i
bb1.i.i:
  %_0.i.i.i.i = zext i8 %found.sroa.0.1.i.lcssa to i16
  %_0.i1.i.i.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i.i.i
  %9 = getelementptr inbounds i8, ptr %_0.i1.i.i.i, i16 -1
  %_0.i5.i.i = load i8, ptr %9, align 1
  %_0.i3.i.i = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i.i.i
bb1.i.i.i.i:
  %_0.i8.i.i = tail call noundef i8 %2() #16
  %value.i.i.i.i = and i8 %_0.i8.i.i, %_0.i5.i.i
  %_6.i.i.i.i = icmp ult i8 %value.i.i.i.i, %found.sroa.0.1.i.lcssa
  br i1 %_6.i.i.i.i, label %bb12.i.preheader, label %bb4.i.i.i.i
bb4.i.i.i.i:
  br i1 %_0.i3.i.i, label %bb5.i.i.i.i, label %bb1.i.i.i.i.backedge
bb5.i.i.i.i:
  tail call void %3() #16
  br label %bb1.i.i.i.i.backedge
bb1.i.i.i.i.backedge:
  br label %bb1.i.i.i.i
bb12.i.preheader:
  %_0.sroa.0.0.i.i = phi i8 [ %value.i.i.i, %bb1.i.i.i ], [ %value.i.i.i.i, %bb1.i.i.i.i ]
  %10 = add nuw i8 %_0.sroa.0.0.i.i, 1
  br label %bb12.i
bb12.i:
  %len.sroa.0.0.i25 = phi i8 [ %_21.i, %bb18.i ], [ %_12, %bb12.i.preheader ]
  %to_find.sroa.0.0.i24 = phi i8 [ %to_find.sroa.0.1.i, %bb18.i ], [ %10, %bb12.i.preheader ]
  %_21.i = add i8 %len.sroa.0.0.i25, -1
  %_0.i.i.i7 = zext i8 %_21.i to i16
  %_6.i.i.i8 = icmp samesign ugt i16 %entries.1, %_0.i.i.i7
  tail call void @llvm.assume(i1 %_6.i.i.i8)
  %_0.i.i2.i9 = getelementptr inbounds nuw i8, ptr %entries.0, i16 %_0.i.i.i7
  %_0.i.i10 = load i8, ptr %_0.i.i2.i9, align 1
  %_4.i13 = and i8 %_0.i.i10, %0
  %11 = icmp eq i8 %_4.i13, 0
  %_0.i15 = xor i1 %1, %11
  br i1 %_0.i15, label %bb14.i, label %bb18.i
bb14.i:
  %12 = add i8 %to_find.sroa.0.0.i24, -1
  %13 = icmp eq i8 %12, 0
  br i1 %13, label %_ZN7nespick5slice11choose_rule5short17h2a89e55aa17cd8c5E.exit.thread, label %bb18.i
bb18.i:
  %to_find.sroa.0.1.i = phi i8 [ %12, %bb14.i ], [ %to_find.sroa.0.0.i24, %bb12.i ]
  %14 = icmp eq i8 %_21.i, 0
  br i1 %14, label %_ZN7nespick5slice11choose_rule5short17h2a89e55aa17cd8c5E.exit.thread, label %bb12.i
bb4.i:
  %15 = add i8 %found.sroa.0.0.i22, 1
  br label %bb6.i
bb6.i:
  %found.sroa.0.1.i = phi i8 [ %15, %bb4.i ], [ %found.sroa.0.0.i22, %bb2.i ]
  %16 = icmp eq i8 %_10.i, 0
  br i1 %16, label %bb7.i, label %bb2.i
_ZN7nespick5slice11choose_rule5short17h2a89e55aa17cd8c5E.exit.thread:
  %17 = phi i8 [ -1, %bb7.i ], [ -1, %start ], [ -1, %bb18.i ], [ %_21.i, %bb14.i ]
  ret i8 %17
}

define dso_local noundef range(i8 0, -1) i8 @double(i8 noundef %value) unnamed_addr #0 {
start:
  %_0 = shl i8 %value, 1
  ret i8 %_0
}

define dso_local noundef i8 @fair16_fast(ptr noalias noundef align 1 captures(none) dereferenceable(2) %state, ptr noalias noundef readonly align 1 captures(none) dereferenceable(256) %table) unnamed_addr #4 {
start:
  %0 = getelementptr inbounds nuw i8, ptr %state, i16 1
  %_5.i = load i8, ptr %0, align 1
  %1 = icmp sgt i8 %_5.i, -1
  %_6.i = shl i8 %_5.i, 1
  br i1 %1, label %bb1.i, label %_ZN7nespick9generator11fair16_rule4step17h4a2c37f0e9218675E.exit
bb1.i:
  %2 = xor i8 %_6.i, 95
  br label %_ZN7nespick9generator11fair16_rule4step17h4a2c37f0e9218675E.exit
_ZN7nespick9generator11fair16_rule4step17h4a2c37f0e9218675E.exit:
  %shifted.sroa.0.0.i = phi i8 [ %2, %bb1.i ], [ %_6.i, %start ]
  %_10.i = load i8, ptr %state, align 1
  %3 = xor i8 %_10.i, %shifted.sroa.0.0.i
  store i8 %3, ptr %0, align 1
  store i8 %shifted.sroa.0.0.i, ptr %state, align 1
  %_0.i.i = zext i8 %shifted.sroa.0.0.i to i16
  %4 = getelementptr inbounds nuw i8, ptr %table, i16 %_0.i.i
  %_0.i = load i8, ptr %4, align 1
  ret i8 %_0.i
}

define dso_local void @fair16_seed(ptr noundef captures(none) initializes((0, 2)) %0, ptr noundef nonnull readonly captures(none) %1, i16 noundef %seed) unnamed_addr #1 {
start:
  store i16 %seed, ptr %0, align 1
  %2 = getelementptr inbounds nuw i8, ptr %0, i16 1
  br label %bb4
bb7:
  %.lcssa = phi i8 [ %5, %bb4 ]
  %_6.i = load i8, ptr %0, align 1
  %_5.i = xor i8 %_6.i, 95
  %_4.i = or i8 %_5.i, %.lcssa
  %3 = icmp eq i8 %_4.i, 0
  br i1 %3, label %bb1.i, label %_ZN7nespick9generator11fair16_rule11leave_stuck17h6b2cf5bfef6287eaE.exit
bb1.i:
  store i8 0, ptr %0, align 1
  br label %_ZN7nespick9generator11fair16_rule11leave_stuck17h6b2cf5bfef6287eaE.exit
_ZN7nespick9generator11fair16_rule11leave_stuck17h6b2cf5bfef6287eaE.exit:
  %_0.i7 = tail call noundef i8 %1() #16
  ret void
bb4:
  %rounds.sroa.0.08 = phi i8 [ 3, %start ], [ %6, %bb4 ]
  %_0.i = tail call noundef i8 %1() #16
  %4 = load i8, ptr %2, align 1
  %5 = xor i8 %4, %_0.i
  store i8 %5, ptr %2, align 1
  %6 = add nsw i8 %rounds.sroa.0.08, -1
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %bb7, label %bb4
}

define dso_local noundef i8 @fair16_small(ptr noalias noundef align 1 captures(none) dereferenceable(2) %state) unnamed_addr #5 {
start:
  %0 = getelementptr inbounds nuw i8, ptr %state, i16 1
  %_5.i.i = load i8, ptr %0, align 1
  %1 = icmp sgt i8 %_5.i.i, -1
  %_6.i.i = shl i8 %_5.i.i, 1
  br i1 %1, label %bb1.i.i, label %_ZN7nespick9generator11fair16_rule5small17hb0cd12aeddb1f424E.exit
bb1.i.i:
  %2 = xor i8 %_6.i.i, 95
  br label %_ZN7nespick9generator11fair16_rule5small17hb0cd12aeddb1f424E.exit
_ZN7nespick9generator11fair16_rule5small17hb0cd12aeddb1f424E.exit:
  %shifted.sroa.0.0.i.i = phi i8 [ %2, %bb1.i.i ], [ %_6.i.i, %start ]
  %_10.i.i = load i8, ptr %state, align 1
  %3 = xor i8 %_10.i.i, %shifted.sroa.0.0.i.i
  store i8 %3, ptr %0, align 1
  store i8 %shifted.sroa.0.0.i.i, ptr %state, align 1
  %4 = tail call noundef i8 @llvm.fshl.i8(i8 %shifted.sroa.0.0.i.i, i8 %shifted.sroa.0.0.i.i, i8 1)
  %_0.i16.i.i = add i8 %4, -43
  %byte1.i.i = xor i8 %_0.i16.i.i, 21
  %5 = tail call noundef i8 @llvm.fshl.i8(i8 %byte1.i.i, i8 %byte1.i.i, i8 1)
  %_0.i15.i.i = add i8 %5, -45
  %byte2.i.i = xor i8 %_0.i15.i.i, 21
  %6 = tail call noundef i8 @llvm.fshl.i8(i8 %byte2.i.i, i8 %byte2.i.i, i8 1)
  %_0.i14.i.i = add i8 %6, 77
  %byte3.i.i = xor i8 %_0.i14.i.i, -83
  %7 = tail call noundef i8 @llvm.fshl.i8(i8 %byte3.i.i, i8 %byte3.i.i, i8 1)
  %_0.i13.i.i = add i8 %7, -83
  %byte4.i.i = xor i8 %_0.i13.i.i, -90
  %8 = tail call noundef i8 @llvm.fshl.i8(i8 %byte4.i.i, i8 %byte4.i.i, i8 1)
  %_0.i12.i.i = add i8 %8, 93
  %byte5.i.i = xor i8 %_0.i12.i.i, 90
  %9 = tail call noundef i8 @llvm.fshl.i8(i8 %byte5.i.i, i8 %byte5.i.i, i8 1)
  %_0.i11.i.i = add i8 %9, -37
  ret i8 %_0.i11.i.i
}

define dso_local void @fair16_stir(ptr noundef captures(none) %0, ptr noundef nonnull readonly captures(none) %1, i8 noundef %byte) unnamed_addr #1 {
start:
  %_6.i = load i8, ptr %0, align 1
  %_5.i = xor i8 %_6.i, 95
  %2 = getelementptr inbounds nuw i8, ptr %0, i16 1
  %_7.i = load i8, ptr %2, align 1
  %_4.i = or i8 %_5.i, %_7.i
  %3 = icmp eq i8 %_4.i, 0
  br i1 %3, label %bb1.i, label %bb1.i1.preheader
bb1.i:
  store i8 0, ptr %0, align 1
  br label %bb1.i1.preheader
bb1.i1.preheader:
  br label %bb1.i1
bb1.i1:
  %byte.sroa.0.0.i = phi i8 [ %5, %bb1.i1 ], [ %byte, %bb1.i1.preheader ]
  %_0.i = tail call noundef i8 %1() #16
  %4 = icmp eq i8 %byte.sroa.0.0.i, 0
  %5 = lshr i8 %byte.sroa.0.0.i, 1
  br i1 %4, label %_ZN7nespick9generator11fair16_rule4skip17ha2a7e541b940a921E.exit, label %bb1.i1
_ZN7nespick9generator11fair16_rule4skip17ha2a7e541b940a921E.exit:
  ret void
}

define dso_local void @fair16_unstick(ptr noalias noundef align 1 captures(none) dereferenceable(2) %state) unnamed_addr #5 {
start:
  %0 = getelementptr inbounds nuw i8, ptr %state, i16 1
  %_2.i = load i8, ptr %0, align 1
  %1 = icmp eq i8 %_2.i, 0
  br i1 %1, label %bb1.i, label %_ZN7nespick9generator11fair16_rule7unstick17hff2ccee84bcc5173E.exit, !prof !w1.2000
bb1.i:
  %_4.i = load i8, ptr %state, align 1
  %2 = icmp eq i8 %_4.i, 95
  br i1 %2, label %bb3.i, label %_ZN7nespick9generator11fair16_rule7unstick17hff2ccee84bcc5173E.exit
bb3.i:
  store i8 0, ptr %state, align 1
  br label %_ZN7nespick9generator11fair16_rule7unstick17hff2ccee84bcc5173E.exit
_ZN7nespick9generator11fair16_rule7unstick17hff2ccee84bcc5173E.exit:
  ret void
}

define dso_local noundef i8 @fair32_next(ptr noalias noundef align 1 captures(none) dereferenceable(5) %state) unnamed_addr #5 {
start:
  %second.i = getelementptr inbounds nuw i8, ptr %state, i16 1
  %third.i = getelementptr inbounds nuw i8, ptr %state, i16 2
  %fourth.i = getelementptr inbounds nuw i8, ptr %state, i16 3
  %_7.i15.i = load i8, ptr %state, align 1
  %_6.i16.i = zext i8 %_7.i15.i to i16
  %_5.i17.i = add nuw nsw i16 %_6.i16.i, 147
  %0 = trunc i16 %_5.i17.i to i8
  store i8 %0, ptr %state, align 1
  %_0.i19.i = lshr i16 %_5.i17.i, 8
  %_7.i9.i = load i8, ptr %second.i, align 1
  %_6.i10.i = zext i8 %_7.i9.i to i16
  %_8.i11.i = and i16 %_5.i17.i, 255
  %_5.i12.i = add nuw nsw i16 %_8.i11.i, %_6.i10.i
  %sum.i13.i = add nuw nsw i16 %_5.i12.i, %_0.i19.i
  %1 = trunc i16 %sum.i13.i to i8
  store i8 %1, ptr %second.i, align 1
  %_0.i14.i = lshr i16 %sum.i13.i, 8
  %_7.i3.i = load i8, ptr %third.i, align 1
  %_6.i4.i = zext i8 %_7.i3.i to i16
  %_8.i5.i = and i16 %sum.i13.i, 255
  %_5.i6.i = add nuw nsw i16 %_8.i5.i, %_6.i4.i
  %sum.i7.i = add nuw nsw i16 %_5.i6.i, %_0.i14.i
  %2 = trunc i16 %sum.i7.i to i8
  store i8 %2, ptr %third.i, align 1
  %_0.i8.i = lshr i16 %sum.i7.i, 8
  %_7.i.i = load i8, ptr %fourth.i, align 1
  %_6.i.i = zext i8 %_7.i.i to i16
  %_8.i.i = and i16 %sum.i7.i, 255
  %_5.i.i = add nuw nsw i16 %_8.i.i, %_6.i.i
  %sum.i.i = add nuw nsw i16 %_5.i.i, %_0.i8.i
  %3 = trunc i16 %sum.i.i to i8
  store i8 %3, ptr %fourth.i, align 1
  %_0.i.i = lshr i16 %sum.i.i, 8
  %4 = getelementptr inbounds nuw i8, ptr %state, i16 4
  %_6.i = load i8, ptr %4, align 1
  %_6.i.i5 = zext i8 %_6.i to i16
  %_5.i.i7 = add nuw nsw i16 %sum.i.i, %_6.i.i5
  %sum.i.i8 = add nuw nsw i16 %_5.i.i7, %_0.i.i
  %5 = trunc i16 %sum.i.i8 to i8
  %6 = tail call noundef i8 @llvm.fshl.i8(i8 %5, i8 %5, i8 1)
  %_0.i3.i = add i8 %6, %1
  %7 = tail call noundef i8 @llvm.fshl.i8(i8 %_0.i3.i, i8 %_0.i3.i, i8 1)
  %_0.i2.i = add i8 %7, %2
  store i8 %_0.i2.i, ptr %4, align 1
  ret i8 %_0.i2.i
}

define dso_local void @fair32_seed(ptr noundef writeonly captures(none) initializes((0, 5)) %0, ptr noundef nonnull readonly captures(none) %1, i16 noundef %seed) unnamed_addr #1 {
start:
  %.sroa.0.0.extract.trunc.i = trunc i16 %seed to i8
  %.sroa.4.0.extract.shift.i = lshr i16 %seed, 8
  %.sroa.4.0.extract.trunc.i = trunc nuw i16 %.sroa.4.0.extract.shift.i to i8
  store i8 %.sroa.0.0.extract.trunc.i, ptr %0, align 1
  %_3.sroa.4.0.own.sroa.0.0._2.i.sroa_idx = getelementptr inbounds nuw i8, ptr %0, i16 1
  store i8 %.sroa.4.0.extract.trunc.i, ptr %_3.sroa.4.0.own.sroa.0.0._2.i.sroa_idx, align 1
  %_3.sroa.5.0.own.sroa.0.0._2.i.sroa_idx = getelementptr inbounds nuw i8, ptr %0, i16 2
  store i8 %.sroa.0.0.extract.trunc.i, ptr %_3.sroa.5.0.own.sroa.0.0._2.i.sroa_idx, align 1
  %_3.sroa.6.0.own.sroa.0.0._2.i.sroa_idx = getelementptr inbounds nuw i8, ptr %0, i16 3
  store i8 %.sroa.4.0.extract.trunc.i, ptr %_3.sroa.6.0.own.sroa.0.0._2.i.sroa_idx, align 1
  %_3.sroa.7.0.own.sroa.0.0._2.i.sroa_idx = getelementptr inbounds nuw i8, ptr %0, i16 4
  store i8 %.sroa.0.0.extract.trunc.i, ptr %_3.sroa.7.0.own.sroa.0.0._2.i.sroa_idx, align 1
  br label %bb4
bb6:
  ret void
bb4:
  %draws.sroa.0.03 = phi i8 [ 4, %start ], [ %2, %bb4 ]
  %_0.i = tail call noundef i8 %1() #16
  %2 = add nsw i8 %draws.sroa.0.03, -1
  %3 = icmp eq i8 %2, 0
  br i1 %3, label %bb6, label %bb4
}

define dso_local void @fair32_stir(ptr noundef captures(none) %0, ptr noundef nonnull readonly captures(none) %1, i8 noundef %byte) unnamed_addr #1 {
start:
  %2 = getelementptr inbounds nuw i8, ptr %0, i16 2
  %_5.i = load i8, ptr %2, align 1
  %_0.i.i = add i8 %_5.i, %byte
  store i8 %_0.i.i, ptr %2, align 1
  %_0.i = tail call noundef i8 %1() #16
  ret void
}

define dso_local void @fine_pity_init(ptr noalias noundef writeonly align 1 captures(none) dereferenceable(3) initializes((0, 3)) %chance) unnamed_addr #3 {
start:
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %chance, i8 0, i64 3, i1 false)
  ret void
}

define dso_local noundef range(i8 0, 2) i8 @fine_pity_next(ptr noalias noundef align 1 captures(none) dereferenceable(3) %chance, i16 noundef %step, i8 noundef %step_fraction, i16 noundef %last, i8 noundef %last_fraction, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #1 {
start:
  %_0.i1.i = zext i16 %step to i32
  %_4.i = shl nuw nsw i32 %_0.i1.i, 8
  %_0.i.i2 = zext i8 %step_fraction to i32
  %_0.i = or disjoint i32 %_4.i, %_0.i.i2
  %_0.i1.i3 = zext i16 %last to i32
  %_4.i4 = shl nuw nsw i32 %_0.i1.i3, 8
  %_0.i.i5 = zext i8 %last_fraction to i32
  %_0.i6 = or disjoint i32 %_4.i4, %_0.i.i5
  %_7.i.i = load i8, ptr %chance, align 1
  %2 = getelementptr inbounds nuw i8, ptr %chance, i16 1
  %_8.i.i = load i8, ptr %2, align 1
  %3 = getelementptr inbounds nuw i8, ptr %chance, i16 2
  %_9.i.i = load i8, ptr %3, align 1
  %_6.i.i.sroa.5.0.insert.ext = zext i8 %_9.i.i to i32
  %_6.i.i.sroa.5.0.insert.shift = shl nuw nsw i32 %_6.i.i.sroa.5.0.insert.ext, 16
  %_6.i.i.sroa.4.0.insert.ext = zext i8 %_8.i.i to i32
  %_6.i.i.sroa.4.0.insert.shift = shl nuw nsw i32 %_6.i.i.sroa.4.0.insert.ext, 8
  %_6.i.i.sroa.0.0.insert.ext = zext i8 %_7.i.i to i32
  %_6.i.i.sroa.4.0.insert.insert = or disjoint i32 %_6.i.i.sroa.4.0.insert.shift, %_6.i.i.sroa.0.0.insert.ext
  %_6.i.i.sroa.0.0.insert.insert = or disjoint i32 %_6.i.i.sroa.4.0.insert.insert, %_6.i.i.sroa.5.0.insert.shift
  %_11.i.i = add nuw nsw i32 %_0.i6, %_0.i
  %is_capped.i.i = icmp samesign ult i32 %_11.i.i, 16777216
  %_12.i.i = icmp eq i32 %_6.i.i.sroa.0.0.insert.insert, %_0.i6
  %or.cond.i.i = and i1 %is_capped.i.i, %_12.i.i
  br i1 %or.cond.i.i, label %bb13.i, label %bb4.i.i
bb4.i.i:
  %_16.i.i = shl nuw i32 %_6.i.i.sroa.0.0.insert.insert, 8
  %_16.i.i15 = add nuw nsw i32 %_6.i.i.sroa.0.0.insert.insert, %_0.i
  %4 = shl i32 %_16.i.i15, 8
  %5 = icmp uge i32 %4, %_16.i.i
  %_21.i.i.sroa.3.0.extract.trunc = trunc i32 %_16.i.i15 to i8
  %_21.i.i.sroa.4.0.extract.shift = lshr i32 %4, 16
  %_21.i.i.sroa.4.0.extract.trunc = trunc i32 %_21.i.i.sroa.4.0.extract.shift to i8
  %_21.i.i.sroa.5.0.extract.shift = lshr i32 %4, 24
  %_21.i.i.sroa.5.0.extract.trunc = trunc nuw i32 %_21.i.i.sroa.5.0.extract.shift to i8
  store i8 %_21.i.i.sroa.3.0.extract.trunc, ptr %chance, align 1
  store i8 %_21.i.i.sroa.4.0.extract.trunc, ptr %2, align 1
  store i8 %_21.i.i.sroa.5.0.extract.trunc, ptr %3, align 1
  tail call void asm sideeffect "", "~{memory}"() #16
  %or.cond = select i1 %is_capped.i.i, i1 true, i1 %5
  br i1 %or.cond, label %bb2.i, label %bb13.i
bb13.i:
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %chance, i8 0, i64 3, i1 false)
  br label %_ZN7nespick4pity9fine_rule9next_fine17h544c696ada9d8794E.exit
bb2.i:
  fence syncscope("singlethread") seq_cst
  %_0.i.i8 = tail call noundef i8 %0() #16
  %_7.i = load i8, ptr %3, align 1
  %_6.not.i = icmp ult i8 %_0.i.i8, %_7.i
  br i1 %_6.not.i, label %bb13.i, label %bb4.i
bb4.i:
  %_8.not.i = icmp eq i8 %_0.i.i8, %_7.i
  br i1 %_8.not.i, label %bb6.i, label %_ZN7nespick4pity9fine_rule9next_fine17h544c696ada9d8794E.exit
bb6.i:
  tail call void asm sideeffect "", "~{memory}"() #16
  fence syncscope("singlethread") seq_cst
  %_0.i.i = tail call noundef i8 %0() #16
  %_12.i = load i8, ptr %2, align 1
  %_10.not.i = icmp ult i8 %_0.i.i, %_12.i
  br i1 %_10.not.i, label %bb13.i, label %_ZN7nespick4pity9fine_rule9next_fine17h544c696ada9d8794E.exit
_ZN7nespick4pity9fine_rule9next_fine17h544c696ada9d8794E.exit:
  %_0.sroa.0.0.i = phi i8 [ 1, %bb13.i ], [ 0, %bb6.i ], [ 0, %bb4.i ]
  ret i8 %_0.sroa.0.0.i
}

define dso_local noundef i8 @fine_tables_next(i8 noundef %table, ptr noalias noundef nonnull readonly align 1 captures(none) %origins.0, i16 noundef range(i16 0, -32768) %origins.1, ptr noalias noundef nonnull readonly align 1 captures(none) %starts.0, i16 noundef range(i16 0, -32768) %starts.1, ptr noalias noundef nonnull readonly align 1 captures(none) %pages.0, i16 noundef range(i16 0, -32768) %pages.1, ptr noalias noundef nonnull readonly align 1 captures(none) %highs.0, i16 noundef range(i16 0, -32768) %highs.1, ptr noalias noundef nonnull readonly align 1 captures(none) %lows.0, i16 noundef range(i16 0, -32768) %lows.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #1 {
start:
  %2 = trunc i16 %starts.1 to i8
  %_3.i.i = add i8 %2, -1
  %..i = tail call noundef i8 @llvm.umin.i8(i8 %_3.i.i, i8 %table)
  %_0.i14 = tail call noundef i8 %0() #16
  %_5.i20.i = icmp samesign ult i16 %highs.1, 257
  %.pre = zext i8 %..i to i16
  br i1 %_5.i20.i, label %_ZN7nespick8weighted11tables_rule9Directory5start17hdcf6893a7b29f338E.exit.i, label %bb2.i21.i
bb2.i21.i:
  %_6.i.i = icmp samesign ugt i16 %pages.1, %.pre
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i15 = getelementptr inbounds nuw i8, ptr %pages.0, i16 %.pre
  %_0.i6 = load i8, ptr %_0.i.i15, align 1
  %3 = zext i8 %_0.i6 to i16
  %4 = shl nuw i16 %3, 8
  br label %_ZN7nespick8weighted11tables_rule9Directory5start17hdcf6893a7b29f338E.exit.i
_ZN7nespick8weighted11tables_rule9Directory5start17hdcf6893a7b29f338E.exit.i:
  %page.sroa.0.0.i.i = phi i16 [ %4, %bb2.i21.i ], [ 0, %start ]
  %_6.i.i16 = icmp samesign ugt i16 %starts.1, %.pre
  tail call void @llvm.assume(i1 %_6.i.i16)
  %_0.i.i17 = getelementptr inbounds nuw i8, ptr %starts.0, i16 %.pre
  %_0.i8 = load i8, ptr %_0.i.i17, align 1
  %.sroa.0.0.insert.ext.i.i = zext i8 %_0.i8 to i16
  %.sroa.0.0.insert.insert.i.i = or disjoint i16 %page.sroa.0.0.i.i, %.sroa.0.0.insert.ext.i.i
  br label %bb1.i.i
bb1.i.i:
  %place.sroa.0.0.i.i = phi i16 [ %.sroa.0.0.insert.insert.i.i, %_ZN7nespick8weighted11tables_rule9Directory5start17hdcf6893a7b29f338E.exit.i ], [ %place.sroa.0.1.i.i, %bb8.i.i ]
  %_0.i.i.i = add i16 %place.sroa.0.0.i.i, 1
  br i1 %_5.i20.i, label %bb2.i.i, label %bb8.i.i
bb2.i.i:
  %_0.i.i18 = and i16 %_0.i.i.i, 255
  br label %bb8.i.i
bb8.i.i:
  %place.sroa.0.1.i.i = phi i16 [ %_0.i.i18, %bb2.i.i ], [ %_0.i.i.i, %bb1.i.i ]
  %_6.i.i.i = icmp ult i16 %place.sroa.0.1.i.i, %highs.1
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i.i19 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %place.sroa.0.1.i.i
  %_0.i1.i = load i8, ptr %_0.i.i.i19, align 1
  %_0.i20 = icmp ugt i8 %_0.i14, %_0.i1.i
  br i1 %_0.i20, label %bb1.i.i, label %_ZN7nespick8weighted11tables_rule4scan17h33332f4d2926e922E.exit.i
_ZN7nespick8weighted11tables_rule4scan17h33332f4d2926e922E.exit.i:
  %place.sroa.0.1.i.i.lcssa = phi i16 [ %place.sroa.0.1.i.i, %bb8.i.i ]
  %_0.i1.i.lcssa = phi i8 [ %_0.i1.i, %bb8.i.i ]
  %_12.i = icmp eq i8 %_0.i14, %_0.i1.i.lcssa
  br i1 %_12.i, label %bb6.i, label %_ZN7nespick8weighted11tables_rule9next_fine17hca71972a460aa6b0E.exit
bb6.i:
  tail call void asm sideeffect "", "~{memory}"() #16
  %_0.i12 = tail call noundef i8 %0() #16
  %_0.i.i = add nsw i16 %place.sroa.0.1.i.i.lcssa, -1
  br label %bb1.i7.i
bb1.i7.i:
  %place.sroa.0.0.i8.i = phi i16 [ %_0.i.i, %bb6.i ], [ %place.sroa.0.1.i13.i, %"_ZN7nespick8weighted11tables_rule9next_fine28_$u7b$$u7b$closure$u7d$$u7d$17h87120f1aa3cfaef8E.exit" ]
  %_0.i.i17.i = add nsw i16 %place.sroa.0.0.i8.i, 1
  br i1 %_5.i20.i, label %bb2.i15.i, label %bb8.i12.i
bb2.i15.i:
  %_0.i.i23 = and i16 %_0.i.i17.i, 255
  br label %bb8.i12.i
bb8.i12.i:
  %place.sroa.0.1.i13.i = phi i16 [ %_0.i.i23, %bb2.i15.i ], [ %_0.i.i17.i, %bb1.i7.i ]
  %_6.i.i.i24 = icmp ult i16 %place.sroa.0.1.i13.i, %highs.1
  tail call void @llvm.assume(i1 %_6.i.i.i24)
  %_0.i.i.i25 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %place.sroa.0.1.i13.i
  %_0.i2.i = load i8, ptr %_0.i.i.i25, align 1
  %_3.i26 = icmp eq i8 %_0.i14, %_0.i2.i
  br i1 %_3.i26, label %"_ZN7nespick8weighted11tables_rule9next_fine28_$u7b$$u7b$closure$u7d$$u7d$17h87120f1aa3cfaef8E.exit", label %_ZN7nespick8weighted11tables_rule9next_fine17hca71972a460aa6b0E.exit
"_ZN7nespick8weighted11tables_rule9next_fine28_$u7b$$u7b$closure$u7d$$u7d$17h87120f1aa3cfaef8E.exit":
  %_6.i.i5.i = icmp ult i16 %place.sroa.0.1.i13.i, %lows.1
  tail call void @llvm.assume(i1 %_6.i.i5.i)
  %_0.i.i6.i = getelementptr inbounds nuw i8, ptr %lows.0, i16 %place.sroa.0.1.i13.i
  %_0.i4.i = load i8, ptr %_0.i.i6.i, align 1
  %5 = icmp ugt i8 %_0.i12, %_0.i4.i
  br i1 %5, label %bb1.i7.i, label %_ZN7nespick8weighted11tables_rule9next_fine17hca71972a460aa6b0E.exit
_ZN7nespick8weighted11tables_rule9next_fine17hca71972a460aa6b0E.exit:
  %place.sroa.0.0.i = phi i16 [ %place.sroa.0.1.i.i.lcssa, %_ZN7nespick8weighted11tables_rule4scan17h33332f4d2926e922E.exit.i ], [ %place.sroa.0.1.i13.i, %"_ZN7nespick8weighted11tables_rule9next_fine28_$u7b$$u7b$closure$u7d$$u7d$17h87120f1aa3cfaef8E.exit" ], [ %place.sroa.0.1.i13.i, %bb8.i12.i ]
  %_4.i18.i = trunc i16 %place.sroa.0.0.i to i8
  %_6.i.i28 = icmp samesign ugt i16 %origins.1, %.pre
  tail call void @llvm.assume(i1 %_6.i.i28)
  %_0.i.i29 = getelementptr inbounds nuw i8, ptr %origins.0, i16 %.pre
  %_0.i10 = load i8, ptr %_0.i.i29, align 1
  %_0.i.i19.i = add i8 %_0.i10, %_4.i18.i
  ret i8 %_0.i.i19.i
}

define dso_local noundef i8 @fine_weighted_next(i8 noundef %first, i8 noundef %last, i1 noundef zeroext %is_crowded, ptr noalias noundef nonnull readonly align 1 captures(none) %highs.0, i16 noundef range(i16 0, -32768) %highs.1, ptr noalias noundef nonnull readonly align 1 captures(none) %lows.0, i16 noundef range(i16 0, -32768) %lows.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #1 {
start:
  %_0.i16 = tail call noundef i8 %0() #16
  %span.i.i = sub i8 %last, %first
  %_7.i.i = icmp ult i8 %span.i.i, 96
  br i1 %_7.i.i, label %bb1.i.i, label %bb27.i.i.preheader
bb27.i.i.preheader:
  %_31.not.i.i81 = icmp eq i8 %first, %last
  br i1 %_31.not.i.i81, label %_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i, label %bb28.i.i
bb1.i.i:
  %_10.i.i = lshr i8 %span.i.i, 1
  %middle1.i.i = add i8 %_10.i.i, %first
  %quarter.i.i = lshr i8 %span.i.i, 2
  %is_quartered.i.i = icmp samesign ugt i8 %span.i.i, 23
  %_13.i.i = icmp samesign ugt i8 %span.i.i, 11
  br i1 %_13.i.i, label %bb2.i.i, label %bb17.i.i
bb28.i.i:
  %index.sroa.0.0.i.i83 = phi i8 [ %index.sroa.0.1.i.i, %bb32.i.i ], [ %first, %bb27.i.i.preheader ]
  %last.sroa.0.0.i.i82 = phi i8 [ %last.sroa.0.1.i.i, %bb32.i.i ], [ %last, %bb27.i.i.preheader ]
  %_37.i.i = sub i8 %last.sroa.0.0.i.i82, %index.sroa.0.0.i.i83
  %_36.i.i = lshr i8 %_37.i.i, 1
  %middle.i.i = add i8 %_36.i.i, %index.sroa.0.0.i.i83
  %_0.i.i.i19 = zext i8 %middle.i.i to i16
  %_6.i.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i.i19
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i2.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i19
  %_0.i.i20 = load i8, ptr %_0.i.i2.i, align 1
  %_0.i21 = icmp ugt i8 %_0.i16, %_0.i.i20
  br i1 %_0.i21, label %bb30.i.i, label %bb32.i.i
bb30.i.i:
  %2 = add i8 %middle.i.i, 1
  br label %bb32.i.i
bb32.i.i:
  %last.sroa.0.1.i.i = phi i8 [ %last.sroa.0.0.i.i82, %bb30.i.i ], [ %middle.i.i, %bb28.i.i ]
  %index.sroa.0.1.i.i = phi i8 [ %2, %bb30.i.i ], [ %index.sroa.0.0.i.i83, %bb28.i.i ]
  %_31.not.i.i = icmp eq i8 %index.sroa.0.1.i.i, %last.sroa.0.1.i.i
  br i1 %_31.not.i.i, label %_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i, label %bb28.i.i
bb12.i.i:
  br i1 %is_quartered.i.i, label %bb13.i.i, label %bb17.i.i
bb2.i.i:
  %_0.i.i.i26 = zext i8 %middle1.i.i to i16
  %_6.i.i.i27 = icmp samesign ugt i16 %highs.1, %_0.i.i.i26
  tail call void @llvm.assume(i1 %_6.i.i.i27)
  %_0.i.i2.i28 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i26
  %_0.i.i29 = load i8, ptr %_0.i.i2.i28, align 1
  %_0.i30 = icmp ugt i8 %_0.i16, %_0.i.i29
  br i1 %_0.i30, label %bb4.i.i, label %bb12.i.i
bb4.i.i:
  br i1 %is_quartered.i.i, label %bb5.i.i, label %bb9.i.i
bb17.i.i:
  %_0.i16.i.i = add i8 %first, -1
  br label %bb21.i.i.preheader
bb13.i.i:
  %_24.i.i = add i8 %quarter.i.i, %first
  %_0.i.i.i35 = zext i8 %_24.i.i to i16
  %_6.i.i.i36 = icmp samesign ugt i16 %highs.1, %_0.i.i.i35
  tail call void @llvm.assume(i1 %_6.i.i.i36)
  %_0.i.i2.i37 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i35
  %_0.i.i38 = load i8, ptr %_0.i.i2.i37, align 1
  %_0.i39 = icmp ugt i8 %_0.i16, %_0.i.i38
  br i1 %_0.i39, label %bb21.i.i.preheader, label %bb17.i.i
bb9.i.i:
  br label %bb21.i.i.preheader
bb5.i.i:
  %3 = add i8 %middle1.i.i, %quarter.i.i
  %_0.i.i.i44 = zext i8 %3 to i16
  %_6.i.i.i45 = icmp samesign ugt i16 %highs.1, %_0.i.i.i44
  tail call void @llvm.assume(i1 %_6.i.i.i45)
  %_0.i.i2.i46 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i44
  %_0.i.i47 = load i8, ptr %_0.i.i2.i46, align 1
  %_0.i48 = icmp ugt i8 %_0.i16, %_0.i.i47
  br i1 %_0.i48, label %bb21.i.i.preheader, label %bb9.i.i
bb21.i.i.preheader:
  %index.sroa.0.2.i.i.ph = phi i8 [ %3, %bb5.i.i ], [ %middle1.i.i, %bb9.i.i ], [ %_0.i16.i.i, %bb17.i.i ], [ %_24.i.i, %bb13.i.i ]
  br label %bb21.i.i
bb21.i.i:
  %index.sroa.0.2.i.i = phi i8 [ %_0.i.i.i, %bb21.i.i ], [ %index.sroa.0.2.i.i.ph, %bb21.i.i.preheader ]
  %_0.i.i.i = add i8 %index.sroa.0.2.i.i, 1
  %_0.i.i.i53 = zext i8 %_0.i.i.i to i16
  %_6.i.i.i54 = icmp samesign ugt i16 %highs.1, %_0.i.i.i53
  tail call void @llvm.assume(i1 %_6.i.i.i54)
  %_0.i.i2.i55 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i53
  %_0.i.i56 = load i8, ptr %_0.i.i2.i55, align 1
  %_0.i57 = icmp ugt i8 %_0.i16, %_0.i.i56
  br i1 %_0.i57, label %bb21.i.i, label %_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i
_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i:
  %_0.sroa.0.0.i.i = phi i8 [ %_0.i.i.i, %bb21.i.i ], [ %last, %bb27.i.i.preheader ], [ %last.sroa.0.1.i.i, %bb32.i.i ]
  %_0.i.i6 = zext i8 %_0.sroa.0.0.i.i to i16
  %_6.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i6
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i58 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i6
  %_0.i8 = load i8, ptr %_0.i.i58, align 1
  %_10.i = icmp eq i8 %_0.i16, %_0.i8
  br i1 %_10.i, label %bb4.i, label %_ZN7nespick8weighted9fine_rule4next17hc32cd1714b47681eE.exit
bb4.i:
  tail call void asm sideeffect "", "~{memory}"() #16
  %_0.i = tail call noundef i8 %0() #16
  br i1 %is_crowded, label %bb10.i, label %bb6.i
bb6.i:
  %_6.i.i59 = icmp samesign ugt i16 %lows.1, %_0.i.i6
  tail call void @llvm.assume(i1 %_6.i.i59)
  %_0.i.i60 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i6
  %_0.i10 = load i8, ptr %_0.i.i60, align 1
  %_17.i = icmp ugt i8 %_0.i, %_0.i10
  %_0.i.i = zext i1 %_17.i to i8
  %4 = add i8 %_0.sroa.0.0.i.i, %_0.i.i
  br label %_ZN7nespick8weighted9fine_rule4next17hc32cd1714b47681eE.exit
bb10.i:
  %index.sroa.0.1.i = phi i8 [ %5, %bb14.i ], [ %_0.sroa.0.0.i.i, %bb4.i ]
  %_0.i.i2 = zext i8 %index.sroa.0.1.i to i16
  %_6.i.i61 = icmp samesign ugt i16 %highs.1, %_0.i.i2
  tail call void @llvm.assume(i1 %_6.i.i61)
  %_0.i.i62 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i2
  %_0.i12 = load i8, ptr %_0.i.i62, align 1
  %_19.i = icmp eq i8 %_0.i16, %_0.i12
  br i1 %_19.i, label %bb12.i, label %_ZN7nespick8weighted9fine_rule4next17hc32cd1714b47681eE.exit
bb12.i:
  %_6.i.i63 = icmp samesign ugt i16 %lows.1, %_0.i.i2
  tail call void @llvm.assume(i1 %_6.i.i63)
  %_0.i.i64 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i2
  %_0.i14 = load i8, ptr %_0.i.i64, align 1
  %_22.i = icmp ugt i8 %_0.i, %_0.i14
  br i1 %_22.i, label %bb14.i, label %_ZN7nespick8weighted9fine_rule4next17hc32cd1714b47681eE.exit
bb14.i:
  %5 = add i8 %index.sroa.0.1.i, 1
  br label %bb10.i
_ZN7nespick8weighted9fine_rule4next17hc32cd1714b47681eE.exit:
  %index.sroa.0.0.i = phi i8 [ %4, %bb6.i ], [ %_0.sroa.0.0.i.i, %_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i ], [ %index.sroa.0.1.i, %bb12.i ], [ %index.sroa.0.1.i, %bb10.i ]
  ret i8 %index.sroa.0.0.i
}

define dso_local noundef range(i8 0, 2) i8 @fixed_balancer_next(ptr noalias noundef align 1 captures(none) dereferenceable(1) %threshold, i8 noundef %step, i8 noundef %highest, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_7.i = icmp ult i8 %highest, -31
  br label %bb1.i
bb1.i:
  %_0.i = tail call noundef i8 %0() #16
  %_6.not.i = icmp ugt i8 %_0.i, %highest
  br i1 %_6.not.i, label %bb4.i, label %bb3.i
bb4.i:
  br i1 %_7.i, label %bb5.i, label %bb1.i.backedge
bb3.i:
  %_0.i.lcssa = phi i8 [ %_0.i, %bb1.i ]
  %_10.i = load i8, ptr %threshold, align 1
  %_9.i = icmp ult i8 %_0.i.lcssa, %_10.i
  br i1 %_9.i, label %bb7.i, label %bb8.i
bb5.i:
  tail call void %1() #16
  br label %bb1.i.backedge
bb1.i.backedge:
  br label %bb1.i
bb8.i:
  %2 = add i8 %_10.i, %step
  br label %_ZN7nespick8balancer4rule10next_fixed17he94762546569d352E.exit
bb7.i:
  %3 = sub i8 %_10.i, %step
  br label %_ZN7nespick8balancer4rule10next_fixed17he94762546569d352E.exit
_ZN7nespick8balancer4rule10next_fixed17he94762546569d352E.exit:
  %storemerge.i = phi i8 [ %2, %bb8.i ], [ %3, %bb7.i ]
  store i8 %storemerge.i, ptr %threshold, align 1
  %_0.i.i = zext i1 %_9.i to i8
  ret i8 %_0.i.i
}

define dso_local noundef i8 @get_byte(ptr noalias noundef readonly align 1 captures(none) dereferenceable(1) %field) unnamed_addr #6 {
start:
  %_0 = load i8, ptr %field, align 1
  ret i8 %_0
}

define dso_local noundef range(i8 0, 2) i8 @growing_bag_add(ptr noalias noundef nonnull align 1 captures(none) %slots.0, i16 noundef range(i16 0, -32768) %slots.1, ptr noalias noundef align 1 captures(none) dereferenceable(3) %round, i8 noundef %item, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %2 = getelementptr inbounds nuw i8, ptr %round, i16 1
  %_8.i = load i8, ptr %2, align 1
  %3 = load i8, ptr %round, align 1
  %_8.i3 = trunc i16 %slots.1 to i8
  %_6.i4 = icmp ne i8 %3, %_8.i3
  br i1 %_6.i4, label %bb2.i, label %_ZN7nespick3bag12growing_rule3add17hae1a1f5f1a8fa9cbE.exit
bb2.i:
  %4 = add i8 %3, 1
  store i8 %4, ptr %round, align 1
  %_10.not.i33 = icmp eq i8 %3, %_8.i
  br i1 %_10.not.i33, label %_ZN7nespick4list12growing_rule6insert17hde30897dea7df085E.exit, label %bb4.i5
bb4.i5:
  %hole.sroa.0.0.i34 = phi i8 [ %6, %bb4.i5 ], [ %3, %bb2.i ]
  %_13.i = icmp ne i8 %hole.sroa.0.0.i34, 0
  tail call void @llvm.assume(i1 %_13.i)
  %_0.i.i7 = zext i8 %hole.sroa.0.0.i34 to i16
  %_0.i1.i8 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i7
  %5 = getelementptr inbounds i8, ptr %_0.i1.i8, i16 -1
  %_0.i9 = load i8, ptr %5, align 1
  store i8 %_0.i9, ptr %_0.i1.i8, align 1
  %6 = add i8 %hole.sroa.0.0.i34, -1
  %_10.not.i = icmp eq i8 %6, %_8.i
  br i1 %_10.not.i, label %_ZN7nespick4list12growing_rule6insert17hde30897dea7df085E.exit, label %bb4.i5
_ZN7nespick4list12growing_rule6insert17hde30897dea7df085E.exit:
  %_0.i.i10 = zext i8 %_8.i to i16
  %_0.i.i21 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i10
  store i8 %item, ptr %_0.i.i21, align 1
  %7 = icmp eq i8 %3, 0
  br i1 %7, label %_ZN7nespick3bag12growing_rule3add17hae1a1f5f1a8fa9cbE.exit, label %bb4.i
bb4.i:
  %8 = add i8 %_8.i, 1
  store i8 %8, ptr %2, align 1
  %9 = getelementptr inbounds nuw i8, ptr %round, i16 2
  %_10.i = load i8, ptr %9, align 1
  %10 = icmp eq i8 %_10.i, 0
  br i1 %10, label %bb6.i, label %_ZN7nespick3bag12growing_rule3add17hae1a1f5f1a8fa9cbE.exit
bb6.i:
  %_0.i.i = zext i8 %4 to i16
  %_0.i1.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i
  %11 = getelementptr inbounds i8, ptr %_0.i1.i, i16 -1
  %_0.i6 = load i8, ptr %11, align 1
  %_0.i = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i
bb1.i.i:
  %_0.i20 = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i20, %_0.i6
  %_6.i.i = icmp ult i8 %value.i.i, %4
  br i1 %_6.i.i, label %_ZN7nespick5range4rule14below_by_table17h1d1be0f5aa803fedE.exit, label %bb4.i.i
bb4.i.i:
  br i1 %_0.i, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i.i.backedge
_ZN7nespick5range4rule14below_by_table17h1d1be0f5aa803fedE.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  store i8 %3, ptr %2, align 1
  %_0.i.i1.i = zext i8 %value.i.i.lcssa to i16
  %_6.i.i23 = icmp samesign ugt i16 %slots.1, %_0.i.i1.i
  tail call void @llvm.assume(i1 %_6.i.i23)
  %_0.i.i24 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i1.i
  %_0.i15 = load i8, ptr %_0.i.i24, align 1
  %_0.i.i.i = zext i8 %3 to i16
  %_6.i.i25 = icmp samesign ugt i16 %slots.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i25)
  %_0.i.i26 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i.i
  %_0.i13 = load i8, ptr %_0.i.i26, align 1
  store i8 %_0.i13, ptr %_0.i.i24, align 1
  store i8 %_0.i15, ptr %_0.i.i26, align 1
  br label %_ZN7nespick3bag12growing_rule3add17hae1a1f5f1a8fa9cbE.exit
_ZN7nespick3bag12growing_rule3add17hae1a1f5f1a8fa9cbE.exit:
  %_0.i.i29 = zext i1 %_6.i4 to i8
  ret i8 %_0.i.i29
}

define dso_local noundef i8 @growing_bag_next(ptr noalias noundef nonnull align 1 captures(none) %slots.0, i16 noundef range(i16 0, -32768) %slots.1, ptr noalias noundef align 1 captures(none) dereferenceable(3) %round, i1 noundef zeroext %no_repeat, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %2 = getelementptr inbounds nuw i8, ptr %round, i16 1
  %_8.i = load i8, ptr %2, align 1
  %_0.i.i5 = zext i8 %_8.i to i16
  %_6.i.i15 = icmp samesign ugt i16 %slots.1, %_0.i.i5
  tail call void @llvm.assume(i1 %_6.i.i15)
  %_0.i.i16 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i5
  %_0.i11 = load i8, ptr %_0.i.i16, align 1
  %3 = icmp eq i8 %_8.i, 0
  br i1 %3, label %bb2.i, label %bb11.i
bb2.i:
  %4 = load i8, ptr %round, align 1
  %5 = icmp eq i8 %4, 0
  br i1 %5, label %_ZN7nespick3bag12growing_rule4next17ha9f9924c10703943E.exit, label %bb10.i
bb10.i:
  %6 = getelementptr inbounds nuw i8, ptr %round, i16 2
  store i8 1, ptr %6, align 1
  br i1 %no_repeat, label %bb5.i, label %bb7.i
bb5.i:
  %7 = icmp ne i8 %4, 1
  %8 = zext i1 %7 to i8
  br label %bb7.i
bb7.i:
  %_17.sroa.0.0.i = phi i8 [ %8, %bb5.i ], [ 0, %bb11.i ], [ 0, %bb10.i ]
  %_15.sroa.0.1.i = phi i8 [ %4, %bb5.i ], [ %_8.i, %bb11.i ], [ %4, %bb10.i ]
  %_10.i1 = sub nuw i8 %_15.sroa.0.1.i, %_17.sroa.0.0.i
  %_0.i.i3 = zext i8 %_10.i1 to i16
  %_0.i1.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i3
  %9 = getelementptr inbounds i8, ptr %_0.i1.i, i16 -1
  %_0.i4 = load i8, ptr %9, align 1
  %_0.i2 = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i
bb1.i.i:
  %_0.i14 = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i14, %_0.i4
  %_6.i.i = icmp ult i8 %value.i.i, %_10.i1
  br i1 %_6.i.i, label %11, label %bb4.i.i
bb4.i.i:
  br i1 %_0.i2, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i.i.backedge
bb11.i:
  %10 = getelementptr inbounds nuw i8, ptr %round, i16 2
  store i8 1, ptr %10, align 1
  br label %bb7.i
11:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %chosen.i = add i8 %value.i.i.lcssa, %_17.sroa.0.0.i
  %12 = add i8 %_15.sroa.0.1.i, -1
  store i8 %12, ptr %2, align 1
  %_0.i.i1.i = zext i8 %chosen.i to i16
  %_6.i.i17 = icmp samesign ugt i16 %slots.1, %_0.i.i1.i
  tail call void @llvm.assume(i1 %_6.i.i17)
  %_0.i.i18 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i1.i
  %_0.i9 = load i8, ptr %_0.i.i18, align 1
  %_0.i.i.i = zext i8 %12 to i16
  %_6.i.i19 = icmp samesign ugt i16 %slots.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i19)
  %_0.i.i20 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i.i
  %_0.i = load i8, ptr %_0.i.i20, align 1
  store i8 %_0.i, ptr %_0.i.i18, align 1
  store i8 %_0.i9, ptr %_0.i.i20, align 1
  br label %_ZN7nespick3bag12growing_rule4next17ha9f9924c10703943E.exit
_ZN7nespick3bag12growing_rule4next17ha9f9924c10703943E.exit:
  %13 = phi i8 [ %_0.i11, %11 ], [ -1, %bb2.i ]
  ret i8 %13
}

define dso_local noundef i8 @growing_bag_peek(ptr noalias noundef nonnull readonly align 1 captures(none) %slots.0, i16 noundef range(i16 0, -32768) %slots.1, ptr noalias noundef readonly align 1 captures(none) dereferenceable(3) %round) unnamed_addr #2 {
start:
  %_4.i = load i8, ptr %round, align 1
  %_3.i.not = icmp eq i8 %_4.i, 0
  br i1 %_3.i.not, label %"_ZN4core4bool22_$LT$impl$u20$bool$GT$4then17haac979ee43f74c9eE.exit", label %bb1.i
bb1.i:
  %0 = getelementptr inbounds nuw i8, ptr %round, i16 1
  %_2.i.i = load i8, ptr %0, align 1
  %_0.i.i.i.i = zext i8 %_2.i.i to i16
  %_6.i.i.i.i = icmp samesign ugt i16 %slots.1, %_0.i.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i.i)
  %_0.i.i2.i.i = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i.i.i
  %_0.i.i.i = load i8, ptr %_0.i.i2.i.i, align 1
  br label %"_ZN4core4bool22_$LT$impl$u20$bool$GT$4then17haac979ee43f74c9eE.exit"
"_ZN4core4bool22_$LT$impl$u20$bool$GT$4then17haac979ee43f74c9eE.exit":
  %.default.i = phi i8 [ %_0.i.i.i, %bb1.i ], [ -1, %start ]
  ret i8 %.default.i
}

define dso_local noundef range(i8 0, 2) i8 @growing_bag_remove(ptr noalias noundef nonnull align 1 captures(none) %slots.0, i16 noundef range(i16 0, -32768) %slots.1, ptr noalias noundef align 1 captures(none) dereferenceable(3) %round, i8 noundef %item, i1 noundef zeroext %no_repeat, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %2 = load i8, ptr %round, align 1
  %.not = icmp eq i8 %2, 0
  br i1 %.not, label %_ZN7nespick3bag12growing_rule6remove17ha802bfa25479d1f9E.exit, label %bb2.i2
bb2.i2:
  %after.sroa.0.0.i42 = phi i8 [ %4, %bb6.i3 ], [ %2, %start ]
  %_0.i.i13 = zext i8 %after.sroa.0.0.i42 to i16
  %_0.i1.i14 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i13
  %3 = getelementptr inbounds i8, ptr %_0.i1.i14, i16 -1
  %_0.i15 = load i8, ptr %3, align 1
  %_6.i = icmp eq i8 %_0.i15, %item
  br i1 %_6.i, label %bb4.i4, label %bb6.i3
bb6.i3:
  %4 = add i8 %after.sroa.0.0.i42, -1
  %.not46 = icmp eq i8 %4, 0
  br i1 %.not46, label %_ZN7nespick3bag12growing_rule6remove17ha802bfa25479d1f9E.exit, label %bb2.i2
bb4.i4:
  %after.sroa.0.0.i42.lcssa = phi i8 [ %after.sroa.0.0.i42, %bb2.i2 ]
  %_4.not.i43 = icmp eq i8 %after.sroa.0.0.i42.lcssa, %2
  br i1 %_4.not.i43, label %_ZN7nespick4list12growing_rule6remove17h7491a9c5941c3102E.exit, label %bb2.i8
bb2.i8:
  %after.sroa.0.0.i644 = phi i8 [ %6, %bb2.i8 ], [ %after.sroa.0.0.i42.lcssa, %bb4.i4 ]
  %_0.i.i20 = zext i8 %after.sroa.0.0.i644 to i16
  %_6.i.i31 = icmp samesign ugt i16 %slots.1, %_0.i.i20
  tail call void @llvm.assume(i1 %_6.i.i31)
  %_0.i.i32 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i20
  %_0.i27 = load i8, ptr %_0.i.i32, align 1
  %5 = getelementptr inbounds i8, ptr %_0.i.i32, i16 -1
  store i8 %_0.i27, ptr %5, align 1
  %6 = add i8 %after.sroa.0.0.i644, 1
  %_4.not.i = icmp eq i8 %6, %2
  br i1 %_4.not.i, label %_ZN7nespick4list12growing_rule6remove17h7491a9c5941c3102E.exit, label %bb2.i8
_ZN7nespick4list12growing_rule6remove17h7491a9c5941c3102E.exit:
  %_0.i.i16 = zext i8 %2 to i16
  %_0.i1.i17 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i16
  %7 = getelementptr inbounds i8, ptr %_0.i1.i17, i16 -1
  store i8 0, ptr %7, align 1
  %8 = add i8 %2, -1
  store i8 %8, ptr %round, align 1
  %9 = getelementptr inbounds nuw i8, ptr %round, i16 1
  %10 = load i8, ptr %9, align 1
  %11 = getelementptr inbounds nuw i8, ptr %round, i16 2
  %started.i = load i8, ptr %11, align 1
  %12 = icmp eq i8 %8, 0
  br i1 %12, label %bb4.i, label %bb5.i
bb4.i:
  store i8 0, ptr %11, align 1
  br label %_ZN7nespick3bag12growing_rule6remove17ha802bfa25479d1f9E.exit
bb5.i:
  %_14.not.i = icmp ugt i8 %after.sroa.0.0.i42.lcssa, %10
  br i1 %_14.not.i, label %bb7.i, label %bb6.i
bb7.i:
  %_16.i = add i8 %after.sroa.0.0.i42.lcssa, -1
  %_15.i = icmp eq i8 %_16.i, %10
  br i1 %_15.i, label %bb8.i, label %_ZN7nespick3bag12growing_rule6remove17ha802bfa25479d1f9E.exit
bb6.i:
  %13 = add i8 %10, -1
  store i8 %13, ptr %9, align 1
  br label %_ZN7nespick3bag12growing_rule6remove17ha802bfa25479d1f9E.exit
bb8.i:
  %14 = icmp eq i8 %_16.i, 0
  %spec.store.select.i = select i1 %14, i8 %8, i8 %_16.i
  %15 = icmp ne i8 %started.i, 0
  %or.cond.not10.i = and i1 %no_repeat, %15
  %_18.i = icmp eq i8 %spec.store.select.i, %8
  %or.cond1.i = and i1 %or.cond.not10.i, %_18.i
  br i1 %or.cond1.i, label %bb14.i, label %bb17.i
bb14.i:
  %16 = icmp ne i8 %8, 1
  %17 = zext i1 %16 to i8
  br label %bb17.i
bb17.i:
  %spares_first.sroa.0.0.i = phi i8 [ %17, %bb14.i ], [ 0, %bb8.i ]
  %_10.i = sub nuw i8 %spec.store.select.i, %spares_first.sroa.0.0.i
  %_0.i.i11 = zext i8 %_10.i to i16
  %_0.i1.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i11
  %18 = getelementptr inbounds i8, ptr %_0.i1.i, i16 -1
  %_0.i12 = load i8, ptr %18, align 1
  %_0.i = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i
bb1.i.i:
  %_0.i30 = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i30, %_0.i12
  %_6.i.i = icmp ult i8 %value.i.i, %_10.i
  br i1 %_6.i.i, label %_ZN7nespick5range4rule14below_by_table17h1d1be0f5aa803fedE.exit, label %bb4.i.i
bb4.i.i:
  br i1 %_0.i, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i.i.backedge
_ZN7nespick5range4rule14below_by_table17h1d1be0f5aa803fedE.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %19 = add i8 %spec.store.select.i, -1
  %chosen.i = add nuw i8 %value.i.i.lcssa, %spares_first.sroa.0.0.i
  store i8 %19, ptr %9, align 1
  %_0.i.i1.i = zext i8 %chosen.i to i16
  %_6.i.i33 = icmp samesign ugt i16 %slots.1, %_0.i.i1.i
  tail call void @llvm.assume(i1 %_6.i.i33)
  %_0.i.i34 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i1.i
  %_0.i25 = load i8, ptr %_0.i.i34, align 1
  %_0.i.i.i = zext i8 %19 to i16
  %_6.i.i35 = icmp samesign ugt i16 %slots.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i35)
  %_0.i.i36 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i.i
  %_0.i23 = load i8, ptr %_0.i.i36, align 1
  store i8 %_0.i23, ptr %_0.i.i34, align 1
  store i8 %_0.i25, ptr %_0.i.i36, align 1
  br label %_ZN7nespick3bag12growing_rule6remove17ha802bfa25479d1f9E.exit
_ZN7nespick3bag12growing_rule6remove17ha802bfa25479d1f9E.exit:
  %_0.i.i39 = phi i8 [ 1, %_ZN7nespick5range4rule14below_by_table17h1d1be0f5aa803fedE.exit ], [ 1, %bb4.i ], [ 1, %bb7.i ], [ 1, %bb6.i ], [ 0, %start ], [ 0, %bb6.i3 ]
  ret i8 %_0.i.i39
}

define dso_local noundef range(i8 0, 2) i8 @growing_lru_add(ptr noalias noundef nonnull align 1 captures(none) %slots.0, i16 noundef range(i16 0, -32768) %slots.1, ptr noalias noundef align 1 captures(none) dereferenceable(1) %count, i8 noundef %item) unnamed_addr #7 {
start:
  %0 = load i8, ptr %count, align 1
  %_8.i = trunc i16 %slots.1 to i8
  %_6.i = icmp ne i8 %0, %_8.i
  br i1 %_6.i, label %bb2.i, label %_ZN7nespick4list12growing_rule6insert17hde30897dea7df085E.exit
bb2.i:
  %1 = add i8 %0, 1
  store i8 %1, ptr %count, align 1
  %_10.not.i6 = icmp eq i8 %0, 0
  br i1 %_10.not.i6, label %bb8.i, label %bb4.i
bb8.i:
  store i8 %item, ptr %slots.0, align 1
  br label %_ZN7nespick4list12growing_rule6insert17hde30897dea7df085E.exit
bb4.i:
  %hole.sroa.0.0.i7 = phi i8 [ %3, %bb4.i ], [ %0, %bb2.i ]
  %_0.i.i = zext i8 %hole.sroa.0.0.i7 to i16
  %_0.i1.i = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i
  %2 = getelementptr inbounds i8, ptr %_0.i1.i, i16 -1
  %_0.i = load i8, ptr %2, align 1
  store i8 %_0.i, ptr %_0.i1.i, align 1
  %3 = add i8 %hole.sroa.0.0.i7, -1
  %_10.not.i = icmp eq i8 %3, 0
  br i1 %_10.not.i, label %bb8.i, label %bb4.i
_ZN7nespick4list12growing_rule6insert17hde30897dea7df085E.exit:
  %_0.i.i5 = zext i1 %_6.i to i8
  ret i8 %_0.i.i5
}

define dso_local noundef i8 @growing_lru_next(ptr noalias noundef nonnull align 1 captures(none) %slots.0, i16 noundef range(i16 0, -32768) %slots.1, ptr noalias noundef readonly align 1 captures(none) dereferenceable(1) %count, i8 noundef %window, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_7 = load i8, ptr %count, align 1
  %.not = icmp eq i8 %_7, 0
  br i1 %.not, label %_ZN7nespick3lru12growing_rule4next17h21dd7acfe453ed2fE.exit, label %bb2.i
bb2.i:
  %..i = tail call noundef i8 @llvm.umin.i8(i8 %window, i8 %_7)
  %_0.i.i = zext i8 %..i to i16
  %_0.i1.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i
  %2 = getelementptr inbounds i8, ptr %_0.i1.i, i16 -1
  %_0.i2 = load i8, ptr %2, align 1
  %_0.i = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i
bb1.i.i:
  %_0.i12 = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i12, %_0.i2
  %_6.i.i = icmp ult i8 %value.i.i, %..i
  br i1 %_6.i.i, label %_ZN7nespick5range4rule14below_by_table17h1d1be0f5aa803fedE.exit, label %bb4.i.i
bb4.i.i:
  br i1 %_0.i, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i.i.backedge
_ZN7nespick5range4rule14below_by_table17h1d1be0f5aa803fedE.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %3 = xor i8 %value.i.i.lcssa, -1
  %_7.i = add i8 %_7, %3
  %_0.i.i6 = zext i8 %_7.i to i16
  %_6.i.i13 = icmp samesign ugt i16 %slots.1, %_0.i.i6
  tail call void @llvm.assume(i1 %_6.i.i13)
  %_0.i.i14 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i6
  %_0.i9 = load i8, ptr %_0.i.i14, align 1
  %4 = icmp eq i8 %_7.i, 0
  br i1 %4, label %_ZN7nespick3lru4rule7promote17h22a9d5fe87a0bfa4E.exit, label %bb3.i
bb3.i:
  %slot.sroa.0.0.i17 = phi i8 [ %6, %bb3.i ], [ %_7.i, %_ZN7nespick5range4rule14below_by_table17h1d1be0f5aa803fedE.exit ]
  %_0.i.i3 = zext i8 %slot.sroa.0.0.i17 to i16
  %_0.i1.i4 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i3
  %5 = getelementptr inbounds i8, ptr %_0.i1.i4, i16 -1
  %_0.i5 = load i8, ptr %5, align 1
  store i8 %_0.i5, ptr %_0.i1.i4, align 1
  %6 = add i8 %slot.sroa.0.0.i17, -1
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %_ZN7nespick3lru4rule7promote17h22a9d5fe87a0bfa4E.exit, label %bb3.i
_ZN7nespick3lru4rule7promote17h22a9d5fe87a0bfa4E.exit:
  store i8 %_0.i9, ptr %slots.0, align 1
  br label %_ZN7nespick3lru12growing_rule4next17h21dd7acfe453ed2fE.exit
_ZN7nespick3lru12growing_rule4next17h21dd7acfe453ed2fE.exit:
  %.default.i = phi i8 [ %_0.i9, %_ZN7nespick3lru4rule7promote17h22a9d5fe87a0bfa4E.exit ], [ -1, %start ]
  ret i8 %.default.i
}

define dso_local noundef range(i8 0, 2) i8 @growing_lru_remove(ptr noalias noundef nonnull align 1 captures(none) %slots.0, i16 noundef range(i16 0, -32768) %slots.1, ptr noalias noundef align 1 captures(none) dereferenceable(1) %count, i8 noundef %item) unnamed_addr #7 {
start:
  %0 = load i8, ptr %count, align 1
  %.not = icmp eq i8 %0, 0
  br i1 %.not, label %_ZN7nespick4list12growing_rule6remove17h7491a9c5941c3102E.exit, label %bb2.i
bb2.i:
  %after.sroa.0.0.i16 = phi i8 [ %2, %bb6.i ], [ %0, %start ]
  %_0.i.i = zext i8 %after.sroa.0.0.i16 to i16
  %_0.i1.i = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i
  %1 = getelementptr inbounds i8, ptr %_0.i1.i, i16 -1
  %_0.i = load i8, ptr %1, align 1
  %_6.i = icmp eq i8 %_0.i, %item
  br i1 %_6.i, label %bb4.i, label %bb6.i
bb6.i:
  %2 = add i8 %after.sroa.0.0.i16, -1
  %.not20 = icmp eq i8 %2, 0
  br i1 %.not20, label %_ZN7nespick4list12growing_rule6remove17h7491a9c5941c3102E.exit, label %bb2.i
bb4.i:
  %after.sroa.0.0.i16.lcssa = phi i8 [ %after.sroa.0.0.i16, %bb2.i ]
  %_4.not.i17 = icmp eq i8 %after.sroa.0.0.i16.lcssa, %0
  br i1 %_4.not.i17, label %_ZN7nespick4list12growing_rule8close_up17h3f830fbc10775358E.exit, label %bb2.i4
bb2.i4:
  %after.sroa.0.0.i218 = phi i8 [ %4, %bb2.i4 ], [ %after.sroa.0.0.i16.lcssa, %bb4.i ]
  %_0.i.i9 = zext i8 %after.sroa.0.0.i218 to i16
  %_6.i.i = icmp samesign ugt i16 %slots.1, %_0.i.i9
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i12 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i9
  %_0.i11 = load i8, ptr %_0.i.i12, align 1
  %3 = getelementptr inbounds i8, ptr %_0.i.i12, i16 -1
  store i8 %_0.i11, ptr %3, align 1
  %4 = add i8 %after.sroa.0.0.i218, 1
  %_4.not.i = icmp eq i8 %4, %0
  br i1 %_4.not.i, label %_ZN7nespick4list12growing_rule8close_up17h3f830fbc10775358E.exit, label %bb2.i4
_ZN7nespick4list12growing_rule8close_up17h3f830fbc10775358E.exit:
  %_0.i.i5 = zext i8 %0 to i16
  %_0.i1.i6 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i5
  %5 = getelementptr inbounds i8, ptr %_0.i1.i6, i16 -1
  store i8 0, ptr %5, align 1
  %6 = add i8 %0, -1
  store i8 %6, ptr %count, align 1
  br label %_ZN7nespick4list12growing_rule6remove17h7491a9c5941c3102E.exit
_ZN7nespick4list12growing_rule6remove17h7491a9c5941c3102E.exit:
  %7 = phi i8 [ 1, %_ZN7nespick4list12growing_rule8close_up17h3f830fbc10775358E.exit ], [ 0, %start ], [ 0, %bb6.i ]
  ret i8 %7
}

define dso_local void @history_init(ptr noalias noundef nonnull writeonly align 1 captures(none) %recent.0, i16 noundef range(i16 0, -32768) %recent.1) unnamed_addr #3 {
start:
  tail call void @llvm.memset.p0.i16(ptr nonnull align 1 %recent.0, i8 -1, i16 range(i16 0, -32768) %recent.1, i1 false)
  ret void
}

define dso_local noundef i8 @history_next(ptr noalias noundef nonnull align 1 captures(none) %recent.0, i16 noundef range(i16 0, -32768) %recent.1, i8 noundef %count, i8 noundef %rolls, ptr noalias noundef nonnull readonly align 1 captures(none) %openers.0, i16 noundef range(i16 0, -32768) %openers.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_8.i = trunc i16 %openers.1 to i8
  %_7.not.i = icmp eq i8 %count, %_8.i
  br i1 %_7.not.i, label %bb5.i, label %bb1.i
bb1.i:
  %_6.i.i = icmp ne i16 %recent.1, 0
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i33 = load i8, ptr %recent.0, align 1
  %2 = icmp eq i8 %_0.i33, -1
  br i1 %2, label %bb4.i, label %bb5.i
bb5.i:
  %_5.i = add i8 %count, -1
  %_3.i.i.i2 = lshr i8 %_5.i, 1
  %3 = or i8 %_3.i.i.i2, %_5.i
  %_4.i3.i.i3 = lshr i8 %3, 2
  %4 = or i8 %_4.i3.i.i3, %3
  %_7.i4.i.i4 = lshr i8 %4, 4
  %_0.i5.i.i5 = or i8 %_7.i4.i.i4, %4
  %_2.i.i.i10 = and i8 %_0.i5.i.i5, -31
  %_0.i.i.i11 = icmp ugt i8 %_2.i.i.i10, %_5.i
  %5 = trunc i16 %recent.1 to i8
  %_3.i.not = icmp eq i8 %5, 0
  %_6.i.i.i = icmp ne i16 %recent.1, 0
  %_3.i50 = icmp ugt i8 %5, 1
  %_6.i.i.i56 = icmp samesign ugt i16 %recent.1, 1
  %_0.i.i2.i = getelementptr inbounds nuw i8, ptr %recent.0, i16 1
  %_3.i63 = icmp ugt i8 %5, 2
  %_6.i.i.i69 = icmp samesign ugt i16 %recent.1, 2
  %_0.i.i2.i70 = getelementptr inbounds nuw i8, ptr %recent.0, i16 2
  %_3.i77 = icmp ugt i8 %5, 3
  %_6.i.i.i83 = icmp samesign ugt i16 %recent.1, 3
  %_0.i.i2.i84 = getelementptr inbounds nuw i8, ptr %recent.0, i16 3
  br label %bb1.i1
bb1.i1:
  %rolls.sroa.0.0.i = phi i8 [ %rolls, %bb5.i ], [ %6, %bb1.i1.backedge ]
  br label %bb1.i.i.i12
bb1.i.i.i12:
  %_0.i = tail call noundef i8 %0() #16
  %value.i.i.i14 = and i8 %_0.i, %_0.i5.i.i5
  %_6.not.i.i.i15 = icmp ugt i8 %value.i.i.i14, %_5.i
  br i1 %_6.not.i.i.i15, label %bb4.i.i.i18, label %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit.i16
bb4.i.i.i18:
  br i1 %_0.i.i.i11, label %bb5.i.i.i19, label %bb1.i.i.i12.backedge
bb1.i.i.i12.backedge:
  br label %bb1.i.i.i12
bb5.i.i.i19:
  tail call void %1() #16
  br label %bb1.i.i.i12.backedge
_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit.i16:
  %value.i.i.i14.lcssa = phi i8 [ %value.i.i.i14, %bb1.i.i.i12 ]
  %6 = add i8 %rolls.sroa.0.0.i, -1
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %_ZN7nespick7history4rule4next17hcdce99de44446a7aE.exit, label %bb4.i17
bb4.i17:
  br i1 %_3.i.not, label %bb14.i.preheader, label %"_ZN7nespick7history4rule5holds28_$u7b$$u7b$closure$u7d$$u7d$17h3467117c9cc42b78E.exit"
"_ZN7nespick7history4rule5holds28_$u7b$$u7b$closure$u7d$$u7d$17h3467117c9cc42b78E.exit":
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i1.i = load i8, ptr %recent.0, align 1
  %8 = icmp eq i8 %_0.i1.i, %value.i.i.i14.lcssa
  br i1 %8, label %bb1.i1.backedge, label %bb3.i
bb1.i1.backedge:
  br label %bb1.i1
bb3.i:
  br i1 %_3.i50, label %"_ZN7nespick7history4rule5holds28_$u7b$$u7b$closure$u7d$$u7d$17h3467117c9cc42b78E.exit60", label %bb14.i.preheader
"_ZN7nespick7history4rule5holds28_$u7b$$u7b$closure$u7d$$u7d$17h3467117c9cc42b78E.exit60":
  tail call void @llvm.assume(i1 %_6.i.i.i56)
  %_0.i1.i57 = load i8, ptr %_0.i.i2.i, align 1
  %9 = icmp eq i8 %_0.i1.i57, %value.i.i.i14.lcssa
  br i1 %9, label %bb1.i1.backedge, label %bb6.i
bb6.i:
  br i1 %_3.i63, label %"_ZN7nespick7history4rule5holds28_$u7b$$u7b$closure$u7d$$u7d$17h3467117c9cc42b78E.exit74", label %bb14.i.preheader
"_ZN7nespick7history4rule5holds28_$u7b$$u7b$closure$u7d$$u7d$17h3467117c9cc42b78E.exit74":
  tail call void @llvm.assume(i1 %_6.i.i.i69)
  %_0.i1.i71 = load i8, ptr %_0.i.i2.i70, align 1
  %10 = icmp eq i8 %_0.i1.i71, %value.i.i.i14.lcssa
  br i1 %10, label %bb1.i1.backedge, label %bb9.i
bb9.i:
  br i1 %_3.i77, label %"_ZN7nespick7history4rule5holds28_$u7b$$u7b$closure$u7d$$u7d$17h3467117c9cc42b78E.exit88", label %bb14.i.preheader
"_ZN7nespick7history4rule5holds28_$u7b$$u7b$closure$u7d$$u7d$17h3467117c9cc42b78E.exit88":
  tail call void @llvm.assume(i1 %_6.i.i.i83)
  %_0.i1.i85 = load i8, ptr %_0.i.i2.i84, align 1
  %11 = icmp eq i8 %_0.i1.i85, %value.i.i.i14.lcssa
  br i1 %11, label %bb1.i1.backedge, label %bb14.i.preheader
bb14.i.preheader:
  %slot.sroa.0.0.i.ph = phi i8 [ %5, %"_ZN7nespick7history4rule5holds28_$u7b$$u7b$closure$u7d$$u7d$17h3467117c9cc42b78E.exit88" ], [ %5, %bb9.i ], [ %5, %bb6.i ], [ 1, %bb3.i ], [ 0, %bb4.i17 ]
  br label %bb14.i
bb14.i:
  %slot.sroa.0.0.i = phi i8 [ %12, %bb15.i ], [ %slot.sroa.0.0.i.ph, %bb14.i.preheader ]
  %_17.i = icmp ugt i8 %slot.sroa.0.0.i, 4
  br i1 %_17.i, label %bb15.i, label %_ZN7nespick7history4rule4next17hcdce99de44446a7aE.exit
bb15.i:
  %12 = add i8 %slot.sroa.0.0.i, -1
  %_0.i.i = zext i8 %12 to i16
  %_6.i.i89 = icmp samesign ugt i16 %recent.1, %_0.i.i
  tail call void @llvm.assume(i1 %_6.i.i89)
  %_0.i.i90 = getelementptr inbounds nuw i8, ptr %recent.0, i16 %_0.i.i
  %_0.i37 = load i8, ptr %_0.i.i90, align 1
  %_19.i = icmp eq i8 %_0.i37, %value.i.i.i14.lcssa
  br i1 %_19.i, label %bb1.i1.backedge, label %bb14.i
bb4.i:
  %_7.i.i = add i8 %_8.i, -1
  %_3.i.i.i = lshr i8 %_7.i.i, 1
  %13 = or i8 %_3.i.i.i, %_7.i.i
  %_4.i3.i.i = lshr i8 %13, 2
  %14 = or i8 %_4.i3.i.i, %13
  %_7.i4.i.i = lshr i8 %14, 4
  %_0.i5.i.i = or i8 %_7.i4.i.i, %14
  %_2.i.i.i = and i8 %_0.i5.i.i, -31
  %_0.i.i.i = icmp ugt i8 %_2.i.i.i, %_7.i.i
  br label %bb1.i.i.i
bb1.i.i.i:
  %_0.i42 = tail call noundef i8 %0() #16
  %value.i.i.i = and i8 %_0.i42, %_0.i5.i.i
  %_6.not.i.i.i = icmp ugt i8 %value.i.i.i, %_7.i.i
  br i1 %_6.not.i.i.i, label %bb4.i.i.i, label %_ZN7nespick4list4rule11draw_opener17ha5e0bbb784d4f752E.exit.i
bb4.i.i.i:
  br i1 %_0.i.i.i, label %bb5.i.i.i, label %bb1.i.i.i.backedge
bb1.i.i.i.backedge:
  br label %bb1.i.i.i
bb5.i.i.i:
  tail call void %1() #16
  br label %bb1.i.i.i.backedge
_ZN7nespick4list4rule11draw_opener17ha5e0bbb784d4f752E.exit.i:
  %value.i.i.i.lcssa = phi i8 [ %value.i.i.i, %bb1.i.i.i ]
  %_0.i.i30 = zext i8 %value.i.i.i.lcssa to i16
  %_6.i.i91 = icmp samesign ugt i16 %openers.1, %_0.i.i30
  tail call void @llvm.assume(i1 %_6.i.i91)
  %_0.i.i92 = getelementptr inbounds nuw i8, ptr %openers.0, i16 %_0.i.i30
  %_0.i35 = load i8, ptr %_0.i.i92, align 1
  %.pre = trunc i16 %recent.1 to i8
  br label %_ZN7nespick7history4rule4next17hcdce99de44446a7aE.exit
_ZN7nespick7history4rule4next17hcdce99de44446a7aE.exit:
  %_4.i.pre-phi = phi i8 [ %5, %bb14.i ], [ %.pre, %_ZN7nespick4list4rule11draw_opener17ha5e0bbb784d4f752E.exit.i ], [ %5, %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit.i16 ]
  %value.sroa.0.0.i = phi i8 [ %value.i.i.i14.lcssa, %bb14.i ], [ %_0.i35, %_ZN7nespick4list4rule11draw_opener17ha5e0bbb784d4f752E.exit.i ], [ %value.i.i.i14.lcssa, %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit.i16 ]
  %oldest.i = add i8 %_4.i.pre-phi, -1
  %_8.i24125 = icmp ugt i8 %oldest.i, 3
  br i1 %_8.i24125, label %bb2.i, label %bb4.i25
bb4.i25:
  %_14.i26 = icmp eq i8 %oldest.i, 3
  br i1 %_14.i26, label %bb7.i.thread, label %bb7.i
bb2.i:
  %slot.sroa.0.0.i23126 = phi i8 [ %16, %bb2.i ], [ %oldest.i, %_ZN7nespick7history4rule4next17hcdce99de44446a7aE.exit ]
  %_0.i.i.i93 = zext i8 %slot.sroa.0.0.i23126 to i16
  %_0.i1.i.i = getelementptr inbounds nuw i8, ptr %recent.0, i16 %_0.i.i.i93
  %15 = getelementptr inbounds i8, ptr %_0.i1.i.i, i16 -1
  %_0.i.i94 = load i8, ptr %15, align 1
  store i8 %_0.i.i94, ptr %_0.i1.i.i, align 1
  %16 = add i8 %slot.sroa.0.0.i23126, -1
  %_8.i24 = icmp ugt i8 %16, 3
  br i1 %_8.i24, label %bb2.i, label %bb7.i.thread
bb7.i:
  switch i8 %_4.i.pre-phi, label %bb11.i [
    i8 3, label %bb10.i.thread
    i8 1, label %_ZN7nespick7history4rule8remember17h07afa6d83b53e103E.exit
  ]
bb7.i.thread:
  %_0.i1.i.i96 = getelementptr inbounds nuw i8, ptr %recent.0, i16 3
  %17 = getelementptr inbounds nuw i8, ptr %recent.0, i16 2
  %_0.i.i97 = load i8, ptr %17, align 1
  store i8 %_0.i.i97, ptr %_0.i1.i.i96, align 1
  br label %bb10.i.thread
bb10.i.thread:
  %_0.i1.i.i99 = getelementptr inbounds nuw i8, ptr %recent.0, i16 2
  %18 = getelementptr inbounds nuw i8, ptr %recent.0, i16 1
  %_0.i.i100 = load i8, ptr %18, align 1
  store i8 %_0.i.i100, ptr %_0.i1.i.i99, align 1
  br label %bb11.i
bb11.i:
  %_0.i1.i.i102 = getelementptr inbounds nuw i8, ptr %recent.0, i16 1
  %_0.i.i103 = load i8, ptr %recent.0, align 1
  store i8 %_0.i.i103, ptr %_0.i1.i.i102, align 1
  br label %_ZN7nespick7history4rule8remember17h07afa6d83b53e103E.exit
_ZN7nespick7history4rule8remember17h07afa6d83b53e103E.exit:
  store i8 %value.sroa.0.0.i, ptr %recent.0, align 1
  ret i8 %value.sroa.0.0.i
}

define dso_local void @in_turn(i16 noundef %_first, i16 noundef %_second) unnamed_addr #0 {
start:
  ret void
}

define dso_local void @list_clear(ptr noalias noundef nonnull writeonly align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1) unnamed_addr #3 {
start:
  tail call void @llvm.memset.p0.i16(ptr nonnull align 1 %items.0, i8 0, i16 range(i16 0, -32768) %items.1, i1 false)
  ret void
}

define dso_local void @list_copy_into(ptr noalias noundef nonnull writeonly align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1, ptr noalias noundef nonnull readonly align 1 captures(none) %reversed.0, i16 noundef range(i16 0, -32768) %reversed.1) unnamed_addr #5 {
start:
  %_3 = icmp eq i16 %items.1, %reversed.1
  br i1 %_3, label %bb1, label %bb3
bb1:
  tail call void @llvm.memcpy.p0.p0.i16(ptr nonnull align 1 %items.0, ptr nonnull readonly align 1 %reversed.0, i16 range(i16 0, -32768) %items.1, i1 false)
  br label %bb3
bb3:
  ret void
}

define dso_local void @list_count_into(ptr noalias noundef nonnull writeonly align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1) unnamed_addr #8 {
start:
  %0 = trunc i16 %items.1 to i8
  %_0.i.i.not.i.i = icmp eq i8 %0, 0
  br i1 %_0.i.i.not.i.i, label %_ZN7nespick4list4rule10count_into17h64a3df1cb88ed4a9E.exit, label %bb9.i.i
bb9.i.i:
  %_0.i.i10.i.i = icmp ult i8 %0, -127
  br i1 %_0.i.i10.i.i, label %bb3.i, label %bb10.i
bb10.i:
  %slot1.sroa.0.0.i8 = phi i8 [ %1, %bb10.i ], [ %0, %bb9.i.i ]
  %item2.sroa.0.0.i7 = phi i8 [ %2, %bb10.i ], [ 0, %bb9.i.i ]
  %1 = add i8 %slot1.sroa.0.0.i8, -1
  %_0.i.i1 = zext i8 %1 to i16
  %_0.i.i4 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i1
  store i8 %item2.sroa.0.0.i7, ptr %_0.i.i4, align 1
  %2 = add nuw i8 %item2.sroa.0.0.i7, 1
  %3 = icmp eq i8 %1, 0
  br i1 %3, label %_ZN7nespick4list4rule10count_into17h64a3df1cb88ed4a9E.exit, label %bb10.i
bb3.i:
  %item.sroa.0.0.in.i = phi i8 [ %item.sroa.0.0.i, %bb4.i ], [ %0, %bb9.i.i ]
  %slot.sroa.0.0.i = phi i8 [ %_18.i, %bb4.i ], [ 0, %bb9.i.i ]
  %item.sroa.0.0.i = add i8 %item.sroa.0.0.in.i, -1
  %_9.i = icmp sgt i8 %item.sroa.0.0.i, -1
  br i1 %_9.i, label %bb4.i, label %_ZN7nespick4list4rule10count_into17h64a3df1cb88ed4a9E.exit
bb4.i:
  %_12.i = icmp sgt i8 %slot.sroa.0.0.i, -1
  tail call void @llvm.assume(i1 %_12.i)
  %_0.i.i = zext nneg i8 %slot.sroa.0.0.i to i16
  %_0.i.i5 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i
  store i8 %item.sroa.0.0.i, ptr %_0.i.i5, align 1
  %_18.i = add nuw i8 %slot.sroa.0.0.i, 1
  br label %bb3.i
_ZN7nespick4list4rule10count_into17h64a3df1cb88ed4a9E.exit:
  ret void
}

define dso_local noundef i8 @look_up(i8 noundef %index, ptr noalias noundef nonnull readonly align 1 captures(none) %table.0, i16 noundef range(i16 0, -32768) %table.1) unnamed_addr #2 {
start:
  %_0.i.i = zext i8 %index to i16
  %_6.i.i = icmp samesign ugt i16 %table.1, %_0.i.i
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i2 = getelementptr inbounds nuw i8, ptr %table.0, i16 %_0.i.i
  %_0.i = load i8, ptr %_0.i.i2, align 1
  ret i8 %_0.i
}

define dso_local noundef i16 @look_up_word(i8 noundef %index, ptr noalias noundef nonnull readonly align 1 captures(none) %low.0, i16 noundef range(i16 0, -32768) %low.1, ptr noalias noundef nonnull readonly align 1 captures(none) %high.0, i16 noundef range(i16 0, -32768) %high.1) unnamed_addr #2 {
start:
  %_0.i.i = zext i8 %index to i16
  %_6.i.i = icmp samesign ugt i16 %low.1, %_0.i.i
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i7 = getelementptr inbounds nuw i8, ptr %low.0, i16 %_0.i.i
  %_0.i6 = load i8, ptr %_0.i.i7, align 1
  %_6.i.i8 = icmp samesign ugt i16 %high.1, %_0.i.i
  tail call void @llvm.assume(i1 %_6.i.i8)
  %_0.i.i9 = getelementptr inbounds nuw i8, ptr %high.0, i16 %_0.i.i
  %_0.i = load i8, ptr %_0.i.i9, align 1
  %.sroa.4.0.insert.ext = zext i8 %_0.i to i16
  %.sroa.4.0.insert.shift = shl nuw i16 %.sroa.4.0.insert.ext, 8
  %.sroa.0.0.insert.ext = zext i8 %_0.i6 to i16
  %.sroa.0.0.insert.insert = or disjoint i16 %.sroa.4.0.insert.shift, %.sroa.0.0.insert.ext
  ret i16 %.sroa.0.0.insert.insert
}

define dso_local noundef i8 @lru_next(ptr noalias noundef nonnull align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1, i8 noundef %window, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_9.i = add i8 %window, -1
  %_3.i.i = lshr i8 %_9.i, 1
  %2 = or i8 %_3.i.i, %_9.i
  %_4.i3.i = lshr i8 %2, 2
  %3 = or i8 %_4.i3.i, %2
  %_7.i4.i = lshr i8 %3, 4
  %_0.i5.i = or i8 %_7.i4.i, %3
  %_2.i.i = and i8 %_0.i5.i, -31
  %_0.i.i = icmp ugt i8 %_2.i.i, %_9.i
  br label %bb1.i.i
bb1.i.i:
  %_0.i8 = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i8, %_0.i5.i
  %_6.not.i.i = icmp ugt i8 %value.i.i, %_9.i
  br i1 %_6.not.i.i, label %bb4.i.i, label %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit
bb4.i.i:
  br i1 %_0.i.i, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i.i.backedge
_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %_5.i = trunc i16 %items.1 to i8
  %4 = xor i8 %value.i.i.lcssa, -1
  %_7.i = add i8 %4, %_5.i
  %_0.i.i2 = zext i8 %_7.i to i16
  %_6.i.i = icmp samesign ugt i16 %items.1, %_0.i.i2
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i9 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i2
  %_0.i5 = load i8, ptr %_0.i.i9, align 1
  %5 = icmp eq i8 %_7.i, 0
  br i1 %5, label %_ZN7nespick3lru4rule7promote17h22a9d5fe87a0bfa4E.exit, label %bb3.i
bb3.i:
  %slot.sroa.0.0.i12 = phi i8 [ %7, %bb3.i ], [ %_7.i, %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit ]
  %_0.i.i1 = zext i8 %slot.sroa.0.0.i12 to i16
  %_0.i1.i = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i1
  %6 = getelementptr inbounds i8, ptr %_0.i1.i, i16 -1
  %_0.i = load i8, ptr %6, align 1
  store i8 %_0.i, ptr %_0.i1.i, align 1
  %7 = add i8 %slot.sroa.0.0.i12, -1
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %_ZN7nespick3lru4rule7promote17h22a9d5fe87a0bfa4E.exit, label %bb3.i
_ZN7nespick3lru4rule7promote17h22a9d5fe87a0bfa4E.exit:
  store i8 %_0.i5, ptr %items.0, align 1
  ret i8 %_0.i5
}

define dso_local void @no_repeat_init(ptr noalias noundef writeonly align 1 captures(none) dereferenceable(1) %previous, i8 noundef %highest, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_3.i.i = lshr i8 %highest, 1
  %2 = or i8 %_3.i.i, %highest
  %_4.i3.i = lshr i8 %2, 2
  %3 = or i8 %_4.i3.i, %2
  %_7.i4.i = lshr i8 %3, 4
  %_0.i5.i = or i8 %_7.i4.i, %3
  %_2.i.i = and i8 %_0.i5.i, -31
  %_0.i.i = icmp ugt i8 %_2.i.i, %highest
  br label %bb1.i.i
bb1.i.i:
  %_0.i = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i, %_0.i5.i
  %_6.not.i.i = icmp ugt i8 %value.i.i, %highest
  br i1 %_6.not.i.i, label %bb4.i.i, label %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit
bb4.i.i:
  br i1 %_0.i.i, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i.i.backedge
_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  store i8 %value.i.i.lcssa, ptr %previous, align 1
  ret void
}

define dso_local noundef i8 @no_repeat_next(ptr noalias noundef align 1 captures(none) dereferenceable(1) %previous, i8 noundef %highest, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_4.i = add i8 %highest, -1
  %_3.i.i.i = lshr i8 %_4.i, 1
  %2 = or i8 %_3.i.i.i, %_4.i
  %_4.i3.i.i = lshr i8 %2, 2
  %3 = or i8 %_4.i3.i.i, %2
  %_7.i4.i.i = lshr i8 %3, 4
  %_0.i5.i.i = or i8 %_7.i4.i.i, %3
  %_2.i.i.i = and i8 %_0.i5.i.i, -31
  %_0.i.i.i = icmp ugt i8 %_2.i.i.i, %_4.i
  br label %bb1.i.i.i
bb1.i.i.i:
  %_0.i = tail call noundef i8 %0() #16
  %value.i.i.i = and i8 %_0.i, %_0.i5.i.i
  %_6.not.i.i.i = icmp ugt i8 %value.i.i.i, %_4.i
  br i1 %_6.not.i.i.i, label %bb4.i.i.i, label %_ZN7nespick9no_repeat4rule4next17h3502d2e35da156d9E.exit
bb4.i.i.i:
  br i1 %_0.i.i.i, label %bb5.i.i.i, label %bb1.i.i.i.backedge
bb1.i.i.i.backedge:
  br label %bb1.i.i.i
bb5.i.i.i:
  tail call void %1() #16
  br label %bb1.i.i.i.backedge
_ZN7nespick9no_repeat4rule4next17h3502d2e35da156d9E.exit:
  %value.i.i.i.lcssa = phi i8 [ %value.i.i.i, %bb1.i.i.i ]
  %_7.i = load i8, ptr %previous, align 1
  %_5.i = icmp eq i8 %value.i.i.i.lcssa, %_7.i
  %spec.store.select.i = select i1 %_5.i, i8 %highest, i8 %value.i.i.i.lcssa
  store i8 %spec.store.select.i, ptr %previous, align 1
  ret i8 %spec.store.select.i
}

define dso_local void @nothing() unnamed_addr #0 {
start:
  ret void
}

define dso_local void @pity_init(ptr noalias noundef writeonly align 1 captures(none) dereferenceable(2) initializes((0, 2)) %chance) unnamed_addr #3 {
start:
  store i16 0, ptr %chance, align 1
  ret void
}

define dso_local noundef range(i8 0, 2) i8 @pity_next(ptr noalias noundef align 1 captures(none) dereferenceable(2) %chance, i16 noundef %step, i16 noundef %last, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #1 {
start:
  %_5.sroa.0.0.copyload.i = load i16, ptr %chance, align 1
  %2 = xor i16 %last, -1
  %_5.1.i.not = icmp ugt i16 %step, %2
  br i1 %_5.1.i.not, label %bb4.i, label %bb9.i
bb9.i:
  %_14.i = icmp ugt i16 %step, 255
  br i1 %_14.i, label %bb10.i, label %bb12.i
bb4.i:
  %_0.0.i.i = add i16 %_5.sroa.0.0.copyload.i, %step
  %_0.1.i.i = icmp ult i16 %_0.0.i.i, %_5.sroa.0.0.copyload.i
  %3 = trunc i16 %_0.0.i.i to i8
  store i8 %3, ptr %chance, align 1
  tail call void asm sideeffect "", "~{memory}"() #16
  br i1 %_0.1.i.i, label %bb6.i, label %_ZN7nespick4pity4rule5raise17h4e928f715c5b4ca1E.exit.thread9
bb10.i:
  %_15.i = and i16 %last, -256
  %4 = icmp ult i16 %_5.sroa.0.0.copyload.i, %_15.i
  br i1 %4, label %_ZN7nespick4pity4rule5raise17h4e928f715c5b4ca1E.exit.thread7, label %bb6.i
bb12.i:
  %.not = icmp eq i16 %_5.sroa.0.0.copyload.i, %last
  br i1 %.not, label %bb6.i, label %_ZN7nespick4pity4rule5raise17h4e928f715c5b4ca1E.exit.thread7
_ZN7nespick4pity4rule5raise17h4e928f715c5b4ca1E.exit.thread7:
  %_18.i = add i16 %_5.sroa.0.0.copyload.i, %step
  store i16 %_18.i, ptr %chance, align 1
  br label %bb2.i
_ZN7nespick4pity4rule5raise17h4e928f715c5b4ca1E.exit.thread9:
  %_13.i = lshr i16 %_0.0.i.i, 8
  %5 = getelementptr inbounds nuw i8, ptr %chance, i16 1
  %6 = trunc nuw i16 %_13.i to i8
  store i8 %6, ptr %5, align 1
  br label %bb2.i
bb6.i:
  store i16 0, ptr %chance, align 1
  br label %_ZN7nespick4pity4rule4next17h6ff679e5a3b5a2c9E.exit
bb2.i:
  fence syncscope("singlethread") seq_cst
  %_0.i.i2 = tail call noundef i8 %0() #16
  %7 = getelementptr inbounds nuw i8, ptr %chance, i16 1
  %_7.i.i = load i8, ptr %7, align 1
  %_6.not.i.i = icmp ult i8 %_0.i.i2, %_7.i.i
  br i1 %_6.not.i.i, label %bb6.i, label %bb2.i.i
bb2.i.i:
  %_8.not.i.i = icmp eq i8 %_0.i.i2, %_7.i.i
  br i1 %_8.not.i.i, label %_ZN7nespick4pity4rule17is_drawn_at_least17h617890cb057bda10E.exit.i, label %_ZN7nespick4pity4rule4next17h6ff679e5a3b5a2c9E.exit
_ZN7nespick4pity4rule17is_drawn_at_least17h617890cb057bda10E.exit.i:
  tail call void asm sideeffect "", "~{memory}"() #16
  fence syncscope("singlethread") seq_cst
  %_0.i.i5 = tail call noundef i8 %0() #16
  %_10.i.i = load i8, ptr %chance, align 1
  %.not13 = icmp ult i8 %_0.i.i5, %_10.i.i
  br i1 %.not13, label %bb6.i, label %_ZN7nespick4pity4rule4next17h6ff679e5a3b5a2c9E.exit
_ZN7nespick4pity4rule4next17h6ff679e5a3b5a2c9E.exit:
  %_0.sroa.0.0.i = phi i8 [ 1, %bb6.i ], [ 0, %_ZN7nespick4pity4rule17is_drawn_at_least17h617890cb057bda10E.exit.i ], [ 0, %bb2.i.i ]
  ret i8 %_0.sroa.0.0.i
}

define dso_local void @pool_filled(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, i8 noundef %cell) unnamed_addr #5 {
start:
  %_41.i = lshr i16 %state.1, 1
  %area.i = add nsw i16 %_41.i, -1
  %_16.i = shl nsw i16 %area.i, 1
  %0 = getelementptr inbounds nuw i8, ptr %state.0, i16 %_16.i
  %_0.i.i1 = getelementptr inbounds nuw i8, ptr %0, i16 1
  %_0.i.i.i = trunc i16 %area.i to i8
  %_0.i.i = icmp ult i8 %cell, %_0.i.i.i
  br i1 %_0.i.i, label %bb3.i, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$6filled17hd296cab072257c6bE.exit"
bb3.i:
  %_2.i.i = load i8, ptr %_0.i.i1, align 1
  %1 = icmp eq i8 %_2.i.i, 0
  br i1 %1, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$6filled17hd296cab072257c6bE.exit", label %bb1.i.i
bb1.i.i:
  %2 = add i8 %_2.i.i, -1
  store i8 %2, ptr %_0.i.i1, align 1
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$6filled17hd296cab072257c6bE.exit"
"_ZN7nespick5cells4rule13Pool$LT$C$GT$6filled17hd296cab072257c6bE.exit":
  ret void
}

define dso_local void @pool_freed(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, i8 noundef %cell, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_41.i = lshr i16 %state.1, 1
  %area.i = add nsw i16 %_41.i, -1
  %_0.i3.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %area.i
  %_16.i = shl nsw i16 %area.i, 1
  %_0.i2.i26 = getelementptr inbounds nuw i8, ptr %state.0, i16 %_16.i
  %_0.i.i27 = getelementptr inbounds nuw i8, ptr %_0.i2.i26, i16 1
  %_0.i.i.i = trunc i16 %area.i to i8
  %_0.i2.i = icmp ult i8 %cell, %_0.i.i.i
  br i1 %_0.i2.i, label %bb3.i, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed17ha9f38e8100a5b604E.exit"
bb3.i:
  %_9.i = load i8, ptr %_0.i2.i26, align 1
  %_0.i.i28 = zext i8 %cell to i16
  %_6.i.i29 = icmp ugt i16 %area.i, %_0.i.i28
  tail call void @llvm.assume(i1 %_6.i.i29)
  %_0.i.i30 = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 %_0.i.i28
  %_0.i = load i8, ptr %_0.i.i30, align 1
  %_0.i34 = icmp eq i8 %_0.i, 0
  br i1 %_0.i34, label %bb9.i, label %bb13.i
bb13.i:
  %_0.i31 = xor i8 %_0.i, -1
  %_0.i.i.not = icmp ugt i8 %_9.i, %_0.i31
  br i1 %_0.i.i.not, label %bb18.i, label %bb15.i
bb9.i:
  %_0.i.i35 = zext i8 %_9.i to i16
  %_0.i.i36 = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i.i35
  store i8 %cell, ptr %_0.i.i36, align 1
  %_3.0.i = add i8 %_9.i, 1
  store i8 %_3.0.i, ptr %_0.i2.i26, align 1
  br label %bb20.i
bb15.i:
  %_3.0.i37 = add i8 %_9.i, -1
  br label %bb18.i
bb18.i:
  %2 = phi i8 [ %_0.i31, %bb13.i ], [ %_3.0.i37, %bb15.i ]
  %_0.i.i38 = zext i8 %2 to i16
  %_6.i.i39 = icmp ugt i16 %area.i, %_0.i.i38
  tail call void @llvm.assume(i1 %_6.i.i39)
  %_0.i.i40 = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i.i38
  %_0.i18 = load i8, ptr %_0.i.i40, align 1
  br label %bb20.i
bb20.i:
  %_35.i = phi i8 [ %_9.i, %bb18.i ], [ %_3.0.i, %bb9.i ]
  %3 = phi i8 [ %2, %bb18.i ], [ %_9.i, %bb9.i ]
  %4 = phi i8 [ %_0.i18, %bb18.i ], [ %cell, %bb9.i ]
  %_0.i43 = icmp eq i8 %_35.i, 0
  br i1 %_0.i43, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed17ha9f38e8100a5b604E.exit", label %bb24.i
bb24.i:
  %_0.i.i.i.i = zext i8 %_35.i to i16
  %_0.i1.i.i.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i.i.i
  %5 = getelementptr inbounds i8, ptr %_0.i1.i.i.i, i16 -1
  %_0.i.i.i46 = load i8, ptr %5, align 1
  %_0.i.i47 = icmp ugt i16 %area.i, 32
  br label %bb1.i.i
bb1.i.i:
  %_0.i2.i48 = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i2.i48, %_0.i.i.i46
  %_6.i.i49 = icmp ult i8 %value.i.i, %_35.i
  br i1 %_6.i.i49, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed28_$u7b$$u7b$closure$u7d$$u7d$17h3fc7836858a548f1E.exit", label %bb4.i.i
bb4.i.i:
  br i1 %_0.i.i47, label %bb5.i.i, label %bb1.i.i.backedge
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed28_$u7b$$u7b$closure$u7d$$u7d$17h3fc7836858a548f1E.exit":
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %_0.i.i50 = zext i8 %value.i.i.lcssa to i16
  %_6.i.i51 = icmp ugt i16 %area.i, %_0.i.i50
  tail call void @llvm.assume(i1 %_6.i.i51)
  %_0.i.i52 = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i.i50
  %_0.i20 = load i8, ptr %_0.i.i52, align 1
  store i8 %4, ptr %_0.i.i52, align 1
  %_0.i55 = xor i8 %value.i.i.lcssa, -1
  %_0.i.i56 = zext i8 %4 to i16
  %_0.i.i57 = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 %_0.i.i56
  store i8 %_0.i55, ptr %_0.i.i57, align 1
  %_0.i.i58 = zext i8 %3 to i16
  %_0.i.i59 = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i.i58
  store i8 %_0.i20, ptr %_0.i.i59, align 1
  %_0.i60 = xor i8 %3, -1
  %_0.i.i61 = zext i8 %_0.i20 to i16
  %_0.i.i62 = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 %_0.i.i61
  store i8 %_0.i60, ptr %_0.i.i62, align 1
  %_3.i = load i8, ptr %_0.i.i27, align 1
  %_0.i.i5 = icmp ult i8 %_3.i, %_0.i.i.i
  br i1 %_0.i.i5, label %bb4.i, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed17ha9f38e8100a5b604E.exit"
bb4.i:
  %_3.0.i63 = add nuw i8 %_3.i, 1
  store i8 %_3.0.i63, ptr %_0.i.i27, align 1
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed17ha9f38e8100a5b604E.exit"
"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed17ha9f38e8100a5b604E.exit":
  ret void
}

define dso_local void @pool_init(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, ptr noalias noundef nonnull readonly align 1 captures(none) %board.0, i16 noundef range(i16 0, -32768) %board.1, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_41.i = lshr i16 %state.1, 1
  %area.i = add nsw i16 %_41.i, -1
  %_0.i3.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %area.i
  %_16.i = shl nsw i16 %area.i, 1
  %_0.i2.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %_16.i
  %_0.i.i = getelementptr inbounds nuw i8, ptr %_0.i2.i, i16 1
  %_0.i.i.i = trunc i16 %area.i to i8
  %_0.i21.not54.i = icmp eq i8 %_0.i.i.i, 0
  br i1 %_0.i21.not54.i, label %bb25.i.preheader.thread.i, label %bb4.i.lr.ph.i
bb25.i.preheader.thread.i:
  store i8 0, ptr %_0.i2.i, align 1
  store i8 0, ptr %_0.i.i, align 1
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5start28_$u7b$$u7b$closure$u7d$$u7d$17h44e69152a9e5070bE.exit"
bb4.i.lr.ph.i:
  %_0.i.i1 = icmp ugt i16 %area.i, 32
  br label %bb4.i.i
bb16.i.i:
  %len.i.sroa.0.2.i.lcssa = phi i8 [ %len.i.sroa.0.2.i, %bb14.i.i ]
  %.lcssa = phi i8 [ %7, %bb14.i.i ]
  store i8 %.lcssa, ptr %_0.i2.i, align 1
  store i8 %.lcssa, ptr %_0.i.i, align 1
  %_0.i26.not60.i = icmp eq i8 %len.i.sroa.0.2.i.lcssa, %_0.i.i.i
  br i1 %_0.i26.not60.i, label %bb27.i.i.preheader, label %bb21.i.i
bb27.i.i.preheader:
  br label %bb27.i.i
bb4.i.i:
  %2 = phi i8 [ 0, %bb4.i.lr.ph.i ], [ %7, %bb14.i.i ]
  %len.i.sroa.0.056.i = phi i8 [ 0, %bb4.i.lr.ph.i ], [ %len.i.sroa.0.2.i, %bb14.i.i ]
  %cell.i.sroa.0.055.i = phi i8 [ 0, %bb4.i.lr.ph.i ], [ %_3.0.i51.i, %bb14.i.i ]
  %_0.i.i.i.i = zext i8 %cell.i.sroa.0.055.i to i16
  %_6.i.i.i.i = icmp samesign ugt i16 %board.1, %_0.i.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i.i)
  %_0.i.i2.i.i = getelementptr inbounds nuw i8, ptr %board.0, i16 %_0.i.i.i.i
  %_0.i.i22.i = load i8, ptr %_0.i.i2.i.i, align 1
  %_0.i23.i = icmp eq i8 %_0.i.i22.i, 0
  br i1 %_0.i23.i, label %bb6.i.i, label %bb12.i.i
bb25.i.preheader.i:
  %_0.i31.not62.i = icmp eq i8 %len.i.sroa.0.2.i.lcssa, 0
  br i1 %_0.i31.not62.i, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5start28_$u7b$$u7b$closure$u7d$$u7d$17h44e69152a9e5070bE.exit", label %bb27.i.i.preheader
bb21.i.i:
  %cell.i.sroa.0.161.i = phi i8 [ %_3.0.i.i, %bb21.i.i ], [ %_0.i.i.i, %bb16.i.i ]
  %_0.i.i27.i = zext i8 %cell.i.sroa.0.161.i to i16
  %3 = getelementptr i8, ptr %state.0, i16 %_0.i.i27.i
  %_0.i.i28.i = getelementptr i8, ptr %3, i16 -1
  store i8 0, ptr %_0.i.i28.i, align 1
  %_3.0.i.i = add i8 %cell.i.sroa.0.161.i, -1
  %_0.i26.not.i = icmp eq i8 %_3.0.i.i, %len.i.sroa.0.2.i.lcssa
  br i1 %_0.i26.not.i, label %bb25.i.preheader.i, label %bb21.i.i
bb27.i.i:
  %4 = phi i8 [ %_3.0.i32.i, %bb27.i.i ], [ %.lcssa, %bb27.i.i.preheader ]
  %_3.0.i32.i = add i8 %4, -1
  %_0.i.i33.i = zext i8 %_3.0.i32.i to i16
  %_6.i.i.i = icmp ugt i16 %area.i, %_0.i.i33.i
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i34.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i.i33.i
  %_0.i10.i = load i8, ptr %_0.i.i34.i, align 1
  %_0.i35.i = sub i8 0, %4
  %_0.i.i36.i = zext i8 %_0.i10.i to i16
  %_0.i.i37.i = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 %_0.i.i36.i
  store i8 %_0.i35.i, ptr %_0.i.i37.i, align 1
  %_0.i31.not.i = icmp eq i8 %_3.0.i32.i, 0
  br i1 %_0.i31.not.i, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5start28_$u7b$$u7b$closure$u7d$$u7d$17h44e69152a9e5070bE.exit", label %bb27.i.i
bb12.i.i:
  %_0.i.i39.i = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 %_0.i.i.i.i
  store i8 0, ptr %_0.i.i39.i, align 1
  br label %bb14.i.i
bb6.i.i:
  %_3.0.i40.i = add i8 %2, 1
  %_0.i.i.i42.i = zext i8 %_3.0.i40.i to i16
  %_0.i1.i.i.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i.i42.i
  %5 = getelementptr inbounds i8, ptr %_0.i1.i.i.i, i16 -1
  %_0.i.i43.i = load i8, ptr %5, align 1
  br label %bb1.i6.i
bb1.i6.i:
  %_0.i19.i = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i19.i, %_0.i.i43.i
  %_6.i7.i = icmp ult i8 %value.i.i, %_3.0.i40.i
  br i1 %_6.i7.i, label %_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit.i, label %bb4.i8.i
bb4.i8.i:
  br i1 %_0.i.i1, label %bb5.i.i, label %bb1.i6.i.backedge
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i6.i.backedge
bb1.i6.i.backedge:
  br label %bb1.i6.i
_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit.i:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i6.i ]
  %_0.i.i44.i = zext i8 %value.i.i.lcssa to i16
  %_6.i.i45.i = icmp ugt i16 %area.i, %_0.i.i44.i
  tail call void @llvm.assume(i1 %_6.i.i45.i)
  %_0.i.i46.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i.i44.i
  %_0.i12.i = load i8, ptr %_0.i.i46.i, align 1
  %6 = getelementptr i8, ptr %state.0, i16 %_0.i.i.i42.i
  %_0.i.i48.i = getelementptr i8, ptr %6, i16 -1
  store i8 %_0.i12.i, ptr %_0.i.i48.i, align 1
  store i8 %cell.i.sroa.0.055.i, ptr %_0.i.i46.i, align 1
  br label %bb14.i.i
bb14.i.i:
  %len.i.sroa.0.2.i = phi i8 [ %_3.0.i40.i, %_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit.i ], [ %len.i.sroa.0.056.i, %bb12.i.i ]
  %7 = phi i8 [ %_3.0.i40.i, %_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit.i ], [ %2, %bb12.i.i ]
  %_3.0.i51.i = add nuw i8 %cell.i.sroa.0.055.i, 1
  %_0.i21.not.i = icmp eq i8 %_3.0.i51.i, %_0.i.i.i
  br i1 %_0.i21.not.i, label %bb16.i.i, label %bb4.i.i
"_ZN7nespick5cells4rule13Pool$LT$C$GT$5start28_$u7b$$u7b$closure$u7d$$u7d$17h44e69152a9e5070bE.exit":
  ret void
}

define dso_local noundef i8 @pool_next(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, ptr noalias noundef nonnull readonly align 1 captures(none) %board.0, i16 noundef range(i16 0, -32768) %board.1) unnamed_addr #9 {
start:
  %_41.i = lshr i16 %state.1, 1
  %area.i = add nsw i16 %_41.i, -1
  %_0.i3.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %area.i
  %_16.i3 = shl nsw i16 %area.i, 1
  %_0.i2.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %_16.i3
  %_4.i = load i8, ptr %_0.i2.i, align 1
  %_0.i6 = icmp eq i8 %_4.i, 0
  br i1 %_0.i6, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10last_empty17h2ffd992b57a6a8fcE.exit.thread", label %bb5.i
bb5.i:
  %0 = phi i8 [ %_3.0.i, %bb9.i ], [ %_4.i, %start ]
  %_0.i.i7 = zext i8 %0 to i16
  %_4.i.i = add nsw i16 %_0.i.i7, -1
  %_6.i.i = icmp ult i16 %_4.i.i, %area.i
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i8 = getelementptr inbounds nuw i8, ptr %state.0, i16 %_4.i.i
  %_0.i = load i8, ptr %_0.i.i8, align 1
  %_0.i.i.i = zext i8 %_0.i to i16
  %_6.i.i.i = icmp samesign ugt i16 %board.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i2.i = getelementptr inbounds nuw i8, ptr %board.0, i16 %_0.i.i.i
  %_0.i.i9 = load i8, ptr %_0.i.i2.i, align 1
  %_0.i10 = icmp eq i8 %_0.i.i9, 0
  br i1 %_0.i10, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10last_empty17h2ffd992b57a6a8fcE.exit.thread.sink.split", label %bb9.i
bb9.i:
  %_0.i.i12 = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 %_0.i.i.i
  store i8 0, ptr %_0.i.i12, align 1
  %_3.0.i = add i8 %0, -1
  %_0.i14 = icmp eq i8 %_3.0.i, 0
  br i1 %_0.i14, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10last_empty17h2ffd992b57a6a8fcE.exit.thread.sink.split", label %bb5.i
"_ZN7nespick5cells4rule13Pool$LT$C$GT$10last_empty17h2ffd992b57a6a8fcE.exit.thread.sink.split":
  %.sink = phi i8 [ 0, %bb9.i ], [ %0, %bb5.i ]
  %.ph = phi i8 [ -1, %bb9.i ], [ %_0.i, %bb5.i ]
  store i8 %.sink, ptr %_0.i2.i, align 1
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10last_empty17h2ffd992b57a6a8fcE.exit.thread"
"_ZN7nespick5cells4rule13Pool$LT$C$GT$10last_empty17h2ffd992b57a6a8fcE.exit.thread":
  %1 = phi i8 [ -1, %start ], [ %.ph, %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10last_empty17h2ffd992b57a6a8fcE.exit.thread.sink.split" ]
  ret i8 %1
}

define dso_local noundef range(i8 1, 0) i8 @pool_open(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, ptr noalias noundef nonnull readonly align 1 captures(none) %board.0, i16 noundef range(i16 0, -32768) %board.1, ptr noalias noundef nonnull readonly align 1 captures(none) %edges.0, i16 noundef range(i16 0, -32768) %edges.1, i8 noundef %0, i8 noundef %tries, ptr noundef nonnull readonly captures(none) %1, ptr noundef nonnull readonly captures(none) %2) unnamed_addr #1 {
start:
  %_41.i20 = lshr i16 %state.1, 1
  %area.i = add nsw i16 %_41.i20, -1
  %_0.i3.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %area.i
  %_16.i = shl nsw i16 %area.i, 1
  %_0.i2.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %_16.i
  %_0.i.i21 = getelementptr inbounds nuw i8, ptr %_0.i2.i, i16 1
  %_0.i.i3 = trunc i16 %area.i to i8
  %_10.i = load i8, ptr %_0.i2.i, align 1
  %_0.i.i26 = and i16 %area.i, 255
  %_3.i27 = add i8 %_0.i.i3, -1
  %_3.i.i28 = lshr i8 %_3.i27, 1
  %3 = or i8 %_3.i.i28, %_3.i27
  %_4.i.i29 = lshr i8 %3, 2
  %4 = or i8 %_4.i.i29, %3
  %_7.i.i30 = lshr i8 %4, 4
  %_0.i.i31 = or i8 %_7.i.i30, %4
  %_0.i = icmp samesign ugt i16 %_0.i.i26, 32
  %_0.i.i1.i = zext i8 %0 to i16
  %5 = xor i16 %_0.i.i1.i, -1
  %_32.i.i = shl nuw nsw i16 %_0.i.i1.i, 1
  br label %bb3.i
bb3.i:
  %owed.i.sroa.0.0 = phi i8 [ %_0.i.i3, %start ], [ %_11.sroa.0.0.i, %bb3.i.backedge ]
  %slot.i.sroa.0.0 = phi i8 [ %_10.i, %start ], [ %_3.0.i35.lcssa, %bb3.i.backedge ]
  %tries.sroa.0.0.i = phi i8 [ %tries, %start ], [ %tries.sroa.0.2.i, %bb3.i.backedge ]
  %6 = icmp eq i8 %tries.sroa.0.0.i, 0
  br i1 %6, label %bb5.i, label %bb16.i.lr.ph
bb16.i.lr.ph:
  %_25.i = load i8, ptr %_0.i.i21, align 1
  br label %bb16.i
bb5.i:
  %owed.i.sroa.0.1.lcssa = phi i8 [ %owed.i.sroa.0.0, %bb3.i ], [ %_3.0.i55, %bb22.i ]
  %_3.0.i = sub i8 %_0.i.i3, %owed.i.sroa.0.1.lcssa
  %_0.i25 = icmp eq i8 %owed.i.sroa.0.1.lcssa, %_0.i.i3
  br i1 %_0.i25, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$15fill_board_move17hb4dd946e152456fdE.exit.thread", label %bb1.i
bb16.i:
  %tries.sroa.0.1.i81 = phi i8 [ %tries.sroa.0.0.i, %bb16.i.lr.ph ], [ %7, %bb22.i ]
  %owed.i.sroa.0.180 = phi i8 [ %owed.i.sroa.0.0, %bb16.i.lr.ph ], [ %_3.0.i55, %bb22.i ]
  %7 = add i8 %tries.sroa.0.1.i81, -1
  %_0.i.i.not = icmp ult i8 %_25.i, %owed.i.sroa.0.180
  br i1 %_0.i.i.not, label %bb22.i, label %bb19.i
bb1.i:
  %_0.i23 = tail call noundef i8 %1() #16
  %value.i = and i8 %_0.i23, %_0.i.i31
  %_6.i9 = icmp ult i8 %value.i, %_0.i.i3
  br i1 %_6.i9, label %_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit, label %bb4.i10
bb4.i10:
  br i1 %_0.i, label %bb5.i11, label %bb1.i.backedge
bb1.i.backedge:
  br label %bb1.i
bb5.i11:
  tail call void %2() #16
  br label %bb1.i.backedge
_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit:
  %value.i.lcssa = phi i8 [ %value.i, %bb1.i ]
  %_0.i7.i.not = icmp ult i8 %value.i.lcssa, %_3.0.i
  br i1 %_0.i7.i.not, label %bb24.i, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$15fill_board_move17hb4dd946e152456fdE.exit.thread"
bb24.i:
  %_11.sroa.0.0.i = phi i8 [ %_3.0.i57, %bb19.i ], [ %_0.i.i3, %_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit ]
  %tries.sroa.0.2.i = phi i8 [ %.lcssa, %bb19.i ], [ 0, %_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit ]
  %_0.i34.not82 = icmp eq i8 %slot.i.sroa.0.0, 0
  br i1 %_0.i34.not82, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$15fill_board_move17hb4dd946e152456fdE.exit.thread", label %bb3.i.i
bb3.i.i:
  %slot.i.sroa.0.183 = phi i8 [ %_3.0.i35, %"_ZN7nespick5cells4rule13Pool$LT$C$GT$13keep_if_empty17hdf6c9f2ed1c15df8E.exit.i.i" ], [ %slot.i.sroa.0.0, %bb24.i ]
  %_3.0.i35 = add i8 %slot.i.sroa.0.183, -1
  %_0.i.i36 = zext i8 %_3.0.i35 to i16
  %_6.i.i = icmp ugt i16 %area.i, %_0.i.i36
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i37 = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i.i36
  %_0.i14 = load i8, ptr %_0.i.i37, align 1
  %_0.i.i.i.i = icmp ult i8 %_0.i14, %_0.i.i3
  tail call void @llvm.assume(i1 %_0.i.i.i.i)
  %_0.i.i.i = zext i8 %_0.i14 to i16
  %_6.i.i.i = icmp samesign ugt i16 %board.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i2.i = getelementptr i8, ptr %board.0, i16 %_0.i.i.i
  %_0.i.i38 = load i8, ptr %_0.i.i2.i, align 1
  %_0.i39 = icmp eq i8 %_0.i.i38, 0
  br i1 %_0.i39, label %bb28.i, label %bb7.i.i.i
bb7.i.i.i:
  %_0.i.i41 = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 %_0.i.i.i
  store i8 0, ptr %_0.i.i41, align 1
  %_21.i.i.i = load i8, ptr %_0.i2.i, align 1
  %_3.0.i42 = add i8 %_21.i.i.i, -1
  store i8 %_3.0.i42, ptr %_0.i2.i, align 1
  %_0.i45.not = icmp eq i8 %slot.i.sroa.0.183, %_21.i.i.i
  br i1 %_0.i45.not, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$13keep_if_empty17hdf6c9f2ed1c15df8E.exit.i.i", label %bb13.i.i.i
bb13.i.i.i:
  %_0.i.i46 = zext i8 %_3.0.i42 to i16
  %_6.i.i47 = icmp ugt i16 %area.i, %_0.i.i46
  tail call void @llvm.assume(i1 %_6.i.i47)
  %_0.i.i48 = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i.i46
  %_0.i16 = load i8, ptr %_0.i.i48, align 1
  store i8 %_0.i16, ptr %_0.i.i37, align 1
  %_0.i51 = sub i8 0, %slot.i.sroa.0.183
  %_0.i.i52 = zext i8 %_0.i16 to i16
  %_0.i.i53 = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 %_0.i.i52
  store i8 %_0.i51, ptr %_0.i.i53, align 1
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$13keep_if_empty17hdf6c9f2ed1c15df8E.exit.i.i"
"_ZN7nespick5cells4rule13Pool$LT$C$GT$13keep_if_empty17hdf6c9f2ed1c15df8E.exit.i.i":
  %_0.i34.not = icmp eq i8 %_3.0.i35, 0
  br i1 %_0.i34.not, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$15fill_board_move17hb4dd946e152456fdE.exit.thread", label %bb3.i.i
bb22.i:
  %_3.0.i55 = sub nuw i8 %owed.i.sroa.0.180, %_25.i
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %bb5.i, label %bb16.i
bb19.i:
  %owed.i.sroa.0.180.lcssa = phi i8 [ %owed.i.sroa.0.180, %bb16.i ]
  %.lcssa = phi i8 [ %7, %bb16.i ]
  %_3.0.i56.neg = add i8 %owed.i.sroa.0.180.lcssa, %_0.i.i3
  %_3.0.i57 = sub i8 %_3.0.i56.neg, %_25.i
  br label %bb24.i
bb28.i:
  %_0.i.i.i.lcssa133 = phi i16 [ %_0.i.i.i, %bb3.i.i ]
  %_3.0.i35.lcssa = phi i8 [ %_3.0.i35, %bb3.i.i ]
  %_0.i14.lcssa = phi i8 [ %_0.i14, %bb3.i.i ]
  %_0.i.i2.i.le = getelementptr i8, ptr %board.0, i16 %_0.i.i.i.lcssa133
  %_6.i.i.i61 = icmp samesign ugt i16 %edges.1, %_0.i.i.i.lcssa133
  tail call void @llvm.assume(i1 %_6.i.i.i61)
  %_0.i.i2.i62 = getelementptr inbounds nuw i8, ptr %edges.0, i16 %_0.i.i.i.lcssa133
  %_0.i.i63 = load i8, ptr %_0.i.i2.i62, align 1
  %9 = icmp eq i8 %_0.i.i63, 0
  br i1 %9, label %bb5.i.i, label %bb3.i.backedge
bb5.i.i:
  %_10.i.i = icmp ugt i8 %_0.i14.lcssa, %0
  tail call void @llvm.assume(i1 %_10.i.i)
  %_0.i1.i.i.i.i = getelementptr i8, ptr %_0.i.i2.i.le, i16 %5
  %_4.i.i.i.i64 = load i8, ptr %_0.i1.i.i.i.i, align 1
  %_0.i.i3.i.i.i = getelementptr inbounds nuw i8, ptr %_0.i1.i.i.i.i, i16 2
  %_4.i4.i.i.i = load i8, ptr %_0.i.i3.i.i.i, align 1
  %_0.i.i.i.i65 = getelementptr inbounds nuw i8, ptr %_0.i1.i.i.i.i, i16 1
  %_4.i.i.i = load i8, ptr %_0.i.i.i.i65, align 1
  %_0.i.i.i10.i = getelementptr i8, ptr %_0.i.i2.i.le, i16 -1
  %_4.i.i11.i = load i8, ptr %_0.i.i.i10.i, align 1
  %_0.i.i3.i.i = getelementptr i8, ptr %_0.i.i2.i.le, i16 1
  %_4.i4.i.i = load i8, ptr %_0.i.i3.i.i, align 1
  %_0.i.i.i.i.i = getelementptr inbounds nuw i8, ptr %_0.i1.i.i.i.i, i16 %_32.i.i
  %_4.i.i.i19.i = load i8, ptr %_0.i.i.i.i.i, align 1
  %_0.i.i3.i.i20.i = getelementptr inbounds nuw i8, ptr %_0.i.i.i.i.i, i16 2
  %_4.i4.i.i21.i = load i8, ptr %_0.i.i3.i.i20.i, align 1
  %_0.i.i.i27.i = getelementptr inbounds nuw i8, ptr %_0.i.i.i.i.i, i16 1
  %_4.i.i28.i = load i8, ptr %_0.i.i.i27.i, align 1
  %10 = or i8 %_4.i4.i.i.i, %_4.i.i.i.i64
  %11 = or i8 %10, %_4.i.i.i
  %12 = or i8 %11, %_4.i.i11.i
  %13 = or i8 %12, %_4.i4.i.i
  %14 = or i8 %13, %_4.i.i.i19.i
  %15 = or i8 %14, %_4.i4.i.i21.i
  %16 = or i8 %15, %_4.i.i28.i
  %17 = icmp eq i8 %16, 0
  br i1 %17, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$15fill_board_move17hb4dd946e152456fdE.exit.thread", label %bb3.i.backedge
bb3.i.backedge:
  br label %bb3.i
"_ZN7nespick5cells4rule13Pool$LT$C$GT$15fill_board_move17hb4dd946e152456fdE.exit.thread":
  %18 = phi i8 [ -1, %"_ZN7nespick5cells4rule13Pool$LT$C$GT$13keep_if_empty17hdf6c9f2ed1c15df8E.exit.i.i" ], [ %_0.i14.lcssa, %bb5.i.i ], [ -1, %_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit ], [ -1, %bb5.i ], [ -1, %bb24.i ]
  ret i8 %18
}

define dso_local noundef i8 @pool_pick(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, ptr noalias noundef nonnull readonly align 1 captures(none) %board.0, i16 noundef range(i16 0, -32768) %board.1, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_41.i = lshr i16 %state.1, 1
  %area.i = add nsw i16 %_41.i, -1
  %_0.i3.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %area.i
  %_16.i = shl nsw i16 %area.i, 1
  %_0.i2.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %_16.i
  %_0.i = icmp ugt i16 %area.i, 32
  %_0.i.i7.i = trunc i16 %area.i to i8
  br label %bb1.i
bb1.i:
  %_7.i = load i8, ptr %_0.i2.i, align 1
  %_0.i20.not = icmp eq i8 %_7.i, 0
  br i1 %_0.i20.not, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$4pick17hecc7b784d4102482E.exit", label %bb4.i
bb4.i:
  %_0.i.i.i = zext i8 %_7.i to i16
  %_0.i1.i.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i.i
  %2 = getelementptr inbounds i8, ptr %_0.i1.i.i, i16 -1
  %_0.i.i21 = load i8, ptr %2, align 1
  br label %bb1.i7
bb1.i7:
  %_0.i18 = tail call noundef i8 %0() #16
  %value.i = and i8 %_0.i18, %_0.i.i21
  %_6.i8 = icmp ult i8 %value.i, %_7.i
  br i1 %_6.i8, label %_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit, label %bb4.i9
bb4.i9:
  br i1 %_0.i, label %bb5.i, label %bb1.i7.backedge
bb1.i7.backedge:
  br label %bb1.i7
bb5.i:
  tail call void %1() #16
  br label %bb1.i7.backedge
_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit:
  %value.i.lcssa = phi i8 [ %value.i, %bb1.i7 ]
  %_0.i.i22 = zext i8 %value.i.lcssa to i16
  %_6.i.i23 = icmp ugt i16 %area.i, %_0.i.i22
  tail call void @llvm.assume(i1 %_6.i.i23)
  %_0.i.i24 = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i.i22
  %_0.i11 = load i8, ptr %_0.i.i24, align 1
  %_0.i.i4.i = icmp ult i8 %_0.i11, %_0.i.i7.i
  tail call void @llvm.assume(i1 %_0.i.i4.i)
  %_0.i.i.i25 = zext i8 %_0.i11 to i16
  %_6.i.i.i = icmp samesign ugt i16 %board.1, %_0.i.i.i25
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i2.i = getelementptr inbounds nuw i8, ptr %board.0, i16 %_0.i.i.i25
  %_0.i.i26 = load i8, ptr %_0.i.i2.i, align 1
  %_0.i27 = icmp eq i8 %_0.i.i26, 0
  br i1 %_0.i27, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$4pick17hecc7b784d4102482E.exit", label %bb7.i.i
bb7.i.i:
  %_0.i.i29 = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 %_0.i.i.i25
  store i8 0, ptr %_0.i.i29, align 1
  %_21.i.i = load i8, ptr %_0.i2.i, align 1
  %_3.0.i30 = add i8 %_21.i.i, -1
  store i8 %_3.0.i30, ptr %_0.i2.i, align 1
  %_0.i32.not = icmp eq i8 %value.i.lcssa, %_3.0.i30
  br i1 %_0.i32.not, label %bb1.i.backedge, label %bb13.i.i
bb1.i.backedge:
  br label %bb1.i
bb13.i.i:
  %_0.i.i33 = zext i8 %_3.0.i30 to i16
  %_6.i.i34 = icmp ugt i16 %area.i, %_0.i.i33
  tail call void @llvm.assume(i1 %_6.i.i34)
  %_0.i.i35 = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i.i33
  %_0.i13 = load i8, ptr %_0.i.i35, align 1
  store i8 %_0.i13, ptr %_0.i.i24, align 1
  %_0.i38 = xor i8 %value.i.lcssa, -1
  %_0.i.i39 = zext i8 %_0.i13 to i16
  %_0.i.i40 = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 %_0.i.i39
  store i8 %_0.i38, ptr %_0.i.i40, align 1
  br label %bb1.i.backedge
"_ZN7nespick5cells4rule13Pool$LT$C$GT$4pick17hecc7b784d4102482E.exit":
  %.default.i = phi i8 [ -1, %bb1.i ], [ %_0.i11, %_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit ]
  ret i8 %.default.i
}

define dso_local void @preview_fill(ptr noalias noundef nonnull align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1, ptr noalias noundef align 1 captures(none) dereferenceable(1) %at, ptr noalias noundef nonnull writeonly align 1 captures(address) %queue.0, i16 noundef range(i16 0, -32768) %queue.1, i1 noundef zeroext %0, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %1, ptr noundef nonnull readonly captures(none) %2) unnamed_addr #1 {
start:
  %3 = getelementptr inbounds nuw i8, ptr %queue.0, i16 %queue.1
  %_0.i.i5.i = icmp samesign eq i16 %queue.1, 0
  br i1 %_0.i.i5.i, label %"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$9fill_with17h874d6b2904badf6bE.exit", label %bb5.lr.ph.i
bb5.lr.ph.i:
  %4 = trunc i16 %items.1 to i8
  %_0.i2.i.i = icmp samesign ugt i16 %masks.1, 32
  br label %bb5.i
bb5.i:
  %iter.sroa.0.06.i = phi ptr [ %queue.0, %bb5.lr.ph.i ], [ %_3.i.i.i, %"_ZN7program7kernels3bag12preview_fill28_$u7b$$u7b$closure$u7d$$u7d$17hfdf291ecf32f0e07E.exit.i" ]
  %_7.i.i.i = load i8, ptr %at, align 1
  %_0.i.i5.i.i = zext i8 %_7.i.i.i to i16
  %_6.i.i15.i.i = icmp samesign ugt i16 %items.1, %_0.i.i5.i.i
  tail call void @llvm.assume(i1 %_6.i.i15.i.i)
  %_0.i.i16.i.i = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i5.i.i
  %_0.i11.i.i = load i8, ptr %_0.i.i16.i.i, align 1
  %5 = icmp eq i8 %_7.i.i.i, 0
  %left.sroa.0.0.i.i.i = select i1 %5, i8 %4, i8 %_7.i.i.i
  %refills.sroa.0.0.i.i.i = and i1 %0, %5
  %_0.i.i.i.i = zext i1 %refills.sroa.0.0.i.i.i to i8
  %_10.i.i.i = sub i8 %left.sroa.0.0.i.i.i, %_0.i.i.i.i
  %_0.i.i3.i.i = zext i8 %_10.i.i.i to i16
  %_0.i1.i.i.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i3.i.i
  %6 = getelementptr inbounds i8, ptr %_0.i1.i.i.i, i16 -1
  %_0.i4.i.i = load i8, ptr %6, align 1
  br label %bb1.i.i.i.i
bb1.i.i.i.i:
  %_0.i14.i.i = tail call noundef i8 %1() #16
  %value.i.i.i.i = and i8 %_0.i14.i.i, %_0.i4.i.i
  %_6.i.i.i.i = icmp ult i8 %value.i.i.i.i, %_10.i.i.i
  br i1 %_6.i.i.i.i, label %"_ZN7program7kernels3bag12preview_fill28_$u7b$$u7b$closure$u7d$$u7d$17hfdf291ecf32f0e07E.exit.i", label %bb4.i.i.i.i
bb4.i.i.i.i:
  br i1 %_0.i2.i.i, label %bb5.i.i.i.i, label %bb1.i.i.i.i.backedge
bb5.i.i.i.i:
  tail call void %2() #16
  br label %bb1.i.i.i.i.backedge
bb1.i.i.i.i.backedge:
  br label %bb1.i.i.i.i
"_ZN7program7kernels3bag12preview_fill28_$u7b$$u7b$closure$u7d$$u7d$17hfdf291ecf32f0e07E.exit.i":
  %value.i.i.i.i.lcssa = phi i8 [ %value.i.i.i.i, %bb1.i.i.i.i ]
  %_3.i.i.i = getelementptr inbounds nuw i8, ptr %iter.sroa.0.06.i, i16 1
  %chosen.i.i.i = add i8 %value.i.i.i.i.lcssa, %_0.i.i.i.i
  %7 = add i8 %left.sroa.0.0.i.i.i, -1
  store i8 %7, ptr %at, align 1
  %_0.i.i1.i.i.i = zext i8 %chosen.i.i.i to i16
  %_6.i.i17.i.i = icmp samesign ugt i16 %items.1, %_0.i.i1.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i17.i.i)
  %_0.i.i18.i.i = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i1.i.i.i
  %_0.i9.i.i = load i8, ptr %_0.i.i18.i.i, align 1
  %_0.i.i.i.i.i = zext i8 %7 to i16
  %_6.i.i19.i.i = icmp samesign ugt i16 %items.1, %_0.i.i.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i19.i.i)
  %_0.i.i20.i.i = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i.i.i.i
  %_0.i.i1.i = load i8, ptr %_0.i.i20.i.i, align 1
  store i8 %_0.i.i1.i, ptr %_0.i.i18.i.i, align 1
  store i8 %_0.i9.i.i, ptr %_0.i.i20.i.i, align 1
  store i8 %_0.i11.i.i, ptr %iter.sroa.0.06.i, align 1
  %_0.i.i.i = icmp eq ptr %_3.i.i.i, %3
  br i1 %_0.i.i.i, label %"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$9fill_with17h874d6b2904badf6bE.exit", label %bb5.i
"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$9fill_with17h874d6b2904badf6bE.exit":
  ret void
}

define dso_local noundef i8 @preview_next(ptr noalias noundef nonnull align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1, ptr noalias noundef align 1 captures(none) dereferenceable(1) %at, ptr noalias noundef nonnull align 1 captures(address) %queue.0, i16 noundef range(i16 0, -32768) %queue.1, i1 noundef zeroext %no_repeat, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_7.i = load i8, ptr %at, align 1
  %_0.i.i6 = zext i8 %_7.i to i16
  %_6.i.i17 = icmp samesign ugt i16 %items.1, %_0.i.i6
  tail call void @llvm.assume(i1 %_6.i.i17)
  %_0.i.i18 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i6
  %_0.i13 = load i8, ptr %_0.i.i18, align 1
  %2 = icmp eq i8 %_7.i, 0
  %3 = trunc i16 %items.1 to i8
  %left.sroa.0.0.i = select i1 %2, i8 %3, i8 %_7.i
  %refills.sroa.0.0.i = and i1 %no_repeat, %2
  %_0.i.i = zext i1 %refills.sroa.0.0.i to i8
  %_10.i = sub i8 %left.sroa.0.0.i, %_0.i.i
  %_0.i.i4 = zext i8 %_10.i to i16
  %_0.i1.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i4
  %4 = getelementptr inbounds i8, ptr %_0.i1.i, i16 -1
  %_0.i5 = load i8, ptr %4, align 1
  %_0.i3 = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i
bb1.i.i:
  %_0.i16 = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i16, %_0.i5
  %_6.i.i = icmp ult i8 %value.i.i, %_10.i
  br i1 %_6.i.i, label %_ZN7nespick5range4rule14below_by_table17h1d1be0f5aa803fedE.exit, label %bb4.i.i
bb4.i.i:
  br i1 %_0.i3, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i.i.backedge
_ZN7nespick5range4rule14below_by_table17h1d1be0f5aa803fedE.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %chosen.i = add i8 %value.i.i.lcssa, %_0.i.i
  %5 = add i8 %left.sroa.0.0.i, -1
  store i8 %5, ptr %at, align 1
  %_0.i.i1.i = zext i8 %chosen.i to i16
  %_6.i.i19 = icmp samesign ugt i16 %items.1, %_0.i.i1.i
  tail call void @llvm.assume(i1 %_6.i.i19)
  %_0.i.i20 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i1.i
  %_0.i11 = load i8, ptr %_0.i.i20, align 1
  %_0.i.i.i = zext i8 %5 to i16
  %_6.i.i21 = icmp samesign ugt i16 %items.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i21)
  %_0.i.i22 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i.i
  %_0.i9 = load i8, ptr %_0.i.i22, align 1
  store i8 %_0.i9, ptr %_0.i.i20, align 1
  store i8 %_0.i11, ptr %_0.i.i22, align 1
  %_0.i.i5.i = icmp samesign eq i16 %queue.1, 0
  br i1 %_0.i.i5.i, label %_ZN4core4iter6traits12double_ended19DoubleEndedIterator5rfold17h95887c018516b79bE.exit, label %bb3.i.preheader
bb3.i.preheader:
  %_0.i.i.i25 = getelementptr inbounds nuw i8, ptr %queue.0, i16 %queue.1
  br label %bb3.i
bb3.i:
  %init.sroa.0.07.i = phi i8 [ %result.i.i.i, %bb3.i ], [ %_0.i13, %bb3.i.preheader ]
  %self.sroa.2.06.i = phi ptr [ %_3.i.i.i.i.i, %bb3.i ], [ %_0.i.i.i25, %bb3.i.preheader ]
  %_3.i.i.i.i.i = getelementptr inbounds i8, ptr %self.sroa.2.06.i, i16 -1
  %result.i.i.i = load i8, ptr %_3.i.i.i.i.i, align 1
  store i8 %init.sroa.0.07.i, ptr %_3.i.i.i.i.i, align 1
  %_0.i.i.i26 = icmp eq ptr %queue.0, %_3.i.i.i.i.i
  br i1 %_0.i.i.i26, label %_ZN4core4iter6traits12double_ended19DoubleEndedIterator5rfold17h95887c018516b79bE.exit, label %bb3.i
_ZN4core4iter6traits12double_ended19DoubleEndedIterator5rfold17h95887c018516b79bE.exit:
  %init.sroa.0.0.lcssa.i = phi i8 [ %_0.i13, %_ZN7nespick5range4rule14below_by_table17h1d1be0f5aa803fedE.exit ], [ %result.i.i.i, %bb3.i ]
  ret i8 %init.sroa.0.0.lcssa.i
}

define dso_local noundef i8 @preview_peek(ptr noalias noundef nonnull readonly align 1 captures(none) %queue.0, i16 noundef range(i16 0, -32768) %queue.1, i8 noundef %ahead) unnamed_addr #6 {
start:
  %_0.i = zext i8 %ahead to i16
  %_3.i.i = icmp samesign ugt i16 %queue.1, %_0.i
  br i1 %_3.i.i, label %bb3.i, label %"_ZN4core6option19Option$LT$$RF$T$GT$6copied17hc53e476fd33cf713E.exit"
bb3.i:
  %_5.i.i = getelementptr inbounds nuw i8, ptr %queue.0, i16 %_0.i
  %v.i = load i8, ptr %_5.i.i, align 1
  br label %"_ZN4core6option19Option$LT$$RF$T$GT$6copied17hc53e476fd33cf713E.exit"
"_ZN4core6option19Option$LT$$RF$T$GT$6copied17hc53e476fd33cf713E.exit":
  %.default.i = phi i8 [ %v.i, %bb3.i ], [ -1, %start ]
  ret i8 %.default.i
}

define dso_local void @ramp_pity_init(ptr noalias noundef writeonly align 1 captures(none) dereferenceable(4) initializes((0, 4)) %state) unnamed_addr #3 {
start:
  store i16 0, ptr %state, align 1
  %0 = getelementptr inbounds nuw i8, ptr %state, i16 2
  store i16 0, ptr %0, align 1
  ret void
}

define dso_local noundef range(i8 0, 2) i8 @ramp_pity_next(ptr noalias noundef align 1 captures(none) dereferenceable(4) %state, i16 noundef %base, i16 noundef %flat, i16 noundef %step, i16 noundef %last, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #1 {
start:
  %added.i = getelementptr inbounds nuw i8, ptr %state, i16 2
  %_2.i3 = icmp ugt i16 %flat, 255
  br i1 %_2.i3, label %bb5.i.i, label %bb2.i3.i
bb5.i.i:
  %_10.sroa.0.0.copyload.i.i = load i16, ptr %state, align 1
  %_8.i6.i = icmp eq i16 %_10.sroa.0.0.copyload.i.i, %flat
  br i1 %_8.i6.i, label %bb3.i, label %bb8.i.i, !prof !w1073205.2146410443
bb2.i3.i:
  %_3.i = trunc nuw i16 %flat to i8
  %_7.i.i = load i8, ptr %state, align 1
  %_6.i.i = icmp eq i8 %_7.i.i, %_3.i
  br i1 %_6.i.i, label %bb3.i, label %bb4.i4.i, !prof !w1073205.2146410443
bb4.i4.i:
  %2 = add i8 %_7.i.i, 1
  store i8 %2, ptr %state, align 1
  br label %bb7.i
bb8.i.i:
  %_12.i.i = add i16 %_10.sroa.0.0.copyload.i.i, 1
  store i16 %_12.i.i, ptr %state, align 1
  br label %bb7.i
bb3.i:
  %_6.sroa.0.0.copyload.i.i = load i16, ptr %added.i, align 1
  %_8.i.i = icmp ugt i16 %step, 255
  br i1 %_8.i.i, label %bb2.i.i, label %bb4.i.i
bb2.i.i:
  %.unshifted = xor i16 %_6.sroa.0.0.copyload.i.i, %last
  %3 = icmp ult i16 %.unshifted, 256
  br i1 %3, label %bb17.i, label %"_ZN4core4bool22_$LT$impl$u20$bool$GT$4then17hc7584e05f3994b0cE.exit.thread"
bb4.i.i:
  %4 = icmp eq i16 %_6.sroa.0.0.copyload.i.i, %last
  br i1 %4, label %bb17.i, label %"_ZN4core4bool22_$LT$impl$u20$bool$GT$4then17hc7584e05f3994b0cE.exit.thread"
"_ZN4core4bool22_$LT$impl$u20$bool$GT$4then17hc7584e05f3994b0cE.exit.thread":
  %_13.i.i = add i16 %_6.sroa.0.0.copyload.i.i, %step
  store i16 %_13.i.i, ptr %added.i, align 1
  tail call void asm sideeffect "", "~{memory}"() #16
  %_3.i.i = add i16 %_13.i.i, %base
  br label %bb7.i
bb7.i:
  %high.sroa.6.0.i.in.in = phi i16 [ %_3.i.i, %"_ZN4core4bool22_$LT$impl$u20$bool$GT$4then17hc7584e05f3994b0cE.exit.thread" ], [ %base, %bb4.i4.i ], [ %base, %bb8.i.i ]
  %high.sroa.6.0.i.in = lshr i16 %high.sroa.6.0.i.in.in, 8
  %high.sroa.6.0.i = trunc nuw i16 %high.sroa.6.0.i.in to i8
  %_0.i = tail call noundef i8 %0() #16
  %_20.not.i = icmp ult i8 %_0.i, %high.sroa.6.0.i
  br i1 %_20.not.i, label %bb17.i, label %bb9.i
bb17.i:
  br i1 %_2.i3, label %bb18.i, label %bb19.i
bb9.i:
  %_21.not.i = icmp eq i8 %_0.i, %high.sroa.6.0.i
  br i1 %_21.not.i, label %bb10.i, label %_ZN7nespick4pity9fine_rule9next_ramp17hbed40b99eef74bdeE.exit
bb10.i:
  tail call void asm sideeffect "", "~{memory}"() #16
  %_0.i1 = tail call noundef i8 %0() #16
  %_25.i = load i8, ptr %added.i, align 1
  %_26.i = trunc i16 %base to i8
  %_0.i.i = add i8 %_25.i, %_26.i
  %_22.not.i = icmp ult i8 %_0.i1, %_0.i.i
  br i1 %_22.not.i, label %bb17.i, label %_ZN7nespick4pity9fine_rule9next_ramp17hbed40b99eef74bdeE.exit
bb19.i:
  store i8 0, ptr %state, align 1
  store i16 0, ptr %added.i, align 1
  br label %_ZN7nespick4pity9fine_rule9next_ramp17hbed40b99eef74bdeE.exit
bb18.i:
  %5 = getelementptr inbounds nuw i8, ptr %state, i16 1
  store i8 0, ptr %5, align 1
  br label %bb19.i
_ZN7nespick4pity9fine_rule9next_ramp17hbed40b99eef74bdeE.exit:
  %_0.sroa.0.0.i = phi i8 [ 1, %bb19.i ], [ 0, %bb10.i ], [ 0, %bb9.i ]
  ret i8 %_0.sroa.0.0.i
}

define dso_local noundef i8 @range_below(i8 noundef %count, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_0.i = add i8 %count, -1
  %_3.i = lshr i8 %_0.i, 1
  %2 = or i8 %_3.i, %_0.i
  %_4.i = lshr i8 %2, 2
  %3 = or i8 %_4.i, %2
  %_7.i = lshr i8 %3, 4
  %_0.i1 = or i8 %_7.i, %3
  br label %bb1.i
bb1.i:
  %_0.i3 = tail call noundef i8 %0() #16
  %value.i = and i8 %_0.i3, %_0.i1
  %_6.not.i = icmp ugt i8 %value.i, %_0.i
  br i1 %_6.not.i, label %bb4.i, label %_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit
bb4.i:
  tail call void %1() #16
  br label %bb1.i
_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit:
  %value.i.lcssa = phi i8 [ %value.i, %bb1.i ]
  ret i8 %value.i.lcssa
}

define dso_local noundef i8 @range_up_to(i8 noundef %max, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_3.i.i = lshr i8 %max, 1
  %2 = or i8 %_3.i.i, %max
  %_4.i3.i = lshr i8 %2, 2
  %3 = or i8 %_4.i3.i, %2
  %_7.i4.i = lshr i8 %3, 4
  %_0.i5.i = or i8 %_7.i4.i, %3
  %_2.i.i = and i8 %_0.i5.i, -31
  %_0.i.i = icmp ugt i8 %_2.i.i, %max
  br label %bb1.i.i
bb1.i.i:
  %_0.i = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i, %_0.i5.i
  %_6.not.i.i = icmp ugt i8 %value.i.i, %max
  br i1 %_6.not.i.i, label %bb4.i.i, label %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit
bb4.i.i:
  br i1 %_0.i.i, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i.i.backedge
_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  ret i8 %value.i.i.lcssa
}

define dso_local noundef i8 @rare_repeat_next(ptr noalias noundef align 1 captures(none) dereferenceable(1) %previous, i8 noundef %highest, i16 noundef %threshold, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %2 = icmp eq i16 %threshold, 0
  br i1 %2, label %bb4.i, label %bb1.i
bb4.i:
  %_4.i.i = add i8 %highest, -1
  %_3.i.i.i.i = lshr i8 %_4.i.i, 1
  %3 = or i8 %_3.i.i.i.i, %_4.i.i
  %_4.i3.i.i.i = lshr i8 %3, 2
  %4 = or i8 %_4.i3.i.i.i, %3
  %_7.i4.i.i.i = lshr i8 %4, 4
  %_0.i5.i.i.i = or i8 %_7.i4.i.i.i, %4
  %_2.i.i.i.i = and i8 %_0.i5.i.i.i, -31
  %_0.i.i.i.i = icmp ugt i8 %_2.i.i.i.i, %_4.i.i
  br label %bb1.i.i.i.i
bb1.i.i.i.i:
  %_0.i5 = tail call noundef i8 %0() #16
  %value.i.i.i.i = and i8 %_0.i5, %_0.i5.i.i.i
  %_6.not.i.i.i.i = icmp ugt i8 %value.i.i.i.i, %_4.i.i
  br i1 %_6.not.i.i.i.i, label %bb4.i.i.i.i, label %_ZN7nespick9no_repeat4rule4next17h3502d2e35da156d9E.exit.i
bb4.i.i.i.i:
  br i1 %_0.i.i.i.i, label %bb5.i.i.i.i, label %bb1.i.i.i.i.backedge
bb1.i.i.i.i.backedge:
  br label %bb1.i.i.i.i
bb5.i.i.i.i:
  tail call void %1() #16
  br label %bb1.i.i.i.i.backedge
_ZN7nespick9no_repeat4rule4next17h3502d2e35da156d9E.exit.i:
  %value.i.i.i.i.lcssa = phi i8 [ %value.i.i.i.i, %bb1.i.i.i.i ]
  %_7.i2.i = load i8, ptr %previous, align 1
  %_5.i.i = icmp eq i8 %value.i.i.i.i.lcssa, %_7.i2.i
  %spec.store.select.i.i = select i1 %_5.i.i, i8 %highest, i8 %value.i.i.i.i.lcssa
  store i8 %spec.store.select.i.i, ptr %previous, align 1
  br label %_ZN7nespick9no_repeat9rare_rule4next17h77d86ba9a3a4b518E.exit
bb1.i:
  %.sroa.0.0.extract.trunc.i.i = trunc i16 %threshold to i8
  %.sroa.4.0.extract.shift.i.i = lshr i16 %threshold, 8
  %.sroa.4.0.extract.trunc.i.i = trunc nuw i16 %.sroa.4.0.extract.shift.i.i to i8
  %_0.i7 = tail call noundef i8 %0() #16
  %_7.i.i = icmp slt i16 %threshold, 0
  br i1 %_7.i.i, label %bb3.i.i, label %bb11.i.i
bb11.i.i:
  %_11.i.i = icmp ugt i8 %_0.i7, %.sroa.4.0.extract.trunc.i.i
  br i1 %_11.i.i, label %bb4.i, label %bb13.i.i, !prof !w2000.1
bb3.i.i:
  %_8.i.i = icmp ult i8 %_0.i7, %.sroa.4.0.extract.trunc.i.i
  br i1 %_8.i.i, label %bb3.i, label %bb5.i.i
bb13.i.i:
  %_13.not.i.i = icmp eq i8 %_0.i7, %.sroa.4.0.extract.trunc.i.i
  br i1 %_13.not.i.i, label %bb16.i.i, label %bb3.i
bb16.i.i:
  tail call void asm sideeffect "", "~{memory}"() #16
  %_0.i3 = tail call noundef i8 %0() #16
  %5 = icmp ult i8 %_0.i3, %.sroa.0.0.extract.trunc.i.i
  br i1 %5, label %bb3.i, label %bb4.i
bb5.i.i:
  %_9.i.i = icmp eq i8 %_0.i7, %.sroa.4.0.extract.trunc.i.i
  br i1 %_9.i.i, label %_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit.i, label %bb4.i
_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit.i:
  tail call void asm sideeffect "", "~{memory}"() #16
  %_0.i = tail call noundef i8 %0() #16
  %6 = icmp ult i8 %_0.i, %.sroa.0.0.extract.trunc.i.i
  br i1 %6, label %bb3.i, label %bb4.i
bb3.i:
  %7 = load i8, ptr %previous, align 1
  br label %_ZN7nespick9no_repeat9rare_rule4next17h77d86ba9a3a4b518E.exit
_ZN7nespick9no_repeat9rare_rule4next17h77d86ba9a3a4b518E.exit:
  %_0.sroa.0.0.i = phi i8 [ %spec.store.select.i.i, %_ZN7nespick9no_repeat4rule4next17h3502d2e35da156d9E.exit.i ], [ %7, %bb3.i ]
  ret i8 %_0.sroa.0.0.i
}

define dso_local noundef i8 @ring_lru_next(ptr noalias noundef nonnull align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1, ptr noalias noundef align 1 captures(none) dereferenceable(1) %head, i8 noundef %window, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_8.i = add i8 %window, -1
  %_3.i.i = lshr i8 %_8.i, 1
  %2 = or i8 %_3.i.i, %_8.i
  %_4.i3.i = lshr i8 %2, 2
  %3 = or i8 %_4.i3.i, %2
  %_7.i4.i = lshr i8 %3, 4
  %_0.i5.i = or i8 %_7.i4.i, %3
  %_2.i.i = and i8 %_0.i5.i, -31
  %_0.i.i1 = icmp ugt i8 %_2.i.i, %_8.i
  br label %bb1.i.i
bb1.i.i:
  %_0.i = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i, %_0.i5.i
  %_6.not.i.i = icmp ugt i8 %value.i.i, %_8.i
  br i1 %_6.not.i.i, label %bb4.i.i, label %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit
bb4.i.i:
  br i1 %_0.i.i1, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i.i.backedge
_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %4 = trunc i16 %items.1 to i8
  %first.i = load i8, ptr %head, align 1
  %_0.i.i3 = zext i8 %first.i to i16
  %_6.i.i = icmp samesign ugt i16 %items.1, %_0.i.i3
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i12 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i3
  %_0.i7 = load i8, ptr %_0.i.i12, align 1
  %_0.0.i.i = sub i8 %first.i, %value.i.i.lcssa
  %_0.1.i.i = icmp ult i8 %first.i, %value.i.i.lcssa
  br i1 %_0.1.i.i, label %bb2.i, label %_ZN7nespick3lru9ring_rule4slot17h0622c210d9937a29E.exit
bb2.i:
  %_0.i.i = add i8 %_0.0.i.i, %4
  br label %_ZN7nespick3lru9ring_rule4slot17h0622c210d9937a29E.exit
_ZN7nespick3lru9ring_rule4slot17h0622c210d9937a29E.exit:
  %slot.sroa.0.0.i = phi i8 [ %_0.i.i, %bb2.i ], [ %_0.0.i.i, %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit ]
  %_0.i.i2 = zext i8 %slot.sroa.0.0.i to i16
  %_6.i.i13 = icmp samesign ugt i16 %items.1, %_0.i.i2
  tail call void @llvm.assume(i1 %_6.i.i13)
  %_0.i.i14 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i2
  %_0.i9 = load i8, ptr %_0.i.i14, align 1
  store i8 %_0.i7, ptr %_0.i.i14, align 1
  store i8 %_0.i9, ptr %_0.i.i12, align 1
  %5 = icmp eq i8 %first.i, 0
  %len.sroa.0.0.i = select i1 %5, i8 %4, i8 %first.i
  %6 = add i8 %len.sroa.0.0.i, -1
  store i8 %6, ptr %head, align 1
  ret i8 %_0.i9
}

define dso_local noundef i16 @scaled_range_next(i16 noundef %count, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #1 {
start:
  %_0.i2 = tail call noundef i8 %0() #16
  %.sroa.0.0.extract.trunc.i16.i = trunc i16 %count to i8
  %.sroa.4.0.extract.shift.i17.i = lshr i16 %count, 8
  %.sroa.4.0.extract.trunc.i18.i = trunc nuw i16 %.sroa.4.0.extract.shift.i17.i to i8
  %2 = icmp sgt i16 %count, -1
  %.byte.i.i = select i1 %2, i8 0, i8 %_0.i2
  %3 = and i8 %.sroa.4.0.extract.trunc.i18.i, 64
  %4 = icmp eq i8 %3, 0
  %.byte.i.i10 = select i1 %4, i8 0, i8 %_0.i2
  %5 = and i8 %.sroa.4.0.extract.trunc.i18.i, 32
  %6 = icmp eq i8 %5, 0
  %.byte.i.i17 = select i1 %6, i8 0, i8 %_0.i2
  %7 = and i8 %.sroa.4.0.extract.trunc.i18.i, 16
  %8 = icmp eq i8 %7, 0
  %.byte.i.i24 = select i1 %8, i8 0, i8 %_0.i2
  %9 = shl i8 %.byte.i.i, 4
  %10 = shl i8 %.byte.i.i10, 3
  %11 = shl i8 %.byte.i.i17, 2
  %12 = add i8 %10, %11
  %13 = add i8 %9, %12
  %14 = shl i8 %.byte.i.i24, 1
  %15 = and i8 %.sroa.4.0.extract.trunc.i18.i, 8
  %16 = icmp eq i8 %15, 0
  %.byte.i.i31 = select i1 %16, i8 0, i8 %_0.i2
  %_4.i26 = add i8 %14, %.byte.i.i31
  %_0.i.i32 = add i8 %_4.i26, %13
  %17 = and i8 %.sroa.4.0.extract.trunc.i18.i, 4
  %18 = icmp eq i8 %17, 0
  %.byte.i.i38 = select i1 %18, i8 0, i8 %_0.i2
  %19 = and i8 %.sroa.4.0.extract.trunc.i18.i, 2
  %20 = icmp eq i8 %19, 0
  %.byte.i.i45 = select i1 %20, i8 0, i8 %_0.i2
  %21 = shl i8 %_0.i.i32, 3
  %22 = shl i8 %.byte.i.i38, 2
  %23 = shl i8 %.byte.i.i45, 1
  %24 = add i8 %22, %23
  %_4.i47 = add i8 %21, %24
  %25 = and i8 %.sroa.4.0.extract.trunc.i18.i, 1
  %26 = icmp eq i8 %25, 0
  %.byte.i.i52 = select i1 %26, i8 0, i8 %_0.i2
  %_0.i.i53 = add i8 %_4.i47, %.byte.i.i52
  %27 = lshr i8 %.byte.i.i52, 1
  %_0.i60 = zext nneg i8 %27 to i16
  %_0.i.i66 = zext i8 %.byte.i.i45 to i16
  %_4.i67 = add nuw nsw i16 %_0.i60, %_0.i.i66
  %_0.i68 = lshr i16 %_4.i67, 1
  %_0.i.i74 = zext i8 %.byte.i.i38 to i16
  %_4.i75 = add nuw nsw i16 %_0.i68, %_0.i.i74
  %_0.i76 = lshr i16 %_4.i75, 1
  %_0.i.i82 = zext i8 %.byte.i.i31 to i16
  %_4.i83 = add nuw nsw i16 %_0.i76, %_0.i.i82
  %_0.i84 = lshr i16 %_4.i83, 1
  %_0.i.i90 = zext i8 %.byte.i.i24 to i16
  %_4.i91 = add nuw nsw i16 %_0.i84, %_0.i.i90
  %_0.i92 = lshr i16 %_4.i91, 1
  %_0.i.i98 = zext i8 %.byte.i.i17 to i16
  %_4.i99 = add nuw nsw i16 %_0.i92, %_0.i.i98
  %_0.i100 = lshr i16 %_4.i99, 1
  %_0.i.i106 = zext i8 %.byte.i.i10 to i16
  %_4.i107 = add nuw nsw i16 %_0.i100, %_0.i.i106
  %_0.i108 = lshr i16 %_4.i107, 1
  %_0.i.i114 = zext i8 %.byte.i.i to i16
  %_4.i115 = add nuw nsw i16 %_0.i108, %_0.i.i114
  %28 = shl nuw i16 %_4.i115, 7
  %.sroa.42.0.insert.ext.i36.i = and i16 %28, -256
  %.sroa.01.0.insert.ext.i38.i = zext i8 %_0.i.i53 to i16
  %.sroa.01.0.insert.insert.i39.i = or disjoint i16 %.sroa.42.0.insert.ext.i36.i, %.sroa.01.0.insert.ext.i38.i
  %29 = and i8 %.sroa.0.0.extract.trunc.i16.i, 1
  %30 = icmp eq i8 %29, 0
  %.byte.i.i121 = select i1 %30, i8 0, i8 %_0.i2
  %31 = lshr i8 %.byte.i.i121, 1
  %_0.i124 = zext nneg i8 %31 to i16
  %32 = and i8 %.sroa.0.0.extract.trunc.i16.i, 2
  %33 = icmp eq i8 %32, 0
  %.byte.i.i129 = select i1 %33, i8 0, i8 %_0.i2
  %_0.i.i130 = zext i8 %.byte.i.i129 to i16
  %_4.i131 = add nuw nsw i16 %_0.i124, %_0.i.i130
  %_0.i132 = lshr i16 %_4.i131, 1
  %34 = and i8 %.sroa.0.0.extract.trunc.i16.i, 4
  %35 = icmp eq i8 %34, 0
  %.byte.i.i137 = select i1 %35, i8 0, i8 %_0.i2
  %_0.i.i138 = zext i8 %.byte.i.i137 to i16
  %_4.i139 = add nuw nsw i16 %_0.i132, %_0.i.i138
  %_0.i140 = lshr i16 %_4.i139, 1
  %36 = and i8 %.sroa.0.0.extract.trunc.i16.i, 8
  %37 = icmp eq i8 %36, 0
  %.byte.i.i145 = select i1 %37, i8 0, i8 %_0.i2
  %_0.i.i146 = zext i8 %.byte.i.i145 to i16
  %_4.i147 = add nuw nsw i16 %_0.i140, %_0.i.i146
  %_0.i148 = lshr i16 %_4.i147, 1
  %38 = and i8 %.sroa.0.0.extract.trunc.i16.i, 16
  %39 = icmp eq i8 %38, 0
  %.byte.i.i153 = select i1 %39, i8 0, i8 %_0.i2
  %_0.i.i154 = zext i8 %.byte.i.i153 to i16
  %_4.i155 = add nuw nsw i16 %_0.i148, %_0.i.i154
  %_0.i156 = lshr i16 %_4.i155, 1
  %40 = and i8 %.sroa.0.0.extract.trunc.i16.i, 32
  %41 = icmp eq i8 %40, 0
  %.byte.i.i161 = select i1 %41, i8 0, i8 %_0.i2
  %_0.i.i162 = zext i8 %.byte.i.i161 to i16
  %_4.i163 = add nuw nsw i16 %_0.i156, %_0.i.i162
  %_0.i164 = lshr i16 %_4.i163, 1
  %42 = and i8 %.sroa.0.0.extract.trunc.i16.i, 64
  %43 = icmp eq i8 %42, 0
  %.byte.i.i169 = select i1 %43, i8 0, i8 %_0.i2
  %_0.i.i170 = zext i8 %.byte.i.i169 to i16
  %_4.i171 = add nuw nsw i16 %_0.i164, %_0.i.i170
  %_0.i172 = lshr i16 %_4.i171, 1
  %44 = icmp sgt i8 %.sroa.0.0.extract.trunc.i16.i, -1
  %.byte.i.i177 = select i1 %44, i8 0, i8 %_0.i2
  %_0.i.i178 = zext i8 %.byte.i.i177 to i16
  %_4.i179 = add nuw nsw i16 %_0.i172, %_0.i.i178
  %_0.i180 = lshr i16 %_4.i179, 1
  %_10.i51.i = add nuw i16 %.sroa.01.0.insert.insert.i39.i, %_0.i180
  %45 = shl i8 %.byte.i.i177, 4
  %46 = shl i8 %.byte.i.i169, 3
  %47 = shl i8 %.byte.i.i161, 2
  %48 = add i8 %46, %47
  %49 = add i8 %45, %48
  %50 = shl i8 %.byte.i.i153, 1
  %_4.i208 = add i8 %50, %.byte.i.i145
  %_0.i.i214 = add i8 %_4.i208, %49
  %51 = shl i8 %_0.i.i214, 3
  %52 = shl i8 %.byte.i.i137, 2
  %53 = shl i8 %.byte.i.i129, 1
  %54 = add i8 %52, %53
  %_4.i229 = add i8 %51, %54
  %_0.i.i235 = add i8 %_4.i229, %.byte.i.i121
  %_6.i = icmp ugt i16 %count, 255
  %_0.i2.i = sub i8 0, %.sroa.0.0.extract.trunc.i16.i
  %_7.not.i = icmp ugt i8 %_0.i.i235, %_0.i2.i
  %or.cond = select i1 %_6.i, i1 true, i1 %_7.not.i
  br i1 %or.cond, label %bb7.i, label %_ZN7nespick5range9wide_rule6scaled17h2e993c4361fdf6edE.exit
bb7.i:
  %_0.i = tail call noundef i8 %0() #16
  %.byte.i.i240 = select i1 %2, i8 0, i8 %_0.i
  %.byte.i.i247 = select i1 %4, i8 0, i8 %_0.i
  %.byte.i.i254 = select i1 %6, i8 0, i8 %_0.i
  %.byte.i.i261 = select i1 %8, i8 0, i8 %_0.i
  %55 = shl i8 %.byte.i.i240, 4
  %56 = shl i8 %.byte.i.i247, 3
  %57 = shl i8 %.byte.i.i254, 2
  %58 = add i8 %56, %57
  %59 = add i8 %55, %58
  %60 = shl i8 %.byte.i.i261, 1
  %.byte.i.i268 = select i1 %16, i8 0, i8 %_0.i
  %_4.i263 = add i8 %60, %.byte.i.i268
  %_0.i.i269 = add i8 %_4.i263, %59
  %.byte.i.i275 = select i1 %18, i8 0, i8 %_0.i
  %.byte.i.i282 = select i1 %20, i8 0, i8 %_0.i
  %61 = shl i8 %_0.i.i269, 3
  %62 = shl i8 %.byte.i.i275, 2
  %63 = shl i8 %.byte.i.i282, 1
  %64 = add i8 %62, %63
  %_4.i284 = add i8 %61, %64
  %.byte.i.i289 = select i1 %26, i8 0, i8 %_0.i
  %_0.i.i290 = add i8 %_4.i284, %.byte.i.i289
  %65 = lshr i8 %.byte.i.i289, 1
  %_0.i298 = zext nneg i8 %65 to i16
  %_0.i.i304 = zext i8 %.byte.i.i282 to i16
  %_4.i305 = add nuw nsw i16 %_0.i298, %_0.i.i304
  %_0.i306 = lshr i16 %_4.i305, 1
  %_0.i.i312 = zext i8 %.byte.i.i275 to i16
  %_4.i313 = add nuw nsw i16 %_0.i306, %_0.i.i312
  %_0.i314 = lshr i16 %_4.i313, 1
  %_0.i.i320 = zext i8 %.byte.i.i268 to i16
  %_4.i321 = add nuw nsw i16 %_0.i314, %_0.i.i320
  %_0.i322 = lshr i16 %_4.i321, 1
  %_0.i.i328 = zext i8 %.byte.i.i261 to i16
  %_4.i329 = add nuw nsw i16 %_0.i322, %_0.i.i328
  %_0.i330 = lshr i16 %_4.i329, 1
  %_0.i.i336 = zext i8 %.byte.i.i254 to i16
  %_4.i337 = add nuw nsw i16 %_0.i330, %_0.i.i336
  %_0.i338 = lshr i16 %_4.i337, 1
  %_0.i.i344 = zext i8 %.byte.i.i247 to i16
  %_4.i345 = add nuw nsw i16 %_0.i338, %_0.i.i344
  %_0.i346 = lshr i16 %_4.i345, 1
  %_0.i.i352 = zext i8 %.byte.i.i240 to i16
  %_4.i353 = add nuw nsw i16 %_0.i346, %_0.i.i352
  %66 = shl nuw i16 %_4.i353, 7
  %.sroa.42.0.insert.ext.i.i = and i16 %66, -256
  %.sroa.01.0.insert.ext.i.i = zext i8 %_0.i.i290 to i16
  %.sroa.01.0.insert.insert.i.i = or disjoint i16 %.sroa.42.0.insert.ext.i.i, %.sroa.01.0.insert.ext.i.i
  %67 = lshr i8 %_0.i, 1
  %68 = select i1 %30, i8 0, i8 %67
  %_0.i362 = zext nneg i8 %68 to i16
  %.byte.i.i367 = select i1 %33, i8 0, i8 %_0.i
  %_0.i.i368 = zext i8 %.byte.i.i367 to i16
  %_4.i369 = add nuw nsw i16 %_0.i362, %_0.i.i368
  %_0.i370 = lshr i16 %_4.i369, 1
  %.byte.i.i375 = select i1 %35, i8 0, i8 %_0.i
  %_0.i.i376 = zext i8 %.byte.i.i375 to i16
  %_4.i377 = add nuw nsw i16 %_0.i370, %_0.i.i376
  %_0.i378 = lshr i16 %_4.i377, 1
  %.byte.i.i383 = select i1 %37, i8 0, i8 %_0.i
  %_0.i.i384 = zext i8 %.byte.i.i383 to i16
  %_4.i385 = add nuw nsw i16 %_0.i378, %_0.i.i384
  %_0.i386 = lshr i16 %_4.i385, 1
  %.byte.i.i391 = select i1 %39, i8 0, i8 %_0.i
  %_0.i.i392 = zext i8 %.byte.i.i391 to i16
  %_4.i393 = add nuw nsw i16 %_0.i386, %_0.i.i392
  %_0.i394 = lshr i16 %_4.i393, 1
  %.byte.i.i399 = select i1 %41, i8 0, i8 %_0.i
  %_0.i.i400 = zext i8 %.byte.i.i399 to i16
  %_4.i401 = add nuw nsw i16 %_0.i394, %_0.i.i400
  %_0.i402 = lshr i16 %_4.i401, 1
  %.byte.i.i407 = select i1 %43, i8 0, i8 %_0.i
  %_0.i.i408 = zext i8 %.byte.i.i407 to i16
  %_4.i409 = add nuw nsw i16 %_0.i402, %_0.i.i408
  %_0.i410 = lshr i16 %_4.i409, 1
  %.byte.i.i415 = select i1 %44, i8 0, i8 %_0.i
  %_0.i.i416 = zext i8 %.byte.i.i415 to i16
  %_4.i417 = add nuw nsw i16 %_0.i410, %_0.i.i416
  %_0.i418 = lshr i16 %_4.i417, 1
  %_10.i.i = add nuw i16 %.sroa.01.0.insert.insert.i.i, %_0.i418
  %.sroa.0.0.extract.trunc.i = trunc i16 %_10.i.i to i8
  %.sroa.4.0.extract.shift.i = lshr i16 %_10.i.i, 8
  %_16.i = add i16 %.sroa.4.0.extract.shift.i, %_10.i51.i
  %69 = xor i8 %_0.i.i235, -1
  %_0.1.i.i = icmp ult i8 %69, %.sroa.0.0.extract.trunc.i
  %_0.i3.i = zext i1 %_0.1.i.i to i16
  %70 = add i16 %_16.i, %_0.i3.i
  br label %_ZN7nespick5range9wide_rule6scaled17h2e993c4361fdf6edE.exit
_ZN7nespick5range9wide_rule6scaled17h2e993c4361fdf6edE.exit:
  %whole.sroa.0.0.i = phi i16 [ %_10.i51.i, %start ], [ %70, %bb7.i ]
  ret i16 %whole.sroa.0.0.i
}

define dso_local void @set_byte(ptr noalias noundef writeonly align 1 captures(none) dereferenceable(1) initializes((0, 1)) %field, i8 noundef %value) unnamed_addr #3 {
start:
  store i8 %value, ptr %field, align 1
  ret void
}

define dso_local void @shuffle_by_table(ptr noalias noundef nonnull align 1 captures(none) %entries.0, i16 noundef range(i16 0, -32768) %entries.1, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %2 = trunc i16 %entries.1 to i8
  %_6.i14 = icmp ugt i8 %2, 1
  br i1 %_6.i14, label %bb2.i.lr.ph, label %_ZN7nespick5slice12shuffle_rule8by_table17he78487aedfd4ee7eE.exit
bb2.i.lr.ph:
  %_0.i.i = icmp samesign ugt i16 %masks.1, 32
  br label %bb2.i
bb2.i:
  %left.sroa.0.0.i15 = phi i8 [ %2, %bb2.i.lr.ph ], [ %_11.i, %_ZN7nespick5range4rule14below_by_table17h1d1be0f5aa803fedE.exit.i ]
  %_0.i.i1 = zext i8 %left.sroa.0.0.i15 to i16
  %_0.i1.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i1
  %3 = getelementptr inbounds i8, ptr %_0.i1.i, i16 -1
  %_0.i = load i8, ptr %3, align 1
  br label %bb1.i.i.i
bb1.i.i.i:
  %_0.i8 = tail call noundef i8 %0() #16
  %value.i.i.i = and i8 %_0.i8, %_0.i
  %_6.i.i.i = icmp ult i8 %value.i.i.i, %left.sroa.0.0.i15
  br i1 %_6.i.i.i, label %_ZN7nespick5range4rule14below_by_table17h1d1be0f5aa803fedE.exit.i, label %bb4.i.i.i
bb4.i.i.i:
  br i1 %_0.i.i, label %bb5.i.i.i, label %bb1.i.i.i.backedge
bb1.i.i.i.backedge:
  br label %bb1.i.i.i
bb5.i.i.i:
  tail call void %1() #16
  br label %bb1.i.i.i.backedge
_ZN7nespick5range4rule14below_by_table17h1d1be0f5aa803fedE.exit.i:
  %value.i.i.i.lcssa = phi i8 [ %value.i.i.i, %bb1.i.i.i ]
  %_11.i = add i8 %left.sroa.0.0.i15, -1
  %_0.i.i1.i = zext i8 %value.i.i.i.lcssa to i16
  %_6.i.i = icmp samesign ugt i16 %entries.1, %_0.i.i1.i
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i9 = getelementptr inbounds nuw i8, ptr %entries.0, i16 %_0.i.i1.i
  %_0.i5 = load i8, ptr %_0.i.i9, align 1
  %_0.i.i.i = zext i8 %_11.i to i16
  %_6.i.i10 = icmp samesign ugt i16 %entries.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i10)
  %_0.i.i11 = getelementptr inbounds nuw i8, ptr %entries.0, i16 %_0.i.i.i
  %_0.i3 = load i8, ptr %_0.i.i11, align 1
  store i8 %_0.i3, ptr %_0.i.i9, align 1
  store i8 %_0.i5, ptr %_0.i.i11, align 1
  %_6.i = icmp ugt i8 %_11.i, 1
  br i1 %_6.i, label %bb2.i, label %_ZN7nespick5slice12shuffle_rule8by_table17he78487aedfd4ee7eE.exit
_ZN7nespick5slice12shuffle_rule8by_table17he78487aedfd4ee7eE.exit:
  ret void
}

define dso_local void @shuffle_next(ptr noalias noundef nonnull align 1 captures(none) %entries.0, i16 noundef range(i16 0, -32768) %entries.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %2 = tail call noundef range(i16 0, 32767) i16 @llvm.usub.sat.i16(i16 range(i16 0, -32768) %entries.1, i16 1)
  %3 = trunc i16 %2 to i8
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %_ZN7nespick5slice12shuffle_rule5short17he15f0bc4e83e630aE.exit, label %bb4.i.lr.ph
bb4.i.lr.ph:
  %_3.i.i = lshr i8 %3, 1
  %5 = or i8 %_3.i.i, %3
  %_4.i.i = lshr i8 %5, 2
  %6 = or i8 %_4.i.i, %5
  %_7.i.i = lshr i8 %6, 4
  %_0.i12.i = or i8 %_7.i.i, %6
  %_0.i13.i = icmp samesign ugt i16 %entries.1, 32
  br label %bb4.i
bb4.i:
  %last.sroa.0.0.i10 = phi i8 [ %3, %bb4.i.lr.ph ], [ %10, %_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit.i ]
  %mask.sroa.0.0.i9 = phi i8 [ %_0.i12.i, %bb4.i.lr.ph ], [ %mask.sroa.0.1.i, %_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit.i ]
  %_10.i = lshr i8 %mask.sroa.0.0.i9, 1
  %_8.i = icmp eq i8 %last.sroa.0.0.i10, %_10.i
  %mask.sroa.0.1.i = select i1 %_8.i, i8 %last.sroa.0.0.i10, i8 %mask.sroa.0.0.i9
  br label %bb1.i.i
bb1.i.i:
  %_0.i = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i, %mask.sroa.0.1.i
  %_6.not.i.i = icmp ugt i8 %value.i.i, %last.sroa.0.0.i10
  br i1 %_6.not.i.i, label %bb4.i.i, label %_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit.i
bb4.i.i:
  br i1 %_0.i13.i, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i.i.backedge
_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit.i:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %_0.i11.i = zext i8 %last.sroa.0.0.i10 to i16
  %_19.i = icmp samesign ugt i16 %entries.1, %_0.i11.i
  tail call void @llvm.assume(i1 %_19.i)
  %_0.i10.i = zext i8 %value.i.i.lcssa to i16
  %7 = icmp samesign ugt i16 %entries.1, %_0.i10.i
  tail call void @llvm.assume(i1 %7)
  %pa.i = getelementptr inbounds nuw i8, ptr %entries.0, i16 %_0.i10.i
  %pb.i = getelementptr inbounds nuw i8, ptr %entries.0, i16 %_0.i11.i
  %8 = load i8, ptr %pa.i, align 1
  %9 = load i8, ptr %pb.i, align 1
  store i8 %9, ptr %pa.i, align 1
  store i8 %8, ptr %pb.i, align 1
  %10 = add i8 %last.sroa.0.0.i10, -1
  %11 = icmp eq i8 %10, 0
  br i1 %11, label %_ZN7nespick5slice12shuffle_rule5short17he15f0bc4e83e630aE.exit, label %bb4.i
_ZN7nespick5slice12shuffle_rule5short17he15f0bc4e83e630aE.exit:
  ret void
}

define dso_local noundef i8 @steady_weighted_next(i8 noundef %first, i8 noundef %last, i1 noundef zeroext %is_crowded, ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %highs.0, i16 noundef range(i16 0, -32768) %highs.1, ptr noalias noundef nonnull readonly align 1 captures(none) %lows.0, i16 noundef range(i16 0, -32768) %lows.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #1 {
start:
  %_8.i = sub i8 %last, %first
  %_7.i = icmp ugt i8 %_8.i, 15
  %_0.i318 = tail call noundef i8 %0() #16
  br i1 %_7.i, label %bb1.i, label %bb3.i
bb3.i:
  %_5.i158 = lshr i8 %_8.i, 1
  %middle.i159 = add i8 %_5.i158, %first
  %_7.not.i160 = icmp eq i8 %first, %last
  br i1 %is_crowded, label %bb16.i, label %bb5.i
bb1.i:
  %_7.i.i = icmp ult i8 %_8.i, 96
  br i1 %_7.i.i, label %bb2.i.i, label %bb27.i.i.preheader
bb27.i.i.preheader:
  %_31.not.i.i1407 = icmp eq i8 %first, %last
  br i1 %_31.not.i.i1407, label %_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i, label %bb28.i.i
bb28.i.i:
  %index.sroa.0.0.i.i1409 = phi i8 [ %index.sroa.0.1.i.i, %bb32.i.i ], [ %first, %bb27.i.i.preheader ]
  %last.sroa.0.0.i.i1408 = phi i8 [ %last.sroa.0.1.i.i, %bb32.i.i ], [ %last, %bb27.i.i.preheader ]
  %_37.i.i = sub i8 %last.sroa.0.0.i.i1408, %index.sroa.0.0.i.i1409
  %_36.i.i = lshr i8 %_37.i.i, 1
  %middle.i.i = add i8 %_36.i.i, %index.sroa.0.0.i.i1409
  %_0.i.i.i328 = zext i8 %middle.i.i to i16
  %_6.i.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i.i328
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i2.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i328
  %_0.i.i = load i8, ptr %_0.i.i2.i, align 1
  %_0.i329 = icmp ugt i8 %_0.i318, %_0.i.i
  br i1 %_0.i329, label %bb30.i.i, label %bb32.i.i
bb30.i.i:
  %2 = add i8 %middle.i.i, 1
  br label %bb32.i.i
bb32.i.i:
  %last.sroa.0.1.i.i = phi i8 [ %last.sroa.0.0.i.i1408, %bb30.i.i ], [ %middle.i.i, %bb28.i.i ]
  %index.sroa.0.1.i.i = phi i8 [ %2, %bb30.i.i ], [ %index.sroa.0.0.i.i1409, %bb28.i.i ]
  %_31.not.i.i = icmp eq i8 %index.sroa.0.1.i.i, %last.sroa.0.1.i.i
  br i1 %_31.not.i.i, label %_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i, label %bb28.i.i
bb12.i.i:
  br i1 %is_quartered.i.i, label %bb13.i.i, label %bb17.i.i
bb2.i.i:
  %_10.i.i = lshr i8 %_8.i, 1
  %middle1.i.i = add i8 %_10.i.i, %first
  %quarter.i.i = lshr i8 %_8.i, 2
  %is_quartered.i.i = icmp samesign ugt i8 %_8.i, 23
  %_0.i.i.i334 = zext i8 %middle1.i.i to i16
  %_6.i.i.i335 = icmp samesign ugt i16 %highs.1, %_0.i.i.i334
  tail call void @llvm.assume(i1 %_6.i.i.i335)
  %_0.i.i2.i336 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i334
  %_0.i.i337 = load i8, ptr %_0.i.i2.i336, align 1
  %_0.i338 = icmp ugt i8 %_0.i318, %_0.i.i337
  br i1 %_0.i338, label %bb4.i.i, label %bb12.i.i
bb4.i.i:
  br i1 %is_quartered.i.i, label %bb5.i.i, label %bb9.i.i
bb17.i.i:
  %_0.i16.i.i = add i8 %first, -1
  br label %bb21.i.i.preheader
bb13.i.i:
  %_24.i.i = add i8 %quarter.i.i, %first
  %_0.i.i.i343 = zext i8 %_24.i.i to i16
  %_6.i.i.i344 = icmp samesign ugt i16 %highs.1, %_0.i.i.i343
  tail call void @llvm.assume(i1 %_6.i.i.i344)
  %_0.i.i2.i345 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i343
  %_0.i.i346 = load i8, ptr %_0.i.i2.i345, align 1
  %_0.i347 = icmp ugt i8 %_0.i318, %_0.i.i346
  br i1 %_0.i347, label %bb21.i.i.preheader, label %bb17.i.i
bb9.i.i:
  br label %bb21.i.i.preheader
bb5.i.i:
  %3 = add i8 %middle1.i.i, %quarter.i.i
  %_0.i.i.i352 = zext i8 %3 to i16
  %_6.i.i.i353 = icmp samesign ugt i16 %highs.1, %_0.i.i.i352
  tail call void @llvm.assume(i1 %_6.i.i.i353)
  %_0.i.i2.i354 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i352
  %_0.i.i355 = load i8, ptr %_0.i.i2.i354, align 1
  %_0.i356 = icmp ugt i8 %_0.i318, %_0.i.i355
  br i1 %_0.i356, label %bb21.i.i.preheader, label %bb9.i.i
bb21.i.i.preheader:
  %index.sroa.0.2.i.i.ph = phi i8 [ %3, %bb5.i.i ], [ %middle1.i.i, %bb9.i.i ], [ %_0.i16.i.i, %bb17.i.i ], [ %_24.i.i, %bb13.i.i ]
  br label %bb21.i.i
bb21.i.i:
  %index.sroa.0.2.i.i = phi i8 [ %_0.i.i.i, %bb21.i.i ], [ %index.sroa.0.2.i.i.ph, %bb21.i.i.preheader ]
  %_0.i.i.i = add i8 %index.sroa.0.2.i.i, 1
  %_0.i.i.i361 = zext i8 %_0.i.i.i to i16
  %_6.i.i.i362 = icmp samesign ugt i16 %highs.1, %_0.i.i.i361
  tail call void @llvm.assume(i1 %_6.i.i.i362)
  %_0.i.i2.i363 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i361
  %_0.i.i364 = load i8, ptr %_0.i.i2.i363, align 1
  %_0.i365 = icmp ugt i8 %_0.i318, %_0.i.i364
  br i1 %_0.i365, label %bb21.i.i, label %_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i
_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i:
  %_0.sroa.0.0.i.i = phi i8 [ %_0.i.i.i, %bb21.i.i ], [ %last, %bb27.i.i.preheader ], [ %last.sroa.0.1.i.i, %bb32.i.i ]
  %_0.i.i300 = zext i8 %_0.sroa.0.0.i.i to i16
  %_6.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i300
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i366 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i300
  %_0.i309 = load i8, ptr %_0.i.i366, align 1
  %_10.i = icmp eq i8 %_0.i318, %_0.i309
  br i1 %_10.i, label %bb4.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb4.i:
  tail call void asm sideeffect "", "~{memory}"() #16
  %_0.i316 = tail call noundef i8 %0() #16
  br i1 %is_crowded, label %bb10.i7, label %bb6.i
bb6.i:
  %_6.i.i367 = icmp samesign ugt i16 %lows.1, %_0.i.i300
  tail call void @llvm.assume(i1 %_6.i.i367)
  %_0.i.i368 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i300
  %_0.i311 = load i8, ptr %_0.i.i368, align 1
  %_17.i = icmp ugt i8 %_0.i316, %_0.i311
  %_0.i.i6 = zext i1 %_17.i to i8
  %4 = add i8 %_0.sroa.0.0.i.i, %_0.i.i6
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb10.i7:
  %index.sroa.0.1.i = phi i8 [ %5, %bb14.i ], [ %_0.sroa.0.0.i.i, %bb4.i ]
  %_0.i.i296 = zext i8 %index.sroa.0.1.i to i16
  %_6.i.i369 = icmp samesign ugt i16 %highs.1, %_0.i.i296
  tail call void @llvm.assume(i1 %_6.i.i369)
  %_0.i.i370 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i296
  %_0.i313 = load i8, ptr %_0.i.i370, align 1
  %_19.i = icmp eq i8 %_0.i318, %_0.i313
  br i1 %_19.i, label %bb12.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb12.i:
  %_6.i.i371 = icmp samesign ugt i16 %lows.1, %_0.i.i296
  tail call void @llvm.assume(i1 %_6.i.i371)
  %_0.i.i372 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i296
  %_0.i315 = load i8, ptr %_0.i.i372, align 1
  %_22.i = icmp ugt i8 %_0.i316, %_0.i315
  br i1 %_22.i, label %bb14.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb14.i:
  %5 = add i8 %index.sroa.0.1.i, 1
  br label %bb10.i7
bb5.i:
  br i1 %_7.not.i160, label %bb138.i37.thread, label %bb1.i23
bb80.i25:
  %_93.i26 = lshr i8 %_8.i, 2
  %middle1.i27 = add i8 %_93.i26, %first
  %_95.not.i28 = icmp eq i8 %_5.i158, 0
  br i1 %_95.not.i28, label %bb119.i31, label %bb81.i29
bb1.i23:
  %_0.i.i.i375 = zext i8 %middle.i159 to i16
  %_6.i.i.i376 = icmp samesign ugt i16 %highs.1, %_0.i.i.i375
  tail call void @llvm.assume(i1 %_6.i.i.i376)
  %_0.i.i2.i377 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i375
  %_0.i.i378 = load i8, ptr %_0.i.i2.i377, align 1
  %_3.i379.not = icmp ugt i8 %_0.i318, %_0.i.i378
  br i1 %_3.i379.not, label %bb8.i91, label %bb80.i25
bb8.i91:
  %_15.i92 = add i8 %middle.i159, 1
  %_17.i93 = sub i8 %last, %_15.i92
  %_16.i94 = lshr i8 %_17.i93, 1
  %middle15.i95 = add i8 %_16.i94, %_15.i92
  %_18.not.i96 = icmp eq i8 %_15.i92, %last
  br i1 %_18.not.i96, label %bb138.i37.thread, label %bb10.i97
bb119.i31:
  %_137.i32 = lshr i8 %_8.i, 3
  %middle3.i33 = add i8 %_137.i32, %first
  %_139.not.i34 = icmp eq i8 %_93.i26, 0
  br i1 %_139.not.i34, label %bb138.i37, label %bb120.i35
bb81.i29:
  %_0.i.i.i385 = zext i8 %middle1.i27 to i16
  %_6.i.i.i386 = icmp samesign ugt i16 %highs.1, %_0.i.i.i385
  tail call void @llvm.assume(i1 %_6.i.i.i386)
  %_0.i.i2.i387 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i385
  %_0.i.i388 = load i8, ptr %_0.i.i2.i387, align 1
  %_3.i389.not = icmp ugt i8 %_0.i318, %_0.i.i388
  br i1 %_3.i389.not, label %bb87.i61, label %bb119.i31
bb87.i61:
  %_103.i62 = add i8 %middle1.i27, 1
  %_105.i63 = sub i8 %middle.i159, %_103.i62
  %_104.i64 = lshr i8 %_105.i63, 1
  %middle9.i65 = add i8 %_104.i64, %_103.i62
  %_106.not.i66 = icmp eq i8 %_103.i62, %middle.i159
  br i1 %_106.not.i66, label %bb138.i37.thread, label %bb89.i67
bb138.i37:
  %_161.not.i40 = icmp eq i8 %_137.i32, 0
  br i1 %_161.not.i40, label %bb138.i37.thread, label %bb139.i41
bb120.i35:
  %_0.i.i.i395 = zext i8 %middle3.i33 to i16
  %_6.i.i.i396 = icmp samesign ugt i16 %highs.1, %_0.i.i.i395
  tail call void @llvm.assume(i1 %_6.i.i.i396)
  %_0.i.i2.i397 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i395
  %_0.i.i398 = load i8, ptr %_0.i.i2.i397, align 1
  %_3.i399.not = icmp ugt i8 %_0.i318, %_0.i.i398
  br i1 %_3.i399.not, label %bb126.i49, label %bb138.i37
bb126.i49:
  %_147.i50 = add i8 %middle3.i33, 1
  %_149.i51 = sub i8 %middle1.i27, %_147.i50
  %_148.i52 = lshr i8 %_149.i51, 1
  %middle7.i53 = add i8 %_148.i52, %_147.i50
  %_150.not.i54 = icmp eq i8 %_147.i50, %middle1.i27
  br i1 %_150.not.i54, label %bb138.i37.thread, label %bb128.i55
bb139.i41:
  %_0.i.i.i405 = zext i8 %first to i16
  %_6.i.i.i406 = icmp samesign ugt i16 %highs.1, %_0.i.i.i405
  tail call void @llvm.assume(i1 %_6.i.i.i406)
  %_0.i.i2.i407 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i405
  %_0.i.i408 = load i8, ptr %_0.i.i2.i407, align 1
  %_3.i409.not = icmp ugt i8 %_0.i318, %_0.i.i408
  br i1 %_3.i409.not, label %bb145.i46, label %bb138.i37.thread
bb145.i46:
  %_168.i47 = add i8 %first, 1
  br label %bb138.i37.thread
bb128.i55:
  %_0.i.i.i415 = zext i8 %middle7.i53 to i16
  %_6.i.i.i416 = icmp samesign ugt i16 %highs.1, %_0.i.i.i415
  tail call void @llvm.assume(i1 %_6.i.i.i416)
  %_0.i.i2.i417 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i415
  %_0.i.i418 = load i8, ptr %_0.i.i2.i417, align 1
  %_3.i419.not = icmp ugt i8 %_0.i318, %_0.i.i418
  br i1 %_3.i419.not, label %bb134.i58, label %bb138.i37.thread
bb134.i58:
  %_157.i59 = add i8 %middle7.i53, 1
  br label %bb138.i37.thread
bb107.i69:
  %_126.i70 = lshr i8 %_105.i63, 2
  %middle11.i71 = add i8 %_126.i70, %_103.i62
  %_128.not.i72 = icmp eq i8 %_104.i64, 0
  br i1 %_128.not.i72, label %bb138.i37.thread, label %bb108.i73
bb89.i67:
  %_0.i.i.i425 = zext i8 %middle9.i65 to i16
  %_6.i.i.i426 = icmp samesign ugt i16 %highs.1, %_0.i.i.i425
  tail call void @llvm.assume(i1 %_6.i.i.i426)
  %_0.i.i2.i427 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i425
  %_0.i.i428 = load i8, ptr %_0.i.i2.i427, align 1
  %_3.i429.not = icmp ugt i8 %_0.i318, %_0.i.i428
  br i1 %_3.i429.not, label %bb95.i79, label %bb107.i69
bb95.i79:
  %_114.i80 = add i8 %middle9.i65, 1
  %_116.i81 = sub i8 %middle.i159, %_114.i80
  %_115.i82 = lshr i8 %_116.i81, 1
  %middle13.i83 = add i8 %_115.i82, %_114.i80
  %_117.not.i84 = icmp eq i8 %_114.i80, %middle.i159
  br i1 %_117.not.i84, label %bb138.i37.thread, label %bb97.i85
bb108.i73:
  %_0.i.i.i435 = zext i8 %middle11.i71 to i16
  %_6.i.i.i436 = icmp samesign ugt i16 %highs.1, %_0.i.i.i435
  tail call void @llvm.assume(i1 %_6.i.i.i436)
  %_0.i.i2.i437 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i435
  %_0.i.i438 = load i8, ptr %_0.i.i2.i437, align 1
  %_3.i439.not = icmp ugt i8 %_0.i318, %_0.i.i438
  br i1 %_3.i439.not, label %bb114.i76, label %bb138.i37.thread
bb114.i76:
  %_135.i77 = add i8 %middle11.i71, 1
  br label %bb138.i37.thread
bb97.i85:
  %_0.i.i.i445 = zext i8 %middle13.i83 to i16
  %_6.i.i.i446 = icmp samesign ugt i16 %highs.1, %_0.i.i.i445
  tail call void @llvm.assume(i1 %_6.i.i.i446)
  %_0.i.i2.i447 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i445
  %_0.i.i448 = load i8, ptr %_0.i.i2.i447, align 1
  %_3.i449.not = icmp ugt i8 %_0.i318, %_0.i.i448
  br i1 %_3.i449.not, label %bb103.i88, label %bb138.i37.thread
bb103.i88:
  %_124.i89 = add i8 %middle13.i83, 1
  br label %bb138.i37.thread
bb48.i99:
  %_60.i100 = lshr i8 %_17.i93, 2
  %middle17.i101 = add i8 %_60.i100, %_15.i92
  %_62.not.i102 = icmp eq i8 %_16.i94, 0
  br i1 %_62.not.i102, label %bb67.i105, label %bb49.i103
bb10.i97:
  %_0.i.i.i455 = zext i8 %middle15.i95 to i16
  %_6.i.i.i456 = icmp samesign ugt i16 %highs.1, %_0.i.i.i455
  tail call void @llvm.assume(i1 %_6.i.i.i456)
  %_0.i.i2.i457 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i455
  %_0.i.i458 = load i8, ptr %_0.i.i2.i457, align 1
  %_3.i459.not = icmp ugt i8 %_0.i318, %_0.i.i458
  br i1 %_3.i459.not, label %bb16.i127, label %bb48.i99
bb16.i127:
  %_26.i128 = add i8 %middle15.i95, 1
  %_28.i129 = sub i8 %last, %_26.i128
  %_27.i130 = lshr i8 %_28.i129, 1
  %middle23.i131 = add i8 %_27.i130, %_26.i128
  %_29.not.i132 = icmp eq i8 %_26.i128, %last
  br i1 %_29.not.i132, label %bb138.i37.thread, label %bb18.i133
bb67.i105:
  %_82.i106 = lshr i8 %_17.i93, 3
  %middle19.i107 = add i8 %_82.i106, %_15.i92
  %_84.not.i108 = icmp eq i8 %_60.i100, 0
  br i1 %_84.not.i108, label %bb138.i37.thread, label %bb68.i109
bb49.i103:
  %_0.i.i.i465 = zext i8 %middle17.i101 to i16
  %_6.i.i.i466 = icmp samesign ugt i16 %highs.1, %_0.i.i.i465
  tail call void @llvm.assume(i1 %_6.i.i.i466)
  %_0.i.i2.i467 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i465
  %_0.i.i468 = load i8, ptr %_0.i.i2.i467, align 1
  %_3.i469.not = icmp ugt i8 %_0.i318, %_0.i.i468
  br i1 %_3.i469.not, label %bb55.i115, label %bb67.i105
bb55.i115:
  %_70.i116 = add i8 %middle17.i101, 1
  %_72.i117 = sub i8 %middle15.i95, %_70.i116
  %_71.i118 = lshr i8 %_72.i117, 1
  %middle21.i119 = add i8 %_71.i118, %_70.i116
  %_73.not.i120 = icmp eq i8 %_70.i116, %middle15.i95
  br i1 %_73.not.i120, label %bb138.i37.thread, label %bb57.i121
bb68.i109:
  %_0.i.i.i475 = zext i8 %middle19.i107 to i16
  %_6.i.i.i476 = icmp samesign ugt i16 %highs.1, %_0.i.i.i475
  tail call void @llvm.assume(i1 %_6.i.i.i476)
  %_0.i.i2.i477 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i475
  %_0.i.i478 = load i8, ptr %_0.i.i2.i477, align 1
  %_3.i479.not = icmp ugt i8 %_0.i318, %_0.i.i478
  br i1 %_3.i479.not, label %bb74.i112, label %bb138.i37.thread
bb74.i112:
  %_91.i113 = add i8 %middle19.i107, 1
  br label %bb138.i37.thread
bb57.i121:
  %_0.i.i.i485 = zext i8 %middle21.i119 to i16
  %_6.i.i.i486 = icmp samesign ugt i16 %highs.1, %_0.i.i.i485
  tail call void @llvm.assume(i1 %_6.i.i.i486)
  %_0.i.i2.i487 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i485
  %_0.i.i488 = load i8, ptr %_0.i.i2.i487, align 1
  %_3.i489.not = icmp ugt i8 %_0.i318, %_0.i.i488
  br i1 %_3.i489.not, label %bb63.i124, label %bb138.i37.thread
bb63.i124:
  %_80.i125 = add i8 %middle21.i119, 1
  br label %bb138.i37.thread
bb36.i135:
  %_49.i136 = lshr i8 %_28.i129, 2
  %middle25.i137 = add i8 %_49.i136, %_26.i128
  %_51.not.i138 = icmp eq i8 %_27.i130, 0
  br i1 %_51.not.i138, label %bb138.i37.thread, label %bb37.i139
bb18.i133:
  %_0.i.i.i495 = zext i8 %middle23.i131 to i16
  %_6.i.i.i496 = icmp samesign ugt i16 %highs.1, %_0.i.i.i495
  tail call void @llvm.assume(i1 %_6.i.i.i496)
  %_0.i.i2.i497 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i495
  %_0.i.i498 = load i8, ptr %_0.i.i2.i497, align 1
  %_3.i499.not = icmp ugt i8 %_0.i318, %_0.i.i498
  br i1 %_3.i499.not, label %bb24.i145, label %bb36.i135
bb24.i145:
  %_37.i146 = add i8 %middle23.i131, 1
  %_39.i147 = sub i8 %last, %_37.i146
  %_38.i148 = lshr i8 %_39.i147, 1
  %middle27.i149 = add i8 %_38.i148, %_37.i146
  %_40.not.i150 = icmp eq i8 %_37.i146, %last
  br i1 %_40.not.i150, label %bb138.i37.thread, label %bb26.i151
bb37.i139:
  %_0.i.i.i505 = zext i8 %middle25.i137 to i16
  %_6.i.i.i506 = icmp samesign ugt i16 %highs.1, %_0.i.i.i505
  tail call void @llvm.assume(i1 %_6.i.i.i506)
  %_0.i.i2.i507 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i505
  %_0.i.i508 = load i8, ptr %_0.i.i2.i507, align 1
  %_3.i509.not = icmp ugt i8 %_0.i318, %_0.i.i508
  br i1 %_3.i509.not, label %bb43.i142, label %bb138.i37.thread
bb43.i142:
  %_58.i143 = add i8 %middle25.i137, 1
  br label %bb138.i37.thread
bb26.i151:
  %_0.i.i.i515 = zext i8 %middle27.i149 to i16
  %_6.i.i.i516 = icmp samesign ugt i16 %highs.1, %_0.i.i.i515
  tail call void @llvm.assume(i1 %_6.i.i.i516)
  %_0.i.i2.i517 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i515
  %_0.i.i518 = load i8, ptr %_0.i.i2.i517, align 1
  %_3.i519.not = icmp ugt i8 %_0.i318, %_0.i.i518
  br i1 %_3.i519.not, label %bb32.i154, label %bb138.i37.thread
bb32.i154:
  %_47.i155 = add i8 %middle27.i149, 1
  br label %bb138.i37.thread
bb138.i37.thread:
  %6 = phi i8 [ %last, %bb16.i127 ], [ %last, %bb24.i145 ], [ %_26.i128, %bb36.i135 ], [ %middle15.i95, %bb55.i115 ], [ %_15.i92, %bb67.i105 ], [ %middle.i159, %bb95.i79 ], [ %_103.i62, %bb107.i69 ], [ %middle1.i27, %bb126.i49 ], [ %first, %bb138.i37 ], [ %_168.i47, %bb145.i46 ], [ %first, %bb139.i41 ], [ %_157.i59, %bb134.i58 ], [ %_37.i146, %bb26.i151 ], [ %_147.i50, %bb128.i55 ], [ %_135.i77, %bb114.i76 ], [ %_103.i62, %bb108.i73 ], [ %_124.i89, %bb103.i88 ], [ %last, %bb8.i91 ], [ %_114.i80, %bb97.i85 ], [ %_91.i113, %bb74.i112 ], [ %_15.i92, %bb68.i109 ], [ %_80.i125, %bb63.i124 ], [ %last, %bb5.i ], [ %_70.i116, %bb57.i121 ], [ %_58.i143, %bb43.i142 ], [ %_26.i128, %bb37.i139 ], [ %_47.i155, %bb32.i154 ], [ %middle.i159, %bb87.i61 ]
  %_0.i.i302 = zext i8 %6 to i16
  %_6.i.i521 = icmp samesign ugt i16 %highs.1, %_0.i.i302
  tail call void @llvm.assume(i1 %_6.i.i521)
  %_0.i.i522 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i302
  %_0.i307 = load i8, ptr %_0.i.i522, align 1
  %_15.not.i = icmp eq i8 %_0.i318, %_0.i307
  br i1 %_15.not.i, label %bb10.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb16.i:
  br i1 %_7.not.i160, label %bb19.i, label %bb1.i161
bb80.i163:
  %_93.i164 = lshr i8 %_8.i, 2
  %middle1.i165 = add i8 %_93.i164, %first
  %_95.not.i166 = icmp eq i8 %_5.i158, 0
  br i1 %_95.not.i166, label %bb119.i169, label %bb81.i167
bb1.i161:
  %_0.i.i.i526 = zext i8 %middle.i159 to i16
  %_6.i.i.i527 = icmp samesign ugt i16 %highs.1, %_0.i.i.i526
  tail call void @llvm.assume(i1 %_6.i.i.i527)
  %_0.i.i9.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i526
  %_0.i8.i = load i8, ptr %_0.i.i9.i, align 1
  %_3.i528 = icmp ult i8 %_0.i318, %_0.i8.i
  br i1 %_3.i528, label %bb80.i163, label %bb3.i529
bb3.i529:
  %_7.not.i530 = icmp eq i8 %_0.i318, %_0.i8.i
  br i1 %_7.not.i530, label %bb18.i, label %bb8.i229
bb8.i229:
  %_15.i230 = add i8 %middle.i159, 1
  %_17.i231 = sub i8 %last, %_15.i230
  %_16.i232 = lshr i8 %_17.i231, 1
  %middle15.i233 = add i8 %_16.i232, %_15.i230
  %_18.not.i234 = icmp eq i8 %_15.i230, %last
  br i1 %_18.not.i234, label %bb19.i, label %bb10.i235
bb119.i169:
  %_137.i170 = lshr i8 %_8.i, 3
  %middle3.i171 = add i8 %_137.i170, %first
  %_139.not.i172 = icmp eq i8 %_93.i164, 0
  br i1 %_139.not.i172, label %bb138.i175, label %bb120.i173
bb81.i167:
  %_0.i.i.i537 = zext i8 %middle1.i165 to i16
  %_6.i.i.i538 = icmp samesign ugt i16 %highs.1, %_0.i.i.i537
  tail call void @llvm.assume(i1 %_6.i.i.i538)
  %_0.i.i9.i539 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i537
  %_0.i8.i540 = load i8, ptr %_0.i.i9.i539, align 1
  %_3.i541 = icmp ult i8 %_0.i318, %_0.i8.i540
  br i1 %_3.i541, label %bb119.i169, label %bb3.i542
bb3.i542:
  %_7.not.i543 = icmp eq i8 %_0.i318, %_0.i8.i540
  br i1 %_7.not.i543, label %bb18.i, label %bb87.i199
bb87.i199:
  %_103.i200 = add i8 %middle1.i165, 1
  %_105.i201 = sub i8 %middle.i159, %_103.i200
  %_104.i202 = lshr i8 %_105.i201, 1
  %middle9.i203 = add i8 %_104.i202, %_103.i200
  %_106.not.i204 = icmp eq i8 %_103.i200, %middle.i159
  br i1 %_106.not.i204, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb89.i205
bb138.i175:
  %_161.not.i178 = icmp eq i8 %_137.i170, 0
  br i1 %_161.not.i178, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb139.i179
bb120.i173:
  %_0.i.i.i552 = zext i8 %middle3.i171 to i16
  %_6.i.i.i553 = icmp samesign ugt i16 %highs.1, %_0.i.i.i552
  tail call void @llvm.assume(i1 %_6.i.i.i553)
  %_0.i.i9.i554 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i552
  %_0.i8.i555 = load i8, ptr %_0.i.i9.i554, align 1
  %_3.i556 = icmp ult i8 %_0.i318, %_0.i8.i555
  br i1 %_3.i556, label %bb138.i175, label %bb3.i557
bb3.i557:
  %_7.not.i558 = icmp eq i8 %_0.i318, %_0.i8.i555
  br i1 %_7.not.i558, label %bb18.i, label %bb126.i187
bb126.i187:
  %_147.i188 = add i8 %middle3.i171, 1
  %_149.i189 = sub i8 %middle1.i165, %_147.i188
  %_148.i190 = lshr i8 %_149.i189, 1
  %middle7.i191 = add i8 %_148.i190, %_147.i188
  %_150.not.i192 = icmp eq i8 %_147.i188, %middle1.i165
  br i1 %_150.not.i192, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb128.i193
bb139.i179:
  %_0.i.i.i567 = zext i8 %first to i16
  %_6.i.i.i568 = icmp samesign ugt i16 %highs.1, %_0.i.i.i567
  tail call void @llvm.assume(i1 %_6.i.i.i568)
  %_0.i.i9.i569 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i567
  %_0.i8.i570 = load i8, ptr %_0.i.i9.i569, align 1
  %_3.i571 = icmp ult i8 %_0.i318, %_0.i8.i570
  br i1 %_3.i571, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb3.i572
bb3.i572:
  %_7.not.i573 = icmp eq i8 %_0.i318, %_0.i8.i570
  br i1 %_7.not.i573, label %bb18.i, label %bb145.i184
bb145.i184:
  %_168.i185 = add i8 %first, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb128.i193:
  %_0.i.i.i582 = zext i8 %middle7.i191 to i16
  %_6.i.i.i583 = icmp samesign ugt i16 %highs.1, %_0.i.i.i582
  tail call void @llvm.assume(i1 %_6.i.i.i583)
  %_0.i.i9.i584 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i582
  %_0.i8.i585 = load i8, ptr %_0.i.i9.i584, align 1
  %_3.i586 = icmp ult i8 %_0.i318, %_0.i8.i585
  br i1 %_3.i586, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb3.i587
bb3.i587:
  %_7.not.i588 = icmp eq i8 %_0.i318, %_0.i8.i585
  br i1 %_7.not.i588, label %bb18.i, label %bb134.i196
bb134.i196:
  %_157.i197 = add i8 %middle7.i191, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb107.i207:
  %_126.i208 = lshr i8 %_105.i201, 2
  %middle11.i209 = add i8 %_126.i208, %_103.i200
  %_128.not.i210 = icmp eq i8 %_104.i202, 0
  br i1 %_128.not.i210, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb108.i211
bb89.i205:
  %_0.i.i.i597 = zext i8 %middle9.i203 to i16
  %_6.i.i.i598 = icmp samesign ugt i16 %highs.1, %_0.i.i.i597
  tail call void @llvm.assume(i1 %_6.i.i.i598)
  %_0.i.i9.i599 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i597
  %_0.i8.i600 = load i8, ptr %_0.i.i9.i599, align 1
  %_3.i601 = icmp ult i8 %_0.i318, %_0.i8.i600
  br i1 %_3.i601, label %bb107.i207, label %bb3.i602
bb3.i602:
  %_7.not.i603 = icmp eq i8 %_0.i318, %_0.i8.i600
  br i1 %_7.not.i603, label %bb18.i, label %bb95.i217
bb95.i217:
  %_114.i218 = add i8 %middle9.i203, 1
  %_116.i219 = sub i8 %middle.i159, %_114.i218
  %_115.i220 = lshr i8 %_116.i219, 1
  %middle13.i221 = add i8 %_115.i220, %_114.i218
  %_117.not.i222 = icmp eq i8 %_114.i218, %middle.i159
  br i1 %_117.not.i222, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb97.i223
bb108.i211:
  %_0.i.i.i612 = zext i8 %middle11.i209 to i16
  %_6.i.i.i613 = icmp samesign ugt i16 %highs.1, %_0.i.i.i612
  tail call void @llvm.assume(i1 %_6.i.i.i613)
  %_0.i.i9.i614 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i612
  %_0.i8.i615 = load i8, ptr %_0.i.i9.i614, align 1
  %_3.i616 = icmp ult i8 %_0.i318, %_0.i8.i615
  br i1 %_3.i616, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb3.i617
bb3.i617:
  %_7.not.i618 = icmp eq i8 %_0.i318, %_0.i8.i615
  br i1 %_7.not.i618, label %bb18.i, label %bb114.i214
bb114.i214:
  %_135.i215 = add i8 %middle11.i209, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb97.i223:
  %_0.i.i.i627 = zext i8 %middle13.i221 to i16
  %_6.i.i.i628 = icmp samesign ugt i16 %highs.1, %_0.i.i.i627
  tail call void @llvm.assume(i1 %_6.i.i.i628)
  %_0.i.i9.i629 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i627
  %_0.i8.i630 = load i8, ptr %_0.i.i9.i629, align 1
  %_3.i631 = icmp ult i8 %_0.i318, %_0.i8.i630
  br i1 %_3.i631, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb3.i632
bb3.i632:
  %_7.not.i633 = icmp eq i8 %_0.i318, %_0.i8.i630
  br i1 %_7.not.i633, label %bb18.i, label %bb103.i226
bb103.i226:
  %_124.i227 = add i8 %middle13.i221, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb48.i237:
  %_60.i238 = lshr i8 %_17.i231, 2
  %middle17.i239 = add i8 %_60.i238, %_15.i230
  %_62.not.i240 = icmp eq i8 %_16.i232, 0
  br i1 %_62.not.i240, label %bb67.i243, label %bb49.i241
bb10.i235:
  %_0.i.i.i642 = zext i8 %middle15.i233 to i16
  %_6.i.i.i643 = icmp samesign ugt i16 %highs.1, %_0.i.i.i642
  tail call void @llvm.assume(i1 %_6.i.i.i643)
  %_0.i.i9.i644 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i642
  %_0.i8.i645 = load i8, ptr %_0.i.i9.i644, align 1
  %_3.i646 = icmp ult i8 %_0.i318, %_0.i8.i645
  br i1 %_3.i646, label %bb48.i237, label %bb3.i647
bb3.i647:
  %_7.not.i648 = icmp eq i8 %_0.i318, %_0.i8.i645
  br i1 %_7.not.i648, label %bb18.i, label %bb16.i265
bb16.i265:
  %_26.i266 = add i8 %middle15.i233, 1
  %_28.i267 = sub i8 %last, %_26.i266
  %_27.i268 = lshr i8 %_28.i267, 1
  %middle23.i269 = add i8 %_27.i268, %_26.i266
  %_29.not.i270 = icmp eq i8 %_26.i266, %last
  br i1 %_29.not.i270, label %bb19.i, label %bb18.i271
bb67.i243:
  %_82.i244 = lshr i8 %_17.i231, 3
  %middle19.i245 = add i8 %_82.i244, %_15.i230
  %_84.not.i246 = icmp eq i8 %_60.i238, 0
  br i1 %_84.not.i246, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb68.i247
bb49.i241:
  %_0.i.i.i657 = zext i8 %middle17.i239 to i16
  %_6.i.i.i658 = icmp samesign ugt i16 %highs.1, %_0.i.i.i657
  tail call void @llvm.assume(i1 %_6.i.i.i658)
  %_0.i.i9.i659 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i657
  %_0.i8.i660 = load i8, ptr %_0.i.i9.i659, align 1
  %_3.i661 = icmp ult i8 %_0.i318, %_0.i8.i660
  br i1 %_3.i661, label %bb67.i243, label %bb3.i662
bb3.i662:
  %_7.not.i663 = icmp eq i8 %_0.i318, %_0.i8.i660
  br i1 %_7.not.i663, label %bb18.i, label %bb55.i253
bb55.i253:
  %_70.i254 = add i8 %middle17.i239, 1
  %_72.i255 = sub i8 %middle15.i233, %_70.i254
  %_71.i256 = lshr i8 %_72.i255, 1
  %middle21.i257 = add i8 %_71.i256, %_70.i254
  %_73.not.i258 = icmp eq i8 %_70.i254, %middle15.i233
  br i1 %_73.not.i258, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb57.i259
bb68.i247:
  %_0.i.i.i672 = zext i8 %middle19.i245 to i16
  %_6.i.i.i673 = icmp samesign ugt i16 %highs.1, %_0.i.i.i672
  tail call void @llvm.assume(i1 %_6.i.i.i673)
  %_0.i.i9.i674 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i672
  %_0.i8.i675 = load i8, ptr %_0.i.i9.i674, align 1
  %_3.i676 = icmp ult i8 %_0.i318, %_0.i8.i675
  br i1 %_3.i676, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb3.i677
bb3.i677:
  %_7.not.i678 = icmp eq i8 %_0.i318, %_0.i8.i675
  br i1 %_7.not.i678, label %bb18.i, label %bb74.i250
bb74.i250:
  %_91.i251 = add i8 %middle19.i245, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb57.i259:
  %_0.i.i.i687 = zext i8 %middle21.i257 to i16
  %_6.i.i.i688 = icmp samesign ugt i16 %highs.1, %_0.i.i.i687
  tail call void @llvm.assume(i1 %_6.i.i.i688)
  %_0.i.i9.i689 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i687
  %_0.i8.i690 = load i8, ptr %_0.i.i9.i689, align 1
  %_3.i691 = icmp ult i8 %_0.i318, %_0.i8.i690
  br i1 %_3.i691, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb3.i692
bb3.i692:
  %_7.not.i693 = icmp eq i8 %_0.i318, %_0.i8.i690
  br i1 %_7.not.i693, label %bb18.i, label %bb63.i262
bb63.i262:
  %_80.i263 = add i8 %middle21.i257, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb36.i273:
  %_49.i274 = lshr i8 %_28.i267, 2
  %middle25.i275 = add i8 %_49.i274, %_26.i266
  %_51.not.i276 = icmp eq i8 %_27.i268, 0
  br i1 %_51.not.i276, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb37.i277
bb18.i271:
  %_0.i.i.i702 = zext i8 %middle23.i269 to i16
  %_6.i.i.i703 = icmp samesign ugt i16 %highs.1, %_0.i.i.i702
  tail call void @llvm.assume(i1 %_6.i.i.i703)
  %_0.i.i9.i704 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i702
  %_0.i8.i705 = load i8, ptr %_0.i.i9.i704, align 1
  %_3.i706 = icmp ult i8 %_0.i318, %_0.i8.i705
  br i1 %_3.i706, label %bb36.i273, label %bb3.i707
bb3.i707:
  %_7.not.i708 = icmp eq i8 %_0.i318, %_0.i8.i705
  br i1 %_7.not.i708, label %bb18.i, label %bb24.i283
bb24.i283:
  %_37.i284 = add i8 %middle23.i269, 1
  %_39.i285 = sub i8 %last, %_37.i284
  %_38.i286 = lshr i8 %_39.i285, 1
  %middle27.i287 = add i8 %_38.i286, %_37.i284
  %_40.not.i288 = icmp eq i8 %_37.i284, %last
  br i1 %_40.not.i288, label %bb19.i, label %bb26.i289
bb37.i277:
  %_0.i.i.i717 = zext i8 %middle25.i275 to i16
  %_6.i.i.i718 = icmp samesign ugt i16 %highs.1, %_0.i.i.i717
  tail call void @llvm.assume(i1 %_6.i.i.i718)
  %_0.i.i9.i719 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i717
  %_0.i8.i720 = load i8, ptr %_0.i.i9.i719, align 1
  %_3.i721 = icmp ult i8 %_0.i318, %_0.i8.i720
  br i1 %_3.i721, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb3.i722
bb3.i722:
  %_7.not.i723 = icmp eq i8 %_0.i318, %_0.i8.i720
  br i1 %_7.not.i723, label %bb18.i, label %bb43.i280
bb43.i280:
  %_58.i281 = add i8 %middle25.i275, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb26.i289:
  %_0.i.i.i732 = zext i8 %middle27.i287 to i16
  %_6.i.i.i733 = icmp samesign ugt i16 %highs.1, %_0.i.i.i732
  tail call void @llvm.assume(i1 %_6.i.i.i733)
  %_0.i.i9.i734 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i732
  %_0.i8.i735 = load i8, ptr %_0.i.i9.i734, align 1
  %_3.i736 = icmp ult i8 %_0.i318, %_0.i8.i735
  br i1 %_3.i736, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb3.i737
bb3.i737:
  %_7.not.i738 = icmp eq i8 %_0.i318, %_0.i8.i735
  br i1 %_7.not.i738, label %bb18.i, label %bb32.i292
bb32.i292:
  %_47.i293 = add i8 %middle27.i287, 1
  br label %bb19.i
bb10.i:
  tail call void asm sideeffect "", "~{memory}"() #16
  %_0.i322 = tail call noundef i8 %0() #16
  %_6.i.i743 = icmp samesign ugt i16 %lows.1, %_0.i.i302
  tail call void @llvm.assume(i1 %_6.i.i743)
  %_0.i.i744 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i302
  %_0.i = load i8, ptr %_0.i.i744, align 1
  %_17.not.i = icmp ugt i8 %_0.i322, %_0.i
  br i1 %_17.not.i, label %bb15.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb15.i:
  %7 = add i8 %6, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb19.i:
  %_0.sroa.32.0.i181.ph = phi i8 [ %last, %bb24.i283 ], [ %last, %bb16.i ], [ %_47.i293, %bb32.i292 ], [ %last, %bb8.i229 ], [ %last, %bb16.i265 ]
  %_26.i = icmp eq i8 %_0.sroa.32.0.i181.ph, %last
  %8 = icmp eq i8 %_0.i318, -1
  %or.cond.i = and i1 %8, %_26.i
  br i1 %or.cond.i, label %bb18.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb18.i:
  tail call void asm sideeffect "", "~{memory}"() #16
  %_0.i320 = tail call noundef i8 %0() #16
  %.sroa.4.0.insert.ext.i = zext i8 %_0.i318 to i16
  %.sroa.4.0.insert.shift.i = shl nuw i16 %.sroa.4.0.insert.ext.i, 8
  %.sroa.0.0.insert.ext.i = zext i8 %_0.i320 to i16
  %.sroa.0.0.insert.insert.i = or disjoint i16 %.sroa.4.0.insert.shift.i, %.sroa.0.0.insert.ext.i
  br i1 %_7.not.i160, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb1.i10
bb80.i:
  %_93.i = lshr i8 %_8.i, 2
  %middle1.i = add i8 %_93.i, %first
  %_95.not.i = icmp eq i8 %_5.i158, 0
  br i1 %_95.not.i, label %bb119.i, label %bb81.i
bb1.i10:
  %_0.i.i5.i.i = zext i8 %middle.i159 to i16
  %_6.i.i.i.i = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i.i)
  %_0.i.i9.i.i = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i
  %_0.i.i.i749 = load i8, ptr %_0.i.i9.i.i, align 1
  %_6.i.i10.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i
  tail call void @llvm.assume(i1 %_6.i.i10.i.i)
  %_0.i.i11.i.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i
  %_0.i8.i.i = load i8, ptr %_0.i.i11.i.i, align 1
  %.sroa.4.0.insert.ext.i.i = zext i8 %_0.i8.i.i to i16
  %.sroa.4.0.insert.shift.i.i = shl nuw i16 %.sroa.4.0.insert.ext.i.i, 8
  %.sroa.0.0.insert.ext.i.i = zext i8 %_0.i.i.i749 to i16
  %.sroa.0.0.insert.insert.i.i = or disjoint i16 %.sroa.4.0.insert.shift.i.i, %.sroa.0.0.insert.ext.i.i
  %_3.i.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i
  br i1 %_3.i.not, label %bb8.i, label %bb80.i
bb8.i:
  %_15.i = add i8 %middle.i159, 1
  %_17.i12 = sub i8 %last, %_15.i
  %_16.i = lshr i8 %_17.i12, 1
  %middle15.i = add i8 %_16.i, %_15.i
  %_18.not.i = icmp eq i8 %_15.i, %last
  br i1 %_18.not.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb10.i13
bb119.i:
  %_137.i = lshr i8 %_8.i, 3
  %middle3.i = add i8 %_137.i, %first
  %_139.not.i = icmp eq i8 %_93.i, 0
  br i1 %_139.not.i, label %bb138.i, label %bb120.i
bb81.i:
  %_0.i.i5.i.i758 = zext i8 %middle1.i to i16
  %_6.i.i.i.i759 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i758
  tail call void @llvm.assume(i1 %_6.i.i.i.i759)
  %_0.i.i9.i.i760 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i758
  %_0.i.i.i761 = load i8, ptr %_0.i.i9.i.i760, align 1
  %_6.i.i10.i.i762 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i758
  tail call void @llvm.assume(i1 %_6.i.i10.i.i762)
  %_0.i.i11.i.i763 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i758
  %_0.i8.i.i764 = load i8, ptr %_0.i.i11.i.i763, align 1
  %.sroa.4.0.insert.ext.i.i765 = zext i8 %_0.i8.i.i764 to i16
  %.sroa.4.0.insert.shift.i.i766 = shl nuw i16 %.sroa.4.0.insert.ext.i.i765, 8
  %.sroa.0.0.insert.ext.i.i767 = zext i8 %_0.i.i.i761 to i16
  %.sroa.0.0.insert.insert.i.i768 = or disjoint i16 %.sroa.4.0.insert.shift.i.i766, %.sroa.0.0.insert.ext.i.i767
  %_3.i769.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i768
  br i1 %_3.i769.not, label %bb87.i, label %bb119.i
bb87.i:
  %_103.i = add i8 %middle1.i, 1
  %_105.i = sub i8 %middle.i159, %_103.i
  %_104.i = lshr i8 %_105.i, 1
  %middle9.i = add i8 %_104.i, %_103.i
  %_106.not.i = icmp eq i8 %_103.i, %middle.i159
  br i1 %_106.not.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb89.i
bb138.i:
  %_161.not.i = icmp eq i8 %_137.i, 0
  br i1 %_161.not.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb139.i
bb120.i:
  %_0.i.i5.i.i778 = zext i8 %middle3.i to i16
  %_6.i.i.i.i779 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i778
  tail call void @llvm.assume(i1 %_6.i.i.i.i779)
  %_0.i.i9.i.i780 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i778
  %_0.i.i.i781 = load i8, ptr %_0.i.i9.i.i780, align 1
  %_6.i.i10.i.i782 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i778
  tail call void @llvm.assume(i1 %_6.i.i10.i.i782)
  %_0.i.i11.i.i783 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i778
  %_0.i8.i.i784 = load i8, ptr %_0.i.i11.i.i783, align 1
  %.sroa.4.0.insert.ext.i.i785 = zext i8 %_0.i8.i.i784 to i16
  %.sroa.4.0.insert.shift.i.i786 = shl nuw i16 %.sroa.4.0.insert.ext.i.i785, 8
  %.sroa.0.0.insert.ext.i.i787 = zext i8 %_0.i.i.i781 to i16
  %.sroa.0.0.insert.insert.i.i788 = or disjoint i16 %.sroa.4.0.insert.shift.i.i786, %.sroa.0.0.insert.ext.i.i787
  %_3.i789.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i788
  br i1 %_3.i789.not, label %bb126.i, label %bb138.i
bb126.i:
  %_147.i = add i8 %middle3.i, 1
  %_149.i = sub i8 %middle1.i, %_147.i
  %_148.i = lshr i8 %_149.i, 1
  %middle7.i = add i8 %_148.i, %_147.i
  %_150.not.i = icmp eq i8 %_147.i, %middle1.i
  br i1 %_150.not.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb128.i
bb139.i:
  %_0.i.i5.i.i798 = zext i8 %first to i16
  %_6.i.i.i.i799 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i798
  tail call void @llvm.assume(i1 %_6.i.i.i.i799)
  %_0.i.i9.i.i800 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i798
  %_0.i.i.i801 = load i8, ptr %_0.i.i9.i.i800, align 1
  %_6.i.i10.i.i802 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i798
  tail call void @llvm.assume(i1 %_6.i.i10.i.i802)
  %_0.i.i11.i.i803 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i798
  %_0.i8.i.i804 = load i8, ptr %_0.i.i11.i.i803, align 1
  %.sroa.4.0.insert.ext.i.i805 = zext i8 %_0.i8.i.i804 to i16
  %.sroa.4.0.insert.shift.i.i806 = shl nuw i16 %.sroa.4.0.insert.ext.i.i805, 8
  %.sroa.0.0.insert.ext.i.i807 = zext i8 %_0.i.i.i801 to i16
  %.sroa.0.0.insert.insert.i.i808 = or disjoint i16 %.sroa.4.0.insert.shift.i.i806, %.sroa.0.0.insert.ext.i.i807
  %_3.i809.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i808
  br i1 %_3.i809.not, label %bb145.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb145.i:
  %_168.i = add i8 %first, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb128.i:
  %_0.i.i5.i.i818 = zext i8 %middle7.i to i16
  %_6.i.i.i.i819 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i818
  tail call void @llvm.assume(i1 %_6.i.i.i.i819)
  %_0.i.i9.i.i820 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i818
  %_0.i.i.i821 = load i8, ptr %_0.i.i9.i.i820, align 1
  %_6.i.i10.i.i822 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i818
  tail call void @llvm.assume(i1 %_6.i.i10.i.i822)
  %_0.i.i11.i.i823 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i818
  %_0.i8.i.i824 = load i8, ptr %_0.i.i11.i.i823, align 1
  %.sroa.4.0.insert.ext.i.i825 = zext i8 %_0.i8.i.i824 to i16
  %.sroa.4.0.insert.shift.i.i826 = shl nuw i16 %.sroa.4.0.insert.ext.i.i825, 8
  %.sroa.0.0.insert.ext.i.i827 = zext i8 %_0.i.i.i821 to i16
  %.sroa.0.0.insert.insert.i.i828 = or disjoint i16 %.sroa.4.0.insert.shift.i.i826, %.sroa.0.0.insert.ext.i.i827
  %_3.i829.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i828
  br i1 %_3.i829.not, label %bb134.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb134.i:
  %_157.i = add i8 %middle7.i, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb107.i:
  %_126.i = lshr i8 %_105.i, 2
  %middle11.i = add i8 %_126.i, %_103.i
  %_128.not.i = icmp eq i8 %_104.i, 0
  br i1 %_128.not.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb108.i
bb89.i:
  %_0.i.i5.i.i838 = zext i8 %middle9.i to i16
  %_6.i.i.i.i839 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i838
  tail call void @llvm.assume(i1 %_6.i.i.i.i839)
  %_0.i.i9.i.i840 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i838
  %_0.i.i.i841 = load i8, ptr %_0.i.i9.i.i840, align 1
  %_6.i.i10.i.i842 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i838
  tail call void @llvm.assume(i1 %_6.i.i10.i.i842)
  %_0.i.i11.i.i843 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i838
  %_0.i8.i.i844 = load i8, ptr %_0.i.i11.i.i843, align 1
  %.sroa.4.0.insert.ext.i.i845 = zext i8 %_0.i8.i.i844 to i16
  %.sroa.4.0.insert.shift.i.i846 = shl nuw i16 %.sroa.4.0.insert.ext.i.i845, 8
  %.sroa.0.0.insert.ext.i.i847 = zext i8 %_0.i.i.i841 to i16
  %.sroa.0.0.insert.insert.i.i848 = or disjoint i16 %.sroa.4.0.insert.shift.i.i846, %.sroa.0.0.insert.ext.i.i847
  %_3.i849.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i848
  br i1 %_3.i849.not, label %bb95.i, label %bb107.i
bb95.i:
  %_114.i = add i8 %middle9.i, 1
  %_116.i = sub i8 %middle.i159, %_114.i
  %_115.i = lshr i8 %_116.i, 1
  %middle13.i = add i8 %_115.i, %_114.i
  %_117.not.i = icmp eq i8 %_114.i, %middle.i159
  br i1 %_117.not.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb97.i
bb108.i:
  %_0.i.i5.i.i858 = zext i8 %middle11.i to i16
  %_6.i.i.i.i859 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i858
  tail call void @llvm.assume(i1 %_6.i.i.i.i859)
  %_0.i.i9.i.i860 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i858
  %_0.i.i.i861 = load i8, ptr %_0.i.i9.i.i860, align 1
  %_6.i.i10.i.i862 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i858
  tail call void @llvm.assume(i1 %_6.i.i10.i.i862)
  %_0.i.i11.i.i863 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i858
  %_0.i8.i.i864 = load i8, ptr %_0.i.i11.i.i863, align 1
  %.sroa.4.0.insert.ext.i.i865 = zext i8 %_0.i8.i.i864 to i16
  %.sroa.4.0.insert.shift.i.i866 = shl nuw i16 %.sroa.4.0.insert.ext.i.i865, 8
  %.sroa.0.0.insert.ext.i.i867 = zext i8 %_0.i.i.i861 to i16
  %.sroa.0.0.insert.insert.i.i868 = or disjoint i16 %.sroa.4.0.insert.shift.i.i866, %.sroa.0.0.insert.ext.i.i867
  %_3.i869.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i868
  br i1 %_3.i869.not, label %bb114.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb114.i:
  %_135.i = add i8 %middle11.i, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb97.i:
  %_0.i.i5.i.i878 = zext i8 %middle13.i to i16
  %_6.i.i.i.i879 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i878
  tail call void @llvm.assume(i1 %_6.i.i.i.i879)
  %_0.i.i9.i.i880 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i878
  %_0.i.i.i881 = load i8, ptr %_0.i.i9.i.i880, align 1
  %_6.i.i10.i.i882 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i878
  tail call void @llvm.assume(i1 %_6.i.i10.i.i882)
  %_0.i.i11.i.i883 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i878
  %_0.i8.i.i884 = load i8, ptr %_0.i.i11.i.i883, align 1
  %.sroa.4.0.insert.ext.i.i885 = zext i8 %_0.i8.i.i884 to i16
  %.sroa.4.0.insert.shift.i.i886 = shl nuw i16 %.sroa.4.0.insert.ext.i.i885, 8
  %.sroa.0.0.insert.ext.i.i887 = zext i8 %_0.i.i.i881 to i16
  %.sroa.0.0.insert.insert.i.i888 = or disjoint i16 %.sroa.4.0.insert.shift.i.i886, %.sroa.0.0.insert.ext.i.i887
  %_3.i889.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i888
  br i1 %_3.i889.not, label %bb103.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb103.i:
  %_124.i = add i8 %middle13.i, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb48.i:
  %_60.i = lshr i8 %_17.i12, 2
  %middle17.i = add i8 %_60.i, %_15.i
  %_62.not.i = icmp eq i8 %_16.i, 0
  br i1 %_62.not.i, label %bb67.i, label %bb49.i
bb10.i13:
  %_0.i.i5.i.i898 = zext i8 %middle15.i to i16
  %_6.i.i.i.i899 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i898
  tail call void @llvm.assume(i1 %_6.i.i.i.i899)
  %_0.i.i9.i.i900 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i898
  %_0.i.i.i901 = load i8, ptr %_0.i.i9.i.i900, align 1
  %_6.i.i10.i.i902 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i898
  tail call void @llvm.assume(i1 %_6.i.i10.i.i902)
  %_0.i.i11.i.i903 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i898
  %_0.i8.i.i904 = load i8, ptr %_0.i.i11.i.i903, align 1
  %.sroa.4.0.insert.ext.i.i905 = zext i8 %_0.i8.i.i904 to i16
  %.sroa.4.0.insert.shift.i.i906 = shl nuw i16 %.sroa.4.0.insert.ext.i.i905, 8
  %.sroa.0.0.insert.ext.i.i907 = zext i8 %_0.i.i.i901 to i16
  %.sroa.0.0.insert.insert.i.i908 = or disjoint i16 %.sroa.4.0.insert.shift.i.i906, %.sroa.0.0.insert.ext.i.i907
  %_3.i909.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i908
  br i1 %_3.i909.not, label %bb16.i15, label %bb48.i
bb16.i15:
  %_26.i16 = add i8 %middle15.i, 1
  %_28.i = sub i8 %last, %_26.i16
  %_27.i = lshr i8 %_28.i, 1
  %middle23.i = add i8 %_27.i, %_26.i16
  %_29.not.i = icmp eq i8 %_26.i16, %last
  br i1 %_29.not.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb18.i17
bb67.i:
  %_82.i = lshr i8 %_17.i12, 3
  %middle19.i = add i8 %_82.i, %_15.i
  %_84.not.i = icmp eq i8 %_60.i, 0
  br i1 %_84.not.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb68.i
bb49.i:
  %_0.i.i5.i.i918 = zext i8 %middle17.i to i16
  %_6.i.i.i.i919 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i918
  tail call void @llvm.assume(i1 %_6.i.i.i.i919)
  %_0.i.i9.i.i920 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i918
  %_0.i.i.i921 = load i8, ptr %_0.i.i9.i.i920, align 1
  %_6.i.i10.i.i922 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i918
  tail call void @llvm.assume(i1 %_6.i.i10.i.i922)
  %_0.i.i11.i.i923 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i918
  %_0.i8.i.i924 = load i8, ptr %_0.i.i11.i.i923, align 1
  %.sroa.4.0.insert.ext.i.i925 = zext i8 %_0.i8.i.i924 to i16
  %.sroa.4.0.insert.shift.i.i926 = shl nuw i16 %.sroa.4.0.insert.ext.i.i925, 8
  %.sroa.0.0.insert.ext.i.i927 = zext i8 %_0.i.i.i921 to i16
  %.sroa.0.0.insert.insert.i.i928 = or disjoint i16 %.sroa.4.0.insert.shift.i.i926, %.sroa.0.0.insert.ext.i.i927
  %_3.i929.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i928
  br i1 %_3.i929.not, label %bb55.i, label %bb67.i
bb55.i:
  %_70.i = add i8 %middle17.i, 1
  %_72.i = sub i8 %middle15.i, %_70.i
  %_71.i = lshr i8 %_72.i, 1
  %middle21.i = add i8 %_71.i, %_70.i
  %_73.not.i = icmp eq i8 %_70.i, %middle15.i
  br i1 %_73.not.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb57.i
bb68.i:
  %_0.i.i5.i.i938 = zext i8 %middle19.i to i16
  %_6.i.i.i.i939 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i938
  tail call void @llvm.assume(i1 %_6.i.i.i.i939)
  %_0.i.i9.i.i940 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i938
  %_0.i.i.i941 = load i8, ptr %_0.i.i9.i.i940, align 1
  %_6.i.i10.i.i942 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i938
  tail call void @llvm.assume(i1 %_6.i.i10.i.i942)
  %_0.i.i11.i.i943 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i938
  %_0.i8.i.i944 = load i8, ptr %_0.i.i11.i.i943, align 1
  %.sroa.4.0.insert.ext.i.i945 = zext i8 %_0.i8.i.i944 to i16
  %.sroa.4.0.insert.shift.i.i946 = shl nuw i16 %.sroa.4.0.insert.ext.i.i945, 8
  %.sroa.0.0.insert.ext.i.i947 = zext i8 %_0.i.i.i941 to i16
  %.sroa.0.0.insert.insert.i.i948 = or disjoint i16 %.sroa.4.0.insert.shift.i.i946, %.sroa.0.0.insert.ext.i.i947
  %_3.i949.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i948
  br i1 %_3.i949.not, label %bb74.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb74.i:
  %_91.i = add i8 %middle19.i, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb57.i:
  %_0.i.i5.i.i958 = zext i8 %middle21.i to i16
  %_6.i.i.i.i959 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i958
  tail call void @llvm.assume(i1 %_6.i.i.i.i959)
  %_0.i.i9.i.i960 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i958
  %_0.i.i.i961 = load i8, ptr %_0.i.i9.i.i960, align 1
  %_6.i.i10.i.i962 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i958
  tail call void @llvm.assume(i1 %_6.i.i10.i.i962)
  %_0.i.i11.i.i963 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i958
  %_0.i8.i.i964 = load i8, ptr %_0.i.i11.i.i963, align 1
  %.sroa.4.0.insert.ext.i.i965 = zext i8 %_0.i8.i.i964 to i16
  %.sroa.4.0.insert.shift.i.i966 = shl nuw i16 %.sroa.4.0.insert.ext.i.i965, 8
  %.sroa.0.0.insert.ext.i.i967 = zext i8 %_0.i.i.i961 to i16
  %.sroa.0.0.insert.insert.i.i968 = or disjoint i16 %.sroa.4.0.insert.shift.i.i966, %.sroa.0.0.insert.ext.i.i967
  %_3.i969.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i968
  br i1 %_3.i969.not, label %bb63.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb63.i:
  %_80.i = add i8 %middle21.i, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb36.i:
  %_49.i = lshr i8 %_28.i, 2
  %middle25.i = add i8 %_49.i, %_26.i16
  %_51.not.i = icmp eq i8 %_27.i, 0
  br i1 %_51.not.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb37.i
bb18.i17:
  %_0.i.i5.i.i978 = zext i8 %middle23.i to i16
  %_6.i.i.i.i979 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i978
  tail call void @llvm.assume(i1 %_6.i.i.i.i979)
  %_0.i.i9.i.i980 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i978
  %_0.i.i.i981 = load i8, ptr %_0.i.i9.i.i980, align 1
  %_6.i.i10.i.i982 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i978
  tail call void @llvm.assume(i1 %_6.i.i10.i.i982)
  %_0.i.i11.i.i983 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i978
  %_0.i8.i.i984 = load i8, ptr %_0.i.i11.i.i983, align 1
  %.sroa.4.0.insert.ext.i.i985 = zext i8 %_0.i8.i.i984 to i16
  %.sroa.4.0.insert.shift.i.i986 = shl nuw i16 %.sroa.4.0.insert.ext.i.i985, 8
  %.sroa.0.0.insert.ext.i.i987 = zext i8 %_0.i.i.i981 to i16
  %.sroa.0.0.insert.insert.i.i988 = or disjoint i16 %.sroa.4.0.insert.shift.i.i986, %.sroa.0.0.insert.ext.i.i987
  %_3.i989.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i988
  br i1 %_3.i989.not, label %bb24.i, label %bb36.i
bb24.i:
  %_37.i = add i8 %middle23.i, 1
  %_39.i = sub i8 %last, %_37.i
  %_38.i = lshr i8 %_39.i, 1
  %middle27.i = add i8 %_38.i, %_37.i
  %_40.not.i = icmp eq i8 %_37.i, %last
  br i1 %_40.not.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb26.i
bb37.i:
  %_0.i.i5.i.i998 = zext i8 %middle25.i to i16
  %_6.i.i.i.i999 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i998
  tail call void @llvm.assume(i1 %_6.i.i.i.i999)
  %_0.i.i9.i.i1000 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i998
  %_0.i.i.i1001 = load i8, ptr %_0.i.i9.i.i1000, align 1
  %_6.i.i10.i.i1002 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i998
  tail call void @llvm.assume(i1 %_6.i.i10.i.i1002)
  %_0.i.i11.i.i1003 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i998
  %_0.i8.i.i1004 = load i8, ptr %_0.i.i11.i.i1003, align 1
  %.sroa.4.0.insert.ext.i.i1005 = zext i8 %_0.i8.i.i1004 to i16
  %.sroa.4.0.insert.shift.i.i1006 = shl nuw i16 %.sroa.4.0.insert.ext.i.i1005, 8
  %.sroa.0.0.insert.ext.i.i1007 = zext i8 %_0.i.i.i1001 to i16
  %.sroa.0.0.insert.insert.i.i1008 = or disjoint i16 %.sroa.4.0.insert.shift.i.i1006, %.sroa.0.0.insert.ext.i.i1007
  %_3.i1009.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i1008
  br i1 %_3.i1009.not, label %bb43.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb43.i:
  %_58.i = add i8 %middle25.i, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb26.i:
  %_0.i.i5.i.i1018 = zext i8 %middle27.i to i16
  %_6.i.i.i.i1019 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i1018
  tail call void @llvm.assume(i1 %_6.i.i.i.i1019)
  %_0.i.i9.i.i1020 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i1018
  %_0.i.i.i1021 = load i8, ptr %_0.i.i9.i.i1020, align 1
  %_6.i.i10.i.i1022 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i1018
  tail call void @llvm.assume(i1 %_6.i.i10.i.i1022)
  %_0.i.i11.i.i1023 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i1018
  %_0.i8.i.i1024 = load i8, ptr %_0.i.i11.i.i1023, align 1
  %.sroa.4.0.insert.ext.i.i1025 = zext i8 %_0.i8.i.i1024 to i16
  %.sroa.4.0.insert.shift.i.i1026 = shl nuw i16 %.sroa.4.0.insert.ext.i.i1025, 8
  %.sroa.0.0.insert.ext.i.i1027 = zext i8 %_0.i.i.i1021 to i16
  %.sroa.0.0.insert.insert.i.i1028 = or disjoint i16 %.sroa.4.0.insert.shift.i.i1026, %.sroa.0.0.insert.ext.i.i1027
  %_3.i1029.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i1028
  br i1 %_3.i1029.not, label %bb32.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb32.i:
  %_47.i = add i8 %middle27.i, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit:
  %index.sroa.0.0.i = phi i8 [ %_0.sroa.32.0.i181.ph, %bb19.i ], [ %6, %bb138.i37.thread ], [ %7, %bb15.i ], [ %6, %bb10.i ], [ %_37.i, %bb26.i ], [ %_15.i230, %bb67.i243 ], [ %middle15.i233, %bb55.i253 ], [ %4, %bb6.i ], [ %_0.sroa.0.0.i.i, %_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i ], [ %last, %bb16.i15 ], [ %last, %bb24.i ], [ %_26.i16, %bb36.i ], [ %middle15.i, %bb55.i ], [ %_15.i, %bb67.i ], [ %middle.i159, %bb95.i ], [ %_103.i, %bb107.i ], [ %middle1.i, %bb126.i ], [ %first, %bb138.i ], [ %_168.i, %bb145.i ], [ %first, %bb139.i ], [ %_157.i, %bb134.i ], [ %middle.i159, %bb87.i199 ], [ %_147.i, %bb128.i ], [ %_135.i, %bb114.i ], [ %_103.i, %bb108.i ], [ %_124.i, %bb103.i ], [ %last, %bb8.i ], [ %_114.i, %bb97.i ], [ %_91.i, %bb74.i ], [ %_15.i, %bb68.i ], [ %_80.i, %bb63.i ], [ %last, %bb18.i ], [ %_70.i, %bb57.i ], [ %_58.i, %bb43.i ], [ %_26.i16, %bb37.i ], [ %_47.i, %bb32.i ], [ %middle.i159, %bb87.i ], [ %_37.i284, %bb26.i289 ], [ %_26.i266, %bb37.i277 ], [ %_58.i281, %bb43.i280 ], [ %_70.i254, %bb57.i259 ], [ %_80.i263, %bb63.i262 ], [ %_15.i230, %bb68.i247 ], [ %_91.i251, %bb74.i250 ], [ %_26.i266, %bb36.i273 ], [ %_114.i218, %bb97.i223 ], [ %_124.i227, %bb103.i226 ], [ %_103.i200, %bb108.i211 ], [ %_135.i215, %bb114.i214 ], [ %_147.i188, %bb128.i193 ], [ %_157.i197, %bb134.i196 ], [ %first, %bb139.i179 ], [ %_168.i185, %bb145.i184 ], [ %first, %bb138.i175 ], [ %middle1.i165, %bb126.i187 ], [ %_103.i200, %bb107.i207 ], [ %middle.i159, %bb95.i217 ], [ %index.sroa.0.1.i, %bb10.i7 ], [ %index.sroa.0.1.i, %bb12.i ]
  ret i8 %index.sroa.0.0.i
}

define dso_local noundef range(i8 0, 2) i8 @sweep_done(ptr noalias noundef readonly align 1 captures(none) dereferenceable(5) %pass, i16 noundef %count) unnamed_addr #6 {
start:
  %_4.i = load i8, ptr %pass, align 1
  %0 = getelementptr inbounds nuw i8, ptr %pass, i16 2
  %_5.i = load i8, ptr %0, align 1
  %_3.i = icmp eq i8 %_4.i, %_5.i
  br i1 %_3.i, label %bb1.i, label %_ZN7nespick5sweep4rule7is_done17h2c15b0f7675f5207E.exit
bb1.i:
  %_0.i = icmp ult i16 %count, 256
  br i1 %_0.i, label %bb5.i, label %bb3.i
bb3.i:
  %1 = getelementptr inbounds nuw i8, ptr %pass, i16 1
  %_8.i = load i8, ptr %1, align 1
  %2 = getelementptr inbounds nuw i8, ptr %pass, i16 3
  %_9.i = load i8, ptr %2, align 1
  %_7.i = icmp eq i8 %_8.i, %_9.i
  br i1 %_7.i, label %bb5.i, label %_ZN7nespick5sweep4rule7is_done17h2c15b0f7675f5207E.exit
bb5.i:
  %3 = getelementptr inbounds nuw i8, ptr %pass, i16 4
  %_11.i = load i8, ptr %3, align 1
  %4 = and i8 %_11.i, 1
  br label %_ZN7nespick5sweep4rule7is_done17h2c15b0f7675f5207E.exit
_ZN7nespick5sweep4rule7is_done17h2c15b0f7675f5207E.exit:
  %_0.sroa.0.0.i = phi i8 [ %4, %bb5.i ], [ 0, %bb3.i ], [ 0, %start ]
  ret i8 %_0.sroa.0.0.i
}

define dso_local void @sweep_init(ptr noalias noundef writeonly align 1 captures(none) dereferenceable(5) %pass, i16 noundef %count, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_8.i = add i16 %count, -1
  %_5.i.i9 = icmp ugt i16 %_8.i, 255
  br i1 %_5.i.i9, label %bb2.i.i.preheader, label %bb4.i.i.preheader
bb2.i.i.preheader:
  %2 = lshr i16 %_8.i, 8
  br label %bb4.i.i.preheader
bb4.i.i.preheader:
  %top.sroa.0.0.i.i.lcssa = phi i16 [ %_8.i, %start ], [ %2, %bb2.i.i.preheader ]
  %_10.i.i = trunc nuw i16 %top.sroa.0.0.i.i.lcssa to i8
  %_3.i.i = lshr i8 %_10.i.i, 1
  %3 = or i8 %_3.i.i, %_10.i.i
  %_4.i6.i = lshr i8 %3, 2
  %4 = or i8 %_4.i6.i, %3
  %_7.i7.i = lshr i8 %4, 4
  %_0.i8.i = or i8 %_7.i7.i, %4
  %_2.i.i = and i8 %_0.i8.i, -31
  %_0.i.i = icmp ugt i8 %_2.i.i, %_10.i.i
  %or.cond = select i1 %_5.i.i9, i1 true, i1 %_0.i.i
  br label %bb4.i.i
bb4.i.i:
  %_0.i3 = tail call noundef i8 %0() #16
  %_7.i.i = and i8 %_0.i3, %_0.i8.i
  %_0.i8.i.i = zext i8 %_7.i.i to i16
  br i1 %_5.i.i9, label %bb12.i.i.preheader, label %bb13.i.i
bb12.i.i.preheader:
  %_19.i.i = shl nuw i16 %_0.i8.i.i, 8
  %_0.i = tail call noundef i8 %0() #16
  %_0.i.i.i = zext i8 %_0.i to i16
  %5 = or disjoint i16 %_19.i.i, %_0.i.i.i
  br label %bb13.i.i
bb13.i.i:
  %value.sroa.0.0.i.i.lcssa = phi i16 [ %_0.i8.i.i, %bb4.i.i ], [ %5, %bb12.i.i.preheader ]
  %_22.not.i.i = icmp ugt i16 %value.sroa.0.0.i.i.lcssa, %_8.i
  br i1 %_22.not.i.i, label %bb17.i.i, label %_ZN7nespick5sweep4rule5reset17h8a2a7927f9014e91E.exit
bb17.i.i:
  br i1 %or.cond, label %bb22.i.i, label %bb4.i.i.backedge
bb4.i.i.backedge:
  br label %bb4.i.i
bb22.i.i:
  tail call void %1() #16
  br label %bb4.i.i.backedge
_ZN7nespick5sweep4rule5reset17h8a2a7927f9014e91E.exit:
  %value.sroa.0.0.i.i.lcssa.lcssa = phi i16 [ %value.sroa.0.0.i.i.lcssa, %bb13.i.i ]
  store i16 %value.sroa.0.0.i.i.lcssa.lcssa, ptr %pass, align 1
  %_9.sroa.4.0.pass.sroa_idx.i = getelementptr inbounds nuw i8, ptr %pass, i16 2
  store i16 %value.sroa.0.0.i.i.lcssa.lcssa, ptr %_9.sroa.4.0.pass.sroa_idx.i, align 1
  %_9.sroa.5.0.pass.sroa_idx.i = getelementptr inbounds nuw i8, ptr %pass, i16 4
  store i8 0, ptr %_9.sroa.5.0.pass.sroa_idx.i, align 1
  ret void
}

define dso_local noundef i16 @sweep_next(ptr noalias noundef align 1 captures(none) dereferenceable(5) initializes((4, 5)) %pass, i16 noundef %count, i16 noundef %top, i16 noundef %feedback) unnamed_addr #10 {
start:
  %0 = getelementptr inbounds nuw i8, ptr %pass, i16 4
  store i8 1, ptr %0, align 1
  %_0.i = icmp ult i16 %count, 256
  br i1 %_0.i, label %bb2.i, label %bb6.i
bb6.i:
  %_10.sroa.0.0.copyload.i = load i16, ptr %pass, align 1
  br label %bb1.i9
bb1.i9:
  %cell.sroa.0.0.i10 = phi i16 [ %_10.sroa.0.0.copyload.i, %bb6.i ], [ %3, %bb3.i12 ]
  %_3.i11 = and i16 %cell.sroa.0.0.i10, 1
  %1 = icmp eq i16 %_3.i11, 0
  %_5.i = lshr i16 %cell.sroa.0.0.i10, 1
  br i1 %1, label %bb2.i19, label %bb3.i12
bb2.i19:
  %_5.i.lcssa = phi i16 [ %_5.i, %bb1.i9 ]
  %2 = xor i16 %_5.i.lcssa, %feedback
  br label %_ZN7nespick5sweep4rule5Order5after17heb919a284da36323E.exit21
bb3.i12:
  %3 = or i16 %_5.i, %top
  %_9.i16 = icmp ult i16 %3, %count
  br i1 %_9.i16, label %_ZN7nespick5sweep4rule5Order5after17heb919a284da36323E.exit21, label %bb1.i9
_ZN7nespick5sweep4rule5Order5after17heb919a284da36323E.exit21:
  %_0.sroa.0.0.i18 = phi i16 [ %2, %bb2.i19 ], [ %3, %bb3.i12 ]
  store i16 %_0.sroa.0.0.i18, ptr %pass, align 1
  br label %_ZN7nespick5sweep4rule4next17hbf2c4def0ba69471E.exit
bb2.i:
  %_7.i = load i8, ptr %pass, align 1
  %_0.i.i = zext i8 %_7.i to i16
  br label %bb1.i
bb1.i:
  %cell.sroa.0.0.i1 = phi i16 [ %_0.i.i, %bb2.i ], [ %6, %bb3.i ]
  %_3.i2 = and i16 %cell.sroa.0.0.i1, 1
  %4 = icmp eq i16 %_3.i2, 0
  %_5.i7 = lshr i16 %cell.sroa.0.0.i1, 1
  br i1 %4, label %bb2.i6, label %bb3.i
bb2.i6:
  %_5.i7.lcssa = phi i16 [ %_5.i7, %bb1.i ]
  %5 = xor i16 %_5.i7.lcssa, %feedback
  br label %_ZN7nespick5sweep4rule5Order5after17heb919a284da36323E.exit
bb3.i:
  %6 = or i16 %_5.i7, %top
  %_9.i4 = icmp ult i16 %6, %count
  br i1 %_9.i4, label %_ZN7nespick5sweep4rule5Order5after17heb919a284da36323E.exit, label %bb1.i
_ZN7nespick5sweep4rule5Order5after17heb919a284da36323E.exit:
  %_0.sroa.0.0.i = phi i16 [ %5, %bb2.i6 ], [ %6, %bb3.i ]
  %7 = trunc i16 %_0.sroa.0.0.i to i8
  store i8 %7, ptr %pass, align 1
  %_0.i.i22 = and i16 %_0.sroa.0.0.i, 255
  br label %_ZN7nespick5sweep4rule4next17hbf2c4def0ba69471E.exit
_ZN7nespick5sweep4rule4next17hbf2c4def0ba69471E.exit:
  %cell.sroa.0.0.i = phi i16 [ %_0.i.i22, %_ZN7nespick5sweep4rule5Order5after17heb919a284da36323E.exit ], [ %_0.sroa.0.0.i18, %_ZN7nespick5sweep4rule5Order5after17heb919a284da36323E.exit21 ]
  ret i16 %cell.sroa.0.0.i
}

define dso_local noundef i8 @weighted_next(i8 noundef %highest, i8 noundef %first, i8 noundef %last, ptr noalias noundef nonnull readonly align 1 captures(none) %ends.0, i16 noundef range(i16 0, -32768) %ends.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_3.i.i.i = lshr i8 %highest, 1
  %2 = or i8 %_3.i.i.i, %highest
  %_4.i3.i.i = lshr i8 %2, 2
  %3 = or i8 %_4.i3.i.i, %2
  %_7.i4.i.i = lshr i8 %3, 4
  %_0.i5.i.i = or i8 %_7.i4.i.i, %3
  %_2.i.i.i = and i8 %_0.i5.i.i, -31
  %_0.i.i.i = icmp ugt i8 %_2.i.i.i, %highest
  br label %bb1.i.i.i
bb1.i.i.i:
  %_0.i = tail call noundef i8 %0() #16
  %value.i.i.i = and i8 %_0.i, %_0.i5.i.i
  %_6.not.i.i.i = icmp ugt i8 %value.i.i.i, %highest
  br i1 %_6.not.i.i.i, label %bb4.i.i.i, label %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit.i
bb4.i.i.i:
  br i1 %_0.i.i.i, label %bb5.i.i.i, label %bb1.i.i.i.backedge
bb1.i.i.i.backedge:
  br label %bb1.i.i.i
bb5.i.i.i:
  tail call void %1() #16
  br label %bb1.i.i.i.backedge
_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit.i:
  %value.i.i.i.lcssa = phi i8 [ %value.i.i.i, %bb1.i.i.i ]
  %_9.i = sub i8 %last, %first
  %4 = icmp eq i8 %_9.i, 1
  br i1 %4, label %bb2.i, label %bb5.i
bb2.i:
  %_0.i.i.i9 = zext i8 %first to i16
  %_6.i.i.i = icmp samesign ugt i16 %ends.1, %_0.i.i.i9
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i2.i = getelementptr inbounds nuw i8, ptr %ends.0, i16 %_0.i.i.i9
  %_0.i1.i = load i8, ptr %_0.i.i2.i, align 1
  %5 = icmp eq i8 %highest, -1
  br i1 %5, label %bb1.i.i, label %bb2.i.i
bb1.i.i:
  %6 = icmp ugt i8 %value.i.i.i.lcssa, %_0.i1.i
  br label %"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit"
bb2.i.i:
  %7 = icmp uge i8 %value.i.i.i.lcssa, %_0.i1.i
  br label %"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit"
"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit":
  %_0.sroa.0.0.in.i.i = phi i1 [ %6, %bb1.i.i ], [ %7, %bb2.i.i ]
  %_0.i.i = zext i1 %_0.sroa.0.0.in.i.i to i8
  %8 = add i8 %first, %_0.i.i
  br label %_ZN7nespick8weighted4rule4next17h1cf6f58569866e19E.exit
bb5.i:
  %_7.i = icmp ult i8 %_9.i, 96
  br i1 %_7.i, label %bb1.i, label %bb27.i.preheader
bb27.i.preheader:
  %_31.not.i99 = icmp eq i8 %first, %last
  br i1 %_31.not.i99, label %_ZN7nespick8weighted4rule4next17h1cf6f58569866e19E.exit, label %bb28.i.lr.ph
bb28.i.lr.ph:
  %9 = icmp eq i8 %highest, -1
  br label %bb28.i
bb1.i:
  %_10.i2 = lshr i8 %_9.i, 1
  %middle1.i = add i8 %_10.i2, %first
  %quarter.i = lshr i8 %_9.i, 2
  %is_quartered.i = icmp samesign ugt i8 %_9.i, 23
  %_13.i3 = icmp samesign ugt i8 %_9.i, 11
  br i1 %_13.i3, label %bb2.i5, label %bb17.i
bb28.i:
  %index.sroa.0.0.i101 = phi i8 [ %first, %bb28.i.lr.ph ], [ %index.sroa.0.1.i, %bb32.i ]
  %last.sroa.0.0.i100 = phi i8 [ %last, %bb28.i.lr.ph ], [ %last.sroa.0.1.i, %bb32.i ]
  %_37.i = sub i8 %last.sroa.0.0.i100, %index.sroa.0.0.i101
  %_36.i = lshr i8 %_37.i, 1
  %middle.i = add i8 %_36.i, %index.sroa.0.0.i101
  %_0.i.i.i16 = zext i8 %middle.i to i16
  %_6.i.i.i17 = icmp samesign ugt i16 %ends.1, %_0.i.i.i16
  tail call void @llvm.assume(i1 %_6.i.i.i17)
  %_0.i.i2.i18 = getelementptr inbounds nuw i8, ptr %ends.0, i16 %_0.i.i.i16
  %_0.i1.i19 = load i8, ptr %_0.i.i2.i18, align 1
  br i1 %9, label %bb1.i.i22, label %"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit23"
bb1.i.i22:
  %10 = icmp ugt i8 %value.i.i.i.lcssa, %_0.i1.i19
  br i1 %10, label %bb30.i, label %bb32.i
"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit23":
  %.not = icmp ult i8 %value.i.i.i.lcssa, %_0.i1.i19
  br i1 %.not, label %bb32.i, label %bb30.i
bb30.i:
  %11 = add i8 %middle.i, 1
  br label %bb32.i
bb32.i:
  %last.sroa.0.1.i = phi i8 [ %last.sroa.0.0.i100, %bb30.i ], [ %middle.i, %"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit23" ], [ %middle.i, %bb1.i.i22 ]
  %index.sroa.0.1.i = phi i8 [ %11, %bb30.i ], [ %index.sroa.0.0.i101, %"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit23" ], [ %index.sroa.0.0.i101, %bb1.i.i22 ]
  %_31.not.i = icmp eq i8 %index.sroa.0.1.i, %last.sroa.0.1.i
  br i1 %_31.not.i, label %_ZN7nespick8weighted4rule4next17h1cf6f58569866e19E.exit, label %bb28.i
bb12.i:
  br i1 %is_quartered.i, label %bb1.i.i50, label %bb17.i
bb12.i.thread:
  br i1 %is_quartered.i, label %"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit51", label %bb17.i
bb2.i5:
  %_0.i.i.i30 = zext i8 %middle1.i to i16
  %_6.i.i.i31 = icmp samesign ugt i16 %ends.1, %_0.i.i.i30
  tail call void @llvm.assume(i1 %_6.i.i.i31)
  %_0.i.i2.i32 = getelementptr inbounds nuw i8, ptr %ends.0, i16 %_0.i.i.i30
  %_0.i1.i33 = load i8, ptr %_0.i.i2.i32, align 1
  %12 = icmp eq i8 %highest, -1
  br i1 %12, label %bb1.i.i36, label %"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit37"
bb1.i.i36:
  %13 = icmp ugt i8 %value.i.i.i.lcssa, %_0.i1.i33
  br i1 %13, label %bb4.i, label %bb12.i
"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit37":
  %.not94 = icmp ult i8 %value.i.i.i.lcssa, %_0.i1.i33
  br i1 %.not94, label %bb12.i.thread, label %bb4.i.thread
bb4.i:
  br i1 %is_quartered.i, label %bb1.i.i64, label %bb9.i
bb4.i.thread:
  br i1 %is_quartered.i, label %"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit65", label %bb9.i
bb17.i:
  %_0.i16.i = add i8 %first, -1
  br label %bb20.i
bb1.i.i50:
  %_24.i = add i8 %quarter.i, %first
  %_0.i.i.i44 = zext i8 %_24.i to i16
  %_6.i.i.i45 = icmp samesign ugt i16 %ends.1, %_0.i.i.i44
  tail call void @llvm.assume(i1 %_6.i.i.i45)
  %_0.i.i2.i46 = getelementptr inbounds nuw i8, ptr %ends.0, i16 %_0.i.i.i44
  %_0.i1.i47 = load i8, ptr %_0.i.i2.i46, align 1
  %14 = icmp ugt i8 %value.i.i.i.lcssa, %_0.i1.i47
  br i1 %14, label %bb20.i, label %bb17.i
"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit51":
  %_24.i107 = add i8 %quarter.i, %first
  %_0.i.i.i44108 = zext i8 %_24.i107 to i16
  %_6.i.i.i45109 = icmp samesign ugt i16 %ends.1, %_0.i.i.i44108
  tail call void @llvm.assume(i1 %_6.i.i.i45109)
  %_0.i.i2.i46110 = getelementptr inbounds nuw i8, ptr %ends.0, i16 %_0.i.i.i44108
  %_0.i1.i47111 = load i8, ptr %_0.i.i2.i46110, align 1
  %.not96 = icmp ult i8 %value.i.i.i.lcssa, %_0.i1.i47111
  br i1 %.not96, label %bb17.i, label %bb20.i
bb20.i:
  %_20.sroa.0.0.i = phi i8 [ %18, %"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit65" ], [ %middle1.i, %bb9.i ], [ %_0.i16.i, %bb17.i ], [ %_24.i107, %"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit51" ], [ %_24.i, %bb1.i.i50 ], [ %16, %bb1.i.i64 ]
  %15 = icmp eq i8 %highest, -1
  br label %bb21.i
bb9.i:
  br label %bb20.i
bb1.i.i64:
  %16 = add i8 %middle1.i, %quarter.i
  %_0.i.i.i58 = zext i8 %16 to i16
  %_6.i.i.i59 = icmp samesign ugt i16 %ends.1, %_0.i.i.i58
  tail call void @llvm.assume(i1 %_6.i.i.i59)
  %_0.i.i2.i60 = getelementptr inbounds nuw i8, ptr %ends.0, i16 %_0.i.i.i58
  %_0.i1.i61 = load i8, ptr %_0.i.i2.i60, align 1
  %17 = icmp ugt i8 %value.i.i.i.lcssa, %_0.i1.i61
  br i1 %17, label %bb20.i, label %bb9.i
"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit65":
  %18 = add i8 %middle1.i, %quarter.i
  %_0.i.i.i5889 = zext i8 %18 to i16
  %_6.i.i.i5990 = icmp samesign ugt i16 %ends.1, %_0.i.i.i5889
  tail call void @llvm.assume(i1 %_6.i.i.i5990)
  %_0.i.i2.i6091 = getelementptr inbounds nuw i8, ptr %ends.0, i16 %_0.i.i.i5889
  %_0.i1.i6192 = load i8, ptr %_0.i.i2.i6091, align 1
  %.not95 = icmp ult i8 %value.i.i.i.lcssa, %_0.i1.i6192
  br i1 %.not95, label %bb9.i, label %bb20.i
bb21.i:
  %index.sroa.0.2.i = phi i8 [ %_20.sroa.0.0.i, %bb20.i ], [ %_0.i.i4, %bb21.i.backedge ]
  %_0.i.i4 = add i8 %index.sroa.0.2.i, 1
  %_0.i.i.i72 = zext i8 %_0.i.i4 to i16
  %_6.i.i.i73 = icmp samesign ugt i16 %ends.1, %_0.i.i.i72
  tail call void @llvm.assume(i1 %_6.i.i.i73)
  %_0.i.i2.i74 = getelementptr inbounds nuw i8, ptr %ends.0, i16 %_0.i.i.i72
  %_0.i1.i75 = load i8, ptr %_0.i.i2.i74, align 1
  br i1 %15, label %bb1.i.i78, label %"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit79"
bb1.i.i78:
  %19 = icmp ugt i8 %value.i.i.i.lcssa, %_0.i1.i75
  br i1 %19, label %bb21.i.backedge, label %_ZN7nespick8weighted4rule4next17h1cf6f58569866e19E.exit
"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit79":
  %.not97 = icmp ult i8 %value.i.i.i.lcssa, %_0.i1.i75
  br i1 %.not97, label %_ZN7nespick8weighted4rule4next17h1cf6f58569866e19E.exit, label %bb21.i.backedge
bb21.i.backedge:
  br label %bb21.i
_ZN7nespick8weighted4rule4next17h1cf6f58569866e19E.exit:
  %_0.sroa.0.0.i = phi i8 [ %8, %"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit" ], [ %last, %bb27.i.preheader ], [ %_0.i.i4, %"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit79" ], [ %_0.i.i4, %bb1.i.i78 ], [ %last.sroa.0.1.i, %bb32.i ]
  ret i8 %_0.sroa.0.0.i
}

define dso_local noundef i8 @whole_tables_next(i8 noundef %table, ptr noalias noundef nonnull readonly align 1 captures(none) %origins.0, i16 noundef range(i16 0, -32768) %origins.1, ptr noalias noundef nonnull readonly align 1 captures(none) %starts.0, i16 noundef range(i16 0, -32768) %starts.1, ptr noalias noundef nonnull readonly align 1 captures(none) %pages.0, i16 noundef range(i16 0, -32768) %pages.1, i1 noundef zeroext %any_full, i1 noundef zeroext %sticks, ptr noalias noundef nonnull readonly align 1 captures(none) %totals.0, i16 noundef range(i16 0, -32768) %totals.1, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noalias noundef nonnull readonly align 1 captures(none) %ends.0, i16 noundef range(i16 0, -32768) %ends.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %2 = trunc i16 %starts.1 to i8
  %_3.i = add i8 %2, -1
  %..i = tail call noundef i8 @llvm.umin.i8(i8 %_3.i, i8 %table)
  %_0.i.i17 = zext i8 %..i to i16
  %_6.i.i34 = icmp samesign ugt i16 %totals.1, %_0.i.i17
  tail call void @llvm.assume(i1 %_6.i.i34)
  %_0.i.i35 = getelementptr inbounds nuw i8, ptr %totals.0, i16 %_0.i.i17
  %_0.i20 = load i8, ptr %_0.i.i35, align 1
  %_6.i.i36 = icmp samesign ugt i16 %masks.1, %_0.i.i17
  tail call void @llvm.assume(i1 %_6.i.i36)
  %_0.i.i37 = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i17
  %_0.i22 = load i8, ptr %_0.i.i37, align 1
  br i1 %any_full, label %bb1.i2.i, label %bb1.i.i
bb1.i.i:
  %_0.i33 = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i33, %_0.i22
  %_6.i.i = icmp ult i8 %value.i.i, %_0.i20
  br i1 %_6.i.i, label %_ZN7nespick8weighted11tables_rule10next_whole17h8ab166498db2c6b3E.exit, label %bb4.i.i
bb4.i.i:
  br i1 %sticks, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i.i.backedge
bb1.i2.i:
  %_0.i31 = tail call noundef i8 %0() #16
  %value.i4.i = and i8 %_0.i31, %_0.i22
  %_6.not.i.i = icmp ugt i8 %value.i4.i, %_0.i20
  br i1 %_6.not.i.i, label %bb4.i5.i, label %_ZN7nespick8weighted11tables_rule10next_whole17h8ab166498db2c6b3E.exit
bb4.i5.i:
  br i1 %sticks, label %bb5.i6.i, label %bb1.i2.i.backedge
bb1.i2.i.backedge:
  br label %bb1.i2.i
bb5.i6.i:
  tail call void %1() #16
  br label %bb1.i2.i.backedge
_ZN7nespick8weighted11tables_rule10next_whole17h8ab166498db2c6b3E.exit:
  %storemerge.i = phi i8 [ %value.i4.i, %bb1.i2.i ], [ %value.i.i, %bb1.i.i ]
  %_5.i4 = icmp samesign ult i16 %ends.1, 257
  br i1 %_5.i4, label %_ZN7nespick8weighted11tables_rule9Directory5start17hdcf6893a7b29f338E.exit, label %bb2.i5
bb2.i5:
  %_6.i.i38 = icmp samesign ugt i16 %pages.1, %_0.i.i17
  tail call void @llvm.assume(i1 %_6.i.i38)
  %_0.i.i39 = getelementptr inbounds nuw i8, ptr %pages.0, i16 %_0.i.i17
  %_0.i26 = load i8, ptr %_0.i.i39, align 1
  %3 = zext i8 %_0.i26 to i16
  %4 = shl nuw i16 %3, 8
  br label %_ZN7nespick8weighted11tables_rule9Directory5start17hdcf6893a7b29f338E.exit
_ZN7nespick8weighted11tables_rule9Directory5start17hdcf6893a7b29f338E.exit:
  %page.sroa.0.0.i = phi i16 [ %4, %bb2.i5 ], [ 0, %_ZN7nespick8weighted11tables_rule10next_whole17h8ab166498db2c6b3E.exit ]
  %_6.i.i40 = icmp samesign ugt i16 %starts.1, %_0.i.i17
  tail call void @llvm.assume(i1 %_6.i.i40)
  %_0.i.i41 = getelementptr inbounds nuw i8, ptr %starts.0, i16 %_0.i.i17
  %_0.i28 = load i8, ptr %_0.i.i41, align 1
  %.sroa.0.0.insert.ext.i = zext i8 %_0.i28 to i16
  %.sroa.0.0.insert.insert.i = or disjoint i16 %page.sroa.0.0.i, %.sroa.0.0.insert.ext.i
  br label %bb1.i
bb1.i:
  %place.sroa.0.0.i = phi i16 [ %.sroa.0.0.insert.insert.i, %_ZN7nespick8weighted11tables_rule9Directory5start17hdcf6893a7b29f338E.exit ], [ %place.sroa.0.1.i, %bb1.i.backedge ]
  %_0.i.i = add i16 %place.sroa.0.0.i, 1
  br i1 %_5.i4, label %bb2.i, label %bb8.i
bb2.i:
  %_0.i.i42 = and i16 %_0.i.i, 255
  br label %bb8.i
bb8.i:
  %place.sroa.0.1.i = phi i16 [ %_0.i.i42, %bb2.i ], [ %_0.i.i, %bb1.i ]
  %_6.i.i5.i = icmp ult i16 %place.sroa.0.1.i, %ends.1
  tail call void @llvm.assume(i1 %_6.i.i5.i)
  %_0.i.i6.i = getelementptr inbounds nuw i8, ptr %ends.0, i16 %place.sroa.0.1.i
  %_0.i4.i47 = load i8, ptr %_0.i.i6.i, align 1
  br i1 %any_full, label %bb1.i49, label %"_ZN7nespick8weighted11tables_rule10next_whole28_$u7b$$u7b$closure$u7d$$u7d$17h2873c606bdefb608E.exit"
bb1.i49:
  %5 = icmp ugt i8 %storemerge.i, %_0.i4.i47
  br i1 %5, label %bb1.i.backedge, label %_ZN7nespick8weighted11tables_rule4scan17h66e71e5269f118e3E.exit
"_ZN7nespick8weighted11tables_rule10next_whole28_$u7b$$u7b$closure$u7d$$u7d$17h2873c606bdefb608E.exit":
  %.not = icmp ult i8 %storemerge.i, %_0.i4.i47
  br i1 %.not, label %_ZN7nespick8weighted11tables_rule4scan17h66e71e5269f118e3E.exit, label %bb1.i.backedge
bb1.i.backedge:
  br label %bb1.i
_ZN7nespick8weighted11tables_rule4scan17h66e71e5269f118e3E.exit:
  %place.sroa.0.1.i.lcssa = phi i16 [ %place.sroa.0.1.i, %bb1.i49 ], [ %place.sroa.0.1.i, %"_ZN7nespick8weighted11tables_rule10next_whole28_$u7b$$u7b$closure$u7d$$u7d$17h2873c606bdefb608E.exit" ]
  %_4.i2 = trunc i16 %place.sroa.0.1.i.lcssa to i8
  %_6.i.i50 = icmp samesign ugt i16 %origins.1, %_0.i.i17
  tail call void @llvm.assume(i1 %_6.i.i50)
  %_0.i.i51 = getelementptr inbounds nuw i8, ptr %origins.0, i16 %_0.i.i17
  %_0.i24 = load i8, ptr %_0.i.i51, align 1
  %_0.i.i3 = add i8 %_0.i24, %_4.i2
  ret i8 %_0.i.i3
}

define dso_local void @wide_pool_filled(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, i16 noundef %cell) unnamed_addr #5 {
start:
  %_42.i = lshr i16 %state.1, 2
  %area.i = add nsw i16 %_42.i, -1
  %.idx = shl nsw i16 %area.i, 2
  %0 = getelementptr inbounds nuw i8, ptr %state.0, i16 %.idx
  %_0.i.i = getelementptr inbounds nuw i8, ptr %0, i16 2
  %.sroa.4.0.extract.shift.i.i = lshr i16 %cell, 8
  %.sroa.42.0.extract.shift.i.i = lshr i16 %area.i, 8
  %_9.i.i = icmp samesign ult i16 %.sroa.4.0.extract.shift.i.i, %.sroa.42.0.extract.shift.i.i
  br i1 %_9.i.i, label %bb3.i, label %bb4.i1.i
bb4.i1.i:
  %.sroa.01.0.extract.trunc.i.i = trunc i16 %area.i to i8
  %.sroa.0.0.extract.trunc.i.i = trunc i16 %cell to i8
  %_10.i.i = icmp eq i16 %.sroa.4.0.extract.shift.i.i, %.sroa.42.0.extract.shift.i.i
  %1 = icmp ult i8 %.sroa.0.0.extract.trunc.i.i, %.sroa.01.0.extract.trunc.i.i
  %or.cond = and i1 %_10.i.i, %1
  br i1 %or.cond, label %bb3.i, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$6filled17hf913d15438c029eeE.exit"
bb3.i:
  %_4.i.i = load i8, ptr %_0.i.i, align 1
  %2 = icmp eq i8 %_4.i.i, 0
  br i1 %2, label %bb1.i.i, label %bb6.i.i, !prof !w1.2000
bb1.i.i:
  %3 = getelementptr inbounds nuw i8, ptr %0, i16 3
  %_6.i.i = load i8, ptr %3, align 1
  %4 = icmp eq i8 %_6.i.i, 0
  br i1 %4, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$6filled17hf913d15438c029eeE.exit", label %bb4.i.i
bb4.i.i:
  %5 = add i8 %_6.i.i, -1
  store i8 %5, ptr %3, align 1
  br label %bb6.i.i
bb6.i.i:
  %_0.i.i.i = add i8 %_4.i.i, -1
  store i8 %_0.i.i.i, ptr %_0.i.i, align 1
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$6filled17hf913d15438c029eeE.exit"
"_ZN7nespick5cells4rule13Pool$LT$C$GT$6filled17hf913d15438c029eeE.exit":
  ret void
}

define dso_local void @wide_pool_freed(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, i16 noundef %cell, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_42.i = lshr i16 %state.1, 2
  %area.i = add nsw i16 %_42.i, -1
  %_0.i4.i24 = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %area.i
  %_0.i3.i.idx = shl nsw i16 %area.i, 2
  %_0.i3.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i3.i.idx
  %_0.i.i25 = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 2
  %.sroa.4.0.extract.shift.i.i = lshr i16 %cell, 8
  %.sroa.42.0.extract.shift.i.i = lshr i16 %area.i, 8
  %_9.i.i = icmp samesign ult i16 %.sroa.4.0.extract.shift.i.i, %.sroa.42.0.extract.shift.i.i
  br i1 %_9.i.i, label %bb3.i, label %bb4.i.i
bb4.i.i:
  %.sroa.01.0.extract.trunc.i.i = trunc i16 %area.i to i8
  %.sroa.0.0.extract.trunc.i.i = trunc i16 %cell to i8
  %_10.i.i = icmp eq i16 %.sroa.4.0.extract.shift.i.i, %.sroa.42.0.extract.shift.i.i
  %2 = icmp ult i8 %.sroa.0.0.extract.trunc.i.i, %.sroa.01.0.extract.trunc.i.i
  %or.cond = and i1 %_10.i.i, %2
  br i1 %or.cond, label %bb3.i, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed17h44dac5e3f1f39470E.exit"
bb3.i:
  %_9.sroa.0.0.copyload.i = load i16, ptr %_0.i3.i, align 1
  %_6.i.i26 = icmp ult i16 %cell, %area.i
  tail call void @llvm.assume(i1 %_6.i.i26)
  %_0.i.i27 = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i24, i16 %cell
  %_0.sroa.0.0.copyload.i = load i16, ptr %_0.i.i27, align 1
  %_0.i29 = icmp eq i16 %_0.sroa.0.0.copyload.i, 0
  br i1 %_0.i29, label %bb9.i, label %bb13.i
bb13.i:
  %_0.i = xor i16 %_0.sroa.0.0.copyload.i, -1
  %_0.i.i.not = icmp ugt i16 %_9.sroa.0.0.copyload.i, %_0.i
  br i1 %_0.i.i.not, label %bb18.i, label %bb15.i
bb9.i:
  %_0.i.i30 = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %_9.sroa.0.0.copyload.i
  store i16 %cell, ptr %_0.i.i30, align 1
  %_3.0.i = add i16 %_9.sroa.0.0.copyload.i, 1
  store i16 %_3.0.i, ptr %_0.i3.i, align 1
  br label %bb20.i
bb15.i:
  %_3.0.i31 = add i16 %_9.sroa.0.0.copyload.i, -1
  br label %bb18.i
bb18.i:
  %3 = phi i16 [ %_0.i, %bb13.i ], [ %_3.0.i31, %bb15.i ]
  %_6.i.i32 = icmp ult i16 %3, %area.i
  tail call void @llvm.assume(i1 %_6.i.i32)
  %_0.i.i33 = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %3
  %_0.sroa.0.0.copyload.i16 = load i16, ptr %_0.i.i33, align 1
  br label %bb20.i
bb20.i:
  %_35.sroa.0.0.copyload.i = phi i16 [ %_9.sroa.0.0.copyload.i, %bb18.i ], [ %_3.0.i, %bb9.i ]
  %4 = phi i16 [ %3, %bb18.i ], [ %_9.sroa.0.0.copyload.i, %bb9.i ]
  %5 = phi i16 [ %_0.sroa.0.0.copyload.i16, %bb18.i ], [ %cell, %bb9.i ]
  %_0.i36 = icmp eq i16 %_35.sroa.0.0.copyload.i, 0
  br i1 %_0.i36, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed17h44dac5e3f1f39470E.exit", label %bb24.i
bb24.i:
  %_6.i.i.i = add i16 %_35.sroa.0.0.copyload.i, 1023
  %max.i.i.i = and i16 %_6.i.i.i, 1023
  %6 = icmp samesign ult i16 %max.i.i.i, 256
  %.sroa.0.0.extract.trunc.i.i.i = trunc i16 %_6.i.i.i to i8
  br i1 %6, label %bb3.i.i.i, label %bb2.i.i.i
bb3.i.i.i:
  %_3.i.i40 = lshr i8 %.sroa.0.0.extract.trunc.i.i.i, 1
  %7 = or i8 %_3.i.i40, %.sroa.0.0.extract.trunc.i.i.i
  %_4.i.i41 = lshr i8 %7, 2
  %8 = or i8 %_4.i.i41, %7
  %_7.i.i = lshr i8 %8, 4
  %_0.i.i42 = or i8 %_7.i.i, %8
  br label %bb1.i.i
bb1.i.i:
  %_0.i8.i = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i8.i, %_0.i.i42
  %_6.not.i.i = icmp ugt i8 %value.i.i, %.sroa.0.0.extract.trunc.i.i.i
  br i1 %_6.not.i.i, label %bb4.i.i43, label %_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit.i
bb4.i.i43:
  tail call void %1() #16
  br label %bb1.i.i
_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit.i:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %_0.i.i9.i = zext i8 %value.i.i.lcssa to i16
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed28_$u7b$$u7b$closure$u7d$$u7d$17ha605f470708c935dE.exit"
bb2.i.i.i:
  %.sroa.4.0.extract.shift.i.i38 = lshr i16 %max.i.i.i, 8
  %.sroa.4.0.extract.trunc.i.i = trunc nuw nsw i16 %.sroa.4.0.extract.shift.i.i38 to i8
  %_3.i.i.i = lshr i8 %.sroa.4.0.extract.trunc.i.i, 1
  %9 = or i8 %_3.i.i.i, %.sroa.4.0.extract.trunc.i.i
  %_21.i.i = and i8 %9, 1
  %10 = zext nneg i8 %_21.i.i to i16
  %11 = shl nuw nsw i16 %10, 8
  %12 = or disjoint i16 %11, 225
  %_22.i.i = icmp samesign ugt i16 %12, %max.i.i.i
  br label %bb6.i.i
bb6.i.i:
  %_0.i6.i = tail call noundef i8 %0() #16
  %first.i.i = and i8 %_0.i6.i, %9
  %_0.i4.i39 = tail call noundef i8 %0() #16
  %13 = icmp samesign ult i8 %first.i.i, %.sroa.4.0.extract.trunc.i.i
  br i1 %13, label %_ZN7nespick5range9wide_rule5up_to17h4eff98b6dabe2f25E.exit.i, label %bb25.i.i
bb25.i.i:
  %14 = icmp ne i8 %first.i.i, %.sroa.4.0.extract.trunc.i.i
  %.not.i.i = icmp ugt i8 %_0.i4.i39, %.sroa.0.0.extract.trunc.i.i.i
  %or.cond.i.i = or i1 %14, %.not.i.i
  br i1 %or.cond.i.i, label %bb29.i.i, label %_ZN7nespick5range9wide_rule5up_to17h4eff98b6dabe2f25E.exit.i
bb29.i.i:
  br i1 %_22.i.i, label %bb17.i.i, label %bb6.i.i.backedge
bb17.i.i:
  tail call void %1() #16
  br label %bb6.i.i.backedge
bb6.i.i.backedge:
  br label %bb6.i.i
_ZN7nespick5range9wide_rule5up_to17h4eff98b6dabe2f25E.exit.i:
  %_0.i4.i39.lcssa = phi i8 [ %_0.i4.i39, %bb25.i.i ], [ %_0.i4.i39, %bb6.i.i ]
  %first.i.lcssa.i = phi i8 [ %first.i.i, %bb6.i.i ], [ %.sroa.4.0.extract.trunc.i.i, %bb25.i.i ]
  %.sroa.414.0.insert.ext.i.i = zext nneg i8 %first.i.lcssa.i to i16
  %.sroa.414.0.insert.shift.i.i = shl nuw nsw i16 %.sroa.414.0.insert.ext.i.i, 8
  %.sroa.013.0.insert.ext.i.i = zext i8 %_0.i4.i39.lcssa to i16
  %.sroa.013.0.insert.insert.i.i = or disjoint i16 %.sroa.414.0.insert.shift.i.i, %.sroa.013.0.insert.ext.i.i
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed28_$u7b$$u7b$closure$u7d$$u7d$17ha605f470708c935dE.exit"
"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed28_$u7b$$u7b$closure$u7d$$u7d$17ha605f470708c935dE.exit":
  %_0.sroa.0.0.i.i.i = phi i16 [ %_0.i.i9.i, %_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit.i ], [ %.sroa.013.0.insert.insert.i.i, %_ZN7nespick5range9wide_rule5up_to17h4eff98b6dabe2f25E.exit.i ]
  %_6.i.i44 = icmp ult i16 %_0.sroa.0.0.i.i.i, %area.i
  tail call void @llvm.assume(i1 %_6.i.i44)
  %_0.i.i45 = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %_0.sroa.0.0.i.i.i
  %_0.sroa.0.0.copyload.i18 = load i16, ptr %_0.i.i45, align 1
  store i16 %5, ptr %_0.i.i45, align 1
  %_0.i47 = xor i16 %_0.sroa.0.0.i.i.i, -1
  %_0.i.i48 = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i24, i16 %5
  store i16 %_0.i47, ptr %_0.i.i48, align 1
  %_0.i.i49 = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %4
  store i16 %_0.sroa.0.0.copyload.i18, ptr %_0.i.i49, align 1
  %_0.i50 = xor i16 %4, -1
  %_0.i.i51 = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i24, i16 %_0.sroa.0.0.copyload.i18
  store i16 %_0.i50, ptr %_0.i.i51, align 1
  %_3.sroa.0.0.copyload.i = load i16, ptr %_0.i.i25, align 1
  %_0.i.i4 = icmp ult i16 %_3.sroa.0.0.copyload.i, %area.i
  br i1 %_0.i.i4, label %bb4.i, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed17h44dac5e3f1f39470E.exit"
bb4.i:
  %_3.0.i52 = add nuw i16 %_3.sroa.0.0.copyload.i, 1
  store i16 %_3.0.i52, ptr %_0.i.i25, align 1
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed17h44dac5e3f1f39470E.exit"
"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed17h44dac5e3f1f39470E.exit":
  ret void
}

define dso_local void @wide_pool_init(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, ptr noalias noundef nonnull readonly align 1 captures(none) %board.0, i16 noundef range(i16 0, -32768) %board.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_42.i = lshr i16 %state.1, 2
  %area.i = add nsw i16 %_42.i, -1
  %_0.i4.i = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %area.i
  %_0.i3.i.idx = shl nsw i16 %area.i, 2
  %_0.i3.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i3.i.idx
  %_0.i.i = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 2
  %_0.i33.not57.i = icmp eq i16 %area.i, 0
  br i1 %_0.i33.not57.i, label %bb25.i.preheader.thread.i, label %bb4.i.i
bb25.i.preheader.thread.i:
  store i16 0, ptr %_0.i3.i, align 1
  store i16 0, ptr %_0.i.i, align 1
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5start28_$u7b$$u7b$closure$u7d$$u7d$17he46fb2eaefd1eb23E.exit"
bb16.i.i:
  %len.i.sroa.0.2.i.lcssa = phi i16 [ %len.i.sroa.0.2.i, %bb14.i.i ]
  %.lcssa = phi i16 [ %14, %bb14.i.i ]
  store i16 %.lcssa, ptr %_0.i3.i, align 1
  store i16 %.lcssa, ptr %_0.i.i, align 1
  %_0.i39.not63.i = icmp eq i16 %area.i, %len.i.sroa.0.2.i.lcssa
  br i1 %_0.i39.not63.i, label %bb27.i.i.preheader, label %bb21.i.i
bb27.i.i.preheader:
  br label %bb27.i.i
bb4.i.i:
  %2 = phi i16 [ %14, %bb14.i.i ], [ 0, %start ]
  %len.i.sroa.0.059.i = phi i16 [ %len.i.sroa.0.2.i, %bb14.i.i ], [ 0, %start ]
  %cell.i.sroa.0.058.i = phi i16 [ %_3.0.i54.i, %bb14.i.i ], [ 0, %start ]
  %_6.i.i.i34.i = icmp samesign ult i16 %cell.i.sroa.0.058.i, %board.1
  tail call void @llvm.assume(i1 %_6.i.i.i34.i)
  %_0.i.i.i.i = getelementptr inbounds nuw i8, ptr %board.0, i16 %cell.i.sroa.0.058.i
  %_3.i35.i = load i8, ptr %_0.i.i.i.i, align 1
  %_0.i36.i = icmp eq i8 %_3.i35.i, 0
  br i1 %_0.i36.i, label %bb6.i.i, label %bb12.i.i
bb25.i.preheader.i:
  %_0.i43.not65.i = icmp eq i16 %len.i.sroa.0.2.i.lcssa, 0
  br i1 %_0.i43.not65.i, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5start28_$u7b$$u7b$closure$u7d$$u7d$17he46fb2eaefd1eb23E.exit", label %bb27.i.i.preheader
bb21.i.i:
  %cell.i.sroa.0.164.i = phi i16 [ %_3.0.i.i, %bb21.i.i ], [ %area.i, %bb16.i.i ]
  %3 = getelementptr [2 x i8], ptr %state.0, i16 %cell.i.sroa.0.164.i
  %_0.i.i40.i = getelementptr i8, ptr %3, i16 -2
  store i16 0, ptr %_0.i.i40.i, align 1
  %_3.0.i.i = add i16 %cell.i.sroa.0.164.i, -1
  %_0.i39.not.i = icmp eq i16 %_3.0.i.i, %len.i.sroa.0.2.i.lcssa
  br i1 %_0.i39.not.i, label %bb25.i.preheader.i, label %bb21.i.i
bb27.i.i:
  %4 = phi i16 [ %_3.0.i44.i, %bb27.i.i ], [ %.lcssa, %bb27.i.i.preheader ]
  %_3.0.i44.i = add i16 %4, -1
  %_6.i.i.i = icmp ult i16 %_3.0.i44.i, %area.i
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i45.i = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %_3.0.i44.i
  %_0.sroa.0.0.copyload.i.i = load i16, ptr %_0.i.i45.i, align 1
  %_0.i46.i = sub i16 0, %4
  %_0.i.i47.i = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i, i16 %_0.sroa.0.0.copyload.i.i
  store i16 %_0.i46.i, ptr %_0.i.i47.i, align 1
  %_0.i43.not.i = icmp eq i16 %_3.0.i44.i, 0
  br i1 %_0.i43.not.i, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5start28_$u7b$$u7b$closure$u7d$$u7d$17he46fb2eaefd1eb23E.exit", label %bb27.i.i
bb12.i.i:
  %_0.i.i48.i = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i, i16 %cell.i.sroa.0.058.i
  store i16 0, ptr %_0.i.i48.i, align 1
  br label %bb14.i.i
bb6.i.i:
  %_3.0.i49.i = add i16 %2, 1
  %max.i.i.i.i = and i16 %2, 1023
  %5 = icmp samesign ult i16 %max.i.i.i.i, 256
  %.sroa.0.0.extract.trunc.i.i.i.i = trunc i16 %2 to i8
  br i1 %5, label %bb3.i.i.i.i, label %bb2.i.i.i.i
bb3.i.i.i.i:
  %_3.i.i = lshr i8 %.sroa.0.0.extract.trunc.i.i.i.i, 1
  %6 = or i8 %_3.i.i, %.sroa.0.0.extract.trunc.i.i.i.i
  %_4.i8.i = lshr i8 %6, 2
  %7 = or i8 %_4.i8.i, %6
  %_7.i.i = lshr i8 %7, 4
  %_0.i.i1 = or i8 %_7.i.i, %7
  br label %bb1.i6.i
bb1.i6.i:
  %_0.i30.i = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i30.i, %_0.i.i1
  %_6.not.i.i = icmp ugt i8 %value.i.i, %.sroa.0.0.extract.trunc.i.i.i.i
  br i1 %_6.not.i.i, label %bb4.i7.i, label %_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit.i
bb4.i7.i:
  tail call void %1() #16
  br label %bb1.i6.i
_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit.i:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i6.i ]
  %_0.i.i50.i = zext i8 %value.i.i.lcssa to i16
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10slot_below17hf1060525236c4f0dE.exit.i.i"
bb2.i.i.i.i:
  %.sroa.4.0.extract.shift.i.i = lshr i16 %max.i.i.i.i, 8
  %.sroa.4.0.extract.trunc.i.i = trunc nuw nsw i16 %.sroa.4.0.extract.shift.i.i to i8
  %_3.i.i.i = lshr i8 %.sroa.4.0.extract.trunc.i.i, 1
  %8 = or i8 %_3.i.i.i, %.sroa.4.0.extract.trunc.i.i
  %_21.i.i = and i8 %8, 1
  %9 = zext nneg i8 %_21.i.i to i16
  %10 = shl nuw nsw i16 %9, 8
  %11 = or disjoint i16 %10, 225
  %_22.i.i = icmp samesign ugt i16 %11, %max.i.i.i.i
  br label %bb6.i11.i
bb6.i11.i:
  %_0.i28.i = tail call noundef i8 %0() #16
  %first.i.i = and i8 %_0.i28.i, %8
  %_0.i26.i = tail call noundef i8 %0() #16
  %12 = icmp samesign ult i8 %first.i.i, %.sroa.4.0.extract.trunc.i.i
  br i1 %12, label %_ZN7nespick5range9wide_rule5up_to17h4eff98b6dabe2f25E.exit.i, label %bb25.i12.i
bb25.i12.i:
  %13 = icmp ne i8 %first.i.i, %.sroa.4.0.extract.trunc.i.i
  %.not.i.i = icmp ugt i8 %_0.i26.i, %.sroa.0.0.extract.trunc.i.i.i.i
  %or.cond.i.i = or i1 %13, %.not.i.i
  br i1 %or.cond.i.i, label %bb29.i.i, label %_ZN7nespick5range9wide_rule5up_to17h4eff98b6dabe2f25E.exit.i
bb29.i.i:
  br i1 %_22.i.i, label %bb17.i.i, label %bb6.i11.i.backedge
bb17.i.i:
  tail call void %1() #16
  br label %bb6.i11.i.backedge
bb6.i11.i.backedge:
  br label %bb6.i11.i
_ZN7nespick5range9wide_rule5up_to17h4eff98b6dabe2f25E.exit.i:
  %_0.i26.i.lcssa = phi i8 [ %_0.i26.i, %bb25.i12.i ], [ %_0.i26.i, %bb6.i11.i ]
  %first.i.lcssa.i = phi i8 [ %first.i.i, %bb6.i11.i ], [ %.sroa.4.0.extract.trunc.i.i, %bb25.i12.i ]
  %.sroa.414.0.insert.ext.i.i = zext nneg i8 %first.i.lcssa.i to i16
  %.sroa.414.0.insert.shift.i.i = shl nuw nsw i16 %.sroa.414.0.insert.ext.i.i, 8
  %.sroa.013.0.insert.ext.i.i = zext i8 %_0.i26.i.lcssa to i16
  %.sroa.013.0.insert.insert.i.i = or disjoint i16 %.sroa.414.0.insert.shift.i.i, %.sroa.013.0.insert.ext.i.i
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10slot_below17hf1060525236c4f0dE.exit.i.i"
"_ZN7nespick5cells4rule13Pool$LT$C$GT$10slot_below17hf1060525236c4f0dE.exit.i.i":
  %_0.sroa.0.0.i.i.i.i = phi i16 [ %_0.i.i50.i, %_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit.i ], [ %.sroa.013.0.insert.insert.i.i, %_ZN7nespick5range9wide_rule5up_to17h4eff98b6dabe2f25E.exit.i ]
  %_6.i.i51.i = icmp ult i16 %_0.sroa.0.0.i.i.i.i, %area.i
  tail call void @llvm.assume(i1 %_6.i.i51.i)
  %_0.i.i52.i = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %_0.sroa.0.0.i.i.i.i
  %_0.sroa.0.0.copyload.i18.i = load i16, ptr %_0.i.i52.i, align 1
  %_0.i.i.i = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %2
  store i16 %_0.sroa.0.0.copyload.i18.i, ptr %_0.i.i.i, align 1
  store i16 %cell.i.sroa.0.058.i, ptr %_0.i.i52.i, align 1
  br label %bb14.i.i
bb14.i.i:
  %len.i.sroa.0.2.i = phi i16 [ %_3.0.i49.i, %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10slot_below17hf1060525236c4f0dE.exit.i.i" ], [ %len.i.sroa.0.059.i, %bb12.i.i ]
  %14 = phi i16 [ %_3.0.i49.i, %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10slot_below17hf1060525236c4f0dE.exit.i.i" ], [ %2, %bb12.i.i ]
  %_3.0.i54.i = add nuw nsw i16 %cell.i.sroa.0.058.i, 1
  %_0.i33.not.i = icmp eq i16 %_3.0.i54.i, %area.i
  br i1 %_0.i33.not.i, label %bb16.i.i, label %bb4.i.i
"_ZN7nespick5cells4rule13Pool$LT$C$GT$5start28_$u7b$$u7b$closure$u7d$$u7d$17he46fb2eaefd1eb23E.exit":
  ret void
}

define dso_local noundef range(i16 -1, 32767) i16 @wide_pool_next(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, ptr noalias noundef nonnull readonly align 1 captures(none) %board.0, i16 noundef range(i16 0, -32768) %board.1) unnamed_addr #9 {
start:
  %_42.i = lshr i16 %state.1, 2
  %area.i = add nsw i16 %_42.i, -1
  %_0.i4.i = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %area.i
  %_0.i3.i.idx = shl nsw i16 %area.i, 2
  %_0.i3.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i3.i.idx
  %_4.sroa.0.0.copyload.i = load i16, ptr %_0.i3.i, align 1
  %_0.i = icmp eq i16 %_4.sroa.0.0.copyload.i, 0
  br i1 %_0.i, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10last_empty17h206b8ac61c33f915E.exit", label %bb5.i
bb5.i:
  %0 = phi i16 [ %_4.i.i, %bb9.i ], [ %_4.sroa.0.0.copyload.i, %start ]
  %_4.i.i = add i16 %0, -1
  %_6.i.i = icmp ult i16 %_4.i.i, %area.i
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %_4.i.i
  %_0.sroa.0.0.copyload.i = load i16, ptr %_0.i.i, align 1
  %_6.i.i.i = icmp ult i16 %_0.sroa.0.0.copyload.i, %board.1
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i.i = getelementptr inbounds nuw i8, ptr %board.0, i16 %_0.sroa.0.0.copyload.i
  %_3.i = load i8, ptr %_0.i.i.i, align 1
  %_0.i6 = icmp eq i8 %_3.i, 0
  br i1 %_0.i6, label %bb15.i, label %bb9.i
bb9.i:
  %_0.i.i7 = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i, i16 %_0.sroa.0.0.copyload.i
  store i16 0, ptr %_0.i.i7, align 1
  %_0.i9 = icmp eq i16 %_4.i.i, 0
  br i1 %_0.i9, label %bb15.i, label %bb5.i
bb15.i:
  %1 = phi i16 [ %_0.sroa.0.0.copyload.i, %bb5.i ], [ -1, %bb9.i ]
  %2 = phi i16 [ %0, %bb5.i ], [ 0, %bb9.i ]
  store i16 %2, ptr %_0.i3.i, align 1
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10last_empty17h206b8ac61c33f915E.exit"
"_ZN7nespick5cells4rule13Pool$LT$C$GT$10last_empty17h206b8ac61c33f915E.exit":
  %found.sroa.0.1.i = phi i16 [ %1, %bb15.i ], [ -1, %start ]
  ret i16 %found.sroa.0.1.i
}

define dso_local noundef range(i16 -1, 32767) i16 @wide_pool_open(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, ptr noalias noundef nonnull readonly align 1 captures(none) %board.0, i16 noundef range(i16 0, -32768) %board.1, ptr noalias noundef nonnull readonly align 1 captures(none) %edges.0, i16 noundef range(i16 0, -32768) %edges.1, i16 noundef %0, i8 noundef %tries, ptr noundef nonnull readonly captures(none) %1, ptr noundef nonnull readonly captures(none) %2) unnamed_addr #1 {
start:
  %_42.i = lshr i16 %state.1, 2
  %area.i = add nsw i16 %_42.i, -1
  %_0.i4.i = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %area.i
  %_0.i3.i.idx = shl nsw i16 %area.i, 2
  %_0.i3.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i3.i.idx
  %_0.i.i30 = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 2
  %_10.sroa.0.0.copyload.i = load i16, ptr %_0.i3.i, align 1
  %_6.i.i = add nuw nsw i16 %_42.i, 1022
  %max.i.i = and i16 %_6.i.i, 1023
  %3 = icmp samesign ult i16 %max.i.i, 256
  %.sroa.0.0.extract.trunc.i = trunc i16 %_6.i.i to i8
  %.sroa.4.0.extract.shift.i = lshr i16 %max.i.i, 8
  %.sroa.4.0.extract.trunc.i = trunc nuw nsw i16 %.sroa.4.0.extract.shift.i to i8
  %_3.i.i12 = lshr i8 %.sroa.4.0.extract.trunc.i, 1
  %4 = or i8 %_3.i.i12, %.sroa.4.0.extract.trunc.i
  %_21.i20 = and i8 %4, 1
  %5 = zext nneg i8 %_21.i20 to i16
  %6 = shl nuw nsw i16 %5, 8
  %7 = or disjoint i16 %6, 225
  %_22.i22 = icmp samesign ugt i16 %7, %max.i.i
  %_3.i = lshr i8 %.sroa.0.0.extract.trunc.i, 1
  %8 = or i8 %_3.i, %.sroa.0.0.extract.trunc.i
  %_4.i11 = lshr i8 %8, 2
  %9 = or i8 %_4.i11, %8
  %_7.i = lshr i8 %9, 4
  %_0.i = or i8 %_7.i, %9
  %10 = xor i16 %0, -1
  %_32.i.i = shl i16 %0, 1
  br label %bb3.i
bb3.i:
  %owed.i.sroa.0.0 = phi i16 [ %area.i, %start ], [ %_11.sroa.0.0.i, %bb3.i.backedge ]
  %slot.i.sroa.0.0 = phi i16 [ %_10.sroa.0.0.copyload.i, %start ], [ %_3.0.i45.lcssa, %bb3.i.backedge ]
  %tries.sroa.0.0.i = phi i8 [ %tries, %start ], [ %tries.sroa.0.2.i, %bb3.i.backedge ]
  %11 = icmp eq i8 %tries.sroa.0.0.i, 0
  br i1 %11, label %bb5.i, label %bb16.i.lr.ph
bb16.i.lr.ph:
  %_25.sroa.0.0.copyload.i = load i16, ptr %_0.i.i30, align 1
  br label %bb16.i
bb5.i:
  %owed.i.sroa.0.1.lcssa = phi i16 [ %owed.i.sroa.0.0, %bb3.i ], [ %_3.0.i60, %bb22.i ]
  %_3.0.i = sub i16 %area.i, %owed.i.sroa.0.1.lcssa
  %_0.i40 = icmp eq i16 %area.i, %owed.i.sroa.0.1.lcssa
  br i1 %_0.i40, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$15fill_board_move17h73b936844e07e290E.exit", label %bb9.i
bb16.i:
  %tries.sroa.0.1.i81 = phi i8 [ %tries.sroa.0.0.i, %bb16.i.lr.ph ], [ %12, %bb22.i ]
  %owed.i.sroa.0.180 = phi i16 [ %owed.i.sroa.0.0, %bb16.i.lr.ph ], [ %_3.0.i60, %bb22.i ]
  %12 = add i8 %tries.sroa.0.1.i81, -1
  %_0.i.i.not = icmp ult i16 %_25.sroa.0.0.copyload.i, %owed.i.sroa.0.180
  br i1 %_0.i.i.not, label %bb22.i, label %bb19.i
bb9.i:
  br i1 %3, label %bb1.i, label %bb6.i
bb1.i:
  %_0.i37 = tail call noundef i8 %1() #16
  %value.i = and i8 %_0.i37, %_0.i
  %_6.not.i = icmp ugt i8 %value.i, %.sroa.0.0.extract.trunc.i
  br i1 %_6.not.i, label %bb4.i9, label %_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit
bb4.i9:
  tail call void %2() #16
  br label %bb1.i
_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit:
  %value.i.lcssa = phi i8 [ %value.i, %bb1.i ]
  %_0.i.i41 = zext i8 %value.i.lcssa to i16
  br label %"_ZN54_$LT$u16$u20$as$u20$nespick..cells..number..Number$GT$5below17h1bc626a0036b69f3E.exit.i"
bb6.i:
  %_0.i35 = tail call noundef i8 %1() #16
  %first.i = and i8 %_0.i35, %4
  %_0.i33 = tail call noundef i8 %1() #16
  %13 = icmp samesign ult i8 %first.i, %.sroa.4.0.extract.trunc.i
  br i1 %13, label %_ZN7nespick5range9wide_rule5up_to17h4eff98b6dabe2f25E.exit, label %bb25.i
bb25.i:
  %14 = icmp ne i8 %first.i, %.sroa.4.0.extract.trunc.i
  %.not.i = icmp ugt i8 %_0.i33, %.sroa.0.0.extract.trunc.i
  %or.cond.i = or i1 %14, %.not.i
  br i1 %or.cond.i, label %bb29.i19, label %_ZN7nespick5range9wide_rule5up_to17h4eff98b6dabe2f25E.exit
bb29.i19:
  br i1 %_22.i22, label %bb17.i, label %bb6.i.backedge
bb17.i:
  tail call void %2() #16
  br label %bb6.i.backedge
bb6.i.backedge:
  br label %bb6.i
_ZN7nespick5range9wide_rule5up_to17h4eff98b6dabe2f25E.exit:
  %_0.i33.lcssa = phi i8 [ %_0.i33, %bb6.i ], [ %_0.i33, %bb25.i ]
  %first.i.lcssa = phi i8 [ %first.i, %bb6.i ], [ %.sroa.4.0.extract.trunc.i, %bb25.i ]
  %.sroa.414.0.insert.ext.i = zext nneg i8 %first.i.lcssa to i16
  %.sroa.414.0.insert.shift.i = shl nuw nsw i16 %.sroa.414.0.insert.ext.i, 8
  %.sroa.013.0.insert.ext.i = zext i8 %_0.i33.lcssa to i16
  %.sroa.013.0.insert.insert.i = or disjoint i16 %.sroa.414.0.insert.shift.i, %.sroa.013.0.insert.ext.i
  br label %"_ZN54_$LT$u16$u20$as$u20$nespick..cells..number..Number$GT$5below17h1bc626a0036b69f3E.exit.i"
"_ZN54_$LT$u16$u20$as$u20$nespick..cells..number..Number$GT$5below17h1bc626a0036b69f3E.exit.i":
  %_0.sroa.0.0.i.i = phi i16 [ %_0.i.i41, %_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit ], [ %.sroa.013.0.insert.insert.i, %_ZN7nespick5range9wide_rule5up_to17h4eff98b6dabe2f25E.exit ]
  %_0.i10.i.not = icmp ult i16 %_0.sroa.0.0.i.i, %_3.0.i
  br i1 %_0.i10.i.not, label %bb24.i, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$15fill_board_move17h73b936844e07e290E.exit"
bb24.i:
  %_11.sroa.0.0.i = phi i16 [ %_3.0.i62, %bb19.i ], [ %area.i, %"_ZN54_$LT$u16$u20$as$u20$nespick..cells..number..Number$GT$5below17h1bc626a0036b69f3E.exit.i" ]
  %tries.sroa.0.2.i = phi i8 [ %.lcssa, %bb19.i ], [ 0, %"_ZN54_$LT$u16$u20$as$u20$nespick..cells..number..Number$GT$5below17h1bc626a0036b69f3E.exit.i" ]
  %_0.i44.not82 = icmp eq i16 %slot.i.sroa.0.0, 0
  br i1 %_0.i44.not82, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$15fill_board_move17h73b936844e07e290E.exit", label %bb3.i14.i
bb3.i14.i:
  %slot.i.sroa.0.183 = phi i16 [ %_3.0.i45, %"_ZN7nespick5cells4rule13Pool$LT$C$GT$13keep_if_empty17h9e90c2527dc2ed3dE.exit.i.i" ], [ %slot.i.sroa.0.0, %bb24.i ]
  %_3.0.i45 = add i16 %slot.i.sroa.0.183, -1
  %_6.i.i46 = icmp ult i16 %_3.0.i45, %area.i
  tail call void @llvm.assume(i1 %_6.i.i46)
  %_0.i.i47 = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %_3.0.i45
  %_0.sroa.0.0.copyload.i = load i16, ptr %_0.i.i47, align 1
  %_0.i.i.i.i = icmp ult i16 %_0.sroa.0.0.copyload.i, %area.i
  tail call void @llvm.assume(i1 %_0.i.i.i.i)
  %_6.i.i.i = icmp ult i16 %_0.sroa.0.0.copyload.i, %board.1
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i.i = getelementptr i8, ptr %board.0, i16 %_0.sroa.0.0.copyload.i
  %_3.i48 = load i8, ptr %_0.i.i.i, align 1
  %_0.i49.not = icmp eq i8 %_3.i48, 0
  br i1 %_0.i49.not, label %bb28.i, label %bb7.i.i.i
bb7.i.i.i:
  %_0.i.i50 = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i, i16 %_0.sroa.0.0.copyload.i
  store i16 0, ptr %_0.i.i50, align 1
  %_21.sroa.0.0.copyload.i.i.i = load i16, ptr %_0.i3.i, align 1
  %_3.0.i51 = add i16 %_21.sroa.0.0.copyload.i.i.i, -1
  store i16 %_3.0.i51, ptr %_0.i3.i, align 1
  %_0.i54.not = icmp eq i16 %slot.i.sroa.0.183, %_21.sroa.0.0.copyload.i.i.i
  br i1 %_0.i54.not, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$13keep_if_empty17h9e90c2527dc2ed3dE.exit.i.i", label %bb13.i.i.i
bb13.i.i.i:
  %_6.i.i55 = icmp ult i16 %_3.0.i51, %area.i
  tail call void @llvm.assume(i1 %_6.i.i55)
  %_0.i.i56 = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %_3.0.i51
  %_0.sroa.0.0.copyload.i26 = load i16, ptr %_0.i.i56, align 1
  store i16 %_0.sroa.0.0.copyload.i26, ptr %_0.i.i47, align 1
  %_0.i58 = sub i16 0, %slot.i.sroa.0.183
  %_0.i.i59 = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i, i16 %_0.sroa.0.0.copyload.i26
  store i16 %_0.i58, ptr %_0.i.i59, align 1
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$13keep_if_empty17h9e90c2527dc2ed3dE.exit.i.i"
"_ZN7nespick5cells4rule13Pool$LT$C$GT$13keep_if_empty17h9e90c2527dc2ed3dE.exit.i.i":
  %_0.i44.not = icmp eq i16 %_3.0.i45, 0
  br i1 %_0.i44.not, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$15fill_board_move17h73b936844e07e290E.exit", label %bb3.i14.i
bb22.i:
  %_3.0.i60 = sub nuw i16 %owed.i.sroa.0.180, %_25.sroa.0.0.copyload.i
  %15 = icmp eq i8 %12, 0
  br i1 %15, label %bb5.i, label %bb16.i
bb19.i:
  %owed.i.sroa.0.180.lcssa = phi i16 [ %owed.i.sroa.0.180, %bb16.i ]
  %.lcssa = phi i8 [ %12, %bb16.i ]
  %_3.0.i61.neg = add i16 %owed.i.sroa.0.180.lcssa, %area.i
  %_3.0.i62 = sub i16 %_3.0.i61.neg, %_25.sroa.0.0.copyload.i
  br label %bb24.i
bb28.i:
  %_0.sroa.0.0.copyload.i.lcssa134 = phi i16 [ %_0.sroa.0.0.copyload.i, %bb3.i14.i ]
  %_3.0.i45.lcssa = phi i16 [ %_3.0.i45, %bb3.i14.i ]
  %_0.i.i.i.le = getelementptr i8, ptr %board.0, i16 %_0.sroa.0.0.copyload.i.lcssa134
  %_6.i.i.i65 = icmp ult i16 %_0.sroa.0.0.copyload.i.lcssa134, %edges.1
  tail call void @llvm.assume(i1 %_6.i.i.i65)
  %_0.i.i.i66 = getelementptr inbounds nuw i8, ptr %edges.0, i16 %_0.sroa.0.0.copyload.i.lcssa134
  %_0.i.i67 = load i8, ptr %_0.i.i.i66, align 1
  %16 = icmp eq i8 %_0.i.i67, 0
  br i1 %16, label %bb5.i.i, label %bb3.i.backedge
bb5.i.i:
  %_10.i.i = icmp ugt i16 %_0.sroa.0.0.copyload.i.lcssa134, %0
  tail call void @llvm.assume(i1 %_10.i.i)
  %_0.i1.i.i.i.i = getelementptr i8, ptr %_0.i.i.i.le, i16 %10
  %_4.i.i.i.i69 = load i8, ptr %_0.i1.i.i.i.i, align 1
  %_0.i.i3.i.i.i = getelementptr i8, ptr %_0.i1.i.i.i.i, i16 2
  %_4.i4.i.i.i = load i8, ptr %_0.i.i3.i.i.i, align 1
  %_0.i.i.i.i70 = getelementptr i8, ptr %_0.i1.i.i.i.i, i16 1
  %_4.i.i.i = load i8, ptr %_0.i.i.i.i70, align 1
  %_0.i.i.i8.i = getelementptr i8, ptr %_0.i.i.i.le, i16 -1
  %_4.i.i9.i = load i8, ptr %_0.i.i.i8.i, align 1
  %_0.i.i3.i.i = getelementptr i8, ptr %_0.i.i.i.le, i16 1
  %_4.i4.i.i = load i8, ptr %_0.i.i3.i.i, align 1
  %_0.i.i.i.i.i = getelementptr i8, ptr %_0.i1.i.i.i.i, i16 %_32.i.i
  %_4.i.i.i17.i = load i8, ptr %_0.i.i.i.i.i, align 1
  %_0.i.i3.i.i18.i = getelementptr i8, ptr %_0.i.i.i.i.i, i16 2
  %_4.i4.i.i19.i = load i8, ptr %_0.i.i3.i.i18.i, align 1
  %_0.i.i.i25.i = getelementptr i8, ptr %_0.i.i.i.i.i, i16 1
  %_4.i.i26.i = load i8, ptr %_0.i.i.i25.i, align 1
  %17 = or i8 %_4.i4.i.i.i, %_4.i.i.i.i69
  %18 = or i8 %17, %_4.i.i.i
  %19 = or i8 %18, %_4.i.i9.i
  %20 = or i8 %19, %_4.i4.i.i
  %21 = or i8 %20, %_4.i.i.i17.i
  %22 = or i8 %21, %_4.i4.i.i19.i
  %23 = or i8 %22, %_4.i.i26.i
  %24 = icmp eq i8 %23, 0
  br i1 %24, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$15fill_board_move17h73b936844e07e290E.exit", label %bb3.i.backedge
bb3.i.backedge:
  br label %bb3.i
"_ZN7nespick5cells4rule13Pool$LT$C$GT$15fill_board_move17h73b936844e07e290E.exit":
  %_0.sroa.0.0.i = phi i16 [ -1, %"_ZN7nespick5cells4rule13Pool$LT$C$GT$13keep_if_empty17h9e90c2527dc2ed3dE.exit.i.i" ], [ -1, %bb24.i ], [ -1, %"_ZN54_$LT$u16$u20$as$u20$nespick..cells..number..Number$GT$5below17h1bc626a0036b69f3E.exit.i" ], [ -1, %bb5.i ], [ %_0.sroa.0.0.copyload.i.lcssa134, %bb5.i.i ]
  ret i16 %_0.sroa.0.0.i
}

define dso_local noundef range(i16 -1, 32767) i16 @wide_pool_pick(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, ptr noalias noundef nonnull readonly align 1 captures(none) %board.0, i16 noundef range(i16 0, -32768) %board.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_42.i = lshr i16 %state.1, 2
  %area.i = add nsw i16 %_42.i, -1
  %_0.i4.i = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %area.i
  %_0.i3.i.idx = shl nsw i16 %area.i, 2
  %_0.i3.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i3.i.idx
  br label %bb1.i
bb1.i:
  %_7.sroa.0.0.copyload.i = load i16, ptr %_0.i3.i, align 1
  %_0.i29.not.not = icmp eq i16 %_7.sroa.0.0.copyload.i, 0
  br i1 %_0.i29.not.not, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$4pick17h12f0a284d47549a8E.exit", label %bb4.i
bb4.i:
  %_6.i.i.i = add i16 %_7.sroa.0.0.copyload.i, 1023
  %max.i.i.i = and i16 %_6.i.i.i, 1023
  %2 = icmp samesign ult i16 %max.i.i.i, 256
  %.sroa.0.0.extract.trunc.i.i.i = trunc i16 %_6.i.i.i to i8
  br i1 %2, label %bb3.i.i.i, label %bb2.i.i.i
bb3.i.i.i:
  %_3.i = lshr i8 %.sroa.0.0.extract.trunc.i.i.i, 1
  %3 = or i8 %_3.i, %.sroa.0.0.extract.trunc.i.i.i
  %_4.i10 = lshr i8 %3, 2
  %4 = or i8 %_4.i10, %3
  %_7.i = lshr i8 %4, 4
  %_0.i = or i8 %_7.i, %4
  br label %bb1.i8
bb1.i8:
  %_0.i26 = tail call noundef i8 %0() #16
  %value.i = and i8 %_0.i26, %_0.i
  %_6.not.i = icmp ugt i8 %value.i, %.sroa.0.0.extract.trunc.i.i.i
  br i1 %_6.not.i, label %bb4.i9, label %_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit
bb4.i9:
  tail call void %1() #16
  br label %bb1.i8
_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit:
  %value.i.lcssa = phi i8 [ %value.i, %bb1.i8 ]
  %_0.i.i = zext i8 %value.i.lcssa to i16
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10slot_below17hf1060525236c4f0dE.exit.i"
bb2.i.i.i:
  %.sroa.4.0.extract.shift.i = lshr i16 %max.i.i.i, 8
  %.sroa.4.0.extract.trunc.i = trunc nuw nsw i16 %.sroa.4.0.extract.shift.i to i8
  %_3.i.i = lshr i8 %.sroa.4.0.extract.trunc.i, 1
  %5 = or i8 %_3.i.i, %.sroa.4.0.extract.trunc.i
  %_21.i = and i8 %5, 1
  %6 = zext nneg i8 %_21.i to i16
  %7 = shl nuw nsw i16 %6, 8
  %8 = or disjoint i16 %7, 225
  %_22.i = icmp samesign ugt i16 %8, %max.i.i.i
  br label %bb6.i
bb6.i:
  %_0.i24 = tail call noundef i8 %0() #16
  %first.i = and i8 %_0.i24, %5
  %_0.i22 = tail call noundef i8 %0() #16
  %9 = icmp samesign ult i8 %first.i, %.sroa.4.0.extract.trunc.i
  br i1 %9, label %_ZN7nespick5range9wide_rule5up_to17h4eff98b6dabe2f25E.exit, label %bb25.i
bb25.i:
  %10 = icmp ne i8 %first.i, %.sroa.4.0.extract.trunc.i
  %.not.i = icmp ugt i8 %_0.i22, %.sroa.0.0.extract.trunc.i.i.i
  %or.cond.i = or i1 %10, %.not.i
  br i1 %or.cond.i, label %bb29.i, label %_ZN7nespick5range9wide_rule5up_to17h4eff98b6dabe2f25E.exit
bb29.i:
  br i1 %_22.i, label %bb17.i, label %bb6.i.backedge
bb17.i:
  tail call void %1() #16
  br label %bb6.i.backedge
bb6.i.backedge:
  br label %bb6.i
_ZN7nespick5range9wide_rule5up_to17h4eff98b6dabe2f25E.exit:
  %_0.i22.lcssa = phi i8 [ %_0.i22, %bb6.i ], [ %_0.i22, %bb25.i ]
  %first.i.lcssa = phi i8 [ %first.i, %bb6.i ], [ %.sroa.4.0.extract.trunc.i, %bb25.i ]
  %.sroa.414.0.insert.ext.i = zext nneg i8 %first.i.lcssa to i16
  %.sroa.414.0.insert.shift.i = shl nuw nsw i16 %.sroa.414.0.insert.ext.i, 8
  %.sroa.013.0.insert.ext.i = zext i8 %_0.i22.lcssa to i16
  %.sroa.013.0.insert.insert.i = or disjoint i16 %.sroa.414.0.insert.shift.i, %.sroa.013.0.insert.ext.i
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10slot_below17hf1060525236c4f0dE.exit.i"
"_ZN7nespick5cells4rule13Pool$LT$C$GT$10slot_below17hf1060525236c4f0dE.exit.i":
  %_0.sroa.0.0.i.i.i = phi i16 [ %_0.i.i, %_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit ], [ %.sroa.013.0.insert.insert.i, %_ZN7nespick5range9wide_rule5up_to17h4eff98b6dabe2f25E.exit ]
  %_6.i.i30 = icmp ult i16 %_0.sroa.0.0.i.i.i, %area.i
  tail call void @llvm.assume(i1 %_6.i.i30)
  %_0.i.i31 = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %_0.sroa.0.0.i.i.i
  %_0.sroa.0.0.copyload.i = load i16, ptr %_0.i.i31, align 1
  %_0.i.i.i = icmp ult i16 %_0.sroa.0.0.copyload.i, %area.i
  tail call void @llvm.assume(i1 %_0.i.i.i)
  %_6.i.i.i32 = icmp ult i16 %_0.sroa.0.0.copyload.i, %board.1
  tail call void @llvm.assume(i1 %_6.i.i.i32)
  %_0.i.i.i33 = getelementptr inbounds nuw i8, ptr %board.0, i16 %_0.sroa.0.0.copyload.i
  %_3.i34 = load i8, ptr %_0.i.i.i33, align 1
  %_0.i35 = icmp eq i8 %_3.i34, 0
  br i1 %_0.i35, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$4pick17h12f0a284d47549a8E.exit", label %bb7.i.i
bb7.i.i:
  %_0.i.i36 = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i, i16 %_0.sroa.0.0.copyload.i
  store i16 0, ptr %_0.i.i36, align 1
  %_21.sroa.0.0.copyload.i.i = load i16, ptr %_0.i3.i, align 1
  %_3.0.i = add i16 %_21.sroa.0.0.copyload.i.i, -1
  store i16 %_3.0.i, ptr %_0.i3.i, align 1
  %_0.i38.not = icmp eq i16 %_0.sroa.0.0.i.i.i, %_3.0.i
  br i1 %_0.i38.not, label %bb1.i.backedge, label %bb13.i.i
bb1.i.backedge:
  br label %bb1.i
bb13.i.i:
  %_6.i.i39 = icmp ult i16 %_3.0.i, %area.i
  tail call void @llvm.assume(i1 %_6.i.i39)
  %_0.i.i40 = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %_3.0.i
  %_0.sroa.0.0.copyload.i15 = load i16, ptr %_0.i.i40, align 1
  store i16 %_0.sroa.0.0.copyload.i15, ptr %_0.i.i31, align 1
  %_0.i42 = xor i16 %_0.sroa.0.0.i.i.i, -1
  %_0.i.i43 = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i, i16 %_0.sroa.0.0.copyload.i15
  store i16 %_0.i42, ptr %_0.i.i43, align 1
  br label %bb1.i.backedge
"_ZN7nespick5cells4rule13Pool$LT$C$GT$4pick17h12f0a284d47549a8E.exit":
  %..i = phi i16 [ -1, %bb1.i ], [ %_0.sroa.0.0.copyload.i, %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10slot_below17hf1060525236c4f0dE.exit.i" ]
  ret i16 %..i
}

define dso_local noundef i16 @wide_range_next(i16 noundef %max, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %.sroa.0.0.extract.trunc.i = trunc i16 %max to i8
  %.sroa.4.0.extract.shift.i = lshr i16 %max, 8
  %.sroa.4.0.extract.trunc.i = trunc nuw i16 %.sroa.4.0.extract.shift.i to i8
  %_8.i = icmp eq i16 %.sroa.4.0.extract.shift.i, 0
  %.sroa.0.0.extract.trunc..sroa.4.0.extract.trunc.i = select i1 %_8.i, i8 %.sroa.0.0.extract.trunc.i, i8 %.sroa.4.0.extract.trunc.i
  %_3.i.i = lshr i8 %.sroa.0.0.extract.trunc..sroa.4.0.extract.trunc.i, 1
  %2 = or i8 %_3.i.i, %.sroa.0.0.extract.trunc..sroa.4.0.extract.trunc.i
  %_4.i.i = lshr i8 %2, 2
  %3 = or i8 %_4.i.i, %2
  %_7.i.i = lshr i8 %3, 4
  %_0.i.i = or i8 %_7.i.i, %3
  %_21.i = and i8 %_0.i.i, -31
  %4 = zext i8 %_21.i to i16
  %5 = shl nuw i16 %4, 8
  %6 = or disjoint i16 %5, 225
  br label %bb6.i
bb6.i:
  %_0.i4 = tail call noundef i8 %0() #16
  %first.i = and i8 %_0.i4, %_0.i.i
  br i1 %_8.i, label %bb21.i, label %bb9.i
bb9.i:
  %_0.i2 = tail call noundef i8 %0() #16
  %7 = icmp ult i8 %first.i, %.sroa.4.0.extract.trunc.i
  br i1 %7, label %_ZN7nespick5range9wide_rule5up_to17h4eff98b6dabe2f25E.exit, label %bb25.i
bb25.i:
  %8 = icmp ne i8 %first.i, %.sroa.4.0.extract.trunc.i
  %.not.i = icmp ugt i8 %_0.i2, %.sroa.0.0.extract.trunc.i
  %or.cond.i = or i1 %8, %.not.i
  br i1 %or.cond.i, label %bb15.i, label %_ZN7nespick5range9wide_rule5up_to17h4eff98b6dabe2f25E.exit
bb15.i:
  %stuck.sroa.3.0.i = phi i16 [ %6, %bb25.i ], [ %4, %bb21.i ]
  %_22.i = icmp ugt i16 %stuck.sroa.3.0.i, %max
  br i1 %_22.i, label %bb17.i, label %bb6.i.backedge
bb21.i:
  %.not15.i = icmp ugt i8 %first.i, %.sroa.0.0.extract.trunc.i
  br i1 %.not15.i, label %bb15.i, label %_ZN7nespick5range9wide_rule5up_to17h4eff98b6dabe2f25E.exit
bb17.i:
  tail call void %1() #16
  br label %bb6.i.backedge
bb6.i.backedge:
  br label %bb6.i
_ZN7nespick5range9wide_rule5up_to17h4eff98b6dabe2f25E.exit:
  %drawn.sroa.5.2.i = phi i8 [ %first.i, %bb9.i ], [ 0, %bb21.i ], [ %.sroa.4.0.extract.trunc.i, %bb25.i ]
  %drawn.sroa.0.2.i = phi i8 [ %_0.i2, %bb9.i ], [ %first.i, %bb21.i ], [ %_0.i2, %bb25.i ]
  %.sroa.414.0.insert.ext.i = zext i8 %drawn.sroa.5.2.i to i16
  %.sroa.414.0.insert.shift.i = shl nuw i16 %.sroa.414.0.insert.ext.i, 8
  %.sroa.013.0.insert.ext.i = zext i8 %drawn.sroa.0.2.i to i16
  %.sroa.013.0.insert.insert.i = or disjoint i16 %.sroa.414.0.insert.shift.i, %.sroa.013.0.insert.ext.i
  ret i16 %.sroa.013.0.insert.insert.i
}

define dso_local noundef i16 @with_offset(ptr noundef nonnull readonly captures(none) %routine, i16 noundef %offset, i8 noundef %input) unnamed_addr #1 {
start:
  %_0 = tail call noundef i16 %routine(i16 noundef %offset, i8 noundef %input) #16
  ret i16 %_0
}
declare void @llvm.assume(i1 noundef) #11
declare void @llvm.memcpy.p0.p0.i16(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i16, i1 immarg) #12
declare i16 @llvm.usub.sat.i16(i16, i16) #13
declare i8 @llvm.fshl.i8(i8, i8, i8) #13
declare i8 @llvm.umin.i8(i8, i8) #13
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #15
declare void @llvm.memset.p0.i16(ptr writeonly captures(none), i8, i16, i1 immarg) #15
attributes #0 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none) "target-cpu"="generic" }
attributes #1 = { nounwind optsize "target-cpu"="generic" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: read, inaccessiblemem: write) "target-cpu"="generic" }
attributes #3 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: write) "target-cpu"="generic" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) "target-cpu"="generic" }
attributes #5 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: readwrite) "target-cpu"="generic" }
attributes #6 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: read) "target-cpu"="generic" }
attributes #7 = { nofree norecurse nosync nounwind optsize memory(argmem: readwrite, inaccessiblemem: readwrite) "target-cpu"="generic" }
attributes #8 = { nofree norecurse nosync nounwind optsize memory(argmem: write, inaccessiblemem: write) "target-cpu"="generic" }
attributes #9 = { nofree norecurse nosync nounwind optsize memory(argmem: readwrite, inaccessiblemem: write) "target-cpu"="generic" }
attributes #10 = { nofree norecurse nosync nounwind optsize memory(argmem: readwrite) "target-cpu"="generic" }
attributes #11 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #12 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #13 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #14 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #15 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #16 = { nounwind }
!w1.2000 = !{!"branch_weights", i32 1, i32 2000}
!w1073205.2146410443 = !{!"branch_weights", i32 1073205, i32 2146410443}
!w2000.1 = !{!"branch_weights", i32 2000, i32 1}
