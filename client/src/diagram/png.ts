import UPNG from 'upng-js';

const PALETTE_SIZE = 256;

/** A canvas writes full colour and hardly compresses. With a palette, a diagram looks the same at a third of the size. */
export function withPalette(png: Uint8Array): Uint8Array {
  const image = UPNG.decode(new Uint8Array(png).buffer);
  return new Uint8Array(UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, PALETTE_SIZE));
}
