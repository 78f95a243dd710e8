#include "Mnemonics.h"

#include <utility>

namespace conv::sim {

/// Substrings of a mnemonic and their replacements, applied in this order.
static constexpr std::pair<std::string_view, std::string_view> renamings[] = {
    // From gfx10 on.
    {"_add_co_ci_", "_addc_co_"},
    {"_sub_co_ci_", "_subb_co_"},
    {"_subrev_co_ci_", "_subbrev_co_"},
    {"_nc_", "_"},
    // From gfx11 on.
    {"v_dual_", "v_"},
    {"_not0", "n1"},
    {"_not1", "n2"},
    {"s_ctz_", "s_ff1_"},
    {"s_clz_i32_u", "s_flbit_i32_b"},
    {"s_cls_", "s_flbit_"},
    {"v_ctz_i32_", "v_ffbl_"},
    {"v_clz_i32_", "v_ffbh_"},
    {"v_cls_", "v_ffbh_"},
    {"v_dot2acc_", "v_dot2c_"},
    {"_cvt_pk_rtz_", "_cvt_pkrtz_"},
    {"v_cvt_floor_", "v_cvt_flr_"},
    {"v_cvt_nearest_", "v_cvt_rpi_"},
    {"_dx9_zero_", "_legacy_"},
    {"ds_storexchg", "ds_wrxchg"},
    {"ds_load", "ds_read"},
    {"ds_store", "ds_write"},
    {"_2addr_stride64", "2st64"},
    {"_2addr", "2"},
    // From gfx12 on.
    {"_num_", "_"},
    {"s_add_co_", "s_add_"},
    {"s_addc_co_", "s_addc_"},
    {"s_addk_co_", "s_addk_"},
    {"s_sub_co_", "s_sub_"},
    {"s_subb_co_", "s_subb_"},
    {"v_mad_co_", "v_mad_"},
    {"s_wait_alu", "s_waitcnt_depctr"},
};

std::string normalizeMnemonic(llvm::StringRef text) {
  std::string mnemonic = text.split(' ').first.str();
  llvm::StringRef operands = text.drop_front(mnemonic.size());
  for (auto [from, to] : renamings)
    if (size_t index = mnemonic.find(from); index != std::string::npos)
      mnemonic.replace(index, from.size(), to);
  return mnemonic + operands.str();
}

} // namespace conv::sim
