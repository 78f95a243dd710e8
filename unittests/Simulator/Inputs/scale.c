// A small kernel for the tests of the HIP interface.

#define GLOBAL __attribute__((address_space(1)))

__attribute__((device_kernel)) void scale(GLOBAL float *values, char addend,
                                          double factor) {
  static
      __attribute__((address_space(3), loader_uninitialized)) float mirror[64];
  unsigned lane = __builtin_amdgcn_workitem_id_x();
  values +=
      __builtin_amdgcn_workgroup_id_x() * __builtin_amdgcn_workgroup_size_x();
  mirror[63 - lane] = values[lane];
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup");
  values[lane] = mirror[lane] * factor + addend;
}
