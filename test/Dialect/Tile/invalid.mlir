// RUN: conv-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{pitch >= panel}}
!shared = !tile.shared<1x16x16xf16, panel = 16, pitch = 8, swizzle = 0>

// -----

// expected-error @+1 {{exceeds the shared memory limit}}
!shared = !tile.shared<1000000x16x16xf16, panel = 16, pitch = 16, swizzle = 0>

// -----

// expected-error @+1 {{needs pitch == panel, and powers of two}}
!shared = !tile.shared<1x16x16xf16, panel = 16, pitch = 16, swizzle = 96>

// -----

// expected-error @+1 {{an element type of convc}}
!global = !tile.global<f64>

// -----

// expected-error @+1 {{needs an entry for each dimension}}
#tile = #tile.access<#igemm.access<f16, (i) -> (i), sizes [64], strides [1]>, shape = [16], steps = [16], counts = [4], rows = [0, 0], columns = [1], stepped = [0]>

// -----

// expected-error @+1 {{needs positive 'shape'}}
#tile = #tile.access<#igemm.access<f16, (i) -> (i), sizes [64], strides [1]>, shape = [0], steps = [16], counts = [4], rows = [0], columns = [1], stepped = [0]>

// -----

// expected-error @+1 {{a 'stepped' of 0 or 1}}
#tile = #tile.access<#igemm.access<f16, (i) -> (i), sizes [64], strides [1]>, shape = [16], steps = [16], counts = [4], rows = [0], columns = [1], stepped = [2]>

// -----

// expected-error @+1 {{and two in 'waves'}}
#mma = #tile.mma<"mma_sync", f16, shape = [16, 16, 16], waves = [1], async = false>

// -----

// expected-error @+1 {{vectors of one rank with 1 to 16 elements}}
#copy = #tile.copy_layout<threads = 32, global_vector = [32], shared_vector = [32], thread_loops = [0, 2, 8], serial_loops = [], realigns = false>

// -----

// expected-error @+1 {{needs an edge, a count and a positive step}}
#copy = #tile.copy_layout<threads = 32, global_vector = [8], shared_vector = [8], thread_loops = [1, 2, 8], serial_loops = [], realigns = false>

// -----

#mma = #tile.mma<"mma_sync", f16, shape = [16, 16, 16], waves = [1, 1], async = false>
// expected-error @+1 {{the element type must be 'f32' for this layout, but is 'f16'}}
!sum = !tile.fragment<16x16xf16, #mma>

// -----

#mma = #tile.mma<"mma_sync", f16, shape = [16, 16, 16], waves = [1, 1], async = false>
// expected-error @+1 {{repeats of 16x16 for this layout}}
!sum = !tile.fragment<24x16xf32, #mma>

// -----

// expected-error @+1 {{needs a layout of the tile dialect}}
!sum = !tile.fragment<16x16xf32, unit>

// -----

!shared = !tile.shared<1x16x16xf16, panel = 16, pitch = 16, swizzle = 0>
#tile = #tile.access<#igemm.access<f16, (i) -> (i), sizes [64], strides [1]>, shape = [32], steps = [16], counts = [4], rows = [0], columns = [1], stepped = [0]>
#copy = #tile.copy_layout<threads = 32, global_vector = [8], shared_vector = [8], thread_loops = [0, 2, 8], serial_loops = [], realigns = false>
// expected-error @+1 {{does not fit the buffer}}
!iterator = !tile.iterator<registers, #tile, !shared, #copy>

// -----

!shared = !tile.shared<1x16x16xf16, panel = 16, pitch = 16, swizzle = 0>
#tile = #tile.access<#igemm.access<bf16, (i) -> (i), sizes [64], strides [1]>, shape = [16], steps = [16], counts = [4], rows = [0], columns = [1], stepped = [0]>
#copy = #tile.copy_layout<threads = 32, global_vector = [8], shared_vector = [8], thread_loops = [0, 2, 8], serial_loops = [], realigns = false>
// expected-error @+1 {{and 'bf16' does not fit the buffer}}
!iterator = !tile.iterator<registers, #tile, !shared, #copy>

// -----

!shared = !tile.shared<1x16x16xf16, panel = 16, pitch = 16, swizzle = 0>
#tile = #tile.access<#igemm.access<f16, (i) -> (i), sizes [64], strides [1]>, shape = [16], steps = [16], counts = [4], rows = [0], columns = [1], stepped = [0]>
#copy = #tile.copy_layout<threads = 32, global_vector = [16], shared_vector = [16], thread_loops = [0, 2, 8], serial_loops = [], realigns = false>
// expected-error @+1 {{the layout does not fit the tile}}
!iterator = !tile.iterator<registers, #tile, !shared, #copy>

// -----

!shared = !tile.shared<1x16x16xf16, panel = 16, pitch = 16, swizzle = 0>
#tile = #tile.access<#igemm.access<f16, (i) -> (i), sizes [64], strides [1]>, shape = [16], steps = [16], counts = [4], rows = [0], columns = [1], stepped = [0]>
// expected-error @+1 {{needs a layout unless its method is bulk}}
!iterator = !tile.iterator<async, #tile, !shared>

// -----

!shared = !tile.shared<1x16x16xf16, panel = 16, pitch = 16, swizzle = 0>
#tile = #tile.access<#igemm.access<f16, (i) -> (i), sizes [64], strides [1]>, shape = [16], steps = [16], counts = [4], rows = [0], columns = [1], stepped = [0]>
// expected-error @+1 {{no tensor map describes the tile access}}
!iterator = !tile.iterator<bulk, #tile, !shared>

// -----

gpu.module @kernels {
  // expected-error @+1 {{exceeds the launch limits}}
  tile.kernel @threads attributes {threads = 2048, workgroups = 1} {
    tile.barrier
  }
}

// -----

gpu.module @kernels {
  tile.kernel @tensor attributes {threads = 32, workgroups = 1} {
  ^bb0(%x: !tile.global<f16>):
    // expected-error @+1 {{is not supported in a kernel}}
    %0 = arith.constant dense<0> : tensor<4xi32>
  }
}

// -----

gpu.module @kernels {
  tile.kernel @indices attributes {threads = 32, workgroups = 1} {
  ^bb0(%x: !tile.global<f16>):
    // expected-error @+1 {{needs 2 region arguments, but has 1}}
    tile.for_each_tile [2, 3] {
    ^bb0(%i: i32):
    }
  }
}

// -----

gpu.module @kernels {
  tile.kernel @no_tiles attributes {threads = 32, workgroups = 1} {
  ^bb0(%x: !tile.global<f16>):
    // expected-error @+1 {{needs positive counts}}
    tile.for_each_tile [0] {
    ^bb0(%i: i32):
    }
  }
}

// -----

!shared = !tile.shared<1x16x16xf16, panel = 16, pitch = 16, swizzle = 0>
#tile = #tile.access<#igemm.access<f16, (i) -> (i), sizes [64], strides [1]>, shape = [16], steps = [16], counts = [4], rows = [0], columns = [1], stepped = [0]>
#copy = #tile.copy_layout<threads = 32, global_vector = [8], shared_vector = [8], thread_loops = [0, 2, 8], serial_loops = [], realigns = false>
!iterator = !tile.iterator<registers, #tile, !shared, #copy>
gpu.module @kernels {
  tile.kernel @indices attributes {threads = 32, workgroups = 1} {
  ^bb0(%x: !tile.global<f16>):
    %buffer = tile.alloc : !shared
    // expected-error @+1 {{needs 1 indices}}
    %0 = tile.make_iterator %x[] via %buffer : !iterator
  }
}

// -----

!shared = !tile.shared<1x16x16xf16, panel = 16, pitch = 16, swizzle = 128>
#tile = #tile.access<#igemm.access<f16, (i) -> (i), sizes [64], strides [1]>, shape = [16], steps = [16], counts = [4], rows = [0], columns = [1], stepped = [0]>
!iterator = !tile.iterator<bulk, #tile, !shared>
gpu.module @kernels {
  tile.kernel @bulk attributes {threads = 32, workgroups = 1} {
  ^bb0(%x: !tile.global<f16>):
    %buffer = tile.alloc : !shared
    %zero = arith.constant 0 : i32
    %0 = tile.make_iterator %x[%zero] via %buffer : !iterator
    // expected-error @+1 {{needs a tile.main_loop with producers for a bulk copy}}
    tile.copy %0[] to %zero : !iterator
  }
}

// -----

!shared = !tile.shared<1x16x16xf16, panel = 16, pitch = 16, swizzle = 0>
#tile = #tile.access<#igemm.access<f16, (i) -> (i), sizes [64], strides [1]>, shape = [16], steps = [16], counts = [4], rows = [0], columns = [1], stepped = [0]>
#copy = #tile.copy_layout<threads = 32, global_vector = [8], shared_vector = [8], thread_loops = [0, 2, 8], serial_loops = [], realigns = false>
!iterator = !tile.iterator<async, #tile, !shared, #copy>
gpu.module @kernels {
  tile.kernel @fetch attributes {threads = 32, workgroups = 1} {
  ^bb0(%x: !tile.global<f16>):
    %buffer = tile.alloc : !shared
    %zero = arith.constant 0 : i32
    %true = arith.constant true
    %0 = tile.make_iterator %x[%zero] via %buffer : !iterator
    // expected-error @+1 {{must be a tile iterator with the method registers}}
    %1 = tile.fetch %0[] if %true : !iterator -> !tile.fragment<16xf16, #copy>
  }
}

// -----

// A mismatched element type.
!shared = !tile.shared<1x16x16xf16, panel = 16, pitch = 16, swizzle = 0>
#tile = #tile.access<#igemm.access<f16, (i) -> (i), sizes [64], strides [1]>, shape = [16], steps = [16], counts = [4], rows = [0], columns = [1], stepped = [0]>
#copy = #tile.copy_layout<threads = 32, global_vector = [8], shared_vector = [8], thread_loops = [0, 2, 8], serial_loops = [], realigns = false>
!iterator = !tile.iterator<registers, #tile, !shared, #copy>
gpu.module @kernels {
  tile.kernel @fetch attributes {threads = 32, workgroups = 1} {
  ^bb0(%x: !tile.global<f16>):
    %buffer = tile.alloc : !shared
    %zero = arith.constant 0 : i32
    %true = arith.constant true
    %0 = tile.make_iterator %x[%zero] via %buffer : !iterator
    // expected-error @+1 {{result #0 must be '!tile.fragment<16xf16,}}
    %1 = tile.fetch %0[] if %true : !iterator -> !tile.fragment<16xbf16, #copy>
  }
}

// -----

!shared = !tile.shared<1x16x16xf16, panel = 16, pitch = 16, swizzle = 0>
#tile = #tile.access<#igemm.access<f16, (i) -> (i), sizes [64], strides [1]>, shape = [16], steps = [16], counts = [4], rows = [0], columns = [1], stepped = [0]>
#copy = #tile.copy_layout<threads = 32, global_vector = [8], shared_vector = [8], thread_loops = [0, 2, 8], serial_loops = [], realigns = false>
!iterator = !tile.iterator<registers, #tile, !shared, #copy>
#mma = #tile.mma<"mma_sync", f16, shape = [16, 16, 16], waves = [1, 1], async = false>
!sum = !tile.fragment<16x16xf32, #mma>
gpu.module @kernels {
  tile.kernel @store_shared attributes {threads = 32, workgroups = 1} {
  ^bb0(%x: !tile.global<f16>):
    %buffer = tile.alloc : !shared
    %zero = arith.constant 0 : i32
    %0 = tile.make_iterator %x[%zero] via %buffer : !iterator
    %1 = tile.zero : !sum
    // expected-error @+1 {{operand #0 must be '!tile.fragment<16xf16, #tile.copy_layout<}}
    tile.store_shared %1 of %0 to %zero : !sum, !iterator
  }
}

// -----

// A mismatched layout.
!shared = !tile.shared<1x16x16xf16, panel = 16, pitch = 16, swizzle = 0>
#mma = #tile.mma<"mma_sync", f16, shape = [16, 16, 16], waves = [1, 1], async = false>
!a = !tile.fragment<16x16xf16, #tile.mma_operand<0, #mma>>
!sum = !tile.fragment<16x16xf32, #mma>
gpu.module @kernels {
  tile.kernel @layout attributes {threads = 32, workgroups = 1} {
  ^bb0(%x: !tile.global<f16>):
    %buffer = tile.alloc : !shared
    %zero = arith.constant 0 : i32
    %0 = tile.load_operand %buffer[%zero] [0, 0] : !shared -> !a
    %1 = tile.zero : !sum
    // expected-error @+1 {{operand #1 must be '!tile.fragment<16x16xf16, #tile.mma_operand<1,}}
    %2 = tile.mma %0, %0, %1 : !a, !a -> !sum
  }
}

// -----

// A mismatched shape.
!shared = !tile.shared<1x16x16xf16, panel = 16, pitch = 16, swizzle = 0>
#mma = #tile.mma<"mma_sync", f16, shape = [16, 16, 16], waves = [1, 1], async = false>
!a = !tile.fragment<16x16xf16, #tile.mma_operand<0, #mma>>
!b = !tile.fragment<16x16xf16, #tile.mma_operand<1, #mma>>
!sum = !tile.fragment<32x16xf32, #mma>
gpu.module @kernels {
  tile.kernel @shape attributes {threads = 32, workgroups = 1} {
  ^bb0(%x: !tile.global<f16>):
    %buffer = tile.alloc : !shared
    %zero = arith.constant 0 : i32
    %0 = tile.load_operand %buffer[%zero] [0, 0] : !shared -> !a
    %1 = tile.load_operand %buffer[%zero] [0, 0] : !shared -> !b
    %2 = tile.zero : !sum
    // expected-error @+1 {{operand #0 must be '!tile.fragment<32x16xf16,}}
    %3 = tile.mma %0, %1, %2 : !a, !b -> !sum
  }
}

// -----

!shared = !tile.shared<1x16x16xbf16, panel = 16, pitch = 16, swizzle = 0>
#mma = #tile.mma<"mma_sync", f16, shape = [16, 16, 16], waves = [1, 1], async = false>
!a = !tile.fragment<16x16xf16, #tile.mma_operand<0, #mma>>
gpu.module @kernels {
  tile.kernel @element attributes {threads = 32, workgroups = 1} {
  ^bb0(%x: !tile.global<f16>):
    %buffer = tile.alloc : !shared
    %zero = arith.constant 0 : i32
    // expected-error @+1 {{has the element type 'f16', but its buffer has 'bf16'}}
    %0 = tile.load_operand %buffer[%zero] [0, 0] : !shared -> !a
  }
}

// -----

!shared = !tile.shared<1x16x16xf16, panel = 16, pitch = 16, swizzle = 0>
#mma = #tile.mma<"mma_sync", f16, shape = [16, 16, 16], waves = [1, 1], async = false>
!a = !tile.fragment<16x16xf16, #tile.mma_operand<0, #mma>>
gpu.module @kernels {
  tile.kernel @operand attributes {threads = 32, workgroups = 1} {
  ^bb0(%x: !tile.global<f16>):
    %buffer = tile.alloc : !shared
    %zero = arith.constant 0 : i32
    %0 = tile.load_operand %buffer[%zero] [0, 0] : !shared -> !a
    // expected-error @+1 {{operand #0 must be an accumulator}}
    %1 = tile.wait_accumulator %0 : !a
  }
}

// -----

!shared = !tile.shared<1x16x16xf16, panel = 16, pitch = 16, swizzle = 0>
#mma = #tile.mma<"mma_sync", f16, shape = [16, 16, 16], waves = [1, 1], async = false>
!a = !tile.fragment<16x16xf16, #tile.mma_operand<0, #mma>>
gpu.module @kernels {
  tile.kernel @start attributes {threads = 32, workgroups = 1} {
  ^bb0(%x: !tile.global<f16>):
    %buffer = tile.alloc : !shared
    %zero = arith.constant 0 : i32
    // expected-error @+1 {{outside its buffer}}
    %0 = tile.load_operand %buffer[%zero] [16, 0] : !shared -> !a
  }
}

// -----

!shared = !tile.shared<1x16x16xf16, panel = 16, pitch = 16, swizzle = 0>
#mma = #tile.mma<"mma_sync", f16, shape = [16, 16, 16], waves = [1, 1], async = false>
!a = !tile.fragment<16x16xf16, #tile.mma_operand<0, #mma>>
gpu.module @kernels {
  tile.kernel @rows attributes {threads = 32, workgroups = 1} {
  ^bb0(%x: !tile.global<f16>):
    %buffer = tile.alloc : !shared
    %zero = arith.constant 0 : i32
    // expected-error @+1 {{needs positive row extents, each with a pitch}}
    %0 = tile.load_operand %buffer[%zero] [0, 0] {row_extents = array<i64: 4>} : !shared -> !a
  }
}

// -----

#mma = #tile.mma<"mma_sync", f16, shape = [16, 16, 16], waves = [1, 1], async = false>
!sum = !tile.fragment<16x16xf32, #mma>
gpu.module @kernels {
  tile.kernel @main_loop attributes {threads = 32, workgroups = 1} {
  ^bb0(%x: !tile.global<f16>):
    %zero = arith.constant 0 : i32
    tile.for_each_tile [] {
      %0 = tile.zero : !sum
      // expected-error @+1 {{needs only tile.mma ops of its type}}
      %1 = tile.main_loop[] counts[] from %zero for %zero into %0 : !sum attributes {stages = 2} produce {
      ^bb0(%stage: i32, %step: i32):
        tile.yield
      } consume {
      ^bb0(%stage: i32, %step: i32, %sum: !sum):
        tile.yield %sum : !sum
      }
    }
  }
}

// -----

!shared = !tile.shared<1x16x16xf16, panel = 16, pitch = 16, swizzle = 0>
#mma = #tile.mma<"mma_sync", f16, shape = [16, 16, 16], waves = [1, 1], async = false>
!sum = !tile.fragment<16x16xf32, #mma>
gpu.module @kernels {
  tile.kernel @subtile attributes {threads = 32, workgroups = 1} {
  ^bb0(%x: !tile.global<f16>):
    %buffer = tile.alloc : !shared
    %zero = arith.constant 0 : i32
    %0 = tile.zero : !sum
    // expected-error @+1 {{has no subtile 1 of subtile_count = 1}}
    tile.epilogue %0 to %buffer[%zero] with() [] at[] {subtile = 1} : !sum, !shared {
    ^bb0(%sum: f32):
      tile.yield %sum : f32
    }
  }
}

// -----

!shared = !tile.shared<1x16x16xf16, panel = 16, pitch = 16, swizzle = 0>
#mma = #tile.mma<"mma_sync", f16, shape = [16, 16, 16], waves = [1, 1], async = false>
!sum = !tile.fragment<16x16xf32, #mma>
gpu.module @kernels {
  tile.kernel @unrounded attributes {threads = 32, workgroups = 1} {
  ^bb0(%x: !tile.global<f16>):
    %buffer = tile.alloc : !shared
    %zero = arith.constant 0 : i32
    %0 = tile.zero : !sum
    tile.epilogue %0 to %buffer[%zero] with() [] at[] : !sum, !shared {
    ^bb0(%sum: f32):
      // expected-error @+1 {{operand #0 must be 'f16', but is 'f32'}}
      tile.yield %sum : f32
    }
  }
}

// -----

gpu.module @kernels {
  tile.kernel @vector attributes {threads = 32, workgroups = 1} {
  ^bb0(%x: !tile.global<f16>):
    %zero = arith.constant 0 : i32
    %true = arith.constant true
    // expected-error @+1 {{needs 1, 2, 4, 8 or 16 bytes of elements}}
    tile.store %zero, %zero, %zero to %x[%zero + 0] if %true : !tile.global<f16>, i32, i32, i32, i32
  }
}

// -----

gpu.module @kernels {
  tile.kernel @element attributes {threads = 32, workgroups = 1} {
  ^bb0(%x: !tile.global<f16>):
    %zero = arith.constant 0 : i32
    %true = arith.constant true
    // expected-error @+1 {{element #0 must be 'f16', but is 'i32'}}
    tile.store %zero to %x[%zero + 0] if %true : !tile.global<f16>, i32, i32
  }
}

// -----

gpu.module @kernels {
  tile.kernel @barriers attributes {threads = 32, workgroups = 1} {
  ^bb0(%x: !tile.global<f16>):
    // expected-error @+1 {{attribute 'count' failed to satisfy constraint}}
    %0 = tile.alloc_barriers 0 of 1
  }
}

// -----

gpu.module @kernels {
  tile.kernel @roles attributes {threads = 32, workgroups = 1} {
  ^bb0(%x: !tile.global<f16>):
    // expected-error @+1 {{two positive numbers each in 'groups'}}
    tile.warp_specialize attributes {groups = array<i64: 1>, threads = array<i64: 32, 32>} consumers {
      tile.barrier
    } producers {
      tile.barrier
    }
  }
}

// -----

!shared = !tile.shared<1x16x16xf16, panel = 16, pitch = 16, swizzle = 0>
#scale = #igemm.access<f32, (i) -> (0), sizes [1], strides [1]>
#tile = #tile.access<#igemm.access<f16, (i) -> (i), sizes [64], strides [1]>, shape = [16], steps = [16], counts = [4], rows = [0], columns = [1], stepped = [0], operands = [#scale]>
#copy = #tile.copy_layout<threads = 32, global_vector = [8], shared_vector = [8], thread_loops = [0, 2, 8], serial_loops = [], realigns = false>
// expected-error @+1 {{source 2 needs that many operands}}
!iterator = !tile.iterator<registers, #tile, !shared, #copy source 2>

// -----

!shared = !tile.shared<1x16x16xf16, panel = 16, pitch = 16, swizzle = 0>
#scale = #igemm.access<f32, (i) -> (0), sizes [1], strides [1]>
#tile = #tile.access<#igemm.access<f16, (i) -> (i), sizes [64], strides [1]>, shape = [16], steps = [16], counts = [4], rows = [0], columns = [1], stepped = [0], operands = [#scale]>
#copy = #tile.copy_layout<threads = 32, global_vector = [8], shared_vector = [8], thread_loops = [0, 2, 8], serial_loops = [], realigns = false>
!iterator = !tile.iterator<registers, #tile, !shared, #copy>
!fetched = !tile.fragment<16xf16, #copy>
gpu.module @kernels {
  tile.kernel @prologue attributes {threads = 32, workgroups = 1} {
  ^bb0(%x: !tile.global<f16>):
    %buffer = tile.alloc : !shared
    %zero = arith.constant 0 : i32
    %true = arith.constant true
    %0 = tile.make_iterator %x[%zero] via %buffer : !iterator
    %1 = tile.fetch %0[] if %true : !iterator -> !fetched
    // expected-error @+1 {{needs 2 iterators, but has 1}}
    %2 = tile.prologue(%1) of(%0) [] if %true : (!fetched), (!iterator) -> !fetched {
    ^bb0(%element: f16):
      tile.yield %element : f16
    }
  }
}

// -----

func.func @unknown(%x: tensor<4xf32>) {
  // expected-error @+1 {{names the unknown kernel @missing}}
  %0 = tile.launch @missing(%x) : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @output(%x: tensor<4xf32>) {
  // expected-error @+1 {{whose position is not in [0, 0)}}
  %0 = tile.launch @fill(%x) {buffers = [#tile.buffer<output 0>]} : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

gpu.module @kernels {
  tile.kernel @fill attributes {threads = 32, workgroups = 1} {
  ^bb0(%y: !tile.global<f32>):
  }
}
func.func @operands(%x: tensor<4xf32>) {
  // expected-error @+1 {{a kernel that takes its operands and result}}
  %0 = tile.launch @fill(%x) : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @in_place(%x: tensor<4xf32>) {
  // expected-error @+1 {{with 'in_place' needs a last operand that is a launch}}
  %0 = tile.launch @fill(%x) {in_place} : (tensor<4xf32>) -> tensor<4xf32>
  return
}
