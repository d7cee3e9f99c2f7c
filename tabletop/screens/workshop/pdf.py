"""A small PDF writer: pages of pictures, lines and Helvetica."""

import zlib

from pygame import Surface, image

MM = 72 / 25.4
"""A millimetre, in PDF points."""


class Pdf:
    def __init__(self, width: float, height: float) -> None:
        """The size of a page, in millimetres. Pages are drawn in millimetres too."""
        self._box = f"[0 0 {width * MM:.3f} {height * MM:.3f}]"
        # Objects 1 to 3 list the pages and pictures, so they are filled in last.
        self._objects = [b""] * 3
        self._pictures: list[int] = []
        self.pages: list[int] = []

    def add_picture(self, picture: Surface) -> str:
        """Returns the name by which any page may draw it."""
        shape = f"/Width {picture.width} /Height {picture.height} /BitsPerComponent 8"
        about = f"/Subtype /Image {shape} /ColorSpace /DeviceRGB"
        self._pictures.append(self._stream(about, image.tobytes(picture, "RGB")))
        return f"/P{self._pictures[-1]}"

    def add_page(self, drawing: str) -> None:
        contents = self._stream("", f"{MM:.6f} 0 0 {MM:.6f} 0 0 cm\n{drawing}".encode())
        page = f"/Type /Page /Parent 2 0 R /Resources 3 0 R /MediaBox {self._box}"
        self.pages.append(self._add(f"<< {page} /Contents {contents} 0 R >>".encode()))

    def finished(self) -> bytes:
        pages = " ".join(f"{number} 0 R" for number in self.pages)
        pictures = " ".join(f"/P{number} {number} 0 R" for number in self._pictures)
        font = "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>"
        self._objects[:3] = [
            b"<< /Type /Catalog /Pages 2 0 R /ViewerPreferences << /PrintScaling /None >> >>",
            f"<< /Type /Pages /Kids [{pages}] /Count {len(self.pages)} >>".encode(),
            f"<< /XObject << {pictures} >> /Font << /Helvetica {font} >> >>".encode(),
        ]
        file, index = bytearray(b"%PDF-1.6\n%\xe2\xe3\xcf\xd3\n"), [b"0000000000 65535 f \n"]
        for number, body in enumerate(self._objects, 1):
            index.append(b"%010d 00000 n \n" % len(file))
            file += b"%d 0 obj\n%b\nendobj\n" % (number, body)
        trailer = f"trailer\n<< /Size {len(index)} /Root 1 0 R >>\nstartxref\n{len(file)}\n%%EOF\n"
        return bytes(file) + b"xref\n0 %d\n" % len(index) + b"".join(index) + trailer.encode()

    def _stream(self, about: str, data: bytes) -> int:
        packed = zlib.compress(data)
        head = f"<< {about} /Filter /FlateDecode /Length {len(packed)} >>".encode()
        return self._add(b"%b\nstream\n%b\nendstream" % (head, packed))

    def _add(self, body: bytes) -> int:
        self._objects.append(body)
        return len(self._objects)
