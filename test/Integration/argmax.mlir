// RUN: conv-runner %s --no-timing | FileCheck %s
// CHECK: verified every element

func.func @argmax(%x: tensor<2x7x9x5xf16>, %y: tensor<1x2x4x5x6xi8>)
    -> (tensor<2x5x4x7xi32>, tensor<1x2x3x4x5xi32>) {
  %0 = conv.pool2d argmax %x layout(input = NHWC) window(3, 3) strides(2, 1)
      dilations(1, 2) padding(1, 1) : tensor<2x7x9x5xf16> -> tensor<2x5x4x7xi32>
  %1 = conv.pool3d argmax %y window(2, 2, 2)
      : tensor<1x2x4x5x6xi8> -> tensor<1x2x3x4x5xi32>
  return %0, %1 : tensor<2x5x4x7xi32>, tensor<1x2x3x4x5xi32>
}
