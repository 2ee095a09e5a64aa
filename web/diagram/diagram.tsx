import './diagram.css';
import { Maximize, Minus, Plus } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useLayoutEffect, useMemo, useRef } from 'react';
import { TransformComponent, TransformWrapper } from 'react-zoom-pan-pinch';
import { drawingOf, mark, type Marks, wayAt } from './drawing';
import { SCALES, useCamera } from './use-camera';

interface DiagramProps extends Marks {
  /** As the server draws it. */
  svg: string;
  label: string;
  /** The pan and zoom are kept for as long as this is the same. By default, the label. */
  machine?: string;
  onWay?: (transition: string) => void;
}

const STRIDE = 60;
const ZOOM = 1.3;

/** A machine's diagram, with pan and zoom. It fills its parent. */
export default function Diagram(props: DiagramProps): ReactNode {
  return <Viewer key={props.machine ?? props.label} {...props} />;
}

function Viewer({ svg, label, at, passed, ways, onWay }: DiagramProps): ReactNode {
  const sheet = useRef<HTMLDivElement>(null);
  const drawing = useMemo(() => drawingOf(svg), [svg]);
  useLayoutEffect(() => {
    drawing.setAttribute('aria-label', label);
    sheet.current?.replaceChildren(drawing);
  }, [drawing, label]);
  useLayoutEffect(() => mark(drawing, { at, passed, ways }), [drawing, at, passed, ways]);
  const { lens, takeOver, pan, zoom, fit } = useCamera(drawing, at);

  const keys: Partial<Record<string, () => void>> = {
    ArrowLeft: () => pan(STRIDE, 0),
    ArrowRight: () => pan(-STRIDE, 0),
    ArrowUp: () => pan(0, STRIDE),
    ArrowDown: () => pan(0, -STRIDE),
    '+': () => zoom(ZOOM),
    '=': () => zoom(ZOOM),
    '-': () => zoom(1 / ZOOM),
    '0': fit,
  };
  function onKeyDown(event: KeyboardEvent): void {
    const deed = keys[event.key];
    if (!deed || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    deed();
  }

  return (
    <div className="diagram-frame">
      <TransformWrapper
        ref={lens}
        {...SCALES}
        limitToBounds={false}
        wheel={{ step: 0.0015 }}
        doubleClick={{ disabled: true }}
        panning={{ velocityDisabled: true }}
        onPanning={takeOver}
        onWheel={takeOver}
        onPinch={takeOver}
      >
        <TransformComponent
          disableStyleInjection
          wrapperClass="diagram-pane"
          contentClass="diagram-sheet"
          wrapperProps={{
            role: 'group',
            tabIndex: 0,
            'aria-label': 'Diagram: the arrow keys pan, plus and minus zoom, and 0 fits',
            onKeyDown,
            onClick: ({ target }) => {
              const way = wayAt(target);
              if (way) onWay?.(way);
            },
          }}
        >
          <div ref={sheet} />
        </TransformComponent>
      </TransformWrapper>
      <div className="diagram-tools">
        <button type="button" className="quiet icon" aria-label="Zoom out" onClick={() => zoom(1 / ZOOM)}>
          <Minus />
        </button>
        <button type="button" className="quiet icon" aria-label="Zoom in" onClick={() => zoom(ZOOM)}>
          <Plus />
        </button>
        <button type="button" className="quiet icon" aria-label="Fit the diagram" onClick={fit}>
          <Maximize />
        </button>
      </div>
    </div>
  );
}
