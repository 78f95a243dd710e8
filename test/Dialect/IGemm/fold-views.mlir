// RUN: conv-opt %s --convert-conv-to-igemm --igemm-fuse-epilogues \
// RUN:     --igemm-fuse-prologues --igemm-simplify \
// RUN:   | conv-opt --igemm-fold-views --mlir-print-local-scope \
// RUN:   | FileCheck %s --implicit-check-not='= igemm.'

!x = tensor<2x6x8xf16>
!wide = tensor<2x6x16xf16>
!w = tensor<8x3x8xf16>

// The slice's base is an axis of its own, so the others keep their bounds.
// CHECK-LABEL: {{^}}  func.func @slice
// CHECK: = igemm.contraction product
// CHECK-SAME: sizes [2, 6, 8, 2], strides [96, 16, 1, 8]
// CHECK-SAME: (%arg0, %arg1)
func.func @slice(%x: !wide, %w: !w) -> !x {
  %0 = conv.slice %x offsets [0, 0, 8] strides [1, 1, 1] : !wide -> !x
  %1 = conv.conv1d %0, %w layout(NWC) padding(1) : !x, !w -> !x
  return %1 : !x
}

// CHECK-LABEL: {{^}}  func.func @zero_padding
// CHECK: = igemm.contraction sum
// CHECK-SAME: - 2, {{.*}} sizes [2, 6, 8]
// CHECK-SAME: (%arg0)
func.func @zero_padding(%x: !x) -> !x {
  %0 = conv.pad zero %x low [0, 2, 0] high [0, 0, 0] : !x -> tensor<2x8x8xf16>
  %1 = conv.pool1d sum %0 layout(NWC) window(3) : tensor<2x8x8xf16> -> !x
  return %1 : !x
}

// A maximum ignores padding, but not these zeros.
// CHECK-LABEL: {{^}}  func.func @zeros_of_a_maximum
// CHECK: = igemm.contraction none
// CHECK: = igemm.contraction max
func.func @zeros_of_a_maximum(%x: !x) -> !x {
  %0 = conv.pad zero %x low [0, 2, 0] high [0, 0, 0] : !x -> tensor<2x8x8xf16>
  %1 = conv.pool1d max %0 layout(NWC) window(3) : tensor<2x8x8xf16> -> !x
  return %1 : !x
}

// A matrix kernel's epilogue has no bounds checks.
// CHECK-LABEL: {{^}}  func.func @padded_epilogue_operand
// CHECK: = igemm.contraction none
// CHECK: = igemm.contraction product
func.func @padded_epilogue_operand(%x: !x, %w: !w, %short: tensor<2x4x8xf16>) -> !x {
  %0 = conv.pad zero %short low [0, 2, 0] high [0, 0, 0] : tensor<2x4x8xf16> -> !x
  %1 = conv.conv1d %x, %w layout(NWC) padding(1) : !x, !w -> !x
  %2 = conv.map (%a = %1 : !x, %b = %0 : !x) -> !x {
    %sum = arith.addf %a, %b : f32
    conv.yield %sum : f32
  }
  return %2 : !x
}

// CHECK-LABEL: {{^}}  func.func @upsampling
// CHECK: = igemm.contraction none <BBB> [6, 2, 8]
// CHECK-SAME: (%arg0, %arg1)
func.func @upsampling(%small: tensor<2x3x8xf16>, %x: !x) -> !x {
  %0 = conv.upsample nearest %small : tensor<2x3x8xf16> -> !x
  %1 = conv.map (%a = %0 : !x, %b = %x : !x) -> !x {
    %sum = arith.addf %a, %b : f32
    conv.yield %sum : f32
  }
  return %1 : !x
}

// The second convolution reads the first's part of the buffer that it extends.
// Only the argument is copied.
// CHECK-LABEL: {{^}}  func.func @nested_concatenations
// CHECK: %[[A:.*]] = igemm.contraction product {{.*}} -> tensor<2x6x24xf16>
// CHECK: %[[B:.*]] = igemm.contraction product {{.*}}(%[[A]], %arg1) {{.*}} -> tensor<2x6x24xf16>
// CHECK: %[[AB:.*]] = igemm.join %[[A]], %[[B]]
// CHECK: %[[X:.*]] = igemm.contraction none {{.*}}(%arg0)
// CHECK: = igemm.join %[[X]], %[[AB]]
func.func @nested_concatenations(%x: !x, %w: !w) -> tensor<2x6x24xf16> {
  %0 = conv.conv1d %x, %w layout(NWC) padding(1) : !x, !w -> !x
  %1 = conv.conv1d %0, %w layout(NWC) padding(1) : !x, !w -> !x
  %2 = conv.concat %0, %1 axis 2 : !x, !x -> !wide
  %3 = conv.concat %x, %2 axis 2 : !x, !wide -> tensor<2x6x24xf16>
  return %3 : tensor<2x6x24xf16>
}

// One launch fills both borders.
// CHECK-LABEL: {{^}}  func.func @reflection
// CHECK: %[[INTERIOR:.*]] = igemm.contraction product {{.*}} -> tensor<2x10x8xf16>
// CHECK: %[[BORDERS:.*]] = igemm.contraction none {{.*}}(%[[INTERIOR]])
// CHECK: = igemm.join %[[INTERIOR]], %[[BORDERS]]
func.func @reflection(%x: !x, %w: !w) -> tensor<2x10x8xf16> {
  %0 = conv.conv1d %x, %w layout(NWC) padding(1) : !x, !w -> !x
  %1 = conv.pad reflect %0 low [0, 2, 0] high [0, 2, 0] : !x -> tensor<2x10x8xf16>
  return %1 : tensor<2x10x8xf16>
}

// The prologue reads its input from the concatenation's buffer.
// CHECK-LABEL: {{^}}  func.func @part_before_a_prologue
// CHECK: %[[A:.*]] = igemm.contraction product {{.*}} -> tensor<2x6x16xf16>
// CHECK: %[[B:.*]] = igemm.contraction product {{.*}}(%[[A]], %arg1, %arg2) {{.*}} prologue_a
// CHECK: = igemm.join %[[B]], %[[A]]
func.func @part_before_a_prologue(%x: !x, %w: !w, %scale: tensor<1x1x8xf16>) -> !wide {
  %0 = conv.conv1d %x, %w layout(NWC) padding(1) : !x, !w -> !x
  %1 = conv.map (%a = %0 : !x, %b = %scale : tensor<1x1x8xf16>) -> !x {
    %product = arith.mulf %a, %b : f32
    conv.yield %product : f32
  }
  %2 = conv.conv1d %1, %w layout(NWC) padding(1) : !x, !w -> !x
  %3 = conv.concat %2, %0 axis 2 : !x, !x -> !wide
  return %3 : !wide
}

!taps_last = tensor<256x256x9xf32>
!taps_first = tensor<256x9x256xf32>
!square = tensor<1024x1024xf32>

// Only the wide transposition keeps a launch of its own.
// CHECK-LABEL: {{^}}  func.func @transpositions
// CHECK: = igemm.contraction none {{.*}}(%arg0) {{.*}} -> tensor<256x9x256xf16>
// CHECK: = igemm.contraction none {{.*}}(%arg1) {{.*}} -> tensor<1024x1024xf32>
// CHECK: = igemm.contraction none {{.*}} -> tensor<1024x1024xf16>
func.func @transpositions(%w: !taps_last, %x: !square) -> (tensor<256x9x256xf16>, tensor<1024x1024xf16>) {
  %0 = conv.shuffle %w [0, 2, 1] : !taps_last -> !taps_first
  %1 = conv.map (%a = %0 : !taps_first) -> tensor<256x9x256xf16> {
    conv.yield %a : f32
  }
  %2 = conv.shuffle %x [1, 0] : !square -> !square
  %3 = conv.map (%a = %2 : !square) -> tensor<1024x1024xf16> {
    conv.yield %a : f32
  }
  return %1, %3 : tensor<256x9x256xf16>, tensor<1024x1024xf16>
}

// CHECK-LABEL: {{^}}  func.func @stride_of_one_element
// CHECK: = igemm.contraction none <B> [8]
// CHECK-SAME: (d0) -> (d0), sizes [8], strides [1]
func.func @stride_of_one_element(%x: tensor<2x8xf16>) -> tensor<8xf16> {
  %0 = conv.slice %x offsets [0, 0] strides [-1099511627776, 1] : tensor<2x8xf16> -> tensor<1x8xf16>
  %1 = conv.reshape %0 : tensor<1x8xf16> -> tensor<8xf16>
  return %1 : tensor<8xf16>
}
