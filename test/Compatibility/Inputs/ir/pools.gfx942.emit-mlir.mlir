#mmra_tag = #llvm.mmra_tag<"amdgpu-synchronize-as":"local">
module attributes {igemm.source = "module {\0A  func.func @pools(%arg0: tensor<1x4x6x6xf16>) -> (tensor<1x4x3x3xf16>, tensor<36x4xf16>) {\0A    %0 = conv.pool2d average %arg0 window(3, 3) strides(2, 2) padding(1, 1) : tensor<1x4x6x6xf16> -> tensor<1x4x3x3xf16>\0A    %1 = conv.pool2d_backward max %arg0, %0 window(3, 3) strides(2, 2) padding(1, 1) : tensor<1x4x6x6xf16>, tensor<1x4x3x3xf16> -> tensor<1x4x6x6xf16>\0A    %2 = conv.reshape %1 : tensor<1x4x6x6xf16> -> tensor<4x36xf16>\0A    %3 = conv.shuffle %2 [1, 0] : tensor<4x36xf16> -> tensor<36x4xf16>\0A    return %0, %3 : tensor<1x4x3x3xf16>, tensor<36x4xf16>\0A  }\0A}\0A", igemm.target = "gfx942"} {
  func.func @pools(%arg0: tensor<1x4x6x6xf16>) -> (tensor<1x4x3x3xf16>, tensor<36x4xf16>) attributes {igemm.config = "kernel=direct,box=1x1x1x3x2/kernel=direct,box=1x1x1x3x1/kernel=direct,box=1x2x1x1x2x1x1/kernel=transpose,box=36x4"} {
    %0 = tile.launch @direct_0(%arg0) {output = 0 : i64} : (tensor<1x4x6x6xf16>) -> tensor<1x4x3x3xf16>
    %1 = tile.launch @direct_1(%arg0) {offset = 0 : i64} : (tensor<1x4x6x6xf16>) -> tensor<1x4x3x3xi32>
    %2 = tile.launch @direct_2(%0, %1) {offset = 256 : i64} : (tensor<1x4x3x3xf16>, tensor<1x4x3x3xi32>) -> tensor<1x4x6x6xf16>
    %3 = conv.reshape %2 : tensor<1x4x6x6xf16> -> tensor<4x36xf16>
    %4 = tile.launch @transpose_3(%3) {output = 1 : i64} : (tensor<4x36xf16>) -> tensor<36x4xf16>
    return %0, %4 : tensor<1x4x3x3xf16>, tensor<36x4xf16>
  }
  gpu.module @kernels {
    llvm.func @direct_0(%arg0: !llvm.ptr<1>, %arg1: !llvm.ptr<1>) attributes {passthrough = [["amdgpu-sched-strategy", "max-ilp"]], rocdl.flat_work_group_size = "128,128", rocdl.kernel, rocdl.reqd_work_group_size = array<i32: 128, 1, 1>, tile.traits = {cluster = 1 : i64, dynamic_shared_bytes = 0 : i64, maps = [], shared_bytes = 0 : i64, starts_early = 0 : i64, threads = 128 : i64, workgroups = 1 : i64}} {
      %0 = rocdl.workitem.id.x : i32
      %1 = llvm.mlir.constant(64 : i32) : i32
      %2 = rocdl.workgroup.id.x : i32
      %3 = llvm.mlir.constant(8 : i32) : i32
      %4 = llvm.urem %2, %3 : i32
      %5 = llvm.mlir.constant(1 : i32) : i32
      %6 = llvm.intr.umin(%4, %5) : (i32, i32) -> i32
      %7 = llvm.udiv %2, %3 : i32
      %8 = llvm.add %6, %7 : i32
      %9 = llvm.mlir.constant(128 : i32) : i32
      %10 = llvm.mul %8, %9 : i32
      %11 = llvm.add %10, %0 : i32
      %12 = llvm.mlir.constant(18 : i32) : i32
      %13 = llvm.icmp "ult" %11, %12 : i32
      llvm.cond_br %13, ^bb1, ^bb5
    ^bb1:  // pred: ^bb0
      %14 = llvm.mlir.constant(3 : i32) : i32
      %15 = llvm.urem %11, %14 : i32
      %16 = llvm.udiv %11, %14 : i32
      %17 = llvm.urem %16, %14 : i32
      %18 = llvm.udiv %16, %14 : i32
      %19 = llvm.mlir.constant(0.000000e+00 : f32) : f32
      %20 = llvm.mlir.constant(0 : i32) : i32
      llvm.br ^bb2(%20, %19, %20, %19, %20, %20 : i32, f32, i32, f32, i32, i32)
    ^bb2(%21: i32, %22: f32, %23: i32, %24: f32, %25: i32, %26: i32):  // 2 preds: ^bb1, ^bb3
      %27 = llvm.icmp "slt" %21, %14 : i32
      llvm.cond_br %27, ^bb3, ^bb4
    ^bb3:  // pred: ^bb2
      %28 = llvm.mlir.constant(2 : i32) : i32
      %29 = llvm.mul %18, %28 : i32
      %30 = llvm.mlir.constant(36 : i32) : i32
      %31 = llvm.mul %29, %30 : i32
      %32 = llvm.mul %17, %28 : i32
      %33 = llvm.add %32, %26 : i32
      %34 = llvm.mlir.constant(6 : i32) : i32
      %35 = llvm.mul %33, %34 : i32
      %36 = llvm.add %31, %35 : i32
      %37 = llvm.mul %15, %28 : i32
      %38 = llvm.add %36, %37 : i32
      %39 = llvm.mlir.constant(0.000000e+00 : f16) : f16
      %40 = llvm.mlir.constant(-1 : i32) : i32
      %41 = llvm.add %33, %40 : i32
      %42 = llvm.icmp "ult" %41, %34 : i32
      %43 = llvm.mlir.constant(-2 : i32) : i32
      %44 = llvm.add %37, %43 : i32
      %45 = llvm.icmp "ult" %44, %34 : i32
      %46 = llvm.and %42, %45 : i1
      %47 = llvm.mlir.poison : vector<2xf16>
      %48 = llvm.insertelement %39, %47[%20 : i32] : vector<2xf16>
      %49 = llvm.insertelement %39, %48[%5 : i32] : vector<2xf16>
      %50 = llvm.bitcast %49 : vector<2xf16> to i32
      %51 = llvm.sext %38 : i32 to i64
      %52 = llvm.mlir.constant(2 : i64) : i64
      %53 = llvm.mul %51, %52 : i64
      %54 = llvm.getelementptr %arg0[%53] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      %55 = llvm.mlir.constant(-16 : i32) : i32
      %56 = llvm.getelementptr %54[%55] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      %57 = llvm.select %46, %56, %arg0 : i1, !llvm.ptr<1>
      %58 = llvm.load %57 {alignment = 4 : i64} : !llvm.ptr<1> -> i32
      %59 = llvm.select %46, %58, %50 : i1, i32
      %60 = llvm.bitcast %59 : i32 to vector<2xf16>
      %61 = llvm.extractelement %60[%5 : i32] : vector<2xf16>
      %62 = llvm.fpext %61 : f16 to f32
      %63 = llvm.mlir.constant(-12 : i32) : i32
      %64 = llvm.getelementptr %54[%63] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      %65 = llvm.select %42, %64, %arg0 : i1, !llvm.ptr<1>
      %66 = llvm.load %65 {alignment = 4 : i64} : !llvm.ptr<1> -> i32
      %67 = llvm.select %42, %66, %50 : i1, i32
      %68 = llvm.bitcast %67 : i32 to vector<2xf16>
      %69 = llvm.extractelement %68[%20 : i32] : vector<2xf16>
      %70 = llvm.extractelement %68[%5 : i32] : vector<2xf16>
      %71 = llvm.fpext %69 : f16 to f32
      %72 = llvm.fadd %62, %71 : f32
      %73 = llvm.fpext %70 : f16 to f32
      %74 = llvm.fadd %72, %73 : f32
      %75 = llvm.fadd %22, %74 : f32
      %76 = llvm.add %37, %40 : i32
      %77 = llvm.icmp "ult" %76, %34 : i32
      %78 = llvm.and %42, %77 : i1
      %79 = llvm.select %78, %5, %20 : i1, i32
      %80 = llvm.add %23, %79 : i32
      %81 = llvm.select %42, %5, %20 : i1, i32
      %82 = llvm.add %80, %81 : i32
      %83 = llvm.add %82, %81 : i32
      %84 = llvm.mlir.constant(56 : i32) : i32
      %85 = llvm.getelementptr %54[%84] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      %86 = llvm.select %46, %85, %arg0 : i1, !llvm.ptr<1>
      %87 = llvm.load %86 {alignment = 4 : i64} : !llvm.ptr<1> -> i32
      %88 = llvm.select %46, %87, %50 : i1, i32
      %89 = llvm.bitcast %88 : i32 to vector<2xf16>
      %90 = llvm.extractelement %89[%5 : i32] : vector<2xf16>
      %91 = llvm.fpext %90 : f16 to f32
      %92 = llvm.mlir.constant(60 : i32) : i32
      %93 = llvm.getelementptr %54[%92] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      %94 = llvm.select %42, %93, %arg0 : i1, !llvm.ptr<1>
      %95 = llvm.load %94 {alignment = 4 : i64} : !llvm.ptr<1> -> i32
      %96 = llvm.select %42, %95, %50 : i1, i32
      %97 = llvm.bitcast %96 : i32 to vector<2xf16>
      %98 = llvm.extractelement %97[%20 : i32] : vector<2xf16>
      %99 = llvm.extractelement %97[%5 : i32] : vector<2xf16>
      %100 = llvm.fpext %98 : f16 to f32
      %101 = llvm.fadd %91, %100 : f32
      %102 = llvm.fpext %99 : f16 to f32
      %103 = llvm.fadd %101, %102 : f32
      %104 = llvm.fadd %24, %103 : f32
      %105 = llvm.add %25, %79 : i32
      %106 = llvm.add %105, %81 : i32
      %107 = llvm.add %106, %81 : i32
      %108 = llvm.add %26, %5 : i32
      %109 = llvm.icmp "eq" %108, %14 : i32
      %110 = llvm.select %109, %20, %108 : i1, i32
      %111 = llvm.add %21, %5 : i32
      llvm.br ^bb2(%111, %75, %83, %104, %107, %110 : i32, f32, i32, f32, i32, i32)
    ^bb4:  // pred: ^bb2
      %112 = llvm.mlir.constant(2 : i32) : i32
      %113 = llvm.mul %18, %112 : i32
      %114 = llvm.mlir.constant(9 : i32) : i32
      %115 = llvm.mul %113, %114 : i32
      %116 = llvm.mul %17, %14 : i32
      %117 = llvm.add %115, %116 : i32
      %118 = llvm.add %117, %15 : i32
      %119 = llvm.sitofp %23 : i32 to f32
      %120 = llvm.mlir.constant(1.000000e+00 : f32) : f32
      %121 = llvm.fdiv %120, %119 : f32
      %122 = llvm.fmul %22, %121 : f32
      %123 = llvm.fptrunc %122 : f32 to f16
      %124 = llvm.sitofp %25 : i32 to f32
      %125 = llvm.fdiv %120, %124 : f32
      %126 = llvm.fmul %24, %125 : f32
      %127 = llvm.fptrunc %126 : f32 to f16
      %128 = llvm.sext %118 : i32 to i64
      %129 = llvm.mlir.constant(2 : i64) : i64
      %130 = llvm.mul %128, %129 : i64
      %131 = llvm.getelementptr %arg1[%130] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      %132 = llvm.bitcast %123 : f16 to i16
      llvm.store %132, %131 {alignment = 2 : i64} : i16, !llvm.ptr<1>
      %133 = llvm.getelementptr %131[%12] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      %134 = llvm.bitcast %127 : f16 to i16
      llvm.store %134, %133 {alignment = 2 : i64} : i16, !llvm.ptr<1>
      llvm.br ^bb5
    ^bb5:  // 2 preds: ^bb0, ^bb4
      llvm.return
    }
    llvm.func @direct_1(%arg0: !llvm.ptr<1>, %arg1: !llvm.ptr<1>) attributes {passthrough = [["amdgpu-sched-strategy", "max-ilp"]], rocdl.flat_work_group_size = "128,128", rocdl.kernel, rocdl.reqd_work_group_size = array<i32: 128, 1, 1>, tile.traits = {cluster = 1 : i64, dynamic_shared_bytes = 0 : i64, maps = [], shared_bytes = 0 : i64, starts_early = 0 : i64, threads = 128 : i64, workgroups = 1 : i64}} {
      %0 = rocdl.workitem.id.x : i32
      %1 = llvm.mlir.constant(64 : i32) : i32
      %2 = rocdl.workgroup.id.x : i32
      %3 = llvm.mlir.constant(8 : i32) : i32
      %4 = llvm.urem %2, %3 : i32
      %5 = llvm.mlir.constant(1 : i32) : i32
      %6 = llvm.intr.umin(%4, %5) : (i32, i32) -> i32
      %7 = llvm.udiv %2, %3 : i32
      %8 = llvm.add %6, %7 : i32
      %9 = llvm.mlir.constant(128 : i32) : i32
      %10 = llvm.mul %8, %9 : i32
      %11 = llvm.add %10, %0 : i32
      %12 = llvm.mlir.constant(36 : i32) : i32
      %13 = llvm.icmp "ult" %11, %12 : i32
      llvm.cond_br %13, ^bb1, ^bb5
    ^bb1:  // pred: ^bb0
      %14 = llvm.mlir.constant(3 : i32) : i32
      %15 = llvm.urem %11, %14 : i32
      %16 = llvm.udiv %11, %14 : i32
      %17 = llvm.urem %16, %14 : i32
      %18 = llvm.udiv %16, %14 : i32
      %19 = llvm.mlir.constant(0xFF800000 : f32) : f32
      %20 = llvm.mlir.constant(-1 : i32) : i32
      %21 = llvm.mlir.constant(0 : i32) : i32
      llvm.br ^bb2(%21, %19, %20, %21 : i32, f32, i32, i32)
    ^bb2(%22: i32, %23: f32, %24: i32, %25: i32):  // 2 preds: ^bb1, ^bb3
      %26 = llvm.icmp "slt" %22, %14 : i32
      llvm.cond_br %26, ^bb3, ^bb4
    ^bb3:  // pred: ^bb2
      %27 = llvm.mul %18, %12 : i32
      %28 = llvm.mlir.constant(2 : i32) : i32
      %29 = llvm.mul %17, %28 : i32
      %30 = llvm.add %29, %25 : i32
      %31 = llvm.mlir.constant(6 : i32) : i32
      %32 = llvm.mul %30, %31 : i32
      %33 = llvm.add %27, %32 : i32
      %34 = llvm.mul %15, %28 : i32
      %35 = llvm.add %33, %34 : i32
      %36 = llvm.mul %25, %14 : i32
      %37 = llvm.mlir.constant(0.000000e+00 : f16) : f16
      %38 = llvm.add %30, %20 : i32
      %39 = llvm.icmp "ult" %38, %31 : i32
      %40 = llvm.mlir.constant(-2 : i32) : i32
      %41 = llvm.add %34, %40 : i32
      %42 = llvm.icmp "ult" %41, %31 : i32
      %43 = llvm.and %39, %42 : i1
      %44 = llvm.mlir.poison : vector<2xf16>
      %45 = llvm.insertelement %37, %44[%21 : i32] : vector<2xf16>
      %46 = llvm.insertelement %37, %45[%5 : i32] : vector<2xf16>
      %47 = llvm.bitcast %46 : vector<2xf16> to i32
      %48 = llvm.sext %35 : i32 to i64
      %49 = llvm.mlir.constant(2 : i64) : i64
      %50 = llvm.mul %48, %49 : i64
      %51 = llvm.getelementptr %arg0[%50] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      %52 = llvm.mlir.constant(-16 : i32) : i32
      %53 = llvm.getelementptr %51[%52] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      %54 = llvm.select %43, %53, %arg0 : i1, !llvm.ptr<1>
      %55 = llvm.load %54 {alignment = 4 : i64} : !llvm.ptr<1> -> i32
      %56 = llvm.select %43, %55, %47 : i1, i32
      %57 = llvm.bitcast %56 : i32 to vector<2xf16>
      %58 = llvm.extractelement %57[%5 : i32] : vector<2xf16>
      %59 = llvm.fpext %58 : f16 to f32
      %60 = llvm.fcmp "ogt" %59, %23 : f32
      %61 = llvm.fcmp "uno" %59, %59 : f32
      %62 = llvm.or %60, %61 : i1
      %63 = llvm.add %34, %20 : i32
      %64 = llvm.icmp "ult" %63, %31 : i32
      %65 = llvm.and %39, %64 : i1
      %66 = llvm.icmp "eq" %24, %20 : i32
      %67 = llvm.or %62, %66 : i1
      %68 = llvm.and %65, %67 : i1
      %69 = llvm.select %68, %36, %24 : i1, i32
      %70 = llvm.select %68, %59, %23 : i1, f32
      %71 = llvm.mlir.constant(-12 : i32) : i32
      %72 = llvm.getelementptr %51[%71] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      %73 = llvm.select %39, %72, %arg0 : i1, !llvm.ptr<1>
      %74 = llvm.load %73 {alignment = 4 : i64} : !llvm.ptr<1> -> i32
      %75 = llvm.select %39, %74, %47 : i1, i32
      %76 = llvm.bitcast %75 : i32 to vector<2xf16>
      %77 = llvm.extractelement %76[%21 : i32] : vector<2xf16>
      %78 = llvm.extractelement %76[%5 : i32] : vector<2xf16>
      %79 = llvm.fpext %77 : f16 to f32
      %80 = llvm.fcmp "ogt" %79, %70 : f32
      %81 = llvm.fcmp "uno" %79, %79 : f32
      %82 = llvm.or %80, %81 : i1
      %83 = llvm.icmp "eq" %69, %20 : i32
      %84 = llvm.or %82, %83 : i1
      %85 = llvm.and %39, %84 : i1
      %86 = llvm.add %36, %5 : i32
      %87 = llvm.select %85, %86, %69 : i1, i32
      %88 = llvm.select %85, %79, %70 : i1, f32
      %89 = llvm.fpext %78 : f16 to f32
      %90 = llvm.fcmp "ogt" %89, %88 : f32
      %91 = llvm.fcmp "uno" %89, %89 : f32
      %92 = llvm.or %90, %91 : i1
      %93 = llvm.icmp "eq" %87, %20 : i32
      %94 = llvm.or %92, %93 : i1
      %95 = llvm.and %39, %94 : i1
      %96 = llvm.add %36, %28 : i32
      %97 = llvm.select %95, %96, %87 : i1, i32
      %98 = llvm.select %95, %89, %88 : i1, f32
      %99 = llvm.add %25, %5 : i32
      %100 = llvm.icmp "eq" %99, %14 : i32
      %101 = llvm.select %100, %21, %99 : i1, i32
      %102 = llvm.add %22, %5 : i32
      llvm.br ^bb2(%102, %98, %97, %101 : i32, f32, i32, i32)
    ^bb4:  // pred: ^bb2
      %103 = llvm.mlir.constant(9 : i32) : i32
      %104 = llvm.mul %18, %103 : i32
      %105 = llvm.mul %17, %14 : i32
      %106 = llvm.add %104, %105 : i32
      %107 = llvm.add %106, %15 : i32
      %108 = llvm.sext %107 : i32 to i64
      %109 = llvm.mlir.constant(4 : i64) : i64
      %110 = llvm.mul %108, %109 : i64
      %111 = llvm.getelementptr %arg1[%110] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      llvm.store %24, %111 {alignment = 4 : i64} : i32, !llvm.ptr<1>
      llvm.br ^bb5
    ^bb5:  // 2 preds: ^bb0, ^bb4
      llvm.return
    }
    llvm.func @direct_2(%arg0: !llvm.ptr<1>, %arg1: !llvm.ptr<1>, %arg2: !llvm.ptr<1>) attributes {passthrough = [["amdgpu-sched-strategy", "max-ilp"]], rocdl.flat_work_group_size = "128,128", rocdl.kernel, rocdl.reqd_work_group_size = array<i32: 128, 1, 1>, tile.traits = {cluster = 1 : i64, dynamic_shared_bytes = 0 : i64, maps = [], shared_bytes = 0 : i64, starts_early = 0 : i64, threads = 128 : i64, workgroups = 1 : i64}} {
      %0 = rocdl.workitem.id.x : i32
      %1 = llvm.mlir.constant(64 : i32) : i32
      %2 = rocdl.workgroup.id.x : i32
      %3 = llvm.mlir.constant(8 : i32) : i32
      %4 = llvm.urem %2, %3 : i32
      %5 = llvm.mlir.constant(1 : i32) : i32
      %6 = llvm.intr.umin(%4, %5) : (i32, i32) -> i32
      %7 = llvm.udiv %2, %3 : i32
      %8 = llvm.add %6, %7 : i32
      %9 = llvm.mlir.constant(128 : i32) : i32
      %10 = llvm.mul %8, %9 : i32
      %11 = llvm.add %10, %0 : i32
      %12 = llvm.mlir.constant(36 : i32) : i32
      %13 = llvm.icmp "ult" %11, %12 : i32
      llvm.cond_br %13, ^bb1, ^bb5
    ^bb1:  // pred: ^bb0
      %14 = llvm.mlir.constant(3 : i32) : i32
      %15 = llvm.urem %11, %14 : i32
      %16 = llvm.udiv %11, %14 : i32
      %17 = llvm.urem %16, %14 : i32
      %18 = llvm.udiv %16, %14 : i32
      %19 = llvm.mlir.constant(0.000000e+00 : f32) : f32
      %20 = llvm.mlir.constant(0 : i32) : i32
      %21 = llvm.mlir.constant(4 : i32) : i32
      llvm.br ^bb2(%20, %19, %19, %19, %19, %20, %20 : i32, f32, f32, f32, f32, i32, i32)
    ^bb2(%22: i32, %23: f32, %24: f32, %25: f32, %26: f32, %27: i32, %28: i32):  // 2 preds: ^bb1, ^bb3
      %29 = llvm.icmp "slt" %22, %21 : i32
      llvm.cond_br %29, ^bb3, ^bb4
    ^bb3:  // pred: ^bb2
      %30 = llvm.mlir.constant(9 : i32) : i32
      %31 = llvm.mul %18, %30 : i32
      %32 = llvm.add %17, %27 : i32
      %33 = llvm.mul %32, %14 : i32
      %34 = llvm.add %31, %33 : i32
      %35 = llvm.add %15, %28 : i32
      %36 = llvm.add %34, %35 : i32
      %37 = llvm.mlir.constant(-2 : i32) : i32
      %38 = llvm.mul %27, %37 : i32
      %39 = llvm.mul %28, %37 : i32
      %40 = llvm.mul %38, %14 : i32
      %41 = llvm.add %40, %39 : i32
      %42 = llvm.add %38, %5 : i32
      %43 = llvm.icmp "ult" %42, %14 : i32
      %44 = llvm.add %39, %5 : i32
      %45 = llvm.icmp "ult" %44, %14 : i32
      %46 = llvm.and %43, %45 : i1
      %47 = llvm.icmp "ult" %32, %14 : i32
      %48 = llvm.icmp "ult" %35, %14 : i32
      %49 = llvm.and %47, %48 : i1
      %50 = llvm.sext %36 : i32 to i64
      %51 = llvm.mlir.constant(4 : i64) : i64
      %52 = llvm.mul %50, %51 : i64
      %53 = llvm.getelementptr %arg1[%52] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      %54 = llvm.select %49, %53, %arg1 : i1, !llvm.ptr<1>
      %55 = llvm.load %54 {alignment = 4 : i64} : !llvm.ptr<1> -> i32
      %56 = llvm.select %49, %55, %20 : i1, i32
      %57 = llvm.add %41, %21 : i32
      %58 = llvm.icmp "eq" %56, %57 : i32
      %59 = llvm.and %46, %58 : i1
      %60 = llvm.mlir.constant(0.000000e+00 : f16) : f16
      %61 = llvm.bitcast %60 : f16 to i16
      %62 = llvm.mlir.constant(2 : i64) : i64
      %63 = llvm.mul %50, %62 : i64
      %64 = llvm.getelementptr %arg0[%63] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      %65 = llvm.select %49, %64, %arg0 : i1, !llvm.ptr<1>
      %66 = llvm.load %65 {alignment = 2 : i64} : !llvm.ptr<1> -> i16
      %67 = llvm.select %49, %66, %61 : i1, i16
      %68 = llvm.bitcast %67 : i16 to f16
      %69 = llvm.fpext %68 : f16 to f32
      %70 = llvm.fadd %23, %69 : f32
      %71 = llvm.select %59, %70, %23 : i1, f32
      %72 = llvm.mlir.constant(5 : i32) : i32
      %73 = llvm.add %41, %72 : i32
      %74 = llvm.icmp "eq" %56, %73 : i32
      %75 = llvm.and %43, %74 : i1
      %76 = llvm.fadd %24, %69 : f32
      %77 = llvm.select %75, %76, %24 : i1, f32
      %78 = llvm.mlir.constant(7 : i32) : i32
      %79 = llvm.add %41, %78 : i32
      %80 = llvm.icmp "eq" %56, %79 : i32
      %81 = llvm.and %45, %80 : i1
      %82 = llvm.fadd %25, %69 : f32
      %83 = llvm.select %81, %82, %25 : i1, f32
      %84 = llvm.add %41, %3 : i32
      %85 = llvm.icmp "eq" %56, %84 : i32
      %86 = llvm.fadd %26, %69 : f32
      %87 = llvm.select %85, %86, %26 : i1, f32
      %88 = llvm.add %28, %5 : i32
      %89 = llvm.mlir.constant(2 : i32) : i32
      %90 = llvm.icmp "eq" %88, %89 : i32
      %91 = llvm.select %90, %20, %88 : i1, i32
      %92 = llvm.select %90, %5, %20 : i1, i32
      %93 = llvm.add %27, %92 : i32
      %94 = llvm.icmp "eq" %93, %89 : i32
      %95 = llvm.select %94, %20, %93 : i1, i32
      %96 = llvm.add %22, %5 : i32
      llvm.br ^bb2(%96, %71, %77, %83, %87, %95, %91 : i32, f32, f32, f32, f32, i32, i32)
    ^bb4:  // pred: ^bb2
      %97 = llvm.mul %18, %12 : i32
      %98 = llvm.mlir.constant(12 : i32) : i32
      %99 = llvm.mul %17, %98 : i32
      %100 = llvm.add %97, %99 : i32
      %101 = llvm.mlir.constant(2 : i32) : i32
      %102 = llvm.mul %15, %101 : i32
      %103 = llvm.add %100, %102 : i32
      %104 = llvm.fptrunc %23 : f32 to f16
      %105 = llvm.fptrunc %24 : f32 to f16
      %106 = llvm.fptrunc %25 : f32 to f16
      %107 = llvm.fptrunc %26 : f32 to f16
      %108 = llvm.sext %103 : i32 to i64
      %109 = llvm.mlir.constant(2 : i64) : i64
      %110 = llvm.mul %108, %109 : i64
      %111 = llvm.getelementptr %arg2[%110] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      %112 = llvm.mlir.poison : vector<2xf16>
      %113 = llvm.insertelement %104, %112[%20 : i32] : vector<2xf16>
      %114 = llvm.insertelement %105, %113[%5 : i32] : vector<2xf16>
      %115 = llvm.bitcast %114 : vector<2xf16> to i32
      llvm.store %115, %111 {alignment = 4 : i64} : i32, !llvm.ptr<1>
      %116 = llvm.getelementptr %111[%98] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      %117 = llvm.insertelement %106, %112[%20 : i32] : vector<2xf16>
      %118 = llvm.insertelement %107, %117[%5 : i32] : vector<2xf16>
      %119 = llvm.bitcast %118 : vector<2xf16> to i32
      llvm.store %119, %116 {alignment = 4 : i64} : i32, !llvm.ptr<1>
      llvm.br ^bb5
    ^bb5:  // 2 preds: ^bb0, ^bb4
      llvm.return
    }
    llvm.func @transpose_3(%arg0: !llvm.ptr<1>, %arg1: !llvm.ptr<1>) attributes {rocdl.flat_work_group_size = "128,128", rocdl.kernel, rocdl.reqd_work_group_size = array<i32: 128, 1, 1>, tile.traits = {cluster = 1 : i64, dynamic_shared_bytes = 0 : i64, maps = [], shared_bytes = 304 : i64, starts_early = 0 : i64, threads = 128 : i64, workgroups = 1 : i64}} {
      %0 = llvm.mlir.addressof @transpose_3_shared : !llvm.ptr<3>
      %1 = rocdl.workitem.id.x : i32
      %2 = llvm.mlir.constant(64 : i32) : i32
      %3 = llvm.udiv %1, %2 : i32
      %4 = rocdl.workgroup.id.x : i32
      %5 = llvm.mlir.constant(8 : i32) : i32
      %6 = llvm.urem %4, %5 : i32
      %7 = llvm.mlir.constant(1 : i32) : i32
      %8 = llvm.intr.umin(%6, %7) : (i32, i32) -> i32
      %9 = llvm.udiv %4, %5 : i32
      %10 = llvm.mlir.constant(72 : i32) : i32
      %11 = llvm.icmp "ult" %1, %10 : i32
      %12 = llvm.mlir.constant(71 : i32) : i32
      %13 = llvm.intr.umin(%1, %12) : (i32, i32) -> i32
      %14 = llvm.mlir.constant(36 : i32) : i32
      %15 = llvm.urem %13, %14 : i32
      %16 = llvm.udiv %13, %14 : i32
      %17 = llvm.mlir.constant(2 : i32) : i32
      %18 = llvm.mul %16, %17 : i32
      %19 = llvm.mul %15, %17 : i32
      %20 = llvm.mlir.constant(4 : i32) : i32
      %21 = llvm.mul %15, %20 : i32
      %22 = llvm.mul %18, %10 : i32
      %23 = llvm.add %19, %22 : i32
      %24 = llvm.add %21, %18 : i32
      %25 = llvm.mlir.constant(0 : i16) : i16
      %26 = llvm.mlir.constant(2147483647 : i64) : i64
      %27 = llvm.mlir.constant(159744 : i32) : i32
      %28 = rocdl.make.buffer.rsrc %arg0, %25, %26, %27 : <1> to <8>
      %29 = llvm.mlir.constant(-2147483648 : i32) : i32
      %30 = llvm.select %11, %23, %29 : i1, i32
      %31 = llvm.mlir.constant(0 : i32) : i32
      %32 = rocdl.raw.ptr.buffer.load %28, %30, %31, %31 : i16
      %33 = rocdl.raw.ptr.buffer.load %28, %30, %10, %31 : i16
      %34 = llvm.mlir.constant(16 : i32) : i32
      %35 = llvm.mul %3, %34 : i32
      %36 = llvm.mlir.poison : vector<2xi16>
      %37 = llvm.insertelement %32, %36[%31 : i32] : vector<2xi16>
      %38 = llvm.insertelement %33, %37[%7 : i32] : vector<2xi16>
      %39 = llvm.bitcast %38 : vector<2xi16> to i32
      %40 = llvm.mul %24, %17 : i32
      %41 = llvm.getelementptr %0[%40] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.cond_br %11, ^bb1, ^bb2
    ^bb1:  // pred: ^bb0
      llvm.store %39, %41 {alignment = 4 : i64} : i32, !llvm.ptr<3>
      llvm.br ^bb2
    ^bb2:  // 2 preds: ^bb0, ^bb1
      llvm.fence syncscope("workgroup") release {llvm.mmra = #mmra_tag}
      rocdl.s.barrier
      llvm.fence syncscope("workgroup") acquire {llvm.mmra = #mmra_tag}
      %42 = llvm.mul %13, %17 : i32
      %43 = llvm.mul %42, %17 : i32
      %44 = rocdl.make.buffer.rsrc %arg1, %25, %26, %27 : <1> to <8>
      %45 = llvm.getelementptr %0[%43] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %46 = llvm.load %45 {alignment = 4 : i64} : !llvm.ptr<3> -> i32
      %47 = llvm.select %11, %43, %29 : i1, i32
      rocdl.raw.ptr.buffer.store %46, %44, %47, %31, %31 : i32
      llvm.return
    }
    llvm.mlir.global internal @transpose_3_shared() {addr_space = 3 : i32, alignment = 1024 : i64} : !llvm.array<304 x i8>
  }
}
