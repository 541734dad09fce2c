"""Reads and writes picture files. Python does the file work, as OpenCV fails on non-ASCII Windows paths."""

import warnings
from pathlib import Path
from typing import BinaryIO

import cv2
import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from agent.errors import BadInput
from agent.geometry import Pixels
from agent.storage.files import write_bytes

MOST_MEGAPIXELS = 100
_BAND_ROWS = 128  # converting a whole picture at once would hold three more copies of it
_FORMATS = ("PNG", "JPEG", "BMP", "GIF", "WEBP", "TIFF")
_WRITABLE = (".png", ".jpg", ".jpeg", ".bmp", ".webp", ".tif", ".tiff")


def read_picture(path: Path) -> Pixels:
    try:
        with path.open("rb") as file:
            return decode_picture(file, f"The picture {path}")
    except FileNotFoundError:
        raise BadInput(f"The picture {path} does not exist.") from None
    except OSError as error:
        reason = "it is a folder" if path.is_dir() else error.strerror
        raise BadInput(f"The picture {path} cannot be read: {reason}.") from None


def decode_picture(file: BinaryIO, name: str, most_megapixels: int = MOST_MEGAPIXELS) -> Pixels:
    """BGR pixels, turned upright, whatever the depth, palette or transparency. The size is checked first."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow's own size warning; the limit here replaces it
            with Image.open(file, formats=_FORMATS) as image:
                if image.width * image.height > most_megapixels * 1_000_000:
                    raise Image.DecompressionBombError
                ImageOps.exif_transpose(image, in_place=True)
                return _to_bgr(image)
    except Image.DecompressionBombError:
        raise BadInput(f"{name} is over the limit of {most_megapixels} megapixels.") from None
    except UnidentifiedImageError:
        raise BadInput(f"{name} is not a readable PNG, JPEG, BMP, GIF, WebP or TIFF file.") from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise BadInput(f"{name} is damaged or cut short.") from None


def _to_bgr(image: Image.Image) -> Pixels:
    if image.mode.startswith("I"):  # Pillow clips 16-bit grey instead of scaling it
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    # Alpha is dropped, not blended: screen grabs often carry an alpha of 0 over good pixels.
    pixels = np.empty((image.height, image.width, 3), np.uint8)
    for top in range(0, image.height, _BAND_ROWS):
        band = image.crop((0, top, image.width, min(top + _BAND_ROWS, image.height))).convert("RGB")
        pixels[top : top + _BAND_ROWS] = cv2.cvtColor(np.asarray(band), cv2.COLOR_RGB2BGR)
    return pixels


def encode_picture(pixels: Pixels, suffix: str = ".png") -> bytes:
    return cv2.imencode(suffix, pixels)[1].tobytes()


def write_picture(path: Path, pixels: Pixels) -> None:
    if path.suffix.lower() not in _WRITABLE:
        raise BadInput(f"{path} cannot be written: end its name with .png or .jpg.")
    write_bytes(path, encode_picture(pixels, path.suffix.lower()))
