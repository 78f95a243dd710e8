// RUN: conv-opt %s --conv-recompute-maps | conv-opt | FileCheck %s

!x = tensor<2x4x8xf16>
!mean = tensor<1x4x1xf32>
!filter = tensor<4x4x1xf16>

// The reduce and the subtraction both see the value unrounded.
// CHECK-LABEL: @read_by_a_reduce
// CHECK: %[[Y:.*]] = conv.map {{.*}} -> tensor<2x4x8xf32>
// CHECK: %[[MEAN:.*]] = conv.reduce mean %[[Y]]
// CHECK: conv.map ({{.*}} = %arg0 : {{.*}} = %[[MEAN]] :
// CHECK-NEXT: math.tanh
// CHECK-NEXT: arith.subf
func.func @read_by_a_reduce(%x: !x) -> !x {
  %0 = conv.map (%a = %x : !x) -> !x {
    %r = math.tanh %a : f32
    conv.yield %r : f32
  }
  %1 = conv.reduce mean %0 axes [0, 2] : !x -> !mean
  %2 = conv.map (%a = %0 : !x, %b = %1 : !mean) -> !x {
    %r = arith.subf %a, %b : f32
    conv.yield %r : f32
  }
  return %2 : !x
}

// CHECK-LABEL: @read_by_a_convolution
// CHECK: %[[Y:.*]] = conv.map {{.*}} -> tensor<2x4x8xf16>
// CHECK: conv.conv1d %[[Y]]
// CHECK-NOT: %[[Y]]
// CHECK: math.tanh
func.func @read_by_a_convolution(%x: !x, %w: !filter) -> !x {
  %0 = conv.map (%a = %x : !x) -> !x {
    %r = math.tanh %a : f32
    conv.yield %r : f32
  }
  %1 = conv.conv1d %0, %w : !x, !filter -> !x
  %2 = conv.map (%a = %0 : !x, %b = %1 : !x) -> !x {
    %r = arith.mulf %a, %b : f32
    conv.yield %r : f32
  }
  return %2 : !x
}

// An epilogue stores the map's result in place of the convolution's.
// CHECK-LABEL: @epilogue_is_stored
// CHECK: math.tanh
// CHECK-NOT: math.tanh
func.func @epilogue_is_stored(%x: !x, %w: !filter) -> !x {
  %0 = conv.conv1d %x, %w : !x, !filter -> !x
  %1 = conv.map (%a = %0 : !x) -> !x {
    %r = math.tanh %a : f32
    conv.yield %r : f32
  }
  %2 = conv.reduce mean %1 axes [0, 2] : !x -> !mean
  %3 = conv.map (%a = %1 : !x, %b = %2 : !mean) -> !x {
    %r = arith.subf %a, %b : f32
    conv.yield %r : f32
  }
  return %3 : !x
}

// CHECK-LABEL: @broadcast_conversion
// CHECK-NEXT: conv.map ({{.*}} = %arg0 : {{.*}} = %arg1 :
// CHECK-NOT: conv.map
func.func @broadcast_conversion(%x: !x, %bias: !mean) -> !x {
  %0 = conv.map (%a = %bias : !mean) -> tensor<1x4x1xf16> {
    conv.yield %a : f32
  }
  %1 = conv.map (%a = %x : !x, %b = %0 : tensor<1x4x1xf16>) -> !x {
    %r = arith.addf %a, %b : f32
    conv.yield %r : f32
  }
  return %1 : !x
}

// The reduce needs both operands anyway, so masking once moves no more bytes.
// CHECK-LABEL: @masked_gradient
// CHECK: arith.maximumf
// CHECK-NOT: arith.maximumf
func.func @masked_gradient(%x: !x, %dy: !x, %w: !filter) -> !x {
  %0 = conv.conv1d_backward_data %dy, %w : !x, !filter -> !x
  %1 = conv.map (%a = %0 : !x, %b = %x : !x) -> !x {
    %r = arith.maximumf %a, %b : f32
    conv.yield %r : f32
  }
  %2 = conv.reduce mean %1 axes [0, 2] : !x -> !mean
  %3 = conv.map (%a = %1 : !x, %b = %2 : !mean, %c = %x : !x) -> !x {
    %r = math.fma %b, %c, %a : f32
    conv.yield %r : f32
  }
  return %3 : !x
}
