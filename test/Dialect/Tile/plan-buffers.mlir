// RUN: conv-opt %s --tile-plan-buffers | FileCheck %s

!t = tensor<250xf32>

gpu.module @kernels {
  tile.kernel @unary attributes {threads = 64, workgroups = 1} {
  ^bb0(%x: !tile.global<f32>, %y: !tile.global<f32>):
  }
  tile.kernel @binary attributes {threads = 64, workgroups = 1} {
  ^bb0(%a: !tile.global<f32>, %b: !tile.global<f32>, %y: !tile.global<f32>):
  }
}

// Two aligned buffers serve a chain of any length.
// CHECK-LABEL: func.func @chain
// CHECK-NEXT: <workspace 0>
// CHECK-NEXT: <workspace 1024>
// CHECK-NEXT: <workspace 0>
// CHECK-NEXT: <output 0>
func.func @chain(%x: !t) -> !t {
  %0 = tile.launch @unary(%x) : (!t) -> !t
  %1 = tile.launch @unary(%0) : (!t) -> !t
  %2 = tile.launch @unary(%1) : (!t) -> !t
  %3 = tile.launch @unary(%2) : (!t) -> !t
  return %3 : !t
}

// A view keeps its tensor alive.
// CHECK-LABEL: func.func @skip
// CHECK: <workspace 0>
// CHECK: <workspace 1024>
// CHECK: <workspace 2048>
// CHECK: <output 0>
func.func @skip(%x: !t) -> tensor<2x125xf32> {
  %0 = tile.launch @unary(%x) : (!t) -> !t
  %view = conv.reshape %0 : !t -> tensor<2x125xf32>
  %1 = tile.launch @unary(%0) : (!t) -> !t
  %2 = tile.launch @unary(%1) : (!t) -> !t
  %3 = tile.launch @binary(%2, %view) : (!t, tensor<2x125xf32>) -> !t
  %4 = conv.reshape %3 : !t -> tensor<2x125xf32>
  return %4 : tensor<2x125xf32>
}

// CHECK-LABEL: func.func @constants
// CHECK-NEXT: <prepared 0>
// CHECK-NEXT: <prepared 1024>
// CHECK-NEXT: <workspace 0>
// CHECK-NEXT: <output 1>
// CHECK-NEXT: <output 0>
func.func @constants(%x: !t, %w: !t {conv.constant}) -> (!t, !t) {
  %0 = tile.launch @unary(%w) : (!t) -> !t
  %1 = tile.launch @unary(%0) : (!t) -> !t
  %2 = tile.launch @binary(%x, %1) : (!t, !t) -> !t
  %3 = tile.launch @unary(%2) : (!t) -> !t
  %4 = tile.launch @unary(%w) : (!t) -> !t
  return %4, %3 : !t, !t
}

// An in-place launch reuses its operand's buffer, which lasts as long as either.
// CHECK-LABEL: func.func @in_place
// CHECK-NEXT: <workspace 0>
// CHECK-NEXT: <workspace 0>], in_place
// CHECK-NEXT: <workspace 1024>
// CHECK-NEXT: <output 0>
// CHECK-NEXT: <output 0>], in_place
func.func @in_place(%x: !t) -> !t {
  %0 = tile.launch @unary(%x) : (!t) -> !t
  %1 = tile.launch @binary(%x, %0) {in_place} : (!t, !t) -> !t
  %2 = tile.launch @unary(%1) : (!t) -> !t
  %3 = tile.launch @unary(%2) : (!t) -> !t
  %4 = tile.launch @binary(%x, %3) {in_place} : (!t, !t) -> !t
  return %4 : !t
}

// Each result has its own buffer, used or not. An output is never prepared.
// CHECK-LABEL: func.func @results
// CHECK-NEXT: <prepared 0>, #tile.buffer<prepared 1024>
// CHECK-NEXT: <workspace 0>, #tile.buffer<workspace 1024>
// CHECK-NEXT: <workspace 0>, #tile.buffer<output 0>
// CHECK-NEXT: <output 1>
func.func @results(%x: !t, %w: !t {conv.constant}) -> (!t, !t) {
  %0:2 = tile.launch @binary(%w) : (!t) -> (!t, !t)
  %1:2 = tile.launch @binary(%x) : (!t) -> (!t, !t)
  %2:2 = tile.launch @binary(%0#1) : (!t) -> (!t, !t)
  %3 = tile.launch @binary(%1#1, %2#0) : (!t, !t) -> !t
  return %2#1, %3 : !t, !t
}
