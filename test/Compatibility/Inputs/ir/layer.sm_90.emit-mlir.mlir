module attributes {igemm.source = "module {\0A  func.func @layer(%arg0: tensor<1x32x6x8xf16>, %arg1: tensor<32x32x3x3xf16> {conv.constant}, %arg2: tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> {\0A    %0 = conv.conv2d %arg0, %arg1 padding(1, 1) : tensor<1x32x6x8xf16>, tensor<32x32x3x3xf16> -> tensor<1x32x6x8xf16>\0A    %1 = conv.map (%arg3 = %0 : tensor<1x32x6x8xf16>, %arg4 = %arg2 : tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> {\0A      %2 = arith.addf %arg3, %arg4 : f32\0A      conv.yield %2 : f32\0A    }\0A    return %1 : tensor<1x32x6x8xf16>\0A  }\0A}\0A", igemm.target = "sm_90"} {
  func.func @layer(%arg0: tensor<1x32x6x8xf16>, %arg1: tensor<32x32x3x3xf16> {conv.constant}, %arg2: tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> attributes {igemm.config = "mma=wgmma,m=6x8,n=32,k=1x1x32,prefetch=2,pack=b"} {
    %0 = tile.launch @transpose_0(%arg1) {offset = 0 : i64, prepared} : (tensor<32x32x3x3xf16>) -> tensor<9216xf16>
    %1 = tile.launch @matrix_1(%arg0, %0, %arg2) {output = 0 : i64} : (tensor<1x32x6x8xf16>, tensor<9216xf16>, tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16>
    return %1 : tensor<1x32x6x8xf16>
  }
  gpu.module @kernels {
    llvm.func @transpose_0(%arg0: !llvm.ptr<1>, %arg1: !llvm.ptr<1>) attributes {nvvm.kernel, nvvm.maxntid = array<i32: 128, 1, 1>, tile.traits = {cluster = 1 : i64, dynamic_shared_bytes = 36864 : i64, maps = [], shared_bytes = 36864 : i64, starts_early = 1 : i64, threads = 128 : i64, workgroups = 4 : i64}} {
      %0 = llvm.mlir.addressof @transpose_0_shared : !llvm.ptr<3>
      %1 = nvvm.read.ptx.sreg.tid.x : i32
      %2 = llvm.mlir.constant(32 : i32) : i32
      %3 = llvm.udiv %1, %2 : i32
      %4 = nvvm.read.ptx.sreg.ctaid.x : i32
      llvm.inline_asm has_side_effects "griddepcontrol.wait;\0Agriddepcontrol.launch_dependents;", "~{memory}"  : () -> ()
      %5 = llvm.sext %4 : i32 to i64
      %6 = llvm.mlir.constant(2304 : i64) : i64
      %7 = llvm.mul %5, %6 : i64
      %8 = llvm.mlir.constant(2 : i64) : i64
      %9 = llvm.mul %7, %8 : i64
      %10 = llvm.getelementptr %arg0[%9] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      %11 = llvm.mlir.constant(8 : i32) : i32
      %12 = llvm.mul %1, %11 : i32
      %13 = llvm.mlir.constant(2 : i32) : i32
      %14 = llvm.mul %12, %13 : i32
      %15 = llvm.getelementptr %10[%14] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      %16 = llvm.mlir.constant(dense<0> : vector<4xi32>) : vector<4xi32>
      %17 = llvm.mlir.constant(0 : i32) : i32
      %18 = llvm.mlir.constant(1 : i32) : i32
      %19 = llvm.mlir.constant(3 : i32) : i32
      %20 = llvm.inline_asm has_side_effects "ld.global.v4.b32 {$0, $1, $2, $3}, [$4+0];", "=r,=r,=r,=r,l" %15 : (!llvm.ptr<1>) -> !llvm.struct<(i32, i32, i32, i32)>
      %21 = llvm.extractvalue %20[0] : !llvm.struct<(i32, i32, i32, i32)> 
      %22 = llvm.extractvalue %20[1] : !llvm.struct<(i32, i32, i32, i32)> 
      %23 = llvm.extractvalue %20[2] : !llvm.struct<(i32, i32, i32, i32)> 
      %24 = llvm.extractvalue %20[3] : !llvm.struct<(i32, i32, i32, i32)> 
      %25 = llvm.mlir.poison : vector<4xi32>
      %26 = llvm.insertelement %21, %25[%17 : i32] : vector<4xi32>
      %27 = llvm.insertelement %22, %26[%18 : i32] : vector<4xi32>
      %28 = llvm.insertelement %23, %27[%13 : i32] : vector<4xi32>
      %29 = llvm.insertelement %24, %28[%19 : i32] : vector<4xi32>
      %30 = llvm.inline_asm has_side_effects "ld.global.v4.b32 {$0, $1, $2, $3}, [$4+2048];", "=r,=r,=r,=r,l" %15 : (!llvm.ptr<1>) -> !llvm.struct<(i32, i32, i32, i32)>
      %31 = llvm.extractvalue %30[0] : !llvm.struct<(i32, i32, i32, i32)> 
      %32 = llvm.extractvalue %30[1] : !llvm.struct<(i32, i32, i32, i32)> 
      %33 = llvm.extractvalue %30[2] : !llvm.struct<(i32, i32, i32, i32)> 
      %34 = llvm.extractvalue %30[3] : !llvm.struct<(i32, i32, i32, i32)> 
      %35 = llvm.insertelement %31, %25[%17 : i32] : vector<4xi32>
      %36 = llvm.insertelement %32, %35[%18 : i32] : vector<4xi32>
      %37 = llvm.insertelement %33, %36[%13 : i32] : vector<4xi32>
      %38 = llvm.insertelement %34, %37[%19 : i32] : vector<4xi32>
      %39 = llvm.mlir.constant(256 : i32) : i32
      %40 = llvm.icmp "ult" %12, %39 : i32
      %41 = llvm.extractelement %16[%17 : i32] : vector<4xi32>
      %42 = llvm.extractelement %16[%18 : i32] : vector<4xi32>
      %43 = llvm.extractelement %16[%13 : i32] : vector<4xi32>
      %44 = llvm.extractelement %16[%19 : i32] : vector<4xi32>
      %45 = llvm.inline_asm has_side_effects "@$4 ld.global.v4.b32 {$0, $1, $2, $3}, [$5+4096];", "=r,=r,=r,=r,b,l,0,1,2,3" %40, %15, %41, %42, %43, %44 : (i1, !llvm.ptr<1>, i32, i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
      %46 = llvm.extractvalue %45[0] : !llvm.struct<(i32, i32, i32, i32)> 
      %47 = llvm.extractvalue %45[1] : !llvm.struct<(i32, i32, i32, i32)> 
      %48 = llvm.extractvalue %45[2] : !llvm.struct<(i32, i32, i32, i32)> 
      %49 = llvm.extractvalue %45[3] : !llvm.struct<(i32, i32, i32, i32)> 
      %50 = llvm.insertelement %46, %25[%17 : i32] : vector<4xi32>
      %51 = llvm.insertelement %47, %50[%18 : i32] : vector<4xi32>
      %52 = llvm.insertelement %48, %51[%13 : i32] : vector<4xi32>
      %53 = llvm.insertelement %49, %52[%19 : i32] : vector<4xi32>
      %54 = llvm.mlir.constant(16 : i32) : i32
      %55 = llvm.mul %3, %54 : i32
      %56 = llvm.sub %17, %55 : i32
      %57 = llvm.mlir.constant(64 : i32) : i32
      %58 = llvm.udiv %12, %57 : i32
      %59 = llvm.mlir.constant(1024 : i32) : i32
      %60 = llvm.mul %58, %59 : i32
      %61 = llvm.urem %12, %57 : i32
      %62 = llvm.mul %61, %13 : i32
      %63 = llvm.add %60, %62 : i32
      %64 = llvm.urem %63, %59 : i32
      %65 = llvm.mlir.constant(128 : i32) : i32
      %66 = llvm.udiv %64, %65 : i32
      %67 = llvm.mul %66, %54 : i32
      %68 = llvm.xor %63, %67 : i32
      %69 = llvm.getelementptr %0[%68] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %29, %69 {alignment = 16 : i64} : vector<4xi32>, !llvm.ptr<3>
      %70 = llvm.mlir.constant(16384 : i32) : i32
      %71 = llvm.getelementptr %69[%70] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %38, %71 {alignment = 16 : i64} : vector<4xi32>, !llvm.ptr<3>
      %72 = llvm.mlir.constant(32768 : i32) : i32
      %73 = llvm.add %68, %72 : i32
      %74 = llvm.mlir.constant(36848 : i32) : i32
      %75 = llvm.add %56, %74 : i32
      %76 = llvm.select %40, %73, %75 : i1, i32
      %77 = llvm.getelementptr %0[%76] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      llvm.store %53, %77 {alignment = 16 : i64} : vector<4xi32>, !llvm.ptr<3>
      nvvm.barrier0
      %78 = llvm.getelementptr %arg1[%9] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      %79 = llvm.urem %1, %54 : i32
      %80 = llvm.udiv %1, %54 : i32
      %81 = llvm.mlir.constant(9 : i32) : i32
      %82 = llvm.urem %80, %81 : i32
      %83 = llvm.udiv %80, %81 : i32
      %84 = llvm.mul %79, %13 : i32
      %85 = llvm.mul %84, %13 : i32
      %86 = llvm.mul %84, %81 : i32
      %87 = llvm.mul %82, %57 : i32
      %88 = llvm.add %85, %87 : i32
      %89 = llvm.add %86, %82 : i32
      %90 = llvm.mlir.constant(576 : i32) : i32
      %91 = llvm.mul %83, %90 : i32
      %92 = llvm.add %88, %91 : i32
      %93 = llvm.mlir.constant(288 : i32) : i32
      %94 = llvm.mul %83, %93 : i32
      %95 = llvm.add %89, %94 : i32
      %96 = llvm.add %1, %65 : i32
      %97 = llvm.urem %96, %54 : i32
      %98 = llvm.udiv %96, %54 : i32
      %99 = llvm.urem %98, %81 : i32
      %100 = llvm.udiv %98, %81 : i32
      %101 = llvm.mul %97, %13 : i32
      %102 = llvm.mul %101, %13 : i32
      %103 = llvm.mul %101, %81 : i32
      %104 = llvm.mul %99, %57 : i32
      %105 = llvm.add %102, %104 : i32
      %106 = llvm.add %103, %99 : i32
      %107 = llvm.mul %100, %90 : i32
      %108 = llvm.add %105, %107 : i32
      %109 = llvm.mul %100, %93 : i32
      %110 = llvm.add %106, %109 : i32
      %111 = llvm.add %1, %39 : i32
      %112 = llvm.urem %111, %54 : i32
      %113 = llvm.udiv %111, %54 : i32
      %114 = llvm.urem %113, %81 : i32
      %115 = llvm.udiv %113, %81 : i32
      %116 = llvm.mul %112, %13 : i32
      %117 = llvm.mul %116, %13 : i32
      %118 = llvm.mul %116, %81 : i32
      %119 = llvm.mul %114, %57 : i32
      %120 = llvm.add %117, %119 : i32
      %121 = llvm.add %118, %114 : i32
      %122 = llvm.mul %115, %90 : i32
      %123 = llvm.add %120, %122 : i32
      %124 = llvm.mul %115, %93 : i32
      %125 = llvm.add %121, %124 : i32
      %126 = llvm.mlir.constant(384 : i32) : i32
      %127 = llvm.add %1, %126 : i32
      %128 = llvm.urem %127, %54 : i32
      %129 = llvm.udiv %127, %54 : i32
      %130 = llvm.urem %129, %81 : i32
      %131 = llvm.udiv %129, %81 : i32
      %132 = llvm.mul %128, %13 : i32
      %133 = llvm.mul %132, %13 : i32
      %134 = llvm.mul %132, %81 : i32
      %135 = llvm.mul %130, %57 : i32
      %136 = llvm.add %133, %135 : i32
      %137 = llvm.add %134, %130 : i32
      %138 = llvm.mul %131, %90 : i32
      %139 = llvm.add %136, %138 : i32
      %140 = llvm.mul %131, %93 : i32
      %141 = llvm.add %137, %140 : i32
      %142 = llvm.mlir.constant(512 : i32) : i32
      %143 = llvm.add %1, %142 : i32
      %144 = llvm.urem %143, %54 : i32
      %145 = llvm.udiv %143, %54 : i32
      %146 = llvm.urem %145, %81 : i32
      %147 = llvm.udiv %145, %81 : i32
      %148 = llvm.mul %144, %13 : i32
      %149 = llvm.mul %148, %13 : i32
      %150 = llvm.mul %148, %81 : i32
      %151 = llvm.mul %146, %57 : i32
      %152 = llvm.add %149, %151 : i32
      %153 = llvm.add %150, %146 : i32
      %154 = llvm.mul %147, %90 : i32
      %155 = llvm.add %152, %154 : i32
      %156 = llvm.mul %147, %93 : i32
      %157 = llvm.add %153, %156 : i32
      %158 = llvm.mlir.constant(640 : i32) : i32
      %159 = llvm.add %1, %158 : i32
      %160 = llvm.urem %159, %54 : i32
      %161 = llvm.udiv %159, %54 : i32
      %162 = llvm.urem %161, %81 : i32
      %163 = llvm.udiv %161, %81 : i32
      %164 = llvm.mul %160, %13 : i32
      %165 = llvm.mul %164, %13 : i32
      %166 = llvm.mul %164, %81 : i32
      %167 = llvm.mul %162, %57 : i32
      %168 = llvm.add %165, %167 : i32
      %169 = llvm.add %166, %162 : i32
      %170 = llvm.mul %163, %90 : i32
      %171 = llvm.add %168, %170 : i32
      %172 = llvm.mul %163, %93 : i32
      %173 = llvm.add %169, %172 : i32
      %174 = llvm.mlir.constant(768 : i32) : i32
      %175 = llvm.add %1, %174 : i32
      %176 = llvm.urem %175, %54 : i32
      %177 = llvm.udiv %175, %54 : i32
      %178 = llvm.urem %177, %81 : i32
      %179 = llvm.udiv %177, %81 : i32
      %180 = llvm.mul %176, %13 : i32
      %181 = llvm.mul %180, %13 : i32
      %182 = llvm.mul %180, %81 : i32
      %183 = llvm.mul %178, %57 : i32
      %184 = llvm.add %181, %183 : i32
      %185 = llvm.add %182, %178 : i32
      %186 = llvm.mul %179, %90 : i32
      %187 = llvm.add %184, %186 : i32
      %188 = llvm.mul %179, %93 : i32
      %189 = llvm.add %185, %188 : i32
      %190 = llvm.mlir.constant(896 : i32) : i32
      %191 = llvm.add %1, %190 : i32
      %192 = llvm.urem %191, %54 : i32
      %193 = llvm.udiv %191, %54 : i32
      %194 = llvm.urem %193, %81 : i32
      %195 = llvm.udiv %193, %81 : i32
      %196 = llvm.mul %192, %13 : i32
      %197 = llvm.mul %196, %13 : i32
      %198 = llvm.mul %196, %81 : i32
      %199 = llvm.mul %194, %57 : i32
      %200 = llvm.add %197, %199 : i32
      %201 = llvm.add %198, %194 : i32
      %202 = llvm.mul %195, %90 : i32
      %203 = llvm.add %200, %202 : i32
      %204 = llvm.mul %195, %93 : i32
      %205 = llvm.add %201, %204 : i32
      %206 = llvm.add %1, %59 : i32
      %207 = llvm.urem %206, %54 : i32
      %208 = llvm.udiv %206, %54 : i32
      %209 = llvm.urem %208, %81 : i32
      %210 = llvm.udiv %208, %81 : i32
      %211 = llvm.mul %207, %13 : i32
      %212 = llvm.mul %211, %13 : i32
      %213 = llvm.mul %211, %81 : i32
      %214 = llvm.mul %209, %57 : i32
      %215 = llvm.add %212, %214 : i32
      %216 = llvm.add %213, %209 : i32
      %217 = llvm.mul %210, %90 : i32
      %218 = llvm.add %215, %217 : i32
      %219 = llvm.mul %210, %93 : i32
      %220 = llvm.add %216, %219 : i32
      %221 = llvm.udiv %95, %57 : i32
      %222 = llvm.mul %221, %59 : i32
      %223 = llvm.urem %95, %57 : i32
      %224 = llvm.mul %223, %13 : i32
      %225 = llvm.add %222, %224 : i32
      %226 = llvm.urem %225, %59 : i32
      %227 = llvm.udiv %226, %65 : i32
      %228 = llvm.mul %227, %54 : i32
      %229 = llvm.xor %225, %228 : i32
      %230 = llvm.getelementptr %0[%229] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %231 = llvm.load %230 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %232 = llvm.add %95, %81 : i32
      %233 = llvm.udiv %232, %57 : i32
      %234 = llvm.mul %233, %59 : i32
      %235 = llvm.urem %232, %57 : i32
      %236 = llvm.mul %235, %13 : i32
      %237 = llvm.add %234, %236 : i32
      %238 = llvm.urem %237, %59 : i32
      %239 = llvm.udiv %238, %65 : i32
      %240 = llvm.mul %239, %54 : i32
      %241 = llvm.xor %237, %240 : i32
      %242 = llvm.getelementptr %0[%241] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %243 = llvm.load %242 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %244 = llvm.mlir.poison : vector<2xi16>
      %245 = llvm.insertelement %231, %244[%17 : i32] : vector<2xi16>
      %246 = llvm.insertelement %243, %245[%18 : i32] : vector<2xi16>
      %247 = llvm.bitcast %246 : vector<2xi16> to i32
      %248 = llvm.getelementptr %78[%92] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      llvm.inline_asm has_side_effects "st.global.b32 [$0+0], {$1};", "l,r" %248, %247 : (!llvm.ptr<1>, i32) -> ()
      %249 = llvm.udiv %110, %57 : i32
      %250 = llvm.mul %249, %59 : i32
      %251 = llvm.urem %110, %57 : i32
      %252 = llvm.mul %251, %13 : i32
      %253 = llvm.add %250, %252 : i32
      %254 = llvm.urem %253, %59 : i32
      %255 = llvm.udiv %254, %65 : i32
      %256 = llvm.mul %255, %54 : i32
      %257 = llvm.xor %253, %256 : i32
      %258 = llvm.getelementptr %0[%257] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %259 = llvm.load %258 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %260 = llvm.add %110, %81 : i32
      %261 = llvm.udiv %260, %57 : i32
      %262 = llvm.mul %261, %59 : i32
      %263 = llvm.urem %260, %57 : i32
      %264 = llvm.mul %263, %13 : i32
      %265 = llvm.add %262, %264 : i32
      %266 = llvm.urem %265, %59 : i32
      %267 = llvm.udiv %266, %65 : i32
      %268 = llvm.mul %267, %54 : i32
      %269 = llvm.xor %265, %268 : i32
      %270 = llvm.getelementptr %0[%269] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %271 = llvm.load %270 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %272 = llvm.insertelement %259, %244[%17 : i32] : vector<2xi16>
      %273 = llvm.insertelement %271, %272[%18 : i32] : vector<2xi16>
      %274 = llvm.bitcast %273 : vector<2xi16> to i32
      %275 = llvm.getelementptr %78[%108] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      llvm.inline_asm has_side_effects "st.global.b32 [$0+0], {$1};", "l,r" %275, %274 : (!llvm.ptr<1>, i32) -> ()
      %276 = llvm.udiv %125, %57 : i32
      %277 = llvm.mul %276, %59 : i32
      %278 = llvm.urem %125, %57 : i32
      %279 = llvm.mul %278, %13 : i32
      %280 = llvm.add %277, %279 : i32
      %281 = llvm.urem %280, %59 : i32
      %282 = llvm.udiv %281, %65 : i32
      %283 = llvm.mul %282, %54 : i32
      %284 = llvm.xor %280, %283 : i32
      %285 = llvm.getelementptr %0[%284] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %286 = llvm.load %285 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %287 = llvm.add %125, %81 : i32
      %288 = llvm.udiv %287, %57 : i32
      %289 = llvm.mul %288, %59 : i32
      %290 = llvm.urem %287, %57 : i32
      %291 = llvm.mul %290, %13 : i32
      %292 = llvm.add %289, %291 : i32
      %293 = llvm.urem %292, %59 : i32
      %294 = llvm.udiv %293, %65 : i32
      %295 = llvm.mul %294, %54 : i32
      %296 = llvm.xor %292, %295 : i32
      %297 = llvm.getelementptr %0[%296] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %298 = llvm.load %297 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %299 = llvm.insertelement %286, %244[%17 : i32] : vector<2xi16>
      %300 = llvm.insertelement %298, %299[%18 : i32] : vector<2xi16>
      %301 = llvm.bitcast %300 : vector<2xi16> to i32
      %302 = llvm.getelementptr %78[%123] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      llvm.inline_asm has_side_effects "st.global.b32 [$0+0], {$1};", "l,r" %302, %301 : (!llvm.ptr<1>, i32) -> ()
      %303 = llvm.udiv %141, %57 : i32
      %304 = llvm.mul %303, %59 : i32
      %305 = llvm.urem %141, %57 : i32
      %306 = llvm.mul %305, %13 : i32
      %307 = llvm.add %304, %306 : i32
      %308 = llvm.urem %307, %59 : i32
      %309 = llvm.udiv %308, %65 : i32
      %310 = llvm.mul %309, %54 : i32
      %311 = llvm.xor %307, %310 : i32
      %312 = llvm.getelementptr %0[%311] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %313 = llvm.load %312 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %314 = llvm.add %141, %81 : i32
      %315 = llvm.udiv %314, %57 : i32
      %316 = llvm.mul %315, %59 : i32
      %317 = llvm.urem %314, %57 : i32
      %318 = llvm.mul %317, %13 : i32
      %319 = llvm.add %316, %318 : i32
      %320 = llvm.urem %319, %59 : i32
      %321 = llvm.udiv %320, %65 : i32
      %322 = llvm.mul %321, %54 : i32
      %323 = llvm.xor %319, %322 : i32
      %324 = llvm.getelementptr %0[%323] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %325 = llvm.load %324 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %326 = llvm.insertelement %313, %244[%17 : i32] : vector<2xi16>
      %327 = llvm.insertelement %325, %326[%18 : i32] : vector<2xi16>
      %328 = llvm.bitcast %327 : vector<2xi16> to i32
      %329 = llvm.getelementptr %78[%139] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      llvm.inline_asm has_side_effects "st.global.b32 [$0+0], {$1};", "l,r" %329, %328 : (!llvm.ptr<1>, i32) -> ()
      %330 = llvm.udiv %157, %57 : i32
      %331 = llvm.mul %330, %59 : i32
      %332 = llvm.urem %157, %57 : i32
      %333 = llvm.mul %332, %13 : i32
      %334 = llvm.add %331, %333 : i32
      %335 = llvm.urem %334, %59 : i32
      %336 = llvm.udiv %335, %65 : i32
      %337 = llvm.mul %336, %54 : i32
      %338 = llvm.xor %334, %337 : i32
      %339 = llvm.getelementptr %0[%338] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %340 = llvm.load %339 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %341 = llvm.add %157, %81 : i32
      %342 = llvm.udiv %341, %57 : i32
      %343 = llvm.mul %342, %59 : i32
      %344 = llvm.urem %341, %57 : i32
      %345 = llvm.mul %344, %13 : i32
      %346 = llvm.add %343, %345 : i32
      %347 = llvm.urem %346, %59 : i32
      %348 = llvm.udiv %347, %65 : i32
      %349 = llvm.mul %348, %54 : i32
      %350 = llvm.xor %346, %349 : i32
      %351 = llvm.getelementptr %0[%350] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %352 = llvm.load %351 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %353 = llvm.insertelement %340, %244[%17 : i32] : vector<2xi16>
      %354 = llvm.insertelement %352, %353[%18 : i32] : vector<2xi16>
      %355 = llvm.bitcast %354 : vector<2xi16> to i32
      %356 = llvm.getelementptr %78[%155] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      llvm.inline_asm has_side_effects "st.global.b32 [$0+0], {$1};", "l,r" %356, %355 : (!llvm.ptr<1>, i32) -> ()
      %357 = llvm.udiv %173, %57 : i32
      %358 = llvm.mul %357, %59 : i32
      %359 = llvm.urem %173, %57 : i32
      %360 = llvm.mul %359, %13 : i32
      %361 = llvm.add %358, %360 : i32
      %362 = llvm.urem %361, %59 : i32
      %363 = llvm.udiv %362, %65 : i32
      %364 = llvm.mul %363, %54 : i32
      %365 = llvm.xor %361, %364 : i32
      %366 = llvm.getelementptr %0[%365] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %367 = llvm.load %366 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %368 = llvm.add %173, %81 : i32
      %369 = llvm.udiv %368, %57 : i32
      %370 = llvm.mul %369, %59 : i32
      %371 = llvm.urem %368, %57 : i32
      %372 = llvm.mul %371, %13 : i32
      %373 = llvm.add %370, %372 : i32
      %374 = llvm.urem %373, %59 : i32
      %375 = llvm.udiv %374, %65 : i32
      %376 = llvm.mul %375, %54 : i32
      %377 = llvm.xor %373, %376 : i32
      %378 = llvm.getelementptr %0[%377] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %379 = llvm.load %378 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %380 = llvm.insertelement %367, %244[%17 : i32] : vector<2xi16>
      %381 = llvm.insertelement %379, %380[%18 : i32] : vector<2xi16>
      %382 = llvm.bitcast %381 : vector<2xi16> to i32
      %383 = llvm.getelementptr %78[%171] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      llvm.inline_asm has_side_effects "st.global.b32 [$0+0], {$1};", "l,r" %383, %382 : (!llvm.ptr<1>, i32) -> ()
      %384 = llvm.udiv %189, %57 : i32
      %385 = llvm.mul %384, %59 : i32
      %386 = llvm.urem %189, %57 : i32
      %387 = llvm.mul %386, %13 : i32
      %388 = llvm.add %385, %387 : i32
      %389 = llvm.urem %388, %59 : i32
      %390 = llvm.udiv %389, %65 : i32
      %391 = llvm.mul %390, %54 : i32
      %392 = llvm.xor %388, %391 : i32
      %393 = llvm.getelementptr %0[%392] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %394 = llvm.load %393 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %395 = llvm.add %189, %81 : i32
      %396 = llvm.udiv %395, %57 : i32
      %397 = llvm.mul %396, %59 : i32
      %398 = llvm.urem %395, %57 : i32
      %399 = llvm.mul %398, %13 : i32
      %400 = llvm.add %397, %399 : i32
      %401 = llvm.urem %400, %59 : i32
      %402 = llvm.udiv %401, %65 : i32
      %403 = llvm.mul %402, %54 : i32
      %404 = llvm.xor %400, %403 : i32
      %405 = llvm.getelementptr %0[%404] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %406 = llvm.load %405 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %407 = llvm.insertelement %394, %244[%17 : i32] : vector<2xi16>
      %408 = llvm.insertelement %406, %407[%18 : i32] : vector<2xi16>
      %409 = llvm.bitcast %408 : vector<2xi16> to i32
      %410 = llvm.getelementptr %78[%187] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      llvm.inline_asm has_side_effects "st.global.b32 [$0+0], {$1};", "l,r" %410, %409 : (!llvm.ptr<1>, i32) -> ()
      %411 = llvm.udiv %205, %57 : i32
      %412 = llvm.mul %411, %59 : i32
      %413 = llvm.urem %205, %57 : i32
      %414 = llvm.mul %413, %13 : i32
      %415 = llvm.add %412, %414 : i32
      %416 = llvm.urem %415, %59 : i32
      %417 = llvm.udiv %416, %65 : i32
      %418 = llvm.mul %417, %54 : i32
      %419 = llvm.xor %415, %418 : i32
      %420 = llvm.getelementptr %0[%419] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %421 = llvm.load %420 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %422 = llvm.add %205, %81 : i32
      %423 = llvm.udiv %422, %57 : i32
      %424 = llvm.mul %423, %59 : i32
      %425 = llvm.urem %422, %57 : i32
      %426 = llvm.mul %425, %13 : i32
      %427 = llvm.add %424, %426 : i32
      %428 = llvm.urem %427, %59 : i32
      %429 = llvm.udiv %428, %65 : i32
      %430 = llvm.mul %429, %54 : i32
      %431 = llvm.xor %427, %430 : i32
      %432 = llvm.getelementptr %0[%431] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %433 = llvm.load %432 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %434 = llvm.insertelement %421, %244[%17 : i32] : vector<2xi16>
      %435 = llvm.insertelement %433, %434[%18 : i32] : vector<2xi16>
      %436 = llvm.bitcast %435 : vector<2xi16> to i32
      %437 = llvm.getelementptr %78[%203] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      llvm.inline_asm has_side_effects "st.global.b32 [$0+0], {$1};", "l,r" %437, %436 : (!llvm.ptr<1>, i32) -> ()
      %438 = llvm.udiv %220, %57 : i32
      %439 = llvm.mul %438, %59 : i32
      %440 = llvm.urem %220, %57 : i32
      %441 = llvm.mul %440, %13 : i32
      %442 = llvm.add %439, %441 : i32
      %443 = llvm.urem %442, %59 : i32
      %444 = llvm.udiv %443, %65 : i32
      %445 = llvm.mul %444, %54 : i32
      %446 = llvm.xor %442, %445 : i32
      %447 = llvm.getelementptr %0[%446] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %448 = llvm.load %447 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %449 = llvm.add %220, %81 : i32
      %450 = llvm.udiv %449, %57 : i32
      %451 = llvm.mul %450, %59 : i32
      %452 = llvm.urem %449, %57 : i32
      %453 = llvm.mul %452, %13 : i32
      %454 = llvm.add %451, %453 : i32
      %455 = llvm.urem %454, %59 : i32
      %456 = llvm.udiv %455, %65 : i32
      %457 = llvm.mul %456, %54 : i32
      %458 = llvm.xor %454, %457 : i32
      %459 = llvm.getelementptr %0[%458] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %460 = llvm.load %459 {alignment = 2 : i64} : !llvm.ptr<3> -> i16
      %461 = llvm.insertelement %448, %244[%17 : i32] : vector<2xi16>
      %462 = llvm.insertelement %460, %461[%18 : i32] : vector<2xi16>
      %463 = llvm.bitcast %462 : vector<2xi16> to i32
      %464 = llvm.getelementptr %78[%218] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      llvm.inline_asm has_side_effects "st.global.b32 [$0+0], {$1};", "l,r" %464, %463 : (!llvm.ptr<1>, i32) -> ()
      llvm.return
    }
    llvm.mlir.global external @transpose_0_shared() {addr_space = 3 : i32, alignment = 1024 : i64} : !llvm.array<0 x i8>
    llvm.func @matrix_1(%arg0: !llvm.ptr<1>, %arg1: !llvm.ptr<1>, %arg2: !llvm.ptr<1>, %arg3: !llvm.ptr<1>, %arg4: !llvm.ptr {llvm.align = 64 : i64, llvm.byval = !llvm.array<128 x i8>, nvvm.grid_constant}) attributes {nvvm.kernel, nvvm.maxntid = array<i32: 256, 1, 1>, tile.traits = {cluster = 1 : i64, dynamic_shared_bytes = 16928 : i64, maps = [{box = array<i64: 32, 32, 1, 1>, byte_strides = array<i64: 576, 192, 64>, element_bytes = 2 : i64, pointer = 1 : i64, sizes = array<i64: 32, 32, 3, 3>, swizzle_bytes = 64 : i64, traversal_strides = array<i64: 1, 1, 1, 1>}], shared_bytes = 16928 : i64, starts_early = 1 : i64, threads = 256 : i64, workgroups = 1 : i64}} {
      %0 = llvm.mlir.addressof @matrix_1_shared : !llvm.ptr<3>
      %1 = nvvm.read.ptx.sreg.tid.x : i32
      %2 = llvm.mlir.constant(32 : i32) : i32
      %3 = llvm.udiv %1, %2 : i32
      %4 = llvm.mlir.constant(-1 : i32) : i32
      %5 = llvm.mlir.constant(0 : i32) : i32
      %6 = llvm.mlir.constant(31 : i32) : i32
      %7 = llvm.call_intrinsic "llvm.nvvm.shfl.sync.idx.i32"(%4, %3, %5, %6) : (i32, i32, i32, i32) -> i32
      %8 = llvm.and %7, %6 : i32
      %9 = llvm.icmp "eq" %8, %5 : i32
      llvm.cond_br %9, ^bb1, ^bb4
    ^bb1:  // pred: ^bb0
      %10 = llvm.inline_asm has_side_effects "elect.sync _|$0, -1;", "=b,~{memory}"  : () -> i1
      llvm.cond_br %10, ^bb2, ^bb3
    ^bb2:  // pred: ^bb1
      llvm.inline_asm has_side_effects "prefetch.tensormap [$0];", "l,~{memory}" %arg4 : (!llvm.ptr) -> ()
      llvm.br ^bb3
    ^bb3:  // 2 preds: ^bb1, ^bb2
      llvm.br ^bb4
    ^bb4:  // 2 preds: ^bb0, ^bb3
      %11 = llvm.mlir.constant(2 : i32) : i32
      %12 = llvm.icmp "ult" %1, %11 : i32
      llvm.cond_br %12, ^bb5, ^bb6
    ^bb5:  // pred: ^bb4
      %13 = llvm.mlir.constant(8 : i32) : i32
      %14 = llvm.mul %1, %13 : i32
      %15 = llvm.ptrtoint %0 : !llvm.ptr<3> to i32
      %16 = llvm.add %15, %14 : i32
      llvm.inline_asm has_side_effects "mbarrier.init.shared::cta.b64 [$0+16896], 129;", "r,~{memory}" %16 : (i32) -> ()
      llvm.inline_asm has_side_effects "fence.mbarrier_init.release.cluster;", "~{memory}"  : () -> ()
      llvm.br ^bb6
    ^bb6:  // 2 preds: ^bb4, ^bb5
      llvm.cond_br %12, ^bb7, ^bb8
    ^bb7:  // pred: ^bb6
      %17 = llvm.mlir.constant(8 : i32) : i32
      %18 = llvm.mul %1, %17 : i32
      %19 = llvm.ptrtoint %0 : !llvm.ptr<3> to i32
      %20 = llvm.add %19, %18 : i32
      llvm.inline_asm has_side_effects "mbarrier.init.shared::cta.b64 [$0+16912], 4;", "r,~{memory}" %20 : (i32) -> ()
      llvm.inline_asm has_side_effects "fence.mbarrier_init.release.cluster;", "~{memory}"  : () -> ()
      llvm.br ^bb8
    ^bb8:  // 2 preds: ^bb6, ^bb7
      nvvm.barrier0
      llvm.inline_asm has_side_effects "griddepcontrol.wait;\0Agriddepcontrol.launch_dependents;", "~{memory}"  : () -> ()
      %21 = nvvm.read.ptx.sreg.ctaid.x : i32
      %22 = llvm.mul %8, %2 : i32
      %23 = llvm.mlir.constant(128 : i32) : i32
      %24 = llvm.icmp "ult" %22, %23 : i32
      llvm.cond_br %24, ^bb9, ^bb13
    ^bb9:  // pred: ^bb8
      %25 = llvm.urem %1, %23 : i32
      %26 = llvm.urem %22, %23 : i32
      %27 = llvm.mlir.constant(0.000000e+00 : f32) : f32
      %28 = llvm.mlir.constant(9 : i32) : i32
      %29 = llvm.mlir.constant(1 : i32) : i32
      llvm.br ^bb10(%5, %27, %27, %27, %27, %27, %27, %27, %27, %27, %27, %27, %27, %27, %27, %27, %27, %5, %5 : i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, i32, i32)
    ^bb10(%30: i32, %31: f32, %32: f32, %33: f32, %34: f32, %35: f32, %36: f32, %37: f32, %38: f32, %39: f32, %40: f32, %41: f32, %42: f32, %43: f32, %44: f32, %45: f32, %46: f32, %47: i32, %48: i32):  // 2 preds: ^bb9, ^bb11
      %49 = llvm.icmp "slt" %30, %28 : i32
      llvm.cond_br %49, ^bb11, ^bb12
    ^bb11:  // pred: ^bb10
      %50 = llvm.icmp "ult" %47, %11 : i32
      %51 = llvm.mlir.constant(-2 : i32) : i32
      %52 = llvm.add %47, %51 : i32
      %53 = llvm.select %50, %47, %52 : i1, i32
      %54 = llvm.select %50, %5, %29 : i1, i32
      %55 = llvm.mlir.constant(8 : i32) : i32
      %56 = llvm.mul %53, %55 : i32
      %57 = llvm.ptrtoint %0 : !llvm.ptr<3> to i32
      %58 = llvm.add %57, %56 : i32
      llvm.inline_asm has_side_effects "{\0A.reg .pred done;\0Aagain:\0Ambarrier.try_wait.parity.shared::cta.b64 done, [$0+16896], $1;\0A@!done bra again;\0A}", "r,r,~{memory}" %58, %54 : (i32, i32) -> ()
      llvm.inline_asm has_side_effects "wgmma.fence.sync.aligned;", "~{memory}"  : () -> ()
      %59 = llvm.mlir.constant(4096 : i32) : i32
      %60 = llvm.mul %53, %59 : i32
      %61 = llvm.add %57, %60 : i32
      %62 = llvm.mlir.constant(262143 : i32) : i32
      %63 = llvm.and %61, %62 : i32
      %64 = llvm.mlir.constant(16 : i32) : i32
      %65 = llvm.udiv %63, %64 : i32
      %66 = llvm.mlir.constant(2048 : i32) : i32
      %67 = llvm.mul %53, %66 : i32
      %68 = llvm.add %57, %67 : i32
      %69 = llvm.and %68, %62 : i32
      %70 = llvm.udiv %69, %64 : i32
      %71 = llvm.inline_asm has_side_effects "{\0A.reg .b32 low;\0A.reg .b64 a, b;\0Aadd.s32 low, $16, 65536;\0Amov.b64 a, {low, -2147483616};\0Aadd.s32 low, $17, 66048;\0Amov.b64 b, {low, -2147483616};\0Awgmma.mma_async.sync.aligned.m64n32k16.f32.f16.f16 {$0, $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15}, a, b, 1, 1, 1, 0, 0;\0A}", "=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,r,r,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15" %65, %70, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46 : (i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)>
      %72 = llvm.extractvalue %71[0] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %73 = llvm.extractvalue %71[1] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %74 = llvm.extractvalue %71[2] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %75 = llvm.extractvalue %71[3] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %76 = llvm.extractvalue %71[4] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %77 = llvm.extractvalue %71[5] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %78 = llvm.extractvalue %71[6] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %79 = llvm.extractvalue %71[7] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %80 = llvm.extractvalue %71[8] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %81 = llvm.extractvalue %71[9] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %82 = llvm.extractvalue %71[10] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %83 = llvm.extractvalue %71[11] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %84 = llvm.extractvalue %71[12] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %85 = llvm.extractvalue %71[13] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %86 = llvm.extractvalue %71[14] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %87 = llvm.extractvalue %71[15] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %88 = llvm.inline_asm has_side_effects "{\0A.reg .b32 low;\0A.reg .b64 a, b;\0Aadd.s32 low, $16, 65538;\0Amov.b64 a, {low, -2147483616};\0Aadd.s32 low, $17, 66050;\0Amov.b64 b, {low, -2147483616};\0Awgmma.mma_async.sync.aligned.m64n32k16.f32.f16.f16 {$0, $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15}, a, b, 1, 1, 1, 0, 0;\0A}", "=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,r,r,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15" %65, %70, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87 : (i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)>
      %89 = llvm.extractvalue %88[0] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %90 = llvm.extractvalue %88[1] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %91 = llvm.extractvalue %88[2] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %92 = llvm.extractvalue %88[3] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %93 = llvm.extractvalue %88[4] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %94 = llvm.extractvalue %88[5] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %95 = llvm.extractvalue %88[6] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %96 = llvm.extractvalue %88[7] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %97 = llvm.extractvalue %88[8] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %98 = llvm.extractvalue %88[9] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %99 = llvm.extractvalue %88[10] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %100 = llvm.extractvalue %88[11] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %101 = llvm.extractvalue %88[12] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %102 = llvm.extractvalue %88[13] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %103 = llvm.extractvalue %88[14] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %104 = llvm.extractvalue %88[15] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      llvm.inline_asm has_side_effects "wgmma.commit_group.sync.aligned;", "~{memory}"  : () -> ()
      llvm.inline_asm has_side_effects "wgmma.wait_group.sync.aligned 1;", "~{memory}"  : () -> ()
      %105 = llvm.icmp "ult" %5, %30 : i32
      %106 = llvm.mul %48, %55 : i32
      %107 = llvm.urem %1, %2 : i32
      %108 = llvm.icmp "eq" %107, %5 : i32
      %109 = llvm.and %105, %108 : i1
      %110 = llvm.add %57, %106 : i32
      llvm.inline_asm has_side_effects "@$0 mbarrier.arrive.shared::cta.b64 _, [$1+16912];", "b,r,~{memory}" %109, %110 : (i1, i32) -> ()
      %111 = llvm.mlir.constant(3 : i32) : i32
      %112 = llvm.icmp "eq" %47, %111 : i32
      %113 = llvm.add %47, %29 : i32
      %114 = llvm.select %112, %5, %113 : i1, i32
      %115 = llvm.add %30, %29 : i32
      llvm.br ^bb10(%115, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %114, %53 : i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, i32, i32)
    ^bb12:  // pred: ^bb10
      %116 = llvm.inline_asm has_side_effects "wgmma.wait_group.sync.aligned 0;", "=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,~{memory}" %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46 : (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)>
      %117 = llvm.extractvalue %116[0] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %118 = llvm.extractvalue %116[1] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %119 = llvm.extractvalue %116[2] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %120 = llvm.extractvalue %116[3] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %121 = llvm.extractvalue %116[4] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %122 = llvm.extractvalue %116[5] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %123 = llvm.extractvalue %116[6] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %124 = llvm.extractvalue %116[7] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %125 = llvm.extractvalue %116[8] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %126 = llvm.extractvalue %116[9] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %127 = llvm.extractvalue %116[10] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %128 = llvm.extractvalue %116[11] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %129 = llvm.extractvalue %116[12] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %130 = llvm.extractvalue %116[13] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %131 = llvm.extractvalue %116[14] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %132 = llvm.extractvalue %116[15] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)> 
      %133 = llvm.mlir.constant(8 : i32) : i32
      %134 = llvm.mul %48, %133 : i32
      %135 = llvm.urem %1, %2 : i32
      %136 = llvm.icmp "eq" %135, %5 : i32
      %137 = llvm.ptrtoint %0 : !llvm.ptr<3> to i32
      %138 = llvm.add %137, %134 : i32
      llvm.inline_asm has_side_effects "@$0 mbarrier.arrive.shared::cta.b64 _, [$1+16912];", "b,r,~{memory}" %136, %138 : (i1, i32) -> ()
      llvm.inline_asm has_side_effects "bar.sync $0, 128;", "r,~{memory}" %29 : (i32) -> ()
      %139 = llvm.inline_asm has_side_effects "shfl.sync.bfly.b32 $0, $1, 0, 31, -1;", "=r,r" %25 : (i32) -> i32
      %140 = llvm.mlir.constant(1023 : i32) : i32
      %141 = llvm.and %139, %140 : i32
      %142 = llvm.mlir.constant(4 : i32) : i32
      %143 = llvm.urem %141, %142 : i32
      %144 = llvm.mul %143, %11 : i32
      %145 = llvm.udiv %141, %142 : i32
      %146 = llvm.urem %145, %133 : i32
      %147 = llvm.udiv %145, %133 : i32
      %148 = llvm.urem %147, %142 : i32
      %149 = llvm.mlir.constant(16 : i32) : i32
      %150 = llvm.mul %148, %149 : i32
      %151 = llvm.sext %144 : i32 to i64
      %152 = llvm.mlir.constant(2 : i64) : i64
      %153 = llvm.mul %151, %152 : i64
      %154 = llvm.getelementptr %arg2[%153] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      %155 = llvm.inline_asm has_side_effects "ld.global.b32 {$0}, [$1+0];", "=r,l" %154 : (!llvm.ptr<1>) -> i32
      %156 = llvm.bitcast %155 : i32 to vector<2xf16>
      %157 = llvm.extractelement %156[%5 : i32] : vector<2xf16>
      %158 = llvm.extractelement %156[%29 : i32] : vector<2xf16>
      %159 = llvm.fpext %157 : f16 to f32
      %160 = llvm.fadd %117, %159 : f32
      %161 = llvm.fptrunc %160 : f32 to f16
      %162 = llvm.fpext %158 : f16 to f32
      %163 = llvm.fadd %118, %162 : f32
      %164 = llvm.fptrunc %163 : f32 to f16
      %165 = llvm.mlir.poison : vector<2xf16>
      %166 = llvm.insertelement %161, %165[%5 : i32] : vector<2xf16>
      %167 = llvm.insertelement %164, %166[%29 : i32] : vector<2xf16>
      %168 = llvm.bitcast %167 : vector<2xf16> to i32
      %169 = llvm.fadd %119, %159 : f32
      %170 = llvm.fptrunc %169 : f32 to f16
      %171 = llvm.fadd %120, %162 : f32
      %172 = llvm.fptrunc %171 : f32 to f16
      %173 = llvm.insertelement %170, %165[%5 : i32] : vector<2xf16>
      %174 = llvm.insertelement %172, %173[%29 : i32] : vector<2xf16>
      %175 = llvm.bitcast %174 : vector<2xf16> to i32
      %176 = llvm.inline_asm has_side_effects "ld.global.b32 {$0}, [$1+16];", "=r,l" %154 : (!llvm.ptr<1>) -> i32
      %177 = llvm.bitcast %176 : i32 to vector<2xf16>
      %178 = llvm.extractelement %177[%5 : i32] : vector<2xf16>
      %179 = llvm.extractelement %177[%29 : i32] : vector<2xf16>
      %180 = llvm.fpext %178 : f16 to f32
      %181 = llvm.fadd %121, %180 : f32
      %182 = llvm.fptrunc %181 : f32 to f16
      %183 = llvm.fpext %179 : f16 to f32
      %184 = llvm.fadd %122, %183 : f32
      %185 = llvm.fptrunc %184 : f32 to f16
      %186 = llvm.insertelement %182, %165[%5 : i32] : vector<2xf16>
      %187 = llvm.insertelement %185, %186[%29 : i32] : vector<2xf16>
      %188 = llvm.bitcast %187 : vector<2xf16> to i32
      %189 = llvm.fadd %123, %180 : f32
      %190 = llvm.fptrunc %189 : f32 to f16
      %191 = llvm.fadd %124, %183 : f32
      %192 = llvm.fptrunc %191 : f32 to f16
      %193 = llvm.insertelement %190, %165[%5 : i32] : vector<2xf16>
      %194 = llvm.insertelement %192, %193[%29 : i32] : vector<2xf16>
      %195 = llvm.bitcast %194 : vector<2xf16> to i32
      %196 = llvm.udiv %141, %2 : i32
      %197 = llvm.urem %196, %142 : i32
      %198 = llvm.mul %197, %149 : i32
      %199 = llvm.udiv %141, %133 : i32
      %200 = llvm.urem %199, %11 : i32
      %201 = llvm.mul %200, %133 : i32
      %202 = llvm.add %198, %201 : i32
      %203 = llvm.udiv %141, %149 : i32
      %204 = llvm.urem %203, %11 : i32
      %205 = llvm.mul %204, %133 : i32
      %206 = llvm.urem %141, %133 : i32
      %207 = llvm.add %205, %206 : i32
      %208 = llvm.mlir.constant(144 : i32) : i32
      %209 = llvm.mul %207, %208 : i32
      %210 = llvm.mul %202, %11 : i32
      %211 = llvm.add %209, %210 : i32
      %212 = llvm.add %137, %211 : i32
      llvm.inline_asm has_side_effects "stmatrix.sync.aligned.m8n8.x4.trans.shared.b16 [$0+12288], {$1, $2, $3, $4};", "r,r,r,r,r" %212, %168, %175, %188, %195 : (i32, i32, i32, i32, i32) -> ()
      %213 = llvm.inline_asm has_side_effects "ld.global.b32 {$0}, [$1+32];", "=r,l" %154 : (!llvm.ptr<1>) -> i32
      %214 = llvm.bitcast %213 : i32 to vector<2xf16>
      %215 = llvm.extractelement %214[%5 : i32] : vector<2xf16>
      %216 = llvm.extractelement %214[%29 : i32] : vector<2xf16>
      %217 = llvm.fpext %215 : f16 to f32
      %218 = llvm.fadd %125, %217 : f32
      %219 = llvm.fptrunc %218 : f32 to f16
      %220 = llvm.fpext %216 : f16 to f32
      %221 = llvm.fadd %126, %220 : f32
      %222 = llvm.fptrunc %221 : f32 to f16
      %223 = llvm.insertelement %219, %165[%5 : i32] : vector<2xf16>
      %224 = llvm.insertelement %222, %223[%29 : i32] : vector<2xf16>
      %225 = llvm.bitcast %224 : vector<2xf16> to i32
      %226 = llvm.fadd %127, %217 : f32
      %227 = llvm.fptrunc %226 : f32 to f16
      %228 = llvm.fadd %128, %220 : f32
      %229 = llvm.fptrunc %228 : f32 to f16
      %230 = llvm.insertelement %227, %165[%5 : i32] : vector<2xf16>
      %231 = llvm.insertelement %229, %230[%29 : i32] : vector<2xf16>
      %232 = llvm.bitcast %231 : vector<2xf16> to i32
      %233 = llvm.inline_asm has_side_effects "ld.global.b32 {$0}, [$1+48];", "=r,l" %154 : (!llvm.ptr<1>) -> i32
      %234 = llvm.bitcast %233 : i32 to vector<2xf16>
      %235 = llvm.extractelement %234[%5 : i32] : vector<2xf16>
      %236 = llvm.extractelement %234[%29 : i32] : vector<2xf16>
      %237 = llvm.fpext %235 : f16 to f32
      %238 = llvm.fadd %129, %237 : f32
      %239 = llvm.fptrunc %238 : f32 to f16
      %240 = llvm.fpext %236 : f16 to f32
      %241 = llvm.fadd %130, %240 : f32
      %242 = llvm.fptrunc %241 : f32 to f16
      %243 = llvm.insertelement %239, %165[%5 : i32] : vector<2xf16>
      %244 = llvm.insertelement %242, %243[%29 : i32] : vector<2xf16>
      %245 = llvm.bitcast %244 : vector<2xf16> to i32
      %246 = llvm.fadd %131, %237 : f32
      %247 = llvm.fptrunc %246 : f32 to f16
      %248 = llvm.fadd %132, %240 : f32
      %249 = llvm.fptrunc %248 : f32 to f16
      %250 = llvm.insertelement %247, %165[%5 : i32] : vector<2xf16>
      %251 = llvm.insertelement %249, %250[%29 : i32] : vector<2xf16>
      %252 = llvm.bitcast %251 : vector<2xf16> to i32
      llvm.inline_asm has_side_effects "stmatrix.sync.aligned.m8n8.x4.trans.shared.b16 [$0+14592], {$1, $2, $3, $4};", "r,r,r,r,r" %212, %225, %232, %245, %252 : (i32, i32, i32, i32, i32) -> ()
      llvm.inline_asm has_side_effects "bar.sync $0, 128;", "r,~{memory}" %29 : (i32) -> ()
      %253 = llvm.inline_asm has_side_effects "shfl.sync.bfly.b32 $0, $1, 0, 31, -1;", "=r,r" %25 : (i32) -> i32
      %254 = llvm.and %253, %140 : i32
      %255 = llvm.mlir.constant(126 : i32) : i32
      %256 = llvm.icmp "ult" %254, %255 : i32
      %257 = llvm.mlir.constant(125 : i32) : i32
      %258 = llvm.intr.umin(%254, %257) : (i32, i32) -> i32
      %259 = llvm.mlir.constant(6 : i32) : i32
      %260 = llvm.urem %258, %259 : i32
      %261 = llvm.udiv %258, %259 : i32
      %262 = llvm.mul %260, %133 : i32
      %263 = llvm.mul %262, %11 : i32
      %264 = llvm.mlir.constant(96 : i32) : i32
      %265 = llvm.mul %261, %264 : i32
      %266 = llvm.add %263, %265 : i32
      %267 = llvm.mul %261, %208 : i32
      %268 = llvm.add %267, %263 : i32
      %269 = llvm.getelementptr %0[%268] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %270 = llvm.mlir.constant(12288 : i32) : i32
      %271 = llvm.getelementptr %269[%270] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %272 = llvm.load %271 {alignment = 16 : i64} : !llvm.ptr<3> -> vector<4xi32>
      %273 = llvm.getelementptr %arg3[%266] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      %274 = llvm.extractelement %272[%5 : i32] : vector<4xi32>
      %275 = llvm.extractelement %272[%29 : i32] : vector<4xi32>
      %276 = llvm.extractelement %272[%11 : i32] : vector<4xi32>
      %277 = llvm.mlir.constant(3 : i32) : i32
      %278 = llvm.extractelement %272[%277 : i32] : vector<4xi32>
      llvm.inline_asm has_side_effects "@$0 st.global.v4.b32 [$1+0], {$2, $3, $4, $5};", "b,l,r,r,r,r" %256, %273, %274, %275, %276, %278 : (i1, !llvm.ptr<1>, i32, i32, i32, i32) -> ()
      %279 = llvm.mlir.constant(11 : i32) : i32
      %280 = llvm.icmp "ult" %261, %279 : i32
      %281 = llvm.mlir.constant(3024 : i32) : i32
      %282 = llvm.add %268, %281 : i32
      %283 = llvm.select %280, %282, %5 : i1, i32
      %284 = llvm.getelementptr %0[%283] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %285 = llvm.getelementptr %284[%270] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i8
      %286 = llvm.load %285 {alignment = 16 : i64} : !llvm.ptr<3> -> vector<4xi32>
      %287 = llvm.and %256, %280 : i1
      %288 = llvm.extractelement %286[%5 : i32] : vector<4xi32>
      %289 = llvm.extractelement %286[%29 : i32] : vector<4xi32>
      %290 = llvm.extractelement %286[%11 : i32] : vector<4xi32>
      %291 = llvm.extractelement %286[%277 : i32] : vector<4xi32>
      llvm.inline_asm has_side_effects "@$0 st.global.v4.b32 [$1+2016], {$2, $3, $4, $5};", "b,l,r,r,r,r" %287, %273, %288, %289, %290, %291 : (i1, !llvm.ptr<1>, i32, i32, i32, i32) -> ()
      llvm.inline_asm has_side_effects "cp.async.bulk.wait_group.read 0;", "~{memory}"  : () -> ()
      llvm.br ^bb21
    ^bb13:  // pred: ^bb8
      %292 = llvm.mlir.constant(-128 : i32) : i32
      %293 = llvm.add %1, %292 : i32
      %294 = llvm.urem %293, %23 : i32
      %295 = llvm.add %22, %292 : i32
      %296 = llvm.urem %295, %23 : i32
      %297 = llvm.udiv %296, %2 : i32
      %298 = llvm.mlir.constant(-18 : i32) : i32
      %299 = llvm.getelementptr %arg0[%298] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      %300 = llvm.mlir.constant(96 : i32) : i32
      %301 = llvm.icmp "ult" %294, %300 : i32
      %302 = llvm.mlir.constant(95 : i32) : i32
      %303 = llvm.intr.umin(%294, %302) : (i32, i32) -> i32
      %304 = llvm.mlir.constant(8 : i32) : i32
      %305 = llvm.urem %303, %304 : i32
      %306 = llvm.udiv %303, %304 : i32
      %307 = llvm.mlir.constant(6 : i32) : i32
      %308 = llvm.urem %306, %307 : i32
      %309 = llvm.udiv %306, %307 : i32
      %310 = llvm.mul %309, %304 : i32
      %311 = llvm.mul %305, %11 : i32
      %312 = llvm.mlir.constant(16 : i32) : i32
      %313 = llvm.mul %308, %312 : i32
      %314 = llvm.add %311, %313 : i32
      %315 = llvm.mul %308, %304 : i32
      %316 = llvm.add %305, %315 : i32
      %317 = llvm.mul %310, %300 : i32
      %318 = llvm.add %314, %317 : i32
      %319 = llvm.add %308, %4 : i32
      %320 = llvm.icmp "ult" %319, %307 : i32
      %321 = llvm.mlir.constant(7 : i32) : i32
      %322 = llvm.select %320, %5, %321 : i1, i32
      %323 = llvm.icmp "ult" %308, %307 : i32
      %324 = llvm.mlir.constant(56 : i32) : i32
      %325 = llvm.select %323, %5, %324 : i1, i32
      %326 = llvm.or %322, %325 : i32
      %327 = llvm.mlir.constant(1 : i32) : i32
      %328 = llvm.add %308, %327 : i32
      %329 = llvm.icmp "ult" %328, %307 : i32
      %330 = llvm.mlir.constant(448 : i32) : i32
      %331 = llvm.select %329, %5, %330 : i1, i32
      %332 = llvm.or %326, %331 : i32
      %333 = llvm.add %305, %4 : i32
      %334 = llvm.icmp "ult" %333, %304 : i32
      %335 = llvm.mlir.constant(73 : i32) : i32
      %336 = llvm.select %334, %5, %335 : i1, i32
      %337 = llvm.or %332, %336 : i32
      %338 = llvm.icmp "ult" %305, %304 : i32
      %339 = llvm.mlir.constant(146 : i32) : i32
      %340 = llvm.select %338, %5, %339 : i1, i32
      %341 = llvm.or %337, %340 : i32
      %342 = llvm.add %305, %327 : i32
      %343 = llvm.icmp "ult" %342, %304 : i32
      %344 = llvm.mlir.constant(292 : i32) : i32
      %345 = llvm.select %343, %5, %344 : i1, i32
      %346 = llvm.or %341, %345 : i32
      %347 = llvm.mlir.constant(9 : i32) : i32
      llvm.br ^bb14(%5, %5, %5, %5 : i32, i32, i32, i32)
    ^bb14(%348: i32, %349: i32, %350: i32, %351: i32):  // 2 preds: ^bb13, ^bb19
      %352 = llvm.icmp "slt" %348, %347 : i32
      llvm.cond_br %352, ^bb15, ^bb20
    ^bb15:  // pred: ^bb14
      %353 = llvm.icmp "ult" %349, %11 : i32
      %354 = llvm.mlir.constant(-2 : i32) : i32
      %355 = llvm.add %349, %354 : i32
      %356 = llvm.select %353, %349, %355 : i1, i32
      %357 = llvm.mul %350, %312 : i32
      %358 = llvm.mul %351, %11 : i32
      %359 = llvm.add %357, %358 : i32
      %360 = llvm.getelementptr %299[%359] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      %361 = llvm.mlir.constant(3 : i32) : i32
      %362 = llvm.mul %350, %361 : i32
      %363 = llvm.add %362, %351 : i32
      %364 = llvm.shl %327, %363 : i32
      %365 = llvm.and %346, %364 : i32
      %366 = llvm.icmp "eq" %365, %5 : i32
      %367 = llvm.and %301, %366 : i1
      %368 = llvm.getelementptr %360[%318] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      %369 = llvm.mlir.constant(0 : i16) : i16
      %370 = llvm.inline_asm has_side_effects "@$1 ld.global.b16 {$0}, [$2+0];", "=h,b,l,0" %367, %368, %369 : (i1, !llvm.ptr<1>, i16) -> i16
      %371 = llvm.inline_asm has_side_effects "@$1 ld.global.b16 {$0}, [$2+96];", "=h,b,l,0" %367, %368, %369 : (i1, !llvm.ptr<1>, i16) -> i16
      %372 = llvm.inline_asm has_side_effects "@$1 ld.global.b16 {$0}, [$2+192];", "=h,b,l,0" %367, %368, %369 : (i1, !llvm.ptr<1>, i16) -> i16
      %373 = llvm.inline_asm has_side_effects "@$1 ld.global.b16 {$0}, [$2+288];", "=h,b,l,0" %367, %368, %369 : (i1, !llvm.ptr<1>, i16) -> i16
      %374 = llvm.inline_asm has_side_effects "@$1 ld.global.b16 {$0}, [$2+384];", "=h,b,l,0" %367, %368, %369 : (i1, !llvm.ptr<1>, i16) -> i16
      %375 = llvm.inline_asm has_side_effects "@$1 ld.global.b16 {$0}, [$2+480];", "=h,b,l,0" %367, %368, %369 : (i1, !llvm.ptr<1>, i16) -> i16
      %376 = llvm.inline_asm has_side_effects "@$1 ld.global.b16 {$0}, [$2+576];", "=h,b,l,0" %367, %368, %369 : (i1, !llvm.ptr<1>, i16) -> i16
      %377 = llvm.inline_asm has_side_effects "@$1 ld.global.b16 {$0}, [$2+672];", "=h,b,l,0" %367, %368, %369 : (i1, !llvm.ptr<1>, i16) -> i16
      %378 = llvm.inline_asm has_side_effects "@$1 ld.global.b16 {$0}, [$2+1536];", "=h,b,l,0" %367, %368, %369 : (i1, !llvm.ptr<1>, i16) -> i16
      %379 = llvm.inline_asm has_side_effects "@$1 ld.global.b16 {$0}, [$2+1632];", "=h,b,l,0" %367, %368, %369 : (i1, !llvm.ptr<1>, i16) -> i16
      %380 = llvm.inline_asm has_side_effects "@$1 ld.global.b16 {$0}, [$2+1728];", "=h,b,l,0" %367, %368, %369 : (i1, !llvm.ptr<1>, i16) -> i16
      %381 = llvm.inline_asm has_side_effects "@$1 ld.global.b16 {$0}, [$2+1824];", "=h,b,l,0" %367, %368, %369 : (i1, !llvm.ptr<1>, i16) -> i16
      %382 = llvm.inline_asm has_side_effects "@$1 ld.global.b16 {$0}, [$2+1920];", "=h,b,l,0" %367, %368, %369 : (i1, !llvm.ptr<1>, i16) -> i16
      %383 = llvm.inline_asm has_side_effects "@$1 ld.global.b16 {$0}, [$2+2016];", "=h,b,l,0" %367, %368, %369 : (i1, !llvm.ptr<1>, i16) -> i16
      %384 = llvm.inline_asm has_side_effects "@$1 ld.global.b16 {$0}, [$2+2112];", "=h,b,l,0" %367, %368, %369 : (i1, !llvm.ptr<1>, i16) -> i16
      %385 = llvm.inline_asm has_side_effects "@$1 ld.global.b16 {$0}, [$2+2208];", "=h,b,l,0" %367, %368, %369 : (i1, !llvm.ptr<1>, i16) -> i16
      %386 = llvm.add %348, %11 : i32
      %387 = llvm.udiv %386, %347 : i32
      %388 = llvm.add %21, %387 : i32
      %389 = llvm.urem %386, %347 : i32
      %390 = llvm.urem %389, %361 : i32
      %391 = llvm.udiv %389, %361 : i32
      %392 = llvm.urem %391, %361 : i32
      %393 = llvm.icmp "ult" %388, %327 : i32
      %394 = llvm.sext %392 : i32 to i64
      %395 = llvm.mlir.constant(8 : i64) : i64
      %396 = llvm.mul %394, %395 : i64
      %397 = llvm.sext %390 : i32 to i64
      %398 = llvm.add %396, %397 : i64
      %399 = llvm.mlir.constant(64 : i32) : i32
      %400 = llvm.mul %294, %399 : i32
      %401 = llvm.mlir.constant(1535 : i32) : i32
      %402 = llvm.intr.umin(%400, %401) : (i32, i32) -> i32
      %403 = llvm.sext %402 : i32 to i64
      %404 = llvm.add %398, %403 : i64
      %405 = llvm.mlir.constant(2 : i64) : i64
      %406 = llvm.mul %404, %405 : i64
      %407 = llvm.getelementptr %arg0[%406] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
      %408 = llvm.getelementptr %407[%298] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
      %409 = llvm.mlir.constant(25 : i32) : i32
      %410 = llvm.icmp "ult" %294, %409 : i32
      %411 = llvm.and %393, %410 : i1
      %412 = llvm.mlir.constant(-9 : i64) : i64
      %413 = llvm.add %404, %412 : i64
      %414 = llvm.mlir.constant(1536 : i64) : i64
      %415 = llvm.icmp "ult" %413, %414 : i64
      %416 = llvm.and %411, %415 : i1
      llvm.inline_asm has_side_effects "@$0 prefetch.global.L2 [$1+0];", "b,l" %416, %408 : (i1, !llvm.ptr<1>) -> ()
      %417 = llvm.select %353, %5, %327 : i1, i32
      %418 = llvm.xor %417, %327 : i32
      %419 = llvm.mul %356, %304 : i32
      %420 = llvm.ptrtoint %0 : !llvm.ptr<3> to i32
      %421 = llvm.add %420, %419 : i32
      llvm.inline_asm has_side_effects "{\0A.reg .pred done;\0Aagain:\0Ambarrier.try_wait.parity.shared::cta.b64 done, [$0+16912], $1;\0A@!done bra again;\0A}", "r,r,~{memory}" %421, %418 : (i32, i32) -> ()
      %422 = llvm.icmp "eq" %297, %5 : i32
      llvm.cond_br %422, ^bb16, ^bb19
    ^bb16:  // pred: ^bb15
      %423 = llvm.inline_asm has_side_effects "elect.sync _|$0, -1;", "=b,~{memory}"  : () -> i1
      llvm.cond_br %423, ^bb17, ^bb18
    ^bb17:  // pred: ^bb16
      %424 = llvm.mlir.constant(2048 : i32) : i32
      llvm.inline_asm has_side_effects "mbarrier.arrive.expect_tx.shared::cta.b64 _, [$0+16896], $1;", "r,r,~{memory}" %421, %424 : (i32, i32) -> ()
      %425 = llvm.mul %356, %424 : i32
      %426 = llvm.add %420, %425 : i32
      llvm.inline_asm has_side_effects "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes [$5+8192], [$0, {$1, $2, $3, $4}], [$6+16896];", "l,r,r,r,r,r,r,~{memory}" %arg4, %5, %5, %350, %351, %426, %421 : (!llvm.ptr, i32, i32, i32, i32, i32, i32) -> ()
      llvm.br ^bb18
    ^bb18:  // 2 preds: ^bb16, ^bb17
      llvm.br ^bb19
    ^bb19:  // 2 preds: ^bb15, ^bb18
      %427 = llvm.mlir.constant(4096 : i32) : i32
      %428 = llvm.mul %356, %427 : i32
      %429 = llvm.mul %297, %312 : i32
      %430 = llvm.mlir.poison : vector<8xi16>
      %431 = llvm.insertelement %370, %430[%5 : i32] : vector<8xi16>
      %432 = llvm.insertelement %371, %431[%327 : i32] : vector<8xi16>
      %433 = llvm.insertelement %372, %432[%11 : i32] : vector<8xi16>
      %434 = llvm.insertelement %373, %433[%361 : i32] : vector<8xi16>
      %435 = llvm.mlir.constant(4 : i32) : i32
      %436 = llvm.insertelement %374, %434[%435 : i32] : vector<8xi16>
      %437 = llvm.mlir.constant(5 : i32) : i32
      %438 = llvm.insertelement %375, %436[%437 : i32] : vector<8xi16>
      %439 = llvm.insertelement %376, %438[%307 : i32] : vector<8xi16>
      %440 = llvm.insertelement %377, %439[%321 : i32] : vector<8xi16>
      %441 = llvm.bitcast %440 : vector<8xi16> to vector<4xi32>
      %442 = llvm.mul %316, %399 : i32
      %443 = llvm.mul %310, %11 : i32
      %444 = llvm.add %442, %443 : i32
      %445 = llvm.mlir.constant(512 : i32) : i32
      %446 = llvm.urem %444, %445 : i32
      %447 = llvm.udiv %446, %23 : i32
      %448 = llvm.mul %447, %312 : i32
      %449 = llvm.xor %444, %448 : i32
      %450 = llvm.add %449, %428 : i32
      %451 = llvm.add %420, %450 : i32
      %452 = llvm.extractelement %441[%5 : i32] : vector<4xi32>
      %453 = llvm.extractelement %441[%327 : i32] : vector<4xi32>
      %454 = llvm.extractelement %441[%11 : i32] : vector<4xi32>
      %455 = llvm.extractelement %441[%361 : i32] : vector<4xi32>
      llvm.inline_asm has_side_effects "@$0 st.shared.v4.b32 [$1+0], {$2, $3, $4, $5};", "b,r,r,r,r,r" %301, %451, %452, %453, %454, %455 : (i1, i32, i32, i32, i32, i32) -> ()
      %456 = llvm.insertelement %378, %430[%5 : i32] : vector<8xi16>
      %457 = llvm.insertelement %379, %456[%327 : i32] : vector<8xi16>
      %458 = llvm.insertelement %380, %457[%11 : i32] : vector<8xi16>
      %459 = llvm.insertelement %381, %458[%361 : i32] : vector<8xi16>
      %460 = llvm.insertelement %382, %459[%435 : i32] : vector<8xi16>
      %461 = llvm.insertelement %383, %460[%437 : i32] : vector<8xi16>
      %462 = llvm.insertelement %384, %461[%307 : i32] : vector<8xi16>
      %463 = llvm.insertelement %385, %462[%321 : i32] : vector<8xi16>
      %464 = llvm.bitcast %463 : vector<8xi16> to vector<4xi32>
      %465 = llvm.add %444, %2 : i32
      %466 = llvm.urem %465, %445 : i32
      %467 = llvm.udiv %466, %23 : i32
      %468 = llvm.mul %467, %312 : i32
      %469 = llvm.xor %465, %468 : i32
      %470 = llvm.add %469, %428 : i32
      %471 = llvm.add %420, %470 : i32
      %472 = llvm.extractelement %464[%5 : i32] : vector<4xi32>
      %473 = llvm.extractelement %464[%327 : i32] : vector<4xi32>
      %474 = llvm.extractelement %464[%11 : i32] : vector<4xi32>
      %475 = llvm.extractelement %464[%361 : i32] : vector<4xi32>
      llvm.inline_asm has_side_effects "@$0 st.shared.v4.b32 [$1+0], {$2, $3, $4, $5};", "b,r,r,r,r,r" %301, %471, %472, %473, %474, %475 : (i1, i32, i32, i32, i32, i32) -> ()
      llvm.inline_asm has_side_effects "fence.proxy.async.shared::cta;", "~{memory}"  : () -> ()
      llvm.inline_asm has_side_effects "mbarrier.arrive.shared::cta.b64 _, [$0+16896];", "r,~{memory}" %421 : (i32) -> ()
      %476 = llvm.add %351, %327 : i32
      %477 = llvm.icmp "eq" %476, %361 : i32
      %478 = llvm.select %477, %5, %476 : i1, i32
      %479 = llvm.select %477, %327, %5 : i1, i32
      %480 = llvm.add %350, %479 : i32
      %481 = llvm.icmp "eq" %480, %361 : i32
      %482 = llvm.select %481, %5, %480 : i1, i32
      %483 = llvm.icmp "eq" %349, %361 : i32
      %484 = llvm.add %349, %327 : i32
      %485 = llvm.select %483, %5, %484 : i1, i32
      %486 = llvm.add %348, %327 : i32
      llvm.br ^bb14(%486, %485, %482, %478 : i32, i32, i32, i32)
    ^bb20:  // pred: ^bb14
      llvm.br ^bb21
    ^bb21:  // 2 preds: ^bb12, ^bb20
      llvm.return
    }
    llvm.mlir.global external @matrix_1_shared() {addr_space = 3 : i32, alignment = 1024 : i64} : !llvm.array<0 x i8>
  }
}
