// RUN: conv-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @identities
// CHECK-NEXT: return %arg0
func.func @identities(%x: tensor<1x4xf16>) -> tensor<1x4xf16> {
  %0 = conv.pad reflect %x low [0, 0] high [0, 0] : tensor<1x4xf16> -> tensor<1x4xf16>
  %1 = conv.slice %0 offsets [0, 0] strides [-3, 1] : tensor<1x4xf16> -> tensor<1x4xf16>
  %2 = conv.concat %1 axis 0 : tensor<1x4xf16> -> tensor<1x4xf16>
  %3 = conv.upsample nearest %2 : tensor<1x4xf16> -> tensor<1x4xf16>
  %4 = conv.reduce mean %3 axes [0] : tensor<1x4xf16> -> tensor<1x4xf16>
  return %4 : tensor<1x4xf16>
}

// CHECK-LABEL: @same_type_but_not_identities
// CHECK-NEXT: conv.slice
// CHECK-NEXT: conv.reduce variance
func.func @same_type_but_not_identities(%x: tensor<1x4xf16>) -> tensor<1x4xf16> {
  %0 = conv.slice %x offsets [0, 3] strides [1, -1] : tensor<1x4xf16> -> tensor<1x4xf16>
  %1 = conv.reduce variance %0 axes [0] : tensor<1x4xf16> -> tensor<1x4xf16>
  return %1 : tensor<1x4xf16>
}

// CHECK-LABEL: @pads
// CHECK-NEXT: conv.pad reflect %arg0 low [1, 2] high [0, 0]
// CHECK-NEXT: conv.pad reflect %0 low [0, 1] high [0, 0]
// CHECK-NEXT: conv.pad zero %1 low [0, 2] high [0, 1]
func.func @pads(%x: tensor<2x4xf16>) -> tensor<3x10xf16> {
  %0 = conv.pad reflect %x low [1, 0] high [0, 0] : tensor<2x4xf16> -> tensor<3x4xf16>
  %1 = conv.pad reflect %0 low [0, 2] high [0, 0] : tensor<3x4xf16> -> tensor<3x6xf16>
  %2 = conv.pad reflect %1 low [0, 1] high [0, 0] : tensor<3x6xf16> -> tensor<3x7xf16>
  %3 = conv.pad zero %2 low [0, 1] high [0, 0] : tensor<3x7xf16> -> tensor<3x8xf16>
  %4 = conv.pad zero %3 low [0, 1] high [0, 1] : tensor<3x8xf16> -> tensor<3x10xf16>
  return %4 : tensor<3x10xf16>
}

// CHECK-LABEL: @slices
// CHECK-NEXT: conv.slice %arg1 offsets [4] strides [-2] : tensor<8xf16> -> tensor<3xf16>
func.func @slices(%x: tensor<4xf16>, %y: tensor<8xf16>) -> tensor<3xf16> {
  %0 = conv.concat %x, %y axis 0 : tensor<4xf16>, tensor<8xf16> -> tensor<12xf16>
  %1 = conv.pad zero %0 low [2] high [0] : tensor<12xf16> -> tensor<14xf16>
  %2 = conv.slice %1 offsets [0] strides [2] : tensor<14xf16> -> tensor<7xf16>
  %3 = conv.slice %2 offsets [5] strides [-1] : tensor<7xf16> -> tensor<3xf16>
  return %3 : tensor<3xf16>
}

// CHECK-LABEL: @split_and_concat
// CHECK: %[[SWAPPED:.*]] = conv.concat
// CHECK-NEXT: return %arg0, %[[SWAPPED]]
func.func @split_and_concat(%x: tensor<4xf16>) -> (tensor<4xf16>, tensor<4xf16>) {
  %0 = conv.slice %x offsets [0] strides [1] : tensor<4xf16> -> tensor<1xf16>
  %1 = conv.slice %x offsets [1] strides [1] : tensor<4xf16> -> tensor<3xf16>
  %2 = conv.concat %0, %1 axis 0 : tensor<1xf16>, tensor<3xf16> -> tensor<4xf16>
  %3 = conv.concat %1, %0 axis 0 : tensor<3xf16>, tensor<1xf16> -> tensor<4xf16>
  return %2, %3 : tensor<4xf16>, tensor<4xf16>
}

// CHECK-LABEL: @upsamples
// CHECK-NEXT: conv.upsample nearest %arg0 : tensor<2xf16> -> tensor<12xf16>
func.func @upsamples(%x: tensor<2xf16>) -> tensor<12xf16> {
  %0 = conv.upsample nearest %x : tensor<2xf16> -> tensor<4xf16>
  %1 = conv.upsample nearest %0 : tensor<4xf16> -> tensor<12xf16>
  return %1 : tensor<12xf16>
}
