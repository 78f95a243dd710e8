# RUN: %fresh && %python %s
"""Lists and logs, as people have them."""

from pathlib import Path

from runner import LINE, WORKLOADS, simulate

spellings = (WORKLOADS / "spellings.txt").read_text()
for text in (
    spellings,
    spellings.replace("\n", "\r"),
    "\ufeff" + spellings.replace("\n", "\r\n\r\n"),
    spellings.replace(" ", "\N{NO-BREAK SPACE}"),
    spellings.replace(" -F", " \\\n\t-F"),
):
    results, _ = simulate("--problems -", input=text.encode())
    assert len(results) == 9
    for result in results:
        assert result["verified"] is True
        assert result["problem"] == results[0]["problem"]
        assert result["time_us"] == results[0]["time_us"]

prefix = "MIOpen(HIP): Command [LogCmdConvolution] ./bin/MIOpenDriver"
log = f"""loading weights
{prefix} {LINE}
{prefix} bnormfp16 -n 2
{prefix} {LINE} -Z 1
{prefix} {LINE}
{prefix} {LINE} -k 16
"""
(first, bad, last), messages = simulate("--problems -", input=log.encode(), status=2)
assert (first["count"], first["verified"], last["verified"]) == (2, True, True)
assert bad["line"] == 4 and "--tensor_vect" in bad["error"]
assert "2 verified, 0 failed, 1 rejected; 1 other operations skipped" in messages
assert f"{2 * first['time_us'] + last['time_us']:.1f}"[:-1] in messages

# Without a worker process, which also lets the sanitizers look for leaks.
path = Path(__file__).parent / "Inputs/miopen.log"
results, _ = simulate("--in-process --no-cache --tune-candidates 2 --problems", path)
assert [result["count"] for result in results] == [2, 1, 1, 1]
assert all(result["verified"] for result in results)

# A name is only text, whatever it holds.
name = '"}{0} %s $(exit) @main \\ é'
(result,), _ = simulate("--problems -", input=f"# {name}\n{LINE}".encode())
assert result["name"] == name and result["verified"] is True

# Bytes that are not UTF-8 fail only their own line.
text = f"# café\n{LINE}\n{LINE} -n é\n{LINE} --config mma=é".encode("latin-1")
(named, *rejected), _ = simulate("--problems -", input=text, status=2)
assert named["name"] == "caf\ufffd" and named["verified"] is True
assert ["\ufffd" in result["error"] for result in rejected] == [True, True]

# UTF-16, as PowerShell saves a redirected log, with each family of commands.
log = f"""Epoch 1
{prefix} {LINE} --use_hip_graph 1
{prefix} CBAInferfp16 -F 0 -n 1 -c 8 -H 6 -W 6 -k 4
ckProfiler grouped_conv_bwd_weight 2 2 1 1 0 1 1 2 1 4 4 3 9 1 1 1 1 1
MIOpenDriver: pool --input 1x4x8x8 -v 2 -u 2 -z same -m avg -F 1
"""
results, _ = simulate("--problems -", input=log.replace("\n", "\r\n").encode("utf-16"))
assert [(result["line"], result["verified"]) for result in results] == [
    (line, True) for line in range(2, 6)
]
assert results[1]["epilogue"] == ["bias", "scale", "bias", "relu"]
assert results[3]["problem"]["pad_high"] == [1, 1]
