// RUN: conv-opt %s --split-input-file --convert-conv-to-igemm --igemm-approximate-math | FileCheck %s

// CHECK-LABEL: func @silu
// CHECK: %[[POWER:.*]] = math.exp2 %{{.*}} fastmath<afn>
// CHECK: %[[DIVISOR:.*]] = arith.addf %[[POWER]]
// CHECK: %[[Y:.*]] = arith.divf %{{.*}}, %[[DIVISOR]] fastmath<afn>
// CHECK-NEXT: yield %[[Y]]
!t = tensor<8xf16>
func.func @silu(%t: !t) -> !t {
  %r = conv.map (%x = %t : !t) -> !t {
    %one = arith.constant 1.0 : f32
    %negative = arith.negf %x : f32
    %power = math.exp %negative : f32
    %divisor = arith.addf %one, %power : f32
    %y = arith.divf %x, %divisor : f32
    conv.yield %y : f32
  }
  return %r : !t
}

// -----

// The factor of 0.5 cancels, wherever it is in the product.
// CHECK-LABEL: func @gelu
// CHECK: ^bb0
// CHECK-NOT: arith.mulf
// CHECK-COUNT-5: math.fma
// CHECK-NEXT: math.exp2 %{{.*}} fastmath<afn>
// CHECK: %[[GATE:.*]] = arith.select
// CHECK-NEXT: %[[Y:.*]] = arith.mulf %{{.*}}, %[[GATE]]
// CHECK-NEXT: yield %[[Y]]
!t = tensor<8xf16>
func.func @gelu(%t: !t) -> !t {
  %r = conv.map (%x = %t : !t) -> !t {
    %one = arith.constant 1.0 : f32
    %half = arith.constant 0.5 : f32
    %root = arith.constant 0.70710678 : f32
    %scaled = arith.mulf %root, %x : f32
    %erf = math.erf %scaled : f32
    %gate = arith.addf %erf, %one : f32
    %double = arith.mulf %x, %gate : f32
    %y = arith.mulf %double, %half : f32
    conv.yield %y : f32
  }
  return %r : !t
}

// -----

// A division stays exact if a rounding would magnify its last bit, or if the
// result keeps that bit.
// CHECK-LABEL: func @divisions
// CHECK: ^bb0
// CHECK-NOT: arith.divf
// CHECK: arith.mulf
// CHECK: arith.divf %{{[^ ]*}}, %{{[^ ]*}} : f32
// CHECK-NEXT: math.floor
// CHECK: arith.divf %{{[^ ]*}}, %{{[^ ]*}} : f32
!t = tensor<8xf16>
func.func @divisions(%t: !t) -> (!t, !t, tensor<8xf32>) {
  %narrow = conv.map (%x = %t : !t) -> !t {
    %three = arith.constant 3.0 : f32
    %y = arith.divf %x, %three : f32
    conv.yield %y : f32
  }
  %rounded = conv.map (%x = %t : !t) -> !t {
    %three = arith.constant 3.0 : f32
    %third = arith.divf %x, %three : f32
    %y = math.floor %third : f32
    conv.yield %y : f32
  }
  %wide = conv.map (%x = %t : !t) -> tensor<8xf32> {
    %three = arith.constant 3.0 : f32
    %y = arith.divf %x, %three : f32
    conv.yield %y : f32
  }
  return %narrow, %rounded, %wide : !t, !t, tensor<8xf32>
}
