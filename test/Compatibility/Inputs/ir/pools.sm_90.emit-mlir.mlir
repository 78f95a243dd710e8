module attributes {igemm.source = "module {\0A  func.func @pools(%arg0: tensor<1x4x6x6xf16>) -> (tensor<1x4x3x3xf16>, tensor<36x4xf16>) {\0A    %0 = conv.pool2d average %arg0 window(3, 3) strides(2, 2) padding(1, 1) : tensor<1x4x6x6xf16> -> tensor<1x4x3x3xf16>\0A    %1 = conv.pool2d_backward max %arg0, %0 window(3, 3) strides(2, 2) padding(1, 1) : tensor<1x4x6x6xf16>, tensor<1x4x3x3xf16> -> tensor<1x4x6x6xf16>\0A    %2 = conv.reshape %1 : tensor<1x4x6x6xf16> -> tensor<4x36xf16>\0A    %3 = conv.shuffle %2 [1, 0] : tensor<4x36xf16> -> tensor<36x4xf16>\0A    return %0, %3 : tensor<1x4x3x3xf16>, tensor<36x4xf16>\0A  }\0A}\0A", igemm.target = "sm_90"} {
  func.func @pools(%arg0: tensor<1x4x6x6xf16>) -> (tensor<1x4x3x3xf16>, tensor<36x4xf16>) attributes {igemm.config = "kernel=direct,box=1x1x1x3x2/kernel=direct,box=1x1x1x3x1/kernel=direct,box=1x2x1x1x2x1x1/kernel=transpose,box=36x4"} {
    %0 = tile.launch @direct_0(%arg0) {output = 0 : i64} : (tensor<1x4x6x6xf16>) -> tensor<1x4x3x3xf16>
    %1 = tile.launch @direct_1(%arg0) {offset = 0 : i64} : (tensor<1x4x6x6xf16>) -> tensor<1x4x3x3xi32>
    %2 = tile.launch @direct_2(%0, %1) {offset = 256 : i64} : (tensor<1x4x3x3xf16>, tensor<1x4x3x3xi32>) -> tensor<1x4x6x6xf16>
    %3 = conv.reshape %2 : tensor<1x4x6x6xf16> -> tensor<4x36xf16>
    %4 = tile.launch @transpose_3(%3) {output = 1 : i64} : (tensor<4x36xf16>) -> tensor<36x4xf16>
    return %0, %4 : tensor<1x4x3x3xf16>, tensor<36x4xf16>
  }
  gpu.module @kernels {
    llvm.func @direct_0(%arg0: !llvm.ptr<1>, %arg1: !llvm.ptr<1>) attributes {nvvm.kernel, nvvm.maxntid = array<i32: 128, 1, 1>, nvvm.minctasm = 1 : i32, tile.traits = {cluster = 1 : i64, dynamic_shared_bytes = 0 : i64, maps = [], shared_bytes = 0 : i64, starts_early = 1 : i64, threads = 128 : i64, workgroups = 1 : i64}} {
      %0 = nvvm.read.ptx.sreg.tid.x : i32
      %1 = llvm.mlir.constant(32 : i32) : i32
      %2 = nvvm.read.ptx.sreg.ctaid.x : i32
      %3 = llvm.mlir.constant(128 : i32) : i32
      %4 = llvm.mul %2, %3 : i32
      %5 = llvm.add %4, %0 : i32
      %6 = llvm.mlir.constant(18 : i32) : i32
      %7 = llvm.icmp "ult" %5, %6 : i32
      llvm.inline_asm has_side_effects "griddepcontrol.wait;\0Agriddepcontrol.launch_dependents;", "~{memory}"  : () -> ()
      llvm.cond_br %7, ^bb1, ^bb5
    ^bb1:  // pred: ^bb0
      %8 = llvm.mlir.constant(3 : i32) : i32
      %9 = llvm.urem %5, %8 : i32
      %10 = llvm.udiv %5, %8 : i32
      %11 = llvm.urem %10, %8 : i32
      %12 = llvm.udiv %10, %8 : i32
      %13 = llvm.mlir.constant(0.000000e+00 : f32) : f32
      %14 = llvm.mlir.constant(0 : i32) : i32
      %15 = llvm.mlir.constant(1 : i32) : i32
      llvm.br ^bb2(%14, %13, %14, %13, %14, %14 : i32, f32, i32, f32, i32, i32)
    ^bb2(%16: i32, %17: f32, %18: i32, %19: f32, %20: i32, %21: i32):  // 2 preds: ^bb1, ^bb3
      %22 = llvm.icmp "slt" %16, %8 : i32
      llvm.cond_br %22, ^bb3, ^bb4
    ^bb3:  // pred: ^bb2
      %23 = llvm.mlir.constant(2 : i32) : i32
      %24 = llvm.mul %12, %23 : i32
      %25 = llvm.mlir.constant(36 : i32) : i32
      %26 = llvm.mul %24, %25 : i32
      %27 = llvm.mul %11, %23 : i32
      %28 = llvm.add %27, %21 : i32
      %29 = llvm.mlir.constant(6 : i32) : i32
      %30 = llvm.mul %28, %29 : i32
      %31 = llvm.add %26, %30 : i32
      %32 = llvm.mul %9, %23 : i32
      %33 = llvm.add %31, %32 : i32
      %34 = llvm.mlir.constant(0.000000e+00 : f16) : f16
      %35 = llvm.mlir.constant(-1 : i32) : i32
      %36 = llvm.add %28, %35 : i32
      %37 = llvm.icmp "ult" %36, %29 : i32
      %38 = llvm.mlir.constant(-2 : i32) : i32
      %39 = llvm.add %32, %38 : i32
      %40 = llvm.icmp "ult" %39, %29 : i32
      %41 = llvm.and %37, %40 : i1
      %42 = llvm.mlir.poison : vector<2xf16>
      %43 = llvm.insertelement %34, %42[%14 : i32] : vector<2xf16>
      %44 = llvm.insertelement %34, %43[%15 : i32] : vector<2xf16>
      %45 = llvm.bitcast %44 : vector<2xf16> to i32
      %46 = llvm.sext %33 : i32 to i64
      %47 = llvm.mlir.constant(2 : i64) : i64
      %48 = llvm.mul %46, %47 : i64
      %49 = llvm.getelementptr %arg0[%48] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      %50 = llvm.inline_asm has_side_effects "@$1 ld.global.b32 {$0}, [$2+-16];", "=r,b,l,0" %41, %49, %45 : (i1, !llvm.ptr<1>, i32) -> i32
      %51 = llvm.bitcast %50 : i32 to vector<2xf16>
      %52 = llvm.extractelement %51[%15 : i32] : vector<2xf16>
      %53 = llvm.fpext %52 : f16 to f32
      %54 = llvm.inline_asm has_side_effects "@$1 ld.global.b32 {$0}, [$2+-12];", "=r,b,l,0" %37, %49, %45 : (i1, !llvm.ptr<1>, i32) -> i32
      %55 = llvm.bitcast %54 : i32 to vector<2xf16>
      %56 = llvm.extractelement %55[%14 : i32] : vector<2xf16>
      %57 = llvm.extractelement %55[%15 : i32] : vector<2xf16>
      %58 = llvm.fpext %56 : f16 to f32
      %59 = llvm.fadd %53, %58 : f32
      %60 = llvm.fpext %57 : f16 to f32
      %61 = llvm.fadd %59, %60 : f32
      %62 = llvm.fadd %17, %61 : f32
      %63 = llvm.add %32, %35 : i32
      %64 = llvm.icmp "ult" %63, %29 : i32
      %65 = llvm.and %37, %64 : i1
      %66 = llvm.select %65, %15, %14 : i1, i32
      %67 = llvm.add %18, %66 : i32
      %68 = llvm.select %37, %15, %14 : i1, i32
      %69 = llvm.add %67, %68 : i32
      %70 = llvm.add %69, %68 : i32
      %71 = llvm.inline_asm has_side_effects "@$1 ld.global.b32 {$0}, [$2+56];", "=r,b,l,0" %41, %49, %45 : (i1, !llvm.ptr<1>, i32) -> i32
      %72 = llvm.bitcast %71 : i32 to vector<2xf16>
      %73 = llvm.extractelement %72[%15 : i32] : vector<2xf16>
      %74 = llvm.fpext %73 : f16 to f32
      %75 = llvm.inline_asm has_side_effects "@$1 ld.global.b32 {$0}, [$2+60];", "=r,b,l,0" %37, %49, %45 : (i1, !llvm.ptr<1>, i32) -> i32
      %76 = llvm.bitcast %75 : i32 to vector<2xf16>
      %77 = llvm.extractelement %76[%14 : i32] : vector<2xf16>
      %78 = llvm.extractelement %76[%15 : i32] : vector<2xf16>
      %79 = llvm.fpext %77 : f16 to f32
      %80 = llvm.fadd %74, %79 : f32
      %81 = llvm.fpext %78 : f16 to f32
      %82 = llvm.fadd %80, %81 : f32
      %83 = llvm.fadd %19, %82 : f32
      %84 = llvm.add %20, %66 : i32
      %85 = llvm.add %84, %68 : i32
      %86 = llvm.add %85, %68 : i32
      %87 = llvm.add %21, %15 : i32
      %88 = llvm.icmp "eq" %87, %8 : i32
      %89 = llvm.select %88, %14, %87 : i1, i32
      %90 = llvm.add %16, %15 : i32
      llvm.br ^bb2(%90, %62, %70, %83, %86, %89 : i32, f32, i32, f32, i32, i32)
    ^bb4:  // pred: ^bb2
      %91 = llvm.mlir.constant(2 : i32) : i32
      %92 = llvm.mul %12, %91 : i32
      %93 = llvm.mlir.constant(9 : i32) : i32
      %94 = llvm.mul %92, %93 : i32
      %95 = llvm.mul %11, %8 : i32
      %96 = llvm.add %94, %95 : i32
      %97 = llvm.add %96, %9 : i32
      %98 = llvm.sitofp %18 : i32 to f32
      %99 = llvm.mlir.constant(1.000000e+00 : f32) : f32
      %100 = llvm.fdiv %99, %98 : f32
      %101 = llvm.fmul %17, %100 : f32
      %102 = llvm.fptrunc %101 : f32 to f16
      %103 = llvm.sitofp %20 : i32 to f32
      %104 = llvm.fdiv %99, %103 : f32
      %105 = llvm.fmul %19, %104 : f32
      %106 = llvm.fptrunc %105 : f32 to f16
      %107 = llvm.sext %97 : i32 to i64
      %108 = llvm.mlir.constant(2 : i64) : i64
      %109 = llvm.mul %107, %108 : i64
      %110 = llvm.getelementptr %arg1[%109] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      %111 = llvm.bitcast %102 : f16 to i16
      llvm.store %111, %110 {alignment = 2 : i64} : i16, !llvm.ptr<1>
      %112 = llvm.getelementptr %110[%6] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      %113 = llvm.bitcast %106 : f16 to i16
      llvm.store %113, %112 {alignment = 2 : i64} : i16, !llvm.ptr<1>
      llvm.br ^bb5
    ^bb5:  // 2 preds: ^bb0, ^bb4
      llvm.return
    }
    llvm.func @direct_1(%arg0: !llvm.ptr<1>, %arg1: !llvm.ptr<1>) attributes {nvvm.kernel, nvvm.maxntid = array<i32: 128, 1, 1>, nvvm.minctasm = 1 : i32, tile.traits = {cluster = 1 : i64, dynamic_shared_bytes = 0 : i64, maps = [], shared_bytes = 0 : i64, starts_early = 1 : i64, threads = 128 : i64, workgroups = 1 : i64}} {
      %0 = nvvm.read.ptx.sreg.tid.x : i32
      %1 = llvm.mlir.constant(32 : i32) : i32
      %2 = nvvm.read.ptx.sreg.ctaid.x : i32
      %3 = llvm.mlir.constant(128 : i32) : i32
      %4 = llvm.mul %2, %3 : i32
      %5 = llvm.add %4, %0 : i32
      %6 = llvm.mlir.constant(36 : i32) : i32
      %7 = llvm.icmp "ult" %5, %6 : i32
      llvm.inline_asm has_side_effects "griddepcontrol.wait;\0Agriddepcontrol.launch_dependents;", "~{memory}"  : () -> ()
      llvm.cond_br %7, ^bb1, ^bb5
    ^bb1:  // pred: ^bb0
      %8 = llvm.mlir.constant(3 : i32) : i32
      %9 = llvm.urem %5, %8 : i32
      %10 = llvm.udiv %5, %8 : i32
      %11 = llvm.urem %10, %8 : i32
      %12 = llvm.udiv %10, %8 : i32
      %13 = llvm.mlir.constant(0xFF800000 : f32) : f32
      %14 = llvm.mlir.constant(-1 : i32) : i32
      %15 = llvm.mlir.constant(0 : i32) : i32
      %16 = llvm.mlir.constant(1 : i32) : i32
      llvm.br ^bb2(%15, %13, %14, %15 : i32, f32, i32, i32)
    ^bb2(%17: i32, %18: f32, %19: i32, %20: i32):  // 2 preds: ^bb1, ^bb3
      %21 = llvm.icmp "slt" %17, %8 : i32
      llvm.cond_br %21, ^bb3, ^bb4
    ^bb3:  // pred: ^bb2
      %22 = llvm.mul %12, %6 : i32
      %23 = llvm.mlir.constant(2 : i32) : i32
      %24 = llvm.mul %11, %23 : i32
      %25 = llvm.add %24, %20 : i32
      %26 = llvm.mlir.constant(6 : i32) : i32
      %27 = llvm.mul %25, %26 : i32
      %28 = llvm.add %22, %27 : i32
      %29 = llvm.mul %9, %23 : i32
      %30 = llvm.add %28, %29 : i32
      %31 = llvm.mul %20, %8 : i32
      %32 = llvm.mlir.constant(0.000000e+00 : f16) : f16
      %33 = llvm.add %25, %14 : i32
      %34 = llvm.icmp "ult" %33, %26 : i32
      %35 = llvm.mlir.constant(-2 : i32) : i32
      %36 = llvm.add %29, %35 : i32
      %37 = llvm.icmp "ult" %36, %26 : i32
      %38 = llvm.and %34, %37 : i1
      %39 = llvm.mlir.poison : vector<2xf16>
      %40 = llvm.insertelement %32, %39[%15 : i32] : vector<2xf16>
      %41 = llvm.insertelement %32, %40[%16 : i32] : vector<2xf16>
      %42 = llvm.bitcast %41 : vector<2xf16> to i32
      %43 = llvm.sext %30 : i32 to i64
      %44 = llvm.mlir.constant(2 : i64) : i64
      %45 = llvm.mul %43, %44 : i64
      %46 = llvm.getelementptr %arg0[%45] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      %47 = llvm.inline_asm has_side_effects "@$1 ld.global.b32 {$0}, [$2+-16];", "=r,b,l,0" %38, %46, %42 : (i1, !llvm.ptr<1>, i32) -> i32
      %48 = llvm.bitcast %47 : i32 to vector<2xf16>
      %49 = llvm.extractelement %48[%16 : i32] : vector<2xf16>
      %50 = llvm.fpext %49 : f16 to f32
      %51 = llvm.fcmp "ogt" %50, %18 : f32
      %52 = llvm.fcmp "uno" %50, %50 : f32
      %53 = llvm.or %51, %52 : i1
      %54 = llvm.add %29, %14 : i32
      %55 = llvm.icmp "ult" %54, %26 : i32
      %56 = llvm.and %34, %55 : i1
      %57 = llvm.icmp "eq" %19, %14 : i32
      %58 = llvm.or %53, %57 : i1
      %59 = llvm.and %56, %58 : i1
      %60 = llvm.select %59, %31, %19 : i1, i32
      %61 = llvm.select %59, %50, %18 : i1, f32
      %62 = llvm.inline_asm has_side_effects "@$1 ld.global.b32 {$0}, [$2+-12];", "=r,b,l,0" %34, %46, %42 : (i1, !llvm.ptr<1>, i32) -> i32
      %63 = llvm.bitcast %62 : i32 to vector<2xf16>
      %64 = llvm.extractelement %63[%15 : i32] : vector<2xf16>
      %65 = llvm.extractelement %63[%16 : i32] : vector<2xf16>
      %66 = llvm.fpext %64 : f16 to f32
      %67 = llvm.fcmp "ogt" %66, %61 : f32
      %68 = llvm.fcmp "uno" %66, %66 : f32
      %69 = llvm.or %67, %68 : i1
      %70 = llvm.icmp "eq" %60, %14 : i32
      %71 = llvm.or %69, %70 : i1
      %72 = llvm.and %34, %71 : i1
      %73 = llvm.add %31, %16 : i32
      %74 = llvm.select %72, %73, %60 : i1, i32
      %75 = llvm.select %72, %66, %61 : i1, f32
      %76 = llvm.fpext %65 : f16 to f32
      %77 = llvm.fcmp "ogt" %76, %75 : f32
      %78 = llvm.fcmp "uno" %76, %76 : f32
      %79 = llvm.or %77, %78 : i1
      %80 = llvm.icmp "eq" %74, %14 : i32
      %81 = llvm.or %79, %80 : i1
      %82 = llvm.and %34, %81 : i1
      %83 = llvm.add %31, %23 : i32
      %84 = llvm.select %82, %83, %74 : i1, i32
      %85 = llvm.select %82, %76, %75 : i1, f32
      %86 = llvm.add %20, %16 : i32
      %87 = llvm.icmp "eq" %86, %8 : i32
      %88 = llvm.select %87, %15, %86 : i1, i32
      %89 = llvm.add %17, %16 : i32
      llvm.br ^bb2(%89, %85, %84, %88 : i32, f32, i32, i32)
    ^bb4:  // pred: ^bb2
      %90 = llvm.mlir.constant(9 : i32) : i32
      %91 = llvm.mul %12, %90 : i32
      %92 = llvm.mul %11, %8 : i32
      %93 = llvm.add %91, %92 : i32
      %94 = llvm.add %93, %9 : i32
      %95 = llvm.sext %94 : i32 to i64
      %96 = llvm.mlir.constant(4 : i64) : i64
      %97 = llvm.mul %95, %96 : i64
      %98 = llvm.getelementptr %arg1[%97] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      llvm.store %19, %98 {alignment = 4 : i64} : i32, !llvm.ptr<1>
      llvm.br ^bb5
    ^bb5:  // 2 preds: ^bb0, ^bb4
      llvm.return
    }
    llvm.func @direct_2(%arg0: !llvm.ptr<1>, %arg1: !llvm.ptr<1>, %arg2: !llvm.ptr<1>) attributes {nvvm.kernel, nvvm.maxntid = array<i32: 128, 1, 1>, nvvm.minctasm = 1 : i32, tile.traits = {cluster = 1 : i64, dynamic_shared_bytes = 0 : i64, maps = [], shared_bytes = 0 : i64, starts_early = 1 : i64, threads = 128 : i64, workgroups = 1 : i64}} {
      %0 = nvvm.read.ptx.sreg.tid.x : i32
      %1 = llvm.mlir.constant(32 : i32) : i32
      %2 = nvvm.read.ptx.sreg.ctaid.x : i32
      %3 = llvm.mlir.constant(128 : i32) : i32
      %4 = llvm.mul %2, %3 : i32
      %5 = llvm.add %4, %0 : i32
      %6 = llvm.mlir.constant(36 : i32) : i32
      %7 = llvm.icmp "ult" %5, %6 : i32
      llvm.inline_asm has_side_effects "griddepcontrol.wait;\0Agriddepcontrol.launch_dependents;", "~{memory}"  : () -> ()
      llvm.cond_br %7, ^bb1, ^bb5
    ^bb1:  // pred: ^bb0
      %8 = llvm.mlir.constant(3 : i32) : i32
      %9 = llvm.urem %5, %8 : i32
      %10 = llvm.udiv %5, %8 : i32
      %11 = llvm.urem %10, %8 : i32
      %12 = llvm.udiv %10, %8 : i32
      %13 = llvm.mlir.constant(0.000000e+00 : f32) : f32
      %14 = llvm.mlir.constant(0 : i32) : i32
      %15 = llvm.mlir.constant(4 : i32) : i32
      %16 = llvm.mlir.constant(1 : i32) : i32
      llvm.br ^bb2(%14, %13, %13, %13, %13, %14, %14 : i32, f32, f32, f32, f32, i32, i32)
    ^bb2(%17: i32, %18: f32, %19: f32, %20: f32, %21: f32, %22: i32, %23: i32):  // 2 preds: ^bb1, ^bb3
      %24 = llvm.icmp "slt" %17, %15 : i32
      llvm.cond_br %24, ^bb3, ^bb4
    ^bb3:  // pred: ^bb2
      %25 = llvm.mlir.constant(9 : i32) : i32
      %26 = llvm.mul %12, %25 : i32
      %27 = llvm.add %11, %22 : i32
      %28 = llvm.mul %27, %8 : i32
      %29 = llvm.add %26, %28 : i32
      %30 = llvm.add %9, %23 : i32
      %31 = llvm.add %29, %30 : i32
      %32 = llvm.mlir.constant(-2 : i32) : i32
      %33 = llvm.mul %22, %32 : i32
      %34 = llvm.mul %23, %32 : i32
      %35 = llvm.mul %33, %8 : i32
      %36 = llvm.add %35, %34 : i32
      %37 = llvm.add %33, %16 : i32
      %38 = llvm.icmp "ult" %37, %8 : i32
      %39 = llvm.add %34, %16 : i32
      %40 = llvm.icmp "ult" %39, %8 : i32
      %41 = llvm.and %38, %40 : i1
      %42 = llvm.icmp "ult" %27, %8 : i32
      %43 = llvm.icmp "ult" %30, %8 : i32
      %44 = llvm.and %42, %43 : i1
      %45 = llvm.sext %31 : i32 to i64
      %46 = llvm.mlir.constant(4 : i64) : i64
      %47 = llvm.mul %45, %46 : i64
      %48 = llvm.getelementptr %arg1[%47] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      %49 = llvm.inline_asm has_side_effects "@$1 ld.global.b32 {$0}, [$2+0];", "=r,b,l,0" %44, %48, %14 : (i1, !llvm.ptr<1>, i32) -> i32
      %50 = llvm.add %36, %15 : i32
      %51 = llvm.icmp "eq" %49, %50 : i32
      %52 = llvm.and %41, %51 : i1
      %53 = llvm.mlir.constant(0.000000e+00 : f16) : f16
      %54 = llvm.bitcast %53 : f16 to i16
      %55 = llvm.mlir.constant(2 : i64) : i64
      %56 = llvm.mul %45, %55 : i64
      %57 = llvm.getelementptr %arg0[%56] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      %58 = llvm.inline_asm has_side_effects "@$1 ld.global.b16 {$0}, [$2+0];", "=h,b,l,0" %44, %57, %54 : (i1, !llvm.ptr<1>, i16) -> i16
      %59 = llvm.bitcast %58 : i16 to f16
      %60 = llvm.fpext %59 : f16 to f32
      %61 = llvm.fadd %18, %60 : f32
      %62 = llvm.select %52, %61, %18 : i1, f32
      %63 = llvm.mlir.constant(5 : i32) : i32
      %64 = llvm.add %36, %63 : i32
      %65 = llvm.icmp "eq" %49, %64 : i32
      %66 = llvm.and %38, %65 : i1
      %67 = llvm.fadd %19, %60 : f32
      %68 = llvm.select %66, %67, %19 : i1, f32
      %69 = llvm.mlir.constant(7 : i32) : i32
      %70 = llvm.add %36, %69 : i32
      %71 = llvm.icmp "eq" %49, %70 : i32
      %72 = llvm.and %40, %71 : i1
      %73 = llvm.fadd %20, %60 : f32
      %74 = llvm.select %72, %73, %20 : i1, f32
      %75 = llvm.mlir.constant(8 : i32) : i32
      %76 = llvm.add %36, %75 : i32
      %77 = llvm.icmp "eq" %49, %76 : i32
      %78 = llvm.fadd %21, %60 : f32
      %79 = llvm.select %77, %78, %21 : i1, f32
      %80 = llvm.add %23, %16 : i32
      %81 = llvm.mlir.constant(2 : i32) : i32
      %82 = llvm.icmp "eq" %80, %81 : i32
      %83 = llvm.select %82, %14, %80 : i1, i32
      %84 = llvm.select %82, %16, %14 : i1, i32
      %85 = llvm.add %22, %84 : i32
      %86 = llvm.icmp "eq" %85, %81 : i32
      %87 = llvm.select %86, %14, %85 : i1, i32
      %88 = llvm.add %17, %16 : i32
      llvm.br ^bb2(%88, %62, %68, %74, %79, %87, %83 : i32, f32, f32, f32, f32, i32, i32)
    ^bb4:  // pred: ^bb2
      %89 = llvm.mul %12, %6 : i32
      %90 = llvm.mlir.constant(12 : i32) : i32
      %91 = llvm.mul %11, %90 : i32
      %92 = llvm.add %89, %91 : i32
      %93 = llvm.mlir.constant(2 : i32) : i32
      %94 = llvm.mul %9, %93 : i32
      %95 = llvm.add %92, %94 : i32
      %96 = llvm.fptrunc %18 : f32 to f16
      %97 = llvm.fptrunc %19 : f32 to f16
      %98 = llvm.fptrunc %20 : f32 to f16
      %99 = llvm.fptrunc %21 : f32 to f16
      %100 = llvm.sext %95 : i32 to i64
      %101 = llvm.mlir.constant(2 : i64) : i64
      %102 = llvm.mul %100, %101 : i64
      %103 = llvm.getelementptr %arg2[%102] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      %104 = llvm.mlir.poison : vector<2xf16>
      %105 = llvm.insertelement %96, %104[%14 : i32] : vector<2xf16>
      %106 = llvm.insertelement %97, %105[%16 : i32] : vector<2xf16>
      %107 = llvm.bitcast %106 : vector<2xf16> to i32
      llvm.store %107, %103 {alignment = 4 : i64} : i32, !llvm.ptr<1>
      %108 = llvm.getelementptr %103[%90] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      %109 = llvm.insertelement %98, %104[%14 : i32] : vector<2xf16>
      %110 = llvm.insertelement %99, %109[%16 : i32] : vector<2xf16>
      %111 = llvm.bitcast %110 : vector<2xf16> to i32
      llvm.store %111, %108 {alignment = 4 : i64} : i32, !llvm.ptr<1>
      llvm.br ^bb5
    ^bb5:  // 2 preds: ^bb0, ^bb4
      llvm.return
    }
    llvm.func @transpose_3(%arg0: !llvm.ptr<1>, %arg1: !llvm.ptr<1>) attributes {nvvm.kernel, nvvm.maxntid = array<i32: 128, 1, 1>, tile.traits = {cluster = 1 : i64, dynamic_shared_bytes = 304 : i64, maps = [], shared_bytes = 304 : i64, starts_early = 1 : i64, threads = 128 : i64, workgroups = 1 : i64}} {
      %0 = llvm.mlir.addressof @transpose_3_shared : !llvm.ptr<3>
      %1 = nvvm.read.ptx.sreg.tid.x : i32
      %2 = llvm.mlir.constant(32 : i32) : i32
      %3 = llvm.udiv %1, %2 : i32
      llvm.inline_asm has_side_effects "griddepcontrol.wait;\0Agriddepcontrol.launch_dependents;", "~{memory}"  : () -> ()
      %4 = llvm.mlir.constant(72 : i32) : i32
      %5 = llvm.icmp "ult" %1, %4 : i32
      %6 = llvm.mlir.constant(71 : i32) : i32
      %7 = llvm.intr.umin(%1, %6) : (i32, i32) -> i32
      %8 = llvm.mlir.constant(36 : i32) : i32
      %9 = llvm.urem %7, %8 : i32
      %10 = llvm.udiv %7, %8 : i32
      %11 = llvm.mlir.constant(2 : i32) : i32
      %12 = llvm.mul %10, %11 : i32
      %13 = llvm.mul %9, %11 : i32
      %14 = llvm.mlir.constant(4 : i32) : i32
      %15 = llvm.mul %9, %14 : i32
      %16 = llvm.mul %12, %4 : i32
      %17 = llvm.add %13, %16 : i32
      %18 = llvm.add %15, %12 : i32
      %19 = llvm.getelementptr %arg0[%17] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      %20 = llvm.mlir.constant(0 : i16) : i16
      %21 = llvm.inline_asm has_side_effects "@$1 ld.global.b16 {$0}, [$2+0];", "=h,b,l,0" %5, %19, %20 : (i1, !llvm.ptr<1>, i16) -> i16
      %22 = llvm.inline_asm has_side_effects "@$1 ld.global.b16 {$0}, [$2+72];", "=h,b,l,0" %5, %19, %20 : (i1, !llvm.ptr<1>, i16) -> i16
      %23 = llvm.mlir.constant(16 : i32) : i32
      %24 = llvm.mul %3, %23 : i32
      %25 = llvm.mlir.constant(0 : i32) : i32
      %26 = llvm.mlir.poison : vector<2xi16>
      %27 = llvm.insertelement %21, %26[%25 : i32] : vector<2xi16>
      %28 = llvm.mlir.constant(1 : i32) : i32
      %29 = llvm.insertelement %22, %27[%28 : i32] : vector<2xi16>
      %30 = llvm.bitcast %29 : vector<2xi16> to i32
      %31 = llvm.mul %18, %11 : i32
      %32 = llvm.ptrtoint %0 : !llvm.ptr<3> to i32
      %33 = llvm.add %32, %31 : i32
      llvm.inline_asm has_side_effects "@$0 st.shared.b32 [$1+0], {$2};", "b,r,r" %5, %33, %30 : (i1, i32, i32) -> ()
      nvvm.barrier0
      %34 = llvm.mul %7, %11 : i32
      %35 = llvm.mul %34, %11 : i32
      %36 = llvm.getelementptr %0[%35] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %37 = llvm.load %36 {alignment = 4 : i64} : !llvm.ptr<3> -> i32
      %38 = llvm.getelementptr %arg1[%35] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      llvm.inline_asm has_side_effects "@$0 st.global.b32 [$1+0], {$2};", "b,l,r" %5, %38, %37 : (i1, !llvm.ptr<1>, i32) -> ()
      llvm.return
    }
    llvm.mlir.global external @transpose_3_shared() {addr_space = 3 : i32, alignment = 1024 : i64} : !llvm.array<0 x i8>
  }
}
