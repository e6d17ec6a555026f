const integers = new Intl.NumberFormat("en");

export function count(value: number): string {
  return integers.format(value);
}

export function decimal(value: number): string {
  return value.toFixed(2);
}

export function point(x: number, y: number): string {
  return `(${Number(decimal(x))}, ${Number(decimal(y))})`;
}

export function duration(milliseconds: number): string {
  const [value, unit] = milliseconds < 1 ? [milliseconds * 1000, "µs"] : [milliseconds, "ms"];
  return `${value.toFixed(value < 10 ? 1 : 0)} ${unit}`;
}

export function percentAbove(value: number, best: number): string {
  return `${decimal(value > best ? (value / best - 1) * 100 : 0)}%`;
}
