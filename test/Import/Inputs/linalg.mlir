// Generic ops and whole-tensor arithmetic, for against-upstream.py.

#all = affine_map<(n, h, w, c) -> (n, h, w, c)>
!nchw = tensor<2x3x5x5xf32>
!nhwc = tensor<2x5x5x3xf32>

func.func @layer(%x: !nchw, %w: tensor<3x3x3x3xf32>, %bias: tensor<3xf32>) -> !nchw {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : !nhwc
  %0 = linalg.transpose ins(%x : !nchw) outs(%empty : !nhwc) permutation = [0, 2, 3, 1]
  %1 = tensor.pad %0 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %i: index, %j: index, %c: index):
    tensor.yield %zero : f32
  } : !nhwc to tensor<2x7x7x3xf32>
  %2 = linalg.broadcast ins(%bias : tensor<3xf32>) outs(%empty : !nhwc) dimensions = [0, 1, 2]
  %3 = linalg.conv_2d_nhwc_hwcf ins(%1, %w : tensor<2x7x7x3xf32>, tensor<3x3x3x3xf32>)
      outs(%2 : !nhwc) -> !nhwc
  %result = tensor.empty() : !nchw
  %4 = linalg.generic {
      indexing_maps = [#all, affine_map<(n, h, w, c) -> (n, c, h, w)>],
      iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
      ins(%3 : !nhwc) outs(%result : !nchw) {
  ^bb0(%a: f32, %unused: f32):
    %positive = arith.cmpf ugt, %a, %zero : f32
    %relu = arith.select %positive, %a, %zero : f32
    linalg.yield %relu : f32
  } -> !nchw
  return %4 : !nchw
}

func.func @generic_convolution(%x: tensor<9x3xf32>, %w: tensor<4x2x3xf32>, %y: tensor<4x3xf32>)
    -> tensor<4x3xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(t, c, o, f) -> (t * 3 + o * 2, c)>,
                       affine_map<(t, c, o, f) -> (f, t, c)>,
                       affine_map<(t, c, o, f) -> (f, o)>],
      iterator_types = ["reduction", "reduction", "parallel", "parallel"]}
      ins(%x, %w : tensor<9x3xf32>, tensor<4x2x3xf32>) outs(%y : tensor<4x3xf32>) {
  ^bb0(%a: f32, %b: f32, %total: f32):
    %product = arith.mulf %b, %a : f32
    %sum = arith.addf %product, %total : f32
    linalg.yield %sum : f32
  } -> tensor<4x3xf32>
  return %0 : tensor<4x3xf32>
}

func.func @named_elementwise(%x: tensor<4x6xf32>, %column: tensor<4x1xf32>) -> tensor<2x12xf32> {
  %empty = tensor.empty() : tensor<4x6xf32>
  %0 = linalg.exp ins(%x : tensor<4x6xf32>) outs(%empty : tensor<4x6xf32>) -> tensor<4x6xf32>
  %1 = linalg.map { arith.subf } ins(%0, %x : tensor<4x6xf32>, tensor<4x6xf32>) outs(%empty : tensor<4x6xf32>)
  %2 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, 0)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%column : tensor<4x1xf32>) outs(%1 : tensor<4x6xf32>) {
  ^bb0(%a: f32, %old: f32):
    %two = arith.constant 2.0 : f32
    %power = math.exp2 %a : f32
    %root = math.sqrt %power : f32
    %new = math.fma %root, %two, %old : f32
    linalg.yield %new : f32
  } -> tensor<4x6xf32>
  %3 = tensor.collapse_shape %2 [[0, 1]] : tensor<4x6xf32> into tensor<24xf32>
  %4 = tensor.expand_shape %3 [[0, 1]] output_shape [2, 12] : tensor<24xf32> into tensor<2x12xf32>
  return %4 : tensor<2x12xf32>
}

!bytes = tensor<200xi8>
!words = tensor<200xi32>
!floats = tensor<200xf32>

func.func @narrow_integers(%a: !bytes, %b: !bytes) -> !words {
  %three = arith.constant dense<3> : !bytes
  %0 = arith.muli %a, %b : !bytes
  %1 = arith.shrui %0, %three : !bytes
  %2 = arith.shli %b, %three : !bytes
  %3 = arith.subi %1, %2 : !bytes
  %4 = arith.maxui %3, %a : !bytes
  %5 = arith.shrsi %a, %three : !bytes
  %6 = arith.ori %4, %5 : !bytes
  %7 = arith.extui %6 : !bytes to !words
  %8 = arith.cmpi ule, %a, %b : !bytes
  %9 = arith.extsi %8 : tensor<200xi1> to !words
  %10 = arith.xori %7, %9 : !words
  return %10 : !words
}

func.func @predicates(%a: !floats, %b: !floats, %n: !bytes) -> !floats {
  %0 = arith.cmpf ole, %a, %b : !floats
  %1 = arith.trunci %n : !bytes to tensor<200xi1>
  %2 = arith.andi %0, %1 : tensor<200xi1>
  %3 = arith.uitofp %n : !bytes to !floats
  %4 = arith.maxnumf %a, %b : !floats
  %5 = math.roundeven %4 : !floats
  %6 = arith.select %2, %3, %5 : tensor<200xi1>, !floats
  %7 = arith.uitofp %0 : tensor<200xi1> to !floats
  %8 = arith.addf %6, %7 : !floats
  return %8 : !floats
}

func.func @views(%x: tensor<3x8x5xf32>, %y: tensor<3x2xf32>) -> tensor<3x5xf32> {
  %0 = tensor.extract_slice %x[0, 1, 4] [3, 3, 1] [1, 2, 1] : tensor<3x8x5xf32> to tensor<3x3xf32>
  %1 = tensor.concat dim(1) %y, %0 : (tensor<3x2xf32>, tensor<3x3xf32>) -> tensor<3x5xf32>
  return %1 : tensor<3x5xf32>
}

func.func @reductions(%x: tensor<3x4x5xf32>, %center: tensor<4xf32>, %sums: tensor<5x3xf32>,
                      %maxima: tensor<3xf32>) -> tensor<3xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (j)>, affine_map<(i, j, k) -> (i, j, k)>,
                                        affine_map<(i, j, k) -> (k, i)>],
                       iterator_types = ["parallel", "reduction", "parallel"]}
      ins(%center, %x : tensor<4xf32>, tensor<3x4x5xf32>) outs(%sums : tensor<5x3xf32>) {
  ^bb0(%c: f32, %element: f32, %sum: f32):
    %deviation = arith.subf %element, %c : f32
    %square = arith.mulf %deviation, %deviation : f32
    %next = arith.addf %square, %sum : f32
    linalg.yield %next : f32
  } -> tensor<5x3xf32>
  %1 = linalg.reduce { arith.maximumf } ins(%0 : tensor<5x3xf32>) outs(%maxima : tensor<3xf32>) dimensions = [0]
  return %1 : tensor<3xf32>
}

func.func @matrix_product(%a: tensor<3x4xf32>, %b: tensor<4x5xf32>, %c: tensor<3x5xf32>) -> tensor<3x5xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<3x4xf32>, tensor<4x5xf32>) outs(%c : tensor<3x5xf32>) -> tensor<3x5xf32>
  return %0 : tensor<3x5xf32>
}

func.func @batched_product(%a: tensor<2x3x4xf32>, %b: tensor<2x4x5xf32>, %c: tensor<2x3x5xf32>) -> tensor<2x3x5xf32> {
  %0 = linalg.batch_matmul ins(%a, %b : tensor<2x3x4xf32>, tensor<2x4x5xf32>)
      outs(%c : tensor<2x3x5xf32>) -> tensor<2x3x5xf32>
  return %0 : tensor<2x3x5xf32>
}
