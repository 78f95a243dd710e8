// RUN: conv-runner %s --device sim --no-timing | FileCheck %s
// RUN: sed s/gfx942/sm_80/ %s | not conv-runner - --emit asm 2>&1 | FileCheck %s --check-prefix=MASK
// RUN: sed -e s/gfx942/sm_80/ -e 's/, 33$/, 3/' %s | conv-runner - --emit asm | FileCheck %s --check-prefix=PTX

// CHECK: verified
// MASK: needs a mask below the wave size of 32
// PTX: ld.shared
// PTX: shfl.sync.bfly.b32

// Both results are copies of the input. A thread reads another's row from shared
// memory, and the shuffles bring it to its owner.
!tensor = tensor<64x2xf32>
!global = !tile.global<f32>
!shared = !tile.shared<1x64x2xf32, panel = 2, pitch = 2, swizzle = 0>
#access = #igemm.access<f32, (i, j) -> (i, j), sizes [64, 2], strides [2, 1]>
#tile = #tile.access<#access, shape = [64, 2], steps = [64, 2], counts = [1, 1], rows = [1, 0], columns = [0, 1], stepped = [1, 1]>
#copy = #tile.copy_layout<threads = 64, global_vector = [2, 1], shared_vector = [2, 1], thread_loops = [1, 64, 1], serial_loops = [], realigns = false>
!iterator = !tile.iterator<registers, #tile, !shared, #copy>

module attributes {
    igemm.source = "func.func @copy(%x: tensor<64x2xf32>) -> (tensor<64x2xf32>, tensor<64x2xf32>) { return %x, %x : tensor<64x2xf32>, tensor<64x2xf32> }",
    igemm.target = "gfx942", igemm.version = 2} {
  func.func @copy(%x: !tensor) -> (!tensor, !tensor) {
    %0:2 = tile.launch @exchange(%x) : (!tensor) -> (!tensor, !tensor)
    return %0#1, %0#0 : !tensor, !tensor
  }
  gpu.module @kernels {
    tile.kernel @exchange attributes {threads = 64, workgroups = 1} {
    ^bb0(%x: !global, %first: !global, %second: !global):
      %true = arith.constant true
      %zero = arith.constant 0 : i32
      %mask = arith.constant 36 : i32
      %buffer = tile.alloc : !shared
      %iterator = tile.make_iterator %x[] via %buffer : !iterator
      tile.copy %iterator[%zero, %zero] to %zero : !iterator
      tile.barrier
      %thread = tile.id thread
      %row = arith.xori %thread, %mask : i32
      %a, %b = tile.load_shared %buffer[%zero] [%row, %zero] : !shared -> f32, f32
      %a1 = tile.shuffle_xor %a, 33
      %a2 = tile.shuffle_xor %a1, 5
      %b1 = tile.shuffle_xor %b, 5
      %b2 = tile.shuffle_xor %b1, 33
      %offset = arith.addi %thread, %thread : i32
      tile.store %a2, %b2 to %first[%offset + 0] if %true : !global, i32, f32, f32
      tile.store %a2, %b2 to %second[%offset + 0] if %true : !global, i32, f32, f32
    }
  }
}
