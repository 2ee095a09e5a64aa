import { useEffect, useState } from 'react';

/** The value, once it has stood still for so long. */
export function useSettled<Value extends string | number>(value: Value, milliseconds: number): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), milliseconds);
    return () => clearTimeout(timer);
  }, [value, milliseconds]);
  return settled;
}
