// RUN: conv-opt %s --conv-fold-shuffles | conv-opt | FileCheck %s --implicit-check-not=conv.shuffle
// RUN: rm -rf %t && mkdir %t && conv-evaluate %s %t --fill=integers
// RUN: conv-opt %s --conv-fold-shuffles -o %t/folded.mlir
// RUN: conv-evaluate %t/folded.mlir %t --evaluate
// RUN: conv-evaluate %s %t --check | FileCheck %s --check-prefix=VALUES
// VALUES-COUNT-5: {{^}}passed

!first = tensor<2x4x8xf16>
!last = tensor<2x8x4xf16>
!filter = tensor<4x4x1xf16>

// CHECK-LABEL: @cancel_and_merge
// CHECK-NEXT: %[[MERGED:.*]] = conv.shuffle %arg0 [1, 2, 0]
// CHECK-NEXT: return %arg0, %[[MERGED]]
func.func @cancel_and_merge(%x: !first) -> (!first, tensor<4x8x2xf16>) {
  %0 = conv.shuffle %x [0, 2, 1] : !first -> !last
  %1 = conv.shuffle %0 [0, 2, 1] : !last -> !first
  %2 = conv.shuffle %0 [2, 1, 0] : !last -> tensor<4x8x2xf16>
  return %1, %2 : !first, tensor<4x8x2xf16>
}

// CHECK-LABEL: @into_layouts
// CHECK-NEXT: conv.conv1d %arg0, %arg1 layout(input = NWC, filter = WCN, output = NCW)
// CHECK-NEXT: conv.pool1d max %0 layout(input = NCW, output = NWC)
func.func @into_layouts(%x: !last, %w: tensor<3x4x4xf16>) -> !last {
  %0 = conv.shuffle %x [0, 2, 1] : !last -> !first
  %1 = conv.shuffle %w [2, 1, 0] : tensor<3x4x4xf16> -> tensor<4x4x3xf16>
  %2 = conv.conv1d %0, %1 padding(1) : !first, tensor<4x4x3xf16> -> !first
  %3 = conv.pool1d max %2 window(3) padding(1) : !first -> !first
  %4 = conv.shuffle %3 [0, 2, 1] : !first -> !last
  return %4 : !last
}

// CHECK-LABEL: @through_a_map
// CHECK-NEXT: conv.conv1d {{.*}} output = NWC)
// CHECK-NEXT: conv.reshape %arg3 : tensor<1x4x1xf16> -> tensor<1x1x4xf16>
// CHECK-NEXT: conv.map {{.*}} = %arg2 {{.*}} -> tensor<2x8x4xf16>
func.func @through_a_map(%x: !first, %w: !filter, %residual: !last, %scale: tensor<1x4x1xf16>) -> !last {
  %0 = conv.conv1d %x, %w : !first, !filter -> !first
  %1 = conv.shuffle %residual [0, 2, 1] : !last -> !first
  %2 = conv.map (%a = %0 : !first, %b = %scale : tensor<1x4x1xf16>, %c = %1 : !first) -> !first {
    %r = math.fma %a, %b, %c : f32
    conv.yield %r : f32
  }
  %3 = conv.shuffle %2 [0, 2, 1] : !first -> !last
  return %3 : !last
}

// CHECK-LABEL: @both_layouts_used
// CHECK-NEXT: conv.conv1d %arg0, %arg1 :
// CHECK-NEXT: conv.shuffle
func.func @both_layouts_used(%x: !first, %w: !filter) -> (!first, !last) {
  %0 = conv.conv1d %x, %w : !first, !filter -> !first
  %1 = conv.shuffle %0 [0, 2, 1] : !first -> !last
  return %0, %1 : !first, !last
}

!half = tensor<2x2x8xf16>
!column = tensor<2x2x8x1xf16>
!stacked = tensor<2x2x8x2xf16>

// CHECK-LABEL: @stacked_chunks
// CHECK: conv.shuffle
// CHECK: %[[SWAPPED:.*]] = conv.concat
// CHECK-NEXT: return {{.*}}, %[[SWAPPED]]
func.func @stacked_chunks(%x: !first) -> (!stacked, !stacked) {
  %0 = conv.slice %x offsets [0, 0, 0] strides [1, 1, 1] : !first -> !half
  %1 = conv.slice %x offsets [0, 2, 0] strides [1, 1, 1] : !first -> !half
  %2 = conv.reshape %0 : !half -> !column
  %3 = conv.reshape %1 : !half -> !column
  %4 = conv.concat %2, %3 axis 3 : !column, !column -> !stacked
  %5 = conv.concat %3, %2 axis 3 : !column, !column -> !stacked
  return %4, %5 : !stacked, !stacked
}
