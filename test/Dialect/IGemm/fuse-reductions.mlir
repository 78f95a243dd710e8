// RUN: conv-opt %s --convert-conv-to-igemm --igemm-fuse-epilogues --igemm-fuse-prologues \
// RUN:   --igemm-fuse-reductions --igemm-fuse-epilogues=multiple-results -o %t.mlir
// RUN: conv-opt %t.mlir --mlir-print-local-scope | FileCheck %s
// RUN: conv-opt %t.mlir --igemm-simplify \
// RUN:   --igemm-choose-config="target=gfx942 config=mma=mfma_32x32x8,m=64,n=32,k=16,waves=2x1" \
// RUN:   --igemm-insert-shuffles --igemm-split-reductions | FileCheck %s --check-prefix=PARTIALS

!x = tensor<2x16x16x32xf16>
!w = tensor<32x1x1x32xf16>
!channels = tensor<1x1x1x32xf32>

// The mean and the variance are one state, of the result as it is stored.
// CHECK-LABEL: {{^}}  func.func @statistics
// CHECK-NEXT: %[[Y:.*]]:2 = igemm.contraction product
// CHECK-SAME: result_reductions = #igemm.reductions<moments>
// CHECK-SAME: -> (tensor<2x16x16x32xf16>, tensor<1x3x32xf32>)
// CHECK-NEXT: (%[[SUM:.*]]: f32)
// CHECK-NEXT: %[[STORED:.*]] = igemm.round %[[SUM]] to f16
// CHECK-NEXT: igemm.yield %[[SUM]], %[[STORED]]
// CHECK: %[[MERGED:.*]]:2 = igemm.contraction reduce {{.*}}(%[[Y]]#1, %[[Y]]#1, %[[Y]]#1)
// CHECK-SAME: reductions = #igemm.reductions<merged_moments>
// CHECK: math.rsqrt
// CHECK-NOT: igemm.contraction
// CHECK: return %[[Y]]#0, %[[MERGED]]#0, %[[MERGED]]#1

// Eight tiles of 64 pixels; the two waves differ along the channels.
// PARTIALS-LABEL: {{^}}  func.func @statistics
// PARTIALS: tensor<8x3x32xf32>
// PARTIALS: igemm.contraction reduce <BK> [32, 8] {{.*}}config
func.func @statistics(%x: !x, %w: !w) -> (!x, !channels, !channels) {
  %y = conv.conv2d %x, %w layout(NHWC) : !x, !w -> !x
  %mean = conv.reduce mean %y axes [0, 1, 2] : !x -> !channels
  %variance = conv.reduce variance %y axes [0, 1, 2] : !x -> !channels
  %scale = conv.map (%v = %variance : !channels) -> !channels {
    %r = math.rsqrt %v : f32
    conv.yield %r : f32
  }
  return %y, %mean, %scale : !x, !channels, !channels
}

// Sums of a map are computed in the epilogue too, through a reshape.
// CHECK-LABEL: func.func @two_sums
// CHECK-NEXT: igemm.contraction product {{.*}}(%arg0, %arg1, %arg2)
// CHECK-SAME: result_reductions = #igemm.reductions<sum, sum>
// CHECK: igemm.contraction reduce {{.*}}reductions<sum, sum>
// CHECK-NOT: igemm.contraction
func.func @two_sums(%x: !x, %w: !w, %z: tensor<512x32xf16>)
    -> (!x, tensor<1x32xf32>, tensor<1x32xf32>) {
  %y = conv.conv2d %x, %w layout(NHWC) : !x, !w -> !x
  %rows = conv.reshape %y : !x -> tensor<512x32xf16>
  %product = conv.map (%a = %rows : tensor<512x32xf16>, %b = %z : tensor<512x32xf16>)
      -> tensor<512x32xf32> {
    %p = arith.mulf %a, %b : f32
    conv.yield %p : f32
  }
  %0 = conv.reduce sum %rows axes [0] : tensor<512x32xf16> -> tensor<1x32xf32>
  %1 = conv.reduce sum %product axes [0] : tensor<512x32xf32> -> tensor<1x32xf32>
  return %y, %0, %1 : !x, tensor<1x32xf32>, tensor<1x32xf32>
}

// The second sum needs the first, so only the first can be in the epilogue.
// CHECK-LABEL: func.func @dependent
// CHECK-NEXT: igemm.contraction product {{.*}}result_reductions = #igemm.reductions<max>
// CHECK: igemm.contraction reduce {{.*}}reductions<max>
// CHECK: igemm.contraction reduce {{.*}}reductions<sum>
// CHECK: math.exp
func.func @dependent(%x: !x, %w: !w) -> !channels {
  %y = conv.conv2d %x, %w layout(NHWC) : !x, !w -> !x
  %max = conv.reduce max %y axes [0, 1, 2] : !x -> !channels
  %power = conv.map (%a = %y : !x, %m = %max : !channels) -> !x {
    %d = arith.subf %a, %m : f32
    %e = math.exp %d : f32
    conv.yield %e : f32
  }
  %sum = conv.reduce sum %power axes [0, 1, 2] : !x -> !channels
  return %sum : !channels
}
