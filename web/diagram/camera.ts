export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

/** Where the drawing's corner is in the pane, and how large it is drawn. */
export interface Camera {
  x: number;
  y: number;
  scale: number;
}

const MARGIN = 12;

function scaleToFit(pane: Size, { width, height }: Size): number {
  return Math.min(1, (pane.width - 2 * MARGIN) / width, (pane.height - 2 * MARGIN) / height);
}

export function fitted(pane: Size, drawing: Size): Camera {
  const scale = scaleToFit(pane, drawing);
  return {
    scale,
    x: (pane.width - drawing.width * scale) / 2,
    y: (pane.height - drawing.height * scale) / 2,
  };
}

/** Along one axis: puts `middle` in the pane's middle, but shows no more past the drawing's edge than it must. */
function offset(pane: number, drawing: number, middle: number): number {
  if (drawing <= pane) return (pane - drawing) / 2;
  return Math.min(0, Math.max(pane - drawing, pane / 2 - middle));
}

function centred(pane: Size, drawing: Size, box: Box, scale: number): Camera {
  return {
    scale,
    x: offset(pane.width, drawing.width * scale, (box.x + box.width / 2) * scale),
    y: offset(pane.height, drawing.height * scale, (box.y + box.height / 2) * scale),
  };
}

/** The marked box, at a size that can be read. With none, the whole drawing. */
export function opening(pane: Size, drawing: Size, box?: Box): Camera {
  const whole = fitted(pane, drawing);
  if (!box) return whole;
  const scale = scaleToFit(pane, box);
  return scale > whole.scale ? centred(pane, drawing, box, scale) : whole;
}

/** Keeps the zoom that someone chose, and pans only if the box is out of sight. */
export function revealing(pane: Size, drawing: Size, box: Box, camera: Camera): Camera {
  const { scale } = camera;
  const [left, top] = [camera.x + box.x * scale, camera.y + box.y * scale];
  const isInSight =
    left >= 0 &&
    top >= 0 &&
    left + box.width * scale <= pane.width &&
    top + box.height * scale <= pane.height;
  return isInSight ? camera : centred(pane, drawing, box, scale);
}
