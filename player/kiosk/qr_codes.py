import segno


def qr_code(url: str) -> str:
    """Draws an address as a QR code with its white margin, and gives the picture as a data: URL."""
    return segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True)
