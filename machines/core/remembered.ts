/** Works an answer out once for each thing that never changes, and keeps it for as long as that thing lives. */
export function remembered<Thing extends object, Answer extends object | string | number>(
  workOut: (thing: Thing) => Answer,
): (thing: Thing) => Answer {
  const answers = new WeakMap<Thing, Answer>();
  return (thing) => {
    let answer = answers.get(thing);
    if (answer === undefined) answers.set(thing, (answer = workOut(thing)));
    return answer;
  };
}
