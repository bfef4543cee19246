import io
import json
import sys

from PIL import Image, ImageOps

from builder.assets.decoder.renditions import ink, renditions

data = sys.stdin.buffer.read()
try:
    image = ImageOps.exif_transpose(Image.open(io.BytesIO(data))).convert("RGBA")
except OSError:
    json.dump("This file is not a picture. Upload a PNG or JPEG.", sys.stdout)
else:
    image.thumbnail((1536, 1536))
    json.dump({"renditions": renditions(image, data), "ink": ink(image), "notices": []}, sys.stdout)
