// RUN: conv-opt %s --conv-assign-layouts | conv-opt | FileCheck %s --implicit-check-not=conv.shuffle

!image = tensor<2x4x8xf16>
!filter = tensor<4x4x1xf16>
!bias = tensor<1x4x1xf16>

// A residual that is an argument is the one tensor that needs a shuffle.
// CHECK-LABEL: @inner_tensors
// CHECK-NEXT: conv.conv1d %arg0, %arg1 layout(input = NCW, filter = NCW, output = NWC)
// CHECK-NEXT: conv.reshape %arg2
// CHECK-NEXT: conv.shuffle %arg0 [0, 2, 1]
// CHECK-NEXT: conv.map {{.*}} -> tensor<2x8x4xf16>
// CHECK: conv.conv1d_backward_data {{.*}} layout(input = NCW, filter = NCW, output = NWC)
func.func @inner_tensors(%x: !image, %w: !filter, %scale: !bias) -> !image {
  %0 = conv.conv1d %x, %w : !image, !filter -> !image
  %1 = conv.map (%a = %0 : !image, %b = %scale : !bias, %c = %x : !image) -> !image {
    %r = math.fma %a, %b, %c : f32
    conv.yield %r : f32
  }
  %2 = conv.conv1d_backward_data %1, %w : !image, !filter -> !image
  return %2 : !image
}

// CHECK-LABEL: @one_layer
// CHECK-NOT: layout(
// CHECK: return
func.func @one_layer(%x: !image, %w: !filter) -> !image {
  %0 = conv.map (%a = %x : !image) -> !image {
    %r = math.tanh %a : f32
    conv.yield %r : f32
  }
  %1 = conv.conv1d %0, %w : !image, !filter -> !image
  return %1 : !image
}

// CHECK-LABEL: @returned_too
// CHECK-NOT: layout(
// CHECK: return
func.func @returned_too(%x: !image, %w: !filter) -> (!image, !image) {
  %0 = conv.conv1d %x, %w : !image, !filter -> !image
  %1 = conv.conv1d %0, %w : !image, !filter -> !image
  return %0, %1 : !image, !image
}

// CHECK-LABEL: @through_views_and_reduces
// CHECK: conv.pad reflect {{.*}} low [0, 2, 0] high [0, 0, 0]
// CHECK: conv.slice {{.*}} offsets [0, 1, 0] strides [1, 2, 1]
// CHECK: conv.upsample {{.*}} -> tensor<2x8x4xf16>
// CHECK: conv.concat {{.*}} axis 2
// CHECK: conv.reduce max {{.*}} axes [1]
// CHECK: conv.conv1d {{.*}} layout(input = NWC, filter = NCW, output = NCW)
func.func @through_views_and_reduces(%x: !image, %w: !filter, %v: tensor<4x8x1xf16>) -> (!image, tensor<2x8x1xf16>) {
  %0 = conv.conv1d %x, %w : !image, !filter -> !image
  %1 = conv.pad reflect %0 low [0, 0, 2] high [0, 0, 0] : !image -> tensor<2x4x10xf16>
  %2 = conv.slice %1 offsets [0, 0, 1] strides [1, 1, 2] : tensor<2x4x10xf16> -> tensor<2x4x4xf16>
  %3 = conv.upsample nearest %2 : tensor<2x4x4xf16> -> !image
  %4 = conv.concat %0, %3 axis 1 : !image, !image -> tensor<2x8x8xf16>
  %5 = conv.reduce max %4 axes [2] : tensor<2x8x8xf16> -> tensor<2x8x1xf16>
  %6 = conv.conv1d %4, %v : tensor<2x8x8xf16>, tensor<4x8x1xf16> -> !image
  return %6, %5 : !image, tensor<2x8x1xf16>
}

!video = tensor<2x4x3x8xf16>

// CHECK-LABEL: @across_ranks
// CHECK-NEXT: conv.conv2d {{.*}} output = NHWC)
// CHECK-NEXT: conv.reshape {{.*}} -> tensor<6x8x4xf16>
// CHECK-NEXT: conv.conv1d {{.*}} layout(input = NWC, filter = NCW, output = NWC)
// CHECK-NEXT: conv.reshape {{.*}} -> tensor<2x3x8x4xf16>
// CHECK-NEXT: conv.conv2d {{.*}} layout(input = NHWC,
func.func @across_ranks(%x: !video, %w: tensor<4x4x1x1xf16>, %v: !filter) -> !video {
  %0 = conv.conv2d %x, %w : !video, tensor<4x4x1x1xf16> -> !video
  %1 = conv.shuffle %0 [0, 2, 1, 3] : !video -> tensor<2x3x4x8xf16>
  %2 = conv.reshape %1 : tensor<2x3x4x8xf16> -> tensor<6x4x8xf16>
  %3 = conv.conv1d %2, %v : tensor<6x4x8xf16>, !filter -> tensor<6x4x8xf16>
  %4 = conv.reshape %3 : tensor<6x4x8xf16> -> tensor<2x3x4x8xf16>
  %5 = conv.shuffle %4 [0, 2, 1, 3] : tensor<2x3x4x8xf16> -> !video
  %6 = conv.conv2d %5, %w : !video, tensor<4x4x1x1xf16> -> !video
  return %6 : !video
}

// CHECK-LABEL: @pool_gradient
// CHECK: conv.pool1d_backward max {{.*}} layout(NWC)
func.func @pool_gradient(%x: !image, %w: !filter) -> !image {
  %0 = conv.conv1d %x, %w : !image, !filter -> !image
  %1 = conv.pool1d_backward max %0, %0 window(3) padding(1) : !image, !image -> !image
  %2 = conv.conv1d %1, %w : !image, !filter -> !image
  return %2 : !image
}
