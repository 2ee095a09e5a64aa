import type { Session, Step } from 'tablelog/client';

/** A step, with the headings that stand above it. */
export interface Row {
  step: Step;
  opensSession: boolean;
  scene: string;
  opensScene: boolean;
  /** The part of the scene that it is in, such as a round. */
  part?: string;
  opensPart: boolean;
  /** Its place among the steps of one move. */
  move?: 'opens' | 'continues';
}

export function sessionName(number: number, sessions: readonly Session[]): string {
  const title = sessions.find((session) => session.number === number)?.title;
  return title ? `Session ${number}: ${title}` : `Session ${number}`;
}

export function sceneName(number: number, title?: string): string {
  return title ? `Scene ${number}: ${title}` : `Scene ${number}`;
}

const isOfMove = (step?: Step): boolean => step?.type.startsWith('move.') ?? false;

/** A move that is declared in an encounter is told, at first, as part of that flow. */
function continuesMove(step: Step, previous?: Step): boolean {
  if (step.type === 'move.declare' || !isOfMove(previous)) return false;
  const opened = step.flowSeq ?? 0;
  return (
    step.flowSeq === previous?.flowSeq || (opened >= (previous?.firstSeq ?? 0) && opened < step.firstSeq)
  );
}

export function rowsOf(steps: readonly Step[]): Row[] {
  // A scene is named as it ends. An end that was rewound names nothing.
  const titles = new Map(
    steps.flatMap(({ scene, sceneTitle, rewound }) => (sceneTitle && !rewound ? [[scene, sceneTitle]] : [])),
  );
  return steps.map((step, index) => {
    const previous = steps[index - 1];
    const opensSession = previous?.session !== step.session;
    // The end of a session often follows the end of its last scene, and is no scene of its own.
    const opensScene = step.type !== 'session.end' && (opensSession || previous.scene !== step.scene);
    const isAfter = previous?.part !== undefined && step.part === undefined && !opensScene;
    const part = step.part ?? step.heading ?? (isAfter ? 'Afterwards' : undefined);
    return {
      step,
      opensSession,
      scene: sceneName(step.scene, titles.get(step.scene)),
      opensScene,
      part,
      opensPart:
        part !== undefined && (opensScene || step.heading !== undefined || step.part !== previous?.part),
      move: isOfMove(step) ? (continuesMove(step, previous) ? 'continues' : 'opens') : undefined,
    };
  });
}
