import { EyeOff, Undo2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Step } from 'tablelog/client';
import { Rolls } from '../../board/rolls';
import { Changes, changeTexts } from './changes';
import { Found } from './found';
import { isFoundIn } from './matches';
import type { Row } from './rows';
import { StepTools } from './step-tools';
import type { OpenTool } from './tools';
import type { Moment } from './use-moment';

export interface StepDeeds {
  onChoose: (seq: number) => void;
  onJump: (seq: number) => void;
  onTool: (open: OpenTool) => void;
}

interface StoryStepProps extends StepDeeds {
  row: Row;
  /** The name of the session that it opens. */
  session?: string;
  chosen: boolean;
  search?: string;
  /** The table just after this step, which opens it out. */
  moment?: Moment;
}

export const StoryStep = memo(function StoryStep({
  row,
  session,
  chosen,
  search,
  moment,
  onChoose,
  ...deeds
}: StoryStepProps): ReactNode {
  const { step, scene, opensScene, part, opensPart, move } = row;
  const isNote = step.type === 'note.add';
  const isRoll = step.story.some(({ telling }) => telling === 'headline');
  const holds = (text: string): boolean => search !== undefined && isFoundIn(text, search);
  const found = moment || holds(step.text) ? undefined : step.story.find(({ text }) => holds(text));
  return (
    <>
      {session && <h2 className="replay-session">{session}</h2>}
      {opensScene && <h3 className="replay-scene">{scene}</h3>}
      {opensPart && part && <h4 className="eyebrow replay-part">{part}</h4>}
      <div
        className="replay-step"
        data-move={move}
        data-voice={
          isNote ? 'note' : step.type.startsWith('seat.') ? 'aside' : isRoll ? 'headline' : undefined
        }
        data-rewound={step.rewound || undefined}
        data-chosen={chosen || undefined}
      >
        {/* The arrow keys reach every step, so Tab passes over them. */}
        <button
          tabIndex={-1}
          aria-current={chosen ? 'step' : undefined}
          onClick={() => onChoose(step.lastSeq)}
        >
          <span className="replay-text">
            <Found text={isNote ? step.text.replace(/^Note: /, '') : step.text} search={search} />
          </span>
          <Marks secret={step.secret} rewound={step.rewound} />
          {found && (
            <small>
              <Found text={found.text} search={search} />
              <Marks secret={found.secret && !step.secret} rewound={false} />
            </small>
          )}
        </button>
        <StepTools step={step} moment={moment} {...deeds} />
        {moment && <Particulars step={step} moment={moment} />}
      </div>
    </>
  );
});

function Marks({ secret, rewound }: { secret: boolean; rewound: boolean }): ReactNode {
  return (
    <>
      {secret && (
        <span className="chip arcane">
          <EyeOff /> Secret
        </span>
      )}
      {rewound && (
        <span className="chip">
          <Undo2 /> Rewound
        </span>
      )}
    </>
  );
}

function Particulars({ step, moment }: { step: Step; moment: Moment }): ReactNode {
  const headline = step.story.find(({ text }) => text === step.text);
  const lines = step.story.filter((line) => line !== headline);
  return (
    <div className="replay-particulars">
      <Rolls events={moment.events} />
      {lines.length > 0 && (
        <ol className="bare replay-lines">
          {lines.map(({ seq, text, secret, rewound }) => (
            <li key={seq}>
              {text}
              <Marks secret={secret && !step.secret} rewound={rewound && !step.rewound} />
            </li>
          ))}
        </ol>
      )}
      <Changes texts={changeTexts(step.changes, moment.state)} most={12} />
    </div>
  );
}
