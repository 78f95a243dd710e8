// RUN: conv-opt %s --convert-conv-to-igemm --split-input-file --verify-diagnostics \
// RUN:   --mlir-print-local-scope | FileCheck %s

// The window and the padding are in the input's access, and the graph is kept.
// CHECK-LABEL: igemm.source = {{.*}}@forward{{.*}}conv.conv2d
// CHECK: igemm.contraction product <BMMMKKKN> [2, 5, 4, 6, 3, 3, 4, 8]
// CHECK-SAME: -> (d1, d0 * 4 + d6, d2 * 2 + d4 - 1, d3 + d5 * 2), sizes [5, 8, 7, 10]
// CHECK-SAME: -> (d0 * 8 + d7, d6, d4, d5), sizes [16, 4, 3, 3]
// CHECK-SAME: writes {{.*}} -> (d1, d0 * 8 + d7, d2, d3), sizes [5, 16, 4, 6]
func.func @forward(%x: tensor<5x8x7x10xf16>, %w: tensor<16x4x3x3xf16>) -> tensor<5x16x4x6xf16> {
  %y = conv.conv2d %x, %w strides(2, 1) dilations(1, 2) padding(1, 0) groups(2)
      : tensor<5x8x7x10xf16>, tensor<16x4x3x3xf16> -> tensor<5x16x4x6xf16>
  return %y : tensor<5x16x4x6xf16>
}

// -----

// All stride phases are one contraction. The domain drops the taps that a phase lacks.
// CHECK-LABEL: @backward_data
// CHECK: igemm.contraction product <BMMBKMBKNK> [1, 2, 4, 2, 2, 4, 2, 2, 4, 6]
// CHECK-SAME: writes {{.*}} -> (d1, d0 * 4 + d8, d2 * 2 + d3, d5 * 2 + d6)
// CHECK-SAME: domain = {{.*}} -> (d3 - d4 * 2 + 1, d6 - d7 * 2 + 1), sizes [3, 3]
// CHECK-NOT: igemm.contraction
func.func @backward_data(%dy: tensor<2x6x4x4xf16>, %w: tensor<6x4x3x3xf16>) -> tensor<2x4x8x8xf16> {
  %dx = conv.conv2d_backward_data %dy, %w strides(2, 2) padding(1, 1)
      : tensor<2x6x4x4xf16>, tensor<6x4x3x3xf16> -> tensor<2x4x8x8xf16>
  return %dx : tensor<2x4x8x8xf16>
}

// -----

// CHECK-LABEL: @backward_weights
// CHECK: igemm.contraction product <BKKKMMMN> [1, 2, 6, 6, 3, 3, 4, 5]
func.func @backward_weights(%x: tensor<2x4x8x8xf16>, %dy: tensor<2x5x6x6xf16>) -> tensor<5x4x3x3xf32> {
  %dw = conv.conv2d_backward_weights %x, %dy
      : tensor<2x4x8x8xf16>, tensor<2x5x6x6xf16> -> tensor<5x4x3x3xf32>
  return %dw : tensor<5x4x3x3xf32>
}

// -----

!x = tensor<2x4x8x8xf16>
!y = tensor<2x4x4x4xf16>

// CHECK-LABEL: @pools
// CHECK: %[[MAX:.*]] = igemm.contraction max
// CHECK: igemm.contraction mean
// CHECK: igemm.contraction sum
// CHECK: arith.constant 2.5{{0*}}e-01
// CHECK: %[[WHERE:.*]] = igemm.contraction argmax {{.*}}position =
// CHECK: igemm.contraction match {{.*}}(%[[MAX]], %[[WHERE]])
func.func @pools(%x: !x) -> (!y, !y, !x) {
  %0 = conv.pool2d max %x window(2, 2) strides(2, 2) : !x -> !y
  %1 = conv.pool2d average %x window(3, 3) strides(2, 2) padding(1, 1) : !x -> !y
  %2 = conv.pool2d average_with_padding %x window(2, 2) strides(2, 2) : !x -> !y
  %3 = conv.pool2d_backward max %x, %0 window(2, 2) strides(2, 2) : !x, !y -> !x
  return %1, %2, %3 : !y, !y, !x
}

// -----

// A result that is an argument, or another result, is copied.
// CHECK-LABEL: @results
// CHECK: %[[TURNED:.*]] = igemm.contraction none <BB> [3, 2] {{.*}} -> (d1, d0), sizes [2, 3]
// CHECK: %[[SAME:.*]] = igemm.contraction none {{.*}}(%arg0)
// CHECK: %[[AGAIN:.*]] = igemm.contraction none {{.*}}(%[[TURNED]])
// CHECK: return %[[SAME]], %[[TURNED]], %[[AGAIN]]
func.func @results(%x: tensor<2x3xi8>) -> (tensor<2x3xi8>, tensor<3x2xi8>, tensor<3x2xi8>) {
  %0 = conv.shuffle %x [1, 0] : tensor<2x3xi8> -> tensor<3x2xi8>
  return %x, %0, %0 : tensor<2x3xi8>, tensor<3x2xi8>, tensor<3x2xi8>
}

// -----

func.func @foreign(%x: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error @+1 {{is not an operation that convc can compile}}
  %0 = math.sin %x : tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

// expected-error @+1 {{needs a body of one block}}
func.func private @declared(tensor<4xf32>) -> tensor<4xf32>
