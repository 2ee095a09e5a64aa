import { LRUCache } from 'lru-cache';
import { LIMITS } from './limits.js';
import { PATH } from './reference.js';
import { counted, quoted, whatWouldWork } from './words.js';
import { FUNCTIONS, isFunction, type OperationName } from './expression-operations.js';

export type End = 'best' | 'worst';

/** A Fudge die shows -1, 0 or 1. A d66 is two d6, read as tens and units. */
export type OddDie = 'F' | '66';

export interface DiceTerm {
  kind: 'dice';
  /** How many there are or, with no `die`, the sum of dice that is read as one pool. */
  count: Expression;
  die?: Expression | OddDie;
  /** With `drops`, `count` is how many of the other end are left out. */
  keep?: { end: End; count: Expression; drops: boolean };
  counts?: { name: OperationName; target: Expression };
  /** What a pack calls them. */
  name?: string;
}

/** `at` is where it starts in the text, from 0. */
export type Expression = { at: number } & (
  | { kind: 'value'; value: number | string | boolean }
  | { kind: 'word'; word: string }
  | { kind: 'reference'; path: string }
  | { kind: 'call'; name: OperationName; args: Expression[] }
  | DiceTerm
);

/** What is wrong with an expression, and where. */
export class Slip extends Error {
  constructor(
    readonly at: number,
    message: string,
  ) {
    super(message);
  }
}

/** Runs a deed that gives up from deep inside an expression by throwing a slip. */
export function orSlip<T>(deed: () => T): T | Slip {
  try {
    return deed();
  } catch (error) {
    if (error instanceof Slip) return error;
    throw error;
  }
}

const token = (pattern: string): RegExp => new RegExp(pattern, 'iuy');
const WORD_END = String.raw`(?![\p{L}\d])`;
const DIE = String.raw`d(?=\s*[\d%($]|f(?:${WORD_END}|[kdc]))`;

type Level = readonly (readonly [RegExp, OperationName])[];

const OR: Level = [[token(String.raw`or${WORD_END}|\|\|`), 'or']];
const AND: Level = [[token(`and${WORD_END}|&&`), 'and']];
const COMPARISONS: Level = [
  [token('<=|≤'), '<='],
  [token('>=|≥'), '>='],
  [token('!=|≠'), '!='],
  [token('==?'), '=='],
  [token('<'), '<'],
  [token('>'), '>'],
];
const [PLUS, MINUS] = [token(String.raw`\+`), token('[-‐‑−–—]')];
const SUMS: Level = [
  [PLUS, '+'],
  [MINUS, '-'],
];
const PRODUCTS: Level = [
  [token(String.raw`[*×]|x(?!\p{L})`), '*'],
  [token('[/÷]'), '/'],
];

const TOKENS = {
  not: token(`not${WORD_END}`),
  number: token(String.raw`\d+(\.\d)?`),
  text: token(`['‘]([^'’]*)['’]|["“]([^"”]*)["”]`),
  reference: new RegExp(PATH, 'y'),
  // Ids have hyphens. But `physical-1` and `physical-d4` are sums.
  word: token(String.raw`@?(\p{L}[\p{L}\d]*(?:-(?!${DIE})\p{L}[\p{L}\d]*)*)`),
  die: token(DIE),
  oddDie: token(String.raw`f|%|66(?!\d)`),
  keep: token(
    String.raw`(keep|drop)\s*(?:(best|highest)|worst|lowest)|(k)(?:(h)|l|(?=\d))(?!\p{L})|(d)(?:(h)|l|(?=\d))(?!\p{L})`,
  ),
  counts: token(String.raw`(?:count|cs)\s*(?=[<>=≤≥])`),
  open: token(String.raw`\(`),
  close: token(String.raw`\)`),
  comma: token(','),
  space: token(String.raw`[\s\p{Cf}]*`),
};

/** Reads an expression from left to right. Each method reads one level of precedence. */
class Reader {
  private at = 0;
  private depth = 0;

  constructor(private readonly text: string) {}

  whole(): Expression {
    const expression = this.either();
    if (this.here() === this.text.length) return expression;
    throw this.stray();
  }

  private stray(): Slip {
    const rest = this.text.slice(this.here());
    if (rest.startsWith('!')) return new Slip(this.at, 'dice that explode are not supported');
    const fix = rest.startsWith(')')
      ? 'closes no bracket'
      : 'does not belong here; an operator such as + may be missing';
    return new Slip(this.at, `${quoted(rest)} ${fix}`);
  }

  private here(): number {
    TOKENS.space.lastIndex = this.at;
    return (this.at += TOKENS.space.exec(this.text)?.[0].length ?? 0);
  }

  private peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.here();
    return pattern.exec(this.text);
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    const match = this.peek(pattern);
    this.at += match?.[0].length ?? 0;
    return match;
  }

  private chain(level: Level, operand: () => Expression, once = false): Expression {
    let left = operand();
    for (let links = 0; ; links++) {
      const at = this.here();
      const name = level.find(([pattern]) => this.take(pattern))?.[1];
      if (!name) return left;
      if (once && links > 0) throw new Slip(at, 'two comparisons need "and" or "or" between them');
      left = { at: left.at, kind: 'call', name, args: [left, operand()] };
    }
  }

  private either(): Expression {
    if (++this.depth > LIMITS.nesting) throw new Slip(this.at, `brackets nest deeper than ${LIMITS.nesting}`);
    const expression = this.chain(OR, () => this.chain(AND, () => this.denial()));
    this.depth--;
    return expression;
  }

  private denial(): Expression {
    const at = this.here();
    if (this.take(TOKENS.not)) return { at, kind: 'call', name: 'not', args: [this.denial()] };
    return this.chain(
      COMPARISONS,
      () => this.chain(SUMS, () => this.chain(PRODUCTS, () => this.signed())),
      true,
    );
  }

  private signed(): Expression {
    const at = this.here();
    if (this.take(MINUS)) return { at, kind: 'call', name: 'negative', args: [this.signed()] };
    if (this.take(PLUS)) return this.signed();
    const count = this.peek(TOKENS.die) ? { at, kind: 'value' as const, value: 1 } : this.atom();
    const die = this.take(TOKENS.die) ? this.die() : undefined;
    const [keep, counts] = [this.keep(), this.counts()];
    return (die ?? keep ?? counts) ? { at, kind: 'dice', count, die, keep, counts } : count;
  }

  private counts(): DiceTerm['counts'] {
    const name = this.take(TOKENS.counts) && COMPARISONS.find(([pattern]) => this.take(pattern))?.[1];
    return name ? { name, target: this.atom() } : undefined;
  }

  private die(): DiceTerm['die'] {
    const at = this.here();
    const odd = this.take(TOKENS.oddDie)?.[0];
    if (odd === undefined) return this.atom();
    return odd === '%' ? { at, kind: 'value', value: 100 } : odd === '66' ? odd : 'F';
  }

  private keep(): DiceTerm['keep'] {
    const [clause, verb, best, k, high, d, dropsHigh] = this.take(TOKENS.keep) ?? [];
    if (clause === undefined) return undefined;
    const drops = !!d || verb?.toLowerCase() === 'drop';
    const namesBest = !!(best ?? high ?? dropsHigh) || clause === k;
    const isGiven = [TOKENS.number, TOKENS.open, TOKENS.reference].some((pattern) => this.peek(pattern));
    const count: Expression = isGiven ? this.atom() : { at: this.at, kind: 'value', value: 1 };
    return { end: namesBest === drops ? 'worst' : 'best', count, drops };
  }

  private atom(): Expression {
    const at = this.here();
    const [digits, fraction] = this.take(TOKENS.number) ?? [];
    if (fraction) throw new Slip(at, 'numbers are whole; for a half, write / 2');
    if (Number(digits) > LIMITS.number) throw new Slip(at, `a number may be at most ${LIMITS.number}`);
    if (digits) return { at, kind: 'value', value: Number(digits) };
    const path = this.take(TOKENS.reference)?.[1];
    if (path) return { at, kind: 'reference', path };
    const text = this.take(TOKENS.text);
    if (text) return { at, kind: 'value', value: text[1] ?? text[2] ?? '' };
    if (this.take(TOKENS.open)) return this.closed(at, this.either());
    const word = this.take(TOKENS.word)?.[1];
    if (word === 'true' || word === 'false') return { at, kind: 'value', value: word === 'true' };
    if (word) return this.take(TOKENS.open) ? this.call(at, word.toLowerCase()) : { at, kind: 'word', word };
    const rest = this.text.slice(at);
    if (/^['"‘“]/.test(rest)) throw new Slip(at, 'this quote is never closed');
    throw new Slip(at, `a number or dice must come ${rest ? `before ${quoted(rest)}` : 'at the end'}`);
  }

  private call(at: number, name: string): Expression {
    if (!isFunction(name))
      throw new Slip(at, `${quoted(name)} is not a function. ${whatWouldWork(name, Object.keys(FUNCTIONS))}`);
    const args = [this.either()];
    while (this.take(TOKENS.comma)) args.push(this.either());
    const [fewest, most] = FUNCTIONS[name].takes;
    if (args.length < fewest || args.length > most)
      throw new Slip(at, `${name} takes ${fewest === most ? '' : 'at most '}${counted(most, 'value')}`);
    return this.closed(at, { at, kind: 'call', name, args });
  }

  private closed(at: number, inside: Expression): Expression {
    if (this.take(TOKENS.close)) return inside;
    throw this.text.includes(')', this.at) ? this.stray() : new Slip(at, 'this bracket is never closed');
  }
}

/** Full-width digits and letters become plain ones, each in its own place. */
const narrowed = (text: string): string => text.replace(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize('NFKC'));

const expressions = new LRUCache<string, Expression | Slip>({
  max: 5_000,
  memoMethod: (text) => orSlip(() => new Reader(narrowed(text)).whole()),
});

export function readExpression(text: string): Expression | Slip {
  if (text.length <= LIMITS.expression) return expressions.memo(text);
  return new Slip(0, `an expression holds at most ${LIMITS.expression} characters`);
}
