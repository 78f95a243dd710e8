// RUN: conv-opt %s --convert-conv-to-igemm \
// RUN:   | conv-opt --igemm-fuse-epilogues --mlir-print-local-scope | FileCheck %s

!x = tensor<2x8x6x5xf16>
!w = tensor<8x8x1x1xf16>
!bias = tensor<1x8x1x1xf16>
!last = tensor<2x6x5x8xf16>

// The bias is read along N, and the shuffle becomes the result's layout.
// CHECK-LABEL: {{^}}  func.func @chain
// CHECK-NEXT: igemm.contraction product <BMMMKKKN>
// CHECK-SAME: -> (0, d0 * 8 + d7, 0, 0), sizes [1, 8, 1, 1]
// CHECK-SAME: writes {{.*}} -> (d1, d2, d3, d0 * 8 + d7), sizes [2, 6, 5, 8]
// CHECK-SAME: (%arg0, %arg1, %arg2)
// CHECK-NEXT: (%[[SUM:.*]]: f32, %[[BIAS:.*]]: f32)
// CHECK-NEXT: arith.subf %[[BIAS]], %[[SUM]]
// CHECK-NOT: igemm.contraction
func.func @chain(%x: !x, %w: !w, %bias: !bias) -> !last {
  %0 = conv.conv2d %x, %w : !x, !w -> !x
  %1 = conv.map (%b = %bias : !bias, %a = %0 : !x) -> !x {
    %difference = arith.subf %b, %a : f32
    conv.yield %difference : f32
  }
  %2 = conv.shuffle %1 [0, 2, 3, 1] : !x -> !last
  return %2 : !last
}

// CHECK-LABEL: func.func @two_readers
// CHECK: igemm.contraction product
// CHECK: igemm.contraction none
func.func @two_readers(%x: !x, %w: !w) -> (!x, !last) {
  %0 = conv.conv2d %x, %w : !x, !w -> !x
  %1 = conv.shuffle %0 [0, 2, 3, 1] : !x -> !last
  return %0, %1 : !x, !last
}

// Fusing would compute each pooled element many times.
// CHECK-LABEL: func.func @broadcast
// CHECK: igemm.contraction max
// CHECK: igemm.contraction none
func.func @broadcast(%x: !x) -> !x {
  %0 = conv.pool2d max %x window(6, 5) : !x -> tensor<2x8x1x1xf16>
  %1 = conv.map (%a = %x : !x, %b = %0 : tensor<2x8x1x1xf16>) -> !x {
    %difference = arith.subf %a, %b : f32
    conv.yield %difference : f32
  }
  return %1 : !x
}

// An i8 tensor in between saturates, so it has to exist.
// CHECK-LABEL: func.func @saturated
// CHECK: igemm.contraction none {{.*}} -> tensor<4xi8>
// CHECK: igemm.contraction none {{.*}} -> tensor<4xi32>
func.func @saturated(%x: tensor<4xi32>) -> tensor<4xi32> {
  %0 = conv.map (%a = %x : tensor<4xi32>) -> tensor<4xi8> {
    conv.yield %a : i32
  }
  %1 = conv.map (%a = %0 : tensor<4xi8>) -> tensor<4xi32> {
    conv.yield %a : i32
  }
  return %1 : tensor<4xi32>
}
