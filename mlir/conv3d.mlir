// A strided, channels-last 3-D convolution.

// RUN: conv-runner %s --no-timing
// RUN: conv-opt %s --conv-graph | FileCheck %s
// CHECK: conv.conv3d %arg0, %arg1 layout(NDHWC) strides(2, 2, 2) padding(1, 1, 1)

!input = tensor<2x15x15x15x64xf16>
!filter = tensor<128x3x3x3x64xf16>
!output = tensor<2x8x8x8x128xf16>

func.func @conv3d(%x: !input, %w: !filter) -> !output {
  %y = conv.conv3d %x, %w layout(NDHWC) strides(2, 2, 2) padding(1, 1, 1)
      : !input, !filter -> !output
  return %y : !output
}
