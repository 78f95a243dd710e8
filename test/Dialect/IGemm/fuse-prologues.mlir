// RUN: conv-opt %s --convert-conv-to-igemm --igemm-fuse-prologues -o %t.mlir
// RUN: conv-opt %t.mlir --mlir-print-local-scope | FileCheck %s
// RUN: conv-opt %t.mlir --igemm-simplify --igemm-choose-config="target=gfx942 config=detach=ab,pack=none" \
// RUN:   --igemm-insert-shuffles | FileCheck %s --check-prefix=DETACH

!x = tensor<2x8x8x16xf16>
!w = tensor<16x3x3x16xf16>
!scale = tensor<2x1x1x16xf32>

// Both gradients compute the map, whose small operand keeps the input's axes.
// CHECK-LABEL: {{^}}  func.func @gradients
// CHECK-NEXT: igemm.contraction product {{.*}}sizes [2, 16], strides [16, 1]>] writes
// CHECK-SAME: (%arg1, %arg2, %arg3) {{.*}} prologue_a {
// CHECK: arith.mulf
// CHECK: igemm.contraction product {{.*}}(%arg0, %arg1, %arg3) {{.*}} prologue_b {
// CHECK-NOT: igemm.contraction

// DETACH-LABEL: {{^}}  func.func @gradients
// DETACH-NEXT: %[[SCALED:.*]] = igemm.contraction none {{.*}}(%arg1, %arg3)
// DETACH: igemm.contraction product {{.*}}(%[[SCALED]], %arg2)
// DETACH-NOT: igemm.contraction none
// DETACH: igemm.contraction product {{.*}}(%arg0, %[[SCALED]])
func.func @gradients(%x: !x, %dy: !x, %w: !w, %scale: !scale) -> (!x, !w) {
  %scaled = conv.map (%s = %scale : !scale, %a = %dy : !x) -> !x {
    %product = arith.mulf %a, %s : f32
    conv.yield %product : f32
  }
  %dx = conv.conv2d_backward_data %scaled, %w layout(NHWC) padding(1, 1) : !x, !w -> !x
  %dw = conv.conv2d_backward_weights %x, %scaled layout(NHWC) padding(1, 1) : !x, !x -> !w
  return %dx, %dw : !x, !w
}

// The map has to be stored anyway.
// CHECK-LABEL: func.func @returned
// CHECK-NEXT: igemm.contraction none
// CHECK-NOT: prologue
func.func @returned(%x: !x, %w: !w) -> (!x, !x) {
  %power = conv.map (%a = %x : !x) -> !x {
    %e = math.exp %a : f32
    conv.yield %e : f32
  }
  %y = conv.conv2d %power, %w layout(NHWC) padding(1, 1) : !x, !w -> !x
  return %power, %y : !x, !x
}

// A map of constants runs once, before all launches.
// CHECK-LABEL: func.func @constant
// CHECK-NEXT: igemm.contraction none
// CHECK-NOT: prologue
func.func @constant(%x: !x, %w: !w {conv.constant}) -> !x {
  %negated = conv.map (%a = %w : !w) -> !w {
    %n = arith.negf %a : f32
    conv.yield %n : f32
  }
  %y = conv.conv2d %x, %negated layout(NHWC) padding(1, 1) : !x, !w -> !x
  return %y : !x
}
