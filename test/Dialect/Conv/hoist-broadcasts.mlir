// RUN: conv-opt %s --conv-hoist-broadcasts | conv-opt | FileCheck %s

!full = tensor<8x16xf16>
!row = tensor<1x16xf32>
!column = tensor<8x1xf32>

// CHECK-LABEL: @scale_for_each_channel
// CHECK: %[[SCALE:.*]] = conv.map {{.*}} -> tensor<1x16xf32>
// CHECK-NEXT: math.rsqrt
// CHECK-NEXT: arith.mulf
// CHECK: conv.map ({{.*}} = %arg0 : {{[^,]*}}, {{.*}} = %arg1 : {{[^,]*}}, {{[^,]*}} = %[[SCALE]] :
// CHECK-NEXT: arith.subf
// CHECK-NEXT: arith.mulf
// CHECK-NEXT: conv.yield
func.func @scale_for_each_channel(%x: !full, %mean: !row, %variance: !row, %weight: !row) -> !full {
  %0 = conv.map (%a = %x : !full, %m = %mean : !row, %v = %variance : !row, %w = %weight : !row) -> !full {
    %centred = arith.subf %a, %m : f32
    %inverse = math.rsqrt %v : f32
    %normalised = arith.mulf %centred, %inverse : f32
    %r = arith.mulf %normalised, %w : f32
    conv.yield %r : f32
  }
  return %0 : !full
}

// The product of a row and a column is as large as the map.
// CHECK-LABEL: @scale_for_each_element
// CHECK: conv.map {{.*}} -> tensor<8x1xf32>
// CHECK-NEXT: math.rsqrt
// CHECK-NEXT: conv.yield
// CHECK: conv.map {{.*}} -> tensor<8x16xf16>
// CHECK-COUNT-2: arith.mulf
func.func @scale_for_each_element(%x: !full, %variance: !column, %weight: !row) -> !full {
  %0 = conv.map (%a = %x : !full, %v = %variance : !column, %w = %weight : !row) -> !full {
    %inverse = math.rsqrt %v : f32
    %normalised = arith.mulf %a, %inverse : f32
    %r = arith.mulf %normalised, %w : f32
    conv.yield %r : f32
  }
  return %0 : !full
}

// CHECK-LABEL: @cheaper_than_a_launch
// CHECK: conv.map
// CHECK-NOT: conv.map
func.func @cheaper_than_a_launch(%x: !full, %first: !row, %second: !row) -> !full {
  %0 = conv.map (%a = %x : !full, %b = %first : !row, %c = %second : !row) -> !full {
    %scaled = arith.mulf %a, %b : f32
    %r = arith.mulf %scaled, %c : f32
    conv.yield %r : f32
  }
  return %0 : !full
}
