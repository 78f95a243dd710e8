// RUN: conv-opt %s --convert-igemm-to-tile --split-input-file --verify-diagnostics \
// RUN:   --mlir-print-local-scope | FileCheck %s

// A 1-D convolution with three taps, staged as a halo tile.
#x = #igemm.access<f16, (w, t, c, n) -> (w + t - 1, c), sizes [96, 16], strides [16, 1]>
#w = #igemm.access<f16, (w, t, c, n) -> (n, t, c), sizes [64, 3, 16], strides [48, 16, 1]>
#y = #igemm.access<f16, (w, t, c, n) -> (w, n), sizes [96, 64], strides [64, 1]>

// CHECK-LABEL: func.func @halo_tile
// CHECK: tile.launch @[[KERNEL:.*]](%arg0, %arg1)
// CHECK: tile.kernel @[[KERNEL]] {{.*}}threads = 64 : i64, workgroups = 6
// CHECK: tile.for_each_tile [2, 3]
// The tile includes the halo, and each tap reads it one row further on.
// CHECK: %[[X:.*]] = tile.make_iterator {{.*}} via %[[HALO_TILE:[0-9]+]] {{.*}}<registers, {{.*}} shape = [34, 1, 16, 1], steps = [32,
// CHECK: %[[W:.*]] = tile.make_iterator {{.*}}<registers, {{.*}} shape = [1, 3, 16, 32]
// CHECK: %[[SUM:.*]] = tile.main_loop
// CHECK: tile.copy %[[X]]
// CHECK: tile.copy %[[W]]
// CHECK: consume
// CHECK: tile.load_operand %[[HALO_TILE]]{{.*}} [0, 0]
// CHECK: tile.load_operand %[[HALO_TILE]]{{.*}} [1, 0]
// CHECK: tile.load_operand %[[HALO_TILE]]{{.*}} [2, 0]
// CHECK: tile.epilogue %[[SUM]]
// CHECK: arith.negf
// CHECK: arith.truncf
// CHECK: tile.store_global
module attributes {igemm.target = "gfx942"} {
  func.func @halo_tile(%x: tensor<96x16xf16>, %w: tensor<64x3x16xf16>) -> tensor<96x64xf16> {
    %y = igemm.contraction product <MKKN> [96, 3, 16, 64] reads [#x, #w] writes [#y](%x, %w)
        {config = #igemm.config<"mma=mfma_32x32x8,m=32,n=32,k=1x16,patch=1">,
         instruction = #igemm.instruction<"mfma_32x32x8">}
        : (tensor<96x16xf16>, tensor<64x3x16xf16>) -> tensor<96x64xf16> {
    ^bb0(%sum: f32):
      %negated = arith.negf %sum : f32
      igemm.yield %negated : f32
    }
    return %y : tensor<96x64xf16>
  }
}

// -----

!t = tensor<64x64xf32>
#rows = #igemm.access<f32, (i, j) -> (i, j), sizes [64, 64], strides [64, 1]>
#columns = #igemm.access<f32, (i, j) -> (j, i), sizes [64, 64], strides [64, 1]>

// Identical contractions share a kernel; another epilogue makes another.
// CHECK-LABEL: func.func @sharing
// CHECK: tile.launch @[[COPY:[a-z_0-9]+]]
// CHECK: tile.launch @[[COPY]]
// CHECK: tile.launch @[[ROOT:[a-z_0-9]+]]
// CHECK: tile.launch @[[TURN:[a-z_0-9]+]]
// CHECK: tile.kernel @[[COPY]]
// CHECK: tile.for_each_tile [16, 64] attributes {per_thread}
// CHECK: tile.load {{.*}} -> f32, f32, f32, f32
// CHECK: tile.store
// CHECK: tile.kernel @[[ROOT]]
// CHECK-COUNT-4: math.sqrt
// CHECK: tile.kernel @[[TURN]]
// CHECK: tile.for_each_tile [2, 2]
// CHECK: tile.copy
// CHECK: tile.barrier
// CHECK: tile.store_global
module attributes {igemm.target = "gfx942"} {
  func.func @sharing(%x: !t) -> !t {
    %0 = igemm.contraction none <BB> [64, 64] reads [#rows] writes [#rows](%x)
        {config = #igemm.config<"kernel=direct,box=1x4">} : (!t) -> !t {
    ^bb0(%a: f32):
      igemm.yield %a : f32
    }
    %1 = igemm.contraction none <BB> [64, 64] reads [#rows] writes [#rows](%0)
        {config = #igemm.config<"kernel=direct,box=1x4">} : (!t) -> !t {
    ^bb0(%a: f32):
      igemm.yield %a : f32
    }
    %2 = igemm.contraction none <BB> [64, 64] reads [#rows] writes [#rows](%1)
        {config = #igemm.config<"kernel=direct,box=1x4">} : (!t) -> !t {
    ^bb0(%a: f32):
      %root = math.sqrt %a : f32
      igemm.yield %root : f32
    }
    %3 = igemm.contraction none <BB> [64, 64] reads [#columns] writes [#rows](%2)
        {config = #igemm.config<"kernel=transpose,box=32x32">} : (!t) -> !t {
    ^bb0(%a: f32):
      igemm.yield %a : f32
    }
    return %3 : !t
  }
}

// -----

#all = #igemm.access<f32, (i) -> (i), sizes [4], strides [1]>

module attributes {igemm.target = "gfx900"} {
  func.func @unchosen(%x: tensor<4xf32>) {
    // expected-error @+1 {{has no config; run igemm-choose-config first}}
    %0 = igemm.contraction none <B> [4] reads [#all] writes [#all](%x)
        : (tensor<4xf32>) -> tensor<4xf32> {
    ^bb0(%a: f32):
      igemm.yield %a : f32
    }
    return
  }
}

// -----

#all = #igemm.access<f32, (i) -> (i), sizes [4], strides [1]>

module attributes {igemm.target = "gfx900"} {
  func.func @unselected(%x: tensor<4xf32>) {
    // expected-error @+1 {{is not ready to tile}}
    %0 = igemm.contraction none <B> [4] reads [#all] writes [#all](%x)
        {config = #igemm.config<"mma=fma,k=4">} : (tensor<4xf32>) -> tensor<4xf32> {
    ^bb0(%a: f32):
      igemm.yield %a : f32
    }
    return
  }
}

// -----

#all = #igemm.access<f32, (i) -> (i), sizes [4], strides [1]>

module attributes {igemm.target = "gfx900"} {
  func.func @bad_box(%x: tensor<4xf32>) {
    // expected-error @+1 {{needs one extent for each of the dimensions}}
    %0 = igemm.contraction none <B> [4] reads [#all] writes [#all](%x)
        {config = #igemm.config<"kernel=direct,box=2x2">} : (tensor<4xf32>) -> tensor<4xf32> {
    ^bb0(%a: f32):
      igemm.yield %a : f32
    }
    return
  }
}
