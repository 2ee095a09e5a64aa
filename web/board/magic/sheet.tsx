import { BookOpen, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Fields } from '../../ui/values';
import { counted, inWords } from '../../ui/words';
import { Clock, Pips } from '../parts/gauges';
import { effectsText } from '../parts/effects-text';
import type { Sheet } from '../parts/shapes';
import { Line, List, Stat, Things, Value } from '../parts/value';

const CLOCK_SEGMENTS = 4;

const doing = (effects: readonly Fields[] = []): string | undefined =>
  effects.length > 0 ? `Does: ${effectsText(effects)}` : undefined;

const hintOf = (...notes: (string | undefined)[]): string | undefined =>
  notes.filter(Boolean).join(' · ') || undefined;

function Flaws({ flaws }: { flaws: readonly (string | undefined)[] }): ReactNode {
  const text = flaws.filter(Boolean).join(', ');
  return text && <small className="board-flaw"> Flaw: {text}</small>;
}

function Glyphs({ sheet: { glyphs = [], lockedGlyphs = [] } }: { sheet: Sheet }): ReactNode {
  return (
    <>
      <List
        path="glyphs"
        items={
          glyphs.length > 0
            ? [
                glyphs.map((glyph, index) => (
                  <span key={glyph}>
                    {index > 0 && ', '}
                    {lockedGlyphs.includes(glyph) ? (
                      <s className="muted">{inWords(glyph)}</s>
                    ) : (
                      inWords(glyph)
                    )}
                  </span>
                )),
              ]
            : []
        }
      />
      <List
        path="lockedGlyphs"
        label="Locked"
        items={lockedGlyphs.map((glyph) => (
          <span className="chip bad">
            <Lock aria-hidden /> {inWords(glyph)}
          </span>
        ))}
      />
    </>
  );
}

export function CasterVitals({ sheet: { manaTrack, sanity } }: { sheet: Sheet }): ReactNode {
  return (
    <>
      {manaTrack && (
        <Stat path="manaTrack">
          {manaTrack.ticks} of {manaTrack.size}
        </Stat>
      )}
      <Stat path="sanity">{sanity}</Stat>
    </>
  );
}

/** The Mana Track, glyphs and spells. */
export function Academy({ sheet }: { sheet: Sheet }): ReactNode {
  const { manaTrack, schools = [] } = sheet;
  return (
    <>
      {manaTrack && (
        <Line label="Mana Track" path="manaTrack">
          <Value path="manaTrack.ticks" title="Mana Track" covers={['manaTrack']} className="board-wide">
            <Pips kind="tick" filled={manaTrack.ticks} of={manaTrack.size} numbered />
          </Value>
        </Line>
      )}
      <Glyphs sheet={sheet} />
      <List
        path="glyphClocks"
        label="Mastering"
        items={sheet.glyphClocks?.map(({ glyph, segments, provisionalUses }) => (
          <>
            <Clock filled={segments} of={CLOCK_SEGMENTS} /> {inWords(glyph)}
            {provisionalUses > 0 && (
              <small className="muted"> {counted(provisionalUses, 'provisional use')}</small>
            )}
          </>
        ))}
      />
      <List path="schools" items={schools.length > 0 ? [schools.map(inWords).join(', ')] : []} />
      <Things path="patterns" label="Spells" things={sheet.patterns}>
        {(
          { name, segments, status, school, glyphs, flaw, requirements = [], riskSignature, effects },
          path,
        ) => (
          <Value
            key={path}
            path={`${path}.segments`}
            covers={[path]}
            title={`Spell Clock for ${name}`}
            hint={hintOf(
              inWords(school),
              glyphs.map(inWords).join(', '),
              ...requirements,
              riskSignature,
              doing(effects),
            )}
            className="board-wide"
          >
            <Clock filled={segments} of={CLOCK_SEGMENTS} />
            <span>
              {name}{' '}
              {status !== 'developing' && (
                <small className="board-written" title="In the Grimoire">
                  <BookOpen aria-hidden /> {inWords(status)}
                </small>
              )}
              <Flaws flaws={[flaw]} />
            </span>
          </Value>
        )}
      </Things>
    </>
  );
}

/** What is being made, and what has been. */
export function Workshop({ sheet: { projects, inventory, recipes = [] } }: { sheet: Sheet }): ReactNode {
  return (
    <>
      <Things path="projects" things={projects}>
        {({ name, progress, complexity, craft, effect, effects, flaws }, path) => (
          <Value
            key={path}
            path={`${path}.progress`}
            covers={[path]}
            title={`Progress on ${name}`}
            hint={hintOf(inWords(craft), effect, doing(effects))}
            className="board-wide"
          >
            <Clock filled={progress} of={complexity} />
            <span>
              {name}{' '}
              <small className="muted" aria-hidden>
                {progress}/{complexity}
              </small>
              <Flaws flaws={flaws} />
            </span>
          </Value>
        )}
      </Things>
      <Things path="inventory" things={inventory}>
        {({ name, effect, effects, risk, flaws }, path) => (
          <Value
            key={path}
            path={path}
            title={name}
            hint={hintOf(effect, risk, doing(effects))}
            className="board-item"
          >
            <span>
              {name}
              <Flaws flaws={flaws} />
            </span>
          </Value>
        )}
      </Things>
      <List path="recipes" items={recipes.length > 0 ? [recipes.join(', ')] : []} />
    </>
  );
}
