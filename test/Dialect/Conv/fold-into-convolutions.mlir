// RUN: conv-opt %s --conv-fold-into-convolutions | conv-opt | FileCheck %s
// RUN: rm -rf %t && mkdir %t && conv-evaluate %s %t --fill=floats
// RUN: conv-opt %s --conv-fold-into-convolutions -o %t/folded.mlir
// RUN: conv-evaluate %t/folded.mlir %t --evaluate
// RUN: conv-evaluate %s %t --check | FileCheck %s --check-prefix=VALUES
// VALUES-COUNT-6: {{^}}passed

!x = tensor<2x4x8xf16>
!long = tensor<2x4x16xf16>
!filter = tensor<4x4x3xf16>

// CHECK-LABEL: @causal_padding
// CHECK-NEXT: conv.conv1d %arg0, %arg1 padding(low = [2], high = [0])
// CHECK-NEXT: conv.conv1d_backward_weights %arg0, %0 padding(low = [2], high = [0])
// CHECK-NEXT: return
func.func @causal_padding(%x: !x, %w: !filter) -> !filter {
  %0 = conv.pad zero %x low [0, 0, 2] high [0, 0, 0] : !x -> tensor<2x4x10xf16>
  %1 = conv.conv1d %0, %w : tensor<2x4x10xf16>, !filter -> !x
  %2 = conv.conv1d_backward_weights %0, %1 : tensor<2x4x10xf16>, !x -> !filter
  return %2 : !filter
}

// CHECK-LABEL: @sliced_results
// CHECK-NEXT: conv.conv1d %arg0, %arg1 padding(low = [2], high = [0])
// CHECK-NEXT: conv.conv1d_backward_data %0, %arg1 padding(low = [2], high = [0])
// CHECK-NEXT: return
func.func @sliced_results(%x: !x, %w: !filter) -> !x {
  %0 = conv.conv1d %x, %w padding(2) : !x, !filter -> tensor<2x4x10xf16>
  %1 = conv.slice %0 offsets [0, 0, 0] strides [1, 1, 1] : tensor<2x4x10xf16> -> !x
  %2 = conv.conv1d_backward_data %1, %w : !x, !filter -> tensor<2x4x10xf16>
  %3 = conv.slice %2 offsets [0, 0, 2] strides [1, 1, 1] : tensor<2x4x10xf16> -> !x
  return %3 : !x
}

// CHECK-LABEL: @upsampling
// CHECK-NEXT: %[[SMALL:.*]] = conv.map {{.*}} -> tensor<2x4x8xf16>
// CHECK: conv.pool1d sum {{.*}} -> tensor<4x4x4xf16>
// CHECK: conv.conv1d_backward_data %[[SMALL]], {{.*}} strides(2) padding(1)
// CHECK-NEXT: return
func.func @upsampling(%x: !x, %w: !filter) -> !long {
  %0 = conv.upsample nearest %x : !x -> !long
  %1 = conv.map (%a = %0 : !long) -> !long {
    %r = math.tanh %a : f32
    conv.yield %r : f32
  }
  %2 = conv.conv1d %1, %w padding(1) : !long, !filter -> !long
  return %2 : !long
}

// A sum of taps would not fit i8.
// CHECK-LABEL: @integer_upsampling
// CHECK-NEXT: conv.upsample
// CHECK-NEXT: conv.conv1d %0, %arg1
func.func @integer_upsampling(%x: tensor<2x4x8xi8>, %w: tensor<4x4x3xi8>) -> tensor<2x4x16xi32> {
  %0 = conv.upsample nearest %x : tensor<2x4x8xi8> -> tensor<2x4x16xi8>
  %1 = conv.conv1d %0, %w padding(1) : tensor<2x4x16xi8>, tensor<4x4x3xi8> -> tensor<2x4x16xi32>
  return %1 : tensor<2x4x16xi32>
}

// With a dilation of 7, the outer taps still meet one element each.
// CHECK-LABEL: @taps_in_padding
// CHECK-NEXT: %[[TAP:.*]] = conv.slice %arg1 offsets [0, 0, 1] {{.*}} -> tensor<4x4x1xf16>
// CHECK-NEXT: conv.conv1d %arg0, %[[TAP]] dilations(8) :
// CHECK-NEXT: conv.conv1d %{{.*}}, %arg1 dilations(7) padding(7)
func.func @taps_in_padding(%x: !x, %w: !filter) -> !x {
  %0 = conv.conv1d %x, %w dilations(8) padding(8) : !x, !filter -> !x
  %1 = conv.conv1d %0, %w dilations(7) padding(7) : !x, !filter -> !x
  return %1 : !x
}

// CHECK-LABEL: @concatenated_channels
// CHECK-NEXT: conv.conv1d_backward_weights %arg0, %arg2 {{.*}} -> tensor<4x3x4xf16>
// CHECK-NEXT: conv.conv1d_backward_weights %arg1, %arg2 {{.*}} -> tensor<4x3x2xf16>
// CHECK: conv.concat {{.*}} axis 2 : tensor<4x3x4xf32>, tensor<4x3x2xf32>
func.func @concatenated_channels(%x: !x, %skip: tensor<2x2x8xf16>, %dy: !x) -> tensor<4x3x6xf32> {
  %0 = conv.concat %x, %skip axis 1 : !x, tensor<2x2x8xf16> -> tensor<2x6x8xf16>
  %1 = conv.conv1d_backward_weights %0, %dy layout(input = NCW, filter = NWC, output = NCW) padding(1)
      : tensor<2x6x8xf16>, !x -> tensor<4x3x6xf16>
  %2 = conv.map (%a = %1 : tensor<4x3x6xf16>) -> tensor<4x3x6xf32> {
    conv.yield %a : f32
  }
  return %2 : tensor<4x3x6xf32>
}
