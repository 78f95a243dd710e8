// RUN: conv-opt %s --conv-fold-reshapes | conv-opt | FileCheck %s

!image = tensor<2x8x16xf16>
!grouped = tensor<2x2x64xf16>
!moment = tensor<2x2x1xf32>
!filter = tensor<8x8x1xf16>

// CHECK-LABEL: @group_moments
// CHECK-NEXT: %[[X:.*]] = conv.conv1d
// CHECK-DAG: conv.reduce mean %[[X]] axes [2] {{.*}} -> tensor<2x8x1xf32>
// CHECK-DAG: conv.reduce variance %[[X]] axes [2] {{.*}} -> tensor<2x8x1xf32>
// CHECK-DAG: conv.reduce mean {{.*}} : tensor<2x2x4x1xf32> -> tensor<2x2x1x1xf32>
// CHECK-DAG: conv.reduce variance {{.*}} : tensor<2x2x4x1xf32> -> tensor<2x2x1x1xf32>
// CHECK: arith.addf
// CHECK: conv.map {{.*}} -> tensor<2x2x4x1xf32>
// CHECK: %[[Y:.*]] = conv.map ({{.*}} = %[[X]] : tensor<2x8x16xf16>, {{.*}} : tensor<2x8x1xf32>)
// CHECK: conv.conv1d %[[Y]]
func.func @group_moments(%x: !image, %w: !filter) -> !image {
  %0 = conv.conv1d %x, %w : !image, !filter -> !image
  %1 = conv.reshape %0 : !image -> !grouped
  %2 = conv.reduce variance %1 axes [2] : !grouped -> !moment
  %3 = conv.map (%a = %1 : !grouped, %b = %2 : !moment) -> !grouped {
    %r = arith.divf %a, %b : f32
    conv.yield %r : f32
  }
  %4 = conv.reshape %3 : !grouped -> !image
  %5 = conv.conv1d %4, %w : !image, !filter -> !image
  return %5 : !image
}

// No shape broadcasts both operands.
// CHECK-LABEL: @incompatible_shapes
// CHECK: conv.map {{.*}} -> tensor<4x6xf32>
// CHECK: conv.reshape
// CHECK: conv.map {{.*}} -> tensor<6x4xf32>
func.func @incompatible_shapes(%x: tensor<4x6xf32>, %y: tensor<1x6xf32>, %z: tensor<1x4xf32>) -> tensor<6x4xf32> {
  %0 = conv.map (%a = %x : tensor<4x6xf32>, %b = %y : tensor<1x6xf32>) -> tensor<4x6xf32> {
    %r = arith.addf %a, %b : f32
    conv.yield %r : f32
  }
  %1 = conv.reshape %0 : tensor<4x6xf32> -> tensor<6x4xf32>
  %2 = conv.map (%a = %1 : tensor<6x4xf32>, %b = %z : tensor<1x4xf32>) -> tensor<6x4xf32> {
    %r = arith.addf %a, %b : f32
    conv.yield %r : f32
  }
  return %2 : tensor<6x4xf32>
}
