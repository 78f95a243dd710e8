// RUN: conv-opt %s --convert-conv-to-igemm \
// RUN:   | conv-opt --igemm-simplify --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: {{^}}  func.func @gemm
// CHECK: product <MKN> [60, 8, 16]
func.func @gemm(%x: tensor<2x6x5x8xf16>, %w: tensor<16x1x1x8xf16>) -> tensor<2x6x5x16xf16> {
  %0 = conv.conv2d %x, %w layout(NHWC)
      : tensor<2x6x5x8xf16>, tensor<16x1x1x8xf16> -> tensor<2x6x5x16xf16>
  return %0 : tensor<2x6x5x16xf16>
}

// The channels lie between the images and the pixels.
// CHECK-LABEL: func.func @channels_first
// CHECK: product <MMKN> [2, 30, 8, 16]
func.func @channels_first(%x: tensor<2x8x6x5xf16>, %w: tensor<16x8x1x1xf16>) -> tensor<2x16x6x5xf16> {
  %0 = conv.conv2d %x, %w : tensor<2x8x6x5xf16>, tensor<16x8x1x1xf16> -> tensor<2x16x6x5xf16>
  return %0 : tensor<2x16x6x5xf16>
}

// CHECK-LABEL: func.func @windows_stay
// CHECK: product <MMMKKKN> [2, 6, 5, 3, 3, 8, 16]
// CHECK-SAME: -> (d0, d1 + d3 - 1, d2 + d4 - 1, d5)
func.func @windows_stay(%x: tensor<2x6x5x8xf16>, %w: tensor<16x3x3x8xf16>) -> tensor<2x6x5x16xf16> {
  %0 = conv.conv2d %x, %w layout(NHWC) padding(1, 1)
      : tensor<2x6x5x8xf16>, tensor<16x3x3x8xf16> -> tensor<2x6x5x16xf16>
  return %0 : tensor<2x6x5x16xf16>
}

// Windows that do not overlap: a row of taps and its channels are one run.
// CHECK-LABEL: func.func @patch_embedding
// CHECK: product <MMKKN> [4, 2, 4, 12, 16]
func.func @patch_embedding(%x: tensor<2x8x8x3xf16>, %w: tensor<16x4x4x3xf16>) -> tensor<2x2x2x16xf16> {
  %0 = conv.conv2d %x, %w layout(NHWC) strides(4, 4)
      : tensor<2x8x8x3xf16>, tensor<16x4x4x3xf16> -> tensor<2x2x2x16xf16>
  return %0 : tensor<2x2x2x16xf16>
}

// CHECK-LABEL: func.func @shuffle
// CHECK: none <BBB> [2, 30, 8]
func.func @shuffle(%x: tensor<2x8x6x5xf32>) -> tensor<2x6x5x8xf32> {
  %0 = conv.shuffle %x [0, 2, 3, 1] : tensor<2x8x6x5xf32> -> tensor<2x6x5x8xf32>
  return %0 : tensor<2x6x5x8xf32>
}
