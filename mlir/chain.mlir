// A convolution, a pool and a grouped convolution. The compiler chooses the
// layouts of the tensors between them.

// RUN: conv-runner %s --no-timing
// RUN: conv-opt %s --conv-graph | FileCheck %s --implicit-check-not=conv.shuffle
// CHECK: conv.conv2d {{.*}} layout(input = NCHW, filter = NCHW, output = NHWC)
// CHECK: conv.pool2d {{.*}} layout(NHWC)
// CHECK: conv.conv2d {{.*}} layout(input = NHWC, filter = NCHW, output = NCHW)

func.func @chain(%x: tensor<2x16x32x32xf16>,
                 %w0: tensor<64x16x3x3xf16> {conv.constant},
                 %w1: tensor<64x32x3x3xf16> {conv.constant})
    -> tensor<2x64x16x16xf16> {
  %0 = conv.conv2d %x, %w0 padding(1, 1)
      : tensor<2x16x32x32xf16>, tensor<64x16x3x3xf16> -> tensor<2x64x32x32xf16>
  %1 = conv.pool2d max %0 window(2, 2) strides(2, 2)
      : tensor<2x64x32x32xf16> -> tensor<2x64x16x16xf16>
  %2 = conv.conv2d %1, %w1 padding(1, 1) groups(2)
      : tensor<2x64x16x16xf16>, tensor<64x32x3x3xf16> -> tensor<2x64x16x16xf16>
  return %2 : tensor<2x64x16x16xf16>
}
