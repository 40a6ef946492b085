import type { ReactNode } from 'react';
import type { EvalDifference, EvalInterval } from '../../../client/browser.ts';
import { evalVerdicts, type Tone } from '../../../client/words.ts';
import './plot.css';

const scales = {
  score: { least: 0, ticks: ['0%', '50%', '100%'] },
  difference: { least: -1, ticks: ['-100', '0', '+100'] },
};

type Scale = keyof typeof scales;

export function Axis({ scale }: { scale: Scale }): ReactNode {
  return (
    <span className="muted eval-axis" aria-hidden>
      {scales[scale].ticks.map((tick) => (
        <span key={tick}>{tick}</span>
      ))}
    </span>
  );
}

export function PlotHeading({ scale }: { scale: Scale }): ReactNode {
  return (
    <th className="eval-plot-cell">
      <span className="visually-hidden">Plot</span>
      <Axis scale={scale} />
    </th>
  );
}

interface PlotProps {
  scale: Scale;
  tone: Tone;
  value: number | undefined;
  interval: EvalInterval | undefined;
}

/** A dot within its confidence interval. The figures stand beside it as text. */
export function Plot({ scale, tone, value, interval }: PlotProps): ReactNode {
  const { least } = scales[scale];
  const place = (figure: number): number => ((figure - least) / (1 - least)) * 100;
  return (
    <span className="eval-plot" data-scale={scale} data-tone={tone} aria-hidden>
      {interval && (
        <span
          className="eval-interval"
          style={{ left: `${place(interval.low)}%`, right: `${100 - place(interval.high)}%` }}
        />
      )}
      {value !== undefined && <span className="eval-dot" style={{ left: `${place(value)}%` }} />}
    </span>
  );
}

export function DifferencePlot({ verdict, value, interval }: EvalDifference): ReactNode {
  return <Plot scale="difference" tone={evalVerdicts[verdict].tone} value={value} interval={interval} />;
}
