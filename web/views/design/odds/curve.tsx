import type { ReactNode } from 'react';
import { Bar, BarChart, type BarShapeProps, Rectangle, XAxis, YAxis } from 'recharts';
import type { Odds } from 'tablelog/client';
import { signed } from '../../../ui/words';
import { percent, shareOf } from '../../../ui/chance';
import type { Outcome } from '../../../ui/chances';

type Point = Odds['curve'][number];

interface CurveProps {
  curve: Point[];
  outcomes: Outcome[];
  modifier: number;
  onPick: (modifier: number) => void;
}

const AXIS = { tickLine: false, axisLine: false, tick: { fill: 'var(--muted)', fontSize: 12 } };

/** A column for each modifier, shared out among the bands. The slider and the list say the same in words. */
export default function Curve({ curve, outcomes, modifier, onPick }: CurveProps): ReactNode {
  function shape({ x, y, width, height, fill, index }: BarShapeProps): ReactNode {
    const point = curve[index];
    return (
      <Rectangle
        {...{ x, y, width, height, fill }}
        className={point?.modifier === modifier ? 'design-chosen' : undefined}
        onClick={() => point && onPick(point.modifier)}
      />
    );
  }
  return (
    <BarChart
      responsive
      width="100%"
      height="100%"
      data={curve}
      accessibilityLayer={false}
      barCategoryGap="10%"
      margin={{ top: 8, right: 0, bottom: 0, left: 0 }}
    >
      <XAxis {...AXIS} dataKey="modifier" tickFormatter={signed} interval={0} height={22} />
      <YAxis
        {...AXIS}
        width={42}
        domain={[0, 1]}
        ticks={[0, 0.5, 1]}
        tickFormatter={(share: number) => percent(share, 0)}
      />
      {outcomes.map(({ id, colour }, rank) => (
        <Bar
          key={rank}
          stackId="bands"
          dataKey={({ bands }: Point) => shareOf(bands[id] ?? '0/1')}
          fill={colour}
          shape={shape}
          isAnimationActive={false}
        />
      ))}
    </BarChart>
  );
}
