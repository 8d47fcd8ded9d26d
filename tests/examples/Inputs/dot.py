"""dot.py write|check FILE: writes a PNG with one orange dot, or checks that a PNG is that dot, blurred."""

import struct
import sys
import zlib
from pathlib import Path

WIDTH, HEIGHT, RADIUS = 35, 19, 4
DOT_X, DOT_Y = 30, 14
ORANGE = (255, 128, 0, 255)
STRIDE = 4 * WIDTH


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def write(path: Path) -> None:
    rows = [bytearray(1 + STRIDE) for _ in range(HEIGHT)]
    rows[DOT_Y][1 + 4 * DOT_X : 5 + 4 * DOT_X] = ORANGE
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", WIDTH, HEIGHT, 8, 6, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(b"".join(rows)))
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b""))


def check(path: Path) -> None:
    contents = path.read_bytes()
    # So small a picture has one chunk of data.
    data = zlib.decompress(contents[contents.index(b"IDAT") + 4 :])
    above = [0] * (4 + STRIDE)
    for y in range(HEIGHT):
        method, *filtered = data[y * (1 + STRIDE) : (y + 1) * (1 + STRIDE)]
        row = [0] * 4
        for i, byte in enumerate(filtered):
            left, up, corner = row[i], above[i + 4], above[i]
            _, _, paeth = min((abs(left + up - corner - v), n, v) for n, v in enumerate((left, up, corner)))
            row.append((byte + (0, left, up, (left + up) // 2, paeth)[method]) % 256)
            weight = max(0, RADIUS + 1 - abs(i // 4 - DOT_X)) * max(0, RADIUS + 1 - abs(y - DOT_Y))
            assert abs(row[-1] - ORANGE[i % 4] * weight / (RADIUS + 1) ** 4) <= 0.6, (i // 4, y)
        above = row


{"write": write, "check": check}[sys.argv[1]](Path(sys.argv[2]))
