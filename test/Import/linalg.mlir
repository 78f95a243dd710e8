// RUN: conv-opt %s --conv-import-linalg | conv-opt | FileCheck %s
// RUN: conv-opt %S/Inputs/linalg.mlir --conv-graph | FileCheck %s --check-prefix=LAYER

// Transposes, padding, a bias and a ReLU leave one convolution and one epilogue.
// LAYER-LABEL: @layer
// LAYER-NEXT: conv.conv2d %arg0, %arg1 layout(input = NCHW, filter = HWCN, output = NCHW) padding(1, 1)
// LAYER-NEXT: conv.reshape %arg2
// LAYER-NEXT: conv.map
// LAYER: conv.yield
// LAYER-NEXT: }
// LAYER-NEXT: return

!input = tensor<1x8x4xf16>
!padded = tensor<1x10x4xf16>

// CHECK-LABEL: @neutral_padding_and_fills_vanish
// CHECK-NEXT: conv.reshape %arg1 : tensor<3x4xf16> -> tensor<3x4x1xf16>
// CHECK-NEXT: conv.conv1d %arg0, {{.*}} layout(input = NWC, filter = WNC, output = NWC) padding(low = [2], high = [0]) groups(4)
// CHECK-NEXT: conv.pool1d max {{.*}} layout(NWC) window(3) padding(1)
// CHECK-NEXT: return
func.func @neutral_padding_and_fills_vanish(%x: !input, %w: tensor<3x4xf16>) -> !input {
  %zero = arith.constant 0.0 : f16
  %lowest = arith.constant 0xFC00 : f16
  %empty = tensor.empty() : !input
  %0 = tensor.pad %x low[0, 2, 0] high[0, 0, 0] {
  ^bb0(%n: index, %i: index, %c: index):
    tensor.yield %zero : f16
  } : !input to !padded
  %1 = linalg.fill ins(%zero : f16) outs(%empty : !input) -> !input
  %2 = linalg.depthwise_conv_1d_nwc_wc ins(%0, %w : !padded, tensor<3x4xf16>) outs(%1 : !input) -> !input
  %3 = tensor.pad %2 low[0, 1, 0] high[0, 1, 0] {
  ^bb0(%n: index, %i: index, %c: index):
    tensor.yield %lowest : f16
  } : !input to !padded
  %4 = linalg.fill ins(%lowest : f16) outs(%empty : !input) -> !input
  %window = tensor.empty() : tensor<3xf32>
  %5 = linalg.pooling_nwc_max ins(%3, %window : !padded, tensor<3xf32>) outs(%4 : !input) -> !input
  return %5 : !input
}

// CHECK-LABEL: @outs_accumulates
// CHECK: %[[SUM:.*]] = conv.conv1d
// CHECK: conv.map ({{.*}} = %[[SUM]] : {{.*}} = %arg2 :
// CHECK-NEXT: arith.addf
func.func @outs_accumulates(%x: !padded, %w: tensor<3x4x4xf16>, %y: !input) -> !input {
  %0 = linalg.conv_1d_nwc_wcf ins(%x, %w : !padded, tensor<3x4x4xf16>) outs(%y : !input) -> !input
  return %0 : !input
}
