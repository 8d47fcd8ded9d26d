"""Opens a file in clangd, as an editor does, and prints the diagnostics that it publishes."""

import json
import subprocess
import sys
from pathlib import Path

file = Path(sys.argv[1]).resolve()
server = subprocess.Popen(
    ["clangd", "--log=error", "--clang-tidy=false"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
)
assert server.stdin and server.stdout
document = {"uri": file.as_uri(), "languageId": "opencl", "version": 1, "text": file.read_text()}
for message in (
    {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"capabilities": {}}},
    {"jsonrpc": "2.0", "method": "textDocument/didOpen", "params": {"textDocument": document}},
):
    body = json.dumps(message).encode()
    server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
    server.stdin.flush()

while True:
    length = int(server.stdout.readline().split(b":")[1])
    server.stdout.readline()
    answer = json.loads(server.stdout.read(length))
    if answer.get("method") == "textDocument/publishDiagnostics" and answer["params"].get("version") == 1:
        break
server.kill()
for diagnostic in answer["params"]["diagnostics"]:
    start = diagnostic["range"]["start"]
    kind = "error" if diagnostic["severity"] == 1 else "warning"
    print(f"{start['line'] + 1}:{start['character'] + 1}: {kind}")
