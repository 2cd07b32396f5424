let probe: OffscreenCanvasRenderingContext2D | null | undefined;

/** Red, green, blue and alpha, from 0 to 255. A canvas reads every notation that CSS has. */
export function channelsOf(colour: string): number[] {
  // The first use of a canvas would delay a page's first result.
  const opaque = colour.match(/^rgb\((\d+), (\d+), (\d+)\)$/);
  if (opaque) {
    return [...opaque.slice(1).map(Number), 255];
  }
  probe ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!probe) {
    return [];
  }
  probe.clearRect(0, 0, 1, 1);
  probe.fillStyle = colour;
  probe.fillRect(0, 0, 1, 1);
  return [...probe.getImageData(0, 0, 1, 1).data];
}
