// A 3x3 convolution in PyTorch's default layout: N, C, H, W.

// RUN: conv-runner %s --no-timing
// RUN: conv-opt %s --conv-graph | FileCheck %s
// CHECK: conv.conv2d %arg0, %arg1 padding(1, 1)

func.func @conv2d(%x: tensor<2x64x28x28xf16>, %w: tensor<128x64x3x3xf16>)
    -> tensor<2x128x28x28xf16> {
  %y = conv.conv2d %x, %w padding(1, 1)
      : tensor<2x64x28x28xf16>, tensor<128x64x3x3xf16> -> tensor<2x128x28x28xf16>
  return %y : tensor<2x128x28x28xf16>
}
