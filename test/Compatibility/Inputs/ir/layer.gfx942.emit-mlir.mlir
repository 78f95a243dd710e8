#mmra_tag = #llvm.mmra_tag<"amdgpu-synchronize-as":"local">
module attributes {igemm.source = "module {\0A  func.func @layer(%arg0: tensor<1x32x6x8xf16>, %arg1: tensor<32x32x3x3xf16> {conv.constant}, %arg2: tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> {\0A    %0 = conv.conv2d %arg0, %arg1 padding(1, 1) : tensor<1x32x6x8xf16>, tensor<32x32x3x3xf16> -> tensor<1x32x6x8xf16>\0A    %1 = conv.map (%arg3 = %0 : tensor<1x32x6x8xf16>, %arg4 = %arg2 : tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> {\0A      %2 = arith.addf %arg3, %arg4 : f32\0A      conv.yield %2 : f32\0A    }\0A    return %1 : tensor<1x32x6x8xf16>\0A  }\0A}\0A", igemm.target = "gfx942"} {
  func.func @layer(%arg0: tensor<1x32x6x8xf16>, %arg1: tensor<32x32x3x3xf16> {conv.constant}, %arg2: tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> attributes {igemm.config = "mma=mfma_32x32x8,m=4x8,n=32,k=1x1x16,patch=2,pack=ab,split=2"} {
    %0 = tile.launch @transpose_0(%arg0) {offset = 0 : i64} : (tensor<1x32x6x8xf16>) -> tensor<1536xf16>
    %1 = tile.launch @transpose_1(%arg1) {offset = 0 : i64, prepared} : (tensor<32x32x3x3xf16>) -> tensor<9216xf16>
    %2 = tile.launch @matrix_2(%0, %1) {offset = 3072 : i64} : (tensor<1536xf16>, tensor<9216xf16>) -> tensor<3072xf32>
    %3 = tile.launch @direct_3(%2, %arg2) {output = 0 : i64} : (tensor<3072xf32>, tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16>
    return %3 : tensor<1x32x6x8xf16>
  }
  gpu.module @kernels {
    llvm.func @transpose_0(%arg0: !llvm.ptr<1>, %arg1: !llvm.ptr<1>) attributes {rocdl.flat_work_group_size = "128,128", rocdl.kernel, rocdl.reqd_work_group_size = array<i32: 128, 1, 1>, tile.traits = {cluster = 1 : i64, dynamic_shared_bytes = 0 : i64, maps = [], shared_bytes = 3088 : i64, starts_early = 0 : i64, threads = 128 : i64, workgroups = 1 : i64}} {
      %0 = llvm.mlir.addressof @transpose_0_shared : !llvm.ptr<3>
      %1 = rocdl.workitem.id.x : i32
      %2 = llvm.mlir.constant(64 : i32) : i32
      %3 = llvm.udiv %1, %2 : i32
      %4 = rocdl.workgroup.id.x : i32
      %5 = llvm.mlir.constant(8 : i32) : i32
      %6 = llvm.urem %4, %5 : i32
      %7 = llvm.mlir.constant(1 : i32) : i32
      %8 = llvm.intr.umin(%6, %7) : (i32, i32) -> i32
      %9 = llvm.udiv %4, %5 : i32
      %10 = llvm.mlir.constant(2 : i32) : i32
      %11 = llvm.mul %1, %10 : i32
      %12 = llvm.mul %11, %10 : i32
      %13 = llvm.mlir.constant(0 : i16) : i16
      %14 = llvm.mlir.constant(2147483647 : i64) : i64
      %15 = llvm.mlir.constant(159744 : i32) : i32
      %16 = rocdl.make.buffer.rsrc %arg0, %13, %14, %15 : <1> to <8>
      %17 = llvm.mlir.constant(0 : i32) : i32
      %18 = rocdl.raw.ptr.buffer.load %16, %12, %17, %17 : i32
      %19 = llvm.mlir.constant(512 : i32) : i32
      %20 = rocdl.raw.ptr.buffer.load %16, %12, %19, %17 : i32
      %21 = llvm.mlir.constant(1024 : i32) : i32
      %22 = rocdl.raw.ptr.buffer.load %16, %12, %21, %17 : i32
      %23 = llvm.mlir.constant(1536 : i32) : i32
      %24 = rocdl.raw.ptr.buffer.load %16, %12, %23, %17 : i32
      %25 = llvm.mlir.constant(2048 : i32) : i32
      %26 = rocdl.raw.ptr.buffer.load %16, %12, %25, %17 : i32
      %27 = llvm.mlir.constant(2560 : i32) : i32
      %28 = rocdl.raw.ptr.buffer.load %16, %12, %27, %17 : i32
      %29 = llvm.mlir.constant(16 : i32) : i32
      %30 = llvm.mul %3, %29 : i32
      %31 = llvm.getelementptr %0[%12] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %18, %31 {alignment = 4 : i64} : i32, !llvm.ptr<3>
      %32 = llvm.getelementptr %31[%19] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %20, %32 {alignment = 4 : i64} : i32, !llvm.ptr<3>
      %33 = llvm.getelementptr %31[%21] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %22, %33 {alignment = 4 : i64} : i32, !llvm.ptr<3>
      %34 = llvm.getelementptr %31[%23] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %24, %34 {alignment = 4 : i64} : i32, !llvm.ptr<3>
      %35 = llvm.getelementptr %31[%25] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %26, %35 {alignment = 4 : i64} : i32, !llvm.ptr<3>
      %36 = llvm.getelementptr %31[%27] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %28, %36 {alignment = 4 : i64} : i32, !llvm.ptr<3>
      llvm.fence syncscope("workgroup") release {llvm.mmra = #mmra_tag}
      rocdl.s.barrier
      llvm.fence syncscope("workgroup") acquire {llvm.mmra = #mmra_tag}
      %37 = llvm.urem %1, %29 : i32
      %38 = llvm.udiv %1, %29 : i32
      %39 = llvm.mul %37, %10 : i32
      %40 = llvm.mul %38, %10 : i32
      %41 = llvm.mul %39, %10 : i32
      %42 = llvm.mlir.constant(48 : i32) : i32
      %43 = llvm.mul %39, %42 : i32
      %44 = llvm.mul %40, %2 : i32
      %45 = llvm.add %41, %44 : i32
      %46 = llvm.add %43, %40 : i32
      %47 = rocdl.make.buffer.rsrc %arg1, %13, %14, %15 : <1> to <8>
      %48 = llvm.mul %46, %10 : i32
      %49 = llvm.getelementptr %0[%48] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %50 = llvm.load %49 {alignment = 4 : i64} : !llvm.ptr<3> -> i32
      %51 = llvm.mlir.constant(96 : i32) : i32
      %52 = llvm.getelementptr %49[%51] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %53 = llvm.load %52 {alignment = 4 : i64} : !llvm.ptr<3> -> i32
      %54 = llvm.bitcast %50 : i32 to vector<2xi16>
      %55 = llvm.extractelement %54[%17 : i32] : vector<2xi16>
      %56 = llvm.extractelement %54[%7 : i32] : vector<2xi16>
      %57 = llvm.bitcast %53 : i32 to vector<2xi16>
      %58 = llvm.extractelement %57[%17 : i32] : vector<2xi16>
      %59 = llvm.extractelement %57[%7 : i32] : vector<2xi16>
      %60 = llvm.mlir.poison : vector<2xi16>
      %61 = llvm.insertelement %55, %60[%17 : i32] : vector<2xi16>
      %62 = llvm.insertelement %58, %61[%7 : i32] : vector<2xi16>
      %63 = llvm.bitcast %62 : vector<2xi16> to i32
      %64 = llvm.insertelement %56, %60[%17 : i32] : vector<2xi16>
      %65 = llvm.insertelement %59, %64[%7 : i32] : vector<2xi16>
      %66 = llvm.bitcast %65 : vector<2xi16> to i32
      rocdl.raw.ptr.buffer.store %63, %47, %45, %17, %17 : i32
      %67 = llvm.add %45, %2 : i32
      rocdl.raw.ptr.buffer.store %66, %47, %67, %17, %17 : i32
      %68 = llvm.mlir.constant(32 : i32) : i32
      %69 = llvm.getelementptr %49[%68] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %70 = llvm.load %69 {alignment = 4 : i64} : !llvm.ptr<3> -> i32
      %71 = llvm.mlir.constant(128 : i32) : i32
      %72 = llvm.getelementptr %49[%71] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %73 = llvm.load %72 {alignment = 4 : i64} : !llvm.ptr<3> -> i32
      %74 = llvm.bitcast %70 : i32 to vector<2xi16>
      %75 = llvm.extractelement %74[%17 : i32] : vector<2xi16>
      %76 = llvm.extractelement %74[%7 : i32] : vector<2xi16>
      %77 = llvm.bitcast %73 : i32 to vector<2xi16>
      %78 = llvm.extractelement %77[%17 : i32] : vector<2xi16>
      %79 = llvm.extractelement %77[%7 : i32] : vector<2xi16>
      %80 = llvm.insertelement %75, %60[%17 : i32] : vector<2xi16>
      %81 = llvm.insertelement %78, %80[%7 : i32] : vector<2xi16>
      %82 = llvm.bitcast %81 : vector<2xi16> to i32
      %83 = llvm.insertelement %76, %60[%17 : i32] : vector<2xi16>
      %84 = llvm.insertelement %79, %83[%7 : i32] : vector<2xi16>
      %85 = llvm.bitcast %84 : vector<2xi16> to i32
      %86 = llvm.add %45, %21 : i32
      rocdl.raw.ptr.buffer.store %82, %47, %86, %17, %17 : i32
      %87 = llvm.mlir.constant(1088 : i32) : i32
      %88 = llvm.add %45, %87 : i32
      rocdl.raw.ptr.buffer.store %85, %47, %88, %17, %17 : i32
      %89 = llvm.getelementptr %49[%2] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %90 = llvm.load %89 {alignment = 4 : i64} : !llvm.ptr<3> -> i32
      %91 = llvm.mlir.constant(160 : i32) : i32
      %92 = llvm.getelementptr %49[%91] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %93 = llvm.load %92 {alignment = 4 : i64} : !llvm.ptr<3> -> i32
      %94 = llvm.bitcast %90 : i32 to vector<2xi16>
      %95 = llvm.extractelement %94[%17 : i32] : vector<2xi16>
      %96 = llvm.extractelement %94[%7 : i32] : vector<2xi16>
      %97 = llvm.bitcast %93 : i32 to vector<2xi16>
      %98 = llvm.extractelement %97[%17 : i32] : vector<2xi16>
      %99 = llvm.extractelement %97[%7 : i32] : vector<2xi16>
      %100 = llvm.insertelement %95, %60[%17 : i32] : vector<2xi16>
      %101 = llvm.insertelement %98, %100[%7 : i32] : vector<2xi16>
      %102 = llvm.bitcast %101 : vector<2xi16> to i32
      %103 = llvm.insertelement %96, %60[%17 : i32] : vector<2xi16>
      %104 = llvm.insertelement %99, %103[%7 : i32] : vector<2xi16>
      %105 = llvm.bitcast %104 : vector<2xi16> to i32
      %106 = llvm.add %45, %25 : i32
      rocdl.raw.ptr.buffer.store %102, %47, %106, %17, %17 : i32
      %107 = llvm.mlir.constant(2112 : i32) : i32
      %108 = llvm.add %45, %107 : i32
      rocdl.raw.ptr.buffer.store %105, %47, %108, %17, %17 : i32
      llvm.return
    }
    llvm.mlir.global internal @transpose_0_shared() {addr_space = 3 : i32, alignment = 1024 : i64} : !llvm.array<3088 x i8>
    llvm.func @transpose_1(%arg0: !llvm.ptr<1>, %arg1: !llvm.ptr<1>) attributes {rocdl.flat_work_group_size = "128,128", rocdl.kernel, rocdl.reqd_work_group_size = array<i32: 128, 1, 1>, tile.traits = {cluster = 1 : i64, dynamic_shared_bytes = 0 : i64, maps = [], shared_bytes = 36864 : i64, starts_early = 0 : i64, threads = 128 : i64, workgroups = 4 : i64}} {
      %0 = llvm.mlir.addressof @transpose_1_shared : !llvm.ptr<3>
      %1 = rocdl.workitem.id.x : i32
      %2 = llvm.mlir.constant(64 : i32) : i32
      %3 = llvm.udiv %1, %2 : i32
      %4 = rocdl.workgroup.id.x : i32
      %5 = llvm.mlir.constant(8 : i32) : i32
      %6 = llvm.urem %4, %5 : i32
      %7 = llvm.mlir.constant(4 : i32) : i32
      %8 = llvm.intr.umin(%6, %7) : (i32, i32) -> i32
      %9 = llvm.udiv %4, %5 : i32
      %10 = llvm.add %8, %9 : i32
      %11 = llvm.sext %10 : i32 to i64
      %12 = llvm.mlir.constant(2304 : i64) : i64
      %13 = llvm.mul %11, %12 : i64
      %14 = llvm.mlir.constant(2 : i64) : i64
      %15 = llvm.mul %13, %14 : i64
      %16 = llvm.getelementptr %arg0[%15] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      %17 = llvm.mul %1, %5 : i32
      %18 = llvm.mlir.constant(2 : i32) : i32
      %19 = llvm.mul %17, %18 : i32
      %20 = llvm.mlir.constant(0 : i16) : i16
      %21 = llvm.mlir.constant(2147483647 : i64) : i64
      %22 = llvm.mlir.constant(159744 : i32) : i32
      %23 = rocdl.make.buffer.rsrc %16, %20, %21, %22 : <1> to <8>
      %24 = llvm.mlir.constant(0 : i32) : i32
      %25 = rocdl.raw.ptr.buffer.load %23, %19, %24, %24 : vector<4xi32>
      %26 = llvm.mlir.constant(2048 : i32) : i32
      %27 = rocdl.raw.ptr.buffer.load %23, %19, %26, %24 : vector<4xi32>
      %28 = llvm.mlir.constant(256 : i32) : i32
      %29 = llvm.icmp "ult" %17, %28 : i32
      %30 = llvm.mlir.constant(-2147483648 : i32) : i32
      %31 = llvm.select %29, %19, %30 : i1, i32
      %32 = llvm.mlir.constant(4096 : i32) : i32
      %33 = rocdl.raw.ptr.buffer.load %23, %31, %32, %24 : vector<4xi32>
      %34 = llvm.mlir.constant(16 : i32) : i32
      %35 = llvm.mul %3, %34 : i32
      %36 = llvm.sub %24, %35 : i32
      %37 = llvm.udiv %17, %2 : i32
      %38 = llvm.mlir.constant(1024 : i32) : i32
      %39 = llvm.mul %37, %38 : i32
      %40 = llvm.urem %17, %2 : i32
      %41 = llvm.mul %40, %18 : i32
      %42 = llvm.add %39, %41 : i32
      %43 = llvm.urem %42, %38 : i32
      %44 = llvm.mlir.constant(128 : i32) : i32
      %45 = llvm.udiv %43, %44 : i32
      %46 = llvm.mul %45, %34 : i32
      %47 = llvm.xor %42, %46 : i32
      %48 = llvm.getelementptr %0[%47] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %25, %48 {alignment = 16 : i64} : vector<4xi32>, !llvm.ptr<3>
      %49 = llvm.mlir.constant(16384 : i32) : i32
      %50 = llvm.getelementptr %48[%49] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %27, %50 {alignment = 16 : i64} : vector<4xi32>, !llvm.ptr<3>
      %51 = llvm.mlir.constant(32768 : i32) : i32
      %52 = llvm.add %47, %51 : i32
      %53 = llvm.mlir.constant(36848 : i32) : i32
      %54 = llvm.add %36, %53 : i32
      %55 = llvm.select %29, %52, %54 : i1, i32
      %56 = llvm.getelementptr %0[%55] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %33, %56 {alignment = 16 : i64} : vector<4xi32>, !llvm.ptr<3>
      llvm.fence syncscope("workgroup") release {llvm.mmra = #mmra_tag}
      rocdl.s.barrier
      llvm.fence syncscope("workgroup") acquire {llvm.mmra = #mmra_tag}
      %57 = llvm.getelementptr %arg1[%15] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      %58 = llvm.urem %1, %34 : i32
      %59 = llvm.udiv %1, %34 : i32
      %60 = llvm.mlir.constant(9 : i32) : i32
      %61 = llvm.urem %59, %60 : i32
      %62 = llvm.udiv %59, %60 : i32
      %63 = llvm.mul %58, %18 : i32
      %64 = llvm.mul %63, %18 : i32
      %65 = llvm.mul %63, %60 : i32
      %66 = llvm.mul %61, %2 : i32
      %67 = llvm.add %64, %66 : i32
      %68 = llvm.add %65, %61 : i32
      %69 = llvm.mlir.constant(576 : i32) : i32
      %70 = llvm.mul %62, %69 : i32
      %71 = llvm.add %67, %70 : i32
      %72 = llvm.mlir.constant(288 : i32) : i32
      %73 = llvm.mul %62, %72 : i32
      %74 = llvm.add %68, %73 : i32
      %75 = llvm.add %1, %44 : i32
      %76 = llvm.urem %75, %34 : i32
      %77 = llvm.udiv %75, %34 : i32
      %78 = llvm.urem %77, %60 : i32
      %79 = llvm.udiv %77, %60 : i32
      %80 = llvm.mul %76, %18 : i32
      %81 = llvm.mul %80, %18 : i32
      %82 = llvm.mul %80, %60 : i32
      %83 = llvm.mul %78, %2 : i32
      %84 = llvm.add %81, %83 : i32
      %85 = llvm.add %82, %78 : i32
      %86 = llvm.mul %79, %69 : i32
      %87 = llvm.add %84, %86 : i32
      %88 = llvm.mul %79, %72 : i32
      %89 = llvm.add %85, %88 : i32
      %90 = llvm.add %1, %28 : i32
      %91 = llvm.urem %90, %34 : i32
      %92 = llvm.udiv %90, %34 : i32
      %93 = llvm.urem %92, %60 : i32
      %94 = llvm.udiv %92, %60 : i32
      %95 = llvm.mul %91, %18 : i32
      %96 = llvm.mul %95, %18 : i32
      %97 = llvm.mul %95, %60 : i32
      %98 = llvm.mul %93, %2 : i32
      %99 = llvm.add %96, %98 : i32
      %100 = llvm.add %97, %93 : i32
      %101 = llvm.mul %94, %69 : i32
      %102 = llvm.add %99, %101 : i32
      %103 = llvm.mul %94, %72 : i32
      %104 = llvm.add %100, %103 : i32
      %105 = llvm.mlir.constant(384 : i32) : i32
      %106 = llvm.add %1, %105 : i32
      %107 = llvm.urem %106, %34 : i32
      %108 = llvm.udiv %106, %34 : i32
      %109 = llvm.urem %108, %60 : i32
      %110 = llvm.udiv %108, %60 : i32
      %111 = llvm.mul %107, %18 : i32
      %112 = llvm.mul %111, %18 : i32
      %113 = llvm.mul %111, %60 : i32
      %114 = llvm.mul %109, %2 : i32
      %115 = llvm.add %112, %114 : i32
      %116 = llvm.add %113, %109 : i32
      %117 = llvm.mul %110, %69 : i32
      %118 = llvm.add %115, %117 : i32
      %119 = llvm.mul %110, %72 : i32
      %120 = llvm.add %116, %119 : i32
      %121 = llvm.mlir.constant(512 : i32) : i32
      %122 = llvm.add %1, %121 : i32
      %123 = llvm.urem %122, %34 : i32
      %124 = llvm.udiv %122, %34 : i32
      %125 = llvm.urem %124, %60 : i32
      %126 = llvm.udiv %124, %60 : i32
      %127 = llvm.mul %123, %18 : i32
      %128 = llvm.mul %127, %18 : i32
      %129 = llvm.mul %127, %60 : i32
      %130 = llvm.mul %125, %2 : i32
      %131 = llvm.add %128, %130 : i32
      %132 = llvm.add %129, %125 : i32
      %133 = llvm.mul %126, %69 : i32
      %134 = llvm.add %131, %133 : i32
      %135 = llvm.mul %126, %72 : i32
      %136 = llvm.add %132, %135 : i32
      %137 = llvm.mlir.constant(640 : i32) : i32
      %138 = llvm.add %1, %137 : i32
      %139 = llvm.urem %138, %34 : i32
      %140 = llvm.udiv %138, %34 : i32
      %141 = llvm.urem %140, %60 : i32
      %142 = llvm.udiv %140, %60 : i32
      %143 = llvm.mul %139, %18 : i32
      %144 = llvm.mul %143, %18 : i32
      %145 = llvm.mul %143, %60 : i32
      %146 = llvm.mul %141, %2 : i32
      %147 = llvm.add %144, %146 : i32
      %148 = llvm.add %145, %141 : i32
      %149 = llvm.mul %142, %69 : i32
      %150 = llvm.add %147, %149 : i32
      %151 = llvm.mul %142, %72 : i32
      %152 = llvm.add %148, %151 : i32
      %153 = llvm.mlir.constant(768 : i32) : i32
      %154 = llvm.add %1, %153 : i32
      %155 = llvm.urem %154, %34 : i32
      %156 = llvm.udiv %154, %34 : i32
      %157 = llvm.urem %156, %60 : i32
      %158 = llvm.udiv %156, %60 : i32
      %159 = llvm.mul %155, %18 : i32
      %160 = llvm.mul %159, %18 : i32
      %161 = llvm.mul %159, %60 : i32
      %162 = llvm.mul %157, %2 : i32
      %163 = llvm.add %160, %162 : i32
      %164 = llvm.add %161, %157 : i32
      %165 = llvm.mul %158, %69 : i32
      %166 = llvm.add %163, %165 : i32
      %167 = llvm.mul %158, %72 : i32
      %168 = llvm.add %164, %167 : i32
      %169 = llvm.mlir.constant(896 : i32) : i32
      %170 = llvm.add %1, %169 : i32
      %171 = llvm.urem %170, %34 : i32
      %172 = llvm.udiv %170, %34 : i32
      %173 = llvm.urem %172, %60 : i32
      %174 = llvm.udiv %172, %60 : i32
      %175 = llvm.mul %171, %18 : i32
      %176 = llvm.mul %175, %18 : i32
      %177 = llvm.mul %175, %60 : i32
      %178 = llvm.mul %173, %2 : i32
      %179 = llvm.add %176, %178 : i32
      %180 = llvm.add %177, %173 : i32
      %181 = llvm.mul %174, %69 : i32
      %182 = llvm.add %179, %181 : i32
      %183 = llvm.mul %174, %72 : i32
      %184 = llvm.add %180, %183 : i32
      %185 = llvm.add %1, %38 : i32
      %186 = llvm.urem %185, %34 : i32
      %187 = llvm.udiv %185, %34 : i32
      %188 = llvm.urem %187, %60 : i32
      %189 = llvm.udiv %187, %60 : i32
      %190 = llvm.mul %186, %18 : i32
      %191 = llvm.mul %190, %18 : i32
      %192 = llvm.mul %190, %60 : i32
      %193 = llvm.mul %188, %2 : i32
      %194 = llvm.add %191, %193 : i32
      %195 = llvm.add %192, %188 : i32
      %196 = llvm.mul %189, %69 : i32
      %197 = llvm.add %194, %196 : i32
      %198 = llvm.mul %189, %72 : i32
      %199 = llvm.add %195, %198 : i32
      %200 = rocdl.make.buffer.rsrc %57, %20, %21, %22 : <1> to <8>
      %201 = llvm.udiv %74, %2 : i32
      %202 = llvm.mul %201, %38 : i32
      %203 = llvm.urem %74, %2 : i32
      %204 = llvm.mul %203, %18 : i32
      %205 = llvm.add %202, %204 : i32
      %206 = llvm.urem %205, %38 : i32
      %207 = llvm.udiv %206, %44 : i32
      %208 = llvm.mul %207, %34 : i32
      %209 = llvm.xor %205, %208 : i32
      %210 = llvm.getelementptr %0[%209] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %211 = llvm.load %210 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %212 = llvm.add %74, %60 : i32
      %213 = llvm.udiv %212, %2 : i32
      %214 = llvm.mul %213, %38 : i32
      %215 = llvm.urem %212, %2 : i32
      %216 = llvm.mul %215, %18 : i32
      %217 = llvm.add %214, %216 : i32
      %218 = llvm.urem %217, %38 : i32
      %219 = llvm.udiv %218, %44 : i32
      %220 = llvm.mul %219, %34 : i32
      %221 = llvm.xor %217, %220 : i32
      %222 = llvm.getelementptr %0[%221] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %223 = llvm.load %222 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %224 = llvm.mlir.poison : vector<2xi16>
      %225 = llvm.insertelement %211, %224[%24 : i32] : vector<2xi16>
      %226 = llvm.mlir.constant(1 : i32) : i32
      %227 = llvm.insertelement %223, %225[%226 : i32] : vector<2xi16>
      %228 = llvm.bitcast %227 : vector<2xi16> to i32
      rocdl.raw.ptr.buffer.store %228, %200, %71, %24, %24 : i32
      %229 = llvm.udiv %89, %2 : i32
      %230 = llvm.mul %229, %38 : i32
      %231 = llvm.urem %89, %2 : i32
      %232 = llvm.mul %231, %18 : i32
      %233 = llvm.add %230, %232 : i32
      %234 = llvm.urem %233, %38 : i32
      %235 = llvm.udiv %234, %44 : i32
      %236 = llvm.mul %235, %34 : i32
      %237 = llvm.xor %233, %236 : i32
      %238 = llvm.getelementptr %0[%237] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %239 = llvm.load %238 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %240 = llvm.add %89, %60 : i32
      %241 = llvm.udiv %240, %2 : i32
      %242 = llvm.mul %241, %38 : i32
      %243 = llvm.urem %240, %2 : i32
      %244 = llvm.mul %243, %18 : i32
      %245 = llvm.add %242, %244 : i32
      %246 = llvm.urem %245, %38 : i32
      %247 = llvm.udiv %246, %44 : i32
      %248 = llvm.mul %247, %34 : i32
      %249 = llvm.xor %245, %248 : i32
      %250 = llvm.getelementptr %0[%249] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %251 = llvm.load %250 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %252 = llvm.insertelement %239, %224[%24 : i32] : vector<2xi16>
      %253 = llvm.insertelement %251, %252[%226 : i32] : vector<2xi16>
      %254 = llvm.bitcast %253 : vector<2xi16> to i32
      rocdl.raw.ptr.buffer.store %254, %200, %87, %24, %24 : i32
      %255 = llvm.udiv %104, %2 : i32
      %256 = llvm.mul %255, %38 : i32
      %257 = llvm.urem %104, %2 : i32
      %258 = llvm.mul %257, %18 : i32
      %259 = llvm.add %256, %258 : i32
      %260 = llvm.urem %259, %38 : i32
      %261 = llvm.udiv %260, %44 : i32
      %262 = llvm.mul %261, %34 : i32
      %263 = llvm.xor %259, %262 : i32
      %264 = llvm.getelementptr %0[%263] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %265 = llvm.load %264 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %266 = llvm.add %104, %60 : i32
      %267 = llvm.udiv %266, %2 : i32
      %268 = llvm.mul %267, %38 : i32
      %269 = llvm.urem %266, %2 : i32
      %270 = llvm.mul %269, %18 : i32
      %271 = llvm.add %268, %270 : i32
      %272 = llvm.urem %271, %38 : i32
      %273 = llvm.udiv %272, %44 : i32
      %274 = llvm.mul %273, %34 : i32
      %275 = llvm.xor %271, %274 : i32
      %276 = llvm.getelementptr %0[%275] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %277 = llvm.load %276 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %278 = llvm.insertelement %265, %224[%24 : i32] : vector<2xi16>
      %279 = llvm.insertelement %277, %278[%226 : i32] : vector<2xi16>
      %280 = llvm.bitcast %279 : vector<2xi16> to i32
      rocdl.raw.ptr.buffer.store %280, %200, %102, %24, %24 : i32
      %281 = llvm.udiv %120, %2 : i32
      %282 = llvm.mul %281, %38 : i32
      %283 = llvm.urem %120, %2 : i32
      %284 = llvm.mul %283, %18 : i32
      %285 = llvm.add %282, %284 : i32
      %286 = llvm.urem %285, %38 : i32
      %287 = llvm.udiv %286, %44 : i32
      %288 = llvm.mul %287, %34 : i32
      %289 = llvm.xor %285, %288 : i32
      %290 = llvm.getelementptr %0[%289] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %291 = llvm.load %290 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %292 = llvm.add %120, %60 : i32
      %293 = llvm.udiv %292, %2 : i32
      %294 = llvm.mul %293, %38 : i32
      %295 = llvm.urem %292, %2 : i32
      %296 = llvm.mul %295, %18 : i32
      %297 = llvm.add %294, %296 : i32
      %298 = llvm.urem %297, %38 : i32
      %299 = llvm.udiv %298, %44 : i32
      %300 = llvm.mul %299, %34 : i32
      %301 = llvm.xor %297, %300 : i32
      %302 = llvm.getelementptr %0[%301] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %303 = llvm.load %302 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %304 = llvm.insertelement %291, %224[%24 : i32] : vector<2xi16>
      %305 = llvm.insertelement %303, %304[%226 : i32] : vector<2xi16>
      %306 = llvm.bitcast %305 : vector<2xi16> to i32
      rocdl.raw.ptr.buffer.store %306, %200, %118, %24, %24 : i32
      %307 = llvm.udiv %136, %2 : i32
      %308 = llvm.mul %307, %38 : i32
      %309 = llvm.urem %136, %2 : i32
      %310 = llvm.mul %309, %18 : i32
      %311 = llvm.add %308, %310 : i32
      %312 = llvm.urem %311, %38 : i32
      %313 = llvm.udiv %312, %44 : i32
      %314 = llvm.mul %313, %34 : i32
      %315 = llvm.xor %311, %314 : i32
      %316 = llvm.getelementptr %0[%315] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %317 = llvm.load %316 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %318 = llvm.add %136, %60 : i32
      %319 = llvm.udiv %318, %2 : i32
      %320 = llvm.mul %319, %38 : i32
      %321 = llvm.urem %318, %2 : i32
      %322 = llvm.mul %321, %18 : i32
      %323 = llvm.add %320, %322 : i32
      %324 = llvm.urem %323, %38 : i32
      %325 = llvm.udiv %324, %44 : i32
      %326 = llvm.mul %325, %34 : i32
      %327 = llvm.xor %323, %326 : i32
      %328 = llvm.getelementptr %0[%327] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %329 = llvm.load %328 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %330 = llvm.insertelement %317, %224[%24 : i32] : vector<2xi16>
      %331 = llvm.insertelement %329, %330[%226 : i32] : vector<2xi16>
      %332 = llvm.bitcast %331 : vector<2xi16> to i32
      rocdl.raw.ptr.buffer.store %332, %200, %134, %24, %24 : i32
      %333 = llvm.udiv %152, %2 : i32
      %334 = llvm.mul %333, %38 : i32
      %335 = llvm.urem %152, %2 : i32
      %336 = llvm.mul %335, %18 : i32
      %337 = llvm.add %334, %336 : i32
      %338 = llvm.urem %337, %38 : i32
      %339 = llvm.udiv %338, %44 : i32
      %340 = llvm.mul %339, %34 : i32
      %341 = llvm.xor %337, %340 : i32
      %342 = llvm.getelementptr %0[%341] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %343 = llvm.load %342 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %344 = llvm.add %152, %60 : i32
      %345 = llvm.udiv %344, %2 : i32
      %346 = llvm.mul %345, %38 : i32
      %347 = llvm.urem %344, %2 : i32
      %348 = llvm.mul %347, %18 : i32
      %349 = llvm.add %346, %348 : i32
      %350 = llvm.urem %349, %38 : i32
      %351 = llvm.udiv %350, %44 : i32
      %352 = llvm.mul %351, %34 : i32
      %353 = llvm.xor %349, %352 : i32
      %354 = llvm.getelementptr %0[%353] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %355 = llvm.load %354 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %356 = llvm.insertelement %343, %224[%24 : i32] : vector<2xi16>
      %357 = llvm.insertelement %355, %356[%226 : i32] : vector<2xi16>
      %358 = llvm.bitcast %357 : vector<2xi16> to i32
      rocdl.raw.ptr.buffer.store %358, %200, %150, %24, %24 : i32
      %359 = llvm.udiv %168, %2 : i32
      %360 = llvm.mul %359, %38 : i32
      %361 = llvm.urem %168, %2 : i32
      %362 = llvm.mul %361, %18 : i32
      %363 = llvm.add %360, %362 : i32
      %364 = llvm.urem %363, %38 : i32
      %365 = llvm.udiv %364, %44 : i32
      %366 = llvm.mul %365, %34 : i32
      %367 = llvm.xor %363, %366 : i32
      %368 = llvm.getelementptr %0[%367] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %369 = llvm.load %368 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %370 = llvm.add %168, %60 : i32
      %371 = llvm.udiv %370, %2 : i32
      %372 = llvm.mul %371, %38 : i32
      %373 = llvm.urem %370, %2 : i32
      %374 = llvm.mul %373, %18 : i32
      %375 = llvm.add %372, %374 : i32
      %376 = llvm.urem %375, %38 : i32
      %377 = llvm.udiv %376, %44 : i32
      %378 = llvm.mul %377, %34 : i32
      %379 = llvm.xor %375, %378 : i32
      %380 = llvm.getelementptr %0[%379] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %381 = llvm.load %380 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %382 = llvm.insertelement %369, %224[%24 : i32] : vector<2xi16>
      %383 = llvm.insertelement %381, %382[%226 : i32] : vector<2xi16>
      %384 = llvm.bitcast %383 : vector<2xi16> to i32
      rocdl.raw.ptr.buffer.store %384, %200, %166, %24, %24 : i32
      %385 = llvm.udiv %184, %2 : i32
      %386 = llvm.mul %385, %38 : i32
      %387 = llvm.urem %184, %2 : i32
      %388 = llvm.mul %387, %18 : i32
      %389 = llvm.add %386, %388 : i32
      %390 = llvm.urem %389, %38 : i32
      %391 = llvm.udiv %390, %44 : i32
      %392 = llvm.mul %391, %34 : i32
      %393 = llvm.xor %389, %392 : i32
      %394 = llvm.getelementptr %0[%393] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %395 = llvm.load %394 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %396 = llvm.add %184, %60 : i32
      %397 = llvm.udiv %396, %2 : i32
      %398 = llvm.mul %397, %38 : i32
      %399 = llvm.urem %396, %2 : i32
      %400 = llvm.mul %399, %18 : i32
      %401 = llvm.add %398, %400 : i32
      %402 = llvm.urem %401, %38 : i32
      %403 = llvm.udiv %402, %44 : i32
      %404 = llvm.mul %403, %34 : i32
      %405 = llvm.xor %401, %404 : i32
      %406 = llvm.getelementptr %0[%405] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %407 = llvm.load %406 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %408 = llvm.insertelement %395, %224[%24 : i32] : vector<2xi16>
      %409 = llvm.insertelement %407, %408[%226 : i32] : vector<2xi16>
      %410 = llvm.bitcast %409 : vector<2xi16> to i32
      rocdl.raw.ptr.buffer.store %410, %200, %182, %24, %24 : i32
      %411 = llvm.udiv %199, %2 : i32
      %412 = llvm.mul %411, %38 : i32
      %413 = llvm.urem %199, %2 : i32
      %414 = llvm.mul %413, %18 : i32
      %415 = llvm.add %412, %414 : i32
      %416 = llvm.urem %415, %38 : i32
      %417 = llvm.udiv %416, %44 : i32
      %418 = llvm.mul %417, %34 : i32
      %419 = llvm.xor %415, %418 : i32
      %420 = llvm.getelementptr %0[%419] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %421 = llvm.load %420 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %422 = llvm.add %199, %60 : i32
      %423 = llvm.udiv %422, %2 : i32
      %424 = llvm.mul %423, %38 : i32
      %425 = llvm.urem %422, %2 : i32
      %426 = llvm.mul %425, %18 : i32
      %427 = llvm.add %424, %426 : i32
      %428 = llvm.urem %427, %38 : i32
      %429 = llvm.udiv %428, %44 : i32
      %430 = llvm.mul %429, %34 : i32
      %431 = llvm.xor %427, %430 : i32
      %432 = llvm.getelementptr %0[%431] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %433 = llvm.load %432 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %434 = llvm.insertelement %421, %224[%24 : i32] : vector<2xi16>
      %435 = llvm.insertelement %433, %434[%226 : i32] : vector<2xi16>
      %436 = llvm.bitcast %435 : vector<2xi16> to i32
      rocdl.raw.ptr.buffer.store %436, %200, %197, %24, %24 : i32
      llvm.return
    }
    llvm.mlir.global internal @transpose_1_shared() {addr_space = 3 : i32, alignment = 1024 : i64} : !llvm.array<36864 x i8>
    llvm.func @matrix_2(%arg0: !llvm.ptr<1>, %arg1: !llvm.ptr<1>, %arg2: !llvm.ptr<1>) attributes {rocdl.flat_work_group_size = "64,64", rocdl.kernel, rocdl.reqd_work_group_size = array<i32: 64, 1, 1>, tile.traits = {cluster = 1 : i64, dynamic_shared_bytes = 0 : i64, maps = [], shared_bytes = 25088 : i64, starts_early = 0 : i64, threads = 64 : i64, workgroups = 4 : i64}} {
      %0 = llvm.mlir.addressof @matrix_2_shared : !llvm.ptr<3>
      %1 = rocdl.workitem.id.x : i32
      %2 = llvm.mlir.constant(64 : i32) : i32
      %3 = llvm.udiv %1, %2 : i32
      %4 = rocdl.workgroup.id.x : i32
      %5 = llvm.mlir.constant(8 : i32) : i32
      %6 = llvm.urem %4, %5 : i32
      %7 = llvm.mlir.constant(4 : i32) : i32
      %8 = llvm.intr.umin(%6, %7) : (i32, i32) -> i32
      %9 = llvm.udiv %4, %5 : i32
      %10 = llvm.add %8, %9 : i32
      %11 = llvm.mlir.constant(2 : i32) : i32
      %12 = llvm.urem %10, %11 : i32
      %13 = llvm.udiv %10, %11 : i32
      %14 = llvm.sext %12 : i32 to i64
      %15 = llvm.mlir.constant(1024 : i64) : i64
      %16 = llvm.mul %14, %15 : i64
      %17 = llvm.mlir.constant(2 : i64) : i64
      %18 = llvm.mul %16, %17 : i64
      %19 = llvm.getelementptr %arg0[%18] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      %20 = llvm.mlir.constant(-576 : i32) : i32
      %21 = llvm.getelementptr %19[%20] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      %22 = llvm.mlir.constant(60 : i32) : i32
      %23 = llvm.icmp "ult" %1, %22 : i32
      %24 = llvm.mlir.constant(59 : i32) : i32
      %25 = llvm.intr.umin(%1, %24) : (i32, i32) -> i32
      %26 = llvm.urem %25, %11 : i32
      %27 = llvm.udiv %25, %11 : i32
      %28 = llvm.mlir.constant(10 : i32) : i32
      %29 = llvm.urem %27, %28 : i32
      %30 = llvm.udiv %27, %28 : i32
      %31 = llvm.mul %26, %5 : i32
      %32 = llvm.mul %31, %11 : i32
      %33 = llvm.mul %29, %2 : i32
      %34 = llvm.add %32, %33 : i32
      %35 = llvm.mlir.constant(512 : i32) : i32
      %36 = llvm.mul %30, %35 : i32
      %37 = llvm.add %34, %36 : i32
      %38 = llvm.mlir.constant(16 : i32) : i32
      %39 = llvm.mul %30, %38 : i32
      %40 = llvm.add %29, %39 : i32
      %41 = llvm.mul %12, %7 : i32
      %42 = llvm.add %30, %41 : i32
      %43 = llvm.mlir.constant(-1 : i32) : i32
      %44 = llvm.add %42, %43 : i32
      %45 = llvm.mlir.constant(6 : i32) : i32
      %46 = llvm.icmp "ult" %44, %45 : i32
      %47 = llvm.add %29, %43 : i32
      %48 = llvm.icmp "ult" %47, %5 : i32
      %49 = llvm.and %46, %48 : i1
      %50 = llvm.add %42, %11 : i32
      %51 = llvm.icmp "ult" %50, %45 : i32
      %52 = llvm.and %51, %48 : i1
      %53 = llvm.urem %1, %11 : i32
      %54 = llvm.udiv %1, %11 : i32
      %55 = llvm.mul %53, %5 : i32
      %56 = llvm.mul %55, %11 : i32
      %57 = llvm.mul %54, %2 : i32
      %58 = llvm.add %56, %57 : i32
      %59 = llvm.mlir.constant(dense<0.000000e+00> : vector<16xf32>) : vector<16xf32>
      %60 = llvm.urem %13, %11 : i32
      %61 = llvm.mlir.constant(32 : i32) : i32
      %62 = llvm.mul %60, %61 : i32
      %63 = llvm.getelementptr %21[%62] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      %64 = llvm.mlir.constant(0 : i16) : i16
      %65 = llvm.mlir.constant(2147483647 : i64) : i64
      %66 = llvm.mlir.constant(159744 : i32) : i32
      %67 = rocdl.make.buffer.rsrc %63, %64, %65, %66 : <1> to <8>
      %68 = llvm.and %23, %49 : i1
      %69 = llvm.mlir.constant(-2147483648 : i32) : i32
      %70 = llvm.select %68, %37, %69 : i1, i32
      %71 = llvm.mlir.constant(0 : i32) : i32
      %72 = rocdl.raw.ptr.buffer.load %67, %70, %71, %71 : vector<4xi32>
      %73 = llvm.and %23, %52 : i1
      %74 = llvm.select %73, %37, %69 : i1, i32
      %75 = llvm.mlir.constant(1536 : i32) : i32
      %76 = rocdl.raw.ptr.buffer.load %67, %74, %75, %71 : vector<4xi32>
      %77 = llvm.getelementptr %arg1[%62] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      %78 = rocdl.make.buffer.rsrc %77, %64, %65, %66 : <1> to <8>
      %79 = rocdl.raw.ptr.buffer.load %78, %58, %71, %71 : vector<4xi32>
      %80 = llvm.mlir.constant(2048 : i32) : i32
      %81 = rocdl.raw.ptr.buffer.load %78, %58, %80, %71 : vector<4xi32>
      %82 = llvm.mlir.constant(4096 : i32) : i32
      %83 = rocdl.raw.ptr.buffer.load %78, %58, %82, %71 : vector<4xi32>
      %84 = llvm.mlir.constant(6144 : i32) : i32
      %85 = rocdl.raw.ptr.buffer.load %78, %58, %84, %71 : vector<4xi32>
      %86 = llvm.mlir.constant(8192 : i32) : i32
      %87 = rocdl.raw.ptr.buffer.load %78, %58, %86, %71 : vector<4xi32>
      %88 = llvm.mlir.constant(10240 : i32) : i32
      %89 = rocdl.raw.ptr.buffer.load %78, %58, %88, %71 : vector<4xi32>
      %90 = llvm.mlir.constant(12288 : i32) : i32
      %91 = rocdl.raw.ptr.buffer.load %78, %58, %90, %71 : vector<4xi32>
      %92 = llvm.mlir.constant(14336 : i32) : i32
      %93 = rocdl.raw.ptr.buffer.load %78, %58, %92, %71 : vector<4xi32>
      %94 = llvm.mlir.constant(16384 : i32) : i32
      %95 = rocdl.raw.ptr.buffer.load %78, %58, %94, %71 : vector<4xi32>
      %96 = llvm.mlir.constant(1 : i32) : i32
      %97 = llvm.add %60, %96 : i32
      %98 = llvm.icmp "eq" %97, %11 : i32
      %99 = llvm.select %98, %71, %97 : i1, i32
      rocdl.sched.barrier 0
      %100 = llvm.mul %3, %38 : i32
      %101 = llvm.sub %71, %100 : i32
      %102 = llvm.mul %40, %38 : i32
      %103 = llvm.udiv %31, %5 : i32
      %104 = llvm.mlir.constant(1600 : i32) : i32
      %105 = llvm.mul %103, %104 : i32
      %106 = llvm.add %102, %105 : i32
      %107 = llvm.urem %31, %5 : i32
      %108 = llvm.mul %107, %11 : i32
      %109 = llvm.add %106, %108 : i32
      %110 = llvm.mlir.constant(3184 : i32) : i32
      %111 = llvm.add %101, %110 : i32
      %112 = llvm.select %23, %109, %111 : i1, i32
      %113 = llvm.getelementptr %0[%112] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %72, %113 {alignment = 16 : i64} : vector<4xi32>, !llvm.ptr<3>
      %114 = llvm.mlir.constant(768 : i32) : i32
      %115 = llvm.add %109, %114 : i32
      %116 = llvm.select %23, %115, %111 : i1, i32
      %117 = llvm.getelementptr %0[%116] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %76, %117 {alignment = 16 : i64} : vector<4xi32>, !llvm.ptr<3>
      %118 = llvm.mul %54, %38 : i32
      %119 = llvm.udiv %55, %5 : i32
      %120 = llvm.mlir.constant(4672 : i32) : i32
      %121 = llvm.mul %119, %120 : i32
      %122 = llvm.add %118, %121 : i32
      %123 = llvm.urem %55, %5 : i32
      %124 = llvm.mul %123, %11 : i32
      %125 = llvm.add %122, %124 : i32
      %126 = llvm.getelementptr %0[%125] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %127 = llvm.mlir.constant(6400 : i32) : i32
      %128 = llvm.getelementptr %126[%127] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %79, %128 {alignment = 16 : i64} : vector<4xi32>, !llvm.ptr<3>
      %129 = llvm.mlir.constant(6912 : i32) : i32
      %130 = llvm.getelementptr %126[%129] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %81, %130 {alignment = 16 : i64} : vector<4xi32>, !llvm.ptr<3>
      %131 = llvm.mlir.constant(7424 : i32) : i32
      %132 = llvm.getelementptr %126[%131] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %83, %132 {alignment = 16 : i64} : vector<4xi32>, !llvm.ptr<3>
      %133 = llvm.mlir.constant(7936 : i32) : i32
      %134 = llvm.getelementptr %126[%133] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %85, %134 {alignment = 16 : i64} : vector<4xi32>, !llvm.ptr<3>
      %135 = llvm.mlir.constant(8448 : i32) : i32
      %136 = llvm.getelementptr %126[%135] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %87, %136 {alignment = 16 : i64} : vector<4xi32>, !llvm.ptr<3>
      %137 = llvm.mlir.constant(8960 : i32) : i32
      %138 = llvm.getelementptr %126[%137] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %89, %138 {alignment = 16 : i64} : vector<4xi32>, !llvm.ptr<3>
      %139 = llvm.mlir.constant(9472 : i32) : i32
      %140 = llvm.getelementptr %126[%139] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %91, %140 {alignment = 16 : i64} : vector<4xi32>, !llvm.ptr<3>
      %141 = llvm.mlir.constant(9984 : i32) : i32
      %142 = llvm.getelementptr %126[%141] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %93, %142 {alignment = 16 : i64} : vector<4xi32>, !llvm.ptr<3>
      %143 = llvm.mlir.constant(10496 : i32) : i32
      %144 = llvm.getelementptr %126[%143] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %95, %144 {alignment = 16 : i64} : vector<4xi32>, !llvm.ptr<3>
      %145 = llvm.add %99, %96 : i32
      %146 = llvm.icmp "eq" %145, %11 : i32
      llvm.fence syncscope("workgroup") release {llvm.mmra = #mmra_tag}
      rocdl.s.barrier
      llvm.fence syncscope("workgroup") acquire {llvm.mmra = #mmra_tag}
      %147 = llvm.urem %1, %61 : i32
      %148 = llvm.udiv %1, %61 : i32
      %149 = llvm.urem %148, %11 : i32
      %150 = llvm.mul %149, %5 : i32
      %151 = llvm.urem %147, %5 : i32
      %152 = llvm.udiv %147, %5 : i32
      %153 = llvm.mul %152, %38 : i32
      %154 = llvm.add %151, %153 : i32
      %155 = llvm.mul %154, %38 : i32
      %156 = llvm.udiv %150, %5 : i32
      %157 = llvm.mul %156, %104 : i32
      %158 = llvm.add %155, %157 : i32
      %159 = llvm.urem %150, %5 : i32
      %160 = llvm.mul %159, %11 : i32
      %161 = llvm.add %158, %160 : i32
      %162 = llvm.getelementptr %0[%161] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %163 = llvm.load %162 {alignment = 16 : i64} : !llvm.ptr<3> -> vector<4xi32>
      %164 = llvm.mlir.constant(9 : i32) : i32
      %165 = llvm.mul %147, %164 : i32
      %166 = llvm.mul %165, %38 : i32
      %167 = llvm.mul %156, %120 : i32
      %168 = llvm.add %166, %167 : i32
      %169 = llvm.add %168, %160 : i32
      %170 = llvm.getelementptr %0[%169] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %171 = llvm.getelementptr %170[%127] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %172 = llvm.load %171 {alignment = 16 : i64} : !llvm.ptr<3> -> vector<4xi32>
      rocdl.sched.barrier 0
      %173 = llvm.extractelement %163[%71 : i32] : vector<4xi32>
      %174 = llvm.extractelement %163[%96 : i32] : vector<4xi32>
      %175 = llvm.extractelement %163[%11 : i32] : vector<4xi32>
      %176 = llvm.mlir.constant(3 : i32) : i32
      %177 = llvm.extractelement %163[%176 : i32] : vector<4xi32>
      %178 = llvm.extractelement %172[%71 : i32] : vector<4xi32>
      %179 = llvm.extractelement %172[%96 : i32] : vector<4xi32>
      %180 = llvm.extractelement %172[%11 : i32] : vector<4xi32>
      %181 = llvm.extractelement %172[%176 : i32] : vector<4xi32>
      %182 = llvm.mlir.poison : vector<2xi32>
      %183 = llvm.insertelement %173, %182[%71 : i32] : vector<2xi32>
      %184 = llvm.insertelement %174, %183[%96 : i32] : vector<2xi32>
      %185 = llvm.bitcast %184 : vector<2xi32> to vector<4xf16>
      %186 = llvm.insertelement %178, %182[%71 : i32] : vector<2xi32>
      %187 = llvm.insertelement %179, %186[%96 : i32] : vector<2xi32>
      %188 = llvm.bitcast %187 : vector<2xi32> to vector<4xf16>
      %189 = rocdl.mfma.f32.32x32x8f16 %185, %188, %59, %71, %71, %71 : (vector<4xf16>, vector<4xf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
      rocdl.sched.barrier 0
      %190 = llvm.getelementptr %162[%38] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %191 = llvm.load %190 {alignment = 16 : i64} : !llvm.ptr<3> -> vector<4xi32>
      %192 = llvm.mlir.constant(6416 : i32) : i32
      %193 = llvm.getelementptr %170[%192] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %194 = llvm.load %193 {alignment = 16 : i64} : !llvm.ptr<3> -> vector<4xi32>
      rocdl.sched.barrier 0
      %195 = llvm.insertelement %175, %182[%71 : i32] : vector<2xi32>
      %196 = llvm.insertelement %177, %195[%96 : i32] : vector<2xi32>
      %197 = llvm.bitcast %196 : vector<2xi32> to vector<4xf16>
      %198 = llvm.insertelement %180, %182[%71 : i32] : vector<2xi32>
      %199 = llvm.insertelement %181, %198[%96 : i32] : vector<2xi32>
      %200 = llvm.bitcast %199 : vector<2xi32> to vector<4xf16>
      %201 = rocdl.mfma.f32.32x32x8f16 %197, %200, %189, %71, %71, %71 : (vector<4xf16>, vector<4xf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
      rocdl.sched.barrier 0
      rocdl.sched.barrier 0
      %202 = llvm.extractelement %191[%71 : i32] : vector<4xi32>
      %203 = llvm.extractelement %191[%96 : i32] : vector<4xi32>
      %204 = llvm.extractelement %191[%11 : i32] : vector<4xi32>
      %205 = llvm.extractelement %191[%176 : i32] : vector<4xi32>
      %206 = llvm.extractelement %194[%71 : i32] : vector<4xi32>
      %207 = llvm.extractelement %194[%96 : i32] : vector<4xi32>
      %208 = llvm.extractelement %194[%11 : i32] : vector<4xi32>
      %209 = llvm.extractelement %194[%176 : i32] : vector<4xi32>
      %210 = llvm.insertelement %202, %182[%71 : i32] : vector<2xi32>
      %211 = llvm.insertelement %203, %210[%96 : i32] : vector<2xi32>
      %212 = llvm.bitcast %211 : vector<2xi32> to vector<4xf16>
      %213 = llvm.insertelement %206, %182[%71 : i32] : vector<2xi32>
      %214 = llvm.insertelement %207, %213[%96 : i32] : vector<2xi32>
      %215 = llvm.bitcast %214 : vector<2xi32> to vector<4xf16>
      %216 = rocdl.mfma.f32.32x32x8f16 %212, %215, %201, %71, %71, %71 : (vector<4xf16>, vector<4xf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
      rocdl.sched.barrier 0
      %217 = llvm.getelementptr %162[%61] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %218 = llvm.load %217 {alignment = 16 : i64} : !llvm.ptr<3> -> vector<4xi32>
      %219 = llvm.mlir.constant(6432 : i32) : i32
      %220 = llvm.getelementptr %170[%219] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %221 = llvm.load %220 {alignment = 16 : i64} : !llvm.ptr<3> -> vector<4xi32>
      rocdl.sched.barrier 0
      %222 = llvm.insertelement %204, %182[%71 : i32] : vector<2xi32>
      %223 = llvm.insertelement %205, %222[%96 : i32] : vector<2xi32>
      %224 = llvm.bitcast %223 : vector<2xi32> to vector<4xf16>
      %225 = llvm.insertelement %208, %182[%71 : i32] : vector<2xi32>
      %226 = llvm.insertelement %209, %225[%96 : i32] : vector<2xi32>
      %227 = llvm.bitcast %226 : vector<2xi32> to vector<4xf16>
      %228 = rocdl.mfma.f32.32x32x8f16 %224, %227, %216, %71, %71, %71 : (vector<4xf16>, vector<4xf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
      rocdl.sched.barrier 0
      rocdl.sched.barrier 0
      %229 = llvm.extractelement %218[%71 : i32] : vector<4xi32>
      %230 = llvm.extractelement %218[%96 : i32] : vector<4xi32>
      %231 = llvm.extractelement %218[%11 : i32] : vector<4xi32>
      %232 = llvm.extractelement %218[%176 : i32] : vector<4xi32>
      %233 = llvm.extractelement %221[%71 : i32] : vector<4xi32>
      %234 = llvm.extractelement %221[%96 : i32] : vector<4xi32>
      %235 = llvm.extractelement %221[%11 : i32] : vector<4xi32>
      %236 = llvm.extractelement %221[%176 : i32] : vector<4xi32>
      %237 = llvm.insertelement %229, %182[%71 : i32] : vector<2xi32>
      %238 = llvm.insertelement %230, %237[%96 : i32] : vector<2xi32>
      %239 = llvm.bitcast %238 : vector<2xi32> to vector<4xf16>
      %240 = llvm.insertelement %233, %182[%71 : i32] : vector<2xi32>
      %241 = llvm.insertelement %234, %240[%96 : i32] : vector<2xi32>
      %242 = llvm.bitcast %241 : vector<2xi32> to vector<4xf16>
      %243 = rocdl.mfma.f32.32x32x8f16 %239, %242, %228, %71, %71, %71 : (vector<4xf16>, vector<4xf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
      rocdl.sched.barrier 0
      %244 = llvm.mlir.constant(256 : i32) : i32
      %245 = llvm.getelementptr %162[%244] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %246 = llvm.load %245 {alignment = 16 : i64} : !llvm.ptr<3> -> vector<4xi32>
      %247 = llvm.mlir.constant(6448 : i32) : i32
      %248 = llvm.getelementptr %170[%247] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %249 = llvm.load %248 {alignment = 16 : i64} : !llvm.ptr<3> -> vector<4xi32>
      rocdl.sched.barrier 0
      %250 = llvm.insertelement %231, %182[%71 : i32] : vector<2xi32>
      %251 = llvm.insertelement %232, %250[%96 : i32] : vector<2xi32>
      %252 = llvm.bitcast %251 : vector<2xi32> to vector<4xf16>
      %253 = llvm.insertelement %235, %182[%71 : i32] : vector<2xi32>
      %254 = llvm.insertelement %236, %253[%96 : i32] : vector<2xi32>
      %255 = llvm.bitcast %254 : vector<2xi32> to vector<4xf16>
      %256 = rocdl.mfma.f32.32x32x8f16 %252, %255, %243, %71, %71, %71 : (vector<4xf16>, vector<4xf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
      rocdl.sched.barrier 0
      rocdl.sched.barrier 0
      %257 = llvm.extractelement %246[%71 : i32] : vector<4xi32>
      %258 = llvm.extractelement %246[%96 : i32] : vector<4xi32>
      %259 = llvm.extractelement %246[%11 : i32] : vector<4xi32>
      %260 = llvm.extractelement %246[%176 : i32] : vector<4xi32>
      %261 = llvm.extractelement %249[%71 : i32] : vector<4xi32>
      %262 = llvm.extractelement %249[%96 : i32] : vector<4xi32>
      %263 = llvm.extractelement %249[%11 : i32] : vector<4xi32>
      %264 = llvm.extractelement %249[%176 : i32] : vector<4xi32>
      %265 = llvm.insertelement %257, %182[%71 : i32] : vector<2xi32>
      %266 = llvm.insertelement %258, %265[%96 : i32] : vector<2xi32>
      %267 = llvm.bitcast %266 : vector<2xi32> to vector<4xf16>
      %268 = llvm.insertelement %261, %182[%71 : i32] : vector<2xi32>
      %269 = llvm.insertelement %262, %268[%96 : i32] : vector<2xi32>
      %270 = llvm.bitcast %269 : vector<2xi32> to vector<4xf16>
      %271 = rocdl.mfma.f32.32x32x8f16 %267, %270, %256, %71, %71, %71 : (vector<4xf16>, vector<4xf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
      rocdl.sched.barrier 0
      %272 = llvm.mlir.constant(272 : i32) : i32
      %273 = llvm.getelementptr %162[%272] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %274 = llvm.load %273 {alignment = 16 : i64} : !llvm.ptr<3> -> vector<4xi32>
      %275 = llvm.mlir.constant(6464 : i32) : i32
      %276 = llvm.getelementptr %170[%275] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %277 = llvm.load %276 {alignment = 16 : i64} : !llvm.ptr<3> -> vector<4xi32>
      rocdl.sched.barrier 0
      %278 = llvm.insertelement %259, %182[%71 : i32] : vector<2xi32>
      %279 = llvm.insertelement %260, %278[%96 : i32] : vector<2xi32>
      %280 = llvm.bitcast %279 : vector<2xi32> to vector<4xf16>
      %281 = llvm.insertelement %263, %182[%71 : i32] : vector<2xi32>
      %282 = llvm.insertelement %264, %281[%96 : i32] : vector<2xi32>
      %283 = llvm.bitcast %282 : vector<2xi32> to vector<4xf16>
      %284 = rocdl.mfma.f32.32x32x8f16 %280, %283, %271, %71, %71, %71 : (vector<4xf16>, vector<4xf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
      rocdl.sched.barrier 0
      rocdl.sched.barrier 0
      %285 = llvm.extractelement %274[%71 : i32] : vector<4xi32>
      %286 = llvm.extractelement %274[%96 : i32] : vector<4xi32>
      %287 = llvm.extractelement %274[%11 : i32] : vector<4xi32>
      %288 = llvm.extractelement %274[%176 : i32] : vector<4xi32>
      %289 = llvm.extractelement %277[%71 : i32] : vector<4xi32>
      %290 = llvm.extractelement %277[%96 : i32] : vector<4xi32>
      %291 = llvm.extractelement %277[%11 : i32] : vector<4xi32>
      %292 = llvm.extractelement %277[%176 : i32] : vector<4xi32>
      %293 = llvm.insertelement %285, %182[%71 : i32] : vector<2xi32>
      %294 = llvm.insertelement %286, %293[%96 : i32] : vector<2xi32>
      %295 = llvm.bitcast %294 : vector<2xi32> to vector<4xf16>
      %296 = llvm.insertelement %289, %182[%71 : i32] : vector<2xi32>
      %297 = llvm.insertelement %290, %296[%96 : i32] : vector<2xi32>
      %298 = llvm.bitcast %297 : vector<2xi32> to vector<4xf16>
      %299 = rocdl.mfma.f32.32x32x8f16 %295, %298, %284, %71, %71, %71 : (vector<4xf16>, vector<4xf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
      rocdl.sched.barrier 0
      %300 = llvm.mlir.constant(288 : i32) : i32
      %301 = llvm.getelementptr %162[%300] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %302 = llvm.load %301 {alignment = 16 : i64} : !llvm.ptr<3> -> vector<4xi32>
      %303 = llvm.mlir.constant(6480 : i32) : i32
      %304 = llvm.getelementptr %170[%303] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %305 = llvm.load %304 {alignment = 16 : i64} : !llvm.ptr<3> -> vector<4xi32>
      rocdl.sched.barrier 0
      %306 = llvm.insertelement %287, %182[%71 : i32] : vector<2xi32>
      %307 = llvm.insertelement %288, %306[%96 : i32] : vector<2xi32>
      %308 = llvm.bitcast %307 : vector<2xi32> to vector<4xf16>
      %309 = llvm.insertelement %291, %182[%71 : i32] : vector<2xi32>
      %310 = llvm.insertelement %292, %309[%96 : i32] : vector<2xi32>
      %311 = llvm.bitcast %310 : vector<2xi32> to vector<4xf16>
      %312 = rocdl.mfma.f32.32x32x8f16 %308, %311, %299, %71, %71, %71 : (vector<4xf16>, vector<4xf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
      rocdl.sched.barrier 0
      rocdl.sched.barrier 0
      %313 = llvm.extractelement %302[%71 : i32] : vector<4xi32>
      %314 = llvm.extractelement %302[%96 : i32] : vector<4xi32>
      %315 = llvm.extractelement %302[%11 : i32] : vector<4xi32>
      %316 = llvm.extractelement %302[%176 : i32] : vector<4xi32>
      %317 = llvm.extractelement %305[%71 : i32] : vector<4xi32>
      %318 = llvm.extractelement %305[%96 : i32] : vector<4xi32>
      %319 = llvm.extractelement %305[%11 : i32] : vector<4xi32>
      %320 = llvm.extractelement %305[%176 : i32] : vector<4xi32>
      %321 = llvm.insertelement %313, %182[%71 : i32] : vector<2xi32>
      %322 = llvm.insertelement %314, %321[%96 : i32] : vector<2xi32>
      %323 = llvm.bitcast %322 : vector<2xi32> to vector<4xf16>
      %324 = llvm.insertelement %317, %182[%71 : i32] : vector<2xi32>
      %325 = llvm.insertelement %318, %324[%96 : i32] : vector<2xi32>
      %326 = llvm.bitcast %325 : vector<2xi32> to vector<4xf16>
      %327 = rocdl.mfma.f32.32x32x8f16 %323, %326, %312, %71, %71, %71 : (vector<4xf16>, vector<4xf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
      rocdl.sched.barrier 0
      %328 = llvm.getelementptr %162[%35] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %329 = llvm.load %328 {alignment = 16 : i64} : !llvm.ptr<3> -> vector<4xi32>
      %330 = llvm.mlir.constant(6496 : i32) : i32
      %331 = llvm.getelementptr %170[%330] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %332 = llvm.load %331 {alignment = 16 : i64} : !llvm.ptr<3> -> vector<4xi32>
      rocdl.sched.barrier 0
      %333 = llvm.insertelement %315, %182[%71 : i32] : vector<2xi32>
      %334 = llvm.insertelement %316, %333[%96 : i32] : vector<2xi32>
      %335 = llvm.bitcast %334 : vector<2xi32> to vector<4xf16>
      %336 = llvm.insertelement %319, %182[%71 : i32] : vector<2xi32>
      %337 = llvm.insertelement %320, %336[%96 : i32] : vector<2xi32>
      %338 = llvm.bitcast %337 : vector<2xi32> to vector<4xf16>
      %339 = rocdl.mfma.f32.32x32x8f16 %335, %338, %327, %71, %71, %71 : (vector<4xf16>, vector<4xf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
      rocdl.sched.barrier 0
      rocdl.sched.barrier 0
      %340 = llvm.extractelement %329[%71 : i32] : vector<4xi32>
      %341 = llvm.extractelement %329[%96 : i32] : vector<4xi32>
      %342 = llvm.extractelement %329[%11 : i32] : vector<4xi32>
      %343 = llvm.extractelement %329[%176 : i32] : vector<4xi32>
      %344 = llvm.extractelement %332[%71 : i32] : vector<4xi32>
      %345 = llvm.extractelement %332[%96 : i32] : vector<4xi32>
      %346 = llvm.extractelement %332[%11 : i32] : vector<4xi32>
      %347 = llvm.extractelement %332[%176 : i32] : vector<4xi32>
      %348 = llvm.insertelement %340, %182[%71 : i32] : vector<2xi32>
      %349 = llvm.insertelement %341, %348[%96 : i32] : vector<2xi32>
      %350 = llvm.bitcast %349 : vector<2xi32> to vector<4xf16>
      %351 = llvm.insertelement %344, %182[%71 : i32] : vector<2xi32>
      %352 = llvm.insertelement %345, %351[%96 : i32] : vector<2xi32>
      %353 = llvm.bitcast %352 : vector<2xi32> to vector<4xf16>
      %354 = rocdl.mfma.f32.32x32x8f16 %350, %353, %339, %71, %71, %71 : (vector<4xf16>, vector<4xf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
      rocdl.sched.barrier 0
      %355 = llvm.mlir.constant(528 : i32) : i32
      %356 = llvm.getelementptr %162[%355] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %357 = llvm.load %356 {alignment = 16 : i64} : !llvm.ptr<3> -> vector<4xi32>
      %358 = llvm.mlir.constant(6512 : i32) : i32
      %359 = llvm.getelementptr %170[%358] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %360 = llvm.load %359 {alignment = 16 : i64} : !llvm.ptr<3> -> vector<4xi32>
      rocdl.sched.barrier 0
      %361 = llvm.insertelement %342, %182[%71 : i32] : vector<2xi32>
      %362 = llvm.insertelement %343, %361[%96 : i32] : vector<2xi32>
      %363 = llvm.bitcast %362 : vector<2xi32> to vector<4xf16>
      %364 = llvm.insertelement %346, %182[%71 : i32] : vector<2xi32>
      %365 = llvm.insertelement %347, %364[%96 : i32] : vector<2xi32>
      %366 = llvm.bitcast %365 : vector<2xi32> to vector<4xf16>
      %367 = rocdl.mfma.f32.32x32x8f16 %363, %366, %354, %71, %71, %71 : (vector<4xf16>, vector<4xf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
      rocdl.sched.barrier 0
      rocdl.sched.barrier 0
      %368 = llvm.extractelement %357[%71 : i32] : vector<4xi32>
      %369 = llvm.extractelement %357[%96 : i32] : vector<4xi32>
      %370 = llvm.extractelement %357[%11 : i32] : vector<4xi32>
      %371 = llvm.extractelement %357[%176 : i32] : vector<4xi32>
      %372 = llvm.extractelement %360[%71 : i32] : vector<4xi32>
      %373 = llvm.extractelement %360[%96 : i32] : vector<4xi32>
      %374 = llvm.extractelement %360[%11 : i32] : vector<4xi32>
      %375 = llvm.extractelement %360[%176 : i32] : vector<4xi32>
      %376 = llvm.insertelement %368, %182[%71 : i32] : vector<2xi32>
      %377 = llvm.insertelement %369, %376[%96 : i32] : vector<2xi32>
      %378 = llvm.bitcast %377 : vector<2xi32> to vector<4xf16>
      %379 = llvm.insertelement %372, %182[%71 : i32] : vector<2xi32>
      %380 = llvm.insertelement %373, %379[%96 : i32] : vector<2xi32>
      %381 = llvm.bitcast %380 : vector<2xi32> to vector<4xf16>
      %382 = rocdl.mfma.f32.32x32x8f16 %378, %381, %367, %71, %71, %71 : (vector<4xf16>, vector<4xf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
      rocdl.sched.barrier 0
      %383 = llvm.mlir.constant(544 : i32) : i32
      %384 = llvm.getelementptr %162[%383] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %385 = llvm.load %384 {alignment = 16 : i64} : !llvm.ptr<3> -> vector<4xi32>
      %386 = llvm.mlir.constant(6528 : i32) : i32
      %387 = llvm.getelementptr %170[%386] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %388 = llvm.load %387 {alignment = 16 : i64} : !llvm.ptr<3> -> vector<4xi32>
      rocdl.sched.barrier 0
      %389 = llvm.insertelement %370, %182[%71 : i32] : vector<2xi32>
      %390 = llvm.insertelement %371, %389[%96 : i32] : vector<2xi32>
      %391 = llvm.bitcast %390 : vector<2xi32> to vector<4xf16>
      %392 = llvm.insertelement %374, %182[%71 : i32] : vector<2xi32>
      %393 = llvm.insertelement %375, %392[%96 : i32] : vector<2xi32>
      %394 = llvm.bitcast %393 : vector<2xi32> to vector<4xf16>
      %395 = rocdl.mfma.f32.32x32x8f16 %391, %394, %382, %71, %71, %71 : (vector<4xf16>, vector<4xf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
      %396 = llvm.extractelement %385[%71 : i32] : vector<4xi32>
      %397 = llvm.extractelement %385[%96 : i32] : vector<4xi32>
      %398 = llvm.extractelement %385[%11 : i32] : vector<4xi32>
      %399 = llvm.extractelement %385[%176 : i32] : vector<4xi32>
      %400 = llvm.extractelement %388[%71 : i32] : vector<4xi32>
      %401 = llvm.extractelement %388[%96 : i32] : vector<4xi32>
      %402 = llvm.extractelement %388[%11 : i32] : vector<4xi32>
      %403 = llvm.extractelement %388[%176 : i32] : vector<4xi32>
      %404 = llvm.insertelement %396, %182[%71 : i32] : vector<2xi32>
      %405 = llvm.insertelement %397, %404[%96 : i32] : vector<2xi32>
      %406 = llvm.bitcast %405 : vector<2xi32> to vector<4xf16>
      %407 = llvm.insertelement %400, %182[%71 : i32] : vector<2xi32>
      %408 = llvm.insertelement %401, %407[%96 : i32] : vector<2xi32>
      %409 = llvm.bitcast %408 : vector<2xi32> to vector<4xf16>
      %410 = rocdl.mfma.f32.32x32x8f16 %406, %409, %395, %71, %71, %71 : (vector<4xf16>, vector<4xf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
      %411 = llvm.insertelement %398, %182[%71 : i32] : vector<2xi32>
      %412 = llvm.insertelement %399, %411[%96 : i32] : vector<2xi32>
      %413 = llvm.bitcast %412 : vector<2xi32> to vector<4xf16>
      %414 = llvm.insertelement %402, %182[%71 : i32] : vector<2xi32>
      %415 = llvm.insertelement %403, %414[%96 : i32] : vector<2xi32>
      %416 = llvm.bitcast %415 : vector<2xi32> to vector<4xf16>
      %417 = rocdl.mfma.f32.32x32x8f16 %413, %416, %410, %71, %71, %71 : (vector<4xf16>, vector<4xf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
      rocdl.sched.barrier 0
      rocdl.sched.barrier 0
      llvm.fence syncscope("workgroup") release {llvm.mmra = #mmra_tag}
      rocdl.s.barrier
      llvm.fence syncscope("workgroup") acquire {llvm.mmra = #mmra_tag}
      %418 = llvm.mul %149, %7 : i32
      %419 = llvm.extractelement %417[%71 : i32] : vector<16xf32>
      %420 = llvm.extractelement %417[%96 : i32] : vector<16xf32>
      %421 = llvm.extractelement %417[%11 : i32] : vector<16xf32>
      %422 = llvm.extractelement %417[%176 : i32] : vector<16xf32>
      %423 = llvm.extractelement %417[%7 : i32] : vector<16xf32>
      %424 = llvm.mlir.constant(5 : i32) : i32
      %425 = llvm.extractelement %417[%424 : i32] : vector<16xf32>
      %426 = llvm.extractelement %417[%45 : i32] : vector<16xf32>
      %427 = llvm.mlir.constant(7 : i32) : i32
      %428 = llvm.extractelement %417[%427 : i32] : vector<16xf32>
      %429 = llvm.extractelement %417[%5 : i32] : vector<16xf32>
      %430 = llvm.extractelement %417[%164 : i32] : vector<16xf32>
      %431 = llvm.extractelement %417[%28 : i32] : vector<16xf32>
      %432 = llvm.mlir.constant(11 : i32) : i32
      %433 = llvm.extractelement %417[%432 : i32] : vector<16xf32>
      %434 = llvm.mlir.constant(12 : i32) : i32
      %435 = llvm.extractelement %417[%434 : i32] : vector<16xf32>
      %436 = llvm.mlir.constant(13 : i32) : i32
      %437 = llvm.extractelement %417[%436 : i32] : vector<16xf32>
      %438 = llvm.mlir.constant(14 : i32) : i32
      %439 = llvm.extractelement %417[%438 : i32] : vector<16xf32>
      %440 = llvm.mlir.constant(15 : i32) : i32
      %441 = llvm.extractelement %417[%440 : i32] : vector<16xf32>
      %442 = llvm.mlir.poison : vector<4xf32>
      %443 = llvm.insertelement %419, %442[%71 : i32] : vector<4xf32>
      %444 = llvm.insertelement %420, %443[%96 : i32] : vector<4xf32>
      %445 = llvm.insertelement %421, %444[%11 : i32] : vector<4xf32>
      %446 = llvm.insertelement %422, %445[%176 : i32] : vector<4xf32>
      %447 = llvm.bitcast %446 : vector<4xf32> to vector<4xi32>
      %448 = llvm.mul %147, %61 : i32
      %449 = llvm.udiv %418, %5 : i32
      %450 = llvm.mlir.constant(1024 : i32) : i32
      %451 = llvm.mul %449, %450 : i32
      %452 = llvm.add %448, %451 : i32
      %453 = llvm.urem %418, %5 : i32
      %454 = llvm.mul %453, %7 : i32
      %455 = llvm.add %452, %454 : i32
      %456 = llvm.urem %455, %244 : i32
      %457 = llvm.mlir.constant(128 : i32) : i32
      %458 = llvm.udiv %456, %457 : i32
      %459 = llvm.mul %458, %38 : i32
      %460 = llvm.xor %455, %459 : i32
      %461 = llvm.getelementptr %0[%460] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %447, %461 {alignment = 16 : i64} : vector<4xi32>, !llvm.ptr<3>
      %462 = llvm.insertelement %423, %442[%71 : i32] : vector<4xf32>
      %463 = llvm.insertelement %425, %462[%96 : i32] : vector<4xf32>
      %464 = llvm.insertelement %426, %463[%11 : i32] : vector<4xf32>
      %465 = llvm.insertelement %428, %464[%176 : i32] : vector<4xf32>
      %466 = llvm.bitcast %465 : vector<4xf32> to vector<4xi32>
      %467 = llvm.getelementptr %461[%450] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %466, %467 {alignment = 16 : i64} : vector<4xi32>, !llvm.ptr<3>
      %468 = llvm.insertelement %429, %442[%71 : i32] : vector<4xf32>
      %469 = llvm.insertelement %430, %468[%96 : i32] : vector<4xf32>
      %470 = llvm.insertelement %431, %469[%11 : i32] : vector<4xf32>
      %471 = llvm.insertelement %433, %470[%176 : i32] : vector<4xf32>
      %472 = llvm.bitcast %471 : vector<4xf32> to vector<4xi32>
      %473 = llvm.getelementptr %461[%80] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %472, %473 {alignment = 16 : i64} : vector<4xi32>, !llvm.ptr<3>
      %474 = llvm.insertelement %435, %442[%71 : i32] : vector<4xf32>
      %475 = llvm.insertelement %437, %474[%96 : i32] : vector<4xf32>
      %476 = llvm.insertelement %439, %475[%11 : i32] : vector<4xf32>
      %477 = llvm.insertelement %441, %476[%176 : i32] : vector<4xf32>
      %478 = llvm.bitcast %477 : vector<4xf32> to vector<4xi32>
      %479 = llvm.mlir.constant(3072 : i32) : i32
      %480 = llvm.getelementptr %461[%479] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %478, %480 {alignment = 16 : i64} : vector<4xi32>, !llvm.ptr<3>
      llvm.fence syncscope("workgroup") release {llvm.mmra = #mmra_tag}
      rocdl.s.barrier
      llvm.fence syncscope("workgroup") acquire {llvm.mmra = #mmra_tag}
      %481 = llvm.mlir.constant(32 : i64) : i64
      %482 = llvm.mul %14, %481 : i64
      %483 = llvm.sext %13 : i32 to i64
      %484 = llvm.mlir.constant(1536 : i64) : i64
      %485 = llvm.mul %483, %484 : i64
      %486 = llvm.add %482, %485 : i64
      %487 = llvm.mlir.constant(4 : i64) : i64
      %488 = llvm.mul %486, %487 : i64
      %489 = llvm.getelementptr %arg2[%488] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      %490 = llvm.urem %1, %5 : i32
      %491 = llvm.udiv %1, %5 : i32
      %492 = llvm.mul %490, %7 : i32
      %493 = llvm.mul %492, %7 : i32
      %494 = llvm.mlir.constant(192 : i32) : i32
      %495 = llvm.mul %491, %494 : i32
      %496 = llvm.add %493, %495 : i32
      %497 = llvm.mul %12, %61 : i32
      %498 = llvm.add %492, %497 : i32
      %499 = llvm.mlir.constant(48 : i32) : i32
      %500 = llvm.icmp "ult" %498, %499 : i32
      %501 = rocdl.make.buffer.rsrc %489, %64, %65, %66 : <1> to <8>
      %502 = llvm.mul %491, %61 : i32
      %503 = llvm.udiv %492, %5 : i32
      %504 = llvm.mul %503, %450 : i32
      %505 = llvm.add %502, %504 : i32
      %506 = llvm.urem %492, %5 : i32
      %507 = llvm.mul %506, %7 : i32
      %508 = llvm.add %505, %507 : i32
      %509 = llvm.urem %508, %244 : i32
      %510 = llvm.udiv %509, %457 : i32
      %511 = llvm.mul %510, %38 : i32
      %512 = llvm.xor %508, %511 : i32
      %513 = llvm.getelementptr %0[%512] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %514 = llvm.load %513 {alignment = 16 : i64} : !llvm.ptr<3> -> vector<4xi32>
      %515 = llvm.select %500, %496, %69 : i1, i32
      rocdl.raw.ptr.buffer.store %514, %501, %515, %71, %71 : vector<4xi32>
      %516 = llvm.getelementptr %513[%244] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %517 = llvm.load %516 {alignment = 16 : i64} : !llvm.ptr<3> -> vector<4xi32>
      %518 = llvm.add %496, %75 : i32
      %519 = llvm.select %500, %518, %69 : i1, i32
      rocdl.raw.ptr.buffer.store %517, %501, %519, %71, %71 : vector<4xi32>
      %520 = llvm.getelementptr %513[%35] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %521 = llvm.load %520 {alignment = 16 : i64} : !llvm.ptr<3> -> vector<4xi32>
      %522 = llvm.add %496, %479 : i32
      %523 = llvm.select %500, %522, %69 : i1, i32
      rocdl.raw.ptr.buffer.store %521, %501, %523, %71, %71 : vector<4xi32>
      %524 = llvm.getelementptr %513[%114] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %525 = llvm.load %524 {alignment = 16 : i64} : !llvm.ptr<3> -> vector<4xi32>
      %526 = llvm.mlir.constant(4608 : i32) : i32
      %527 = llvm.add %496, %526 : i32
      %528 = llvm.select %500, %527, %69 : i1, i32
      rocdl.raw.ptr.buffer.store %525, %501, %528, %71, %71 : vector<4xi32>
      llvm.return
    }
    llvm.mlir.global internal @matrix_2_shared() {addr_space = 3 : i32, alignment = 1024 : i64} : !llvm.array<25088 x i8>
    llvm.func @direct_3(%arg0: !llvm.ptr<1>, %arg1: !llvm.ptr<1>, %arg2: !llvm.ptr<1>) attributes {passthrough = [["amdgpu-sched-strategy", "max-ilp"]], rocdl.flat_work_group_size = "128,128", rocdl.kernel, rocdl.reqd_work_group_size = array<i32: 128, 1, 1>, tile.traits = {cluster = 1 : i64, dynamic_shared_bytes = 0 : i64, maps = [], shared_bytes = 0 : i64, starts_early = 0 : i64, threads = 128 : i64, workgroups = 12 : i64}} {
      %0 = rocdl.workitem.id.x : i32
      %1 = llvm.mlir.constant(64 : i32) : i32
      %2 = rocdl.workgroup.id.x : i32
      %3 = llvm.mlir.constant(8 : i32) : i32
      %4 = llvm.urem %2, %3 : i32
      %5 = llvm.mlir.constant(4 : i32) : i32
      %6 = llvm.intr.umin(%4, %5) : (i32, i32) -> i32
      %7 = llvm.add %4, %6 : i32
      %8 = llvm.udiv %2, %3 : i32
      %9 = llvm.add %7, %8 : i32
      %10 = llvm.mlir.constant(128 : i32) : i32
      %11 = llvm.mul %9, %10 : i32
      %12 = llvm.add %11, %0 : i32
      %13 = llvm.mlir.constant(48 : i32) : i32
      %14 = llvm.urem %12, %13 : i32
      %15 = llvm.udiv %12, %13 : i32
      %16 = llvm.mlir.constant(0.000000e+00 : f32) : f32
      %17 = llvm.mul %15, %13 : i32
      %18 = llvm.add %14, %17 : i32
      %19 = llvm.sext %18 : i32 to i64
      %20 = llvm.mlir.constant(4 : i64) : i64
      %21 = llvm.mul %19, %20 : i64
      %22 = llvm.getelementptr %arg0[%21] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      %23 = llvm.load %22 {alignment = 4 : i64} : !llvm.ptr<1> -> i32
      %24 = llvm.bitcast %23 : i32 to f32
      %25 = llvm.fadd %16, %24 : f32
      %26 = llvm.mlir.constant(6144 : i32) : i32
      %27 = llvm.getelementptr %22[%26] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      %28 = llvm.load %27 {alignment = 4 : i64} : !llvm.ptr<1> -> i32
      %29 = llvm.bitcast %28 : i32 to f32
      %30 = llvm.fadd %25, %29 : f32
      %31 = llvm.mlir.constant(0.000000e+00 : f16) : f16
      %32 = llvm.sext %15 : i32 to i64
      %33 = llvm.mlir.constant(2 : i64) : i64
      %34 = llvm.mul %32, %33 : i64
      %35 = llvm.getelementptr %arg1[%34] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      %36 = llvm.load %35 {alignment = 2 : i64} : !llvm.ptr<1> -> i16
      %37 = llvm.bitcast %36 : i16 to f16
      %38 = llvm.fpext %37 : f16 to f32
      %39 = llvm.fadd %30, %38 : f32
      %40 = llvm.fptrunc %39 : f32 to f16
      %41 = llvm.mul %19, %33 : i64
      %42 = llvm.getelementptr %arg2[%41] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      %43 = llvm.bitcast %40 : f16 to i16
      llvm.store %43, %42 {alignment = 2 : i64} : i16, !llvm.ptr<1>
      llvm.return
    }
  }
}
