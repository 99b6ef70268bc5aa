; Compiled from entries/ by `make ir`. Do not edit.
target datalayout = "e-m:e-p:16:16-i32:16-i64:16-f32:16-f64:16-a:8-n8:16-S16"
target triple = "msp430-unknown-none-elf"
@anon.160f091cb9c9a0b9a3fc0998f3bc018b.0 = private unnamed_addr constant [3 x i8] c"\FF\FF\FE", align 1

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

define dso_local noundef i8 @bag_next(ptr noalias noundef nonnull align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1, ptr noalias noundef align 1 captures(none) dereferenceable(1) %at, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %2 = trunc i16 %items.1 to i8
  %3 = load i8, ptr %at, align 1
  %_0.i9.i.i = zext i8 %3 to i16
  %_14.i.i = icmp samesign ugt i16 %items.1, %_0.i9.i.i
  tail call void @llvm.assume(i1 %_14.i.i)
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %bb5.i.i, label %bb10.i.i, !prof !w1.2000
bb5.i.i:
  %_0.i = load i8, ptr %items.0, align 1
  %.pre = and i16 %items.1, 255
  br label %bb10.i.i
bb10.i.i:
  %_0.i.i.i.pre-phi = phi i16 [ %.pre, %bb5.i.i ], [ %_0.i9.i.i, %start ]
  %last_of_round.i.i.sroa.0.0 = phi i8 [ %_0.i, %bb5.i.i ], [ undef, %start ]
  %left.sroa.0.0.i.i = phi i8 [ %2, %bb5.i.i ], [ %3, %start ]
  %_0.i1.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i.i.pre-phi
  %5 = getelementptr inbounds i8, ptr %_0.i1.i, i16 -1
  %_0.i18 = load i8, ptr %5, align 1
  %_0.i16 = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i7
bb1.i.i7:
  %_0.i.i.i9 = tail call noundef i8 %0() #18
  %value.i.i10 = and i8 %_0.i.i.i9, %_0.i18
  %_6.i.i11 = icmp ult i8 %value.i.i10, %left.sroa.0.0.i.i
  br i1 %_6.i.i11, label %_ZN7nespick4rule3bag7swap_in17h00567965c46b90e7E.exit, label %bb4.i.i12
bb4.i.i12:
  br i1 %_0.i16, label %bb5.i.i13, label %bb1.i.i7.backedge
bb1.i.i7.backedge:
  br label %bb1.i.i7
bb5.i.i13:
  tail call void %1() #18
  br label %bb1.i.i7.backedge
_ZN7nespick4rule3bag7swap_in17h00567965c46b90e7E.exit:
  %value.i.i10.lcssa = phi i8 [ %value.i.i10, %bb1.i.i7 ]
  %_0.i1.i23 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i.i.pre-phi
  %6 = getelementptr inbounds i8, ptr %_0.i1.i23, i16 -1
  %_0.i24 = load i8, ptr %6, align 1
  %_0.i.i27 = zext i8 %value.i.i10.lcssa to i16
  %_6.i.i40 = icmp samesign ugt i16 %items.1, %_0.i.i27
  tail call void @llvm.assume(i1 %_6.i.i40)
  %_0.i.i41 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i27
  %_0.i36 = load i8, ptr %_0.i.i41, align 1
  store i8 %_0.i24, ptr %_0.i.i41, align 1
  store i8 %_0.i36, ptr %6, align 1
  %_33.i.i = icmp eq i8 %left.sroa.0.0.i.i, %2
  br i1 %_33.i.i, label %_ZN7nespick4rule3bag4next17h9da1cd9ca140b515E.exit, label %bb21.i.i, !prof !w1.2000
bb21.i.i:
  %_6.i.i43 = icmp samesign ugt i16 %items.1, %_0.i.i.i.pre-phi
  tail call void @llvm.assume(i1 %_6.i.i43)
  %_0.i34 = load i8, ptr %_0.i1.i23, align 1
  br label %_ZN7nespick4rule3bag4next17h9da1cd9ca140b515E.exit
_ZN7nespick4rule3bag4next17h9da1cd9ca140b515E.exit:
  %item.sroa.0.0.i.i = phi i8 [ %_0.i34, %bb21.i.i ], [ %last_of_round.i.i.sroa.0.0, %_ZN7nespick4rule3bag7swap_in17h00567965c46b90e7E.exit ]
  tail call void asm sideeffect "", "~{memory}"() #18
  %7 = add i8 %left.sroa.0.0.i.i, -1
  store i8 %7, ptr %at, align 1
  ret i8 %item.sroa.0.0.i.i
}

define dso_local noundef i8 @bag_next_no_repeat(ptr noalias noundef nonnull align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1, ptr noalias noundef align 1 captures(none) dereferenceable(1) %at, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %2 = trunc i16 %items.1 to i8
  %3 = load i8, ptr %at, align 1
  %_0.i9.i.i = zext i8 %3 to i16
  %_14.i.i = icmp samesign ugt i16 %items.1, %_0.i9.i.i
  tail call void @llvm.assume(i1 %_14.i.i)
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %bb10.i.i.thread, label %bb10.i.i, !prof !w1.2000
bb10.i.i.thread:
  %_0.i = load i8, ptr %items.0, align 1
  %_0.i.i.i48 = and i16 %items.1, 255
  br label %bb3.i
bb10.i.i:
  %5 = icmp eq i8 %3, %2
  br i1 %5, label %bb3.i, label %bb2.i
bb3.i:
  %_0.i.i.i55 = phi i16 [ %_0.i.i.i48, %bb10.i.i.thread ], [ %_0.i9.i.i, %bb10.i.i ]
  %last_of_round.i.i.sroa.0.051 = phi i8 [ %_0.i, %bb10.i.i.thread ], [ undef, %bb10.i.i ]
  %_10.i = add i8 %2, -1
  %_0.i.i19 = zext i8 %_10.i to i16
  %_0.i1.i20 = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i19
  %6 = getelementptr inbounds i8, ptr %_0.i1.i20, i16 -1
  %_0.i21 = load i8, ptr %6, align 1
  %_0.i17 = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i
bb1.i.i:
  %_0.i.i.i2 = tail call noundef i8 %0() #18
  %value.i.i = and i8 %_0.i.i.i2, %_0.i21
  %_6.i.i = icmp ult i8 %value.i.i, %_10.i
  br i1 %_6.i.i, label %_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit, label %bb4.i.i
bb4.i.i:
  br i1 %_0.i17, label %bb5.i.i3, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i3:
  tail call void %1() #18
  br label %bb1.i.i.backedge
_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %7 = add nuw i8 %value.i.i.lcssa, 1
  %_0.i1.i2356 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i.i55
  %8 = getelementptr inbounds i8, ptr %_0.i1.i2356, i16 -1
  %_0.i2457 = load i8, ptr %8, align 1
  %_0.i.i2758 = zext i8 %7 to i16
  %_6.i.i4059 = icmp samesign ugt i16 %items.1, %_0.i.i2758
  tail call void @llvm.assume(i1 %_6.i.i4059)
  %_0.i.i4160 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i2758
  %_0.i3661 = load i8, ptr %_0.i.i4160, align 1
  store i8 %_0.i2457, ptr %_0.i.i4160, align 1
  store i8 %_0.i3661, ptr %8, align 1
  br label %_ZN7nespick4rule3bag4next17h9da1cd9ca140b515E.exit
bb2.i:
  %_0.i1.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i9.i.i
  %9 = getelementptr inbounds i8, ptr %_0.i1.i, i16 -1
  %_0.i18 = load i8, ptr %9, align 1
  %_0.i16 = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i7
bb1.i.i7:
  %_0.i.i.i9 = tail call noundef i8 %0() #18
  %value.i.i10 = and i8 %_0.i.i.i9, %_0.i18
  %_6.i.i11 = icmp ult i8 %value.i.i10, %3
  br i1 %_6.i.i11, label %_ZN7nespick4rule3bag7swap_in17h00567965c46b90e7E.exit, label %bb4.i.i12
bb4.i.i12:
  br i1 %_0.i16, label %bb5.i.i13, label %bb1.i.i7.backedge
bb1.i.i7.backedge:
  br label %bb1.i.i7
bb5.i.i13:
  tail call void %1() #18
  br label %bb1.i.i7.backedge
_ZN7nespick4rule3bag7swap_in17h00567965c46b90e7E.exit:
  %value.i.i10.lcssa = phi i8 [ %value.i.i10, %bb1.i.i7 ]
  %_0.i1.i23 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i9.i.i
  %10 = getelementptr inbounds i8, ptr %_0.i1.i23, i16 -1
  %_0.i24 = load i8, ptr %10, align 1
  %_0.i.i27 = zext i8 %value.i.i10.lcssa to i16
  %_6.i.i40 = icmp samesign ugt i16 %items.1, %_0.i.i27
  tail call void @llvm.assume(i1 %_6.i.i40)
  %_0.i.i41 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i27
  %_0.i36 = load i8, ptr %_0.i.i41, align 1
  store i8 %_0.i24, ptr %_0.i.i41, align 1
  store i8 %_0.i36, ptr %10, align 1
  %_0.i34 = load i8, ptr %_0.i1.i23, align 1
  %.pre = add i8 %3, -1
  br label %_ZN7nespick4rule3bag4next17h9da1cd9ca140b515E.exit
_ZN7nespick4rule3bag4next17h9da1cd9ca140b515E.exit:
  %.pre-phi = phi i8 [ %_10.i, %_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit ], [ %.pre, %_ZN7nespick4rule3bag7swap_in17h00567965c46b90e7E.exit ]
  %item.sroa.0.0.i.i = phi i8 [ %last_of_round.i.i.sroa.0.051, %_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit ], [ %_0.i34, %_ZN7nespick4rule3bag7swap_in17h00567965c46b90e7E.exit ]
  tail call void asm sideeffect "", "~{memory}"() #18
  store i8 %.pre-phi, ptr %at, align 1
  ret i8 %item.sroa.0.0.i.i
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
  %_0.i.i.i = tail call noundef i8 %0() #18
  %value.i.i = and i8 %_0.i.i.i, %_0.i5.i
  %_6.not.i.i = icmp ugt i8 %value.i.i, %_7.i
  br i1 %_6.not.i.i, label %bb4.i.i, label %_ZN7nespick5range5up_to17hbe05dc1931cc914eE.exit
bb4.i.i:
  br i1 %_0.i.i, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #18
  br label %bb1.i.i.backedge
_ZN7nespick5range5up_to17hbe05dc1931cc914eE.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %_8.i = icmp eq i8 %len.i, %allowed.i
  br i1 %_8.i, label %_ZN7nespick4rule4list11draw_opener17h7f5855cd76e78099E.exit, label %bb3.i
bb3.i:
  %_0.i.i1 = zext i8 %value.i.i.lcssa to i16
  %_6.i.i = icmp samesign ugt i16 %openers.1, %_0.i.i1
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i15 = getelementptr inbounds nuw i8, ptr %openers.0, i16 %_0.i.i1
  %_0.i11 = load i8, ptr %_0.i.i15, align 1
  br label %_ZN7nespick4rule4list11draw_opener17h7f5855cd76e78099E.exit
_ZN7nespick4rule4list11draw_opener17h7f5855cd76e78099E.exit:
  %_0.sroa.0.0.i = phi i8 [ %_0.i11, %bb3.i ], [ %value.i.i.lcssa, %_ZN7nespick5range5up_to17hbe05dc1931cc914eE.exit ]
  br i1 %counts, label %bb2.i, label %bb5.i
bb5.i:
  %_14.i = sub i8 %top.i, %_0.sroa.0.0.i
  %_0.i.i1.i = zext i8 %_14.i to i16
  %_6.i.i16 = icmp samesign ugt i16 %items.1, %_0.i.i1.i
  tail call void @llvm.assume(i1 %_6.i.i16)
  %_0.i.i17 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i1.i
  %_0.i9 = load i8, ptr %_0.i.i17, align 1
  %_0.i.i.i5 = zext i8 %top.i to i16
  %_6.i.i18 = icmp samesign ugt i16 %items.1, %_0.i.i.i5
  tail call void @llvm.assume(i1 %_6.i.i18)
  %_0.i.i19 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i.i5
  %_0.i7 = load i8, ptr %_0.i.i19, align 1
  store i8 %_0.i7, ptr %_0.i.i17, align 1
  store i8 %_0.i9, ptr %_0.i.i19, align 1
  br label %_ZN7nespick4rule3bag4open17hd1174d022797e5beE.exit
bb2.i:
  %_0.i.i3 = zext i8 %top.i to i16
  %_0.i.i22 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i3
  store i8 %_0.sroa.0.0.i, ptr %_0.i.i22, align 1
  %_12.i = sub i8 %top.i, %_0.sroa.0.0.i
  %_0.i.i2 = zext i8 %_12.i to i16
  %_0.i.i23 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i2
  store i8 0, ptr %_0.i.i23, align 1
  br label %_ZN7nespick4rule3bag4open17hd1174d022797e5beE.exit
_ZN7nespick4rule3bag4open17hd1174d022797e5beE.exit:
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
  tail call void @llvm.memcpy.p0.p0.i16(ptr noundef nonnull align 1 dereferenceable(3) %balancer, ptr noundef nonnull align 1 dereferenceable(3) @anon.160f091cb9c9a0b9a3fc0998f3bc018b.0, i16 3, i1 false)
  %_0.i.i = tail call noundef i8 %0() #18
  %_7.i = and i8 %_0.i.i, 1
  %2 = icmp eq i8 %_7.i, 0
  br i1 %2, label %bb6.i, label %_ZN7nespick8balancer8Balancer5reset17h1ba6bc059f473859E.exit
bb6.i:
  store i8 0, ptr %balancer, align 1
  br label %_ZN7nespick8balancer8Balancer5reset17h1ba6bc059f473859E.exit
_ZN7nespick8balancer8Balancer5reset17h1ba6bc059f473859E.exit:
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
  %_0.i.i.i = tail call noundef i8 %0() #18
  %_6.i.i = icmp ult i8 %_0.i.i.i, %_7.i.i
  br i1 %_6.i.i, label %bb3.i.i, label %bb4.i.i
bb4.i.i:
  %_9.not.i.i = icmp ult i8 %_0.i.i.i, %_10.i.i
  br i1 %_9.not.i.i, label %bb10.i.i, label %bb5.i.i, !prof !w2000.1
bb3.i.i:
  %_6.i.i.lcssa = phi i1 [ %_6.i.i, %bb1.i.i ]
  %_8.i.i = load i8, ptr %_4.i, align 1
  %2 = sub i8 %_7.i.i, %_8.i.i
  br label %_ZN7nespick8balancer8Balancer4next17hfd8846a385186970E.exit
bb10.i.i:
  %_6.i.i.lcssa16 = phi i1 [ %_6.i.i, %bb5.i.i ], [ %_6.i.i, %bb4.i.i ]
  %_14.i.i = load i8, ptr %_4.i, align 1
  %3 = add i8 %_14.i.i, %_7.i.i
  br label %_ZN7nespick8balancer8Balancer4next17hfd8846a385186970E.exit
bb5.i.i:
  %_12.not.i.i = icmp eq i8 %_0.i.i.i, %_10.i.i
  br i1 %_12.not.i.i, label %bb10.i.i, label %bb7.i.i
bb7.i.i:
  tail call void %1() #18
  br label %bb1.i.i
_ZN7nespick8balancer8Balancer4next17hfd8846a385186970E.exit:
  %_6.i.i17 = phi i1 [ %_6.i.i.lcssa16, %bb10.i.i ], [ %_6.i.i.lcssa, %bb3.i.i ]
  %storemerge.i.i = phi i8 [ %3, %bb10.i.i ], [ %2, %bb3.i.i ]
  store i8 %storemerge.i.i, ptr %balancer, align 1
  %_0.i.i = zext i1 %_6.i.i17 to i8
  ret i8 %_0.i.i
}

define dso_local void @balancer_reset(ptr noalias noundef writeonly align 1 captures(none) dereferenceable(3) %balancer, i8 noundef %cap, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #1 {
start:
  %_4.i = icmp ugt i8 %cap, 1
  br i1 %_4.i, label %bb2.i.i, label %bb3.i
bb3.i:
  tail call void @llvm.memcpy.p0.p0.i16(ptr noundef nonnull align 1 dereferenceable(3) %balancer, ptr noundef nonnull align 1 dereferenceable(3) @anon.160f091cb9c9a0b9a3fc0998f3bc018b.0, i16 3, i1 false)
  %_0.i.i = tail call noundef i8 %0() #18
  %_7.i = and i8 %_0.i.i, 1
  %2 = icmp eq i8 %_7.i, 0
  br i1 %2, label %bb6.i, label %_ZN7nespick8balancer8Balancer5reset17h1ba6bc059f473859E.exit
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
  br label %_ZN7nespick8balancer8Balancer5reset17h1ba6bc059f473859E.exit
bb6.i:
  store i8 0, ptr %balancer, align 1
  br label %_ZN7nespick8balancer8Balancer5reset17h1ba6bc059f473859E.exit
_ZN7nespick8balancer8Balancer5reset17h1ba6bc059f473859E.exit:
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
  %_0 = tail call noundef i8 %routine(i8 undef, i8 noundef %instance) #18
  ret i8 %_0
}

define dso_local noundef i8 @call_routine(ptr noundef nonnull readonly captures(none) %routine) unnamed_addr #1 {
start:
  %_0 = tail call noundef i8 %routine() #18
  ret i8 %_0
}

define dso_local noundef range(i8 0, 2) i8 @chance_next(i16 noundef %threshold, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #1 {
start:
  %.sroa.0.0.extract.trunc.i = trunc i16 %threshold to i8
  %.sroa.4.0.extract.shift.i = lshr i16 %threshold, 8
  %.sroa.4.0.extract.trunc.i = trunc nuw i16 %.sroa.4.0.extract.shift.i to i8
  %_0.i.i = tail call noundef i8 %0() #18
  %_7.i = icmp slt i16 %threshold, 0
  br i1 %_7.i, label %bb3.i, label %bb11.i
bb11.i:
  %_11.i = icmp ugt i8 %_0.i.i, %.sroa.4.0.extract.trunc.i
  br i1 %_11.i, label %_ZN7nespick4rule4odds8is_below17h6b3cb0a434016063E.exit, label %bb13.i, !prof !w2000.1
bb3.i:
  %_8.i = icmp ult i8 %_0.i.i, %.sroa.4.0.extract.trunc.i
  br i1 %_8.i, label %_ZN7nespick4rule4odds8is_below17h6b3cb0a434016063E.exit, label %bb5.i
bb13.i:
  %_13.not.i = icmp eq i8 %_0.i.i, %.sroa.4.0.extract.trunc.i
  br i1 %_13.not.i, label %bb16.i, label %_ZN7nespick4rule4odds8is_below17h6b3cb0a434016063E.exit
bb16.i:
  tail call void asm sideeffect "", "~{memory}"() #18
  br label %_ZN7nespick4rule4odds8is_below17h6b3cb0a434016063E.exit.sink.split
bb5.i:
  %_9.i = icmp eq i8 %_0.i.i, %.sroa.4.0.extract.trunc.i
  br i1 %_9.i, label %bb6.i, label %_ZN7nespick4rule4odds8is_below17h6b3cb0a434016063E.exit
bb6.i:
  tail call void asm sideeffect "", "~{memory}"() #18
  br label %_ZN7nespick4rule4odds8is_below17h6b3cb0a434016063E.exit.sink.split
_ZN7nespick4rule4odds8is_below17h6b3cb0a434016063E.exit.sink.split:
  %_0.i.i4 = tail call noundef i8 %0() #18
  %2 = icmp ult i8 %_0.i.i4, %.sroa.0.0.extract.trunc.i
  %3 = zext i1 %2 to i8
  br label %_ZN7nespick4rule4odds8is_below17h6b3cb0a434016063E.exit
_ZN7nespick4rule4odds8is_below17h6b3cb0a434016063E.exit:
  %_0.sroa.0.0.shrunk.i = phi i8 [ 1, %bb13.i ], [ 0, %bb11.i ], [ 1, %bb3.i ], [ 0, %bb5.i ], [ %3, %_ZN7nespick4rule4odds8is_below17h6b3cb0a434016063E.exit.sink.split ]
  ret i8 %_0.sroa.0.0.shrunk.i
}

define dso_local noundef i8 @choose_next(ptr noalias noundef nonnull readonly align 1 captures(none) %entries.0, i16 noundef range(i16 0, -32768) %entries.1, i8 noundef %0, i1 noundef zeroext %1, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %2, ptr noundef nonnull readonly captures(none) %3) unnamed_addr #1 {
start:
  %_12 = trunc i16 %entries.1 to i8
  %4 = icmp eq i8 %_12, 0
  br i1 %4, label %_ZN7nespick4rule6choose5short17hd1919dbfdf0f4c50E.exit.thread, label %bb2.i
bb7.i:
  %found.sroa.0.1.i.lcssa = phi i8 [ %found.sroa.0.1.i, %bb6.i ]
  %.not = icmp eq i8 %found.sroa.0.1.i.lcssa, 0
  br i1 %.not, label %_ZN7nespick4rule6choose5short17hd1919dbfdf0f4c50E.exit.thread, label %bb9.i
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
  %_4.i1.i.i = lshr i8 %7, 2
  %8 = or i8 %_4.i1.i.i, %7
  %_7.i.i.i = lshr i8 %8, 4
  %_0.i.i.i3 = or i8 %_7.i.i.i, %8
  %_0.i3.i.i = icmp samesign ugt i16 %entries.1, 32
  br label %bb1.i.i.i
bb1.i.i.i:
  %_0.i.i.i.i = tail call noundef i8 %2() #18
  %value.i.i.i = and i8 %_0.i.i.i.i, %_0.i.i.i3
  %_6.i.i.i4 = icmp ult i8 %value.i.i.i, %found.sroa.0.1.i.lcssa
  br i1 %_6.i.i.i4, label %bb12.i.preheader, label %bb4.i.i.i
bb4.i.i.i:
  br i1 %_0.i3.i.i, label %bb5.i.i.i, label %bb1.i.i.i.backedge
bb5.i.i.i:
  tail call void %3() #18
  br label %bb1.i.i.i.backedge
bb1.i.i.i.backedge:
  br label %bb1.i.i.i
bb1.i.i:
  %_0.i.i4.i.i = zext i8 %found.sroa.0.1.i.lcssa to i16
  %_0.i1.i.i.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i4.i.i
  %9 = getelementptr inbounds i8, ptr %_0.i1.i.i.i, i16 -1
  %_0.i5.i.i = load i8, ptr %9, align 1
  %_0.i2.i.i = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i.i.i
bb1.i.i.i.i:
  %_0.i.i.i.i.i = tail call noundef i8 %2() #18
  %value.i.i.i.i = and i8 %_0.i.i.i.i.i, %_0.i5.i.i
  %_6.i.i.i.i = icmp ult i8 %value.i.i.i.i, %found.sroa.0.1.i.lcssa
  br i1 %_6.i.i.i.i, label %bb12.i.preheader, label %bb4.i.i.i.i
bb4.i.i.i.i:
  br i1 %_0.i2.i.i, label %bb5.i.i.i.i, label %bb1.i.i.i.i.backedge
bb5.i.i.i.i:
  tail call void %3() #18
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
  br i1 %13, label %_ZN7nespick4rule6choose5short17hd1919dbfdf0f4c50E.exit.thread, label %bb18.i
bb18.i:
  %to_find.sroa.0.1.i = phi i8 [ %12, %bb14.i ], [ %to_find.sroa.0.0.i24, %bb12.i ]
  %14 = icmp eq i8 %_21.i, 0
  br i1 %14, label %_ZN7nespick4rule6choose5short17hd1919dbfdf0f4c50E.exit.thread, label %bb12.i
bb4.i:
  %15 = add i8 %found.sroa.0.0.i22, 1
  br label %bb6.i
bb6.i:
  %found.sroa.0.1.i = phi i8 [ %15, %bb4.i ], [ %found.sroa.0.0.i22, %bb2.i ]
  %16 = icmp eq i8 %_10.i, 0
  br i1 %16, label %bb7.i, label %bb2.i
_ZN7nespick4rule6choose5short17hd1919dbfdf0f4c50E.exit.thread:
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
  br i1 %1, label %bb1.i, label %_ZN7nespick4rule6fair164step17h8ee1b2ae7ebfede2E.exit
bb1.i:
  %2 = xor i8 %_6.i, 95
  br label %_ZN7nespick4rule6fair164step17h8ee1b2ae7ebfede2E.exit
_ZN7nespick4rule6fair164step17h8ee1b2ae7ebfede2E.exit:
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
  br i1 %3, label %bb1.i, label %_ZN7nespick4rule6fair1611leave_stuck17hd2d035c52d573d51E.exit
bb1.i:
  store i8 0, ptr %0, align 1
  br label %_ZN7nespick4rule6fair1611leave_stuck17hd2d035c52d573d51E.exit
_ZN7nespick4rule6fair1611leave_stuck17hd2d035c52d573d51E.exit:
  %_0.i4 = tail call noundef i8 %1() #18
  ret void
bb4:
  %rounds.sroa.0.08 = phi i8 [ 3, %start ], [ %6, %bb4 ]
  %_0.i = tail call noundef i8 %1() #18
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
  br i1 %1, label %bb1.i.i, label %_ZN7nespick4rule6fair165small17h3166ee04d49af04cE.exit
bb1.i.i:
  %2 = xor i8 %_6.i.i, 95
  br label %_ZN7nespick4rule6fair165small17h3166ee04d49af04cE.exit
_ZN7nespick4rule6fair165small17h3166ee04d49af04cE.exit:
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
  %_0.i.i = tail call noundef i8 %1() #18
  %4 = icmp eq i8 %byte.sroa.0.0.i, 0
  %5 = lshr i8 %byte.sroa.0.0.i, 1
  br i1 %4, label %_ZN7nespick4rule6fair164skip17h1f71f8aa9582fb3aE.exit, label %bb1.i1
_ZN7nespick4rule6fair164skip17h1f71f8aa9582fb3aE.exit:
  ret void
}

define dso_local void @fair16_unstick(ptr noalias noundef align 1 captures(none) dereferenceable(2) %state) unnamed_addr #5 {
start:
  %0 = getelementptr inbounds nuw i8, ptr %state, i16 1
  %_2.i = load i8, ptr %0, align 1
  %1 = icmp eq i8 %_2.i, 0
  br i1 %1, label %bb1.i, label %_ZN7nespick4rule6fair167unstick17h97f272bcea8beec8E.exit, !prof !w1.2000
bb1.i:
  %_4.i = load i8, ptr %state, align 1
  %2 = icmp eq i8 %_4.i, 95
  br i1 %2, label %bb3.i, label %_ZN7nespick4rule6fair167unstick17h97f272bcea8beec8E.exit
bb3.i:
  store i8 0, ptr %state, align 1
  br label %_ZN7nespick4rule6fair167unstick17h97f272bcea8beec8E.exit
_ZN7nespick4rule6fair167unstick17h97f272bcea8beec8E.exit:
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
  %_3.sroa.4.0.own.sroa.0.0._2.i2.sroa_idx = getelementptr inbounds nuw i8, ptr %0, i16 1
  store i8 %.sroa.4.0.extract.trunc.i, ptr %_3.sroa.4.0.own.sroa.0.0._2.i2.sroa_idx, align 1
  %_3.sroa.5.0.own.sroa.0.0._2.i2.sroa_idx = getelementptr inbounds nuw i8, ptr %0, i16 2
  store i8 %.sroa.0.0.extract.trunc.i, ptr %_3.sroa.5.0.own.sroa.0.0._2.i2.sroa_idx, align 1
  %_3.sroa.6.0.own.sroa.0.0._2.i2.sroa_idx = getelementptr inbounds nuw i8, ptr %0, i16 3
  store i8 %.sroa.4.0.extract.trunc.i, ptr %_3.sroa.6.0.own.sroa.0.0._2.i2.sroa_idx, align 1
  %_3.sroa.7.0.own.sroa.0.0._2.i2.sroa_idx = getelementptr inbounds nuw i8, ptr %0, i16 4
  store i8 %.sroa.0.0.extract.trunc.i, ptr %_3.sroa.7.0.own.sroa.0.0._2.i2.sroa_idx, align 1
  br label %bb4
bb6:
  ret void
bb4:
  %draws.sroa.0.03 = phi i8 [ 4, %start ], [ %2, %bb4 ]
  %_0.i = tail call noundef i8 %1() #18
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
  %_0.i = tail call noundef i8 %1() #18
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
  %_0.i.i1 = zext i8 %step_fraction to i32
  %_0.i = or disjoint i32 %_4.i, %_0.i.i1
  %_0.i1.i2 = zext i16 %last to i32
  %_4.i3 = shl nuw nsw i32 %_0.i1.i2, 8
  %_0.i.i4 = zext i8 %last_fraction to i32
  %_0.i5 = or disjoint i32 %_4.i3, %_0.i.i4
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
  %_11.i.i = add nuw nsw i32 %_0.i5, %_0.i
  %is_capped.i.i = icmp samesign ult i32 %_11.i.i, 16777216
  %_12.i.i = icmp eq i32 %_6.i.i.sroa.0.0.insert.insert, %_0.i5
  %or.cond.i.i = and i1 %is_capped.i.i, %_12.i.i
  br i1 %or.cond.i.i, label %bb13.i, label %bb4.i.i
bb4.i.i:
  %_16.i.i = shl nuw i32 %_6.i.i.sroa.0.0.insert.insert, 8
  %_16.i.i14 = add nuw nsw i32 %_6.i.i.sroa.0.0.insert.insert, %_0.i
  %4 = shl i32 %_16.i.i14, 8
  %5 = icmp uge i32 %4, %_16.i.i
  %_21.i.i.sroa.3.0.extract.trunc = trunc i32 %_16.i.i14 to i8
  %_21.i.i.sroa.4.0.extract.shift = lshr i32 %4, 16
  %_21.i.i.sroa.4.0.extract.trunc = trunc i32 %_21.i.i.sroa.4.0.extract.shift to i8
  %_21.i.i.sroa.5.0.extract.shift = lshr i32 %4, 24
  %_21.i.i.sroa.5.0.extract.trunc = trunc nuw i32 %_21.i.i.sroa.5.0.extract.shift to i8
  store i8 %_21.i.i.sroa.3.0.extract.trunc, ptr %chance, align 1
  store i8 %_21.i.i.sroa.4.0.extract.trunc, ptr %2, align 1
  store i8 %_21.i.i.sroa.5.0.extract.trunc, ptr %3, align 1
  tail call void asm sideeffect "", "~{memory}"() #18
  %or.cond = select i1 %is_capped.i.i, i1 true, i1 %5
  br i1 %or.cond, label %bb2.i, label %bb13.i
bb13.i:
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %chance, i8 0, i64 3, i1 false)
  br label %_ZN7nespick4rule9fine_pity9next_fine17haf074d5d66932616E.exit
bb2.i:
  fence syncscope("singlethread") seq_cst
  %_0.i.i7 = tail call noundef i8 %0() #18
  %_7.i = load i8, ptr %3, align 1
  %_6.not.i = icmp ult i8 %_0.i.i7, %_7.i
  br i1 %_6.not.i, label %bb13.i, label %bb4.i
bb4.i:
  %_8.not.i = icmp eq i8 %_0.i.i7, %_7.i
  br i1 %_8.not.i, label %bb6.i, label %_ZN7nespick4rule9fine_pity9next_fine17haf074d5d66932616E.exit
bb6.i:
  tail call void asm sideeffect "", "~{memory}"() #18
  fence syncscope("singlethread") seq_cst
  %_0.i.i = tail call noundef i8 %0() #18
  %_12.i = load i8, ptr %2, align 1
  %_10.not.i = icmp ult i8 %_0.i.i, %_12.i
  br i1 %_10.not.i, label %bb13.i, label %_ZN7nespick4rule9fine_pity9next_fine17haf074d5d66932616E.exit
_ZN7nespick4rule9fine_pity9next_fine17haf074d5d66932616E.exit:
  %_0.sroa.0.0.i = phi i8 [ 1, %bb13.i ], [ 0, %bb6.i ], [ 0, %bb4.i ]
  ret i8 %_0.sroa.0.0.i
}

define dso_local noundef i8 @fine_tables_next(i8 noundef %table, ptr noalias noundef nonnull readonly align 1 captures(none) %origins.0, i16 noundef range(i16 0, -32768) %origins.1, ptr noalias noundef nonnull readonly align 1 captures(none) %starts.0, i16 noundef range(i16 0, -32768) %starts.1, ptr noalias noundef nonnull readonly align 1 captures(none) %pages.0, i16 noundef range(i16 0, -32768) %pages.1, ptr noalias noundef nonnull readonly align 1 captures(none) %highs.0, i16 noundef range(i16 0, -32768) %highs.1, ptr noalias noundef nonnull readonly align 1 captures(none) %lows.0, i16 noundef range(i16 0, -32768) %lows.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #1 {
start:
  %2 = trunc i16 %starts.1 to i8
  %_3.i.i = add i8 %2, -1
  %..i = tail call noundef i8 @llvm.umin.i8(i8 %_3.i.i, i8 %table)
  %_0.i5.i = tail call noundef i8 %0() #18
  %_5.i21.i = icmp samesign ult i16 %highs.1, 257
  %.pre = zext i8 %..i to i16
  br i1 %_5.i21.i, label %_ZN7nespick4rule6tables9Directory5start17heafd52e3a7c15f92E.exit.i, label %bb2.i22.i
bb2.i22.i:
  %_6.i.i = icmp samesign ugt i16 %pages.1, %.pre
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i12 = getelementptr inbounds nuw i8, ptr %pages.0, i16 %.pre
  %_0.i6 = load i8, ptr %_0.i.i12, align 1
  %3 = zext i8 %_0.i6 to i16
  %4 = shl nuw i16 %3, 8
  br label %_ZN7nespick4rule6tables9Directory5start17heafd52e3a7c15f92E.exit.i
_ZN7nespick4rule6tables9Directory5start17heafd52e3a7c15f92E.exit.i:
  %page.sroa.0.0.i.i = phi i16 [ %4, %bb2.i22.i ], [ 0, %start ]
  %_6.i.i13 = icmp samesign ugt i16 %starts.1, %.pre
  tail call void @llvm.assume(i1 %_6.i.i13)
  %_0.i.i14 = getelementptr inbounds nuw i8, ptr %starts.0, i16 %.pre
  %_0.i8 = load i8, ptr %_0.i.i14, align 1
  %.sroa.0.0.insert.ext.i.i = zext i8 %_0.i8 to i16
  %.sroa.0.0.insert.insert.i.i = or disjoint i16 %page.sroa.0.0.i.i, %.sroa.0.0.insert.ext.i.i
  br label %bb1.i.i
bb1.i.i:
  %place.sroa.0.0.i.i = phi i16 [ %.sroa.0.0.insert.insert.i.i, %_ZN7nespick4rule6tables9Directory5start17heafd52e3a7c15f92E.exit.i ], [ %place.sroa.0.1.i.i, %bb8.i.i ]
  %_0.i.i7.i = add i16 %place.sroa.0.0.i.i, 1
  br i1 %_5.i21.i, label %bb2.i.i, label %bb8.i.i
bb2.i.i:
  %_0.i.i15 = and i16 %_0.i.i7.i, 255
  br label %bb8.i.i
bb8.i.i:
  %place.sroa.0.1.i.i = phi i16 [ %_0.i.i15, %bb2.i.i ], [ %_0.i.i7.i, %bb1.i.i ]
  %_6.i.i.i = icmp ult i16 %place.sroa.0.1.i.i, %highs.1
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i.i16 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %place.sroa.0.1.i.i
  %_0.i1.i = load i8, ptr %_0.i.i.i16, align 1
  %_0.i17 = icmp ugt i8 %_0.i5.i, %_0.i1.i
  br i1 %_0.i17, label %bb1.i.i, label %_ZN7nespick4rule6tables4scan17h2887ae559a644920E.exit.i
_ZN7nespick4rule6tables4scan17h2887ae559a644920E.exit.i:
  %place.sroa.0.1.i.i.lcssa = phi i16 [ %place.sroa.0.1.i.i, %bb8.i.i ]
  %_0.i1.i.lcssa = phi i8 [ %_0.i1.i, %bb8.i.i ]
  %_12.i = icmp eq i8 %_0.i5.i, %_0.i1.i.lcssa
  br i1 %_12.i, label %bb6.i, label %_ZN7nespick4rule6tables9next_fine17he1bd8318e9c48bc6E.exit
bb6.i:
  tail call void asm sideeffect "", "~{memory}"() #18
  %_0.i.i.i = tail call noundef i8 %0() #18
  %_0.i.i = add nsw i16 %place.sroa.0.1.i.i.lcssa, -1
  br label %bb1.i8.i
bb1.i8.i:
  %place.sroa.0.0.i9.i = phi i16 [ %_0.i.i, %bb6.i ], [ %place.sroa.0.1.i14.i, %"_ZN7nespick4rule6tables9next_fine28_$u7b$$u7b$closure$u7d$$u7d$17hdc7fd57159f7a651E.exit" ]
  %_0.i.i18.i = add nsw i16 %place.sroa.0.0.i9.i, 1
  br i1 %_5.i21.i, label %bb2.i16.i, label %bb8.i13.i
bb2.i16.i:
  %_0.i.i20 = and i16 %_0.i.i18.i, 255
  br label %bb8.i13.i
bb8.i13.i:
  %place.sroa.0.1.i14.i = phi i16 [ %_0.i.i20, %bb2.i16.i ], [ %_0.i.i18.i, %bb1.i8.i ]
  %_6.i.i.i21 = icmp ult i16 %place.sroa.0.1.i14.i, %highs.1
  tail call void @llvm.assume(i1 %_6.i.i.i21)
  %_0.i.i.i22 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %place.sroa.0.1.i14.i
  %_0.i2.i = load i8, ptr %_0.i.i.i22, align 1
  %_3.i23 = icmp eq i8 %_0.i5.i, %_0.i2.i
  br i1 %_3.i23, label %"_ZN7nespick4rule6tables9next_fine28_$u7b$$u7b$closure$u7d$$u7d$17hdc7fd57159f7a651E.exit", label %_ZN7nespick4rule6tables9next_fine17he1bd8318e9c48bc6E.exit
"_ZN7nespick4rule6tables9next_fine28_$u7b$$u7b$closure$u7d$$u7d$17hdc7fd57159f7a651E.exit":
  %_6.i.i5.i = icmp ult i16 %place.sroa.0.1.i14.i, %lows.1
  tail call void @llvm.assume(i1 %_6.i.i5.i)
  %_0.i.i6.i = getelementptr inbounds nuw i8, ptr %lows.0, i16 %place.sroa.0.1.i14.i
  %_0.i4.i = load i8, ptr %_0.i.i6.i, align 1
  %5 = icmp ugt i8 %_0.i.i.i, %_0.i4.i
  br i1 %5, label %bb1.i8.i, label %_ZN7nespick4rule6tables9next_fine17he1bd8318e9c48bc6E.exit
_ZN7nespick4rule6tables9next_fine17he1bd8318e9c48bc6E.exit:
  %place.sroa.0.0.i = phi i16 [ %place.sroa.0.1.i.i.lcssa, %_ZN7nespick4rule6tables4scan17h2887ae559a644920E.exit.i ], [ %place.sroa.0.1.i14.i, %"_ZN7nespick4rule6tables9next_fine28_$u7b$$u7b$closure$u7d$$u7d$17hdc7fd57159f7a651E.exit" ], [ %place.sroa.0.1.i14.i, %bb8.i13.i ]
  %_4.i19.i = trunc i16 %place.sroa.0.0.i to i8
  %_6.i.i25 = icmp samesign ugt i16 %origins.1, %.pre
  tail call void @llvm.assume(i1 %_6.i.i25)
  %_0.i.i26 = getelementptr inbounds nuw i8, ptr %origins.0, i16 %.pre
  %_0.i10 = load i8, ptr %_0.i.i26, align 1
  %_0.i.i20.i = add i8 %_0.i10, %_4.i19.i
  ret i8 %_0.i.i20.i
}

define dso_local noundef i8 @fine_weighted_next(i8 noundef %first, i8 noundef %last, i1 noundef zeroext %is_crowded, ptr noalias noundef nonnull readonly align 1 captures(none) %highs.0, i16 noundef range(i16 0, -32768) %highs.1, ptr noalias noundef nonnull readonly align 1 captures(none) %lows.0, i16 noundef range(i16 0, -32768) %lows.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #1 {
start:
  %_0.i7.i = tail call noundef i8 %0() #18
  %span.i = sub i8 %last, %first
  %_7.i = icmp ult i8 %span.i, 96
  br i1 %_7.i, label %bb1.i, label %bb27.i.preheader
bb27.i.preheader:
  %_31.not.i88 = icmp eq i8 %first, %last
  br i1 %_31.not.i88, label %_ZN7nespick4rule8weighted9first_not17h31e1dc5f38df0b06E.exit, label %bb28.i
bb1.i:
  %_10.i5 = lshr i8 %span.i, 1
  %middle1.i = add i8 %_10.i5, %first
  %quarter.i = lshr i8 %span.i, 2
  %is_quartered.i = icmp samesign ugt i8 %span.i, 23
  %_13.i = icmp samesign ugt i8 %span.i, 11
  br i1 %_13.i, label %bb2.i, label %bb17.i
bb28.i:
  %index.sroa.0.0.i390 = phi i8 [ %index.sroa.0.1.i4, %bb32.i ], [ %first, %bb27.i.preheader ]
  %last.sroa.0.0.i89 = phi i8 [ %last.sroa.0.1.i, %bb32.i ], [ %last, %bb27.i.preheader ]
  %_37.i = sub i8 %last.sroa.0.0.i89, %index.sroa.0.0.i390
  %_36.i = lshr i8 %_37.i, 1
  %middle.i = add i8 %_36.i, %index.sroa.0.0.i390
  %_0.i.i.i = zext i8 %middle.i to i16
  %_6.i.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i2.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i
  %_0.i.i28 = load i8, ptr %_0.i.i2.i, align 1
  %_0.i = icmp ugt i8 %_0.i7.i, %_0.i.i28
  br i1 %_0.i, label %bb30.i, label %bb32.i
bb30.i:
  %2 = add i8 %middle.i, 1
  br label %bb32.i
bb32.i:
  %last.sroa.0.1.i = phi i8 [ %last.sroa.0.0.i89, %bb30.i ], [ %middle.i, %bb28.i ]
  %index.sroa.0.1.i4 = phi i8 [ %2, %bb30.i ], [ %index.sroa.0.0.i390, %bb28.i ]
  %_31.not.i = icmp eq i8 %index.sroa.0.1.i4, %last.sroa.0.1.i
  br i1 %_31.not.i, label %_ZN7nespick4rule8weighted9first_not17h31e1dc5f38df0b06E.exit, label %bb28.i
bb12.i6:
  br i1 %is_quartered.i, label %bb13.i, label %bb17.i
bb2.i:
  %_0.i.i.i33 = zext i8 %middle1.i to i16
  %_6.i.i.i34 = icmp samesign ugt i16 %highs.1, %_0.i.i.i33
  tail call void @llvm.assume(i1 %_6.i.i.i34)
  %_0.i.i2.i35 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i33
  %_0.i.i36 = load i8, ptr %_0.i.i2.i35, align 1
  %_0.i37 = icmp ugt i8 %_0.i7.i, %_0.i.i36
  br i1 %_0.i37, label %bb4.i9, label %bb12.i6
bb4.i9:
  br i1 %is_quartered.i, label %bb5.i, label %bb9.i
bb17.i:
  %_0.i16.i = add i8 %first, -1
  br label %bb21.i.preheader
bb13.i:
  %_24.i = add i8 %quarter.i, %first
  %_0.i.i.i42 = zext i8 %_24.i to i16
  %_6.i.i.i43 = icmp samesign ugt i16 %highs.1, %_0.i.i.i42
  tail call void @llvm.assume(i1 %_6.i.i.i43)
  %_0.i.i2.i44 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i42
  %_0.i.i45 = load i8, ptr %_0.i.i2.i44, align 1
  %_0.i46 = icmp ugt i8 %_0.i7.i, %_0.i.i45
  br i1 %_0.i46, label %bb21.i.preheader, label %bb17.i
bb9.i:
  br label %bb21.i.preheader
bb5.i:
  %3 = add i8 %middle1.i, %quarter.i
  %_0.i.i.i51 = zext i8 %3 to i16
  %_6.i.i.i52 = icmp samesign ugt i16 %highs.1, %_0.i.i.i51
  tail call void @llvm.assume(i1 %_6.i.i.i52)
  %_0.i.i2.i53 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i51
  %_0.i.i54 = load i8, ptr %_0.i.i2.i53, align 1
  %_0.i55 = icmp ugt i8 %_0.i7.i, %_0.i.i54
  br i1 %_0.i55, label %bb21.i.preheader, label %bb9.i
bb21.i.preheader:
  %index.sroa.0.2.i.ph = phi i8 [ %3, %bb5.i ], [ %middle1.i, %bb9.i ], [ %_0.i16.i, %bb17.i ], [ %_24.i, %bb13.i ]
  br label %bb21.i
bb21.i:
  %index.sroa.0.2.i = phi i8 [ %_0.i.i7, %bb21.i ], [ %index.sroa.0.2.i.ph, %bb21.i.preheader ]
  %_0.i.i7 = add i8 %index.sroa.0.2.i, 1
  %_0.i.i.i60 = zext i8 %_0.i.i7 to i16
  %_6.i.i.i61 = icmp samesign ugt i16 %highs.1, %_0.i.i.i60
  tail call void @llvm.assume(i1 %_6.i.i.i61)
  %_0.i.i2.i62 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i60
  %_0.i.i63 = load i8, ptr %_0.i.i2.i62, align 1
  %_0.i64 = icmp ugt i8 %_0.i7.i, %_0.i.i63
  br i1 %_0.i64, label %bb21.i, label %_ZN7nespick4rule8weighted9first_not17h31e1dc5f38df0b06E.exit
_ZN7nespick4rule8weighted9first_not17h31e1dc5f38df0b06E.exit:
  %_0.sroa.0.0.i = phi i8 [ %_0.i.i7, %bb21.i ], [ %last, %bb27.i.preheader ], [ %last.sroa.0.1.i, %bb32.i ]
  %_0.i.i16 = zext i8 %_0.sroa.0.0.i to i16
  %_6.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i16
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i65 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i16
  %_0.i18 = load i8, ptr %_0.i.i65, align 1
  %_10.i = icmp eq i8 %_0.i7.i, %_0.i18
  br i1 %_10.i, label %bb4.i, label %_ZN7nespick4rule13fine_weighted4next17h50657a7124be1bfaE.exit
bb4.i:
  tail call void asm sideeffect "", "~{memory}"() #18
  %_0.i.i2 = tail call noundef i8 %0() #18
  br i1 %is_crowded, label %bb10.i, label %bb6.i
bb6.i:
  %_6.i.i66 = icmp samesign ugt i16 %lows.1, %_0.i.i16
  tail call void @llvm.assume(i1 %_6.i.i66)
  %_0.i.i67 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i16
  %_0.i20 = load i8, ptr %_0.i.i67, align 1
  %_17.i = icmp ugt i8 %_0.i.i2, %_0.i20
  %_0.i.i = zext i1 %_17.i to i8
  %4 = add i8 %_0.sroa.0.0.i, %_0.i.i
  br label %_ZN7nespick4rule13fine_weighted4next17h50657a7124be1bfaE.exit
bb10.i:
  %index.sroa.0.1.i = phi i8 [ %5, %bb14.i ], [ %_0.sroa.0.0.i, %bb4.i ]
  %_0.i.i12 = zext i8 %index.sroa.0.1.i to i16
  %_6.i.i68 = icmp samesign ugt i16 %highs.1, %_0.i.i12
  tail call void @llvm.assume(i1 %_6.i.i68)
  %_0.i.i69 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i12
  %_0.i22 = load i8, ptr %_0.i.i69, align 1
  %_19.i = icmp eq i8 %_0.i7.i, %_0.i22
  br i1 %_19.i, label %bb12.i, label %_ZN7nespick4rule13fine_weighted4next17h50657a7124be1bfaE.exit
bb12.i:
  %_6.i.i70 = icmp samesign ugt i16 %lows.1, %_0.i.i12
  tail call void @llvm.assume(i1 %_6.i.i70)
  %_0.i.i71 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i12
  %_0.i24 = load i8, ptr %_0.i.i71, align 1
  %_22.i = icmp ugt i8 %_0.i.i2, %_0.i24
  br i1 %_22.i, label %bb14.i, label %_ZN7nespick4rule13fine_weighted4next17h50657a7124be1bfaE.exit
bb14.i:
  %5 = add i8 %index.sroa.0.1.i, 1
  br label %bb10.i
_ZN7nespick4rule13fine_weighted4next17h50657a7124be1bfaE.exit:
  %index.sroa.0.0.i = phi i8 [ %4, %bb6.i ], [ %_0.sroa.0.0.i, %_ZN7nespick4rule8weighted9first_not17h31e1dc5f38df0b06E.exit ], [ %index.sroa.0.1.i, %bb12.i ], [ %index.sroa.0.1.i, %bb10.i ]
  ret i8 %index.sroa.0.0.i
}

define dso_local noundef range(i8 0, 2) i8 @fixed_balancer_next(ptr noalias noundef align 1 captures(none) dereferenceable(1) %threshold, i8 noundef %step, i8 noundef %highest, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_7.i = icmp ult i8 %highest, -31
  br label %bb1.i
bb1.i:
  %_0.i.i = tail call noundef i8 %0() #18
  %_6.not.i = icmp ugt i8 %_0.i.i, %highest
  br i1 %_6.not.i, label %bb4.i, label %bb3.i
bb4.i:
  br i1 %_7.i, label %bb5.i, label %bb1.i.backedge
bb3.i:
  %_0.i.i.lcssa = phi i8 [ %_0.i.i, %bb1.i ]
  %_10.i = load i8, ptr %threshold, align 1
  %_9.i = icmp ult i8 %_0.i.i.lcssa, %_10.i
  br i1 %_9.i, label %bb7.i, label %bb8.i
bb5.i:
  tail call void %1() #18
  br label %bb1.i.backedge
bb1.i.backedge:
  br label %bb1.i
bb8.i:
  %2 = add i8 %_10.i, %step
  br label %_ZN7nespick4rule8balancer10next_fixed17hc0416625bd9fbf9bE.exit
bb7.i:
  %3 = sub i8 %_10.i, %step
  br label %_ZN7nespick4rule8balancer10next_fixed17hc0416625bd9fbf9bE.exit
_ZN7nespick4rule8balancer10next_fixed17hc0416625bd9fbf9bE.exit:
  %storemerge.i = phi i8 [ %2, %bb8.i ], [ %3, %bb7.i ]
  store i8 %storemerge.i, ptr %threshold, align 1
  %_0.i.i1 = zext i1 %_9.i to i8
  ret i8 %_0.i.i1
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
  %_8.i1 = trunc i16 %slots.1 to i8
  %_6.i2 = icmp ne i8 %3, %_8.i1
  br i1 %_6.i2, label %bb2.i, label %_ZN7nespick4rule11growing_bag3add17h6279198a7e31d86aE.exit
bb2.i:
  %4 = add i8 %3, 1
  store i8 %4, ptr %round, align 1
  %_10.not.i51 = icmp eq i8 %3, %_8.i
  br i1 %_10.not.i51, label %_ZN7nespick4rule12growing_list6insert17h74e2ceda088c8a79E.exit, label %bb4.i3
bb4.i3:
  %hole.sroa.0.0.i52 = phi i8 [ %6, %bb4.i3 ], [ %3, %bb2.i ]
  %_13.i4 = icmp ne i8 %hole.sroa.0.0.i52, 0
  tail call void @llvm.assume(i1 %_13.i4)
  %_0.i.i29 = zext i8 %hole.sroa.0.0.i52 to i16
  %_0.i1.i30 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i29
  %5 = getelementptr inbounds i8, ptr %_0.i1.i30, i16 -1
  %_0.i31 = load i8, ptr %5, align 1
  store i8 %_0.i31, ptr %_0.i1.i30, align 1
  %6 = add i8 %hole.sroa.0.0.i52, -1
  %_10.not.i = icmp eq i8 %6, %_8.i
  br i1 %_10.not.i, label %_ZN7nespick4rule12growing_list6insert17h74e2ceda088c8a79E.exit, label %bb4.i3
_ZN7nespick4rule12growing_list6insert17h74e2ceda088c8a79E.exit:
  %_0.i.i37 = zext i8 %_8.i to i16
  %_0.i.i42 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i37
  store i8 %item, ptr %_0.i.i42, align 1
  %7 = icmp eq i8 %3, 0
  br i1 %7, label %_ZN7nespick4rule11growing_bag3add17h6279198a7e31d86aE.exit, label %bb4.i
bb4.i:
  %8 = add i8 %_8.i, 1
  store i8 %8, ptr %2, align 1
  %9 = getelementptr inbounds nuw i8, ptr %round, i16 2
  %_10.i = load i8, ptr %9, align 1
  %10 = icmp eq i8 %_10.i, 0
  br i1 %10, label %bb6.i, label %_ZN7nespick4rule11growing_bag3add17h6279198a7e31d86aE.exit
bb6.i:
  %_0.i.i = zext i8 %4 to i16
  %_0.i1.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i
  %11 = getelementptr inbounds i8, ptr %_0.i1.i, i16 -1
  %_0.i22 = load i8, ptr %11, align 1
  %_0.i = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i12
bb1.i.i12:
  %_0.i.i.i14 = tail call noundef i8 %0() #18
  %value.i.i15 = and i8 %_0.i.i.i14, %_0.i22
  %_6.i.i16 = icmp ult i8 %value.i.i15, %4
  br i1 %_6.i.i16, label %_ZN7nespick4rule3bag7swap_in17h00567965c46b90e7E.exit, label %bb4.i.i17
bb4.i.i17:
  br i1 %_0.i, label %bb5.i.i18, label %bb1.i.i12.backedge
bb1.i.i12.backedge:
  br label %bb1.i.i12
bb5.i.i18:
  tail call void %1() #18
  br label %bb1.i.i12.backedge
_ZN7nespick4rule3bag7swap_in17h00567965c46b90e7E.exit:
  %value.i.i15.lcssa = phi i8 [ %value.i.i15, %bb1.i.i12 ]
  %_0.i1.i27 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i
  %12 = getelementptr inbounds i8, ptr %_0.i1.i27, i16 -1
  %_0.i28 = load i8, ptr %12, align 1
  %_0.i.i34 = zext i8 %value.i.i15.lcssa to i16
  %_6.i.i44 = icmp samesign ugt i16 %slots.1, %_0.i.i34
  tail call void @llvm.assume(i1 %_6.i.i44)
  %_0.i.i45 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i34
  %_0.i39 = load i8, ptr %_0.i.i45, align 1
  store i8 %_0.i28, ptr %_0.i.i45, align 1
  store i8 %_0.i39, ptr %12, align 1
  store i8 %3, ptr %2, align 1
  br label %_ZN7nespick4rule11growing_bag3add17h6279198a7e31d86aE.exit
_ZN7nespick4rule11growing_bag3add17h6279198a7e31d86aE.exit:
  %_0.i.i47 = zext i1 %_6.i2 to i8
  ret i8 %_0.i.i47
}

define dso_local noundef i8 @growing_bag_next(ptr noalias noundef nonnull align 1 captures(none) %slots.0, i16 noundef range(i16 0, -32768) %slots.1, ptr noalias noundef align 1 captures(none) dereferenceable(3) %round, i1 noundef zeroext %no_repeat, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %2 = getelementptr inbounds nuw i8, ptr %round, i16 1
  %_6.i = load i8, ptr %2, align 1
  %3 = icmp eq i8 %_6.i, 0
  br i1 %3, label %bb1.i, label %bb6.i, !prof !w1.2000
bb1.i:
  %_8.i = load i8, ptr %round, align 1
  %4 = icmp eq i8 %_8.i, 0
  br i1 %4, label %_ZN7nespick4rule11growing_bag4next17h42f82d0f29ed313bE.exit, label %bb6.i
bb6.i:
  %5 = getelementptr inbounds nuw i8, ptr %round, i16 2
  store i8 1, ptr %5, align 1
  br i1 %no_repeat, label %bb7.i, label %bb9.i
bb7.i:
  %_10.i = load i8, ptr %round, align 1
  %6 = icmp ne i8 %_10.i, 1
  br label %bb9.i
bb9.i:
  %no_repeat1.sroa.0.0.i = phi i1 [ %6, %bb7.i ], [ false, %bb6.i ]
  %_12.i = load i8, ptr %round, align 1
  %_0.i9.i = zext i8 %_6.i to i16
  %_14.i = icmp samesign ugt i16 %slots.1, %_0.i9.i
  tail call void @llvm.assume(i1 %_14.i)
  br i1 %3, label %bb5.i, label %bb10.i, !prof !w1.2000
bb5.i:
  %_0.i = load i8, ptr %slots.0, align 1
  %.pre = zext i8 %_12.i to i16
  br label %bb10.i
bb10.i:
  %_0.i.i.pre-phi = phi i16 [ %.pre, %bb5.i ], [ %_0.i9.i, %bb9.i ]
  %last_of_round.i.sroa.0.0 = phi i8 [ %_0.i, %bb5.i ], [ undef, %bb9.i ]
  %left.sroa.0.0.i = phi i8 [ %_12.i, %bb5.i ], [ %_6.i, %bb9.i ]
  %_25.i = icmp samesign uge i16 %slots.1, %_0.i.i.pre-phi
  tail call void @llvm.assume(i1 %_25.i)
  %7 = icmp eq i8 %left.sroa.0.0.i, %_12.i
  %or.cond = and i1 %no_repeat1.sroa.0.0.i, %7
  br i1 %or.cond, label %bb3.i, label %bb2.i
bb3.i:
  %_10.i4 = add i8 %_12.i, -1
  %_0.i.i20 = zext i8 %_10.i4 to i16
  %_0.i1.i21 = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i20
  %8 = getelementptr inbounds i8, ptr %_0.i1.i21, i16 -1
  %_0.i22 = load i8, ptr %8, align 1
  %_0.i17 = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i
bb1.i.i:
  %_0.i.i.i = tail call noundef i8 %0() #18
  %value.i.i = and i8 %_0.i.i.i, %_0.i22
  %_6.i.i = icmp ult i8 %value.i.i, %_10.i4
  br i1 %_6.i.i, label %_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit, label %bb4.i.i
bb4.i.i:
  br i1 %_0.i17, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #18
  br label %bb1.i.i.backedge
_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %9 = add nuw i8 %value.i.i.lcssa, 1
  br label %_ZN7nespick4rule3bag7swap_in17h00567965c46b90e7E.exit
bb2.i:
  %_0.i1.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i.pre-phi
  %10 = getelementptr inbounds i8, ptr %_0.i1.i, i16 -1
  %_0.i19 = load i8, ptr %10, align 1
  %_0.i16 = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i7
bb1.i.i7:
  %_0.i.i.i9 = tail call noundef i8 %0() #18
  %value.i.i10 = and i8 %_0.i.i.i9, %_0.i19
  %_6.i.i11 = icmp ult i8 %value.i.i10, %left.sroa.0.0.i
  br i1 %_6.i.i11, label %_ZN7nespick4rule3bag7swap_in17h00567965c46b90e7E.exit, label %bb4.i.i12
bb4.i.i12:
  br i1 %_0.i16, label %bb5.i.i13, label %bb1.i.i7.backedge
bb1.i.i7.backedge:
  br label %bb1.i.i7
bb5.i.i13:
  tail call void %1() #18
  br label %bb1.i.i7.backedge
_ZN7nespick4rule3bag7swap_in17h00567965c46b90e7E.exit:
  %chosen.sroa.0.0.i = phi i8 [ %9, %_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit ], [ %value.i.i10, %bb1.i.i7 ]
  %_0.i1.i24 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i.pre-phi
  %11 = getelementptr inbounds i8, ptr %_0.i1.i24, i16 -1
  %_0.i25 = load i8, ptr %11, align 1
  %_0.i.i28 = zext i8 %chosen.sroa.0.0.i to i16
  %_6.i.i42 = icmp samesign ugt i16 %slots.1, %_0.i.i28
  tail call void @llvm.assume(i1 %_6.i.i42)
  %_0.i.i43 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i28
  %_0.i37 = load i8, ptr %_0.i.i43, align 1
  store i8 %_0.i25, ptr %_0.i.i43, align 1
  store i8 %_0.i37, ptr %11, align 1
  br i1 %7, label %12, label %bb21.i, !prof !w1.2000
bb21.i:
  %_6.i.i45 = icmp samesign ugt i16 %slots.1, %_0.i.i.pre-phi
  tail call void @llvm.assume(i1 %_6.i.i45)
  %_0.i35 = load i8, ptr %_0.i1.i24, align 1
  br label %12
12:
  %item.sroa.0.0.i = phi i8 [ %_0.i35, %bb21.i ], [ %last_of_round.i.sroa.0.0, %_ZN7nespick4rule3bag7swap_in17h00567965c46b90e7E.exit ]
  tail call void asm sideeffect "", "~{memory}"() #18
  %13 = add i8 %left.sroa.0.0.i, -1
  store i8 %13, ptr %2, align 1
  br label %_ZN7nespick4rule11growing_bag4next17h42f82d0f29ed313bE.exit
_ZN7nespick4rule11growing_bag4next17h42f82d0f29ed313bE.exit:
  %14 = phi i8 [ %item.sroa.0.0.i, %12 ], [ -1, %bb1.i ]
  ret i8 %14
}

define dso_local noundef i8 @growing_bag_peek(ptr noalias noundef nonnull readonly align 1 captures(none) %slots.0, i16 noundef range(i16 0, -32768) %slots.1, ptr noalias noundef readonly align 1 captures(none) dereferenceable(3) %round) unnamed_addr #2 {
start:
  %_4.i = load i8, ptr %round, align 1
  %_3.i.not = icmp eq i8 %_4.i, 0
  br i1 %_3.i.not, label %"_ZN4core4bool22_$LT$impl$u20$bool$GT$4then17hb49d4dfecb8ca2e2E.exit", label %bb1.i
bb1.i:
  %0 = getelementptr inbounds nuw i8, ptr %round, i16 1
  %_2.i.i = load i8, ptr %0, align 1
  %_0.i.i.i.i = zext i8 %_2.i.i to i16
  %_6.i.i.i.i = icmp samesign ugt i16 %slots.1, %_0.i.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i.i)
  %_0.i.i2.i.i = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i.i.i
  %_0.i.i.i = load i8, ptr %_0.i.i2.i.i, align 1
  br label %"_ZN4core4bool22_$LT$impl$u20$bool$GT$4then17hb49d4dfecb8ca2e2E.exit"
"_ZN4core4bool22_$LT$impl$u20$bool$GT$4then17hb49d4dfecb8ca2e2E.exit":
  %.default.i = phi i8 [ %_0.i.i.i, %bb1.i ], [ -1, %start ]
  ret i8 %.default.i
}

define dso_local noundef range(i8 0, 2) i8 @growing_bag_remove(ptr noalias noundef nonnull align 1 captures(none) %slots.0, i16 noundef range(i16 0, -32768) %slots.1, ptr noalias noundef align 1 captures(none) dereferenceable(3) %round, i8 noundef %item, i1 noundef zeroext %no_repeat, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %2 = load i8, ptr %round, align 1
  %.not62 = icmp eq i8 %2, 0
  br i1 %.not62, label %_ZN7nespick4rule11growing_bag6remove17hd2caa135050b1bf5E.exit, label %bb2.i2
bb2.i2:
  %after.sroa.0.0.i58 = phi i8 [ %4, %bb6.i3 ], [ %2, %start ]
  %_0.i.i32 = zext i8 %after.sroa.0.0.i58 to i16
  %_0.i1.i33 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i32
  %3 = getelementptr inbounds i8, ptr %_0.i1.i33, i16 -1
  %_0.i34 = load i8, ptr %3, align 1
  %_6.i = icmp eq i8 %_0.i34, %item
  br i1 %_6.i, label %bb4.i4, label %bb6.i3
bb6.i3:
  %4 = add i8 %after.sroa.0.0.i58, -1
  %.not63 = icmp eq i8 %4, 0
  br i1 %.not63, label %_ZN7nespick4rule11growing_bag6remove17hd2caa135050b1bf5E.exit, label %bb2.i2
bb4.i4:
  %after.sroa.0.0.i58.lcssa = phi i8 [ %after.sroa.0.0.i58, %bb2.i2 ]
  %_4.not.i59 = icmp eq i8 %after.sroa.0.0.i58.lcssa, %2
  br i1 %_4.not.i59, label %_ZN7nespick4rule12growing_list6remove17hd693a000b77707b2E.exit, label %bb2.i8
bb2.i8:
  %after.sroa.0.0.i660 = phi i8 [ %6, %bb2.i8 ], [ %after.sroa.0.0.i58.lcssa, %bb4.i4 ]
  %_0.i.i43 = zext i8 %after.sroa.0.0.i660 to i16
  %_6.i.i49 = icmp samesign ugt i16 %slots.1, %_0.i.i43
  tail call void @llvm.assume(i1 %_6.i.i49)
  %_0.i.i50 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i43
  %_0.i46 = load i8, ptr %_0.i.i50, align 1
  %5 = getelementptr inbounds i8, ptr %_0.i.i50, i16 -1
  store i8 %_0.i46, ptr %5, align 1
  %6 = add i8 %after.sroa.0.0.i660, 1
  %_4.not.i = icmp eq i8 %6, %2
  br i1 %_4.not.i, label %_ZN7nespick4rule12growing_list6remove17hd693a000b77707b2E.exit, label %bb2.i8
_ZN7nespick4rule12growing_list6remove17hd693a000b77707b2E.exit:
  %_0.i.i37 = zext i8 %2 to i16
  %_0.i1.i38 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i37
  %7 = getelementptr inbounds i8, ptr %_0.i1.i38, i16 -1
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
  br label %_ZN7nespick4rule11growing_bag6remove17hd2caa135050b1bf5E.exit
bb5.i:
  %_14.not.i = icmp ugt i8 %after.sroa.0.0.i58.lcssa, %10
  br i1 %_14.not.i, label %bb7.i, label %bb6.i
bb7.i:
  %_16.i = add i8 %after.sroa.0.0.i58.lcssa, -1
  %_15.i = icmp eq i8 %_16.i, %10
  br i1 %_15.i, label %bb8.i, label %_ZN7nespick4rule11growing_bag6remove17hd2caa135050b1bf5E.exit
bb6.i:
  %13 = add i8 %10, -1
  store i8 %13, ptr %9, align 1
  br label %_ZN7nespick4rule11growing_bag6remove17hd2caa135050b1bf5E.exit
bb8.i:
  %14 = icmp eq i8 %_16.i, 0
  %spec.store.select.i = select i1 %14, i8 %8, i8 %_16.i
  %15 = icmp ne i8 %started.i, 0
  %or.cond.not10.i = and i1 %no_repeat, %15
  %_18.i = icmp eq i8 %spec.store.select.i, %8
  %or.cond1.i = and i1 %or.cond.not10.i, %_18.i
  br i1 %or.cond1.i, label %bb17.i, label %bb17.i.thread
bb17.i.thread:
  %16 = add i8 %spec.store.select.i, -1
  store i8 %16, ptr %9, align 1
  br label %bb2.i10
bb17.i:
  %.not = icmp eq i8 %8, 1
  %17 = add i8 %2, -2
  store i8 %17, ptr %9, align 1
  br i1 %.not, label %bb2.i10, label %bb3.i
bb3.i:
  %_0.i.i26 = zext i8 %17 to i16
  %_0.i1.i27 = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i26
  %18 = getelementptr inbounds i8, ptr %_0.i1.i27, i16 -1
  %_0.i28 = load i8, ptr %18, align 1
  %_0.i24 = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i
bb1.i.i:
  %_0.i.i.i = tail call noundef i8 %0() #18
  %value.i.i = and i8 %_0.i.i.i, %_0.i28
  %_6.i.i = icmp ult i8 %value.i.i, %17
  br i1 %_6.i.i, label %_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit, label %bb4.i.i
bb4.i.i:
  br i1 %_0.i24, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #18
  br label %bb1.i.i.backedge
_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %19 = add nuw i8 %value.i.i.lcssa, 1
  %.pre = zext i8 %8 to i16
  br label %_ZN7nespick4rule3bag7swap_in17h00567965c46b90e7E.exit
bb2.i10:
  %_0.i.i = zext i8 %spec.store.select.i to i16
  %_0.i1.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i
  %20 = getelementptr inbounds i8, ptr %_0.i1.i, i16 -1
  %_0.i25 = load i8, ptr %20, align 1
  %_0.i = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i15
bb1.i.i15:
  %_0.i.i.i17 = tail call noundef i8 %0() #18
  %value.i.i18 = and i8 %_0.i.i.i17, %_0.i25
  %_6.i.i19 = icmp ult i8 %value.i.i18, %spec.store.select.i
  br i1 %_6.i.i19, label %_ZN7nespick4rule3bag7swap_in17h00567965c46b90e7E.exit, label %bb4.i.i20
bb4.i.i20:
  br i1 %_0.i, label %bb5.i.i21, label %bb1.i.i15.backedge
bb1.i.i15.backedge:
  br label %bb1.i.i15
bb5.i.i21:
  tail call void %1() #18
  br label %bb1.i.i15.backedge
_ZN7nespick4rule3bag7swap_in17h00567965c46b90e7E.exit:
  %_0.i.i29.pre-phi = phi i16 [ %.pre, %_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit ], [ %_0.i.i, %bb1.i.i15 ]
  %chosen.sroa.0.0.i = phi i8 [ %19, %_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit ], [ %value.i.i18, %bb1.i.i15 ]
  %_0.i1.i30 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i29.pre-phi
  %21 = getelementptr inbounds i8, ptr %_0.i1.i30, i16 -1
  %_0.i31 = load i8, ptr %21, align 1
  %_0.i.i41 = zext i8 %chosen.sroa.0.0.i to i16
  %_6.i.i51 = icmp samesign ugt i16 %slots.1, %_0.i.i41
  tail call void @llvm.assume(i1 %_6.i.i51)
  %_0.i.i52 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i41
  %_0.i48 = load i8, ptr %_0.i.i52, align 1
  store i8 %_0.i31, ptr %_0.i.i52, align 1
  store i8 %_0.i48, ptr %21, align 1
  br label %_ZN7nespick4rule11growing_bag6remove17hd2caa135050b1bf5E.exit
_ZN7nespick4rule11growing_bag6remove17hd2caa135050b1bf5E.exit:
  %_0.i.i54 = phi i8 [ 1, %_ZN7nespick4rule3bag7swap_in17h00567965c46b90e7E.exit ], [ 1, %bb4.i ], [ 1, %bb7.i ], [ 1, %bb6.i ], [ 0, %start ], [ 0, %bb6.i3 ]
  ret i8 %_0.i.i54
}

define dso_local noundef range(i8 0, 2) i8 @growing_lru_add(ptr noalias noundef nonnull align 1 captures(none) %slots.0, i16 noundef range(i16 0, -32768) %slots.1, ptr noalias noundef align 1 captures(none) dereferenceable(1) %count, i8 noundef %item) unnamed_addr #7 {
start:
  %0 = load i8, ptr %count, align 1
  %_8.i = trunc i16 %slots.1 to i8
  %_6.i = icmp ne i8 %0, %_8.i
  br i1 %_6.i, label %bb2.i, label %_ZN7nespick4rule12growing_list6insert17h74e2ceda088c8a79E.exit
bb2.i:
  %1 = add i8 %0, 1
  store i8 %1, ptr %count, align 1
  %_10.not.i6 = icmp eq i8 %0, 0
  br i1 %_10.not.i6, label %bb8.i, label %bb4.i
bb8.i:
  store i8 %item, ptr %slots.0, align 1
  br label %_ZN7nespick4rule12growing_list6insert17h74e2ceda088c8a79E.exit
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
_ZN7nespick4rule12growing_list6insert17h74e2ceda088c8a79E.exit:
  %_0.i.i5 = zext i1 %_6.i to i8
  ret i8 %_0.i.i5
}

define dso_local noundef i8 @growing_lru_next(ptr noalias noundef nonnull align 1 captures(none) %slots.0, i16 noundef range(i16 0, -32768) %slots.1, ptr noalias noundef readonly align 1 captures(none) dereferenceable(1) %count, i8 noundef %window, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_7 = load i8, ptr %count, align 1
  %.not = icmp eq i8 %_7, 0
  br i1 %.not, label %_ZN7nespick4rule11growing_lru4next17h11479a01480e99a4E.exit, label %bb2.i
bb2.i:
  %..i = tail call noundef i8 @llvm.umin.i8(i8 %window, i8 %_7)
  %_0.i.i = zext i8 %..i to i16
  %_0.i1.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i
  %2 = getelementptr inbounds i8, ptr %_0.i1.i, i16 -1
  %_0.i2 = load i8, ptr %2, align 1
  %_0.i = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i
bb1.i.i:
  %_0.i.i.i = tail call noundef i8 %0() #18
  %value.i.i = and i8 %_0.i.i.i, %_0.i2
  %_6.i.i = icmp ult i8 %value.i.i, %..i
  br i1 %_6.i.i, label %_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit, label %bb4.i.i
bb4.i.i:
  br i1 %_0.i, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #18
  br label %bb1.i.i.backedge
_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %3 = xor i8 %value.i.i.lcssa, -1
  %_7.i = add i8 %_7, %3
  %_0.i.i6 = zext i8 %_7.i to i16
  %_6.i.i11 = icmp samesign ugt i16 %slots.1, %_0.i.i6
  tail call void @llvm.assume(i1 %_6.i.i11)
  %_0.i.i12 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i6
  %_0.i9 = load i8, ptr %_0.i.i12, align 1
  %4 = icmp eq i8 %_7.i, 0
  br i1 %4, label %_ZN7nespick4rule3lru7promote17h06a8794b2877b0dcE.exit, label %bb3.i
bb3.i:
  %slot.sroa.0.0.i15 = phi i8 [ %6, %bb3.i ], [ %_7.i, %_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit ]
  %_0.i.i3 = zext i8 %slot.sroa.0.0.i15 to i16
  %_0.i1.i4 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i3
  %5 = getelementptr inbounds i8, ptr %_0.i1.i4, i16 -1
  %_0.i5 = load i8, ptr %5, align 1
  store i8 %_0.i5, ptr %_0.i1.i4, align 1
  %6 = add i8 %slot.sroa.0.0.i15, -1
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %_ZN7nespick4rule3lru7promote17h06a8794b2877b0dcE.exit, label %bb3.i
_ZN7nespick4rule3lru7promote17h06a8794b2877b0dcE.exit:
  store i8 %_0.i9, ptr %slots.0, align 1
  br label %_ZN7nespick4rule11growing_lru4next17h11479a01480e99a4E.exit
_ZN7nespick4rule11growing_lru4next17h11479a01480e99a4E.exit:
  %.default.i = phi i8 [ %_0.i9, %_ZN7nespick4rule3lru7promote17h06a8794b2877b0dcE.exit ], [ -1, %start ]
  ret i8 %.default.i
}

define dso_local noundef range(i8 0, 2) i8 @growing_lru_remove(ptr noalias noundef nonnull align 1 captures(none) %slots.0, i16 noundef range(i16 0, -32768) %slots.1, ptr noalias noundef align 1 captures(none) dereferenceable(1) %count, i8 noundef %item) unnamed_addr #7 {
start:
  %0 = load i8, ptr %count, align 1
  %.not = icmp eq i8 %0, 0
  br i1 %.not, label %_ZN7nespick4rule12growing_list6remove17hd693a000b77707b2E.exit, label %bb2.i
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
  br i1 %.not20, label %_ZN7nespick4rule12growing_list6remove17hd693a000b77707b2E.exit, label %bb2.i
bb4.i:
  %after.sroa.0.0.i16.lcssa = phi i8 [ %after.sroa.0.0.i16, %bb2.i ]
  %_4.not.i17 = icmp eq i8 %after.sroa.0.0.i16.lcssa, %0
  br i1 %_4.not.i17, label %_ZN7nespick4rule12growing_list8close_up17hed60e8dd90d9be16E.exit, label %bb2.i4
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
  br i1 %_4.not.i, label %_ZN7nespick4rule12growing_list8close_up17hed60e8dd90d9be16E.exit, label %bb2.i4
_ZN7nespick4rule12growing_list8close_up17hed60e8dd90d9be16E.exit:
  %_0.i.i5 = zext i8 %0 to i16
  %_0.i1.i6 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i5
  %5 = getelementptr inbounds i8, ptr %_0.i1.i6, i16 -1
  store i8 0, ptr %5, align 1
  %6 = add i8 %0, -1
  store i8 %6, ptr %count, align 1
  br label %_ZN7nespick4rule12growing_list6remove17hd693a000b77707b2E.exit
_ZN7nespick4rule12growing_list6remove17hd693a000b77707b2E.exit:
  %7 = phi i8 [ 1, %_ZN7nespick4rule12growing_list8close_up17hed60e8dd90d9be16E.exit ], [ 0, %start ], [ 0, %bb6.i ]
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
  %_0.i38 = load i8, ptr %recent.0, align 1
  %2 = icmp eq i8 %_0.i38, -1
  br i1 %2, label %bb4.i, label %bb5.i
bb5.i:
  %_5.i = add i8 %count, -1
  %_3.i.i = lshr i8 %_5.i, 1
  %3 = or i8 %_3.i.i, %_5.i
  %_4.i3.i = lshr i8 %3, 2
  %4 = or i8 %_4.i3.i, %3
  %_7.i4.i = lshr i8 %4, 4
  %_0.i5.i = or i8 %_7.i4.i, %4
  %_2.i.i = and i8 %_0.i5.i, -31
  %_0.i.i = icmp ugt i8 %_2.i.i, %_5.i
  %5 = trunc i16 %recent.1 to i8
  %_3.i.not = icmp eq i8 %5, 0
  %_6.i.i.i = icmp ne i16 %recent.1, 0
  %_3.i51 = icmp ugt i8 %5, 1
  %_6.i.i.i57 = icmp samesign ugt i16 %recent.1, 1
  %_0.i.i2.i = getelementptr inbounds nuw i8, ptr %recent.0, i16 1
  %_3.i64 = icmp ugt i8 %5, 2
  %_6.i.i.i70 = icmp samesign ugt i16 %recent.1, 2
  %_0.i.i2.i71 = getelementptr inbounds nuw i8, ptr %recent.0, i16 2
  %_3.i78 = icmp ugt i8 %5, 3
  %_6.i.i.i84 = icmp samesign ugt i16 %recent.1, 3
  %_0.i.i2.i85 = getelementptr inbounds nuw i8, ptr %recent.0, i16 3
  br label %bb1.i1
bb1.i1:
  %rolls.sroa.0.0.i = phi i8 [ %rolls, %bb5.i ], [ %6, %bb1.i1.backedge ]
  br label %bb1.i.i
bb1.i.i:
  %_0.i.i.i = tail call noundef i8 %0() #18
  %value.i.i = and i8 %_0.i.i.i, %_0.i5.i
  %_6.not.i.i = icmp ugt i8 %value.i.i, %_5.i
  br i1 %_6.not.i.i, label %bb4.i.i, label %_ZN7nespick5range5up_to17hbe05dc1931cc914eE.exit
bb4.i.i:
  br i1 %_0.i.i, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #18
  br label %bb1.i.i.backedge
_ZN7nespick5range5up_to17hbe05dc1931cc914eE.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %6 = add i8 %rolls.sroa.0.0.i, -1
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %_ZN7nespick4rule7history4next17h6a3678eb716f39adE.exit, label %bb4.i2
bb4.i2:
  br i1 %_3.i.not, label %bb14.i.preheader, label %"_ZN7nespick4rule7history5holds28_$u7b$$u7b$closure$u7d$$u7d$17hd31ac452acbfa542E.exit"
"_ZN7nespick4rule7history5holds28_$u7b$$u7b$closure$u7d$$u7d$17hd31ac452acbfa542E.exit":
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i1.i = load i8, ptr %recent.0, align 1
  %8 = icmp eq i8 %_0.i1.i, %value.i.i.lcssa
  br i1 %8, label %bb1.i1.backedge, label %bb3.i
bb1.i1.backedge:
  br label %bb1.i1
bb3.i:
  br i1 %_3.i51, label %"_ZN7nespick4rule7history5holds28_$u7b$$u7b$closure$u7d$$u7d$17hd31ac452acbfa542E.exit61", label %bb14.i.preheader
"_ZN7nespick4rule7history5holds28_$u7b$$u7b$closure$u7d$$u7d$17hd31ac452acbfa542E.exit61":
  tail call void @llvm.assume(i1 %_6.i.i.i57)
  %_0.i1.i58 = load i8, ptr %_0.i.i2.i, align 1
  %9 = icmp eq i8 %_0.i1.i58, %value.i.i.lcssa
  br i1 %9, label %bb1.i1.backedge, label %bb6.i
bb6.i:
  br i1 %_3.i64, label %"_ZN7nespick4rule7history5holds28_$u7b$$u7b$closure$u7d$$u7d$17hd31ac452acbfa542E.exit75", label %bb14.i.preheader
"_ZN7nespick4rule7history5holds28_$u7b$$u7b$closure$u7d$$u7d$17hd31ac452acbfa542E.exit75":
  tail call void @llvm.assume(i1 %_6.i.i.i70)
  %_0.i1.i72 = load i8, ptr %_0.i.i2.i71, align 1
  %10 = icmp eq i8 %_0.i1.i72, %value.i.i.lcssa
  br i1 %10, label %bb1.i1.backedge, label %bb9.i
bb9.i:
  br i1 %_3.i78, label %"_ZN7nespick4rule7history5holds28_$u7b$$u7b$closure$u7d$$u7d$17hd31ac452acbfa542E.exit89", label %bb14.i.preheader
"_ZN7nespick4rule7history5holds28_$u7b$$u7b$closure$u7d$$u7d$17hd31ac452acbfa542E.exit89":
  tail call void @llvm.assume(i1 %_6.i.i.i84)
  %_0.i1.i86 = load i8, ptr %_0.i.i2.i85, align 1
  %11 = icmp eq i8 %_0.i1.i86, %value.i.i.lcssa
  br i1 %11, label %bb1.i1.backedge, label %bb14.i.preheader
bb14.i.preheader:
  %slot.sroa.0.0.i.ph = phi i8 [ %5, %"_ZN7nespick4rule7history5holds28_$u7b$$u7b$closure$u7d$$u7d$17hd31ac452acbfa542E.exit89" ], [ %5, %bb9.i ], [ %5, %bb6.i ], [ 1, %bb3.i ], [ 0, %bb4.i2 ]
  br label %bb14.i
bb14.i:
  %slot.sroa.0.0.i = phi i8 [ %12, %bb15.i ], [ %slot.sroa.0.0.i.ph, %bb14.i.preheader ]
  %_17.i = icmp ugt i8 %slot.sroa.0.0.i, 4
  br i1 %_17.i, label %bb15.i, label %_ZN7nespick4rule7history4next17h6a3678eb716f39adE.exit
bb15.i:
  %12 = add i8 %slot.sroa.0.0.i, -1
  %_0.i.i34 = zext i8 %12 to i16
  %_6.i.i90 = icmp samesign ugt i16 %recent.1, %_0.i.i34
  tail call void @llvm.assume(i1 %_6.i.i90)
  %_0.i.i91 = getelementptr inbounds nuw i8, ptr %recent.0, i16 %_0.i.i34
  %_0.i42 = load i8, ptr %_0.i.i91, align 1
  %_19.i = icmp eq i8 %_0.i42, %value.i.i.lcssa
  br i1 %_19.i, label %bb1.i1.backedge, label %bb14.i
bb4.i:
  %_7.i.i = add i8 %_8.i, -1
  %_3.i.i15 = lshr i8 %_7.i.i, 1
  %13 = or i8 %_3.i.i15, %_7.i.i
  %_4.i3.i16 = lshr i8 %13, 2
  %14 = or i8 %_4.i3.i16, %13
  %_7.i4.i17 = lshr i8 %14, 4
  %_0.i5.i18 = or i8 %_7.i4.i17, %14
  %_2.i.i23 = and i8 %_0.i5.i18, -31
  %_0.i.i24 = icmp ugt i8 %_2.i.i23, %_7.i.i
  br label %bb1.i.i25
bb1.i.i25:
  %_0.i.i.i27 = tail call noundef i8 %0() #18
  %value.i.i28 = and i8 %_0.i.i.i27, %_0.i5.i18
  %_6.not.i.i29 = icmp ugt i8 %value.i.i28, %_7.i.i
  br i1 %_6.not.i.i29, label %bb4.i.i30, label %_ZN7nespick4rule4list11draw_opener17h7f5855cd76e78099E.exit.i
bb4.i.i30:
  br i1 %_0.i.i24, label %bb5.i.i31, label %bb1.i.i25.backedge
bb1.i.i25.backedge:
  br label %bb1.i.i25
bb5.i.i31:
  tail call void %1() #18
  br label %bb1.i.i25.backedge
_ZN7nespick4rule4list11draw_opener17h7f5855cd76e78099E.exit.i:
  %value.i.i28.lcssa = phi i8 [ %value.i.i28, %bb1.i.i25 ]
  %_0.i.i35 = zext i8 %value.i.i28.lcssa to i16
  %_6.i.i92 = icmp samesign ugt i16 %openers.1, %_0.i.i35
  tail call void @llvm.assume(i1 %_6.i.i92)
  %_0.i.i93 = getelementptr inbounds nuw i8, ptr %openers.0, i16 %_0.i.i35
  %_0.i40 = load i8, ptr %_0.i.i93, align 1
  %.pre = trunc i16 %recent.1 to i8
  br label %_ZN7nespick4rule7history4next17h6a3678eb716f39adE.exit
_ZN7nespick4rule7history4next17h6a3678eb716f39adE.exit:
  %_4.i.pre-phi = phi i8 [ %5, %bb14.i ], [ %.pre, %_ZN7nespick4rule4list11draw_opener17h7f5855cd76e78099E.exit.i ], [ %5, %_ZN7nespick5range5up_to17hbe05dc1931cc914eE.exit ]
  %value.sroa.0.0.i = phi i8 [ %value.i.i.lcssa, %bb14.i ], [ %_0.i40, %_ZN7nespick4rule4list11draw_opener17h7f5855cd76e78099E.exit.i ], [ %value.i.i.lcssa, %_ZN7nespick5range5up_to17hbe05dc1931cc914eE.exit ]
  %oldest.i = add i8 %_4.i.pre-phi, -1
  %_8.i8126 = icmp ugt i8 %oldest.i, 3
  br i1 %_8.i8126, label %bb2.i, label %bb4.i9
bb4.i9:
  %_14.i10 = icmp eq i8 %oldest.i, 3
  br i1 %_14.i10, label %bb7.i.thread, label %bb7.i
bb2.i:
  %slot.sroa.0.0.i7127 = phi i8 [ %16, %bb2.i ], [ %oldest.i, %_ZN7nespick4rule7history4next17h6a3678eb716f39adE.exit ]
  %_0.i.i.i94 = zext i8 %slot.sroa.0.0.i7127 to i16
  %_0.i1.i.i = getelementptr inbounds nuw i8, ptr %recent.0, i16 %_0.i.i.i94
  %15 = getelementptr inbounds i8, ptr %_0.i1.i.i, i16 -1
  %_0.i.i95 = load i8, ptr %15, align 1
  store i8 %_0.i.i95, ptr %_0.i1.i.i, align 1
  %16 = add i8 %slot.sroa.0.0.i7127, -1
  %_8.i8 = icmp ugt i8 %16, 3
  br i1 %_8.i8, label %bb2.i, label %bb7.i.thread
bb7.i:
  switch i8 %_4.i.pre-phi, label %bb11.i [
    i8 3, label %bb10.i.thread
    i8 1, label %_ZN7nespick4rule7history8remember17h20dc26ce7496f4f9E.exit
  ]
bb7.i.thread:
  %_0.i1.i.i97 = getelementptr inbounds nuw i8, ptr %recent.0, i16 3
  %17 = getelementptr inbounds nuw i8, ptr %recent.0, i16 2
  %_0.i.i98 = load i8, ptr %17, align 1
  store i8 %_0.i.i98, ptr %_0.i1.i.i97, align 1
  br label %bb10.i.thread
bb10.i.thread:
  %_0.i1.i.i100 = getelementptr inbounds nuw i8, ptr %recent.0, i16 2
  %18 = getelementptr inbounds nuw i8, ptr %recent.0, i16 1
  %_0.i.i101 = load i8, ptr %18, align 1
  store i8 %_0.i.i101, ptr %_0.i1.i.i100, align 1
  br label %bb11.i
bb11.i:
  %_0.i1.i.i103 = getelementptr inbounds nuw i8, ptr %recent.0, i16 1
  %_0.i.i104 = load i8, ptr %recent.0, align 1
  store i8 %_0.i.i104, ptr %_0.i1.i.i103, align 1
  br label %_ZN7nespick4rule7history8remember17h20dc26ce7496f4f9E.exit
_ZN7nespick4rule7history8remember17h20dc26ce7496f4f9E.exit:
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

define dso_local void @list_copy_into(ptr noalias noundef nonnull writeonly align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1, ptr noalias noundef nonnull readonly align 1 captures(none) %reversed.0, i16 noundef range(i16 0, -32768) %reversed.1) unnamed_addr #8 {
start:
  %_4.i = icmp eq i16 %items.1, %reversed.1
  tail call void @llvm.assume(i1 %_4.i)
  tail call void @llvm.memcpy.p0.p0.i16(ptr nonnull align 1 %items.0, ptr nonnull readonly align 1 %reversed.0, i16 range(i16 0, -32768) %items.1, i1 false)
  ret void
}

define dso_local void @list_count_into(ptr noalias noundef nonnull writeonly align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1) unnamed_addr #9 {
start:
  %0 = trunc i16 %items.1 to i8
  %_0.i.i.not.i.i = icmp eq i8 %0, 0
  br i1 %_0.i.i.not.i.i, label %_ZN7nespick4rule4list10count_into17hf007e1f1211dbf5bE.exit, label %bb9.i.i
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
  br i1 %3, label %_ZN7nespick4rule4list10count_into17hf007e1f1211dbf5bE.exit, label %bb10.i
bb3.i:
  %item.sroa.0.0.in.i = phi i8 [ %item.sroa.0.0.i, %bb4.i ], [ %0, %bb9.i.i ]
  %slot.sroa.0.0.i = phi i8 [ %_18.i, %bb4.i ], [ 0, %bb9.i.i ]
  %item.sroa.0.0.i = add i8 %item.sroa.0.0.in.i, -1
  %_9.i = icmp sgt i8 %item.sroa.0.0.i, -1
  br i1 %_9.i, label %bb4.i, label %_ZN7nespick4rule4list10count_into17hf007e1f1211dbf5bE.exit
bb4.i:
  %_12.i = icmp sgt i8 %slot.sroa.0.0.i, -1
  tail call void @llvm.assume(i1 %_12.i)
  %_0.i.i = zext nneg i8 %slot.sroa.0.0.i to i16
  %_0.i.i5 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i
  store i8 %item.sroa.0.0.i, ptr %_0.i.i5, align 1
  %_18.i = add nuw i8 %slot.sroa.0.0.i, 1
  br label %bb3.i
_ZN7nespick4rule4list10count_into17hf007e1f1211dbf5bE.exit:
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
  %_0.i.i.i = tail call noundef i8 %0() #18
  %value.i.i = and i8 %_0.i.i.i, %_0.i5.i
  %_6.not.i.i = icmp ugt i8 %value.i.i, %_9.i
  br i1 %_6.not.i.i, label %bb4.i.i, label %_ZN7nespick5range5up_to17hbe05dc1931cc914eE.exit
bb4.i.i:
  br i1 %_0.i.i, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #18
  br label %bb1.i.i.backedge
_ZN7nespick5range5up_to17hbe05dc1931cc914eE.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %_5.i = trunc i16 %items.1 to i8
  %4 = xor i8 %value.i.i.lcssa, -1
  %_7.i = add i8 %4, %_5.i
  %_0.i.i2 = zext i8 %_7.i to i16
  %_6.i.i = icmp samesign ugt i16 %items.1, %_0.i.i2
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i7 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i2
  %_0.i5 = load i8, ptr %_0.i.i7, align 1
  %5 = icmp eq i8 %_7.i, 0
  br i1 %5, label %_ZN7nespick4rule3lru7promote17h06a8794b2877b0dcE.exit, label %bb3.i
bb3.i:
  %slot.sroa.0.0.i10 = phi i8 [ %7, %bb3.i ], [ %_7.i, %_ZN7nespick5range5up_to17hbe05dc1931cc914eE.exit ]
  %_0.i.i1 = zext i8 %slot.sroa.0.0.i10 to i16
  %_0.i1.i = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i1
  %6 = getelementptr inbounds i8, ptr %_0.i1.i, i16 -1
  %_0.i = load i8, ptr %6, align 1
  store i8 %_0.i, ptr %_0.i1.i, align 1
  %7 = add i8 %slot.sroa.0.0.i10, -1
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %_ZN7nespick4rule3lru7promote17h06a8794b2877b0dcE.exit, label %bb3.i
_ZN7nespick4rule3lru7promote17h06a8794b2877b0dcE.exit:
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
  %_0.i.i.i = tail call noundef i8 %0() #18
  %value.i.i = and i8 %_0.i.i.i, %_0.i5.i
  %_6.not.i.i = icmp ugt i8 %value.i.i, %highest
  br i1 %_6.not.i.i, label %bb4.i.i, label %_ZN7nespick5range5up_to17hbe05dc1931cc914eE.exit
bb4.i.i:
  br i1 %_0.i.i, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #18
  br label %bb1.i.i.backedge
_ZN7nespick5range5up_to17hbe05dc1931cc914eE.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  store i8 %value.i.i.lcssa, ptr %previous, align 1
  ret void
}

define dso_local noundef i8 @no_repeat_next(ptr noalias noundef align 1 captures(none) dereferenceable(1) %previous, i8 noundef %highest, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_4.i = add i8 %highest, -1
  %_3.i.i = lshr i8 %_4.i, 1
  %2 = or i8 %_3.i.i, %_4.i
  %_4.i3.i = lshr i8 %2, 2
  %3 = or i8 %_4.i3.i, %2
  %_7.i4.i = lshr i8 %3, 4
  %_0.i5.i = or i8 %_7.i4.i, %3
  %_2.i.i = and i8 %_0.i5.i, -31
  %_0.i.i = icmp ugt i8 %_2.i.i, %_4.i
  br label %bb1.i.i
bb1.i.i:
  %_0.i.i.i = tail call noundef i8 %0() #18
  %value.i.i = and i8 %_0.i.i.i, %_0.i5.i
  %_6.not.i.i = icmp ugt i8 %value.i.i, %_4.i
  br i1 %_6.not.i.i, label %bb4.i.i, label %_ZN7nespick5range5up_to17hbe05dc1931cc914eE.exit
bb4.i.i:
  br i1 %_0.i.i, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #18
  br label %bb1.i.i.backedge
_ZN7nespick5range5up_to17hbe05dc1931cc914eE.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %_7.i = load i8, ptr %previous, align 1
  %_5.i = icmp eq i8 %value.i.i.lcssa, %_7.i
  %spec.store.select.i = select i1 %_5.i, i8 %highest, i8 %value.i.i.lcssa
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
  tail call void asm sideeffect "", "~{memory}"() #18
  br i1 %_0.1.i.i, label %bb6.i, label %_ZN7nespick4rule4pity5raise17h6487836d53852a4aE.exit.thread9
bb10.i:
  %_15.i = and i16 %last, -256
  %4 = icmp ult i16 %_5.sroa.0.0.copyload.i, %_15.i
  br i1 %4, label %_ZN7nespick4rule4pity5raise17h6487836d53852a4aE.exit.thread7, label %bb6.i
bb12.i:
  %.not = icmp eq i16 %_5.sroa.0.0.copyload.i, %last
  br i1 %.not, label %bb6.i, label %_ZN7nespick4rule4pity5raise17h6487836d53852a4aE.exit.thread7
_ZN7nespick4rule4pity5raise17h6487836d53852a4aE.exit.thread7:
  %_18.i = add i16 %_5.sroa.0.0.copyload.i, %step
  store i16 %_18.i, ptr %chance, align 1
  br label %bb2.i
_ZN7nespick4rule4pity5raise17h6487836d53852a4aE.exit.thread9:
  %_13.i = lshr i16 %_0.0.i.i, 8
  %5 = getelementptr inbounds nuw i8, ptr %chance, i16 1
  %6 = trunc nuw i16 %_13.i to i8
  store i8 %6, ptr %5, align 1
  br label %bb2.i
bb6.i:
  store i16 0, ptr %chance, align 1
  br label %_ZN7nespick4rule4pity4next17h417e99f9bfee20e4E.exit
bb2.i:
  fence syncscope("singlethread") seq_cst
  %_0.i.i = tail call noundef i8 %0() #18
  %7 = getelementptr inbounds nuw i8, ptr %chance, i16 1
  %_7.i.i = load i8, ptr %7, align 1
  %_6.not.i.i = icmp ult i8 %_0.i.i, %_7.i.i
  br i1 %_6.not.i.i, label %bb6.i, label %bb2.i.i
bb2.i.i:
  %_8.not.i.i = icmp eq i8 %_0.i.i, %_7.i.i
  br i1 %_8.not.i.i, label %_ZN7nespick4rule4pity17is_drawn_at_least17h91218b83ca95c21eE.exit.i, label %_ZN7nespick4rule4pity4next17h417e99f9bfee20e4E.exit
_ZN7nespick4rule4pity17is_drawn_at_least17h91218b83ca95c21eE.exit.i:
  tail call void asm sideeffect "", "~{memory}"() #18
  fence syncscope("singlethread") seq_cst
  %_0.i.i4 = tail call noundef i8 %0() #18
  %_10.i.i = load i8, ptr %chance, align 1
  %.not13 = icmp ult i8 %_0.i.i4, %_10.i.i
  br i1 %.not13, label %bb6.i, label %_ZN7nespick4rule4pity4next17h417e99f9bfee20e4E.exit
_ZN7nespick4rule4pity4next17h417e99f9bfee20e4E.exit:
  %_0.sroa.0.0.i = phi i8 [ 1, %bb6.i ], [ 0, %_ZN7nespick4rule4pity17is_drawn_at_least17h91218b83ca95c21eE.exit.i ], [ 0, %bb2.i.i ]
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
  br i1 %_0.i.i, label %bb3.i, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$6filled17h100c82b69a1d2640E.exit"
bb3.i:
  %_2.i.i = load i8, ptr %_0.i.i1, align 1
  %1 = icmp eq i8 %_2.i.i, 0
  br i1 %1, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$6filled17h100c82b69a1d2640E.exit", label %bb1.i.i
bb1.i.i:
  %2 = add i8 %_2.i.i, -1
  store i8 %2, ptr %_0.i.i1, align 1
  br label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$6filled17h100c82b69a1d2640E.exit"
"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$6filled17h100c82b69a1d2640E.exit":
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
  br i1 %_0.i2.i, label %bb3.i, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$5freed17hb949e092b13138e5E.exit"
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
  br i1 %_0.i43, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$5freed17hb949e092b13138e5E.exit", label %bb24.i
bb24.i:
  %_0.i.i.i.i = zext i8 %_35.i to i16
  %_0.i1.i.i.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i.i.i
  %5 = getelementptr inbounds i8, ptr %_0.i1.i.i.i, i16 -1
  %_0.i.i.i46 = load i8, ptr %5, align 1
  %_0.i.i47 = icmp ugt i16 %area.i, 32
  br label %bb1.i.i
bb1.i.i:
  %_0.i.i1.i = tail call noundef i8 %0() #18
  %value.i.i = and i8 %_0.i.i1.i, %_0.i.i.i46
  %_6.i.i48 = icmp ult i8 %value.i.i, %_35.i
  br i1 %_6.i.i48, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$5freed28_$u7b$$u7b$closure$u7d$$u7d$17hd4561e2f6b6b9158E.exit", label %bb4.i.i
bb4.i.i:
  br i1 %_0.i.i47, label %bb5.i.i, label %bb1.i.i.backedge
bb5.i.i:
  tail call void %1() #18
  br label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$5freed28_$u7b$$u7b$closure$u7d$$u7d$17hd4561e2f6b6b9158E.exit":
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %_0.i.i49 = zext i8 %value.i.i.lcssa to i16
  %_6.i.i50 = icmp ugt i16 %area.i, %_0.i.i49
  tail call void @llvm.assume(i1 %_6.i.i50)
  %_0.i.i51 = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i.i49
  %_0.i20 = load i8, ptr %_0.i.i51, align 1
  store i8 %4, ptr %_0.i.i51, align 1
  %_0.i54 = xor i8 %value.i.i.lcssa, -1
  %_0.i.i55 = zext i8 %4 to i16
  %_0.i.i56 = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 %_0.i.i55
  store i8 %_0.i54, ptr %_0.i.i56, align 1
  %_0.i.i57 = zext i8 %3 to i16
  %_0.i.i58 = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i.i57
  store i8 %_0.i20, ptr %_0.i.i58, align 1
  %_0.i59 = xor i8 %3, -1
  %_0.i.i60 = zext i8 %_0.i20 to i16
  %_0.i.i61 = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 %_0.i.i60
  store i8 %_0.i59, ptr %_0.i.i61, align 1
  %_3.i = load i8, ptr %_0.i.i27, align 1
  %_0.i.i5 = icmp ult i8 %_3.i, %_0.i.i.i
  br i1 %_0.i.i5, label %bb4.i, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$5freed17hb949e092b13138e5E.exit"
bb4.i:
  %_3.0.i62 = add nuw i8 %_3.i, 1
  store i8 %_3.0.i62, ptr %_0.i.i27, align 1
  br label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$5freed17hb949e092b13138e5E.exit"
"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$5freed17hb949e092b13138e5E.exit":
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
  %_0.i20.not53.i = icmp eq i8 %_0.i.i.i, 0
  br i1 %_0.i20.not53.i, label %bb25.i.preheader.thread.i, label %bb4.i.lr.ph.i
bb25.i.preheader.thread.i:
  store i8 0, ptr %_0.i2.i, align 1
  store i8 0, ptr %_0.i.i, align 1
  br label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$5start28_$u7b$$u7b$closure$u7d$$u7d$17hf955098963195e66E.exit"
bb4.i.lr.ph.i:
  %_0.i.i1 = icmp ugt i16 %area.i, 32
  br label %bb4.i.i
bb16.i.i:
  %len.i.sroa.0.2.i.lcssa = phi i8 [ %len.i.sroa.0.2.i, %bb14.i.i ]
  %.lcssa = phi i8 [ %7, %bb14.i.i ]
  store i8 %.lcssa, ptr %_0.i2.i, align 1
  store i8 %.lcssa, ptr %_0.i.i, align 1
  %_0.i25.not59.i = icmp eq i8 %len.i.sroa.0.2.i.lcssa, %_0.i.i.i
  br i1 %_0.i25.not59.i, label %bb27.i.i.preheader, label %bb21.i.i
bb27.i.i.preheader:
  br label %bb27.i.i
bb4.i.i:
  %2 = phi i8 [ 0, %bb4.i.lr.ph.i ], [ %7, %bb14.i.i ]
  %len.i.sroa.0.055.i = phi i8 [ 0, %bb4.i.lr.ph.i ], [ %len.i.sroa.0.2.i, %bb14.i.i ]
  %cell.i.sroa.0.054.i = phi i8 [ 0, %bb4.i.lr.ph.i ], [ %_3.0.i50.i, %bb14.i.i ]
  %_0.i.i.i.i = zext i8 %cell.i.sroa.0.054.i to i16
  %_6.i.i.i.i = icmp samesign ugt i16 %board.1, %_0.i.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i.i)
  %_0.i.i2.i.i = getelementptr inbounds nuw i8, ptr %board.0, i16 %_0.i.i.i.i
  %_0.i.i21.i = load i8, ptr %_0.i.i2.i.i, align 1
  %_0.i22.i = icmp eq i8 %_0.i.i21.i, 0
  br i1 %_0.i22.i, label %bb6.i.i, label %bb12.i.i
bb25.i.preheader.i:
  %_0.i30.not61.i = icmp eq i8 %len.i.sroa.0.2.i.lcssa, 0
  br i1 %_0.i30.not61.i, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$5start28_$u7b$$u7b$closure$u7d$$u7d$17hf955098963195e66E.exit", label %bb27.i.i.preheader
bb21.i.i:
  %cell.i.sroa.0.160.i = phi i8 [ %_3.0.i.i, %bb21.i.i ], [ %_0.i.i.i, %bb16.i.i ]
  %_0.i.i26.i = zext i8 %cell.i.sroa.0.160.i to i16
  %3 = getelementptr i8, ptr %state.0, i16 %_0.i.i26.i
  %_0.i.i27.i = getelementptr i8, ptr %3, i16 -1
  store i8 0, ptr %_0.i.i27.i, align 1
  %_3.0.i.i = add i8 %cell.i.sroa.0.160.i, -1
  %_0.i25.not.i = icmp eq i8 %_3.0.i.i, %len.i.sroa.0.2.i.lcssa
  br i1 %_0.i25.not.i, label %bb25.i.preheader.i, label %bb21.i.i
bb27.i.i:
  %4 = phi i8 [ %_3.0.i31.i, %bb27.i.i ], [ %.lcssa, %bb27.i.i.preheader ]
  %_3.0.i31.i = add i8 %4, -1
  %_0.i.i32.i = zext i8 %_3.0.i31.i to i16
  %_6.i.i.i = icmp ugt i16 %area.i, %_0.i.i32.i
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i33.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i.i32.i
  %_0.i11.i = load i8, ptr %_0.i.i33.i, align 1
  %_0.i34.i = sub i8 0, %4
  %_0.i.i35.i = zext i8 %_0.i11.i to i16
  %_0.i.i36.i = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 %_0.i.i35.i
  store i8 %_0.i34.i, ptr %_0.i.i36.i, align 1
  %_0.i30.not.i = icmp eq i8 %_3.0.i31.i, 0
  br i1 %_0.i30.not.i, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$5start28_$u7b$$u7b$closure$u7d$$u7d$17hf955098963195e66E.exit", label %bb27.i.i
bb12.i.i:
  %_0.i.i38.i = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 %_0.i.i.i.i
  store i8 0, ptr %_0.i.i38.i, align 1
  br label %bb14.i.i
bb6.i.i:
  %_3.0.i39.i = add i8 %2, 1
  %_0.i.i.i41.i = zext i8 %_3.0.i39.i to i16
  %_0.i1.i.i.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i.i41.i
  %5 = getelementptr inbounds i8, ptr %_0.i1.i.i.i, i16 -1
  %_0.i.i42.i = load i8, ptr %5, align 1
  br label %bb1.i6.i
bb1.i6.i:
  %_0.i.i7.i = tail call noundef i8 %0() #18
  %value.i.i = and i8 %_0.i.i7.i, %_0.i.i42.i
  %_6.i8.i = icmp ult i8 %value.i.i, %_3.0.i39.i
  br i1 %_6.i8.i, label %_ZN7nespick4rule5range12masked_below17h0ab7d0795cf2fc0eE.exit.i, label %bb4.i9.i
bb4.i9.i:
  br i1 %_0.i.i1, label %bb5.i.i, label %bb1.i6.i.backedge
bb5.i.i:
  tail call void %1() #18
  br label %bb1.i6.i.backedge
bb1.i6.i.backedge:
  br label %bb1.i6.i
_ZN7nespick4rule5range12masked_below17h0ab7d0795cf2fc0eE.exit.i:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i6.i ]
  %_0.i.i43.i = zext i8 %value.i.i.lcssa to i16
  %_6.i.i44.i = icmp ugt i16 %area.i, %_0.i.i43.i
  tail call void @llvm.assume(i1 %_6.i.i44.i)
  %_0.i.i45.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i.i43.i
  %_0.i13.i = load i8, ptr %_0.i.i45.i, align 1
  %6 = getelementptr i8, ptr %state.0, i16 %_0.i.i.i41.i
  %_0.i.i47.i = getelementptr i8, ptr %6, i16 -1
  store i8 %_0.i13.i, ptr %_0.i.i47.i, align 1
  store i8 %cell.i.sroa.0.054.i, ptr %_0.i.i45.i, align 1
  br label %bb14.i.i
bb14.i.i:
  %len.i.sroa.0.2.i = phi i8 [ %_3.0.i39.i, %_ZN7nespick4rule5range12masked_below17h0ab7d0795cf2fc0eE.exit.i ], [ %len.i.sroa.0.055.i, %bb12.i.i ]
  %7 = phi i8 [ %_3.0.i39.i, %_ZN7nespick4rule5range12masked_below17h0ab7d0795cf2fc0eE.exit.i ], [ %2, %bb12.i.i ]
  %_3.0.i50.i = add nuw i8 %cell.i.sroa.0.054.i, 1
  %_0.i20.not.i = icmp eq i8 %_3.0.i50.i, %_0.i.i.i
  br i1 %_0.i20.not.i, label %bb16.i.i, label %bb4.i.i
"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$5start28_$u7b$$u7b$closure$u7d$$u7d$17hf955098963195e66E.exit":
  ret void
}

define dso_local noundef i8 @pool_next(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, ptr noalias noundef nonnull readonly align 1 captures(none) %board.0, i16 noundef range(i16 0, -32768) %board.1) unnamed_addr #10 {
start:
  %_41.i = lshr i16 %state.1, 1
  %area.i = add nsw i16 %_41.i, -1
  %_0.i3.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %area.i
  %_16.i3 = shl nsw i16 %area.i, 1
  %_0.i2.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %_16.i3
  %_4.i = load i8, ptr %_0.i2.i, align 1
  %_0.i6 = icmp eq i8 %_4.i, 0
  br i1 %_0.i6, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$10last_empty17h979f94d9394a1910E.exit.thread", label %bb5.i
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
  br i1 %_0.i10, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$10last_empty17h979f94d9394a1910E.exit.thread.sink.split", label %bb9.i
bb9.i:
  %_0.i.i12 = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 %_0.i.i.i
  store i8 0, ptr %_0.i.i12, align 1
  %_3.0.i = add i8 %0, -1
  %_0.i14 = icmp eq i8 %_3.0.i, 0
  br i1 %_0.i14, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$10last_empty17h979f94d9394a1910E.exit.thread.sink.split", label %bb5.i
"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$10last_empty17h979f94d9394a1910E.exit.thread.sink.split":
  %.sink = phi i8 [ 0, %bb9.i ], [ %0, %bb5.i ]
  %.ph = phi i8 [ -1, %bb9.i ], [ %_0.i, %bb5.i ]
  store i8 %.sink, ptr %_0.i2.i, align 1
  br label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$10last_empty17h979f94d9394a1910E.exit.thread"
"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$10last_empty17h979f94d9394a1910E.exit.thread":
  %1 = phi i8 [ -1, %start ], [ %.ph, %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$10last_empty17h979f94d9394a1910E.exit.thread.sink.split" ]
  ret i8 %1
}

define dso_local noundef range(i8 1, 0) i8 @pool_open(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, ptr noalias noundef nonnull readonly align 1 captures(none) %board.0, i16 noundef range(i16 0, -32768) %board.1, ptr noalias noundef nonnull readonly align 1 captures(none) %edges.0, i16 noundef range(i16 0, -32768) %edges.1, i8 noundef %0, i8 noundef %tries, ptr noundef nonnull readonly captures(none) %1, ptr noundef nonnull readonly captures(none) %2) unnamed_addr #1 {
start:
  %_41.i22 = lshr i16 %state.1, 1
  %area.i = add nsw i16 %_41.i22, -1
  %_0.i3.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %area.i
  %_16.i = shl nsw i16 %area.i, 1
  %_0.i2.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %_16.i
  %_0.i.i23 = getelementptr inbounds nuw i8, ptr %_0.i2.i, i16 1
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
  %_25.i = load i8, ptr %_0.i.i23, align 1
  br label %bb16.i
bb5.i:
  %owed.i.sroa.0.1.lcssa = phi i8 [ %owed.i.sroa.0.0, %bb3.i ], [ %_3.0.i55, %bb22.i ]
  %_3.0.i = sub i8 %_0.i.i3, %owed.i.sroa.0.1.lcssa
  %_0.i25 = icmp eq i8 %owed.i.sroa.0.1.lcssa, %_0.i.i3
  br i1 %_0.i25, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$15fill_board_move17h64d12abeb8a2d5ccE.exit.thread", label %bb1.i
bb16.i:
  %tries.sroa.0.1.i81 = phi i8 [ %tries.sroa.0.0.i, %bb16.i.lr.ph ], [ %7, %bb22.i ]
  %owed.i.sroa.0.180 = phi i8 [ %owed.i.sroa.0.0, %bb16.i.lr.ph ], [ %_3.0.i55, %bb22.i ]
  %7 = add i8 %tries.sroa.0.1.i81, -1
  %_0.i.i.not = icmp ult i8 %_25.i, %owed.i.sroa.0.180
  br i1 %_0.i.i.not, label %bb22.i, label %bb19.i
bb1.i:
  %_0.i.i9 = tail call noundef i8 %1() #18
  %value.i = and i8 %_0.i.i9, %_0.i.i31
  %_6.i10 = icmp ult i8 %value.i, %_0.i.i3
  br i1 %_6.i10, label %_ZN7nespick4rule5range12masked_below17h0ab7d0795cf2fc0eE.exit, label %bb4.i11
bb4.i11:
  br i1 %_0.i, label %bb5.i12, label %bb1.i.backedge
bb1.i.backedge:
  br label %bb1.i
bb5.i12:
  tail call void %2() #18
  br label %bb1.i.backedge
_ZN7nespick4rule5range12masked_below17h0ab7d0795cf2fc0eE.exit:
  %value.i.lcssa = phi i8 [ %value.i, %bb1.i ]
  %_0.i7.i.not = icmp ult i8 %value.i.lcssa, %_3.0.i
  br i1 %_0.i7.i.not, label %bb24.i, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$15fill_board_move17h64d12abeb8a2d5ccE.exit.thread"
bb24.i:
  %_11.sroa.0.0.i = phi i8 [ %_3.0.i57, %bb19.i ], [ %_0.i.i3, %_ZN7nespick4rule5range12masked_below17h0ab7d0795cf2fc0eE.exit ]
  %tries.sroa.0.2.i = phi i8 [ %.lcssa, %bb19.i ], [ 0, %_ZN7nespick4rule5range12masked_below17h0ab7d0795cf2fc0eE.exit ]
  %_0.i34.not82 = icmp eq i8 %slot.i.sroa.0.0, 0
  br i1 %_0.i34.not82, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$15fill_board_move17h64d12abeb8a2d5ccE.exit.thread", label %bb3.i.i
bb3.i.i:
  %slot.i.sroa.0.183 = phi i8 [ %_3.0.i35, %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$13keep_if_empty17h30c5dad34a58c104E.exit.i.i" ], [ %slot.i.sroa.0.0, %bb24.i ]
  %_3.0.i35 = add i8 %slot.i.sroa.0.183, -1
  %_0.i.i36 = zext i8 %_3.0.i35 to i16
  %_6.i.i = icmp ugt i16 %area.i, %_0.i.i36
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i37 = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i.i36
  %_0.i15 = load i8, ptr %_0.i.i37, align 1
  %_0.i.i.i.i = icmp ult i8 %_0.i15, %_0.i.i3
  tail call void @llvm.assume(i1 %_0.i.i.i.i)
  %_0.i.i.i = zext i8 %_0.i15 to i16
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
  br i1 %_0.i45.not, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$13keep_if_empty17h30c5dad34a58c104E.exit.i.i", label %bb13.i.i.i
bb13.i.i.i:
  %_0.i.i46 = zext i8 %_3.0.i42 to i16
  %_6.i.i47 = icmp ugt i16 %area.i, %_0.i.i46
  tail call void @llvm.assume(i1 %_6.i.i47)
  %_0.i.i48 = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i.i46
  %_0.i17 = load i8, ptr %_0.i.i48, align 1
  store i8 %_0.i17, ptr %_0.i.i37, align 1
  %_0.i51 = sub i8 0, %slot.i.sroa.0.183
  %_0.i.i52 = zext i8 %_0.i17 to i16
  %_0.i.i53 = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 %_0.i.i52
  store i8 %_0.i51, ptr %_0.i.i53, align 1
  br label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$13keep_if_empty17h30c5dad34a58c104E.exit.i.i"
"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$13keep_if_empty17h30c5dad34a58c104E.exit.i.i":
  %_0.i34.not = icmp eq i8 %_3.0.i35, 0
  br i1 %_0.i34.not, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$15fill_board_move17h64d12abeb8a2d5ccE.exit.thread", label %bb3.i.i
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
  %_0.i15.lcssa = phi i8 [ %_0.i15, %bb3.i.i ]
  %_0.i.i2.i.le = getelementptr i8, ptr %board.0, i16 %_0.i.i.i.lcssa133
  %_6.i.i.i61 = icmp samesign ugt i16 %edges.1, %_0.i.i.i.lcssa133
  tail call void @llvm.assume(i1 %_6.i.i.i61)
  %_0.i.i2.i62 = getelementptr inbounds nuw i8, ptr %edges.0, i16 %_0.i.i.i.lcssa133
  %_0.i.i63 = load i8, ptr %_0.i.i2.i62, align 1
  %9 = icmp eq i8 %_0.i.i63, 0
  br i1 %9, label %bb5.i.i, label %bb3.i.backedge
bb5.i.i:
  %_10.i.i = icmp ugt i8 %_0.i15.lcssa, %0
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
  br i1 %17, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$15fill_board_move17h64d12abeb8a2d5ccE.exit.thread", label %bb3.i.backedge
bb3.i.backedge:
  br label %bb3.i
"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$15fill_board_move17h64d12abeb8a2d5ccE.exit.thread":
  %18 = phi i8 [ -1, %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$13keep_if_empty17h30c5dad34a58c104E.exit.i.i" ], [ %_0.i15.lcssa, %bb5.i.i ], [ -1, %_ZN7nespick4rule5range12masked_below17h0ab7d0795cf2fc0eE.exit ], [ -1, %bb5.i ], [ -1, %bb24.i ]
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
  br i1 %_0.i20.not, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$4pick17h50afc9d39c1af401E.exit", label %bb4.i
bb4.i:
  %_0.i.i.i = zext i8 %_7.i to i16
  %_0.i1.i.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i.i
  %2 = getelementptr inbounds i8, ptr %_0.i1.i.i, i16 -1
  %_0.i.i21 = load i8, ptr %2, align 1
  br label %bb1.i7
bb1.i7:
  %_0.i.i = tail call noundef i8 %0() #18
  %value.i = and i8 %_0.i.i, %_0.i.i21
  %_6.i8 = icmp ult i8 %value.i, %_7.i
  br i1 %_6.i8, label %_ZN7nespick4rule5range12masked_below17h0ab7d0795cf2fc0eE.exit, label %bb4.i9
bb4.i9:
  br i1 %_0.i, label %bb5.i, label %bb1.i7.backedge
bb1.i7.backedge:
  br label %bb1.i7
bb5.i:
  tail call void %1() #18
  br label %bb1.i7.backedge
_ZN7nespick4rule5range12masked_below17h0ab7d0795cf2fc0eE.exit:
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
  br i1 %_0.i27, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$4pick17h50afc9d39c1af401E.exit", label %bb7.i.i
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
"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$4pick17h50afc9d39c1af401E.exit":
  %.default.i = phi i8 [ -1, %bb1.i ], [ %_0.i11, %_ZN7nespick4rule5range12masked_below17h0ab7d0795cf2fc0eE.exit ]
  ret i8 %.default.i
}

define dso_local void @preview_fill(ptr noalias noundef nonnull align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1, ptr noalias noundef align 1 captures(none) dereferenceable(1) %at, ptr noalias noundef nonnull writeonly align 1 captures(none) %queue.0, i16 noundef range(i16 0, -32768) %queue.1, i1 noundef zeroext %0, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %1, ptr noundef nonnull readonly captures(none) %2) unnamed_addr #1 {
start:
  %_5.i = trunc i16 %queue.1 to i8
  %_0.i.i.i11.not = icmp eq i8 %_5.i, 0
  br i1 %_0.i.i.i11.not, label %_ZN7nespick4rule7preview4fill17h9e6872fe1515c84eE.exit, label %bb5.i.lr.ph
bb5.i.lr.ph:
  %3 = trunc i16 %items.1 to i8
  %_0.i14.i = icmp samesign ugt i16 %masks.1, 32
  %_10.i.i = add i8 %3, -1
  %_0.i.i17.i = zext i8 %_10.i.i to i16
  %_0.i1.i18.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i17.i
  %4 = getelementptr inbounds i8, ptr %_0.i1.i18.i, i16 -1
  br label %bb5.i
bb5.i:
  %iter.i.sroa.0.012 = phi i8 [ 0, %bb5.i.lr.ph ], [ %_0.i.i.i.i, %"_ZN7program7console7entries11preview_bag12preview_fill28_$u7b$$u7b$closure$u7d$$u7d$17hb4b265c51b03f583E.exit" ]
  %_0.i.i.i.i = add nuw i8 %iter.i.sroa.0.012, 1
  %_7.i.i = load i8, ptr %at, align 1
  %_0.i.i27.i = zext i8 %_7.i.i to i16
  %_6.i.i32.i = icmp samesign ugt i16 %items.1, %_0.i.i27.i
  tail call void @llvm.assume(i1 %_6.i.i32.i)
  %_0.i.i33.i = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i27.i
  %_0.i.i4 = load i8, ptr %_0.i.i33.i, align 1
  %5 = icmp eq i8 %_7.i.i, 0
  %left.sroa.0.0.i.i = select i1 %5, i8 %3, i8 %_7.i.i
  %refills.sroa.0.0.i.i = and i1 %0, %5
  br i1 %refills.sroa.0.0.i.i, label %bb3.i.i, label %bb2.i.i5
bb3.i.i:
  %_0.i19.i = load i8, ptr %4, align 1
  br label %bb1.i.i.i
bb1.i.i.i:
  %_0.i.i.i.i7 = tail call noundef i8 %1() #18
  %value.i.i.i = and i8 %_0.i.i.i.i7, %_0.i19.i
  %_6.i.i.i = icmp ult i8 %value.i.i.i, %_10.i.i
  br i1 %_6.i.i.i, label %_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit.i, label %bb4.i.i.i
bb4.i.i.i:
  br i1 %_0.i14.i, label %bb5.i.i.i, label %bb1.i.i.i.backedge
bb5.i.i.i:
  tail call void %2() #18
  br label %bb1.i.i.i.backedge
bb1.i.i.i.backedge:
  br label %bb1.i.i.i
_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit.i:
  %value.i.i.i.lcssa = phi i8 [ %value.i.i.i, %bb1.i.i.i ]
  %6 = add nuw i8 %value.i.i.i.lcssa, 1
  %.pre.i = zext i8 %left.sroa.0.0.i.i to i16
  br label %"_ZN7program7console7entries11preview_bag12preview_fill28_$u7b$$u7b$closure$u7d$$u7d$17hb4b265c51b03f583E.exit"
bb2.i.i5:
  %_0.i.i.i6 = zext i8 %left.sroa.0.0.i.i to i16
  %_0.i1.i.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i.i6
  %7 = getelementptr inbounds i8, ptr %_0.i1.i.i, i16 -1
  %_0.i16.i = load i8, ptr %7, align 1
  br label %bb1.i.i5.i
bb1.i.i5.i:
  %_0.i.i.i7.i = tail call noundef i8 %1() #18
  %value.i.i8.i = and i8 %_0.i.i.i7.i, %_0.i16.i
  %_6.i.i9.i = icmp ult i8 %value.i.i8.i, %left.sroa.0.0.i.i
  br i1 %_6.i.i9.i, label %"_ZN7program7console7entries11preview_bag12preview_fill28_$u7b$$u7b$closure$u7d$$u7d$17hb4b265c51b03f583E.exit", label %bb4.i.i10.i
bb4.i.i10.i:
  br i1 %_0.i14.i, label %bb5.i.i11.i, label %bb1.i.i5.i.backedge
bb5.i.i11.i:
  tail call void %2() #18
  br label %bb1.i.i5.i.backedge
bb1.i.i5.i.backedge:
  br label %bb1.i.i5.i
"_ZN7program7console7entries11preview_bag12preview_fill28_$u7b$$u7b$closure$u7d$$u7d$17hb4b265c51b03f583E.exit":
  %_0.i.i20.pre-phi.i = phi i16 [ %.pre.i, %_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit.i ], [ %_0.i.i.i6, %bb1.i.i5.i ]
  %chosen.sroa.0.0.i.i = phi i8 [ %6, %_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit.i ], [ %value.i.i8.i, %bb1.i.i5.i ]
  %_0.i1.i21.i = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i20.pre-phi.i
  %8 = getelementptr inbounds i8, ptr %_0.i1.i21.i, i16 -1
  %_0.i22.i = load i8, ptr %8, align 1
  %_0.i.i25.i = zext i8 %chosen.sroa.0.0.i.i to i16
  %_6.i.i34.i = icmp samesign ugt i16 %items.1, %_0.i.i25.i
  tail call void @llvm.assume(i1 %_6.i.i34.i)
  %_0.i.i35.i = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i25.i
  %_0.i31.i = load i8, ptr %_0.i.i35.i, align 1
  store i8 %_0.i22.i, ptr %_0.i.i35.i, align 1
  store i8 %_0.i31.i, ptr %8, align 1
  %9 = add i8 %left.sroa.0.0.i.i, -1
  store i8 %9, ptr %at, align 1
  %_0.i.i = zext i8 %iter.i.sroa.0.012 to i16
  %_0.i.i8 = getelementptr inbounds nuw i8, ptr %queue.0, i16 %_0.i.i
  store i8 %_0.i.i4, ptr %_0.i.i8, align 1
  %_0.i.i.i = icmp ult i8 %_0.i.i.i.i, %_5.i
  br i1 %_0.i.i.i, label %bb5.i, label %_ZN7nespick4rule7preview4fill17h9e6872fe1515c84eE.exit
_ZN7nespick4rule7preview4fill17h9e6872fe1515c84eE.exit:
  ret void
}

define dso_local noundef i8 @preview_next(ptr noalias noundef nonnull align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1, ptr noalias noundef align 1 captures(none) dereferenceable(1) %at, ptr noalias noundef nonnull align 1 captures(none) %queue.0, i16 noundef range(i16 0, -32768) %queue.1, i1 noundef zeroext %no_repeat, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_7.i = load i8, ptr %at, align 1
  %_0.i.i30 = zext i8 %_7.i to i16
  %_6.i.i39 = icmp samesign ugt i16 %items.1, %_0.i.i30
  tail call void @llvm.assume(i1 %_6.i.i39)
  %_0.i.i40 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i30
  %_0.i = load i8, ptr %_0.i.i40, align 1
  %2 = icmp eq i8 %_7.i, 0
  %3 = trunc i16 %items.1 to i8
  %left.sroa.0.0.i = select i1 %2, i8 %3, i8 %_7.i
  %refills.sroa.0.0.i = and i1 %no_repeat, %2
  br i1 %refills.sroa.0.0.i, label %bb3.i, label %bb2.i
bb3.i:
  %_10.i = add i8 %3, -1
  %_0.i.i18 = zext i8 %_10.i to i16
  %_0.i1.i19 = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i18
  %4 = getelementptr inbounds i8, ptr %_0.i1.i19, i16 -1
  %_0.i20 = load i8, ptr %4, align 1
  %_0.i15 = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i
bb1.i.i:
  %_0.i.i.i = tail call noundef i8 %0() #18
  %value.i.i = and i8 %_0.i.i.i, %_0.i20
  %_6.i.i = icmp ult i8 %value.i.i, %_10.i
  br i1 %_6.i.i, label %_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit, label %bb4.i.i
bb4.i.i:
  br i1 %_0.i15, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #18
  br label %bb1.i.i.backedge
_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %5 = add nuw i8 %value.i.i.lcssa, 1
  %.pre = zext i8 %left.sroa.0.0.i to i16
  br label %_ZN7nespick4rule3bag7swap_in17h00567965c46b90e7E.exit
bb2.i:
  %_0.i.i = zext i8 %left.sroa.0.0.i to i16
  %_0.i1.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i
  %6 = getelementptr inbounds i8, ptr %_0.i1.i, i16 -1
  %_0.i17 = load i8, ptr %6, align 1
  %_0.i14 = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i5
bb1.i.i5:
  %_0.i.i.i7 = tail call noundef i8 %0() #18
  %value.i.i8 = and i8 %_0.i.i.i7, %_0.i17
  %_6.i.i9 = icmp ult i8 %value.i.i8, %left.sroa.0.0.i
  br i1 %_6.i.i9, label %_ZN7nespick4rule3bag7swap_in17h00567965c46b90e7E.exit, label %bb4.i.i10
bb4.i.i10:
  br i1 %_0.i14, label %bb5.i.i11, label %bb1.i.i5.backedge
bb1.i.i5.backedge:
  br label %bb1.i.i5
bb5.i.i11:
  tail call void %1() #18
  br label %bb1.i.i5.backedge
_ZN7nespick4rule3bag7swap_in17h00567965c46b90e7E.exit:
  %_0.i.i21.pre-phi = phi i16 [ %.pre, %_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit ], [ %_0.i.i, %bb1.i.i5 ]
  %chosen.sroa.0.0.i = phi i8 [ %5, %_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit ], [ %value.i.i8, %bb1.i.i5 ]
  %_0.i1.i22 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i21.pre-phi
  %7 = getelementptr inbounds i8, ptr %_0.i1.i22, i16 -1
  %_0.i23 = load i8, ptr %7, align 1
  %_0.i.i28 = zext i8 %chosen.sroa.0.0.i to i16
  %_6.i.i41 = icmp samesign ugt i16 %items.1, %_0.i.i28
  tail call void @llvm.assume(i1 %_6.i.i41)
  %_0.i.i42 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i28
  %_0.i35 = load i8, ptr %_0.i.i42, align 1
  store i8 %_0.i23, ptr %_0.i.i42, align 1
  store i8 %_0.i35, ptr %7, align 1
  %8 = add i8 %left.sroa.0.0.i, -1
  store i8 %8, ptr %at, align 1
  %9 = trunc i16 %queue.1 to i8
  %10 = icmp eq i8 %9, 0
  br i1 %10, label %_ZN7nespick4rule7preview4push17h1e9291f8865ec9bcE.exit, label %bb2.i16
bb2.i16:
  %result.sroa.0.0.i48 = phi i8 [ %_0.i37, %bb2.i16 ], [ %_0.i, %_ZN7nespick4rule3bag7swap_in17h00567965c46b90e7E.exit ]
  %slot.sroa.0.0.i47 = phi i8 [ %11, %bb2.i16 ], [ %9, %_ZN7nespick4rule3bag7swap_in17h00567965c46b90e7E.exit ]
  %11 = add i8 %slot.sroa.0.0.i47, -1
  %_0.i.i26 = zext i8 %11 to i16
  %_6.i.i44 = icmp samesign ugt i16 %queue.1, %_0.i.i26
  tail call void @llvm.assume(i1 %_6.i.i44)
  %_0.i.i45 = getelementptr inbounds nuw i8, ptr %queue.0, i16 %_0.i.i26
  %_0.i37 = load i8, ptr %_0.i.i45, align 1
  store i8 %result.sroa.0.0.i48, ptr %_0.i.i45, align 1
  %12 = icmp eq i8 %11, 0
  br i1 %12, label %_ZN7nespick4rule7preview4push17h1e9291f8865ec9bcE.exit, label %bb2.i16
_ZN7nespick4rule7preview4push17h1e9291f8865ec9bcE.exit:
  %result.sroa.0.0.i.lcssa = phi i8 [ %_0.i, %_ZN7nespick4rule3bag7swap_in17h00567965c46b90e7E.exit ], [ %_0.i37, %bb2.i16 ]
  ret i8 %result.sroa.0.0.i.lcssa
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
  %_2.i = icmp ugt i16 %flat, 255
  br i1 %_2.i, label %bb5.i.i, label %bb2.i4.i
bb5.i.i:
  %_10.sroa.0.0.copyload.i.i = load i16, ptr %state, align 1
  %_8.i7.i = icmp eq i16 %_10.sroa.0.0.copyload.i.i, %flat
  br i1 %_8.i7.i, label %bb3.i, label %bb8.i.i, !prof !w1073205.2146410443
bb2.i4.i:
  %_3.i = trunc nuw i16 %flat to i8
  %_7.i.i = load i8, ptr %state, align 1
  %_6.i.i = icmp eq i8 %_7.i.i, %_3.i
  br i1 %_6.i.i, label %bb3.i, label %bb4.i5.i, !prof !w1073205.2146410443
bb4.i5.i:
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
  br i1 %3, label %bb17.i, label %"_ZN4core4bool22_$LT$impl$u20$bool$GT$4then17hd176259e6a6fbc90E.exit.thread"
bb4.i.i:
  %4 = icmp eq i16 %_6.sroa.0.0.copyload.i.i, %last
  br i1 %4, label %bb17.i, label %"_ZN4core4bool22_$LT$impl$u20$bool$GT$4then17hd176259e6a6fbc90E.exit.thread"
"_ZN4core4bool22_$LT$impl$u20$bool$GT$4then17hd176259e6a6fbc90E.exit.thread":
  %_13.i.i = add i16 %_6.sroa.0.0.copyload.i.i, %step
  store i16 %_13.i.i, ptr %added.i, align 1
  tail call void asm sideeffect "", "~{memory}"() #18
  %_3.i.i = add i16 %_13.i.i, %base
  br label %bb7.i
bb7.i:
  %high.sroa.6.0.i.in.in = phi i16 [ %_3.i.i, %"_ZN4core4bool22_$LT$impl$u20$bool$GT$4then17hd176259e6a6fbc90E.exit.thread" ], [ %base, %bb4.i5.i ], [ %base, %bb8.i.i ]
  %high.sroa.6.0.i.in = lshr i16 %high.sroa.6.0.i.in.in, 8
  %high.sroa.6.0.i = trunc nuw i16 %high.sroa.6.0.i.in to i8
  %_0.i3.i = tail call noundef i8 %0() #18
  %_20.not.i = icmp ult i8 %_0.i3.i, %high.sroa.6.0.i
  br i1 %_20.not.i, label %bb17.i, label %bb9.i
bb17.i:
  br i1 %_2.i, label %bb18.i, label %bb19.i
bb9.i:
  %_21.not.i = icmp eq i8 %_0.i3.i, %high.sroa.6.0.i
  br i1 %_21.not.i, label %bb10.i, label %_ZN7nespick4rule9fine_pity9next_ramp17heafaa1d8b9ec4a47E.exit
bb10.i:
  tail call void asm sideeffect "", "~{memory}"() #18
  %_0.i.i.i = tail call noundef i8 %0() #18
  %_25.i = load i8, ptr %added.i, align 1
  %_26.i = trunc i16 %base to i8
  %_0.i.i = add i8 %_25.i, %_26.i
  %_22.not.i = icmp ult i8 %_0.i.i.i, %_0.i.i
  br i1 %_22.not.i, label %bb17.i, label %_ZN7nespick4rule9fine_pity9next_ramp17heafaa1d8b9ec4a47E.exit
bb19.i:
  store i8 0, ptr %state, align 1
  store i16 0, ptr %added.i, align 1
  br label %_ZN7nespick4rule9fine_pity9next_ramp17heafaa1d8b9ec4a47E.exit
bb18.i:
  %5 = getelementptr inbounds nuw i8, ptr %state, i16 1
  store i8 0, ptr %5, align 1
  br label %bb19.i
_ZN7nespick4rule9fine_pity9next_ramp17heafaa1d8b9ec4a47E.exit:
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
  %_0.i.i = tail call noundef i8 %0() #18
  %value.i = and i8 %_0.i.i, %_0.i1
  %_6.not.i = icmp ugt i8 %value.i, %_0.i
  br i1 %_6.not.i, label %bb4.i, label %_ZN7nespick4rule5range6masked17h4cb704eb0c2091e1E.exit
bb4.i:
  tail call void %1() #18
  br label %bb1.i
_ZN7nespick4rule5range6masked17h4cb704eb0c2091e1E.exit:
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
  %_0.i.i.i = tail call noundef i8 %0() #18
  %value.i.i = and i8 %_0.i.i.i, %_0.i5.i
  %_6.not.i.i = icmp ugt i8 %value.i.i, %max
  br i1 %_6.not.i.i, label %bb4.i.i, label %_ZN7nespick5range5up_to17hbe05dc1931cc914eE.exit
bb4.i.i:
  br i1 %_0.i.i, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #18
  br label %bb1.i.i.backedge
_ZN7nespick5range5up_to17hbe05dc1931cc914eE.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  ret i8 %value.i.i.lcssa
}

define dso_local noundef i8 @rare_repeat_next(ptr noalias noundef align 1 captures(none) dereferenceable(1) %previous, i8 noundef %highest, i16 noundef %threshold, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %2 = icmp eq i16 %threshold, 0
  br i1 %2, label %bb4.i, label %bb1.i
bb4.i:
  %_4.i = add i8 %highest, -1
  %_3.i.i = lshr i8 %_4.i, 1
  %3 = or i8 %_3.i.i, %_4.i
  %_4.i3.i = lshr i8 %3, 2
  %4 = or i8 %_4.i3.i, %3
  %_7.i4.i = lshr i8 %4, 4
  %_0.i5.i = or i8 %_7.i4.i, %4
  %_2.i.i7 = and i8 %_0.i5.i, -31
  %_0.i.i8 = icmp ugt i8 %_2.i.i7, %_4.i
  br label %bb1.i.i
bb1.i.i:
  %_0.i.i.i = tail call noundef i8 %0() #18
  %value.i.i = and i8 %_0.i.i.i, %_0.i5.i
  %_6.not.i.i = icmp ugt i8 %value.i.i, %_4.i
  br i1 %_6.not.i.i, label %bb4.i.i, label %_ZN7nespick5range5up_to17hbe05dc1931cc914eE.exit
bb4.i.i:
  br i1 %_0.i.i8, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #18
  br label %bb1.i.i.backedge
_ZN7nespick5range5up_to17hbe05dc1931cc914eE.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %_7.i6 = load i8, ptr %previous, align 1
  %_5.i = icmp eq i8 %value.i.i.lcssa, %_7.i6
  %spec.store.select.i = select i1 %_5.i, i8 %highest, i8 %value.i.i.lcssa
  store i8 %spec.store.select.i, ptr %previous, align 1
  br label %_ZN7nespick4rule11rare_repeat4next17h818120fea0c3e629E.exit
bb1.i:
  %.sroa.0.0.extract.trunc.i = trunc i16 %threshold to i8
  %.sroa.4.0.extract.shift.i = lshr i16 %threshold, 8
  %.sroa.4.0.extract.trunc.i = trunc nuw i16 %.sroa.4.0.extract.shift.i to i8
  %_0.i.i = tail call noundef i8 %0() #18
  %_7.i = icmp slt i16 %threshold, 0
  br i1 %_7.i, label %bb3.i1, label %bb11.i
bb11.i:
  %_11.i = icmp ugt i8 %_0.i.i, %.sroa.4.0.extract.trunc.i
  br i1 %_11.i, label %bb4.i, label %bb13.i, !prof !w2000.1
bb3.i1:
  %_8.i = icmp ult i8 %_0.i.i, %.sroa.4.0.extract.trunc.i
  br i1 %_8.i, label %bb3.i, label %bb5.i
bb13.i:
  %_13.not.i = icmp eq i8 %_0.i.i, %.sroa.4.0.extract.trunc.i
  br i1 %_13.not.i, label %bb16.i, label %bb3.i
bb16.i:
  tail call void asm sideeffect "", "~{memory}"() #18
  %_0.i.i5 = tail call noundef i8 %0() #18
  %5 = icmp ult i8 %_0.i.i5, %.sroa.0.0.extract.trunc.i
  br i1 %5, label %bb3.i, label %bb4.i
bb5.i:
  %_9.i = icmp eq i8 %_0.i.i, %.sroa.4.0.extract.trunc.i
  br i1 %_9.i, label %_ZN7nespick4rule4odds8is_below17h6b3cb0a434016063E.exit, label %bb4.i
_ZN7nespick4rule4odds8is_below17h6b3cb0a434016063E.exit:
  tail call void asm sideeffect "", "~{memory}"() #18
  %_0.i.i3 = tail call noundef i8 %0() #18
  %6 = icmp ult i8 %_0.i.i3, %.sroa.0.0.extract.trunc.i
  br i1 %6, label %bb3.i, label %bb4.i
bb3.i:
  %7 = load i8, ptr %previous, align 1
  br label %_ZN7nespick4rule11rare_repeat4next17h818120fea0c3e629E.exit
_ZN7nespick4rule11rare_repeat4next17h818120fea0c3e629E.exit:
  %_0.sroa.0.0.i = phi i8 [ %spec.store.select.i, %_ZN7nespick5range5up_to17hbe05dc1931cc914eE.exit ], [ %7, %bb3.i ]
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
  %_0.i.i.i = tail call noundef i8 %0() #18
  %value.i.i = and i8 %_0.i.i.i, %_0.i5.i
  %_6.not.i.i = icmp ugt i8 %value.i.i, %_8.i
  br i1 %_6.not.i.i, label %bb4.i.i, label %_ZN7nespick5range5up_to17hbe05dc1931cc914eE.exit
bb4.i.i:
  br i1 %_0.i.i1, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #18
  br label %bb1.i.i.backedge
_ZN7nespick5range5up_to17hbe05dc1931cc914eE.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %4 = trunc i16 %items.1 to i8
  %first.i = load i8, ptr %head, align 1
  %_0.i.i3 = zext i8 %first.i to i16
  %_6.i.i = icmp samesign ugt i16 %items.1, %_0.i.i3
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i11 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i3
  %_0.i7 = load i8, ptr %_0.i.i11, align 1
  %_0.0.i.i = sub i8 %first.i, %value.i.i.lcssa
  %_0.1.i.i = icmp ult i8 %first.i, %value.i.i.lcssa
  br i1 %_0.1.i.i, label %bb2.i, label %_ZN7nespick4rule8ring_lru4slot17hce136e83d4ce44eaE.exit
bb2.i:
  %_0.i.i = add i8 %_0.0.i.i, %4
  br label %_ZN7nespick4rule8ring_lru4slot17hce136e83d4ce44eaE.exit
_ZN7nespick4rule8ring_lru4slot17hce136e83d4ce44eaE.exit:
  %slot.sroa.0.0.i = phi i8 [ %_0.i.i, %bb2.i ], [ %_0.0.i.i, %_ZN7nespick5range5up_to17hbe05dc1931cc914eE.exit ]
  %_0.i.i2 = zext i8 %slot.sroa.0.0.i to i16
  %_6.i.i12 = icmp samesign ugt i16 %items.1, %_0.i.i2
  tail call void @llvm.assume(i1 %_6.i.i12)
  %_0.i.i13 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i2
  %_0.i9 = load i8, ptr %_0.i.i13, align 1
  store i8 %_0.i7, ptr %_0.i.i13, align 1
  store i8 %_0.i9, ptr %_0.i.i11, align 1
  %5 = icmp eq i8 %first.i, 0
  %len.sroa.0.0.i = select i1 %5, i8 %4, i8 %first.i
  %6 = add i8 %len.sroa.0.0.i, -1
  store i8 %6, ptr %head, align 1
  ret i8 %_0.i9
}

define dso_local noundef i16 @scaled_range_next(i16 noundef %count, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #1 {
start:
  %_0.i6.i = tail call noundef i8 %0() #18
  %.sroa.0.0.extract.trunc.i19.i = trunc i16 %count to i8
  %.sroa.4.0.extract.shift.i20.i = lshr i16 %count, 8
  %.sroa.4.0.extract.trunc.i21.i = trunc nuw i16 %.sroa.4.0.extract.shift.i20.i to i8
  %2 = icmp sgt i16 %count, -1
  %.byte.i.i = select i1 %2, i8 0, i8 %_0.i6.i
  %3 = and i8 %.sroa.4.0.extract.trunc.i21.i, 64
  %4 = icmp eq i8 %3, 0
  %.byte.i.i8 = select i1 %4, i8 0, i8 %_0.i6.i
  %5 = and i8 %.sroa.4.0.extract.trunc.i21.i, 32
  %6 = icmp eq i8 %5, 0
  %.byte.i.i15 = select i1 %6, i8 0, i8 %_0.i6.i
  %7 = and i8 %.sroa.4.0.extract.trunc.i21.i, 16
  %8 = icmp eq i8 %7, 0
  %.byte.i.i22 = select i1 %8, i8 0, i8 %_0.i6.i
  %9 = shl i8 %.byte.i.i, 4
  %10 = shl i8 %.byte.i.i8, 3
  %11 = shl i8 %.byte.i.i15, 2
  %12 = add i8 %10, %11
  %13 = add i8 %9, %12
  %14 = shl i8 %.byte.i.i22, 1
  %15 = and i8 %.sroa.4.0.extract.trunc.i21.i, 8
  %16 = icmp eq i8 %15, 0
  %.byte.i.i29 = select i1 %16, i8 0, i8 %_0.i6.i
  %_4.i24 = add i8 %14, %.byte.i.i29
  %_0.i.i30 = add i8 %_4.i24, %13
  %17 = and i8 %.sroa.4.0.extract.trunc.i21.i, 4
  %18 = icmp eq i8 %17, 0
  %.byte.i.i36 = select i1 %18, i8 0, i8 %_0.i6.i
  %19 = and i8 %.sroa.4.0.extract.trunc.i21.i, 2
  %20 = icmp eq i8 %19, 0
  %.byte.i.i43 = select i1 %20, i8 0, i8 %_0.i6.i
  %21 = shl i8 %_0.i.i30, 3
  %22 = shl i8 %.byte.i.i36, 2
  %23 = shl i8 %.byte.i.i43, 1
  %24 = add i8 %22, %23
  %_4.i45 = add i8 %21, %24
  %25 = and i8 %.sroa.4.0.extract.trunc.i21.i, 1
  %26 = icmp eq i8 %25, 0
  %.byte.i.i50 = select i1 %26, i8 0, i8 %_0.i6.i
  %_0.i.i51 = add i8 %_4.i45, %.byte.i.i50
  %27 = lshr i8 %.byte.i.i50, 1
  %_0.i = zext nneg i8 %27 to i16
  %_0.i.i63 = zext i8 %.byte.i.i43 to i16
  %_4.i64 = add nuw nsw i16 %_0.i, %_0.i.i63
  %_0.i65 = lshr i16 %_4.i64, 1
  %_0.i.i71 = zext i8 %.byte.i.i36 to i16
  %_4.i72 = add nuw nsw i16 %_0.i65, %_0.i.i71
  %_0.i73 = lshr i16 %_4.i72, 1
  %_0.i.i79 = zext i8 %.byte.i.i29 to i16
  %_4.i80 = add nuw nsw i16 %_0.i73, %_0.i.i79
  %_0.i81 = lshr i16 %_4.i80, 1
  %_0.i.i87 = zext i8 %.byte.i.i22 to i16
  %_4.i88 = add nuw nsw i16 %_0.i81, %_0.i.i87
  %_0.i89 = lshr i16 %_4.i88, 1
  %_0.i.i95 = zext i8 %.byte.i.i15 to i16
  %_4.i96 = add nuw nsw i16 %_0.i89, %_0.i.i95
  %_0.i97 = lshr i16 %_4.i96, 1
  %_0.i.i103 = zext i8 %.byte.i.i8 to i16
  %_4.i104 = add nuw nsw i16 %_0.i97, %_0.i.i103
  %_0.i105 = lshr i16 %_4.i104, 1
  %_0.i.i111 = zext i8 %.byte.i.i to i16
  %_4.i112 = add nuw nsw i16 %_0.i105, %_0.i.i111
  %28 = shl nuw i16 %_4.i112, 7
  %.sroa.42.0.insert.ext.i39.i = and i16 %28, -256
  %.sroa.01.0.insert.ext.i41.i = zext i8 %_0.i.i51 to i16
  %.sroa.01.0.insert.insert.i42.i = or disjoint i16 %.sroa.42.0.insert.ext.i39.i, %.sroa.01.0.insert.ext.i41.i
  %29 = and i8 %.sroa.0.0.extract.trunc.i19.i, 1
  %30 = icmp eq i8 %29, 0
  %.byte.i.i118 = select i1 %30, i8 0, i8 %_0.i6.i
  %31 = lshr i8 %.byte.i.i118, 1
  %_0.i121 = zext nneg i8 %31 to i16
  %32 = and i8 %.sroa.0.0.extract.trunc.i19.i, 2
  %33 = icmp eq i8 %32, 0
  %.byte.i.i126 = select i1 %33, i8 0, i8 %_0.i6.i
  %_0.i.i127 = zext i8 %.byte.i.i126 to i16
  %_4.i128 = add nuw nsw i16 %_0.i121, %_0.i.i127
  %_0.i129 = lshr i16 %_4.i128, 1
  %34 = and i8 %.sroa.0.0.extract.trunc.i19.i, 4
  %35 = icmp eq i8 %34, 0
  %.byte.i.i134 = select i1 %35, i8 0, i8 %_0.i6.i
  %_0.i.i135 = zext i8 %.byte.i.i134 to i16
  %_4.i136 = add nuw nsw i16 %_0.i129, %_0.i.i135
  %_0.i137 = lshr i16 %_4.i136, 1
  %36 = and i8 %.sroa.0.0.extract.trunc.i19.i, 8
  %37 = icmp eq i8 %36, 0
  %.byte.i.i142 = select i1 %37, i8 0, i8 %_0.i6.i
  %_0.i.i143 = zext i8 %.byte.i.i142 to i16
  %_4.i144 = add nuw nsw i16 %_0.i137, %_0.i.i143
  %_0.i145 = lshr i16 %_4.i144, 1
  %38 = and i8 %.sroa.0.0.extract.trunc.i19.i, 16
  %39 = icmp eq i8 %38, 0
  %.byte.i.i150 = select i1 %39, i8 0, i8 %_0.i6.i
  %_0.i.i151 = zext i8 %.byte.i.i150 to i16
  %_4.i152 = add nuw nsw i16 %_0.i145, %_0.i.i151
  %_0.i153 = lshr i16 %_4.i152, 1
  %40 = and i8 %.sroa.0.0.extract.trunc.i19.i, 32
  %41 = icmp eq i8 %40, 0
  %.byte.i.i158 = select i1 %41, i8 0, i8 %_0.i6.i
  %_0.i.i159 = zext i8 %.byte.i.i158 to i16
  %_4.i160 = add nuw nsw i16 %_0.i153, %_0.i.i159
  %_0.i161 = lshr i16 %_4.i160, 1
  %42 = and i8 %.sroa.0.0.extract.trunc.i19.i, 64
  %43 = icmp eq i8 %42, 0
  %.byte.i.i166 = select i1 %43, i8 0, i8 %_0.i6.i
  %_0.i.i167 = zext i8 %.byte.i.i166 to i16
  %_4.i168 = add nuw nsw i16 %_0.i161, %_0.i.i167
  %_0.i169 = lshr i16 %_4.i168, 1
  %44 = icmp sgt i8 %.sroa.0.0.extract.trunc.i19.i, -1
  %.byte.i.i174 = select i1 %44, i8 0, i8 %_0.i6.i
  %_0.i.i175 = zext i8 %.byte.i.i174 to i16
  %_4.i176 = add nuw nsw i16 %_0.i169, %_0.i.i175
  %_0.i177 = lshr i16 %_4.i176, 1
  %_10.i54.i = add nuw i16 %.sroa.01.0.insert.insert.i42.i, %_0.i177
  %45 = shl i8 %.byte.i.i174, 4
  %46 = shl i8 %.byte.i.i166, 3
  %47 = shl i8 %.byte.i.i158, 2
  %48 = add i8 %46, %47
  %49 = add i8 %45, %48
  %50 = shl i8 %.byte.i.i150, 1
  %_4.i205 = add i8 %50, %.byte.i.i142
  %_0.i.i211 = add i8 %_4.i205, %49
  %51 = shl i8 %_0.i.i211, 3
  %52 = shl i8 %.byte.i.i134, 2
  %53 = shl i8 %.byte.i.i126, 1
  %54 = add i8 %52, %53
  %_4.i226 = add i8 %51, %54
  %_0.i.i232 = add i8 %_4.i226, %.byte.i.i118
  %_6.i = icmp ugt i16 %count, 255
  %_0.i2.i = sub i8 0, %.sroa.0.0.extract.trunc.i19.i
  %_7.not.i = icmp ugt i8 %_0.i.i232, %_0.i2.i
  %or.cond = select i1 %_6.i, i1 true, i1 %_7.not.i
  br i1 %or.cond, label %bb7.i, label %_ZN7nespick4rule10wide_range6scaled17hf3a8b62ecb746088E.exit
bb7.i:
  %_0.i4.i = tail call noundef i8 %0() #18
  %.byte.i.i237 = select i1 %2, i8 0, i8 %_0.i4.i
  %.byte.i.i244 = select i1 %4, i8 0, i8 %_0.i4.i
  %.byte.i.i251 = select i1 %6, i8 0, i8 %_0.i4.i
  %.byte.i.i258 = select i1 %8, i8 0, i8 %_0.i4.i
  %55 = shl i8 %.byte.i.i237, 4
  %56 = shl i8 %.byte.i.i244, 3
  %57 = shl i8 %.byte.i.i251, 2
  %58 = add i8 %56, %57
  %59 = add i8 %55, %58
  %60 = shl i8 %.byte.i.i258, 1
  %.byte.i.i265 = select i1 %16, i8 0, i8 %_0.i4.i
  %_4.i260 = add i8 %60, %.byte.i.i265
  %_0.i.i266 = add i8 %_4.i260, %59
  %.byte.i.i272 = select i1 %18, i8 0, i8 %_0.i4.i
  %.byte.i.i279 = select i1 %20, i8 0, i8 %_0.i4.i
  %61 = shl i8 %_0.i.i266, 3
  %62 = shl i8 %.byte.i.i272, 2
  %63 = shl i8 %.byte.i.i279, 1
  %64 = add i8 %62, %63
  %_4.i281 = add i8 %61, %64
  %.byte.i.i286 = select i1 %26, i8 0, i8 %_0.i4.i
  %_0.i.i287 = add i8 %_4.i281, %.byte.i.i286
  %65 = lshr i8 %.byte.i.i286, 1
  %_0.i295 = zext nneg i8 %65 to i16
  %_0.i.i301 = zext i8 %.byte.i.i279 to i16
  %_4.i302 = add nuw nsw i16 %_0.i295, %_0.i.i301
  %_0.i303 = lshr i16 %_4.i302, 1
  %_0.i.i309 = zext i8 %.byte.i.i272 to i16
  %_4.i310 = add nuw nsw i16 %_0.i303, %_0.i.i309
  %_0.i311 = lshr i16 %_4.i310, 1
  %_0.i.i317 = zext i8 %.byte.i.i265 to i16
  %_4.i318 = add nuw nsw i16 %_0.i311, %_0.i.i317
  %_0.i319 = lshr i16 %_4.i318, 1
  %_0.i.i325 = zext i8 %.byte.i.i258 to i16
  %_4.i326 = add nuw nsw i16 %_0.i319, %_0.i.i325
  %_0.i327 = lshr i16 %_4.i326, 1
  %_0.i.i333 = zext i8 %.byte.i.i251 to i16
  %_4.i334 = add nuw nsw i16 %_0.i327, %_0.i.i333
  %_0.i335 = lshr i16 %_4.i334, 1
  %_0.i.i341 = zext i8 %.byte.i.i244 to i16
  %_4.i342 = add nuw nsw i16 %_0.i335, %_0.i.i341
  %_0.i343 = lshr i16 %_4.i342, 1
  %_0.i.i349 = zext i8 %.byte.i.i237 to i16
  %_4.i350 = add nuw nsw i16 %_0.i343, %_0.i.i349
  %66 = shl nuw i16 %_4.i350, 7
  %.sroa.42.0.insert.ext.i.i = and i16 %66, -256
  %.sroa.01.0.insert.ext.i.i = zext i8 %_0.i.i287 to i16
  %.sroa.01.0.insert.insert.i.i = or disjoint i16 %.sroa.42.0.insert.ext.i.i, %.sroa.01.0.insert.ext.i.i
  %67 = lshr i8 %_0.i4.i, 1
  %68 = select i1 %30, i8 0, i8 %67
  %_0.i359 = zext nneg i8 %68 to i16
  %.byte.i.i364 = select i1 %33, i8 0, i8 %_0.i4.i
  %_0.i.i365 = zext i8 %.byte.i.i364 to i16
  %_4.i366 = add nuw nsw i16 %_0.i359, %_0.i.i365
  %_0.i367 = lshr i16 %_4.i366, 1
  %.byte.i.i372 = select i1 %35, i8 0, i8 %_0.i4.i
  %_0.i.i373 = zext i8 %.byte.i.i372 to i16
  %_4.i374 = add nuw nsw i16 %_0.i367, %_0.i.i373
  %_0.i375 = lshr i16 %_4.i374, 1
  %.byte.i.i380 = select i1 %37, i8 0, i8 %_0.i4.i
  %_0.i.i381 = zext i8 %.byte.i.i380 to i16
  %_4.i382 = add nuw nsw i16 %_0.i375, %_0.i.i381
  %_0.i383 = lshr i16 %_4.i382, 1
  %.byte.i.i388 = select i1 %39, i8 0, i8 %_0.i4.i
  %_0.i.i389 = zext i8 %.byte.i.i388 to i16
  %_4.i390 = add nuw nsw i16 %_0.i383, %_0.i.i389
  %_0.i391 = lshr i16 %_4.i390, 1
  %.byte.i.i396 = select i1 %41, i8 0, i8 %_0.i4.i
  %_0.i.i397 = zext i8 %.byte.i.i396 to i16
  %_4.i398 = add nuw nsw i16 %_0.i391, %_0.i.i397
  %_0.i399 = lshr i16 %_4.i398, 1
  %.byte.i.i404 = select i1 %43, i8 0, i8 %_0.i4.i
  %_0.i.i405 = zext i8 %.byte.i.i404 to i16
  %_4.i406 = add nuw nsw i16 %_0.i399, %_0.i.i405
  %_0.i407 = lshr i16 %_4.i406, 1
  %.byte.i.i412 = select i1 %44, i8 0, i8 %_0.i4.i
  %_0.i.i413 = zext i8 %.byte.i.i412 to i16
  %_4.i414 = add nuw nsw i16 %_0.i407, %_0.i.i413
  %_0.i415 = lshr i16 %_4.i414, 1
  %_10.i.i = add nuw i16 %.sroa.01.0.insert.insert.i.i, %_0.i415
  %.sroa.0.0.extract.trunc.i = trunc i16 %_10.i.i to i8
  %.sroa.4.0.extract.shift.i = lshr i16 %_10.i.i, 8
  %_16.i = add i16 %.sroa.4.0.extract.shift.i, %_10.i54.i
  %69 = xor i8 %_0.i.i232, -1
  %_0.1.i.i = icmp ult i8 %69, %.sroa.0.0.extract.trunc.i
  %_0.i3.i = zext i1 %_0.1.i.i to i16
  %70 = add i16 %_16.i, %_0.i3.i
  br label %_ZN7nespick4rule10wide_range6scaled17hf3a8b62ecb746088E.exit
_ZN7nespick4rule10wide_range6scaled17hf3a8b62ecb746088E.exit:
  %whole.sroa.0.0.i = phi i16 [ %_10.i54.i, %start ], [ %70, %bb7.i ]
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
  %_6.i12 = icmp ugt i8 %2, 1
  br i1 %_6.i12, label %bb2.i.lr.ph, label %_ZN7nespick4rule7shuffle8by_table17hff1c95c52a53060aE.exit
bb2.i.lr.ph:
  %_0.i.i = icmp samesign ugt i16 %masks.1, 32
  br label %bb2.i
bb2.i:
  %left.sroa.0.0.i13 = phi i8 [ %2, %bb2.i.lr.ph ], [ %_11.i, %_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit.i ]
  %_0.i.i1 = zext i8 %left.sroa.0.0.i13 to i16
  %_0.i1.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i1
  %3 = getelementptr inbounds i8, ptr %_0.i1.i, i16 -1
  %_0.i = load i8, ptr %3, align 1
  br label %bb1.i.i.i
bb1.i.i.i:
  %_0.i.i.i.i = tail call noundef i8 %0() #18
  %value.i.i.i = and i8 %_0.i.i.i.i, %_0.i
  %_6.i.i.i = icmp ult i8 %value.i.i.i, %left.sroa.0.0.i13
  br i1 %_6.i.i.i, label %_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit.i, label %bb4.i.i.i
bb4.i.i.i:
  br i1 %_0.i.i, label %bb5.i.i.i, label %bb1.i.i.i.backedge
bb1.i.i.i.backedge:
  br label %bb1.i.i.i
bb5.i.i.i:
  tail call void %1() #18
  br label %bb1.i.i.i.backedge
_ZN7nespick4rule5range14below_by_table17hd18ec7c28cadbc11E.exit.i:
  %value.i.i.i.lcssa = phi i8 [ %value.i.i.i, %bb1.i.i.i ]
  %_11.i = add i8 %left.sroa.0.0.i13, -1
  %_0.i.i1.i = zext i8 %value.i.i.i.lcssa to i16
  %_6.i.i = icmp samesign ugt i16 %entries.1, %_0.i.i1.i
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i7 = getelementptr inbounds nuw i8, ptr %entries.0, i16 %_0.i.i1.i
  %_0.i5 = load i8, ptr %_0.i.i7, align 1
  %_0.i.i.i = zext i8 %_11.i to i16
  %_6.i.i8 = icmp samesign ugt i16 %entries.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i8)
  %_0.i.i9 = getelementptr inbounds nuw i8, ptr %entries.0, i16 %_0.i.i.i
  %_0.i3 = load i8, ptr %_0.i.i9, align 1
  store i8 %_0.i3, ptr %_0.i.i7, align 1
  store i8 %_0.i5, ptr %_0.i.i9, align 1
  %_6.i = icmp ugt i8 %_11.i, 1
  br i1 %_6.i, label %bb2.i, label %_ZN7nespick4rule7shuffle8by_table17hff1c95c52a53060aE.exit
_ZN7nespick4rule7shuffle8by_table17hff1c95c52a53060aE.exit:
  ret void
}

define dso_local void @shuffle_next(ptr noalias noundef nonnull align 1 captures(none) %entries.0, i16 noundef range(i16 0, -32768) %entries.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %2 = tail call noundef range(i16 0, 32767) i16 @llvm.usub.sat.i16(i16 range(i16 0, -32768) %entries.1, i16 1)
  %3 = trunc i16 %2 to i8
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %_ZN7nespick4rule7shuffle5short17hd5e7a52ca13f214fE.exit, label %bb4.i.lr.ph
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
  %last.sroa.0.0.i9 = phi i8 [ %3, %bb4.i.lr.ph ], [ %10, %_ZN7nespick4rule5range6masked17h4cb704eb0c2091e1E.exit.i ]
  %mask.sroa.0.0.i8 = phi i8 [ %_0.i12.i, %bb4.i.lr.ph ], [ %mask.sroa.0.1.i, %_ZN7nespick4rule5range6masked17h4cb704eb0c2091e1E.exit.i ]
  %_10.i = lshr i8 %mask.sroa.0.0.i8, 1
  %_8.i = icmp eq i8 %last.sroa.0.0.i9, %_10.i
  %mask.sroa.0.1.i = select i1 %_8.i, i8 %last.sroa.0.0.i9, i8 %mask.sroa.0.0.i8
  br label %bb1.i.i
bb1.i.i:
  %_0.i.i.i = tail call noundef i8 %0() #18
  %value.i.i = and i8 %_0.i.i.i, %mask.sroa.0.1.i
  %_6.not.i.i = icmp ugt i8 %value.i.i, %last.sroa.0.0.i9
  br i1 %_6.not.i.i, label %bb4.i.i, label %_ZN7nespick4rule5range6masked17h4cb704eb0c2091e1E.exit.i
bb4.i.i:
  br i1 %_0.i13.i, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #18
  br label %bb1.i.i.backedge
_ZN7nespick4rule5range6masked17h4cb704eb0c2091e1E.exit.i:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %_0.i11.i = zext i8 %last.sroa.0.0.i9 to i16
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
  %10 = add i8 %last.sroa.0.0.i9, -1
  %11 = icmp eq i8 %10, 0
  br i1 %11, label %_ZN7nespick4rule7shuffle5short17hd5e7a52ca13f214fE.exit, label %bb4.i
_ZN7nespick4rule7shuffle5short17hd5e7a52ca13f214fE.exit:
  ret void
}

define dso_local noundef i8 @steady_weighted_next(i8 noundef %first, i8 noundef %last, i1 noundef zeroext %is_crowded, ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %highs.0, i16 noundef range(i16 0, -32768) %highs.1, ptr noalias noundef nonnull readonly align 1 captures(none) %lows.0, i16 noundef range(i16 0, -32768) %lows.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #1 {
start:
  %_8.i = sub i8 %last, %first
  %_7.i = icmp ugt i8 %_8.i, 15
  %_0.i7.i = tail call noundef i8 %0() #18
  br i1 %_7.i, label %bb1.i, label %bb3.i
bb3.i:
  %_5.i159 = lshr i8 %_8.i, 1
  %middle.i160 = add i8 %_5.i159, %first
  %_7.not.i161 = icmp eq i8 %first, %last
  br i1 %is_crowded, label %bb16.i, label %bb5.i
bb1.i:
  %_7.i302 = icmp ult i8 %_8.i, 96
  br i1 %_7.i302, label %bb2.i, label %bb27.i.preheader
bb27.i.preheader:
  %_31.not.i1423 = icmp eq i8 %first, %last
  br i1 %_31.not.i1423, label %_ZN7nespick4rule8weighted9first_not17h31e1dc5f38df0b06E.exit, label %bb28.i
bb28.i:
  %index.sroa.0.0.i3031425 = phi i8 [ %index.sroa.0.1.i307, %bb32.i306 ], [ %first, %bb27.i.preheader ]
  %last.sroa.0.0.i1424 = phi i8 [ %last.sroa.0.1.i, %bb32.i306 ], [ %last, %bb27.i.preheader ]
  %_37.i304 = sub i8 %last.sroa.0.0.i1424, %index.sroa.0.0.i3031425
  %_36.i = lshr i8 %_37.i304, 1
  %middle.i305 = add i8 %_36.i, %index.sroa.0.0.i3031425
  %_0.i.i.i = zext i8 %middle.i305 to i16
  %_6.i.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i2.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i
  %_0.i.i345 = load i8, ptr %_0.i.i2.i, align 1
  %_0.i346 = icmp ugt i8 %_0.i7.i, %_0.i.i345
  br i1 %_0.i346, label %bb30.i308, label %bb32.i306
bb30.i308:
  %2 = add i8 %middle.i305, 1
  br label %bb32.i306
bb32.i306:
  %last.sroa.0.1.i = phi i8 [ %last.sroa.0.0.i1424, %bb30.i308 ], [ %middle.i305, %bb28.i ]
  %index.sroa.0.1.i307 = phi i8 [ %2, %bb30.i308 ], [ %index.sroa.0.0.i3031425, %bb28.i ]
  %_31.not.i = icmp eq i8 %index.sroa.0.1.i307, %last.sroa.0.1.i
  br i1 %_31.not.i, label %_ZN7nespick4rule8weighted9first_not17h31e1dc5f38df0b06E.exit, label %bb28.i
bb12.i313:
  br i1 %is_quartered.i, label %bb13.i, label %bb17.i
bb2.i:
  %_10.i311 = lshr i8 %_8.i, 1
  %middle1.i312 = add i8 %_10.i311, %first
  %quarter.i = lshr i8 %_8.i, 2
  %is_quartered.i = icmp samesign ugt i8 %_8.i, 23
  %_0.i.i.i351 = zext i8 %middle1.i312 to i16
  %_6.i.i.i352 = icmp samesign ugt i16 %highs.1, %_0.i.i.i351
  tail call void @llvm.assume(i1 %_6.i.i.i352)
  %_0.i.i2.i353 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i351
  %_0.i.i354 = load i8, ptr %_0.i.i2.i353, align 1
  %_0.i355 = icmp ugt i8 %_0.i7.i, %_0.i.i354
  br i1 %_0.i355, label %bb4.i317, label %bb12.i313
bb4.i317:
  br i1 %is_quartered.i, label %bb5.i318, label %bb9.i
bb17.i:
  %_0.i16.i = add i8 %first, -1
  br label %bb21.i.preheader
bb13.i:
  %_24.i = add i8 %quarter.i, %first
  %_0.i.i.i360 = zext i8 %_24.i to i16
  %_6.i.i.i361 = icmp samesign ugt i16 %highs.1, %_0.i.i.i360
  tail call void @llvm.assume(i1 %_6.i.i.i361)
  %_0.i.i2.i362 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i360
  %_0.i.i363 = load i8, ptr %_0.i.i2.i362, align 1
  %_0.i364 = icmp ugt i8 %_0.i7.i, %_0.i.i363
  br i1 %_0.i364, label %bb21.i.preheader, label %bb17.i
bb9.i:
  br label %bb21.i.preheader
bb5.i318:
  %3 = add i8 %middle1.i312, %quarter.i
  %_0.i.i.i369 = zext i8 %3 to i16
  %_6.i.i.i370 = icmp samesign ugt i16 %highs.1, %_0.i.i.i369
  tail call void @llvm.assume(i1 %_6.i.i.i370)
  %_0.i.i2.i371 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i369
  %_0.i.i372 = load i8, ptr %_0.i.i2.i371, align 1
  %_0.i373 = icmp ugt i8 %_0.i7.i, %_0.i.i372
  br i1 %_0.i373, label %bb21.i.preheader, label %bb9.i
bb21.i.preheader:
  %index.sroa.0.2.i.ph = phi i8 [ %3, %bb5.i318 ], [ %middle1.i312, %bb9.i ], [ %_0.i16.i, %bb17.i ], [ %_24.i, %bb13.i ]
  br label %bb21.i
bb21.i:
  %index.sroa.0.2.i = phi i8 [ %_0.i.i314, %bb21.i ], [ %index.sroa.0.2.i.ph, %bb21.i.preheader ]
  %_0.i.i314 = add i8 %index.sroa.0.2.i, 1
  %_0.i.i.i378 = zext i8 %_0.i.i314 to i16
  %_6.i.i.i379 = icmp samesign ugt i16 %highs.1, %_0.i.i.i378
  tail call void @llvm.assume(i1 %_6.i.i.i379)
  %_0.i.i2.i380 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i378
  %_0.i.i381 = load i8, ptr %_0.i.i2.i380, align 1
  %_0.i382 = icmp ugt i8 %_0.i7.i, %_0.i.i381
  br i1 %_0.i382, label %bb21.i, label %_ZN7nespick4rule8weighted9first_not17h31e1dc5f38df0b06E.exit
_ZN7nespick4rule8weighted9first_not17h31e1dc5f38df0b06E.exit:
  %_0.sroa.0.0.i309 = phi i8 [ %_0.i.i314, %bb21.i ], [ %last, %bb27.i.preheader ], [ %last.sroa.0.1.i, %bb32.i306 ]
  %_0.i.i326 = zext i8 %_0.sroa.0.0.i309 to i16
  %_6.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i326
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i383 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i326
  %_0.i335 = load i8, ptr %_0.i.i383, align 1
  %_10.i = icmp eq i8 %_0.i7.i, %_0.i335
  br i1 %_10.i, label %bb4.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb4.i:
  tail call void asm sideeffect "", "~{memory}"() #18
  %_0.i.i296 = tail call noundef i8 %0() #18
  br i1 %is_crowded, label %bb10.i8, label %bb6.i
bb6.i:
  %_6.i.i384 = icmp samesign ugt i16 %lows.1, %_0.i.i326
  tail call void @llvm.assume(i1 %_6.i.i384)
  %_0.i.i385 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i326
  %_0.i337 = load i8, ptr %_0.i.i385, align 1
  %_17.i = icmp ugt i8 %_0.i.i296, %_0.i337
  %_0.i.i7 = zext i1 %_17.i to i8
  %4 = add i8 %_0.sroa.0.0.i309, %_0.i.i7
  br label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb10.i8:
  %index.sroa.0.1.i = phi i8 [ %5, %bb14.i ], [ %_0.sroa.0.0.i309, %bb4.i ]
  %_0.i.i322 = zext i8 %index.sroa.0.1.i to i16
  %_6.i.i386 = icmp samesign ugt i16 %highs.1, %_0.i.i322
  tail call void @llvm.assume(i1 %_6.i.i386)
  %_0.i.i387 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i322
  %_0.i339 = load i8, ptr %_0.i.i387, align 1
  %_19.i = icmp eq i8 %_0.i7.i, %_0.i339
  br i1 %_19.i, label %bb12.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb12.i:
  %_6.i.i388 = icmp samesign ugt i16 %lows.1, %_0.i.i322
  tail call void @llvm.assume(i1 %_6.i.i388)
  %_0.i.i389 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i322
  %_0.i341 = load i8, ptr %_0.i.i389, align 1
  %_22.i = icmp ugt i8 %_0.i.i296, %_0.i341
  br i1 %_22.i, label %bb14.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb14.i:
  %5 = add i8 %index.sroa.0.1.i, 1
  br label %bb10.i8
bb5.i:
  br i1 %_7.not.i161, label %bb138.i38.thread, label %bb1.i24
bb80.i26:
  %_93.i27 = lshr i8 %_8.i, 2
  %middle1.i28 = add i8 %_93.i27, %first
  %_95.not.i29 = icmp eq i8 %_5.i159, 0
  br i1 %_95.not.i29, label %bb119.i32, label %bb81.i30
bb1.i24:
  %_0.i.i.i392 = zext i8 %middle.i160 to i16
  %_6.i.i.i393 = icmp samesign ugt i16 %highs.1, %_0.i.i.i392
  tail call void @llvm.assume(i1 %_6.i.i.i393)
  %_0.i.i2.i394 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i392
  %_0.i.i395 = load i8, ptr %_0.i.i2.i394, align 1
  %_3.i396.not = icmp ugt i8 %_0.i7.i, %_0.i.i395
  br i1 %_3.i396.not, label %bb8.i92, label %bb80.i26
bb8.i92:
  %_15.i93 = add i8 %middle.i160, 1
  %_17.i94 = sub i8 %last, %_15.i93
  %_16.i95 = lshr i8 %_17.i94, 1
  %middle15.i96 = add i8 %_16.i95, %_15.i93
  %_18.not.i97 = icmp eq i8 %_15.i93, %last
  br i1 %_18.not.i97, label %bb138.i38.thread, label %bb10.i98
bb119.i32:
  %_137.i33 = lshr i8 %_8.i, 3
  %middle3.i34 = add i8 %_137.i33, %first
  %_139.not.i35 = icmp eq i8 %_93.i27, 0
  br i1 %_139.not.i35, label %bb138.i38, label %bb120.i36
bb81.i30:
  %_0.i.i.i402 = zext i8 %middle1.i28 to i16
  %_6.i.i.i403 = icmp samesign ugt i16 %highs.1, %_0.i.i.i402
  tail call void @llvm.assume(i1 %_6.i.i.i403)
  %_0.i.i2.i404 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i402
  %_0.i.i405 = load i8, ptr %_0.i.i2.i404, align 1
  %_3.i406.not = icmp ugt i8 %_0.i7.i, %_0.i.i405
  br i1 %_3.i406.not, label %bb87.i62, label %bb119.i32
bb87.i62:
  %_103.i63 = add i8 %middle1.i28, 1
  %_105.i64 = sub i8 %middle.i160, %_103.i63
  %_104.i65 = lshr i8 %_105.i64, 1
  %middle9.i66 = add i8 %_104.i65, %_103.i63
  %_106.not.i67 = icmp eq i8 %_103.i63, %middle.i160
  br i1 %_106.not.i67, label %bb138.i38.thread, label %bb89.i68
bb138.i38:
  %_161.not.i41 = icmp eq i8 %_137.i33, 0
  br i1 %_161.not.i41, label %bb138.i38.thread, label %bb139.i42
bb120.i36:
  %_0.i.i.i412 = zext i8 %middle3.i34 to i16
  %_6.i.i.i413 = icmp samesign ugt i16 %highs.1, %_0.i.i.i412
  tail call void @llvm.assume(i1 %_6.i.i.i413)
  %_0.i.i2.i414 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i412
  %_0.i.i415 = load i8, ptr %_0.i.i2.i414, align 1
  %_3.i416.not = icmp ugt i8 %_0.i7.i, %_0.i.i415
  br i1 %_3.i416.not, label %bb126.i50, label %bb138.i38
bb126.i50:
  %_147.i51 = add i8 %middle3.i34, 1
  %_149.i52 = sub i8 %middle1.i28, %_147.i51
  %_148.i53 = lshr i8 %_149.i52, 1
  %middle7.i54 = add i8 %_148.i53, %_147.i51
  %_150.not.i55 = icmp eq i8 %_147.i51, %middle1.i28
  br i1 %_150.not.i55, label %bb138.i38.thread, label %bb128.i56
bb139.i42:
  %_0.i.i.i422 = zext i8 %first to i16
  %_6.i.i.i423 = icmp samesign ugt i16 %highs.1, %_0.i.i.i422
  tail call void @llvm.assume(i1 %_6.i.i.i423)
  %_0.i.i2.i424 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i422
  %_0.i.i425 = load i8, ptr %_0.i.i2.i424, align 1
  %_3.i426.not = icmp ugt i8 %_0.i7.i, %_0.i.i425
  br i1 %_3.i426.not, label %bb145.i47, label %bb138.i38.thread
bb145.i47:
  %_168.i48 = add i8 %first, 1
  br label %bb138.i38.thread
bb128.i56:
  %_0.i.i.i432 = zext i8 %middle7.i54 to i16
  %_6.i.i.i433 = icmp samesign ugt i16 %highs.1, %_0.i.i.i432
  tail call void @llvm.assume(i1 %_6.i.i.i433)
  %_0.i.i2.i434 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i432
  %_0.i.i435 = load i8, ptr %_0.i.i2.i434, align 1
  %_3.i436.not = icmp ugt i8 %_0.i7.i, %_0.i.i435
  br i1 %_3.i436.not, label %bb134.i59, label %bb138.i38.thread
bb134.i59:
  %_157.i60 = add i8 %middle7.i54, 1
  br label %bb138.i38.thread
bb107.i70:
  %_126.i71 = lshr i8 %_105.i64, 2
  %middle11.i72 = add i8 %_126.i71, %_103.i63
  %_128.not.i73 = icmp eq i8 %_104.i65, 0
  br i1 %_128.not.i73, label %bb138.i38.thread, label %bb108.i74
bb89.i68:
  %_0.i.i.i442 = zext i8 %middle9.i66 to i16
  %_6.i.i.i443 = icmp samesign ugt i16 %highs.1, %_0.i.i.i442
  tail call void @llvm.assume(i1 %_6.i.i.i443)
  %_0.i.i2.i444 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i442
  %_0.i.i445 = load i8, ptr %_0.i.i2.i444, align 1
  %_3.i446.not = icmp ugt i8 %_0.i7.i, %_0.i.i445
  br i1 %_3.i446.not, label %bb95.i80, label %bb107.i70
bb95.i80:
  %_114.i81 = add i8 %middle9.i66, 1
  %_116.i82 = sub i8 %middle.i160, %_114.i81
  %_115.i83 = lshr i8 %_116.i82, 1
  %middle13.i84 = add i8 %_115.i83, %_114.i81
  %_117.not.i85 = icmp eq i8 %_114.i81, %middle.i160
  br i1 %_117.not.i85, label %bb138.i38.thread, label %bb97.i86
bb108.i74:
  %_0.i.i.i452 = zext i8 %middle11.i72 to i16
  %_6.i.i.i453 = icmp samesign ugt i16 %highs.1, %_0.i.i.i452
  tail call void @llvm.assume(i1 %_6.i.i.i453)
  %_0.i.i2.i454 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i452
  %_0.i.i455 = load i8, ptr %_0.i.i2.i454, align 1
  %_3.i456.not = icmp ugt i8 %_0.i7.i, %_0.i.i455
  br i1 %_3.i456.not, label %bb114.i77, label %bb138.i38.thread
bb114.i77:
  %_135.i78 = add i8 %middle11.i72, 1
  br label %bb138.i38.thread
bb97.i86:
  %_0.i.i.i462 = zext i8 %middle13.i84 to i16
  %_6.i.i.i463 = icmp samesign ugt i16 %highs.1, %_0.i.i.i462
  tail call void @llvm.assume(i1 %_6.i.i.i463)
  %_0.i.i2.i464 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i462
  %_0.i.i465 = load i8, ptr %_0.i.i2.i464, align 1
  %_3.i466.not = icmp ugt i8 %_0.i7.i, %_0.i.i465
  br i1 %_3.i466.not, label %bb103.i89, label %bb138.i38.thread
bb103.i89:
  %_124.i90 = add i8 %middle13.i84, 1
  br label %bb138.i38.thread
bb48.i100:
  %_60.i101 = lshr i8 %_17.i94, 2
  %middle17.i102 = add i8 %_60.i101, %_15.i93
  %_62.not.i103 = icmp eq i8 %_16.i95, 0
  br i1 %_62.not.i103, label %bb67.i106, label %bb49.i104
bb10.i98:
  %_0.i.i.i472 = zext i8 %middle15.i96 to i16
  %_6.i.i.i473 = icmp samesign ugt i16 %highs.1, %_0.i.i.i472
  tail call void @llvm.assume(i1 %_6.i.i.i473)
  %_0.i.i2.i474 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i472
  %_0.i.i475 = load i8, ptr %_0.i.i2.i474, align 1
  %_3.i476.not = icmp ugt i8 %_0.i7.i, %_0.i.i475
  br i1 %_3.i476.not, label %bb16.i128, label %bb48.i100
bb16.i128:
  %_26.i129 = add i8 %middle15.i96, 1
  %_28.i130 = sub i8 %last, %_26.i129
  %_27.i131 = lshr i8 %_28.i130, 1
  %middle23.i132 = add i8 %_27.i131, %_26.i129
  %_29.not.i133 = icmp eq i8 %_26.i129, %last
  br i1 %_29.not.i133, label %bb138.i38.thread, label %bb18.i134
bb67.i106:
  %_82.i107 = lshr i8 %_17.i94, 3
  %middle19.i108 = add i8 %_82.i107, %_15.i93
  %_84.not.i109 = icmp eq i8 %_60.i101, 0
  br i1 %_84.not.i109, label %bb138.i38.thread, label %bb68.i110
bb49.i104:
  %_0.i.i.i482 = zext i8 %middle17.i102 to i16
  %_6.i.i.i483 = icmp samesign ugt i16 %highs.1, %_0.i.i.i482
  tail call void @llvm.assume(i1 %_6.i.i.i483)
  %_0.i.i2.i484 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i482
  %_0.i.i485 = load i8, ptr %_0.i.i2.i484, align 1
  %_3.i486.not = icmp ugt i8 %_0.i7.i, %_0.i.i485
  br i1 %_3.i486.not, label %bb55.i116, label %bb67.i106
bb55.i116:
  %_70.i117 = add i8 %middle17.i102, 1
  %_72.i118 = sub i8 %middle15.i96, %_70.i117
  %_71.i119 = lshr i8 %_72.i118, 1
  %middle21.i120 = add i8 %_71.i119, %_70.i117
  %_73.not.i121 = icmp eq i8 %_70.i117, %middle15.i96
  br i1 %_73.not.i121, label %bb138.i38.thread, label %bb57.i122
bb68.i110:
  %_0.i.i.i492 = zext i8 %middle19.i108 to i16
  %_6.i.i.i493 = icmp samesign ugt i16 %highs.1, %_0.i.i.i492
  tail call void @llvm.assume(i1 %_6.i.i.i493)
  %_0.i.i2.i494 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i492
  %_0.i.i495 = load i8, ptr %_0.i.i2.i494, align 1
  %_3.i496.not = icmp ugt i8 %_0.i7.i, %_0.i.i495
  br i1 %_3.i496.not, label %bb74.i113, label %bb138.i38.thread
bb74.i113:
  %_91.i114 = add i8 %middle19.i108, 1
  br label %bb138.i38.thread
bb57.i122:
  %_0.i.i.i502 = zext i8 %middle21.i120 to i16
  %_6.i.i.i503 = icmp samesign ugt i16 %highs.1, %_0.i.i.i502
  tail call void @llvm.assume(i1 %_6.i.i.i503)
  %_0.i.i2.i504 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i502
  %_0.i.i505 = load i8, ptr %_0.i.i2.i504, align 1
  %_3.i506.not = icmp ugt i8 %_0.i7.i, %_0.i.i505
  br i1 %_3.i506.not, label %bb63.i125, label %bb138.i38.thread
bb63.i125:
  %_80.i126 = add i8 %middle21.i120, 1
  br label %bb138.i38.thread
bb36.i136:
  %_49.i137 = lshr i8 %_28.i130, 2
  %middle25.i138 = add i8 %_49.i137, %_26.i129
  %_51.not.i139 = icmp eq i8 %_27.i131, 0
  br i1 %_51.not.i139, label %bb138.i38.thread, label %bb37.i140
bb18.i134:
  %_0.i.i.i512 = zext i8 %middle23.i132 to i16
  %_6.i.i.i513 = icmp samesign ugt i16 %highs.1, %_0.i.i.i512
  tail call void @llvm.assume(i1 %_6.i.i.i513)
  %_0.i.i2.i514 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i512
  %_0.i.i515 = load i8, ptr %_0.i.i2.i514, align 1
  %_3.i516.not = icmp ugt i8 %_0.i7.i, %_0.i.i515
  br i1 %_3.i516.not, label %bb24.i146, label %bb36.i136
bb24.i146:
  %_37.i147 = add i8 %middle23.i132, 1
  %_39.i148 = sub i8 %last, %_37.i147
  %_38.i149 = lshr i8 %_39.i148, 1
  %middle27.i150 = add i8 %_38.i149, %_37.i147
  %_40.not.i151 = icmp eq i8 %_37.i147, %last
  br i1 %_40.not.i151, label %bb138.i38.thread, label %bb26.i152
bb37.i140:
  %_0.i.i.i522 = zext i8 %middle25.i138 to i16
  %_6.i.i.i523 = icmp samesign ugt i16 %highs.1, %_0.i.i.i522
  tail call void @llvm.assume(i1 %_6.i.i.i523)
  %_0.i.i2.i524 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i522
  %_0.i.i525 = load i8, ptr %_0.i.i2.i524, align 1
  %_3.i526.not = icmp ugt i8 %_0.i7.i, %_0.i.i525
  br i1 %_3.i526.not, label %bb43.i143, label %bb138.i38.thread
bb43.i143:
  %_58.i144 = add i8 %middle25.i138, 1
  br label %bb138.i38.thread
bb26.i152:
  %_0.i.i.i532 = zext i8 %middle27.i150 to i16
  %_6.i.i.i533 = icmp samesign ugt i16 %highs.1, %_0.i.i.i532
  tail call void @llvm.assume(i1 %_6.i.i.i533)
  %_0.i.i2.i534 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i532
  %_0.i.i535 = load i8, ptr %_0.i.i2.i534, align 1
  %_3.i536.not = icmp ugt i8 %_0.i7.i, %_0.i.i535
  br i1 %_3.i536.not, label %bb32.i155, label %bb138.i38.thread
bb32.i155:
  %_47.i156 = add i8 %middle27.i150, 1
  br label %bb138.i38.thread
bb138.i38.thread:
  %6 = phi i8 [ %last, %bb16.i128 ], [ %last, %bb24.i146 ], [ %_26.i129, %bb36.i136 ], [ %middle15.i96, %bb55.i116 ], [ %_15.i93, %bb67.i106 ], [ %middle.i160, %bb95.i80 ], [ %_103.i63, %bb107.i70 ], [ %middle1.i28, %bb126.i50 ], [ %first, %bb138.i38 ], [ %_168.i48, %bb145.i47 ], [ %first, %bb139.i42 ], [ %_157.i60, %bb134.i59 ], [ %_37.i147, %bb26.i152 ], [ %_147.i51, %bb128.i56 ], [ %_135.i78, %bb114.i77 ], [ %_103.i63, %bb108.i74 ], [ %_124.i90, %bb103.i89 ], [ %last, %bb8.i92 ], [ %_114.i81, %bb97.i86 ], [ %_91.i114, %bb74.i113 ], [ %_15.i93, %bb68.i110 ], [ %_80.i126, %bb63.i125 ], [ %last, %bb5.i ], [ %_70.i117, %bb57.i122 ], [ %_58.i144, %bb43.i143 ], [ %_26.i129, %bb37.i140 ], [ %_47.i156, %bb32.i155 ], [ %middle.i160, %bb87.i62 ]
  %_0.i.i328 = zext i8 %6 to i16
  %_6.i.i538 = icmp samesign ugt i16 %highs.1, %_0.i.i328
  tail call void @llvm.assume(i1 %_6.i.i538)
  %_0.i.i539 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i328
  %_0.i333 = load i8, ptr %_0.i.i539, align 1
  %_15.not.i = icmp eq i8 %_0.i7.i, %_0.i333
  br i1 %_15.not.i, label %bb10.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb16.i:
  br i1 %_7.not.i161, label %bb19.i, label %bb1.i162
bb80.i164:
  %_93.i165 = lshr i8 %_8.i, 2
  %middle1.i166 = add i8 %_93.i165, %first
  %_95.not.i167 = icmp eq i8 %_5.i159, 0
  br i1 %_95.not.i167, label %bb119.i170, label %bb81.i168
bb1.i162:
  %_0.i.i.i543 = zext i8 %middle.i160 to i16
  %_6.i.i.i544 = icmp samesign ugt i16 %highs.1, %_0.i.i.i543
  tail call void @llvm.assume(i1 %_6.i.i.i544)
  %_0.i.i9.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i543
  %_0.i8.i = load i8, ptr %_0.i.i9.i, align 1
  %_3.i545 = icmp ult i8 %_0.i7.i, %_0.i8.i
  br i1 %_3.i545, label %bb80.i164, label %bb3.i546
bb3.i546:
  %_7.not.i547 = icmp eq i8 %_0.i7.i, %_0.i8.i
  br i1 %_7.not.i547, label %bb18.i, label %bb8.i230
bb8.i230:
  %_15.i231 = add i8 %middle.i160, 1
  %_17.i232 = sub i8 %last, %_15.i231
  %_16.i233 = lshr i8 %_17.i232, 1
  %middle15.i234 = add i8 %_16.i233, %_15.i231
  %_18.not.i235 = icmp eq i8 %_15.i231, %last
  br i1 %_18.not.i235, label %bb19.i, label %bb10.i236
bb119.i170:
  %_137.i171 = lshr i8 %_8.i, 3
  %middle3.i172 = add i8 %_137.i171, %first
  %_139.not.i173 = icmp eq i8 %_93.i165, 0
  br i1 %_139.not.i173, label %bb138.i176, label %bb120.i174
bb81.i168:
  %_0.i.i.i554 = zext i8 %middle1.i166 to i16
  %_6.i.i.i555 = icmp samesign ugt i16 %highs.1, %_0.i.i.i554
  tail call void @llvm.assume(i1 %_6.i.i.i555)
  %_0.i.i9.i556 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i554
  %_0.i8.i557 = load i8, ptr %_0.i.i9.i556, align 1
  %_3.i558 = icmp ult i8 %_0.i7.i, %_0.i8.i557
  br i1 %_3.i558, label %bb119.i170, label %bb3.i559
bb3.i559:
  %_7.not.i560 = icmp eq i8 %_0.i7.i, %_0.i8.i557
  br i1 %_7.not.i560, label %bb18.i, label %bb87.i200
bb87.i200:
  %_103.i201 = add i8 %middle1.i166, 1
  %_105.i202 = sub i8 %middle.i160, %_103.i201
  %_104.i203 = lshr i8 %_105.i202, 1
  %middle9.i204 = add i8 %_104.i203, %_103.i201
  %_106.not.i205 = icmp eq i8 %_103.i201, %middle.i160
  br i1 %_106.not.i205, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb89.i206
bb138.i176:
  %_161.not.i179 = icmp eq i8 %_137.i171, 0
  br i1 %_161.not.i179, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb139.i180
bb120.i174:
  %_0.i.i.i569 = zext i8 %middle3.i172 to i16
  %_6.i.i.i570 = icmp samesign ugt i16 %highs.1, %_0.i.i.i569
  tail call void @llvm.assume(i1 %_6.i.i.i570)
  %_0.i.i9.i571 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i569
  %_0.i8.i572 = load i8, ptr %_0.i.i9.i571, align 1
  %_3.i573 = icmp ult i8 %_0.i7.i, %_0.i8.i572
  br i1 %_3.i573, label %bb138.i176, label %bb3.i574
bb3.i574:
  %_7.not.i575 = icmp eq i8 %_0.i7.i, %_0.i8.i572
  br i1 %_7.not.i575, label %bb18.i, label %bb126.i188
bb126.i188:
  %_147.i189 = add i8 %middle3.i172, 1
  %_149.i190 = sub i8 %middle1.i166, %_147.i189
  %_148.i191 = lshr i8 %_149.i190, 1
  %middle7.i192 = add i8 %_148.i191, %_147.i189
  %_150.not.i193 = icmp eq i8 %_147.i189, %middle1.i166
  br i1 %_150.not.i193, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb128.i194
bb139.i180:
  %_0.i.i.i584 = zext i8 %first to i16
  %_6.i.i.i585 = icmp samesign ugt i16 %highs.1, %_0.i.i.i584
  tail call void @llvm.assume(i1 %_6.i.i.i585)
  %_0.i.i9.i586 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i584
  %_0.i8.i587 = load i8, ptr %_0.i.i9.i586, align 1
  %_3.i588 = icmp ult i8 %_0.i7.i, %_0.i8.i587
  br i1 %_3.i588, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb3.i589
bb3.i589:
  %_7.not.i590 = icmp eq i8 %_0.i7.i, %_0.i8.i587
  br i1 %_7.not.i590, label %bb18.i, label %bb145.i185
bb145.i185:
  %_168.i186 = add i8 %first, 1
  br label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb128.i194:
  %_0.i.i.i599 = zext i8 %middle7.i192 to i16
  %_6.i.i.i600 = icmp samesign ugt i16 %highs.1, %_0.i.i.i599
  tail call void @llvm.assume(i1 %_6.i.i.i600)
  %_0.i.i9.i601 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i599
  %_0.i8.i602 = load i8, ptr %_0.i.i9.i601, align 1
  %_3.i603 = icmp ult i8 %_0.i7.i, %_0.i8.i602
  br i1 %_3.i603, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb3.i604
bb3.i604:
  %_7.not.i605 = icmp eq i8 %_0.i7.i, %_0.i8.i602
  br i1 %_7.not.i605, label %bb18.i, label %bb134.i197
bb134.i197:
  %_157.i198 = add i8 %middle7.i192, 1
  br label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb107.i208:
  %_126.i209 = lshr i8 %_105.i202, 2
  %middle11.i210 = add i8 %_126.i209, %_103.i201
  %_128.not.i211 = icmp eq i8 %_104.i203, 0
  br i1 %_128.not.i211, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb108.i212
bb89.i206:
  %_0.i.i.i614 = zext i8 %middle9.i204 to i16
  %_6.i.i.i615 = icmp samesign ugt i16 %highs.1, %_0.i.i.i614
  tail call void @llvm.assume(i1 %_6.i.i.i615)
  %_0.i.i9.i616 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i614
  %_0.i8.i617 = load i8, ptr %_0.i.i9.i616, align 1
  %_3.i618 = icmp ult i8 %_0.i7.i, %_0.i8.i617
  br i1 %_3.i618, label %bb107.i208, label %bb3.i619
bb3.i619:
  %_7.not.i620 = icmp eq i8 %_0.i7.i, %_0.i8.i617
  br i1 %_7.not.i620, label %bb18.i, label %bb95.i218
bb95.i218:
  %_114.i219 = add i8 %middle9.i204, 1
  %_116.i220 = sub i8 %middle.i160, %_114.i219
  %_115.i221 = lshr i8 %_116.i220, 1
  %middle13.i222 = add i8 %_115.i221, %_114.i219
  %_117.not.i223 = icmp eq i8 %_114.i219, %middle.i160
  br i1 %_117.not.i223, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb97.i224
bb108.i212:
  %_0.i.i.i629 = zext i8 %middle11.i210 to i16
  %_6.i.i.i630 = icmp samesign ugt i16 %highs.1, %_0.i.i.i629
  tail call void @llvm.assume(i1 %_6.i.i.i630)
  %_0.i.i9.i631 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i629
  %_0.i8.i632 = load i8, ptr %_0.i.i9.i631, align 1
  %_3.i633 = icmp ult i8 %_0.i7.i, %_0.i8.i632
  br i1 %_3.i633, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb3.i634
bb3.i634:
  %_7.not.i635 = icmp eq i8 %_0.i7.i, %_0.i8.i632
  br i1 %_7.not.i635, label %bb18.i, label %bb114.i215
bb114.i215:
  %_135.i216 = add i8 %middle11.i210, 1
  br label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb97.i224:
  %_0.i.i.i644 = zext i8 %middle13.i222 to i16
  %_6.i.i.i645 = icmp samesign ugt i16 %highs.1, %_0.i.i.i644
  tail call void @llvm.assume(i1 %_6.i.i.i645)
  %_0.i.i9.i646 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i644
  %_0.i8.i647 = load i8, ptr %_0.i.i9.i646, align 1
  %_3.i648 = icmp ult i8 %_0.i7.i, %_0.i8.i647
  br i1 %_3.i648, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb3.i649
bb3.i649:
  %_7.not.i650 = icmp eq i8 %_0.i7.i, %_0.i8.i647
  br i1 %_7.not.i650, label %bb18.i, label %bb103.i227
bb103.i227:
  %_124.i228 = add i8 %middle13.i222, 1
  br label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb48.i238:
  %_60.i239 = lshr i8 %_17.i232, 2
  %middle17.i240 = add i8 %_60.i239, %_15.i231
  %_62.not.i241 = icmp eq i8 %_16.i233, 0
  br i1 %_62.not.i241, label %bb67.i244, label %bb49.i242
bb10.i236:
  %_0.i.i.i659 = zext i8 %middle15.i234 to i16
  %_6.i.i.i660 = icmp samesign ugt i16 %highs.1, %_0.i.i.i659
  tail call void @llvm.assume(i1 %_6.i.i.i660)
  %_0.i.i9.i661 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i659
  %_0.i8.i662 = load i8, ptr %_0.i.i9.i661, align 1
  %_3.i663 = icmp ult i8 %_0.i7.i, %_0.i8.i662
  br i1 %_3.i663, label %bb48.i238, label %bb3.i664
bb3.i664:
  %_7.not.i665 = icmp eq i8 %_0.i7.i, %_0.i8.i662
  br i1 %_7.not.i665, label %bb18.i, label %bb16.i266
bb16.i266:
  %_26.i267 = add i8 %middle15.i234, 1
  %_28.i268 = sub i8 %last, %_26.i267
  %_27.i269 = lshr i8 %_28.i268, 1
  %middle23.i270 = add i8 %_27.i269, %_26.i267
  %_29.not.i271 = icmp eq i8 %_26.i267, %last
  br i1 %_29.not.i271, label %bb19.i, label %bb18.i272
bb67.i244:
  %_82.i245 = lshr i8 %_17.i232, 3
  %middle19.i246 = add i8 %_82.i245, %_15.i231
  %_84.not.i247 = icmp eq i8 %_60.i239, 0
  br i1 %_84.not.i247, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb68.i248
bb49.i242:
  %_0.i.i.i674 = zext i8 %middle17.i240 to i16
  %_6.i.i.i675 = icmp samesign ugt i16 %highs.1, %_0.i.i.i674
  tail call void @llvm.assume(i1 %_6.i.i.i675)
  %_0.i.i9.i676 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i674
  %_0.i8.i677 = load i8, ptr %_0.i.i9.i676, align 1
  %_3.i678 = icmp ult i8 %_0.i7.i, %_0.i8.i677
  br i1 %_3.i678, label %bb67.i244, label %bb3.i679
bb3.i679:
  %_7.not.i680 = icmp eq i8 %_0.i7.i, %_0.i8.i677
  br i1 %_7.not.i680, label %bb18.i, label %bb55.i254
bb55.i254:
  %_70.i255 = add i8 %middle17.i240, 1
  %_72.i256 = sub i8 %middle15.i234, %_70.i255
  %_71.i257 = lshr i8 %_72.i256, 1
  %middle21.i258 = add i8 %_71.i257, %_70.i255
  %_73.not.i259 = icmp eq i8 %_70.i255, %middle15.i234
  br i1 %_73.not.i259, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb57.i260
bb68.i248:
  %_0.i.i.i689 = zext i8 %middle19.i246 to i16
  %_6.i.i.i690 = icmp samesign ugt i16 %highs.1, %_0.i.i.i689
  tail call void @llvm.assume(i1 %_6.i.i.i690)
  %_0.i.i9.i691 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i689
  %_0.i8.i692 = load i8, ptr %_0.i.i9.i691, align 1
  %_3.i693 = icmp ult i8 %_0.i7.i, %_0.i8.i692
  br i1 %_3.i693, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb3.i694
bb3.i694:
  %_7.not.i695 = icmp eq i8 %_0.i7.i, %_0.i8.i692
  br i1 %_7.not.i695, label %bb18.i, label %bb74.i251
bb74.i251:
  %_91.i252 = add i8 %middle19.i246, 1
  br label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb57.i260:
  %_0.i.i.i704 = zext i8 %middle21.i258 to i16
  %_6.i.i.i705 = icmp samesign ugt i16 %highs.1, %_0.i.i.i704
  tail call void @llvm.assume(i1 %_6.i.i.i705)
  %_0.i.i9.i706 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i704
  %_0.i8.i707 = load i8, ptr %_0.i.i9.i706, align 1
  %_3.i708 = icmp ult i8 %_0.i7.i, %_0.i8.i707
  br i1 %_3.i708, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb3.i709
bb3.i709:
  %_7.not.i710 = icmp eq i8 %_0.i7.i, %_0.i8.i707
  br i1 %_7.not.i710, label %bb18.i, label %bb63.i263
bb63.i263:
  %_80.i264 = add i8 %middle21.i258, 1
  br label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb36.i274:
  %_49.i275 = lshr i8 %_28.i268, 2
  %middle25.i276 = add i8 %_49.i275, %_26.i267
  %_51.not.i277 = icmp eq i8 %_27.i269, 0
  br i1 %_51.not.i277, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb37.i278
bb18.i272:
  %_0.i.i.i719 = zext i8 %middle23.i270 to i16
  %_6.i.i.i720 = icmp samesign ugt i16 %highs.1, %_0.i.i.i719
  tail call void @llvm.assume(i1 %_6.i.i.i720)
  %_0.i.i9.i721 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i719
  %_0.i8.i722 = load i8, ptr %_0.i.i9.i721, align 1
  %_3.i723 = icmp ult i8 %_0.i7.i, %_0.i8.i722
  br i1 %_3.i723, label %bb36.i274, label %bb3.i724
bb3.i724:
  %_7.not.i725 = icmp eq i8 %_0.i7.i, %_0.i8.i722
  br i1 %_7.not.i725, label %bb18.i, label %bb24.i284
bb24.i284:
  %_37.i285 = add i8 %middle23.i270, 1
  %_39.i286 = sub i8 %last, %_37.i285
  %_38.i287 = lshr i8 %_39.i286, 1
  %middle27.i288 = add i8 %_38.i287, %_37.i285
  %_40.not.i289 = icmp eq i8 %_37.i285, %last
  br i1 %_40.not.i289, label %bb19.i, label %bb26.i290
bb37.i278:
  %_0.i.i.i734 = zext i8 %middle25.i276 to i16
  %_6.i.i.i735 = icmp samesign ugt i16 %highs.1, %_0.i.i.i734
  tail call void @llvm.assume(i1 %_6.i.i.i735)
  %_0.i.i9.i736 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i734
  %_0.i8.i737 = load i8, ptr %_0.i.i9.i736, align 1
  %_3.i738 = icmp ult i8 %_0.i7.i, %_0.i8.i737
  br i1 %_3.i738, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb3.i739
bb3.i739:
  %_7.not.i740 = icmp eq i8 %_0.i7.i, %_0.i8.i737
  br i1 %_7.not.i740, label %bb18.i, label %bb43.i281
bb43.i281:
  %_58.i282 = add i8 %middle25.i276, 1
  br label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb26.i290:
  %_0.i.i.i749 = zext i8 %middle27.i288 to i16
  %_6.i.i.i750 = icmp samesign ugt i16 %highs.1, %_0.i.i.i749
  tail call void @llvm.assume(i1 %_6.i.i.i750)
  %_0.i.i9.i751 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i749
  %_0.i8.i752 = load i8, ptr %_0.i.i9.i751, align 1
  %_3.i753 = icmp ult i8 %_0.i7.i, %_0.i8.i752
  br i1 %_3.i753, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb3.i754
bb3.i754:
  %_7.not.i755 = icmp eq i8 %_0.i7.i, %_0.i8.i752
  br i1 %_7.not.i755, label %bb18.i, label %bb32.i293
bb32.i293:
  %_47.i294 = add i8 %middle27.i288, 1
  br label %bb19.i
bb10.i:
  tail call void asm sideeffect "", "~{memory}"() #18
  %_0.i.i300 = tail call noundef i8 %0() #18
  %_6.i.i760 = icmp samesign ugt i16 %lows.1, %_0.i.i328
  tail call void @llvm.assume(i1 %_6.i.i760)
  %_0.i.i761 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i328
  %_0.i = load i8, ptr %_0.i.i761, align 1
  %_17.not.i = icmp ugt i8 %_0.i.i300, %_0.i
  br i1 %_17.not.i, label %bb15.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb15.i:
  %7 = add i8 %6, 1
  br label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb19.i:
  %_0.sroa.32.0.i182.ph = phi i8 [ %last, %bb24.i284 ], [ %last, %bb16.i ], [ %_47.i294, %bb32.i293 ], [ %last, %bb8.i230 ], [ %last, %bb16.i266 ]
  %_26.i = icmp eq i8 %_0.sroa.32.0.i182.ph, %last
  %8 = icmp eq i8 %_0.i7.i, -1
  %or.cond.i = and i1 %8, %_26.i
  br i1 %or.cond.i, label %bb18.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb18.i:
  tail call void asm sideeffect "", "~{memory}"() #18
  %_0.i.i298 = tail call noundef i8 %0() #18
  %.sroa.4.0.insert.ext.i = zext i8 %_0.i7.i to i16
  %.sroa.4.0.insert.shift.i = shl nuw i16 %.sroa.4.0.insert.ext.i, 8
  %.sroa.0.0.insert.ext.i = zext i8 %_0.i.i298 to i16
  %.sroa.0.0.insert.insert.i = or disjoint i16 %.sroa.4.0.insert.shift.i, %.sroa.0.0.insert.ext.i
  br i1 %_7.not.i161, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb1.i11
bb80.i:
  %_93.i = lshr i8 %_8.i, 2
  %middle1.i = add i8 %_93.i, %first
  %_95.not.i = icmp eq i8 %_5.i159, 0
  br i1 %_95.not.i, label %bb119.i, label %bb81.i
bb1.i11:
  %_0.i.i5.i.i = zext i8 %middle.i160 to i16
  %_6.i.i.i.i = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i.i)
  %_0.i.i9.i.i = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i
  %_0.i.i.i765 = load i8, ptr %_0.i.i9.i.i, align 1
  %_6.i.i10.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i
  tail call void @llvm.assume(i1 %_6.i.i10.i.i)
  %_0.i.i11.i.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i
  %_0.i8.i.i = load i8, ptr %_0.i.i11.i.i, align 1
  %.sroa.4.0.insert.ext.i.i = zext i8 %_0.i8.i.i to i16
  %.sroa.4.0.insert.shift.i.i = shl nuw i16 %.sroa.4.0.insert.ext.i.i, 8
  %.sroa.0.0.insert.ext.i.i = zext i8 %_0.i.i.i765 to i16
  %.sroa.0.0.insert.insert.i.i = or disjoint i16 %.sroa.4.0.insert.shift.i.i, %.sroa.0.0.insert.ext.i.i
  %_3.i.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i
  br i1 %_3.i.not, label %bb8.i, label %bb80.i
bb8.i:
  %_15.i = add i8 %middle.i160, 1
  %_17.i13 = sub i8 %last, %_15.i
  %_16.i = lshr i8 %_17.i13, 1
  %middle15.i = add i8 %_16.i, %_15.i
  %_18.not.i = icmp eq i8 %_15.i, %last
  br i1 %_18.not.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb10.i14
bb119.i:
  %_137.i = lshr i8 %_8.i, 3
  %middle3.i = add i8 %_137.i, %first
  %_139.not.i = icmp eq i8 %_93.i, 0
  br i1 %_139.not.i, label %bb138.i, label %bb120.i
bb81.i:
  %_0.i.i5.i.i774 = zext i8 %middle1.i to i16
  %_6.i.i.i.i775 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i774
  tail call void @llvm.assume(i1 %_6.i.i.i.i775)
  %_0.i.i9.i.i776 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i774
  %_0.i.i.i777 = load i8, ptr %_0.i.i9.i.i776, align 1
  %_6.i.i10.i.i778 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i774
  tail call void @llvm.assume(i1 %_6.i.i10.i.i778)
  %_0.i.i11.i.i779 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i774
  %_0.i8.i.i780 = load i8, ptr %_0.i.i11.i.i779, align 1
  %.sroa.4.0.insert.ext.i.i781 = zext i8 %_0.i8.i.i780 to i16
  %.sroa.4.0.insert.shift.i.i782 = shl nuw i16 %.sroa.4.0.insert.ext.i.i781, 8
  %.sroa.0.0.insert.ext.i.i783 = zext i8 %_0.i.i.i777 to i16
  %.sroa.0.0.insert.insert.i.i784 = or disjoint i16 %.sroa.4.0.insert.shift.i.i782, %.sroa.0.0.insert.ext.i.i783
  %_3.i785.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i784
  br i1 %_3.i785.not, label %bb87.i, label %bb119.i
bb87.i:
  %_103.i = add i8 %middle1.i, 1
  %_105.i = sub i8 %middle.i160, %_103.i
  %_104.i = lshr i8 %_105.i, 1
  %middle9.i = add i8 %_104.i, %_103.i
  %_106.not.i = icmp eq i8 %_103.i, %middle.i160
  br i1 %_106.not.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb89.i
bb138.i:
  %_161.not.i = icmp eq i8 %_137.i, 0
  br i1 %_161.not.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb139.i
bb120.i:
  %_0.i.i5.i.i794 = zext i8 %middle3.i to i16
  %_6.i.i.i.i795 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i794
  tail call void @llvm.assume(i1 %_6.i.i.i.i795)
  %_0.i.i9.i.i796 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i794
  %_0.i.i.i797 = load i8, ptr %_0.i.i9.i.i796, align 1
  %_6.i.i10.i.i798 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i794
  tail call void @llvm.assume(i1 %_6.i.i10.i.i798)
  %_0.i.i11.i.i799 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i794
  %_0.i8.i.i800 = load i8, ptr %_0.i.i11.i.i799, align 1
  %.sroa.4.0.insert.ext.i.i801 = zext i8 %_0.i8.i.i800 to i16
  %.sroa.4.0.insert.shift.i.i802 = shl nuw i16 %.sroa.4.0.insert.ext.i.i801, 8
  %.sroa.0.0.insert.ext.i.i803 = zext i8 %_0.i.i.i797 to i16
  %.sroa.0.0.insert.insert.i.i804 = or disjoint i16 %.sroa.4.0.insert.shift.i.i802, %.sroa.0.0.insert.ext.i.i803
  %_3.i805.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i804
  br i1 %_3.i805.not, label %bb126.i, label %bb138.i
bb126.i:
  %_147.i = add i8 %middle3.i, 1
  %_149.i = sub i8 %middle1.i, %_147.i
  %_148.i = lshr i8 %_149.i, 1
  %middle7.i = add i8 %_148.i, %_147.i
  %_150.not.i = icmp eq i8 %_147.i, %middle1.i
  br i1 %_150.not.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb128.i
bb139.i:
  %_0.i.i5.i.i814 = zext i8 %first to i16
  %_6.i.i.i.i815 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i814
  tail call void @llvm.assume(i1 %_6.i.i.i.i815)
  %_0.i.i9.i.i816 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i814
  %_0.i.i.i817 = load i8, ptr %_0.i.i9.i.i816, align 1
  %_6.i.i10.i.i818 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i814
  tail call void @llvm.assume(i1 %_6.i.i10.i.i818)
  %_0.i.i11.i.i819 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i814
  %_0.i8.i.i820 = load i8, ptr %_0.i.i11.i.i819, align 1
  %.sroa.4.0.insert.ext.i.i821 = zext i8 %_0.i8.i.i820 to i16
  %.sroa.4.0.insert.shift.i.i822 = shl nuw i16 %.sroa.4.0.insert.ext.i.i821, 8
  %.sroa.0.0.insert.ext.i.i823 = zext i8 %_0.i.i.i817 to i16
  %.sroa.0.0.insert.insert.i.i824 = or disjoint i16 %.sroa.4.0.insert.shift.i.i822, %.sroa.0.0.insert.ext.i.i823
  %_3.i825.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i824
  br i1 %_3.i825.not, label %bb145.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb145.i:
  %_168.i = add i8 %first, 1
  br label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb128.i:
  %_0.i.i5.i.i834 = zext i8 %middle7.i to i16
  %_6.i.i.i.i835 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i834
  tail call void @llvm.assume(i1 %_6.i.i.i.i835)
  %_0.i.i9.i.i836 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i834
  %_0.i.i.i837 = load i8, ptr %_0.i.i9.i.i836, align 1
  %_6.i.i10.i.i838 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i834
  tail call void @llvm.assume(i1 %_6.i.i10.i.i838)
  %_0.i.i11.i.i839 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i834
  %_0.i8.i.i840 = load i8, ptr %_0.i.i11.i.i839, align 1
  %.sroa.4.0.insert.ext.i.i841 = zext i8 %_0.i8.i.i840 to i16
  %.sroa.4.0.insert.shift.i.i842 = shl nuw i16 %.sroa.4.0.insert.ext.i.i841, 8
  %.sroa.0.0.insert.ext.i.i843 = zext i8 %_0.i.i.i837 to i16
  %.sroa.0.0.insert.insert.i.i844 = or disjoint i16 %.sroa.4.0.insert.shift.i.i842, %.sroa.0.0.insert.ext.i.i843
  %_3.i845.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i844
  br i1 %_3.i845.not, label %bb134.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb134.i:
  %_157.i = add i8 %middle7.i, 1
  br label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb107.i:
  %_126.i = lshr i8 %_105.i, 2
  %middle11.i = add i8 %_126.i, %_103.i
  %_128.not.i = icmp eq i8 %_104.i, 0
  br i1 %_128.not.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb108.i
bb89.i:
  %_0.i.i5.i.i854 = zext i8 %middle9.i to i16
  %_6.i.i.i.i855 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i854
  tail call void @llvm.assume(i1 %_6.i.i.i.i855)
  %_0.i.i9.i.i856 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i854
  %_0.i.i.i857 = load i8, ptr %_0.i.i9.i.i856, align 1
  %_6.i.i10.i.i858 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i854
  tail call void @llvm.assume(i1 %_6.i.i10.i.i858)
  %_0.i.i11.i.i859 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i854
  %_0.i8.i.i860 = load i8, ptr %_0.i.i11.i.i859, align 1
  %.sroa.4.0.insert.ext.i.i861 = zext i8 %_0.i8.i.i860 to i16
  %.sroa.4.0.insert.shift.i.i862 = shl nuw i16 %.sroa.4.0.insert.ext.i.i861, 8
  %.sroa.0.0.insert.ext.i.i863 = zext i8 %_0.i.i.i857 to i16
  %.sroa.0.0.insert.insert.i.i864 = or disjoint i16 %.sroa.4.0.insert.shift.i.i862, %.sroa.0.0.insert.ext.i.i863
  %_3.i865.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i864
  br i1 %_3.i865.not, label %bb95.i, label %bb107.i
bb95.i:
  %_114.i = add i8 %middle9.i, 1
  %_116.i = sub i8 %middle.i160, %_114.i
  %_115.i = lshr i8 %_116.i, 1
  %middle13.i = add i8 %_115.i, %_114.i
  %_117.not.i = icmp eq i8 %_114.i, %middle.i160
  br i1 %_117.not.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb97.i
bb108.i:
  %_0.i.i5.i.i874 = zext i8 %middle11.i to i16
  %_6.i.i.i.i875 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i874
  tail call void @llvm.assume(i1 %_6.i.i.i.i875)
  %_0.i.i9.i.i876 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i874
  %_0.i.i.i877 = load i8, ptr %_0.i.i9.i.i876, align 1
  %_6.i.i10.i.i878 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i874
  tail call void @llvm.assume(i1 %_6.i.i10.i.i878)
  %_0.i.i11.i.i879 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i874
  %_0.i8.i.i880 = load i8, ptr %_0.i.i11.i.i879, align 1
  %.sroa.4.0.insert.ext.i.i881 = zext i8 %_0.i8.i.i880 to i16
  %.sroa.4.0.insert.shift.i.i882 = shl nuw i16 %.sroa.4.0.insert.ext.i.i881, 8
  %.sroa.0.0.insert.ext.i.i883 = zext i8 %_0.i.i.i877 to i16
  %.sroa.0.0.insert.insert.i.i884 = or disjoint i16 %.sroa.4.0.insert.shift.i.i882, %.sroa.0.0.insert.ext.i.i883
  %_3.i885.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i884
  br i1 %_3.i885.not, label %bb114.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb114.i:
  %_135.i = add i8 %middle11.i, 1
  br label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb97.i:
  %_0.i.i5.i.i894 = zext i8 %middle13.i to i16
  %_6.i.i.i.i895 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i894
  tail call void @llvm.assume(i1 %_6.i.i.i.i895)
  %_0.i.i9.i.i896 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i894
  %_0.i.i.i897 = load i8, ptr %_0.i.i9.i.i896, align 1
  %_6.i.i10.i.i898 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i894
  tail call void @llvm.assume(i1 %_6.i.i10.i.i898)
  %_0.i.i11.i.i899 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i894
  %_0.i8.i.i900 = load i8, ptr %_0.i.i11.i.i899, align 1
  %.sroa.4.0.insert.ext.i.i901 = zext i8 %_0.i8.i.i900 to i16
  %.sroa.4.0.insert.shift.i.i902 = shl nuw i16 %.sroa.4.0.insert.ext.i.i901, 8
  %.sroa.0.0.insert.ext.i.i903 = zext i8 %_0.i.i.i897 to i16
  %.sroa.0.0.insert.insert.i.i904 = or disjoint i16 %.sroa.4.0.insert.shift.i.i902, %.sroa.0.0.insert.ext.i.i903
  %_3.i905.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i904
  br i1 %_3.i905.not, label %bb103.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb103.i:
  %_124.i = add i8 %middle13.i, 1
  br label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb48.i:
  %_60.i = lshr i8 %_17.i13, 2
  %middle17.i = add i8 %_60.i, %_15.i
  %_62.not.i = icmp eq i8 %_16.i, 0
  br i1 %_62.not.i, label %bb67.i, label %bb49.i
bb10.i14:
  %_0.i.i5.i.i914 = zext i8 %middle15.i to i16
  %_6.i.i.i.i915 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i914
  tail call void @llvm.assume(i1 %_6.i.i.i.i915)
  %_0.i.i9.i.i916 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i914
  %_0.i.i.i917 = load i8, ptr %_0.i.i9.i.i916, align 1
  %_6.i.i10.i.i918 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i914
  tail call void @llvm.assume(i1 %_6.i.i10.i.i918)
  %_0.i.i11.i.i919 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i914
  %_0.i8.i.i920 = load i8, ptr %_0.i.i11.i.i919, align 1
  %.sroa.4.0.insert.ext.i.i921 = zext i8 %_0.i8.i.i920 to i16
  %.sroa.4.0.insert.shift.i.i922 = shl nuw i16 %.sroa.4.0.insert.ext.i.i921, 8
  %.sroa.0.0.insert.ext.i.i923 = zext i8 %_0.i.i.i917 to i16
  %.sroa.0.0.insert.insert.i.i924 = or disjoint i16 %.sroa.4.0.insert.shift.i.i922, %.sroa.0.0.insert.ext.i.i923
  %_3.i925.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i924
  br i1 %_3.i925.not, label %bb16.i16, label %bb48.i
bb16.i16:
  %_26.i17 = add i8 %middle15.i, 1
  %_28.i = sub i8 %last, %_26.i17
  %_27.i = lshr i8 %_28.i, 1
  %middle23.i = add i8 %_27.i, %_26.i17
  %_29.not.i = icmp eq i8 %_26.i17, %last
  br i1 %_29.not.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb18.i18
bb67.i:
  %_82.i = lshr i8 %_17.i13, 3
  %middle19.i = add i8 %_82.i, %_15.i
  %_84.not.i = icmp eq i8 %_60.i, 0
  br i1 %_84.not.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb68.i
bb49.i:
  %_0.i.i5.i.i934 = zext i8 %middle17.i to i16
  %_6.i.i.i.i935 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i934
  tail call void @llvm.assume(i1 %_6.i.i.i.i935)
  %_0.i.i9.i.i936 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i934
  %_0.i.i.i937 = load i8, ptr %_0.i.i9.i.i936, align 1
  %_6.i.i10.i.i938 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i934
  tail call void @llvm.assume(i1 %_6.i.i10.i.i938)
  %_0.i.i11.i.i939 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i934
  %_0.i8.i.i940 = load i8, ptr %_0.i.i11.i.i939, align 1
  %.sroa.4.0.insert.ext.i.i941 = zext i8 %_0.i8.i.i940 to i16
  %.sroa.4.0.insert.shift.i.i942 = shl nuw i16 %.sroa.4.0.insert.ext.i.i941, 8
  %.sroa.0.0.insert.ext.i.i943 = zext i8 %_0.i.i.i937 to i16
  %.sroa.0.0.insert.insert.i.i944 = or disjoint i16 %.sroa.4.0.insert.shift.i.i942, %.sroa.0.0.insert.ext.i.i943
  %_3.i945.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i944
  br i1 %_3.i945.not, label %bb55.i, label %bb67.i
bb55.i:
  %_70.i = add i8 %middle17.i, 1
  %_72.i = sub i8 %middle15.i, %_70.i
  %_71.i = lshr i8 %_72.i, 1
  %middle21.i = add i8 %_71.i, %_70.i
  %_73.not.i = icmp eq i8 %_70.i, %middle15.i
  br i1 %_73.not.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb57.i
bb68.i:
  %_0.i.i5.i.i954 = zext i8 %middle19.i to i16
  %_6.i.i.i.i955 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i954
  tail call void @llvm.assume(i1 %_6.i.i.i.i955)
  %_0.i.i9.i.i956 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i954
  %_0.i.i.i957 = load i8, ptr %_0.i.i9.i.i956, align 1
  %_6.i.i10.i.i958 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i954
  tail call void @llvm.assume(i1 %_6.i.i10.i.i958)
  %_0.i.i11.i.i959 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i954
  %_0.i8.i.i960 = load i8, ptr %_0.i.i11.i.i959, align 1
  %.sroa.4.0.insert.ext.i.i961 = zext i8 %_0.i8.i.i960 to i16
  %.sroa.4.0.insert.shift.i.i962 = shl nuw i16 %.sroa.4.0.insert.ext.i.i961, 8
  %.sroa.0.0.insert.ext.i.i963 = zext i8 %_0.i.i.i957 to i16
  %.sroa.0.0.insert.insert.i.i964 = or disjoint i16 %.sroa.4.0.insert.shift.i.i962, %.sroa.0.0.insert.ext.i.i963
  %_3.i965.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i964
  br i1 %_3.i965.not, label %bb74.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb74.i:
  %_91.i = add i8 %middle19.i, 1
  br label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb57.i:
  %_0.i.i5.i.i974 = zext i8 %middle21.i to i16
  %_6.i.i.i.i975 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i974
  tail call void @llvm.assume(i1 %_6.i.i.i.i975)
  %_0.i.i9.i.i976 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i974
  %_0.i.i.i977 = load i8, ptr %_0.i.i9.i.i976, align 1
  %_6.i.i10.i.i978 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i974
  tail call void @llvm.assume(i1 %_6.i.i10.i.i978)
  %_0.i.i11.i.i979 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i974
  %_0.i8.i.i980 = load i8, ptr %_0.i.i11.i.i979, align 1
  %.sroa.4.0.insert.ext.i.i981 = zext i8 %_0.i8.i.i980 to i16
  %.sroa.4.0.insert.shift.i.i982 = shl nuw i16 %.sroa.4.0.insert.ext.i.i981, 8
  %.sroa.0.0.insert.ext.i.i983 = zext i8 %_0.i.i.i977 to i16
  %.sroa.0.0.insert.insert.i.i984 = or disjoint i16 %.sroa.4.0.insert.shift.i.i982, %.sroa.0.0.insert.ext.i.i983
  %_3.i985.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i984
  br i1 %_3.i985.not, label %bb63.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb63.i:
  %_80.i = add i8 %middle21.i, 1
  br label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb36.i:
  %_49.i = lshr i8 %_28.i, 2
  %middle25.i = add i8 %_49.i, %_26.i17
  %_51.not.i = icmp eq i8 %_27.i, 0
  br i1 %_51.not.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb37.i
bb18.i18:
  %_0.i.i5.i.i994 = zext i8 %middle23.i to i16
  %_6.i.i.i.i995 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i994
  tail call void @llvm.assume(i1 %_6.i.i.i.i995)
  %_0.i.i9.i.i996 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i994
  %_0.i.i.i997 = load i8, ptr %_0.i.i9.i.i996, align 1
  %_6.i.i10.i.i998 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i994
  tail call void @llvm.assume(i1 %_6.i.i10.i.i998)
  %_0.i.i11.i.i999 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i994
  %_0.i8.i.i1000 = load i8, ptr %_0.i.i11.i.i999, align 1
  %.sroa.4.0.insert.ext.i.i1001 = zext i8 %_0.i8.i.i1000 to i16
  %.sroa.4.0.insert.shift.i.i1002 = shl nuw i16 %.sroa.4.0.insert.ext.i.i1001, 8
  %.sroa.0.0.insert.ext.i.i1003 = zext i8 %_0.i.i.i997 to i16
  %.sroa.0.0.insert.insert.i.i1004 = or disjoint i16 %.sroa.4.0.insert.shift.i.i1002, %.sroa.0.0.insert.ext.i.i1003
  %_3.i1005.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i1004
  br i1 %_3.i1005.not, label %bb24.i, label %bb36.i
bb24.i:
  %_37.i = add i8 %middle23.i, 1
  %_39.i = sub i8 %last, %_37.i
  %_38.i = lshr i8 %_39.i, 1
  %middle27.i = add i8 %_38.i, %_37.i
  %_40.not.i = icmp eq i8 %_37.i, %last
  br i1 %_40.not.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit, label %bb26.i
bb37.i:
  %_0.i.i5.i.i1014 = zext i8 %middle25.i to i16
  %_6.i.i.i.i1015 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i1014
  tail call void @llvm.assume(i1 %_6.i.i.i.i1015)
  %_0.i.i9.i.i1016 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i1014
  %_0.i.i.i1017 = load i8, ptr %_0.i.i9.i.i1016, align 1
  %_6.i.i10.i.i1018 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i1014
  tail call void @llvm.assume(i1 %_6.i.i10.i.i1018)
  %_0.i.i11.i.i1019 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i1014
  %_0.i8.i.i1020 = load i8, ptr %_0.i.i11.i.i1019, align 1
  %.sroa.4.0.insert.ext.i.i1021 = zext i8 %_0.i8.i.i1020 to i16
  %.sroa.4.0.insert.shift.i.i1022 = shl nuw i16 %.sroa.4.0.insert.ext.i.i1021, 8
  %.sroa.0.0.insert.ext.i.i1023 = zext i8 %_0.i.i.i1017 to i16
  %.sroa.0.0.insert.insert.i.i1024 = or disjoint i16 %.sroa.4.0.insert.shift.i.i1022, %.sroa.0.0.insert.ext.i.i1023
  %_3.i1025.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i1024
  br i1 %_3.i1025.not, label %bb43.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb43.i:
  %_58.i = add i8 %middle25.i, 1
  br label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb26.i:
  %_0.i.i5.i.i1034 = zext i8 %middle27.i to i16
  %_6.i.i.i.i1035 = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i1034
  tail call void @llvm.assume(i1 %_6.i.i.i.i1035)
  %_0.i.i9.i.i1036 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i1034
  %_0.i.i.i1037 = load i8, ptr %_0.i.i9.i.i1036, align 1
  %_6.i.i10.i.i1038 = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i1034
  tail call void @llvm.assume(i1 %_6.i.i10.i.i1038)
  %_0.i.i11.i.i1039 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i1034
  %_0.i8.i.i1040 = load i8, ptr %_0.i.i11.i.i1039, align 1
  %.sroa.4.0.insert.ext.i.i1041 = zext i8 %_0.i8.i.i1040 to i16
  %.sroa.4.0.insert.shift.i.i1042 = shl nuw i16 %.sroa.4.0.insert.ext.i.i1041, 8
  %.sroa.0.0.insert.ext.i.i1043 = zext i8 %_0.i.i.i1037 to i16
  %.sroa.0.0.insert.insert.i.i1044 = or disjoint i16 %.sroa.4.0.insert.shift.i.i1042, %.sroa.0.0.insert.ext.i.i1043
  %_3.i1045.not = icmp ugt i16 %.sroa.0.0.insert.insert.i, %.sroa.0.0.insert.insert.i.i1044
  br i1 %_3.i1045.not, label %bb32.i, label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
bb32.i:
  %_47.i = add i8 %middle27.i, 1
  br label %_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit
_ZN7nespick4rule13fine_weighted11next_steady17hcfadf8dfd73f148bE.exit:
  %index.sroa.0.0.i = phi i8 [ %_0.sroa.32.0.i182.ph, %bb19.i ], [ %6, %bb138.i38.thread ], [ %7, %bb15.i ], [ %6, %bb10.i ], [ %_37.i, %bb26.i ], [ %_15.i231, %bb67.i244 ], [ %middle15.i234, %bb55.i254 ], [ %4, %bb6.i ], [ %_0.sroa.0.0.i309, %_ZN7nespick4rule8weighted9first_not17h31e1dc5f38df0b06E.exit ], [ %last, %bb16.i16 ], [ %last, %bb24.i ], [ %_26.i17, %bb36.i ], [ %middle15.i, %bb55.i ], [ %_15.i, %bb67.i ], [ %middle.i160, %bb95.i ], [ %_103.i, %bb107.i ], [ %middle1.i, %bb126.i ], [ %first, %bb138.i ], [ %_168.i, %bb145.i ], [ %first, %bb139.i ], [ %_157.i, %bb134.i ], [ %middle.i160, %bb87.i200 ], [ %_147.i, %bb128.i ], [ %_135.i, %bb114.i ], [ %_103.i, %bb108.i ], [ %_124.i, %bb103.i ], [ %last, %bb8.i ], [ %_114.i, %bb97.i ], [ %_91.i, %bb74.i ], [ %_15.i, %bb68.i ], [ %_80.i, %bb63.i ], [ %last, %bb18.i ], [ %_70.i, %bb57.i ], [ %_58.i, %bb43.i ], [ %_26.i17, %bb37.i ], [ %_47.i, %bb32.i ], [ %middle.i160, %bb87.i ], [ %_37.i285, %bb26.i290 ], [ %_26.i267, %bb37.i278 ], [ %_58.i282, %bb43.i281 ], [ %_70.i255, %bb57.i260 ], [ %_80.i264, %bb63.i263 ], [ %_15.i231, %bb68.i248 ], [ %_91.i252, %bb74.i251 ], [ %_26.i267, %bb36.i274 ], [ %_114.i219, %bb97.i224 ], [ %_124.i228, %bb103.i227 ], [ %_103.i201, %bb108.i212 ], [ %_135.i216, %bb114.i215 ], [ %_147.i189, %bb128.i194 ], [ %_157.i198, %bb134.i197 ], [ %first, %bb139.i180 ], [ %_168.i186, %bb145.i185 ], [ %first, %bb138.i176 ], [ %middle1.i166, %bb126.i188 ], [ %_103.i201, %bb107.i208 ], [ %middle.i160, %bb95.i218 ], [ %index.sroa.0.1.i, %bb10.i8 ], [ %index.sroa.0.1.i, %bb12.i ]
  ret i8 %index.sroa.0.0.i
}

define dso_local noundef range(i8 0, 2) i8 @sweep_done(ptr noalias noundef readonly align 1 captures(none) dereferenceable(5) %pass, i16 noundef %count) unnamed_addr #11 {
start:
  %0 = getelementptr inbounds nuw i8, ptr %pass, i16 4
  %_5.i = load i8, ptr %0, align 1
  %_4.i = icmp ult i8 %_5.i, 2
  tail call void @llvm.assume(i1 %_4.i)
  %_7.i = load i8, ptr %pass, align 1
  %1 = getelementptr inbounds nuw i8, ptr %pass, i16 2
  %_8.i = load i8, ptr %1, align 1
  %_6.i = icmp eq i8 %_7.i, %_8.i
  br i1 %_6.i, label %bb2.i, label %_ZN7nespick4rule5sweep7is_done17h2f88701bcf802240E.exit
bb2.i:
  %_0.i = icmp ult i16 %count, 256
  br i1 %_0.i, label %bb6.i, label %bb4.i
bb4.i:
  %2 = getelementptr inbounds nuw i8, ptr %pass, i16 1
  %_11.i = load i8, ptr %2, align 1
  %3 = getelementptr inbounds nuw i8, ptr %pass, i16 3
  %_12.i = load i8, ptr %3, align 1
  %_10.i = icmp eq i8 %_11.i, %_12.i
  br i1 %_10.i, label %bb6.i, label %_ZN7nespick4rule5sweep7is_done17h2f88701bcf802240E.exit
bb6.i:
  br label %_ZN7nespick4rule5sweep7is_done17h2f88701bcf802240E.exit
_ZN7nespick4rule5sweep7is_done17h2f88701bcf802240E.exit:
  %_0.sroa.0.0.i = phi i8 [ %_5.i, %bb6.i ], [ 0, %bb4.i ], [ 0, %start ]
  ret i8 %_0.sroa.0.0.i
}

define dso_local void @sweep_init(ptr noalias noundef writeonly align 1 captures(none) dereferenceable(5) %pass, i16 noundef %count, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_8.i = add i16 %count, -1
  %_5.i.i6 = icmp ugt i16 %_8.i, 255
  br i1 %_5.i.i6, label %bb2.i.i.preheader, label %bb4.i.i.preheader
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
  %or.cond = select i1 %_5.i.i6, i1 true, i1 %_0.i.i
  br label %bb4.i.i
bb4.i.i:
  %_0.i12.i.i = tail call noundef i8 %0() #18
  %_7.i.i = and i8 %_0.i12.i.i, %_0.i8.i
  %_0.i8.i.i = zext i8 %_7.i.i to i16
  br i1 %_5.i.i6, label %bb12.i.i.preheader, label %bb13.i.i
bb12.i.i.preheader:
  %_19.i.i = shl nuw i16 %_0.i8.i.i, 8
  %_0.i10.i.i = tail call noundef i8 %0() #18
  %_0.i.i.i = zext i8 %_0.i10.i.i to i16
  %5 = or disjoint i16 %_19.i.i, %_0.i.i.i
  br label %bb13.i.i
bb13.i.i:
  %value.sroa.0.0.i.i.lcssa = phi i16 [ %_0.i8.i.i, %bb4.i.i ], [ %5, %bb12.i.i.preheader ]
  %_22.not.i.i = icmp ugt i16 %value.sroa.0.0.i.i.lcssa, %_8.i
  br i1 %_22.not.i.i, label %bb17.i.i, label %_ZN7nespick4rule5sweep5reset17h16b33be8f10b6a2dE.exit
bb17.i.i:
  br i1 %or.cond, label %bb22.i.i, label %bb4.i.i.backedge
bb4.i.i.backedge:
  br label %bb4.i.i
bb22.i.i:
  tail call void %1() #18
  br label %bb4.i.i.backedge
_ZN7nespick4rule5sweep5reset17h16b33be8f10b6a2dE.exit:
  %value.sroa.0.0.i.i.lcssa.lcssa = phi i16 [ %value.sroa.0.0.i.i.lcssa, %bb13.i.i ]
  store i16 %value.sroa.0.0.i.i.lcssa.lcssa, ptr %pass, align 1
  %_9.sroa.4.0.pass.sroa_idx.i = getelementptr inbounds nuw i8, ptr %pass, i16 2
  store i16 %value.sroa.0.0.i.i.lcssa.lcssa, ptr %_9.sroa.4.0.pass.sroa_idx.i, align 1
  %_9.sroa.5.0.pass.sroa_idx.i = getelementptr inbounds nuw i8, ptr %pass, i16 4
  store i8 0, ptr %_9.sroa.5.0.pass.sroa_idx.i, align 1
  ret void
}

define dso_local noundef i16 @sweep_next(ptr noalias noundef align 1 captures(none) dereferenceable(5) initializes((4, 5)) %pass, i16 noundef %count, i16 noundef %top, i16 noundef %feedback) unnamed_addr #12 {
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
  br label %_ZN7nespick4rule5sweep5Order5after17ha643a357d1f0f701E.exit21
bb3.i12:
  %3 = or i16 %_5.i, %top
  %_9.i16 = icmp ult i16 %3, %count
  br i1 %_9.i16, label %_ZN7nespick4rule5sweep5Order5after17ha643a357d1f0f701E.exit21, label %bb1.i9
_ZN7nespick4rule5sweep5Order5after17ha643a357d1f0f701E.exit21:
  %_0.sroa.0.0.i18 = phi i16 [ %2, %bb2.i19 ], [ %3, %bb3.i12 ]
  store i16 %_0.sroa.0.0.i18, ptr %pass, align 1
  br label %_ZN7nespick4rule5sweep4next17hf6bcd8435291c82dE.exit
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
  br label %_ZN7nespick4rule5sweep5Order5after17ha643a357d1f0f701E.exit
bb3.i:
  %6 = or i16 %_5.i7, %top
  %_9.i4 = icmp ult i16 %6, %count
  br i1 %_9.i4, label %_ZN7nespick4rule5sweep5Order5after17ha643a357d1f0f701E.exit, label %bb1.i
_ZN7nespick4rule5sweep5Order5after17ha643a357d1f0f701E.exit:
  %_0.sroa.0.0.i = phi i16 [ %5, %bb2.i6 ], [ %6, %bb3.i ]
  %7 = trunc i16 %_0.sroa.0.0.i to i8
  store i8 %7, ptr %pass, align 1
  %_0.i.i22 = and i16 %_0.sroa.0.0.i, 255
  br label %_ZN7nespick4rule5sweep4next17hf6bcd8435291c82dE.exit
_ZN7nespick4rule5sweep4next17hf6bcd8435291c82dE.exit:
  %cell.sroa.0.0.i = phi i16 [ %_0.i.i22, %_ZN7nespick4rule5sweep5Order5after17ha643a357d1f0f701E.exit ], [ %_0.sroa.0.0.i18, %_ZN7nespick4rule5sweep5Order5after17ha643a357d1f0f701E.exit21 ]
  ret i16 %cell.sroa.0.0.i
}

define dso_local noundef i8 @weighted_next(i8 noundef %highest, i8 noundef %first, i8 noundef %last, ptr noalias noundef nonnull readonly align 1 captures(none) %ends.0, i16 noundef range(i16 0, -32768) %ends.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %_3.i.i = lshr i8 %highest, 1
  %2 = or i8 %_3.i.i, %highest
  %_4.i3.i = lshr i8 %2, 2
  %3 = or i8 %_4.i3.i, %2
  %_7.i4.i = lshr i8 %3, 4
  %_0.i5.i = or i8 %_7.i4.i, %3
  %_2.i.i = and i8 %_0.i5.i, -31
  %_0.i.i7 = icmp ugt i8 %_2.i.i, %highest
  br label %bb1.i.i
bb1.i.i:
  %_0.i.i.i = tail call noundef i8 %0() #18
  %value.i.i = and i8 %_0.i.i.i, %_0.i5.i
  %_6.not.i.i = icmp ugt i8 %value.i.i, %highest
  br i1 %_6.not.i.i, label %bb4.i.i, label %_ZN7nespick5range5up_to17hbe05dc1931cc914eE.exit
bb4.i.i:
  br i1 %_0.i.i7, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #18
  br label %bb1.i.i.backedge
_ZN7nespick5range5up_to17hbe05dc1931cc914eE.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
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
  br i1 %5, label %bb1.i.i10, label %bb2.i.i
bb1.i.i10:
  %6 = icmp ugt i8 %value.i.i.lcssa, %_0.i1.i
  br label %"_ZN7nespick4rule8weighted4next28_$u7b$$u7b$closure$u7d$$u7d$17hbefad42e37afbb32E.exit"
bb2.i.i:
  %7 = icmp uge i8 %value.i.i.lcssa, %_0.i1.i
  br label %"_ZN7nespick4rule8weighted4next28_$u7b$$u7b$closure$u7d$$u7d$17hbefad42e37afbb32E.exit"
"_ZN7nespick4rule8weighted4next28_$u7b$$u7b$closure$u7d$$u7d$17hbefad42e37afbb32E.exit":
  %_0.sroa.0.0.in.i.i = phi i1 [ %6, %bb1.i.i10 ], [ %7, %bb2.i.i ]
  %_0.i.i = zext i1 %_0.sroa.0.0.in.i.i to i8
  %8 = add i8 %first, %_0.i.i
  br label %_ZN7nespick4rule8weighted4next17hdc059f0c879beff0E.exit
bb5.i:
  %_7.i = icmp ult i8 %_9.i, 96
  br i1 %_7.i, label %bb1.i, label %bb27.i.preheader
bb27.i.preheader:
  %_31.not.i100 = icmp eq i8 %first, %last
  br i1 %_31.not.i100, label %_ZN7nespick4rule8weighted4next17hdc059f0c879beff0E.exit, label %bb28.i.lr.ph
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
  %index.sroa.0.0.i102 = phi i8 [ %first, %bb28.i.lr.ph ], [ %index.sroa.0.1.i, %bb32.i ]
  %last.sroa.0.0.i101 = phi i8 [ %last, %bb28.i.lr.ph ], [ %last.sroa.0.1.i, %bb32.i ]
  %_37.i = sub i8 %last.sroa.0.0.i101, %index.sroa.0.0.i102
  %_36.i = lshr i8 %_37.i, 1
  %middle.i = add i8 %_36.i, %index.sroa.0.0.i102
  %_0.i.i.i17 = zext i8 %middle.i to i16
  %_6.i.i.i18 = icmp samesign ugt i16 %ends.1, %_0.i.i.i17
  tail call void @llvm.assume(i1 %_6.i.i.i18)
  %_0.i.i2.i19 = getelementptr inbounds nuw i8, ptr %ends.0, i16 %_0.i.i.i17
  %_0.i1.i20 = load i8, ptr %_0.i.i2.i19, align 1
  br i1 %9, label %bb1.i.i23, label %"_ZN7nespick4rule8weighted4next28_$u7b$$u7b$closure$u7d$$u7d$17hbefad42e37afbb32E.exit24"
bb1.i.i23:
  %10 = icmp ugt i8 %value.i.i.lcssa, %_0.i1.i20
  br i1 %10, label %bb30.i, label %bb32.i
"_ZN7nespick4rule8weighted4next28_$u7b$$u7b$closure$u7d$$u7d$17hbefad42e37afbb32E.exit24":
  %.not = icmp ult i8 %value.i.i.lcssa, %_0.i1.i20
  br i1 %.not, label %bb32.i, label %bb30.i
bb30.i:
  %11 = add i8 %middle.i, 1
  br label %bb32.i
bb32.i:
  %last.sroa.0.1.i = phi i8 [ %last.sroa.0.0.i101, %bb30.i ], [ %middle.i, %"_ZN7nespick4rule8weighted4next28_$u7b$$u7b$closure$u7d$$u7d$17hbefad42e37afbb32E.exit24" ], [ %middle.i, %bb1.i.i23 ]
  %index.sroa.0.1.i = phi i8 [ %11, %bb30.i ], [ %index.sroa.0.0.i102, %"_ZN7nespick4rule8weighted4next28_$u7b$$u7b$closure$u7d$$u7d$17hbefad42e37afbb32E.exit24" ], [ %index.sroa.0.0.i102, %bb1.i.i23 ]
  %_31.not.i = icmp eq i8 %index.sroa.0.1.i, %last.sroa.0.1.i
  br i1 %_31.not.i, label %_ZN7nespick4rule8weighted4next17hdc059f0c879beff0E.exit, label %bb28.i
bb12.i:
  br i1 %is_quartered.i, label %bb1.i.i51, label %bb17.i
bb12.i.thread:
  br i1 %is_quartered.i, label %"_ZN7nespick4rule8weighted4next28_$u7b$$u7b$closure$u7d$$u7d$17hbefad42e37afbb32E.exit52", label %bb17.i
bb2.i5:
  %_0.i.i.i31 = zext i8 %middle1.i to i16
  %_6.i.i.i32 = icmp samesign ugt i16 %ends.1, %_0.i.i.i31
  tail call void @llvm.assume(i1 %_6.i.i.i32)
  %_0.i.i2.i33 = getelementptr inbounds nuw i8, ptr %ends.0, i16 %_0.i.i.i31
  %_0.i1.i34 = load i8, ptr %_0.i.i2.i33, align 1
  %12 = icmp eq i8 %highest, -1
  br i1 %12, label %bb1.i.i37, label %"_ZN7nespick4rule8weighted4next28_$u7b$$u7b$closure$u7d$$u7d$17hbefad42e37afbb32E.exit38"
bb1.i.i37:
  %13 = icmp ugt i8 %value.i.i.lcssa, %_0.i1.i34
  br i1 %13, label %bb4.i, label %bb12.i
"_ZN7nespick4rule8weighted4next28_$u7b$$u7b$closure$u7d$$u7d$17hbefad42e37afbb32E.exit38":
  %.not95 = icmp ult i8 %value.i.i.lcssa, %_0.i1.i34
  br i1 %.not95, label %bb12.i.thread, label %bb4.i.thread
bb4.i:
  br i1 %is_quartered.i, label %bb1.i.i65, label %bb9.i
bb4.i.thread:
  br i1 %is_quartered.i, label %"_ZN7nespick4rule8weighted4next28_$u7b$$u7b$closure$u7d$$u7d$17hbefad42e37afbb32E.exit66", label %bb9.i
bb17.i:
  %_0.i16.i = add i8 %first, -1
  br label %bb20.i
bb1.i.i51:
  %_24.i = add i8 %quarter.i, %first
  %_0.i.i.i45 = zext i8 %_24.i to i16
  %_6.i.i.i46 = icmp samesign ugt i16 %ends.1, %_0.i.i.i45
  tail call void @llvm.assume(i1 %_6.i.i.i46)
  %_0.i.i2.i47 = getelementptr inbounds nuw i8, ptr %ends.0, i16 %_0.i.i.i45
  %_0.i1.i48 = load i8, ptr %_0.i.i2.i47, align 1
  %14 = icmp ugt i8 %value.i.i.lcssa, %_0.i1.i48
  br i1 %14, label %bb20.i, label %bb17.i
"_ZN7nespick4rule8weighted4next28_$u7b$$u7b$closure$u7d$$u7d$17hbefad42e37afbb32E.exit52":
  %_24.i108 = add i8 %quarter.i, %first
  %_0.i.i.i45109 = zext i8 %_24.i108 to i16
  %_6.i.i.i46110 = icmp samesign ugt i16 %ends.1, %_0.i.i.i45109
  tail call void @llvm.assume(i1 %_6.i.i.i46110)
  %_0.i.i2.i47111 = getelementptr inbounds nuw i8, ptr %ends.0, i16 %_0.i.i.i45109
  %_0.i1.i48112 = load i8, ptr %_0.i.i2.i47111, align 1
  %.not97 = icmp ult i8 %value.i.i.lcssa, %_0.i1.i48112
  br i1 %.not97, label %bb17.i, label %bb20.i
bb20.i:
  %_20.sroa.0.0.i = phi i8 [ %18, %"_ZN7nespick4rule8weighted4next28_$u7b$$u7b$closure$u7d$$u7d$17hbefad42e37afbb32E.exit66" ], [ %middle1.i, %bb9.i ], [ %_0.i16.i, %bb17.i ], [ %_24.i108, %"_ZN7nespick4rule8weighted4next28_$u7b$$u7b$closure$u7d$$u7d$17hbefad42e37afbb32E.exit52" ], [ %_24.i, %bb1.i.i51 ], [ %16, %bb1.i.i65 ]
  %15 = icmp eq i8 %highest, -1
  br label %bb21.i
bb9.i:
  br label %bb20.i
bb1.i.i65:
  %16 = add i8 %middle1.i, %quarter.i
  %_0.i.i.i59 = zext i8 %16 to i16
  %_6.i.i.i60 = icmp samesign ugt i16 %ends.1, %_0.i.i.i59
  tail call void @llvm.assume(i1 %_6.i.i.i60)
  %_0.i.i2.i61 = getelementptr inbounds nuw i8, ptr %ends.0, i16 %_0.i.i.i59
  %_0.i1.i62 = load i8, ptr %_0.i.i2.i61, align 1
  %17 = icmp ugt i8 %value.i.i.lcssa, %_0.i1.i62
  br i1 %17, label %bb20.i, label %bb9.i
"_ZN7nespick4rule8weighted4next28_$u7b$$u7b$closure$u7d$$u7d$17hbefad42e37afbb32E.exit66":
  %18 = add i8 %middle1.i, %quarter.i
  %_0.i.i.i5990 = zext i8 %18 to i16
  %_6.i.i.i6091 = icmp samesign ugt i16 %ends.1, %_0.i.i.i5990
  tail call void @llvm.assume(i1 %_6.i.i.i6091)
  %_0.i.i2.i6192 = getelementptr inbounds nuw i8, ptr %ends.0, i16 %_0.i.i.i5990
  %_0.i1.i6293 = load i8, ptr %_0.i.i2.i6192, align 1
  %.not96 = icmp ult i8 %value.i.i.lcssa, %_0.i1.i6293
  br i1 %.not96, label %bb9.i, label %bb20.i
bb21.i:
  %index.sroa.0.2.i = phi i8 [ %_20.sroa.0.0.i, %bb20.i ], [ %_0.i.i4, %bb21.i.backedge ]
  %_0.i.i4 = add i8 %index.sroa.0.2.i, 1
  %_0.i.i.i73 = zext i8 %_0.i.i4 to i16
  %_6.i.i.i74 = icmp samesign ugt i16 %ends.1, %_0.i.i.i73
  tail call void @llvm.assume(i1 %_6.i.i.i74)
  %_0.i.i2.i75 = getelementptr inbounds nuw i8, ptr %ends.0, i16 %_0.i.i.i73
  %_0.i1.i76 = load i8, ptr %_0.i.i2.i75, align 1
  br i1 %15, label %bb1.i.i79, label %"_ZN7nespick4rule8weighted4next28_$u7b$$u7b$closure$u7d$$u7d$17hbefad42e37afbb32E.exit80"
bb1.i.i79:
  %19 = icmp ugt i8 %value.i.i.lcssa, %_0.i1.i76
  br i1 %19, label %bb21.i.backedge, label %_ZN7nespick4rule8weighted4next17hdc059f0c879beff0E.exit
"_ZN7nespick4rule8weighted4next28_$u7b$$u7b$closure$u7d$$u7d$17hbefad42e37afbb32E.exit80":
  %.not98 = icmp ult i8 %value.i.i.lcssa, %_0.i1.i76
  br i1 %.not98, label %_ZN7nespick4rule8weighted4next17hdc059f0c879beff0E.exit, label %bb21.i.backedge
bb21.i.backedge:
  br label %bb21.i
_ZN7nespick4rule8weighted4next17hdc059f0c879beff0E.exit:
  %_0.sroa.0.0.i = phi i8 [ %8, %"_ZN7nespick4rule8weighted4next28_$u7b$$u7b$closure$u7d$$u7d$17hbefad42e37afbb32E.exit" ], [ %last, %bb27.i.preheader ], [ %_0.i.i4, %"_ZN7nespick4rule8weighted4next28_$u7b$$u7b$closure$u7d$$u7d$17hbefad42e37afbb32E.exit80" ], [ %_0.i.i4, %bb1.i.i79 ], [ %last.sroa.0.1.i, %bb32.i ]
  ret i8 %_0.sroa.0.0.i
}

define dso_local noundef i8 @whole_tables_next(i8 noundef %table, ptr noalias noundef nonnull readonly align 1 captures(none) %origins.0, i16 noundef range(i16 0, -32768) %origins.1, ptr noalias noundef nonnull readonly align 1 captures(none) %starts.0, i16 noundef range(i16 0, -32768) %starts.1, ptr noalias noundef nonnull readonly align 1 captures(none) %pages.0, i16 noundef range(i16 0, -32768) %pages.1, i1 noundef zeroext %any_full, i1 noundef zeroext %sticks, ptr noalias noundef nonnull readonly align 1 captures(none) %totals.0, i16 noundef range(i16 0, -32768) %totals.1, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noalias noundef nonnull readonly align 1 captures(none) %ends.0, i16 noundef range(i16 0, -32768) %ends.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %2 = trunc i16 %starts.1 to i8
  %_3.i = add i8 %2, -1
  %..i = tail call noundef i8 @llvm.umin.i8(i8 %_3.i, i8 %table)
  %_0.i.i17 = zext i8 %..i to i16
  %_6.i.i29 = icmp samesign ugt i16 %totals.1, %_0.i.i17
  tail call void @llvm.assume(i1 %_6.i.i29)
  %_0.i.i30 = getelementptr inbounds nuw i8, ptr %totals.0, i16 %_0.i.i17
  %_0.i20 = load i8, ptr %_0.i.i30, align 1
  %_6.i.i31 = icmp samesign ugt i16 %masks.1, %_0.i.i17
  tail call void @llvm.assume(i1 %_6.i.i31)
  %_0.i.i32 = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i17
  %_0.i22 = load i8, ptr %_0.i.i32, align 1
  br i1 %any_full, label %bb1.i2.i, label %bb1.i.i
bb1.i.i:
  %_0.i.i.i = tail call noundef i8 %0() #18
  %value.i.i = and i8 %_0.i.i.i, %_0.i22
  %_6.i.i = icmp ult i8 %value.i.i, %_0.i20
  br i1 %_6.i.i, label %_ZN7nespick4rule6tables10next_whole17h80f5ff460f7ebcc9E.exit, label %bb4.i.i
bb4.i.i:
  br i1 %sticks, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #18
  br label %bb1.i.i.backedge
bb1.i2.i:
  %_0.i.i4.i = tail call noundef i8 %0() #18
  %value.i5.i = and i8 %_0.i.i4.i, %_0.i22
  %_6.not.i.i = icmp ugt i8 %value.i5.i, %_0.i20
  br i1 %_6.not.i.i, label %bb4.i6.i, label %_ZN7nespick4rule6tables10next_whole17h80f5ff460f7ebcc9E.exit
bb4.i6.i:
  br i1 %sticks, label %bb5.i7.i, label %bb1.i2.i.backedge
bb1.i2.i.backedge:
  br label %bb1.i2.i
bb5.i7.i:
  tail call void %1() #18
  br label %bb1.i2.i.backedge
_ZN7nespick4rule6tables10next_whole17h80f5ff460f7ebcc9E.exit:
  %storemerge.i = phi i8 [ %value.i5.i, %bb1.i2.i ], [ %value.i.i, %bb1.i.i ]
  %_5.i4 = icmp samesign ult i16 %ends.1, 257
  br i1 %_5.i4, label %_ZN7nespick4rule6tables9Directory5start17heafd52e3a7c15f92E.exit, label %bb2.i5
bb2.i5:
  %_6.i.i33 = icmp samesign ugt i16 %pages.1, %_0.i.i17
  tail call void @llvm.assume(i1 %_6.i.i33)
  %_0.i.i34 = getelementptr inbounds nuw i8, ptr %pages.0, i16 %_0.i.i17
  %_0.i26 = load i8, ptr %_0.i.i34, align 1
  %3 = zext i8 %_0.i26 to i16
  %4 = shl nuw i16 %3, 8
  br label %_ZN7nespick4rule6tables9Directory5start17heafd52e3a7c15f92E.exit
_ZN7nespick4rule6tables9Directory5start17heafd52e3a7c15f92E.exit:
  %page.sroa.0.0.i = phi i16 [ %4, %bb2.i5 ], [ 0, %_ZN7nespick4rule6tables10next_whole17h80f5ff460f7ebcc9E.exit ]
  %_6.i.i35 = icmp samesign ugt i16 %starts.1, %_0.i.i17
  tail call void @llvm.assume(i1 %_6.i.i35)
  %_0.i.i36 = getelementptr inbounds nuw i8, ptr %starts.0, i16 %_0.i.i17
  %_0.i28 = load i8, ptr %_0.i.i36, align 1
  %.sroa.0.0.insert.ext.i = zext i8 %_0.i28 to i16
  %.sroa.0.0.insert.insert.i = or disjoint i16 %page.sroa.0.0.i, %.sroa.0.0.insert.ext.i
  br label %bb1.i
bb1.i:
  %place.sroa.0.0.i = phi i16 [ %.sroa.0.0.insert.insert.i, %_ZN7nespick4rule6tables9Directory5start17heafd52e3a7c15f92E.exit ], [ %place.sroa.0.1.i, %bb1.i.backedge ]
  %_0.i.i = add i16 %place.sroa.0.0.i, 1
  br i1 %_5.i4, label %bb2.i, label %bb8.i
bb2.i:
  %_0.i.i37 = and i16 %_0.i.i, 255
  br label %bb8.i
bb8.i:
  %place.sroa.0.1.i = phi i16 [ %_0.i.i37, %bb2.i ], [ %_0.i.i, %bb1.i ]
  %_6.i.i5.i = icmp ult i16 %place.sroa.0.1.i, %ends.1
  tail call void @llvm.assume(i1 %_6.i.i5.i)
  %_0.i.i6.i = getelementptr inbounds nuw i8, ptr %ends.0, i16 %place.sroa.0.1.i
  %_0.i4.i42 = load i8, ptr %_0.i.i6.i, align 1
  br i1 %any_full, label %bb1.i44, label %"_ZN7nespick4rule6tables10next_whole28_$u7b$$u7b$closure$u7d$$u7d$17h62e63b69771fae12E.exit"
bb1.i44:
  %5 = icmp ugt i8 %storemerge.i, %_0.i4.i42
  br i1 %5, label %bb1.i.backedge, label %_ZN7nespick4rule6tables4scan17ha0fae002341c4ab8E.exit
"_ZN7nespick4rule6tables10next_whole28_$u7b$$u7b$closure$u7d$$u7d$17h62e63b69771fae12E.exit":
  %.not = icmp ult i8 %storemerge.i, %_0.i4.i42
  br i1 %.not, label %_ZN7nespick4rule6tables4scan17ha0fae002341c4ab8E.exit, label %bb1.i.backedge
bb1.i.backedge:
  br label %bb1.i
_ZN7nespick4rule6tables4scan17ha0fae002341c4ab8E.exit:
  %place.sroa.0.1.i.lcssa = phi i16 [ %place.sroa.0.1.i, %bb1.i44 ], [ %place.sroa.0.1.i, %"_ZN7nespick4rule6tables10next_whole28_$u7b$$u7b$closure$u7d$$u7d$17h62e63b69771fae12E.exit" ]
  %_4.i2 = trunc i16 %place.sroa.0.1.i.lcssa to i8
  %_6.i.i45 = icmp samesign ugt i16 %origins.1, %_0.i.i17
  tail call void @llvm.assume(i1 %_6.i.i45)
  %_0.i.i46 = getelementptr inbounds nuw i8, ptr %origins.0, i16 %_0.i.i17
  %_0.i24 = load i8, ptr %_0.i.i46, align 1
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
  br i1 %or.cond, label %bb3.i, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$6filled17h4f6b82f066dea659E.exit"
bb3.i:
  %_4.i.i = load i8, ptr %_0.i.i, align 1
  %2 = icmp eq i8 %_4.i.i, 0
  br i1 %2, label %bb1.i.i, label %bb6.i.i, !prof !w1.2000
bb1.i.i:
  %3 = getelementptr inbounds nuw i8, ptr %0, i16 3
  %_6.i.i = load i8, ptr %3, align 1
  %4 = icmp eq i8 %_6.i.i, 0
  br i1 %4, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$6filled17h4f6b82f066dea659E.exit", label %bb4.i.i
bb4.i.i:
  %5 = add i8 %_6.i.i, -1
  store i8 %5, ptr %3, align 1
  br label %bb6.i.i
bb6.i.i:
  %_0.i.i.i = add i8 %_4.i.i, -1
  store i8 %_0.i.i.i, ptr %_0.i.i, align 1
  br label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$6filled17h4f6b82f066dea659E.exit"
"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$6filled17h4f6b82f066dea659E.exit":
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
  br i1 %or.cond, label %bb3.i, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$5freed17he5a8d93b39a467e2E.exit"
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
  br i1 %_0.i36, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$5freed17he5a8d93b39a467e2E.exit", label %bb24.i
bb24.i:
  %_6.i.i.i = add i16 %_35.sroa.0.0.copyload.i, 1023
  %max.i.i.i = and i16 %_6.i.i.i, 1023
  %6 = icmp samesign ult i16 %max.i.i.i, 256
  %.sroa.0.0.extract.trunc.i.i.i = trunc i16 %_6.i.i.i to i8
  br i1 %6, label %bb3.i.i.i, label %bb2.i.i.i
bb3.i.i.i:
  %_3.i4.i = lshr i8 %.sroa.0.0.extract.trunc.i.i.i, 1
  %7 = or i8 %_3.i4.i, %.sroa.0.0.extract.trunc.i.i.i
  %_4.i5.i = lshr i8 %7, 2
  %8 = or i8 %_4.i5.i, %7
  %_7.i6.i = lshr i8 %8, 4
  %_0.i7.i = or i8 %_7.i6.i, %8
  br label %bb1.i.i
bb1.i.i:
  %_0.i.i1.i = tail call noundef i8 %0() #18
  %value.i.i = and i8 %_0.i.i1.i, %_0.i7.i
  %_6.not.i.i = icmp ugt i8 %value.i.i, %.sroa.0.0.extract.trunc.i.i.i
  br i1 %_6.not.i.i, label %bb4.i.i41, label %_ZN7nespick4rule5range6masked17h4cb704eb0c2091e1E.exit.i
bb4.i.i41:
  tail call void %1() #18
  br label %bb1.i.i
_ZN7nespick4rule5range6masked17h4cb704eb0c2091e1E.exit.i:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %_0.i.i8.i = zext i8 %value.i.i.lcssa to i16
  br label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$5freed28_$u7b$$u7b$closure$u7d$$u7d$17h3e2357ff7042dbbcE.exit"
bb2.i.i.i:
  %.sroa.4.0.extract.shift.i.i39 = lshr i16 %max.i.i.i, 8
  %.sroa.4.0.extract.trunc.i.i = trunc nuw nsw i16 %.sroa.4.0.extract.shift.i.i39 to i8
  %_3.i.i40 = lshr i8 %.sroa.4.0.extract.trunc.i.i, 1
  %9 = or i8 %_3.i.i40, %.sroa.4.0.extract.trunc.i.i
  %_21.i.i = and i8 %9, 1
  %10 = zext nneg i8 %_21.i.i to i16
  %11 = shl nuw nsw i16 %10, 8
  %12 = or disjoint i16 %11, 225
  %_22.i.i = icmp samesign ugt i16 %12, %max.i.i.i
  br label %bb6.i.i
bb6.i.i:
  %_0.i18.i.i = tail call noundef i8 %0() #18
  %first.i.i = and i8 %_0.i18.i.i, %9
  %_0.i.i.i = tail call noundef i8 %0() #18
  %13 = icmp samesign ult i8 %first.i.i, %.sroa.4.0.extract.trunc.i.i
  br i1 %13, label %_ZN7nespick4rule10wide_range5up_to17hb35561ce36fbe330E.exit.i, label %bb25.i.i
bb25.i.i:
  %14 = icmp ne i8 %first.i.i, %.sroa.4.0.extract.trunc.i.i
  %.not.i.i = icmp ugt i8 %_0.i.i.i, %.sroa.0.0.extract.trunc.i.i.i
  %or.cond.i.i = or i1 %14, %.not.i.i
  br i1 %or.cond.i.i, label %bb29.i.i, label %_ZN7nespick4rule10wide_range5up_to17hb35561ce36fbe330E.exit.i
bb29.i.i:
  br i1 %_22.i.i, label %bb17.i.i, label %bb6.i.i.backedge
bb17.i.i:
  tail call void %1() #18
  br label %bb6.i.i.backedge
bb6.i.i.backedge:
  br label %bb6.i.i
_ZN7nespick4rule10wide_range5up_to17hb35561ce36fbe330E.exit.i:
  %_0.i.i.i.lcssa = phi i8 [ %_0.i.i.i, %bb25.i.i ], [ %_0.i.i.i, %bb6.i.i ]
  %first.i.lcssa.i = phi i8 [ %first.i.i, %bb6.i.i ], [ %.sroa.4.0.extract.trunc.i.i, %bb25.i.i ]
  %.sroa.414.0.insert.ext.i.i = zext nneg i8 %first.i.lcssa.i to i16
  %.sroa.414.0.insert.shift.i.i = shl nuw nsw i16 %.sroa.414.0.insert.ext.i.i, 8
  %.sroa.013.0.insert.ext.i.i = zext i8 %_0.i.i.i.lcssa to i16
  %.sroa.013.0.insert.insert.i.i = or disjoint i16 %.sroa.414.0.insert.shift.i.i, %.sroa.013.0.insert.ext.i.i
  br label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$5freed28_$u7b$$u7b$closure$u7d$$u7d$17h3e2357ff7042dbbcE.exit"
"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$5freed28_$u7b$$u7b$closure$u7d$$u7d$17h3e2357ff7042dbbcE.exit":
  %_0.sroa.0.0.i.i.i = phi i16 [ %_0.i.i8.i, %_ZN7nespick4rule5range6masked17h4cb704eb0c2091e1E.exit.i ], [ %.sroa.013.0.insert.insert.i.i, %_ZN7nespick4rule10wide_range5up_to17hb35561ce36fbe330E.exit.i ]
  %_6.i.i42 = icmp ult i16 %_0.sroa.0.0.i.i.i, %area.i
  tail call void @llvm.assume(i1 %_6.i.i42)
  %_0.i.i43 = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %_0.sroa.0.0.i.i.i
  %_0.sroa.0.0.copyload.i18 = load i16, ptr %_0.i.i43, align 1
  store i16 %5, ptr %_0.i.i43, align 1
  %_0.i45 = xor i16 %_0.sroa.0.0.i.i.i, -1
  %_0.i.i46 = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i24, i16 %5
  store i16 %_0.i45, ptr %_0.i.i46, align 1
  %_0.i.i47 = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %4
  store i16 %_0.sroa.0.0.copyload.i18, ptr %_0.i.i47, align 1
  %_0.i48 = xor i16 %4, -1
  %_0.i.i49 = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i24, i16 %_0.sroa.0.0.copyload.i18
  store i16 %_0.i48, ptr %_0.i.i49, align 1
  %_3.sroa.0.0.copyload.i = load i16, ptr %_0.i.i25, align 1
  %_0.i.i4 = icmp ult i16 %_3.sroa.0.0.copyload.i, %area.i
  br i1 %_0.i.i4, label %bb4.i, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$5freed17he5a8d93b39a467e2E.exit"
bb4.i:
  %_3.0.i50 = add nuw i16 %_3.sroa.0.0.copyload.i, 1
  store i16 %_3.0.i50, ptr %_0.i.i25, align 1
  br label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$5freed17he5a8d93b39a467e2E.exit"
"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$5freed17he5a8d93b39a467e2E.exit":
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
  %_0.i31.not55.i = icmp eq i16 %area.i, 0
  br i1 %_0.i31.not55.i, label %bb25.i.preheader.thread.i, label %bb4.i.i
bb25.i.preheader.thread.i:
  store i16 0, ptr %_0.i3.i, align 1
  store i16 0, ptr %_0.i.i, align 1
  br label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$5start28_$u7b$$u7b$closure$u7d$$u7d$17h91c53551700cfd8bE.exit"
bb16.i.i:
  %len.i.sroa.0.2.i.lcssa = phi i16 [ %len.i.sroa.0.2.i, %bb14.i.i ]
  %.lcssa = phi i16 [ %14, %bb14.i.i ]
  store i16 %.lcssa, ptr %_0.i3.i, align 1
  store i16 %.lcssa, ptr %_0.i.i, align 1
  %_0.i37.not61.i = icmp eq i16 %area.i, %len.i.sroa.0.2.i.lcssa
  br i1 %_0.i37.not61.i, label %bb27.i.i.preheader, label %bb21.i.i
bb27.i.i.preheader:
  br label %bb27.i.i
bb4.i.i:
  %2 = phi i16 [ %14, %bb14.i.i ], [ 0, %start ]
  %len.i.sroa.0.057.i = phi i16 [ %len.i.sroa.0.2.i, %bb14.i.i ], [ 0, %start ]
  %cell.i.sroa.0.056.i = phi i16 [ %_3.0.i52.i, %bb14.i.i ], [ 0, %start ]
  %_6.i.i.i32.i = icmp samesign ult i16 %cell.i.sroa.0.056.i, %board.1
  tail call void @llvm.assume(i1 %_6.i.i.i32.i)
  %_0.i.i.i.i = getelementptr inbounds nuw i8, ptr %board.0, i16 %cell.i.sroa.0.056.i
  %_3.i33.i = load i8, ptr %_0.i.i.i.i, align 1
  %_0.i34.i = icmp eq i8 %_3.i33.i, 0
  br i1 %_0.i34.i, label %bb6.i.i, label %bb12.i.i
bb25.i.preheader.i:
  %_0.i41.not63.i = icmp eq i16 %len.i.sroa.0.2.i.lcssa, 0
  br i1 %_0.i41.not63.i, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$5start28_$u7b$$u7b$closure$u7d$$u7d$17h91c53551700cfd8bE.exit", label %bb27.i.i.preheader
bb21.i.i:
  %cell.i.sroa.0.162.i = phi i16 [ %_3.0.i.i, %bb21.i.i ], [ %area.i, %bb16.i.i ]
  %3 = getelementptr [2 x i8], ptr %state.0, i16 %cell.i.sroa.0.162.i
  %_0.i.i38.i = getelementptr i8, ptr %3, i16 -2
  store i16 0, ptr %_0.i.i38.i, align 1
  %_3.0.i.i = add i16 %cell.i.sroa.0.162.i, -1
  %_0.i37.not.i = icmp eq i16 %_3.0.i.i, %len.i.sroa.0.2.i.lcssa
  br i1 %_0.i37.not.i, label %bb25.i.preheader.i, label %bb21.i.i
bb27.i.i:
  %4 = phi i16 [ %_3.0.i42.i, %bb27.i.i ], [ %.lcssa, %bb27.i.i.preheader ]
  %_3.0.i42.i = add i16 %4, -1
  %_6.i.i.i = icmp ult i16 %_3.0.i42.i, %area.i
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i43.i = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %_3.0.i42.i
  %_0.sroa.0.0.copyload.i.i = load i16, ptr %_0.i.i43.i, align 1
  %_0.i44.i = sub i16 0, %4
  %_0.i.i45.i = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i, i16 %_0.sroa.0.0.copyload.i.i
  store i16 %_0.i44.i, ptr %_0.i.i45.i, align 1
  %_0.i41.not.i = icmp eq i16 %_3.0.i42.i, 0
  br i1 %_0.i41.not.i, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$5start28_$u7b$$u7b$closure$u7d$$u7d$17h91c53551700cfd8bE.exit", label %bb27.i.i
bb12.i.i:
  %_0.i.i46.i = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i, i16 %cell.i.sroa.0.056.i
  store i16 0, ptr %_0.i.i46.i, align 1
  br label %bb14.i.i
bb6.i.i:
  %_3.0.i47.i = add i16 %2, 1
  %max.i.i.i.i = and i16 %2, 1023
  %5 = icmp samesign ult i16 %max.i.i.i.i, 256
  %.sroa.0.0.extract.trunc.i.i.i.i = trunc i16 %2 to i8
  br i1 %5, label %bb3.i.i.i.i, label %bb2.i.i.i.i
bb3.i.i.i.i:
  %_3.i17.i = lshr i8 %.sroa.0.0.extract.trunc.i.i.i.i, 1
  %6 = or i8 %_3.i17.i, %.sroa.0.0.extract.trunc.i.i.i.i
  %_4.i18.i = lshr i8 %6, 2
  %7 = or i8 %_4.i18.i, %6
  %_7.i19.i = lshr i8 %7, 4
  %_0.i20.i = or i8 %_7.i19.i, %7
  br label %bb1.i11.i
bb1.i11.i:
  %_0.i.i12.i = tail call noundef i8 %0() #18
  %value.i.i = and i8 %_0.i.i12.i, %_0.i20.i
  %_6.not.i.i = icmp ugt i8 %value.i.i, %.sroa.0.0.extract.trunc.i.i.i.i
  br i1 %_6.not.i.i, label %bb4.i13.i, label %_ZN7nespick4rule5range6masked17h4cb704eb0c2091e1E.exit.i
bb4.i13.i:
  tail call void %1() #18
  br label %bb1.i11.i
_ZN7nespick4rule5range6masked17h4cb704eb0c2091e1E.exit.i:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i11.i ]
  %_0.i.i48.i = zext i8 %value.i.i.lcssa to i16
  br label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$10slot_below17h12ccfb725c463996E.exit.i.i"
bb2.i.i.i.i:
  %.sroa.4.0.extract.shift.i.i = lshr i16 %max.i.i.i.i, 8
  %.sroa.4.0.extract.trunc.i.i = trunc nuw nsw i16 %.sroa.4.0.extract.shift.i.i to i8
  %_3.i.i = lshr i8 %.sroa.4.0.extract.trunc.i.i, 1
  %8 = or i8 %_3.i.i, %.sroa.4.0.extract.trunc.i.i
  %_21.i.i = and i8 %8, 1
  %9 = zext nneg i8 %_21.i.i to i16
  %10 = shl nuw nsw i16 %9, 8
  %11 = or disjoint i16 %10, 225
  %_22.i.i = icmp samesign ugt i16 %11, %max.i.i.i.i
  br label %bb6.i6.i
bb6.i6.i:
  %_0.i18.i.i = tail call noundef i8 %0() #18
  %first.i.i = and i8 %_0.i18.i.i, %8
  %_0.i.i7.i = tail call noundef i8 %0() #18
  %12 = icmp samesign ult i8 %first.i.i, %.sroa.4.0.extract.trunc.i.i
  br i1 %12, label %_ZN7nespick4rule10wide_range5up_to17hb35561ce36fbe330E.exit.i, label %bb25.i8.i
bb25.i8.i:
  %13 = icmp ne i8 %first.i.i, %.sroa.4.0.extract.trunc.i.i
  %.not.i.i = icmp ugt i8 %_0.i.i7.i, %.sroa.0.0.extract.trunc.i.i.i.i
  %or.cond.i.i = or i1 %13, %.not.i.i
  br i1 %or.cond.i.i, label %bb29.i.i, label %_ZN7nespick4rule10wide_range5up_to17hb35561ce36fbe330E.exit.i
bb29.i.i:
  br i1 %_22.i.i, label %bb17.i.i, label %bb6.i6.i.backedge
bb17.i.i:
  tail call void %1() #18
  br label %bb6.i6.i.backedge
bb6.i6.i.backedge:
  br label %bb6.i6.i
_ZN7nespick4rule10wide_range5up_to17hb35561ce36fbe330E.exit.i:
  %_0.i.i7.i.lcssa = phi i8 [ %_0.i.i7.i, %bb25.i8.i ], [ %_0.i.i7.i, %bb6.i6.i ]
  %first.i.lcssa.i = phi i8 [ %first.i.i, %bb6.i6.i ], [ %.sroa.4.0.extract.trunc.i.i, %bb25.i8.i ]
  %.sroa.414.0.insert.ext.i.i = zext nneg i8 %first.i.lcssa.i to i16
  %.sroa.414.0.insert.shift.i.i = shl nuw nsw i16 %.sroa.414.0.insert.ext.i.i, 8
  %.sroa.013.0.insert.ext.i.i = zext i8 %_0.i.i7.i.lcssa to i16
  %.sroa.013.0.insert.insert.i.i = or disjoint i16 %.sroa.414.0.insert.shift.i.i, %.sroa.013.0.insert.ext.i.i
  br label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$10slot_below17h12ccfb725c463996E.exit.i.i"
"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$10slot_below17h12ccfb725c463996E.exit.i.i":
  %_0.sroa.0.0.i.i.i.i = phi i16 [ %_0.i.i48.i, %_ZN7nespick4rule5range6masked17h4cb704eb0c2091e1E.exit.i ], [ %.sroa.013.0.insert.insert.i.i, %_ZN7nespick4rule10wide_range5up_to17hb35561ce36fbe330E.exit.i ]
  %_6.i.i49.i = icmp ult i16 %_0.sroa.0.0.i.i.i.i, %area.i
  tail call void @llvm.assume(i1 %_6.i.i49.i)
  %_0.i.i50.i = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %_0.sroa.0.0.i.i.i.i
  %_0.sroa.0.0.copyload.i23.i = load i16, ptr %_0.i.i50.i, align 1
  %_0.i.i.i = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %2
  store i16 %_0.sroa.0.0.copyload.i23.i, ptr %_0.i.i.i, align 1
  store i16 %cell.i.sroa.0.056.i, ptr %_0.i.i50.i, align 1
  br label %bb14.i.i
bb14.i.i:
  %len.i.sroa.0.2.i = phi i16 [ %_3.0.i47.i, %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$10slot_below17h12ccfb725c463996E.exit.i.i" ], [ %len.i.sroa.0.057.i, %bb12.i.i ]
  %14 = phi i16 [ %_3.0.i47.i, %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$10slot_below17h12ccfb725c463996E.exit.i.i" ], [ %2, %bb12.i.i ]
  %_3.0.i52.i = add nuw nsw i16 %cell.i.sroa.0.056.i, 1
  %_0.i31.not.i = icmp eq i16 %_3.0.i52.i, %area.i
  br i1 %_0.i31.not.i, label %bb16.i.i, label %bb4.i.i
"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$5start28_$u7b$$u7b$closure$u7d$$u7d$17h91c53551700cfd8bE.exit":
  ret void
}

define dso_local noundef range(i16 -1, 32767) i16 @wide_pool_next(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, ptr noalias noundef nonnull readonly align 1 captures(none) %board.0, i16 noundef range(i16 0, -32768) %board.1) unnamed_addr #10 {
start:
  %_42.i = lshr i16 %state.1, 2
  %area.i = add nsw i16 %_42.i, -1
  %_0.i4.i = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %area.i
  %_0.i3.i.idx = shl nsw i16 %area.i, 2
  %_0.i3.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i3.i.idx
  %_4.sroa.0.0.copyload.i = load i16, ptr %_0.i3.i, align 1
  %_0.i = icmp eq i16 %_4.sroa.0.0.copyload.i, 0
  br i1 %_0.i, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$10last_empty17hf4703d28aeaeec62E.exit", label %bb5.i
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
  br label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$10last_empty17hf4703d28aeaeec62E.exit"
"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$10last_empty17hf4703d28aeaeec62E.exit":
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
  %_0.i.i34 = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 2
  %_10.sroa.0.0.copyload.i = load i16, ptr %_0.i3.i, align 1
  %_6.i.i = add nuw nsw i16 %_42.i, 1022
  %max.i.i = and i16 %_6.i.i, 1023
  %3 = icmp samesign ult i16 %max.i.i, 256
  %.sroa.0.0.extract.trunc.i = trunc i16 %_6.i.i to i8
  %.sroa.4.0.extract.shift.i = lshr i16 %max.i.i, 8
  %.sroa.4.0.extract.trunc.i = trunc nuw nsw i16 %.sroa.4.0.extract.shift.i to i8
  %_3.i = lshr i8 %.sroa.4.0.extract.trunc.i, 1
  %4 = or i8 %_3.i, %.sroa.4.0.extract.trunc.i
  %_21.i12 = and i8 %4, 1
  %5 = zext nneg i8 %_21.i12 to i16
  %6 = shl nuw nsw i16 %5, 8
  %7 = or disjoint i16 %6, 225
  %_22.i14 = icmp samesign ugt i16 %7, %max.i.i
  %_3.i23 = lshr i8 %.sroa.0.0.extract.trunc.i, 1
  %8 = or i8 %_3.i23, %.sroa.0.0.extract.trunc.i
  %_4.i24 = lshr i8 %8, 2
  %9 = or i8 %_4.i24, %8
  %_7.i25 = lshr i8 %9, 4
  %_0.i26 = or i8 %_7.i25, %9
  %10 = xor i16 %0, -1
  %_32.i.i = shl i16 %0, 1
  br label %bb3.i
bb3.i:
  %owed.i.sroa.0.0 = phi i16 [ %area.i, %start ], [ %_11.sroa.0.0.i, %bb3.i.backedge ]
  %slot.i.sroa.0.0 = phi i16 [ %_10.sroa.0.0.copyload.i, %start ], [ %_3.0.i41.lcssa, %bb3.i.backedge ]
  %tries.sroa.0.0.i = phi i8 [ %tries, %start ], [ %tries.sroa.0.2.i, %bb3.i.backedge ]
  %11 = icmp eq i8 %tries.sroa.0.0.i, 0
  br i1 %11, label %bb5.i, label %bb16.i.lr.ph
bb16.i.lr.ph:
  %_25.sroa.0.0.copyload.i = load i16, ptr %_0.i.i34, align 1
  br label %bb16.i
bb5.i:
  %owed.i.sroa.0.1.lcssa = phi i16 [ %owed.i.sroa.0.0, %bb3.i ], [ %_3.0.i56, %bb22.i ]
  %_3.0.i = sub i16 %area.i, %owed.i.sroa.0.1.lcssa
  %_0.i37 = icmp eq i16 %area.i, %owed.i.sroa.0.1.lcssa
  br i1 %_0.i37, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$15fill_board_move17hbd6396946a56f879E.exit", label %bb9.i
bb16.i:
  %tries.sroa.0.1.i77 = phi i8 [ %tries.sroa.0.0.i, %bb16.i.lr.ph ], [ %12, %bb22.i ]
  %owed.i.sroa.0.176 = phi i16 [ %owed.i.sroa.0.0, %bb16.i.lr.ph ], [ %_3.0.i56, %bb22.i ]
  %12 = add i8 %tries.sroa.0.1.i77, -1
  %_0.i.i.not = icmp ult i16 %_25.sroa.0.0.copyload.i, %owed.i.sroa.0.176
  br i1 %_0.i.i.not, label %bb22.i, label %bb19.i
bb9.i:
  br i1 %3, label %bb1.i, label %bb6.i
bb1.i:
  %_0.i.i16 = tail call noundef i8 %1() #18
  %value.i = and i8 %_0.i.i16, %_0.i26
  %_6.not.i = icmp ugt i8 %value.i, %.sroa.0.0.extract.trunc.i
  br i1 %_6.not.i, label %bb4.i18, label %_ZN7nespick4rule5range6masked17h4cb704eb0c2091e1E.exit
bb4.i18:
  tail call void %2() #18
  br label %bb1.i
_ZN7nespick4rule5range6masked17h4cb704eb0c2091e1E.exit:
  %value.i.lcssa = phi i8 [ %value.i, %bb1.i ]
  %_0.i.i38 = zext i8 %value.i.lcssa to i16
  br label %"_ZN45_$LT$u16$u20$as$u20$nespick..cell..Number$GT$5below17hb9ac776f26aaf89eE.exit.i"
bb6.i:
  %_0.i18.i = tail call noundef i8 %1() #18
  %first.i = and i8 %_0.i18.i, %4
  %_0.i.i9 = tail call noundef i8 %1() #18
  %13 = icmp samesign ult i8 %first.i, %.sroa.4.0.extract.trunc.i
  br i1 %13, label %_ZN7nespick4rule10wide_range5up_to17hb35561ce36fbe330E.exit, label %bb25.i
bb25.i:
  %14 = icmp ne i8 %first.i, %.sroa.4.0.extract.trunc.i
  %.not.i = icmp ugt i8 %_0.i.i9, %.sroa.0.0.extract.trunc.i
  %or.cond.i = or i1 %14, %.not.i
  br i1 %or.cond.i, label %bb29.i11, label %_ZN7nespick4rule10wide_range5up_to17hb35561ce36fbe330E.exit
bb29.i11:
  br i1 %_22.i14, label %bb17.i, label %bb6.i.backedge
bb17.i:
  tail call void %2() #18
  br label %bb6.i.backedge
bb6.i.backedge:
  br label %bb6.i
_ZN7nespick4rule10wide_range5up_to17hb35561ce36fbe330E.exit:
  %_0.i.i9.lcssa = phi i8 [ %_0.i.i9, %bb6.i ], [ %_0.i.i9, %bb25.i ]
  %first.i.lcssa = phi i8 [ %first.i, %bb6.i ], [ %.sroa.4.0.extract.trunc.i, %bb25.i ]
  %.sroa.414.0.insert.ext.i = zext nneg i8 %first.i.lcssa to i16
  %.sroa.414.0.insert.shift.i = shl nuw nsw i16 %.sroa.414.0.insert.ext.i, 8
  %.sroa.013.0.insert.ext.i = zext i8 %_0.i.i9.lcssa to i16
  %.sroa.013.0.insert.insert.i = or disjoint i16 %.sroa.414.0.insert.shift.i, %.sroa.013.0.insert.ext.i
  br label %"_ZN45_$LT$u16$u20$as$u20$nespick..cell..Number$GT$5below17hb9ac776f26aaf89eE.exit.i"
"_ZN45_$LT$u16$u20$as$u20$nespick..cell..Number$GT$5below17hb9ac776f26aaf89eE.exit.i":
  %_0.sroa.0.0.i.i = phi i16 [ %_0.i.i38, %_ZN7nespick4rule5range6masked17h4cb704eb0c2091e1E.exit ], [ %.sroa.013.0.insert.insert.i, %_ZN7nespick4rule10wide_range5up_to17hb35561ce36fbe330E.exit ]
  %_0.i10.i.not = icmp ult i16 %_0.sroa.0.0.i.i, %_3.0.i
  br i1 %_0.i10.i.not, label %bb24.i, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$15fill_board_move17hbd6396946a56f879E.exit"
bb24.i:
  %_11.sroa.0.0.i = phi i16 [ %_3.0.i58, %bb19.i ], [ %area.i, %"_ZN45_$LT$u16$u20$as$u20$nespick..cell..Number$GT$5below17hb9ac776f26aaf89eE.exit.i" ]
  %tries.sroa.0.2.i = phi i8 [ %.lcssa, %bb19.i ], [ 0, %"_ZN45_$LT$u16$u20$as$u20$nespick..cell..Number$GT$5below17hb9ac776f26aaf89eE.exit.i" ]
  %_0.i.not78 = icmp eq i16 %slot.i.sroa.0.0, 0
  br i1 %_0.i.not78, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$15fill_board_move17hbd6396946a56f879E.exit", label %bb3.i14.i
bb3.i14.i:
  %slot.i.sroa.0.179 = phi i16 [ %_3.0.i41, %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$13keep_if_empty17h0ce18ce9f58f9496E.exit.i.i" ], [ %slot.i.sroa.0.0, %bb24.i ]
  %_3.0.i41 = add i16 %slot.i.sroa.0.179, -1
  %_6.i.i42 = icmp ult i16 %_3.0.i41, %area.i
  tail call void @llvm.assume(i1 %_6.i.i42)
  %_0.i.i43 = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %_3.0.i41
  %_0.sroa.0.0.copyload.i = load i16, ptr %_0.i.i43, align 1
  %_0.i.i.i.i = icmp ult i16 %_0.sroa.0.0.copyload.i, %area.i
  tail call void @llvm.assume(i1 %_0.i.i.i.i)
  %_6.i.i.i = icmp ult i16 %_0.sroa.0.0.copyload.i, %board.1
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i.i = getelementptr i8, ptr %board.0, i16 %_0.sroa.0.0.copyload.i
  %_3.i44 = load i8, ptr %_0.i.i.i, align 1
  %_0.i45.not = icmp eq i8 %_3.i44, 0
  br i1 %_0.i45.not, label %bb28.i, label %bb7.i.i.i
bb7.i.i.i:
  %_0.i.i46 = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i, i16 %_0.sroa.0.0.copyload.i
  store i16 0, ptr %_0.i.i46, align 1
  %_21.sroa.0.0.copyload.i.i.i = load i16, ptr %_0.i3.i, align 1
  %_3.0.i47 = add i16 %_21.sroa.0.0.copyload.i.i.i, -1
  store i16 %_3.0.i47, ptr %_0.i3.i, align 1
  %_0.i50.not = icmp eq i16 %slot.i.sroa.0.179, %_21.sroa.0.0.copyload.i.i.i
  br i1 %_0.i50.not, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$13keep_if_empty17h0ce18ce9f58f9496E.exit.i.i", label %bb13.i.i.i
bb13.i.i.i:
  %_6.i.i51 = icmp ult i16 %_3.0.i47, %area.i
  tail call void @llvm.assume(i1 %_6.i.i51)
  %_0.i.i52 = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %_3.0.i47
  %_0.sroa.0.0.copyload.i29 = load i16, ptr %_0.i.i52, align 1
  store i16 %_0.sroa.0.0.copyload.i29, ptr %_0.i.i43, align 1
  %_0.i54 = sub i16 0, %slot.i.sroa.0.179
  %_0.i.i55 = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i, i16 %_0.sroa.0.0.copyload.i29
  store i16 %_0.i54, ptr %_0.i.i55, align 1
  br label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$13keep_if_empty17h0ce18ce9f58f9496E.exit.i.i"
"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$13keep_if_empty17h0ce18ce9f58f9496E.exit.i.i":
  %_0.i.not = icmp eq i16 %_3.0.i41, 0
  br i1 %_0.i.not, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$15fill_board_move17hbd6396946a56f879E.exit", label %bb3.i14.i
bb22.i:
  %_3.0.i56 = sub nuw i16 %owed.i.sroa.0.176, %_25.sroa.0.0.copyload.i
  %15 = icmp eq i8 %12, 0
  br i1 %15, label %bb5.i, label %bb16.i
bb19.i:
  %owed.i.sroa.0.176.lcssa = phi i16 [ %owed.i.sroa.0.176, %bb16.i ]
  %.lcssa = phi i8 [ %12, %bb16.i ]
  %_3.0.i57.neg = add i16 %owed.i.sroa.0.176.lcssa, %area.i
  %_3.0.i58 = sub i16 %_3.0.i57.neg, %_25.sroa.0.0.copyload.i
  br label %bb24.i
bb28.i:
  %_0.sroa.0.0.copyload.i.lcssa130 = phi i16 [ %_0.sroa.0.0.copyload.i, %bb3.i14.i ]
  %_3.0.i41.lcssa = phi i16 [ %_3.0.i41, %bb3.i14.i ]
  %_0.i.i.i.le = getelementptr i8, ptr %board.0, i16 %_0.sroa.0.0.copyload.i.lcssa130
  %_6.i.i.i61 = icmp ult i16 %_0.sroa.0.0.copyload.i.lcssa130, %edges.1
  tail call void @llvm.assume(i1 %_6.i.i.i61)
  %_0.i.i.i62 = getelementptr inbounds nuw i8, ptr %edges.0, i16 %_0.sroa.0.0.copyload.i.lcssa130
  %_0.i.i63 = load i8, ptr %_0.i.i.i62, align 1
  %16 = icmp eq i8 %_0.i.i63, 0
  br i1 %16, label %bb5.i.i, label %bb3.i.backedge
bb5.i.i:
  %_10.i.i = icmp ugt i16 %_0.sroa.0.0.copyload.i.lcssa130, %0
  tail call void @llvm.assume(i1 %_10.i.i)
  %_0.i1.i.i.i.i = getelementptr i8, ptr %_0.i.i.i.le, i16 %10
  %_4.i.i.i.i65 = load i8, ptr %_0.i1.i.i.i.i, align 1
  %_0.i.i3.i.i.i = getelementptr i8, ptr %_0.i1.i.i.i.i, i16 2
  %_4.i4.i.i.i = load i8, ptr %_0.i.i3.i.i.i, align 1
  %_0.i.i.i.i66 = getelementptr i8, ptr %_0.i1.i.i.i.i, i16 1
  %_4.i.i.i = load i8, ptr %_0.i.i.i.i66, align 1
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
  %17 = or i8 %_4.i4.i.i.i, %_4.i.i.i.i65
  %18 = or i8 %17, %_4.i.i.i
  %19 = or i8 %18, %_4.i.i9.i
  %20 = or i8 %19, %_4.i4.i.i
  %21 = or i8 %20, %_4.i.i.i17.i
  %22 = or i8 %21, %_4.i4.i.i19.i
  %23 = or i8 %22, %_4.i.i26.i
  %24 = icmp eq i8 %23, 0
  br i1 %24, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$15fill_board_move17hbd6396946a56f879E.exit", label %bb3.i.backedge
bb3.i.backedge:
  br label %bb3.i
"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$15fill_board_move17hbd6396946a56f879E.exit":
  %_0.sroa.0.0.i = phi i16 [ -1, %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$13keep_if_empty17h0ce18ce9f58f9496E.exit.i.i" ], [ -1, %bb24.i ], [ -1, %"_ZN45_$LT$u16$u20$as$u20$nespick..cell..Number$GT$5below17hb9ac776f26aaf89eE.exit.i" ], [ -1, %bb5.i ], [ %_0.sroa.0.0.copyload.i.lcssa130, %bb5.i.i ]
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
  br i1 %_0.i29.not.not, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$4pick17hb237e7257175bae5E.exit", label %bb4.i
bb4.i:
  %_6.i.i.i = add i16 %_7.sroa.0.0.copyload.i, 1023
  %max.i.i.i = and i16 %_6.i.i.i, 1023
  %2 = icmp samesign ult i16 %max.i.i.i, 256
  %.sroa.0.0.extract.trunc.i.i.i = trunc i16 %_6.i.i.i to i8
  br i1 %2, label %bb3.i.i.i, label %bb2.i.i.i
bb3.i.i.i:
  %_3.i15 = lshr i8 %.sroa.0.0.extract.trunc.i.i.i, 1
  %3 = or i8 %_3.i15, %.sroa.0.0.extract.trunc.i.i.i
  %_4.i16 = lshr i8 %3, 2
  %4 = or i8 %_4.i16, %3
  %_7.i17 = lshr i8 %4, 4
  %_0.i18 = or i8 %_7.i17, %4
  br label %bb1.i9
bb1.i9:
  %_0.i.i10 = tail call noundef i8 %0() #18
  %value.i = and i8 %_0.i.i10, %_0.i18
  %_6.not.i = icmp ugt i8 %value.i, %.sroa.0.0.extract.trunc.i.i.i
  br i1 %_6.not.i, label %bb4.i11, label %_ZN7nespick4rule5range6masked17h4cb704eb0c2091e1E.exit
bb4.i11:
  tail call void %1() #18
  br label %bb1.i9
_ZN7nespick4rule5range6masked17h4cb704eb0c2091e1E.exit:
  %value.i.lcssa = phi i8 [ %value.i, %bb1.i9 ]
  %_0.i.i = zext i8 %value.i.lcssa to i16
  br label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$10slot_below17h12ccfb725c463996E.exit.i"
bb2.i.i.i:
  %.sroa.4.0.extract.shift.i = lshr i16 %max.i.i.i, 8
  %.sroa.4.0.extract.trunc.i = trunc nuw nsw i16 %.sroa.4.0.extract.shift.i to i8
  %_3.i = lshr i8 %.sroa.4.0.extract.trunc.i, 1
  %5 = or i8 %_3.i, %.sroa.4.0.extract.trunc.i
  %_21.i = and i8 %5, 1
  %6 = zext nneg i8 %_21.i to i16
  %7 = shl nuw nsw i16 %6, 8
  %8 = or disjoint i16 %7, 225
  %_22.i = icmp samesign ugt i16 %8, %max.i.i.i
  br label %bb6.i
bb6.i:
  %_0.i18.i = tail call noundef i8 %0() #18
  %first.i = and i8 %_0.i18.i, %5
  %_0.i.i8 = tail call noundef i8 %0() #18
  %9 = icmp samesign ult i8 %first.i, %.sroa.4.0.extract.trunc.i
  br i1 %9, label %_ZN7nespick4rule10wide_range5up_to17hb35561ce36fbe330E.exit, label %bb25.i
bb25.i:
  %10 = icmp ne i8 %first.i, %.sroa.4.0.extract.trunc.i
  %.not.i = icmp ugt i8 %_0.i.i8, %.sroa.0.0.extract.trunc.i.i.i
  %or.cond.i = or i1 %10, %.not.i
  br i1 %or.cond.i, label %bb29.i, label %_ZN7nespick4rule10wide_range5up_to17hb35561ce36fbe330E.exit
bb29.i:
  br i1 %_22.i, label %bb17.i, label %bb6.i.backedge
bb17.i:
  tail call void %1() #18
  br label %bb6.i.backedge
bb6.i.backedge:
  br label %bb6.i
_ZN7nespick4rule10wide_range5up_to17hb35561ce36fbe330E.exit:
  %_0.i.i8.lcssa = phi i8 [ %_0.i.i8, %bb6.i ], [ %_0.i.i8, %bb25.i ]
  %first.i.lcssa = phi i8 [ %first.i, %bb6.i ], [ %.sroa.4.0.extract.trunc.i, %bb25.i ]
  %.sroa.414.0.insert.ext.i = zext nneg i8 %first.i.lcssa to i16
  %.sroa.414.0.insert.shift.i = shl nuw nsw i16 %.sroa.414.0.insert.ext.i, 8
  %.sroa.013.0.insert.ext.i = zext i8 %_0.i.i8.lcssa to i16
  %.sroa.013.0.insert.insert.i = or disjoint i16 %.sroa.414.0.insert.shift.i, %.sroa.013.0.insert.ext.i
  br label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$10slot_below17h12ccfb725c463996E.exit.i"
"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$10slot_below17h12ccfb725c463996E.exit.i":
  %_0.sroa.0.0.i.i.i = phi i16 [ %_0.i.i, %_ZN7nespick4rule5range6masked17h4cb704eb0c2091e1E.exit ], [ %.sroa.013.0.insert.insert.i, %_ZN7nespick4rule10wide_range5up_to17hb35561ce36fbe330E.exit ]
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
  %_0.i = icmp eq i8 %_3.i34, 0
  br i1 %_0.i, label %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$4pick17hb237e7257175bae5E.exit", label %bb7.i.i
bb7.i.i:
  %_0.i.i35 = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i, i16 %_0.sroa.0.0.copyload.i
  store i16 0, ptr %_0.i.i35, align 1
  %_21.sroa.0.0.copyload.i.i = load i16, ptr %_0.i3.i, align 1
  %_3.0.i = add i16 %_21.sroa.0.0.copyload.i.i, -1
  store i16 %_3.0.i, ptr %_0.i3.i, align 1
  %_0.i37.not = icmp eq i16 %_0.sroa.0.0.i.i.i, %_3.0.i
  br i1 %_0.i37.not, label %bb1.i.backedge, label %bb13.i.i
bb1.i.backedge:
  br label %bb1.i
bb13.i.i:
  %_6.i.i38 = icmp ult i16 %_3.0.i, %area.i
  tail call void @llvm.assume(i1 %_6.i.i38)
  %_0.i.i39 = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %_3.0.i
  %_0.sroa.0.0.copyload.i21 = load i16, ptr %_0.i.i39, align 1
  store i16 %_0.sroa.0.0.copyload.i21, ptr %_0.i.i31, align 1
  %_0.i41 = xor i16 %_0.sroa.0.0.i.i.i, -1
  %_0.i.i42 = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i, i16 %_0.sroa.0.0.copyload.i21
  store i16 %_0.i41, ptr %_0.i.i42, align 1
  br label %bb1.i.backedge
"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$4pick17hb237e7257175bae5E.exit":
  %..i = phi i16 [ -1, %bb1.i ], [ %_0.sroa.0.0.copyload.i, %"_ZN7nespick4rule10free_cells13Pool$LT$C$GT$10slot_below17h12ccfb725c463996E.exit.i" ]
  ret i16 %..i
}

define dso_local noundef i16 @wide_range_next(i16 noundef %max, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #1 {
start:
  %.sroa.0.0.extract.trunc.i = trunc i16 %max to i8
  %.sroa.4.0.extract.shift.i = lshr i16 %max, 8
  %.sroa.4.0.extract.trunc.i = trunc nuw i16 %.sroa.4.0.extract.shift.i to i8
  %_8.i = icmp eq i16 %.sroa.4.0.extract.shift.i, 0
  %.sroa.0.0.extract.trunc..sroa.4.0.extract.trunc.i = select i1 %_8.i, i8 %.sroa.0.0.extract.trunc.i, i8 %.sroa.4.0.extract.trunc.i
  %_3.i = lshr i8 %.sroa.0.0.extract.trunc..sroa.4.0.extract.trunc.i, 1
  %2 = or i8 %_3.i, %.sroa.0.0.extract.trunc..sroa.4.0.extract.trunc.i
  %_4.i = lshr i8 %2, 2
  %3 = or i8 %_4.i, %2
  %_7.i = lshr i8 %3, 4
  %_0.i1 = or i8 %_7.i, %3
  %_21.i = and i8 %_0.i1, -31
  %4 = zext i8 %_21.i to i16
  %5 = shl nuw i16 %4, 8
  %6 = or disjoint i16 %5, 225
  br label %bb6.i
bb6.i:
  %_0.i18.i = tail call noundef i8 %0() #18
  %first.i = and i8 %_0.i18.i, %_0.i1
  br i1 %_8.i, label %bb21.i, label %bb9.i
bb9.i:
  %_0.i.i = tail call noundef i8 %0() #18
  %7 = icmp ult i8 %first.i, %.sroa.4.0.extract.trunc.i
  br i1 %7, label %_ZN7nespick4rule10wide_range5up_to17hb35561ce36fbe330E.exit, label %bb25.i
bb25.i:
  %8 = icmp ne i8 %first.i, %.sroa.4.0.extract.trunc.i
  %.not.i = icmp ugt i8 %_0.i.i, %.sroa.0.0.extract.trunc.i
  %or.cond.i = or i1 %8, %.not.i
  br i1 %or.cond.i, label %bb15.i, label %_ZN7nespick4rule10wide_range5up_to17hb35561ce36fbe330E.exit
bb15.i:
  %stuck.sroa.3.0.i = phi i16 [ %6, %bb25.i ], [ %4, %bb21.i ]
  %_22.i = icmp ugt i16 %stuck.sroa.3.0.i, %max
  br i1 %_22.i, label %bb17.i, label %bb6.i.backedge
bb21.i:
  %.not15.i = icmp ugt i8 %first.i, %.sroa.0.0.extract.trunc.i
  br i1 %.not15.i, label %bb15.i, label %_ZN7nespick4rule10wide_range5up_to17hb35561ce36fbe330E.exit
bb17.i:
  tail call void %1() #18
  br label %bb6.i.backedge
bb6.i.backedge:
  br label %bb6.i
_ZN7nespick4rule10wide_range5up_to17hb35561ce36fbe330E.exit:
  %drawn.sroa.5.2.i = phi i8 [ %first.i, %bb9.i ], [ 0, %bb21.i ], [ %.sroa.4.0.extract.trunc.i, %bb25.i ]
  %drawn.sroa.0.2.i = phi i8 [ %_0.i.i, %bb9.i ], [ %first.i, %bb21.i ], [ %_0.i.i, %bb25.i ]
  %.sroa.414.0.insert.ext.i = zext i8 %drawn.sroa.5.2.i to i16
  %.sroa.414.0.insert.shift.i = shl nuw i16 %.sroa.414.0.insert.ext.i, 8
  %.sroa.013.0.insert.ext.i = zext i8 %drawn.sroa.0.2.i to i16
  %.sroa.013.0.insert.insert.i = or disjoint i16 %.sroa.414.0.insert.shift.i, %.sroa.013.0.insert.ext.i
  ret i16 %.sroa.013.0.insert.insert.i
}

define dso_local noundef i16 @with_offset(ptr noundef nonnull readonly captures(none) %routine, i16 noundef %offset, i8 noundef %input) unnamed_addr #1 {
start:
  %_0 = tail call noundef i16 %routine(i16 noundef %offset, i8 noundef %input) #18
  ret i16 %_0
}
declare void @llvm.assume(i1 noundef) #13
declare void @llvm.memcpy.p0.p0.i16(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i16, i1 immarg) #14
declare i16 @llvm.usub.sat.i16(i16, i16) #15
declare i8 @llvm.fshl.i8(i8, i8, i8) #15
declare i8 @llvm.umin.i8(i8, i8) #15
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #17
declare void @llvm.memset.p0.i16(ptr writeonly captures(none), i8, i16, i1 immarg) #17
attributes #0 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none) "target-cpu"="generic" }
attributes #1 = { nounwind optsize "target-cpu"="generic" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: read, inaccessiblemem: write) "target-cpu"="generic" }
attributes #3 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: write) "target-cpu"="generic" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) "target-cpu"="generic" }
attributes #5 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: readwrite) "target-cpu"="generic" }
attributes #6 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: read) "target-cpu"="generic" }
attributes #7 = { nofree norecurse nosync nounwind optsize memory(argmem: readwrite, inaccessiblemem: readwrite) "target-cpu"="generic" }
attributes #8 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: readwrite, inaccessiblemem: write) "target-cpu"="generic" }
attributes #9 = { nofree norecurse nosync nounwind optsize memory(argmem: write, inaccessiblemem: write) "target-cpu"="generic" }
attributes #10 = { nofree norecurse nosync nounwind optsize memory(argmem: readwrite, inaccessiblemem: write) "target-cpu"="generic" }
attributes #11 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: read, inaccessiblemem: readwrite) "target-cpu"="generic" }
attributes #12 = { nofree norecurse nosync nounwind optsize memory(argmem: readwrite) "target-cpu"="generic" }
attributes #13 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #14 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #15 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #16 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #17 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #18 = { nounwind }
!w1.2000 = !{!"branch_weights", i32 1, i32 2000}
!w1073205.2146410443 = !{!"branch_weights", i32 1073205, i32 2146410443}
!w2000.1 = !{!"branch_weights", i32 2000, i32 1}
