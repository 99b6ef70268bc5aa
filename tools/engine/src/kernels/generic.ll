; Compiled from this folder by `make ir`. Do not edit.
target datalayout = "e-m:e-p:16:16-i32:16-i64:16-f32:16-f64:16-a:8-n8:16-S16"
target triple = "msp430-unknown-none-elf"
@anon.1f1b132d97c0d7d431946e6d856b69dc.0 = private unnamed_addr constant [3 x i8] c"\FF\FF\FE", align 1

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

define dso_local noundef i8 @bag_left(ptr noalias noundef readonly align 1 captures(none) dereferenceable(1) %at, i8 noundef %len, i8 noundef %deals) unnamed_addr #1 {
start:
  %_4 = load i8, ptr %at, align 1
  %0 = icmp eq i8 %deals, 0
  br i1 %0, label %bb3.i, label %bb1.i
bb3.i:
  %_7.i = add i8 %_4, %deals
  br label %_ZN7nespick3bag4rule4left17h27893f91dcdd34b0E.exit
bb1.i:
  %_5.i = sub i8 %len, %deals
  %_4.not.i = icmp ult i8 %_4, %_5.i
  br i1 %_4.not.i, label %bb3.i, label %bb2.i
bb2.i:
  %_6.i = sub nuw i8 %_4, %_5.i
  br label %_ZN7nespick3bag4rule4left17h27893f91dcdd34b0E.exit
_ZN7nespick3bag4rule4left17h27893f91dcdd34b0E.exit:
  %_0.sroa.0.0.in.i = phi i8 [ %_7.i, %bb3.i ], [ %_6.i, %bb2.i ]
  %_0.sroa.0.0.i = add i8 %_0.sroa.0.0.in.i, 1
  ret i8 %_0.sroa.0.0.i
}

define dso_local noundef i8 @bag_next(ptr noalias noundef nonnull align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1, ptr noalias noundef align 1 captures(none) dereferenceable(1) %at, i1 noundef zeroext %no_repeat, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
start:
  %2 = trunc i16 %items.1 to i8
  %_9.i = load i8, ptr %at, align 1
  %_0.i.i7 = zext i8 %_9.i to i16
  %_6.i.i18 = icmp samesign ugt i16 %items.1, %_0.i.i7
  tail call void @llvm.assume(i1 %_6.i.i18)
  %_0.i.i19 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i7
  %_0.i14 = load i8, ptr %_0.i.i19, align 1
  %_8.i = icmp ult i8 %_9.i, 2
  br i1 %_8.i, label %bb1.i, label %bb10.i, !prof !w1.2000
bb10.i:
  %left.sroa.0.0.i = phi i8 [ %2, %bb4.i ], [ %_9.i, %start ]
  br i1 %no_repeat, label %bb11.i, label %bb13.i
bb1.i:
  %3 = icmp eq i8 %_9.i, 0
  br i1 %3, label %bb4.i, label %_ZN7nespick3bag4rule7advance17hec1533433f4046f9E.exit.sink.split
bb4.i:
  %_13.i = select i1 %no_repeat, i8 2, i8 1
  %_11.not.i = icmp ult i8 %_13.i, %2
  br i1 %_11.not.i, label %bb10.i, label %bb6.i
bb6.i:
  %4 = icmp eq i8 %2, 0
  br i1 %4, label %_ZN7nespick3bag4rule7advance17hec1533433f4046f9E.exit, label %bb8.i
bb11.i:
  %5 = icmp eq i8 %_9.i, 0
  %6 = zext i1 %5 to i8
  br label %bb13.i
bb13.i:
  %_17.sroa.0.0.i = phi i8 [ %6, %bb11.i ], [ 0, %bb10.i ]
  %_10.i.i = sub nuw i8 %left.sroa.0.0.i, %_17.sroa.0.0.i
  %_0.i.i3 = zext i8 %_10.i.i to i16
  %_0.i.i5 = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i3
  %7 = getelementptr inbounds i8, ptr %_0.i.i5, i16 -1
  %_0.i6 = load i8, ptr %7, align 1
  %_0.i2 = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i
bb1.i.i:
  %_0.i17 = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i17, %_0.i6
  %_6.i.i = icmp ult i8 %value.i.i, %_10.i.i
  br i1 %_6.i.i, label %_ZN7nespick5range4rule16several_by_table17h315fa91a60bd061fE.exit, label %bb4.i.i1
bb4.i.i1:
  br i1 %_0.i2, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i.i.backedge
_ZN7nespick5range4rule16several_by_table17h315fa91a60bd061fE.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %chosen.i.i = add nuw i8 %value.i.i.lcssa, %_17.sroa.0.0.i
  %_0.i1.i.i = zext i8 %left.sroa.0.0.i to i16
  %_13.not.i.i = icmp samesign uge i16 %masks.1, %_0.i1.i.i
  tail call void @llvm.assume(i1 %_13.not.i.i)
  %_0.i.i.i = zext i8 %chosen.i.i to i16
  %8 = icmp samesign ugt i16 %masks.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %8)
  %_18.i.i = add i8 %left.sroa.0.0.i, -1
  %_6.i.i20 = icmp samesign ugt i16 %items.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i20)
  %_0.i.i21 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i.i
  %_0.i12 = load i8, ptr %_0.i.i21, align 1
  %_0.i.i.i9 = zext i8 %_18.i.i to i16
  %_6.i.i22 = icmp samesign ugt i16 %items.1, %_0.i.i.i9
  tail call void @llvm.assume(i1 %_6.i.i22)
  %_0.i.i23 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i.i9
  %_0.i = load i8, ptr %_0.i.i23, align 1
  store i8 %_0.i, ptr %_0.i.i21, align 1
  store i8 %_0.i12, ptr %_0.i.i23, align 1
  br label %_ZN7nespick3bag4rule7advance17hec1533433f4046f9E.exit.sink.split
bb8.i:
  %9 = add nsw i8 %2, -1
  br label %_ZN7nespick3bag4rule7advance17hec1533433f4046f9E.exit.sink.split
_ZN7nespick3bag4rule7advance17hec1533433f4046f9E.exit.sink.split:
  %.sink = phi i8 [ %9, %bb8.i ], [ %_18.i.i, %_ZN7nespick5range4rule16several_by_table17h315fa91a60bd061fE.exit ], [ 0, %bb1.i ]
  store i8 %.sink, ptr %at, align 1
  br label %_ZN7nespick3bag4rule7advance17hec1533433f4046f9E.exit
_ZN7nespick3bag4rule7advance17hec1533433f4046f9E.exit:
  ret i8 %_0.i14
}

define dso_local void @bag_open(ptr noalias noundef nonnull align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1, ptr noalias noundef writeonly align 1 captures(none) dereferenceable(1) initializes((0, 1)) %at, i1 noundef zeroext %counts, ptr noalias noundef nonnull readonly align 1 captures(none) %openers.0, i16 noundef range(i16 0, -32768) %openers.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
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
  %4 = icmp eq i8 %_7.i, 0
  br i1 %4, label %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit, label %bb1.i.i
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
  %_0.sroa.0.0.i.i = phi i8 [ 0, %start ], [ %value.i.i, %bb1.i.i ]
  %_8.i = icmp eq i8 %len.i, %allowed.i
  br i1 %_8.i, label %_ZN7nespick4list4rule11draw_opener17ha5e0bbb784d4f752E.exit, label %bb3.i
bb3.i:
  %_0.i.i1 = zext i8 %_0.sroa.0.0.i.i to i16
  %_6.i.i = icmp samesign ugt i16 %openers.1, %_0.i.i1
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i15 = getelementptr inbounds nuw i8, ptr %openers.0, i16 %_0.i.i1
  %_0.i10 = load i8, ptr %_0.i.i15, align 1
  br label %_ZN7nespick4list4rule11draw_opener17ha5e0bbb784d4f752E.exit
_ZN7nespick4list4rule11draw_opener17ha5e0bbb784d4f752E.exit:
  %_0.sroa.0.0.i = phi i8 [ %_0.i10, %bb3.i ], [ %_0.sroa.0.0.i.i, %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit ]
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

define dso_local noundef i8 @bag_peek(ptr noalias noundef nonnull readonly align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1, ptr noalias noundef readonly align 1 captures(none) dereferenceable(1) %at) unnamed_addr #3 {
start:
  %_3 = load i8, ptr %at, align 1
  %_0.i.i = zext i8 %_3 to i16
  %_6.i.i = icmp samesign ugt i16 %items.1, %_0.i.i
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i2 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i
  %_0.i = load i8, ptr %_0.i.i2, align 1
  ret i8 %_0.i
}

define dso_local void @balancer_alternate(ptr noalias noundef writeonly align 1 captures(none) dereferenceable(3) initializes((0, 3)) %balancer, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #2 {
start:
  tail call void @llvm.memcpy.p0.p0.i16(ptr noundef nonnull align 1 dereferenceable(3) %balancer, ptr noundef nonnull align 1 dereferenceable(3) @anon.1f1b132d97c0d7d431946e6d856b69dc.0, i16 3, i1 false)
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

define dso_local noundef range(i8 0, 2) i8 @balancer_next(ptr noalias noundef align 1 captures(none) dereferenceable(3) %balancer, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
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

define dso_local void @balancer_reset(ptr noalias noundef writeonly align 1 captures(none) dereferenceable(3) %balancer, i8 noundef %cap, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #2 {
start:
  %_4.i = icmp ugt i8 %cap, 1
  br i1 %_4.i, label %bb2.i.i, label %bb3.i
bb3.i:
  tail call void @llvm.memcpy.p0.p0.i16(ptr noundef nonnull align 1 dereferenceable(3) %balancer, ptr noundef nonnull align 1 dereferenceable(3) @anon.1f1b132d97c0d7d431946e6d856b69dc.0, i16 3, i1 false)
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

define dso_local void @balancer_set(ptr noalias noundef writeonly align 1 captures(none) dereferenceable(3) initializes((0, 3)) %state, i8 noundef %threshold, i8 noundef %step, i8 noundef %highest) unnamed_addr #4 {
start:
  store i8 %threshold, ptr %state, align 1
  %0 = getelementptr inbounds nuw i8, ptr %state, i16 1
  store i8 %step, ptr %0, align 1
  %1 = getelementptr inbounds nuw i8, ptr %state, i16 2
  store i8 %highest, ptr %1, align 1
  ret void
}

define dso_local noundef i8 @call_for_instance(ptr noundef nonnull readonly captures(none) %routine, i8 noundef %instance) unnamed_addr #2 {
start:
  %_0 = tail call noundef i8 %routine(i8 undef, i8 noundef %instance) #16
  ret i8 %_0
}

define dso_local noundef i8 @call_routine(ptr noundef nonnull readonly captures(none) %routine) unnamed_addr #2 {
start:
  %_0 = tail call noundef i8 %routine() #16
  ret i8 %_0
}

define dso_local void @call_with(ptr noundef nonnull readonly captures(none) %routine, i8 noundef %input) unnamed_addr #2 {
start:
  tail call void %routine(i8 noundef %input) #16
  ret void
}

define dso_local noundef range(i8 0, 2) i8 @chance_by_entry(i8 noundef %entry, ptr noalias noundef nonnull readonly align 1 captures(none) %highs.0, i16 noundef range(i16 0, -32768) %highs.1, ptr noalias noundef nonnull readonly align 1 captures(none) %lows.0, i16 noundef range(i16 0, -32768) %lows.1, ptr noalias noundef nonnull readonly align 1 captures(none) %certainties.0, i16 noundef range(i16 0, -32768) %certainties.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #2 {
start:
  %2 = trunc i16 %highs.1 to i8
  %_8.i = add i8 %2, -1
  %..i = tail call noundef i8 @llvm.umin.i8(i8 %_8.i, i8 %entry)
  %_0.i.i = icmp eq i16 %certainties.1, 0
  br i1 %_0.i.i, label %bb4.i, label %"_ZN7nespick6chance4rule8by_entry28_$u7b$$u7b$closure$u7d$$u7d$17hc69911831333c5afE.exit"
"_ZN7nespick6chance4rule8by_entry28_$u7b$$u7b$closure$u7d$$u7d$17hc69911831333c5afE.exit":
  %_0.i.i.i = zext i8 %..i to i16
  %_6.i.i.i = icmp samesign ugt i16 %certainties.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i2.i = getelementptr inbounds nuw i8, ptr %certainties.0, i16 %_0.i.i.i
  %_0.i1.i = load i8, ptr %_0.i.i2.i, align 1
  %3 = icmp eq i8 %_0.i1.i, 0
  br i1 %3, label %bb4.i, label %bb3.i
bb4.i:
  %_0.i = tail call noundef i8 %0() #16
  %_0.i.i.i5 = icmp eq i16 %highs.1, 0
  br i1 %_0.i.i.i5, label %"_ZN7nespick6chance4rule8by_entry28_$u7b$$u7b$closure$u7d$$u7d$17hdfa2c6e783760f5dE.exit20", label %"_ZN7nespick6chance4rule8by_entry28_$u7b$$u7b$closure$u7d$$u7d$17hdfa2c6e783760f5dE.exit"
"_ZN7nespick6chance4rule8by_entry28_$u7b$$u7b$closure$u7d$$u7d$17hdfa2c6e783760f5dE.exit":
  %_0.i.i.i.i = zext i8 %..i to i16
  %_6.i.i.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i.i)
  %_0.i.i2.i.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i.i
  %_0.i1.i.i = load i8, ptr %_0.i.i2.i.i, align 1
  %_5.i.i = icmp ult i8 %_0.i, %_0.i1.i.i
  br i1 %_5.i.i, label %_ZN7nespick6chance4rule8by_entry17h14fd4ee02b394fefE.exit, label %"_ZN7nespick6chance4rule8by_entry28_$u7b$$u7b$closure$u7d$$u7d$17hdfa2c6e783760f5dE.exit20"
"_ZN7nespick6chance4rule8by_entry28_$u7b$$u7b$closure$u7d$$u7d$17hdfa2c6e783760f5dE.exit20":
  %_0.sroa.0.0.i.i19 = phi i8 [ 0, %bb4.i ], [ %_0.i1.i.i, %"_ZN7nespick6chance4rule8by_entry28_$u7b$$u7b$closure$u7d$$u7d$17hdfa2c6e783760f5dE.exit" ]
  %_8.i.i = icmp ne i8 %_0.i, %_0.sroa.0.0.i.i19
  %_0.i.i.i24 = icmp eq i16 %lows.1, 0
  %or.cond = or i1 %_0.i.i.i24, %_8.i.i
  br i1 %or.cond, label %_ZN7nespick6chance4rule8by_entry17h14fd4ee02b394fefE.exit, label %"_ZN7nespick6chance4rule8by_entry28_$u7b$$u7b$closure$u7d$$u7d$17h9617ada5a0a2aa6dE.exit"
"_ZN7nespick6chance4rule8by_entry28_$u7b$$u7b$closure$u7d$$u7d$17h9617ada5a0a2aa6dE.exit":
  %_0.i.i.i.i28 = zext i8 %..i to i16
  %_6.i.i.i.i29 = icmp samesign ugt i16 %lows.1, %_0.i.i.i.i28
  tail call void @llvm.assume(i1 %_6.i.i.i.i29)
  %_0.i.i2.i.i30 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i.i.i28
  %_0.i1.i.i31 = load i8, ptr %_0.i.i2.i.i30, align 1
  %4 = icmp eq i8 %_0.i1.i.i31, 0
  br i1 %4, label %_ZN7nespick6chance4rule8by_entry17h14fd4ee02b394fefE.exit, label %"_ZN7nespick6chance4rule8by_entry28_$u7b$$u7b$closure$u7d$$u7d$17h9617ada5a0a2aa6dE.exit45"
"_ZN7nespick6chance4rule8by_entry28_$u7b$$u7b$closure$u7d$$u7d$17h9617ada5a0a2aa6dE.exit45":
  tail call void asm sideeffect "", "~{memory}"() #16
  %_0.i1 = tail call noundef i8 %0() #16
  %5 = icmp ult i8 %_0.i1, %_0.i1.i.i31
  br label %_ZN7nespick6chance4rule8by_entry17h14fd4ee02b394fefE.exit
bb3.i:
  %6 = trunc i8 %_0.i1.i to i1
  br label %_ZN7nespick6chance4rule8by_entry17h14fd4ee02b394fefE.exit
_ZN7nespick6chance4rule8by_entry17h14fd4ee02b394fefE.exit:
  %_0.sroa.0.0.i = phi i1 [ %6, %bb3.i ], [ %5, %"_ZN7nespick6chance4rule8by_entry28_$u7b$$u7b$closure$u7d$$u7d$17h9617ada5a0a2aa6dE.exit45" ], [ true, %"_ZN7nespick6chance4rule8by_entry28_$u7b$$u7b$closure$u7d$$u7d$17hdfa2c6e783760f5dE.exit" ], [ false, %"_ZN7nespick6chance4rule8by_entry28_$u7b$$u7b$closure$u7d$$u7d$17h9617ada5a0a2aa6dE.exit" ], [ false, %"_ZN7nespick6chance4rule8by_entry28_$u7b$$u7b$closure$u7d$$u7d$17hdfa2c6e783760f5dE.exit20" ]
  %_0.i.i46 = zext i1 %_0.sroa.0.0.i to i8
  ret i8 %_0.i.i46
}

define dso_local noundef range(i8 0, 2) i8 @chance_next(i16 noundef %threshold, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #2 {
start:
  %.sroa.0.0.extract.trunc.i = trunc i16 %threshold to i8
  %.sroa.4.0.extract.shift.i = lshr i16 %threshold, 8
  %.sroa.4.0.extract.trunc.i = trunc nuw i16 %.sroa.4.0.extract.shift.i to i8
  %2 = icmp eq i8 %.sroa.0.0.extract.trunc.i, 0
  br i1 %2, label %bb2.i, label %bb7.i
bb2.i:
  %3 = icmp eq i16 %.sroa.4.0.extract.shift.i, 0
  br i1 %3, label %_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit, label %_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit.sink.split
bb7.i:
  %_0.i7 = tail call noundef i8 %0() #16
  %_8.i = icmp slt i16 %threshold, 0
  br i1 %_8.i, label %bb9.i, label %bb17.i
bb17.i:
  %_12.i = icmp ugt i8 %_0.i7, %.sroa.4.0.extract.trunc.i
  br i1 %_12.i, label %_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit, label %bb19.i, !prof !w2000.1
bb9.i:
  %_9.i = icmp ult i8 %_0.i7, %.sroa.4.0.extract.trunc.i
  br i1 %_9.i, label %_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit, label %bb11.i
bb19.i:
  %_14.not.i = icmp eq i8 %_0.i7, %.sroa.4.0.extract.trunc.i
  br i1 %_14.not.i, label %bb22.i, label %_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit
bb22.i:
  tail call void asm sideeffect "", "~{memory}"() #16
  br label %_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit.sink.split
bb11.i:
  %_10.i = icmp eq i8 %_0.i7, %.sroa.4.0.extract.trunc.i
  br i1 %_10.i, label %bb12.i, label %_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit
bb12.i:
  tail call void asm sideeffect "", "~{memory}"() #16
  br label %_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit.sink.split
_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit.sink.split:
  %.sroa.4.0.extract.trunc.i.sink = phi i8 [ %.sroa.0.0.extract.trunc.i, %bb12.i ], [ %.sroa.0.0.extract.trunc.i, %bb22.i ], [ %.sroa.4.0.extract.trunc.i, %bb2.i ]
  %_0.i = tail call noundef i8 %0() #16
  %4 = icmp ult i8 %_0.i, %.sroa.4.0.extract.trunc.i.sink
  %5 = zext i1 %4 to i8
  br label %_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit
_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit:
  %_0.sroa.0.0.shrunk.i = phi i8 [ 0, %bb2.i ], [ 0, %bb17.i ], [ 1, %bb19.i ], [ 0, %bb11.i ], [ 1, %bb9.i ], [ %5, %_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit.sink.split ]
  ret i8 %_0.sroa.0.0.shrunk.i
}

define dso_local noundef i8 @choose_by_stride(ptr noalias noundef nonnull readonly align 1 captures(none) %bytes.0, i16 noundef range(i16 0, -32768) %bytes.1, i8 noundef %len, i8 noundef %0, i8 noundef %1, i8 noundef %2, i1 noundef zeroext %3, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %source.0, ptr noundef nonnull readonly captures(none) %source.1) unnamed_addr #2 {
start:
  %4 = icmp eq i8 %len, 0
  br i1 %4, label %_ZN7program7kernels6choose5among17h370fd2733d407e28E.exit.thread, label %bb2.i.i.lr.ph
bb2.i.i.lr.ph:
  %_0.i.i.i = zext i8 %0 to i16
  br label %bb2.i.i
bb7.i.i:
  %found.sroa.0.1.i.i.lcssa = phi i8 [ %found.sroa.0.1.i.i, %bb6.i.i ]
  %_13.i.i = icmp ugt i8 %found.sroa.0.1.i.i.lcssa, 1
  br i1 %_13.i.i, label %bb8.i.i, label %bb9.i.i
bb2.i.i:
  %end.sroa.0.0.i.i40 = phi i8 [ %len, %bb2.i.i.lr.ph ], [ %_10.i.i, %bb6.i.i ]
  %found.sroa.0.0.i.i39 = phi i8 [ 0, %bb2.i.i.lr.ph ], [ %found.sroa.0.1.i.i, %bb6.i.i ]
  %_10.i.i = add i8 %end.sroa.0.0.i.i40, -1
  %_0.i1.i.i = zext i8 %_10.i.i to i16
  %_4.i.i = mul nuw i16 %_0.i1.i.i, %_0.i.i.i
  %_6.i.i.i.i = icmp ult i16 %_4.i.i, %bytes.1
  tail call void @llvm.assume(i1 %_6.i.i.i.i)
  %_0.i.i.i.i = getelementptr inbounds nuw i8, ptr %bytes.0, i16 %_4.i.i
  %_0.i.i = load i8, ptr %_0.i.i.i.i, align 1
  %_4.i = and i8 %_0.i.i, %1
  %5 = icmp ne i8 %_4.i, %2
  %_0.i2 = xor i1 %3, %5
  br i1 %_0.i2, label %bb4.i.i, label %bb6.i.i
bb9.i.i:
  %6 = icmp eq i8 %found.sroa.0.1.i.i.lcssa, 0
  br i1 %6, label %_ZN7program7kernels6choose5among17h370fd2733d407e28E.exit.thread, label %bb15.i.i.preheader
bb8.i.i:
  %7 = icmp eq i16 %masks.1, 0
  br i1 %7, label %bb1.i.i1.i.i, label %bb1.i.i4
bb1.i.i1.i.i:
  %power.sroa.0.0.i.i.i.i = phi i8 [ %8, %bb1.i.i1.i.i ], [ -128, %bb8.i.i ]
  %_2.not.i.i.i.i = icmp ult i8 %power.sroa.0.0.i.i.i.i, %found.sroa.0.1.i.i.lcssa
  %8 = lshr i8 %power.sroa.0.0.i.i.i.i, 1
  br i1 %_2.not.i.i.i.i, label %_ZN7nespick5range4rule11power_below17ha1940c09dba5c7ccE.exit.i.i.i, label %bb1.i.i1.i.i
_ZN7nespick5range4rule11power_below17ha1940c09dba5c7ccE.exit.i.i.i:
  %power.sroa.0.0.i.i.i.i.lcssa = phi i8 [ %power.sroa.0.0.i.i.i.i, %bb1.i.i1.i.i ]
  %_0.i8.i.i = icmp ugt i8 %len, 32
  %_5.i2.i.i = shl i8 %power.sroa.0.0.i.i.i.i.lcssa, 1
  %_0.i.i.i.i8 = add i8 %_5.i2.i.i, -1
  br label %bb1.i1.i.i.i
bb1.i1.i.i.i:
  %_0.i15.i.i = tail call noundef i8 %source.0() #16
  %value.i.i4.i.i = and i8 %_0.i15.i.i, %_0.i.i.i.i8
  %_6.i.i5.i.i = icmp ult i8 %value.i.i4.i.i, %found.sroa.0.1.i.i.lcssa
  br i1 %_6.i.i5.i.i, label %_ZN4core3ops8function6FnOnce9call_once17h3553e1d3ba3a8098E.exit, label %bb4.i.i6.i.i
bb4.i.i6.i.i:
  br i1 %_0.i8.i.i, label %bb5.i.i7.i.i, label %bb1.i1.i.i.i.backedge
bb5.i.i7.i.i:
  tail call void %source.1() #16
  br label %bb1.i1.i.i.i.backedge
bb1.i1.i.i.i.backedge:
  br label %bb1.i1.i.i.i
bb1.i.i4:
  %_0.i.i9.i.i = zext i8 %found.sroa.0.1.i.i.lcssa to i16
  %_0.i.i11.i.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i9.i.i
  %9 = getelementptr inbounds i8, ptr %_0.i.i11.i.i, i16 -1
  %_0.i12.i.i = load i8, ptr %9, align 1
  %_0.i.i.i5 = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i.i.i
bb1.i.i.i.i:
  %_0.i17.i.i = tail call noundef i8 %source.0() #16
  %value.i.i.i.i = and i8 %_0.i17.i.i, %_0.i12.i.i
  %_6.i.i.i.i6 = icmp ult i8 %value.i.i.i.i, %found.sroa.0.1.i.i.lcssa
  br i1 %_6.i.i.i.i6, label %_ZN4core3ops8function6FnOnce9call_once17h3553e1d3ba3a8098E.exit, label %bb4.i.i.i.i
bb4.i.i.i.i:
  br i1 %_0.i.i.i5, label %bb5.i.i.i.i, label %bb1.i.i.i.i.backedge
bb5.i.i.i.i:
  tail call void %source.1() #16
  br label %bb1.i.i.i.i.backedge
bb1.i.i.i.i.backedge:
  br label %bb1.i.i.i.i
_ZN4core3ops8function6FnOnce9call_once17h3553e1d3ba3a8098E.exit:
  %_0.sroa.0.0.i.i = phi i8 [ %value.i.i4.i.i, %bb1.i1.i.i.i ], [ %value.i.i.i.i, %bb1.i.i.i.i ]
  %10 = add nuw i8 %_0.sroa.0.0.i.i, 1
  br label %bb15.i.i.preheader
bb15.i.i.preheader:
  %to_find.sroa.0.1.i.i41.ph = phi i8 [ %10, %_ZN4core3ops8function6FnOnce9call_once17h3553e1d3ba3a8098E.exit ], [ 1, %bb9.i.i ]
  br label %bb15.i.i
bb15.i.i:
  %len.sroa.0.0.i.i42 = phi i8 [ %_22.i.i, %bb21.i.i ], [ %len, %bb15.i.i.preheader ]
  %to_find.sroa.0.1.i.i41 = phi i8 [ %to_find.sroa.0.2.i.i, %bb21.i.i ], [ %to_find.sroa.0.1.i.i41.ph, %bb15.i.i.preheader ]
  %_22.i.i = add i8 %len.sroa.0.0.i.i42, -1
  %_0.i1.i.i12 = zext i8 %_22.i.i to i16
  %_4.i.i15 = mul nuw i16 %_0.i1.i.i12, %_0.i.i.i
  %_6.i.i.i.i16 = icmp ult i16 %_4.i.i15, %bytes.1
  tail call void @llvm.assume(i1 %_6.i.i.i.i16)
  %_0.i.i.i.i17 = getelementptr inbounds nuw i8, ptr %bytes.0, i16 %_4.i.i15
  %_0.i.i18 = load i8, ptr %_0.i.i.i.i17, align 1
  %_4.i21 = and i8 %_0.i.i18, %1
  %11 = icmp ne i8 %_4.i21, %2
  %_0.i26 = xor i1 %3, %11
  br i1 %_0.i26, label %bb17.i.i, label %bb21.i.i
bb17.i.i:
  %12 = add i8 %to_find.sroa.0.1.i.i41, -1
  %13 = icmp eq i8 %12, 0
  br i1 %13, label %_ZN7program7kernels6choose5among17h370fd2733d407e28E.exit.thread, label %bb21.i.i
bb21.i.i:
  %to_find.sroa.0.2.i.i = phi i8 [ %12, %bb17.i.i ], [ %to_find.sroa.0.1.i.i41, %bb15.i.i ]
  %14 = icmp eq i8 %_22.i.i, 0
  br i1 %14, label %_ZN7program7kernels6choose5among17h370fd2733d407e28E.exit.thread, label %bb15.i.i
bb4.i.i:
  %15 = add i8 %found.sroa.0.0.i.i39, 1
  br label %bb6.i.i
bb6.i.i:
  %found.sroa.0.1.i.i = phi i8 [ %15, %bb4.i.i ], [ %found.sroa.0.0.i.i39, %bb2.i.i ]
  %16 = icmp eq i8 %_10.i.i, 0
  br i1 %16, label %bb7.i.i, label %bb2.i.i
_ZN7program7kernels6choose5among17h370fd2733d407e28E.exit.thread:
  %17 = phi i8 [ -1, %bb9.i.i ], [ -1, %start ], [ -1, %bb21.i.i ], [ %_22.i.i, %bb17.i.i ]
  ret i8 %17
}

define dso_local noundef i8 @choose_by_test(ptr noundef nonnull readonly captures(none) %0, i8 noundef %len, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %source.0, ptr noundef nonnull readonly captures(none) %source.1) unnamed_addr #2 {
start:
  %1 = icmp eq i8 %len, 0
  br i1 %1, label %_ZN7program7kernels6choose5among17hb66ddd1cf4f94d0bE.exit.thread, label %bb2.i.i
bb7.i.i:
  %found.sroa.0.1.i.i.lcssa = phi i8 [ %found.sroa.0.1.i.i, %bb6.i.i ]
  %_13.i.i = icmp ugt i8 %found.sroa.0.1.i.i.lcssa, 1
  br i1 %_13.i.i, label %bb8.i.i, label %bb9.i.i
bb2.i.i:
  %end.sroa.0.0.i.i17 = phi i8 [ %_10.i.i, %bb6.i.i ], [ %len, %start ]
  %found.sroa.0.0.i.i16 = phi i8 [ %found.sroa.0.1.i.i, %bb6.i.i ], [ 0, %start ]
  %_10.i.i = add i8 %end.sroa.0.0.i.i17, -1
  %_0.i.i = tail call noundef i8 %0(i8 noundef range(i8 0, -1) %_10.i.i) #16
  %_0.i1.not = icmp eq i8 %_0.i.i, 0
  br i1 %_0.i1.not, label %bb6.i.i, label %bb4.i.i
bb9.i.i:
  %2 = icmp eq i8 %found.sroa.0.1.i.i.lcssa, 0
  br i1 %2, label %_ZN7program7kernels6choose5among17hb66ddd1cf4f94d0bE.exit.thread, label %bb15.i.i.preheader
bb8.i.i:
  %3 = icmp eq i16 %masks.1, 0
  br i1 %3, label %bb1.i.i1.i.i, label %bb1.i.i3
bb1.i.i1.i.i:
  %power.sroa.0.0.i.i.i.i = phi i8 [ %4, %bb1.i.i1.i.i ], [ -128, %bb8.i.i ]
  %_2.not.i.i.i.i = icmp ult i8 %power.sroa.0.0.i.i.i.i, %found.sroa.0.1.i.i.lcssa
  %4 = lshr i8 %power.sroa.0.0.i.i.i.i, 1
  br i1 %_2.not.i.i.i.i, label %_ZN7nespick5range4rule11power_below17ha1940c09dba5c7ccE.exit.i.i.i, label %bb1.i.i1.i.i
_ZN7nespick5range4rule11power_below17ha1940c09dba5c7ccE.exit.i.i.i:
  %power.sroa.0.0.i.i.i.i.lcssa = phi i8 [ %power.sroa.0.0.i.i.i.i, %bb1.i.i1.i.i ]
  %_0.i8.i.i = icmp ugt i8 %len, 32
  %_5.i2.i.i = shl i8 %power.sroa.0.0.i.i.i.i.lcssa, 1
  %_0.i.i.i.i = add i8 %_5.i2.i.i, -1
  br label %bb1.i1.i.i.i
bb1.i1.i.i.i:
  %_0.i15.i.i = tail call noundef i8 %source.0() #16
  %value.i.i4.i.i = and i8 %_0.i15.i.i, %_0.i.i.i.i
  %_6.i.i5.i.i = icmp ult i8 %value.i.i4.i.i, %found.sroa.0.1.i.i.lcssa
  br i1 %_6.i.i5.i.i, label %_ZN4core3ops8function6FnOnce9call_once17h2988cb97f9112f64E.exit, label %bb4.i.i6.i.i
bb4.i.i6.i.i:
  br i1 %_0.i8.i.i, label %bb5.i.i7.i.i, label %bb1.i1.i.i.i.backedge
bb5.i.i7.i.i:
  tail call void %source.1() #16
  br label %bb1.i1.i.i.i.backedge
bb1.i1.i.i.i.backedge:
  br label %bb1.i1.i.i.i
bb1.i.i3:
  %_0.i.i9.i.i = zext i8 %found.sroa.0.1.i.i.lcssa to i16
  %_0.i.i11.i.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i9.i.i
  %5 = getelementptr inbounds i8, ptr %_0.i.i11.i.i, i16 -1
  %_0.i12.i.i = load i8, ptr %5, align 1
  %_0.i.i.i = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i.i.i
bb1.i.i.i.i:
  %_0.i17.i.i = tail call noundef i8 %source.0() #16
  %value.i.i.i.i = and i8 %_0.i17.i.i, %_0.i12.i.i
  %_6.i.i.i.i = icmp ult i8 %value.i.i.i.i, %found.sroa.0.1.i.i.lcssa
  br i1 %_6.i.i.i.i, label %_ZN4core3ops8function6FnOnce9call_once17h2988cb97f9112f64E.exit, label %bb4.i.i.i.i
bb4.i.i.i.i:
  br i1 %_0.i.i.i, label %bb5.i.i.i.i, label %bb1.i.i.i.i.backedge
bb5.i.i.i.i:
  tail call void %source.1() #16
  br label %bb1.i.i.i.i.backedge
bb1.i.i.i.i.backedge:
  br label %bb1.i.i.i.i
_ZN4core3ops8function6FnOnce9call_once17h2988cb97f9112f64E.exit:
  %_0.sroa.0.0.i.i = phi i8 [ %value.i.i4.i.i, %bb1.i1.i.i.i ], [ %value.i.i.i.i, %bb1.i.i.i.i ]
  %6 = add nuw i8 %_0.sroa.0.0.i.i, 1
  br label %bb15.i.i.preheader
bb15.i.i.preheader:
  %to_find.sroa.0.1.i.i18.ph = phi i8 [ 1, %bb9.i.i ], [ %6, %_ZN4core3ops8function6FnOnce9call_once17h2988cb97f9112f64E.exit ]
  br label %bb15.i.i
bb15.i.i:
  %len.sroa.0.0.i.i19 = phi i8 [ %_22.i.i, %bb21.i.i ], [ %len, %bb15.i.i.preheader ]
  %to_find.sroa.0.1.i.i18 = phi i8 [ %to_find.sroa.0.2.i.i, %bb21.i.i ], [ %to_find.sroa.0.1.i.i18.ph, %bb15.i.i.preheader ]
  %_22.i.i = add i8 %len.sroa.0.0.i.i19, -1
  %_0.i.i7 = tail call noundef i8 %0(i8 noundef range(i8 0, -1) %_22.i.i) #16
  %_0.i8.not = icmp eq i8 %_0.i.i7, 0
  br i1 %_0.i8.not, label %bb21.i.i, label %bb17.i.i
bb17.i.i:
  %7 = add i8 %to_find.sroa.0.1.i.i18, -1
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %_ZN7program7kernels6choose5among17hb66ddd1cf4f94d0bE.exit.thread, label %bb21.i.i
bb21.i.i:
  %to_find.sroa.0.2.i.i = phi i8 [ %7, %bb17.i.i ], [ %to_find.sroa.0.1.i.i18, %bb15.i.i ]
  %9 = icmp eq i8 %_22.i.i, 0
  br i1 %9, label %_ZN7program7kernels6choose5among17hb66ddd1cf4f94d0bE.exit.thread, label %bb15.i.i
bb4.i.i:
  %10 = add i8 %found.sroa.0.0.i.i16, 1
  br label %bb6.i.i
bb6.i.i:
  %found.sroa.0.1.i.i = phi i8 [ %10, %bb4.i.i ], [ %found.sroa.0.0.i.i16, %bb2.i.i ]
  %11 = icmp eq i8 %_10.i.i, 0
  br i1 %11, label %bb7.i.i, label %bb2.i.i
_ZN7program7kernels6choose5among17hb66ddd1cf4f94d0bE.exit.thread:
  %12 = phi i8 [ -1, %bb9.i.i ], [ -1, %start ], [ -1, %bb21.i.i ], [ %_22.i.i, %bb17.i.i ]
  ret i8 %12
}

define dso_local noundef i8 @choose_by_weight(ptr noalias noundef nonnull readonly align 1 captures(none) %weights.0, i16 noundef range(i16 0, -32768) %weights.1, ptr noalias noundef nonnull readonly align 1 captures(none) %values.0, i16 noundef range(i16 0, -32768) %values.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
start:
  %_5 = trunc i16 %weights.1 to i8
  %_0.i.i.i9.i.i.i.i.i.not = icmp eq i8 %_5, 0
  br i1 %_0.i.i.i9.i.i.i.i.i.not, label %"_ZN4core6option15Option$LT$T$GT$6map_or17h0f046db0290bef14E.exit", label %bb3.i.i.i.i.i
bb3.i.i.i.i.i:
  %init.sroa.0.011.i.i.i.i.i = phi i16 [ %_4.0.i.i.i.i.i.i.i, %bb3.i.i.i.i.i ], [ 0, %start ]
  %self.sroa.2.010.i.i.i.i.i = phi i8 [ %_0.i.i.i.i.i.i.i.i.i, %bb3.i.i.i.i.i ], [ %_5, %start ]
  %_0.i.i.i.i.i.i.i.i.i = add i8 %self.sroa.2.010.i.i.i.i.i, -1
  %_0.i.i.i.i.i.i.i.i.i.i = zext i8 %_0.i.i.i.i.i.i.i.i.i to i16
  %_6.i.i.i.i.i.i.i.i.i.i = icmp samesign ugt i16 %weights.1, %_0.i.i.i.i.i.i.i.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i.i.i.i.i.i.i.i)
  %_0.i.i2.i.i.i.i.i.i.i.i = getelementptr inbounds nuw i8, ptr %weights.0, i16 %_0.i.i.i.i.i.i.i.i.i.i
  %_0.i.i.i.i3.i.i.i.i.i = load i8, ptr %_0.i.i2.i.i.i.i.i.i.i.i, align 1
  %_0.i.i.i4.i.i.i.i.i = zext i8 %_0.i.i.i.i3.i.i.i.i.i to i16
  %_4.0.i.i.i.i.i.i.i = add i16 %init.sroa.0.011.i.i.i.i.i, %_0.i.i.i4.i.i.i.i.i
  %_0.i.i.i.i.i.i.i.i.not = icmp eq i8 %_0.i.i.i.i.i.i.i.i.i, 0
  br i1 %_0.i.i.i.i.i.i.i.i.not, label %_ZN4core4iter6traits8iterator8Iterator3sum17hef1ee39742a1de58E.exit, label %bb3.i.i.i.i.i
_ZN4core4iter6traits8iterator8Iterator3sum17hef1ee39742a1de58E.exit:
  %_4.0.i.i.i.i.i.i.i.lcssa = phi i16 [ %_4.0.i.i.i.i.i.i.i, %bb3.i.i.i.i.i ]
  %_3.i = icmp eq i16 %_4.0.i.i.i.i.i.i.i.lcssa, 0
  br i1 %_3.i, label %"_ZN4core6option15Option$LT$T$GT$6map_or17h0f046db0290bef14E.exit", label %bb7.i
bb7.i:
  %_4.i = add i16 %_4.0.i.i.i.i.i.i.i.lcssa, -1
  %.sroa.0.0.extract.trunc.i.i = trunc i16 %_4.i to i8
  %.sroa.4.0.extract.shift.i.i = lshr i16 %_4.i, 8
  %.sroa.4.0.extract.trunc.i.i = trunc nuw i16 %.sroa.4.0.extract.shift.i.i to i8
  %2 = icmp eq i16 %.sroa.4.0.extract.shift.i.i, 0
  br i1 %2, label %bb2.i.i, label %bb3.i.i
bb2.i.i:
  %_3.i5.i.i = lshr i8 %.sroa.0.0.extract.trunc.i.i, 1
  %3 = or i8 %_3.i5.i.i, %.sroa.0.0.extract.trunc.i.i
  %_4.i6.i.i = lshr i8 %3, 2
  %4 = or i8 %_4.i6.i.i, %3
  %_7.i7.i.i = lshr i8 %4, 4
  %_0.i8.i.i = or i8 %_7.i7.i.i, %4
  %5 = icmp eq i8 %.sroa.0.0.extract.trunc.i.i, 0
  br i1 %5, label %_ZN7nespick5range9wide_rule9up_to_any17h0221a98048ce0974E.exit.i, label %bb1.i.i.i
bb3.i.i:
  %_3.i.i.i = lshr i8 %.sroa.4.0.extract.trunc.i.i, 1
  %6 = or i8 %_3.i.i.i, %.sroa.4.0.extract.trunc.i.i
  %_4.i.i.i = lshr i8 %6, 2
  %7 = or i8 %_4.i.i.i, %6
  %_7.i.i.i = lshr i8 %7, 4
  %_0.i.i.i = or i8 %_7.i.i.i, %7
  br label %bb9.i.i
bb1.i.i.i:
  %_0.i = tail call noundef i8 %0() #16
  %value.i.i.i = and i8 %_0.i, %_0.i8.i.i
  %_6.not.i.i.i = icmp ugt i8 %value.i.i.i, %.sroa.0.0.extract.trunc.i.i
  br i1 %_6.not.i.i.i, label %bb4.i.i.i, label %_ZN7nespick5range4rule7redrawn17h8de715c77ae89cc2E.exit.i.i
bb4.i.i.i:
  tail call void %1() #16
  br label %bb1.i.i.i
_ZN7nespick5range4rule7redrawn17h8de715c77ae89cc2E.exit.i.i:
  %value.i.i.i.lcssa = phi i8 [ %value.i.i.i, %bb1.i.i.i ]
  %_0.i.i = zext i8 %value.i.i.i.lcssa to i16
  br label %_ZN7nespick5range9wide_rule9up_to_any17h0221a98048ce0974E.exit.i
bb9.i.i:
  %_0.i6 = tail call noundef i8 %0() #16
  %first.i.i = and i8 %_0.i6, %_0.i.i.i
  %_0.i4 = tail call noundef i8 %0() #16
  %_13.i.i = icmp ult i8 %first.i.i, %.sroa.4.0.extract.trunc.i.i
  br i1 %_13.i.i, label %bb14.i.i, label %bb12.i.i
bb12.i.i:
  %_14.i.i = icmp eq i8 %first.i.i, %.sroa.4.0.extract.trunc.i.i
  %_15.i.i = icmp ule i8 %_0.i4, %.sroa.0.0.extract.trunc.i.i
  %or.cond.i.i = and i1 %_14.i.i, %_15.i.i
  br i1 %or.cond.i.i, label %bb14.i.i, label %bb16.i.i
bb14.i.i:
  %_0.i4.lcssa = phi i8 [ %_0.i4, %bb12.i.i ], [ %_0.i4, %bb9.i.i ]
  %first.i.i.lcssa = phi i8 [ %.sroa.4.0.extract.trunc.i.i, %bb12.i.i ], [ %first.i.i, %bb9.i.i ]
  %.sroa.44.0.insert.ext.i.i = zext i8 %first.i.i.lcssa to i16
  %.sroa.44.0.insert.shift.i.i = shl nuw i16 %.sroa.44.0.insert.ext.i.i, 8
  %.sroa.03.0.insert.ext.i.i = zext i8 %_0.i4.lcssa to i16
  %.sroa.03.0.insert.insert.i.i = or disjoint i16 %.sroa.44.0.insert.shift.i.i, %.sroa.03.0.insert.ext.i.i
  br label %_ZN7nespick5range9wide_rule9up_to_any17h0221a98048ce0974E.exit.i
bb16.i.i:
  tail call void %1() #16
  br label %bb9.i.i
_ZN7nespick5range9wide_rule9up_to_any17h0221a98048ce0974E.exit.i:
  %_0.sroa.0.0.i.i = phi i16 [ %.sroa.03.0.insert.insert.i.i, %bb14.i.i ], [ %_0.i.i, %_ZN7nespick5range4rule7redrawn17h8de715c77ae89cc2E.exit.i.i ], [ 0, %bb2.i.i ]
  %.sroa.0.0.extract.trunc.i = trunc i16 %_0.sroa.0.0.i.i to i8
  %.sroa.4.0.extract.shift.i = lshr i16 %_0.sroa.0.0.i.i, 8
  %.sroa.4.0.extract.trunc.i = trunc nuw i16 %.sroa.4.0.extract.shift.i to i8
  br label %bb16.i
bb16.i:
  %pages.sroa.0.0.i30 = phi i8 [ %.sroa.4.0.extract.trunc.i, %_ZN7nespick5range9wide_rule9up_to_any17h0221a98048ce0974E.exit.i ], [ %pages.sroa.0.1.i, %bb23.i ]
  %left.sroa.0.0.i29 = phi i8 [ %.sroa.0.0.extract.trunc.i, %_ZN7nespick5range9wide_rule9up_to_any17h0221a98048ce0974E.exit.i ], [ %_0.0.i.i, %bb23.i ]
  %iter.i.sroa.5.028 = phi i8 [ %_5, %_ZN7nespick5range9wide_rule9up_to_any17h0221a98048ce0974E.exit.i ], [ %_0.i.i.i.i.i, %bb23.i ]
  %_0.i.i.i.i.i = add i8 %iter.i.sroa.5.028, -1
  %_0.i.i.i9 = zext i8 %_0.i.i.i.i.i to i16
  %_6.i.i.i10 = icmp samesign ugt i16 %weights.1, %_0.i.i.i9
  tail call void @llvm.assume(i1 %_6.i.i.i10)
  %_0.i.i2.i = getelementptr inbounds nuw i8, ptr %weights.0, i16 %_0.i.i.i9
  %_0.i.i11 = load i8, ptr %_0.i.i2.i, align 1
  %_0.0.i.i = sub i8 %left.sroa.0.0.i29, %_0.i.i11
  %_0.1.i.i = icmp ult i8 %left.sroa.0.0.i29, %_0.i.i11
  br i1 %_0.1.i.i, label %bb20.i, label %bb23.i
bb23.i:
  %pages.sroa.0.1.i = phi i8 [ %9, %bb22.i ], [ %pages.sroa.0.0.i30, %bb16.i ]
  %_0.i.i.i.i.not = icmp eq i8 %_0.i.i.i.i.i, 0
  br i1 %_0.i.i.i.i.not, label %"_ZN4core6option15Option$LT$T$GT$6map_or17h0f046db0290bef14E.exit", label %bb16.i
bb20.i:
  %8 = icmp eq i8 %pages.sroa.0.0.i30, 0
  br i1 %8, label %bb3.i, label %bb22.i
bb22.i:
  %9 = add i8 %pages.sroa.0.0.i30, -1
  br label %bb23.i
bb3.i:
  %_0.i.i.i.i.i.lcssa = phi i8 [ %_0.i.i.i.i.i, %bb20.i ]
  %_0.i.i.i9.lcssa = phi i16 [ %_0.i.i.i9, %bb20.i ]
  %_0.i2.i.i = icmp eq i16 %values.1, 0
  br i1 %_0.i2.i.i, label %"_ZN4core6option15Option$LT$T$GT$6map_or17h0f046db0290bef14E.exit", label %bb3.i.i13
bb3.i.i13:
  %_6.i.i.i.i = icmp samesign ugt i16 %values.1, %_0.i.i.i9.lcssa
  tail call void @llvm.assume(i1 %_6.i.i.i.i)
  %_0.i.i3.i.i = getelementptr inbounds nuw i8, ptr %values.0, i16 %_0.i.i.i9.lcssa
  %_0.i.i.i15 = load i8, ptr %_0.i.i3.i.i, align 1
  br label %"_ZN4core6option15Option$LT$T$GT$6map_or17h0f046db0290bef14E.exit"
"_ZN4core6option15Option$LT$T$GT$6map_or17h0f046db0290bef14E.exit":
  %_0.sroa.0.0.i12 = phi i8 [ %_0.i.i.i.i.i.lcssa, %bb3.i ], [ %_0.i.i.i15, %bb3.i.i13 ], [ -1, %start ], [ -1, %_ZN4core4iter6traits8iterator8Iterator3sum17hef1ee39742a1de58E.exit ], [ -1, %bb23.i ]
  ret i8 %_0.sroa.0.0.i12
}

define dso_local noundef i8 @choose_next(ptr noalias noundef nonnull readonly align 1 captures(none) %entries.0, i16 noundef range(i16 0, -32768) %entries.1, i8 noundef %0, i8 noundef %1, i1 noundef zeroext %2, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %source.0, ptr noundef nonnull readonly captures(none) %source.1) unnamed_addr #2 {
start:
  %_11 = trunc i16 %entries.1 to i8
  %3 = icmp eq i8 %_11, 0
  br i1 %3, label %_ZN7program7kernels6choose5among17ha9b9b11fe0b2bac8E.exit.thread, label %bb2.i.i
bb7.i.i:
  %found.sroa.0.1.i.i.lcssa = phi i8 [ %found.sroa.0.1.i.i, %bb6.i.i ]
  %_13.i.i = icmp ugt i8 %found.sroa.0.1.i.i.lcssa, 1
  br i1 %_13.i.i, label %bb8.i.i, label %bb9.i.i
bb2.i.i:
  %end.sroa.0.0.i.i32 = phi i8 [ %_10.i.i, %bb6.i.i ], [ %_11, %start ]
  %found.sroa.0.0.i.i31 = phi i8 [ %found.sroa.0.1.i.i, %bb6.i.i ], [ 0, %start ]
  %_10.i.i = add i8 %end.sroa.0.0.i.i32, -1
  %_0.i.i.i = zext i8 %_10.i.i to i16
  %_6.i.i.i = icmp samesign ugt i16 %entries.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i2.i = getelementptr inbounds nuw i8, ptr %entries.0, i16 %_0.i.i.i
  %_0.i.i = load i8, ptr %_0.i.i2.i, align 1
  %_4.i = and i8 %_0.i.i, %0
  %4 = icmp ne i8 %_4.i, %1
  %_0.i1 = xor i1 %2, %4
  br i1 %_0.i1, label %bb4.i.i, label %bb6.i.i
bb9.i.i:
  %5 = icmp eq i8 %found.sroa.0.1.i.i.lcssa, 0
  br i1 %5, label %_ZN7program7kernels6choose5among17ha9b9b11fe0b2bac8E.exit.thread, label %bb15.i.i.preheader
bb8.i.i:
  %6 = icmp eq i16 %masks.1, 0
  br i1 %6, label %bb1.i.i1.i.i, label %bb1.i.i3
bb1.i.i1.i.i:
  %power.sroa.0.0.i.i.i.i = phi i8 [ %7, %bb1.i.i1.i.i ], [ -128, %bb8.i.i ]
  %_2.not.i.i.i.i = icmp ult i8 %power.sroa.0.0.i.i.i.i, %found.sroa.0.1.i.i.lcssa
  %7 = lshr i8 %power.sroa.0.0.i.i.i.i, 1
  br i1 %_2.not.i.i.i.i, label %_ZN7nespick5range4rule11power_below17ha1940c09dba5c7ccE.exit.i.i.i, label %bb1.i.i1.i.i
_ZN7nespick5range4rule11power_below17ha1940c09dba5c7ccE.exit.i.i.i:
  %power.sroa.0.0.i.i.i.i.lcssa = phi i8 [ %power.sroa.0.0.i.i.i.i, %bb1.i.i1.i.i ]
  %_0.i8.i.i = icmp ugt i8 %_11, 32
  %_5.i2.i.i = shl i8 %power.sroa.0.0.i.i.i.i.lcssa, 1
  %_0.i.i.i.i = add i8 %_5.i2.i.i, -1
  br label %bb1.i1.i.i.i
bb1.i1.i.i.i:
  %_0.i15.i.i = tail call noundef i8 %source.0() #16
  %value.i.i4.i.i = and i8 %_0.i15.i.i, %_0.i.i.i.i
  %_6.i.i5.i.i = icmp ult i8 %value.i.i4.i.i, %found.sroa.0.1.i.i.lcssa
  br i1 %_6.i.i5.i.i, label %_ZN4core3ops8function6FnOnce9call_once17h362e004c57f9b837E.exit, label %bb4.i.i6.i.i
bb4.i.i6.i.i:
  br i1 %_0.i8.i.i, label %bb5.i.i7.i.i, label %bb1.i1.i.i.i.backedge
bb5.i.i7.i.i:
  tail call void %source.1() #16
  br label %bb1.i1.i.i.i.backedge
bb1.i1.i.i.i.backedge:
  br label %bb1.i1.i.i.i
bb1.i.i3:
  %_0.i.i9.i.i = zext i8 %found.sroa.0.1.i.i.lcssa to i16
  %_0.i.i11.i.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i9.i.i
  %8 = getelementptr inbounds i8, ptr %_0.i.i11.i.i, i16 -1
  %_0.i12.i.i = load i8, ptr %8, align 1
  %_0.i.i.i4 = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i.i.i
bb1.i.i.i.i:
  %_0.i17.i.i = tail call noundef i8 %source.0() #16
  %value.i.i.i.i = and i8 %_0.i17.i.i, %_0.i12.i.i
  %_6.i.i.i.i = icmp ult i8 %value.i.i.i.i, %found.sroa.0.1.i.i.lcssa
  br i1 %_6.i.i.i.i, label %_ZN4core3ops8function6FnOnce9call_once17h362e004c57f9b837E.exit, label %bb4.i.i.i.i
bb4.i.i.i.i:
  br i1 %_0.i.i.i4, label %bb5.i.i.i.i, label %bb1.i.i.i.i.backedge
bb5.i.i.i.i:
  tail call void %source.1() #16
  br label %bb1.i.i.i.i.backedge
bb1.i.i.i.i.backedge:
  br label %bb1.i.i.i.i
_ZN4core3ops8function6FnOnce9call_once17h362e004c57f9b837E.exit:
  %_0.sroa.0.0.i.i = phi i8 [ %value.i.i4.i.i, %bb1.i1.i.i.i ], [ %value.i.i.i.i, %bb1.i.i.i.i ]
  %9 = add nuw i8 %_0.sroa.0.0.i.i, 1
  br label %bb15.i.i.preheader
bb15.i.i.preheader:
  %to_find.sroa.0.1.i.i33.ph = phi i8 [ 1, %bb9.i.i ], [ %9, %_ZN4core3ops8function6FnOnce9call_once17h362e004c57f9b837E.exit ]
  br label %bb15.i.i
bb15.i.i:
  %len.sroa.0.0.i.i34 = phi i8 [ %_22.i.i, %bb21.i.i ], [ %_11, %bb15.i.i.preheader ]
  %to_find.sroa.0.1.i.i33 = phi i8 [ %to_find.sroa.0.2.i.i, %bb21.i.i ], [ %to_find.sroa.0.1.i.i33.ph, %bb15.i.i.preheader ]
  %_22.i.i = add i8 %len.sroa.0.0.i.i34, -1
  %_0.i.i.i8 = zext i8 %_22.i.i to i16
  %_6.i.i.i9 = icmp samesign ugt i16 %entries.1, %_0.i.i.i8
  tail call void @llvm.assume(i1 %_6.i.i.i9)
  %_0.i.i2.i10 = getelementptr inbounds nuw i8, ptr %entries.0, i16 %_0.i.i.i8
  %_0.i.i11 = load i8, ptr %_0.i.i2.i10, align 1
  %_4.i14 = and i8 %_0.i.i11, %0
  %10 = icmp ne i8 %_4.i14, %1
  %_0.i19 = xor i1 %2, %10
  br i1 %_0.i19, label %bb17.i.i, label %bb21.i.i
bb17.i.i:
  %11 = add i8 %to_find.sroa.0.1.i.i33, -1
  %12 = icmp eq i8 %11, 0
  br i1 %12, label %_ZN7program7kernels6choose5among17ha9b9b11fe0b2bac8E.exit.thread, label %bb21.i.i
bb21.i.i:
  %to_find.sroa.0.2.i.i = phi i8 [ %11, %bb17.i.i ], [ %to_find.sroa.0.1.i.i33, %bb15.i.i ]
  %13 = icmp eq i8 %_22.i.i, 0
  br i1 %13, label %_ZN7program7kernels6choose5among17ha9b9b11fe0b2bac8E.exit.thread, label %bb15.i.i
bb4.i.i:
  %14 = add i8 %found.sroa.0.0.i.i31, 1
  br label %bb6.i.i
bb6.i.i:
  %found.sroa.0.1.i.i = phi i8 [ %14, %bb4.i.i ], [ %found.sroa.0.0.i.i31, %bb2.i.i ]
  %15 = icmp eq i8 %_10.i.i, 0
  br i1 %15, label %bb7.i.i, label %bb2.i.i
_ZN7program7kernels6choose5among17ha9b9b11fe0b2bac8E.exit.thread:
  %16 = phi i8 [ -1, %bb9.i.i ], [ -1, %start ], [ -1, %bb21.i.i ], [ %_22.i.i, %bb17.i.i ]
  ret i8 %16
}

define dso_local noundef range(i8 0, -1) i8 @double(i8 noundef %value) unnamed_addr #0 {
start:
  %_0 = shl i8 %value, 1
  ret i8 %_0
}

define dso_local noundef i8 @fair16_fast(ptr noalias noundef align 1 captures(none) dereferenceable(2) %state, ptr noalias noundef readonly align 1 captures(none) dereferenceable(256) %table) unnamed_addr #5 {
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

define dso_local void @fair16_fold(ptr noundef captures(none) initializes((0, 2)) %0, ptr noundef nonnull readonly captures(none) %1, i16 noundef %seed) unnamed_addr #2 {
start:
  %2 = tail call noundef i16 @llvm.bswap.i16(i16 %seed)
  store i16 %2, ptr %0, align 1
  %_0.i = tail call noundef i8 %1() #16
  %3 = getelementptr inbounds nuw i8, ptr %0, i16 1
  %4 = load i8, ptr %3, align 1
  %5 = xor i8 %4, %_0.i
  store i8 %5, ptr %3, align 1
  ret void
}

define dso_local void @fair16_fork(ptr noalias noundef writeonly align 1 captures(none) dereferenceable(2) initializes((0, 2)) %state, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #2 {
start:
  %_0.i2 = tail call noundef i8 %0() #16
  store i8 %_0.i2, ptr %state, align 1
  %_0.i = tail call noundef i8 %0() #16
  %2 = getelementptr inbounds nuw i8, ptr %state, i16 1
  store i8 %_0.i, ptr %2, align 1
  %_5.i.i = xor i8 %_0.i2, 95
  %_4.i.i = or i8 %_0.i, %_5.i.i
  %3 = icmp eq i8 %_4.i.i, 0
  br i1 %3, label %bb1.i.i, label %_ZN7nespick9generator11fair16_rule4fork17hfac1b496440ea2c6E.exit
bb1.i.i:
  store i8 0, ptr %state, align 1
  br label %_ZN7nespick9generator11fair16_rule4fork17hfac1b496440ea2c6E.exit
_ZN7nespick9generator11fair16_rule4fork17hfac1b496440ea2c6E.exit:
  ret void
}

define dso_local noundef i8 @fair16_small(ptr noalias noundef align 1 captures(none) dereferenceable(2) %state) unnamed_addr #6 {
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

define dso_local void @fair16_stir(ptr noundef captures(none) %0, ptr noundef nonnull readonly captures(none) %1, i8 noundef %byte) unnamed_addr #2 {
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

define dso_local void @fair16_unstick(ptr noalias noundef align 1 captures(none) dereferenceable(2) %state) unnamed_addr #6 {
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

define dso_local void @fair32_fork(ptr noalias noundef writeonly align 1 captures(address) dereferenceable(5) %state, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #2 {
bb3.lr.ph.i.i.i:
  %_0.i.i.i = getelementptr inbounds nuw i8, ptr %state, i16 5
  br label %bb3.i.i.i
bb3.i.i.i:
  %self.sroa.2.06.i.i.i = phi ptr [ %_0.i.i.i, %bb3.lr.ph.i.i.i ], [ %_3.i.i.i.i.i.i.i, %bb3.i.i.i ]
  %_3.i.i.i.i.i.i.i = getelementptr inbounds i8, ptr %self.sroa.2.06.i.i.i, i16 -1
  %_0.i.i.i.i.i.i = tail call noundef i8 %0() #16
  store i8 %_0.i.i.i.i.i.i, ptr %_3.i.i.i.i.i.i.i, align 1
  %_0.i.i.i.i.i = icmp eq ptr %state, %_3.i.i.i.i.i.i.i
  br i1 %_0.i.i.i.i.i, label %_ZN4core4iter6traits8iterator8Iterator8for_each17h451d20828300a951E.exit, label %bb3.i.i.i
_ZN4core4iter6traits8iterator8Iterator8for_each17h451d20828300a951E.exit:
  ret void
}

define dso_local noundef i8 @fair32_next(ptr noalias noundef align 1 captures(none) dereferenceable(5) %state) unnamed_addr #6 {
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

define dso_local void @fair32_seed(ptr noundef writeonly captures(none) initializes((0, 5)) %0, ptr noundef nonnull readonly captures(none) %1, i16 noundef %seed) unnamed_addr #2 {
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

define dso_local void @fair32_stir(ptr noundef captures(none) %0, ptr noundef nonnull readonly captures(none) %1, i8 noundef %byte) unnamed_addr #2 {
start:
  %2 = getelementptr inbounds nuw i8, ptr %0, i16 2
  %_5.i = load i8, ptr %2, align 1
  %_0.i.i = add i8 %_5.i, %byte
  store i8 %_0.i.i, ptr %2, align 1
  %_0.i = tail call noundef i8 %1() #16
  ret void
}

define dso_local void @fine_pity_init(ptr noalias noundef writeonly align 1 captures(none) dereferenceable(3) initializes((0, 3)) %chance) unnamed_addr #4 {
start:
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %chance, i8 0, i64 3, i1 false)
  ret void
}

define dso_local noundef range(i8 0, 2) i8 @fine_pity_next(ptr noalias noundef align 1 captures(none) dereferenceable(3) %chance, i16 noundef %step, i8 noundef %step_fraction, i16 noundef %last, i8 noundef %last_fraction, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #2 {
start:
  %_0.i1.i = zext i16 %step to i32
  %_4.i = shl nuw nsw i32 %_0.i1.i, 8
  %_0.i.i7 = zext i8 %step_fraction to i32
  %_0.i = or disjoint i32 %_4.i, %_0.i.i7
  %_0.i1.i8 = zext i16 %last to i32
  %_4.i9 = shl nuw nsw i32 %_0.i1.i8, 8
  %_0.i.i10 = zext i8 %last_fraction to i32
  %_0.i11 = or disjoint i32 %_4.i9, %_0.i.i10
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
  %_11.i.i = add nuw nsw i32 %_0.i11, %_0.i
  %is_capped.i.i = icmp samesign ult i32 %_11.i.i, 16777216
  %_12.i.i = icmp eq i32 %_6.i.i.sroa.0.0.insert.insert, %_0.i11
  %or.cond.i.i = and i1 %is_capped.i.i, %_12.i.i
  br i1 %or.cond.i.i, label %bb10.i, label %bb4.i.i
bb4.i.i:
  %_16.i.i = shl nuw i32 %_6.i.i.sroa.0.0.insert.insert, 8
  %_16.i.i30 = add nuw nsw i32 %_6.i.i.sroa.0.0.insert.insert, %_0.i
  %4 = shl i32 %_16.i.i30, 8
  %5 = icmp uge i32 %4, %_16.i.i
  %_21.i.i.sroa.3.0.extract.trunc = trunc i32 %_16.i.i30 to i8
  %_21.i.i.sroa.4.0.extract.shift = lshr i32 %4, 16
  %_21.i.i.sroa.4.0.extract.trunc = trunc i32 %_21.i.i.sroa.4.0.extract.shift to i8
  %_21.i.i.sroa.5.0.extract.shift = lshr i32 %4, 24
  %_21.i.i.sroa.5.0.extract.trunc = trunc nuw i32 %_21.i.i.sroa.5.0.extract.shift to i8
  store i8 %_21.i.i.sroa.3.0.extract.trunc, ptr %chance, align 1
  store i8 %_21.i.i.sroa.4.0.extract.trunc, ptr %2, align 1
  store i8 %_21.i.i.sroa.5.0.extract.trunc, ptr %3, align 1
  tail call void asm sideeffect "", "~{memory}"() #16
  %or.cond = select i1 %is_capped.i.i, i1 true, i1 %5
  br i1 %or.cond, label %bb2.i, label %bb10.i
bb10.i:
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %chance, i8 0, i64 3, i1 false)
  br label %_ZN7nespick4pity9fine_rule9next_fine17h544c696ada9d8794E.exit
bb2.i:
  %_6.i = icmp eq i16 %step, 0
  %_8.i = or i8 %_21.i.i.sroa.5.0.extract.trunc, %_21.i.i.sroa.4.0.extract.trunc
  %6 = icmp eq i8 %_8.i, 0
  %or.cond32 = select i1 %_6.i, i1 %6, i1 false
  br i1 %or.cond32, label %_ZN7nespick4pity9fine_rule9next_fine17h544c696ada9d8794E.exit, label %bb5.i
bb5.i:
  fence syncscope("singlethread") seq_cst
  %_0.i.i13 = tail call noundef i8 %0() #16
  %_0.i14 = load i8, ptr %3, align 1
  %_5.i = icmp ult i8 %_0.i.i13, %_0.i14
  br i1 %_5.i, label %bb10.i, label %bb4.i
bb4.i:
  %_8.i3 = icmp ne i8 %_0.i.i13, %_0.i14
  %_0.i18 = load i8, ptr %2, align 1
  %7 = icmp eq i8 %_0.i18, 0
  %or.cond31 = select i1 %_8.i3, i1 true, i1 %7
  br i1 %or.cond31, label %_ZN7nespick4pity9fine_rule9next_fine17h544c696ada9d8794E.exit, label %_ZN7nespick6chance4rule14is_below_bytes17he7aa97d88425ef92E.exit
_ZN7nespick6chance4rule14is_below_bytes17he7aa97d88425ef92E.exit:
  tail call void asm sideeffect "", "~{memory}"() #16
  fence syncscope("singlethread") seq_cst
  %_0.i.i = tail call noundef i8 %0() #16
  %_0.i22 = load i8, ptr %2, align 1
  %8 = icmp ult i8 %_0.i.i, %_0.i22
  br i1 %8, label %bb10.i, label %_ZN7nespick4pity9fine_rule9next_fine17h544c696ada9d8794E.exit
_ZN7nespick4pity9fine_rule9next_fine17h544c696ada9d8794E.exit:
  %_0.sroa.0.0.i = phi i8 [ 1, %bb10.i ], [ 0, %_ZN7nespick6chance4rule14is_below_bytes17he7aa97d88425ef92E.exit ], [ 0, %bb2.i ], [ 0, %bb4.i ]
  ret i8 %_0.sroa.0.0.i
}

define dso_local noundef i8 @fine_tables_next(i8 noundef %table, ptr noalias noundef nonnull readonly align 1 captures(none) %origins.0, i16 noundef range(i16 0, -32768) %origins.1, ptr noalias noundef nonnull readonly align 1 captures(none) %starts.0, i16 noundef range(i16 0, -32768) %starts.1, ptr noalias noundef nonnull readonly align 1 captures(none) %pages.0, i16 noundef range(i16 0, -32768) %pages.1, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, i1 noundef zeroext %any_sure, ptr noalias noundef nonnull readonly align 1 captures(none) %values.0, i16 noundef range(i16 0, -32768) %values.1, ptr noalias noundef nonnull readonly align 1 captures(none) %highs.0, i16 noundef range(i16 0, -32768) %highs.1, ptr noalias noundef nonnull readonly align 1 captures(none) %lows.0, i16 noundef range(i16 0, -32768) %lows.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #2 {
start:
  %2 = trunc i16 %starts.1 to i8
  %_3.i30.i = add i8 %2, -1
  %..i = tail call noundef i8 @llvm.umin.i8(i8 %_3.i30.i, i8 %table)
  %_0.i.i1 = zext i8 %..i to i16
  br i1 %any_sure, label %_ZN7nespick8weighted11tables_rule9Directory7is_sure17h1fc2925841c8e6f6E.exit.i, label %bb4.i
_ZN7nespick8weighted11tables_rule9Directory7is_sure17h1fc2925841c8e6f6E.exit.i:
  %_6.i.i = icmp samesign ugt i16 %masks.1, %_0.i.i1
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i23 = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i1
  %_0.i14 = load i8, ptr %_0.i.i23, align 1
  %3 = icmp eq i8 %_0.i14, 0
  br i1 %3, label %bb5.i, label %bb4.i
bb4.i:
  %_0.i22 = tail call noundef i8 %0() #16
  br label %bb5.i
bb5.i:
  %storemerge.i = phi i8 [ %_0.i22, %bb4.i ], [ 0, %_ZN7nespick8weighted11tables_rule9Directory7is_sure17h1fc2925841c8e6f6E.exit.i ]
  %_5.i.i = icmp samesign ult i16 %highs.1, 257
  br i1 %_5.i.i, label %_ZN7nespick8weighted11tables_rule9Directory5start17hc05d80a7b8cf693bE.exit.i, label %bb2.i20.i
bb2.i20.i:
  %_6.i.i24 = icmp samesign ugt i16 %pages.1, %_0.i.i1
  tail call void @llvm.assume(i1 %_6.i.i24)
  %_0.i.i25 = getelementptr inbounds nuw i8, ptr %pages.0, i16 %_0.i.i1
  %_0.i8 = load i8, ptr %_0.i.i25, align 1
  %4 = zext i8 %_0.i8 to i16
  %5 = shl nuw i16 %4, 8
  br label %_ZN7nespick8weighted11tables_rule9Directory5start17hc05d80a7b8cf693bE.exit.i
_ZN7nespick8weighted11tables_rule9Directory5start17hc05d80a7b8cf693bE.exit.i:
  %page.sroa.0.0.i.i = phi i16 [ %5, %bb2.i20.i ], [ 0, %bb5.i ]
  %_6.i.i26 = icmp samesign ugt i16 %starts.1, %_0.i.i1
  tail call void @llvm.assume(i1 %_6.i.i26)
  %_0.i.i27 = getelementptr inbounds nuw i8, ptr %starts.0, i16 %_0.i.i1
  %_0.i10 = load i8, ptr %_0.i.i27, align 1
  %.sroa.0.0.insert.ext.i.i = zext i8 %_0.i10 to i16
  %.sroa.0.0.insert.insert.i.i = or disjoint i16 %page.sroa.0.0.i.i, %.sroa.0.0.insert.ext.i.i
  br label %bb1.i.i
bb1.i.i:
  %place.sroa.0.0.i.i = phi i16 [ %.sroa.0.0.insert.insert.i.i, %_ZN7nespick8weighted11tables_rule9Directory5start17hc05d80a7b8cf693bE.exit.i ], [ %place.sroa.0.1.i.i, %bb8.i.i ]
  %_0.i.i.i = add i16 %place.sroa.0.0.i.i, 1
  br i1 %_5.i.i, label %bb2.i.i, label %bb8.i.i
bb2.i.i:
  %_0.i.i28 = and i16 %_0.i.i.i, 255
  br label %bb8.i.i
bb8.i.i:
  %place.sroa.0.1.i.i = phi i16 [ %_0.i.i28, %bb2.i.i ], [ %_0.i.i.i, %bb1.i.i ]
  %_6.i.i.i = icmp ult i16 %place.sroa.0.1.i.i, %highs.1
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i.i29 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %place.sroa.0.1.i.i
  %_0.i1.i = load i8, ptr %_0.i.i.i29, align 1
  %_0.i30 = icmp ugt i8 %storemerge.i, %_0.i1.i
  br i1 %_0.i30, label %bb1.i.i, label %_ZN7nespick8weighted11tables_rule4scan17h33332f4d2926e922E.exit.i
_ZN7nespick8weighted11tables_rule4scan17h33332f4d2926e922E.exit.i:
  %place.sroa.0.1.i.i.lcssa = phi i16 [ %place.sroa.0.1.i.i, %bb8.i.i ]
  %_0.i1.i.lcssa = phi i8 [ %_0.i1.i, %bb8.i.i ]
  %_13.i = icmp eq i8 %storemerge.i, %_0.i1.i.lcssa
  br i1 %_13.i, label %bb9.i, label %bb17.i
bb9.i:
  %_6.i.i33 = icmp ult i16 %place.sroa.0.1.i.i.lcssa, %lows.1
  tail call void @llvm.assume(i1 %_6.i.i33)
  %_0.i.i34 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %place.sroa.0.1.i.i.lcssa
  %_0.i = load i8, ptr %_0.i.i34, align 1
  %6 = icmp eq i8 %_0.i, -1
  br i1 %6, label %bb17.i, label %bb11.i
bb17.i:
  %place.sroa.0.0.i = phi i16 [ %place.sroa.0.1.i.i.lcssa, %bb9.i ], [ %place.sroa.0.1.i.i.lcssa, %_ZN7nespick8weighted11tables_rule4scan17h33332f4d2926e922E.exit.i ], [ %place.sroa.0.1.i15.i, %"_ZN7nespick8weighted11tables_rule9next_fine28_$u7b$$u7b$closure$u7d$$u7d$17h87120f1aa3cfaef8E.exit" ], [ %place.sroa.0.1.i15.i, %bb8.i14.i ]
  %7 = icmp eq i16 %values.1, 0
  br i1 %7, label %bb2.i24.i, label %bb1.i23.i
bb2.i24.i:
  %_5.i25.i = trunc i16 %place.sroa.0.0.i to i8
  %_6.i.i35 = icmp samesign ugt i16 %origins.1, %_0.i.i1
  tail call void @llvm.assume(i1 %_6.i.i35)
  %_0.i.i36 = getelementptr inbounds nuw i8, ptr %origins.0, i16 %_0.i.i1
  %_0.i12 = load i8, ptr %_0.i.i36, align 1
  %_0.i.i26.i = add i8 %_0.i12, %_5.i25.i
  br label %_ZN7nespick8weighted11tables_rule9next_fine17h47dff783a66dc1a3E.exit
bb1.i23.i:
  %_6.i.i37 = icmp ult i16 %place.sroa.0.0.i, %values.1
  tail call void @llvm.assume(i1 %_6.i.i37)
  %_0.i.i38 = getelementptr inbounds nuw i8, ptr %values.0, i16 %place.sroa.0.0.i
  %_0.i17 = load i8, ptr %_0.i.i38, align 1
  br label %_ZN7nespick8weighted11tables_rule9next_fine17h47dff783a66dc1a3E.exit
bb11.i:
  tail call void asm sideeffect "", "~{memory}"() #16
  %_0.i20 = tail call noundef i8 %0() #16
  %_0.i.i = add nsw i16 %place.sroa.0.1.i.i.lcssa, -1
  br label %bb1.i9.i
bb1.i9.i:
  %place.sroa.0.0.i10.i = phi i16 [ %_0.i.i, %bb11.i ], [ %place.sroa.0.1.i15.i, %"_ZN7nespick8weighted11tables_rule9next_fine28_$u7b$$u7b$closure$u7d$$u7d$17h87120f1aa3cfaef8E.exit" ]
  %_0.i.i19.i = add nsw i16 %place.sroa.0.0.i10.i, 1
  br i1 %_5.i.i, label %bb2.i17.i, label %bb8.i14.i
bb2.i17.i:
  %_0.i.i39 = and i16 %_0.i.i19.i, 255
  br label %bb8.i14.i
bb8.i14.i:
  %place.sroa.0.1.i15.i = phi i16 [ %_0.i.i39, %bb2.i17.i ], [ %_0.i.i19.i, %bb1.i9.i ]
  %_6.i.i.i40 = icmp ult i16 %place.sroa.0.1.i15.i, %highs.1
  tail call void @llvm.assume(i1 %_6.i.i.i40)
  %_0.i.i.i41 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %place.sroa.0.1.i15.i
  %_0.i2.i = load i8, ptr %_0.i.i.i41, align 1
  %_3.i42 = icmp eq i8 %storemerge.i, %_0.i2.i
  br i1 %_3.i42, label %"_ZN7nespick8weighted11tables_rule9next_fine28_$u7b$$u7b$closure$u7d$$u7d$17h87120f1aa3cfaef8E.exit", label %bb17.i
"_ZN7nespick8weighted11tables_rule9next_fine28_$u7b$$u7b$closure$u7d$$u7d$17h87120f1aa3cfaef8E.exit":
  %_6.i.i5.i = icmp ult i16 %place.sroa.0.1.i15.i, %lows.1
  tail call void @llvm.assume(i1 %_6.i.i5.i)
  %_0.i.i6.i = getelementptr inbounds nuw i8, ptr %lows.0, i16 %place.sroa.0.1.i15.i
  %_0.i4.i = load i8, ptr %_0.i.i6.i, align 1
  %8 = icmp ugt i8 %_0.i20, %_0.i4.i
  br i1 %8, label %bb1.i9.i, label %bb17.i
_ZN7nespick8weighted11tables_rule9next_fine17h47dff783a66dc1a3E.exit:
  %_0.sroa.0.0.i.i = phi i8 [ %_0.i.i26.i, %bb2.i24.i ], [ %_0.i17, %bb1.i23.i ]
  ret i8 %_0.sroa.0.0.i.i
}

define dso_local noundef i8 @fine_weighted_next(i8 noundef %first, i8 noundef %last, i1 noundef zeroext %is_crowded, ptr noalias noundef nonnull readonly align 1 captures(none) %highs.0, i16 noundef range(i16 0, -32768) %highs.1, ptr noalias noundef nonnull readonly align 1 captures(none) %lows.0, i16 noundef range(i16 0, -32768) %lows.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #2 {
start:
  %_4.i = icmp eq i8 %first, %last
  br i1 %_4.i, label %_ZN7nespick8weighted9fine_rule4next17hc32cd1714b47681eE.exit, label %bb2.i
bb2.i:
  %_0.i20 = tail call noundef i8 %0() #16
  %span.i.i = sub i8 %last, %first
  %_7.i.i = icmp ult i8 %span.i.i, 96
  br i1 %_7.i.i, label %bb1.i.i, label %bb28.i.i
bb1.i.i:
  %_10.i.i = lshr i8 %span.i.i, 1
  %middle1.i.i = add i8 %_10.i.i, %first
  %quarter.i.i = lshr i8 %span.i.i, 2
  %is_quartered.i.i = icmp samesign ugt i8 %span.i.i, 23
  %_13.i.i = icmp samesign ugt i8 %span.i.i, 11
  br i1 %_13.i.i, label %bb2.i.i, label %bb17.i.i
bb28.i.i:
  %index.sroa.0.0.i.i106 = phi i8 [ %index.sroa.0.1.i.i, %bb32.i.i ], [ %first, %bb2.i ]
  %last.sroa.0.0.i.i105 = phi i8 [ %last.sroa.0.1.i.i, %bb32.i.i ], [ %last, %bb2.i ]
  %_37.i.i = sub i8 %last.sroa.0.0.i.i105, %index.sroa.0.0.i.i106
  %_36.i.i = lshr i8 %_37.i.i, 1
  %middle.i.i = add i8 %_36.i.i, %index.sroa.0.0.i.i106
  %_0.i.i.i22 = zext i8 %middle.i.i to i16
  %_6.i.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i.i22
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i2.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i22
  %_0.i.i23 = load i8, ptr %_0.i.i2.i, align 1
  %_0.i24 = icmp ugt i8 %_0.i20, %_0.i.i23
  br i1 %_0.i24, label %bb30.i.i, label %bb32.i.i
bb30.i.i:
  %2 = add i8 %middle.i.i, 1
  br label %bb32.i.i
bb32.i.i:
  %last.sroa.0.1.i.i = phi i8 [ %last.sroa.0.0.i.i105, %bb30.i.i ], [ %middle.i.i, %bb28.i.i ]
  %index.sroa.0.1.i.i = phi i8 [ %2, %bb30.i.i ], [ %index.sroa.0.0.i.i106, %bb28.i.i ]
  %_31.not.i.i = icmp eq i8 %index.sroa.0.1.i.i, %last.sroa.0.1.i.i
  br i1 %_31.not.i.i, label %_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i.loopexit111, label %bb28.i.i
bb12.i.i:
  br i1 %is_quartered.i.i, label %bb13.i.i, label %bb17.i.i
bb2.i.i:
  %_0.i.i.i29 = zext i8 %middle1.i.i to i16
  %_6.i.i.i30 = icmp samesign ugt i16 %highs.1, %_0.i.i.i29
  tail call void @llvm.assume(i1 %_6.i.i.i30)
  %_0.i.i2.i31 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i29
  %_0.i.i32 = load i8, ptr %_0.i.i2.i31, align 1
  %_0.i33 = icmp ugt i8 %_0.i20, %_0.i.i32
  br i1 %_0.i33, label %bb4.i.i, label %bb12.i.i
bb4.i.i:
  br i1 %is_quartered.i.i, label %bb5.i.i, label %bb9.i.i
bb17.i.i:
  %_0.i16.i.i = add i8 %first, -1
  br label %bb21.i.i.preheader
bb13.i.i:
  %_24.i.i = add i8 %quarter.i.i, %first
  %_0.i.i.i38 = zext i8 %_24.i.i to i16
  %_6.i.i.i39 = icmp samesign ugt i16 %highs.1, %_0.i.i.i38
  tail call void @llvm.assume(i1 %_6.i.i.i39)
  %_0.i.i2.i40 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i38
  %_0.i.i41 = load i8, ptr %_0.i.i2.i40, align 1
  %_0.i42 = icmp ugt i8 %_0.i20, %_0.i.i41
  br i1 %_0.i42, label %bb21.i.i.preheader, label %bb17.i.i
bb9.i.i:
  br label %bb21.i.i.preheader
bb5.i.i:
  %3 = add i8 %middle1.i.i, %quarter.i.i
  %_0.i.i.i47 = zext i8 %3 to i16
  %_6.i.i.i48 = icmp samesign ugt i16 %highs.1, %_0.i.i.i47
  tail call void @llvm.assume(i1 %_6.i.i.i48)
  %_0.i.i2.i49 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i47
  %_0.i.i50 = load i8, ptr %_0.i.i2.i49, align 1
  %_0.i51 = icmp ugt i8 %_0.i20, %_0.i.i50
  br i1 %_0.i51, label %bb21.i.i.preheader, label %bb9.i.i
bb21.i.i.preheader:
  %index.sroa.0.2.i.i.ph = phi i8 [ %3, %bb5.i.i ], [ %middle1.i.i, %bb9.i.i ], [ %_0.i16.i.i, %bb17.i.i ], [ %_24.i.i, %bb13.i.i ]
  br label %bb21.i.i
bb21.i.i:
  %index.sroa.0.2.i.i = phi i8 [ %_0.i.i.i, %bb21.i.i ], [ %index.sroa.0.2.i.i.ph, %bb21.i.i.preheader ]
  %_0.i.i.i = add i8 %index.sroa.0.2.i.i, 1
  %_0.i.i.i56 = zext i8 %_0.i.i.i to i16
  %_6.i.i.i57 = icmp samesign ugt i16 %highs.1, %_0.i.i.i56
  tail call void @llvm.assume(i1 %_6.i.i.i57)
  %_0.i.i2.i58 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i56
  %_0.i.i59 = load i8, ptr %_0.i.i2.i58, align 1
  %_0.i60 = icmp ugt i8 %_0.i20, %_0.i.i59
  br i1 %_0.i60, label %bb21.i.i, label %_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i
_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i.loopexit111:
  %last.sroa.0.1.i.i.lcssa = phi i8 [ %last.sroa.0.1.i.i, %bb32.i.i ]
  %.pre = zext i8 %last.sroa.0.1.i.i.lcssa to i16
  br label %_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i
_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i:
  %_0.i.i8.pre-phi = phi i16 [ %.pre, %_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i.loopexit111 ], [ %_0.i.i.i56, %bb21.i.i ]
  %_0.sroa.0.0.i.i = phi i8 [ %last.sroa.0.1.i.i.lcssa, %_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i.loopexit111 ], [ %_0.i.i.i, %bb21.i.i ]
  %_6.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i8.pre-phi
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i61 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i8.pre-phi
  %_0.i10 = load i8, ptr %_0.i.i61, align 1
  %_4.i.i = icmp eq i8 %_0.i20, %_0.i10
  br i1 %_4.i.i, label %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i, label %_ZN7nespick8weighted9fine_rule4next17hc32cd1714b47681eE.exit
_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i:
  %_6.i.i62 = icmp samesign ugt i16 %lows.1, %_0.i.i8.pre-phi
  tail call void @llvm.assume(i1 %_6.i.i62)
  %_0.i.i63 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i8.pre-phi
  %_0.i18 = load i8, ptr %_0.i.i63, align 1
  %.not = icmp eq i8 %_0.i18, -1
  br i1 %.not, label %_ZN7nespick8weighted9fine_rule4next17hc32cd1714b47681eE.exit, label %bb6.i
bb6.i:
  tail call void asm sideeffect "", "~{memory}"() #16
  %_0.i = tail call noundef i8 %0() #16
  br i1 %is_crowded, label %bb12.i, label %bb8.i
bb8.i:
  %_17.i = icmp ugt i8 %_0.i, %_0.i18
  %_0.i.i = zext i1 %_17.i to i8
  %4 = add i8 %_0.sroa.0.0.i.i, %_0.i.i
  br label %_ZN7nespick8weighted9fine_rule4next17hc32cd1714b47681eE.exit
bb12.i:
  %index.sroa.0.1.i = phi i8 [ %5, %bb16.i ], [ %_0.sroa.0.0.i.i, %bb6.i ]
  %_0.i.i4 = zext i8 %index.sroa.0.1.i to i16
  %_6.i.i66 = icmp samesign ugt i16 %highs.1, %_0.i.i4
  tail call void @llvm.assume(i1 %_6.i.i66)
  %_0.i.i67 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i4
  %_0.i14 = load i8, ptr %_0.i.i67, align 1
  %_19.i = icmp eq i8 %_0.i20, %_0.i14
  br i1 %_19.i, label %bb14.i, label %_ZN7nespick8weighted9fine_rule4next17hc32cd1714b47681eE.exit
bb14.i:
  %_6.i.i68 = icmp samesign ugt i16 %lows.1, %_0.i.i4
  tail call void @llvm.assume(i1 %_6.i.i68)
  %_0.i.i69 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i4
  %_0.i16 = load i8, ptr %_0.i.i69, align 1
  %_22.i = icmp ugt i8 %_0.i, %_0.i16
  br i1 %_22.i, label %bb16.i, label %_ZN7nespick8weighted9fine_rule4next17hc32cd1714b47681eE.exit
bb16.i:
  %5 = add i8 %index.sroa.0.1.i, 1
  br label %bb12.i
_ZN7nespick8weighted9fine_rule4next17hc32cd1714b47681eE.exit:
  %_0.sroa.0.0.i = phi i8 [ %first, %start ], [ %4, %bb8.i ], [ %_0.sroa.0.0.i.i, %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i ], [ %_0.sroa.0.0.i.i, %_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i ], [ %index.sroa.0.1.i, %bb14.i ], [ %index.sroa.0.1.i, %bb12.i ]
  ret i8 %_0.sroa.0.0.i
}

define dso_local noundef range(i8 0, 2) i8 @fixed_balancer_next(ptr noalias noundef align 1 captures(none) dereferenceable(1) %threshold, i8 noundef %step, i8 noundef %highest, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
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

define dso_local noundef i8 @get_byte(ptr noalias noundef readonly align 1 captures(none) dereferenceable(1) %field) unnamed_addr #1 {
start:
  %_0 = load i8, ptr %field, align 1
  ret i8 %_0
}

define dso_local noundef i16 @get_word(ptr noalias noundef readonly align 1 captures(none) dereferenceable(2) %field) unnamed_addr #1 {
start:
  %_2.sroa.0.0.copyload = load i16, ptr %field, align 1
  ret i16 %_2.sroa.0.0.copyload
}

define dso_local noundef range(i8 0, 2) i8 @growing_bag_add(ptr noalias noundef nonnull align 1 captures(none) %slots.0, i16 noundef range(i16 0, -32768) %slots.1, ptr noalias noundef align 1 captures(none) dereferenceable(3) %round, i8 noundef %item, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
start:
  %2 = getelementptr inbounds nuw i8, ptr %round, i16 1
  %_8.i = load i8, ptr %2, align 1
  %3 = load i8, ptr %round, align 1
  %_8.i2 = trunc i16 %slots.1 to i8
  %_6.i3 = icmp ne i8 %3, %_8.i2
  br i1 %_6.i3, label %bb2.i4, label %_ZN7nespick3bag12growing_rule3add17hae1a1f5f1a8fa9cbE.exit
bb2.i4:
  %4 = add i8 %3, 1
  store i8 %4, ptr %round, align 1
  %_10.not.i39 = icmp eq i8 %3, %_8.i
  br i1 %_10.not.i39, label %_ZN7nespick4list12growing_rule6insert17hde30897dea7df085E.exit, label %bb4.i5
bb4.i5:
  %hole.sroa.0.0.i40 = phi i8 [ %6, %bb4.i5 ], [ %3, %bb2.i4 ]
  %_13.i = icmp ne i8 %hole.sroa.0.0.i40, 0
  tail call void @llvm.assume(i1 %_13.i)
  %_0.i.i8 = zext i8 %hole.sroa.0.0.i40 to i16
  %_0.i.i10 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i8
  %5 = getelementptr inbounds i8, ptr %_0.i.i10, i16 -1
  %_0.i11 = load i8, ptr %5, align 1
  store i8 %_0.i11, ptr %_0.i.i10, align 1
  %6 = add i8 %hole.sroa.0.0.i40, -1
  %_10.not.i = icmp eq i8 %6, %_8.i
  br i1 %_10.not.i, label %_ZN7nespick4list12growing_rule6insert17hde30897dea7df085E.exit, label %bb4.i5
_ZN7nespick4list12growing_rule6insert17hde30897dea7df085E.exit:
  %_0.i.i14 = zext i8 %_8.i to i16
  %_0.i.i27 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i14
  store i8 %item, ptr %_0.i.i27, align 1
  %7 = icmp eq i8 %3, 0
  br i1 %7, label %_ZN7nespick3bag12growing_rule3add17hae1a1f5f1a8fa9cbE.exit, label %bb4.i
bb4.i:
  %8 = add i8 %_8.i, 1
  store i8 %8, ptr %2, align 1
  %9 = getelementptr inbounds nuw i8, ptr %round, i16 2
  %_10.i = load i8, ptr %9, align 1
  %10 = icmp eq i8 %_10.i, 0
  br i1 %10, label %bb2.i, label %_ZN7nespick3bag12growing_rule3add17hae1a1f5f1a8fa9cbE.exit
bb2.i:
  %_0.i.i = zext i8 %4 to i16
  %_0.i.i12 = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i
  %11 = getelementptr inbounds i8, ptr %_0.i.i12, i16 -1
  %_0.i13 = load i8, ptr %11, align 1
  %_0.i = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i
bb1.i.i:
  %_0.i26 = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i26, %_0.i13
  %_6.i.i = icmp ult i8 %value.i.i, %4
  br i1 %_6.i.i, label %_ZN7nespick5range4rule16several_by_table17h315fa91a60bd061fE.exit, label %bb4.i.i6
bb4.i.i6:
  br i1 %_0.i, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i.i.backedge
_ZN7nespick5range4rule16several_by_table17h315fa91a60bd061fE.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %_13.not.i.i = icmp samesign uge i16 %masks.1, %_0.i.i
  tail call void @llvm.assume(i1 %_13.not.i.i)
  %_0.i.i.i = zext i8 %value.i.i.lcssa to i16
  %12 = icmp samesign ugt i16 %masks.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %12)
  %_6.i.i29 = icmp samesign ugt i16 %slots.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i29)
  %_0.i.i30 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i.i
  %_0.i20 = load i8, ptr %_0.i.i30, align 1
  %_0.i.i.i16 = zext i8 %3 to i16
  %_6.i.i31 = icmp samesign ugt i16 %slots.1, %_0.i.i.i16
  tail call void @llvm.assume(i1 %_6.i.i31)
  %_0.i.i32 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i.i16
  %_0.i18 = load i8, ptr %_0.i.i32, align 1
  store i8 %_0.i18, ptr %_0.i.i30, align 1
  store i8 %_0.i20, ptr %_0.i.i32, align 1
  store i8 %3, ptr %2, align 1
  br label %_ZN7nespick3bag12growing_rule3add17hae1a1f5f1a8fa9cbE.exit
_ZN7nespick3bag12growing_rule3add17hae1a1f5f1a8fa9cbE.exit:
  %_0.i.i35 = zext i1 %_6.i3 to i8
  ret i8 %_0.i.i35
}

define dso_local noundef i8 @growing_bag_left(ptr noalias noundef readonly align 1 captures(none) dereferenceable(3) %round) unnamed_addr #1 {
start:
  %_2.i = load i8, ptr %round, align 1
  %0 = icmp eq i8 %_2.i, 0
  br i1 %0, label %_ZN7nespick3bag12growing_rule5Round4left17hd8f14d2bbc272d74E.exit, label %bb2.i
bb2.i:
  %1 = getelementptr inbounds nuw i8, ptr %round, i16 1
  %_3.i = load i8, ptr %1, align 1
  %2 = add i8 %_3.i, 1
  br label %_ZN7nespick3bag12growing_rule5Round4left17hd8f14d2bbc272d74E.exit
_ZN7nespick3bag12growing_rule5Round4left17hd8f14d2bbc272d74E.exit:
  %_0.sroa.0.0.i = phi i8 [ %2, %bb2.i ], [ 0, %start ]
  ret i8 %_0.sroa.0.0.i
}

define dso_local noundef i8 @growing_bag_next(ptr noalias noundef nonnull align 1 captures(none) %slots.0, i16 noundef range(i16 0, -32768) %slots.1, ptr noalias noundef align 1 captures(none) dereferenceable(3) %round, i1 noundef zeroext %no_repeat, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
start:
  %2 = getelementptr inbounds nuw i8, ptr %round, i16 1
  %_8.i = load i8, ptr %2, align 1
  %_0.i.i9 = zext i8 %_8.i to i16
  %_6.i.i20 = icmp samesign ugt i16 %slots.1, %_0.i.i9
  tail call void @llvm.assume(i1 %_6.i.i20)
  %_0.i.i21 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i9
  %_0.i16 = load i8, ptr %_0.i.i21, align 1
  %_8.i1 = icmp ult i8 %_8.i, 2
  br i1 %_8.i1, label %bb1.i, label %bb10.i, !prof !w1.2000
bb10.i:
  %left.sroa.0.0.i = phi i8 [ %4, %bb4.i ], [ %_8.i, %start ]
  br i1 %no_repeat, label %bb11.i, label %bb13.i
bb1.i:
  %3 = icmp eq i8 %_8.i, 0
  br i1 %3, label %bb4.i, label %bb3.i2
bb4.i:
  %4 = load i8, ptr %round, align 1
  %_13.i = select i1 %no_repeat, i8 2, i8 1
  %_11.not.i = icmp ugt i8 %4, %_13.i
  br i1 %_11.not.i, label %bb10.i, label %bb6.i
bb6.i:
  %5 = icmp eq i8 %4, 0
  br i1 %5, label %_ZN7nespick3bag12growing_rule4next17ha9f9924c10703943E.exit, label %bb8.i
bb11.i:
  %6 = icmp eq i8 %_8.i, 0
  %7 = zext i1 %6 to i8
  br label %bb13.i
bb13.i:
  %_17.sroa.0.0.i = phi i8 [ %7, %bb11.i ], [ 0, %bb10.i ]
  %_10.i.i = sub nuw i8 %left.sroa.0.0.i, %_17.sroa.0.0.i
  %_0.i.i5 = zext i8 %_10.i.i to i16
  %_0.i.i7 = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i5
  %8 = getelementptr inbounds i8, ptr %_0.i.i7, i16 -1
  %_0.i8 = load i8, ptr %8, align 1
  %_0.i4 = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i
bb1.i.i:
  %_0.i19 = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i19, %_0.i8
  %_6.i.i = icmp ult i8 %value.i.i, %_10.i.i
  br i1 %_6.i.i, label %_ZN7nespick5range4rule16several_by_table17h315fa91a60bd061fE.exit, label %bb4.i.i3
bb4.i.i3:
  br i1 %_0.i4, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i.i.backedge
_ZN7nespick5range4rule16several_by_table17h315fa91a60bd061fE.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %chosen.i.i = add nuw i8 %value.i.i.lcssa, %_17.sroa.0.0.i
  %_0.i1.i.i = zext i8 %left.sroa.0.0.i to i16
  %_13.not.i.i = icmp samesign uge i16 %masks.1, %_0.i1.i.i
  tail call void @llvm.assume(i1 %_13.not.i.i)
  %_0.i.i.i = zext i8 %chosen.i.i to i16
  %9 = icmp samesign ugt i16 %masks.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %9)
  %_18.i.i = add i8 %left.sroa.0.0.i, -1
  %_6.i.i22 = icmp samesign ugt i16 %slots.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i22)
  %_0.i.i23 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i.i
  %_0.i14 = load i8, ptr %_0.i.i23, align 1
  %_0.i.i.i11 = zext i8 %_18.i.i to i16
  %_6.i.i24 = icmp samesign ugt i16 %slots.1, %_0.i.i.i11
  tail call void @llvm.assume(i1 %_6.i.i24)
  %_0.i.i25 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i.i11
  %_0.i = load i8, ptr %_0.i.i25, align 1
  store i8 %_0.i, ptr %_0.i.i23, align 1
  store i8 %_0.i14, ptr %_0.i.i25, align 1
  br label %bb3.i2
bb8.i:
  %10 = add nsw i8 %4, -1
  br label %bb3.i2
bb3.i2:
  %_18.i.i.sink = phi i8 [ %_18.i.i, %_ZN7nespick5range4rule16several_by_table17h315fa91a60bd061fE.exit ], [ %10, %bb8.i ], [ 0, %bb1.i ]
  store i8 %_18.i.i.sink, ptr %2, align 1
  %11 = getelementptr inbounds nuw i8, ptr %round, i16 2
  store i8 1, ptr %11, align 1
  br label %_ZN7nespick3bag12growing_rule4next17ha9f9924c10703943E.exit
_ZN7nespick3bag12growing_rule4next17ha9f9924c10703943E.exit:
  %12 = phi i8 [ %_0.i16, %bb3.i2 ], [ -1, %bb6.i ]
  ret i8 %12
}

define dso_local noundef i8 @growing_bag_peek(ptr noalias noundef nonnull readonly align 1 captures(none) %slots.0, i16 noundef range(i16 0, -32768) %slots.1, ptr noalias noundef readonly align 1 captures(none) dereferenceable(3) %round) unnamed_addr #3 {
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

define dso_local noundef range(i8 0, 2) i8 @growing_bag_remove(ptr noalias noundef nonnull align 1 captures(none) %slots.0, i16 noundef range(i16 0, -32768) %slots.1, ptr noalias noundef align 1 captures(none) dereferenceable(3) %round, i8 noundef %item, i1 noundef zeroext %no_repeat, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
start:
  %2 = load i8, ptr %round, align 1
  %.not = icmp eq i8 %2, 0
  br i1 %.not, label %_ZN7nespick3bag12growing_rule6remove17ha802bfa25479d1f9E.exit, label %bb2.i4
bb2.i4:
  %after.sroa.0.0.i47 = phi i8 [ %4, %bb6.i5 ], [ %2, %start ]
  %_0.i.i15 = zext i8 %after.sroa.0.0.i47 to i16
  %_0.i.i20 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i15
  %3 = getelementptr inbounds i8, ptr %_0.i.i20, i16 -1
  %_0.i21 = load i8, ptr %3, align 1
  %_6.i = icmp eq i8 %_0.i21, %item
  br i1 %_6.i, label %bb4.i6, label %bb6.i5
bb6.i5:
  %4 = add i8 %after.sroa.0.0.i47, -1
  %.not51 = icmp eq i8 %4, 0
  br i1 %.not51, label %_ZN7nespick3bag12growing_rule6remove17ha802bfa25479d1f9E.exit, label %bb2.i4
bb4.i6:
  %after.sroa.0.0.i47.lcssa = phi i8 [ %after.sroa.0.0.i47, %bb2.i4 ]
  %_4.not.i48 = icmp eq i8 %after.sroa.0.0.i47.lcssa, %2
  br i1 %_4.not.i48, label %_ZN7nespick4list12growing_rule6remove17h7491a9c5941c3102E.exit, label %bb2.i10
bb2.i10:
  %after.sroa.0.0.i849 = phi i8 [ %6, %bb2.i10 ], [ %after.sroa.0.0.i47.lcssa, %bb4.i6 ]
  %_0.i.i24 = zext i8 %after.sroa.0.0.i849 to i16
  %_6.i.i36 = icmp samesign ugt i16 %slots.1, %_0.i.i24
  tail call void @llvm.assume(i1 %_6.i.i36)
  %_0.i.i37 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i24
  %_0.i32 = load i8, ptr %_0.i.i37, align 1
  %5 = getelementptr inbounds i8, ptr %_0.i.i37, i16 -1
  store i8 %_0.i32, ptr %5, align 1
  %6 = add i8 %after.sroa.0.0.i849, 1
  %_4.not.i = icmp eq i8 %6, %2
  br i1 %_4.not.i, label %_ZN7nespick4list12growing_rule6remove17h7491a9c5941c3102E.exit, label %bb2.i10
_ZN7nespick4list12growing_rule6remove17h7491a9c5941c3102E.exit:
  %_0.i.i17 = zext i8 %2 to i16
  %_0.i1.i = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i17
  %7 = getelementptr inbounds i8, ptr %_0.i1.i, i16 -1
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
  %_14.not.i = icmp ugt i8 %after.sroa.0.0.i47.lcssa, %10
  br i1 %_14.not.i, label %bb7.i, label %bb6.i
bb7.i:
  %_16.i = add i8 %after.sroa.0.0.i47.lcssa, -1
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
  %or.cond.not9.i = and i1 %no_repeat, %15
  %_18.i = icmp eq i8 %spec.store.select.i, %8
  %or.cond1.i = and i1 %or.cond.not9.i, %_18.i
  br i1 %or.cond1.i, label %bb14.i, label %bb17.i
bb14.i:
  %16 = icmp ne i8 %8, 1
  %17 = zext i1 %16 to i8
  br label %bb17.i
bb17.i:
  %spares_first.sroa.0.0.i = phi i8 [ %17, %bb14.i ], [ 0, %bb8.i ]
  %18 = add i8 %spec.store.select.i, -1
  store i8 %18, ptr %9, align 1
  %_7.not.i = icmp eq i8 %18, %spares_first.sroa.0.0.i
  br i1 %_7.not.i, label %_ZN7nespick3bag12growing_rule6remove17ha802bfa25479d1f9E.exit, label %bb2.i1
bb2.i1:
  %_10.i.i = sub nuw i8 %spec.store.select.i, %spares_first.sroa.0.0.i
  %_0.i.i13 = zext i8 %_10.i.i to i16
  %_0.i.i22 = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i13
  %19 = getelementptr inbounds i8, ptr %_0.i.i22, i16 -1
  %_0.i23 = load i8, ptr %19, align 1
  %_0.i = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i
bb1.i.i:
  %_0.i35 = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i35, %_0.i23
  %_6.i.i = icmp ult i8 %value.i.i, %_10.i.i
  br i1 %_6.i.i, label %_ZN7nespick5range4rule16several_by_table17h315fa91a60bd061fE.exit, label %bb4.i.i12
bb4.i.i12:
  br i1 %_0.i, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i.i.backedge
_ZN7nespick5range4rule16several_by_table17h315fa91a60bd061fE.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %chosen.i.i = add nuw i8 %value.i.i.lcssa, %spares_first.sroa.0.0.i
  %_0.i1.i.i = zext i8 %spec.store.select.i to i16
  %_13.not.i.i = icmp samesign uge i16 %masks.1, %_0.i1.i.i
  tail call void @llvm.assume(i1 %_13.not.i.i)
  %_0.i.i.i = zext i8 %chosen.i.i to i16
  %20 = icmp samesign ugt i16 %masks.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %20)
  %_6.i.i38 = icmp samesign ugt i16 %slots.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i38)
  %_0.i.i39 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i.i
  %_0.i30 = load i8, ptr %_0.i.i39, align 1
  %_0.i.i.i26 = zext i8 %18 to i16
  %_6.i.i40 = icmp samesign ugt i16 %slots.1, %_0.i.i.i26
  tail call void @llvm.assume(i1 %_6.i.i40)
  %_0.i.i41 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i.i26
  %_0.i28 = load i8, ptr %_0.i.i41, align 1
  store i8 %_0.i28, ptr %_0.i.i39, align 1
  store i8 %_0.i30, ptr %_0.i.i41, align 1
  store i8 %18, ptr %9, align 1
  br label %_ZN7nespick3bag12growing_rule6remove17ha802bfa25479d1f9E.exit
_ZN7nespick3bag12growing_rule6remove17ha802bfa25479d1f9E.exit:
  %_0.i.i44 = phi i8 [ 1, %bb6.i ], [ 1, %_ZN7nespick5range4rule16several_by_table17h315fa91a60bd061fE.exit ], [ 1, %bb17.i ], [ 1, %bb4.i ], [ 1, %bb7.i ], [ 0, %start ], [ 0, %bb6.i5 ]
  ret i8 %_0.i.i44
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
  %_10.not.i8 = icmp eq i8 %0, 0
  br i1 %_10.not.i8, label %bb8.i, label %bb4.i
bb8.i:
  store i8 %item, ptr %slots.0, align 1
  br label %_ZN7nespick4list12growing_rule6insert17hde30897dea7df085E.exit
bb4.i:
  %hole.sroa.0.0.i9 = phi i8 [ %3, %bb4.i ], [ %0, %bb2.i ]
  %_0.i.i = zext i8 %hole.sroa.0.0.i9 to i16
  %_0.i.i1 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i
  %2 = getelementptr inbounds i8, ptr %_0.i.i1, i16 -1
  %_0.i2 = load i8, ptr %2, align 1
  store i8 %_0.i2, ptr %_0.i.i1, align 1
  %3 = add i8 %hole.sroa.0.0.i9, -1
  %_10.not.i = icmp eq i8 %3, 0
  br i1 %_10.not.i, label %bb8.i, label %bb4.i
_ZN7nespick4list12growing_rule6insert17hde30897dea7df085E.exit:
  %_0.i.i7 = zext i1 %_6.i to i8
  ret i8 %_0.i.i7
}

define dso_local noundef i8 @growing_lru_next(ptr noalias noundef nonnull align 1 captures(none) %slots.0, i16 noundef range(i16 0, -32768) %slots.1, ptr noalias noundef readonly align 1 captures(none) dereferenceable(1) %count, i8 noundef %window, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
start:
  %_7 = load i8, ptr %count, align 1
  %.not = icmp eq i8 %_7, 0
  br i1 %.not, label %_ZN7nespick3lru12growing_rule4next17h21dd7acfe453ed2fE.exit, label %bb2.i
bb2.i:
  %..i = tail call noundef i8 @llvm.umin.i8(i8 %window, i8 %_7)
  %2 = icmp eq i8 %..i, 1
  br i1 %2, label %_ZN7nespick5range4rule14below_by_table17h1d1be0f5aa803fedE.exit, label %bb2.i2
bb2.i2:
  %_0.i.i = zext i8 %..i to i16
  %_0.i.i9 = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i
  %3 = getelementptr inbounds i8, ptr %_0.i.i9, i16 -1
  %_0.i10 = load i8, ptr %3, align 1
  %_0.i = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i
bb1.i.i:
  %_0.i17 = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i17, %_0.i10
  %_6.i.i = icmp ult i8 %value.i.i, %..i
  br i1 %_6.i.i, label %_ZN7nespick5range4rule14below_by_table17h1d1be0f5aa803fedE.exit.loopexit, label %bb4.i.i
bb4.i.i:
  br i1 %_0.i, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i.i.backedge
_ZN7nespick5range4rule14below_by_table17h1d1be0f5aa803fedE.exit.loopexit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %4 = xor i8 %value.i.i.lcssa, -1
  br label %_ZN7nespick5range4rule14below_by_table17h1d1be0f5aa803fedE.exit
_ZN7nespick5range4rule14below_by_table17h1d1be0f5aa803fedE.exit:
  %_0.sroa.0.0.i = phi i8 [ -1, %bb2.i ], [ %4, %_ZN7nespick5range4rule14below_by_table17h1d1be0f5aa803fedE.exit.loopexit ]
  %_7.i = add i8 %_7, %_0.sroa.0.0.i
  %_0.i.i11 = zext i8 %_7.i to i16
  %_6.i.i18 = icmp samesign ugt i16 %slots.1, %_0.i.i11
  tail call void @llvm.assume(i1 %_6.i.i18)
  %_0.i.i19 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i11
  %_0.i14 = load i8, ptr %_0.i.i19, align 1
  %5 = icmp eq i8 %_7.i, 0
  br i1 %5, label %_ZN7nespick3lru4rule7promote17h22a9d5fe87a0bfa4E.exit, label %bb3.i
bb3.i:
  %slot.sroa.0.0.i22 = phi i8 [ %7, %bb3.i ], [ %_7.i, %_ZN7nespick5range4rule14below_by_table17h1d1be0f5aa803fedE.exit ]
  %_0.i.i5 = zext i8 %slot.sroa.0.0.i22 to i16
  %_0.i.i7 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i5
  %6 = getelementptr inbounds i8, ptr %_0.i.i7, i16 -1
  %_0.i8 = load i8, ptr %6, align 1
  store i8 %_0.i8, ptr %_0.i.i7, align 1
  %7 = add i8 %slot.sroa.0.0.i22, -1
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %_ZN7nespick3lru4rule7promote17h22a9d5fe87a0bfa4E.exit, label %bb3.i
_ZN7nespick3lru4rule7promote17h22a9d5fe87a0bfa4E.exit:
  store i8 %_0.i14, ptr %slots.0, align 1
  br label %_ZN7nespick3lru12growing_rule4next17h21dd7acfe453ed2fE.exit
_ZN7nespick3lru12growing_rule4next17h21dd7acfe453ed2fE.exit:
  %.default.i = phi i8 [ %_0.i14, %_ZN7nespick3lru4rule7promote17h22a9d5fe87a0bfa4E.exit ], [ -1, %start ]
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
  %_0.i.i8 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i
  %1 = getelementptr inbounds i8, ptr %_0.i.i8, i16 -1
  %_0.i9 = load i8, ptr %1, align 1
  %_6.i = icmp eq i8 %_0.i9, %item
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
  %_0.i.i10 = zext i8 %after.sroa.0.0.i218 to i16
  %_6.i.i = icmp samesign ugt i16 %slots.1, %_0.i.i10
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i12 = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i10
  %_0.i11 = load i8, ptr %_0.i.i12, align 1
  %3 = getelementptr inbounds i8, ptr %_0.i.i12, i16 -1
  store i8 %_0.i11, ptr %3, align 1
  %4 = add i8 %after.sroa.0.0.i218, 1
  %_4.not.i = icmp eq i8 %4, %0
  br i1 %_4.not.i, label %_ZN7nespick4list12growing_rule8close_up17h3f830fbc10775358E.exit, label %bb2.i4
_ZN7nespick4list12growing_rule8close_up17h3f830fbc10775358E.exit:
  %_0.i.i5 = zext i8 %0 to i16
  %_0.i1.i = getelementptr inbounds nuw i8, ptr %slots.0, i16 %_0.i.i5
  %5 = getelementptr inbounds i8, ptr %_0.i1.i, i16 -1
  store i8 0, ptr %5, align 1
  %6 = add i8 %0, -1
  store i8 %6, ptr %count, align 1
  br label %_ZN7nespick4list12growing_rule6remove17h7491a9c5941c3102E.exit
_ZN7nespick4list12growing_rule6remove17h7491a9c5941c3102E.exit:
  %7 = phi i8 [ 1, %_ZN7nespick4list12growing_rule8close_up17h3f830fbc10775358E.exit ], [ 0, %start ], [ 0, %bb6.i ]
  ret i8 %7
}

define dso_local void @history_init(ptr noalias noundef nonnull writeonly align 1 captures(none) %recent.0, i16 noundef range(i16 0, -32768) %recent.1) unnamed_addr #4 {
start:
  tail call void @llvm.memset.p0.i16(ptr nonnull align 1 %recent.0, i8 -1, i16 range(i16 0, -32768) %recent.1, i1 false)
  ret void
}

define dso_local noundef i8 @history_next(ptr noalias noundef nonnull align 1 captures(none) %recent.0, i16 noundef range(i16 0, -32768) %recent.1, i8 noundef %count, i8 noundef %rolls, ptr noalias noundef nonnull readonly align 1 captures(none) %openers.0, i16 noundef range(i16 0, -32768) %openers.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
start:
  %_8.i = trunc i16 %openers.1 to i8
  %_7.not.i = icmp eq i8 %count, %_8.i
  br i1 %_7.not.i, label %bb5.i, label %bb1.i
bb1.i:
  %_6.i.i = icmp ne i16 %recent.1, 0
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i36 = load i8, ptr %recent.0, align 1
  %2 = icmp eq i8 %_0.i36, -1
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
  %5 = icmp eq i8 %_5.i, 0
  %6 = trunc i16 %recent.1 to i8
  %_3.i.not = icmp eq i8 %6, 0
  %_6.i.i.i = icmp ne i16 %recent.1, 0
  %_3.i53 = icmp ugt i8 %6, 1
  %_6.i.i.i59 = icmp samesign ugt i16 %recent.1, 1
  %_0.i.i2.i = getelementptr inbounds nuw i8, ptr %recent.0, i16 1
  %_3.i66 = icmp ugt i8 %6, 2
  %_6.i.i.i72 = icmp samesign ugt i16 %recent.1, 2
  %_0.i.i2.i73 = getelementptr inbounds nuw i8, ptr %recent.0, i16 2
  %_3.i80 = icmp ugt i8 %6, 3
  %_6.i.i.i86 = icmp samesign ugt i16 %recent.1, 3
  %_0.i.i2.i87 = getelementptr inbounds nuw i8, ptr %recent.0, i16 3
  br label %bb1.i1
bb1.i1:
  %rolls.sroa.0.0.i = phi i8 [ %rolls, %bb5.i ], [ %7, %bb1.i1.backedge ]
  br i1 %5, label %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit.i18, label %bb1.i.i.i13
bb1.i.i.i13:
  %_0.i = tail call noundef i8 %0() #16
  %value.i.i.i15 = and i8 %_0.i, %_0.i5.i.i5
  %_6.not.i.i.i16 = icmp ugt i8 %value.i.i.i15, %_5.i
  br i1 %_6.not.i.i.i16, label %bb4.i.i.i21, label %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit.i18
bb4.i.i.i21:
  br i1 %_0.i.i.i11, label %bb5.i.i.i22, label %bb1.i.i.i13.backedge
bb1.i.i.i13.backedge:
  br label %bb1.i.i.i13
bb5.i.i.i22:
  tail call void %1() #16
  br label %bb1.i.i.i13.backedge
_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit.i18:
  %_0.sroa.0.0.i.i.i19 = phi i8 [ 0, %bb1.i1 ], [ %value.i.i.i15, %bb1.i.i.i13 ]
  %7 = add i8 %rolls.sroa.0.0.i, -1
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %_ZN7nespick7history4rule4next17hcdce99de44446a7aE.exit, label %bb4.i20
bb4.i20:
  br i1 %_3.i.not, label %bb14.i.preheader, label %"_ZN7nespick7history4rule5holds28_$u7b$$u7b$closure$u7d$$u7d$17h3467117c9cc42b78E.exit"
"_ZN7nespick7history4rule5holds28_$u7b$$u7b$closure$u7d$$u7d$17h3467117c9cc42b78E.exit":
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i1.i = load i8, ptr %recent.0, align 1
  %9 = icmp eq i8 %_0.i1.i, %_0.sroa.0.0.i.i.i19
  br i1 %9, label %bb1.i1.backedge, label %bb3.i
bb1.i1.backedge:
  br label %bb1.i1
bb3.i:
  br i1 %_3.i53, label %"_ZN7nespick7history4rule5holds28_$u7b$$u7b$closure$u7d$$u7d$17h3467117c9cc42b78E.exit63", label %bb14.i.preheader
"_ZN7nespick7history4rule5holds28_$u7b$$u7b$closure$u7d$$u7d$17h3467117c9cc42b78E.exit63":
  tail call void @llvm.assume(i1 %_6.i.i.i59)
  %_0.i1.i60 = load i8, ptr %_0.i.i2.i, align 1
  %10 = icmp eq i8 %_0.i1.i60, %_0.sroa.0.0.i.i.i19
  br i1 %10, label %bb1.i1.backedge, label %bb6.i
bb6.i:
  br i1 %_3.i66, label %"_ZN7nespick7history4rule5holds28_$u7b$$u7b$closure$u7d$$u7d$17h3467117c9cc42b78E.exit77", label %bb14.i.preheader
"_ZN7nespick7history4rule5holds28_$u7b$$u7b$closure$u7d$$u7d$17h3467117c9cc42b78E.exit77":
  tail call void @llvm.assume(i1 %_6.i.i.i72)
  %_0.i1.i74 = load i8, ptr %_0.i.i2.i73, align 1
  %11 = icmp eq i8 %_0.i1.i74, %_0.sroa.0.0.i.i.i19
  br i1 %11, label %bb1.i1.backedge, label %bb9.i
bb9.i:
  br i1 %_3.i80, label %"_ZN7nespick7history4rule5holds28_$u7b$$u7b$closure$u7d$$u7d$17h3467117c9cc42b78E.exit91", label %bb14.i.preheader
"_ZN7nespick7history4rule5holds28_$u7b$$u7b$closure$u7d$$u7d$17h3467117c9cc42b78E.exit91":
  tail call void @llvm.assume(i1 %_6.i.i.i86)
  %_0.i1.i88 = load i8, ptr %_0.i.i2.i87, align 1
  %12 = icmp eq i8 %_0.i1.i88, %_0.sroa.0.0.i.i.i19
  br i1 %12, label %bb1.i1.backedge, label %bb14.i.preheader
bb14.i.preheader:
  %slot.sroa.0.0.i.ph = phi i8 [ %6, %"_ZN7nespick7history4rule5holds28_$u7b$$u7b$closure$u7d$$u7d$17h3467117c9cc42b78E.exit91" ], [ %6, %bb9.i ], [ %6, %bb6.i ], [ 1, %bb3.i ], [ 0, %bb4.i20 ]
  br label %bb14.i
bb14.i:
  %slot.sroa.0.0.i = phi i8 [ %13, %bb15.i ], [ %slot.sroa.0.0.i.ph, %bb14.i.preheader ]
  %_17.i = icmp ugt i8 %slot.sroa.0.0.i, 4
  br i1 %_17.i, label %bb15.i, label %_ZN7nespick7history4rule4next17hcdce99de44446a7aE.exit
bb15.i:
  %13 = add i8 %slot.sroa.0.0.i, -1
  %_0.i.i = zext i8 %13 to i16
  %_6.i.i92 = icmp samesign ugt i16 %recent.1, %_0.i.i
  tail call void @llvm.assume(i1 %_6.i.i92)
  %_0.i.i93 = getelementptr inbounds nuw i8, ptr %recent.0, i16 %_0.i.i
  %_0.i40 = load i8, ptr %_0.i.i93, align 1
  %_19.i = icmp eq i8 %_0.i40, %_0.sroa.0.0.i.i.i19
  br i1 %_19.i, label %bb1.i1.backedge, label %bb14.i
bb4.i:
  %_7.i.i = add i8 %_8.i, -1
  %_3.i.i.i = lshr i8 %_7.i.i, 1
  %14 = or i8 %_3.i.i.i, %_7.i.i
  %_4.i3.i.i = lshr i8 %14, 2
  %15 = or i8 %_4.i3.i.i, %14
  %_7.i4.i.i = lshr i8 %15, 4
  %_0.i5.i.i = or i8 %_7.i4.i.i, %15
  %_2.i.i.i = and i8 %_0.i5.i.i, -31
  %_0.i.i.i = icmp ugt i8 %_2.i.i.i, %_7.i.i
  %16 = icmp eq i8 %_7.i.i, 0
  br i1 %16, label %_ZN7nespick4list4rule11draw_opener17ha5e0bbb784d4f752E.exit.i, label %bb1.i.i.i
bb1.i.i.i:
  %_0.i45 = tail call noundef i8 %0() #16
  %value.i.i.i = and i8 %_0.i45, %_0.i5.i.i
  %_6.not.i.i.i = icmp ugt i8 %value.i.i.i, %_7.i.i
  br i1 %_6.not.i.i.i, label %bb4.i.i.i, label %_ZN7nespick4list4rule11draw_opener17ha5e0bbb784d4f752E.exit.i.loopexit
bb4.i.i.i:
  br i1 %_0.i.i.i, label %bb5.i.i.i, label %bb1.i.i.i.backedge
bb1.i.i.i.backedge:
  br label %bb1.i.i.i
bb5.i.i.i:
  tail call void %1() #16
  br label %bb1.i.i.i.backedge
_ZN7nespick4list4rule11draw_opener17ha5e0bbb784d4f752E.exit.i.loopexit:
  %value.i.i.i.lcssa = phi i8 [ %value.i.i.i, %bb1.i.i.i ]
  %17 = zext i8 %value.i.i.i.lcssa to i16
  br label %_ZN7nespick4list4rule11draw_opener17ha5e0bbb784d4f752E.exit.i
_ZN7nespick4list4rule11draw_opener17ha5e0bbb784d4f752E.exit.i:
  %_0.sroa.0.0.i.i.i = phi i16 [ 0, %bb4.i ], [ %17, %_ZN7nespick4list4rule11draw_opener17ha5e0bbb784d4f752E.exit.i.loopexit ]
  %_6.i.i94 = icmp samesign ugt i16 %openers.1, %_0.sroa.0.0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i94)
  %_0.i.i95 = getelementptr inbounds nuw i8, ptr %openers.0, i16 %_0.sroa.0.0.i.i.i
  %_0.i38 = load i8, ptr %_0.i.i95, align 1
  %.pre = trunc i16 %recent.1 to i8
  br label %_ZN7nespick7history4rule4next17hcdce99de44446a7aE.exit
_ZN7nespick7history4rule4next17hcdce99de44446a7aE.exit:
  %_4.i.pre-phi = phi i8 [ %6, %bb14.i ], [ %.pre, %_ZN7nespick4list4rule11draw_opener17ha5e0bbb784d4f752E.exit.i ], [ %6, %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit.i18 ]
  %value.sroa.0.0.i = phi i8 [ %_0.sroa.0.0.i.i.i19, %bb14.i ], [ %_0.i38, %_ZN7nespick4list4rule11draw_opener17ha5e0bbb784d4f752E.exit.i ], [ %_0.sroa.0.0.i.i.i19, %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit.i18 ]
  %oldest.i = add i8 %_4.i.pre-phi, -1
  %_8.i27127 = icmp ugt i8 %oldest.i, 3
  br i1 %_8.i27127, label %bb2.i, label %bb4.i28
bb4.i28:
  %_14.i29 = icmp eq i8 %oldest.i, 3
  br i1 %_14.i29, label %bb7.i.thread, label %bb7.i
bb2.i:
  %slot.sroa.0.0.i26128 = phi i8 [ %19, %bb2.i ], [ %oldest.i, %_ZN7nespick7history4rule4next17hcdce99de44446a7aE.exit ]
  %_0.i.i.i96 = zext i8 %slot.sroa.0.0.i26128 to i16
  %_0.i.i1.i = getelementptr inbounds nuw i8, ptr %recent.0, i16 %_0.i.i.i96
  %18 = getelementptr inbounds i8, ptr %_0.i.i1.i, i16 -1
  %_0.i2.i = load i8, ptr %18, align 1
  store i8 %_0.i2.i, ptr %_0.i.i1.i, align 1
  %19 = add i8 %slot.sroa.0.0.i26128, -1
  %_8.i27 = icmp ugt i8 %19, 3
  br i1 %_8.i27, label %bb2.i, label %bb7.i.thread
bb7.i:
  switch i8 %_4.i.pre-phi, label %bb11.i [
    i8 3, label %bb10.i.thread
    i8 1, label %_ZN7nespick7history4rule8remember17h07afa6d83b53e103E.exit
  ]
bb7.i.thread:
  %_0.i.i1.i98 = getelementptr inbounds nuw i8, ptr %recent.0, i16 3
  %20 = getelementptr inbounds nuw i8, ptr %recent.0, i16 2
  %_0.i2.i99 = load i8, ptr %20, align 1
  store i8 %_0.i2.i99, ptr %_0.i.i1.i98, align 1
  br label %bb10.i.thread
bb10.i.thread:
  %_0.i.i1.i101 = getelementptr inbounds nuw i8, ptr %recent.0, i16 2
  %21 = getelementptr inbounds nuw i8, ptr %recent.0, i16 1
  %_0.i2.i102 = load i8, ptr %21, align 1
  store i8 %_0.i2.i102, ptr %_0.i.i1.i101, align 1
  br label %bb11.i
bb11.i:
  %_0.i.i1.i104 = getelementptr inbounds nuw i8, ptr %recent.0, i16 1
  %_0.i2.i105 = load i8, ptr %recent.0, align 1
  store i8 %_0.i2.i105, ptr %_0.i.i1.i104, align 1
  br label %_ZN7nespick7history4rule8remember17h07afa6d83b53e103E.exit
_ZN7nespick7history4rule8remember17h07afa6d83b53e103E.exit:
  store i8 %value.sroa.0.0.i, ptr %recent.0, align 1
  ret i8 %value.sroa.0.0.i
}

define dso_local void @in_turn(i16 noundef %_first, i16 noundef %_second) unnamed_addr #0 {
start:
  ret void
}

define dso_local void @list_clear(ptr noalias noundef nonnull writeonly align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1) unnamed_addr #4 {
start:
  tail call void @llvm.memset.p0.i16(ptr nonnull align 1 %items.0, i8 0, i16 range(i16 0, -32768) %items.1, i1 false)
  ret void
}

define dso_local void @list_copy_into(ptr noalias noundef nonnull writeonly align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1, ptr noalias noundef nonnull readonly align 1 captures(none) %reversed.0, i16 noundef range(i16 0, -32768) %reversed.1) unnamed_addr #6 {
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

define dso_local noundef i8 @look_up(i8 noundef %index, ptr noalias noundef nonnull readonly align 1 captures(none) %table.0, i16 noundef range(i16 0, -32768) %table.1) unnamed_addr #3 {
start:
  %_0.i.i = zext i8 %index to i16
  %_6.i.i = icmp samesign ugt i16 %table.1, %_0.i.i
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i2 = getelementptr inbounds nuw i8, ptr %table.0, i16 %_0.i.i
  %_0.i = load i8, ptr %_0.i.i2, align 1
  ret i8 %_0.i
}

define dso_local noundef i16 @look_up_word(i8 noundef %index, ptr noalias noundef nonnull readonly align 1 captures(none) %low.0, i16 noundef range(i16 0, -32768) %low.1, ptr noalias noundef nonnull readonly align 1 captures(none) %high.0, i16 noundef range(i16 0, -32768) %high.1) unnamed_addr #3 {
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

define dso_local noundef i8 @lru_next(ptr noalias noundef nonnull align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1, i8 noundef %window, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
start:
  %_5.i = trunc i16 %items.1 to i8
  %_9.i = add i8 %window, -1
  %_3.i.i = lshr i8 %_9.i, 1
  %2 = or i8 %_3.i.i, %_9.i
  %_4.i3.i = lshr i8 %2, 2
  %3 = or i8 %_4.i3.i, %2
  %_7.i4.i = lshr i8 %3, 4
  %_0.i5.i = or i8 %_7.i4.i, %3
  %_2.i.i = and i8 %_0.i5.i, -31
  %_0.i.i = icmp ugt i8 %_2.i.i, %_9.i
  %4 = icmp eq i8 %_9.i, 0
  br i1 %4, label %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit, label %bb1.i.i
bb1.i.i:
  %_0.i = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i, %_0.i5.i
  %_6.not.i.i = icmp ugt i8 %value.i.i, %_9.i
  br i1 %_6.not.i.i, label %bb4.i.i, label %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit.loopexit
bb4.i.i:
  br i1 %_0.i.i, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i.i.backedge
_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit.loopexit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %5 = xor i8 %value.i.i.lcssa, -1
  br label %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit
_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit:
  %_0.sroa.0.0.i.i = phi i8 [ -1, %start ], [ %5, %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit.loopexit ]
  %_7.i = add i8 %_0.sroa.0.0.i.i, %_5.i
  %_0.i.i4 = zext i8 %_7.i to i16
  %_6.i.i = icmp samesign ugt i16 %items.1, %_0.i.i4
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i9 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i4
  %_0.i6 = load i8, ptr %_0.i.i9, align 1
  %6 = icmp eq i8 %_7.i, 0
  br i1 %6, label %_ZN7nespick3lru4rule7promote17h22a9d5fe87a0bfa4E.exit, label %bb3.i
bb3.i:
  %slot.sroa.0.0.i12 = phi i8 [ %8, %bb3.i ], [ %_7.i, %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit ]
  %_0.i.i1 = zext i8 %slot.sroa.0.0.i12 to i16
  %_0.i.i2 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i1
  %7 = getelementptr inbounds i8, ptr %_0.i.i2, i16 -1
  %_0.i3 = load i8, ptr %7, align 1
  store i8 %_0.i3, ptr %_0.i.i2, align 1
  %8 = add i8 %slot.sroa.0.0.i12, -1
  %9 = icmp eq i8 %8, 0
  br i1 %9, label %_ZN7nespick3lru4rule7promote17h22a9d5fe87a0bfa4E.exit, label %bb3.i
_ZN7nespick3lru4rule7promote17h22a9d5fe87a0bfa4E.exit:
  store i8 %_0.i6, ptr %items.0, align 1
  ret i8 %_0.i6
}

define dso_local void @no_repeat_init(ptr noalias noundef writeonly align 1 captures(none) dereferenceable(1) %previous, i8 noundef %highest, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
start:
  %_3.i.i = lshr i8 %highest, 1
  %2 = or i8 %_3.i.i, %highest
  %_4.i3.i = lshr i8 %2, 2
  %3 = or i8 %_4.i3.i, %2
  %_7.i4.i = lshr i8 %3, 4
  %_0.i5.i = or i8 %_7.i4.i, %3
  %_2.i.i = and i8 %_0.i5.i, -31
  %_0.i.i = icmp ugt i8 %_2.i.i, %highest
  %4 = icmp eq i8 %highest, 0
  br i1 %4, label %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit, label %bb1.i.i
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
  %_0.sroa.0.0.i.i = phi i8 [ 0, %start ], [ %value.i.i, %bb1.i.i ]
  store i8 %_0.sroa.0.0.i.i, ptr %previous, align 1
  ret void
}

define dso_local noundef i8 @no_repeat_next(ptr noalias noundef align 1 captures(none) dereferenceable(1) %previous, i8 noundef %highest, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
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
  %4 = icmp eq i8 %_4.i, 0
  br i1 %4, label %_ZN7nespick9no_repeat4rule4next17h3502d2e35da156d9E.exit, label %bb1.i.i.i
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
  %_0.sroa.0.0.i.i.i = phi i8 [ 0, %start ], [ %value.i.i.i, %bb1.i.i.i ]
  %_7.i = load i8, ptr %previous, align 1
  %_5.i = icmp eq i8 %_0.sroa.0.0.i.i.i, %_7.i
  %spec.store.select.i = select i1 %_5.i, i8 %highest, i8 %_0.sroa.0.0.i.i.i
  store i8 %spec.store.select.i, ptr %previous, align 1
  ret i8 %spec.store.select.i
}

define dso_local void @nothing() unnamed_addr #0 {
start:
  ret void
}

define dso_local void @pity_init(ptr noalias noundef writeonly align 1 captures(none) dereferenceable(2) initializes((0, 2)) %chance) unnamed_addr #4 {
start:
  store i16 0, ptr %chance, align 1
  ret void
}

define dso_local noundef range(i8 0, 2) i8 @pity_next(ptr noalias noundef align 1 captures(none) dereferenceable(2) %chance, i16 noundef %step, i16 noundef %last, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #2 {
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
  br i1 %_0.1.i.i, label %bb6.i, label %_ZN7nespick4pity4rule5raise17h4e928f715c5b4ca1E.exit.thread25
bb10.i:
  %_15.i = and i16 %last, -256
  %4 = icmp ult i16 %_5.sroa.0.0.copyload.i, %_15.i
  br i1 %4, label %_ZN7nespick4pity4rule5raise17h4e928f715c5b4ca1E.exit.thread23, label %bb6.i
bb12.i:
  %.not = icmp eq i16 %_5.sroa.0.0.copyload.i, %last
  br i1 %.not, label %bb6.i, label %_ZN7nespick4pity4rule5raise17h4e928f715c5b4ca1E.exit.thread23
_ZN7nespick4pity4rule5raise17h4e928f715c5b4ca1E.exit.thread23:
  %_18.i = add i16 %_5.sroa.0.0.copyload.i, %step
  store i16 %_18.i, ptr %chance, align 1
  br label %bb2.i
_ZN7nespick4pity4rule5raise17h4e928f715c5b4ca1E.exit.thread25:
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
  %_0.i.i12 = tail call noundef i8 %0() #16
  %7 = getelementptr inbounds nuw i8, ptr %chance, i16 1
  %_0.i = load i8, ptr %7, align 1
  %_5.i = icmp ult i8 %_0.i.i12, %_0.i
  br i1 %_5.i, label %bb6.i, label %bb4.i3
bb4.i3:
  %_8.i4 = icmp ne i8 %_0.i.i12, %_0.i
  %_0.i16 = load i8, ptr %chance, align 1
  %8 = icmp eq i8 %_0.i16, 0
  %or.cond = select i1 %_8.i4, i1 true, i1 %8
  br i1 %or.cond, label %_ZN7nespick4pity4rule4next17h6ff679e5a3b5a2c9E.exit, label %_ZN7nespick6chance4rule14is_below_bytes17hf30828f908936b6bE.exit
_ZN7nespick6chance4rule14is_below_bytes17hf30828f908936b6bE.exit:
  tail call void asm sideeffect "", "~{memory}"() #16
  fence syncscope("singlethread") seq_cst
  %_0.i.i = tail call noundef i8 %0() #16
  %_0.i20 = load i8, ptr %chance, align 1
  %9 = icmp ult i8 %_0.i.i, %_0.i20
  br i1 %9, label %bb6.i, label %_ZN7nespick4pity4rule4next17h6ff679e5a3b5a2c9E.exit
_ZN7nespick4pity4rule4next17h6ff679e5a3b5a2c9E.exit:
  %_0.sroa.0.0.i = phi i8 [ 1, %bb6.i ], [ 0, %_ZN7nespick6chance4rule14is_below_bytes17hf30828f908936b6bE.exit ], [ 0, %bb4.i3 ]
  ret i8 %_0.sroa.0.0.i
}

define dso_local void @pool_filled(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, i8 noundef %cell) unnamed_addr #6 {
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

define dso_local void @pool_freed(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, i8 noundef %cell, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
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
  %_0.i.i1.i.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i.i.i
  %5 = getelementptr inbounds i8, ptr %_0.i.i1.i.i, i16 -1
  %_0.i2.i.i = load i8, ptr %5, align 1
  %_0.i.i46 = icmp ugt i16 %area.i, 32
  %6 = icmp eq i8 %_35.i, 1
  br i1 %6, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed28_$u7b$$u7b$closure$u7d$$u7d$17h3fc7836858a548f1E.exit", label %bb1.i.i
bb1.i.i:
  %_0.i2.i47 = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i2.i47, %_0.i2.i.i
  %_6.i.i48 = icmp ult i8 %value.i.i, %_35.i
  br i1 %_6.i.i48, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed28_$u7b$$u7b$closure$u7d$$u7d$17h3fc7836858a548f1E.exit", label %bb4.i.i
bb4.i.i:
  br i1 %_0.i.i46, label %bb5.i.i, label %bb1.i.i.backedge
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed28_$u7b$$u7b$closure$u7d$$u7d$17h3fc7836858a548f1E.exit":
  %_0.sroa.0.0.i.i = phi i8 [ 0, %bb24.i ], [ %value.i.i, %bb1.i.i ]
  %_0.i.i49 = zext i8 %_0.sroa.0.0.i.i to i16
  %_6.i.i50 = icmp ugt i16 %area.i, %_0.i.i49
  tail call void @llvm.assume(i1 %_6.i.i50)
  %_0.i.i51 = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i.i49
  %_0.i20 = load i8, ptr %_0.i.i51, align 1
  store i8 %4, ptr %_0.i.i51, align 1
  %_0.i54 = xor i8 %_0.sroa.0.0.i.i, -1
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
  br i1 %_0.i.i5, label %bb4.i, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed17ha9f38e8100a5b604E.exit"
bb4.i:
  %_3.0.i62 = add nuw i8 %_3.i, 1
  store i8 %_3.0.i62, ptr %_0.i.i27, align 1
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed17ha9f38e8100a5b604E.exit"
"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed17ha9f38e8100a5b604E.exit":
  ret void
}

define dso_local void @pool_init(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, ptr noalias noundef nonnull readonly align 1 captures(none) %board.0, i16 noundef range(i16 0, -32768) %board.1, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
start:
  %_41.i = lshr i16 %state.1, 1
  %area.i = add nsw i16 %_41.i, -1
  %_0.i3.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %area.i
  %_16.i = shl nsw i16 %area.i, 1
  %_0.i2.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %_16.i
  %_0.i.i = getelementptr inbounds nuw i8, ptr %_0.i2.i, i16 1
  %_0.i.i.i = trunc i16 %area.i to i8
  %_0.i21.not53.i = icmp eq i8 %_0.i.i.i, 0
  br i1 %_0.i21.not53.i, label %bb25.i.preheader.thread.i, label %bb4.i.lr.ph.i
bb25.i.preheader.thread.i:
  store i8 0, ptr %_0.i2.i, align 1
  store i8 0, ptr %_0.i.i, align 1
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5start28_$u7b$$u7b$closure$u7d$$u7d$17h44e69152a9e5070bE.exit"
bb4.i.lr.ph.i:
  %_0.i.i1 = icmp ugt i16 %area.i, 32
  br label %bb4.i.i
bb16.i.i:
  %len.i.sroa.0.2.i.lcssa = phi i8 [ %len.i.sroa.0.2.i, %bb14.i.i ]
  %.lcssa = phi i8 [ %9, %bb14.i.i ]
  store i8 %.lcssa, ptr %_0.i2.i, align 1
  store i8 %.lcssa, ptr %_0.i.i, align 1
  %_0.i26.not59.i = icmp eq i8 %len.i.sroa.0.2.i.lcssa, %_0.i.i.i
  br i1 %_0.i26.not59.i, label %bb27.i.i.preheader, label %bb21.i.i
bb27.i.i.preheader:
  br label %bb27.i.i
bb4.i.i:
  %2 = phi i8 [ 0, %bb4.i.lr.ph.i ], [ %9, %bb14.i.i ]
  %len.i.sroa.0.055.i = phi i8 [ 0, %bb4.i.lr.ph.i ], [ %len.i.sroa.0.2.i, %bb14.i.i ]
  %cell.i.sroa.0.054.i = phi i8 [ 0, %bb4.i.lr.ph.i ], [ %_3.0.i50.i, %bb14.i.i ]
  %_0.i.i.i.i = zext i8 %cell.i.sroa.0.054.i to i16
  %_6.i.i.i.i = icmp samesign ugt i16 %board.1, %_0.i.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i.i)
  %_0.i.i2.i.i = getelementptr inbounds nuw i8, ptr %board.0, i16 %_0.i.i.i.i
  %_0.i.i22.i = load i8, ptr %_0.i.i2.i.i, align 1
  %_0.i23.i = icmp eq i8 %_0.i.i22.i, 0
  br i1 %_0.i23.i, label %bb6.i.i, label %bb12.i.i
bb25.i.preheader.i:
  %_0.i31.not61.i = icmp eq i8 %len.i.sroa.0.2.i.lcssa, 0
  br i1 %_0.i31.not61.i, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5start28_$u7b$$u7b$closure$u7d$$u7d$17h44e69152a9e5070bE.exit", label %bb27.i.i.preheader
bb21.i.i:
  %cell.i.sroa.0.160.i = phi i8 [ %_3.0.i.i, %bb21.i.i ], [ %_0.i.i.i, %bb16.i.i ]
  %_0.i.i27.i = zext i8 %cell.i.sroa.0.160.i to i16
  %3 = getelementptr i8, ptr %state.0, i16 %_0.i.i27.i
  %_0.i.i28.i = getelementptr i8, ptr %3, i16 -1
  store i8 0, ptr %_0.i.i28.i, align 1
  %_3.0.i.i = add i8 %cell.i.sroa.0.160.i, -1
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
  %_0.i.i1.i.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i.i42.i
  %5 = getelementptr inbounds i8, ptr %_0.i.i1.i.i, i16 -1
  %_0.i2.i.i = load i8, ptr %5, align 1
  %6 = icmp eq i8 %2, 0
  br i1 %6, label %_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit.i, label %bb1.i6.i
bb1.i6.i:
  %_0.i19.i = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i19.i, %_0.i2.i.i
  %_6.i7.i = icmp ult i8 %value.i.i, %_3.0.i40.i
  br i1 %_6.i7.i, label %_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit.loopexit.i, label %bb4.i8.i
bb4.i8.i:
  br i1 %_0.i.i1, label %bb5.i.i, label %bb1.i6.i.backedge
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i6.i.backedge
bb1.i6.i.backedge:
  br label %bb1.i6.i
_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit.loopexit.i:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i6.i ]
  %7 = zext i8 %value.i.i.lcssa to i16
  br label %_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit.i
_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit.i:
  %_0.sroa.0.0.i.i = phi i16 [ 0, %bb6.i.i ], [ %7, %_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit.loopexit.i ]
  %_6.i.i44.i = icmp ugt i16 %area.i, %_0.sroa.0.0.i.i
  tail call void @llvm.assume(i1 %_6.i.i44.i)
  %_0.i.i45.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.sroa.0.0.i.i
  %_0.i12.i = load i8, ptr %_0.i.i45.i, align 1
  %8 = getelementptr i8, ptr %state.0, i16 %_0.i.i.i42.i
  %_0.i.i47.i = getelementptr i8, ptr %8, i16 -1
  store i8 %_0.i12.i, ptr %_0.i.i47.i, align 1
  store i8 %cell.i.sroa.0.054.i, ptr %_0.i.i45.i, align 1
  br label %bb14.i.i
bb14.i.i:
  %len.i.sroa.0.2.i = phi i8 [ %_3.0.i40.i, %_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit.i ], [ %len.i.sroa.0.055.i, %bb12.i.i ]
  %9 = phi i8 [ %_3.0.i40.i, %_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit.i ], [ %2, %bb12.i.i ]
  %_3.0.i50.i = add nuw i8 %cell.i.sroa.0.054.i, 1
  %_0.i21.not.i = icmp eq i8 %_3.0.i50.i, %_0.i.i.i
  br i1 %_0.i21.not.i, label %bb16.i.i, label %bb4.i.i
"_ZN7nespick5cells4rule13Pool$LT$C$GT$5start28_$u7b$$u7b$closure$u7d$$u7d$17h44e69152a9e5070bE.exit":
  ret void
}

define dso_local noundef i8 @pool_next(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, ptr noalias noundef nonnull readonly align 1 captures(none) %board.0, i16 noundef range(i16 0, -32768) %board.1) unnamed_addr #9 {
start:
  %_41.i = lshr i16 %state.1, 1
  %area.i = add nsw i16 %_41.i, -1
  %_0.i3.i8 = getelementptr inbounds nuw i8, ptr %state.0, i16 %area.i
  %_16.i = shl nsw i16 %area.i, 1
  %_0.i2.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %_16.i
  %_0.i.i3 = trunc i16 %area.i to i8
  br label %bb1.i
bb1.i:
  %_2.i4.i = load i8, ptr %_0.i2.i, align 1
  %_0.i5.i.not = icmp eq i8 %_2.i4.i, 0
  br i1 %_0.i5.i.not, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10last_empty17h2ffd992b57a6a8fcE.exit", label %bb4.i
bb4.i:
  %_0.i.i = icmp ule i8 %_2.i4.i, %_0.i.i3
  tail call void @llvm.assume(i1 %_0.i.i)
  %_0.i.i10 = zext i8 %_2.i4.i to i16
  %_0.i.i4 = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i.i10
  %0 = getelementptr inbounds i8, ptr %_0.i.i4, i16 -1
  %_0.i = load i8, ptr %0, align 1
  %_0.i3.i = icmp ult i8 %_0.i, %_0.i.i3
  tail call void @llvm.assume(i1 %_0.i3.i)
  %_0.i.i.i = zext i8 %_0.i to i16
  %_6.i.i.i = icmp samesign ugt i16 %board.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i2.i = getelementptr inbounds nuw i8, ptr %board.0, i16 %_0.i.i.i
  %_0.i.i11 = load i8, ptr %_0.i.i2.i, align 1
  %_0.i12 = icmp eq i8 %_0.i.i11, 0
  br i1 %_0.i12, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10last_empty17h2ffd992b57a6a8fcE.exit", label %bb15.i
bb15.i:
  %_0.i.i14 = getelementptr inbounds nuw i8, ptr %_0.i3.i8, i16 %_0.i.i.i
  store i8 0, ptr %_0.i.i14, align 1
  %_2.i.i = load i8, ptr %_0.i2.i, align 1
  %1 = icmp eq i8 %_2.i.i, 0
  br i1 %1, label %bb1.i.backedge, label %bb1.i.i
bb1.i.i:
  %2 = add i8 %_2.i.i, -1
  store i8 %2, ptr %_0.i2.i, align 1
  br label %bb1.i.backedge
bb1.i.backedge:
  br label %bb1.i
"_ZN7nespick5cells4rule13Pool$LT$C$GT$10last_empty17h2ffd992b57a6a8fcE.exit":
  %.default.i = phi i8 [ -1, %bb1.i ], [ %_0.i, %bb4.i ]
  ret i8 %.default.i
}

define dso_local noundef range(i8 1, 0) i8 @pool_open(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, ptr noalias noundef nonnull readonly align 1 captures(none) %board.0, i16 noundef range(i16 0, -32768) %board.1, ptr noalias noundef nonnull readonly align 1 captures(none) %edges.0, i16 noundef range(i16 0, -32768) %edges.1, i8 noundef %0, i8 noundef %tries, ptr noundef nonnull readonly captures(none) %1, ptr noundef nonnull readonly captures(none) %2) unnamed_addr #2 {
start:
  %_41.i22 = lshr i16 %state.1, 1
  %area.i = add nsw i16 %_41.i22, -1
  %_0.i3.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %area.i
  %_16.i = shl nsw i16 %area.i, 1
  %_0.i2.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %_16.i
  %_0.i.i23 = getelementptr inbounds nuw i8, ptr %_0.i2.i, i16 1
  %_0.i.i3 = trunc i16 %area.i to i8
  %_10.i = load i8, ptr %_0.i2.i, align 1
  %_0.i.i28 = and i16 %area.i, 255
  %_3.i29 = add i8 %_0.i.i3, -1
  %_3.i.i30 = lshr i8 %_3.i29, 1
  %3 = or i8 %_3.i.i30, %_3.i29
  %_4.i.i31 = lshr i8 %3, 2
  %4 = or i8 %_4.i.i31, %3
  %_7.i.i32 = lshr i8 %4, 4
  %_0.i.i33 = or i8 %_7.i.i32, %4
  %_0.i = icmp samesign ugt i16 %_0.i.i28, 32
  %5 = icmp eq i8 %_0.i.i3, 1
  %_0.i.i1.i = zext i8 %0 to i16
  %6 = xor i16 %_0.i.i1.i, -1
  %_32.i.i = shl nuw nsw i16 %_0.i.i1.i, 1
  br label %bb3.i
bb3.i:
  %owed.i.sroa.0.0 = phi i8 [ %_0.i.i3, %start ], [ %_11.sroa.0.0.i, %bb3.i.backedge ]
  %slot.i.sroa.0.0 = phi i8 [ %_10.i, %start ], [ %_3.0.i37.lcssa, %bb3.i.backedge ]
  %tries.sroa.0.0.i = phi i8 [ %tries, %start ], [ %tries.sroa.0.2.i, %bb3.i.backedge ]
  %7 = icmp eq i8 %tries.sroa.0.0.i, 0
  br i1 %7, label %bb5.i, label %bb16.i.lr.ph
bb16.i.lr.ph:
  %_25.i = load i8, ptr %_0.i.i23, align 1
  br label %bb16.i
bb5.i:
  %owed.i.sroa.0.1.lcssa = phi i8 [ %owed.i.sroa.0.0, %bb3.i ], [ %_3.0.i57, %bb22.i ]
  %_3.0.i = sub i8 %_0.i.i3, %owed.i.sroa.0.1.lcssa
  %_0.i27 = icmp eq i8 %owed.i.sroa.0.1.lcssa, %_0.i.i3
  br i1 %_0.i27, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$15fill_board_move17hb4dd946e152456fdE.exit.thread", label %bb9.i
bb16.i:
  %tries.sroa.0.1.i83 = phi i8 [ %tries.sroa.0.0.i, %bb16.i.lr.ph ], [ %8, %bb22.i ]
  %owed.i.sroa.0.182 = phi i8 [ %owed.i.sroa.0.0, %bb16.i.lr.ph ], [ %_3.0.i57, %bb22.i ]
  %8 = add i8 %tries.sroa.0.1.i83, -1
  %_0.i.i.not = icmp ult i8 %_25.i, %owed.i.sroa.0.182
  br i1 %_0.i.i.not, label %bb22.i, label %bb19.i
bb9.i:
  br i1 %5, label %bb24.i, label %bb1.i
bb1.i:
  %_0.i25 = tail call noundef i8 %1() #16
  %value.i = and i8 %_0.i25, %_0.i.i33
  %_6.i11 = icmp ult i8 %value.i, %_0.i.i3
  br i1 %_6.i11, label %_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit, label %bb4.i12
bb4.i12:
  br i1 %_0.i, label %bb5.i13, label %bb1.i.backedge
bb1.i.backedge:
  br label %bb1.i
bb5.i13:
  tail call void %2() #16
  br label %bb1.i.backedge
_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit:
  %value.i.lcssa = phi i8 [ %value.i, %bb1.i ]
  %9 = icmp ult i8 %value.i.lcssa, %_3.0.i
  br i1 %9, label %bb24.i, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$15fill_board_move17hb4dd946e152456fdE.exit.thread"
bb24.i:
  %_11.sroa.0.0.i = phi i8 [ %_3.0.i59, %bb19.i ], [ %_0.i.i3, %_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit ], [ 1, %bb9.i ]
  %tries.sroa.0.2.i = phi i8 [ %.lcssa, %bb19.i ], [ 0, %_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit ], [ 0, %bb9.i ]
  %_0.i36.not84 = icmp eq i8 %slot.i.sroa.0.0, 0
  br i1 %_0.i36.not84, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$15fill_board_move17hb4dd946e152456fdE.exit.thread", label %bb3.i.i
bb3.i.i:
  %slot.i.sroa.0.185 = phi i8 [ %_3.0.i37, %"_ZN7nespick5cells4rule13Pool$LT$C$GT$13keep_if_empty17hdf6c9f2ed1c15df8E.exit.i.i" ], [ %slot.i.sroa.0.0, %bb24.i ]
  %_3.0.i37 = add i8 %slot.i.sroa.0.185, -1
  %_0.i.i38 = zext i8 %_3.0.i37 to i16
  %_6.i.i = icmp ugt i16 %area.i, %_0.i.i38
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i39 = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i.i38
  %_0.i16 = load i8, ptr %_0.i.i39, align 1
  %_0.i.i.i.i = icmp ult i8 %_0.i16, %_0.i.i3
  tail call void @llvm.assume(i1 %_0.i.i.i.i)
  %_0.i.i.i = zext i8 %_0.i16 to i16
  %_6.i.i.i = icmp samesign ugt i16 %board.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i2.i = getelementptr i8, ptr %board.0, i16 %_0.i.i.i
  %_0.i.i40 = load i8, ptr %_0.i.i2.i, align 1
  %_0.i41 = icmp eq i8 %_0.i.i40, 0
  br i1 %_0.i41, label %bb28.i, label %bb7.i.i.i
bb7.i.i.i:
  %_0.i.i43 = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 %_0.i.i.i
  store i8 0, ptr %_0.i.i43, align 1
  %_21.i.i.i = load i8, ptr %_0.i2.i, align 1
  %_3.0.i44 = add i8 %_21.i.i.i, -1
  store i8 %_3.0.i44, ptr %_0.i2.i, align 1
  %_0.i47.not = icmp eq i8 %slot.i.sroa.0.185, %_21.i.i.i
  br i1 %_0.i47.not, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$13keep_if_empty17hdf6c9f2ed1c15df8E.exit.i.i", label %bb13.i.i.i
bb13.i.i.i:
  %_0.i.i48 = zext i8 %_3.0.i44 to i16
  %_6.i.i49 = icmp ugt i16 %area.i, %_0.i.i48
  tail call void @llvm.assume(i1 %_6.i.i49)
  %_0.i.i50 = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i.i48
  %_0.i18 = load i8, ptr %_0.i.i50, align 1
  store i8 %_0.i18, ptr %_0.i.i39, align 1
  %_0.i53 = sub i8 0, %slot.i.sroa.0.185
  %_0.i.i54 = zext i8 %_0.i18 to i16
  %_0.i.i55 = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 %_0.i.i54
  store i8 %_0.i53, ptr %_0.i.i55, align 1
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$13keep_if_empty17hdf6c9f2ed1c15df8E.exit.i.i"
"_ZN7nespick5cells4rule13Pool$LT$C$GT$13keep_if_empty17hdf6c9f2ed1c15df8E.exit.i.i":
  %_0.i36.not = icmp eq i8 %_3.0.i37, 0
  br i1 %_0.i36.not, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$15fill_board_move17hb4dd946e152456fdE.exit.thread", label %bb3.i.i
bb22.i:
  %_3.0.i57 = sub nuw i8 %owed.i.sroa.0.182, %_25.i
  %10 = icmp eq i8 %8, 0
  br i1 %10, label %bb5.i, label %bb16.i
bb19.i:
  %owed.i.sroa.0.182.lcssa = phi i8 [ %owed.i.sroa.0.182, %bb16.i ]
  %.lcssa = phi i8 [ %8, %bb16.i ]
  %_3.0.i58.neg = add i8 %owed.i.sroa.0.182.lcssa, %_0.i.i3
  %_3.0.i59 = sub i8 %_3.0.i58.neg, %_25.i
  br label %bb24.i
bb28.i:
  %_0.i.i.i.lcssa136 = phi i16 [ %_0.i.i.i, %bb3.i.i ]
  %_3.0.i37.lcssa = phi i8 [ %_3.0.i37, %bb3.i.i ]
  %_0.i16.lcssa = phi i8 [ %_0.i16, %bb3.i.i ]
  %_0.i.i2.i.le = getelementptr i8, ptr %board.0, i16 %_0.i.i.i.lcssa136
  %_6.i.i.i63 = icmp samesign ugt i16 %edges.1, %_0.i.i.i.lcssa136
  tail call void @llvm.assume(i1 %_6.i.i.i63)
  %_0.i.i2.i64 = getelementptr inbounds nuw i8, ptr %edges.0, i16 %_0.i.i.i.lcssa136
  %_0.i.i65 = load i8, ptr %_0.i.i2.i64, align 1
  %11 = icmp eq i8 %_0.i.i65, 0
  br i1 %11, label %bb5.i.i, label %bb3.i.backedge
bb5.i.i:
  %_10.i.i = icmp ugt i8 %_0.i16.lcssa, %0
  tail call void @llvm.assume(i1 %_10.i.i)
  %_0.i1.i.i.i.i = getelementptr i8, ptr %_0.i.i2.i.le, i16 %6
  %_4.i.i.i.i66 = load i8, ptr %_0.i1.i.i.i.i, align 1
  %_0.i.i3.i.i.i = getelementptr inbounds nuw i8, ptr %_0.i1.i.i.i.i, i16 2
  %_4.i4.i.i.i = load i8, ptr %_0.i.i3.i.i.i, align 1
  %_0.i.i.i.i67 = getelementptr inbounds nuw i8, ptr %_0.i1.i.i.i.i, i16 1
  %_4.i.i.i = load i8, ptr %_0.i.i.i.i67, align 1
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
  %12 = or i8 %_4.i4.i.i.i, %_4.i.i.i.i66
  %13 = or i8 %12, %_4.i.i.i
  %14 = or i8 %13, %_4.i.i11.i
  %15 = or i8 %14, %_4.i4.i.i
  %16 = or i8 %15, %_4.i.i.i19.i
  %17 = or i8 %16, %_4.i4.i.i21.i
  %18 = or i8 %17, %_4.i.i28.i
  %19 = icmp eq i8 %18, 0
  br i1 %19, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$15fill_board_move17hb4dd946e152456fdE.exit.thread", label %bb3.i.backedge
bb3.i.backedge:
  br label %bb3.i
"_ZN7nespick5cells4rule13Pool$LT$C$GT$15fill_board_move17hb4dd946e152456fdE.exit.thread":
  %20 = phi i8 [ -1, %"_ZN7nespick5cells4rule13Pool$LT$C$GT$13keep_if_empty17hdf6c9f2ed1c15df8E.exit.i.i" ], [ %_0.i16.lcssa, %bb5.i.i ], [ -1, %_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit ], [ -1, %bb5.i ], [ -1, %bb24.i ]
  ret i8 %20
}

define dso_local noundef i8 @pool_pick(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, ptr noalias noundef nonnull readonly align 1 captures(none) %board.0, i16 noundef range(i16 0, -32768) %board.1, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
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
  %_2.i.i = load i8, ptr %_0.i2.i, align 1
  %_0.i.i.not = icmp eq i8 %_2.i.i, 0
  br i1 %_0.i.i.not, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$4pick17hecc7b784d4102482E.exit", label %bb4.i
bb4.i:
  %_0.i.i.i = zext i8 %_2.i.i to i16
  %_0.i.i1.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i.i
  %2 = getelementptr inbounds i8, ptr %_0.i.i1.i, i16 -1
  %_0.i2.i20 = load i8, ptr %2, align 1
  %3 = icmp eq i8 %_2.i.i, 1
  br i1 %3, label %_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit, label %bb1.i7
bb1.i7:
  %_0.i19 = tail call noundef i8 %0() #16
  %value.i = and i8 %_0.i19, %_0.i2.i20
  %_6.i = icmp ult i8 %value.i, %_2.i.i
  br i1 %_6.i, label %_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit, label %bb4.i8
bb4.i8:
  br i1 %_0.i, label %bb5.i, label %bb1.i7.backedge
bb1.i7.backedge:
  br label %bb1.i7
bb5.i:
  tail call void %1() #16
  br label %bb1.i7.backedge
_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit:
  %_0.sroa.0.0.i6 = phi i8 [ 0, %bb4.i ], [ %value.i, %bb1.i7 ]
  %_0.i.i21 = zext i8 %_0.sroa.0.0.i6 to i16
  %_6.i.i22 = icmp ugt i16 %area.i, %_0.i.i21
  tail call void @llvm.assume(i1 %_6.i.i22)
  %_0.i.i23 = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i.i21
  %_0.i10 = load i8, ptr %_0.i.i23, align 1
  %_0.i.i4.i = icmp ult i8 %_0.i10, %_0.i.i7.i
  tail call void @llvm.assume(i1 %_0.i.i4.i)
  %_0.i.i.i24 = zext i8 %_0.i10 to i16
  %_6.i.i.i = icmp samesign ugt i16 %board.1, %_0.i.i.i24
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i2.i = getelementptr inbounds nuw i8, ptr %board.0, i16 %_0.i.i.i24
  %_0.i.i25 = load i8, ptr %_0.i.i2.i, align 1
  %_0.i26 = icmp eq i8 %_0.i.i25, 0
  br i1 %_0.i26, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$4pick17hecc7b784d4102482E.exit", label %bb7.i.i
bb7.i.i:
  %_0.i.i28 = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 %_0.i.i.i24
  store i8 0, ptr %_0.i.i28, align 1
  %_21.i.i = load i8, ptr %_0.i2.i, align 1
  %_3.0.i29 = add i8 %_21.i.i, -1
  store i8 %_3.0.i29, ptr %_0.i2.i, align 1
  %_0.i31.not = icmp eq i8 %_0.sroa.0.0.i6, %_3.0.i29
  br i1 %_0.i31.not, label %bb1.i.backedge, label %bb13.i.i
bb1.i.backedge:
  br label %bb1.i
bb13.i.i:
  %_0.i.i32 = zext i8 %_3.0.i29 to i16
  %_6.i.i33 = icmp ugt i16 %area.i, %_0.i.i32
  tail call void @llvm.assume(i1 %_6.i.i33)
  %_0.i.i34 = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i.i32
  %_0.i12 = load i8, ptr %_0.i.i34, align 1
  store i8 %_0.i12, ptr %_0.i.i23, align 1
  %_0.i37 = xor i8 %_0.sroa.0.0.i6, -1
  %_0.i.i38 = zext i8 %_0.i12 to i16
  %_0.i.i39 = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 %_0.i.i38
  store i8 %_0.i37, ptr %_0.i.i39, align 1
  br label %bb1.i.backedge
"_ZN7nespick5cells4rule13Pool$LT$C$GT$4pick17hecc7b784d4102482E.exit":
  %.default.i = phi i8 [ -1, %bb1.i ], [ %_0.i10, %_ZN7nespick5range4rule12masked_below17hce51bef3aff2fb05E.exit ]
  ret i8 %.default.i
}

define dso_local void @preview_fill(ptr noalias noundef nonnull align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1, ptr noalias noundef align 1 captures(none) dereferenceable(1) %at, ptr noalias noundef nonnull writeonly align 1 captures(none) %queue.0, i16 noundef range(i16 0, -32768) %queue.1, i1 noundef zeroext %0, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %1, ptr noundef nonnull readonly captures(none) %2) unnamed_addr #2 {
start:
  %_5.i = trunc i16 %queue.1 to i8
  %_0.i.i.i9.not = icmp eq i8 %_5.i, 0
  br i1 %_0.i.i.i9.not, label %_ZN7nespick3bag12preview_rule4fill17h75c0ed428e8dac50E.exit, label %bb5.i.lr.ph
bb5.i.lr.ph:
  %3 = trunc i16 %items.1 to i8
  %_13.i.i = select i1 %0, i8 2, i8 1
  %_11.not.i.i = icmp ult i8 %_13.i.i, %3
  %4 = icmp eq i8 %3, 0
  %5 = add nsw i8 %3, -1
  %_0.i2.i = icmp samesign ugt i16 %masks.1, 32
  br label %bb5.i
bb5.i:
  %iter.i.sroa.0.010 = phi i8 [ 0, %bb5.i.lr.ph ], [ %_0.i.i.i.i, %"_ZN7program7kernels3bag12preview_fill28_$u7b$$u7b$closure$u7d$$u7d$17hfdf291ecf32f0e07E.exit" ]
  %_0.i.i.i.i = add nuw i8 %iter.i.sroa.0.010, 1
  %_9.i.i = load i8, ptr %at, align 1
  %_0.i.i7.i = zext i8 %_9.i.i to i16
  %_6.i.i18.i = icmp samesign ugt i16 %items.1, %_0.i.i7.i
  tail call void @llvm.assume(i1 %_6.i.i18.i)
  %_0.i.i19.i = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i7.i
  %_0.i14.i = load i8, ptr %_0.i.i19.i, align 1
  %_8.i.i = icmp ult i8 %_9.i.i, 2
  br i1 %_8.i.i, label %bb1.i.i, label %bb10.i.i, !prof !w1.2000
bb10.i.i:
  %left.sroa.0.0.i.i = phi i8 [ %3, %bb4.i.i ], [ %_9.i.i, %bb5.i ]
  br i1 %0, label %bb11.i.i, label %bb13.i.i
bb1.i.i:
  %6 = icmp eq i8 %_9.i.i, 0
  br i1 %6, label %bb4.i.i, label %_ZN7nespick3bag4rule7advance17hec1533433f4046f9E.exit.sink.split.i
bb4.i.i:
  br i1 %_11.not.i.i, label %bb10.i.i, label %bb6.i.i
bb6.i.i:
  br i1 %4, label %"_ZN7program7kernels3bag12preview_fill28_$u7b$$u7b$closure$u7d$$u7d$17hfdf291ecf32f0e07E.exit", label %_ZN7nespick3bag4rule7advance17hec1533433f4046f9E.exit.sink.split.i
bb11.i.i:
  %7 = icmp eq i8 %_9.i.i, 0
  %8 = zext i1 %7 to i8
  br label %bb13.i.i
bb13.i.i:
  %_17.sroa.0.0.i.i = phi i8 [ %8, %bb11.i.i ], [ 0, %bb10.i.i ]
  %_10.i.i.i = sub nuw i8 %left.sroa.0.0.i.i, %_17.sroa.0.0.i.i
  %_0.i.i3.i = zext i8 %_10.i.i.i to i16
  %_0.i.i5.i = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i3.i
  %9 = getelementptr inbounds i8, ptr %_0.i.i5.i, i16 -1
  %_0.i6.i = load i8, ptr %9, align 1
  br label %bb1.i.i.i
bb1.i.i.i:
  %_0.i17.i = tail call noundef i8 %1() #16
  %value.i.i.i = and i8 %_0.i17.i, %_0.i6.i
  %_6.i.i.i = icmp ult i8 %value.i.i.i, %_10.i.i.i
  br i1 %_6.i.i.i, label %_ZN7nespick5range4rule16several_by_table17h315fa91a60bd061fE.exit.i, label %bb4.i.i1.i
bb4.i.i1.i:
  br i1 %_0.i2.i, label %bb5.i.i.i, label %bb1.i.i.i.backedge
bb5.i.i.i:
  tail call void %2() #16
  br label %bb1.i.i.i.backedge
bb1.i.i.i.backedge:
  br label %bb1.i.i.i
_ZN7nespick5range4rule16several_by_table17h315fa91a60bd061fE.exit.i:
  %value.i.i.i.lcssa = phi i8 [ %value.i.i.i, %bb1.i.i.i ]
  %chosen.i.i.i = add nuw i8 %value.i.i.i.lcssa, %_17.sroa.0.0.i.i
  %_0.i1.i.i.i = zext i8 %left.sroa.0.0.i.i to i16
  %_13.not.i.i.i = icmp samesign uge i16 %masks.1, %_0.i1.i.i.i
  tail call void @llvm.assume(i1 %_13.not.i.i.i)
  %_0.i.i.i.i4 = zext i8 %chosen.i.i.i to i16
  %10 = icmp samesign ugt i16 %masks.1, %_0.i.i.i.i4
  tail call void @llvm.assume(i1 %10)
  %_18.i.i.i = add i8 %left.sroa.0.0.i.i, -1
  %_6.i.i20.i = icmp samesign ugt i16 %items.1, %_0.i.i.i.i4
  tail call void @llvm.assume(i1 %_6.i.i20.i)
  %_0.i.i21.i = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i.i.i4
  %_0.i12.i = load i8, ptr %_0.i.i21.i, align 1
  %_0.i.i.i9.i = zext i8 %_18.i.i.i to i16
  %_6.i.i22.i = icmp samesign ugt i16 %items.1, %_0.i.i.i9.i
  tail call void @llvm.assume(i1 %_6.i.i22.i)
  %_0.i.i23.i = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i.i9.i
  %_0.i.i5 = load i8, ptr %_0.i.i23.i, align 1
  store i8 %_0.i.i5, ptr %_0.i.i21.i, align 1
  store i8 %_0.i12.i, ptr %_0.i.i23.i, align 1
  br label %_ZN7nespick3bag4rule7advance17hec1533433f4046f9E.exit.sink.split.i
_ZN7nespick3bag4rule7advance17hec1533433f4046f9E.exit.sink.split.i:
  %.sink.i = phi i8 [ 0, %bb1.i.i ], [ %_18.i.i.i, %_ZN7nespick5range4rule16several_by_table17h315fa91a60bd061fE.exit.i ], [ %5, %bb6.i.i ]
  store i8 %.sink.i, ptr %at, align 1
  br label %"_ZN7program7kernels3bag12preview_fill28_$u7b$$u7b$closure$u7d$$u7d$17hfdf291ecf32f0e07E.exit"
"_ZN7program7kernels3bag12preview_fill28_$u7b$$u7b$closure$u7d$$u7d$17hfdf291ecf32f0e07E.exit":
  %_0.i.i = zext i8 %iter.i.sroa.0.010 to i16
  %_0.i.i6 = getelementptr inbounds nuw i8, ptr %queue.0, i16 %_0.i.i
  store i8 %_0.i14.i, ptr %_0.i.i6, align 1
  %_0.i.i.i = icmp ult i8 %_0.i.i.i.i, %_5.i
  br i1 %_0.i.i.i, label %bb5.i, label %_ZN7nespick3bag12preview_rule4fill17h75c0ed428e8dac50E.exit
_ZN7nespick3bag12preview_rule4fill17h75c0ed428e8dac50E.exit:
  ret void
}

define dso_local noundef i8 @preview_next(ptr noalias noundef nonnull align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1, ptr noalias noundef align 1 captures(none) dereferenceable(1) %at, ptr noalias noundef nonnull align 1 captures(address) %queue.0, i16 noundef range(i16 0, -32768) %queue.1, i1 noundef zeroext %no_repeat, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
start:
  %2 = trunc i16 %items.1 to i8
  %_9.i = load i8, ptr %at, align 1
  %_0.i.i8 = zext i8 %_9.i to i16
  %_6.i.i20 = icmp samesign ugt i16 %items.1, %_0.i.i8
  tail call void @llvm.assume(i1 %_6.i.i20)
  %_0.i.i21 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i8
  %_0.i16 = load i8, ptr %_0.i.i21, align 1
  %_8.i = icmp ult i8 %_9.i, 2
  br i1 %_8.i, label %bb1.i, label %bb10.i, !prof !w1.2000
bb10.i:
  %left.sroa.0.0.i = phi i8 [ %2, %bb4.i ], [ %_9.i, %start ]
  br i1 %no_repeat, label %bb11.i, label %bb13.i
bb1.i:
  %3 = icmp eq i8 %_9.i, 0
  br i1 %3, label %bb4.i, label %_ZN7nespick3bag4rule7advance17hec1533433f4046f9E.exit.sink.split
bb4.i:
  %_13.i = select i1 %no_repeat, i8 2, i8 1
  %_11.not.i = icmp ult i8 %_13.i, %2
  br i1 %_11.not.i, label %bb10.i, label %bb6.i
bb6.i:
  %4 = icmp eq i8 %2, 0
  br i1 %4, label %_ZN7nespick3bag4rule7advance17hec1533433f4046f9E.exit, label %bb8.i
bb11.i:
  %5 = icmp eq i8 %_9.i, 0
  %6 = zext i1 %5 to i8
  br label %bb13.i
bb13.i:
  %_17.sroa.0.0.i = phi i8 [ %6, %bb11.i ], [ 0, %bb10.i ]
  %_10.i.i = sub nuw i8 %left.sroa.0.0.i, %_17.sroa.0.0.i
  %_0.i.i4 = zext i8 %_10.i.i to i16
  %_0.i.i6 = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i4
  %7 = getelementptr inbounds i8, ptr %_0.i.i6, i16 -1
  %_0.i7 = load i8, ptr %7, align 1
  %_0.i3 = icmp samesign ugt i16 %masks.1, 32
  br label %bb1.i.i
bb1.i.i:
  %_0.i19 = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i19, %_0.i7
  %_6.i.i = icmp ult i8 %value.i.i, %_10.i.i
  br i1 %_6.i.i, label %_ZN7nespick5range4rule16several_by_table17h315fa91a60bd061fE.exit, label %bb4.i.i2
bb4.i.i2:
  br i1 %_0.i3, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i.i.backedge
_ZN7nespick5range4rule16several_by_table17h315fa91a60bd061fE.exit:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %chosen.i.i = add nuw i8 %value.i.i.lcssa, %_17.sroa.0.0.i
  %_0.i1.i.i = zext i8 %left.sroa.0.0.i to i16
  %_13.not.i.i = icmp samesign uge i16 %masks.1, %_0.i1.i.i
  tail call void @llvm.assume(i1 %_13.not.i.i)
  %_0.i.i.i = zext i8 %chosen.i.i to i16
  %8 = icmp samesign ugt i16 %masks.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %8)
  %_18.i.i = add i8 %left.sroa.0.0.i, -1
  %_6.i.i22 = icmp samesign ugt i16 %items.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i22)
  %_0.i.i23 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i.i
  %_0.i14 = load i8, ptr %_0.i.i23, align 1
  %_0.i.i.i10 = zext i8 %_18.i.i to i16
  %_6.i.i24 = icmp samesign ugt i16 %items.1, %_0.i.i.i10
  tail call void @llvm.assume(i1 %_6.i.i24)
  %_0.i.i25 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i.i10
  %_0.i12 = load i8, ptr %_0.i.i25, align 1
  store i8 %_0.i12, ptr %_0.i.i23, align 1
  store i8 %_0.i14, ptr %_0.i.i25, align 1
  br label %_ZN7nespick3bag4rule7advance17hec1533433f4046f9E.exit.sink.split
bb8.i:
  %9 = add nsw i8 %2, -1
  br label %_ZN7nespick3bag4rule7advance17hec1533433f4046f9E.exit.sink.split
_ZN7nespick3bag4rule7advance17hec1533433f4046f9E.exit.sink.split:
  %.sink = phi i8 [ %9, %bb8.i ], [ %_18.i.i, %_ZN7nespick5range4rule16several_by_table17h315fa91a60bd061fE.exit ], [ 0, %bb1.i ]
  store i8 %.sink, ptr %at, align 1
  br label %_ZN7nespick3bag4rule7advance17hec1533433f4046f9E.exit
_ZN7nespick3bag4rule7advance17hec1533433f4046f9E.exit:
  %_0.i.i5.i = icmp samesign eq i16 %queue.1, 0
  br i1 %_0.i.i5.i, label %_ZN4core4iter6traits12double_ended19DoubleEndedIterator5rfold17h95887c018516b79bE.exit, label %bb3.i29.preheader
bb3.i29.preheader:
  %_0.i.i.i28 = getelementptr inbounds nuw i8, ptr %queue.0, i16 %queue.1
  br label %bb3.i29
bb3.i29:
  %init.sroa.0.07.i = phi i8 [ %result.i.i.i, %bb3.i29 ], [ %_0.i16, %bb3.i29.preheader ]
  %self.sroa.2.06.i = phi ptr [ %_3.i.i.i.i.i, %bb3.i29 ], [ %_0.i.i.i28, %bb3.i29.preheader ]
  %_3.i.i.i.i.i = getelementptr inbounds i8, ptr %self.sroa.2.06.i, i16 -1
  %result.i.i.i = load i8, ptr %_3.i.i.i.i.i, align 1
  store i8 %init.sroa.0.07.i, ptr %_3.i.i.i.i.i, align 1
  %_0.i.i.i30 = icmp eq ptr %queue.0, %_3.i.i.i.i.i
  br i1 %_0.i.i.i30, label %_ZN4core4iter6traits12double_ended19DoubleEndedIterator5rfold17h95887c018516b79bE.exit, label %bb3.i29
_ZN4core4iter6traits12double_ended19DoubleEndedIterator5rfold17h95887c018516b79bE.exit:
  %init.sroa.0.0.lcssa.i = phi i8 [ %_0.i16, %_ZN7nespick3bag4rule7advance17hec1533433f4046f9E.exit ], [ %result.i.i.i, %bb3.i29 ]
  ret i8 %init.sroa.0.0.lcssa.i
}

define dso_local noundef i8 @preview_peek(ptr noalias noundef nonnull readonly align 1 captures(none) %queue.0, i16 noundef range(i16 0, -32768) %queue.1, i8 noundef %ahead) unnamed_addr #1 {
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

define dso_local void @ramp_pity_init(ptr noalias noundef writeonly align 1 captures(none) dereferenceable(4) initializes((0, 4)) %state) unnamed_addr #4 {
start:
  store i16 0, ptr %state, align 1
  %0 = getelementptr inbounds nuw i8, ptr %state, i16 2
  store i16 0, ptr %0, align 1
  ret void
}

define dso_local noundef range(i8 0, 2) i8 @ramp_pity_next(ptr noalias noundef align 1 captures(none) dereferenceable(4) %state, i16 noundef %base, i16 noundef %flat, i16 noundef %step, i16 noundef %last, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #2 {
start:
  %added.i = getelementptr inbounds nuw i8, ptr %state, i16 2
  %_2.i = icmp ugt i16 %flat, 255
  br i1 %_2.i, label %bb5.i.i, label %bb2.i1.i
bb5.i.i:
  %_10.sroa.0.0.copyload.i.i = load i16, ptr %state, align 1
  %_8.i4.i = icmp eq i16 %_10.sroa.0.0.copyload.i.i, %flat
  br i1 %_8.i4.i, label %bb5.i, label %bb8.i.i, !prof !w1073205.2146410443
bb2.i1.i:
  %_3.i = trunc nuw i16 %flat to i8
  %_7.i.i = load i8, ptr %state, align 1
  %_6.i.i = icmp eq i8 %_7.i.i, %_3.i
  br i1 %_6.i.i, label %bb5.i, label %bb4.i2.i, !prof !w1073205.2146410443
bb4.i2.i:
  %2 = add i8 %_7.i.i, 1
  store i8 %2, ptr %state, align 1
  br label %bb2.i
bb8.i.i:
  %_12.i.i = add i16 %_10.sroa.0.0.copyload.i.i, 1
  store i16 %_12.i.i, ptr %state, align 1
  br label %bb2.i
bb5.i:
  %_6.sroa.0.0.copyload.i.i = load i16, ptr %added.i, align 1
  %_8.i.i = icmp ugt i16 %step, 255
  br i1 %_8.i.i, label %bb2.i.i, label %bb4.i.i
bb2.i.i:
  %.unshifted = xor i16 %_6.sroa.0.0.copyload.i.i, %last
  %3 = icmp ult i16 %.unshifted, 256
  br i1 %3, label %bb12.i, label %bb9.i.thread19
bb4.i.i:
  %4 = icmp eq i16 %_6.sroa.0.0.copyload.i.i, %last
  br i1 %4, label %bb12.i, label %bb9.i.thread19
bb9.i.thread19:
  %_13.i.i = add i16 %_6.sroa.0.0.copyload.i.i, %step
  store i16 %_13.i.i, ptr %added.i, align 1
  tail call void asm sideeffect "", "~{memory}"() #16
  %_3.i.i = add i16 %_13.i.i, %base
  br label %bb2.i6
bb2.i:
  %5 = icmp eq i16 %base, 0
  br i1 %5, label %_ZN7nespick4pity9fine_rule9next_ramp17hbed40b99eef74bdeE.exit, label %bb2.i6
bb2.i6:
  %high.sroa.3.0.i18.in.in = phi i16 [ %_3.i.i, %bb9.i.thread19 ], [ %base, %bb2.i ]
  %high.sroa.3.0.i18.in = lshr i16 %high.sroa.3.0.i18.in.in, 8
  %high.sroa.3.0.i18 = trunc nuw i16 %high.sroa.3.0.i18.in to i8
  %_0.i.i.i = tail call noundef i8 %0() #16
  %_5.i.i.i = icmp ult i8 %_0.i.i.i, %high.sroa.3.0.i18
  br i1 %_5.i.i.i, label %bb12.i, label %bb4.i.i.i
bb4.i.i.i:
  %_8.i.i.i = icmp eq i8 %_0.i.i.i, %high.sroa.3.0.i18
  br i1 %_8.i.i.i, label %bb6.i.i.i, label %_ZN7nespick4pity9fine_rule9next_ramp17hbed40b99eef74bdeE.exit
bb6.i.i.i:
  %_2.i8.i.i = load i8, ptr %added.i, align 1
  %_3.i.i.i = trunc i16 %base to i8
  %_0.i.i.i.i = sub i8 0, %_3.i.i.i
  %6 = icmp eq i8 %_2.i8.i.i, %_0.i.i.i.i
  br i1 %6, label %_ZN7nespick4pity9fine_rule9next_ramp17hbed40b99eef74bdeE.exit, label %"_ZN4core6option15Option$LT$T$GT$11is_some_and17h0440553eb69ca96aE.exit"
"_ZN4core6option15Option$LT$T$GT$11is_some_and17h0440553eb69ca96aE.exit":
  tail call void asm sideeffect "", "~{memory}"() #16
  %_0.i1.i.i = tail call noundef i8 %0() #16
  %_0.i.i14.i.i = add i8 %_2.i8.i.i, %_3.i.i.i
  %.not = icmp ult i8 %_0.i1.i.i, %_0.i.i14.i.i
  br i1 %.not, label %bb12.i, label %_ZN7nespick4pity9fine_rule9next_ramp17hbed40b99eef74bdeE.exit
bb12.i:
  br i1 %_2.i, label %bb13.i, label %bb14.i
bb14.i:
  store i8 0, ptr %state, align 1
  store i16 0, ptr %added.i, align 1
  br label %_ZN7nespick4pity9fine_rule9next_ramp17hbed40b99eef74bdeE.exit
bb13.i:
  %7 = getelementptr inbounds nuw i8, ptr %state, i16 1
  store i8 0, ptr %7, align 1
  br label %bb14.i
_ZN7nespick4pity9fine_rule9next_ramp17hbed40b99eef74bdeE.exit:
  %_0.sroa.0.0.i = phi i8 [ 1, %bb14.i ], [ 0, %bb2.i ], [ 0, %"_ZN4core6option15Option$LT$T$GT$11is_some_and17h0440553eb69ca96aE.exit" ], [ 0, %bb6.i.i.i ], [ 0, %bb4.i.i.i ]
  ret i8 %_0.sroa.0.0.i
}

define dso_local noundef i8 @range_below(i8 noundef %count, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
start:
  %_0.i = add i8 %count, -1
  %_3.i = lshr i8 %_0.i, 1
  %2 = or i8 %_3.i, %_0.i
  %_4.i = lshr i8 %2, 2
  %3 = or i8 %_4.i, %2
  %_7.i = lshr i8 %3, 4
  %_0.i1 = or i8 %_7.i, %3
  %4 = icmp eq i8 %_0.i, 0
  br i1 %4, label %_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit, label %bb1.i
bb1.i:
  %_0.i3 = tail call noundef i8 %0() #16
  %value.i = and i8 %_0.i3, %_0.i1
  %_6.not.i = icmp ugt i8 %value.i, %_0.i
  br i1 %_6.not.i, label %bb4.i, label %_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit
bb4.i:
  tail call void %1() #16
  br label %bb1.i
_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit:
  %_0.sroa.0.0.i = phi i8 [ 0, %start ], [ %value.i, %bb1.i ]
  ret i8 %_0.sroa.0.0.i
}

define dso_local noundef i8 @range_except(i8 noundef %from, i8 noundef %min, i8 noundef %max, i8 noundef %width, i8 noundef %0, ptr noundef nonnull readonly captures(none) %1, ptr noundef nonnull readonly captures(none) %2) unnamed_addr #2 {
start:
  %_10 = xor i8 %0, %min
  %_11 = xor i8 %0, %max
  %_12 = xor i8 %0, %from
  %_7.i = icmp ult i8 %_12, %_10
  br i1 %_7.i, label %bb4.i.thread, label %bb4.i
bb4.i.thread:
  %_9.i = sub nuw i8 %_10, %_12
  %3 = tail call noundef i8 @llvm.usub.sat.i8(i8 %width, i8 %_9.i)
  %most.i38 = sub i8 %_11, %_10
  %may_cover.not.i39 = icmp ult i8 %width, %most.i38
  br i1 %may_cover.not.i39, label %bb30.i.thread, label %bb7.i.thread
bb30.i.thread:
  %4 = sub i8 %most.i38, %3
  br label %bb15.i
bb4.i:
  %5 = sub nuw i8 %_12, %_10
  %most.i = sub i8 %_11, %_10
  %may_cover.not.i = icmp ult i8 %width, %most.i
  %_14.i = icmp ugt i8 %5, %most.i
  br i1 %_14.i, label %bb5.i, label %bb6.i
bb6.i:
  br i1 %may_cover.not.i, label %bb30.i, label %bb7.i
bb5.i:
  br i1 %may_cover.not.i, label %bb15.i, label %bb10.i
bb30.i:
  %6 = icmp ne i8 %width, 1
  %7 = sub nuw i8 %most.i, %width
  %.not.i = icmp ugt i8 %5, %7
  %or.cond.i = and i1 %6, %.not.i
  br i1 %or.cond.i, label %bb42.i, label %bb15.i
bb7.i:
  %_15.i = icmp ugt i8 %width, %most.i
  br i1 %_15.i, label %bb8.i, label %bb33.i
bb7.i.thread:
  %_15.i70 = icmp ugt i8 %3, %most.i38
  br i1 %_15.i70, label %"_ZN4core6option15Option$LT$T$GT$6map_or17hf911ab9b7d3cccbfE.exit", label %bb33.i.thread
bb33.i.thread:
  %8 = sub nuw i8 %most.i38, %3
  br label %bb10.i
bb42.i:
  %9 = add i8 %5, -1
  br label %bb15.i
bb15.i:
  %most.i51 = phi i8 [ %most.i, %bb5.i ], [ %most.i, %bb42.i ], [ %most.i38, %bb30.i.thread ], [ %most.i, %bb30.i ]
  %gap.sroa.0.0.i47 = phi i8 [ %width, %bb5.i ], [ %width, %bb42.i ], [ %3, %bb30.i.thread ], [ %width, %bb30.i ]
  %start1.sroa.0.0.i43 = phi i8 [ %5, %bb5.i ], [ %5, %bb42.i ], [ 0, %bb30.i.thread ], [ %5, %bb30.i ]
  %last.sroa.0.1.i = phi i8 [ %most.i, %bb5.i ], [ %9, %bb42.i ], [ %4, %bb30.i.thread ], [ %7, %bb30.i ]
  %_27.i = sub i8 %most.i51, %width
  %_3.i18 = lshr i8 %_27.i, 1
  %10 = or i8 %_3.i18, %_27.i
  %_4.i19 = lshr i8 %10, 2
  %11 = or i8 %_4.i19, %10
  %_7.i20 = lshr i8 %11, 4
  %_0.i21 = or i8 %_7.i20, %11
  %_3.i14 = lshr i8 %most.i51, 1
  %12 = or i8 %_3.i14, %most.i51
  %_4.i15 = lshr i8 %12, 2
  %13 = or i8 %_4.i15, %12
  %_7.i16 = lshr i8 %13, 4
  %_0.i17 = or i8 %_7.i16, %13
  %is_fixed.i = icmp eq i8 %_0.i21, %_0.i17
  %spec.store.select.i = select i1 %is_fixed.i, i8 %most.i51, i8 %last.sroa.0.1.i
  %_3.i = lshr i8 %spec.store.select.i, 1
  %14 = or i8 %_3.i, %spec.store.select.i
  %_4.i = lshr i8 %14, 2
  %15 = or i8 %_4.i, %14
  %_7.i13 = lshr i8 %15, 4
  %_0.i = or i8 %_7.i13, %15
  %_0.i26 = icmp ugt i8 %most.i51, 31
  br label %bb1.i6
bb1.i6:
  %_0.i30 = tail call noundef i8 %1() #16
  %value.i8 = and i8 %_0.i30, %_0.i
  %_6.not.i9 = icmp ugt i8 %value.i8, %last.sroa.0.1.i
  br i1 %_6.not.i9, label %bb4.i10, label %bb25.i
bb4.i10:
  br i1 %_0.i26, label %bb5.i11, label %bb1.i6.backedge
bb1.i6.backedge:
  br label %bb1.i6
bb5.i11:
  tail call void %2() #16
  br label %bb1.i6.backedge
bb33.i:
  %16 = icmp ne i8 %width, 1
  %17 = sub nuw i8 %most.i, %width
  %.not21.i = icmp ugt i8 %5, %17
  %or.cond22.i = and i1 %16, %.not21.i
  br i1 %or.cond22.i, label %bb31.i, label %bb10.i
bb8.i:
  %18 = icmp eq i8 %5, 0
  br i1 %18, label %"_ZN4core6option15Option$LT$T$GT$6map_or17hf911ab9b7d3cccbfE.exit", label %bb31.i
bb31.i:
  %19 = add i8 %5, -1
  br label %bb10.i
bb10.i:
  %most.i50 = phi i8 [ %most.i, %bb5.i ], [ %most.i, %bb31.i ], [ %most.i, %bb33.i ], [ %most.i38, %bb33.i.thread ]
  %gap.sroa.0.0.i48 = phi i8 [ %width, %bb5.i ], [ %width, %bb31.i ], [ %width, %bb33.i ], [ %3, %bb33.i.thread ]
  %start1.sroa.0.0.i44 = phi i8 [ %5, %bb5.i ], [ %5, %bb31.i ], [ %5, %bb33.i ], [ 0, %bb33.i.thread ]
  %last.sroa.0.3.i = phi i8 [ %most.i, %bb5.i ], [ %19, %bb31.i ], [ %17, %bb33.i ], [ %8, %bb33.i.thread ]
  %_3.i22 = lshr i8 %last.sroa.0.3.i, 1
  %20 = or i8 %_3.i22, %last.sroa.0.3.i
  %_4.i23 = lshr i8 %20, 2
  %21 = or i8 %_4.i23, %20
  %_7.i24 = lshr i8 %21, 4
  %_0.i25 = or i8 %_7.i24, %21
  %_0.i27 = icmp ugt i8 %most.i50, 31
  %22 = icmp eq i8 %last.sroa.0.3.i, 0
  br i1 %22, label %bb25.i, label %bb1.i3
bb1.i3:
  %_0.i32 = tail call noundef i8 %1() #16
  %value.i = and i8 %_0.i32, %_0.i25
  %_6.not.i = icmp ugt i8 %value.i, %last.sroa.0.3.i
  br i1 %_6.not.i, label %bb4.i4, label %bb25.i
bb4.i4:
  br i1 %_0.i27, label %bb5.i5, label %bb1.i3.backedge
bb1.i3.backedge:
  br label %bb1.i3
bb5.i5:
  tail call void %2() #16
  br label %bb1.i3.backedge
bb25.i:
  %gap.sroa.0.0.i46 = phi i8 [ %gap.sroa.0.0.i48, %bb10.i ], [ %gap.sroa.0.0.i47, %bb1.i6 ], [ %gap.sroa.0.0.i48, %bb1.i3 ]
  %start1.sroa.0.0.i42 = phi i8 [ %start1.sroa.0.0.i44, %bb10.i ], [ %start1.sroa.0.0.i43, %bb1.i6 ], [ %start1.sroa.0.0.i44, %bb1.i3 ]
  %value.sroa.0.0.i = phi i8 [ 0, %bb10.i ], [ %value.i8, %bb1.i6 ], [ %value.i, %bb1.i3 ]
  %_35.i = icmp ult i8 %value.sroa.0.0.i, %start1.sroa.0.0.i42
  br i1 %_35.i, label %bb3.i, label %bb27.i
bb27.i:
  %23 = add i8 %value.sroa.0.0.i, %gap.sroa.0.0.i46
  br label %bb3.i
bb3.i:
  %value.sroa.0.1.i = phi i8 [ %value.sroa.0.0.i, %bb25.i ], [ %23, %bb27.i ]
  %_34.i = add i8 %value.sroa.0.1.i, %_10
  %_0.i.i35 = xor i8 %_34.i, %0
  br label %"_ZN4core6option15Option$LT$T$GT$6map_or17hf911ab9b7d3cccbfE.exit"
"_ZN4core6option15Option$LT$T$GT$6map_or17hf911ab9b7d3cccbfE.exit":
  %_0.sroa.0.0.i34 = phi i8 [ %_0.i.i35, %bb3.i ], [ -1, %bb8.i ], [ -1, %bb7.i.thread ]
  ret i8 %_0.sroa.0.0.i34
}

define dso_local noundef i8 @range_up_to(i8 noundef %max, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
start:
  %_3.i.i = lshr i8 %max, 1
  %2 = or i8 %_3.i.i, %max
  %_4.i3.i = lshr i8 %2, 2
  %3 = or i8 %_4.i3.i, %2
  %_7.i4.i = lshr i8 %3, 4
  %_0.i5.i = or i8 %_7.i4.i, %3
  %_2.i.i = and i8 %_0.i5.i, -31
  %_0.i.i = icmp ugt i8 %_2.i.i, %max
  %4 = icmp eq i8 %max, 0
  br i1 %4, label %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit, label %bb1.i.i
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
  %_0.sroa.0.0.i.i = phi i8 [ 0, %start ], [ %value.i.i, %bb1.i.i ]
  ret i8 %_0.sroa.0.0.i.i
}

define dso_local noundef i8 @rare_repeat_next(ptr noalias noundef align 1 captures(none) dereferenceable(1) %previous, i8 noundef %highest, i16 noundef %threshold, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
start:
  %.sroa.0.0.extract.trunc.i.i = trunc i16 %threshold to i8
  %.sroa.4.0.extract.shift.i.i = lshr i16 %threshold, 8
  %.sroa.4.0.extract.trunc.i.i = trunc nuw i16 %.sroa.4.0.extract.shift.i.i to i8
  %2 = icmp eq i8 %.sroa.0.0.extract.trunc.i.i, 0
  br i1 %2, label %bb2.i.i, label %bb7.i.i
bb2.i.i:
  %3 = icmp eq i16 %.sroa.4.0.extract.shift.i.i, 0
  br i1 %3, label %bb3.i, label %_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit.i
bb7.i.i:
  %_0.i9 = tail call noundef i8 %0() #16
  %_8.i.i = icmp slt i16 %threshold, 0
  br i1 %_8.i.i, label %bb9.i.i, label %bb17.i.i
bb17.i.i:
  %_12.i.i = icmp ugt i8 %_0.i9, %.sroa.4.0.extract.trunc.i.i
  br i1 %_12.i.i, label %bb3.i, label %bb19.i.i, !prof !w2000.1
bb9.i.i:
  %_9.i.i = icmp ult i8 %_0.i9, %.sroa.4.0.extract.trunc.i.i
  br i1 %_9.i.i, label %bb2.i, label %bb11.i.i
bb19.i.i:
  %_14.not.i.i = icmp eq i8 %_0.i9, %.sroa.4.0.extract.trunc.i.i
  br i1 %_14.not.i.i, label %bb22.i.i, label %bb2.i
bb22.i.i:
  tail call void asm sideeffect "", "~{memory}"() #16
  %_0.i5 = tail call noundef i8 %0() #16
  %4 = icmp ult i8 %_0.i5, %.sroa.0.0.extract.trunc.i.i
  br i1 %4, label %bb2.i, label %bb3.i
bb11.i.i:
  %_10.i.i = icmp eq i8 %_0.i9, %.sroa.4.0.extract.trunc.i.i
  br i1 %_10.i.i, label %bb12.i.i, label %bb3.i
bb12.i.i:
  tail call void asm sideeffect "", "~{memory}"() #16
  %_0.i3 = tail call noundef i8 %0() #16
  %5 = icmp ult i8 %_0.i3, %.sroa.0.0.extract.trunc.i.i
  br i1 %5, label %bb2.i, label %bb3.i
_ZN7nespick6chance4rule8is_below17hf30b4732f45ce58dE.exit.i:
  %_0.i = tail call noundef i8 %0() #16
  %6 = icmp ult i8 %_0.i, %.sroa.4.0.extract.trunc.i.i
  br i1 %6, label %bb2.i, label %bb3.i
bb3.i:
  %_4.i.i = add i8 %highest, -1
  %_3.i.i.i.i = lshr i8 %_4.i.i, 1
  %7 = or i8 %_3.i.i.i.i, %_4.i.i
  %_4.i3.i.i.i = lshr i8 %7, 2
  %8 = or i8 %_4.i3.i.i.i, %7
  %_7.i4.i.i.i = lshr i8 %8, 4
  %_0.i5.i.i.i = or i8 %_7.i4.i.i.i, %8
  %_2.i.i.i.i = and i8 %_0.i5.i.i.i, -31
  %_0.i.i.i.i = icmp ugt i8 %_2.i.i.i.i, %_4.i.i
  %9 = icmp eq i8 %_4.i.i, 0
  br i1 %9, label %_ZN7nespick9no_repeat4rule4next17h3502d2e35da156d9E.exit.i, label %bb1.i.i.i.i
bb1.i.i.i.i:
  %_0.i7 = tail call noundef i8 %0() #16
  %value.i.i.i.i = and i8 %_0.i7, %_0.i5.i.i.i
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
  %_0.sroa.0.0.i.i.i.i = phi i8 [ 0, %bb3.i ], [ %value.i.i.i.i, %bb1.i.i.i.i ]
  %_7.i.i = load i8, ptr %previous, align 1
  %_5.i.i = icmp eq i8 %_0.sroa.0.0.i.i.i.i, %_7.i.i
  %spec.store.select.i.i = select i1 %_5.i.i, i8 %highest, i8 %_0.sroa.0.0.i.i.i.i
  store i8 %spec.store.select.i.i, ptr %previous, align 1
  br label %_ZN7nespick9no_repeat9rare_rule4next17h77d86ba9a3a4b518E.exit
bb2.i:
  %10 = load i8, ptr %previous, align 1
  br label %_ZN7nespick9no_repeat9rare_rule4next17h77d86ba9a3a4b518E.exit
_ZN7nespick9no_repeat9rare_rule4next17h77d86ba9a3a4b518E.exit:
  %_0.sroa.0.0.i = phi i8 [ %10, %bb2.i ], [ %spec.store.select.i.i, %_ZN7nespick9no_repeat4rule4next17h3502d2e35da156d9E.exit.i ]
  ret i8 %_0.sroa.0.0.i
}

define dso_local void @repeat_first(ptr noalias noundef nonnull align 1 captures(none) %states.0, i16 noundef range(i16 0, -32768) %states.1, i16 noundef %stride) unnamed_addr #9 {
start:
  %_6 = sub i16 %states.1, %stride
  %invariant.gep = getelementptr i8, ptr %states.0, i16 %stride
  %_0.i.i.i7.not = icmp eq i16 %states.1, %stride
  br i1 %_0.i.i.i7.not, label %bb7, label %bb6
bb6:
  %iter.sroa.0.08 = phi i16 [ %_0.i.i.i.i, %bb6 ], [ 0, %start ]
  %_0.i.i.i.i = add nuw i16 %iter.sroa.0.08, 1
  %_6.i.i = icmp ult i16 %iter.sroa.0.08, %states.1
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i = getelementptr inbounds nuw i8, ptr %states.0, i16 %iter.sroa.0.08
  %_13 = load i8, ptr %_0.i.i, align 1
  %gep = getelementptr i8, ptr %invariant.gep, i16 %iter.sroa.0.08
  store i8 %_13, ptr %gep, align 1
  %_0.i.i.i = icmp ult i16 %_0.i.i.i.i, %_6
  br i1 %_0.i.i.i, label %bb6, label %bb7
bb7:
  ret void
}

define dso_local noundef i8 @ring_lru_next(ptr noalias noundef nonnull align 1 captures(none) %items.0, i16 noundef range(i16 0, -32768) %items.1, ptr noalias noundef align 1 captures(none) dereferenceable(1) %head, i8 noundef %window, i1 noundef zeroext %turns_first, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
start:
  %2 = trunc i16 %items.1 to i8
  %_9.i = add i8 %window, -1
  %_3.i.i = lshr i8 %_9.i, 1
  %3 = or i8 %_3.i.i, %_9.i
  %_4.i3.i = lshr i8 %3, 2
  %4 = or i8 %_4.i3.i, %3
  %_7.i4.i = lshr i8 %4, 4
  %_0.i5.i = or i8 %_7.i4.i, %4
  %_2.i.i = and i8 %_0.i5.i, -31
  %_0.i.i1 = icmp ugt i8 %_2.i.i, %_9.i
  %5 = icmp eq i8 %_9.i, 0
  br i1 %5, label %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit.thread, label %bb1.i.i
_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit.thread:
  %first.i33 = load i8, ptr %head, align 1
  br label %_ZN7nespick3lru9ring_rule4slot17h0622c210d9937a29E.exit
bb1.i.i:
  %_0.i20 = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i20, %_0.i5.i
  %_6.not.i.i = icmp ugt i8 %value.i.i, %_9.i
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
  %first.i = load i8, ptr %head, align 1
  %_0.0.i.i = sub i8 %first.i, %value.i.i.lcssa
  %_0.1.i.i = icmp ult i8 %first.i, %value.i.i.lcssa
  br i1 %_0.1.i.i, label %bb2.i, label %_ZN7nespick3lru9ring_rule4slot17h0622c210d9937a29E.exit
bb2.i:
  %_0.i.i = add i8 %_0.0.i.i, %2
  br label %_ZN7nespick3lru9ring_rule4slot17h0622c210d9937a29E.exit
_ZN7nespick3lru9ring_rule4slot17h0622c210d9937a29E.exit:
  %first.i36 = phi i8 [ %first.i, %bb2.i ], [ %first.i, %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit ], [ %first.i33, %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit.thread ]
  %slot.sroa.0.0.i = phi i8 [ %_0.i.i, %bb2.i ], [ %_0.0.i.i, %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit ], [ %first.i33, %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit.thread ]
  br i1 %turns_first, label %bb3.i, label %bb12.i
bb12.i:
  %_0.i.i1.i4 = zext i8 %slot.sroa.0.0.i to i16
  %_6.i.i = icmp samesign ugt i16 %items.1, %_0.i.i1.i4
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i21 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i1.i4
  %_0.i11 = load i8, ptr %_0.i.i21, align 1
  %_0.i.i.i6 = zext i8 %first.i36 to i16
  %_6.i.i22 = icmp samesign ugt i16 %items.1, %_0.i.i.i6
  tail call void @llvm.assume(i1 %_6.i.i22)
  %_0.i.i23 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i.i6
  %_0.i = load i8, ptr %_0.i.i23, align 1
  store i8 %_0.i, ptr %_0.i.i21, align 1
  store i8 %_0.i11, ptr %_0.i.i23, align 1
  %6 = icmp eq i8 %first.i36, 0
  %len.sroa.0.0.i = select i1 %6, i8 %2, i8 %first.i36
  %7 = add i8 %len.sroa.0.0.i, -1
  store i8 %7, ptr %head, align 1
  br label %_ZN7nespick3lru9ring_rule4next17hcb90e624bb7715a9E.exit
bb3.i:
  %8 = icmp eq i8 %first.i36, 0
  %len.sroa.0.1.i = select i1 %8, i8 %2, i8 %first.i36
  %9 = add i8 %len.sroa.0.1.i, -1
  store i8 %9, ptr %head, align 1
  %_0.i.i1.i = zext i8 %slot.sroa.0.0.i to i16
  %_6.i.i26 = icmp samesign ugt i16 %items.1, %_0.i.i1.i
  tail call void @llvm.assume(i1 %_6.i.i26)
  %_0.i.i27 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i1.i
  %_0.i15 = load i8, ptr %_0.i.i27, align 1
  %_0.i.i.i = zext i8 %first.i36 to i16
  %_6.i.i28 = icmp samesign ugt i16 %items.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i28)
  %_0.i.i29 = getelementptr inbounds nuw i8, ptr %items.0, i16 %_0.i.i.i
  %_0.i13 = load i8, ptr %_0.i.i29, align 1
  store i8 %_0.i13, ptr %_0.i.i27, align 1
  store i8 %_0.i15, ptr %_0.i.i29, align 1
  br label %_ZN7nespick3lru9ring_rule4next17hcb90e624bb7715a9E.exit
_ZN7nespick3lru9ring_rule4next17hcb90e624bb7715a9E.exit:
  %item.sroa.0.0.i = phi i8 [ %_0.i15, %bb3.i ], [ %_0.i11, %bb12.i ]
  ret i8 %item.sroa.0.0.i
}

define dso_local noundef i16 @scaled_range_next(i16 noundef %count, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #2 {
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

define dso_local void @set_byte(ptr noalias noundef writeonly align 1 captures(none) dereferenceable(1) initializes((0, 1)) %field, i8 noundef %value) unnamed_addr #4 {
start:
  store i8 %value, ptr %field, align 1
  ret void
}

define dso_local void @set_word(ptr noalias noundef writeonly align 1 captures(none) dereferenceable(2) initializes((0, 2)) %field, i16 noundef %value) unnamed_addr #4 {
start:
  store i16 %value, ptr %field, align 1
  ret void
}

define dso_local void @shuffle_by_table(ptr noalias noundef nonnull align 1 captures(none) %entries.0, i16 noundef range(i16 0, -32768) %entries.1, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
start:
  %2 = trunc i16 %entries.1 to i8
  %_6.i15 = icmp ugt i8 %2, 1
  br i1 %_6.i15, label %bb2.i.lr.ph, label %_ZN7nespick5slice12shuffle_rule8by_table17he78487aedfd4ee7eE.exit
bb2.i.lr.ph:
  %_0.i.i = icmp samesign ugt i16 %masks.1, 32
  br label %bb2.i
bb2.i:
  %left.sroa.0.0.i16 = phi i8 [ %2, %bb2.i.lr.ph ], [ %_11.i, %_ZN7nespick5range4rule16several_by_table17h315fa91a60bd061fE.exit.i ]
  %_0.i.i1 = zext i8 %left.sroa.0.0.i16 to i16
  %_0.i.i2 = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i1
  %3 = getelementptr inbounds i8, ptr %_0.i.i2, i16 -1
  %_0.i3 = load i8, ptr %3, align 1
  br label %bb1.i.i.i
bb1.i.i.i:
  %_0.i9 = tail call noundef i8 %0() #16
  %value.i.i.i = and i8 %_0.i9, %_0.i3
  %_6.i.i.i = icmp ult i8 %value.i.i.i, %left.sroa.0.0.i16
  br i1 %_6.i.i.i, label %_ZN7nespick5range4rule16several_by_table17h315fa91a60bd061fE.exit.i, label %bb4.i.i.i
bb4.i.i.i:
  br i1 %_0.i.i, label %bb5.i.i.i, label %bb1.i.i.i.backedge
bb1.i.i.i.backedge:
  br label %bb1.i.i.i
bb5.i.i.i:
  tail call void %1() #16
  br label %bb1.i.i.i.backedge
_ZN7nespick5range4rule16several_by_table17h315fa91a60bd061fE.exit.i:
  %value.i.i.i.lcssa = phi i8 [ %value.i.i.i, %bb1.i.i.i ]
  %_11.i = add i8 %left.sroa.0.0.i16, -1
  %_0.i.i1.i = zext i8 %value.i.i.i.lcssa to i16
  %_6.i.i = icmp samesign ugt i16 %entries.1, %_0.i.i1.i
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i10 = getelementptr inbounds nuw i8, ptr %entries.0, i16 %_0.i.i1.i
  %_0.i6 = load i8, ptr %_0.i.i10, align 1
  %_0.i.i.i = zext i8 %_11.i to i16
  %_6.i.i11 = icmp samesign ugt i16 %entries.1, %_0.i.i.i
  tail call void @llvm.assume(i1 %_6.i.i11)
  %_0.i.i12 = getelementptr inbounds nuw i8, ptr %entries.0, i16 %_0.i.i.i
  %_0.i = load i8, ptr %_0.i.i12, align 1
  store i8 %_0.i, ptr %_0.i.i10, align 1
  store i8 %_0.i6, ptr %_0.i.i12, align 1
  %_6.i = icmp ugt i8 %_11.i, 1
  br i1 %_6.i, label %bb2.i, label %_ZN7nespick5slice12shuffle_rule8by_table17he78487aedfd4ee7eE.exit
_ZN7nespick5slice12shuffle_rule8by_table17he78487aedfd4ee7eE.exit:
  ret void
}

define dso_local void @shuffle_next(ptr noalias noundef nonnull align 1 captures(none) %entries.0, i16 noundef range(i16 0, -32768) %entries.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
start:
  %_3.i28 = icmp samesign ugt i16 %entries.1, 255
  br i1 %_3.i28, label %bb2.i, label %bb6.i
bb6.i:
  %_17.i = icmp samesign ult i16 %entries.1, 2
  br i1 %_17.i, label %_ZN7nespick5slice12shuffle_rule3any17h9178b666014cd08cE.exit, label %bb8.i
bb2.i:
  %items.sroa.9.0.i29 = phi i16 [ %last.i, %_ZN7nespick5range4rule10up_to_wide17h21047e627593025eE.exit.i ], [ %entries.1, %start ]
  %last.i = add nsw i16 %items.sroa.9.0.i29, -1
  %_5.i.i20 = icmp ugt i16 %last.i, 255
  br i1 %_5.i.i20, label %bb4.i.i, label %bb6.i.i.preheader
bb6.i.i.preheader:
  %top.sroa.0.0.i.i.lcssa = phi i8 [ %5, %bb4.i.i ], [ -1, %bb2.i ]
  %_3.i.i = lshr i8 %top.sroa.0.0.i.i.lcssa, 1
  %2 = or i8 %_3.i.i, %top.sroa.0.0.i.i.lcssa
  %_4.i27.i = lshr i8 %2, 2
  %3 = or i8 %_4.i27.i, %2
  %_7.i28.i = lshr i8 %3, 4
  %_0.i29.i = or i8 %_7.i28.i, %3
  br label %bb6.i.i
bb4.i.i:
  %4 = lshr i16 %last.i, 8
  %5 = trunc nuw nsw i16 %4 to i8
  br label %bb6.i.i.preheader
bb6.i.i:
  %_0.i6 = tail call noundef i8 %0() #16
  %_7.i.i = and i8 %_0.i6, %_0.i29.i
  %_0.i8.i.i = zext i8 %_7.i.i to i16
  br i1 %_5.i.i20, label %bb15.i.i, label %bb6.i.thread
bb15.i.i:
  %_19.i.i = shl nuw i16 %_0.i8.i.i, 8
  %_0.i = tail call noundef i8 %0() #16
  %_0.i.i.i = zext i8 %_0.i to i16
  %6 = or disjoint i16 %_19.i.i, %_0.i.i.i
  %_22.not.i.i = icmp ugt i16 %6, %last.i
  br i1 %_22.not.i.i, label %bb6.i.i.backedge, label %_ZN7nespick5range4rule10up_to_wide17h21047e627593025eE.exit.i
bb6.i.thread:
  %_0.i8.i.i.lcssa = phi i16 [ %_0.i8.i.i, %bb6.i.i ]
  %pa.i38 = getelementptr inbounds nuw i8, ptr %entries.0, i16 %_0.i8.i.i.lcssa
  %pb.i39 = getelementptr inbounds nuw i8, ptr %entries.0, i16 255
  %7 = load i8, ptr %pa.i38, align 1
  %8 = load i8, ptr %pb.i39, align 1
  store i8 %8, ptr %pa.i38, align 1
  store i8 %7, ptr %pb.i39, align 1
  br label %bb8.i
bb6.i.i.backedge:
  tail call void %1() #16
  br label %bb6.i.i
_ZN7nespick5range4rule10up_to_wide17h21047e627593025eE.exit.i:
  %.lcssa = phi i16 [ %6, %bb15.i.i ]
  %pa.i = getelementptr inbounds nuw i8, ptr %entries.0, i16 %.lcssa
  %pb.i = getelementptr inbounds nuw i8, ptr %entries.0, i16 %last.i
  %9 = load i8, ptr %pa.i, align 1
  %10 = load i8, ptr %pb.i, align 1
  store i8 %10, ptr %pa.i, align 1
  store i8 %9, ptr %pb.i, align 1
  br label %bb2.i
bb8.i:
  %items.sroa.9.0.i.lcssa49 = phi i16 [ 255, %bb6.i.thread ], [ %entries.1, %bb6.i ]
  %11 = trunc nuw i16 %items.sroa.9.0.i.lcssa49 to i8
  br label %bb1.i.i
bb1.i.i:
  %power.sroa.0.0.i.i = phi i8 [ -128, %bb8.i ], [ %12, %bb1.i.i ]
  %_2.not.i.i = icmp ult i8 %power.sroa.0.0.i.i, %11
  %12 = lshr i8 %power.sroa.0.0.i.i, 1
  br i1 %_2.not.i.i, label %bb10.i.preheader, label %bb1.i.i
bb10.i.preheader:
  %power.sroa.0.0.i.i.lcssa = phi i8 [ %power.sroa.0.0.i.i, %bb1.i.i ]
  %_0.i30.i = icmp samesign ugt i16 %items.sroa.9.0.i.lcssa49, 32
  br label %bb10.i
bb10.i:
  %power.sroa.0.0.i = phi i8 [ %16, %bb18.i ], [ %power.sroa.0.0.i.i.lcssa, %bb10.i.preheader ]
  %left.sroa.0.0.i = phi i8 [ %power.sroa.0.0.i, %bb18.i ], [ %11, %bb10.i.preheader ]
  %_22.i = shl i8 %power.sroa.0.0.i, 1
  %_0.i.i = add i8 %_22.i, -1
  br label %bb12.i
bb12.i:
  %left.sroa.0.1.i = phi i8 [ %left.sroa.0.0.i, %bb10.i ], [ %13, %_ZN7nespick5range4rule13among_several17h6548d7ec76652c24E.exit.i ]
  br label %bb1.i19.i
bb1.i19.i:
  %_0.i8 = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i8, %_0.i.i
  %_6.i.i = icmp ult i8 %value.i.i, %left.sroa.0.1.i
  br i1 %_6.i.i, label %_ZN7nespick5range4rule13among_several17h6548d7ec76652c24E.exit.i, label %bb4.i21.i
bb4.i21.i:
  br i1 %_0.i30.i, label %bb5.i.i, label %bb1.i19.i.backedge
bb1.i19.i.backedge:
  br label %bb1.i19.i
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i19.i.backedge
_ZN7nespick5range4rule13among_several17h6548d7ec76652c24E.exit.i:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i19.i ]
  %_0.i17.i = zext i8 %value.i.i.lcssa to i16
  %13 = add i8 %left.sroa.0.1.i, -1
  %_0.i.i16 = zext i8 %13 to i16
  %_0.i1.i = getelementptr inbounds nuw i8, ptr %entries.0, i16 %_0.i17.i
  %_0.i.i1 = getelementptr inbounds nuw i8, ptr %entries.0, i16 %_0.i.i16
  %14 = load i8, ptr %_0.i1.i, align 1
  %15 = load i8, ptr %_0.i.i1, align 1
  store i8 %15, ptr %_0.i1.i, align 1
  store i8 %14, ptr %_0.i.i1, align 1
  %_34.i = icmp eq i8 %13, %power.sroa.0.0.i
  br i1 %_34.i, label %bb18.i, label %bb12.i
bb18.i:
  %16 = lshr i8 %power.sroa.0.0.i, 1
  %17 = icmp eq i8 %16, 0
  br i1 %17, label %_ZN7nespick5slice12shuffle_rule3any17h9178b666014cd08cE.exit, label %bb10.i
_ZN7nespick5slice12shuffle_rule3any17h9178b666014cd08cE.exit:
  ret void
}

define dso_local noundef i8 @steady_weighted_next(i8 noundef %first, i8 noundef %last, i1 noundef zeroext %is_crowded, ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %highs.0, i16 noundef range(i16 0, -32768) %highs.1, ptr noalias noundef nonnull readonly align 1 captures(none) %lows.0, i16 noundef range(i16 0, -32768) %lows.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readnone captures(none) %1) unnamed_addr #2 {
start:
  %_7.i = icmp eq i8 %first, %last
  %_9.i = sub i8 %last, %first
  %_8.i = icmp ugt i8 %_9.i, 15
  %or.cond.i = or i1 %_7.i, %_8.i
  br i1 %or.cond.i, label %bb3.i, label %bb5.i
bb3.i:
  br i1 %_7.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb2.i6
bb2.i6:
  %_0.i190 = tail call noundef i8 %0() #16
  %_7.i.i = icmp ult i8 %_9.i, 96
  br i1 %_7.i.i, label %bb2.i.i, label %bb28.i.i
bb28.i.i:
  %index.sroa.0.0.i.i933 = phi i8 [ %index.sroa.0.1.i.i, %bb32.i.i ], [ %first, %bb2.i6 ]
  %last.sroa.0.0.i.i932 = phi i8 [ %last.sroa.0.1.i.i, %bb32.i.i ], [ %last, %bb2.i6 ]
  %_37.i.i = sub i8 %last.sroa.0.0.i.i932, %index.sroa.0.0.i.i933
  %_36.i.i = lshr i8 %_37.i.i, 1
  %middle.i.i = add i8 %_36.i.i, %index.sroa.0.0.i.i933
  %_0.i.i.i198 = zext i8 %middle.i.i to i16
  %_6.i.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i.i198
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i2.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i198
  %_0.i.i = load i8, ptr %_0.i.i2.i, align 1
  %_0.i199 = icmp ugt i8 %_0.i190, %_0.i.i
  br i1 %_0.i199, label %bb30.i.i, label %bb32.i.i
bb30.i.i:
  %2 = add i8 %middle.i.i, 1
  br label %bb32.i.i
bb32.i.i:
  %last.sroa.0.1.i.i = phi i8 [ %last.sroa.0.0.i.i932, %bb30.i.i ], [ %middle.i.i, %bb28.i.i ]
  %index.sroa.0.1.i.i = phi i8 [ %2, %bb30.i.i ], [ %index.sroa.0.0.i.i933, %bb28.i.i ]
  %_31.not.i.i = icmp eq i8 %index.sroa.0.1.i.i, %last.sroa.0.1.i.i
  br i1 %_31.not.i.i, label %_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i.loopexit985, label %bb28.i.i
bb12.i.i:
  br i1 %is_quartered.i.i, label %bb13.i.i, label %bb17.i.i
bb2.i.i:
  %_10.i.i = lshr i8 %_9.i, 1
  %middle1.i.i = add i8 %_10.i.i, %first
  %quarter.i.i = lshr i8 %_9.i, 2
  %is_quartered.i.i = icmp samesign ugt i8 %_9.i, 23
  %_0.i.i.i204 = zext i8 %middle1.i.i to i16
  %_6.i.i.i205 = icmp samesign ugt i16 %highs.1, %_0.i.i.i204
  tail call void @llvm.assume(i1 %_6.i.i.i205)
  %_0.i.i2.i206 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i204
  %_0.i.i207 = load i8, ptr %_0.i.i2.i206, align 1
  %_0.i208 = icmp ugt i8 %_0.i190, %_0.i.i207
  br i1 %_0.i208, label %bb4.i.i, label %bb12.i.i
bb4.i.i:
  br i1 %is_quartered.i.i, label %bb5.i.i, label %bb9.i.i
bb17.i.i:
  %_0.i16.i.i = add i8 %first, -1
  br label %bb21.i.i.preheader
bb13.i.i:
  %_24.i.i = add i8 %quarter.i.i, %first
  %_0.i.i.i213 = zext i8 %_24.i.i to i16
  %_6.i.i.i214 = icmp samesign ugt i16 %highs.1, %_0.i.i.i213
  tail call void @llvm.assume(i1 %_6.i.i.i214)
  %_0.i.i2.i215 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i213
  %_0.i.i216 = load i8, ptr %_0.i.i2.i215, align 1
  %_0.i217 = icmp ugt i8 %_0.i190, %_0.i.i216
  br i1 %_0.i217, label %bb21.i.i.preheader, label %bb17.i.i
bb9.i.i:
  br label %bb21.i.i.preheader
bb5.i.i:
  %3 = add i8 %middle1.i.i, %quarter.i.i
  %_0.i.i.i222 = zext i8 %3 to i16
  %_6.i.i.i223 = icmp samesign ugt i16 %highs.1, %_0.i.i.i222
  tail call void @llvm.assume(i1 %_6.i.i.i223)
  %_0.i.i2.i224 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i222
  %_0.i.i225 = load i8, ptr %_0.i.i2.i224, align 1
  %_0.i226 = icmp ugt i8 %_0.i190, %_0.i.i225
  br i1 %_0.i226, label %bb21.i.i.preheader, label %bb9.i.i
bb21.i.i.preheader:
  %index.sroa.0.2.i.i.ph = phi i8 [ %3, %bb5.i.i ], [ %middle1.i.i, %bb9.i.i ], [ %_0.i16.i.i, %bb17.i.i ], [ %_24.i.i, %bb13.i.i ]
  br label %bb21.i.i
bb21.i.i:
  %index.sroa.0.2.i.i = phi i8 [ %_0.i.i.i, %bb21.i.i ], [ %index.sroa.0.2.i.i.ph, %bb21.i.i.preheader ]
  %_0.i.i.i = add i8 %index.sroa.0.2.i.i, 1
  %_0.i.i.i231 = zext i8 %_0.i.i.i to i16
  %_6.i.i.i232 = icmp samesign ugt i16 %highs.1, %_0.i.i.i231
  tail call void @llvm.assume(i1 %_6.i.i.i232)
  %_0.i.i2.i233 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i231
  %_0.i.i234 = load i8, ptr %_0.i.i2.i233, align 1
  %_0.i235 = icmp ugt i8 %_0.i190, %_0.i.i234
  br i1 %_0.i235, label %bb21.i.i, label %_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i
_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i.loopexit985:
  %last.sroa.0.1.i.i.lcssa = phi i8 [ %last.sroa.0.1.i.i, %bb32.i.i ]
  %.pre = zext i8 %last.sroa.0.1.i.i.lcssa to i16
  br label %_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i
_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i:
  %_0.i.i166.pre-phi = phi i16 [ %.pre, %_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i.loopexit985 ], [ %_0.i.i.i231, %bb21.i.i ]
  %_0.sroa.0.0.i.i = phi i8 [ %last.sroa.0.1.i.i.lcssa, %_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i.loopexit985 ], [ %_0.i.i.i, %bb21.i.i ]
  %_6.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i166.pre-phi
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i236 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i166.pre-phi
  %_0.i179 = load i8, ptr %_0.i.i236, align 1
  %_4.i.i = icmp eq i8 %_0.i190, %_0.i179
  br i1 %_4.i.i, label %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i:
  %_6.i.i237 = icmp samesign ugt i16 %lows.1, %_0.i.i166.pre-phi
  tail call void @llvm.assume(i1 %_6.i.i237)
  %_0.i.i238 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i166.pre-phi
  %_0.i187 = load i8, ptr %_0.i.i238, align 1
  %.not929 = icmp eq i8 %_0.i187, -1
  br i1 %.not929, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb6.i
bb6.i:
  tail call void asm sideeffect "", "~{memory}"() #16
  %_0.i188 = tail call noundef i8 %0() #16
  br i1 %is_crowded, label %bb12.i, label %bb8.i
bb8.i:
  %_17.i = icmp ugt i8 %_0.i188, %_0.i187
  %_0.i.i8 = zext i1 %_17.i to i8
  %4 = add i8 %_0.sroa.0.0.i.i, %_0.i.i8
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb12.i:
  %index.sroa.0.1.i = phi i8 [ %5, %bb16.i11 ], [ %_0.sroa.0.0.i.i, %bb6.i ]
  %_0.i.i162 = zext i8 %index.sroa.0.1.i to i16
  %_6.i.i241 = icmp samesign ugt i16 %highs.1, %_0.i.i162
  tail call void @llvm.assume(i1 %_6.i.i241)
  %_0.i.i242 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i162
  %_0.i183 = load i8, ptr %_0.i.i242, align 1
  %_19.i = icmp eq i8 %_0.i190, %_0.i183
  br i1 %_19.i, label %bb14.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb14.i:
  %_6.i.i243 = icmp samesign ugt i16 %lows.1, %_0.i.i162
  tail call void @llvm.assume(i1 %_6.i.i243)
  %_0.i.i244 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i162
  %_0.i185 = load i8, ptr %_0.i.i244, align 1
  %_22.i = icmp ugt i8 %_0.i188, %_0.i185
  br i1 %_22.i, label %bb16.i11, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb16.i11:
  %5 = add i8 %index.sroa.0.1.i, 1
  br label %bb12.i
bb5.i:
  %_0.i194 = tail call noundef i8 %0() #16
  %_5.i22 = lshr i8 %_9.i, 1
  %middle.i23 = add i8 %_5.i22, %first
  %_0.i.i7.i = zext i8 %middle.i23 to i16
  %_6.i.i.i399 = icmp samesign ugt i16 %highs.1, %_0.i.i7.i
  tail call void @llvm.assume(i1 %_6.i.i.i399)
  %_0.i.i17.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i7.i
  %_0.i12.i = load i8, ptr %_0.i.i17.i, align 1
  br i1 %is_crowded, label %bb1.i25, label %bb1.i
bb80.i:
  %_93.i = lshr i8 %_9.i, 2
  %middle1.i = add i8 %_93.i, %first
  %_95.not.i = icmp eq i8 %_5.i22, 0
  br i1 %_95.not.i, label %bb119.i, label %bb81.i
bb1.i:
  %_3.i252.not = icmp ugt i8 %_0.i194, %_0.i12.i
  br i1 %_3.i252.not, label %bb8.i16, label %bb80.i
bb8.i16:
  %_15.i = add i8 %middle.i23, 1
  %_17.i17 = sub i8 %last, %_15.i
  %_16.i = lshr i8 %_17.i17, 1
  %middle15.i = add i8 %_16.i, %_15.i
  %_18.not.i = icmp eq i8 %_15.i, %last
  br i1 %_18.not.i, label %bb67.i.thread, label %bb10.i
bb119.i:
  %_137.i = lshr i8 %_9.i, 3
  %middle3.i = add i8 %_137.i, %first
  %_139.not.i = icmp eq i8 %_93.i, 0
  br i1 %_139.not.i, label %bb138.i, label %bb120.i
bb81.i:
  %_0.i.i.i258 = zext i8 %middle1.i to i16
  %_6.i.i.i259 = icmp samesign ugt i16 %highs.1, %_0.i.i.i258
  tail call void @llvm.assume(i1 %_6.i.i.i259)
  %_0.i.i2.i260 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i258
  %_0.i.i261 = load i8, ptr %_0.i.i2.i260, align 1
  %_3.i262.not = icmp ugt i8 %_0.i194, %_0.i.i261
  br i1 %_3.i262.not, label %bb87.i, label %bb119.i
bb87.i:
  %_103.i = add i8 %middle1.i, 1
  %_105.i = sub i8 %middle.i23, %_103.i
  %_104.i = lshr i8 %_105.i, 1
  %middle9.i = add i8 %_104.i, %_103.i
  %_106.not.i = icmp eq i8 %_103.i, %middle.i23
  br i1 %_106.not.i, label %bb67.i.thread, label %bb89.i
bb138.i:
  %_161.not.i = icmp eq i8 %_137.i, 0
  br i1 %_161.not.i, label %bb67.i.thread, label %bb139.i
bb120.i:
  %_0.i.i.i268 = zext i8 %middle3.i to i16
  %_6.i.i.i269 = icmp samesign ugt i16 %highs.1, %_0.i.i.i268
  tail call void @llvm.assume(i1 %_6.i.i.i269)
  %_0.i.i2.i270 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i268
  %_0.i.i271 = load i8, ptr %_0.i.i2.i270, align 1
  %_3.i272.not = icmp ugt i8 %_0.i194, %_0.i.i271
  br i1 %_3.i272.not, label %bb126.i, label %bb138.i
bb126.i:
  %_147.i = add i8 %middle3.i, 1
  %_149.i = sub i8 %middle1.i, %_147.i
  %_148.i = lshr i8 %_149.i, 1
  %middle7.i = add i8 %_148.i, %_147.i
  %_150.not.i = icmp eq i8 %_147.i, %middle1.i
  br i1 %_150.not.i, label %bb67.i.thread, label %bb128.i
bb139.i:
  %_0.i.i.i278 = zext i8 %first to i16
  %_6.i.i.i279 = icmp samesign ugt i16 %highs.1, %_0.i.i.i278
  tail call void @llvm.assume(i1 %_6.i.i.i279)
  %_0.i.i2.i280 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i278
  %_0.i.i281 = load i8, ptr %_0.i.i2.i280, align 1
  %_3.i282.not = icmp ugt i8 %_0.i194, %_0.i.i281
  br i1 %_3.i282.not, label %bb145.i, label %bb67.i.thread
bb145.i:
  %_168.i = add i8 %first, 1
  br label %bb67.i.thread
bb128.i:
  %_0.i.i.i288 = zext i8 %middle7.i to i16
  %_6.i.i.i289 = icmp samesign ugt i16 %highs.1, %_0.i.i.i288
  tail call void @llvm.assume(i1 %_6.i.i.i289)
  %_0.i.i2.i290 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i288
  %_0.i.i291 = load i8, ptr %_0.i.i2.i290, align 1
  %_3.i292.not = icmp ugt i8 %_0.i194, %_0.i.i291
  br i1 %_3.i292.not, label %bb134.i, label %bb67.i.thread
bb134.i:
  %_157.i = add i8 %middle7.i, 1
  br label %bb67.i.thread
bb107.i:
  %_126.i = lshr i8 %_105.i, 2
  %middle11.i = add i8 %_126.i, %_103.i
  %_128.not.i = icmp eq i8 %_104.i, 0
  br i1 %_128.not.i, label %bb67.i.thread, label %bb108.i
bb89.i:
  %_0.i.i.i298 = zext i8 %middle9.i to i16
  %_6.i.i.i299 = icmp samesign ugt i16 %highs.1, %_0.i.i.i298
  tail call void @llvm.assume(i1 %_6.i.i.i299)
  %_0.i.i2.i300 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i298
  %_0.i.i301 = load i8, ptr %_0.i.i2.i300, align 1
  %_3.i302.not = icmp ugt i8 %_0.i194, %_0.i.i301
  br i1 %_3.i302.not, label %bb95.i, label %bb107.i
bb95.i:
  %_114.i = add i8 %middle9.i, 1
  %_116.i = sub i8 %middle.i23, %_114.i
  %_115.i = lshr i8 %_116.i, 1
  %middle13.i = add i8 %_115.i, %_114.i
  %_117.not.i = icmp eq i8 %_114.i, %middle.i23
  br i1 %_117.not.i, label %bb67.i.thread, label %bb97.i
bb108.i:
  %_0.i.i.i308 = zext i8 %middle11.i to i16
  %_6.i.i.i309 = icmp samesign ugt i16 %highs.1, %_0.i.i.i308
  tail call void @llvm.assume(i1 %_6.i.i.i309)
  %_0.i.i2.i310 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i308
  %_0.i.i311 = load i8, ptr %_0.i.i2.i310, align 1
  %_3.i312.not = icmp ugt i8 %_0.i194, %_0.i.i311
  br i1 %_3.i312.not, label %bb114.i, label %bb67.i.thread
bb114.i:
  %_135.i = add i8 %middle11.i, 1
  br label %bb67.i.thread
bb97.i:
  %_0.i.i.i318 = zext i8 %middle13.i to i16
  %_6.i.i.i319 = icmp samesign ugt i16 %highs.1, %_0.i.i.i318
  tail call void @llvm.assume(i1 %_6.i.i.i319)
  %_0.i.i2.i320 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i318
  %_0.i.i321 = load i8, ptr %_0.i.i2.i320, align 1
  %_3.i322.not = icmp ugt i8 %_0.i194, %_0.i.i321
  br i1 %_3.i322.not, label %bb103.i, label %bb67.i.thread
bb103.i:
  %_124.i = add i8 %middle13.i, 1
  br label %bb67.i.thread
bb48.i:
  %_60.i = lshr i8 %_17.i17, 2
  %middle17.i = add i8 %_60.i, %_15.i
  %_62.not.i = icmp eq i8 %_16.i, 0
  br i1 %_62.not.i, label %bb67.i, label %bb49.i
bb10.i:
  %_0.i.i.i328 = zext i8 %middle15.i to i16
  %_6.i.i.i329 = icmp samesign ugt i16 %highs.1, %_0.i.i.i328
  tail call void @llvm.assume(i1 %_6.i.i.i329)
  %_0.i.i2.i330 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i328
  %_0.i.i331 = load i8, ptr %_0.i.i2.i330, align 1
  %_3.i332.not = icmp ugt i8 %_0.i194, %_0.i.i331
  br i1 %_3.i332.not, label %bb16.i19, label %bb48.i
bb16.i19:
  %_26.i = add i8 %middle15.i, 1
  %_28.i = sub i8 %last, %_26.i
  %_27.i = lshr i8 %_28.i, 1
  %middle23.i = add i8 %_27.i, %_26.i
  %_29.not.i = icmp eq i8 %_26.i, %last
  br i1 %_29.not.i, label %bb67.i.thread, label %bb18.i
bb67.i:
  %_82.i = lshr i8 %_17.i17, 3
  %middle19.i = add i8 %_82.i, %_15.i
  %_84.not.i = icmp eq i8 %_60.i, 0
  br i1 %_84.not.i, label %bb67.i.thread, label %bb68.i
bb49.i:
  %_0.i.i.i338 = zext i8 %middle17.i to i16
  %_6.i.i.i339 = icmp samesign ugt i16 %highs.1, %_0.i.i.i338
  tail call void @llvm.assume(i1 %_6.i.i.i339)
  %_0.i.i2.i340 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i338
  %_0.i.i341 = load i8, ptr %_0.i.i2.i340, align 1
  %_3.i342.not = icmp ugt i8 %_0.i194, %_0.i.i341
  br i1 %_3.i342.not, label %bb55.i, label %bb67.i
bb55.i:
  %_70.i = add i8 %middle17.i, 1
  %_72.i = sub i8 %middle15.i, %_70.i
  %_71.i = lshr i8 %_72.i, 1
  %middle21.i = add i8 %_71.i, %_70.i
  %_73.not.i = icmp eq i8 %_70.i, %middle15.i
  br i1 %_73.not.i, label %bb67.i.thread, label %bb57.i
bb68.i:
  %_0.i.i.i348 = zext i8 %middle19.i to i16
  %_6.i.i.i349 = icmp samesign ugt i16 %highs.1, %_0.i.i.i348
  tail call void @llvm.assume(i1 %_6.i.i.i349)
  %_0.i.i2.i350 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i348
  %_0.i.i351 = load i8, ptr %_0.i.i2.i350, align 1
  %_3.i352.not = icmp ugt i8 %_0.i194, %_0.i.i351
  br i1 %_3.i352.not, label %bb74.i, label %bb67.i.thread
bb74.i:
  %_91.i = add i8 %middle19.i, 1
  br label %bb67.i.thread
bb57.i:
  %_0.i.i.i358 = zext i8 %middle21.i to i16
  %_6.i.i.i359 = icmp samesign ugt i16 %highs.1, %_0.i.i.i358
  tail call void @llvm.assume(i1 %_6.i.i.i359)
  %_0.i.i2.i360 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i358
  %_0.i.i361 = load i8, ptr %_0.i.i2.i360, align 1
  %_3.i362.not = icmp ugt i8 %_0.i194, %_0.i.i361
  br i1 %_3.i362.not, label %bb63.i, label %bb67.i.thread
bb63.i:
  %_80.i = add i8 %middle21.i, 1
  br label %bb67.i.thread
bb36.i:
  %_49.i = lshr i8 %_28.i, 2
  %middle25.i = add i8 %_49.i, %_26.i
  %_51.not.i = icmp eq i8 %_27.i, 0
  br i1 %_51.not.i, label %bb67.i.thread, label %bb37.i
bb18.i:
  %_0.i.i.i368 = zext i8 %middle23.i to i16
  %_6.i.i.i369 = icmp samesign ugt i16 %highs.1, %_0.i.i.i368
  tail call void @llvm.assume(i1 %_6.i.i.i369)
  %_0.i.i2.i370 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i368
  %_0.i.i371 = load i8, ptr %_0.i.i2.i370, align 1
  %_3.i372.not = icmp ugt i8 %_0.i194, %_0.i.i371
  br i1 %_3.i372.not, label %bb24.i, label %bb36.i
bb24.i:
  %_37.i = add i8 %middle23.i, 1
  %_39.i = sub i8 %last, %_37.i
  %_38.i = lshr i8 %_39.i, 1
  %middle27.i = add i8 %_38.i, %_37.i
  %_40.not.i = icmp eq i8 %_37.i, %last
  br i1 %_40.not.i, label %bb67.i.thread, label %bb26.i
bb37.i:
  %_0.i.i.i378 = zext i8 %middle25.i to i16
  %_6.i.i.i379 = icmp samesign ugt i16 %highs.1, %_0.i.i.i378
  tail call void @llvm.assume(i1 %_6.i.i.i379)
  %_0.i.i2.i380 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i378
  %_0.i.i381 = load i8, ptr %_0.i.i2.i380, align 1
  %_3.i382.not = icmp ugt i8 %_0.i194, %_0.i.i381
  br i1 %_3.i382.not, label %bb43.i, label %bb67.i.thread
bb43.i:
  %_58.i = add i8 %middle25.i, 1
  br label %bb67.i.thread
bb26.i:
  %_0.i.i.i388 = zext i8 %middle27.i to i16
  %_6.i.i.i389 = icmp samesign ugt i16 %highs.1, %_0.i.i.i388
  tail call void @llvm.assume(i1 %_6.i.i.i389)
  %_0.i.i2.i390 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i.i388
  %_0.i.i391 = load i8, ptr %_0.i.i2.i390, align 1
  %_3.i392.not = icmp ugt i8 %_0.i194, %_0.i.i391
  br i1 %_3.i392.not, label %bb32.i, label %bb67.i.thread
bb32.i:
  %_47.i = add i8 %middle27.i, 1
  br label %bb67.i.thread
bb67.i.thread:
  %6 = phi i8 [ %last, %bb16.i19 ], [ %last, %bb24.i ], [ %_26.i, %bb36.i ], [ %middle15.i, %bb55.i ], [ %_15.i, %bb67.i ], [ %middle.i23, %bb95.i ], [ %_103.i, %bb107.i ], [ %middle1.i, %bb126.i ], [ %first, %bb138.i ], [ %_168.i, %bb145.i ], [ %first, %bb139.i ], [ %_157.i, %bb134.i ], [ %_147.i, %bb128.i ], [ %_135.i, %bb114.i ], [ %_103.i, %bb108.i ], [ %_124.i, %bb103.i ], [ %last, %bb8.i16 ], [ %_114.i, %bb97.i ], [ %_91.i, %bb74.i ], [ %_15.i, %bb68.i ], [ %_80.i, %bb63.i ], [ %_37.i, %bb26.i ], [ %_70.i, %bb57.i ], [ %_58.i, %bb43.i ], [ %_26.i, %bb37.i ], [ %_47.i, %bb32.i ], [ %middle.i23, %bb87.i ]
  %_0.i.i170 = zext i8 %6 to i16
  %_6.i.i394 = icmp samesign ugt i16 %highs.1, %_0.i.i170
  tail call void @llvm.assume(i1 %_6.i.i394)
  %_0.i.i395 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i170
  %_0.i175 = load i8, ptr %_0.i.i395, align 1
  %_4.i = icmp eq i8 %_0.i194, %_0.i175
  br i1 %_4.i, label %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit:
  %_6.i.i396 = icmp samesign ugt i16 %lows.1, %_0.i.i170
  tail call void @llvm.assume(i1 %_6.i.i396)
  %_0.i.i397 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i170
  %_0.i177 = load i8, ptr %_0.i.i397, align 1
  %.not = icmp eq i8 %_0.i177, -1
  br i1 %.not, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb11.i
bb80.i27:
  %_93.i28 = lshr i8 %_9.i, 2
  %middle1.i29 = add i8 %_93.i28, %first
  %_95.not.i30 = icmp eq i8 %_5.i22, 0
  br i1 %_95.not.i30, label %bb119.i33, label %bb81.i31
bb1.i25:
  %_3.i400 = icmp ult i8 %_0.i194, %_0.i12.i
  br i1 %_3.i400, label %bb80.i27, label %bb3.i401
bb3.i401:
  %_4.i.i402 = icmp eq i8 %_0.i194, %_0.i12.i
  br i1 %_4.i.i402, label %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i406, label %bb8.i93
_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i406:
  %_6.i.i20.i = icmp samesign ugt i16 %lows.1, %_0.i.i7.i
  tail call void @llvm.assume(i1 %_6.i.i20.i)
  %_0.i.i21.i = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i7.i
  %_0.i16.i = load i8, ptr %_0.i.i21.i, align 1
  %.not.i = icmp eq i8 %_0.i16.i, -1
  br i1 %.not.i, label %bb80.i27, label %bb1.i.i.i
bb8.i93:
  %_15.i94 = add i8 %middle.i23, 1
  %_17.i95 = sub i8 %last, %_15.i94
  %_16.i96 = lshr i8 %_17.i95, 1
  %middle15.i97 = add i8 %_16.i96, %_15.i94
  %_18.not.i98 = icmp eq i8 %_15.i94, %last
  br i1 %_18.not.i98, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb10.i99
bb119.i33:
  %_137.i34 = lshr i8 %_9.i, 3
  %middle3.i35 = add i8 %_137.i34, %first
  %_139.not.i36 = icmp eq i8 %_93.i28, 0
  br i1 %_139.not.i36, label %bb138.i39, label %bb120.i37
bb81.i31:
  %_0.i.i7.i415 = zext i8 %middle1.i29 to i16
  %_6.i.i.i416 = icmp samesign ugt i16 %highs.1, %_0.i.i7.i415
  tail call void @llvm.assume(i1 %_6.i.i.i416)
  %_0.i.i17.i417 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i7.i415
  %_0.i12.i418 = load i8, ptr %_0.i.i17.i417, align 1
  %_3.i419 = icmp ult i8 %_0.i194, %_0.i12.i418
  br i1 %_3.i419, label %bb119.i33, label %bb3.i420
bb3.i420:
  %_4.i.i421 = icmp eq i8 %_0.i194, %_0.i12.i418
  br i1 %_4.i.i421, label %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i426, label %bb87.i63
_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i426:
  %_6.i.i20.i427 = icmp samesign ugt i16 %lows.1, %_0.i.i7.i415
  tail call void @llvm.assume(i1 %_6.i.i20.i427)
  %_0.i.i21.i428 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i7.i415
  %_0.i16.i429 = load i8, ptr %_0.i.i21.i428, align 1
  %.not.i430 = icmp eq i8 %_0.i16.i429, -1
  br i1 %.not.i430, label %bb119.i33, label %bb1.i.i.i
bb87.i63:
  %_103.i64 = add i8 %middle1.i29, 1
  %_105.i65 = sub i8 %middle.i23, %_103.i64
  %_104.i66 = lshr i8 %_105.i65, 1
  %middle9.i67 = add i8 %_104.i66, %_103.i64
  %_106.not.i68 = icmp eq i8 %_103.i64, %middle.i23
  br i1 %_106.not.i68, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb89.i69
bb138.i39:
  %_161.not.i42 = icmp eq i8 %_137.i34, 0
  br i1 %_161.not.i42, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb139.i43
bb120.i37:
  %_0.i.i7.i440 = zext i8 %middle3.i35 to i16
  %_6.i.i.i441 = icmp samesign ugt i16 %highs.1, %_0.i.i7.i440
  tail call void @llvm.assume(i1 %_6.i.i.i441)
  %_0.i.i17.i442 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i7.i440
  %_0.i12.i443 = load i8, ptr %_0.i.i17.i442, align 1
  %_3.i444 = icmp ult i8 %_0.i194, %_0.i12.i443
  br i1 %_3.i444, label %bb138.i39, label %bb3.i445
bb3.i445:
  %_4.i.i446 = icmp eq i8 %_0.i194, %_0.i12.i443
  br i1 %_4.i.i446, label %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i451, label %bb126.i51
_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i451:
  %_6.i.i20.i452 = icmp samesign ugt i16 %lows.1, %_0.i.i7.i440
  tail call void @llvm.assume(i1 %_6.i.i20.i452)
  %_0.i.i21.i453 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i7.i440
  %_0.i16.i454 = load i8, ptr %_0.i.i21.i453, align 1
  %.not.i455 = icmp eq i8 %_0.i16.i454, -1
  br i1 %.not.i455, label %bb138.i39, label %bb1.i.i.i
bb126.i51:
  %_147.i52 = add i8 %middle3.i35, 1
  %_149.i53 = sub i8 %middle1.i29, %_147.i52
  %_148.i54 = lshr i8 %_149.i53, 1
  %middle7.i55 = add i8 %_148.i54, %_147.i52
  %_150.not.i56 = icmp eq i8 %_147.i52, %middle1.i29
  br i1 %_150.not.i56, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb128.i57
bb139.i43:
  %_0.i.i7.i465 = zext i8 %first to i16
  %_6.i.i.i466 = icmp samesign ugt i16 %highs.1, %_0.i.i7.i465
  tail call void @llvm.assume(i1 %_6.i.i.i466)
  %_0.i.i17.i467 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i7.i465
  %_0.i12.i468 = load i8, ptr %_0.i.i17.i467, align 1
  %_3.i469 = icmp ult i8 %_0.i194, %_0.i12.i468
  br i1 %_3.i469, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb3.i470
bb3.i470:
  %_4.i.i471 = icmp eq i8 %_0.i194, %_0.i12.i468
  br i1 %_4.i.i471, label %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i476, label %bb145.i48
_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i476:
  %_6.i.i20.i477 = icmp samesign ugt i16 %lows.1, %_0.i.i7.i465
  tail call void @llvm.assume(i1 %_6.i.i20.i477)
  %_0.i.i21.i478 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i7.i465
  %_0.i16.i479 = load i8, ptr %_0.i.i21.i478, align 1
  %.not.i480 = icmp eq i8 %_0.i16.i479, -1
  br i1 %.not.i480, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb1.i.i.i
bb145.i48:
  %_168.i49 = add i8 %first, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb128.i57:
  %_0.i.i7.i490 = zext i8 %middle7.i55 to i16
  %_6.i.i.i491 = icmp samesign ugt i16 %highs.1, %_0.i.i7.i490
  tail call void @llvm.assume(i1 %_6.i.i.i491)
  %_0.i.i17.i492 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i7.i490
  %_0.i12.i493 = load i8, ptr %_0.i.i17.i492, align 1
  %_3.i494 = icmp ult i8 %_0.i194, %_0.i12.i493
  br i1 %_3.i494, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb3.i495
bb3.i495:
  %_4.i.i496 = icmp eq i8 %_0.i194, %_0.i12.i493
  br i1 %_4.i.i496, label %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i501, label %bb134.i60
_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i501:
  %_6.i.i20.i502 = icmp samesign ugt i16 %lows.1, %_0.i.i7.i490
  tail call void @llvm.assume(i1 %_6.i.i20.i502)
  %_0.i.i21.i503 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i7.i490
  %_0.i16.i504 = load i8, ptr %_0.i.i21.i503, align 1
  %.not.i505 = icmp eq i8 %_0.i16.i504, -1
  br i1 %.not.i505, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb1.i.i.i
bb134.i60:
  %_157.i61 = add i8 %middle7.i55, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb107.i71:
  %_126.i72 = lshr i8 %_105.i65, 2
  %middle11.i73 = add i8 %_126.i72, %_103.i64
  %_128.not.i74 = icmp eq i8 %_104.i66, 0
  br i1 %_128.not.i74, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb108.i75
bb89.i69:
  %_0.i.i7.i515 = zext i8 %middle9.i67 to i16
  %_6.i.i.i516 = icmp samesign ugt i16 %highs.1, %_0.i.i7.i515
  tail call void @llvm.assume(i1 %_6.i.i.i516)
  %_0.i.i17.i517 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i7.i515
  %_0.i12.i518 = load i8, ptr %_0.i.i17.i517, align 1
  %_3.i519 = icmp ult i8 %_0.i194, %_0.i12.i518
  br i1 %_3.i519, label %bb107.i71, label %bb3.i520
bb3.i520:
  %_4.i.i521 = icmp eq i8 %_0.i194, %_0.i12.i518
  br i1 %_4.i.i521, label %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i526, label %bb95.i81
_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i526:
  %_6.i.i20.i527 = icmp samesign ugt i16 %lows.1, %_0.i.i7.i515
  tail call void @llvm.assume(i1 %_6.i.i20.i527)
  %_0.i.i21.i528 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i7.i515
  %_0.i16.i529 = load i8, ptr %_0.i.i21.i528, align 1
  %.not.i530 = icmp eq i8 %_0.i16.i529, -1
  br i1 %.not.i530, label %bb107.i71, label %bb1.i.i.i
bb95.i81:
  %_114.i82 = add i8 %middle9.i67, 1
  %_116.i83 = sub i8 %middle.i23, %_114.i82
  %_115.i84 = lshr i8 %_116.i83, 1
  %middle13.i85 = add i8 %_115.i84, %_114.i82
  %_117.not.i86 = icmp eq i8 %_114.i82, %middle.i23
  br i1 %_117.not.i86, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb97.i87
bb108.i75:
  %_0.i.i7.i540 = zext i8 %middle11.i73 to i16
  %_6.i.i.i541 = icmp samesign ugt i16 %highs.1, %_0.i.i7.i540
  tail call void @llvm.assume(i1 %_6.i.i.i541)
  %_0.i.i17.i542 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i7.i540
  %_0.i12.i543 = load i8, ptr %_0.i.i17.i542, align 1
  %_3.i544 = icmp ult i8 %_0.i194, %_0.i12.i543
  br i1 %_3.i544, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb3.i545
bb3.i545:
  %_4.i.i546 = icmp eq i8 %_0.i194, %_0.i12.i543
  br i1 %_4.i.i546, label %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i551, label %bb114.i78
_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i551:
  %_6.i.i20.i552 = icmp samesign ugt i16 %lows.1, %_0.i.i7.i540
  tail call void @llvm.assume(i1 %_6.i.i20.i552)
  %_0.i.i21.i553 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i7.i540
  %_0.i16.i554 = load i8, ptr %_0.i.i21.i553, align 1
  %.not.i555 = icmp eq i8 %_0.i16.i554, -1
  br i1 %.not.i555, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb1.i.i.i
bb114.i78:
  %_135.i79 = add i8 %middle11.i73, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb97.i87:
  %_0.i.i7.i565 = zext i8 %middle13.i85 to i16
  %_6.i.i.i566 = icmp samesign ugt i16 %highs.1, %_0.i.i7.i565
  tail call void @llvm.assume(i1 %_6.i.i.i566)
  %_0.i.i17.i567 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i7.i565
  %_0.i12.i568 = load i8, ptr %_0.i.i17.i567, align 1
  %_3.i569 = icmp ult i8 %_0.i194, %_0.i12.i568
  br i1 %_3.i569, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb3.i570
bb3.i570:
  %_4.i.i571 = icmp eq i8 %_0.i194, %_0.i12.i568
  br i1 %_4.i.i571, label %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i576, label %bb103.i90
_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i576:
  %_6.i.i20.i577 = icmp samesign ugt i16 %lows.1, %_0.i.i7.i565
  tail call void @llvm.assume(i1 %_6.i.i20.i577)
  %_0.i.i21.i578 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i7.i565
  %_0.i16.i579 = load i8, ptr %_0.i.i21.i578, align 1
  %.not.i580 = icmp eq i8 %_0.i16.i579, -1
  br i1 %.not.i580, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb1.i.i.i
bb103.i90:
  %_124.i91 = add i8 %middle13.i85, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb48.i101:
  %_60.i102 = lshr i8 %_17.i95, 2
  %middle17.i103 = add i8 %_60.i102, %_15.i94
  %_62.not.i104 = icmp eq i8 %_16.i96, 0
  br i1 %_62.not.i104, label %bb67.i107, label %bb49.i105
bb10.i99:
  %_0.i.i7.i590 = zext i8 %middle15.i97 to i16
  %_6.i.i.i591 = icmp samesign ugt i16 %highs.1, %_0.i.i7.i590
  tail call void @llvm.assume(i1 %_6.i.i.i591)
  %_0.i.i17.i592 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i7.i590
  %_0.i12.i593 = load i8, ptr %_0.i.i17.i592, align 1
  %_3.i594 = icmp ult i8 %_0.i194, %_0.i12.i593
  br i1 %_3.i594, label %bb48.i101, label %bb3.i595
bb3.i595:
  %_4.i.i596 = icmp eq i8 %_0.i194, %_0.i12.i593
  br i1 %_4.i.i596, label %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i601, label %bb16.i129
_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i601:
  %_6.i.i20.i602 = icmp samesign ugt i16 %lows.1, %_0.i.i7.i590
  tail call void @llvm.assume(i1 %_6.i.i20.i602)
  %_0.i.i21.i603 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i7.i590
  %_0.i16.i604 = load i8, ptr %_0.i.i21.i603, align 1
  %.not.i605 = icmp eq i8 %_0.i16.i604, -1
  br i1 %.not.i605, label %bb48.i101, label %bb1.i.i.i
bb16.i129:
  %_26.i130 = add i8 %middle15.i97, 1
  %_28.i131 = sub i8 %last, %_26.i130
  %_27.i132 = lshr i8 %_28.i131, 1
  %middle23.i133 = add i8 %_27.i132, %_26.i130
  %_29.not.i134 = icmp eq i8 %_26.i130, %last
  br i1 %_29.not.i134, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb18.i135
bb67.i107:
  %_82.i108 = lshr i8 %_17.i95, 3
  %middle19.i109 = add i8 %_82.i108, %_15.i94
  %_84.not.i110 = icmp eq i8 %_60.i102, 0
  br i1 %_84.not.i110, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb68.i111
bb49.i105:
  %_0.i.i7.i615 = zext i8 %middle17.i103 to i16
  %_6.i.i.i616 = icmp samesign ugt i16 %highs.1, %_0.i.i7.i615
  tail call void @llvm.assume(i1 %_6.i.i.i616)
  %_0.i.i17.i617 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i7.i615
  %_0.i12.i618 = load i8, ptr %_0.i.i17.i617, align 1
  %_3.i619 = icmp ult i8 %_0.i194, %_0.i12.i618
  br i1 %_3.i619, label %bb67.i107, label %bb3.i620
bb3.i620:
  %_4.i.i621 = icmp eq i8 %_0.i194, %_0.i12.i618
  br i1 %_4.i.i621, label %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i626, label %bb55.i117
_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i626:
  %_6.i.i20.i627 = icmp samesign ugt i16 %lows.1, %_0.i.i7.i615
  tail call void @llvm.assume(i1 %_6.i.i20.i627)
  %_0.i.i21.i628 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i7.i615
  %_0.i16.i629 = load i8, ptr %_0.i.i21.i628, align 1
  %.not.i630 = icmp eq i8 %_0.i16.i629, -1
  br i1 %.not.i630, label %bb67.i107, label %bb1.i.i.i
bb55.i117:
  %_70.i118 = add i8 %middle17.i103, 1
  %_72.i119 = sub i8 %middle15.i97, %_70.i118
  %_71.i120 = lshr i8 %_72.i119, 1
  %middle21.i121 = add i8 %_71.i120, %_70.i118
  %_73.not.i122 = icmp eq i8 %_70.i118, %middle15.i97
  br i1 %_73.not.i122, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb57.i123
bb68.i111:
  %_0.i.i7.i640 = zext i8 %middle19.i109 to i16
  %_6.i.i.i641 = icmp samesign ugt i16 %highs.1, %_0.i.i7.i640
  tail call void @llvm.assume(i1 %_6.i.i.i641)
  %_0.i.i17.i642 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i7.i640
  %_0.i12.i643 = load i8, ptr %_0.i.i17.i642, align 1
  %_3.i644 = icmp ult i8 %_0.i194, %_0.i12.i643
  br i1 %_3.i644, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb3.i645
bb3.i645:
  %_4.i.i646 = icmp eq i8 %_0.i194, %_0.i12.i643
  br i1 %_4.i.i646, label %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i651, label %bb74.i114
_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i651:
  %_6.i.i20.i652 = icmp samesign ugt i16 %lows.1, %_0.i.i7.i640
  tail call void @llvm.assume(i1 %_6.i.i20.i652)
  %_0.i.i21.i653 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i7.i640
  %_0.i16.i654 = load i8, ptr %_0.i.i21.i653, align 1
  %.not.i655 = icmp eq i8 %_0.i16.i654, -1
  br i1 %.not.i655, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb1.i.i.i
bb74.i114:
  %_91.i115 = add i8 %middle19.i109, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb57.i123:
  %_0.i.i7.i665 = zext i8 %middle21.i121 to i16
  %_6.i.i.i666 = icmp samesign ugt i16 %highs.1, %_0.i.i7.i665
  tail call void @llvm.assume(i1 %_6.i.i.i666)
  %_0.i.i17.i667 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i7.i665
  %_0.i12.i668 = load i8, ptr %_0.i.i17.i667, align 1
  %_3.i669 = icmp ult i8 %_0.i194, %_0.i12.i668
  br i1 %_3.i669, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb3.i670
bb3.i670:
  %_4.i.i671 = icmp eq i8 %_0.i194, %_0.i12.i668
  br i1 %_4.i.i671, label %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i676, label %bb63.i126
_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i676:
  %_6.i.i20.i677 = icmp samesign ugt i16 %lows.1, %_0.i.i7.i665
  tail call void @llvm.assume(i1 %_6.i.i20.i677)
  %_0.i.i21.i678 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i7.i665
  %_0.i16.i679 = load i8, ptr %_0.i.i21.i678, align 1
  %.not.i680 = icmp eq i8 %_0.i16.i679, -1
  br i1 %.not.i680, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb1.i.i.i
bb63.i126:
  %_80.i127 = add i8 %middle21.i121, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb36.i137:
  %_49.i138 = lshr i8 %_28.i131, 2
  %middle25.i139 = add i8 %_49.i138, %_26.i130
  %_51.not.i140 = icmp eq i8 %_27.i132, 0
  br i1 %_51.not.i140, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb37.i141
bb18.i135:
  %_0.i.i7.i690 = zext i8 %middle23.i133 to i16
  %_6.i.i.i691 = icmp samesign ugt i16 %highs.1, %_0.i.i7.i690
  tail call void @llvm.assume(i1 %_6.i.i.i691)
  %_0.i.i17.i692 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i7.i690
  %_0.i12.i693 = load i8, ptr %_0.i.i17.i692, align 1
  %_3.i694 = icmp ult i8 %_0.i194, %_0.i12.i693
  br i1 %_3.i694, label %bb36.i137, label %bb3.i695
bb3.i695:
  %_4.i.i696 = icmp eq i8 %_0.i194, %_0.i12.i693
  br i1 %_4.i.i696, label %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i701, label %bb24.i147
_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i701:
  %_6.i.i20.i702 = icmp samesign ugt i16 %lows.1, %_0.i.i7.i690
  tail call void @llvm.assume(i1 %_6.i.i20.i702)
  %_0.i.i21.i703 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i7.i690
  %_0.i16.i704 = load i8, ptr %_0.i.i21.i703, align 1
  %.not.i705 = icmp eq i8 %_0.i16.i704, -1
  br i1 %.not.i705, label %bb36.i137, label %bb1.i.i.i
bb24.i147:
  %_37.i148 = add i8 %middle23.i133, 1
  %_39.i149 = sub i8 %last, %_37.i148
  %_38.i150 = lshr i8 %_39.i149, 1
  %middle27.i151 = add i8 %_38.i150, %_37.i148
  %_40.not.i152 = icmp eq i8 %_37.i148, %last
  br i1 %_40.not.i152, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb26.i153
bb37.i141:
  %_0.i.i7.i715 = zext i8 %middle25.i139 to i16
  %_6.i.i.i716 = icmp samesign ugt i16 %highs.1, %_0.i.i7.i715
  tail call void @llvm.assume(i1 %_6.i.i.i716)
  %_0.i.i17.i717 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i7.i715
  %_0.i12.i718 = load i8, ptr %_0.i.i17.i717, align 1
  %_3.i719 = icmp ult i8 %_0.i194, %_0.i12.i718
  br i1 %_3.i719, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb3.i720
bb3.i720:
  %_4.i.i721 = icmp eq i8 %_0.i194, %_0.i12.i718
  br i1 %_4.i.i721, label %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i726, label %bb43.i144
_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i726:
  %_6.i.i20.i727 = icmp samesign ugt i16 %lows.1, %_0.i.i7.i715
  tail call void @llvm.assume(i1 %_6.i.i20.i727)
  %_0.i.i21.i728 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i7.i715
  %_0.i16.i729 = load i8, ptr %_0.i.i21.i728, align 1
  %.not.i730 = icmp eq i8 %_0.i16.i729, -1
  br i1 %.not.i730, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb1.i.i.i
bb43.i144:
  %_58.i145 = add i8 %middle25.i139, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb26.i153:
  %_0.i.i7.i740 = zext i8 %middle27.i151 to i16
  %_6.i.i.i741 = icmp samesign ugt i16 %highs.1, %_0.i.i7.i740
  tail call void @llvm.assume(i1 %_6.i.i.i741)
  %_0.i.i17.i742 = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i7.i740
  %_0.i12.i743 = load i8, ptr %_0.i.i17.i742, align 1
  %_3.i744 = icmp ult i8 %_0.i194, %_0.i12.i743
  br i1 %_3.i744, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb3.i745
bb3.i745:
  %_4.i.i746 = icmp eq i8 %_0.i194, %_0.i12.i743
  br i1 %_4.i.i746, label %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i751, label %bb32.i156
_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i751:
  %_6.i.i20.i752 = icmp samesign ugt i16 %lows.1, %_0.i.i7.i740
  tail call void @llvm.assume(i1 %_6.i.i20.i752)
  %_0.i.i21.i753 = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i7.i740
  %_0.i16.i754 = load i8, ptr %_0.i.i21.i753, align 1
  %.not.i755 = icmp eq i8 %_0.i16.i754, -1
  br i1 %.not.i755, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb1.i.i.i
bb32.i156:
  %_47.i157 = add i8 %middle27.i151, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb80.i.i.i:
  %_93.i.i.i = lshr i8 %_9.i, 2
  %middle1.i.i.i = add i8 %_93.i.i.i, %first
  %_95.not.i.i.i = icmp eq i8 %_5.i22, 0
  br i1 %_95.not.i.i.i, label %bb119.i.i.i, label %bb81.i.i.i
bb1.i.i.i:
  tail call void asm sideeffect "", "~{memory}"() #16
  %_0.i1.i.i = tail call noundef i8 %0() #16
  %.sroa.4.0.insert.ext.i.i = zext i8 %_0.i194 to i16
  %.sroa.4.0.insert.shift.i.i = shl nuw i16 %.sroa.4.0.insert.ext.i.i, 8
  %.sroa.0.0.insert.ext.i.i = zext i8 %_0.i1.i.i to i16
  %.sroa.0.0.insert.insert.i.i = or disjoint i16 %.sroa.4.0.insert.shift.i.i, %.sroa.0.0.insert.ext.i.i
  %_6.i.i.i.i.i.i = icmp samesign ugt i16 %lows.1, %_0.i.i7.i
  tail call void @llvm.assume(i1 %_6.i.i.i.i.i.i)
  %_0.i.i9.i.i.i.i = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i7.i
  %_0.i.i.i.i.i = load i8, ptr %_0.i.i9.i.i.i.i, align 1
  %.sroa.4.0.insert.ext.i.i.i.i = zext i8 %_0.i12.i to i16
  %.sroa.4.0.insert.shift.i.i.i.i = shl nuw i16 %.sroa.4.0.insert.ext.i.i.i.i, 8
  %.sroa.0.0.insert.ext.i.i.i.i = zext i8 %_0.i.i.i.i.i to i16
  %.sroa.0.0.insert.insert.i.i.i.i = or disjoint i16 %.sroa.4.0.insert.shift.i.i.i.i, %.sroa.0.0.insert.ext.i.i.i.i
  %_3.i.not.i.i = icmp ugt i16 %.sroa.0.0.insert.insert.i.i, %.sroa.0.0.insert.insert.i.i.i.i
  br i1 %_3.i.not.i.i, label %bb8.i.i.i, label %bb80.i.i.i
bb8.i.i.i:
  %_15.i.i.i = add i8 %middle.i23, 1
  %_17.i.i.i = sub i8 %last, %_15.i.i.i
  %_16.i.i.i = lshr i8 %_17.i.i.i, 1
  %middle15.i.i.i = add i8 %_16.i.i.i, %_15.i.i.i
  %_18.not.i.i.i = icmp eq i8 %_15.i.i.i, %last
  br i1 %_18.not.i.i.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb10.i.i.i
bb119.i.i.i:
  %_137.i.i.i = lshr i8 %_9.i, 3
  %middle3.i.i.i = add i8 %_137.i.i.i, %first
  %_139.not.i.i.i = icmp eq i8 %_93.i.i.i, 0
  br i1 %_139.not.i.i.i, label %bb138.i.i.i, label %bb120.i.i.i
bb81.i.i.i:
  %_0.i.i5.i.i9.i.i = zext i8 %middle1.i.i.i to i16
  %_6.i.i.i.i10.i.i = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i9.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i.i10.i.i)
  %_0.i.i9.i.i11.i.i = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i9.i.i
  %_0.i.i.i12.i.i = load i8, ptr %_0.i.i9.i.i11.i.i, align 1
  %_6.i.i10.i.i13.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i9.i.i
  tail call void @llvm.assume(i1 %_6.i.i10.i.i13.i.i)
  %_0.i.i11.i.i14.i.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i9.i.i
  %_0.i8.i.i15.i.i = load i8, ptr %_0.i.i11.i.i14.i.i, align 1
  %.sroa.4.0.insert.ext.i.i16.i.i = zext i8 %_0.i8.i.i15.i.i to i16
  %.sroa.4.0.insert.shift.i.i17.i.i = shl nuw i16 %.sroa.4.0.insert.ext.i.i16.i.i, 8
  %.sroa.0.0.insert.ext.i.i18.i.i = zext i8 %_0.i.i.i12.i.i to i16
  %.sroa.0.0.insert.insert.i.i19.i.i = or disjoint i16 %.sroa.4.0.insert.shift.i.i17.i.i, %.sroa.0.0.insert.ext.i.i18.i.i
  %_3.i20.not.i.i = icmp ugt i16 %.sroa.0.0.insert.insert.i.i, %.sroa.0.0.insert.insert.i.i19.i.i
  br i1 %_3.i20.not.i.i, label %bb87.i.i.i, label %bb119.i.i.i
bb87.i.i.i:
  %_103.i.i.i = add i8 %middle1.i.i.i, 1
  %_105.i.i.i = sub i8 %middle.i23, %_103.i.i.i
  %_104.i.i.i = lshr i8 %_105.i.i.i, 1
  %middle9.i.i.i = add i8 %_104.i.i.i, %_103.i.i.i
  %_106.not.i.i.i = icmp eq i8 %_103.i.i.i, %middle.i23
  br i1 %_106.not.i.i.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb89.i.i.i
bb138.i.i.i:
  %_161.not.i.i.i = icmp eq i8 %_137.i.i.i, 0
  br i1 %_161.not.i.i.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb139.i.i.i
bb120.i.i.i:
  %_0.i.i5.i.i29.i.i = zext i8 %middle3.i.i.i to i16
  %_6.i.i.i.i30.i.i = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i29.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i.i30.i.i)
  %_0.i.i9.i.i31.i.i = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i29.i.i
  %_0.i.i.i32.i.i = load i8, ptr %_0.i.i9.i.i31.i.i, align 1
  %_6.i.i10.i.i33.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i29.i.i
  tail call void @llvm.assume(i1 %_6.i.i10.i.i33.i.i)
  %_0.i.i11.i.i34.i.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i29.i.i
  %_0.i8.i.i35.i.i = load i8, ptr %_0.i.i11.i.i34.i.i, align 1
  %.sroa.4.0.insert.ext.i.i36.i.i = zext i8 %_0.i8.i.i35.i.i to i16
  %.sroa.4.0.insert.shift.i.i37.i.i = shl nuw i16 %.sroa.4.0.insert.ext.i.i36.i.i, 8
  %.sroa.0.0.insert.ext.i.i38.i.i = zext i8 %_0.i.i.i32.i.i to i16
  %.sroa.0.0.insert.insert.i.i39.i.i = or disjoint i16 %.sroa.4.0.insert.shift.i.i37.i.i, %.sroa.0.0.insert.ext.i.i38.i.i
  %_3.i40.not.i.i = icmp ugt i16 %.sroa.0.0.insert.insert.i.i, %.sroa.0.0.insert.insert.i.i39.i.i
  br i1 %_3.i40.not.i.i, label %bb126.i.i.i, label %bb138.i.i.i
bb126.i.i.i:
  %_147.i.i.i = add i8 %middle3.i.i.i, 1
  %_149.i.i.i = sub i8 %middle1.i.i.i, %_147.i.i.i
  %_148.i.i.i = lshr i8 %_149.i.i.i, 1
  %middle7.i.i.i = add i8 %_148.i.i.i, %_147.i.i.i
  %_150.not.i.i.i = icmp eq i8 %_147.i.i.i, %middle1.i.i.i
  br i1 %_150.not.i.i.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb128.i.i.i
bb139.i.i.i:
  %_0.i.i5.i.i49.i.i = zext i8 %first to i16
  %_6.i.i.i.i50.i.i = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i49.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i.i50.i.i)
  %_0.i.i9.i.i51.i.i = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i49.i.i
  %_0.i.i.i52.i.i = load i8, ptr %_0.i.i9.i.i51.i.i, align 1
  %_6.i.i10.i.i53.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i49.i.i
  tail call void @llvm.assume(i1 %_6.i.i10.i.i53.i.i)
  %_0.i.i11.i.i54.i.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i49.i.i
  %_0.i8.i.i55.i.i = load i8, ptr %_0.i.i11.i.i54.i.i, align 1
  %.sroa.4.0.insert.ext.i.i56.i.i = zext i8 %_0.i8.i.i55.i.i to i16
  %.sroa.4.0.insert.shift.i.i57.i.i = shl nuw i16 %.sroa.4.0.insert.ext.i.i56.i.i, 8
  %.sroa.0.0.insert.ext.i.i58.i.i = zext i8 %_0.i.i.i52.i.i to i16
  %.sroa.0.0.insert.insert.i.i59.i.i = or disjoint i16 %.sroa.4.0.insert.shift.i.i57.i.i, %.sroa.0.0.insert.ext.i.i58.i.i
  %_3.i60.not.i.i = icmp ugt i16 %.sroa.0.0.insert.insert.i.i, %.sroa.0.0.insert.insert.i.i59.i.i
  br i1 %_3.i60.not.i.i, label %bb145.i.i.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb145.i.i.i:
  %_168.i.i.i = add i8 %first, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb128.i.i.i:
  %_0.i.i5.i.i69.i.i = zext i8 %middle7.i.i.i to i16
  %_6.i.i.i.i70.i.i = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i69.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i.i70.i.i)
  %_0.i.i9.i.i71.i.i = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i69.i.i
  %_0.i.i.i72.i.i = load i8, ptr %_0.i.i9.i.i71.i.i, align 1
  %_6.i.i10.i.i73.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i69.i.i
  tail call void @llvm.assume(i1 %_6.i.i10.i.i73.i.i)
  %_0.i.i11.i.i74.i.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i69.i.i
  %_0.i8.i.i75.i.i = load i8, ptr %_0.i.i11.i.i74.i.i, align 1
  %.sroa.4.0.insert.ext.i.i76.i.i = zext i8 %_0.i8.i.i75.i.i to i16
  %.sroa.4.0.insert.shift.i.i77.i.i = shl nuw i16 %.sroa.4.0.insert.ext.i.i76.i.i, 8
  %.sroa.0.0.insert.ext.i.i78.i.i = zext i8 %_0.i.i.i72.i.i to i16
  %.sroa.0.0.insert.insert.i.i79.i.i = or disjoint i16 %.sroa.4.0.insert.shift.i.i77.i.i, %.sroa.0.0.insert.ext.i.i78.i.i
  %_3.i80.not.i.i = icmp ugt i16 %.sroa.0.0.insert.insert.i.i, %.sroa.0.0.insert.insert.i.i79.i.i
  br i1 %_3.i80.not.i.i, label %bb134.i.i.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb134.i.i.i:
  %_157.i.i.i = add i8 %middle7.i.i.i, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb107.i.i.i:
  %_126.i.i.i = lshr i8 %_105.i.i.i, 2
  %middle11.i.i.i = add i8 %_126.i.i.i, %_103.i.i.i
  %_128.not.i.i.i = icmp eq i8 %_104.i.i.i, 0
  br i1 %_128.not.i.i.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb108.i.i.i
bb89.i.i.i:
  %_0.i.i5.i.i89.i.i = zext i8 %middle9.i.i.i to i16
  %_6.i.i.i.i90.i.i = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i89.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i.i90.i.i)
  %_0.i.i9.i.i91.i.i = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i89.i.i
  %_0.i.i.i92.i.i = load i8, ptr %_0.i.i9.i.i91.i.i, align 1
  %_6.i.i10.i.i93.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i89.i.i
  tail call void @llvm.assume(i1 %_6.i.i10.i.i93.i.i)
  %_0.i.i11.i.i94.i.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i89.i.i
  %_0.i8.i.i95.i.i = load i8, ptr %_0.i.i11.i.i94.i.i, align 1
  %.sroa.4.0.insert.ext.i.i96.i.i = zext i8 %_0.i8.i.i95.i.i to i16
  %.sroa.4.0.insert.shift.i.i97.i.i = shl nuw i16 %.sroa.4.0.insert.ext.i.i96.i.i, 8
  %.sroa.0.0.insert.ext.i.i98.i.i = zext i8 %_0.i.i.i92.i.i to i16
  %.sroa.0.0.insert.insert.i.i99.i.i = or disjoint i16 %.sroa.4.0.insert.shift.i.i97.i.i, %.sroa.0.0.insert.ext.i.i98.i.i
  %_3.i100.not.i.i = icmp ugt i16 %.sroa.0.0.insert.insert.i.i, %.sroa.0.0.insert.insert.i.i99.i.i
  br i1 %_3.i100.not.i.i, label %bb95.i.i.i, label %bb107.i.i.i
bb95.i.i.i:
  %_114.i.i.i = add i8 %middle9.i.i.i, 1
  %_116.i.i.i = sub i8 %middle.i23, %_114.i.i.i
  %_115.i.i.i = lshr i8 %_116.i.i.i, 1
  %middle13.i.i.i = add i8 %_115.i.i.i, %_114.i.i.i
  %_117.not.i.i.i = icmp eq i8 %_114.i.i.i, %middle.i23
  br i1 %_117.not.i.i.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb97.i.i.i
bb108.i.i.i:
  %_0.i.i5.i.i109.i.i = zext i8 %middle11.i.i.i to i16
  %_6.i.i.i.i110.i.i = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i109.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i.i110.i.i)
  %_0.i.i9.i.i111.i.i = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i109.i.i
  %_0.i.i.i112.i.i = load i8, ptr %_0.i.i9.i.i111.i.i, align 1
  %_6.i.i10.i.i113.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i109.i.i
  tail call void @llvm.assume(i1 %_6.i.i10.i.i113.i.i)
  %_0.i.i11.i.i114.i.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i109.i.i
  %_0.i8.i.i115.i.i = load i8, ptr %_0.i.i11.i.i114.i.i, align 1
  %.sroa.4.0.insert.ext.i.i116.i.i = zext i8 %_0.i8.i.i115.i.i to i16
  %.sroa.4.0.insert.shift.i.i117.i.i = shl nuw i16 %.sroa.4.0.insert.ext.i.i116.i.i, 8
  %.sroa.0.0.insert.ext.i.i118.i.i = zext i8 %_0.i.i.i112.i.i to i16
  %.sroa.0.0.insert.insert.i.i119.i.i = or disjoint i16 %.sroa.4.0.insert.shift.i.i117.i.i, %.sroa.0.0.insert.ext.i.i118.i.i
  %_3.i120.not.i.i = icmp ugt i16 %.sroa.0.0.insert.insert.i.i, %.sroa.0.0.insert.insert.i.i119.i.i
  br i1 %_3.i120.not.i.i, label %bb114.i.i.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb114.i.i.i:
  %_135.i.i.i = add i8 %middle11.i.i.i, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb97.i.i.i:
  %_0.i.i5.i.i129.i.i = zext i8 %middle13.i.i.i to i16
  %_6.i.i.i.i130.i.i = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i129.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i.i130.i.i)
  %_0.i.i9.i.i131.i.i = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i129.i.i
  %_0.i.i.i132.i.i = load i8, ptr %_0.i.i9.i.i131.i.i, align 1
  %_6.i.i10.i.i133.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i129.i.i
  tail call void @llvm.assume(i1 %_6.i.i10.i.i133.i.i)
  %_0.i.i11.i.i134.i.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i129.i.i
  %_0.i8.i.i135.i.i = load i8, ptr %_0.i.i11.i.i134.i.i, align 1
  %.sroa.4.0.insert.ext.i.i136.i.i = zext i8 %_0.i8.i.i135.i.i to i16
  %.sroa.4.0.insert.shift.i.i137.i.i = shl nuw i16 %.sroa.4.0.insert.ext.i.i136.i.i, 8
  %.sroa.0.0.insert.ext.i.i138.i.i = zext i8 %_0.i.i.i132.i.i to i16
  %.sroa.0.0.insert.insert.i.i139.i.i = or disjoint i16 %.sroa.4.0.insert.shift.i.i137.i.i, %.sroa.0.0.insert.ext.i.i138.i.i
  %_3.i140.not.i.i = icmp ugt i16 %.sroa.0.0.insert.insert.i.i, %.sroa.0.0.insert.insert.i.i139.i.i
  br i1 %_3.i140.not.i.i, label %bb103.i.i.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb103.i.i.i:
  %_124.i.i.i = add i8 %middle13.i.i.i, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb48.i.i.i:
  %_60.i.i.i = lshr i8 %_17.i.i.i, 2
  %middle17.i.i.i = add i8 %_60.i.i.i, %_15.i.i.i
  %_62.not.i.i.i = icmp eq i8 %_16.i.i.i, 0
  br i1 %_62.not.i.i.i, label %bb67.i.i.i, label %bb49.i.i.i
bb10.i.i.i:
  %_0.i.i5.i.i149.i.i = zext i8 %middle15.i.i.i to i16
  %_6.i.i.i.i150.i.i = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i149.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i.i150.i.i)
  %_0.i.i9.i.i151.i.i = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i149.i.i
  %_0.i.i.i152.i.i = load i8, ptr %_0.i.i9.i.i151.i.i, align 1
  %_6.i.i10.i.i153.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i149.i.i
  tail call void @llvm.assume(i1 %_6.i.i10.i.i153.i.i)
  %_0.i.i11.i.i154.i.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i149.i.i
  %_0.i8.i.i155.i.i = load i8, ptr %_0.i.i11.i.i154.i.i, align 1
  %.sroa.4.0.insert.ext.i.i156.i.i = zext i8 %_0.i8.i.i155.i.i to i16
  %.sroa.4.0.insert.shift.i.i157.i.i = shl nuw i16 %.sroa.4.0.insert.ext.i.i156.i.i, 8
  %.sroa.0.0.insert.ext.i.i158.i.i = zext i8 %_0.i.i.i152.i.i to i16
  %.sroa.0.0.insert.insert.i.i159.i.i = or disjoint i16 %.sroa.4.0.insert.shift.i.i157.i.i, %.sroa.0.0.insert.ext.i.i158.i.i
  %_3.i160.not.i.i = icmp ugt i16 %.sroa.0.0.insert.insert.i.i, %.sroa.0.0.insert.insert.i.i159.i.i
  br i1 %_3.i160.not.i.i, label %bb16.i.i.i, label %bb48.i.i.i
bb16.i.i.i:
  %_26.i.i.i = add i8 %middle15.i.i.i, 1
  %_28.i.i.i = sub i8 %last, %_26.i.i.i
  %_27.i.i.i = lshr i8 %_28.i.i.i, 1
  %middle23.i.i.i = add i8 %_27.i.i.i, %_26.i.i.i
  %_29.not.i.i.i = icmp eq i8 %_26.i.i.i, %last
  br i1 %_29.not.i.i.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb18.i.i.i
bb67.i.i.i:
  %_82.i.i.i = lshr i8 %_17.i.i.i, 3
  %middle19.i.i.i = add i8 %_82.i.i.i, %_15.i.i.i
  %_84.not.i.i.i = icmp eq i8 %_60.i.i.i, 0
  br i1 %_84.not.i.i.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb68.i.i.i
bb49.i.i.i:
  %_0.i.i5.i.i169.i.i = zext i8 %middle17.i.i.i to i16
  %_6.i.i.i.i170.i.i = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i169.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i.i170.i.i)
  %_0.i.i9.i.i171.i.i = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i169.i.i
  %_0.i.i.i172.i.i = load i8, ptr %_0.i.i9.i.i171.i.i, align 1
  %_6.i.i10.i.i173.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i169.i.i
  tail call void @llvm.assume(i1 %_6.i.i10.i.i173.i.i)
  %_0.i.i11.i.i174.i.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i169.i.i
  %_0.i8.i.i175.i.i = load i8, ptr %_0.i.i11.i.i174.i.i, align 1
  %.sroa.4.0.insert.ext.i.i176.i.i = zext i8 %_0.i8.i.i175.i.i to i16
  %.sroa.4.0.insert.shift.i.i177.i.i = shl nuw i16 %.sroa.4.0.insert.ext.i.i176.i.i, 8
  %.sroa.0.0.insert.ext.i.i178.i.i = zext i8 %_0.i.i.i172.i.i to i16
  %.sroa.0.0.insert.insert.i.i179.i.i = or disjoint i16 %.sroa.4.0.insert.shift.i.i177.i.i, %.sroa.0.0.insert.ext.i.i178.i.i
  %_3.i180.not.i.i = icmp ugt i16 %.sroa.0.0.insert.insert.i.i, %.sroa.0.0.insert.insert.i.i179.i.i
  br i1 %_3.i180.not.i.i, label %bb55.i.i.i, label %bb67.i.i.i
bb55.i.i.i:
  %_70.i.i.i = add i8 %middle17.i.i.i, 1
  %_72.i.i.i = sub i8 %middle15.i.i.i, %_70.i.i.i
  %_71.i.i.i = lshr i8 %_72.i.i.i, 1
  %middle21.i.i.i = add i8 %_71.i.i.i, %_70.i.i.i
  %_73.not.i.i.i = icmp eq i8 %_70.i.i.i, %middle15.i.i.i
  br i1 %_73.not.i.i.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb57.i.i.i
bb68.i.i.i:
  %_0.i.i5.i.i189.i.i = zext i8 %middle19.i.i.i to i16
  %_6.i.i.i.i190.i.i = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i189.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i.i190.i.i)
  %_0.i.i9.i.i191.i.i = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i189.i.i
  %_0.i.i.i192.i.i = load i8, ptr %_0.i.i9.i.i191.i.i, align 1
  %_6.i.i10.i.i193.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i189.i.i
  tail call void @llvm.assume(i1 %_6.i.i10.i.i193.i.i)
  %_0.i.i11.i.i194.i.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i189.i.i
  %_0.i8.i.i195.i.i = load i8, ptr %_0.i.i11.i.i194.i.i, align 1
  %.sroa.4.0.insert.ext.i.i196.i.i = zext i8 %_0.i8.i.i195.i.i to i16
  %.sroa.4.0.insert.shift.i.i197.i.i = shl nuw i16 %.sroa.4.0.insert.ext.i.i196.i.i, 8
  %.sroa.0.0.insert.ext.i.i198.i.i = zext i8 %_0.i.i.i192.i.i to i16
  %.sroa.0.0.insert.insert.i.i199.i.i = or disjoint i16 %.sroa.4.0.insert.shift.i.i197.i.i, %.sroa.0.0.insert.ext.i.i198.i.i
  %_3.i200.not.i.i = icmp ugt i16 %.sroa.0.0.insert.insert.i.i, %.sroa.0.0.insert.insert.i.i199.i.i
  br i1 %_3.i200.not.i.i, label %bb74.i.i.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb74.i.i.i:
  %_91.i.i.i = add i8 %middle19.i.i.i, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb57.i.i.i:
  %_0.i.i5.i.i209.i.i = zext i8 %middle21.i.i.i to i16
  %_6.i.i.i.i210.i.i = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i209.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i.i210.i.i)
  %_0.i.i9.i.i211.i.i = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i209.i.i
  %_0.i.i.i212.i.i = load i8, ptr %_0.i.i9.i.i211.i.i, align 1
  %_6.i.i10.i.i213.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i209.i.i
  tail call void @llvm.assume(i1 %_6.i.i10.i.i213.i.i)
  %_0.i.i11.i.i214.i.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i209.i.i
  %_0.i8.i.i215.i.i = load i8, ptr %_0.i.i11.i.i214.i.i, align 1
  %.sroa.4.0.insert.ext.i.i216.i.i = zext i8 %_0.i8.i.i215.i.i to i16
  %.sroa.4.0.insert.shift.i.i217.i.i = shl nuw i16 %.sroa.4.0.insert.ext.i.i216.i.i, 8
  %.sroa.0.0.insert.ext.i.i218.i.i = zext i8 %_0.i.i.i212.i.i to i16
  %.sroa.0.0.insert.insert.i.i219.i.i = or disjoint i16 %.sroa.4.0.insert.shift.i.i217.i.i, %.sroa.0.0.insert.ext.i.i218.i.i
  %_3.i220.not.i.i = icmp ugt i16 %.sroa.0.0.insert.insert.i.i, %.sroa.0.0.insert.insert.i.i219.i.i
  br i1 %_3.i220.not.i.i, label %bb63.i.i.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb63.i.i.i:
  %_80.i.i.i = add i8 %middle21.i.i.i, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb36.i.i.i:
  %_49.i.i.i = lshr i8 %_28.i.i.i, 2
  %middle25.i.i.i = add i8 %_49.i.i.i, %_26.i.i.i
  %_51.not.i.i.i = icmp eq i8 %_27.i.i.i, 0
  br i1 %_51.not.i.i.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb37.i.i.i
bb18.i.i.i:
  %_0.i.i5.i.i229.i.i = zext i8 %middle23.i.i.i to i16
  %_6.i.i.i.i230.i.i = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i229.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i.i230.i.i)
  %_0.i.i9.i.i231.i.i = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i229.i.i
  %_0.i.i.i232.i.i = load i8, ptr %_0.i.i9.i.i231.i.i, align 1
  %_6.i.i10.i.i233.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i229.i.i
  tail call void @llvm.assume(i1 %_6.i.i10.i.i233.i.i)
  %_0.i.i11.i.i234.i.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i229.i.i
  %_0.i8.i.i235.i.i = load i8, ptr %_0.i.i11.i.i234.i.i, align 1
  %.sroa.4.0.insert.ext.i.i236.i.i = zext i8 %_0.i8.i.i235.i.i to i16
  %.sroa.4.0.insert.shift.i.i237.i.i = shl nuw i16 %.sroa.4.0.insert.ext.i.i236.i.i, 8
  %.sroa.0.0.insert.ext.i.i238.i.i = zext i8 %_0.i.i.i232.i.i to i16
  %.sroa.0.0.insert.insert.i.i239.i.i = or disjoint i16 %.sroa.4.0.insert.shift.i.i237.i.i, %.sroa.0.0.insert.ext.i.i238.i.i
  %_3.i240.not.i.i = icmp ugt i16 %.sroa.0.0.insert.insert.i.i, %.sroa.0.0.insert.insert.i.i239.i.i
  br i1 %_3.i240.not.i.i, label %bb24.i.i.i, label %bb36.i.i.i
bb24.i.i.i:
  %_37.i.i.i = add i8 %middle23.i.i.i, 1
  %_39.i.i.i = sub i8 %last, %_37.i.i.i
  %_38.i.i.i = lshr i8 %_39.i.i.i, 1
  %middle27.i.i.i = add i8 %_38.i.i.i, %_37.i.i.i
  %_40.not.i.i.i = icmp eq i8 %_37.i.i.i, %last
  br i1 %_40.not.i.i.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit, label %bb26.i.i.i
bb37.i.i.i:
  %_0.i.i5.i.i249.i.i = zext i8 %middle25.i.i.i to i16
  %_6.i.i.i.i250.i.i = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i249.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i.i250.i.i)
  %_0.i.i9.i.i251.i.i = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i249.i.i
  %_0.i.i.i252.i.i = load i8, ptr %_0.i.i9.i.i251.i.i, align 1
  %_6.i.i10.i.i253.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i249.i.i
  tail call void @llvm.assume(i1 %_6.i.i10.i.i253.i.i)
  %_0.i.i11.i.i254.i.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i249.i.i
  %_0.i8.i.i255.i.i = load i8, ptr %_0.i.i11.i.i254.i.i, align 1
  %.sroa.4.0.insert.ext.i.i256.i.i = zext i8 %_0.i8.i.i255.i.i to i16
  %.sroa.4.0.insert.shift.i.i257.i.i = shl nuw i16 %.sroa.4.0.insert.ext.i.i256.i.i, 8
  %.sroa.0.0.insert.ext.i.i258.i.i = zext i8 %_0.i.i.i252.i.i to i16
  %.sroa.0.0.insert.insert.i.i259.i.i = or disjoint i16 %.sroa.4.0.insert.shift.i.i257.i.i, %.sroa.0.0.insert.ext.i.i258.i.i
  %_3.i260.not.i.i = icmp ugt i16 %.sroa.0.0.insert.insert.i.i, %.sroa.0.0.insert.insert.i.i259.i.i
  br i1 %_3.i260.not.i.i, label %bb43.i.i.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb43.i.i.i:
  %_58.i.i.i = add i8 %middle25.i.i.i, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb26.i.i.i:
  %_0.i.i5.i.i269.i.i = zext i8 %middle27.i.i.i to i16
  %_6.i.i.i.i270.i.i = icmp samesign ugt i16 %lows.1, %_0.i.i5.i.i269.i.i
  tail call void @llvm.assume(i1 %_6.i.i.i.i270.i.i)
  %_0.i.i9.i.i271.i.i = getelementptr inbounds nuw i8, ptr %lows.0, i16 %_0.i.i5.i.i269.i.i
  %_0.i.i.i272.i.i = load i8, ptr %_0.i.i9.i.i271.i.i, align 1
  %_6.i.i10.i.i273.i.i = icmp samesign ugt i16 %highs.1, %_0.i.i5.i.i269.i.i
  tail call void @llvm.assume(i1 %_6.i.i10.i.i273.i.i)
  %_0.i.i11.i.i274.i.i = getelementptr inbounds nuw i8, ptr %highs.0, i16 %_0.i.i5.i.i269.i.i
  %_0.i8.i.i275.i.i = load i8, ptr %_0.i.i11.i.i274.i.i, align 1
  %.sroa.4.0.insert.ext.i.i276.i.i = zext i8 %_0.i8.i.i275.i.i to i16
  %.sroa.4.0.insert.shift.i.i277.i.i = shl nuw i16 %.sroa.4.0.insert.ext.i.i276.i.i, 8
  %.sroa.0.0.insert.ext.i.i278.i.i = zext i8 %_0.i.i.i272.i.i to i16
  %.sroa.0.0.insert.insert.i.i279.i.i = or disjoint i16 %.sroa.4.0.insert.shift.i.i277.i.i, %.sroa.0.0.insert.ext.i.i278.i.i
  %_3.i280.not.i.i = icmp ugt i16 %.sroa.0.0.insert.insert.i.i, %.sroa.0.0.insert.insert.i.i279.i.i
  br i1 %_3.i280.not.i.i, label %bb32.i.i.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb32.i.i.i:
  %_47.i.i.i = add i8 %middle27.i.i.i, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb11.i:
  tail call void asm sideeffect "", "~{memory}"() #16
  %_0.i192 = tail call noundef i8 %0() #16
  %_17.not.i = icmp ugt i8 %_0.i192, %_0.i177
  br i1 %_17.not.i, label %bb16.i, label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
bb16.i:
  %7 = add i8 %6, 1
  br label %_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit
_ZN7nespick8weighted9fine_rule11next_steady17h446413ca1c9d64f7E.exit:
  %_0.sroa.0.0.i = phi i8 [ %6, %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit ], [ %_0.sroa.0.0.i.i, %_ZN7nespick8weighted4rule9first_not17h186738402f5a3b31E.exit.i ], [ %7, %bb16.i ], [ %6, %bb11.i ], [ %first, %bb3.i ], [ %4, %bb8.i ], [ %_103.i64, %bb108.i75 ], [ %_37.i148, %bb26.i153 ], [ %_0.sroa.0.0.i.i, %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i ], [ %_47.i.i.i, %bb32.i.i.i ], [ %6, %bb67.i.thread ], [ %last, %bb16.i.i.i ], [ %last, %bb24.i.i.i ], [ %_26.i.i.i, %bb36.i.i.i ], [ %middle15.i.i.i, %bb55.i.i.i ], [ %_15.i.i.i, %bb67.i.i.i ], [ %middle.i23, %bb95.i.i.i ], [ %_103.i.i.i, %bb107.i.i.i ], [ %middle1.i.i.i, %bb126.i.i.i ], [ %first, %bb138.i.i.i ], [ %_168.i.i.i, %bb145.i.i.i ], [ %first, %bb139.i.i.i ], [ %_157.i.i.i, %bb134.i.i.i ], [ %_37.i.i.i, %bb26.i.i.i ], [ %_147.i.i.i, %bb128.i.i.i ], [ %_135.i.i.i, %bb114.i.i.i ], [ %_103.i.i.i, %bb108.i.i.i ], [ %_124.i.i.i, %bb103.i.i.i ], [ %last, %bb8.i.i.i ], [ %_114.i.i.i, %bb97.i.i.i ], [ %_91.i.i.i, %bb74.i.i.i ], [ %_15.i.i.i, %bb68.i.i.i ], [ %_80.i.i.i, %bb63.i.i.i ], [ %middle.i23, %bb87.i.i.i ], [ %_70.i.i.i, %bb57.i.i.i ], [ %_58.i.i.i, %bb43.i.i.i ], [ %_26.i.i.i, %bb37.i.i.i ], [ %_26.i130, %bb37.i141 ], [ %_70.i118, %bb57.i123 ], [ %_15.i94, %bb68.i111 ], [ %last, %bb16.i129 ], [ %_147.i52, %bb128.i57 ], [ %first, %bb139.i43 ], [ %middle.i23, %bb87.i63 ], [ %last, %bb24.i147 ], [ %_26.i130, %bb36.i137 ], [ %middle15.i97, %bb55.i117 ], [ %_15.i94, %bb67.i107 ], [ %middle.i23, %bb95.i81 ], [ %_103.i64, %bb107.i71 ], [ %middle1.i29, %bb126.i51 ], [ %first, %bb138.i39 ], [ %_168.i49, %bb145.i48 ], [ %_37.i148, %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i751 ], [ %_157.i61, %bb134.i60 ], [ %first, %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i476 ], [ %_135.i79, %bb114.i78 ], [ %_147.i52, %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i501 ], [ %_124.i91, %bb103.i90 ], [ %last, %bb8.i93 ], [ %_103.i64, %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i551 ], [ %_91.i115, %bb74.i114 ], [ %_114.i82, %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i576 ], [ %_80.i127, %bb63.i126 ], [ %_26.i130, %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i726 ], [ %_15.i94, %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i651 ], [ %_58.i145, %bb43.i144 ], [ %_70.i118, %_ZN7nespick8weighted9fine_rule4Ends7is_tied17h3dc3b5792f8ea38aE.exit.i676 ], [ %_47.i157, %bb32.i156 ], [ %_114.i82, %bb97.i87 ], [ %index.sroa.0.1.i, %bb12.i ], [ %index.sroa.0.1.i, %bb14.i ]
  ret i8 %_0.sroa.0.0.i
}

define dso_local noundef range(i8 0, 2) i8 @sweep_done(ptr noalias noundef readonly align 1 captures(none) dereferenceable(5) %pass, i16 noundef %count) unnamed_addr #1 {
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

define dso_local void @sweep_init(ptr noalias noundef writeonly align 1 captures(none) dereferenceable(5) %pass, i16 noundef %count, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
start:
  %_8.i = add i16 %count, -1
  %2 = icmp eq i16 %_8.i, 0
  br i1 %2, label %_ZN7nespick5sweep4rule5reset17h8a2a7927f9014e91E.exit, label %bb3.i.i.preheader
bb3.i.i.preheader:
  %_5.i.i8 = icmp ugt i16 %_8.i, 255
  br i1 %_5.i.i8, label %bb4.i.i.preheader, label %bb6.i.i.preheader
bb4.i.i.preheader:
  %3 = lshr i16 %_8.i, 8
  br label %bb6.i.i.preheader
bb6.i.i.preheader:
  %top.sroa.0.0.i.i.lcssa = phi i16 [ %_8.i, %bb3.i.i.preheader ], [ %3, %bb4.i.i.preheader ]
  %_10.i.i = trunc nuw i16 %top.sroa.0.0.i.i.lcssa to i8
  %_3.i.i = lshr i8 %_10.i.i, 1
  %4 = or i8 %_3.i.i, %_10.i.i
  %_4.i6.i = lshr i8 %4, 2
  %5 = or i8 %_4.i6.i, %4
  %_7.i7.i = lshr i8 %5, 4
  %_0.i8.i = or i8 %_7.i7.i, %5
  %_2.i.i = and i8 %_0.i8.i, -31
  %_0.i.i = icmp ugt i8 %_2.i.i, %_10.i.i
  %or.cond = select i1 %_5.i.i8, i1 true, i1 %_0.i.i
  br label %bb6.i.i
bb6.i.i:
  %_0.i3 = tail call noundef i8 %0() #16
  %_7.i.i = and i8 %_0.i3, %_0.i8.i
  %_0.i8.i.i = zext i8 %_7.i.i to i16
  br i1 %_5.i.i8, label %bb14.i.i.preheader, label %bb15.i.i
bb14.i.i.preheader:
  %_19.i.i = shl nuw i16 %_0.i8.i.i, 8
  %_0.i = tail call noundef i8 %0() #16
  %_0.i.i.i = zext i8 %_0.i to i16
  %6 = or disjoint i16 %_19.i.i, %_0.i.i.i
  br label %bb15.i.i
bb15.i.i:
  %value.sroa.0.1.i.i.lcssa = phi i16 [ %_0.i8.i.i, %bb6.i.i ], [ %6, %bb14.i.i.preheader ]
  %_22.not.i.i = icmp ugt i16 %value.sroa.0.1.i.i.lcssa, %_8.i
  br i1 %_22.not.i.i, label %bb19.i.i, label %_ZN7nespick5sweep4rule5reset17h8a2a7927f9014e91E.exit
bb19.i.i:
  br i1 %or.cond, label %bb24.i.i, label %bb6.i.i.backedge
bb6.i.i.backedge:
  br label %bb6.i.i
bb24.i.i:
  tail call void %1() #16
  br label %bb6.i.i.backedge
_ZN7nespick5sweep4rule5reset17h8a2a7927f9014e91E.exit:
  %value.sroa.0.0.i.i = phi i16 [ 0, %start ], [ %value.sroa.0.1.i.i.lcssa, %bb15.i.i ]
  store i16 %value.sroa.0.0.i.i, ptr %pass, align 1
  %_9.sroa.4.0.pass.sroa_idx.i = getelementptr inbounds nuw i8, ptr %pass, i16 2
  store i16 %value.sroa.0.0.i.i, ptr %_9.sroa.4.0.pass.sroa_idx.i, align 1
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

define dso_local noundef i16 @unless_zero(i8 noundef %test, i16 noundef %value) unnamed_addr #0 {
start:
  %0 = icmp eq i8 %test, 0
  %.value = select i1 %0, i16 0, i16 %value
  ret i16 %.value
}

define dso_local noundef i8 @weighted_next(i8 noundef %highest, i8 noundef %first, i8 noundef %last, ptr noalias noundef nonnull readonly align 1 captures(none) %ends.0, i16 noundef range(i16 0, -32768) %ends.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
start:
  %_3.i.i.i = lshr i8 %highest, 1
  %2 = or i8 %_3.i.i.i, %highest
  %_4.i3.i.i = lshr i8 %2, 2
  %3 = or i8 %_4.i3.i.i, %2
  %_7.i4.i.i = lshr i8 %3, 4
  %_0.i5.i.i = or i8 %_7.i4.i.i, %3
  %_2.i.i.i = and i8 %_0.i5.i.i, -31
  %_0.i.i.i = icmp ugt i8 %_2.i.i.i, %highest
  %4 = icmp eq i8 %highest, 0
  br i1 %4, label %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit.i.thread, label %bb1.i.i.i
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
  %5 = icmp eq i8 %_9.i, 1
  br i1 %5, label %bb2.i, label %bb5.i
_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit.i.thread:
  %_9.i108 = sub i8 %last, %first
  %6 = icmp eq i8 %_9.i108, 1
  br i1 %6, label %bb2.i.thread, label %bb5.i
bb2.i.thread:
  %_0.i.i.i9115 = zext i8 %first to i16
  %_6.i.i.i116 = icmp samesign ugt i16 %ends.1, %_0.i.i.i9115
  tail call void @llvm.assume(i1 %_6.i.i.i116)
  %_0.i.i2.i117 = getelementptr inbounds nuw i8, ptr %ends.0, i16 %_0.i.i.i9115
  %_0.i1.i118 = load i8, ptr %_0.i.i2.i117, align 1
  br label %bb2.i.i
bb2.i:
  %_0.i.i.i9 = zext i8 %first to i16
  %_6.i.i.i = icmp samesign ugt i16 %ends.1, %_0.i.i.i9
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i2.i = getelementptr inbounds nuw i8, ptr %ends.0, i16 %_0.i.i.i9
  %_0.i1.i = load i8, ptr %_0.i.i2.i, align 1
  %7 = icmp eq i8 %highest, -1
  br i1 %7, label %bb1.i.i, label %bb2.i.i
bb1.i.i:
  %8 = icmp ugt i8 %value.i.i.i.lcssa, %_0.i1.i
  br label %"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit"
bb2.i.i:
  %_0.i1.i120 = phi i8 [ %_0.i1.i118, %bb2.i.thread ], [ %_0.i1.i, %bb2.i ]
  %_0.sroa.0.0.i.i.i109119 = phi i8 [ 0, %bb2.i.thread ], [ %value.i.i.i.lcssa, %bb2.i ]
  %9 = icmp uge i8 %_0.sroa.0.0.i.i.i109119, %_0.i1.i120
  br label %"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit"
"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit":
  %_0.sroa.0.0.in.i.i = phi i1 [ %8, %bb1.i.i ], [ %9, %bb2.i.i ]
  %_0.i.i = zext i1 %_0.sroa.0.0.in.i.i to i8
  %10 = add i8 %first, %_0.i.i
  br label %_ZN7nespick8weighted4rule4next17h1cf6f58569866e19E.exit
bb5.i:
  %_9.i113 = phi i8 [ %_9.i108, %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit.i.thread ], [ %_9.i, %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit.i ]
  %_0.sroa.0.0.i.i.i110 = phi i8 [ 0, %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit.i.thread ], [ %value.i.i.i.lcssa, %_ZN7nespick5range5up_to17h643e35bfc1b1f956E.exit.i ]
  %_7.i = icmp ult i8 %_9.i113, 96
  br i1 %_7.i, label %bb1.i, label %bb27.i.preheader
bb27.i.preheader:
  %_31.not.i99 = icmp eq i8 %first, %last
  br i1 %_31.not.i99, label %_ZN7nespick8weighted4rule4next17h1cf6f58569866e19E.exit, label %bb28.i.lr.ph
bb28.i.lr.ph:
  %11 = icmp eq i8 %highest, -1
  br label %bb28.i
bb1.i:
  %_10.i2 = lshr i8 %_9.i113, 1
  %middle1.i = add i8 %_10.i2, %first
  %quarter.i = lshr i8 %_9.i113, 2
  %is_quartered.i = icmp samesign ugt i8 %_9.i113, 23
  %_13.i3 = icmp samesign ugt i8 %_9.i113, 11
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
  br i1 %11, label %bb1.i.i22, label %"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit23"
bb1.i.i22:
  %12 = icmp ugt i8 %_0.sroa.0.0.i.i.i110, %_0.i1.i19
  br i1 %12, label %bb30.i, label %bb32.i
"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit23":
  %.not = icmp ult i8 %_0.sroa.0.0.i.i.i110, %_0.i1.i19
  br i1 %.not, label %bb32.i, label %bb30.i
bb30.i:
  %13 = add i8 %middle.i, 1
  br label %bb32.i
bb32.i:
  %last.sroa.0.1.i = phi i8 [ %last.sroa.0.0.i100, %bb30.i ], [ %middle.i, %"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit23" ], [ %middle.i, %bb1.i.i22 ]
  %index.sroa.0.1.i = phi i8 [ %13, %bb30.i ], [ %index.sroa.0.0.i101, %"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit23" ], [ %index.sroa.0.0.i101, %bb1.i.i22 ]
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
  %14 = icmp eq i8 %highest, -1
  br i1 %14, label %bb1.i.i36, label %"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit37"
bb1.i.i36:
  %15 = icmp ugt i8 %_0.sroa.0.0.i.i.i110, %_0.i1.i33
  br i1 %15, label %bb4.i, label %bb12.i
"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit37":
  %.not94 = icmp ult i8 %_0.sroa.0.0.i.i.i110, %_0.i1.i33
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
  %16 = icmp ugt i8 %_0.sroa.0.0.i.i.i110, %_0.i1.i47
  br i1 %16, label %bb20.i, label %bb17.i
"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit51":
  %_24.i121 = add i8 %quarter.i, %first
  %_0.i.i.i44122 = zext i8 %_24.i121 to i16
  %_6.i.i.i45123 = icmp samesign ugt i16 %ends.1, %_0.i.i.i44122
  tail call void @llvm.assume(i1 %_6.i.i.i45123)
  %_0.i.i2.i46124 = getelementptr inbounds nuw i8, ptr %ends.0, i16 %_0.i.i.i44122
  %_0.i1.i47125 = load i8, ptr %_0.i.i2.i46124, align 1
  %.not96 = icmp ult i8 %_0.sroa.0.0.i.i.i110, %_0.i1.i47125
  br i1 %.not96, label %bb17.i, label %bb20.i
bb20.i:
  %_20.sroa.0.0.i = phi i8 [ %20, %"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit65" ], [ %middle1.i, %bb9.i ], [ %_0.i16.i, %bb17.i ], [ %_24.i121, %"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit51" ], [ %_24.i, %bb1.i.i50 ], [ %18, %bb1.i.i64 ]
  %17 = icmp eq i8 %highest, -1
  br label %bb21.i
bb9.i:
  br label %bb20.i
bb1.i.i64:
  %18 = add i8 %middle1.i, %quarter.i
  %_0.i.i.i58 = zext i8 %18 to i16
  %_6.i.i.i59 = icmp samesign ugt i16 %ends.1, %_0.i.i.i58
  tail call void @llvm.assume(i1 %_6.i.i.i59)
  %_0.i.i2.i60 = getelementptr inbounds nuw i8, ptr %ends.0, i16 %_0.i.i.i58
  %_0.i1.i61 = load i8, ptr %_0.i.i2.i60, align 1
  %19 = icmp ugt i8 %_0.sroa.0.0.i.i.i110, %_0.i1.i61
  br i1 %19, label %bb20.i, label %bb9.i
"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit65":
  %20 = add i8 %middle1.i, %quarter.i
  %_0.i.i.i5889 = zext i8 %20 to i16
  %_6.i.i.i5990 = icmp samesign ugt i16 %ends.1, %_0.i.i.i5889
  tail call void @llvm.assume(i1 %_6.i.i.i5990)
  %_0.i.i2.i6091 = getelementptr inbounds nuw i8, ptr %ends.0, i16 %_0.i.i.i5889
  %_0.i1.i6192 = load i8, ptr %_0.i.i2.i6091, align 1
  %.not95 = icmp ult i8 %_0.sroa.0.0.i.i.i110, %_0.i1.i6192
  br i1 %.not95, label %bb9.i, label %bb20.i
bb21.i:
  %index.sroa.0.2.i = phi i8 [ %_20.sroa.0.0.i, %bb20.i ], [ %_0.i.i4, %bb21.i.backedge ]
  %_0.i.i4 = add i8 %index.sroa.0.2.i, 1
  %_0.i.i.i72 = zext i8 %_0.i.i4 to i16
  %_6.i.i.i73 = icmp samesign ugt i16 %ends.1, %_0.i.i.i72
  tail call void @llvm.assume(i1 %_6.i.i.i73)
  %_0.i.i2.i74 = getelementptr inbounds nuw i8, ptr %ends.0, i16 %_0.i.i.i72
  %_0.i1.i75 = load i8, ptr %_0.i.i2.i74, align 1
  br i1 %17, label %bb1.i.i78, label %"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit79"
bb1.i.i78:
  %21 = icmp ugt i8 %_0.sroa.0.0.i.i.i110, %_0.i1.i75
  br i1 %21, label %bb21.i.backedge, label %_ZN7nespick8weighted4rule4next17h1cf6f58569866e19E.exit
"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit79":
  %.not97 = icmp ult i8 %_0.sroa.0.0.i.i.i110, %_0.i1.i75
  br i1 %.not97, label %_ZN7nespick8weighted4rule4next17h1cf6f58569866e19E.exit, label %bb21.i.backedge
bb21.i.backedge:
  br label %bb21.i
_ZN7nespick8weighted4rule4next17h1cf6f58569866e19E.exit:
  %_0.sroa.0.0.i = phi i8 [ %10, %"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit" ], [ %last, %bb27.i.preheader ], [ %_0.i.i4, %"_ZN7nespick8weighted4rule4next28_$u7b$$u7b$closure$u7d$$u7d$17h5c4a2e7f6a5af03aE.exit79" ], [ %_0.i.i4, %bb1.i.i78 ], [ %last.sroa.0.1.i, %bb32.i ]
  ret i8 %_0.sroa.0.0.i
}

define dso_local noundef i8 @whole_tables_next(i8 noundef %table, ptr noalias noundef nonnull readonly align 1 captures(none) %origins.0, i16 noundef range(i16 0, -32768) %origins.1, ptr noalias noundef nonnull readonly align 1 captures(none) %starts.0, i16 noundef range(i16 0, -32768) %starts.1, ptr noalias noundef nonnull readonly align 1 captures(none) %pages.0, i16 noundef range(i16 0, -32768) %pages.1, ptr noalias noundef nonnull readonly align 1 captures(none) %masks.0, i16 noundef range(i16 0, -32768) %masks.1, i1 noundef zeroext %any_sure, ptr noalias noundef nonnull readonly align 1 captures(none) %values.0, i16 noundef range(i16 0, -32768) %values.1, i1 noundef zeroext %any_full, i1 noundef zeroext %sticks, ptr noalias noundef nonnull readonly align 1 captures(none) %totals.0, i16 noundef range(i16 0, -32768) %totals.1, ptr noalias noundef nonnull readonly align 1 captures(none) %ends.0, i16 noundef range(i16 0, -32768) %ends.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
start:
  %2 = trunc i16 %starts.1 to i8
  %_3.i14 = add i8 %2, -1
  %..i = tail call noundef i8 @llvm.umin.i8(i8 %_3.i14, i8 %table)
  %_0.i.i25 = zext i8 %..i to i16
  %_6.i.i = icmp samesign ugt i16 %totals.1, %_0.i.i25
  tail call void @llvm.assume(i1 %_6.i.i)
  %_0.i.i43 = getelementptr inbounds nuw i8, ptr %totals.0, i16 %_0.i.i25
  %_0.i28 = load i8, ptr %_0.i.i43, align 1
  %_6.i.i44 = icmp samesign ugt i16 %masks.1, %_0.i.i25
  tail call void @llvm.assume(i1 %_6.i.i44)
  %_0.i.i45 = getelementptr inbounds nuw i8, ptr %masks.0, i16 %_0.i.i25
  %_0.i30 = load i8, ptr %_0.i.i45, align 1
  %3 = icmp eq i8 %_0.i30, 0
  %or.cond = and i1 %any_sure, %3
  br i1 %or.cond, label %_ZN7nespick8weighted11tables_rule10next_whole17h3675b200528512cfE.exit, label %bb6.i
bb6.i:
  %_0.i42 = tail call noundef i8 %0() #16
  %4 = and i8 %_0.i42, %_0.i30
  br i1 %any_full, label %bb1.i51, label %"_ZN7nespick8weighted11tables_rule10next_whole28_$u7b$$u7b$closure$u7d$$u7d$17hd176beb4e30dc09fE.exit"
bb1.i51:
  %5 = icmp ugt i8 %4, %_0.i28
  br i1 %5, label %bb9.i, label %_ZN7nespick8weighted11tables_rule10next_whole17h3675b200528512cfE.exit
"_ZN7nespick8weighted11tables_rule10next_whole28_$u7b$$u7b$closure$u7d$$u7d$17hd176beb4e30dc09fE.exit":
  %.not = icmp ult i8 %4, %_0.i28
  br i1 %.not, label %_ZN7nespick8weighted11tables_rule10next_whole17h3675b200528512cfE.exit, label %bb9.i
bb9.i:
  br i1 %sticks, label %bb11.i, label %bb6.i.backedge
bb11.i:
  tail call void %1() #16
  br label %bb6.i.backedge
bb6.i.backedge:
  br label %bb6.i
_ZN7nespick8weighted11tables_rule10next_whole17h3675b200528512cfE.exit:
  %draw.i.sroa.0.1 = phi i8 [ 0, %start ], [ %4, %bb1.i51 ], [ %4, %"_ZN7nespick8weighted11tables_rule10next_whole28_$u7b$$u7b$closure$u7d$$u7d$17hd176beb4e30dc09fE.exit" ]
  %_5.i = icmp samesign ult i16 %ends.1, 257
  br i1 %_5.i, label %_ZN7nespick8weighted11tables_rule9Directory5start17hc05d80a7b8cf693bE.exit, label %bb2.i2
bb2.i2:
  %_6.i.i52 = icmp samesign ugt i16 %pages.1, %_0.i.i25
  tail call void @llvm.assume(i1 %_6.i.i52)
  %_0.i.i53 = getelementptr inbounds nuw i8, ptr %pages.0, i16 %_0.i.i25
  %_0.i32 = load i8, ptr %_0.i.i53, align 1
  %6 = zext i8 %_0.i32 to i16
  %7 = shl nuw i16 %6, 8
  br label %_ZN7nespick8weighted11tables_rule9Directory5start17hc05d80a7b8cf693bE.exit
_ZN7nespick8weighted11tables_rule9Directory5start17hc05d80a7b8cf693bE.exit:
  %page.sroa.0.0.i = phi i16 [ %7, %bb2.i2 ], [ 0, %_ZN7nespick8weighted11tables_rule10next_whole17h3675b200528512cfE.exit ]
  %_6.i.i54 = icmp samesign ugt i16 %starts.1, %_0.i.i25
  tail call void @llvm.assume(i1 %_6.i.i54)
  %_0.i.i55 = getelementptr inbounds nuw i8, ptr %starts.0, i16 %_0.i.i25
  %_0.i34 = load i8, ptr %_0.i.i55, align 1
  %.sroa.0.0.insert.ext.i = zext i8 %_0.i34 to i16
  %.sroa.0.0.insert.insert.i = or disjoint i16 %page.sroa.0.0.i, %.sroa.0.0.insert.ext.i
  br label %bb1.i
bb1.i:
  %place.sroa.0.0.i = phi i16 [ %.sroa.0.0.insert.insert.i, %_ZN7nespick8weighted11tables_rule9Directory5start17hc05d80a7b8cf693bE.exit ], [ %place.sroa.0.1.i, %bb1.i.backedge ]
  %_0.i.i = add i16 %place.sroa.0.0.i, 1
  br i1 %_5.i, label %bb2.i, label %bb8.i
bb2.i:
  %_0.i.i56 = and i16 %_0.i.i, 255
  br label %bb8.i
bb8.i:
  %place.sroa.0.1.i = phi i16 [ %_0.i.i56, %bb2.i ], [ %_0.i.i, %bb1.i ]
  %_6.i.i.i = icmp ult i16 %place.sroa.0.1.i, %ends.1
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i.i = getelementptr inbounds nuw i8, ptr %ends.0, i16 %place.sroa.0.1.i
  %_0.i1.i = load i8, ptr %_0.i.i.i, align 1
  br i1 %any_full, label %bb1.i.i, label %"_ZN7nespick8weighted11tables_rule10next_whole28_$u7b$$u7b$closure$u7d$$u7d$17h38fd064aaaed65b3E.exit"
bb1.i.i:
  %8 = icmp ugt i8 %draw.i.sroa.0.1, %_0.i1.i
  br i1 %8, label %bb1.i.backedge, label %_ZN7nespick8weighted11tables_rule4scan17h29d8765c67858447E.exit
"_ZN7nespick8weighted11tables_rule10next_whole28_$u7b$$u7b$closure$u7d$$u7d$17h38fd064aaaed65b3E.exit":
  %.not133 = icmp ult i8 %draw.i.sroa.0.1, %_0.i1.i
  br i1 %.not133, label %_ZN7nespick8weighted11tables_rule4scan17h29d8765c67858447E.exit, label %bb1.i.backedge
bb1.i.backedge:
  br label %bb1.i
_ZN7nespick8weighted11tables_rule4scan17h29d8765c67858447E.exit:
  %place.sroa.0.1.i.lcssa = phi i16 [ %place.sroa.0.1.i, %bb1.i.i ], [ %place.sroa.0.1.i, %"_ZN7nespick8weighted11tables_rule10next_whole28_$u7b$$u7b$closure$u7d$$u7d$17h38fd064aaaed65b3E.exit" ]
  %9 = icmp eq i16 %values.1, 0
  br i1 %9, label %bb2.i7, label %bb1.i5
bb2.i7:
  %_5.i8 = trunc i16 %place.sroa.0.1.i.lcssa to i8
  %_6.i.i61 = icmp samesign ugt i16 %origins.1, %_0.i.i25
  tail call void @llvm.assume(i1 %_6.i.i61)
  %_0.i.i62 = getelementptr inbounds nuw i8, ptr %origins.0, i16 %_0.i.i25
  %_0.i36 = load i8, ptr %_0.i.i62, align 1
  %_0.i.i9 = add i8 %_0.i36, %_5.i8
  br label %_ZN7nespick8weighted11tables_rule9Directory6result17h18de60a76e61846bE.exit
bb1.i5:
  %_6.i.i63 = icmp ult i16 %place.sroa.0.1.i.lcssa, %values.1
  tail call void @llvm.assume(i1 %_6.i.i63)
  %_0.i.i64 = getelementptr inbounds nuw i8, ptr %values.0, i16 %place.sroa.0.1.i.lcssa
  %_0.i40 = load i8, ptr %_0.i.i64, align 1
  br label %_ZN7nespick8weighted11tables_rule9Directory6result17h18de60a76e61846bE.exit
_ZN7nespick8weighted11tables_rule9Directory6result17h18de60a76e61846bE.exit:
  %_0.sroa.0.0.i = phi i8 [ %_0.i.i9, %bb2.i7 ], [ %_0.i40, %bb1.i5 ]
  ret i8 %_0.sroa.0.0.i
}

define dso_local void @wide_pool_filled(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, i16 noundef %cell) unnamed_addr #6 {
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

define dso_local void @wide_pool_freed(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, i16 noundef %cell, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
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
  %_6.i.i.i = add i16 %_35.sroa.0.0.copyload.i, -1
  %6 = icmp ult i16 %_35.sroa.0.0.copyload.i, 257
  br i1 %6, label %bb3.i.i.i, label %bb2.i.i.i
bb3.i.i.i:
  %.sroa.0.0.extract.trunc.i.i.i = trunc nuw i16 %_6.i.i.i to i8
  %_3.i.i39 = lshr i8 %.sroa.0.0.extract.trunc.i.i.i, 1
  %7 = or i8 %_3.i.i39, %.sroa.0.0.extract.trunc.i.i.i
  %_4.i.i40 = lshr i8 %7, 2
  %8 = or i8 %_4.i.i40, %7
  %_7.i.i = lshr i8 %8, 4
  %_0.i.i41 = or i8 %_7.i.i, %8
  %9 = icmp eq i16 %_6.i.i.i, 0
  br i1 %9, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed28_$u7b$$u7b$closure$u7d$$u7d$17ha605f470708c935dE.exit", label %bb1.i.i
bb1.i.i:
  %_0.i12.i = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i12.i, %_0.i.i41
  %_6.not.i.i = icmp ugt i8 %value.i.i, %.sroa.0.0.extract.trunc.i.i.i
  br i1 %_6.not.i.i, label %bb4.i.i42, label %_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit.loopexit.i
bb4.i.i42:
  tail call void %1() #16
  br label %bb1.i.i
_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit.loopexit.i:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %10 = zext i8 %value.i.i.lcssa to i16
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed28_$u7b$$u7b$closure$u7d$$u7d$17ha605f470708c935dE.exit"
bb2.i.i.i:
  %_13.i.i.i = icmp ult i16 %area.i, 513
  br i1 %_13.i.i.i, label %bb9.i.i.thread.i, label %bb9.i.i.i
bb9.i.i.thread.i:
  %.sroa.0.0.extract.trunc.i16.i = trunc i16 %_6.i.i.i to i8
  br label %bb3.i.i
bb9.i.i.i:
  %11 = lshr i16 %_6.i.i.i, 8
  %12 = and i16 %11, 3
  %.sroa.0.0.extract.trunc.i.i38 = trunc i16 %_6.i.i.i to i8
  %.sroa.4.0.extract.trunc.i.i = trunc nuw nsw i16 %12 to i8
  %13 = icmp eq i16 %12, 0
  br i1 %13, label %bb2.i2.i, label %bb3.i.i
bb2.i2.i:
  %_3.i5.i.i = lshr i8 %.sroa.0.0.extract.trunc.i.i38, 1
  %14 = or i8 %_3.i5.i.i, %.sroa.0.0.extract.trunc.i.i38
  %_4.i6.i.i = lshr i8 %14, 2
  %15 = or i8 %_4.i6.i.i, %14
  %_7.i7.i.i = lshr i8 %15, 4
  %_0.i8.i.i = or i8 %_7.i7.i.i, %15
  %16 = icmp eq i8 %.sroa.0.0.extract.trunc.i.i38, 0
  br i1 %16, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed28_$u7b$$u7b$closure$u7d$$u7d$17ha605f470708c935dE.exit", label %bb1.i.i.i
bb3.i.i:
  %.sroa.4.0.extract.trunc.i19.i = phi i8 [ 1, %bb9.i.i.thread.i ], [ %.sroa.4.0.extract.trunc.i.i, %bb9.i.i.i ]
  %.sroa.0.0.extract.trunc.i18.i = phi i8 [ %.sroa.0.0.extract.trunc.i16.i, %bb9.i.i.thread.i ], [ %.sroa.0.0.extract.trunc.i.i38, %bb9.i.i.i ]
  %_3.i.i.i = lshr i8 %.sroa.4.0.extract.trunc.i19.i, 1
  %17 = or i8 %_3.i.i.i, %.sroa.4.0.extract.trunc.i19.i
  br label %bb9.i.i
bb1.i.i.i:
  %_0.i6.i = tail call noundef i8 %0() #16
  %value.i.i.i = and i8 %_0.i6.i, %_0.i8.i.i
  %_6.not.i.i.i = icmp ugt i8 %value.i.i.i, %.sroa.0.0.extract.trunc.i.i38
  br i1 %_6.not.i.i.i, label %bb4.i.i.i, label %_ZN7nespick5range4rule7redrawn17h8de715c77ae89cc2E.exit.i.i
bb4.i.i.i:
  tail call void %1() #16
  br label %bb1.i.i.i
_ZN7nespick5range4rule7redrawn17h8de715c77ae89cc2E.exit.i.i:
  %value.i.i.i.lcssa = phi i8 [ %value.i.i.i, %bb1.i.i.i ]
  %_0.i.i14.i = zext i8 %value.i.i.i.lcssa to i16
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed28_$u7b$$u7b$closure$u7d$$u7d$17ha605f470708c935dE.exit"
bb9.i.i:
  %_0.i10.i = tail call noundef i8 %0() #16
  %first.i.i = and i8 %_0.i10.i, %17
  %_0.i8.i = tail call noundef i8 %0() #16
  %_13.i.i = icmp samesign ult i8 %first.i.i, %.sroa.4.0.extract.trunc.i19.i
  br i1 %_13.i.i, label %bb14.i.i, label %bb12.i.i
bb12.i.i:
  %_14.i.i = icmp eq i8 %first.i.i, %.sroa.4.0.extract.trunc.i19.i
  %_15.i.i = icmp ule i8 %_0.i8.i, %.sroa.0.0.extract.trunc.i18.i
  %or.cond.i.i = and i1 %_14.i.i, %_15.i.i
  br i1 %or.cond.i.i, label %bb14.i.i, label %bb16.i.i
bb14.i.i:
  %_0.i8.i.lcssa = phi i8 [ %_0.i8.i, %bb12.i.i ], [ %_0.i8.i, %bb9.i.i ]
  %first.i.lcssa.i = phi i8 [ %.sroa.4.0.extract.trunc.i19.i, %bb12.i.i ], [ %first.i.i, %bb9.i.i ]
  %.sroa.44.0.insert.ext.i.i = zext nneg i8 %first.i.lcssa.i to i16
  %.sroa.44.0.insert.shift.i.i = shl nuw nsw i16 %.sroa.44.0.insert.ext.i.i, 8
  %.sroa.03.0.insert.ext.i.i = zext i8 %_0.i8.i.lcssa to i16
  %.sroa.03.0.insert.insert.i.i = or disjoint i16 %.sroa.44.0.insert.shift.i.i, %.sroa.03.0.insert.ext.i.i
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed28_$u7b$$u7b$closure$u7d$$u7d$17ha605f470708c935dE.exit"
bb16.i.i:
  tail call void %1() #16
  br label %bb9.i.i
"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed28_$u7b$$u7b$closure$u7d$$u7d$17ha605f470708c935dE.exit":
  %_0.sroa.0.0.i.i.i = phi i16 [ 0, %bb2.i2.i ], [ %.sroa.03.0.insert.insert.i.i, %bb14.i.i ], [ %_0.i.i14.i, %_ZN7nespick5range4rule7redrawn17h8de715c77ae89cc2E.exit.i.i ], [ 0, %bb3.i.i.i ], [ %10, %_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit.loopexit.i ]
  %_6.i.i43 = icmp ult i16 %_0.sroa.0.0.i.i.i, %area.i
  tail call void @llvm.assume(i1 %_6.i.i43)
  %_0.i.i44 = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %_0.sroa.0.0.i.i.i
  %_0.sroa.0.0.copyload.i18 = load i16, ptr %_0.i.i44, align 1
  store i16 %5, ptr %_0.i.i44, align 1
  %_0.i46 = xor i16 %_0.sroa.0.0.i.i.i, -1
  %_0.i.i47 = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i24, i16 %5
  store i16 %_0.i46, ptr %_0.i.i47, align 1
  %_0.i.i48 = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %4
  store i16 %_0.sroa.0.0.copyload.i18, ptr %_0.i.i48, align 1
  %_0.i49 = xor i16 %4, -1
  %_0.i.i50 = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i24, i16 %_0.sroa.0.0.copyload.i18
  store i16 %_0.i49, ptr %_0.i.i50, align 1
  %_3.sroa.0.0.copyload.i = load i16, ptr %_0.i.i25, align 1
  %_0.i.i4 = icmp ult i16 %_3.sroa.0.0.copyload.i, %area.i
  br i1 %_0.i.i4, label %bb4.i, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed17h44dac5e3f1f39470E.exit"
bb4.i:
  %_3.0.i51 = add nuw i16 %_3.sroa.0.0.copyload.i, 1
  store i16 %_3.0.i51, ptr %_0.i.i25, align 1
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed17h44dac5e3f1f39470E.exit"
"_ZN7nespick5cells4rule13Pool$LT$C$GT$5freed17h44dac5e3f1f39470E.exit":
  ret void
}

define dso_local void @wide_pool_init(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, ptr noalias noundef nonnull readonly align 1 captures(none) %board.0, i16 noundef range(i16 0, -32768) %board.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
start:
  %_42.i = lshr i16 %state.1, 2
  %area.i = add nsw i16 %_42.i, -1
  %_0.i4.i = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %area.i
  %_0.i3.i.idx = shl nsw i16 %area.i, 2
  %_0.i3.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i3.i.idx
  %_0.i.i = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 2
  %_0.i40.not65.i = icmp eq i16 %area.i, 0
  br i1 %_0.i40.not65.i, label %bb25.i.preheader.thread.i, label %bb4.i.lr.ph.i
bb25.i.preheader.thread.i:
  store i16 0, ptr %_0.i3.i, align 1
  store i16 0, ptr %_0.i.i, align 1
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5start28_$u7b$$u7b$closure$u7d$$u7d$17he46fb2eaefd1eb23E.exit"
bb4.i.lr.ph.i:
  %_13.i.i.i.i = icmp ult i16 %area.i, 513
  br label %bb4.i.i
bb16.i.i:
  %len.i.sroa.0.2.i.lcssa = phi i16 [ %len.i.sroa.0.2.i, %bb14.i.i ]
  %.lcssa = phi i16 [ %17, %bb14.i.i ]
  store i16 %.lcssa, ptr %_0.i3.i, align 1
  store i16 %.lcssa, ptr %_0.i.i, align 1
  %_0.i46.not71.i = icmp eq i16 %area.i, %len.i.sroa.0.2.i.lcssa
  br i1 %_0.i46.not71.i, label %bb27.i.i.preheader, label %bb21.i.i
bb27.i.i.preheader:
  br label %bb27.i.i
bb4.i.i:
  %2 = phi i16 [ 0, %bb4.i.lr.ph.i ], [ %17, %bb14.i.i ]
  %len.i.sroa.0.067.i = phi i16 [ 0, %bb4.i.lr.ph.i ], [ %len.i.sroa.0.2.i, %bb14.i.i ]
  %cell.i.sroa.0.066.i = phi i16 [ 0, %bb4.i.lr.ph.i ], [ %_3.0.i62.i, %bb14.i.i ]
  %_6.i.i.i41.i = icmp samesign ult i16 %cell.i.sroa.0.066.i, %board.1
  tail call void @llvm.assume(i1 %_6.i.i.i41.i)
  %_0.i.i.i.i = getelementptr inbounds nuw i8, ptr %board.0, i16 %cell.i.sroa.0.066.i
  %_3.i42.i = load i8, ptr %_0.i.i.i.i, align 1
  %_0.i43.i = icmp eq i8 %_3.i42.i, 0
  br i1 %_0.i43.i, label %bb6.i.i, label %bb12.i.i
bb25.i.preheader.i:
  %_0.i50.not73.i = icmp eq i16 %len.i.sroa.0.2.i.lcssa, 0
  br i1 %_0.i50.not73.i, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5start28_$u7b$$u7b$closure$u7d$$u7d$17he46fb2eaefd1eb23E.exit", label %bb27.i.i.preheader
bb21.i.i:
  %cell.i.sroa.0.172.i = phi i16 [ %_3.0.i.i, %bb21.i.i ], [ %area.i, %bb16.i.i ]
  %3 = getelementptr [2 x i8], ptr %state.0, i16 %cell.i.sroa.0.172.i
  %_0.i.i47.i = getelementptr i8, ptr %3, i16 -2
  store i16 0, ptr %_0.i.i47.i, align 1
  %_3.0.i.i = add i16 %cell.i.sroa.0.172.i, -1
  %_0.i46.not.i = icmp eq i16 %_3.0.i.i, %len.i.sroa.0.2.i.lcssa
  br i1 %_0.i46.not.i, label %bb25.i.preheader.i, label %bb21.i.i
bb27.i.i:
  %4 = phi i16 [ %_3.0.i51.i, %bb27.i.i ], [ %.lcssa, %bb27.i.i.preheader ]
  %_3.0.i51.i = add i16 %4, -1
  %_6.i.i.i = icmp ult i16 %_3.0.i51.i, %area.i
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i52.i = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %_3.0.i51.i
  %_0.sroa.0.0.copyload.i.i = load i16, ptr %_0.i.i52.i, align 1
  %_0.i53.i = sub i16 0, %4
  %_0.i.i54.i = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i, i16 %_0.sroa.0.0.copyload.i.i
  store i16 %_0.i53.i, ptr %_0.i.i54.i, align 1
  %_0.i50.not.i = icmp eq i16 %_3.0.i51.i, 0
  br i1 %_0.i50.not.i, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$5start28_$u7b$$u7b$closure$u7d$$u7d$17he46fb2eaefd1eb23E.exit", label %bb27.i.i
bb12.i.i:
  %_0.i.i55.i = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i, i16 %cell.i.sroa.0.066.i
  store i16 0, ptr %_0.i.i55.i, align 1
  br label %bb14.i.i
bb6.i.i:
  %_3.0.i56.i = add i16 %2, 1
  %5 = icmp ult i16 %2, 256
  br i1 %5, label %bb3.i.i.i.i, label %bb2.i.i.i.i
bb3.i.i.i.i:
  %.sroa.0.0.extract.trunc.i.i.i.i = trunc nuw i16 %2 to i8
  %_3.i.i = lshr i8 %.sroa.0.0.extract.trunc.i.i.i.i, 1
  %6 = or i8 %_3.i.i, %.sroa.0.0.extract.trunc.i.i.i.i
  %_4.i8.i = lshr i8 %6, 2
  %7 = or i8 %_4.i8.i, %6
  %_7.i.i = lshr i8 %7, 4
  %_0.i.i1 = or i8 %_7.i.i, %7
  %8 = icmp eq i16 %2, 0
  br i1 %8, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10slot_below17hf1060525236c4f0dE.exit.i.i", label %bb1.i6.i
bb1.i6.i:
  %_0.i37.i = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i37.i, %_0.i.i1
  %_6.not.i.i = icmp ugt i8 %value.i.i, %.sroa.0.0.extract.trunc.i.i.i.i
  br i1 %_6.not.i.i, label %bb4.i7.i, label %_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit.loopexit.i
bb4.i7.i:
  tail call void %1() #16
  br label %bb1.i6.i
_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit.loopexit.i:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i6.i ]
  %9 = zext i8 %value.i.i.lcssa to i16
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10slot_below17hf1060525236c4f0dE.exit.i.i"
bb2.i.i.i.i:
  br i1 %_13.i.i.i.i, label %bb9.i.i.i.thread.i, label %bb9.i.i.i.i
bb9.i.i.i.thread.i:
  %.sroa.0.0.extract.trunc.i92.i = trunc i16 %2 to i8
  br label %bb3.i.i
bb9.i.i.i.i:
  %10 = lshr i16 %2, 8
  %11 = and i16 %10, 3
  %.sroa.0.0.extract.trunc.i.i = trunc i16 %2 to i8
  %.sroa.4.0.extract.trunc.i.i = trunc nuw nsw i16 %11 to i8
  %12 = icmp eq i16 %11, 0
  br i1 %12, label %bb2.i18.i, label %bb3.i.i
bb2.i18.i:
  %_3.i5.i.i = lshr i8 %.sroa.0.0.extract.trunc.i.i, 1
  %13 = or i8 %_3.i5.i.i, %.sroa.0.0.extract.trunc.i.i
  %_4.i6.i.i = lshr i8 %13, 2
  %14 = or i8 %_4.i6.i.i, %13
  %_7.i7.i.i = lshr i8 %14, 4
  %_0.i8.i.i = or i8 %_7.i7.i.i, %14
  %15 = icmp eq i8 %.sroa.0.0.extract.trunc.i.i, 0
  br i1 %15, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10slot_below17hf1060525236c4f0dE.exit.i.i", label %bb1.i.i.i
bb3.i.i:
  %.sroa.4.0.extract.trunc.i95.i = phi i8 [ 1, %bb9.i.i.i.thread.i ], [ %.sroa.4.0.extract.trunc.i.i, %bb9.i.i.i.i ]
  %.sroa.0.0.extract.trunc.i94.i = phi i8 [ %.sroa.0.0.extract.trunc.i92.i, %bb9.i.i.i.thread.i ], [ %.sroa.0.0.extract.trunc.i.i, %bb9.i.i.i.i ]
  %_3.i.i.i = lshr i8 %.sroa.4.0.extract.trunc.i95.i, 1
  %16 = or i8 %_3.i.i.i, %.sroa.4.0.extract.trunc.i95.i
  br label %bb9.i.i
bb1.i.i.i:
  %_0.i31.i = tail call noundef i8 %0() #16
  %value.i.i.i = and i8 %_0.i31.i, %_0.i8.i.i
  %_6.not.i.i.i = icmp ugt i8 %value.i.i.i, %.sroa.0.0.extract.trunc.i.i
  br i1 %_6.not.i.i.i, label %bb4.i.i.i, label %_ZN7nespick5range4rule7redrawn17h8de715c77ae89cc2E.exit.i.i
bb4.i.i.i:
  tail call void %1() #16
  br label %bb1.i.i.i
_ZN7nespick5range4rule7redrawn17h8de715c77ae89cc2E.exit.i.i:
  %value.i.i.i.lcssa = phi i8 [ %value.i.i.i, %bb1.i.i.i ]
  %_0.i.i58.i = zext i8 %value.i.i.i.lcssa to i16
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10slot_below17hf1060525236c4f0dE.exit.i.i"
bb9.i.i:
  %_0.i35.i = tail call noundef i8 %0() #16
  %first.i.i = and i8 %_0.i35.i, %16
  %_0.i33.i = tail call noundef i8 %0() #16
  %_13.i.i = icmp samesign ult i8 %first.i.i, %.sroa.4.0.extract.trunc.i95.i
  br i1 %_13.i.i, label %bb14.i15.i, label %bb12.i12.i
bb12.i12.i:
  %_14.i.i = icmp eq i8 %first.i.i, %.sroa.4.0.extract.trunc.i95.i
  %_15.i13.i = icmp ule i8 %_0.i33.i, %.sroa.0.0.extract.trunc.i94.i
  %or.cond.i.i = and i1 %_14.i.i, %_15.i13.i
  br i1 %or.cond.i.i, label %bb14.i15.i, label %bb16.i14.i
bb14.i15.i:
  %_0.i33.i.lcssa = phi i8 [ %_0.i33.i, %bb12.i12.i ], [ %_0.i33.i, %bb9.i.i ]
  %first.i.lcssa.i = phi i8 [ %.sroa.4.0.extract.trunc.i95.i, %bb12.i12.i ], [ %first.i.i, %bb9.i.i ]
  %.sroa.44.0.insert.ext.i.i = zext nneg i8 %first.i.lcssa.i to i16
  %.sroa.44.0.insert.shift.i.i = shl nuw nsw i16 %.sroa.44.0.insert.ext.i.i, 8
  %.sroa.03.0.insert.ext.i.i = zext i8 %_0.i33.i.lcssa to i16
  %.sroa.03.0.insert.insert.i.i = or disjoint i16 %.sroa.44.0.insert.shift.i.i, %.sroa.03.0.insert.ext.i.i
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10slot_below17hf1060525236c4f0dE.exit.i.i"
bb16.i14.i:
  tail call void %1() #16
  br label %bb9.i.i
"_ZN7nespick5cells4rule13Pool$LT$C$GT$10slot_below17hf1060525236c4f0dE.exit.i.i":
  %_0.sroa.0.0.i.i.i.i = phi i16 [ 0, %bb2.i18.i ], [ %.sroa.03.0.insert.insert.i.i, %bb14.i15.i ], [ %_0.i.i58.i, %_ZN7nespick5range4rule7redrawn17h8de715c77ae89cc2E.exit.i.i ], [ 0, %bb3.i.i.i.i ], [ %9, %_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit.loopexit.i ]
  %_6.i.i59.i = icmp ult i16 %_0.sroa.0.0.i.i.i.i, %area.i
  tail call void @llvm.assume(i1 %_6.i.i59.i)
  %_0.i.i60.i = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %_0.sroa.0.0.i.i.i.i
  %_0.sroa.0.0.copyload.i22.i = load i16, ptr %_0.i.i60.i, align 1
  %_0.i.i.i = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %2
  store i16 %_0.sroa.0.0.copyload.i22.i, ptr %_0.i.i.i, align 1
  store i16 %cell.i.sroa.0.066.i, ptr %_0.i.i60.i, align 1
  br label %bb14.i.i
bb14.i.i:
  %len.i.sroa.0.2.i = phi i16 [ %_3.0.i56.i, %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10slot_below17hf1060525236c4f0dE.exit.i.i" ], [ %len.i.sroa.0.067.i, %bb12.i.i ]
  %17 = phi i16 [ %_3.0.i56.i, %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10slot_below17hf1060525236c4f0dE.exit.i.i" ], [ %2, %bb12.i.i ]
  %_3.0.i62.i = add nuw nsw i16 %cell.i.sroa.0.066.i, 1
  %_0.i40.not.i = icmp eq i16 %_3.0.i62.i, %area.i
  br i1 %_0.i40.not.i, label %bb16.i.i, label %bb4.i.i
"_ZN7nespick5cells4rule13Pool$LT$C$GT$5start28_$u7b$$u7b$closure$u7d$$u7d$17he46fb2eaefd1eb23E.exit":
  ret void
}

define dso_local noundef range(i16 -1, 32767) i16 @wide_pool_next(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, ptr noalias noundef nonnull readonly align 1 captures(none) %board.0, i16 noundef range(i16 0, -32768) %board.1) unnamed_addr #9 {
start:
  %_42.i = lshr i16 %state.1, 2
  %area.i = add nsw i16 %_42.i, -1
  %_0.i4.i5 = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %area.i
  %_0.i3.i.idx = shl nsw i16 %area.i, 2
  %_0.i3.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i3.i.idx
  %0 = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 1
  br label %bb1.i
bb1.i:
  %_4.i7.i = load i8, ptr %_0.i3.i, align 1
  %1 = icmp eq i8 %_4.i7.i, 0
  br i1 %1, label %"_ZN54_$LT$u16$u20$as$u20$nespick..cells..number..Number$GT$7is_zero17h33aecfd4a876ff7eE.exit.i", label %bb4.i, !prof !w1.2000
"_ZN54_$LT$u16$u20$as$u20$nespick..cells..number..Number$GT$7is_zero17h33aecfd4a876ff7eE.exit.i":
  %_6.i10.i = load i8, ptr %0, align 1
  %2 = icmp eq i8 %_6.i10.i, 0
  br i1 %2, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10last_empty17h206b8ac61c33f915E.exit", label %bb4.i
bb4.i:
  %_6.sroa.0.0.copyload.i = load i16, ptr %_0.i3.i, align 1
  %_0.i.i = icmp ule i16 %_6.sroa.0.0.copyload.i, %area.i
  tail call void @llvm.assume(i1 %_0.i.i)
  %_0.i.i2 = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %_6.sroa.0.0.copyload.i
  %3 = getelementptr inbounds i8, ptr %_0.i.i2, i16 -2
  %_0.sroa.0.0.copyload.i = load i16, ptr %3, align 1
  %_0.i4.i = icmp ult i16 %_0.sroa.0.0.copyload.i, %area.i
  tail call void @llvm.assume(i1 %_0.i4.i)
  %_6.i.i.i = icmp ult i16 %_0.sroa.0.0.copyload.i, %board.1
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i.i7 = getelementptr inbounds nuw i8, ptr %board.0, i16 %_0.sroa.0.0.copyload.i
  %_3.i = load i8, ptr %_0.i.i.i7, align 1
  %_0.i = icmp eq i8 %_3.i, 0
  br i1 %_0.i, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10last_empty17h206b8ac61c33f915E.exit", label %bb15.i
bb15.i:
  %_0.i.i8 = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i5, i16 %_0.sroa.0.0.copyload.i
  store i16 0, ptr %_0.i.i8, align 1
  %_4.i5.i = load i8, ptr %_0.i3.i, align 1
  %4 = icmp eq i8 %_4.i5.i, 0
  br i1 %4, label %bb1.i.i, label %bb6.i.i, !prof !w1.2000
bb1.i.i:
  %_6.i.i = load i8, ptr %0, align 1
  %5 = icmp eq i8 %_6.i.i, 0
  br i1 %5, label %bb1.i.backedge, label %bb4.i.i
bb4.i.i:
  %6 = add i8 %_6.i.i, -1
  store i8 %6, ptr %0, align 1
  br label %bb6.i.i
bb6.i.i:
  %_0.i.i.i = add i8 %_4.i5.i, -1
  store i8 %_0.i.i.i, ptr %_0.i3.i, align 1
  br label %bb1.i.backedge
bb1.i.backedge:
  br label %bb1.i
"_ZN7nespick5cells4rule13Pool$LT$C$GT$10last_empty17h206b8ac61c33f915E.exit":
  %_0.sroa.0.0.i = phi i16 [ -1, %"_ZN54_$LT$u16$u20$as$u20$nespick..cells..number..Number$GT$7is_zero17h33aecfd4a876ff7eE.exit.i" ], [ %_0.sroa.0.0.copyload.i, %bb4.i ]
  ret i16 %_0.sroa.0.0.i
}

define dso_local noundef range(i16 -1, 32767) i16 @wide_pool_open(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, ptr noalias noundef nonnull readonly align 1 captures(none) %board.0, i16 noundef range(i16 0, -32768) %board.1, ptr noalias noundef nonnull readonly align 1 captures(none) %edges.0, i16 noundef range(i16 0, -32768) %edges.1, i16 noundef %0, i8 noundef %tries, ptr noundef nonnull readonly captures(none) %1, ptr noundef nonnull readonly captures(none) %2) unnamed_addr #2 {
start:
  %_42.i = lshr i16 %state.1, 2
  %area.i = add nsw i16 %_42.i, -1
  %_0.i4.i = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %area.i
  %_0.i3.i.idx = shl nsw i16 %area.i, 2
  %_0.i3.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i3.i.idx
  %_0.i.i34 = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 2
  %_10.sroa.0.0.copyload.i = load i16, ptr %_0.i3.i, align 1
  %_6.i.i = add nsw i16 %_42.i, -2
  %3 = icmp ult i16 %_6.i.i, 256
  %_13.i.i = icmp ult i16 %area.i, 513
  %4 = lshr i16 %_6.i.i, 8
  %5 = and i16 %4, 3
  %.sroa.0.0.extract.trunc.i = trunc i16 %_6.i.i to i8
  %_3.i5.i = lshr i8 %.sroa.0.0.extract.trunc.i, 1
  %6 = or i8 %_3.i5.i, %.sroa.0.0.extract.trunc.i
  %_4.i6.i = lshr i8 %6, 2
  %7 = or i8 %_4.i6.i, %6
  %_7.i7.i = lshr i8 %7, 4
  %_0.i8.i = or i8 %_7.i7.i, %7
  %8 = icmp eq i8 %.sroa.0.0.extract.trunc.i, 0
  %9 = icmp eq i16 %_6.i.i, 0
  %10 = xor i16 %0, -1
  %_32.i.i = shl i16 %0, 1
  %high.sroa.0.0.i.i = select i1 %_13.i.i, i16 1, i16 %5
  %.sroa.4.0.extract.trunc.i = trunc nuw nsw i16 %high.sroa.0.0.i.i to i8
  %11 = icmp eq i16 %high.sroa.0.0.i.i, 0
  %_3.i.i15 = lshr i8 %.sroa.4.0.extract.trunc.i, 1
  %12 = or i8 %_3.i.i15, %.sroa.4.0.extract.trunc.i
  br label %bb3.i
bb3.i:
  %owed.i.sroa.0.0 = phi i16 [ %area.i, %start ], [ %_11.sroa.0.0.i, %bb3.i.backedge ]
  %slot.i.sroa.0.0 = phi i16 [ %_10.sroa.0.0.copyload.i, %start ], [ %_3.0.i53.lcssa, %bb3.i.backedge ]
  %tries.sroa.0.0.i = phi i8 [ %tries, %start ], [ %tries.sroa.0.2.i, %bb3.i.backedge ]
  %13 = icmp eq i8 %tries.sroa.0.0.i, 0
  br i1 %13, label %bb5.i, label %bb16.i.lr.ph
bb16.i.lr.ph:
  %_25.sroa.0.0.copyload.i = load i16, ptr %_0.i.i34, align 1
  br label %bb16.i
bb5.i:
  %owed.i.sroa.0.1.lcssa = phi i16 [ %owed.i.sroa.0.0, %bb3.i ], [ %_3.0.i68, %bb22.i ]
  %_3.0.i = sub i16 %area.i, %owed.i.sroa.0.1.lcssa
  %_0.i47 = icmp eq i16 %area.i, %owed.i.sroa.0.1.lcssa
  br i1 %_0.i47, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$15fill_board_move17h73b936844e07e290E.exit", label %bb9.i
bb16.i:
  %tries.sroa.0.1.i89 = phi i8 [ %tries.sroa.0.0.i, %bb16.i.lr.ph ], [ %14, %bb22.i ]
  %owed.i.sroa.0.188 = phi i16 [ %owed.i.sroa.0.0, %bb16.i.lr.ph ], [ %_3.0.i68, %bb22.i ]
  %14 = add i8 %tries.sroa.0.1.i89, -1
  %_0.i.i.not = icmp ult i16 %_25.sroa.0.0.copyload.i, %owed.i.sroa.0.188
  br i1 %_0.i.i.not, label %bb22.i, label %bb19.i
bb9.i:
  br i1 %3, label %bb3.i.i, label %bb2.i.i
bb3.i.i:
  br i1 %9, label %"_ZN54_$LT$u16$u20$as$u20$nespick..cells..number..Number$GT$5below17h1bc626a0036b69f3E.exit.i", label %bb1.i
bb1.i:
  %_0.i44 = tail call noundef i8 %1() #16
  %value.i = and i8 %_0.i44, %_0.i8.i
  %_6.not.i = icmp ugt i8 %value.i, %.sroa.0.0.extract.trunc.i
  br i1 %_6.not.i, label %bb4.i11, label %_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit.loopexit
bb4.i11:
  tail call void %2() #16
  br label %bb1.i
_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit.loopexit:
  %value.i.lcssa = phi i8 [ %value.i, %bb1.i ]
  %15 = zext i8 %value.i.lcssa to i16
  br label %"_ZN54_$LT$u16$u20$as$u20$nespick..cells..number..Number$GT$5below17h1bc626a0036b69f3E.exit.i"
bb2.i.i:
  br i1 %11, label %bb2.i25, label %bb9.i19
bb2.i25:
  br i1 %8, label %"_ZN54_$LT$u16$u20$as$u20$nespick..cells..number..Number$GT$5below17h1bc626a0036b69f3E.exit.i", label %bb1.i.i27
bb1.i.i27:
  %_0.i38 = tail call noundef i8 %1() #16
  %value.i.i = and i8 %_0.i38, %_0.i8.i
  %_6.not.i.i = icmp ugt i8 %value.i.i, %.sroa.0.0.extract.trunc.i
  br i1 %_6.not.i.i, label %bb4.i.i, label %_ZN7nespick5range4rule7redrawn17h8de715c77ae89cc2E.exit.i
bb4.i.i:
  tail call void %2() #16
  br label %bb1.i.i27
_ZN7nespick5range4rule7redrawn17h8de715c77ae89cc2E.exit.i:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i27 ]
  %_0.i.i49 = zext i8 %value.i.i.lcssa to i16
  br label %"_ZN54_$LT$u16$u20$as$u20$nespick..cells..number..Number$GT$5below17h1bc626a0036b69f3E.exit.i"
bb9.i19:
  %_0.i42 = tail call noundef i8 %1() #16
  %first.i = and i8 %_0.i42, %12
  %_0.i40 = tail call noundef i8 %1() #16
  %_13.i = icmp samesign ult i8 %first.i, %.sroa.4.0.extract.trunc.i
  br i1 %_13.i, label %bb14.i22, label %bb12.i
bb12.i:
  %_14.i = icmp eq i8 %first.i, %.sroa.4.0.extract.trunc.i
  %_15.i20 = icmp ule i8 %_0.i40, %.sroa.0.0.extract.trunc.i
  %or.cond.i = and i1 %_14.i, %_15.i20
  br i1 %or.cond.i, label %bb14.i22, label %bb16.i21
bb14.i22:
  %_0.i40.lcssa = phi i8 [ %_0.i40, %bb12.i ], [ %_0.i40, %bb9.i19 ]
  %first.i.lcssa = phi i8 [ %.sroa.4.0.extract.trunc.i, %bb12.i ], [ %first.i, %bb9.i19 ]
  %.sroa.44.0.insert.ext.i = zext nneg i8 %first.i.lcssa to i16
  %.sroa.44.0.insert.shift.i = shl nuw nsw i16 %.sroa.44.0.insert.ext.i, 8
  %.sroa.03.0.insert.ext.i = zext i8 %_0.i40.lcssa to i16
  %.sroa.03.0.insert.insert.i = or disjoint i16 %.sroa.44.0.insert.shift.i, %.sroa.03.0.insert.ext.i
  br label %"_ZN54_$LT$u16$u20$as$u20$nespick..cells..number..Number$GT$5below17h1bc626a0036b69f3E.exit.i"
bb16.i21:
  tail call void %2() #16
  br label %bb9.i19
"_ZN54_$LT$u16$u20$as$u20$nespick..cells..number..Number$GT$5below17h1bc626a0036b69f3E.exit.i":
  %_0.sroa.0.0.i.i = phi i16 [ 0, %bb2.i25 ], [ %.sroa.03.0.insert.insert.i, %bb14.i22 ], [ %_0.i.i49, %_ZN7nespick5range4rule7redrawn17h8de715c77ae89cc2E.exit.i ], [ 0, %bb3.i.i ], [ %15, %_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit.loopexit ]
  %_0.i10.i.not = icmp ult i16 %_0.sroa.0.0.i.i, %_3.0.i
  br i1 %_0.i10.i.not, label %bb24.i, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$15fill_board_move17h73b936844e07e290E.exit"
bb24.i:
  %_11.sroa.0.0.i = phi i16 [ %_3.0.i70, %bb19.i ], [ %area.i, %"_ZN54_$LT$u16$u20$as$u20$nespick..cells..number..Number$GT$5below17h1bc626a0036b69f3E.exit.i" ]
  %tries.sroa.0.2.i = phi i8 [ %.lcssa, %bb19.i ], [ 0, %"_ZN54_$LT$u16$u20$as$u20$nespick..cells..number..Number$GT$5below17h1bc626a0036b69f3E.exit.i" ]
  %_0.i52.not90 = icmp eq i16 %slot.i.sroa.0.0, 0
  br i1 %_0.i52.not90, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$15fill_board_move17h73b936844e07e290E.exit", label %bb3.i16.i
bb3.i16.i:
  %slot.i.sroa.0.191 = phi i16 [ %_3.0.i53, %"_ZN7nespick5cells4rule13Pool$LT$C$GT$13keep_if_empty17h9e90c2527dc2ed3dE.exit.i.i" ], [ %slot.i.sroa.0.0, %bb24.i ]
  %_3.0.i53 = add i16 %slot.i.sroa.0.191, -1
  %_6.i.i54 = icmp ult i16 %_3.0.i53, %area.i
  tail call void @llvm.assume(i1 %_6.i.i54)
  %_0.i.i55 = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %_3.0.i53
  %_0.sroa.0.0.copyload.i = load i16, ptr %_0.i.i55, align 1
  %_0.i.i.i.i = icmp ult i16 %_0.sroa.0.0.copyload.i, %area.i
  tail call void @llvm.assume(i1 %_0.i.i.i.i)
  %_6.i.i.i = icmp ult i16 %_0.sroa.0.0.copyload.i, %board.1
  tail call void @llvm.assume(i1 %_6.i.i.i)
  %_0.i.i.i = getelementptr i8, ptr %board.0, i16 %_0.sroa.0.0.copyload.i
  %_3.i56 = load i8, ptr %_0.i.i.i, align 1
  %_0.i57.not = icmp eq i8 %_3.i56, 0
  br i1 %_0.i57.not, label %bb28.i, label %bb7.i.i.i
bb7.i.i.i:
  %_0.i.i58 = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i, i16 %_0.sroa.0.0.copyload.i
  store i16 0, ptr %_0.i.i58, align 1
  %_21.sroa.0.0.copyload.i.i.i = load i16, ptr %_0.i3.i, align 1
  %_3.0.i59 = add i16 %_21.sroa.0.0.copyload.i.i.i, -1
  store i16 %_3.0.i59, ptr %_0.i3.i, align 1
  %_0.i62.not = icmp eq i16 %slot.i.sroa.0.191, %_21.sroa.0.0.copyload.i.i.i
  br i1 %_0.i62.not, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$13keep_if_empty17h9e90c2527dc2ed3dE.exit.i.i", label %bb13.i.i.i
bb13.i.i.i:
  %_6.i.i63 = icmp ult i16 %_3.0.i59, %area.i
  tail call void @llvm.assume(i1 %_6.i.i63)
  %_0.i.i64 = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %_3.0.i59
  %_0.sroa.0.0.copyload.i30 = load i16, ptr %_0.i.i64, align 1
  store i16 %_0.sroa.0.0.copyload.i30, ptr %_0.i.i55, align 1
  %_0.i66 = sub i16 0, %slot.i.sroa.0.191
  %_0.i.i67 = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i, i16 %_0.sroa.0.0.copyload.i30
  store i16 %_0.i66, ptr %_0.i.i67, align 1
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$13keep_if_empty17h9e90c2527dc2ed3dE.exit.i.i"
"_ZN7nespick5cells4rule13Pool$LT$C$GT$13keep_if_empty17h9e90c2527dc2ed3dE.exit.i.i":
  %_0.i52.not = icmp eq i16 %_3.0.i53, 0
  br i1 %_0.i52.not, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$15fill_board_move17h73b936844e07e290E.exit", label %bb3.i16.i
bb22.i:
  %_3.0.i68 = sub nuw i16 %owed.i.sroa.0.188, %_25.sroa.0.0.copyload.i
  %16 = icmp eq i8 %14, 0
  br i1 %16, label %bb5.i, label %bb16.i
bb19.i:
  %owed.i.sroa.0.188.lcssa = phi i16 [ %owed.i.sroa.0.188, %bb16.i ]
  %.lcssa = phi i8 [ %14, %bb16.i ]
  %_3.0.i69.neg = add i16 %owed.i.sroa.0.188.lcssa, %area.i
  %_3.0.i70 = sub i16 %_3.0.i69.neg, %_25.sroa.0.0.copyload.i
  br label %bb24.i
bb28.i:
  %_0.sroa.0.0.copyload.i.lcssa142 = phi i16 [ %_0.sroa.0.0.copyload.i, %bb3.i16.i ]
  %_3.0.i53.lcssa = phi i16 [ %_3.0.i53, %bb3.i16.i ]
  %_0.i.i.i.le = getelementptr i8, ptr %board.0, i16 %_0.sroa.0.0.copyload.i.lcssa142
  %_6.i.i.i73 = icmp ult i16 %_0.sroa.0.0.copyload.i.lcssa142, %edges.1
  tail call void @llvm.assume(i1 %_6.i.i.i73)
  %_0.i.i.i74 = getelementptr inbounds nuw i8, ptr %edges.0, i16 %_0.sroa.0.0.copyload.i.lcssa142
  %_0.i.i75 = load i8, ptr %_0.i.i.i74, align 1
  %17 = icmp eq i8 %_0.i.i75, 0
  br i1 %17, label %bb5.i.i, label %bb3.i.backedge
bb5.i.i:
  %_10.i.i = icmp ugt i16 %_0.sroa.0.0.copyload.i.lcssa142, %0
  tail call void @llvm.assume(i1 %_10.i.i)
  %_0.i1.i.i.i.i = getelementptr i8, ptr %_0.i.i.i.le, i16 %10
  %_4.i.i.i.i77 = load i8, ptr %_0.i1.i.i.i.i, align 1
  %_0.i.i3.i.i.i = getelementptr i8, ptr %_0.i1.i.i.i.i, i16 2
  %_4.i4.i.i.i = load i8, ptr %_0.i.i3.i.i.i, align 1
  %_0.i.i.i.i78 = getelementptr i8, ptr %_0.i1.i.i.i.i, i16 1
  %_4.i.i.i = load i8, ptr %_0.i.i.i.i78, align 1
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
  %18 = or i8 %_4.i4.i.i.i, %_4.i.i.i.i77
  %19 = or i8 %18, %_4.i.i.i
  %20 = or i8 %19, %_4.i.i9.i
  %21 = or i8 %20, %_4.i4.i.i
  %22 = or i8 %21, %_4.i.i.i17.i
  %23 = or i8 %22, %_4.i4.i.i19.i
  %24 = or i8 %23, %_4.i.i26.i
  %25 = icmp eq i8 %24, 0
  br i1 %25, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$15fill_board_move17h73b936844e07e290E.exit", label %bb3.i.backedge
bb3.i.backedge:
  br label %bb3.i
"_ZN7nespick5cells4rule13Pool$LT$C$GT$15fill_board_move17h73b936844e07e290E.exit":
  %_0.sroa.0.0.i = phi i16 [ -1, %"_ZN7nespick5cells4rule13Pool$LT$C$GT$13keep_if_empty17h9e90c2527dc2ed3dE.exit.i.i" ], [ -1, %bb24.i ], [ -1, %"_ZN54_$LT$u16$u20$as$u20$nespick..cells..number..Number$GT$5below17h1bc626a0036b69f3E.exit.i" ], [ -1, %bb5.i ], [ %_0.sroa.0.0.copyload.i.lcssa142, %bb5.i.i ]
  ret i16 %_0.sroa.0.0.i
}

define dso_local noundef range(i16 -1, 32767) i16 @wide_pool_pick(ptr noalias noundef nonnull align 1 captures(none) %state.0, i16 noundef range(i16 0, -32768) %state.1, ptr noalias noundef nonnull readonly align 1 captures(none) %board.0, i16 noundef range(i16 0, -32768) %board.1, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
start:
  %_42.i = lshr i16 %state.1, 2
  %area.i = add nsw i16 %_42.i, -1
  %_0.i4.i = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %area.i
  %_0.i3.i.idx = shl nsw i16 %area.i, 2
  %_0.i3.i = getelementptr inbounds nuw i8, ptr %state.0, i16 %_0.i3.i.idx
  %2 = getelementptr inbounds nuw i8, ptr %_0.i3.i, i16 1
  %_13.i.i.i = icmp ult i16 %area.i, 513
  br label %bb1.i
bb1.i:
  %_4.i.i = load i8, ptr %_0.i3.i, align 1
  %3 = icmp eq i8 %_4.i.i, 0
  br i1 %3, label %"_ZN54_$LT$u16$u20$as$u20$nespick..cells..number..Number$GT$7is_zero17h33aecfd4a876ff7eE.exit.i", label %bb4.i, !prof !w1.2000
"_ZN54_$LT$u16$u20$as$u20$nespick..cells..number..Number$GT$7is_zero17h33aecfd4a876ff7eE.exit.i":
  %_6.i.i = load i8, ptr %2, align 1
  %4 = icmp eq i8 %_6.i.i, 0
  br i1 %4, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$4pick17h12f0a284d47549a8E.exit", label %bb4.i
bb4.i:
  %_9.sroa.0.0.copyload.i = load i16, ptr %_0.i3.i, align 1
  %_6.i.i.i = add i16 %_9.sroa.0.0.copyload.i, -1
  %5 = icmp ult i16 %_6.i.i.i, 256
  br i1 %5, label %bb3.i.i.i, label %bb2.i.i.i
bb3.i.i.i:
  %.sroa.0.0.extract.trunc.i.i.i = trunc nuw i16 %_6.i.i.i to i8
  %_3.i = lshr i8 %.sroa.0.0.extract.trunc.i.i.i, 1
  %6 = or i8 %_3.i, %.sroa.0.0.extract.trunc.i.i.i
  %_4.i11 = lshr i8 %6, 2
  %7 = or i8 %_4.i11, %6
  %_7.i = lshr i8 %7, 4
  %_0.i = or i8 %_7.i, %7
  %8 = icmp eq i16 %_6.i.i.i, 0
  br i1 %8, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10slot_below17hf1060525236c4f0dE.exit.i", label %bb1.i8
bb1.i8:
  %_0.i36 = tail call noundef i8 %0() #16
  %value.i = and i8 %_0.i36, %_0.i
  %_6.not.i = icmp ugt i8 %value.i, %.sroa.0.0.extract.trunc.i.i.i
  br i1 %_6.not.i, label %bb4.i10, label %_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit.loopexit
bb4.i10:
  tail call void %1() #16
  br label %bb1.i8
_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit.loopexit:
  %value.i.lcssa = phi i8 [ %value.i, %bb1.i8 ]
  %9 = zext i8 %value.i.lcssa to i16
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10slot_below17hf1060525236c4f0dE.exit.i"
bb2.i.i.i:
  br i1 %_13.i.i.i, label %bb9.i.i.i.thread, label %bb9.i.i.i
bb9.i.i.i.thread:
  %.sroa.0.0.extract.trunc.i61 = trunc i16 %_6.i.i.i to i8
  br label %bb3.i12
bb9.i.i.i:
  %10 = lshr i16 %_6.i.i.i, 8
  %11 = and i16 %10, 3
  %.sroa.0.0.extract.trunc.i = trunc i16 %_6.i.i.i to i8
  %.sroa.4.0.extract.trunc.i = trunc nuw nsw i16 %11 to i8
  %12 = icmp eq i16 %11, 0
  br i1 %12, label %bb2.i18, label %bb3.i12
bb2.i18:
  %_3.i5.i = lshr i8 %.sroa.0.0.extract.trunc.i, 1
  %13 = or i8 %_3.i5.i, %.sroa.0.0.extract.trunc.i
  %_4.i6.i = lshr i8 %13, 2
  %14 = or i8 %_4.i6.i, %13
  %_7.i7.i = lshr i8 %14, 4
  %_0.i8.i = or i8 %_7.i7.i, %14
  %15 = icmp eq i8 %.sroa.0.0.extract.trunc.i, 0
  br i1 %15, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10slot_below17hf1060525236c4f0dE.exit.i", label %bb1.i.i19
bb3.i12:
  %.sroa.4.0.extract.trunc.i64 = phi i8 [ 1, %bb9.i.i.i.thread ], [ %.sroa.4.0.extract.trunc.i, %bb9.i.i.i ]
  %.sroa.0.0.extract.trunc.i63 = phi i8 [ %.sroa.0.0.extract.trunc.i61, %bb9.i.i.i.thread ], [ %.sroa.0.0.extract.trunc.i, %bb9.i.i.i ]
  %_3.i.i = lshr i8 %.sroa.4.0.extract.trunc.i64, 1
  %16 = or i8 %_3.i.i, %.sroa.4.0.extract.trunc.i64
  br label %bb9.i
bb1.i.i19:
  %_0.i30 = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i30, %_0.i8.i
  %_6.not.i.i = icmp ugt i8 %value.i.i, %.sroa.0.0.extract.trunc.i
  br i1 %_6.not.i.i, label %bb4.i.i, label %_ZN7nespick5range4rule7redrawn17h8de715c77ae89cc2E.exit.i
bb4.i.i:
  tail call void %1() #16
  br label %bb1.i.i19
_ZN7nespick5range4rule7redrawn17h8de715c77ae89cc2E.exit.i:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i19 ]
  %_0.i.i37 = zext i8 %value.i.i.lcssa to i16
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10slot_below17hf1060525236c4f0dE.exit.i"
bb9.i:
  %_0.i34 = tail call noundef i8 %0() #16
  %first.i = and i8 %_0.i34, %16
  %_0.i32 = tail call noundef i8 %0() #16
  %_13.i15 = icmp samesign ult i8 %first.i, %.sroa.4.0.extract.trunc.i64
  br i1 %_13.i15, label %bb14.i, label %bb12.i
bb12.i:
  %_14.i16 = icmp eq i8 %first.i, %.sroa.4.0.extract.trunc.i64
  %_15.i = icmp ule i8 %_0.i32, %.sroa.0.0.extract.trunc.i63
  %or.cond.i = and i1 %_14.i16, %_15.i
  br i1 %or.cond.i, label %bb14.i, label %bb16.i
bb14.i:
  %_0.i32.lcssa = phi i8 [ %_0.i32, %bb12.i ], [ %_0.i32, %bb9.i ]
  %first.i.lcssa = phi i8 [ %.sroa.4.0.extract.trunc.i64, %bb12.i ], [ %first.i, %bb9.i ]
  %.sroa.44.0.insert.ext.i = zext nneg i8 %first.i.lcssa to i16
  %.sroa.44.0.insert.shift.i = shl nuw nsw i16 %.sroa.44.0.insert.ext.i, 8
  %.sroa.03.0.insert.ext.i = zext i8 %_0.i32.lcssa to i16
  %.sroa.03.0.insert.insert.i = or disjoint i16 %.sroa.44.0.insert.shift.i, %.sroa.03.0.insert.ext.i
  br label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10slot_below17hf1060525236c4f0dE.exit.i"
bb16.i:
  tail call void %1() #16
  br label %bb9.i
"_ZN7nespick5cells4rule13Pool$LT$C$GT$10slot_below17hf1060525236c4f0dE.exit.i":
  %_0.sroa.0.0.i.i.i = phi i16 [ 0, %bb2.i18 ], [ %.sroa.03.0.insert.insert.i, %bb14.i ], [ %_0.i.i37, %_ZN7nespick5range4rule7redrawn17h8de715c77ae89cc2E.exit.i ], [ 0, %bb3.i.i.i ], [ %9, %_ZN7nespick5range4rule6masked17h3f2f2c44cface30cE.exit.loopexit ]
  %_6.i.i38 = icmp ult i16 %_0.sroa.0.0.i.i.i, %area.i
  tail call void @llvm.assume(i1 %_6.i.i38)
  %_0.i.i39 = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %_0.sroa.0.0.i.i.i
  %_0.sroa.0.0.copyload.i = load i16, ptr %_0.i.i39, align 1
  %_0.i.i.i = icmp ult i16 %_0.sroa.0.0.copyload.i, %area.i
  tail call void @llvm.assume(i1 %_0.i.i.i)
  %_6.i.i.i40 = icmp ult i16 %_0.sroa.0.0.copyload.i, %board.1
  tail call void @llvm.assume(i1 %_6.i.i.i40)
  %_0.i.i.i41 = getelementptr inbounds nuw i8, ptr %board.0, i16 %_0.sroa.0.0.copyload.i
  %_3.i42 = load i8, ptr %_0.i.i.i41, align 1
  %_0.i43 = icmp eq i8 %_3.i42, 0
  br i1 %_0.i43, label %"_ZN7nespick5cells4rule13Pool$LT$C$GT$4pick17h12f0a284d47549a8E.exit", label %bb7.i.i
bb7.i.i:
  %_0.i.i44 = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i, i16 %_0.sroa.0.0.copyload.i
  store i16 0, ptr %_0.i.i44, align 1
  %_21.sroa.0.0.copyload.i.i = load i16, ptr %_0.i3.i, align 1
  %_3.0.i = add i16 %_21.sroa.0.0.copyload.i.i, -1
  store i16 %_3.0.i, ptr %_0.i3.i, align 1
  %_0.i47.not = icmp eq i16 %_0.sroa.0.0.i.i.i, %_3.0.i
  br i1 %_0.i47.not, label %bb1.i.backedge, label %bb13.i.i
bb1.i.backedge:
  br label %bb1.i
bb13.i.i:
  %_6.i.i48 = icmp ult i16 %_3.0.i, %area.i
  tail call void @llvm.assume(i1 %_6.i.i48)
  %_0.i.i49 = getelementptr inbounds nuw [2 x i8], ptr %state.0, i16 %_3.0.i
  %_0.sroa.0.0.copyload.i22 = load i16, ptr %_0.i.i49, align 1
  store i16 %_0.sroa.0.0.copyload.i22, ptr %_0.i.i39, align 1
  %_0.i51 = xor i16 %_0.sroa.0.0.i.i.i, -1
  %_0.i.i52 = getelementptr inbounds nuw [2 x i8], ptr %_0.i4.i, i16 %_0.sroa.0.0.copyload.i22
  store i16 %_0.i51, ptr %_0.i.i52, align 1
  br label %bb1.i.backedge
"_ZN7nespick5cells4rule13Pool$LT$C$GT$4pick17h12f0a284d47549a8E.exit":
  %.pn = phi i16 [ %_0.sroa.0.0.copyload.i, %"_ZN7nespick5cells4rule13Pool$LT$C$GT$10slot_below17hf1060525236c4f0dE.exit.i" ], [ -1, %"_ZN54_$LT$u16$u20$as$u20$nespick..cells..number..Number$GT$7is_zero17h33aecfd4a876ff7eE.exit.i" ]
  ret i16 %.pn
}

define dso_local noundef i16 @wide_range_next(i16 noundef %max, ptr noundef nonnull readonly captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #2 {
start:
  %.sroa.4.0.extract.shift.i = lshr i16 %max, 8
  %2 = icmp eq i16 %.sroa.4.0.extract.shift.i, 0
  br i1 %2, label %bb2.i9, label %bb3.i4
bb2.i9:
  %.sroa.0.0.extract.trunc.i = trunc nuw i16 %max to i8
  %_3.i7.i = lshr i8 %.sroa.0.0.extract.trunc.i, 1
  %3 = or i8 %_3.i7.i, %.sroa.0.0.extract.trunc.i
  %_4.i8.i = lshr i8 %3, 2
  %4 = or i8 %_4.i8.i, %3
  %_7.i9.i = lshr i8 %4, 4
  %_0.i10.i = or i8 %_7.i9.i, %4
  %5 = and i8 %_0.i10.i, -31
  %6 = zext i8 %5 to i16
  %_10.i18 = icmp ult i16 %max, %6
  %7 = icmp eq i16 %max, 0
  br i1 %7, label %_ZN7nespick5range9wide_rule9up_to_any17h0221a98048ce0974E.exit, label %bb1.i.i
bb3.i4:
  %.sroa.4.0.extract.trunc.i = trunc nuw i16 %.sroa.4.0.extract.shift.i to i8
  %_3.i.i = lshr i8 %.sroa.4.0.extract.trunc.i, 1
  %8 = or i8 %_3.i.i, %.sroa.4.0.extract.trunc.i
  %_4.i.i = lshr i8 %8, 2
  %9 = or i8 %_4.i.i, %8
  %_7.i.i = lshr i8 %9, 4
  %_0.i.i = or i8 %_7.i.i, %9
  %10 = and i8 %_0.i.i, -31
  %11 = zext i8 %10 to i16
  %12 = shl nuw i16 %11, 8
  %13 = or disjoint i16 %12, 225
  %_10.i = icmp ugt i16 %13, %max
  %.sroa.0.0.extract.trunc.i1 = trunc i16 %max to i8
  br label %bb9.i
bb1.i.i:
  %_0.i = tail call noundef i8 %0() #16
  %value.i.i = and i8 %_0.i, %_0.i10.i
  %_6.not.i.i = icmp ugt i8 %value.i.i, %.sroa.0.0.extract.trunc.i
  br i1 %_6.not.i.i, label %bb4.i.i, label %_ZN7nespick5range4rule7redrawn17h8de715c77ae89cc2E.exit.i
bb4.i.i:
  br i1 %_10.i18, label %bb5.i.i, label %bb1.i.i.backedge
bb1.i.i.backedge:
  br label %bb1.i.i
bb5.i.i:
  tail call void %1() #16
  br label %bb1.i.i.backedge
_ZN7nespick5range4rule7redrawn17h8de715c77ae89cc2E.exit.i:
  %value.i.i.lcssa = phi i8 [ %value.i.i, %bb1.i.i ]
  %_0.i.i16 = zext i8 %value.i.i.lcssa to i16
  br label %_ZN7nespick5range9wide_rule9up_to_any17h0221a98048ce0974E.exit
bb9.i:
  %_0.i15 = tail call noundef i8 %0() #16
  %first.i = and i8 %_0.i15, %_0.i.i
  %_0.i13 = tail call noundef i8 %0() #16
  %_13.i = icmp ult i8 %first.i, %.sroa.4.0.extract.trunc.i
  br i1 %_13.i, label %bb14.i, label %bb12.i
bb12.i:
  %_14.i = icmp eq i8 %first.i, %.sroa.4.0.extract.trunc.i
  %_15.i = icmp ule i8 %_0.i13, %.sroa.0.0.extract.trunc.i1
  %or.cond.i = and i1 %_14.i, %_15.i
  br i1 %or.cond.i, label %bb14.i, label %bb16.i
bb14.i:
  %_0.i13.lcssa = phi i8 [ %_0.i13, %bb12.i ], [ %_0.i13, %bb9.i ]
  %first.i.lcssa = phi i8 [ %.sroa.4.0.extract.trunc.i, %bb12.i ], [ %first.i, %bb9.i ]
  %.sroa.44.0.insert.ext.i = zext i8 %first.i.lcssa to i16
  %.sroa.44.0.insert.shift.i = shl nuw i16 %.sroa.44.0.insert.ext.i, 8
  %.sroa.03.0.insert.ext.i = zext i8 %_0.i13.lcssa to i16
  %.sroa.03.0.insert.insert.i = or disjoint i16 %.sroa.44.0.insert.shift.i, %.sroa.03.0.insert.ext.i
  br label %_ZN7nespick5range9wide_rule9up_to_any17h0221a98048ce0974E.exit
bb16.i:
  br i1 %_10.i, label %bb17.i, label %bb9.i.backedge
bb17.i:
  tail call void %1() #16
  br label %bb9.i.backedge
bb9.i.backedge:
  br label %bb9.i
_ZN7nespick5range9wide_rule9up_to_any17h0221a98048ce0974E.exit:
  %_0.sroa.0.0.i = phi i16 [ %.sroa.03.0.insert.insert.i, %bb14.i ], [ %_0.i.i16, %_ZN7nespick5range4rule7redrawn17h8de715c77ae89cc2E.exit.i ], [ 0, %bb2.i9 ]
  ret i16 %_0.sroa.0.0.i
}

define dso_local noundef i16 @with_offset(ptr noundef nonnull readonly captures(none) %routine, i16 noundef %offset, i8 noundef %input) unnamed_addr #2 {
start:
  %_0 = tail call noundef i16 %routine(i16 noundef %offset, i8 noundef %input) #16
  ret i16 %_0
}
declare void @llvm.assume(i1 noundef) #11
declare i8 @llvm.usub.sat.i8(i8, i8) #12
declare i16 @llvm.bswap.i16(i16) #12
declare void @llvm.memcpy.p0.p0.i16(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i16, i1 immarg) #13
declare i8 @llvm.fshl.i8(i8, i8, i8) #12
declare i8 @llvm.umin.i8(i8, i8) #12
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #15
declare void @llvm.memset.p0.i16(ptr writeonly captures(none), i8, i16, i1 immarg) #15
attributes #0 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none) "target-cpu"="generic" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: read) "target-cpu"="generic" }
attributes #2 = { nounwind optsize "target-cpu"="generic" }
attributes #3 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: read, inaccessiblemem: write) "target-cpu"="generic" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: write) "target-cpu"="generic" }
attributes #5 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) "target-cpu"="generic" }
attributes #6 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: readwrite) "target-cpu"="generic" }
attributes #7 = { nofree norecurse nosync nounwind optsize memory(argmem: readwrite, inaccessiblemem: readwrite) "target-cpu"="generic" }
attributes #8 = { nofree norecurse nosync nounwind optsize memory(argmem: write, inaccessiblemem: write) "target-cpu"="generic" }
attributes #9 = { nofree norecurse nosync nounwind optsize memory(argmem: readwrite, inaccessiblemem: write) "target-cpu"="generic" }
attributes #10 = { nofree norecurse nosync nounwind optsize memory(argmem: readwrite) "target-cpu"="generic" }
attributes #11 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #12 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #13 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #14 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #15 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #16 = { nounwind }
!w1.2000 = !{!"branch_weights", i32 1, i32 2000}
!w1073205.2146410443 = !{!"branch_weights", i32 1073205, i32 2146410443}
!w2000.1 = !{!"branch_weights", i32 2000, i32 1}
