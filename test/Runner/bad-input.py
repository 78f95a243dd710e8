# RUN: %fresh && %python %s
"""Bad input gives one message that names the cause, and status 2."""

from pathlib import Path

from runner import LINE, simulate

Path("broken.mlir").write_text("func.func @main(\n")
Path("empty.mlir").write_text("")
Path("wide.txt").write_text(LINE, encoding="utf-16-le")
Path("deep.mlir").write_text("module {" * 100_000)
Path("recorded.mlir").write_text(
    f'module attributes {{igemm.source = "{"[" * 9999}"}} {{}}'
)
Path("model.onnx").write_bytes(b"\x08\x09\x12\x00")
Path("list.txt").write_text(LINE)
Path("link.mlir").symlink_to("broken.mlir")
Path("old.npy").write_text("precious")

for words, cause in [
    ("", "nothing to run"),
    ("--fast", "unknown flag '--fast'"),
    ("--exlain", "did you mean '--explain'?"),
    ("empty.mlir --exlain", "did you mean '--explain'?"),
    (f"{LINE} --tune_seconds=3", "did you mean '--tune-seconds'?"),
    (f"{LINE} -json", "did you mean '--json'?"),
    ("pool2d_fwd 1 1 5 --tagret gfx908", "did you mean '--target'?"),
    ("convfp16 -n two", "needs a whole number"),
    (f"{LINE} --target gfx1", "gfx942"),
    (f"{LINE} --target sm_90", "--device sim cannot run code for sm_90"),
    (f"{LINE} --config colour=3", "colour"),
    (f"{LINE} --epilogue swish", "unknown epilogue step 'swish'"),
    (f"{LINE} --tune-seconds soon", "--tune-seconds needs a number"),
    (f"{LINE} --tune --list-configs", "cannot be combined"),
    (f"{LINE} -F 0 --save old.npy", "one problem and one direction"),
    (f"{LINE} --load missing.npy --save old.npy", "2 operands, but --load names 1"),
    (f"{LINE} -n 2000000 -H 100 -W 100", "GB of host memory"),
    ("pool --input 1x1x60000x60000 -y 50000 -x 50000 -F 2", "window below 2^31"),
    ("missing.mlir", "cannot read 'missing.mlir'"),
    ("caf\udce9.mlir", "cannot read 'caf\ufffd.mlir'"),
    ("broken.mlir", "broken.mlir:1:"),
    ("empty.mlir", "one function"),
    ("--problems wide.txt", "UTF-16 text with a byte order mark"),
    ("model.onnx", "model.onnx: this is not MLIR"),
    ("deep.mlir", "deep.mlir:1:2056: the nesting depth exceeds the limit of 256"),
    ("recorded.mlir", "recorded source:1:257: the nesting depth"),
    ("broken.mlir --emit asm --save link.mlir", "would overwrite the input"),
    ("--problems list.txt --save ./list.txt", "would overwrite the input"),
    (f"{LINE} --save old.npy --save old.npy", "names 'old.npy' twice"),
]:
    (result,), messages = simulate(words, status=2)
    assert cause in result["error"], (words, result)
    assert cause in messages and messages.count("error:") == 1, (words, messages)

assert Path("old.npy").read_text() == "precious"
assert Path("list.txt").read_text() == LINE
