export function costText({ title, best, worst }: { title: string; best: number; worst: number }): string {
  const span = (from: number, to: number): string => (from === to ? `${from}` : `${from} to ${to}`);
  if (best >= 0) return `${title}: ${span(best, worst)}`;
  return worst <= 0
    ? `${title}: gain ${span(-worst, -best)}`
    : `${title}: from gaining ${-best} to losing ${worst}`;
}
