/**
 * The points of the population's line, in a unit square with y downwards. Its lowest point is as far above the bottom as
 * its highest is below the top, so a steady population runs through the middle, and does not look like a full bar.
 */
export function graphLine(graph: ArrayLike<number>): { points: string; isLevel: boolean } {
  const values = Array.from(graph);
  const heights = values.filter((_, index) => index % 2 === 1);
  const [least, most] = [Math.min(...heights), Math.max(...heights)];
  const top = least + most || 1;
  const points = values.map((value, index) => (index % 2 === 0 ? value : 1 - value / top).toFixed(3)).join(' ');
  return { points, isLevel: least === most };
}
