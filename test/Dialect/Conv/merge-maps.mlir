// RUN: conv-opt %s --conv-merge-maps | conv-opt | FileCheck %s

!full = tensor<4x8xf16>
!row = tensor<1x8xf16>

// CHECK-LABEL: @diamond
// CHECK-NEXT: conv.map (%[[X:[^ ]*]] = %arg0 : tensor<4x8xf16>) -> tensor<4x8xf32>
// CHECK-NEXT:   %[[E:.*]] = math.exp %[[X]]
// CHECK-NEXT:   %[[S:.*]] = arith.addf %[[E]], %[[X]]
// CHECK-NEXT:   %[[Q:.*]] = arith.divf %[[E]], %[[S]]
// CHECK-NEXT:   conv.yield %[[Q]]
// CHECK-NOT: conv.map
func.func @diamond(%x: !full) -> tensor<4x8xf32> {
  %0 = conv.map (%a = %x : !full) -> !full {
    %r = math.exp %a : f32
    conv.yield %r : f32
  }
  %1 = conv.map (%a = %0 : !full, %b = %x : !full) -> !full {
    %r = arith.addf %a, %b : f32
    conv.yield %r : f32
  }
  %2 = conv.map (%a = %0 : !full, %b = %1 : !full) -> tensor<4x8xf32> {
    %r = arith.divf %a, %b : f32
    conv.yield %r : f32
  }
  return %2 : tensor<4x8xf32>
}

// CHECK-LABEL: @integers_still_round_and_saturate
// CHECK-NEXT: conv.map
// CHECK: math.roundeven
// CHECK: arith.fptosi
// CHECK: arith.maxsi %{{.*}}, %c-128_i32
// CHECK: arith.minsi %{{.*}}, %c127_i32
// CHECK-NOT: conv.map
func.func @integers_still_round_and_saturate(%x: !full) -> !full {
  %0 = conv.map (%a = %x : !full) -> tensor<4x8xi8> {
    conv.yield %a : f32
  }
  %1 = conv.map (%a = %0 : tensor<4x8xi8>) -> !full {
    conv.yield %a : i32
  }
  return %1 : !full
}

// CHECK-LABEL: @shared_or_broadcast_work_stays
// CHECK: %[[ROOT:.*]] = conv.map {{.*}} -> tensor<1x8xf16>
// CHECK: %[[SHARED:.*]] = conv.map ({{.*}} = %[[ROOT]] :
// CHECK: conv.map ({{.*}} = %[[SHARED]] :
func.func @shared_or_broadcast_work_stays(%x: !full, %v: !row) -> (!full, !full) {
  %0 = conv.map (%a = %v : !row) -> !row {
    %r = math.rsqrt %a : f32
    conv.yield %r : f32
  }
  %1 = conv.map (%a = %x : !full, %b = %0 : !row) -> !full {
    %r = arith.mulf %a, %b : f32
    conv.yield %r : f32
  }
  %2 = conv.map (%a = %1 : !full) -> !full {
    %r = math.tanh %a : f32
    conv.yield %r : f32
  }
  return %1, %2 : !full, !full
}

// CHECK-LABEL: @copy
// CHECK-NEXT: return %arg1
func.func @copy(%x: !full, %y: !full) -> !full {
  %0 = conv.map (%a = %x : !full, %b = %y : !full) -> !full {
    conv.yield %b : f32
  }
  return %0 : !full
}

// CHECK-LABEL: @reshaped_constant
// CHECK-NEXT: conv.map ({{[^,]*}} = %arg0 : tensor<4x8xf16>)
// CHECK-NEXT: arith.constant 2.0
func.func @reshaped_constant(%x: !full) -> !full {
  %0 = conv.map () -> tensor<f16> {
    %two = arith.constant 2.0 : f32
    conv.yield %two : f32
  }
  %1 = conv.reshape %0 : tensor<f16> -> tensor<1x1xf16>
  %2 = conv.map (%a = %x : !full, %b = %1 : tensor<1x1xf16>) -> !full {
    %r = arith.mulf %a, %b : f32
    conv.yield %r : f32
  }
  return %2 : !full
}

// CHECK-LABEL: @growing_concatenation
// CHECK-NEXT: %[[PREFIX:.*]] = conv.concat %arg0, %arg1
// CHECK-NEXT: conv.concat %[[PREFIX]], %arg2
func.func @growing_concatenation(%x: !row, %y: !row, %z: !row) -> (tensor<2x8xf16>, tensor<3x8xf16>) {
  %0 = conv.concat %x, %y axis 0 : !row, !row -> tensor<2x8xf16>
  %1 = conv.concat %x, %y, %z axis 0 : !row, !row, !row -> tensor<3x8xf16>
  return %0, %1 : tensor<2x8xf16>, tensor<3x8xf16>
}
