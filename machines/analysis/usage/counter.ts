/** Sums by name, in the order in which the names first came. */
export class Counter extends Map<string, number> {
  add(name: string, amount = 1): void {
    this.set(name, this.of(name) + amount);
  }

  of(name: string): number {
    return this.get(name) ?? 0;
  }

  total(): number {
    return [...this.values()].reduce((total, amount) => total + amount, 0);
  }
}

export const shareOf = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);
