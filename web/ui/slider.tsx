import './slider.css';
import { type ReactNode, useId } from 'react';

interface SliderProps {
  label: string;
  min: number;
  max: number;
  value: number;
  text?: (value: number) => string;
  onChange: (value: number) => void;
}

export function Slider({ label, text = String, onChange, ...range }: SliderProps): ReactNode {
  const id = useId();
  return (
    <div className="slider">
      <label htmlFor={id}>{label}</label>
      <b aria-hidden>{text(range.value)}</b>
      <input
        id={id}
        type="range"
        {...range}
        aria-valuetext={text(range.value)}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    </div>
  );
}

interface TickProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Tick({ label, checked, onChange }: TickProps): ReactNode {
  return (
    <label className="tick">
      <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} /> {label}
    </label>
  );
}
