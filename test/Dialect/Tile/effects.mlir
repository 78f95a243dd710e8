// RUN: conv-opt %s --cse | FileCheck %s

// Loads merge unless a store or a barrier lies between them. An unused MMA goes.
// CHECK: %[[A:.*]] = tile.load_operand
// CHECK-NEXT: tile.barrier
// CHECK-NEXT: %[[B:.*]] = tile.load_operand
// CHECK-NEXT: %[[ZERO:.*]] = tile.zero
// CHECK-NEXT: %[[C:.*]] = tile.load_operand
// CHECK-NEXT: tile.mma %[[A]], %[[C]], %[[ZERO]]
// CHECK-NEXT: tile.mma %[[B]], %[[C]],
// CHECK-NEXT: tile.mma %[[B]], %[[C]],
// CHECK-NEXT: tile.pin_accumulator
!shared = !tile.shared<1x16x16xf16, panel = 16, pitch = 16, swizzle = 0>
#mma = #tile.mma<"mma_sync", f16, shape = [16, 16, 16], waves = [1, 1], async = false>
!a = !tile.fragment<16x16xf16, #tile.mma_operand<0, #mma>>
!b = !tile.fragment<16x16xf16, #tile.mma_operand<1, #mma>>
!sum = !tile.fragment<16x16xf32, #mma>
gpu.module @kernels {
  tile.kernel @effects attributes {threads = 32, workgroups = 1} {
  ^bb0(%x: !tile.global<f16>):
    %buffer = tile.alloc : !shared
    %zero = arith.constant 0 : i32
    %0 = tile.load_operand %buffer[%zero] [0, 0] : !shared -> !a
    tile.barrier
    %1 = tile.load_operand %buffer[%zero] [0, 0] : !shared -> !a
    %2 = tile.load_operand %buffer[%zero] [0, 0] : !shared -> !a
    %3 = tile.zero : !sum
    %4 = tile.load_operand %buffer[%zero] [0, 0] : !shared -> !b
    %5 = tile.mma %0, %4, %3 : !a, !b -> !sum
    %6 = tile.mma %1, %4, %5 : !a, !b -> !sum
    %7 = tile.mma %2, %4, %6 : !a, !b -> !sum
    %unused = tile.mma %2, %4, %7 : !a, !b -> !sum
    %8 = tile.pin_accumulator %7 : !sum
  }
}
