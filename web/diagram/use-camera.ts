import { type RefObject, useCallback, useEffect, useLayoutEffect, useRef } from 'react';
import type { ReactZoomPanPinchRef } from 'react-zoom-pan-pinch';
import { type Camera, fitted, opening, revealing, type Size } from './camera';
import { markedBox, sizeOf } from './drawing';

export const SCALES = { minScale: 0.05, maxScale: 3 };

interface Steering {
  lens: RefObject<ReactZoomPanPinchRef | null>;
  /** Notes that someone has panned or zoomed, after which the view is theirs. */
  takeOver: () => void;
  pan: (x: number, y: number) => void;
  zoom: (factor: number) => void;
  fit: () => void;
}

type Aim = (pane: Size, now: Camera) => Camera;

function glide(): number {
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 200;
}

export function useCamera(drawing: SVGSVGElement, at: string | undefined): Steering {
  const lens = useRef<ReactZoomPanPinchRef>(null);
  const isTakenOver = useRef(false);
  const shown = useRef<{ at?: string }>(undefined);

  const move = useCallback((aim: Aim, milliseconds = 0) => {
    const pane = lens.current?.instance.wrapperComponent;
    if (!lens.current || !pane?.clientWidth || !pane.clientHeight) return;
    const { positionX, positionY, scale } = lens.current.instance.state;
    const to = aim(
      { width: pane.clientWidth, height: pane.clientHeight },
      { x: positionX, y: positionY, scale },
    );
    void lens.current.setTransform(to.x, to.y, to.scale, milliseconds);
  }, []);

  useLayoutEffect(() => {
    const hasStepped = shown.current !== undefined && shown.current.at !== at;
    shown.current = { at };
    const [size, box] = [sizeOf(drawing), markedBox(drawing)];
    if (!isTakenOver.current) move((pane) => opening(pane, size, box), hasStepped ? glide() : 0);
    else if (hasStepped && box) move((pane, now) => revealing(pane, size, box, now), glide());
  }, [drawing, at, move]);

  useEffect(() => {
    const observer = new ResizeObserver(() => {
      if (!isTakenOver.current) move((pane) => opening(pane, sizeOf(drawing), markedBox(drawing)));
    });
    const pane = lens.current?.instance.wrapperComponent;
    if (pane) observer.observe(pane);
    return () => observer.disconnect();
  }, [drawing, move]);

  function takeOver(): void {
    isTakenOver.current = true;
  }
  function steer(aim: Aim): void {
    takeOver();
    move(aim);
  }
  return {
    lens,
    takeOver,
    pan: (x, y) => steer((_pane, now) => ({ ...now, x: now.x + x, y: now.y + y })),
    zoom: (factor) =>
      steer(({ width, height }, now) => {
        const scale = Math.min(SCALES.maxScale, Math.max(SCALES.minScale, now.scale * factor));
        const about = (middle: number, corner: number): number =>
          middle - ((middle - corner) * scale) / now.scale;
        return { scale, x: about(width / 2, now.x), y: about(height / 2, now.y) };
      }),
    fit: () => steer((pane) => fitted(pane, sizeOf(drawing))),
  };
}
